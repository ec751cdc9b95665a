"""Campaigns and their awards. A party is in `sheets`, and a campaign's rules are in `house_rules`."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from sqlalchemy import Connection, delete, select

from bot.model.campaigns import Share
from bot.model.errors import Unreadable
from bot.model.house import Campaign
from bot.model.ids import CampaignId, PlaceId, UserId
from bot.storage.codecs.unreadable import decoding, each_readable
from bot.storage.database import touch
from bot.storage.journal import noting
from bot.storage.tables import Data, active_sheets, as_text, awards, campaign_log, campaigns, house_rules
from core.sheets.awards import Award
from core.sheets.imports import Skills


def campaign_from(campaign_id: CampaignId, data: Data) -> Campaign:
    with suppress(Unreadable), decoding("campaign"):
        names = tuple((user, str(name)) for user, name in data.get("names", ()))
        skills: Skills = "adds" if data.get("skills") == "adds" else "totals"
        return Campaign(campaign_id, str(data["name"]), tuple(data["scopes"]), tuple(data["gms"]), names, skills)
    return Campaign(campaign_id, "?", (), ())


def put(connection: Connection, place: PlaceId, campaign: Campaign) -> Campaign:
    noting.delete_rows(connection, campaigns, campaigns.c.id == campaign.id)
    data = {field: value for field, value in campaign._asdict().items() if field != "id"}
    noting.insert_row(connection, campaigns, {"id": campaign.id, "place": place, "data": data})
    touch(connection, house_rules, place)
    return campaign


def remove(connection: Connection, place: PlaceId, campaign: Campaign) -> None:
    """Delete a campaign, once it has no party and no foes. Its log and awards stay for as long as it can come back."""
    noting.delete_rows(connection, campaigns, campaigns.c.id == campaign.id)
    touch(connection, house_rules, place)


def remove_leftovers(connection: Connection, restorable: Collection[int]) -> None:
    """Delete the logs and awards of campaigns that have ended, but for those that can still be brought back."""
    for column in (campaign_log.c.campaign, awards.c.campaign):
        connection.execute(delete(column.table).where(column.not_in(select(campaigns.c.id)), column.not_in(restorable)))


def that_name(connection: Connection, user: UserId) -> list[tuple[PlaceId, Campaign]]:
    """Return each campaign that has someone as a GM or knows their name, or is damaged and may, with its place."""
    rows = connection.execute(select(campaigns).where(as_text(campaigns.c.data).contains(str(user))))
    found = [(row.place, campaign_from(row.id, row.data)) for row in rows]
    return [(place, campaign) for place, campaign in found if campaign.without(user) != campaign or not campaign.scopes]


def joined_by(connection: Connection, user: UserId) -> list[Campaign]:
    joined = select(active_sheets.c.channel).where(active_sheets.c.user_id == user)
    rows = connection.execute(select(campaigns).where(campaigns.c.id.in_(joined)))
    return [campaign_from(row.id, row.data) for row in rows]


def put_award(connection: Connection, campaign: CampaignId, award_id: int, now: int, shares: Iterable[Share]) -> None:
    noting.delete_rows(connection, awards, awards.c.id == award_id)
    for share in shares:
        data = {
            "sheet": share.sheet,
            "name": share.name,
            "points": list(share.award),
            "taken_back": share.taken_back and list(share.taken_back),
        }
        row = {"id": award_id, "user_id": share.user, "campaign": campaign, "made": now, "data": data}
        noting.insert_row(connection, awards, row)


def award(connection: Connection, campaign: CampaignId, award_id: int) -> list[Share]:
    rows = connection.execute(select(awards).where(awards.c.id == award_id, awards.c.campaign == campaign))
    return sorted(each_readable("award", lambda row: _share(row.user_id, row.data), rows), key=lambda share: share.name)


def _share(user: UserId, data: Data) -> Share:
    taken_back = data["taken_back"] and Award(*data["taken_back"])
    return Share(user, data["sheet"], data["name"], Award(*data["points"]), taken_back)
