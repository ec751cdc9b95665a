"""Let a Fate Point double all of a fighter's rolls for a round."""

from dataclasses import replace

from core.combat.blows import Blow
from core.combat.exchanges import Exchange
from core.combat.outcomes import Outcome
from core.combat.scene import Scene
from core.errors import DiceError
from core.notation.first_parts import doubled, has_own_dice, thrown_again_doubled
from core.throws import Throw
from core.words import say

_OWN_ROLLS = ("attack", "damage")


def with_fate_spent(scene: Scene, exchange: Exchange) -> tuple[Scene, Exchange]:
    """Note who has spent a Fate Point in this round. A Force Point lasts for all of it."""
    lasts = scene.rules.fate_lasts_the_round
    for payer in filter(None, map(scene.fighter, exchange.fate_points)):
        scene = scene.with_actor(replace(payer, has_spent_fate=True, is_doubled=payer.is_doubled or lasts))
        exchange = replace(exchange, fate_lasts=lasts)
    return scene, exchange


def for_the_round(scene: Scene, exchange: Exchange, throw: Throw) -> tuple[Scene, Exchange]:
    """Have the Fate Points that an exchange has spent double all the rolls of this round, its own other rolls too."""
    if not exchange.may_prolong_fate:
        return scene, exchange
    payers = [scene.fighter(payer) for payer in exchange.fate_points]
    for payer in payers:
        if not (payer and payer.has_spent_fate):
            raise DiceError(say("The round in which that point was spent is over."))
        scene = scene.with_actor(replace(payer, is_doubled=True))
    rolls = list(exchange.rolls)
    for part, roll in enumerate(rolls):
        is_open = roll.name in _OWN_ROLLS and not (exchange.is_settled(part) or roll.result.points)
        if is_open and has_own_dice(roll.result.whole.request):
            rolls[part] = roll._replace(result=thrown_again_doubled(roll.result, throw))
    outcomes = tuple(map(_with_waiting_doubled, exchange.outcomes))
    return scene, replace(exchange, rolls=tuple(rolls), outcomes=outcomes, fate_lasts=True).followed(throw)


def _with_waiting_doubled(outcome: Outcome) -> Outcome:
    """Return an outcome with those of its rolls that it has yet to throw doubled."""
    if not isinstance(outcome, Blow):
        return outcome
    waiting = [
        one._replace(request=doubled(one.request)) if one.name in _OWN_ROLLS and has_own_dice(one.request) else one
        for one in outcome.waiting
    ]
    return replace(outcome, waiting=tuple(waiting))
