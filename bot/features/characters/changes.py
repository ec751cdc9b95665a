"""What one change did to a sheet, and what the next pip would do."""

from difflib import get_close_matches

from discord import ButtonStyle

from bot.features.characters.buttons import Improve, RaiseSkills
from bot.features.characters.views import entry_text, power_text, traits_text
from bot.messages.message import Button, Message, card, notice
from bot.messages.text import clip, escape, joined, percent
from bot.messages.words import told, tr, tr_count
from bot.model.sheets import Sheet
from bot.ui.health import status
from core import Character, DieCode, Rules
from core.health.damage_tables import damage_table
from core.health.wording import health_name
from core.sheets.entries import Entry, bonus_text
from core.sheets.improvement import Improvement, dependants, mark_of_dependants
from core.sheets.skills import is_standard_skill
from core.text import fold
from core.words import say

_NEW = {
    "skill": say("It is a new skill. For gear, use `/character weapon` or `/character armor`."),
    "armor": say("It is armour, and worn. `/character armor` says more about it."),
    "weapon": say("It is a weapon. `/character weapon` gives it a skill and a kind."),
    "melee": say("It is a weapon. `/character weapon` gives it a skill and a kind."),
    "roll": say("It is a saved roll. A skill takes a die code, such as 4D+1."),
}


def set_message(before: Character, sheet: Sheet, name: str, rules: Rules) -> Message:
    after = sheet.character
    changed = _changed(before, after)
    old = {entry.key: entry for entry in before.entries}
    if len(after.entries) + len(after.counters) < len(before.entries) + len(before.counters) and not changed:
        what = tr("{name} is removed", name=escape(name))
    elif after.counters != before.counters and (moved := after.counter(name)):
        what = escape(str(moved))
    elif changed or after.entry(name):
        what = ", ".join(entry_text(after, entry, rules) for entry in changed or filter(None, [after.entry(name)]))
    elif counter := after.counter(name):
        what = escape(str(counter))
    elif after.traits != before.traits:
        what = traits_text(after)
    elif "body" in fold(name) and not damage_table(rules).counts_body_points:
        what = health_name(after.health, body=True)
    else:
        what = status(after, rules)
    remarks: list[str | None] = [
        _NEW.get(entry.kind) for entry in changed[:1] if _is_a_guess(entry, old.get(entry.key))
    ]
    if before.health.body_points and after.health.body_points not in (None, before.health.body_points):
        remarks.append(tr("That changed the full number. To hurt or heal, set Body Points left, or use `/heal`."))
    if any(remarks) and not before.entry(name):
        names = {fold(entry.name): entry.name for entry in before.entries}
        for near in get_close_matches(fold(name), names, n=1, cutoff=0.85):
            remarks.append(
                tr("If you meant {other}, set {name} to none.", other=escape(names[near]), name=escape(name))
            )
    offers = [offer for entry in changed for offer in _offer_to_raise(sheet, old.get(entry.key), entry)]
    return notice(joined(_saved(after, what), *remarks, by="\n"), *offers)


def with_copies_unchanged(message: Message) -> Message:
    note = tr("Its foes in this fight keep their own wounds and points. `/fight set` changes their wounds.")
    return message._replace(content=joined(clip(message.content, 1_800), note, by="\n"))


def gear_message(before: Character, after: Character, rules: Rules) -> Message:
    changed = _changed(before, after)
    gone = [tr("{name} is removed", name=escape(entry.name)) for entry in before.entries if entry not in after.entries]
    loaded = [escape(str(counter)) for counter in after.counters if counter not in before.counters]
    gone += [tr("{name} is removed", name=escape(one.name)) for one in before.counters if not after.counter(one.name)]
    what = ", ".join([*(entry_text(after, entry, rules) for entry in changed), *loaded] or gone)
    if not what:
        return notice(tr("Saved **{sheet}**: it was so already", sheet=escape(after.name)))
    resists = any(entry.kind == "armor" for entry in changed) and after.resistance(rules)
    return notice(joined(_saved(after, what), resists and tr("Resists with {dice}.", dice=escape(resists)), by="\n"))


def power_message(sheet: Character, name: str) -> Message:
    power = sheet.power(name)
    if not power:
        return notice(tr("Saved **{sheet}**: {name} is removed", sheet=escape(sheet.name), name=escape(name)))
    return notice(
        tr("Saved **{sheet}**: {power}\n`/cast` rolls it.", sheet=escape(sheet.name), power=power_text(power))
    )


def offer_message(sheet: Sheet, pip: Improvement, rules: Rules) -> Message:
    held = sheet.character.character_points
    raised = dependants(sheet.character, pip.entry)
    lines = [
        tr_count(
            "Costs **{count:,} Character Point**, of {held}.",
            "Costs **{count:,} Character Points**, of {held}.",
            pip.cost,
            held=held or 0,
        ),
        *(f"{told(band)} {low}: {percent(was)} → **{percent(now)}**" for band, low, was, now in pip.chances(rules)),
        raised and tr("Also raises {skills}.", skills=escape(", ".join(entry.name for entry in raised))),
    ]
    action = Improve(sheet.id, pip.entry.name, int(pip.entry.code.measure))
    rows = [[Button(tr("Improve"), action, ButtonStyle.success)]] if pip.cost <= (held or 0) and action.fits else []
    title = f"{escape(pip.entry.name)} {pip.entry.code} → {pip.to}"
    content = f"{title}. {lines[0]}"
    return Message(card(title, joined(*lines, by="\n"), author=sheet.character.name), rows, content, private=True)


def improved_message(character: Character, pip: Improvement, rules: Rules) -> Message:
    gain = tr(
        "**{name}** now has {skill} {code}.", name=escape(character.name), skill=escape(pip.entry.name), code=pip.to
    )
    return notice(f"{gain} {status(character, rules)}")


def _saved(sheet: Character, what: str) -> str:
    name = escape(sheet.name)
    return tr("Saved **{sheet}**: {changes}", sheet=name, changes=what) if what else tr("Saved **{sheet}**", sheet=name)


def _changed(before: Character, after: Character) -> list[Entry]:
    return [entry for entry in after.entries if entry not in before.entries]


def _is_a_guess(entry: Entry, old: Entry | None) -> bool:
    """Return whether `set` chose this entry's kind, where the player may have meant another."""
    if old and old.kind == entry.kind:
        return False
    return entry.kind != "skill" or not is_standard_skill(fold(entry.name))


def _offer_to_raise(sheet: Sheet, old: Entry | None, entry: Entry) -> list[Button]:
    pips = int(entry.code.measure - old.code.measure) if old else 0
    if not pips or entry.kind != "attribute" or not dependants(sheet.character, entry):
        return []
    action = RaiseSkills(sheet.id, entry.name, pips, mark_of_dependants(sheet.character, entry))
    step = bonus_text(DieCode.from_pips(abs(pips)))[1:]
    label = tr("Raise its skills by {code}", code=step) if pips > 0 else tr("Lower its skills by {code}", code=step)
    return [Button(label, action)] if action.fits else []
