"""Choosing the shortest of the equal ways to write a form."""

from sympy import Expr, Poly, S

from derive.algebra.matrices.forms import Form, Products
from derive.algebra.matrices.functions import gathered
from derive.algebra.matrices.terms import DELTA, LEVERAGE, LINK, RESIDUALS, WEIGHT, End, Factor, Role, is_hat
from derive.algebra.polynomials.tidy import size, tidy
from derive.expectation.matrices.error_moments import ERRORS
from derive.expectation.matrices.names import b, beta, y
from derive.expectation.matrices.writing import RESIDUAL_MAKER, written


def _row_times(index: End, name: str) -> Factor:
    return Factor(LINK, (index, End(Role.VECTOR, name)))


def in_responses(form: Form) -> Form:
    """By eps = y - X*beta."""

    def options(part: Factor, _: End) -> Products | None:
        if part.kind != ERRORS:
            return None
        return [
            (S.One, (Factor(y.name, part.ends),)),
            (S.NegativeOne, (_row_times(part.ends[0], beta.name),)),
        ]

    return form.rewritten(options)


def in_fit(form: Form, intercept: bool = False) -> Form:
    """By eps = e + X*b - X*beta."""

    def options(part: Factor, _: End) -> Products | None:
        if part.kind != ERRORS:
            return None
        fitted, true = (_row_times(part.ends[0], vector.name) for vector in (b, beta))
        return [(S.One, (Factor(RESIDUALS, part.ends),)), (S.One, (fitted,)), (S.NegativeOne, (true,))]

    return form.rewritten(options, intercept)


def _in_residual_maker(form: Form) -> Form:
    """By H = I - (I - H), and H_ii = 1 - (1 - H_ii)."""

    def options(part: Factor, _: End) -> Products | None:
        if is_hat(part):
            return [
                (S.One, (Factor(DELTA, part.ends),)),
                (S.NegativeOne, (Factor(RESIDUAL_MAKER, part.ends),)),
            ]
        if part.kind == WEIGHT and part.function.is_polynomial(LEVERAGE):
            powers = Poly(part.function.xreplace({LEVERAGE: 1 - LEVERAGE}), LEVERAGE).terms()
            return [(c, (part._replace(function=(1 - LEVERAGE) ** k),)) for (k,), c in powers]
        return None

    return form.rewritten(options)


def bases(form: Form, intercept: bool = False) -> list[Form]:
    """The form in the fit, in the responses and in the errors."""
    return [in_fit(form, intercept), in_responses(form), form] if form.degree(ERRORS) else [form]


def briefest(*forms: Form) -> Expr:
    """Of equal forms, each with H or with I - H, the one that is shortest when written."""
    candidates = []
    for form in forms:
        candidates.append(gathered(form))
        if any(is_hat(part) or part.kind == WEIGHT for term in form.terms for part in term):
            candidates.append(_in_residual_maker(form).with_coefficients(tidy))
    fewest = min(len(candidate.terms) for candidate in candidates)
    return min((written(c) for c in candidates if len(c.terms) <= fewest + 1), key=size)


def presented(form: Form, intercept: bool = False) -> Expr:
    return briefest(*bases(form, intercept))
