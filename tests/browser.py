"""`opend6-bot try` in Chromium, used as a person would use it."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.stand_in.server import BOT

_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=20_000)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


class Channel:
    def __init__(self, page):
        self.page, self.messages = page, page.get_by_role("log").locator("> article, > * > article")

    def view_as(self, name):
        with self._answered():
            self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)

    def send(self, text):
        """Type into the message box, press Enter, and wait for the answer."""
        box = self.page.get_by_role("textbox", name="Message", exact=True)
        box.press_sequentially(text)
        with self._answered():
            box.press("Enter")

    def press(self, label):
        """Press the newest button with this label."""
        with self._answered():
            self.page.get_by_role("log").get_by_role("button", name=label, exact=True).last.click()

    def submit(self, *answers):
        """Fill in the open modal, from its first box down."""
        dialog = self.page.get_by_role("dialog")
        for at, answer in enumerate(answers):
            dialog.get_by_role("textbox").nth(at).fill(answer)
        with self._answered():
            dialog.get_by_role("button", name="Submit").click()

    def choose(self, **choices):
        """Pick from the open modal's lists, by their labels, and submit it."""
        dialog = self.page.get_by_role("dialog")
        for label, choice in choices.items():
            dialog.get_by_role("combobox", name=label).click()
            self.page.get_by_role("option", name=re.compile(f"^{choice}")).first.click()
        self.submit()

    @contextmanager
    def _answered(self):
        def is_the_answer(response):
            return "/action" in response.url and "configure_presentation" not in (response.request.post_data or "")

        with self.page.expect_response(is_the_answer, timeout=60_000):
            yield
        expect(self.page.get_by_role("main")).to_have_attribute("aria-busy", "false")
        self.page.wait_for_timeout(200)


def try_channel(*flags, **options):
    return channel_served_by([BOT, "try", *flags], **options)


@contextmanager
def channel_served_by(command, *, folder=None, seed="", width=1100, height=850):
    """Run a command that starts `try`, and open the address that it prints."""
    env = os.environ | {"OPEND6_SEED": seed, "BROWSER": "true"}  # a program that opens nothing
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env, cwd=folder)
    with server, sync_playwright() as playwright:
        try:
            addresses = (line.split()[1] for line in server.stdout if line.startswith("Open http://127.0.0.1:"))
            address = next(addresses, None)
            assert address, "it ended before it had opened a channel"
            browser = playwright.chromium.launch(executable_path=find_chromium(), args=[*_OFFLINE, "--no-first-run"])
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(address)
            expect(page.get_by_role("log")).to_contain_text("/odds 4D+2")
            yield Channel(page)
        finally:
            server.terminate()
    assert server.returncode == 0
