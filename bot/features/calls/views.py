"""A call for a roll, with the table's answers."""

from discord import ButtonStyle

from bot.features.calls.buttons import AnswerCall, RevealCall, RuleOnCall, SpendOnCall
from bot.features.rolls.views import seeded_note
from bot.messages.message import BLUE, Button, Choice, Message, Select, card
from bot.messages.text import clip, escape, first_that_fits, joined
from bot.model.rolls import Call, StoredRoll
from bot.ui.faces import dice_line
from bot.ui.verdicts import difficulty_name, mark, small_print, verdicts
from core.notation.results import CodeResult
from core.notation.syntax import Condition

_RULINGS = {"cancel": "Cancel highest", "complication": "Complication"}


def call_message(call: Call) -> Message:
    sealed = call.hidden and not call.revealed
    test = None if sealed else call.test
    difficulty = (
        "🔒 The difficulty is hidden." if sealed else test and f"Difficulty: {difficulty_name(test, call.rules)}"
    )
    body = first_that_fits(
        joined(difficulty, *(_answer(roll, test, detail) for roll in call.answers), by="\n") for detail in (2, 1, 0)
    )
    if call.revealed:
        hint = "Revealed, so the rolls are final."
    else:
        hint = joined("Everyone presses Roll once.", sealed and "Spend any points before the GM reveals.", by=" ")
    author = joined(f"{call.who} calls for a roll", call.label)
    footer = joined(hint, seeded_note(*call.answers))
    embed = card(f"📣 {escape(call.dice)}", body, BLUE, author=author, footer=footer)
    buttons = [] if call.revealed else [Button("Roll", AnswerCall(call.id), ButtonStyle.primary)]
    results = [roll.results[0] for roll in call.answers]
    if not call.revealed and any(isinstance(result, CodeResult) and result.points_left > 0 for result in results):
        buttons.append(Button("Character Point", SpendOnCall(call.id, call.version)))
    if sealed:
        buttons.append(Button("Reveal", RevealCall(call.id)))
    choices = [
        Choice(f"{roll.who}: {label}", f"{ruling} {roll.id}")
        for roll in call.answers
        if len(roll.results[0].totals) > 1
        for ruling, label in _RULINGS.items()
    ]
    return Message(
        embed, [buttons, Select("GM: rule on a wild 1", RuleOnCall(call.id), choices[:24]) if choices else []]
    )


def _answer(roll: StoredRoll, test: Condition | None, detail: int) -> str:
    (result,) = roll.results
    who = clip(escape(roll.who), 80 if detail else 24)
    reading = clip(escape(result.reading), 80 if detail else 12)
    judged = verdicts(result, test, brief=True)
    line = joined(f"{mark(result).symbol} **{who}** {reading} → **{result}**", judged if detail else judged[:1])
    if detail < 2:
        return line
    request = result.request
    odds = test and small_print(result, test, rank=False)
    return f"{line}\n└ {joined(escape(request.arithmetic), dice_line(result, 12), odds, *map(escape, request.notes))}"
