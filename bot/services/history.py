"""Past rolls, as far as this person may see them."""

from collections.abc import Iterator, Mapping

from bot.model.history import PastResult, PastRoll
from bot.model.ids import UserId
from bot.services import permissions
from bot.services.transaction import Transaction
from bot.storage import calls, history
from core.play.contest import initiator_wins
from core.play.luck import Luck


def recent(tx: Transaction, *, user: UserId, before: int, most: int, whole: bool = True) -> list[PastRoll]:
    """Return this channel's rolls, newest first. `user` and `before` are zero for everyone and for the newest.

    Unless it must be `whole`, the list stops short once it has grown large.
    """
    requester = tx.requester
    viewer = history.Viewer(requester.user, is_gm=requester.in_server and permissions.is_gm(requester))
    rolls = history.recent(tx.db, requester.where, viewer, user, before, most, whole=whole)
    tests = calls.open_tests(tx.db, {roll.call for roll in rolls if roll.call})
    rival_ids = {roll.opposes[0] for roll in rolls if roll.opposes}.union(*(roll.opposed_by for roll in rolls))
    rivals = history.by_ids(tx.db, rival_ids)
    for roll in rolls:
        if roll.call in tests:
            roll.results[0] = roll.results[0]._replace(test=tests[roll.call])
        for part, winner in _winners(roll, rivals):
            roll.results[part] = roll.results[part]._replace(winners=(*roll.results[part].winners, winner))
    return rolls


def _winners(roll: PastRoll, rivals: Mapping[int, PastRoll]) -> Iterator[tuple[int, str | None]]:
    """Yield each part of a roll that was in a contest, with who won it."""
    for part, result in enumerate(roll.results):
        if result.is_other_side:
            yield part - 1, _winner(roll.who, roll.results[part - 1], result.reading, result)
    for answer in filter(None, map(rivals.get, roll.opposed_by)):
        if answer.opposes:
            part = answer.opposes[1]
            yield part, _winner(roll.who, roll.results[part], answer.who, answer.results[0])
    if roll.opposes and (first := rivals.get(roll.opposes[0])):
        yield 0, _winner(first.who, first.results[roll.opposes[1]], roll.who, roll.results[0])


def _winner(initiator: str, first: PastResult, defender: str, second: PastResult) -> str | None:
    wins = initiator_wins(first.totals, second.totals, first.rules)
    return None if wins is None else initiator if wins else defender


def recently_typed(tx: Transaction) -> list[str]:
    return history.recently_typed(tx.db, tx.requester.where.place, tx.requester.user)


def luck(tx: Transaction, user: UserId) -> tuple[int, Luck]:
    return history.luck(tx.db, tx.requester.where.place, user)
