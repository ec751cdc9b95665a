"""`dice`: roll in the terminal."""

from typing import Annotated

import typer

from bot.cli.printing import print_dice

app = typer.Typer()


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
    print_dice(expr, count, odds=odds)
