"""Runs the built command for the tests in this folder."""

import json
import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDWALK_BUILD", ROOT / "build")).resolve()
GRIDWALK = str(BUILD / "gridwalk")
PROGRAMS = BUILD / "tests"
CASTLE, PAWN, MAZE, TRACKS = (
    (ROOT / "examples" / f"{kind}.txt").read_text() for kind in ("castle", "pawn", "maze", "tracks")
)
CASTLE_PATH = "0 4 5 1 2 3 7 11 10 9 13 14 15\n"
SANITIZED = bool(os.environ.get("GRIDWALK_SANITIZED"))
os.environ["LANGUAGE"] = "en"  # whatever the locale of who runs the tests


def rounds(usual):
    return max(1, round(usual * float(os.environ.get("GRIDWALK_EFFORT", 1))))


def seed(usual):
    return usual + 1000 * int(os.environ.get("GRIDWALK_SEED", 0))


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, contents):
        path = self.folder / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def execute(self, command, stdin="", code=0, **options):
        result = subprocess.run(
            [str(word) for word in command],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
            **{"cwd": self.folder, **options},
        )
        self.assertEqual(result.returncode, code, f"{command}: {result.stdout}{result.stderr}")
        return result

    def gridwalk(self, *words, stdin="", code=0, **options):
        return self.execute([GRIDWALK, *words], stdin, code, **options)

    def records(self, *words, stdin="", code=0):
        result = self.gridwalk(words[0], "--json", *words[1:], stdin=stdin, code=code)
        return [json.loads(line) for line in result.stdout.splitlines()]

    def commands(self):
        overview = self.gridwalk("--help").stdout
        return re.findall(r"^  (\w+)", overview.split("commands:")[1].split("\n\n")[0], re.M)

    def on_terminal(self, *words, stdin, until=None, **variables):
        """What the command shows on a terminal, to its end or to the pattern `until`."""
        environment = {k: v for k, v in os.environ.items() if k != "NO_COLOR"}
        try:
            screen, terminal = pty.openpty()
        except OSError:
            self.skipTest("this system has no pseudo-terminals")
        with subprocess.Popen(
            [GRIDWALK, *words, self.file("input", stdin)],
            stdout=terminal,
            stderr=terminal,
            env={**environment, "TERM": "xterm", **variables},
        ) as process:
            os.close(terminal)
            shown = b""
            try:
                while chunk := os.read(screen, 65536):
                    shown += chunk
                    if until and re.search(until.encode(), shown):
                        process.kill()
            except OSError:  # how Linux says that the other side has closed
                pass
        os.close(screen)
        return shown.decode()
