"""Begin, keep and save the text of a sheet."""

from collections.abc import Sequence
from dataclasses import replace

from bot import stock
from bot.model.drafts import Draft, Reading
from bot.model.errors import Gone, Refused
from bot.model.ids import NO_SHEET, Owner
from bot.model.sheets import Sheet
from bot.services import fights, permissions, sheets
from bot.services.transaction import Transaction
from bot.storage import drafts
from bot.storage import sheets as stored_sheets
from core import Character
from core.sheets import creation
from core.sheets.creation import Genre
from core.sheets.editing import as_edited, in_place_of, with_strength_damage
from core.sheets.formats import check_fits
from core.sheets.imports import are_only_powers
from core.sheets.powers import with_powers
from core.text import fold


def new_character(tx: Transaction, name: str, genre: Genre | None, archetype: str) -> tuple[Genre, Character]:
    """Return a ready-made character under a name that this person has not used."""
    if stored_sheets.by_name(tx.db, tx.requester.user, name):
        raise Refused("You already have a sheet named {name}. `/character edit` changes it.", name=name)
    genre, pattern = (
        stock.archetype(archetype, genre) if archetype else stock.first_archetype(genre, tx.requester.rules)
    )
    return genre, creation.started(pattern, name, genre, tx.throw)


def keep(tx: Transaction, draft: Draft) -> Draft:
    drafts.put(tx.db, tx.requester.user, tx.now, draft)
    return draft


def get(tx: Transaction, draft_id: int) -> Draft:
    return drafts.get(tx.db, tx.requester.user, draft_id)


def drop(tx: Transaction, draft_id: int) -> None:
    drafts.drop(tx.db, tx.requester.user, draft_id)


def outcome(tx: Transaction, draft: Draft, reading: Reading) -> list[tuple[Sheet | None, Character]]:
    """Return each character as Save would leave it, with the sheet that it would replace."""
    characters = reading.characters
    if are_only_powers(characters) and not draft.opened:
        old = sheets.reached(tx, draft.over) if draft.over else sheets.chosen(tx, "")
        return [(old, replace(with_powers(old.character, characters[0].powers), warnings=characters[0].warnings))]
    if not draft.over:
        ids = {fold(listed.name): listed.id for listed in stored_sheets.listed(tx.db, tx.requester.user)}
        wanted = [ids.get(fold(character.name), NO_SHEET) for character in characters]
        olds = list(map(stored_sheets.by_ids(tx.db, set(wanted) - {NO_SHEET}).get, wanted))
    elif len(characters) > 1:
        raise Refused("That text has several characters, so it cannot take the place of one sheet.")
    else:
        olds = [sheets.reached(tx, draft.over)]
    return [(old, _merged(tx, draft, reading, old, new)) for old, new in zip(olds, characters, strict=True)]


def shared_foes_named(tx: Transaction, characters: Sequence[Character]) -> list[str]:
    """Return the campaign's foes that Save as foes would replace."""
    campaign = permissions.campaign_run(tx)
    taken = {fold(name) for name in stored_sheets.names(tx.db, campaign)} if campaign else set()
    return [character.name for character in characters if fold(character.name) in taken]


def save(tx: Transaction, draft: Draft, reading: Reading) -> str:
    """Save each character, over any sheet of its name. Return who this person now rolls as, if that is new."""
    drop(tx, draft.id)
    saved = [_put(tx, tx.requester.user, old, character) for old, character in outcome(tx, draft, reading)]
    people = [sheet for sheet in saved if not sheet.character.is_vehicle]
    if draft.over or are_only_powers(reading.characters) or not people or people[0].is_foe:
        return ""
    if len(people) > 1 and tx.requester.sheet:
        return tx.requester.who
    return sheets.activate(tx, people[0]).character.name


def save_as_foes(tx: Transaction, draft: Draft, characters: Sequence[Character]) -> bool:
    """Save patterns, and return whether they are the campaign's."""
    if are_only_powers(characters):
        raise Gone
    drop(tx, draft.id)
    campaign = permissions.campaign_run(tx)
    owner = campaign or tx.requester.user
    for character in characters:
        old = stored_sheets.by_name(tx.db, owner, character.name)
        if old and not old.is_foe:
            raise Refused("You have a character named {name}. Rename the foe, or delete that.", name=character.name)
        _put(tx, owner, old, character, is_foe=True)
    return bool(campaign)


def _merged(tx: Transaction, draft: Draft, reading: Reading, old: Sheet | None, character: Character) -> Character:
    if draft.genre:
        character = with_strength_damage(character)
    if not old:
        return character
    if reading.opened:
        return as_edited(reading.opened, character, old.character)
    name = old.character.name if draft.over else character.name
    return in_place_of(old.character, replace(character, name=name), tx.requester.rules)


def _put(tx: Transaction, owner: Owner, old: Sheet | None, character: Character, *, is_foe: bool = False) -> Sheet:
    check_fits(character)
    sheet = sheets.change(tx, old, character) if old else sheets.add(tx, owner, character, is_foe=is_foe)
    return fights.offer_sheet(tx, sheet, is_active=False)
