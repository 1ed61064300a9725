# Only the Linux steps have ever been run, and those outside GitHub.
name: Test and build

on: [push, pull_request]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  everything:
    runs-on: ubuntu-latest
    # The scripts name Debian's packages.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
      - run: echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  binary:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace
      - run: .ci/bundle
      - uses: actions/upload-artifact@v4
        with:
          name: gridwright-${{ runner.os }}
          path: target/gridwright.tar.gz

  engines:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, packages: npm c lua godot unity }
          # There a game compiles the Lua module against its own Lua, from the sources in Linux's package.
          - { os: macos-latest, packages: c godot unity }
          - { os: windows-latest, packages: c godot unity }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y liblua5.1-0-dev
      - run: engines/build ${{ matrix.packages }}
      - uses: actions/upload-artifact@v4
        with:
          name: engines-${{ runner.os }}
          path: target/engines/packages/

  release:
    # The release is a draft, so a system whose build has failed need not hold back the others.
    if: startsWith(github.ref, 'refs/tags/v') && !cancelled() && needs.everything.result == 'success'
    needs: [everything, binary, engines]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - name: Attach the program and the engines' packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          for folder in gridwright-*/; do mv "$folder/gridwright.tar.gz" "${folder%/}.tar.gz"; done
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "" gridwright-*.tar.gz engines-*/*
