"""The facts that a phrase, a displayed law or a comment gives."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from derive.core.errors import DeriveError
from derive.documents.facts import INDICES, Fact, Kind, Rule, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.plain import plain
from derive.documents.general.reading import plain_term, term_of
from derive.documents.general.respelling import tokens_in
from derive.documents.general.terms import Term, call, free_names, name
from derive.documents.wording.phrases import Phrase
from derive.grammar.declarations import declarations_in
from derive.grammar.scanner import scan
from derive.grammar.spelling import GREEK
from derive.setting.scopes import WORDS

_KINDS: dict[str, Kind] = {"random": "random", "fixed": "fixed", "real": "fixed", "integer": "fixed"}
_SAMPLE = re.compile(
    r"\A\s*(.+?)_\{?1\}?\s*,(?:\s*\1_\{?2\}?\s*,)?\s*(?:\\[lc]?dots[cm]?|\.\.\.|…)\s*,?\s*\1_\{?(\w+)\}?\s*\Z"
)
_FUNCTIONS = {"digamma": "digamma", "trigamma": "trigamma", "beta": "BetaFunction", "normal": "phi"}
_EQUATIONS = {"idempotent": "{0}*{0} = {0}", "orthogonal": "{0}'*{0} = I"}


def names_in(source: str) -> tuple[list[Term], str]:
    """The names that a formula lists, or has on its left. For X_1, ..., X_m: X_i, and the range of i."""
    source = re.split(r"\\in\b|\\sim\b|[=<>]| \| ", source)[0]
    span = ""
    if sample := _SAMPLE.match(source):
        index = "i" if sample[2] == "n" else "j"
        source, span = f"{sample[1]}_{index}", f", {index} = 1..{sample[2]}"
    with suppress(DeriveError):
        term = term_of(tokens_in(source), ())
        listed = list(term.args) if set(term.label.split()) == {","} else [term]
        return (listed, span) if all(each.op == "name" for each in listed) else ([], "")
    return [], ""


def listed_in(phrase: Phrase) -> list[Term]:
    return [each for source in phrase.names for each in names_in(source)[0]]


def mentioned_in(source: str) -> frozenset[str]:
    """Every letter of a formula, whether or not it can be read."""
    greek = re.findall(r"\\(?:var)?([A-Za-z]+)", source)
    with suppress(DeriveError):
        words = [token.text for token in scan(source, True) if token.kind in ("NAME", "WORD")]
        return frozenset(
            (*words, *(x for word in words if word not in GREEK and len(word) < 4 for x in word))
        )
    return frozenset((*greek, *re.findall("[A-Za-z]", source)))


def fact_of(kind: Kind, names: list[Term], words: str, place: Place) -> Fact:
    return Fact(
        kind,
        f"{', '.join(map(plain, names))} {words}",
        tuple(names),
        place,
        mentioned_in(words.partition("^" if kind == "shape" else "~")[2]),
    )


def condition_of(stated: Term, place: Place) -> Fact:
    mentions = frozenset(labels_in(*stated.args) if stated.label == "=" else ())
    return Fact("condition", plain(stated), tuple(sorted(free_names(stated))), place, mentions)


def eigenvalues_of(matrix: Term, label: str, size: str, place: Place) -> Fact:
    text = f"{plain(matrix)}; i = 1..{size}"
    return Fact("eigenvalues", text, (name(label, "i"),), place, frozenset(labels_in(matrix)))


def facts_of(phrase: Phrase, place: Place) -> Iterator[Fact | Rule]:
    if phrase.kind == "alias":
        arguments = tuple(map(name, "xy" if phrase.words == "beta" else "x"))
        if label := re.search(r"\\?(?:math\w+\{|operatorname\{)?([A-Za-z]+)", phrase.names[0]):
            yield Rule(Term("opaque", arguments, label[1]), call(_FUNCTIONS[phrase.words], *arguments), place)
    elif phrase.kind == "eigenvalues":
        with suppress(DeriveError):
            matrix = term_of(tokens_in(phrase.words), ())
            if members := re.findall(r"(\\[a-z]+|[a-z])_\{?(\w)", phrase.names[0]):
                letter, last = members[-1]
                size = last if last.isalpha() and last not in "ij" else "p"
                yield eigenvalues_of(matrix, term_of(tokens_in(letter), ()).label, size, place)
    elif phrase.kind == "independent":
        names = listed_in(phrase)
        if names and (len(names) > 1 or (names[0].sub and set(names[0].sub) <= set(INDICES))):
            yield Fact("independent", f"independent({', '.join(map(plain, names))})", tuple(names), place)
            yield from (fact_of("random", [each], "random", place) for each in names)
    else:
        # In "n and p are the sizes of the n by p matrix X", only X has that shape.
        sizes = mentioned_in(phrase.words.partition("^")[2]) if phrase.kind == "shape" else ()
        for some, span in map(names_in, phrase.names):
            yield from (_fact_about(x, phrase, span, place) for x in some if x.sub or x.label not in sizes)


def _fact_about(one: Term, phrase: Phrase, span: str, place: Place) -> Fact:
    if phrase.kind == "condition" or phrase.words in _EQUATIONS:
        text = _EQUATIONS.get(phrase.words, phrase.words).replace("{0}", plain(one))
        return Fact("condition", text, (one,), place)
    if phrase.kind == "moment":
        return Fact("moment", f"E({plain(one)}) = {phrase.words}", (one,), place, mentioned_in(phrase.words))
    if phrase.kind == "law":
        _, bar, known = phrase.names[0].partition(" | ")
        return fact_of("law", [one], f"{bar}{known} ~ {phrase.words}{span}".strip(), place)
    if phrase.kind in ("new", "random"):
        return fact_of("random", [one], phrase.words + span, place)
    return fact_of(cast(Kind, phrase.kind), [one], phrase.words, place)


def declared_by(source: str, place: Place) -> Iterator[Fact | Rule]:
    """What `assume` would take. It raises if that cannot be read."""
    if source.strip().lower() in WORDS:
        yield Fact("alias", source.strip(), (), place)
        return
    for declaration in declarations_in(source):
        text, first = declaration.text, (declaration.parts or [""])[0]
        names = [
            plain_term(str(head.name))
            for head in declaration.heads
            if not head.parameters and head.name.sub != "."
        ]
        names += [name(head.name.stem, "i") for head in declaration.heads if head.name.sub == "."]
        if declaration.kind == "definition":
            yield _definition(text, place)
        elif declaration.kind in ("law", "shape"):
            yield Fact(declaration.kind, text, tuple(names), place, mentioned_in(text))
        elif declaration.kind == "word":
            kind = _KINDS.get(first, "independent" if first == "independent" else "property")
            yield Fact(kind, text, tuple(names), place)
        else:
            labels = mentioned_in(text)
            about = tuple(map(name, sorted(labels)))
            is_independence = "independent" in labels or re.search(r"⊥|\\perp", text)
            yield Fact("independent" if is_independence else "condition", text, about, place, labels)


def _definition(text: str, place: Place) -> Fact | Rule:
    """A function may be another name for a law, which only the engines can read."""
    head, body = re.split(r":=|≔|≜|\\coloneqq?|\\triangleq", text, maxsplit=1)
    if "(" in head:
        return Fact("alias", text, (), place)
    return Rule(plain_term(head), plain_term(body), place)
