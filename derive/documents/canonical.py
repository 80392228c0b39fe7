"""A link in eigenvalues, made into one that can be judged: all in numbers, or all in matrices."""

from collections.abc import Iterator
from dataclasses import replace

from sympy import Basic

from derive.algebra.matrices.eigen import eigenform
from derive.core.errors import Unsupported
from derive.documents.engines import by_engines, closed_form
from derive.documents.facts import INDICES, Fact, Rule, Task, expanded
from derive.documents.general.lexicon import COLUMN, SCALAR
from derive.documents.general.plain import plain
from derive.documents.general.reading import plain_term
from derive.documents.general.terms import Term, free_names, name, number, of, replaced, substituted
from derive.documents.rotations import bases_of, is_invariant, unrotated, written_out
from derive.render.text import text

_IDENTITY = name("I")


def in_one_kind(task: Task) -> Task:
    """It raises if the link mixes the two, and cannot be changed."""
    facts = [x for x in task.facts if x.kind == "eigenvalues"]
    functions = [x for x in task.rules if x.head.op == "opaque"]
    used = {x.label for side in task.sides for x in free_names(expanded(side, functions)) if x.sub}
    facts = [x for x in facts if x.about[0].label in used]
    if not facts or task.right is None:
        return task
    spectrum = _Spectrum(task, facts)
    if any(part.label == "diag" for side in task.sides for part in side.parts()):
        left, right = map(spectrum.in_matrices, task.sides)
        return replace(task, left=left, right=right, is_hedged=True)
    left, right = map(spectrum.in_numbers, task.sides)
    rules = [x for x in task.rules if not spectrum.has_arrays(x.body)] + spectrum.forms
    places = frozenset(
        [*(x.place for x in task.rules), *(x.place for x in task.facts)] if spectrum.forms else ()
    )
    facts = [x for x in task.facts if x.kind == "condition" and not any(map(spectrum.has_arrays, x.about))]
    facts += spectrum.declarations()
    return replace(task, left=left, right=right, rules=rules, facts=facts, is_hedged=True, grounds=places)


def _is_free(matrix: Term, task: Task) -> bool:
    """As the K of a generalised ridge estimator is."""
    return matrix.op == "name" and all(rule.head != matrix for rule in task.rules)


