"""`derive compare`."""

from pathlib import Path
from typing import Any

import click

import derive
from derive.cli import curve_options, options


@click.command("compare", context_settings=options.FORMULA_ARGUMENTS, epilog=curve_options.ESTIMATORS)
@click.argument("estimators", nargs=-1, required=True)
@click.option("--digits", default=6, show_default=True, help="Significant digits.")
@curve_options.formats
@options.output
@curve_options.settings()
def command(
    estimators: tuple[str, ...], digits: int, form: str | None, output: Path | None, settings: dict[str, Any]
) -> None:
    """Show where each estimator is best, where they cross, and the extremes of each."""
    from derive.tables.comparison import rendered

    form = curve_options.chosen_format(form, output)
    for name in {"nu", "alpha"} & settings.keys():
        if name in settings["at"]:
            raise click.UsageError(f"{name} is given twice")
        settings["at"][name] = settings.pop(name)
    options.emit(rendered(derive.compare(estimators, digits=digits, **settings), form), output)
