name: Desktop app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      cuda:
        description: Build the CUDA flavour for Linux and Windows, and nothing for macOS
        type: boolean
        default: false

permissions:
  contents: read

env:
  PYTHONUTF8: "1"
  FLAVOUR: ${{ inputs.cuda && 'cuda' || 'cpu' }}

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, as the app needs a glibc no older than the one that it was built on.
        os: [ubuntu-22.04, windows-latest, macos-latest]
        exclude:
          - os: ${{ inputs.cuda && 'macos-latest' || 'none' }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries, which the bundle takes along, and a virtual screen
        if: runner.os == 'Linux'
        run: |
          python -c "import run; run.prepare_qt(run.QT_LIBRARIES | run.X11_LIBRARIES)"
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool
      - name: Build
        run: python packaging/build.py ${{ inputs.cuda && '--cuda' || '' }}
      - name: Train and predict from a folder with a Chinese name
        run: |
          if [ "$RUNNER_OS" = macOS ]; then
            mv "build/$FLAVOUR/app/Slotsmith.app" 应用.app
            python packaging/check.py 应用.app/Contents/MacOS/slotsmith
          else
            mv "build/$FLAVOUR/app/slotsmith" 应用
            python packaging/check.py 应用/slotsmith
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: slotsmith-${{ runner.os }}-${{ env.FLAVOUR }}
          path: build/slotsmith-*
          if-no-files-found: error
          compression-level: 0
