"""What every card has: a line for each result, what came of it, and its small print."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.messages.text import clip, escape, joined
from bot.messages.words import tr
from bot.model.rolls import StoredRoll
from bot.ui.faces import NO_EMOJIS, Emojis, dice_line
from bot.ui.footers import fate_note, ruling_note, seeded_note
from bot.ui.names import short_name
from core.combat.records import Exchange
from core.notation.results import Result
from core.notes import Note


class Detail(NamedTuple):
    """How much a card has room to show."""

    emojis: Emojis = NO_EMOJIS
    most_dice: int = 0
    most_text: int = 0

    def name(self, name: str) -> str:
        return short_name(name, 130 if self.most_text else 12)

    def line(self, name: str, result: Result, then: object = "") -> str:
        """Return "Damage 5D → 19" and whatever comes `then`, and then its dice."""
        request = result.request
        is_fixed = not (result.faces or request.arithmetic)
        words = joined(not is_fixed and (request.arithmetic or request.reading), request.label)
        how = self.most_text and clip(escape(words), self.most_text)
        dice = self.most_dice and result.faces and dice_line(result, self.most_dice, self.emojis, symbol="🎲 ")
        return joined(
            joined(name and f"**{name}**", how, f"→ **{result}**", then, by=" "), dice and clip(dice, 900), by=" "
        )

    def events(self, exchange: Exchange, symbol: str) -> Iterator[str]:
        """Yield what has come of an exchange, and who could not take part."""
        for event in exchange.events:
            if event.key == "is_now":
                change = Note(event.key, **{**event.gaps, "name": f"**{self.name(event.gaps['name'])}**"})
                yield f"{symbol} {tr('Applied: {change}', change=change)}"
            else:
                yield escape(event)
        if exchange.shots_left:
            yield f"🔋 {escape(exchange.shots_left)}"
        if exchange.undeclared:
            names = clip(escape(", ".join(exchange.undeclared)), 300)
            yield tr("⏱️ Already acted in this round, so −1D for each further action: {names}", names=names)
        if exchange.unable:
            yield tr("No die left to roll: {names}", names=clip(escape(", ".join(exchange.unable)), 300))


def ever_less(emojis: Emojis) -> Iterator[Detail]:
    yield Detail(emojis, most_dice=30, most_text=300)
    yield Detail(most_dice=6, most_text=100)
    yield Detail(most_text=60)
    yield Detail()


def footer(roll: StoredRoll, *words: object) -> str:
    notes = dict.fromkeys(note for result in roll.results for note in result.request.notes)
    awaited = [roll.results[part] for part in roll.exchange.awaited]
    overruling = roll.exchange.undeclared and tr("The option actions overrules the count of actions")
    return joined(ruling_note(awaited), overruling, fate_note(roll), *words, *notes, seeded_note(roll))
