"""What a page's names mean. A setting is data: `derive.setting` reads it, and the engines only consult it.

A formula keeps the author's names. `Setting.expand` writes the defined ones out, and what is left is
parameters, fixed sequences and arrays, and the variables of the draws.
"""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple

from sympy import Basic, Expr, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.core.limits import ERROR_DEGREE, INDICES
from derive.core.nodes import SIZE, Element, Law, OrderStatistic, Sample, indices_of, reindexed

Shape = tuple[Expr, Expr]


class Role(Enum):
    COUNT = "a whole number"
    PARAMETER = "a number"
    FIXED = "fixed"
    RANDOM = "random"
    DEFINED = "defined"


@dataclass(frozen=True)
class Name:
    """One declared name. `X_i` is the name X with the index i.

    An array has a `shape`, and its symbol does not commute; a vector is (rows, 1). `Element` gives its
    entries. `properties` are among "symmetric", "positive definite", "positive semidefinite" and "diagonal".
    Ranks and matrix equations are conditions.
    """

    name: str
    role: Role
    indices: tuple[Symbol, ...] = ()
    shape: Shape | None = None
    properties: frozenset[str] = frozenset()
    is_known: bool = False  # a parameter that was declared fixed, which a likelihood is not maximised over

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def symbol(self) -> Symbol:
        return Symbol(self.name, commutative=self.shape is None)


@dataclass(frozen=True)
class Draw:
    """A source of randomness: `variable` is a Symbol, or an Element at the indices that it was declared with.

    The members of an indexed draw with a law are independent, given the variables in `given`. `law` is None
    for "X random", and then nothing is known, not even that X_1 and X_2 are independent. Draws depend on each
    other in any way, unless `Setting.are_independent` says otherwise.
    """

    variable: Expr
    law: Law | None = None
    given: tuple[Expr, ...] = ()

    def __hash__(self) -> int:
        return hash(self.variable)

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def indices(self) -> tuple[Symbol, ...]:
        return indices_of(self.variable)

    def law_of(self, member: Expr) -> Law | None:
        """The law at the member's own indices."""
        if self.law is None or not isinstance(member, Element) or not self.indices:
            return self.law
        return reindexed(self.law, dict(zip(self.indices, member.indices, strict=True)))


class Definition(NamedTuple):
    """`head` is a Symbol or an Element, and `body` may use the names defined before it."""

    head: Expr
    body: Expr


class Abbreviation(NamedTuple):
    """A definition that is written out as it is read, so that no engine meets its name.

    It may have `indices`, as w_i has, or `parameters`, as soft(x, t) has. `source` is text.
    """

    name: str
    source: str
    indices: tuple[Symbol, ...] = ()
    parameters: tuple[str, ...] = ()


class Part(NamedTuple):
    """A power or a call as it was written: x/x, sqrt(x)^2.

    `within` names the functions around it, and `guards` are the conditions of the pieces that it is in.
    `bound` holds the variables of the integrals and series among those functions.
    """

    function: str
    arguments: tuple[Basic, ...]
    within: frozenset[str]
    guards: tuple[Boolean, ...] = ()
    bound: frozenset[Symbol] = frozenset()


class StandardForm(NamedTuple):
    """How a rule in one standardised observation reads in a regression.

    `observation` names (estimator - toward)/standard_error, and `distance` the same of the parameter, for the
    first of `Setting.estimators`. `freedom` names the degrees of freedom. Beside the observation, the
    estimator of the scale is in units of that scale.
    """

    standard_error: Expr
    degrees_of_freedom: Expr
    observation: Symbol
    distance: Symbol
    freedom: Symbol

    @property
    def names(self) -> tuple[Symbol, Symbol, Symbol]:
        return self.observation, self.distance, self.freedom


