"""The ids of a call's buttons and modals."""

from bot.messages.actions import Action, Count, Id


class HideCall(Action, name="hide"):
    pass


class AnswerCall(Action, name="answer"):
    call: Id


class SpendOnCall(Action, name="callpoint"):
    call: Id
    version: Count


class RuleOnCall(Action, name="callrule"):
    call: Id


class RevealCall(Action, name="verdicts"):
    call: Id
