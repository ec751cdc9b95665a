"""What each name on a sheet stands for in a roll."""

from collections.abc import Iterator, Mapping

from core.notation.notes import Note
from core.notation.syntax import Meaning, Part
from core.sheets.entries import Entry
from core.sheets.skills import ABBREVIATIONS, standard_skills
from core.text import fold

STRENGTHS = ("physique", "strength", "might")


class SheetNames(Mapping[str, Meaning]):
    """The entries, untrained skills, and short forms of attributes. A meaning is made only when it is asked for."""

    __slots__ = ("_entries", "_untrained")

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries
        attributes = frozenset(key for key, entry in entries.items() if entry.kind == "attribute")
        self._untrained = standard_skills(attributes)
        specialised = {
            key.partition(":")[0].strip(): fold(entry.attribute)
            for key, entry in entries.items()
            if ":" in key and fold(entry.attribute) in attributes
        }
        if specialised:
            self._untrained = {**self._untrained, **specialised}

    def __contains__(self, key: object) -> bool:
        return (
            key in self._entries or key in self._untrained or (key in ABBREVIATIONS and bool(self._in_full(str(key))))
        )

    def __getitem__(self, key: str) -> Meaning:
        if key in self._entries:
            return self._meaning(self._entries[key])
        if key in self._untrained:
            attribute = self._meaning(self._entries[self._untrained[key]])
            note = Note("untrained", skill=key.capitalize(), attribute=attribute.name)
            return Meaning(key, attribute.parts, note=note)
        if entry := self._in_full(key):
            return self._meaning(entry)
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._entries, *self._untrained, *filter(self._in_full, ABBREVIATIONS)]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def _in_full(self, short: str) -> Entry | None:
        entry = self._entries.get(ABBREVIATIONS.get(short, "").lower())
        return entry if entry and entry.kind == "attribute" else None

    def _meaning(self, entry: Entry) -> Meaning:
        name = entry.name
        own = Part(entry.dice, entry.pips, name, "gear")
        match entry.kind:
            case "roll":
                return Meaning(name, saved=entry.text)
            case "attribute" | "skill":
                return Meaning(name, (own._replace(role="action"),))
            case "stat":
                return Meaning(name, (own._replace(role="own"),))
            case "melee":
                arms = [self._entries[key] for key in ("strength damage", *STRENGTHS) if key in self._entries]
                if arms:
                    return Meaning(name, (Part(arms[0].dice, arms[0].pips, arms[0].name, "own"), own))
                return Meaning(name, (own,), note=Note("no_strength"))
        return Meaning(name, (own,))
