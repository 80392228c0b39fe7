"""Names that stand for formulas."""

from sympy import Expr, Symbol

from derive.algebra.matrices.shapes import shape_of
from derive.core.arrays import Scalar
from derive.core.errors import NotationError
from derive.core.nodes import Element, Node, Operator, free_indices, indices_of
from derive.core.setting import Abbreviation, Name, Role, Setting
from derive.grammar.declarations import Head
from derive.grammar.functions import USUAL_NAMES
from derive.grammar.laws import SPELLINGS
from derive.grammar.reading import Reading
from derive.grammar.scanner import scan
from derive.grammar.syntax import is_latex
from derive.setting.heads import MORE_INDICES, claim, retype, variable_of
from derive.setting.names import Names, key_of
from derive.setting.reading import checked, read
from derive.setting.undeclared import is_letter


def add_definition(names: Names, head: Head, source: str) -> None:
    if head.parameters:
        add_abbreviation(names, head, source.strip())
        return
    used = {
        x.name for element in read(source, names.setting).formula.atoms(Element) for x in element.free_symbols
    }
    variable = variable_of(names, head, "".join(x for x in MORE_INDICES if x in used))
    claim(names, variable, head)
    old = names.setting.about(variable)
    if old and old.role is Role.DEFINED:
        names.release(key_of(variable))
    reading = read(source, names.setting)
    body = reading.formula
    if not isinstance(body, Expr):
        raise NotationError(f"{head.name} must be defined as one formula", position=head.at)
    uses = [*names.setting.expand(body).atoms(Symbol, Element), *(x.variable for x in reading.mentions)]
    if key_of(variable) in map(key_of, uses):
        raise NotationError(f"{head.name} is defined by itself", position=head.at)
    for draw in names.setting.draws_in(body):
        if draw.law is not None and names.setting.expand(draw.law).has(variable):
            problem = f"{head.name} is in the law of {draw.name}, so it cannot be defined by {draw.name}"
            raise NotationError(problem, position=head.at)
    _define(names, variable, checked(reading, names.setting), source, head)


def _define(names: Names, variable: Expr, reading: Reading, source: str, head: Head) -> None:
    body, setting = reading.formula, names.setting
    indices = indices_of(variable)
    if loose := free_indices(body) - {*indices, *setting.counts}:
        problem = f"{head.name} depends on the index {min(map(str, loose))}, and does not show it"
        raise NotationError(problem, position=head.at)
    shape = None if body.is_commutative else shape_of(body, setting)
    if shape == (1, 1):
        body, shape = Scalar(body), None
    retype(names, variable, head, shape)
    own = (setting.about(symbol) for symbol in body.free_symbols)
    is_statistic = body.has(Node) or any(
        x and (x.role in (Role.RANDOM, Role.DEFINED) or x.shape) for x in own
    )
    # Names that are left undeclared must stay in sight of each formula that uses this one.
    is_open = any(not is_letter(mention.variable) for mention in reading.mentions)
    if is_statistic and not (body.has(Operator) or is_open or (shape and indices)):
        name = Name(variable.name, Role.DEFINED, indices, shape)
        names.define(variable if indices else name.symbol, body, name)
        names.extend(typed=(variable if indices else name.symbol, reading.parts))
        for mention in reading.mentions:
            names.number(mention.variable)
    else:
        names.release(key_of(variable))
        names.substitute(variable, body)
        names.extend(abbreviations=Abbreviation(variable.name, source.strip(), indices))


def add_abbreviation(names: Names, head: Head, source: str) -> None:
    name = str(head.name)
    if name in USUAL_NAMES and name not in SPELLINGS and (head.parameters or name == "E"):
        raise NotationError(f"{name} already has a meaning: choose another name", position=head.at)
    variable = Symbol(name) if head.parameters else variable_of(names, head, "")
    claim(names, variable, head)
    names.release(key_of(variable))
    indices = indices_of(variable)
    names.extend(abbreviations=Abbreviation(variable.name, source, indices, head.parameters))
    if head.parameters and _calls_itself(name, names.setting):
        raise NotationError(f"{name} is defined by itself", position=head.at)


def _calls_itself(name: str, setting: Setting) -> bool:
    """A function's body is read only where it is called, so this goes by the words in it."""
    calls = {
        each.name: {token.text for token in scan(each.source, is_latex(each.source))} - {*each.parameters}
        for each in setting.abbreviations
        if each.parameters
    }
    reached = calls[name] & calls.keys()
    for _ in calls:
        reached = reached.union(*(calls[other] for other in reached)) & calls.keys()
    return name in reached
