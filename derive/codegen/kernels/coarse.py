"""The kernels of the shortcut, whose errors are a few roundings of 1 rather than of their own value.

scripts/fit_kernels.py finds the coefficients.
"""

from math import log

from derive.codegen.kernels.normal import LOG2_E, ROUNDER
from derive.codegen.kernels.primitives import polynomial, power_of_two

# fmt: off
TAIL_TOP = (
    0.5, 0.5023057697842107, 0.25450418749453346, 0.07701027952618547, 0.014474707022617436,
    0.0015905776143728247, 8.00857714193687e-05,
)
TAIL_BOTTOM = (
    1.0, 1.8024961003712974, 1.4471921843822781, 0.673426329573975, 0.1970643961391239, 0.036480354837768125,
    0.003987139225727028, 0.0002007415762357676,
)
TWICE_POWER = (
    2.0, 1.3862943611199, 0.48045301391820194, 0.11100821732889544, 0.019236258215213776,
    0.002666711646032995, 0.000308070608834721, 3.0505314520401673e-05, 2.643088517584338e-06,
    2.0417380599916612e-07, 1.4145171898538447e-08,
)
# fmt: on
HALF_LOG2_E = 0.5 / log(2)


def bell(t: float) -> float:
    """exp(-t^2/2), to an absolute 2e-16."""
    square = min(700.0, t * t)
    shifted = ROUNDER - square * HALF_LOG2_E
    rest = ROUNDER - shifted - square * HALF_LOG2_E
    return polynomial(rest, TWICE_POWER) * power_of_two(shifted)


def coarse_exp(x: float) -> float:
    """exp(x), to a few roundings of x, from 1e-301 to 1e301. It stays there beyond."""
    power = min(1000.0, max(-1000.0, x * LOG2_E))
    shifted = ROUNDER + power
    rest = ROUNDER - shifted + power
    return polynomial(rest, TWICE_POWER) * power_of_two(shifted)


def coarse_cdf(t: float, height: float) -> float:
    """Phi(t) to an absolute 3e-16, given bell(t)."""
    x = abs(t)
    tail = height * (polynomial(x, TAIL_TOP) / polynomial(x, TAIL_BOTTOM))
    return 1 - tail if t > 0 else tail


def is_small(value: float, limit: float) -> bool:
    """It also holds if either is NaN."""
    return not abs(value) > limit
