"""One roll, ready to throw: its dice with whatever the rules add or take off."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from core import limits
from core.d6.die_code import DieCode
from core.d6.effects import ACTIONS, DAMAGE, Effect, passive
from core.d6.legend import LegendCode
from core.d6.rules import Rules, fate_word
from core.d6.simplification import Shortcut, simplified
from core.errors import DiceError, Fix
from core.health.wounds import Wound
from core.notation.die_codes import arithmetic, code_parts
from core.notation.pools import expected_throws
from core.notation.syntax import (
    Condition,
    Line,
    Meaning,
    Names,
    Node,
    Number,
    Part,
    Pool,
    Product,
    Sum,
    Tagged,
    spell,
    walk,
)
from core.notes import Note
from core.words import say

Visibility = Literal["everyone", "me", "gm", "blind"]


class Options(NamedTuple):
    """What may be asked beside the text."""

    difficulty: str = ""
    label: str = ""
    times: int = 1
    actions: int = 1
    fate: bool = False
    wild: bool | None = None
    shortcut: Shortcut | None = None


class Roller(NamedTuple):
    """What a character brings to a roll. A fight adds the `actions` that they have declared.

    `always_acts` makes an action of dice that were typed, as it is in an attack. `unable` is why they cannot act.
    `scope` is "damage" or "resistance" where the roll is known to be that, whatever was typed.
    `is_doubled` means that a Fate Point, already paid, doubles their own dice for the whole round.
    """

    names: Names
    wound: Wound = Wound.UNHURT
    effects: tuple[Effect, ...] = ()
    actions: int = 1
    always_acts: bool = False
    is_veiled: bool = False
    unable: str = ""
    scope: str = ""
    is_doubled: bool = False


_ROLLED_IN_FULL = {
    Wound.INCAPACITATED: ("stamina", "willpower", "mettle"),
    Wound.MORTALLY_WOUNDED: ("physique", "strength", "might"),
}
NOBODY = Roller({})
NO_OPTIONS = Options()


@dataclass(frozen=True, slots=True)
class Request:
    """One roll, as it was read."""

    reading: str
    formula: DieCode | LegendCode | Node = field(compare=False)  # the reading says it all
    rules: Rules
    test: Condition | None = None
    label: str = ""
    arithmetic: str = ""
    notes: tuple[str, ...] = ()
    fate: bool = False
    parts: tuple[Part, ...] = ()  # what `arithmetic` puts into words, if anything
    shortcut: Shortcut | None = None
    against: Request | None = None  # the other side of an opposed roll, until both are thrown
    is_other_side: bool = False
    place_in_post: int = 0  # which pair of brackets it stood in, counting from 1
    is_sorted: bool = field(default=False, compare=False)
    is_veiled: bool = False  # it is a foe's, so only its total is shown
    is_by_name: bool = field(default=False, compare=False)  # it draws on a sheet
    visibility: Visibility = field(default="everyone", compare=False)

    @property
    def actions(self) -> int:
        """How many actions its dice are shared among."""
        return 1 - sum(part.dice for part in self.parts if part.role == "actions")

    @property
    def is_doubled(self) -> bool:
        """Whether a Fate Point doubles it: one that it spends, which is `fate`, or one that lasts the round."""
        return self.fate or any(part.role == "fate" for part in self.parts)

    @property
    def has_bands(self) -> bool:
        """Whether names such as Moderate mean anything for its total."""
        return isinstance(self.formula, DieCode)


def request_for(line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
    """Return the request for one side of a line."""
    any_d6 = options.wild or (rules.wild_die and rules.d6_is_wild)
    if parts := code_parts(line.tree, any_d6=any_d6):
        request = _die_code(parts, line, text, rules, options, roller)
    elif any(pool.legend for pool in _pools(line.tree)):
        request = _legend(line, text, rules, options)
    else:
        request = _plain_dice(line, text, rules, options, roller)
    if roller.is_veiled or line.is_by_name:
        return replace(request, is_veiled=roller.is_veiled, is_by_name=line.is_by_name)
    return request


def is_action(request: Request) -> bool:
    """Return whether a roll is of a skill or an attribute, which wounds, effects and actions change."""
    return any(part.role == "action" for part in request.parts)


def throws_for(request: Request) -> float:
    """Return about how many dice a request will throw."""
    formula = request.formula
    own = formula.n if isinstance(formula, DieCode | LegendCode) else sum(map(expected_throws, _pools(formula)))
    return own + throws_for(request.against) if request.against else own


def _pools(tree: Node) -> list[Pool]:
    return [node for node in walk(tree) if isinstance(node, Pool)]


def written_out(request: Request) -> str:
    """Return text that needs no sheet to give the same roll, test and label."""
    test = f" {request.test.sign}{request.test.target}" if request.test else ""
    test += f" vs {request.against.reading}" if request.against else ""
    if Note("wild_die_off") in request.notes:
        test += " wild=False"
    label = f" #{request.label}" if request.label else ""
    return f"{request.reading}{test}{label}"


def die_code_of(request: Request, typed: str = "") -> DieCode:
    """Return the code of a request that must be a die code. `typed` is its text, for the fix of 7d6."""
    if isinstance(request.formula, DieCode):
        return request.formula
    refuse_legend(request, typed)
    assert not isinstance(request.formula, LegendCode)
    fixes = [Fix(re.sub(r"(?i)d6(?![0-9])", "D", typed))] if typed and code_parts(request.formula, any_d6=True) else []
    raise DiceError(
        say("This needs a die code, such as 7D+2, with no faces after the D."), typed or request.reading, fixes=fixes
    )


def refuse_legend(request: Request, typed: str = "") -> None:
    """Refuse D6 Legend dice where a total is needed."""
    if isinstance(request.formula, LegendCode):
        reason = say("D6 Legend dice count successes, and this needs dice that add up, such as 4D+2.")
        raise DiceError(reason, typed or request.reading)


def require_alike(request: Request, against: Request, typed: str = "") -> None:
    """Refuse a contest between a count of successes and a total."""
    if isinstance(request.formula, LegendCode) != isinstance(against.formula, LegendCode):
        raise DiceError(say("D6 Legend dice count successes, so only other Legend dice can oppose them."), typed)


def _legend(line: Line, text: str, rules: Rules, options: Options) -> Request:
    pool = line.tree
    if not isinstance(pool, Pool):
        raise _more_than_legend(line, text)
    if line.names_a_band:
        raise DiceError(say("D6 Legend has no named difficulties here. Give the successes needed, as in vs 3."), text)
    if options.fate or options.actions > 1 or options.shortcut:
        raise DiceError(say("D6 Legend dice take no points, extra actions or shortcuts. Type the dice to throw."), text)
    if not pool.count:
        raise DiceError(say("That has no dice."), text, line.span)
    code = LegendCode(pool.count)
    notes = (Note("wild_die_off"),) if options.wild is False else ()
    return Request(str(code), code, rules, line.test, line.label, notes=notes)


def _more_than_legend(line: Line, text: str) -> DiceError:
    """Explain a sum that holds Legend dice. If it only adds dice, offer them as one code."""
    start, end = line.span
    terms = line.tree.terms if isinstance(line.tree, Sum) else ()
    dice = [sign * term.count for sign, term in terms if isinstance(term, Pool) and (term.legend or term.faceless)]
    fixes = [Fix(f"{text[:start]}{sum(dice)}DL{text[end:]}")] if dice and len(dice) == len(terms) else []
    reason = say("D6 Legend counts successes, so it has no pips or other arithmetic. Give just the dice, as in 6DL.")
    return DiceError(reason, text, line.span, fixes)


def _die_code(parts: list[Part], line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
    if not _pools(line.tree):
        raise _no_dice(line, text)
    in_full = roller.wound in _ROLLED_IN_FULL and _is_rolled_in_full(line.tree, roller)
    if in_full:
        roller = Roller(roller.names, effects=passive(roller.effects), is_doubled=roller.is_doubled)
    meanings = _meanings(line.tree) if line.is_by_name else []
    effects = effect_parts(roller, [scope for meaning in meanings for scope in meaning.scopes])
    parts = parts + _modifiers(parts, rules, options, roller, [] if roller.scope else effects)
    code = _added_up(parts)
    if code.n < 1:
        raise DiceError(
            say("{working} leaves less than 1D, so there is no roll.", working=arithmetic(parts, rules) or code),
            text,
            line.span,
        )
    if options.shortcut:
        code, rules = simplified(code, rules, options.shortcut)
    if code.n > limits.DICE:
        raise DiceError(
            say("That is over the limit of {limit:,} dice in one roll.", limit=limits.DICE), text, line.span
        )
    notes = [line.note, *_sheet_notes(meanings), Note("in_full") if in_full else ""]
    if options.wild is False:
        notes.append(Note("wild_die_off"))
    working = arithmetic(parts, rules, options.shortcut)
    harder = max([meaning.harder for meaning in meanings], default=0) if meanings else 0
    request = Request(
        reading=str(code),
        formula=code,
        rules=rules,
        test=Condition(line.test.sign, line.test.target + harder) if harder and line.test else line.test,
        label=line.label,
        arithmetic=working,
        notes=tuple(filter(None, notes)),
        fate=options.fate and not roller.is_doubled,
        parts=tuple(parts) if working else (),
        shortcut=options.shortcut,
    )
    return with_parts(request, *effects, may_vanish=True) if roller.scope else request


def effect_parts(roller: Roller, scopes: Sequence[str] = ()) -> list[Part]:
    """Return what a roller's effects add to these scopes, and to their own."""
    if not roller.effects:
        return []
    aimed = [effect for effect in roller.effects if effect.code and effect.adds_to((roller.scope, *scopes))]
    return [Part(effect.code.n, effect.code.adj, effect.name, "condition") for effect in aimed]


