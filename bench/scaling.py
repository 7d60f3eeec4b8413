"""How cost grows with the input, and how quickly a time limit takes effect."""

from __future__ import annotations

from argparse import Namespace
from random import Random

from boards import contest_maze
from measure import cost, duration, require, row, run, table, typical

LONG_WORK = [
    ("local search, 300×300 castle", ["solve"], None),
    ("clause learning, 1000×1000", ["solve", "--first", "URDL"], "size 1000 1000\nsteps 500000"),
    ("dense sweep, 21×21", ["count"], "size 21 21"),
    ("sparse sweep, 15×15", ["sample"], "size 15 15"),
    ("clause learning, 2000×2000", ["list", "--limit", "2"], "size 2000 2000"),
    ("exact pawn, 10⁷×10⁷", ["count"], "10000000 10000000 5000000 5000000"),
]


def scaling(options: Namespace) -> None:
    random = Random(options.seed)
    mazes = "".join(contest_maze(random).as_maze() for _ in range(1000))
    walls = "".join(f"wall {r} {c} {r} {c + 1}\n" for r in range(1, 999) for c in range(300))
    table("input", "once", "ten times")
    for name, words, head, body in [
        ("500,000 pawn boards", ["judge", "pawn"], "", "20 20 4 0\n" * 500_000),
        ("100,000 mazes", ["judge", "maze"], "", mazes * 100),
        ("300,000 wall lines", ["solve"], "size 1000 1000\n", walls),
    ]:
        runs = [typical([options.gridwalk, *words], head + body * times, 1) for times in (1, 10)]
        require(all(result.code == 0 for result in runs), name)
        row(f"{name}, {len(body) / 2**20:.1f} MiB", *map(cost, runs))
    castle = run([options.gridwalk, "generate", "castle", "--size", 300, "--shape", "walk"]).out
    table("work", "worst overrun of a time limit")
    for name, words, text in LONG_WORK:
        overruns = [
            run([options.gridwalk, *words, "--time-limit", limit], text or castle).wall - limit
            for limit in (0.1, 0.3, 0.7, 1.2, 2)
        ]
        row(name, duration(max(overruns)))
