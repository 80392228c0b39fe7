"""The relations that an author sets: hypotheses, shapes, laws and conditions."""

import re
from collections.abc import Iterable
from contextlib import suppress

from derive.core.errors import DeriveError
from derive.documents.declaring import condition_of, fact_of, mentioned_in, names_in
from derive.documents.definitions import equation, is_head
from derive.documents.facts import INDICES, Fact, is_estimate, is_figure
from derive.documents.files.pieces import Place
from derive.documents.general.dots import DOTS
from derive.documents.general.terms import Term, free_names, name, relation
from derive.documents.page import Link, Outcome, Page
from derive.documents.spectra import take_spectrum
from derive.documents.usage import is_models_own

_SUCH_THAT = r"\b(?:such that|satisf\w+|subject to|assum\w+(?: that)?|suppose(?: that)?)[ :]*"


def given(page: Page, link: Link) -> Outcome | None:
    """Takes in what the author sets. None leaves it to be a claim."""
    statement, sign, (left, right) = link.statement, link.sign, link.sides
    if r"\code" in right:
        return "given", "a value that code prints"
    if sign == "approximately":
        if any(map(is_figure, page.readable([right]))) and statement.relations[link.number].is_rounding:
            return None
        return "skipped", "an approximation, a proportion or a limit is no exact claim"
    is_hypothesis = re.match(r"\s*(?:\\math\w+\{)?H", statement.label) or (statement.label and len(right) < 8)
    if sign == "set" or (is_hypothesis and sign != "~"):
        _suppose(page, f"{left} {sign} {right}", mentioned_in(left + " " + right), link.place)
        return "given", "a hypothesis" if statement.label else "an equation that is imposed"
    take_range(page, link)
    is_case = statement.lead in ("for", "if", "when")
    if re.match(r"\s*\d+\s*,.*(?:dots|\.\.\.)", right) or (is_case and not _is_side_condition(page, link)):
        return "given", "the range or the case in which the formula holds"
    if sign == "in":
        return _membership(page, left, right, link.place)
    if sign == "~":
        return _law(page, link)
    with suppress(DeriveError):
        one, other = page.term(left), page.term(right)
        if sign in ("=", ":=", "=:"):
            return take_spectrum(page, link) or _imposed(page, link, one, other) or equation(page, link)
        is_simple = all(x.op in ("name", "number", "-") or is_head(x) for x in (one, other))
        if is_simple and (link.is_set or _is_side_condition(page, link)):
            if not {name("oo"), DOTS} & {one, other}:
                page.take([condition_of(relation(one, sign, other), link.place)])
            return "given", "a condition"
    return None


def take_range(page: Page, link: Link) -> None:
    last = re.fullmatch(r"1\s*,.*(?:dots|\.\.\.)\s*,?\s*([a-z])", link.sides[1])
    if last and link.sides[0] in INDICES:
        page.ends = page.ends | {link.sides[0]: name(last[1])}


def _is_side_condition(page: Page, link: Link) -> bool:
    """As the k > 0 after a formula in k."""
    first, terms = link.others[0], page.readable(link.statement.sides)
    is_bound = link.sign in ("<", "<=", ">", ">=") and all(x.op in ("name", "number", "-") for x in terms)
    is_of_a_definition = any(
        page.scopes.defines(x) or x.op == "opaque" for x in page.readable(first.sides[:1])
    )
    if link.statement.lead in ("if", "when") or (link.statement.lead == "for" and not is_of_a_definition):
        return False
    is_after = first is not link.statement and any(x.sign in ("=", ":=") for x in first.relations)
    return is_bound and is_after and not any(map(page.scopes.defines, terms))


def _imposed(page: Page, link: Link, left: Term, right: Term) -> Outcome | None:
    """As in "let W be such that W V W' = I"."""
    is_named = is_head(left) and not (left.op == "^" and left.args[0] in free_names(right))
    if not link.is_set or link.sign != "=" or link.number or is_named:
        return None
    is_certain = len(link.statement.sides) == 2 and page.follows(
        _SUCH_THAT + ("§" if link.is_inline else "$")
    )
    is_usable = not any(x.op in ("opaque", "diff") for x in (*left.parts(), *right.parts()))
    if left.op != "diff":  # which is set to 0 only to be solved
        _suppose(page, " = ".join(link.sides), mentioned_in(link.sides[0]), link.place)
    if not (is_certain and is_usable and free_names(left)):
        return None
    page.take([condition_of(relation(left, "=", right), link.place)])
    return "given", "a condition"


def _suppose(page: Page, text: str, labels: Iterable[str], place: Place) -> None:
    """Nothing is proved from it, and nothing about these names is refuted."""
    page.scopes.declare(Fact("hypothesis", text, tuple(map(name, sorted(labels))), place))


def _membership(page: Page, left: str, right: str, place: Place) -> Outcome:
    names, _ = names_in(left)
    if re.fullmatch(r"\s*\\math\w+\s*\{?R\}?\s*\^\s*(\{?[^+]\}?|\{.*\})\s*", right) and "{+}" not in right:
        page.take(fact_of("shape", [each], rf"\in {right}", place) for each in names)
    elif re.fullmatch(r"\s*\\math\w+\s*\{?R\}?\s*[_^]\s*\{?\s*(>\s*0|\+)\s*\}?\s*", right):
        page.take(fact_of("condition", [each], "> 0", place) for each in names)
    elif re.fullmatch(r"\(\s*0\s*,\s*1\s*\)", right):
        page.take(fact_of("condition", [each], words, place) for each in names for words in ("> 0", "< 1"))
    return "given", "a declaration"


def _law(page: Page, link: Link) -> Outcome | None:
    scopes, statement = page.scopes, link.statement
    subject, *known = re.split(r"\||\\vert\b|\\mid\b", statement.sides[0], maxsplit=1)
    names, span = names_in(subject)
    if link.number or not names or not all(_is_new(page, x, link) for x in names):
        return None
    is_chosen = link.is_set or link.is_inline
    laws = [x for x in scopes.facts_for(names[0].label) if x.kind == "law" and not scopes.is_earlier(x)]
    is_concluded = scopes.in_statement and page.has_concluded
    if not is_chosen and (is_concluded or (laws and scopes.has(names[0], "law"))):
        return None
    for other in link.others:
        ends = re.fullmatch(r"1\s*,.*(?:dots|\.\.\.)\s*,(.*)", other.sides[-1])
        if ends and len(other.sides) == 2 and any(other.sides[0] in x.sub for x in names):
            span += f", {other.sides[0]} = 1..{ends[1].strip()}"
    condition = f"| {known[0]} " if known else ""
    for each in names:
        law = fact_of("law", [each], f"{condition}~ {statement.sides[1]}{span}", link.place)
        page.take([fact_of("random", [each], "random" + span, link.place), law])
    return "given", "a law"


def _is_new(page: Page, variable: Term, link: Link) -> bool:
    rule = page.scopes.defines(variable)
    is_free = rule and link.is_set and page.scopes.is_earlier(rule) and not is_estimate(variable.label)
    return not is_models_own(variable, page.model) and (not rule or bool(is_free))
