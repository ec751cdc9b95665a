"""Find the handler of a press or a modal by its id alone, so that both outlive a restart."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Generic, TypeVar

from bot.messages.actions import Action, parse_action

Caller = TypeVar("Caller")
Press = TypeVar("Press", bound=Action)


class WiringError(Exception):
    """The bot was put together wrongly, so it must not start."""


class Router(Generic[Caller]):
    def __init__(self) -> None:
        self._kinds: dict[str, type[Action]] = {}
        self._handlers: dict[type[Action], Callable[[Caller, Any], Awaitable[None]]] = {}

    def add(self, kind: type[Press], handler: Callable[[Caller, Press], Awaitable[None]]) -> None:
        if taken_by := self._kinds.get(kind.id_name):
            raise WiringError(f"The button id {kind.id_name!r} of {kind.__name__} is taken by {taken_by.__name__}.")
        self._kinds[kind.id_name] = kind
        self._handlers[kind] = handler

    def require(self, kinds: Iterable[type[Action]]) -> None:
        """Fail unless each of these has a handler."""
        if unhandled := [kind.__name__ for kind in kinds if kind not in self._handlers]:
            raise WiringError(f"No feature's setup gives a handler for {', '.join(unhandled)}.")

    def parse(self, custom_id: str) -> Action | None:
        return parse_action(custom_id, self._kinds)

    def handler_of(self, action: Action) -> Callable[[Caller, Any], Awaitable[None]]:
        return self._handlers[type(action)]
