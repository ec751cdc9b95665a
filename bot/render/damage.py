"""Damage against resistance, and wounds in words."""

from discord import ButtonStyle

from bot.actions import ApplyBlow, UndoBlow
from bot.render.faces import dice_line
from bot.render.message import GREY, RED, Button, Message, card
from bot.render.roll import NOT_SAVED, point_button, ruling_buttons, seeded_note
from bot.render.text import clip, escape, joined
from bot.render.verdicts import mark
from bot.storage.records import StoredRoll
from core import Rules
from core.notation.results import Result
from core.play.contest import differences, margin
from core.play.wounds import Health, Wound, injury
from core.text import counted


def health_text(health: Health, *, body: bool) -> str:
    """Return "Wounded (−1D)", with Body Points if they are counted. Nothing for the unhurt."""
    wound = health.wound
    level = wound and (f"{wound} (−{wound.penalty}D)" if wound.penalty else str(wound))
    return joined(level, body and health.body_points and f"{health.body_left}/{health.body_points} Body Points")


def damage_message(roll: StoredRoll, *, saved: bool = True) -> Message:
    assert roll.blow
    blow, (damage, resistance) = roll.blow, roll.results
    rules, over = damage.request.rules, margin(damage, resistance)
    outcome = _outcome(over, rules)
    others = dict.fromkeys(_outcome(other, rules) for other in differences(damage, resistance))
    others.pop(outcome)
    pending = next((at for at, result in enumerate(roll.results) if len(result.totals) > 1), None)
    lines = [_side("Damage", damage), _side("Resistance", resistance)]
    rows = []
    if blow.after:
        now = health_text(blow.after, body=rules.damage == "body-points") or "unhurt"
        lines.append(f"🩸 Applied: **{escape(blow.target)}** is now {now}")
        if not blow.fight and blow.after.wound == Wound.STUNNED and rules.damage == "wounds":
            lines.append("With no fight to count rounds, `/character set Wounds none` ends the stun.")
        rows = [[Button("Undo", UndoBlow(roll.id))]]
    elif saved:
        if pending is not None:
            could = f" It could be {' or '.join(others)} instead." if others else " The injury is the same either way."
            lines.append(f"⚠️ A wild 1 on {('damage', 'resistance')[pending]} awaits the GM.{could}")
        apply = [Button("Apply", ApplyBlow(roll.id), ButtonStyle.primary)] if blow.target else []
        points = point_button(roll, 0) + (point_button(roll, 1, "Point to resist") if blow.sheet else [])
        rows = [apply + points, [] if pending is None else ruling_buttons(roll, pending)]
    embed = card(
        f"{damage} against {resistance} → {outcome}",
        joined(*lines, not saved and NOT_SAVED, by="\n"),
        GREY if outcome == "No injury" else RED,
        author=joined(joined(roll.who, blow.target, by=" → "), damage.label, resistance.label),
        footer=joined(*dict.fromkeys(damage.request.notes + resistance.request.notes), seeded_note(roll)),
    )
    return Message(embed, rows)


def _outcome(over: int, rules: Rules) -> str:
    if rules.damage == "body-points":
        return f"{counted(over, 'Body Point')} lost" if over > 0 else "No injury"
    return str(injury(over, rules) or "No injury")


def _side(name: str, result: Result) -> str:
    reading = clip(escape(joined(result.reading, result.request.arithmetic)), 600)
    dice = result.faces and f"{mark(result)[0]} {clip(dice_line(result), 900)}"
    return joined(f"**{name}** {reading}", dice, by="\n")
