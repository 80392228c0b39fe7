"""Several derivations as one document, in a named format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sympy import Basic

from derive.core.errors import Unsupported
from derive.core.steps import Sentence
from derive.render.escape import escape, escape_markdown, one_line
from derive.render.latex_writer import FRAGMENT_WIDTH, PAGE_WIDTH, LatexWriter, MarkdownWriter, page
from derive.render.outline import outline
from derive.render.pdf import typeset
from derive.render.records import record
from derive.render.renaming import renaming
from derive.render.report import as_json
from derive.render.text_writer import TextWriter
from derive.render.writer import Writer

if TYPE_CHECKING:
    from derive.render.derivation import Derivation

FORMATS = ("text", "latex", "markdown", "json", "pdf")
COLUMNS = 100


def document(
    derivations: Sequence[Derivation],
    form: str = "text",
    *,
    standalone: bool = False,
    full: bool = False,
    rename: Mapping[str, str] | None = None,
    title: str | None = None,
    width: int | None = None,
) -> Any:
    """The document as a string, or as bytes for "pdf".

    `full` adds the substeps. `title` replaces that of a single derivation, and heads several.
    `width` is in columns for text, and otherwise in points at a type size of 10.
    """
    if form not in FORMATS:
        raise Unsupported(f"there is no format {form!r}: choose from {', '.join(FORMATS)}")
    if title is not None and len(derivations) == 1:
        derivations, title = [replace(derivations[0], title=Sentence("{}", title))], None
    if form == "json":
        heading = {} if title is None else {"title": title}
        return as_json({**heading, "derivations": records(derivations, rename)})
    standalone = standalone or form == "pdf"
    writer, names = _writer(form, standalone, width), _names(derivations, rename)
    body = "\n\n\n".join(writer.write(outline(derivation, full, names)) for derivation in derivations)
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


def _writer(form: str, standalone: bool, width: int | None) -> Writer:
    if form == "text":
        return TextWriter(width or COLUMNS)
    if form == "markdown":
        return MarkdownWriter(width or PAGE_WIDTH)
    return LatexWriter(min(width or PAGE_WIDTH, PAGE_WIDTH) if standalone else width or FRAGMENT_WIDTH)


def _heading(form: str, title: str) -> str:
    if form == "text":
        return f"{one_line(title)}\n{'=' * len(title)}"
    return f"# {escape_markdown(title)}" if form == "markdown" else rf"\section*{{{escape(title)}}}"
