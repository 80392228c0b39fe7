"""The footnote of a table, a plot or a comparison: what it takes to have its numbers again."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from sympy import Rational, Tuple

from derive.api.competitors import Contender
from derive.api.labels import own_constants
from derive.api.typesetting import given, heading, in_line
from derive.catalogue.estimators import catalogue_name
from derive.core.nodes import Claim
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, enumerated
from derive.render.setting import described
from derive.render.sheet import Math, Note
from derive.render.text import text
from derive.render.writer import filled_in


class Caption(NamedTuple):
    """`name` is the estimator or the formula behind a `label`, at the `stated` values."""

    label: str
    name: str
    stated: Mapping[Any, Any]

    @classmethod
    def of(cls, contender: Contender) -> Caption:
        return cls(
            contender.label,
            contender.risk.name or text(contender.risk.estimator, setting=contender.risk.given.setting),
            contender.stated,
        )

    def __str__(self) -> str:
        if self.label == self.name and not self.stated:
            return ""
        stated = ", ".join(f"{symbol} = {value}" for symbol, value in self.stated.items())
        prefix = "" if self.label.startswith(self.name) else f"{self.label}: "
        return prefix + self.name + (f" with {stated}" if stated else "")

    @property
    def is_labelled(self) -> bool:
        """Whether the label is the user's own, and not the estimator or formula itself."""
        bare = own_constants(self.label)[0]
        return self.name not in (catalogue_name(bare), bare) and bare.replace(" ", "") != self.name.replace(
            " ", ""
        )

    def heading(self, setting: Setting) -> Math | str:
        return heading(self.label, self.label, setting, self.is_labelled)

    def pieces(self, setting: Setting) -> list[Math | str]:
        """What the heading does not show."""
        shown = {name for name, _ in ([] if self.is_labelled else own_constants(self.label)[1])}
        values = [given(x, value, setting) for x, value in self.stated.items() if str(x) not in shown]
        if not values and not self.is_labelled:
            return []
        opening = [f"{self.label} is "] if self.is_labelled else []
        later = (
            piece for place, value in enumerate(values) for piece in (", " if place else " with ", *value)
        )
        return [*opening, heading(self.name, self.name, setting), *later]


def notes(setting: Setting, captions: Iterable[Caption], contenders: Sequence[Contender]) -> list[str]:
    captions = list(captions)
    plain = f"Model: {setting.name}." if setting.name else f"Setting: {'; '.join(setting.declarations)}."
    pieces = _laws(setting, {str(name) for caption in captions for name in caption.stated})
    if contenders and (weight := contenders[0].weight) != 1:
        spelled = as_decimal(weight) if weight.is_Rational and weight.q < 10**12 else f"{float(weight):.10g}"
        plain, pieces = f"{plain} Design weight: {spelled}.", [*pieces, f" The design weight is {spelled}."]
    found: list[str] = [Note.of(plain, pieces)]
    if plain := "; ".join(filter(None, dict.fromkeys(map(str, captions)))):
        found.append(Note.of(f"{plain}.", _shown(captions, setting)))
    if x := next((contender.distance for contender in contenders if contender.oracle), None):
        found.append(
            note(Sentence("An oracle constant is the best one at each {}, which is unknown in practice.", x))
        )
    return found


def _shown(captions: Sequence[Caption], setting: Setting) -> list[Math | str]:
    """What the headings do not show. Values that several estimators all share are given once."""
    own = {name for caption in captions for name, _ in own_constants(caption.label)[1]}
    common = {
        name: value
        for name, value in captions[0].stated.items()
        if captions[1:] and str(name) not in own and all(x.stated.get(name) == value for x in captions)
    }
    apart = (x._replace(stated={k: v for k, v in x.stated.items() if k not in common}) for x in captions)
    each = list(filter(None, dict.fromkeys(tuple(caption.pieces(setting)) for caption in apart)))
    values = [given(name, value, setting) for name, value in common.items()]
    return [*_listed("Shown: ", "; ", each), *_listed(" Here " if each else "Here ", ", ", values)]


def _listed(opening: str, between: str, items: Sequence[Sequence[Math | str]]) -> list[Math | str]:
    pieces = [piece for place, item in enumerate(items) for piece in (between if place else opening, *item)]
    return [*pieces, "."] if pieces else []


def note(sentence: Sentence) -> Note:
    first, *later = sentence.template.split("{}")
    pieces: list[Math | str] = [first]
    for part, words in zip(sentence.parts, later, strict=True):
        pieces += [
            part if isinstance(part, str) else in_line(part),
            words,
        ]
    return Note.of(filled_in(sentence, str, text), pieces)


def _laws(setting: Setting, stated: set[str]) -> list[Math | str]:
    """Of a model's laws, the first and those with a parameter that has a value."""
    used = [
        draw.variable
        for place, draw in enumerate(setting.draws)
        if not (place and setting.name) or stated & set(map(str, Tuple(draw.law or 0).free_symbols))
    ]
    own = [] if setting.name else [head for head, _ in setting.definitions]
    laws, definitions = described(Scope(setting=setting), [*used, *own])
    implied = {head for head in definitions if not any(str(head) in line for line in setting.declarations)}
    if written := {head: body for head, body in definitions.items() if head not in implied}:
        laws = Sentence("{} Write {}.", laws, enumerated([Claim(pair, ["="]) for pair in written.items()]))
    return list(note(laws).pieces)


def as_decimal(value: Rational) -> str:
    """Or as a fraction, if no decimal is exact."""
    decimal = Decimal(value.p) / value.q
    return f"{decimal:f}" if Rational(str(decimal)) == value else str(value)
