# Three machines measure a third of the plan each, and a last job joins their results.
# Copy this to .github/workflows/ in a checkout of pqbench.
name: benchmark
on: workflow_dispatch
permissions:
  contents: read

jobs:
  measure:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-java@v6
        with: {distribution: temurin, java-version: 25, cache: maven}
      - run: scripts/pqbench run ML-KEM X25519 --shard "$SHARD/$SHARDS" --out "shards/shard-$SHARD"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }} # A case that fails ends the step with status 1; keep the rest.
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          overwrite: true

  merge:
    needs: measure
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-java@v6
        with: {distribution: temurin, java-version: 25, cache: maven}
      # Each artifact brings its own folder, since the action makes none when only one matches.
      - uses: actions/download-artifact@v8
        with: {pattern: shard-*, path: shards, merge-multiple: true}
      - run: |
          scripts/pqbench merge shards/* --out results
          scripts/pqbench report results --out results/report.html
          scripts/pqbench compare results --format md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }} # With too many failed cases, compare has no pair and exits with 2.
        with: {name: results, path: results, overwrite: true}
