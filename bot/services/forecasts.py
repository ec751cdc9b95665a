"""Gather the fighters of a forecast. Only the GM may ask, since it draws on every sheet."""

from bot import stock
from bot.model.errors import Refused
from bot.services import names, permissions
from bot.services.transaction import Transaction
from bot.storage import sheets
from core.combat import engine
from core.combat.records import Actor, Scene
from core.errors import DiceError
from core.forecast.lineups import foes_in, lined_up
from core.text import fold, near_names
from core.words import say


def as_it_stands(tx: Transaction) -> Scene:
    """Return the channel's fight, with any who are hidden."""
    _require_gm(tx)
    if not tx.scene.fight:
        raise Refused("There is no fight in this channel. To try one on the party, give `foes`: 4 Street Thug.")
    return engine.brought_in(tx.scene, tx.scene.hidden)


def against_the_party(tx: Transaction, typed: str) -> Scene:
    """Return a fight between some foes and the campaign's party, or else the players who have joined a fight."""
    _require_gm(tx)
    party = [
        sheet.readable().actor for sheet in sheets.by_ids(tx.db, [one.id for one in permissions.party_run(tx)]).values()
    ]
    party = party or [Actor(one.name, one.character) for one in tx.scene.fighters if not one.is_foe]
    if not party and permissions.campaign_run(tx):
        raise Refused("The party is empty. Players make a sheet, and then press **Join** on `/party`.")
    if not party:
        raise Refused("You run no party here. `/campaign start` begins one, and players press **Join** on `/party`.")
    foes = [foe for count, name in foes_in(typed) for foe in [_foe(tx, name, typed)] * count]
    return lined_up(tx.requester.rules, [*sorted(party, key=lambda one: one.name), *foes])


def _require_gm(tx: Transaction) -> None:
    fight = tx.scene_store.fight
    permissions.require_gm(tx.requester, say("Only the GM can see the odds of a fight."), fight and fight.began_by)


def _foe(tx: Transaction, name: str, typed: str) -> Actor:
    if pattern := names.pattern_named(tx, name, or_plural=True):
        return Actor(pattern[0].name, pattern[0], is_foe=True)
    known = [*(listed.name for listed in names.patterns(tx)), *(foe.name for foe in stock.foes().values())]
    near = near_names(name, known) or [one for one in known if fold(name).removesuffix("s") in fold(one)][:5]
    reason = say("{name} is no stock foe, and none of yours. A count goes first, as in 4 Street Thug.", name=name)
    has_more_words = any(len(name.split()) > len(one.split()) for one in near[:1])  # a fix would drop a count or a foe
    raise DiceError(reason, typed, fixes=[] if has_more_words else [typed.replace(name, one) for one in near])
