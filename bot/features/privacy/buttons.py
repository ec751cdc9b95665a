"""The id of the button that deletes everything."""

from bot.messages.actions import Action, Id


class Forget(Action, name="forget"):
    user: Id
