"""A link put to `verify`, under declarations made from what the page says."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sympy import Basic, Symbol

from derive.algebra.signs.points import is_contradictory
from derive.checking.claims import verdict_on
from derive.checking.verdict import Verdict
from derive.core.errors import DeriveError, UndefinedMoment
from derive.core.setting import Setting
from derive.documents.facts import INDICES, Entry, Fact, Rule, Task, expanded, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.lexicon import SCALAR
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, free_names
from derive.documents.usage import is_models_own
from derive.setting.scopes import declared_scope, read_in_scope

_ORDER = ("alias", "shape", "property", "fixed", "law", "random", "independent", "definition", "condition")
_SMALL_EDITS = ("change a sign", "change a constant", "change an exponent")
_CALCULUS = ("integral", "diff", "blocks")
_FUNCTIONS = ("erf", "erfc", "sin", "cos", "tanh", "digamma", "min", "max", "sign", "ind")


class _Assumed(NamedTuple):
    """`supplied` are the names that the page leaves undeclared, and `is_whole` says that no fact was lost."""

    texts: list[str]
    places: list[Place]
    supplied: list[Term]
    is_whole: bool


def by_engines(task: Task, seems_true: bool = False) -> Entry | None:
    """None if the engines have nothing to add."""
    task, places = _without_functions(task)
    if not _is_readable(task, *task.sides) or not (seems_true or _needs_engines(task)):
        return None
    try:
        assumed = _assumed(task)
        right = task.law if task.right is None else plain(task.right)
        claim = f"{plain(task.left)} {task.sign} {right}"
        verdict, signs = _with_signs(claim, task.model or Setting(), assumed.texts)
    except UndefinedMoment as error:
        return task.entry("undecided", str(error))
    except DeriveError as error:
        return (
            task.entry("skipped", getattr(error, "problem", None) or str(error))
            if task.right is None
            else None
        )
    if signs and verdict.status != "refuted":
        outcome = "is proved" if verdict else "may hold"
        return task.entry(
            "undecided", f"it {outcome} if you assume {', '.join(signs)}", assumed.places + places
        )
    return _entry(task, verdict, assumed._replace(places=assumed.places + places))


def _with_signs(claim: str, model: str | Setting, assume: list[str]) -> tuple[Verdict, list[str]]:
    """Authors leave it unsaid that a sigma is positive, so no counterexample may rest on one that is not."""
    signs: list[str] = []
    while True:
        verdict = verdict_on(*read_in_scope(claim, model, [*assume, *signs]), is_thorough=False)
        found: dict[str, Basic] = verdict.counterexample or {}
        values = {x: found[x.name] for x in verdict.parameters if x.name in found and x.is_commutative}
        more = [
            f"{x} > 0" for x, value in values.items() if value.is_nonpositive and _may_be_positive(x, verdict)
        ]
        if not more or set(more) <= set(signs):
            return verdict, signs
        signs += more


def _may_be_positive(name: Symbol, verdict: Verdict) -> bool:
    return not is_contradictory(verdict.scope.assuming(name > 0))


def _without_functions(task: Task) -> tuple[Task, list[Place]]:
    """The functions that the page defines are written out here, and its names go to the engines."""
    functions = [rule for rule in task.rules if rule.head.op == "opaque"]
    used = labels_in(*task.sides, *(rule.body for rule in functions))
    left, *right = (expanded(side, functions) for side in task.sides)
    rules = [x._replace(body=expanded(x.body, functions)) for x in task.rules if x not in functions]
    places = [rule.place for rule in functions if rule.label in used]
    return replace(task, left=left, right=right[0] if right else None, rules=rules), places


def _entry(task: Task, verdict: Verdict, assumed: _Assumed) -> Entry:
    if verdict.status == "proved":
        return task.entry("proved", "in the page's setting", assumed.places, verdict.derivation.text())
    if verdict.status == "undecided":
        return task.entry("undecided", verdict.evidence, assumed.places)
    edit = verdict.edit or ""
    if edit.startswith("assume"):
        return task.entry("undecided", f"it is proved if you {edit}", assumed.places)
    is_hedged = task.is_hedged or any(fact.kind == "hypothesis" for fact in task.facts) or task.sign == "!="
    is_declared = assumed.is_whole and not assumed.supplied and not task.may_define and _is_a_result(task)
    # Of a variable with no law, the prose may say anything.
    lawful = {name.label for fact in task.facts if fact.kind == "law" for name in fact.about}
    is_lawless = any(x.kind == "random" and x.about[0].label not in lawful for x in task.facts)
    if is_declared and not is_hedged and (edit.startswith(_SMALL_EDITS) or not is_lawless):
        message = f"it is false; to mend it, {edit}" if edit else "it is false"
        return task.entry("refuted", message, assumed.places, verdict.text())
    if (
        edit.startswith(_SMALL_EDITS)
        and _is_a_result(task)
        and task.sign in ("=", "~")
        and not _is_trivial(task)
    ):
        return task.entry(
            "suspect", f"it fails as it stands; to mend it, {edit}", assumed.places, verdict.text()
        )
    names = ", ".join(map(plain, assumed.supplied))
    why = (
        f"it fails for some values of {names}, which the page does not declare"
        if names
        else "it fails, unless the prose adds a condition"
    )
    return task.entry("undecided", why, assumed.places)


def _is_a_result(task: Task) -> bool:
    """As against a condition on parameters, such as a < b or mu_1 = mu_2."""
    parts = [part for side in task.sides for part in side.parts()]
    is_worked = any(
        part.is_moment or part.op in (*_CALCULUS, "sum", "'") or part.label == "P" for part in parts
    )
    return is_worked or task.right is None or (bool(task.model) and task.sign == "=")


def _is_trivial(task: Task) -> bool:
    return task.right is not None and task.right.op == "number"


def _is_readable(task: Task, *terms: Term) -> bool:
    aliases = {fact.text.partition("(")[0].strip() for fact in task.facts if fact.kind == "alias"}
    for part in (part for term in terms for part in term.parts()):
        if part.op == "diff" and not _is_function_of(part.args[0], part.args[1], task):
            return False
        is_unknown = part.op == "opaque" and part.sub != ("infix",) and part.label not in aliases
        if (
            is_unknown
            or (part.op in ("sum", "prod", "integral") and len(part.args) < 4)
            or (part.is_moment and part.sub)
        ):
            return False
    return True


def _is_function_of(function: Term, variable: Term, task: Task) -> bool:
    """In dy/dx, y stands for a function of x that the formula does not show."""
    defined = labels_in(variable) & {rule.label for rule in task.rules}
    return not defined and free_names(variable) <= free_names(expanded(function, task.rules))


def _needs_engines(task: Task) -> bool:
    """They know laws, calculus, inequalities and properties of matrices, and the general reading does not."""
    parts = [part for side in task.sides for part in side.parts()]
    kinds = {fact.kind for fact in task.facts}
    has_moments = any(part.is_moment or part.label == "P" for part in parts)
    is_series = any(part.op == "sum" and part.args[1] in free_names(part.args[0]) for part in parts)
    has_arrays = any(task.lexicon.kind(part) != SCALAR for part in parts if part.op == "name")
    is_calculus = is_series or any(part.op in _CALCULUS or part.label in _FUNCTIONS for part in parts)
    is_declared = (has_moments and bool(kinds - {"alias"})) or (has_arrays and "shape" in kinds)
    if task.right is None:
        return bool(task.model) or "law" in kinds
    return bool(task.model) or task.sign != "=" or is_calculus or is_declared


def _assumed(task: Task) -> _Assumed:
    rules = _needed_rules(task)
    defined = {rule.label for rule in rules}
    facts = [
        x
        for x in task.facts
        if x.kind in _ORDER and not (x.kind != "condition" and {n.label for n in x.about} & defined)
    ]
    lawful = {name for fact in facts if fact.kind == "law" for name in fact.about}
    facts = [x for x in facts if not (x.kind == "random" and set(x.about) <= lawful)]
    names = {x for term in (*task.sides, *(rule.body for rule in rules)) for x in free_names(term)}
    supplied = [x for x in sorted(names) if not _is_declared(x, task, facts, rules)]
    wanted = [(x.text, x.place, _ORDER.index(x.kind)) for x in facts]
    wanted += [
        (text, Place("", 0), _ORDER.index("random")) for text in _supplied(supplied, task, facts, rules)
    ]
    wanted += [(_definition(rule), rule.place, _ORDER.index("definition")) for rule in rules]
    texts: list[str] = []
    places, is_whole = [], True
    for text, place, _ in sorted(wanted, key=lambda each: each[2]):
        try:
            declared_scope(task.model or Setting(), [*texts, text])
        except DeriveError:
            is_whole = False
        else:
            texts.append(text)
            places.append(place)
    in_models = {x for rule in rules if _is_model_equation(rule, lawful) for x in free_names(rule.body)}
    return _Assumed(texts, places, [x for x in supplied if x not in in_models], is_whole)


def _needed_rules(task: Task) -> list[Rule]:
    """Definitions of names, each after those that it uses."""
    usable = [x for x in task.rules if x.head.op in ("name", "^") and _is_readable(task, x.body)]
    ordered: list[Rule] = []

    def visit(terms: tuple[Term, ...], path: tuple[Rule, ...]) -> None:
        used = {x for term in terms for x in free_names(term)}
        used |= {
            Term("name", (), x.label.removesuffix("bar"), ("i",)) for x in used if x.label.endswith("bar")
        }
        for rule in usable[::-1]:
            own = rule._replace(head=rule.head.args[0]) if rule.head.op == "^" else rule
            if rule not in (*ordered, *path) and any(own.applied(x) is not None for x in used):
                visit((rule.body,), (*path, rule))
                ordered.append(rule)

    visit(task.sides, ())
    return ordered


def _definition(rule: Rule) -> str:
    if rule.head.op == "^":
        return f"{plain(rule.head.args[0])} := sqrt({plain(rule.body)})"
    return f"{plain(rule.head)} := {plain(rule.body)}"


def _is_declared(name: Term, task: Task, facts: list[Fact], rules: list[Rule]) -> bool:
    label = name.label
    if label in ("pi", "oo", "I", "ones", *INDICES[:2]) or is_models_own(name, task.model):
        return True
    known = {rule.label for rule in rules}.union(*({*x.mentions, *labels_in(*x.about)} for x in facts))
    is_size = name.spelling in task.lexicon.counts or label == "n"
    return label in known or (label.endswith("bar") and label.removesuffix("bar") in known) or is_size


def _supplied(names: list[Term], task: Task, facts: list[Fact], rules: list[Rule]) -> Iterator[str]:
    """The weakest declaration that lets the engines read each name."""
    has_moments = any(part.is_moment for side in task.sides for part in side.parts())
    lawful = {name for fact in facts if fact.kind == "law" for name in fact.about}
    regressors = {
        x.label for rule in rules if _is_model_equation(rule, lawful) for x in free_names(rule.body)
    }
    done = set()
    for name in names:
        if name.label.endswith("bar") and not name.sub:
            name = Term("name", (), name.label.removesuffix("bar"), ("i",))
        is_indexed = bool(name.sub) and set(name.sub) <= set(INDICES)
        if (key := (name.label, len(name.sub) if is_indexed else name.sub)) in done:
            continue
        done.add(key)
        if task.lexicon.kind(name) != SCALAR:
            raise DeriveError(
                f'{plain(name)} needs a shape: add a comment such as "derive: {plain(name)} in R^(n x p)"'
            )
        is_random = has_moments and task.lexicon.is_random(name) and name.label not in regressors
        if is_random and rules:
            raise DeriveError(f"{plain(name)} needs a law")
        yield f"{plain(name)} {'random' if is_random else 'fixed' if is_indexed else 'real'}"


def _is_model_equation(rule: Rule, lawful: set[Term]) -> bool:
    return rule.body.op == "+" and any(term in lawful for term in rule.body.args)
