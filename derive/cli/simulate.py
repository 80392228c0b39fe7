"""`derive simulate`."""

from typing import Any

import click

import derive
from derive.cli import data_options, options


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
@click.option("--data", metavar="FILE", help="Take the fixed sequence from a column of this file.")
@click.option("--column", default="x", show_default=True, help="The column of --data.")
@data_options.spelling
@data_options.digits
@options.reported
def command(
    estimator: str,
    at: dict[str, str],
    data: str | None,
    column: str,
    decimal: str | None,
    encoding: str | None,
    digits: int,
    form: str,
    **settings: Any,
) -> str:
    """Simulate an estimator's bias and MSE, beside their exact values.

    ESTIMATOR is a formula or a name from `derive list`. --at gives the parameters of the laws, the sizes, any
    fixed sequences and the estimator's constants.
    """
    if data is not None:
        from derive.reader import read_column

        settings["x"] = read_column(data, column, decimal, encoding)
    return derive.simulate(estimator, at, **settings).render(form, digits)
