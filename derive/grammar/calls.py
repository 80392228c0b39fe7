"""Reading the arguments of functions, moments, laws, sums and argmin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sympy import Basic, Expr, Not, S, Symbol, Tuple
from sympy.logic.boolalg import And, Boolean, Or

from derive.core.arrays import Entry
from derive.core.calculus import LimitOf, RangeProduct, Series
from derive.core.errors import NotationError
from derive.core.nodes import (
    ArgMin,
    Element,
    Given,
    Law,
    Multiplied,
    OrderStatistic,
    Sample,
    Total,
    reindexed,
)
from derive.core.setting import Abbreviation
from derive.grammar import arithmetic, laws
from derive.grammar.calculus import approach
from derive.grammar.functions import FUNCTIONS, MOMENTS, Function, relation
from derive.grammar.indices import check_reach, implied_index, upper_end
from derive.grammar.names import meaning, name_of, sequence_named
from derive.grammar.tokens import Token, spelled, split
from derive.grammar.trees import Tree, entries, first_token, tokens_of

if TYPE_CHECKING:
    from derive.grammar.builder import Builder

_OVER_AN_INDEX = {"sum": (Total, Series), "prod": (Multiplied, RangeProduct)}
_SIGN_TO_MINIMISE = {"argmin": 1, "argmax": -1}
_CONDITIONS = ("chain", "both", "either", "denial")

# An index, with the first and the last value where they are written.
Range = tuple[Symbol | None, Expr, Expr | None]


def call(builder: Builder, function: Token, arguments: list[Tree]) -> Basic:
    value = _value_of_call(builder, function.text, arguments)
    if not function.sup:
        return value
    if not spelled(function.sup).isdigit() or not isinstance(value, Expr):
        raise function.sup[0].error(f"write a power of {function.text} after its bracket")
    return arithmetic.power(value, arithmetic.number(spelled(function.sup)))


def big_operator(builder: Builder, operator: Token, body: Tree) -> Basic:
    if operator.text in _OVER_AN_INDEX:
        return _over(builder, operator.text, body, _ranges_on(builder, operator))
    if operator.text in _SIGN_TO_MINIMISE and not operator.sup:
        variables = [_over_the_reals(part) for part in split(operator.sub, "COMMA")]
        return _argmin(builder, operator.text, body, variables)
    if operator.text == "diff":
        return _value_of_call(
            builder, "diff", [body, *map(builder.syntax.tree_of, (operator.sub, operator.sup))]
        )
    if operator.text == "limit" and operator.sub:
        name, point, side = approach(operator)
        return _limit(builder, [body, *map(builder.syntax.tree_of, (name, point))], side)
    return call(builder, operator, [body])


def law(builder: Builder, name: str, arguments: list[Tree]) -> Law:
    alias = builder.syntax.functions.get(name)
    is_named = [tree.data == "chain" and tree.children[1].value.text == "=" for tree in arguments]
    if alias and alias not in builder.expanding and not any(is_named):
        return builder.expanded(alias, _bound_to(builder, alias, arguments), is_law=True)
    if name == Law.DENSITY:
        Function("f x from to", Law).parameters(name, len(arguments))
        point, ends = _variables([arguments[1]]), list(map(builder.value, arguments[2:]))
        within = builder.where(_between(*point.values(), *ends), bound=point.values())
        with builder.binding(point), builder.inside("integral"), within:
            density = builder.value(arguments[0])
        return Law(name, density, *point.values(), *ends)
    values, keywords = [], {}
    for tree, has_keyword in zip(arguments, is_named, strict=True):
        if has_keyword:
            keywords[spelled(tokens_of(tree.children[0]))] = builder.value(tree.children[2])
        else:
            values.append(builder.value(tree))
    return laws.named_law(name, values, keywords)


def given(builder: Builder, trees: list[Tree]) -> list[Basic]:
    """What follows the bar: an event, or variables. There is nothing to condition on in what is fixed."""
    parts = [entry for tree in trees for entry in entries(tree)]
    events = [builder.condition(tree) for tree in parts if tree.data in _CONDITIONS]
    variables = [variable(builder, tree) for tree in parts if tree.data not in _CONDITIONS]
    events += [x for x in variables if not isinstance(x, Expr)]
    setting = builder.setting
    random = [x for x in variables if isinstance(x, Expr) and (setting.is_random(x) or not setting.about(x))]
    if events and random:
        raise first_token(trees[0]).error("condition on events or on variables, not on both")
    if events:
        return [And(*events)]
    return [Given(*random)] if random else []


def variable(builder: Builder, tree: Tree) -> Basic:
    """A statistic, or a whole sample under its name without the index."""
    name = name_of(first_token(tree))
    sample = sequence_named(name.stem, builder.setting) if tree.data == "name" and not name.sub else None
    if sample and not builder.setting.declared(name.stem, 0):
        return Sample(sample.name)
    return builder.any(tree)


def _over_the_reals(variable: list[Token]) -> list[Token]:
    return variable[:1] if spelled(variable[1:]).partition("^")[0] == "inR" else variable


def _value_of_call(builder: Builder, name: str, arguments: list[Tree]) -> Basic:
    if name in builder.syntax.functions:
        function = builder.syntax.functions[name]
        return builder.expanded(function, _bound_to(builder, function, arguments))
    conditions: list[Tree] = []
    for place, tree in enumerate(arguments):
        if tree.data == "given" and name in MOMENTS:
            conditions = [tree.children[2], *arguments[place + 1 :]]
            arguments = [*arguments[:place], tree.children[0]]
            break
    kinds = FUNCTIONS[name].parameters(name, len(arguments))
    first, *others = arguments
    if name in _OVER_AN_INDEX:
        return _over(builder, name, first, [_range_in(builder, tree) for tree in others])
    if name in _SIGN_TO_MINIMISE:
        return _argmin(builder, name, first, [list(tokens_of(x)) for tree in others for x in entries(tree)])
    if name == "limit":
        return _limit(builder, arguments[:3], builder.value(arguments[3]) if len(arguments) > 3 else S.Zero)
    if name == "Piecewise":
        return builder.built(name, *_pieces(builder, arguments))
    limits = [tree for kind, tree in zip(kinds, arguments, strict=True) if kind == "limits"]
    variables = _variables([entries(tree)[0] for tree in limits])
    with builder.inside(name), builder.binding(variables):
        condition = given(builder, conditions)
        events = [event for event in condition if isinstance(event, Boolean)]
        events += [_between(*_argument(builder, "limits", tree)) for tree in limits]
        with builder.where(*events, bound=variables.values()):
            values = [_argument(builder, kind, tree) for kind, tree in zip(kinds, arguments, strict=True)]
    if condition and name == "Cov" and len(values) == 1:
        name = "Var"
    if condition and name == "Corr":
        raise NotationError("write a conditional correlation with Cov and Var")
    return builder.built(name, *values, *condition)


def _between(variable: Symbol, start: Expr, end: Expr) -> Boolean:
    """Whichever of the two ends is the lower."""

    def above(x: Expr, low: Expr) -> Boolean:
        if low.is_infinite or x.is_infinite:
            return S(low == -S.Infinity or x == S.Infinity)
        return relation(x, ">", low)

    return Or(above(variable, start) & above(end, variable), above(variable, end) & above(start, variable))


def _bound_to(builder: Builder, function: Abbreviation, arguments: list[Tree]) -> dict[str, Basic]:
    parameters = Function(" ".join(function.parameters), Tuple).parameters(function.name, len(arguments))
    return dict(zip(parameters, map(builder.value, arguments), strict=True))


def _variables(trees: list[Tree]) -> dict[str, Symbol]:
    for tree in trees:
        if tree.data != "name":
            raise first_token(tree).error("the limits are written (variable, from, to)")
    return {name: Symbol(name) for name in (str(name_of(first_token(tree))) for tree in trees)}


def _argument(builder: Builder, kind: str, tree: Tree) -> Basic:
    if kind == "limits":
        if len(entries(tree)) != 3:
            raise first_token(tree).error("the limits are written (variable, from, to)")
        return Tuple(*map(builder.value, entries(tree)))
    if kind == "variable":
        return variable(builder, tree)
    return builder.condition(tree) if kind == "condition" else builder.value(tree)


def _pieces(builder: Builder, trees: list[Tree]) -> list[Tuple]:
    pieces: list[Tuple] = []
    for tree in trees:
        if len(parts := entries(tree)) != 2:
            raise first_token(tree).error("each piece is written (value, condition)")
        with builder.where(*(Not(earlier) for _, earlier in pieces)):
            condition = builder.condition(parts[1])
            with builder.where(condition):
                pieces.append(Tuple(builder.value(parts[0]), condition))
    return pieces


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
    return *_variables([index]).values(), first, last  # type: ignore[return-value]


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


def _over(builder: Builder, name: str, body: Tree, ranges: list[Range]) -> Expr:
    """A sum or a product: over the members of sequences, or else of a series that is written out."""
    setting, (over_members, series) = builder.setting, _OVER_AN_INDEX[name]
    ends = [(x, first, last) for x, first, last in ranges if x is not None and last is not None]
    steps = [relation(x, ">=", first) for x, first, _ in ends if first.is_finite is not False]
    steps += [relation(x, "<=", last) for x, _, last in ends if last.is_finite is not False]
    counters = [x for x, _, _ in ends if x not in dict(setting.ranges)]
    within = builder.where(*(step for step in steps if step.lhs in counters), bound=counters)
    with builder.inside("sum"), builder.binding({x.name: x for x, _, _ in ranges if x is not None}), within:
        term = builder.value(body)
    for written, first, last in reversed(ranges or [(None, S.One, None)]):
        index = written or implied_index(term, setting)
        has_members = any(part.has(index) for part in term.atoms(Element, Entry, OrderStatistic))
        is_usual = bool(setting.ranges) and first == 1 and last in (None, setting.upper(index))
        if has_members or is_usual:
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


def _limit(builder: Builder, trees: list[Tree], side: Expr) -> Basic:
    if trees[1].data != "name" or side not in (-1, 0, 1):
        raise NotationError("a limit is written limit(f, x, a), with a last 1 or -1 if from above or below")
    with builder.inside("limit"), builder.binding(name := _variables(trees[1:2])):
        function = builder.value(trees[0])
    return LimitOf(function, *name.values(), builder.value(trees[2]), *([side] if side else []))


def _argmin(builder: Builder, operator: str, objective: Tree, variables: list[list[Token]]) -> Basic:
    names = [name_of(tokens[0]) for tokens in variables if [token.kind for token in tokens] == ["NAME"]]
    if len(set(names)) < len(variables):
        raise NotationError(f"{operator} needs distinct names to vary, as in {operator}(objective, a, c)")
    is_risk = any(token.kind != "NAME" and token.text in MOMENTS for token in tokens_of(objective))
    is_number = is_risk or not builder.setting.has_matrices
    symbols = {}
    for name in names:
        known = meaning(name, builder.setting)
        symbols[str(name)] = known if isinstance(known, Symbol) else Symbol(str(name), commutative=is_number)
    with builder.inside("argmin"), builder.binding(symbols):
        return ArgMin(_SIGN_TO_MINIMISE[operator] * builder.value(objective), *symbols.values())
