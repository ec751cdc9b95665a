import asyncio
import random
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import func, select

from bot.services.expiry import DAY, expire
from bot.storage import privacy, rolls, sheets, tables
from bot.storage.codecs.rolls import roll_row
from bot.storage.memory import Memory
from bot.storage.store import Store
from core import Character, DiceError, Rules, roll
from tests.rolls import stored_roll


@pytest.fixture
async def store(database_url):
    store = Store(database_url)
    await store.open()
    yield store
    await store.close()


def stored(id, text="4D+2", made=0, user=7):
    return stored_roll(text, roll(text, random.Random(id)), id=id, made=made, user=user)


def count_rolls(connection):
    return connection.scalar(select(func.count()).select_from(tables.rolls))


async def test_rolls_that_arrive_together_each_come_back_whole(store):
    texts = [
        "4D+2 vs 15 # \0 nul 🎲",
        "25#40D",
        "d+" * 249 + "d8",
        "round(4dFro0!/3)*0d6-1.25",
        "d6*999999999*999999999*99",
    ]
    added = [stored(id, text) for id, text in enumerate(texts * 10, 1)]
    await asyncio.gather(*map(store.new_rolls.submit, map(roll_row, added)))
    assert await store.read(lambda c: [rolls.get(c, roll.id, 2) for roll in added], None) == added
    assert await store.read(lambda c: rolls.find(c, 1, channel=3)) is None


async def test_only_one_of_many_spends_the_last_point(store):
    sheet_id = (await store.write(lambda c: sheets.add(c, 7, Character("Kira", character_points=1)))).id

    def spend(connection):
        sheet = sheets.by_id(connection, sheet_id)
        spent = sheet.character.spend("character_points", Rules())
        sheets.save(connection, sheet._replace(character=spent), was=sheet)

    outcomes = await asyncio.gather(*(store.write(spend, None) for _ in range(8)), return_exceptions=True)
    assert sorted(isinstance(outcome, DiceError) for outcome in outcomes) == [False] + [True] * 7


async def test_a_change_is_seen_by_the_next_look(store):
    assert (await store.lookups.get(1, 7))[1] == {}
    sheet = await store.write(lambda c: sheets.add(c, 7, Character("Kira")))
    await store.write(lambda c: sheets.activate(c, 7, sheet, 2))
    for points in range(10):
        changed = replace(sheet.character, fate_points=points)
        await asyncio.gather(
            store.write(partial(sheets.save, sheet=sheet._replace(character=changed), was=sheet)),
            store.lookups.get(1, 7),
        )
        assert (await store.lookups.get(1, 7))[1][2].character == changed


async def test_expiry_export_and_forgetting_go_on_past_one_batch(store):
    template = stored(1)
    many = [replace(template, id=n, made=n % 2 * DAY, place=n % 3) for n in range(1, 2 * privacy.BATCH + 203)]
    await store.write(lambda c: rolls.add(c, *many, stored(9999, made=DAY, user=8)), None)
    first = await store.read(lambda c: privacy.export_rolls(c, 7, (0, 0)), None)
    second = await store.read(lambda c: privacy.export_rolls(c, 7, (first[-1]["place"], first[-1]["id"])), None)
    assert len({row["id"] for row in first + second}) == len(first) + len(second) > privacy.BATCH
    while await store.write(lambda c: expire(c, 90 * DAY + 1, 90), None):
        pass
    assert await store.read(count_rolls) == len(many) // 2 + 1
    while await store.write(lambda c: privacy.forget_rolls(c, 7), None):
        pass
    assert await store.read(count_rolls) == 1


def test_memory_is_bounded_by_size_and_keeps_what_was_used_last():
    memory = Memory(10, len)
    memory.keep({1: "aaaa", 2: "bbbb"})
    memory.get(1)
    memory.keep({3: "cccc", 4: "d"})
    assert [memory.get(key) for key in (1, 2, 3, 4)] == ["aaaa", None, "cccc", "d"]
