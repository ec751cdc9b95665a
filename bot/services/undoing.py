"""Take back a step of the journal. Whatever changes a fight, a sheet, a campaign or the rules has left one."""

from typing import NamedTuple

from bot.model.errors import Refused
from bot.model.fights import StoredFight
from bot.model.ids import FightId, RollId
from bot.services import fights, permissions
from bot.services.transaction import Transaction
from bot.storage.journal import noting, restoring, steps
from bot.storage.journal.facts import Trampled
from bot.storage.journal.steps import Step
from core.notes import Note

MOST_LISTED = 5
_MOST_SEARCHED = 60
_LOSING_A_SHEET = ("delete", "save")  # the buttons that delete a sheet, and that import over one
_PASSING_A_TURN = "next"


class Listed(NamedTuple):
    """A step that someone may take back. `id` is that of the command or the press that made it."""

    id: int
    words: Note


class Undone(NamedTuple):
    """A step that has been taken back. `fight` is one that this has brought back."""

    words: Note
    is_public: bool
    fight: StoredFight | None


def offered(tx: Transaction) -> list[Listed]:
    """Return the last few steps here that this person may take back, and then the last sheets that they lost."""
    fight = tx.scene_store.fight if tx.requester.is_in_a_fight else None
    here = steps.latest_here(tx.db, tx.requester.where, fight.id if fight else None, _MOST_SEARCHED)
    saved = steps.latest_of(tx.db, tx.requester.user, _LOSING_A_SHEET, _MOST_SEARCHED)
    losses = [step for step in saved if any(change.table == "sheets" and change.old for change in step.changes)]
    found: dict[int, Step] = {}
    for some in (here, losses):
        allowed = [step for step in some if permissions.may_undo(tx, step)]
        found |= {step.cause.id: step for step in allowed[:MOST_LISTED]}
    newest_first = sorted(found.values(), key=lambda step: step.at, reverse=True)
    return [Listed(step.cause.id, step.summary.words) for step in newest_first]


def undo(tx: Transaction, cause_id: int) -> Undone:
    """Take back what one command or press did."""
    found = steps.caused_by(tx.db, cause_id)
    if not found:
        raise Refused("That has been taken back already, or is too old.")
    step = found[-1]
    permissions.require_undoer(tx, step)
    _take_back(tx, _with_what_followed(tx, step))
    brings_a_fight_back = any(change.table == "fights" and change.new is None for change in step.changes)
    return Undone(step.summary.words, step.summary.is_public, tx.scene_store.fight if brings_a_fight_back else None)


def go_back(tx: Transaction, fight_id: FightId, shown: tuple[int, int]) -> tuple[StoredFight, Note | None]:
    """Take back the last Next or New round. Return the fight, and what was undone if anything was.

    `shown` is the tracker's round and turn, so two presses at once undo one step.
    """
    fight = fights.get(tx, fight_id)
    if shown != fights.round_and_turn(fight):
        return fight, None
    step = steps.latest_in_fight(tx.db, fight_id, _PASSING_A_TURN)
    if not step:
        raise Refused("There is no earlier turn to go back to.")
    permissions.require_undoer(tx, step)
    _take_back(tx, [step])
    return fights.get(tx, fight_id), step.summary.words


def cards_made_from(tx: Transaction, roll_id: RollId) -> list[RollId]:
    """Return the cards that a press on another has made, as Passengers does."""
    made = (roll for step in steps.on_card(tx.db, roll_id) for roll in _cards_made_by(step))
    return [roll for roll in made if roll != roll_id]


def _with_what_followed(tx: Transaction, step: Step) -> list[Step]:
    """Return a step and all that has since been done on its card, or on a card that came of it, newest first."""
    found = {step.at: step}
    cards = [step.roll] if step.roll else []
    for card in cards:
        for later in steps.on_card(tx.db, card):
            if later.at >= step.at:
                found[later.at] = later
                cards += [made for made in _cards_made_by(later) if made not in cards]
    for later in found.values():
        permissions.require_undoer(tx, later)
    return [found[at] for at in sorted(found, reverse=True)]


def _cards_made_by(step: Step) -> list[RollId]:
    return [change.key["id"] for change in step.changes if change.table == "rolls" and change.old is None]


def _take_back(tx: Transaction, newest_first: list[Step]) -> None:
    noting.stop(tx.db)  # taking a step back is no step itself
    for step in newest_first:
        _require_an_unplayed_round(tx, step)
        tx.give_reason(Note("undone", what=step.summary.words) if step.summary.is_public else Note("undone_privately"))
        try:
            restoring.take_back(tx.db, step)
        except Trampled as trampled:
            raise _what_must_go_first(tx, step, trampled) from None
        steps.remove(tx.db, step.cause.id)
    tx.opened_scene_store = None  # it has been changed behind its back
    tx.scene_store.count_as_changed([sheet for step in newest_first for sheet, _ in step.summary.sheets])


def _require_an_unplayed_round(tx: Transaction, step: Step) -> None:
    """Refuse to take back the start of a round that has rolls in it. They would count in the round before."""
    if any(change.old and change.new and "data.round" in change.facts for change in step.changes):
        for later in steps.later_than(tx.db, step):
            if later.summary.fight == step.summary.fight and _cards_made_by(later):
                raise _refusal_naming(tx, [later])


def _what_must_go_first(tx: Transaction, step: Step, trampled: Trampled) -> Refused:
    in_the_way = [later for later in steps.later_than(tx.db, step) if any(map(trampled.is_caused_by, later.changes))]
    return _refusal_naming(tx, in_the_way)


def _refusal_naming(tx: Transaction, in_the_way: list[Step]) -> Refused:
    """Name a later step, if this person could have seen it."""
    for later in in_the_way:
        was_seen_here = later.summary.is_public and later.cause.where.channel == tx.requester.where.channel
        if was_seen_here or permissions.may_undo(tx, later):
            what = later.summary.words
            return Refused("A later step changed the same thing, and must be undone first: {what}", what=what)
    return Refused("Something else has changed that since, so it cannot be taken back.")
