"""Generated source as a function that can be called, pickled and read."""

import hashlib
import linecache
from collections.abc import Callable
from functools import lru_cache, partial, update_wrapper
from typing import Any

import numpy as np

from derive.codegen.short_arrays import for_short_arrays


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


class _Routes(dict):
    """The function for each mix of the arguments' types, made when it is first wanted."""

    def __init__(self, make: Callable[[tuple[type, ...]], Callable[..., Any]]) -> None:
        self.make = make

    def __missing__(self, kinds: tuple[type, ...]) -> Callable[..., Any]:
        return self.setdefault(kinds, self.make(kinds))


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
    namespace = _run(source)
    public = quick = namespace[name]

    def route(kinds: tuple[type, ...]) -> Callable[..., Any]:
        if all(issubclass(kind, float) for kind in kinds):
            return lambda *values: quick(*map(float, values))
        if (
            "_in_blocks" in namespace
            and np.ndarray in kinds
            and set(kinds) <= {np.ndarray, np.float64, float, int}
        ):
            return for_short_arrays(name, source, namespace, [kind is np.ndarray for kind in kinds])
        return public

    if scalar_source:
        quick = _run(scalar_source, _by_arrays=public, _routes=_Routes(route))[name]
    function = Compiled(quick)
    update_wrapper(function, public)
    if hasattr(public, "offer"):  # to Numba, which knows a function by its identity
        public.offer(function)
    function.source, function.recipe = source, (name, source, scalar_source)
    return function
