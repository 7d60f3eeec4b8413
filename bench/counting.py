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


def compare(name: str, ours: Run, peer: str = "", theirs: Run | None = None) -> None:
    require(ours.code == 0, f"{name}: {ours.err}")
    if theirs is None:
        row(name, cost(ours), "", "")
    else:
        row(name, cost(ours), f"{peer}: {cost(theirs)}", f"{theirs.wall / ours.wall:.2f}×")


def says(result: Run, count: str) -> bool:
    return count.strip() in re.findall(r"\d+", result.out + result.err)


def corners(options: Namespace) -> None:
    count = [options.gridwalk, "count"]
    # Taking turns spreads the machine's moods over all three.
    ways = ["--threads=1", "--threads=2", "--portable"]
    turns = [[typical(count + [way], "size 17 17", 1) for way in ways] for _ in range(9)]
    one, *others = map(median_run, zip(*turns))
    peer = typical([options.ggcount, 16]) if options.ggcount else None
    require(peer is None or says(peer, one.out), "GGCount disagrees")
    compare("17×17", one, "GGCount", peer)
    for way, other in zip(ways[1:], others):
        require(other.out == one.out, f"{way} changes the count")
        compare(f"17×17, `{way}`", other, "the first row", one)
    compare("17×17, `--mod 2^64`", typical(count + ["--mod", "2^64"], "size 17 17"))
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
    samples = typical([options.gridwalk, "sample", "--count", 100], "size 12 12")
    compare("12×12, 100 samples", samples)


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
