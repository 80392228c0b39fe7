"""The one writer of reports: a result gives sheets and plain data, and these become each format."""

import json
from collections.abc import Callable, Iterable
from math import isfinite
from typing import Any

from derive.render.sheet import Sheet

FORMATS = ("text", "csv", "markdown", "latex", "json")


def report(form: str, sheets: Callable[[], Iterable[Sheet]], data: Callable[[], Any]) -> str:
    """Only what the format needs is computed."""
    if form == "json":
        return as_json(data()) + "\n"
    return "\n".join(sheet.render(form) for sheet in sheets())


def as_json(data: Any) -> str:
    """JSON has no infinity, so that is the text "inf"."""
    try:
        return json.dumps(data, indent=2, ensure_ascii=False, allow_nan=False)
    except ValueError:
        return as_json(_finite(data))


def _finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return str(value) if isinstance(value, float) and not isfinite(value) else value


def facts(rows: Iterable[tuple[str, str]], margin: int) -> str:
    """Text with each label in the margin, beside its lines."""
    return "\n".join(
        f"{label:{margin}}{content}".replace("\n", "\n" + " " * margin).rstrip() for label, content in rows
    )
