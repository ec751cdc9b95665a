"""A table as a release left it: its database, and the buttons that it had posted."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from zlib import crc32

from bot.app import build_bot
from bot.settings import Settings
from bot.storage.backup import restore
from bot.storage.store import Store
from tests.table import open_table

HERE = Path(__file__).parent


def _undo_key(roll, at):
    return crc32(f"{roll} {at}".encode()) + 1


class Release:
    def __init__(self, number):
        commands = (HERE / f"commands-{number}.txt").read_text("utf-8")
        today = build_bot(Settings.model_construct()).tree.get_commands()
        self._new_commands = len(today) - len(re.findall(r"(?m)^/\w+: type 1$", commands))
        self.dump = self._with_todays_ids(f"table-{number}.sql")
        self.posted = json.loads(self._with_todays_ids(f"buttons-{number}.json"))

    def _with_todays_ids(self, file):
        """simcord hands out ids in order, and one to each command, so each new command moves later ids on by one."""
        text = (HERE / file).read_text("utf-8")
        moved = {int(old): int(old) + self._new_commands for old in re.findall(r"\b14560744439808\d{5}\b", text)}
        # The key by which a blow is undone is made from its roll's id.
        moved |= {_undo_key(old, at): _undo_key(new, at) for old, new in moved.items() for at in range(5)}
        return re.sub(r"\b\d{7,19}\b", lambda number: str(moved.get(int(number[0]), number[0])), text)

    @asynccontextmanager
    async def table(self, url, folder):
        """Seat the same people. SQLite opens the dump in place, and PostgreSQL has it restored."""
        with closing(sqlite3.connect(folder / "bot.db")) as file:
            file.executescript(self.dump)
        if url.startswith("postgresql"):
            store = Store(url)
            await restore(store, folder / "bot.db")
            await store.close()
        async with open_table(url) as table:
            table.aside = table.guild.create_text_channel("aside")
            await table.env.advance_time(60)  # so that new ids are not those of stored rolls
            yield table

    async def check(self, person, button, faces, shows, **filled):
        """Press a posted button, and expect some words in the answer. A list has its first choice picked."""
        if f"{button}: first" in self.posted:
            filled["chosen"] = self.posted[f"{button}: first"]
        seen = await person.forge(self.posted[button], *faces, **filled)
        assert shows in (seen.modal["title"] if seen.modal else seen.text), button
        return seen


def aside(table):
    return [person.at(table.aside) for person in (table.gm, table.kira, table.tam)]


def lacks(seen, *expected):
    return [words for words in expected if words not in seen.text]
