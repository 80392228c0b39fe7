"""The names that a declaration brings in: their indices, ranges and sizes."""

from dataclasses import replace

from sympy import Expr, Symbol, Tuple

from derive.core.errors import NotationError
from derive.core.nodes import SIZE, Element, indices_of
from derive.core.setting import Name, Role, Shape
from derive.grammar.builder import Builder
from derive.grammar.declarations import Declaration, Head
from derive.grammar.functions import MOMENTS
from derive.grammar.indices import ranged_letters, running_indices
from derive.grammar.reading import Reading
from derive.setting.names import Names, key_of
from derive.setting.reading import checked, read
from derive.setting.undeclared import check_averaged, check_declarable

MORE_INDICES = "klt"


def declaring(names: Names, source: object, is_law: bool = False, is_of_array: bool = False) -> Reading:
    """A formula that declares the names in it."""
    reading = Builder(names.setting).read(source, True) if is_law else read(source, names.setting)  # type: ignore[arg-type]
    check_declarable(reading, names.setting, is_of_array)
    for mention in reading.mentions:
        if not mention.within & MOMENTS:
            give_ranges(names, mention.variable)
            names.number(mention.variable)
    # Read again, since w_i and w_j, or wbar, mean more once the sequence is known.
    if isinstance(source, str) and reading.mentions:
        reading = Builder(names.setting).read(source, is_law)
    check_averaged(reading, names.setting)
    return checked(reading, names.setting)


def add_range(names: Names, head: Head, last: str, declaration: Declaration) -> None:
    size = size_in(names, last)
    if str(head.name) == ".":  # X_1, ..., X_m takes the first letter that is free to run to m
        ends = dict(names.setting.ranges)
        letter = next((x for x in "ijkl" if ends.get(Symbol(x), size) == size), "t")
        declaration.heads = [x._replace(name=x.name._replace(sub=letter)) for x in declaration.heads]
        head = head._replace(name=head.name._replace(stem=letter))
    index = Symbol(str(head.name))
    if len(index.name) != 1 or index in names.setting.counts or size.has(index):
        raise NotationError(f"{index} cannot be an index here: choose another letter", position=head.at)
    if index in _indices_behind(size, names):
        raise NotationError(f"the range of {index} depends on {index} itself", position=head.at)
    earlier = dict(names.setting.ranges).get(index, size)
    users = [name for name in names.setting.names if index in name.indices]
    is_settled = any(name.role in (Role.RANDOM, Role.DEFINED) for name in users) or earlier != SIZE
    if earlier != size and is_settled:
        problem = f"{index} already runs over 1..{earlier}: use another letter for 1..{size}"
        raise NotationError(problem, position=head.at)
    names.setting = replace(names.setting, ranges=tuple((dict(names.setting.ranges) | {index: size}).items()))
    for name in users:
        names.put(name)


def _indices_behind(size: Expr, names: Names) -> set[Symbol]:
    """Those that a size depends on, and those that their own ranges depend on."""
    ranges = dict(names.setting.ranges)
    own = size.free_symbols & ranges.keys()
    return own.union(*(_indices_behind(ranges[index], names) for index in own))


def size_in(names: Names, source: str) -> Expr:
    size = declaring(names, source).formula
    if not isinstance(size, Expr) or (size.is_number and not (size.is_Integer and size > 0)):
        raise NotationError("a size is a positive whole number", position=len(source) - len(source.lstrip()))
    if names.setting.is_random(size):
        raise NotationError("a size cannot be random", position=len(source) - len(source.lstrip()))
    for variable in size.atoms(Element) or size.free_symbols:
        names.number(variable, Role.COUNT)
    return size


def give_ranges(names: Names, variable: Expr) -> None:
    for index in indices_of(variable):
        if index not in dict(names.setting.ranges):
            names.extend(ranges=(index, SIZE))
            names.number(SIZE, Role.COUNT)


def variable_of(names: Names, head: Head, more_indices: str = MORE_INDICES) -> Expr:
    """The symbol or the element that a head stands for."""
    name = str(head.name)
    if head.parameters or name in ("E", "oo"):
        raise NotationError(f"{name} cannot be declared: choose a plain name", position=head.at)
    if plain := names.setting.declared(name, 0):
        return plain.symbol
    letters = ranged_letters(names.setting) | {x for x in more_indices if not names.setting.declared(x, 0)}
    indices = running_indices(head.name.sub, letters)
    if len(set(indices)) < len(indices):
        raise NotationError(f"the indices of {name} must differ", position=head.at)
    variable = Element(head.name.stem, *indices) if indices else Symbol(name)
    give_ranges(names, variable)
    return variable


def claim(names: Names, variable: Expr, head: Head) -> None:
    """Only one declaration may say what a name is."""
    if key_of(variable) in names.stated:
        raise NotationError(f"{head.name} is declared twice", position=head.at)
    old = names.setting.about(variable)
    if old and old.role is Role.COUNT and old.symbol in _sizes(names):
        raise NotationError(f"{head.name} is a size here: choose another name", position=head.at)
    names.stated.add(key_of(variable))


def _sizes(names: Names) -> set[Symbol]:
    shapes = (size for name in names.setting.names for size in name.shape or ())
    return Tuple(*shapes, *(size for _, size in names.setting.ranges)).free_symbols


def retype(names: Names, variable: Expr, head: Head, shape: Shape | None) -> None:
    """A model's name may change from a number to an array, or back, only if nothing is built on it."""
    old = names.setting.about(variable)
    names.release(key_of(variable))
    setting = names.setting
    built = Tuple(
        *(x.body for x in setting.definitions), *(x.law or 0 for x in setting.draws), *setting.conditions
    )
    if old and old.shape != shape and built.has(old.symbol):
        problem = f"the model is built on its own {head.name}: choose another name, or leave the model out"
        raise NotationError(problem, position=head.at)
    if shape:
        sizes = Tuple(*shape, *_sizes(names)).free_symbols
        if clashes := [x.name for x in sizes if x.name == variable.name or not x.is_commutative]:
            raise NotationError(f"{min(clashes)} cannot be both a size and an array", position=head.at)
        names.put(Name(variable.name, Role.FIXED, shape=shape))
