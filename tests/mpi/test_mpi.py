"""The MPI build on this machine, against the ordinary one."""

import json
import os
import signal
import subprocess
import time
import unittest
from pathlib import Path

from harness import BUILD, CommandTest

PROGRAM = BUILD / "gridwalk-mpi"
CORNERS_16 = "2266745568862672746374567396713098934866324885408319028\n"  # OEIS A007764
os.environ.update(OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1")


def mpirun(ranks, *words):
    launch = ["mpirun", "--oversubscribe", "--bind-to", "none", "-n", ranks]
    return [str(word) for word in [*launch, *words]]


def ranks_of(launcher):
    threads = Path(f"/proc/{launcher.pid}/task").iterdir()
    return sorted(
        int(pid) for thread in threads for pid in (thread / "children").read_text().split()
    )


class Ranks(CommandTest):
    def count(self, ranks, *words, code=0):
        return self.execute(mpirun(ranks, PROGRAM, "count", *words), code=code)

    def test_every_number_of_ranks_gives_the_ordinary_answers(self):
        boards = [
            "size 14 14",
            "size 13 14\nloop\nsteps all",
            "size 11 11\nstart any\ngoal any\nknight 5 5",
            "size 12 12\nstart 3 4\ngoal 8 7\nlink 6 6 6 7\nsteps 100..120",
            "size 5 5\napart sides",
            "size 2 2",
            "8 6 0 4",
        ]
        board = self.file("boards", "\n---\n".join(boards))
        for ranks, flags in [
            (1, []),
            (2, ["--threads", 2]),
            (3, ["--mod", "2^61-1", "--portable"]),
            (4, []),
        ]:
            self.assertEqual(
                self.count(ranks, board, "--json", *flags).stdout,
                self.gridwalk("count", board, "--json", *flags).stdout,
            )

    def test_the_launchers_terminal_gets_plain_text(self):
        board = self.file("board", "size 4 4")
        for words in (["count", "--by-length"], ["solve"]):
            shown = self.execute(
                mpirun(2, PROGRAM, *words, board), env={**os.environ, "TERM": "xterm"}
            )
            self.assertEqual(shown.stdout, self.gridwalk(*words, board).stdout)

    def test_a_count_outlives_a_full_disk_behind_the_launcher(self):
        words = ["count", self.file("board", "size 16 16"), "--checkpoint", self.folder / "work"]
        with open("/dev/full", "w") as full:
            subprocess.run(mpirun(2, PROGRAM, *words), stdout=full, stderr=full, timeout=300)
        self.assertEqual((self.folder / "work.count").read_text(), CORNERS_16)

    def test_bad_input_is_told_once(self):
        result = self.count(3, self.file("board", "size 3 x"), code=2)
        self.assertEqual(result.stderr.count("board:1:"), 1)

    def test_ranks_count_what_one_has_no_room_for(self):
        board = self.file("board", "size 16 16")
        self.gridwalk("count", board, "--memory-limit", "10M", code=3)
        self.assertEqual(self.count(4, board, "--memory-limit", "10M").stdout, CORNERS_16)

    def test_each_of_four_ranks_holds_a_small_share(self):
        board, peaks = self.file("board", "size 19 19"), {}
        for ranks in (1, 4):
            log = self.folder / f"peaks-{ranks}"
            measured = ["/usr/bin/time", "-a", "-o", log, "-f", "%M", PROGRAM]
            self.execute(mpirun(ranks, *measured, "count", board, "--mod", "2^64"))
            peaks[ranks] = [int(line) for line in log.read_text().split()]
        self.assertEqual(len(peaks[4]), 4)
        self.assertLess(max(peaks[4]), 0.45 * peaks[1][0])

    def interfere(self, ranks, victim, number, *words):
        """Sends a signal to one rank, once a new checkpoint shows that the work is under way."""
        saved = self.folder / "work"
        before = saved.exists() and saved.stat().st_mtime_ns
        command = mpirun(ranks, PROGRAM, "count", "--checkpoint", saved, "--checkpoint-every", 0)
        with subprocess.Popen(
            [*command, *words], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as launcher:
            while (saved.exists() and saved.stat().st_mtime_ns) == before:
                self.assertIsNone(launcher.poll())
                time.sleep(0.001)
            os.kill(ranks_of(launcher)[victim], number)
            printed, _ = launcher.communicate(timeout=120)
        return launcher.returncode, printed

    def test_a_checkpoint_outlives_stops_and_lost_ranks_and_suits_any_team(self):
        board = self.file("board", "size 16 16")
        code, printed = self.interfere(4, 2, signal.SIGTERM, board, "--json")
        self.assertEqual((code, json.loads(printed)["reason"]), (3, "interrupted"))
        for ranks, victim in [(3, 1), (2, 0)]:
            code, printed = self.interfere(ranks, victim, signal.SIGKILL, board)
            self.assertEqual((code != 0, printed), (True, ""))
        good = (self.folder / "work").read_bytes()
        self.assertEqual(self.gridwalk("count", board, "--checkpoint", "work").stdout, CORNERS_16)
        self.file("work", good[:-9])
        self.assertIn("damaged", self.count(4, board, "--checkpoint", "work", code=2).stderr)
        self.file("work", good)
        self.assertEqual(self.count(4, board, "--checkpoint", "work").stdout, CORNERS_16)


if __name__ == "__main__":
    unittest.main()
