"""The ids of a campaign's buttons."""

from bot.messages.actions import Action, Count, Id
from bot.model.ids import CampaignId, SheetId, UserId


class JoinParty(Action, name="party_join"):
    """The button, and the form that asks which character."""

    campaign: CampaignId


class JoinAsWell(Action, name="party_also"):
    """The two answers for a sheet that plays in another campaign."""

    campaign: CampaignId
    sheet: SheetId
    as_copy: bool


class LeaveParty(Action, name="party_leave"):
    campaign: CampaignId


class UndoAward(Action, name="unaward"):
    campaign: CampaignId
    award: Id


class TurnLog(Action, name="log"):
    campaign: CampaignId
    user: UserId
    page: Count


class LogAsCsv(Action, name="log_csv"):
    campaign: CampaignId
    user: UserId


class TurnFoes(Action, name="foes"):
    page: Count


class ShowFoe(Action, name="foe"):
    pass


class EndCampaign(Action, name="campaign_end"):
    campaign: CampaignId
    foes_given_up: Count = 0
