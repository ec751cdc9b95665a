"""The answer to /odds for a whole attack, or for a power."""

from collections.abc import Sequence
from fractions import Fraction

from bot.features.odds.views import with_points
from bot.messages.message import GREEN, File, Message, card
from bot.messages.text import clip, code_block, escape, joined, percent
from bot.messages.words import shared, told, tr
from bot.ui.verdicts import terms_text
from core.combat.engine import chance_to_work, difficulty
from core.combat.records import AttackOdds, Blow, Trial
from core.health.damage_tables import NO_HARM, Harm
from core.health.wording import harm_name
from core.notation.requests import Request
from core.sheets.entries import Power


def named_outcomes(odds: AttackOdds) -> list[tuple[str, Fraction]]:
    """Return the chance of a miss, and then of each harm."""
    harms = list(odds.harms)
    names = [_name(harm, following) for harm, following in zip(harms, [*harms[1:], None], strict=True)]
    return [(tr("Miss"), odds.miss), *zip(names, odds.harms.values(), strict=True)]


@shared
def attack_odds_message(plan: Blow, points: int, odds: AttackOdds, chart: bytes, *, private: bool) -> Message:
    attack, damage, resistance = (waiting.request for waiting in plan.waiting)
    outcomes = named_outcomes(odds)
    hit = 1 - odds.miss
    answer = tr("{hit} to hit, {harm} to harm", hit=percent(hit), harm=percent(hit - odds.harms.get(NO_HARM, 0)))
    width = max(len(name) for name, _ in outcomes)
    damage_name = tr("Stun damage") if plan.impact.is_stun else tr("Damage")
    lines = [
        tr("**Attack** {dice} vs {number}", dice=with_points(_dice(attack), points), number=_difficulty(plan)),
        f"**{damage_name}** {_dice(damage)}",
        tr("**Resistance** {dice}", dice=_dice(resistance)),
        code_block("\n".join(f"{name:<{width}} {percent(chance):>6}" for name, chance in outcomes)),
    ]
    rules = attack.rules
    cancels = rules.wild_die and rules.wild_one in ("choose", "cancel")
    notes = dict.fromkeys(attack.notes + damage.notes)
    footer = joined(
        tr("Exact odds of this one blow."), cancels and tr("A wild 1 counts as cancelling."), *notes, by=" "
    )
    bars = ", ".join(f"{name} {percent(chance)}" for name, chance in outcomes)
    target = escape(plan.target.name)
    heading = tr("Odds of an attack on {name}", name=target) if target else tr("Odds of an attack")
    return Message(
        card(answer, joined(*lines, by="\n"), GREEN, footer=footer, image="odds.png"),
        content=f"{heading}: **{answer}**",
        files=[File("odds.png", chart, tr("A bar chart. {bars}", bars=bars))],
        private=private,
    )


def _name(harm: Harm, following: Harm | None) -> str:
    if harm.body_points and following:
        return tr("{least}-{most} Body Points", least=harm.body_points, most=following.body_points - 1)
    if harm.body_points:
        return tr("{least}+ Body Points", least=harm.body_points)
    if not harm.minutes_out:
        return told(harm_name(harm))
    return tr("{wound}, out", wound=harm.injury.word) if harm.injury else tr("Knocked out")


def _dice(request: Request) -> str:
    return clip(escape(joined(request.arithmetic or request.reading, request.label)), 500)


def _difficulty(plan: Blow) -> str:
    number = joined(difficulty(plan.terms), terms_text(plan.terms), by=" ")
    return tr("{number} + {dice} scale", number=number, dice=str(plan.scale).lstrip("+")) if plan.scale else number


@shared
def power_odds_message(power: Power, tried: Sequence[Trial], chances: Sequence[Fraction], *, private: bool) -> Message:
    lines = []
    for trial, chance in zip(tried, chances, strict=True):
        against = joined(trial.against and _dice(trial.against), trial.number or (not trial.against and "0"), by=" + ")
        lines.append(
            tr(
                "{dice} vs {against}: **{chance}**",
                dice=_dice(trial.request),
                against=against,
                chance=percent(chance),
            )
        )
    answer = tr("{chance} that {power} works", chance=percent(chance_to_work(chances)), power=escape(power.name))
    notes = dict.fromkeys(note for trial in tried for note in trial.request.notes)
    footer = joined(power.aim and tr("It must then hit."), *notes, by=" ")
    return Message(card(answer, joined(*lines, by="\n"), GREEN, footer=footer), content=answer, private=private)
