"""What a release stored or posted must open whole in every later one. The data files here never change."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from sqlalchemy import select

from bot.model.house import Location, house_at, house_of
from bot.model.rolls import Ask, Opposition
from bot.storage import calls, drafts, history, places, rolls, sheets, tables
from bot.storage.backup import restore
from bot.storage.migrate import stored_format, upgrade
from bot.storage.scene_store import SceneStore
from bot.storage.store import Store
from core import Rules
from core.combat.actors import Actor
from core.combat.defence import resistance_of
from core.health.wounds import Health, Wound
from core.notation.reading import read_one
from core.notation.requests import Options
from core.sheets.reading import import_sheets
from tests import buttons
from tests.strategies import button_junk

FORMATS = Path(__file__).parent


@pytest.fixture
async def format_1(database_url, tmp_path):
    """The stored format 1, opened in place on SQLite and restored into PostgreSQL."""
    with closing(sqlite3.connect(tmp_path / "bot.db")) as file:
        file.executescript((FORMATS / "database-1.sql").read_text("utf-8"))
    store = Store(database_url)
    await (store.open() if store.is_sqlite else restore(store, tmp_path / "bot.db"))
    yield store
    await store.close()


def check_format_1(connection):
    rows = connection.execute(select(tables.rolls).order_by(tables.rolls.c.id)).all()
    where = Location(rows[0].place, rows[0].channel)
    stored = [rolls.get(connection, row.id, where.channel) for row in rows]
    shot, opposed, fated, plain, flat, blind, revealed, answer, stun, wound = stored
    assert [", ".join(f"{result.whole.reading} {result}" for result in roll.results) for roll in stored] == [
        *["4D 15?", "2D+1 14!", "4D+2 16", "(3d6ro1!kh2+2dF[luck])/4 3, 1d20cs>10 1, 1d20cs>10 0"],
        *["1D 7", "1D 2", "1D 0? (1)", "3D 12", "1D 4, 1D 2", "2D+1 11, 3D+1 7"],
    ]
    request = shot.results[0].request
    assert (request.test, request.label, request.arithmetic) == (
        (">=", 15),
        "the door",
        "Blaster 5D − 1D second action",
    )
    assert (request.rules.cancel, request.rules.point_cap, shot.ask.options) == ("both", 3, Options(actions=2))
    assert (opposed.answers, fated.results[0].request.fate, fated.ask.sheet) == (
        Opposition(shot.id, 0),
        True,
        "Tessa Varn",
    )
    assert shot.opposed_by == (opposed.id,)
    assert (plain.results[2].label, flat.results[0].request.rules) == (
        "café",
        replace(Rules.preset("mini"), defense="active", melee="point-blank"),
    )
    assert [(roll.ask.visibility, roll.is_open) for roll in (flat, blind, revealed)] == [
        ("me", False),
        ("blind", False),
        ("gm", True),
    ]
    (stun,), (wound,) = stun.exchange.blows, wound.exchange.blows
    assert (stun.applied.before.health, wound.applied.after.health) == (
        Health(body_points=12),
        Health(Wound.WOUNDED, 30),
    )
    assert (stun.target.is_foe, wound.target.is_foe) == (True, False)
    assert history.luck(connection, where.place, shot.user)[1].faces == (1, 4, 4, 4, 2, 1)

    call = calls.get(connection, answer.answers.call, where.channel)
    assert (call.test, call.hidden, call.label, call.version, call.answers) == (
        (">=", 12),
        True,
        "ambush",
        1,
        (answer,),
    )

    settings = places.by_id(connection, where.place)
    server, channel = house_of(settings), house_at(settings, where)
    assert (server.rules, server.gm.is_role) == (Rules.preset("revised"), True)
    assert (channel.preset, channel.gm.id, channel.gm.is_role) == ("opend6", call.user, False)

    tessa = sheets.active_for(connection, {shot.user: {}})[shot.user][where.channel].character
    assert [tessa] == import_sheets((FORMATS / "sheet-1.json").read_text("utf-8"))
    assert (len(tessa.entries), tessa.character_points, tessa.fate_points, tessa.code("vibroknife")) == (21, 3, 1, 10)
    assert (tessa.entry("snipe").text, len(tessa.notes), len(tessa.unread)) == ("blaster+1D vs 20", 2, 1)
    assert (
        drafts.get(connection, opposed.user, connection.scalar(select(tables.drafts.c.id))).text == "Rook\nAgility 3D"
    )

    fight = SceneStore(connection, where, channel.rules, now=0).scene
    assert [(fighter.name, fighter.initiative, fighter.health) for fighter in fight.fighters] == [
        ("Tessa Varn", 12, tessa.health),
        ("Guard 1", 3, Health(Wound.STUNNED, 12)),
        ("Guard 2", 2, Health(body_points=12)),
    ]
    assert (fight.round, fight.current.name, fight.current.stunned_until) == (1, "Guard 1", 2)


async def test_format_1_opens_whole(format_1):
    await format_1.read(check_format_1, None)


async def test_the_migrations_build_exactly_the_tables(database_url):
    store = Store(database_url)
    await store.write(upgrade, None)
    assert await store.read(lambda c: compare_metadata(MigrationContext.configure(c), tables.metadata), None) == []
    assert await store.read(stored_format) == tables.FORMAT
    await store.close()


POSTED_IDS = {
    '1:roll:"4D+2"': buttons.RollDice("4D+2"),
    '1:roll:"7D","15","a:b",2,3,false,"wild","gm"': buttons.RollDice.of(
        Ask("7D", Options("15", "a:b", 2, 3, False, False, "wild"), "gm")
    ),
    '1:fate:7,"7D","five"': buttons.RollWithFate(user=7, dice="7D", shortcut="five"),
    "1:again:9": buttons.RollAgain(roll=9),
    "1:point:9,2,1": buttons.SpendPoint(roll=9, part=2, shown=1),
    '1:rule:9,2,"cancel"': buttons.RuleOn(roll=9, part=2, ruling="cancel"),
    "1:oppose:9,2": buttons.Oppose(roll=9, part=2),
    "1:opposed:9,2": buttons.OpposeWith(roll=9, part=2),
    "1:peek:9": buttons.Peek(roll=9),
    "1:reveal:9": buttons.Reveal(roll=9),
    "1:apply:9": buttons.ApplyBlow(roll=9),
    "1:undo:9": buttons.UndoBlow(roll=9),
    "1:hide:": buttons.HideCall(),
    "1:answer:9": buttons.AnswerCall(call=9),
    "1:callpoint:9,2": buttons.SpendOnCall(call=9, version=2),
    "1:callrule:9": buttons.RuleOnCall(call=9),
    "1:verdicts:9": buttons.RevealCall(call=9),
    "1:history:7,9": buttons.ShowHistory(user=7, before=9),
    "1:csv:7": buttons.DownloadHistory(user=7),
    "1:forget:7": buttons.Forget(user=7),
    "1:dismiss:": buttons.Dismiss(),
    "1:paste:": buttons.PasteSheets(),
    '1:preview:9,"adds",2': buttons.PreviewImport(draft=9, skills="adds", page=2),
    '1:save:9,"totals"': buttons.SaveImport(draft=9, skills="totals"),
    "1:drop:9": buttons.DropImport(draft=9),
    "1:sheet:9,2": buttons.ShowSheet(sheet=9, page=2),
    "1:sheets:2": buttons.ListSheets(page=2),
    "1:delete:9": buttons.DeleteSheet(sheet=9),
    "1:join:9": buttons.JoinFight(fight=9),
    "1:next:9,2,3,true": buttons.Advance(fight=9, round=2, turn=3, whole_round=True),
}


def test_posted_buttons_keep_their_meaning():
    assert {custom_id: buttons.parse(custom_id) for custom_id in POSTED_IDS} == POSTED_IDS
    assert [action.custom_id for action in POSTED_IDS.values()] == list(POSTED_IDS)


@settings(max_examples=500)
@given(button_junk)
def test_any_id_is_an_action_or_nothing(custom_id):
    action = buttons.parse(custom_id)
    assert action is None or buttons.parse(action.custom_id) == action


@pytest.mark.parametrize("released", json.loads((FORMATS / "readings-1.json").read_text("utf-8")), ids=range(3))
def test_an_old_sheet_rolls_and_resists_as_it_did(released):
    (sheet,) = import_sheets(json.dumps(released["export"]))
    assert {name: read_one(name, Rules(), roller=sheet.roller()).reading for name in released["rolls"]} == released[
        "rolls"
    ]
    for damage, reading in released["resists"].items():
        for kind in ("physical", "energy"):
            assert resistance_of(Actor(sheet.name, sheet), kind, Rules(damage=damage)).reading == reading
