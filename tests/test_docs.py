import doctest
import random
import re
import subprocess
from pathlib import Path

import pytest

from core import roll
from tests import reference
from tests.stand_in.server import BOT

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_notation_examples_roll():
    tables = (ROOT / "docs" / "notation.md").read_text("utf-8").partition("## Limits")[0]
    examples = [text for cell in re.findall(r"^\| (`.*?) \|", tables, re.MULTILINE) for text in cell.split("`")[1::2]]
    assert len([roll(example.replace("…", "1d6/2")) for example in examples]) > 20


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_changelog_opens_with_the_version_that_is_installed():
    newest = re.search(r"(?m)^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[1]
    assert subprocess.check_output([BOT, "--version"], text=True) == f"opend6-bot {newest}\n"


def test_the_command_reference_is_the_command_tree():
    assert reference.PAGE.read_text("utf-8") == reference.reference(), "run python -m tests.reference"


def test_every_command_that_the_manual_or_help_names_exists():
    known = set(re.findall(r"^### `/(.*)`", reference.reference(), re.MULTILINE))
    groups = {name.split()[0] for name in known if " " in name}
    pages = [ROOT / "README.md", ROOT / "bot" / "features" / "help" / "pages.py", *ROOT.glob("docs/*.md")]
    named = {found for page in pages for found in re.findall(r"`/([a-z]+)( [a-z]+)?", page.read_text("utf-8"))}
    named = {root + rest if root in groups else root for root, rest in named}
    assert named - known - groups == {"healthz", "metrics", "fight clear"}  # the last is the worked example


async def test_the_examples_in_other_languages_are_read_and_are_no_labels(table):
    page = (ROOT / "docs" / "languages.md").read_text("utf-8")
    table.bot.runtime.rng = random.Random(1)
    examples = re.findall(r"`(4[DW][^`]*)`", page)
    for example in examples:
        seen = await table.kira.roll(example)
        assert {"Again", "Peek"} & seen.buttons.keys(), example
        assert f"{example.split()[-1]}:" not in seen.content
    assert len(examples) == 12
