"""Short names for the terms that a derivation would otherwise repeat."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count, islice

from sympy import (
    Abs,
    Add,
    Basic,
    Derivative,
    Expr,
    Function,
    Integral,
    Limit,
    Max,
    Min,
    Mul,
    Piecewise,
    Sum,
    Symbol,
    Tuple,
    cacheit,
    ordered,
    sign,
)

from derive.core.arrays import Blocks
from derive.core.functions import Phi, ind, phi
from derive.core.nodes import MSE, MSEM, ArgMin, Bias, Element, Operator, OverIndex, REff, Trace, Variance
from derive.core.steps import Applied
from derive.render.latex import LatexPrinter
from derive.render.layout import Names
from derive.render.ordering import is_negative, terms
from derive.render.roles import Letters, Role, role

# In characters: how long a term must be to earn a name, and how much the name must save.
_SHORTEST_RULE, _SHORTEST, _SHORTEST_CALL, _SHORTEST_MATRIX, _LEAST_SAVING = 9, 22, 34, 14, 45
_WIDEST_MATRIX, _POINTS_IN_A_CHARACTER = 59, 4
# In nodes. A formula this long has its differences of Φ named even where they occur once.
_LONG_FORMULA = 150
_BY_CASES = (Piecewise, Max, Min, Abs, sign, ind)


def rule_names(
    formulas: Sequence[Basic], asked: Sequence[Basic], named: Collection[Basic], taken: set[str]
) -> tuple[dict[Basic, str], dict[Basic, str]]:
    """A name for each estimator that is long or often written: for those `asked` about, and for others."""
    uses = Counter(term for formula in formulas for term in _terms(formula))
    bound = set().union(*(bound_symbols(x) for x in formulas if not x.has(ArgMin)))
    minimised = {x for term in uses if isinstance(term, ArgMin) for x in term.args[1:]}
    subjects = (
        term.args[0]
        for term in uses
        if isinstance(term, Bias | MSE | MSEM | REff) or (isinstance(term, Variance) and term.has(*_BY_CASES))
    )
    rules = [
        rule
        for rule in dict.fromkeys(subjects)
        if rule.has(Piecewise) or (uses[rule] * length(rule) >= _SHORTEST and length(rule) >= _SHORTEST_RULE)
        if rule not in named and not rule.has(Operator) and not rule.free_symbols & (bound - minimised)
    ]
    main = [rule for rule in rules if any(formula.has(rule) for formula in asked)] or rules[:1]
    names = dict(zip(main, _numbered("gwv", len(main), taken), strict=True))
    rest = [rule for rule in rules if rule not in main]
    return names, dict(zip(rest, _numbered("gwv", len(rest), {*taken, *names.values()}), strict=True))


def abbreviations(
    formulas: Sequence[Basic], named: Collection[Basic], taken: set[str], letters: Letters
) -> Names:
    """Names, not among those `taken`, for the terms that are worth one and are not `named` already."""
    varied, in_order = set().union(*map(bound_symbols, formulas)), _first_uses(formulas, letters)
    drawn = {symbol for symbol in in_order if symbol.is_Symbol and symbol.name in letters.random}
    powers = (x for x in in_order if x.is_Pow and not x.is_commutative)
    inverted = (x.base for x in powers if x.base.is_Add and x.exp.is_negative)
    candidates = {*filter(_may_be_named, in_order), *(x for x in inverted if length(x) >= _SHORTEST_MATRIX)}
    candidates = {term for term in candidates if not term.free_symbols & (varied | drawn)}
    in_long = {
        term for parts in (list(_terms(f)) for f in formulas) if len(parts) > _LONG_FORMULA for term in parts
    }
    images = _images(formulas)
    # An integral of a sum that is then worked out by itself would be printed twice.
    pieces = [x for total in formulas if len(parts := _integrals(total)) > 1 for x in parts if x in formulas]
    chosen = _with_siblings([*images, *pieces], in_order)
    while True:
        shown, opaque = [*formulas, *(part for term in chosen for part in term.args)], {*chosen, *named}
        uses = Counter(term for formula in shown for term in _terms(formula, opaque) if term in candidates)
        repeats = {
            term: times - 1 + 2 * (_stem(term) == "A" and term in in_long) for term, times in uses.items()
        }
        worthy = [term for term in uses if repeats[term] * length(term) >= _LEAST_SAVING]
        if not worthy:
            chosen |= _wide_blocks(formulas, chosen)
            in_turn = sorted(chosen - images.keys(), key=lambda term: _turn(term, formulas, in_order))
            names = _named(in_turn, set(taken))
            return _as_functions(names, images)
        # The long terms go first, as naming them may leave the terms inside them with a single use.
        longest = max(map(length, worthy))
        chosen |= _with_siblings([term for term in worthy if length(term) > longest / 2], in_order)


def _wide_blocks(formulas: Sequence[Basic], chosen: Collection[Basic]) -> set[Basic]:
    """A matrix cannot be broken across lines, so its widest blocks get names until it fits."""
    names: dict[Basic, str] = dict.fromkeys(chosen, "K_1")
    for blocks in ordered(Tuple(*formulas).atoms(Blocks)):
        cells = {cell for line in blocks.args for cell in line if not cell.is_Atom} - names.keys()
        for cell in sorted(ordered(cells), key=lambda x: -_width(x, names)):
            if _width(blocks, names) > _WIDEST_MATRIX:
                names[cell] = "K_1"
    return names.keys() - chosen


def _width(term: Basic, names: Names) -> float:
    return LatexPrinter(names, flat=True).box(term).width / _POINTS_IN_A_CHARACTER


def _turn(term: Basic, formulas: Sequence[Basic], in_order: Sequence[Basic]) -> tuple[int, int, int]:
    """Terms are numbered as they appear, and those of one formula as they are then worked out."""
    first = next(place for place, formula in enumerate(formulas) if term in _terms(formula))
    return first, formulas.index(term) if term in formulas else len(formulas), in_order.index(term)


def _with_siblings(chosen: list[Basic], every_term: Sequence[Basic]) -> set[Basic]:
    """If one of the integrals in a sum gets a name, they all do."""
    groups = (set(_integrals(total)) for total in every_term if total.is_Add)
    return set(chosen).union(*(group for group in groups if not group.isdisjoint(chosen)))


def _integrals(total: Basic) -> list[Basic]:
    """Those that are terms of a sum, or of a multiple of one, but for a factor."""
    if total.is_Mul and (sums := [factor for factor in total.args if factor.is_Add and factor.has(Integral)]):
        return _integrals(sums[0])
    return [x for term in Add.make_args(total) for x in Mul.make_args(term) if isinstance(x, Integral)]


def _images(formulas: Sequence[Basic]) -> dict[Basic, tuple[Basic, Symbol]]:
    """Each integral that is another of the same sum with -x for x, with that other and x."""
    images: dict[Basic, tuple[Basic, Symbol]] = {}
    for integrals in (_integrals(formula) for formula in formulas if formula.is_Add):
        # The original is the one that is worked out, or else the one that has fewer plus signs in its range.
        for original in sorted(integrals, key=lambda x: (x not in formulas, _plus_signs(x))):
            if original in images:
                continue
            for x in ordered(original.free_symbols):
                if (image := original.xreplace({x: -x})) in integrals and image != original:
                    images.setdefault(image, (original, x))
    return images


def _plus_signs(integral: Integral) -> int:
    return sum(not is_negative(term) for end in integral.limits[-1][1:] for term in Add.make_args(end))


def _as_functions(names: dict[Basic, str], images: Mapping[Basic, tuple[Basic, Symbol]]) -> Names:
    """J(x) and J(-x)."""
    shown: dict[Basic, str | Basic] = {}
    mirrored = {original: (image, x) for image, (original, x) in images.items()}
    for term, name in names.items():
        shown[term] = name
        if term in mirrored:
            image, x = mirrored[term]
            shown |= {term: Applied(Symbol(name), x), image: Applied(Symbol(name), -x)}
    return shown


def is_image(name: str | Basic) -> bool:
    """J(-x) needs no definition beside that of J(x)."""
    return isinstance(name, Applied) and not name.args[1].is_Symbol


def used_in(formula: Basic, names: Names) -> list[Basic]:
    """The abbreviated terms that a reader needs for this formula."""
    return [term for term in _terms(formula) if term in names and not term.is_Atom]


def bound_symbols(formula: Basic) -> set[Symbol]:
    """The variables of the formula's sums, integrals, derivatives, limits and minima."""
    return {symbol for term in _terms(formula) for symbol in _variables(term)}


