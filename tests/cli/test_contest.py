"""check, validate and generate."""

import resource
import unittest

from harness import CASTLE, CASTLE_PATH, MAZE, PAWN, PROGRAMS, CommandTest

TANGLED = "10\n9 6 8 6 8 6 8 6 8 6\n8 7 8 7 7 8 8 7 1 10\n"


class Check(CommandTest):
    def test_our_own_json_passes(self):
        problems = self.file("all", "---\n".join([CASTLE, PAWN, MAZE, "size 3 3\n"]))
        for words, code in [(["solve"], 1), (["count", "--by-length"], 0)]:
            answers = self.gridwalk(*words, "--json", problems, code=code).stdout
            verdicts = self.records("check", problems, "-", stdin=answers)
            self.assertEqual([v["status"] for v in verdicts], ["right"] * 5)

    def test_listed_paths_pass(self):
        single = "size 2 2\nstart 1 1\n"
        for texts in (
            [single],
            [single, single, CASTLE, single],
            [CASTLE, "S#G\n", single, CASTLE],
        ):
            problems = self.file("all", "---\n".join(texts))
            answers = self.gridwalk("list", problems, code="S#G\n" in texts).stdout
            self.assertEqual(len(self.records("check", problems, "-", stdin=answers)), len(texts))
        self.gridwalk("check", self.file("one", single), "-", code=1)

    def test_each_case_is_reported(self):
        mazes = self.file("mazes", MAZE)
        report = self.gridwalk("check", mazes, "-", stdin="YES\nYES\n", code=1).stdout
        self.assertRegex(report, "^problem 1: wrong: the answer is YES, but .*\nproblem 2: right")
        for answer, cause in [("NO\n", "missing"), ("NO YES NO", "after the last")]:
            self.assertIn(cause, self.gridwalk("check", mazes, "-", stdin=answer, code=1).stdout)

    def judge_as_testlib(self, problem, output, answer, code):
        files = [self.file(*pair) for pair in zip("abc", (problem, output, answer))]
        return self.gridwalk("check", "--protocol", "testlib", *files, "report", code=code).stderr

    def test_testlib_protocol(self):
        path = self.gridwalk("judge", "castle", stdin=TANGLED).stdout
        other = self.gridwalk("judge", "castle", "--first", "DRUL", stdin=TANGLED).stdout
        self.assertNotEqual(path, other)
        for problem, output, answer, code, words in [
            (TANGLED, other, path, 0, "ok"),
            (CASTLE, "0 1 2 3 7 11 15", CASTLE_PATH, 1, "wrong answer"),
            (CASTLE, "0 " * 2_000_000, CASTLE_PATH, 1, "wrong answer"),
            (PAWN, "9" * 2_000_000, "1617", 1, "wrong answer"),
            (CASTLE, bytes(range(256)) * 99, CASTLE_PATH, 2, "wrong output format"),
            (CASTLE, "{" * 3_000_000, CASTLE_PATH, 2, "wrong output format"),
            (MAZE, "NO\n", "NO\nYES\n", 2, "wrong output format"),
            (PAWN, "1617 1617", "1617", 2, "wrong output format"),
            (PAWN, "1617", "1618", 3, "FAIL"),
            ("8 6 0", "1617", "1617", 3, "FAIL"),
        ]:
            message = self.judge_as_testlib(problem, output, answer, code)
            self.assertEqual(message, f"{words} {(self.folder / 'report').read_text()}")
            self.assertLess(len(message), 300)
        self.gridwalk("check", "--protocol", "testlib", "a", code=3)
        self.file("a", PAWN)
        self.gridwalk("check", "--protocol", "testlib", "a", "/dev/zero", "c", code=2)

    def test_kattis_protocol(self):
        words = ["check", "--protocol", "kattis", self.file("in", PAWN)]
        for answer, output, code in [("", "1617", 42), ("1617", "x", 43), ("5", "1617", 3)]:
            self.gridwalk(*words, self.file("ans", answer), "./", "extra", stdin=output, code=code)
        self.gridwalk(*words, self.file("ans", "1617"), "./", stdin="1", code=43)
        self.assertIn("should be '1617'", (self.folder / "judgemessage.txt").read_text())


