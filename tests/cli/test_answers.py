import json

"""Output, exit codes and messages of the commands that answer questions."""

import os
import signal
import subprocess
import unittest

from harness import CASTLE, CASTLE_PATH, GRIDWALK, MAZE, PAWN, PROGRAMS, TRACKS, CommandTest

LONG_COUNT = "size 16 100000\n"


class Answers(CommandTest):
    def test_judge_prints_the_contests_bytes(self):
        for kind, text, expected in [
            ("castle", CASTLE, CASTLE_PATH),
            ("castle", "0\n", "\n"),
            ("castle", "1\n1\n1\n", "0\n"),
            ("pawn", PAWN + "20 20 4 0\n", "1617\n56477364570\n"),
            ("maze", MAZE, "NO\nYES\n"),
            ("maze", "0 0 0\n", ""),
        ]:
            self.assertEqual(self.gridwalk("judge", kind, stdin=text).stdout, expected)

    def test_first_matches_a_textbook_search(self):
        castles = self.gridwalk("generate", "castle", "--size", 6, "--fill", 75, "--count", 15)
        for castle in castles.stdout.split("---\n"):
            ours = self.gridwalk("judge", "castle", "--first", "urdl", stdin=castle)
            textbook = self.execute([PROGRAMS / "castle", "right-textbook"], castle)
            self.assertEqual(ours.stdout.split(), textbook.stdout.split())

    def test_json_lines_and_the_highest_code(self):
        text = "size 2 2\nwall 0 0 0 1\n---\nsize 2 2\nsteps 3\n"
        solved, none = self.records("solve", stdin=text, code=1)
        self.assertEqual(
            solved, {"problem": 1, "status": "solved", "path": [[0, 0], [1, 0], [1, 1]]}
        )
        self.assertEqual((none["problem"], none["status"], none["reason"]), (2, "none", "parity"))
        self.assertEqual([r["count"] for r in self.records("count", stdin=text)], ["1", "0"])

    def test_answers_stand_before_bad_input(self):
        bad = self.file("bad.txt", PAWN + "---\n6 6 x 3\n")
        result = self.gridwalk("count", bad.name, "missing.txt", "-", stdin="size 3 3", code=2)
        self.assertEqual(result.stdout, "1617\n12\n")
        self.assertRegex(result.stderr, r"\nbad.txt:3:5: expected .*\n.*missing.txt: No such")

    def test_list_and_sample(self):
        self.assertEqual(len(set(self.gridwalk("list", stdin="size 4 4").stdout.split())), 184)
        self.assertEqual(len(self.records("list", "--limit", 5, stdin="size 30 30")), 5)
        self.assertEqual(self.records("sample", stdin="S#G", code=1)[0]["status"], "none")
        runs = [self.records("sample", "--count", 4, "--seed", s, stdin=PAWN) for s in (1, 2, 1)]
        self.assertEqual(len(runs[0]), 4)
        self.assertEqual(runs[0], runs[2])
        self.assertNotEqual(runs[0], runs[1])

    def test_colour_only_on_a_willing_terminal(self):
        self.assertIn("\033[", self.on_terminal("solve", stdin=CASTLE))
        plain = self.on_terminal("solve", stdin=CASTLE, NO_COLOR="1").replace("\r", "")
        self.assertEqual(plain.split("\n", 1)[1], self.gridwalk("solve", stdin=CASTLE).stdout)
        self.assertTrue(plain.isascii() and plain.endswith("12 steps: DRURRDDLLDRR\n"))

    def test_histogram_only_on_a_terminal(self):
        self.assertIn("█" * 30, self.on_terminal("count", "--by-length", stdin="size 4 4"))
        table = self.gridwalk("count", "--by-length", stdin="size 3 3").stdout
        self.assertEqual(table.split(), "steps paths 4 6 6 4 8 2 total 12".split())

    def test_long_work_shows_progress(self):
        progress = r"counting: \d+ s.*left"
        shown = self.on_terminal("count", "--mod", "7", stdin=LONG_COUNT, until=progress)
        self.assertRegex(shown, progress)

    def test_limits_give_unknown(self):
        text = LONG_COUNT + "---\nsize 3 3\n"
        first, second = self.records("count", "--time-limit", 0.3, stdin=text, code=3)
        self.assertEqual((first["reason"], second["count"]), ("time-limit", "12"))
        result = self.gridwalk("count", "--memory-limit", "10M", stdin="size 17 17", code=3)
        self.assertRegex(result.stderr, r"needs about [\d.]+ MiB .* limit is 10 MiB")

    def test_the_best_path_or_the_best_so_far(self):
        for aim, cells in [("--longest", 15), ("--shortest", 7)]:
            self.assertEqual(len(self.records("solve", aim, stdin="size 4 4")[0]["path"]), cells)
        self.assertEqual(
            self.records("solve", "--longest", stdin="size 3 3\nsteps 5", code=1)[0]["reason"],
            "parity",
        )
        snake, limited = "size 30 30\napart sides", ["solve", "--longest", "--time-limit", 1]
        record = self.records(*limited, stdin=snake, code=3)[0]
        self.assertEqual((record["status"], record["reason"]), ("unknown", "time-limit"))
        self.assertLess(len(record["path"]), record["bound"])
        self.gridwalk(
            "check", self.file("snake", snake), "-", stdin=json.dumps({"path": record["path"]})
        )
        shown = self.gridwalk(*limited, stdin=snake, code=3).stdout
        self.assertRegex(
            shown, r"(?s)^unknown .*so far:.* steps: .*no path has more than \d+ steps"
        )

    def test_interrupt_gives_unknown(self):
        with subprocess.Popen(
            [GRIDWALK, "count", self.file("two", "size 3 3\n---\n" + LONG_COUNT)],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as child:
            self.assertEqual(child.stdout.readline(), b"12\n")
            child.send_signal(signal.SIGINT)
            self.assertEqual(child.stdout.read(), b"unknown (interrupted)\n")
        self.assertEqual(child.returncode, 3)

    def test_a_closed_pipe_ends_quietly(self):
        command = [GRIDWALK, "list", self.file("board", "size 12 12")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
            child.stdout.readline()
            child.stdout.close()
            self.assertEqual(child.stderr.read(), b"")
        self.assertEqual(child.returncode, 2)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_failed_write_is_never_success(self):
        for target in ("> /dev/full", ">&-"):
            for words in ("count", "list", "--version"):
                result = self.execute(["sh", "-c", f'"$0" {words} {target}', GRIDWALK], PAWN, 2)
                self.assertIn("cannot write", result.stderr)

    def test_oversized_input_is_refused(self):
        result = self.gridwalk("solve", "/dev/zero", code=2)
        self.assertRegex(result.stderr, "^/dev/zero:1:1: .*64 MiB")

    def test_bad_usage(self):
        for words, cause in [
            ([], "which command"),
            (["slove"], "unknown command"),
            (["solve", "--js"], "unknown option"),
            (["solve", "--limit", "3"], "does not go with solve"),
            (["solve", "--first", "UU"], "each of U, R, D and L"),
            (["count", "--mod", "1"], "from 2 to 2^64"),
            (["count", "--mod"], "needs a value"),
            (["count", "--up-to", "2", "--by-length"], "does not go with --up-to"),
            (["count", "--time-limit", "-1"], "seconds"),
            (["judge"], "castle, pawn, maze"),
            (["convert"], "--to"),
            (["generate", "pawn", "--unique"], "does not go with pawn"),
            (["stress", "maze"], "after --"),
        ]:
            self.assertIn(cause, self.gridwalk(*words, stdin=PAWN, code=2).stderr)

    def test_names_and_numbers_as_statements_write_them(self):
        for name, text, expected in [("P1002", PAWN, "1617"), ("hdu1010", MAZE, "NO YES")]:
            self.assertEqual(
                self.gridwalk("judge", name, stdin=text).stdout.split(), expected.split()
            )
        self.assertEqual(self.gridwalk("count", "--format", "P8642", stdin=CASTLE).stdout, "1\n")
        for text, modulus in [
            ("1e9+7", 10**9 + 7),
            ("10^9+9", 10**9 + 9),
            ("2^61-1", 2**61 - 1),
        ]:
            self.assertEqual(
                self.records("count", "--mod", text, stdin=PAWN)[0]["modulus"], str(modulus)
            )
        for text in ("1e", "2^64+1", "3^64", "1-2", "1e9+7x", "2^1-1"):
            self.gridwalk("count", "--mod", text, stdin=PAWN, code=2)

    def test_text_stays_text(self):
        name = "题😀\x1b[2J\u202e\udcff.in"
        self.file(name, PAWN)
        self.assertEqual(
            self.records("validate", "pawn", name)[0]["file"], name.replace("\udcff", "\ufffd")
        )
        shown = r"题😀\x1b[2J\xe2\x80\xae\xff.in"
        self.assertEqual(self.gridwalk("validate", "pawn", name).stdout, f"{shown}: valid\n")
        for words in (
            [name],
            ["solve", "--" + name],
            ["solve", "--threads", name],
            ["solve", name + "?"],
            ["judge", "maze", name],
            ["combine", name],
        ):
            self.assertIn(shown, self.gridwalk(*words, code=2).stderr)
        answer = '{"status":"counted","count":"1617","note":"过河卒…，😀"}'
        self.gridwalk("check", name, "-", stdin=answer)

    def test_convert(self):
        for kind, text in [("castle", CASTLE), ("pawn", PAWN), ("maze", MAZE), ("tracks", TRACKS)]:
            grid = self.gridwalk("convert", "--to", "grid", stdin=text).stdout
            self.assertEqual(self.gridwalk("convert", "--to", kind, stdin=grid).stdout, text)
        result = self.gridwalk("convert", "--to", "maze", stdin=CASTLE, code=2)
        self.assertIn("cannot express row or column counts", result.stderr)
        self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
