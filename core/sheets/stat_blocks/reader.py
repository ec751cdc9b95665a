"""Place each piece of a paste on a character, or list it as unread."""

from __future__ import annotations

import re
from dataclasses import replace

from core import limits
from core.d6.die_code import DieCode
from core.errors import DiceError
from core.sheets.character import Character
from core.sheets.decoding import check_size
from core.sheets.editing import STATS
from core.sheets.entries import Entry
from core.sheets.skills import ABBREVIATIONS, ATTRIBUTES, SKILLS
from core.sheets.stat_blocks.block import Block, Skills
from core.sheets.stat_blocks.gear import gear_entry
from core.sheets.stat_blocks.lines import tidy_lines
from core.sheets.stat_blocks.pieces import Pair, Section, Statement, items, pairs, statements
from core.sheets.stat_blocks.words import CODE, has_code, is_attribute
from core.text import fold

_TITLE = re.compile(rf"([^:]{{1,80}}?)(?: ?[:.]| -) ?(?=([^\W\d_]++):? ?(?!\+){CODE})")
_NOT_A_TITLE = re.compile(
    r":.|\b(?:physical|mental|social|extranormal|values|report|sheet|export|table)$", re.IGNORECASE
)
_FIGURE = re.compile(r"(?:[\d./ ]|\([^()]*\))*+(?![dD]\b)")  # "24 (flying)/6 (walking)"
_GEAR = ("gear", "armor", "abilities")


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
    if len(reader.blocks) > 1 and not reader.block.entries:  # a name with no codes is no character
        last = reader.blocks.pop()
        reader.block.unread += [last.name, *last.notes, *last.unread, *map(str, last.counts.values())]
    if not reader.block.entries:
        raise DiceError("There is no die code with a name in that text. A stat block has lines like: Agility 3D+1.")
    return [block.character(skills) for block in reader.blocks]


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self.blocks = [Block()]
        self.section: Section = "codes"
        self.loose: list[str] = []  # lines with no code: one may name the next character
        self.title_at = 0  # in `loose`, the first line after a blank one
        self.after_gap = False  # a blank line and then a title have come since the last code
        self.blank = self.skills_in_brackets = False
        words = set(re.findall(r"[^\W\d_]+", fold(" ".join(lines))))
        # "tech" and "charm" are skills too, so the company that they keep decides.
        self.abbreviated = len(words & ABBREVIATIONS.keys()) >= 3
        self.charm_is_attribute = "wit" in words
        self.mixed_case = any(line != line.upper() and has_code(line) for line in lines)

    @property
    def block(self) -> Block:
        return self.blocks[-1]

    def read(self, line: str) -> None:
        if not line:
            self.title_at = len(self.loose)
            self.blank = True
            self.section = "codes" if self.section in _GEAR else self.section
            return
        title = _TITLE.match(line)
        if title and self._opens_character(title[1], title[2], line):
            self._begin(title[1])
            line = line[title.end() :]
        for at, statement in enumerate(statements(line)):
            self._statement(statement, whole_line=not at and len(statement.text) >= len(line.strip(" ,;.")))
        self.blank = False
        named = [pair.name for item in items(line) for pair in pairs(item) if pair.code]
        if len(named) > 1 and all(map(is_attribute, named)):  # side by side, so the next skills may be under any
            self.block.attribute = ""

    def settle(self) -> None:
        """Give up the loose lines: the first names a character that has no name yet, and the rest are unread."""
        if self.loose and not self.block.name and not self.block.entries:
            self.block.name = self._take_title()
        self.block.unread += self.loose
        self.loose = []
        self.title_at = 0
        self.after_gap = False

    def _take_title(self) -> str:
        titles = [at for at, text in enumerate(self.loose) if _is_title(text)]
        titles.sort(key=lambda at: (at < self.title_at, self.loose[at][0].islower()))
        return self.loose.pop(titles[0]).strip(" :") if titles else ""

    def _begin(self, name: str = "") -> None:
        if self.block.entries:
            name = name or self._take_title()
            self.settle()
            if len(self.blocks) >= limits.SHEETS:
                raise DiceError(f"That is over the limit of {limits.SHEETS} characters in one import.")
            self.blocks.append(Block())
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
            self.after_gap |= self.blank and _is_title(text)
            self.loose.append(text)
            return
        if section == "name" and text:
            self._begin(text)
        elif section in ("count", "note", "name"):
            if not self.block.closed:
                self.settle()
            self.block.closed = bool(self.block.entries)
            figure = _FIGURE.match(text) if text[:1].isdigit() and has_code(text) else None
            rest = text[figure.end() :] if figure and figure[0] else ""  # codes may follow "Move: 10."
            self._field(section, heading, text.removesuffix(rest).strip(" ."))
            self.section = "codes"
            self._list(rest)
        else:
            self.section = section or self.section
            self.block.closed |= section in _GEAR and bool(self.block.entries)
            self._list(text)

    def _list(self, text: str) -> None:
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
        attribute = self._attribute(name)
        bracketed = [p for item in items(pair.detail) for p in pairs(item)]
        lists_skills = any(inner.name and inner.code for inner in bracketed)
        if pair.code and not pair.code.startswith("+") and (attribute or self._is_new_attribute(name, lists_skills)):
            self._add_attribute(attribute or name.title(), pair)
            self.skills_in_brackets |= lists_skills
            for inner in bracketed:
                self._add_skill(inner.name, inner) if inner.code else self._unread(inner)
            return
        self.settle()
        if attribute and not pair.code and not pair.detail:  # a heading, or a spreadsheet's attribute column
            self.block.attribute = attribute
            self.section = "codes"
        elif self.section in _GEAR and fold(name) not in STATS:
            self._add_gear(pair._replace(name=name))
        elif pair.code:
            self._add_skill(name, pair)
        elif self.block.closed and gear_entry(pair):
            self._add_gear(pair)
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
        if fold(name) in self.block.entries or (self.loose and (self.block.closed or self.after_gap)):
            self._begin()
        self.settle()
        code = DieCode.parse_str(pair.code)
        if self.block.add(Entry(name, "attribute", code.n, code.adj), str(pair)):
            self.block.attribute = name
        self.section = "attributes" if self.section == "attributes" else "codes"

    def _add_skill(self, name: str, pair: Pair) -> None:
        code = DieCode.parse_str(pair.code)
        key = fold(name)
        if key in STATS:
            self.block.add(Entry(name, "stat", code.n, code.adj, text=pair.detail), str(pair))
            return
        attribute = "" if self.section == "skills" else self.block.attribute
        added = self.block.add(Entry(name, "skill", code.n, code.adj, attribute), str(pair))
        if added and pair.code.startswith("+"):
            self.block.additions.add(key)
        for inner in (inner for item in items(pair.detail) for inner in pairs(item)) if added else ():
            special = inner._replace(name=f"{name}: {inner.name}".strip(" :"))
            self._add_skill(special.name, special) if inner.name and inner.code else self._unread(special)

    def _add_gear(self, pair: Pair) -> None:
        if not (entry := gear_entry(pair, armor=self.section == "armor", named_only=self.section == "abilities")):
            self.block.notes.append(str(pair))
            return
        if fold(entry.name) in self.block.entries:  # the weapon and the skill are both "blaster"
            entry = replace(entry, name=f"{entry.name} {'armor' if entry.kind == 'armor' else 'damage'}")
        self.block.add(entry, str(pair))

    def _unread(self, pair: Pair) -> None:
        self.block.unread.append(str(pair))


def _is_title(text: str) -> bool:
    return 0 < len(text.strip(" :")) <= limits.NAME_LENGTH and not _NOT_A_TITLE.search(text)
