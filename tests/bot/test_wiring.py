import subprocess
import sys

import pytest

from bot.app import build_bot
from bot.features.rolls.buttons import Peek
from bot.gateway.router import WiringError
from bot.settings import Settings

WITH_AN_EXTRA_BUTTON = """
from bot.app import build_bot
from bot.messages.actions import Action
from bot.settings import Settings

class Extra(Action, name="extra"):
    pass

build_bot(Settings())
"""


def test_a_button_with_no_handler_fails_at_start_up():
    ran = subprocess.run([sys.executable, "-c", WITH_AN_EXTRA_BUTTON], capture_output=True, text=True)
    assert ran.returncode == 1
    assert "handler for Extra" in ran.stderr


def test_a_button_id_cannot_be_taken_twice():
    with pytest.raises(WiringError, match="'peek' of Peek is taken"):
        build_bot(Settings()).presses.add(Peek, print)
