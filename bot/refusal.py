"""The error for a request that is well formed but not allowed."""


class Refused(Exception):
    """Why this person cannot do that, in Markdown that is already escaped."""