def with_parts(request: Request, *more: Part, may_vanish: bool = False) -> Request:
    """Return a die code with more added to it, such as a bonus or a difference in scale.

    Damage and resistance `may_vanish`: with no die left they are their pips, and never less than nothing.
    """
    more = tuple(part for part in more if part.dice or part.pips)
    if not more:
        return request
    own = die_code_of(request)
    parts = [*(request.parts or [Part(own.n, own.adj)]), *more]
    code = _added_up(parts)
    rules = request.rules
    working = arithmetic(parts, rules)
    if may_vanish and code.n < 1:
        code, rules = DieCode(0, max(0, int(code.measure))), replace(rules, wild_die=False, point="none")
    elif code.n < min(1, own.n):
        raise DiceError(say("{working} leaves less than 1D, so there is no roll.", working=working))
    if code.n > limits.DICE:
        raise DiceError(say("That is over the limit of {limit:,} dice in one roll.", limit=limits.DICE))
    return replace(request, reading=str(code), formula=code, rules=rules, arithmetic=working, parts=tuple(parts))


def _is_rolled_in_full(tree: Node, roller: Roller) -> bool:
    """Return whether this is the roll to stay conscious or alive, which the wound that calls for it does not hinder."""
    names = [meaning.name.lower() for meaning in _meanings(tree)]
    return not roller.always_acts and len(names) == 1 and names[0] in _ROLLED_IN_FULL[roller.wound]


