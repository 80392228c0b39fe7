"""Measure the errors of lambdified closed forms, and print them as a Markdown table."""

import random
from collections.abc import Callable, Sequence

import numpy as np
from sympy import symbols

import derive
from derive.algebra.scalars.normal_form import normal_form
from derive.evaluation import Evaluator

# Thresholds from and to, and the relative error promised there.
BANDS = ((0.1, 4.0, 1e-12), (4.0, 8.0, 1e-10), (8.0, 30.0, 1e-6))
BIAS_FLOOR = 1e-15

# Each rule's parameters, from its threshold and a way to pick the others.
RULES: dict[str, Callable[[float, Callable], dict[str, float]]] = {
    "lasso": lambda t, pick: {"lam": t},
    "pretest": lambda t, pick: {"lam": t},
    "stein": lambda t, pick: {"c": t},
    "elastic-net": lambda t, pick: {"lam": t, "k": pick([0.001, 0.5, 5])},
    "scad": lambda t, pick: {"lam": t, "a": pick([2.2, 3.7, 10])},
    "mcp": lambda t, pick: {"lam": t, "gamma": pick([1.2, 3, 10])},
    "firm": lambda t, pick: {"lam": t, "mu": t * pick([1.2, 2, 4])},
    "limited-translation": lambda t, pick: {"m": t, "w": pick([0.05, 0.5, 0.999])},
    "hodges": lambda t, pick: {"n": t**4, "w": pick([0, 0.01, 0.99])},
}


def sample(rule: str, low: float, high: float, count: int) -> np.ndarray:
    """Rows of Delta and the parameters, with the ends of the band and the awkward Deltas well represented."""
    chance, rows = random.Random(0), []
    for _ in range(count):
        t = chance.choice([low, high, chance.uniform(low, high)])
        spread = [t * chance.random(), t * chance.uniform(1, 11), chance.uniform(0, 10)]
        delta = chance.choice([-1, 1]) * chance.choice([0, 1e-9, 1e-4, 1e7, t, *spread])
        rows.append([delta, *RULES[rule](t, chance.choice).values()])
    return np.array(rows)


def worst_errors(rule: str, quantity: str, count: int, backends: Sequence[str]) -> list[float]:
    """The largest relative error in each band, over long arrays, short arrays and scalar calls."""
    formula, names = getattr(derive.risk(rule), quantity), symbols(["Delta", *RULES[rule](1, min)])
    exact = Evaluator(formula, names, normal_form)
    functions = [derive.lambdify(formula, names, backend) for backend in backends]
    worst = []
    for low, high, promise in BANDS:
        points = sample(rule, low, high, count)
        right = np.array([float(exact(*point, digits=18)) for point in points.tolist()])
        found = [[functions[0](*point) for point in points.tolist()], functions[0](*points.T)]
        found += [function(*np.resize(points, (5000, len(names))).T)[:count] for function in functions]
        floor = BIAS_FLOOR / promise if quantity == "bias" else 1e-300
        worst.append(float(np.max(abs(np.array(found) - right) / np.maximum(abs(right), floor))))
    return worst


if __name__ == "__main__":
    quantities = ("mse", "bias", "variance")
    print("| Rule | " + " | ".join(quantities) + " |\n" + "|---" * 4 + "|")
    for name in RULES:
        errors = (worst_errors(name, quantity, 300, ["numpy", "numba"]) for quantity in quantities)
        cells = (", ".join(f"{error:.0e}" for error in bands) for bands in errors)
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)
