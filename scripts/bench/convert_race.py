#!/usr/bin/env python3
"""Time `convert` beside python-chess on one PGN file.

Then convert the file ten times over, to show how time and memory grow. Needs GNU time.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chess.pgn

RUNS = 5


def convert(engine: str, path: Path) -> tuple[int, float, int]:
    """Return the games, the seconds, and the peak memory in kB."""
    command = ["/usr/bin/time", "--format=%M", engine, "convert", str(path), "--to", "json"]
    with tempfile.TemporaryFile() as out:
        began = time.perf_counter()
        done = subprocess.run(command, stdout=out, stderr=subprocess.PIPE, check=True)
        seconds = time.perf_counter() - began
        out.seek(0)
        return sum(1 for _ in out), seconds, int(done.stderr)


def read_with_python_chess(path: Path) -> tuple[int, float]:
    """Return the games and the seconds."""
    began = time.perf_counter()
    with path.open() as text:
        games = sum(1 for _ in iter(lambda: chess.pgn.read_game(text), None))
    return games, time.perf_counter() - began


def main() -> None:
    """Run the race, interleaved, and print the medians."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("pgn", type=Path)
    arguments = parser.parse_args()
    engine, path, runs = arguments.engine, arguments.pgn, []
    with tempfile.NamedTemporaryFile() as larger:
        Path(larger.name).write_bytes(10 * path.read_bytes())
        for _ in range(RUNS):
            their_games, theirs = read_with_python_chess(path)
            games, ours, memory = convert(engine, path)
            more_games, longer, more_memory = convert(engine, Path(larger.name))
            if (games, more_games) != (their_games, 10 * their_games):
                sys.exit(f"we read {games} and {more_games} games, and python-chess {their_games}")
            runs.append((theirs, ours, longer, memory, more_memory))
    theirs, ours, longer, memory, more_memory = map(statistics.median, zip(*runs, strict=True))
    print(f"{games} games: python-chess {theirs:.2f} s, ours {ours:.3f} s in {memory} kB")
    print(f"we are {theirs / ours:.1f} times as fast")
    print(f"{more_games} games: {longer / ours:.1f} times as long, in {more_memory} kB")


if __name__ == "__main__":
    main()