def _added_up(parts: list[Part]) -> DieCode:
    return DieCode(sum(part.dice for part in parts), sum(part.pips for part in parts))


def _modifiers(parts: list[Part], rules: Rules, options: Options, roller: Roller, effects: list[Part]) -> list[Part]:
    """Return what a Fate Point, effects, wounds and extra actions add to a code."""
    modifiers = []
    roles = {part.role for part in parts}
    if options.fate or roller.is_doubled:
        modifiers += _doubling(parts, rules, options, roller)
    modifiers += effects
    acts = "action" in roles or roller.always_acts
    if acts and (roller.unable or roller.wound.penalty is None):
        raise DiceError(roller.unable or say("Someone who is {level} cannot act.", level=roller.wound.word))
    if acts and roller.wound.penalty:
        modifiers.append(Part(-roller.wound.penalty, 0, roller.wound.key, "wound"))
    if options.actions > 1 and "gear" in roles:
        raise DiceError(say("Extra actions do not touch damage or resistance rolls."))
    actions = options.actions
    if acts:
        modifiers += effect_parts(roller._replace(scope=ACTIONS)) if roller.effects else ()
        actions = actions if actions > 1 else roller.actions
    if actions > 1:
        modifiers.append(Part(1 - actions, 0, role="actions"))
    if acts:
        modifiers += [Part(-effect.upkeep, 0, effect.name, "upkeep") for effect in roller.effects if effect.upkeep]
    return modifiers


