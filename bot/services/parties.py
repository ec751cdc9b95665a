"""Join and leave a campaign's party, award it points, and read its log."""

from collections.abc import Iterable
from dataclasses import replace

from bot.model.campaigns import LogLine, Party, Share
from bot.model.errors import Gone, Refused
from bot.model.house import Campaign
from bot.model.ids import CampaignId, SheetId, UserId
from bot.model.sheets import Sheet
from bot.services import campaigns, fights, permissions, sheets
from bot.services.transaction import Transaction
from bot.storage import campaign_log
from bot.storage import campaigns as stored_campaigns
from bot.storage import fights as stored_fights
from bot.storage import sheets as stored_sheets
from core import DiceError, limits
from core.combat.engine import names_in
from core.notes import Note
from core.sheets.awards import Award
from core.sheets.formats import check_fits, on_its_own
from core.sheets.values import free_title
from core.text import fold, near_names
from core.words import say


def get(tx: Transaction, campaign_id: CampaignId | None = None) -> Party:
    campaign = campaigns.here(tx, campaign_id)
    return Party(campaign, stored_sheets.party(tx.db, campaign.id))


def visit(tx: Transaction) -> Party:
    """Return the party, and keep the name of whoever is asking if they belong to it."""
    party = get(tx)
    belongs = tx.requester.user in (*party.campaign.gms, *(sheet.owner for sheet in party.sheets))
    return party._replace(campaign=campaigns.note_name(tx, party.campaign)) if belongs else party


def own_member(tx: Transaction) -> str:
    """Return the name of this person's character in the party, or nothing."""
    party = stored_sheets.listed_as_active(tx.db, [tx.requester.campaign.id]) if tx.requester.campaign else []
    return next((listed.name for listed in party if listed.owner == tx.requester.user), "")


def candidates(tx: Transaction, campaign_id: CampaignId) -> list[str]:
    """Return the characters that this person could bring: the one last played here, the active one, and the rest."""
    campaigns.here(tx, campaign_id)
    foes = set(stored_sheets.names(tx.db, tx.requester.user, only_foes=True))
    last_lines = read_log(campaign_log.stored_lines(tx.db, campaign_id, user=tx.requester.user, skip=0, most=1))
    played_here = [line.name for line in last_lines]
    names = [name for name in sheets.names(tx) if name not in foes]
    names.sort(key=lambda name: (name not in played_here, name != tx.requester.who))
    if not names:
        raise Refused("Joining brings a character, and you have none yet. `/character new` makes one.")
    return names


def plays_elsewhere(tx: Transaction, campaign_id: CampaignId, name: str) -> Sheet | None:
    """Return one of this person's sheets if it is in another campaign's party, and not yet in this one's."""
    sheet = sheets.own(tx, name)
    parties = stored_sheets.parties_of(tx.db, sheet)
    return sheet if parties and campaign_id not in parties else None


def join_as_well(tx: Transaction, campaign_id: CampaignId, sheet_id: SheetId, *, as_copy: bool) -> tuple[Party, Sheet]:
    """Bring a sheet that plays in another campaign: itself, or a copy that goes its own way from here on."""
    sheet = sheets.get(tx, sheet_id).readable()
    if sheet.owner != tx.requester.user or sheet.is_foe:
        raise Gone
    if not as_copy:
        return join(tx, campaign_id, sheet.character.name)
    member = own_member(tx)
    if member != sheet.character.name and member.rpartition(" ")[0] == sheet.character.name:  # a second press
        return join(tx, campaign_id, member)
    for where in stored_fights.where_with_sheets(tx.db, [sheet.id]):
        campaign = tx.requester.place.campaign_at(where) if where.place == tx.requester.where.place else None
        if campaign and campaign.id == campaign_id:  # its blows would go on reaching the other campaign
            raise Refused(
                "{name} is in a fight here. Take them out with `/fight remove`, and then play the copy.",
                name=sheet.character.name,
            )
    party = stored_sheets.listed_as_active(tx.db, [campaign_id])
    name = free_title(sheet.character.name, {fold(name) for name in (*sheets.names(tx), *(one.name for one in party))})
    lasting = tuple(line for line in sheet.character.effects if not (line.upkeep or line.fight))
    sheets.add(tx, tx.requester.user, replace(on_its_own(replace(sheet.character, effects=lasting)), name=name))
    return join(tx, campaign_id, name)


