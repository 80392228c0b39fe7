"""The heading of a column, or the legend of a curve, as mathematics."""

import re
from contextlib import suppress

from derive.api.labels import own_constants
from derive.catalogue.estimators import ESTIMATORS, catalogue_name
from derive.core.errors import DeriveError
from derive.core.setting import Setting
from derive.render.latex import LatexPrinter
from derive.render.latex_names import spelled
from derive.render.sheet import Math
from derive.setting.reading import name_in, read
from derive.tables.columns import Column

_DECIMAL = re.compile(r"\d*\.\d+(?![\deE])")
_TOO_TALL = re.compile(r"\\begin|\\binom")
_PLAIN_WORDS = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,.-]*")


def heading(column: Column) -> Math | str:
    """A user's own label stays text."""
    with suppress(DeriveError):
        setting = column.scope.setting
        bare, own = (column.caption.label, []) if column.is_labelled else own_constants(column.caption.label)
        values = ", ".join(
            f"{spelled(name_in(name, setting).name)} = {_typeset(value, Setting())}"
            for name, value in (*own, *column.varying.items())
        )
        suffix = rf"\ ({values})" if values else ""
        if not column.is_labelled:
            if not (name := catalogue_name(bare)):
                markup = _typeset(bare, setting)
                return column.label if _TOO_TALL.search(markup) else Math(column.label, markup + suffix)
            bare = ESTIMATORS[name].title
        if _PLAIN_WORDS.fullmatch(bare) and (suffix or not column.is_labelled):
            return Math(column.label, rf"\text{{{bare}}}{suffix}")
    return column.label


def _typeset(source: str, setting: Setting) -> str:
    """Each decimal goes through as a name, or 1.96 would come out as 49/25."""
    names = {number: f"a_{900 + place}" for place, number in enumerate(_DECIMAL.findall(source))}
    formula = read(_DECIMAL.sub(lambda number: f" {names[number[0]]} ", source), setting).formula
    markup = str(LatexPrinter(flat=True).box(formula)).strip()
    for number, name in names.items():
        markup = markup.replace(spelled(name), number)
    return markup
