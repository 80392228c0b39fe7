"""derive verify"""

import sys

import click

from derive.cli import options, steps

_EXIT_STATUS = {"proved": 0, "refuted": 1, "error": 2, "undecided": 3}


@click.command("verify", context_settings=options.FORMULA_ARGUMENTS)
@click.argument("claim")
@options.model
@options.assume
@options.named_values("--define", "NAME=FORMULA", 'An abbreviation, such as "M=I - H". Repeatable.')
@steps.reporting
def command(
    claim: str, model: str | None, assume: tuple[str, ...], define: dict[str, str], report: steps.Report
) -> None:
    """Prove or refute a claim, or every claim of a file.

    CLAIM is a formula in plain text, Unicode or LaTeX; or a .toml file of claims; or one of the collections
    least-squares and chapter. Exit status: 0 proved, 1 refuted, 2 bad input, 3 undecided.
    """
    from derive.catalogue.claims import COLLECTIONS

    if claim not in COLLECTIONS and not claim.lower().endswith(".toml"):
        from derive.api.verify import verify

        verdict = verify(claim, model, assume, define)
        derivations = [verdict.derivation] if report.needs_derivations else []
        report.write(derivations, verdict.text(report.width), verdict.as_dict())
        sys.exit(_EXIT_STATUS[verdict.status])
    if model or assume or define:
        raise click.UsageError("a claims file names its own model, assumptions and abbreviations")
    sys.exit(_EXIT_STATUS[_check_file(claim, report)])


def _check_file(source: str, report: steps.Report) -> str:
    from derive.api import claims_report as file_report
    from derive.api.claims_file import verify_file

    checked = verify_file(source)
    derivations = [file_report.derivation(entry) for entry in checked.entries if report.needs_derivations]
    report.write(derivations, file_report.summary(checked, report.width), file_report.record(checked))
    return checked.status
