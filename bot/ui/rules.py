"""A channel's rules in words."""

from collections.abc import Sequence

from bot.messages.message import Message, card
from bot.messages.text import escape, joined, mention
from bot.messages.words import choice_name, option_name, told, tr
from bot.model.house import Customs, HouseRules
from bot.model.requester import Requester
from core import Rules
from core.d6.rules import FLAT_POINT, fate_word
from core.health.damage_tables import damage_table
from core.words import say

DEFENCES = {
    "active": say("a dodge replaces the 10 to hit, until your turn in the next round"),
    "reaction": say("a dodge replaces the 10 to hit and the range, for the round"),
    "added": say("a dodge adds to the 10 to hit, for the round"),
    "static": say("fixed Dodge, Block, Parry and Soak, with no roll"),
}


def rules_message(house: HouseRules, heading: str, remarks: Sequence[str], requester: Requester) -> Message:
    rules = house.rules
    gist = _gist(house)
    bands = ", ".join(f"{told(name)} {lowest}" for name, lowest in rules.bands.items())
    lines = [
        gist,
        tr("**Wild Die** · {rule}", rule=wild_die_rule(rules)),
        rules.wild_die and rules.d6_is_wild and tr("**4d6+2** · is read as 4D+2"),
        tr("**Character Point** · {rule}", rule=point_rule(rules) or tr("none")),
        rules.fate_name != "none" and tr("**{point}** · doubles the character's own code", point=fate_word(rules)),
        tr("**Difficulties** · {bands}", bands=bands),
        tr("**Ties** · go to the initiator") if rules.ties == "initiator" else tr("**Ties** · go to the defender"),
        *([] if requester.is_dice_only else _combat_lines(house)),
        house.customs.ping and tr("**Ping** · those who must act are mentioned"),
        house.campaign and tr("**Campaign** · {name}", name=escape(house.campaign.name)),
        tr("**GM** · {names}", names=_gms(house, in_server=requester.in_server)),
    ]
    return Message(card(heading, joined(*lines, by="\n")), content=joined(f"{heading}: {gist}", *remarks, by="\n"))


def _combat_lines(house: HouseRules) -> list[object]:
    return [
        _initiative(house.rules),
        tr("**Defence** · {rule}", rule=DEFENCES[house.rules.defense]),
        _damage(house.rules),
        house.customs.apply == "auto" and tr("**Apply** · a blow on a GM's fighter lands at once"),
    ]


def wild_die_rule(rules: Rules) -> str:
    if not rules.wild_die:
        return tr("none")
    match rules.wild_one, rules.cancel:
        case "complication", _:
            return tr("a 6 rolls again; a 1 brings a complication")
        case "ignore", _:
            return tr("a 6 rolls again; a 1 is just a 1")
        case "cancel", "both":
            return tr("a 6 rolls again; a 1 cancels itself and the highest other die")
        case "cancel", _:
            return tr("a 6 rolls again; a 1 cancels the highest die")
        case _, "both":
            return tr(
                "a 6 rolls again; a 1 cancels itself and the highest other die or brings a complication, "
                "as the GM picks"
            )
    return tr("a 6 rolls again; a 1 cancels the highest die or brings a complication, as the GM picks")


def point_rule(rules: Rules) -> str:
    if not rules.most_points:
        return ""
    if rules.point == "flat":
        return tr("adds {bonus}, up to {most} on a roll", bonus=FLAT_POINT, most=rules.most_points)
    return tr("adds an exploding die, up to {most} on a roll", most=rules.most_points)


def _gist(house: HouseRules) -> str:
    """Return the preset, and each switch that differs from it as it would be set."""
    usual = vars(Rules.preset(house.preset)) | Customs()._asdict()
    changed = [
        f"`{option_name(switch)}: {choice_name(str(value))}`"
        for switch, value in (vars(house.rules) | house.customs._asdict()).items()
        if value != usual[switch]
    ]
    preset = choice_name(house.preset)
    if changed:
        return tr("Preset **{preset}**, with {changes}", preset=preset, changes=", ".join(changed))
    return tr("Preset **{preset}**", preset=preset)


def _initiative(rules: Rules) -> str:
    attribute = choice_name(rules.initiative)
    if rules.reroll_initiative:
        return tr("**Initiative** · {attribute}, rolled each round", attribute=attribute)
    return tr("**Initiative** · {attribute}, rolled once", attribute=attribute)


def _damage(rules: Rules) -> str:
    counted_in = tr("{table} wound levels", table=choice_name(rules.wound_table))
    if damage_table(rules).counts_body_points:
        counted_in = tr("Body Points")
    if rules.damage_bonus:
        return tr("**Damage** · {rule}, plus a fifth of the margin of the hit", rule=counted_in)
    return tr("**Damage** · {rule}", rule=counted_in)


def _gms(house: HouseRules, *, in_server: bool) -> str:
    campaign = house.campaign
    named = [*(map(campaign.mention, campaign.gms) if campaign else ()), house.gm]
    if gms := {gm.id: gm for gm in named if gm}:
        return ", ".join(map(mention, gms.values()))
    if campaign:
        return tr("nobody")
    return tr("anyone with Manage Server") if in_server else tr("whoever begins the roll, call or fight")
