"""The parts of /odds that run in a worker."""

from fractions import Fraction

from bot.messages.words import speaking
from core.notation.forecast import Forecast, forecast
from core.notation.requests import Request


def forecast_with_chart(request: Request, rival: Request | None, points: int, language: str) -> tuple[Forecast, bytes]:
    """Return a roll's odds, and their chart with its caption in a language."""
    from bot.ui.chart import chart  # Pillow is large, so only a worker loads it

    odds = forecast(request, rival, points)
    with speaking(language):
        return odds, chart(odds)


def outcome_chart(outcomes: list[tuple[str, Fraction]], language: str) -> bytes:
    """Return the chart of an attack's outcomes."""
    from bot.ui import chart

    with speaking(language):
        return chart.outcome_chart(outcomes)
