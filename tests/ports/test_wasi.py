"""The library and the command as WebAssembly, under Node."""

import unittest

from harness import BUILD, ROOT, CommandTest
from port import PortTests


class WebAssembly(PortTests, CommandTest):
    launcher = [
        "node",
        "--no-warnings",
        "--no-turbo-fast-api-calls",
        ROOT / "web/tests/run-wasi.mjs",
        BUILD / "wasi/gridwalk.wasm",
    ]

    def test_counts_past_32_bits_of_memory_are_refused(self):
        for size in (21, 23, 26, 31, 40):
            self.assertEqual(
                self.port("count", stdin=f"size {size} {size}")[:2], (3, "unknown (memory-limit)\n")
            )


if __name__ == "__main__":
    unittest.main()
