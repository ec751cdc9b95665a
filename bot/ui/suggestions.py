"""Options with autocomplete, as types for a command's parameters.

What was typed always comes first, so Enter never picks something else. Discord may send a choice's label in place of
its value, so each type takes its own hint off again. For dice, `core` does that, since it knows the sheet.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from discord.app_commands import Choice, Transform, Transformer

from bot import stock
from bot.gateway.client import DiceBot, Interaction
from bot.gateway.context import Context
from bot.messages.catalogues import in_english
from bot.messages.message import MOST_CHOICES
from bot.messages.text import joined, one_line, size
from bot.messages.words import choice_name, tr
from bot.model.errors import Refused, Unavailable, Unreadable
from bot.services import acting, fights, history, names, parties, permissions, powers, sheets
from bot.ui.health import level_of
from core import Character, DiceError, Rules
from core.combat.engine import skills_to_offer, weapons_of
from core.combat.records import BARE_HANDS, OPTIONS, Actor
from core.combat.records import Option as AttackOption
from core.d6.effects import ATTACK_EFFECTS, SCOPES
from core.health.damage_tables import VEHICLE_LEVELS
from core.health.wounds import Wound
from core.notation.hints import SEPARATOR, without_hint
from core.sheets.editing import FIELDS
from core.sheets.entries import bonus_text
from core.sheets.powers import rolls_text
from core.text import fold

_LONGEST = 100
_ANY_HINT = f"{SEPARATOR}.*"
_WOUND_LEVELS = (*map(str, Wound), *VEHICLE_LEVELS.values())
GAME_WORDS: set[str] = set()
"""The words that some option offers. Each is translated as a choice is."""


class Offer(NamedTuple):
    value: str
    hint: str = ""


Offers = Callable[[Context], Awaitable[Iterable[Offer]]]


class Suggesting(Transformer[DiceBot]):
    """`hint` is the pattern of what a label has after its value.

    `words` are the game's own among its values. They are offered in the user's language, and handed on in English.
    """

    def __init__(self, offers: Offers, hint: str = "", words: Collection[str] = ()) -> None:
        self._offers = offers
        self._hint = re.compile(hint) if hint else None
        self._words = words
        GAME_WORDS.update(words)

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        value = self._hint.sub("", value) if self._hint else value
        english = in_english("choice", value, self._words) if self._words else None
        return english if english and fold(english) != fold(value) else value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        context = Context(interaction, interaction.client.runtime)
        typed = str(value).strip()
        with suppress(Unavailable, Unreadable, DiceError, Refused, TimeoutError):
            async with asyncio.timeout(context.runtime.store.patience.reply):  # this cannot be acknowledged first
                return await context.run(partial(self._suggest, typed=typed), context.runtime.typing_throttle)
        return self._choices(typed, [])

    async def _suggest(self, context: Context, typed: str) -> list[Choice[str]]:
        await context.identify()
        offered = await self._offers(context)
        local = [one._replace(value=choice_name(one.value)) if one.value in self._words else one for one in offered]
        return self._choices(typed, local)

    def _choices(self, typed: str, offered: Iterable[Offer]) -> list[Choice[str]]:
        if size(typed) > _LONGEST:
            return []
        wanted = fold(typed)
        # With fixed spaces, a dot that is part of a name cannot be taken for the start of a hint.
        offered = (offer._replace(value=offer.value.replace(SEPARATOR, "\xa0·\xa0")) for offer in offered)
        matching = [offer for offer in offered if wanted in fold(offer.value)]
        matching.sort(key=lambda offer: not fold(offer.value).startswith(wanted))
        if typed:
            hint = next((offer.hint for offer in matching if fold(offer.value) == wanted), "")
            matching.insert(0, Offer(typed, hint))
        choices: dict[str, Choice[str]] = {}
        for offer in matching:
            value = one_line(offer.value)
            label = joined(value, offer.hint)
            if size(value) <= _LONGEST:
                fits = size(label) <= _LONGEST and label == one_line(label).strip()
                choices.setdefault(fold(value), Choice(name=label if fits else value, value=value))
        return list(choices.values())[:MOST_CHOICES]


class _SuggestingFoes(Suggesting):
    """Any name will do for a new foe, so only a stock foe's is taken to end in a hint."""

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        name, is_hinted, _ = value.partition(SEPARATOR)
        return name if is_hinted and fold(name) in stock.foes() else value


def _entries(actor: Actor | None, rules: Rules) -> list[Offer]:
    if not actor:
        return []
    character = actor.character
    return [Offer(entry.name, character.names[fold(entry.name)].under(rules).hint) for entry in character.entries]


