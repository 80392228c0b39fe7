"""Theorems of the linear model that the notation cannot state."""

from __future__ import annotations

from sympy import Add, And, Eq, Ne, Or, S, Symbol

from derive.checking.theorems.argument import Argument
from derive.core.arrays import Entry, Scalar
from derive.core.functions import ind
from derive.core.nodes import MSE, Element, Expectation, Norm, Total, Trace, Transposed, Variance
from derive.core.steps import Sentence
from derive.core.vocabulary import n, p, s, sigma
from derive.expectation.matrices.names import GRAM_MATRIX, IDENTITY, H, X, b, beta, y
from derive.expectation.matrices.writing import D
from derive.expectation.samples.cumulants import cumulant, moment
from derive.render.derivation import Derivation

_MAKER = IDENTITY - H


def gauss_markov() -> Derivation:
    """Least squares has the least variance among linear unbiased estimators."""
    a = Symbol("a", commutative=False)
    rival, best, target = (Scalar(Transposed(a) * v) for v in (y, X * b, X * beta))
    excess = sigma**2 * Norm(_MAKER * a) ** 2
    proof = Argument("linear")
    proof.because("Its mean shows which linear function of {} it estimates without bias.", beta)
    proof.check(Expectation(rival), "=", target)
    proof.because("Least squares estimates the same function, also without bias.")
    proof.check(Expectation(best), "=", target)
    proof.because("The errors are uncorrelated.")
    proof.check(Variance(rival), "=", sigma**2 * Scalar(Transposed(a) * a))
    proof.because("For least squares, use {} = {}.", H**2, H)
    proof.check(Variance(best), "=", sigma**2 * Scalar(Transposed(a) * H * a))
    proof.because("As {} is symmetric and idempotent, the difference is a squared length.", _MAKER)
    proof.check(Variance(rival) - Variance(best), "=", excess)
    proof.because("A squared length is never negative.")
    proof.check(excess, ">=", S.Zero)
    proof.because("It is 0 only if {} = 0, and then the two estimators are the same.", _MAKER * a)
    proof.check(rival - best, "=", Scalar(Transposed(_MAKER * a) * y))
    proof.because("So for every linear function of {}, least squares alone has the least variance.", beta)
    proof.conclude(Variance(rival), ">=", Variance(best))
    given = Sentence("Take any linear estimator {}, where {} is a fixed vector of length {}.", rival, a, n)
    return proof.derivation(Sentence("The Gauss-Markov theorem"), given)


def minimum_variance() -> Derivation:
    """s^2 is the best non-negative quadratic unbiased estimator, at kurtosis 3 or with equal leverages."""
    i, j, a = Symbol("i"), Symbol("j"), Symbol("A", commutative=False)
    matrix, rival = _MAKER / (n - p) + D, s**2 + Scalar(Transposed(y) * D * y)
    excess, leverage = Variance(rival) - Variance(s**2), Element("H", i, i)
    on_diagonal = Total(Entry(D, i, i) ** 2, i)
    off_diagonal = Total(Total(ind(Ne(i, j)) * Entry(D, i, j) ** 2, j), i)
    weighted = Total((1 - leverage) * Entry(D, i, i), i) / (n - p)
    squares = 2 * sigma**4 * Trace(D**2)
    regrouped = 2 * sigma**4 * off_diagonal + (moment(4) - sigma**4) * on_diagonal
    unbiased, mesokurtic, balanced = Eq(Trace(D), 0), Eq(moment(4), 3 * sigma**4), Eq(leverage, p / n)
    proof = Argument("linear")
    proof.because(
        "Unbiasedness for every {} needs {} = 0, and for a non-negative form that means {} = 0."
        " So {} = {}, where {} is symmetric and {} = 0.",
        *(beta, Transposed(X) * a * X, a * X, a, matrix, D, D * X),
    ).cite()
    proof.because("The estimator is then this.")
    proof.check(Scalar(Transposed(y) * matrix * y), "=", rival)
    proof.because("It is unbiased exactly when {} = 0.", Trace(D))
    proof.check(Expectation(rival), "=", sigma**2 * (1 + Trace(D)))
    proof.because("Take the variances of the two quadratic forms.")
    proof.check(excess, "=", squares + cumulant(4) * (on_diagonal + 2 * weighted), unbiased)
    proof.because("Without excess kurtosis, only the first term is left.")
    proof.check(excess, "=", squares, And(unbiased, mesokurtic))
    proof.because("It is the sum of the squared entries of {}.", D)
    proof.check(squares, ">=", S.Zero)
    proof.because(
        "With equal leverages, the weighted sum is a multiple of {}, and the rest regroups.", Trace(D)
    )
    proof.check(excess, "=", regrouped, And(unbiased, balanced))
    proof.because("Every law has {} at least {}, so no term is negative.", moment(4), sigma**4)
    proof.check(regrouped, ">=", S.Zero)
    proof.because(
        "A tie needs {} = 0: if {} = {} it might be diagonal, but {} = 0 and equal leverages leave {} no"
        " row of zeros.",
        *(D, moment(4), sigma**4, D * X, X),
    ).cite()
    proof.because("So under either condition, {} alone has the least variance.", s**2)
    proof.conclude(Variance(rival), ">=", Variance(s**2), And(unbiased, Or(mesokurtic, balanced)))
    given = Sentence(
        "Take any estimator {} of {} that is unbiased and never negative, with {} symmetric.",
        *(Transposed(y) * a * y, sigma**2, a),
    )
    return proof.derivation(Sentence("The minimum variance of {}", s**2), given)


def ridge_beats_least_squares() -> Derivation:
    """Some ridge constant k > 0 gives a smaller total MSE than least squares."""
    k = Symbol("k")
    shrunk = (GRAM_MATRIX + k * IDENTITY) ** -1
    ridge, least = MSE(shrunk * Transposed(X) * y), MSE(b)
    length, bent = (Scalar(Transposed(beta) * middle * beta) for middle in (1, shrunk**2))
    small = k * length <= 2 * sigma**2
    gain = k**2 * sigma**2 * Trace(GRAM_MATRIX**-1 * shrunk**2)
    margin = k * (2 * sigma**2 - k * length) * Trace(shrunk**2)
    slack = k**2 * (length * Trace(shrunk**2) - bent)
    proof = Argument("linear", k > 0)
    proof.because("Least squares is unbiased, so its MSE is its total variance.")
    proof.check(least, "=", sigma**2 * Trace(GRAM_MATRIX**-1))
    proof.because("Ridge has less variance, and a bias.")
    proof.check(ridge, "=", sigma**2 * Trace(shrunk**2 * GRAM_MATRIX) + k**2 * bent)
    proof.because("Write the difference as three terms.")
    proof.check(least - ridge, "=", Add(gain, margin, slack, evaluate=False))
    proof.because("The first is positive, as the eigenvalues of {} are.", GRAM_MATRIX)
    proof.check(gain, ">", S.Zero)
    proof.because("The second is not negative if {} is small enough.", k)
    proof.check(margin, ">=", S.Zero, small)
    proof.because("Nor is the third, by the Cauchy-Schwarz inequality in each entry of {}.", shrunk * beta)
    proof.cite(slack, ">=", S.Zero)
    proof.because(
        "So ridge wins for every small {}; how small depends on the unknown {} and {}.", k, beta, sigma
    )
    proof.conclude(ridge, "<", least, small)
    given = Sentence("The MSE is the total over the {} coefficients.", p)
    return proof.derivation(Sentence("Some ridge estimator beats least squares"), given)
