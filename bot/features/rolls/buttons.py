"""The ids of the buttons under a roll."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from bot.messages.actions import Action, Count
from bot.model.ids import RollId, UserId
from bot.model.rolls import Ask
from core import limits
from core.d6.simplification import Shortcut
from core.notation.requests import Options, Visibility
from core.notation.results import Ruling


class RollDice(Action, name="roll"):
    """A whole roll in the id, so that it needs no database: Again, and the simplification buttons."""

    dice: str
    difficulty: str = ""
    label: str = ""
    times: Annotated[int, Field(ge=1, le=limits.ROLLS)] = 1
    actions: Annotated[int, Field(ge=1, le=limits.ACTIONS)] = 1
    wild: bool | None = None
    shortcut: Shortcut | None = None
    visibility: Visibility = "everyone"

    @classmethod
    def of(cls, ask: Ask) -> RollDice:
        """Return the button for a roll, without any Fate Point."""
        options = ask.options
        return cls(
            dice=ask.dice,
            difficulty=options.difficulty,
            label=options.label,
            times=options.times,
            actions=options.actions,
            wild=options.wild,
            shortcut=options.shortcut,
            visibility=ask.visibility,
        )

    @property
    def ask(self) -> Ask:
        options = Options(
            difficulty=self.difficulty,
            label=self.label,
            times=self.times,
            actions=self.actions,
            wild=self.wild,
            shortcut=self.shortcut,
        )
        return Ask(self.dice, options, self.visibility)


class RollWithFate(Action, name="fate"):
    """A simplification that spends `user`'s Fate Point, so it is theirs alone, and once only."""

    user: UserId
    dice: str
    shortcut: Shortcut


class RollAgain(Action, name="again"):
    roll: RollId
    with_wild_die: bool = False


class SpendPoint(Action, name="point"):
    """`shown` is how many points the message had, so a double click spends once."""

    roll: RollId
    part: Count
    shown: Count
    shown_by_rivals: tuple[Count, ...] = ()


class SpendOnOne(Action, name="points"):
    """A select, whose values are a roll, a part, and the points that it had."""

    roll: RollId


class RuleOnOne(Action, name="rules"):
    """A select, whose values are a roll, a part and a ruling."""

    roll: RollId


class OpposeOne(Action, name="opposeone"):
    roll: RollId


class RuleOn(Action, name="rule"):
    roll: RollId
    part: Count
    ruling: Ruling


class Oppose(Action, name="oppose"):
    roll: RollId
    part: Count


class OpposeWith(Action, name="opposed"):
    roll: RollId
    part: Count


class Peek(Action, name="peek"):
    roll: RollId


class Reveal(Action, name="reveal"):
    roll: RollId


class PeekAtCodes(Action, name="codes"):
    """The GM's look at a foe's dice."""

    roll: RollId


class ProlongFate(Action, name="fateround"):
    roll: RollId
