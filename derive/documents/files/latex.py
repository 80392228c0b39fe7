"""A LaTeX file, with the files that it takes in from its own folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from derive.core.errors import DeriveError
from derive.core.limits import INPUT_FILES
from derive.documents.files.macros import Macros
from derive.documents.files.pieces import DIRECTIVE, Mark, Piece, Place, blanked, kind_of, pieces_of, text_of

_UNREAD = re.compile(
    r"""\\verb\*?([^A-Za-z\s])[^\n]*?\1|\\(?:url|href)\{[^}\n]*\}
    |\\begin\{(verbatim\*?|Verbatim|lstlisting|minted|comment|alltt|tikzpicture)\}.*?(?:\\end\{\2\}|\Z)
    |\\iffalse\b.*?(?:\\fi\b|\Z)|^<<[^\n]*>>=.*?(?:^@|\Z)|\\[\\%]|%(?P<comment>[^\n]*)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_INPUT = re.compile(
    r"\\(?:input|include|subfile)\b\s*(?:\{([^}\n]*)\}|([\w./-]+))|\\usepackage\{([\w./-]+)\}"
)
_HEADINGS = ("part", "chapter", "section", "subsection", "subsubsection")
_STATEMENTS = "theorem|thm|lemma|lem|proposition|prop|corollary|cor|claim|example|exercise|problem"
_RUN_IN = ("paragraph", "textbf", "question")
_PROBLEM = re.compile(r"\*?\s*\{\s*(?:Problem|Exercise|Question)\s*~?\d")
_STRUCTURE = re.compile(
    rf"\\({'|'.join((*_HEADINGS, *_RUN_IN))})\b|\\(begin|end)\s*\{{({_STATEMENTS}|proof|solution)\*?\}}",
    re.IGNORECASE,
)


def latex_pieces(path: Path) -> Iterator[Piece]:
    return _Document(path).pieces(path, text_of(path), ())


class _Document:
    def __init__(self, path: Path) -> None:
        self.folder, self.macros, self.inputs = path.parent, Macros(), 0

    def pieces(self, path: Path, source: str, within: tuple[Path, ...]) -> Iterator[Piece]:
        text, marks = _without_comments(source)
        text = re.split(r"\\end\s*\{document\}", text)[0]
        start = line = 0
        for taken in [*_INPUT.finditer(text), None]:
            part = text[start : taken.start() if taken else None]
            count = part.count("\n")
            own = [x._replace(line=x.line - line) for x in marks if not taken or x.line < line + count]
            marks = marks[len(own) :]
            yield from self._part(part, own, Place(str(path), line + 1))
            if taken:
                start, line = taken.end(), line + count
                yield from self._input(taken, Place(str(path), line + 1), (*within, path.resolve()))
                line += taken[0].count("\n")

    def _part(self, text: str, marks: list[Mark], place: Place) -> Iterator[Piece]:
        text = self.macros.expanded(text, lambda line, why: marks.append(Mark(line, "problem", why)))
        line = position = 0
        for match in _STRUCTURE.finditer(text):
            line, position = line + text.count("\n", position, match.start()), match.start()
            if match[1] and _PROBLEM.match(text, match.end()):
                marks.append(Mark(line, "theorem"))
            elif match[1] == "question":
                marks.append(Mark(line, "example"))
            elif match[1] in _RUN_IN:
                continue
            elif match[1]:
                marks.append(Mark(line, "heading", level=_HEADINGS.index(match[1].lower()) + 1))
            elif match[2] == "end":
                marks.append(Mark(line + 1, "end"))
            else:
                marks.append(Mark(line, kind_of(match[3])))
        return pieces_of(text, marks, *place)

    def _input(self, taken: re.Match[str], place: Place, within: tuple[Path, ...]) -> Iterator[Piece]:
        name = (taken[1] or taken[2] or f"{taken[3]}.sty").strip()
        choices = [self.folder / name, self.folder / f"{name}.tex"]
        path = choices[0] if Path(name).suffix in (".tex", ".sty") or choices[0].is_file() else choices[1]
        if taken[3] and not path.is_file():  # a package of the TeX distribution
            return
        try:
            self.inputs += 1
            INPUT_FILES.check(self.inputs)
            if not path.resolve().is_relative_to(self.folder.resolve()):
                raise DeriveError(f"{name} is outside the document's folder, so it is not read")
            if path.resolve() in within:
                raise DeriveError(f"{name} takes itself in, so it is read only once")
            source = text_of(path)
        except DeriveError as error:
            yield Piece("problem", str(error), place)
        else:
            yield from self.pieces(path, source, within)


def _without_comments(source: str) -> tuple[str, list[Mark]]:
    marks: list[Mark] = []
    line = position = 0

    def removed(match: re.Match[str]) -> str:
        nonlocal line, position
        line, position = line + source.count("\n", position, match.start()), match.start()
        if match["comment"] is None:
            return match[0] if len(match[0]) == 2 else blanked(match[0])
        if directive := DIRECTIVE.match(match["comment"].lstrip("%")):
            marks.append(Mark(line, "directive", directive[1]))
        return "\\,"  # a line of comment does not end a paragraph, as an empty one would

    return _UNREAD.sub(removed, source), marks
