"""derive verify"""

import sys
from pathlib import Path

import click

from derive.cli import options, steps
from derive.core.errors import DataError
from derive.documents import DOCUMENT_SUFFIXES

_EXIT_STATUS = {"proved": 0, "refuted": 1, "suspect": 1, "error": 2, "undecided": 3}
_OF_DOCUMENTS = ("html", "github")


@click.command("verify", context_settings=options.FORMULA_ARGUMENTS)
@click.argument("claim")
@click.argument("documents", nargs=-1)
@options.model
@options.assume
@options.named_values("--define", "NAME=FORMULA", 'An abbreviation, such as "M=I - H". Repeatable.')
@steps.reporting_also(*_OF_DOCUMENTS)
def command(
    claim: str,
    documents: tuple[str, ...],
    model: str | None,
    assume: tuple[str, ...],
    define: dict[str, str],
    report: steps.Report,
) -> None:
    """Check every formula of a document, or prove or refute one claim.

    CLAIM is a .tex, .md, .qmd, .Rmd or .ipynb file, which more DOCUMENTS may follow; or a formula in plain
    text, Unicode or LaTeX; or a .toml file of claims; or one of the collections least-squares and chapter.
    Exit status: 0 proved, 1 refuted or suspect, 2 bad input, 3 undecided or nothing checked.
    """
    from derive.catalogue.claims import COLLECTIONS

    if all(name.lower().endswith(DOCUMENT_SUFFIXES) for name in (claim, *documents)):
        definitions = [f"{head} := {body}" for head, body in define.items()]
        status = _check_documents([claim, *documents], model, [*assume, *definitions], report)
    elif documents:
        raise click.UsageError(f"got the extra argument {documents[0]!r}: put a formula in quotes")
    elif report.form in _OF_DOCUMENTS:
        raise click.UsageError(f"the format {report.form} is for documents")
    elif claim not in COLLECTIONS and not claim.lower().endswith(".toml"):
        from derive.api.verify import verify

        verdict = verify(claim, model, assume, define)
        derivations = [verdict.derivation] if report.needs_derivations else []
        report.write(derivations, verdict.text(report.width), verdict.as_dict())
        status = verdict.status
    elif model or assume or define:
        raise click.UsageError("a claims file names its own model, assumptions and abbreviations")
    else:
        status = _check_claims_file(COLLECTIONS.get(claim, Path(claim)), report)
    sys.exit(_EXIT_STATUS[status])


def _check_claims_file(path: Path, report: steps.Report) -> str:
    from derive.checking import claims_report
    from derive.checking.claims_file import check_claims_file

    checked = check_claims_file(path)
    derivations = [claims_report.derivation(entry) for entry in checked.entries if report.needs_derivations]
    report.write(derivations, claims_report.summary(checked, report.width), claims_report.record(checked))
    return checked.status


def _check_documents(names: list[str], model: str | None, assume: list[str], report: steps.Report) -> str:
    from derive.api.verify import verify_file
    from derive.documents.report import DocumentReport

    if report.form not in ("text", "json", *_OF_DOCUMENTS):
        raise click.UsageError("a document's report is text, json, html or github")
    entries = tuple(entry for name in names for entry in verify_file(name, assume, model).entries)
    for source in {*names, *(entry.file for entry in entries)}:  # type: ignore[union-attr]
        if report.output and report.output.exists() and report.output.samefile(source):
            raise DataError(f"-o would overwrite {source}, which this command reads")
    checked = DocumentReport(report.title or ", ".join(names), entries)  # type: ignore[arg-type]
    options.emit(checked.written(report.form, report.steps), report.output, report.form)
    return checked.status
