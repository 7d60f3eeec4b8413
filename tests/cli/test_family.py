"""Contests as descriptions: the built-in ones, a setter's own, and what is made from them."""

import random
import re
import unittest

from harness import GRIDWALK, PROGRAMS, ROOT, CommandTest, rounds, seed

NAMES = sorted(path.stem for path in (ROOT / "contests").glob("*.txt"))
PATIENT = ["--time-limit", 60]  # so that a busy machine is not taken for a slow program


def description(name):
    return (ROOT / "contests" / f"{name}.txt").read_text()


def lines_of(text, keyword):
    return "".join(re.findall(rf"^{keyword} (.*\n)", text, re.M))


HARVEST = description("ACWING1015").replace("weights 0..1000", "weights -1000..1000")
COUNTS = """contest 1
name counts
input n m k
input k times x y
input rows
limit n m 2..6
limit k 0..2
limit x 1..n
limit y 1..m
limit rows 0..m
size n m
loop
visit x-1 y-1
ask path longest
output 第{case}组：{steps}
output {cells}
cell [{row+1},{col+1}]
join " - "
otherwise none
sample 2 2 0
sample 2 2
"""


class Descriptions(CommandTest):
    def test_each_answers_its_sample_by_name_and_by_path(self):
        listed = [record["name"] for record in self.records("contests")]
        self.assertEqual(sorted(listed), NAMES)
        for name in NAMES:
            text = description(name)
            self.assertEqual(self.gridwalk("contests", name.swapcase()).stdout, text)
            sample, answer = lines_of(text, "sample"), self.file("ans", lines_of(text, "answer"))
            for contest in (name.lower(), self.file("copy.txt", text.replace("\n", "\r\n"))):
                self.gridwalk("validate", contest, stdin=sample)
                self.gridwalk("check", contest, "-", answer, stdin=sample)
                output = self.gridwalk("judge", contest, stdin=sample).stdout
                self.assertTrue(name == "CSES1193" or output == answer.read_text(), name)

    def test_a_copy_reads_what_the_format_reads(self):
        for name in ("castle", "pawn", "maze"):
            copy = self.file("copy.txt", description(name))
            for turn in range(rounds(5)):
                test = self.gridwalk("generate", copy, "--seed", seed(turn)).stdout
                self.gridwalk("validate", name, stdin=test)
                answers = {self.gridwalk("judge", c, stdin=test).stdout for c in (name, copy)}
                self.assertEqual(len(answers), 1, test)

    def test_sets_are_legal_and_reach_the_limits(self):
        for name in set(NAMES) - {"castle", "P8642", "pawn", "maze"}:
            with self.subTest(name):
                self.gridwalk("generate", name, "--out", name, "--seed", seed(0), "--count", 20)
                tests, reached = sorted((self.folder / name).glob("*.in")), ""
                for test in (tests[0], tests[-1], tests[13]):
                    flags = ["--testOverviewLogFileName", "stdout"]
                    reached += self.gridwalk("validate", name, test, *flags).stdout
                self.gridwalk("validate", name, *tests)
                for side in re.findall("[A-Za-z]", lines_of(description(name), "size")):
                    self.assertRegex(reached, f'"{side}".* max-value-hit')

    def test_faults_in_a_description_are_placed(self):
        for old, new, expected in [
            ("contest 1", "contest 2", "1:9: this version needs a newer release"),
            ("contest 1\n", "", "1:1: a contest begins with"),
            ("limit T 1..10\n", "", "5:11: 'T' needs a limit line"),
            ("limit T 1..10", "limit Q 1..10", "9:7: no input line above has the variable 'Q'"),
            ("1..10", "10..1", "9:9: this range is empty"),
            ("size N M", "size N x", "15:8: 'x' does not have one value"),
            ("goal fx-1 fy-1", "goal fx-1 fy*2", "17:13: only a number can be added"),
            ("goal fx-1 fy-1", "goal fx-1 fy-1 3", "17:1: in the sample: unexpected '3'"),
            ("promise free start", "promise nothing", "12:9: expected one of free start"),
            ("ask count", "asks count", "20:1: 'asks' is not a keyword"),
            ("ask count", "ask paths", "paths need an order"),
            ("{count}", "{steps}", "21:8: here a field can only be {case} {count}"),
            ("sample 1 2\n", "", "23:1: in the sample: expected x"),
            ("answer 1", "answer 2", "26:1: the sample's answer is wrong: expected '1'"),
        ]:
            self.file("mine.txt", description("P1605").replace(old, new))
            self.assertIn(expected, self.gridwalk("judge", "mine.txt", code=2).stderr)

    def test_faults_in_an_input_are_placed(self):
        for name, text, expected in [
            ("P1605", "2 2 1\n0 0 1 1\n1 2", "2:1: sx must be from 1 to 2"),
            ("P1605", "2 2 2\n1 1 2 2\n1 2", "3:4: expected x, found nothing"),
            ("P1176", "3 1\n2 2\n3 3", "3:1: unexpected '3' after the last case"),
            ("DP_H", "2 3\n...\n..", "3:3: expected one of . #"),
            ("DP_H", "2 2\n...\n..", "2:3: expected the end of the line"),
            ("ACWING1015", "2\n1 1\n5", "3:2: expected case 2 of 2"),
            ("CSES1193", "1 3\nABA", "1:1: the map needs one A, and has 2"),
        ]:
            self.assertIn(expected, self.gridwalk("judge", name, stdin=text, code=2).stderr)

    def test_a_refused_input_is_told_where_it_fits(self):
        for text, answer in [
            ("Sample Input\r\n100 100 3\r\n15 16\r\n16  15\r\n99 88", "545732279\n"),
            ("5 5 2\n1 1 5 5\n2 2\n3 3", "168\n"),
            ("2\n2 2\n1 1\n3 4\n2 3\n2 3 4\n1 6 5\n", "8\n16\n"),
        ]:
            advice = self.gridwalk("solve", stdin=text, code=2).stderr
            words = re.search("try 'gridwalk (.*?)'", advice)[1].split()
            self.assertEqual(self.gridwalk(*words, stdin=text).stdout, answer)

    def test_any_command_reads_a_contests_input(self):
        sample = lines_of(description("HDU3377"), "sample")
        found = self.records("solve", "--heaviest", "--format", "hdu3377", stdin=sample)
        self.assertEqual([record["weight"] for record in found], [5, 61])


