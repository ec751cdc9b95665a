"""Do what a roll's own words ask, where they have one reading. Otherwise ask."""

from typing import Any, Literal, NamedTuple

from core.errors import DiceError
from core.notation.mistakes import as_label
from core.notation.requests import Options, Visibility
from core.notation.syntax import Instruction, Line
from core.text import plain
from core.words import Sentence, say


class Means(NamedTuple):
    """What can be done for a roll, where it was typed. By default, it is public and spends no point.

    `secrets` are the ways to hide it, or None in a terminal, where nobody else is looking. `visibility` is what the
    option of that name says. A Fate Point is spent only through its option, unless it is `free`.
    """

    secrets: tuple[Visibility, ...] | None = ()
    visibility: Visibility = "everyone"
    fate: Literal["none", "ask", "option", "free"] = "none"


IN_PUBLIC = Means()
WITH_FATE = Means(fate="ask")
ANYWHERE = Means(("me", "gm", "blind"), fate="free")  # for a roll that is only being saved
IN_THEORY = Means(fate="free")
UNWATCHED = Means(secrets=None, fate="free")


class Question(DiceError):
    """Words that may ask for something. The fixes are their readings."""


class NoSecrets(Question):
    """Words that ask for secrecy, where none can be had."""


def heeded(line: Line, text: str, options: Options, means: Means) -> tuple[Options, Visibility]:
    """Return the options and the visibility of one roll, with whatever its words ask for."""
    settled = _given(line, options, means)
    for instruction in sorted(
        line.instructions, key=lambda one: (not one.is_option, not one.is_sure, one.topic != "visibility")
    ):
        topic = instruction.topic
        reading = instruction.readings[0]
        if topic == "visibility" and reading not in (means.secrets or ()) and topic not in settled:
            raise _question(instruction, line, text, means)
        if topic not in settled:
            if not _may_be_done(instruction, means):
                raise _question(instruction, line, text, means)
            settled[topic] = reading
        elif instruction.is_sure and topic != "difficulty" and reading != settled[topic]:
            raise DiceError(say("That asks for two things that disagree. Keep one of them."), text, instruction.span)
    asked = {topic: value for topic, value in settled.items() if topic not in ("visibility", "difficulty")}
    return options._replace(**asked), settled.get("visibility", "everyone")


def _given(line: Line, options: Options, means: Means) -> dict[str, Any]:
    """Return what has been said beside the words."""
    given = {
        "visibility": means.visibility != "everyone" and means.visibility,
        "fate": options.fate,
        "actions": options.actions > 1 and options.actions,
        "times": options.times > 1 and options.times,
        "difficulty": options.difficulty or line.test or line.other_side,
    }
    wild = {} if options.wild is None else {"wild": options.wild}
    return {topic: value for topic, value in given.items() if value} | wild


def _may_be_done(instruction: Instruction, means: Means) -> bool:
    if instruction.topic == "fate" and instruction.readings[0]:
        return instruction.is_sure if means.fate == "free" else means.fate == "option" and instruction.is_option
    return instruction.is_sure and instruction.topic not in ("point", "difficulty")


def _question(instruction: Instruction, line: Line, text: str, means: Means) -> Question:
    start, end = instruction.span
    ahead = f"{text[:start]} {text[end : max(end, line.end)]}".rstrip()
    behind = text[max(end, line.end) :]
    fixes = [f"{ahead} {words} {behind}" for words in _readings(instruction, means)]
    if instruction.topic != "visibility" and start < end:
        is_a_reason = instruction.topic == "actions" and "-" in plain(text[:start])  # for dice already taken off
        fixes.insert(0 if is_a_reason else len(fixes), _as_only_a_label(instruction, line, text))
    shown = end - len(text[start:end].lstrip(" ,·|-+"))
    kind = NoSecrets if instruction.topic == "visibility" and not means.secrets else Question
    return kind(_reason(instruction, means), text, (shown, end) if start < end else line.span, fixes)


def _as_only_a_label(instruction: Instruction, line: Line, text: str) -> str:
    """Return the text with the words round an instruction after a #. Any other instruction stays ahead of that."""
    start, end = instruction.words
    label = list(text)
    ahead = text[:start]
    for left, right in sorted(other.span for other in line.instructions if other is not instruction):
        if start <= left < end:
            ahead += f" {text[left:right]}"
            label[left:right] = " " * (right - left)
    return as_label(f"{ahead} {''.join(label[start:])}", len(ahead), len(ahead) + 1 + end - start)


def _readings(instruction: Instruction, means: Means) -> list[str]:
    """Return each reading in words that leave no doubt."""
    match instruction.topic:
        case "visibility":
            ways = dict.fromkeys((*instruction.readings, "me", "gm"))
            return [f"visibility: {way}" for way in ways if way in (means.secrets or ())]
        case "fate":
            return [] if means.fate == "none" else [f"fate: {instruction.readings[0]}"]
        case "point":
            return [""]
        case "difficulty":
            return [f"vs {reading}" for reading in instruction.readings]
    return [f"{instruction.topic}={reading}" for reading in instruction.readings]


def _reason(instruction: Instruction, means: Means) -> Sentence:
    match instruction.topic:
        case "visibility" if means.secrets:
            return say("That seems to ask for secrecy, so nothing was rolled. To make it a label, put # before it.")
        case "visibility":
            return say("That asks for secrecy, but everyone would see it. For a secret roll, /roll has visibility.")
        case "fate" if means.fate == "none":
            return say("That seems to ask for a Fate or Force Point. There is none left, or this roll cannot take one.")
        case "fate":
            return say("That seems to ask for a Fate or Force Point. Nothing has been rolled or spent.")
        case "point":
            return say("A Character Point is spent after the roll, with its button. /odds has the option points.")
        case "difficulty":
            return say("That may be a difficulty or a label, so nothing was rolled.")
    return say("That may be an instruction or a label, so nothing was rolled.")
