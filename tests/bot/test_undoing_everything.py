"""Whatever is played can be taken back, down to the very rows."""

import random

import pytest
from sqlalchemy import select

from bot.storage import tables
from bot.storage.journal.facts import facts_of
from tests import evening
from tests.dice import Seeded
from tests.evening import GANNET, KIRA, TAM, controls, kind
from tests.table import open_table

STATE = (tables.sheets, tables.active_sheets, tables.campaigns, tables.house_rules, tables.fights, tables.fighters)
NO_PART_OF_THE_GAME = {"seen", "made", "position", "data.moved_from", "data.names"}
EXEMPT = {"back", "takeback", "forget"}  # the buttons that take steps back, and the one that must leave nothing


def state(connection):
    rows = []
    for table in STATE:
        for row in connection.execute(select(table)):
            facts = facts_of(dict(zip(table.c.keys(), row, strict=True)))
            rows.append(sorted((name, repr(value)) for name, value in facts.items() if name not in NO_PART_OF_THE_GAME))
    return sorted(rows)


def step_ids(connection):
    return list(connection.scalars(select(tables.journal.c.id).order_by(tables.journal.c.at)))


def commands_of(table):
    gm, kira, tam = table.gm, table.kira, table.tam
    return [
        (kira, "attack", {"target": "Thug 1", "weapon": "pistol", "fate": True}),
        (kira, "attack", {"target": "Thug 2, 3", "weapon": "knife", "option": "all-out"}),
        (gm, "attack", {"target": "Kira, Tam", "skill": "6D", "weapon": "3D", "as": "Thug"}),
        (gm, "damage", {"damage": "11D", "target": "Gannet"}),
        (kira, "cast", {"power": "Shelter", "target": "Tam"}),
        (kira, "defend", {"actions": 2}),
        (kira, "heal", {"target": "Tam"}),
        (kira, "fight board", {"vehicle": "Gannet"}),
        (tam, "effect", {"name": "Blessed", "value": "+1D", "rounds": 1}),
        (tam, "character set", {"name": "dodge", "value": "4D"}),
        (tam, "character delete", {}),
        (gm, "award", {"points": 2, "item": "silver", "amount": 5}),
        (gm, "fight add", {"name": "Street Thug"}),
        (gm, "fight set", {"name": "Tam", "wounds": "stunned", "initiative": 50}),
        (gm, "fight add", {"name": "Hired Gun", "hidden": True}),
        (gm, "fight set", {"name": "Thug 3", "hidden": True}),
        (gm, "attack", {"target": "Kira", "as": "Hired Gun"}),
        (kira, "character weapon", {"name": "pistol", "damage": "4D", "ammo": 2}),
        (gm, "fight remove", {"name": "Thug 2"}),
        *[(gm, "fight show", {})] * 4,
        (gm, "rules set", {"apply": "auto"}),
        (gm, "rules reset", {}),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_random_play_is_undone_to_the_first_state(database_url, seed):
    rng = random.Random(seed)
    async with open_table(database_url, Seeded()) as table:
        eve = evening.Evening(table)
        gm, kira, tam = table.gm, table.kira, table.tam
        party = await gm.slash("campaign start", name="Long Dark")
        tracker = await gm.slash("fight start")
        for player, text in ((kira, KIRA), (tam, TAM)):
            await eve.sheet(player, text)
            await player.press(party, "Join")
            await player.press(tracker, "Join")
        await eve.sheet(kira, GANNET)
        await gm.slash("fight add", name="Thug", count=3, dice="1D", resistance="2D", together=True)
        first = await table.bot.store.read(state)
        set_up = len(await table.bot.store.read(step_ids))

        for _ in range(40):
            person, command, options = rng.choice(commands_of(table))
            seen = await eve.run(person, command, **options)
            for _ in range(3):
                kinds = [kind(one) for one in controls(seen.message) if kind(one) not in ("takeback", "back", "join")]
                if kinds:
                    await eve.press(person if seen.private else rng.choice([gm, gm, kira]), seen, rng.choice(kinds))
        await gm.slash("fight end")
        await gm.press(await gm.slash("campaign end"), "End it")

        steps = (await table.bot.store.read(step_ids))[set_up:]
        assert len(steps) > 30
        for number, step in enumerate(reversed(steps)):
            if number % 20 == 0:
                await table.restart()
            for person in (gm, kira, tam):
                table.bot.runtime.throttle = evening.Throttle()
                answer = await person.forge(f"1:takeback:{step}")
                if "↩️" in answer.text:
                    break
            assert "↩️" in answer.text
        assert await table.bot.store.read(state) == first


@pytest.mark.slow
async def test_whatever_changes_the_game_leaves_a_step(sqlite_url):
    """The evening uses every command and every kind of button."""
    without_a_step = set()

    class Watched(evening.Evening):
        async def _checked(self, name, work):
            read = self.table.bot.store.read
            before, steps = await read(state), await read(step_ids)
            seen = await work
            if await read(state) != before and set(await read(step_ids)) <= set(steps):
                without_a_step.add(name)
            return seen

        async def run(self, person, command, /, faces=(), **options):
            return await self._checked(f"/{command}", super().run(person, command, faces, **options))

        async def fill(self, person, form, **typed):
            return await self._checked(kind(form.modal), super().fill(person, form, **typed))

        async def _use(self, person, seen, control, *faces):
            return await self._checked(kind(control), super()._use(person, seen, control, *faces))

    await evening.played(sqlite_url, "en", Watched)
    assert without_a_step <= EXEMPT
    assert "takeback" in without_a_step
