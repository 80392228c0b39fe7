"""`derive compare`."""

from typing import Any

import click

import derive
from derive.cli import curve_options, options


@click.command("compare", context_settings=options.FORMULA_ARGUMENTS, epilog=curve_options.ESTIMATORS)
@click.argument("estimators", nargs=-1, required=True)
@click.option("--digits", default=6, show_default=True, help="Significant digits.")
@options.reported
@curve_options.settings()
def command(estimators: tuple[str, ...], digits: int, form: str, settings: dict[str, Any]) -> str:
    """Show where each estimator is best, where they cross, and the extremes of each."""
    names = {"nu": curve_options.freedom_name(settings), "alpha": "alpha"}
    for option in names.keys() & settings.keys():
        if names[option] in settings["at"]:
            raise click.UsageError(f"{names[option]} is given twice")
        settings["at"][names[option]] = settings.pop(option)
    return derive.compare(estimators, digits=digits, **settings).render(form)
