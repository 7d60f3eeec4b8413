"""Every command ends on a time limit and on a signal, and says so. Nothing here is timed: without
the limit, each piece of work would outlast the test."""

import json
import os
import resource
import signal
import subprocess
import time
import unittest

from harness import GRIDWALK, SANITIZED, CommandTest

ROOMY = "29\n" + "9 " * 29 + "\n" + "9 " * 29 + "\n"
VAST = "size 10000001 10000001\nmoves monotone\n" + "".join(
    f"block {i * 9973} {i * 7919 % 1000 * 9973}\n" for i in range(1, 1000)
)
HARD_CASTLE = (
    "20\n4 9 3 4 3 6 3 6 3 4 4 4 9 6 3 3 5 9 9 6\n" "6 3 9 3 9 6 4 3 5 6 4 4 4 9 6 3 3 4 9 3\n"
)
SLOW_CASTLE = "1000\n" + "151 " * 1000 + "\n" + "151 " * 1000 + "\n"
RESIDUES = "".join(
    json.dumps({"count": "1", "modulus": str(2**62 + i), "fingerprint": "0", "bound_bits": 9})
    + "\n"
    for i in range(200_000)
)

# A command, and its input. The file "input" holds that too.
LONG_WORK = [
    (["solve", "--first", "LURD"], ROOMY),
    (["count"], "size 16 100000"),
    (["count"], VAST),
    (["count", "--moduli"], VAST),
    (["list"], "size 12 12"),
    (["sample", "--count", 10**15], "size 9 9"),
    (["judge", "castle", "--first", "LURD"], ROOMY),
    (["check", "input", "answer"], "size 16 100000\n---\nsize 2 2"),
    (["check", "--protocol", "testlib", "input", "answer", "answer"], "10000000 10000000 9 9"),
    (["validate", "castle"], HARD_CASTLE),
    (["generate", "tracks", "--size", 300, "--difficulty", "hard"], ""),
    (["generate", "tracks", "--size", 300, "--count", 1, "--out", "new"], ""),
    (["hint", "--all"], "size 2 1000000\nsteps all\ngoal 1 0"),
    (["draw", "--solved"], SLOW_CASTLE),
    (["combine"], RESIDUES),
]
# Each of their problems is quick, so only a signal ends these.
ENDLESS_WORK = [
    (["generate", "pawn", "--count", 10**15], ""),
    (["generate", "pawn", "--count", 10**15, "--out", "many", "--force"], ""),
    (["convert", "--to", "grid", *["input"] * 10_000], "6 6 3 3\n" * 100_000),
    (["validate", "maze", *["input"] * 50_000], "2 2 2\nS.\n.D\n" * 100_000 + "0 0 0\n"),
    (["stress", "pawn", "--time-limit", 1000, "--", "sleep", 1000], ""),
]


def catches(pid, number):
    with open(f"/proc/{pid}/status") as status:
        mask = next(line for line in status if line.startswith("SigCgt")).split()[1]
    return int(mask, 16) >> (number - 1) & 1


class Limits(CommandTest):
    def setUp(self):
        super().setUp()
        self.file("answer", "1\n2\n")

    def test_the_tables_have_every_command(self):
        covered = {words[0] for words, _ in LONG_WORK + ENDLESS_WORK}
        self.assertEqual(covered, set(self.commands()) - {"contests"})

    def test_a_time_limit_ends_each(self):
        for words, text in LONG_WORK:
            with self.subTest(words):
                self.file("input", text)
                result = self.gridwalk(*words, "--time-limit", 0.02, stdin=text, code=3)
                self.assertIn("time limit", result.stderr)
                self.assertNotIn("wrong", result.stdout)
        flags = ["--time-limit", 0.02, "--", "sleep", 1000]
        self.assertEqual(self.records("stress", "pawn", *flags, code=1)[0]["reason"], "time-out")

    def interrupt(self, words, number, **streams):
        """Returns standard error."""
        child = subprocess.Popen(
            [GRIDWALK, *map(str, words)],
            cwd=self.folder,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
            **streams,
        )
        with child:
            while not catches(child.pid, signal.SIGTERM) or not catches(child.pid, number):
                self.assertIsNone(child.poll(), "the work ended by itself")
                time.sleep(0.005)
            time.sleep(0.05)
            child.send_signal(number)
            errors = child.stderr.read().decode()
            self.assertEqual(child.wait(), 3, errors)
        self.assertIn("interrupted; the output is incomplete", errors)
        return errors

    @unittest.skipUnless(os.path.exists("/proc/self/status"), "learns of the handlers from /proc")
    def test_a_signal_ends_each(self):
        signals = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
        for turn, (words, text) in enumerate(LONG_WORK + ENDLESS_WORK):
            with self.subTest(words[:6]):
                with self.file("input", text).open() as source, self.file("out", "").open(
                    "w"
                ) as out:
                    errors = self.interrupt(words, signals[turn % 3], stdin=source, stdout=out)
                self.assertNotIn("wrong", errors + (self.folder / "out").read_text())
        self.assertEqual(list(self.folder.rglob("*.part")), [])

    @unittest.skipUnless(os.path.exists("/proc/self/status"), "learns of the handlers from /proc")
    def test_a_signal_ends_waiting_on_a_pipe(self):
        self.interrupt(["count"], signal.SIGINT, stdin=subprocess.PIPE)
        self.interrupt(
            ["list", self.file("a", "size 12 12")], signal.SIGINT, stdout=subprocess.PIPE
        )

    @unittest.skipIf(SANITIZED, "the sanitizers need their address space")
    def test_short_memory_is_not_bad_input(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (40 << 20, 40 << 20))

        lengths = {str(steps): "1" for steps in range(300_000)}
        line = json.dumps({**json.loads(RESIDUES.split("\n")[0]), "by_length": lengths})
        for flags in ([], ["--memory-limit", "1T"]):
            result = self.gridwalk("combine", *flags, stdin=line, code=3, preexec_fn=cap)
            self.assertIn("memory", result.stderr)


if __name__ == "__main__":
    unittest.main()
