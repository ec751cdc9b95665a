"""The ids of the buttons under a blow or a treatment, and of the tracker's that roll."""

from bot.messages.actions import Action, Count
from bot.model.ids import FightId, RollId
from core.combat.records import Kind


class ApplyBlow(Action, name="apply"):
    roll: RollId


class UndoBlow(Action, name="undo"):
    roll: RollId


class DropEffect(Action, name="dropeffect"):
    roll: RollId


class ShowPower(Action, name="power"):
    roll: RollId
    page: Count = 0


class AttackAgain(Action, name="reattack"):
    roll: RollId


class Resist(Action, name="resist"):
    """The button, and any form that asks with which point. `shown` is how many points the card had."""

    roll: RollId
    shown: Count


class React(Action, name="react"):
    """Dodge or Parry, under the attack that it answers."""

    roll: RollId


class FollowUp(Action, name="passengers"):
    """Passengers, or Cut."""

    roll: RollId


class AttackFromTracker(Action, name="attack"):
    """The form has the `fighter` whom it was opened for, so it does not matter whose turn it is by the end."""

    fight: FightId
    fighter: Count = 0


class Dodge(Action, name="dodge"):
    """A presser who `is_sure` has been told that this replaces a defence of the same round."""

    fight: FightId
    fighter: Count = 0
    is_sure: bool = False


class StandTrial(Action, name="trial"):
    """Stay conscious, or Hold on."""

    fight: FightId
    kind: Kind
    fighter: Count = 0
