"""The lexicon of a section: what is declared of its names, and then what their use shows."""

import re
from collections.abc import Sequence
from contextlib import suppress

from sympy import Expr

from derive.core.errors import DeriveError
from derive.documents.facts import INDICES, Fact, Task, root_of
from derive.documents.general.lexicon import COLUMN, MATRIX, SCALAR, Lexicon
from derive.documents.general.terms import Term, free_names
from derive.grammar.names import Spelled, meaning
from derive.setting.choosing import setting_of

_COLUMN = Term("name", label="ones")


def lexicon_for(tasks: Sequence[Task], terms: Sequence[Term], model: str | None) -> Lexicon:
    lexicon = Lexicon()
    rules = dict.fromkeys(rule for task in tasks for rule in task.rules)
    sides = [*terms, *(side for rule in rules for side in (rule.head, rule.body))]
    for fact in dict.fromkeys(fact for task in tasks for fact in task.facts):
        _take(fact, lexicon)
    for name in set().union(*map(free_names, sides)):
        if model and (own := _in_model(name, model)) is not None:
            declared = setting_of(model).about(own)
            shape = None if own.is_commutative or declared is None else declared.shape
            lexicon.kinds[name.spelling] = (
                SCALAR if own.is_commutative else COLUMN if shape and shape[1] == 1 else MATRIX
            )
            (lexicon.random if setting_of(model).is_random(own) else lexicon.constant).add(name.spelling)
    equations = [(task.left, task.right) for task in tasks if task.right is not None and task.sign == "="]
    equations += [(x.about[0], _COLUMN) for task in tasks for x in task.facts if _is_of_a_vector(x)]
    lexicon.learn(sides, [*equations, *((rule.head, rule.body) for rule in rules)])
    for rule in [*rules, *rules]:
        varying = (x for x in free_names(_outside_moments(rule.body)) if lexicon.is_random(x))
        if rule.head.op in ("name", "^") and any(varying):
            lexicon.random.add(rule.label)
    return lexicon


def is_models_own(head: Term, model: str | None) -> bool:
    return _in_model(root_of(head), model) is not None


def _in_model(name: Term, model: str | None) -> Expr | None:
    with suppress(DeriveError):
        if model and name.op == "name":
            own = meaning(Spelled(name.label, "".join(name.sub)), setting_of(model))
            return own if isinstance(own, Expr) and not own.is_number else None
    return None


def _take(fact: Fact, lexicon: Lexicon) -> None:
    spellings = {name.spelling for name in fact.about}
    if fact.kind == "shape":
        is_matrix = re.search(r"(\\times|×|\bx\b)(?!\s*1\s*[})])", fact.text.partition("^")[2])
        lexicon.kinds |= dict.fromkeys(spellings, MATRIX if is_matrix else COLUMN)
    elif fact.kind == "property":
        lexicon.symmetric |= spellings
        lexicon.kinds |= dict.fromkeys(spellings, MATRIX)
    elif fact.kind in ("random", "law"):
        lexicon.random |= {name.label for name in fact.about}
        if covariance := re.search(
            r"N\}?\s*(?:\\left)?\(.*,.*?\\?(Sigma|V|Omega)(_\{?\w+\}?)?\s*(?:\\right)?\)", fact.text
        ):
            spelling = covariance[1] + re.sub("[{}]", "", covariance[2] or "")
            lexicon.symmetric.add(spelling)
            lexicon.kinds |= {spelling: MATRIX} if _is_of_a_vector(fact) else {}
    elif fact.kind == "fixed":
        lexicon.constant |= {name.label for name in fact.about}
    elif fact.kind == "condition" and (
        positive := re.fullmatch(r"\s*0 < (\w+)\s*|\s*(\w+) *> *\d+\s*", fact.text)
    ):
        lexicon.positive.add(positive[1] or positive[2])


def _is_of_a_vector(fact: Fact) -> bool:
    """A law whose variance is a multiple of I, or a capital that is usual for a covariance matrix."""
    is_whole = fact.kind == "law" and not set(fact.about[0].sub) & set(INDICES)
    return is_whole and bool(re.search(r"~.*,.*(?<![A-Za-z])(I|V|Sigma|Omega)(?![A-Za-z])", fact.text))


def _outside_moments(term: Term) -> Term:
    return Term("number", label="1") if term.is_moment else term.mapped(_outside_moments)
