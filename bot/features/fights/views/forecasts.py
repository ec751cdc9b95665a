"""The answer to /fight odds."""

from collections import Counter
from fractions import Fraction

from bot.messages.message import BLUE, File, Message, card
from bot.messages.text import clip, escape, joined
from bot.messages.text import percent as exact_percent
from bot.messages.words import tr
from bot.ui.names import short_name
from core.combat.records import Scene
from core.forecast.records import MOST_ROUNDS, FightOdds

_WORTH_TELLING = 0.005
_MOST_REMARKS = 8


def forecast_message(scene: Scene, odds: FightOdds, chart: bytes) -> Message:
    answer = tr("{chance} that the party wins", chance=_percent(odds.win))
    as_added = sorted(scene.fighters, key=lambda one: one.number)
    foes = Counter(one.character.name for one in as_added if one.is_foe and one.can_act)
    against = ", ".join(f"{count} {name}" if count > 1 else name for name, count in foes.items())
    soon, likely, late = odds.rounds
    down = sorted(odds.down.items(), key=lambda pair: -pair[1])
    lines = [
        tr("Against {foes}", foes=clip(escape(against), 300)),
        odds.unfinished > _WORTH_TELLING
        and tr(
            "⚠️ This fight may not end: {chance} were still going after {rounds} rounds.",
            chance=_percent(odds.unfinished),
            rounds=MOST_ROUNDS,
        ),
        tr("**A hero is killed** {chance}", chance=_percent(odds.death)),
        tr("**Killed or mortally wounded** {chance}", chance=_percent(odds.death_or_dying)),
        f"**{tr('Goes down')}** " + " · ".join(f"{short_name(name, 24)} {_percent(chance)}" for name, chance in down),
        tr("**Rounds** about {likely}, and mostly {soon} to {late}", likely=likely, soon=soon, late=late),
        *_tuning(odds),
        *(f"• {clip(escape(remark), 200)}" for remark in odds.remarks[:_MOST_REMARKS]),
        odds.remarks[_MOST_REMARKS:] and "• …",
    ]
    bars = ", ".join(f"{name} {_percent(float(chance))}" for name, chance in endings_of(odds))
    return Message(
        card(answer, joined(*lines, by="\n"), BLUE, footer=_method(odds), image="odds.png"),
        content=f"**{answer}**",
        files=[File("odds.png", chart, tr("A bar chart. {bars}", bars=bars))],
        private=True,
    )


def endings_of(odds: FightOdds) -> list[tuple[str, Fraction]]:
    """Return each way in which a fight can end, with its chance to the nearest hundredth."""
    endings = [
        (tr("Won, with nobody down"), odds.win_unscathed),
        (tr("Won, at a cost"), odds.win - odds.win_unscathed),
        (tr("Lost"), 1 - odds.win - odds.unfinished),
    ]
    if odds.unfinished > _WORTH_TELLING:
        endings.append((tr("Never ends"), odds.unfinished))
    return [(name, Fraction(round(100 * chance), 100)) for name, chance in endings]


def _tuning(odds: FightOdds) -> list[str]:
    if not odds.tuning:
        return []
    foe, one_more, one_fewer = odds.tuning
    lines = [tr("**One more {foe}** {chance} to win", foe=short_name(foe, 40), chance=_percent(one_more))]
    if one_fewer is not None:
        lines.append(tr("**One fewer** {chance} to win", chance=_percent(one_fewer)))
    return lines


def _method(odds: FightOdds) -> str:
    sampled = tr(
        "Good to ±{margin}, from {count:,} sampled fights.",
        margin=exact_percent(Fraction(odds.margin)),
        count=odds.fights,
    )
    tactics = tr(
        "Each attacks a random enemy once a round, with what is likeliest to harm, and dodges if that pays. "
        "Incapacitated is out, and a wild 1 that awaits a ruling cancels. "
        "Left out: points, parries, cover, healing and fleeing."
    )
    return f"{sampled} {tactics}"


def _percent(chance: float) -> str:
    """Sampling tells no more than whole numbers, and never that a thing is sure."""
    if chance < _WORTH_TELLING:
        return f"<{exact_percent(Fraction(1, 100), 0)}"
    if chance > 1 - _WORTH_TELLING:
        return f">{exact_percent(Fraction(99, 100), 0)}"
    return exact_percent(Fraction(chance), 0)
