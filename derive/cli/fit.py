"""`derive fit`."""

from typing import Any

import click

import derive
from derive.cli import data_options, options


@click.command()
@click.argument("data")
@click.argument("formula")
@click.option("--sigma", help="The errors' standard deviation, if it is known.")
@click.option("--toward", help="The suspected mean or slope.  [default: 0]")
@click.option("--alpha", help="The level of the test.  [default: 0.05]")
@click.option("--guarantee", help="Recommend the maximin alpha that keeps this efficiency, such as 0.8.")
@click.option("--k", "-k", help="Ridge's constant. For one x it is otherwise estimated from the data.")
@click.option(
    "--rule",
    "rules",
    multiple=True,
    help="One more estimator: a name, or a formula in Z, or in b, X and y. Repeatable.",
)
@options.named_values(
    "--at",
    "NAME=VALUE",
    'A constant of the added rules: a number, or "estimated". Also a restriction: R and r. Repeatable.',
)
@click.option("--brief", is_flag=True, help="Least squares only.")
@click.option("--rows", is_flag=True, help="Give each row's fitted value, residual and leverage instead.")
@data_options.spelling
@data_options.digits
@options.reported
def command(data: str, formula: str, brief: bool, rows: bool, digits: int, form: str, **settings: Any) -> str:
    """Fit least squares and the chapter's estimators to a CSV file.

    FORMULA is "y ~ 1", "y ~ x", or a sum of columns and their powers such as "y ~ x + x^2 + z"; "- 1" takes
    the intercept away. DATA may be the word "example", for a small data set that comes with the package.
    """
    from derive.fitting import report

    fitted = derive.fit(
        data, formula, **{name: value for name, value in settings.items() if value is not None}
    )
    if fitted.missing and (rows or form == "csv"):
        click.echo(fitted.rows_used, err=True)
    return report.rows(fitted, form, digits) if rows else report.summary(fitted, form, digits, brief)
