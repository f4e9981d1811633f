name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    container: debian:12 # .ci/run installs Debian's packages. With no micromamba here, it leaves out GCC 16.
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run --full
