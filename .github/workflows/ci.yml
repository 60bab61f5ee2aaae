name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The tests make namespaces of their own.
    container:
      image: debian:12
      options: --privileged --init
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4
      - run: .ci/run

  packages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: check
    runs-on: ubuntu-latest
    # What is built on it runs on glibc 2.28.
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends autoconf ca-certificates git
      - uses: actions/checkout@v4
      - name: Install what the build needs
        run: cp -R packaging/debian . && apt-get build-dep -y --no-install-recommends . && rm -r debian
      - name: Build the packages
        run: |
          autoreconf -i
          mkdir build && cd build
          ../configure --without-cuda
          make -j"$(nproc)" dist bindist wheel
          make deb
          ls packages/*-manylinux_2_28_x86_64.whl
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/packages/*.tar.gz
            build/packages/*.whl
            build/packages/*.deb
          if-no-files-found: error
