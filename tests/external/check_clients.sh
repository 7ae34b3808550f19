#!/usr/bin/env bash
# Plays both engines under real clients: XBoard, python-chess and perftree.
#
#     tests/external/check_clients.sh FOLDER_OF_BINARIES
#
# Needs Debian's xboard, uci2wb, xvfb, xauth, fairy-stockfish and stockfish, PyPI's chess,
# and `cargo install perftree-cli`.
set -euo pipefail
export PATH="$PATH:/usr/games"
here=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# XBoard splits commands at spaces, which the folder's own path may have.
ln -s "$(realpath "$1")"/twinrook-{chess,xiangqi} "$work"
cd "$work"

# uci2wb 4.1 garbles a command that arrives before it has dealt with a move, and then runs an
# empty one. XBoard sends such a command, `black`, right after White's first move.
cat >adapter <<'END'
#!/bin/sh
while read -r line; do
  [ "$line" != black ] || sleep 0.5
  printf '%s\n' "$line"
done | uci2wb "$@"
END
chmod +x adapter

# Two games of a variant, our command first. XBoard exits with 0 even after a forfeit, so the games
# are read: we may lose only by mate or resignation.
xboard_match() {
  rm -f games.pgn
  timeout 120 xvfb-run -a xboard -noGUI -variant "$1" -fcp "$2" -scp "$3" -mg 2 -matchPause 100 \
    -tc 0:05 -inc 0 -xponder -autoflag -repeatsToDraw 3 -adjudicateDrawMoves 40 -sgf games.pgn \
    -xexit -saveSettingsOnExit false -soundMove "" >xboard.log 2>&1 || {
    cat xboard.log
    return 1
  }
  echo "XBoard, $1: $2 against $3"
  grep -E '[}] (1-0|0-1|1/2-1/2)$' games.pgn | awk '{ print "  " $0 }
    $NF == (NR == 1 ? "0-1" : "1-0") && (!/mate|resign/ || /False/) { forfeited = 1 }
    END { exit (forfeited || NR != 2) }'
}
# Fairy-Max, XBoard's usual opponent, crashes at random in Debian 12.
xboard_match xiangqi "./adapter -x ./twinrook-xiangqi" fairy-stockfish
xboard_match xiangqi "./adapter ./twinrook-xiangqi" fairy-stockfish
xboard_match normal "./adapter ./twinrook-chess" "./adapter stockfish"
xboard_match fischerandom "./adapter ./twinrook-chess" "./adapter stockfish"

timeout 120 python3 "$here/check_python_chess.py" ./twinrook-chess

# perftree exits with 0 even on a mismatch, so its two totals are compared.
printf 'depth 4\nmove e2e4\ndiff\nquit\n' | PATH="$work:$PATH" perftree "$here/../../scripts/perftree.sh" |
  grep -E 'total +([0-9]+) +\1\b'
