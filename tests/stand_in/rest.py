"""The REST API: logging in, syncing commands, and answering interactions."""

import asyncio
import time

from aiohttp import web
from pydantic_core import from_json, to_json

from bot.ui.faces import FACES
from tests.stand_in import limits
from tests.stand_in.limits import EPHEMERAL, LOADING
from tests.stand_in.wire import APP, Message, new_id, user

DEADLINE = 3.0
MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9


class Rejected(Exception):
    """Its arguments are the HTTP status, Discord's error code, and why."""


class Rest:
    def __init__(self, gateway):
        self.gateway, self.commands, self.interactions, self.violations = gateway, [], {}, []
        self.syncs, self.requests, self._faults, self._delays = 0, 0, [], []
        self.guild_commands, self.emojis, self._lost, self.application = {}, [], [], {}
        self.emojis += [{"id": str(new_id()), "name": name, "roles": [], "user": user(APP)} for name in FACES]

    def inject(self, status, path, times=1, code=0):
        """Fail the next calls whose method and path hold `path`."""
        self._faults += [(path, (status, code))] * times

    def heal(self):
        self._faults.clear()

    def lose_response(self, path):
        """Carry out the next call whose path holds `path`, but answer 500, so that it is sent again."""
        self._lost.append((path, True))

    def delay(self, seconds, path):
        """Hold up the next call whose path holds `path`, so that a later one overtakes it."""
        self._delays.append((path, seconds))

    async def serve(self, request):
        self.requests += 1
        self.authorization = request.headers.get("Authorization")
        path, files, body = request.match_info["path"], {}, None
        if request.content_type == "multipart/form-data":
            for value in (await request.post()).values():
                if isinstance(value, web.FileField):
                    with value.file:
                        files[value.filename] = value.file.read()
                else:
                    body = from_json(value)
        elif request.can_read_body:
            body = from_json(await request.read())
        if sum(map(len, files.values())) > limits.REQUEST_LIMIT:
            self.violations.append(f"{request.method} {path}: the request is too large")
            return _json({"code": 40005, "message": "Request entity too large"}, 413)
        if seconds := _take(self._delays, path):
            await asyncio.sleep(seconds)
        if fault := _take(self._faults, f"{request.method} {path}"):
            # Without Via, discord.py takes a 429 for a ban.
            said = {"message": "injected", "code": fault[1], "retry_after": 0.2, "global": False}
            return _json(said, fault[0], Via="1.1 google")
        try:
            answer = self._route(request.method, path.split("/"), body, files)
            if _take(self._lost, path):
                return _json(answer, 500)
            is_unasked = path.endswith("/callback") and "with_response" not in request.query
            return web.Response(status=204) if is_unasked else _json(answer)
        except Rejected as rejected:
            status, code, why = rejected.args
            self.violations.append(f"{request.method} {path}: {why}")
            return _json({"code": code, "message": why}, status)

    def _route(self, method, path, body, files):
        match method, *path:
            case "POST", "interactions", id, token, "callback":
                return self._callback(id, self.interactions.get(token), body["type"], body.get("data") or {}, files)
            case (("PATCH" | "POST" | "DELETE"), "webhooks", _, token, *_) if token in self.interactions:
                return self._webhook(self.interactions[token], method, path[-1], body, files)
            case "GET", "users", "@me":
                return user(APP)
            case "GET", *_, "applications", "@me":
                about = {"id": str(APP), "name": "bot", "description": "", "icon": None, "owner": user(1)}
                return (
                    about | {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""} | self.application
                )
            case "GET", "gateway", *_:
                starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": starts}
            case "PUT", "applications", _, *scope, "commands":
                _require(limits.check_commands(body))
                self.syncs += 1
                added = {"application_id": str(APP), "version": "1", "description": ""}
                synced = [added | {"id": str(APP + at)} | _as_kept(command) for at, command in enumerate(body)]
                if scope:
                    self.guild_commands[int(scope[1])] = [command | {"guild_id": scope[1]} for command in synced]
                else:
                    self.commands = synced
                return synced
            case "GET", "applications", _, *scope, "commands":
                return self.guild_commands.get(int(scope[1]), []) if scope else self.commands
            case "GET", "applications", _, "emojis":
                return {"items": self.emojis}
            case "POST", "applications", _, "emojis":
                _require(limits.check_emoji(body, self.emojis))
                self.emojis.append({"id": str(new_id()), "name": body["name"], "roles": [], "user": user(APP)})
                return self.emojis[-1]
        raise Rejected(404, 0, "not found, or not in the stand-in")

    def _callback(self, id, interaction, kind, data, files):
        if interaction and interaction.acknowledged.is_set():
            raise Rejected(400, 40060, "Interaction has already been acknowledged")
        if not interaction or time.perf_counter() - interaction.started + interaction.origin.age > DEADLINE:
            raise Rejected(404, 10062, "Unknown interaction")
        summary, resource = {"id": id, "type": interaction.kind}, {"type": kind}
        if kind in (CHOICES, MODAL):
            _require(limits.check_choices(data["choices"]) if kind == CHOICES else limits.check_modal(data))
            interaction.data = data
            interaction.shown.set()
        else:
            if kind in (MESSAGE, THINKING):
                message = _new_message(interaction, data, LOADING if kind == THINKING else 0)
            elif not (message := interaction.pressed):
                raise Rejected(400, 50035, f"callback type {kind} does not fit")
            if kind in (MESSAGE, UPDATE):
                resource["message"] = _write(interaction, message, data, files)
            interaction.message = interaction.original = message
            summary |= {"response_message_id": str(message.id), "response_message_ephemeral": message.private}
        interaction.answered_with = kind
        interaction.deferred = kind in (THINKING, DEFERRED_UPDATE)
        interaction.acknowledged.set()
        return {"interaction": summary, "resource": resource}

    def _webhook(self, interaction, method, message_id, body, files):
        if not interaction.acknowledged.is_set():
            raise Rejected(404, 10015, "Unknown Webhook")
        original = next((sent for sent in interaction.followups if str(sent.id) == message_id), interaction.original)
        if method == "DELETE":
            original.deleted = True
            return {}
        if method == "POST" and (original.deleted or not original.flags & LOADING):
            interaction.message = _new_message(interaction, body)
            interaction.followups.append(interaction.message)
            return _write(interaction, interaction.message, body, files)
        return _write(interaction, original, body, files)


def _as_kept(node):
    """Discord drops a translation that equals the default."""
    if not isinstance(node, dict):
        return [*map(_as_kept, node)] if isinstance(node, list) else node
    kept = {key: _as_kept(value) for key, value in node.items()}
    for field in ("name", "description"):
        if words := node.get(f"{field}_localizations"):
            kept[f"{field}_localizations"] = {locale: said for locale, said in words.items() if said != node[field]}
    return kept


def _new_message(interaction, data, flags=0):
    origin = interaction.origin
    flags |= EPHEMERAL if origin.forced_private else data.get("flags", 0) & EPHEMERAL
    allowed = map(int, (data.get("allowed_mentions") or {}).get("users", ()))
    return Message(origin.channel, flags, notified=[one for one in allowed if f"<@{one}>" in data["content"]])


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
    message.attachments = body.get("attachments", [])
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
    return web.Response(body=to_json(body), status=status, content_type="application/json", headers=headers)
