"""Which terms of a Poisson mixture matter. This is only an estimate: whoever sums them bounds the rest."""

from fractions import Fraction
from math import ceil, exp, isqrt, log

from numeric import limits
from numeric.families import Family
from numeric.precision import TRUNCATED_BITS

# Past this index, floats no longer tell one side of the peak from the other.
_LAST_INDEX = 10**22


class Window:
    """The indices from `low` to `high`, of the products poisson(j + offset, mean) T_j."""

    def __init__(self, family: Family, mean: Fraction, offset: Fraction, bits: int) -> None:
        self.family, self.mean, self.offset, self.bits = family, mean, offset, bits
        self.low = self.high = 0
        top, bottom = mean.as_integer_ratio()
        if not top:
            return
        self.log_mean = log(top) - log(bottom)
        self.shift = 1 + offset.numerator / offset.denominator
        depth = (bits - TRUNCATED_BITS) * log(2)
        peak = self._peak(top // bottom)
        if peak > _LAST_INDEX:
            raise limits.too_many_terms(bits)
        self.high = self._edge(peak, 1, depth)
        if peak > depth / 2:
            self.low = self._edge(peak, -1, depth + family.log_slack(0, peak))

    def _slope(self, j: int) -> float:
        """An estimate of the logarithm of product j + 1 over product j."""
        return self.log_mean - log(j + self.shift) + self.family.slope(j)

    def _peak(self, j: int) -> int:
        """The slope falls by 1 to 2 for each unit of log j, which makes this iteration contract."""
        for _ in range(200):
            slope = self._slope(j)
            if slope * slope * (j + 1) < 1 or (j == 0 and slope < 1):
                break
            j = max(int((j + self.shift) * exp(min(slope / 1.5, 2)) - self.shift + 0.5), 0)
        return j

    def _edge(self, j: int, direction: int, depth: float) -> int:
        """Walk from the peak until the products have fallen by the factor exp(depth)."""
        while j > 0 or direction > 0:
            stride = 2 * isqrt(j) + 2 if direction > 0 else min(2 * isqrt(j), j)
            rate = -direction * self._slope(j + direction * stride // 2)
            if rate * stride >= depth:
                return max(j + direction * (ceil(depth / rate) + 2), 0)
            depth -= rate * stride
            j += direction * stride
        return 0
