name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-24.04
    env:
      # Clippy links nothing, so libFuzzer need not be compiled.
      CUSTOM_LIBFUZZER_PATH: /tmp/unused.a
      RUSTDOCFLAGS: -D warnings
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
      - run: cargo doc --locked --workspace --no-deps
      - name: Check that the portable crates build for WebAssembly
        run: >-
          cargo check --locked --target wasm32-unknown-unknown
          -p twinrook-core-bitboard -p twinrook-notation -p twinrook-nnue
          -p twinrook-search -p twinrook-analysis -p twinrook-play
      - name: Lint the scripts
        run: |
          python3 -m venv target/tools
          source target/tools/bin/activate
          pip install --quiet cchess chess playwright pyffish mypy==2.5.0 ruff==0.17.8
          ruff check .
          ruff format --check .
          mypy --strict scripts tests/external

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo test --locked
      - name: Test the rules and the readers as they are shipped
        run: cargo test --locked --release -p twinrook-core-bitboard -p twinrook-notation

  archive:
    if: github.ref_type == 'tag'
    needs: [lint, test]
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-gnu }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - name: Build on an older Linux, so that the binaries ask for an older C library
        if: runner.os == 'Linux'
        run: >-
          docker run --rm --volume "$PWD:/src" --workdir /src rust:1-bookworm
          python3 scripts/release/release.py "$TARGET"
      - name: Build
        if: runner.os != 'Linux'
        run: |
          rustup update stable && rustup target add "$TARGET"
          python3 scripts/release/release.py "$TARGET"
      - name: Attach the archive to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        # Whichever job comes first creates the release.
        run: |
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "" || gh release view "$GITHUB_REF_NAME"
          gh release upload "$GITHUB_REF_NAME" target/dist/* --clobber
