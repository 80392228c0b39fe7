"""What each language needs beside the kernels. A function's source is copied into the files that use it."""

import re
from importlib.resources import files


def helpers(*names: str) -> dict[str, str]:
    """The definitions in these files, callees first. They are read, since importing could load Numba."""
    found = {}
    for name in names:
        source = files(__name__).joinpath(name).read_text("utf-8")
        python = name.endswith(".py")
        for block in source.split("\n\n\n" if python else "\n\n")[1:]:
            defined = re.search(r"(?<=def )\w+" if python else r"\.?derive_\w+(?=[(;]| <-)", block)
            found[defined[0]] = block.strip()  # type: ignore[index]
    return found
