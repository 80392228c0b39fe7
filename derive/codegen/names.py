"""Users' names and text, made safe for code."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from sympy import Symbol


def _in_ascii(text: str) -> str:
    """A Greek letter by its name, and an accented one without its accent."""

    def spelled(character: str) -> str:
        words = unicodedata.name(character, "").replace("LAMDA", "LAMBDA").split()
        if words[:1] != ["GREEK"]:
            return ""
        return words[-1].capitalize() if "CAPITAL" in words else words[-1].lower()

    return "".join(c if c.isascii() else spelled(c) for c in unicodedata.normalize("NFKD", text))


def identifiers(symbols: Iterable[Symbol], is_taken: Callable[[str], bool]) -> list[str]:
    """Distinct identifiers. A name is changed only if it has to be."""
    symbols = list(symbols)
    own = {symbol.name for symbol in symbols}
    names: list[str] = []
    for symbol in symbols:
        name = re.sub(r"\W+", "_", _in_ascii(symbol.name))[:48]
        name = name if re.match(r"[A-Za-z]", name) and not name.startswith("derive_") else f"x{name}"
        while is_taken(name) or name in names or (name != symbol.name and name in own):
            name += "_"
        names.append(name)
    return names


def comment_text(text: str) -> str:
    """One line that cannot end a comment or a docstring, or run on into the next line."""
    return re.sub(r'[\\"]|\?(?=\?)|[^ -~]', " ", _in_ascii(text)).replace("**", "^")


def local_names(
    own: Iterable[str], arguments: dict[str, str], is_taken: Callable[[str], bool]
) -> dict[str, str]:
    """A function's own names, in the users' spelling of each argument, and apart from the arguments."""
    names = dict(arguments)
    used = set(names.values())
    for old in own:
        if old not in names:
            name = re.sub(r"argument_\d+", lambda match: arguments[match[0]], old)
            name = name if len(name) <= 40 else old
            while name in used or is_taken(name):
                name += "_"
            names[old] = name
            used.add(name)
    return names
