"""Six questions under each pair of rules, on boards that are planted with a path."""

from __future__ import annotations

import json
from argparse import Namespace
from collections import Counter
from itertools import combinations_with_replacement
from random import Random
from statistics import median
from typing import Callable, Iterator

from boards import Board, Cell, random_branch
from measure import duration, require, row, run, table

Cells = list[Cell]  # a loop repeats its first cell
Clue = tuple[str, Callable[[Cells], bool]]  # a line of the grid format, and its test

CAP = 1  # second
QUESTIONS = [
    ("solve", (10, 20, 50)),
    ("count --up-to 2", (20,)),
    ("solve --shortest", (10, 20, 50)),
    ("solve --longest", (10,)),
    ("solve --first URDL", (10,)),
    ("count", (8,)),
]
SHAPING = ["apart", "loop", "free goal", "free ends"]
EXCLUSIVE = [{"loop", rule} for rule in ("free goal", "free ends", "order", "number")]
EXCLUSIVE += [{"free goal", "free ends"}]


def wander(side: int, is_loop: bool, random: Random) -> Cells:
    board = Board(side, side, (0, 0), (0, 0))
    while True:
        board.start, board.goal = random.sample(board.cells(), 2)
        if is_loop:
            board.goal = random.choice(board.neighbours(board.start))
        path = random_branch(board, random)
        if side * side / 5 < len(path) < side * side * 0.6:
            return path + path[:is_loop]


def stretch(path: Cells) -> Cells:
    """At twice its size, a path keeps apart."""
    halves = [(a + c, b + d) for (a, b), (c, d) in zip(path, path[1:])]
    return [cell for (r, c), half in zip(path, halves) for cell in ((2 * r, 2 * c), half)] + [
        (2 * path[-1][0], 2 * path[-1][1])
    ]


def spell(*cells: Cell) -> str:
    return " ".join(f"{r} {c}" for r, c in cells)


def steps_of(path: Cells) -> set[tuple[Cell, Cell]]:
    return {(min(pair), max(pair)) for pair in zip(path, path[1:])}


def touching(cells: Cells) -> set[tuple[Cell, Cell]]:
    present = set(cells)
    return {((r, c), to) for r, c in present for to in ((r + 1, c), (r, c + 1)) if to in present}


def turns_of(path: Cells) -> int:
    around = path + path[1:2] if path[0] == path[-1] else path
    return sum(a[0] != c[0] and a[1] != c[1] for a, c in zip(around, around[2:]))


def tally(cells: Cells, path: Cells) -> int:
    return len(set(cells) & set(path))


