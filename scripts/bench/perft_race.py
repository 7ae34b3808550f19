#!/usr/bin/env python3
"""Race Twinrook's perft against other programs, interleaved in one run on one thread.

Stockfish and Fairy-Stockfish are found on the PATH or in /usr/games; give other peers by path.
Every count is checked, and time is CPU time, which other load disturbs least.
The results are printed as a table, and written as JSON and as a bar chart.
"""

import argparse
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

HASH_MEGABYTES = 256
COLOURS = {"Twinrook bulk": "#b5432e", "Twinrook pass": "#e0a090"}


@dataclass(frozen=True)
class Course:
    """A position, its published counts from depth 1, and the depth to race at."""

    game: str
    name: str
    fen: str
    counts: tuple[int, ...]
    depth: int
    hashed: bool = False


CHESS_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
CHESS_COUNTS = (20, 400, 8902, 197281, 4865609, 119060324, 3195901860, 84998978956)
COURSES = (
    Course("chess", "Chess, start position", CHESS_START, CHESS_COUNTS, 7),
    Course(
        "chess",
        "Chess, Kiwipete",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        (48, 2039, 97862, 4085603, 193690690, 8031647685),
        6,
    ),
    Course("chess", "Chess, start, 256 MB hash", CHESS_START, CHESS_COUNTS, 8, hashed=True),
    Course(
        "xiangqi",
        "Xiangqi, start position",
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        (44, 1920, 79666, 3290240, 133312995, 5392831844),
        6,
    ),
    Course(
        "xiangqi",
        "Xiangqi, middlegame",
        "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1",
        (38, 1128, 43929, 1339047, 53112976, 1663640378),
        6,
    ),
)

Counter = Callable[[Course, int], tuple[int, float]]
"""Counts a course at a depth, and returns the nodes and the seconds."""


@dataclass(frozen=True)
class Runner:
    """A program in a race. A slow one counts fewer plies, at much the same rate."""

    name: str
    count: Counter
    plies_fewer: int = 0


@dataclass(frozen=True)
class Result:
    """The rates of one program on one course, in million nodes a second."""

    course: str
    program: str
    depth: int
    rates: list[float]
    median: float


def cpu_seconds() -> float:
    """Return the CPU time of all programs that have ended so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(*command: str | Path, stdin: str = "") -> tuple[str, float]:
    """Run a whole process, start-up included, and return its output and its time."""
    began = cpu_seconds()
    done = subprocess.run(command, capture_output=True, text=True, check=True, input=stdin)
    return done.stdout, cpu_seconds() - began


def count_twinrook(
    folder: Path, method: str, cpu: str | None, course: Course, depth: int
) -> tuple[int, float]:
    """Count with our own command line."""
    program = [str(folder / f"twinrook-{course.game}"), *(["--cpu", cpu] if cpu else [])]
    flags = ["--fen", course.fen, "--threads", "1", "--method", method, "--json"]
    flags += ["--hash", str(HASH_MEGABYTES if course.hashed else 0)]
    output, seconds = timed(*program, "perft", str(depth), *flags)
    return json.loads(output)["nodes"], seconds


def count_uci(path: str, course: Course, depth: int) -> tuple[int, float]:
    """Count with `go perft`. The engine's start-up, timed at depth 1, is taken off."""
    setup = f"uci\nsetoption name UCI_Variant value {course.game}\nposition fen {course.fen}\n"
    _, start_up = timed(path, stdin=f"{setup}go perft 1\nquit\n")
    output, seconds = timed(path, stdin=f"{setup}go perft {depth}\nquit\n")
    total = re.search(r"Nodes searched: (\d+)", output)
    if not total:
        sys.exit(f"{path} ended without saying how many nodes it searched")
    return int(total[1]), seconds - start_up


def count_gigantua(path: str, course: Course, depth: int) -> tuple[int, float]:
    """Gigantua is told the count, and exits with an error if it finds another."""
    nodes = course.counts[depth - 1]
    return nodes, timed(path, course.fen, str(depth), str(nodes))[1]


def count_mperft(path: str, course: Course, depth: int) -> tuple[int, float]:
    """Count in bulk with MPerft."""
    memory = ["--hash", str(HASH_MEGABYTES)] if course.hashed else []
    output, seconds = timed(path, "--fen", course.fen, "--depth", str(depth), "--bulk", *memory)
    return int(re.findall(r"(\d+) leaves in", output)[-1]), seconds


