"""A message as a plain value, which `bot.gateway` sends."""

from collections.abc import Callable, Sequence
from io import BufferedIOBase
from typing import Any, NamedTuple

from discord import ButtonStyle

from bot.messages.actions import Action
from bot.messages.text import clip, one_line
from bot.messages.words import tr

BLUE = 0x5865F2
GOLD = 0xF1C40F
RED = 0xED4245
GREY = 0x80848E
GREEN = 0x3BA55D
MOST_CHOICES = 25
MOST_IN_A_ROW = 5
LARGEST_FILE = 10 * 2**20  # some servers allow more, but a file is held in memory as it is sent
LARGEST_REQUEST = 24 * 2**20  # of Discord's 25


Embed = dict[str, Any]
"""As Discord's API has it."""


class Button(NamedTuple):
    label: str
    action: Action
    style: ButtonStyle = ButtonStyle.secondary


class Choice(NamedTuple):
    label: str
    value: str
    chosen: bool = False


class Select(NamedTuple):
    placeholder: str
    action: Action
    choices: Sequence[Choice]


Row = Sequence[Button] | Select


class File(NamedTuple):
    name: str
    data: bytes | BufferedIOBase
    alt_text: str = ""


class Message(NamedTuple):
    """Whatever has a result gives it in `content` too, for notifications and for those who hide embeds."""

    embed: Embed | None = None
    rows: Sequence[Row] = ()
    content: str = ""
    files: Sequence[File] = ()
    private: bool = False
    pings: Sequence[int] = ()  # the users whom a mention in `content` notifies

    def pinging(self, users: Sequence[int]) -> "Message":
        """Return this with a last line that mentions some users, and notifies them."""
        if not users:
            return self
        line = " ".join(f"<@{user}>" for user in users)
        return self._replace(content=f"{clip(self.content, 1_990 - len(line))}\n{line}".lstrip(), pings=users)


class Question(NamedTuple):
    """One part of a modal: a text box, or with `choices` a list."""

    key: str
    label: str
    hint: str = ""
    default: str = ""
    required: bool = True
    most: int = 200
    choices: Sequence[Choice] = ()
    picks: int = 1  # how many of them at most; the answer has a line for each


def card(
    title: str, body: str = "", colour: int = BLUE, *, author: str = "", footer: str = "", image: str = ""
) -> Embed:
    """Return an embed. The title and body are Markdown, already escaped; the author and footer are plain text."""
    embed: Embed = {"title": clip(title, 256), "color": colour}
    if body:
        embed["description"] = clip(body, 4_096)
    if author:
        embed["author"] = {"name": clip(one_line(author), 256)}
    if footer:
        embed["footer"] = {"text": clip(one_line(footer), 1_000)}
    if image:
        embed["image"] = {"url": f"attachment://{image}"}
    return embed


def notice(text: str, *buttons: Button) -> Message:
    """Return a few private words of Markdown."""
    return Message(rows=in_rows(buttons), content=clip(text, 2_000), private=True)


def in_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    return [buttons[at : at + MOST_IN_A_ROW] for at in range(0, len(buttons), MOST_IN_A_ROW)]


def select_of(placeholder: str, action: Action, choices: Sequence[Choice]) -> Row:
    """Return a select with as many of these as Discord allows, or an empty row if there are none."""
    return Select(placeholder, action, choices[:MOST_CHOICES]) if choices else []


def page_buttons(page: int, count: int, turn_to: Callable[[int], Action]) -> list[Button]:
    """Return Back and More, where there is a page to turn to."""
    return [
        Button(label, turn_to(to)) for label, to in ((tr("Back"), page - 1), (tr("More"), page + 1)) if 0 <= to < count
    ]
