"""The ids of a campaign's buttons."""

from bot.messages.actions import Action, Count, Id


class JoinParty(Action, name="party_join"):
    """The button, and the form that asks which character."""

    campaign: Id


class LeaveParty(Action, name="party_leave"):
    campaign: Id


class UndoAward(Action, name="unaward"):
    campaign: Id
    award: Id


class TurnLog(Action, name="log"):
    campaign: Id
    user: Id
    page: Count


class LogAsCsv(Action, name="log_csv"):
    campaign: Id
    user: Id


class TurnFoes(Action, name="foes"):
    page: Count


class ShowFoe(Action, name="foe"):
    pass


class EndCampaign(Action, name="campaign_end"):
    campaign: Id
