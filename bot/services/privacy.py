"""Export or forget one user. docs/privacy.md describes both to users."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic_core import to_json

from bot.services import fights
from bot.services.transaction import Transaction
from bot.storage import calls, privacy, sheets
from bot.storage import fights as stored_fights
from bot.storage.journal import noting
from bot.storage.scene_store import SceneStore
from bot.storage.tables import Data
from core.combat import engine


def export(tx: Transaction) -> dict[str, list[Data]]:
    return privacy.export(tx.db, tx.requester.user)


def export_rolls(tx: Transaction, after: tuple[int, int]) -> list[Data]:
    return privacy.export_rolls(tx.db, tx.requester.user, after)


def json_of_tables(tables: Mapping[str, Sequence[Data]]) -> bytes:
    """Return what `export` found, as a JSON object."""
    return to_json({name: [privacy.exported_row(row) for row in rows] for name, rows in tables.items()})


def json_of_rolls(rolls: Sequence[Data]) -> bytes:
    """Return what `export_rolls` found, as JSON objects with commas between them, less what must stay secret."""
    return b",\n".join(to_json(privacy.exported_roll(roll)) for roll in rolls)


def forget_rolls(tx: Transaction) -> bool:
    """Delete a batch of this person's rolls, and return whether there may be more."""
    return privacy.forget_rolls(tx.db, tx.requester.user)


def forget(tx: Transaction) -> None:
    """Delete everything about this person, with all places held. They leave each fight, and those they began end."""
    noting.stop(tx.db)  # or the journal would keep what is deleted
    user = tx.requester.user
    for sheet in sheets.keeping_up(tx.db, user):
        fights.end_upkeep(tx.db, sheet, tx.now)
    for where in stored_fights.where_with_user(tx.db, user):
        scene_store = SceneStore.elsewhere(tx.db, where, tx.now)
        if not scene_store.fight:  # it was damaged, and is gone
            continue
        scene_store.bring_in([one for one in scene_store.scene.hidden if scene_store.owner_of(one) == user])
        own = [fighter for fighter in scene_store.scene.fighters if scene_store.owner_of(fighter) == user]
        began_it = scene_store.fight and scene_store.fight.began_by == user
        scene_store.save(engine.end(scene_store.scene) if began_it else engine.leave(scene_store.scene, own, tx.throw))
    for call in calls.answered_by(tx.db, user):  # or forgetting would be a second try
        calls.save(tx.db, replace(call, forgotten=(*call.forgotten, call.mark_of(user))))
    privacy.forget(tx.db, user)
