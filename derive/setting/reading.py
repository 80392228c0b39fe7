"""A formula read in a setting, from text, a number or a SymPy expression."""

from functools import lru_cache

from sympy import Basic, Dummy, Symbol
from sympy.core.relational import Relational

from derive.core.errors import NotationError
from derive.core.nodes import Claim
from derive.core.setting import Setting
from derive.core.vocabulary import MARK
from derive.grammar.builder import Builder
from derive.grammar.foreign import from_number, from_sympy
from derive.grammar.reading import Reading
from derive.render.text import text
from derive.setting.undeclared import check_names


def read(source: object, setting: Setting) -> Reading:
    """Whatever names it holds."""
    if isinstance(source, str):
        reading = _read_text(source, setting)
    elif isinstance(source, Basic):
        if any(MARK in x.name for x in source.atoms(Symbol)):
            raise NotationError(f"the name of a symbol cannot hold {MARK}")
        reading = Reading(from_sympy(source, setting))
    else:
        reading = Reading(from_number(source))
    formula = reading.formula
    if isinstance(formula, Relational):
        return reading._replace(formula=Claim(formula.args, [formula.rel_op.replace("==", "=")]))
    return reading


@lru_cache(maxsize=512)
def _read_text(source: str, setting: Setting) -> Reading:
    return Builder(setting).read(source)


def as_if_typed(source: object, setting: Setting) -> Reading:
    """A SymPy expression with the names and parts of its printed form, since its names are no less open."""
    reading = read(source, setting)
    if not isinstance(source, Basic) or reading.formula.is_Number or reading.formula.atoms(Dummy):
        return reading
    try:
        return _read_text(text(reading.formula), setting)._replace(formula=reading.formula)
    except NotationError as error:
        raise NotationError(f"this SymPy expression cannot be read: {error.problem}") from None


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


def read_target(source: object, estimator: Basic, setting: Setting) -> Basic:
    """A lone name that nothing else mentions is most likely another spelling of a parameter."""
    reading = read_checked(source, setting)
    own = ", ".join(sorted(map(str, setting.law_parameters)))
    for mention in reading.mentions:
        if own and reading.formula == (name := mention.variable) and not estimator.has(name):
            raise mention.error(
                f'{name} is none of the parameters {own}: if it is another number, assume "{name} real"'
            )
    return reading.formula
