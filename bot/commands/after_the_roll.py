"""The buttons that change a roll in place: Character Points, the GM's rulings, and picking one of several."""

from sqlalchemy import Connection

from bot import replies
from bot.actions import PickResult, RuleOn, SpendPoint
from bot.changing import change_roll
from bot.client import Interaction, perform
from bot.refusal import Refused
from bot.render.text import escape
from bot.seat import Seat, take_seat
from bot.storage import sheets
from bot.storage.records import StoredRoll
from core import limits
from core.throws import thrower


@perform.register
async def spend_point(action: SpendPoint, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def spend(connection: Connection, roll: StoredRoll) -> StoredRoll:
        result, sheet = roll.code_result(action.index), _paying_sheet(connection, seat, roll, action.index)
        if len(result.points) != action.spent or roll.is_applied:
            return roll
        sheets.spend(connection, sheet, "character_points", seat.rules)
        return roll.with_result(action.index, result.with_point(thrower(interaction.client.rng)))

    await change_roll(interaction, seat, action.roll, spend, action.index)


def _paying_sheet(connection: Connection, seat: Seat, roll: StoredRoll, index: int) -> int | None:
    """Return the sheet that a point comes off, if the presser is the one who may spend it."""
    if roll.blow and index == 1:
        target = sheets.by_id(connection, roll.blow.sheet)
        if not target or target.user != seat.user:
            raise Refused(f"Only the player of {escape(roll.blow.target) or 'the target'} can spend a point to resist.")
        return target.id
    if roll.user != seat.user:
        raise Refused(f"Only {escape(roll.who)} can spend a point on this roll.")
    return roll.sheet


@perform.register
async def rule_on_wild_one(action: RuleOn, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def rule(_: Connection, roll: StoredRoll) -> StoredRoll:
        seat.require_gm("rule on a wild 1", roll.user)
        result = roll.code_result(action.index)
        return roll if roll.is_applied else roll.with_result(action.index, result.ruled(action.ruling))

    await change_roll(interaction, seat, action.roll, rule, action.index)


@perform.register
async def pick_result(action: PickResult, interaction: Interaction) -> None:
    index = {str(at): at for at in range(limits.ROLLS)}.get(replies.chosen(interaction), 0)

    def keep(_: Connection, roll: StoredRoll) -> StoredRoll:
        roll.result(index)
        return roll

    await change_roll(interaction, await take_seat(interaction), action.roll, keep, index)
