"""A party, an award, the log and the foes."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.features.campaigns import buttons
from bot.features.characters.buttons import DeleteSheet
from bot.features.characters.views import sheet_message
from bot.messages.message import (
    GOLD,
    GREY,
    LARGEST_FILE,
    LARGEST_REQUEST,
    MOST_CHOICES,
    Button,
    Choice,
    File,
    Message,
    Select,
    card,
    notice,
    page_buttons,
)
from bot.messages.text import clip, escape, first_that_fits, joined, mention
from bot.messages.words import figures, shared, told, tr, tr_count
from bot.model.campaigns import LogLine, Party, Share
from bot.model.errors import Refused
from bot.model.house import Campaign
from bot.model.ids import CampaignId, UserId
from bot.model.sheets import Sheet
from bot.ui.confirming import confirmation
from bot.ui.health import points_text, status
from bot.ui.undo_button import undo_button
from core import Rules, limits
from core.sheets.awards import Award

LOG_PAGE = 10
_FOES_PAGE = MOST_CHOICES


@shared
def party_message(party: Party, rules: Rules) -> Message:
    campaign = party.campaign
    name = escape(campaign.name)
    gms = joined(*(mention(campaign.mention(gm)) for gm in campaign.gms), by=", ")
    run_by = tr("GM: {names}", names=gms) if gms else tr("GM: nobody")
    versions = ([_member(campaign, sheet, rules, most) for sheet in party.sheets] for most in (150, 20))
    body = first_that_fits(joined(run_by, *(lines or [tr("Nobody has joined yet.")]), by="\n") for lines in versions)
    join = Button(tr("Join"), buttons.JoinParty(campaign.id), ButtonStyle.primary)
    rows = [[join, Button(tr("Leave"), buttons.LeaveParty(campaign.id))]]
    if party.sheets:
        content = tr("{campaign}: a party of {size}.", campaign=name, size=len(party.sheets))
    else:
        content = tr("{campaign}: press Join to play.", campaign=name)
    consent = tr("Join brings one of your sheets, which the GMs can then read and change.")
    return Message(card(name, body, footer=consent), rows, content)


def copy_or_share_message(campaign: CampaignId, sheet: Sheet) -> Message:
    question = tr(
        "**{name}** plays in another campaign. A copy has its own wounds and points from now on. "
        "If you share one sheet, whatever happens to it in either campaign holds in both.",
        name=escape(sheet.character.name),
    )
    copy = Button(tr("Play a copy"), buttons.JoinAsWell(campaign, sheet.id, as_copy=True), ButtonStyle.primary)
    return notice(question, copy, Button(tr("Share"), buttons.JoinAsWell(campaign, sheet.id, as_copy=False)))


@shared
def linked_message(campaign: Campaign) -> Message:
    return Message(content=tr("**{campaign}** is now played here too.", campaign=escape(campaign.name)))


@shared
def unlinked_message(campaign: Campaign) -> Message:
    return Message(content=tr("**{campaign}** is no longer played here.", campaign=escape(campaign.name)))


@shared
def gm_message(campaign: Campaign, person: str, *, removed: bool) -> Message:
    name, title = escape(person), escape(campaign.name)
    if removed:
        return Message(content=tr("{name} is no longer a GM of **{campaign}**.", name=name, campaign=title))
    content = tr(
        "{name} is now a GM of **{campaign}**, and can read and change its party's sheets.", name=name, campaign=title
    )
    return Message(content=content)


@shared
def ended_message(campaign: Campaign, cause_id: int) -> Message:
    content = tr("**{campaign}** has ended. Everyone keeps their sheets.", campaign=escape(campaign.name))
    return Message(rows=[[undo_button(cause_id)]], content=content)


@shared
def award_message(shares: Sequence[Share], undo: buttons.UndoAward, rules: Rules, reason: str = "") -> Message:
    first = shares[0]
    points = _points(first.award, rules)
    if first.taken_back is not None:
        lines = [_taken_back(share, rules) for share in shares]
        title = tr("Undone: {points}", points=points)
        return Message(card(title, joined(*lines, by="\n"), GREY), content=f"{title}.")
    names = ", ".join(escape(share.name) for share in shares)
    if len(shares) > 1:
        title = tr("{points} each", points=points)
        content = tr("{points} each for {names}.", points=points, names=names)
    else:
        title = points
        content = tr("{points} for {name}.", points=points, name=names)
    embed = card(title, joined(names, escape(reason), by="\n"), GOLD)
    return Message(embed, [[Button(tr("Undo"), undo)]], clip(content, 2_000))


def log_message(campaign: Campaign, lines: Sequence[LogLine], user: UserId, page: int) -> Message:
    """`lines` has one more than a page if there is a next."""
    body = "\n".join(_log_line(campaign, line) for line in lines[:LOG_PAGE]) or tr("Nothing yet.")
    turns = page_buttons(page, page + 1 + bool(lines[LOG_PAGE:]), partial(buttons.TurnLog, campaign.id, user))
    rows = [[*turns, Button("CSV", buttons.LogAsCsv(campaign.id, user))]] if lines else []
    content = joined(_log_line(campaign, lines[0]), tr("**CSV** has the whole log."), by="\n") if lines else body
    title = tr("Log of {campaign}", campaign=escape(campaign.name))
    return Message(card(title, body), rows, content, private=True)


def log_file(whole: bytes) -> Message:
    part = whole[: whole.rfind(b"\n", 0, LARGEST_FILE) + 1]
    remark = "" if part == whole else tr("The oldest lines do not fit in a file.")
    return Message(content=remark, files=[File("campaign-log.csv", part)], private=True)


def foes_message(names: Sequence[str], page: int) -> Message:
    if not names:
        return notice(
            tr('It has no foes yet. `/character import` offers "Save as foes", and `/fight add` has stock ones.')
        )
    count = -(-len(names) // _FOES_PAGE)
    page = min(page, count - 1)
    shown = names[page * _FOES_PAGE : (page + 1) * _FOES_PAGE]
    pick = Select(tr("Show or delete one"), buttons.ShowFoe(), [Choice(name, name) for name in shown])
    embed = card(tr_count("{count:,} foe", "{count:,} foes", len(names)), "\n".join(map(escape, shown)))
    content = tr_count(
        "The campaign has {count} foe, in the list below.",
        "The campaign has {count} foes, in the list below.",
        len(names),
    )
    return Message(embed, [pick, page_buttons(page, count, buttons.TurnFoes)], content, private=True)


def ending_message(campaign: Campaign, too_many: Sequence[str]) -> Message:
    """Ask before a campaign ends. The exports of foes that would be lost come with the question, in files."""
    question = tr(
        "End **{name}**? Players keep their sheets, and its foes become yours. "
        "Its log and house rules go for good after 30 days.",
        name=escape(campaign.name),
    )
    files = []
    if too_many:
        question += " " + tr_count(
            "You have no room for {count} of them, which is deleted. Keep this file to import it later.",
            "You have no room for {count} of them, which are deleted. Keep this file to import them later.",
            len(too_many),
        )
        files = _files_of(too_many)
    return confirmation(question, tr("End it"), buttons.EndCampaign(campaign.id, len(too_many)))._replace(files=files)


def _files_of(exports: Sequence[str]) -> list[File]:
    """Return exported sheets in files that are each small enough to import."""
    groups: list[list[bytes]] = [[]]
    size = 0
    for export in map(str.encode, exports):
        if len(groups[-1]) == limits.SHEETS or size + len(export) + 2 > limits.BIG_FILE_BYTES:
            groups.append([])
            size = 0
        groups[-1].append(export)
        size += len(export) + 2
    texts = [b"[" + b",\n".join(group) + b"]" for group in groups]
    if sum(map(len, texts)) > LARGEST_REQUEST:
        raise Refused("Its foes are too large to send you. Delete some with `/campaign foes` first.")
    return [File(f"foes-{number}.json", text) for number, text in enumerate(texts, 1)]


def foe_message(foe: Sheet, rules: Rules) -> Message:
    message = sheet_message(foe, rules)
    delete = Button(tr("Delete for good"), DeleteSheet(foe.id), ButtonStyle.danger)
    return message._replace(rows=[*message.rows, [delete]])


def _member(campaign: Campaign, sheet: Sheet, rules: Rules, longest_name: int) -> str:
    name = clip(escape(sheet.character.name), longest_name)
    return joined(
        f"**{name}** ({mention(campaign.mention(sheet.player))})",
        clip(status(sheet.character, rules), 5 * longest_name),
    )


def _points(award: Award, rules: Rules) -> str:
    points = points_text(award.character_points or None, award.fate_points or None, rules)
    amount = figures(f"{award.amount:,}")
    return joined(*points, award.amount and f"{amount} {escape(award.item)}", by=" + ")


def _taken_back(share: Share, rules: Rules) -> str:
    name = escape(share.name)
    if share.taken_back == share.award:
        return tr("{name}: all taken back", name=name)
    if points := _points(share.taken_back or Award(), rules):
        taken = tr("{name}: {points} taken back.", name=name, points=points)
    else:
        taken = tr("{name}: nothing taken back.", name=name)
    return joined(taken, tr("The rest was spent, or their sheet has left the party or is damaged."), by=" ")


def _log_line(campaign: Campaign, line: LogLine) -> str:
    by = line.by and line.by != line.user and tr("by {name}", name=mention(campaign.mention(line.by)))
    what = clip(escape(joined(joined(*line.changes, by=", "), line.reason and f"({told(line.reason)})", by=" ")), 220)
    return joined(f"<t:{line.made}:R> **{clip(escape(line.name), 70)}**", what, by)
