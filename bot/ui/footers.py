"""What a reply must own up to."""

from bot.model.rolls import StoredRoll

SEEDED = "Seeded dice: not random"
NOT_SAVED = "*This roll was not saved, because the database is not answering.*"


def seeded_note(*rolls: StoredRoll) -> str:
    return SEEDED if any(roll.seeded for roll in rolls) else ""
