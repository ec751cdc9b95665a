"""Check that a shell command opens a channel in which the main job works. `.ci/run` does this for each way to install.

Usage: `python -m tests.first_command FOLDER COMMAND`.
"""

import sys

from playwright.sync_api import expect

from tests.browser import channel_served_by

if __name__ == "__main__":
    folder, command = sys.argv[1:]
    with channel_served_by(["bash", "-c", command], folder=folder) as channel:
        for typed, answer in (("/roll 4D+2", "4D+2 → "), ("/simplify 7D", "7D simplified")):
            channel.send(typed)
            expect(channel.messages.last).to_contain_text(answer)
    print(f"It answers: {command}")
