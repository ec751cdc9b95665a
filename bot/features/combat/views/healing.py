"""The card of healing, and of a roll to stay conscious or alive."""

from bot.features.combat.views.controls import card_rows
from bot.features.combat.views.results import ever_less, footer
from bot.messages.message import GREEN, GREY, RED, Message, card
from bot.messages.text import capital, escape, first_that_fits, joined
from bot.messages.words import told, tr, tr_count
from bot.model.rolls import StoredRoll
from bot.ui.faces import Emojis
from bot.ui.small_print import chance_before, point_advice
from bot.ui.verdicts import verdicts
from core.combat.records import NO_RELIEF, Care, Relief
from core.health.wording import level_name
from core.health.wounds import Wound
from core.notes import Note


def care_message(roll: StoredRoll, care: Care, emojis: Emojis) -> Message:
    result = roll.results[0]
    test = result.request.test
    relief = care.relief(result)
    outcome = _outcome(care, relief)
    is_worse = care.is_setback(relief)
    lines = [
        tr("⚠️ A wild 1 at rest makes a wound worse.")
        if is_worse and care.kind == "rest"
        else verdicts(result, test, brief=True),
        _dice_that_follow(care, relief),
        relief.skips_a_stun and tr("That leaves a stun, which has passed, since there is no fight."),
        care.kind == "rest"
        and tr("This roll is for {period} of rest.", period=care.period_of_rest(roll.exchange.rules)),
        roll.exchange.awaited and tr("⚠️ A wild 1 awaits the GM."),
    ]
    sign = "🩸" if is_worse else "🩹"
    bodies = (
        joined(detail.line(capital(Note("roll")), result), *lines, *detail.events(roll.exchange, sign), by="\n")
        for detail in ever_less(emojis)
    )
    is_in_vain = relief == NO_RELIEF and care.kind in ("medicine", "rest", "repair")
    totals = tr("{total} vs {number}", total=result, number=test.target) if test else result
    embed = card(
        f"{totals} → {outcome}",
        first_that_fits(bodies),
        RED if is_worse else GREY if is_in_vain else GREEN,
        footer=footer(roll, chance_before(result, test), roll.exchange.open_to_points and point_advice(result, test)),
    )
    return Message(embed, card_rows(roll), f"{_deed(escape(roll.who), care)}: **{outcome}**")


def _dice_that_follow(care: Care, relief: Relief) -> str:
    gaps = {"dice": len(care.faces), "faces": " ".join(map(str, care.faces))}
    if care.faces and relief.passes_out:
        return tr("Minutes out cold {dice}D: {faces}", **gaps)
    return tr("Body Points {dice}D: {faces}", **gaps) if care.faces and relief.body_points else ""


def _deed(healer: str, care: Care) -> str:
    patient = escape(care.target.name)
    match care.kind:
        case "rest":
            return tr("{name} rests", name=patient)
        case "repair":
            return tr("{name} repairs {vehicle}", name=healer, vehicle=patient)
        case "stay conscious":
            return tr("{name} tries to stay conscious", name=patient)
        case "hold on":
            return tr("{name} tries to hold on", name=patient)
    return tr("{name} treats {patient}", name=healer, patient=patient)


def _outcome(care: Care, relief: Relief) -> str:
    if relief.passes_out and care.faces:
        return tr("Passes out for {count} minutes", count=sum(care.faces))
    if care.kind == "stay conscious":
        return tr("Passes out") if relief.passes_out else tr("Still conscious")
    if care.kind == "hold on":
        return told(Wound.DEAD.word) if relief.wound else tr("Still alive")
    change = ""
    if relief.body_points:
        change = tr_count("{count} Body Point back", "{count} Body Points back", relief.body_points)
    elif relief.wound == Wound.UNHURT:
        change = tr("Repaired") if care.is_on_a_vehicle else tr("Healed")
    elif relief.wound:
        level = level_name(relief.wound, vehicle=care.is_on_a_vehicle)
        change = tr("Worse: {level}", level=level) if care.is_setback(relief) else tr("Better: {level}", level=level)
    return joined(change, relief.wakes and tr("Wakes")) or tr("No change")
