"""Boards for the benchmarks, and a check of paths that owes nothing to gridwalk."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from random import Random

Cell = tuple[int, int]


@dataclass
class Board:
    rows: int
    cols: int
    start: Cell
    goal: Cell
    blocked: set[Cell] = field(default_factory=set)
    links: list[tuple[Cell, Cell]] = field(default_factory=list)
    visits: set[Cell] = field(default_factory=set)
    counts: dict[int, list[int]] = field(default_factory=dict)  # by axis
    steps: int | None = None

    def is_free(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols and cell not in self.blocked

    def cells(self) -> list[Cell]:
        return [(r, c) for r in range(self.rows) for c in range(self.cols) if self.is_free((r, c))]

    def neighbours(self, cell: Cell) -> list[Cell]:
        r, c = cell
        return list(filter(self.is_free, [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]))

    def accepts(self, path: list[Cell]) -> bool:
        steps = set(zip(path, path[1:]))
        return (
            path[:1] + path[-1:] == [self.start, self.goal]
            and len(set(path)) == len(path)
            and self.steps in (None, len(path) - 1)
            and self.visits <= set(path)
            and all(b in self.neighbours(a) for a, b in steps)
            and all((a, b) in steps or (b, a) in steps for a, b in self.links)
            and all(
                Counter(cell[axis] for cell in path) == +Counter(dict(enumerate(counts)))
                for axis, counts in self.counts.items()
            )
        )

    def picture(self) -> str:
        marks = {**dict.fromkeys(self.blocked, "X"), self.start: "S", self.goal: "D"}
        return "".join(
            "".join(marks.get((r, c), ".") for c in range(self.cols)) + "\n"
            for r in range(self.rows)
        )

    def as_grid(self) -> str:
        lines = [f"steps {self.steps}"] * (self.steps is not None)
        lines += [f"visit {r} {c}" for r, c in sorted(self.visits)]
        lines += [f"link {a} {b} {c} {d}" for (a, b), (c, d) in self.links]
        lines += [
            " ".join([("rows", "cols")[axis], *map(str, counts)])
            for axis, counts in self.counts.items()
        ]
        return "".join(f"{line}\n" for line in lines) + f"map\n{self.picture()}"

    def as_maze(self) -> str:
        return f"{self.rows} {self.cols} {self.steps}\n{self.picture()}"


def read_grid(text: str) -> Board:
    """Reads what `gridwalk convert --to grid` makes of castles and Tracks puzzles."""
    board = Board(0, 0, (0, 0), (0, 0))
    for key, *words in map(str.split, text.splitlines()):
        n = list(map(int, words))
        if key == "size":
            board.rows, board.cols = n
        elif key in ("start", "goal"):
            setattr(board, key, tuple(n))
        elif key == "link":
            board.links.append(((n[0], n[1]), (n[2], n[3])))
        else:
            board.counts[["rows", "cols"].index(key)] = n
    return board


def random_maze(rows: int, cols: int, walls: float, random: Random) -> Board:
    board = Board(rows, cols, (0, 0), (0, 0))
    board.start, board.goal = random.sample(board.cells(), 2)
    board.blocked = {c for c in board.cells() if random.random() < walls}
    board.blocked -= {board.start, board.goal}
    return board


def contest_maze(random: Random) -> Board:
    rows, cols = random.choice([(6, 6)] * 3 + [(5, 6), (5, 5), (6, 4), (2, 6), (3, 3)])
    board = random_maze(rows, cols, random.choice([0, 0, 0.1, 0.25]), random)
    board.steps = random.randint(1, rows * cols + 4)
    return board


def random_branch(board: Board, random: Random) -> list[Cell]:
    """The stack of a random depth-first search as it reaches the goal; empty if it cannot."""
    seen, path = {board.start}, [board.start]
    while path and path[-1] != board.goal:
        fresh = [cell for cell in board.neighbours(path[-1]) if cell not in seen]
        if fresh:
            path.append(random.choice(fresh))
            seen.add(path[-1])
        else:
            path.pop()
    return path


def planted_maze(
    side: int, walls: float, random: Random, corners: bool = False
) -> tuple[Board, list[Cell]]:
    while True:
        board = random_maze(side, side, walls, random)
        if corners:
            board.start, board.goal = (0, 0), (side - 1, side - 1)
            board.blocked -= {board.start, board.goal}
        path = random_branch(board, random)
        if len(path) > max(side * side // 50, side):
            return board, path


def hindered_castle(side: int, walls: float, pieces: float, random: Random) -> Board:
    """Counts with blocked cells, or with a share of the path's cells given as pieces."""
    board, path = planted_maze(side, walls, random, corners=True)
    for axis in (0, 1):
        board.counts[axis] = [sum(cell[axis] == line for cell in path) for line in range(side)]
    for i in random.sample(range(1, len(path) - 1), int(len(path) * pieces)):
        board.links += [(min(path[k : k + 2]), max(path[k : k + 2])) for k in (i - 1, i)]
    return board


def corridor_maze(junctions: int, random: Random) -> Board:
    """A lattice of junctions across about 141 cells. Each corridor has a bulge of random depth."""
    gap = 140 // (junctions - 1)
    side, margin = gap * (junctions - 1), gap // 4
    free: set[Cell] = set()
    for line in range(0, side + 1, gap):
        for first in range(0, side, gap):
            for turned in (False, True):
                bulge, middle = (
                    line + random.randrange(margin) * (-1 if line == side else 1),
                    first + gap // 2,
                )
                cells = [(line, at) for at in range(first, first + gap + 1) if at != middle]
                cells += [
                    (across, at)
                    for across in range(min(line, bulge), max(line, bulge) + 1)
                    for at in (middle - 1, middle + 1)
                ]
                free.update((c, r) if turned else (r, c) for r, c in [*cells, (bulge, middle)])
    board = Board(side + 1, side + 1, (0, 0), (side, side))
    board.blocked = set(board.cells()) - free
    return board


def long_maze(side: int, random: Random) -> Board:
    """10% walls, and the length of a random search's branch after widening it all that it can."""
    board, path = planted_maze(side, 0.1, random)
    used, pending = set(path), list(zip(path, path[1:]))[::-1]
    while pending:
        a, b = pending.pop()
        across = (b[1] - a[1], b[0] - a[0])
        for sign in (1, -1):
            p, q = ((r + sign * across[0], c + sign * across[1]) for r, c in (a, b))
            if board.is_free(p) and board.is_free(q) and used.isdisjoint((p, q)):
                used.update((p, q))
                pending += [(q, b), (p, q), (a, p)]
                break
    board.steps = len(used) - 1
    return board
