"""A roll as it is stored, and a GM's call for several."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bot.model.actors import ActorId
from bot.model.errors import Gone
from core import Rules
from core.combat.blows import Dealt
from core.notation.requests import NO_OPTIONS, Options
from core.notation.results import CodeResult, Result
from core.notation.syntax import Condition

Visibility = Literal["everyone", "me", "gm", "blind"]


class Ask(NamedTuple):
    """What was asked for, which is what Again asks for again. `sheet` names an actor other than the active sheet."""

    dice: str
    options: Options = NO_OPTIONS
    visibility: Visibility = "everyone"
    sheet: str = ""

    @property
    def is_sealed(self) -> bool:
        """Whether the channel sees a placeholder in the result's stead."""
        return self.visibility in ("gm", "blind")

    def again(self) -> "Ask":
        """Return the same roll with no point spent."""
        return self._replace(options=self.options._replace(fate=False)) if self.options.fate else self


@dataclass(frozen=True)
class Answer:
    """The roll answers a call. `version` is the call's, when a point was last spent here."""

    call: int
    version: int = 0


@dataclass(frozen=True)
class Opposition:
    """The roll opposes one part of another."""

    roll: int
    part: int


@dataclass(frozen=True)
class Blow:
    """The roll is damage against resistance, and these are its parts."""

    target: ActorId
    damage: int
    resistance: int
    dealt: Dealt | None = None


Purpose = Answer | Opposition | Blow | None


@dataclass(frozen=True, slots=True)
class StoredRoll:
    """Results that were thrown together. A part is a place among them, and the `purpose` says what each is for."""

    id: int
    made: int
    place: int
    channel: int
    user: int
    actor: ActorId
    ask: Ask
    results: tuple[Result, ...]
    purpose: Purpose = None
    seeded: bool = False
    revealed: bool = False
    opposed_by: tuple[int, ...] = ()

    @property
    def who(self) -> str:
        return self.actor.name

    @property
    def is_open(self) -> bool:
        return self.revealed or self.ask.visibility == "everyone"

    @property
    def is_settled(self) -> bool:
        """Whether this is damage that has been dealt, and so can no longer change."""
        return isinstance(self.purpose, Blow) and self.purpose.dealt is not None

    def result(self, part: int) -> Result:
        if part >= len(self.results):
            raise Gone
        return self.results[part]

    def code_result(self, part: int) -> CodeResult:
        """Return a result that points and rulings apply to."""
        result = self.result(part)
        if not isinstance(result, CodeResult):
            raise Gone
        return result

    def with_result(self, part: int, result: Result) -> "StoredRoll":
        return replace(self, results=(*self.results[:part], result, *self.results[part + 1 :]))


class ShownRoll(NamedTuple):
    """All that a roll's message is drawn from. `rivals` oppose it, or it them."""

    roll: StoredRoll
    rivals: tuple[StoredRoll, ...] = ()


class PastResult(NamedTuple):
    reading: str
    shown: str
    label: str
    faces: list[int]


class PastRoll(NamedTuple):
    """A roll in a list, as it was shown."""

    id: int
    made: int
    who: str
    secret: Visibility | None
    seeded: bool
    results: list[PastResult]


@dataclass(frozen=True)
class Call:
    """`hidden` holds back the test. `version` counts the points spent, so that a double click can be told."""

    id: int
    made: int
    channel: int
    user: int
    who: str
    dice: str
    rules: Rules
    label: str = ""
    test: Condition | None = None
    hidden: bool = False
    revealed: bool = False
    version: int = 0
    answers: tuple[StoredRoll, ...] = ()

    def answer_of(self, user: int) -> StoredRoll | None:
        return next((roll for roll in self.answers if roll.user == user), None)
