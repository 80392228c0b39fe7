"""An orthogonal matrix comes out of an inverse, so that a canonical form meets the original one."""

from collections.abc import Iterable

from derive.algebra.matrices.equations import Lemma
from derive.algebra.matrices.facts import Fact
from derive.algebra.matrices.forms import Form, identity, of_word, of_words
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.lemmas import inverse_by
from derive.algebra.matrices.letters import Named


def rotated_inverse(base: Form, equations: Iterable[Fact]) -> Form | None:
    """The inverse of Q'·A·Q + c·I is Q'·inv(A + c·I)·Q."""
    words = base.words or {}
    ends = {(word[0], word[-1]) for word in words if word}
    if len(ends) != 1 or any(0 < len(word) < 3 for word in words):
        return None
    ((first, last),) = ends
    if first != last.T or not isinstance(last, Named) or last.rows != last.columns:
        return None
    gaps = [of_word(*pair) - identity(last.rows) for pair in ((first, last), (last, first))]
    for fact in equations:
        if fact.form in gaps or -fact.form in gaps:
            inner = of_words(base.shape, {word[1:-1]: c for word, c in words.items()})
            value = of_word(first) * inverse(inner) * of_word(last)
            return inverse_by(Lemma.ORTHOGONAL, base, value, of_word(last.upright)).because(fact.condition)
    return None
