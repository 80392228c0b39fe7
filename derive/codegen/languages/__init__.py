"""One small file for each language. `base` does the translating."""

from importlib import import_module
from typing import TYPE_CHECKING

from derive.core.errors import Unsupported

if TYPE_CHECKING:
    from derive.codegen.languages.base import Language

LANGUAGES = ("python", "numba", "mpmath", "c", "r", "matlab")
_OTHER_NAMES = {"numpy": "python", "py": "python", "octave": "matlab", "c99": "c"}


def language(name: str, plain: bool = False) -> "Language":
    key = str(name).strip().lower()
    key = _OTHER_NAMES.get(key, key)
    if key not in LANGUAGES:
        raise Unsupported(f"there is no language {name!r}: choose from {', '.join(LANGUAGES)}")
    found = import_module(f"{__name__}.{key}").LANGUAGE
    return found.plainly() if plain else found
