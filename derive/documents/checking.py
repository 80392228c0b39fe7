"""Checking every link of every displayed formula of a document."""

import multiprocessing
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from derive.documents.facts import Entry, Task
from derive.documents.files.latex import latex_pieces
from derive.documents.files.markdown import markdown_pieces, notebook_pieces
from derive.documents.files.pieces import Piece
from derive.documents.gathering import Gatherer
from derive.documents.judging import judged
from derive.system.progress import tracked

READERS: dict[str, Callable[[Path], Iterator[Piece]]] = {
    ".tex": latex_pieces,
    ".ipynb": notebook_pieces,
    **dict.fromkeys((".md", ".markdown", ".qmd", ".rmd"), markdown_pieces),
}
STATUSES = ("refuted", "suspect", "undecided", "skipped", "proved", "given")
_WORTH_SHARING = 100  # links


@dataclass(frozen=True, repr=False)
class DocumentReport:
    """`entries` has one for each link, in reading order."""

    title: str
    entries: tuple[Entry, ...]

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(entry.status for entry in self.entries)
        return {status: counted[status] for status in STATUSES}

    @property
    def status(self) -> str:
        """ "refuted" or "suspect" if any link is; else "proved" if any is, and "undecided" if none was checked."""
        return next((status for status in ("refuted", "suspect", "proved") if self.counts[status]), "undecided")


def check_document(path: Path, model: str | None, assume: Iterable[str]) -> DocumentReport:
    found = list(Gatherer(model, assume).gathered(READERS[path.suffix.lower()](path)))
    tasks = [each for each in found if isinstance(each, Task)]
    verdicts = iter(tracked(_judged(tasks), f"Checking {path.name}", len(tasks)))
    return DocumentReport(path.name, tuple(next(verdicts) if isinstance(x, Task) else x for x in found))


def _judged(tasks: list[Task]) -> Iterator[Entry]:
    """Workers are forked, since any other kind would run the caller's script again."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and not multiprocessing.current_process().daemon
    cores = len(os.sched_getaffinity(0)) if can_fork else 1
    if cores == 1 or len(tasks) < _WORTH_SHARING:
        yield from map(judged, tasks)
        return
    with ProcessPoolExecutor(cores, multiprocessing.get_context("fork")) as pool:
        yield from pool.map(judged, tasks, chunksize=8)
