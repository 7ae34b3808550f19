#!/usr/bin/env python3
"""A UCI engine that moves at random, as the foot of the ladder."""

import argparse
import secrets
import subprocess
import sys


def main() -> None:
    """Answer the client, with the legal moves that a real engine lists."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    arguments = parser.parse_args()
    pipe = subprocess.PIPE
    with subprocess.Popen([arguments.engine], stdin=pipe, stdout=pipe, text=True) as rules:
        for line in sys.stdin:
            match line.split():
                case ["uci"]:
                    print("id name Random mover\nuciok", flush=True)
                case ["isready"]:
                    print("readyok", flush=True)
                case ["position", *_]:
                    print(line, file=rules.stdin, end="")
                case ["go", *_]:
                    print("go perft 1", file=rules.stdin, flush=True)
                    moves = []
                    for answer in rules.stdout or []:
                        if answer.startswith("Nodes"):
                            break
                        moves += [answer.split(":")[0]] if ": 1" in answer else []
                    print("bestmove", secrets.choice(moves or ["0000"]), flush=True)
                case ["quit"]:
                    break


if __name__ == "__main__":
    main()
