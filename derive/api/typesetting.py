"""What a user typed for a column or a curve, as mathematics."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from sympy import Basic

from derive.api.labels import own_constants
from derive.catalogue.estimators import ESTIMATORS, catalogue_name
from derive.core.errors import DeriveError
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.render.latex import LatexPrinter
from derive.render.latex_names import spelled
from derive.render.roles import letters_of
from derive.render.sheet import Math
from derive.render.text import text
from derive.setting.reading import name_in, read
from derive.setting.scopes import with_decimals

_TOO_TALL = re.compile(r"\\begin|\\binom")
_PLAIN_WORDS = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,.-]*")


def heading(
    label: str, shown: str, setting: Setting, is_own: bool = False, varying: Iterable[tuple[str, str]] = ()
) -> Math | str:
    """`shown` is its form in plain text. A label that `is_own` stays text."""
    with suppress(DeriveError):
        bare, constants = (label, []) if is_own else own_constants(label)
        values = ", ".join(_equation(*pair, setting) for pair in (*constants, *varying))
        suffix = rf"\ ({values})" if values else ""
        if not is_own:
            if not (name := catalogue_name(bare)):
                markup = _typeset(bare, setting)
                return shown if _TOO_TALL.search(markup) else Math(shown, markup + suffix)
            bare = ESTIMATORS[name].title
        if _PLAIN_WORDS.fullmatch(bare) and (suffix or not is_own):
            return Math(shown, rf"\text{{{bare}}}{suffix}")
    return shown


def given(name: Any, value: Any, setting: Setting) -> list[Math | str]:
    """A value that is no formula, such as a file or the entries of a matrix, stays text."""
    with suppress(DeriveError):
        if not re.search("[,;]", str(value)) and not ((own := setting.declared(str(name))) and own.shape):
            return [Math(f"{name} = {value}", _equation(str(name), str(value), setting))]
    return [Math(f"{name} =", f"{spelled(str(name))} ="), f" ({str(value).strip('[]()')})"]


def in_line(formula: Basic) -> Math | str:
    markup = str(LatexPrinter(flat=True).box(formula))
    return text(formula) if _TOO_TALL.search(markup) else Math(text(formula), markup)


def _equation(name: str, value: str, setting: Setting) -> str:
    return f"{spelled(name_in(name, setting).name)} = {_typeset(value, Setting())}"


def _typeset(source: str, setting: Setting) -> str:
    letters = letters_of(with_decimals(Scope(setting=setting), source).setting)
    return str(LatexPrinter(None, letters, flat=True).box(read(source, setting).formula)).strip()
