"""A call for a roll, with the table's answers."""

from dataclasses import replace

from discord import ButtonStyle

from bot.features.calls.buttons import AnswerCall, RevealCall, RollForTheRest, RuleOnCall, SpendOnCall
from bot.features.rolls.views.controls import RULINGS, takes_a_point
from bot.messages.message import BLUE, Button, Choice, Message, Row, Select, card, notice
from bot.messages.text import clip, escape, first_that_fits, joined
from bot.messages.words import shared, told, tr
from bot.model.ids import RollId
from bot.model.rolls import Call, StoredRoll
from bot.ui.faces import NO_EMOJIS, Emojis, dice_line
from bot.ui.footers import ruling_note, seeded_note
from bot.ui.small_print import chance_before
from bot.ui.verdicts import difficulty_name, mark, tick, verdicts
from core.notation.syntax import Condition
from core.play.calls import has_bands


@shared
def call_message(call: Call, emojis: Emojis) -> Message:
    is_sealed = call.hidden and not call.revealed
    test = None if is_sealed else call.test
    if is_sealed:
        difficulty = tr("🔒 The difficulty is hidden.")
        hint = tr("Everyone presses Roll once. Spend any points before the GM reveals.")
    else:
        number = test and difficulty_name(test, call.rules, bands=has_bands(call.dice, call.rules))
        difficulty = tr("Difficulty: {number}", number=number) if number else ""
        if rival := call.rival:
            rolled = tr("Against {dice} → **{result}**", dice=escape(rival.reading or rival.label), result=rival)
            difficulty = joined(rolled, rival.faces and dice_line(rival, 12, emojis))
        hint = tr("Revealed, so the rolls are final.") if call.revealed else tr("Everyone presses Roll once.")
    names = clip(escape(", ".join(one.name for one in call.missing)), 500)
    missing = names and not call.revealed and tr("⏳ Yet to roll: {names}", names=names)
    shown = [roll.results[0] for roll in call.answers if roll.is_open]
    tally = ""
    if test and len(shown) > 1:
        passed = sum(test.holds(result.total) for result in shown)
        tally = tr("**{passed} of {count} succeeded.**", passed=passed, count=len(shown))
    body = first_that_fits(
        joined(difficulty, *(_answer(roll, test, *version) for roll in call.answers), tally, missing, by="\n")
        for version in ((emojis, 2), (NO_EMOJIS, 2), (NO_EMOJIS, 1), (NO_EMOJIS, 0))
    )
    footer = joined(hint, ruling_note(shown), seeded_note(*call.answers))
    embed = card(f"📣 {escape(call.dice)}", body, BLUE, footer=footer)
    return Message(embed, [_buttons(call), _rulings(call)], _summary(call, test))


def secret_answers_message(call: Call) -> Message:
    """Return for the GM what they have rolled for others under a hidden call."""
    lines = [
        _answer(replace(roll, revealed=True), call.test, NO_EMOJIS, 1) for roll in call.answers if not roll.is_open
    ]
    return notice(joined(tr("Only you see these until you press **Reveal**."), *lines, by="\n"))


def _summary(call: Call, test: Condition | None) -> str:
    heading = escape(joined(tr("{name} calls for {dice}", name=call.who, dice=clip(call.dice, 100)), call.label))
    totals = [
        f"{clip(escape(roll.who), 40)} **{roll.results[0]}** {tick(roll.results[0].totals, test)}".strip()
        for roll in call.answers
        if roll.is_open
    ]
    return clip(joined(heading, ", ".join(totals), by=": "), 1_800)


def _buttons(call: Call) -> list[Button]:
    if call.revealed:
        return []
    buttons = [Button(tr("Roll"), AnswerCall(call.id), ButtonStyle.primary)]
    if any(roll.is_open and takes_a_point(roll.results[0]) for roll in call.answers):
        buttons.append(Button(tr("Character Point"), SpendOnCall(call.id, call.version)))
    if call.missing:
        buttons.append(Button(tr("Roll for the rest"), RollForTheRest(call.id)))
    if call.hidden:
        buttons.append(Button(tr("Reveal"), RevealCall(call.id)))
    return buttons


def _rulings(call: Call) -> Row:
    sides = [(roll.who, roll.id, roll.results[0]) for roll in call.answers if roll.is_open]
    if call.rival and (call.revealed or not call.hidden):
        sides.insert(0, (call.who, RollId(call.id), call.rival))
    choices = [
        Choice(f"{who}: {told(label)}", f"{ruling} {key}")
        for who, key, result in sides
        if len(result.totals) > 1
        for ruling, label in RULINGS.items()
    ]
    return Select(tr("GM: rule on a wild 1"), RuleOnCall(call.id), choices[:24]) if choices else []


def _answer(roll: StoredRoll, test: Condition | None, emojis: Emojis, detail: int) -> str:
    (result,) = roll.results
    request = result.request
    who = clip(escape(roll.who), 80 if detail else 24)
    if not roll.is_open:
        return tr("🔒 **{name}** · rolled by the GM", name=who)
    reading = clip(escape(result.reading), 80 if detail else 12)
    judged = verdicts(result, test, brief=True) if detail else tick(result.totals, test)
    line = joined(f"{mark(result).symbol} **{who}** {reading} → **{result}**", judged)
    if detail < 2:
        return line
    odds = chance_before(result, test)
    working = joined(escape(request.arithmetic), dice_line(result, 12, emojis), odds, *map(escape, request.notes))
    return f"{line}\n└ {working}"
