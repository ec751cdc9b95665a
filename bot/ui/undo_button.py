"""The button that takes a step back, which any feature may put under its answer. `features/undo` handles it."""

from bot.messages.actions import Action, Id
from bot.messages.message import Button
from bot.messages.words import tr


class TakeBack(Action, name="takeback"):
    """`cause` is the id of the command or the press that made the step."""

    cause: Id


def undo_button(cause_id: int) -> Button:
    return Button(tr("Undo"), TakeBack(cause_id))
