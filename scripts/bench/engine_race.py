#!/usr/bin/env python3
"""Time an engine beside a peer, interleaved.

Prints the search speed on the bench positions, the time from start to `readyok`, and the time from
`stop` to `bestmove`. The peers are Stockfish and Fairy-Stockfish, on the PATH or in /usr/games.
"""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

BENCH_POSITIONS = Path(__file__).resolve().parents[2] / "crates/search/src/games"
PEERS = {"chess": "stockfish", "xiangqi": "fairy-stockfish"}
STARTS = 21
STOPS = 500

Ask = Callable[[str, str], str]


@contextmanager
def conversation(program: str, game: str) -> Iterator[Ask]:
    """Start an engine, and give a function that sends lines and reads up to a word."""
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as engine:

        def ask(lines: str, last: str) -> str:
            print(lines, file=engine.stdin, flush=True)
            answer = ""
            while last not in answer:
                if not (line := engine.stdout.readline() if engine.stdout else ""):
                    sys.exit(f"{program} ended after {lines!r}")
                answer += line
            return answer

        variant = "setoption name UCI_Variant value xiangqi\n" * (game == "xiangqi")
        ask(f"uci\n{variant}isready", "readyok")
        yield ask


def million_nodes_a_second(program: str, game: str, fen: str) -> float:
    """Search a position for half a second."""
    with conversation(program, game) as ask:
        answer = ask(f"position fen {fen}\ngo movetime 500", "bestmove")
    return int(re.findall(r" nps (\d+)", answer)[-1]) / 1e6


def milliseconds_to_ready(program: str, game: str) -> float:
    """Start an engine."""
    began = time.perf_counter()
    with conversation(program, game):
        return 1000 * (time.perf_counter() - began)


def milliseconds_to_stop(ask: Ask) -> float:
    """Stop a search at a random moment."""
    ask("position startpos\ngo infinite", "")
    time.sleep(random.SystemRandom().uniform(0, 0.02))
    began = time.perf_counter()
    ask("stop", "bestmove")
    return 1000 * (time.perf_counter() - began)


def compare(what: str, pairs: list[list[float]]) -> None:
    """Print the medians of ours and the peer's, and the median of their ratios."""
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(first / second for first, second in pairs)
    print(f"  {what}: {ours:.2f} against {theirs:.2f}, ratio {ratio:.3f}")


def main() -> None:
    """Race both engines."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder of the built programs")
    arguments = parser.parse_args()
    os.environ["PATH"] += os.pathsep + "/usr/games"
    for game, peer in PEERS.items():
        programs = [str(Path(arguments.binaries, f"twinrook-{game}")), peer]
        print(f"{game}, against {peer}")
        fens = (BENCH_POSITIONS / f"{game}-bench.epd").read_text().splitlines()
        speeds = [[million_nodes_a_second(each, game, fen) for each in programs] for fen in fens]
        compare("million nodes a second", speeds)
        starts = [[milliseconds_to_ready(each, game) for each in programs] for _ in range(STARTS)]
        compare("ms to readyok", starts)
        with conversation(programs[0], game) as ask:
            stops = [milliseconds_to_stop(ask) for _ in range(STOPS)]
        print(f"  ms to stop, 99th percentile: {statistics.quantiles(stops, n=100)[98]:.2f}")


if __name__ == "__main__":
    main()
