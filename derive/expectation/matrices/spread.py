"""Means of polynomials in a normal vector, times powers of one chi-square statistic such as s²."""

from __future__ import annotations

from collections.abc import Sequence

from sympy import Dummy, Expr, S, sqrt

from derive.algebra.matrices.derivatives import holds_inside, quadratic_parts
from derive.algebra.matrices.evident import multiple_of
from derive.algebra.matrices.facts import facts_of
from derive.algebra.matrices.forms import Form, held_in, of_word
from derive.algebra.matrices.letters import Inverse, Weight
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import reduced
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.reading import outside
from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.errors import NeedsAssumption, UndefinedMoment, Unsupported
from derive.core.nodes import Law
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import working
from derive.expectation.matrices import matching
from derive.expectation.matrices.sources import Source, centred
from derive.expectation.standard.scale import power_mean

_LENGTH, _SQUARE, _SCALE = Dummy("length", positive=True), Dummy("square"), Dummy("scale")


def mean_with_spread(form: Form, sources: Sequence[Source], scope: Scope, laws: list[Step]) -> Form:
    """Q = z'·A·z is a multiple of a chi-square, independent of the rest of z and of its own direction.

    So a part of degree d in that direction is Q^(d/2) times something independent of Q, and a factor Q^r
    scales its mean. Appends the law of Q to `laws`.
    """
    setting, facts = scope.setting, facts_of(scope)

    def is_random(part: Form) -> bool:
        return any(source.data in part.letters for source in sources)

    def refusal(part: Expr) -> Unsupported:
        shown = presented(setting, Form((S.One, S.One), {(): part}))
        return outside(
            shown, "a moment needs a polynomial in the errors, times a power of one chi-square statistic"
        )

    for letter in sorted(form.letters):
        if isinstance(letter, Inverse | Weight) and any(
            holds_inside(of_word(letter), x.data) for x in sources
        ):
            shown = presented(setting, of_word(letter)) if isinstance(letter, Inverse) else sources[0].symbol
            raise outside(shown, "a moment needs a polynomial in the errors")
    atoms = sorted({x for c in form.terms.values() for x in held_in(c) if is_random(x.form)}, key=str)
    powers = {x for c in form.terms.values() for x in collect_terms(c, lambda x: x.has(*atoms))}
    atom, source = atoms[0], sources[0]
    for power in sorted(powers - {S.One}, key=str):
        if (
            len(sources) > 1
            or atom.operation
            or power.xreplace({atom: _LENGTH}).as_coeff_exponent(_LENGTH)[0].has(_LENGTH, *atoms)
        ):
            raise refusal(power)
    square = reduced(centred(released(atom.form), sources), facts)
    if square.degree([source.error]) != 2 or holds_inside(square, source.data):
        raise refusal(power)
    matrix, column, rest = quadratic_parts(square, source.error)
    scale = multiple_of(reduced(matrix * source.covariance * matrix, facts), reduced(matrix, facts))
    if column or rest or scale is None or sign_of(scale, facts.scope) != POSITIVE:
        raise refusal(power)
    statistic = presented(setting, atom.form)
    if not source.is_normal:
        raise NeedsAssumption(
            "normal", f"this holds a power of {as_text(statistic)} that is no polynomial in the errors"
        )
    projection = (source.covariance * matrix).scaled(1 / scale)
    freedom = reduced(projection.trace(), facts).number
    if freedom is None:
        raise outside(statistic, "its degrees of freedom are not known: give the rank of its matrix")

    def ratio(monomial: Expr) -> Expr:
        """In units of the root mean square, whose powers have simple means."""
        number, order = monomial.xreplace({_SQUARE: _LENGTH**2, _SCALE: S.One}).as_coeff_exponent(_LENGTH)
        degree = monomial.as_coeff_exponent(_SCALE)[1]
        possible = sign_of(freedom + order + degree, facts.scope)
        if possible != POSITIVE:
            error = Unsupported if 1 in possible else UndefinedMoment
            needed = f"{as_text(freedom)} > {as_text(-order - degree)}"
            raise error(f"the mean of this power of {as_text(statistic)} exists only if {needed}")
        root = split_roots(sqrt(scale), facts.scope)
        nu = working("nu")
        mean = tidy(nu ** (order / 2) * power_mean(order + degree, nu) / power_mean(degree, nu))
        return number * root**order * mean.xreplace({nu: freedom})

    def averaged(coefficient: Expr) -> Expr:
        parts = collect_terms(coefficient, lambda x: x.has(_SQUARE, _SCALE))
        return sum((c * ratio(monomial) for monomial, c in parts.items()), S.Zero)

    error = of_word(source.error)
    scaled = error + (projection * error).scaled(_SCALE - 1)
    form = centred(form, sources).substituted({(source.error,): scaled})
    form = reduced(form.with_coefficients(lambda c: c.xreplace({atom: _SQUARE})), facts)
    law = Sentence(
        "By Cochran's theorem, {} is independent of its direction and of the rest of the errors.", statistic
    )
    laws.append(Step(law, statistic / scale, Law("chi2", freedom), "~", cited=True))
    return matching.mean(form.with_coefficients(averaged), sources)
