import os
import unittest

from harness import TEXTBOOK, CommandTest

BUGS = [
    ("pawn", "narrow-count"),
    ("pawn", "free-knight"),
    ("pawn", "off-board"),
    ("maze", "through-door"),
    ("maze", "marked-door"),
    ("maze", "kept-state"),
    ("castle", "swapped"),
    ("castle", "early-stop"),
]
PATIENT = ["--time-limit", 60]  # so that a busy machine is not taken for a slow program


class Stress(CommandTest):
    def failure(self, kind, *command, flags=PATIENT):
        return self.records("stress", kind, *flags, "--", *command, code=1)[0]

    def test_correct_programs_pass(self):
        for kind in ("castle", "pawn", "maze"):
            result = self.gridwalk("stress", kind, *PATIENT, "--", TEXTBOOK, kind)
            self.assertRegex(result.stdout, r"^passed \d+ tests")

    def test_each_classic_bug_is_caught_and_shrunk(self):
        for kind, bug in BUGS:
            with self.subTest(bug):
                found = self.failure(kind, TEXTBOOK, kind, bug)
                self.assertEqual(found["reason"], "wrong-answer")
                self.assertLess(len(found["input"]), 60)
                self.gridwalk("validate", kind, stdin=found["input"])
                for flags, output in ([], found["expected"]), ([bug], found["output"]):
                    rerun = self.execute([TEXTBOOK, kind, *flags], found["input"])
                    self.assertEqual(rerun.stdout, output)

    def test_the_report_has_input_outputs_and_picture(self):
        report = self.gridwalk("stress", "maze", "--", "printf", r"\033[2J", code=1).stdout
        for part in ("smallest failing input:\n2 2 1\n", "expected output:", r"\x1b[2J", "0   1\n"):
            self.assertIn(part, report)

    def test_other_failures_have_their_own_names(self):
        for reason, command, flags in [
            ("crash", ["sh", "-c", "kill -SEGV $$"], PATIENT),
            ("crash", ["false"], PATIENT),
            ("output-limit", ["yes"], PATIENT),
            ("time-out", ["sleep", "100"], ["--time-limit", 0.05]),
        ]:
            self.assertEqual(self.failure("pawn", *command, flags=flags)["reason"], reason)
        self.assertIn("cannot run", self.gridwalk("stress", "pawn", "--", "./no", code=2).stderr)

    def test_no_shell_is_involved(self):
        self.assertEqual(self.failure("pawn", "echo", "$HOME;*")["output"], "$HOME;*\n")

    @unittest.skipUnless(os.path.exists("/proc/self/task"), "strays are found through /proc")
    def test_no_child_is_left_behind(self):
        script = "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; sleep 0.05"
        self.failure("pawn", "sh", "-c", script)
        for pid in (self.folder / "pids").read_text().split():
            self.assertRaises(ProcessLookupError, os.kill, int(pid), 0)


if __name__ == "__main__":
    unittest.main()
