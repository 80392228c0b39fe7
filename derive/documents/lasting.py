"""How long what a page says lasts, and what takes its place."""

from derive.documents.facts import Fact, Rule, is_estimate, is_model_equation
from derive.documents.general.terms import Term

MEANINGS = ("law", "shape", "random", "fixed")


def is_of_the_model(said: Fact | Rule) -> bool:
    """An estimator is too, since another model gives "the slope" another formula."""
    if isinstance(said, Rule):
        return is_model_equation(said.body) or is_estimate(said.label) or said.head.is_moment
    return said.kind in ("law", "moment", "independent", "uncorrelated")


def outlasts(fact: Fact) -> bool:
    """A hypothesis or an equation that is imposed is most often the case that its own section studies."""
    is_imposed = fact.kind == "condition" and bool(fact.mentions) and " = " in fact.text
    is_a_moment = fact.text.startswith(("E(", "Var(", "Cov(", "rank("))
    return fact.kind != "hypothesis" and (is_a_moment or not is_imposed)


def is_taken(name: Term, new: set[Term]) -> bool:
    """A vector and its entries are one name. A function, or a name with a label, is another."""
    own = (x for x in new if x.label == name.label and len(x.args) == len(name.args))
    return any(x.sub == name.sub or {*x.sub, *name.sub} <= {"i", "j"} for x in own)


def is_same(one: Term, other: Term) -> bool:
    return all(
        a == b or (a.isalpha() and a.islower() and b.isalpha() and b.islower())
        for a, b in zip(one.sub, other.sub, strict=False)
    )


def is_repeated(old: Fact, new: Fact) -> bool:
    return "".join(old.text.split()).partition(",i=")[0] == "".join(new.text.split()).partition(",i=")[0]


def is_replaced(old: Fact, new: Fact) -> bool:
    is_single = old.kind == new.kind and new.kind in (*MEANINGS, "eigenvalues")
    if old.kind == new.kind == "moment":
        return len({x.text.replace("Cov(", "Var(").partition(" = ")[0] for x in (old, new)}) == 1
    return old.text == new.text or (is_single and old.about == new.about)
