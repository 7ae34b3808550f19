#!/usr/bin/env bash
# Runs each kind of job through a real scheduler, with one worker killed in its first attempt.
#
#     tests/external/check_cluster.sh FOLDER_OF_BINARIES [parallel|slurm]
set -euo pipefail
bin=$(realpath "$1") via=${2:-parallel}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
ln -s "$bin"/twinrook-{chess,xiangqi,lab} .

# Stands in for the binary of its name, and kills it early the first time in each job.
for name in chess lab; do
  cat >$name <<'END'
#!/bin/sh
if mkdir "killed-$1" 2>/dev/null; then set -- timeout -s KILL 0.2 "./twinrook-${0#./}" "$@"
else set -- "./twinrook-${0#./}" "$@"; fi
exec "$@"
END
  chmod +x $name
done

# job RESULT FOLDER COMMAND...
job() {
  ./twinrook-lab cluster run --via "$via" "$2" 3 -- "${@:3}" >out 2>&1 || { cat out; return 1; }
  grep -E "$1" out
  grep -qs SIGKILL out "$2"/*.log
}
job '^3195901860 nodes' $'a\ncount; {} $(false)' ./chess perft 7 --threads 1 --method bulk
job '^[0-9]+ plies in' games ./lab datagen --game xiangqi --threads 1 --plies 3000 --nodes 200
job ' in 24 games' match ./lab match ./twinrook-chess ./twinrook-chess -each nodes=1000 -rounds 12

# refused CAUSE FOLDER
refused() {
  if ./twinrook-lab cluster merge "$2" 2>out; then return 1; fi
  grep "$1" out
}
cp match/1.done match/copy.done
refused 'shard 1/3 is repeated' match
rm games/2.done
refused 'shard 2/3 is missing' games
