"""The buttons of a party, an award, the log and the foes."""

from functools import partial

from bot.features.campaigns import buttons, jobs, views
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.messages.message import MOST_CHOICES, Choice, Message, Question, notice
from bot.messages.text import escape
from bot.messages.words import tr
from bot.model.campaigns import Party
from bot.model.ids import CampaignId, UserId
from bot.model.sheets import Sheet
from bot.services import campaigns, parties
from core import limits


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.JoinParty, join)
    bot.presses.add(buttons.JoinAsWell, join_as_well)
    bot.presses.add(buttons.LeaveParty, leave)
    bot.presses.add(buttons.UndoAward, undo_award)
    bot.presses.add(buttons.TurnLog, turn_log)
    bot.presses.add(buttons.LogAsCsv, log_as_csv)
    bot.presses.add(buttons.TurnFoes, turn_foes)
    bot.presses.add(buttons.ShowFoe, show_foe)
    bot.presses.add(buttons.EndCampaign, end)


async def join(context: Context, press: buttons.JoinParty) -> None:
    names = [context.answers["name"]] if context.answers.get("name") else []
    names = names or await context.read(parties.candidates, press.campaign)
    if len(names) > 1:
        choices = [Choice(name, name, chosen=not at) for at, name in enumerate(names[:MOST_CHOICES])]
        await context.ask(tr("Join the party"), press, Question("name", tr("Which character"), choices=choices))
        return
    if sheet := await context.read(parties.plays_elsewhere, press.campaign, names[0]):
        await context.hold()
        context.keep_editable(press.campaign)  # the answer comes from another message
        await context.send(views.copy_or_share_message(press.campaign, sheet))
        return
    party, sheet = await context.write(parties.join, press.campaign, names[0])
    await _redraw(context, party)
    await context.send(_welcome(sheet))


async def join_as_well(context: Context, press: buttons.JoinAsWell) -> None:
    party, sheet = await context.write(parties.join_as_well, press.campaign, press.sheet, as_copy=press.as_copy)
    with context.runtime.latest.watching(party.campaign.id, party):
        await context.edit_private(_welcome(sheet))
        await context.redraw_posted(party.campaign.id, partial(views.party_message, rules=context.requester.rules))


def _welcome(sheet: Sheet) -> Message:
    name = escape(sheet.character.name)
    return notice(tr("You are **{name}** throughout this campaign. Its GMs can read and change that sheet.", name=name))


async def leave(context: Context, press: buttons.LeaveParty) -> None:
    await _redraw(context, await context.write(parties.leave, press.campaign))


async def undo_award(context: Context, press: buttons.UndoAward) -> None:
    shares = await context.write(parties.undo_award, press.campaign, press.award)
    await context.edit(views.award_message(shares, press, context.requester.rules))


async def log_page(context: Context, campaign: CampaignId | None, user: UserId, page: int) -> Message:
    size = views.LOG_PAGE
    found, lines = await context.read(parties.stored_log, campaign, user=user, skip=page * size, most=size + 1)
    return views.log_message(found, parties.read_log(lines), user, page)


async def turn_log(context: Context, press: buttons.TurnLog) -> None:
    await context.edit_private(await log_page(context, press.campaign, press.user, press.page))


async def log_as_csv(context: Context, press: buttons.LogAsCsv) -> None:
    await context.think(private=True)
    _, lines = await context.read(parties.stored_log, press.campaign, user=press.user, skip=0, most=limits.LOG_LINES)
    await context.send(views.log_file(await context.in_worker(jobs.log_as_csv, lines)))


async def turn_foes(context: Context, press: buttons.TurnFoes) -> None:
    await context.edit_private(views.foes_message(await context.read(campaigns.foe_names), press.page))


async def show_foe(context: Context, press: buttons.ShowFoe) -> None:
    await context.send(views.foe_message(await context.read(campaigns.foe, context.chosen), context.requester.rules))


async def end(context: Context, press: buttons.EndCampaign) -> None:
    campaign = await context.write(campaigns.end, press.campaign, press.foes_given_up)
    if not press.foes_given_up:  # or the file of them would go with the question
        await context.edit_private(notice(tr("It has ended. Any foes are now in your `/character list`.")))
    await context.send(views.ended_message(campaign, context.interaction.id))


async def _redraw(context: Context, party: Party) -> None:
    draw = partial(views.party_message, rules=context.requester.rules)
    await context.show_stored(party.campaign.id, party, draw)
