"""gridwalk.exe, under Wine."""

import json
import os
import pty
import re
import shutil
import signal
import subprocess
import time
import unittest

from harness import BUILD, CASTLE, CASTLE_PATH, CommandTest
from port import PortTests

PROGRAMS = BUILD / "windows"
PATIENT = ["--time-limit", 60]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

os.environ.update(
    WINEPREFIX=str(PROGRAMS / "wine"),
    WINEDEBUG="-all",
    WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=d",
    LC_ALL="C.UTF-8",
)


def setUpModule():
    """A server that stays spares each run Wine's start."""
    (PROGRAMS / "wine").mkdir(exist_ok=True)
    subprocess.run(["wineserver", "-p60"], **QUIET)
    subprocess.run(["wine", "wineboot"], check=True, **QUIET)


def tearDownModule():
    subprocess.run(["wineserver", "-k"], **QUIET)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


class Windows(PortTests, CommandTest):
    launcher = ["wine", PROGRAMS / "gridwalk.exe"]

    def stress(self, kind, program, *words, flags=PATIENT):
        shutil.copy(PROGRAMS / f"{program}.exe", self.folder / "我的 程序.exe")
        return json.loads(self.port("stress", kind, "--json", *flags, "--", "./我的 程序", *words)[1])

    def test_it_needs_only_the_systems_libraries(self):
        headers = self.execute(["x86_64-w64-mingw32-objdump", "-p", self.launcher[1]]).stdout
        self.assertEqual(re.findall(r"DLL Name: (.*)", headers), ["KERNEL32.dll", "msvcrt.dll"])

    def test_threads(self):
        for command, text in [("count", "size 14 14"), ("judge maze", "2 2 2\nS.\n.D\n")]:
            expected = self.gridwalk(*command.split(), stdin=text).stdout
            self.assertEqual(
                self.port(*command.split(), "--threads", 3, stdin=text), (0, expected, "")
            )

    def test_wildcards_and_backslashes(self):
        self.port("generate", "pawn", "--count", 2, "--out", r"a\b")
        self.assertEqual(self.port("validate", "pawn", r"a\b\*.in")[1].count(": valid\n"), 2)

    def test_stress_tells_right_from_wrong(self):
        for kind in ("castle", "pawn", "maze"):
            self.assertEqual(
                self.stress(kind, kind, "right-textbook", flags=[*PATIENT, "--count", 14])[
                    "status"
                ],
                "passed",
            )
        wrong = next(
            name
            for name in self.raw(["wine", PROGRAMS / "maze.exe"], "")[1].split()
            if name.startswith("wrong")
        )
        self.assertEqual(self.stress("maze", "maze", wrong)["reason"], "wrong-answer")

    def test_stress_names_each_failure(self):
        for way, reason, message, flags in [
            ("crash", "crash", "0xC0000005 (access violation)", PATIENT),
            ("fail", "crash", "exit code 1", PATIENT),
            ("flood", "output-limit", "more than", PATIENT),
            ("linger", "time-out", "no answer", ["--time-limit", 0.2]),
        ]:
            found = self.stress("pawn", "unruly", way, flags=flags)
            self.assertEqual(found["reason"], reason)
            self.assertIn(message, found["message"])
        self.assertIn(
            r"-o mine.exe a.cpp && gridwalk stress maze -- .\mine.exe",
            self.port("stress", "maze", "a.cpp")[2],
        )

    def test_arguments_reach_the_program_unchanged(self):
        words = ["a b", "", 'say "hi"', "dir\\", "a dir\\", '\\"', "%PATH%&x"]
        self.assertEqual(
            self.stress("pawn", "unruly", "echo", *words)["output"].split("\n")[:-1], words
        )

    def test_nothing_is_left_running(self):
        sign = self.folder / "lingering"
        self.assertEqual(self.stress("pawn", "unruly", "parent")["output"], "left\n")
        self.assertTrue(wait_until(lambda: not sign.exists()))
        for number in (signal.SIGINT, signal.SIGKILL):
            command = [
                *self.launcher,
                "stress",
                "pawn",
                "--time-limit",
                "999",
                "--",
                PROGRAMS / "unruly.exe",
                "linger",
            ]
            with subprocess.Popen(command, cwd=self.folder, **QUIET) as run:
                self.assertTrue(wait_until(sign.exists))
                run.send_signal(number)
            self.assertTrue(wait_until(lambda: not sign.exists()))

    def on_console(self, *command):
        screen, terminal = pty.openpty()
        with subprocess.Popen(
            command, stdin=terminal, stdout=terminal, stderr=terminal, cwd=self.folder
        ):
            os.close(terminal)
            shown = b""
            try:
                while chunk := os.read(screen, 65536):
                    shown += chunk
            except OSError:  # how Linux says that the other side has closed
                pass
        os.close(screen)
        return shown.decode()

    def test_chinese_on_a_console(self):
        self.file("题.txt", "size 2 2\nsteps 1")
        self.assertIn("到终点至少要", self.on_console(*self.launcher, "solve", "--lang", "zh", "题.txt"))

    def test_a_pipe_on_a_console_leaves_its_code_page_alone(self):
        shutil.copy(self.launcher[1], self.folder)
        self.file("in", "size 2 2\nsteps 1")
        pipe = "gridwalk convert --to grid in | gridwalk solve --lang zh"
        self.assertIn("到终点至少要", self.on_console("wine", "cmd", "/c", pipe))
        imports = self.execute(["x86_64-w64-mingw32-objdump", "-p", "gridwalk.exe"]).stdout
        self.assertNotIn("SetConsoleOutputCP", imports)

    def test_a_caret_that_the_shell_ate_is_noticed(self):
        shutil.copy(self.launcher[1], self.folder)
        self.file("in", "size 12 12")
        exact = int(self.gridwalk("count", "in").stdout)

        def count(modulus):
            self.file("run.bat", f"@gridwalk count in --mod {modulus}\r\n")
            return self.raw(["wine", "cmd", "/c", "run.bat"], "")

        for typed, power, plain in [("2^64", 2**64, 264), ("10^9+7", 10**9 + 7, 116)]:
            code, printed, advice = count(typed)
            self.assertEqual((code, printed), (2, ""))
            spellings = re.search(r'write (".*") with the quotes, or (\S+)', advice).groups()
            for spelling, modulus in zip(spellings, (power, plain)):
                self.assertEqual(count(spelling)[1], f"{exact % modulus}\n")

    def test_a_checkpoint_leaves_nothing_behind(self):
        self.assertEqual(self.port("count", "--checkpoint", "work", stdin="size 3 3")[1], "12\n")
        self.assertEqual(list(self.folder.glob("work*")), [])

    def test_the_standalone_checker_tells_the_protocols_apart(self):
        self.file("in.txt", CASTLE), self.file("ans.txt", CASTLE_PATH)
        (self.folder / "feedback").mkdir()
        checker = ["wine", PROGRAMS / "checker.exe"]
        for output, testlib, kattis in [
            (CASTLE_PATH + "\r\n", 0, 42),
            ("0 15", 1, 43),
            ("x", 1, 43),
        ]:
            self.file("out.txt", output)
            self.assertEqual(self.raw([*checker, "in.txt", "out.txt", "ans.txt"], "")[0], testlib)
            for folder in ("feedback", "feedback\\"):
                self.assertEqual(
                    self.raw([*checker, "in.txt", "ans.txt", folder], output)[0], kattis
                )


if __name__ == "__main__":
    unittest.main()
