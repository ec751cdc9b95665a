"""Find whoever acts or is hit, and change their wounds or points wherever those are kept."""

from collections.abc import Iterable
from dataclasses import replace

from bot.model import permissions
from bot.model.actors import Actor, ActorId, StoredFight
from bot.model.errors import Gone, Refused
from bot.services import fights, reach, sheets
from bot.services.transaction import Transaction
from bot.storage import sheets as stored_sheets
from core import Character, DiceError, limits
from core.combat.fighter import Fighter
from core.sheets.values import check_title


def may_play(tx: Transaction, actor: Actor) -> bool:
    return permissions.may_play(tx.seat, actor, () if actor.owner == tx.seat.user else reach.party(tx))


def playable(tx: Transaction, stored: StoredFight | None, fighters: Iterable[Fighter]) -> list[Actor]:
    """Return those of a fight's fighters whom this person may play."""
    found = [Actor.of_fighter(stored, fighter) for fighter in fighters] if stored else []
    party = reach.party(tx) if any(actor.owner != tx.seat.user for actor in found) else []
    return [actor for actor in found if permissions.may_play(tx.seat, actor, party)]


def played_as(tx: Transaction, name: str) -> Actor:
    """Return a fighter that this person may play, or else a sheet. In a fight, a name means its fighter."""
    stored = fights.find(tx)
    found = playable(tx, stored, stored.fight.answering_to(name) if stored else ())
    if found[1:]:
        raise DiceError("Which one?", name, fixes=[actor.id.name for actor in found])
    return found[0] if found else Actor.of_sheet(reach.named(tx, name))


def playable_names(tx: Transaction) -> list[str]:
    stored = fights.find(tx)
    found = playable(tx, stored, stored.fight.fighters if stored else ())
    groups = [stored.fight.group_name(a.fighter) for a in found if stored and a.fighter and a.fighter.group]
    return [*dict.fromkeys(groups), *(actor.id.name for actor in found), *reach.names(tx)]


def targeted(tx: Transaction, name: str) -> Actor:
    """Return someone in the fight, or else a sheet within this person's reach."""
    stored = fights.find(tx)
    sheet = reach.find(tx, name)
    if stored and (stored.fight.answering_to(name) or not sheet):
        return Actor.of_fighter(stored, stored.fight.named(name))
    if not sheet:
        raise Refused("A target is someone in this channel's `/fight`, or one of your own sheets. Or leave it out.")
    return Actor.of_sheet(sheet)


def all_targeted(tx: Transaction, typed: str) -> list[Actor]:
    """Return each target in a list with commas. In "Thug 1, 3", the 3 is a thug too."""
    stored = fights.find(tx)
    if "," not in typed or (stored and stored.fight.answering_to(typed)) or reach.find(tx, typed):
        return [targeted(tx, typed)]
    names: list[str] = []
    for name in filter(None, map(str.strip, typed.split(","))):
        names.append(f"{names[-1].rpartition(' ')[0]} {name}".strip() if names and name.isdigit() else name)
    if not 1 <= len(names) <= limits.FIGHTERS:
        raise Refused("Name 1 to {most} targets.", most=limits.FIGHTERS)
    found = {}
    for at, name in enumerate(names):
        try:
            target = targeted(tx, name)
        except DiceError as error:
            fixes = [", ".join([*names[:at], fix, *names[at + 1 :]]) for fix in error.fixes]
            raise DiceError(f"{name}: {error.reason}", typed, fixes=fixes) from None
        found[target.id] = target
    return list(found.values())


def aimed_at(tx: Transaction, name: str) -> Actor:
    """Return a target, who outside a fight may be only a name."""
    return targeted(tx, name) if fights.find(tx) or reach.find(tx, name) else Actor.named(check_title(name))


def find(tx: Transaction, actor: ActorId) -> Actor | None:
    """Return an actor as they are now. A player who has left their fight is still found on their sheet."""
    stored = fights.find(tx, actor.fight) if actor.fight else None
    fighter = stored.fight.numbered(actor.fighter) if stored else None
    if stored and fighter:
        return Actor.of_fighter(stored, fighter)
    sheet = stored_sheets.by_id(tx.db, actor.sheet)
    return Actor.of_sheet(sheet) if sheet else None


def save(tx: Transaction, actor: Actor, character: Character) -> None:
    """Keep a change to an actor that was found in this transaction."""
    if actor.fighter:
        stored = fights.get(tx, actor.id.fight)
        under_its_own_name = replace(character, name=actor.fighter.character.name)
        fights.save(tx, stored, stored.fight.with_character(actor.fighter, under_its_own_name))
    elif not actor.is_pattern:
        sheets.change(tx, sheets.get(tx, actor.id.sheet), character)


def to_change(tx: Transaction, actor: ActorId) -> tuple[Actor, StoredFight | None]:
    """Return someone and any fight that they are still in, if this person may wound or heal them."""
    target = find(tx, actor)
    if actor.fight and not target:
        raise Refused("{target} is no longer in a fight here.", target=actor.name)
    if not target:
        raise Gone
    stored = fights.get(tx, target.id.fight) if target.fighter else None
    permissions.require_healer(tx.seat, target, stored.began_by if stored else None, reach.party(tx))
    if target.is_pattern:
        raise Refused("{target} is a pattern for foes. `/fight add` makes one who can be hurt.", target=target.id.name)
    return target, stored
