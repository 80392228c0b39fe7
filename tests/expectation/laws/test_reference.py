"""The reference claims about named laws, each with a verdict that was checked numerically."""

import json
from pathlib import Path

import pytest

import derive
from derive.core.errors import UndefinedMoment

CASES = json.loads((Path(__file__).parents[2] / "reference" / "laws.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_verdict(case):
    if case["verdict"] == "undefined":
        with pytest.raises(UndefinedMoment, match="does not exist: the integrand is of the order of"):
            derive.verify(case["claim"], assume=case["assume"])
    else:
        assert derive.verify(case["claim"], assume=case["assume"]).status == case["verdict"]
