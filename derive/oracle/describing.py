"""An instance as a reader sees it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations

from sympy import Basic, Dummy, Expr, Float, Symbol, Tuple, symbols
from sympy.core.relational import Relational

from derive.core.errors import DeriveError
from derive.core.nodes import ArgMin, Element, Law, Sample
from derive.core.scope import Scope
from derive.core.setting import Draw, Role
from derive.grammar.names import HIGHER_MOMENT
from derive.oracle.choosing.needs import averaged_in, needs_of, observed_in
from derive.oracle.explicit.matrices import Value, as_matrix, entries, mapped
from derive.oracle.explicit.rough import Rough
from derive.oracle.explicit.rounding import rounded
from derive.oracle.means.variables import Error, Listed, Variable
from derive.oracle.valuing import coupling as choices
from derive.oracle.valuing.moments import whole
from derive.oracle.valuing.population import Population
from derive.oracle.valuing.valuation import Valuation

Named = Iterator[tuple[str, Basic]]


def described(formulas: Tuple, at: Valuation) -> Named:
    setting = at.scope.setting
    yield from ((name, mapped(rounded, x)) for name, x in _fixed(formulas, at))
    observed, averaged = observed_in(formulas, setting), averaged_in(formulas, setting)
    averaged = averaged.union(*(setting.ancestors(draw) for draw in averaged))
    with suppress(DeriveError):  # a sample may be too large to write out, and the formulas not need it
        for draw in (draw for draw in setting.draws if draw in observed):
            value = at.of(data := whole(draw, setting))
            yield draw.name, Tuple(*entries(value)) if isinstance(data, Sample) else value
        yield from _laws([draw for draw in setting.draws if draw in averaged], at)


@lru_cache(maxsize=256)
def _bearing_on(formulas: Tuple, scope: Scope) -> tuple[list[Symbol], list[Expr]]:
    """The numbers and the arrays that the formulas need, and the numbers that conditions tie to them."""
    setting, optima = scope.setting, formulas.atoms(ArgMin)
    bound = {x for optimum in optima for x in optimum.args[1:]} - setting.law_parameters
    if bound:
        bound -= formulas.xreplace({optimum: Dummy() for optimum in optima}).free_symbols
    shown = set(needs_of(formulas, scope)) - bound
    for condition in scope.conditions * 2:
        if (own := needs_of(condition, scope)) & shown and not condition.has(Element):
            shown |= {x for x in own - bound if isinstance(x, Symbol) and x.is_commutative}
    numbers = {x for x in shown if isinstance(x, Symbol) and x.is_commutative}
    for x in formulas.free_symbols:
        is_defined = x.is_commutative and setting.meaning(x) is not None and not setting.is_random(x)
        if is_defined or HIGHER_MOMENT.fullmatch(x.name):
            numbers.add(x)

    def sizes_first(x: Expr) -> tuple[bool, str]:
        name = setting.about(x)
        return name is None or name.role is not Role.COUNT, x.name

    arrays = (x for x in shown - numbers if isinstance(x, Basic))
    return sorted(numbers, key=sizes_first), sorted(arrays, key=sizes_first)


def _fixed(formulas: Tuple, at: Valuation) -> Iterator[tuple[str, Value]]:
    numbers, arrays = _bearing_on(formulas, at.scope)
    sequences = [x.name for x in arrays if isinstance(x, Element)]
    for x in numbers:
        with suppress(DeriveError):
            yield f"the number {x}" if x.name in sequences else x.name, at.of(x)
    for x in arrays:
        with suppress(DeriveError):
            is_sequence = isinstance(x, Element)
            yield x.name, Tuple(*entries(at.of(Sample(x.name)))) if is_sequence else as_matrix(at.of(x))


def _laws(draws: list[Draw], at: Valuation) -> Named:
    """What the declarations leave open."""
    for draw in draws:
        if draw.law is None:
            table = as_matrix(at.of(choices.table(draw)))
            yield _cases(draw, draws, at), Tuple(*table) if table.cols == 1 else table
        elif draw.law.family == Law.MOMENTS:
            yield from _errors(draw, "error" if len(draws) == 1 else f"{draw.name} error", at)
    for first, second in combinations(draws, 2):
        if (share := at.point.get(choices.correlation(first, second), 0)) != 0:
            yield f"multiple of {first.name}'s standardised error in {second.name}'s", share
    tilted = at.coupling.tilt.draws if at.coupling.tilt else ()
    if tilted and set(tilted) <= set(draws):
        for draw in tilted:
            at.population.members(draw)
        yield from _tilt(tilted, at.population)


def _cases(draw: Draw, draws: list[Draw], at: Valuation) -> str:
    block = at.coupling.block_of(draw)
    if choices.has_independent_members(draw, at.scope.setting):
        return f"equally likely values of each member of {draw.name}, by columns"
    if set(draws) <= set(block):
        return f"{draw.name} in equally likely cases"
    return f"{draw.name} in the equally likely cases of {' and '.join(x.name for x in block)}"


def _tilt(draws: Sequence[Draw], population: Population) -> Named:
    variables = population.tilted()
    if (weight := population.weight(variables)) != 1:
        letters = dict(zip(variables, symbols("u v w"), strict=False))
        places = (f"{letters[x]} {_role(x)} {draw.name}" for x, draw in zip(variables, draws, strict=True))
        weight = weight.xreplace({x: Float(x.value, 10) for x in weight.atoms(Rough)} | letters)
        weight = weight.replace(lambda x: isinstance(x, Relational), _with_number_on_the_right)
        yield f"joint law over the product of its margins ({', '.join(places)})", weight


def _with_number_on_the_right(relation: Relational) -> Relational:
    number, rest = relation.lhs.as_independent(Symbol, as_Add=True)
    return relation.func(rest, -number, evaluate=False)


def _role(variable: Variable) -> str:
    if isinstance(variable, Listed):
        return "is the case of"
    return "is the first error in" if isinstance(variable, Error) else "is the first draw in"


def _errors(draw: Draw, label: str, at: Valuation) -> Named:
    """In their own units if all have one law, and otherwise in standard units."""
    variance = choices.mean_and_variance(draw)[1]
    is_mixed = any(at.of(share) != 0 for _, share in at.coupling.shares(draw))
    if is_mixed or draw.given or not variance.is_commutative or variance.has(*draw.indices):
        variance, label = at.coupling.own_variance(draw), f"standardised {label}"
    error = Error(*map(at.scalar, (variance, choices.skewness(draw), choices.spread(draw))))
    if error.variance != 0:
        values, chances = zip(*error.outcomes, strict=True)
        yield f"{label} values", Tuple(*values)
        yield f"{label} probabilities", Tuple(*chances)
