"""Start, join, advance and end a channel's fight."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from bot import stock
from bot.model.errors import Refused, Unreadable
from bot.model.fights import Holder, StoredFight
from bot.model.house import Location, house_at
from bot.model.ids import ChannelId, FightId, PlaceId, SheetId
from bot.model.sheets import Listed, Sheet
from bot.services import names, permissions
from bot.services.transaction import Transaction
from bot.storage import fights, sheets
from bot.storage.scene_store import SceneStore
from core.combat import engine
from core.combat.engine import corrected, out_of_the_fight, without_upkeep
from core.combat.records import Actor, ActorId, Codes, Correction, Fight, Fighter, Scene
from core.errors import DiceError, Undecided
from core.notes import Note
from core.sheets.character import Character
from core.sheets.values import is_none
from core.text import fold, near_names
from core.words import Sentence, say

_NOWHERE = Location(PlaceId(0), ChannelId(0), None)
_COUNTED = re.compile(r"([1-9][0-9]?) +(.+)")


def get(tx: Transaction, fight_id: FightId | None = None) -> StoredFight:
    """Return the channel's fight, which must be the one that a button names, if any."""
    fight = tx.scene_store.fight
    if fight_id is not None and not (fight and fight.id == fight_id):
        raise Refused("That fight has ended.")
    if not fight:
        raise Refused("There is no fight in this channel. The GM begins one with `/fight start`.")
    return fight


def start(tx: Transaction, *, pings: bool) -> StoredFight:
    permissions.require_gm(tx.requester, say("Only the GM can start a fight."))
    if tx.scene_store.fight and tx.scene_store.fight.where.channel == tx.requester.where.channel:
        raise Refused("A fight is already on here. `/fight show` brings it back, and `/fight end` ends it.")
    scene = Scene(tx.requester.rules, Fight(tx.id))
    return _save(tx, scene, StoredFight(FightId(tx.id), tx.requester.where, tx.requester.user, scene, {}, pings))


def add(
    tx: Transaction, name: str, count: int, codes: Codes, *, together: bool, hidden: bool = False, called: str = ""
) -> StoredFight:
    """Bring in one of the party. Or else foes: from a foe or a sheet of that name, a stock foe, or the codes alone."""
    fight = _for_its_gm(tx, say("Only the GM can add to a fight."))
    party = sheets.listed_as_active(tx.db, [tx.requester.campaign.id]) if tx.requester.campaign else []
    if member := next((listed for listed in party if fold(listed.name) == fold(name)), None):
        if hidden or called:
            raise Refused("{name} is one of the party, so cannot be hidden or renamed.", name=member.name)
        return _add_member(tx, member, count, codes)
    pattern = names.pattern_named(tx, name, or_plural=not codes.dice)
    if not (pattern or codes.dice) and count == 1 and (counted := _COUNTED.fullmatch(name)):
        pattern = names.pattern_named(tx, counted[2], or_plural=True)
        count = int(counted[1]) if pattern else 1
    character, sheet_id = pattern or (Character(name), None)
    character = replace(character, name=called or character.name)
    foe = engine.enlisted(Actor(character.name, character, is_foe=True), codes, tx.requester.rules)
    scene = engine.brought_in(tx.scene, tx.scene.hidden) if hidden else tx.scene  # so that their names differ
    scene = engine.join(scene, foe._replace(is_hidden=hidden), tx.throw, count=count, together=together)
    return _save(tx, scene, _held(fight, scene, Holder(tx.requester.user, sheet_id)))


def board(tx: Transaction, name: str, who: str) -> StoredFight:
    """Put this player aboard a vehicle, or with "none" take them off. The GM can put anyone aboard anything."""
    fight = get(tx)
    if not (who or played(tx)):
        if permissions.is_gm(tx.requester, fight.began_by) and tx.scene.fighters:
            people = [one for one in tx.scene.fighters if not one.character.is_vehicle]
            offered = dict.fromkeys([*map(tx.scene.group_name, people), *(one.name for one in people)])
            raise Undecided(say("Who goes aboard?"), "as", offered)
        if not tx.requester.sheet:
            raise Refused("Press **Join** first.")
        join(tx, fight.id, Codes())
    named: list[Actor] = names.several(tx, who, "targets", groups=True) if who else list(filter(None, [played(tx)]))
    crew = [one for one in named if isinstance(one, Fighter)]
    if len(crew) < len(named) or not all(permissions.plays(tx, one) for one in crew):
        _for_its_gm(tx, say("Only the GM can put someone else aboard."))
    if outsider := next((one for one in named if one not in crew), None):
        raise Refused("{name} is not in this fight.", name=outsider.name)
    vehicle = None if is_none(name) else _vehicle(tx, name, is_for_foes=all(one.is_foe for one in crew))
    scene = tx.scene
    for one in crew:
        scene = engine.boarded(scene, scene.numbered(one.number) or one, vehicle)
    holders = dict(get(tx).holders)
    if vehicle and vehicle.is_foe and not all(one.is_foe for one in crew):  # it is no longer a copy of its pattern
        holders[vehicle.number] = Holder(holders[vehicle.number].user)
    return _save(tx, scene, get(tx)._replace(holders=holders))


