"""Each use of a lemma on an inverse, a determinant or a rank, as steps on the matrices at hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from sympy import And, Expr, Mul, Ne, Pow, S, Tuple, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.determinants import as_products
from derive.algebra.matrices.equations import Equation, Lemma, primes, upright
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR
from derive.algebra.matrices.forms import Form, held_in, identity, of_word, zero
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import partition_of, split_outer
from derive.algebra.matrices.naming import literal, presented
from derive.algebra.matrices.terms import Reasons
from derive.algebra.signs.rules import NEGATIVE, sign_of
from derive.core.arrays import Blocks
from derive.core.nodes import Trace
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, together

_Grid = list[list[Form]]


def lemma_steps(reasons: Reasons, scope: Scope) -> tuple[list[Step], list[Step]]:
    """All the steps, and those of them that state the equations. The scope is that of the numbers."""
    equations = [_turned(x) for x in _in_order([x for x in reasons if isinstance(x, Equation)])]
    steps, stated, proved = [], [], set()
    for equation in equations:
        left, right = _written(equation.left, scope), _written(equation.right, scope)
        reason = Sentence(equation.lemma.value, *(presented(scope.setting, x) for x in equation.parts))
        steps += _grounds(equation, scope)
        if equation.lemma not in proved and (proof := _factorisation(equation, scope)):
            proved.add(equation.lemma)
            steps += proof
            reason = Sentence("Each factor is block triangular, so taking determinants gives")
        stated.append(Step(reason, left, right))
        steps.append(stated[-1])
    return _where_defined(steps, [x.right for x in equations], scope), stated


def _turned(equation: Equation) -> Equation:
    """The letter of an inverse may stand for that of the transpose."""
    lemma, left, right, parts = equation
    if left.shape == SCALAR or primes(_subject(equation)) <= primes(_subject(equation).T):
        return equation
    return Equation(lemma, left.T, right.T, parts if lemma is Lemma.ORTHOGONAL else tuple(x.T for x in parts))


def _written(form: Form, scope: Scope) -> Expr:
    """With no denominator that is known to be negative."""
    formula = literal(scope.setting, form)
    negative = (x for x in formula.atoms(Pow) if x.exp == -1 and x.base.is_Add and x.is_commutative)
    return formula.xreplace({x: -1 / -x.base for x in negative if sign_of(x.base, scope) == NEGATIVE})


def _grounds(equation: Equation, scope: Scope) -> list[Step]:
    """What a reader must see first, to know that the lemma applies."""
    if equation.lemma is Lemma.PARTITIONED:
        matrix = _subject(equation)
        return [Step(Sentence("In blocks,"), presented(scope.setting, matrix), _written(matrix, scope))]
    if equation.lemma is Lemma.IDEMPOTENT:
        matrix = presented(scope.setting, equation.parts[0])
        steps = [
            Step(Sentence(""), matrix**2, matrix),
            Step(Sentence(""), Trace(matrix), _written(equation.right, scope)),
        ]
        is_plain = equation.parts[0] ** 2 == equation.parts[0]
        how = "Multiplying out" if is_plain else "Using the assumptions"
        return together(Sentence(f"{how}, and rotating the factors in a trace,"), steps)
    return []


def _where_defined(steps: list[Step], forms: Iterable[Form], scope: Scope) -> list[Step]:
    """The algebra divides by a number that is 0 for some values only, so a proof must say that it does."""
    coefficients = Tuple(*(c for form in forms for c in form.terms.values()))
    divisors = (x.base for x in coefficients.atoms(Pow) if x.exp.is_negative and not held_in(x.base))
    nonzero: list[Boolean] = [Ne(x, 0) for x in ordered(set(divisors)) if 0 in sign_of(x, scope)]
    if not nonzero:
        return steps
    opening = Step(
        Sentence("It is enough to take {}, as the other values follow by continuity.", And(*nonzero))
    )
    return [opening, *(replace(step, when=And(*nonzero)) for step in steps)]


def _subject(equation: Equation) -> Form:
    """The matrix that is inverted, or whose determinant or rank is taken."""
    if equation.left.shape != SCALAR:
        return inverse(equation.left)
    atoms = held_in(equation.left.number or S.One)
    return next(iter(atoms)).form if len(atoms) == 1 else equation.left


def _in_order(equations: list[Equation]) -> Iterator[Equation]:
    """Each is followed by those that work out what it leaves."""
    waiting = sorted(equations, key=lambda x: (x.left.spelling, x.right.spelling, x.lemma.name))

    def leads_to(one: Equation, other: Equation) -> bool:
        if other.left.shape != SCALAR:
            return other.left.letters <= one.right.letters
        return any(other.left.number in held_in(c) for c in one.right.terms.values())

    def onward(equation: Equation) -> Iterator[Equation]:
        waiting.remove(equation)
        yield equation
        while following := next((x for x in waiting if leads_to(equation, x)), None):
            yield from onward(following)

    while waiting:
        yield from onward(min(waiting, key=lambda x: any(leads_to(y, x) for y in waiting if y is not x)))


def _factorisation(equation: Equation, scope: Scope) -> list[Step]:
    """A matrix of blocks as products of triangular ones, whose determinants give the equation."""
    if equation.lemma not in (Lemma.SCHUR, Lemma.SYLVESTER, Lemma.UPDATE):
        return []
    matrix, written = _subject(equation), partial(_product, scope)
    if equation.lemma is Lemma.SCHUR:
        columns = partition_of(matrix) or []
        grid = [[a.T * matrix * b for b in columns] for a in columns]
        place = 0 if upright(grid[0][0]) == equation.parts[0] else 1
        return [
            Step(
                Sentence("Eliminate a block off the diagonal, as multiplying out confirms."),
                written([grid]),
                written(_eliminated(grid, place)),
            )
        ]
    others = [atom.form for atom in held_in(equation.right.number or S.One)]
    if (parts := _as_update(matrix, equation.lemma, others)) is None:
        return []
    rest, left, right = parts
    grid = [[rest, -left], [right, identity(left.shape[COLUMNS])]]
    steps = [Step(Sentence(""), written([grid]), written(_eliminated(grid, place))) for place in (1, 0)]
    return together(Sentence("Factor one matrix of blocks in two ways, as multiplying out confirms."), steps)


def _as_update(matrix: Form, lemma: Lemma, others: Sequence[Form]) -> tuple[Form, Form, Form] | None:
    """The matrix as P + A·B, where the lemma leads to I + B·inv(P)·A."""
    if lemma is Lemma.UPDATE:
        rest, rows = split_outer(matrix)
        return (rest, of_word(*next(iter(rows))), next(iter(rows.values()))) if len(rows) == 1 else None
    products = [*as_products(matrix), *((b.T, a.T) for a, b in as_products(matrix.T))]
    matches = [(a, b) for a, b in products if identity(a.shape[COLUMNS]) + b * a in others]
    return (matrix - matches[0][0] * matches[0][1], *matches[0]) if matches else None


def _eliminated(grid: _Grid, pivot: int) -> list[_Grid]:
    """Two triangular factors. The first has identities on its diagonal."""
    other = 1 - pivot
    multiplier = grid[other][pivot] * inverse(grid[pivot][pivot])
    unit = [
        [identity(x.shape[ROWS]) if i == j else zero(x.shape) for j, x in enumerate(row)]
        for i, row in enumerate(grid)
    ]
    unit[other][pivot] = multiplier
    rest = [list(row) for row in grid]
    rest[other][pivot] = zero(multiplier.shape)
    rest[other][other] -= multiplier * grid[pivot][other]
    return [unit, rest]


def _product(scope: Scope, grids: list[_Grid]) -> Expr:
    factors = [Blocks(*(Tuple(*(_written(x, scope) for x in row)) for row in grid)) for grid in grids]
    return Mul(*factors, evaluate=False)
