from itertools import islice

import pytest

from derive.oracle import instances
from derive.setting.scopes import completed, read_in_scope


@pytest.fixture
def found():
    """A formula, and its first instances."""

    def first(source, assume=(), model=None, count=3, lazily=False):
        reading, scope = read_in_scope(source, model, assume)
        formula = reading.formula
        every = instances([formula], completed(scope, [formula]))
        return formula, islice(every, count) if lazily else list(islice(every, count))

    return first
