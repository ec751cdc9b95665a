"""Let time remove what is no longer needed. docs/privacy.md has the periods."""

from sqlalchemy import Connection

from bot.services import fights
from bot.storage import campaign_log, campaigns, idle, locks, privacy, sheets
from bot.storage import fights as stored_fights
from bot.storage.journal import steps
from bot.storage.scene_store import SceneStore
from core.combat import engine

DAY = 24 * 60 * 60
UNDO_DAYS = 30
_AT_ONCE = 20


def expire(db: Connection, now: int, history_days: int, idle_days: int | None = None) -> bool:
    """Delete a batch of what is too old, and return whether there may be more."""
    oldest = now - history_days * DAY
    if privacy.expire_rolls(db, oldest):
        return True
    locks.hold_all_places(db)
    privacy.expire_calls_and_drafts(db, calls_before=oldest, drafts_before=now - DAY)
    steps.expire(db, before=now - UNDO_DAYS * DAY)
    campaigns.remove_leftovers(db, steps.ended_campaigns(db))
    campaign_log.trim(db)
    unused_since = now - idle_days * DAY if idle_days else 0
    old_fights = stored_fights.where_idle_since(db, max(oldest, unused_since), _AT_ONCE)
    for where in old_fights:
        scene_store = SceneStore.elsewhere(db, where, now)
        scene_store.save(engine.end(scene_store.scene))
    idle.remove_rules_unseen_since(db, unused_since)
    old_sheets = sheets.by_ids(db, idle.sheets_unseen_since(db, unused_since, _AT_ONCE))
    for sheet in old_sheets.values():
        fights.release_sheet(db, sheet, now)
        sheets.remove(db, sheet)
    return bool(old_fights or old_sheets)


def note_what_is_in_use(db: Connection, now: int, idle_days: int | None) -> None:
    locks.hold_all_places(db)
    if idle_days:
        idle.mark_seen(db, now)
    else:
        idle.drop_marks(db)
