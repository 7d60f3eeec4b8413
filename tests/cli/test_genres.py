"""Zip, Numbrix, Snake, Simple Loop and newspaper Tracks, as players have them."""

import unittest
from xml.etree import ElementTree

from harness import CommandTest, seed

GENRES = ("zip", "numbrix", "snake", "simple-loop")
LOOP_GENRES = ("slitherlink", "masyu", "yajilin")
TRICKY = {"parity", "last-cell", "out-of-reach", "only-number", "tied-sides"}
COUNTS = "rows 2 2 2\ncols 1 3 2\n"


class Reading(CommandTest):
    def grid(self, text, *words):
        return self.gridwalk("convert", "--to", "grid", *words, stdin=text).stdout

    def test_spellings_of_one_puzzle_agree(self):
        for clean, *others in [
            (
                "size 2 3\nstart 0 0\ngoal 1 2\norder 0 0 1 1 1 2\nsteps all",
                "genre zip\nmap\n1 . .\n. 2 3",
                "Genre ZIP\n1..\n.23",
                "genre zip\n1,0,0\n0,2,3",
                "genre zip\nsize 2 3\norder 0 0 1 1\norder 1 2",
                "genre\u3000zip\r\n\uff11 - _\r\n- \uff12 \uff13",
            ),
            (
                "size 3 4\nstart any\ngoal any\nsteps all\nnumber 0 1 12\nnumber 2 0 7",
                "genre numbrix\n . 12 . .\n . . . .\n 7 . . .",
                "genre numbrix\n-- 12 -- --\n-- -- -- --\n07 -- -- --",
            ),
            (
                "size 3 4\nloop\nsteps all\nblock 0 0\nblock 0 1",
                "genre simple-loop\n##..\n....\n....",
                "Today's puzzle\nhttps://puzz.link/p?simpleloop/4/3/o00",
                "http://pzv.jp/p.html?simpleloop_edit/4/3/o00/",
            ),
            (
                "size 4 4\nstart 1 0\ngoal any\napart corners\nrows ? 2 ? ?\ncols 1 ? ? 18",
                "https://puzz.link/p?snake/4/4/0600001h-12.2h",
            ),
            (
                COUNTS + "start 0 0\ngoal 2 2\nlink 0 0 0 1\nlink 2 1 2 2",
                COUNTS + "-..\n...\n..7",
                COUNTS + "map\n└ . .\n. . .\n. . ─",
            ),
        ]:
            for other in others:
                with self.subTest(other):
                    self.assertEqual(self.grid(other), self.grid(clean))

    def test_a_format_stands_for_the_genre_line(self):
        self.assertEqual(self.grid("1 .\n2 .", "--format", "zip"), self.grid("genre zip\n1 .\n2 ."))

    def test_malformed_text_names_its_place_and_cause(self):
        for text, place, cause in [
            ("size 3 3\nloop\nstart 0 0", "3:7", "no start"),
            ("size 3 3\ngoal any\nloop", "2:6", "no start"),
            ("loop\nS..\n...", "2:1", "no start"),
            ("size 3 3\nloop\norder 1 1", "3:7", "no order"),
            ("size 3 3\nnumber 1 1 2\nloop", "3:5", "no numbers"),
            ("size 3 3\nloop\nmoves monotone", "2:5", "right and down"),
            ("size 3 3\norder 1 1 2", "2:12", "a column"),
            ("size 3 3\nnumber 1 1 0", "2:12", "number"),
            ("size 3 3\napart edges", "2:7", "sides or corners"),
            ("size 9000 9000\nmoves monotone\nstart any", "3:7", "4000000"),
            ("start any\nS.\n.G", "2:1", "start any"),
            ("genre hidato\n1 2", "1:7", "simple-loop"),
            ("genre zip\n1 .\n. 3", "2:1", "2 is missing"),
            ("genre zip\n1 2\n. 2", "2:1", "2 is there twice"),
            ("genre zip\n1 .\n. .", "1:1", "1 and 2"),
            ("genre zip\nsteps 2\n1 .\n. 2", "2:7", "steps all"),
            ("genre numbrix\n1 . .\n. 5", "3:4", "has 2 cells"),
            ("map\n1 .\n. 2", "2:1", "genre zip"),
            (COUNTS + "-..\n...\n...", "3:1", "give the other"),
            (COUNTS + "-.|\n...\n..7", "5:3", "two others"),
            ("https://puzz.link/p?nurikabe/4/4/v", "1:21", "'nurikabe'"),
            ("https://puzz.link/p?snake/v:x/4/4/000000n", "1:27", "variant"),
            ("https://puzz.link/p?simpleloop/5/5/sg0", "1:39", "cut short"),
        ]:
            with self.subTest(text):
                message = self.gridwalk("solve", stdin=text, code=2).stderr
                self.assertRegex(message, f"^<stdin>:{place}: .*{cause}")

    def test_contradictions_are_none_with_a_reason(self):
        for rules, reason in [
            ("loop\nsteps 7", "parity"),
            ("loop\nsteps 2", "too-few-steps"),
            ("loop\nsteps 10", "too-many-steps"),
            ("order 1 1 0 1 1 1", "order"),
            ("number 1 1 4", "numbers"),
            ("start any\nnumber 1 1 4\nnumber 0 1 4", "numbers"),
            ("apart sides\nsteps all", "touching"),
        ]:
            (record,) = self.records("solve", stdin="size 3 3\n" + rules, code=1)
            self.assertEqual(record["reason"], reason, rules)

    def test_listed_paths_pass_the_check(self):
        for rules in ("loop", "start any\ngoal any\nsteps all", "goal any\nsteps 2"):
            problem = self.file("problem", "size 2 3\n" + rules)
            for line in self.gridwalk("list", problem).stdout.splitlines():
                self.gridwalk("check", problem, "-", stdin=line)
                self.gridwalk("check", problem, "-", stdin=line[:-1], code=1)


