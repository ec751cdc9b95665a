"""One character in the making."""

from dataclasses import dataclass, field, replace
from typing import Literal

from core import limits
from core.errors import DiceError
from core.health.wounds import Health
from core.sheets.character import Character
from core.sheets.entries import Entry, check_name
from core.sheets.skills import standard_skills
from core.text import fold

Skills = Literal["totals", "adds"]
UNNAMED = "Unnamed"
_WORDS_IN_A_SKILL = 7


@dataclass
class Block:
    """What has been placed so far. `additions` are the skills written with a plus sign."""

    name: str = ""
    entries: dict[str, Entry] = field(default_factory=dict)
    additions: set[str] = field(default_factory=set)
    counts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    attribute: str = ""
    closed: bool = False  # its codes have given way to points or equipment

    def add(self, entry: Entry, as_written: str) -> bool:
        key = fold(entry.name)
        try:
            check_name(entry.name)
        except DiceError:
            fits = False
        else:
            fits = len(self.entries) < limits.SHEET_ENTRIES and len(key.split()) <= _WORDS_IN_A_SKILL
        if fits and key not in self.entries:
            self.entries[key] = entry
            return True
        self.unread.append(as_written)
        return False

    def character(self, skills: Skills) -> Character:
        attributes = {key: entry.name for key, entry in self.entries.items() if entry.kind == "attribute"}
        standard = standard_skills(frozenset(attributes))
        entries = dict[str, Entry]()
        unread = list(self.unread)
        for key, entry in self.entries.items():
            if entry.kind == "skill":
                general = key.partition(":")[0]
                entry = replace(entry, attribute=entry.attribute or attributes.get(standard.get(general, ""), ""))
                if skills == "adds" or key in self.additions:
                    base = entries.get(general) or self.entries.get(fold(entry.attribute))
                    if not base or base.code + entry.code < 0:
                        unread.append(f"{entry.name} {entry.code} (nothing to add it to)")
                        continue
                    total = base.code + entry.code
                    entry = replace(entry, dice=total.n, pips=total.adj)
            entries[key] = entry
        return Character(
            name=self.name or UNNAMED,
            entries=tuple(entries.values()),
            character_points=self.counts.get("c"),
            fate_points=self.counts.get("f"),
            health=Health(body_points=self.counts.get("b") or None),
            notes=tuple(self.notes),
            unread=tuple(unread),
        )
