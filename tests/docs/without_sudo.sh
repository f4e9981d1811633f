#!/usr/bin/env bash
# A user who can install nothing is given the list of packages.
source "$(dirname "$0")/../support/shell.sh"

mkdir bin
cp "$root/.ci/packages.sh" .
printf '#!/bin/sh\nexit 9\n' >bin/apt-get
chmod +x bin/apt-get
chmod -R a+rX .
as_user=()
((EUID != 0)) || as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
! "${as_user[@]}" bash -c 'source packages.sh; PATH=$PWD/bin; need first false; need second false; install_missing' 2>said ||
    fail "it went on"
grep -F "Please install these" said | grep -F "first second" || fail "$(cat said)"
