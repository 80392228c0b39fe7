"""`derive minimax`."""

from typing import Any

import click

import derive
from derive.cli import options, steps
from derive.cli.optimize import write_optimum


@click.command("minimax", context_settings=options.FORMULA_ARGUMENTS)
@click.argument("loss")
@click.argument("variable", required=False)
@click.option("--over", metavar="NAME", help="The parameter of the worst case. Default: the unknown one.")
@options.estimating
@steps.reporting
def command(loss: str, variable: str | None, report: steps.Report, **given: Any) -> None:
    """Find the constant that makes the worst case least.

    LOSS is an estimator, which stands for its MSE, or any formula.

    \b
      derive minimax "MSE(lasso)/(1/256 + min(Delta^2, 1))" lam
      derive minimax "c*Z" --assume "abs(Delta) <= 2"
    """
    write_optimum(derive.minimax(loss, variable, **given), report)
