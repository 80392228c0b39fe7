"""What each kind of declaration adds to a setting. They are read in order."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sympy import Basic, Expr, S, Symbol, Tuple, pi, symbols
from sympy.logic.boolalg import And

from derive.core.errors import AssumptionError, NotationError
from derive.core.limits import DECLARATIONS
from derive.core.nodes import Claim, Independent, Norm
from derive.core.setting import Role, Setting, StandardForm
from derive.grammar.declarations import Declaration, Head, declarations_in, head_of
from derive.grammar.syntax import located
from derive.laws import conditions_of
from derive.setting.conditions import condition_in
from derive.setting.definitions import add_abbreviation, add_definition
from derive.setting.draws import (
    add_draw,
    add_independence,
    check_laws_allow,
    drawn_through,
    follow_priors,
    vector_measured_by,
)
from derive.setting.heads import (
    add_range,
    claim,
    declaring,
    variable_of,
)
from derive.setting.names import Names
from derive.setting.reading import read
from derive.setting.words import add_shape, add_word


def declare(names: Names, source: object) -> None:
    if not isinstance(source, str):
        _condition(names, source)
        return
    with _pointing_into(source):
        declarations = declarations_in(source)
    DECLARATIONS.check(len(declarations) + len(names.setting.declarations) + len(names.conditions))
    for declaration in declarations:
        with _pointing_into(source):
            _add(names, declaration)


def abbreviate(names: Names, head: str, source: str) -> None:
    """A definition that may use any names, whether they are declared before it or after."""
    with located(head):
        add_abbreviation(names, head_of(head), source)


def _add(names: Names, declaration: Declaration) -> None:
    for index, last in declaration.ranges:
        add_range(names, index, last, declaration)
    first, *_ = declaration.parts or [""]
    if declaration.kind != "definition":
        declaration.heads = [_as_the_model_spells(head, names.setting) for head in declaration.heads]
    before = names.setting
    match declaration.kind:
        case "condition":
            if not _condition(names, first):
                return
        case "word":
            for word in declaration.parts:
                add_word(names, word, declaration.heads)
        case "shape":
            add_shape(names, declaration)
        case "law":
            _law(names, declaration)
            follow_priors(names, before)
        case "definition":
            for head in declaration.heads:
                add_definition(names, head, first)
            follow_priors(names, before)
        case "estimator":
            estimator, parameter = (declaring(names, part).formula for part in declaration.parts)
            if names.setting.is_random(parameter) and not names.setting.is_random(estimator):
                raise NotationError('the statistic comes first, as in "b estimates beta"')
            names.extend(estimators=(parameter, estimator))
        case "standard form":
            _standard_form(names, declaration.parts)
        case "trace":
            names.setting = replace(names.setting, variance_is_trace=True)
    names.extend(declarations=declaration.text)


def _as_the_model_spells(head: Head, setting: Setting) -> Head:
    """A law for y_i is one for the data, where they are Y_i and y is their other spelling."""
    own = dict(setting.aliases).get(head.name.stem)
    data = setting.declared(own) if own and not setting.declared(head.name.stem) else None
    if not data or data.role is not Role.RANDOM:
        return head
    is_whole = head.name.sub == "i" or (data.shape and not head.name.sub)
    return head._replace(name=head.name._replace(stem=data.name)) if is_whole else head


def _condition(names: Names, source: object) -> bool:
    """Whether it declares independence, which is no condition on values."""
    formula = declaring(names, source).formula
    if isinstance(formula, Independent):
        add_independence(names, formula.args)
        return True
    if (condition := condition_in(formula, names.setting)) is S.false:
        raise AssumptionError(f"the assumption {str(source).strip(' $')} is never true")
    if isinstance(source, Basic):
        for symbol in sorted(condition.free_symbols - {x for x, _ in names.setting.ranges}, key=str):
            names.number(symbol)
    names.conditions += [part for part in And.make_args(condition) if part is not S.true]
    check_laws_allow(names, condition)
    return False


def _law(names: Names, declaration: Declaration) -> None:
    variables = [variable_of(names, head) for head in declaration.heads]
    law = declaring(names, declaration.parts[0], True, not variables[0].is_commutative).formula
    if pi in law.parameters and S.false in conditions_of(law):  # as in Bernoulli(pi), which is no constant
        names.number(Symbol("pi"))
        law = declaring(names, declaration.parts[0], True).formula
    given = Tuple() if declaration.given is None else declaring(names, declaration.given).formula
    for variable, head in zip(variables, declaration.heads, strict=True):
        vector = vector_measured_by(variable, names.setting)
        claim(names, variable, head)
        try:
            if not drawn_through(names, variable, law):
                add_draw(names, variable, law, given.args if isinstance(given, Tuple) else (given,))
        except NotationError as error:
            raise type(error)(error.problem, position=head.at) from None
        if vector is not None:
            _give_direction(names, vector, variable)
    if declaration.is_iid and len(variables) > 1:
        names.extend(independent=tuple(variable.name for variable in variables))


def _give_direction(names: Names, vector: Symbol, length: Expr) -> None:
    """A prior on the length of a vector leaves its direction fixed, and unknown."""
    old = names.setting.declared(vector.name, 0)
    assert old is not None
    direction = replace(old, name=f"u_{vector}")
    names.put(direction)
    names.define(vector, length / Norm(direction.symbol) * direction.symbol, replace(old, role=Role.DEFINED))


def _standard_form(names: Names, parts: list[str]) -> None:
    """Further parts, such as Z=T, give other letters to the names that it brings."""
    if len(parts) < 2 or not names.setting.estimators:
        raise NotationError(
            'say "b estimates beta", and then "standard form (standard error, degrees of freedom)"'
        )
    letters = {usual: usual for usual in symbols("Z Delta nu")}
    for part in parts[2:]:
        pair = read(part, Setting()).formula
        usual, own = pair.sides if isinstance(pair, Claim) and list(pair.relations) == ["="] else (None, pair)
        if usual not in letters or not isinstance(own, Symbol):
            raise NotationError("give the standard form other letters as in Z=T, Delta=delta, nu=f")
        letters[usual] = own
    error, freedom = (declaring(names, part).formula for part in parts[:2])
    names.add_standard_form(StandardForm(error, freedom, *letters.values()))


@contextmanager
def _pointing_into(source: str) -> Iterator[None]:
    """An error in a part of a declaration shows the whole of it."""
    try:
        yield
    except NotationError as error:
        if error.source and error.source.strip(" $") not in source:  # it lies in an abbreviation
            raise
        position = len(source) - len(source.lstrip()) if error.position is None else error.position
        raise type(error)(error.problem, source, position) from None
