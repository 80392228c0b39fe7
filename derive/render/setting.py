"""A setting in sentences, in the author's own letters, as far as some formulas use it."""

from collections.abc import Iterable

from sympy import Basic, Pow, Symbol, Tuple

from derive.core.nodes import SIZE, Distributed, Element, Given, Law, OrderStatistic, Sample
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Role, Setting
from derive.core.steps import Sentence, equations, in_words, joined

_SCALED_CHI = "ScaledChi"


def described(setting: Setting, formulas: Iterable[Basic], named: Iterable[Basic] = ()) -> Sentence:
    """`named` are the names that the steps define for themselves."""
    formula = Tuple(*formulas)
    used = _names_used(formula, setting)
    draws = [draw for draw in setting.draws if setting.about(draw.variable) in used]
    definitions = {head: body for head, body in setting.definitions if setting.about(head) in used}
    definitions = {head: body for head, body in definitions.items() if head not in set(named)}
    kinds = [kind for name in setting.names if name in used and (kind := _kind(name, setting))]
    sentences = []
    if kinds:
        first, *later = kinds
        opening = Sentence(first.template.replace("{} ", "{} be ", 1), *first.parts)
        sentences.append(Sentence(f"Let {in_words(['{}'] * len(kinds))}.", opening, *later))
    sentences += [_law(draw, draw.law, setting) for draw in draws if draw.law is not None]
    for group in setting.independent:
        members = [draw.variable for draw in draws if draw.name in group]
        if len(members) > 1:
            sentences.append(Sentence(f"Let {in_words(['{}'] * len(members))} be independent.", *members))
    if definitions:
        sentences.append(Sentence("Write {}.", equations(definitions)))
    if any(not power.is_commutative and power.exp.is_negative for power in formula.atoms(Pow)):
        sentences.append(Sentence("Every inverse that is written is taken to exist."))
    return joined(*sentences)


def worth_stating(scope: Scope) -> list[Basic]:
    """The conditions, but for those that only make a size positive or put an index in its range."""
    setting = scope.setting
    sizes = {
        SIZE,
        *(last for _, last in setting.ranges),
        *(x for name in setting.names for x in name.shape or ()),
    }
    indices = {index for name in setting.names for index in name.indices}
    idle = {x >= 1 for x in sizes | indices} | {index <= setting.upper(index) for index in indices}
    return [condition for condition in scope.conditions if condition not in idle]


def _names_used(formula: Basic, setting: Setting) -> set[Name]:
    """Those in the formula, and in their laws and definitions."""
    behind: dict[Name | None, Basic] = {setting.about(head): body for head, body in setting.definitions}
    behind |= {setting.about(x.variable): Tuple(*x.given, x.law or 0) for x in setting.draws}
    used: set[Name] = set()
    waiting = [formula, *(draw.variable for draw in setting.draws_in(formula))]
    while waiting:
        for variable in waiting.pop().atoms(Symbol, Element, OrderStatistic, Sample):
            if (name := setting.about(variable)) and name not in used:
                used.add(name)
                waiting.append(behind.get(name, Tuple()))
    return used


def _kind(name: Name, setting: Setting) -> Sentence | None:
    """The name and what it is, unless a definition or a law says that."""
    variable = Element(name.name, *name.indices) if name.indices else name.symbol
    draw = setting.draw(variable)
    if name.role is Role.DEFINED:
        return None
    if name.shape:
        rows, columns = name.shape
        words = "".join(f"{word} " for word in (*(["random"] if draw else []), *sorted(name.properties)))
        if columns == 1:
            return Sentence(f"{{}} a {words}vector of length {{}}", name.symbol, rows)
        return Sentence(f"{{}} a {words}matrix of size {{}} by {{}}", name.symbol, rows, columns)
    if draw and draw.law is None:
        return Sentence("{} random{}", variable, _ranges(name.indices, setting))
    return (
        Sentence("{} fixed{}", variable, _ranges(name.indices, setting))
        if name.indices and not draw
        else None
    )


def _law(draw: Draw, law: Law, setting: Setting) -> Sentence:
    variable, over = draw.variable, _ranges(draw.indices, setting)
    opening = Sentence("Given {}, let", Given(*draw.given)) if draw.given else Sentence("Let")
    if law.family == Law.MOMENTS:
        alike = ", with errors of one law" if draw.indices and draw.name == setting.higher_moments else ""
        spread = "variance" if variable.is_commutative else "covariance matrix"
        verb = "be independent and have" if draw.indices else "have"
        template = f"{{}} {{}} {verb} mean {{}} and {spread} {{}}{{}}{alike}."
        return Sentence(template, opening, variable, *law.parameters, over)
    if law.family == _SCALED_CHI:
        variable, law = law.parameters[0] * variable**2, Law("chi2", *law.parameters)
    manner = " independently" if draw.indices else ""
    return Sentence(f"{{}} {{}}{manner}{{}}.", opening, Distributed(variable, law), over)


def _ranges(indices: tuple[Symbol, ...], setting: Setting) -> Sentence:
    parts = (part for index in indices for part in (index, setting.upper(index)))
    return Sentence(" for " + in_words(["{} from 1 to {}"] * len(indices)) if indices else "", *parts)
