"""The heaviest path as a circuit, for OR-Tools' CP-SAT with one worker."""

from __future__ import annotations

import importlib
import json
import sys

from measure import run

CORNERS, LOOP, ANY = range(3)


def heaviest(python: str, matrix: list[list[int]], ends: int, cap: int) -> tuple[int | None, int]:
    """The best weight found, and a bound. `python` is an interpreter that has OR-Tools."""
    found, bound = json.loads(run([python, __file__], json.dumps([matrix, ends, cap])).out)
    return found, bound


def solve(matrix: list[list[int]], ends: int, cap: int) -> tuple[int | None, int]:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")
    model, rows, cols = cp_model.CpModel(), len(matrix), len(matrix[0])
    outside, arcs, gains = rows * cols, [], []
    for cell in range(outside):
        r, c = divmod(cell, cols)
        visited = model.NewBoolVar("")
        arcs.append((cell, cell, visited.Not()))
        gains.append(matrix[r][c] * visited)
        for other in [cell + 1] * (c + 1 < cols) + [cell + cols] * (r + 1 < rows):
            arcs += [(cell, other, model.NewBoolVar("")), (other, cell, model.NewBoolVar(""))]
        if ends == ANY or (ends == CORNERS and cell == 0):
            arcs.append((outside, cell, model.NewBoolVar("")))
        if ends == ANY or (ends == CORNERS and cell == outside - 1):
            arcs.append((cell, outside, model.NewBoolVar("")))
    model.AddCircuit(arcs)
    model.Maximize(sum(gains))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, cap
    solver.parameters.linearization_level = 2  # cuts against short circuits
    has_path = solver.Solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return round(solver.ObjectiveValue()) if has_path else None, int(solver.BestObjectiveBound())


if __name__ == "__main__":
    print(json.dumps(solve(*json.load(sys.stdin))))
