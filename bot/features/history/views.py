"""Past rolls as a page or a CSV file."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.features.history.buttons import DownloadHistory, ShowHistory
from bot.messages.message import Button, File, Message, card, notice
from bot.messages.text import clip, csv_bytes, csv_text, escape, first_that_fits, joined, mention
from bot.messages.words import tr, tr_count
from bot.model.history import PastResult, PastRoll
from bot.model.house import Mention
from bot.ui.verdicts import difficulty_name, tick
from core.d6.rules import FLAT_POINT
from core.health.wording import harm_name

PAGE = 10
_COLUMNS = (
    *("Time", "Who", "Roll", "Result", "Label", "Faces", "Secret", "Seeded"),
    *("Typed", "Arithmetic", "Points", "Difficulty", "Verdict", "Winner"),
)
CSV_HEADER = b"\xef\xbb\xbf" + csv_bytes([_COLUMNS])  # with the mark by which spreadsheets know UTF-8
_VERDICTS = {"✅": "success", "❌": "failure", "": "awaits a ruling"}
_MOST_FACES_IN_A_LINE = 12


def history_message(rolls: Sequence[PastRoll], page: ShowHistory) -> Message:
    """`rolls` has one more than a page if there are older ones."""
    if not rolls and not page.before:
        if page.user:
            return notice(tr("{name} has no rolls that you can see in this channel.", name=mention(Mention(page.user))))
        return notice(tr("There are no rolls to show in this channel yet."))
    buttons = [Button(tr("Newest"), ShowHistory(page.user))] if page.before else []
    if len(rolls) > PAGE:
        buttons.append(Button(tr("Older"), ShowHistory(page.user, rolls[PAGE - 1].id)))
    buttons.append(Button(tr("Download CSV"), DownloadHistory(page.user)))
    body = first_that_fits("\n".join(_entry(roll, room) for roll in rolls[:PAGE]) for room in (600, 100, 0))
    content = tr("This channel's recent rolls. **Download CSV** has them as a file.")
    return Message(card(tr("Recent rolls"), body or tr("There are no older rolls.")), [buttons], content, private=True)


def _entry(roll: PastRoll, room: int) -> str:
    """Return a roll's line, and beneath it as much of what explains it as there is room for."""
    who = f"{'🔒 ' if roll.secret else ''}**{clip(escape(roll.who), 40)}**"
    label = clip(escape(roll.results[0].label), 50)
    line = joined(
        f"{who} {_totals(roll.results)}",
        label,
        roll.seeded and tr("seeded"),
        roll.is_taken_back and tr("↩️ taken back"),
        f"<t:{roll.made}:R>",
    )
    details = [f"└ {detail}" for result in roll.results[:3] if (detail := _detail(result))]
    return joined(line, room and clip("\n".join(details), room), by="\n")


def _totals(results: Sequence[PastResult]) -> str:
    text = ""
    for at, result in enumerate(results):
        if len(text) > 100:
            return tr_count("{rolls} and {count} more", "{rolls} and {count} more", len(results) - at, rolls=text)
        if at and result.reading == results[at - 1].reading:
            text += f", **{result.shown}**"
        else:
            text += f"{'; ' if at else ''}{clip(escape(result.reading), 40)} → **{result.shown}**"
    return text


def _detail(result: PastResult) -> str:
    faces = result.faces
    test = result.test
    versus = test and tr("vs {number}", number=difficulty_name(test, result.rules, bands=False))
    points = _points(result, flat=tr("flat {bonus}", bonus=FLAT_POINT))
    return joined(
        clip(escape(result.arithmetic), 80),
        " ".join(map(str, faces))
        if len(faces) <= _MOST_FACES_IN_A_LINE
        else tr_count("{count:,} die", "{count:,} dice", len(faces)),
        points and tr("points {dice}", dice=points),
        joined(versus, tick(result.totals, test), by=" "),
        result.harm and harm_name(result.harm),
        *(tr("{name} wins", name=escape(winner)) if winner else tr("no winner yet") for winner in result.winners),
    )


def csv_rows(roll: PastRoll) -> bytes:
    return csv_bytes(_cells(roll))


def _cells(roll: PastRoll) -> Iterator[tuple[object, ...]]:
    when = datetime.fromtimestamp(roll.made, UTC).isoformat()
    for result in roll.results:
        test = result.test
        verdict = _VERDICTS[tick(result.totals, test)] if test else result.harm and harm_name(result.harm)
        yield (
            when,
            *map(csv_text, (roll.who, result.reading, result.shown, result.label)),
            " ".join(map(str, result.faces)),
            roll.secret,
            "yes" if roll.seeded else "",
            *map(csv_text, (roll.typed, result.arithmetic, _points(result, flat=f"flat {FLAT_POINT}"))),
            test and csv_text(str(test.target) if test.sign == ">=" else f"{test.sign}{test.target}"),
            "taken back" if roll.is_taken_back else verdict,
            csv_text(", ".join(winner or _VERDICTS[""] for winner in result.winners)),
        )


def _points(result: PastResult, *, flat: str) -> str:
    return ", ".join(" ".join(map(str, throws)) or flat for throws in result.points)


def history_file(rolls: int, data: bytes) -> Message:
    content = tr_count(
        "The latest {count:,} roll that you can see here.", "The latest {count:,} rolls that you can see here.", rolls
    )
    return Message(content=content, files=[File("history.csv", data)], private=True)
