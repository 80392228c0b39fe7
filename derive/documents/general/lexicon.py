"""What the way a page uses its names shows of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from derive.documents.general.terms import BINDERS, RISKS, Term, free_names, name

SCALAR, COLUMN, ROW, MATRIX = "scalar", "column", "row", "matrix"
TRANSPOSED = {SCALAR: SCALAR, COLUMN: ROW, ROW: COLUMN, MATRIX: MATRIX}

_USUALLY_RANDOM = ("x", "y", "z", "u", "v", "w", "e", "eps")
_OF_NUMBERS = ("log", "sqrt", "Gamma", "factorial", "binomial", "erf", "Phi", "sin", "cos", "BetaFunction")
_ARRAY_FUNCTIONS = {"diag": MATRIX, "vec": COLUMN, "⊗": MATRIX}


@dataclass
class Lexicon:
    """Names are known by their spelling. `counts` are the ends of sums, and `sizes` of each sequence."""

    kinds: dict[str, str] = field(default_factory=dict)
    random: set[str] = field(default_factory=set)
    constant: set[str] = field(default_factory=set)
    symmetric: set[str] = field(default_factory=set)
    positive: set[str] = field(default_factory=set)
    counts: set[str] = field(default_factory=set)
    sizes: dict[str, Term] = field(default_factory=dict)

    def kind(self, term: Term) -> str:
        match term.op:
            case "name":
                return self._kind_of_name(term)
            case "'":
                return TRANSPOSED[self.kind(term.args[0])]
            case "+":
                return next((kind for kind in map(self.kind, term.args) if kind != SCALAR), SCALAR)
            case "*":
                return kind_of_product([kind for kind in map(self.kind, term.args) if kind != SCALAR])
            case "-" | "/" | "^" | "sum" | "prod" | "integral":
                return self.kind(term.args[0])
            case "call" if term.label in ("E", "Bias"):
                return self.kind(term.args[0])
            case "call" if term.label in ("Var", "Cov", "MSEM"):
                return SCALAR if self.kind(term.args[0]) == SCALAR else MATRIX
            case "opaque":
                return _ARRAY_FUNCTIONS.get(term.label) or self.kinds.get(f"{term.label}()", SCALAR)
            case "blocks":
                return MATRIX
        return SCALAR

    def is_random(self, variable: Term) -> bool:
        """Only a small letter that is usual for a constant, or a matrix, is taken not to be."""
        label = variable.label
        if {label, variable.spelling} & self.random:
            return True
        if {label, variable.spelling} & (self.constant | self.counts) or self.kind(variable) == MATRIX:
            return False
        return label.endswith(("hat", "bar", "tilde")) or not label.islower() or label in _USUALLY_RANDOM

    def learn(self, sides: Iterable[Term], equations: Iterable[tuple[Term, Term]]) -> None:
        """What is declared stays as it is."""
        parts = [part for side in sides for part in side.parts()]
        declared = dict(self.kinds)
        for part in parts:
            self._learn_roles(part)
        numbers = {x.spelling for part in parts for x in _used_as_numbers(part)} | self.counts
        for part in parts:
            for array in _used_as_arrays(part):
                is_small = array.label[0].islower()
                self.kinds.setdefault(_key(array), COLUMN if is_small and part.op != "^" else MATRIX)
        self.kinds = {key: kind for key, kind in self.kinds.items() if key in declared or key not in numbers}
        for _ in range(3):
            for part in [*parts, *(Term("+", pair) for pair in equations)]:
                self._spread(part, numbers)
        averaged = {x.label.removesuffix("bar") for x in parts if x.label.endswith("bar")}
        for part in parts:
            self._learn_capitals(part, numbers | averaged)

    def _kind_of_name(self, term: Term) -> str:
        if term.spelling in self.kinds:
            return self.kinds[term.spelling]
        if term.label == "ones":
            return COLUMN
        return MATRIX if term.label == "I" and (term.sub or any(self.kinds.values())) else SCALAR

    def _learn_roles(self, part: Term) -> None:
        if part.op in ("sum", "prod") and len(part.args) == 4:
            body, index, _, last = part.args
            self.counts |= {last.spelling} if last.op == "name" else set()
            for member in free_names(body):
                if member.sub == (index.label,):
                    self.sizes.setdefault(member.label, last)
        if part.is_moment:
            for argument in part.args[: 1 if part.label in RISKS else 2]:
                inner = argument.args[0] if argument.op == "^" else argument
                self.random |= {inner.label} if inner.op == "name" else set()

    def _spread(self, part: Term, numbers: set[str]) -> None:
        """A name that is added to an array is one, and so is the name that ends a product with a matrix."""
        if part.op == "+" and (kind := self.kind(part)) in (COLUMN, MATRIX):
            names = [x for x in map(_unsigned, part.args) if x.op == "name" and x.spelling not in numbers]
            for each in (x for x in names if kind == COLUMN or not x.label.endswith("bar")):
                self.kinds.setdefault(each.spelling, COLUMN if each.label[0].islower() else kind)
        if part.op == "*" and any(self.kind(factor) != SCALAR for factor in part.args):
            factors = [x for x in part.args if x.op != "/"]
            for place, factor in enumerate(factors):
                if self.kind(factor) != SCALAR:
                    continue
                before = kind_of_product([k for k in map(self.kind, factors[:place]) if k != SCALAR])
                ends_a_run = all(self.kind(x) in (SCALAR, ROW) for x in factors[place + 1 : place + 2])
                for each in (x for x in _ends(factor) if x.spelling not in numbers):
                    if not each.label[0].islower():
                        self.kinds.setdefault(each.spelling, MATRIX)
                    elif before in (ROW, MATRIX) and ends_a_run:
                        self.kinds.setdefault(each.spelling, COLUMN)

    def _learn_capitals(self, part: Term, numbers: set[str]) -> None:
        """Capitals that are multiplied may be matrices, unless the page uses them as numbers somewhere."""
        known = numbers | self.random | self.positive
        capitals = {
            each.spelling
            for factor in (part.args if part.op == "*" else ())
            for each in _ends(factor)
            if len(each.label) == 1 and each.label.isupper() and not {each.spelling, each.label} & known
        }
        if len(capitals) > 1:
            self.kinds = dict.fromkeys(capitals, MATRIX) | self.kinds


def _key(term: Term) -> str:
    return term.spelling if term.op == "name" else f"{term.label}()"


def kind_of_product(kinds: list[str]) -> str:
    if not kinds:
        return SCALAR
    if kinds[0] == ROW and COLUMN in kinds:
        return kind_of_product(kinds[kinds.index(COLUMN) + 1 :])
    if kinds[0] == ROW:
        return ROW
    return COLUMN if kinds[-1] == COLUMN else MATRIX


def _unsigned(term: Term) -> Term:
    return _unsigned(term.args[0]) if term.op == "-" else term


def _ends(term: Term) -> list[Term]:
    """The names that are a factor's value: itself, or the terms of a sum, or the last factors of those."""
    term = _unsigned(term)
    if term.op == "+":
        return [each for part in term.args for each in _ends(part)]
    if term.op == "*":
        return _ends(term.args[-1])
    return [term] if term.op == "name" else []


