"""Double-exponential quadrature, outward from the integrand's peak."""

from math import copysign, exp, inf, nan, pi

from derive.codegen.kernels.primitives import Function, Plain, some, wide

STRETCH = pi / 4
FINEST_STEP, WIDE_FINEST_STEP = 0.0002, "0.004"
FURTHER, WIDE_FURTHER = 0.0, "0.5 if bits < 100 else 1.25"
# Each halving of the step nearly doubles the right digits, so two sums need not agree in all of them.
AGREEMENT, WIDE_AGREEMENT = 2e-14, "2.0 ** (-0.75 * bits)"


def integral(
    function: Function, low: float, high: float, centre: float, scale: float, reach: Plain, size: float,
    slack: Plain, *parameters: float,
) -> float:  # fmt: skip
    """The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.

    Its rounding is in proportion to `size`. It is NaN unless it settles to within `slack` times that.
    """
    middle = min(max(centre, min(low, high)), max(low, high))
    width = scale / (1 + abs(middle - centre) / scale)
    before = 0.0 if low == low else nan
    after = 0.0 if high == high else nan
    if middle != low:
        before = outward(function, middle, low, high - middle, width, reach, size, slack, False, *parameters)
    if middle != high:
        after = outward(function, middle, high, middle - low, width, reach, size, slack, True, *parameters)
    return after - before


def rough_integral(
    function: Function, low: float, high: float, centre: float, scale: float, *parameters: float
) -> float:
    """The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends."""
    middle = min(max(centre, min(low, high)), max(low, high))
    width = scale / (1 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    if middle != low:
        before = rule(
            function, 0.375, 0.5, 3.375, True, middle, low, high - middle, width, False, *parameters
        )
    if middle != high:
        after = rule(function, 0.375, 0.5, 3.375, True, middle, high, middle - low, width, True, *parameters)
    return after + before


def end_size(function: Function, x: float, dx: float, low: float, high: float, *parameters: float) -> float:
    """How far an error dx in the end x moves the integral. A singular end is only known by its distance."""
    size = abs(function(x, x - low, high - x, *parameters)) * dx
    return size if size < inf else 0.0


def outward(
    function: Function, start: float, stop: float, beyond: float, width: float, reach: Plain, size: float,
    slack: Plain, to_high: bool, *parameters: float,
) -> float:  # fmt: skip
    """From start to stop, halving the step until two sums agree. NaN if they never do."""
    step = 0.125
    reach = reach + FURTHER
    total = rule(function, step, 0.0, reach, False, start, stop, beyond, width, to_high, *parameters)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < inf
    while some(unsettled) and step > FINEST_STEP:
        between = total
        if unsettled:
            between = rule(
                function, step, 0.5, reach, False, start, stop, beyond, width, to_high, *parameters
            )
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = AGREEMENT * (size + 10 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return nan if change > slack * noise else total


def rule(
    function: Function, step: Plain, shift: Plain, reach: Plain, absolute: bool, start: float, stop: float,
    beyond: float, width: float, to_high: bool, *parameters: float,
) -> float:  # fmt: skip
    """The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps."""
    first = shift * step - reach
    width = min(width, abs(stop - start))
    total = sum(
        node(function, k, first, step, absolute, start, stop, beyond, width, to_high, *parameters)
        for k in range(int(2 * reach / step))
    )
    return step * total


def node(
    function: Function, k: Plain, first: Plain, step: Plain, absolute: bool, start: float, stop: float,
    beyond: float, width: float, to_high: bool, *parameters: float,
) -> float:  # fmt: skip
    """One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one."""
    t = first + k * step
    w = node_place(t)
    span = stop - start
    stretched = copysign(width, span) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = start + gone if share > 0.5 else stop - left
    from_low = beyond + gone if to_high else -left
    up_to_high = left if to_high else beyond - gone
    term = function(x, from_low, up_to_high, *parameters) * (gone * share * node_speed(t))
    overflowed = (absolute or w > 1e30 or w < 1e-30) and not abs(term) < inf
    return 0.0 if overflowed else abs(term) if absolute else term


def node_place(t: Plain) -> float:
    growth = exp(wide(t))
    return exp(STRETCH * (growth - 1 / growth))


def node_speed(t: Plain) -> float:
    growth = exp(wide(t))
    return STRETCH * (growth + 1 / growth)
