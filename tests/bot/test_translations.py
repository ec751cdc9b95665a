"""The catalogues keep up with the source, and no sentence gets past them."""

import ast
import re
import shutil
from itertools import product

import pytest
from babel.messages.catalog import Catalog
from discord import Locale
from discord.app_commands import Command

from bot import stock
from bot.app import build_bot
from bot.gateway.localising import localised
from bot.messages import catalogues
from bot.settings import Settings
from core import parse_stat_blocks
from tests import translations
from tests.buttons import KINDS
from tests.evening import GANNET, KIRA, SPELL, played
from tests.translations import forms, gaps_in, read, written

LANGUAGES = catalogues.languages()[1:]

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_PSEUDO = str.maketrans(_LETTERS + _LETTERS.upper(), "абцдефгхийклмнопярстувшжыз" * 2)


@pytest.fixture(scope="module")
def source():
    return translations.extracted()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the catalogues, which the bot reads in their place."""

    def forget():
        catalogues.catalogue.cache_clear()
        catalogues.command_words.cache_clear()
        catalogues._meanings.cache_clear()
        catalogues.spellings_of.cache_clear()

    monkeypatch.setattr(catalogues, "FOLDER", shutil.copytree(translations.FOLDER, tmp_path / "locales"))
    forget()
    yield catalogues.FOLDER
    forget()


def test_each_sentence_is_written_where_it_can_be_extracted():
    """A refusal may also pass on a sentence that was marked where it was made."""
    for file, templates in translations.marked_calls():
        allowed = (ast.Constant, ast.Name, ast.Subscript) if file == "bot/services/permissions.py" else ast.Constant
        assert all(isinstance(one, allowed) for one in templates), (file, templates[0].lineno)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_every_sentence_with_the_same_gaps(source, language):
    ours, theirs = ({(one.context, one.id): one for one in found if one.id} for found in (source, read(language)))
    assert ours.keys() == theirs.keys(), "run: uv run python -m tests.translations"
    for message in theirs.values():
        english, translated = forms(message.id), forms(message.string)
        assert all(translated), message.id
        assert not message.fuzzy, message.id
        assert gaps_in(translated[-1]) == gaps_in(english[-1]), message.id
        assert all(gaps_in(form) | {"count"} == gaps_in(english[-1]) | {"count"} for form in translated), message.id


def nodes_in(node):
    yield node
    for part in (*node.get("options", ()), *node.get("choices", ())):
        yield from nodes_in(part)


@pytest.mark.parametrize("language", LANGUAGES)
def test_discord_is_told_every_translation_of_a_command(language):
    """One that is too long, or an option's name that is taken or ill-formed, would be left out in silence."""
    tree = build_bot(Settings.model_construct()).tree
    words = catalogues.command_words(language)
    locale = next(locale.value for locale in Locale if catalogues.language_of(locale.value) == language)
    for node in (node for command in tree.get_commands() for node in nodes_in(localised(command.to_dict(tree)))):
        place = "choice" if "value" in node else "option" if node["type"] > 2 else "command"
        assert node.get("name_localizations", {}).get(locale) == words.get((place, node["name"]))
        description = words.get(("description", node.get("description")))
        assert node.get("description_localizations", {}).get(locale) == description


def test_a_word_that_is_typed_for_an_option_or_a_choice_means_one_thing_in_all_languages():
    for command in build_bot(Settings.model_construct()).tree.walk_commands():
        options = command.parameters if isinstance(command, Command) else []
        lists = [("choice", [choice.name for choice in option.choices]) for option in options]
        for place, names in [("option", [option.display_name for option in options]), *lists]:
            for language, name in product(LANGUAGES, names):
                typed = catalogues.command_words(language).get((place, name), name)
                assert catalogues.in_english(place, typed, names) == name, (command.name, language)


def pseudo(english):
    """Return a sentence in letters that are not Latin, and half as long again. Its gaps stay as they are."""
    parts = re.split(r"(\{[^}]*\})", english)
    return "".join(part if part[:1] == "{" else part.translate(_PSEUDO) for part in parts) + "э" * (len(english) // 2)


def users_own_words():
    """Yield the names on the evening's sheets, and whatever else its players wrote that the bot repeats."""
    sheets = [*parse_stat_blocks(f"{KIRA}\n\n{GANNET}"), stock.archetypes()[0][1], stock.foes()["wasp fighter"]]
    yield from (part.name for sheet in sheets for part in (sheet, *sheet.entries, *sheet.powers))
    yield from SPELL.splitlines()
    yield from ("GM", "Tam", "Bo", "Thug", "Thgu", "Ogre", "Zork", "zork", "ambush", "silver", "dodg")
    yield from ("axe", "helm", "Glow", "Blessed", "+1D to resistance", "+1D to dodge", "4D secret", "4D vs 2")
    yield from ("Brawling", "Dodge", "Stamina")  # an untrained skill is called as its sheet would call it
    yield from ("d6kh", "DL", "CSV", ": de`")  # alike in every language


async def test_every_command_and_control_has_no_english_left_in_a_pseudo_language(source, folder, sqlite_url):
    made_up = Catalog(locale="de", fuzzy=False)
    for message in (message for message in source if message.id):
        words = tuple(map(pseudo, forms(message.id)))
        made_up.add(message.id, words if message.pluralizable else words[0], context=message.context)
    (folder / "de.po").write_bytes(written(made_up))
    evening = await played(sqlite_url, "de")  # it holds each reply to Discord's limits
    commands = {one.qualified_name for one in evening.table.bot.tree.walk_commands() if isinstance(one, Command)}
    assert (evening.commands, evening.kinds) == (commands, KINDS.keys())
    phrases = sorted({*users_own_words(), *(f"/{name}" for name in commands)}, key=len, reverse=True)
    not_ours = re.compile("|".join([r"https://\S+", *map(re.escape, phrases)]))
    lines = (line for shown in evening.shown for line in shown.splitlines())
    assert [line for line in lines if re.search("[A-Za-z]{2}", not_ours.sub(" ", line))] == []
