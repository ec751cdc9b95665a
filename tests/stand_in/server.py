"""The stand-in as a whole: its server, the bot's processes, and what a user can do."""

import asyncio
import os
import signal
import sys
import tempfile
from pathlib import Path

from aiohttp import web

from tests.stand_in import limits
from tests.stand_in.gateway import Gateway
from tests.stand_in.rest import DEADLINE, Rest
from tests.stand_in.wire import Interaction, Message, Origin, new_id, user

TOKEN = "stand-in-token"
BOT = str(Path(sys.executable).with_name("opend6-bot"))
ANYONE = Origin()
_COMMAND, _PRESS, _TYPING, _SUBMIT = 2, 3, 4, 5
_ON_A_MESSAGE = 3
_PROXY = 77


class NoResponse(Exception):
    """The user would see "The application did not respond"."""


class StandIn:
    """Use as `async with StandIn() as discord`. Leaving kills the processes that it started."""

    clock_skew = 0.0  # seconds by which Discord's clock is ahead of the host's

    async def __aenter__(self):
        self.gateway = Gateway()
        self.rest, self.processes = Rest(self.gateway), []
        self._log = tempfile.NamedTemporaryFile("ab", suffix=".log")  # noqa: SIM115
        app = web.Application(client_max_size=2**26)
        app.add_routes([web.get("/gateway", self.gateway.serve), web.route("*", "/api/v10/{path:.*}", self.rest.serve)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.url, self.gateway.url = f"http://{address}", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await self._runner.cleanup()
        self._log.close()

    @property
    def log(self):
        return Path(self._log.name).read_text(errors="replace")

    async def launch(self, *command, **settings):
        """Start a process whose discord.py is pointed here."""
        redirect = {"FAKE_DISCORD_URL": self.url, "PYTHONPATH": str(Path(__file__).parent / "redirect")}
        env = os.environ | {"DISCORD_TOKEN": TOKEN} | settings | redirect
        process = await asyncio.create_subprocess_exec(*command or [BOT], env=env, stdout=self._log, stderr=self._log)
        self.processes.append(process)
        return process

    async def start(self, *command, **settings):
        """Launch a process, and wait until the bot can be used."""
        process = await self.launch(*command, **settings)
        await self.ready()
        return process

    async def ready(self):
        await self.until(lambda: self.gateway.connected and (self.rest.commands or self.rest.guild_commands))

    async def until(self, holds, seconds=60):
        for _ in range(seconds * 50):
            if holds():
                return
            await asyncio.sleep(0.02)
        raise TimeoutError(f"{self.rest.violations}\n{self.log[-3000:]}")

    async def stop(self, process, how=signal.SIGKILL):
        """Signal a process, and return its exit status once its shards are gone."""
        if process.returncode is None:
            process.send_signal(how)
            await asyncio.wait_for(process.wait(), 20)
            await self.until(lambda: not self.gateway.connected)
        return process.returncode

    async def slash(self, name, origin=ANYONE, /, **options):
        """Run a command whose options are text, numbers or booleans, and return its message."""
        return (await self.command(name, origin, options)).message

    async def suggestions(self, name, option, typed, origin=ANYONE):
        return (await self.command(name, origin, {option: typed}, focus=option)).data["choices"]

    async def submit(self, asked, answers, origin=ANYONE):
        """Fill in the modal that an interaction opened."""
        boxes = [{"type": 4, "custom_id": key, "value": value} for key, value in answers.items()]
        return (await self.send_form(asked, boxes, origin)).message

    async def send_form(self, asked, boxes, origin):
        data = {"custom_id": asked.data["custom_id"], "components": [{"type": 18, "component": box} for box in boxes]}
        return await self._interact(Interaction(origin, _SUBMIT, asked.pressed), data)

    async def use(self, message, control, origin):
        """Press a button, or pick a select's first option, and return the interaction."""
        values = [option["value"] for option in control.get("options", ())][:1]
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "values": values}
        return await self._interact(Interaction(origin, _PRESS, message), data)

    async def command(self, name, origin, options, focus=None, resolved=None):
        root, *path = name.split()
        offered = self.rest.guild_commands.get(origin.guild, []) + self.rest.commands
        spec = command = next(command for command in offered if command["name"] == root)
        assert int(origin.user_install) in (command.get("integration_types") or [0])
        node = data = {"type": 1} | {key: command[key] for key in ("id", "name", "guild_id") if key in command}
        data["resolved"] = resolved or {}
        for part in path:
            spec = next(option for option in spec["options"] if option["name"] == part)
            node["options"] = [{"name": part, "type": spec["type"]}]
            node = node["options"][0]
        kinds = {option["name"]: option["type"] for option in spec.get("options", [])}
        node["options"] = [
            {"name": key, "type": kinds[key], "value": value, "focused": key == focus} for key, value in options.items()
        ]
        return await self._interact(Interaction(origin, _TYPING if focus else _COMMAND, None), data)

    async def message_command(self, name, content, origin=ANYONE):
        """Pick a command from the Apps menu of a message that a proxy's webhook posted. Return that and the answer."""
        post = Message(origin.channel, content=content)
        return post, (await self.on_a_message(name, post, origin)).message

    async def on_a_message(self, name, post, origin):
        command = next(one for one in self.rest.commands if (one["name"], one["type"]) == (name, _ON_A_MESSAGE))
        wire = post.wire() | {"author": user(_PROXY), "webhook_id": str(_PROXY)}
        target = {"target_id": wire["id"], "resolved": {"messages": {wire["id"]: wire}}}
        data = {"id": command["id"], "name": name, "type": _ON_A_MESSAGE} | target
        return await self._interact(Interaction(origin, _COMMAND, None), data)

    def press(self, message, label, origin=ANYONE):
        """Press a button as the message shows it now. Await the message that answers, or a modal's interaction."""
        data = {"custom_id": message.buttons[label], "component_type": 2}

        async def pressed():
            interaction = await self._interact(Interaction(origin, _PRESS, message), data)
            return interaction.message or interaction

        return pressed()

    async def pick(self, message, value, origin=ANYONE):
        """Pick from a message's first select, and return the interaction."""
        select = next(component for component in limits.walk(message.components) if component["type"] == 3)
        data = {"custom_id": select["custom_id"], "component_type": 3, "values": [value]}
        return await self._interact(Interaction(origin, _PRESS, message), data)

    async def import_text(self, text, origin=ANYONE):
        """Paste a stat block, and return its preview."""
        return await self.submit(await self.command("character import", origin, {}), {"text": text}, origin)

    async def _interact(self, interaction, data):
        id = new_id(self.clock_skew - interaction.origin.age)
        self.rest.interactions[f"t{id}"] = interaction
        await self.gateway.dispatch(interaction.origin.guild, "INTERACTION_CREATE", interaction.wire(id, data))
        try:
            await asyncio.wait_for(interaction.acknowledged.wait(), DEADLINE)
            if not interaction.shown.is_set():
                await asyncio.wait_for(interaction.shown.wait(), 60)
        except TimeoutError:
            raise NoResponse from None
        return interaction
