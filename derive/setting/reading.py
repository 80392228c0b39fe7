"""A formula read in a setting, from text, a number or a SymPy expression."""

from functools import lru_cache

from sympy import Basic, Symbol
from sympy.core.relational import Relational

from derive.core.errors import NotationError
from derive.core.nodes import Claim
from derive.core.setting import Setting
from derive.grammar.builder import Builder
from derive.grammar.foreign import from_number, from_sympy
from derive.grammar.reading import Reading
from derive.setting.undeclared import check_names


def read(source: object, setting: Setting) -> Reading:
    """Whatever names it holds."""
    if isinstance(source, str):
        reading = _read_text(source, setting)
    else:
        reading = Reading(from_sympy(source, setting) if isinstance(source, Basic) else from_number(source))
    formula = reading.formula
    if isinstance(formula, Relational):
        return reading._replace(formula=Claim(formula.args, [formula.rel_op.replace("==", "=")]))
    return reading


@lru_cache(maxsize=512)
def _read_text(source: str, setting: Setting) -> Reading:
    return Builder(setting).read(source)


def checked(reading: Reading, setting: Setting) -> Reading:
    check_names(reading, setting)
    return reading


def name_in(source: object, setting: Setting) -> Symbol:
    symbol = (
        source if isinstance(source, Symbol) and not source.is_commutative else read(source, setting).formula
    )
    if not isinstance(symbol, Symbol):
        raise NotationError(f"{source!r} is not the name of a parameter")
    return symbol


def read_checked(source: object, setting: Setting) -> Reading:
    return checked(read(source, setting), setting)
