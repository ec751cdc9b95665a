"""/call: the whole table rolls in one message."""

from collections.abc import Callable
from dataclasses import replace

from discord import app_commands
from sqlalchemy import Connection

from bot import replies, suggestions
from bot.actions import AnswerCall, HideCall, RevealCall, RuleOnCall, SpendOnCall
from bot.client import Interaction, answered, now, perform
from bot.refusal import Refused
from bot.render.call import call_message
from bot.render.message import Message, Question
from bot.rolling import new_roll
from bot.seat import Seat, take_seat
from bot.storage import calls, rolls, sheets
from bot.storage.calls import Call
from bot.storage.records import Ask
from core import limits
from core.notation.requests import Options
from core.play.calls import answer_call, check_call, needs_code, skill_called
from core.throws import thrower

_FINAL = "The GM has revealed this call, so its rolls are final."


@app_commands.command()
@app_commands.autocomplete(dice=suggestions.dice, difficulty=suggestions.difficulty)
@app_commands.describe(
    dice="A skill such as search, or any roll",
    difficulty="A number, or a name such as Moderate",
    label="What the roll is for",
    hidden="Give the difficulty privately, and hold back the verdicts until you reveal them",
)
@answered
async def call(
    interaction: Interaction, dice: str, difficulty: str = "", label: str = "", hidden: bool = False
) -> None:
    """Ask everyone for a roll."""
    seat = await take_seat(interaction)
    if not hidden:
        await _post(interaction, seat, dice, Options(difficulty, label))
        return
    seat.require_gm("call for a roll")
    _check_hidden(seat, dice, Options(difficulty, label))
    # The modal carries the whole call, so it needs nothing stored.
    await replies.ask(
        interaction,
        "A hidden difficulty",
        HideCall(),
        Question("difficulty", "Difficulty", "15, or Moderate", most=30),
        Question("dice", "Roll", default=dice, most=limits.INPUT_LENGTH),
        Question("label", "Label", default=" ".join(label.split()), required=False, most=limits.LABEL_LENGTH),
    )


@perform.register
async def post_hidden(_: HideCall, interaction: Interaction) -> None:
    seat, given = await take_seat(interaction), replies.answers(interaction)
    dice, options = given.get("dice", ""), Options(label=given.get("label", ""))
    _check_hidden(seat, dice, options)
    await _post(interaction, seat, dice, options._replace(difficulty=given.get("difficulty") or "?"), hidden=True)


def _check_hidden(seat: Seat, dice: str, options: Options) -> None:
    if check_call(dice, seat.rules, options).test:
        raise Refused("Anyone can read a command, so leave the difficulty out. You will be asked for it.")


async def _post(interaction: Interaction, seat: Seat, dice: str, options: Options, *, hidden: bool = False) -> None:
    seat.require_gm("call for a roll")
    new = Call(
        id=interaction.id,
        made=now(),
        channel=seat.where.channel,
        user=seat.user,
        who=seat.member.display_name,
        dice=dice,
        rules=seat.rules,
        test=check_call(dice, seat.rules, options).test,
        label=options.label,
        hidden=hidden,
    )
    await interaction.client.store.write(lambda connection: calls.add(connection, new))
    await replies.send(interaction, call_message(new))


@perform.register
async def answer(action: AnswerCall, interaction: Interaction) -> None:
    seat, code = await take_seat(interaction), replies.answers(interaction).get("dice", "")
    seen = await interaction.client.store.read(
        lambda connection: calls.get(connection, action.call, seat.where.channel)
    )
    if earlier := seen.answer_of(seat.user):
        raise Refused(f"You have already rolled for this call: **{earlier.results[0]}**.")
    if not (code or seen.revealed) and needs_code(seen.dice, seat.roller()):
        question = Question("dice", f"Your die code for {skill_called(seen.dice)}", "3D+1")
        await replies.ask(interaction, "Roll", action, question)
        return

    def add_answer(connection: Connection, call: Call) -> None:
        if call.answer_of(seat.user):  # a second click that overtook the look above
            return
        if call.revealed:
            raise Refused(_FINAL)
        if len(call.answers) >= limits.CALL_PLAYERS:
            raise Refused(f"This call is at the limit of {limits.CALL_PLAYERS} players.")
        request = answer_call(call.dice, call.rules, seat.roller(), code)
        request = replace(request, label=request.label or call.label)
        rolls.add(connection, new_roll(interaction, seat, Ask(""), [request], call=call.id))

    await _change(interaction, seat, action.call, add_answer)


@perform.register
async def spend_point(action: SpendOnCall, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def spend(connection: Connection, call: Call) -> None:
        if not (roll := call.answer_of(seat.user)):
            raise Refused("Press Roll first. A point adds to your own roll.")
        if roll.call_version > action.version:  # a second click on the same message
            return
        if call.revealed:
            raise Refused(_FINAL)
        result = roll.code_result(0)
        sheets.spend(connection, roll.sheet, "character_points", call.rules)
        roll = roll.with_result(0, result.with_point(thrower(interaction.client.rng)))
        rolls.save(connection, replace(roll, call_version=call.version + 1))
        calls.save(connection, replace(call, version=call.version + 1))

    await _change(interaction, seat, action.call, spend)


@perform.register
async def rule_on_wild_one(action: RuleOnCall, interaction: Interaction) -> None:
    seat, (ruling, _, roll_id) = await take_seat(interaction), replies.chosen(interaction).partition(" ")

    def rule(connection: Connection, call: Call) -> None:
        seat.require_gm("rule on a wild 1", call.user)
        for roll in call.answers:
            if str(roll.id) == roll_id:
                ruled = roll.code_result(0).ruled("cancel" if ruling == "cancel" else "complication")
                rolls.save(connection, roll.with_result(0, ruled))

    await _change(interaction, seat, action.call, rule)


@perform.register
async def reveal(action: RevealCall, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def show_verdicts(connection: Connection, call: Call) -> None:
        seat.require_gm("reveal the difficulty", call.user)
        calls.save(connection, replace(call, revealed=call.hidden))

    await _change(interaction, seat, action.call, show_verdicts)


async def _change(
    interaction: Interaction, seat: Seat, call_id: int, change: Callable[[Connection, Call], None]
) -> None:
    store, channel = interaction.client.store, seat.where.channel

    def latest(connection: Connection) -> Message:
        return call_message(calls.get(connection, call_id, channel))

    def changed(connection: Connection) -> Message:
        change(connection, calls.get(connection, call_id, channel, lock=True))
        return latest(connection)

    await replies.show_stored(interaction, await store.write(changed), lambda: store.read(latest))
