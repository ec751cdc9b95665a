"""The buttons under a roll: those that roll anew, and those that change it in place."""

from functools import partial

from bot.features.rolls import buttons
from bot.features.rolls.posting import post_roll
from bot.features.rolls.views import placeholder, roll_message
from bot.features.rolls.views.controls import side_label
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.messages.message import MOST_CHOICES, Choice, Message, Question
from bot.messages.words import in_private, tr
from bot.model.errors import Gone, Refused
from bot.model.ids import RollId
from bot.model.rolls import Ask, ShownRoll
from bot.services import cards, contests, rolls
from bot.ui.posting import tell_of_a_change
from core.notation.requests import Options
from core.notation.results import Ruling
from core.words import say


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.RollDice, roll_from_id)
    bot.presses.add(buttons.RollAgain, roll_stored_again)
    bot.presses.add(buttons.RollWithFate, roll_with_fate)
    bot.presses.add(buttons.SpendPoint, spend_point)
    bot.presses.add(buttons.SpendOnOne, spend_point_on_one)
    bot.presses.add(buttons.ProlongFate, prolong_fate)
    bot.presses.add(buttons.RuleOn, rule_on_wild_one)
    bot.presses.add(buttons.RuleOnOne, rule_on_one)
    bot.presses.add(buttons.Oppose, ask_for_opposing_code)
    bot.presses.add(buttons.OpposeOne, ask_which_to_oppose)
    bot.presses.add(buttons.OpposeWith, oppose)
    bot.presses.add(buttons.Peek, peek)
    bot.presses.add(buttons.PeekAtCodes, peek_at_codes)
    bot.presses.add(buttons.Reveal, reveal)


@even_cut_off
async def roll_from_id(context: Context, press: buttons.RollDice) -> None:
    await post_roll(context, _seen_by_the_presser(context, press.ask))


async def roll_stored_again(context: Context, press: buttons.RollAgain) -> None:
    old = await context.read(rolls.visible, press.roll)
    if old.exchange.outcomes:
        raise Gone
    if old.exchange.hides_something:  # its text may be the foe's code
        await context.read(rolls.unveiled, old.id, say("Only the GM can roll a foe's dice again."))
    ask = old.asked_again.with_wild_die() if press.with_wild_die else old.asked_again
    ask = _seen_by_the_presser(context, ask)
    await post_roll(
        context, ask if old.user == context.requester.user or old.exchange.by.is_foe else ask._replace(sheet="")
    )


def _seen_by_the_presser(context: Context, ask: Ask) -> Ask:
    """Again under a blind roll that has been revealed is open, or its presser could not see what they rolled."""
    return ask._replace(visibility="everyone") if ask.visibility == "blind" and not context.in_private else ask


async def roll_with_fate(context: Context, press: buttons.RollWithFate) -> None:
    if press.user != context.requester.user:
        raise Refused("This roll spends someone else's point. Use `/simplify` for your own.")
    await post_roll(context, Ask(press.dice, Options(fate=True, shortcut=press.shortcut)))


async def prolong_fate(context: Context, press: buttons.ProlongFate) -> None:
    await _change(context, press.roll, cards.prolong_fate)


async def spend_point(context: Context, press: buttons.SpendPoint) -> None:
    """Spend on the presser's own side: the roll itself, or their answer to it."""
    roll_id, shown = press.roll, press.shown
    if press.shown_by_rivals:
        roll_id, shown = await context.read(contests.own_side, press.roll, press.shown, press.shown_by_rivals)
    await _change(context, roll_id, partial(cards.spend_point, part=press.part, shown=shown))


async def spend_point_on_one(context: Context, press: buttons.SpendOnOne) -> None:
    roll_id, part, shown = _picked(context)
    await _change(context, roll_id, partial(cards.spend_point, part=part, shown=_number(shown)))


async def rule_on_wild_one(context: Context, press: buttons.RuleOn) -> None:
    await _change(context, press.roll, partial(cards.rule_on_wild_one, part=press.part, ruling=press.ruling))


