name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --locked

  archive:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # An old system, so that the binaries ask for an old C library.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-gnu }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add ${{ matrix.target }}
      - run: python3 scripts/release.py ${{ matrix.target }}
      - name: Attach the archive to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        # Whichever job comes first creates the release.
        run: |
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "" || gh release view "$GITHUB_REF_NAME"
          gh release upload "$GITHUB_REF_NAME" target/dist/* --clobber
