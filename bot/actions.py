"""What each button, select and modal stands for, and its `custom_id`.

An id is `1:name:values`, the values being JSON. Messages outlive releases, so a name and the order of
its fields never change; a new field goes last, with a default. An id proves nothing about who may press it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, dataclass_transform

import orjson
from pydantic import Field, TypeAdapter

from bot.storage.records import Ask, Visibility
from core import limits
from core.d6.simplification import Shortcut
from core.notation.requests import Options
from core.notation.results import Ruling
from core.play.stat_blocks.block import Skills

VERSION = "1"
MOST_ACTIONS = 20
Id = Annotated[int, Field(ge=0, lt=2**63)]
Count = Annotated[int, Field(ge=0, lt=10**6)]


@dataclass_transform(frozen_default=True)
class Action:
    _kinds: ClassVar[dict[str, type[Action]]] = {}
    _name: ClassVar[str]
    _checker: ClassVar[TypeAdapter[Action]]
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, name: str) -> None:
        cls._name = name
        cls._kinds[name] = dataclass(frozen=True)(cls)
        cls._checker = TypeAdapter(cls)

    @property
    def custom_id(self) -> str:
        values, fields = list(vars(self).values()), list(self.__dataclass_fields__.values())
        while values and values[-1] == fields[len(values) - 1].default:
            values.pop()
        return f"{VERSION}:{self._name}:{orjson.dumps(values).decode()[1:-1]}"

    @property
    def fits(self) -> bool:
        """Whether the id is within Discord's 100 characters."""
        return len(self.custom_id.encode("utf-16-le")) <= 200

    @classmethod
    def parse(cls, custom_id: str) -> Action | None:
        """Return the action in an id, or None if this version did not write it."""
        try:
            version, name, text = custom_id.split(":", 2)
            kind = cls._kinds[name]
            action = kind._checker.validate_python(vars(kind(*orjson.loads(f"[{text}]"))))
        except (ValueError, KeyError, TypeError):
            return None
        return action if version == VERSION else None


class RollDice(Action, name="roll"):
    """A whole roll in the id, so that it needs no database: Again, and the simplification buttons."""

    dice: str
    difficulty: str = ""
    label: str = ""
    times: Annotated[int, Field(ge=1, le=limits.ROLLS)] = 1
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = 1
    wild: bool | None = None
    shortcut: Shortcut | None = None
    visibility: Visibility = "everyone"

    @classmethod
    def of(cls, ask: Ask) -> RollDice:
        """Return the button for a roll, without any Fate Point."""
        difficulty, label, times, actions, _, wild, shortcut = ask.options
        return cls(ask.dice, difficulty, label, times, actions, wild, shortcut, ask.visibility)

    @property
    def ask(self) -> Ask:
        options = Options(self.difficulty, self.label, self.times, self.actions, False, self.wild, self.shortcut)
        return Ask(self.dice, options, self.visibility)


class RollWithFate(Action, name="fate"):
    """A simplification that spends `user`'s Fate Point, so it is theirs alone, and once only."""

    user: Id
    dice: str
    shortcut: Shortcut


class RollAgain(Action, name="again"):
    roll: Id


class PickResult(Action, name="pick"):
    roll: Id


class SpendPoint(Action, name="point"):
    """`spent` is how many points the message showed, so a double click spends once."""

    roll: Id
    index: Count
    spent: Count


class RuleOn(Action, name="rule"):
    roll: Id
    index: Count
    ruling: Ruling


class Oppose(Action, name="oppose"):
    roll: Id
    index: Count


class OpposeWith(Action, name="opposed"):
    roll: Id
    index: Count


class Peek(Action, name="peek"):
    roll: Id


class Reveal(Action, name="reveal"):
    roll: Id


class ApplyBlow(Action, name="apply"):
    roll: Id


class UndoBlow(Action, name="undo"):
    roll: Id


class HideCall(Action, name="hide"):
    pass


class AnswerCall(Action, name="answer"):
    call: Id


class SpendOnCall(Action, name="callpoint"):
    call: Id
    version: Count


class RuleOnCall(Action, name="callrule"):
    call: Id


class RevealCall(Action, name="verdicts"):
    call: Id


class ShowHistory(Action, name="history"):
    """`user` and `before` are zero for everyone and for the newest page."""

    user: Id = 0
    before: Id = 0


class DownloadHistory(Action, name="csv"):
    user: Id = 0


class Forget(Action, name="forget"):
    user: Id


class Dismiss(Action, name="dismiss"):
    pass


class PasteSheets(Action, name="paste"):
    pass


class PreviewImport(Action, name="preview"):
    draft: Id
    skills: Skills
    page: Count


class SaveImport(Action, name="save"):
    draft: Id
    skills: Skills


class DropImport(Action, name="drop"):
    draft: Id


class ShowSheet(Action, name="sheet"):
    sheet: Id
    page: Count


class ListSheets(Action, name="sheets"):
    page: Count


class DeleteSheet(Action, name="delete"):
    sheet: Id


class JoinFight(Action, name="join"):
    fight: Id


class Advance(Action, name="next"):
    """`round` and `turn` are what the tracker showed, so a double click advances once."""

    fight: Id
    round: Count
    turn: Count
    whole_round: bool = False
