"""`derive evaluate`."""

import click

from derive.cli import options, steps


@click.command("evaluate", context_settings=options.FORMULA_ARGUMENTS)
@click.argument("formula")
@options.at
@options.assume
@options.model
@options.digits
@steps.reporting
def command(
    formula: str,
    at: dict[str, str],
    assume: tuple[str, ...],
    model: str | None,
    digits: int,
    report: steps.Report,
) -> None:
    """Give any formula's closed form, and its value.

    \b
      derive evaluate "P(abs(pretest - Delta) <= 1.96)" --at lam=1.96 --at Delta=1
      derive evaluate "Var(Xbar)" --assume "X_i ~ Poisson(lam)" --steps
    """
    from derive.api.summaries import FormulaSummary

    summary = FormulaSummary(formula, at, digits, assume, model)
    derivations = [summary.derivation()] if report.needs_derivations else []
    report.write(derivations, summary.text(report.width), summary.data())
