"""Several derivations as one document, in a named format."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from sympy import Basic

from derive.core.errors import NotationError, Unsupported
from derive.core.steps import Sentence
from derive.render.escape import escape, escape_markdown, one_line
from derive.render.github import within_budget
from derive.render.latex_writer import FRAGMENT_WIDTH, PAGE_WIDTH, LatexWriter, MarkdownWriter, page
from derive.render.outline import outlines
from derive.render.pdf import typeset
from derive.render.records import record
from derive.render.renaming import renaming
from derive.render.report import as_json
from derive.render.text_writer import TextWriter

if TYPE_CHECKING:
    from derive.render.derivation import Derivation

FORMATS = ("text", "latex", "markdown", "json", "pdf")
COLUMNS = 100
_UNNAMED = "\0"  # stands for the prefix of the labels until that is known


def document(
    derivations: Sequence[Derivation],
    form: str = "text",
    *,
    standalone: bool = False,
    full: bool = False,
    rename: Mapping[str, str] | None = None,
    title: str | None = None,
    width: int | None = None,
    label: str | None = None,
) -> Any:
    """The document as a string, or as bytes for "pdf".

    `full` adds the substeps. `title` replaces that of a single derivation, and heads several.
    `width` is in columns for text, and otherwise in points at a type size of 10. `label` starts the
    names of LaTeX's labels. By default they are made from the content, so that two fragments do not clash.
    """
    if form not in FORMATS:
        raise Unsupported(f"there is no format {form!r}: choose from {', '.join(FORMATS)}")
    if label is not None and not re.fullmatch(r"[A-Za-z0-9:.-]+", label):
        raise NotationError(f"a label takes letters, digits and the signs : . -, and {label!r} has others")
    if title is not None and len(derivations) == 1:
        derivations, title = [replace(derivations[0], title=Sentence("{}", title))], None
    if form == "json":
        heading = {} if title is None else {"title": title}
        return as_json({**heading, "derivations": records(derivations, rename)})
    standalone = standalone or form == "pdf"
    parts = list(outlines(derivations, full, _names(derivations, rename), in_prose=form != "text"))
    if form == "text":
        body = "\n\n\n".join(map(TextWriter(width or COLUMNS).write, parts))
    elif form == "markdown":
        body = within_budget("\n\n\n".join(map(MarkdownWriter(width or PAGE_WIDTH).write, parts)))
    else:
        width = min(width or PAGE_WIDTH, PAGE_WIDTH) if standalone else width or FRAGMENT_WIDTH
        body = "\n\n\n".join(map(LatexWriter(width, _UNNAMED).write, parts))
        body = body.replace(_UNNAMED, label or f"eq:{sha256(body.encode()).hexdigest()[:6]}")
    if form in ("latex", "pdf") and standalone:
        source = page(body, title) + "\n"
        return typeset(source)[0] if form == "pdf" else source
    return body + "\n" if title is None else f"{_heading(form, title)}\n\n{body}\n"


def records(
    derivations: Sequence[Derivation], rename: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    names = _names(derivations, rename)
    return [record(derivation, names) for derivation in derivations]


def _names(derivations: Sequence[Derivation], rename: Mapping[str, str] | None) -> dict[Basic, str]:
    if not rename or not derivations:
        return {}
    formulas = [formula for derivation in derivations for formula in derivation.formulas()]
    return renaming(rename, formulas, derivations[0].scope.setting)


def _heading(form: str, title: str) -> str:
    if form == "text":
        return f"{one_line(title)}\n{'=' * len(title)}"
    return f"# {escape_markdown(title)}" if form == "markdown" else rf"\section*{{{escape(title)}}}"
