"""/attack, /damage, /defend and /heal."""

from discord import app_commands
from discord.app_commands import Range

from bot.features.combat import presses
from bot.features.combat.presses import post
from bot.features.combat.views.blows import blows_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.model.errors import Refused
from bot.services import combat
from bot.ui import suggestions
from core import limits
from core.combat import records
from core.combat.engine import has_something_to_use_up
from core.combat.records import Attack, Cover, Damage, Defend, Heal, Rest
from core.sheets.entries import DamageKind

_ACTIONS = "Your actions this round: each after the first costs 1D. A fight remembers it"
_FATE = "Spend a Fate Point (or Force Point) to double your skill"
_AS = "One of your fighters, a group or a list of them, or another of your sheets"


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(attack)
    bot.tree.add_command(damage)
    bot.tree.add_command(defend)
    bot.tree.add_command(heal)
    presses.setup(bot)


@app_commands.command()
@app_commands.rename(range_="range", attacker="as")
@app_commands.describe(
    target="Someone in the fight, or several with commas. Outside one, any name",
    weapon="A weapon on your sheet, or a damage code. Left out, the last one used",
    skill="A skill on your sheet, or a die code. Left out, the weapon's own",
    range_="Point-blank is 5 easier; medium is 5 harder, and long 10",
    cover="How much of the target is behind something",
    modifier="A number added to the difficulty",
    bonus="Dice or pips added to the attack, such as +1D for aiming",
    actions=_ACTIONS,
    stun="Set the weapon to stun",
    fate=_FATE,
    attacker=_AS,
    resistance="What resists the damage, in place of any code that the target has",
    option="Such as all-out, trip or head",
)
@answered
async def attack(
    context: Context,
    target: suggestions.FighterNames,
    weapon: suggestions.Weapon = "",
    skill: suggestions.Skill = "",
    range_: records.Range | None = None,
    cover: Cover | None = None,
    modifier: Range[int, -999, 999] = 0,
    bonus: str = "",
    actions: Range[int, 1, limits.ACTIONS] | None = None,
    stun: bool = False,
    fate: bool = False,
    attacker: suggestions.PlayedName = "",
    resistance: str = "",
    option: suggestions.Option = "",
) -> None:
    """Roll to hit, and on a hit damage and resistance too."""
    asked = Attack(weapon, skill, range_, cover, modifier, bonus, actions, stun, fate, resistance, option)
    await post(context, await context.write(combat.attack, asked, target, attacker))


@app_commands.command()
@app_commands.rename(attacker="as")
@app_commands.describe(
    damage="A die code, a blast such as 5D/4D/3D, or a weapon on your sheet",
    resistance="Strength and armour, such as 3D+1. A target may bring its own",
    target="Who resists. Commas part names, and slashes the zones of a blast: Thug 1, 2 / 3",
    stun="Stun damage, which knocks out",
    kind="Which of the armour's values counts. Left out, the weapon's own kind",
    attacker="One of your fighters, or another of your sheets",
    fate="Spend a Fate Point (or Force Point) to double your strength, but not the weapon",
)
@answered
@even_cut_off
async def damage(
    context: Context,
    damage: suggestions.Dice,
    resistance: str = "",
    target: suggestions.FighterNames = "",
    stun: bool = False,
    kind: DamageKind | None = None,
    attacker: suggestions.PlayedName = "",
    fate: bool = False,
) -> None:
    """Roll damage against resistance, and name the injury."""
    if stun and kind == "physical":
        raise Refused("Stun is a kind of damage, so give `stun` or `kind`, not both.")
    asked = Damage(damage, resistance, "stun" if stun else kind, fate)
    requester = context.requester
    may_change_something = requester.is_in_a_fight or (requester.actor and has_something_to_use_up(requester.actor))
    if target or attacker or fate or (may_change_something and not requester.cut_off):
        await post(context, await context.write(combat.damage, asked, target, attacker))
        return
    roll = combat.damage_nobody(context.invocation(), asked)
    if await context.keep_roll(roll):
        await post(context, roll)
    else:
        await context.send(blows_message(roll, context.runtime.emojis, saved=False))


@app_commands.command()
@app_commands.rename(defender="as")
@app_commands.describe(
    skill="A skill or a die code. Left out, dodge, or aboard a vehicle piloting. A melee skill parries",
    full="Do nothing else this round, for 10 more",
    actions=_ACTIONS,
    defender=_AS,
    fate=_FATE,
)
@answered
async def defend(
    context: Context,
    skill: suggestions.Skill = "",
    full: bool = False,
    actions: Range[int, 1, limits.ACTIONS] | None = None,
    defender: suggestions.PlayedName = "",
    fate: bool = False,
) -> None:
    """Roll a defence, which attacks on you must then beat."""
    await post(context, await context.write(combat.defend, Defend(skill, full, actions, fate=fate), defender))


@app_commands.command()
@app_commands.rename(healer="as")
@app_commands.describe(
    target="Someone in the fight, in your party or playing in this channel",
    dice="A skill or a die code. Left out, medicine, healing, first aid or repair",
    rest="Natural healing: the patient rolls Physique",
    healer="One of your fighters, or another of your sheets",
    fate=_FATE,
    actions=_ACTIONS,
)
@answered
async def heal(
    context: Context,
    target: suggestions.Patient,
    dice: suggestions.Dice = "",
    rest: bool = False,
    healer: suggestions.PlayedName = "",
    fate: bool = False,
    actions: Range[int, 1, limits.ACTIONS] | None = None,
) -> None:
    """Roll to heal someone, by medicine or by rest, or to repair a vehicle."""
    asked = Rest(dice, fate) if rest else Heal(dice, fate, actions)
    await post(context, await context.write(combat.heal, asked, target, healer))
