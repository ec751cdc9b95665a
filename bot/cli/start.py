"""Where `opend6-bot` starts. Each worker process imports this module again, so it must load nothing itself."""


def main() -> None:
    from bot.cli.main import app

    app()
