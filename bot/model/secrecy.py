"""Tell when a roll's own words ask for it to be secret."""

import re

from core import DiceError
from core.text import plain

_AS_AN_OPTION = re.compile(
    r"\bvisibility\W*(?:me|gm|blind)\b|\b(?:secret|private|hidden|blind|ephemeral|whisper) *[:=] *(?:true|yes|on|1)\b"
)
_AS_A_WORD = re.compile(
    r"[ ,(]+(?:(?:in )?(?:secret|private)(?:ly)?(?: roll)?|blind(?: roll)?|hidden(?: roll)?|whisper|ephemeral"
    r"|(?:me|gm) only|(?:only|just|to|for) (?:me|(?:the )?gm))\)? *$"
)


def refuse_if_secret_was_asked(typed: str, label: str, *, can_be_secret: bool) -> None:
    """Refuse a roll that is about to be public, if its text or its label seems to ask otherwise.

    "secret door" is a label like any other, and so is anything after a #.
    """
    words = plain(label)
    is_bare_word = _AS_A_WORD.fullmatch(f" {words}") and f"# {words}" not in " ".join(
        plain(typed).replace("#", "# ").split()
    )
    as_option = _AS_AN_OPTION.search(plain(typed))
    asked = as_option or (is_bare_word and _AS_A_WORD.search(plain(typed)))
    if not (asked or _AS_AN_OPTION.search(words)):
        return
    if not (can_be_secret and asked):
        raise DiceError(
            "That asks for secrecy, but everyone would see it. Use /roll with its visibility option.", typed
        )
    rest = f"{typed[: asked.start()]} {typed[asked.end() :]}".strip(" ,#")
    likeliest = next((who for who in ("blind", "gm") if who in asked[0]), "me")
    fixes = [f"{rest} visibility: {who}" for who in (likeliest, "me", "gm")]
    fixes += [] if as_option else [f"{rest} # {label}"]
    raise DiceError("That seems to ask for secrecy, so nothing was rolled.", typed, asked.span(), fixes)
