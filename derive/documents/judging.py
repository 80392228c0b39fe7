"""The status of one link: by the general reading where that is enough, and else by the engines."""

import sys
from contextlib import suppress
from dataclasses import replace

from derive.core.errors import DeriveError
from derive.core.limits import LINK_SECONDS
from derive.core.steps import in_words
from derive.documents.canonical import in_one_kind
from derive.documents.conventions import with_matrix_risks
from derive.documents.coverage import judged_interval
from derive.documents.engines import by_engines, worked
from derive.documents.facts import (
    ReportEntry,
    Task,
    expanded,
    is_constant,
    is_estimate,
    is_model_equation,
    labels_in,
)
from derive.documents.figures import judged_figure
from derive.documents.general.lexicon import MATRIX
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, free_names, number
from derive.documents.links import Sides, is_explosive
from derive.documents.solutions import judged_estimator, judged_solution
from derive.documents.theorems import judged_theorem
from derive.documents.unfolding import for_the_engines
from derive.system.patience import OutOfTime, cpu_limit

_COVARIANCES = ("Sigma", "Omega", "Lambda", "V", "P")
_MOST_NAMED = 3


def judged(task: Task) -> ReportEntry:
    try:
        with cpu_limit(LINK_SECONDS.most):
            return _judged(task)
    except OutOfTime:
        return task.entry("undecided", f"it was given up after {LINK_SECONDS.most} seconds")
    except Exception as fault:  # a fault on one formula must not cost the author the rest of the paper
        if sys.flags.dev_mode:
            raise
        return task.entry(
            "undecided", f"this program failed on it ({type(fault).__name__}): please report that"
        )


def _judged(task: Task) -> ReportEntry:
    task = with_matrix_risks(task)
    if task.right and task.interval:
        return judged_interval(task, task.right, task.interval)
    if task.right and task.words in ("MLE", "MoM"):
        return judged_estimator(task, task.right)
    if task.right and task.words and not task.solves:
        return judged_theorem(task, task.right)
    if task.right and task.solves:
        return judged_solution(task, task.right)
    if task.right and (figure := judged_figure(task, task.right)):
        return figure
    if task.sign == "approximately":
        return task.entry("skipped", "a name in it has no value")
    try:
        entry = _as_it_stands(in_one_kind(task))
    except DeriveError as error:
        entry = task.entry("undecided", str(error))
    is_kept = entry.status == "proved" or not task.is_renewal
    return entry if is_kept else task.entry("given", "a new definition of a name from an earlier section")


def _as_it_stands(task: Task) -> ReportEntry:
    if task.right is None or task.sign not in ("=", "<=", ">="):
        return by_engines(task) or task.entry("undecided", _why_not(task))
    link = Sides(task, task.right)
    holds = link.holds(task.left, task.right)
    outright = link.proof(task.left, task.right) if holds else None
    if outright and outright.status == "proved":
        return outright
    lacking = _lacks_symmetry(task, task.right) if holds is False else None
    is_searched = not holds and not lacking and task.sign == "="
    suspect = (link.suspect() or _against_previous(task, task.right)) if is_searched else None
    declared = by_engines(task, seems_true=bool(holds), slip=suspect.message if suspect else "")
    if declared and declared.status in ("proved", "refuted"):
        return declared
    if found := lacking or suspect:
        return found
    if declared and declared.status == "suspect":
        return declared
    if declared and declared.fails and (found := _against_its_value(task, declared)):
        return found
    if holds is False and task.may_define:
        return task.entry("given", "a new definition, since it does not follow from the earlier one")
    if holds is False and _is_being_solved(task):
        return task.entry("given", "an equation that is being solved, not an identity")
    if holds is False and task.grounds and not (declared and declared.message.startswith("it is proved")):
        forms = (f"{x.label[1:-1]} is {plain(x.body)}" for x in task.rules if x.label.startswith("["))
        return task.entry("undecided", f"it fails, since {in_words(list(forms))}")
    return outright or declared or task.entry("undecided", _why_not(task, holds))


def _lacks_symmetry(task: Task, right: Term) -> ReportEntry | None:
    """Prose seldom troubles to say that a covariance matrix is symmetric."""
    lexicon, names = task.lexicon, free_names(task.left) | free_names(right)
    usual = {x.spelling for x in names if x.label.startswith(_COVARIANCES) and lexicon.kind(x) == MATRIX}
    if not (unsaid := usual - lexicon.symmetric):
        return None
    link = Sides(replace(task, lexicon=replace(lexicon, symmetric=lexicon.symmetric | unsaid)), right)
    is_mended = link.holds(task.left, right)
    return (
        task.entry("undecided", f"it needs this to be symmetric: {', '.join(sorted(unsaid))}")
        if is_mended
        else None
    )


def _against_its_value(task: Task, failing: ReportEntry) -> ReportEntry | None:
    """The edits of the printed formula, against what the engines find for a moment."""
    if not task.left.is_moment or task.right is None:
        return None
    with suppress(DeriveError):
        value, task = worked(task, task.left), for_the_engines(task)[0]
        if (
            task.sign == "="
            and task.right
            and not is_constant(task.right)
            and task.right.args
            and not any(part.is_moment for part in value.parts())
        ):
            return Sides(replace(task, left=value, grounds=frozenset(failing.rests_on)), task.right).suspect()
    return None


def _against_previous(task: Task, right: Term) -> ReportEntry | None:
    """A quantity that is worked on over several displays. The last is no definition, and proves nothing."""
    if task.previous is None or task.previous.body == right:
        return None
    link = Sides(replace(task, left=task.previous.body), right)
    suspect = None if link.holds(task.previous.body, right) is not False else link.suspect()
    last = suspect and by_engines(replace(task, right=task.previous.body))
    if last and (last.fails or last.status in ("refuted", "suspect")):
        return None  # to agree with a wrong line is no mend
    return suspect and suspect._replace(rests_on=tuple(sorted({*suspect.rests_on, task.previous.place})))


def _why_not(task: Task, holds: bool | None = None) -> str:
    if holds:
        return "it holds at arbitrary values, but no proof was found"
    if is_explosive(task, task.rules):
        return "its definitions are too long to write out"
    known = {x.label for fact in task.facts for x in fact.about}.union(*(x.mentions for x in task.facts))
    known |= labels_in(*(x.body for x in task.rules if is_model_equation(x.body))) - {"eps", "e", "u"}
    one, *other = (_unknowns(expanded(side, task.rules), known, task) for side in task.sides)
    wanting = sorted(one.symmetric_difference(*other) if other else one)[:_MOST_NAMED]
    hint = f': say what {in_words(wanting)} {"is" if len(wanting) == 1 else "are"} in a "derive:" comment'
    return "it does not follow from what the page declares and defines" + (hint if wanting else "")


def _unknowns(term: Term, known: set[str], task: Task) -> set[str]:
    """The functions and the names that nothing declares, but for those that look like constants."""
    functions = {part for part in term.parts() if part.op == "opaque" and part.sub != ("infix",)}
    names = {
        x
        for x in free_names(term)
        if (task.lexicon.is_random(x) or is_estimate(x.label) or not x.label.islower())
        and not x.label.endswith("bar")
    }
    return {x.spelling for x in names | functions if x.label not in known | {"I"}}


def _is_being_solved(task: Task) -> bool:
    is_plain = not any(
        part.is_moment or part.op == "integral" for side in task.sides for part in side.parts()
    )
    return task.sign == "=" and is_plain and number(0) in task.sides and (task.is_hedged or not task.facts)
