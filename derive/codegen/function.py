"""Generated source as a function that can be called, pickled and read."""

import hashlib
import linecache
from collections.abc import Callable
from functools import lru_cache, partial, update_wrapper
from typing import Any


class Compiled(partial):
    """A formula as a function. `source` is a file that stands alone, and `inspect.getsource` works too.

    It is a `partial` because that calls its function from C, where a `__call__` method would double the time
    of a short formula.
    """

    source: str
    recipe: tuple[str, str, str]

    def __reduce__(self) -> tuple[Callable[..., "Compiled"], tuple[str, str, str]]:
        return compiled, self.recipe

    def __repr__(self) -> str:
        return f"<derive function {' '.join((self.__doc__ or '').split())}>"


def _run(source: str, **names: object) -> dict[str, Any]:
    """The source is our own: a user's text reaches it only as checked names and as comments."""
    path = f"<derive {hashlib.sha256(source.encode()).hexdigest()[:12]}>"
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    namespace = {"__name__": "derive.generated", **names}
    exec(compile(source, path, "exec"), namespace)
    return namespace


@lru_cache(maxsize=256)
def compiled(name: str, source: str, scalar_source: str = "") -> Compiled:
    """The function `name` of the source. Plain numbers go to that of `scalar_source`, if there is one."""
    public = _run(source)[name]

    def by_type(*values: object) -> object:
        if all(isinstance(value, float) for value in values):
            return quick(*map(float, values))  # type: ignore[arg-type]
        return public(*values)

    quick = _run(scalar_source, _by_arrays=public, _by_type=by_type)[name] if scalar_source else public
    function = Compiled(quick)
    update_wrapper(function, public)
    if hasattr(public, "offer"):  # to Numba, which knows a function by its identity
        public.offer(function)
    function.source, function.recipe = source, (name, source, scalar_source)
    return function
