"""Reading the arguments of functions, moments, laws, limits and argmin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sympy import Basic, Expr, Not, S, Symbol, Tuple
from sympy.logic.boolalg import And, Boolean, Or

from derive.core.calculus import LimitOf
from derive.core.errors import NotationError
from derive.core.nodes import (
    ArgMin,
    Given,
    Law,
    OrderStatistic,
    Sample,
)
from derive.core.setting import Abbreviation, Role
from derive.grammar import arithmetic, laws
from derive.grammar.calculus import approach
from derive.grammar.functions import FUNCTIONS, MOMENTS, Function, relation
from derive.grammar.names import meaning, name_of, sequence_named
from derive.grammar.sums import OVER_AN_INDEX, as_a_call, bound_variables, under_a_sign
from derive.grammar.tokens import Token, spelled, split
from derive.grammar.trees import Tree, entries, first_token, tokens_of

if TYPE_CHECKING:
    from derive.grammar.builder import Builder

_SIGN_TO_MINIMISE = {"argmin": 1, "argmax": -1}
_CONDITIONS = ("chain", "both", "either", "denial")


def call(builder: Builder, function: Token, arguments: list[Tree]) -> Basic:
    value = _value_of_call(builder, function.text, arguments)
    if not function.sup:
        return value
    if not spelled(function.sup).isdigit() or not isinstance(value, Expr):
        raise function.sup[0].error(f"write a power of {function.text} after its bracket")
    return arithmetic.power(value, arithmetic.number(spelled(function.sup)))


def big_operator(builder: Builder, operator: Token, body: Tree) -> Basic:
    if operator.text in OVER_AN_INDEX:
        return under_a_sign(builder, operator, body)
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
        point, ends = bound_variables([arguments[1]]), list(map(builder.value, arguments[2:]))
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


def _extreme(builder: Builder, name: str, member: Tree) -> OrderStatistic | None:
    """max(X_i) is the largest of the sample."""
    spelling = name_of(first_token(member)) if member.data == "name" else None
    sample = spelling and sequence_named(spelling.stem, builder.setting)
    if (
        not (spelling and sample)
        or sample.role is not Role.RANDOM
        or [*map(str, sample.indices)] != [spelling.sub]
    ):
        return None
    return OrderStatistic(sample.name, builder.setting.upper(sample.indices[0]) if name == "max" else S.One)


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
    if name in ("min", "max") and len(arguments) == 1 and (extreme := _extreme(builder, name, *arguments)):
        return extreme
    kinds = FUNCTIONS[name].parameters(name, len(arguments))
    first, *others = arguments
    if name in OVER_AN_INDEX:
        return as_a_call(builder, name, first, others)
    if name in _SIGN_TO_MINIMISE:
        return _argmin(builder, name, first, [list(tokens_of(x)) for tree in others for x in entries(tree)])
    if name == "limit":
        return _limit(builder, arguments[:3], builder.value(arguments[3]) if len(arguments) > 3 else S.Zero)
    if name == "Piecewise":
        return builder.built(name, *_pieces(builder, arguments))
    limits = [tree for kind, tree in zip(kinds, arguments, strict=True) if kind == "limits"]
    variables = bound_variables([entries(tree)[0] for tree in limits])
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


def _limit(builder: Builder, trees: list[Tree], side: Expr) -> Basic:
    if trees[1].data != "name" or side not in (-1, 0, 1):
        raise NotationError("a limit is written limit(f, x, a), with a last 1 or -1 if from above or below")
    with builder.inside("limit"), builder.binding(name := bound_variables(trees[1:2])):
        function = builder.value(trees[0])
    point = builder.value(trees[2])
    return builder.noted("limit", LimitOf(function, *name.values(), point, *([side] if side else [])))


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
        function = _SIGN_TO_MINIMISE[operator] * builder.value(objective)
    return builder.noted("argmin", ArgMin(function, *symbols.values()))
