"""One notation for estimators, claims and assumptions, typed as plain text, Unicode or LaTeX.

The passes are `scanner` (characters), `typesetting` (LaTeX's markup), `brackets` (calls and bars),
`grammar` (the tree) and `builder` (SymPy).
"""

from collections.abc import Mapping
from typing import NamedTuple

from sympy import Basic, Eq, Ne, Symbol, Tuple
from sympy.core.relational import Relational
from sympy.logic.boolalg import And, Boolean

from derive.core.arrays import Scalar
from derive.core.errors import NotationError
from derive.core.nodes import Claim, Norm, Operator
from derive.core.vocabulary import Delta, vocabulary
from derive.grammar.builder import Builder, Part, as_condition
from derive.grammar.foreign import from_number, from_sympy
from derive.grammar.names import check_model_of_claim
from derive.grammar.syntax import Syntax

Definitions = Mapping[str, str] | None


class Reading(NamedTuple):
    formula: Basic
    parts: tuple[Part, ...]


def read(source: object, model: str = "normal", definitions: Definitions = None) -> Reading:
    builder = Builder(Syntax(model, definitions or {}))
    if isinstance(source, str):
        formula = builder.formula(source)
    else:
        formula = from_sympy(source, model) if isinstance(source, Basic) else from_number(source)
    if isinstance(formula, Relational):
        formula = Claim(formula.args, [formula.rel_op.replace("==", "=")])
    if isinstance(formula, Claim):
        check_model_of_claim(formula, model)
    return Reading(formula, tuple(builder.parts))


def parse(source: object, model: str = "normal", definitions: Definitions = None) -> Basic:
    r"""An expression, a Claim, or a Tuple of them, from text, a number or a SymPy expression.

    >>> parse(r"\frac{2\lambda}{1 + k}") == parse("2λ/(1 + k)") == parse("2*lambda/(1 + k)")
    True
    """
    return read(source, model, definitions).formula


def parse_condition(source: object, model: str = "normal", definitions: Definitions = None) -> Boolean:
    """A condition. Commas join conditions as "and" does.

    >>> parse_condition("0 < c < 1")
    (0 < c) & (c < 1)
    """
    formula = read(source, model, definitions).formula
    *earlier, last = formula if isinstance(formula, Tuple) else [formula]
    if isinstance(last, Claim) and all(isinstance(name, Symbol) for name in (*earlier, last.sides[0])):
        earlier = [Claim([name, *last.sides[1:]], list(last.relations)) for name in earlier]  # a, b > 0
    try:
        condition = And(*map(as_condition, (*earlier, last)))
    except NotationError:
        raise NotationError(f"{source!r} is not a condition such as c > 0") from None
    if condition.has(Operator):
        raise NotationError(f"{source} is about a moment: state the assumption in the parameters")
    return _through_delta(condition) if model == "means" else condition


def _through_delta(condition: Boolean) -> Boolean:
    """The means model knows theta by its length alone."""
    theta = vocabulary("means").symbol("theta")
    zero = {kind(Scalar(theta), 0, evaluate=False): kind(Delta, 0) for kind in (Eq, Ne)}
    condition = condition.xreplace({Norm(theta): Delta, **zero})
    if not all(symbol.is_commutative for symbol in condition.free_symbols):
        raise NotationError("Z is random, and an assumption on theta can only be on its length, Delta")
    return condition


def parse_name(source: object, model: str = "normal") -> Symbol:
    """The symbol that a name stands for.

    >>> parse_name("λ")
    lam
    """
    symbol = read(source, model).formula
    if not isinstance(symbol, Symbol):
        raise NotationError(f"{source!r} is not the name of a parameter")
    return symbol
