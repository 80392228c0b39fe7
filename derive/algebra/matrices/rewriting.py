"""A short run of equations that makes two forms agree. The search is capped, so it may miss one."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from sympy import Mul, S

from derive.algebra.matrices.equations import primes
from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.matrices.facts import Facts
from derive.algebra.matrices.forms import Form, cancelled, identity, of_word, of_words
from derive.algebra.matrices.letters import Inverse, Word
from derive.algebra.matrices.naming import literal
from derive.algebra.matrices.normal_form import blockwise
from derive.algebra.matrices.numbers import as_number
from derive.algebra.matrices.vanishing import coefficients_of
from derive.algebra.signs.rules import sign_of
from derive.core.steps import Sentence

_MOST_TRIES, _MOST_RULES = 30, 4
Sides = tuple[Form, Form]


class Rule(NamedTuple):
    """An equation that is solved for one of its words."""

    word: Word
    value: Form
    reason: Sentence


class Rewriting(NamedTuple):
    """Each rule leads from one pair of sides to the next."""

    rules: tuple[Rule, ...]
    sides: tuple[Sides, ...]


def agree(sides: Sides) -> bool:
    return all(cancelled(as_number(x)) == 0 for x in coefficients_of(blockwise(sides[0] - sides[1])))


def length(forms: Sequence[Form]) -> int:
    return sum(len(loop) for form in forms for term in form.terms for loop in term)


def rewriting(sides: Sides, facts: Facts) -> Rewriting | None:
    """The sides that differ least are rewritten first."""
    start = Rewriting((), (sides,))
    if agree(sides):
        return start
    rules, tickets = list(_rules(sides, facts)), count()
    queue, seen = [(0, next(tickets), start)], {sides}
    for _ in range(_MOST_TRIES):
        if not queue:
            break
        so_far = heapq.heappop(queue)[-1]
        for rule in rules:
            one, other = (side.substituted({rule.word: rule.value}) for side in so_far.sides[-1])
            if (one, other) in seen:
                continue
            seen.add((one, other))
            longer = Rewriting((*so_far.rules, rule), (*so_far.sides, (one, other)))
            if agree((one, other)):
                return longer
            if len(longer.rules) < _MOST_RULES:
                cost = length([one - other]) + length([one, other]) // 4 + 3 * len(longer.rules)
                heapq.heappush(queue, (cost, next(tickets), longer))
    return None


def _rules(sides: Sides, facts: Facts) -> Iterator[Rule]:
    for equation, reason in _equations(sides, facts):
        for word, number in sorted((equation.words or {}).items(), key=lambda x: (-len(x[0]), x[0])):
            if word and 0 not in sign_of(number, facts.scope):
                value = of_words(equation.shape, {word: S.One}) - equation.scaled(1 / number)
                yield Rule(word, value.with_coefficients(cancelled), reason)


def _equations(sides: Sides, facts: Facts) -> Iterator[tuple[Form, Sentence]]:
    """Forms that are 0, and why."""
    assumed = Sentence("By assumption,")
    for fact in facts.equations:
        yield fact.form, Sentence(fact.condition) if isinstance(fact.condition, str) else assumed
    for letter, value in facts.values.items():
        yield of_word(letter) - value, assumed
    for letter in sorted(x for x in sides[0].letters | sides[1].letters if isinstance(x, Inverse)):
        letter = min(letter, letter.T, key=lambda x: primes(x.base))
        for one, other in ((letter.base, of_word(letter)), (of_word(letter), letter.base)):
            if gap := one * other - identity(letter.rows):
                written = Mul(literal(facts.setting, one), literal(facts.setting, other), evaluate=False)
                yield gap, Sentence("Since {} = {},", written, IDENTITY)
