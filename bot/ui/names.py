"""Fighters' names where room is short."""

from bot.messages.text import clip, escape


def short_name(name: str, most: int) -> str:
    """Return a name escaped and cut to about so many characters. A fighter's number is never what is cut."""
    stem, _, number = name.rpartition(" ")
    if stem and number.isdigit() and len(number) < 4:
        return f"{clip(escape(stem), most)} {number}"
    return clip(escape(name), most)
