#!/usr/bin/env bash
# Checks that the engines count, search and talk under an emulator as this machine's own build does.
#
#     tests/external/check_platform.sh OWN_BINARIES OTHER_BINARIES EMULATOR [ITS FLAGS]
set -euo pipefail
own=$1 other=$2 emulator=("${@:3}")

# What an engine prints, without its times.
facts() {
  "$@" perft 4 --divide | grep -E '^[a-i][0-9][a-i][0-9]: '
  "$@" bench | tail -n 1 | cut -d ' ' -f 1,2
  printf 'uci\nposition startpos\ngo depth 8\n' | "$@" | grep '^bestmove'
}

for game in chess xiangqi; do
  engine=$other/twinrook-$game
  [ -e "$engine" ] || engine+=.exe
  expected=$(facts "$own/twinrook-$game")
  diff <(echo "$expected") <(facts "${emulator[@]}" "$engine")
  echo "$game agrees, on the tier $("${emulator[@]}" "$engine" perft 1 --json | grep -oP '"cpu":"\K\w+')"
done
