"""Use the real process as a table would, and note the CPU that each call takes, its workers' included."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any

from benchmarks import rig
from tests.stand_in import limits
from tests.stand_in.wire import Interaction, Message, Origin

_ANSWERS = {"name": "Bo", "body": "25", "difficulty": "15", "target": "Thug 1", "label": ""}
_QUIET_SECONDS = 0.0003
Control = dict[str, Any]


def kind_of(control: Control) -> str:
    return control["custom_id"].split(":")[1]


def controls_of(message: Message) -> list[Control]:
    return [one for one in limits.walk(message.components) if "custom_id" in one and not one.get("disabled")]


class Tourist:
    """`costs` has the seconds of each call by its name. Tourists take turns, so that calls are not mixed up."""

    def __init__(self, run: rig.Run, turn: asyncio.Lock) -> None:
        self.costs: dict[str, list[float]] = defaultdict(list)
        self._run = run
        self._discord = run.discord
        self._turn = turn
        self._tried: set[tuple[str, str, int]] = set()

    async def slash(self, who: Origin, command: str, /, **options: Any) -> Interaction:
        name = " ".join([f"/{command}", *(f"{key}: {str(value)[:20]}" for key, value in options.items())])
        resolved = options.pop("resolved", None)
        return await self._timed(name, lambda: self._discord.command(command, who, options, resolved=resolved))

    async def post(self, who: Origin, text: str, command: str = "Roll this") -> Interaction:
        post = Message(who.channel, content=text)
        return await self._timed(command, lambda: self._discord.on_a_message(command, post, who))

    async def type_in(self, who: Origin, command: str, option: str, typed: str) -> None:
        name = f"typing /{command} {option}: {typed}"
        await self._timed(name, lambda: self._discord.command(command, who, {option: typed}, focus=option))

    async def press(self, who: Origin, message: Message, kind: str, at: int = 0) -> Interaction:
        return await self._use(who, message, [one for one in controls_of(message) if kind_of(one) == kind][at])

    async def fill(self, who: Origin, form: Interaction, **typed: str) -> Interaction:
        """Send a form with what it holds, or else with something likely."""
        boxes = []
        for box in (row["component"] for row in form.data["components"] if "component" in row):
            key = box["custom_id"]
            if options := box.get("options"):
                chosen = [one for one in options if one.get("default")] or options[:1]
                boxes.append({"type": 3, "custom_id": key, "values": [one["value"] for one in chosen]})
            else:
                value = typed.get(key) or box.get("value") or _ANSWERS.get(key, "3D")
                boxes.append({"type": 4, "custom_id": key, "value": value})
        return await self._timed(f"form {kind_of(form.data)}", lambda: self._discord.send_form(form, boxes, who))

    async def upload(self, who: Origin, text: str) -> Interaction:
        return await self.fill(who, await self.slash(who, "character import"), text=text)

    async def play(self, who: Origin, command: str, /, *others: Origin, **options: Any) -> None:
        await self.explore(await self.slash(who, command, **options), who, *others)

    async def explore(self, answer: Interaction, *people: Origin, depth: int = 4) -> None:
        """Have each person use each control that is new to them, and go on into what comes back."""
        if answer.data:
            answer = await self.fill(people[0], answer)
        message = answer.message
        if not (message and depth):
            return
        for who in people[:1] if message.private else people:
            while control := next((one for one in controls_of(message) if self._is_new(who, one)), None):
                others = [other for other in people if other is not who]
                await self.explore(await self._use(who, message, control), who, *others, depth=depth - 1)

    def _is_new(self, who: Origin, control: Control) -> bool:
        key = kind_of(control), control.get("label", "")[:4], who.user
        is_new = key not in self._tried and kind_of(control) not in ("back", "takeback")  # a tour asks for those
        self._tried.add(key)
        return is_new

    async def _use(self, who: Origin, message: Message, control: Control) -> Interaction:
        return await self._timed(f"press {kind_of(control)}", lambda: self._discord.use(message, control, who))

    async def _timed(self, name: str, call: Callable[[], Awaitable[Interaction]]) -> Interaction:
        while True:
            async with self._turn:
                before = self._run.cpu_seconds
                answer = await call()
                after = await self._when_quiet()
            if not (answer.message and "a lot of work" in answer.message.text):
                self.costs[name].append(after - before)
                return answer
            await asyncio.sleep(3)  # the throttle has refused it

    async def _when_quiet(self) -> float:
        """Return the CPU used so far, once edits and follow-ups have gone out too."""
        earlier = 0.0
        while (now := self._run.cpu_seconds) - earlier > _QUIET_SECONDS:
            earlier = now
            await asyncio.sleep(0.005)
        return now
