"""The facts that a phrase, a displayed law or a comment gives."""

import re
from collections.abc import Iterator
from contextlib import suppress

from derive.core.errors import DeriveError
from derive.documents.facts import Fact, Kind, Rule, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.plain import plain
from derive.documents.general.reading import plain_term, term_of, tokens_in
from derive.documents.general.terms import Term, call, name
from derive.documents.prose import Phrase
from derive.grammar.declarations import declarations_in
from derive.grammar.scanner import scan
from derive.grammar.spelling import GREEK
from derive.setting.scopes import WORDS

_KINDS: dict[str, Kind] = {"random": "random", "fixed": "fixed", "real": "fixed", "integer": "fixed"}
_SAMPLE = re.compile(
    r"\A\s*(.+?)_\{?1\}?\s*,(?:\s*\1_\{?2\}?\s*,)?\s*(?:\\[lc]?dots|\.\.\.)\s*,\s*\1_\{?(\w+)\}?\s*\Z"
)
_FUNCTIONS = {"digamma": "digamma", "trigamma": "trigamma", "beta": "BetaFunction", "normal": "phi"}
_EQUATIONS = {"idempotent": "{0}*{0} = {0}", "orthogonal": "{0}'*{0} = I"}


def names_in(source: str) -> tuple[list[Term], str]:
    """The names that a formula lists, or has on its left. For X_1, ..., X_m: X_i, and the range of i."""
    source = re.split(r"\\in\b|\\sim\b|[=<>]", source)[0]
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


def eigenvalues_of(matrix: Term, label: str, size: str, place: Place) -> Fact:
    text = f"{plain(matrix)}; i = 1..{size}"
    return Fact("eigenvalues", text, (name(label, "i"),), place, frozenset(labels_in(matrix)))


def facts_of(phrase: Phrase, place: Place) -> Iterator[Fact | Rule]:
    if phrase.kind == "alias":
        function, arguments = (
            _FUNCTIONS[phrase.words],
            tuple(map(name, "xy" if phrase.words == "beta" else "x")),
        )
        for label in re.findall(r"\\?(?:math\w+\{|operatorname\{)?([A-Za-z]+)", phrase.names[0])[:1]:
            yield Rule(Term("opaque", arguments, label), call(function, *arguments), place)
        return
    if phrase.kind == "eigenvalues":
        with suppress(DeriveError):
            matrix = term_of(tokens_in(phrase.words), ())
            members = re.findall(r"(\\[a-z]+|[a-z])_\{?(\w)", phrase.names[0])
            for letter, last in members[-1:]:
                size = last if last.isalpha() and last not in "ij" else "p"
                yield eigenvalues_of(matrix, term_of(tokens_in(letter), ()).label, size, place)
        return
    listed = [names_in(source) for source in phrase.names]
    names = [each for some, _ in listed for each in some]
    if phrase.kind == "independent" and names and (len(names) > 1 or names[0].sub):
        yield Fact("independent", f"independent({', '.join(map(plain, names))})", tuple(names), place)
        yield from (fact_of("random", [each], "random", place) for each in names)
    # In "n and p are the sizes of the n by p matrix X", only X has that shape.
    sizes = mentioned_in(phrase.words.partition("^")[2]) if phrase.kind == "shape" else ()
    for some, span in listed if phrase.kind != "independent" else ():
        for each in (x for x in some if x.sub or x.label not in sizes):
            if phrase.kind == "condition" or phrase.words in _EQUATIONS:
                text = _EQUATIONS.get(phrase.words, phrase.words).replace("{0}", plain(each))
                yield Fact("condition", text, (each,), place)
            else:
                words = f"~ {phrase.words}" if phrase.kind == "law" else phrase.words
                kind = "random" if phrase.kind == "new" else phrase.kind
                yield fact_of(kind, [each], words + span * (kind in ("law", "random")), place)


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
