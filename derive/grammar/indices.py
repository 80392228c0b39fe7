"""The indices of sums and of indexed names, and the ranges that they run over."""

import re
from collections.abc import Collection

from sympy import Basic, Expr, Integer, Symbol

from derive.core.arrays import Entry
from derive.core.errors import NotationError
from derive.core.nodes import SIZE, Element, OverIndex
from derive.core.setting import Setting

USUAL_INDICES = ("i", "j")
_LETTERS = "ijklmn"


def indices(subscript: str, count: int, setting: Setting, bound: Collection[str] = ()) -> list[Expr] | None:
    """None if the subscript is not `count` indices, each a letter, a count or a whole number from 1."""
    parts = subscript.split(",") if "," in subscript or count == 1 else list(subscript)
    names = {*_LETTERS, *bound, *(x.name for x in setting.counts), *(x.name for x, _ in setting.ranges)}
    if len(parts) != count or not all(x in names or re.fullmatch("[1-9][0-9]{0,5}", x) for x in parts):
        return None
    return [Integer(part) if part.isdigit() else Symbol(part) for part in parts]


def running_indices(subscript: str, letters: Collection[str]) -> tuple[Symbol, ...]:
    """The indices of a name that is not yet declared, if its subscript is made of these letters."""
    parts = subscript.replace(",", "")
    return tuple(map(Symbol, parts)) if all(part in letters for part in parts) else ()


def ranged_letters(setting: Setting) -> set[str]:
    return {*USUAL_INDICES, *(index.name for index, _ in setting.ranges)}


def implied_index(term: Expr, setting: Setting) -> Symbol:
    """The term's only index, or else i."""
    usual = Symbol(USUAL_INDICES[0])
    running = term.free_symbols - setting.counts - {SIZE}
    groups = [set(part.args[1:]) & running for part in term.atoms(Element, Entry)]
    free = set().union(*groups)
    if len(free) > 1 and (usual not in free or any(len(group) > 1 for group in groups)):
        raise NotationError("say which index this sum runs over, as in sum(X_j*X_k, j)")
    return free.pop() if len(free) == 1 else usual


def upper_end(term: Basic, index: Symbol, setting: Setting, written: Expr | None = None) -> Expr:
    """Where an index stops. Its range, the end that is written and the names that it indexes must agree."""
    end = written
    declared = dict(setting.ranges).get(index)
    if end is None and declared is not None and not declared.has(Element):
        end = declared
    for element in _indexed_by(term, index):
        for own, extent in zip(element.indices, setting.extents(element), strict=True):
            if own == index and end not in (None, extent):
                raise NotationError(f"{index} runs over 1..{end}, but {element} is declared for 1..{extent}")
            if own == index:
                end = extent
    return setting.upper(index) if end is None else end


def _indexed_by(term: Basic, index: Symbol) -> list[Element]:
    if isinstance(term, OverIndex) and term.index == index:
        return []
    if isinstance(term, Element):
        return [term] if index in term.indices else []
    return [element for part in term.args for element in _indexed_by(part, index)]
