"""Each fix for a mistake is a button, which runs the command again with that fix and the other options as they were."""

from collections.abc import Mapping
from typing import Any

from bot.gateway.options import AnyCommand, converted
from bot.gateway.recent import Recent
from bot.messages.actions import Action, Id
from bot.messages.message import Button
from bot.messages.words import told
from bot.model.errors import Gone, Refused
from core import DiceError
from core.errors import Undecided
from core.notation.hints import SEPARATOR

MOST_BUTTONS = 10


class RunFixed(Action, name="fix"):
    """A command and its options by place. Where they are too long for an id, they are `kept` in memory for a while."""

    command: str
    options: tuple[tuple[int, str], ...] = ()
    kept: Id = 0
    source: Id = 0


def fix_buttons(
    command: AnyCommand,
    options: Mapping[str, Any],
    error: DiceError,
    kept: Recent[RunFixed],
    interaction_id: int,
    source: int,
) -> list[Button]:
    """Return a button for each fix, or none if the mistake is not plainly in one option."""
    parameters = command.parameters
    given = {at: options[p.name] for at, p in enumerate(parameters) if options.get(p.name, p.default) != p.default}
    wrong = [at for at, value in given.items() if _is_source(value, error)]
    if isinstance(error, Undecided):
        wrong = [at for at, parameter in enumerate(parameters) if parameter.display_name == error.option]
    if not wrong or not all(isinstance(value, str | int) for value in given.values()):
        return []
    buttons = []
    for number, fix in enumerate(error.fixes[:MOST_BUTTONS]):
        fixed = tuple((at, str(value)) for at, value in (given | {wrong[0]: fix}).items())
        action = RunFixed(command.qualified_name, fixed, source=source)
        if not action.fits:
            key = hash((interaction_id, number)) % 2**62 + 1
            kept.put(key, action)
            action = RunFixed(command.qualified_name, kept=key, source=source)
        buttons.append(Button(fix_label(fix), action))
    return buttons


def fix_label(fix: str) -> str:
    return told(getattr(fix, "says", fix))


def fixed_options(command: AnyCommand, press: RunFixed, kept: Recent[RunFixed]) -> dict[str, Any]:
    """Return the options in a pressed fix. They are checked afresh, since an id can be forged."""
    whole = kept.get(press.kept) if press.kept else press
    if not whole or whole.command != press.command:
        raise Refused("That fix was too long to keep. Type the command again.")
    parameters = dict(enumerate(command.parameters))
    texts = dict(whole.options)
    if not texts.keys() <= parameters.keys() or any(p.required and at not in texts for at, p in parameters.items()):
        raise Gone
    return {parameters[at].name: converted(parameters[at], text) for at, text in texts.items()}


def _is_source(value: object, error: DiceError) -> bool:
    if not isinstance(value, str):
        return False
    name, hinted, _ = value.partition(SEPARATOR)
    return value == error.text or (bool(hinted) and error.text.startswith(name))