def vehicles(tx: Transaction) -> list[str]:
    """Return the names of those that this person might board."""
    fight = tx.scene_store.fight
    is_gm = permissions.is_gm(tx.requester, fight.began_by if fight else None)
    here = [one.name for one in tx.scene.fighters if one.character.is_vehicle and (is_gm or not one.is_foe)]
    own = sheets.vehicles_of(tx.db, {listed.owner for listed in names.patterns(tx)})
    others = (*(sheet.character for sheet in own), *stock.foes().values())
    return list(dict.fromkeys([*here, *(sheet.name for sheet in others if sheet.is_vehicle)]))


def played(tx: Transaction) -> Fighter | None:
    """Return this player's fighter for their active sheet, or for no sheet if they have none."""
    fight = tx.scene_store.fight
    holder = Holder(tx.requester.user, tx.requester.sheet.id if tx.requester.sheet else None)
    held = (one for one in tx.scene.fighters if fight and not one.is_foe and fight.holders[one.number] == holder)
    return next((one for one in held if one.key or not one.character.is_vehicle), None)


def copies_of(tx: Transaction, sheet_id: SheetId) -> list[Fighter]:
    """Return the foes that were made from a sheet."""
    fight = tx.scene_store.fight
    return [foe for foe in tx.scene.fighters if fight and foe.is_foe and fight.holders[foe.number].sheet == sheet_id]


def has_joined(tx: Transaction, fight_id: FightId) -> bool:
    """Return whether pressing Join would make no new fighter."""
    fight = get(tx, fight_id)
    return bool(played(tx) or (tx.requester.sheet and _waiting_for(fight, tx.requester.sheet, is_active=True)))


def join(tx: Transaction, fight_id: FightId, codes: Codes) -> StoredFight:
    get(tx, fight_id)
    sheet = sheets.by_id(tx.db, tx.requester.sheet.id) if tx.requester.sheet else None
    if sheet:  # it may have been chosen in a thread's parent since its player joined
        offer_sheet(tx, sheet, is_active=True)
    if played(tx):
        return get(tx)
    actor = tx.scene_store.admit(sheet) if sheet else Actor.named(tx.requester.display_name)
    scene = engine.join(tx.scene, engine.enlisted(actor, codes, tx.requester.rules), tx.throw)
    return _save(tx, scene, _held(get(tx), scene, Holder(tx.requester.user, sheet.id if sheet else None)))


def advance(
    tx: Transaction, fight_id: FightId, shown: tuple[int, int], message: int, *, whole_round: bool, waits: bool
) -> tuple[StoredFight, bool]:
    """End a turn or a round, or put a turn off, from the tracker in `message`. Say whether that was done.

    `shown` is the tracker's round and turn, so an old one or a double click does nothing.
    """
    fight = get(tx, fight_id)
    current = tx.scene.current
    if shown != round_and_turn(fight):
        return fight, False
    if whole_round:
        permissions.require_gm(tx.requester, say("Only the GM can start a new round."), fight.began_by)
    elif not (current and tx.scene_store.owner_of(current) == tx.requester.user):
        refusal = (
            say("Only the GM can have someone else wait.") if waits else say("Only the GM can end someone else's turn.")
        )
        permissions.require_gm(tx.requester, refusal, fight.began_by)
    tx.give_reason(Note("ran_out"))
    move_on = engine.next_round if whole_round else engine.next_turn
    scene = engine.wait(tx.scene) if waits else move_on(tx.scene, tx.throw)
    return _save(tx, scene, fight._replace(moved_from=message)), True


def raise_initiative(tx: Transaction, fight_id: FightId, number: int, shown: int) -> tuple[Fighter, int]:
    """Spend a point on a fighter's initiative. Return them as they were, and what it has added."""
    fighter = tx.scene.numbered(number)
    if shown != get(tx, fight_id).initiatives or not fighter:
        raise Refused("The order has just changed, so no point was spent. `/fight show` has it as it is now.")
    tx.give_reason(Note("spent_on", roll=Note("initiative")))
    scene, added = engine.raise_initiative(tx.scene, fighter, tx.throw)
    _save(tx, scene)
    return fighter, added


def round_and_turn(fight: StoredFight) -> tuple[int, int]:
    """Return the round and the number of whoever is up, as a tracker's buttons have them."""
    current = fight.scene.current
    return fight.scene.round, current.number if current else 0