async def _actor(context: Context) -> Actor | None:
    name = getattr(context.interaction.namespace, "as")
    return await context.read(names.actor, name, "played") if name else context.requester.actor


async def _dice(context: Context) -> list[Offer]:
    """Recent rolls, and the sheet's entries with their codes."""
    actor = await _actor(context)
    entries = _entries(actor, context.requester.rules)
    codes = {fold(entry.value): entry.hint for entry in entries}
    on_the_sheet = actor.character.names if actor else {}
    recent = [without_hint(text, on_the_sheet) for text in await context.read(history.recently_typed)]
    return [Offer(text, codes.get(fold(text), "")) for text in recent[:5]] + entries


async def _difficulties(context: Context) -> list[Offer]:
    return [Offer(name, str(lowest)) for name, lowest in context.requester.rules.bands.items()]


async def _sheets(context: Context) -> list[Offer]:
    return [Offer(name) for name in await context.read(sheets.names)]


async def _reached(context: Context) -> list[Offer]:
    return [Offer(name) for name in await context.read(names.sheet_names)]


async def _members(context: Context) -> list[Offer]:
    return [Offer(listed.name) for listed in await context.read(permissions.party_run)]


async def _campaigns(context: Context) -> list[Offer]:
    return [
        Offer(campaign.name)
        for campaign in context.requester.place.campaigns
        if permissions.runs(context.requester, campaign)
    ]


async def _archetypes(context: Context) -> list[Offer]:
    wanted = context.interaction.namespace.genre
    return [Offer(sheet.name, choice_name(genre)) for genre, sheet in stock.archetypes() if wanted in (None, genre)]


async def _played(context: Context) -> list[Offer]:
    """The user's own fighters, who carry their wounds, and then their sheets."""
    return [Offer(name) for name in await context.read(names.offered, "played", groups=True)]


async def _fields(context: Context) -> list[Offer]:
    return [Offer(name) for name in FIELDS] + _entries(await _actor(context), context.requester.rules)


async def _fighters(context: Context) -> list[Offer]:
    scene, hidden = await context.read(lambda tx: (tx.scene, names.hidden(tx)))
    if not scene.fight:
        return (
            [Offer(context.requester.who), *await _members(context)]
            if context.requester.sheet
            else await _members(context)
        )
    fighters = sorted(scene.fighters, key=lambda fighter: not fighter.can_act)
    shown = [Offer(fighter.name, level_of(fighter.character)) for fighter in fighters]
    return shown + [Offer(fighter.name, tr("hidden")) for fighter in hidden]


async def _several(offers: Offers, context: Context) -> list[Offer]:
    """After a comma or a slash, the list so far with each further name."""
    given = context.interaction.namespace
    listed, comma, last = re.split(r"([,/])(?=[^,/]*$)", f",{given.target or given.on or given.who or ''}")
    start = (listed + comma)[1:] + last[: len(last) - len(last.lstrip())]
    named = {fold(name.partition(SEPARATOR)[0]) for name in re.split("[,/]", listed)}
    return [
        offer._replace(value=start + offer.value) for offer in await offers(context) if fold(offer.value) not in named
    ]


async def _patients(context: Context) -> list[Offer]:
    """The hurt come first."""
    others = [Offer(name) for name in await context.read(names.offered, "patients")]
    return sorted(await _fighters(context) + others, key=lambda offer: not offer.hint)


async def _foes(context: Context) -> list[Offer]:
    own = [
        Offer(listed.name) for listed in await context.read(lambda tx: names.patterns(tx) + permissions.party_run(tx))
    ]
    return own + [Offer(foe.name, tr("stock foe")) for foe in stock.foes().values()]


async def _listed_foes(context: Context) -> list[Offer]:
    """The list so far, and any number that has been typed, with each foe after it."""
    start = re.match(r"(?:.*,)? *(?:[0-9]+ +)?", context.interaction.namespace.foes or "")
    own = [listed.name for listed in await context.read(names.patterns)]
    return [
        Offer(f"{start[0] if start else ''}{name}") for name in (*own, *(foe.name for foe in stock.foes().values()))
    ]


async def _attacker(context: Context) -> Character:
    attackers = await context.read(acting.some, getattr(context.interaction.namespace, "as") or "")
    return attackers[0].character


