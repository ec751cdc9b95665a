"""The cards of a cast and of an effect."""

from collections.abc import Iterator

from bot.features.combat.views.blow_lines import blow_lines
from bot.features.combat.views.blows import outcome_of, wild_ones
from bot.features.combat.views.controls import card_rows
from bot.features.combat.views.results import Detail, ever_less, footer
from bot.messages.message import BLUE, GREY, Message, card
from bot.messages.text import clip, escape, first_that_fits, joined
from bot.messages.words import tr, tr_count
from bot.model.rolls import StoredRoll
from bot.ui.faces import Emojis
from bot.ui.small_print import chance_before, point_advice
from core.combat.engine import totals_of
from core.combat.records import Casting, Exchange, Grant
from core.d6.effects import Effect, effect_name
from core.d6.spells import Aspect
from core.notation.results import VeiledResult
from core.sheets.effects import duration_told, scope_told
from core.sheets.entries import bonus_text


def effect_message(roll: StoredRoll) -> Message:
    exchange = roll.exchange
    grants = exchange.grants
    name = escape(effect_name(grants[0].effects[0].name))
    lines = list(_grant_lines(exchange))
    colour = BLUE if exchange.to_drop or exchange.due else GREY
    embed = card(f"✨ {name}", joined(*lines, by="\n"), colour, footer=_untimed(exchange))
    return Message(embed, card_rows(roll), clip(lines[0], 2_000))


def cast_message(roll: StoredRoll, casting: Casting, emojis: Emojis) -> Message:
    exchange = roll.exchange
    rolls = exchange.rolls
    works = casting.passes(rolls)
    is_secret = isinstance(rolls[0].result, VeiledResult)
    margin = abs(casting.margin(rolls))
    if is_secret or not margin:
        verdict = tr("Works") if works else tr("Fails")
    else:
        verdict = tr("Works by {margin}", margin=margin) if works else tr("Fails by {margin}", margin=margin)
    outcome = clip(joined(verdict, works and exchange.blows and outcome_of(exchange), by=" → "), 240)

    def body(detail: Detail) -> Iterator[str]:
        totals = totals_of(rolls)
        for check in casting.checks:
            number = tr("vs {number}", number=check.difficulty(totals))
            mark = "✅" if check.margin(totals) >= 0 else "❌"
            yield detail.line("", rolls[check.part].result, joined(not is_secret and number, mark, by=" "))
            if check.against is not None:
                theirs = rolls[check.against]
                yield detail.line(detail.name(theirs.whose.name), theirs.result)
        if works:
            if casting.margin_to and margin and not is_secret:
                added = _margin_line(casting.margin_to, casting.margin_bonus(rolls))
                yield joined(added, casting.margin_is_for_the_gm and tr("The GM says what that does."), by=" ")
            yield from blow_lines(exchange, detail)
            yield from _grant_lines(exchange)
        yield from detail.events(exchange, "🩸")
        yield from wild_ones(exchange)

    first = rolls[0].result
    chances = []
    if len(casting.checks) == 1:
        chances = [chance_before(first, first.request.test), point_advice(first, first.request.test)]
    embed = card(
        f"✨ {outcome}",
        first_that_fits(joined(*body(detail), by="\n") for detail in ever_less(emojis)),
        BLUE if works else GREY,
        footer=footer(roll, *chances, works and _untimed(exchange)),
    )
    names = (*exchange.aimed_at, *(outcome.target.name for outcome in exchange.outcomes))
    targets = dict.fromkeys(name for name in names if name != exchange.by.name)
    on = clip(", ".join(filter(None, [*targets] or [one.whose.name for one in rolls if one.name == "opposition"])), 600)
    gaps = {"name": escape(exchange.by.name), "power": escape(exchange.power)}
    deed = (
        tr("{name} casts {power} on {target}", **gaps, target=escape(on)) if on else tr("{name} casts {power}", **gaps)
    )
    return Message(embed, card_rows(roll), f"{deed}: **{outcome}**")


def _margin_line(aspect: Aspect, bonus: int) -> str:
    if aspect == "range":
        return tr("Half of the margin adds {bonus} to the value of its range.", bonus=bonus)
    if aspect == "duration":
        return tr("Half of the margin adds {bonus} to the value of its duration.", bonus=bonus)
    return tr("Half of the margin adds {bonus} to the value of its effect.", bonus=bonus)


def _grant_lines(exchange: Exchange) -> Iterator[str]:
    """Yield what is on whom. Those who have the same, in the same state, share a line."""
    told: dict[tuple[str, str], list[str]] = {}
    for grant in exchange.grants:
        told.setdefault((_changes(grant), _state(grant)), []).append(grant.target.name)
    for (changes, state), names in told.items():
        yield joined(f"**{clip(escape(', '.join(names)), 600)}**: {clip(changes, 1_000)}", state)


def _changes(grant: Grant) -> str:
    return joined(*(_change(line, is_secret=grant.target.is_foe) for line in grant.effects), by="; ")


def _change(line: Effect, *, is_secret: bool) -> str:
    gaps = {"name": escape(effect_name(line.name)), "scope": escape(scope_told(line.to))}
    if line.upkeep:
        words = tr_count("kept up, for {count} action a round", "kept up, for {count} actions a round", line.upkeep)
    elif not line.code:
        words = gaps["name"]
    elif is_secret:
        words = tr("{name} changes {scope}", **gaps)
    else:
        words = tr("{value} to {scope}", value=bonus_text(line.code).replace("-", "−"), **gaps)
    if line.is_skill and line.is_on_damage and not is_secret:
        words = tr("{change}, less the penalty for actions", change=words)
    return joined(words, duration_told(line), by=", ")


def _state(grant: Grant) -> str:
    if grant.is_dropped:
        return tr("dropped")
    if not grant.target.can_be_hurt:
        return tr("no sheet keeps it")
    return "" if grant.applied else tr("awaits **Apply**")


def _untimed(exchange: Exchange) -> str:
    is_untimed = any(grant.is_untimed for grant in exchange.grants)
    return tr("The count of its rounds starts when its bearer joins a fight") if is_untimed else ""