def peek(tx: Transaction, fight_id: FightId) -> StoredFight:
    get(tx, fight_id)
    return _for_its_gm(tx, say("Only the GM can peek at the foes."))


def remove(tx: Transaction, name: str) -> tuple[StoredFight, bool]:
    """Take out one fighter, or a whole group. Say too whether the table could see them."""
    fight = get(tx)
    leavers = names.fighters(tx, name)
    if tx.scene_store.owner_of(leavers[0]) != tx.requester.user:
        permissions.require_gm(tx.requester, say("Only the GM can remove someone else."), fight.began_by)
    elif not leavers[0].can_act:  # or leaving would wake them
        permissions.require_gm(tx.requester, say("Only the GM can remove someone who is down."), fight.began_by)
    is_gm = permissions.is_gm(tx.requester, fight.began_by)
    scene = tx.scene if is_gm else engine.with_wounds_kept(tx.scene, leavers)
    return _save(tx, engine.leave(scene, leavers, tx.throw)), not leavers[0].is_hidden


def correct(tx: Transaction, name: str, change: Correction) -> tuple[StoredFight, bool]:
    """Change one fighter, or each of a group, and say whether the table sees them. A player may mark their own."""
    get(tx)
    fighters = names.fighters(tx, name)
    is_a_mark = change == Correction(condition=change.condition, rounds=change.rounds)
    if not (is_a_mark and all(tx.scene_store.owner_of(fighter) == tx.requester.user for fighter in fighters)):
        _for_its_gm(tx, say("Only the GM can correct a fighter."))
    scene = tx.scene
    for fighter in fighters:
        scene = corrected(scene, fighter, change)
    is_hidden = fighters[0].is_hidden if change.hidden is None else change.hidden
    return _save(tx, engine.past_a_fallen_foe(scene, tx.throw)), not is_hidden


def end(tx: Transaction) -> StoredFight | None:
    """End the fight, and return it as it ended, unless it was damaged."""
    try:
        get(tx)
    except Unreadable:
        permissions.require_gm(tx.requester, say("Only the GM can end a fight."))
        where = tx.requester.where
        if not fights.remove(tx.db, where) and where.parent:
            fights.remove(tx.db, where._replace(channel=where.parent))
        return None
    fight = _for_its_gm(tx, say("Only the GM can end a fight."))
    tx.give_reason(Note("fight_deleted"))
    tx.scene_store.save(engine.end(tx.scene))
    return fight._replace(scene=fight.scene._replace(fighters=tuple(map(out_of_the_fight, fight.scene.fighters))))


def offer_sheet(tx: Transaction, sheet: Sheet, *, is_active: bool) -> Sheet:
    """Give a new, chosen or changed sheet to any fighter who was waiting for it, and return it as that leaves it."""
    fight = tx.scene_store.fight
    waiting = _waiting_for(fight, sheet, is_active=is_active) if fight else []
    if not (fight and waiting):
        return sheet
    owner = tx.scene_store.admit(sheet)
    player = next((fighter for fighter in waiting if not fighter.is_foe), None)
    linked = {one.number: Holder(tx.requester.user, sheet.id) for one in waiting if one.is_foe or one is player}
    scene = engine.take_up_sheet(tx.scene, player, owner) if player else tx.scene
    tx.scene_store.save(scene, fight._replace(holders={**fight.holders, **linked}))
    return sheets.by_id(tx.db, sheet.id) or sheet


def changed_by(tx: Transaction) -> list[StoredFight]:
    """Return each fight in this server that a write has changed, whether itself or through a fighter's sheet."""
    scene_store = tx.opened_scene_store
    if not scene_store:
        return []
    changed = [scene_store.changed_fight]
    own_channel = scene_store.fight.where.channel if scene_store.fight else None
    if scene_store.saved_sheets and tx.requester.place.fights - {own_channel}:
        for where in fights.where_with_sheets(tx.db, scene_store.saved_sheets):
            if where.place == tx.requester.where.place and where.channel != own_channel:
                with suppress(Unreadable):
                    changed.append(SceneStore(tx.db, where, house_at(tx.requester.place, where).rules, tx.now).fight)
    return [fight for fight in changed if fight]


def release_sheet(db: Connection, sheet: Sheet, now: int) -> None:
    """Let the fighters of a sheet that is about to be deleted keep its codes and wounds. What it keeps up ends."""
    end_upkeep(db, sheet, now)
    unlink_sheets(db, [sheet.id], now)


