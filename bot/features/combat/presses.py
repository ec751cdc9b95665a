"""The buttons under a card, and the tracker's Attack, Dodge, Stay conscious and Hold on."""

from collections.abc import Awaitable, Mapping
from functools import partial
from typing import TypeVar

from bot.features.combat import buttons, forms
from bot.features.combat.views import combat_message
from bot.features.combat.views.controls import resisting_label
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.gateway.fixes import RunFixed, fix_buttons
from bot.messages.actions import Action
from bot.messages.message import MOST_CHOICES, Button, Choice, Question, notice
from bot.messages.text import capital, escape
from bot.messages.words import tr
from bot.model.errors import Refused
from bot.model.ids import RollId
from bot.model.rolls import StoredRoll
from bot.services import acting, cards, combat, powers, rolls
from bot.ui.posting import adopt_tracker, post_or_withdraw, tell_of_a_change
from bot.ui.whose import ask_who
from core.combat.engine import by_one_press
from core.combat.records import AlreadyDefending, Cast
from core.errors import Undecided
from core.notes import Note

T = TypeVar("T")


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.ApplyBlow, apply)
    bot.presses.add(buttons.UndoBlow, undo)
    bot.presses.add(buttons.DropEffect, drop)
    bot.presses.add(buttons.Resist, resist)
    bot.presses.add(buttons.React, react)
    bot.presses.add(buttons.FollowUp, follow_up)
    bot.presses.add(buttons.AttackAgain, attack_again)
    bot.presses.add(buttons.AttackFromTracker, attack)
    bot.presses.add(buttons.Dodge, dodge)
    bot.presses.add(buttons.StandTrial, stand_trial)


async def post(context: Context, roll: StoredRoll) -> None:
    await post_or_withdraw(context, roll, combat_message(roll, context.runtime.emojis))


async def apply(context: Context, press: buttons.ApplyBlow) -> None:
    await _change(context, press.roll, cards.apply)


async def undo(context: Context, press: buttons.UndoBlow) -> None:
    await _change(context, press.roll, cards.undo)


async def drop(context: Context, press: buttons.DropEffect) -> None:
    await _change(context, press.roll, cards.drop)


async def resist(context: Context, press: buttons.Resist) -> None:
    """Spend the one point that the presser could, or else ask which."""
    roll, ways = await context.read(lambda tx: (roll := rolls.visible(tx, press.roll), cards.ways_to_resist(tx, roll)))
    offered = {f"{way.part} {way.is_fate}": way for way in ways}
    if len(ways) > 1 and not context.answers:
        choices = [Choice(resisting_label(roll.exchange, *way), key, way == ways[0]) for key, way in offered.items()]
        await context.ask(tr("Resist"), press, Question("way", tr("Spend"), choices=choices[:MOST_CHOICES]))
    elif way := offered.get(context.answers["way"]) if "way" in context.answers else next(iter(ways), None):
        await _change(context, press.roll, partial(cards.resist, way=way, shown=press.shown))
    else:
        raise Refused("No point could change that now, so none was spent.")


async def react(context: Context, press: buttons.React) -> None:
    reacting = _change(context, press.roll, partial(cards.react, skill=context.answers.get("skill", "")))
    await _or_ask(context, reacting, tr("Defend"), press, Question("skill", tr("Your skill, as a die code"), "3D+1"))


async def follow_up(context: Context, press: buttons.FollowUp) -> None:
    shown, theirs = await context.write(combat.follow_up, press.roll)
    await context.show_stored(press.roll, shown, lambda latest: combat_message(latest.roll, context.runtime.emojis))
    await post(context, theirs)


async def attack_again(context: Context, press: buttons.AttackAgain) -> None:
    answer = await context.write(combat.attack_again, press.roll)
    if isinstance(answer, StoredRoll):
        await post(context, answer)
    else:
        attacks = [Button(name, RunFixed("attack", ((0, name),))) for name in answer.targets]
        await context.send(notice(tr("Whom do you attack?"), *(button for button in attacks if button.action.fits)))


async def attack(context: Context, press: buttons.AttackFromTracker) -> None:
    """Answer Attack with a form, and the form with the attack."""
    if context.answers:
        await _attack_as_filled_in(context, press)
        return
    scene, groups = await context.read(combat.ready_to_attack, press.fight, press.fighter)
    again = partial(buttons.AttackFromTracker, press.fight)
    if len(groups) > 1:
        await context.send(ask_who(tr("Who attacks?"), scene, groups, again))
        return
    attacker = groups[0][0]
    title = tr("{name} attacks", name=scene.group_name(attacker))
    await context.ask(title, again(attacker.number), *forms.attack_questions(scene, attacker))


