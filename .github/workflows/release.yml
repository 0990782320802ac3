name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Try it
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          brownbook="target/$TARGET/release/brownbook"
          "$brownbook" build
          "$brownbook" search fireburst
          "$brownbook" print --book wilderness
      - name: Pack it
        run: |
          mkdir -p pack/font-licences
          cp README.md LICENSE-* src/engine/search/text/english.NOTICE pack
          cp theme/fonts/*-licence.txt pack/font-licences
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/brownbook.exe" pack
            7z a "brownbook-$TARGET.zip" ./pack/*
          else
            cp "target/$TARGET/release/brownbook" pack
            tar -czf "brownbook-$TARGET.tar.gz" -C pack .
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: brownbook-${{ matrix.target }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum brownbook-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes brownbook-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
