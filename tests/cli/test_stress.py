import os
import signal
import subprocess
import time
import unittest

from harness import GRIDWALK, PROGRAMS, CommandTest

PATIENT = ["--time-limit", 60]  # so that a busy machine is not taken for a slow program


class Stress(CommandTest):
    def failure(self, kind, *command, flags=PATIENT):
        return self.records("stress", kind, *flags, "--", *command, code=1)[0]

    def test_a_pass_names_the_sizes(self):
        for kind, sizes in [
            ("castle", "1x1 to 10x10"),
            ("pawn", "1x1 to 20x20"),
            ("maze", "2x2 to 6x6"),
        ]:
            result = self.gridwalk(
                "stress", kind, *PATIENT, "--", PROGRAMS / kind, "right-textbook"
            )
            self.assertRegex(result.stdout, rf"^passed \d+ tests, of sizes from {sizes}\n")
            self.assertEqual("--size 20" in result.stdout, kind == "castle")

    def test_it_says_what_to_type(self):
        self.file("mine", "").chmod(0o755)
        self.file("a.py", "")
        for words, advice in [
            (["--", "mine"], "gridwalk stress maze -- ./mine"),
            (["--", "./a.py"], "gridwalk stress maze -- python3 ./a.py"),
            (
                ["it's $x.cpp"],
                r"g++ -O2 -o mine 'it'\''s $x.cpp' && gridwalk stress maze -- ./mine",
            ),
        ]:
            self.assertIn(
                f"type: {advice}\n", self.gridwalk("stress", "maze", *words, code=2).stderr
            )

    def test_the_input_is_a_file(self):
        found = self.failure("pawn", "sh", "-c", "test -f /dev/stdin && cat")
        self.assertEqual(found["output"], found["input"])

    def test_other_children_are_left_alone(self):
        script = '"$0" stress maze -- echo NO > >(sleep 0.3; cat)'
        self.assertIn(
            "wrong answer", self.execute(["bash", "-c", "exec " + script, GRIDWALK], code=1).stdout
        )

    def start(self, script, seconds):
        """Returns the command, and the process number of the program that it runs."""
        program = ["sh", "-c", f"echo $$ >> pids; {script}"]
        flags = ["--count", "1", "--time-limit", seconds]
        pids = self.file("pids", "")
        child = subprocess.Popen(
            [GRIDWALK, "stress", "pawn", *flags, "--", *program],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGQUIT, signal.SIG_DFL),
        )
        while not pids.read_text().endswith("\n"):
            time.sleep(0.01)
        return child, int(pids.read_text())

    def test_the_program_ends_with_the_command(self):
        for number in (signal.SIGQUIT, signal.SIGKILL):
            child, program = self.start("exec sleep 1000", "1000")
            child.send_signal(number)
            child.wait()
            with self.assertRaises(ProcessLookupError):
                for _ in range(3000):
                    os.kill(program, 0)
                    time.sleep(0.01)

    def test_a_pause_is_no_time_out(self):
        script = (
            f"until test -f resumed; do sleep 0.01; done; exec '{PROGRAMS}/pawn' right-textbook"
        )
        child, _ = self.start(script, "2")
        child.send_signal(signal.SIGTSTP)
        time.sleep(2.2)
        self.file("resumed", "")
        child.send_signal(signal.SIGCONT)
        self.assertEqual(child.wait(), 0)

    def test_the_report_has_input_outputs_and_picture(self):
        report = self.gridwalk("stress", "maze", "--", "printf", r"\033[2J", code=1).stdout
        for part in ("smallest failing input:\n2 2 1\n", "expected output:", r"\x1b[2J", "0   1\n"):
            self.assertIn(part, report)

    def test_other_failures_have_their_own_names(self):
        for reason, command, flags in [
            ("crash", ["sh", "-c", "kill -SEGV $$"], PATIENT),
            ("crash", ["false"], PATIENT),
            ("output-limit", ["yes"], PATIENT),
            ("time-out", ["sleep", "100"], ["--time-limit", 0.05]),
        ]:
            self.assertEqual(self.failure("pawn", *command, flags=flags)["reason"], reason)
        self.assertIn("cannot run", self.gridwalk("stress", "pawn", "--", "./no", code=2).stderr)

    def test_no_shell_is_involved(self):
        self.assertEqual(self.failure("pawn", "echo", "$HOME;*")["output"], "$HOME;*\n")

    @unittest.skipUnless(os.path.exists("/proc/self/task"), "strays are found through /proc")
    def test_no_child_is_left_behind(self):
        script = "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; sleep 0.05"
        self.failure("pawn", "sh", "-c", script)
        for pid in (self.folder / "pids").read_text().split():
            self.assertRaises(ProcessLookupError, os.kill, int(pid), 0)


if __name__ == "__main__":
    unittest.main()
