name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  desktop:
    needs: release
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: universal-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: cagewise
          target: ${{ matrix.target }}
          locked: true
          include: LICENSE,README.md,assets/fonts/OFL.txt
          token: ${{ secrets.GITHUB_TOKEN }}

  web-and-debian:
    needs: release
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: assets/web/build && assets/packaging/deb
      - run: cd target && zip -r cagewise-site.zip site
      - run: gh release upload "$GITHUB_REF_NAME" target/cagewise-site.zip target/cagewise.html target/*.deb
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
