#!/usr/bin/env bash
# Measures the skill levels against each other, a random mover and Stockfish's UCI_Elo.
#
#     scripts/ladder.sh FOLDER_OF_BINARIES chess|xiangqi|anchors [PAIRS]
set -euo pipefail
export PATH="$PATH:/usr/games"
bin=$1 part=$2 pairs=${3:-50}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# duel GAME LEVEL OPPONENT_NAME OPPONENT_SETTINGS...
duel() {
  # Only level 20 thinks long enough to notice the clock.
  "$bin/twinrook-lab" match --game "$1" -rounds "$pairs" -concurrency "$(nproc)" \
    -engine "cmd=$bin/twinrook-$1" "name=level $2" "option.Skill Level=$2" st=0.05 timemargin=1000 \
    -engine "name=$3" "${@:4}" -pgnout "$work/games.pgn" --json "$work/result.json" >/dev/null
  python3 -c 'import json, sys
print(sys.argv[1], "+{wins} ={draws} -{losses}, Elo {elo} +- {elo_error}, {forfeits} forfeits".format(**json.load(sys.stdin)))' \
    "$1, level $2 against $3:" <"$work/result.json"
}

if [ "$part" = anchors ]; then
  # Stockfish 15 picks its weakened move at a depth that follows from UCI_Elo, however long it thinks.
  while read -r level elo depth; do
    duel chess "$level" "Stockfish $elo" cmd=stockfish "depth=$depth" \
      option.UCI_LimitStrength=true "option.UCI_Elo=$elo"
  done <<<$'0 1350 1\n4 1350 1\n8 1700 4\n12 2100 8\n16 2400 12\n19 2500 14'
else
  duel "$part" 0 "a random mover" "cmd=$(dirname "$0")/random_mover.py" "arg=$bin/twinrook-$part" st=5
  for level in 4 8 12 16 20; do
    duel "$part" $level "level $((level - 4))" "cmd=$bin/twinrook-$part" st=5 "option.Skill Level=$((level - 4))"
  done
fi