def _doubling(parts: list[Part], rules: Rules, options: Options, roller: Roller) -> list[Part]:
    """Return the character's own dice a second time. Typed dice are theirs in an action, or if a point is spent."""
    own = [part for part in parts if part.role in ("action", "own")]
    if not own and (options.fate or roller.always_acts) and all(part.role != "gear" for part in parts):
        own = [part for part in parts if part.role == "typed" and part.dice > 0]
    if options.fate and not own:
        raise DiceError(
            say("A {point} doubles a character's own dice, and this roll has none.", point=fate_word(rules))
        )
    return [Part(part.dice, part.pips, role="fate") for part in own[:1]]


def _plain_dice(line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
    pools = _pools(line.tree)
    if not pools:
        raise _no_dice(line, text)
    if sum([pool.count for pool in pools]) > limits.DICE:
        raise DiceError(
            say("That is over the limit of {limit:,} dice in one roll.", limit=limits.DICE), text, line.span
        )
    if options.fate or options.actions > 1 or options.wild or options.shortcut:
        asked = "fate" if options.fate else "actions" if options.actions > 1 else "wild" if options.wild else "simplify"
        raise DiceError(say("The {asked} option needs a die code, such as 4D+2.", asked=asked), text, line.span)
    notes = [line.note]
    match line.tree:
        case Pool(count, 1 | 2 as faces) if count > 1 and not line.tree.modified:
            notes.append(Note("few_faces", faces=str(faces), code=f"{count}D+{faces}"))
        case Product((("", Pool() as pool), ("x", Number(int(times))))) | Product(
            (("", Number(int(times))), ("x", Pool() as pool))
        ) if 1 < times <= limits.ROLLS:
            dice = f"{pool.count}D" if pool.faceless and not pool.modified else pool
            notes.append(Note("multiplies", times=str(times), roll=f"{times}#{dice}"))
        case Product((("", Tagged(meaning=Meaning() as named)), ("x", Number(int(times))))) if (
            1 < times <= limits.ROLLS
        ):
            notes.append(Note("multiplies", times=str(times), roll=f"{times}#{named.name}"))
        case Sum([_, *_, (_, Product((("", Number()), ("x", Number(int(times))))))]) if 1 < times <= limits.ROLLS:
            notes.append(Note("multiplies_last", times=str(times)))
    as_code = code_parts(line.tree, any_d6=True) if rules.wild_die and options.wild is None else None
    if as_code and _added_up(as_code).n > 0:
        notes.append(Note("plain_dice", code=str(_added_up(as_code))))
    elif rules.wild_die and any(pool.faceless for pool in pools):
        notes.append(Note("wild_die_left_out"))
    meanings = _meanings(line.tree) if roller.names else []
    notes += _sheet_notes(meanings)
    if meanings and roller.wound:
        notes.append(Note("wounds_left_out"))
    if effect_parts(roller, [scope for meaning in meanings for scope in (*meaning.scopes, ACTIONS)]):
        notes.append(Note("effects_left_out"))
    return Request(spell(line.tree), line.tree, rules, line.test, line.label, "", tuple(filter(None, notes)))


def _meanings(tree: Node) -> list[Meaning]:
    return [node.meaning for node in walk(tree) if isinstance(node, Tagged) and node.meaning]


def _sheet_notes(meanings: list[Meaning]) -> list[str]:
    """Return a note, perhaps empty, for each name in a roll. A skill that is added to a weapon is no slip."""
    has_a_weapon = any(DAMAGE in meaning.scopes for meaning in meanings)
    return [one.note for one in meanings if not (has_a_weapon and getattr(one.note, "key", "") == "skill_as_damage")]


def _no_dice(line: Line, text: str) -> DiceError:
    start, end = line.span
    typed = text[start:end]
    number, plus, rest = typed.partition("+")
    fixes = [f"{text[:start]}{number.strip()}D{plus}{rest}{text[end:]}".strip()] if number.strip().isdigit() else []
    return DiceError(say("{typed} has no dice.", typed=typed), text, line.span, fixes)
