# Runs the README's commands on each Python that the project supports, and the other checks once.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call: # a release waits for these

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

env:
  CHROMIUM: google-chrome # the runner comes with it, and with Firefox

jobs:
  readme:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13"]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # the upgrade tests start from the releases' own files
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: bash
      - name: Install MicroPython
        run: micromamba create -q -y -p "$PWD/.micropython" -c conda-forge micropython
      - run: make test
      - name: make run
        run: |
          make run ARGS="--no-browser --port 8765" &
          curl --fail --silent --show-error --retry 30 --retry-delay 1 --retry-connrefused \
            --output "$RUNNER_TEMP/page.html" http://127.0.0.1:8765/
          grep -q "Pen Timer" "$RUNNER_TEMP/page.html"
      - name: make deploy, to a folder that stands for a Pico
        run: |
          mkdir "$RUNNER_TEMP/CIRCUITPY"
          printf '%s\n' \
            "Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040" \
            "Board ID:raspberry_pi_pico" > "$RUNNER_TEMP/CIRCUITPY/boot_out.txt"
          make deploy ARGS="$RUNNER_TEMP/CIRCUITPY"
      - name: pip install ., and a game on that drive
        run: |
          pip install .
          pentimer run examples/duplik.txt --drive "$RUNNER_TEMP/CIRCUITPY"

  lint-and-site:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: make lint
      - run: make site-checks

  enclosure:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install PrusaSlicer
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends prusa-slicer
      - run: make enclosure-checks

  board:
    runs-on: ubuntu-latest
    container: debian:12 # for its KiCad 6
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install KiCad
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends make kicad kicad-footprints kicad-symbols gerbv python3-pytest
      - run: make pcb-checks
