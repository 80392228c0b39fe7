"""A setting in sentences, in the author's own letters, as far as some formulas use it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import permutations

from sympy import And, Basic, Eq, Mul, Ne, Pow, S, Symbol, Tuple, ordered

from derive.core.arrays import Determinant
from derive.core.nodes import SIZE, Distributed, Element, Given, Law, Norm, Operator, OrderStatistic, Sample
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Role, Setting, central_moment
from derive.core.steps import Sentence, enumerated, joined
from derive.laws import FAMILIES
from derive.render.phrases import IndexRange, Size

_WORDS = {"intercept": "the design has a column of ones"}
_ORDINALS = {3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth"}


def described(
    scope: Scope, formulas: Iterable[Basic], named: Collection[Basic] = ()
) -> tuple[Sentence, dict[Basic, Basic]]:
    """The variables with their laws, and the definitions. The steps define the `named` for themselves."""
    setting, formula = scope.setting, Tuple(*formulas, *worth_stating(scope))
    standardised = of_a_rule(scope, formula)
    used = _names_used(Tuple(formula, *standardised.values()), setting)
    draws = [draw for draw in setting.draws if setting.about(draw.variable) in used]
    definitions = {head: body for head, body in setting.definitions if setting.about(head) in used}
    kinds: dict[tuple[Sentence, Sentence], list[Basic]] = {}
    for name in setting.names:
        if name in used and (kind := _kind(name, setting, bool(draws))):
            kinds.setdefault(kind, []).append(_variable(name))
    sentences = [_introduced(kinds)] if kinds else []
    sentences += _laws(draws, setting, bool(kinds))
    moments = {word: x for k, word in _ORDINALS.items() if formula.has(x := central_moment(k))}
    if moments and setting.higher_moments:
        each = [Sentence(f"{word} central moment {{}}", x) for word, x in moments.items()]
        sentences.append(Sentence("Let the errors have one law, with {}.", enumerated(each)))
    definitions |= standardised
    return joined(*sentences), {head: body for head, body in definitions.items() if head not in named}


def of_a_rule(scope: Scope, formula: Basic) -> dict[Basic, Basic]:
    """What the letters of a rule mean in a regression. Beside the observation, a scale has no units."""
    setting, form = scope.setting, scope.setting.standard_form
    if form is None or not formula.has(form.observation):
        return {}
    meanings = {form.observation: (setting.estimators[0][1] - scope.toward) / form.standard_error}
    rules = [x.args[0] for x in formula.atoms(Operator) if x.args[0].has(form.observation)]
    for scale, estimator in setting.estimators[1:]:
        if form.standard_error.has(scale) and any(rule.has(estimator) for rule in rules):
            meanings[estimator] = Mul(1 / scale, setting.meaning(estimator))
    return meanings


def assumed(
    scope: Scope, formulas: Sequence[Basic], parameters: Iterable[Symbol], met: Iterable[Basic | str]
) -> Sentence:
    """The conditions, and a word for each parameter that neither they nor the formulas `met` bring in."""
    powers = Tuple(*formulas, *map(scope.setting.expand, formulas)).atoms(Pow)
    inverted = {x.base for x in powers if not x.is_commutative and x.exp.is_negative}
    implied = {Ne(Determinant(matrix), 0, evaluate=False) for matrix in inverted}
    implied |= {head >= 0 for head, body in scope.setting.definitions if isinstance(body, Norm)}
    conditions = _with_ranges(
        [x for x in worth_stating(scope) if x not in implied and not _is_evident(x, scope)]
    )
    given = [*conditions, *(Sentence(_WORDS[word]) for word in sorted(scope.words) if word in _WORDS)]
    if inverted:
        given.append(Sentence("each inverse that appears exists"))
    sentences = [Sentence("Assume that {}.", enumerated(given))] if given else []
    known = Tuple(*conditions, *(x for x in met if isinstance(x, Basic))).atoms(Symbol)
    others = {x for x in parameters if x not in known and x.is_commutative}
    whole = others & scope.setting.counts
    for letters, kind in ((whole, "whole number"), (others - whole, "real number")):
        if letters:
            noun = f"a {kind}" if len(letters) == 1 else f"{kind}s"
            sentences.append(Sentence(f"Let {{}} be {noun}.", enumerated(list(ordered(letters)))))
    return joined(*sentences)


def _is_evident(condition: Basic, scope: Scope) -> bool:
    """It holds at the values that are assumed, or only gives the range of a law."""
    fixed = {
        x.lhs: x.rhs for x in scope.conditions if isinstance(x, Eq) and x != condition and x.rhs.is_number
    }
    if (
        fixed
        and not isinstance(condition, Eq)
        and condition.is_Relational
        and condition.free_symbols <= fixed.keys()
    ):
        return condition.xreplace(fixed) is S.true
    laws = (
        draw.law for side in condition.args if (draw := scope.setting.draw(side)) and condition.is_Relational
    )
    return any(
        law
        and law.family in FAMILIES
        and law.family != Law.NORMAL
        and set(condition.args) & {0, *law.parameters}
        for law in laws
    )


def _with_ranges(conditions: Sequence[Basic]) -> list[Basic]:
    """Bounds such as c >= 0 and c <= 1 become one range."""
    merged = list(conditions)
    for low, high in permutations((x for x in conditions if hasattr(x, "lts")), 2):
        is_range = low.lts.is_number and low.gts == high.lts and (high.gts.is_number or low.lts == 1)
        if is_range and low in merged and high in merged:
            merged[merged.index(low)] = And(low, high)
            merged.remove(high)
    return merged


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


def _variable(name: Name) -> Basic:
    return Element(name.name, *name.indices) if name.indices else name.symbol


def _kind(name: Name, setting: Setting, beside_draws: bool) -> tuple[Sentence, Sentence] | None:
    """What one and several such names are, unless a definition or a law says that."""
    draw, over = setting.draw(_variable(name)), _ranges(name.indices, setting)
    if name.role is Role.DEFINED:
        return None
    if name.shape:
        rows, columns = name.shape
        properties = set(name.properties)
        if properties & {"positive definite", "positive semidefinite", "diagonal"}:
            properties.discard("symmetric")
        nature = ["random"] if draw else ["fixed"] if beside_draws else []
        words = "".join(f"{word} " for word in (*nature, *sorted(properties)))
        one, several = ("vector", "vectors") if columns == 1 else ("matrix", "matrices")
        size = Sentence("length {}", rows) if columns == 1 else Sentence("size {}", Size(rows, columns))
        return Sentence(f"a {words}{one} of {{}}", size), Sentence(f"{words}{several} of {{}}", size)
    if draw and draw.law is None:
        several_variables = Sentence("random variables{}", over)
        return several_variables if name.indices else Sentence("a random variable"), several_variables
    return (Sentence("fixed{}", over),) * 2 if name.indices and not draw else None


def _introduced(kinds: Mapping[tuple[Sentence, Sentence], Sequence[Basic]]) -> Sentence:
    clauses = [
        Sentence("{} {}" if place else "{} be {}", enumerated(names), kind[len(names) > 1])
        for place, (kind, names) in enumerate(kinds.items())
    ]
    if len(clauses) > 1 and any(len(names) > 1 for names in kinds.values()):
        return Sentence("Let " + "{}; " * (len(clauses) - 1) + "and {}.", *clauses)
    return Sentence("Let {}.", enumerated(clauses))


def _laws(draws: Sequence[Draw], setting: Setting, follows: bool) -> list[Sentence]:
    """A sentence that `follows` another does not open with the same word."""
    groups = [[draw for draw in draws if draw.name in group] for group in setting.independent]
    groups = [group for group in groups if len(group) > 1]
    named = [draw for draw in draws if draw.law and draw.law.family != Law.MOMENTS and not draw.given]
    if groups == [named] == [draws]:  # the usual case, which takes one sentence
        laws = enumerated([Sentence("{}{}", _distributed(x), _ranges(x.indices, setting)) for x in draws])
        every = "all " if any(draw.indices for draw in draws) else ""
        return [Sentence(f"{'Suppose that' if follows else 'Let'} {{}}, {every}independently.", laws)]
    sentences = [_law(draw, draw.law, setting, follows) for draw in draws if draw.law is not None]
    for group in groups:
        members = [Sentence("the {}", x.variable) if x.indices else x.variable for x in group]
        sentences.append(Sentence("Suppose that {} are independent.", enumerated(members)))
    return sentences


def _distributed(draw: Draw) -> Distributed:
    assert draw.law is not None
    if draw.law.family == Law.SCALED_CHI:
        (degrees,) = draw.law.parameters
        return Distributed(degrees * draw.variable**2, Law(Law.CHI_SQUARE, degrees))
    return Distributed(draw.variable, draw.law)


def _law(draw: Draw, law: Law, setting: Setting, follows: bool) -> Sentence:
    variable, over = draw.variable, _ranges(draw.indices, setting)
    opening = Sentence("Given {}, let", Given(*draw.given)) if draw.given else Sentence("Let")
    if law.family == Law.MOMENTS:
        spread = "variance" if variable.is_commutative else "covariance matrix"
        verb = "be independent and have" if draw.indices else "have"
        if follows and not draw.given:
            opening = Sentence("Suppose that the" if draw.indices else "Suppose that")
            verb = "are independent, with" if draw.indices else "has"
        template = f"{{}} {{}} {verb} mean {{}} and {spread} {{}}{{}}."
        return Sentence(template, opening, variable, *law.parameters, over)
    if law.family in (Law.DENSITY, Law.MASS):
        f, x, low, high = law.parameters
        verb = "be independent, each with" if draw.indices else "have"
        kind, whole = ("density", "") if law.family == Law.DENSITY else ("mass function", "whole ")
        template = f"{{}} {{}}{{}} {verb} the {kind} {{}} for {whole}{{}} from {{}} to {{}}."
        return Sentence(template, opening, variable, over, f, x, low, high)
    if follows and not draw.given:
        opening = Sentence("Suppose that")
    manner = " independently" if draw.indices else ""
    return Sentence(f"{{}} {{}}{manner}{{}}.", opening, _distributed(draw), over)


def _ranges(indices: tuple[Symbol, ...], setting: Setting) -> Sentence:
    spans = [IndexRange(index, setting.upper(index)) for index in indices]
    return Sentence(" for {}", enumerated(spans)) if spans else Sentence("")
