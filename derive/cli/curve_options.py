"""Options of the subcommands that set estimators side by side along Delta."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import click

from derive.cli import options

ESTIMATORS = """An estimator is a formula or a name from `derive list`, perhaps with a label and its own
constants, as in "PTE: pretest-f(alpha=0.05)". The value "oracle" is the best constant at each Delta."""
SUBJECTS = f"""{ESTIMATORS}

A formula such as "MSE(lasso)" or "P(abs(Z) > 1.96)" is shown as it stands. --at takes lists and ranges,
as in k=0:2:0.5. If Delta has one value, or there is none, the rows run along the first such name."""

nu = click.option("--nu", help="Degrees of freedom of the estimated variance.")
notes = click.option("--notes/--no-notes", default=True, help="State the settings in a footnote.")
weight = click.option(
    "--weight", help="The design weight: 1 for a slope or a location, less for an intercept."
)

_SHARED = (
    options.at,
    nu,
    click.option("--alpha", help="The level of the test, which sets its threshold."),
    weight,
    options.assume,
    options.model,
    options.target,
    options.toward,
)
_NAMES = ("at", "nu", "alpha", "weight", "assume", "model", "target", "toward", "design")


def settings(*more: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Add the shared options, and hand them over as `settings`, with the command's own that are named."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def with_settings(**arguments: Any) -> Any:
            given = {name: arguments.pop(name, None) for name in (*_NAMES, *more)}
            return command(
                settings={name: value for name, value in given.items() if value is not None}, **arguments
            )

        for option in reversed(_SHARED):
            with_settings = option(with_settings)
        return with_settings

    return decorate


def quantity(*more: str) -> Callable[[Any], Any]:
    choice = click.Choice(["efficiency", "mse", "bias", *more])
    return click.option("--of", "quantity", type=choice, help="What the numbers are. Default: efficiency.")


def freedom_name(settings: Mapping[str, Any]) -> str:
    """The name that --nu gives a value to."""
    from derive.setting.scopes import letters_for

    return str(letters_for(settings.get("model"), settings.get("assume", ())).freedom)
