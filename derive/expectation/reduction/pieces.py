"""The linear and quadratic forms that a statistic is a function of."""

from collections.abc import Iterator

from sympy import Add, Basic, Dummy, Expr, S, Symbol, Tuple

from derive.core.errors import Unsupported
from derive.core.nodes import Element, Multiplied, OrderStatistic, OverIndex, Sample, reindexed
from derive.core.printed import as_text
from derive.core.setting import Setting
from derive.expectation.degrees import degree
from derive.expectation.reduction.forms import fresh_index


def pieces(formula: Basic, setting: Setting, taken: Basic) -> Iterator[Expr]:
    """The largest ones, without constant terms.

    Those under a sum come with a free index that is not `taken`, which stands for each of its values.
    """
    parts = [x for x in (formula.args if formula.is_Add else [formula]) if setting.is_random(x)]
    if polynomial := [x for x in parts if isinstance(x, Expr) and degree(x, setting) in (1, 2)]:
        yield Add(*polynomial)
    parts = [x for x in parts if x not in polynomial]
    if len(parts) > 1 and (ranked := _in_contrast(Add(*parts), setting)):
        first = Element(ranked.name, 1)
        parts = [_of_all_members(ranked, setting, first)]
    for part in parts:
        if isinstance(part, Sample | OrderStatistic):
            part = _of_all_members(part, setting)
        if isinstance(part, OverIndex):
            index = fresh_index(part, taken, setting)
            yield from pieces(reindexed(part.term, {part.index: index}), setting, Tuple(taken, index))
        elif isinstance(part, Symbol | Element):
            raise Unsupported(f"{as_text(part)} is no function of linear and quadratic forms")
        else:
            for arg in part.args:
                yield from pieces(arg, setting, taken)


def _in_contrast(total: Expr, setting: Setting) -> OrderStatistic | None:
    """An order statistic in a sum of them that, like the range, is the same for a shifted sample."""
    ranked = total.atoms(OrderStatistic)
    if len({x.name for x in ranked}) != 1 or setting.is_random(total.xreplace(dict.fromkeys(ranked, S.Pi))):
        return None
    shift = Dummy()
    change = total.xreplace({x: x + shift for x in ranked}) - total
    return ranked.pop() if change.expand() == 0 else None


def _of_all_members(sample: Sample | OrderStatistic, setting: Setting, centre: Expr = S.Zero) -> Expr:
    """Some function of each member less the centre."""
    member = member_of(sample, setting)
    term, indices = member - centre, member.indices
    for index in reversed(indices):
        term = Multiplied(term, index, setting.upper(index))
    return term


def member_of(statistic: Basic, setting: Setting) -> Expr:
    """A whole sample, or an order statistic, is represented by the general member."""
    name = setting.about(statistic) if isinstance(statistic, Sample | OrderStatistic) else None
    return Element(name.name, *name.indices) if name else statistic
