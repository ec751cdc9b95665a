"""The buttons under a roll: those that roll anew, and those that change it in place."""

from functools import partial

from bot.features.damage.views import damage_message
from bot.features.rolls import buttons
from bot.features.rolls.posting import post_roll
from bot.features.rolls.views import roll_message
from bot.gateway.client import DiceBot, even_cut_off
from bot.gateway.context import Context
from bot.messages.message import Message, Question
from bot.model import permissions
from bot.model.errors import Refused
from bot.model.house import Mention
from bot.model.rolls import Ask, Blow, ShownRoll
from bot.services import points, rolls
from core import limits
from core.notation.requests import Options


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.RollDice, roll_from_id)
    bot.presses.add(buttons.RollAgain, roll_stored_again)
    bot.presses.add(buttons.RollWithFate, roll_with_fate)
    bot.presses.add(buttons.SpendPoint, spend_point)
    bot.presses.add(buttons.RuleOn, rule_on_wild_one)
    bot.presses.add(buttons.PickResult, pick_result)
    bot.presses.add(buttons.Oppose, ask_for_opposing_code)
    bot.presses.add(buttons.OpposeWith, oppose)
    bot.presses.add(buttons.Peek, peek)
    bot.presses.add(buttons.Reveal, reveal)


@even_cut_off
async def roll_from_id(context: Context, press: buttons.RollDice) -> None:
    await post_roll(context, press.ask)


async def roll_stored_again(context: Context, press: buttons.RollAgain) -> None:
    old = await context.read(rolls.visible, press.roll)
    ask = old.ask.again()
    await post_roll(context, ask if old.user == context.seat.user else ask._replace(sheet=""))


async def roll_with_fate(context: Context, press: buttons.RollWithFate) -> None:
    if press.user != context.seat.user:
        raise Refused("This roll spends a point of {user}'s. Use `/simplify` for your own.", user=Mention(press.user))
    pressed = context.interaction.message
    ask = Ask(press.dice, Options(fate=True, shortcut=press.shortcut))
    await post_roll(context, ask, once=pressed.id if pressed else None)


async def spend_point(context: Context, press: buttons.SpendPoint) -> None:
    await _change(context, press.roll, partial(points.spend_point, part=press.part, shown=press.shown), press.part)


async def rule_on_wild_one(context: Context, press: buttons.RuleOn) -> None:
    rule = partial(rolls.rule_on_wild_one, part=press.part, ruling=press.ruling)
    await _change(context, press.roll, rule, press.part)


async def pick_result(context: Context, press: buttons.PickResult) -> None:
    part = {str(part): part for part in range(limits.ROLLS)}.get(context.chosen, 0)
    await _change(context, press.roll, partial(rolls.pick, part=part), part)


async def ask_for_opposing_code(context: Context, press: buttons.Oppose) -> None:
    rival = await context.read(rolls.opposable, press.roll, press.part)
    title = f"Oppose {rival.result(press.part)} by {rival.who}"
    question = Question("dice", "Your die code or skill", "3D+1, or dodge")
    await context.ask(title, buttons.OpposeWith(press.roll, press.part), question)


async def oppose(context: Context, press: buttons.OpposeWith) -> None:
    shown = await context.write(rolls.oppose, press.roll, press.part, context.answers.get("dice", ""))
    await context.send(roll_message(shown))


async def peek(context: Context, press: buttons.Peek) -> None:
    shown = await context.read(rolls.look, press.roll)
    await context.send(_message(context, shown)._replace(private=True))


async def reveal(context: Context, press: buttons.Reveal) -> None:
    await _change(context, press.roll, rolls.reveal)


async def _change(context: Context, roll_id: int, change: rolls.Change, part: int = 0) -> None:
    shown = await context.write(rolls.change, roll_id, change, in_private=context.in_private)
    await context.show_stored(shown, partial(_message, context, part=part), partial(rolls.look, roll_id=roll_id))


def _message(context: Context, shown: ShownRoll, part: int = 0) -> Message:
    if isinstance(shown.roll.purpose, Blow):
        return damage_message(shown.roll)
    return roll_message(shown, part, rulings=permissions.sees_rulings(context.seat, shown.roll))
