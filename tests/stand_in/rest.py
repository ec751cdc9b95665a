"""The REST API: logging in, syncing commands, and answering interactions."""

import asyncio
import time

import orjson
from aiohttp import web

from tests.stand_in import limits
from tests.stand_in.limits import EPHEMERAL, LOADING
from tests.stand_in.wire import APP, Message, user

DEADLINE = 3.0
MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7


class Rejected(Exception):
    """Its arguments are the HTTP status, Discord's error code, and why."""


class Rest:
    def __init__(self, gateway):
        self.gateway, self.commands, self.interactions, self.violations = gateway, [], {}, []
        self.syncs, self.requests, self._faults, self._delays = 0, 0, [], []

    def inject(self, status, path, times=1):
        """Fail the next calls whose path holds `path`."""
        self._faults += [(path, status)] * times

    def delay(self, seconds, path):
        """Hold up the next call whose path holds `path`, so that a later one overtakes it."""
        self._delays.append((path, seconds))

    async def serve(self, request):
        self.requests += 1
        path, files, body = request.match_info["path"], {}, None
        if request.content_type == "multipart/form-data":
            for value in (await request.post()).values():
                if isinstance(value, web.FileField):
                    with value.file:
                        files[value.filename] = value.file.read()
                else:
                    body = orjson.loads(value)
        elif request.can_read_body:
            body = orjson.loads(await request.read())
        if seconds := _take(self._delays, path):
            await asyncio.sleep(seconds)
        if status := _take(self._faults, path):
            # Without Via, discord.py takes a 429 for a ban.
            return _json(
                {"message": "injected", "code": 0, "retry_after": 0.2, "global": False}, status, Via="1.1 google"
            )
        try:
            return _json(self._route(request.method, path.split("/"), body, files))
        except Rejected as rejected:
            status, code, why = rejected.args
            self.violations.append(f"{request.method} {path}: {why}")
            return _json({"code": code, "message": why}, status)

    def _route(self, method, path, body, files):
        match method, *path:
            case "POST", "interactions", id, token, "callback":
                return self._callback(id, self.interactions.get(token), body["type"], body.get("data") or {}, files)
            case (("PATCH" | "POST"), "webhooks", _, token, *_) if token in self.interactions:
                return self._webhook(self.interactions[token], method, body, files)
            case "GET", "users", "@me":
                return user(APP)
            case "GET", *_, "applications", "@me":
                about = {"id": str(APP), "name": "bot", "description": "", "icon": None, "owner": user(1)}
                return about | {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
            case "GET", "gateway", *_:
                starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": starts}
            case "PUT", "applications", *_, "commands":
                _require(limits.check_commands(body))
                self.syncs += 1
                self.commands = [{"id": str(APP), "application_id": str(APP), "version": "1"} | c for c in body]
                return self.commands
            case "GET", "applications", *_, "commands":
                return self.commands
        raise Rejected(404, 0, "not found, or not in the stand-in")

    def _callback(self, id, interaction, kind, data, files):
        if not interaction or time.perf_counter() - interaction.started > DEADLINE:
            raise Rejected(404, 10062, "Unknown interaction")
        if interaction.acknowledged.is_set():
            raise Rejected(400, 40060, "Interaction has already been acknowledged")
        if kind in (MESSAGE, THINKING):
            flags = data.get("flags", 0) & EPHEMERAL | (LOADING if kind == THINKING else 0)
            message = Message(interaction.origin.channel, flags)
        elif not (kind in (DEFERRED_UPDATE, UPDATE) and (message := interaction.pressed)):
            raise Rejected(400, 50035, f"callback type {kind} does not fit, or is not in the stand-in")
        resource = {"type": kind}
        if kind in (MESSAGE, UPDATE):
            resource["message"] = _write(interaction, message, data, files)
        interaction.message = message
        interaction.acknowledged.set()
        summary = {"id": id, "type": interaction.kind, "response_message_id": str(message.id)}
        return {"interaction": summary, "resource": resource}

    def _webhook(self, interaction, method, body, files):
        if not interaction.acknowledged.is_set():
            raise Rejected(404, 10015, "Unknown Webhook")
        if method == "POST":
            interaction.message = Message(interaction.origin.channel, body.get("flags", 0) & EPHEMERAL)
        return _write(interaction, interaction.message, body, files)


def _write(interaction, message, body, files):
    parts = {
        key: body.get(key, getattr(message, key)) or type(getattr(message, key))()
        for key in ("content", "embeds", "components")
    }
    _require(limits.check_message(**parts, files=files))
    if not any([*parts.values(), files]) or any(len(data) > limits.FILE_LIMIT for data in files.values()):
        raise Rejected(400, 50006, "The message is empty, or a file is too large")
    vars(message).update(
        parts, files=files, flags=message.flags & ~LOADING, allowed_mentions=body.get("allowed_mentions")
    )
    interaction.latency = interaction.latency or time.perf_counter() - interaction.started
    interaction.shown.set()
    return message.wire()


def _take(planned, path):
    found = next((plan for plan in planned if plan[0] in path), None)
    if found:
        planned.remove(found)
    return found and found[1]


def _require(problems):
    if found := "; ".join(problems):
        raise Rejected(400, 50035, f"Invalid Form Body: {found}")


def _json(body, status=200, **headers):
    # discord.py parses JSON only when the content type has no charset.
    return web.Response(body=orjson.dumps(body), status=status, content_type="application/json", headers=headers)
