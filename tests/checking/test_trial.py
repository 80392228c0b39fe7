"""A proof is tried from the definitions, and says so where the trial falls short."""

from dataclasses import replace

import pytest

import derive
from derive.core import work
from derive.expectation import working

COMPOUND = ["N ~ Poisson(lam)", "X_i ~ (mu, sigma^2)", "independent(N, X)"]
HARD = [
    ("E(Sum(X_i, (i, 1, N)))", "lam*mu", COMPOUND, ""),
    ("E(Sum(X_i, (i, 1, N)) | N)", "N*mu", COMPOUND, ""),
    ("P(X_1 + X_2 + X_3 + X_4 < 1)", "1/24", ["X_i ~ Uniform(0, 1)"], "a few digits"),
    ("Var(Xbar)", "sigma^2/500", ["X_i ~ (mu, sigma^2)", "n = 500"], "smaller sizes"),
]


@pytest.mark.parametrize(("left", "right", "assume", "note"), HARD)
def test_a_true_proof_stands(left, right, assume, note):
    verdict = derive.verify(f"{left} = {right}", assume=assume)
    assert verdict.status == "proved"
    assert note in verdict.text() and bool(verdict.evidence) == bool(note)


@pytest.mark.parametrize(("left", "right", "assume", "note"), HARD)
def test_a_sabotaged_proof_does_not(monkeypatch, left, right, assume, note):
    honest = working.operator_steps

    def too_large(operator, scope):
        *steps, last = honest(operator, scope)
        return (*steps, replace(last, right=last.right + 1))

    monkeypatch.setattr(working, "operator_steps", too_large)
    verdict = derive.verify(f"{left} = {right} + 1", assume=assume)
    honest.cache_clear()
    assert verdict.status == "undecided"
    assert "disagree" in verdict.evidence


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        ("Var(Sum(X_i, (i, 1, N))) = lam*sigma^2", COMPOUND),
        ("P(X_1 < X_2 < X_3 < X_4) = 1/12", ["X_i ~ Uniform(0, 1)"]),
        ("Integral(Integral(Integral(1, (x, 0, y)), (y, 0, z)), (z, 0, t)) = t^3/3", []),
    ],
)
def test_a_counterexample_is_confirmed(claim, assume):
    assert derive.verify(claim, assume=assume).status == "refuted"


def test_work_is_counted_and_given_up():
    def steps(count):
        return [work.spend(10) for _ in range(count)]

    assert work.within(100, lambda: len(steps(10))) == 10
    assert work.within(100, lambda: len(steps(11))) is None
    assert work.within(100, lambda: work.within(1000, lambda: len(steps(50)), may_overdraw=True)) == 50
    assert work.within(100, lambda: work.within(1000, lambda: len(steps(50)))) is None
    assert (
        work.within(100, lambda: (work.within(1000, lambda: steps(50), may_overdraw=True), steps(1))) is None
    )
