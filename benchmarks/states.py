"""What a server has stored when its tour begins: a usual amount, or ten times that, which is the most there can be."""

import itertools
import random
import time
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

import core
from bot.model.house import Campaign
from bot.storage import campaign_log, campaigns, rolls, sheets
from bot.storage.codecs.rolls import roll_row
from core.notes import Note
from tests.rolls import stored_roll
from tests.stand_in.wire import Origin, new_id


class Size(NamedTuple):
    entries: int
    powers: int
    effects: int
    sheets: int
    foes: int
    party: int
    fighters: int
    log_lines: int
    rolls: int


USUAL = Size(entries=30, powers=20, effects=3, sheets=10, foes=30, party=4, fighters=10, log_lines=1_000, rolls=100)
LARGE = Size(300, 200, 30, 100, 300, 25, 40, 10_000, 1_000)

_WORDS = ["".join(letters) for letters in itertools.product("bdfgkmptvz", "aeiou", "lnrs", ("ak", "um"))]
_amounts = itertools.count(1)  # no two texts are alike, so that no cache helps more than it would in play
_HERO = """Name: {name}
Agility 3D: firearms 9D, dodge 4D, piloting 4D, gunnery 9D, brawling 4D
Strength 2D: stamina 3D
Perception 9D
Technical 2D: medicine 9D, vehicle repair 9D
Skills: control 9D; {skills}
Weapons: pistol (damage 5D, skill firearms); knife (damage +1D)
Armor: vest (+1D, worn)
Powers: Shelter (control vs 5, keep up, effect +1D to resistance); {powers}
Character Points: 900
Fate Points: 90
Credits: {credits}"""
_OGRE = """{}
Agility 2D: brawling 3D, dodge 3D
Strength 3D, Perception 2D
Weapons: club (damage +1D)
Credits: {}"""


def hero_text(name: str, size: Size) -> str:
    """Return a stat block that leaves room for the few entries and powers that a tour adds."""
    skills = "; ".join(f"lore of {word} 3D" for word in _WORDS[: size.entries - 16])
    rites = [f"Rite of {word} (control vs 10)" for word in _WORDS[: size.powers - 4]]
    powers = "; ".join(["Dart (control vs 5, damage 4D, aim firearms)", *rites])
    return _HERO.format(name=name, skills=skills, powers=powers, credits=next(_amounts))


def foes_text(size: Size) -> str:
    return "\n\n".join(_OGRE.format(f"Ogre {word}", next(_amounts)) for word in _WORDS[: size.sheets - 1])


def fill(connection: Connection, size: Size, gm: Origin, players: list[Origin]) -> None:
    """Store a campaign with its foes, party and log, each player's sheets, and the channel's rolls."""
    campaign = campaigns.put(connection, gm.guild, Campaign(new_id(), "Long Dark", (gm.channel,), (gm.user,)))
    (hero,) = core.parse_stat_blocks(hero_text("Hero", size))
    (ogre, *_) = core.parse_stat_blocks(foes_text(size))
    for word in _WORDS[: size.foes - size.sheets]:
        sheets.add(connection, campaign.id, replace(ogre, name=f"Troll {word}"), is_foe=True)
    for number, player in enumerate(players):
        sheet = sheets.add(connection, player.user, replace(hero, name=f"Hero {number}"))
        sheets.activate(connection, player.user, sheet, campaign.id)
    for word in _WORDS[: size.sheets - 4]:
        sheets.add(connection, players[0].user, replace(hero, name=f"Spare {word}"))
    for _ in range(size.log_lines):
        campaign_log.add(connection, campaign.id, sheet, Note("joined", character_points=5, fate_points=1))
    results = core.roll("4D+2 vs 15", random.Random(0))
    where = {"place": gm.guild, "channel": gm.channel, "user": players[0].user}
    row = roll_row(stored_roll("4D+2 vs 15", results, made=int(time.time()), **where))
    rolls.add_rows(connection, [row | {"id": new_id()} for _ in range(size.rolls)])
