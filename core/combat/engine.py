"""The one door to the engine. `bot` and `Encounter` use these functions and the `records`, and nothing else.

`act` throws an action, and `press` takes up an offer on its card. No function changes what it is given.
"""

from core.combat.again import attackers_of, repeated, whom_to_strike_back, zones_of
from core.combat.ambush import brought_in, hidden_whose_turn_it_is, is_hidden, with_hidden_apart
from core.combat.arms import is_a_sum, skill_for, skills_to_offer, weapons_of
from core.combat.attacks import is_a_blast, what_if
from core.combat.casting import chance_to_work, chances_of, is_opposed, learned, require_a_likely_target, trials
from core.combat.clocks import lasts_until_own_turn, out_of_the_fight
from core.combat.corrections import corrected
from core.combat.crews import as_a_roller, boarded, is_a_manoeuvre, with_vehicle
from core.combat.defence import difficulty, lets_react, to_beat, to_hit_up_close
from core.combat.defending import by_one_press
from core.combat.healing import trial_due, trials_after
from core.combat.initiative import may_raise_initiative, raise_initiative
from core.combat.odds import attack_odds
from core.combat.outcomes import totals_of
from core.combat.play import act, follow_up, press
from core.combat.scene import names_in, zones_in
from core.combat.steps import begun, costs_something, withdraw, would_replace
from core.combat.turns import (
    end,
    enlisted,
    join,
    leave,
    may_wait,
    next_round,
    next_turn,
    past_a_fallen_foe,
    take_up_sheet,
    wait,
    with_wounds_kept,
)
from core.combat.upkeep import after_a_change, without_effect, without_upkeep
from core.combat.wearing_off import has_something_to_use_up

__all__ = [  # noqa: RUF022 - in groups, by what they are for
    # Play an exchange
    "act",
    "press",
    "follow_up",
    "begun",
    "withdraw",
    "costs_something",
    "has_something_to_use_up",
    "would_replace",
    # Run a fight
    "enlisted",
    "join",
    "leave",
    "with_wounds_kept",
    "take_up_sheet",
    "may_raise_initiative",
    "raise_initiative",
    "boarded",
    "with_vehicle",
    "corrected",
    "after_a_change",
    "past_a_fallen_foe",
    "next_turn",
    "next_round",
    "may_wait",
    "wait",
    "brought_in",
    "with_hidden_apart",
    "is_hidden",
    "hidden_whose_turn_it_is",
    "end",
    "out_of_the_fight",
    "without_effect",
    "without_upkeep",
    # Work out what was meant
    "as_a_roller",
    "names_in",
    "zones_in",
    "by_one_press",
    "is_a_blast",
    "require_a_likely_target",
    "learned",
    "attackers_of",
    "zones_of",
    "repeated",
    "whom_to_strike_back",
    "weapons_of",
    "skill_for",
    "skills_to_offer",
    "is_a_sum",
    # Work out odds
    "what_if",
    "attack_odds",
    "trials",
    "is_opposed",
    "chances_of",
    "chance_to_work",
    # Word a card or the tracker
    "difficulty",
    "to_beat",
    "to_hit_up_close",
    "lets_react",
    "lasts_until_own_turn",
    "is_a_manoeuvre",
    "totals_of",
    "trial_due",
    "trials_after",
]
