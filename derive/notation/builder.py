"""From a parse tree to SymPy. There is one method for each rule of the grammar."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from lark import Tree
from sympy import And, Basic, Expr, Not, Or, S, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.core.errors import NotationError
from derive.core.limits import FORMULA_LENGTH
from derive.core.nodes import Claim, Element, Norm, Total
from derive.core.vocabulary import n
from derive.notation import arithmetic, functions, names
from derive.notation.products import check_unambiguous, factors_of, first_token
from derive.notation.syntax import Definition, Syntax, located
from derive.notation.tokens import Token, spelled, split


class Builder:
    """`parts` collects each power and call as it was written, since SymPy may cancel it: x/x, sqrt(x)^2."""

    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self.parts: list[tuple[str, tuple[Basic, ...]]] = []
        self._bound: Mapping[str, Basic] = {}
        self._expanding: list[Definition] = []
        self._neighbours: set[str] = set()
        self._size = 0

    def formula(self, source: str) -> Basic:
        with located(source):
            tree = self.syntax.tree(source)
            self._neighbours |= {
                leaf.value.text for leaf in tree.scan_values(lambda leaf: leaf.type == "NAME")
            }
            return self._any(tree)

    def _any(self, tree: Tree) -> Basic:
        self._size += 1
        FORMULA_LENGTH.check(self._size)
        try:
            return getattr(self, f"_{tree.data}")(tree)
        except NotationError as error:
            raise error if error.position is not None else first_token(tree).error(error.problem) from None

    def _value(self, tree: Tree) -> Expr:
        value = self._any(tree)
        if isinstance(value, Tuple):
            raise first_token(tree).error("a list cannot stand here; a decimal point is written as in 0.5")
        if not isinstance(value, Expr):
            raise first_token(tree).error("a condition is not a number: write ind(condition)")
        return value

    def _condition(self, tree: Tree) -> Boolean:
        try:
            return as_condition(self._any(tree))
        except NotationError as error:
            raise error if error.position is not None else first_token(tree).error(error.problem) from None

    def _items(self, tree: Tree) -> Tuple:
        return Tuple(*map(self._any, tree.children[::2]))

    def _given(self, tree: Tree) -> Basic:
        raise tree.children[1].value.error("a condition cannot stand here")

    def _either(self, tree: Tree) -> Boolean:
        if tree.children[1].value.text == "|" and tree.children[0].data in (
            "name",
            "number",
            "terms",
            "product",
        ):
            raise tree.children[1].value.error("this bar has no partner: abs(...) is always clear")
        return Or(*map(self._condition, tree.children[::2]))

    def _both(self, tree: Tree) -> Boolean:
        return And(*map(self._condition, tree.children[::2]))

    def _denial(self, tree: Tree) -> Boolean:
        return Not(self._condition(tree.children[1]))

    def _chain(self, tree: Tree) -> Claim:
        sides = [self._side(side) for side in tree.children[::2]]
        return Claim(sides, [sign.value.text for sign in tree.children[1::2]])

    def _side(self, tree: Tree) -> Basic:
        entries = _entries(tree)
        return Tuple(*map(self._value, entries)) if len(entries) > 1 else self._value(tree)

    def _terms(self, tree: Tree) -> Expr:
        terms = [self._value(tree.children[0])]
        for sign, term in zip(tree.children[1::2], tree.children[2::2], strict=True):
            terms.append(self._with_sign(sign.value, term))
        return arithmetic.add(*terms)

    def _signed(self, tree: Tree) -> Expr:
        return self._with_sign(tree.children[0].value, tree.children[1])

    def _with_sign(self, sign: Token, tree: Tree) -> Expr:
        value = self._value(tree)
        return value if sign.kind == "PLUS" else arithmetic.multiply(S.NegativeOne, value)

    def _product(self, tree: Tree) -> Expr:
        factors = factors_of(tree)
        check_unambiguous(factors, self.syntax.words.scalars | self.syntax.words.arrays)
        values = []
        for sign, factor in factors:
            while factor.data == "signed":  # -(a + b)*c keeps its bracket
                values += [S.NegativeOne] * (factor.children[0].type == "MINUS")
                factor = factor.children[1]
            value = self._value(factor)
            values.append(self._raised(value, S.NegativeOne, sign) if sign and sign.kind == "OVER" else value)
        return arithmetic.multiply(*values)

    def _power(self, tree: Tree) -> Expr:
        base, caret, exponent = tree.children
        if base.data == "call" and first_token(base).text == "E":
            opening, content, _ = base.children[1].children
            if opening.value.text == "(" and content.data == "terms":
                raise caret.value.error("E(a - b)^2 is ambiguous: write E((a - b)^2) or (E(a - b))^2")
        return self._raised(self._value(base), self._value(exponent), caret.value)

    def _raised(self, base: Expr, exponent: Expr, sign: Token) -> Expr:
        self.parts.append(("power", (base, exponent)))
        try:
            return arithmetic.power(base, exponent)
        except NotationError as error:
            raise sign.error(error.problem) from None

    def _postfix(self, tree: Tree) -> Basic:
        value, mark = self._value(tree.children[0]), tree.children[1].value
        if mark.kind == "POSITIVE_PART":
            return functions.maximum(value, S.Zero)
        return self._built("transpose", value) if mark.kind == "PRIME" else self._built("Gamma", value + 1)

    def _number(self, tree: Tree) -> Expr:
        return arithmetic.number(first_token(tree).text)

    def _bracket(self, tree: Tree) -> Basic:
        return self._any(tree.children[1])

    def _bars(self, tree: Tree) -> Expr:
        opening, content, closing = tree.children
        if opening.value.text != closing.value.text:
            raise closing.value.error(
                f"{closing.value.text} does not match the {opening.value.text} before it"
            )
        if content.data == "bars":  # ||v||
            return functions.norm(self._value(content.children[1]))
        value = self._value(content)
        is_length = opening.value.text == "‖" or self.syntax.model == "means" or isinstance(value, Norm)
        return functions.norm(value) if is_length else functions.absolute(value)

    def _name(self, tree: Tree) -> Basic:
        name = names.name_of(first_token(tree))
        if str(name) in self._bound:
            return self._bound[str(name)]
        if definition := self.syntax.definition(name):
            return self._abbreviated(definition, name)
        value = names.model_value(name, self.syntax.model)
        return names.parameter(name, self.syntax.model, self._neighbours) if value is None else value

    def _applied(self, tree: Tree) -> Basic:
        return self._called(first_token(tree), [tree.children[1]])

    def _call(self, tree: Tree) -> Basic:
        return self._called(first_token(tree), _entries(tree.children[1]))

    def _big(self, tree: Tree) -> Basic:
        operator, body = first_token(tree), tree.children[1]
        if operator.text == "sum":
            return self._total(body, _index_below(operator))
        if operator.text == "argmin":
            return self._argmin(body, [_lone_name(part, operator) for part in split(operator.sub, "COMMA")])
        return self._called(operator, [body])

    def _called(self, function: Token, arguments: list[Tree]) -> Basic:
        value = self._function(function.text, arguments)
        if not function.sup:
            return value
        if not spelled(function.sup).isdigit() or not isinstance(value, Expr):
            raise function.sup[0].error(f"write a power of {function.text} after its bracket")
        return arithmetic.power(value, arithmetic.number(spelled(function.sup)))

    def _function(self, name: str, arguments: list[Tree]) -> Basic:
        if definition := self.syntax.definitions.get(name):
            functions.Function(" ".join(definition.parameters), Tuple).parameters(name, len(arguments))
            return self._expanded(
                definition, dict(zip(definition.parameters, map(self._value, arguments), strict=True))
            )
        kinds = functions.FUNCTIONS[name].parameters(name, len(arguments))
        if name == "sum":
            return self._total(arguments[0], self._index(arguments[1]) if arguments[1:] else None)
        if name == "argmin":
            variables = [entry for argument in arguments[1:] for entry in _entries(argument)]
            return self._argmin(arguments[0], variables)
        if arguments[0].data == "given":
            arguments, kinds = arguments[0].children[::2], [*kinds, "condition"]
        return self._built(name, *map(self._argument, kinds, arguments))

    def _built(self, name: str, *arguments: Basic) -> Basic:
        self.parts.append((name, arguments))
        return functions.FUNCTIONS[name].build(*arguments)

    def _argument(self, kind: str, tree: Tree) -> Basic:
        entries = _entries(tree)
        if kind == "piece":
            if len(entries) != 2:
                raise first_token(tree).error("each piece is written (value, condition)")
            return Tuple(self._value(entries[0]), self._condition(entries[1]))
        if kind == "limits":
            limits = Tuple(*map(self._value, entries))
            if len(limits) != 3 or not isinstance(limits[0], Symbol):
                raise first_token(tree).error("the limits are written (variable, from, to)")
            return limits
        return self._condition(tree) if kind == "condition" else self._value(tree)

    def _index(self, tree: Tree) -> Symbol:
        index, *limits = map(self._value, _entries(tree))
        if not isinstance(index, Symbol) or limits not in ([], [1, n]):
            raise first_token(tree).error("a sum runs over i = 1..n")
        return index

    def _total(self, body: Tree, index: Symbol | None) -> Expr:
        if not self.syntax.words.indexed:
            raise NotationError("a sum over i = 1..n needs the model location, simple or linear")
        term = self._value(body)
        if index is None:
            free = {i for element in term.atoms(Element) for i in element.indices} & term.free_symbols - {n}
            if len(free) > 1 and Symbol("i") not in free:
                raise NotationError("say which index this sum runs over, as in sum(X_j*X_k, j)")
            index = free.pop() if len(free) == 1 else Symbol("i")
        return Total(term, index)

    def _argmin(self, objective: Tree, variables: list[Tree]) -> Basic:
        """A variable with a model's name, beta say, is renamed: the data still depend on the true beta."""
        if any(variable.data != "name" for variable in variables):
            raise NotationError("the variables of argmin must be names")
        is_risk = any(
            leaf.type in ("CALL", "BIG") and leaf.value.text in _MOMENTS
            for leaf in objective.scan_values(bool)
        )
        spare = (f"t_{number}" for number in range(len(variables) + len(self._bound)))
        spare = (name for name in spare if Symbol(name) not in self._bound.values())
        symbols = {}
        for variable in variables:
            written = names.name_of(first_token(variable))
            meaning = names.model_value(written, self.syntax.model)
            label = str(written) if meaning is None else str(meaning) if is_risk else next(spare)
            symbols[str(written)] = Symbol(label, commutative=self.syntax.model != "linear" or is_risk)
        if len(symbols) < len(variables):
            raise NotationError("the variables of argmin must be distinct")
        with self._binding({**self._bound, **symbols}):
            return self._built("argmin", self._value(objective), *symbols.values())

    def _abbreviated(self, definition: Definition, name: names.Name) -> Basic:
        value = self._expanded(definition, {})
        if not definition.is_indexed:
            return value
        own, given = (names.indices(each, len(definition.name.sub)) for each in (definition.name, name))
        return _reindexed(value, dict(zip(own, given, strict=True)))

    def _expanded(self, definition: Definition, arguments: Mapping[str, Basic]) -> Basic:
        if definition in self._expanding:
            raise NotationError(f"{definition.name} is defined by itself")
        self._expanding.append(definition)
        with self._binding(arguments):
            value = self.formula(definition.source)
        self._expanding.pop()
        return value

    @contextmanager
    def _binding(self, bound: Mapping[str, Basic]) -> Iterator[None]:
        outer, self._bound = self._bound, bound
        yield
        self._bound = outer


