#!/usr/bin/env python3
"""Play won endings from random starts against a peer.

The peers are Stockfish and Fairy-Stockfish, on the PATH or in /usr/games.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

STARTS = 20
WINS_NEEDED = 19

Point = tuple[int, int]


def area(files: range, ranks: range) -> list[Point]:
    """Return the points of a rectangle."""
    return [(file, rank) for file in files for rank in ranks]


SQUARES = area(range(8), range(8))
DARK, LIGHT = ([each for each in SQUARES if sum(each) % 2 == shade] for shade in (0, 1))
KINGS = [("K", SQUARES), ("k", SQUARES)]
POINTS = area(range(9), range(10))
GENERALS = [("K", area(range(3, 6), range(3))), ("k", area(range(3, 6), range(7, 10)))]
ADVISOR = ("a", [(3, 7), (5, 7), (4, 8), (3, 9), (5, 9)])


@dataclass(frozen=True)
class Ending:
    """The pieces, each with the points that it may start on."""

    game: str
    name: str
    pieces: list[tuple[str, list[Point]]]


ENDINGS = (
    Ending("chess", "queen", [*KINGS, ("Q", SQUARES)]),
    Ending("chess", "rook", [*KINGS, ("R", SQUARES)]),
    Ending("chess", "two bishops", [*KINGS, ("B", DARK), ("B", LIGHT)]),
    Ending("chess", "bishop and knight", [*KINGS, ("B", SQUARES), ("N", SQUARES)]),
    Ending("xiangqi", "chariot against two advisors", [*GENERALS, ADVISOR, ADVISOR, ("R", POINTS)]),
    Ending("xiangqi", "horse against an advisor", [*GENERALS, ADVISOR, ("N", POINTS)]),
    Ending("xiangqi", "high soldier", [*GENERALS, ("P", area(range(9), range(5, 7)))]),
)


def winning_start(engine: Path, ending: Ending, rng: random.Random) -> str:
    """Return a legal position in which the defender's king is not close to any other attacker."""
    files, ranks = (8, 8) if ending.game == "chess" else (9, 10)
    while True:
        board = {rng.choice(points): letter for letter, points in ending.pieces}
        prey = next((point for point, letter in board.items() if letter == "k"), (0, 0))
        beside_prey = area(range(prey[0] - 1, prey[0] + 2), range(prey[1] - 1, prey[1] + 2))
        if len(board) < len(ending.pieces) or any(
            board.get(on, "").isupper() for on in beside_prey
        ):
            continue
        rows = ("".join(board.get((f, r), "1") for f in range(files)) for r in range(ranks)[::-1])
        placement = "/".join(rows)
        for run in range(files, 1, -1):
            placement = placement.replace("1" * run, str(run))
        command = [str(engine), "show", "--json", "--fen", f"{placement} w"]
        shown = subprocess.run(command, capture_output=True, check=False)
        if shown.returncode == 0 and json.loads(shown.stdout)["result"] == "*":
            return str(json.loads(shown.stdout)["fen"])


def wins(binaries: Path, ending: Ending) -> int:
    """Play each start once, with our engine as the attacker."""
    engine, rng = binaries / f"twinrook-{ending.game}", random.Random(1)  # noqa: S311
    peer = "stockfish" if ending.game == "chess" else "fairy-stockfish"
    with tempfile.TemporaryDirectory() as folder:
        starts, won = Path(folder, "start.epd"), 0
        for _ in range(STARTS):
            starts.write_text(winning_start(engine, ending, rng))
            command = [str(binaries / "twinrook-lab"), "match", "--game", ending.game]
            command += ["-engine", f"cmd={engine}", "st=0.1", "-engine", f"cmd={peer}", "st=0.03"]
            command += ["-each", "timemargin=1000", "-games", "1", "-rounds", "1", "--json", "-"]
            command += ["-openings", f"file={starts}", "-pgnout", f"{folder}/games.pgn"]
            result = json.loads(subprocess.check_output(command))
            if result["wins"] > result["forfeits"]:
                won += 1
            else:
                print(f"not won: {starts.read_text()}")
    return won


def main() -> None:
    """Play every ending, and fail if one is won too seldom."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder of the built programs")
    arguments = parser.parse_args()
    os.environ["PATH"] += os.pathsep + "/usr/games"
    fewest = STARTS
    for ending in ENDINGS:
        won = wins(arguments.binaries, ending)
        print(f"{ending.game}, {ending.name}: {won} of {STARTS} won", flush=True)
        fewest = min(fewest, won)
    sys.exit(fewest < WINS_NEEDED)


if __name__ == "__main__":
    main()
