"""Markdown, Quarto and R Markdown files, and the Markdown cells of a notebook."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from markdown_it import MarkdownIt

from derive.core.errors import DataError
from derive.documents.files.macros import Macros
from derive.documents.files.pieces import DIRECTIVE, Mark, Piece, Place, blanked, kind_of, pieces_of, text_of

_STATEMENTS = "theorem|thm|lemma|lem|proposition|prp|corollary|cor|claim|example|exm|exercise|exr|problem"
_LABEL = re.compile(
    rf"[>\s]*(?:\*\*?|__?|:::+\s*\{{?\s*[.#]?)({_STATEMENTS}|proof|solution)\b", re.IGNORECASE
)
_UNREAD = re.compile(
    r"<!--(?P<comment>.*?)(?:-->|\Z)|<(script|pre|style|code)\b.*?(?:</\2>|\Z)|(?<![$`])(`+)(?!`)[^\n]*?(?<!`)\3(?![`$])",
    re.DOTALL,
)
_FRONT_MATTER = re.compile(r"\A---\n.*?\n(?:---|\.\.\.)\n", re.DOTALL)
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def markdown_pieces(path: Path) -> Iterator[Piece]:
    return _pieces(text_of(path), Macros(), str(path))


def notebook_pieces(path: Path) -> Iterator[Piece]:
    """Lines are those of the file, in which each line of a cell is a string of its own."""
    text, macros = text_of(path), Macros()
    for source, lines in _cells(text, path):
        for piece in _pieces(source, macros, str(path)):
            own = lines[min(piece.place.line, len(lines)) - 1 :] + [lines[-1]] * (piece.text.count("\n") + 1)
            yield piece._replace(place=Place(str(path), own[0]), lines=tuple(own))


def _cells(text: str, path: Path) -> Iterator[tuple[str, list[int]]]:
    line = position = 0

    def numbered(string: re.Match[str]) -> str:
        """Each string gets its line in front, since the JSON reader keeps no places."""
        nonlocal line, position
        line, position = line + text.count("\n", position, string.start()), string.start()
        is_key = text[string.end() : string.end() + 8].lstrip().startswith(":")
        return string[0] if is_key else f'"{line + 1} {string[0][1:]}'

    try:
        for cell in json.loads(_JSON_STRING.sub(numbered, text))["cells"]:
            strings = [cell["source"]] if isinstance(cell["source"], str) else cell["source"]
            parts = [string.split(" ", 1) for string in strings]
            lines = [int(number) for number, part in parts for _ in part.splitlines()]
            if cell["cell_type"].endswith(" markdown") and lines:
                yield "".join(part for _, part in parts), lines
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise DataError(f"{path} is not a Jupyter notebook: {error}") from error


def _pieces(source: str, macros: Macros, file: str) -> Iterator[Piece]:
    marks: list[Mark] = []
    text = _without_code(source, macros, marks)

    def removed(match: re.Match[str]) -> str:
        if directive := DIRECTIVE.match(match["comment"] or ""):
            marks.append(Mark(text.count("\n", 0, match.start()), "directive", directive[1]))
        elif match[2] == "script":
            macros.read_mathjax(match[0])
        return " \\code " if match[3] else blanked(match[0])  # what code would print cannot be checked

    plain = _UNREAD.sub(removed, text).replace("$`", "$").replace("`$", "$")
    for line, content in enumerate(plain.split("\n")):
        if label := _LABEL.match(content):
            marks.append(Mark(line, kind_of(label[1])))
        elif re.match(r"\*\*\d+\.?\*\*", content):  # the number of a problem
            marks.append(Mark(line, "heading", level=7))
        elif re.fullmatch(r":::+\s*", content):
            marks.append(Mark(line, "end"))
    plain = macros.expanded(plain, lambda line, why: marks.append(Mark(line, "problem", why)))
    return pieces_of(re.sub(r"^(?:[ \t]*>)+(?= |$)", "", plain, flags=re.MULTILINE), marks, file)


def _without_code(source: str, macros: Macros, marks: list[Mark]) -> str:
    if front := _FRONT_MATTER.match(source):
        macros.read_mathjax(front[0])
        macros.expanded(front[0], lambda line, why: None)  # header-includes may define macros
        source = blanked(front[0]) + source[front.end() :]
    lines = source.split("\n")
    dollars = [0, *accumulate(line.count("$$") for line in lines)]
    for token in MarkdownIt().disable("lheading").parse(source):
        first, last = token.map or (0, 0)
        is_in_math = token.type == "code_block" and dollars[first] % 2
        if token.type == "heading_open" and re.match(
            r"#+\s*(?:Problem|Exercise|Question)\s*\d", lines[first]
        ):
            marks.append(Mark(first, "theorem"))
        elif token.type == "heading_open":
            marks.append(Mark(first, "heading", level=int(token.tag[1])))
        elif token.type == "fence" and token.info.strip() == "math":
            lines[first] = lines[last - 1] = "$$"
        elif token.type == "fence" and token.info.strip() in ("{=latex}", "{=tex}", "{=html}"):
            lines[first] = lines[last - 1] = ""
        elif token.type in ("fence", "code_block") and not is_in_math:
            lines[first:last] = [""] * (last - first)
    return "\n".join(lines)
