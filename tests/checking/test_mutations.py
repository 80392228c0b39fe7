"""Damage true claims, and none that became false is proved. Rewrite them, and none is refuted."""

import json
import random
from pathlib import Path

import mpmath
import pytest
from sympy import Add, Number, Pow, Rational, S, Symbol, expand, lambdify, preorder_traversal, together

import derive
from derive.algebra.scalars.inequalities import prove_positive
from derive.core.functions import Phi, phi
from derive.core.nodes import Claim, Node
from derive.core.scope import Scope
from derive.notation import parse

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/claims.json").read_text("utf-8"))
IDENTITIES = [
    (row, claim)
    for row in REFERENCE
    if row["verdict"] == "proved"
    and (claim := parse(row["claim"], row["model"])).relations == ("=",)
    and claim.sides[1].is_commutative
    and (row["model"] != "linear" or claim.sides[1] != 0)  # that 0 may be a matrix
    and not claim.sides[1].has(Node)
]
BY_MPMATH = {
    "Phi": mpmath.ncdf,
    "phi": mpmath.npdf,
    # Any unrelated functions will do to tell two formulas apart.
    "ncx2_cdf": lambda x, df, nc, **_: mpmath.atan(x / df + nc) / 2,
    "ncf_cdf": lambda x, df1, df2, nc, **_: mpmath.atan(x / df1 + nc * df2) / 2,
}


def damaged(formula, chance):
    """One sign, constant or exponent changed, or a tiny term added."""
    parts = list(preorder_traversal(formula))
    changes = [
        *((term, -term) for part in parts if isinstance(part, Add) for term in part.args),
        *((part, part + 1) for part in parts if isinstance(part, Number) and part != -1),
        *((part, part.base ** (2 * part.exp)) for part in parts if isinstance(part, Pow)),
        (formula, -formula),
        (formula, formula + Rational(1, 2**200)),
    ]
    return formula.xreplace(dict([chance.choice(changes)]))


def differs(one, other, chance):
    """By mpmath, at positive values, which all these claims admit."""
    symbols = sorted((one + Symbol("unused") * other).free_symbols, key=str)
    with mpmath.workdps(100):
        values = [mpmath.mpf(chance.uniform(3, 4)) / (1 + 3 * (x.name == "lam")) for x in symbols]
        first, second = (lambdify(symbols, side, [BY_MPMATH, "mpmath"])(*values) for side in (one, other))
        return abs(first - second) > mpmath.mpf(10) ** -80


def status(row, left, right):
    return derive.verify(Claim([left, right], ["="]), row["model"], row["assume"]).status


@pytest.mark.parametrize(("row", "claim"), IDENTITIES, ids=[row["claim"][:40] for row, _ in IDENTITIES])
def test_damaged_claims_are_not_proved(row, claim):
    chance = random.Random(row["claim"])
    left, right = claim.sides
    mutants = {damaged(right, chance) for _ in range(3)} | {right + Rational(1, 2**200)}
    false = [mutant for mutant in sorted(mutants, key=str) if differs(mutant, right, chance)]
    assert false
    assert [mutant for mutant in false if status(row, left, mutant) == "proved"] == []


@pytest.mark.parametrize(("row", "claim"), IDENTITIES, ids=[row["claim"][:40] for row, _ in IDENTITIES])
def test_rewritten_claims_are_still_proved(row, claim):
    left, right = claim.sides
    w = Symbol("w")
    forms = {
        expand(right),
        together(right),
        right.replace(Phi, lambda x: 1 - Phi(-x)).replace(phi, lambda x: phi(x).rewrite("exp")),
        right + (w + 1) ** 2 - w**2 - 2 * w - 1,
    }
    assert [form for form in forms - {right} if status(row, left, form) != "proved"] == []


def test_proved_inequalities_hold():
    chance, x = random.Random(2), Symbol("x")
    terms = [
        parse(term)
        for term in (
            "1",
            "x",
            "x^2",
            "abs(x)",
            "exp(x)",
            "exp(-x)",
            "Phi(x)",
            "Phi(-x)",
            "x*Phi(x)",
            "phi(x)",
            "tanh(x)",
        )
    ]
    grid = [mpmath.mpf(k) / 8 for k in (*range(-40, 41), -400, 400, -4000, 4000)]
    proved = 0
    for _ in range(20):
        expr = Add(*(chance.choice((1, 1, 1, 2, -1, -S.Half)) * term for term in chance.sample(terms, 3)))
        low, strict = chance.choice((None, 0, 1, -1)), chance.random() < 0.5
        if prove_positive(expr, strict, Scope(conditions=() if low is None else (x >= low,))) is not None:
            proved += 1
            function = lambdify(x, expr, [BY_MPMATH, "mpmath"])
            assert all(function(point) > -1e-13 for point in grid if low is None or point >= low), expr
            assert not strict or low not in (None, 0, -1) or expr.subs(x, 0) != 0, expr
    assert proved > 5
