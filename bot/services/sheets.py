"""Make, choose, change and delete a person's sheets."""

from collections.abc import Sequence
from difflib import get_close_matches

from bot.model import permissions
from bot.model.actors import Sheet
from bot.model.errors import Gone, Refused
from bot.services import fights
from bot.services.transaction import Transaction
from bot.storage import drafts, sheets
from core import Character, DiceError, limits
from core.sheets.editing import edited
from core.sheets.formats import check_fits
from core.text import fold


def names(tx: Transaction) -> list[str]:
    return sheets.names(tx.db, tx.seat.user)


def get(tx: Transaction, sheet_id: int | None) -> Sheet:
    sheet = sheets.by_id(tx.db, sheet_id)
    if not sheet:
        raise Gone
    return sheet


def own(tx: Transaction, sheet_id: int) -> Sheet:
    """Return the sheet that a button names, if it is this person's."""
    sheet = get(tx, sheet_id)
    if not permissions.may_play(tx.seat, sheet.user):
        raise Gone
    return sheet


def named(tx: Transaction, name: str) -> Sheet:
    """Return one of this person's sheets, or refuse with the nearest names."""
    if sheet := sheets.by_name(tx.db, tx.seat.user, name):
        return sheet
    near = get_close_matches(name, names(tx), n=2)
    raise DiceError("You have no sheet by that name. /character list shows yours.", name, fixes=near)


def chosen(tx: Transaction, name: str) -> Sheet:
    """Return the sheet of that name, or with no name the active one."""
    if name:
        return named(tx, name)
    if not tx.seat.sheet:
        raise Refused("You have no sheet active here. `/character import` makes one, and `/character use` picks one.")
    return get(tx, tx.seat.sheet.id)


def use(tx: Transaction, name: str) -> Sheet | None:
    """Make a sheet the active one in this channel, or with "none" no sheet."""
    if fold(name) == "none" and not sheets.by_name(tx.db, tx.seat.user, name):
        sheets.activate(tx.db, tx.seat.user, None, tx.seat.where.channel)
        return None
    return _activate(tx, named(tx, name))


def set_one(tx: Transaction, name: str, value: str) -> tuple[Character, Character]:
    """Change one thing on the active sheet, starting one if need be. Return it as it was and as it is."""
    sheet = sheets.by_id(tx.db, tx.seat.sheet.id) if tx.seat.sheet else None
    if not sheet and names(tx):
        raise Refused("None of your sheets is active here. Pick one with `/character use`, or import another.")
    if not sheet:
        sheet = _activate(tx, _add(tx, Character(tx.seat.display_name)))
    sheet = fights.bring_sheet(tx, sheet, active=True)  # first, so that the change has the last word
    character = edited(sheet.character, name, value, tx.seat.rules)
    check_fits(character)
    fights.bring_sheet(tx, change(tx, sheet, character), active=True)
    return sheet.character, character


def change(tx: Transaction, sheet: Sheet, character: Character) -> Sheet:
    """Save a sheet that was read in this transaction."""
    is_renamed = fold(character.name) != fold(sheet.character.name)
    if is_renamed and sheets.by_name(tx.db, sheet.user, character.name):
        raise Refused("You already have a sheet named {name}.", name=character.name)
    is_same_stun = character.health.wound == sheet.character.health.wound
    return sheets.save(
        tx.db, sheet._replace(character=character, stunned_in=sheet.stunned_in if is_same_stun else None)
    )


def delete(tx: Transaction, sheet_id: int) -> None:
    """Delete a sheet. Its fighters may be in any server, so this needs all places held."""
    sheet = own(tx, sheet_id)
    fights.release_sheet(tx.db, sheet, tx.now)
    sheets.remove(tx.db, sheet)


def keep_draft(tx: Transaction, text: str) -> None:
    drafts.put(tx.db, tx.seat.user, tx.id, tx.now, text)


def draft(tx: Transaction, draft_id: int) -> str:
    return drafts.get(tx.db, tx.seat.user, draft_id)


def drop_draft(tx: Transaction, draft_id: int) -> None:
    drafts.drop(tx.db, tx.seat.user, draft_id)


def save_draft(tx: Transaction, draft_id: int, characters: Sequence[Character]) -> str:
    """Save an import, each character over any sheet of its name. Return who this person now rolls as."""
    drop_draft(tx, draft_id)
    saved = [fights.bring_sheet(tx, _put(tx, character), active=False) for character in characters]
    if len(saved) > 1 and tx.seat.sheet:
        return tx.seat.who
    return _activate(tx, saved[0]).character.name


def _put(tx: Transaction, character: Character) -> Sheet:
    old = sheets.by_name(tx.db, tx.seat.user, character.name)
    return change(tx, old, character) if old else _add(tx, character)


def _add(tx: Transaction, character: Character) -> Sheet:
    if sheets.count(tx.db, tx.seat.user) >= limits.SHEETS:
        raise Refused(
            "That would pass the limit of {most} sheets, so nothing was saved. Delete some first.", most=limits.SHEETS
        )
    return sheets.add(tx.db, tx.seat.user, character)


def _activate(tx: Transaction, sheet: Sheet) -> Sheet:
    sheets.activate(tx.db, tx.seat.user, sheet, tx.seat.where.channel)
    return fights.bring_sheet(tx, sheet, active=True)
