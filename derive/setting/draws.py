"""Adding a random variable to a setting, and saying which ones are independent."""

from collections.abc import Sequence
from dataclasses import replace

from sympy import Add, Basic, Contains, Dummy, Expr, S, Symbol, Tuple, sift
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.explicit import UNSIZED
from derive.algebra.matrices.shapes import shape_of
from derive.algebra.signs.rules import decide
from derive.core.arrays import Entry
from derive.core.errors import AssumptionError, ImpossibleLaw, NotationError
from derive.core.nodes import Element, Law, Norm, Sample, free_indices, indices_of
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Role, Setting, Shape
from derive.grammar.names import HIGHER_MOMENT
from derive.laws import conditions_of
from derive.setting.names import Names, key_of

_OF_VECTORS = (Law.NORMAL, Law.MOMENTS)


def add_draw(names: Names, variable: Expr, law: Law | None, given: Sequence[Expr]) -> None:
    """A parameter that gets a law becomes a prior: the laws that hold it are then conditional on it."""
    old = names.setting.about(variable)
    shape = old.shape if old else None
    indices = indices_of(variable)
    if law is not None:
        _check_law(names, variable, law, None if indices else shape)
    for each in given:
        if not names.setting.is_random(each) and names.setting.about(each) is None:
            raise NotationError(f"the law is conditional on {as_text(each)}, which is no variable")
    if old and old.role in (Role.RANDOM, Role.DEFINED):
        names.release((old.name, len(old.indices)))
    if any(draw.name == variable.name for draw in names.setting.draws):
        raise NotationError(f"{variable.name} is random both with and without an index: choose another name")
    names.put(replace(old, role=Role.RANDOM) if old and shape else Name(variable.name, Role.RANDOM, indices))
    setting = names.setting
    draws = _in_order([*setting.draws, Draw(variable, law, tuple(filter(setting.is_random, given)))], setting)
    names.setting = replace(setting, draws=draws, higher_moments=_with_higher_moments(draws, setting))


def follow_priors(names: Names, before: Setting) -> None:
    """The laws so far held at each value of a parameter that has now become random.

    So a draw that was independent of the data is independent of that parameter, unless its law holds it.
    """
    setting = names.setting = replace(
        names.setting, draws=_in_order(list(names.setting.draws), names.setting)
    )
    old = {draw.name: {x.name for x in before.ancestors(draw)} for draw in before.draws}
    for group in before.independent:
        members = [draw for draw in setting.draws if draw.name in group]
        priors = {x.name for draw in members for x in setting.ancestors(draw) if x.name not in old[draw.name]}
        free = [draw.name for draw in members if draw.law is not None and not draw.given]
        if free:
            for prior in sorted(priors - set(group)):
                names.extend(independent=(prior, *free))


def vector_measured_by(variable: Expr, setting: Setting) -> Symbol | None:
    """The vector of parameters whose length the variable is defined to be."""
    meaning = setting.meaning(variable)
    name = setting.about(meaning.args[0]) if isinstance(meaning, Norm) else None
    return name.symbol if name and name.role not in (Role.RANDOM, Role.DEFINED) else None


def drawn_through(names: Names, variable: Expr, law: Law | None) -> bool:
    """A law for a model's errors is one for its data, which are the errors plus their mean."""
    setting = names.setting
    head = variable if setting.meaning(variable) is not None else Symbol(variable.name, commutative=False)
    if (parts := data_and_mean(head, setting)) is None:
        return False
    (data, mean), (draw,) = parts, setting.draws_in(head)
    if head != variable:
        data, mean = Element(data.name, *variable.indices), Entry(mean, *variable.indices)
    if law is not None and law.family in _OF_VECTORS:
        add_draw(names, data, Law(law.family, mean + law.parameters[0], law.parameters[1]), ())
        if setting.standard_form and draw.law and law.parameters == (0, draw.law.parameters[1]):
            names.add_standard_form(setting.standard_form)
        return True
    if head != variable or not variable.is_commutative:
        raise NotationError("in this model the errors take a normal law, or a mean and a variance")
    names.release(key_of(variable))
    names.release(key_of(data))
    add_draw(names, variable, law, ())
    names.define(data, mean + variable, Name(data.name, Role.DEFINED, data.indices))
    return True


def data_and_mean(name: Expr, setting: Setting) -> tuple[Expr, Expr] | None:
    """Of a name that is defined as errors are: a draw, less something that is not random."""
    if (error := setting.meaning(name)) is None:
        return None
    random, fixed = sift(Add.make_args(error), setting.is_random, binary=True)
    if len(random) != 1 or not setting.draw(random[0]):
        return None
    return random[0], Add(*(-term for term in fixed))


def add_independence(names: Names, variables: Sequence[Basic]) -> None:
    setting, group = names.setting, []
    for variable in variables:
        draws = setting.draws_in(variable) if setting.about(variable) else ()
        if len(draws) != 1 or not _is_one_to_one(variable, draws[0], setting):
            raise NotationError(
                f"independent takes variables that are declared random, and {as_text(variable)} is not"
            )
        group.append(draws[0].name)
    if len(set(group)) < len(group) and all(isinstance(variable, Element) for variable in variables):
        raise NotationError(f"write independent({group[0]}) if the members of the sample are independent")
    if len(set(group)) < len(group):
        raise AssumptionError("a variable cannot be independent of itself")
    for draw in (x for x in setting.draws if x.name in group and x.law is not None):
        if held := [parent.name for parent in setting.draws_in(draw.law) if parent.name in group]:
            raise AssumptionError(f"the law of {draw.name} holds {held[0]}, so they are not independent")
    names.extend(independent=tuple(group))


