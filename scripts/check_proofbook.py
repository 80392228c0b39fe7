"""Measure `derive verify` on pages of The Book of Statistical Proofs.

Usage: python scripts/check_proofbook.py FOLDER [FLIPS]. FOLDER holds pages/, before/, errata.csv and
conventions.txt. FLIPS is the number of signs to flip at random in proved links, 100 by default.
"""

import csv
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from derive.documents.checking import tasks_of
from derive.documents.doubts import unless_changed
from derive.documents.facts import ReportEntry, Task
from derive.documents.files.markdown import markdown_pieces
from derive.documents.judging import judged

FLAGGED = {"refuted", "suspect"}


def entries_of(path: Path, assume: list[str], lines: range | None = None) -> list[ReportEntry]:
    """On one core, so that the time is a page's own."""
    found = tasks_of(path, None, assume)
    wanted = [x for x in found if lines is None or (x.place.line if isinstance(x, Task) else x.line) in lines]
    verdicts = iter(unless_changed([(x, judged(x)) for x in wanted if isinstance(x, Task)]))
    return [next(verdicts) if isinstance(x, Task) else x for x in wanted]


def displays_of(path: Path) -> list[range]:
    pieces = (piece for piece in markdown_pieces(path) if piece.kind == "display")
    return [range(x.place.line, x.place.line + x.text.count("\n") + 1) for x in pieces]


def measure_pages(folder: Path, assume: list[str]) -> list[ReportEntry]:
    displays: list[list[ReportEntry]] = []
    times, everywhere = [], []
    for path in sorted((folder / "pages").glob("*.md")):
        start = time.process_time()
        entries = entries_of(path, assume)
        times.append((time.process_time() - start, path.name))
        everywhere += entries
        displays += [[x for x in entries if x.line in lines] for lines in displays_of(path)]
    entries = [entry for display in displays for entry in display]
    for entry in everywhere:
        if entry.status in FLAGGED or "program failed" in entry.message:
            print(f"{Path(entry.file).name}:{entry.line}: {entry.status}: {entry.message}")
    counts = {
        "are read": sum(bool(x) and not any("cannot be read" in y.message for y in x) for x in displays),
        "have a proved link": sum(any(y.status == "proved" for y in x) for x in displays),
        "are flagged": sum(any(y.status in FLAGGED for y in x) for x in displays),
    }
    for what, count in counts.items():
        print(f"{count} of {len(displays)} displays ({count / len(displays):.1%}) {what}")
    slowest = ", ".join(f"{seconds:.1f} s for {name}" for seconds, name in sorted(times)[:-4:-1])
    print(f"CPU time of a page: median {statistics.median(x for x, _ in times):.2f} s; at most {slowest}")
    return entries


def measure_errata(folder: Path, assume: list[str]) -> None:
    with (folder / "errata.csv").open(newline="", encoding="utf-8") as file:
        errata = [(folder / row["file"], int(row["line"])) for row in csv.DictReader(file)]
    found = sum(
        any(x.status in FLAGGED for x in entries_of(path, assume, range(line, line + 1)))
        for path, line in errata
    )
    print(f"{found} of {len(errata)} errata are flagged at their line")


def measure_flips(proved: list[ReportEntry], assume: list[str], count: int) -> None:
    """A sign is flipped on the link's own line, after its relation. A few flips leave the link true."""
    chance, found, tried = random.Random(0), 0, 0
    for entry in chance.sample(proved, len(proved)):
        lines = Path(entry.file).read_text(encoding="utf-8").split("\n")
        line = lines[entry.line - 1]
        signs = [x.start() for x in re.finditer("[-+]", line) if x.start() > line.find("=") >= 0]
        if signs and line.count("=") - line.count("=1}") == 1 and tried < count:
            at = chance.choice(signs)
            lines[entry.line - 1] = line[:at] + {"+": "-", "-": "+"}[line[at]] + line[at + 1 :]
            with tempfile.TemporaryDirectory() as scratch:
                path = Path(scratch, "page.md")
                path.write_text("\n".join(lines), encoding="utf-8")
                statuses = {x.status for x in entries_of(path, assume, range(entry.line, entry.line + 1))}
            tried, found = tried + 1, found + bool(statuses & FLAGGED)
            if not statuses & FLAGGED:
                print(f"not flagged: {Path(entry.file).name}:{entry.line}, column {at + 1}:", *statuses)
    print(f"{found} of {tried} flipped signs are flagged")


def main(folder: Path, flips: int) -> None:
    assume = (folder / "conventions.txt").read_text(encoding="utf-8").strip().splitlines()
    entries = measure_pages(folder, assume)
    measure_errata(folder, assume)
    measure_flips([entry for entry in entries if entry.status == "proved"], assume, flips)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 100)
