"""Random formulas keep their value under the algebra, on exact designs and by full enumeration."""

from itertools import islice
from random import Random

import pytest
from sympy import Matrix, sign

from derive import oracle
from derive.core.nodes import Covariance, Expectation
from derive.expectation.working import signs, simplify, work_out
from derive.notation import parse
from derive.setting.scopes import build_scope

LEAVES = {
    "nn": ["H", "(I - H)", "X*X'", "inv(X*X' + k*I)", "inv(2*I - H)", "I_n"],
    "pp": ["X'*X", "inv(X'*X)", "inv(X'*X + k*I)", "inv(X'*X + 2*I)", "I_p"],
    "np": ["X"],
    "n1": ["y", "eps", "e", "yhat", "X*beta"],
    "p1": ["beta", "b"],
    "11": ["k", "sigma", "e_j", "H_jj", "y_1", "H_jl", "RSS", "s^2", "2"],
}
SUMMANDS = [
    "e_i",
    "y_i",
    "eps_i",
    "yhat_i",
    "H_ii",
    "H_ij",
    "(1 - H_ii)",
    "1/(2 - H_ii)",
    "sum(H_im*y_m, m)",
    "1",
]
SHAPES = ["11", "11", "11", "n1", "p1", "nn", "pp", "np"]


def formula(chance, shape, depth):
    rows, columns = shape
    if shape not in LEAVES:
        return f"({formula(chance, columns + rows, depth)})'"
    if depth == 0:
        return chance.choice(LEAVES[shape])

    def part(of):
        return f"({formula(chance, of, chance.randrange(depth))})"

    inner = chance.choice("np")
    options = [
        lambda: f"{part(shape)} - {part(shape)}*k",
        lambda: f"{part(rows + inner)}*{part(inner + columns)}",
        lambda: f"{part(rows + inner)}*{part(inner + columns)}",
        lambda: f"{part('11')}*{part(shape)}",
    ]
    if shape == "11":
        options += [
            lambda: f"tr({part(inner * 2)})",
            lambda: f"sum({'*'.join(chance.choices(SUMMANDS, k=chance.randint(1, 3)))}, i)",
        ]
    elif "1" not in shape:
        options += [lambda: f"{part(rows + '1')}*{part('1' + columns)}"]
    return chance.choice(options)()


def scope_for(expr, *words):
    return build_scope("linear", [*words, "k > 0"], [expr])


def assert_true_steps(steps, scope, start=0):
    steps = [step for step in steps if step.left is not None]
    sides = [side for step in steps for side in (step.left, step.right)]
    instance = next(islice(oracle.instances(sides, scope), start, None))
    for step in steps:
        difference = Matrix([instance.value(step.left - step.right)])
        assert difference.is_zero_matrix, step


@pytest.mark.parametrize("seed", range(40))
def test_the_normal_form_keeps_the_value(seed):
    chance = Random(seed)
    expr = parse(formula(chance, chance.choice(SHAPES), 3), "linear")
    scope = scope_for(expr, *["intercept"] * (seed % 2))
    steps = simplify(expr, scope)
    assert_true_steps(steps, scope, seed % 4)
    assert simplify(expr - steps[-1].right, scope)[-1].right == 0


@pytest.mark.parametrize("seed", range(2, 16))
def test_moments_equal_full_enumeration(seed):
    chance = Random(seed)
    first, second = (
        parse(formula(chance, chance.choice(["11", "11", "p1", "n1"]), 1), "linear") for _ in "ab"
    )
    moment = Covariance(first, second) if seed % 2 else Expectation(first * parse("e_j", "linear"))
    scope = scope_for(moment)
    assert_true_steps(work_out(moment, scope), scope, 2)  # three observations, skewed errors


@pytest.mark.parametrize(
    "source",
    [
        "Var(RSS*y_1)",
        "E(RSS^3)",
        "Cov(b*s^2, e)",
        "E(sum(e_i^4))",
        "MSE(c*b)",
        "E(eps*eps'*eps)",
        "E(eps*eps'*sum(eps_i)^2)",
    ],
)
@pytest.mark.parametrize("words", [(), ("normal",)])
def test_higher_moments(source, words):
    moment = parse(source, "linear")
    scope = scope_for(moment, *words)
    assert_true_steps(work_out(moment, scope)[-1:], scope)


@pytest.mark.parametrize("seed", range(12))
def test_a_sign_that_occurs_is_never_ruled_out(seed):
    chance = Random(seed)
    size = chance.choice("np")
    column, matrix = formula(chance, size + "1", 1), formula(chance, size * 2, 1)
    source = chance.choice([f"({column})'*({matrix})*({column})", f"tr({matrix})", formula(chance, "11", 1)])
    expr = parse(f"{source} - {chance.choice(['0', '0', 'p', 'RSS', 'H_jj'])}", "linear")
    scope = scope_for(expr, *["intercept"] * (seed % 2))
    found = {sign(instance.value(expr)) for instance in islice(oracle.instances([expr], scope), 5)}
    assert found and found <= signs(expr, scope)
