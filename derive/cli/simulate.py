"""`derive simulate`."""

import json
from pathlib import Path
from typing import Any

import click

import derive
from derive.cli import data_options, options

_FORMATS = ("text", "json", "csv", "markdown", "latex")


@click.command(context_settings=options.FORMULA_ARGUMENTS)
@click.argument("estimator")
@options.at
@options.assume
@options.model
@options.target
@options.toward
@click.option(
    "--draws", type=float, metavar="N", default=10**6, show_default=True, help="Such as 50000 or 1e8."
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same result.")
@click.option(
    "--errors", default="normal", metavar="LAW", help="normal (the default), t, t(DF), laplace or skewed."
)
@click.option("--data", metavar="FILE", help="Take the simple model's design from a column of this file.")
@click.option("--column", default="x", show_default=True, help="The column of --data.")
@data_options.spelling
@data_options.digits
@options.formats(*_FORMATS)
@options.output
def command(
    estimator: str,
    at: dict[str, str],
    data: str | None,
    column: str,
    decimal: str | None,
    encoding: str | None,
    digits: int,
    form: str | None,
    output: Path | None,
    **settings: Any,
) -> None:
    """Simulate an estimator's bias and MSE, beside their exact values.

    ESTIMATOR is a formula or a name from `derive list`. --at gives Delta and the estimator's constants, and
    nu, p or n where the model needs them.
    """
    from derive.simulation.report import record, report

    form = options.chosen_format(form, output, *_FORMATS)
    if data is not None:
        from derive.reader import read_column

        settings |= {
            "x": read_column(data, column, decimal, encoding),
            "model": settings["model"] or "simple",
        }
    simulation = derive.simulate(estimator, at, **settings)
    options.emit(
        json.dumps(record(simulation), indent=2) if form == "json" else report(simulation, form, digits),
        output,
    )
