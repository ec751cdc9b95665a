"""A fight's tracker."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.combat.buttons import AttackFromTracker, Dodge, StandTrial
from bot.features.fights.buttons import Advance, GoBack, JoinFight, PeekAtFight, RaiseInitiative
from bot.features.fights.views.tracker_lines import order_of
from bot.messages.message import GREY, MOST_IN_A_ROW, RED, Button, Message, Question, card, notice
from bot.messages.text import capital, clip, escape, joined, mention, size
from bot.messages.words import choice_name, shared, tr, tr_count
from bot.model.fights import StoredFight
from bot.model.house import Mention
from bot.model.requester import Requester
from bot.ui.footers import SEEDED
from bot.ui.undo_button import TakeBack
from core.combat.engine import brought_in, by_one_press, may_raise_initiative, may_wait, trial_due
from core.combat.records import Fighter
from core.health.damage_tables import damage_table
from core.notes import Note
from core.sheets.effects import read_wish


@shared
def tracker(stored: StoredFight, *, seeded: bool, pings_gm: bool = False) -> Message:
    scene = stored.scene
    current = scene.current
    up = escape(scene.group_name(current)) if current else ""
    body = order_of(scene, current) or tr("Players, press **Join**. The GM adds foes with `/fight add`.")
    content = tr("Round {round}: **{name}** is up.", round=scene.round, name=up) if current else tr("A fight is on.")
    pings = _to_ping(stored, pings_gm=pings_gm)
    for player in pings:
        content += f" {mention(Mention(player))}"
    embed = card(joined(tr("⚔️ Round {round}", round=scene.round), up), body, RED, footer=joined(seeded and SEEDED))
    return Message(embed, _rows(stored), content, pings=pings)


@shared
def condition_note(condition: str) -> str:
    """Return what a condition's dice change, since its name may suggest otherwise."""
    wish = read_wish(condition)
    if not wish.value or wish.to or not wish.name:
        return ""
    return tr(
        "**{name}** changes attacks, defences and rolls by name. For resistance or damage, use `/effect` with `to`.",
        name=escape(wish.name),
    )


def _to_ping(stored: StoredFight, *, pings_gm: bool) -> list[int]:
    current = stored.scene.current
    return (
        [stored.holders[current.number].user] if stored.pings and current and (pings_gm or not current.is_foe) else []
    )


@shared
def shrunk_tracker(round_shown: int) -> Message:
    return Message(content=tr("-# ⚔️ Round {round}: the tracker has moved down.", round=round_shown))


@shared
def raised_message(fighter: Fighter, added: int) -> Message:
    gaps = {"name": escape(fighter.name), "added": added, "total": fighter.initiative + added}
    return Message(content=tr("**{name}** spends a point on initiative: +{added}, for **{total}**.", **gaps))


def hidden_turn_message(due: Sequence[Fighter]) -> Message:
    names = clip(escape(", ".join(fighter.name for fighter in due)), 500)
    return notice(tr("🫥 It is the turn of {names}, unseen. To strike, give `as` on `/attack`.", names=names))


def peek_message(stored: StoredFight) -> Message:
    scene = stored.scene
    body = order_of(brought_in(scene, scene.hidden), scene.current, for_gm=True)
    title = tr("⚔️ For the GM's eyes")
    if size(body) < 1_900:
        return notice(f"**{title}**\n{body}")
    return Message(card(title, body, GREY), content=tr("There are too many fighters to list as text."), private=True)


@shared
def ended_message(stored: StoredFight | None, cause_id: int) -> Message:
    if not stored:
        return Message(content=tr("The fight is over."))
    title = tr_count(
        "⚔️ The fight ended after {count} round", "⚔️ The fight ended after {count} rounds", stored.scene.round
    )
    resume = Button(tr("Resume"), TakeBack(cause_id))
    return Message(card(title, order_of(stored.scene, None), GREY), [[resume]], tr("The fight is over."))


def joining_questions(requester: Requester) -> list[Question]:
    """Return a question for each thing that a fight needs and this player's sheet does not say."""
    rules = requester.rules
    character = requester.sheet.character if requester.sheet else None
    questions = []
    if not (character and character.initiative(rules)):
        questions.append(
            Question("dice", tr("Initiative ({attribute})", attribute=choice_name(rules.initiative)), "3D+1")
        )
    if not (character and character.resistance(rules)):
        questions.append(Question("resistance", tr("Resistance to damage"), "2D+2", required=False))
    if damage_table(rules).counts_body_points and not (character and character.health.body_points):
        questions.append(Question("body", tr("Body Points"), "25", most=6))
    return questions


def _rows(stored: StoredFight) -> list[list[Button]]:
    scene = stored.scene
    rules = scene.rules
    join = Button(tr("Join"), JoinFight(stored.id), ButtonStyle.success)
    if not scene.fighters:
        return [[join]]
    turn = (scene.current and scene.current.number) or 0
    play = [
        Button(tr("Attack"), AttackFromTracker(stored.id), ButtonStyle.danger),
        Button(tr("Full dodge") if by_one_press(rules).is_full else tr("Dodge"), Dodge(stored.id)),
        Button(tr("Next"), Advance(stored.id, scene.round, turn), ButtonStyle.primary),
    ]
    due = dict.fromkeys(filter(None, map(trial_due, scene.fighters)))
    play += [Button(capital(Note(kind)), StandTrial(stored.id, kind)) for kind in due]
    if may_wait(scene) and len(play) < MOST_IN_A_ROW:
        play.append(Button(tr("Wait"), Advance(stored.id, scene.round, turn, waits=True)))
    upkeep = [join, Button(tr("New round"), Advance(stored.id, scene.round, turn, whole_round=True))]
    has_passed_a_turn = scene.fight is not None and bool(scene.fight.passed - {turn})
    if scene.round > 1 or has_passed_a_turn or any(fighter.waited for fighter in scene.fighters):
        upkeep.append(Button(tr("Back"), GoBack(stored.id, scene.round, turn)))
    if any(may_raise_initiative(fighter, rules) for fighter in scene.fighters if not fighter.is_foe):
        upkeep.append(Button(tr("Point on initiative"), RaiseInitiative(stored.id, stored.initiatives)))
    foes = [fighter for fighter in scene.fighters if fighter.is_foe]
    if (foes and damage_table(rules).counts_body_points) or any(line.code for foe in foes for line in foe.effects):
        upkeep.append(Button(tr("Peek"), PeekAtFight(stored.id)))
    return [play, upkeep]
