"""Counts, beside GGCount, TdZdd and plain GMP."""

from __future__ import annotations

import json
import re
from argparse import Namespace
from random import Random

import peers
from boards import Board
from measure import Run, cost, median_run, require, row, table, typical

HOLES = Board(13, 13, (3, 4), (9, 7), {(1, 9), (5, 2), (6, 6), (10, 10)})
# A name, the problem, GGCount's arguments for it, and other ways to run ours.
RACES: list[tuple[str, str, str, list[str]]] = [
    ("17×17", "size 17 17", "16", ["--threads=2", "--portable"]),
    ("16×16, loops", "size 16 16\nloop", "-c 15", []),
    ("16×16, loops through every cell", "size 16 16\nloop\nsteps all", "-c -h 15", []),
]


def compare(name: str, ours: Run, peer: str = "", theirs: Run | None = None) -> None:
    require(ours.code == 0, f"{name}: {ours.err}")
    if theirs is None:
        row(name, cost(ours), "", "")
    else:
        row(name, cost(ours), f"{peer}: {cost(theirs)}", f"{theirs.wall / ours.wall:.2f}×")


def says(result: Run, count: str) -> bool:
    return count.strip() in re.findall(r"\d+", result.out + result.err)


def warmed(command: list[object], text: str) -> Run:
    """A virtual machine may have given idle memory back to its host, and be slow to fetch it."""
    typical(command, text, 1)
    return typical(command, text, 1)


def in_turns(commands: list[list[object]], text: str) -> list[Run]:
    """Taking turns spreads the machine's moods over all of them."""
    turns = [[warmed(command, text) for command in commands] for _ in range(7)]
    return [median_run(runs) for runs in zip(*turns)]


def corners(options: Namespace) -> None:
    count: list[object] = [options.gridwalk, "count"]
    for name, text, flags, ways in RACES:
        rivals = [[options.ggcount, *flags.split()]] if options.ggcount else []
        one, *others = in_turns([count, *(count + [way] for way in ways), *rivals], text)
        peer = others.pop() if rivals else None
        require(peer is None or says(peer, one.out), "GGCount disagrees")
        compare(name, one, "GGCount", peer)
        for way, other in zip(ways, others):
            require(other.out == one.out, f"{way} changes the count")
            compare(f"{name}, `{way}`", other, "the first row", one)
    compare('17×17, `--mod "2^64"`', typical(count + ["--mod", "2^64"], "size 17 17"))
    compare("19×19", typical(count, "size 19 19", repeats=1))
    compare("8×1000", typical(count, "size 8 1000"))


def general(options: Namespace) -> None:
    ours = typical([options.gridwalk, "count"], HOLES.picture())
    peer = peers.tdzdd(options.tdzdd, HOLES, "-count") if options.tdzdd else None
    require(peer is None or says(peer, ours.out), "TdZdd disagrees")
    compare("13×13, four holes, inner ends", ours, "TdZdd", peer)
    square = Board(12, 12, (0, 0), (11, 11))
    ours = typical([options.gridwalk, "count", "--by-length", "--json"], square.picture())
    peer = peers.tdzdd(options.tdzdd_by_length, square) if options.tdzdd_by_length else None
    lengths = json.loads(ours.out)["by_length"]
    require(peer is None or dict(map(str.split, peer.out.splitlines())) == lengths, "lengths")
    compare("12×12, `--by-length`", ours, "TdZdd", peer)
    samples = typical([options.gridwalk, "sample", "--count", 100], "size 16 16")
    compare("16×16, 100 samples", samples)
    for name, text in [
        ("15×15, free ends", "size 15 15\nstart any\ngoal any"),
        ("14×14, loops that keep apart", "size 14 14\nloop\napart sides"),
    ]:
        compare(name, typical([options.gridwalk, "count"], text))


def monotone(options: Namespace) -> None:
    pawn = typical([options.gridwalk, "judge", "pawn"], "1000000 1000000 500000 500000", 5)
    floor = typical([options.build / "binomial", 1000000], repeats=5)
    compare("pawn, 10⁶×10⁶", pawn, "GMP's C(2·10⁶, 10⁶)", floor)
    random = Random(options.seed)
    for side, blocks in [(10**6, 1000), (10**7, 1000), (10**6, 10000)]:
        text = f"size {side} {side}\nmoves monotone\n" + "".join(
            f"block {random.randrange(1, side)} {random.randrange(side)}\n" for _ in range(blocks)
        )
        result = typical([options.gridwalk, "count", "--mod", 1000000007], text)
        compare(f"monotone, side {side}, {blocks} blocked, modulo 10⁹+7", result)


def counts(options: Namespace) -> None:
    table("count", "gridwalk", "beside", "speed-up")
    for part in (corners, general, monotone):
        part(options)
