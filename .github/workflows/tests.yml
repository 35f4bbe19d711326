# Lint, types, the tests and nbval, on each push and pull request.
name: Tests

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian, because Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # Firefox will not run as root in another user's home, which the runner's is.
      - run: HOME=/root bash .ci/run

  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"] # the oldest and the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      # With CI unset, a test skips if its program is missing. The job above runs those.
      - run: env -u CI python start.py test --quick
      - run: python start.py test notebooks
        if: ${{ !cancelled() }}
