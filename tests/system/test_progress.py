import io
from threading import Event

import pytest

import derive
from derive.api import optimize
from derive.system import progress


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_search_with_no_loop_shows_progress_on_a_terminal_only(monkeypatch, is_terminal):
    written = Event()

    class Stream(io.StringIO):
        def isatty(self):
            return is_terminal

        def write(self, text):
            if "Searching" in text:
                written.set()
            return super().write(text)

    def slow(*problem, search=optimize.best_constant):
        if is_terminal:
            written.wait(60)
        return search(*problem)

    monkeypatch.setattr(optimize, "best_constant", slow)
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr", stream := Stream())
    assert derive.optimize("(x - 2)^2").argument == 2
    assert written.is_set() == bool(stream.getvalue()) == is_terminal
