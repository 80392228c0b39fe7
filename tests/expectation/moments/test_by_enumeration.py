"""Random formulas keep their value, found by going through every outcome of a small joint law."""

import random
from fractions import Fraction as F
from functools import cache
from itertools import product
from math import prod

import pytest
from sympy import Abs, Symbol
from sympy.core.relational import Relational

from derive.core.functions import ind
from derive.core.nodes import Covariance, Element, Expectation, Probability, Sample, Total, Variance
from derive.core.steps import answer
from derive.expectation.working import signs, simplify, work_out, worked_out
from derive.setting.scopes import completed, read_in_scope

# Mean 0 and variance 1, with third moments 3/2 and -8/3.
SKEWED = [(F(4, 5), F(-1, 2)), (F(1, 5), F(2))]
OTHER = [(F(1, 10), F(-3)), (F(9, 10), F(1, 3))]


class World:
    """`numbers` and each outcome map a name and its indices to a value."""

    def __init__(self, setting, numbers, outcomes):
        self.setting, self.numbers, self.outcomes = setting, numbers, outcomes
        self.value = cache(self._value)

    def _value(self, formula, place=0, indices=()):
        def at(part, where=place):
            own = tuple(pair for pair in indices if part.has(pair[0]))
            return self.value(part, where if self.setting.is_random(part) else 0, own)

        if formula.is_Rational:
            return F(formula.p, formula.q)
        if isinstance(formula, Symbol | Element):
            return self._name(formula, place, dict(indices), at)
        if isinstance(formula, Total):
            others = tuple(pair for pair in indices if pair[0] != formula.index)
            terms = range(1, int(at(formula.upper)) + 1)
            return sum(self.value(formula.term, place, (*others, (formula.index, k))) for k in terms)
        if isinstance(formula, Expectation | Variance | Covariance | Probability):
            return self._moment(formula, place, at)
        parts = [at(part) for part in formula.args]
        if isinstance(formula, Relational):
            return int(bool(formula.func(*parts)))
        if isinstance(formula, ind | Abs):
            return abs(parts[0])
        return (
            sum(parts) if formula.is_Add else prod(parts) if formula.is_Mul else F(parts[0]) ** int(parts[1])
        )

    def _name(self, name, place, indices, at):
        if name in indices:
            return indices[name]
        if (meaning := self.setting.meaning(name)) is not None:
            return self.value(meaning, place, tuple(indices.items()))
        key = (name.name, *(int(at(index)) for index in name.args[1:]))
        return self.numbers[key] if key in self.numbers else self.outcomes[place][1][key]

    def _moment(self, moment, place, at):
        count = 2 if isinstance(moment, Covariance) else 1
        first, second = moment.args[0], moment.args[count - 1]

        def seen(where):
            given = (item for condition in moment.args[count:] for item in condition.args)
            outcome = self.outcomes[where][1]
            return [
                [x for key, x in outcome.items() if key[0] == item.name]
                if isinstance(item, Sample)
                else at(item, where)
                for item in given
            ]

        here = seen(place)
        alike = [(k, chance) for k, (chance, _) in enumerate(self.outcomes) if seen(k) == here]

        def mean(*parts):
            return sum(p * prod(at(x, k) for x in parts) for k, p in alike) / sum(p for _, p in alike)

        if isinstance(moment, Expectation | Probability):
            return mean(first)
        return mean(first, second) - mean(first) * mean(second)


def outcomes_of(laws, data):
    """`data` turns independent standardised errors into the values of the draws."""
    return [(prod(p for p, _ in draw), data(*(x for _, x in draw))) for draw in product(*laws)]


def numbered(**values):
    scalars = {(name,): F(x) for name, x in values.items() if not isinstance(x, list)}
    lists = {name: xs for name, xs in values.items() if isinstance(xs, list)}
    return scalars | {(name, k + 1): F(x) for name, xs in lists.items() for k, x in enumerate(xs)}


def weighted_line():
    x, root, c = [1, 4, -2], [1, 2, 3], [2, F(1, 2), F(-3, 2)]
    numbers = numbered(n=3, a=2, b=-3, v=5, x=x, c=c, w=[r * r for r in root])

    def data(*errors):
        return {("Y", k + 1): 2 - 3 * x[k] + 5 * errors[k] / root[k] for k in range(3)}

    return numbers, outcomes_of([SKEWED, OTHER, SKEWED], data)


