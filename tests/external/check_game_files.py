#!/usr/bin/env python3
"""Read a folder of real game files.

The folder's INDEX.tsv lists each file's first game. Each text file must also give the same games
when saved in other ways, and python-chess must find those games in our chess PGN.
"""

import argparse
import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import chess.pgn

Games = list[tuple[list[str], str]]
"""The moves and the final board of each game."""


def convert(engine: str, contents: bytes, *flags: str) -> tuple[str, str]:
    """Return stdout and stderr. The exit status must say whether stderr has anything."""
    command = [engine, "convert", "-", *flags]
    done = subprocess.run(command, input=contents, capture_output=True, check=False)
    if done.returncode != (2 if done.stderr else 0):
        sys.exit(f"status {done.returncode} after {done.stderr!r}")
    return done.stdout.decode(), done.stderr.decode()


def read(engine: str, contents: bytes) -> Games:
    """Read a file's sound games."""
    lines = convert(engine, contents, "--to", "json", "--notation", "uci")[0].splitlines()
    return [(game["moves"], game["final_fen"].split()[0]) for game in map(json.loads, lines)]


def resaved(contents: bytes, encoding: str) -> dict[str, bytes]:
    """Save a text as other editors would."""
    lines = contents.decode(encoding, "replace").removeprefix("\ufeff").replace("\r\n", "\n")
    texts = {
        "LF": lines,
        "CR LF": lines.replace("\n", "\r\n"),
        "CR": lines.replace("\n", "\r"),
        "blank lines": lines.replace("\n", "\n\n"),
        "indentation": lines.replace("\n", " \t\n  "),
        "wide spacing": lines.replace(". ", ".   "),
        "a title": f"My games of 2024\n\n{lines}",
        "no last line end": lines.rstrip(),
    }
    saved = {name: text.encode() for name, text in texts.items()}
    saved |= {name: f"\ufeff{lines}".encode(name) for name in ("utf-8", "utf-16-le", "utf-16-be")}
    is_chinese = any("\u3000" <= sign <= "\uffef" for sign in lines)
    legacy = "gb18030" if is_chinese else "latin-1"
    return saved | {legacy: lines.encode(legacy, "replace")}


def check_with_python_chess(engine: str, contents: bytes, games: Games) -> list[str]:
    """Compare the plies and the final boards."""
    pgn, found = io.StringIO(convert(engine, contents, "--to", "pgn")[0]), []
    while game := chess.pgn.read_game(pgn):
        board = game.end().board()
        found.append((-1 if game.errors else len(board.move_stack), board.board_fen()))
    is_same = found == [(len(moves), board) for moves, board in games]
    return [] if is_same else ["python-chess reads our PGN differently"]


def check(engine: str, path: Path, row: dict[str, str]) -> list[str]:
    """List what is wrong with our reading of one file."""
    contents = path.read_bytes()
    games, complaints = read(engine, contents), convert(engine, contents)[1]
    if "FAULTY" in row["note"]:
        print(f"{path.name}: {complaints}", end="")
        return [] if " (ply " in complaints else ["no message names the faulty move"]
    if complaints or len(games) != int(row.get("games", max(1, len(games)))):
        return [f"{len(games)} games were read. {complaints}"]
    faults = []
    if (len(games[0][0]), games[0][1]) != (int(row["plies"]), row["final_fen"].split()[0]):
        faults.append(f"it ends after {len(games[0][0])} plies, in {games[0][1]}")
    if engine.endswith("chess"):
        faults += check_with_python_chess(engine, contents, games)
    encoding = row.get("encoding", "utf-8")
    others = {} if encoding.startswith("binary") else resaved(contents, encoding)
    differing = [name for name, other in others.items() if read(engine, other) != games]
    return faults + [f"it reads differently with {name}" for name in differing]


def main() -> None:
    """Check every listed file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    engine, folder = arguments.engine, arguments.folder
    with (folder / "INDEX.tsv").open() as index:
        rows = list(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE))
    faults = [
        f"{row['file']}: {fault}"
        for row in rows
        for fault in check(engine, folder / row["file"], row)
    ]
    if faults or not rows:
        sys.exit("\n".join(faults))
    print(f"{len(rows)} files are read as listed")


if __name__ == "__main__":
    main()
