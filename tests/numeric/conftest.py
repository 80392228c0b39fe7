import mpmath
import pytest


@pytest.fixture(autouse=True)
def room_to_compare():
    with mpmath.workdps(70):
        yield
