"""Theorems of the linear model, argued as a textbook does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sympy import And, Basic

from derive.checking.theorems.argument import Argument
from derive.core.steps import Sentence
from derive.notation import parse
from derive.render.derivation import Derivation
from derive.setting.scopes import declared_scope


class _Written(Argument):
    """An argument whose formulas are text. In a reason they stand between dollar signs."""

    def read(self, source: str) -> Basic:
        return parse(source, self.scope.setting)

    def sentence(self, prose: str) -> Sentence:
        pieces = prose.split("$")
        return Sentence("{}".join(pieces[::2]), *map(self.read, pieces[1::2]))

    def step(self, reason: str, claim: str, *when: str) -> None:
        self.because("{}", self.sentence(reason)).check(*self._statement(claim, when))

    def cited(self, reason: str) -> None:
        self.because("{}", self.sentence(reason)).cite()

    def so(self, reason: str, claim: str, *when: str) -> None:
        self.because("{}", self.sentence(reason)).conclude(*self._statement(claim, when))

    def _statement(self, claim: str, when: Sequence[str]) -> tuple[Any, ...]:
        read, conditions = self.read(claim), declared_scope(self.scope.setting, when).conditions
        return read.sides[0], read.relations[0], read.sides[1], And(*conditions) if when else None


def gauss_markov() -> Derivation:
    """Least squares has the least variance among linear unbiased estimators."""
    proof = _Written("linear", "a in R^n")
    proof.step(
        "Its mean shows which linear function of $beta$ it estimates without bias.", "E(a'*y) = a'*X*beta"
    )
    proof.step("Least squares estimates the same function, also without bias.", "E(a'*X*b) = a'*X*beta")
    proof.step("The errors are uncorrelated.", "Var(a'*y) = sigma^2*a'*a")
    proof.step("For least squares, use $H^2 = H$.", "Var(a'*X*b) = sigma^2*a'*H*a")
    proof.step(
        "As $I - H$ is symmetric and idempotent, the difference is a squared length.",
        "Var(a'*y) - Var(a'*X*b) = sigma^2*norm((I - H)*a)^2",
    )
    proof.step(
        "It is 0 only if $(I - H)*a = 0$, and then the two estimators are the same.",
        "a'*y - a'*X*b = ((I - H)*a)'*y",
    )
    proof.step(
        "So for every linear function of $beta$, least squares alone has the least variance.",
        "Var(a'*y) >= Var(a'*X*b)",
    )
    given = proof.sentence("Take any linear estimator $a'*y$.")
    return proof.derivation(Sentence("The Gauss-Markov theorem"), given)


def minimum_variance() -> Derivation:
    """s^2 is the best non-negative quadratic unbiased estimator, at kurtosis 3 or with equal leverages."""
    proof = _Written("linear", "A, D in R^(n x n)", "A symmetric", "D symmetric", "D*X = 0")
    excess, claim = "Var(s^2 + y'*D*y) - Var(s^2)", "Var(s^2 + y'*D*y) >= Var(s^2)"
    unbiased, mesokurtic, balanced = "tr(D) = 0", "mu_4 = 3*sigma^4", "H_ii = p/n"
    squares = "2*sigma^4*tr(D^2)"
    regrouped = "2*sigma^4*sum(sum(ind(i != j)*D_ij^2, j), i) + (mu_4 - sigma^4)*sum(D_ii^2)"
    proof.cited(
        "Unbiasedness for every $beta$ needs $X'*A*X = 0$, and for a non-negative form that means $A*X = 0$."
        " So $A = (I - H)/(n - p) + D$, where $D$ is symmetric and $D*X = 0$."
    )
    proof.step("The estimator is then this.", "y'*((I - H)/(n - p) + D)*y = s^2 + y'*D*y")
    proof.step("It is unbiased exactly when $tr(D) = 0$.", "E(s^2 + y'*D*y) = sigma^2*(1 + tr(D))")
    proof.step(
        "Take the variances of the two quadratic forms.",
        f"{excess} = {squares} + (mu_4 - 3*sigma^4)*(sum(D_ii^2) + 2*sum((1 - H_ii)*D_ii)/(n - p))",
        unbiased,
    )
    proof.step(
        "Without excess kurtosis, only the first term is left.", f"{excess} = {squares}", unbiased, mesokurtic
    )
    proof.step("It is the sum of the squared entries of $D$.", f"{squares} >= 0")
    proof.so("So then $s^2$ has the least variance.", claim, unbiased, mesokurtic)
    proof.step(
        "With equal leverages, the weighted sum is a multiple of $tr(D)$, and the rest regroups.",
        *(f"{excess} = {regrouped}", unbiased, balanced),
    )
    proof.step("Every law has $mu_4 >= sigma^4$, so no term is negative.", f"{regrouped} >= 0")
    proof.cited(
        "A tie needs $D = 0$: if $mu_4 = sigma^4$ it might be diagonal, but $D*X = 0$ and equal leverages"
        " leave $X$ no row of zeros."
    )
    proof.so("So then too, $s^2$ alone has the least variance.", claim, unbiased, balanced)
    given = "Take any estimator $y'*A*y$ of $sigma^2$ that is unbiased and never negative."
    return proof.derivation(proof.sentence("The minimum variance of $s^2$"), proof.sentence(given))


def ridge_beats_least_squares() -> Derivation:
    """Some ridge constant k > 0 gives a smaller total MSE than least squares."""
    proof = _Written("linear", "k > 0", "W := inv(X'*X + k*I)")
    small = "k*beta'*beta <= 2*sigma^2"
    gain, margin = "k^2*sigma^2*tr(inv(X'*X)*W^2)", "k*(2*sigma^2 - k*beta'*beta)*tr(W^2)"
    slack = "k^2*(beta'*beta*tr(W^2) - beta'*W^2*beta)"
    proof.step(
        "Least squares is unbiased, so its MSE is its total variance.", "MSE(b) = sigma^2*tr(inv(X'*X))"
    )
    proof.step(
        "Ridge has less variance, and a bias.", "MSE(W*X'*y) = sigma^2*tr(W^2*X'*X) + k^2*beta'*W^2*beta"
    )
    proof.step("Write the difference as three terms.", f"MSE(b) - MSE(W*X'*y) = {gain} + {margin} + {slack}")
    proof.step("This one is positive, as the eigenvalues of $X'*X$ are.", f"{gain} > 0")
    proof.step("This one is not negative if $k$ is small enough.", f"{margin} >= 0", small)
    proof.step("Nor is this one, since no eigenvalue of $W^2$ is above its trace.", f"{slack} >= 0")
    proof.step(
        "So ridge wins for every small $k$; how small depends on the unknown $beta$ and $sigma$.",
        *("MSE(W*X'*y) < MSE(b)", small),
    )
    given = proof.sentence("The MSE is the total over the $p$ coefficients.")
    return proof.derivation(Sentence("Some ridge estimator beats least squares"), given)
