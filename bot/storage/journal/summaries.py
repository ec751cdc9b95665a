"""Say what a step was, from the rows that it changed. The words hold no dice, and none of a foe's numbers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.model.fights import StoredFight
from bot.model.ids import FightId, Owner, SheetId
from bot.model.rolls import StoredRoll
from bot.model.sheets import Sheet
from bot.storage.journal.facts import Change
from bot.storage.journal.noting import Noted
from core.combat.records import Exchange
from core.notes import Note
from core.sheets.changes import changes as changes_between

_MOST_NAMES = 3
_SHARED = {"fights", "fighters", "house_rules", "campaigns", "awards"}


class Summary(NamedTuple):
    """What is needed to list a step, and to say who may take it back."""

    words: Note
    is_public: bool  # the channel saw it
    is_for_its_maker: bool  # it came of a roll that nobody else may see
    has_dice: bool  # its card has
    fight: FightId | None
    sheets: list[tuple[SheetId, Owner]]
    people: list[int]  # all whose data it holds


def summary_of(rows: Sequence[Noted], changes: Sequence[Change]) -> Summary | None:
    """Return None for a write that only changed a plain roll, or changed nothing."""
    rolls: list[StoredRoll] = [row.new for row in rows if row.table == "rolls"]
    tables = {row.table for row in rows}
    if tables <= {"rolls"} and not any(roll.exchange.outcomes for roll in rolls):
        return None
    sheets = [_sheet_in(row) for row in rows if row.table == "sheets"]
    fights = [(row.new or row.old) for row in rows if row.table == "fights"]
    fighters = [(row.new or row.old)[0] for row in rows if row.table == "fighters"]
    fight_ids = [*(fight.id for fight in fights), *(fighter.fight for fighter in fighters)]
    people = {*(sheet.owner for sheet in sheets), *(roll.user for roll in rolls), *_people_in(rows)}
    return Summary(
        words=_words(rows, changes),
        is_public=rolls[0].is_open if rolls else _was_announced(rows, changes),
        is_for_its_maker=any(roll.ask.visibility == "me" and not roll.is_open for roll in rolls),
        has_dice=any(roll.results for roll in rolls),
        fight=next(iter(fight_ids), None),
        sheets=[(sheet.id, sheet.owner) for sheet in sheets],
        people=list(people),
    )


def _words(rows: Sequence[Noted], changes: Sequence[Change]) -> Note:
    """Name the most telling thing that changed."""
    by_table = {table: [row for row in rows if row.table == table] for table in {row.table for row in rows}}
    if rolls := by_table.get("rolls"):
        return _of_a_card(rolls[0].old, rolls[0].new)
    if campaigns := by_table.get("campaigns"):
        row = campaigns[0]
        data = (row.new or row.old)["data"]
        return Note(f"campaign_{_how(row)}", name=data.get("name", "?") if isinstance(data, dict) else "?")
    if rules := by_table.get("house_rules"):
        return Note("rules_changed" if rules[0].new else "rules_deleted")
    sheets = by_table.get("sheets", [])
    if "awards" in by_table:
        return Note("award_changed" if by_table["awards"][0].old else "award_made")
    if made_or_deleted := [row for row in sheets if _how(row) != "changed"]:
        return Note(f"sheet_{_how(made_or_deleted[0])}", name=_names(map(_name_in, made_or_deleted)))
    if words := _of_a_fight(by_table.get("fights", []), by_table.get("fighters", []), changes):
        return words
    if not sheets:
        return Note("sheet_chosen")
    return _of_changed_sheets(sheets)


def _of_a_card(old: StoredRoll | None, new: StoredRoll) -> Note:
    card = _card_name(new.exchange)
    if not old:
        return card
    landed = [sum(bool(outcome.applied) for outcome in roll.exchange.outcomes) for roll in (old, new)]
    if old.exchange.results != new.exchange.results and new.points_spent > old.points_spent:
        return Note("card_point", card=card)
    if landed[0] != landed[1]:
        return Note("card_applied" if landed[1] > landed[0] else "card_lifted", card=card)
    return Note("card_changed", card=card)


def _card_name(exchange: Exchange) -> Note:
    name = exchange.by.name
    targets = _names(outcome.target.name for outcome in exchange.outcomes if outcome.target.name != name)
    if exchange.power:
        return Note("card_cast", name=name, power=exchange.power)
    if exchange.grants:
        on = _names(grant.target.name for grant in exchange.grants)
        return Note("card_effect", effect=exchange.grants[0].effects[0].name, target=on)
    kind = Note(exchange.rolls[0].name)
    return Note("card_at", name=name, roll=kind, target=targets) if targets else Note("card_of", name=name, roll=kind)


def _of_a_fight(fights: Sequence[Noted], fighters: Sequence[Noted], changes: Sequence[Change]) -> Note | None:
    if fights and _how(fights[0]) != "changed":
        return Note(f"fight_{_how(fights[0])}")
    if came_or_went := [row for row in fighters if _how(row) != "changed"]:
        return Note(f"fighter_{_how(came_or_went[0])}", name=_names(map(_name_in, came_or_went)))
    if any(change.table == "fights" and change.facts & {"data.round", "data.turn"} for change in changes):
        now: StoredFight = fights[0].new
        current = now.scene.current
        return Note("turn_passed", round=now.scene.round, name=now.scene.group_name(current) if current else "–")
    return _of_changed_fighters(fighters) if fighters else None


def _of_changed_fighters(rows: Sequence[Noted]) -> Note:
    names = _names(map(_name_in, rows))
    was, now = (fighter.character.health.wound.word for fighter, _ in (rows[0].old, rows[0].new))
    if len(rows) == 1 and was != now:
        return Note("sheet_change", name=names, change=Note("changed", what=Note("wounds"), was=was, now=now))
    return Note("fighter_changed", name=names)


def _of_changed_sheets(rows: Sequence[Noted]) -> Note:
    names = _names(map(_name_in, rows))
    old: Sheet = rows[0].old
    new: Sheet = rows[0].new
    changes = [] if new.is_foe or len(rows) > 1 else changes_between(old.character, new.character)
    codes_differ = (old.character.entries, old.character.powers) != (new.character.entries, new.character.powers)
    if codes_differ and len(changes) != 1:
        return Note("sheet_rewritten", name=names)
    if changes:
        return Note("sheet_change", name=names, change=changes[0])
    return Note("sheet_changed", name=names)


def _how(row: Noted) -> str:
    if row.old is None:
        return "made"
    return "deleted" if row.new is None else "changed"


def _was_announced(rows: Sequence[Noted], changes: Sequence[Change]) -> bool:
    """Return whether the channel saw a step that has no card. Of changes to sheets alone, it sees an effect end."""
    if any(row.table in _SHARED for row in rows):
        return not (_is_about_a_sheet(rows) or _is_about_the_hidden(rows, changes))
    return all(change.facts == {"data.effects"} for change in changes)


def _is_about_the_hidden(rows: Sequence[Noted], changes: Sequence[Change]) -> bool:
    fighters = [version[0] for row in rows if row.table == "fighters" for version in (row.old, row.new) if version]
    is_all = all(change.table == "fighters" or change.facts == {"data.joined"} for change in changes)
    return is_all and bool(fighters) and all(fighter.is_hidden for fighter in fighters)


def _is_about_a_sheet(rows: Sequence[Noted]) -> bool:
    """Return whether a step made, deleted or rewrote a sheet, which is private even where a fight has followed suit."""
    if any(row.table == "campaigns" for row in rows):
        return False
    sheets = [row for row in rows if row.table == "sheets"]
    return any(_how(row) != "changed" or row.old.character.entries != row.new.character.entries for row in sheets)


def _sheet_in(row: Noted) -> Sheet:
    sheet: Sheet = row.new or row.old
    return sheet


def _name_in(row: Noted) -> str:
    return _sheet_in(row).character.name if row.table == "sheets" else str((row.new or row.old)[0].name)


def _names(names: Iterable[str]) -> str:
    unique = list(dict.fromkeys(filter(None, names)))
    return ", ".join(unique[:_MOST_NAMES]) + (" …" if len(unique) > _MOST_NAMES else "")


def _people_in(rows: Sequence[Noted]) -> Iterable[int]:
    for row in rows:
        for version in filter(None, (row.old, row.new)):
            if row.table == "fighters":
                yield version[1].user
            elif row.table == "fights":
                yield version.began_by
            elif isinstance(version, dict):
                yield from filter(None, (version.get("user_id"), version.get("gm")))
                data = version.get("data")
                if row.table == "campaigns" and isinstance(data, dict):
                    yield from (*data.get("gms", ()), *(user for user, _ in data.get("names", ())))
