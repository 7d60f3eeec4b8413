"""hint and draw."""

import unittest
from xml.etree import ElementTree

from harness import CASTLE, TRACKS, CommandTest

SVG = "{http://www.w3.org/2000/svg}"


class Hint(CommandTest):
    def test_hints_fed_back_as_marks_solve_the_puzzle(self):
        puzzle, marks = self.file("puzzle", TRACKS), ""
        for _ in range(100):
            (record,) = self.records("hint", puzzle, "--marks", "-", stdin=marks)
            if record["status"] == "solved":
                break
            marks += record["marks"]
        self.assertEqual(record["path"], self.records("solve", puzzle)[0]["path"])

    def test_all_ends_with_the_solution(self):
        for text, moves in [(TRACKS, "RULUUUUURDDRRDRURDRDDRDDL"), (CASTLE, "DRURRDDLLDRR")]:
            lesson = self.gridwalk("hint", "--all", stdin=text).stdout
            self.assertTrue(lesson.startswith("1. ") and lesson.endswith(f"solved: {moves}\n"))

    def test_a_wrong_mark_is_shown(self):
        report = self.gridwalk("hint", stdin=TRACKS + "block 1 0\n", code=1).stdout
        self.assertRegex(report, r"^wrong-mark: .*\n    block 1 0\n(.*\n)*1  \[#\]")

    def test_several_solutions_come_first(self):
        records = self.records("hint", "--all", stdin="size 3 3\nrows ? ? 1")
        self.assertEqual(records[0]["rule"], "several-solutions")
        self.assertEqual({record["status"] for record in records}, {"hint"})

    def test_bad_marks_are_placed(self):
        self.file("marks", "\nlink 0 0 9 9\n")
        result = self.gridwalk("hint", "--marks", "marks", stdin=TRACKS, code=2)
        self.assertRegex(result.stderr, "^marks:2:10: ")


class Draw(CommandTest):
    def test_every_rule_shows(self):
        text = "rows 2 ?\ncols ? ? 1\nwall 0 0 0 1\nlink 1 0 1 1\nS.o\n..G\n---\nS#G"
        self.assertEqual(
            self.gridwalk("draw", stdin=text).stdout.splitlines(),
            ["    0   1   2", "0   S x .   o   2", "", "1   o---o   G", "            1"]
            + ["", "    0   1   2", "0   S   #   G"],
        )

    def test_a_title_stays_text(self):
        title = '</text><script>&"路径'
        sheet = self.gridwalk("draw", "--svg", "--title", title + "\x01\udcff", stdin=TRACKS).stdout
        root = ElementTree.fromstring(sheet)
        self.assertEqual(root.find(SVG + "text").text, title + "??")
        self.assertIsNone(root.find(f".//{SVG}script"))
        labels = [text.text for text in root.find(SVG + "svg").iter(SVG + "text")]
        self.assertEqual("".join(labels), "22652432" + "75122243" + "GS" + "01234567" * 2)

    def test_boards_fill_numbered_sheets(self):
        self.gridwalk("draw", "--svg", "--solved", "--out", "book", stdin=TRACKS * 8)
        sheets = [ElementTree.parse(path) for path in sorted((self.folder / "book").iterdir())]
        self.assertEqual([len(sheet.findall(SVG + "svg")) for sheet in sheets], [6, 2])
        for root in (sheet.getroot() for sheet in sheets):
            self.assertEqual((root.get("width"), root.get("height")), ("210mm", "297mm"))
        self.gridwalk("draw", "--svg", "--out", "book", stdin=TRACKS, code=2)

    def test_a_series_has_no_repeats(self):
        made = self.records("generate", "simple-loop", "--size", 6, "--count", 50)
        self.assertEqual(len({record["text"] for record in made}), 50)
        result = self.gridwalk("generate", "simple-loop", "--size", 3, "--count", 50, code=2)
        self.assertRegex(result.stderr, f"only {result.stdout.count('genre')} different")


if __name__ == "__main__":
    unittest.main()
