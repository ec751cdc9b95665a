import doctest
import re
from pathlib import Path

import pytest

from core import roll

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_notation_examples_roll():
    tables = (ROOT / "docs" / "notation.md").read_text("utf-8").partition("## Limits")[0]
    examples = [text for cell in re.findall(r"^\| (`.*?) \|", tables, re.MULTILINE) for text in cell.split("`")[1::2]]
    assert len([roll(example.replace("…", "1d6/2")) for example in examples]) > 20


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
