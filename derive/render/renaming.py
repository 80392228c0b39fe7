"""A user's own names for symbols."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from sympy import Basic, Symbol

from derive.core.errors import NotationError
from derive.core.nodes import Element
from derive.core.setting import Setting
from derive.grammar.builder import Builder
from derive.render.escape import GREEK

_RESERVED = ("E", "pi", "Phi", "phi")


def names_in(formulas: Iterable[Basic]) -> set[str]:
    return {part.name for formula in formulas for part in formula.atoms(Symbol, Element)}


def renaming(wishes: Mapping[str, str], formulas: Sequence[Basic], setting: Setting) -> dict[Basic, str]:
    """What to print for each renamed symbol. Two symbols never end up with one name."""
    present = names_in(formulas)
    names = {_read(old, setting, present): _read(new, Setting(), ()) for old, new in wishes.items()}
    if missing := sorted(set(names) - present):
        raise NotationError(f"there is no {missing[0]} to rename: the names are {', '.join(sorted(present))}")
    owners: dict[str, str] = {}
    for old in sorted(present):
        new = names.get(old, old)
        if not new or new in _RESERVED:
            raise NotationError(f"{old} cannot be renamed to {new!r}, which would be misread")
        if owners.setdefault(new, old) != old:
            raise NotationError(f"{owners[new]} and {old} would both be called {new}: choose another name")
    symbols = {*map(Symbol, names), *(symbol for formula in formulas for symbol in formula.atoms(Symbol))}
    return {symbol: names[symbol.name] for symbol in symbols if symbol.name in names}


def _read(name: object, setting: Setting, known: Iterable[str]) -> str:
    """The usual spelling of a name. What is no name in the notation stays as the user typed it."""
    typed = str(name).strip()
    if typed in known:
        return typed
    with suppress(NotationError):
        if (symbol := Builder(setting).read(typed).formula).is_Symbol:
            return symbol.name
    return GREEK.get(typed, typed[1:] if typed[1:] in _RESERVED and typed[0] == "\\" else typed)