@dataclass(frozen=True, repr=False)
class Setting:
    """`name` is that of the model it grew from, if any, and is only ever shown.

    `ranges` gives the last value of each declared index, which may hold an earlier index, as n_i does.
    Each group in `independent` is mutually independent; a group of one says so of a sample's members.
    `conditions` are those that a model always assumes; a user's own, and those that laws bring, go straight
    to the scope. A condition with a free index holds at all its values.
    `estimators` pairs a parameter with its usual estimator: the first is the default target, and efficiency
    is measured against them. `higher_moments` names the draw whose central moments are mu_3, mu_4, ...
    `aliases` are other spellings of names. With `variance_is_trace`, Var of a vector is a number.
    `typed` gives the parts of each definition, on which it depends where the name has a value.
    `decimals` are the numbers that the author typed with a point, which are printed so.
    """

    name: str = ""
    names: tuple[Name, ...] = ()
    draws: tuple[Draw, ...] = ()
    definitions: tuple[Definition, ...] = ()
    ranges: tuple[tuple[Symbol, Expr], ...] = ()
    independent: tuple[tuple[str, ...], ...] = ()
    conditions: tuple[Boolean, ...] = ()
    estimators: tuple[tuple[Expr, Expr], ...] = ()
    higher_moments: str | None = None
    standard_form: StandardForm | None = None
    variance_is_trace: bool = False
    abbreviations: tuple[Abbreviation, ...] = ()
    typed: tuple[tuple[Expr, tuple[Part, ...]], ...] = ()
    aliases: tuple[tuple[str, str], ...] = ()
    declarations: tuple[str, ...] = ()
    decimals: frozenset[Expr] = frozenset()

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Setting({list(self.declarations)})"

    def __getstate__(self) -> dict[str, object]:
        """A string's hash differs from process to process, so what is cached stays behind."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def title(self) -> str:
        """What reports call it."""
        return self.name or "declared"

    def declared(self, name: str, indices: int | None = None) -> Name | None:
        """mu and mu_i are different names, so say how many indices it has. By default the fewest will do."""
        counts = range(INDICES.most + 1) if indices is None else [indices]
        return next((self._names[name, k] for k in counts if (name, k) in self._names), None)

    @lru_cache(maxsize=8192)  # noqa: B019
    def about(self, variable: Basic) -> Name | None:
        """The declaration of a symbol, or of the sequence or array that a part is taken from."""
        if isinstance(variable, Symbol):
            return self.declared(variable.name, 0)
        if isinstance(variable, Element):
            array = self.declared(variable.name, 0)
            return self.declared(variable.name, len(variable.indices)) or (
                array if array and array.shape else None
            )
        if isinstance(variable, OrderStatistic | Sample):
            sequences = (name for name in self.names if name.name == variable.name and name.indices)
            return next(sequences, None)
        return None

    def draw(self, variable: Basic) -> Draw | None:
        """The draw that a symbol, an element, an order statistic or a whole sample belongs to."""
        name = self.about(variable)
        return self._draws.get(name.name) if name and name.role is Role.RANDOM else None

    def upper(self, index: Symbol) -> Expr:
        """The last value of an index."""
        return dict(self.ranges).get(index, SIZE)

    def extents(self, element: Element) -> tuple[Expr, ...]:
        """The last value that each of the element's indices can take."""
        name = self.about(element)
        if name is None:
            return (SIZE,) * len(element.indices)
        if name.shape:
            return name.shape[: len(element.indices)]
        own = dict(zip(name.indices, element.indices, strict=True))
        return tuple(reindexed(self.upper(index), own) for index in name.indices)

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every name that is declared, those of abbreviations too."""
        return frozenset(name.name for name in self.names) | {each.name for each in self.abbreviations}

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        return tuple(name.symbol for name in self.names)

    @cached_property
    def laws(self) -> tuple[Law, ...]:
        return tuple(draw.law for draw in self.draws if draw.law is not None)

    def laws_in(self, formula: Basic) -> Tuple:
        return Tuple(*(draw.law for draw in self.draws_in(formula) if draw.law is not None))

    @cached_property
    def counts(self) -> frozenset[Symbol]:
        """The symbols that take whole values only."""
        return frozenset(name.symbol for name in self.names if name.role is Role.COUNT and not name.indices)

    @cached_property
    def law_parameters(self) -> frozenset[Symbol]:
        """The parameters that the laws depend on, as against the constants of an estimator."""
        named = ((x, self.about(x)) for law in self.laws for x in self.expand(law).free_symbols)
        return frozenset(x for x, name in named if name and name.role in (Role.PARAMETER, Role.FIXED))

    @cached_property
    def has_arrays(self) -> bool:
        return any(name.shape for name in self.names)

    @cached_property
    def has_matrices(self) -> bool:
        return any(name.shape and name.shape[1] != 1 for name in self.names)

    @lru_cache(maxsize=8192)  # noqa: B019 (settings are few, and cached themselves)
    def meaning(self, name: Basic) -> Expr | None:
        """One definition, at the name's own indices. An entry of a defined array has none."""
        if not isinstance(name, Symbol | Element):
            return None
        definition = self._definitions.get(self.about(name))
        if definition is None or isinstance(definition.head, Element) != isinstance(name, Element):
            return None
        if isinstance(name, Symbol):
            return definition.body
        return reindexed(definition.body, dict(zip(definition.head.indices, name.indices, strict=True)))

    @lru_cache(maxsize=8192)  # noqa: B019
    def expand(self, formula: Basic) -> Basic:
        """With every defined name written out, even one that an argmin takes as its variable."""
        meanings = {name: self.meaning(name) for name in formula.atoms(Symbol, Element)}
        return formula.xreplace({name: self.expand(x) for name, x in meanings.items() if x is not None})

    @lru_cache(maxsize=8192)  # noqa: B019
    def draws_in(self, formula: Basic) -> tuple[Draw, ...]:
        """Those that the formula mentions, through any definitions and inside any operators."""
        found: set[Draw | None] = set()
        for variable in formula.atoms(Symbol, Element, OrderStatistic, Sample):
            name = self.about(variable)
            if name in self._definitions:
                found.update(self.draws_in(self._definitions[name].body))
            elif name and name.role is Role.RANDOM:
                # The observation of a standard form is no draw of its own, and depends on them all.
                found.update([self._draws[name.name]] if name.name in self._draws else self.draws)
        return tuple(draw for draw in self.draws if draw in found)

    @lru_cache(maxsize=1024)  # noqa: B019
    def ancestors(self, draw: Draw) -> frozenset[Draw]:
        """The draws above this one in a hierarchy."""
        parents = self.draws_in(Tuple(*draw.given))
        return frozenset(parents).union(*map(self.ancestors, parents))

    def is_random(self, formula: Basic) -> bool:
        return bool(self.draws_in(formula))

    def are_independent(self, *names: str) -> bool:
        """Whether one declaration makes these draws mutually independent."""
        return any(set(names) <= set(group) for group in self.independent)

    @lru_cache(maxsize=256)  # noqa: B019
    def with_normal_laws(self) -> Setting:
        """What the word "normal" assumes: each law that fixes only two moments is the normal one."""
        draws = tuple(
            replace(draw, law=Law(Law.NORMAL, *draw.law.parameters))
            if draw.law is not None and draw.law.family == Law.MOMENTS
            else draw
            for draw in self.draws
        )
        return self if draws == self.draws else replace(self, draws=draws)

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.__getstate__().values()))

    @cached_property
    def _names(self) -> dict[tuple[str, int], Name]:
        return {(name.name, len(name.indices)): name for name in self.names}

    @cached_property
    def _draws(self) -> dict[str, Draw]:
        return {draw.name: draw for draw in self.draws}

    @cached_property
    def _definitions(self) -> dict[Name | None, Definition]:
        return {self.about(definition.head): definition for definition in self.definitions}


def central_moment(order: int) -> Symbol:
    """The name of a moment of the draw in `Setting.higher_moments`."""
    return Symbol(f"mu_{order}")


HIGHER_MOMENTS = frozenset(map(central_moment, range(3, ERROR_DEGREE.most + 1)))
