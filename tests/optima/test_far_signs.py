"""Far out, two risks that are integrals agree to hundreds of digits, and a search must not wait for them."""

from math import tanh

import pytest
from scipy import integrate, optimize, stats

import derive


def test_a_crossing_is_found_though_far_signs_are_out_of_reach():
    jump = optimize.brentq(lambda z: z - tanh(z) - 1, 0, 3)

    def gap(delta):
        return integrate.quad(lambda z: (delta**2 - (z - delta) ** 2) * stats.norm.pdf(z - delta), -40, jump)[
            0
        ]

    found = derive.crossings("Z*ind(Z > tanh(Z) + 1)", "Z", assume=["Delta >= 0"])
    assert [float(x) for x in found] == pytest.approx([optimize.brentq(gap, 0.1, 3)], rel=1e-8)