def runners(course: Course, options: argparse.Namespace) -> list[Runner]:
    """List who runs a course: our bulk counting, its peers that are at hand, and our default."""

    def ours(method: str) -> list[Runner]:
        builds = [("Twinrook", options.twinrook), ("Baseline", options.baseline)]
        return [
            Runner(f"{name} {method}", partial(count_twinrook, folder, method, options.cpu))
            for name, folder in builds
            if folder
        ]

    peers = [("MPerft", options.mperft, count_mperft, 0)]
    if course.game == "xiangqi":
        peers = [
            ("Pikafish", options.pikafish, count_uci, 1),
            ("Fairy-Stockfish", options.fairy_stockfish, count_uci, 2),
        ]
    elif not course.hashed:
        peers = [
            ("Gigantua", options.gigantua, count_gigantua, 0),
            ("Stockfish", options.stockfish, count_uci, 1),
        ]
    others = [Runner(name, partial(how, at), fewer) for name, at, how, fewer in peers if at]
    return ours("bulk") + others + ours("pass")


def race(course: Course, field: list[Runner], options: argparse.Namespace) -> list[Result]:
    """Run every program once, and again, so that a change in load touches all alike."""
    depths = [course.depth - max(runner.plies_fewer, options.quick) for runner in field]
    rates: list[list[float]] = [[] for _ in field]
    for _ in range(options.runs):
        for runner, depth, own in zip(field, depths, rates, strict=True):
            nodes, seconds = runner.count(course, depth)
            if nodes != course.counts[depth - 1]:
                sys.exit(f"{runner.name} counts {nodes} at depth {depth} of {course.name}")
            own.append(round(nodes / seconds / 1e6, 1))
    return [
        Result(course.name, runner.name, depth, own, statistics.median(own))
        for runner, depth, own in zip(field, depths, rates, strict=True)
    ]


def table(races: list[list[Result]]) -> str:
    """Write the results as Markdown, with how many times as fast as each program we count."""
    rows = [
        "| Position | Program | Depth | Million nodes/s | `bulk` is | `pass` is |",
        "|---|---|--:|--:|--:|--:|",
    ]
    for results in races:
        rates = {result.program: result.median for result in results}
        for result in results:
            cells = [result.course * (result is results[0]), result.program, str(result.depth)]
            cells.append(f"{result.median:,.0f}")
            for method in ("bulk", "pass"):
                ours = f"Twinrook {method}"
                is_fair = result.program != ours and not (
                    method == "bulk" and result.program.endswith("pass")
                )
                cells.append(f"{rates[ours] / result.median:.1f}x" if is_fair else "")
            rows.append("| " + " | ".join(cells) + " |")
    return "\n".join(rows)


def chart(races: list[list[Result]]) -> str:
    """Draw the results as SVG, each race to its own scale."""
    parts, y = [], 28
    for field in races:
        results = [result for result in field if not result.program.startswith("Baseline")]
        parts.append(f'<text x="16" y="{y}" font-weight="bold">{escape(results[0].course)}</text>')
        for result in results:
            y += 22
            width = max(1.0, 440 * result.median / max(other.median for other in results))
            colour = COLOURS.get(result.program, "#8b949e")
            parts += [
                f'<text x="170" y="{y}" text-anchor="end">{escape(result.program)}</text>',
                f'<rect x="180" y="{y - 13}" width="{width:.0f}" height="17" fill="{colour}"/>',
                f'<text x="{186 + width:.0f}" y="{y}">{result.median:,.0f}</text>',
            ]
        y += 34
    caption = "Million nodes a second, one thread. All count in bulk, except the pale bars."
    parts.append(f'<text x="16" y="{y}" fill="#57606a">{caption}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{y + 16}" '
        'font-family="sans-serif" font-size="13" fill="#1f2328">\n'
        '<rect width="100%" height="100%" rx="8" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def parse_options() -> argparse.Namespace:
    """Read the command line."""
    search_path = f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games"
    target = Path(__file__).resolve().parents[2] / "target"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--twinrook", type=Path, default=target / "release", metavar="FOLDER")
    parser.add_argument("--baseline", type=Path, metavar="FOLDER", help="another Twinrook build")
    parser.add_argument("--cpu", metavar="TIER", help="Twinrook's CPU tier, if not the fastest")
    for peer in ("stockfish", "fairy-stockfish", "pikafish", "gigantua", "mperft"):
        parser.add_argument(f"--{peer}", default=shutil.which(peer, path=search_path))
    parser.add_argument("--game", choices=["chess", "xiangqi"], help="race only this game")
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 100), metavar="N")
    parser.add_argument("--quick", action="store_true", help="count one ply fewer")
    parser.add_argument("--out", type=Path, default=target / "perft", help="gets .json and .svg")
    return parser.parse_args()


def main() -> None:
    """Run the races and write the results."""
    options = parse_options()
    courses = [course for course in COURSES if options.game in (None, course.game)]
    try:
        races = [race(course, runners(course, options), options) for course in courses]
        sys.stdout.write(table(races) + "\n")
        results = [asdict(result) for results in races for result in results]
        options.out.with_suffix(".json").write_text(json.dumps(results, indent=1) + "\n")
        options.out.with_suffix(".svg").write_text(chart(races))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
