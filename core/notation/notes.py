"""Remarks on how a roll was read."""

from __future__ import annotations

_SENTENCES = {
    "capped": "The weapon does at most {code}.",
    "counts_total": "This tests the total. To count successes, roll {roll}.",
    "exact_total": "This tests for exactly {total}. For pips, write {code}.",
    "few_faces": "These are {faces}-sided dice. For pips, write {code}.",
    "in_full": "Wounds do not come off a roll to stay conscious or alive.",
    "multiplies": "This multiplies one roll. For {times} separate rolls, write {roll}.",
    "multiplies_last": "This multiplies only the last number. For {times} separate rolls, start with {times}#.",
    "no_strength": "The sheet has no strength to add.",
    "plain_dice": "No Wild Die. For one, roll {code}.",
    "rules_unchecked": "The channel's rules could not be checked.",
    "skill_as_damage": "{skill} is a skill, not a weapon. /character weapon adds one.",
    "untrained": "{skill} is untrained, so it rolls {attribute}.",
    "wild_die_off": "Rolled without the Wild Die.",
    "wounds_left_out": "Wounds come off die codes only.",
}


class Note(str):
    """A sentence that knows its key and its gaps. Those are what is stored, so the words can change."""

    key: str
    gaps: dict[str, str]

    def __new__(cls, key: str, **gaps: str) -> Note:
        note = super().__new__(cls, _SENTENCES[key].format(**gaps))
        note.key = key
        note.gaps = gaps
        return note

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, str]]:
        return (self.key,), self.gaps
