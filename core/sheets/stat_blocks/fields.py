"""Whatever a stat block says that has no die code to roll: points, wounds, counters, fixed defences and notes."""

import re
from dataclasses import replace

from core import limits
from core.d6.die_code import DieCode
from core.errors import DiceError
from core.health.wounds import Health, Wound
from core.sheets.character import Character
from core.sheets.entries import Counter, Traits
from core.sheets.stat_blocks.pieces import items
from core.sheets.values import written_code
from core.text import fold

_POINTS = {
    "character_points": re.compile(r"char.*|cps?|hero .*"),
    "fate_points": re.compile(r"(?:fate|force) p.*|fps?"),
    "body_points": re.compile(r"(?:body|hit) .*|bps?"),
}
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})"
_COUNT = re.compile(rf"(?:(?P<left>{_NUMBER})(?: of | ?/ ?))?(?P<whole>{_NUMBER})(?:\.0)?")
_COUNTER = re.compile(rf"([^\W\d_][^;#]{{0,59}}?) ({_NUMBER})(?:/({_NUMBER}))?")
_MONEY = ("credits", "silver", "gold", "cash", "dark side points")
_OCCUPATIONS = ("title", "occupation", "template", "class", "type")
_STATIC = re.compile(r"(dodge|block|parry|soak|armored soak):? ([0-9]{1,3})(?: ?\(([0-9]{1,3})\))?", re.IGNORECASE)
_SIZE = re.compile(
    r"\b(small|tiny|large|huge)\b[^()]{0,20}\(scale(?: (?:modifier|value))?:? [-+]?([0-9]{1,3})\)", re.IGNORECASE
)
_NAMED_SCALES = {"character": 0, "creature": 0, "speeder": 2, "walker": 4, "starfighter": 6, "capital": 12}  # in dice


class Fields:
    def __init__(self) -> None:
        self.all_stats = ""
        self.occupation = ""
        self.unread: list[str] = []
        self._notes: list[str] = []
        self._warnings: list[str] = []
        self._points: dict[str, int] = {}
        self._body_left: int | None = None
        self._wound: Wound | None = None
        self._counters: dict[str, Counter] = {}
        self._traits = Traits()

    def take(self, heading: str, text: str) -> None:
        """Take what stands under a heading."""
        if not text:  # a box that was left blank
            return
        key = fold(heading)
        written = f"{heading}: {text}".strip()
        points = next((name for name, words in _POINTS.items() if words.fullmatch(key)), None)
        if points:
            was_read = self._take_points(points, text)
        elif key == "all stats" and written_code(text):
            self.all_stats = text
            was_read = True
        elif key.startswith(("static", "counters")):
            self.unread += [item for item in items(text) if not (self._take_static(item) or self._take_counter(item))]
            was_read = True
        else:
            self.occupation = self.occupation or (text if key in _OCCUPATIONS else "")
            if not (self._take_trait(key, text) or (key in _MONEY and self._take_counter(f"{heading} {text}"))):
                self._notes.append(written)
            was_read = True
        if not was_read:
            self.unread.append(written)

    def take_verbatim(self, label: str, text: str) -> None:
        {"Not read": self.unread, "Doubt": self._warnings}.get(label, self._notes).append(text)

    def take_possession(self, text: str) -> None:
        """Take an item or an ability that is neither weapon nor armour."""
        if size := _SIZE.search(text):
            sign = -1 if size[1].lower() in ("small", "tiny") else 1
            self._traits = self._traits._replace(scale=DieCode(0, sign * int(size[2])))
        elif not self._take_static(text):
            self._notes.append(text)

    def take_leftover(self, text: str, *, may_be_a_skill: bool = False) -> None:
        """Take words that stand among the codes. With a number in them, they may be a code that was not understood."""
        if _SIZE.search(text) or _STATIC.fullmatch(text) or not (may_be_a_skill or re.search(r"\d", text)):
            self.take_possession(text)
        else:
            self.unread.append(text)

    def on(self, sheet: Character) -> Character:
        health = Health(body_points=self._points.get("body_points") or None)
        if health.body_points and self._body_left is not None:
            health = health.with_body_left(self._body_left)
        return replace(
            sheet,
            character_points=self._points.get("character_points"),
            fate_points=self._points.get("fate_points"),
            health=health if self._wound is None else health.with_wound(self._wound),
            notes=tuple(self._notes),
            unread=tuple(self.unread),
            counters=tuple(self._counters.values()),
            traits=self._traits,
            warnings=tuple(self._warnings),
        )

    def _take_points(self, points: str, text: str) -> bool:
        count = _COUNT.fullmatch(text)
        if not count or points in self._points or (count["left"] and points != "body_points"):
            return False
        self._points[points] = _number(count["whole"])
        self._body_left = _number(count["left"]) if count["left"] else self._body_left
        return True

    def _take_trait(self, key: str, text: str) -> bool:
        if key.startswith("wound level") and text in ("1", "2", "3", "4"):
            self._traits = self._traits._replace(wound_levels=int(text))
        elif key == "scale" and fold(text) in _NAMED_SCALES:
            self._traits = self._traits._replace(scale=DieCode(_NAMED_SCALES[fold(text)]))
        elif key == "scale" and (scale := written_code(text)) is not None:
            self._traits = self._traits._replace(scale=scale)
        elif key == "wounds":
            try:
                self._wound = Wound.named(text)
            except DiceError:
                return False
        else:
            return False
        return True

    def _take_static(self, text: str) -> bool:
        static = _STATIC.fullmatch(text)
        if static:
            found = {static[1].lower(): int(static[2])}
            if static[3]:
                found["armored soak" if static[1].lower() == "soak" else static[1].lower()] = int(static[3])
            self._traits = self._traits._replace(statics=tuple((dict(self._traits.statics) | found).items()))
        return bool(static)

    def _take_counter(self, text: str) -> bool:
        found = _COUNTER.fullmatch(text)
        if not found or fold(found[1]) in self._counters or len(self._counters) >= limits.COUNTERS:
            return False
        self._counters[fold(found[1])] = Counter(found[1], _number(found[2]), _number(found[3]) if found[3] else None)
        return True


def _number(text: str) -> int:
    return int(text.replace(",", ""))
