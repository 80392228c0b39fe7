"""Joint laws for draws that have none: a row for each equally likely case, and a column for each member."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from sympy import Dummy, Expr, ImmutableMatrix, S

from derive.oracle.choosing.arrays import Bender, Probe
from derive.oracle.choosing.requirements import Relation, all_hold
from derive.oracle.choosing.scalars import one_by_one
from derive.oracle.choosing.seeds import seed
from derive.oracle.explicit.matrices import is_rational, mapped
from derive.oracle.explicit.scalars import expanded

_VALUES = (-2, -1, 0, 1, 2, 3, 5)
_MOST_CASES, _MOST_IN_EQUATIONS = 12, 7


def tables(
    members: int, are_apart: bool, probe: Probe, chance: Random, style: str
) -> Iterator[ImmutableMatrix]:
    """If the members `are_apart`, each column has cases of its own."""
    cases = 3 if are_apart else min(members + 3, _MOST_CASES)
    start = ImmutableMatrix([[_column(cases, chance) for _ in range(members)]])
    if style != "irregular":
        yield (
            start[:, [0] * members]
            if style == "singular"
            else seed(cases, members, frozenset(), style, chance)
        )
    yield start
    yield _exchangeable(start, are_apart)
    if members <= _MOST_IN_EQUATIONS:
        signs = seed(2 ** members.bit_length(), members + 1, frozenset(), "signs", chance)
        triangle = ImmutableMatrix(members + 1, members, lambda i, j: 0 if i > j + 1 else 1 if i else 4)
        yield from _column_by_column(ImmutableMatrix.eye(cases), start, probe, chance)
        yield from _from_covariances(signs, probe, chance)
        yield from _column_by_column(signs, triangle, probe, chance)


def _column(cases: int, chance: Random) -> ImmutableMatrix:
    """With ties, so that one variable does not determine another."""
    values = chance.sample(_VALUES, min(max(cases // 2 + 1, 3), len(_VALUES)))
    return ImmutableMatrix(chance.sample((values * 2)[:cases], cases))


def _exchangeable(start: ImmutableMatrix, are_apart: bool) -> ImmutableMatrix:
    """The members are alike in three cases, and in each further case one of them stands out."""
    alike = start[:3, 0] * ImmutableMatrix.ones(1, start.cols)
    return (
        alike
        if are_apart
        else alike.col_join(3 * ImmutableMatrix.eye(start.cols) + alike[[0] * start.cols, :])
    )


def _column_by_column(
    basis: ImmutableMatrix, start: ImmutableMatrix, probe: Probe, chance: Random
) -> Iterator[ImmutableMatrix]:
    """A mean, or a covariance with an earlier column, is linear in the next. Only the last has roots."""
    general = ImmutableMatrix(*start.shape, lambda i, j: Dummy(real=True))
    relations = probe(basis * general)
    values: dict[Expr, Expr] = {}
    for k in range(start.cols):
        own = general[:, k].flat()
        due = [x.at(values) for x in relations if x.unknowns & {*own} and x.unknowns <= {*own, *values}]
        columns = (x for x in _bent(own, due, start[:, k], chance) if is_rational(x) or k == start.cols - 1)
        if (column := next(columns, None)) is None:
            return
        values |= dict(zip(own, column, strict=True))
    yield basis * general.xreplace(values)


def _bent(
    own: list[Expr], due: list[Relation], start: ImmutableMatrix, chance: Random
) -> Iterator[ImmutableMatrix]:
    def probe(column: ImmutableMatrix) -> list[Relation]:
        return [relation.at(dict(zip(own, column, strict=True))) for relation in due]

    columns = islice(Bender(start.shape, frozenset(), probe, chance).bent(start), 8)
    return (column for column in columns if all_hold(probe(column)))


def _from_covariances(signs: ImmutableMatrix, probe: Probe, chance: Random) -> Iterator[ImmutableMatrix]:
    """Orthogonal signs times a triangle, each entry of which settles one mean, covariance or variance."""
    members = signs.cols - 1
    triangle = ImmutableMatrix(members + 1, members, lambda i, j: Dummy(real=True) if i <= j + 1 else 0)
    relations = [x._replace(gap=mapped(expanded, x.gap)) for x in probe(signs * triangle)]
    for beside in (S.Half, S.Zero):
        places = ((i, j) for j in range(members) for i in range(j + 2))
        wishes = {triangle[i, j]: S(4 + j) if i == 0 else S.One if i == j + 1 else beside for i, j in places}
        yield mapped(expanded, signs * triangle.xreplace(one_by_one(wishes, relations, chance)))
