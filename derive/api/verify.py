"""A proof or a counterexample for a claim, or for each claim of a file."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from derive.catalogue.claims import COLLECTIONS
from derive.checking.claims import verdict_on
from derive.checking.claims_file import FileReport, check_claims_file
from derive.checking.verdict import Verdict
from derive.core.errors import DataError
from derive.documents import DOCUMENT_SUFFIXES
from derive.setting.scopes import declared_scope, listed, read_in_scope

if TYPE_CHECKING:
    from derive.documents.report import DocumentReport


def verify(
    claim: object,
    model: str | None = None,
    assume: Iterable[object] | str = (),
    definitions: Mapping[str, str] | None = None,
) -> Verdict:
    """Check an equality, an inequality or a chain of them. `definitions` holds your own abbreviations.

    >>> verify("E(s^2) = sigma^2", model="simple").status
    'proved'
    >>> verdict = verify("Var(s^2) = 2*sigma^4/(n - 1)", model="location")
    >>> verdict.status, verdict.edit
    ('refuted', 'assume "normal"')
    """
    return verdict_on(*read_in_scope(claim, model, assume, definitions))


def verify_file(
    source: str | PathLike[str], assume: Iterable[str] | str = (), model: str | None = None
) -> "FileReport | DocumentReport":
    """Check a document (.tex, .md, .qmd, .Rmd or .ipynb), a claims file, or a named collection.

    `assume` and `model` serve the whole of a document. One bad formula does not stop the rest.
    """
    path = COLLECTIONS.get(source, Path(source)) if isinstance(source, str) else Path(source)
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        from derive.documents.checking import check_document  # it loads the readers, which claims do without

        declared_scope(model, assume)  # a slip here would spoil every verdict, so it is refused at once
        return check_document(path, model, [str(each) for each in listed(assume)])
    if model or listed(assume):
        raise DataError("a claims file names its own model and assumptions")
    return check_claims_file(path)
