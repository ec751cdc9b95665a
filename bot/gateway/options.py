"""Options that were typed as text, as in `/roll 4D visibility: me` all in one box."""

import re
from collections.abc import Mapping
from typing import Any

from discord import AppCommandOptionType as Kind
from discord.app_commands import Command, Parameter

from bot.messages.catalogues import in_english, spellings_of
from bot.messages.words import choice_name, option_name
from bot.model.errors import Refused
from core.errors import DiceError, Fix
from core.notation.difficulties import split_difficulty
from core.notation.posts import is_post
from core.notation.spelling import is_ordinary
from core.notation.typed_options import VISIBILITY, TypedOption, find_options
from core.text import plain
from core.words import say

AnyCommand = Command[Any, ..., Any]
SWITCH = {"True": True, "yes": True, "on": True, "False": False, "no": False, "off": False}
_MARKS = re.compile("[:=/]")
_SHORTEST_MISSPELT = 4  # letters
_LONGEST_FIX = 60  # characters; of a longer one, its button shows just the part that changes
_LONGEST_CHOICE = 4  # words
_BOXES = ("dice", "damage", "resistance", "against", "weapon", "skill", "difficulty", "target")
_PLAIN_KINDS = (Kind.string, Kind.integer, Kind.boolean)


def with_typed_options(command: AnyCommand, options: dict[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Return a command's options, with those that were typed into a box taken out of it and set.

    `given` has the ones that the user filled in, by the names that they see.
    """
    if not any(isinstance(value, str) and _MARKS.search(value) for value in given.values()):
        return options
    parameters = {parameter.display_name: parameter for parameter in command.parameters}
    options = dict(options)
    for box in parameters.values():
        if box.display_name not in given or box.type is not Kind.string or not _may_hold_options(command, box):
            continue
        options[box.name], typed = split(command, box, options[box.name])
        for name, text in typed:
            value = converted(parameters[name], text)
            if name in given and value != options[parameters[name].name]:
                raise Refused(
                    "`{name}` is given twice, and the two disagree. Keep one of them.", name=option_name(name)
                )
            options[parameters[name].name] = value
            given = {**given, name: value}
    return options


def converted(parameter: Parameter, text: str) -> Any:
    """Return the value of an option from its text, within the limits that Discord would have held it to."""
    name = option_name(parameter.display_name)
    word = plain(text).strip()
    if parameter.type not in _PLAIN_KINDS:
        raise Refused("Pick `{name}` from the command's own list of options.", name=name)
    if parameter.choices:
        choices = _choices(parameter)
        if not (chosen := in_english("choice", word, choices)):
            raise Refused("`{name}` is one of: {choices}.", name=name, choices=", ".join(map(choice_name, choices)))
        return choices[chosen]
    if parameter.type is Kind.boolean:
        if not (chosen := in_english("choice", word, SWITCH)):
            raise Refused("`{name}` is True or False.", name=name)
        return SWITCH[chosen]
    if parameter.type is Kind.integer:
        low = parameter.min_value or 0
        high = parameter.max_value or 0
        if not (re.fullmatch(r"[-+]?[0-9]{1,9}", word) and low <= int(word) <= high):
            raise Refused("`{name}` is a whole number from {low} to {high}.", name=name, low=low, high=high)
        return int(word)
    return text.strip()


def _may_hold_options(command: AnyCommand, box: Parameter) -> bool:
    return box.name == command.parameters[0].name or box.display_name in _BOXES


def split(command: AnyCommand, box: Parameter, text: str) -> tuple[str, list[tuple[str, str]]]:
    """Return a box's own text, and each option in it with its text. Ask about an option with a slip in its name."""
    parameters = {parameter.display_name: parameter for parameter in command.parameters}
    found = list(find_options(plain(text), spellings_of("option", tuple(parameters))))
    pasted = re.match(rf"(?i) *(?:/{command.qualified_name} +)?", text)  # a command may have been copied whole
    start = pasted.end() if pasted else 0
    if found and found[0].start == start and found[0].name == box.display_name and not found[0].is_misspelt:
        start = found.pop(0).value_start
    if is_post(text[start:], {}):
        return _split_post(parameters, text, start)
    for option in found:
        if option.is_misspelt and _was_meant(option, parameters[option.name], text):
            raise _misspelt(option, text)
    options = [option for option in found if not option.is_misspelt]
    if not options:
        return text[start:], []
    own = text[start : options[0].start]
    typed = []
    ends = [option.start for option in options[1:]] + [len(text)]
    for option, end in zip(options, ends, strict=True):
        value, rest = _value_and_rest(parameters[option.name], box, text[option.value_start : end].strip(" ,"))
        own = f"{own.rstrip(' ,')} {rest}"  # what follows a value is the box's again
        typed.append((option.name, value.rstrip(",")))
    return own.strip(" ,"), typed


def _split_post(parameters: Mapping[str, Parameter], text: str, start: int) -> tuple[str, list[tuple[str, str]]]:
    """Return a post without its options, and those. They end a line, so "her fate: sealed" is only words."""
    names = spellings_of("option", tuple(parameters))
    own = text
    typed = []
    value_end = len(text)
    for option in reversed(list(find_options(plain(text).replace("#", " "), names))):
        if option.start < start or option.name in ("dice", "label"):
            continue
        value = text[option.value_start : value_end].partition("\n")[0]
        if "]]" in value.partition("[[")[0]:  # the option is inside a roll, and `core` reads the rest of those
            if option.name == "as" and not option.is_misspelt:
                raise _inside_a_roll(option, text)
        elif _ends_a_line(option, parameters[option.name], value.strip(" ,"), text):
            if option.is_misspelt:
                raise _misspelt(option, text)
            typed.append((option.name, value.strip(" ,")))
            own = own[: option.start].rstrip(" ,") + own[option.value_start + len(value) :]
            value_end = option.start
    return own[start:].strip(), typed


def _ends_a_line(option: TypedOption, parameter: Parameter, value: str, text: str) -> bool:
    """Return whether all that follows an option's name in a post is its value, and not more of the story."""
    if "[[" in value or not value[-1:].isalnum():
        return False
    if option.name == "difficulty" and split_difficulty(value)[1]:
        return False
    if not _takes_any_text(parameter) and _first_choice(parameter, value)[1]:
        return False
    return _was_meant(option, parameter, text) if option.is_misspelt else _has_a_value(option, parameter, text)


def _misspelt(option: TypedOption, text: str) -> DiceError:
    fix = text[: option.start] + option_name(option.name) + text[option.end :]
    line = fix if len(fix) <= _LONGEST_FIX else fix[option.start :].partition("\n")[0]
    reason = say("That looks like an option with a slip in it, so nothing was done.")
    return DiceError(reason, text, (option.start, option.end), [Fix(fix, says=line)])


def _inside_a_roll(option: TypedOption, text: str) -> DiceError:
    end = text.index("]]", option.end)
    moved = text[option.start : end]
    fix = Fix(f"{text[: option.start].rstrip(' ,')}{text[end:]} {moved}", says=moved)
    reason = say("That option is for every roll in a post, so it goes at the end.")
    return DiceError(reason, text, (option.start, end), [fix])


def _was_meant(option: TypedOption, parameter: Parameter, text: str) -> bool:
    """Return whether a word that is one slip from an option's name would have set that option."""
    if _takes_any_text(parameter):  # then only the name can tell, and "gas:" is no slip of "as:"
        word = plain(text[option.start : option.end])
        return len(word) >= _SHORTEST_MISSPELT and not is_ordinary(word)
    return _has_a_value(option, parameter, text)


def _has_a_value(option: TypedOption, parameter: Parameter, text: str) -> bool:
    """Return whether an option can take what follows its name. Anything after `visibility` may ask for secrecy."""
    if option.name == VISIBILITY:
        return True
    try:
        converted(parameter, _first_choice(parameter, text[option.value_start :].partition("\n")[0])[0].rstrip(","))
    except Refused:
        return False
    return True


def _value_and_rest(parameter: Parameter, box: Parameter, text: str) -> tuple[str, str]:
    if not _takes_any_text(parameter):
        return _first_choice(parameter, text)
    if parameter.display_name == "difficulty" and box.display_name == "dice":
        return split_difficulty(text)
    return text, ""


def _takes_any_text(parameter: Parameter) -> bool:
    return parameter.type is Kind.string and not parameter.choices


def _choices(parameter: Parameter) -> dict[str, Any]:
    return {choice.name: choice.value for choice in parameter.choices}


def _first_choice(parameter: Parameter, text: str) -> tuple[str, str]:
    """Return the choice that some text starts with, or else its first word, and the rest."""
    words = text.split(" ")
    choices = _choices(parameter)
    lengths = range(_LONGEST_CHOICE, 1, -1)
    length = next((n for n in lengths if in_english("choice", " ".join(words[:n]).rstrip(","), choices)), 1)
    return " ".join(words[:length]), " ".join(words[length:])