def end_upkeep(db: Connection, sheet: Sheet, now: int) -> None:
    """End all that a sheet keeps up on others: in each of its fights, and on their own sheets."""
    if not sheet.actor.keeps_up:
        return
    for where in fights.where_with_sheets(db, [sheet.id]):
        scene_store = SceneStore.elsewhere(db, where, now)
        if scene_store.fight:
            scene_store.save(without_upkeep(scene_store.scene, scene_store.admit(sheet)))
    scene_store = SceneStore.elsewhere(db, _NOWHERE, now)  # for those whom it reaches outside any fight
    caster = scene_store.find(sheet.actor.id)
    if caster and caster.keeps_up:
        scene_store.save(without_upkeep(scene_store.scene, caster))


def unlink_sheets(db: Connection, ids: Collection[SheetId], now: int) -> None:
    """Let each fighter of these sheets go on without one."""
    for where in fights.where_with_sheets(db, ids):
        scene_store = SceneStore.elsewhere(db, where, now)
        if not scene_store.fight:
            continue
        holders = {at: Holder(one.user) if one.sheet in ids else one for at, one in scene_store.fight.holders.items()}
        fighters = tuple(replace(one, key=None) if one.key in ids else one for one in scene_store.scene.fighters)
        scene_store.save(scene_store.scene._replace(fighters=fighters), scene_store.fight._replace(holders=holders))


def _add_member(tx: Transaction, member: Listed, count: int, codes: Codes) -> StoredFight:
    """Bring in a player's own sheet, as their Join would."""
    assert tx.requester.campaign
    refusal = say("Only a GM of {name} can bring in one of its party.", name=tx.requester.campaign.name)
    permissions.require_running(tx.requester, tx.requester.campaign, refusal)
    sheet = sheets.by_ids(tx.db, [member.id])[member.id].readable()
    actor = tx.scene_store.admit(sheet)
    if isinstance(actor, Fighter):
        raise Refused("{name} is in the fight already.", name=actor.name)
    if count > 1:
        raise Refused("{name} is one of the party, so there is only one.", name=actor.name)
    scene = engine.join(tx.scene, engine.enlisted(actor, codes, tx.requester.rules), tx.throw)
    return _save(tx, scene, _held(get(tx), scene, Holder(sheet.player, sheet.id)))


def _vehicle(tx: Transaction, name: str, *, is_for_foes: bool) -> Fighter:
    """Return one that is in the fight, or else bring in one of this person's own or a stock one."""
    fight = get(tx)
    sheet = names.find_sheet(tx, name, "played")
    own = tx.scene_store.admit(sheet.readable()) if sheet and not sheet.is_foe else None
    if found := [own] if isinstance(own, Fighter) else tx.scene.named(name):
        if found[0].is_foe and found[0].character.is_vehicle:
            _for_its_gm(tx, say("Only the GM can put anyone aboard one of their vehicles."))
        return found[0]
    character = sheet.readable().character if sheet else stock.foes().get(fold(name))
    if not character:
        reason = say("No vehicle has that name. A friend must board their own first, and /character import makes one.")
        raise DiceError(reason, name, fixes=near_names(name, vehicles(tx)) or vehicles(tx)[:5])
    new = own if own and not is_for_foes else Actor(character.name, character, is_foe=is_for_foes)
    scene, vehicle = engine.with_vehicle(tx.scene, new, tx.throw)
    holder = Holder(
        sheet.player if sheet and new.key else tx.requester.user,
        sheet.id if sheet and (new.key or new.is_foe) else None,
    )
    _save(tx, scene, _held(fight, scene, holder))
    return vehicle


def _waiting_for(fight: StoredFight, sheet: Sheet, *, is_active: bool) -> list[Fighter]:
    """Return its owner's fighters who had a sheet of its name. An active one also goes to a player with none."""
    is_in_use = fight.scene.find(ActorId(key=sheet.id))

    def is_waiting(fighter: Fighter) -> bool:
        has_its_name = fold(fighter.character.name) == fold(sheet.character.name)
        if fighter.is_foe:
            return has_its_name and bool(fighter.character.entries)
        return not (is_in_use or sheet.is_foe) and (has_its_name or (is_active and not fighter.character.entries))

    return [one for one in fight.scene.fighters if fight.holders[one.number] == (sheet.owner, None) and is_waiting(one)]


def _for_its_gm(tx: Transaction, refusal: Sentence) -> StoredFight:
    fight = get(tx)
    permissions.require_gm(tx.requester, refusal, fight.began_by)
    return fight


def _held(fight: StoredFight, scene: Scene, holder: Holder) -> StoredFight:
    """Return a fight with a holder for each new fighter in its scene."""
    fighters = scene.fighters + scene.hidden
    return fight._replace(holders={one.number: fight.holders.get(one.number, holder) for one in fighters})


def _save(tx: Transaction, scene: Scene, fight: StoredFight | None = None) -> StoredFight:
    tx.scene_store.save(scene, fight)
    return get(tx)
