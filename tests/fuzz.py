"""Coverage-guided fuzzing, for minutes at a time. The suite runs a quick seeded version of each target.

uv run --with atheris python -m tests.fuzz notation -max_total_time=180 -rss_limit_mb=512 -timeout=5
"""

import random
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["core", "bot.messages", "bot.features"]):
    from bot.features.characters.views import sheet_message
    from bot.features.rolls.views import roll_message
    from bot.model.rolls import ShownRoll
    from bot.model.sheets import Sheet
    from core import DiceError, Rules, roll
    from core.notation.forecast import forecast
    from core.notation.odds import seconds_for
    from core.notation.parser import parse_reading
    from core.notation.syntax import spell
    from core.sheets.files import text_of_file
    from core.sheets.formats import export_sheet
    from core.sheets.reading import import_sheets
    from tests import buttons
from tests.rolls import stored_roll
from tests.stand_in import limits
from tests.strategies import BLOCK_PIECES, ID_VALUES, PIECES


def text_from(data, pieces):
    """Low bytes are themselves, and high ones stand for whole pieces of the grammar."""
    return "".join(chr(byte) if byte < 128 else pieces[byte % len(pieces)] for byte in data)


def check_fits(message):
    assert not list(limits.check_message("", [message.embed], [], {}))


def notation(data):
    text = text_from(data, PIECES)
    try:
        results = roll(text, random.Random(0))
    except DiceError as error:
        error.pointer()
        return
    check_fits(roll_message(ShownRoll(stored_roll(text, results)), None, {}))
    request = results[0].request
    if hasattr(results[0], "pools"):
        assert spell(parse_reading(request.reading)) == request.reading
    with suppress(DiceError):
        if seconds_for(request) < 0.002:
            assert sum(bar.chance for bar in forecast(request).curves[0]) > 0.99


def stat_blocks(data):
    try:
        text = text_of_file(data) if len(data) % 4 == 0 else text_from(data, BLOCK_PIECES)
        sheets = import_sheets(text, "adds" if len(data) % 3 else "totals")
    except DiceError:
        return
    for sheet in sheets:
        assert import_sheets(export_sheet(sheet)) == [sheet]
        check_fits(sheet_message(Sheet(1, 1, sheet), Rules()))


def button_ids(data):
    names = [f"1:{name}:" for name in buttons.KINDS]
    if action := buttons.parse(text_from(data, [*names, *(f"{value}," for value in ID_VALUES)])):
        assert buttons.parse(action.custom_id) == action


if __name__ == "__main__":
    target = {"notation": notation, "stat_blocks": stat_blocks, "button_ids": button_ids}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, target)
    atheris.Fuzz()
