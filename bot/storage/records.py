"""A stored roll, and its form in the database."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import Row

from bot.storage.tables import Data
from core import DieCode, Rules
from core.notation.parser import parse_reading
from core.notation.requests import NO_OPTIONS, Options, Request
from core.notation.results import CodeResult, Result, throw_request
from core.notation.syntax import Condition
from core.play.luck import tally
from core.play.sheet_format import health_data, health_from
from core.play.wounds import Health
from core.throws import replay

Visibility = Literal["everyone", "me", "gm", "blind"]
_DEFAULT_RULES = vars(Rules())


class Gone(Exception):
    """The record has expired or been deleted, or belongs to another channel."""


class Where(NamedTuple):
    """A server (or a DM's channel again), a channel, and a thread's parent."""

    place: int
    channel: int
    parent: int | None = None


class Ask(NamedTuple):
    """What was asked for, which is what Again asks for again. `sheet` names a sheet other than the active one."""

    dice: str
    options: Options = NO_OPTIONS
    visibility: Visibility = "everyone"
    sheet: str = ""

    @property
    def is_sealed(self) -> bool:
        """Whether the channel sees a placeholder in the result's stead."""
        return self.visibility in ("gm", "blind")

    def again(self) -> "Ask":
        """Return the same roll with no point spent."""
        return self._replace(options=self.options._replace(fate=False)) if self.options.fate else self


@dataclass(frozen=True)
class Blow:
    """Makes a roll's two results damage and resistance. Once applied, it has the health `before` and `after`."""

    target: str = ""
    fight: int | None = None
    fighter: int | None = None
    sheet: int | None = None
    before: Health | None = None
    after: Health | None = None


@dataclass(frozen=True, slots=True)
class StoredRoll:
    """The results in one message, or one player's answer to a call. `sheet` is the one that pays for points."""

    id: int
    made: int
    place: int
    channel: int
    user: int
    who: str
    ask: Ask
    results: tuple[Result, ...]
    sheet: int | None = None
    seeded: bool = False
    revealed: bool = False
    call: int | None = None
    call_version: int = 0  # the call's, when a point was last spent here
    opposes: tuple[int, int] | None = None  # a roll, and which of its results
    opposed_by: tuple[int, ...] = ()
    blow: Blow | None = None

    @property
    def is_open(self) -> bool:
        return self.revealed or self.ask.visibility == "everyone"

    @property
    def is_applied(self) -> bool:
        """Whether this is damage that has been dealt, and so can no longer change."""
        return bool(self.blow and self.blow.after)

    def result(self, index: int) -> Result:
        if index >= len(self.results):
            raise Gone
        return self.results[index]

    def code_result(self, index: int) -> CodeResult:
        """Return a result that points and rulings apply to."""
        if not isinstance(result := self.result(index), CodeResult):
            raise Gone
        return result

    def with_result(self, index: int, result: Result) -> "StoredRoll":
        return replace(self, results=(*self.results[:index], result, *self.results[index + 1 :]))


@lru_cache(maxsize=256)
def rules_data(rules: Rules) -> Data:
    """Return the switches that differ from the default rules, which therefore must never change."""
    return {switch: value for switch, value in vars(rules).items() if value != _DEFAULT_RULES[switch]}


def roll_row(roll: StoredRoll) -> Data:
    ask, blow = roll.ask, roll.blow
    data = {
        "who": roll.who,
        "dice": ask.dice,
        "options": None if ask.options == NO_OPTIONS else ask.options._asdict(),
        "as": ask.sheet,
        "results": [_result_data(result) for result in roll.results],
        "sheet": roll.sheet,
        "seeded": roll.seeded,
        "call_version": roll.call_version,
        "opposes": roll.opposes,
        "opposed_by": roll.opposed_by,
        "blow": blow and {k: health_data(v) if isinstance(v, Health) else v for k, v in vars(blow).items()},
    }
    return {
        "id": roll.id,
        "made": roll.made,
        "place": roll.place,
        "channel": roll.channel,
        "user_id": roll.user,
        "call_id": roll.call,
        "visibility": ask.visibility,
        "revealed": roll.revealed,
        "tally": tally(roll.results),
        "data": {key: value for key, value in data.items() if value},
    }


def roll_from(row: Row[Any]) -> StoredRoll:
    data, blow = row.data, row.data.get("blow")
    healths = {key: health_from(blow[key]) for key in ("before", "after") if blow and blow[key]}
    return StoredRoll(
        id=row.id,
        made=row.made,
        place=row.place,
        channel=row.channel,
        user=row.user_id,
        who=data.get("who", ""),
        ask=Ask(data.get("dice", ""), Options(**data.get("options", {})), row.visibility, data.get("as", "")),
        results=tuple(map(_result_from, data["results"])),
        sheet=data.get("sheet"),
        seeded=data.get("seeded", False),
        revealed=row.revealed,
        call=row.call_id,
        call_version=data.get("call_version", 0),
        opposes=(data["opposes"][0], data["opposes"][1]) if "opposes" in data else None,
        opposed_by=tuple(data.get("opposed_by", ())),
        blow=Blow(**blow | healths) if blow else None,
    )


def _result_data(result: Result) -> Data:
    request = result.request
    data: Data = {
        "reading": request.reading,
        "shown": str(result),  # so that lists of rolls need not replay them
        "faces": result.faces,
        "rules": rules_data(request.rules),
        "test": request.test and list(request.test),
        "label": request.label,
        "arithmetic": request.arithmetic,
        "notes": request.notes,
        "fate": request.fate,
    }
    if isinstance(result, CodeResult):
        data |= {"code": True, "points": result.points, "ruling": result.ruling}
    return {key: value for key, value in data.items() if value}


def _result_from(data: Data) -> Result:
    reading = data["reading"]
    request = Request(
        reading,
        DieCode.parse_str(reading) if "code" in data else parse_reading(reading),
        Rules(**data.get("rules", {})),
        Condition(*data["test"]) if "test" in data else None,
        data.get("label", ""),
        data.get("arithmetic", ""),
        tuple(data.get("notes", ())),
        data.get("fate", False),
    )
    result = throw_request(request, replay(data.get("faces", ())))
    if isinstance(result, CodeResult):
        return replace(result, points=tuple(map(tuple, data.get("points", ()))), ruling=data.get("ruling"))
    return result
