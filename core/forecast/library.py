"""The forecast, for programs."""

from collections.abc import Iterable

from core.combat.actors import Actor
from core.d6.rules import OPEND6, Rules
from core.errors import DiceError
from core.forecast.lineups import lined_up
from core.forecast.records import FightOdds
from core.forecast.summary import forecast
from core.sheets.character import Character
from core.words import say


def fight_odds(
    party: Iterable[Character], foes: Iterable[Character], rules: Rules = OPEND6, *, seed: int = 0
) -> FightOdds:
    """Return the odds of a fight between two sides. The same `seed` gives the same figures."""
    if not isinstance(rules, Rules):
        raise DiceError(say('Give Rules, such as Rules.preset("revised").'))
    sides = [(one, False) for one in party] + [(one, True) for one in foes]
    if not all(isinstance(one, Character) for one, _ in sides):
        raise DiceError(say("Give lists of characters, such as parse_stat_blocks returns."))
    actors = (Actor(one.name, one, is_foe=is_foe) for one, is_foe in sides)
    return forecast(lined_up(rules, actors), has_an_order=False, seed=seed)
