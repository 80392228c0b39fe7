"""The indices of sums and of indexed names, and the ranges that they run over."""

import re
from collections.abc import Collection, Iterator

from sympy import Add, Basic, Expr, Integer, Symbol, Tuple

from derive.core.arrays import Entry
from derive.core.errors import NotationError
from derive.core.nodes import SIZE, Element, OverIndex
from derive.core.setting import Setting

USUAL_INDICES = ("i", "j")
_LETTERS = "ijklmn"
_WHOLE = "[1-9][0-9]{0,5}"


def indices(subscript: str, count: int, setting: Setting, bound: Collection[str] = ()) -> list[Expr] | None:
    """None if the subscript is not `count` indices."""
    parts = subscript.split(",") if "," in subscript or count == 1 else list(subscript)
    names = {*_LETTERS, *bound, *(x.name for x in setting.counts), *(x.name for x, _ in setting.ranges)}
    found = [index for part in parts if (index := _index(part, names)) is not None]
    return found if len(found) == len(parts) == count else None


def _index(text: str, names: Collection[str]) -> Expr | None:
    """A whole number, or a sum such as n - i + 1 that holds a letter."""
    if re.fullmatch(_WHOLE, text):
        return Integer(text)
    terms = re.findall(r"([-+]?)(\w+)", text)
    is_known = all(word in names or re.fullmatch(_WHOLE, word) for _, word in terms)
    if not is_known or "".join(map("".join, terms)) != text:
        return None
    index = Add(*((-1 if sign == "-" else 1) * (Symbol(x) if x in names else int(x)) for sign, x in terms))
    return index if index.free_symbols and text[0] != "+" else None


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
    groups = [Tuple(*part.args[1:]).free_symbols & running for part in term.atoms(Element, Entry)]
    free = set().union(*groups)
    if len(free) > 1 and (usual not in free or any(len(group) > 1 for group in groups)):
        raise NotationError("say which index this sum runs over, as in sum(X_j*X_k, j)")
    return free.pop() if len(free) == 1 else usual


def upper_end(term: Basic, index: Symbol, setting: Setting) -> Expr:
    """Where an index stops if no end is written: its own range and the names that it indexes must agree."""
    declared = dict(setting.ranges).get(index)
    end = None if declared is None or declared.has(Element) else declared
    for element, own, extent in uses_of(index, term, setting):
        if own == index and end not in (None, extent):
            raise NotationError(f"{index} runs over 1..{end}, but {element} is declared for 1..{extent}")
        if own == index:
            end = extent
    return setting.upper(index) if end is None else end


def check_reach(total: OverIndex, setting: Setting) -> None:
    """A sum may stop early, but not run past either end of a sequence."""
    for element, own, extent in uses_of(total.index, total.term, setting):
        first, last = own.subs(total.index, 1), own.subs(total.index, total.upper)
        if first.is_positive is False or (last - extent).is_positive or last.is_infinite:
            raise NotationError(f"this sum takes {element.name} outside its range, which is 1..{extent}")


def uses_of(index: Symbol, term: Basic, setting: Setting) -> Iterator[tuple[Element, Expr, Expr]]:
    """Each element whose subscript holds the index, with that subscript and the last value it can take."""
    for element in _indexed_by(term, index):
        for own, extent in zip(element.indices, setting.extents(element), strict=True):
            if own.has(index):
                yield element, own, extent


def _indexed_by(term: Basic, index: Symbol) -> list[Element]:
    if isinstance(term, OverIndex) and term.index == index:
        return []
    if isinstance(term, Element):
        return [term] if term.has(index) else []
    return [element for part in term.args for element in _indexed_by(part, index)]