async def rule_on_one(context: Context, press: buttons.RuleOnOne) -> None:
    roll_id, part, word = _picked(context)
    ruling: Ruling = "cancel" if word == "cancel" else "complication"
    await _change(context, roll_id, partial(cards.rule_on_wild_one, part=part, ruling=ruling))


async def ask_for_opposing_code(context: Context, press: buttons.Oppose) -> None:
    rival = await context.read(contests.opposable, press.roll, press.part)
    title = tr("Oppose {total} by {name}", total=rival.named(press.part).result, name=rival.who)
    await context.ask(title, buttons.OpposeWith(press.roll, press.part), _opposing_code(context), *await _who(context))


async def ask_which_to_oppose(context: Context, press: buttons.OpposeOne) -> None:
    rival = await context.read(contests.opposable, press.roll, None)
    choices = [Choice(side_label(side, rival), str(side.part)) for side in ShownRoll(rival).sides]
    which = Question("part", tr("Which roll"), choices=choices)
    title = tr("Oppose {name}", name=rival.who)
    await context.ask(title, buttons.OpposeWith(press.roll, 0), _opposing_code(context), which, *await _who(context))


def _opposing_code(context: Context) -> Question:
    if context.requester.is_dice_only:
        return Question("dice", tr("Your die code"), "3D+1")
    return Question("dice", tr("Your die code or skill"), tr("3D+1, or dodge"))


async def _who(context: Context) -> list[Question]:
    """Let a GM pick one of their fighters or foes."""
    choices = [Choice(name, name) for name in (await context.read(contests.stand_ins))[:MOST_CHOICES]]
    return [Question("who", tr("Who rolls"), required=False, choices=choices)] if choices else []


async def oppose(context: Context, press: buttons.OpposeWith) -> None:
    given = context.answers
    part = _number(given["part"]) if given.get("part") else press.part
    await _show(
        context, await context.write(contests.oppose, press.roll, part, given.get("dice", ""), given.get("who", ""))
    )


async def peek(context: Context, press: buttons.Peek) -> None:
    shown = await context.read(rolls.look, press.roll)
    roll = shown.roll
    pressed = context.interaction.message
    is_stale = roll.points_spent and not roll.is_open and pressed and pressed.content != placeholder(roll).content
    if is_stale and roll.ask.is_sealed:
        await context.edit(placeholder(roll))
        context.keep_editable(roll.id, placeholder(roll))
    await context.send(_peeked_at(context, shown))


async def reveal(context: Context, press: buttons.Reveal) -> None:
    await _change(context, press.roll, cards.reveal)


async def peek_at_codes(context: Context, press: buttons.PeekAtCodes) -> None:
    shown = await context.read(rolls.unveiled, press.roll)
    await context.send(_peeked_at(context, shown)._replace(rows=()))


async def _change(context: Context, roll_id: RollId, change: rolls.Change) -> None:
    shown = await context.write(rolls.change, roll_id, change, in_private=context.in_private)
    with context.runtime.latest.watching(shown.roll.id, shown):
        await _show(context, shown)
        if shown.roll.ask.is_sealed and not shown.roll.is_open:
            await context.redraw_posted(shown.roll.id, partial(_for_the_channel, context))
    await tell_of_a_change(context, shown)


async def _show(context: Context, shown: ShownRoll) -> None:
    await context.show_stored(shown.roll.id, shown, partial(_message, context))


def _for_the_channel(context: Context, shown: ShownRoll) -> Message:
    return _message(context, shown) if shown.roll.is_open else placeholder(shown.roll)


def _message(context: Context, shown: ShownRoll) -> Message:
    if shown.roll.exchange.outcomes:
        from bot.features.combat.views import combat_message  # a bot with only dice never needs it

        return combat_message(shown.roll, context.runtime.emojis)
    return roll_message(shown, context.requester, context.runtime.emojis)


def _peeked_at(context: Context, shown: ShownRoll) -> Message:
    with in_private():
        return _message(context, shown)._replace(private=True)


def _picked(context: Context) -> tuple[RollId, int, str]:
    """Return the roll, the part and the last word in a select's value."""
    roll_id, part, word, *_ = [*context.chosen.split(), "", "", ""]
    return RollId(_number(roll_id)), _number(part), word


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**63):
        raise Gone
    return int(text)
