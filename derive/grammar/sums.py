"""Sums and products, and the ranges that they run over."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from sympy import Basic, Dummy, Expr, S, Symbol

from derive.core.arrays import Entry
from derive.core.calculus import RangeProduct, Series
from derive.core.errors import NotationError
from derive.core.functions import ind
from derive.core.nodes import (
    Claim,
    Element,
    Multiplied,
    OrderStatistic,
    Total,
    reindexed,
)
from derive.core.setting import Setting
from derive.grammar.functions import relation
from derive.grammar.indices import check_reach, implied_index, upper_end
from derive.grammar.names import name_of
from derive.grammar.tokens import Token, spelled, split
from derive.grammar.trees import Tree, entries, first_token

if TYPE_CHECKING:
    from derive.grammar.builder import Builder

OVER_AN_INDEX = {"sum": (Total, Series), "prod": (Multiplied, RangeProduct)}

# An index, with the first and the last value where they are written.
Range = tuple[Symbol | None, Expr, Expr | None]


class Pair(NamedTuple):
    """A sum that has i < j or i != j below its sign, and whether it was read as over both."""

    total: Expr
    first: Symbol
    second: Symbol
    is_double: bool


def as_a_call(builder: Builder, name: str, body: Tree, ranges: list[Tree]) -> Expr:
    return _over(builder, name, body, [_range_in(builder, tree) for tree in ranges])


def under_a_sign(builder: Builder, sign: Token, body: Tree) -> Expr:
    """i < j below the sign runs over both. j != i runs over j alone, as does any pair whose i is bound."""
    below = spelled(sign.sub)
    pair = re.fullmatch(r"(?:1<=)?([i-l])(<|!=)([i-l])(?:<=n)?", below)
    if not pair or sign.text != "sum":
        return _over(builder, sign.text, body, _ranges_on(builder, sign))
    first, second = Symbol(pair[1]), Symbol(pair[3])
    is_double = pair[1] < pair[3] and not builder.is_bound(pair[3])
    last = builder.value(builder.syntax.tree_of(sign.sup)) if sign.sup else None
    ranges: list[Range] = [(index, S.One, last) for index in ((first, second) if is_double else (first,))]
    total = _over(builder, "sum", body, ranges, ind(relation(first, pair[2], second)))
    if not builder.is_bound(pair[3]) and not builder.expanding:
        builder.pairs.append(Pair(total, first, second, is_double))
    return total


def check_pairs(pairs: list[Pair], formula: Basic) -> None:
    """The order of the letters is a weak sign of what is summed, so the rest must bear it out."""
    for total, first, second, is_double in pairs:
        if is_double:
            is_clear = not formula.free_symbols & {first, second}
        else:
            is_alone = second not in formula.xreplace({total: Dummy()}).free_symbols
            is_clear = not (
                is_alone
                and any(member.has(second) for member in total.atoms(Element))
                and isinstance(formula, Claim)
            )
        if not is_clear:
            raise NotationError(
                f"this sum may run over one of {first} and {second}, or both: write its index, "
                f"as in sum(f*ind({first} != {second}), {first})"
            )


def bound_variables(trees: list[Tree]) -> dict[str, Symbol]:
    for tree in trees:
        if tree.data != "name":
            raise first_token(tree).error("the limits are written (variable, from, to)")
    return {name: Symbol(name) for name in (str(name_of(first_token(tree))) for tree in trees)}


def _range_in(builder: Builder, tree: Tree) -> Range:
    """j, or (j, first, last)."""
    index, *ends = entries(tree)
    if len(ends) not in (0, 2):
        raise first_token(tree).error("the limits are written (variable, from, to)")
    if (
        index.data == "name"
        and builder.setting.declared(name := str(name_of(first_token(index))), 0)
        and not ends
    ):
        raise first_token(index).error(f"{name} is no index: to stop at it, write (i, 1, {name})")
    first, last = map(builder.value, ends) if ends else (S.One, None)
    return *bound_variables([index]).values(), first, last  # type: ignore[return-value]


def _ranges_on(builder: Builder, sign: Token) -> list[Range]:
    """What stands below and above a big sign: i, i = 1 and n, 1 <= i <= n, or i, j."""

    def value(tokens: list[Token]) -> Expr:
        return builder.value(builder.syntax.tree_of(tokens))

    last = value(sign.sup) if sign.sup else None
    parts = split(sign.sub, "RELATION")
    relations = [token.text for token in sign.sub if token.kind == "RELATION"]
    if relations == ["<=", "<="] and last is None:
        first, names, last = value(parts[0]), parts[1], value(parts[2])
    elif relations == ["="]:
        first, names = value(parts[1]), parts[0]
    elif spelled(sign.sub) in ("", "1"):
        return [(None, S.One, last)]
    else:
        first, names = S.One, sign.sub
    if any([token.kind for token in name] != ["NAME"] for name in split(names, "COMMA")):
        raise sign.error("a sum runs over a whole range, such as i = 1..n")
    return [(Symbol(str(name_of(name))), first, last) for (name,) in split(names, "COMMA")]


def _over(builder: Builder, name: str, body: Tree, ranges: list[Range], weight: Expr = S.One) -> Expr:
    """A sum or a product: over the members of sequences, or else of a series that is written out."""
    setting, (over_members, series) = builder.setting, OVER_AN_INDEX[name]
    ends = [(x, first, last) for x, first, last in ranges if x is not None and last is not None]
    steps = [relation(x, ">=", first) for x, first, _ in ends if first.is_finite is not False]
    steps += [relation(x, "<=", last) for x, _, last in ends if last.is_finite is not False]
    counters = [x for x, _, _ in ends if x not in dict(setting.ranges)]
    within = builder.where(*(step for step in steps if step.lhs in counters), bound=counters)
    with builder.inside("sum"), builder.binding({x.name: x for x, _, _ in ranges if x is not None}), within:
        term = builder.value(body) if weight == 1 else weight * builder.value(body)
    for written, first, last in reversed(ranges or [(None, S.One, None)]):
        index = written or implied_index(term, setting)
        builder.require_no_capture({index.name: index})
        has_members = any(part.has(index) for part in term.atoms(Element, Entry, OrderStatistic))
        is_usual = bool(setting.ranges) and first == 1 and last in (None, setting.upper(index))
        is_finite = last is not None and not (first.is_infinite or last.is_infinite)
        if has_members or is_usual or (is_finite and _only_weighs(index, term, setting)):
            last = upper_end(term, index, setting) if last is None else last
            term = over_members(reindexed(term, {index: index + first - 1}), index, last - first + 1)
            check_reach(term, setting)
        elif last is None:
            raise NotationError(
                'this sum has no range: write its ends, or declare a sequence, as in "x_i fixed"'
            )
        else:
            term = series(term, (index, first, last))
    return term


def _only_weighs(index: Symbol, term: Expr, setting: Setting) -> bool:
    """A sum whose index only weighs or picks out what is made of sequences is no series."""
    if setting.declared(index.name.partition("_")[0]):  # it may be hidden in a name, as n is in Xbar
        return False
    outside = term.xreplace({x: Dummy() for x in term.atoms(ind, Total)})
    return setting.expand(term).has(Element) and bool(outside.is_polynomial(index))
