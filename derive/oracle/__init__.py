"""The second route: concrete instances of a setting, at which operators are valued from their definitions.

It imports no engine, so that no fault of theirs can confirm itself.
"""

from derive.oracle.explicit.rounding import FewDigits
from derive.oracle.explicit.scalars import NoMean, NoValue
from derive.oracle.finding import instances
from derive.oracle.instance import Instance

__all__ = ["FewDigits", "Instance", "NoMean", "NoValue", "instances"]