def integrated_over(formulas: Sequence[Basic]) -> set[Symbol]:
    integrals = (term for formula in formulas for term in formula.atoms(Integral, Sum))
    return {x for integral in integrals for x in integral.variables}


def _variables(term: Basic) -> Iterable[Symbol]:
    if isinstance(term, Integral | Sum | Derivative):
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


def _first_uses(formulas: Iterable[Basic], letters: Letters) -> list[Basic]:
    found: dict[Basic, None] = {}
    waiting = list(formulas)[::-1]
    while waiting:
        if (term := waiting.pop()) not in found:
            found[term] = None
            waiting += (terms(term, letters) if term.is_Add else term.args)[::-1]
    return list(found)


@cacheit
def length(term: Basic) -> float:
    """About how many characters it is wide when typeset."""
    return _width(term, {})


@cacheit
def _may_be_named(term: Basic) -> bool:
    """A call, or a sum of calls with numbers for coefficients: what a book would give a letter."""
    if not isinstance(term, Expr) or not term.is_commutative or role(term) <= Role.SIGN:
        return False
    if term.has(Operator, Element, Applied):
        return False
    if term.is_Add:
        calls = [part.as_coeff_Mul()[1] for part in term.args if not part.is_Number]
        return all(isinstance(call, Phi | phi) for call in calls) and length(term) >= _SHORTEST
    if isinstance(term, Function | Trace):  # the field's own notation is short, and says more than a letter
        return not term.is_Piecewise and length(term) >= _SHORTEST_CALL
    return isinstance(term, Integral) and length(term) >= _SHORTEST


def _stem(term: Basic) -> str:
    if not term.is_commutative:
        return "K"
    if term.is_Add:
        return "A" if role(term) == Role.CDF else "B"
    return "J" if term.has(Integral, Sum) else "C"


def _named(chosen: list[Basic], taken: set[str]) -> dict[Basic, str]:
    names: dict[Basic, str] = {}
    for stem in dict.fromkeys(map(_stem, chosen)):
        family = [term for term in chosen if _stem(term) == stem]
        names.update(zip(family, _numbered(stem + "CDKLQRUW", len(family), taken), strict=True))
        taken.update(names.values())
    return {term: names[term] for term in chosen}


def _numbered(letters: str, amount: int, taken: set[str]) -> list[str]:
    """The first of the letters that is free, with numbers if it has to serve several terms."""
    stems = {name.partition("_")[0] for name in taken}
    letter = next((letter for letter in letters if letter not in stems), None)
    if letter and amount == 1:
        return [letter]
    names = (f"{letter or letters[0]}_{number}" for number in count(1))
    return list(islice((name for name in names if name not in taken), amount))
