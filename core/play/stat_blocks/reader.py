"""Place each piece of a paste on a character, or list it as unread."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from core import limits
from core.d6.die_code import DieCode
from core.errors import DiceError
from core.play.character import Character, Entry, check_name
from core.play.decoding import check_size
from core.play.editing import STATS
from core.play.skills import ABBREVIATIONS, ATTRIBUTES, SKILLS, standard_skills
from core.play.stat_blocks.gear import gear_entry
from core.play.stat_blocks.lines import CODE, has_code, is_attribute, tidy_lines
from core.play.stat_blocks.pieces import Pair, Section, Statement, items, pairs, statements
from core.play.wounds import Health
from core.text import fold

Skills = Literal["totals", "adds"]
UNNAMED = "Unnamed"

_TITLE = re.compile(rf"([^:]{{1,80}}?)(?: ?[:.—]| -) ?(?=([^\W\d_]++):? ?{CODE})")
_WORDS_IN_A_SKILL = 7


def parse_stat_blocks(text: str, *, skills: Skills = "totals") -> list[Character]:
    """Return the characters in pasted text. With `skills="adds"`, a skill's code is added to its attribute's."""
    if skills not in ("totals", "adds"):
        raise DiceError('skills must be "totals" or "adds".')
    check_size(len(text))
    lines = tidy_lines(text)
    reader = _Reader(lines)
    for line in lines:
        reader.read(line)
    reader.settle()
    if not any(block.entries for block in reader.blocks):
        raise DiceError("There is no die code with a name in that text. A stat block has lines like: Agility 3D+1.")
    return [block.character(skills) for block in reader.blocks]


@dataclass
class _Block:
    """One character in the making. `additions` are the skills written with a plus sign."""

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
        standard, entries, unread = standard_skills(attributes), dict[str, Entry](), list(self.unread)
        for key, entry in self.entries.items():
            if entry.kind == "skill":
                general = key.partition(":")[0]
                entry = replace(entry, attribute=entry.attribute or attributes.get(standard.get(general, ""), ""))
                if skills == "adds" or key in self.additions:
                    if not (base := entries.get(general) or self.entries.get(fold(entry.attribute))):
                        unread.append(f"{entry.name} {entry.code} (no attribute to add it to)")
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


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self.blocks = [_Block()]
        self.section: Section = "codes"
        self.loose: list[str] = []  # lines with no code: one may name the next character
        self.title_at = 0
        self.skills_in_brackets = False
        words = set(re.findall(r"[^\W\d_]+", fold(" ".join(lines))))
        # "tech" and "charm" are skills too, so the company that they keep decides.
        self.abbreviated = len(words & ABBREVIATIONS.keys()) >= 3
        self.charm_is_attribute = "wit" in words
        self.mixed_case = any(line != line.upper() and has_code(line) for line in lines)

    @property
    def block(self) -> _Block:
        return self.blocks[-1]

    def read(self, line: str) -> None:
        if not line:
            self.title_at = len(self.loose)
            self.section = "codes" if self.section in ("gear", "armor") else self.section
            return
        title = _TITLE.match(line)
        if title and self._opens_character(title[1], title[2], line):
            self._begin(title[1])
            line = line[title.end() :]
        for at, statement in enumerate(statements(line)):
            self._statement(statement, whole_line=not at and len(statement.text) >= len(line.strip(" ,;.")))

    def settle(self) -> None:
        """Give up the loose lines: the first names a character that has no name yet, and the rest are unread."""
        if self.loose and not self.block.name and not self.block.entries:
            self.block.name = self._take_title()
        self.block.unread += self.loose
        self.loose, self.title_at = [], 0

    def _take_title(self) -> str:
        for at in (self.title_at, 0):
            if at < len(self.loose) and len(title := self.loose[at].strip(" :")) <= limits.NAME_LENGTH:
                del self.loose[at]
                return title
        return ""

    def _begin(self, name: str = "") -> None:
        if self.block.entries:
            name = name or self._take_title()
            self.settle()
            if len(self.blocks) >= limits.SHEETS:
                raise DiceError(f"That is over the limit of {limits.SHEETS} characters in one import.")
            self.blocks.append(_Block())
        if name:
            self.block.unread += [text for text in (self.block.name, name[limits.NAME_LENGTH :] and name) if text]
            self.block.name = name[: limits.NAME_LENGTH].strip()
        self.section = "codes"

    def _opens_character(self, title: str, first: str, line: str) -> bool:
        """Return whether a line is "Title: Attribute 3D …", and not a heading or a specialisation."""
        if not self._attribute(first) or is_attribute(title) or has_code(title) or fold(title) in SKILLS:
            return False
        return next(statements(line)).section is None

    def _statement(self, statement: Statement, *, whole_line: bool) -> None:
        section, heading, text = statement
        if section is None and whole_line and not has_code(text) and self._is_loose(text):
            self.loose.append(text)
            return
        if section == "name" and text:
            self._begin(text)
        elif section in ("count", "note", "name"):
            if not self.block.closed:
                self.settle()
            self.block.closed = bool(self.block.entries)
            self._field(section, heading, text)
            self.section = "codes"
        else:
            self.section = section or self.section
            self.block.closed |= section in ("gear", "armor") and bool(self.block.entries)
            for item in items(text):
                for pair in pairs(item):
                    self._pair(pair)

    def _is_loose(self, text: str) -> bool:
        return not self._attribute(text.strip(":")) and not re.search(r"\+ ?\d", text)

    def _field(self, section: Section, heading: str, text: str) -> None:
        name = fold(heading)
        kind = "b" if name.startswith(("b", "hit")) else "f" if name.startswith("f") else "c"
        if section != "count":
            self.block.notes.append(f"{heading}: {text}".strip())
        elif re.fullmatch(r"[0-9]{1,6}(?:\.0)?", text) and kind not in self.block.counts:
            self.block.counts[kind] = int(float(text))
        else:
            self.block.unread.append(f"{heading}: {text}".strip())

    def _attribute(self, name: str) -> str:
        """Return the full name of a standard attribute, or nothing."""
        key = fold(name)
        if key == "charm" and not self.charm_is_attribute:
            return ""
        short = self.abbreviated or (name.isupper() and self.mixed_case)
        return ATTRIBUTES.get(key) or (ABBREVIATIONS.get(key, "") if short else "")

    def _pair(self, pair: Pair) -> None:
        name = re.sub(r" ?: ?", ": ", pair.name.replace("(", "").replace(")", ""))
        attribute, bracketed = self._attribute(name), [p for item in items(pair.detail) for p in pairs(item)]
        lists_skills = any(inner.name and inner.code for inner in bracketed)
        if pair.code and not pair.code.startswith("+") and (attribute or self._is_new_attribute(name, lists_skills)):
            self._add_attribute(attribute or name.title(), pair)
            self.skills_in_brackets |= lists_skills
            for inner in bracketed:
                self._add_skill(inner.name, inner._replace(detail="")) if inner.code else self._unread(inner)
            return
        self.settle()
        if attribute and not pair.code and not pair.detail:  # a heading, or a spreadsheet's attribute column
            self.block.attribute, self.section = attribute, "codes"
        elif self.section in ("gear", "armor") and fold(name) not in STATS:
            self._add_gear(pair._replace(name=name))
        elif pair.code:
            self._add_skill(name, pair)
        else:
            self._unread(pair)

    def _is_new_attribute(self, name: str, lists_skills: bool) -> bool:
        """Return whether the layout makes an attribute of a name that is not a standard one."""
        if not name or self.section not in ("codes", "attributes") or fold(name) in (*STATS, *SKILLS):
            return False
        if lists_skills and (self.skills_in_brackets or not self.block.attribute):
            return True
        return self.section == "attributes" or (name.isupper() and len(name) > 3 and self.mixed_case)

    def _add_attribute(self, name: str, pair: Pair) -> None:
        if fold(name) in self.block.entries or (self.loose and self.block.closed):
            self._begin()
        self.settle()
        code = DieCode.parse_str(pair.code)
        if self.block.add(Entry(name, "attribute", code.n, code.adj), str(pair)):
            self.block.attribute = name
        self.section = "attributes" if self.section == "attributes" else "codes"

    def _add_skill(self, name: str, pair: Pair) -> None:
        code, key = DieCode.parse_str(pair.code), fold(name)
        if key in STATS:
            self.block.add(Entry(name, "stat", code.n, code.adj, text=pair.detail), str(pair))
            return
        attribute = "" if self.section == "skills" else self.block.attribute
        added = self.block.add(Entry(name, "skill", code.n, code.adj, attribute), str(pair))
        if added and pair.code.startswith("+"):
            self.block.additions.add(key)
        for inner in (inner for item in items(pair.detail) for inner in pairs(item)) if added else ():
            special = inner._replace(name=f"{name}: {inner.name}".strip(" :"), detail="")
            self._add_skill(special.name, special) if inner.name and inner.code else self._unread(special)

    def _add_gear(self, pair: Pair) -> None:
        if not (entry := gear_entry(pair, armor=self.section == "armor")):
            self.block.notes.append(str(pair))
            return
        if fold(entry.name) in self.block.entries:  # the weapon and the skill are both "blaster"
            entry = replace(entry, name=f"{entry.name} {'armor' if entry.kind == 'armor' else 'damage'}")
        self.block.add(entry, str(pair))

    def _unread(self, pair: Pair) -> None:
        self.block.unread.append(str(pair))
