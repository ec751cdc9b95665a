"""Every kind of button by its class name, and the reading of an id."""

from bot.app import build_bot
from bot.messages.actions import Action, parse_action
from bot.settings import Settings

build_bot(Settings.model_construct())  # which defines them all
KINDS = {kind.id_name: kind for kind in Action.__subclasses__()}


def parse(custom_id):
    return parse_action(custom_id, KINDS)


def __getattr__(name):
    for kind in KINDS.values():
        if kind.__name__ == name:
            return kind
    raise AttributeError(name)
