"""What a reply must own up to."""

from collections.abc import Iterable

from bot.messages.words import told, tr
from bot.model.rolls import StoredRoll
from core.d6.rules import fate_word
from core.notation.results import Result
from core.words import say

SEEDED = say("Seeded dice: not random")
NOT_SAVED = say("*This roll was not saved, because the database is not answering.*")


def seeded_note(*rolls: StoredRoll) -> str:
    return told(SEEDED) if any(roll.seeded for roll in rolls) else ""


def fate_note(roll: StoredRoll) -> str:
    if not roll.exchange.fate_lasts:
        return ""
    return tr("The {point} doubles all their rolls in this round", point=fate_word(roll.exchange.rules))


def ruling_note(results: Iterable[Result]) -> str:
    """Say which total counts, if any of these has a wild 1 that nobody has ruled on."""
    is_undecided = any(len(result.totals) > 1 for result in results)
    return tr("After a wild 1, the low total counts until the GM rules") if is_undecided else ""
