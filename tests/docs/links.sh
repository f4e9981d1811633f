#!/usr/bin/env bash
# Each link in the manual leads to a file, and to a heading if it names one.
source "$(dirname "$0")/../support/shell.sh"

anchors_in() { sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

for page in "$root/README.md" $(find "$root"/{include,demos,tests} -name '*.md'); do
    for link in $(grep -o '\]([^) ]*)' "$page" | cut -c3- | tr -d ')'); do
        file=$(dirname "$page")/${link%%#*}
        [[ $link != \#* ]] || file=$page
        [[ -e $file ]] || fail "$page links to $link, which is not there"
        [[ $link != *\#* ]] || grep -qxF -- "${link#*#}" <(anchors_in "$file") || fail "$page links to $link, which is no heading"
    done
done
