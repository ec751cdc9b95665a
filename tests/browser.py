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
        self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)
        self._settle()

    def slash(self, command, **options):
        self.page.get_by_role("textbox", name="Message", exact=True).press_sequentially(f"/{command}")
        self.page.get_by_role("listbox").get_by_role("option").filter(has_text=f"/{command}").first.click()
        for name, value in options.items():
            field = self.page.get_by_label(name, exact=True).or_(self.page.get_by_label(f"{name}, required"))
            if not field.count():
                self.page.get_by_role("button", name=re.compile(r"\+\d+ (more|option)")).click()
                self.page.get_by_role("option").filter(has=self.page.get_by_text(name, exact=True)).first.click()
            field.press_sequentially(value)
            self._settle()
            if (offered := self.page.get_by_role("listbox").get_by_role("option")).count():
                offered.first.click()
        self.page.get_by_role("button", name="Send").click()
        self._settle()

    def press(self, label, wait=500):
        """Press the newest button with this label."""
        self.page.get_by_role("log").get_by_role("button", name=label, exact=True).last.click()
        self.page.wait_for_timeout(wait)

    def submit(self, *answers):
        """Fill in the open modal, from its first box down."""
        dialog = self.page.get_by_role("dialog")
        for at, answer in enumerate(answers):
            dialog.get_by_role("textbox").nth(at).fill(answer)
        dialog.get_by_role("button", name="Submit").click()
        self._settle()

    def choose(self, **choices):
        """Pick from the open modal's lists, by their labels, and submit it."""
        dialog = self.page.get_by_role("dialog")
        for label, choice in choices.items():
            dialog.get_by_role("combobox", name=label).click()
            self.page.get_by_role("option", name=re.compile(f"^{choice}")).first.click()
        self.submit()

    def _settle(self):
        self.page.wait_for_timeout(500)


@contextmanager
def try_channel(seed="", width=1100, height=850):
    command, env = [BOT, "try", "--no-browser"], os.environ | {"OPEND6_SEED": seed}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as bot, sync_playwright() as playwright:
        try:
            address = bot.stdout.readline().removeprefix("Open ").strip()
            assert address.startswith("http://127.0.0.1:")
            browser = playwright.chromium.launch(executable_path=find_chromium(), args=[*_OFFLINE, "--no-first-run"])
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(address)
            expect(page.get_by_role("log")).to_contain_text("slice the door")
            yield Channel(page)
        finally:
            bot.terminate()
    assert bot.returncode == 0
