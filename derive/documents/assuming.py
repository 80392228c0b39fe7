"""The declarations under which a link is put to the engines: the page's own, and the weakest for the rest."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from derive.core.errors import DeriveError
from derive.core.setting import Setting
from derive.documents.facts import INDICES, Fact, Rule, Task, expanded, labels_in, problem_of, root_of
from derive.documents.files.pieces import Place
from derive.documents.general.lexicon import SCALAR
from derive.documents.general.plain import plain
from derive.documents.general.reading import term_of
from derive.documents.general.respelling import tokens_in
from derive.documents.general.shapes import Shape, Shapes
from derive.documents.general.terms import Term, free_names, of
from derive.documents.moments import with_moments
from derive.documents.usage import is_models_own
from derive.setting.scopes import declared_scope
from derive.setting.undeclared import USUALLY_RANDOM

_LONGEST_SUM = 100  # a longer one is over the runs of a simulation
_WEIGHTS = ("v", "w", "x", "z")
_ORDER = ("alias", "shape", "property", "fixed", "law", "random", "independent", "definition", "condition")


class Assumed(NamedTuple):
    """`supplied` are the names that the page leaves undeclared, and `is_whole` says that no fact was lost."""

    texts: list[str]
    places: list[Place]
    supplied: list[Term]
    is_whole: bool
    refusal: str  # why a law of the page was lost


class Undeclared(DeriveError):
    """A name needs a declaration that the page does not give."""


def assumed_for(task: Task) -> Assumed:
    rules = _needed_rules(task)
    facts = [
        x
        for x in with_moments(task)
        if x.kind in _ORDER
        and (x.kind == "condition" or not any(_is_defined(name, rules) for name in x.about))
    ]
    lawful = {name for fact in facts if fact.kind == "law" for name in fact.about}
    facts = [x for x in facts if not (x.kind == "random" and set(x.about) <= lawful)]
    names = {
        x for term in (*task.sides, *_premises(task), *(x.body for x in rules)) for x in free_names(term)
    }
    # The x > 0 beside a density says nothing of a sequence x_i.
    members = {x._replace(sub=()) for x in names if x.sub == ("i",)} - names
    facts = [x for x in facts if x.kind != "condition" or x.mentions or not members & set(x.about)]
    supplied = [x for x in sorted(names) if not _is_declared(x, task, facts, rules)]
    facts.sort(key=lambda fact: _depth(fact, facts))
    wanted = [(x.text, x.place, _ORDER.index(x.kind)) for x in facts]
    wanted += [
        (text, Place("", 0), _ORDER.index("random")) for text in _supplied(supplied, task, facts, rules)
    ]
    wanted += [(text, Place("", 0), _ORDER.index("shape")) for text in _shapes(task, facts, rules)]
    wanted += [(_definition(rule), rule.place, _ORDER.index("definition")) for rule in rules]
    wanted.sort(key=lambda each: each[2])
    taken, refusal = _accepted(task, wanted)
    texts, places, is_whole = [x[0] for x in taken], [x[1] for x in taken], len(taken) == len(wanted)
    in_models = {x for rule in rules if _is_model_equation(rule, lawful) for x in free_names(rule.body)}
    means = {f"{x.label}{mark}" for x in in_models for mark in ("bar", "new")}
    return Assumed(
        texts, places, [x for x in supplied if x not in in_models and x.label not in means], is_whole, refusal
    )


def _depth(law: Fact, facts: list[Fact]) -> int:
    """A prior is declared before the law that it is given in."""
    others = [x for x in facts if x.kind == "law" and x != law]
    priors = (x for x in others if law.kind == "law" and x.about[0].label in law.mentions)
    return max((1 + _depth(x, others) for x in priors), default=0)


def _premises(task: Task) -> Sequence[Term]:
    return task.parameters if task.words else ()


def _accepted(task: Task, wanted: list[tuple[str, Place, int]]) -> tuple[list[tuple[str, Place, int]], str]:
    """Without each that is refused after those before it, and why any law is."""
    with suppress(DeriveError):
        declared_scope(task.model or Setting(), [x[0] for x in wanted])
        return wanted, ""
    taken: list[tuple[str, Place, int]] = []
    refusal = ""
    for each in wanted:
        try:
            declared_scope(task.model or Setting(), [x[0] for x in (*taken, each)])
        except DeriveError as error:
            if _ORDER[each[2]] == "definition":  # its name would be taken for a constant
                raise
            if _ORDER[each[2]] == "law":
                refusal = f'the law of line {each[1].line} needs a "derive:" comment: {problem_of(error)}'
        else:
            taken.append(each)
    return taken, refusal


def _is_defined(name: Term, rules: list[Rule]) -> bool:
    """T_1 is another name than T, but y_i is an entry of y."""
    own = [root_of(x.head) for x in rules if x.label == name.label]
    return any(x.sub == name.sub or set(INDICES) & {*x.sub, *name.sub} for x in own)


def _needed_rules(task: Task) -> list[Rule]:
    """Definitions of names, each after those that it uses."""
    usable = [x for x in task.rules if x.head.op in ("name", "^") and is_readable(task, x.body)]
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

    visit((*task.sides, *task.parameters), ())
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
    has_only_a_shape = {x.kind for x in facts if label in labels_in(*x.about)} == {"shape"} and name not in {
        x.head for x in rules
    }
    if has_only_a_shape and label in (*USUALLY_RANDOM, *task.lexicon.random):
        return False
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
        is_random = has_moments and task.lexicon.is_random(name) and name.label not in regressors
        # Beside variables that have laws, a weight or a covariate that has none is a number.
        is_random &= not (lawful and name.label in _WEIGHTS and name.label not in task.lexicon.random)
        if is_random and rules:
            raise Undeclared(
                f'{plain(name)} has no law: give one in a comment, as in "derive: {plain(name)} ~ (0, 1)"'
            )
        if task.lexicon.kind(name) != SCALAR and not is_random:
            continue
        yield f"{plain(name)} {'random' if is_random else 'fixed' if is_indexed else 'real'}"


def _shapes(task: Task, facts: list[Fact], rules: list[Rule]) -> Iterator[str]:
    """For the arrays that have none."""
    declared: dict[str, Shape] = {}
    for fact in facts:
        sizes = [*re.split(r"\\times|×| x ", re.sub(r"[{}()]", "", fact.text.partition("^")[2])), "1"]
        declared |= {
            x.spelling: (sizes[0].strip(), sizes[1].strip()) for x in fact.about if fact.kind == "shape"
        }
    shapes, terms = Shapes(task.lexicon, declared), [*task.sides, *(rule.body for rule in rules)]
    terms += [x.about[0] for x in facts if x.kind == "condition" and x.about]
    laws = [(x.about[0], x.text.partition("~")[2]) for x in facts if x.kind == "law"]
    for vector, law in [*laws, *([(task.left, task.law)] if task.right is None else [])]:
        with suppress(DeriveError, ValueError):
            mean, covariance = term_of(tokens_in(law), ()).args
            if task.lexicon.kind(vector) != SCALAR:
                shapes.draw(vector, mean, covariance)
                terms += [vector, mean, covariance]
    for sides in [task.sides, *((rule.head, rule.body) for rule in rules)]:
        shapes.equate(*sides)
    for square in (
        x.about[0]
        for x in facts
        if x.kind == "condition" and x.text == "{0}'*{0} = I".format(plain(x.about[0]))
    ):
        shapes.equate(square, of("'", square))
    known = {*declared, *(rule.head.spelling for rule in rules)}
    for name in sorted(set().union(*map(free_names, terms))):
        is_open = (
            name.spelling not in known
            and name.label not in ("I", "ones")
            and not is_models_own(name, task.model)
        )
        if is_open and task.lexicon.kind(name) != SCALAR:
            yield f"{plain(name)} {shapes.declaration(name)}"
            if name.spelling in task.lexicon.symmetric:
                yield f"{plain(name)} symmetric"


def _is_model_equation(rule: Rule, lawful: set[Term]) -> bool:
    return rule.body.op == "+" and any(term in lawful for term in rule.body.args)


def is_readable(task: Task, *terms: Term) -> bool:
    aliases = {fact.text.partition("(")[0].strip() for fact in task.facts if fact.kind == "alias"} | {"Phi"}
    for part in (part for term in terms for part in term.parts()):
        if part.op == "diff" and not _is_function_of(part.args[0], part.args[1], task):
            return False
        is_unknown = part.op == "opaque" and part.sub != ("infix",) and part.label not in aliases
        if (
            is_unknown
            or (part.op in ("sum", "prod", "integral") and len(part.args) < 4)
            or (part.is_moment and part.sub)
            or (part.op == "sum" and part.args[3].label.isdigit() and int(part.args[3].label) > _LONGEST_SUM)
        ):
            return False
    return True


def _is_function_of(function: Term, variable: Term, task: Task) -> bool:
    """In dy/dx, y stands for a function of x that the formula does not show."""
    defined = any(_is_defined(x, [*task.rules]) for x in free_names(variable))
    return not defined and free_names(variable) <= free_names(expanded(function, task.rules))
