"""Random problems with every rule, and their paths by plain search."""

MOVES = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


class Problem:
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.cells = [(r, c) for r in range(rows) for c in range(cols)]
        self.start, self.goal = self.cells[0], self.cells[-1]  # None is a free end
        self.loop = self.monotone = False
        self.apart = self.steps = None
        self.blocks, self.visits, self.order, self.numbers = [], [], [], []
        self.walls, self.links = [], []
        self.counts = {}  # by axis and line

    def text(self):
        def words(*cells):
            return " ".join(f"{r} {c}" for r, c in cells)

        lines = [f"size {self.rows} {self.cols}"]
        ends = [("start", self.start), ("goal", self.goal)]
        lines += ["loop"] if self.loop else [f"{k} {words(v) if v else 'any'}" for k, v in ends]
        lines += ["moves monotone"] * self.monotone
        lines += [f"apart {self.apart}"] * bool(self.apart)
        lines += [f"steps {self.steps[0]}..{self.steps[-1]}"] if self.steps else []
        for name, cells in [("block", self.blocks), ("visit", self.visits), ("order", self.order)]:
            lines += [f"{name} {words(cell)}" for cell in cells]
        lines += [f"number {words(cell)} {k}" for cell, k in self.numbers]
        for name, steps in [("wall", self.walls), ("link", self.links)]:
            lines += [f"{name} {words(*step)}" for step in steps]
        for axis, name, size in [(0, "rows", self.rows), (1, "cols", self.cols)]:
            lines += [
                " ".join([name, *(str(self.counts.get((axis, i), "?")) for i in range(size))])
            ]
        return "\n".join(lines) + "\n"

    def touches(self, cells):
        for i, a in enumerate(cells):
            for j, b in enumerate(cells[:i]):
                gap = min(i - j, len(cells) - i + j) if self.loop else i - j
                shape = sorted([abs(a[0] - b[0]), abs(a[1] - b[1])])
                if (
                    shape == [0, 1]
                    and gap > 1
                    or shape == [1, 1]
                    and gap > 2
                    and self.apart == "corners"
                ):
                    return True
        return False

    def obeys(self, path):
        cells = path[:-1] if self.loop else path
        steps = [{a, b} for a, b in zip(path, path[1:])]
        return (
            (not self.steps or len(steps) in self.steps)
            and all(cell in cells for cell in self.visits)
            and [cell for cell in cells if cell in self.order] == self.order
            and all(cells[k - 1 : k] == [cell] for cell, k in self.numbers)
            and all(set(link) in steps for link in self.links)
            and not any(set(wall) in steps for wall in self.walls)
            and all(sum(c[axis] == i for c in cells) == n for (axis, i), n in self.counts.items())
            and not (self.apart and self.touches(cells))
        )

    def is_whole(self, path):
        if self.loop:
            return len(path) > 4 and path[0] == path[-1] == min(path) and path[1][0] == path[0][0]
        if self.goal:
            return path[-1] == self.goal and (self.start or len(path) > 1)
        reversible = not (self.start or self.monotone or self.order or self.numbers)
        return len(path) > 1 and not (reversible and path[-1] < path[0])

    def extend(self, path):
        if self.is_whole(path) and self.obeys(path):
            yield path
        if path[-1] == self.goal or len(path) > 1 and path[0] == path[-1]:
            return
        for down, right in [MOVES[move] for move in ("RD" if self.monotone else "URDL")]:
            cell = (path[-1][0] + down, path[-1][1] + right)
            is_new = cell not in path or self.loop and cell == path[0]
            if is_new and cell in self.cells and cell not in self.blocks:
                yield from self.extend([*path, cell])

    def paths(self):
        """In the order of --first URDL."""
        starts = [self.start] if self.start else self.cells
        return [p for start in starts if start not in self.blocks for p in self.extend([start])]


def random_problem(rng):
    p = Problem(rng.randint(1, 4), rng.randint(2, 4))

    def some(items, chance, most=2):
        return (
            rng.sample(items, rng.randint(1, min(most, len(items))))
            if rng.random() < chance
            else []
        )

    p.loop = rng.random() < 0.15
    p.start, p.goal = (None if p.loop or rng.random() < 0.2 else rng.choice(p.cells) for _ in "ab")
    p.monotone = not p.loop and rng.random() < 0.1
    p.apart = rng.choice([None] * 8 + ["sides", "corners"])
    least = rng.randrange(len(p.cells))
    p.steps = range(least, least + rng.choice([1, 2, 6])) if rng.random() < 0.3 else None
    steps = [(a, b) for a in p.cells for b in p.cells if b in [(a[0] + 1, a[1]), (a[0], a[1] + 1)]]
    p.blocks, p.visits, p.walls, p.links = (
        some(p.cells, 0.3),
        some(p.cells, 0.2),
        some(steps, 0.2),
        some(steps, 0.15),
    )
    if not p.loop:
        p.order = some(p.cells, 0.12, 3)
        p.numbers = [(cell, rng.randint(1, 6)) for cell in some(p.cells, 0.1, 1)]
    p.counts = {
        (axis, cell[axis]): rng.randint(1, 3) for axis in (0, 1) for cell in some(p.cells, 0.2)
    }
    return p
