"""A checked claims file as a summary, as plain data and as derivations."""

from __future__ import annotations

import textwrap
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from derive.core.errors import NotationError
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.render.derivation import Derivation
from derive.render.escape import one_line

if TYPE_CHECKING:
    from derive.checking.claims_file import CheckedClaim, FileReport

_MARGIN = "    "


def summary(report: FileReport, width: int) -> str:
    blocks = [one_line(report.title), *(_block(entry, width) for entry in report.entries)]
    counts = ", ".join(
        f"{count} {'not read' if status == 'error' else status}"
        for status, count in report.counts.items()
        if count
    )
    surprises = sum(entry.status != entry.expected for entry in report.entries)
    foreseen = any(entry.expected != "proved" for entry in report.entries)
    expectation = f"; {surprises} not as expected" if surprises else "; all as expected"
    return "\n\n".join([*blocks, counts + expectation if foreseen else counts])


def record(report: FileReport) -> dict[str, Any]:
    claims = [
        {"name": entry.name, "note": entry.note, "expected": entry.expected}
        | (
            entry.verdict.as_dict()
            if entry.verdict is not None
            else {"status": "error", "error": str(entry.error)}
        )
        for entry in report.entries
    ]
    return {"title": report.title, "status": report.status, "counts": report.counts, "claims": claims}


def derivation(entry: CheckedClaim) -> Derivation:
    title = Sentence("{}: {}", entry.name, entry.status)
    if entry.verdict is not None:
        return replace(entry.verdict.derivation, title=title)
    return Derivation(title, Sentence(""), Scope(), (Step(Sentence("Not checked: {}.", str(entry.error))),))


def _block(entry: CheckedClaim, width: int) -> str:
    is_surprise = entry.verdict is not None and entry.expected not in ("proved", entry.status)
    heading = one_line(entry.name) + (f" (expected: {entry.expected})" if is_surprise else "")
    lines = textwrap.wrap(one_line(entry.note), width - len(_MARGIN))
    if entry.verdict is not None:
        lines.append(entry.verdict.text(width - len(_MARGIN)))
    else:
        lines += [
            f"error: {entry.error}",
            entry.error.pointer() if isinstance(entry.error, NotationError) else "",
        ]
    return heading + "\n" + textwrap.indent("\n".join(filter(None, lines)), _MARGIN)
