"""The card of an attack, a volley or a damage roll. It leads with the outcome."""

from collections import Counter

from bot.features.combat.views.blow_lines import blow_lines, result_name, totals_compared
from bot.features.combat.views.controls import card_rows
from bot.features.combat.views.results import ever_less, footer
from bot.messages.message import GREY, RED, Message, card
from bot.messages.text import capital, clip, escape, first_that_fits, joined
from bot.messages.words import shared, told, tr
from bot.model.rolls import StoredRoll
from bot.ui.faces import Emojis
from bot.ui.footers import NOT_SAVED
from bot.ui.names import short_name
from bot.ui.small_print import chance_before, point_advice
from core.combat.records import BARE_HANDS, BlowVerdict, Exchange
from core.health.damage_tables import NO_HARM
from core.health.wording import harm_name, level_name
from core.notation.syntax import Condition
from core.notes import Note

_MOST_NAMED = 3  # targets in a title; more would push the numbers off a phone's screen
_MOST_WARNINGS = 4


@shared
def blows_message(roll: StoredRoll, emojis: Emojis, *, saved: bool = True) -> Message:
    exchange = roll.exchange
    verdicts = exchange.blow_verdicts
    is_single = len(verdicts) == 1
    ending = wild_ones(exchange) if saved else [NOT_SAVED]
    bodies = (
        joined(*blow_lines(exchange, detail), *detail.events(exchange, "🩸"), *ending, by="\n")
        for detail in ever_less(emojis)
    )
    chances = []
    if exchange.attack and is_single:
        attack = exchange.results[0]
        test = Condition(">=", verdicts[0].difficulty)
        chances = [chance_before(attack, test, to_hit=True), point_advice(attack, test)]
    does_something = any(one.harm != NO_HARM or (one.blow.marker and one.is_hit) for one in verdicts)
    title = outcome_of(exchange)
    if is_single and not exchange.to_answer:
        title = joined(title, totals_compared(verdicts[0]))
    embed = card(title, first_that_fits(bodies), RED if does_something else GREY, footer=footer(roll, *chances))
    return Message(embed, card_rows(roll) if saved else [], _summary(exchange))


def outcome_of(exchange: Exchange) -> str:
    """Return what one blow does, or where several leave their targets. Many targets are counted, not named."""
    verdicts = exchange.blow_verdicts
    endings = exchange.endings
    if len(verdicts) == 1:
        outcome = _with_earlier_wounds(verdicts[0])
    elif len(endings) <= _MOST_NAMED:
        named = (tr("{name} {ending}", name=short_name(who.name, 40), ending=end) for who, end in endings.items())
        outcome = joined(*named)
    else:
        outcome = joined(*(f"{count}× {ending}" for ending, count in Counter(map(told, endings.values())).items()))
    return _unless_answered(outcome, exchange)


def wild_ones(exchange: Exchange) -> list[str]:
    """Return any complication that the GM must now think of, and what hangs on the next ruling."""
    rolls = exchange.rolls

    def named(part: int) -> str:
        name = told(Note(rolls[part].name))
        return f"{name} ({short_name(rolls[part].whose.name, 60)})" if len(exchange.blows) > 1 else name

    complicated = [part for part, roll in enumerate(rolls) if roll.result.wild_one == "complication"]
    lines = [tr("⚠️ {roll}: the wild 1 brings a complication.", roll=capital(named(part))) for part in complicated]
    if exchange.awaited:
        part = exchange.awaited[0]
        verdict = next((one for one in exchange.blow_verdicts if part in one.awaited), None)
        instead = _instead(verdict) if verdict and verdict.blow.passes(rolls) else ""
        lines.append(joined(tr("⚠️ {roll}: a wild 1 awaits the GM.", roll=capital(named(part))), instead, by=" "))
    return lines[-_MOST_WARNINGS:]


def _summary(exchange: Exchange) -> str:
    """Return the message's own text, which is all that a notification shows."""
    if len(exchange.endings) <= _MOST_NAMED:
        targets = ", ".join(who.name for who in exchange.endings)
        return f"{_heading(exchange, targets)}: **{clip(outcome_of(exchange), 1_000)}**"
    names: dict[str, list[str]] = {}
    for who, ending in exchange.endings.items():
        names.setdefault(told(ending), []).append(short_name(who.name, 40))
    outcome = joined(*(f"{', '.join(alike)} **{ending}**" for ending, alike in names.items()))
    heading = _heading(exchange, tr("{count} targets", count=len(exchange.endings)))
    return f"{heading}: {clip(_unless_answered(outcome, exchange), 1_000)}"


def _unless_answered(outcome: str, exchange: Exchange) -> str:
    """Add that an outcome is not final, if a target who was hit can still dodge or parry."""
    reactions = {one.blow.reaction for one in exchange.blow_verdicts if one.may_react and one.is_hit}
    if not reactions:
        return outcome
    if reactions == {"parry"}:
        return tr("{outcome}, unless parried", outcome=outcome)
    return tr("{outcome}, unless dodged", outcome=outcome)


def _instead(verdict: BlowVerdict) -> str:
    if not verdict.is_hit:
        return tr("It could be a hit instead.")
    harms = [harm_name(harm) for harm in verdict.possible_harms if harm != verdict.harm]
    return tr("It could be {harms} instead.", harms=joined(*harms[:3], by=" / ")) if harms else ""


def _heading(exchange: Exchange, targets: str) -> str:
    first, *others = exchange.blows
    targets = clip(escape(targets), 400)
    if not (first.attacker and exchange.attack):
        labels = dict.fromkeys(result.label for result in exchange.results)
        return clip(joined(joined(escape(exchange.by.name), targets, by=" → "), *map(escape, labels)), 800)
    attacker = escape(exchange.by.name if others or exchange.by.number else first.attacker.name)
    weapon = exchange.attack.weapon
    if not weapon[:1].isalpha() or any(map(str.isdigit, weapon)):
        return tr("{name} attacks {target}", name=attacker, target=targets)
    weapon = tr("bare hands") if weapon == BARE_HANDS else clip(escape(weapon), 100)
    return tr("{name} attacks {target} with {weapon}", name=attacker, target=targets, weapon=weapon)


def _with_earlier_wounds(verdict: BlowVerdict) -> str:
    """A light blow can be the last, so say where it leaves someone who was hurt already."""
    injury = verdict.harm.injury
    if not injury or verdict.leaves <= max(injury, verdict.blow.found):
        return result_name(verdict)
    level = level_name(verdict.leaves, vehicle=verdict.blow.impact.on_vehicle)
    return tr("{harm}, so now {level}", harm=result_name(verdict), level=level)
