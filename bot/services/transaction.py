"""What every service is given."""

from dataclasses import dataclass

from sqlalchemy import Connection

from bot.model.requester import Requester
from bot.storage import campaign_log
from bot.storage.scene_store import SceneStore
from core.combat.records import Scene
from core.throws import Throw


@dataclass(slots=True)
class Invocation:
    """One command or press. Whatever it makes takes its `id`, which is known before anything is stored."""

    requester: Requester
    id: int
    now: int
    throw: Throw
    seeded: bool


@dataclass(slots=True)
class Transaction(Invocation):
    """An invocation with the database open. In a write, any exception undoes all that was done."""

    db: Connection
    opened_scene_store: SceneStore | None = None

    @property
    def scene_store(self) -> SceneStore:
        """The channel's scene and its fight, which are read when they are first needed, and only then."""
        if not self.opened_scene_store:
            self.opened_scene_store = SceneStore(self.db, self.requester.where, self.requester.rules, self.now)
        return self.opened_scene_store

    def give_reason(self, reason: str) -> None:
        """Say why this write changes sheets, for the log of any party that they are in."""
        campaign = self.requester.campaign
        campaign_log.sign(
            self.db, campaign_log.Signature(self.requester.user, campaign.id if campaign else None, reason)
        )

    @property
    def scene(self) -> Scene:
        return self.scene_store.scene
