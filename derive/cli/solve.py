"""`derive solve`."""

from pathlib import Path
from typing import Any

import click

import derive
from derive.cli import options
from derive.render.report import as_json


@click.command("solve", context_settings=options.FORMULA_ARGUMENTS)
@click.argument("relation")
@click.argument("variable", required=False)
@options.at
@options.assume
@options.model
@options.digits
@options.formats("text", "json")
@options.output
def command(relation: str, variable: str | None, form: str | None, output: Path | None, **given: Any) -> None:
    """Find the sample size, level or effect that gives a power.

    RELATION is any equation or inequality in one variable. A size, or a name declared integer, gets the least
    whole number that will do.

    \b
      derive solve "P(sqrt(n)*Xbar > 1.645) >= 0.8" n --assume "X_i ~ N(0.5, 1)"
      derive solve "nct_sf(t_isf(alpha, 19), 19, sqrt(5)) = 0.8" alpha
    """
    form = options.chosen_format(form, output, "text", "json")
    found = derive.solve(relation, variable, **given)
    options.emit(as_json(found.as_dict()) if form == "json" else found.text(), output, form)
