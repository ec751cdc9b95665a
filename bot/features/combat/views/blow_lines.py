"""The body of a card with blows on it: a line for each roll."""

from collections.abc import Iterator
from itertools import groupby

from bot.features.combat.views.results import Detail
from bot.messages.text import capital, clip, escape, joined
from bot.messages.words import told, tr
from bot.ui.verdicts import terms_text
from core.combat.records import STUMBLES, BlowVerdict, Exchange, Term
from core.d6.effects import effect_name
from core.health.damage_tables import NO_HARM
from core.health.impact import passengers_share
from core.health.wording import harm_name, level_name
from core.notes import Note


def blow_lines(exchange: Exchange, detail: Detail) -> Iterator[str]:
    blows = exchange.blows
    if not blows:
        return
    if len(blows) == 1:
        yield from _one_blow(exchange, detail)
    elif blows[0].attacker is None:
        yield from _shared_damage(exchange, detail)
    elif exchange.is_one_throw:
        yield from _blast(exchange, detail)
    else:
        yield from _volley(exchange, detail)
    for cut in dict.fromkeys(blow.cut for blow in exchange.to_cut if blow.cut):
        gaps = {"name": detail.name(cut.victim.name), "weapon": detail.name(cut.weapon)}
        yield tr("🗡️ In the parry, {name} meets the {weapon} with bare hands. **Cut** rolls its damage.", **gaps)


def result_name(verdict: BlowVerdict) -> str:
    """Return a blow's result in a few words, such as "Miss" or "Wounded"."""
    blow = verdict.blow
    if not verdict.is_hit:
        return tr("Miss")
    if blow.marker:
        return capital(effect_name(blow.marker))
    if blow.resistance is None and blow.damage is not None:
        return tr("Hit for {total}", total=verdict.rolls[blow.damage].result.total + verdict.bonus)
    if blow.impact.on_vehicle and verdict.harm == NO_HARM:
        return tr("No damage")
    return told(harm_name(verdict.harm))


def totals_compared(verdict: BlowVerdict) -> str:
    """Return the two totals that gave a blow's result."""
    blow = verdict.blow
    rolls = verdict.rolls
    if verdict.is_hit and blow.damage is not None and blow.resistance is not None:
        damage = joined(rolls[blow.damage].result, verdict.bonus, by=" + ")
        return tr("{damage} against {resistance}", damage=damage, resistance=rolls[blow.resistance].result)
    if blow.attack is None or (verdict.is_hit and not blow.marker):
        return ""
    return tr("{total} vs {number}", total=rolls[blow.attack].result, number=verdict.difficulty)


def _one_blow(exchange: Exchange, detail: Detail) -> Iterator[str]:
    (verdict,) = exchange.blow_verdicts
    blow = verdict.blow
    rolls = exchange.rolls
    if blow.attack is not None:
        versus = _versus(verdict, terms_text(verdict.terms))
        yield detail.line(capital(Note("attack")), rolls[blow.attack].result, versus)
    if blow.defence is not None:
        yield detail.line(capital(Note(rolls[blow.defence].name)), rolls[blow.defence].result)
    if verdict.is_hit and blow.marker in STUMBLES:
        yield tr("Their next roll of Reflexes or Agility, or of a skill under it, is at −2D.")
    if blow.damage is None or not verdict.is_hit:
        return
    yield detail.line(_damage_name(verdict), rolls[blow.damage].result, _bonus(verdict))
    if blow.resistance is None:
        unknown = tr("Its resistance is not known, so the GM names the injury.")
        yield joined(unknown, exchange.attack and tr("The option `resistance` gives it."), by=" ")
        return
    yield detail.line(tr("Resistance"), rolls[blow.resistance].result)
    yield _passengers(verdict)
    if verdict.adds_nothing:
        yield tr("That adds nothing: already {level}", level=level_name(blow.found, vehicle=blow.impact.on_vehicle))


