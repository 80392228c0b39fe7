"""Estimators as they are listed: each is a Risk, a formula or a catalogue name.

As text one may have a label, and a name its own constants: "PTE: pretest-f(alpha=0.05)".
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from derive.api.risk import Risk
from derive.catalogue.estimators import catalogue_name
from derive.core.errors import NotationError
from derive.core.setting import Setting
from derive.render.text import text
from derive.setting.reading import read
from derive.setting.scopes import listed

_LABELLED = re.compile(r"([^:]*[^:\\]):(.*)", re.DOTALL)
_WITH_CONSTANTS = re.compile(r"([^()]+)\((.*=.*)\)", re.DOTALL)
_NEXT_CONSTANT = re.compile(r"[,;](?=[^,;=()]+=)")


def named_estimators(estimators: Any) -> list[tuple[str, Any]]:
    """Each with its label, from one estimator, a list of them, or a mapping from labels."""
    if isinstance(estimators, Mapping):
        return [(str(label), labelled(e)[1] if isinstance(e, str) else e) for label, e in estimators.items()]
    named = [labelled(e) for e in ([estimators] if isinstance(estimators, Risk) else listed(estimators))]
    labels = [label for label, _ in named]
    if repeated := [label for label in labels if labels.count(label) > 1]:
        label = repeated[0]
        raise NotationError(f'two estimators are both called {label!r}: give one a label, as in "B: {label}"')
    return named


def labelled(source: Any) -> tuple[str, Any]:
    if isinstance(source, Risk):
        return source.name or text(source.estimator), source
    if not isinstance(source, str):
        return text(read(source, Setting()).formula), source
    match = _LABELLED.fullmatch(source)
    return (match[1].strip(), match[2].strip()) if match else (source.strip(), source.strip())


def own_constants(source: Any) -> tuple[Any, list[tuple[str, str]]]:
    match = _WITH_CONSTANTS.fullmatch(source) if isinstance(source, str) else None
    if not match or not catalogue_name(match[1]):
        return source, []
    return match[1], [
        (name.strip(), value.strip())
        for name, _, value in (part.partition("=") for part in _NEXT_CONSTANT.split(match[2]))
    ]
