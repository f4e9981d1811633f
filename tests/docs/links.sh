#!/usr/bin/env bash
# links.sh [FOLDER]: each link in the manual, or in a copy of it, leads to a file, and to a heading if it names one.
source "$(dirname "$0")/../support/shell.sh"
root=${1-$root}

anchors_in() { sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

for page in "$root/README.md" $(find "$root"/{include,demos,tests} -name '*.md'); do
    for link in $(grep -o '\]([^) ]*)' "$page" | cut -c3- | tr -d ')'); do
        file=$(dirname "$page")/${link%%#*}
        [[ $link != \#* ]] || file=$page
        [[ -e $file ]] || fail "$page links to $link, which is not there"
        [[ $link != *\#* ]] || grep -qxF -- "${link#*#}" <(anchors_in "$file") || fail "$page links to $link, which is no heading"
    done
done
