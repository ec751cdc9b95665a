"""The slash commands of each release, and the library names that its docs show. They may grow but never shrink."""

import re
from pathlib import Path

import pytest

from bot.app import build_bot
from bot.features.help.pages import TOPICS
from bot.settings import Settings
from tests.released.surface import command_lines, library_lines

HERE = Path(__file__).parent
RELEASES = (1, 2, 3)


def lost(file, lines):
    released = (HERE / file).read_text("utf-8").splitlines()
    assert len(released) > 200
    return sorted(set(released) - set(lines))


def todays_commands():
    tree = build_bot(Settings()).tree
    return [line for command in tree.get_commands() for line in command_lines(command.to_dict(tree))]


def options_in_order(lines):
    options = {}
    for found in filter(None, (re.match(r"(/.*) (\w+): type [3-9]", line) for line in lines)):
        options.setdefault(found[1], []).append(found[2])
    return options


@pytest.mark.parametrize("release", RELEASES)
def test_every_command_option_and_choice_is_still_there(release):
    today = todays_commands()
    today += [f"/help topic: choice {topic} = {topic}" for topic in TOPICS]  # it takes these among any words
    assert lost(f"commands-{release}.txt", today) == []


def test_new_options_come_last_since_a_posted_fix_names_options_by_their_place():
    today = options_in_order(todays_commands())
    released = options_in_order((HERE / f"commands-{RELEASES[-1]}.txt").read_text("utf-8").splitlines())
    assert len(released) > 20
    assert {command: today[command][: len(options)] for command, options in released.items()} == released


@pytest.mark.parametrize("release", RELEASES)
def test_every_documented_name_and_argument_is_still_there(release):
    assert lost(f"library-{release}.txt", library_lines()) == []
