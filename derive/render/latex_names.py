"""How names are spelled in LaTeX, and how wide LaTeX sets them."""

import re
from functools import lru_cache

from derive.render.escape import GREEK, escape

_LETTERS = {
    **{name: f"\\{name}" for name in GREEK.values()},
    **{letter: f"\\{name}" for letter, name in GREEK.items()},
    "lam": r"\lambda", "eps": r"\varepsilon", "ell": r"\ell",
}  # fmt: skip
_NAME = re.compile(r"(?P<stem>[^\W_]+?)(?P<accent>bar|hat|tilde)?(?:_(?P<subscript>[A-Za-z0-9]+))?")


def is_letter(name: str) -> bool:
    return name in _LETTERS or (len(name) == 1 and name.isascii() and name.isalpha())


@lru_cache(maxsize=1024)
def spelled(name: str, bold: bool = False) -> str:
    r"""A symbol's name as mathematics, or as text if it is no ordinary name.

    >>> print(*map(spelled, ["lam_1", "Xbar", "S_XX", "k_max", "cut", "RSS_0", "5%"]))
    \lambda_{1} \bar{X} S_{XX} k_{\mathrm{max}} \mathit{cut} \mathrm{RSS}_{0} \text{5\%}
    """
    parts = _NAME.fullmatch(name)
    if not parts or not is_letter(parts["stem"]):
        if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
            # A dollar inside a formula would end it in Markdown.
            runs = enumerate(re.split(r"(?<!\\)\$", escape(name)))
            return "".join(f"{{{run}}}" if k % 2 else rf"\text{{{run}}}" for k, run in runs if run)
        if parts and not parts["accent"] and (parts["subscript"] or "").isdigit():
            return f"{spelled(parts['stem'], bold)}_{{{parts['subscript']}}}"
        font = "mathbf" if bold else "mathrm" if name.isupper() else "mathit"
        return rf"\{font}{{{escape(name)}}}"
    stem, accent, subscript = parts.groups()
    markup = _LETTERS.get(stem, stem)
    if bold:
        markup = rf"\{'boldsymbol' if stem in _LETTERS else 'mathbf'}{{{markup}}}"
    if accent:
        markup = rf"\{accent}{{{markup}}}"
    if subscript and len(subscript) > 2 and subscript.isalpha() and subscript not in _LETTERS:
        subscript = rf"\mathrm{{{subscript}}}"
    return f"{markup}_{{{_LETTERS.get(subscript, subscript)}}}" if subscript else markup


# Points in Computer Modern at 10 pt, rounded up, with the space that TeX puts round a sign.
_WIDTHS = {
    **dict.fromkeys("0123456789/", 5.0),
    **dict.fromkeys(("(", ")", r"\,"), 3.9),
    **dict.fromkeys(("[", "]", ".", "'", r"\lvert", r"\rvert"), 2.9),
    **dict.fromkeys(",;ijlt", 4.5),
    **dict.fromkeys(("+", "-", r"\times", r"\to"), 12.3),
    **dict.fromkeys(("=", "<", ">", r"\le", r"\ge", r"\ne", r"\sim"), 13.4),
    **dict.fromkeys(("m", "M", "W", r"\infty", r"\quad"), 10.8),
    **dict.fromkeys((r"\exp", r"\log", r"\min", r"\max", r"\lim", r"\tanh"), 20.0),
    **dict.fromkeys((r"\cdot", r"\mid", "w"), 8.4),
    **dict.fromkeys(("{", "}", " ", "*", r"\bar", r"\hat", r"\tilde", r"\text", r"\operatorname"), 0.0),
    **dict.fromkeys((r"\mathrm", r"\mathit", r"\mathbb"), 0.0),
    **dict.fromkeys((r"\mathbf", r"\boldsymbol"), 1.0),
    r"\qquad": 20.0, r"\dots": 13.4, "_": -0.5, "^": -0.5, r"\,": 1.7,
}  # fmt: skip


@lru_cache(maxsize=4096)
def measured(markup: str) -> float:
    """About how many points wide a run of markup without fractions is."""
    tokens = re.findall(r"\\[A-Za-z]+|\\?.", markup)
    return sum(_WIDTHS.get(token, 8.4 if token.lstrip("\\")[:1].isupper() else 5.7) for token in tokens)
