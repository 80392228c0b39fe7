"""What the words and equalities of a scope do to a form. Leaving one unused can only prove less."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from sympy import Basic, Eq, Expr, S, Symbol

from derive.algebra.matrices.forms import SCALAR, Form, Products
from derive.algebra.matrices.functions import spectrum, split_constant, variable_of
from derive.algebra.matrices.terms import (
    DELTA,
    GRAM,
    LEVERAGE,
    LINK,
    TRACE,
    WEIGHT,
    End,
    Factor,
    Role,
    Term,
    canonical,
    components,
)
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import decide
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Total
from derive.core.scope import Scope
from derive.core.vocabulary import n, p
from derive.expectation.matrices.names import beta, is_random
from derive.expectation.matrices.reading import form_of, is_index
from derive.expectation.matrices.writing import index_of
from derive.expectation.samples.cumulants import moments_in, with_normal_moments


@dataclass
class Givens:
    symbols: dict[Symbol, Expr] = field(default_factory=dict)  # such as mu_3 = 0
    numbers: dict[Term, Expr] = field(default_factory=dict)  # such as beta'beta = 1
    gram: Expr | None = None  # the c of X'X = c*I
    equal_leverages: bool = False
    zero_beta: bool = False

    def learn(self, equality: Eq) -> None:
        if says_equal_leverages(equality):
            self.equal_leverages = True
            return
        form = form_of(equality.lhs - equality.rhs)
        terms = {term: c for term, c in form.terms.items() if term}
        if form.shape == SCALAR and not terms:
            self._solve(form.terms.get((), S.Zero).xreplace(self.symbols))
        elif form.shape == SCALAR and len(terms) == 1 and all(c.is_number for c in terms.values()):
            self.numbers |= {term: -form.terms.get((), S.Zero) / c for term, c in terms.items()}
        elif form.shape == (p, p) and (eigenvalues := spectrum(form)):
            line = polynomial_in(eigenvalues[0], GRAM) or []
            self.gram = -line[0] / line[1] if len(line) == 2 and line[1].is_number else self.gram
        elif terms.keys() == form_of(beta).terms.keys() and all(c.is_number for c in terms.values()):
            self.zero_beta = True

    def _solve(self, zero: Expr) -> None:
        """For a moment if there is one, so that results stay in sigma."""
        for symbol in sorted(zero.free_symbols, key=lambda x: (not moments_in(x), x in (n, p), x.name)):
            line = polynomial_in(zero, symbol) or []
            if len(line) == 2 and line[1].is_number:
                solved = {symbol: -line[0] / line[1]}
                self.symbols = {name: value.xreplace(solved) for name, value in self.symbols.items()} | solved
                return


def says_equal_leverages(condition: Basic) -> bool:
    """H_ii = p/n is read as holding for every i."""
    leverages = [x for x in condition.atoms(Element) if x.name == "H" and len(set(x.indices)) == 1]
    if not isinstance(condition, Eq) or len(leverages) != 1 or not leverages[0].indices[0].is_Symbol:
        return False
    line = polynomial_in(condition.lhs - condition.rhs, leverages[0]) or []
    return len(line) == 2 and tidy(line[0] + line[1] * p / n) == 0


@lru_cache(maxsize=256)
def givens(scope: Scope) -> Givens:
    """An equality about the sample would change every law, so it is never used."""
    known = Givens()
    for condition in scope.conditions:
        if isinstance(condition, Eq) and not is_random(condition):
            try:
                known.learn(condition)
            except Unsupported:
                continue
    return known


def imposed(form: Form, scope: Scope) -> Form:
    known = givens(scope)

    def options(part: Factor, _: End) -> Products | None:
        if part.kind == DELTA and all(end.role is Role.FREE for end in part.ends):
            same = decide(Eq(*map(index_of, part.ends)), scope)
            return None if same is None else [(S.One, ())] if same else []
        if known.zero_beta and End(Role.VECTOR, beta.name) in part.ends:
            return []
        function, ends = _function_given(part, known), tuple(_end_given(end, known) for end in part.ends)
        if (function, ends) == (part.function, part.ends):
            return None
        scale, function = split_constant(function, variable_of(part))
        return [(scale, (Factor(part.kind, ends, function),))]

    if scope.conditions or scope.words:
        form = form.rewritten(options, intercept="intercept" in scope.words)
    if known.gram is not None or known.equal_leverages:  # links that fused meanwhile have new functions
        form = form.rewritten(options)
    if known.numbers:
        form = form.holding(_with_numbers(c, term, known.numbers) for c, term in form.products())
    form = form.with_coefficients(lambda c: _with_symbols(c, known.symbols))
    return form.with_coefficients(with_normal_moments) if "normal" in scope.words else form


def _with_symbols(expr: Expr, symbols: dict[Symbol, Expr]) -> Expr:
    """An assumption about i says nothing of the i that a sum runs over."""
    bound = [total.args[1] for total in expr.atoms(Total)]
    return expr.xreplace(
        {x: value for x, value in symbols.items() if x not in bound and not value.has(*bound)}
    )


def _end_given(end: End, known: Givens) -> End:
    index = known.symbols.get(index_of(end)) if end.role is Role.FREE else None
    return End(Role.FREE, str(index)) if index is not None and is_index(index) else end


def _function_given(part: Factor, known: Givens) -> Expr:
    function = _with_symbols(part.function, known.symbols)
    if part.kind == WEIGHT and known.equal_leverages:
        return function.xreplace({LEVERAGE: p / n})
    if part.kind in (LINK, TRACE) and known.gram is not None:
        between_rows = part.ends and all(end.is_index for end in part.ends)
        return function.xreplace({GRAM: known.gram}) * (known.gram / GRAM if between_rows else 1)
    return function


def _with_numbers(coefficient: Expr, term: Term, numbers: dict[Term, Expr]) -> tuple[Expr, Term]:
    kept: Term = ()
    for component in components(term):
        if (value := numbers.get(canonical(component))) is None:
            kept += component
        else:
            coefficient *= value
    return coefficient, kept
