"""Measure the errors of lambdified risks at wild values, and print them as a Markdown table."""

import random
from collections.abc import Sequence

import numpy as np
from sympy import And, Expr, Symbol

import derive
from derive.algebra.scalars.normal_form import normal_form
from derive.core.functions import ind
from derive.evaluation import Evaluator

QUANTITIES = ("bias", "variance", "mse")
RULES = {
    "lasso": [],
    "pretest": [],
    "elastic-net": [],
    "scad": [],
    "mcp": [],
    "firm": [],
    "limited-translation": [],
    "Z*(1 - (Z/c)^2)^2*ind(abs(Z) < c)": ["c > 0"],
    "(1 - exp(-a*abs(Z)))*sign(Z)/a": ["a > 0"],
    "Z*(1 - a*exp(-b*Z^2))": ["a > 0", "b > 0"],
    "max(0, min(1, (Z - t)/h))": ["h > 0"],
}


def wild_points(risk: derive.Risk, names: Sequence[Symbol], count: int, chance: random.Random) -> np.ndarray:
    """Admissible rows of sizes from 1e-9 to 1e9. Many values lie close to each other, or to 1 or 2."""
    conditions = (condition for condition in risk.scope.conditions if condition.free_symbols <= set(names))
    admissible, rows = Evaluator(ind(And(*conditions)), names), list[list[float]]()
    while len(rows) < count:
        row: list[float] = []
        for _ in names:
            near = chance.choice([1, 2, *row]) + chance.choice([-1, 1]) * 10 ** chance.uniform(-9, 1)
            size = chance.choice([10 ** chance.uniform(-9, 9), 10 ** chance.uniform(-2, 1.7), near])
            row.append(size * chance.choice([1, 1, 1, 1, -1, -1, 0]))
        if admissible(*row):
            rows.append(row)
    return np.array(rows)


def worst_error(formula: Expr, names: Sequence[Symbol], points: np.ndarray) -> float:
    """The largest relative error over arrays and scalar calls. It is NaN if any value is."""
    exact = Evaluator(formula, names, normal_form)
    right = np.array([float(exact(*point, digits=17)) for point in points.tolist()])
    function = derive.lambdify(formula, names)
    alone = [function(*point[:, None])[0] for point in points]  # in a wild array the shortcut trusts nothing
    found = np.array([[function(*point) for point in points.tolist()], alone, function(*points.T)])
    with np.errstate(invalid="ignore"):
        return float(np.max(np.where(found == right, 0, abs(found - right) / np.maximum(abs(right), 1e-290))))


if __name__ == "__main__":
    print("| Rule | " + " | ".join(QUANTITIES) + " |\n" + "|---" * 4 + "|")
    for rule, assume in RULES.items():
        risk = derive.risk(rule, assume)
        points = wild_points(risk, risk.parameters, 200, random.Random(0))
        errors = (worst_error(getattr(risk, x), risk.parameters, points) for x in QUANTITIES)
        print(f"| `{rule}` | {' | '.join(f'{error:.0e}' for error in errors)} |", flush=True)
