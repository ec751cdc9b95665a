"""What every card has: a line for each result, its small print, and Peek."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.features.combat.buttons import PeekAtCodes
from bot.messages.message import Button
from bot.messages.text import clip, escape, joined
from bot.model.rolls import StoredRoll
from bot.ui.faces import NO_EMOJIS, Emojis, dice_line
from bot.ui.footers import seeded_note
from bot.ui.names import short_name
from core.notation.results import Result


class Detail(NamedTuple):
    """How much a card shows."""

    peeking: bool
    emojis: Emojis = NO_EMOJIS
    most_dice: int = 0
    most_text: int = 0

    def shows(self, result: Result) -> bool:
        return self.peeking or not result.request.is_veiled

    def name(self, name: str) -> str:
        return short_name(name, 130 if self.most_text else 12)

    def line(self, name: str, result: Result, then: str = "") -> str:
        """Return "Damage 5D → 19" and whatever comes `then`, with its dice beneath."""
        request = result.request
        is_shown = self.shows(result)
        is_fixed = not (result.faces or request.arithmetic)
        words = joined(not is_fixed and (request.arithmetic or request.reading), request.label)
        how = is_shown and self.most_text and clip(escape(words), self.most_text)
        dice = (
            is_shown
            and self.most_dice
            and result.faces
            and dice_line(result, self.most_dice, self.emojis, symbol="🎲 ")
        )
        return joined(joined(f"**{name}**", how, f"→ **{result}**", then, by=" "), dice and clip(dice, 900), by="\n")


def ever_less(emojis: Emojis, *, peeking: bool) -> Iterator[Detail]:
    yield Detail(peeking, emojis, most_dice=30, most_text=300)
    yield Detail(peeking, most_dice=6, most_text=100)
    yield Detail(peeking, most_text=60)
    yield Detail(peeking)


def footer(roll: StoredRoll, *words: object, peeking: bool) -> str:
    shown = filter(Detail(peeking).shows, roll.results)
    return joined(*words, *dict.fromkeys(note for result in shown for note in result.request.notes), seeded_note(roll))


def peek_button(roll: StoredRoll, *, hides_more: bool = False) -> list[Button]:
    hides = hides_more or any(result.request.is_veiled for result in roll.results)
    return [Button("Peek", PeekAtCodes(roll.id))] if hides else []


def unable_line(names: Sequence[str]) -> str:
    return f"No die left to roll: {clip(escape(', '.join(names)), 300)}" if names else ""
