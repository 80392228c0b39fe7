"""What a user asks of the chapter's estimators, as given."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Settings:
    sigma: Any = None
    toward: Any = 0
    alpha: Any = "0.05"
    guarantee: Any = None
    k: Any = None
    rules: tuple[Any, ...] = ()
    at: dict[Any, Any] = field(default_factory=dict)
