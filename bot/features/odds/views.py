"""The answer to /odds."""

from bot.features.odds.chart import chart
from bot.messages.message import GREEN, Message, card
from bot.messages.text import clip, code_block, decimal, escape, joined
from bot.ui.verdicts import difficulty_name
from core import DieCode
from core.notation.forecast import LIKELY, Forecast
from core.text import counted, percent


def odds_message(forecast: Forecast) -> Message:
    request = forecast.request
    against = forecast.against
    fair = forecast.fair
    reading = clip(escape(request.reading), 100)
    title = joined(
        reading, forecast.points and f"with {counted(forecast.points, 'Character Point', 'Character Points')}", by=" "
    )
    lines = [escape(joined(len(reading) >= 100 and request.reading, request.arithmetic))]
    if against:
        title += f" against {clip(escape(against.reading), 70)}"
        ties = "wins" if request.rules.ties == "initiator" else "loses"
        lines += [f"🟦 {reading}, which {ties} ties", f"🟧 {escape(joined(against.reading, against.arithmetic))}"]
    elif request.test:
        title += f" vs {difficulty_name(request.test, request.rules, bands=isinstance(request.formula, DieCode))}"
    low, high = forecast.likely
    lines = [clip(line, 1_000) for line in lines]
    lines.append(f"Average **{decimal(forecast.mean)}** · likely **{decimal(low)} to {decimal(high)}**")
    gains = {"die": forecast.one_more_die, "Character Point": forecast.one_more_point}
    lines += [f"One more {what}: **{percent(chance)}**" for what, chance in gains.items() if chance is not None]
    if not against:
        lines.append(f"⚖️ Fair difficulty: **{fair.difficulty}** ({percent(fair.chance)})")
        lines.append(code_block(_ladder(forecast)))
    notes = dict.fromkeys(request.notes + (against.notes if against else ()))
    embed = card(
        title if forecast.chance is None else f"{clip(title, 240)} → {percent(forecast.chance)}",
        joined(*lines, by="\n"),
        GREEN,
        author=joined(request.label, against and against.label),
        footer=joined(f"Exact odds. Likely means {percent(LIKELY, 0)} of rolls.", *notes, by=" "),
    )
    embed.set_image(url="attachment://odds.png")
    return Message(embed, files=[("odds.png", chart(forecast))])


def _ladder(forecast: Forecast) -> str:
    """Return the chance at each named difficulty, or at a few numbers where the names tell nothing."""
    telling = sum(0.01 < band.chance < 0.99 for band in forecast.bands) > 1
    rows = forecast.bands + ([] if telling else forecast.targets)
    names = [
        joined(row.name, row.difficulty or "0", by=" ") if row.name else f"{row.difficulty} or more" for row in rows
    ]
    width = max(map(len, names))
    return "\n".join(f"{name:<{width}} {percent(row.chance):>6}" for name, row in zip(names, rows, strict=True))
