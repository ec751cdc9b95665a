"""The answer to /odds."""

from fractions import Fraction

from bot.messages.message import GREEN, File, Message, card
from bot.messages.text import clip, code_block, decimal, escape, joined, percent
from bot.messages.words import shared, told, tr, tr_count
from bot.ui.verdicts import difficulty_name
from core.notation.forecast import LIKELY, Forecast, Target, has_wild_die
from core.probability.distribution import Exact


@shared
def odds_message(forecast: Forecast, chart: bytes, *, private: bool) -> Message:
    request = forecast.request
    against = forecast.against
    lines = _contest_lines(forecast) if against else _roll_lines(forecast)
    notes = dict.fromkeys(request.notes + (against.notes if against else ()))
    question = _question(forecast)
    embed = card(
        question if forecast.chance is None else f"{clip(question, 240)} → {percent(forecast.chance)}",
        joined(*lines, by="\n"),
        GREEN,
        footer=joined(
            tr("Exact odds."), tr("Likely means {share} of rolls.", share=percent(LIKELY, 0)), *notes, by=" "
        ),
        image="odds.png",
    )
    answer = (
        tr("average {number}", number=decimal(forecast.mean)) if forecast.chance is None else percent(forecast.chance)
    )
    labels = escape(joined(request.label, against and against.label))
    heading = joined(tr("Odds of {roll}", roll=question), labels)
    files = [File("odds.png", chart, _alt_text(forecast))]
    return Message(embed, content=f"{heading}: **{answer}**", files=files, private=private)


def with_points(dice: str, points: int) -> str:
    if not points:
        return dice
    return tr_count("{dice} with {count} Character Point", "{dice} with {count} Character Points", points, dice=dice)


def _question(forecast: Forecast) -> str:
    request = forecast.request
    dice = with_points(clip(escape(request.reading), 100), forecast.points)
    if forecast.against:
        return tr("{dice} against {other}", dice=dice, other=clip(escape(forecast.against.reading), 70))
    if request.test:
        return tr(
            "{dice} vs {number}",
            dice=dice,
            number=difficulty_name(request.test, request.rules, bands=request.has_bands),
        )
    return dice


def _roll_lines(forecast: Forecast) -> list[str]:
    request = forecast.request
    return [
        clip(escape(joined(len(request.reading) >= 100 and request.reading, request.arithmetic)), 1_000),
        _spread(forecast.mean, forecast.likely),
        *_gains(forecast),
        _fair_difficulty(forecast),
        _wild_one(forecast),
        code_block(_ladder(forecast)),
    ]


def _contest_lines(forecast: Forecast) -> list[str]:
    request = forecast.request
    assert forecast.against
    assert forecast.theirs
    mine, theirs = (clip(escape(side.arithmetic or side.reading), 500) for side in (request, forecast.against))
    wins_ties = request.rules.ties == "initiator"
    return [
        tr("🟦 {dice}, which wins ties", dice=mine) if wins_ties else tr("🟦 {dice}, which loses ties", dice=mine),
        _spread(forecast.mean, forecast.likely),
        *_gains(forecast),
        f"🟧 {theirs}",
        _spread(*forecast.theirs),
        _wild_one(forecast),
    ]


def _spread(mean: Fraction, likely: tuple[Exact, Exact]) -> str:
    low, high = map(decimal, likely)
    return tr("Average **{mean}** · likely **{low} to {high}**", mean=decimal(mean), low=low, high=high)


def _fair_difficulty(forecast: Forecast) -> str:
    number, chance = forecast.fair.difficulty, percent(forecast.fair.chance)
    if _is_roll_under(forecast):
        return tr("⚖️ Fair difficulty: **{number} or less** ({chance})", number=number, chance=chance)
    return tr("⚖️ Fair difficulty: **{number}** ({chance})", number=number, chance=chance)


def _gains(forecast: Forecast) -> list[str]:
    die, point = forecast.one_more_die, forecast.one_more_point
    return [
        "" if die is None else tr("One more die: **{chance}**", chance=percent(die)),
        "" if point is None else tr("One more Character Point: **{chance}**", chance=percent(point)),
    ]


def _wild_one(forecast: Forecast) -> str:
    """Return how these figures count a wild 1, and where the GM chooses, the other way's chance too."""
    if forecast.with_complications is not None:
        return joined(_counted_as("cancel"), _with_complications(forecast, forecast.with_complications), by=" ")
    wild = [side for side in (forecast.request, forecast.against) if side and has_wild_die(side)]
    return _counted_as(wild[0].rules.wild_one) if wild else ""


def _counted_as(wild_one: str) -> str:
    if wild_one == "complication":
        return tr("A wild 1 leaves the total as it is, with a complication.")
    return tr("A wild 1 counts as just a 1.") if wild_one == "ignore" else tr("A wild 1 counts as cancelling.")


def _with_complications(forecast: Forecast, chance: Fraction) -> str:
    if forecast.against:
        return tr("If it is always a complication, the chance to win is **{chance}**.", chance=percent(chance))
    if forecast.request.test:
        return tr("If it is always a complication, the chance to succeed is **{chance}**.", chance=percent(chance))
    return tr(
        "If it is always a complication, the chance of {total} or more is **{chance}**.",
        total=forecast.fair.difficulty,
        chance=percent(chance),
    )


def _ladder(forecast: Forecast) -> str:
    """Return the chance at each named difficulty, or at a few numbers where the names tell nothing."""
    names_tell = sum(0.01 < band.chance < 0.99 for band in forecast.bands) > 1
    rows = forecast.bands + ([] if names_tell else forecast.targets)
    names = [_rung(row, is_roll_under=_is_roll_under(forecast)) for row in rows]
    width = max(map(len, names))
    return "\n".join(f"{name:<{width}} {percent(row.chance):>6}" for name, row in zip(names, rows, strict=True))


def _rung(row: Target, *, is_roll_under: bool) -> str:
    number = row.difficulty
    if row.name:
        return f"{told(row.name)} {number}"
    return tr("{number} or less", number=number) if is_roll_under else tr("{number} or more", number=number)


def _is_roll_under(forecast: Forecast) -> bool:
    return bool(forecast.request.test and forecast.request.test.is_roll_under)


def _alt_text(forecast: Forecast) -> str:
    low, high = map(decimal, forecast.likely)
    dice = clip(forecast.request.reading, 100)
    text = tr("A bar chart of the totals of {dice}. Most lie from {low} to {high}.", dice=dice, low=low, high=high)
    if forecast.chance is None:
        return text
    return joined(text, tr("The chance to succeed is {chance}.", chance=percent(forecast.chance)), by=" ")
