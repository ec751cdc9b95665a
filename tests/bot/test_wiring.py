import subprocess
import sys

import pytest

START = """
from bot import app
from bot.messages.actions import Action
from bot.settings import Settings

class Extra(Action, name="{name}"):
    pass

class feature:
    def setup(bot):
        bot.presses.add(Extra, print)

app.FEATURES += (feature,) * {handled}
app.build_bot(Settings())
"""


@pytest.mark.parametrize(
    ("name", "handled", "says"), [("peek", 1, "'peek' of Extra is taken by Peek"), ("extra", 0, "handler for Extra")]
)
def test_a_duplicate_or_unhandled_button_id_fails_at_start_up(name, handled, says):
    ran = subprocess.run(
        [sys.executable, "-c", START.format(name=name, handled=handled)], capture_output=True, text=True
    )
    assert (ran.returncode, says in ran.stderr) == (1, True)
