"""`derive audit`."""

import sys
from pathlib import Path
from typing import Any

import click

import derive
from derive.cli import curve_options, data_options, options
from derive.render.report import FORMATS

_WRONG, _IN_DOUBT = 1, 3


@click.command("audit", context_settings=options.FORMULA_ARGUMENTS, epilog=curve_options.ESTIMATORS)
@click.argument("file")
@click.argument("columns", nargs=-1)
@click.option(
    "--rows", metavar="Delta|Delta2", help="What the first column holds. Default: what its heading says."
)
@curve_options.quantity()
@click.option(
    "--decimals", type=click.IntRange(min=0), help="Decimals in print, if the file has lost its zeros."
)
@options.formats(*FORMATS)
@options.output
@data_options.spelling
@curve_options.settings("quantity", "rows", "decimals", "decimal", "encoding")
def command(
    file: str, columns: tuple[str, ...], form: str | None, output: Path | None, settings: dict[str, Any]
) -> None:
    """List the cells of a printed table that do not round to the right value.

    FILE is a CSV file with Delta or Delta^2 in its first column. Each of COLUMNS is "HEADING: ESTIMATOR"; a
    heading that is a catalogue name needs none. Exit status: 0 all right, 1 some wrong, 3 some in doubt.
    """
    form = options.chosen_format(form, output, *FORMATS)
    found = derive.audit(file, columns, **settings)
    options.emit(found.render(form), output, form)
    sys.exit(_WRONG if found.wrong else _IN_DOUBT if found.doubtful else 0)
