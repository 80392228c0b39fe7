"""The normal form of a term, and whether two terms are equal in the most general reading."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from sympy import Basic, Expr, S, Symbol, Tuple

from derive.algebra.polynomials.expansion import as_polynomial
from derive.core.errors import DeriveError, Unsupported
from derive.core.limits import DEGREE
from derive.documents.general import words
from derive.documents.general.blocks import entry_pairs
from derive.documents.general.lexicon import COLUMN, MATRIX, SCALAR, Lexicon, kind_of_product
from derive.documents.general.moments import in_means, mean_parts
from derive.documents.general.scalars import (
    PI,
    Atom,
    Scalars,
    canonical,
    factors_of,
    is_atom,
    without_even_sizes,
)
from derive.documents.general.terms import Term, free_names, name, number, of, substituted
from derive.documents.general.words import Form, Letter, Word, number_of, scalar
from derive.grammar.arithmetic import number as exact

Bound = Mapping[Term, Symbol]
_CHANCE = Symbol("chance")


class Outcome(NamedTuple):
    """If it does not hold outright, `positive` may name what would have to be positive for it to."""

    holds: bool
    positive: tuple[str, ...] = ()


def identity(left: Term, right: Term, lexicon: Lexicon) -> Outcome:
    signs: dict[Expr, int] = {}
    try:
        for hopeful in (False, False, True):  # the second round knows the signs that the first one met
            known, scalars = len(signs), Scalars(dict(signs) if hopeful else signs, hopeful)
            forms = _Forms(lexicon, scalars)
            if all(
                _vanishes(forms.form(of("+", a, of("-", b)), {}))
                for a, b in entry_pairs(left, right, lexicon)
            ):
                names = {_spelling(atom) for atom in scalars.wanted}
                if not scalars.may_be_real():
                    break
                return Outcome(not hopeful, tuple(sorted(names)) if hopeful else ())
            if not scalars.wanted and len(signs) == known:
                break
    except (DeriveError, ZeroDivisionError, RecursionError):
        pass
    return Outcome(False)


def _vanishes(form: Form) -> bool:
    return all(canonical(without_even_sizes(canonical(value))) == 0 for value in form.values())


def _spelling(atom: Expr) -> str:
    return atom.label.partition(" ")[2] if atom.label.startswith("name") else "each factor under a root"


class _Forms:
    def __init__(self, lexicon: Lexicon, scalars: Scalars) -> None:
        self.lexicon, self.scalars = lexicon, scalars
        self._known: dict[object, Form] = {}

    def form(self, term: Term, bound: Bound) -> Form:
        key = (term, *bound.items())
        if key not in self._known:
            self._known[key] = self._form(term, bound)
        return self._known[key]

    def _form(self, term: Term, bound: Bound) -> Form:
        match term.op:
            case "number":
                return scalar(exact(term.label))
            case "name":
                return self._name(term, bound)
            case "*":
                return self._product([self.form(factor, bound) for factor in term.args])
            case "sum" | "prod" | "integral":
                return self._over(term, bound)
            case "call" if term.label == "E":
                body, condition = mean_parts(term)
                varying = {x.spelling for x in free_names(body) if self.lexicon.is_random(x)}
                over = "" if varying == {"".join(term.sub)} else " ".join(term.sub)  # E_X of X is its mean
                law = Tuple(Atom(f"mean {over}"), *(words.as_basic(self.form(x, bound)) for x in condition))
                return self._linear(self.form(body, bound), _CHANCE, law, S.One)
            case "call" if term.is_moment:
                return self.form(in_means(term, self.lexicon), bound)
            case "blocks" | "diff":
                raise Unsupported("this is left to the engines")
        return self._combined(term, [self.form(arg, bound) for arg in term.args], bound)

    def _combined(self, term: Term, forms: list[Form], bound: Bound) -> Form:
        first, is_array = forms[0], self.lexicon.kind(term.args[0]) != SCALAR
        match term.op, term.label:
            case "+", _:
                return words.added(forms)
            case "-", _:
                return {word: -value for word, value in first.items()}
            case "/", _:
                return scalar(self.scalars.power(canonical(number_of(first)), S.NegativeOne))
            case "^", _:
                return self._power(first, canonical(number_of(forms[1])), is_array)
            case "'", _:
                return words.transposed(first)
            case ("bars", _) | ("call", "det") if is_array:
                return scalar(words.determinant(first))
            case ("bars", _) | ("norm", _) if not is_array:
                return scalar(self.scalars.absolute(number_of(first)))
            case "norm", _ if self.lexicon.kind(term.args[0]) == COLUMN:
                square = number_of(self._product([words.transposed(first), first]))
                return scalar(self.scalars.power(square, S.Half))
            case "call", "tr":
                return scalar(words.trace(first)) if is_array else first
            case "call", _ if (value := self._function(term.label, forms)) is not None:
                return scalar(value)
        atom = Atom(f"{term.op} {term.label}", *self._subscript(term, bound), *map(words.as_basic, forms))
        kind = self.lexicon.kind(term)
        return scalar(atom) if kind == SCALAR else {(Letter(atom, kind),): S.One}

    def _function(self, label: str, forms: list[Form]) -> Expr | None:
        scalars, gamma = self.scalars, self.scalars.gamma
        match label, [number_of(form) for form in forms if not form.keys() - {()}]:
            case "exp", [x]:
                return scalars.exp(x)
            case "log", [x]:
                scalars.note_positive(x)
                return scalars.log(x)
            case "sqrt", [x]:
                return scalars.power(x, S.Half) if x != 0 else x
            case "Gamma", [x]:
                return gamma(x)
            case "factorial", [x]:
                return gamma(x + 1)
            case "binomial", [n, k]:
                return gamma(n + 1) / gamma(k + 1) / gamma(n - k + 1)
            case "BetaFunction", [a, b]:
                return gamma(a) * gamma(b) / gamma(a + b)
        return None

    def _subscript(self, term: Term, bound: Bound) -> list[Basic]:
        return [bound.get(name(letter)) or Atom(letter) for letter in term.sub]

    def _name(self, term: Term, bound: Bound) -> Form:
        lexicon, kind = self.lexicon, self.lexicon.kind(term)
        if term == name("pi"):
            return scalar(PI)
        if term.label == "I" and kind == MATRIX:
            return scalar(S.One)
        arguments = self._subscript(term, bound) if term not in bound else [bound[term]]
        if term not in bound and lexicon.is_random(term) and term.label != "ones":
            arguments.append(_CHANCE)
        atom = Atom("variable" if term in bound else f"name {term.label}", *arguments)
        if term.spelling in lexicon.positive | lexicon.counts:
            self.scalars.signs[atom] = 1
        if kind == SCALAR:
            return scalar(atom)
        state = words.SYMMETRIC if kind == MATRIX and term.spelling in lexicon.symmetric else words.PLAIN
        return {(Letter(atom, kind, state),): S.One}

    def _product(self, forms: list[Form]) -> Form:
        """A sum cancels with its inverse before it is multiplied out."""
        kept: list[Form] = []
        for form in forms:
            before = next((x for x in reversed(kept) if x.keys() - {()}), None)
            if (
                before
                and max(len(before), len(form)) > 1
                and form.keys() - {()}
                and _are_inverses(before, form)
            ):
                kept = [x for x in kept if x is not before]
            else:
                kept.append(form)
        product = reduce(words.multiplied, kept, scalar(S.One))
        return {word: self._with_inner_products(value) for word, value in product.items()}

    def _with_inner_products(self, value: Expr) -> Expr:
        """x'y is a sum, on a page that sums over the entries of one of them."""
        sums = {}
        for atom in value.atoms(Atom):
            vectors = (
                [x.args[0] for x in atom.args[1:]] if is_atom(atom, "word") and len(atom.args) == 3 else []
            )
            labels = [x.label.removeprefix("name ") for x in vectors if isinstance(x, Atom)]
            is_plain = all(
                x == "ones" or set(v.args[1:]) <= {_CHANCE} for x, v in zip(labels, vectors, strict=False)
            )
            sizes = [self.lexicon.sizes[x] for x in labels if x in self.lexicon.sizes]
            sizes += [
                name(v.args[1].label)
                for x, v in zip(labels, vectors, strict=False)
                if x == "ones" and v.args[1:]
            ]
            if len(labels) == 2 and is_plain and sizes and all(v.label.startswith("name") for v in vectors):
                entries = [number(1) if x == "ones" else name(x, "i") for x in labels]
                sums[atom] = number_of(
                    self.form(Term("sum", (of("*", *entries), name("i"), number(1), sizes[0])), {})
                )
        return value.xreplace(sums)

    def _power(self, base: Form, exponent: Expr, is_array: bool) -> Form:
        if not is_array:
            is_whole = all(c.is_Integer for c in exponent.expand().as_coefficients_dict().values())
            DEGREE.check(abs(exponent) if exponent.is_Rational else 0)
            return scalar(self.scalars.power(canonical(number_of(base)), exponent, is_whole))
        if not exponent.is_Integer:
            raise Unsupported("a root of a matrix")
        DEGREE.check(abs(exponent))
        return self._product([words.inverse(base) if exponent < 0 else base] * int(abs(exponent)))

    def _over(self, term: Term, bound: Bound) -> Form:
        body, variable, *ends = term.args
        entries = body.args if body.op == "*" else body.args[:1] * 2 if body.args[1:] == (number(2),) else ()
        is_inner = len(entries) == 2 and all(x.op == "entry" and x.sub == (variable.label,) for x in entries)
        if is_inner and term.op == "sum" and body.op in "*^" and ends == [number(1), name("n")]:
            return self.form(of("*", of("'", entries[0].args[0]), entries[1].args[0]), bound)
        limits = [canonical(number_of(self.form(end, bound))) for end in ends]
        is_counted = term.op != "integral" and bool(ends) and name("oo") not in ends
        if is_counted and all(x.is_Integer and abs(x) < 20 for x in limits):
            each = (substituted(body, {variable: number(k)}) for k in range(limits[0], limits[1] + 1))
            return self.form(
                of("+" if term.op == "sum" else "*", number(int(term.op == "prod")), *each), bound
            )
        # One letter for two functions, as in p(x) and p(y), is told apart by the variable's own name.
        is_renamed = is_counted or not any(part.op == "opaque" for part in body.parts())
        where = Tuple(Atom(f"{term.op == 'integral'} {term.label} {'' if is_renamed else variable}"), *limits)
        index = Symbol(f"index {len(bound)} {variable}")
        inside = self.form(body, {**bound, variable: index})
        size = limits[1] - limits[0] + 1 if is_counted else Atom("size", where)
        if term.op == "prod":
            return scalar(self._multiplied(number_of(inside), index, where, size))
        return self._linear(inside, index, where, size)

    def _linear(self, form: Form, index: Symbol, where: Basic, size: Expr) -> Form:
        """A sum, an integral or a mean: all that does not vary comes out of each term."""
        parts = []
        for word, coefficient in form.items():
            for term in _terms(coefficient):
                fixed, varying = S.One, S.One
                for base, exponent in factors_of(term):
                    if base.has(index):
                        varying *= base**exponent
                    else:
                        fixed *= base**exponent
                parts.append(
                    words.multiplied(scalar(fixed), self._of_term(varying, word, index, where, size))
                )
        return words.added(parts)

    def _of_term(self, varying: Expr, word: Word, index: Symbol, where: Basic, size: Expr) -> Form:
        places = [place for place, letter in enumerate(word) if letter.has(index)]
        if not places and is_atom(varying, "word"):
            return words.multiplied(self._of_term(S.One, varying.args[1:], index, where, size), {word: S.One})
        if not places and is_atom(varying, "over") and _goes_inside(where, varying.args[1], index):
            _, other, inside = varying.args
            own = max((x for x in inside.atoms(Symbol) if x.name.startswith("#")), key=str)
            moved = Symbol(f"index {index}")
            swapped = self._linear(scalar(inside.xreplace({own: moved})), index, where, size)
            return words.multiplied(self._linear(swapped, moved, other, Atom("size", other)), {word: S.One})
        if not places:
            return {word: size if varying == 1 else _bound(varying, index, where)}
        before, core, after = word[: places[0]], word[places[0] : places[-1] + 1], word[places[-1] + 1 :]
        kind = kind_of_product([letter.kind for letter in core])
        if kind == SCALAR:
            return words.of_word(
                before + after, _bound(varying * number_of(words.of_word(core)), index, where)
            )
        (turned,) = words.transposed({core: S.One})
        own, other = (_bound(Tuple(varying, *x), index, where) for x in (core, turned))
        is_turned = kind == "row" or (kind == MATRIX and str(other) < str(own))
        state = words.SYMMETRIC if own == other else words.TURNED if is_turned else words.PLAIN
        return words.of_word((*before, Letter(other if is_turned else own, kind, state), *after))

    def _multiplied(self, value: Expr, index: Symbol, where: Basic, size: Expr) -> Expr:
        """Through the sum of the logarithms, and apart from that the product of the signs."""
        scalars = self.scalars
        logarithm = scalar(scalars.log(value) + scalars.turn(value))
        return scalars.exp(number_of(self._linear(logarithm, index, where, size)))


def _goes_inside(where: Basic, other: Basic, index: Symbol) -> bool:
    """Two sums, or a sum and a mean, are taken in one order. Two means never change places."""
    are_means = all(x.args[0].label.startswith("mean") for x in (where, other))
    return not (are_means or other.has(index) or other.args[0].label.startswith("mean")) and (
        where.args[0].label.startswith("mean") or str(where) > str(other)
    )


def _are_inverses(one: Form, other: Form) -> bool:
    single, several = sorted((one, other), key=len)
    return len(single) == 1 and words.inverse(several) == single


def _terms(value: Expr) -> list[Expr]:
    polynomial = as_polynomial(without_even_sizes(value))
    return [polynomial.ring({powers: c}).as_expr() for powers, c in polynomial.terms()]


def _bound(varying: Basic, index: Symbol, where: Basic) -> Expr:
    """The index gets a name that depends only on how deep such atoms are nested inside."""
    depth = max((int(x.name[1:]) for x in varying.atoms(Symbol) if x.name.startswith("#")), default=0)
    return Atom("over", where, _reordered(varying.xreplace({index: Symbol(f"#{depth + 1}")})))


def _reordered(value: Basic) -> Basic:
    return canonical(value) if isinstance(value, Expr) else value
