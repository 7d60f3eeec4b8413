"""Counts that are killed, stopped and starved of disk, and then go on."""

import json
import random
import resource
import signal
import subprocess
import time
import unittest

from harness import GRIDWALK, ROOT, CommandTest, rounds, seed

# OEIS A007764 and A297664.
DENSE = ("size 15 15", "227449714676812739631826459327989863387613323440")
SPARSE = ("size 12 12\nloop\napart sides", "421587920205546")
SAVED = ROOT / "tests/released/1.1.0/checkpoints"


def resident_bytes(process):
    assert process.poll() is None
    with open(f"/proc/{process.pid}/statm") as pages:
        return int(pages.read().split()[1]) * resource.getpagesize()


class Checkpoints(CommandTest):
    def setUp(self):
        super().setUp()
        self.saved = self.folder / "work.ckpt"

    def command(self, text, *flags):
        return [GRIDWALK, "count", self.file("board", text), "--checkpoint", self.saved, *flags]

    def start(self, text, *flags):
        words = [str(word) for word in self.command(text, *flags)]
        return subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def version(self):
        try:
            return self.saved.stat().st_mtime_ns
        except FileNotFoundError:
            return None

    def size(self):
        return self.saved.stat().st_size

    def await_checkpoint(self, process):
        before = self.version()
        while process.poll() is None and self.version() == before:
            time.sleep(0.0005)

    def leave_checkpoint(self, text, *flags):
        with self.start(text, "--checkpoint-every", 0, *flags) as process:
            self.await_checkpoint(process)
            process.kill()
        return self.saved.read_bytes()

    def test_kills_at_random_moments_lose_nothing(self):
        rng = random.Random(seed(21))
        ways = [(DENSE, []), (DENSE, ["--memory-limit", "9M"]), (SPARSE, [])]
        for (text, count), flags in ways * rounds(1):
            for kills in range(10000):
                threads = ["--threads", rng.randint(1, 3)]
                with self.start(text, "--checkpoint-every", 0, *threads, *flags) as process:
                    if kills == 0 or rng.random() < 0.7:
                        self.await_checkpoint(process)
                    time.sleep(rng.random() * 0.01 * kills)
                    process.kill()
                    printed, errors = process.communicate()
                self.assertEqual(errors, "")
                if printed:
                    break
            self.assertEqual((printed, kills > 0), (count + "\n", True))
            self.saved.unlink(missing_ok=True)

    def test_sigterm_writes_one_first(self):
        with self.start("size 19 19", "--mod", 7) as process:
            while resident_bytes(process) < 200e6:
                time.sleep(0.001)
            process.terminate()
            printed, errors = process.communicate()
        self.assertEqual((process.returncode, printed), (3, "unknown (interrupted)\n"))
        self.assertIn("work.ckpt holds the work", errors)
        self.assertEqual(self.saved.read_bytes()[:8], b"gwcheck\n")

    def test_time_limits_add_up_and_the_answer_clears_the_file(self):
        for text, count in (DENSE, SPARSE):
            for run in range(1, 1000):
                with self.start(text, "--time-limit", 0.01 * run) as process:
                    printed, _ = process.communicate()
                if process.returncode != 3:
                    break
            self.assertEqual((printed, run > 1), (count + "\n", True))
            self.assertEqual([path.name for path in self.folder.iterdir()], ["board"])

    def test_a_damaged_or_foreign_file_is_left_alone(self):
        good = self.leave_checkpoint(DENSE[0])
        for contents, text, flags, cause in [
            (good[:-1], DENSE[0], [], "damaged"),
            (good[:999] + bytes([good[999] ^ 4]) + good[1000:], DENSE[0], [], "damaged"),
            (b"", DENSE[0], [], "damaged"),
            (b"my homework, and my only copy", DENSE[0], [], "no checkpoint"),
            (good[:8] + b"\2" + good[9:], DENSE[0], [], "format 2"),
            (good, "size 15 15\nblock 3 3", [], "another problem"),
            (good, "size 3 3\nsteps 5", [], "another problem"),
            (good, "6 6 3 3", [], "another problem"),
            (good, DENSE[0], ["--mod", 7], "another count"),
            (good, DENSE[0], ["--by-length"], "another count"),
        ]:
            self.saved.write_bytes(contents)
            result = self.execute(self.command(text, "--checkpoint-every", 0, *flags), code=2)
            self.assertRegex(result.stderr, f"work.ckpt: .*{cause}")
            self.assertEqual((result.stdout, self.saved.read_bytes()), ("", contents))

    def test_a_full_disk_spares_the_last_good_one(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        good = self.leave_checkpoint("size 19 19", "--mod", 7)
        stopped = self.command("size 19 19", "--mod", 7, "--checkpoint-every", 0, "--time-limit", 1)
        errors = self.execute(stopped, code=3, preexec_fn=fill_disk).stderr
        self.assertLessEqual(errors.count("no new checkpoint could be written"), 1)
        self.assertEqual(self.saved.read_bytes(), good)
        self.saved.unlink()
        result = self.execute(self.command(DENSE[0], "--checkpoint-every", 0), preexec_fn=fill_disk)
        self.assertEqual(result.stdout, DENSE[1] + "\n")
        self.assertEqual(result.stderr.count("no new checkpoint could be written"), 1)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["board"])

    def test_less_memory_still_goes_on(self):
        with self.start(DENSE[0], "--checkpoint-every", 0) as process:
            while process.poll() is None and (not self.version() or self.size() < 9e6):
                self.await_checkpoint(process)
            process.kill()
        good = self.saved.read_bytes()
        errors = self.execute(self.command(DENSE[0], "--memory-limit", "1M"), code=3).stderr
        self.assertIn("needs more memory to go on", errors)
        self.assertEqual(self.saved.read_bytes(), good)
        result = self.execute(self.command(DENSE[0], "--memory-limit", "9M"))
        self.assertEqual(result.stdout, DENSE[1] + "\n")

    def test_a_second_run_is_refused(self):
        with self.start("size 19 19", "--mod", 7, "--checkpoint-every", 0) as process:
            while not (self.folder / "work.ckpt.part").exists():
                time.sleep(0.001)
            process.send_signal(signal.SIGSTOP)
            errors = self.execute(self.command("size 3 3"), code=2).stderr
            process.kill()
        self.assertIn("another run is using", errors)

    def test_a_count_that_cannot_be_printed_is_kept(self):
        command = [str(word) for word in self.command("size 3 3", "--json")]
        with open("/dev/full", "w") as full:
            self.assertEqual(subprocess.run(command, stdout=full, stderr=full).returncode, 2)
        self.assertEqual(json.loads((self.folder / "work.ckpt.count").read_text())["count"], "12")

    def test_bad_usage_is_refused_at_once(self):
        for words, text, cause in [
            (["--checkpoint", "absent/work"], "size 3 3", "No such file"),
            (["--checkpoint", ""], "size 3 3", "No such file"),
            (["--checkpoint", self.folder], "size 3 3", "Is a directory"),
            (["--checkpoint", "work"], "size 3 3\n---\nsize 4 4", "here is a second"),
            (["--checkpoint", "work", "--moduli"], "size 3 3", "does not go with"),
            (["--checkpoint-every", 5], "size 3 3", "needs --checkpoint"),
        ]:
            result = self.gridwalk("count", *words, stdin=text, code=2)
            self.assertEqual(result.stdout, "")
            self.assertIn(cause, result.stderr)

    def test_checkpoints_of_format_1_open(self):
        boards = sorted(SAVED.glob("*.txt"))
        self.assertEqual(len(boards), 3)
        for board in boards:
            self.saved.write_bytes(board.with_suffix(".ckpt").read_bytes())
            self.assertEqual(
                self.execute(self.command(board.read_text())).stdout,
                self.gridwalk("count", board).stdout,
            )


if __name__ == "__main__":
    unittest.main()
