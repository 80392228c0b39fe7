"""Sentences that tell a reader what the special functions in a derivation are."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sympy import Basic, Dummy, Symbol, Tuple, beta, polygamma, preorder_traversal, zeta

from derive.core import noncentral
from derive.core.arrays import Ones, Unit
from derive.core.calculus import Density, Information
from derive.core.functions import Phi, ind, phi
from derive.core.nodes import Element, OrderStatistic
from derive.core.steps import Sentence, enumerated
from derive.render.distributions import LETTERS, other_letters

# Dummies, so that no renaming reaches them.
_x, _y, _r, _d, _d1, _d2, _nc, _alpha = map(Dummy, ("x", "y", "r", "d", "d_1", "d_2", "delta", "alpha"))
_LAWS = {"ncx2": ("χ²", (_d,)), "ncf": (Dummy("F"), (_d1, _d2)), "nct": (Dummy("t"), (_d,))}
_KINDS = {"cdf": "distribution function", "sf": "upper tail", "pdf": "density"}


def glossary(formulas: Iterable[Basic], is_typeset: bool) -> list[Sentence]:
    """Plain text spells some functions out, so they need no explaining there."""
    formula = Tuple(*formulas)
    used = _kinds(formula)
    sentences = []
    if entries := [*_entries(formula, used), *(_signs(formula) if is_typeset else ())]:
        sentences.append(Sentence("Here {}.", Sentence("; ".join(["{}"] * len(entries)), *entries)))
    for prefix in _LAWS:
        sentences += _law(prefix, used)
    return sentences


def free_letters(own: Collection[str]) -> dict[Basic, str]:
    """Other letters for those of the glossary that the author has given a meaning."""
    spare = {_nc: ("eta", "kappa", "xi", "omega"), _d: "mkqf", _r: "jlvw"}
    return {
        x: next((y for y in others if y not in own), x.name) for x, others in spare.items() if x.name in own
    }


def letters_explained(formulas: Iterable[Basic]) -> set[str]:
    """Those that stand for distributions here, and so cannot name anything else."""
    return {LETTERS[name] for name in _kinds(Tuple(*formulas)) & LETTERS.keys()}


def letters_replaced(
    formulas: Sequence[Basic], asked: Sequence[Basic], taken: Collection[str]
) -> dict[Basic, str]:
    """For the distributions whose letters are numbers in what is asked."""
    own = {x.name for x in Tuple(*asked).atoms(Symbol, Element) if x.is_commutative}
    return other_letters(_kinds(Tuple(*formulas)), own, taken)


def _kinds(formula: Basic) -> set[str]:
    return {type(node).__name__ for node in preorder_traversal(formula)}


def _entries(formula: Basic, used: set[str]) -> Iterator[Sentence]:
    normal = {f(_x): kind for f, kind in ((Phi, _KINDS["cdf"]), (phi, "density")) if formula.has(f)}
    if normal:
        meaning = f"{'are' if len(normal) > 1 else 'is'} the standard normal {' and '.join(normal.values())}"
        yield Sentence(f"{{}} {meaning}", enumerated(list(normal)))
    if formula.has(ind):
        yield Sentence("{} is the indicator of an event", ind(Dummy("·"), evaluate=False))
    for name, law in (("chi2_isf", "ncx2"), ("f_isf", "ncf")):
        if name in used:
            quantile = noncentral.FUNCTIONS[name](_alpha, *_LAWS[law][1])
            yield Sentence("{} is the upper {} point of the central {} law", quantile, _alpha, _LAWS[law][0])
    for name in sorted({x.name for x in formula.atoms(OrderStatistic)}):
        yield Sentence("{} is the order statistic of rank {}", OrderStatistic(name, _r), _r)
    if formula.has(Density):
        yield Sentence(
            "{} is the density or mass function of {}", Density(variable := Dummy("T"), _x), variable
        )
    if formula.has(Unit):
        yield Sentence("{} is column {} of the identity", Unit(i := Dummy("i")), i)


def _signs(formula: Basic) -> Iterator[Sentence]:
    for information in sorted(formula.atoms(Information), key=str):
        yield Sentence(
            "{} is the Fisher information about {}",
            information,
            Tuple(*information.args) if information.args[1:] else information.args[0],
        )
    orders = {x.args[0] for x in formula.atoms(polygamma)} | {x.args[0] - 1 for x in formula.atoms(zeta)}
    for order, name in enumerate(("digamma", "trigamma")):
        if order in orders:
            yield Sentence(f"{{}} is the {name} function", polygamma(order, _x))
    if formula.has(beta):
        yield Sentence("{} is the Beta function", beta(_x, _y))
    for ones in sorted(formula.atoms(Ones), key=str)[:1]:
        yield Sentence("{} is a column of {} ones", ones, ones.args[0])


def _law(prefix: str, used: set[str]) -> list[Sentence]:
    law, dfs = _LAWS[prefix]
    meanings = [(kind, (_x,), Sentence(f"the {word}")) for kind, word in _KINDS.items()]
    meanings += [
        ("inverse_moment", (_r,), Sentence("the moment of order {}", -_r)),
        ("inverse_moment_above", (_x, _r), Sentence("the part above {} of the moment of order {}", _x, -_r)),
    ]
    entries = [
        Sentence("{} is {}", noncentral.FUNCTIONS[f"{prefix}_{kind}"](*arguments, *dfs, _nc), meaning)
        for kind, arguments, meaning in meanings
        if f"{prefix}_{kind}" in used
    ]
    template = "For the noncentral {} law with {} degrees of freedom and noncentrality {}, {}."
    return [Sentence(template, law, enumerated(dfs), _nc, enumerated(entries))] if entries else []
