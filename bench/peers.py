"""How problems are put to other programs."""

from __future__ import annotations

import os
import re
import tempfile
from pathlib import Path

from boards import Board, Cell
from measure import Run, run, typical

# Undirected steps with propagated reachability: the fastest of the models known for clingo.
ENCODING = """
{ visited(C) : free(C) }.
{ taken(A,B) : pair(A,B) }.
joined(A,B) :- taken(A,B).
joined(B,A) :- taken(A,B).
:- terminal(C), not visited(C).
:- joined(C,_), not visited(C).
:- terminal(C), not 1 { joined(C,N) } 1.
:- visited(C), not terminal(C), not 2 { joined(C,N) } 2.
connected(N) :- connected(C), joined(C,N).
:- visited(C), not connected(C).
#show taken/2.
"""


def clingo_program(board: Board) -> str:
    lines = [ENCODING, f"connected({board.start}). terminal({board.start}; {board.goal})."]
    for cell in board.cells():
        lines.append(f"free({cell}).")
        lines += [f"pair({cell},{other})." for other in board.neighbours(cell) if other > cell]
    lines += [f":- not taken({a},{b})." for a, b in board.links]
    lines += [f":- not visited({cell})." for cell in board.visits]
    for axis, counts in board.counts.items():
        for line, count in enumerate(counts):
            where = f"(L,{line})" if axis else f"({line},L)"
            lines.append(f":- not {count} {{ visited({where}) : free({where}) }} {count}.")
    return "\n".join(lines)


def clingo(board: Board, models: int, cap: int) -> tuple[list[list[Cell]] | None, Run]:
    """Up to `models` paths, or None if time ran out."""
    command = [os.environ.get("CLINGO", "clingo"), "--configuration=crafty", models]
    result = run(command, clingo_program(board), cap)
    if result.code not in (10, 20, 30):
        return None, result
    paths = []
    for answer in re.findall(r"^taken.*", result.out, re.M):
        numbers = iter(map(int, re.findall(r"\d+", answer)))
        cells = iter(zip(numbers, numbers))
        steps, path = {frozenset(pair) for pair in zip(cells, cells)}, [board.start]
        while steps:
            step = next(s for s in steps if path[-1] in s)
            steps.remove(step)
            path += step - {path[-1]}
        paths.append(path)
    return paths, result


def clingo_optimum(board: Board, aim: str, cap: int) -> tuple[int | None, Run]:
    """The steps of the best path, if it is proved in time. Cores suit this better than bounds."""
    goal = "free(C), not visited(C)" if aim == "longest" else "visited(C)"
    command = [os.environ.get("CLINGO", "clingo"), "--opt-strategy=usc", "--quiet=1"]
    result = run(command, f"{clingo_program(board)}\n#minimize {{ 1,C : {goal} }}.", cap)
    return result.out.count("taken(") if "OPTIMUM FOUND" in result.out else None, result


def tdzdd(program: str, board: Board, *flags: str) -> Run:
    """Runs a program that takes the two files of TdZdd's ddpaths: a graph, and its ends."""
    number = {cell: str(i) for i, cell in enumerate(board.cells(), 1)}
    with tempfile.TemporaryDirectory() as folder:
        graph, ends = Path(folder, "graph"), Path(folder, "ends")
        graph.write_text(
            "".join(" ".join(number[n] for n in board.neighbours(c)) + "\n" for c in number)
        )
        ends.write_text(f"{number[board.start]} {number[board.goal]}\n")
        return typical([program, *flags, graph, ends], repeats=1)
