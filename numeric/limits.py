"""The stated limits. Past one, a call is refused at once."""

from numeric.errors import LimitError

DIGITS = 10_000
DF = 10**20
NC = 10**20
ORDER = 10_000
DECIMAL_EXPONENT = 10_000
BITS = 140_000

# Time and memory both follow the number of terms times the bits in each.
_SERIES_BITS = 1_500_000_000
_OVERHEAD_BITS = 400


def most_terms(bits: int) -> int:
    return _SERIES_BITS // (bits + _OVERHEAD_BITS)


def too_many_terms(bits: int) -> LimitError:
    return LimitError(
        f"x, df or nc is too large: the series is past the limit of {most_terms(bits):,} terms "
        "at this precision"
    )
