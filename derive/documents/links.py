"""The two sides of a link in the general reading: their values, a proof, and the edit that mends them."""

from collections.abc import Sequence
from dataclasses import replace

from derive.documents.engines import FAILS, by_engines
from derive.documents.facts import ReportEntry, Rule, Task, expanded, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.identities import identity
from derive.documents.general.numbers import World
from derive.documents.general.plain import plain
from derive.documents.general.slips import Slip, lost_factors, slips
from derive.documents.general.terms import Term, free_names, name, number, of, size_of

MOST_SLIPS, MOST_PROOFS = 600, 3
_LARGEST_EXPANSION = 3000
_SMALLEST_SUSPECT = 6
_GENERAL = """The two sides have one normal form, in which unknown functions are opaque,
matrices do not commute, and sums, integrals and means are linear."""


class Sides:
    def __init__(self, task: Task, right: Term) -> None:
        self.task, self.right = task, right
        self.rules = [*_means(task), *task.rules]
        if sum(size_of(rule.body) for rule in self.rules) > _LARGEST_EXPANSION or is_explosive(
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

    def proof(self, left: Term, right: Term) -> ReportEntry | None:
        rules = [] if self.holds(left, right, ()) else list(self.rules)
        for rule in list(rules):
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

    def suspect(self) -> ReportEntry | None:
        left, right = self.task.left, self.right
        is_small = size_of(left) + size_of(right) < _SMALLEST_SUSPECT
        if not self.task.grounds and (is_small or not self._are_kindred(left, right)):
            return None
        names, tries = free_names(left) | free_names(right), 0
        edits = [(slip, left, slip.whole) for slip in slips(right, self.task.lexicon, names)]
        edits += [(slip, slip.whole, right) for slip in slips(left, self.task.lexicon, names)]
        if self.task.grounds:
            edits = [(slip, left, slip.whole) for slip, one, _ in edits if one is left]
            edits += [(slip, left, slip.whole) for slip in lost_factors(right, self.task.lexicon)]
        order = list(dict.fromkeys(slip.kind for slip, _, _ in edits))
        for slip, one, other in sorted(edits, key=lambda edit: order.index(edit[0].kind))[:MOST_SLIPS]:
            sides = one, other
            if tries < MOST_PROOFS and _is_telling(slip, *sides) and self.holds(*sides):
                tries += 1
                proof = self.proof(*sides)
                if not (proof and proof.status == "proved") and (self.task.grounds or slip.kind == "sign"):
                    proof = by_engines(replace(self.task, left=one, right=other), seems_true=True)
                if proof and proof.status == "proved":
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


def is_explosive(task: Task, rules: Sequence[Rule]) -> bool:
    """Definitions that each use the last one twice double in size at every line."""
    sizes: dict[str, int] = {}
    for rule in [*rules, *rules[::-1]][: 2 * len(rules)]:
        own = sum(sizes.get(part.label, 1) for part in rule.body.parts() if part.label != rule.label)
        sizes[rule.label] = max(own, sizes.get(rule.label, 1))
    return (
        sum(sizes.get(part.label, 1) for side in task.sides for part in side.parts())
        > 30 * _LARGEST_EXPANSION
    )