class Validate(CommandTest):
    def test_samples_are_valid(self):
        for kind, text in [("castle", CASTLE), ("castle", "0\n"), ("pawn", PAWN), ("maze", MAZE)]:
            self.gridwalk("validate", kind, stdin=text)
            self.gridwalk("validate", kind, "--protocol", "kattis", stdin=text, code=42)

    def test_faults_are_placed(self):
        for kind, text, expected in [
            ("castle", CASTLE.rstrip(), "3:8: expected the end of the line"),
            ("castle", CASTLE + "\n", "4:1: expected the end of the file"),
            ("castle", "21\n", "1:1: N must be from 0 to 20"),
            ("castle", "2\n2 2\n1 2\n", "has no path"),
            ("pawn", "8  6 0 4\n", "1:3: expected m, found a space"),
            ("pawn", "4 4 1 2\n", "1:5: the start is blocked"),
            ("pawn", "4 4 0 0\n", "the start is blocked"),
            ("pawn", "08 6 0 4\n", "leading zero"),
            ("pawn", "8 6 0 4\r\n", "carriage return"),
            ("maze", MAZE.replace("0 0 0\n", ""), "closing 0 0 0"),
            ("maze", MAZE.replace("X", "#"), "2:3: expected one of"),
            ("maze", "2 2 50\nS.\n.D\n0 0 0\n", "T must be from 1 to 49"),
            ("maze", "2 2 2\nSS\n.D\n0 0 0\n", "needs one S, and has 2"),
        ]:
            self.assertIn(expected, self.gridwalk("validate", kind, stdin=text, code=1).stdout)
            self.gridwalk("validate", kind, "--protocol", "kattis", stdin=text, code=43)

    def test_a_broken_promise_shows_two_paths(self):
        paths = self.records("validate", "castle", stdin=TANGLED, code=1)[0]["paths"]
        self.assertEqual(len(set(paths)), 2)
        for path in paths:
            self.gridwalk("check", self.file("castle", TANGLED), "-", stdin=path)


class Generate(CommandTest):
    def test_files_are_valid_and_their_answers_right(self):
        for kind, count in [("castle", 5), ("pawn", 30), ("maze", 30)]:
            self.gridwalk("generate", kind, "--out", f"new/{kind}", "--count", count, "--seed", 3)
            inputs = sorted((self.folder / "new" / kind).glob("*.in"))
            self.assertEqual(len(list(inputs[0].parent.iterdir())), 2 * count)
            self.assertLess(inputs[0].stat().st_size, inputs[-1].stat().st_size)
            self.gridwalk("validate", kind, *inputs)
            for path in inputs:
                answer = path.with_suffix(".ans")
                self.gridwalk("check", path, answer)
                if kind != "castle":
                    textbook = self.execute([PROGRAMS / kind, "right-textbook"], path.read_text())
                    self.assertEqual(textbook.stdout, answer.read_text())

    def test_nothing_is_overwritten_unless_forced(self):
        precious = self.file("03.ans", "mine")
        self.assertIn("--force", self.gridwalk("generate", "pawn", "--out", ".", code=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [precious])
        self.gridwalk("generate", "pawn", "--out", ".", "--force")
        self.assertTrue(precious.read_text().strip().isdigit())

    def test_no_half_written_file_is_left(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

        self.gridwalk("generate", "maze", "--out", ".", code=2, preexec_fn=cap)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_no_knight_controls_the_start(self):
        boards = self.gridwalk("generate", "pawn", "--size", 2, "--count", 2000).stdout.splitlines()
        self.assertFalse({board[4:] for board in boards} & {"0 0", "1 2", "2 1"})

    def test_seeds_repeat(self):
        for kind in ("castle", "pawn", "maze", "tracks"):
            runs = [self.records("generate", kind, "--count", 3, "--seed", s) for s in (1, 2, 1)]
            self.assertEqual(runs[0], runs[2])
            self.assertNotEqual(runs[0], runs[1])

    def test_maze_share_and_castle_fill(self):
        mazes = self.gridwalk("generate", "maze", "--size", 6, "--count", 300, "--yes", 20).stdout
        reasons = [r.get("reason") for r in self.records("solve", stdin=mazes, code=1)]
        self.assertAlmostEqual(reasons.count(None), 60, delta=25)
        self.assertNotIn("parity", reasons)
        self.assertGreater(reasons.count("search"), 50)
        castle = self.gridwalk("generate", "castle", "--size", 20, "--fill", 60).stdout
        self.assertAlmostEqual(sum(map(int, castle.splitlines()[1].split())), 240, delta=2)


if __name__ == "__main__":
    unittest.main()
