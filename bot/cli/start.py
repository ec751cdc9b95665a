"""Where the terminal commands start. Each worker process imports this module again, so it must load nothing itself."""

import os
import sys


def main() -> None:
    """Run `opend6-bot`."""
    from bot.cli.main import app

    app()


def dice() -> None:
    """Run `dice`. Loading Typer takes longer than all the rest, so a roll with no option does without it."""
    match sys.argv[1:]:
        case [text] if not text.startswith("-"):
            from bot.cli.printing import print_dice

            try:
                print_dice(text)
            except BrokenPipeError:  # whoever was reading has had enough, as `head` does
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        case _:
            from bot.cli.dice import app

            app()
