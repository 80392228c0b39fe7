"""Definite integrals. The range is cut into smooth pieces, convergence is decided, and rules are tried."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial

from sympy import Add, Expr, Mul, Pow, S, Symbol, atan, cos, exp, log, sin
from sympy.simplify.fu import TR8

from derive.algebra.calculus import kernels
from derive.algebra.calculus.antiderivatives import antiderivative
from derive.algebra.calculus.convergence import Divergence, divergence_on, in_every_case
from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.inversion import inverse
from derive.algebra.calculus.multiplying import is_counting
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.ranges import smooth_pieces
from derive.algebra.calculus.terms import Term, elementary, line, linear_parts, read_term
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import is_ordered
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.functions import NOT_FINITE, Phi
from derive.core.integral import Quadrature
from derive.core.noncentral import Tail
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused
from derive.core.work import spend

_MOST_CHANGES = 3
_HIGH_POWER = 8
_FEW_TERMS = 12

Rule = Callable[[Term, Span, Scope], kernels.Found]
# A reason, the value that it gives, and the steps below it.
Way = tuple[Sentence, Expr, tuple[Step, ...]]


@lru_cache(maxsize=1024)
def integrate(integrand: Expr, span: Span, scope: Scope) -> Step:
    """The integral in closed form, or as it stands if it converges and no rule closes it.

    Raises Divergent if it does not converge absolutely throughout the scope.

    >>> from sympy import oo
    >>> from sympy.abc import a, x
    >>> integrate(x**a * exp(-x) * log(x), Span(x, S.Zero, oo), Scope().assuming(a > 0)).value
    gamma(a + 1)*polygamma(0, a + 1)
    """
    whole = Quadrature(integrand, span)
    return in_every_case(whole, partial(_in_case, whole, integrand, span), domain(span.variable, scope)[1])


def _in_case(whole: Expr, integrand: Expr, span: Span, scope: Scope) -> Step | Divergence:
    x, low, high = span
    side = 1 if is_ordered(low, high, scope) else -1
    pieces = smooth_pieces(integrand, span if side > 0 else Span(x, high, low), scope) if low != high else []
    pieces = [(piece, elementary(f, piece.within(scope))) for piece, f in pieces]
    doubt = None
    try:
        if found := divergence_on([x for x in pieces if not _is_a_kernel(*x, scope)], scope):
            return found
    except Unsupported as error:
        doubt = error  # a rule may yet show that it converges
    steps = []
    for piece, formula in pieces:
        step = _closed(formula, piece, scope, _MOST_CHANGES)
        if doubt and (step is None or formula.has(sin, cos)):
            raise doubt
        left = Quadrature(formula, piece)
        steps.append(step or Step(Sentence("This converges, and no rule gives a closed form."), left, left))
    value = merged(side * Add(*(step.value for step in steps)), scope)
    if len(steps) == 1:
        return Step(steps[0].reason, whole, value, substeps=steps[0].substeps)
    reason = "Cut the range where the formula changes." if steps else "The integrand is 0 throughout."
    return Step(Sentence(reason), whole, value, substeps=tuple(steps))


def _is_a_kernel(span: Span, formula: Expr, scope: Scope) -> bool:
    """A kernel states its own conditions of convergence, which spares the expansions."""
    term = read_term(formula, span.variable, span.within(scope)) if not formula.is_Add else None
    with suppress(Unsupported):
        return term is not None and any(_by_rule(rule, term, span, scope) for rule in _KERNELS)
    return False


def _by_rule(rule: Rule, term: Term, span: Span, scope: Scope) -> kernels.Found:
    return _cached_rule(rule, tuple(term.powers.items()), term.growth, span, scope)


@lru_cache(maxsize=4096)
def _cached_rule(rule: Rule, powers: tuple, growth: Expr, span: Span, scope: Scope) -> kernels.Found:
    return rule(Term(S.One, dict(powers), growth), span, scope)


@lru_cache(maxsize=4096)
def _closed(formula: Expr, span: Span, scope: Scope, changes: int) -> Step | None:
    """The formula is smooth inside the range. Each rule checks that what it integrates converges."""
    spend(10_000)
    for reason, value, substeps in _ways(formula, span, scope, changes):
        if not value.has(*NOT_FINITE):
            shown = Quadrature(formula, span)
            return Step(reason, shown, merged(value, scope), substeps=substeps)
    return None


def _ways(formula: Expr, span: Span, scope: Scope, changes: int) -> Iterator[Way]:
    x, inside = span.variable, span.within(scope)
    # Multiplying out a high power is the last resort: it is slow, and gives a long answer.
    is_high = any(_is_high_power(factor, x) for factor in Mul.make_args(formula))
    parts = {formula: S.One} if is_high else _multiplied_out(formula, x)
    if 1 < len(parts) <= _FEW_TERMS or not parts:
        yield from _term_by_term(parts, span, scope, changes)
    term = read_term(Add(*(c * part for part, c in parts.items())) if len(parts) == 1 else formula, x, inside)
    constant, term = term.constant, term._replace(constant=S.One)
    for rule in _RULES:
        with suppress(Unsupported):
            if found := _by_rule(rule, term, span, scope):
                yield found[0], constant * found[1], ()
    if len(parts) > _FEW_TERMS:
        yield from _term_by_term(parts, span, scope, changes)
    if changes:
        for change in (_by_substitution, _by_halves, _by_parts):
            with suppress(Unsupported):
                for reason, value, substeps in change(term, span, scope, changes - 1):
                    yield reason, constant * value, substeps
    if is_high:
        with suppress(LimitExceeded):
            yield from _term_by_term(_multiplied_out(formula, x), span, scope, changes)


def _is_high_power(factor: Expr, x: Symbol) -> bool:
    base, exponent = factor.as_base_exp()
    return base.is_Add and base.has(x) and is_counting(exponent) and exponent > _HIGH_POWER


def _multiplied_out(formula: Expr, x: Symbol) -> dict[Expr, Expr]:
    return linear_parts(TR8(formula) if formula.has(sin, cos) else formula, x)


def _by_antiderivative(term: Term, span: Span, scope: Scope) -> kernels.Found:
    found = antiderivative(term, span, scope)
    if found is None:
        return None
    low, high = kernels.mapped_ends(found[1], span, scope)
    return found[0], high - low


def _complete_gamma_integral(term: Term, span: Span, scope: Scope) -> kernels.Found:
    return kernels.gamma_integral(term, span, scope) if span[1:] == (0, S.Infinity) else None


_KERNELS = (kernels.gaussian_integral, _complete_gamma_integral, kernels.beta_integral)
_RULES = (
    *_KERNELS,
    _by_antiderivative,
    kernels.gamma_integral,
    kernels.incomplete_beta_integral,
    kernels.reciprocal_integral,
)


def _term_by_term(parts: dict[Expr, Expr], span: Span, scope: Scope, changes: int) -> Iterator[Way]:
    steps = []
    for part in parts:
        if (step := _closed(part, span, scope, changes)) is None:
            return
        steps.append(step)
    value = Add(*(c * step.value for c, step in zip(parts.values(), steps, strict=True)))
    yield Sentence("Integrate term by term."), value, tuple(steps)


def _by_substitution(term: Term, span: Span, scope: Scope, changes: int) -> Iterator[Way]:
    x, inside, formula = span.variable, span.within(scope), term.formula
    u = unused("uvwz", formula, *span, *scope.conditions)
    for inner in dict.fromkeys(_inner_functions(term, span, scope)):
        slope = elementary(derivative(inner, x), inside)
        signs = sign_of(slope, inside)
        if signs not in (POSITIVE, NEGATIVE):
            continue
        side = min(signs)
        image = Span(u, *kernels.mapped_ends(inner, span, scope)[::side])
        if (back := inverse(inner, x, u, inside)) is not None:
            changed = side * formula.xreplace({inner: u}).xreplace({x: back}) * derivative(back, u)
        else:
            changed = side * merged(formula / slope, inside).xreplace({inner: u})
        if not changed.has(x):
            changed = read_term(elementary(changed, image.within(scope)), u, image.within(scope)).formula
            if step := _closed(changed, image, scope, changes):
                yield Sentence("Substitute {} = {}.", u, inner), step.value, (step,)


def _inner_functions(term: Term, span: Span, scope: Scope) -> Iterator[Expr]:
    """What is worth trying as the new variable."""
    x, formula = span.variable, term.formula
    held = {p.base for p in formula.atoms(Pow) if not is_counting(p.exp)} | {
        f.args[0] for f in formula.atoms(log)
    }
    bases = sorted((base for base in held if base.has(x) and base != x), key=str)
    lines = [(base, tidy(-ends[0] / ends[1])) for base in bases if (ends := line(base, x))]
    for _, root in sorted(lines, key=lambda pair: pair[1] not in span[1:]):
        yield x - root if is_ordered(root, span.low, scope) else root - x
    for base in bases:
        terms = polynomial_in(base, x) or []
        if len(terms) == 3 and terms[1] != 0:
            yield x + tidy(terms[1] / (2 * terms[2]))
    nested = [f for part in (*term.powers, term.growth) for f in part.atoms(exp) if f.has(x)]
    yield from sorted(nested, key=str)[:1]
    yield from sorted((f for f in formula.atoms(log, Phi, atan, Tail, sin, cos) if f.has(x)), key=str)
    yield from (base for base in bases if not line(base, x))
    if term.growth != 0 and not polynomial_in(term.growth, x):
        yield -term.growth


def _by_halves(term: Term, span: Span, scope: Scope, changes: int) -> Iterator[Way]:
    """The kernels live on x > 0, so what lies below 0 is turned round."""
    x, low, high = span
    if not any(
        len(terms := polynomial_in(part, x) or []) > 2 and terms[1] == 0
        for part in (*term.powers, term.growth)
    ):
        return
    if is_ordered(S.Zero, low, scope):
        return
    halves = [(term.formula.xreplace({x: -x}), Span(x, S.Zero, -low))]
    if is_ordered(high, S.Zero, scope):
        halves = [(halves[0][0], Span(x, -high, -low))]
    else:
        halves.append((term.formula, Span(x, S.Zero, high)))
    steps = tuple(step for formula, half in halves if (step := _closed(formula, half, scope, changes)))
    if len(steps) == len(halves):
        yield Sentence("Reflect the part below 0."), Add(*(step.value for step in steps)), steps


def _by_parts(term: Term, span: Span, scope: Scope, changes: int) -> Iterator[Way]:
    """Differentiate the one factor that becomes simpler for it."""
    x = span.variable
    simpler = [base for base, e in term.powers.items() if base.has(log, atan, Phi, Tail) and is_counting(e)]
    if len(simpler) != 1 or not (
        found := antiderivative(term._replace(powers=term.without(*simpler)), span, scope)
    ):
        return
    factor, primitive = simpler[0] ** term.powers[simpler[0]], found[1]
    for constant in _constants_of_integration(primitive, span, scope):
        low, high = kernels.mapped_ends(factor * (primitive - constant), span, scope)
        rest = elementary(derivative(factor, x) * (primitive - constant), span.within(scope))
        if not (high - low).has(*NOT_FINITE) and (step := _closed(rest, span, scope, changes)):
            yield (
                Sentence("Integrate by parts, differentiating {}.", factor),
                high - low - step.value,
                (step,),
            )


def _constants_of_integration(primitive: Expr, span: Span, scope: Scope) -> list[Expr]:
    """A primitive that vanishes at an end may tame the other factor there."""
    ends = kernels.mapped_ends(primitive, span, scope)
    return list(dict.fromkeys([S.Zero, *(end for end in ends if not end.has(*NOT_FINITE))]))
