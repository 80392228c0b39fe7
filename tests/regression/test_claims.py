import json
from pathlib import Path

import pytest

import derive

CLAIMS = json.loads((Path(__file__).parents[1] / "reference/claims.json").read_text())


@pytest.mark.parametrize(
    "case",
    [case for case in CLAIMS if case["model"] in ("location", "simple")],
    ids=lambda case: case["claim"],
)
def test_reference_claims(case):
    assert derive.verify(case["claim"], model=case["model"], assume=case["assume"]).status == case["verdict"]
