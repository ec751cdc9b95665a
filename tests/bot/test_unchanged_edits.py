"""A sheet that is edited with no change is the same sheet, whether that goes through the form or a file."""

import asyncio
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.storage import sheets as stored_sheets
from core import Character, DieCode
from core.d6.effects import Effect
from core.sheets.entries import Entry, Power, PowerRoll
from core.sheets.formats import check_fits
from tests.strategies import sheets
from tests.table import open_table

KIRA = Character("Kira", (Entry("Agility", "attribute", 3),))
TEXTS = st.sampled_from(["", "Shards fall.", "Two lines;\nthe second has (3D) and «quotes»."])


def word(number):
    return "".join("bcdfghjklm"[int(digit)] for digit in str(number))


def grown(sheet, *, skills=0, powers=0, text="", notes=0):
    spells = [Power(f"Rite {word(n)}", (PowerRoll("control", "12"),), text=text) for n in range(powers)]
    return replace(
        sheet,
        entries=(*sheet.entries, *(Entry(f"lore {word(n)}", "skill", 3) for n in range(skills))),
        powers=tuple(spells),
        notes=(*sheet.notes, *(f"Owes {word(n)}" for n in range(notes))),
        effects=(Effect("blessed", DieCode(1), "dodge"),),
    )


async def edited_with_no_change(sheet):
    with TemporaryDirectory() as folder:
        async with open_table(f"sqlite:///{folder}/bot.db") as table:
            kira, store = table.kira, table.bot.store
            stored = await store.write(partial(stored_sheets.add, owner=kira.id, character=sheet))
            await kira.slash("character use", name=sheet.name)
            opened = await kira.slash("character edit")
            if opened.modal:
                preview = await kira.submit(opened, text=opened.modal["components"][0]["component"]["value"])
            else:
                file = ("sheet.txt", await opened.file())
                preview = await kira.slash("character import", file=file, **{"as": sheet.name})
            assert "Saved" in (await kira.press(preview, "Save")).text
            return (await store.read(partial(stored_sheets.by_id, sheet_id=stored.id))).character


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.builds(
        grown,
        sheets(),
        skills=st.sampled_from([0, 20, 290]),
        powers=st.sampled_from([0, 3, 200]),
        text=TEXTS,
        notes=st.sampled_from([0, 2, 1_000]),
    )
)
@example(grown(KIRA, powers=90, text="Shards fall. " * 150 + "End."))
@example(grown(KIRA, notes=10_000))
def test_any_sheet_that_is_edited_with_no_change_is_the_same(sheet):
    check_fits(sheet)
    assert asyncio.run(edited_with_no_change(sheet)) == sheet