def join(tx: Transaction, campaign_id: CampaignId, name: str) -> tuple[Party, Sheet]:
    campaign, members = get(tx, campaign_id)
    sheet = sheets.own(tx, name).readable()
    if sheet.is_foe:
        raise Gone
    others = [member for member in members if member.owner != tx.requester.user]
    if len(others) >= limits.PARTY:
        raise Refused("The party is at the limit of {limit}.", limit=limits.PARTY)
    if any(fold(other.character.name) == fold(name) for other in others):
        raise Refused("The party already has a {name}. Change yours with `/character set Name`.", name=name)
    if sheet not in members:
        _drop(tx, campaign.id, members)
        stored_sheets.activate(tx.db, tx.requester.user, sheet, campaign.id)
        campaign_log.add(tx.db, campaign.id, sheet, _arrival(sheet))
    where = tx.requester.where
    for channel, active in stored_sheets.active_for(tx.db, {tx.requester.user: {}})[tx.requester.user].items():
        if channel in (*campaign.scopes, where.channel, where.parent) and not (active and active.id == sheet.id):
            stored_sheets.deactivate(tx.db, tx.requester.user, channel)  # or that older choice would hide this one
    fights.offer_sheet(tx, sheet, is_active=True)
    return visit(tx), sheet


def leave(tx: Transaction, campaign_id: CampaignId) -> Party:
    campaign, members = get(tx, campaign_id)
    if not _drop(tx, campaign.id, members):
        raise Refused("You are not in this party.")
    return get(tx)


def award(tx: Transaction, points: Award, who: str, reason: str) -> list[Share]:
    campaign, members = get(tx)
    permissions.require_running(tx.requester, campaign)
    points.check()
    if not members:
        raise Refused("Nobody is in the party yet. `/party` has the button that players join with.")
    if given := stored_campaigns.award(tx.db, campaign.id, tx.id):  # Discord sent the command twice
        return given
    members = [sheet for sheet in members if who or not sheet.is_damaged]
    chosen = _named(members, who) if who else members
    campaigns.note_name(tx, campaign)
    tx.give_reason(reason or Note("award"))
    for sheet in chosen:
        check_fits(sheets.change(tx, sheet, points.given_to(sheet.character)).character)
    shares = [Share(sheet.player, sheet.id, sheet.character.name, points) for sheet in chosen]
    stored_campaigns.put_award(tx.db, campaign.id, tx.id, tx.now, shares)
    return shares


def undo_award(tx: Transaction, campaign_id: CampaignId, award_id: int) -> list[Share]:
    """Take back what is unspent, from those who are still in the party."""
    campaign, members = get(tx, campaign_id)
    permissions.require_running(tx.requester, campaign)
    shares = stored_campaigns.award(tx.db, campaign.id, award_id)
    if not shares:
        raise Gone
    if shares[0].taken_back is not None:
        return shares
    tx.give_reason(Note("award_undone"))
    by_id = {sheet.id: sheet for sheet in members}
    shares = [share._replace(taken_back=_take_back(tx, by_id.get(share.sheet), share.award)) for share in shares]
    stored_campaigns.put_award(tx.db, campaign.id, award_id, tx.now, shares)
    return shares


def stored_log(
    tx: Transaction, campaign_id: CampaignId | None, *, user: UserId, skip: int, most: int
) -> tuple[Campaign, list[campaign_log.StoredLine]]:
    """Return lines of the log as they are stored. `read_log` decodes them, which for many is work for a worker."""
    campaign = campaigns.here(tx, campaign_id)
    permissions.require_log_reader(tx.requester, campaign, stored_sheets.listed_as_active(tx.db, [campaign.id]))
    return campaign, campaign_log.stored_lines(tx.db, campaign.id, user=user, skip=skip, most=most)


def read_log(lines: Iterable[campaign_log.StoredLine]) -> list[LogLine]:
    return campaign_log.decoded(lines)


def counted_things(tx: Transaction) -> list[str]:
    """Return what the party's sheets count, to its GMs alone."""
    members = get(tx).sheets if permissions.runs(tx.requester, tx.requester.campaign) else []
    return [counter.name for sheet in members for counter in sheet.character.counters]


def _named(members: list[Sheet], who: str) -> list[Sheet]:
    by_name = {fold(sheet.character.name): sheet for sheet in members}
    typed = [who] if fold(who) in by_name else names_in(who)
    for name in (name for name in typed if fold(name) not in by_name):
        near = near_names(name, [sheet.character.name for sheet in members])
        fixes = [", ".join(fix if one == name else one for one in typed) for fix in near]
        raise DiceError(say("Nobody in the party is named {name}.", name=name), who, fixes=fixes)
    return [by_name[key] for key in dict.fromkeys(map(fold, typed))]


def _take_back(tx: Transaction, sheet: Sheet | None, points: Award) -> Award:
    if not sheet:
        return Award()
    character, taken = points.taken_from(sheet.character)
    sheets.change(tx, sheet, character)
    return taken


def _arrival(sheet: Sheet) -> Note:
    """Points are noted, since any that were added while away from the party are in no log."""
    character = sheet.character
    return Note("joined", character_points=character.character_points or 0, fate_points=character.fate_points or 0)


def _drop(tx: Transaction, campaign_id: CampaignId, members: list[Sheet]) -> bool:
    own = next((sheet for sheet in members if sheet.owner == tx.requester.user), None)
    if own:
        campaign_log.add(tx.db, campaign_id, own, Note("left"))
        stored_sheets.deactivate(tx.db, tx.requester.user, campaign_id)
    return bool(own)
