name: test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  # The linters and every test. Those that need ../shared/data or a current OpenSSL are skipped.
  tests:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-java@v6
        with: {distribution: temurin, java-version: "${{ matrix.java }}", cache: maven}
      - run: scripts/test

  # Real runs, and the window, on each system.
  platforms:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-java@v6
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: mvn -B -ntp -DskipTests -Dzip.skip package
      - if: runner.os == 'Linux'
        run: xvfb-run -a -s '-screen 0 1400x900x24' scripts/platforms/suite java
      - if: runner.os != 'Linux'
        run: scripts/platforms/suite java
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: suite-${{ matrix.os }}
          path: target/platform-*
