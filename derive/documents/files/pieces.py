"""What a document is made of, and finding the mathematics in its text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from derive.core.errors import DataError
from derive.core.limits import DOCUMENT_BYTES

Kind = Literal["prose", "display", "heading", "theorem", "example", "proof", "end", "directive", "problem"]

DIRECTIVE = re.compile(r"\s*derive:\s*(.*?)\s*$", re.DOTALL)
_ENVIRONMENTS = "equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|dmath|IEEEeqnarray"
_OPENING = re.compile(rf"\\\\|\\\$|\$\$|\$|\\\[|\\\(|\\begin\s*\{{((?:{_ENVIRONMENTS})\*?)\}}")
_CLOSING = {"$$": r"\$\$", "$": r"\$", "\\[": r"\\\]", "\\(": r"\\\)"}
_PARAGRAPH = r"\n[ \t]*\n"


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Piece(NamedTuple):
    """Prose keeps its inline mathematics between dollars. A heading's `level` is 1 for the outermost.

    `lines` gives the line of the file for each line of the text, where they do not simply follow `place`.
    """

    kind: Kind
    text: str
    place: Place
    level: int = 0
    lines: tuple[int, ...] = ()

    def place_at(self, position: int) -> Place:
        return self.place_of_line(self.text.count("\n", 0, position))

    def place_of_line(self, count: int) -> Place:
        return Place(self.place.file, self.lines[count] if self.lines else self.place.line + count)


class Mark(NamedTuple):
    """A piece that a reader has found, with the line of the text at which it stands."""

    line: int
    kind: Kind
    text: str = ""
    level: int = 0


def text_of(path: Path) -> str:
    try:
        DOCUMENT_BYTES.check(path.stat().st_size)
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DataError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not UTF-8 text: save it as UTF-8") from error


def kind_of(environment: str) -> Kind:
    word = environment.lower()
    return (
        "proof" if word in ("proof", "solution") else "example" if word in ("example", "exm") else "theorem"
    )


def blanked(text: str) -> str:
    """Nothing but its line breaks."""
    return "\n" * text.count("\n")


def pieces_of(text: str, marks: list[Mark], file: str, first_line: int = 1) -> Iterator[Piece]:
    """The text, without code or comments, as prose and displays, with the marks in their places."""
    starts = [0, *(match.end() for match in re.finditer("\n", text))]
    waiting = sorted(marks, key=lambda mark: mark.line)[::-1]

    def place(position: int) -> Place:
        return Place(file, first_line + bisect_right(starts, position) - 1)

    def marks_until(line: int) -> Iterator[Piece]:
        while waiting and waiting[-1].line <= line:
            mark = waiting.pop()
            yield Piece(mark.kind, mark.text, Place(file, first_line + mark.line), mark.level)

    for kind, start, end in _spans(text):
        while kind == "prose" and waiting and starts[min(waiting[-1].line, len(starts) - 1)] < end:
            cut = max(starts[min(waiting[-1].line, len(starts) - 1)], start)
            if text[start:cut].strip():
                yield Piece("prose", _with_dollars(text[start:cut]), place(start))
            yield from marks_until(waiting[-1].line)
            start = cut
        content = text[start:end]
        if kind == "problem":
            yield Piece(kind, f"this {content} is never closed", place(start))
        elif content.strip():
            yield from marks_until(bisect_right(starts, end) - 1 if kind == "display" else -1)
            yield Piece(kind, _with_dollars(content) if kind == "prose" else content, place(start))
    yield from marks_until(len(starts))


def _spans(text: str) -> Iterator[tuple[Kind, int, int]]:
    start = position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        closing = _CLOSING.get(opening[0]) or (opening[1] and rf"\\end\s*\{{{re.escape(opening[1])}\}}")
        if not closing:
            continue
        is_inline = opening[0] in ("$", "\\(")
        # A display that is never closed must not swallow the next one.
        barrier = (
            rf"\\begin\s*\{{(?:{_ENVIRONMENTS})\*?\}}|\\\["
            if opening[0] != "$$"
            else _PARAGRAPH + r"(?=\s*[A-Za-z*#]{2,}[ :*])"
        )
        found = re.compile(rf"(?P<closed>{closing})|{_PARAGRAPH if is_inline else barrier}|\\[\\$]|\Z")
        end = next(x for x in found.finditer(text, position) if x["closed"] or x[0] not in ("\\\\", "\\$"))
        if is_inline or (end["closed"] and _is_within_a_line(text, opening, end)):
            position = end.end() if end["closed"] else position
            continue
        yield "prose", start, opening.start()
        if end["closed"]:
            yield "display", opening.end(), end.start()
            position = end.end()
        else:
            yield "problem", opening.start(), opening.end()
        start = position
    yield "prose", start, len(text)


def _is_within_a_line(text: str, opening: re.Match[str], end: re.Match[str]) -> bool:
    """Some Markdown writes inline mathematics between double dollars. A lone name is no display anywhere."""
    return opening[0] == "$$" and not re.search(
        r"[=<>~\n]|\\(le|ge|sim|ne|approx|propto|equiv)", text[opening.end() : end.start()]
    )


def _with_dollars(prose: str) -> str:
    return re.sub(r"\\[()]|\$\$", "$", prose.replace("\\$", ""))
