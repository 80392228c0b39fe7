"""The maximum of the likelihood, one parameter at a time.

Each is shown to be the one maximum over its range: the score is positive before it and negative after it, or
has one sign, and then the maximum is at an end.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import permutations, product

from sympy import Add, And, Eq, Expr, Gt, Lt, Max, Min, Mul, Ne, S, Symbol, Tuple, ordered, sqrt

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.products import is_positive, merged
from derive.algebra.calculus.terms import by_power, line
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.tidy import shortest, size, tidy
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.rules import (
    ANY,
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    POSITIVE,
    Sign,
    sign_of,
)
from derive.core.calculus import MLE, Differentiated
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.nodes import Element, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, answer, enumerated, in_words
from derive.expectation.laws.data_signs import data_signs
from derive.expectation.laws.likelihood import (
    edges,
    log_density,
    observed,
    over_members,
    parameters_of,
    require_no_moving_jump,
    with_laws,
)
from derive.expectation.laws.sources import fresh, symbols_in
from derive.grammar.spelling import GREEK


def maximum_steps(operator: MLE, scope: Scope) -> list[Step]:
    return list(_solved(operator, scope)[0])


def margins_of_maximum(operator: MLE, scope: Scope) -> tuple[Expr, ...]:
    """Where one of these is 0, the likelihood rises towards an end that a parameter cannot take."""
    with suppress(Unsupported):
        return _solved(operator, replace(scope, answer_only=True))[1]
    return ()


@lru_cache(maxsize=64)
def _solved(operator: MLE, scope: Scope) -> tuple[tuple[Step, ...], tuple[Expr, ...]]:
    setting = scope.setting
    wanted, data = setting.expand(operator.args[0]), observed(setting)
    parameters = parameters_of(wanted, scope)
    data = tuple(draw for draw in data if symbols_in(setting.expand(draw.law)) & set(parameters))
    laws = Tuple(*(setting.expand(draw.law) for draw in data))
    for member in ordered(laws.atoms(Element)):
        if member.name in GREEK:
            raise Unsupported(
                f"{as_text(member)} may be known or a parameter: MLE takes only known sequences"
            )
    # If only the square of a parameter counts, as in N(mu, sigma^2), it may as well be positive.
    even = (x for x in parameters if Tuple(laws, wanted).xreplace({x: -x}) == Tuple(laws, wanted))
    scope = scope.assuming(*(x > 0 for x in even if sign_of(x, scope) >= NONZERO))
    inside = with_laws(data, scope)
    for draw, parameter in product(data, parameters):
        require_no_moving_jump(draw, parameter, inside)
    terms = {draw: log_density(draw, scope) for draw in data}
    name = fresh(["ell", "L"], scope)
    whole = Add(*(over_members(x, draw, [], setting) for draw in data for x in Add.make_args(terms[draw])))
    search = _Search(terms, [x for draw in data for x in edges(draw, scope)], inside, name, set(parameters))
    search.steps.append(
        Step(
            Sentence(
                "Where all the data lie in the support, the log-likelihood is"
                if Tuple(*search.bounds).has(*parameters)
                else "The log-likelihood is"
            ),
            name,
            whole,
            ":=",
        )
    )
    left = sorted(parameters, key=lambda x: x in wanted.free_symbols)
    while wanted.free_symbols & set(left):
        parameter, best = search.next_maximum(left, operator)
        left.remove(parameter)
        wanted = search.put(parameter, best, wanted)
    reason = Sentence("So the maximum likelihood estimate is")
    wanted = _with_means(wanted, setting)
    steps = (*search.steps, Step(reason, operator, shortest([tidy(wanted), wanted])))
    with suppress(Unsupported):  # the maximum is joint, so it exists only if the others' does
        while left:
            parameter, best = search.next_maximum(left, operator)
            left.remove(parameter)
            search.put(parameter, best, wanted)
    margins = (_with_means(margin, setting) for margin in search.margins if not margin.has(*left))
    parts = (part for margin in margins for part in margin.as_numer_denom())
    bases = (factor.as_base_exp()[0] for part in parts for factor in Mul.make_args(part))
    return steps, tuple(dict.fromkeys(x for x in bases if setting.is_random(x)))


def _with_means(formula: Expr, setting: Setting) -> Expr:
    """In Xbar, wherever that is no longer."""
    means = {body.as_independent(Total, as_Add=False): head for head, body in setting.definitions}
    sums = {
        total: head / weight
        for (weight, total), head in means.items()
        if isinstance(total, Total) and isinstance(total.term, Element)
    }

    def tidied(total: Total) -> Expr:
        constant, term = tidy(total.term).as_independent(total.index, as_Add=False)
        return constant * Total(term, *total.args[1:])

    short = formula.xreplace(sums).replace(lambda part: isinstance(part, Total), tidied)
    return shortest([tidy(short), short, formula])


class _Search:
    """`terms` holds the log-density of each draw, and `bounds` says that the data lie in the support.

    `margins` are the distances of the parameters from the ends that they cannot take.
    """

    def __init__(self, terms: dict, bounds: list, scope: Scope, name: Symbol, parameters: set) -> None:
        self.terms, self.bounds, self.scope, self.name = terms, bounds, scope, name
        self.steps: list[Step] = []
        self.found: list[Eq] = []
        strict = (
            x for x in scope.conditions if isinstance(x, Gt | Lt | Ne) and not scope.setting.is_random(x)
        )
        self.margins = [x.lhs - x.rhs for x in strict if x.free_symbols & parameters]

    def next_maximum(self, left: list[Symbol], asked: Expr) -> tuple[Symbol, Expr]:
        """Best of all is a maximum that is the same whatever the other parameters are."""
        found, refusal = [], None
        for parameter in reversed(left):
            try:
                found.append((parameter, self._maximum(parameter, left)))
            except Unsupported as error:
                refusal = refusal or error
            if found and not answer(found[-1][1]).has(*left):
                break
        if not found:
            others = [x.name for x in left if x not in asked.free_symbols]
            remedy = (
                f': MLE is joint with {in_words(others)}, so declare what is known, as in "{others[0]} fixed"'
                if others
                else ""
            )
            raise Unsupported(f"{refusal}{remedy}")
        parameter, steps = min(found, key=lambda x: (answer(x[1]).has(*left), size(answer(x[1]))))
        *earlier, last = steps
        self.steps += [
            *earlier,
            Step(last.reason, Symbol(f"{parameter}hat"), _with_means(last.value, self.scope.setting), ":="),
        ]
        return parameter, last.value

    def put(self, parameter: Symbol, best: Expr, wanted: Expr) -> Expr:
        change = {parameter: best}
        self.found.append(Eq(parameter, _with_means(best, self.scope.setting), evaluate=False))
        for end in best.args if isinstance(best, Max | Min) else [best]:
            for margin in (x for x in self.margins if x.has(parameter)):
                if (there := tidy(margin.xreplace({parameter: end}))) == 0 or there.has(S.ComplexInfinity):
                    raise UndefinedMoment(
                        f"the likelihood may have no maximum: it can rise all the way to {parameter} = "
                        f"{'oo' if there else as_text(end)}, which is left out of its range"
                    )
        self.margins = [margin.xreplace(change) for margin in self.margins]
        self.terms = {draw: term.xreplace(change) for draw, term in self.terms.items()}
        self.bounds = [bound.xreplace(change) for bound in self.bounds if not bound.has(parameter)]
        conditions = (condition.xreplace(change) for condition in self.scope.conditions)
        # A maximum may be at an end of the range, so a strict bound is no longer strict.
        weak = (x.weak if x.is_Relational and x not in self.scope.conditions else x for x in conditions)
        self.scope = replace(self.scope, conditions=()).assuming(*weak)
        return wanted.xreplace(change)

    def _maximum(self, x: Symbol, left: list[Symbol]) -> list[Step]:
        setting, scope = self.scope.setting, self.scope
        slopes = (
            over_members(merged(derivative(term, x), scope), draw, left, setting)
            for draw, term in self.terms.items()
        )
        score = merged(Add(*slopes), scope)
        if any(part.has(x) for part in score.atoms(Total, *KINKS)):
            raise Unsupported(f"the likelihood equation for {x} has no solution in closed form")
        reason, when = Sentence("Differentiate in {}.", x), And(*self.found)
        if self.found:
            reason = Sentence("Differentiate in {}, and put in {}.", x, enumerated(self.found))
        steps = [
            Step(
                reason,
                Differentiated(self.name, x),
                _with_means(score, setting),
                when=when if self.found else None,
            )
        ]
        if score == 0:
            raise Unsupported(f"the likelihood is flat in {x}, so it has no single maximum")
        lows, highs = self._ends(x)
        signs = self._signs(score)
        if not signs >= NONZERO:
            ends, pick, way = (highs, Min, "rises") if 1 in signs else (lows, Max, "falls")
            if not ends:
                raise (Unsupported if 0 in signs else UndefinedMoment)(
                    f"the likelihood has no maximum in {x}"
                )
            best = pick(*self._binding(ends, 1 in signs), evaluate=False)
            return [
                *steps,
                Step(
                    Sentence(
                        f"The likelihood {way} with {{}}, so it is largest at the edge of the range,", x
                    ),
                    x,
                    best,
                ),
            ]
        if x in setting.counts:
            raise Unsupported(f"{x} is a whole number, and its likelihood is not shown to be monotone")
        best = self._root(score, x)
        steps.append(Step(Sentence("This changes from positive to negative at its only zero,"), x, best))
        for ends, pick, side in ((lows, Max, 1), (highs, Min, -1)):
            passed = [end for end in ends if not self._signs(side * (best - end)) <= NONNEGATIVE]
            best = pick(best, *passed, evaluate=False) if passed else best
        if best != steps[-1].value:
            steps.append(
                Step(Sentence("If that is outside the range of {}, the nearer end is best.", x), x, best)
            )
        return steps

    def _ends(self, x: Symbol) -> tuple[list[Expr], list[Expr]]:
        """All that bounds the parameter, below and above. Its bounds by the members are in `bounds`."""
        own = [c for c in self.scope.conditions if c.has(x) and not self._is_about_members(c)]
        lows, highs = list[Expr](), list[Expr]()
        for condition in (*self.bounds, *own):
            if not condition.has(x) or isinstance(condition, Ne):
                continue
            gap = condition.gts - condition.lts if hasattr(condition, "gts") else S.NaN
            ends = line(gap, x)
            signs = self._signs(ends[1]) if ends else ANY
            if ends and signs in (POSITIVE, NEGATIVE):
                (lows if signs == POSITIVE else highs).append(tidy(-ends[0] / ends[1]))
            elif not self._follows(condition):
                raise Unsupported(f"cannot find the range of {x} from {as_text(condition)}")
        return list(dict.fromkeys(lows)), list(dict.fromkeys(highs))

    def _is_about_members(self, condition: Expr) -> bool:
        return any(condition.has(draw.variable) for draw in self.terms if draw.indices)

    def _follows(self, condition: Expr) -> bool:
        """But for single points, from the other conditions."""
        others = replace(self.scope, conditions=tuple(c for c in self.scope.conditions if c != condition))
        return hasattr(condition, "gts") and sign_of(condition.gts - condition.lts, others) <= NONNEGATIVE

    def _binding(self, ends: list[Expr], are_upper: bool) -> list[Expr]:
        """Without those that another is sure to come before."""
        side, kept = 1 if are_upper else -1, list(ends)
        for end in sorted(ends, key=lambda x: not x.is_number):
            others = [other for other in kept if other != end]
            # The mean of the others lies between the least and the largest of them.
            rivals = [*others, Add(*others) / len(others)] if others else []
            if any(self._signs(side * (end - rival)) <= NONNEGATIVE for rival in rivals):
                kept = others
        return kept

    def _root(self, score: Expr, x: Symbol) -> Expr:
        """Of the one factor of the score whose sign is not known."""
        number, powers = factors(score)
        side, unknown = S(1 if number > 0 else -1), []
        for factor, power in powers:
            signs = self._signs(factor)
            if power % 2 and signs >= NONZERO:
                unknown.append((factor, power))
            elif power % 2 and 1 not in signs:
                side = -side
        refusal = Unsupported(f"the likelihood equation for {x} has no solution in closed form")
        if len(unknown) != 1 or unknown[0][1] < 0:
            raise refusal
        terms = by_power(side * unknown[0][0], x, self.scope) or {}
        if set(terms) <= {0, 1} and self._signs(terms.get(1, S.One)) <= NONPOSITIVE:
            return tidy(-terms.get(0, S.Zero) / terms[1])
        if sign_of(x, self.scope) != POSITIVE or len(terms) not in (2, 3):
            raise refusal
        for (low, a), (high, b) in permutations(terms.items(), 2):
            is_falling = (
                is_positive(high - low, self.scope)
                and self._signs(a) <= NONNEGATIVE
                and self._signs(b) <= NONPOSITIVE
            )
            if is_falling and len(terms) == 2:
                return tidy(-a / b) ** (1 / (high - low))
            if is_falling and (low, high) == (0, 2) and 1 in terms:
                centre = tidy(-terms[1] / (2 * b))
                return centre + sqrt(tidy(centre**2 - a / b))
        raise refusal

    def _signs(self, value: Expr) -> Sign:
        return data_signs(value, self.scope.assuming(*self.bounds))
