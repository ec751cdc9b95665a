"""All that holds throughout one server or DM, in one query, since a roll may have to wait for it.

Whatever changes any of it touches `house_rules`.
"""

from collections.abc import Collection

from sqlalchemy import (
    BigInteger,
    Connection,
    Executable,
    Text,
    bindparam,
    cast,
    literal_column,
    null,
    select,
    union_all,
)

from bot.model.errors import Unreadable
from bot.model.house import PlaceSettings
from bot.model.ids import PlaceId
from bot.storage.campaigns import campaign_from
from bot.storage.house_rules import setting_from
from bot.storage.tables import campaigns, fights, house_rules

_WANTED = bindparam("places", type_=BigInteger, expanding=True)
_RULES, _CAMPAIGN, _FIGHT = range(3)
_NO_GM = cast(null(), BigInteger)
_OF_PLACES: Executable = union_all(
    select(literal_column(str(_RULES)), *house_rules.c["place", "scope", "gm", "data"]).where(
        house_rules.c.place.in_(_WANTED)
    ),
    select(literal_column(str(_CAMPAIGN)), campaigns.c.place, campaigns.c.id, _NO_GM, campaigns.c.data).where(
        campaigns.c.place.in_(_WANTED)
    ),
    select(literal_column(str(_FIGHT)), fights.c.place, fights.c.channel, _NO_GM, cast(null(), Text)).where(
        fights.c.place.in_(_WANTED)
    ),
)
_EMPTY = PlaceSettings({})


def by_id(connection: Connection, place: PlaceId) -> PlaceSettings:
    return by_ids(connection, [place])[place]


def by_ids(connection: Connection, ids: Collection[int]) -> dict[int, PlaceSettings]:
    found = dict.fromkeys(ids, _EMPTY)
    for kind, place, key, gm, data in connection.execute(_OF_PLACES, {"places": list(ids)}).all():
        so_far = found[place]
        if kind == _FIGHT:
            found[place] = so_far._replace(fights=so_far.fights | {key})
        elif kind == _CAMPAIGN:
            found[place] = so_far._replace(campaigns=tuple(sorted((*so_far.campaigns, campaign_from(key, data)))))
        else:
            try:
                found[place] = so_far._replace(settings={**so_far.settings, key: setting_from(gm, data)})
            except Unreadable:
                found[place] = so_far._replace(damaged=(*so_far.damaged, key))
    return found
