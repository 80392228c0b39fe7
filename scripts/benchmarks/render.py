"""Printing formulas and derivations"""

from collections.abc import Callable, Iterator
from functools import partial

import sympy
from sympy.core.cache import clear_cache

import derive
from benchmarks.timing import Row, best_time
from derive.core.functions import Phi, phi


def _formula(terms: int) -> sympy.Expr:
    """A risk of the usual shape. The peer gets plain functions, as it would otherwise call our printer."""
    lam, Delta = sympy.symbols("lam Delta")
    return sympy.Add(
        *(
            (Delta**2 - k * lam**2 - 1) * (Phi(k * lam - Delta) - Phi(-k * lam - Delta)) / (k + lam)
            - (k * lam + Delta) * phi(k * lam - Delta)
            for k in range(1, terms // 2 + 1)
        )
    )


def _cold(job: Callable[[], object]) -> float:
    return best_time(job, before=clear_cache)


def measure() -> Iterator[Row]:
    for terms in (4, 40, 400):
        formula = _formula(terms)
        plain = formula.replace(Phi, sympy.Function("Phi")).replace(phi, sympy.Function("phi"))
        for name, ours, peer in (("LaTeX", derive.latex, sympy.latex), ("text", derive.text, sympy.sstr)):
            times = _cold(partial(ours, formula)), _cold(partial(peer, plain))
            yield Row(f"{name} of a formula of {terms} terms", times[0], f"sympy.{peer.__name__}", times[1])
    for name in ("lasso", "scad", "pretest-f"):
        derivation = derive.risk(name).derivation()
        yield Row(f"LaTeX of the derivation for {name}", _cold(derivation.latex))