_MOMENTS = ("E", "Var", "Cov", "P", "Bias", "MSE", "REff")


def as_condition(formula: Basic) -> Boolean:
    if isinstance(formula, Claim) and all(isinstance(side, Expr) for side in formula.sides):
        links = zip(pairwise(formula.sides), formula.relations, strict=True)
        return And(*(functions.relation(left, sign, right) for (left, right), sign in links))
    if isinstance(formula, Boolean) and not isinstance(formula, Expr):
        return formula
    raise NotationError("a condition is needed here, such as c > 0")


def _entries(tree: Tree) -> list[Tree]:
    """What a bracket lists; anything else is its own only entry."""
    if tree.data != "bracket":
        return [tree]
    content = tree.children[1]
    return content.children[::2] if content.data == "items" else [content]


def _index_below(sign: Token) -> Symbol | None:
    index, equals, start = spelled(sign.sub).partition("=")
    limits = (start if equals else "1", spelled(sign.sup) or "n")
    if limits != ("1", "n") or (sign.sub and index not in list("ijklm")):
        raise sign.error("a sum runs over i = 1..n")
    return Symbol(index) if index else None


def _lone_name(tokens: list[Token], operator: Token) -> Tree:
    import lark

    if len(tokens) != 1 or tokens[0].kind != "NAME":
        raise operator.error("name the variables below argmin, or write argmin(objective, variables...)")
    return Tree("name", [lark.Token("NAME", tokens[0])])


def _reindexed(value: Basic, indices: dict[Expr, Expr]) -> Basic:
    """The value at other indices. A sum's own index steps aside for one that comes in."""
    if isinstance(value, Total):
        term, index = value.args
        taken = term.atoms(Symbol) | set(indices.values())
        fresh = (
            next(i for i in map(Symbol, "jklmuvw") if i not in taken) if index in indices.values() else index
        )
        return Total(_reindexed(term, {**indices, index: fresh}), fresh)
    if not value.args:
        return indices.get(value, value)
    return value.func(*(_reindexed(part, indices) for part in value.args))
