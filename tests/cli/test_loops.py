"""Slitherlink, Masyu and Yajilin, against their printed rules, and as players have them."""

import functools
import random
import unittest
from xml.etree import ElementTree

from harness import CommandTest, rounds, seed

MOVES = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
ARROWS = dict(zip("^>v<", MOVES.values()))


def shifted(cell, move):
    return cell[0] + move[0], cell[1] + move[1]


@functools.cache
def all_loops(rows, cols):
    """Each as its moves from its first cell, and its cells."""
    loops = []

    def extend(cells, moves):
        for letter, move in MOVES.items():
            cell = shifted(cells[-1], move)
            if cell == cells[0] and len(cells) > 2:
                loops.append((f"({cell[0]},{cell[1]}) {moves}{letter}", cells))
            elif cell > cells[0] and cell not in cells and cell[0] < rows and 0 <= cell[1] < cols:
                extend(cells + [cell], moves + letter)

    for row in range(rows):
        for col in range(cols - 1):
            extend([(row, col), (row, col + 1)], "R")
    return loops


def slitherlink_clue(loop, cell, _clues):
    corners = {shifted(cell, move) for move in [(0, 0), (0, 1), (1, 0), (1, 1)]}
    return {str(sum({loop[i - 1], loop[i]} <= corners for i in range(len(loop))))}


def masyu_clue(loop, cell, _clues):
    def turns(i):
        before, after = loop[(i - 1) % len(loop)], loop[(i + 1) % len(loop)]
        return before[0] != after[0] and before[1] != after[1]

    if cell not in loop:
        return set()
    at = loop.index(cell)
    beside = turns(at - 1) or turns(at + 1)
    return set() if turns(at) == beside else {"w" if beside else "b"}


def yajilin_clue(loop, cell, clues):
    shaded = {other for other, clue in clues.items() if clue == "." and other not in loop}
    if cell in loop or any(shifted(c, move) in shaded for c in shaded for move in MOVES.values()):
        return set()
    return {"#"} | {
        f"{sum(shifted(cell, (k * down, k * right)) in shaded for k in range(9))}{arrow}"
        for arrow, (down, right) in ARROWS.items()
    }


TRUE_CLUES = {"slitherlink": slitherlink_clue, "masyu": masyu_clue, "yajilin": yajilin_clue}


def random_clues(genre, rows, cols, loop, chance):
    """Most are true of the loop."""
    clues = {(row, col): "." for row in range(rows) for col in range(cols)}
    for cell in clues:
        if genre == "yajilin" and cell not in loop and chance.random() < 0.7:
            clues[cell] = "#"
    for cell in [c for c in clues if clues[c] == "#" or genre != "yajilin"]:
        choices = sorted(TRUE_CLUES[genre](loop, cell, clues))
        if choices and chance.random() < 0.5:
            clues[cell] = chance.choice(choices)
    odd = {"slitherlink": "01234", "masyu": "wb", "yajilin": ["0^", "1>", "1v", "2<"]}[genre]
    if chance.random() < 0.3 or set(clues.values()) == {"."}:
        clues[chance.choice(list(clues))] = chance.choice(odd)
    return clues


class Rules(CommandTest):
    def test_solutions_are_those_of_the_printed_rules(self):
        chance = random.Random(seed(1))
        for genre, true_clues in list(TRUE_CLUES.items()) * rounds(25):
            rows, cols = chance.randint(2, 4), chance.randint(3, 5)
            loops = all_loops(rows, cols)
            rows, cols = rows - (genre == "slitherlink"), cols - (genre == "slitherlink")
            clues = random_clues(genre, rows, cols, chance.choice(loops)[1], chance)
            lines = [" ".join(clues[row, col] for col in range(cols)) for row in range(rows)]
            text = "\n".join([f"genre {genre}", "map", *lines, ""])
            wanted = [
                name
                for name, loop in loops
                if all(c == "." or c in true_clues(loop, at, clues) for at, c in clues.items())
            ]
            with self.subTest(text):
                self.assertEqual(self.records("count", stdin=text)[0]["count"], str(len(wanted)))
                if wanted:
                    listed = self.gridwalk("list", stdin=text).stdout.splitlines()
                    self.assertCountEqual(listed, wanted)
                address = self.gridwalk("convert", "--to", "puzzlink", stdin=text).stdout
                again = self.gridwalk("convert", "--to", genre, stdin=address).stdout
                self.assertEqual(again.split(), text.split())


