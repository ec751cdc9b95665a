"""/odds."""

import re
from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot.features.odds import jobs
from bot.features.odds.attacks import attack_odds_message, named_outcomes, power_odds_message
from bot.features.odds.views import odds_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.messages.words import speaking, voice
from bot.model.errors import Refused
from bot.services import acting, combat, powers
from bot.ui import suggestions
from bot.ui.reading import read_as_own
from core import DiceError, limits
from core.combat.engine import attack_odds, chances_of
from core.combat.records import Attack, Cast
from core.notation.difficulty_mistakes import split_opponent
from core.notation.heeding import IN_THEORY
from core.notation.reading import read_one
from core.notation.requests import Options
from core.sheets.character import Character
from core.text import fold


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(odds)


@app_commands.command()
@app_commands.rename(who="as")
@app_commands.describe(
    dice="Anything that /roll takes, such as 4D+2, or a power on your sheet",
    difficulty="A number, or a name such as Moderate",
    against="The other side of an opposed roll",
    points="Character Points spent",
    fate="With a Fate Point (or Force Point)",
    damage="For a whole attack: a die code, or a weapon on your sheet",
    resistance="For a whole attack: what resists the damage",
    target="For a whole attack: someone in the fight, with their defence and resistance",
    who="Another of your sheets or fighters. The GM may name a player's",
)
@answered
@even_cut_off
async def odds(
    context: Context,
    dice: suggestions.DiceOrPower,
    difficulty: suggestions.Difficulty = "",
    against: suggestions.Dice = "",
    points: Range[int, 0, limits.POINTS] = 0,
    fate: bool = False,
    damage: suggestions.Weapon = "",
    resistance: str = "",
    target: suggestions.FighterName = "",
    who: suggestions.Patient = "",
) -> None:
    """Show the exact chances of a roll, or of a whole attack."""
    requester = context.requester
    if not (damage or resistance or against) and await _power_odds(
        context, Cast(dice, difficulty, fate=fate), target, points, who
    ):
        return
    if damage or resistance or target:
        if against:
            raise Refused("An attack is rolled against a number. Give `difficulty` in place of `against`.")
        await _attack_odds(
            context, Attack(damage, dice, fate=fate, resistance=resistance), target, difficulty, points, who
        )
        return
    alone, opponent = split_opponent(dice)
    if opponent and not (against or difficulty):
        await _require_a_roll(context, opponent, dice)
        dice, against = alone, opponent
    read = partial(read_one, dice, requester.rules, Options(difficulty, fate=fate), means=IN_THEORY)
    roller, is_own = await context.read(acting.roller_asked_about, who) if who else (None, True)
    request = requester.checked(read(roller) if roller else await read_as_own(context, read))
    rival = await read_as_own(context, partial(read_one, against, requester.rules, Options())) if against else None
    is_private = not is_own or request.is_veiled or bool(rival and rival.is_veiled)
    language = _prepare_answer(context, is_private=is_private)
    found, chart = await context.in_worker(jobs.forecast_with_chart, request, rival, points, language)
    await context.send(odds_message(found, chart, private=is_private))


def _prepare_answer(context: Context, *, is_private: bool) -> str:
    """Say who will see the answer, should it take long, and return the language that it will be in."""
    context.answers_privately = is_private
    return voice.get().language if is_private else voice.get().public


async def _require_a_roll(context: Context, opponent: str, typed: str) -> None:
    """Refuse an opponent that cannot be rolled, with fixes for the whole of what was typed."""
    try:
        await read_as_own(context, partial(read_one, opponent, context.requester.rules, Options()))
    except DiceError as error:
        start = typed.rindex(opponent)
        end = start + len(opponent)
        fixes = [typed[:start] + fix + typed[end:] for fix in error.fixes]
        raise DiceError(error.reason, typed, (start, end), fixes) from None


async def _attack_odds(context: Context, asked: Attack, target: str, difficulty: str, points: int, who: str) -> None:
    blow, is_public = await context.read(combat.what_if, asked, target, difficulty, who)
    is_private = not is_public or any(waiting.request.is_veiled for waiting in blow.waiting)
    language = _prepare_answer(context, is_private=is_private)
    chances = await context.in_worker(attack_odds, blow, points)
    with speaking(language):
        outcomes = named_outcomes(chances)
    chart = await context.in_worker(jobs.outcome_chart, outcomes, language)
    await context.send(attack_odds_message(blow, points, chances, chart, private=is_private))


async def _power_odds(context: Context, asked: Cast, target: str, points: int, who: str) -> bool:
    """Answer if the name is a power's. Where a skill or a weapon has it too, the power is "cast" and its name."""
    requester = context.requester
    name = asked.power
    sheet = requester.sheet.character if requester.sheet and not who else Character("")
    power = name if sheet.power(name) else re.sub(r"(?i)^ *cast +", "", name)
    may_be_anothers = (who or requester.is_in_a_fight) and power[:1].isalpha()
    if fold(name) in sheet.names or requester.cut_off or not (sheet.power(power) or may_be_anothers):
        return False
    found = await context.read(powers.what_if, asked._replace(power=power), target, who)
    if not found:
        return False
    if points:
        raise Refused("Points go on one roll. Ask for the odds of that skill against its difficulty.")
    _prepare_answer(context, is_private=not found.is_public)
    chances = await context.in_worker(chances_of, found.trials)
    await context.send(power_odds_message(found.power, found.trials, chances, private=not found.is_public))
    return True
