"""The tracker's buttons."""

from functools import partial

from bot.features.fights import buttons
from bot.features.fights.views import joining_questions, tracker
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.model.actors import StoredFight
from bot.services import fights
from core.sheets.values import read_count


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.JoinFight, join)
    bot.presses.add(buttons.Advance, advance)


async def join(context: Context, press: buttons.JoinFight) -> None:
    """Answer Join, and the modal that it opens for whatever the sheet does not say."""
    given = context.answers
    questions = joining_questions(context.seat)
    if questions and not given and not await context.read(fights.own_fighter, press.fight):
        await context.ask("Join the fight", press, *questions)
        return
    codes = fights.Codes(
        dice=given.get("dice", ""),
        resistance=given.get("resistance", ""),
        body=read_count(given.get("body") or "none"),
    )
    await _redraw(context, await context.write(fights.join, press.fight, codes))


async def advance(context: Context, press: buttons.Advance) -> None:
    shown = (press.round, press.turn)
    await _redraw(context, await context.write(fights.advance, press.fight, shown, whole_round=press.whole_round))


async def _redraw(context: Context, stored: StoredFight) -> None:
    draw = partial(tracker, rules=context.seat.rules, seeded=context.seeded)
    await context.show_stored(stored, draw, partial(fights.get, fight_id=stored.id))
