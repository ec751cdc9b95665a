"""The odds of a roll as lines for a terminal."""

from collections.abc import Iterator

from core import Rules
from core.notation.forecast import LIKELY, forecast
from core.notation.reading import read_for_odds
from core.text import percent

_BAR = 40


def odds_lines(text: str, rules: Rules) -> Iterator[str]:
    told = forecast(read_for_odds(text, rules), most_bars=120)
    request = told.request
    low, high = told.likely
    bars = told.curves[0]
    yield f"{request.reading}: mean {float(told.mean):.2f}, likely {low} to {high} ({percent(LIKELY, 0)} of rolls)"
    if request.test and told.chance is not None:
        yield f"Chance of {request.test.sign} {request.test.target}: {percent(told.chance)}"
    if told.against and told.chance is not None:
        yield f"Chance to beat {told.against.reading}: {percent(told.chance)}"
    if told.one_more_die is not None and told.one_more_point is not None:
        yield f"With one more die {percent(told.one_more_die)}, with a Character Point {percent(told.one_more_point)}"
    yield f"Fair difficulty: {told.fair.difficulty} ({percent(told.fair.chance)})"
    yield from (f"  {f'{band.name} {band.difficulty}':<18}{percent(band.chance):>7}" for band in told.bands)
    bars = [bar for bar in bars if bar.chance]
    totals = [str(bar.low) if bar.low == bar.high else f"{bar.low}..{bar.high}" for bar in bars]
    width = max(5, *map(len, totals))
    tallest = max(bar.chance for bar in bars)
    yield f"\n{'total':>{width}}   chance  or more"
    for total, bar in zip(totals, bars, strict=True):
        drawn = "#" * round(_BAR * bar.chance / tallest)
        yield f"{total:>{width}} {percent(bar.chance, 2):>8} {percent(bar.at_least, 2):>8}  {drawn}".rstrip()
