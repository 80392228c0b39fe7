"""What text and LaTeX share: how each kind of node is written."""

from __future__ import annotations

from collections.abc import Sequence

from sympy import Add, And, Basic, Expr, Integral, Max, Mul, Or, Pow, S, Symbol, factorial, polygamma, sympify
from sympy.core.relational import Relational

from derive.core.errors import Unsupported
from derive.core.nodes import Claim, Distributed, Element, Iff, Law, Operator
from derive.laws.families import FAMILIES
from derive.render import boxes
from derive.render.boxes import Binding, Box, row
from derive.render.decimals import as_decimal
from derive.render.layout import Layout
from derive.render.ordering import alphabetical, is_negative, is_scalar, terms


class Printer(Layout):
    def conditioned(self, operator: Operator) -> Box:
        return self.given(self.box(operator.args[0]), operator.args[1:])

    def given(self, subject: Box, conditions: Sequence[Basic]) -> Box:
        return self.infix(subject, (("|", self.box(part)) for part in conditions), boxes.AT_COMMA, Binding.OR)

    def law_arguments(self, law: Law) -> Box:
        arguments = [self.argument(parameter) for parameter in law.parameters]
        if law.family in FAMILIES and FAMILIES[law.family].keywords:
            keyword = next(iter(FAMILIES[law.family].keywords))
            arguments[-1] = row((self.function_name(keyword), self.literal("="), arguments[-1]))
        return self.listed(arguments)

    def _Basic(self, expr: Basic) -> Box:
        return self.call(type(expr).__name__, *expr.args) if expr.args else self.name(str(expr))

    def _Symbol(self, symbol: Symbol) -> Box:
        return self.name(symbol.name, array=not symbol.is_commutative)

    def _Number(self, number: Expr) -> Box:
        if digits := as_decimal(number, self.letters.decimals):
            return self.literal(digits)
        if is_negative(number) or (number.is_Rational and number.q != 1):
            return self._Mul(number)
        return self.literal(self.SIGNS.get(str(number), str(number)))

    def _Exp1(self, constant: Expr) -> Box:
        return self.call("exp", S.One)  # in the linear model, e is the residuals

    def _Add(self, total: Add) -> Box:
        first, *rest = self._by_name(terms(total, self.letters))
        signed = (
            ("-", self.unsigned(term))
            if is_negative(term) and term not in self.names
            else ("+", self.box(term, Binding.OPEN))
            for term in rest
        )
        return self.infix(
            self.box(first, Binding.OPEN if first.is_Add else Binding.SUM), signed, boxes.AT_TERM, Binding.SUM
        )

    def _by_name(self, parts: Sequence[Expr]) -> Sequence[Expr]:
        """A sum of integrals that all have names is in the order of those names."""
        places = {term: place for place, term in enumerate(self.names) if isinstance(term, Integral)}
        if not places:
            return parts
        found = {part: [places[x] for x in Mul.make_args(part) if x in places] for part in parts}
        return sorted(parts, key=found.__getitem__) if all(found.values()) else parts

    def _Mul(self, product: Expr) -> Box:
        box = self.unsigned(product)
        return row((self.literal("-"), box), Binding.SUM) if is_negative(product) else box

    def _Pow(self, power: Pow) -> Box:
        if is_scalar(power) and power.exp.is_Rational and power.exp.p < 0:
            return self.unsigned(power)
        return self.raised(*power.args)

    def _gamma(self, call: Expr) -> Box:
        content, whole = call.args[0].primitive()  # (nu + 1)/2, which SymPy holds as nu/2 + 1/2
        halved = whole.is_Add and content == S.Half
        return self.call("Gamma", Mul(content, whole, evaluate=False) if halved else call.args[0])

    def _MinMaxBase(self, call: Expr) -> Box:
        ordered = sorted(call.args, key=lambda x: (x.is_number, alphabetical(x, self.letters)))
        return self.call("max" if isinstance(call, Max) else "min", *ordered)

    def _Variance(self, operator: Operator) -> Box:
        return self.applied("Var", self.conditioned(operator))

    def _Probability(self, operator: Operator) -> Box:
        return self.applied("P", self.conditioned(operator))

    def _Covariance(self, operator: Operator) -> Box:
        pair = self.listed([self.argument(part) for part in operator.args[:2]])
        return self.applied("Cov", self.given(pair, operator.args[2:]))

    def _Correlation(self, operator: Operator) -> Box:
        return self.call("Corr", *operator.args)

    def _Given(self, given: Basic) -> Box:
        return self.listed([self.box(part) for part in given.args])

    def _Law(self, law: Law) -> Box:
        if law.family == Law.MOMENTS:
            return self.bracket(self.law_arguments(law), "()")
        return self.applied(law.family, self.law_arguments(law))

    def _Distributed(self, claim: Distributed) -> Box:
        subject, law, *conditions = claim.args
        left = self.given(self.box(subject), conditions)
        return self.infix(left, [("~", self.box(law))], boxes.AT_RELATION, Binding.RELATION)

    def _Independent(self, claim: Basic) -> Box:
        return self.call("independent", *claim.args)

    def _Iff(self, claim: Iff) -> Box:
        left, right = map(self.box, claim.args)
        return self.infix(left, [("iff", right)], boxes.AT_RELATION, Binding.OR)

    def _Sample(self, sample: Basic) -> Box:
        return self.name(sample.name)

    def _Density(self, density: Operator) -> Box:
        return self.call("pdf", *density.args)

    def _Information(self, information: Operator) -> Box:
        return self.call("Info", *information.args)

    def _zeta(self, call: Expr) -> Box:
        """SymPy writes a polygamma function at 1 so."""
        m = call.args[0] - 1
        return self.box(Mul((-1) ** (m + 1) / factorial(m), polygamma(m, 1, evaluate=False)), Binding.ATOM)

    def _polygamma(self, call: Expr) -> Box:
        order, x = call.args
        name = {0: "digamma", 1: "trigamma"}.get(order)
        return self.call(name, x) if name else self.call("polygamma", order, x)

    def _beta(self, call: Expr) -> Box:
        return self.call("BetaFunction", *call.args)

    def _Determinant(self, determinant: Expr) -> Box:
        return self.call("det", *determinant.args)

    def _Rank(self, rank: Expr) -> Box:
        return self.call("rank", *rank.args)

    def _Ones(self, ones: Expr) -> Box:
        return self.call("ones", *ones.args)

    def _Trace(self, trace: Expr) -> Box:
        return self.call("tr", *trace.args)

    def _Transposed(self, transposed: Expr) -> Box:
        return row((self.box(transposed.args[0], Binding.ATOM), self.literal("'")), Binding.POWER)

    def _Scalar(self, scalar: Expr) -> Box:
        return self.box(scalar.args[0])

    def _Element(self, element: Element) -> Box:
        return self.indexed(self.box(Symbol(element.name)), element.indices)

    def _Entry(self, entry: Expr) -> Box:
        array, *indices = entry.args
        is_letter = array.is_Symbol
        base = (
            self.name(str(self.names.get(array, array.name))) if is_letter else self.box(array, Binding.ATOM)
        )
        return self.indexed(base, indices)

    def _Unit(self, unit: Expr) -> Box:
        return self.indexed(self.name(self.letters.unit, array=True), unit.args)

    def _Applied(self, call: Basic) -> Box:
        function, argument = call.args
        return row((self.box(function), self.bracket(self.argument(argument), "()", boxes.INSIDE_CALL)))

    def _Earlier(self, reference: Basic) -> Box:
        """Where steps have no numbers, their left sides stand for them."""
        return self.listed([self.box(left) for left in reference.args[::2]])

    def _Listed(self, formulas: Basic) -> Box:
        return self.listed(
            [self.box(x).dearer(boxes.AT_FACTOR) for x in formulas.args], self.SIGNS.get(",", ", ")
        )

    def _IndexRange(self, span: Basic) -> Box:
        index, last = map(self.box, span.args)
        return row((index, self.literal(" = 1" + self.SIGNS.get("..", "..")), last))

    def _Size(self, size: Basic) -> Box:
        rows, columns = (self.box(count, Binding.OPEN) for count in size.args)
        return row((rows, self.sign("x"), columns))

    def _Tuple(self, items: Basic) -> Box:
        return self.bracket(
            self.listed([self.box(item) for item in items.args]), "()", boxes.AT_COMMA + boxes.AT_TERM
        )

    def chain(self, sides: Sequence[Basic], relations: Sequence[str]) -> Box:
        first, *rest = (self.box(side, Binding.SUM) for side in sides)
        return self.infix(first, zip(relations, rest, strict=True), boxes.AT_RELATION, Binding.RELATION)

    def _Claim(self, claim: Claim) -> Box:
        return self.chain(claim.sides, claim.relations)

    def _Relational(self, relation: Relational) -> Box:
        observed = self.letters.leading & self.letters.random
        is_turned = relation.rel_op != "==" and relation.rhs.is_Symbol and relation.rhs.name in observed
        if is_turned and observed.isdisjoint(x.name for x in relation.lhs.atoms(Symbol, Element)):
            relation = relation.reversed
        return self.chain(relation.args, [relation.rel_op.replace("==", "=")]).dearer(boxes.AT_FACTOR)

    def _And(self, both: And) -> Box:
        if len(both.args) == 2 and all(hasattr(part, "lts") for part in both.args):
            for low, high in (both.args, both.args[::-1]):
                if low.gts == high.lts:
                    signs = [part.rel_op.replace(">", "<") for part in (low, high)]
                    return self.chain((low.lts, low.gts, high.gts), signs).dearer(boxes.AT_FACTOR)
        return self._joined(both, "and", Binding.AND)

    def _Or(self, either: Or) -> Box:
        return self._joined(either, "or", Binding.OR)

    def _joined(self, condition: Basic, word: str, binding: Binding) -> Box:
        first, *rest = (self.box(part, Binding.RELATION) for part in condition.args)
        return self.infix(first, ((word, box) for box in rest), boxes.AT_RELATION, binding)

    def _Not(self, negation: Basic) -> Box:
        return self.call("not", *negation.args)


def printable(formula: object) -> Basic:
    """A SymPy object or a number as an expression. Text is refused, for SymPy would run it as Python."""
    if isinstance(formula, tuple | list):
        return sympify(tuple(map(printable, formula)), strict=True)
    try:
        return sympify(formula, strict=True)
    except ValueError:
        raise Unsupported(
            f"cannot print a {type(formula).__name__}: give an expression, such as risk.mse"
        ) from None
