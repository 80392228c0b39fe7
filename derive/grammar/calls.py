"""Reading the arguments of functions, sums and argmin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sympy import Basic, Expr, Symbol, Tuple

from derive.core.errors import NotationError
from derive.core.nodes import ArgMin, Total
from derive.core.vocabulary import n
from derive.grammar import arithmetic
from derive.grammar.functions import FUNCTIONS, Function
from derive.grammar.indices import implied_index, index_below
from derive.grammar.names import model_value, name_of
from derive.grammar.tokens import Token, spelled, split
from derive.grammar.trees import Tree, entries, first_token, tokens_of

if TYPE_CHECKING:
    from derive.grammar.builder import Builder

_MOMENTS = ("E", "Var", "Cov", "P", "Bias", "MSE", "REff")


def call(builder: Builder, function: Token, arguments: list[Tree]) -> Basic:
    value = _value_of_call(builder, function.text, arguments)
    if not function.sup:
        return value
    if not spelled(function.sup).isdigit() or not isinstance(value, Expr):
        raise function.sup[0].error(f"write a power of {function.text} after its bracket")
    return arithmetic.power(value, arithmetic.number(spelled(function.sup)))


def big_operator(builder: Builder, operator: Token, body: Tree) -> Basic:
    if operator.text == "sum":
        return _total(builder, body, index_below(operator))
    if operator.text == "argmin" and not operator.sup:
        return _argmin(builder, body, [_over_the_reals(part) for part in split(operator.sub, "COMMA")])
    return call(builder, operator, [body])


def _over_the_reals(variable: list[Token]) -> list[Token]:
    return variable[:1] if spelled(variable[1:]) in ("inR", "inR^p") else variable


def _value_of_call(builder: Builder, name: str, arguments: list[Tree]) -> Basic:
    if definition := builder.syntax.definitions.get(name):
        parameters = Function(" ".join(definition.parameters), Tuple).parameters(name, len(arguments))
        return builder.expanded(definition, dict(zip(parameters, map(builder.value, arguments), strict=True)))
    kinds = FUNCTIONS[name].parameters(name, len(arguments))
    if arguments[-1].data == "given" and _is_the_design(builder, arguments[-1].children[2]):
        arguments = [*arguments[:-1], arguments[-1].children[0]]
    first, *others = arguments
    if name == "sum":
        return _total(builder, first, _index(builder, others[0]) if others else None)
    if name == "argmin":
        return _argmin(builder, first, [list(tokens_of(entry)) for tree in others for entry in entries(tree)])
    if first.data == "given" and name != "Cov":
        arguments, kinds = first.children[::2], [*kinds, "condition"]
    with builder.inside(name):
        values = [_argument(builder, kind, tree) for kind, tree in zip(kinds, arguments, strict=True)]
    return builder.built(name, *values)


def _is_the_design(builder: Builder, tree: Tree) -> bool:
    """X is fixed, so E(b | X) is E(b)."""
    return builder.syntax.model in ("simple", "linear") and spelled(tokens_of(tree)) in ("X", "x")


def _argument(builder: Builder, kind: str, tree: Tree) -> Basic:
    parts = entries(tree)
    if kind == "piece":
        if len(parts) != 2:
            raise first_token(tree).error("each piece is written (value, condition)")
        return Tuple(builder.value(parts[0]), builder.condition(parts[1]))
    if kind == "limits":
        limits = Tuple(*map(builder.value, parts))
        if len(limits) != 3 or not isinstance(limits[0], Symbol):
            raise first_token(tree).error("the limits are written (variable, from, to)")
        return limits
    return builder.condition(tree) if kind == "condition" else builder.value(tree)


def _index(builder: Builder, tree: Tree) -> Symbol:
    index, *limits = map(builder.value, entries(tree))
    if str(index) not in list("ijklm") or limits not in ([], [1, n]):
        raise first_token(tree).error("a sum runs over i = 1..n")
    return index


def _total(builder: Builder, body: Tree, index: Symbol | None) -> Expr:
    if not builder.syntax.words.indexed:
        raise NotationError("a sum over i = 1..n needs the model location, simple or linear")
    with builder.inside("sum"):
        term = builder.value(body)
    return Total(term, index or implied_index(term))


def _argmin(builder: Builder, objective: Tree, variables: list[list[Token]]) -> Basic:
    names = [name_of(tokens[0]) for tokens in variables if [token.kind for token in tokens] == ["NAME"]]
    if len(set(names)) < len(variables):
        raise NotationError("argmin needs distinct names to vary, as in argmin(objective, a, c)")
    model = builder.syntax.model
    is_risk = any(token.kind != "NAME" and token.text in _MOMENTS for token in tokens_of(objective))
    symbols = {}
    for name in names:
        meaning = model_value(name, model)
        is_number = model != "linear" or is_risk
        symbols[str(name)] = (
            meaning if isinstance(meaning, Symbol) else Symbol(str(name), commutative=is_number)
        )
    with builder.inside("argmin"):
        return ArgMin(builder.value_with(symbols, objective), *symbols.values())
