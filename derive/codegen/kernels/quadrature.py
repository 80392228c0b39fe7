"""Double-exponential quadrature, outward from the integrand's peak."""

from math import copysign, exp, inf, nan, pi

from derive.codegen.kernels.primitives import Function, some


def integral(
    function: Function, low: float, high: float, centre: float, scale: float, reach: float, *parameters: float
) -> float:
    """The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`."""
    middle = min(max(centre, min(low, high)), max(low, high))
    width = scale / (1 + abs(middle - centre) / scale)
    before = 0.0 if low == low else nan
    after = 0.0 if high == high else nan
    if middle != low:
        before = outward(function, middle, low, high - middle, width, reach, False, *parameters)
    if middle != high:
        after = outward(function, middle, high, middle - low, width, reach, True, *parameters)
    return after - before


def outward(
    function: Function, start: float, stop: float, beyond: float, width: float, reach: float, to_high: bool,
    *parameters: float,
) -> float:  # fmt: skip
    """From start to stop, halving the step until two sums agree. NaN if they never do."""
    step = 0.125
    total = rule(function, step, 0.0, reach, False, start, stop, beyond, width, to_high, *parameters)
    mass = rule(function, 0.5, 0.0, reach, True, start, stop, beyond, width, to_high, *parameters)
    change = inf
    unsettled = abs(total) < inf
    while some(unsettled) and step > 0.0002:
        between = total
        if unsettled:
            between = rule(
                function, step, 0.5, reach, False, start, stop, beyond, width, to_high, *parameters
            )
        earlier = change
        change = abs(between - total) if unsettled else 0.0
        total = 0.5 * (total + between)
        mass = max(mass, abs(total))
        # A tiny change that has stopped shrinking is the integrand's own rounding.
        stalled = step < 0.02 and change > 0.1 * earlier and change < 1e-15 + 1e-10 * mass
        unsettled = change > 1e-11 * mass + 1e-305 and not stalled
        step = 0.5 * step
    return nan if unsettled and change > 1e-8 * mass else total


def rule(
    function: Function, step: float, shift: float, reach: float, absolute: bool, start: float, stop: float,
    beyond: float, width: float, to_high: bool, *parameters: float,
) -> float:  # fmt: skip
    """The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps."""
    first = shift * step - reach
    total = sum(
        node(function, k, first, step, absolute, start, stop, beyond, width, to_high, *parameters)
        for k in range(int(2 * reach / step))
    )
    return step * total


def node(
    function: Function, k: float, first: float, step: float, absolute: bool, start: float, stop: float,
    beyond: float, width: float, to_high: bool, *parameters: float,
) -> float:  # fmt: skip
    """One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one."""
    growth = exp(first + k * step)
    w = exp(pi / 4 * (growth - 1 / growth))
    span = stop - start
    stretched = copysign(width, span) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = start + gone if share > 0.5 else stop - left
    from_low = beyond + gone if to_high else -left
    up_to_high = left if to_high else beyond - gone
    term = function(x, from_low, up_to_high, *parameters) * (gone * share * pi / 4 * (growth + 1 / growth))
    overflowed = (w > 1e30 or w < 1e-30) and not abs(term) < inf
    return 0.0 if overflowed else abs(term) if absolute else term
