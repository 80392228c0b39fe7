"""Powers that leave the range of floats, in a formula whose value does not."""

import numpy as np
import pytest

import derive


@pytest.mark.parametrize(
    ("formula", "a", "b", "wanted"),
    [
        ("a^40*b^40", 1e-9, 1e7, 1e-80),
        ("a^40/(1 + b^40)", 1e7, 1e9, 1e-80),
        ("Phi(a)*a^40/(1 + b^40)", 1e7, 1e9, 1e-80),
        ("a^8/b^7", 1e-45, 1e-40, 1e-80),
        ("a^(27/2)/b^(40/3)", 1e-24, 1e-21, 1e-44),
        ("a^8/(1 + b^8)", 0.0, 2.0, 0.0),
        ("a^8/(1 + b^8)", 2.0, np.inf, 0.0),
    ],
)
def test_a_high_power_keeps_its_value(formula, a, b, wanted):
    function = derive.lambdify(formula, ["a", "b"])
    assert [function(a, b), *function(np.full(2, a), b)] == pytest.approx([wanted] * 3, rel=1e-10, abs=0)
