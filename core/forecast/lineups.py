"""Set foes against a party before any fight has begun."""

import re
from collections.abc import Iterable

from core import limits
from core.combat.actors import Actor
from core.combat.scene import Fight, Scene
from core.combat.turns import Codes, enlisted, join
from core.d6.rules import Rules
from core.errors import DiceError
from core.words import say

_COUNTED = re.compile(r"([0-9]{1,9}) ?[x×]? +(.+)")
_BETWEEN = re.compile(r"[,;]| (?:and|et|und|y|&|\+) (?:an? |(?=[0-9]))")
_COUNTED_AFTER = re.compile(r"(.+?) +[x×] ?([0-9]{1,9})")


def foes_in(typed: str) -> list[tuple[int, str]]:
    """Return how many of each name there are in a list such as "4 Street Thug, Gang Boss"."""
    foes = []
    for words in filter(None, map(str.strip, _BETWEEN.split(typed))):
        if found := _COUNTED.fullmatch(words):
            foes.append((int(found[1]), found[2]))
        elif found := _COUNTED_AFTER.fullmatch(words):
            foes.append((int(found[2]), found[1]))
        else:
            foes.append((1, words))
    if not 1 <= sum(count for count, _ in foes) < limits.FIGHTERS or len(foes) >= limits.FIGHTERS:
        raise DiceError(say("Give 1 to {limit} foes, such as 4 Street Thug, Gang Boss.", limit=limits.FIGHTERS - 1))
    return foes


def lined_up(rules: Rules, actors: Iterable[Actor]) -> Scene:
    """Return a fight between some actors. Its order means nothing, since no die has been thrown."""
    scene = Scene(rules, Fight())
    for actor in actors:
        codes = Codes(dice="" if actor.character.initiative(rules) else "0")  # with nothing to roll, they go last
        scene = join(scene, enlisted(actor, codes, rules), lambda faces: 2)
    return scene
