"""/help."""

import re
from collections.abc import Mapping
from functools import partial

from discord import app_commands

from bot.features.help.pages import FIRST_PAGE, TOPICS, Page, pages
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.messages.catalogues import ENGLISH
from bot.messages.message import notice
from bot.messages.text import joined
from bot.messages.words import speaking, tr
from bot.ui.suggestions import Offer, Suggesting
from core.glossary import bare
from core.notation.spelling import is_one_slip
from core.text import fold

_COMMAND = re.compile(r"`/([^`]+)`")
_LONGEST_TOPIC = 40


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(show_help)


async def _topics(context: Context) -> list[Offer]:
    return [Offer(topic) for topic in pages(context.requester) if topic != FIRST_PAGE]


Topic = app_commands.Transform[str, Suggesting(_topics, words=TOPICS)]


@app_commands.command(name="help")
@app_commands.describe(topic="A topic, a command, or any word to look for")
@answered
@even_cut_off
async def show_help(context: Context, topic: Topic = FIRST_PAGE) -> None:
    """Show some examples, just to you."""
    own = pages(context.requester)
    wanted = _searchable(topic[:_LONGEST_TOPIC]).removeprefix("/")
    found = wanted if wanted in own else _page_about(wanted, own)
    if found is None:
        with speaking(ENGLISH):
            found = _page_about(wanted, pages(context.requester))
    text = joined(tr("No page has that.") if found is None else "", own[found or FIRST_PAGE].text, by="\n")
    await context.send(notice(_COMMAND.sub(partial(_mention, context), text)))


def _page_about(wanted: str, by_topic: Mapping[str, Page]) -> str | None:
    """Return the topic whose page says most about some words, or else about the likeliest word that they misspell."""
    if wanted == "roll":  # nearly every page shows it
        return FIRST_PAGE
    texts = {topic: _searchable(page.text) for topic, page in by_topic.items()}
    titles = {topic: _searchable(f"{topic} {page.title}") for topic, page in by_topic.items()}
    known = {word for text in texts.values() for word in re.findall(r"\w{5,}", text)}
    first_word = wanted.partition(" ")[0]
    for words in (wanted, first_word, *sorted(word for word in known if is_one_slip(first_word, word))):
        as_a_command = rf"`/{re.escape(words)}\b"
        as_a_word = rf"(?<!\w){re.escape(words)}"
        for pattern, where in ((as_a_command, texts), (as_a_word, titles), (as_a_word, texts)):
            counts = {topic: len(re.findall(pattern, text)) for topic, text in where.items()}
            best = max(counts, key=lambda topic: counts[topic])
            if counts[best]:
                return best
    return None


def _searchable(text: str) -> str:
    return bare(fold(text))


def _mention(context: Context, typed: re.Match[str]) -> str:
    """Return a command as something to tap, followed by what goes in it."""
    name, *rest = typed[1].split(" ")
    command = context.interaction.client.tree.get_command(name)
    command_id = context.runtime.command_ids.get(name)
    if isinstance(command, app_commands.Group):
        name = f"{name} {rest.pop(0)}" if rest else ""
    if not (name and command_id):
        return typed[0]
    return joined(f"</{name}:{command_id}>", rest and f"`{' '.join(rest)}`", by=" ")
