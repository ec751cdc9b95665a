"""Ask what was meant by a die code that is multiplied or divided. As plain dice, it would lose its Wild Die."""

import re

from core import limits
from core.d6.die_code import DieCode
from core.errors import Fix
from core.notation.die_codes import code_parts
from core.notation.heeding import Question
from core.notation.syntax import Line, Node, Number, Product, Sum, spell
from core.patterns import lazy_pattern
from core.words import say

_FACTOR = lazy_pattern(r" *[*/x×÷✖➗] *[0-9]+$|^[0-9]+ *[*x×✖] *", re.IGNORECASE)
_LOWEST_DIFFICULTY = 4  # a lower number after a slash is likelier to divide


def refuse_scaled_code(line: Line, text: str, *, x_multiplies: bool) -> None:
    """Refuse such rolls as `4D*2`, `2 x dodge` and `4D+2/15`, with each thing that they may mean.

    In a terminal `x_multiplies`, since `3Dx4` is how a set of plain dice is written there.
    """
    found = _without_factor(line.tree)
    if not found:
        return
    tree, sign, number = found
    parts = [part for part in code_parts(tree) or () if part.role != "armor"]
    code = DieCode(sum(part.dice for part in parts), sum(part.pips for part in parts))
    if not code.n or (sign == "x" and x_multiplies):
        return
    start, end = line.span
    typed = _FACTOR.sub("", text[start:end], count=1)
    if sign == "/":
        test = f"{typed} vs {number}"
        readings = [test] if number >= _LOWEST_DIFFICULTY else [str(DieCode.from_pips(code.measure // number)), test]
    else:
        more = f"{typed}+{code * (number - 1)}" if line.is_by_name else str(code * number)
        repeated = [f"{number}#{typed}"] if 1 < number <= limits.ROLLS else []
        readings = [*repeated, more] if sign == "x" else [more, *repeated]
    readings.append(spell(line.tree))
    reason = say("A die code is not multiplied or divided, since it would lose its Wild Die.")
    raise Question(reason, text, line.span, [Fix(text[:start] + reading + text[end:]) for reading in readings])


def _without_factor(tree: Node) -> tuple[Node, str, int] | None:
    """Return a tree without the whole number that it ends or starts with, and then the sign and that number."""
    match tree:
        case Product((("", rest), (sign, Number(int(number))))):
            return rest, sign, number
        case Product((("", Number(int(number))), ("*" | "x" as sign, rest))):
            return rest, sign, number
        case Sum((*first, (last_sign, Product() as last))) if found := _without_factor(last):
            rest, sign, number = found
            return Sum((*first, (last_sign, rest))), sign, number
    return None
