import subprocess
import sys

from playwright.sync_api import expect

from tests.browser import find_chromium, try_channel


def test_a_roll_and_again_in_the_browser(need):
    need(find_chromium(), "Chromium")
    with try_channel() as channel:
        opening = channel.messages.count()
        channel.page.get_by_role("textbox", name="Message", exact=True).press_sequentially("/roll")  # as the hint says
        expect(channel.page.get_by_role("listbox")).to_be_visible()
        channel.page.keyboard.press("Tab")
        channel.page.keyboard.type("4D+2")
        channel.page.get_by_role("option", name="4D+2", exact=True).click()
        channel.page.get_by_role("button", name="Send").click()
        expect(channel.messages).to_have_count(opening + 1)
        expect(channel.messages.last).to_contain_text("4D+2 → ")
        channel.view_as("Tam")
        channel.press("Again")
        expect(channel.messages).to_have_count(opening + 2)
        expect(channel.messages.last).to_contain_text("Tam")
        expect(channel.messages.last).to_contain_text("4D+2 → ")


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['simcord'] = None; from bot.cli.main import app; app(['try'])"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.returncode, "--extra try" in ran.stderr, "Traceback" in ran.stderr) == (1, True, False)


def test_play_goes_on_past_sixty_commands(need):
    need(find_chromium(), "Chromium")
    with try_channel() as channel:
        for _ in range(62):
            channel.press("Again", wait=200)
        channel.slash("roll", dice="1D+900")
        expect(channel.messages.last).to_contain_text("1D+900 → ")
        expect(channel.messages.last.locator("img[alt*=wild]").first).to_be_visible()


def test_it_opens_on_a_fight_that_needs_no_typing(need):
    need(find_chromium(), "Chromium")
    with try_channel(width=375) as channel:
        channel.press("Attack")
        channel.choose(Target="Street Thug 2", Cover="half")
        expect(channel.messages.last).to_contain_text("Kira attacks Street Thug 2 with laser pistol")
        expect(channel.messages.last).to_contain_text("(10 + 6 half cover)")
