"""Who may read or change what. Every such decision is made here."""

from bot.model.actors import Actor
from bot.model.errors import Refused
from bot.model.house import SERVER, Mention, house_at
from bot.model.rolls import StoredRoll
from bot.model.seat import Seat

_SECRETS = {
    "me": "That roll is secret: only the roller can see it.",
    "gm": "That roll is secret: only the roller and the GM can see it.",
    "blind": "That roll is secret: only the GM can see it.",
}


def is_gm(seat: Seat, began_by: int | None = None) -> bool:
    """Return whether this is the GM. In a DM, that is whoever began the roll, call or fight."""
    if not seat.in_server:
        return began_by in (None, seat.user)
    return _answers_to(seat, seat.house.gm) if seat.house.gm else seat.manages_server


def require_gm(seat: Seat, refusal: str, began_by: int | None = None) -> None:
    """Refuse anyone but the GM with this sentence, and say who that is."""
    if is_gm(seat, began_by):
        return
    if not seat.in_server:
        raise Refused(refusal + " In a DM, that is whoever began this.")
    if seat.house.gm:
        raise Refused(refusal + " The GM here is {gm}.", gm=seat.house.gm)
    raise Refused(refusal + " That is anyone with Manage Server, until `/rules set gm` names someone.")


def require_owner_or_gm(seat: Seat, owner: int | None, refusal: str, began_by: int) -> None:
    """Refuse anyone but a fighter's own player and the GM."""
    if owner != seat.user:
        require_gm(seat, refusal, began_by)


def require_keeper_of_rules(seat: Seat, scope: int) -> None:
    """Refuse whoever may not change a scope's rules. One channel's GM has no say over the server."""
    if not seat.in_server or seat.manages_server:
        return
    gm = house_at(seat.settings, None).gm if scope == SERVER else seat.house.gm
    if gm and _answers_to(seat, gm):
        return
    if scope == SERVER:
        raise Refused("Only this server's GM, or someone with Manage Server, can change its rules.")
    raise Refused("Only this channel's GM, or someone with Manage Server, can change its rules.")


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
        require_gm(seat, "Only the GM can rule on a wild 1.", roll.user)


def require_roller(seat: Seat, roll: StoredRoll) -> None:
    if roll.user != seat.user:
        raise Refused("Only {who} can spend a point on this roll.", who=roll.who)


def require_resister(seat: Seat, target: Actor | None, name: str) -> None:
    if not target or target.owner != seat.user:
        raise Refused("Only the player of {target} can spend a point to resist.", target=name or "the target")


def require_healer(seat: Seat, target: Actor, began_by: int | None) -> None:
    """Refuse whoever may not change someone's wounds. `began_by` is of their fight, if they are in one."""
    if began_by is not None:
        require_owner_or_gm(seat, target.owner, "Only the GM can change someone else's wounds.", began_by)
    elif target.owner != seat.user:
        raise Refused("Outside a fight, only the player of {target} can change that sheet.", target=target.id.name)


def may_play(seat: Seat, owner: int) -> bool:
    """Return whether this person may roll as a fighter, or read and change a sheet."""
    return owner == seat.user


def may_read_codes(seat: Seat, fighter: Actor, began_by: int) -> bool:
    """Return whether names that this person types may be looked up on a fighter's sheet."""
    return fighter.owner == seat.user or is_gm(seat, began_by)


def _answers_to(seat: Seat, gm: Mention) -> bool:
    everyone = seat.where.place  # that role has its server's id
    return gm.id in (seat.user, everyone) or gm.id in seat.roles