class Stress(CommandTest):
    def test_it_fails_just_the_wrong_programs(self):
        self.file("harvest", HARVEST)
        for turn, variant in enumerate(self.execute([PROGRAMS / "family"]).stdout.split()):
            contest = re.split("_right|_wrong", variant)[0]
            flags = ["--size", 50] * ("modulus" in variant)  # where shrinking is quick
            flags += ["--seed", seed(turn), "--count", 40, *PATIENT, "--", PROGRAMS / "family"]
            with self.subTest(variant):
                code = "wrong" in variant
                (record,) = self.records("stress", contest, *flags, variant, code=code)
                if "input" in record:
                    self.gridwalk("validate", contest, stdin=record["input"])
                    is_large = re.search("modulus|small_array", variant)
                    self.assertTrue(is_large or len(record["input"]) < 150, record["input"])

    def test_a_program_may_open_files(self):
        precious = self.file("p.in", "mine")
        self.file("a.sh", f"'{PROGRAMS}/pawn' $1 <'p.in' >'p.out'")
        flags = ["--count", 12, *PATIENT]
        self.gridwalk("stress", "pawn", *flags, "--", "sh", "a.sh", "right-textbook")
        self.file("b.sh", "stem=q; echo 7 >$stem.out")
        words = ["stress", "pawn", *flags, "--files", "q", "--", "sh", "b.sh"]
        self.assertEqual(self.records(*words, code=1)[0]["output"], "7\n")
        self.assertEqual(precious.read_text(), "mine")
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    def test_a_folder_gets_a_verdict_for_each_test(self):
        for name, text in [("10.in", "1\n*\n"), ("2.in", "1\n.\n"), ("2.ans", "1\n")]:
            self.file(name, text)
        words = ["stress", "CSES1638", "--tests", ".", *PATIENT, "--", "echo", 1]
        self.assertRegex(
            self.gridwalk(*words, code=1).stdout,
            r"^2.in +\d+ ms  accepted\n10.in +\d+ ms  wrong answer: .*'0'.*\npassed 1 of 2\n$",
        )
        self.assertEqual([r["status"] for r in self.records(*words, code=1)], ["passed", "failed"])


