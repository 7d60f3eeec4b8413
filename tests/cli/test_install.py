"""Installs into a prefix, moves it, and uses what is there."""

import os
import re
import sys
import unittest

from harness import BUILD, PAWN, ROOT, CommandTest

EXAMPLE = ROOT / "examples/walk.c"
RESULT = "RRRDDLLDRR is the first of 8 paths\n"
CONSUMER = f"""
cmake_minimum_required(VERSION 3.18)
project(consumer C)
find_package(gridwalk 1 REQUIRED)
foreach(library gridwalk gridwalk_static)
  add_executable(${{library}}_walk "{EXAMPLE}")
  target_link_libraries(${{library}}_walk gridwalk::${{library}})
endforeach()
"""


class Install(CommandTest):
    def setUp(self):
        super().setUp()
        self.execute(["cmake", "--install", BUILD, "--prefix", self.folder / "first"])
        self.prefix = (self.folder / "first").rename(self.folder / "moved")
        self.libraries = next(self.prefix.rglob("libgridwalk.a")).parent

    def test_the_command_runs(self):
        result = self.execute([self.prefix / "bin/gridwalk", "judge", "pawn"], PAWN)
        self.assertEqual(result.stdout, "1617\n")

    def test_pkg_config_serves_c_and_cxx(self):
        environment = {
            **os.environ,
            "PKG_CONFIG_PATH": str(self.libraries / "pkgconfig"),
            "LD_LIBRARY_PATH": str(self.libraries),
        }
        query = ["pkg-config", "--cflags", "--libs", "gridwalk"]
        flags = self.execute(query, env=environment).stdout.split()
        self.execute(["cc", EXAMPLE, *flags])
        self.assertEqual(self.execute(["./a.out"], env=environment).stdout, RESULT)
        source = "#include <gridwalk/gridwalk.h>\nint main() { return *gw_version() != '1'; }\n"
        self.execute(["c++", "-Wall", "-Wpedantic", "-Werror", self.file("a.cc", source), *flags])
        self.execute(["./a.out"], env=environment)

    def test_find_package(self):
        self.file("CMakeLists.txt", CONSUMER)
        self.execute(["cmake", "-B", "b", "-S", ".", f"-DCMAKE_PREFIX_PATH={self.prefix}"])
        self.execute(["cmake", "--build", "b"])
        for program in ("b/gridwalk_walk", "b/gridwalk_static_walk"):
            self.assertEqual(self.execute([program]).stdout, RESULT)

    @unittest.skipUnless(sys.platform == "linux", "reads ELF files")
    def test_only_the_api_is_exported(self):
        header = (ROOT / "include/gridwalk/gridwalk.h").read_text()
        api = set(re.findall(r"^GW_API .*?(gw_\w+)\(", header, re.M))
        for flag, name in [("-D", "libgridwalk.so.1"), ("-g", "libgridwalk.a")]:
            symbols = self.execute(["nm", flag, "--defined-only", self.libraries / name]).stdout
            self.assertEqual(set(re.findall(r"^\w+ \w (\S+)", symbols, re.M)), api)
        dynamic = self.execute(["readelf", "-d", self.libraries / "libgridwalk.so"]).stdout
        self.assertIn("[libgridwalk.so.1]", dynamic)


if __name__ == "__main__":
    unittest.main()
