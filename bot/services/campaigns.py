"""Start a campaign, say where it is played and by which GMs, and end it."""

from dataclasses import replace
from difflib import get_close_matches

from bot.model.errors import Refused
from bot.model.house import SERVER, Campaign, PlaceSettings
from bot.model.ids import CampaignId, ChannelId, Scope, UserId
from bot.model.sheets import Listed, Sheet
from bot.services import fights, permissions
from bot.services.transaction import Transaction
from bot.storage import campaigns, house_rules, places, sheets
from bot.storage.journal import noting
from core import DiceError, limits
from core.sheets.imports import Skills
from core.sheets.values import check_title, free_title
from core.text import fold
from core.words import say


def here(tx: Transaction, campaign_id: CampaignId | None = None) -> Campaign:
    """Return this channel's campaign as it is now, which must be the one that a button names, if any."""
    campaign = _place(tx).campaign_at(tx.requester.where)
    if campaign_id is not None and (not campaign or campaign.id != campaign_id):
        raise Refused("That campaign has ended, or is no longer played in this channel.")
    if not campaign and not all(other.scopes for other in tx.requester.place.campaigns):
        raise Refused(
            "A stored campaign of this server is damaged. Someone with Manage Server removes it with `/campaign end`."
        )
    if not campaign:
        raise Refused("This channel is in no campaign. Its GM begins one with `/campaign start`.")
    return campaign


def start(tx: Transaction, name: str, *, whole_server: bool) -> Campaign:
    if not tx.requester.in_server:
        raise Refused("A campaign needs a server.")
    scope: Scope = SERVER if whole_server else _channel(tx)
    permissions.require_keeper(tx.requester, scope)
    place = _place(tx)
    name = check_title(name)
    _require_free(place, scope)
    if any(fold(campaign.name) == fold(name) for campaign in place.campaigns):
        raise Refused("This server has a campaign named {name}. `/campaign link` brings it here.", name=name)
    if len(place.campaigns) >= limits.CAMPAIGNS:
        raise Refused("This server is at the limit of {limit} campaigns. End one first.", limit=limits.CAMPAIGNS)
    return _put(tx, Campaign(CampaignId(tx.id), name, (scope,), (tx.requester.user,)))


def link(tx: Transaction, name: str) -> Campaign:
    place = _place(tx)
    campaign = next((campaign for campaign in place.campaigns if fold(campaign.name) == fold(name)), None)
    if not campaign:
        own = [campaign.name for campaign in place.campaigns if permissions.runs(tx.requester, campaign)]
        raise DiceError(say("This server has no campaign by that name."), name, fixes=get_close_matches(name, own))
    permissions.require_running(tx.requester, campaign)
    permissions.require_keeper(tx.requester, _channel(tx))
    _require_free(place, _channel(tx))
    if len(campaign.scopes) >= limits.CAMPAIGN_CHANNELS:
        raise Refused("A campaign has at most {limit} channels. Threads do not count.", limit=limits.CAMPAIGN_CHANNELS)
    return _put(tx, campaign._replace(scopes=(*campaign.scopes, _channel(tx))))


def unlink(tx: Transaction) -> Campaign:
    campaign = here(tx)
    permissions.require_running(tx.requester, campaign)
    if _channel(tx) not in campaign.scopes:
        raise Refused("{name} covers the whole server. A channel can start a campaign of its own.", name=campaign.name)
    if len(campaign.scopes) <= 1:
        raise Refused("This is its last channel. `/campaign link` another first, or use `/campaign end`.")
    return _put(tx, campaign._replace(scopes=tuple(scope for scope in campaign.scopes if scope != _channel(tx))))


def set_gm(tx: Transaction, user: UserId, name: str, *, remove: bool) -> Campaign:
    campaign = here(tx)
    permissions.require_running_or_manager(tx.requester, campaign)
    if remove != (user in campaign.gms):
        raise Refused("They are not one of its GMs.") if remove else Refused("They are one of its GMs already.")
    gms = tuple(gm for gm in campaign.gms if gm != user) if remove else (*campaign.gms, user)
    if not gms:
        raise Refused("The last GM stays. Add another first, or use `/campaign end`.")
    if len(gms) > limits.GMS:
        raise Refused("A campaign has at most {limit} GMs.", limit=limits.GMS)
    return _put(tx, campaign.knowing(user, name)._replace(gms=gms))


def note_name(tx: Transaction, campaign: Campaign) -> Campaign:
    """Keep the name of one of its GMs or players as it is now."""
    named = campaign.knowing(tx.requester.user, tx.requester.display_name)
    return campaign if named == campaign else _put(tx, named)


