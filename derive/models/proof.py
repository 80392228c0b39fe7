"""A theorem as a model proves it."""

from typing import NamedTuple

from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


class Proof(NamedTuple):
    title: Sentence
    setting: Sentence
    scope: Scope
    steps: list[Step]
