"""Tables of cells as people bring them, and the advice for those that are refused."""

import random
import re
import unittest

from harness import CommandTest, rounds, seed

MAZE = """\
+---+---+---+
| S     |   |
+   +   +   +
|           |
+---+   +   +
|         G |
+---+---+---+
"""
MAZE_AS_LINES = "size 3 3\nwall 0 1 0 2\nwall 1 0 2 0"
TERRAIN = "type octile\nheight 3\nwidth 4\nmap\n.G@W\nST.O\n....\n"


def delimited(delimiter, empty="", form="{}"):
    return lambda rows: "\n".join(
        delimiter.join(form.format(cell) if cell else empty for cell in row) for row in rows
    )


def ruled(top, middle, bottom, bar, dash):
    def draw(rows):
        def rule(posts):
            return posts[0] + posts[1].join([dash * 4] * len(rows[0])) + posts[2]

        lines = [bar + "".join(f" {cell or '':>2} {bar}" for cell in row) for row in rows]
        return "\n".join([rule(top), f"\n{rule(middle)}\n".join(lines), rule(bottom)])

    return draw


def framed(rows):
    lines = delimited(" ", " .", "{:2}")(rows).split("\n")
    edge = "─" * len(lines[0])
    return "\n".join([f"┌{edge}┐", *(f"│{line}│" for line in lines), f"└{edge}┘"])


LAYOUTS = {
    "csv": delimited(","),
    "semicolons": delimited(";"),
    "tabs": delimited("\t"),
    "tabs and dots": delimited("\t", "."),
    "quoted": delimited(",", '""', '"{}"'),
    "floats": delimited(",", "0.0", "{}.0"),
    "floats with blanks": delimited(",", "", "{}.0"),
    "decimal commas": delimited(";", "0,0", "{},00"),
    "padded": lambda rows: delimited(",", ".")(rows).replace("\n", ",,\n,,,\n") + ",,",
    "indented": lambda rows: "\t" + delimited(" ", "-")(rows).replace("\n", "\n\t"),
    "sized": lambda rows: f"{len(rows)}x{len(rows[0])}\n" + delimited(" ", "0")(rows),
    "python": str,
    "c": lambda rows: "a = " + str(rows).replace("[", "{").replace("]", "}") + ";",
    "numpy": lambda rows: "[[" + delimited(" ", "0.", "{}.")(rows).replace("\n", "]\n [") + "]]",
    "ascii box": ruled("+++", "+++", "+++", "|", "-"),
    "drawn box": ruled("┌┬┐", "├┼┤", "└┴┘", "│", "─"),
    "frame": framed,
}


def with_thin_walls(rows, cols, walls, post, width, height):
    def wall(a, b, mark, length):
        is_outer = min(*a, *b) < 0 or b[0] == rows or b[1] == cols
        return (mark if is_outer or (a, b) in walls else " ") * length

    lines = []
    for r in range(rows + 1):
        rule = [wall((r - 1, c), (r, c), "-", width) for c in range(cols)]
        bars = [wall((r, c - 1), (r, c), "|", 1) for c in range(cols + 1)]
        lines += [post + post.join(rule) + post, *[(" " * width).join(bars)] * height * (r < rows)]
    return "\n".join(lines)


