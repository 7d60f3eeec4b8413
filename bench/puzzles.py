"""Generators, beside Simon Tatham's Tracks, with clingo to confirm that solutions are unique."""

from __future__ import annotations

import json
import re
from argparse import Namespace
from pathlib import Path
from statistics import median

import peers
from boards import Board
from measure import Run, duration, require, row, run, table
from searching import generate

SGT_TRACKS = "/usr/games/sgt-tracks"
TATHAMS = {
    "slitherlink": ["/usr/games/sgt-loopy", "--generate", "20", "10x10t0dh"],
    "masyu": ["/usr/games/sgt-pearl", "--generate", "20", "10x10dt"],
}
CONFIRMED = 5  # puzzles of each kind


def report_tracks(maker: str, side: int, made: Run) -> None:
    ids = made.out.split()
    pieces = median(len(re.findall("[1-9A-F]", re.split("[:,]", line)[1])) for line in ids)
    cells = median(sum(map(int, line.replace("S", "").split(",")[1 : side + 1])) for line in ids)
    each = duration(made.cpu / len(ids))
    row(f"{len(ids)} hard {side}×{side}, {maker}", each, f"{pieces:g}", f"{cells / side**2:.0%}")


def confirm_unique(board: Board) -> None:
    paths, _ = peers.clingo(board, 2, 300)
    require(paths and len(paths) == 1 and board.accepts(paths[0]), "clingo denies uniqueness")


def generators(options: Namespace) -> None:
    table("puzzles", "CPU time each", "median given pieces", "median path")
    report_tracks("sgt-tracks", 20, run([SGT_TRACKS, "--generate", 20, "20x20dh"]))
    for side, count in [(20, 100), (30, 20), (40, 10)]:
        words = ["tracks", "--size", side, "--difficulty", "hard", "--count", count]
        made = run([options.gridwalk, "generate", "--seed", options.seed, *words])
        report_tracks("gridwalk", side, made)
        for line in made.out.split():
            require(run([SGT_TRACKS, "--generate", 1, line]).out.split() == [line], line)
    castles = ["castle", "--size", 20, "--unique", "--count", CONFIRMED]
    made = run([options.gridwalk, "generate", "--seed", options.seed, *castles])
    boards = [board for _, board in generate(options, *castles)]
    fill = median(sum(board.counts[0]) for board in boards) / 400
    row(f"{CONFIRMED} unique 20×20 castles", duration(made.cpu / CONFIRMED), "", f"{fill:.0%}")
    tracks = ["tracks", "--size", 20, "--difficulty", "hard", "--count", CONFIRMED]
    for board in boards + [board for _, board in generate(options, *tracks)]:
        confirm_unique(board)
    print(f"\nsgt-tracks took every ID; clingo found one path in each of {2 * CONFIRMED} puzzles.")


def genres(options: Namespace) -> None:
    """Hard puzzles of each genre: making them, and proving them unique by search."""
    table("20 hard 10×10", "generating each", "beside", "proving each unique", "trials")
    for genre in ("zip", "numbrix", "snake", "simple-loop", "slitherlink", "masyu", "yajilin"):
        words = [genre, "--difficulty", "hard", "--count", 20, "--seed", options.seed]
        made = run([options.gridwalk, "generate", *words])
        proved = run([options.gridwalk, "count", "--up-to", 2], made.out)
        require(proved.out.split() == ["1"] * 20, f"a {genre} puzzle is not unique")
        hints = run([options.gridwalk, "hint", "--all", "--json"], made.out).out.splitlines()
        trials = [hint["trials"] for hint in map(json.loads, hints) if "trials" in hint]
        spread = f"{min(trials)} to {max(trials)}"
        peer = TATHAMS.get(genre)
        beside = f"{Path(peer[0]).name}: {duration(run(peer).cpu / 20)}" if peer else ""
        row(genre, duration(made.cpu / 20), beside, duration(proved.cpu / 20), spread)
