"""Tell when a roll's own words ask for it to be secret."""

import re

from core import DiceError
from core.text import plain

_AS_AN_OPTION = re.compile(
    r"\bvisibility\W*(?:me|gm|blind)\b|\b(?:secret|private|hidden|blind|ephemeral|whisper) *[:=] *(?:true|yes|on|1)\b"
)
_ONLY_FOR = r"(?:me|gm) only|(?:only|just) (?:for )?(?:me|(?:the )?gm)"
_ANYWHERE_IN_A_LABEL = re.compile(rf"\b(?:secretly|privately|in (?:secret|private)$|{_ONLY_FOR})\b")
_ON_ITS_OWN = re.compile(
    r"(?:^|[,(] *)((?:secret|private|blind|hidden)(?: roll)?|whisper|ephemeral|gm|(?:to|for) (?:me|(?:the )?gm))\)?$"
)


def refuse_if_secret_was_asked(typed: str, label: str, *, can_be_secret: bool) -> None:
    """Refuse a roll that is about to be public, if its text or its label seems to ask otherwise.

    "secret door" is a label like any other, and so is anything after a #.
    """
    words = plain(label)
    is_after_a_hash = f"# {words}" in " ".join(plain(typed).replace("#", "# ").split())
    hushed = not is_after_a_hash and (_ON_ITS_OWN.search(words) or _ANYWHERE_IN_A_LABEL.search(words))
    as_option = _AS_AN_OPTION.search(plain(typed))
    asked = as_option or (hushed and re.search(rf"\(?\b{re.escape(hushed[hushed.lastindex or 0])}\b\)?", plain(typed)))
    if not (asked or _AS_AN_OPTION.search(words)):
        return
    if not (can_be_secret and asked):
        raise DiceError(
            "That asks for secrecy, but everyone would see it. Use /roll with its visibility option.", typed
        )
    rest = " ".join(f"{typed[: asked.start()].rstrip(' ,')} {typed[asked.end() :]}".split()).strip(" ,#")
    likeliest = next((who for who in ("blind", "gm") if who in asked[0]), "me")
    fixes = [f"{rest} visibility: {who}" for who in (likeliest, "me", "gm")]
    unlabelled = " ".join(typed.replace(label, " ", 1).split()).strip(" ,")
    fixes += [f"{unlabelled} # {label}"] if label in typed and not as_option else []
    raise DiceError("That seems to ask for secrecy, so nothing was rolled.", typed, asked.span(), fixes)
