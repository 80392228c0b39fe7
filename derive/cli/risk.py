"""`derive risk`."""

import click

import derive
from derive.cli import options, steps


@click.command(context_settings=options.FORMULA_ARGUMENTS)
@click.argument("estimator")
@options.estimating
@click.option(
    "--chi2", is_flag=True, help="State the result in noncentral chi-square terms, where it has them."
)
@click.option("--eigen", is_flag=True, help="Write the MSE as a sum over the eigenvalues of X'X.")
@click.option("--check", is_flag=True, help="Compare the formulas with quadrature of the definition.")
@click.option(
    "--of",
    "quantities",
    multiple=True,
    type=click.Choice(["bias", "variance", "mse", "efficiency"]),
    help="What to show the derivation of. Default: bias and mse. Repeatable.",
)
@steps.reporting
def command(
    estimator: str,
    at: dict[str, str],
    assume: tuple[str, ...],
    model: str | None,
    target: str | None,
    toward: str,
    digits: int,
    chi2: bool,
    eigen: bool,
    check: bool,
    quantities: tuple[str, ...],
    report: steps.Report,
) -> None:
    """Derive an estimator's bias, variance, MSE and efficiency.

    ESTIMATOR is a formula such as "Z - c*sign(Z)", or a name from `derive list`.
    """
    from derive.api.summaries import RiskSummary

    if chi2 and eigen:
        raise click.UsageError("give --chi2 or --eigen, not both")
    risk = derive.risk(
        estimator, assume, model, target, toward, form="chi2" if chi2 else "eigen" if eigen else "normal"
    )
    summary = RiskSummary(risk, at, digits)
    text, data = summary.text(report.width), summary.data()
    if check:
        data["checked"] = len(risk.check(at))
        text += f"\n\n{data['checked']} values agree with quadrature or enumeration of the definition."
    shown = quantities or [name for name in ("bias", "mse") if name in summary.results]
    derivations = [summary.derivation(name) for name in shown if report.needs_derivations]
    report.write(derivations if report.steps else [d.without_steps() for d in derivations], text, data)
