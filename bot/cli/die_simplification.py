"""`die_simplification`: the simplification table as CSV."""

import csv
import sys
from typing import Annotated

import typer

from core import die_code
from core.d6.simplification import HEADER

app = typer.Typer()


@app.command()
def die_simplification(
    start: Annotated[int, typer.Option(min=1, help="The first row, in dice.")] = 1,
    stop: Annotated[int, typer.Option(help="The row to stop before.")] = 51,
) -> None:
    """Write the die code simplification table as CSV."""
    if stop < start:
        raise typer.BadParameter("--stop cannot be below --start.")
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(HEADER)
    writer.writerows(die_code(start, stop))
    sys.stdout.flush()  # here, where a closed pipe is handled
