"""What every port must pass: the judges' bytes, the oracle, and the native build's bytes."""

import itertools
import json
import random
import subprocess
from collections import Counter

from harness import CASTLE, GRIDWALK, MAZE, ROOT, TRACKS, rounds, seed
from oracle import Problem, random_problem


def pawn_ways(n, m, x, y):
    ways = [1] + [0] * m
    for i, j in itertools.product(range(n + 1), range(m + 1)):
        attacked = (i, j) == (x, y) or abs((i - x) * (j - y)) == 2
        ways[j] = 0 if attacked else ways[j] + (ways[j - 1] if j else 0)
    return ways[m]


class PortTests:
    """Mixed into a CommandTest, whose `launcher` starts the port."""

    def raw(self, command, stdin, **options):
        stdin = self.file("stdin", stdin).open("rb")
        with stdin:
            run = subprocess.run(
                [str(word) for word in command],
                stdin=stdin,
                capture_output=True,
                cwd=self.folder,
                timeout=300,
                **options,
            )
        return run.returncode, run.stdout.decode(), run.stderr.decode()

    def port(self, *words, stdin="", **options):
        return self.raw([*self.launcher, *words], stdin, **options)

    def test_judge_pawn(self):
        rng = random.Random(seed(1))
        boards = [[rng.randint(0, 20) for _ in range(4)] for _ in range(rounds(3000))]
        boards += [[300, 400, 150, 200], [70, 3, 9, 9]]
        shown = self.port(
            "judge", "pawn", stdin="".join("%d %d %d %d\n" % tuple(b) for b in boards)
        )
        self.assertEqual(shown, (0, "".join(f"{pawn_ways(*b)}\n" for b in boards), ""))

    def test_judge_maze(self):
        rng, text, expected = random.Random(seed(2)), "", ""
        for _ in range(rounds(300)):
            p = Problem(rng.randint(2, 4), rng.randint(2, 5))
            p.start, p.goal, *p.blocks = rng.sample(p.cells, rng.randint(2, 4))
            p.steps = [rng.randint(1, len(p.cells))]
            marks = {**dict.fromkeys(p.blocks, "X"), p.start: "S", p.goal: "D"}
            text += f"{p.rows} {p.cols} {p.steps[0]}\n"
            text += "".join(marks.get(c, ".") + "\n" * (c[1] == p.cols - 1) for c in p.cells)
            expected += "YES\n" if p.paths() else "NO\n"
        self.assertEqual(self.port("judge", "maze", stdin=text + "0 0 0\n"), (0, expected, ""))

    def test_judge_castle(self):
        text = self.gridwalk(
            "generate", "castle", "--size", 20, "--count", 30, "--seed", seed(3)
        ).stdout
        code, answers, _ = self.port("judge", "castle", stdin=text)
        self.assertEqual((code, answers.count("\n")), (0, 30))
        for castle, answer in zip(text.split("---"), answers.splitlines()):
            cells = [divmod(int(word), 20) for word in answer.split(" ")]
            self.assertEqual((cells[0], cells[-1], len(set(cells))), ((0, 0), (19, 19), len(cells)))
            self.assertEqual(
                {abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(cells, cells[1:])}, {1}
            )
            counts = [sum(c[axis] == i for c in cells) for axis in (1, 0) for i in range(20)]
            self.assertEqual(counts, [int(word) for word in castle.split()[1:]])

    def test_oracle(self):
        rng = random.Random(seed(4))
        problems = [random_problem(rng) for _ in range(rounds(800))]

        def ask(*words):
            answers = [[] for _ in problems]
            text = "---\n".join(p.text() for p in problems)
            _, lines, errors = self.port(*words, "--json", stdin=text)
            self.assertEqual(errors, "")
            for line in lines.splitlines():
                record = json.loads(line)
                if record["status"] != "none":
                    self.assertIn(record["status"], ("solved", "counted"))
                    answers[record["problem"] - 1].append(
                        record.get("by_length", [tuple(c) for c in record.get("path", [])])
                    )
            return answers

        questions = [
            ["count", "--by-length"],
            ["list"],
            ["solve", "--first", "URDL"],
            ["solve"],
            ["sample"],
        ]
        for problem, counted, listed, first, *any_paths in zip(
            problems, *(ask(*q) for q in questions)
        ):
            paths, text = problem.paths(), problem.text()
            lengths = Counter(len(path) - 1 for path in paths)
            self.assertEqual(counted, [{str(k): str(n) for k, n in lengths.items()}], text)
            self.assertEqual((sorted(listed), first), (sorted(paths), paths[:1]), text)
            for found in any_paths:
                self.assertEqual([path in paths for path in found], [True] * bool(paths), text)

    def test_the_native_builds_bytes(self):
        residues = "".join(
            self.gridwalk("count", "--json", "--mod", m, stdin="size 9 9").stdout
            for m in ("2^61-1", "2^64")
        )
        for command, text in [
            ("--help", ""),
            ("--help --lang zh", ""),
            ("solve", CASTLE + "---\nsize 3 3\nsteps 5\n---\n" + MAZE),
            ("solve --lang zh", "输入\n4\n2 4 3 4\n4 3 三\n"),
            ("solve", "size 3 3\nsteps 99999999999\n"),
            ("count", "size 13 13\n---\n30000 40000 5 5\n"),
            ("count --by-length", "size 9 9"),
            ("solve --longest", "size 14 14\nknight 5 5\nknight 9 8\n"),
            ("solve --shortest", "size 14 14\nvisit 2 9\nvisit 11 3\norder 7 7 1 1\n"),
            ("count --mod 2^64-59 --json", "size 12 12\n---\n1000000 1000000 7 7\n"),
            ("count --up-to 10000000000", "size 9 9"),
            ("count --moduli", "size 15 15"),
            ("combine", residues),
            ("sample --count 5 --seed 9", "size 9 9\n---\n90 90 4 4\n"),
            ("hint --all --lang zh", TRACKS),
            ("draw --svg --solved", TRACKS),
            ("convert --to grid", MAZE),
            ("validate castle", CASTLE.replace("\n", "\r\n")),
            ("generate castle --size 16 --count 3", ""),
            ("generate maze --count 20", ""),
            *((f"generate {kind} --difficulty hard", "") for kind in ("tracks", "zip", "snake")),
        ]:
            with self.subTest(command):
                self.assertEqual(
                    self.port(*command.split(), stdin=text),
                    self.raw([GRIDWALK, *command.split()], text),
                )

    def test_the_native_builds_checkpoint_is_finished(self):
        board = (ROOT / "tests/released/1.1.0/checkpoints/exact.txt").read_text()
        saved = self.file("进度", (ROOT / "tests/released/1.1.0/checkpoints/exact.ckpt").read_bytes())
        self.assertEqual(
            self.port("count", "--checkpoint", "进度", "--checkpoint-every", 0, stdin=board),
            self.raw([GRIDWALK, "count"], board),
        )
        self.assertFalse(saved.exists())

    def test_files_with_chinese_names(self):
        generate = ["generate", "maze", "--count", 2, "--size", 4, "--out", "数据/第 一 组"]
        self.assertEqual(self.port(*generate)[0], 0)
        self.gridwalk(*generate[:-1], "native")
        for name in ("01.in", "01.ans", "02.in", "02.ans"):
            ours, native = (self.folder / folder / name for folder in (generate[-1], "native"))
            self.assertEqual(ours.read_bytes(), native.read_bytes())
        self.assertEqual(
            self.port(*generate),
            (2, "", "gridwalk: 数据/第 一 组/01.in exists; --force overwrites it\n"),
        )
        self.assertEqual(self.port(*generate, "--force")[0], 0)
        self.assertEqual(len(list((self.folder / generate[-1]).iterdir())), 4)
        self.assertEqual(self.port("validate", "maze", "数据/第 一 组/02.in")[0], 0)
