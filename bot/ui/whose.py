"""Ask a GM which of their foes a press on the tracker is for."""

from collections.abc import Callable, Sequence

from bot.messages.actions import Action
from bot.messages.message import MOST_CHOICES, Button, Message, notice
from bot.messages.text import joined
from bot.messages.words import tr
from core.combat.records import Fighter, Scene


def ask_who(
    question: str, scene: Scene, groups: Sequence[Sequence[Fighter]], action: Callable[[int], Action]
) -> Message:
    more = len(groups) > MOST_CHOICES and tr("For anyone else, use the command with `as`.")
    buttons = [Button(scene.group_name(first), action(first.number)) for first, *_ in groups[:MOST_CHOICES]]
    return notice(joined(question, more, by=" "), *buttons)
