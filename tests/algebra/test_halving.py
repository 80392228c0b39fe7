"""Rules with many kinks, which are halved before they are cut."""

import random

import pytest
from sympy import Rational, Symbol

from derive.algebra.pieces.cutting import pieces
from derive.algebra.pieces.intervals import Interval
from derive.core.scope import Scope
from derive.notation import parse

Z = Symbol("Z")
TERMS = ("ind(abs(Z) > {0})*Z", "max(Z - {0}, 0)", "ind(Z > {0})*ind(Z < {0} + 2)", "abs(Z + {0})")


def mixed(count):
    chance = random.Random(count)
    return " + ".join(chance.choice(TERMS).format(f"{chance.randrange(40)}/4") for _ in range(count))


def branches(count):
    return f"Piecewise({', '.join(f'({k}*abs(Z - 3), Z < {k})' for k in range(count))}, (1/max(Z, 0), True))"


@pytest.mark.parametrize("text", [mixed(12), mixed(25), branches(15), f"abs({mixed(9)} - 9)"])
def test_each_piece_is_the_rule_there(text):
    rule = parse(text)
    (case,) = pieces(rule, Z, Scope())
    assert list(case.ends) == sorted(set(case.ends))
    for low, high, formula in case.intervals():
        point = max(low, -99) + Rational(1, 17)
        assert point < high
        assert rule.subs(Z, point) == formula.subs(Z, point)


def test_a_kink_in_a_branch_that_never_applies_opens_no_case():
    (case,) = pieces(parse(f"{mixed(10)} + Piecewise((1, Z^2 >= 0), (abs(Z - c), True))"), Z, Scope())
    assert not case.conditions


def test_the_signs_asked_for_grow_about_as_the_pieces(monkeypatch):
    asked, has_sign = [], Interval.has_sign
    monkeypatch.setattr(Interval, "has_sign", lambda *given: asked.append(1) or has_sign(*given))
    pieces(parse(" + ".join(f"ind(Z > {k}/7)" for k in range(128))), Z, Scope())
    assert len(asked) < 128 * 8


def test_one_point_in_two_spellings_makes_no_empty_piece():
    steps = " + ".join(f"ind(Z > {k}*a) + 2*ind(Z > {k}*b)" for k in range(1, 9))
    a, b = Symbol("a"), Symbol("b")
    (case,) = pieces(parse(steps), Z, Scope().assuming(a > 0, a <= b, b <= a))
    assert case.formulas == tuple(range(0, 27, 3))
