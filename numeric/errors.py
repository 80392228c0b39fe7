"""Every refusal of this package."""


class NumericError(ValueError):
    """A number cannot be given to the digits asked."""


class ArgumentError(NumericError):
    """An argument lies outside the function's domain. The message names it."""


class LimitError(NumericError):
    """The call is past a stated limit."""


class Imprecise(NumericError):
    """A step could not be taken with this many bits. More bits may cure it."""


class Cancelled(LimitError):
    """No precision within the limit was enough. The value may be exactly 0."""