def _used_as_arrays(part: Term) -> list[Term]:
    if part.op == "'" and part.args[0].op == "opaque":
        return [part.args[0]]
    if part.op == "'" or (part.op == "call" and part.label in ("tr", "det", "rank")) or part.op == "norm":
        inner = part.args[0]
        capitals = [
            x for x in (inner.args if inner.op == "*" else ()) if x.op == "name" and x.label[0].isupper()
        ]
        return [*_ends(inner), *capitals]
    is_inverse = part.op == "^" and part.args[1] == Term("-", (Term("number", label="1"),))
    return [x for x in _ends(part.args[0]) if x.label[0].isupper()] if is_inverse else []


def _used_as_numbers(part: Term) -> list[Term]:
    """Names alone in a denominator, an exponent, a logarithm or a square, and the variables of sums."""
    if part.op == "/" or (part.op == "call" and part.label in _OF_NUMBERS):
        inside = [x for arg in part.args for x in (arg.args if arg.op == "*" else (arg,))]
        is_plain = not any(x.op == "'" for arg in part.args for x in arg.parts())
        return [x for each in inside for x in _ends(each)] if is_plain else []
    if part.op == "^":
        base, exponent = part.args
        is_square = exponent.op == "number" and base.op == "name" and base.label[0].islower()
        return [*_ends(exponent), *([base] if is_square else [])]
    if part.op in BINDERS and part.op != "integral":
        return [part.args[1], name("pi")]
    return []
