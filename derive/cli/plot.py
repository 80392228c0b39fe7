"""`derive plot`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

import derive
from derive.cli import curve_options, data_options, options


@click.command("plot", context_settings=options.FORMULA_ARGUMENTS, epilog=curve_options.SUBJECTS)
@click.argument("subject", nargs=-1, required=True)
@partial(options.output, required=True, help="A .png, .svg or .pdf file.")
@click.option("--delta2", metavar="LOW,HIGH", help="The range, in Delta^2.")
@click.option("--delta", metavar="LOW,HIGH", help="The range, in Delta.")
@curve_options.quantity()
@click.option("--title", help="A title above the plot.")
@click.option("--log/--linear", default=None, help="The vertical scale. Default: --log for an efficiency.")
@curve_options.notes
@data_options.design
@curve_options.settings("delta", "delta2", "quantity")
def command(
    subject: tuple[str, ...],
    output: Path,
    title: str | None,
    log: bool | None,
    notes: bool,
    settings: dict[str, Any],
) -> None:
    """Draw a figure of the chapter, or one of any estimators and formulas.

    SUBJECT is 2.1, 2.2, 2.3 or 2.4, or else the estimators. --nu and --alpha take lists, as in "0.05, 0.1".
    """
    derive.plot(subject, output, title, log, notes, **settings)
