"""The ids of the tracker's buttons."""

from bot.messages.actions import Action, Count
from bot.model.ids import FightId


class JoinFight(Action, name="join"):
    fight: FightId


class Advance(Action, name="next"):
    """`round` and `turn` are what the tracker showed, so a double click advances once."""

    fight: FightId
    round: Count
    turn: Count
    whole_round: bool = False
    waits: bool = False


class GoBack(Action, name="back"):
    """`round` and `turn` are what the tracker showed, so two presses at once go back one turn."""

    fight: FightId
    round: Count
    turn: Count


class PeekAtFight(Action, name="peekfight"):
    fight: FightId


class RaiseInitiative(Action, name="initiative"):
    """`shown` is the sum of all initiatives that the tracker had, so a double click spends once."""

    fight: FightId
    shown: Count
    fighter: Count = 0
