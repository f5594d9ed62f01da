name: Wheels

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Build the wheels
        run: .ci/wheels dist
      - name: Resolve the dependencies for each platform
        run: .ci/resolve
      - name: Play from the source, for the wheels to be held to
        run: |
          uv sync --no-default-groups --extra harness
          .venv/bin/python .ci/platforms/play.py record dist/reference --pyboy
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  test:
    needs: build
    runs-on: ${{ matrix.system.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
        system:
          - {runner: ubuntu-24.04, tag: manylinux_2_17_x86_64}
          - {runner: ubuntu-24.04-arm, tag: manylinux_2_17_aarch64}
          - {runner: macos-15, tag: macosx_11_0_arm64}
          - {runner: windows-2025, tag: win_amd64}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
          activate-environment: true
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Install the wheel
        env:
          TAG: ${{ matrix.system.tag }}
        run: >-
          uv pip install --constraints requirements.lock
          "$(echo dist/*-"$TAG".whl)[harness,gym]" hypothesis pytest pytest-xdist
      - name: Play as Linux on x86-64 did
        run: python .ci/platforms/play.py repeat dist/reference --pyboy
      - name: Run the quick tests
        run: python -m pytest -n auto --quick
