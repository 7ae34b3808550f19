#!/usr/bin/env bash
# Builds and runs the chess engine as OpenBench does, with a network other than the embedded one.
#
#     tests/external/check_openbench.sh FOLDER_OF_USUAL_BINARIES
set -euo pipefail
usual=$(realpath "$1")/twinrook-chess
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
network=crates/nnue/tests/samples/chess-v1.nnue
# Building replaces the engine in target/release.
cp "$usual" "$work/usual"

make --silent -j EXE="$work/engine" EVALFILE=$network FEATURES=tune

"$work/engine" bench | tail -n 1 | grep -E '^[0-9]+ nodes [0-9]+ nps$'
[ "$("$work/engine" "genfens 5 seed 7 book None" quit | grep -c '^info string genfens .*/.* [wb] ')" = 5 ]
echo uci | "$work/engine" | grep '^option name reverse_futility_margin type spin'

# The same network, built in or loaded, must give the same search.
nodes() { printf '%s\ngo depth 9\n' "$2" | "$1" | grep -o ' nodes [0-9]*' | tail -n 1; }
[ "$(nodes "$work/engine" "")" = "$(nodes "$work/usual" "setoption name EvalFile value $network")" ]
[ "$(nodes "$work/engine" "")" != "$(nodes "$work/usual" "")" ]