async def dodge(context: Context, press: buttons.Dodge) -> None:
    """Answer Dodge, and the form that it opens for someone with no such skill on a sheet."""
    scene, groups = await context.read(lambda tx: (tx.scene, acting.from_tracker(tx, press.fight, press.fighter)))
    if len(groups) > 1:
        await context.send(ask_who(tr("Who dodges?"), scene, groups, partial(buttons.Dodge, press.fight)))
        return
    press = buttons.Dodge(press.fight, groups[0][0].number, press.is_sure)
    asked = by_one_press(context.requester.rules)._replace(
        skill=context.answers.get("skill", ""), actions=forms.actions_from(context.answers), may_replace=press.is_sure
    )
    rolling = context.write(combat.defend_from_tracker, asked, press.fight, press.fighter)
    title = tr("{name} dodges", name=scene.group_name(groups[0][0]))
    try:
        roll = await _or_ask(context, rolling, title, press, *forms.dodge_questions())
    except AlreadyDefending as error:
        again = Button(tr("Roll again"), buttons.Dodge(press.fight, press.fighter, is_sure=True))
        await context.send(notice(escape(error.reason), again))
        return
    except Undecided as error:
        given = {"skill": asked.skill, "full": asked.is_full, "as": scene.group_name(groups[0][0])}
        await _offer_commands(context, error, "defend", given)
        return
    if roll:
        await adopt_tracker(context, press.fight)
        await post(context, roll)


async def stand_trial(context: Context, press: buttons.StandTrial) -> None:
    rolling = context.write(combat.stand_trial, press.fight, press.kind, press.fighter, context.answers.get("dice", ""))
    label = tr("Physique or Strength, as a die code")
    if press.kind == "stay conscious":
        label = tr("Stamina or willpower, as a die code")
    if roll := await _or_ask(context, rolling, capital(Note(press.kind)), press, Question("dice", label, "3D+1")):
        await post(context, roll)


async def _attack_as_filled_in(context: Context, press: buttons.AttackFromTracker) -> None:
    """Make the attack or the cast of a form. What that leaves open is asked with buttons, which run the command."""
    asked = forms.attack_from(context.answers)
    target = context.answers.get("target", "")
    power = forms.power_from(context.answers)
    if power and asked.option:
        raise Refused("An option is for a weapon, not for a power.")
    try:
        if power:
            cast = Cast(power, actions=asked.actions, range=asked.range, cover=asked.cover)
            roll = await context.write(powers.cast_from_tracker, press.fight, press.fighter, cast, target)
        else:
            roll = await context.write(combat.attack_from_tracker, press.fight, press.fighter, asked, target)
    except Undecided as error:
        if not power and error.option not in ("target", "actions"):
            raise
        await _ask_with_buttons(context, error, press)
        return
    await adopt_tracker(context, press.fight)
    await post(context, roll)


async def _ask_with_buttons(context: Context, error: Undecided, press: buttons.AttackFromTracker) -> None:
    asked = forms.attack_from(context.answers)
    power = forms.power_from(context.answers)
    targets, actor = await context.read(
        lambda tx: [
            ", ".join(one.name for one in combat.picked(tx, answer))
            for answer in (context.answers.get("target", ""), f"#{press.fighter}")
        ]
    )
    given = {"target": targets, "as": actor, "actions": asked.actions, "range": asked.range, "cover": asked.cover}
    if power:
        given |= {"power": power}
    else:
        given |= {"weapon": asked.weapon, "skill": asked.skill, "option": asked.option}
    await _offer_commands(context, error, "cast" if power else "attack", given)


async def _offer_commands(context: Context, error: Undecided, name: str, given: Mapping[str, object]) -> None:
    """Ask what a press has left open, with buttons that each run a command with the `given` options and an answer."""
    command = context.interaction.client.tree.get_command(name)
    options = {one.name: given[one.display_name] for one in command.parameters if given.get(one.display_name)}
    fixes = fix_buttons(command, options, error, context.runtime.long_fixes, context.interaction.id, source=0)
    await context.send(notice(escape(error.reason), *fixes))


async def _or_ask(context: Context, rolling: Awaitable[T], title: str, press: Action, *questions: Question) -> T | None:
    """Return a roll, or else ask in a form for the dice that a sheet lacks."""
    try:
        return await rolling
    except Undecided as error:
        if error.option != questions[0].key or context.answers or context.is_acknowledged:
            raise
    await context.ask(title, press, *questions)
    return None


async def _change(context: Context, roll_id: RollId, change: rolls.Change) -> None:
    shown = await context.write(rolls.change, roll_id, change, in_private=context.in_private)
    await context.show_stored(roll_id, shown, lambda latest: combat_message(latest.roll, context.runtime.emojis))
    await tell_of_a_change(context, shown)
