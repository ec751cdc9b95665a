"""A roll that the GM asks of the whole table, which may name a skill."""

import re
from collections.abc import Iterable
from dataclasses import replace

from core.d6.rules import Rules
from core.errors import DiceError
from core.notation.difficulty_mistakes import tests_meant
from core.notation.heeding import NoSecrets
from core.notation.instructions import take_out
from core.notation.reading import read_one
from core.notation.requests import NO_OPTIONS, NOBODY, Options, Request, Roller
from core.notation.results import Result
from core.notation.syntax import Condition, Meaning
from core.notation.tokens import ANY_DICE, BAND, TEST_AHEAD, name_at
from core.play.contest import read_bare
from core.sheets.entries import check_name
from core.sheets.skills import ATTRIBUTES, SKILLS
from core.text import fold, plain
from core.vocabulary.rolls import ROLLS
from core.words import say

_STANDARD = {name: Meaning(name) for name in (*SKILLS, *ATTRIBUTES)}
_VERSUS = re.compile(rf" (?:vs\.?|versus|against|{ROLLS.pattern('against')}) ")
_LEADING_WORDS = re.compile(rf"(.*?) *(?=[-+/] *[0-9]| [0-9]|\bvs\b|{TEST_AHEAD}| {BAND} *$|[+#;<>=≥≤*,]|$)")


def skill_called(text: str) -> str:
    """Return the skill that a call opens with, or nothing if it opens with dice.

    Words after a standard skill are a label. Any other skill runs on to the first number, sign, test or wish
    for secrecy, even with a slip in it.
    """
    text = text.strip()
    source = plain(text)
    leading = _LEADING_WORDS.match(source)
    end = leading.end(1) if leading else 0
    standard = name_at(source, 0, _STANDARD)
    if standard and source[standard.end() : standard.end() + 1] == " ":
        end = standard.end()
    _, instructions = take_out(ANY_DICE + source[:end], {})
    stops = [one.span[0] - len(ANY_DICE) for one in instructions if one.topic == "visibility"]
    stops += [len(source[: test.start].rstrip()) for test in tests_meant(source, 0, len(source))]
    end = min([end, *(stop for stop in stops if stop > 0)])
    try:
        check_name(text[:end])
    except DiceError:
        return ""
    return text[:end]


def check_call(text: str, rules: Rules, options: Options) -> Request:
    """Read a call as if by a player with any skill, to find its mistakes, its difficulty and its label."""

    skill = skill_called(text)
    try:
        return read_one(text, rules, options, _knowing(_knowing(NOBODY, "Maneuverability", "1D"), skill, "100D"))
    except NoSecrets as error:
        reason = say("That asks for secrecy, but everyone would see it. To hide the difficulty, give hidden: True.")
        raise DiceError(reason, error.text, error.span) from None
    except DiceError as error:
        # Each player's dice will differ, so a fix can only say what was typed.
        raise error.with_fixes(map(str, error.fixes) if skill else error.fixes) from None


def split_rival(text: str, difficulty: str) -> tuple[str, str]:
    """Return a call without whatever opposes it, and those words: its difficulty, or else all that follows vs."""
    found = None if difficulty else _VERSUS.search(plain(text))
    return (text[: found.start()], text[found.end() :].strip()) if found else (text, difficulty.strip())


def split_name(words: str, names: Iterable[str]) -> tuple[str, str]:
    """Return the name that "Guard's search" or "search of Guard" has, if any of these, and the rest."""
    key = fold(words)
    for name in sorted(names, key=len, reverse=True):
        own = re.escape(fold(name))
        found = re.fullmatch(
            rf"(?:the )?{own}(?:'s|s'|:)?(?: (.+))?|(.+?) (?:of |de |du |von |del )?(?:the )?{own}", key
        )
        if found:
            return name, found[1] or found[2] or ""
    return "", key


def beating(rival: Result, rules: Rules) -> Condition:
    """Return what each answer must do, where one roll opposes them all. Each answer is the initiator."""
    return Condition(">=" if rules.ties == "initiator" else ">", int(rival.total))


def has_bands(text: str, rules: Rules) -> bool:
    """Return whether names such as Moderate mean anything for a call's roll."""
    try:
        return check_call(text, rules, NO_OPTIONS).has_bands
    except DiceError:  # an older version read it otherwise
        return True


def needs_code(text: str, roller: Roller) -> bool:
    """Return whether this player must be asked what they roll."""
    skill = fold(skill_called(text))
    own = name_at(fold(text), 0, roller.names)
    if skill in _STANDARD:
        return not own or own.end() < len(skill)
    return bool(skill) and not (own and skill[own.end() : own.end() + 1] in ("", " "))


def answer_call(text: str, rules: Rules, roller: Roller, code: str = "") -> Request:
    """Return one player's roll. The difficulty stays with the call, which may be hiding it."""
    if code and needs_code(text, roller):
        read_bare(code, rules, roller)
        roller = _knowing(roller, skill_called(text), code)
    return replace(read_one(text, rules, roller=roller), test=None, against=None)


def _knowing(roller: Roller, skill: str, code: str) -> Roller:
    return roller._replace(names={**roller.names, fold(skill): Meaning(skill, saved=code)}) if skill else roller
