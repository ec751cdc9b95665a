"""An exchange, as part of its roll's data. Who made it and its results stand where a plain roll has them."""

from dataclasses import replace

from bot.storage.codecs.converter import converter
from bot.storage.codecs.results import result_data, result_from
from bot.storage.tables import Data
from core.combat.records import ActorId, Exchange

WITHHELD = "withheld, since it is a foe's"
_PASSIVE_ROLLS = ("resistance", "opposition", "dodge", "parry")
_SECRET_OF_A_TARGET = {"applied", "impact", "wound_levels", "waiting"}


def exchange_data(exchange: Exchange) -> Data:
    by: Data = converter.unstructure(exchange.by)
    if not exchange.outcomes:
        by["results"] = [result_data(roll.result) for roll in exchange.rolls]
        return by | {"fate_lasts": True} if exchange.fate_lasts else by
    data: Data = converter.unstructure(exchange)
    del data["key"], data["by"]
    data["results"] = list(data.pop("rolls"))
    return by | data


def exchange_from(key: int, data: Data) -> Exchange:
    if "outcomes" not in data:
        by = converter.structure(data, ActorId)
        exchange = Exchange.of_plain_rolls(key, by, list(map(result_from, data["results"])))
        return replace(exchange, fate_lasts=True) if "fate_lasts" in data else exchange
    return converter.structure(data | {"key": key, "by": data, "rolls": data["results"]}, Exchange)


def veil(data: Data) -> None:
    """Take out of a roll's data all that belongs to a foe whom it was aimed at, but for their totals."""
    for outcome in data.get("outcomes", ()):
        if "foe" in outcome["target"] and outcome["type"] != "guard":
            outcome.update(dict.fromkeys(_SECRET_OF_A_TARGET, WITHHELD))
    for at, result in enumerate(data["results"]):
        if "veiled" in result and (result.get("name") in _PASSIVE_ROLLS or "foe" not in data):
            data["results"][at] = {"shown": result["shown"], "dice": WITHHELD}
