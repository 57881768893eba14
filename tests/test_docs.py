"""The manual's examples run, and its links lead somewhere."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import EXAMPLES, ROOT

from statemaze import draw, laser, levels, zombies
from statemaze.api.registry import JUDGED, spec_named

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "100")


@pages_with("console")
@pytest.mark.skipif(os.name != "posix", reason="the examples are for a Unix shell")
def test_commands_print_what_is_shown(page, beside_the_examples):
    for example in re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]:
        command, _, shown = example.partition("\n")
        done = subprocess.run(
            f"exec 2>&1; {command}", shell=True, stdout=subprocess.PIPE, encoding="utf-8"
        )
        pattern = ".*".join(map(re.escape, shown.split("...")))
        assert re.fullmatch(pattern, done.stdout, re.DOTALL), f"{command}\n{done.stdout}"


@pages_with("pycon")
def test_python_gives_what_is_shown(page, beside_the_examples):
    test = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page.name, "", 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted
    assert not failed


@pages_with("toml")
@pytest.mark.filterwarnings("error")
def test_levels_can_be_won_and_legends_read(page):
    for text in blocks(page, "toml"):
        if "map =" in text:
            assert levels.solve(levels.parse(text))
        else:
            with pytest.warns(UserWarning, match="fits nothing"):
                assert levels.parse("SG", text).start == (0, 0)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', page.read_text("utf-8"))
    for file, anchor in links:
        target = page.parent / (file or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_pictures_are_current():
    vault = levels.load(EXAMPLES / "levels" / "vault.toml")
    for name, picture in {
        "laser": draw(laser.parse((EXAMPLES / "laser.txt").read_bytes())),
        "zombies": draw(zombies.parse((EXAMPLES / "zombies.txt").read_bytes())),
        "vault": draw(vault, levels.audit(vault)),
        "cellar": draw(levels.load(EXAMPLES / "levels" / "cellar.toml")),
    }.items():
        assert picture.svg() == (ROOT / "docs" / "images" / f"{name}.svg").read_text("utf-8")


def test_the_korean_guide_quotes_real_causes():
    specs = map(spec_named, JUDGED)
    causes = [kind.cause for spec in specs for kind in (*spec.mistakes(), *spec.growths)]
    tables = (ROOT / "docs" / "korean.md").read_text("utf-8").partition("## 풀이와 흔한 실수")[2]
    first_column = " ".join(re.findall(r"(?m)^\| (`[^|]*)", tables))
    quoted = re.findall("`([^`]*)`", first_column)
    assert quoted
    assert [words for words in quoted if not any(words in cause for cause in causes)] == []
    assert [cause for cause in causes if not any(words in cause for words in quoted)] == []
