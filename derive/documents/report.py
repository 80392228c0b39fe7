"""A checked document, and its report for a terminal, for other programs and for GitHub Actions."""

import textwrap
from collections import Counter
from dataclasses import dataclass
from typing import Any

from derive.documents.facts import ReportEntry
from derive.documents.html import page
from derive.render.escape import one_line
from derive.render.report import as_json

STATUSES = ("refuted", "suspect", "undecided", "skipped", "proved", "given")
_FLAGGED = STATUSES[:2]
_LONGEST_FORMULA = 300


@dataclass(frozen=True, repr=False)
class DocumentReport:
    """`entries` has one for each link, in reading order."""

    title: str
    entries: tuple[ReportEntry, ...]

    @property
    def counts(self) -> dict[str, int]:
        counted: Counter[str] = Counter(entry.status for entry in self.entries if not entry.is_problem)
        return {status: counted[status] for status in STATUSES}

    @property
    def status(self) -> str:
        """The first of refuted, suspect and proved that any link is. If none is, nothing was checked."""
        return next((status for status in (*_FLAGGED, "proved") if self.counts[status]), "undecided")

    @property
    def summary(self) -> str:
        counts, problems = self.counts, sum(entry.is_problem for entry in self.entries)
        unchecked, claims = counts["undecided"] + counts["skipped"], sum(counts.values()) - counts["given"]
        listed = ", ".join(f"{count} {status}" for status, count in counts.items() if count)
        lines = [f"{listed}." if listed else "No displayed formula was found."]
        if unchecked:
            lines.append(f"{unchecked} of {claims} claims ({unchecked / claims:.0%}) could not be checked.")
        if problems:
            lines.append(
                f"{problems} {'part' if problems == 1 else 'parts'} of the document could not be read."
            )
        return " ".join(lines)

    def text(self, is_full: bool = False) -> str:
        """Problems first. What is proved or given is listed, with its proof, only if it `is_full`."""
        shown = [x for x in self.entries if is_full or x.status not in ("proved", "given")]
        shown.sort(key=_urgency)
        links = Counter((x.file, x.line) for x in self.entries)
        lines = (_lines(x, is_full, links[x.file, x.line] > 1) for x in shown)
        return "\n".join([*lines, self.summary])

    def as_dict(self) -> dict[str, Any]:
        entries = [
            x._asdict() | {"rests_on": [place._asdict() for place in x.rests_on]} for x in self.entries
        ]
        return {"title": self.title, "status": self.status, "counts": self.counts, "entries": entries}

    def html(self) -> str:
        """One page that needs no other file."""
        return page(self.title, self.summary, self.entries, self.counts)

    def annotations(self) -> str:
        """Workflow commands, which GitHub shows at their lines."""
        flagged = (x for x in self.entries if x.status in _FLAGGED or x.is_problem)
        return "\n".join([*map(_annotation, flagged), self.summary])

    def written(self, form: str, is_full: bool = False) -> str:
        if form == "json":
            return as_json(self.as_dict())
        return self.text(is_full) if form == "text" else self.html() if form == "html" else self.annotations()

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return page(self.title, self.summary, self.entries, self.counts, is_whole=False)


def _urgency(entry: ReportEntry) -> float:
    """A link that fails, though it cannot be flagged, is the next to read."""
    return len(_FLAGGED) - 0.5 if entry.is_problem or entry.fails else STATUSES.index(entry.status)


def _lines(entry: ReportEntry, is_full: bool, shares_its_line: bool) -> str:
    lines = [one_line(f"{entry.file}:{entry.line}: {entry.status}: {entry.message}{entry.grounds}")]
    if entry.formula and (entry.status in _FLAGGED or entry.fails or is_full or shares_its_line):
        lines.append(f"    {one_line(entry.formula)[:_LONGEST_FORMULA]}")
    if is_full and entry.detail:
        lines.append(textwrap.indent("\n".join(map(_printable, entry.detail.splitlines())), "    "))
    return "\n".join(lines)


def _printable(line: str) -> str:
    return "".join(character if character.isprintable() else " " for character in line)


def _annotation(entry: ReportEntry) -> str:
    def escaped(text: str, more: str = "") -> str:
        return "".join(f"%{ord(x):02X}" if x in f"%\r\n{more}" else x for x in text)

    level = "error" if entry.status == "refuted" else "warning"
    message = escaped(one_line(f"{entry.message}{entry.grounds}") + "\n" + one_line(entry.formula))
    return f"::{level} file={escaped(entry.file, ':,')},line={entry.line},title={entry.status}::{message}"
