#!/usr/bin/env python3
"""Compare the chess engine's tablebase and book play with what python-chess reads in the files."""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import chess
import chess.engine
import chess.pgn
import chess.polyglot
import chess.syzygy

POSITIONS = 1000
PLAY_OUTS = 50
BOOK_LINES = 200
GLANCE = chess.engine.Limit(depth=1)  # so that the files find the move, and not the search


def random_ending(material: str, rng: random.Random) -> chess.Board:
    """Set up a table's pieces, such as KRvKP, in a position that has a move."""
    white, black = material.split("v")
    while True:
        board = chess.Board.empty()
        pieces = [chess.Piece.from_symbol(letter) for letter in white + black.lower()]
        board.set_piece_map(dict(zip(rng.sample(chess.SQUARES, len(pieces)), pieces, strict=True)))
        board.turn = rng.choice(chess.COLORS)
        if board.is_valid() and not board.is_game_over():
            return board.mirror() if rng.getrandbits(1) else board


def check_tablebase(engine: chess.engine.SimpleEngine, folder: Path, rng: random.Random) -> None:
    """Every move must keep the result, and won positions must be played out to mate."""
    engine.configure({"SyzygyPath": str(folder)})
    names = sorted(path.stem for path in folder.glob("*.rtbz"))
    names = [name for name in names if name not in {"KBvK", "KNvK"}]  # over before they start
    results: Counter[int] = Counter()
    with chess.syzygy.open_tablebase(str(folder)) as tables:
        for _ in range(POSITIONS):
            board = random_ending(rng.choice(names), rng)
            fen, result = board.fen(), tables.probe_wdl(board)
            board.push(engine.play(board, GLANCE).move or chess.Move.null())
            if -tables.probe_wdl(board) != result:
                sys.exit(f"{board.peek()} does not keep the result {result} in {fen}")
            results[result] += 1
            if result and results[result] <= PLAY_OUTS:
                while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
                    board.push(engine.play(board, GLANCE).move or chess.Move.null())
                if not board.is_checkmate():
                    sys.exit(f"{fen} was not won")
    print(f"tablebase: {results[2]} wins, {results[0]} draws and {results[-2]} losses were kept")


def check_book_play(engine: chess.engine.SimpleEngine, book: Path) -> None:
    """Wherever the book has moves, the engine must play one of them."""
    engine.configure({"OwnBook": True, "BookFile": str(book)})
    seen: set[tuple[int, chess.Move]] = set()
    with chess.polyglot.open_reader(book) as reader:
        for _ in range(BOOK_LINES):
            board = chess.Board()
            while not board.is_repetition(2) and (entries := list(reader.find_all(board))):
                move = engine.play(board, GLANCE).move or chess.Move.null()
                if move not in [entry.move for entry in entries]:
                    sys.exit(f"{move} is not in {book} for {board.fen()}")
                seen.add((entries[0].key, move))
                board.push(move)
    if not seen:
        sys.exit(f"{book} has no first move")
    print(f"book: {len(seen)} different moves were played from {book.name}")


def check_book_contents(book: Path, games: Path) -> None:
    """Check that a book holds exactly the moves of its games, under python-chess's keys."""
    wanted: set[tuple[int, chess.Move]] = set()
    with games.open() as text, chess.polyglot.open_reader(book) as reader:
        while game := chess.pgn.read_game(text):
            board = game.board()
            for move in game.mainline_moves():
                if move not in [entry.move for entry in reader.find_all(board)]:
                    sys.exit(f"our book lacks {move} in {board.fen()}")
                wanted.add((chess.polyglot.zobrist_hash(board), move))
                board.push(move)
        if len(reader) != len(wanted):
            sys.exit(f"our book has {len(reader)} entries for {len(wanted)} moves")
    print(f"book: python-chess finds all {len(wanted)} moves in the one that we built")


def main() -> None:
    """Run the checks."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder of our binaries")
    parser.add_argument("--syzygy", type=Path, required=True, help="a folder of tables")
    parser.add_argument("--book", type=Path, required=True, help="a Polyglot book")
    parser.add_argument("--games", type=Path, required=True, help="PGN to build a book from")
    options = parser.parse_args()
    with (
        chess.engine.SimpleEngine.popen_uci(str(options.binaries / "twinrook-chess")) as engine,
        tempfile.TemporaryDirectory() as scratch,
    ):
        check_tablebase(engine, options.syzygy, random.Random(1))  # noqa: S311 - no secret
        check_book_play(engine, options.book)
        ours = Path(scratch, "ours.bin")
        build = ["book", str(options.games), "--plies", "1000", "--out", str(ours)]
        subprocess.run([str(options.binaries / "twinrook-lab"), *build], check=True)
        check_book_contents(ours, options.games)
        check_book_play(engine, ours)


if __name__ == "__main__":
    main()
