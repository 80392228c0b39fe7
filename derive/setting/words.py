"""Declaring what kind of thing a name is: a number, random, fixed, or an array with properties."""

from dataclasses import replace

from sympy import Expr, S, Symbol, Tuple

from derive.core.errors import NotationError
from derive.core.nodes import Element, Sample
from derive.core.setting import Name, Role
from derive.grammar.declarations import Declaration, Head
from derive.setting.draws import add_draw, add_independence, data_and_mean, drawn_through
from derive.setting.heads import claim, retype, size_in, variable_of
from derive.setting.names import Names, key_of

_PROPERTIES = ("symmetric", "diagonal", "positive definite", "positive semidefinite")


def add_word(names: Names, word: str, heads: list[Head]) -> None:
    if word in ("independent", "iid"):
        if word == "iid":
            raise NotationError("say what the law is, as in X_i ~ (mu, sigma^2)", position=heads[0].at)
        known = (names.setting.declared(str(x.name)) or names.setting.declared(x.name.stem) for x in heads)
        add_independence(
            names,
            [
                Sample(x.name) if x and x.indices else Symbol(str(head.name))
                for x, head in zip(known, heads, strict=True)
            ],
        )
        return
    for head in heads:
        variable = variable_of(names, head)
        old = names.setting.about(variable)
        if word in _PROPERTIES:
            _property(names, word, old, head)
        elif word == "random":
            claim(names, variable, head)
            if not drawn_through(names, variable, None):
                add_draw(names, variable, None, ())
        elif old and old.role in (Role.RANDOM, Role.DEFINED) and key_of(variable) in names.stated:
            raise NotationError(f"{head.name} is declared twice", position=head.at)
        else:
            _fixed(names, variable, word, head)


def _fixed(names: Names, variable: Expr, word: str, head: Head) -> None:
    old = names.setting.about(variable)
    if old and (old.role in (Role.RANDOM, Role.DEFINED) or (old.shape and word != "fixed")):
        if key_of(variable) in names.shaped:
            raise NotationError(f"{head.name} is declared twice", position=head.at)
        retype(names, variable, head, old.shape if word == "fixed" else None)
    names.number(variable, Role.COUNT if word == "integer" else Role.PARAMETER)
    if word == "fixed":
        names.stated.add(key_of(variable))
        if (name := names.setting.about(variable)) and name.role is Role.PARAMETER:
            names.put(replace(name, is_known=True))


def _property(names: Names, word: str, name: Name | None, head: Head) -> None:
    if name is None or name.shape is None:
        raise NotationError(f'first give its shape, as in "{head.name} in R^(n x n)"', position=head.at)
    if name.shape[0] != name.shape[1]:
        raise NotationError(f"{head.name} is not square, so it cannot be {word}", position=head.at)
    names.put(replace(name, properties=name.properties | {word, "symmetric"}))


def add_shape(names: Names, declaration: Declaration) -> None:
    if len(declaration.parts) > 2:
        raise NotationError("a shape is R^p or R^(n x p)", position=declaration.heads[0].at)
    rows, columns, *_ = *(size_in(names, part) for part in declaration.parts), S.One
    for head in declaration.heads:
        variable = variable_of(names, head, "")
        old = names.setting.about(variable)
        if isinstance(variable, Element):
            raise NotationError("an array cannot have an index: stack them in one matrix", position=head.at)
        if key_of(variable) in names.shaped | names.stated and not (old and old.role is Role.PARAMETER):
            problem = "is declared twice" if old is None or old.shape else "needs its shape before all else"
            raise NotationError(f"{head.name} {problem}", position=head.at)
        if Tuple(*names.conditions).has(Symbol(variable.name)):
            raise NotationError(f"{head.name} needs its shape before all else", position=head.at)
        names.shaped.add(key_of(variable))
        # The shape of a model's data, design or errors only repeats what the model says.
        is_result = old and old.role is Role.DEFINED and not data_and_mean(variable, names.setting)
        if not old or old.shape != (rows, columns) or is_result:
            retype(names, variable, head, (rows, columns))
