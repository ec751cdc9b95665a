"""The values that pass through the `engine`'s door: what it is asked, and what it answers."""

from core.combat.actions import ActionContext
from core.combat.actors import Actor, ActorId, Defence, Fighter, Taken
from core.combat.arms import BARE_HANDS, Arms
from core.combat.blows import Blow, Waiting
from core.combat.care import NO_RELIEF, Care, Kind, Relief
from core.combat.casting import Cast, Trial
from core.combat.corrections import Correction
from core.combat.damage import Damage
from core.combat.defence import EASIEST, FULL_DEFENCE, UNDEFENDED, Cover, Range, Term
from core.combat.defending import AlreadyDefending, Defend
from core.combat.exchanges import Attack, Exchange
from core.combat.grants import Casting, Grant
from core.combat.healing import Heal, Rest, StandTrial
from core.combat.injuries import Applied
from core.combat.odds import AttackOdds
from core.combat.offers import Apply, Drop, Offer, ProlongFate, React, ResistWithFate, RuleOn, SpendPoint, Undo
from core.combat.options import OPTIONS, STUMBLES, Option
from core.combat.outcomes import Check, Guard, NamedRoll, Outcome
from core.combat.play import Action, Zones
from core.combat.scene import Fight, Scene
from core.combat.steps import Step
from core.combat.turns import Codes
from core.combat.verdicts import BlowVerdict

__all__ = [
    "BARE_HANDS",
    "EASIEST",
    "FULL_DEFENCE",
    "NO_RELIEF",
    "OPTIONS",
    "STUMBLES",
    "UNDEFENDED",
    "Action",
    "ActionContext",
    "Actor",
    "ActorId",
    "AlreadyDefending",
    "Applied",
    "Apply",
    "Arms",
    "Attack",
    "AttackOdds",
    "Blow",
    "BlowVerdict",
    "Care",
    "Cast",
    "Casting",
    "Check",
    "Codes",
    "Correction",
    "Cover",
    "Damage",
    "Defence",
    "Defend",
    "Drop",
    "Exchange",
    "Fight",
    "Fighter",
    "Grant",
    "Guard",
    "Heal",
    "Kind",
    "NamedRoll",
    "Offer",
    "Option",
    "Outcome",
    "ProlongFate",
    "Range",
    "React",
    "Relief",
    "ResistWithFate",
    "Rest",
    "RuleOn",
    "Scene",
    "SpendPoint",
    "StandTrial",
    "Step",
    "Taken",
    "Term",
    "Trial",
    "Undo",
    "Waiting",
    "Zones",
]