def _is_one_to_one(variable: Basic, draw: Draw, setting: Setting) -> bool:
    """The draw itself, or the draw shifted, as a model's errors are."""
    if setting.draw(variable):
        return not isinstance(variable, Element) or all(index.is_Symbol for index in variable.indices)
    if isinstance(variable, Sample):
        variable = Element(variable.name, *draw.indices)
    meaning = setting.expand(variable)
    own = [x for x in meaning.atoms(Symbol, Element) if setting.draw(x)]
    return len(own) == 1 and not setting.is_random(meaning - own[0])


def _check_law(names: Names, variable: Expr, law: Law, shape: Shape | None) -> None:
    setting = names.setting
    if key_of(variable) in map(key_of, setting.expand(_without_point(law)).atoms(Symbol, Element)):
        raise NotationError(f"the law of {variable.name} holds {variable.name} itself")
    if loose := free_indices(law) - {*indices_of(variable), *setting.counts}:
        index = min(map(str, loose))
        raise NotationError(
            f"the law of {as_text(variable)} depends on an index {index} that it does not show"
        )
    if shape:
        _check_law_of_vector(variable, law, shape, setting)
        return
    if any(not x.is_commutative and shape_of(x, setting) != (1, 1) for x in law.parameters):
        raise NotationError(f'a random vector needs its shape first, as in "{variable.name} in R^n"')
    for condition in conditions_of(law):
        if condition is S.false or _is_ruled_out(condition, names):
            raise ImpossibleLaw(f"there is no law {as_text(law)}: its parameters are impossible")
        if isinstance(condition, Contains):
            for whole in condition.args[0].atoms(Element) or condition.free_symbols:
                names.number(whole, Role.COUNT)


def _is_ruled_out(condition: Boolean, names: Names) -> bool:
    if not condition.is_Relational or not all(x.is_commutative for x in condition.free_symbols):
        return False
    return decide(condition, Scope(setting=names.setting).assuming(*names.conditions)) is False


def check_laws_allow(names: Names, condition: Boolean) -> None:
    """A condition may leave an earlier law no parameters."""
    for law in names.setting.laws:
        own = law.free_symbols
        is_affected = own & condition.free_symbols and all(x.is_commutative for x in own)
        if is_affected and any(_is_ruled_out(x, names) for x in conditions_of(law)):
            raise ImpossibleLaw(f"with {as_text(condition)} there is no law {as_text(law)}")


def _without_point(law: Law) -> Basic:
    return law.xreplace({law.parameters[1]: Dummy()}) if law.family == Law.DENSITY else law


def _check_law_of_vector(variable: Expr, law: Law, shape: Shape, setting: Setting) -> None:
    size, columns = shape
    if law.family not in _OF_VECTORS or columns != 1:
        raise NotationError("only a vector has a law as a whole, and that is N(mean, V) or (mean, V)")
    for what, value, wanted in zip(
        ("mean", "covariance"), law.parameters, (shape, (size, size)), strict=True
    ):
        if value == 0 and what == "mean":
            continue
        if value.is_commutative or shape_of(value, setting) not in (wanted, UNSIZED):
            raise NotationError(
                f"the {what} of {variable.name} must be {wanted[0]} by {wanted[1]}: declare its shape"
            )


def _in_order(draws: list[Draw], setting: Setting) -> tuple[Draw, ...]:
    """Each draw after those that its law holds, and conditional on them."""
    setting = replace(setting, draws=tuple(draws))
    ordered: dict[str, Draw] = {}
    while len(ordered) < len(draws):
        for draw in draws:
            law = Tuple(*draw.given, _without_point(draw.law) if draw.law is not None else 0)
            parents = setting.draws_in(law)
            if draw.name not in ordered and all(parent.name in ordered for parent in parents):
                held = [x for x in sorted(law.atoms(Symbol, Element), key=str) if setting.is_random(x)]
                ordered[draw.name] = replace(draw, given=tuple(dict.fromkeys((*draw.given, *held))))
                break
        else:
            raise NotationError("these laws are circular: each holds the other's variable")
    return tuple(ordered.values())


def _with_higher_moments(draws: Sequence[Draw], setting: Setting) -> str | None:
    """mu_3 has a meaning if one law leaves it open, its variance is one number, and no mean is called so."""
    laws = Tuple(*(draw.law for draw in draws if draw.law is not None))
    if setting.declared("mu", 1) or any(HIGHER_MOMENT.fullmatch(x.name) for x in laws.free_symbols):
        return None
    named = [(draw, draw.law) for draw in draws if draw.law is not None]
    open_laws = [(draw, law) for draw, law in named if law.family == Law.MOMENTS]
    if not open_laws:  # a model's errors that were made normal keep the names of their moments
        open_laws = [
            (x, law) for x, law in named if x.name == setting.higher_moments and law.family == Law.NORMAL
        ]
    if len(open_laws) != 1:
        return None
    ((draw, law),) = open_laws
    varies = draw.given or law.parameters[1].free_symbols & set(draw.indices)
    return None if varies or not draw.variable.is_commutative else draw.name
