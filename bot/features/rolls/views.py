"""A roll's message."""

from collections.abc import Iterator
from itertools import groupby

from discord import ButtonStyle, Embed

from bot.features.rolls.buttons import Oppose, Peek, PickResult, Reveal, RollAgain, RollDice, RuleOn, SpendPoint
from bot.messages.message import BLUE, GREY, Button, Choice, Message, Select, card
from bot.messages.text import clip, escape, first_that_fits, joined, size
from bot.model.rolls import Opposition, ShownRoll, StoredRoll
from bot.ui.faces import MOST_LISTED, dice_line
from bot.ui.verdicts import difficulty_name, headline, mark, meaning, small_print, verdicts
from core.notation.results import CodeResult, Result
from core.play.contest import initiator_wins

SEEDED = "Seeded dice: not random"
NOT_SAVED = "*This roll was not saved, because the database is not answering.*"
_SECRETS = {"me": "Only you", "gm": "Only the roller and the GM", "blind": "Only the GM"}


def roll_message(shown: ShownRoll, part: int = 0, *, saved: bool = True, rulings: bool = True) -> Message:
    """Return a roll, with buttons for one of its parts."""
    roll, rivals = shown
    ending = joined(*[_contest(roll, rival) for rival in rivals], not saved and NOT_SAVED, by="\n")
    embed = _one(roll, ending) if len(roll.results) == 1 else _several(roll, part if saved else None, ending)
    again = _again(roll, saved)
    if not saved:
        return Message(embed, [again], private=not roll.is_open)
    oppose = [Button("Oppose", Oppose(roll.id, part))] if roll.is_open else []
    row = point_button(roll, part) + again + oppose
    ruling = ruling_buttons(roll, part) if rulings else []
    if len(roll.results) == 1:
        return Message(embed, [row, ruling], private=not roll.is_open)
    choices = [
        Choice(f"{at + 1}. {result} · {joined(result.reading, result.label)}", str(at), at == part)
        for at, result in enumerate(roll.results)
    ]
    return Message(
        embed, [Select("Roll to act on", PickResult(roll.id), choices), row, ruling], private=not roll.is_open
    )


def placeholder(roll: StoredRoll) -> Message:
    """Return what the channel sees of a secret roll. Nothing in it depends on the dice."""
    body = f"{_SECRETS[roll.ask.visibility]} can peek at it, or reveal it to everyone."
    embed = card("🔒 A secret roll", body, GREY, author=roll.who, footer=seeded_note(roll))
    return Message(embed, [[Button("Peek", Peek(roll.id)), Button("Reveal", Reveal(roll.id))]])


def point_button(roll: StoredRoll, part: int, label: str = "Character Point") -> list[Button]:
    result = roll.results[part]
    if isinstance(result, CodeResult) and result.points_left > 0:
        return [Button(label, SpendPoint(roll.id, part, len(result.points)))]
    return []


def ruling_buttons(roll: StoredRoll, part: int) -> list[Button]:
    if len(roll.results[part].totals) == 1:
        return []
    return [
        Button("Cancel highest", RuleOn(roll.id, part, "cancel"), ButtonStyle.danger),
        Button("Complication", RuleOn(roll.id, part, "complication"), ButtonStyle.danger),
    ]


def seeded_note(*rolls: StoredRoll) -> str:
    return SEEDED if any(roll.seeded for roll in rolls) else ""


def _again(roll: StoredRoll, saved: bool) -> list[Button]:
    action = RollDice.of(roll.ask)
    if roll.ask.sheet or not action.fits:
        return [Button("Again", RollAgain(roll.id))] if saved else []
    return [Button("Again", action)]


def _one(roll: StoredRoll, ending: str) -> Embed:
    (result,) = roll.results
    request = result.request
    title = headline(result)
    reading = ""
    if size(title) > 256:
        title = f"… → {result}"
        reading = clip(escape(result.reading), 1_200)
    arithmetic = clip(escape(request.arithmetic), 1_200)
    explained = meaning(result)
    body = first_that_fits(
        joined(reading, arithmetic, dice, *explained, ending, by="\n") for dice in _ever_shorter_dice(result)
    )
    footer = joined(small_print(result, request.test), *request.notes, seeded_note(roll))
    return card(title, body, mark(result).colour, author=joined(roll.who, result.label), footer=footer)


def _ever_shorter_dice(result: Result) -> Iterator[str]:
    yield f"🎲 {dice_line(result)}"
    yield f"🎲 {dice_line(result, 3)}"
    yield ""


def _several(roll: StoredRoll, part: int | None, ending: str) -> Embed:
    results = roll.results
    versions = ((MOST_LISTED, 1_000), (6, 300), (0, 100), (0, 30))
    body = first_that_fits(joined(*_lines(roll, part, *version), ending, by="\n") for version in versions)
    symbols = {mark(result).symbol for result in results}
    key = joined(
        "💥" in symbols and "💥 Critical Success: a wild 6 rolls again",
        "⚠️" in symbols and "⚠️ Critical Failure: a wild 1",
        any(len(result.totals) > 1 for result in results) and "12? (18) is 12 if cancelled, or 18 with a complication",
    )
    notes = dict.fromkeys(note for result in results for note in result.request.notes)
    return card(f"{len(results)} rolls", body, BLUE, author=roll.who, footer=joined(key, *notes, seeded_note(roll)))


def _lines(roll: StoredRoll, part: int | None, most_dice: int, most_text: int) -> Iterator[str]:
    """Yield a heading for each run of like rolls, and a line for each result."""
    for request, run in groupby(enumerate(roll.results), key=lambda numbered: numbered[1].request):
        numbered = list(run)
        bands = isinstance(numbered[0][1], CodeResult)
        yield joined(
            f"**{clip(escape(request.reading), most_text)}**",
            request.test and f"vs {difficulty_name(request.test, request.rules, bands=bands)}",
            most_text > 30 and clip(escape(joined(request.label, request.arithmetic)), most_text),
        )
        for at, result in numbered:
            judged = verdicts(result, request.test, brief=True)
            line = joined(f"**{result}**", judged if most_text > 30 else judged[:1])
            yield f"`{'▸' if at == part else ' '}{at + 1}` {mark(result).symbol} {line}"
            if most_dice:
                yield f"└ {dice_line(result, most_dice)}"


def _contest(roll: StoredRoll, rival: StoredRoll) -> str:
    first, second = (roll, rival) if rival.id in roll.opposed_by else (rival, roll)
    assert isinstance(second.purpose, Opposition)
    initiator = first.results[second.purpose.part]
    defender = second.results[0]
    wins = initiator_wins(initiator, defender)
    winner = f"**{escape(first.who if wins else second.who)} wins**"
    if wins is None:
        outcome = "who wins hangs on the GM's ruling"
    elif len(initiator.totals) + len(defender.totals) > 2:
        outcome = f"{winner} either way"
    else:
        outcome = f"{winner} by {margin}" if (margin := abs(initiator.total - defender.total)) else f"{winner} the tie"
    mine, theirs = (initiator, defender) if first is roll else (defender, initiator)
    return f"⚔️ **{mine}** against {escape(rival.who)}'s **{theirs}**: {outcome}"
