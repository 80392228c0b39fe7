"""Requests for the chapter's own tables and figures."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from derive.catalogue.estimators import ESTIMATORS
from derive.catalogue.tables import Book
from derive.core.errors import NotationError
from derive.core.setting import Setting
from derive.setting.models import ALPHA
from derive.setting.reading import name_in
from derive.setting.scopes import letters_for
from derive.tables.request import Request, first_given

_CHAPTER_NAME = re.compile(r"(?:table|figure|fig\.?)?\s*(\d+\.\d+)", re.IGNORECASE)


def chapter_entry(subject: Any, entries: Mapping[str, Book], kind: str) -> str | None:
    """The number of the chapter's table or figure that is meant, if one is."""
    names = subject if isinstance(subject, list | tuple) else [subject]
    match = _CHAPTER_NAME.fullmatch(str(names[0]).strip()) if len(names) == 1 else None
    if match and match[1] not in entries:
        raise NotationError(f"the chapter has no {kind} {match[1]}: choose from {', '.join(entries)}")
    return match[1] if match else None


def after(book: Book, request: Request) -> Request:
    """The chapter's table or figure, with whatever the request changes in it."""
    letters = letters_for(request.model, request.assume)
    given = {name_in(key, Setting()) for key in request.at or {}}
    has_nu = letters.freedom in given or first_given(request.nu, request.design) is not None
    has_alpha = ALPHA in given or request.alpha is not None
    has_rows = letters.distance in given or request.delta is not None
    replaced = {name.name for name in given}
    if has_alpha and not book.alpha:  # the level then sets the threshold
        replaced |= {entry.level[0] for entry in ESTIMATORS.values() if entry.level}
    from_design = request.design and book.weight and request.design.weight
    own_weight = book.weight if request.quantity not in ("mse", "bias") else None
    return replace(
        request,
        estimators=book.estimators,
        quantity=request.quantity or book.quantity,
        delta2=first_given(request.delta2, None if has_rows else book.delta2),
        nu=request.nu if has_nu else first_given(book.nu),
        alpha=request.alpha if has_alpha else first_given(book.alpha),
        weight=first_given(request.weight, from_design, own_weight, 1),
        at={**{name: x for name, x in book.at.items() if name not in replaced}, **(request.at or {})},
    )
