"""Mathematics in Markdown that both GitHub and Jupyter show.

GitHub reads a page as Markdown first, and only then looks for formulas. It bars some macros, and it stops
showing formulas once they and their braces number 2,000.
"""

import re
import unicodedata

from derive.render.escape import ACCENTS

# Markdown drops a backslash before punctuation, and takes other signs for tags, emphasis, code or cells.
# Signs that only a user's name can hold become their wide forms, which mean nothing to either reader.
_SAFE = {
    r"\{": r"\lbrace ", r"\}": r"\rbrace ", r"\,": r"\thinspace ", r"\\": r"\cr ", r"\|": r"\Vert ",
    "<": r"\lt ", ">": r"\gt ", "|": r"\vert ", "*": "∗", "`": "‘",
    **{f"\\{sign}": unicodedata.lookup(f"FULLWIDTH {unicodedata.name(sign)}") for sign in "#$%&_"},
}  # fmt: skip
_MARKS = {command: mark for mark, command in ACCENTS.items()}
_INLINE = r"(?<!\\)\$[^$\n]+\$"
_FORMULA = re.compile(rf"\$\$\n.*?\n\$\$|{_INLINE}", re.S)
_MOST_BRACES = 2000


def for_github(markup: str) -> str:
    r"""
    >>> print(for_github(r"\{\bar{x}_{1} < 2\}"))
    \lbrace \bar{x} _ {1} \lt 2\rbrace
    """
    markup = re.sub(r"\\operatorname\*?(\{[^{}]*\})", r"\\mathop{\\mathrm\1}", markup)
    markup = re.sub(r"\\(.)\{(\w)\}", _accented, markup)
    markup = re.sub(r"\\.|.", lambda sign: _SAFE.get(sign[0], sign[0]), markup)
    markup = re.sub(r"(?<![\w\\])_", " _ ", markup)  # after punctuation it would open an emphasis
    return re.sub(" +", " ", markup.replace("](", "] (")).replace(" \n", "\n").strip()


def _accented(command: re.Match[str]) -> str:
    mark = _MARKS.get(command[1])
    return command[0] if mark is None else unicodedata.normalize("NFC", command[2] + mark)


def set_apart(line: str) -> str:
    """A formula opens only after a space or a bracket, and closes only before one or before punctuation.

    >>> print(set_apart("the $n$th-$k$ ($f(x)$)"))
    the $n$ th- $k$ ($f(x)$ )
    """

    def spaced(formula: re.Match[str]) -> str:
        before, after = line[: formula.start()][-1:], line[formula.end() :][:1]
        is_joined = after.isalnum() or (after == ")" and ")" in formula[0])
        return (" " if before.strip("( ") else "") + formula[0] + (" " if is_joined else "")

    return re.sub(_INLINE, spaced, line)


def within_budget(page: str) -> str:
    """A page that is too long for GitHub does without the braces that it can spare."""
    if sum(1 + formula.count("{") for formula in _FORMULA.findall(page)) <= _MOST_BRACES:
        return page
    return _FORMULA.sub(lambda formula: _with_few_braces(formula[0]), page)


def _with_few_braces(markup: str) -> str:
    r"""
    >>> print(_with_few_braces(r"$\mathbf{X}'\hat{\mathbf{y}} _ {i} x_{12}^{\nu}a \bar{z}$"))
    $\mathbf X '\hat{\mathbf y } _ i x_{12}^\nu a \bar z$
    """
    token = r"\{([A-Za-z0-9]|\\[A-Za-z]+)\}"
    markup = re.sub(r"\\text\{(\([\d.]+\))\}", r"\1", markup)
    markup = re.sub(rf"(\\(?:math[a-z]{{2}}|boldsymbol|bar|hat|tilde|sqrt)){token}", r"\1 \2 ", markup)
    markup = re.sub(rf"([_^] ?){token}", r"\1\2 ", markup)
    markup = re.sub(r" +_ *", " _ ", markup)
    return re.sub(r" +(?=[ \n]|\$$)", "", markup)
