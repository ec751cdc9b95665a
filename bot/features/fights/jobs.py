"""The part of /fight odds that runs in a worker. It imports NumPy and Pillow itself, so the bot never loads them."""

from bot.features.fights.views.forecasts import endings_of
from bot.messages.words import speaking
from core.combat.records import Scene
from core.forecast.records import FightOdds


def forecast_with_chart(scene: Scene, language: str, *, has_an_order: bool) -> tuple[FightOdds, bytes]:
    from bot.ui import chart
    from core.forecast.summary import forecast

    odds = forecast(scene, has_an_order=has_an_order)
    with speaking(language):
        return odds, chart.outcome_chart(endings_of(odds), chart.ENDINGS, places=0)
