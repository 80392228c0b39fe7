"""Options of the subcommands that read a data file."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

_decimal = click.option(
    "--decimal", type=click.Choice([".", ","]), help="The decimal mark, where 1.234 or 1,234 is ambiguous."
)
_encoding = click.option("--encoding", help="The file's encoding if it is not UTF-8, such as cp1252.")
digits = click.option(
    "--digits", type=click.IntRange(1, 15), default=6, show_default=True, help="Significant digits."
)


def spelling(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `decimal` and `encoding`."""
    return _decimal(_encoding(command))


def design(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `design`: the degrees of freedom and the intercept's weight from a file, or None."""

    @click.option("--data", metavar="FILE", help="Take nu and the design weight from this data file.")
    @click.option("--formula", help='The model for --data: "y ~ x" or "y ~ 1".')
    @spelling
    @wraps(command)
    def with_design(
        data: str | None, formula: str | None, decimal: str | None, encoding: str | None, **others: Any
    ) -> Any:
        if data is None and not (formula or decimal or encoding):
            return command(design=None, **others)
        if data is None or formula is None:
            raise click.UsageError(
                '--data and --formula go together, as in --data file.csv --formula "y ~ x"'
            )
        from derive.fitting.fit import fit

        fitted = fit(data, formula, decimal=decimal, encoding=encoding)
        if fitted.missing:
            click.echo(fitted.rows_used, err=True)
        return command(design=fitted.design, **others)

    return with_design
