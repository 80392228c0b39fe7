"""From a parse tree to SymPy. There is one method for each rule of the grammar."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from sympy import And, Basic, Expr, Not, Or, S, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.core.arrays import Blocks, Entry
from derive.core.errors import NotationError
from derive.core.functions import ind
from derive.core.limits import FORMULA_LENGTH
from derive.core.nodes import (
    ArgMin,
    Claim,
    Distributed,
    Element,
    Iff,
    Independent,
    Law,
    Norm,
    OrderStatistic,
    Statement,
    reindexed,
)
from derive.core.setting import Abbreviation, Part, Role, Setting
from derive.grammar import arithmetic, calls, functions, names
from derive.grammar.indices import indices, ranged_letters, running_indices
from derive.grammar.products import (
    bracket_after_name,
    check_unambiguous,
    factors_of,
    is_mean_of_sum,
    is_round_mean,
)
from derive.grammar.reading import Mention, Reading
from derive.grammar.scanner import is_variant
from derive.grammar.sums import Pair, check_pairs
from derive.grammar.syntax import Syntax, located
from derive.grammar.tokens import Token, is_round
from derive.grammar.trees import Tree, entries, first_token, tokens_of


class Builder:
    def __init__(self, setting: Setting) -> None:
        self.setting, self.syntax = setting, Syntax(setting)
        self.expanding: list[Abbreviation] = []
        self._parts: list[Part] = []
        self._mentions: list[Mention] = []
        self._products: list[tuple[Expr, ...]] = []
        self._forms: dict[tuple[str, str], bool] = {}
        self.pairs: list[Pair] = []
        self._within: frozenset[str] = frozenset()
        self._bound: Mapping[str, Basic] = {}
        self._source, self._length = "", 0
        self._vectors_only = setting.has_arrays and not setting.has_matrices

    def read(self, source: str, is_law: bool = False) -> Reading:
        formula = self.formula(source, is_law)
        check_pairs(self.pairs, formula)
        return Reading(formula, tuple(self._parts), tuple(self._mentions), tuple(self._products))

    def formula(self, source: str, is_law: bool = False) -> Basic:
        self._length += len(source)
        FORMULA_LENGTH.check(self._length)
        outer, self._source = self._source, source
        with located(source):
            formula = self.any(self.syntax.law(source) if is_law else self.syntax.tree(source))
            if is_law and not isinstance(formula, Distributed):
                raise NotationError("one law is needed here, such as N(mu, sigma^2)")
        self._source = outer
        return formula.args[1] if is_law else formula

    def value(self, tree: Tree) -> Expr:
        value = self.any(tree)
        if isinstance(value, Tuple) or (isinstance(value, ArgMin) and len(value.args) > 2):
            raise first_token(tree).error("a list cannot stand here; a decimal is written as in 0.5")
        if isinstance(value, Statement):
            raise first_token(tree).error("a claim cannot stand here")
        if not isinstance(value, Expr):
            raise first_token(tree).error("a condition is not a number: write ind(condition)")
        return value

    def condition(self, tree: Tree) -> Boolean:
        with _at(first_token(tree)):
            return as_condition(self.any(tree))

    def built(self, function: str, *arguments: Basic) -> Basic:
        self._note(Part(function, arguments, frozenset()))
        return arithmetic.real(functions.FUNCTIONS[function].build(*arguments))

    def noted(self, function: str, operator: Basic) -> Basic:
        self._note(Part(function, (operator,), frozenset()))
        return operator

    @contextmanager
    def inside(self, function: str) -> Iterator[None]:
        outer, self._within = self._within, self._within | {function}
        yield
        self._within = outer

    @contextmanager
    def where(self, *conditions: Boolean, bound: Iterable[Symbol] = ()) -> Iterator[None]:
        """What is read inside needs a value only under these conditions."""
        start = len(self._parts)
        yield
        self._guard(start, conditions, bound)

    def _guard(
        self, start: int, conditions: Iterable[Boolean], bound: Iterable[Symbol] = (), but_within: str = ""
    ) -> None:
        guards, variables = tuple(conditions), frozenset(bound)
        for place, part in enumerate(self._parts[start:], start):
            if (guards or variables) and but_within not in part.within:
                self._parts[place] = part._replace(guards=part.guards + guards, bound=part.bound | variables)

    def _note(self, part: Part) -> None:
        self._parts.append(part._replace(within=part.within | self._within))

    @contextmanager
    def binding(self, variables: Mapping[str, Basic]) -> Iterator[None]:
        self.require_no_capture(variables)
        outer, self._bound = self._bound, {**self._bound, **variables}
        yield
        self._bound = outer

    def require_no_capture(self, variables: Mapping[str, Basic]) -> None:
        """If f(x) is an integral over u, then f(u) is not that integral with u put for x."""
        if not self.expanding:
            return
        function = self.expanding[-1]
        for parameter in function.parameters:
            taken = self._bound[parameter].free_symbols & set(variables.values())
            if taken and parameter not in variables:
                raise NotationError(
                    f"{taken.pop()} is a variable inside {function.name}: give one of them another letter"
                )

    def is_bound(self, name: str) -> bool:
        return name in self._bound

    def expanded(
        self, abbreviation: Abbreviation, arguments: Mapping[str, Basic], is_law: bool = False
    ) -> Basic:
        if abbreviation in self.expanding:
            raise NotationError(f"{abbreviation.name} is defined by itself")
        outer, self._bound = self._bound, arguments
        self.expanding.append(abbreviation)
        value = self.formula(abbreviation.source, is_law)
        self.expanding.pop()
        self._bound = outer
        return value

    def any(self, tree: Tree) -> Basic:
        try:
            return getattr(self, f"_{tree.data}")(tree)
        except NotationError:
            with _at(first_token(tree)):
                raise

    def _items(self, tree: Tree) -> Tuple:
        return Tuple(*map(self.any, tree.children[::2]))

    def _iff(self, tree: Tree) -> Iff:
        claims = [self.any(side) for side in tree.children[::2]]
        if not all(isinstance(claim, Claim | Statement | And) for claim in claims):
            raise tree.children[1].value.error("iff stands between two claims")
        return Iff(*claims)

    def _distributed(self, tree: Tree) -> Distributed:
        subject, _, name, bracket = tree.children
        with _at(name.value):
            law: Law = calls.law(self, name.value.text, entries(bracket))
        if law.family == "Uniform" and first_token(bracket).text == "{":
            raise name.value.error(
                "braces may list whole numbers: write Uniform(a, b) or DiscreteUniform(a, b)"
            )
        if subject.data != "given":
            return Distributed(self.value(subject), law)
        return Distributed(self.value(subject.children[0]), law, *calls.given(self, [subject.children[2]]))

    def _perpendicular(self, tree: Tree) -> Independent:
        return Independent(*(calls.variable(self, side) for side in tree.children[::2]))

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
        if len(parts) > 1 and not self._is_blocks(tree):
            return Tuple(*map(self.value, parts))
        is_argmin = tree.data in ("call", "big") and first_token(tree).text in ("argmin", "argmax")
        return self.any(tree) if is_argmin else self.value(tree)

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
        start = len(self._parts)
        factors = self._factors(tree)
        # An indicator makes the product 0 where its condition fails, whatever the other factors are.
        self._guard(start, (x.args[0] for x in factors if isinstance(x, ind)), but_within="ind")
        self._products.append(tuple(factors))
        return arithmetic.multiply(*(arithmetic.with_norms(factors) if self._vectors_only else factors))

    def _factors(self, tree: Tree) -> list[Expr]:
        """All the factors at once, since SymPy would multiply 2*(a + b) out before it met the next."""
        if tree.data in ("bracket", "signed") and not self._is_blocks(tree):
            inner = self._factors(tree.children[1])
            return [S.NegativeOne, *inner] if tree.children[0].type == "MINUS" else inner
        if tree.data != "product":
            return [self.value(tree)]
        factors = factors_of(tree)
        check_unambiguous(factors, self._is_declared)
        values: list[Expr] = []
        for place, (sign, factor) in enumerate(factors):
            last = len(self._mentions) - 1
            found = self._factors(factor)
            if place and sign is None and bracket_after_name(factors[place - 1][1], factor):
                self._note_application(last, factors[place - 1][1], Tuple(*found))
            if sign and sign.kind == "OVER":
                found = found if all(part.is_commutative for part in found) else [arithmetic.multiply(*found)]
                if not found[0].is_commutative:
                    self._note(Part("over", (found[0], Tuple(*values)), frozenset()))
                found = [self._raised(part, S.NegativeOne, sign) for part in found]
            values += found
        return values

    def _note_application(self, last: int, name: Tree, argument: Basic) -> None:
        if last >= 0 and self._mentions[last].token in tokens_of(name):
            self._mentions[last] = self._mentions[last]._replace(applied_to=argument)

    def _is_declared(self, token: Token) -> bool:
        name = names.name_of(token)
        with _at(token):
            return str(name) in self._bound or names.meaning(name, self.setting, self._bound) is not None

    def _power(self, tree: Tree) -> Expr:
        base, caret, exponent = tree.children
        if is_mean_of_sum(base):
            raise caret.value.error("E(a - b)^2 is ambiguous: write E((a - b)^2) or (E(a - b))^2")
        return self._raised(self.value(base), self.value(exponent), caret.value)

    def _raised(self, base: Expr, exponent: Expr, sign: Token) -> Expr:
        self._note(Part("power", (base, exponent), frozenset()))
        with _at(sign):
            return arithmetic.power(base, exponent)

    def _postfix(self, tree: Tree) -> Basic:
        value, mark = self.value(tree.children[0]), tree.children[1].value
        with _at(mark):
            match mark.kind:
                case "ENTRY":
                    at = indices(mark.text, 1 if len(mark.text) == 1 else 2, self.setting, self._bound)
                    if value.is_commutative or at is None:
                        raise NotationError(
                            "only a name or an array takes a subscript; (x)_+ is the positive part"
                        )
                    return Entry(value, *at)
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
        if not self._is_blocks(tree):
            return self.any(tree.children[1])
        rows = entries(tree) if all(map(_is_square, entries(tree))) else [tree]
        return Blocks(*(Tuple(*map(self.value, entries(row))) for row in rows))

    def _is_blocks(self, tree: Tree) -> bool:
        """[A, B] among arrays, and [[a, b], [c, d]] anywhere."""
        if not _is_square(tree):
            return False
        parts = entries(tree)
        if all(map(_is_square, parts)):
            return len(parts) > 1 or len(entries(parts[0])) > 1
        return len(parts) > 1 and self.setting.has_arrays

    def _bars(self, tree: Tree) -> Expr:
        opening, content, closing = tree.children[0].value, tree.children[1], tree.children[2].value
        if opening.text != closing.text:
            raise closing.error(f"{closing.text} does not match the {opening.text} before it")
        if content.data == "bars":  # ||v||
            return functions.norm(self.value(content.children[1]))
        value = self.value(content)
        is_length = opening.text == "‖" or self._vectors_only or isinstance(value, Norm)
        return functions.norm(value) if is_length else functions.absolute(value)

    def _name(self, tree: Tree) -> Basic:
        token = first_token(tree)
        name = names.name_of(token)
        if str(name) in self._bound:
            return self._bound[str(name)]
        self._require_one_form(token)
        found = names.meaning(name, self.setting, self._bound)
        if isinstance(found, names.Abbreviated):
            own = found.abbreviation.indices
            value = self.expanded(found.abbreviation, {index.name: index for index in own})
            return reindexed(value, dict(zip(own, found.indices, strict=True))) if own else value
        if found is not None:
            self._note_parts_of(found)
            return found
        if is_round(token.sub):
            return self._order_statistic(token)
        running = running_indices(name.sub, ranged_letters(self.setting))
        usual = dict(self.setting.aliases).get(str(name), str(name)) if name.sub else str(name)
        variable = Element(name.stem, *running) if running else Symbol(usual)
        self._mentions.append(Mention(variable, token, self._source, self._within))
        return variable

    def _require_one_form(self, token: Token) -> None:
        is_second = token.at < len(self._source) and is_variant(self._source, token.at)
        if self._forms.setdefault((self._source, token.text), is_second) != is_second:
            raise token.error(
                f"{token.text} is written in two forms, which may be two names: use one, or another letter"
            )

    def _note_parts_of(self, name: Expr) -> None:
        for head, parts in self.setting.typed:
            if self.setting.about(head) is self.setting.about(name):
                for part in parts:
                    self._note(part)

    def _order_statistic(self, token: Token) -> OrderStatistic:
        name = names.name_of(token)
        sample = names.sequence_named(name.stem, self.setting)
        if sample is None or len(sample.indices) != 1 or sample.role is not Role.RANDOM:
            raise token.error(f"{name} is read only as an order statistic, and {name.stem}_i is no sample")
        rank = self.value(self.syntax.tree_of(token.sub))
        beyond = rank - self.setting.upper(sample.indices[0])
        if rank.is_positive is False or beyond.is_positive or (rank.is_number and not rank.is_Integer):
            raise token.error(f"{name} is outside the sample")
        return OrderStatistic(sample.name, rank)

    def _applied(self, tree: Tree) -> Basic:
        return calls.call(self, first_token(tree), [tree.children[1]])

    def _call(self, tree: Tree) -> Basic:
        return calls.call(self, first_token(tree), entries(tree.children[1]))

    def _big(self, tree: Tree) -> Basic:
        return calls.big_operator(self, first_token(tree), tree.children[1])


def _is_square(tree: Tree) -> bool:
    return tree.data == "bracket" and first_token(tree).text == "["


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