def uneven_groups():
    def data(a_1, a_2, *errors):
        cells = zip([(1, 1), (1, 2), (2, 1)], errors, strict=True)
        return {("a", 1): 2 * a_1, ("a", 2): 2 * a_2} | {("u", *cell): 3 * error for cell, error in cells}

    return numbered(k=2, n=[2, 1], mu=7, tau=2, v=3, c=[5, -1]), outcomes_of([OTHER] * 2 + [SKEWED] * 3, data)


def two_way_table():
    def data(*errors):
        cells = zip(product((1, 2), (1, 2)), errors, strict=True)
        return {("Y", i, j): [1, 5][i - 1] + (3 if i == j else -3) + 2 * error for (i, j), error in cells}

    table = {("g", i, j): F(3 if i == j else -3) for i in (1, 2) for j in (1, 2)}
    numbers = numbered(k=2, m=2, a=[1, 5], v=2, mu_3=12, mu_4=52, mu_5=204, mu_6=820)
    return numbers | table, outcomes_of([SKEWED] * 4, data)


def any_variables():
    chance = random.Random(1)
    points = chance.sample(list(product((-1, 0, 2), (1, 3), (-2, 1, 4))), 10)
    outcomes = [(F(k + 1, 55), {("X",): x, ("Y",): y, ("W",): w}) for k, (x, y, w) in enumerate(points)]
    return numbered(c=3), outcomes


def hierarchy():
    def data(top, *errors):
        return {("T",): 1 + 2 * top} | {("X", k + 1): (1 + 2 * top) * (3 + e) for k, e in enumerate(errors)}

    numbers = numbered(n=3, mu=1, tau=2, c=[2, -1, 4], mu_3=F(-64, 3), mu_4=F(1168, 9))
    return numbers, outcomes_of([OTHER] + [SKEWED] * 3, data)


def dependent_samples():
    def data(*errors):
        sample = {("X", k + 1): 1 + 2 * error for k, error in enumerate(errors)}
        return sample | {("Y", 1): errors[0] * errors[2], ("Y", 2): errors[1] + errors[0] ** 2}

    numbers = numbered(n=3, m=2, mu=1, v=2, mu_3=12, mu_4=52, mu_5=204, mu_6=820)
    return numbers, outcomes_of([SKEWED] * 3, data)


# The declarations, a world in which they hold, statistics, what may be given, and the values of free indices.
SETTINGS = {
    "weighted line": (
        "x_i, w_i, c_i fixed; w_i > 0; Y_i ~ (a + b*x_i, v^2/w_i); xw := sum(w_i*x_i)/sum(w_i); sum(c_i) = 1;"
        "D := sum(w_i*(x_i - xw)^2); D > 0; B := sum(w_i*(x_i - xw)*Y_i)/D; r_i := Y_i - B*x_i",
        weighted_line,
        "B; Ybar; r_i; Y_j; Y_1; Y_n; x_i; xw; sum(c_i*r_i); sum(Y_i/(w_i + 1)); sum(i*Y_i); sum(w_i*r_i^2)",
        "Y_1; Y_j",
        [{"i": 2, "j": 2}, {"i": 3, "j": 1}],
    ),
    "uneven groups": (
        "a_i ~ (0, tau^2), i = 1..k; u_ij ~ (0, v^2), i = 1..k, j = 1..n_i; independent(a, u); c_i fixed;"
        "Y_ij := mu + a_i + u_ij; M_i := sum(Y_ij, j)/n_i; G := sum(n_i*M_i, i)/sum(n_i, i)",
        uneven_groups,
        "G; M_i; Y_ij; a_i; M_1; sum(c_i*M_i, i); sum(M_i^2, i); sum(sum(u_ij*Y_ij, j), i); sum(j*Y_ij, j)",
        "a; a_1",
        [{"i": 1, "j": 2}, {"i": 2, "j": 1}],
    ),
    "two-way table": (
        "Y_ij ~ (a_i + g_ij, v^2), i = 1..k, j = 1..m; sum(g_ij, i) = 0; sum(g_ij, j) = 0;"
        "A_i := sum(Y_ij, j)/m; B_j := sum(Y_ij, i)/k",
        two_way_table,
        "A_i; B_j; Y_ij; Y_12; g_ij; sum(a_i*A_i, i); sum(g_ij*B_j, j);"
        "sum(sum(g_ij*Y_ij, j), i); sum(a_i*g_ij, i)",
        "Y_11",
        [{"i": 1, "j": 2}, {"i": 2, "j": 2}],
    ),
    "any variables": (
        "X, Y, W random",
        any_variables,
        "X; Y; W; c*X; E(Y | X); E(W | X, Y); E(X*Y | W); Var(W | X); E(X | X + Y);"
        " abs(X*W); ind(W > 0); E(X)",
        "X; X, Y; W; X + Y",
        [{}],
    ),
    "hierarchy": (
        "T ~ (mu, tau^2); X_i | T ~ (3*T, T^2); c_i fixed",
        hierarchy,
        "T; Xbar; X_i; X_j; X_2; sum(c_i*X_i); E(T | Xbar); c_i",
        "T; T, X_1; X_1",
        [{"i": 2, "j": 2}, {"i": 3, "j": 1}],
    ),
    "dependent samples": (
        "X_i ~ (mu, v^2); Y_j random, j = 1..m; m <= n; n > 2",
        dependent_samples,
        "Xbar; Ybar; X_i; Y_j; X_n; Sum(X_i, (i, 1, m)); Sum(i*X_{i+1}, (i, 1, n - 1)); sum(abs(Y_j), j);"
        "Sum(X_i*X_{i+1}, (i, 1, n - 1)); sum(sum(ind(i < k)*k*X_i, k), i);"
        "sum(sum(ind(k <= i)*X_k*X_i, k), i)",
        "X_1; X",
        [{"i": 3, "j": 2}, {"i": 1, "j": 1}],
    ),
}