class Packages(CommandTest):
    def package(self, contest, judge, *flags):
        words = ["generate", contest, "--out", judge, "--package", judge, "--count", 3, *flags]
        self.gridwalk(*words, "--size", 5, "--force")
        folder = self.folder / judge
        return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*.*")}

    def test_each_judge_gets_its_files(self):
        luogu = self.package("CSES1193", "luogu")
        self.assertEqual(len(luogu), 8)
        self.assertIn("03.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n", luogu["config.yml"])
        self.assertEqual(sum(map(int, re.findall(r"score: (\d+)", luogu["config.yml"]))), 100)
        hydro = self.package("CSES1193", "hydro")
        self.assertIn("checker: checker.cc", hydro["testdata/config.yaml"])
        self.assertEqual(hydro["testdata/checker.cc"], luogu["checker.cpp"])
        self.assertEqual(hydro["testdata/03.out"], luogu["03.out"])
        self.file("mine", description("DP_H").replace("Grid 1", 'a "b": \\'))
        kattis = self.package("mine", "kattis")
        self.assertIn('name: "a \\"b\\": \\\\ (AtCoder)"\n', kattis["problem.yaml"])
        self.assertEqual(kattis["domjudge-problem.ini"], "timelimit = 2\n")
        self.assertLessEqual({"data/sample/1.ans", "data/secret/03.ans"}, set(kattis))
        self.assertFalse([name for name in kattis if "checker" in name])

    def test_a_checker_is_refused_a_rule_that_it_does_not_know(self):
        self.file("mine", COUNTS.replace("loop", "loop\napart sides"))
        words = ["generate", "mine", "--out", "new", "--package", "luogu"]
        self.assertIn("'apart sides'", self.gridwalk(*words, code=2).stderr)
        self.assertFalse((self.folder / "new").exists())

    def test_a_packages_checker_agrees_with_check(self):
        draw, verdicts = random.Random(seed(0)), set()
        for contest in ("CSES1193", self.file("counts", COUNTS)):
            self.package(contest, "luogu")
            self.execute(["c++", "-std=c++11", "luogu/checker.cpp", "-o", "checker"])
            for turn in range(rounds(25)):
                flags = ["--seed", seed(turn), "--size", 4]
                test = self.file("in", self.gridwalk("generate", contest, *flags).stdout)
                answer = self.file("ans", self.gridwalk("judge", contest, test).stdout).read_text()
                other = self.gridwalk("judge", contest, "--first", "DLUR", test).stdout
                at = draw.randrange(len(other))
                changed = other[:at] + draw.choice(["", "1", "2", "U", "R"]) + other[at + 1 :]
                for output in (answer, other, changed, "NO", "none", other + "1"):
                    self.file("out", output)
                    ours = f'"$0" check {contest} --protocol testlib in out ans'
                    script = f"{ours}; printf $?; ./checker in out ans; echo $?"
                    codes = self.execute(["sh", "-c", script, GRIDWALK]).stdout
                    self.assertIn(codes, ["00\n"] + ["11\n"] * (output not in (answer, other)))
                    verdicts.add(codes)
        self.assertEqual(len(verdicts), 2)


if __name__ == "__main__":
    unittest.main()
