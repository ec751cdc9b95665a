"""What has changed on a party's sheets, and who changed it."""

import time
from collections.abc import Iterable

from sqlalchemy import Connection, delete, func, insert, select

from bot.model.actors import Sheet
from bot.model.campaigns import LogLine
from bot.storage.tables import active_sheets, campaign_log, campaigns
from core import limits


def sign(connection: Connection, user: int, reason: str = "") -> None:
    """Say whose doing the rest of this write is, and why."""
    connection.info["signed"] = (user, reason)


def parties_of(connection: Connection, sheet: Sheet) -> list[int]:
    query = select(campaigns.c.id).join(active_sheets, active_sheets.c.channel == campaigns.c.id)
    return list(
        connection.scalars(query.where(active_sheets.c.user_id == sheet.user, active_sheets.c.sheet == sheet.id))
    )


def add(connection: Connection, parties: Iterable[int], sheet: Sheet, changes: list[str]) -> None:
    by, reason = connection.info["signed"] or (None, "")
    data = {"name": sheet.character.name, "changes": changes, "reason": reason}
    for campaign in parties if changes else ():
        latest = connection.scalar(select(func.max(campaign_log.c.id)).where(campaign_log.c.campaign == campaign))
        line_id = max(time.time_ns() // 1_000, (latest or 0) + 1)  # a clock may be coarse, or be put back
        row = {"campaign": campaign, "id": line_id, "user_id": sheet.user, "changed_by": by, "data": data}
        connection.execute(insert(campaign_log).values(row))


def lines(connection: Connection, campaign: int, *, user: int, skip: int, most: int) -> list[LogLine]:
    """Return the newest first. `user` is zero for the whole party."""
    query = select(campaign_log).where(campaign_log.c.campaign == campaign)
    if user:
        query = query.where(campaign_log.c.user_id == user)
    rows = connection.execute(query.order_by(campaign_log.c.id.desc()).offset(skip).limit(most))
    return [LogLine(row.id, row.user_id, row.changed_by, **row.data) for row in rows]


def trim(connection: Connection) -> None:
    """Keep each campaign's latest lines."""
    long = select(campaign_log.c.campaign).group_by(campaign_log.c.campaign).having(func.count() > limits.LOG_LINES)
    for campaign in connection.scalars(long).all():
        (first_too_old,) = lines(connection, campaign, user=0, skip=limits.LOG_LINES, most=1)
        too_old = (campaign_log.c.campaign == campaign) & (campaign_log.c.id <= first_too_old.id)
        connection.execute(delete(campaign_log).where(too_old))
