#!/bin/sh
# Builds a project's JMH jar at two commits, gates the second on the first, and prints Markdown.
# Exits with status 0 if every benchmark is shown to be within LIMIT of the base, or faster;
# with 1 if one is beyond it, fails or is gone; and with 3 if the run cannot tell.
# Run it in the project's repository: patch-gate.sh BASE HEAD [patterns, and options of run]
set -eu
usage='usage: patch-gate.sh BASE HEAD [patterns, and options of run]'
base=$(git rev-parse --short --verify "${1:?$usage}^{commit}")
head=$(git rev-parse --short --verify "${2:?$usage}^{commit}")
shift 2
: "${BUILD:=mvn -q -B -DskipTests package}" "${JAR:=target/benchmarks.jar}" "${LIMIT:=3%}"
: "${OUT:=patch-$base-$head}"

# The builds stay beside the run, so that it can be resumed.
for commit in "$base" "$head"; do
  mkdir -p "$OUT/$commit"
  git archive "$commit" | tar -x -C "$OUT/$commit"
  (cd "$OUT/$commit" && sh -c "$BUILD") >&2
done
exec pqbench run "$@" --jmh "before=$OUT/$base/$JAR" --jmh "after=$OUT/$head/$JAR" --label "$head" \
  --out "$OUT/run" --fail-unless-within "$LIMIT" --explain --format md
