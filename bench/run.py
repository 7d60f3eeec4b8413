"""Prints the tables of docs/performance.md, and stops at the first wrong answer."""

import argparse
from pathlib import Path

from counting import counts
from optima import corridors, optima
from puzzles import generators, genres
from scaling import scaling
from searching import castles, mazes, tail
from survey import survey
from weighing import weights

PARTS = {
    part.__name__: part
    for part in [survey, castles, tail, mazes, optima, weights, corridors, counts]
    + [generators, genres, scaling]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", type=Path, help="where the plot goes (BUILD/castles.svg)")
    parser.add_argument("--mazes", type=Path, help="a maze file to time in place of random ones")
    parser.add_argument("--cp-sat", help="a Python that has OR-Tools")
    parser.add_argument("--ggcount", help="GGCount's single-threaded program")
    parser.add_argument("--tdzdd", help="TdZdd's ddpaths")
    parser.add_argument(
        "--tdzdd-by-length", help="a program that takes ddpaths's files and prints 'STEPS PATHS'"
    )
    options = parser.parse_args()
    options.gridwalk = options.build / "gridwalk"
    options.plot = options.plot or options.build / "castles.svg"
    for name in options.only:
        PARTS[name](options)


if __name__ == "__main__":
    main()
