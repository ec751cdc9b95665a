"""`opend6-bot try` in Chromium."""

import re
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import find_chromium, try_channel
from tests.stand_in.server import BOT


@pytest.fixture
def _chromium(need):
    need(find_chromium(), "Chromium")


@pytest.mark.usefixtures("_chromium")
@pytest.mark.parametrize("size", [{"width": 375, "height": 667}, pytest.param({}, marks=pytest.mark.slow)], ids=str)
def test_a_command_typed_whole_is_answered_in_view(size):
    with try_channel(**size) as channel:
        expect(channel.page.get_by_role("log").get_by_text("Welcome!")).to_be_in_viewport()
        for typed, answer in (("/roll 4D+2", "4D+2 → "), ("/simplify 7D", "7D simplified"), ("/help", "Rolling dice")):
            channel.send(typed)
            expect(channel.messages.last.get_by_text(answer)).to_be_in_viewport()
        channel.view_as("Tam")
        opening = channel.messages.count()
        channel.press("Again")  # on a roll that is out of view by now
        expect(channel.messages).to_have_count(opening + 1)
        expect(channel.messages.last).to_contain_text("Tam")
        expect(channel.messages.last.get_by_text("4D+2 → ")).to_be_in_viewport()
        expect(channel.messages.last.locator("img[alt*=wild]").first).to_be_visible()
        channel.send("hello")
        expect(channel.messages.last.get_by_text("answers only commands")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.usefixtures("_chromium")
def test_the_list_of_commands_still_works_and_people_and_times_read_well():
    with try_channel() as channel:
        channel.page.get_by_role("textbox", name="Message", exact=True).press_sequentially("/roll")
        expect(channel.page.get_by_role("listbox")).to_be_visible()
        channel.page.keyboard.press("Tab")
        channel.page.keyboard.type("1D+900")
        channel.page.get_by_role("option", name="1D+900", exact=True).click()
        channel.page.get_by_role("button", name="Send").click()
        expect(channel.messages.last.get_by_text("1D+900 → ")).to_be_in_viewport()
        channel.view_as("GM")
        channel.send("/campaign start Long Dark")
        channel.view_as("Kira")
        channel.press("Join")
        channel.send("/campaign log")
        expect(channel.messages.last).to_contain_text(re.compile(r"seconds? ago|now"))
        assert not re.search(r"\d{17}", channel.page.locator("body").inner_text())


@pytest.mark.slow
@pytest.mark.usefixtures("_chromium")
@pytest.mark.parametrize("flags", [[], ["--fight"]], ids=["press", "flag"])
def test_a_fight_is_one_press_or_one_flag_away(flags):
    with try_channel(*flags, width=375) as channel:
        if not flags:
            channel.press("Start a fight")
        channel.press("Attack")
        channel.choose(Target="Thug 2", Cover="half")
        expect(channel.messages.last).to_contain_text("Kira attacks Thug 2 with laser pistol")
        expect(channel.messages.last).to_contain_text("(10 + 6 half cover)")
        channel.send("/attack Thug 2 range: long")
        expect(channel.messages.last).to_contain_text("(10 + 10 long)")


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['simcord'] = None; from bot.cli.main import app; app(['try'])"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.returncode, "--extra try" in ran.stderr, "Traceback" in ran.stderr) == (1, True, False)


@pytest.mark.slow
@pytest.mark.usefixtures("_chromium")
def test_it_shows_a_translation_whose_own_example_works():
    with try_channel("--language", "de", "--fight", width=375) as channel:
        expect(channel.page.get_by_role("log")).to_contain_text("/attack Thug 2 distanz: weit")
        channel.send("/attack Thug 2 distanz: weit")
        expect(channel.messages.last).to_contain_text("Kira greift Thug 2 an")


@pytest.mark.usefixtures("_chromium")
def test_lines_typed_in_a_hurry_are_each_answered_and_a_mistyped_one_is_private():
    with try_channel() as channel:
        opening = channel.messages.count()
        channel.page.get_by_role("textbox", name="Message", exact=True).click()
        channel.page.keyboard.type("/odds 40D\n/roll 1D+100\n/rol 4D secret\n/roll 1D+200\n/roll 3")
        expect(channel.messages).to_have_count(opening + 4)
        expect(channel.messages.nth(opening + 1)).to_contain_text("1D+100 → ")
        expect(channel.messages.nth(opening + 2)).to_contain_text("Did you mean /roll")
        expect(channel.messages.last).to_contain_text("1D+200 → ")
        expect(channel.page.get_by_role("textbox", name="Message", exact=True)).to_have_value("/roll 3")
        channel.view_as("Tam")
        expect(channel.messages).to_have_count(opening + 3)
        expect(channel.page.get_by_role("log")).not_to_contain_text("4D secret")

        address = channel.page.url.partition("#")[0]
        for wrong in (address, f"{address}#old"):
            channel.page.goto(wrong)
            expect(channel.page.get_by_text("Open the one in your terminal")).to_be_visible()


def test_a_port_that_is_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        ran = subprocess.run([BOT, "try", "--no-browser", "--port", port], capture_output=True, text=True)
    assert ran.returncode == 1
    assert ran.stderr.startswith(f"Port {port} is in use")
    assert "Traceback" not in ran.stderr
