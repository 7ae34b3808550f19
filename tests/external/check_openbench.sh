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

# OpenBench can pass nothing but the engine's name and a network.
make --dry-run EXE=Twinrook-Xiangqi-0A1B2C3D | grep -F -- '--bin twinrook-xiangqi --features ""'
make --dry-run EXE=Twinrook-0A1B2C3D EVALFILE=crates/nnue/nets/xiangqi.nnue | grep -- '--bin twinrook-xiangqi'
make --silent -j EXE="$work/Twinrook-Tune-0A1B2C3D" EVALFILE=$network
mv "$work/Twinrook-Tune-0A1B2C3D" "$work/engine"

"$work/engine" bench | tail -n 1 | grep -E '^[0-9]+ nodes [0-9]+ nps$'
[ "$("$work/engine" "genfens 5 seed 7 book None" quit | grep -c '^info string genfens .*/.* [wb] ')" = 5 ]
echo uci | "$work/engine" | grep '^option name reverse_futility_margin type spin'

# The same network, built in or loaded, must give the same search.
nodes() { printf '%s\ngo depth 9\n' "$2" | "$1" | grep -o ' nodes [0-9]*' | tail -n 1; }
[ "$(nodes "$work/engine" "")" = "$(nodes "$work/usual" "setoption name EvalFile value $network")" ]
[ "$(nodes "$work/engine" "")" != "$(nodes "$work/usual" "")" ]
