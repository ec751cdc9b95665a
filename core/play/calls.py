"""A roll that the GM asks of the whole table, which may name a skill."""

import re
from dataclasses import replace

from core.d6.rules import Rules
from core.errors import DiceError
from core.notation.requests import NOBODY, Options, Request, Roller, read_one
from core.notation.syntax import Meaning
from core.play.contest import read_side
from core.sheets.character import check_name
from core.text import fold, plain

_LEADING_NAME = re.compile(r" *(.*?) *(?=[-+] *[0-9]|\bvs\b|[+#;<>=≥≤*]|$)")


def skill_called(text: str) -> str:
    """Return the skill that a call opens with, or nothing if it opens with dice."""
    found = _LEADING_NAME.match(plain(text))
    name = text[found.start(1) : found.end(1)] if found else ""
    try:
        check_name(name)
    except DiceError:
        return ""
    return name


def check_call(text: str, rules: Rules, options: Options) -> Request:
    """Read a call as if by a player with any skill, to find its mistakes, its difficulty and its label."""
    return read_one(text, rules, options, _knowing(NOBODY, skill_called(text), "100D"))


def needs_code(text: str, roller: Roller) -> bool:
    """Return whether this player must be asked what they roll."""
    return bool(skill := skill_called(text)) and fold(skill) not in roller.names


def answer_call(text: str, rules: Rules, roller: Roller, code: str = "") -> Request:
    """Return one player's roll. The difficulty stays with the call, which may be hiding it."""
    if code and needs_code(text, roller):
        read_side(code, rules, roller)
        roller = _knowing(roller, skill_called(text), code)
    return replace(read_one(text, rules, roller=roller), test=None)


def _knowing(roller: Roller, skill: str, code: str) -> Roller:
    return roller._replace(names={**roller.names, fold(skill): Meaning(skill, saved=code)}) if skill else roller
