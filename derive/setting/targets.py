"""What an estimator estimates, and how a rule reads in a setting that has a standard form.

The engines and the oracle share this reading, and nothing else.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from sympy import Basic, Dummy, Expr, S, Symbol, Tuple, factor_terms

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.polynomials.expansion import collected
from derive.core.calculus import MLE, MoM
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Law, Norm, Operator, OrderStatistic
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Role, Setting
from derive.setting.regression import LinearModel
from derive.setting.side_conditions import in_support
from derive.setting.standard import scale_of, standard_of

# For a statistic that is made of the residuals alone, its degree in them; for any other, None.
ResidualDegree = Callable[[Expr], Expr | None]


def explicit_operator(operator: Operator, scope: Scope, degree_of: ResidualDegree) -> Operator:
    """A Bias, MSE or the like with its target named, and with the estimator that a rule in Z stands for."""
    rule, *named = operator.args
    target = named[0] if named else target_of(rule, scope.setting, degree_of)
    return operator.func(estimate(rule, target, scope), target)


def standard_names(scope: Scope) -> dict[Symbol, Expr]:
    """What the names of a standard form stand for, if the setting has one."""
    return _standard_names(scope.setting, scope.toward)


@lru_cache(maxsize=256)
def _standard_names(setting: Setting, toward: Expr) -> dict[Symbol, Expr]:
    if (form := setting.standard_form) is None:
        return {}
    parameter, estimator = setting.estimators[0]
    return {
        form.observation: (estimator - toward) / form.standard_error,
        form.distance: (parameter - toward) / form.standard_error,
        form.freedom: form.degrees_of_freedom,
    }


def in_own_names(formula: Basic, scope: Scope) -> Basic:
    """Without the names of a standard form, beside which a scale is in its own units. Operators stay."""
    form = scope.setting.standard_form
    return (
        _in_own_names(formula, scope.setting, scope.toward) if form and formula.has(*form.names) else formula
    )


@lru_cache(maxsize=1024)
def _in_own_names(formula: Basic, setting: Setting, toward: Expr) -> Basic:
    meanings, operators = _standard_names(setting, toward), formula.atoms(Operator)
    (scale, estimator), (observation, *_) = scale_of(setting), meanings
    if scale is not None and formula.xreplace({x: Dummy() for x in operators}).has(observation):
        meanings = meanings | {estimator: estimator / scale}
    return formula.xreplace(meanings | {operator: operator for operator in operators})


def require_one_reading_of_s(formula: Basic, scope: Scope) -> None:
    """An inner operator is worked out first, when the observation that sets the units is out of sight."""
    form, (scale, s) = scope.setting.standard_form, scale_of(scope.setting)
    if form is None or s is None:
        return
    rules = (x for x in formula.atoms(Operator) if x.has(form.observation))
    for inner in (inner for rule in rules for inner in rule.atoms(Operator)):
        if inner.has(s) and not inner.has(form.observation):
            units = f"beside {form.observation}, {s} is in units of {scale}"
            raise Unsupported(f"{units}, but in {as_text(inner)} it is not: write it out")


def estimate(rule: Expr, target: Expr, scope: Scope) -> Expr:
    """The estimator of the target, still standardised: the rule moves one coefficient, and others follow."""
    setting, form = scope.setting, scope.setting.standard_form
    if form is None or not rule.has(form.observation):
        return rule
    if _random_names(rule, setting) - {form.observation, scale_of(setting)[1]}:
        return rule  # beside other statistics, the observation is one more of them
    coefficients = _coefficients(setting)
    if not target.has(form.distance, *coefficients):
        names = " or ".join(sorted(map(as_text, coefficients)))
        raise Unsupported(f"a rule in {form.observation} estimates {names}, not {as_text(target)}")
    statistic, moved = setting.estimators[0][1], Dummy()
    followers = {
        parameter: moved if own == statistic else (setting.meaning(own) or own).xreplace({statistic: moved})
        for parameter, own in coefficients.items()
    }
    arranged = collected(
        target.xreplace(followers), lambda atom: atom.has(moved, form.distance) or setting.is_random(atom)
    )
    return arranged.xreplace({moved: scope.toward + form.standard_error * rule, form.distance: rule})


def unstandardised(rule: Expr, target: Expr, scope: Scope) -> Expr:
    """The same for a rule that is known to be in the standard form, even if it is a constant."""
    if (form := scope.setting.standard_form) is None:
        return rule
    return estimate(form.observation, target, scope).xreplace({form.observation: rule})


def target_of(estimator: Expr, setting: Setting, degree_of: ResidualDegree) -> Expr:
    """What a statistic estimates if nobody says."""
    if isinstance(estimator, MLE | MoM):
        return estimator.args[0]
    if not setting.estimators:
        means = _plain_means(setting)
        laws = Tuple(
            *(
                draw.law
                for draw in setting.draws_in(estimator) or setting.draws
                if draw.law is not None and draw.law.family not in (Law.CHI_SQUARE, Law.SCALED_CHI)
            )
        )
        unknown = {x for x in laws.free_symbols if setting.about(x)} - setting.counts
        if len(unknown) == 1 and unknown <= means.keys() and laws.has(*means):
            return unknown.pop()  # there is nothing else to estimate
        raise _ask_for_target(estimator)
    default, usual = setting.estimators[0]
    names = _random_names(estimator, setting)
    if setting.standard_form and setting.standard_form.observation in names:
        return default
    if (power := _power_of_scale(estimator, setting, degree_of)) is not None:
        return power
    if default.is_commutative:
        return next((x for x, own in _coefficients(setting).items() if names == {own}), default)
    shape = shape_of(estimator, setting)
    if estimator == 0 or shape == shape_of(default, setting):
        return default
    for draw in setting.draws_in(usual):  # fitted values estimate the mean of the data
        data = setting.declared(draw.name)
        if data and data.shape == shape and draw.law is not None:
            mean = draw.law.parameters[0]
            return mean.args[0] if draw.indices else mean
    if scale_of(setting)[0] is not None:
        raise _ask_for_target(estimator)
    return default


def held_priors(target: Expr, setting: Setting) -> list[Draw]:
    """The parameters with priors, which a risk holds fixed. Random effects count if the target holds them."""
    parents = setting.draws_in(Tuple(*(x for draw in setting.draws for x in draw.given)))
    return [draw for draw in parents if not draw.indices or draw in setting.draws_in(target)]


def with_priors_held(target: Expr, scope: Scope) -> Scope:
    """Each of them is then a parameter in the support of its prior."""
    setting = scope.setting
    if not (priors := held_priors(target, setting)):
        return scope
    # A length times a direction is held as one vector, since a risk is found in terms of that.
    vectors = [x for x in setting.definitions if not x.head.is_commutative and x.body.has(Norm)]
    vectors = [
        x for x in vectors if setting.draws_in(x.body) and set(setting.draws_in(x.body)) <= set(priors)
    ]
    setting = replace(setting, definitions=tuple(x for x in setting.definitions if x not in vectors))
    held = {setting.about(x) for x in (*(draw.variable for draw in priors), *(x.head for x in vectors))}
    names = (
        replace(name, role=Role.FIXED if name.indices or name.shape else Role.PARAMETER)
        if name in held
        else name
        for name in setting.names
    )
    fixed = replace(setting, names=tuple(names), draws=tuple(x for x in setting.draws if x not in priors))
    draws = tuple(replace(x, given=tuple(filter(fixed.is_random, x.given))) for x in fixed.draws)
    supports = [c for draw in priors for c in in_support(draw.variable, setting) if not fixed.is_random(c)]
    return replace(scope, setting=replace(fixed, draws=draws)).assuming(*supports)


def usual_estimator(target: Expr, setting: Setting) -> Expr | None:
    if (form := setting.standard_form) and target.has(form.distance):
        usual = target.xreplace({form.distance: form.observation})
    else:
        usual = target.xreplace(dict(setting.estimators) or _plain_means(setting) or _least_squares(setting))
    return None if usual == target or setting.is_random(target) else usual


def benchmark(target: Expr, setting: Setting) -> Expr:
    """What efficiency is measured against."""
    if (usual := usual_estimator(target, setting)) is None:
        raise Unsupported(f"there is no least-squares estimator of {as_text(target)} to compare with")
    return usual


def _plain_means(setting: Setting) -> dict[Expr, Expr]:
    """Least squares for each parameter that is the mean of one draw, and occurs nowhere else."""
    found = {}
    for draw in setting.draws:
        if draw.law is None or draw.law.family not in (Law.NORMAL, Law.MOMENTS) or len(draw.indices) > 1:
            continue
        mean, variance = draw.law.parameters
        others = Tuple(variance, *(other.law or 0 for other in setting.draws if other != draw))
        if mean.is_Symbol and not draw.given and not others.has(mean) and not variance.has(*draw.indices):
            found[mean] = Symbol(f"{draw.name}bar") if draw.indices else draw.variable
    return found


def _least_squares(setting: Setting) -> dict[Expr, Expr]:
    model = LinearModel.of(setting)
    return {model.coefficients: model.least_squares} if model else {}


def _coefficients(setting: Setting) -> dict[Expr, Expr]:
    return {parameter: own for parameter, own in setting.estimators if own != scale_of(setting)[1]}


def _random_names(formula: Expr, setting: Setting) -> set[Expr]:
    return {name for name in formula.atoms(Symbol, Element, OrderStatistic) if setting.is_random(name)}


def _power_of_scale(estimator: Expr, setting: Setting, degree_of: ResidualDegree) -> Expr | None:
    """A statistic of the residuals estimates a power of the scale, which is 1 where it is standardised."""
    names, default = _random_names(estimator, setting), setting.estimators[0][0]
    scale, s = scale_of(setting)
    if scale is None:
        parts = standard_of(setting)
        return S.One if parts and names == {parts.scale} and not estimator.has(default) else None
    if not names or shape_of(estimator, setting) != (1, 1):
        return None
    squares = _random_names(setting.meaning(s) or s, setting)
    if names <= {s, *squares}:
        size = Dummy(positive=True)
        scaled = factor_terms(estimator.xreplace(dict.fromkeys(squares, size**2) | {s: size}))
        rest, degree = scaled.as_coeff_exponent(size)
        degree = S(2) if rest.has(size) else degree
    else:
        degree = degree_of(estimator)
    if not degree:
        return None
    return scale ** (2 if setting.standard_form and degree != 1 else degree)


def _ask_for_target(estimator: Expr) -> Unsupported:
    return Unsupported(
        f"say what {as_text(estimator)} estimates, as in MSE(estimator, target), or with --target"
    )
