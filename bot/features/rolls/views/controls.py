"""The buttons of a roll's message. Each names the roll that it acts on, so no press depends on another."""

from collections.abc import Sequence
from functools import lru_cache

from discord import ButtonStyle

from bot.features.rolls import buttons
from bot.messages.message import Button, Choice, Row, Select, select_of
from bot.messages.text import joined
from bot.messages.words import told, tr
from bot.model.requester import Requester
from bot.model.rolls import Ask, ShownRoll, Side, StoredRoll
from bot.services import permissions
from core.notation.results import Result
from core.notes import Note
from core.words import say

RULINGS = {"cancel": say("Cancel highest"), "complication": say("Complication")}


def control_rows(shown: ShownRoll, reader: Requester, *, saved: bool) -> list[Row]:
    roll = shown.roll
    anew = _rolling_anew(roll, saved=saved)
    if not saved:
        return [anew]
    sides = shown.sides
    own = [side for side in sides if side.roll is roll and not side.result.request.is_other_side]
    may_spend = roll.is_open or roll.user == reader.user
    spenders = [side for side in sides if may_spend and takes_a_point(side.result)]
    undecided = [side for side in sides if len(side.result.totals) > 1]
    rulings = _rulings(roll, undecided) if roll.is_open or permissions.may_rule(reader, roll) else []
    is_contest = any(result.request.is_other_side for result in roll.results)
    oppose = [Button(tr("Oppose"), buttons.Oppose(roll.id, 0))] if roll.is_open and not is_contest else []
    peek = peek_button(roll, *shown.rivals)
    if len(own) > 1:
        oppose = [Button(tr("Oppose"), buttons.OpposeOne(roll.id))] if oppose else []
        choices = [point_choice(side_label(side, roll), *side) for side in spenders]
        return [point_select(roll, choices), anew + oppose + peek, rulings]
    points = [len(side.result.points) for side in sides if side.part == 0]
    point = (
        [Button(tr("Character Point"), buttons.SpendPoint(roll.id, 0, points[0], tuple(points[1:])))]
        if spenders
        else []
    )
    return [point + fate_button(roll) + anew + oppose + peek, rulings]


def peek_button(roll: StoredRoll, *rivals: StoredRoll) -> list[Button]:
    hides = any(one.exchange.hides_something for one in (roll, *rivals))
    return [Button(tr("Peek"), buttons.PeekAtCodes(roll.id))] if hides else []


def fate_button(roll: StoredRoll) -> list[Button]:
    return [Button(tr("Whole round"), buttons.ProlongFate(roll.id))] if roll.exchange.may_prolong_fate else []


def takes_a_point(result: Result) -> bool:
    return result.points_left > 0 and not result.request.is_other_side


def point_button(roll: StoredRoll, part: int, label: str) -> list[Button]:
    result = roll.results[part]
    return [Button(label, buttons.SpendPoint(roll.id, part, len(result.points)))] if takes_a_point(result) else []


def point_select(roll: StoredRoll, choices: Sequence[Choice]) -> Row:
    return select_of(tr("Character Point"), buttons.SpendOnOne(roll.id), choices)


def point_choice(label: str, roll: StoredRoll, part: int) -> Choice:
    """Return a choice for `SpendOnOne`."""
    return Choice(label, f"{roll.id} {part} {len(roll.results[part].points)}")


def ruling_buttons(roll: StoredRoll, part: int) -> list[Button]:
    if len(roll.results[part].totals) == 1:
        return []
    return [
        Button(told(RULINGS["cancel"]), buttons.RuleOn(roll.id, part, "cancel"), ButtonStyle.danger),
        Button(told(RULINGS["complication"]), buttons.RuleOn(roll.id, part, "complication"), ButtonStyle.danger),
    ]


def side_label(side: Side, host: StoredRoll) -> str:
    """Return the words by which one of a message's results is picked."""
    result = side.result
    if side.roll is not host:
        return tr("{name}'s {total}", name=side.roll.who, total=result)
    total = tr("against {total}", total=result) if result.request.is_other_side else result
    return joined(f"{side.number}. {total}", result.reading, result.label)


def _rulings(roll: StoredRoll, undecided: Sequence[Side]) -> Row:
    if len(undecided) == 1:
        return ruling_buttons(undecided[0].roll, undecided[0].part)
    choices = [
        Choice(f"{told(label)}: {side_label(side, roll)}", f"{side.roll.id} {side.part} {ruling}")
        for side in undecided
        for ruling, label in RULINGS.items()
    ]
    return Select(tr("Rule on a wild 1"), buttons.RuleOnOne(roll.id), choices[:24]) if choices else []


def _rolling_anew(roll: StoredRoll, *, saved: bool) -> list[Button]:
    """Return Again, and for dice written like 4d6+2 the offer of a Wild Die."""
    again = roll.asked_again
    asks = [(tr("Again"), again)]
    if all(map(_could_be_wild, roll.results)):
        asks.append((tr("Roll with the Wild Die"), again.with_wild_die()))
    row = []
    for label, ask in asks:
        if not roll.exchange.by.is_foe and (whole := _in_an_id(ask)):
            row.append(Button(label, whole))
        elif saved:
            row.append(Button(label, buttons.RollAgain(roll.id, with_wild_die=ask is not again)))
    return row


def _could_be_wild(result: Result) -> bool:
    return any(isinstance(note, Note) and note.key == "plain_dice" for note in result.request.notes)


@lru_cache(maxsize=256)
def _in_an_id(ask: Ask) -> buttons.RollDice | None:
    whole = buttons.RollDice.of(ask)
    return whole if whole.fits and not ask.sheet else None
