"""/fight."""

from discord import app_commands
from discord.app_commands import Range

from bot.features.fights import jobs, presses
from bot.features.fights.views import condition_note, ended_message, peek_message
from bot.features.fights.views.forecasts import forecast_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import privately
from bot.messages.message import notice
from bot.messages.text import joined
from bot.messages.words import tr, voice
from bot.model.fights import StoredFight
from bot.services import fights, forecasts
from bot.ui import suggestions
from bot.ui.undo_button import undo_button
from core import limits
from core.combat.records import Codes, Correction

group = app_commands.Group(name="fight", description="Track a fight's order, rounds and wounds")


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(group)
    bot.after_a_fight_changes = presses.tell_the_table
    presses.setup(bot)


@group.command()
@app_commands.describe(ping="False stops the tracker from mentioning the player who is up")
@answered
async def start(context: Context, ping: bool = True) -> None:
    """Start a fight in this channel."""
    await _post_tracker(context, await context.write(fights.start, pings=ping))


@group.command()
@app_commands.describe(
    name="Any name. A stock foe, a campaign's foe, one of the party or a sheet of yours brings its codes",
    count="How many, numbered from 1",
    dice="The die code for initiative, or a fixed number",
    resistance="The die code that resists damage",
    body="Body Points, if the rules count them",
    together="They share one initiative, one line and one turn",
    scale="Their size: a number such as 6 or -9, or a die code such as 6D",
    levels="A shorter ladder of wound levels, for foes who go down quickly",
    hidden="Nobody else sees them until they act",
    called="Another name for the table to see",
)
@answered
async def add(
    context: Context,
    name: suggestions.FoeName,
    count: Range[int, 1, limits.FIGHTERS] = 1,
    dice: str = "",
    resistance: str = "",
    body: Range[int, 1, 999_999] | None = None,
    together: bool = False,
    scale: str = "",
    levels: Range[int, 1, 4] | None = None,
    hidden: bool = False,
    called: str = "",
) -> None:
    """Bring foes or allies into the fight."""
    codes = Codes(dice=dice, resistance=resistance, body=body, scale=scale, levels=levels)
    context.answers_privately = hidden
    stored = await context.write(fights.add, name, count, codes, together=together, hidden=hidden, called=called)
    await (context.send(peek_message(stored)) if hidden else _post_tracker(context, stored))


@group.command(name="set")
@app_commands.describe(
    name="A fighter, or a group",
    wounds="Their wound level",
    body="Body Points left, or a change such as +5",
    initiative="Their place in the order",
    condition='Such as prone, or dazzled -1D. "no prone" ends one, and none all',
    rounds="How many rounds the condition lasts, counting this one",
    hidden="False shows a hidden fighter to the table, and True hides one",
)
@answered
async def correct(
    context: Context,
    name: suggestions.FighterName,
    wounds: suggestions.WoundLevel = "",
    body: str = "",
    initiative: Range[int, 0, 999] | None = None,
    condition: str = "",
    rounds: Range[int, 1, 999] | None = None,
    hidden: bool | None = None,
) -> None:
    """Correct a fighter, or give them a condition."""
    change = Correction(wounds, body, initiative, condition, rounds, hidden)
    stored, is_seen = await context.write(fights.correct, name, change)
    await (_post_tracker(context, stored, condition_note(condition)) if is_seen else context.send(peek_message(stored)))


@group.command()
@app_commands.rename(who="as")
@app_commands.describe(
    vehicle="One of yours, a stock one, or another player's that is in the fight. none takes you off",
    who="For the GM: a fighter, a group, or several with commas",
)
@answered
async def board(context: Context, vehicle: suggestions.Vehicle, who: suggestions.FighterName = "") -> None:
    """Go aboard a vehicle, to fly it and fire its weapons."""
    await _post_tracker(context, await context.write(fights.board, vehicle, who))


@group.command()
@app_commands.describe(name="A fighter, or a group")
@answered
async def remove(context: Context, name: suggestions.FighterName) -> None:
    """Take someone out of the fight."""
    stored, was_seen = await context.write(fights.remove, name)
    if was_seen:
        await _post_tracker(context, stored)
    await context.send(notice(tr("Taken out of the fight."), undo_button(context.interaction.id)))


@group.command()
@answered
async def show(context: Context) -> None:
    """Post a fresh tracker."""
    stored = await context.write(fights.get)
    await _post_tracker(context, stored)
    if stored.scene.hidden and presses.is_the_gm(context, stored):
        await context.send(peek_message(stored))


@group.command()
@app_commands.describe(foes="Try these on the party, in place of this fight. Such as 4 Street Thug, Gang Boss")
@answered
@privately
async def odds(context: Context, foes: suggestions.FoeList = "") -> None:
    """Forecast a whole fight, for the GM alone."""
    scene = await (context.read(forecasts.against_the_party, foes) if foes else context.read(forecasts.as_it_stands))
    await context.think(private=True)
    forecast = await context.in_worker(jobs.forecast_with_chart, scene, voice.get().language, has_an_order=not foes)
    await context.send(forecast_message(scene, *forecast))


@group.command()
@answered
async def end(context: Context) -> None:
    """End the fight. Wounds stay on sheets."""
    await context.send(ended_message(await context.write(fights.end), context.interaction.id))


async def _post_tracker(context: Context, stored: StoredFight, note: str = "") -> None:
    message = presses.draw_tracker(context, stored)
    pings = [user for user in message.pings if context.has_new_turn and user != context.user]
    await context.send(message._replace(content=joined(note, message.content, by="\n"), pings=pings))
    context.keep_editable(stored.id, message)
