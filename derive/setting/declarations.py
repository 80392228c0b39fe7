"""What each kind of declaration adds to a setting. They are read in order."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sympy import Basic, Expr, S, Symbol, Tuple
from sympy.logic.boolalg import And

from derive.algebra.matrices.shapes import shape_of
from derive.core.arrays import Scalar
from derive.core.errors import AssumptionError, NotationError
from derive.core.nodes import SIZE, Element, Independent, Node, Operator, Sample
from derive.core.setting import Abbreviation, Name, Role, Shape, StandardForm
from derive.grammar.builder import Builder
from derive.grammar.declarations import Declaration, Head, declarations_in, head_of
from derive.grammar.functions import MOMENTS, USUAL_NAMES
from derive.grammar.indices import ranged_letters, running_indices
from derive.grammar.laws import SPELLINGS
from derive.grammar.reading import Reading
from derive.grammar.syntax import located
from derive.setting.conditions import condition_in
from derive.setting.draws import add_draw, add_independence, drawn_through
from derive.setting.names import Names, key_of
from derive.setting.reading import checked, read
from derive.setting.undeclared import check_averaged, check_declarable, is_letter

_PROPERTIES = ("symmetric", "diagonal", "positive definite", "positive semidefinite")
_MORE_INDICES = "klt"


class Declarations(Names):
    def add(self, source: object) -> None:
        if not isinstance(source, str):
            self._condition(source)
            return
        with _pointing_into(source):
            declarations = declarations_in(source)
        for declaration in declarations:
            with _pointing_into(source):
                self._add(declaration)

    def abbreviate(self, head: str, source: str) -> None:
        """A definition that may use any names, whether they are declared before it or after."""
        with located(head):
            self._abbreviation(head_of(head), source)

    def _add(self, declaration: Declaration) -> None:
        for index, last in declaration.ranges:
            self._range(index, last, declaration)
        first, *_ = declaration.parts or [""]
        match declaration.kind:
            case "condition":
                if not self._condition(first):
                    return
            case "word":
                for word in declaration.parts:
                    self._word(word, declaration.heads)
            case "shape":
                self._shape(declaration)
            case "law":
                self._law(declaration)
            case "definition":
                for head in declaration.heads:
                    self._definition(head, first)
            case "estimator":
                estimator, parameter = (self._declaring(part).formula for part in declaration.parts)
                self.extend(estimators=(parameter, estimator))
            case "standard form":
                self._standard_form(declaration.parts)
            case "trace":
                self.setting = replace(self.setting, variance_is_trace=True)
        self.extend(declarations=declaration.text)

    def _declaring(self, source: object, is_law: bool = False) -> Reading:
        """A formula that declares the names in it."""
        reading = Builder(self.setting).read(source, True) if is_law else read(source, self.setting)  # type: ignore[arg-type]
        check_declarable(reading, self.setting)
        for mention in reading.mentions:
            if not mention.within & MOMENTS:
                self._give_ranges(mention.variable)
                self.number(mention.variable)
        # Read again, since w_i and w_j, or wbar, mean more once the sequence is known.
        if isinstance(source, str) and reading.mentions:
            reading = Builder(self.setting).read(source, is_law)
        check_averaged(reading, self.setting)
        return checked(reading, self.setting)

    def _condition(self, source: object) -> bool:
        """Whether it declares independence, which is no condition on values."""
        formula = self._declaring(source).formula
        if isinstance(formula, Independent):
            add_independence(self, formula.args)
            return True
        if (condition := condition_in(formula, self.setting)) is S.false:
            raise AssumptionError(f"the assumption {str(source).strip(' $')} is never true")
        if isinstance(source, Basic):
            for symbol in sorted(condition.free_symbols - {x for x, _ in self.setting.ranges}, key=str):
                self.number(symbol)
        self.conditions += [part for part in And.make_args(condition) if part is not S.true]
        return False

    def _range(self, head: Head, last: str, declaration: Declaration) -> None:
        size = self._size(last)
        if str(head.name) == ".":  # X_1, ..., X_m takes the first letter that is free to run to m
            ends = dict(self.setting.ranges)
            letter = next((x for x in "ijkl" if ends.get(Symbol(x), size) == size), "t")
            declaration.heads = [x._replace(name=x.name._replace(sub=letter)) for x in declaration.heads]
            head = head._replace(name=head.name._replace(stem=letter))
        index = Symbol(str(head.name))
        if len(index.name) != 1 or index in self.setting.counts or size.has(index):
            raise NotationError(f"{index} cannot be an index here: choose another letter", position=head.at)
        earlier = dict(self.setting.ranges).get(index, size)
        users = [name for name in self.setting.names if index in name.indices]
        is_settled = any(name.role in (Role.RANDOM, Role.DEFINED) for name in users) or earlier != SIZE
        if earlier != size and is_settled:
            problem = f"{index} already runs over 1..{earlier}: use another letter for 1..{size}"
            raise NotationError(problem, position=head.at)
        self.setting = replace(
            self.setting, ranges=tuple((dict(self.setting.ranges) | {index: size}).items())
        )
        for name in users:
            self.put(name)

    def _size(self, source: str) -> Expr:
        size = self._declaring(source).formula
        if not isinstance(size, Expr) or (size.is_number and not (size.is_Integer and size > 0)):
            raise NotationError(
                "a size is a positive whole number", position=len(source) - len(source.lstrip())
            )
        if self.setting.is_random(size):
            raise NotationError("a size cannot be random", position=len(source) - len(source.lstrip()))
        for variable in size.atoms(Element) or size.free_symbols:
            self.number(variable, Role.COUNT)
        return size

    def _give_ranges(self, variable: Expr) -> None:
        for index in variable.indices if isinstance(variable, Element) else ():
            if index not in dict(self.setting.ranges):
                self.extend(ranges=(index, SIZE))
                self.number(SIZE, Role.COUNT)

    def _variable(self, head: Head, more_indices: str = _MORE_INDICES) -> Expr:
        """The symbol or the element that a head stands for."""
        name = str(head.name)
        if head.parameters or name in ("E", "oo"):
            raise NotationError(f"{name} cannot be declared: choose a plain name", position=head.at)
        if plain := self.setting.declared(name, 0):
            return plain.symbol
        letters = ranged_letters(self.setting) | {x for x in more_indices if not self.setting.declared(x, 0)}
        indices = running_indices(head.name.sub, letters)
        if len(set(indices)) < len(indices):
            raise NotationError(f"the indices of {name} must differ", position=head.at)
        variable = Element(head.name.stem, *indices) if indices else Symbol(name)
        self._give_ranges(variable)
        return variable

    def _claim(self, variable: Expr, head: Head) -> None:
        """Only one declaration may say what a name is."""
        if key_of(variable) in self.stated:
            raise NotationError(f"{head.name} is declared twice", position=head.at)
        old = self.setting.about(variable)
        if old and old.role is Role.COUNT and old.symbol in self._sizes():
            raise NotationError(f"{head.name} is a size here: choose another name", position=head.at)
        self.stated.add(key_of(variable))

    def _sizes(self) -> set[Symbol]:
        shapes = (size for name in self.setting.names for size in name.shape or ())
        return Tuple(*shapes, *(size for _, size in self.setting.ranges)).free_symbols

    def _word(self, word: str, heads: list[Head]) -> None:
        if word in ("independent", "iid"):
            if word == "iid":
                raise NotationError("say what the law is, as in X_i ~ (mu, sigma^2)", position=heads[0].at)
            known = (self.setting.declared(str(x.name)) or self.setting.declared(x.name.stem) for x in heads)
            add_independence(
                self,
                [
                    Sample(x.name) if x and x.indices else Symbol(str(head.name))
                    for x, head in zip(known, heads, strict=True)
                ],
            )
            return
        for head in heads:
            variable = self._variable(head)
            old = self.setting.about(variable)
            if word in _PROPERTIES:
                self._property(word, old, head)
            elif word == "random":
                self._claim(variable, head)
                add_draw(self, variable, None, ())
            elif old and old.role in (Role.RANDOM, Role.DEFINED) and key_of(variable) in self.stated:
                raise NotationError(f"{head.name} is declared twice", position=head.at)
            else:
                self._fixed(variable, word, head)

    def _fixed(self, variable: Expr, word: str, head: Head) -> None:
        old = self.setting.about(variable)
        if old and (old.role in (Role.RANDOM, Role.DEFINED) or (old.shape and word != "fixed")):
            if key_of(variable) in self.shaped:
                raise NotationError(f"{head.name} is declared twice", position=head.at)
            self._release_to_retype(variable, head, old.shape if word == "fixed" else None)
        self.number(variable, Role.COUNT if word == "integer" else Role.PARAMETER)
        if word == "fixed":
            self.stated.add(key_of(variable))

    def _release_to_retype(self, variable: Expr, head: Head, shape: Shape | None) -> None:
        """A model's name may change from a number to an array, or back, only if nothing is built on it."""
        old = self.setting.about(variable)
        self.release(key_of(variable))
        setting = self.setting
        built = Tuple(
            *(x.body for x in setting.definitions), *(x.law or 0 for x in setting.draws), *setting.conditions
        )
        if old and old.shape != shape and built.has(old.symbol):
            problem = (
                f"the model is built on its own {head.name}: choose another name, or leave the model out"
            )
            raise NotationError(problem, position=head.at)
        if shape:
            self.put(Name(variable.name, Role.FIXED, shape=shape))

    def _property(self, word: str, name: Name | None, head: Head) -> None:
        if name is None or name.shape is None:
            raise NotationError(f'first give its shape, as in "{head.name} in R^(n x n)"', position=head.at)
        if name.shape[0] != name.shape[1]:
            raise NotationError(f"{head.name} is not square, so it cannot be {word}", position=head.at)
        self.put(replace(name, properties=name.properties | {word, "symmetric"}))

    def _shape(self, declaration: Declaration) -> None:
        if len(declaration.parts) > 2:
            raise NotationError("a shape is R^p or R^(n x p)", position=declaration.heads[0].at)
        rows, columns, *_ = *map(self._size, declaration.parts), S.One
        for head in declaration.heads:
            variable = self._variable(head, "")
            old = self.setting.about(variable)
            if isinstance(variable, Element):
                raise NotationError(
                    "an array cannot have an index: stack them in one matrix", position=head.at
                )
            if key_of(variable) in self.shaped | self.stated and not (old and old.role is Role.PARAMETER):
                problem = (
                    "is declared twice" if old is None or old.shape else "needs its shape before all else"
                )
                raise NotationError(f"{head.name} {problem}", position=head.at)
            if Tuple(*self.conditions).has(Symbol(variable.name)):
                raise NotationError(f"{head.name} needs its shape before all else", position=head.at)
            self.shaped.add(key_of(variable))
            if not old or old.shape != (rows, columns):
                self._release_to_retype(variable, head, (rows, columns))

    def _law(self, declaration: Declaration) -> None:
        variables = [self._variable(head) for head in declaration.heads]
        law = self._declaring(declaration.parts[0], is_law=True).formula
        given = Tuple() if declaration.given is None else self._declaring(declaration.given).formula
        for variable, head in zip(variables, declaration.heads, strict=True):
            self._claim(variable, head)
            try:
                if not drawn_through(self, variable, law):
                    add_draw(self, variable, law, given.args if isinstance(given, Tuple) else (given,))
            except NotationError as error:
                raise NotationError(error.problem, position=head.at) from None
        if declaration.is_iid and len(variables) > 1:
            self.extend(independent=tuple(variable.name for variable in variables))

    def _definition(self, head: Head, source: str) -> None:
        if head.parameters:
            self._abbreviation(head, source.strip())
            return
        used = {
            x.name
            for element in read(source, self.setting).formula.atoms(Element)
            for x in element.free_symbols
        }
        variable = self._variable(head, "".join(x for x in _MORE_INDICES if x in used))
        self._claim(variable, head)
        old = self.setting.about(variable)
        if old and old.role is Role.DEFINED:
            self.release(key_of(variable))
        reading = read(source, self.setting)
        body = reading.formula
        if not isinstance(body, Expr):
            raise NotationError(f"{head.name} must be defined as one formula", position=head.at)
        uses = [*self.setting.expand(body).atoms(Symbol, Element), *(x.variable for x in reading.mentions)]
        if key_of(variable) in map(key_of, uses):
            raise NotationError(f"{head.name} is defined by itself", position=head.at)
        self._define(variable, checked(reading, self.setting), source, head)

    def _define(self, variable: Expr, reading: Reading, source: str, head: Head) -> None:
        body, setting = reading.formula, self.setting
        indices = variable.indices if isinstance(variable, Element) else ()
        loose = {x for element in body.atoms(Element) for x in element.free_symbols} & body.free_symbols
        for index in sorted(loose - {*indices, *setting.counts}, key=str):
            raise NotationError(
                f"{head.name} depends on the index {index}, and does not show it", position=head.at
            )
        shape = None if body.is_commutative else shape_of(body, setting)
        if shape == (1, 1):
            body, shape = Scalar(body), None
        self._release_to_retype(variable, head, shape)
        own = (setting.about(symbol) for symbol in body.free_symbols)
        is_statistic = body.has(Node) or any(
            x and (x.role in (Role.RANDOM, Role.DEFINED) or x.shape) for x in own
        )
        # Names that are left undeclared must stay in sight of each formula that uses this one.
        is_open = any(not is_letter(mention.variable) for mention in reading.mentions)
        if is_statistic and not (body.has(Operator) or is_open or (shape and indices)):
            name = Name(variable.name, Role.DEFINED, indices, shape)
            self.define(variable if indices else name.symbol, body, name)
            self.extend(typed=(variable if indices else name.symbol, reading.parts))
            for mention in reading.mentions:
                self.number(mention.variable)
        else:
            self.release(key_of(variable))
            self.substitute(variable, body)
            self.extend(abbreviations=Abbreviation(variable.name, source.strip(), indices))

    def _abbreviation(self, head: Head, source: str) -> None:
        name = str(head.name)
        if name in USUAL_NAMES and name not in SPELLINGS and (head.parameters or name == "E"):
            raise NotationError(f"{name} already has a meaning: choose another name", position=head.at)
        variable = Symbol(name) if head.parameters else self._variable(head, "")
        self._claim(variable, head)
        self.release(key_of(variable))
        indices = variable.indices if isinstance(variable, Element) else ()
        self.extend(abbreviations=Abbreviation(variable.name, source, indices, head.parameters))

    def _standard_form(self, parts: list[str]) -> None:
        if len(parts) != 2 or not self.setting.estimators:
            raise NotationError(
                'say "b estimates beta", and then "standard form (standard error, degrees of freedom)"'
            )
        form = StandardForm(*(self._declaring(part).formula for part in parts))
        self.add_standard_form()
        self.setting = replace(self.setting, standard_form=form)


@contextmanager
def _pointing_into(source: str) -> Iterator[None]:
    """An error in a part of a declaration shows the whole of it."""
    try:
        yield
    except NotationError as error:
        if error.source and error.source.strip(" $") not in source:  # it lies in an abbreviation
            raise
        raise NotationError(error.problem, source, error.position) from None
