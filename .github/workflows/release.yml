name: Test and release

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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.10"
      - run: rustup update stable
      - run: cargo test --locked
      - run: pip install ./python pytest && pytest python/tests

  programs:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:bookworm" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "rust:bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    # A program needs the glibc that it was linked with, and Debian 12's is older than any runner's.
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable && rustup target add "$TARGET"
      - name: Pack the program with its man page and completions
        run: |
          folder="cube-$TARGET"
          cargo install --locked --path . --target "$TARGET" --root "$folder" --no-track
          cp README.md LICENSE "$folder"
          "$folder/bin/cube" --man >"$folder/cube.1"
          for shell in bash zsh fish powershell; do
            "$folder/bin/cube" --completions "$shell" >"$folder/cube.$shell"
          done
          mkdir dist
          tar czf "dist/$folder.tar.gz" "$folder"
      - name: Check that the program needs no C runtime beside it
        if: runner.os == 'Windows'
        run: if grep -qi vcruntime140 "cube-$TARGET/bin/cube.exe"; then exit 1; fi
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.target }}
          path: dist

  wheels:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --locked --manifest-path python/Cargo.toml --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: dist

  page-and-source:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup update stable
      - run: pipx run maturin sdist --manifest-path python/Cargo.toml --out dist
      - run: web/build
      - name: Pack the page alone, and with the files that let a server offer it offline
        run: |
          cp web/dist/index.html dist/cube.html
          tar czf dist/cube-site.tar.gz --directory web --transform 's/^dist/cube-site/' dist
      - uses: actions/upload-artifact@v7
        with:
          name: page-and-source
          path: dist

  release:
    needs: [programs, wheels, page-and-source]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
