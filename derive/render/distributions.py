"""The field's notation for the noncentral distributions: H, G and T, their quantiles and inverse moments."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from sympy import Basic, Expr, Symbol

from derive.render.boxes import INSIDE_CALL, Binding, Box, row
from derive.render.layout import Names

if TYPE_CHECKING:
    from derive.render.latex import LatexPrinter

LETTERS = {
    "ncx2_cdf": "H", "ncx2_sf": "H", "ncx2_pdf": "h",
    "ncf_cdf": "G", "ncf_sf": "G", "ncf_pdf": "g",
    "nct_cdf": "T", "nct_sf": "T", "nct_pdf": "t",
}  # fmt: skip
_SPARE = "KQWLM"
_QUANTILES = {"chi2_isf": r"\chi^2", "f_isf": "F"}


def distribution(printer: LatexPrinter, call: Basic) -> Box | None:
    """The box of a call of one of `numeric`'s functions, or None for anything else."""
    name = type(call).__name__
    if name in LETTERS:
        x, *dfs, nc = call.args
        head = printer.scripted(printer.literal(_letter(name, printer.names)), printer.subscripts(dfs))
        inner = printer.listed([printer.argument(x), printer.argument(nc)], "; ")
        return row((head, printer.bracket(inner, "()", INSIDE_CALL)))
    if name in _QUANTILES:
        alpha, *dfs = call.args
        subscript = printer.listed([printer.subscripts(dfs), printer.flat.box(alpha)], "; ")
        return printer.scripted(printer.literal(_QUANTILES[name]), subscript).bound(Binding.POWER)
    if name == "ncx2_inverse_moment":
        r, df, nc = call.args
        return printer.expected(_power(printer, r"\chi", -2 * r, [df], nc).dearer(INSIDE_CALL))
    if name in ("ncx2_inverse_moment_above", "ncf_inverse_moment_above"):
        x, r, *dfs, nc = call.args
        letter, variable, power = (r"\chi", r"\chi^2", -2 * r) if len(dfs) == 1 else ("F", "F", -r)
        event = row((printer.literal(f"{variable} > "), printer.argument(x)))
        inner = printer.listed([_power(printer, letter, power, dfs, nc), event], "; ")
        return printer.expected(inner.dearer(INSIDE_CALL))
    return None


def other_letters(used: Collection[str], own: Collection[str], taken: Collection[str]) -> dict[Basic, str]:
    """For the distributions that are `used`, where the author's `own` numbers have their usual letters."""
    names: dict[Basic, str] = {}
    for usual in sorted({LETTERS[name] for name in used if name in LETTERS} & set(own)):
        spare = _SPARE if usual.isupper() else _SPARE.lower()
        letter = next((x for x in spare if x not in taken and x not in names.values()), usual)
        names |= {Symbol(name): letter for name in LETTERS if LETTERS[name] == usual}
    return names


def _letter(name: str, names: Names) -> str:
    letter = str(names.get(Symbol(name), LETTERS[name]))
    return rf"\bar{{{letter}}}" if name.endswith("_sf") else letter


def _power(printer: LatexPrinter, letter: str, power: Expr, dfs: list[Expr], nc: Expr) -> Box:
    head = printer.scripted(printer.literal(letter), printer.subscripts(dfs), printer.flat.box(power))
    return row((head, printer.bracket(printer.argument(nc), "()")))
