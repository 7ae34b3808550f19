#!/usr/bin/env bash
# Measures the skill levels against each other, a random mover and Stockfish's UCI_Elo.
#
#     scripts/bench/ladder.sh FOLDER_OF_BINARIES
set -euo pipefail
export PATH="$PATH:/usr/games"
bin=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# duel GAME PAIRS LEVEL OPPONENT_NAME OPPONENT_SETTINGS...
duel() {
  # Only level 20 thinks long enough to notice its 50 ms.
  "$bin/twinrook-lab" match --game "$1" -rounds "$2" -concurrency "$(nproc)" \
    -engine "cmd=$bin/twinrook-$1" "name=level $3" "option.Skill Level=$3" st=0.05 timemargin=1000 \
    -engine "name=$4" "${@:5}" -pgnout "$work/games.pgn" --json "$work/result.json" >/dev/null
  echo -n "$1, level $3 against $4: "
  python3 -c 'import json, sys
line = "+{wins} ={draws} -{losses}, Elo {elo} +- {elo_error}, {forfeits} forfeits"
print(line.format(**json.load(sys.stdin, parse_float=lambda text: round(float(text)))))' <"$work/result.json"
}

# climb GAME PAIRS STRIDE TOP
climb() {
  for level in $(seq "$3" "$3" "$4"); do
    below=$((level - $3))
    duel "$1" "$2" "$level" "level $below" "cmd=$bin/twinrook-$1" st=5 "option.Skill Level=$below"
  done
}

for game in chess xiangqi; do
  duel $game 50 0 "a random mover" "cmd=$(dirname "$0")/random_mover.py" "arg=$bin/twinrook-$game" st=5
  climb $game 15 4 20
done

# The ratings need smaller strides. Stockfish 15 picks its weakened move at a depth that follows from
# UCI_Elo, however long it thinks.
climb chess 50 2 14
duel chess 100 0 "UCI_Elo 600" "cmd=$bin/twinrook-chess" st=5 \
  option.UCI_LimitStrength=true option.UCI_Elo=600
while read -r level elo depth; do
  duel chess 50 "$level" "Stockfish $elo" cmd=stockfish "depth=$depth" \
    option.UCI_LimitStrength=true "option.UCI_Elo=$elo"
done <<<$'0 1350 1\n4 1350 1\n6 1700 4\n8 1700 4'
