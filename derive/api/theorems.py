"""Theorems that the notation cannot state, as derivations."""

from collections.abc import Callable
from inspect import getdoc

from sympy import Symbol

from derive.checking.theorems.likelihood_ratio import likelihood_ratio_test
from derive.checking.theorems.linear import gauss_markov, minimum_variance, ridge_beats_least_squares
from derive.core.errors import Unsupported
from derive.render.derivation import Derivation


def _location_test() -> Derivation:
    """The likelihood-ratio test of the location, with its null and alternative distributions."""
    return likelihood_ratio_test("location", Symbol("theta_0"))


def _slope_test() -> Derivation:
    """The likelihood-ratio test of the slope, with its null and alternative distributions."""
    return likelihood_ratio_test("simple", Symbol("beta_H"))


_PROOFS: dict[str, Callable[[], Derivation]] = {
    "gauss-markov": gauss_markov,
    "minimum-variance": minimum_variance,
    "ridge-existence": ridge_beats_least_squares,
    "location-test": _location_test,
    "slope-test": _slope_test,
}


def theorems() -> dict[str, str]:
    """The name of each theorem, and what it says."""
    return {name: (getdoc(proof) or "").partition("\n")[0] for name, proof in _PROOFS.items()}


def theorem(name: str) -> Derivation:
    """The proof of a theorem. The engine checks each step that is not marked as cited.

    >>> [step.cited for step in theorem("slope-test").steps].count(True)
    3
    """
    key = "-".join(name.lower().replace("_", " ").replace("–", " ").split())
    if key not in _PROOFS:
        raise Unsupported(f"there is no theorem {name!r}: choose from {', '.join(_PROOFS)}")
    return _PROOFS[key]()