def _volley(exchange: Exchange, detail: Detail) -> Iterator[str]:
    """Yield a line for each attack. Only a GM who peeks gets the dice, with a line for each roll."""
    rolls = exchange.rolls
    is_peeking = exchange.by.is_foe and not exchange.hides_something
    brief = detail
    if not is_peeking:
        brief = detail._replace(most_dice=0, most_text=0 if exchange.by.is_foe else detail.most_text)
    yield from _difficulties(exchange)
    yield from _defences(exchange, detail)
    has_several_targets = len(exchange.endings) > 1
    for verdict in exchange.blow_verdicts:
        blow = verdict.blow
        attacker = detail.name(rolls[blow.parts[0]].whose.name) if exchange.attack else ""
        target = detail.name(blow.target.name) if has_several_targets or not attacker else ""
        name = joined(attacker, target, by=" → ")
        line = f"**{name}**" if blow.attack is None else brief.line(name, rolls[blow.attack].result, _versus(verdict))
        if not verdict.is_hit or blow.damage is None:
            yield line
        elif blow.resistance is not None and is_peeking:
            yield line
            yield brief.line(_damage_name(verdict), rolls[blow.damage].result, _bonus(verdict))
            yield brief.line(tr("Resistance"), rolls[blow.resistance].result, f"· {_effect(verdict)}")
        else:
            yield joined(line, joined(totals_compared(verdict), _effect(verdict), by=": "))


def _blast(exchange: Exchange, detail: Detail) -> Iterator[str]:
    """Yield the one attack roll of a blast, and then its zones."""
    verdicts = exchange.blow_verdicts
    numbers = ", ".join(dict.fromkeys(str(verdict.difficulty) for verdict in verdicts))
    mark = "✅" if any(verdict.is_hit for verdict in verdicts) else "❌"
    yield detail.line(capital(Note("attack")), exchange.results[0], f"{tr('vs {number}', number=numbers)} {mark}")
    yield from _difficulties(exchange)
    yield from _defences(exchange, detail)
    if any(verdict.is_hit for verdict in verdicts):
        yield from _shared_damage(exchange, detail)


def _difficulties(exchange: Exchange) -> Iterator[str]:
    """Yield how each difficulty is made up. Targets who are as hard to hit share a line."""
    alike: dict[tuple[Term, ...], list[BlowVerdict]] = {}
    for verdict in exchange.blow_verdicts:
        if verdict.blow.attack is not None:
            alike.setdefault(verdict.terms, []).append(verdict)
    for terms, verdicts in alike.items():
        if pieces := terms_text(terms):
            names = clip(escape(", ".join(dict.fromkeys(one.blow.target.name for one in verdicts))), 200)
            yield tr("To hit {name}: {number} {terms}", name=names, number=verdicts[0].difficulty, terms=pieces)


def _defences(exchange: Exchange, detail: Detail) -> Iterator[str]:
    for part in dict.fromkeys(blow.defence for blow in exchange.blows if blow.defence is not None):
        name, whose, result = exchange.rolls[part]
        yield detail.line(f"{capital(Note(name))} · {detail.name(whose.name)}", result)


def _shared_damage(exchange: Exchange, detail: Detail) -> Iterator[str]:
    """Yield the damage of each zone, and under it how each target there has resisted."""
    rolls = exchange.rolls
    for part, verdicts in groupby(exchange.blow_verdicts, key=lambda verdict: verdict.blow.damage or 0):
        yield detail.line(_damage_name(exchange.blow_verdicts[0]), rolls[part].result)
        for verdict in verdicts:
            name = detail.name(verdict.blow.target.name)
            if verdict.blow.resistance is None or not verdict.is_hit:
                yield f"**{name}** · {_effect(verdict)}"
            else:
                yield detail.line(name, rolls[verdict.blow.resistance].result, f"· {_effect(verdict)}")


def _versus(verdict: BlowVerdict, terms: str = "") -> str:
    return joined(tr("vs {number}", number=verdict.difficulty), terms, "✅" if verdict.is_hit else "❌", by=" ")


def _effect(verdict: BlowVerdict) -> str:
    return joined(f"**{result_name(verdict)}**", _passengers(verdict))


def _damage_name(verdict: BlowVerdict) -> str:
    return tr("Stun damage") if verdict.blow.impact.is_stun else tr("Damage")


def _bonus(verdict: BlowVerdict) -> str:
    return tr("+ {bonus} for the hit", bonus=verdict.bonus) if verdict.bonus else ""


def _passengers(verdict: BlowVerdict) -> str:
    if not verdict.harm.to_vehicle:
        return ""
    by_quarters = (
        tr("Passengers take nothing"),
        tr("Passengers take a quarter of the damage"),
        tr("Passengers take half of the damage"),
        tr("Passengers take three quarters of the damage"),
        tr("Passengers take all of the damage"),
    )
    return by_quarters[int(4 * passengers_share(verdict.harm))]
