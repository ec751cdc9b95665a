"""Sheets, lists of them, and the preview of an import."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from discord import ButtonStyle

from bot.features.characters.buttons import DropImport, ListSheets, PreviewImport, SaveImport, ShowSheet
from bot.messages.message import Button, File, Message, card, notice, page_buttons
from bot.messages.text import clip, escape, joined, pages
from bot.model.actors import Sheet
from bot.ui.health import health_text
from core import Character, Rules
from core.sheets.entries import Entry
from core.sheets.formats import export_sheet
from core.sheets.stat_blocks.block import Skills
from core.text import counted, fold

_OTHER_KINDS = {
    "Skills": ("skill",),
    "Weapons": ("weapon", "melee"),
    "Armour": ("armor",),
    "Other": ("stat",),
    "Saved rolls": ("roll",),
}


def status(character: Character, rules: Rules) -> str:
    """Return a sheet's points and wounds."""
    fate = "Fate Point" if rules.fate_name == "none" else rules.fate_name
    points = ((character.character_points, "Character Point"), (character.fate_points, fate))
    return joined(
        *(counted(held, name, f"{name}s") for held, name in points if held is not None),
        health_text(character.health, body=True),
    )


def entry_text(character: Character, entry: Entry) -> str:
    if entry.kind == "roll":
        return escape(f"{entry.name} = {entry.text}")
    value = f"+{entry.code}".replace("++", "+") if entry.kind == "armor" else character.code(entry.name)
    return escape(joined(entry.name, str(value), entry.text and f"({entry.text})", by=" "))


def _lines(character: Character, rules: Rules) -> Iterator[str]:
    yield status(character, rules)
    show = partial(entry_text, character)
    entries = character.entries
    attributes = {entry.name: entry for entry in entries if entry.kind == "attribute"}
    for name, attribute in attributes.items():
        yield joined(f"**{show(attribute)}**", ", ".join(show(entry) for entry in entries if entry.attribute == name))
    for heading, kinds in _OTHER_KINDS.items():
        if listed := [show(entry) for entry in entries if entry.kind in kinds and entry.attribute not in attributes]:
            yield f"**{heading}** · {', '.join(listed)}"
    if character.notes:
        yield f"**Notes** · {'; '.join(map(escape, character.notes))}"
    if character.unread:
        yield f"⚠️ **Not read** · {'; '.join(map(escape, character.unread))}"


def _page_note(page: int, count: int) -> str:
    return f"Page {page + 1} of {count}" if count > 1 else ""


def sheet_message(sheet: Sheet, rules: Rules, page: int = 0) -> Message:
    texts = pages(_lines(sheet.character, rules))
    page = min(page, len(texts) - 1)
    body = texts[page] or "Nothing here yet. Try `/character set dodge 4D+1`."
    embed = card(escape(sheet.character.name), body, footer=_page_note(page, len(texts)))
    return Message(embed, [page_buttons(page, len(texts), partial(ShowSheet, sheet.id))], private=True)


def list_message(names: Sequence[str], active_sheet: Sheet | None, page: int = 0) -> Message:
    active = active_sheet and active_sheet.character.name
    if not names:
        return notice("You have no sheets yet. `/character import` takes a pasted stat block.")
    texts = pages((f"**{escape(name)}** · active here" if name == active else escape(name) for name in names), 900)
    page = min(page, len(texts) - 1)
    embed = card(counted(len(names), "sheet", "sheets"), texts[page], footer=_page_note(page, len(texts)))
    return Message(embed, [page_buttons(page, len(texts), ListSheets)], private=True)


def preview_message(
    characters: Sequence[Character], owned: Collection[str], rules: Rules, at: PreviewImport, *, switch: bool
) -> Message:
    """Return one page of what an import would save."""
    taken = set(map(fold, owned))
    texts = [(character, text) for character in characters for text in pages(_lines(character, rules))]
    page = min(at.page, len(texts) - 1)
    character, text = texts[page]
    replaced = [c.name for c in characters if fold(c.name) in taken]
    names = escape(joined(*replaced[:10], replaced[10:] and "and more", by=", "))
    warning = names and f"\n♻️ Saving replaces your {names}, points and wounds included."
    other: Skills = "adds" if at.skills == "totals" else "totals"
    footer = joined(
        _page_note(page, len(texts)),
        switch and f"Skills are read as {'totals' if other == 'adds' else 'additions to their attribute'}",
        "Nothing is saved yet",
    )
    embed = card(
        escape(character.name),
        joined(text, warning, by="\n"),
        author=f"Import {counted(len(characters), 'character', 'characters')}",
        footer=footer,
    )
    buttons = [
        Button("Save", SaveImport(at.draft, at.skills), ButtonStyle.success),
        Button("Cancel", DropImport(at.draft)),
    ]
    if switch:
        buttons.append(
            Button(f"Skills are {'additions' if other == 'adds' else 'totals'}", PreviewImport(at.draft, other, page))
        )
    return Message(
        embed, [buttons, page_buttons(page, len(texts), partial(PreviewImport, at.draft, at.skills))], private=True
    )


def saved_message(characters: Sequence[Character], rolls_as: str) -> Message:
    sentences = [
        f"Saved {counted(len(characters), 'sheet', 'sheets')}.",
        f"You roll as **{escape(rolls_as)}** in this channel.",
    ]
    skill = next((entry.name for entry in characters[0].entries if entry.kind == "skill"), "")
    if len(characters) > 1:
        sentences.append("Roll as another with the `as` option, or switch with `/character use`.")
    elif skill:
        sentences.append(f"Try /roll {clip(escape(skill), 80)}.")
    return notice(" ".join(sentences))


def change_message(before: Character, after: Character, name: str, rules: Rules) -> Message:
    if entry := after.entry(name):
        change = entry_text(after, entry)
    elif before.entry(name):
        change = f"{escape(name)} is removed"
    else:
        change = status(after, rules)
    return notice(joined(f"Saved **{escape(after.name)}**", change, by=": "))


def export_message(character: Character) -> Message:
    file_name = re.sub(r"[^a-z0-9]+", "-", character.name.lower()).strip("-") or "sheet"
    return Message(files=[File(f"{file_name}.json", export_sheet(character).encode())], private=True)
