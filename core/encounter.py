"""A fight for programs to play, by the same engine as the bot's."""

import random
from itertools import count

from core import limits
from core.combat import engine
from core.combat.engine import act, press
from core.combat.records import (
    Action,
    ActionContext,
    Actor,
    Apply,
    Attack,
    Codes,
    Defend,
    Exchange,
    Fight,
    Heal,
    Offer,
    RuleOn,
    Scene,
    SpendPoint,
    Step,
    Undo,
)
from core.d6.rules import OPEND6, Rules
from core.errors import DiceError
from core.health.wording import harm_name
from core.notation.results import Ruling
from core.sheets.character import Character
from core.throws import thrower
from core.words import say


class Encounter:
    """A fight between characters. Each method that acts returns what came of it in a line of English.

    Points, rulings, `apply` and `undo` are for the latest attack, defence or healing.
    """

    def __init__(self, rules: Rules = OPEND6, rng: random.Random | None = None) -> None:
        if not isinstance(rules, Rules):
            raise DiceError(say('Give Rules, such as Rules.preset("revised").'))
        self._scene = Scene(rules, Fight())
        self._rng = rng
        self._keys = count(1)
        self._latest: Exchange | None = None

    @property
    def round(self) -> int:
        return self._scene.round

    @property
    def up(self) -> str | None:
        """The name of whoever's turn it is, or None if nobody can act."""
        current = self._scene.current
        return current.name if current else None

    def character(self, name: str) -> Character:
        """Return a fighter's sheet as it is now, with their wounds and points."""
        return self._named(name).character

    def join(self, character: Character) -> str:
        """Roll a character's initiative, and return the name that they go by. One that is taken gets a number."""
        fighter = engine.enlisted(Actor(character.name, character), Codes(), self._scene.rules)
        self._scene = engine.join(self._scene, fighter, thrower(self._rng))
        return max(self._scene.fighters, key=lambda fighter: fighter.number).name

    def next_turn(self) -> None:
        self._scene = engine.next_turn(self._scene, thrower(self._rng))

    def attack(
        self, by: str, target: str, *, weapon: str = "", skill: str = "", modifier: int = 0, actions: int | None = None
    ) -> str:
        return self._act(Attack(weapon, skill, modifier=modifier, actions=_checked(actions)), by, target)

    def defend(self, by: str, *, skill: str = "", full: bool = False, actions: int | None = None) -> str:
        return self._act(Defend(skill, full, _checked(actions)), by)

    def heal(self, by: str, target: str, *, actions: int | None = None) -> str:
        return self._act(Heal(actions=_checked(actions)), by, target)

    def spend_point(self, roll: str) -> str:
        """Add a Character Point to the "attack", "damage", "resistance", "defence" or "healing"."""
        return self._press(SpendPoint(self._part(roll)))

    def rule(self, roll: str, *, complication: bool) -> str:
        """Settle a wild 1 on one of those rolls, as a complication or else as cancelling."""
        ruling: Ruling = "complication" if complication else "cancel"
        return self._press(RuleOn(self._part(roll), ruling))

    def apply(self) -> str:
        """Land it on its target. A wild 1 that has no ruling cancels."""
        return self._press(Apply(by_gm=True))

    def undo(self) -> str:
        return self._press(Undo())

    def _act(self, action: Action, by: str, *targets: str) -> str:
        actors = [self._named(by)]
        return self._take(act(self._scene, action, actors, [list(map(self._named, targets))], self._context()))

    def _press(self, offer: Offer) -> str:
        return self._take(press(self._scene, self._exchange(), offer, self._context()))

    def _context(self) -> ActionContext:
        return ActionContext(next(self._keys), thrower(self._rng))

    def _named(self, name: str) -> Actor:
        if not isinstance(name, str):
            raise DiceError(say("Give a fighter's name, which join returns."))
        found = self._scene.named(name)
        if not found:
            raise self._scene.nobody_named(name)
        return found[0]

    def _exchange(self) -> Exchange:
        if not self._latest:
            raise DiceError(say("Nothing has been rolled yet."))
        return self._latest

    def _part(self, name: str) -> int:
        exchange = self._exchange()
        names: list[str] = [roll.name for roll in exchange.rolls]
        if name not in names:
            raise DiceError(say("There is no such roll."), name, fixes=names)
        if exchange.is_settled(names.index(name)):
            raise DiceError(say("That has been applied. Undo it first."))
        return names.index(name)

    def _take(self, step: Step) -> str:
        self._scene, exchange = step
        self._latest = exchange
        told = ", ".join(f"{roll.name} {roll.result}" for roll in exchange.rolls)
        for verdict in exchange.blow_verdicts:
            told += f": {harm_name(verdict.harm) if verdict.is_hit else 'Miss'}"
        if exchange.rolls[0].name == "healing":
            told += ": Apply to heal" if exchange.due else "" if exchange.events else ": No change"
        return ". ".join([told, *exchange.events])


def _checked(actions: int | None) -> int | None:
    if actions is not None and not 1 <= actions <= limits.ACTIONS:
        raise DiceError(say("A round has 1 to {most} actions.", most=limits.ACTIONS))
    return actions
