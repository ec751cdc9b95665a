"""Who is acting, when a command does not say: a player's own fighter, or the foe whose turn it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.model.errors import Refused
from bot.model.ids import FightId
from bot.services import fights, names, permissions, sight
from bot.services.transaction import Transaction
from core.combat.engine import as_a_roller, is_hidden
from core.combat.records import Actor, Fighter
from core.errors import DiceError, Undecided
from core.notation.requests import NOBODY, Request, Roller, is_action
from core.words import say


def own(tx: Transaction, *, asks: bool = False) -> Actor | None:
    """Return this person's active sheet as it is in the scene. A GM's may be in the fight as several foes.

    Unless one of those is up, the roll is then none's in particular, and it `asks` which if that could matter.
    """
    if fighter := fights.played(tx):
        return fighter
    copies = _copies_of_active_sheet(tx)
    up = [fighter for fighter in copies if fighter == tx.scene.current and not fighter.group]
    if up or len(copies) == 1:
        return (up or copies)[0]
    pattern = tx.scene_store.find(tx.requester.sheet.actor.id) if tx.requester.sheet else None
    if not (pattern and copies):
        return pattern
    if asks and any(fighter.roller()[1:] != replace(pattern, is_foe=True).roller()[1:] for fighter in copies):
        reason = say("Which {name}? They are not all as fit.", name=pattern.name)
        raise Undecided(reason, "as", [fighter.name for fighter in copies])
    return replace(pattern, is_foe=True)


def for_roll(tx: Transaction, requests: Sequence[Request]) -> Actor | None:
    """Return whose roll this is, given how it reads with the active sheet alone. Typed dice are no foe's."""
    if any(request.is_by_name for request in requests):
        return own(tx, asks=any(map(is_action, requests)))
    return fights.played(tx) or tx.requester.actor


def aboard(tx: Transaction) -> Actor | None:
    """Return this person's fighter, for a roll that their sheet alone cannot read. Their vehicle may have the name."""
    actor = own(tx)
    return actor and as_a_roller(tx.scene, actor)


def read_as_own(tx: Transaction, read: Callable[[Roller], Request]) -> tuple[Actor | None, Request]:
    """Read a roll with the active sheet, and with whatever bears on it in a fight."""
    unhurt = tx.requester.unhurt if tx.requester.is_in_a_fight else None
    try:
        alone = [read(unhurt.roller())] if unhurt else []
    except DiceError:
        actor = aboard(tx)
    else:
        actor = for_roll(tx, alone) if alone else tx.requester.actor
    return actor, read(actor.roller() if actor else NOBODY)


def named_roller(tx: Transaction, name: str) -> Actor:
    """Return whoever `as` names for a plain roll. One who is hidden rolls under the GM's name, and so stays hidden."""
    actor = names.actor(tx, name, "played")
    return as_a_roller(tx.scene, replace(actor, name=tx.requester.display_name) if is_hidden(actor) else actor)


def one(tx: Transaction, name: str, *, asks: bool = True) -> Actor:
    """Return whoever `as` names, or else this person's own character, or else just them."""
    return names.actor(tx, name, "played") if name else own(tx, asks=asks) or Actor.named(tx.requester.display_name)


def asked_about(tx: Transaction, name: str) -> Actor:
    """Return whose odds are wanted: anyone in the fight whose codes this person may see, or else one of their own."""
    found = tx.scene.named(name, among=lambda fighter: sight.seen(tx, fighter) is fighter) if name else []
    return found[0] if found else one(tx, name)


def roller_asked_about(tx: Transaction, name: str) -> tuple[Roller, bool]:
    """Return what someone brings to a roll, and whether its odds may be shown to the channel."""
    actor = asked_about(tx, name)
    return as_a_roller(tx.scene, actor).roller(), sight.is_own(tx, actor)


def some(tx: Transaction, name: str, *, needs_sheet: bool = True) -> list[Actor]:
    """Return who attacks or defends, which may be a group. A GM whose dice are all typed need not say."""
    if name:
        return names.several(tx, name, "played", groups=True)
    found = likely(tx, any_foe=needs_sheet)
    if len(found) > 1:
        raise Undecided(say("Who does that?"), "as", [tx.scene.group_name(group[0]) for group in found])
    return list(found[0]) if found else [one(tx, "", asks=False)]


def likely(tx: Transaction, *, any_foe: bool = True) -> list[list[Fighter]]:
    """Return the fighter or group whom this person must mean, or else all whom they may."""
    scene = tx.scene
    foes = [
        fighter
        for fighter in scene.fighters
        if fighter.is_foe and scene.takes_turns(fighter) and permissions.may_play(tx, fighter)
    ]
    up = [foe for foe in foes if scene.current and foe.turn_group == scene.current.turn_group]
    if not up and (played := fights.played(tx)):
        return [[played]]
    meant = up or (foes if any_foe else [foe for foe in _copies_of_active_sheet(tx) if foe.can_act])
    return [scene.group_of(foe) for foe in {foe.turn_group: foe for foe in meant}.values()]


def from_tracker(tx: Transaction, fight_id: FightId, number: int) -> list[list[Fighter]]:
    """Return those whom a press on the tracker may be for. `number` is of a fighter, once one has been picked."""
    scene = fights.get(tx, fight_id).scene
    if not number:
        if found := likely(tx):
            return found
        raise Refused("You have nobody in this fight who can do that. Players press **Join** first.")
    fighter = scene.numbered(number)
    if not (fighter and permissions.may_play(tx, fighter)):
        raise Refused("That fighter has left, or is not yours to play.")
    return [scene.group_of(fighter)]


def _copies_of_active_sheet(tx: Transaction) -> list[Fighter]:
    return fights.copies_of(tx, tx.requester.sheet.id) if tx.requester.sheet else []
