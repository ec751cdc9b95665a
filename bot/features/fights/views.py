"""A fight's tracker."""

from discord import ButtonStyle

from bot.features.fights.buttons import Advance, JoinFight
from bot.messages.message import GREY, RED, Button, Message, Question, card
from bot.messages.text import clip, escape, first_that_fits, joined
from bot.model.actors import StoredFight
from bot.model.seat import Seat
from bot.ui.footers import SEEDED
from bot.ui.health import health_text
from core import Rules
from core.combat.fight import Fight
from core.combat.fighter import Fighter
from core.health.tables import damage_table
from core.health.wounds import Wound
from core.text import counted


def tracker(stored: StoredFight, rules: Rules, *, seeded: bool) -> Message:
    fight = stored.fight
    current = fight.current
    buttons = [Button("Join", JoinFight(stored.id), ButtonStyle.success)]
    if fight.fighters:
        turn = current.number if current else 0
        buttons.append(Button("Next", Advance(stored.id, fight.round, turn), ButtonStyle.primary))
        buttons.append(Button("New round", Advance(stored.id, fight.round, turn, whole_round=True)))
    body = _order(fight, current, rules) or "Players, press **Join**. The GM adds foes with `/fight add`."
    content = f"Round {fight.round}: **{escape(current.name)}** is up." if current else "A fight is on."
    title = joined(f"⚔️ Round {fight.round}", current and escape(current.name))
    return Message(card(title, body, RED, footer=SEEDED if seeded else ""), [buttons], content)


def ended_message(stored: StoredFight, rules: Rules) -> Message:
    title = f"⚔️ The fight ended after {counted(stored.fight.round, 'round', 'rounds')}"
    return Message(card(title, _order(stored.fight, None, rules), GREY), content="The fight is over.")


def joining_questions(seat: Seat) -> list[Question]:
    """Return a question for each thing that a fight needs and this player's sheet does not say."""
    rules = seat.rules
    character = seat.sheet.character if seat.sheet else None
    questions = []
    if not (character and character.initiative(rules)):
        questions.append(Question("dice", f"Initiative ({rules.initiative})", "3D+1"))
    if not (character and character.resistance(rules)):
        questions.append(Question("resistance", "Resistance to damage", "2D+2", required=False))
    if damage_table(rules).counts_body_points and not (character and character.health.body_points):
        questions.append(Question("body", "Body Points", "25", most=6))
    return questions


def _order(fight: Fight, current: Fighter | None, rules: Rules) -> str:
    return first_that_fits(
        "\n".join(_line(fighter, rules, longest_name, is_up=fighter == current) for fighter in fight.fighters)
        for longest_name in (130, 24)
    )


def _line(fighter: Fighter, rules: Rules, longest_name: int, *, is_up: bool) -> str:
    name = clip(escape(fighter.name), longest_name)
    if is_up:
        name = f"**{name}**"
    elif fighter.health.wound == Wound.DEAD:
        name = f"~~{name}~~"
    health = health_text(fighter.health, body=damage_table(rules).counts_body_points)
    return joined(f"`{'▸' if is_up else ' '}{fighter.initiative:>2}` {name}", health)
