"""How the layers below the printers show a formula: in a refusal, under `str`, and in Jupyter.

The printers know every node, so they are found by name when first used, and never imported here.
"""

from pkgutil import resolve_name


def as_text(formula: object) -> str:
    return resolve_name("derive.render.text:text")(formula)


class Printed:
    """Mixed into a SymPy class, since SymPy's printers ask each node to print itself."""

    __slots__ = ()

    @property
    def precedence(self) -> int:
        return resolve_name("derive.render.hosted:precedence")(self)

    def _sympystr(self, printer: object) -> str:
        return as_text(self)

    def _latex(self, printer: object, exp: str | None = None) -> str:
        return resolve_name("derive.render.hosted:hosted_latex")(self, printer, exp)
