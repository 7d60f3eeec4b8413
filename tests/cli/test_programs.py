"""The classic right and wrong programs of tests/programs, against stress and generated tests."""

import itertools
import subprocess
import unittest

from harness import GRIDWALK, PROGRAMS, ROOT, CommandTest, rounds, seed

KINDS = ("castle", "pawn", "maze")
ORDERS = ["".join(order) for order in itertools.permutations("URDL")]
LIMIT = 1  # seconds, as on the judges; slow programs need ten times as long, or far more
PATIENCE = 60  # for the others, so that a busy machine is not taken for a slow program


class Programs(CommandTest):
    def variants(self, kind):
        return self.execute([PROGRAMS / kind]).stdout.split()

    def passes(self, kind, variant, order, test):
        seconds = LIMIT if variant.startswith("slow") else PATIENCE
        try:
            with test.open() as source:
                command = [PROGRAMS / kind, variant, order]
                run = subprocess.run(command, stdin=source, capture_output=True, timeout=seconds)
        except subprocess.TimeoutExpired:
            return False
        return (
            run.returncode == 0
            and run.stdout.split() == test.with_suffix(".ans").read_bytes().split()
        )

    def test_a_default_set_fails_just_the_wrong_ones(self):
        for kind, turn in itertools.product(KINDS, range(rounds(3))):
            folder = self.folder / f"{kind}{turn}"
            self.gridwalk("generate", kind, "--seed", seed(turn), "--out", folder)
            tests = sorted(folder.glob("*.in"), reverse=True)
            self.gridwalk("validate", kind, *tests)
            for variant in self.variants(kind):
                if variant.startswith("slow") and turn % 10:
                    continue
                searches = kind != "pawn" and not variant.startswith("slow")
                for order in ORDERS[turn % 3 :: 3] if searches else ORDERS[:1]:
                    with self.subTest(kind=kind, seed=seed(turn), variant=variant, order=order):
                        passed = all(self.passes(kind, variant, order, test) for test in tests)
                        self.assertEqual(passed, variant.startswith("right"))

    def test_most_pawn_answers_are_not_zero(self):
        self.gridwalk("generate", "pawn", "--seed", seed(0), "--out", ".")
        self.assertEqual([path.read_text() for path in self.folder.glob("*.ans")].count("0\n"), 1)

    def test_stress_fails_just_the_wrong_ones(self):
        """The slow ones run side by side, since they mostly wait to be shrunk."""
        slow = []
        for kind in KINDS:
            for turn, variant in enumerate(self.variants(kind)):
                program = [PROGRAMS / kind, variant, ORDERS[seed(turn) % len(ORDERS)]]
                flags = ["--json", "--seed", str(seed(turn)), "--count", "40", "--time-limit"]
                if variant.startswith("slow"):
                    command = [GRIDWALK, "stress", kind, *flags, str(LIMIT), "--", *program]
                    slow.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
                    continue
                wrong = variant.startswith("wrong")
                with self.subTest(kind=kind, variant=variant):
                    words = ["stress", kind, *flags, PATIENCE, "--", *program]
                    (record,) = self.records(*words, code=wrong)
                    if wrong:
                        self.assert_reproduces(kind, program, record)
        for child in slow:
            self.assertIn('"reason":"time-out"', child.communicate()[0], child.args)

    def test_the_programs_that_the_page_offers_pass_as_c_and_as_cpp(self):
        for kind, compiler in itertools.product(KINDS, ("cc", "c++")):
            source, program = ROOT / f"examples/solutions/{kind}.c", self.folder / kind
            subprocess.run([compiler, "-O2", "-Wall", "-Werror", source, "-o", program], check=True)
            (record,) = self.records(
                "stress", kind, "--json", "--seed", seed(0), "--time-limit", PATIENCE, "--", program
            )
            self.assertEqual(record["status"], "passed")

    def assert_reproduces(self, kind, program, record):
        self.assertEqual(record["reason"], "wrong-answer")
        self.assertLess(len(record["input"]), 100)
        self.gridwalk("validate", kind, stdin=record["input"])
        right = self.execute([program[0], "right-textbook"], record["input"]).stdout
        self.assertEqual(right.split(), record["expected"].split())
        self.assertEqual(self.execute(program, record["input"]).stdout, record["output"])


if __name__ == "__main__":
    unittest.main()
