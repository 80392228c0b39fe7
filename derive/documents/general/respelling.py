"""LaTeX as authors write it, made into tokens of the product's one grammar."""

import re

from derive.core.limits import FORMULA_LENGTH
from derive.grammar.functions import USUAL_NAMES
from derive.grammar.scanner import scan
from derive.grammar.spelling import GREEK
from derive.grammar.syntax import located
from derive.grammar.tokens import Token
from derive.grammar.typesetting import Typesetter

OPERATORS = ("MMSE", "MtxMSE", "SMSE", "TMSE", "SD", "sd", "SE", "se", "diag")
_WORDS = (*OPERATORS[:4], "RSS", "SSE", "SSR", "SST", "TSS", "ESS", "CRLB")
_ARRAY = r"(?:matrix|array)\}(?:\{[lcr|]+\})?"
_RESPELLINGS = [
    (re.compile(pattern, re.DOTALL), spelling)
    for pattern, spelling in (
        (rf"(?:\\left\s*)?[\[(]\s*\\begin\{{{_ARRAY}", r"\\begin{bmatrix}"),
        (r"\\end\{(?:matrix|array)\}\s*(?:\\right\s*)?[\])]", r"\\end{bmatrix}"),
        (r"\\left\s*\\lbrace(?=\s*\\begin)", r"\\left\\{"),
        (r"\\bullet\b|(?:\\cdot|\.)(?=\s*\})|(?<=_\{)(?:\\cdot\b|\.)", " o "),
        (r"\\[lc]?dots[bcm]?\b|…|⋯", r" \\mathit{dots} "),
        (
            r"(?:\\mathbf\s*\{1\}|\\mathbb\s*\{1\}|(?<![\w.^_])1)_(?=[a-z]|\{[a-z](?:_\w)?\})",
            r"\\mathit{ones}_",
        ),
        (r"\^\s*\{\(([^(){}]*)\)\}", r"_{,\1}"),
        (r"\^\s*(\{)?\\(?:mathrm|text)\{(?!T\})(\w+)\}(?(1)\})", r"_{,\\mathit{\2}}"),
        (r"(KL\}+\s*(?:\\left)?[\[(].*?)(?:\|\||\\vert\s*\\vert|\\parallel|\\\|)", r"\1;"),
        (r"(?<=[A-Za-z])('+)(_\w|_\{\w+\})(?=\()", r"\2\1"),
        (
            r"(?:(?<=\b[fgh])|(?<=\b[fgFGM]_\w)|(?<=\\ell)|(?<=\bl))('+)(?=\()",
            lambda primes: f"_{{{len(primes[1])}\\mathit{{primes}}}}",
        ),
        (
            r"\\underbrace\s*(\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})\s*_\s*(?:\{(?:[^{}]|\{[^{}]*\})*\}|\w)",
            r"(\1)",
        ),
        (r"(diag\s*\}?\s*)(?:\\left)?\\\{(.*?)(?:\\right)?\\\}", r"\1(\2)"),
        (r"(diag\b.*?\))\s*_\{\w=1\}\s*\^(?:\w|\{\w\})", r"\1"),
        (
            r"\\(min|max)_(?:([a-z])|\{(?:1\s*\\leq?\s*)?([a-z])(?:\s*\\leq?\s*n)?\})\s*([A-Z])_(?:\2|\3)",
            r"\\\1(\4_1, \\mathit{dots}, \4_n)",
        ),
        (r"\\emptyset|\\varnothing", r"\\mathit{empty}"),
        (r"\\iint(?![a-z])", r"\\int\\int"),
        (r"\\_", "_"),
        (r"\^\{\s*(?:\*|\\ast|\\star)\s*(?:\\prime|'|\^?T|\\top)\s*\}", "^*'"),
        (r"/\s*((\\?[A-Za-z]+)\s*(?:'|\^T|\^\\top)\s*\2)(?![A-Za-z_^])", r"/(\1)"),  # a row is no divisor
        (r"\{([)\]])\}(?=[_^])", r"\1"),  # as converters from MathML write a bracket with an exponent
    )
]


def tokens_in(source: str) -> list[Token]:
    """Letters side by side are a product, unless they are a usual word."""
    FORMULA_LENGTH.check(len(source))
    for pattern, spelling in _RESPELLINGS:
        source = pattern.sub(spelling, source)

    def is_known(word: str) -> bool:
        return word in USUAL_NAMES or word in GREEK or word in _WORDS

    with located(source):
        return Typesetter(True, True, is_known).plain(scan(source, True))
