"""Longest and shortest paths beside clingo, and mazes of corridors."""

from __future__ import annotations

import json
from argparse import Namespace
from random import Random
from statistics import median

import peers
from boards import Board, corridor_maze, planted_maze
from measure import cost, duration, require, row, run, table, typical

CAP = 5  # seconds
WALLS = [0.08, 0.15, 0.25] * 3


def best_path(options: Namespace, board: Board, aim: str) -> tuple[int, int, float]:
    """Its steps, the bound, and the CPU time."""
    result = run(
        [options.gridwalk, "solve", f"--{aim}", "--json", "--time-limit", CAP], board.as_grid()
    )
    record = json.loads(result.out)
    require(board.accepts([(r, c) for r, c in record["path"]]), board.as_grid())
    return len(record["path"]) - 1, record.get("bound", len(record["path"]) - 1), result.cpu


def compare(options: Namespace, name: str, aim: str, boards: list[Board], with_peer: bool) -> None:
    ours = [best_path(options, board, aim) for board in boards]
    theirs = [peers.clingo_optimum(board, aim, CAP) for board in boards if with_peer]
    for (steps, bound, _), (optimum, _) in zip(ours, theirs):
        require(optimum is None or min(steps, bound) <= optimum <= max(steps, bound), name)
    times = [seconds for _, _, seconds in ours]
    gap = max(abs(bound - steps) / bound for steps, bound, _ in ours)
    row(
        f"{aim}, {name}",
        f"{sum(steps == bound for steps, bound, _ in ours)} of {len(ours)}",
        duration(median(times)),
        duration(max(times)),
        f"{gap:.1%}" if gap else "",
        f"{sum(optimum is not None for optimum, _ in theirs)} of {len(theirs)}" if theirs else "",
    )


def optima(options: Namespace) -> None:
    random = Random(options.seed)
    table("mazes", "proved", "median", "worst", "widest gap", "clingo proves")
    for side in (14, 20, 30, 200):
        boards = [planted_maze(side, walls, random)[0] for walls in WALLS[: 3 if side > 30 else 9]]
        compare(options, f"{side}×{side}", "longest", boards, side < 30)
    for side, stops in [(20, 8), (50, 8), (50, 20), (200, 8)]:
        planted = [planted_maze(side, walls, random) for walls in WALLS[: 3 if side > 50 else 9]]
        for board, path in planted:
            board.visits = set(random.sample(path, stops))
        name = f"{side}×{side} with {stops} required cells"
        compare(options, name, "shortest", [board for board, _ in planted], side < 30)


def corridors(options: Namespace) -> None:
    questions = ["count", "count --by-length", "sample", "solve --longest"]
    table("junctions", *(f"`{question}`" for question in questions))
    for junctions, paths in [(6, 1262816), (8, 789360053252)]:  # OEIS A007764
        text = corridor_maze(junctions, Random(options.seed)).as_grid()
        runs = [typical([options.gridwalk, *question.split()], text) for question in questions]
        require(all(int(each.out.split()[-1]) == paths for each in runs[:2]), "a count")
        require(all(each.code == 0 for each in runs), "a path")
        row(f"{junctions}×{junctions}", *map(cost, runs))
