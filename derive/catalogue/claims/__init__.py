"""The claims files that ship with the product, by name."""

from pathlib import Path

COLLECTIONS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
