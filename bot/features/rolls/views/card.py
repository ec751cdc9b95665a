"""The words of a roll's message."""

from collections.abc import Iterator
from itertools import groupby

from bot.messages.message import BLUE, Embed, card
from bot.messages.text import clip, escape, first_that_fits, joined, size
from bot.messages.words import tr, tr_count
from bot.model.rolls import Contest, ShownRoll, Side
from bot.ui.faces import MOST_LISTED, NO_EMOJIS, Emojis, dice_line
from bot.ui.footers import NOT_SAVED, fate_note, seeded_note
from bot.ui.small_print import band_reached, chance_before, point_advice, rank
from bot.ui.verdicts import CRITICAL_FAILURE, critical, difficulty_name, mark, meaning, roll_name, tick, verdicts
from core.notation.results import Result
from core.play.contest import initiator_wins


def summary(shown: ShownRoll) -> str:
    """Return the message's own text, which is all that a notification shows, or someone who hides embeds sees."""
    roll = shown.roll
    own = [result for result in roll.results if not result.request.is_other_side]
    labels = {result.label for result in own}
    heading = escape(joined(roll.who, labels.pop() if len(labels) == 1 else ""))
    if len(own) == 1 and shown.contests:
        ends = [_against(contest.other(roll)) for contest in shown.contests]
        return clip(f"{heading}: **{own[0]}** {', '.join(ends)}", 1_800)
    totals = [f"**{result}** {tick(result.totals, result.request.test)}".strip() for result in own]
    return clip(f"{heading}: {', '.join(totals)}", 1_800)


def roll_card(shown: ShownRoll, emojis: Emojis, *, saved: bool) -> Embed:
    is_single = sum(not result.request.is_other_side for result in shown.roll.results) == 1
    return (_one if is_single else _several)(shown, emojis, "" if saved else NOT_SAVED)


def _one(shown: ShownRoll, emojis: Emojis, ending: str) -> Embed:
    roll = shown.roll
    result = roll.results[0]
    request = result.request
    title = joined(escape(roll_name(request)), result, by=" → ")
    reading = ""
    if size(title) > 256:
        title = f"… → {result}"
        reading = clip(escape(result.reading), 1_200)
    arithmetic = clip(escape(request.arithmetic), 1_200)
    explained = meaning(result, roller_rules=roll.ask.visibility == "me")

    def body(emojis: Emojis, most_dice: int) -> str:
        contests = [line for contest in shown.contests for line in _contest_lines(shown, contest, emojis, most_dice)]
        dice = most_dice and dice_line(result, most_dice, emojis, symbol="🎲 ")
        return joined(reading, arithmetic, dice, *explained, *contests, ending, by="\n")

    is_measured = request.test or shown.contests
    footer = joined(
        not is_measured and joined(band_reached(result), rank(result)),
        chance_before(result, request.test),
        fate_note(roll),
        shown.can_pay and point_advice(result, request.test),
        *dict.fromkeys(note for side in shown.sides for note in side.result.request.notes),
        seeded_note(roll),
    )
    versions = ((emojis, MOST_LISTED), (NO_EMOJIS, MOST_LISTED), (NO_EMOJIS, 3), (NO_EMOJIS, 0))
    return card(title, first_that_fits(body(*version) for version in versions), mark(result).colour, footer=footer)


def _several(shown: ShownRoll, emojis: Emojis, ending: str) -> Embed:
    roll = shown.roll
    versions = ((emojis, MOST_LISTED, 1_000), (NO_EMOJIS, 6, 300), (NO_EMOJIS, 0, 100), (NO_EMOJIS, 0, 30))
    body = first_that_fits(joined(*_lines(shown, *version), ending, by="\n") for version in versions)
    notes = dict.fromkeys(note for result in roll.results for note in result.request.notes)
    count = sum(not result.request.is_other_side for result in roll.results)
    return card(tr_count("{count} roll", "{count} rolls", count), body, BLUE, footer=joined(*notes, seeded_note(roll)))


def _lines(shown: ShownRoll, emojis: Emojis, most_dice: int, most_text: int) -> Iterator[str]:
    """Yield a heading for each run of like rolls, and the lines of each result."""
    roll = shown.roll
    own = [side for side in shown.sides if side.roll is roll and not side.result.request.is_other_side]
    has_one_label = len({side.result.label for side in own}) == 1
    for request, run in groupby(own, key=lambda side: side.result.request):
        sides = list(run)
        yield joined(
            request.reading and f"**{clip(escape(request.reading), most_text)}**",
            request.test
            and tr("vs {number}", number=difficulty_name(request.test, request.rules, bands=request.has_bands)),
            most_text > 30 and clip(escape(joined(not has_one_label and request.label, request.arithmetic)), most_text),
        )
        for side in sides:
            result = side.result
            dice = most_dice and dice_line(result, most_dice, emojis)
            if most_text > 30:
                yield joined(f"`{side.number}` {mark(result).symbol} **{result}**", dice)
                yield from _explanation(result, roller_rules=roll.ask.visibility == "me")
            else:
                yield f"`{side.number}` {mark(result).symbol} **{result}** {tick(result.totals, request.test)}"
            for contest in shown.contests:
                if contest.first == side:
                    yield from _contest_lines(shown, contest, emojis, most_dice)


def _explanation(result: Result, *, roller_rules: bool) -> list[str]:
    if mark(result) == CRITICAL_FAILURE:
        return [f"└ {line}" for line in meaning(result, roller_rules=roller_rules) if line]
    return [f"└ {verdicts(result, result.request.test, brief=True)}"] if result.request.test else []


def _contest_lines(shown: ShownRoll, contest: Contest, emojis: Emojis, most_dice: int) -> list[str]:
    other = contest.other(shown.roll)
    result = other.result
    who = escape(other.roll.who) if other.roll is not shown.roll else tr("The other side")
    reading = clip(escape(joined(result.request.arithmetic or result.reading, result.label)), 120)
    return [
        f"⚔️ **{who}** {reading} → **{result}**",
        dice_line(result, most_dice, emojis) if most_dice else "",
        critical(result, roller_rules=shown.roll.ask.visibility == "me") if most_dice else "",
        f"🏆 {_outcome(contest)}",
    ]


def _outcome(contest: Contest) -> str:
    first = contest.first.result
    second = contest.second.result
    wins = initiator_wins(first.totals, second.totals, first.request.rules)
    if wins is None:
        return tr("Who wins hangs on the GM's ruling")
    winner = contest.first if wins else contest.second
    is_either_way = len(first.totals) + len(second.totals) > 2
    margin = abs(first.total - second.total)
    if winner.result.request.is_other_side:
        if is_either_way:
            return tr("**The other side wins** either way")
        return (
            tr("**The other side wins** by {margin}", margin=margin)
            if margin
            else tr("**The other side wins** the tie")
        )
    name = escape(winner.roll.who)
    if is_either_way:
        return tr("**{name} wins** either way", name=name)
    if margin:
        return tr("**{name} wins** by {margin}", name=name, margin=margin)
    return tr("**{name} wins** the tie", name=name)


def _against(side: Side) -> str:
    if side.result.request.is_other_side:
        return tr("against **{total}**", total=side.result)
    return tr("against {name}'s **{total}**", name=escape(side.roll.who), total=side.result)
