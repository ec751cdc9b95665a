import subprocess
import sys

from playwright.sync_api import expect

from tests.browser import find_chromium, try_channel


def test_a_roll_and_again_in_the_browser(need):
    need(find_chromium(), "Chromium")
    with try_channel() as channel:
        expect(channel.messages).to_have_count(3)
        channel.slash("roll", dice="4D+2")
        expect(channel.messages).to_have_count(4)
        expect(channel.messages.last).to_contain_text("4D+2 → ")
        channel.view_as("Tam")
        channel.press("Again")
        expect(channel.messages).to_have_count(5)
        expect(channel.messages.last).to_contain_text("Tam")
        expect(channel.messages.last).to_contain_text("4D+2 → ")


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['simcord'] = None; from bot.cli.main import app; app(['try'])"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.returncode, '".[try]"' in ran.stderr, "Traceback" in ran.stderr) == (1, True, False)
