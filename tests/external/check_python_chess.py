#!/usr/bin/env python3
"""Play a chess engine through python-chess as lichess-bot does."""

import argparse
import sys

import chess
import chess.engine

PLIES = 30
OPTIONS: chess.engine.ConfigMapping = {
    "Move Overhead": 100,
    "Threads": 4,
    "Hash": 512,
    "SyzygyPath": "./syzygy/",
    "UCI_ShowWDL": True,
}


def play(engine: chess.engine.SimpleEngine, board: chess.Board) -> None:
    """Play both sides, pondering, and mostly with a single millisecond on the clock."""
    while board.ply() < PLIES and not board.is_game_over():
        seconds = 0.001 if board.ply() % 3 else 3
        limit = chess.engine.Limit(white_clock=seconds, black_clock=seconds)
        played = engine.play(
            board, limit, ponder=True, info=chess.engine.INFO_ALL, game=board.chess960
        )
        if not played.move or played.move not in board.legal_moves or "score" not in played.info:
            sys.exit(f"{played} is no scored, legal move in {board.fen()}")
        board.push(played.move)


def main() -> None:
    """Play the start of a normal game, and of one of Chess960."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    arguments = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(arguments.engine) as engine:
        engine.configure(OPTIONS)
        play(engine, chess.Board())
        play(engine, chess.Board.from_chess960_pos(17))
    print("python-chess: both games were played")


if __name__ == "__main__":
    main()
