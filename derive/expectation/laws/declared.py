"""What the declarations say of the draws: where they lie, and whether their joint law is fixed."""

from itertools import combinations, product

from sympy import Basic, Symbol, Tuple

from derive.algebra.calculus.finite_products import over_sample
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Law, Multiplied
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting
from derive.expectation.laws.sources import in_range


def in_sums(formula: Basic, scope: Scope) -> Basic:
    """With the defined names written out, and each product of positive members as an exponential."""
    formula = scope.setting.expand(formula)
    for each in formula.atoms(Multiplied):
        inside = scope
        for draw in scope.setting.draws_in(each):
            inside = in_support(draw, inside, each.index)
        formula = formula.xreplace({each: over_sample(each, inside)})
    return formula


def in_support(draw: Draw, scope: Scope, index: Symbol | None = None) -> Scope:
    """The scope in which the draw's variable, at this index if it has one, lies in its support."""
    member = Element(draw.name, index) if index and len(draw.indices) == 1 else draw.variable
    if draw.law is None:
        return scope
    return scope.assuming(*in_range(scope.setting.expand(draw.law_of(member)), member))


def with_parents(draws: tuple[Draw, ...], setting: Setting) -> tuple[Draw, ...]:
    wanted = set(draws)
    for draw in reversed(setting.draws):
        if draw in wanted:
            wanted.update(setting.draws_in(Tuple(*draw.given)))
    return tuple(draw for draw in setting.draws if draw in wanted)


def require_joint_law(draws: tuple[Draw, ...], setting: Setting) -> None:
    for draw in draws:
        if draw.law is None or draw.law.family == Law.MOMENTS or not draw.variable.is_commutative:
            raise Unsupported(f"this needs the law of {draw.name}")
    require_independence(draws, setting)


def require_independence(draws: tuple[Draw, ...], setting: Setting) -> None:
    """Of the draws that are not above one another in a hierarchy."""
    parents = {parent for draw in draws for parent in with_parents((draw,), setting) if parent != draw}
    for first, second in combinations(draws, 2):
        if first in with_parents((second,), setting):
            continue
        # Separate hierarchies are independent if their observations and their parameters are said to be.
        lines = [set(with_parents((draw,), setting)) for draw in (first, second)]
        pairs = (
            product(lines[0] - lines[1], lines[1] - lines[0])
            if {first, second} & parents
            else [(first, second)]
        )
        if not any(setting.are_independent(a.name, b.name) for a, b in pairs):
            raise Unsupported(
                f"this needs the joint law: assume independent({first.name}, {second.name}) if so"
            )
    roots = [draw.name for draw in draws if not draw.given]
    if len(roots) > 2 and not setting.are_independent(*roots):
        raise Unsupported(f"this needs the joint law: assume independent({', '.join(roots)}) if so")
