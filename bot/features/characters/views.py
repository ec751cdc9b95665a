"""Sheets, and lists of them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from bot.features.characters.buttons import ListSheets, ShowSheet
from bot.messages.message import File, Message, card, notice, page_buttons
from bot.messages.text import clip, escape, joined, pages
from bot.messages.words import told, tr, tr_count
from bot.model.sheets import Sheet
from bot.ui.health import status
from core import Character, Rules
from core.sheets import descriptions
from core.sheets.character import UNNAMED
from core.sheets.entries import Entry, Power
from core.sheets.imports import is_nameless
from core.text import fold
from core.words import say

_OTHER_KINDS = {
    say("Skills"): ("skill",),
    say("Weapons"): ("weapon", "melee"),
    say("Armour"): ("armor",),
    say("Other"): ("stat",),
    say("Saved rolls"): ("roll",),
}


def entry_text(character: Character, entry: Entry, rules: Rules) -> str:
    text = told(descriptions.entry_text(entry))
    if entry.kind == "melee":
        text += f" = {character.roller(for_damage=True).names[fold(entry.name)].under(rules).code}"
    return escape(text)


def power_text(power: Power) -> str:
    details = told(descriptions.power_details(power._replace(text="")))
    return escape(joined(power.name, details and f"({details})", by=" "))


def sheet_lines(character: Character, rules: Rules) -> Iterator[str]:
    yield status(character, rules)
    show = partial(entry_text, character, rules=rules)
    entries = character.entries
    attributes = {entry.name: entry for entry in entries if entry.kind == "attribute"}
    for name, attribute in attributes.items():
        yield joined(f"**{show(attribute)}**", ", ".join(show(entry) for entry in entries if entry.attribute == name))
    for heading, kinds in _OTHER_KINDS.items():
        if listed := [show(entry) for entry in entries if entry.kind in kinds and entry.attribute not in attributes]:
            yield f"**{told(heading)}** · {', '.join(listed)}"
    if character.powers:
        yield f"**{tr('Powers')}** · {'; '.join(map(power_text, character.powers))}"
    if character.counters:
        yield f"**{tr('Counters')}** · {', '.join(escape(str(counter)) for counter in character.counters)}"
    if traits := traits_text(character):
        yield f"**{tr('In a fight')}** · {traits}"
    if character.notes:
        yield f"**{tr('Notes')}** · {'; '.join(map(escape, character.notes))}"


def gist(character: Character, rules: Rules) -> str:
    """Return a sheet in a line, for those who hide embeds."""
    attributes = ", ".join(
        entry_text(character, entry, rules) for entry in character.entries if entry.kind == "attribute"
    )
    return joined(f"**{name_of(character)}**", clip(attributes, 300), status(character, rules))


def name_of(character: Character) -> str:
    """One that has no name yet is called so in the reader's words."""
    return character.name.replace(UNNAMED, tr("Unnamed")) if is_nameless(character) else escape(character.name)


def unread_line(character: Character) -> str:
    return f"⚠️ **{tr('Not used')}** · {'; '.join(map(escape, character.unread))}" if character.unread else ""


def traits_text(character: Character) -> str:
    traits = character.traits
    statics = (_static(key, value) for key, value in traits.statics)
    levels = traits.wound_levels and tr_count("{count} wound level", "{count} wound levels", traits.wound_levels)
    return joined(*statics, levels, traits.scale and tr("scale {scale}", scale=traits.scale), by=", ")


def _static(key: str, number: int) -> str:
    known = {
        "dodge": tr("Dodge {number}", number=number),
        "block": tr("Block {number}", number=number),
        "parry": tr("Parry {number}", number=number),
        "soak": tr("Soak {number}", number=number),
        "armored soak": tr("Armored soak {number}", number=number),
    }
    return known.get(key) or escape(f"{key.capitalize()} {number}")


def page_note(page: int, count: int) -> str:
    return tr("Page {page} of {pages}", page=page + 1, pages=count) if count > 1 else ""


def sheet_message(sheet: Sheet, rules: Rules, page: int = 0) -> Message:
    texts = pages([*sheet_lines(sheet.character, rules), unread_line(sheet.character)])
    page = min(page, len(texts) - 1)
    body = texts[page] or tr("Nothing here yet. Try `/character set dodge 4D+1`.")
    embed = card(escape(sheet.character.name), body, footer=page_note(page, len(texts)))
    content = joined(gist(sheet.character, rules), tr("`/character edit` has it all as text."), by="\n")
    return Message(embed, [page_buttons(page, len(texts), partial(ShowSheet, sheet.id))], content, private=True)


def list_message(names: Sequence[str], active_sheet: Sheet | None, page: int = 0) -> Message:
    active = active_sheet and active_sheet.character.name
    if not names:
        return notice(
            tr("You have no sheets yet. `/character new` makes one, and `/character import` takes a stat block.")
        )
    lines = (tr("**{name}** · active here", name=escape(name)) if name == active else escape(name) for name in names)
    texts = pages(lines, 900)
    page = min(page, len(texts) - 1)
    title = tr_count("{count:,} sheet", "{count:,} sheets", len(names))
    embed = card(title, texts[page], footer=page_note(page, len(texts)))
    return Message(embed, [page_buttons(page, len(texts), ListSheets)], texts[page].replace("\n", ", "), private=True)


def export_message(character: Character, exported: str) -> Message:
    file_name = re.sub(r"[^a-z0-9]+", "-", character.name.lower()).strip("-") or "sheet"
    return Message(files=[File(f"{file_name}.json", exported.encode())], private=True)
