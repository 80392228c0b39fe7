"""The status of one link: by the general reading where that is enough, and else by the engines."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from derive.core.limits import LINK_SECONDS
from derive.core.steps import in_words
from derive.documents.engines import FAILS, by_engines
from derive.documents.facts import Entry, Rule, Task, expanded, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.identities import identity
from derive.documents.general.lexicon import MATRIX
from derive.documents.general.numbers import World
from derive.documents.general.plain import plain
from derive.documents.general.slips import Slip, slips
from derive.documents.general.terms import Term, free_names, name, number, of, size_of
from derive.system.patience import OutOfTime, cpu_limit

_COVARIANCES = ("Sigma", "Omega", "Lambda", "V", "P")
_LARGEST_EXPANSION = 3000
_SMALLEST_SUSPECT = 6
_MOST_NAMED = 3
_MOST_SLIPS, _MOST_PROOFS = 600, 3
_GENERAL = """The two sides have one normal form, in which unknown functions are opaque,
matrices do not commute, and sums, integrals and means are linear."""


def judged(task: Task) -> Entry:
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


def _judged(task: Task) -> Entry:
    if task.right is None or task.sign not in ("=", "<=", ">="):
        return by_engines(task) or task.entry("undecided", _why_not(task))
    link = _Link(task, task.right)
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
    if holds is False and task.may_define:
        return task.entry("given", "a new definition, since it does not follow from the earlier one")
    if holds is False and _is_being_solved(task):
        return task.entry("given", "an equation that is being solved, not an identity")
    return outright or declared or task.entry("undecided", _why_not(task, holds))


def _lacks_symmetry(task: Task, right: Term) -> Entry | None:
    """Prose seldom troubles to say that a covariance matrix is symmetric."""
    lexicon, names = task.lexicon, free_names(task.left) | free_names(right)
    usual = {x.spelling for x in names if x.label.startswith(_COVARIANCES) and lexicon.kind(x) == MATRIX}
    if not (unsaid := usual - lexicon.symmetric):
        return None
    link = _Link(replace(task, lexicon=replace(lexicon, symmetric=lexicon.symmetric | unsaid)), right)
    is_mended = link.holds(task.left, right)
    return (
        task.entry("undecided", f"it needs this to be symmetric: {', '.join(sorted(unsaid))}")
        if is_mended
        else None
    )


def _against_previous(task: Task, right: Term) -> Entry | None:
    """A quantity that is worked on over several displays. The last is no definition, and proves nothing."""
    if task.previous is None or task.previous.body == right:
        return None
    link = _Link(replace(task, left=task.previous.body), right)
    suspect = None if link.holds(task.previous.body, right) is not False else link.suspect()
    return suspect and suspect._replace(rests_on=tuple(sorted({*suspect.rests_on, task.previous.place})))


def _why_not(task: Task, holds: bool | None = None) -> str:
    if holds:
        return "it holds at arbitrary values, but no proof was found"
    if _is_explosive(task, task.rules):
        return "its definitions are too long to write out"
    known = {x.label for fact in task.facts for x in fact.about}.union(*(x.mentions for x in task.facts))
    one, *other = (_spellings(expanded(side, task.rules), known) for side in task.sides)
    wanting = sorted(one.symmetric_difference(*other) if other else one)[:_MOST_NAMED]
    hint = f': say what {in_words(wanting)} {"is" if len(wanting) == 1 else "are"} in a "derive:" comment'
    return "it does not follow from what the page declares and defines" + (hint if wanting else "")


def _spellings(term: Term, known: set[str]) -> set[str]:
    """Of the names and unknown functions that nothing declares."""
    functions = {part for part in term.parts() if part.op == "opaque" and part.sub != ("infix",)}
    return {x.spelling for x in free_names(term) | functions if x.label not in known | {"pi", "oo", "I"}}


def _is_being_solved(task: Task) -> bool:
    is_plain = not any(
        part.is_moment or part.op == "integral" for side in task.sides for part in side.parts()
    )
    return task.sign == "=" and is_plain and number(0) in task.sides and (task.is_hedged or not task.facts)


class _Link:
    def __init__(self, task: Task, right: Term) -> None:
        self.task, self.right = task, right
        self.rules = [*_means(task), *task.rules]
        if sum(size_of(rule.body) for rule in self.rules) > _LARGEST_EXPANSION or _is_explosive(
            task, self.rules
        ):
            self.rules = []
        used: set[Rule] = set()
        for side in (task.left, right):
            expanded(side, self.rules, used=used)
        self.rules = [rule for rule in self.rules if rule in used]
        self.worlds = [World(task.lexicon, seed) for seed in range(2)]

    def holds(self, left: Term, right: Term, rules: Sequence[Rule] | None = None) -> bool | None:
        """In both worlds: as it stands, or with the definitions written out."""
        if rules is None:
            plainly = self.holds(left, right, ())
            return plainly or (self.holds(left, right, self.rules) if self.rules else None) or plainly
        sides = expanded(left, rules), expanded(right, rules)
        return self.worlds[0].are_equal(*sides) and self.worlds[1].are_equal(*sides)

    def proof(self, left: Term, right: Term) -> Entry | None:
        rules = [] if self.holds(left, right, ()) else list(self.rules)
        for rule in self.rules if rules else ():
            if self.holds(left, right, others := [other for other in rules if other is not rule]):
                rules = others
        outcome = identity(expanded(left, rules), expanded(right, rules), self.task.lexicon)
        places = [rule.place for rule in rules] + self._declarations(
            left, right, *(rule.body for rule in rules)
        )
        if outcome.holds:
            used = "".join(f"\n{plain(rule.head)} := {plain(rule.body)}" for rule in rules)
            return self.task.entry("proved", "in the most general reading", places, _GENERAL + used)
        if outcome.positive:
            return self.task.entry(
                "undecided", f"it holds if this is positive: {', '.join(outcome.positive)}", places
            )
        return None

    def suspect(self) -> Entry | None:
        left, right = self.task.left, self.right
        if size_of(left) + size_of(right) < _SMALLEST_SUSPECT or not self._are_kindred(left, right):
            return None
        names, tries = free_names(left) | free_names(right), 0
        edits = [(slip, left, slip.whole) for slip in slips(right, self.task.lexicon, names)]
        edits += [(slip, slip.whole, right) for slip in slips(left, self.task.lexicon, names)]
        order = list(dict.fromkeys(slip.kind for slip, _, _ in edits))
        for slip, one, other in sorted(edits, key=lambda edit: order.index(edit[0].kind))[:_MOST_SLIPS]:
            sides = one, other
            if tries < _MOST_PROOFS and _is_telling(slip, *sides) and self.holds(*sides):
                tries += 1
                if (proof := self.proof(*sides)) and proof.status == "proved":
                    message = f"{FAILS}, and is proved if {plain(slip.old)} is {plain(slip.new)}"
                    return self.task.entry(
                        "suspect", message, proof.rests_on, f"Mended: {' = '.join(map(plain, sides))}"
                    )
        return None

    def _are_kindred(self, left: Term, right: Term) -> bool:
        """No small edit can make up for names that only one side has, unless the other side cancels them."""
        for rules in ((), self.rules):
            one, other = (_unknowns(expanded(side, rules)) for side in (left, right))
            if one <= other or other <= one:
                return True
        return False

    def _declarations(self, *terms: Term) -> list[Place]:
        labels = labels_in(*terms)
        has_moments = any(part.is_moment for term in terms for part in term.parts())
        kinds = ("shape", "property", *(("fixed", "random", "law") if has_moments else ()))
        return [
            x.place
            for x in self.task.facts
            if x.kind in kinds and any(own.label in labels for own in x.about)
        ]


def _unknowns(term: Term) -> set[str]:
    labels = {x.label for x in free_names(term)} | {x.label for x in term.parts() if x.op == "opaque"}
    return {label.removesuffix("bar") for label in labels}


def _is_telling(slip: Slip, left: Term, right: Term) -> bool:
    """What only makes two sides the same is how a substitution or a symmetry looks."""
    if left == right and (slip.kind == "name" or left.op == "opaque"):
        return False
    return slip.kind == "sign" or number(0) not in (left, right)


def _means(task: Task) -> list[Rule]:
    """A bar is the mean of its sequence, unless the page says otherwise."""
    terms = (*task.sides, *(rule.body for rule in task.rules))
    rules = []
    for mean in sorted(
        {x for term in terms for x in free_names(term) if x.label.endswith("bar") and not x.sub}
    ):
        stem = mean.label.removesuffix("bar")
        size = task.lexicon.sizes.get(stem, name("n"))
        is_double = any(x.label == stem and len(x.sub) > 1 for term in terms for x in term.parts())
        if not is_double and all(rule.head != mean for rule in task.rules):
            total = Term("sum", (name(stem, "i"), name("i"), number(1), size))
            rules.append(Rule(mean, of("*", total, of("/", size)), Place("", 0)))
    return rules


def _is_explosive(task: Task, rules: Sequence[Rule]) -> bool:
    """Definitions that each use the last one twice double in size at every line."""
    sizes: dict[str, int] = {}
    for rule in [*rules, *rules[::-1]][: 2 * len(rules)]:
        own = sum(sizes.get(part.label, 1) for part in rule.body.parts() if part.label != rule.label)
        sizes[rule.label] = max(own, sizes.get(rule.label, 1))
    return (
        sum(sizes.get(part.label, 1) for side in task.sides for part in side.parts())
        > 30 * _LARGEST_EXPANSION
    )
