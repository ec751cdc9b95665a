"""The one thing that a handler is given: who is asking, the services' transactions, and the ways to answer."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from sqlalchemy import Connection

from bot.gateway.replies import Replies
from bot.gateway.runtime import Runtime, now
from bot.messages.message import Message
from bot.model.errors import Gone, Refused, Unavailable
from bot.model.house import Where, house_at
from bot.model.rolls import StoredRoll
from bot.model.seat import Seat
from bot.services.transaction import Occasion, Transaction
from bot.storage import locks
from bot.storage.database import LONG_PATIENCE, READ_PATIENCE, WRITE_PATIENCE, no_deadline
from core.throws import thrower

P = ParamSpec("P")
T = TypeVar("T")
Service = Callable[Concatenate[Transaction, P], T]


class Context(Replies):
    seat: Seat

    def __init__(self, interaction: discord.Interaction[Any], runtime: Runtime) -> None:
        super().__init__(interaction)
        self.runtime = runtime
        self._is_patient = False

    async def take_seat(self, *, even_cut_off: bool = False) -> None:
        """Look up the rules and the sheet."""
        interaction = self.interaction
        store = self.runtime.store
        member = interaction.user
        channel = interaction.channel_id or 0
        where = Where(interaction.guild_id or channel, channel, getattr(interaction.channel, "parent_id", None))
        cut_off = False
        try:
            settings = await store.house_rules.get(where.place)
            active = await store.active_sheets.get(member.id)
        except Unavailable:
            if not even_cut_off:
                raise
            settings = store.house_rules.last_known(where.place) or {}
            active = {}
            cut_off = True
        self.seat = Seat(
            user=member.id,
            display_name=member.display_name,
            # The public role methods need a cache of the server, which a user-installed app never has.
            roles=member._roles if isinstance(member, discord.Member) else (),
            manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
            where=where,
            in_server=bool(interaction.guild_id),
            settings=settings,
            house=house_at(settings, where),
            sheet=active.get(where.channel) or active.get(where.parent or 0),
            cut_off=cut_off,
        )

    @property
    def seeded(self) -> bool:
        return bool(self.runtime.settings.opend6_seed)

    def occasion(self) -> Occasion:
        """Return what a service needs to roll without the database."""
        return Occasion(self.seat, self.interaction.id, now(), thrower(self.runtime.rng), self.seeded)

    def be_patient(self) -> None:
        """Let the database take its time from here on, since no reply is waiting on it."""
        self._is_patient = True
        no_deadline()

    async def read(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service that changes nothing."""
        self._require_database()
        return await self.runtime.store.read(
            lambda db: service(self._transaction(db), *args, **kwargs),
            LONG_PATIENCE if self._is_patient else READ_PATIENCE,
        )

    async def write(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service as one transaction, with no other writer in this server."""
        hold = partial(locks.hold_place, place=self.seat.where.place)
        return await self._write(hold, lambda tx: service(tx, *args, **kwargs))

    async def write_everywhere(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service as one transaction, with no other writer in any server."""
        return await self._write(locks.hold_all_places, lambda tx: service(tx, *args, **kwargs))

    async def keep_roll(self, roll: StoredRoll) -> bool:
        """Store a new roll, and return whether that worked. If the database is down, play goes on."""
        with suppress(Unavailable):
            self._require_database()
            await self.runtime.store.new_rolls.submit(roll)
            return True
        self.runtime.metrics.unsaved.inc()
        return False

    async def show_stored(self, record: T, draw: Callable[[T], Message], reload: Callable[[Transaction], T]) -> None:
        """Redraw a shared message, and go on until it shows what is stored.

        Edits from racing presses can land in any order. Each presser looks again after their own, so
        whichever lands last is put right.
        """
        shown = draw(record)
        await self.edit(shown)
        with suppress(Unavailable, Gone, Refused):
            while (latest := draw(await self.read(reload))) != shown:
                await self.edit(latest)
                shown = latest

    async def _write(self, hold: Callable[[Connection], None], service: Callable[[Transaction], T]) -> T:
        def transaction(db: Connection) -> T:
            hold(db)
            return service(self._transaction(db))

        self._require_database()
        return await self.runtime.store.write(transaction, LONG_PATIENCE if self._is_patient else WRITE_PATIENCE)

    def _transaction(self, db: Connection) -> Transaction:
        return Transaction(self.seat, self.interaction.id, now(), thrower(self.runtime.rng), self.seeded, db)

    def _require_database(self) -> None:
        if self.seat.cut_off:
            raise Unavailable
