"""Users' text, made safe for LaTeX and Markdown: whatever it holds, it stays text."""

import re
import unicodedata

# TeX's names for the Greek letters that differ from Latin ones.
GREEK = {
    **{letter: unicodedata.name(letter).split()[-1].lower() for letter in "αβγδζηθικμνξπρστυχψω"},
    **{letter: unicodedata.name(letter).split()[-1].title() for letter in "ΓΔΘΞΠΣΥΦΨΩ"},
    "ε": "varepsilon", "ϵ": "epsilon", "λ": "lambda", "Λ": "Lambda", "φ": "phi", "ϕ": "phi",
}  # fmt: skip

_MATH = {
    **{letter: f"\\{name}" for letter, name in GREEK.items()},
    **{digit: f"{{}}^{value}" for value, digit in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
    **{digit: f"{{}}_{value}" for value, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    "<": "<", ">": ">", "|": "|", "\\": r"\backslash", "{": r"\{", "}": r"\}", "~": r"\sim",
    "^": r"{}^\wedge", "−": "-", "≤": r"\le", "≥": r"\ge", "≠": r"\ne", "±": r"\pm", "×": r"\times",
    "·": r"\cdot", "∞": r"\infty", "→": r"\to", "√": r"\surd", "′": "{}'", "‖": r"\|", "≈": r"\approx",
    "∈": r"\in", "ᵢ": "{}_i", "µ": r"\mu",
}  # fmt: skip
_LATEX = {
    **{character: f"${markup}$" for character, markup in _MATH.items()},
    **{character: f"\\{character}" for character in "#$%&_"},
    "–": "--", "—": "---", "‘": "`", "’": "'", "“": "``", "”": "''", '"': "''", "`": "{}`", "…": r"\ldots{}",
    "ß": r"{\ss}", "ø": r"{\o}", "Ø": r"{\O}", "ł": r"{\l}", "Ł": r"{\L}", "æ": r"{\ae}", "Æ": r"{\AE}",
    "œ": r"{\oe}", "Œ": r"{\OE}", "ı": r"{\i}", "§": r"{\S}",
}  # fmt: skip
ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)


def one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def escape(text: str) -> str:
    r"""LaTeX in plain ASCII that typesets the text. A character that its fonts lack shows as its code point.

    >>> print(escape("50% of λ_1 & Erdős"))
    50\% of $\lambda$\_1 \& Erd\H{o}s
    """
    quoted = re.sub(r'(?<![^ (])"(?=\w)', "“", one_line(text))
    markup = "".join(map(_latex_character, unicodedata.normalize("NFC", quoted)))
    return re.sub(
        r"(?<!\\)\$\$", " ", markup
    )  # neighbours share one formula, as $$ opens a display in Markdown


def _latex_character(character: str) -> str:
    if character in _LATEX or character.isascii():
        return _LATEX.get(character, character)
    decomposed = unicodedata.normalize("NFD", character)
    if decomposed[0].isascii() and decomposed[1:] in ACCENTS:
        return f"\\{ACCENTS[decomposed[1:]]}{{{decomposed[0]}}}"
    return f"[U+{ord(character):04X}]"


def escape_markdown(text: str) -> str:
    r"""Markdown that shows the text.

    >>> print(escape_markdown("<b>*5 $</b>"))
    \<b\>\*5 \$\</b\>
    """
    return re.sub(r"[\\`*_\[\]<>#$|~&]", r"\\\g<0>", one_line(text))


def without_packages(markup: str) -> str:
    """Mathematics for a table or a legend, where amsmath may be missing."""
    markup = re.sub(r"\\operatorname\*?|\\mathbb", r"\\mathrm", markup).replace(r"\boldsymbol", "")
    return re.sub(r"\\[lr]Vert ?", r"\\|", re.sub(r"\\[lr]vert ?", "|", markup))
