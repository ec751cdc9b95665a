"""Read a command that was typed whole into the message box, as Discord's own box would."""

import re
from collections.abc import Mapping
from typing import Any

from discord import AppCommandOptionType as Kind
from discord.app_commands import Command, CommandTree, Parameter

from bot.gateway.options import AnyCommand, converted, split
from bot.messages.words import description_of, option_name
from bot.model.errors import Refused
from core.errors import DiceError
from core.text import fold, near_names

_VALUE = re.compile(r" +(?=[-+]?[0-9]|\S*[-+][0-9]|\S+$)")  # where a name ends, as in: Character Points +2


def read_command(text: str, tree: CommandTree[Any], people: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """Return a command's name and its options, or refuse with a hint of one line."""
    if not text.lstrip().startswith("/"):
        raise Refused("The bot answers only commands. Type `/roll 4D+2`, or `/help` for more.")
    commands = {command.qualified_name: command for command in tree.walk_commands() if isinstance(command, Command)}
    words = text.strip().removeprefix("/").split()
    for length in (2, 1):
        if command := commands.get(fold(" ".join(words[:length]))):
            return command.qualified_name, _options(command, " ".join(words[length:]), people)
    if words and (near := near_names(" ".join(words[:2]), commands) or near_names(words[0], commands)):
        raise Refused("There is no such command. Did you mean {near}?", near=[f"/{name}" for name in near])
    raise Refused("There is no such command. Type `/roll 4D+2`, or `/help` for more.")


def _options(command: AnyCommand, text: str, people: Mapping[str, Any]) -> dict[str, Any]:
    parameters = {parameter.display_name: parameter for parameter in command.parameters}
    if not parameters:
        return {}
    try:
        unnamed, named = split(command, command.parameters[0], text)
    except DiceError:  # a slip in an option's name, which the bot itself will ask about
        unnamed, named = text, []
    texts = dict(named)
    waiting = [name for at, (name, option) in enumerate(parameters.items()) if option.required or not at]
    waiting = [name for name in waiting if name not in texts]
    if unnamed and waiting:
        texts |= zip(waiting, _VALUE.split(unnamed, maxsplit=1) if len(waiting) > 1 else [unnamed], strict=False)
    elif unnamed:
        raise Refused("Give each option its name, as in `/roll 4D+2 difficulty: 15`.")
    for name, parameter in parameters.items():
        if parameter.required and not texts.get(name):
            raise Refused(
                "/{command} needs `{option}`: {what}.",
                command=command.qualified_name,
                option=option_name(name),
                what=description_of(parameter.description),
            )
    return {name: _value(parameters[name], typed, people) for name, typed in texts.items()}


def _value(parameter: Parameter, text: str, people: Mapping[str, Any]) -> Any:
    if parameter.type not in (Kind.user, Kind.mentionable):
        return converted(parameter, text)
    for name, person in people.items():
        if fold(name) == fold(text).removeprefix("@"):
            return person
    raise Refused("`{option}` is one of: {names}.", option=option_name(parameter.display_name), names=", ".join(people))
