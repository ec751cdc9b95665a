"""The ids of the buttons under a blow or a treatment, and of the tracker's that roll."""

from bot.messages.actions import Action, Count, Id
from core.combat.healing import Kind


class ApplyBlow(Action, name="apply"):
    roll: Id


class UndoBlow(Action, name="undo"):
    roll: Id


class ApplyCare(Action, name="treat"):
    roll: Id


class UndoCare(Action, name="untreat"):
    roll: Id


class AttackAgain(Action, name="reattack"):
    roll: Id


class FateToResist(Action, name="resistfate"):
    """As a select, its values are parts."""

    roll: Id
    part: Count = 0


class PeekAtCodes(Action, name="codes"):
    roll: Id


class AttackFromTracker(Action, name="attack"):
    """The form has the `fighter` whom it was opened for, so it does not matter whose turn it is by the end."""

    fight: Id
    fighter: Count = 0


class Dodge(Action, name="dodge"):
    fight: Id
    fighter: Count = 0


class StandTrial(Action, name="trial"):
    """Stay conscious, or Hold on."""

    fight: Id
    kind: Kind
    fighter: Count = 0
