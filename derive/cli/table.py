"""`derive table`."""

from typing import Any

import click

import derive
from derive.cli import curve_options, data_options, options

_SPARE_DIGITS = 12


@click.command("table", context_settings=options.FORMULA_ARGUMENTS, epilog=curve_options.SUBJECTS)
@click.argument("subject", nargs=-1, required=True)
@click.option("--as-printed", is_flag=True, help="Apply the book's slips, which gives its printed numbers.")
@click.option("--delta2", metavar="VALUES", help='The rows, as values of Delta^2: "0, 1, 4" or "0:10:0.5".')
@click.option("--delta", metavar="VALUES", help="The rows, as values of Delta.")
@curve_options.quantity("guarantee")
@click.option("--digits", type=int, help="Significant digits. Default: 15 in CSV and JSON.")
@click.option(
    "--decimals", type=click.IntRange(min=0), help="Decimal places. Default: 3 in the other formats."
)
@curve_options.notes
@options.reported
@data_options.design
@curve_options.settings("delta", "delta2", "quantity")
def command(
    subject: tuple[str, ...],
    as_printed: bool,
    digits: int | None,
    decimals: int | None,
    notes: bool,
    form: str,
    settings: dict[str, Any],
) -> str:
    """Compute a table of the chapter, or one of any estimators and formulas.

    SUBJECT is 2.1, 2.2, 2.3 or 2.4, or else the estimators. --nu and --alpha take lists, as in "0.05, 0.1".
    `--of guarantee` gives the greatest and least efficiency at each nu and alpha.
    """
    if digits is not None and decimals is not None:
        raise click.UsageError("give --digits or --decimals, not both")
    if digits is None and decimals is None and (as_printed or form not in ("csv", "json")):
        decimals = 3
    if digits is None:
        digits = max(15, (decimals or 0) + _SPARE_DIGITS)
    return derive.table(subject, digits, as_printed, **settings).render(form, decimals, notes)
