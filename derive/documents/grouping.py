"""The parts of a document that are read together."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from derive.documents.files.pieces import Piece

_WHERE = re.compile(r"[\s\\,;]*(?:where|with|in which|[Hh]ere)\b")
_AND = re.compile(r"[\s\\,;]*and\b")


def units(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    unit: list[Piece] = []
    for piece in pieces:
        if piece.kind in ("heading", "theorem", "example") and unit:
            yield unit
            unit = []
        unit.append(piece)
    yield unit


def groups(unit: list[Piece]) -> Iterator[list[Piece]]:
    """Each display with the clauses after it, and the displays in those. All else stands alone."""
    group: list[Piece] = []
    for piece in unit:
        last = group[-1] if group and group[0].kind == "display" else None
        if (
            last
            and last.kind == "display"
            and piece.kind == "prose"
            and (_WHERE if len(group) == 1 else _AND).match(piece.text)
        ):
            sentence = re.match(
                r"(?:\$[^$]*\$|[^$])*?(?:\.\s|\n\s*\n|\Z)", piece.text.lstrip("\n"), re.DOTALL
            )
            end = (
                len(piece.text)
                - len(piece.text.lstrip("\n"))
                + (sentence.end() if sentence else len(piece.text))
            )
            group.append(piece._replace(text=piece.text[:end]))
            if piece.text[end:].strip() or piece.text.rstrip().endswith("."):
                yield group
                rest = piece.lines[piece.text.count("\n", 0, end) :]
                group = [Piece("prose", piece.text[end:], piece.place_at(end), lines=rest)]
        elif last and last.kind == "prose" and piece.kind == "display":
            group.append(piece)
        else:
            yield from [group] if group else []
            group = [piece]
    yield from [group] if group else []
