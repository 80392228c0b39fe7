"""A link put to `verify`, under declarations made from what the page says."""

import re
from contextlib import suppress
from dataclasses import replace

from sympy import Basic, Symbol

from derive.algebra.signs.points import is_contradictory
from derive.checking.claims import verdict_on
from derive.checking.verdict import Verdict
from derive.core.errors import DeriveError, UndefinedMoment, Unsupported
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import in_words
from derive.documents.assuming import Assumed, Undeclared, assumed_for, is_readable
from derive.documents.facts import ReportEntry, Task, is_constant, problem_of
from derive.documents.general.lexicon import SCALAR
from derive.documents.general.plain import plain
from derive.documents.general.reading import plain_term
from derive.documents.general.terms import Term, free_names
from derive.documents.moments import with_moments
from derive.documents.unfolding import for_the_engines
from derive.expectation.working import worked_out
from derive.render.text import text
from derive.setting.scopes import completed, read_in_scope

FAILS = "it fails as it stands"
_SMALL_EDITS = ("change a sign", "change a constant", "change an exponent")
_OTHER_FREEDOM = r"[a-z][-+\w ]* should be [a-z][-+\w ]*"  # another mean may be that of a hypothesis
_LONGEST_VALUE = 120
_SIZES = ("", "n > 1", "n > 2", "n > 4")
_MOST_NEEDED = 3
_WANTS_SIGNS = (
    r"(?:only if (?=[a-z]\w* > 0)|real value: assume (?![^;]*(?:[A-Z(]|\bn\b)))([^;,]*?)(?: or |[;,]|$)"
)
_WANTS_SIZE = r"(?:assume|only if) [^:;]*\bn\b"
_CALCULUS = ("integral", "diff", "blocks")
_FUNCTIONS = (
    "erf",
    "erfc",
    "sin",
    "cos",
    "tanh",
    "digamma",
    "min",
    "max",
    "sign",
    "ind",
    "Phi",
    "phi",
    "Piecewise",
)


def by_engines(task: Task, seems_true: bool = False, slip: str = "") -> ReportEntry | None:
    """None if the engines have nothing to add. `slip` is the message of an edit that is known to mend it."""
    task, places = for_the_engines(task)
    if not is_readable(task, *task.sides) or not (
        seems_true or (slip and task.facts) or _needs_engines(task)
    ):
        return None
    try:
        assumed = assumed_for(task)
        right = task.law if task.right is None else plain(task.right)
        left = task.left if task.right else without_moments(task, task.left)
        claim = f"{plain(left)} {task.sign} {right}"
        verdict, signs, needed = _where_it_exists(claim, task.model or Setting(), assumed.texts)
    except UndefinedMoment as error:
        return task.entry("undecided", str(error))
    except DeriveError as error:
        is_told = task.right is None or isinstance(error, Undeclared)
        return task.entry("undecided" if task.right else "skipped", problem_of(error)) if is_told else None
    if verdict and needed and not signs:
        return task.entry(
            "proved",
            f"in the page's setting, for {needed}",
            assumed.places + places,
            verdict.derivation.text(),
        )
    if signs and verdict.status != "refuted":
        outcome = "is proved" if verdict else "may hold"
        return task.entry(
            "undecided", f"it {outcome} if you assume {', '.join(signs)}", assumed.places + places
        )
    return _entry(task, verdict, assumed._replace(places=assumed.places + places), slip)


def closed_form(task: Task, term: Term) -> tuple[Basic, Scope]:
    """With its operators worked out in the page's setting."""
    task, _ = for_the_engines(replace(task, left=term, right=term))
    if not is_readable(task, task.left):
        raise Unsupported(f"{plain(term)} holds a function that the page does not define")
    reading, scope = read_in_scope(plain(task.left), task.model or Setting(), assumed_for(task).texts)
    scope = completed(scope, [reading.formula])
    return worked_out(reading.formula, scope), scope


def worked(task: Task, term: Term) -> Term:
    return plain_term(text(closed_form(task, term)[0]))


def without_moments(task: Task, statistic: Term) -> Term:
    """As in a variable that is divided by its own standard deviation."""
    if statistic.is_moment:
        return worked(replace(task, sign="="), statistic)
    return statistic.mapped(lambda arg: without_moments(task, arg))


def _where_it_exists(claim: str, model: str | Setting, assume: list[str]) -> tuple[Verdict, list[str], str]:
    """Authors leave it unsaid that a sample is large enough, or a rate positive, for a value to exist."""
    needed: dict[str, str] = {}
    while True:
        try:
            verdict, signs = _with_signs(claim, model, [*assume, *needed.values()])
        except UndefinedMoment as error:
            if not _assume_more(needed, str(error)):
                raise
        else:
            if verdict.status != "undecided" or not _assume_more(needed, verdict.decisive.doubt):
                return verdict, signs, in_words(list(needed.values())) if needed else ""