class Planted:
    """Each method of `RULES` gives clues that the path keeps."""

    def __init__(self, side: int, rules: set[str], random: Random) -> None:
        self.side, self.random = side, random
        self.cells = Board(side, side, (0, 0), (0, 0)).cells()
        shrink = 2 if "apart" in rules else 1
        path = wander(side // shrink, "loop" in rules, random)
        self.path = stretch(path) if shrink > 1 else path
        self.clues = list(self.outline(rules))
        self.clues += [clue for name in sorted(rules & set(RULES)) for clue in RULES[name](self)]

    def text(self) -> str:
        return "".join(f"{line}\n" for line, _ in self.clues)

    def accepts(self, path: Cells) -> bool:
        is_loop = self.path[0] == self.path[-1]
        return (
            len(set(path)) == len(path) - is_loop
            and steps_of(path) <= touching(path)
            and all(test(path) for _, test in self.clues)
        )

    def outline(self, rules: set[str]) -> Iterator[Clue]:
        start, goal = self.path[0], self.path[-1]
        yield f"size {self.side} {self.side}", lambda p: set(p) <= set(self.cells)
        if "apart" in rules:
            yield "apart sides", lambda p: touching(p) == steps_of(p)
        if "loop" in rules:
            yield "loop", lambda p: p[0] == p[-1]
            return
        has_start, has_goal = "free ends" not in rules, not rules & {"free ends", "free goal"}
        yield f"start {spell(start) if has_start else 'any'}", lambda p: p[
            0
        ] == start or not has_start
        yield f"goal {spell(goal) if has_goal else 'any'}", lambda p: p[-1] == goal or not has_goal

    def places(self) -> list[int]:
        return sorted(self.random.sample(range(1, len(self.path) - 2), 3))

    def counted(self, line: str, cells: Cells) -> Clue:
        return line, lambda p: tally(cells, p) == tally(cells, self.path)

    def blocks(self) -> list[Clue]:
        unused = sorted(set(self.cells) - set(self.path))
        chosen = self.random.sample(unused, len(unused) // 7)
        return [
            ("\n".join(f"block {spell(cell)}" for cell in chosen), lambda p: not tally(chosen, p))
        ]

    def walls(self) -> list[Clue]:
        unused = sorted(touching(self.cells) - steps_of(self.path))
        chosen = self.random.sample(unused, len(unused) // 7)
        lines = "\n".join(f"wall {spell(*step)}" for step in chosen)
        return [(lines, lambda p: steps_of(p).isdisjoint(chosen))]

    def visits(self) -> list[Clue]:
        return [self.counted(f"visit {spell(self.path[i])}", [self.path[i]]) for i in self.places()]

    def links(self) -> list[Clue]:
        steps = {step for i in self.places() for step in steps_of(self.path[i : i + 2])}
        lines = "\n".join(f"link {spell(*step)}" for step in sorted(steps))
        return [(lines, lambda p: steps <= steps_of(p))]

    def counts(self) -> list[Clue]:
        def clue(axis: int) -> Clue:
            given = self.random.sample(range(self.side), 2)

            def line_of(path: Cells) -> str:
                sums = Counter(cell[axis] for cell in set(path))
                numbers = [str(sums[i]) if i in given else "?" for i in range(self.side)]
                return " ".join([("rows", "cols")[axis], *numbers])

            return line_of(self.path), lambda p: line_of(p) == line_of(self.path)

        return [clue(0), clue(1)]

    def steps(self) -> list[Clue]:
        return [(f"steps {len(self.path) - 1}", lambda p: len(p) == len(self.path))]

    def order(self) -> list[Clue]:
        stops = [self.path[i] for i in self.places()]
        return [(f"order {spell(*stops)}", lambda p: [c for c in p if c in stops] == stops)]

    def numbers(self) -> list[Clue]:
        places = self.places()
        lines = "\n".join(f"number {spell(self.path[i])} {i + 1}" for i in places)
        return [(lines, lambda p: all(p[i : i + 1] == [self.path[i]] for i in places))]

    def among(self) -> list[Clue]:
        corners = self.random.sample(
            Board(self.side - 1, self.side - 1, (0, 0), (0, 0)).cells(), self.side
        )
        squares = [[(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)] for r, c in corners]
        return [
            self.counted(
                f"among {tally(square, self.path)} "
                + " ".join(f"visit {spell(cell)}" for cell in square),
                square,
            )
            for square in squares
        ]

    def turns(self) -> list[Clue]:
        most = turns_of(self.path)
        return [(f"turns 0..{most}", lambda p: turns_of(p) <= most)]


RULES: dict[str, Callable[[Planted], list[Clue]]] = {
    "block": Planted.blocks,
    "wall": Planted.walls,
    "visit": Planted.visits,
    "link": Planted.links,
    "counts": Planted.counts,
    "steps": Planted.steps,
    "order": Planted.order,
    "number": Planted.numbers,
    "among": Planted.among,
    "turns": Planted.turns,
}


def ask(options: Namespace, question: str, board: Planted) -> tuple[bool, bool, float]:
    """Whether it was settled, whether a path came, and the CPU time."""
    result = run([options.gridwalk, *question.split(), "--json", "--time-limit", CAP], board.text())
    record = json.loads(result.out)
    path = [(r, c) for r, c in record.get("path", [])]
    is_settled = record["status"] != "unknown"
    gain = (len(path) - len(board.path)) * (("longest" in question) - ("shortest" in question))
    require(record["status"] != "none" and record.get("count") != "0", board.text())
    require(not path or (board.accepts(path) and (gain >= 0 or not is_settled)), board.text())
    return is_settled, bool(path), result.cpu


def survey(options: Namespace) -> None:
    random = Random(options.seed)
    pairs = [set(pair) for pair in combinations_with_replacement([*RULES, *SHAPING], 2)]
    mixes = [rules for rules in pairs if rules not in EXCLUSIVE]
    table(
        "question",
        "board",
        f"settled in {CAP} s",
        "median",
        "else a path",
        "commonest rules of the rest",
    )
    for question, sides in QUESTIONS:
        for side in sides:
            answers = [ask(options, question, Planted(side, rules, random)) for rules in mixes]
            missed = [
                (rules, has_path)
                for rules, (is_settled, has_path, _) in zip(mixes, answers)
                if not is_settled
            ]
            blamed = Counter(rule for rules, _ in missed for rule in sorted(rules))
            row(
                f"`{question}`",
                f"{side}×{side}",
                f"{len(mixes) - len(missed)} of {len(mixes)}",
                duration(median(seconds for _, _, seconds in answers)),
                sum(has_path for _, has_path in missed) or "",
                ", ".join(rule for rule, _ in blamed.most_common(2)),
            )
