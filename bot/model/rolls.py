"""A roll as it is stored, and a GM's call for several."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from bot.model.errors import Gone
from bot.model.ids import CallId, ChannelId, PlaceId, RollId, UserId
from bot.model.sheets import Listed
from core import Rules
from core.combat.records import Exchange, NamedRoll
from core.notation.posts import Post
from core.notation.requests import NO_OPTIONS, Options, Visibility
from core.notation.results import Result
from core.notation.syntax import Condition


class Ask(NamedTuple):
    """What was asked for. `sheet` names an actor other than the active sheet.

    `source` is the message that the text was taken from, if it was not typed into a command.
    """

    dice: str
    options: Options = NO_OPTIONS
    visibility: Visibility = "everyone"
    sheet: str = ""
    source: int = 0

    @property
    def is_sealed(self) -> bool:
        """Whether the channel sees a placeholder in the result's stead."""
        return self.visibility in ("gm", "blind")

    def with_wild_die(self) -> "Ask":
        return self._replace(options=self.options._replace(wild=True))


@dataclass(frozen=True)
class Answer:
    """The roll answers a call. `version` is the call's, when a point was last spent here."""

    call: CallId
    version: int = 0


@dataclass(frozen=True)
class Opposition:
    """The roll opposes one part of another. Format 1 gave it a message of its own."""

    roll: RollId
    part: int
    in_its_message: bool = False


@dataclass(frozen=True, slots=True)
class StoredRoll:
    """An exchange, with who made it, where, and in answer to what."""

    id: RollId
    made: int
    place: PlaceId
    channel: ChannelId
    user: UserId
    ask: Ask
    exchange: Exchange
    answers: Answer | Opposition | None = None
    seeded: bool = False
    revealed: bool = False
    opposed_by: tuple[RollId, ...] = ()
    is_taken_back: bool = False
    person: str = ""  # the roller's own name, for the placeholder of a secret

    @property
    def who(self) -> str:
        return self.exchange.by.name

    @property
    def results(self) -> list[Result]:
        return self.exchange.results

    @property
    def is_open(self) -> bool:
        return self.revealed or self.ask.visibility == "everyone"

    @property
    def post(self) -> Post | None:
        """The words that its rolls stood among, if any."""
        return Post.of(self.ask.dice) if self.exchange.rolls[0].result.request.place_in_post else None

    @property
    def asked_again(self) -> Ask:
        """What Again asks for: the same dice, with no point spent and without a post's words."""
        ask = self.ask
        if post := self.post:
            ask = ask._replace(dice=post.without_words(), source=0)
        return ask._replace(options=ask.options._replace(fate=False)) if ask.options.fate else ask

    @property
    def host(self) -> RollId:
        """The roll whose message shows this one."""
        answers = self.answers
        return answers.roll if isinstance(answers, Opposition) and answers.in_its_message else self.id

    @property
    def points_spent(self) -> int:
        return sum(len(result.points) for result in self.results)

    def named(self, part: int) -> NamedRoll:
        """Return the roll at a place that a button names."""
        if part >= len(self.exchange.rolls):
            raise Gone
        return self.exchange.rolls[part]


class Side(NamedTuple):
    """One result in a message, and the roll that it is part of."""

    roll: StoredRoll
    part: int

    @property
    def result(self) -> Result:
        return self.roll.exchange.rolls[self.part].result

    @property
    def number(self) -> int:
        """Its number among several rolls. The other side of a contest shares its opponent's."""
        return sum(not result.request.is_other_side for result in self.roll.results[: self.part + 1])


class Contest(NamedTuple):
    first: Side
    second: Side

    def other(self, roll: StoredRoll) -> Side:
        """Return the side that is against a roll."""
        return self.second if self.first.roll is roll else self.first


@dataclass(frozen=True)
class ShownRoll:
    """All that a roll's message is drawn from. `rivals` oppose it, or it them."""

    roll: StoredRoll
    rivals: tuple[StoredRoll, ...] = ()
    can_pay: bool = True  # false once the roller's sheet has no Character Points left
    to_tell: tuple[UserId, ...] = ()  # those whom a change has newly given something to do

    @cached_property
    def sides(self) -> list[Side]:
        """The results that can be changed from this message."""
        guests = [rival for rival in self.rivals if rival.host == self.roll.id]
        return [Side(roll, part) for roll in (self.roll, *guests) for part in range(len(roll.results))]

    @cached_property
    def contests(self) -> list[Contest]:
        roll = self.roll
        others = [part for part, result in enumerate(roll.results) if result.request.is_other_side]
        contests = [Contest(Side(roll, part - 1), Side(roll, part)) for part in others]
        for rival in self.rivals:
            first, second = (roll, rival) if rival.id in roll.opposed_by else (rival, roll)
            assert isinstance(second.answers, Opposition)
            contests.append(Contest(Side(first, second.answers.part), Side(second, 0)))
        return contests


@dataclass(frozen=True)
class Call:
    """`hidden` holds back the test. `version` counts the points spent, so that a double click can be told."""

    id: CallId
    made: int
    channel: ChannelId
    user: UserId
    who: str
    dice: str
    rules: Rules
    label: str = ""
    test: Condition | None = None
    hidden: bool = False
    revealed: bool = False
    version: int = 0
    answers: tuple[StoredRoll, ...] = ()
    forgotten: tuple[int, ...] = ()  # the marks of those who answered, and then had their data deleted
    rival: Result | None = None  # the one roll that opposes every answer, and so gives the test
    party: tuple[Listed, ...] = ()  # that of its channel's campaign, as it is now

    @property
    def missing(self) -> list[Listed]:
        """Those of the party who have yet to roll."""
        owners = [(one, UserId(one.owner)) for one in self.party]
        return [one for one, user in owners if not (self.answer_of(user) or self.mark_of(user) in self.forgotten)]

    def mark_of(self, user: UserId) -> int:
        """Return sixteen bits that tell the players of one call apart, and are far too few to name anyone."""
        return crc32(f"{self.id} {user}".encode()) % 2**16

    def answer_of(self, user: UserId) -> StoredRoll | None:
        return next((roll for roll in self.answers if roll.user == user), None)
