"""A mean in too many dimensions for quadrature, from seeded draws. It has two or three digits."""

import numpy as np
from sympy import Basic, Expr

from derive.core.errors import Unsupported
from derive.laws import FAMILIES, parameters_of
from derive.oracle.explicit.floats import Array, Floats
from derive.oracle.explicit.rough import Rough, as_float, rough
from derive.oracle.means.variables import Named, Variable, variables_in

_DRAWS = 40_000
_STANDARD_ERRORS = 8
_LARGEST_SHARE = 0.05  # of the sum of squares, for one draw: with more, the variance may be infinite


def simulated(f: Expr) -> Rough:
    generator, columns = np.random.default_rng(0), dict[Basic, Array]()
    for variable in variables_in(f):
        columns[variable] = _drawn(variable, Floats(columns), generator)
    values = np.broadcast_to(Floats(columns).of(f), _DRAWS)
    squares = (values - values.mean()) ** 2
    if not squares.max() < _LARGEST_SHARE * squares.sum():
        raise Unsupported(
            "this mean has too many dimensions for quadrature, and too heavy a tail to simulate"
        )
    return rough(values.mean(), _STANDARD_ERRORS * np.sqrt(squares.sum()) / _DRAWS)


def _drawn(variable: Variable, parents: Floats, generator: np.random.Generator) -> Array:
    if not isinstance(variable, Named):
        values, chances = np.array([list(map(as_float, outcome)) for outcome in variable.outcomes or ()]).T
        return generator.choice(values, _DRAWS, p=chances)
    if variable.law.family not in FAMILIES:
        raise Unsupported("this mean has too many dimensions for quadrature, and a law that cannot be drawn")
    parameters = map(parents.of, parameters_of(variable.law))
    return np.asarray(FAMILIES[variable.law.family].draw(generator, _DRAWS, *parameters), float)
