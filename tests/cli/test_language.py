"""The Chinese catalogue is complete, and only text for people changes with the language."""

import os
import re
import subprocess
import unittest

from harness import CASTLE, GRIDWALK, MAZE, PAWN, ROOT, TRACKS, CommandTest

CATALOGUE = ROOT / "po/zh_CN.po"
STRING = r'"(?:[^"\\\n]|\\.)*"'
HANZI = "[\u4e00-\u9fff]"
# Phrases that are no messages: commands, markup, and words that judges or readers expect.
NOT_FOR_PEOPLE = re.compile(
    r"gridwalk|^[\w+]+ (-O|build)|[<=]|^(steps all|simple loop|steps  paths|moves monotone"
    r"|wrong answer|wrong output format)0?$|^genre |^((start|goal|order|number|block|wall|visit"
    r"|two|ends|free|different|walls|a|one|path|marks|[.#]"
    r"|link|rows|cols|knight|steps|weight|among) ?)+$"
)


def joined(strings):
    parts = re.findall(rf"{STRING}|PRI\w+", strings)
    return "".join(part[1:-1] if part[0] == '"' else f"<{part}>" for part in parts)


def entries():
    pairs = re.findall(
        rf"^msgid ((?:{STRING}\s*)+)msgstr ((?:{STRING}\s*)+)", CATALOGUE.read_text("utf-8"), re.M
    )
    return {joined(english): joined(chinese) for english, chinese in pairs[1:]}


def phrases_in(source):
    tokens = re.findall(
        rf"/\*.*?\*/|\w*assert\(.*?;|'(?:[^'\\]|\\.)+'|({STRING}(?:\s*(?:{STRING}|PRI\w+))*)",
        source.read_text("utf-8"),
        re.S,
    )
    return [joined(token) for token in tokens if token]


def is_prose(phrase):
    words = re.sub(r"%[-.*\d]*(<\w+>|[zl]*[a-zA-Z])|\\n", "0", phrase)
    return re.search(r"\b[A-Za-z]+ +[a-z]{2,}\b", words) and not NOT_FOR_PEOPLE.search(words)


def locale(**variables):
    names = ("LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG", "LANGUAGE")
    return {**{k: v for k, v in os.environ.items() if k not in names}, **variables}


class Catalogue(CommandTest):
    def test_it_has_every_message_and_no_other(self):
        template = self.file("template.pot", self.execute([ROOT / "scripts/messages"]).stdout)
        self.assertEqual(self.execute(["msgcmp", CATALOGUE, template]).stderr, "")
        self.execute(["msgcmp", "--use-untranslated", template, CATALOGUE])
        self.execute(["msgfmt", "--check-format", "-o", os.devnull, CATALOGUE])

    def test_formats_take_the_same_arguments_in_the_same_order(self):
        """MinGW's printf has no %1$s."""
        self.assertGreater(len(entries()), 400)
        for english, chinese in entries().items():
            kinds = [
                re.findall(r"%[-.\d]*(\$|<\w+>|[zl]*[a-zA-Z%])", t) for t in (english, chinese)
            ]
            self.assertEqual(kinds[0], kinds[1], english)

    def test_no_prose_escapes_it(self):
        known = entries()
        sources = [*(ROOT / "src").rglob("*.[ch]"), *(ROOT / "cli").rglob("*.[ch]")]
        missed = [p for s in sources for p in phrases_in(s) if is_prose(p) and p not in known]
        self.assertEqual(missed, [])


class Chinese(CommandTest):
    def speak(self, language, words, text):
        result = subprocess.run(
            [GRIDWALK, "--lang", language, *words], input=text.encode(), capture_output=True
        )
        return result.returncode, result.stdout.decode(), result.stderr.decode()

    def test_the_locale_chooses_and_the_option_overrides(self):
        for variables, words, chinese in [
            ({}, [], False),
            ({"LANG": "zh_CN.UTF-8"}, [], True),
            ({"LANG": "zh_CN.GBK"}, [], False),
            ({"LANG": "zh_CN"}, [], False),
            ({"LANG": "zh_CN.UTF-8", "LC_CTYPE": "zh_CN.GBK"}, [], False),
            ({"LANG": "zh_CN", "LC_CTYPE": "UTF-8"}, [], True),
            ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, [], False),
            ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_SG.utf8"}, [], True),
            ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:zh_CN:en"}, [], True),
            ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "en_GB"}, [], False),
            ({"LANG": "C", "LANGUAGE": "zh_CN"}, [], False),
            ({"LANG": "zh_CN.UTF-8"}, ["--lang", "en"], False),
            ({}, ["--lang=zh"], True),
        ]:
            for arguments in (["--help", *words], [*words, "solve", "--help"]):
                shown = self.gridwalk(*arguments, env=locale(**variables)).stdout
                self.assertEqual(bool(re.search(HANZI, shown)), chinese, (variables, arguments))
        self.assertIn("one of en, zh", self.gridwalk("solve", "--lang", "fr", code=2).stderr)

    def test_what_programs_read_stays_the_same(self):
        for words, text in [
            (["judge", "castle"], CASTLE),
            (["judge", "pawn"], PAWN),
            (["judge", "maze"], MAZE),
            (["count", "--by-length"], "size 4 4"),
            (["count", "--json", "--mod", "97"], "size 5 5"),
            (["list"], "size 3 3"),
            (["convert", "--to", "grid"], TRACKS),
            (["generate", "snake"], ""),
        ]:
            self.assertEqual(self.speak("zh", words, text), self.speak("en", words, text))
        for words, text in [(["solve"], "size 3 3\nsteps 5"), (["hint", "--all"], TRACKS)]:
            english, chinese = (
                self.records(*words, "--lang", x, stdin=text, code=int(len(words) == 1))
                for x in ("en", "zh")
            )
            self.assertNotEqual(english, chinese)
            for record in english + chinese:
                for part in [record, *record.get("chain", [])]:
                    part.pop("message", None)
                    part.pop("explanation", None)
            self.assertEqual(english, chinese)

    def test_errors_and_reasons_have_no_english_left(self):
        for words, text, expected in [
            (["solve"], "4\n2 4 3 4\n4 3 3\n", "<stdin>:3:6: 应为行计数的第 4 个（共 4 个），却读到空内容"),
            (["solve"], "size 2 2\nsteps 1", "none (too-few-steps): 到终点至少要 2 步，而规则只允许 1 步"),
            (["solve"], "size 3 x", "应为列数"),
            (["solve"], "size 3000 3000", "棋盘太大：棋盘最多 4000000 格"),
            (["convert", "--to", "pawn"], CASTLE, "pawn 格式无法表示四个方向的移动"),
            (["count", "--memory-limit", "1M"], "size 16 16", "棋盘的短边每少一格"),
            (["validate", "pawn"], "1  1 1 1\n", "应为m，却读到空格"),
            (["solve", "missing.txt"], "", "missing.txt：没有这个文件或目录"),
        ]:
            self.assertIn(expected, "".join(self.speak("zh", words, text)[1:]))

    def test_hints_have_no_english_left(self):
        for kind in "tracks zip numbrix snake simple-loop masyu yajilin slitherlink".split():
            puzzles = self.gridwalk("generate", kind, "--difficulty", "hard", "--count", 3).stdout
            hints = self.records("hint", "--all", "--lang", "zh", stdin=puzzles)
            self.assertGreater(len(hints), 20)
            for hint in hints:
                self.assertNotRegex(hint.get("explanation", ""), "[A-Za-z]")


if __name__ == "__main__":
    unittest.main()
