"""Polars hangs in a process that was forked from one that had used it, since its threads stay behind.

Such a process hands its reading to a fresh interpreter, which lasts as long as it does. A pool's workers may
not start processes through `multiprocessing`, so the two talk in pickles over a plain pipe.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Deputy:
    def __init__(self) -> None:
        self._turn = Lock()

    @cached_property
    def _process(self) -> Any:
        command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)

    def call(self, function: Callable[..., Result], *arguments: Any, **options: Any) -> Result:
        request = pickle.dumps((os.getcwd(), function, arguments, options))
        with self._turn:
            try:
                self._process.stdin.write(request)
                self._process.stdin.flush()
                result, error = pickle.load(self._process.stdout)
            except BaseException:  # or its late answer would be taken for that of the next call
                vars(self).pop("_process").kill()
                raise
        if error:
            raise error
        return result


_deputies: list[_Deputy] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _deputies.append(_Deputy()))


def fork_safe(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that uses Polars, and whose result holds nothing of Polars'."""

    @wraps(function)
    def safe(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        return (
            _deputies[-1].call(safe, *arguments, **options) if _deputies else function(*arguments, **options)
        )

    return safe


def serve() -> None:
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            folder, function, arguments, options = pickle.load(sys.stdin.buffer)
            os.chdir(folder)
            answer: tuple[Any, Exception | None]
            try:
                answer = function(*arguments, **options), None
            except Exception as error:
                answer = None, error
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
