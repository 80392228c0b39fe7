"""The normal form of a formula without operators, with the steps that reach it."""

from sympy import Basic, Expr, Mul, S, Tuple

from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.terms import Rule
from derive.core.arrays import Entry, I_n, I_p
from derive.core.nodes import Element, Trace
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, equations, joined
from derive.core.vocabulary import p
from derive.expectation.matrices.assumptions import imposed
from derive.expectation.matrices.names import (
    DEFINITIONS,
    GRAM_MATRIX,
    IDENTITY,
    H,
    array_of,
    eps,
    names_in,
    y,
)
from derive.expectation.matrices.reading import form_of
from derive.expectation.matrices.shapes import UNSIZED, shaped
from derive.expectation.matrices.shortest import presented
from derive.expectation.matrices.signs import vanishes

_REASONS = {
    Rule.CANCEL: Sentence("Wherever {} meets its inverse they cancel, as in {} = {}.", GRAM_MATRIX, H**2, H),
    Rule.CYCLE: Sentence("A trace may be rotated, so that {} = {} = {}.", Trace(H), Trace(I_p), p),
    Rule.INTERCEPT: Sentence("With an intercept, {} leaves the column of ones unchanged.", H),
}


def reason_for(opening: str, rules: frozenset[Rule]) -> Sentence:
    return joined(Sentence(opening), *(reason for rule, reason in _REASONS.items() if rule in rules))


def result_of(form: Form, scope: Scope) -> Expr:
    return S.Zero if vanishes(form, scope) else presented(imposed(form, scope), "intercept" in scope.words)


def reduction(left: Basic, form: Form, scope: Scope, opening: str) -> Step:
    """The step that ends at the form's value under the scope."""
    given = imposed(form, scope)
    if given.terms != form.terms and Rule.INTERCEPT not in given.rules:
        opening += " Use the assumptions."
    return Step(reason_for(opening, given.rules), left, result_of(form, scope))


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    if isinstance(formula, Tuple):
        parts = [simplify(part, scope) for part in formula]
        substeps = tuple(step for steps in parts for step in steps)
        return [
            Step(Sentence("Take each part in turn."), formula, Tuple(*map(answer, parts)), substeps=substeps)
        ]
    last = reduction(formula, form_of(formula), scope, "Multiply out and collect like terms.")
    if shaped(formula).shape == UNSIZED:
        return [Step(last.reason, formula, answer([last]).xreplace({I_n: IDENTITY}))]
    stays_in_its_names = names_in(formula) & DEFINITIONS.keys() <= names_in(last.right)
    return [last] if stays_in_its_names else [*_unfolding(formula), last]


def _unfolding(formula: Basic) -> list[Step]:
    """The definitions that the formula rests on, put in until only X and y, or beta and eps, are left."""
    unfolded = formula
    used: dict[Basic, Basic] = {}
    for name, meaning in DEFINITIONS.items():
        if name in names_in(unfolded) and (name != y or eps in names_in(unfolded)):
            elements = (x for x in unfolded.atoms(Element) if array_of(x) == name)
            entries = {x: Entry(meaning, *x.indices) for x in elements}
            square = {H**2: Mul(*meaning.args * 2)} if name == H else {}  # written out, so that X'X shows
            unfolded = unfolded.xreplace({name: meaning, **entries, **square})
            used[name] = meaning
    return [Step(Sentence("By definition {}.", equations(used)), formula, unfolded)] if used else []
