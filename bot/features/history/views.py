"""PastRoll rolls as a page or a CSV file, and a player's luck."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.features.history.buttons import DownloadHistory, ShowHistory
from bot.messages.message import Button, Message, card, notice
from bot.messages.text import clip, code_block, csv_bytes, csv_text, escape, joined
from bot.model.rolls import PastRoll
from core.play.luck import ENOUGH, Luck
from core.text import counted

PAGE = 10
_VERDICTS = {
    "too few": f"🤷 Too few dice to tell. It takes {ENOUGH} to say anything, and hundreds to say much.",
    "ordinary": "⚖️ Just what fair dice do.",
    "lucky": "🍀 Lucky so far. Fair dice run this far from average for {off} of players.",
    "unlucky": "🌧️ Unlucky so far. Fair dice run this far from average for {off} of players.",
    "uneven": "🤔 An average total, but uneven faces. Fair dice look like this for {uneven} of players.",
}


def history_message(rolls: Sequence[PastRoll], page: ShowHistory) -> Message:
    """`rolls` has one more than a page if there are older ones."""
    if not rolls and not page.before:
        return notice("There are no rolls to show in this channel yet.")
    buttons = [Button("Newest", ShowHistory(page.user))] if page.before else []
    if len(rolls) > PAGE:
        buttons.append(Button("Older", ShowHistory(page.user, rolls[PAGE - 1].id)))
    buttons.append(Button("Download CSV", DownloadHistory(page.user)))
    body = "\n".join(map(_line, rolls[:PAGE])) or "There are no older rolls."
    return Message(card("Recent rolls", body), [buttons], private=True)


def _line(roll: PastRoll) -> str:
    first = roll.results[0]
    shown = ""
    for at, result in enumerate(roll.results):
        same = at and result.reading == roll.results[at - 1].reading
        more = f"{'; ' * bool(at)}{clip(escape(result.reading), 40)} → " if not same else ", "
        if len(shown) > 100:
            shown += f" and {len(roll.results) - at} more"
            break
        shown += f"{more}**{result.shown}**"
    who = clip(escape(roll.who), 40)
    label = clip(escape(first.label), 50)
    return joined(
        f"{'🔒 ' * bool(roll.secret)}**{who}** {shown}", label, roll.seeded and "seeded", f"<t:{roll.made}:R>"
    )


def history_file(rolls: Sequence[PastRoll], most_bytes: int) -> Message:
    """Return the newest rolls that fit in one file."""
    parts = [b"\xef\xbb\xbf" + csv_bytes([("Time", "Who", "Roll", "Result", "Label", "Faces", "Secret", "Seeded")])]
    room = most_bytes - len(parts[0])
    for roll in rolls:
        when = datetime.fromtimestamp(roll.made, UTC).isoformat()
        part = csv_bytes(
            (
                when,
                *map(csv_text, (roll.who, result.reading, result.shown, result.label)),
                " ".join(map(str, result.faces)),
                roll.secret,
                "yes" * roll.seeded,
            )
            for result in roll.results
        )
        if (room := room - len(part)) < 0:
            break
        parts.append(part)
    content = f"The latest {counted(len(parts) - 1, 'roll', 'rolls')} that you can see here."
    return Message(content=content, files=[("history.csv", b"".join(parts))], private=True)


def luck_message(who: str, rolls: int, luck: Luck) -> Message:
    if not rolls:
        return notice(f"{escape(who)} has made no open rolls here yet.")
    lines = [_verdict(luck)]
    if luck.dice:
        bars = [f"{face} {'█' * round(12 * n / max(luck.faces)):<12} {n:,}" for face, n in enumerate(luck.faces, 1)]
        lines.append(f"{counted(luck.dice, 'd6', 'd6')} averaged **{luck.average:.2f}**; fair dice average 3.50.")
        lines.append(code_block("\n".join([*bars, f"Expected: {luck.dice / 6:,.1f} of each"])))
    if wild := luck.wild_dice:
        sixes, ones = (f"{n:,} ({n / wild:.0%})" for n in (luck.wild_sixes, luck.wild_ones))
        lines.append(f"Of {counted(wild, 'Wild Die', 'Wild Dice')}: 💥 {sixes} and ⚠️ {ones}. Fair is 17% each.")
    if others := luck.other_dice:
        expected = f"fair dice average {luck.other_expected / others:,.2f}"
        lines.append(
            f"{counted(others, 'other die', 'other dice')} averaged {luck.other_sum / others:,.2f}; {expected}."
        )
    footer = (
        f"From the latest {counted(rolls, 'open roll', 'open rolls')} here. Past luck says nothing about the next roll."
    )
    return Message(card("Luck", "\n".join(lines), author=who, footer=footer))


def _verdict(luck: Luck) -> str:
    if luck.verdict == "too few":
        return _VERDICTS["too few"]
    off, uneven = (f"{share:.1%}" if share >= 0.001 else "under 0.1%" for share in (luck.as_far_off, luck.as_uneven))
    return _VERDICTS[luck.verdict].format(off=off, uneven=uneven)
