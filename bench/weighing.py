"""Lightest and heaviest paths, beside Dijkstra's method, a plug DP and CP-SAT."""

from __future__ import annotations

import json
from argparse import Namespace
from random import Random
from statistics import geometric_mean
from typing import Any

import cp_sat
from measure import duration, launch_cost, require, row, run, table

ENDS = ["", "loop\n", "start any\ngoal any\n"]  # in the order of plug_dp.c
CAP = 20  # seconds, for a peer
Matrix = list[list[int]]


def random_matrix(rows: int, cols: int, least: int, most: int, random: Random) -> Matrix:
    return [[random.randint(least, most) for _ in range(cols)] for _ in range(rows)]


def spell(matrix: Matrix) -> str:
    return "".join(" ".join(map(str, line)) + "\n" for line in matrix)


def best_of(options: Namespace, rules: str, matrix: Matrix, *flags: object) -> tuple[Any, float]:
    """The answer and its CPU time."""
    result = run([options.gridwalk, "solve", "--json", *flags], f"{rules}weights\n{spell(matrix)}")
    record = json.loads(result.out)
    cells = {(r, c) for r, c in record["path"]}
    require(record["weight"] == sum(matrix[r][c] for r, c in cells), "a path's weight")
    return record, result.cpu


def beside_dijkstra(options: Namespace, random: Random) -> None:
    table("lightest, 2000×2000", "gridwalk", "Dijkstra", "speed-up")
    for most in (9, 1000):
        matrix = random_matrix(2000, 2000, 0, most, random)
        ours = theirs = float(CAP)
        for _ in range(7):
            record, seconds = best_of(options, "", matrix, "--lightest")
            peer = run([options.build / "dijkstra"], f"2000 2000\n{spell(matrix)}")
            require(int(peer.out) == record["weight"], "the lightest path")
            ours, theirs = min(ours, seconds), min(theirs, peer.cpu)
        row(f"weights 0 to {most}", duration(ours), duration(theirs), f"{theirs / ours:.2f}×")


def beside_plug_dp(options: Namespace, random: Random) -> None:
    table("heaviest", "gridwalk", "its worst", "plug DP", "speed-up")
    launch = launch_cost()
    for rows, cols in [(9, 8), (100, 6), (11, 11), (14, 14)]:
        ours, theirs = [], []
        for ends in [0, 1, 2] * 3:
            matrix = random_matrix(rows, cols, -100, 100, random)
            record, seconds = best_of(options, ENDS[ends], matrix, "--heaviest")
            peer = run([options.build / "plug_dp"], f"{rows} {cols} {ends}\n{spell(matrix)}", CAP)
            require(peer.code or int(peer.out) == record["weight"], "the heaviest path")
            ours.append(max(seconds - launch, 1e-4))
            theirs.append(max(peer.cpu - launch, 1e-4))
        mean, other = geometric_mean(ours), geometric_mean(theirs)
        times = map(duration, (mean, max(ours), other))
        row(f"{rows}×{cols}", *times, f"{other / mean:.1f}×")


def beside_cp_sat(options: Namespace, random: Random) -> None:
    table("heaviest", f"gridwalk in {CAP // 4} s", f"CP-SAT in {CAP} s")
    for side, ends in [(20, 0), (20, 2), (30, 0), (30, 1), (50, 0), (50, 2)]:
        matrix = random_matrix(side, side, -100, 100, random)
        words = ("--heaviest", "--time-limit", CAP / 4)
        record, seconds = best_of(options, ENDS[ends], matrix, *words)
        weight, bound = record["weight"], record.get("bound", record["weight"])
        ours = f"{weight} to {bound}" if weight < bound else f"{weight}, in {duration(seconds)}"
        theirs = ""
        if options.cp_sat:
            found, limit = cp_sat.heaviest(options.cp_sat, matrix, ends, CAP)
            require(weight <= limit and (found is None or found <= bound), "a bound")
            theirs = f"{'no path' if found is None else found} to {limit}"
        row(f"{side}×{side}, {['corners', 'loop', 'free ends'][ends]}", ours, theirs)


def weights(options: Namespace) -> None:
    for part in (beside_dijkstra, beside_plug_dp, beside_cp_sat):
        part(options, Random(options.seed))
