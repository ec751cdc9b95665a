"""The card of a defence."""

from bot.features.combat.views.results import Detail, ever_less, footer, peek_button, unable_line
from bot.features.rolls.views.controls import point_button, point_choice, point_select, ruling_buttons, takes_a_point
from bot.messages.message import Message, Row, card
from bot.messages.text import clip, escape, first_that_fits, joined
from bot.model.combat import Defending
from bot.model.rolls import StoredRoll
from bot.ui.faces import Emojis
from bot.ui.verdicts import critical, mark
from core.combat.clocks import lasts_until_own_turn
from core.combat.defence import FULL_DEFENCE, UNDEFENDED, to_beat
from core.combat.fighter import Defence


def defence_message(roll: StoredRoll, defending: Defending, emojis: Emojis, *, peeking: bool) -> Message:
    first = roll.results[0]
    rules = first.request.rules
    numbers = [to_beat(Defence(int(result.total), defending.is_full), rules) for result in roll.results]
    shown = clip(", ".join(map(str, numbers)), 200)

    def body(detail: Detail) -> str:
        if not numbers[1:]:
            more = numbers[0] - first.total
            added = more and f"+ {more}{' for a full defence' * defending.is_full}"
            return joined(detail.line("Defence", first, added or ""), critical(first), by="\n")
        names = (detail.name(defender.name) for defender in defending.defenders)
        return joined(*map(detail.line, names, roll.results), unable_line(defending.unable), by="\n")

    if not roll.fight:
        lasts = f"With no fight here, nothing remembers it. An attack can give modifier: {numbers[0] - UNDEFENDED}"
    elif not (first.faces or defending.is_full):
        lasts = f"These rules roll no defence. A full one adds {FULL_DEFENCE}"
    else:
        lasts = "It lasts until their next turn" if lasts_until_own_turn(rules) else "It lasts until the round ends"
    text = first_that_fits(map(body, ever_less(emojis, peeking=peeking)))
    embed = card(f"🛡️ {shown} to hit", text, mark(first).colour, footer=footer(roll, lasts, peeking=peeking))
    who = roll.who if numbers[1:] else defending.defenders[0].name
    return Message(embed, _rows(roll, defending), f"{escape(who)} defends: **{shown}** to hit")


def _rows(roll: StoredRoll, defending: Defending) -> list[Row]:
    parts = range(len(roll.results))
    rulings = next(filter(None, (ruling_buttons(roll, part) for part in parts)), [])
    if len(parts) == 1:
        return [point_button(roll, 0) + peek_button(roll), rulings]
    choices = [
        point_choice(f"{defending.defenders[part].name}: {roll.results[part]}", roll, part)
        for part in parts
        if takes_a_point(roll.results[part])
    ]
    return [point_select(roll, choices), rulings + peek_button(roll)]
