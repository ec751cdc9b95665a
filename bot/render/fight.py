"""A fight's tracker."""

from discord import ButtonStyle

from bot.actions import Advance, JoinFight
from bot.render.damage import health_text
from bot.render.message import GREY, RED, Button, Message, card
from bot.render.roll import SEEDED
from bot.render.text import clip, escape, first_that_fits, joined
from bot.storage.fights import StoredFight
from core import Rules
from core.play.fight import Fighter
from core.play.wounds import Wound
from core.text import counted


def tracker(stored: StoredFight, rules: Rules, *, seeded: bool = False, ended: bool = False) -> Message:
    fight = stored.fight
    current = None if ended else fight.current
    body = first_that_fits(
        "\n".join(_line(fighter, fighter == current, rules, most) for fighter in fight.fighters) for most in (130, 24)
    )
    if ended:
        return Message(card(f"⚔️ The fight ended after {counted(fight.round, 'round')}", body, GREY))
    buttons = [Button("Join", JoinFight(stored.id), ButtonStyle.success)]
    if fight.fighters:
        turn = current.number if current else 0
        buttons.append(Button("Next", Advance(stored.id, fight.round, turn), ButtonStyle.primary))
        buttons.append(Button("New round", Advance(stored.id, fight.round, turn, whole_round=True)))
    body = body or "Players, press **Join**. The GM adds foes with `/fight add`."
    title = joined(f"⚔️ Round {fight.round}", current and escape(current.name))
    return Message(card(title, body, RED, footer=SEEDED if seeded else ""), [buttons])


def _line(fighter: Fighter, is_up: bool, rules: Rules, most: int) -> str:
    name = clip(escape(fighter.name), most)
    name = f"**{name}**" if is_up else f"~~{name}~~" if fighter.health.wound == Wound.DEAD else name
    health = health_text(fighter.health, body=rules.damage == "body-points")
    return joined(f"`{'▸' if is_up else ' '}{fighter.initiative:>2}` {name}", health)
