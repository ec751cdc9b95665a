"""The slash commands and the library of each release, which may grow but never shrink."""

from pathlib import Path

from bot.app import build_bot
from bot.settings import Settings
from tests.released.surface import command_lines, library_lines

HERE = Path(__file__).parent


def lost(file, lines):
    released = (HERE / file).read_text("utf-8").splitlines()
    assert len(released) > 200
    return sorted(set(released) - set(lines))


def test_every_command_option_and_choice_is_still_there():
    tree = build_bot(Settings()).tree
    lines = [line for command in tree.get_commands() for line in command_lines(command.to_dict(tree))]
    assert lost("commands-1.txt", lines) == []


def test_every_public_name_and_argument_is_still_there():
    assert lost("library-1.txt", library_lines()) == []
