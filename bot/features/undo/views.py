"""The list of steps, and the line that tells of one that has been taken back."""

from collections.abc import Sequence

from bot.messages.message import Button, Message, in_rows, notice
from bot.messages.text import capital, clip, escape, joined
from bot.messages.words import shared, told, tr
from bot.services.undoing import Listed
from bot.ui.undo_button import TakeBack
from core.notes import Note

_LONGEST_LABEL = 38  # characters that a phone shows of a button


def steps_message(steps: Sequence[Listed]) -> Message:
    if not steps:
        return notice(tr("There is nothing here that you can take back. Whatever threw dice is for the GM to undo."))
    lines = []
    buttons = []
    for number, step in enumerate(steps, 1):
        words = capital(told(step.words))
        lines.append(f"{number}. {clip(escape(words), 180)}")
        buttons.append(Button(clip(f"{number}. {words}", _LONGEST_LABEL), TakeBack(step.id)))
    return Message(rows=in_rows(buttons), content=joined(tr("Take back which?"), *lines, by="\n"), private=True)


def undone_notice(words: Note) -> Message:
    return notice(tr("↩️ Taken back: {what}", what=escape(told(words))))


@shared
def undone_message(name: str, words: Note) -> Message:
    return Message(content=tr("↩️ {name} took back: {what}", name=escape(name), what=escape(told(words))))