class Texts(CommandTest):
    def test_spellings_of_one_puzzle_agree(self):
        for clean, *others in [
            (
                "genre slitherlink\nmap\n3 . 0\n. . .\n. 2 .\n",
                "genre slitherlink\n3-0\n---\n-2-",
                "Slitherlink\n3,,0\n,,\n,2,",
                "https://puzz.link/p?slither/3/3/8ahc",
                "3x3t0:3a0d2a",
                "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#3x3t0:3a0d2a",
            ),
            (
                "genre masyu\nmap\nb . .\n. . w\n",
                "genre masyu\n●..\n..○",
                "genre masyu\nB - -\n- - W",
                "https://puzz.link/p?mashu/3/2/i1",
                "3x2:BdW",
            ),
            (
                "genre yajilin\nmap\n1>  .  .\n .  # 0^\n",
                "genre yajilin\n→1 - -\n- # 0↑",
                "https://puzz.link/p?yajilin/b/3/2/41c0.10",
            ),
        ]:
            for other in others:
                with self.subTest(other):
                    written = self.gridwalk("convert", "--to", clean.split()[1], stdin=other)
                    self.assertEqual(written.stdout, clean)

    def test_malformed_text_names_its_place_and_cause(self):
        for text, place, cause in [
            ("genre slitherlink\n1 5", "2:3", "at most 4"),
            ("genre masyu\nw 3", "2:3", "w b"),
            ("genre yajilin\n. 3\n. .", "2:3", "1\\^"),
            ("4x4t1:p", "1:4", "not of squares"),
            ("3x3t0:3a0", "1:10", "cut short"),
            ("3x2:BdWa", "1:8", "goes on"),
            ("https://puzz.link/p?slither/f/3/3/o", "1:29", "variant"),
        ]:
            with self.subTest(text):
                message = self.gridwalk("solve", stdin=text, code=2).stderr
                self.assertRegex(message, f"^<stdin>:{place}: .*{cause}")

    def test_a_white_circle_is_no_end(self):
        address = "https://puzz.link/p?snake/3/1/3j"
        self.assertEqual(self.gridwalk("list", stdin=address).stdout, "(0,0) RR\n")

    def test_addresses_read_back_the_same(self):
        for genre in (*TRUE_CLUES, "simple-loop"):
            text = self.gridwalk("generate", genre, "--size", "9x21", "--seed", seed(2)).stdout
            address = self.gridwalk("convert", "--to", "puzzlink", stdin=text).stdout
            self.assertEqual(self.gridwalk("convert", "--to", genre, stdin=address).stdout, text)
            more = self.gridwalk("convert", "--to", "puzzlink", stdin=text + "wall 0 0 0 1", code=2)
            self.assertIn("has more", more.stderr)
        snake = "https://puzz.link/p?snake/4/4/0630001h-12g2h"
        address = self.gridwalk("convert", "--to", "puzzlink", stdin=snake).stdout
        grids = {self.gridwalk("convert", "--to", "grid", stdin=t).stdout for t in (snake, address)}
        self.assertEqual(len(grids), 1)
        self.gridwalk("convert", "--to", "puzzlink", stdin="genre zip\n1 2", code=2)

    def test_symmetric_clues_lie_alike_after_a_half_turn(self):
        for genre in TRUE_CLUES:
            words = ("generate", genre, "--size", "8x9", "--symmetric", "--seed", seed(3))
            text = self.gridwalk(*words).stdout
            given = [cell != "." for cell in text.split()[3:]]
            self.assertEqual(given, given[::-1], text)
            self.assertEqual(self.gridwalk("count", stdin=text).stdout, "1\n")
        self.gridwalk("generate", "zip", "--symmetric", code=2)


class Pictures(CommandTest):
    def test_symbols_are_drawn(self):
        for text, picture in [
            ("slitherlink\n4 1", "0 1 2/0 +---+ ./| 4 | 1/1 +---+ ."),
            ("masyu\n. w .\n. . .", "0 1 2/0 +---w---+/| |/1 +-------+"),
            ("yajilin\n. . 1v\n. . .", "0 1 2/0 +----+ 1v/| |/1 +----+ @"),
        ]:
            drawn = self.gridwalk("draw", "--solved", stdin="genre " + text).stdout
            self.assertEqual("/".join(" ".join(x.split()) for x in drawn.splitlines()), picture)

    def test_a_cropped_board_has_its_own_size(self):
        text = "genre masyu\n. w .\nb . .\n"
        picture = self.gridwalk("draw", "--svg", "--crop", stdin=text).stdout
        root = ElementTree.fromstring(picture)
        self.assertEqual((root.get("width"), root.get("height")), ("128", "88"))
        self.assertEqual(picture.count("<circle"), 2)
        several = self.gridwalk("draw", "--svg", "--crop", stdin=f"{text}---\n{text}", code=2)
        self.assertIn("--out", several.stderr)


if __name__ == "__main__":
    unittest.main()
