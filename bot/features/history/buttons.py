"""The ids of the buttons under a page of history."""

from bot.messages.actions import Action, Id


class ShowHistory(Action, name="history"):
    """`user` and `before` are zero for everyone and for the newest page."""

    user: Id = 0
    before: Id = 0


class DownloadHistory(Action, name="csv"):
    user: Id = 0
