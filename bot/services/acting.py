"""Who is acting, when a command does not say: a player's own fighter, or the GM's whose turn it is."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.model.actors import Actor, Squad, StoredFight
from bot.model.errors import Refused
from bot.services import actors, fights
from bot.services.transaction import Transaction
from core import DiceError
from core.combat.attacks import at_the_controls, crew_of
from core.combat.fighter import Fighter
from core.errors import Undecided
from core.notation.requests import Request, Roller, is_action

T = TypeVar("T")


def own(tx: Transaction, *, by_name: bool = True) -> Actor | None:
    """Return this person's active sheet as it is in the fight. A GM's counts only for rolls `by_name`."""
    stored = fights.find(tx)
    if not stored:
        return tx.seat.actor
    if fighter := fights.played(tx, stored.fight):
        return Actor.of_fighter(stored, fighter)
    copies = _copies_of_active_sheet(tx, stored) if by_name else []
    up = [fighter for fighter in copies if fighter == stored.fight.current and not fighter.group]
    if up or len(copies) == 1:
        return Actor.of_fighter(stored, (up or copies)[0])
    if any(not fighter.roller().is_as_fit_as(tx.seat.roller()) for fighter in copies):
        raise Undecided(f"Which {tx.seat.who}? They are not all as fit.", "as", [fighter.name for fighter in copies])
    return tx.seat.actor


def lone_copy(tx: Transaction) -> Actor | None:
    """Return the GM's fighter of their active sheet, if the fight has just one."""
    stored = fights.find(tx)
    copies = _copies_of_active_sheet(tx, stored) if stored else []
    return Actor.of_fighter(stored, copies[0]) if stored and len(copies) == 1 else None


def read_as_own(tx: Transaction, read: Callable[[Roller], Request]) -> tuple[Actor | None, Request]:
    """Read a roll with the active sheet. If it is by name, whatever hinders them in a fight comes off it."""
    request = read(tx.seat.roller())
    actor = own(tx) if tx.seat.is_in_a_fight and is_action(request) else None
    return (actor, read(actor.combatant.roller())) if actor else (tx.seat.actor, request)


def one(tx: Transaction, name: str) -> Actor:
    return actors.played_as(tx, name) if name else own(tx) or _oneself(tx)


def squad(tx: Transaction, name: str, *, needs_sheet: bool = True) -> Squad:
    """Return who attacks or defends. A GM whose dice are all typed need not say who that is."""
    stored = fights.find(tx)
    if stored and name and (group := stored.fight.group_named(name)):
        found = _squad(stored, group[0])
        if actors.may_play(tx, found.actors[0]):
            return found
    if name:
        return _alone(actors.played_as(tx, name))
    likely = likely_squads(tx, stored, any_foe=needs_sheet) if stored else []
    if likely[1:]:
        raise Undecided("Who does that?", "as", [found.name for found in likely])
    return likely[0] if likely else _alone(tx.seat.actor or _oneself(tx))


def likely_squads(tx: Transaction, stored: StoredFight, *, any_foe: bool = True) -> list[Squad]:
    """Return the one in a fight whom this person must mean, or else all whom they may."""
    fight = stored.fight
    able = [fighter for fighter in fight.fighters if not fighter.player and fighter.can_act]
    foes = [actor.fighter for actor in actors.playable(tx, stored, able) if actor.fighter]
    up = [fighter for fighter in fight.with_them(fight.current) if fighter in foes]
    played = fights.played(tx, stored.fight)
    if played and not up:
        return [_squad(stored, played)]
    copies = [fighter for fighter in _copies_of_active_sheet(tx, stored) if fighter in foes]
    meant = up or (foes if any_foe else copies)
    return [_squad(stored, fighter) for fighter in {fighter.turn_group: fighter for fighter in meant}.values()]


def from_tracker(tx: Transaction, fight_id: int, number: int) -> list[Squad]:
    """Return those whom a press on the tracker may be for. `number` is of a fighter, once one has been picked."""
    stored = fights.get(tx, fight_id)
    if not number:
        found = likely_squads(tx, stored)
        if not found:
            raise Refused("You have nobody in this fight who can do that. Players press **Join** first.")
        return found
    fighter = stored.fight.numbered(number)
    if not (fighter and actors.may_play(tx, Actor.of_fighter(stored, fighter))):
        raise Refused("That fighter has left, or is not yours to play.")
    return [_squad(stored, fighter)]


def pilot(tx: Transaction, actor: Actor) -> Actor:
    """Return who brings the skill: the actor, or for a vehicle this person's character, or else its own crew."""
    if not actor.character.is_vehicle:
        return actor
    person = None if actor.is_veiled else own(tx, by_name=False)
    if not person or person.character.is_vehicle:
        person = actor._replace(character=crew_of(actor.character), fighter=None)
    return person._replace(fighter=at_the_controls(person.combatant, actor.fighter)) if actor.fighter else person


def roller_for(tx: Transaction, acting: Squad, able: Sequence[Actor]) -> Actor:
    """Return whose roll it is: a group's under its name, or else one actor's or their pilot's."""
    first, *others = able
    return first._replace(id=first.id._replace(name=acting.name)) if others else pilot(tx, first)


def each_able(acting: Squad, read: Callable[[Actor], T]) -> tuple[list[tuple[Actor, T]], tuple[str, ...]]:
    """Read something for each of a squad, and name those whose wounds leave no roll. If none has one, say why."""
    able = []
    unable = {}
    for actor in acting.actors:
        try:
            able.append((actor, read(actor)))
        except DiceError as error:
            unable[actor.id.name] = error
    if not able:
        raise next(iter(unable.values()))
    return able, tuple(unable)


def _copies_of_active_sheet(tx: Transaction, stored: StoredFight) -> list[Fighter]:
    sheet = tx.seat.sheet
    return [fighter for fighter in stored.fight.fighters if sheet and fighter.sheet == sheet.id and not fighter.player]


def _squad(stored: StoredFight, fighter: Fighter) -> Squad:
    able = [other for other in stored.fight.with_them(fighter) if other.can_act] or [fighter]
    return Squad(stored.fight.group_name(fighter), [Actor.of_fighter(stored, other) for other in able])


def _alone(actor: Actor) -> Squad:
    return Squad(actor.id.name, [actor])


def _oneself(tx: Transaction) -> Actor:
    return Actor.named(tx.seat.display_name, tx.seat.user)
