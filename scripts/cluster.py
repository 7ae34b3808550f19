#!/usr/bin/env python3
"""Spread a perft, self-play or a match over many machines, and merge the results.

The folder and the command's paths must be the same on every machine. A shard that fails is tried
again and goes on from its own files, as does a whole run when its command is repeated.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

MAGIC = "TWRKSHARD 1"
ATTEMPTS = 3

# What each subcommand needs to do one shard, and to resume it.
SHARD_FLAGS = {
    "perft": "--shard {shard} --checkpoint {stem}.checkpoint --json",
    "datagen": "--out {stem}.games",
    "match": "--shard {shard} -pgnout {stem}.pgn --resume --json -",
}


class ClusterError(Exception):
    """A cause for the user."""


@dataclass(frozen=True)
class Receipt:
    """What a finished shard leaves."""

    index: int
    shards: int
    command: tuple[str, ...]
    output: str

    @classmethod
    def read(cls, path: Path) -> "Receipt":
        """Read a receipt, which may have come from another kind of machine."""
        text = path.read_text(encoding="utf-8-sig", errors="replace").strip()
        found = re.fullmatch(rf"{MAGIC} (\d+)/(\d+) *\n+(\[.*\]) *\n+(.+)", text)
        if not found:
            message = f"{path} is cut short, or is not a receipt that starts with {MAGIC}"
            raise ClusterError(message)
        return cls(int(found[1]), int(found[2]), tuple(json.loads(found[3])), found[4])

    def write(self, folder: Path) -> None:
        """Write the receipt whole or not at all."""
        part = folder / f"{self.index}.part"
        lines = [f"{MAGIC} {self.index}/{self.shards}", json.dumps(self.command), self.output]
        part.write_text("\n".join(lines), encoding="utf-8")
        part.replace(part.with_suffix(".done"))


def work(folder: Path, index: int, shards: int, command: tuple[str, ...]) -> None:
    """Do one shard on this machine."""
    fields = {"shard": f"{index}/{shards}", "stem": folder / str(index)}
    flags = [word.format(**fields) for word in SHARD_FLAGS[command[1]].split()]
    done = subprocess.run([*command, *flags], stdout=subprocess.PIPE, text=True, check=True)
    Receipt(index, shards, command, done.stdout).write(folder)


def launcher(arguments: argparse.Namespace, indices: list[str]) -> list[str]:
    """Return the command that has these shards done, and waits for them."""
    script = ["python3", str(Path(__file__).resolve()), "work", str(arguments.folder)]
    before = f"cd {shlex.quote(str(Path.cwd()))} && exec {shlex.join(script)}"
    after = shlex.join([str(arguments.shards), "--", *arguments.command])
    options = shlex.split(arguments.options)
    if arguments.via == "slurm":
        array = [f"--array={','.join(indices)}", f"--output={arguments.folder}/%a.log"]
        array.append("--open-mode=append")  # A retry must not erase why the last attempt failed.
        job = f'{before} "$SLURM_ARRAY_TASK_ID" {after}'
        return ["sbatch", "--wait", "--quiet", *array, *options, f"--wrap={job}"]
    # Whole commands as arguments, so that parallel replaces nothing in the user's text.
    jobs = [f"{before} {index} {after}" for index in indices]
    return ["parallel", "--jobs=1", *options, ":::", *jobs]


def spread(arguments: argparse.Namespace) -> None:
    """Have every shard done that has no receipt yet."""
    folder, job = arguments.folder, (arguments.shards, tuple(arguments.command))
    if "".join(arguments.command[1:2]) not in SHARD_FLAGS:
        message = f"the command must be a binary followed by one of {', '.join(SHARD_FLAGS)}"
        raise ClusterError(message)
    folder.mkdir(parents=True, exist_ok=True)
    for _ in range(ATTEMPTS):
        receipts = read_receipts(folder)
        if any((receipt.shards, receipt.command) != job for receipt in receipts):
            message = f"{folder} holds shards of another job"
            raise ClusterError(message)
        missing = set(range(1, arguments.shards + 1)) - {receipt.index for receipt in receipts}
        if missing:
            subprocess.run(launcher(arguments, list(map(str, sorted(missing)))), check=False)


def read_receipts(folder: Path) -> list[Receipt]:
    """Read the receipts in a folder."""
    return [Receipt.read(path) for path in sorted(folder.glob("*.done"))]


def merge(folder: Path) -> None:
    """Print the result of the whole, if each shard is there exactly once."""
    receipts = read_receipts(folder)
    jobs = {(receipt.shards, receipt.command) for receipt in receipts}
    if len(jobs) != 1:
        message = f"{folder} holds finished shards of {len(jobs)} jobs, and must of one"
        raise ClusterError(message)
    [(shards, command)], times = jobs, Counter(receipt.index for receipt in receipts)
    faults = [
        f"shard {index}/{shards} is {'repeated' if times[index] else 'missing'}"
        for index in range(1, shards + 1)
        if times[index] != 1
    ]
    if faults:
        raise ClusterError(", ".join(faults))

    if command[1] == "perft":
        print(sum(json.loads(receipt.output)["nodes"] for receipt in receipts), "nodes")
    elif command[1] == "match":
        files = [folder / f"{receipt.index}.pgn" for receipt in receipts]
        subprocess.run([command[0], "report", *files], check=True)
    else:
        plies = sum(int(receipt.output.split()[-2]) for receipt in receipts)
        print(f"{plies} plies in {folder}/*.games")


def parser() -> argparse.ArgumentParser:
    """Describe the command line."""
    top = argparse.ArgumentParser(description=__doc__)
    actions = top.add_subparsers(dest="action", required=True)
    run = actions.add_parser("run", help="do all shards, and merge them")
    one = actions.add_parser("work", help="do one shard here")
    for action in run, one, actions.add_parser("merge", help="merge finished shards"):
        action.add_argument("folder", type=Path)
    run.add_argument("--via", choices=["parallel", "slurm"], default="parallel")
    run.add_argument("--options", default="", help="for parallel or sbatch, as one word after =")
    one.add_argument("index", type=int)
    for action in run, one:
        action.add_argument("shards", type=int)
        action.add_argument("command", nargs="+", help="after --, as on one machine")
    return top


def main() -> None:
    """Carry out the action."""
    arguments = parser().parse_args()
    try:
        if arguments.action == "work":
            work(arguments.folder, arguments.index, arguments.shards, tuple(arguments.command))
            return
        if arguments.action == "run":
            spread(arguments)
        merge(arguments.folder)
    except (ClusterError, OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
