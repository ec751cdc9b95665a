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


def repeat_until(channel, wanted, command):
    for _ in range(100):
        channel.send(command)
        channel.page.wait_for_timeout(500)
        if all(words in channel.messages.last.inner_text() for words in wanted):
            return
    raise LookupError(f"{command} never gave {wanted}")


def main():
    with try_channel(width=560, height=1400) as channel:
        repeat_until(channel, ["!", "✅"], "/roll 4D+2 vs 15 slice the door")
        save(channel, "roll")
        repeat_until(channel, ["?", "✅", "❌"], "/roll 4D+2 vs 12 jump the gap")
        save(channel, "wild-one")
        channel.send("/odds 4D+2 vs 15")
        save(channel, "odds")
        channel.view_as("Newcomer")
        channel.send("/character import")
        channel.submit((CASES / "stat-blocks" / "headings.txt").read_text("utf-8"))
        save(channel, "import")

        channel.view_as("Kira")
        channel.press("Start a fight")
        repeat_until(channel, ["Stunned · "], "/attack Thug 2 range: medium actions: 1")
        channel.view_as("GM")
        channel.press("Apply")
        channel.send("/fight show")
        save(channel, "fight", last=2)
        channel.send("/fight odds")
        channel.page.get_by_text("that the party wins").last.wait_for()
        save(channel, "forecast")


if __name__ == "__main__":
    main()