class Tables(CommandTest):
    def grid(self, text, *words):
        return self.gridwalk("convert", "--to", "grid", *words, stdin=text).stdout

    def test_every_layout_of_random_numbers_reads_the_same(self):
        rng = random.Random(seed(1))
        for _ in range(rounds(25)):
            rows, cols = rng.randint(2, 5), rng.randint(3, 5)
            cells = rng.sample(range(rows * cols), rng.randint(2, 5))
            table = [[0] * cols for _ in range(rows)]
            lines = [f"genre numbrix\nsize {rows} {cols}"]
            for index, number in zip(sorted(cells), rng.sample(range(6, 40), len(cells))):
                table[index // cols][index % cols] = number
                lines.append(f"number {index // cols} {index % cols} {number}")
            clean = self.grid("\n".join(lines))
            for name, layout in LAYOUTS.items():
                with self.subTest(name, table=table):
                    self.assertEqual(self.grid("genre numbrix\n" + layout(table)), clean)

    def test_random_thin_walls_are_walls(self):
        rng = random.Random(seed(2))
        for _ in range(rounds(40)):
            rows, cols = rng.randint(2, 5), rng.randint(2, 5)
            steps = [((r, c), (r, c + 1)) for r in range(rows) for c in range(cols - 1)]
            steps += [((r, c), (r + 1, c)) for r in range(rows - 1) for c in range(cols)]
            walls = rng.sample(steps, rng.randrange(len(steps)))
            style = rng.choice("+o"), rng.randint(1, 5), rng.randint(1, 2)
            lines = [f"size {rows} {cols}", *("wall %d %d %d %d" % (*a, *b) for a, b in walls)]
            picture = with_thin_walls(rows, cols, walls, *style)
            self.assertEqual(self.grid(picture), self.grid("\n".join(lines)), picture)

    def test_pictures_agree_with_their_lines(self):
        gaps = "size 3 3\nstart 0 1\ngoal 1 2\nblock 0 0\nblock 0 2\nblock 1 0\n"
        gaps += "block 2 0\nblock 2 1\nblock 2 2"
        for clean, *others in [
            (MAZE_AS_LINES, MAZE, MAZE.replace("+", "o"), "3 3\n" + MAZE),
            (MAZE_AS_LINES + "\nsteps 6", "steps 6\n" + MAZE, MAZE + "steps 6"),
            (
                MAZE_AS_LINES + "\nstart 0 1\ngoal 2 0",
                "+--+  +--+\n|     |  |\n+  +  +  +\n|        |\n"
                "+--+  +  +\n         |\n+--+--+--+",
            ),
            (
                "genre zip\nsize 2 2\norder 0 0 1 0\nwall 0 0 1 0",
                "genre zip\n+--+--+\n| 1   |\n+--+  +\n| 2   |\n+--+--+",
            ),
            (gaps, "#.#\n#..\n###", "# #\n#  \n###", "█ █\n█\n███", "#S#\n#..\n###"),
            (gaps, "free 0\n101\n100\n111", "free 1\n3\n0 1 0\n0 1 1\n0 0 0"),
            (
                "S.#\n..G",
                "2 3\nS.#\n..G",
                "S,,#\n,,G",
                '["S.#", "..G"]',
                "[['S', '.', '#'], [' ', '.', 'G']]",
                "+---+\n|S.#|\n|..G|\n+---+",
                "moves orthogonal\n[[0,0,1],[0,0,0]]",
                "free 1\nmaze = [[1,1,0],[1,1,1]]",
            ),
            ("..##\n.#.#\n....", TERRAIN),
            ("start 2 0\n..##\n.#.#\n....", TERRAIN + "start 2 0"),
            (
                "loop\nsize 3 2\n"
                + "".join(f"link {r} {c} {r + 1} {c}\n" for r in (0, 1) for c in (0, 1))
                + "link 0 0 0 1\nlink 2 0 2 1",
                "loop\n┌┐\n││\n└┘",
            ),
            ("genre simple-loop\n..\n..", "genre simple-loop\n┌──┐\n│..│\n│..│\n└──┘"),
            (
                "genre simple-loop\n....\n....\n....",
                "https://puzz.link/p?type=editor&simpleloop/4/3/000",
            ),
            ("genre snake\nsize 3 3", "Snake\nsize 3 3", "Snake 12\ngenre snake\nsize 3 3"),
            (
                "genre numbrix\n1 . .\n. . 4",
                "Numbrix\n1 0 0\n0 0 4",
                "Zip\ngenre numbrix\n1..\n..4",
            ),
        ]:
            for other in others:
                with self.subTest(other):
                    self.assertEqual(self.grid(other), self.grid(clean))

    def test_what_is_guessed_is_said(self):
        for text, note in [
            ("8 6 0 4\n---\n6 6 3 3", "read as a pawn board"),
            ("1\n1\n1", "read as a castle"),
            ("Snake\nsize 3 3", "read as genre snake"),
            ("S,,\n,,G", "read as 2x3 cells"),
            ("#.#\n#.#\n#.#", "gaps in the border"),
            (TERRAIN, "without diagonal steps"),
        ]:
            self.assertEqual(self.gridwalk("count", stdin=text).stderr.count(note), 1, text)

    def test_doubtful_texts_name_their_place_and_cause(self):
        for text, place, cause in [
            ("4 0 0 7\n0 0 15 0\n0 13 0 0\n1 0 0 10", "1:1", "genre numbrix"),
            ("1,3\n2,1\n4,2\n3,4", "1:1", "neither"),
            ("4 1 3\n2 4 3\n1 3 3", "1:1", "neither"),
            ("gnere snake\nsize 3 3", "1:1", "not a keyword"),
            ("monotonic\nsize 3 3", "1:1", "not a keyword"),
            ("lopo\nsize 3 3", "1:1", "not a keyword"),
            ("Snaek\nsize 3 3", "1:1", "not a keyword"),
            ("Hidato\n.o.\n..*", "1:1", "not a keyword"),
            ("genre snake\napart sides\nsize 3 3", "2:7", "apart corners"),
            ("genre numbrix\n1\n\t5\n\t\t9", "3:2", "more than 1"),
            ("genre zip\n-\n1,,\n,2,\n,,3", "3:3", "more than 1"),
            ("genre numbrix\n1\n  5\n    9", "2:1", "write . in each"),
            ("genre numbrix\n1.5 0\n0 0", "2:1", "whole number"),
            ("genre numbrix\n3 2\n1 0\n0 0\n0 6", "2:1", "size or the first row"),
            ("3 3\nS.#\n..G", "1:1", "this size"),
            ("2 3\nS.X\n..D", "2:1", "steps T"),
            ("###\n#.#\n###", "1:1", "0 gaps"),
            (MAZE.replace("|   |", "| G |"), "6:11", "several goals"),
            (MAZE.replace(" S ", " > "), "2:3", "arrow"),
            (MAZE.replace("+   +   +   +", "+   + v +   +"), "3:7", "arrow"),
            (MAZE.replace("|         G", "|    |    G"), "6:6", "found"),
            (TERRAIN.replace("....", "...T"), "5:1", "start ROW"),
            (TERRAIN.replace("width 4", "width 5"), "3:7", "at most 4"),
            ("S.\n.G\nsteps 2\nS.\n.G", "4:1", "second map"),
            ("steps 2\n[[0,0],[0,0]]\n[[0]]", "3:1", "after the matrix"),
        ]:
            with self.subTest(text):
                message = self.gridwalk("count", stdin=text, code=2).stderr
                self.assertRegex(message, f"^<stdin>:{place}: .*{cause}")


class Advice(CommandTest):
    """Each test does what the message says, in the message's own words."""

    def advice(self, text):
        return self.gridwalk("count", stdin=text, code=2).stderr

    def count(self, text, *words):
        return self.gridwalk("count", *words, stdin=text).stdout.split()

    def test_matrices_of_bits(self):
        open_ones = "1 1 0 1\n0 1 1 1\n1 1 0 1\n1 1 1 1"
        open_zeros = open_ones.translate(str.maketrans("01", "10"))
        for free, rows in enumerate([open_zeros, open_ones]):
            table = [[int(cell) for cell in row.split()] for row in rows.split("\n")]
            for text in (rows, "4 4\n" + rows, "4\n" + rows, rows.replace(" ", "")):
                lines = re.findall(rf"free {free}|moves \w+", self.advice(text))
                self.assertEqual(self.count(f"{lines[0]}\n{text}"), ["3"])
                self.assertEqual(self.count("\n".join([*lines, text])), ["2"])
            line = re.findall("free 1|moves orthogonal", self.advice(f"maze = {table}"))[0]
            self.assertEqual(self.count(f"{line}\nmaze = {table}"), ["3"])

    def test_options_and_lines(self):
        for text, pattern, answers in [
            ("8 6 0 4\n6 6 3 3", "--format pawn", ["1617", "6"]),
            ("0 1\n1 0", "--format pawn", ["1"]),
            ("2 2 1\n1 2", "--format castle", ["1"]),
        ]:
            self.assertIn(pattern, self.advice(text))
            self.assertEqual(self.count(text, *pattern.split()), answers)
        numbrix = "4 0 0 7\n0 0 15 0\n0 13 0 0\n1 0 0 10"
        line = re.search(r"genre \w+", self.advice(numbrix))[0]
        self.assertEqual(self.count(f"{line}\n{numbrix}"), ["2"])
        doubtful = "genre numbrix\n{}3 2\n1 0\n0 0\n0 6"
        self.assertRegex(self.advice(doubtful.format("")), "word size before it, or a line map")
        self.assertEqual(self.count(doubtful.format("size ")), ["1"])
        self.assertEqual(self.count(doubtful.format("map\n")), ["0"])


if __name__ == "__main__":
    unittest.main()
