"""Castles and mazes, beside clingo and textbook depth-first search."""

from __future__ import annotations

import json
from argparse import Namespace
from random import Random
from statistics import geometric_mean, median

import peers
from boards import Board, contest_maze, hindered_castle, long_maze, read_grid
from measure import cost, duration, launch_cost, require, row, run, table, typical

CAP = 5  # seconds, the judge's limit
SIDES = [6, 8, 10, 14, 20, 26, 32, 48, 64, 96]
KINDS = [["--shape", shape] for shape in ("tree", "walk", "holes")]
KINDS += [["--shape", "staircase", "--fill", fill] for fill in ("20", "35", "50", "70", "90")]


def generate(options: Namespace, *words: object) -> list[tuple[str, Board]]:
    """Problems as gridwalk writes them, and as boards."""
    made = run([options.gridwalk, "generate", "--json", "--seed", options.seed, *words])
    texts = [json.loads(line)["text"] for line in made.out.splitlines()]
    grids = run([options.gridwalk, "convert", "--to", "grid"], "---\n".join(texts)).out
    return list(zip(texts, map(read_grid, grids.split("---\n"))))


def solve_castle(options: Namespace, solver: str, text: str, board: Board) -> float | None:
    """CPU seconds, or None if time ran out."""
    if solver == "clingo":
        paths, result = peers.clingo(board, 1, CAP)
        require(paths is None or (paths and board.accepts(paths[0])), f"clingo on {text}")
        return None if paths is None else result.cpu
    program = [options.gridwalk, "judge"] if solver == "gridwalk" else [options.build / "textbook"]
    result = run([*program, "castle"], text, CAP)
    if result.code < 0:
        return None
    path = [divmod(int(word), board.cols) for word in result.out.split()]
    require(board.accepts(path), f"{solver} on {text}")
    return result.cpu


def plot(options: Namespace, points: dict[str, list[tuple[int, float]]]) -> None:
    script = [
        "set terminal svg size 720,420 background 'white' font 'sans-serif,13'",
        f"set output '{options.plot}'",
        "set logscale xy; set grid; set key above; set yrange [0.1:30000]",
        f"set xtics ({','.join(map(str, SIDES))}); set xrange [5.5:105]",
        "set xlabel 'side of the castle'; set ylabel 'CPU ms, geometric mean'",
        "plot "
        + ", ".join(f"'-' with linespoints lw 2 pt 7 ps 0.6 title '{name}'" for name in points)
        + f", {CAP * 1000} dashtype 2 lc 'gray' title 'cut off at {CAP} s'",
    ]
    for series in points.values():
        script += [f"{side} {seconds * 1000}" for side, seconds in series] + ["e"]
    require(run(["gnuplot"], "\n".join(script) + "\n").code == 0, "gnuplot failed")


def castles(options: Namespace) -> None:
    """Time against size. A solver drops out after a size at which it solves at most one."""
    points: dict[str, list[tuple[int, float]]] = {"gridwalk": [], "clingo": [], "textbook": []}
    running, launch = set(points), launch_cost()
    table("castle", *points)
    for side in SIDES:
        boards = [generate(options, "castle", "--size", side, *kind)[0] for kind in KINDS]
        cells = dict.fromkeys(points, "")
        for solver in sorted(running):
            times = [solve_castle(options, solver, *board) for board in boards]
            solved = sum(t is not None for t in times)
            mean = geometric_mean(CAP if t is None else max(t - launch, 2e-4) for t in times)
            points[solver].append((side, mean))
            cells[solver] = f"{duration(mean)} ({solved} of {len(boards)})"
            if solved <= 1:
                running.remove(solver)
        row(f"{side}×{side}", *cells.values())
    plot(options, points)


def spread(options: Namespace, name: str, boards: list[Board], *flags: str) -> None:
    command = [options.gridwalk, "solve", "--json", "--stats", "--time-limit", CAP, *flags]
    result = typical(command, "---\n".join(board.as_grid() for board in boards), repeats=1)
    for board, line in zip(boards, result.out.splitlines(), strict=True):
        record = json.loads(line)
        path = [(r, c) for r, c in record.get("path", [])]
        require(record["status"] == "unknown" or board.accepts(path), board.as_grid())
    stats = [json.loads(line) for line in result.err.splitlines() if line.startswith("{")]
    times = sorted(record["seconds"] for record in stats)
    figures = map(duration, (median(times), times[len(times) * 9 // 10 - 1], times[-1]))
    row(f"{len(boards)} {name}", *figures, sum(t > 1 for t in times), sum(t >= CAP for t in times))


def tail(options: Namespace) -> None:
    """The spread of times over many boards of one kind."""
    random = Random(options.seed)

    def generated(size: str, count: int) -> list[Board]:
        return [board for _, board in generate(options, "castle", "--size", size, "--count", count)]

    table("boards", "median", "90th percentile", "worst", "over 1 s", f"over {CAP} s")
    for size, count in [("20x20", 1000), ("12x36", 200), ("32x32", 200), ("48x48", 100)]:
        spread(options, f"castles of {size}", generated(size, count))
    spread(
        options, "of 30x30, 15% blocked", [hindered_castle(30, 0.15, 0, random) for _ in range(40)]
    )
    spread(
        options,
        "of 30x30, 5% of pieces given",
        [hindered_castle(30, 0, 0.05, random) for _ in range(40)],
    )
    spread(options, "castles of 20x20, `--first`", generated("20x20", 20), "--first", "URDL")
    spread(
        options,
        "mazes of 20x20, `--first`",
        [long_maze(20, random) for _ in range(20)],
        "--first",
        "URDL",
    )


def mazes(options: Namespace) -> None:
    random = Random(options.seed)
    text = "".join(contest_maze(random).as_maze() for _ in range(1500)) + "0 0 0\n"
    text = options.mazes.read_text() if options.mazes else text
    ours = typical([options.gridwalk, "judge", "maze"], text)
    table("mazes", "gridwalk", "textbook", "ratio")
    for pruning, flag in [("parity", ""), ("parity and the cell count", "count-cells")]:
        textbook = typical([options.build / "textbook", "maze", flag], text)
        require(ours.out == textbook.out, "the maze verdicts differ")
        name = f"{len(ours.out.split())} of contest size; textbook prunes by {pruning}"
        row(name, cost(ours), cost(textbook), f"{textbook.wall / ours.wall:.0f}×")
    for side in (316, 1000):
        board = long_maze(side, random)
        ours = typical([options.gridwalk, "solve", "--json"], board.as_maze(), repeats=5)
        require(board.accepts([(r, c) for r, c in json.loads(ours.out)["path"]]), "a long maze")
        row(f"{side}×{side}, {board.steps} steps", cost(ours), "", "")
