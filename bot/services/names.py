"""The one way from a name to whoever it means: a fighter first, and then a sheet within this person's reach."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from bot import stock
from bot.model.errors import Refused
from bot.model.ids import SheetId
from bot.model.sheets import Listed, Sheet
from bot.services import permissions
from bot.services.transaction import Transaction
from bot.storage import sheets
from core.combat.engine import brought_in, names_in, zones_in
from core.combat.records import Actor, Fighter
from core.errors import DiceError
from core.sheets.character import Character
from core.sheets.values import check_title
from core.text import fold, near_names
from core.words import Sentence, say

Reach = Literal["played", "targets", "patients"]
"""Whom a name may mean. Anyone in a fight is a target. So, as a patient, is a comrade or anyone who plays here."""


def offered(tx: Transaction, reach: Reach, *, groups: bool = False) -> list[str]:
    """Return every name that would be understood, the fighters first."""
    scene = brought_in(tx.scene, hidden(tx))
    fighters = [fighter for fighter in scene.fighters if reach != "played" or permissions.may_play(tx, fighter)]
    together = [scene.group_name(fighter) for fighter in fighters if groups and fighter.group]
    names = (*together, *(fighter.name for fighter in fighters), *(listed.name for listed in _within(tx, reach)))
    return list(dict.fromkeys(names))


def actors(tx: Transaction, name: str, reach: Reach, *, groups: bool = False, or_stranger: bool = False) -> list[Actor]:
    """Return the one whom a name means, or with `groups` a whole group. Outside a fight, a stranger is only a name."""
    if unseen := _brought_in(tx, name, groups=groups):
        return list(unseen)
    if found := tx.scene.named(
        name, groups=groups, among=partial(permissions.may_play, tx) if reach == "played" else bool
    ):
        return list(found)
    if found_sheet := find_sheet(tx, name, reach):
        return [tx.scene_store.admit(found_sheet.readable())]
    if or_stranger and not tx.scene.fight:
        return [Actor.named(check_title(name))]
    raise DiceError(_nobody(tx, reach), name, fixes=near_names(name, offered(tx, reach, groups=groups)))


def actor(tx: Transaction, name: str, reach: Reach, *, or_stranger: bool = False) -> Actor:
    return actors(tx, name, reach, or_stranger=or_stranger)[0]


def several(
    tx: Transaction, typed: str, reach: Reach, *, groups: bool = False, or_stranger: bool = False
) -> list[Actor]:
    """Return everyone in a list with commas, each once."""
    if "," not in typed or fold(typed) in map(fold, offered(tx, reach)):
        return actors(tx, typed, reach, groups=groups, or_stranger=or_stranger)
    if or_stranger and not tx.scene.fight:
        return [actor(tx, name, reach, or_stranger=True) for name in dict.fromkeys(names_in(typed))]
    return _each(tx, [names_in(typed)], typed, reach, groups=groups)[0]


def zones(tx: Transaction, typed: str, *, groups: bool = True, or_stranger: bool = False) -> list[list[Actor]]:
    """Return the targets in each zone of a blast, which slashes part."""
    if "/" not in typed or fold(typed) in map(fold, offered(tx, "targets")) or (or_stranger and not tx.scene.fight):
        return [several(tx, typed, "targets", groups=groups, or_stranger=or_stranger)]
    return _each(tx, zones_in(typed.split("/"), typed), typed, "targets", groups=True)


def _each(tx: Transaction, lists: list[list[str]], typed: str, reach: Reach, *, groups: bool) -> list[list[Actor]]:
    def meant(name: str) -> list[Actor]:
        try:
            return actors(tx, name, reach, groups=groups)
        except DiceError as error:
            fixes = [
                " / ".join(", ".join(fix if one == name else one for one in names) for names in lists)
                for fix in error.fixes
            ]
            raise DiceError(say("{name}: {reason}", name=name, reason=error.reason), typed, fixes=fixes) from None

    return [list({one.id: one for name in names for one in meant(name)}.values()) for names in lists]


def fighters(tx: Transaction, name: str) -> list[Fighter]:
    """Return a fighter or a group, where no sheet will do."""
    if found := _brought_in(tx, name, groups=True) or tx.scene.named(name, groups=True):
        return found
    raise tx.scene.nobody_named(name)


def hidden(tx: Transaction) -> list[Fighter]:
    """Return the hidden fighters, to the GM alone."""
    fight = tx.scene_store.fight
    return (
        list(tx.scene.hidden) if fight and tx.scene.hidden and permissions.is_gm(tx.requester, fight.began_by) else []
    )


def sheet_names(tx: Transaction) -> list[str]:
    return [listed.name for listed in _within(tx, "played")]


def find_sheet(tx: Transaction, name: str, reach: Reach = "played") -> Sheet | None:
    """The party comes first, since a GM may well keep an old copy of a player's sheet."""
    for source in _sources(tx, reach):
        found = {listed.id for listed in source if fold(listed.name) == fold(name)}
        if len(found) > 1:
            raise Refused("Two characters here are named {name}. One of their players must change it.", name=name)
        if found:
            return sheets.by_id(tx.db, found.pop())
    if reach != "patients":
        return None
    # A comrade's vehicle is never their active sheet. It is known to others only while it needs repair.
    owners = {listed.owner for listed in _within(tx, reach)}
    theirs = (sheet for sheet in sheets.named(tx.db, owners, name) if not sheet.is_foe)
    return next((sheet for sheet in theirs if sheet.character.is_vehicle and sheet.character.health.wound), None)


