"""`derive optimize`."""

from typing import TYPE_CHECKING, Any

import click

import derive
from derive.cli import curve_options, options, steps

if TYPE_CHECKING:
    from derive.optima.result import Optimum


@click.command("optimize", context_settings=options.FORMULA_ARGUMENTS)
@click.argument("objective")
@click.argument("variable", required=False)
@click.option(
    "--minimax", "over", metavar="NAME", help="Minimise the largest value over NAME, such as Delta."
)
@click.option("--maximize", is_flag=True, help="Find the greatest value.")
@click.option("--guarantee", help="Find the pretest's maximin level alpha for this least efficiency.")
@curve_options.nu
@curve_options.weight
@options.estimating
@steps.reporting
def command(
    objective: str,
    variable: str | None,
    over: str | None,
    maximize: bool,
    guarantee: str | None,
    nu: str | None,
    weight: str | None,
    digits: int,
    report: steps.Report,
    **given: Any,
) -> None:
    """Find the best value of a constant.

    OBJECTIVE is an estimator, which stands for its MSE, or any formula. VARIABLE may be left out if the
    estimator has only one constant, and may list several, as in k,d.

    \b
      derive optimize ridge k --steps
      derive optimize lasso lam --at Delta=1
      derive optimize "MSE(Z*ind(abs(Z) > c)) - min(Delta^2, 1)" c --minimax Delta --assume "c > 0"
      derive optimize pretest-f alpha --guarantee 0.8 --nu 18
    """
    if nu is not None and given["at"].setdefault(name := curve_options.freedom_name(given), nu) != nu:
        raise click.UsageError(f"{name} is given two values")
    if sum((over is not None, maximize, guarantee is not None)) > 1:
        raise click.UsageError("give only one of --minimax, --maximize and --guarantee")
    if guarantee is not None:
        _maximin(objective, variable, guarantee, weight or "1", digits, report, given)
        return
    if weight is not None:
        raise click.UsageError("--weight goes with --guarantee")
    if over is None:
        best = derive.optimize(objective, variable, digits=digits, maximize=maximize, **given)
    else:
        best = derive.minimax(objective, variable, over, digits=digits, **given)
    write_optimum(best, report)


def write_optimum(best: "Optimum", report: steps.Report) -> None:
    derivations = [best.derivation] if report.needs_derivations else []
    report.write(
        derivations if report.steps else [d.without_steps() for d in derivations], best.text(), best.as_dict()
    )


def _maximin(
    test: str,
    variable: str | None,
    guarantee: str,
    weight: str,
    digits: int,
    report: steps.Report,
    given: dict[str, Any],
) -> None:
    from mpmath import nstr

    from derive.catalogue.estimators import catalogue_name
    from derive.setting.scopes import letters_for

    setting = {"model": given.pop("model"), "assume": given.pop("assume")}
    letters = letters_for(**setting)
    nu = given["at"].pop(str(letters.freedom), None)
    if catalogue_name(test) not in ("pretest", "pretest-f") or variable not in (None, "alpha", "α"):
        raise click.UsageError("--guarantee chooses alpha for pretest or pretest-f")
    if (nu is None) != (catalogue_name(test) == "pretest"):
        raise click.UsageError("pretest-f needs --nu, and pretest, whose variance is known, takes none")
    if report.needs_derivations or given.pop("toward") != "0" or any(given.values()):
        raise click.UsageError(
            "--guarantee takes only --nu, --weight, --digits and a setting, and gives text or JSON"
        )
    alpha = nstr(derive.maximin_level(guarantee, nu, weight, digits, **setting), digits)
    summary = (
        f"maximin level alpha: {alpha}\n"
        f"At this level and above, the efficiency is at least {guarantee} for every {letters.distance}.\n"
        "Searched numerically: alpha from 0 to 1."
    )
    report.write([], summary, {"alpha": alpha, "guarantee": guarantee, "nu": nu, "weight": weight})
