"""Array work that takes and frees the same memory again and again."""

from functools import cache

import numpy as np


@cache
def keep_freed_pages() -> None:
    """Once it has freed a large block, malloc keeps its pages, and smaller arrays cause no page faults."""
    np.empty(2**21)
