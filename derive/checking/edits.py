"""The small changes to a formula that undo the usual slips, likeliest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from sympy import (
    Abs,
    Add,
    Basic,
    Expr,
    Function,
    Max,
    Min,
    Mul,
    Piecewise,
    Rational,
    S,
    Symbol,
    Tuple,
)
from sympy.concrete.expr_with_limits import ExprWithLimits
from sympy.core.relational import Relational
from sympy.functions.elementary.piecewise import ExprCondPair

from derive.core.arrays import Entry
from derive.core.calculus import Differentiated, LimitOf
from derive.core.functions import Phi, phi
from derive.core.nodes import ArgMin, Element, Operator, OverIndex, Transposed
from derive.core.setting import Name, Role, Setting

Changes = Callable[[Basic], Iterator[tuple[Basic, Basic, Basic]]]

_WITH_FIXED_REST = (ArgMin, OverIndex, ExprWithLimits, Differentiated, LimitOf, Entry, ExprCondPair)


class Edit(NamedTuple):
    """`wording` has a {} for `old` and one for `new`. `formula` is the whole formula after the edit."""

    wording: str
    old: Basic
    new: Basic
    formula: Basic


def edits(formula: Basic, setting: Setting, inside_operators: bool) -> Iterator[Edit]:
    kinds: list[tuple[str, Changes]] = [
        ("change a sign: {} should be {}", _signs),
        ("leave out a term: {} should be {}", _omissions),
        ("change a constant: {} should be {}", partial(_constants, setting)),
        ("change an exponent: {} should be {}", _exponents),
        ("change the order: {} should be {}", _orders),
        ("change a function or a transpose: {} should be {}", _functions),
    ]
    yield from _missing_parts(formula, setting)
    yield from _renamings(formula, _kindred(setting, are_scalars=False))
    for first, second in combinations(sorted(formula.atoms(Function), key=str), 2):
        if first.func == second.func and not (first.has(second) or second.has(first)):
            yield Edit("swap {} and {}", first, second, formula.xreplace({first: second, second: first}))
    for wording, changes in kinds:
        for old, new, whole in _everywhere(formula, changes, inside_operators):
            yield Edit(wording, old, new, whole)
    yield from _renamings(formula, _kindred(setting, are_scalars=True))
    if not inside_operators:  # there, it would change what the claim is about
        yield from _renamings(formula, [way for pair in setting.estimators for way in permutations(pair)])


def _everywhere(
    formula: Basic, changes: Changes, inside_operators: bool
) -> Iterator[tuple[Basic, Basic, Basic]]:
    if isinstance(formula, Expr) and not isinstance(formula, ArgMin):
        yield from changes(formula)
    if isinstance(formula, Operator) and not inside_operators:
        return
    for place, part in _editable(formula):
        if not part.is_Number:
            for old, new, changed in _everywhere(part, changes, inside_operators):
                yield old, new, _with(formula, place, changed)


def _editable(formula: Basic) -> list[tuple[int, Basic]]:
    """Its arguments and their places, but no bound variable, index or condition of a case."""
    if isinstance(formula, Element):
        return []
    has_fixed_rest = isinstance(formula, _WITH_FIXED_REST)
    return list(enumerate(formula.args[:1] if has_fixed_rest else formula.args))


def _operands(part: Expr) -> list[tuple[int, Basic]]:
    """A power is edited as a whole."""
    return [] if part.is_Pow else _editable(part)


def _with(formula: Basic, place: int, part: Basic) -> Basic:
    arguments = (*formula.args[:place], part, *formula.args[place + 1 :])
    if isinstance(formula, Abs | Max | Min | Piecewise | Relational):
        return formula.func(*arguments, evaluate=False)
    return formula.func(*arguments)


def _signs(part: Expr) -> Iterator[tuple[Basic, Basic, Basic]]:
    if part.is_Add:
        for place, term in enumerate(part.args):
            changed = _with(part, place, -term)
            is_short = term.is_Atom and len(part.args) == 2  # a lone 1 would be hard to find
            yield (part, changed, changed) if is_short else (term, -term, changed)
    if part.is_Symbol or part.is_Mul or part.is_Function or isinstance(part, Operator):
        yield part, -part, -part


def _constants(setting: Setting, part: Expr) -> Iterator[tuple[Basic, Basic, Basic]]:
    for place, number in _operands(part):
        if number.is_Rational:
            for other in _near(number):
                yield part, (changed := _with(part, place, other)), changed
    for place, term in _operands(part):
        if part.is_Add and not term.is_Number:
            yield from ((term, k * term, _with(part, place, k * term)) for k in (2, S.Half))
    if part in setting.counts or part in setting.law_parameters:
        yield from ((part, part + shift, part + shift) for shift in (1, -1, 2, -2) if part.is_commutative)


def _near(number: Rational) -> list[Rational]:
    side = -1 if number < 0 else 1
    tops = (*(number.p + step for step in (1, -1, 2, -2)), *range(side, 6 * side, side))
    bottoms = (number.q + 1, number.q - 1, *range(1, 6)) if number.q > 1 else (2,)
    near = [*(Rational(top, number.q) for top in tops), *(Rational(number.p, bottom) for bottom in bottoms)]
    return [other for other in dict.fromkeys([*near, 1 / (number or S.One)]) if other and other != number]


def _exponents(part: Expr) -> Iterator[tuple[Basic, Basic, Basic]]:
    if part.is_Pow and part.exp.is_Rational:
        for exponent in {part.exp + 1, part.exp - 1, 2 * part.exp, part.exp / 2, -part.exp} - {S.Zero}:
            yield part, part.base**exponent, part.base**exponent
    powers = (2, S.Half, -1) if part.is_Mul else (2, S.Half)
    for place, factor in _operands(part):
        if isinstance(factor, Expr) and not factor.is_Number and not factor.is_Pow and not factor.is_Mul:
            for exponent in powers if factor.is_commutative else (-1,):
                yield factor, factor**exponent, _with(part, place, factor**exponent)
    numbers, arrays = part.args_cnc() if part.is_Mul else ([], [])
    if len(arrays) > 1:
        yield Mul(*arrays), 1 / Mul(*arrays), Mul(*numbers) / Mul(*arrays)
    if part.is_Symbol and part.is_commutative:
        yield part, part**2, part**2


def _orders(part: Expr) -> Iterator[tuple[Basic, Basic, Basic]]:
    if isinstance(part, Mul):
        places = list(pairwise(place for place, factor in enumerate(part.args) if not factor.is_commutative))
    else:
        is_call = part.is_Function and not isinstance(part, Piecewise)
        places = list(combinations(range(len(part.args)), 2)) if is_call else []
    for first, second in places:
        arguments = list(part.args)
        arguments[first], arguments[second] = arguments[second], arguments[first]
        yield part, part.func(*arguments), part.func(*arguments)


def _omissions(part: Expr) -> Iterator[tuple[Basic, Basic, Basic]]:
    if isinstance(part, Add):
        yield from ((part, part - term, part - term) for term in part.args)


def _functions(part: Expr) -> Iterator[tuple[Basic, Basic, Basic]]:
    if isinstance(part, Phi | phi):
        yield part, (other := (phi if isinstance(part, Phi) else Phi)(*part.args)), other
    elif isinstance(part, Transposed):
        yield part, part.args[0], part.args[0]


def _missing_parts(formula: Basic, setting: Setting) -> Iterator[Edit]:
    """An index that was left off, or the degrees of freedom that a matrix takes away."""
    changes = [(Symbol(x.name), Element(x.name, *x.indices)) for x in setting.names if x.indices]
    changes += dict.fromkeys((x.shape[0], x.shape[0] - x.shape[1]) for x in setting.names if x.shape)
    for old, new in changes:
        if formula.has(old) and new != 0:
            yield Edit("{} should be {}", old, new, formula.xreplace({old: new}))
    if isinstance(formula, Tuple) and len(formula) == 2:
        yield Edit("swap {} and {}", formula[0], formula[1], Tuple(*formula[::-1]))


def _kindred(setting: Setting, are_scalars: bool) -> list[tuple[Expr, Expr]]:
    """Pairs of names that could be taken for each other, the most alike in spelling first."""

    def kind(name: Name) -> tuple[object, ...]:
        is_number = name.role in (Role.COUNT, Role.PARAMETER)
        return name.shape, len(name.indices), name.role if is_number else None

    def variable(name: Name) -> Expr:
        return Element(name.name, *name.indices) if name.indices else name.symbol

    names = [name for name in setting.names if are_scalars != bool(name.shape or name.indices)]
    pairs = [(old, new) for old, new in permutations(names, 2) if kind(old) == kind(new)]
    pairs.sort(key=lambda pair: -SequenceMatcher(None, pair[0].name, pair[1].name).ratio())
    return [(variable(old), variable(new)) for old, new in pairs]


def _renamings(formula: Basic, pairs: Iterable[Sequence[Expr]]) -> Iterator[Edit]:
    for old, new in pairs:
        changes = [(old, new)] if old.is_Symbol and formula.has(old) else []
        if old.is_Symbol == new.is_Symbol and (isinstance(old, Element) or not old.is_commutative):
            changes += [
                (x, Element(new.name, *x.indices)) for x in formula.atoms(Element) if x.name == old.name
            ]
        for before, after in changes:
            yield Edit("change a name: {} should be {}", before, after, formula.xreplace({before: after}))
