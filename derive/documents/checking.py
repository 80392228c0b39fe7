"""Checking every link of every displayed formula of a document."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from derive.documents.doubts import unless_changed
from derive.documents.facts import ReportEntry, Task
from derive.documents.files.latex import latex_pieces
from derive.documents.files.markdown import markdown_pieces, notebook_pieces
from derive.documents.gathering import Gatherer
from derive.documents.judging import judged
from derive.documents.report import DocumentReport
from derive.system.progress import tracked

_READERS = {".tex": latex_pieces, ".ipynb": notebook_pieces}
_WORTH_SHARING = 100  # links


def tasks_of(path: Path, model: str | None, assume: Iterable[str]) -> list[ReportEntry | Task]:
    """Each link in reading order: an entry if the page sets it or it cannot be read, and else a task."""
    pieces = _READERS.get(path.suffix.lower(), markdown_pieces)(path)
    return list(Gatherer(model, assume).gathered(pieces))


def check_document(path: Path, model: str | None, assume: Iterable[str]) -> DocumentReport:
    found = tasks_of(path, model, assume)
    tasks = [each for each in found if isinstance(each, Task)]
    alone = tracked(_judged(tasks), f"Checking {path.name}", len(tasks))
    verdicts = iter(unless_changed(list(zip(tasks, alone, strict=True))))
    entries = [(next(verdicts), x.is_optional) if isinstance(x, Task) else (x, False) for x in found]
    kept = (x for x, is_optional in entries if not is_optional or x.status in ("proved", "suspect"))
    return DocumentReport(path.name, tuple(kept))


def _judged(tasks: list[Task]) -> Iterator[ReportEntry]:
    """Workers are forked, since any other kind would run the caller's script again."""
    can_fork = (
        sys.platform == "linux"
        and threading.active_count() == 1
        and not multiprocessing.current_process().daemon
    )
    cores = len(os.sched_getaffinity(0)) if can_fork else 1
    if cores == 1 or len(tasks) < _WORTH_SHARING:
        yield from map(judged, tasks)
        return
    with ProcessPoolExecutor(cores, multiprocessing.get_context("fork")) as pool:
        yield from pool.map(judged, tasks, chunksize=8)