def read(name, source):
    declarations, build, *_ = SETTINGS[name]
    reading, scope = read_in_scope(source, None, declarations.split(";"), None)
    return reading.formula, completed(scope, [reading.formula]), _world(build, scope.setting)


@cache
def _world(build, setting):
    return World(setting, *build())


def values(name, world, formula):
    places = (0, len(world.outcomes) // 2, len(world.outcomes) - 1)
    choices = [tuple((Symbol(k), x) for k, x in choice.items()) for choice in SETTINGS[name][4]]
    return [world.value(formula, place, choice) for place in places for choice in choices]


def drawn(name, seed):
    chance = random.Random(f"{name}{seed}")
    return chance, [f"({x})" for x in chance.choices(SETTINGS[name][2].split(";"), k=3)]


@pytest.mark.parametrize("name", SETTINGS)
@pytest.mark.parametrize("seed", range(4, 10))
def test_a_moment_and_each_of_its_steps_are_true(name, seed):
    chance, (u, v, w) = drawn(name, seed)
    bar = f" | {chance.choice(SETTINGS[name][3].split(';'))}" if seed % 4 == 3 else ""
    source = chance.choice([f"E({u}*{v}{bar})", f"Var({u} - 2*{v}{bar})", f"Cov({u} + {w}, {v}{bar})"])
    formula, scope, world = read(name, source)
    for step in work_out(formula, scope):
        if step.left.free_symbols <= formula.free_symbols | scope.setting.expand(formula).free_symbols:
            assert values(name, world, step.left) == values(name, world, step.right), step


@pytest.mark.parametrize("name", SETTINGS)
@pytest.mark.parametrize("seed", range(2))
def test_the_normal_form_keeps_the_value_and_is_its_own_normal_form(name, seed):
    _, (u, v, w) = drawn(name, -seed)
    formula, scope, world = read(name, f"{u}*{v} - {w}")
    form = answer(simplify(worked_out(formula, scope), scope))
    assert values(name, world, form) == values(name, world, formula)
    assert answer(simplify(form - formula, scope)) == 0


@pytest.mark.parametrize("name", SETTINGS)
@pytest.mark.parametrize("seed", range(1, 3))
def test_no_sign_that_occurs_is_left_out(name, seed):
    chance, (u, v, _) = drawn(name, 100 + seed)
    weight = chance.choice(["1/2", "1", "2", "-1"])
    shapes = [
        f"Var({u})*Var({v}) - {weight}*Cov({u}, {v})^2",
        f"E({u}^2) - {weight}*E({u})^2",
        f"{u}^2 - {weight}*{u}*{v}",
    ]
    formula, scope, world = read(name, chance.choice(shapes))
    occurring = {(x > 0) - (x < 0) for x in values(name, world, formula)}
    assert occurring <= signs(worked_out(formula, scope), scope)
