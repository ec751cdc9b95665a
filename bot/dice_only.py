"""What `COMMANDS=dice` keeps of the bot: a few features, without their options for sheets and fights."""

from typing import Any

from discord.app_commands import Command, CommandTree, Group

from bot.gateway import internals

FEATURES = ("rolls", "simplify", "odds", "rules", "privacy", "help")

_LEFT_OUT = {
    "roll": ("as",),
    "odds": ("damage", "resistance", "target", "as"),
    "rules set": (
        "initiative",
        "reroll_initiative",
        "damage",
        "wound_table",
        "defense",
        "damage_bonus",
        "melee",
        "apply",
    ),
}
_SCOPE = "Just this channel (the default), or the whole server"
_DESCRIPTIONS = {
    "odds": "Show the exact chances of a roll.",
}
_OPTION_DESCRIPTIONS = {
    "roll": {"dice": "A die code such as 4D+2, or other dice such as 2d20kh1"},
    "odds": {"dice": "Anything that /roll takes, such as 4D+2"},
    "rules set": {"scope": _SCOPE},
    "rules reset": {"scope": _SCOPE},
}


def trim_commands(tree: CommandTree[Any]) -> None:
    """Replace each command in a tree with a copy that speaks only of dice."""
    for command in tree.get_commands():
        if isinstance(command, Command | Group):
            tree.add_command(internals.copy_of(command), override=True)
    for copy in tree.walk_commands():
        name = copy.qualified_name
        copy.description = _DESCRIPTIONS.get(name, copy.description)
        if isinstance(copy, Command):
            internals.change_options(copy, _LEFT_OUT.get(name, ()), _OPTION_DESCRIPTIONS.get(name, {}))
