"""Where the terminal commands start. Each worker process imports this module again, so it must load nothing itself."""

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

            print_dice(text)
        case _:
            from bot.cli.dice import app

            app()
