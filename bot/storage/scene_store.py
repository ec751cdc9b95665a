"""A channel's scene, read once for a transaction, and written back wherever the engine has changed it."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from bot.model.errors import Unreadable
from bot.model.fights import StoredFight
from bot.model.house import Location, house_at
from bot.model.ids import Owner, SheetId
from bot.model.sheets import Sheet
from bot.storage import fights, places, sheets
from core.combat.engine import after_a_change, brought_in, with_hidden_apart
from core.combat.records import Actor, ActorId, Fighter, Scene
from core.d6.rules import Rules
from core.sheets.character import Character


class SceneStore:
    """Holds the fight, if there is one, and the sheets that have been admitted to its scene.

    A player's character is read from their sheet and written to it. Any other fighter's is in their row.
    """

    def __init__(self, connection: Connection, where: Location, rules: Rules, now: int) -> None:
        self._connection = connection
        self._now = now
        self._stored, self._sheets = fights.find(connection, where, rules)
        self.fight = self._stored
        read = self._stored.scene if self._stored else Scene(rules)
        self.scene = with_hidden_apart(read.with_fighters(read.fighters))
        self.changed_fight: StoredFight | None = None
        if self.fight:
            self.fight = self.fight._replace(scene=self.scene)
        self._first_scene = self.scene
        self.saved_sheets: set[SheetId] = set()
        self._admit_the_reached(self.scene.fighters)

    @property
    def has_new_turn(self) -> bool:
        """Whether a turn has begun since the scene was read."""
        return self.scene.turn not in (None, self._first_scene.turn)

    @classmethod
    def elsewhere(cls, connection: Connection, where: Location, now: int) -> "SceneStore":
        """Return the scene of another channel than the asker's, under its own rules. A damaged fight is dropped."""
        rules = house_at(places.by_id(connection, where.place), where).rules
        try:
            return cls(connection, where, rules, now)
        except Unreadable:
            fights.remove(connection, where)
            return cls(connection, where._replace(parent=None), rules, now)

    def admit(self, sheet: Sheet) -> Actor:
        """Return a sheet's character as they are in the scene, which from now on has them."""
        if not (actor := self.scene.find(ActorId(key=sheet.id))):
            self._sheets[sheet.id] = sheet
            actor = sheet.actor
            self.scene = self.scene.with_actor(actor)
            self._admit_the_reached([actor])
        return actor

    def admit_all(self, actors: Iterable[ActorId]) -> None:
        """Bring into the scene whichever of these have a sheet, and are not there yet."""
        absent = {SheetId(who.key) for who in actors if who.key and not self.scene.find(who)}
        for sheet in sheets.by_ids(self._connection, absent).values():
            self.admit(sheet)

    def find(self, who: ActorId) -> Actor | None:
        self.admit_all([who])
        return self.scene.find(who)

    def bring_in(self, hidden: Sequence[Fighter]) -> None:
        """Put some hidden fighters into the scene until it is next saved."""
        self.scene = brought_in(self.scene, hidden)

    def owner_of(self, actor: Actor) -> Owner | None:
        if self.fight and isinstance(actor, Fighter):
            return self.fight.holders[actor.number].user
        return self._sheets[SheetId(actor.key)].owner if actor.key else None

    def change_sheet(self, sheet: Sheet, character: Character) -> Sheet:
        """Save a sheet that has been edited, and tell any fighter of it."""
        if sheet.is_foe:
            return sheets.save(self._connection, sheet._replace(character=character), was=sheet)
        actor = self.admit(sheet)
        self.save(after_a_change(self.scene.with_character(actor, character), actor))
        return self._sheets[sheet.id]

    def save(self, scene: Scene, fight: StoredFight | None = None) -> None:
        """Keep a scene. `fight` is given where that is new, or has changed in what is no part of the game."""
        self.scene = scene = with_hidden_apart(scene)
        for actor in scene.fighters + scene.others:
            if actor.key and not actor.is_foe:
                self._save_sheet(self._sheets[SheetId(actor.key)], actor)
        fight = fight or self.fight
        self.fight = fight._replace(scene=scene._replace(others=())) if fight and scene.fight else None
        if self.fight != self._stored:
            fights.save(self._connection, self._stored, self.fight, self._now)
            self._stored = self.changed_fight = self.fight

    def count_as_changed(self, sheet_ids: Iterable[SheetId]) -> None:
        """Have the trackers of this fight and of some sheets redrawn, after a change that was made past this store."""
        self.changed_fight = self.fight
        self.saved_sheets.update(sheet_ids)

    def _admit_the_reached(self, casters: Iterable[Actor]) -> None:
        """Bring in everyone on whom some casters keep a power up, since whatever ends that must reach them."""
        self.admit_all([ActorId(key=key) for caster in casters for line in caster.effects for key in line.reaches])

    def _save_sheet(self, old: Sheet, actor: Actor) -> None:
        new = old._replace(character=actor.character, stunned_in=actor.stun_timer)
        if new != old:
            self._sheets[old.id] = sheets.save(self._connection, new, was=old)
            self.saved_sheets.add(old.id)
