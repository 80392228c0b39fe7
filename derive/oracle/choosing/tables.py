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


def tables(members: int, are_apart: bool, probe: Probe, chance: Random) -> Iterator[ImmutableMatrix]:
    """If the members `are_apart`, each column has cases of its own."""
    cases = 3 if are_apart else min(members + 3, _MOST_CASES)
    start = ImmutableMatrix([[_column(cases, chance) for _ in range(members)]])
    yield start
    yield _exchangeable(start, are_apart)
    if members <= _MOST_IN_EQUATIONS:
        yield from _column_by_column(start, probe, chance)
        yield from _from_covariances(members, probe, chance)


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


def _column_by_column(start: ImmutableMatrix, probe: Probe, chance: Random) -> Iterator[ImmutableMatrix]:
    """A mean, or a covariance with an earlier column, is linear in the next one."""
    general = ImmutableMatrix(*start.shape, lambda i, j: Dummy(real=True))
    relations, values = probe(general), {}
    for k in range(start.cols):
        own = general[:, k].flat()
        due = [x.at(values) for x in relations if x.unknowns & {*own} and x.unknowns <= {*own, *values}]
        if (column := _bent_column(own, due, start[:, k], chance)) is None:
            return
        values |= dict(zip(own, column, strict=True))
    yield general.xreplace(values)


def _bent_column(
    own: list[Expr], due: list[Relation], start: ImmutableMatrix, chance: Random
) -> ImmutableMatrix | None:
    def probe(column: ImmutableMatrix) -> list[Relation]:
        return [relation.at(dict(zip(own, column, strict=True))) for relation in due]

    columns = islice(Bender(start.shape, frozenset(), probe, chance).bent(start), 8)
    return next((column for column in columns if is_rational(column) and all_hold(probe(column))), None)


def _from_covariances(members: int, probe: Probe, chance: Random) -> Iterator[ImmutableMatrix]:
    """Orthogonal signs times a triangle, each entry of which settles one mean, covariance or variance."""
    signs = seed(2 ** members.bit_length(), members + 1, frozenset(), "signs", chance)
    triangle = ImmutableMatrix(members + 1, members, lambda i, j: Dummy(real=True) if i <= j + 1 else 0)
    relations = [x._replace(gap=mapped(expanded, x.gap)) for x in probe(signs * triangle)]
    for beside in (S.Half, S.Zero):
        places = ((i, j) for j in range(members) for i in range(j + 2))
        wishes = {triangle[i, j]: S(4 + j) if i == 0 else S.One if i == j + 1 else beside for i, j in places}
        yield mapped(expanded, signs * triangle.xreplace(one_by_one(wishes, relations, chance)))
