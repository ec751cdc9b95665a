"""`opend6-bot`: run the bot, check its set-up, try it in a browser, or copy its data."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NoReturn

import discord
import typer
from pydantic import ValidationError

from bot.hosting import service
from bot.hosting.check import NO_TOKEN, REJECTED_TOKEN, check
from bot.messages.catalogues import languages
from bot.model.errors import Unavailable
from bot.settings import Settings
from bot.storage.backup import BackupError, back_up, restore
from bot.storage.database import Database
from bot.storage.migrate import NewerFormat
from core.text import counted

_VERDICTS = {True: "ok", False: "FAILED", None: "note"}

# Pretty tracebacks print local variables, the token among them.
app = typer.Typer(pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Connect the dice bot to Discord. Settings come from the environment or .env."""
    if version:
        typer.echo(f"opend6-bot {metadata.version('opend6-bot')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    settings = _settings()
    if not settings.token:
        _fail(NO_TOKEN)
    with _plain_failures(), suppress(KeyboardInterrupt):
        service.run(settings)


@app.command(name="check")
def check_everything() -> None:
    """Try the settings, the database, the token, the installation and the commands, and name any cure."""

    async def report(settings: Settings) -> bool:
        passed = True
        async for finding in check(settings):
            typer.echo(f"{_VERDICTS[finding.passed]:<7}{finding.subject}: {finding.words}")
            passed = passed and finding.passed is not False
        return passed

    service.configure_logging("ERROR")
    with _plain_failures():
        raise SystemExit(0 if asyncio.run(report(_settings())) else 1)


@app.command(name="try")
def try_out(
    port: Annotated[int, typer.Option(min=0, max=65_535, help="The port to serve on; any free one by default.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    fight: Annotated[bool, typer.Option("--fight", help="Open on a fight that has just begun.")] = False,
    language: Annotated[str, typer.Option(help="Answer in this language, such as fr, de or es.")] = "auto",
) -> None:
    """Serve the bot in a local browser channel, with no token and a scratch database."""
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it", "regex"))):
        _fail("This needs the try extra. In the project's folder, run: uv run --no-dev --extra try opend6-bot try")
    if language not in ("auto", *languages()):
        _fail(f"--language is one of: {', '.join(languages())}.")
    from bot.cli import tryout  # simcord leans on discord.py's internals, so the real bot never imports it

    with _plain_failures(), suppress(KeyboardInterrupt):
        asyncio.run(tryout.serve(_settings().opend6_seed, port, browser=browser, fight=fight, language=language))


@app.command()
def backup(file: Annotated[Path, typer.Argument(dir_okay=False, help="A new file to write.")]) -> None:
    """Copy the database to a SQLite file. This is safe while the bot runs."""
    typer.echo(f"Wrote {counted(_copy(back_up, file), 'row', 'rows')} to {file}")


@app.command(name="restore")
def restore_backup(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")]) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    typer.echo(f"Restored {counted(_copy(restore, file), 'row', 'rows')} from {file}")


def _copy(work: Callable[[Database, Path], Awaitable[int]], file: Path) -> int:
    async def copy() -> int:
        database = Database(_settings().database_url)
        try:
            return await work(database, file)
        finally:
            await database.close()

    with _plain_failures():
        return asyncio.run(copy())


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = [
            (str(next(iter(e["loc"]), "")).upper(), e["msg"].removeprefix("Value error, ")) for e in error.errors()
        ]
        _fail("\n".join(f"{name}: {problem}" if name else problem for name, problem in problems))
    except UnicodeError:
        _fail("The .env file is not UTF-8 text. Save it again as UTF-8.")


@contextmanager
def _plain_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        _fail(REJECTED_TOKEN)
    except Unavailable as error:
        _fail(f"The database cannot be used. {error}")
    except (service.GatewayRefused, NewerFormat, BackupError, OSError) as error:
        _fail(str(error))
    except ModuleNotFoundError as error:
        if error.name != "asyncpg":
            raise
        _fail("PostgreSQL needs the postgres extra. Run: uv run --no-dev --extra postgres opend6-bot")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise SystemExit(1)
