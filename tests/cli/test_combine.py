import itertools
import json
import math
import random
import unittest

from harness import CommandTest, seed

BOARD = "size 11 11\n"


class Combine(CommandTest):
    def residues(self, moduli, text=BOARD, *flags):
        return [self.records("count", "--mod", m, *flags, stdin=text)[0] for m in moduli]

    def combine(self, results, *flags, code=0):
        lines = "".join(json.dumps(result) + "\n" for result in results)
        return self.gridwalk("combine", *flags, stdin=lines, code=code)

    def planned(self):
        return self.gridwalk("count", "--moduli", stdin=BOARD).stdout.split()

    def test_planned_moduli_rebuild_the_count_with_a_spare(self):
        result = self.combine(self.residues(self.planned()))
        self.assertEqual(result.stdout, self.gridwalk("count", stdin=BOARD).stdout)
        self.assertEqual(result.stderr, "")
        self.assertIn("one more modulus", self.combine(self.residues(self.planned()[1:])).stderr)

    def test_lengths_and_moduli_that_share_factors(self):
        results = self.residues(["2", "2^64", "720720", "1000000007"], BOARD, "--by-length")
        combined = json.loads(self.combine(results, "--json").stdout)
        direct = self.records("count", "--by-length", stdin=BOARD)[0]
        self.assertEqual(combined["by_length"], direct["by_length"])
        self.assertEqual(combined["count"], direct["count"])

    def test_many_random_moduli(self):
        draw = random.Random(seed(0))
        for count in (1, 2, 3, 7, 100, 3000):
            moduli = [draw.randrange(2, 2 ** draw.choice([4, 30, 64]) + 1) for _ in range(count)]
            bits = max(1, math.lcm(*moduli).bit_length() * 2 // 3)
            value = draw.getrandbits(min(bits, 14000))
            about = {"fingerprint": "0", "bound_bits": bits}
            results = [{"count": str(value % m), "modulus": str(m), **about} for m in moduli]
            periods = list(itertools.accumulate(moduli, math.lcm))
            spares = sum(2**bits <= a < b for a, b in zip(periods, periods[1:]))
            combined = json.loads(self.combine(results, "--json").stdout)
            self.assertEqual((combined["count"], combined["spares"]), (str(value), spares))

    def test_a_spare_catches_a_wrong_residue(self):
        for wrong in range(len(self.planned())):
            results = self.residues(self.planned())
            results[wrong]["count"] = str(int(results[wrong]["count"]) + 1)
            self.assertIn("contradict", self.combine(results, code=1).stderr)

    def test_refusals(self):
        results = self.residues(self.planned())
        for given, cause in [
            ([], "no results"),
            (results[:1] * 5, "too few moduli"),
            (results + self.residues([7], "size 11 12"), "4:1: this result is for a different"),
            (self.records("count", stdin=BOARD), "count --mod"),
        ]:
            self.assertIn(cause, self.combine(given, code=2).stderr)

    def test_saved_results_stay_valid(self):
        """Results may be combined across releases, so the fingerprint must never change."""
        saved = [(BOARD, "48c8d7823dcee739"), ("steps 3\nS#\n.o\n#G", "c938e5559f4fe9aa")]
        for text, fingerprint in saved:
            self.assertEqual(self.residues([7], text)[0]["fingerprint"], fingerprint)


if __name__ == "__main__":
    unittest.main()
