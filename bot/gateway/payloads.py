"""Turn a `Message` or a form into what discord.py sends, and read what a form sent back."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

import discord
from discord import ComponentType, ui

from bot.gateway.internals import Controls
from bot.messages.actions import Action
from bot.messages.catalogues import ENGLISH
from bot.messages.message import Button, Choice, Message, Question, Row, Select
from bot.messages.text import clip, one_line
from bot.messages.words import voice

_NEW_MESSAGE = discord.InteractionResponseType.channel_message.value
_ROW = ComponentType.action_row.value
_BUTTON = ComponentType.button.value


def for_sending(message: Message) -> dict[str, Any]:
    parts = {"content": message.content, "embed": _embed(message), "view": _view(message), "files": _files(message)}
    return {name: part for name, part in parts.items() if part} | _mentions(message) | {"ephemeral": message.private}


def as_callback(message: Message) -> dict[str, Any]:
    """Return the body of a first answer that is public, and has no files."""
    data = {
        "content": message.content,
        "embeds": [message.embed] if message.embed else [],
        "components": _rows(message),
        "allowed_mentions": {"parse": [], "users": list(map(str, message.pings))} if message.pings else {"parse": []},
    }
    return {"type": _NEW_MESSAGE, "data": data}


def for_editing(message: Message) -> dict[str, Any]:
    return {
        "content": message.content or None,
        "embed": _embed(message),
        "view": _view(message),
        "attachments": _files(message),
    } | _mentions(message)  # an edit notifies nobody, but it would take the highlight from those left out


def modal(title: str, action: Action, questions: Sequence[Question]) -> ui.Modal:
    form = ui.Modal(title=clip(one_line(title), 45), custom_id=action.form_id)
    for question in questions:
        form.add_item(ui.Label(text=clip(one_line(question.label), 45), component=_input(question)))
    form.stop()  # its submission is routed by id, so discord.py need not keep it
    return form


def _input(question: Question) -> ui.Item[ui.Modal]:
    if question.choices:
        options = [discord.SelectOption(**_option(choice)) for choice in question.choices]
        least = int(question.required)
        return ui.Select(
            custom_id=question.key,
            options=options,
            required=question.required,
            min_values=least,
            max_values=min(question.picks, len(options)),
        )
    return ui.TextInput(
        custom_id=question.key,
        style=discord.TextStyle.paragraph if question.most > 1_000 else discord.TextStyle.short,
        placeholder=clip(question.hint, 100) or None,
        default=question.default or None,
        required=question.required,
        max_length=question.most,
    )


def answers_in(data: Any) -> dict[str, str]:
    return {box["custom_id"]: (box.get("value") or "\n".join(box.get("values") or ())).strip() for box in _boxes(data)}


def _boxes(node: Any) -> Iterator[dict[str, Any]]:
    for child in [*node.get("components", ()), *filter(None, [node.get("component")])]:
        yield from [child] if "custom_id" in child else _boxes(child)


def _mentions(message: Message) -> dict[str, Any]:
    users = list(map(discord.Object, message.pings))
    return {"allowed_mentions": discord.AllowedMentions(users=users, everyone=False, roles=False)} if users else {}


def _embed(message: Message) -> discord.Embed | None:
    return discord.Embed.from_dict(message.embed) if message.embed else None


def _files(message: Message) -> list[discord.File]:
    return [
        discord.File(
            io.BytesIO(file.data) if isinstance(file.data, bytes) else file.data,
            file.name,
            description=clip(file.alt_text, 1_024) or None,
        )
        for file in message.files
    ]


def _view(message: Message) -> ui.View | None:
    return Controls(_rows(message)) if any(message.rows) else None


def _rows(message: Message) -> list[dict[str, Any]]:
    return [{"type": _ROW, "components": _row(row)} for row in message.rows if row]


def _row(row: Row) -> list[dict[str, Any]]:
    return [_select(row)] if isinstance(row, Select) else [_button(button) for button in row]


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": _BUTTON,
        "label": clip(one_line(button.label), 80),
        "custom_id": _id(button.action),
        "style": button.style.value,
    }


def _select(select: Select) -> dict[str, Any]:
    return {
        "type": ComponentType.select.value,
        "custom_id": _id(select.action),
        "placeholder": clip(select.placeholder, 150),
        "options": [_option(choice) for choice in select.choices],
    }


def _id(action: Action) -> str:
    """A DM has no language of its own, so whoever presses there must be able to tell the message's."""
    language = voice.get().public
    return action.custom_id if language == ENGLISH else action.id_in(language)


def _option(choice: Choice) -> dict[str, Any]:
    return {"label": clip(one_line(choice.label), 100), "value": choice.value, "default": choice.chosen}
