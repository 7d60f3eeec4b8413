"""The layering that docs/architecture.md describes, held against the includes."""

import graphlib
import re
import unittest

from harness import ROOT

SOURCE = ROOT / "src"
INCLUDES = {
    path.relative_to(SOURCE): re.findall(
        r'^#include "(?!gridwalk/)(.*\.h)"', path.read_text(), re.M
    )
    for path in SOURCE.rglob("*.[ch]")
}


def needs_by(name_of):
    needs = {}
    for path, headers in INCLUDES.items():
        needs.setdefault(name_of(str(path)), set()).update(map(name_of, headers))
    return {name: needed - {name} for name, needed in needs.items()}


class Structure(unittest.TestCase):
    def test_no_files_or_folders_need_each_other(self):
        for name_of in (lambda path: path[:-2], lambda path: path.split("/")[0]):
            needs = needs_by(name_of)
            self.assertEqual(set(graphlib.TopologicalSorter(needs).static_order()), set(needs))

    def test_engines_cannot_see_the_problem(self):
        for path, headers in INCLUDES.items():
            if path.parts[0] in ("instance", "search", "count", "engines"):
                self.assertFalse({"model/problem.h", "model/path.h"} & set(headers), path)
        folders = needs_by(lambda path: path.split("/")[0])
        self.assertEqual(folders["count"], {"base", "instance"})
        self.assertEqual(folders["search"], {"base", "instance", "count"})  # the beam is a sweep


if __name__ == "__main__":
    unittest.main()
