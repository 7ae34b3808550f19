#!/usr/bin/env bash
# Fuzzes targets of crates/fuzz with libFuzzer, on stable Rust. Needs a C++ compiler.
#
#     scripts/fuzz.sh SECONDS_EACH [TARGET]...
#
# Each target's corpus and findings stay in target/fuzz/TARGET. Ends with status 1 on any finding.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:?usage: scripts/fuzz.sh SECONDS_EACH [TARGET]...}
targets=${*:2}

flags="--cfg fuzzing -C opt-level=2 -C debug-assertions -C passes=sancov-module"
for feature in level=4 inline-8bit-counters pc-table trace-compares; do
  flags+=" -C llvm-args=-sanitizer-coverage-$feature"
done
# Naming the host as the target keeps build scripts free of these flags.
host=$(rustc --print host-tuple)
RUSTFLAGS=$flags cargo build --locked --target "$host" --target-dir target/fuzz \
  --package twinrook-fuzz --features libfuzzer --example fuzzer

status=0
for target in ${targets:-$(sed -n 's/^    name: "\(.*\)",$/\1/p' crates/fuzz/targets/*.rs)}; do
  folder=target/fuzz/$target
  mkdir -p "$folder/corpus"
  if FUZZ_TARGET=$target FUZZ_CORPUS=$folder/corpus "target/fuzz/$host/debug/examples/fuzzer" \
    -max_total_time="$seconds" -timeout=20 -artifact_prefix="$folder/" "$folder/corpus" 2>"$folder/log"; then
    echo "$target: $(tail -n 1 "$folder/log")"
  else
    echo "$target: a finding; see $folder/log"
    status=1
  fi
done
exit $status
