"""Find the foe whose skill opposes a call, as in /call stealth vs Guard's search."""

from dataclasses import replace

from bot import stock
from bot.services import acting, names, permissions
from bot.services.transaction import Transaction
from core.combat.records import Actor
from core.errors import DiceError
from core.notation.requests import Request
from core.play.calls import split_name
from core.play.contest import read_side
from core.text import fold
from core.words import say

_TO_NOTICE = ("search", "perception", "acumen", "willpower", "mettle")


def roll_of(tx: Transaction, words: str, typed: str) -> Request | None:
    """Return the roll of the foe whom some words mean, if any. They are the end of what was `typed`."""
    foes = [one for one in tx.scene.fighters if one.is_foe and one.can_act and permissions.may_play(tx, one)]
    known = [name for foe in foes for name in (foe.name, foe.character.name)]
    known += [*(listed.name for listed in names.patterns(tx)), *(sheet.name for sheet in stock.foes().values())]
    name, skill = split_name(words, known)
    before = typed.removesuffix(words)
    able = {one.character.name: one for one in reversed(foes) if skill in one.character.names}
    if name:
        foe = next((one for one in foes if name in (one.name, one.character.name)), None) or _pattern(tx, name)
    elif len(able) > 1:
        raise DiceError(say("Whose skill is that?"), typed, fixes=[f"{before}{one} {skill}" for one in able])
    elif able:
        (foe,) = able.values()
    elif (own := acting.own(tx)) and skill in own.character.names:
        foe = own
    else:
        return None
    if skill not in foe.character.names:
        fixes = [f"{before}{name} {one}" for one in _TO_NOTICE if one in foe.character.names]
        raise DiceError(say("Which skill does {name} roll?", name=foe.name), typed, fixes=fixes)
    request = read_side(skill, tx.requester.rules, replace(foe, is_foe=True).roller())
    return replace(request, label=f"{name or foe.character.name} · {foe.character.names[skill].name}")


def _pattern(tx: Transaction, name: str) -> Actor:
    """Return one of this person's sheets or foes, or else a stock foe."""
    sheet = names.find_sheet(tx, name)
    return sheet.readable().actor if sheet else Actor(name, stock.foes()[fold(name)])
