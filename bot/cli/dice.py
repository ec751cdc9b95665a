"""`dice`: roll in the terminal."""

import os
from collections.abc import Iterator
from itertools import zip_longest
from typing import Annotated

import typer

from bot.randomness import dice_source
from core import DiceError, Rules
from core.notation.forecast import LIKELY, Forecast, forecast
from core.notation.heeding import UNWATCHED
from core.notation.reading import read, read_for_odds
from core.notation.results import Result, throw_all
from core.play.contest import initiator_wins
from core.text import percent
from core.throws import thrower

app = typer.Typer()
_BAR = 40
_CONTEST = {True: "success", False: "failure", None: "failure/success"}


# Unknown options pass through, so that -1d6+7 is a roll.
@app.command(context_settings={"ignore_unknown_options": True})
def dice(
    expr: Annotated[str, typer.Argument(help="A die code such as 4D+2, or other dice such as 4d6kh3.")],
    count: Annotated[int, typer.Option("--count", "-c", min=1, help="How many times to roll.")] = 1,
    odds: Annotated[bool, typer.Option("--odds", help="Print the exact odds instead of rolling.")] = False,
) -> None:
    """Roll dice, and print one result a line.

    17! is a critical success: the Wild Die showed 6 and was rolled again, once for each !.

    12? (18) is a critical failure: the Wild Die showed 1. The total is 12 without the highest die, or 18 with it.
    """
    rules = Rules.preset("opend6")
    rng = dice_source(os.environ.get("OPEND6_SEED", ""))
    try:
        if odds:
            typer.echo("\n".join(_odds_lines(forecast(read_for_odds(expr, rules), most_bars=120))))
            return
        requests = read(expr, rules, means=UNWATCHED)
        # What is not a result goes to standard error, so that a pipe gets only totals.
        for note in dict.fromkeys(note for request in requests for note in request.notes):
            typer.echo(note, err=True)
        for _ in range(count):
            results = throw_all(requests, thrower(rng))
            for result, following in zip_longest(results, results[1:]):
                if not result.request.is_other_side:
                    typer.echo(_result_line(result, following))
    except DiceError as error:
        typer.echo(f"{error.pointer()}\n{error}".lstrip("\n"), err=True)
        raise typer.Exit(2) from None


def _result_line(result: Result, following: Result | None) -> str:
    test = result.request.test
    passes = dict.fromkeys(test.holds(total) for total in result.totals) if test else {}
    verdict = "/".join("success" if passed else "failure" for passed in passes)
    if following and following.request.is_other_side:
        wins = initiator_wins(result.totals, following.totals, result.request.rules)
        verdict = f"vs {following} {_CONTEST[wins]}"
    return " ".join(filter(None, [str(result), verdict, result.label]))


def _odds_lines(told: Forecast) -> Iterator[str]:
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
