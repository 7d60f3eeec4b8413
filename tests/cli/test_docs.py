"""Runs the `console` blocks of the manual, and holds the references against --help."""

import os
import re
import shutil
import subprocess
import unittest

from harness import BUILD, ROOT, CommandTest

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def parallel_works():
    """It needs /proc, which a bare chroot lacks."""
    return subprocess.run(["parallel", "true", ":::", "1"], capture_output=True).returncode == 0


class Docs(CommandTest):
    def test_commands_print_what_the_pages_show(self):
        shown = 0
        for page in PAGES:
            environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
            if page.name.endswith(".zh.md"):
                environment.update(LANGUAGE="zh_CN", LC_ALL="C.UTF-8")
            folder = self.folder / page.name
            shutil.copytree(ROOT / "examples", folder / "examples")
            (folder / "build").symlink_to(BUILD)
            for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
                if "$ parallel " in block and not parallel_works():
                    print(f"{page.name}: skipped a recipe, since GNU parallel cannot run here")
                    continue
                for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
                    command, expected = step.split("\n", 1)
                    with self.subTest(page=page.name, command=command):
                        script = f"{{ {command}; }} 2>&1; true"
                        result = self.execute(["sh", "-c", script], cwd=folder, env=environment)
                        # GNU parallel grumbles where it cannot count the processors.
                        printed = re.sub("(?m)^(lscpu|parallel: Warning):.*\n", "", result.stdout)
                        self.assertEqual(printed, expected)
                    shown += 1
        self.assertGreater(shown, 20)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_references_name_every_option(self):
        manual = (ROOT / "docs/command.md").read_text()
        man_page = (ROOT / "packaging/gridwalk.1").read_text().replace("\\-", "-")
        self.assertEqual(len(self.commands()), 14)
        for command in self.commands():
            options = re.findall(
                r"^  (--[A-Za-z-]+)", self.gridwalk(command, "--help").stdout, re.M
            )
            for word in [command, *options]:
                self.assertTrue(word in manual and word in man_page, word)

    def test_help_lists_json_only_where_it_is_taken(self):
        for command in self.commands():
            is_listed = "--json " in self.gridwalk(command, "--help").stdout
            self.gridwalk(command, "--json", "--help", code=0 if is_listed else 2)
            self.assertEqual(is_listed, command not in ("judge", "draw"))

    def test_the_api_page_names_every_function(self):
        page = (ROOT / "docs/api.md").read_text()
        header = (ROOT / "include/gridwalk/gridwalk.h").read_text()
        for name in re.findall(r"^GW_API .*?(gw_\w+)\(", header, re.M):
            self.assertTrue(f"`{name}`" in page, name)

    def test_bash_completion(self):
        script = (
            'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _gridwalk "$1"; '
            'echo "${COMPREPLY[@]}"'
        )
        start = ["bash", "-c", script, ROOT / "packaging/completion.bash", BUILD / "gridwalk"]
        for words, expected in [
            (["co"], "count contests convert combine"),
            (["count", "--mod"], "--mod --moduli"),
            (["generate", "tracks", "--difficulty", "t"], "tricky"),
            (["generate", "tracks", "--difficulty", "=", "h"], "hard"),
            (["generate", "tracks", "--difficulty", "="], "easy tricky hard"),
            (["generate", "tracks", "--difficulty=h"], "hard"),
        ]:
            self.assertEqual(self.execute(start + words).stdout.strip(), expected)
        home = {**os.environ, "HOME": str(BUILD)}
        self.assertEqual(self.execute(start[:-1] + ["~/gridwalk", "hi"], env=home).stdout, "hint\n")


if __name__ == "__main__":
    unittest.main()
