"""Who may read or change what. Every such decision is made here."""

from collections.abc import Collection

from bot.model.errors import Refused
from bot.model.house import SERVER, Campaign, Mention, house_of
from bot.model.ids import Owner, Scope, UserId
from bot.model.rolls import StoredRoll
from bot.model.seat import Seat
from bot.model.sheets import Listed
from core.words import Sentence, say

_SECRETS = {
    "me": say("That roll is secret: only the roller can see it."),
    "gm": say("That roll is secret: only the roller and the GM can see it."),
    "blind": say("That roll is secret: only the GM can see it."),
}


def is_gm(seat: Seat, began_by: UserId | None = None) -> bool:
    """Return whether this is the GM. In a DM, that is whoever began the roll, call or fight."""
    if not seat.in_server:
        return began_by in (None, seat.user)
    if runs(seat, seat.campaign):
        return True
    if seat.house.gm:
        return _answers_to(seat, seat.house.gm)
    return seat.manages_server and not seat.campaign


def runs(seat: Seat, campaign: Campaign | None) -> bool:
    """Return whether this is one of a campaign's own GMs. Only they reach its party's sheets and its foes."""
    return campaign is not None and seat.user in campaign.gms


def require_running(seat: Seat, campaign: Campaign, refusal: Sentence | None = None) -> None:
    if not runs(seat, campaign):
        raise _naming_gms(seat, refusal or say("Only a GM of {name} can do that.", name=campaign.name), campaign)


def require_running_or_manager(seat: Seat, campaign: Campaign) -> None:
    if not seat.manages_server:
        refusal = say("Only a GM of {name}, or someone with Manage Server, can do that.", name=campaign.name)
        require_running(seat, campaign, refusal)


def require_log_reader(seat: Seat, campaign: Campaign, party: Collection[Listed]) -> None:
    if not runs(seat, campaign) and all(sheet.owner != seat.user for sheet in party):
        refusal = say(
            "Only the GMs and the party of {name} can read its log. `/party` lets you join.", name=campaign.name
        )
        raise _naming_gms(seat, refusal, campaign)


def require_gm(seat: Seat, refusal: Sentence, began_by: UserId | None = None) -> None:
    """Refuse anyone but the GM with this sentence, and say who that is."""
    if is_gm(seat, began_by):
        return
    if not seat.in_server:
        raise Refused(refusal).adding(say("In a DM, that is whoever began this."))
    if seat.campaign and not seat.house.gm:
        raise _naming_gms(seat, refusal, seat.campaign)
    if seat.house.gm:
        raise Refused(refusal).adding(say("The GM here is {gm}.", gm=seat.house.gm))
    raise Refused(refusal).adding(say("That is anyone with Manage Server, until `/rules set gm` names someone."))


def require_keeper(seat: Seat, scope: Scope) -> None:
    """Refuse whoever may not say what holds in a scope. One channel's GM has no say over the server."""
    if not seat.in_server or seat.manages_server:
        return
    if seat.campaign and scope == seat.campaign.id:
        require_running_or_manager(seat, seat.campaign)
    elif scope != SERVER:
        if not is_gm(seat):
            raise Refused("Only this channel's GM, or someone with Manage Server, can do that.")
    elif not runs(seat, seat.place.campaign_of(SERVER)):
        gm = house_of(seat.place).gm
        if not (gm and _answers_to(seat, gm)):
            raise Refused("Only this server's GM, or someone with Manage Server, can do that.")


def may_see(seat: Seat, roll: StoredRoll) -> bool:
    if roll.is_open:
        return True
    if roll.user == seat.user and roll.ask.visibility != "blind":
        return True
    return roll.ask.visibility != "me" and is_gm(seat, roll.user)


def require_sight(seat: Seat, roll: StoredRoll) -> None:
    if not may_see(seat, roll):
        raise Refused(_SECRETS[roll.ask.visibility])


def may_rule(seat: Seat, roll: StoredRoll) -> bool:
    """Return whether this person decides a roll's wild 1. On a roll that no GM can see, its roller does."""
    return roll.user == seat.user if roll.ask.visibility == "me" and not roll.is_open else is_gm(seat, roll.user)


def require_ruler(seat: Seat, roll: StoredRoll) -> None:
    if not may_rule(seat, roll):
        require_gm(seat, say("Only the GM can rule on a wild 1."), roll.user)


def owns(seat: Seat, owner: Owner | None, *, is_foe: bool = False) -> bool:
    """Return whether a sheet or a fighter is this person's. A campaign's GMs share its foes, and any in its fights."""
    if owner == seat.user:
        return True
    return seat.campaign is not None and runs(seat, seat.campaign) and (is_foe or owner == seat.campaign.id)


def _answers_to(seat: Seat, gm: Mention) -> bool:
    everyone = seat.where.place  # that role has its server's id
    return gm.id in (seat.user, everyone) or gm.id in seat.roles


def _naming_gms(seat: Seat, refusal: Sentence, campaign: Campaign) -> Refused:
    if not campaign.gms and seat.is_dice_only:
        return Refused(refusal)
    if not campaign.gms:
        return Refused(refusal).adding(say("It has no GM: someone with Manage Server names one with `/campaign gm`."))
    return Refused(refusal).adding(say("Ask {gms}.", gms=[campaign.mention(user) for user in campaign.gms]))
