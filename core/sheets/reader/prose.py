"""The door for stat blocks as books, forums and wikis print them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, cast, get_args

from core.sheets.reader.labels import (
    FORCE_SKILLS,
    GEAR,
    LABELS,
    MARK,
    NUMBERED,
    Label,
    Section,
    attribute_named,
    is_skill,
    key_of,
    opens_a_sentence,
)
from core.sheets.reader.power_lines import skills_heading
from core.sheets.reader.records import Record, Role
from core.sheets.reader.tokens import (
    BREAKS,
    CODES,
    END,
    LINES,
    Token,
    codes_in,
    phrase_at,
    phrase_ending,
    spelled,
    text_of,
)
from core.sheets.skills import ABBREVIATIONS
from core.sheets.weapon_names import is_weapon_name

_FILLERS = ("are", "is", "at", "to")
_EXCEPT = ("except", "but", "save", "apart")
_ALSO_A_WEAPONS = ("scale", "crew", "cost", "type", "weight", "model", "availability", "space", "atmosphere")
_DETAILS = ("damage", "dmg", "str", "strength", "max", "maximum", "range", "ammo", "scale")
_LONGEST_THING = 100
_LONGEST_DETAIL = 16  # tokens


class _Found(NamedTuple):
    label: Label
    key: str
    end: int  # of its words
    value: int  # where that starts


def prose_records(tokens: Sequence[Token], section: Section = "codes") -> list[Record]:
    return list(_Cutter(tokens, section).records())


class _Cutter:
    """Cuts at each label that it knows, and between them by the heading that it is under."""

    def __init__(self, tokens: Sequence[Token], section: Section) -> None:
        self._tokens = tokens
        self._section = section
        self._ends_at_a_gap = False
        self._opens = Token("comma")
        self._after = ""
        self._has_attribute = False
        words = [token for token in tokens if token.kind not in ("colon", "dash")]
        coded = [word for word, value in pairwise(words) if value.kind == "code"]
        short = {key: word for word in coded if (key := key_of(word.english)) in ABBREVIATIONS and key != "tech"}
        self._is_abbreviated = len(short) > 1
        self._is_in_lower_case = sum(word.text.islower() for word in short.values()) > 1  # or else "per" is a word
        self._has_wit = any(key_of(word.english) == "wit" for word in coded)

    def records(self) -> Iterator[Record]:
        at = 0
        while at < len(self._tokens):
            token = self._tokens[at]
            if token.kind in (*BREAKS, "colon", "dash", "slash") or token.english in ("and", "or", *_EXCEPT):
                self._pass(token)
                at += 1 + (token.english in _EXCEPT and self._at(at + 1).text in ("for", "from"))
                continue
            start = at
            record, at = self._record(at)
            yield record._replace(ends_sentence=self._at(at).kind == "stop" and at - start > 3)
            self._opens = Token("comma")
            self._after = ""

    def _pass(self, token: Token) -> None:
        if token.kind in LINES:
            self._opens = token
        else:
            self._after = token.kind
        if token.kind == "heading" or (token.kind == "gap" and self._ends_at_a_gap):
            self._section = "codes" if self._ends_at_a_gap or self._section not in GEAR else self._section

    def _record(self, at: int) -> tuple[Record, int]:
        if found := self._label(at, is_start=True):
            return self._labelled(at, found)
        if self._section in GEAR and not self._is_a_stray_skill(at):
            return self._thing(at)
        return self._clause(at)

    def _label(self, at: int, *, is_start: bool) -> _Found | None:
        """Return the label at a place, if it stands as such a label does. Within a clause, it must stand out."""
        key, end = phrase_at(self._tokens, at)
        token = self._at(at)
        label = self._meaning(key, token)
        if not label:
            return self._all_stats(at) if is_start else None
        end += self._at(end).kind == "group" and label == "weapons"  # what they cost
        has_colon = self._at(end).kind in ("colon", "dash")
        start = end + has_colon + (label == "all stats" and self._at(end).english in _FILLERS)
        value = self._at(start)
        is_heading = is_start and self._opens.kind in LINES and value.kind in BREAKS
        is_heading = is_heading and self._at(at - 1).kind not in CODES
        if label in ("attribute", "stat", "all stats"):
            is_code = value.kind == "code" or [inner.kind for inner in value.inner] == ["code"]
            is_code |= label == "stat" and value.kind in ("bonus", "number") and self._section not in GEAR
            stands_out = token.text.isupper() or (not token.is_spaced and self._at(at - 1).kind == "word")
            stands_out |= (
                token.text.istitle() and label == "attribute" and not self._has_attribute and self._section == "codes"
            )
            stands_out |= label == "stat" and has_colon and token.text.istitle()
            stands_out = stands_out and (
                not self._at(start + 1).text.islower() or bool(phrase_at(self._tokens, start + 1)[0])
            )
            is_label = (is_code and (is_start or stands_out)) or (label == "attribute" and is_heading)
        elif label == "static" or key == "search":  # each is a skill too
            is_label = is_start and value.kind == "number"
        elif is_start:
            is_label = has_colon or is_heading or (label in NUMBERED and value.kind in ("number", "code"))
            is_label |= key == "name" and self._opens.kind in LINES and value.text[:1].isupper()
            is_a_skill = key == "sensors" or (key == "move" and self._has_attribute)
            is_label = is_label and not (is_a_skill and value.kind == "code")
        else:
            stands_out = token.text[0].isupper() and (self._at(at - 1).kind != "colon" or key == "playername")
            is_plain = (
                label not in ("weapons", "armor", "detail", "own attribute", "name") and key not in _ALSO_A_WEAPONS
            )
            is_label = self._at(end).kind == "colon" and (key == "equipment" or stands_out)
            ends_a_skill = value.kind == "code" and self._at(at - 1).kind in ("word", "group")  # "Alien Species: 6D"
            is_label = is_label and (not ends_a_skill or label in (*NUMBERED, "armor", "detail"))
            before = self._at(at - 1)
            ends_a_name = before.kind == "word" and (label == "armor" or (label == "weapons" and before.text.istitle()))
            is_label = is_label and (is_plain or not (self._section in GEAR or ends_a_name))
        if self._section in GEAR and (
            label == "detail" or (self._section == "abilities" and key in ("armor", "armour", "weapon"))
        ):
            is_label = is_label and (is_heading and label != "detail" and not has_colon)
        return _Found(label, key, end, start) if is_label else None

    def _meaning(self, key: str, token: Token) -> Label | None:
        """Charm and tech are skills too, and in a list of skills so is any attribute's name."""
        label = LABELS.get(key)
        if key in ABBREVIATIONS:
            is_short = self._is_abbreviated and (not token.text.islower() or (self._is_in_lower_case and key != "tech"))
            label = "attribute" if is_short or token.text.isupper() else None
        if key == "charm" and not (self._has_wit or token.text.isupper() or self._section == "attributes"):
            return None
        if key == "magic" and self._has_wit and not token.text.isupper():  # in Mini Six it is a skill
            return None
        is_listed = self._section == "skills" and self._opens.kind not in LINES and key == "charm"
        return None if label == "natural" or is_listed else label

    def _all_stats(self, at: int) -> _Found | None:
        """Find "standard 2D except", whatever its first word."""
        following = [token.english for token in self._tokens[at + 2 : at + 4] if token.kind != "comma"]
        if self._at(at + 1).kind == "code" and following[:1] == ["except"] and not phrase_at(self._tokens, at)[0]:
            return _Found("all stats", "", at + 1, at + 1)
        return None

    def _labelled(self, at: int, found: _Found) -> tuple[Record, int]:
        label, _, words_end, start = found
        name = self._tokens[at:words_end]
        if label in get_args(Section):
            self._section = cast(Section, label)
            self._ends_at_a_gap = self._at(start).kind not in LINES
            return self._made("under", []), start
        if label == "attribute" and self._at(start).kind in BREAKS:
            self._section = "codes"
            return self._made("under", name)._replace(name=attribute_named(spelled(name), name[0].language)), start
        if self._section != "attributes" or label not in ("attribute", "stat"):
            self._section = "stats" if label == "stat" and self._section == "stats" else "codes"
        if label in ("attribute", "stat", "all stats"):
            self._has_attribute |= label != "stat"
            end = start + 1
            while self._at(end).kind == "group" or self._is_a_range(end):
                end += 1 if self._at(end).kind == "group" else 2
            return self._made(cast(Role, label), name, self._tokens[start:end]), end
        if label == "powers":
            end = self._powers_end(start)
            return self._made("powers", name, self._tokens[start:end]), end
        is_short = label in NUMBERED and self._at(start).kind in ("number", "code", "bonus") and label != "measure"
        stops = (
            BREAKS
            if is_short
            else (*LINES, "stop", "semicolon")
            if label in ("measure", "name", "occupation")
            else LINES
        )
        end = self._end(start, stops, after_commas=label == "measure" or label in NUMBERED or label == "name")
        return self._made("description" if label == "detail" else cast(Role, label), name, self._tokens[start:end]), end

    def _powers_end(self, at: int) -> int:
        """A list of powers goes on after a comma, under a Force skill, or line by line beneath its heading."""
        is_beneath = self._at(at).kind in LINES
        end = self._end(at, LINES)
        while self._at(end).kind in LINES and end < len(self._tokens):
            after = self._end(end + 1, LINES)
            is_plain = after > end + 1 and all(token.kind not in CODES for token in self._tokens[end:after])
            is_next = self._at(end - 1).kind in ("comma", "colon") or (
                is_beneath and self._at(end).kind in ("line", "item")
            )
            label = self._label(end + 1, is_start=True)
            is_a_field = label and (
                label.label != "attribute" or self._at(after + 1).kind == "code"
            )  # a spell may be Charm
            if not is_plain or is_a_field or not (is_next or skills_heading(self._tokens, end + 1)[0]):
                break
            end = after
        return end

    def _is_a_range(self, at: int) -> bool:
        return (
            self._at(at).text in ("/", "-", "to")
            and self._at(at + 1).kind == "code"
            and self._at(at + 2).kind != "word"
        )

    def _clause(self, at: int) -> tuple[Record, int]:
        """Cut a name with its code, or else words that have none."""
        line_end = self._end(at + 1, (*LINES, "stop", "semicolon"), after_commas=True, codes=4)
        if self._opens.kind in LINES and not codes_in(self._tokens[at:line_end]):
            if phrase_at(self._tokens, line_end + 1)[0] in ("firearc", "firecontrol", "damage"):
                self._section = "weapons"
                return self._thing(at)
            return self._made("loose", [], self._tokens[at:line_end]), line_end
        end = self._end(at + 1, BREAKS, codes=6)
        codes = [place for place in range(at, end) if self._at(place).kind in CODES]
        if not codes:
            return self._thing_in(at, end) if codes_in(self._tokens[at:end]) else self._made(
                "loose", [], self._tokens[at:end]
            ), end
        after = codes[0] + 1
        while self._at(after).kind == "group" and not self._marks_the_next(after):
            after += 1
        before = self._at(codes[0] - 1)
        is_damage = before.kind == "word" and key_of(before.english) in _DETAILS[:4]
        is_damage |= self._at(after).english in _DETAILS[:2]
        if is_damage or phrase_ending(self._tokens[at : codes[0]]) == "armorvalue":
            return self._thing_in(at, end), end
        goes_on = self._at(after).kind == "slash" or opens_a_sentence(self._at(after).text)
        if codes_in(self._tokens[after:end]) and not goes_on:
            end = after
        role: Role = "stat" if self._section == "stats" else "skill"
        return self._made(role, self._tokens[at : codes[0]], self._tokens[codes[0] : end]), end

    def _marks_the_next(self, at: int) -> bool:
        return self._at(at + 1).kind == "word" and bool(MARK.fullmatch(spelled([self._at(at)])))

    def _is_a_stray_skill(self, at: int) -> bool:
        """Return whether a standard skill, with a whole code and no more, stands among gear."""
        key, end = phrase_at(self._tokens, at)
        end += self._at(end).kind == "colon"
        is_plain = self._at(end).kind == "code" and self._at(end + 1).kind in BREAKS
        return is_plain and (
            key in FORCE_SKILLS or (self._opens.kind in LINES and is_skill(key) and not is_weapon_name(key))
        )

    def _thing(self, at: int) -> tuple[Record, int]:
        """Cut one thing from a list of gear, with whatever goes on describing it."""
        end = self._end(at + 1, BREAKS, codes=12)
        if second := self._second_thing(at, end):
            return self._thing_in(at, second), second
        is_named = self._opens.kind == "item" and self._at(end).kind == "stop" and end - at < 4
        is_named |= any(
            token.kind in ("colon", "dash") and token.is_spaced == (token.kind == "dash")
            for token in self._tokens[at:end]
        )
        is_a_block = False  # it has labelled details, as a ship's weapon does
        while end < len(self._tokens):
            start = end + 1
            while self._at(start).kind in (*BREAKS, "colon") and start < end + 4:
                start += 1
            parting = next((token for token in self._tokens[end:start] if token.kind in LINES), self._at(end))
            if self._is_a_detail(
                start,
                self._tokens[max(at, end - _LONGEST_THING) : end],
                is_listed=is_a_block and parting.kind not in LINES,
            ):
                is_a_block = True
            elif not (is_a_block and parting.kind not in LINES) and not self._goes_on(
                parting, start, is_named=is_named
            ):
                break
            end = self._end(start + 1, BREAKS)
        return self._thing_in(at, end), end

    def _second_thing(self, start: int, end: int) -> int:
        """Return where a thing has run into the next: "Claws: STR+1D Teeth: …", or "bow (4D) or sling (2D)"."""
        coded = [at for at in range(start, min(end, start + _LONGEST_THING)) if codes_in([self._at(at)])]
        for at in range(coded[0] + 1, min(end, start + _LONGEST_THING)) if coded else ():
            has_colon = "colon" in (self._at(at + 1).kind, self._at(at + 2).kind) and self._at(at).text.istitle()
            if (has_colon and not phrase_at(self._tokens, at)[0]) or (
                self._at(at).english in ("and", "or") and self._at(at - 1).inner and at < coded[-1]
            ):
                return at
        return 0

    def _is_a_detail(self, at: int, thing: Sequence[Token], *, is_listed: bool) -> bool:
        """A weapon has a Scale and a Crew as its vehicle does, but those come before its damage."""
        key, end = phrase_at(self._tokens, at)
        is_whole = any(key_of(token.english) == "damage" or codes_in(token.inner) for token in thing)
        if self._at(end).kind != "colon" or self._section == "abilities":
            return self._section == "weapons" and not is_whole and self._is_an_unknown_detail(at)
        is_shared = key in _ALSO_A_WEAPONS and (is_listed or not is_whole)
        return LABELS.get(key) == "detail" or is_shared

    def _is_an_unknown_detail(self, at: int) -> bool:
        """Return whether a short line has a label and no code, and comes just before a weapon's detail."""
        end = next((end for end in range(at, at + _LONGEST_DETAIL) if self._at(end).kind in LINES), at)
        line = self._tokens[at:end]
        has_a_label = any(token.kind == "colon" for token in line[1:4]) and not codes_in(line)
        return has_a_label and LABELS.get(phrase_at(self._tokens, end + 1)[0]) == "detail"

    def _goes_on(self, parting: Token, at: int, *, is_named: bool) -> bool:
        first = self._at(at)
        if parting.kind not in ("comma", "stop", "line") or first.kind in BREAKS:
            return False
        if self._label(at, is_start=True) or self._is_a_stray_skill(at):
            return False
        if first.kind in CODES or (first.kind == "number" and self._at(at + 1).kind != "word"):
            return True
        opening = self._tokens[at : min(at + 6, self._end(at + 1, BREAKS))]
        if any(token.kind == "colon" for token in opening) or (parting.kind == "line" and not first.text.islower()):
            return False
        is_another = parting.kind == "comma" and self._section != "abilities" and opening[-1].kind == "group"
        return first.english.lower() in _DETAILS or (is_named and not is_another)

    def _thing_in(self, at: int, end: int) -> Record:
        return self._made("gear", [], self._tokens[at:end])

    def _end(self, at: int, stops: Sequence[str], *, after_commas: bool = False, codes: int = -1) -> int:
        """Return the place of the next break of these kinds, or of the next label, or else after so many codes."""
        strong = ("stop", "semicolon", *(["comma"] if after_commas else []))
        while at < len(self._tokens) and self._at(at).kind not in stops and codes:
            codes -= self._at(at).kind in (*CODES, "group")
            before = self._at(at - 1).kind
            follows_a_value = before in (*CODES, "number", "group", "slash") and self._section not in GEAR
            is_start = before in strong or (follows_a_value and "stop" in stops)
            if self._at(at).kind == "word" and self._label(at, is_start=is_start):
                return at - (before in (*BREAKS, "slash"))
            at += 1
        return at

    def _made(self, role: Role, name: Sequence[Token], value: Sequence[Token] = ()) -> Record:
        is_quoted = bool(name) and name[-1].kind == "quoted"
        return Record(role, text_of(name), value, self._section, self._opens, self._after, is_quoted)

    def _at(self, at: int) -> Token:
        return self._tokens[at] if 0 <= at < len(self._tokens) else END
