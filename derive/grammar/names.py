"""What a name, as it is spelled, means in a setting."""

import re
from collections.abc import Collection
from typing import NamedTuple

from sympy import Expr, S, Symbol

from derive.core.errors import NotationError
from derive.core.nodes import SIZE, Element, Total, reindexed
from derive.core.setting import Abbreviation, Name, Setting
from derive.grammar.indices import USUAL_INDICES, indices
from derive.grammar.spelling import SYNONYMS
from derive.grammar.tokens import Token, spelled

CONSTANTS = {"pi": S.Pi, "e": S.Exp1, "oo": S.Infinity, "True": S.true, "true": S.true, "False": S.false}
CONSTANTS["EulerGamma"] = S.EulerGamma
HIGHER_MOMENT = re.compile("mu_([3-9]|1[0-2])")

_DOTS = ".*·•"
_DECORATED = re.compile(r"([A-Za-z]+?)([0-9]*)(hat|bar)?([0-9]*)")


class Spelled(NamedTuple):
    stem: str
    sub: str = ""

    def __str__(self) -> str:
        return f"{self.stem}_{self.sub}" if self.sub else self.stem


class Abbreviated(NamedTuple):
    """An abbreviation, and the indices that it is used with."""

    abbreviation: Abbreviation
    indices: list[Expr]


def name_of(token: Token) -> Spelled:
    """The same for every way to write the accent: beta_hat_1, betahat_1 and \\hat\\beta_1."""
    return Spelled(token.text + token.accent, spelled(token.sub))


def meaning(name: Spelled, setting: Setting, bound: Collection[str] = ()) -> Expr | Abbreviated | None:
    """What the setting or mathematics calls by this name. A declaration comes before any alias."""
    for spelling in spellings(name, setting):
        if (found := _declared(spelling, setting, bound)) is not None:
            return found
    if setting.has_arrays and name.stem == "I" and (not name.sub or Symbol(name.sub) in setting.counts):
        return Symbol(str(name), commutative=False)
    return CONSTANTS.get(str(name))


def spellings(name: Spelled, setting: Setting) -> list[Spelled]:
    """The name as typed, then with digits as its subscript (beta1hat, mu4), then under the aliases."""
    found = [name]
    if not name.sub and (parts := _DECORATED.fullmatch(name.stem)):
        found.append(Spelled(SYNONYMS.get(parts[1], parts[1]) + (parts[3] or ""), parts[2] + parts[4]))
    aliases = dict(setting.aliases)
    for each in list(found):
        if str(each) in aliases:
            found.append(Spelled(*aliases[str(each)].split("_", 1)))
        elif each.stem in aliases and each.sub:
            found.append(Spelled(aliases[each.stem], each.sub))
    return list(dict.fromkeys(found))


def sequence_named(stem: str, setting: Setting) -> Name | None:
    stems = (stem, dict(setting.aliases).get(stem))
    return next((name for name in setting.names if name.name in stems and name.indices), None)


def _declared(name: Spelled, setting: Setting, bound: Collection[str]) -> Expr | Abbreviated | None:
    if plain := setting.declared(str(name), 0):
        return plain.symbol
    for abbreviation in setting.abbreviations:
        if abbreviation.name == str(name) and not (abbreviation.indices or abbreviation.parameters):
            return Abbreviated(abbreviation, [])
    if name.sub and (member := _member(name, setting, bound)) is not None:
        return member
    if setting.higher_moments and HIGHER_MOMENT.fullmatch(str(name)):
        return Symbol(str(name))
    return _mean(name, setting) if name.stem.endswith("bar") else None


def _member(name: Spelled, setting: Setting, bound: Collection[str]) -> Expr | Abbreviated | None:
    for abbreviation in setting.abbreviations:
        is_namesake = abbreviation.name == name.stem and abbreviation.indices
        if is_namesake and (at := indices(name.sub, len(abbreviation.indices), setting, bound)):
            return Abbreviated(abbreviation, at)
    for declared in setting.names:
        count = _index_count(declared)
        if declared.name == name.stem and count and (at := indices(name.sub, count, setting, bound)):
            return _within_range(Element(name.stem, *at), declared, setting, bound)
    return None


def _index_count(name: Name) -> int:
    if name.shape is None:
        return len(name.indices)
    return 1 if name.shape[1] == 1 else 2


def _within_range(element: Element, declared: Name, setting: Setting, bound: Collection[str]) -> Element:
    for index, extent in zip(element.indices, setting.extents(element), strict=True):
        if index.is_Integer and declared.shape and not (extent.is_Integer or extent == SIZE):
            raise NotationError(f"books count the entries of {declared.name} from 0 or from 1: use it whole")
        end = None if str(index) in bound else dict(setting.ranges).get(index)
        is_elsewhere = end is not None and end != extent and not end.has(Element) and not extent.has(Element)
        if is_elsewhere or ((gap := index - extent).is_number and gap > 0):
            reach = f", and {index} runs over 1..{end}" if is_elsewhere else ""
            raise NotationError(f"{element} is outside its range: that is 1..{extent}{reach}")
    return element


def _mean(name: Spelled, setting: Setting) -> Expr | None:
    """The bar on a sequence or a vector. It may carry the size, as Xbar_n does."""
    stem = name.stem.removesuffix("bar")
    declared = setting.declared(stem, 1) or setting.declared(stem, 0)
    if declared is None and (table := setting.declared(stem)):
        return _mean_of_table(table, name.sub, setting)
    if declared is None or _index_count(declared) != 1:
        return None
    index = declared.indices[0] if declared.indices else Symbol(USUAL_INDICES[0])
    (size,) = setting.extents(Element(stem, index))
    if name.sub not in ("", str(size)):
        return None
    own = setting.declared(name.stem, 0)
    return own.symbol if own else Total(Element(stem, index), index, size) / size


def _mean_of_table(table: Name, sub: str, setting: Setting) -> Expr | None:
    """Of Y_ij, over the indices that Ybar_i leaves out, or that have a dot in their place."""
    marks = ["." if mark in _DOTS else mark for mark in sub.replace(",", "")]
    if "." not in marks and set(marks) < {index.name for index in table.indices}:
        marks = [index.name if index.name in marks else "." for index in table.indices]
    if len(marks) != len(table.indices) or "." not in marks:
        return None
    averaged = [index for index, mark in zip(table.indices, marks, strict=True) if mark == "."]
    kept = {
        index: indices(mark, 1, setting, ())
        for index, mark in zip(table.indices, marks, strict=True)
        if mark != "."
    }
    # With unequal groups, some books weigh the groups alike and others their members.
    if not all(kept.values()) or any(setting.upper(x).has(*averaged) for x in table.indices):
        return None
    mean = Element(table.name, *table.indices)
    for index in reversed(averaged):
        mean = Total(mean, index, setting.upper(index)) / setting.upper(index)
    return reindexed(mean, {index: at[0] for index, at in kept.items() if at})
