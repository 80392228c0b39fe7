"""Short names for the terms that a derivation would otherwise repeat."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count, islice

from sympy import (
    Abs,
    Basic,
    Derivative,
    Expr,
    Function,
    Integral,
    Limit,
    Max,
    Min,
    Piecewise,
    Symbol,
    cacheit,
    sign,
)

from derive.core.functions import Phi, ind, phi
from derive.core.nodes import MSE, ArgMin, Bias, Element, Operator, OverIndex, REff, Variance
from derive.render.distributions import LETTERS
from derive.render.ordering import terms
from derive.render.roles import Role, role
from derive.render.text import TextPrinter

# In characters of text: how long a term must be to earn a name, and how much the name must save.
_SHORTEST, _LEAST_SAVING = 22, 45
# In nodes. A formula this long has its differences of Φ named even where they occur once.
_LONG_FORMULA = 150
_BY_CASES = (Piecewise, Max, Min, Abs, sign, ind)


def rule_names(formulas: Sequence[Basic], named: Collection[Basic], taken: set[str]) -> dict[Basic, str]:
    """The name g for each estimator that is long to write, or is written again and again."""
    uses = Counter(term for formula in formulas for term in _terms(formula))
    bound = set().union(*map(bound_symbols, formulas))
    subjects = (
        term.args[0]
        for term in uses
        if isinstance(term, Bias | MSE | REff) or (isinstance(term, Variance) and term.has(*_BY_CASES))
    )
    rules = [
        rule
        for rule in dict.fromkeys(subjects)
        if rule.has(Piecewise) or (uses[rule] > 1 and _length(rule) >= _SHORTEST - 6)
        if rule not in named and not rule.has(Operator) and not rule.free_symbols & bound
    ]
    return dict(zip(rules, _numbered("gwv", len(rules), taken), strict=True))


def abbreviations(
    formulas: Sequence[Basic], named: Collection[Basic], taken: set[str], random: Collection[str]
) -> dict[Basic, str]:
    """Names, not among those `taken`, for the terms that are worth one and are not `named` already."""
    varied, in_order = set().union(*map(bound_symbols, formulas)), _first_uses(formulas)
    varied |= {symbol for symbol in in_order if symbol.is_Symbol and symbol.name in random}
    candidates = {term for term in in_order if _may_be_named(term) and not term.free_symbols & varied}
    in_long = {
        term for parts in (list(_terms(f)) for f in formulas) if len(parts) > _LONG_FORMULA for term in parts
    }
    chosen: set[Basic] = set()
    while True:
        shown, opaque = [*formulas, *(part for term in chosen for part in term.args)], {*chosen, *named}
        uses = Counter(term for formula in shown for term in _terms(formula, opaque) if term in candidates)
        repeats = {term: times - 1 + 2 * (term.is_Add and term in in_long) for term, times in uses.items()}
        worthy = [term for term in uses if repeats[term] * _length(term) >= _LEAST_SAVING]
        if not worthy:
            return _named([term for term in in_order if term in chosen], set(taken))
        # The long terms go first, as naming them may leave the terms inside them with a single use.
        longest = max(map(_length, worthy))
        chosen |= _with_siblings([term for term in worthy if _length(term) > longest / 2], in_order)


def _with_siblings(chosen: list[Basic], every_term: Sequence[Basic]) -> set[Basic]:
    """If one of the integrals in a sum gets a name, they all do."""
    sums = (term for term in every_term if term.is_Add)
    groups = ({part for part in total.args if isinstance(part, Integral)} for total in sums)
    return set(chosen).union(*(group for group in groups if not group.isdisjoint(chosen)))


def used_in(formula: Basic, names: Mapping[Basic, str]) -> list[Basic]:
    """The abbreviated terms that a reader needs for this formula."""
    return [term for term in _first_uses([formula]) if term in names and not term.is_Atom]


def bound_symbols(formula: Basic) -> set[Symbol]:
    """The variables of the formula's sums, integrals, derivatives, limits and minima."""
    return {symbol for term in _terms(formula) for symbol in _variables(term)}


def _variables(term: Basic) -> Iterable[Symbol]:
    if isinstance(term, Integral | Derivative):
        return term.variables
    if isinstance(term, Limit):
        return term.args[1:2]
    if isinstance(term, OverIndex):
        return [term.index]
    return term.args[1:] if isinstance(term, ArgMin) else ()


def _terms(formula: Basic, opaque: Collection[Basic] = ()) -> Iterator[Basic]:
    if formula not in opaque:
        yield formula
        for part in formula.args:
            yield from _terms(part, opaque)


def _first_uses(formulas: Iterable[Basic]) -> list[Basic]:
    found: dict[Basic, None] = {}
    waiting = list(formulas)[::-1]
    while waiting:
        if (term := waiting.pop()) not in found:
            found[term] = None
            waiting += (terms(term) if term.is_Add else term.args)[::-1]
    return list(found)


@cacheit
def _length(term: Basic) -> float:
    return TextPrinter().box(term).width


@cacheit
def _may_be_named(term: Basic) -> bool:
    """A call, or a sum of calls with numbers for coefficients: what a book would give a letter."""
    if not isinstance(term, Expr) or not term.is_commutative or role(term) <= Role.SIGN:
        return False
    if term.has(Operator, Element):
        return False
    if term.is_Add:
        calls = [part.as_coeff_Mul()[1] for part in term.args if not part.is_Number]
        return all(isinstance(call, Phi | phi) for call in calls) and _length(term) >= _SHORTEST
    return isinstance(term, Function | Integral) and not term.is_Piecewise and _length(term) >= _SHORTEST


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
    """H_3 and H_5 go by their degrees of freedom."""
    if stem not in "HGT":
        return _numbered(stem + "CDKLQRUW", len(family), taken)
    by_df = [f"{stem}_{term.args[1]}" for term in family if term.args[1].is_Integer]
    return by_df if len(set(by_df) - taken) == len(family) else []


def _numbered(letters: str, amount: int, taken: set[str]) -> list[str]:
    """The first of the letters that is free, with numbers if it has to serve several terms."""
    stems = {name.partition("_")[0] for name in taken}
    letter = next((letter for letter in letters if letter not in stems), None)
    if letter and amount == 1:
        return [letter]
    names = (f"{letter or letters[0]}_{number}" for number in count(1))
    return list(islice((name for name in names if name not in taken), amount))
