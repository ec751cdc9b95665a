"""Sheets, lists of them, and the preview of an import."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from discord import ButtonStyle

from bot.actions import DropImport, ListSheets, PreviewImport, SaveImport, ShowSheet
from bot.render.damage import health_text
from bot.render.message import Button, Message, card, notice, page_buttons
from bot.render.text import escape, joined, pages
from bot.storage.sheets import Sheet
from core import Character, Rules
from core.play.character import Entry
from core.play.stat_blocks.block import Skills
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
    return joined(*(counted(n, name) for n, name in points if n is not None), health_text(character.health, body=True))


def entry_text(character: Character, entry: Entry) -> str:
    if entry.kind == "roll":
        return escape(f"{entry.name} = {entry.text}")
    value = f"+{entry.code}".replace("++", "+") if entry.kind == "armor" else character.code(entry.name)
    return escape(joined(entry.name, str(value), entry.text and f"({entry.text})", by=" "))


def _lines(character: Character, rules: Rules) -> Iterator[str]:
    yield status(character, rules)
    show, entries = partial(entry_text, character), character.entries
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


def list_message(names: Sequence[str], active: str | None, page: int = 0) -> Message:
    if not names:
        return notice("You have no sheets yet. `/character import` takes a pasted stat block.")
    texts = pages((f"**{escape(name)}** · active here" if name == active else escape(name) for name in names), 900)
    page = min(page, len(texts) - 1)
    embed = card(counted(len(names), "sheet"), texts[page], footer=_page_note(page, len(texts)))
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
        author=f"Import {counted(len(characters), 'character')}",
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
