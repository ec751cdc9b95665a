"""Who is asking, where, under which rules and with which sheet."""

from dataclasses import dataclass, replace
from difflib import get_close_matches

import discord
from sqlalchemy import Connection

from bot.client import Interaction
from bot.refusal import Refused
from bot.render.rules import mention
from bot.storage import fights, sheets
from bot.storage.database import Unavailable
from bot.storage.house_rules import Gm, House, Settings, house_at
from bot.storage.records import StoredRoll, Where
from bot.storage.sheets import Sheet
from core import Character, DiceError, Rules
from core.notation.requests import NOBODY, Request, Roller


@dataclass(slots=True)
class Seat:
    """`cut_off` means that the database did not answer: the rules are the last known, and there is no sheet."""

    member: discord.User | discord.Member
    where: Where
    in_server: bool
    manages_server: bool
    settings: Settings
    house: House
    sheet: Sheet | None
    cut_off: bool = False

    @property
    def user(self) -> int:
        return self.member.id

    @property
    def rules(self) -> Rules:
        return self.house.rules

    @property
    def who(self) -> str:
        return self.sheet.character.name if self.sheet else self.member.display_name

    def roller(self, *, wounds: bool = True) -> Roller:
        return self.sheet.character.roller(wounds=wounds) if self.sheet else NOBODY

    def checked(self, request: Request) -> Request:
        """Return a request that owns up to it if the rules may be out of date."""
        note = "The channel's rules could not be checked."
        return replace(request, notes=(*request.notes, note)) if self.cut_off else request

    def is_gm(self, began_by: int) -> bool:
        """Return whether this is the GM. In a DM, that is whoever began the roll, call or fight."""
        if not self.in_server:
            return self.user == began_by
        return self.answers_to(self.house.gm) if self.house.gm else self.manages_server

    def answers_to(self, gm: Gm) -> bool:
        # The public role methods need a cache of the server, which a user-installed app never has.
        return gm.id in (self.user, self.where.place, *getattr(self.member, "_roles", ()))

    def require_gm(self, to: str, began_by: int | None = None) -> None:
        if self.is_gm(began_by or self.user):
            return
        if not self.in_server:
            raise Refused(f"Only whoever began this can {to}.")
        if gm := self.house.gm:
            raise Refused(f"Only the GM, {mention(gm)}, can {to}.")
        raise Refused(f"Only the GM can {to}. That is anyone with Manage Server, until `/rules set gm` names someone.")

    def sees_rulings(self, roll: StoredRoll) -> bool:
        """Return whether a roll's message should offer rulings: a private one is of use only to the GM."""
        return roll.is_open or self.is_gm(roll.user)

    def may_see(self, roll: StoredRoll) -> bool:
        visibility = roll.ask.visibility
        own = self.user == roll.user and visibility != "blind"
        return roll.is_open or own or (visibility != "me" and self.is_gm(roll.user))


async def take_seat(interaction: Interaction, *, even_cut_off: bool = False) -> Seat:
    """Look up the rules and the sheet for an interaction."""
    store, channel, guild = interaction.client.store, interaction.channel_id or 0, interaction.guild_id
    where = Where(guild or channel, channel, getattr(interaction.channel, "parent_id", None))
    try:
        settings = await store.house_rules.get(where.place)
        sheet, cut_off = sheets.active_at(await store.active_sheets.get(interaction.user.id), where), False
    except Unavailable:
        if not even_cut_off:
            raise
        settings, sheet, cut_off = store.house_rules.last_known(where.place) or {}, None, True
    manages = interaction.permissions.manage_guild or interaction.permissions.administrator
    return Seat(interaction.user, where, bool(guild), manages, settings, house_at(settings, where), sheet, cut_off)


def sheet_named(connection: Connection, user: int, name: str) -> Sheet:
    """Return one of a user's sheets, or refuse with the nearest names."""
    if sheet := sheets.by_name(connection, user, name):
        return sheet
    near = get_close_matches(name, sheets.names(connection, user), n=2)
    raise DiceError("You have no sheet by that name. /character list shows yours.", name, fixes=near)


def played_as(connection: Connection, seat: Seat, name: str) -> Sheet:
    """Return the sheet to roll as. A GM's "Guard 2" is the Guard sheet with that fighter's wounds."""
    stored = fights.find(connection, seat.where.channel)
    fighter = stored.fight.find(name) if stored else None
    if not fighter or fighter.owner != seat.user:
        return sheet_named(connection, seat.user, name)
    sheet = sheets.by_id(connection, fighter.sheet) or Sheet(0, seat.user, Character(""))
    return sheet._replace(character=replace(sheet.character, name=fighter.name, health=fighter.health))
