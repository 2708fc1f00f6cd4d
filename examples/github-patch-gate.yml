# Times a pull request against its base in one run, and fails unless it is shown to be within 3%.
# Copy this to .github/workflows/ in a project that has JMH benchmarks, and edit `repository`.
name: patch gate
on: pull_request
permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BUILD: mvn -q -B -DskipTests package
      JAR: target/benchmarks.jar
      LIMIT: 3%
      OUT: gate
    steps:
      # The pull request merged into its base, and that base as the first parent.
      # The job runs a stranger's code, so neither checkout leaves its token on disk.
      - uses: actions/checkout@v7
        with: {fetch-depth: 2, persist-credentials: false}
      - uses: actions/checkout@v7
        with:
          # Write owner/name here: pull requests from forks get no variables and no secrets.
          repository: EDIT THIS WORKFLOW to name a public copy of pqbench
          path: .pqbench
          persist-credentials: false
      - uses: actions/setup-java@v6
        with: {distribution: temurin, java-version: 25, cache: maven}
      # The log gets the summary too, as GitHub drops one of more than 1 MiB.
      - name: Time both commits
        shell: bash # Sets pipefail, without which tee would hide a failed gate.
        timeout-minutes: 50 # Three builds and the run. Below the job's, to leave time to upload.
        run: |
          PATH=$PWD/.pqbench/scripts:$PATH
          .pqbench/examples/patch-gate.sh HEAD^ HEAD --max-time 20min | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with: {name: run, path: "${{ env.OUT }}/run", overwrite: true}