def sheet(tx: Transaction, name: str) -> Sheet:
    """Return a sheet that this person may read and change."""
    if found := find_sheet(tx, name):
        return found
    raise DiceError(_nobody(tx, "played"), name, fixes=near_names(name, sheet_names(tx)))


def patterns(tx: Transaction) -> list[Listed]:
    """Return what a GM can make fighters from: the campaign's foes, and then their own sheets."""
    return [
        listed
        for owner in (permissions.campaign_run(tx), tx.requester.user)
        if owner
        for listed in sheets.listed(tx.db, owner)
    ]


def pattern_named(tx: Transaction, name: str, *, or_plural: bool = False) -> tuple[Character, SheetId | None] | None:
    """Return the campaign's foe or this person's sheet of a name, with its id, or else a stock foe."""
    listed = next((listed for listed in patterns(tx) if fold(listed.name) == fold(name)), None)
    if sheet := listed and sheets.by_id(tx.db, listed.id):
        return sheet.readable().character, sheet.id
    if foe := stock.foes().get(fold(name)):
        return foe, None
    return pattern_named(tx, name.removesuffix("s")) if or_plural else None


def _brought_in(tx: Transaction, name: str, *, groups: bool) -> list[Fighter]:
    """Return whoever is hidden under a name, to the GM, unless it means someone in plain sight."""
    unseen = hidden(tx)
    if not unseen or tx.scene.has_copies_of(name) or tx.scene.named(name, groups=groups):
        return []
    found = brought_in(tx.scene, unseen).named(name, groups=groups)
    tx.scene_store.bring_in(found)
    return found


def _within(tx: Transaction, reach: Reach) -> list[Listed]:
    return [listed for source in _sources(tx, reach) for listed in source]


def _sources(tx: Transaction, reach: Reach) -> Iterator[list[Listed]]:
    """Yield the lists of sheets to look in, in order. Each is read only if it is needed."""
    yield permissions.party_run(tx)
    if reach == "patients":
        requester = tx.requester
        party = sheets.listed_as_active(tx.db, [requester.campaign.id]) if requester.campaign else []
        yield party if any(listed.owner == requester.user for listed in party) else []
        yield sheets.listed_as_active(
            tx.db, [scope for scope in (requester.where.channel, requester.where.parent) if scope]
        )
    yield from (sheets.listed(tx.db, owner) for owner in (permissions.campaign_run(tx), tx.requester.user) if owner)


def _nobody(tx: Transaction, reach: Reach) -> Sentence:
    if reach == "played":
        if permissions.campaign_run(tx):
            return say("You have no sheet by that name. Nor has the party or any foe.")
        if tx.requester.campaign:
            return say("You have no sheet by that name. A party's sheets are open only to their campaign's GMs.")
        return say("You have no sheet by that name. /character list shows yours.")
    if tx.scene.fight:
        return say("Nobody in this fight has that name.")
    if reach == "patients":
        return say("That must be someone whose sheet is active in this channel, is in your party, or is your own.")
    return say("A target is someone in this channel's fight, or one of your own sheets. Or leave it out.")
