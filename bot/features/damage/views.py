"""Damage against resistance."""

from discord import ButtonStyle

from bot.features.damage.buttons import ApplyBlow, UndoBlow
from bot.features.rolls.views.controls import point_button, ruling_buttons
from bot.messages.message import GREY, RED, Button, Message, card
from bot.messages.text import clip, escape, joined
from bot.model.rolls import Blow, StoredRoll
from bot.ui.faces import Emojis, dice_line
from bot.ui.footers import NOT_SAVED, seeded_note
from bot.ui.health import harm_text, health_text
from bot.ui.verdicts import mark
from core.combat.blows import harm_done, possible_harms
from core.health.tables import NO_HARM, damage_table
from core.health.wounds import Health, Wound
from core.notation.results import Result


def damage_message(roll: StoredRoll, emojis: Emojis, *, saved: bool = True) -> Message:
    blow = roll.purpose
    assert isinstance(blow, Blow)
    damage = roll.result(blow.damage)
    resistance = roll.result(blow.resistance)
    harm = harm_done(damage, resistance)
    rows: list[list[Button]] = []
    if not saved:
        state = NOT_SAVED
    elif blow.dealt:
        state = _applied(blow, blow.dealt.after, body=damage_table(damage.request.rules).counts_body_points)
        rows = [[Button("Undo", UndoBlow(roll.id))]]
    else:
        state = _awaited_ruling(damage, resistance)
        rows = _open_rows(roll, blow)
    embed = card(
        f"{damage} against {resistance} → {harm_text(harm)}",
        joined(_side("Damage", damage, emojis), _side("Resistance", resistance, emojis), state, by="\n"),
        GREY if harm == NO_HARM else RED,
        footer=joined(*dict.fromkeys(damage.request.notes + resistance.request.notes), seeded_note(roll)),
    )
    heading = joined(joined(roll.who, blow.target.name, by=" → "), damage.label, resistance.label)
    return Message(embed, rows, content=f"{escape(heading)}: **{harm_text(harm)}**")


def _applied(blow: Blow, after: Health, *, body: bool) -> str:
    now = health_text(after, body=body) or "unhurt"
    line = f"🩸 Applied: **{escape(blow.target.name)}** is now {now}"
    if after.wound == Wound.STUNNED and not (blow.target.fight or body):
        return f"{line}\nWith no fight to count rounds, `/character set Wounds none` ends the stun."
    return line


def _awaited_ruling(damage: Result, resistance: Result) -> str:
    if len(damage.totals) > 1:
        waiting = "⚠️ A wild 1 on damage awaits the GM."
    elif len(resistance.totals) > 1:
        waiting = "⚠️ A wild 1 on resistance awaits the GM."
    else:
        return ""
    others = [harm_text(harm) for harm in possible_harms(damage, resistance) if harm != harm_done(damage, resistance)]
    return (
        f"{waiting} It could be {' or '.join(others)} instead."
        if others
        else f"{waiting} The injury is the same either way."
    )


def _open_rows(roll: StoredRoll, blow: Blow) -> list[list[Button]]:
    row = [Button("Apply", ApplyBlow(roll.id), ButtonStyle.primary)] if blow.target.name else []
    row += point_button(roll, blow.damage)
    if blow.target.sheet:
        row += point_button(roll, blow.resistance, "Point to resist")
    return [row, ruling_buttons(roll, blow.damage) or ruling_buttons(roll, blow.resistance)]


def _side(name: str, result: Result, emojis: Emojis) -> str:
    reading = clip(escape(joined(result.reading, result.request.arithmetic)), 600)
    dice = result.faces and f"{mark(result).symbol} {clip(dice_line(result, emojis=emojis), 900)}"
    return joined(f"**{name}** {reading}", dice, by="\n")
