"""What has changed on a party's sheets, and who changed it."""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, bindparam, delete, desc, func, insert, select, update

from bot.model.campaigns import LogLine
from bot.model.ids import CampaignId, UserId
from bot.model.sheets import Sheet
from bot.storage.codecs.unreadable import each_readable
from bot.storage.tables import active_sheets, as_text, campaign_log, campaigns
from core import limits
from core.notes import Note, note_data, note_from

_LATEST = select(func.max(campaign_log.c.id)).where(campaign_log.c.campaign == campaigns.c.id).scalar_subquery()
_PARTIES = (
    select(campaigns.c.id, _LATEST)
    .join(active_sheets, active_sheets.c.channel == campaigns.c.id)
    .where(active_sheets.c.user_id == bindparam("user"), active_sheets.c.sheet == bindparam("sheet"))
)


class Signature(NamedTuple):
    """Whose doing a write is, and why. Only the log of the campaign in which it was done is told either."""

    user: UserId
    campaign: CampaignId | None
    reason: str = ""


def sign(connection: Connection, signature: Signature) -> None:
    """Sign the rest of this write."""
    connection.info["signed"] = signature


def add_to_its_parties(connection: Connection, sheet: Sheet, changes: Callable[[], list[Note]]) -> None:
    """Log some changes wherever a sheet is in the party. Most sheets are in none, so they are worked out only then."""
    parties = connection.execute(_PARTIES, {"user": sheet.owner, "sheet": sheet.id}).all()
    for campaign, latest in parties:
        _add(connection, campaign, latest, sheet, changes())


def add(connection: Connection, campaign: CampaignId, sheet: Sheet, change: Note) -> None:
    latest = connection.scalar(select(func.max(campaign_log.c.id)).where(campaign_log.c.campaign == campaign))
    _add(connection, campaign, latest, sheet, [change])


def _add(connection: Connection, campaign: CampaignId, latest: int | None, sheet: Sheet, changes: list[Note]) -> None:
    by, signed_in, reason = connection.info["signed"] or (None, campaign, "")
    if signed_in != campaign:
        by, reason = (by, "") if by == sheet.owner else (None, Note("elsewhere"))
    data = {"name": sheet.character.name, "changes": list(map(note_data, changes)), "reason": note_data(reason)}
    line_id = max(time.time_ns() // 1_000, (latest or 0) + 1)  # a clock may be coarse, or be put back
    if changes:
        row = {"campaign": campaign, "id": line_id, "user_id": sheet.owner, "changed_by": by, "data": data}
        connection.execute(insert(campaign_log), row)


StoredLine = tuple[int, UserId, UserId | None, str]
"""A line's id, whose sheet changed, who changed it, and its JSON."""


def stored_lines(
    connection: Connection, campaign: CampaignId, *, user: UserId, skip: int, most: int
) -> list[StoredLine]:
    """Return the newest first. `user` is zero for the whole party."""
    columns = (*campaign_log.c["id", "user_id", "changed_by"], as_text(campaign_log.c.data))
    query = select(*columns).where(campaign_log.c.campaign == campaign)
    if user:
        query = query.where(campaign_log.c.user_id == user)
    return list(map(tuple, connection.execute(query.order_by(campaign_log.c.id.desc()).offset(skip).limit(most)).all()))


def decoded(lines: Iterable[StoredLine]) -> list[LogLine]:
    return each_readable("log line", _line, lines)


def _line(line: StoredLine) -> LogLine:
    """Format 2 wrote its changes in English, and they stay so."""
    line_id, user, changed_by, text = line
    data = from_json(text)
    changes = list(map(note_from, data["changes"]))
    return LogLine(line_id, user, changed_by, data["name"], changes, note_from(data["reason"]))


def trim(connection: Connection) -> None:
    """Keep each campaign's latest lines."""
    long = select(campaign_log.c.campaign).group_by(campaign_log.c.campaign).having(func.count() > limits.LOG_LINES)
    for campaign in connection.scalars(long).all():
        newest_first = select(campaign_log.c.id).where(campaign_log.c.campaign == campaign).order_by(desc("id"))
        first_too_old = connection.scalar(newest_first.offset(limits.LOG_LINES).limit(1))
        too_old = (campaign_log.c.campaign == campaign) & (campaign_log.c.id <= first_too_old)
        connection.execute(delete(campaign_log).where(too_old))


def unsign(connection: Connection, user: UserId) -> None:
    """Take someone's id, and the reasons that they typed, off the changes that they made to others' sheets."""
    theirs = campaign_log.c.changed_by == user
    for row in connection.execute(select(campaign_log).where(theirs)).all():
        if isinstance(row.data, dict) and row.data.get("reason") and isinstance(row.data["reason"], str):
            line = update(campaign_log).where(
                theirs, campaign_log.c.campaign == row.campaign, campaign_log.c.id == row.id
            )
            connection.execute(line.values(data=row.data | {"reason": note_data(Note("award"))}))
    connection.execute(update(campaign_log).where(theirs).values(changed_by=None))
