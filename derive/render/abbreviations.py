"""Short names for the terms that a derivation would otherwise repeat."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count

from sympy import Basic, Expr, Symbol, cacheit

from derive.core.nodes import Element, Operator
from derive.render.distributions import LETTERS
from derive.render.ordering import Role, role, terms
from derive.render.text import TextPrinter

# In characters of text: how long a term must be to earn a name, and how much the name must save.
_SHORTEST, _LEAST_SAVING = 24, 30
_RANDOM = ("Z", "s")


def abbreviations(formulas: Iterable[Basic], taken: Collection[str]) -> dict[Basic, str]:
    """Names, not among those `taken`, for the terms that are worth one, in order of first use."""
    formulas = list(formulas)
    bound = set().union(*map(bound_symbols, formulas))
    chosen: dict[Basic, str] = {}
    while True:
        shown = [*formulas, *(part for term in chosen for part in term.args)]
        uses = Counter(term for formula in shown for term in _terms(formula, chosen) if _may_be_named(term))
        savings = {term: (times - 1) * _length(term) for term, times in uses.items() if times > 1}
        worthy = [t for t in savings if savings[t] >= _LEAST_SAVING and not t.free_symbols & bound]
        if not worthy:
            return _named([term for term in _first_uses(formulas) if term in chosen], set(taken))
        chosen[max(worthy, key=savings.__getitem__)] = ""


def used_in(formula: Basic, names: Mapping[Basic, str]) -> list[Basic]:
    """The abbreviated terms that a reader needs for this formula."""
    return [term for term in _first_uses([formula]) if term in names and not term.is_Atom]


def bound_symbols(formula: Basic) -> set[Symbol]:
    """Variables of sums, integrals, limits and minima."""
    varied = (node.args[1:] for node in _terms(formula) if type(node).__name__ == "ArgMin")
    return (formula.atoms(Symbol) - formula.free_symbols).union(*varied)


def _terms(formula: Basic, opaque: Collection[Basic] = ()) -> Iterator[Basic]:
    if formula not in opaque:
        yield formula
        for part in formula.args:
            yield from _terms(part, opaque)


def _first_uses(formulas: Iterable[Basic]) -> list[Basic]:
    def walk(formula: Basic) -> Iterator[Basic]:
        yield formula
        for part in terms(formula) if formula.is_Add else formula.args:
            yield from walk(part)

    return list(dict.fromkeys(term for formula in formulas for term in walk(formula)))


@cacheit
def _length(term: Basic) -> float:
    return TextPrinter().box(term).width


@cacheit
def _may_be_named(term: Basic) -> bool:
    """A call, or a sum of calls with numbers for coefficients: what a book would give a letter."""
    if not isinstance(term, Expr) or not term.is_commutative or role(term) <= Role.SIGN:
        return False
    if term.has(Operator, Element) or any(symbol.name in _RANDOM for symbol in term.free_symbols):
        return False
    if term.is_Add:
        calls = [part.as_coeff_Mul()[1] for part in term.args if not part.is_Number]
        return all(type(call).__name__ in ("Phi", "phi") for call in calls) and _length(term) >= _SHORTEST
    return not term.is_Mul and not term.is_Pow and not term.is_Piecewise and _length(term) >= _SHORTEST - 2


def _stem(term: Basic) -> str:
    if term.is_Add:
        return "A" if role(term) == Role.CDF else "B"
    letter = LETTERS.get(type(term).__name__, "")
    return letter if letter in ("H", "G", "T") else "J" if role(term) == Role.OPERATOR else "C"


def _named(chosen: list[Basic], taken: set[str]) -> dict[Basic, str]:
    names: dict[Basic, str] = {}
    for stem in dict.fromkeys(map(_stem, chosen)):
        family = [term for term in chosen if _stem(term) == stem]
        names.update(zip(family, _family_names(stem, family, taken), strict=False))
        taken.update(names.values())
    return {term: names[term] for term in chosen if term in names}


def _family_names(stem: str, family: list[Basic], taken: set[str]) -> list[str]:
    """H_3 and H_5 go by their degrees of freedom. Others are numbered, under a free letter."""
    if stem in "HGT":
        by_df = [f"{stem}_{term.args[1]}" for term in family if term.args[1].is_Integer]
        if len(set(by_df) - taken) == len(family):
            return by_df
    stems = {name.partition("_")[0] for name in taken}
    letter = next((c for c in stem.strip("HGT") + "CDKLQRUVW" if c not in stems), None)
    if letter and len(family) == 1:
        return [letter]
    free = (name for number in count(1) if (name := f"{letter or 'A'}_{number}") not in taken)
    return [next(free) for _ in family]
