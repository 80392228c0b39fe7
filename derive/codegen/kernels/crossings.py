"""Where a function changes sign, if no formula says. It has its value at (x, 0), its slope at (x, 1)."""

from math import inf, nan

from derive.codegen.kernels.primitives import Function, is_nan, some

# In widths of the integral's mass: how far from its centre to look, and the step.
SEARCHED, STRIDE = 38.0, 0.25


def crossing(
    function: Function, start: float, high: float, centre: float, scale: float, *parameters: float
) -> float:
    """The first after `start`, or else `high`. It closes in on each turn too, where two might hide."""
    stop = min(high, centre + SEARCHED * scale)
    left = max(start, centre - SEARCHED * scale)
    left = left + 1e-14 * (abs(left) + scale)  # past a zero that has been found
    right = inf
    was_above = signed(function, left, 0.0, *parameters) > 0
    was_rising = signed(function, left, 1.0, *parameters) > 0
    unsettled = left < stop
    rounds = 0.0
    while some(unsettled) and rounds < 4000:
        closed = right - left < 1e-15 * (abs(left) + scale)
        x = min(left + STRIDE * scale, stop) if right == inf else right if closed else 0.5 * (left + right)
        rising = signed(function, x, 1.0, *parameters) > 0
        same_side = (signed(function, x, 0.0, *parameters) > 0) == was_above
        passed = unsettled and same_side and (closed or rising == was_rising)
        right = inf if passed and closed else x if unsettled and not passed else right
        left = x if passed else left
        was_rising = (passed and rising) or (not passed and was_rising)
        unsettled = unsettled and left < stop and (passed or not closed)
        rounds = rounds + 1
    return nan if unsettled else high if right == inf else polished(function, left, right, *parameters)


def polished(function: Function, left: float, right: float, *parameters: float) -> float:
    """Newton's method, for numbers that are wider than floats."""
    x = right
    rounds = 0.0
    while rounds < 8:
        better = x - function(x, 0.0, *parameters) / function(x, 1.0, *parameters)
        x = better if better > left and better < right else x
        rounds = rounds + 1
    return x


def signed(function: Function, x: float, order: float, *parameters: float) -> float:
    """0 where it has no value."""
    value = function(x, order, *parameters)
    return 0.0 if is_nan(value) else value
