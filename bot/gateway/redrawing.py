"""Keep shared messages true when presses race. A server's interactions all reach one process, so memory will do."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from bot.gateway import payloads
from bot.gateway.replies import UNDELIVERED, Editor
from bot.messages.message import Message
from bot.messages.words import speaking, voice


class Latest:
    """The newest version of each record that some reply is still drawing. Writes end in the order of their commits."""

    def __init__(self) -> None:
        self._records: dict[int, Any] = {}
        self._watchers: Counter[int] = Counter()

    @contextmanager
    def watching(self, key: int, record: Any) -> Iterator[None]:
        """Make a record that was just written the latest, for as long as anyone is drawing it."""
        self._records[key] = record
        self._watchers[key] += 1
        try:
            yield
        finally:
            self._watchers[key] -= 1
            if not self._watchers[key]:
                del self._watchers[key], self._records[key]

    def __getitem__(self, key: int) -> Any:
        return self._records[key]


class Posted:
    """A message that later interactions can edit, for as long as the token that made it lasts."""

    def __init__(self, edit: Editor, shown: Message | None, finish: Callable[[Message], Message]) -> None:
        self._edit: Editor | None = edit
        self._shown = shown
        self._finish = finish  # adds what holds for this message, whatever it shows
        self._language = voice.get().public
        self._turn = asyncio.Lock()

    async def redraw(self, draw: Callable[[], Message]) -> None:
        """Edit it if it should now show something else. Once Discord refuses, as for a deleted message, stop trying."""
        async with self._turn:
            with speaking(self._language):
                if self._edit and (message := draw()) != self._shown:
                    await self._show(self._edit, message)

    async def _show(self, edit: Editor, message: Message) -> None:
        self._shown = None
        try:
            await edit(**payloads.for_editing(self._finish(message)))
            self._shown = message
        except UNDELIVERED as error:
            if getattr(error, "status", 500) < 500:
                self._edit = None
