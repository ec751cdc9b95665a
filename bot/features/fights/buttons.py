"""The ids of the tracker's buttons."""

from bot.messages.actions import Action, Count, Id


class JoinFight(Action, name="join"):
    fight: Id


class Advance(Action, name="next"):
    """`round` and `turn` are what the tracker showed, so a double click advances once."""

    fight: Id
    round: Count
    turn: Count
    whole_round: bool = False


class PeekAtFight(Action, name="peekfight"):
    fight: Id
