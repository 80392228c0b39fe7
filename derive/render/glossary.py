"""Sentences that tell a reader what the special functions in a derivation are."""

from collections.abc import Iterable

from sympy import Basic, Dummy, preorder_traversal

from derive.core import noncentral
from derive.core.arrays import Unit
from derive.core.functions import Phi, phi
from derive.core.steps import Sentence, in_words

# Dummies, so that no renaming reaches them.
_x, _r, _d, _d1, _d2, _nc, _alpha = map(Dummy, ("x", "r", "d", "d_1", "d_2", "delta", "alpha"))
_LAWS = {"ncx2": ("χ²", (_d,)), "ncf": (Dummy("F"), (_d1, _d2)), "nct": (Dummy("t"), (_d,))}
_KINDS = {"cdf": "cdf", "sf": "upper tail", "pdf": "density"}


def glossary(formulas: Iterable[Basic]) -> list[Sentence]:
    used = {type(node).__name__ for formula in formulas for node in preorder_traversal(formula)}
    entries = []
    if {"Phi", "phi"} <= used:
        entries.append(Sentence("{} and {} are the standard normal cdf and density.", Phi(_x), phi(_x)))
    elif used & {"Phi", "phi"}:
        function, kind = (Phi, "cdf") if "Phi" in used else (phi, "density")
        entries.append(Sentence(f"{{}} is the standard normal {kind}.", function(_x)))
    for prefix in _LAWS:
        entries += _law(prefix, used)
    for name, law in (("chi2_isf", "ncx2"), ("f_isf", "ncf")):
        if name in used:
            quantile = noncentral.FUNCTIONS[name](_alpha, *_LAWS[law][1])
            entries.append(Sentence("{} is the upper {} point of {}.", quantile, _alpha, _LAWS[law][0]))
    if Unit.__name__ in used:
        entries.append(Sentence("{} is column {} of the identity.", Unit(i := Dummy("i")), i))
    return entries


def _law(prefix: str, used: set[str]) -> list[Sentence]:
    law, dfs = _LAWS[prefix]
    meanings = [(kind, (_x,), f"the {word}") for kind, word in _KINDS.items()]
    meanings += [
        ("inverse_moment", (_r,), "an inverse moment"),
        ("inverse_moment_above", (_x, _r), "an inverse moment over the upper tail"),
    ]
    shown = [
        (noncentral.FUNCTIONS[f"{prefix}_{kind}"](*arguments, *dfs, _nc), meaning)
        for kind, arguments, meaning in meanings
        if f"{prefix}_{kind}" in used
    ]
    if not shown:
        return []
    degrees, entries = in_words(["{}"] * len(dfs)), in_words([f"{{}} is {meaning}" for _, meaning in shown])
    opening = f"For the noncentral {{}} law with {degrees} degrees of freedom and noncentrality {{}}"
    return [Sentence(f"{opening}, {entries}.", law, *dfs, _nc, *(call for call, _ in shown))]
