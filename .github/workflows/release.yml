# Builds and tries the app on each system, runs the tests there, and drafts a release.
# See docs/maintainers/releasing.md.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions: {}

concurrency:
  group: release-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: read
    outputs:
      tag: ${{ steps.version.outputs.tag }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that a tag names the version in pyproject.toml
        id: version
        run: |
          tag=v$(python3 -c 'import sys, tomllib; print(tomllib.load(sys.stdin.buffer)["project"]["version"])' <pyproject.toml)
          if [[ $GITHUB_REF_TYPE == tag && $GITHUB_REF_NAME != "$tag" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pyproject.toml calls for $tag."
            exit 1
          fi
          echo "tag=$tag" >>"$GITHUB_OUTPUT"

  app:
    name: ${{ matrix.system }}
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app needs a C library as new as the one that it was built with. A container
          # keeps that at Debian 12's when GitHub retires its older runners.
          - { system: linux, runner: ubuntu-24.04, container: "python:3.13-bookworm" }
          - { system: macos, runner: macos-15 }
          - { system: windows, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.13"

      - name: Install Pango and the browsers on Linux
        if: matrix.system == 'linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends \
            libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 chromium firefox-esr
          echo CARDGEN_REQUIRE_BROWSER=1 >>"$GITHUB_ENV"

      - name: Install Pango on macOS
        if: matrix.system == 'macos'
        run: brew install pango

      - uses: msys2/setup-msys2@v2
        if: matrix.system == 'windows'
        id: msys2
        with:
          msystem: UCRT64
          install: mingw-w64-ucrt-x86_64-pango mingw-w64-ucrt-x86_64-gcc
          cache: false

      # That folder stays off PATH, since it may hold a python.exe of its own.
      - name: Say where Pango is on Windows
        if: matrix.system == 'windows'
        shell: pwsh
        env:
          MSYS2_FOLDER: ${{ steps.msys2.outputs.msys2-location }}
        run: |
          $libraries = Join-Path $env:MSYS2_FOLDER 'ucrt64\bin'
          Add-Content $env:GITHUB_ENV "WEASYPRINT_DLL_DIRECTORIES=$libraries"

      - name: Install cardgen
        run: |
          python -m pip install --editable '.[app,dev]'
          python -m cardgen doctor

      - name: Build the app
        run: python -m tools.app

      - name: Try the app
        run: |
          unset WEASYPRINT_DLL_DIRECTORIES # the app must use its own Pango
          python -m tools.app.smoke dist/cardgen

      # The archive is made before the upload, which would lose the files' modes and links.
      - uses: actions/upload-artifact@v6
        with:
          name: app-${{ matrix.system }}
          path: |
            dist/cardgen-*.zip
            dist/cardgen-*.tar.gz
          if-no-files-found: error
          compression-level: 0
          retention-days: 14

      - name: Run the tests
        if: ${{ !cancelled() }}
        env:
          # The tests read and write their own files as UTF-8. The app was tried without this.
          PYTHONUTF8: "1"
        run: python -m pytest --numprocesses auto --dist worksteal

  # Only this job can write, and it runs none of the project's code or its dependencies.
  draft:
    needs: [version, app]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: app-*
          merge-multiple: true
      - name: Attach the archives to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ needs.version.outputs.tag }}
        run: |
          sha256sum cardgen-* >SHA256SUMS
          case $(gh release view "$TAG" --json isDraft --jq .isDraft || true) in
            true)
              gh release edit "$TAG" --draft --target "$GITHUB_SHA"
              gh release upload "$TAG" --clobber cardgen-* SHA256SUMS
              ;;
            false)
              echo "::error::$TAG is already published. Raise the version in pyproject.toml."
              exit 1
              ;;
            *)
              gh release create "$TAG" --draft --target "$GITHUB_SHA" --title "cardgen ${TAG#v}" \
                --notes "Unpack the archive for your system, and double click cardgen." \
                cardgen-* SHA256SUMS
              ;;
          esac
