"""The options and the output of every subcommand that can show a derivation."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from derive.cli import options
from derive.render.report import as_json

if TYPE_CHECKING:
    from derive.render.derivation import Derivation

_FORMATS = ("text", "latex", "markdown", "json")
_WIDEST_TEXT = 120
_OPTIONS = (
    click.option("--steps", is_flag=True, help="Show the derivation."),
    click.option("--full", is_flag=True, help="Show the derivation with its substeps."),
    options.named_values("--rename", "OLD=NEW", "Print a symbol under another name. Repeatable."),
    click.option("--title", help="A title for the derivation."),
    click.option("--label", help="How the labels of LaTeX's equations start, as in LABEL:1."),
    click.option(
        "--standalone/--fragment",
        default=None,
        help="LaTeX as a whole document (the default with -o), or as a part of yours.",
    ),
)


@dataclass(frozen=True)
class Report:
    """What the user asked to see, and where. `form` is text, latex, markdown, json or pdf."""

    steps: bool
    full: bool
    rename: Mapping[str, str]
    title: str | None
    label: str | None
    standalone: bool | None
    form: str
    output: Path | None

    @property
    def width(self) -> int:
        """Columns of text. A file does not depend on the terminal that it was written from."""
        columns = 100 if self.output else shutil.get_terminal_size((101, 0)).columns - 1
        return min(columns, _WIDEST_TEXT)

    @property
    def needs_derivations(self) -> bool:
        return self.steps or self.form not in ("text", "json")

    def write(self, derivations: Sequence[Derivation], summary: str, data: Mapping[str, Any]) -> None:
        """Text is the `summary` and JSON the `data`, with the derivations if they were asked for.

        The other formats are the derivations alone.
        """
        from derive.render.document import records

        content: str | bytes
        if self.form == "json":
            steps = {"derivations": records(derivations, self.rename)} if self.steps else {}
            heading = {} if self.title is None else {"title": self.title}
            content = as_json({**data, **heading, **steps})
        elif self.form == "text":
            content = f"{self._document(derivations)}\n{summary}" if self.steps and derivations else summary
        else:
            content = self._document(derivations)
        options.emit(content, self.output, self.form)

    def _document(self, derivations: Sequence[Derivation]) -> Any:
        from derive.render.document import document

        return document(
            derivations,
            self.form,
            standalone=self.output is not None if self.standalone is None else self.standalone,
            full=self.full,
            rename=self.rename,
            title=self.title,
            label=self.label,
            width=self.width if self.form == "text" else None,
        )


def reporting_also(*more_formats: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return partial(reporting, formats=(*_FORMATS, *more_formats))


def reporting(command: Callable[..., Any], formats: Sequence[str] = _FORMATS) -> Callable[..., Any]:
    """Add the options, and hand them to the command as its argument `report`."""

    @wraps(command)
    def with_report(**arguments: Any) -> Any:
        given = {field.name: arguments.pop(field.name) for field in fields(Report)}
        form = options.chosen_format(given["form"], given["output"], *formats, "pdf")
        report = Report(**{**given, "form": form, "steps": given["steps"] or given["full"]})
        if not report.needs_derivations and (report.rename or (report.title and form == "text")):
            raise click.UsageError("--rename and --title apply to a derivation: add --steps")
        if (report.standalone is not None or report.label) and form != "latex":
            raise click.UsageError("--standalone, --fragment and --label apply to LaTeX: add --format latex")
        return command(report=report, **arguments)

    for option in reversed((*_OPTIONS, options.formats(*formats), options.output)):
        with_report = option(with_report)
    return with_report
