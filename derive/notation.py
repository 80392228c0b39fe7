"""One notation for estimators, claims and assumptions, typed as plain text, Unicode or LaTeX."""

from collections.abc import Mapping

from sympy import Basic, Symbol

from derive.core.setting import Setting
from derive.setting.choosing import setting_of
from derive.setting.models import DEFAULT_MODEL
from derive.setting.reading import name_in, read_checked
from derive.setting.scopes import declared_scope


def parse(
    source: object, model: str | Setting = DEFAULT_MODEL, definitions: Mapping[str, str] | None = None
) -> Basic:
    r"""An expression, a claim, or a Tuple of them, from text, a number or a SymPy expression.

    >>> parse(r"\frac{2\lambda}{1 + k}") == parse("2λ/(1 + k)") == parse("2*lambda/(1 + k)")
    True
    """
    setting = declared_scope(model, (), definitions).setting if definitions else setting_of(model)
    return read_checked(source, setting).formula


def parse_name(source: object, model: str | Setting = DEFAULT_MODEL) -> Symbol:
    """The symbol that a name stands for.

    >>> parse_name("λ")
    lam
    """
    return name_in(source, setting_of(model))
