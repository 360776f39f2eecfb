name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Check the tag against Cargo.toml and Cargo.lock
        run: |
          version=$(cargo metadata --locked --format-version 1 | jq -r '.packages[] | select(.name == "xtask").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version"
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  module:
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
      - name: Build
        run: |
          releases=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases
          cargo xtask dist --base-url "$releases/download/$GITHUB_REF_NAME" \
            --manifest-url "$releases/latest/download/module.json"
      - uses: actions/upload-artifact@v6
        with:
          name: module
          path: |
            dist/module.json
            dist/scriptorium.zip
          if-no-files-found: error

  server:
    needs: version
    strategy:
      matrix:
        include:
          # With musl, the program runs on distributions that are older than the runner's.
          - { name: linux-x64, runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { name: macos-x64, runner: macos-latest, target: x86_64-apple-darwin }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: windows-x64, runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: scriptorium-server-${{ matrix.name }}
      # Otherwise it would need the Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --package scriptorium-server --target "$TARGET"
      # A bare download would lose its permission to run.
      - name: Pack
        run: |
          mkdir dist
          cp LICENSE sync-server/scriptorium-server.service "target/$TARGET/release"
          cd "target/$TARGET/release"
          out=../../../dist/$ARCHIVE
          case $RUNNER_OS in
            Linux) tar -czf "$out.tar.gz" scriptorium-server LICENSE scriptorium-server.service ;;
            macOS) tar -czf "$out.tar.gz" scriptorium-server LICENSE ;;
            Windows) 7z a "$out.zip" scriptorium-server.exe LICENSE ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: [test, module, server]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      # GitHub never counts a pre-release as the latest, so Foundry does not offer it as an update.
      - name: Publish
        run: |
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes --prerelease="$PRERELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