def _assume_more(needed: dict[str, str], why: str) -> bool:
    signs = re.search(_WANTS_SIGNS, why)
    if signs and signs[1] not in needed and len(needed) < _MOST_NEEDED:
        needed[signs[1]] = signs[1]
        return True
    larger = _SIZES[_SIZES.index(needed.get("n", "")) + 1 :]
    if larger and re.search(_WANTS_SIZE, why):
        needed["n"] = larger[0]
        return True
    return False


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


def _may_be_positive(symbol: Symbol, verdict: Verdict) -> bool:
    return not is_contradictory(verdict.scope.assuming(symbol > 0))


def _entry(task: Task, verdict: Verdict, assumed: Assumed, slip: str) -> ReportEntry:
    if verdict.status == "proved":
        return task.entry("proved", "in the page's setting", assumed.places, verdict.derivation.text())
    if task.sign == "=" and verdict.decisive.doubt.startswith("it holds where it has a real value"):
        return task.entry("proved", "wherever both sides have a real value", assumed.places)
    if assumed.refusal:
        return task.entry("undecided", assumed.refusal, assumed.places)
    if verdict.status == "undecided":
        return task.entry("undecided", verdict.evidence, assumed.places)
    edit = verdict.edit or ""
    if edit.startswith("assume"):
        return task.entry("undecided", f"it is proved if you {edit}", assumed.places)
    is_hedged = task.is_hedged or any(fact.kind == "hypothesis" for fact in task.facts) or task.sign == "!="
    is_hedged |= bool(task.earlier & set(assumed.places))
    if task.right and is_constant(task.right) and task.right.label != "0" and verdict.parameters:
        why = "it fails, unless the prose gives values to its parameters"
        return task.entry("undecided", why + _instead(verdict), assumed.places)
    is_declared = (
        assumed.is_whole and not assumed.supplied and not task.may_define and (slip or _is_a_result(task))
    )
    # Of a variable with no law, the prose may say anything.
    lawful = {x.label for fact in with_moments(task) if fact.kind == "law" for x in fact.about}
    is_lawless = any(x.kind == "random" and x.about[0].label not in lawful for x in task.facts)
    if is_declared and not is_hedged and (slip or edit.startswith(_SMALL_EDITS) or not is_lawless):
        message = (
            f"it is false; to mend it, {edit}"
            if edit
            else slip.replace(FAILS, "it is false") or "it is false" + _instead(verdict)
        )
        return task.entry("refuted", message, assumed.places, verdict.text())
    if (
        (edit.startswith(_SMALL_EDITS) or (task.sign == "~" and re.fullmatch(_OTHER_FREEDOM, edit)))
        and _is_a_result(task)
        and task.sign in ("=", "~")
        and not _is_trivial(task)
    ):
        return task.entry("suspect", f"{FAILS}; to mend it, {edit}", assumed.places, verdict.text())
    if task.words and is_declared and not is_lawless and not any(x.kind == "hypothesis" for x in task.facts):
        mend = f"; to mend it, {edit}" if edit else _instead(verdict)
        return task.entry("suspect", FAILS + mend, assumed.places, verdict.text())
    names = ", ".join(map(plain, assumed.supplied))
    why = (
        f"it fails for some values of {names}, which the page does not declare"
        if names
        else "it fails, unless the prose adds a condition"
    )
    return task.entry("undecided", why + _instead(verdict), assumed.places)


def _instead(verdict: Verdict) -> str:
    """The true value of a moment, where it is short."""
    with suppress(DeriveError):
        if verdict.correction and isinstance(verdict.correction[0], Operator):
            subject, value = map(text, verdict.correction)
            return f"; {subject} is {value}" if len(value) <= _LONGEST_VALUE else ""
    return ""


def _is_a_result(task: Task) -> bool:
    """As against a condition on parameters, such as a < b or mu_1 = mu_2."""
    parts = [part for side in task.sides for part in side.parts()]
    is_worked = any(
        part.is_moment or part.op in (*_CALCULUS, "sum", "'") or part.label == "P" for part in parts
    )
    return is_worked or task.right is None or (bool(task.model) and task.sign == "=")


def _is_trivial(task: Task) -> bool:
    return task.right is not None and task.right.op == "number"


def _needs_engines(task: Task) -> bool:
    """They know laws, calculus, inequalities and properties of matrices, and the general reading does not."""
    parts = [part for side in task.sides for part in side.parts()]
    kinds = {fact.kind for fact in task.facts}
    has_moments = any(part.is_moment or part.label == "P" for part in parts)
    is_series = any(part.op == "sum" and part.args[1] in free_names(part.args[0]) for part in parts)
    has_arrays = any(task.lexicon.kind(part) != SCALAR for part in parts if part.op == "name")
    is_calculus = is_series or any(part.op in _CALCULUS or part.label in _FUNCTIONS for part in parts)
    is_declared = (has_moments and bool(kinds - {"alias"})) or (has_arrays and "shape" in kinds)
    is_calculus |= any(x.body.op == "integral" and x.applied(task.left) for x in task.rules)
    if task.right is None:
        return bool(task.model) or "law" in kinds
    return bool(task.model) or task.sign != "=" or is_calculus or is_declared
