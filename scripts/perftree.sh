#!/bin/sh
# Twinrook for perftree, which calls: perftree.sh DEPTH FEN [MOVES]
twinrook-chess perft "$1" --fen "$2" --moves "${3-}" --divide | sed -nE 's/: / /p; s/^([0-9]+) nodes.*/\n\1/p'
