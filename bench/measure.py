"""Runs programs and reports what they cost."""

from __future__ import annotations

import os
import resource
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Sequence


@dataclass
class Run:
    code: int
    out: str
    err: str
    cpu: float  # seconds, over all threads
    wall: float
    megabytes: float = 0


def run(command: Sequence[object], stdin: str = "", cap: int = 600) -> Run:
    """`cap` is in CPU seconds; a program that passes it is killed."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (cap, cap))

    with tempfile.TemporaryDirectory() as folder:
        source, out, err = (Path(folder, name) for name in ("in", "out", "err"))
        source.write_text(stdin)
        with source.open() as i, out.open("w") as o, err.open("w") as e:
            words = [str(word) for word in command]
            child = subprocess.Popen(words, stdin=i, stdout=o, stderr=e, preexec_fn=limit)
            started = time.perf_counter()
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        cpu = usage.ru_utime + usage.ru_stime
        return Run(child.returncode, out.read_text(), err.read_text(), cpu, wall)


def launch_cost() -> float:
    return median(run(["true"]).cpu for _ in range(21))


def median_run(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda r: r.wall)[len(runs) // 2]


def typical(command: Sequence[object], stdin: str = "", repeats: int = 3) -> Run:
    """The median run. GNU time gives its peak memory, which wait4 would mix with Python's."""
    runs = [run(["/usr/bin/time", "-f", "%M", *command], stdin) for _ in range(repeats)]
    middle = median_run(runs)
    middle.megabytes = int(middle.err.split()[-1]) / 1024
    return middle


def require(condition: object, what: str) -> None:
    if not condition:
        raise SystemExit(f"wrong result: {what}")


def table(*heads: str) -> None:
    print()
    row(*heads)
    row(*["---"] * len(heads))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def cost(result: Run) -> str:
    return f"{duration(result.wall)}, {result.megabytes:.0f} MB"
