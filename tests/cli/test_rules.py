"""Facts, turns, weights and aims, as they are typed."""

import heapq
import random
import unittest

from harness import CommandTest, rounds, seed

HEAVY = "size 2000 2000\n" + "weight 1000000000 steps\n" * 300


def lightest(matrix, walls):
    """Dijkstra's method between the corners; None is a blocked cell."""
    queue, done = [(matrix[0][0], (0, 0))], {}
    while queue:
        weight, (r, c) = heapq.heappop(queue)
        if (r, c) not in done:
            done[r, c] = weight
            for to in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
                inside = 0 <= to[0] < len(matrix) and 0 <= to[1] < len(matrix[0])
                if inside and to not in done and matrix[to[0]][to[1]] is not None:
                    if tuple(sorted([(r, c), to])) not in walls:
                        heapq.heappush(queue, (weight + matrix[to[0]][to[1]], to))
    return done.get((len(matrix) - 1, len(matrix[0]) - 1))


class Rules(CommandTest):
    def test_malformed_lines_name_their_place_and_cause(self):
        for text, place, cause in [
            ("size 3 3\namong 1", "2:8", "expected"),
            ("size 3 3\namong 2..1 visit 0 0", "2:", "at least 2"),
            ("size 3 3\namong 1 visit 0 1 visit 0 1", "2:19", "twice"),
            ("size 3 3\namong 1 link 0 0 0 1 link 0 1 0 0", "2:22", "twice"),
            ("size 3 3\namong 1 link 0 0 1 1", "2:", "side"),
            ("size 3 3\namong 1 bend 0 0", "2:9", "'bend'"),
            ("size 3 3\nturn 3 0", "2:6", "at most 2"),
            ("size 3 3\nturns -1", "2:7", "at least 0"),
            ("size 3 3\nweight 1000000001 steps", "2:8", "at most 1000000000"),
            ("size 3 3\nweights\n1 2\n3 4", "1:6", "differs"),
            ("weights\n1 2\n3 x", "3:3", "a weight"),
            (HEAVY, "252:8", "10^18"),
        ]:
            message = self.gridwalk("solve", stdin=text, code=2).stderr
            self.assertIn(f"<stdin>:{place}", message)
            self.assertIn(cause, message)

    def test_contradictions_have_reasons(self):
        for text, reason in [
            ("size 3 3\nturn 0 0", "among"),
            ("size 3 3\namong 2 visit 1 1 visit 0 2\nblock 1 1", "among"),
            ("size 3 3\nturns 0", "turns"),
            ("total 100\nweights\n1 2\n3 4", "total"),
        ]:
            self.assertEqual(self.records("solve", stdin=text, code=1)[0]["reason"], reason)

    def test_an_aim_narrows_every_question(self):
        maze = "S..\n.#.\n...\n..G\n"
        ask = {"stdin": maze}
        self.assertEqual(self.gridwalk("count", "--shortest", **ask).stdout, "4\n")
        listed = self.gridwalk("list", "--shortest", "--first", "DLRU", **ask).stdout.split()
        self.assertEqual(listed, ["DDDRR", "DDRDR", "DDRRD", "RRDDD"])
        first = self.gridwalk("solve", "--shortest", "--first", "RDLU", **ask).stdout
        self.assertIn("RRDDD", first)
        drawn = self.gridwalk("sample", "--shortest", "--count", 60, **ask).stdout.split()
        self.assertEqual(set(drawn), set(listed))
        self.gridwalk("check", self.file("maze", maze), "-", stdin="RRDDLDR")
        self.gridwalk("check", "--shortest", "maze", "-", stdin="RRDDLDR", code=1)
        self.gridwalk("count", "--shortest", "--lightest", code=2, **ask)

    def test_a_leetcode_matrix_is_weights_under_an_aim_by_weight(self):
        pasted = "Input: grid = [[1,3,1],[1,5,1],[4,2,1]]"
        self.assertEqual(self.records("solve", "--lightest", stdin=pasted)[0]["weight"], 7)
        self.gridwalk("solve", stdin=pasted, code=2)

    def test_lightest_paths_on_large_boards(self):
        rng = random.Random(seed(1))
        for _ in range(rounds(20)):
            most, side = rng.choice([1, 9, 10**9]), rng.randint(5, 40)
            cells = [(r, c) for r in range(side) for c in range(side)]
            blocked = set(rng.sample(cells[1:-1], rng.choice([0, side * side // 5])))
            matrix = [
                [None if (r, c) in blocked else rng.randint(0, most) for c in range(side)]
                for r in range(side)
            ]
            walled = rng.sample(cells, rng.choice([0, 2 * side]))
            walls = {((r, c), (r, c + 1)) for r, c in walled if c + 1 < side}
            text = "".join(f"wall {a} {b} {c} {d}\n" for (a, b), (c, d) in walls) + "weights\n"
            text += "\n".join(" ".join("#" if w is None else str(w) for w in r) for r in matrix)
            best = lightest(matrix, walls)
            record = self.records("solve", "--lightest", stdin=text, code=int(best is None))[0]
            self.assertEqual(record.get("weight"), best)

    def test_a_limit_leaves_a_path_and_a_true_bound(self):
        rng = random.Random(seed(2))
        rows = (" ".join(str(rng.randint(-9, 9)) for _ in range(60)) for _ in range(60))
        text = "weights\n" + "\n".join(rows)
        record = self.records("solve", "--heaviest", "--time-limit", 1, stdin=text, code=3)[0]
        self.assertLess(record["weight"], record["bound"])


if __name__ == "__main__":
    unittest.main()