class _Spectrum:
    """`diagonals` are other diagonal matrices, each with its entry.

    `forms` defines a function for each part that has been written as a sum.
    """

    def __init__(self, task: Task, facts: list[Fact]) -> None:
        named = [x for x in facts if not _is_free(plain_term(x.text.partition(";")[0]), task)]
        self.task, self.fact = task, (named or facts)[-1]
        self.diagonals = {
            plain_term(x.text.partition(";")[0]): x.about[0] for x in facts if named and x not in named
        }
        self.eigenvalue = self.fact.about[0].label
        self.size = name(self.fact.text.rpartition("..")[2])
        self.matrices = [plain_term(x.text.partition(";")[0]) for x in facts if x.about == self.fact.about]
        self.bases = bases_of(task)
        self.forms: list[Rule] = []

    def has_arrays(self, term: Term) -> bool:
        return any(self.task.lexicon.kind(x) != SCALAR for x in term.parts() if x.op in ("name", "opaque"))

    def declarations(self) -> Iterator[Fact]:
        eigenvalue, place = self.fact.about[0], self.fact.place
        yield Fact("fixed", f"{plain(eigenvalue)} fixed, i = 1..{plain(self.size)}", (eigenvalue,), place)
        gram = self._unrotated(self.matrices[0]).args
        if len(gram) == 2 and gram[0] == of("'", gram[1]):  # of a design, whose inverse is taken to exist
            yield Fact("condition", f"{plain(eigenvalue)} > 0", (eigenvalue,), place)

    def in_matrices(self, term: Term) -> Term:
        """diag(f(λ_i)) is f(Λ)."""
        if term.label != "diag":
            return term.mapped(self.in_matrices)
        rotated = [x for x in self.matrices if free_names(expanded(x, self.task.rules)) & self.bases]
        if len(term.args) != 1 or not rotated:
            raise Unsupported("this diagonal matrix is no function of one that the page names")
        return self._function(term.args[0], rotated[0])

    def in_numbers(self, term: Term) -> Term:
        if not self.has_arrays(term):
            return term
        if any(x.label == self.eigenvalue for x in free_names(term)):
            return term.mapped(self.in_numbers)
        if self.task.lexicon.kind(term) != SCALAR:
            raise Unsupported("it has both a matrix and its eigenvalues")
        head = Term("opaque", (self.size,), f"[{plain(term)}]")
        self.forms.append(Rule(head, self._as_sums(term), self.fact.place))
        return head

    def _as_sums(self, term: Term) -> Term:
        """The eigenvectors may be left out of a number that is shown not to depend on them."""
        plainly = self._unrotated(term)
        if not is_invariant([term], self.task):
            turned = {x: of("*", q, x, of("'", q)) for x in self.diagonals for q in self.bases}
            same = by_engines(
                replace(self.task, left=term, sign="=", right=replaced(plainly, turned)), seems_true=True
            )
            if not same or same.status != "proved":
                raise Unsupported(f"{plain(term)} depends on the eigenvectors")
        gram = self._unrotated(self.matrices[0])
        commuting = (
            Fact("condition", f"{plain(x)}*{plain(gram)} = {plain(gram)}*{plain(x)}", (x,), self.fact.place)
            for x in self.diagonals
        )
        value, scope = closed_form(replace(self.task, facts=[*self.task.facts, *commuting]), plainly)
        found = eigenform(value, scope)
        if scope.setting.expand(found.parts.matrix) not in map(self._closed, self.matrices):
            raise Unsupported(f"{plain(term)} is in the eigenvalues of another matrix")
        names = {found.eigenvalue.name: self.eigenvalue}
        for own, matrix in zip(found.others, found.parts.others.values(), strict=True):
            if name(text(matrix)) not in self.diagonals:
                raise Unsupported(f"nothing names the eigenvalues of {text(matrix)}")
            names[own.name] = self.diagonals[name(text(matrix))].label
        if found.parts.vector is not None:
            names[found.coordinate.name] = self._coordinates(found.parts.vector)
        return self._renamed(plain_term(text(found.formula)), names)

    def _closed(self, term: Term) -> Basic:
        value, scope = closed_form(self.task, self._unrotated(term))
        return scope.setting.expand(value)

    def _coordinates(self, vector: Basic) -> str:
        """The name for Q'β, or β itself where the matrix is already diagonal."""
        own = plain_term(text(vector))
        for rule in self.task.rules:
            if any(rule.body == of("*", of("'", basis), own) for basis in self.bases):
                return rule.label
        is_diagonal = any(x.text.endswith("diagonal") for x in self.task.facts) and not self.bases
        if is_diagonal and self.task.lexicon.kind(own) == COLUMN:
            return own.label
        raise Unsupported(f"nothing names the coordinates of {plain(own)} along the eigenvectors")

    def _unrotated(self, term: Term) -> Term:
        return unrotated(written_out(term, self.task), self.bases)

    def _renamed(self, term: Term, names: dict[str, str]) -> Term:
        if term.op == "name" and term.sub and term.label in names:
            return term._replace(label=names[term.label])
        term = term.mapped(lambda arg: self._renamed(arg, names))
        if term.op != "sum":
            return term
        index = name(INDICES[0])
        return term._replace(
            args=(substituted(term.args[0], {term.args[1]: index}), index, number(1), self.size)
        )

    def _function(self, term: Term, matrix: Term) -> Term:
        if not any(x.label == self.eigenvalue for x in free_names(term)):
            if any(set(x.sub) & set(INDICES) for x in free_names(term)):
                raise Unsupported("this diagonal matrix is no function of one that the page names")
            return of("*", term, _IDENTITY)
        if term.op == "name":
            return matrix
        if term.op not in ("+", "-", "*", "/", "^"):
            raise Unsupported("only a rational function of the eigenvalues is read as a matrix")
        if term.op in ("/", "^"):
            return of("^", self._function(term.args[0], matrix), *(term.args[1:] or [of("-", number(1))]))
        return term.mapped(lambda arg: self._function(arg, matrix))