class Puzzles(CommandTest):
    def test_hints_stay_within_the_grade_and_trials_are_counted(self):
        for genre in GENRES + LOOP_GENRES:
            for grade in ("easy", "tricky", "hard"):
                words = ("--size", "7x8", "--difficulty", grade, "--seed", seed(1))
                (made,) = self.records("generate", genre, *words)
                *hints, end = self.records("hint", "--all", stdin=made["text"])
                rules = [hint["rule"] for hint in hints]
                with self.subTest(made["text"]):
                    self.assertFalse({"search", "several-solutions"} & set(rules))
                    self.assertEqual({made["trials"], end["trials"]}, {rules.count("trial")})
                    self.assertEqual(end["grade"], grade)
                    self.assertEqual("trial" in rules, grade == "hard")
                    self.assertTrue(
                        grade == "hard" or any(TRICKY & set(rules)) == (grade != "easy")
                    )

    def test_genres_convert_through_the_grid_and_back(self):
        for genre in GENRES:
            text = self.gridwalk("generate", genre, "--size", "6", "--count", "3").stdout
            grid = self.gridwalk("convert", "--to", "grid", stdin=text).stdout
            self.assertEqual(self.gridwalk("convert", "--to", genre, stdin=grid).stdout, text)
            self.gridwalk("convert", "--to", "maze", stdin=text, code=2)

    def test_a_trial_is_drawn_with_its_steps(self):
        text = self.gridwalk("generate", "tracks", "--difficulty", "hard").stdout
        trial = self.gridwalk("hint", "--all", stdin=text).stdout.split("trial:\n")[1]
        story, board = trial.split("\n    0   1   2", 1)
        self.assertRegex(story, r"^  <1> Suppose .*\n(.*\n)*  <\d+> But then .*\n  So ")
        self.assertIn("<1>", board)

    def test_numbers_are_drawn(self):
        text = "genre zip\nwall 0 0 1 0\n1 .\n2 ."
        self.assertEqual(
            self.gridwalk("draw", "--solved", stdin=text).stdout.splitlines(),
            ["    0   1", "0   1---+", "    x   |", "1   2---+"],
        )
        sheet = ElementTree.fromstring(self.gridwalk("draw", "--svg", stdin=text).stdout)
        self.assertEqual("".join(sheet.itertext()).split(), list("120101"))


if __name__ == "__main__":
    unittest.main()
