"""The odds of a syntax tree of plain dice, and their cost."""

from functools import reduce

from core.notation.pool_odds import pool_effort, pool_odds
from core.notation.syntax import FUNCTIONS, Brackets, Node, Number, Pool, Product, Sum, Tagged
from core.probability import algebra
from core.probability.distribution import Distribution
from core.probability.effort import Effort


def tree_odds(node: Node) -> Distribution:
    """Return the distribution of a tree's total. Ask `tree_effort` first."""
    match node:
        case Number(value):
            return algebra.constant(value)
        case Pool():
            return pool_odds(node)
        case Sum(terms):
            return algebra.total(tree_odds(t) if sign > 0 else algebra.negated(tree_odds(t)) for sign, t in terms)
        case Product(factors):
            sides = (algebra.reciprocal(tree_odds(f)) if sign == "/" else tree_odds(f) for sign, f in factors)
            return reduce(algebra.times, sides)
        case Brackets(inner, function) if function:
            return algebra.mapped(tree_odds(inner), FUNCTIONS[function])
        case Brackets(inner) | Tagged(inner):
            return tree_odds(inner)


def tree_effort(node: Node) -> Effort:
    """Return what `tree_odds` will cost."""
    match node:
        case Number(value):
            return Effort.of_constant(value)
        case Pool():
            return pool_effort(node)
        case Sum(terms):
            return reduce(Effort.plus, (tree_effort(t) if sign > 0 else tree_effort(t).negated() for sign, t in terms))
        case Product(factors):
            sides = (tree_effort(f).reciprocal() if sign == "/" else tree_effort(f) for sign, f in factors)
            return reduce(Effort.times, sides)
        case Brackets(inner, "abs"):
            effort = tree_effort(inner)
            return effort.mapped(max(0, effort.low, -effort.high), max(-effort.low, effort.high), whole=False)
        case Brackets(inner, function) if function:
            effort = tree_effort(inner)
            return effort.mapped(FUNCTIONS[function](effort.low), FUNCTIONS[function](effort.high), whole=True)
        case Brackets(inner) | Tagged(inner):
            return tree_effort(inner)
