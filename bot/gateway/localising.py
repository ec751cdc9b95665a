"""Add translations to a command as Discord is told it. One that Discord would refuse is left out."""

import re
from collections import Counter
from functools import cache
from typing import Any

from discord import AppCommandOptionType as Kind
from discord import Locale

from bot.messages.catalogues import ENGLISH, PlaceSettings, command_words, language_of
from bot.messages.text import size

Node = dict[str, Any]
"""A command, a subcommand, an option or a choice."""
_NAME = re.compile(r"[-\w']{1,32}")
_LONGEST = 100


def localised(command: Node) -> Node:
    """Return a command with its descriptions, options and choices in every language. Its own name stays English."""
    options = command.get("options", ())
    named = Counter((locale, name) for one in options for locale, name in _translations("option", one["name"]).items())
    taken = {one["name"] for one in options}

    def with_names(option: Node) -> Node:
        if option["type"] in (Kind.subcommand.value, Kind.subcommand_group.value):
            return option
        names = _translations("option", option["name"]).items()
        free = {locale: name for locale, name in names if named[locale, name] == 1 and name not in taken}
        return option | {"name_localizations": {locale: name for locale, name in free.items() if _is_a_name(name)}}

    parts = {
        "description_localizations": _translations("description", command.get("description", "")),
        "options": [with_names(localised(option)) for option in options],
        "choices": [
            choice | {"name_localizations": _translations("choice", choice["name"])}
            for choice in command.get("choices", ())
        ],
    }
    return command | {key: part for key, part in parts.items() if part}


def _translations(place: PlaceSettings, english: str) -> dict[str, str]:
    found = ((locale, command_words(language).get((place, english))) for locale, language in _locales())
    return {locale: words for locale, words in found if words and size(words) <= _LONGEST}


@cache
def _locales() -> list[tuple[str, str]]:
    """Return each of Discord's locales that has a translation, with its language."""
    return [(locale.value, language) for locale in Locale if (language := language_of(locale.value)) != ENGLISH]


def _is_a_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and name == name.lower()
