"""The ids of the buttons under a blow."""

from bot.messages.actions import Action, Id


class ApplyBlow(Action, name="apply"):
    roll: Id


class UndoBlow(Action, name="undo"):
    roll: Id
