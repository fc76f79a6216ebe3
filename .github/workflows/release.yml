# Tests and builds on each system. A tag such as v1.2.3 also drafts a release with the packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  UV_PYTHON: "3.11"

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      # The oldest system that the packages are for: a bundle needs the C library of its builder.
      image: debian:12
      options: --privileged # the checks mount a new root, and trace system calls
    timeout-minutes: 45
    steps:
      - name: Install the tools
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git make python3
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - run: .ci/run
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$(.venv/bin/feltwise --version)" = "Feltwise ${GITHUB_REF_NAME#v}"
      - run: make deb tarball wheel
      - run: make check-tarball check-deb
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.*
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the tools
        run: |
          pip install uv
          uv venv
          uv pip install --constraints requirements.lock --editable . --group dev
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: .venv/Scripts/pytest
      - run: .venv/Scripts/pyinstaller --noconfirm --log-level WARN packaging/feltwise.spec
      - run: .venv/Scripts/python packaging/windows.py dist/feltwise
      - name: Install, self-test and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Feltwise"
          Start-Process -Wait (Get-Item dist\*-setup.exe).FullName /S
          $env:QT_QPA_PLATFORM = "windows"
          & "$folder\feltwise.exe" self-test
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process -Wait "$folder\uninstall.exe" /S
          if (Test-Path $folder) { throw "The uninstaller left $folder." }
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*-setup.exe
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make test
      - run: make dmg
      - name: Self-test, from the disk image
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          QT_QPA_PLATFORM=cocoa "$RUNNER_TEMP/image/Feltwise.app/Contents/MacOS/feltwise" self-test
          hdiutil detach "$RUNNER_TEMP/image"
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum feltwise* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes feltwise* SHA256SUMS
