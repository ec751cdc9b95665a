"""The buttons and modals of a call."""

from functools import partial

from bot.features.calls import buttons
from bot.features.calls.views import call_message, secret_answers_message
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.messages.message import Question
from bot.messages.words import tr
from bot.model.errors import Refused
from bot.model.rolls import Call
from bot.services import calls
from core.notation.requests import Options
from core.notation.results import Ruling
from core.play.calls import needs_code, skill_called


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.HideCall, post_hidden)
    bot.presses.add(buttons.AnswerCall, answer)
    bot.presses.add(buttons.SpendOnCall, spend_point)
    bot.presses.add(buttons.RuleOnCall, rule_on_wild_one)
    bot.presses.add(buttons.RollForTheRest, roll_for_the_rest)
    bot.presses.add(buttons.RevealCall, reveal)


async def post_hidden(context: Context, press: buttons.HideCall) -> None:
    given = context.answers
    dice = given.get("dice", "")
    options = Options(label=given.get("label", ""))
    calls.check_hidden(context.requester, dice, options)
    options = options._replace(difficulty=given.get("difficulty") or "?")
    await post(context, await context.write(calls.make, dice, options, hidden=True))


async def post(context: Context, call: Call) -> None:
    party = [one.owner for one in call.missing if context.requester.house.customs.ping and one.owner != context.user]
    await context.send(call_message(call, context.runtime.emojis).pinging(party))


async def answer(context: Context, press: buttons.AnswerCall) -> None:
    """Answer Roll, and the modal that it opens for a player whose sheet lacks the skill."""
    code = context.answers.get("dice", "")
    call = await context.read(calls.get, press.call)
    if earlier := call.answer_of(context.requester.user):
        if not earlier.is_open:
            raise Refused("The GM has rolled for you, in secret.")
        raise Refused("You have already rolled for this call: **{result}**.", result=earlier.results[0])
    if not (code or call.revealed) and needs_code(call.dice, context.requester.roller()):
        label = tr("Your die code for {skill}", skill=skill_called(call.dice))
        await context.ask(tr("Roll"), press, Question("dice", label, "3D+1"))
    else:
        await _redraw(context, await context.write(calls.answer, press.call, code))


async def roll_for_the_rest(context: Context, press: buttons.RollForTheRest) -> None:
    call = await context.write(calls.roll_for_the_rest, press.call)
    await _redraw(context, call)
    if call.hidden:
        await context.send(secret_answers_message(call))


async def spend_point(context: Context, press: buttons.SpendOnCall) -> None:
    await _redraw(context, await context.write(calls.spend_point, press.call, press.version))


async def rule_on_wild_one(context: Context, press: buttons.RuleOnCall) -> None:
    word, _, roll_id = context.chosen.partition(" ")
    ruling: Ruling = "cancel" if word == "cancel" else "complication"
    await _redraw(context, await context.write(calls.rule_on_wild_one, press.call, roll_id, ruling))


async def reveal(context: Context, press: buttons.RevealCall) -> None:
    await _redraw(context, await context.write(calls.reveal, press.call))


async def _redraw(context: Context, call: Call) -> None:
    await context.show_stored(call.id, call, partial(call_message, emojis=context.runtime.emojis))
