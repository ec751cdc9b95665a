"""Bring the catalogues in `bot/locales` up to date with the source: `uv run python -m tests.translations`.

Name a language to start its catalogue: `uv run python -m tests.translations it`.
"""

import ast
import sys
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from discord.app_commands import Command

from bot.app import build_bot
from bot.gateway.options import SWITCH
from bot.model.house import AUTO
from bot.settings import Settings
from bot.ui.suggestions import GAME_WORDS

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "bot" / "locales"
_TEMPLATES = {"tr": 1, "say": 1, "later": 1, "Refused": 1, "tr_count": 2, "say_count": 2}
_HEADER = """\
# The {language} words of opend6-bot. They are model-translated.
# To correct one, change its msgstr here or in a PO editor, and keep each {{gap}} as it is.
# docs/contributing.md says how to check the change.
#"""


def marked_calls():
    """Yield each call that marks a sentence, with its file and its templates as they are written."""
    for file in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("core/**/*.py")]):
        calls = [node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if count := _TEMPLATES.get(getattr(call.func, "id", "")):
                yield file.relative_to(ROOT).as_posix(), call.args[:count]


def extracted():
    """Return a catalogue of all that users can read, with nothing translated."""
    found = Catalog()
    for file, templates in marked_calls():
        if all(isinstance(template, ast.Constant) for template in templates):
            texts = tuple(template.value for template in templates)
            found.add(texts if texts[1:] else texts[0], locations=[(file, 0)])
    for context, words, where in _command_words():
        found.add(words, context=context, auto_comments=[where])
    return found


def _command_words():
    trees = [build_bot(Settings.model_construct(commands=commands)).tree for commands in ("all", "dice")]
    for command in (command for tree in trees for command in tree.walk_commands()):
        name = f"/{command.qualified_name}"
        yield "description", command.description, name
        for option in command.parameters if isinstance(command, Command) else ():
            yield "option", option.display_name, name
            yield "description", option.description, f"{name} {option.display_name}"
            for choice in option.choices if option.name != "language" else option.choices[:1]:
                yield "choice", choice.name, f"{name} {option.display_name}"
    yield from (("choice", str(words), "Suggested as an option is typed") for words in sorted(GAME_WORDS))
    yield from (("choice", words, "Typed for a switch") for words in (*SWITCH, AUTO))


def forms(text):
    return list(text) if isinstance(text, list | tuple) else [text]


def gaps_in(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def read(language):
    return read_po(BytesIO((FOLDER / f"{language}.po").read_bytes()), abort_invalid=True)


def written(catalogue):
    """Return a catalogue as its file has it. Nothing in that depends on the date or on line numbers."""
    out = BytesIO()
    write_po(out, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    varying = (b'"PO-Revision-Date', b'"POT-Creation-Date', b'"Generated-By', b'"Last-Translator', b'"Language-Team')
    varying += (b'"Report-Msgid-Bugs-To',)
    return b"".join(line for line in out.getvalue().splitlines(keepends=True) if not line.startswith(varying))


def updated(language, source):
    """Return a language's catalogue with each new sentence added, and each that is gone left out."""
    new = Catalog(locale=language.replace("-", "_"), project="opend6-bot", version="1", fuzzy=False)
    old = read(language) if (FOLDER / f"{language}.po").exists() else Catalog(locale=new.locale)
    new.mime_headers = [header for header in old.mime_headers if header[0] == "Plural-Forms"]
    new.header_comment = _HEADER.format(language=new.locale.english_name)
    for message in filter(lambda message: message.id, source):
        new[message.id] = entry = message.clone()
        entry.flags = set()
        if known := old.get(message.id, message.context):
            entry.string, entry.flags, entry.user_comments = known.string, known.flags & {"fuzzy"}, known.user_comments
    return new


if __name__ == "__main__":
    source = extracted()
    for language in sorted({*sys.argv[1:], *(file.stem for file in FOLDER.glob("*.po"))}):
        catalogue = updated(language, source)
        (FOLDER / f"{language}.po").write_bytes(written(catalogue))
        print(f"{language}: {sum(not all(forms(one.string)) for one in catalogue if one.id)} left to translate")
