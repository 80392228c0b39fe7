"""The steps that show how `Means` found the risk of a pretest or Stein estimator."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from sympy import Add, Basic, Expr, Mul, S, Symbol, Tuple

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.tidy import shortest, size, tidy
from derive.core.nodes import MSE, MSEM, Bias, Covariance, Expectation, Operator, Trace, Variance
from derive.core.steps import Sentence, Step, answer, earlier, enumerated, renamed, substitution, together
from derive.core.vocabulary import unused
from derive.expectation.reduction.forms import reduced
from derive.expectation.reduction.normal_theory import independence
from derive.expectation.reduction.spelling import neat
from derive.expectation.reduction.square_means import Means, Piece, Terms, paired, written
from derive.expectation.standard.lemmas import of_the_square
from derive.expectation.standard.variables import Delta, p

_LONGEST_UNNAMED, _LONGEST_RESULT = 5, 70  # nodes
_EXPANDING = {
    Bias: "The bias is the mean of the error, so",
    MSE: "Expand the squared error.",
    MSEM: "Expand the product of the error with its transpose.",
    Variance: "Leave out constants, which do not vary, and subtract the product of the means.",
    Covariance: "Leave out constants, which do not vary, and subtract the product of the means.",
}


class Account:
    """`names` has the letter for each mean, and for each long vector."""

    def __init__(self, means: Means) -> None:
        self.means, self.squares, self.scope = means, means.squares, means.scope
        self.letters, self.square = self.squares.letters, self.squares.variables[0] ** 2
        self.names: dict[Basic, Expr] = {}

    def steps(
        self,
        operator: Operator,
        statistics: Mapping[Expr, Sequence[Piece]],
        expansion: Expr,
        terms: Terms,
        value: Expr,
    ) -> list[Step]:
        named = list(self._named_means())
        if len(named) == 1 and written(terms, self.names) == named[0].left:
            return [
                *self.squares.laws(),
                *named,
                Step(Sentence("In the original notation,"), operator, value),
            ]
        pieces = [
            Step(Sentence("In these terms,"), plain(x), self._sum(parts)) for x, parts in statistics.items()
        ]
        splits, vectors = list(self._splits()), list(self._long_means())
        moments = together(Sentence("From the moments of the data,"), list(dict.fromkeys(self._moments())))
        lemma, moving = (
            self._lemma(operator),
            list(dict.fromkeys(plain(x) for parts in self.means.moving for x in parts)),
        )
        linear = "Note that {} {} linear in the normal vector whose squared length is {}."
        verb = Sentence("are" if moving[1:] else "is")
        applies = [Step(Sentence(linear, enumerated(moving), verb, self.square))] if moving else []
        opening = Step(Sentence(_EXPANDING.get(type(operator), "Expand.")), operator, plain(expansion))
        products = (x for x in self.means.products.items() if isinstance(x[0], Expectation))
        each = [Step(Sentence(""), plain(mean), self._in_letters(found)) for mean, found in products]
        by = Sentence(", so by {},", earlier(*lemma)) if lemma else Sentence(", so")
        each = together(Sentence("The means of independent factors multiply{}", by), each)
        total = Step(substitution(each, opening), operator, self._in_letters(terms))
        values = {name: step.value for name, step in zip(self._in_turn(), named, strict=True)}
        short = Step(Sentence(""), operator, written(terms, {**self.names, **values}))
        if size(short.value) > _LONGEST_RESULT:
            short = total
        last = Step(substitution(named, total), operator, value, substeps=(short,))
        working = [*pieces, opening, *splits, *vectors, *moments, *applies, *lemma, *named, *each, total]
        return [renamed(step, self.means.deviations) for step in (*self.squares.laws(), *working)] + [last]

    def _in_letters(self, terms: Terms) -> Expr:
        """A number is given with one term for each mean, unless that is longer."""
        whole = written(terms, self.names)
        if set(terms) != {1}:
            return whole
        by_mean = collect_terms(terms[S.One], lambda atom: atom in self.means.named)
        return shortest([Add(*(tidy(c) * x.xreplace(self.names) for x, c in by_mean.items())), whole])

    def _in_turn(self) -> list[Symbol]:
        """The simplest function first, so that a bias and an MSE agree on their letters."""
        named = self.means.named
        return sorted(
            named,
            key=lambda x: (
                size(named[x].function),
                len(str(named[x].function)),
                str(named[x].function),
                named[x].added,
            ),
        )

    def _named_means(self) -> Iterator[Step]:
        stems = {x.name.partition("_")[0] for x in self.letters.taken}
        stem = next((x for x in "ABDKM" if x not in stems), "A")
        for place, name in enumerate(self._in_turn(), 1):
            f, added, _, steps = self.means.named[name]
            letter = self.names[name] = self.letters.fresh([f"{stem}_{place}"])
            reason = Sentence("Let {} be the mean of {}.", letter, f)
            if added:
                more = "Let {} be the mean that {} would have if {} had {} degrees of freedom."
                reason = Sentence(more, letter, f, self.square, self.letters.shown[p] + added)
            yield renamed(Step(reason, name, answer(steps), ":=", tuple(steps[1:])), {name: letter})

    def _sum(self, pieces: Sequence[Piece]) -> Expr:
        return Add(*(plain(Mul(*piece)) for piece in reversed(pieces)), evaluate=False)

    def _rest(self, linear: Expr) -> Expr:
        moving = self.means.splits[linear].moving
        return linear if moving == 0 else reduced(linear - moving, self.scope)

    def _splits(self) -> Iterator[Step]:
        reason = Sentence(
            "Split off the regression on the normal vector whose squared length is {}.", self.square
        )
        for linear, (moving, *_) in self.means.splits.items():
            if (rest := self._rest(linear)) != 0 and moving != 0:
                yield Step(reason, plain(linear), Add(plain(moving), plain(rest), evaluate=False))
        for rest in filter(self.scope.setting.is_random, map(self._rest, self.means.splits)):
            if proof := independence(rest, self.squares.main.form, self.scope):
                yield self.squares.in_letters(proof)

    def _long_means(self) -> Iterator[Step]:
        for split in self.means.splits.values():
            for _, vector in (neat(split.along, self.scope), neat(split.rest, self.scope)):
                if not vector.is_commutative and size(vector) > _LONGEST_UNNAMED and vector not in self.names:
                    self.names[vector] = self.letters.fresh(["delta", "xi", "zeta", "eta"], commutative=False)
                    yield Step(Sentence("Write"), self.names[vector], plain(vector), ":=")

    def _short(self, value: Expr) -> Expr:
        number, atom = neat(value, self.scope)
        return number * atom.xreplace(self.names)

    def _moments(self) -> Iterator[Step]:
        """Of the parts of the statistics."""
        is_random, nothing = self.scope.setting.is_random, Sentence("")
        for linear, (moving, along, rest) in self.means.splits.items():
            for part, mean in ((moving, along), (self._rest(linear), rest)):
                if is_random(part):
                    yield Step(nothing, Expectation(plain(part)), plain(self._short(mean)))
        for parts in self.means.moving:
            if len(parts) == 2:
                covariance, value = Covariance(*map(plain, parts)), self._short(self.means.covariance(*parts))
                is_trace = self.means.is_inner and not covariance.is_commutative
                yield Step(nothing, Trace(covariance) if is_trace else covariance, plain(value))

    def _lemma(self, operator: Operator) -> list[Step]:
        df, is_inner = self.letters.shown[p], self.means.is_inner
        along = {split.moving: self._short(split.along) for split in self.means.splits.values()}
        tilts = {}
        for parts in sorted(self.means.moving, key=len):
            if len(parts) == 1:
                tilts[plain(parts[0])] = [(plain(along[parts[0]]), df + 2)]
                continue
            (a, one), (b, other) = (along[x].args_cnc() for x in parts)
            outer = Mul(*a, *b) * paired(Mul(*one), Mul(*other), is_inner)
            spread = self._short(self.means.covariance(*parts))
            tilts[plain(paired(parts[0], parts[1], is_inner))] = [
                (plain(spread), df + 2),
                (plain(outer), df + 4),
            ]
        in_use = Tuple(operator, *self.letters.taken)
        return of_the_square(
            self.square, df, tilts.items(), unused("xvw", in_use), in_use, self.letters.shown[Delta] ** 2
        )
