"""The table of names of a setting that is being declared: adding a name, and making room for one."""

from dataclasses import replace
from typing import Any

from sympy import Basic, Expr, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.core.arrays import Entry
from derive.core.errors import NotationError
from derive.core.limits import INDICES
from derive.core.nodes import Element, Total, indices_of, reindexed
from derive.core.setting import Definition, Draw, Name, Role, Setting, StandardForm

Key = tuple[str, int]  # a name, and the number of its indices


def key_of(variable: Expr) -> Key:
    return variable.name, len(indices_of(variable))


class Names:
    """`stated` and `shaped` hold the names whose kind or shape the user gave. The rest may be replaced."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.conditions: list[Boolean] = []
        self.stated: set[Key] = set()
        self.shaped: set[Key] = set()

    def extend(self, **more: Any) -> None:
        longer: dict[str, Any] = {
            field: (*getattr(self.setting, field), item) for field, item in more.items()
        }
        self.setting = replace(self.setting, **longer)

    def put(self, name: Name) -> None:
        """Add a name, or change what is known of it."""
        INDICES.check(len(name.indices))
        old = self.setting.declared(name.name, len(name.indices))
        names = [name if each is old else each for each in self.setting.names]
        self.setting = replace(self.setting, names=tuple(names if old else [*names, name]))
        if len(name.indices) == 1 and name.role in (Role.FIXED, Role.RANDOM):
            self.define_mean(name)

    def define_mean(self, sequence: Name) -> None:
        mean, (index,) = Symbol(f"{sequence.name}bar"), sequence.indices
        if key_of(mean) not in self.stated:
            size = self.setting.upper(index)
            self.define(mean, Total(Element(sequence.name, index), index, size) / size)

    def define(self, head: Expr, body: Expr, name: Name | None = None) -> None:
        self.put(name or Name(head.name, Role.DEFINED))
        earlier = self.setting.definitions
        definitions = [Definition(head, body) if key_of(x.head) == key_of(head) else x for x in earlier]
        if Definition(head, body) not in definitions:
            definitions.append(Definition(head, body))
        self.setting = replace(self.setting, definitions=tuple(definitions))

    def number(self, variable: Expr, role: Role = Role.PARAMETER) -> None:
        """A name that a law or a condition mentions. With indices, it is a fixed sequence."""
        old = self.setting.about(variable)
        if old and (role is not Role.COUNT or old.role in (Role.RANDOM, Role.DEFINED) or old.shape):
            return
        indices = indices_of(variable)
        self.put(Name(variable.name, Role.FIXED if indices and role is not Role.COUNT else role, indices))

    def add_standard_form(self, form: StandardForm) -> None:
        for name in form.names:
            if self.setting.declared(name.name, 0):
                raise NotationError(f"the standard form needs the name {name}, which is taken")
            self.put(Name(name.name, Role.RANDOM if name == form.observation else Role.DEFINED))
        self.setting = replace(self.setting, standard_form=form)

    def drop_standard_form(self) -> None:
        if form := self.setting.standard_form:
            kept = (x for x in self.setting.names if x.symbol not in form.names or x.indices)
            self.setting = replace(self.setting, names=tuple(kept), standard_form=None)

    def release(self, key: Key) -> None:
        """Take a model's own name away from it. What the model built on a definition keeps its meaning."""
        old = self.setting.declared(*key)
        form = self.setting.standard_form
        if form and (Symbol(key[0]) in form.names or (old and old.role is Role.RANDOM)):
            self.drop_standard_form()
        for head, body in self.setting.definitions:
            if key_of(head) == key:
                self.substitute(head, body)
        setting = self.setting
        self.setting = replace(
            setting,
            names=tuple(x for x in setting.names if x is not old),
            draws=tuple(x for x in setting.draws if setting.about(x.variable) is not old),
            definitions=tuple(x for x in setting.definitions if key_of(x.head) != key),
            typed=tuple(x for x in setting.typed if key_of(x[0]) != key),
            abbreviations=tuple(x for x in setting.abbreviations if (x.name, len(x.indices)) != key),
        )

    def substitute(self, head: Expr, body: Expr) -> None:
        """Write a name out in all that has been declared so far."""

        def at(use: Expr) -> Expr:
            if isinstance(head, Element):
                return reindexed(body, dict(zip(head.indices, use.indices, strict=True)))
            return Entry(body, *use.indices) if isinstance(use, Element) else body

        def written_out(formula: Basic) -> Basic:
            uses = (x for x in formula.atoms(Symbol, Element) if x.name == head.name)
            return formula.xreplace(
                {x: at(x) for x in uses if key_of(x) == key_of(head) or not head.is_commutative}
            )

        setting = self.setting
        self.conditions = [written_out(condition) for condition in self.conditions]
        self.setting = replace(
            setting,
            draws=tuple(Draw(x.variable, x.law and written_out(x.law), x.given) for x in setting.draws),
            definitions=tuple(Definition(x.head, written_out(x.body)) for x in setting.definitions),
            conditions=tuple(map(written_out, setting.conditions)),
            estimators=tuple(tuple(written_out(Tuple(*pair))) for pair in setting.estimators),  # type: ignore[misc]
            standard_form=setting.standard_form and StandardForm(*map(written_out, setting.standard_form)),
        )
