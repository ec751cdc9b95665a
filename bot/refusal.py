"""The error for a request that is well formed but not allowed."""

from discord import app_commands


class Refused(app_commands.AppCommandError):
    """Why this person cannot do that, in Markdown that is already escaped."""
