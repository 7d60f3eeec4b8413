"""The two promises: programs and files of each release keep working. See tests/released."""

import json
import re
import unittest

from harness import ROOT, CommandTest

RELEASES = sorted((ROOT / "tests/released").glob("*/"))
MAY_CHANGE = {"message", "explanation", "bound_bits"}


def without_comments(header):
    return re.sub(r"/\*.*?\*/", "", header.read_text(), flags=re.S)


class Released(CommandTest):
    def test_the_header_keeps_its_declarations_and_values(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            old = without_comments(release / "gridwalk.h")
            # C takes a declaration again only if its type is the same.
            lines = ["#include <gridwalk/gridwalk.h>", "#include <stddef.h>"]
            lines += re.findall(r"^(?:GW_API|typedef \w+ gw_\w+_fn)[^;]*;", old, re.M)
            values = re.findall(r"(GW_\w+) = (\d+)", old)
            values += re.findall(r"^#define (GW_\w+) (\(?-?\d+\)?)", old, re.M)
            lines += [f'_Static_assert({name} == {value}, "");' for name, value in values]
            for name, body in re.findall(r"typedef struct (gw_\w+) \{(.*?)\}", old, re.S):
                lines.append(f"struct old_{name} {{{body}}};")
                for field in re.findall(r"(\w+)\)?[,;]", re.sub(r"\)\(.*?\)", ")", body)):
                    offsets = f"offsetof({name}, {field}) == offsetof(struct old_{name}, {field})"
                    lines.append(f'_Static_assert({offsets}, "");')
            self.assertGreater(len(lines), 90)
            source = self.file("old.c", "\n".join(lines))
            self.execute(
                ["cc", "-std=c11", "-fsyntax-only", "-Werror", "-I", ROOT / "include", source]
            )

    def test_inputs_give_the_outputs_that_they_gave(self):
        for release in RELEASES:
            for case in map(json.loads, (release / "runs.jsonl").read_text().splitlines()):
                with self.subTest(
                    release=release.name, words=case["words"], input=case["input"][:40]
                ):
                    self.file("input", case["input"].encode(case.get("encoding", "utf-8")))
                    self.file("answer", case.get("answer", ""))
                    if "upgraded" in case:  # by a step that the changelog gives
                        self.assertIn("--format", self.gridwalk(*case["words"], code=2).stderr)
                        self.file("input", case["upgraded"])
                    printed = self.gridwalk(*case["words"], code=case["code"]).stdout
                    if "--json" not in case["words"]:
                        self.assertEqual(printed, case["output"])
                        continue
                    pairs = zip(case["output"].splitlines(), printed.splitlines(), strict=True)
                    for old, new in (map(json.loads, pair) for pair in pairs):
                        self.assertLessEqual(old.keys(), new.keys())
                        for key in old.keys() - MAY_CHANGE:
                            self.assertEqual(new[key], old[key])

    def test_old_and_new_residues_combine(self):
        for release in RELEASES:
            old, board = (release / "residues.jsonl").read_text(), release / "board.txt"
            new = self.gridwalk("count", "--json", "--by-length", "--mod", "2^61-1", board).stdout
            combined = self.records("combine", stdin=old + new)[0]
            direct = self.records("count", "--by-length", board)[0]
            self.assertEqual(combined, {**direct, "spares": 2})


if __name__ == "__main__":
    unittest.main()
