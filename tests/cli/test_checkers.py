"""check and validate as judges run them, and the checker that judges compile themselves."""

import random
import unittest
from xml.etree import ElementTree

from harness import CASTLE, CASTLE_PATH, GRIDWALK, MAZE, PAWN, ROOT, CommandTest, rounds, seed

ODD_CASTLE_PATHS = [
    "DRURRDDLLDRR",
    '{"path":[[0,0]]}',
    CASTLE_PATH.replace(" ", ","),
    CASTLE_PATH.replace("0 4", "00 04"),
    "-" + CASTLE_PATH,
    "+" + CASTLE_PATH,
    "--- " + CASTLE_PATH,
    CASTLE_PATH.replace("4", "４"),
    CASTLE_PATH.replace(" ", "\u00a0"),
    CASTLE_PATH + "\x1a",
    CASTLE_PATH + "\0",
    CASTLE_PATH.encode("utf-16"),
    b"\xef" + CASTLE_PATH.encode(),
    "",
]
SPACED_CASTLE_PATHS = [
    CASTLE_PATH.strip(),
    "\ufeff" + CASTLE_PATH,
    "\n\t " + CASTLE_PATH.replace(" ", "\r\n") + "  \n\n",
]


class Checkers(CommandTest):
    def codes(self, checker, problem, output, answer):
        """The exit codes under testlib and Kattis."""
        self.file("in", problem), self.file("out", output), self.file("ans", answer)
        script = '{}in out ans; printf "$? "; {}in ans ./ --max_n 20 n=3 <out; echo $?'
        ways = [f'"$0" check --protocol {name} ' for name in ("testlib", "kattis")]
        script = script.format(*(ways if checker == GRIDWALK else ['"$0" '] * 2))
        return self.execute(["sh", "-c", script, checker]).stdout.strip()

    def test_only_the_contests_tokens_pass(self):
        for problem, answer, outputs in [
            (CASTLE, CASTLE_PATH, ODD_CASTLE_PATHS),
            ("6 6 3 3", "6", ["6,", "06", "--- 6", "６", "6.0", '{"status":"counted","count":"6"}']),
            ("2 2 2 2", "0", ["-0", "00"]),
            (MAZE, "NO\nYES\n", ["NO,YES", "no yes", "ＮＯ YES", "NO\n---\nYES"]),
        ]:
            for output in outputs:
                self.assertEqual(self.codes(GRIDWALK, problem, output, answer), "2 43", output)
        for output in SPACED_CASTLE_PATHS:
            self.assertEqual(self.codes(GRIDWALK, CASTLE, output, CASTLE_PATH), "0 42", output)
        self.assertEqual(self.codes(GRIDWALK, PAWN, "-1617", "1617"), "1 43")

    def test_files_outside_the_contests_keep_their_freedom(self):
        self.assertEqual(self.codes(GRIDWALK, "size 2 2", "RD", "DR"), "0 42")
        self.assertEqual(self.codes(GRIDWALK, CASTLE, CASTLE_PATH, "DRURRDDLLDRR"), "0 42")

    def assert_xml_report(self, *checker, malformed=(2, "presentation-error")):
        self.file("in", CASTLE), self.file("ans", CASTLE_PATH)
        for output, code, outcome in [
            (CASTLE_PATH, 0, "accepted"),
            ("0 15", 1, "wrong-answer"),
            ("</result>&", *malformed),
        ]:
            words = ["in", self.file("out", output), "ans", "report", "-appes"]
            self.execute([*checker, "--testset", "tests", "--group", "", *words], code=code)
            self.assertEqual(
                ElementTree.parse(self.folder / "report").getroot().get("outcome"), outcome
            )

    def test_testlibs_arguments(self):
        self.assert_xml_report(GRIDWALK, "check", "--protocol", "testlib")
        flags = ["--testset", "tests", "--group", "1", "--testOverviewLogFileName", "log"]
        self.gridwalk("validate", "P1002", *flags, stdin="20 1 0 5\n")
        self.assertEqual(
            (self.folder / "log").read_text(),
            '"n": max-value-hit\n"m": min-value-hit\n"x": min-value-hit\n"y":\n',
        )

    def test_testlibs_cases(self):
        first, second = "2 2 2\nS.\n.D\n", "2 2 1\nSD\n..\n0 0 0\n"
        flags = ["--testMarkupFileName", "markup", "--testCase", 2, "--testCaseFileName", "case"]
        self.gridwalk("validate", "maze", *flags, stdin=first + second)
        self.assertEqual(
            (self.folder / "markup").read_text("latin-1"), f"MU\xf3\x01!c1;{first}!c2;{second}"
        )
        self.assertEqual((self.folder / "case").read_text(), second)
        shown = self.gridwalk("validate", "maze", "--testCase", 1, stdin=first + second).stdout
        self.assertEqual(shown, first)

    def test_a_judges_number_brings_its_limits(self):
        for side, code in [(10, 0), (14, 1)]:
            castle = self.gridwalk("generate", "castle", "--unique", "--size", side).stdout
            self.gridwalk("validate", "castle", stdin=castle)
            self.gridwalk("validate", "p8642", stdin=castle, code=code)
        self.gridwalk("validate", "P8642", stdin="0\n", code=1)

    def test_kattis_flags_are_ignored(self):
        for flags in (["--max_n", "20"], ["max_n=20"], ["-n", "3", "--size", "x", "--strict"]):
            for text, code in [(PAWN, 42), ("4 4 1 2\n", 43)]:
                self.gridwalk(
                    "validate", "pawn", "--protocol=kattis", *flags, stdin=text, code=code
                )
        self.gridwalk("validate", "pawn", "--protocol", "kattis", self.file("a", "x"), code=43)

    def test_the_standalone_checker_agrees_with_check(self):
        luogu = ["c++", "-fno-asm", "-std=c++14", "-O2", "-Wall", "-Wextra", "-Werror"]
        self.execute([*luogu, ROOT / "checkers/castle.cpp", "-o", "checker"])
        self.assert_xml_report("./checker", malformed=(1, "wrong-answer"))
        cases = [(CASTLE, text, CASTLE_PATH) for text in ODD_CASTLE_PATHS + SPACED_CASTLE_PATHS]
        cases += [(CASTLE, CASTLE_PATH, "0 15"), (CASTLE, CASTLE_PATH, ""), ("4 2", "0", "0")]
        cases += [("0\n", "\n", "\n"), ("0\n", "0", "\n"), ("1\n1\n1\n", "0", "0")]
        draw = random.Random(seed(0))
        for turn in range(rounds(12)):
            flags = ["--size", 2 + turn % 5, "--fill", 70, "--seed", seed(turn)]
            castle = self.gridwalk("generate", "castle", *flags).stdout
            answer = self.gridwalk("judge", "castle", "--first", "LDRU", stdin=castle).stdout
            side = int(castle.split()[0])
            others = self.records("sample", "--count", 2, stdin=f"size {side} {side}")
            for record in self.records("list", "--limit", 2, stdin=castle) + others:
                cells = [str(row * side + col) for row, col in record["path"]]
                changed, at = list(cells), draw.randrange(len(cells))
                changed[at : at + draw.randrange(2)] = [str(draw.randrange(side * side + 2))]
                cases += [
                    (castle, " ".join(words), answer) for words in (cells, changed, cells[1:])
                ]
        verdicts = set()
        for case in cases:
            verdicts.add(ours := self.codes(GRIDWALK, *case))
            self.assertEqual(self.codes("./checker", *case), ours.replace("2 ", "1 "), case)
        self.assertLessEqual({"0 42", "1 43", "2 43", "3 3"}, verdicts)


if __name__ == "__main__":
    unittest.main()