async def _weapons(context: Context) -> list[Offer]:
    """Those of a vehicle come before those of its crew."""
    name = getattr(context.interaction.namespace, "as") or ""
    scene, (attacker, *_) = await context.read(lambda tx: (tx.scene, acting.some(tx, name)))
    offers = []
    for sheet in (one.character for one in (scene.vehicle_of(attacker), attacker) if one):
        meanings = sheet.roller(for_damage=True).names
        offers += [
            Offer(entry.name, meanings[fold(entry.name)].under(context.requester.rules).hint)
            for entry in weapons_of(sheet)
        ]
    return [*offers, Offer(BARE_HANDS)]


async def _options(context: Context) -> list[Offer]:
    return [Offer(option.name, option_hint(option)) for option in OPTIONS]


def option_hint(option: AttackOption) -> str:
    if option.marker:
        return tr("difficulty {more:+}, no damage", more=option.difficulty)
    return tr("difficulty {more:+}, damage {damage}", more=option.difficulty, damage=bonus_text(option.damage))


async def _vehicles(context: Context) -> list[Offer]:
    return [Offer(name) for name in (*await context.read(fights.vehicles), "none")]


async def _items(context: Context) -> list[Offer]:
    return [Offer(name) for name in await context.read(parties.counted_things)]


async def _skills(context: Context) -> list[Offer]:
    sheet = await _attacker(context)
    return [Offer(name, sheet.names[fold(name)].hint) for name in skills_to_offer(sheet)]


async def _anyone(context: Context) -> list[Offer]:
    return [Offer(name) for name in await context.read(names.offered, "patients", groups=True)]


async def _powers(context: Context) -> list[Offer]:
    sheet = (await context.read(powers.caster, getattr(context.interaction.namespace, "as") or "")).character
    return [Offer(power.name, rolls_text(power.rolls)) for power in sheet.powers]


async def _dice_or_powers(context: Context) -> list[Offer]:
    sheet = context.requester.sheet.character if context.requester.sheet else Character("")
    named = [f"cast {power.name}" if fold(power.name) in sheet.names else power.name for power in sheet.powers]
    return [*await _dice(context), *map(Offer, named)]


async def _effects(context: Context) -> list[Offer]:
    """Those that are on someone here, to end or to replace."""
    actors = [*filter(None, [context.requester.actor]), *(await context.read(lambda tx: tx.scene)).fighters]
    return [Offer(line.name) for actor in actors for line in actor.effects]


async def _scopes(context: Context) -> list[Offer]:
    entries = context.requester.sheet.character.entries if context.requester.sheet else ()
    return [Offer(name) for name in (*SCOPES, *(one.name for one in entries if one.kind in ("attribute", "skill")))]


async def _wound_levels(context: Context) -> list[Offer]:
    return [Offer(name) for name in _WOUND_LEVELS]


Dice = Transform[str, Suggesting(_dice)]
Difficulty = Transform[str, Suggesting(_difficulties, hint=f"{SEPARATOR}[0-9]+", words=Rules().bands)]
SheetName = Transform[str, Suggesting(_sheets)]
PlayedName = Transform[str, Suggesting(_played)]
Field = Transform[str, Suggesting(_fields, hint=_ANY_HINT, words=FIELDS)]
FighterName = Transform[str, Suggesting(_fighters, hint=_ANY_HINT)]
FighterNames = Transform[str, Suggesting(partial(_several, _fighters), hint=f"{SEPARATOR}[^,/]*")]
Patient = Transform[str, Suggesting(_patients, hint=_ANY_HINT)]
FoeName = Transform[str, _SuggestingFoes(_foes)]
FoeList = Transform[str, Suggesting(_listed_foes)]
Weapon = Transform[str, Suggesting(_weapons, words=[BARE_HANDS])]
Skill = Transform[str, Suggesting(_skills)]
WoundLevel = Transform[str, Suggesting(_wound_levels, words=_WOUND_LEVELS)]
SheetInReach = Transform[str, Suggesting(_reached)]
CampaignName = Transform[str, Suggesting(_campaigns)]
Archetype = Transform[str, Suggesting(_archetypes, hint=_ANY_HINT)]
Member = Transform[str, Suggesting(partial(_several, _members))]
Item = Transform[str, Suggesting(_items)]
Vehicle = Transform[str, Suggesting(_vehicles, words=["none"])]
Option = Transform[str, Suggesting(_options, hint=_ANY_HINT, words=[option.name for option in OPTIONS])]
Anyone = Transform[str, Suggesting(partial(_several, _anyone))]
PowerName = Transform[str, Suggesting(_powers, hint=_ANY_HINT)]
DiceOrPower = Transform[str, Suggesting(_dice_or_powers)]
EffectName = Transform[str, Suggesting(_effects, words=ATTACK_EFFECTS)]
Scope = Transform[str, Suggesting(_scopes, words=SCOPES)]
