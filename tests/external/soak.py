#!/usr/bin/env python3
"""Play each engine against itself at very fast time controls, and fail on a forfeit or a leak.

It takes about two hours on two cores, which nothing else should use. Needs Linux's ps.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

CORES = os.cpu_count() or 1
# A longer game or a deeper line than any before touches a few more pages.
ALLOWED_GROWTH_KB = 1024


@dataclass(frozen=True)
class Trial:
    """A match. `settings` are for both engines."""

    name: str
    games: int
    settings: tuple[str, ...]
    is_loaded: bool = False


TRIALS = (
    Trial("increment", 2000, ("tc=1+0.01",)),
    Trial("loaded", 200, ("tc=1+0.01", "option.Threads=2", "ponder"), is_loaded=True),
    Trial("sudden-death", 100, ("tc=1",)),
    Trial("moves-to-go", 100, ("tc=40/1",)),
)


@contextmanager
def busy_loops(count: int) -> Iterator[None]:
    """Keep this many processes competing for the CPU."""
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def watch_memory(match: subprocess.Popen[bytes]) -> list[int]:
    """Return the largest engine's resident kB, for each second until the match ends."""
    sizes = []
    while match.poll() is None:
        time.sleep(1)
        command = ["ps", "--ppid", str(match.pid), "-o", "rss="]
        listing = subprocess.run(command, capture_output=True, check=False).stdout
        sizes.append(max(map(int, listing.split()), default=0))
    return sizes


def passes(binaries: Path, game: str, trial: Trial, share: float, concurrency: int) -> bool:
    """Play the trial, and print its forfeits and a summary."""
    engine, rounds = str(binaries / f"twinrook-{game}"), max(1, round(trial.games * share / 2))
    with tempfile.TemporaryDirectory() as folder, busy_loops(CORES * trial.is_loaded):
        log, summary = Path(folder, "log"), Path(folder, "summary.json")
        command = [str(binaries / "twinrook-lab"), "match", engine, engine, "--game", game]
        command += ["-each", *trial.settings, "-rounds", str(rounds), "--json", str(summary)]
        command += ["-concurrency", str(1 if trial.is_loaded else concurrency)]
        command += ["-pgnout", f"{folder}/games.pgn"]
        with log.open("wb") as output:
            sizes = watch_memory(subprocess.Popen(command, stdout=output))
        result = json.loads(summary.read_text())
        if result["forfeits"]:
            print(*(line for line in log.read_text().splitlines() if "Forfeits" in line), sep="\n")
    early, peak = max(sizes[: len(sizes) // 4 + 1]), max(sizes)
    print(
        f"{game}, {trial.name}: {result['games']} games, {result['forfeits']} forfeits;",
        f"at most {early} kB in the first quarter, {peak} kB in all",
        flush=True,
    )
    return not result["forfeits"] and peak - early <= ALLOWED_GROWTH_KB


def main() -> None:
    """Run the trials in both games."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder of the binaries")
    parser.add_argument("--share", type=float, default=1, help="play this share of the games")
    parser.add_argument("--only", choices=[trial.name for trial in TRIALS], help="run one trial")
    parser.add_argument(
        "--concurrency",
        type=int,
        default=CORES,
        help="play this many games at once; more than the cores is quicker, and a harder trial",
    )
    arguments = parser.parse_args()
    results = [
        passes(arguments.binaries, game, trial, arguments.share, arguments.concurrency)
        for trial in TRIALS
        for game in ("chess", "xiangqi")
        if arguments.only in {None, trial.name}
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
