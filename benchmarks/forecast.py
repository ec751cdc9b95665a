"""What a forecast of four against six costs for each fight, beside the engine playing the same fights blow by blow."""

import statistics
import time
from dataclasses import replace
from random import Random

from bot import stock
from core import Rules
from core.combat.records import Actor, Scene
from core.forecast.lineups import lined_up
from core.forecast.summary import forecast
from tests.played_out import Player

PLAYED = 40
RUNS = 5


def lineup(rules: Rules, heroes: int, foes: list[str]) -> Scene:
    archetypes = [sheet for _, sheet in stock.archetypes()] * 2
    party = [replace(one, health=replace(one.health, body_points=30)) for one in archetypes[:heroes]]
    others = [Actor(name, stock.foes()[name], is_foe=True) for name in foes]
    return lined_up(rules, [*(Actor(one.name, one) for one in party), *others])


def seconds_to_forecast(scene: Scene) -> tuple[float, int]:
    """Return the median time for a whole forecast, and all the fights that it plays. It has three lineups."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        odds = forecast(scene, has_an_order=False)
        times.append(time.perf_counter() - start)
    return statistics.median(times), 3 * odds.fights


def seconds_to_play(scene: Scene) -> float:
    player, random = Player(scene), Random(1)
    start = time.perf_counter()
    for _ in range(PLAYED):
        player.play(random)
    return (time.perf_counter() - start) / PLAYED


def main() -> None:
    gang = [*["street thug"] * 5, "gang boss"]
    people = [name for name, foe in stock.foes().items() if not foe.is_vehicle]
    scenes = {
        "4 against 6": lineup(Rules(), 4, gang),
        "4 against 6, `revised`": lineup(Rules.preset("revised"), 4, gang),
        "4 against 6, Body Points": lineup(Rules(damage="body-points"), 4, gang),
        "10 against 30, of two kinds": lineup(Rules(), 10, gang * 5),
        "20 against 20, nearly all different": lineup(Rules(), 20, people[:20]),
    }
    print("| Fight | The engine, one fight | A whole forecast | Its fights | Times faster, for each fight |")
    print("|---|--:|--:|--:|--:|")
    for name, scene in scenes.items():
        played = seconds_to_play(scene)
        whole, fights = seconds_to_forecast(scene)
        print(f"| {name} | {1000 * played:,.0f} ms | {whole:.2f} s | {fights:,} | {played * fights / whole:,.0f} |")


if __name__ == "__main__":
    main()
