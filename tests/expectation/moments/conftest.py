import pytest

from derive import oracle
from derive.core.steps import answer
from derive.expectation.working import simplify, work_out
from derive.notation import parse
from derive.setting.scopes import build_scope


class Problem:
    """A formula in a model, with the engine's value of it and the model's instances to compare with."""

    def __init__(self, model, source, *assume, toward=0):
        self.model, self.formula = model, parse(source, model)
        self.scope = build_scope(model, assume, [self.formula], toward)

    @property
    def steps(self):
        return work_out(self.formula, self.scope) or simplify(self.formula, self.scope)

    @property
    def value(self):
        return answer(self.steps)

    def equals(self, source):
        ours, theirs = self.value, parse(source, self.model)
        pairs = zip(ours, theirs, strict=True) if hasattr(ours, "__len__") else [(ours, theirs)]
        return all(answer(simplify(a - b, self.scope)) == 0 for a, b in pairs)

    def instances(self, *more):
        return oracle.instances([self.formula, *more], self.scope)


@pytest.fixture
def problem():
    return Problem
