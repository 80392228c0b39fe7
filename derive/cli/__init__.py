"""The command line: one thin module per subcommand, each with a `command`."""

import sys
from importlib import import_module

import click

from derive.core.errors import DeriveError, NotationError

BAD_INPUT = 2
INTERRUPTED = 130

_SUBCOMMANDS = (
    "risk", "verify", "theorem", "optimize", "compare", "table", "plot", "audit", "export", "fit", "simulate",
    "list",
)  # fmt: skip


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"derive.cli.{name}").command if name in _SUBCOMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except DeriveError as error:
            click.echo(f"error: {error}", err=True)
            if isinstance(error, NotationError) and error.pointer():
                click.echo(error.pointer(), err=True)
            sys.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
            sys.exit(INTERRUPTED)


@click.group(cls=_Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="derive-estimators")
def main() -> None:
    """Derive the exact risk of an estimator, check a formula, or export it as code.

    Exit status: 0 success or proved, 1 refuted, 2 bad input, 3 undecided.
    """
