"""Put sentences into the reader's words, at the edge where a reply is made.

Words are in the asker's own language, but inside a function that is marked `shared` they are in the channel's.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from functools import cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from bot.messages.catalogues import ENGLISH, catalogue, command_words
from core.words import Sentence

P = ParamSpec("P")
T = TypeVar("T")


class Voice(NamedTuple):
    """The language that words are put in now, and that of whatever the whole channel sees."""

    language: str = ENGLISH
    public: str = ENGLISH


voice: ContextVar[Voice] = ContextVar("voice", default=Voice())  # noqa: B039 - it is a tuple


def tr(template: str, /, **gaps: object) -> str:
    """Return a whole sentence with its named gaps filled. The template is always a literal, and nothing is escaped."""
    language = voice.get().language
    if language == ENGLISH:
        return template.format_map(gaps) if gaps else template
    return _worded(language, template, "", gaps)


def tr_count(one: str, many: str, /, count: int, **gaps: object) -> str:
    """Return a sentence whose form follows a number."""
    return told(Sentence(one, {"count": count, **gaps}, many))


def told(words: object) -> str:
    """Return a sentence of `core` in the reader's words. Anything else, such as a user's own text, stays as it is."""
    if not isinstance(words, Sentence) or (language := voice.get().language) == ENGLISH:
        return str(words)
    return _worded(language, words.template, words.plural, words.gaps)


def option_name(name: str) -> str:
    """Return what the reader's Discord calls an option."""
    language = voice.get().language
    return name if language == ENGLISH else command_words(language).get(("option", name), name)


def choice_name(value: str) -> str:
    language = voice.get().language
    return value if language == ENGLISH else command_words(language).get(("choice", value), value)


def description_of(english: str) -> str:
    """Return a command's or an option's description, as the reader's Discord shows it."""
    language = voice.get().language
    return english if language == ENGLISH else command_words(language).get(("description", english), english)


def figures(english: str) -> str:
    """Return a number such as 1,200.5 with the reader's marks."""
    language = voice.get().language
    return english if language == ENGLISH else english.translate(_marks(language))


def shared(view: Callable[P, T]) -> Callable[P, T]:
    """Mark a view whose message the whole channel may see. If it turns out private, it is worded again."""

    @wraps(view)
    def worded(*args: P.args, **kwargs: P.kwargs) -> T:
        language, public = voice.get()
        if language == public:
            return view(*args, **kwargs)
        with speaking(public):
            message = view(*args, **kwargs)
        if not getattr(message, "private", False):
            return message
        with in_private():
            return view(*args, **kwargs)

    return worded


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Put all words in one language for a while."""
    token = voice.set(Voice(language, language))
    try:
        yield
    finally:
        voice.reset(token)


def in_private() -> AbstractContextManager[None]:
    """Word even a shared view for the asker alone, as for a peek."""
    return speaking(voice.get().language)


def in_public() -> AbstractContextManager[None]:
    """Word something for the whole channel, where it has no view of its own."""
    return speaking(voice.get().public)


class _Gap:
    """A value in a translation, which formats itself in that language."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        if isinstance(self._value, int | float):
            return figures(format(self._value, spec))
        return told(self._value).lower() if spec == "lower" else format(told(self._value), spec)


def _worded(language: str, template: str, plural: str, gaps: Mapping[str, Any]) -> str:
    """A translation that cannot be filled in gives way to the English."""
    filling = {name: _Gap(value) for name, value in gaps.items()}
    with suppress(LookupError, ValueError, AttributeError, TypeError):
        words = catalogue(language)
        translation = (
            words.ngettext(template, plural, gaps["count"]) if plural else template and words.gettext(template)
        )
        return translation.format_map(filling)
    return (plural if plural and gaps["count"] != 1 else template).format_map(filling)


@cache
def _marks(language: str) -> dict[int, str]:
    from babel import UnknownLocaleError
    from babel.numbers import get_decimal_symbol, get_group_symbol

    with suppress(UnknownLocaleError, ValueError):
        locale = language.replace("-", "_")
        return {ord("."): get_decimal_symbol(locale), ord(","): get_group_symbol(locale)}
    return {}
