#!/usr/bin/env python3
"""Write xiangqi games as XQF, and have the cchess package read them back.

It must find the same board, players and result, the same main line, and as many moves in all.
Without files, a few games of this script's own are used.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import cchess  # type: ignore[import-untyped]

GAMES = """
[Red "张三"]
[Black "李四"]
1. h2e2 {中炮} (1. c3c4 g6g5 (1... b7c7 2. h2e2)) (1. c0e2) h9g7 (1... h7e7 2. h0g2) 2. h0g2 0-1

[FEN "3k5/9/9/9/2P6/2P6/9/9/9/R3K4 b - - 0 1"]
1... d9d8 2. c5d5 1/2-1/2
"""


def convert(engine: str, *arguments: str | Path) -> str:
    """Run `convert`, and return its output."""
    command = [engine, "convert", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def ours(game: dict[str, Any]) -> dict[str, Any]:
    """Describe a game from our JSON. XQF cuts a name after seven characters or more."""
    names = [game["tags"].get("Red", game["tags"].get("White", "")), game["tags"].get("Black", "")]
    return {
        "board": game["start_fen"].split()[0],
        "players": [name.strip("? ")[:7] for name in names],
        "result": game["result"],
        "main line": game["moves"],
        "moves": len(re.findall(r"[a-i]\d[a-i]\d", re.sub(r"\{[^}]*\}", "", game["movetext"]))),
    }


def theirs(path: Path) -> dict[str, Any]:
    """Describe a game as cchess reads it."""
    game = cchess.read_from_xqf(str(path))
    lines = [line["moves"] for line in game.dump_moves()]
    return {
        "board": game.init_board.to_fen().split()[0],
        "players": [game.info.get(side, "")[:7] for side in ("red", "black")],
        "result": game.info["result"],
        "main line": [move.to_iccs() for line in lines[:1] for move in line],
        "moves": len({id(move) for line in lines for move in line}),
    }


def main() -> None:
    """Compare every game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("files", nargs="*", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        own = Path(scratch, "own.pgn")
        own.write_text(GAMES, encoding="utf-8")
        files = arguments.files or [own]
        lines = convert(arguments.engine, *files, "--to=json", "--notation=uci").splitlines()
        convert(arguments.engine, *files, "--to=xqf", "--dir", scratch)
        for line, path in zip(lines, sorted(Path(scratch).glob("*.xqf")), strict=True):
            wanted, found = ours(json.loads(line)), theirs(path)
            if wanted != found:
                sys.exit(f"game {path.stem}: cchess reads {found}, not {wanted}")
    print(f"cchess reads {len(lines)} games as they were written")


if __name__ == "__main__":
    main()
