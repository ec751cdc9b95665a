"""The buttons of a card. The exchange says which of them could change something."""

from discord import ButtonStyle

from bot.features.combat import buttons
from bot.features.rolls.views.controls import (
    fate_button,
    peek_button,
    point_button,
    point_choice,
    point_select,
    ruling_buttons,
)
from bot.messages.message import MOST_IN_A_ROW, Button, Row, in_rows
from bot.messages.text import capital, joined
from bot.messages.words import told, tr
from bot.model.ids import FightId
from bot.model.rolls import StoredRoll
from core.combat.engine import trials_after
from core.combat.records import Exchange
from core.d6.rules import fate_word
from core.notes import Note


def card_rows(roll: StoredRoll) -> list[Row]:
    """Return one row, unless there is a ruling to make or several rolls to spend on."""
    exchange = roll.exchange
    own = [part for part in exchange.open_to_points if not part or not exchange.rolls[part].is_passive]
    is_a_list = len(own) > 1 and [exchange.rolls[part].name for part in own] != ["damage", "attack"]
    row = _deciding(roll)
    for at, part in enumerate([] if is_a_list else own):
        row += point_button(roll, part, tr("Point to hit") if at else tr("Character Point"))
    if exchange.open_to_fate or len(own) < len(exchange.open_to_points):
        row.append(Button(tr("Resist"), buttons.Resist(roll.id, roll.points_spent)))
    row += fate_button(roll) + _trial_button(exchange)
    last = peek_button(roll)
    if exchange.has_text:
        last.insert(0, Button(tr("Text"), buttons.ShowPower(roll.id)))
    if exchange.attack and len(row + last) < MOST_IN_A_ROW:
        row.append(Button(tr("Again"), buttons.AttackAgain(roll.id)))
    points = point_select(roll, [point_choice(_choice(exchange, part), roll, part) for part in own if is_a_list])
    return [*in_rows(row + last), points, ruling_buttons(roll, exchange.awaited[0]) if exchange.awaited else []]


def resisting_label(exchange: Exchange, part: int, is_fate: bool) -> str:
    point = fate_word(exchange.rules) if is_fate else tr("Character Point")
    attacker = None
    if len(exchange.blows) > 1:
        attacker = next((blow.attacker for blow in exchange.blows if blow.resistance == part), None)
    return joined(point, _choice(exchange, part), attacker and tr("against {name}", name=attacker.name))


def _deciding(roll: StoredRoll) -> list[Button]:
    exchange = roll.exchange
    reactions = {blow.reaction for blow in exchange.to_answer}
    answer = tr("Defend") if len(reactions) > 1 else tr("Parry") if "parry" in reactions else tr("Dodge")
    offers = [
        (reactions, Button(answer, buttons.React(roll.id), ButtonStyle.success)),
        (exchange.due, Button(tr("Apply"), buttons.ApplyBlow(roll.id), ButtonStyle.primary)),
        (exchange.to_undo, Button(tr("Undo"), buttons.UndoBlow(roll.id))),
        (
            exchange.to_pass_on and not exchange.to_cut,
            Button(tr("Passengers"), buttons.FollowUp(roll.id), ButtonStyle.primary),
        ),
        (exchange.to_cut, Button(tr("Cut"), buttons.FollowUp(roll.id), ButtonStyle.primary)),
        (exchange.to_drop, Button(tr("Drop"), buttons.DropEffect(roll.id))),
    ]
    return [button for is_open, button in offers if is_open]


def _choice(exchange: Exchange, part: int) -> str:
    """Return the words by which one of several rolls is picked."""
    name, whose, result = exchange.rolls[part]
    skill = name == "power" and result.request.parts and result.request.parts[0].name
    return f"{whose.name}: {skill or told(Note(name))} {result}"


def _trial_button(exchange: Exchange) -> list[Button]:
    """Return Stay conscious or Hold on, if these blows have left a player needing it."""
    trials = trials_after(exchange)
    if not trials:
        return []
    who, kind = trials[0]
    action = buttons.StandTrial(FightId(who.fight or 0), kind, (who.number or 0) if len(trials) == 1 else 0)
    return [Button(capital(Note(kind)), action, ButtonStyle.success)]
