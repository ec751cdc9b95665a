"""Make, choose, change and delete a person's sheets."""

from collections.abc import Callable

from bot.model.errors import Gone, Refused
from bot.model.ids import Owner, SheetId
from bot.model.sheets import Sheet
from bot.services import fights, permissions
from bot.services import names as naming
from bot.services.transaction import Transaction
from bot.storage import sheets
from core import Character, DiceError, limits
from core.sheets import improvement
from core.sheets.formats import check_fits
from core.sheets.values import is_none
from core.text import fold, near_names
from core.words import say


def names(tx: Transaction) -> list[str]:
    return sheets.names(tx.db, tx.requester.user)


def get(tx: Transaction, sheet_id: SheetId | None) -> Sheet:
    sheet = sheets.by_id(tx.db, sheet_id)
    if not sheet:
        raise Gone
    return sheet


def reached(tx: Transaction, sheet_id: SheetId) -> Sheet:
    """Return the sheet that a button names, if this person may read and change it."""
    sheet = get(tx, sheet_id)
    if not permissions.may_play(tx, tx.scene_store.admit(sheet)):
        raise Gone
    return sheet


def own(tx: Transaction, name: str) -> Sheet:
    """Return one of this person's own sheets, or with no name the active one."""
    if not name:
        return tx.requester.damaged or chosen(tx, name)
    if sheet := sheets.by_name(tx.db, tx.requester.user, name):
        return sheet
    near = near_names(name, names(tx))
    raise DiceError(say("You have no sheet by that name. /character list shows yours."), name, fixes=near)


def own_or_reached(tx: Transaction, name: str) -> Sheet:
    return (sheets.by_name(tx.db, tx.requester.user, name) or naming.sheet(tx, name)).readable()


def chosen(tx: Transaction, name: str) -> Sheet:
    """Return a sheet within this person's reach, or with no name the active one."""
    if name:
        return naming.sheet(tx, name).readable()
    if not tx.requester.sheet:
        raise Refused("You have no sheet active here. `/character new` makes one, and `/character use` picks one.")
    return get(tx, tx.requester.sheet.id)


def use(tx: Transaction, name: str) -> Sheet | None:
    """Make a sheet the active one in this channel, or with "none" no sheet."""
    if is_none(name) and not sheets.by_name(tx.db, tx.requester.user, name):
        sheets.activate(tx.db, tx.requester.user, None, tx.requester.where.channel)
        return None
    sheet = own(tx, name).readable()
    if sheet.is_foe:
        raise Refused("{name} is a foe. Roll for it with `as`, or `/fight add` it.", name=sheet.character.name)
    return activate(tx, sheet)


def edit(tx: Transaction, name: str, edited: Callable[[Character], Character]) -> tuple[Character, Sheet]:
    """Change the named sheet, or the active one, starting one if need be. Return it as it was and as it is."""
    if not (name or tx.requester.sheet):
        if len(names(tx)) > len(sheets.names(tx.db, tx.requester.user, only_foes=True)):
            raise Refused("None of your sheets is active here. Pick one with `/character use`, or import another.")
        return _edit(tx, activate(tx, add(tx, tx.requester.user, Character(tx.requester.display_name))), edited)
    return _edit(tx, chosen(tx, name), edited)


def next_pip(tx: Transaction, sheet_name: str, name: str) -> tuple[Sheet, improvement.Improvement]:
    sheet = chosen(tx, sheet_name)
    return sheet, improvement.next_pip(sheet.character, name)


def improve(tx: Transaction, sheet_id: SheetId, name: str, measure: int) -> tuple[Sheet, improvement.Improvement]:
    """Pay for a pip and add it. `measure` is the code that was shown, so a second press buys nothing."""
    sheet = reached(tx, sheet_id)
    pip = improvement.next_pip(sheet.character, name)
    if pip.entry.code.measure != measure:
        raise Refused("{name} is now {code}, so nothing more was bought.", name=pip.entry.name, code=pip.entry.code)
    return _edit(tx, sheet, lambda character: improvement.improved(character, pip, tx.requester.rules))[1], pip


def raise_skills(tx: Transaction, sheet_id: SheetId, attribute: str, pips: int, mark: int) -> Sheet:
    """Move an attribute's skills as it has moved. `mark` is of those skills as they were, so this happens once."""
    sheet = reached(tx, sheet_id)
    entry = sheet.character.entry(attribute)
    if not entry or improvement.mark_of_dependants(sheet.character, entry) != mark:
        raise Refused("Those skills have changed since, so they were left as they are.")
    return _edit(tx, sheet, lambda character: improvement.with_dependants_raised(character, entry, pips))[1]


def change(tx: Transaction, sheet: Sheet, character: Character) -> Sheet:
    """Save a sheet that was read in this transaction."""
    is_renamed = fold(character.name) != fold(sheet.character.name)
    if is_renamed and sheets.by_name(tx.db, sheet.owner, character.name):
        raise Refused("You already have a sheet named {name}.", name=character.name)
    if is_renamed and fold(character.name) in map(fold, sheets.comrades_of(tx.db, sheet)):
        raise Refused("The party already has a {name}. Choose another name.", name=character.name)
    return tx.scene_store.change_sheet(sheet, character)


def delete(tx: Transaction, sheet_id: SheetId) -> None:
    """Delete a sheet or a foe. Its fighters may be in any server, so this needs all places held."""
    sheet = get(tx, sheet_id)
    if not permissions.owns(tx.requester, sheet.owner):
        raise Gone
    fights.release_sheet(tx.db, sheet, tx.now)
    sheets.remove(tx.db, sheet)


def add(tx: Transaction, owner: Owner, character: Character, *, is_foe: bool = False) -> Sheet:
    count = sheets.count(tx.db, owner)
    if owner == tx.requester.user and count >= limits.SHEETS:
        raise Refused(
            "That would pass the limit of {limit} sheets, so nothing was saved. Delete some first.", limit=limits.SHEETS
        )
    if owner != tx.requester.user and count >= limits.FOES:
        raise Refused(
            "That would pass the limit of {limit} foes, so nothing was saved. Delete some first.", limit=limits.FOES
        )
    return sheets.add(tx.db, owner, character, is_foe=is_foe)


def activate(tx: Transaction, sheet: Sheet) -> Sheet:
    sheets.activate(tx.db, tx.requester.user, sheet, tx.requester.where.channel)
    return fights.offer_sheet(tx, sheet, is_active=True)


def _edit(tx: Transaction, sheet: Sheet, edited: Callable[[Character], Character]) -> tuple[Character, Sheet]:
    active = bool(tx.requester.sheet and tx.requester.sheet.id == sheet.id)
    sheet = fights.offer_sheet(tx, sheet, is_active=active)  # first, so that the change has the last word
    character = edited(sheet.character)
    check_fits(character)
    return sheet.character, fights.offer_sheet(tx, change(tx, sheet, character), is_active=active)
