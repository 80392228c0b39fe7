"""The second route: finding an instance, and valuing both sides of a claim there"""

import json
import statistics
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from benchmarks.timing import Row, best_time, clear_caches
from derive import DeriveError
from derive.core.nodes import Claim
from derive.core.scope import Scope
from derive.oracle import instances
from derive.setting.scopes import completed, read_in_scope

REFERENCE = Path(__file__).parents[2] / "tests/reference"


def measure() -> Iterator[Row]:
    for name in ("claims", "settings", "laws", "matrices"):
        times = []
        for case in json.loads((REFERENCE / f"{name}.json").read_text("utf-8")):
            with suppress(DeriveError):
                clear_caches()
                reading, scope = read_in_scope(case["claim"], case.get("model"), case["assume"])
                if isinstance(claim := reading.formula, Claim):
                    times.append(best_time(partial(_sides, claim, completed(scope, [claim])), budget=0))
        yield Row(f"{name}.json, median", statistics.median(times), remark=f"slowest {max(times):.2f} s")


def _sides(claim: Claim, scope: Scope) -> list[object]:
    instance = next(instances([claim], scope, telling=True))
    return [instance.value(side) for side in claim.sides]
