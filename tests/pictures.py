"""Take the manual's pictures by playing in `opend6-bot try`."""

import io
from pathlib import Path

from PIL import Image

from tests.browser import try_channel
from tests.dice import CASES

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def save(channel, name, last=1):
    channel.messages.last.get_by_role("article").hover()
    channel.page.mouse.wheel(0, 1_000)
    channel.page.mouse.move(0, 0)
    channel.page.wait_for_timeout(1_000)
    shots = [Image.open(io.BytesIO(channel.messages.nth(at).screenshot())) for at in range(-last, 0)]
    picture, top = Image.new("RGB", (shots[0].width, sum(shot.height for shot in shots))), 0
    for shot in shots:
        picture.paste(shot, (0, top))
        top += shot.height
    picture.save(PICTURES / f"{name}.png", optimize=True)


def roll_until(channel, dice, *wanted):
    channel.slash("roll", dice=dice)
    while not all(words in channel.messages.last.inner_text() for words in wanted):
        channel.slash("roll", dice=dice)


def main():
    with try_channel(width=560, height=1400) as channel:
        roll_until(channel, "4D+2 vs 15 slice the door", "!", "✅")
        save(channel, "roll")
        roll_until(channel, "4D+2 vs 12 jump the gap", "?", "✅", "❌")
        save(channel, "wild-one")
        channel.slash("odds", dice="4D+2 vs 15")
        save(channel, "odds")
        channel.view_as("Newcomer")
        channel.slash("character import")
        channel.submit((CASES / "stat-blocks" / "headings.txt").read_text("utf-8"))
        save(channel, "import")

        channel.view_as("Kira")
        for _ in range(40):
            channel.slash("attack", target="Street Thug 2", range="medium")
            if channel.messages.last.get_by_role("button", name="Apply").count():
                break
        channel.view_as("GM")
        channel.press("Apply")
        channel.slash("fight show")
        save(channel, "fight", last=2)


if __name__ == "__main__":
    main()
