"""Checking a TOML file of claims, or one of the collections that ship with the product."""

from __future__ import annotations

import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from derive.checking.claims import verdict_on
from derive.checking.verdict import Verdict
from derive.core.errors import DataError, DeriveError
from derive.core.limits import CLAIMS_FILE_BYTES
from derive.setting.scopes import read_in_scope

FORMAT = 1
STATUSES = ("proved", "refuted", "undecided", "error")

_SHARED_KEYS: dict[str, type] = {"model": str, "assume": list, "definitions": dict}
_FILE_KEYS = {"format": int, "title": str, "claims": list, **_SHARED_KEYS}
_CLAIM_KEYS = {"claim": str, "name": str, "note": str, "expect": str, **_SHARED_KEYS}
_KINDS = {str: "text in quotes", list: "a list in square brackets", dict: "a table", int: "a whole number"}


class CheckedClaim(NamedTuple):
    """One claim of a file: its verdict, or the error that stopped it."""

    name: str
    note: str
    expected: str
    verdict: Verdict | None
    error: DeriveError | None = None

    @property
    def status(self) -> str:
        return "error" if self.verdict is None else self.verdict.status


@dataclass(frozen=True)
class FileReport:
    title: str
    entries: tuple[CheckedClaim, ...]

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(entry.status for entry in self.entries)
        return {status: counted[status] for status in STATUSES}

    @property
    def status(self) -> str:
        """The worst surprise: "error", "refuted" or "undecided". It is "proved" if all is as expected."""
        surprises = {entry.status for entry in self.entries if entry.status != entry.expected}
        if "proved" in surprises:  # then the file's word that it is false is what stands refuted
            surprises.add("refuted")
        return next((status for status in ("error", "refuted", "undecided") if status in surprises), "proved")


def check_claims_file(path: Path) -> FileReport:
    """A bad claim does not stop the rest."""
    content = _content(path)
    entries = (
        _checked(claim, f"claim {number}", content) for number, claim in enumerate(content["claims"], 1)
    )
    return FileReport(content.get("title", path.name), tuple(entries))


def _content(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(CLAIMS_FILE_BYTES.most + 1)
        CLAIMS_FILE_BYTES.check(len(data))
        content = tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise DataError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not UTF-8 text: save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        hint = "; put LaTeX in single quotes" if "\\" in str(error) else ""
        raise DataError(f"{path} is not valid TOML: {error}{hint}") from error
    if content.get("format", FORMAT) != FORMAT:
        raise DataError(f"{path} has format {content['format']!r}, and this version reads format {FORMAT}")
    _check_keys(content, _FILE_KEYS, str(path))
    if not content.get("claims"):
        raise DataError(f"{path} has no claims: start each with a line [[claims]]")
    return content


def _check_keys(table: dict[str, Any], kinds: dict[str, type], place: str) -> None:
    for key, value in table.items():
        if key not in kinds:
            raise DataError(f"unknown key {key!r} in {place}: the keys are {', '.join(kinds)}")
        if not isinstance(value, kinds[key]):
            raise DataError(f"{key} in {place} must be {_KINDS[kinds[key]]}")
    for source in (table.get("claim", ""), *table.get("assume", ()), *table.get("definitions", {}).values()):
        if not isinstance(source, str):
            raise DataError(f"each formula in {place} must be {_KINDS[str]}")


def _checked(claim: object, name: str, shared: dict[str, Any]) -> CheckedClaim:
    table: dict[str, Any] = claim if isinstance(claim, dict) else {"claim": claim}
    entry = CheckedClaim(str(table.get("name", name)), str(table.get("note", "")), "proved", None)
    try:
        _check_keys(table, _CLAIM_KEYS, "this claim")
        if "claim" not in table:
            raise DataError("the line claim = '...' is missing")
        if table.get("expect", "proved") not in STATUSES[:-1]:
            raise DataError("expect must be proved, refuted or undecided")
        reading, scope = read_in_scope(
            table["claim"],
            table.get("model", shared.get("model")),
            [*shared.get("assume", ()), *table.get("assume", ())],
            shared.get("definitions", {}) | table.get("definitions", {}),
        )
        verdict = verdict_on(reading, scope)
    except DeriveError as error:
        return entry._replace(error=error)
    return entry._replace(expected=table.get("expect", "proved"), verdict=verdict)
