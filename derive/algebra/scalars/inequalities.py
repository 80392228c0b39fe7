"""Proofs of a sign that take more than algebra: by cases, by comparing like terms, and by monotony."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from sympy import (
    Add,
    And,
    Expr,
    Ge,
    Gt,
    Le,
    Lt,
    Mul,
    Number,
    S,
    Symbol,
    erf,
    exp,
    log,
    preorder_traversal,
    tanh,
)
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in, variables
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import by_cases, equalities, has_sign, smooth
from derive.algebra.signs.ends import is_smooth, value_at_end
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, NONPOSITIVE, POSITIVE, ZERO, Sign, sign_of
from derive.algebra.signs.spans import Span, domain
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.functions import Phi, phi
from derive.core.noncentral import Tail, ncx2_cdf, ncx2_inverse_moment, ncx2_sf
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, earlier

Proof = list[Step] | None

_MOST_DERIVATIVES = 2
_MOST_WORK = 25_000  # a goal costs about the square of its size
_RELATIONS = {POSITIVE: Gt, NONNEGATIVE: Ge, NEGATIVE: Lt, NONPOSITIVE: Le, ZERO: Ge}


def prove_positive(expr: Expr, strict: bool, scope: Scope) -> Proof:
    """Steps that show expr > 0, or expr >= 0, wherever it has a value; None if no proof is found."""
    try:
        return _Search(scope).by_cases(expr, strict, scope, _MOST_DERIVATIVES)
    except (LimitExceeded, Unsupported):
        return None


class _Search:
    def __init__(self, given: Scope) -> None:
        self.given, self.work = given, 0

    def by_cases(self, expr: Expr, strict: bool, scope: Scope, depth: int) -> Proof:
        def in_case(case: Scope) -> Proof:
            branch = smooth(expr, partial(has_sign, scope=case)).xreplace(equalities(case))
            return self._smooth(branch, strict, case, depth)

        proofs = [proof for _, proof in by_cases(in_case, scope)]
        return None if None in proofs else [step for proof in proofs for step in proof or ()]

    def _smooth(self, expr: Expr, strict: bool, scope: Scope, depth: int) -> Proof:
        self.work += sum(1 for _ in preorder_traversal(expr)) ** 2
        if self.work > _MOST_WORK:
            raise Unsupported("the search for a proof is too long")
        if expr.has(S.NaN, S.ComplexInfinity):
            return None
        wanted = POSITIVE if strict else NONNEGATIVE
        possible = sign_of(expr, scope)
        if possible <= wanted:
            return [self._step(Sentence("By the signs of the terms and factors,"), expr, strict, scope)]
        if not possible & wanted:
            return None
        for form in dict.fromkeys((expr, _without_phi(expr))):
            if sign_of(form, scope.assuming(*_comparisons(form, scope))) <= wanted:
                reason = Sentence("Comparing like terms through their arguments gives")
                return [self._step(reason, expr, strict, scope)]
        is_mixed = expr.has(phi) and expr.has(exp) and not expr.has(Phi)
        if is_mixed and sign_of(_by_its_roots(_without_phi(expr)), scope) <= wanted:
            return [self._step(Sentence("Each factor keeps its sign."), expr, strict, scope)]
        means = (self._by_factors, self._by_squares, self._by_monotony)
        return next(filter(None, (each(expr, strict, scope, depth) for each in means)), None)

    def _by_squares(self, expr: Expr, strict: bool, scope: Scope, depth: int) -> Proof:
        """A term that is not negative outweighs another if its square does."""
        rooted = [term for term in Add.make_args(expr) if any(map(_is_root, Mul.make_args(term)))]
        if len(rooted) != 1 or not expr.is_Add or not depth:
            return None
        for larger in (rooted[0], expr - rooted[0]):
            if sign_of(larger, scope) <= NONNEGATIVE and (
                proof := self._normalised(larger**2 - (expr - larger) ** 2, strict, scope, depth - 1)
            ):
                reason = Sentence("Since {} is not negative, and has the larger square,", larger)
                return [*proof, self._step(reason, expr, strict, scope)]
        return None

    def _by_factors(self, expr: Expr, strict: bool, scope: Scope, depth: int) -> Proof:
        """Strip the factors whose sign is plain, splitting into cases on those that are polynomials."""
        number, powers = factors(expr)
        hard = [(f, k) for f, k in powers if k % 2 and not f.is_polynomial() and sign_of(f, scope) >= {-1, 1}]
        plain = Mul(number, *(f**k for f, k in powers if (f, k) not in hard))
        if len(hard) != 1 or hard[0][1] < 0 or plain.is_Number:
            return None
        if strict and 0 in sign_of(plain, scope):
            return None
        core = hard[0][0] if has_sign(plain, NONNEGATIVE, scope) else -hard[0][0]
        if sign_of(plain, scope) >= {-1, 1}:
            return None
        proof = [] if sign_of(plain, scope) == ZERO else self._smooth(core, strict, scope, depth)
        reason = Sentence("The other factor, {}, keeps its sign.", plain)
        return None if proof is None else [*proof, self._step(reason, expr, strict, scope)]

    def _by_monotony(self, expr: Expr, strict: bool, scope: Scope, depth: int) -> Proof:
        if not depth:
            return None
        for x in sorted(expr.free_symbols - set(scope.setting.counts), key=str):
            whole, rest = Span.around(x, scope), domain(x, scope)[1]
            if not is_smooth(expr, x, whole.within(rest)):
                continue
            halves = (whole.cut_at(point, rest) for point in _turning_points(expr, x, scope))
            for spans in (*filter(None, halves), [whole]):
                if proof := self._along(expr, strict, spans, scope, depth):
                    return proof
        return None

    def _along(self, expr: Expr, strict: bool, spans: list[Span], scope: Scope, depth: int) -> Proof:
        """The expression rises from one end of each open span. The ends that the scope admits are checked."""
        steps: list[Step] = []
        x = spans[0].variable
        rest = domain(x, scope)[1]
        for span in spans:
            if not (proof := self._from_an_end(expr, strict, span, rest, depth)):
                return None
            steps += proof
        for end in dict.fromkeys(end for span in spans for end in span.ends):
            if not end.is_infinite and 0 in sign_of(x - end, scope):
                value = value_at_end(expr, x, end, rest)
                if value is None or not (proof := self._normalised(value, strict, rest, depth - 1)):
                    return None
                at_end = Sentence("Take {} = {}. {}", x, end, proof[0].reason)
                steps += [replace(proof[0], reason=at_end), *proof[1:]]
        return [step for step in dict.fromkeys(steps) if not isinstance(step.left, Number)]

    def _from_an_end(self, expr: Expr, strict: bool, span: Span, rest: Scope, depth: int) -> Proof:
        x, inside = span.variable, span.within(rest)
        for direction, end in ((1, span.low), (-1, span.high)):
            value = value_at_end(expr, x, end, rest)
            if value is None or not (start := self._normalised(value, False, rest, depth - 1)):
                continue
            must_rise = strict and self._normalised(value, True, rest, 0) is None
            if slope := self._normalised(direction * expr.diff(x), must_rise, inside, depth - 1):
                reason = _from_end(x, end, normal_form(value, rest), must_rise, slope)
                return [*start, *slope, self._step(reason, expr, strict, inside)]
        return None

    def _normalised(self, expr: Expr, strict: bool, scope: Scope, depth: int) -> Proof:
        return self.by_cases(expr if expr.is_Number else normal_form(expr, scope), strict, scope, depth)

    def _step(self, reason: Sentence, expr: Expr, strict: bool, scope: Scope) -> Step:
        case = [condition for condition in scope.conditions if condition not in self.given.conditions]
        return Step(reason, expr, S.Zero, ">" if strict else ">=", when=And(*case) if case else None)


def _from_end(x: Symbol, end: Expr, value: Expr, rises: bool, slope: list[Step]) -> Sentence:
    signs = [step for step in slope if not isinstance(step.left, Number)][-1:]
    why = (
        Sentence("The left side of {} is its derivative, up to sign, so", earlier(*signs))
        if signs
        else "By its derivative,"
    )
    trend = "rises" if rises else "does not fall"
    template = "The next expression tends to {} as {} goes to {}. {} it {} away from there."
    return Sentence(template, value, x, end, why, trend)


def _without_phi(expr: Expr) -> Expr:
    return expr.replace(phi, lambda u: phi(u).rewrite(exp))


def _by_its_roots(expr: Expr) -> Expr:
    """Factored, with each line as slope*(x - root), since roots of pi in a slope would hide its sign."""
    number, powers = factors(expr)
    parts = []
    for factor, exponent in powers:
        line = polynomial_in(factor, *factor.free_symbols) if len(factor.free_symbols) == 1 else None
        split = (
            (line[1], Add(*factor.free_symbols, line[0] / line[1])) if line and len(line) == 2 else (factor,)
        )
        parts += [part**exponent for part in split]
    return Mul(number, *parts, evaluate=False)


def _is_root(factor: Expr) -> bool:
    return bool(factor.is_Pow and factor.exp == S.Half and factor.free_symbols)


def _turning_points(expr: Expr, x: Symbol, scope: Scope) -> list[Expr]:
    """Where the expression may turn: 0, and the roots of its derivative's linear factors."""
    lines = (polynomial_in(factor, x) or [] for factor, _ in factors(_without_phi(expr.diff(x)))[1])
    roots = (-line[0] / line[1] for line in lines if len(line) == 2 and 0 not in sign_of(line[1], scope))
    return list(dict.fromkeys((S.Zero, *roots)))


