"""From a parse tree to SymPy. There is one method for each rule of the grammar."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from sympy import And, Basic, Expr, Not, Or, S, Tuple
from sympy.logic.boolalg import Boolean

from derive.core.arrays import Entry
from derive.core.errors import NotationError
from derive.core.limits import FORMULA_LENGTH
from derive.core.nodes import ArgMin, Claim, Norm, reindexed
from derive.grammar import arithmetic, calls, functions, names
from derive.grammar.indices import indices
from derive.grammar.products import check_unambiguous, factors_of, is_mean_of_sum, is_round_mean
from derive.grammar.syntax import Definition, Syntax, located
from derive.grammar.tokens import Token
from derive.grammar.trees import Tree, entries, first_token, tokens_of


class Part(NamedTuple):
    """A power or a call as it was written, since SymPy may cancel it: x/x, sqrt(x)^2."""

    function: str
    arguments: tuple[Basic, ...]
    within: frozenset[str]


class Builder:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self.parts: list[Part] = []
        self._within: frozenset[str] = frozenset()
        self.names_in_use: set[str] = set()
        self._bound: Mapping[str, Basic] = {}
        self._expanding: list[Definition] = []
        self._length = 0

    def formula(self, source: str) -> Basic:
        self._length += len(source)
        FORMULA_LENGTH.check(self._length)
        with located(source):
            tree = self.syntax.tree(source)
            self.names_in_use |= {str(names.name_of(token)) for token in tokens_of(tree)}
            return self._any(tree)

    def value(self, tree: Tree) -> Expr:
        value = self._any(tree)
        if isinstance(value, Tuple) or (isinstance(value, ArgMin) and len(value.args) > 2):
            raise first_token(tree).error("a list cannot stand here; a decimal is written as in 0.5")
        if not isinstance(value, Expr):
            raise first_token(tree).error("a condition is not a number: write ind(condition)")
        return value

    def condition(self, tree: Tree) -> Boolean:
        with _at(first_token(tree)):
            return as_condition(self._any(tree))

    def built(self, function: str, *arguments: Basic) -> Basic:
        self.parts.append(Part(function, arguments, self._within))
        return arithmetic.real(functions.FUNCTIONS[function].build(*arguments))

    @contextmanager
    def inside(self, function: str) -> Iterator[None]:
        outer, self._within = self._within, self._within | {function}
        yield
        self._within = outer

    def expanded(self, definition: Definition, arguments: Mapping[str, Basic]) -> Basic:
        if definition in self._expanding:
            raise NotationError(f"{definition.name} is defined by itself")
        outer, self._bound = self._bound, arguments
        self._expanding.append(definition)
        value = self.formula(definition.source)
        self._expanding.pop()
        self._bound = outer
        return value

    def value_with(self, variables: Mapping[str, Basic], tree: Tree) -> Expr:
        outer, self._bound = self._bound, {**self._bound, **variables}
        value = self.value(tree)
        self._bound = outer
        return value

    def _any(self, tree: Tree) -> Basic:
        try:
            return getattr(self, f"_{tree.data}")(tree)
        except NotationError:
            with _at(first_token(tree)):
                raise

    def _items(self, tree: Tree) -> Tuple:
        return Tuple(*map(self._any, tree.children[::2]))

    def _given(self, tree: Tree) -> Basic:
        raise tree.children[1].value.error("a condition cannot stand here")

    def _either(self, tree: Tree) -> Boolean:
        first, sign = tree.children[0], tree.children[1].value
        if sign.text == "|" and first.data in ("number", "terms", "product", "power"):
            raise sign.error("this bar has no partner: abs(...) is always clear")
        return Or(*map(self.condition, tree.children[::2]))

    def _both(self, tree: Tree) -> Boolean:
        return And(*map(self.condition, tree.children[::2]))

    def _denial(self, tree: Tree) -> Boolean:
        return Not(self.condition(tree.children[1]))

    def _chain(self, tree: Tree) -> Claim:
        sides = [self._side(side) for side in tree.children[::2]]
        return Claim(sides, [sign.value.text for sign in tree.children[1::2]])

    def _side(self, tree: Tree) -> Basic:
        parts = entries(tree)
        if len(parts) > 1:
            return Tuple(*map(self.value, parts))
        is_argmin = tree.data in ("call", "big") and first_token(tree).text == "argmin"
        return self._any(tree) if is_argmin else self.value(tree)

    def _terms(self, tree: Tree) -> Expr:
        terms = [self.value(tree.children[0])]
        for sign, term in zip(tree.children[1::2], tree.children[2::2], strict=True):
            terms.append(self._with_sign(sign.value, term))
        return arithmetic.add(*terms)

    def _signed(self, tree: Tree) -> Expr:
        return self._with_sign(tree.children[0].value, tree.children[1])

    def _with_sign(self, sign: Token, tree: Tree) -> Expr:
        value = self.value(tree)
        return value if sign.kind == "PLUS" else arithmetic.multiply(S.NegativeOne, value)

    def _product(self, tree: Tree) -> Expr:
        factors = self._factors(tree)
        return arithmetic.multiply(
            *(arithmetic.with_norms(factors) if self.syntax.model == "means" else factors)
        )

    def _factors(self, tree: Tree) -> list[Expr]:
        """All the factors at once, since SymPy would multiply 2*(a + b) out before it met the next."""
        if tree.data in ("bracket", "signed"):
            return [S.NegativeOne] * (tree.children[0].type == "MINUS") + self._factors(tree.children[1])
        if tree.data != "product":
            return [self.value(tree)]
        factors = factors_of(tree)
        check_unambiguous(factors, self.syntax.words.scalars | self.syntax.words.arrays)
        values = []
        for sign, factor in factors:
            found = self._factors(factor)
            if sign and sign.kind == "OVER":
                found = found if all(part.is_commutative for part in found) else [arithmetic.multiply(*found)]
                found = [self._raised(part, S.NegativeOne, sign) for part in found]
            values += found
        return values

    def _power(self, tree: Tree) -> Expr:
        base, caret, exponent = tree.children
        if is_mean_of_sum(base):
            raise caret.value.error("E(a - b)^2 is ambiguous: write E((a - b)^2) or (E(a - b))^2")
        return self._raised(self.value(base), self.value(exponent), caret.value)

    def _raised(self, base: Expr, exponent: Expr, sign: Token) -> Expr:
        self.parts.append(Part("power", (base, exponent), self._within))
        with _at(sign):
            return arithmetic.power(base, exponent)

    def _postfix(self, tree: Tree) -> Basic:
        value, mark = self.value(tree.children[0]), tree.children[1].value
        with _at(mark):
            match mark.kind:
                case "ENTRY":
                    return Entry(value, *indices(mark.text, 1 if len(mark.text) == 1 else 2))
                case "POSITIVE_PART" if is_round_mean(tree.children[0]):
                    raise NotationError("E(a)_+ is ambiguous: write E((a)_+) or (E(a))_+")
                case "POSITIVE_PART":
                    return self.built("max", value, S.Zero)
                case "PRIME":
                    return self.built("transpose", value)
            return self.built("Gamma", value + 1)

    def _number(self, tree: Tree) -> Expr:
        return arithmetic.number(first_token(tree).text)

    def _bracket(self, tree: Tree) -> Basic:
        return self._any(tree.children[1])

    def _bars(self, tree: Tree) -> Expr:
        opening, content, closing = tree.children[0].value, tree.children[1], tree.children[2].value
        if opening.text != closing.text:
            raise closing.error(f"{closing.text} does not match the {opening.text} before it")
        if content.data == "bars":  # ||v||
            return functions.norm(self.value(content.children[1]))
        value = self.value(content)
        is_length = opening.text == "‖" or self.syntax.model == "means" or isinstance(value, Norm)
        return functions.norm(value) if is_length else functions.absolute(value)

    def _name(self, tree: Tree) -> Basic:
        name = names.name_of(first_token(tree))
        if str(name) in self._bound:
            return self._bound[str(name)]
        if definition := self.syntax.definition(name):
            return self._abbreviated(definition, name)
        names.check_index(name, self.syntax.model, self.names_in_use, "sum" in self._within)
        value = names.model_value(name, self.syntax.model)
        return names.parameter(name, self.syntax.model, self.names_in_use) if value is None else value

    def _abbreviated(self, definition: Definition, name: names.Name) -> Basic:
        value = self.expanded(definition, {})
        if not definition.is_indexed:
            return value
        own, given = (indices(each.sub, len(definition.name.sub)) for each in (definition.name, name))
        return reindexed(value, dict(zip(own, given, strict=True)))

    def _applied(self, tree: Tree) -> Basic:
        return calls.call(self, first_token(tree), [tree.children[1]])

    def _call(self, tree: Tree) -> Basic:
        return calls.call(self, first_token(tree), entries(tree.children[1]))

    def _big(self, tree: Tree) -> Basic:
        return calls.big_operator(self, first_token(tree), tree.children[1])


def as_condition(formula: Basic) -> Boolean:
    if isinstance(formula, Claim) and all(isinstance(side, Expr) for side in formula.sides):
        links = zip(pairwise(formula.sides), formula.relations, strict=True)
        return And(*(functions.relation(left, sign, right) for (left, right), sign in links))
    if isinstance(formula, Boolean) and not isinstance(formula, Expr):
        return formula
    raise NotationError("a condition is needed here, such as c > 0")


@contextmanager
def _at(token: Token) -> Iterator[None]:
    """Give this place to an error that has none yet."""
    try:
        yield
    except NotationError as error:
        raise error if error.position is not None else token.error(error.problem) from None
