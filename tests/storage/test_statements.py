"""How many statements a fight's commands take, which no number of fighters may change."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event

from tests.fighting import start_fight


@contextmanager
def counted(table):
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.extend([] if statement.startswith("BEGIN") else [statement])

    event.listen(table.bot.store.links.engine.sync_engine, "before_cursor_execute", note)
    yield statements
    event.remove(table.bot.store.links.engine.sync_engine, "before_cursor_execute", note)


@pytest.mark.parametrize("thugs", [6, 36])
async def test_a_fight_is_read_once(table, thugs):
    await start_fight(table, thugs, together=True)
    await table.kira.slash("attack", (2, 2, 2), target="Thug 1", actions=2)
    with counted(table) as attack:
        card = await table.kira.slash("attack", (4, 4, 4, 3, 3, 3, 2, 2), target="Thug 1")
    with counted(table) as apply:
        await table.gm.press(card, "Apply")
    with counted(table) as dodge:
        await table.gm.slash("defend", [2] * (2 * thugs - 1), **{"as": "Thug"})
    assert (len(attack), len(apply), len(dodge)) == (6, 7, 6)  # each with one for the journal
