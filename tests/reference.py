"""Write docs/commands.md from the command tree."""

from pathlib import Path

from discord.app_commands import Command

from bot.app import build_bot
from bot.settings import Settings

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
INTRODUCTION = """# Commands

Every command and option, in the words that Discord shows. An option in bold is required.
`uv run python -m tests.reference` writes this page from the bot itself, and a test holds it true.

**Roll this** is in a message's Apps menu, and gives that message's text to `/roll`.
**Import this** is there too, and gives its file or its text to `/character import`.
"""


def option_row(option):
    name = f"**`{option.display_name}`**" if option.required else f"`{option.display_name}`"
    values = ", ".join(f"`{choice.name}`" for choice in option.choices)
    if option.type.name == "integer":
        values = f"{option.min_value:,} to {option.max_value:,}"
    return f"- {name}: {option.description}" + (f" ({values})" if values else "")


def reference():
    commands = build_bot(Settings.model_construct()).tree.walk_commands()
    sections = [
        "\n\n".join(
            filter(None, [f"### `/{c.qualified_name}`", c.description, "\n".join(map(option_row, c.parameters))])
        )
        for c in commands
        if isinstance(c, Command)
    ]
    return INTRODUCTION + "".join(f"\n{section}\n" for section in sections)


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
