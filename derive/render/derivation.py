"""A result together with the steps that led to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypedDict, Unpack

from sympy import Basic, Symbol, Tuple

from derive.core.nodes import Element
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, equations, joined
from derive.render.abbreviations import bound_symbols
from derive.render.document import document, records
from derive.render.editing import sides
from derive.render.roles import letters_of, role
from derive.render.setting import described


class Style(TypedDict, total=False):
    """How a derivation is written: see `document`."""

    full: bool
    rename: Mapping[str, str] | None
    title: str | None
    width: int | None
    label: str | None


@dataclass(frozen=True, repr=False)
class Derivation:
    """`setting` adds to what the scope says. `target` is what is estimated, if `setting` names it."""

    title: Sentence
    setting: Sentence
    scope: Scope
    steps: tuple[Step, ...]
    target: Basic | None = None

    @property
    def result(self) -> Basic:
        return answer(self.steps)

    @property
    def parameters(self) -> list[Symbol]:
        """The free parameters of the question and its answer: not the data, nor what a step defines."""
        stated = [*_parts(self.title), *self.scope.conditions, *_stated(self.steps[-1:])]
        free = set().union(*(formula.free_symbols - bound_symbols(formula) for formula in stated))
        free -= {step.left for step in _walk(self.steps) if step.relation == ":="}
        setting = self.scope.setting
        indices = Tuple(*(index for formula in stated for x in formula.atoms(Element) for index in x.indices))
        free -= indices.free_symbols - setting.counts
        letters = letters_of(setting)
        return sorted(filter(self._is_parameter, free), key=lambda x: (-role(x, letters), x.name))

    def _is_parameter(self, symbol: Symbol) -> bool:
        """Sums over a sequence and matrices are the design. A vector in a law is a parameter."""
        setting = self.scope.setting
        if symbol.is_commutative:
            return not setting.is_random(symbol) and not setting.expand(symbol).has(Element)
        name = setting.about(symbol)
        return symbol in setting.law_parameters and bool(name and name.shape and name.shape[1] == 1)

    def formulas(self) -> Iterator[Basic]:
        """Every formula in the derivation, those in its sentences included."""
        yield from (*_parts(self.title), *_parts(self.opening), *self.scope.conditions)
        for step in _walk(self.steps):
            yield from (*_parts(step.reason), *_stated([step]))

    @cached_property
    def opening(self) -> Sentence:
        """The setting as far as the steps use it, and then `setting`, which adds to it."""
        named = [step.left for step in _walk(self.steps) if step.relation == ":="]
        shown = [*_parts(self.title), *self.scope.conditions]
        shown += (part for step in self.steps for part in (*_parts(step.reason), *_stated([step])))
        variables, definitions = described(self.scope, shown, named)
        parts = (
            variables,
            Sentence("Write {}.", equations(definitions)) if definitions else Sentence(""),
            self.setting,
        )
        return joined(*(part for part in parts if part.template))

    def without_steps(self) -> Derivation:
        """The setting and the result alone."""
        last = self.steps[-1]
        reason = Sentence("") if sides(last) else last.reason
        return replace(self, steps=(replace(last, reason=reason, substeps=()),))

    def text(self, **style: Unpack[Style]) -> str:
        return document([self], "text", **style)

    def latex(self, standalone: bool = False, **style: Unpack[Style]) -> str:
        """A fragment that needs amsmath and amssymb, or a whole document."""
        return document([self], "latex", standalone=standalone, **style)

    def markdown(self, **style: Unpack[Style]) -> str:
        return document([self], "markdown", **style)

    def pdf(self, **style: Unpack[Style]) -> bytes:
        return document([self], "pdf", **style)

    def as_dict(self, rename: Mapping[str, str] | None = None) -> dict[str, Any]:
        """Plain data that `json.dumps` takes, with every substep."""
        return records([self], rename)[0]

    def __repr__(self) -> str:
        return self.text().rstrip()

    def _repr_markdown_(self) -> str:
        return self.markdown()


def _parts(sentence: Sentence) -> list[Basic]:
    return [part for part in sentence.parts if isinstance(part, Basic)]


def _stated(steps: Iterable[Step]) -> list[Basic]:
    return [part for step in steps for part in (step.left, step.right, step.when) if part is not None]


def _walk(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _walk(step.substeps)
