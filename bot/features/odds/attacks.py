"""The answer to /odds for a whole attack."""

from bot.messages.message import GREEN, File, Message, card
from bot.messages.text import clip, code_block, escape, joined
from bot.services.attacks import WhatIf
from bot.ui.health import harm_text
from bot.ui.verdicts import terms_text
from core.combat.attacks import Plan
from core.combat.defence import difficulty
from core.combat.odds import attack_odds
from core.health.damage_tables import NO_HARM, Harm
from core.notation.requests import Request
from core.text import counted, percent


def attack_odds_message(what_if: WhatIf, points: int) -> Message:
    from bot.features.odds.chart import outcome_chart  # Pillow is large, and many tables never ask for a chart

    plan = what_if.plan
    assert plan.resistance
    odds = attack_odds(plan, points)
    harms = list(odds.harms)
    outcomes = [("Miss", odds.miss)]
    outcomes += [
        (_name(harm, following), odds.harms[harm]) for harm, following in zip(harms, [*harms[1:], None], strict=True)
    ]
    answer = f"{percent(1 - odds.miss)} to hit, {percent(1 - odds.miss - odds.harms.get(NO_HARM, 0))} to harm"
    width = max(len(name) for name, _ in outcomes)
    spent = points and counted(points, "Character Point", "Character Points")
    lines = [
        f"**Attack** {joined(_dice(plan.attack), spent, by=' with ')} vs {_difficulty(plan)}",
        f"**{'Stun damage' if plan.impact.is_stun else 'Damage'}** {_dice(plan.damage)}",
        f"**Resistance** {_dice(plan.resistance)}",
        code_block("\n".join(f"{name:<{width}} {percent(chance):>6}" for name, chance in outcomes)),
    ]
    rules = plan.attack.rules
    cancels = rules.wild_die and rules.wild_one in ("choose", "cancel")
    notes = dict.fromkeys(plan.attack.notes + plan.damage.notes)
    footer = joined("Exact odds of this one blow.", cancels and "A wild 1 counts as cancelling.", *notes, by=" ")
    alt_text = "A bar chart. " + ", ".join(f"{name} {percent(chance)}" for name, chance in outcomes)
    return Message(
        card(answer, joined(*lines, by="\n"), GREEN, footer=footer, image="odds.png"),
        content=f"Odds of {joined('an attack', escape(what_if.target), by=' on ')}: **{answer}**",
        files=[File("odds.png", outcome_chart(outcomes), alt_text)],
        private=what_if.is_private,
    )


def _name(harm: Harm, following: Harm | None) -> str:
    if harm.body_points:
        return f"{harm.body_points}{f'-{following.body_points - 1}' if following else '+'} Body Points"
    if not harm.minutes_out:
        return harm_text(harm)
    return f"{harm.injury}, out" if harm.injury else "Knocked out"


def _dice(request: Request) -> str:
    return clip(escape(joined(request.arithmetic or request.reading, request.label)), 500)


def _difficulty(plan: Plan) -> str:
    number = joined(difficulty(plan.terms), terms_text(plan.terms), by=" ")
    return f"{number} + {str(plan.scale).lstrip('+')} scale" if plan.scale else number
