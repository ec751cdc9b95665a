"""The one thing that a handler is given: who is asking, the services' transactions, and the ways to answer."""

from collections.abc import Callable, Coroutine
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from sqlalchemy import Connection

from bot.gateway import internals
from bot.gateway.languages import voice_of
from bot.gateway.lateness import age_of, is_in_doubt
from bot.gateway.redrawing import Posted
from bot.gateway.replies import Replies
from bot.gateway.runtime import Runtime, now
from bot.gateway.throttle import Tab, Throttle
from bot.messages.message import Message
from bot.messages.words import voice
from bot.model.cost import payer, timed
from bot.model.errors import Unavailable
from bot.model.fights import StoredFight
from bot.model.house import AUTO, Location, PlaceSettings, house_at
from bot.model.ids import ChannelId, FightId, PlaceId, UserId
from bot.model.requester import Requester
from bot.model.rolls import StoredRoll
from bot.services import fights, recording
from bot.services.transaction import Invocation, Transaction
from bot.storage import locks
from bot.storage.codecs.rolls import roll_row
from bot.storage.database import LONG_PATIENCE
from core.throws import thrower

P = ParamSpec("P")
T = TypeVar("T")
Service = Callable[Concatenate[Transaction, P], T]


class Context(Replies):
    requester: Requester
    _tab: Tab

    def __init__(self, interaction: discord.Interaction[Any], runtime: Runtime) -> None:
        super().__init__(interaction)
        self.runtime = runtime
        self.user = UserId(interaction.user.id)
        self.changed_fights: set[FightId] = set()  # their trackers are redrawn once the handler is done
        self.has_new_turn = False  # in this channel's fight, so whoever is up must be notified
        self.left_a_step = False  # the latest write can be taken back
        self.name = ""  # of the command, or of the kind of button
        self.source = 0  # the message that a command's text was taken from, if it was not typed
        self.until_answered = ExitStack()
        self._is_patient = False
        self.age = age_of(interaction.id)
        self._seconds_late = runtime.lateness.of(self.age)
        self.speak(AUTO)

    def speak(self, language: str) -> None:
        """Word all that follows as this setting of the rule `language` says."""
        voice.set(voice_of(self.interaction, language))

    def start_deadline(self) -> None:
        """Acknowledge in good time, however long the database takes."""
        late = 0 if is_in_doubt(self._seconds_late) else max(0, self._seconds_late)
        self.stall_after(self.runtime.store.patience.reply - late)

    async def run(self, work: Callable[["Context"], Coroutine[Any, Any, T]], throttle: Throttle) -> T:
        """Do the work of a request within its user's share of time, or refuse it."""
        self._tab = throttle.open_tab(self.user)
        payer.set(self._tab.pay)
        return await timed(work(self))

    async def identify(self, *, even_cut_off: bool = False) -> None:
        """Look up the rules and the sheet."""
        interaction = self.interaction
        store = self.runtime.store
        member = interaction.user
        channel = ChannelId(interaction.channel_id or 0)
        where = Location(
            PlaceId(interaction.guild_id or channel), channel, getattr(interaction.channel, "parent_id", None)
        )
        cut_off = False
        try:
            place, active = await store.lookups.get(where.place, self.user)
        except Unavailable:
            if not even_cut_off:
                raise
            place = store.lookups.places.get(where.place) or PlaceSettings({})
            active = {}
            cut_off = True
        is_dice_only = self.runtime.settings.is_dice_only
        if is_dice_only:
            active = {}
        house = house_at(place, where)
        if house.customs.language != AUTO:
            self.speak(house.customs.language)
        sheet = active.get(house.campaign.id) if house.campaign else None
        sheet = active.get(where.channel, active.get(where.parent or 0, sheet))
        damaged = sheet if sheet and sheet.is_damaged else None
        self.requester = Requester(
            user=self.user,
            display_name=member.display_name,
            roles=internals.role_ids(member),
            manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
            where=where,
            in_server=bool(interaction.guild_id),
            place=place,
            house=house,
            sheet=None if damaged else sheet,
            cut_off=cut_off,
            damaged=damaged,
            is_dice_only=is_dice_only,
        )
        await self._tab.let_others_in()

    @property
    def seeded(self) -> bool:
        return bool(self.runtime.settings.opend6_seed)

    def invocation(self) -> Invocation:
        """Return what a service needs to roll without the database."""
        return Invocation(self.requester, self.interaction.id, now(), thrower(self.runtime.rng), self.seeded)

    def be_patient(self) -> None:
        """Let the database take its time from here on, free of charge, since no reply is waiting on it."""
        self._tab.is_free = True
        self._tab.may_be_refused = False
        self._is_patient = True

    async def read(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service that changes nothing."""
        self._require_database()
        store = self.runtime.store
        patience = LONG_PATIENCE if self._is_patient else store.patience.read
        async with self._tab.turn():
            return await store.read(lambda db: service(self._transaction(db), *args, **kwargs), patience)

    async def write(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service as one transaction, with no other writer in this server."""
        place = self.requester.where.place
        async with self._tab.turn(), self.runtime.store.turn_at(place):
            return await self._write(partial(locks.hold_place, place=place), lambda tx: service(tx, *args, **kwargs))

    async def write_everywhere(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service as one transaction, with no other writer in any server."""
        async with self._tab.turn():
            return await self._write(locks.hold_all_places, lambda tx: service(tx, *args, **kwargs))

    async def in_worker(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run heavy work in another process, which is stopped if it passes the caps on time and memory."""
        return await self.runtime.workers.run(self.user, partial(job, *args, **kwargs))

    async def wipe_deleted(self) -> None:
        """Leave nothing readable of what was just deleted. If that must wait, the hourly chores do it."""
        with suppress(Unavailable):
            await self.runtime.store.wipe_log()

    async def keep_roll(self, roll: StoredRoll) -> bool:
        """Store a new roll, and return whether that worked. If the database is down, play goes on."""
        self._tab.may_be_refused = False
        await self._make_sure_it_is_live()
        with suppress(Unavailable):
            self._require_database()
            await self.runtime.store.new_rolls.submit(roll_row(roll))
            return True
        self.runtime.metrics.unsaved.inc()
        return False

    async def show_stored(self, key: int, record: T, draw: Callable[[T], Message]) -> None:
        """Redraw the shared message that was pressed, from a record that was just written.

        Edits from racing presses can land in any order. Each presser looks again after their own, so
        whichever lands last is put right.
        """
        latest = self.runtime.latest
        with latest.watching(key, record):
            await self.edit(draw(record))
            while latest[key] is not record:
                await self.edit(draw(record := latest[key]))

    def keep_editable(self, key: int, shown: Message | None = None) -> None:
        """Let later interactions redraw this one's message, for as long as Discord allows."""
        self.runtime.posted.put(key, Posted(self.edit_answer, shown, self.honest))

    async def redraw_posted(self, key: int, draw: Callable[[Any], Message]) -> None:
        """Redraw a message that was kept editable, if that still works, from a record that is being watched."""
        if posted := self.runtime.posted.get(key):
            await posted.redraw(lambda: draw(self.runtime.latest[key]))

    async def _make_sure_it_is_live(self) -> None:
        """Before a change, acknowledge an interaction that may have expired. If it has, this raises `Expired`."""
        if is_in_doubt(self._seconds_late) and not (self.is_acknowledged or self._is_patient):
            await self.hold(private=self.answers_privately)

    async def _write(self, hold: Callable[[Connection], None], service: Callable[[Transaction], T]) -> T:
        def transaction(db: Connection) -> tuple[T, list[StoredFight]]:
            hold(db)
            tx = self._transaction(db)
            result, self.left_a_step = recording.as_a_step(tx, self.name, service)
            self.has_new_turn |= bool(tx.opened_scene_store and tx.opened_scene_store.has_new_turn)
            return result, fights.changed_by(tx)

        self._require_database()
        self._tab.may_be_refused = False
        await self._make_sure_it_is_live()
        store = self.runtime.store
        result, changed = await store.write(transaction, LONG_PATIENCE if self._is_patient else store.patience.write)
        for fight in changed:
            self.changed_fights.add(fight.id)
            self.until_answered.enter_context(self.runtime.latest.watching(fight.id, fight))
        return result

    def _transaction(self, db: Connection) -> Transaction:
        return Transaction(self.requester, self.interaction.id, now(), thrower(self.runtime.rng), self.seeded, db)

    def _require_database(self) -> None:
        if self.requester.cut_off:
            raise Unavailable
