"""The theorems that ship with the product, by name: see theorems.toml."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class WrittenStep(NamedTuple):
    reason: str
    claim: str | None = None
    when: Sequence[str] = ()
    follows: bool = False


class Theorem(NamedTuple):
    says: str
    model: str
    title: str = ""
    assume: Sequence[str] = ()
    given: str = ""
    steps: Sequence[WrittenStep] = ()
    suspected: str | None = None


_ENTRIES = tomllib.loads((Path(__file__).parent / "theorems.toml").read_text(encoding="utf-8"))
THEOREMS = {
    name: Theorem(**entry)._replace(steps=[WrittenStep(**step) for step in entry.get("steps", ())])
    for name, entry in _ENTRIES.items()
}
