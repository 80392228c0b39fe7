"""Proofs about matrices and Stein rules: each display is true, and no lemma is used unseen."""

import pytest
from sympy import Tuple

import derive
from derive.core.steps import Applied
from derive.expectation.reduction.one_square import one_square_steps
from derive.render.document import document
from tests.render.truth import faults, is_true

BLOCKS = ["P in R^(m x m)", "Q in R^(m x k)", "S in R^(k x m)", "T in R^(k x k)"]
TWO_PARTS = ["U in R^(n x m)", "W in R^(n x k)", "y in R^n", "X := [U, W]", "M := I - U*inv(U'*U)*U'"]
CLAIMS = {
    "partitioned inverse": (
        "inv([[P, Q], [S, T]]) = "
        "[[inv(K), -inv(K)*Q*inv(T)], [-inv(T)*S*inv(K), inv(T) + inv(T)*S*inv(K)*Q*inv(T)]]",
        [*BLOCKS, "K := P - Q*inv(T)*S"],
        "Q*inv(T)*S*inv(K) = P*inv(K) - I",
    ),
    "one block of a fit": (
        "[0, I_k]*inv(X'*X)*X'*y = inv(W'*M*W)*W'*M*y",
        TWO_PARTS,
        "X'*X = [[U'*U, U'*W], [W'*U, W'*W]]",
    ),
    "Schur's formula": (
        "det([[P, Q], [S, T]]) = det(P)*det(T - S*inv(P)*Q)",
        BLOCKS,
        "= [[I_m, 0], [S*inv(P), I_k]]*[[P, Q], [0, T - S*inv(P)*Q]]",
    ),
    "determinant lemma": (
        "det(P + Q*T*S) = det(inv(T) + S*inv(P)*Q)*det(T)*det(P)",
        BLOCKS,
        "det(I + S*inv(P)*Q*T) = det(I + inv(P)*Q*T*S)",
    ),
    "update of rank one": (
        "det(c*P - u*u') = c^(m - 1)*det(P)*(c - u'*inv(P)*u)",
        [BLOCKS[0], "u in R^m"],
        "It is enough to take c != 0",
    ),
    "rank": ("rank(I - Q*inv(Q'*Q)*Q') = m - k", BLOCKS[1:2], "tr(I - Q*inv(Q'*Q)*Q') = m - k"),
    "posterior mean": (
        "E(t | y) = Q'*inv(Q*Q' + I)*y",
        [BLOCKS[1], "t in R^k", "y in R^m", "t ~ N(0, I)", "y | t ~ N(Q*t, I)"],
        "Cov(t, y) = Q'",
    ),
    "Hua": ("inv(P) - inv(P + G) = inv(P + P*inv(G)*P)", [BLOCKS[0], "G in R^(m x m)"], "Since (G + P)*inv"),
    "assumed equations": (
        "(Q*S - I)*(Q*S - I)' = I - Q*S",
        [*BLOCKS[1:3], "Q*S*S' = S'"],
        "transposed where need be",
    ),
}


@pytest.mark.parametrize(("claim", "assume", "key_step"), CLAIMS.values(), ids=CLAIMS)
def test_a_proof_shows_its_key_step_and_each_display_is_true(claim, assume, key_step):
    derivation = derive.verify(claim, assume=assume).derivation
    assert key_step in " ".join(derivation.text().split())
    assert faults(derivation) == []


def test_a_moment_states_the_inverse_that_it_needs():
    declared = [*TWO_PARTS, "y ~ (0, I)"]
    derivation = derive.verify("Cov([0, I_k]*inv(X'*X)*X'*y) = inv(W'*M*W)", assume=declared).derivation
    assert "Schur complement W'*M*W" in " ".join(derivation.text().split())
    assert faults(derivation) == []


def test_a_variance_shares_its_integrals_with_the_bias_and_the_mse():
    risk = derive.risk("c*T + d", ["T ~ Gamma(a, rate=b)"], target="a/b")
    derivations = [risk.derivation(x) for x in ("bias", "variance", "mse")]
    assert document(derivations).count("Integral(") == 2
    assert faults(derivations[1]) == []


def test_each_display_for_a_rule_under_restrictions_is_true():
    """The oracle takes no kink in so many variables. So the rule and the lemma's function are polynomials."""
    declared = [
        "z, mu in R^n",
        "z ~ N(mu, I)",
        "R in R^(q x n)",
        "R*R' = I",
        "n = 2",
        "q = 1",
        "L := z'*R'*R*z",
    ]
    scope = derive.risk("z", declared, target="mu").scope
    steps = one_square_steps(derive.notation.parse("MSE(z - c*L*R'*R*z, mu)", scope.setting), scope)
    meanings, checked = {}, []
    for step in steps:
        if step.relation == ":=":
            meanings[step.left] = step.right.xreplace(meanings)
        elif step.relation == "=" and step.left is not None:
            left, right = Tuple(step.left, step.right).replace(Applied, lambda _, x: x).xreplace(meanings)
            assert is_true(left, "=", right, scope), derive.text(step.left)
            checked.append(step)
    assert sum(step.left.has(Applied) for step in checked) == 2
    assert len(checked) > 12
