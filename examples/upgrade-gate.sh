#!/bin/sh
# Exits with status 1 if a new Bouncy Castle is more than 5% slower than an old one, fails,
# or has dropped an algorithm; and with status 3 if the run cannot tell.
# Both versions take turns in one run, so the noise of a shared machine cancels.
# Usage: upgrade-gate.sh OLD NEW ALG... [options of run]
set -eu
usage='usage: upgrade-gate.sh OLD NEW ALG... [options of run]'
old=${1:?$usage} new=${2:?$usage}
shift 2

for version in "$old" "$new"; do
  mvn -q -B dependency:get -Dtransitive=false -Dartifact="org.bouncycastle:bcprov-jdk18on:$version"
done
exec pqbench run "$@" --provider "bc@$old,bc@$new" --out "upgrade-$old-$new" --fail-if-slower 5%
