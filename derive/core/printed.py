"""Our own nodes under `str`, `sympy.latex` and Jupyter, which ask each node to print itself."""

import derive


class Printed:
    """Mixed into a SymPy class. The printers load on first use, through the package's own names."""

    __slots__ = ()

    def _sympystr(self, printer: object) -> str:
        return derive.text(self)

    def _latex(self, printer: object, exp: str | None = None) -> str:
        markup = derive.latex(self)
        return markup if exp is None else f"{markup}^{{{exp}}}"
