"""Theorems that the notation cannot state, as derivations."""

from sympy import Symbol

from derive.catalogue.theorems import THEOREMS
from derive.checking.theorems.likelihood_ratio import likelihood_ratio_test
from derive.checking.theorems.written import checked_argument
from derive.core.errors import Unsupported
from derive.render.derivation import Derivation
from derive.setting.choosing import setting_of


def theorems() -> dict[str, str]:
    """The name of each theorem, and what it says."""
    return {name: entry.says for name, entry in THEOREMS.items()}


def theorem(name: str) -> Derivation:
    """The proof of a theorem. The engine checks each step that is not marked as cited.

    >>> [step.cited for step in theorem("slope-test").steps].count(True)
    3
    """
    key = "-".join(name.lower().replace("_", " ").replace("–", " ").split())
    if key not in THEOREMS:
        raise Unsupported(f"there is no theorem {name!r}: choose from {', '.join(THEOREMS)}")
    entry = THEOREMS[key]
    if entry.suspected:
        return likelihood_ratio_test(setting_of(entry.model), Symbol(entry.suspected))
    return checked_argument(entry)
