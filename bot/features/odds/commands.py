"""/odds."""

import re
from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot.features.odds.attacks import attack_odds_message, is_secret, power_odds_message
from bot.features.odds.views import odds_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.model.cost import charge
from bot.model.errors import Refused
from bot.services import acting, combat, powers
from bot.ui import suggestions
from bot.ui.reading import read_as_own
from core import DiceError, limits
from core.combat.casting import Cast
from core.combat.exchanges import Attack
from core.notation.difficulty_mistakes import split_opponent
from core.notation.forecast import forecast, forecast_seconds
from core.notation.heeding import IN_THEORY
from core.notation.reading import read_one
from core.notation.requests import Options
from core.sheets.character import Character
from core.text import fold

_QUICK_SECONDS = 0.05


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
    seat = context.seat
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
    read = partial(read_one, dice, seat.rules, Options(difficulty, fate=fate), means=IN_THEORY)
    request = seat.checked(
        read((await context.read(acting.asked_about, who)).roller()) if who else await read_as_own(context, read)
    )
    rival = await read_as_own(context, partial(read_one, against, seat.rules, Options())) if against else None
    is_private = request.is_veiled or bool(rival and rival.is_veiled)
    seconds = forecast_seconds(request, rival, points)
    charge(odds_seconds=seconds / 2)  # the estimate is a ceiling
    slow = seconds > _QUICK_SECONDS
    lane = context.runtime.slow_lane if slow else context.runtime.quick_lane
    think = partial(context.think, private=is_private) if slow or lane.busy else None
    message = await lane.run(
        seat.user, lambda: odds_message(forecast(request, rival, points), private=is_private), first=think
    )
    await context.send(message)


async def _require_a_roll(context: Context, opponent: str, typed: str) -> None:
    """Refuse an opponent that cannot be rolled, with fixes for the whole of what was typed."""
    try:
        await read_as_own(context, partial(read_one, opponent, context.seat.rules, Options()))
    except DiceError as error:
        start = typed.rindex(opponent)
        end = start + len(opponent)
        fixes = [typed[:start] + fix + typed[end:] for fix in error.fixes]
        raise DiceError(error.reason, typed, (start, end), fixes) from None


async def _attack_odds(context: Context, asked: Attack, target: str, difficulty: str, points: int, who: str) -> None:
    blow = await context.read(combat.what_if, asked, target, difficulty, who)
    charge(odds_seconds=_QUICK_SECONDS)
    lane = context.runtime.quick_lane
    think = partial(context.think, private=is_secret(blow)) if lane.busy else None
    answer = partial(attack_odds_message, blow, points)
    await context.send(await lane.run(context.seat.user, answer, first=think))


async def _power_odds(context: Context, asked: Cast, target: str, points: int, who: str) -> bool:
    """Answer if the name is a power's. Where a skill or a weapon has it too, the power is "cast" and its name."""
    seat = context.seat
    name = asked.power
    sheet = seat.sheet.character if seat.sheet and not who else Character("")
    power = name if sheet.power(name) else re.sub(r"(?i)^ *cast +", "", name)
    may_be_anothers = (who or seat.is_in_a_fight) and power[:1].isalpha()
    if fold(name) in sheet.names or seat.cut_off or not (sheet.power(power) or may_be_anothers):
        return False
    found = await context.read(powers.what_if, asked._replace(power=power), target, who)
    if not found:
        return False
    if points:
        raise Refused("Points go on one roll. Ask for the odds of that skill against its difficulty.")
    charge(odds_seconds=_QUICK_SECONDS)
    await context.send(await context.runtime.quick_lane.run(seat.user, partial(power_odds_message, *found)))
    return True
