"""Turn each doubt about an imported sheet into a question, with only such answers as will work."""

from typing import Any, NamedTuple

from core import limits
from core.d6.die_code import DieCode
from core.sheets.character import Character
from core.sheets.entries import Entry, is_fit_name
from core.sheets.mend import SUBJECTS, Answer
from core.sheets.reader.cells import tokens_of
from core.sheets.reader.gear import thing_in
from core.sheets.reader.labels import attribute_named, is_a_name
from core.sheets.reader.records import Record
from core.sheets.reader.tokens import codes_in, phrase_at, spelled

_KINDS: tuple[Answer, ...] = ("attribute", "skill", "weapon", "armor")


class Question(NamedTuple):
    """A warning, or some words that were not used. `figure` is the name and the code that it is about, if any."""

    words: str
    answers: tuple[Answer, ...]
    figure: Entry | None = None
    warning: str = ""


def questions(sheet: Character) -> list[Question]:
    asked = [
        *(_about(warning, sheet) for warning in sheet.warnings),
        *(_unused(words, sheet) for words in sheet.unread),
    ]
    return list({question.words: question for question in asked}.values())


def subject_of(warning: str) -> dict[str, Any]:
    """Return what a warning is about."""
    gaps = getattr(warning, "gaps", {})
    return {kind: gaps[kind] for kind in SUBJECTS if gaps.get(kind)}


def as_dice(code: DieCode) -> DieCode | None:
    """Return what a code would be if its last 0 were a D that a scan has misread."""
    tens, units = divmod(code.adj, 10)
    return DieCode(code.n + tens) if 1 <= tens <= 9 and not units else None


def _about(warning: str, sheet: Character) -> Question:
    subject = subject_of(warning)
    entry = next((entry for entry in sheet.entries if entry.key == tuple(subject.get("entry", ()))), None)
    if entry:
        misread: tuple[Answer, ...] = ("dice",) if as_dice(entry.code) else ()
        words = getattr(warning, "gaps", {}).get("words", warning)
        return Question(words, ("right", *misread, *_kinds_for(entry, sheet), "note"), entry, warning)
    answers: tuple[Answer, ...] = ()
    if power := sheet.power(subject.get("power", "")):
        answers = ("only text", "leave out") if power.damage or power.effect else ("leave out",)
    elif "static" in subject or subject.get("topic") == "scale":
        answers = ("dice",)
    elif subject.get("topic") == "start":
        answers = ("join",)
    return Question(warning, ("right", *answers), warning=warning)


def _unused(words: str, sheet: Character) -> Question:
    tokens = tokens_of(words)
    codes = codes_in(tokens)
    name = thing_in(Record("gear", "", tokens)).name if codes else ""
    if codes and not is_a_name(name):  # in a sentence, it is whatever known word stands next to the code
        phrases = ((at, *phrase_at(tokens, at)) for at in range(len(tokens)))
        name = next(
            (spelled(tokens[at:end]) for at, key, end in phrases if key and codes[0] in tokens[end : end + 1]), ""
        )
    if not is_fit_name(name) or abs(codes[0].code.n) > limits.DICE:
        return Question(words, ("note",))
    code = codes[0].code
    figure = Entry(attribute_named(name) or name, "melee" if codes[0].kind == "bonus" else "weapon", code.n, code.adj)
    return Question(words, (*_kinds_for(figure, sheet), "note"), figure)


def _kinds_for(figure: Entry, sheet: Character) -> tuple[Answer, ...]:
    if len(sheet.entries) >= limits.SHEET_ENTRIES and figure not in sheet.entries:
        return ()
    if figure.dice < 0 or figure.code < 0:
        return ("weapon",) if figure.kind == "melee" else ()
    return _KINDS if figure.dice else _KINDS[1:]
