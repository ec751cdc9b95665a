"""The buttons of an attack or a damage roll. Each is there only while it could change something."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.combat import buttons
from bot.features.combat.views.results import peek_button
from bot.features.rolls.views.controls import point_button, point_choice, point_select, ruling_buttons, takes_a_point
from bot.messages.message import Button, Choice, Row, select_of
from bot.model.combat import Blow, Blows
from bot.model.rolls import StoredRoll
from core.combat.defence import may_take_fate
from core.combat.healing import trial_after
from core.health.damage_tables import NO_HARM


def blow_rows(roll: StoredRoll, purpose: Blows) -> list[Row]:
    blows = purpose.blows
    undealt = [blow for blow in blows if not blow.dealt]
    main = []
    if any(blow.awaits_applying(roll.results) for blow in blows):
        main.append(Button("Apply", buttons.ApplyBlow(roll.id), ButtonStyle.primary))
    if len(undealt) < len(blows):
        main.append(Button("Undo", buttons.UndoBlow(roll.id)))
    last = [Button("Again", buttons.AttackAgain(roll.id))] if purpose.order else []
    last += peek_button(roll)
    found = next_ruling(roll, purpose)
    rulings = ruling_buttons(roll, found[1]) if found else []
    if blows[1:]:
        return [main + _trial_buttons(blows) + last, *_selects(roll, undealt), rulings]
    points, rarer = _point_buttons(roll, undealt[0]) if undealt else ([], [])
    return [main + points + _trial_buttons(blows) + last, rarer, rulings]


def next_ruling(roll: StoredRoll, purpose: Blows) -> tuple[Blow, int] | None:
    """Return the first part whose wild 1 could change what comes of its blow."""
    for blow in purpose.blows:
        strike = blow.strike(roll.results)
        for part in blow.parts:
            if not roll.is_settled(part) and strike.hangs_on(roll.results[part]):
                return blow, part
    return None


def _point_buttons(roll: StoredRoll, blow: Blow) -> tuple[list[Button], list[Button]]:
    """Return the usual ones, and those that go in a row of their own."""
    usual = point_button(roll, _attackers_part(blow))
    rarer = []
    if blow.attack is not None and blow.damage is not None and roll.results[0].request.rules.damage_bonus:
        rarer += point_button(roll, blow.attack, "Point to hit")
    if blow.resistance is not None and _is_worth_resisting(roll, blow):
        resistance = roll.results[blow.resistance]
        if blow.takes_points:
            usual += point_button(roll, blow.resistance, "Point to resist")
        if blow.takes_fate and may_take_fate(resistance):
            label = f"{resistance.request.rules.fate_name} to resist"
            rarer.append(Button(label, buttons.FateToResist(roll.id, blow.resistance)))
    return usual, rarer


def _selects(roll: StoredRoll, undealt: Sequence[Blow]) -> list[Row]:
    """With several blows, a point is spent by picking its roll from a list."""
    own = {}
    resisting = {}
    doubling = []
    for blow in undealt:
        part = _attackers_part(blow)
        what = f"{'attack' if part == blow.attack else 'damage'} {roll.results[part]}"
        own[part] = f"{blow.attacker.name}: {what}" if blow.attacker else what.capitalize()
        if blow.resistance is None or not _is_worth_resisting(roll, blow):
            continue
        resistance = roll.results[blow.resistance]
        label = f"{blow.target.name}: {resistance}{f' against {blow.attacker.name}' if blow.attacker else ''}"
        if blow.takes_points:
            resisting[blow.resistance] = label
        if blow.takes_fate and may_take_fate(resistance):
            doubling.append(Choice(label, str(blow.resistance)))
    labels = own | {part: f"Resist · {label}" for part, label in resisting.items()}
    spendable = [part for part in labels if takes_a_point(roll.results[part]) and not roll.is_settled(part)]
    spendable.sort(key=lambda part: part not in resisting)
    fate = f"{roll.results[0].request.rules.fate_name} to resist"
    points = point_select(roll, [point_choice(labels[part], roll, part) for part in spendable])
    return [points, select_of(fate, buttons.FateToResist(roll.id), doubling)]


def _attackers_part(blow: Blow) -> int:
    """After a miss a point goes to the attack, and after a hit to the damage."""
    return blow.damage if blow.damage is not None else blow.attack or 0


def _is_worth_resisting(roll: StoredRoll, blow: Blow) -> bool:
    return blow.strike(roll.results).possible_harms[-1] != NO_HARM


def _trial_buttons(blows: Sequence[Blow]) -> list[Button]:
    """Return Stay conscious or Hold on, for the players whom these blows have left needing them."""
    latest = {blow.target: blow for blow in blows if blow.dealt and not (blow.is_veiled or blow.impact.on_vehicle)}
    found = {}
    for target, blow in latest.items():
        kind = trial_after(blow.dealt.after) if blow.dealt else None
        if kind and target.fight and target.fighter:
            found[kind] = buttons.StandTrial(target.fight, kind, target.fighter if len(latest) == 1 else 0)
    return [Button(kind.capitalize(), action, ButtonStyle.success) for kind, action in found.items()][:1]
