"""The translations: one gettext file for each language in `bot/locales`, which is read when it is first needed."""

import logging
from collections.abc import Collection
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import TYPE_CHECKING, Literal

from core.glossary import bare
from core.text import fold

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

log = logging.getLogger(__name__)

ENGLISH = "en"
FOLDER = files("bot") / "locales"
PlaceSettings = Literal["description", "option", "choice"]
"""Where in a command some words stand. Each is a context in the catalogues."""


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(file.name.removesuffix(".po") for file in FOLDER.iterdir() if file.name.endswith(".po"))


@cache
def language_of(locale: str) -> str:
    """Return the language for one of Discord's locales, such as es-419. Any that is unknown gets English."""
    return next((known for known in (locale, locale.partition("-")[0]) if known in languages()), ENGLISH)


@cache
def catalogue(language: str) -> NullTranslations:
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, _read(language))
    compiled.seek(0)
    return GNUTranslations(compiled)


@cache
def command_words(language: str) -> dict[tuple[str, str], str]:
    """Return what the commands need of a language, by place and English. Discord must be told these at every start."""
    return {
        (message.context, message.id): message.string
        for message in _read(language, only_commands=True)
        if message.context and not message.fuzzy and message.string and message.string != message.id
        if isinstance(message.id, str) and isinstance(message.string, str)
    }


def in_english(place: PlaceSettings, typed: str, known: Collection[str]) -> str | None:
    """Return which of some English names was typed, in any language and with or without its accents."""
    key = bare(fold(typed))
    meant = [name for name in known if bare(fold(name)) == key] or _meanings().get((place, key), [])
    return next((name for name in meant if name in known), None)


@cache
def spellings_of(place: PlaceSettings, known: tuple[str, ...]) -> dict[str, str]:
    """Return the English name for each way to type some names, in any language and without accents."""
    spellings = {bare(fold(name)): name for name in known}
    for language in languages()[1:]:
        for name in known:
            spellings.setdefault(bare(fold(command_words(language).get((place, name), name))), name)
    return spellings


@cache
def _meanings() -> dict[tuple[str, str], list[str]]:
    meanings: dict[tuple[str, str], list[str]] = {}
    for language in languages()[1:]:
        for (place, english), words in command_words(language).items():
            meanings.setdefault((place, bare(fold(words))), []).append(english)
    return meanings


def _read(language: str, *, only_commands: bool = False) -> "Catalog":
    """A file that cannot be read gives no translations, so that everything falls back on English."""
    from babel.messages.catalog import Catalog  # Babel is large, and an English reply never needs it
    from babel.messages.pofile import PoFileError, read_po

    try:
        data = (FOLDER / f"{language}.po").read_bytes()
        if only_commands:  # a small part of the file, and the only one with contexts
            header, *entries = data.split(b"\n\n")
            data = b"\n\n".join([header, *(entry for entry in entries if b"msgctxt" in entry)])
        return read_po(BytesIO(data), abort_invalid=True)
    except (OSError, ValueError, LookupError, PoFileError) as error:
        log.warning("The translation %s.po cannot be read, so English is used: %s", language, type(error).__name__)
        return Catalog()
