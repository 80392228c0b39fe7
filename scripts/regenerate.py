"""Write generated/ from the modules of scripts/products/, whose `files()` give {relative path: content}."""

import runpy
from collections.abc import Callable
from pathlib import Path

from derive.system.files import write_files

SCRIPTS = Path(__file__).resolve().parent
GENERATED = SCRIPTS.parent / "generated"

Content = str | Callable[[], bytes]  # a picture is only drawn to be written


def products() -> list[Path]:
    return sorted(path for path in (SCRIPTS / "products").glob("*.py") if not path.name.startswith("_"))


def files() -> dict[str, Content]:
    return {name: text for path in products() for name, text in runpy.run_path(str(path))["files"]().items()}


def present(folder: Path) -> set[str]:
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in paths}


def stale(wanted: dict[str, Content], folder: Path) -> list[str]:
    """What is missing, left over or different. A picture varies by machine, so only its name counts."""
    there = present(folder)
    texts = {name: text for name, text in wanted.items() if name in there and isinstance(text, str)}
    changed = {name for name, text in texts.items() if (folder / name).read_text("utf-8") != text}
    return sorted(changed | (there ^ set(wanted)))


def write(wanted: dict[str, Content], folder: Path) -> None:
    for name in wanted:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    write_files({folder / name: made() if callable(made) else made for name, made in wanted.items()})
    for name in present(folder) - set(wanted):
        (folder / name).unlink()


if __name__ == "__main__":
    write(files(), GENERATED)
