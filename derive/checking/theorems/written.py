"""A theorem whose argument is written out as text, as a textbook has it."""

from sympy import And

from derive.catalogue.theorems import Theorem
from derive.checking.theorems.argument import Argument
from derive.core.setting import Setting
from derive.core.steps import Sentence
from derive.notation import parse
from derive.render.derivation import Derivation
from derive.setting.scopes import declared_scope


def checked_argument(theorem: Theorem) -> Derivation:
    proof = Argument(theorem.model, *theorem.assume)
    setting = proof.scope.setting
    for step in theorem.steps:
        proof.because("{}", _sentence(step.reason, setting))
        if step.claim is None:
            proof.cite()
            continue
        claim = parse(step.claim, setting)
        when = And(*declared_scope(setting, step.when).conditions) if step.when else None
        justify = proof.conclude if step.follows else proof.check
        justify(claim.sides[0], claim.relations[0], claim.sides[1], when)
    return proof.derivation(_sentence(theorem.title, setting), _sentence(theorem.given, setting))


def _sentence(prose: str, setting: Setting) -> Sentence:
    """Formulas stand between dollar signs."""
    pieces = prose.split("$")
    return Sentence("{}".join(pieces[::2]), *(parse(formula, setting) for formula in pieces[1::2]))
