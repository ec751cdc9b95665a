"""Put the rows of a step back as they were."""

from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, Table, and_, delete, exists, insert, select, update

from bot.model.errors import Refused
from bot.model.ids import SheetId
from bot.model.sheets import Sheet
from bot.storage import sheets, tables
from bot.storage.campaigns import campaign_from
from bot.storage.database import touch
from bot.storage.journal.facts import Change, Trampled, facts_of, row_of, undone
from bot.storage.journal.noting import columns_of
from bot.storage.journal.steps import Step
from bot.storage.tables import Data, active_sheets, fighters, rolls
from core import limits
from core.sheets.formats import sheet_from
from core.text import fold


def take_back(connection: Connection, step: Step) -> None:
    """Undo each of a step's changes, the last first. Raise `Trampled` if a later change is in the way."""
    deleted_a_sheet = any(change.table == "sheets" and change.new is None for change in step.changes)
    for change in reversed(step.changes):
        # A later choice of sheet stays. And a sheet comes back even if its fights have moved on without it.
        if change.table == "active_sheets" or (deleted_a_sheet and change.table in ("fights", "fighters")):
            with suppress(Trampled):
                _undo(connection, step, change)
        else:
            _undo(connection, step, change)
    for change in step.changes:
        _check_links(connection, change)
        if change.table == "campaigns":
            _check_campaign_is_alone(connection, change)


def _undo(connection: Connection, step: Step, change: Change) -> None:
    if change.table == "rolls":
        _undo_roll(connection, change)
    elif change.table == "fighters":
        _undo_fighter(connection, change)
    elif change.table == "sheets":
        _undo_sheet(connection, change)
    elif change.table == "owners":
        _undo_owner(connection, change)
    else:
        table = tables.metadata.tables[change.table]
        facts = undone(change, _facts_now(connection, table, change.key))
        connection.execute(delete(table).where(_is_row(table, change.key)))
        if facts:
            connection.execute(insert(table).values(row_of(facts)))
        if table is active_sheets:
            touch(connection, tables.sheets, change.key["user_id"])
        touch(connection, tables.house_rules, step.cause.where.place)


def _undo_roll(connection: Connection, change: Change) -> None:
    """Dice that were thrown stay in the history. A roll that has expired meanwhile is left at that."""
    this_roll = update(rolls).where(rolls.c.id == change.key["id"])
    if change.old is None:
        connection.execute(this_roll.values(taken_back=True))
    elif now := _facts_now(connection, rolls, change.key):
        connection.execute(this_roll.values(row_of(undone(change, now) or now)))


def _undo_fighter(connection: Connection, change: Change) -> None:
    """A fighter is known by their number, since their row's position follows the order of play."""
    channel = change.key["channel"]
    in_fight = fighters.c.channel == channel
    found = connection.execute(select(fighters).where(in_fight).order_by(fighters.c.position))
    lineup = [facts_of(columns_of(fighters, row)) for row in found]
    at = next((at for at, one in enumerate(lineup) if one.get("data.number") == change.key["number"]), len(lineup))
    facts = undone(change, lineup[at] if at < len(lineup) else None)
    this_row = in_fight & (fighters.c.position == at)
    if facts and at < len(lineup):
        connection.execute(update(fighters).where(this_row).values(row_of(facts)))
    elif facts:
        if len(lineup) >= limits.FIGHTERS:
            raise Trampled(change)
        name = facts["data.name"]
        if any(fold(one.get("data.name", "")) == fold(name) for one in lineup):
            raise Refused("There is a fighter named {name} again. Remove that one first.", name=name)
        connection.execute(insert(fighters).values(row_of(facts) | {"channel": channel, "position": at}))
    else:
        connection.execute(delete(fighters).where(this_row))
        last = in_fight & (fighters.c.position == len(lineup) - 1)
        connection.execute(update(fighters).where(last).values(position=at))


def _undo_sheet(connection: Connection, change: Change) -> None:
    sheet_id = SheetId(change.key["id"])
    sheet = sheets.by_id(connection, sheet_id)
    facts = undone(change, sheets.facts_of_sheet(sheet.readable()) if sheet else None)
    if facts is None:
        assert sheet
        sheets.remove(connection, sheet)
        return
    row = row_of(facts)
    restored = Sheet(sheet_id, row["user_id"], sheet_from(row["data"]), row["stunned_in"], is_foe=row["foe"])
    namesake = sheets.by_name(connection, restored.owner, restored.character.name)
    if namesake and namesake.id != sheet_id:
        raise Refused("There is a sheet named {name} again. Rename or delete that first.", name=namesake.character.name)
    if sheet:
        sheets.save(connection, restored, was=sheet)
    else:
        sheets.put_back(connection, restored)


def _undo_owner(connection: Connection, change: Change) -> None:
    """Give a foe back to its campaign, unless it has been deleted since."""
    assert change.old
    assert change.new
    its_row = (tables.sheets.c.id == change.key["id"]) & (tables.sheets.c.user_id == change.new["user_id"])
    connection.execute(update(tables.sheets).where(its_row).values(change.old))
    touch(connection, tables.sheets, change.new["user_id"])


def _check_links(connection: Connection, change: Change) -> None:
    """Refuse to leave a row that points at nothing."""
    dangling: list[ColumnElement[bool]] = []
    if change.table == "sheets" and change.old is None:
        dangling = [exists().where(fighters.c.sheet == change.key["id"])]
    elif change.table == "campaigns" and change.old is None:
        campaign = change.key["id"]
        dangling = [exists().where(column == campaign) for column in (active_sheets.c.channel, tables.sheets.c.user_id)]
    elif change.table == "fighters" and change.new is None and change.old:
        dangling = [~exists().where(tables.fights.c.channel == change.key["channel"])]
        sheet = change.old["sheet"]
        if sheet and not connection.scalar(select(exists().where(tables.sheets.c.id == sheet))):
            raise Refused("The sheet of {name} has been deleted. Take that back first.", name=change.old["data.name"])
    if any(connection.scalar(select(condition)) for condition in dangling):
        raise Trampled(change)


def _check_campaign_is_alone(connection: Connection, change: Change) -> None:
    """Refuse to give a campaign back a channel or a name that another has taken since."""
    row = _facts_now(connection, tables.campaigns, change.key)
    if not row:
        return
    in_place = connection.execute(select(tables.campaigns).where(tables.campaigns.c.place == row["place"]))
    others = {found.id: campaign_from(found.id, found.data) for found in in_place}
    restored = others.pop(row["id"])
    for other in others.values():
        if set(other.scopes) & set(restored.scopes) or fold(other.name) == fold(restored.name):
            raise Refused("The campaign {name} has taken its place. End or unlink that first.", name=other.name)


def _facts_now(connection: Connection, table: Table, key: Data) -> Data | None:
    row = connection.execute(select(table).where(_is_row(table, key))).first()
    return facts_of(columns_of(table, row)) if row else None


def _is_row(table: Table, key: Data) -> ColumnElement[bool]:
    return and_(*(table.c[name] == value for name, value in key.items()))