def _comparisons(expr: Expr, scope: Scope) -> Iterator[Boolean]:
    """True inequalities between the transcendental terms, which follow from those of their arguments."""
    atoms = [atom for atom in variables([expr]) if atom.is_Function]
    facts = [fact for first, second in combinations(atoms, 2) for fact in _of_pair(first, second, scope)]
    facts += [fact for atom in atoms for fact in _against_root(expr, atom, scope)]
    facts += [fact for atom in atoms for fact in _against_central(atom, scope)]
    for difference, signs in facts:
        if signs in _RELATIONS:
            yield _RELATIONS[signs](difference, 0, evaluate=False)
        if signs == ZERO:
            yield Le(difference, 0, evaluate=False)


def _of_pair(first: Expr, second: Expr, scope: Scope) -> Iterator[tuple[Expr, Sign]]:
    if first.func != second.func:
        return
    (a, *law), (b, *other_law) = first.args, second.args
    if isinstance(first, Phi | exp | log | tanh | erf):
        yield first - second, sign_of(a - b, scope)
    if isinstance(first, Phi):
        yield first + second - 1, sign_of(a + b, scope)
    if isinstance(first, ncx2_inverse_moment) and a == b and a.is_positive and law[1] == other_law[1]:
        yield first - second, sign_of(other_law[0] - law[0], scope)
    if isinstance(first, Tail):
        # A cdf grows with x, and falls as the noncentrality or a chi-square's degrees of freedom grow.
        moves = [a - b, other_law[-1] - law[-1]]
        if isinstance(first, ncx2_cdf | ncx2_sf):
            moves.append(other_law[0] - law[0])
        elif len(law) == 3 and law[1] == other_law[1]:  # df1*F is a chi-square over an independent scale
            moves = [a * law[0] - b * other_law[0], moves[1], other_law[0] - law[0]]
        elif law[:-1] != other_law[:-1]:
            return
        signs = frozenset().union(*(sign_of(move, scope) for move in moves))
        is_strict = sign_of(a, scope) == POSITIVE and any(0 not in sign_of(move, scope) for move in moves)
        if not signs >= {-1, 1}:
            yield first.side * (first - second), signs - ZERO if is_strict else signs | ZERO


def _against_central(atom: Expr, scope: Scope) -> Iterator[tuple[Expr, Sign]]:
    """E[1/X] is the mean of 1/(df - 2 + 2K) over a Poisson K of mean nc/2, which falls and is convex."""
    if isinstance(atom, ncx2_inverse_moment) and atom.args[0] == 1:
        _, df, nc = atom.args
        if sign_of(df - 2, scope) == POSITIVE and (signs := sign_of(nc, scope)) <= NONNEGATIVE:
            yield from ((1 - (df - 2) * atom, signs), ((df - 2 + nc) * atom - 1, signs))


def _against_root(expr: Expr, atom: Expr, scope: Scope) -> Iterator[tuple[Expr, Sign]]:
    """If the expression is linear in exp(u) or log(u), compare u with the place where it vanishes."""
    terms = polynomial_in(expr, atom) if isinstance(atom, exp | log) else None
    if terms is None or len(terms) != 2 or 0 in sign_of(terms[1], scope):
        return
    root = -terms[0] / terms[1]
    if isinstance(atom, log):
        yield atom - root, sign_of(atom.args[0] - exp(root), scope)
    elif sign_of(root, scope) == POSITIVE:
        yield atom - root, sign_of(atom.args[0] - log(root).expand(), scope)
