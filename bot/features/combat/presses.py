"""The buttons under a card, and the tracker's Attack, Dodge, Stay conscious and Hold on."""

from functools import partial

from bot.features.combat import buttons, forms
from bot.features.combat.views import combat_message
from bot.features.fights.refreshing import adopt_tracker, refresh_tracker
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.messages.message import Question
from bot.model.errors import Gone
from bot.model.rolls import StoredRoll
from bot.services import acting, attacks, blows, defences, healing, points, rolls
from core.errors import Undecided


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.ApplyBlow, lambda context, press: _change(context, press.roll, blows.apply))
    bot.presses.add(buttons.UndoBlow, lambda context, press: _change(context, press.roll, blows.undo))
    bot.presses.add(buttons.ApplyCare, lambda context, press: _change(context, press.roll, healing.apply))
    bot.presses.add(buttons.UndoCare, lambda context, press: _change(context, press.roll, healing.undo))
    bot.presses.add(buttons.FateToResist, resist_with_fate)
    bot.presses.add(buttons.AttackAgain, attack_again)
    bot.presses.add(buttons.PeekAtCodes, peek)
    bot.presses.add(buttons.AttackFromTracker, attack)
    bot.presses.add(buttons.Dodge, dodge)
    bot.presses.add(buttons.StandTrial, stand_trial)


async def post(context: Context, roll: StoredRoll, *, changes_tracker: bool = False) -> None:
    await context.send(combat_message(roll, context.runtime.emojis))
    if changes_tracker:
        await refresh_tracker(context)


async def resist_with_fate(context: Context, press: buttons.FateToResist) -> None:
    chosen = context.chosen or str(press.part)
    if not chosen.isdecimal():
        raise Gone
    await _change(context, press.roll, partial(points.resist_with_fate, part=int(chosen)))


async def attack_again(context: Context, press: buttons.AttackAgain) -> None:
    await post(context, await context.write(attacks.attack_again, press.roll))


async def peek(context: Context, press: buttons.PeekAtCodes) -> None:
    roll = await context.read(rolls.unveiled, press.roll)
    await context.send(combat_message(roll, context.runtime.emojis, peeking=True)._replace(rows=(), private=True))


async def attack(context: Context, press: buttons.AttackFromTracker) -> None:
    """Answer Attack with a form, and the form with the attack."""
    if context.answers:
        order = forms.order_from(context.answers)
        roll = await context.write(attacks.attack_from_tracker, press.fight, press.fighter, order)
        await adopt_tracker(context, press.fight)
        await post(context, roll)
        return
    stored, squads, used = await context.read(attacks.armoury, press.fight, press.fighter)
    if squads[1:]:
        await context.send(forms.who("Who attacks?", squads, partial(buttons.AttackFromTracker, press.fight)))
        return
    questions = forms.attack_questions(stored.fight, squads[0], used)
    await context.ask(f"{squads[0].name} attacks", buttons.AttackFromTracker(press.fight, squads[0].number), *questions)


async def dodge(context: Context, press: buttons.Dodge) -> None:
    """Answer Dodge, and the modal that it opens for someone with no such skill on a sheet."""
    squad, *others = await context.read(acting.from_tracker, press.fight, press.fighter)
    if others:
        await context.send(forms.who("Who dodges?", [squad, *others], partial(buttons.Dodge, press.fight)))
        return
    # A static defence needs no press, so there the button is for a full one.
    guard = defences.Guard(context.answers.get("skill", ""), is_full=context.seat.rules.defense == "static")
    try:
        roll = await context.write(defences.defend_from_tracker, guard, press.fight, squad.number)
    except Undecided:
        if context.answers or context.is_acknowledged:
            raise
        question = Question("skill", "Dodge, as a die code", "3D+1")
        await context.ask(f"{squad.name} dodges", buttons.Dodge(press.fight, squad.number), question)
        return
    await adopt_tracker(context, press.fight)
    await post(context, roll, changes_tracker=True)


async def stand_trial(context: Context, press: buttons.StandTrial) -> None:
    dice = context.answers.get("dice", "")
    try:
        roll = await context.write(healing.stand_trial, press.fight, press.kind, press.fighter, dice)
    except Undecided:
        if context.answers or context.is_acknowledged:
            raise
        label = "Stamina or willpower" if press.kind == "stay conscious" else "Physique or Strength"
        await context.ask(press.kind.capitalize(), press, Question("dice", f"{label}, as a die code", "3D+1"))
        return
    await post(context, roll, changes_tracker=True)


async def _change(context: Context, roll_id: int, change: rolls.Change) -> None:
    shown = await context.write(rolls.change, roll_id, change, in_private=context.in_private)
    draw = partial(combat_message, emojis=context.runtime.emojis)
    await context.show_stored(shown.roll, draw, partial(rolls.visible, roll_id=roll_id))
    await refresh_tracker(context)