def note_skills(tx: Transaction, skills: Skills) -> None:
    """Remember how an import was read here, for the next one."""
    campaign = tx.requester.campaign and here(tx)
    if campaign and campaign.skills != skills:
        noting.stop(tx.db)  # it is a first guess, and nothing to take back
        _put(tx, campaign._replace(skills=skills))


def foe_names(tx: Transaction) -> list[str]:
    return sheets.names(tx.db, _for_its_gm(tx).id)


def foe(tx: Transaction, name: str) -> Sheet:
    sheet = sheets.by_name(tx.db, _for_its_gm(tx).id, name)
    if not sheet:
        raise Refused("The campaign no longer has that foe.")
    return sheet


def ending(tx: Transaction) -> tuple[Campaign, list[str]]:
    """Return the campaign that this person would end, with an export of each foe that they have no room for."""
    campaign, _, too_many = _endable(tx, None)
    return campaign, sheets.exports_of(tx.db, [foe.id for foe in too_many])


def end(tx: Transaction, campaign_id: CampaignId, foes_given_up: int) -> Campaign:
    """Players keep their sheets. The foes go to whoever ends it, but for those that they have agreed to lose."""
    campaign, kept, too_many = _endable(tx, campaign_id)
    if len(too_many) > foes_given_up:
        raise Refused("You no longer have room for its foes, so nothing was changed. Use `/campaign end` again.")
    for member in sheets.listed_as_active(tx.db, [campaign.id]):
        sheets.deactivate(tx.db, UserId(member.owner), campaign.id)
    fights.unlink_sheets(tx.db, [foe.id for foe in too_many], tx.now)
    sheets.remove_foes(tx.db, [foe.id for foe in too_many])
    _rename_clashes(tx, kept)
    sheets.hand_over(tx.db, campaign.id, tx.requester.user)
    house_rules.reset(tx.db, tx.requester.where.place, campaign.id)
    campaigns.remove(tx.db, tx.requester.where.place, campaign)
    return campaign


def _endable(tx: Transaction, campaign_id: CampaignId | None) -> tuple[Campaign, list[Listed], list[Listed]]:
    """Return the campaign that this person may end, the foes that they have room for, and the rest."""
    place = _place(tx)
    damaged = [campaign for campaign in place.campaigns if not campaign.scopes and campaign_id in (None, campaign.id)]
    campaign = damaged[0] if damaged and not place.campaign_at(tx.requester.where) else here(tx, campaign_id)
    if not (campaign.scopes or tx.requester.manages_server):
        raise Refused("That campaign is damaged, so only someone with Manage Server can end it.")
    permissions.require_running_or_manager(tx.requester, campaign)
    room = max(0, limits.SHEETS - sheets.count(tx.db, tx.requester.user))
    foes = sheets.listed(tx.db, campaign.id)
    if (
        len(foes) > room and campaign.gms and not permissions.runs(tx.requester, campaign)
    ):  # the question would show them
        raise Refused("You have no room for its foes. Ask one of its GMs to end it, or delete some of your sheets.")
    return campaign, foes[:room], foes[room:]


def _rename_clashes(tx: Transaction, foes: list[Listed]) -> None:
    """Number each of some foes that has the name of one of this person's own sheets."""
    own = set(map(fold, sheets.names(tx.db, tx.requester.user)))
    taken = own | {fold(foe.name) for foe in foes}
    for sheet in sheets.by_ids(tx.db, [foe.id for foe in foes if fold(foe.name) in own]).values():
        if sheet.is_damaged:
            fights.release_sheet(tx.db, sheet, tx.now)
            sheets.remove(tx.db, sheet)
            continue
        name = free_title(sheet.character.name, taken)
        taken.add(fold(name))
        sheets.save(tx.db, sheet._replace(character=replace(sheet.character, name=name)), was=sheet)


def _for_its_gm(tx: Transaction) -> Campaign:
    campaign = here(tx)
    permissions.require_running(tx.requester, campaign)
    return campaign


def _place(tx: Transaction) -> PlaceSettings:
    return places.by_id(tx.db, tx.requester.where.place)


def _channel(tx: Transaction) -> ChannelId:
    """A thread or a forum's post belongs wherever its channel does."""
    return tx.requester.where.parent or tx.requester.where.channel


def _require_free(place: PlaceSettings, scope: Scope) -> None:
    if other := place.campaign_of(scope):
        if scope == SERVER:
            raise Refused("This server already has a campaign, {name}.", name=other.name)
        raise Refused("This channel already has a campaign, {name}.", name=other.name)


def _put(tx: Transaction, campaign: Campaign) -> Campaign:
    named = (
        campaign.knowing(tx.requester.user, tx.requester.display_name)
        if tx.requester.user in campaign.gms
        else campaign
    )
    return campaigns.put(tx.db, tx.requester.where.place, named)
