from itertools import islice, product

import pytest
from sympy import Rational, Tuple

from derive import Unsupported

LINE = "sum((Y_i - a - c*X_i)^2)"
SOFT = "sign(S_XY)*max(abs(S_XY) - lam, 0)"
CASES = [
    ("location", "argmin(sum((Y_i - t)^2) + k*(t - t_0)^2, t)", "(n*Ybar + k*t_0)/(n + k)", ["k > 0"]),
    ("location", "argmin(sum((Y_i - t)^2), t)", "max(Ybar, 0)", ["t >= 0"]),
    ("location", "argmin(n*log(v) + sum((Y_i - t)^2)/v, t, v)", "(Ybar, RSS/n)", []),
    (
        "location",
        "argmin(-sum(log(phi((Y_i - theta)/sigma)/sigma)), theta, sigma)",
        "(Ybar, sqrt(RSS/n))",
        [],
    ),
    ("location", "argmin(-v^(-n/2)*exp(-sum((Y_i - t)^2)/(2*v)), t, v)", "(Ybar, RSS/n)", ["v > 0"]),
    (
        "location",
        "argmin(sum((Y_i - t)^2) + 2*lam*max(t, 0), t)",
        "min(Ybar, 0) + max(Ybar - lam/n, 0)",
        ["lam > 0"],
    ),
    ("simple", "argmin(sum(eps_i^2), beta_0, beta_1)", "(b_0, b_1)", []),
    ("simple", "argmin(sum(e_i^2), b_0, b_1)", "(b_0, b_1)", []),
    ("simple", "argmin(sum((Y_i - c*X_i)^2), c)", "sum(X_i*Y_i)/sum(X_i^2)", []),
    ("simple", "argmin(sum((Y_i - a - t_0*X_i)^2), a)", "Ybar - t_0*Xbar", []),
    ("simple", f"argmin(n*log(2*pi*v)/2 + {LINE}/(2*v), a, c, v)", "(b_0, b_1, RSS/n)", []),
    (
        "simple",
        f"argmin({LINE} + 2*lam*abs(c) + k*c^2, a, c)",
        f"(Ybar - Xbar*{SOFT}/(S_XX + k), {SOFT}/(S_XX + k))",
        ["lam > 0", "k > 0"],
    ),
    (
        "normal",
        "argmin((Z - t)^2/2 + Piecewise((abs(t) - t^2/(2*g), abs(t) < g), (g/2, True)), t)",
        "Piecewise((sign(Z)*max(abs(Z) - 1, 0)*g/(g - 1), abs(Z) < g), (Z, True))",
        ["g > 1"],
    ),
]


@pytest.mark.parametrize(("model", "formula", "value", "assume"), CASES)
def test_estimators_follow_from_their_objectives(problem, model, formula, value, assume):
    assert problem(model, formula, *assume).equals(value)


@pytest.mark.parametrize("penalty", ["3*abs(c - 1)", "40*abs(c) + 9*max(c - 1, 0)", "5*max(abs(c) - 2, 0)^2"])
def test_no_neighbour_is_lower(problem, penalty):
    case = problem("simple", f"argmin({LINE} + {penalty}, a, c)")
    objective, *variables = case.formula.args
    minimiser = case.value
    for instance in islice(case.instances(), 4):
        best = instance.value(minimiser)
        shifts = product([0, Rational(1, 100), Rational(-1, 100)], repeat=2)
        points = (Tuple(*(x + step for x, step in zip(best, shift, strict=True))) for shift in shifts)
        heights = [instance.value(objective.xreplace(dict(zip(variables, p, strict=True)))) for p in points]
        assert heights[0] < min(heights[1:])


def test_the_steps_hold_the_normal_equations_and_the_second_order_condition(problem):
    steps = problem("simple", f"argmin({LINE}, a, c)").steps
    assert sum("normal equation" in step.reason.template for step in steps) == 2
    assert [step.left for step in steps if step.relation == ">"] == [problem("simple", "4*n*S_XX").formula]


@pytest.mark.parametrize(
    ("objective", "assume"),
    [
        ("sum((Y_i - t)^2) + k*t^2", []),
        ("sum((Y_i - t)^2) - abs(t)", []),
        ("sum((Y_i - t)^2) + ind(t != 0)", []),
        ("sum((Y_i - t)^2) + sign(t)^2", []),
        ("sum((Y_i - t)^2) + ind(t^2 > 0)", []),
        ("sum((Y_i - t)^2)", ["t > 0"]),
        ("sum(abs(Y_i - t))", []),
        ("sum(Y_i - t)", []),
        ("sum((Y_i - t)^3)", []),
        ("n*log(t^2) + RSS/t^2", []),
    ],
)
def test_an_objective_without_a_single_known_minimiser_is_refused(problem, objective, assume):
    case = problem("location", f"argmin({objective}, t)", *assume)
    with pytest.raises(Unsupported):
        _ = case.steps
