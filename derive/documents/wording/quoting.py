"""What a page asks, or shows in order to reject it. Its author does not say that it holds."""

from collections.abc import Iterator
from itertools import pairwise

from derive.documents.files.pieces import Place
from derive.documents.wording.sentences import Sentence

_REJECTING = (
    r"\b(?:wrong(?! (?:model|sign))|false(?! (?:pos|neg|disc|alarm|rej))|incorrect|erroneous|mistake|misprint"
    r"|typo\b|first printing|absurd|fallac|flaw|not so\W*\Z|(?:agree|right|correct|true)\?)"
)
_QUOTING = (
    r"\b(?:disprove|for (?:a )?contradiction|to the contrary|is it true|tempt|na[iï]vely"
    r"|(?:might|may) (?:think|guess|expect)|students? (?:\w+ )?(?:claim|writ|wrote|argu|say|think)"
    r"|(?:not|cannot|never) (?:have|write|conclude|say|follow|(?:be|the case|true) that)\W*(?:\Z|§|that))"
)
_QUIZ = r"true or false(?!\?)|which of the following|(?:find|spot) the (?:error|mistake|flaw)"


def quoted_spans(heard: list[tuple[Place, Sentence]]) -> Iterator[tuple[Place, Place]]:
    """The first and last lines. A sentence reaches to the next one, and so takes in its display."""
    heard = sorted(heard)
    starts = [place for place, _ in heard]
    ends = [max(x, y._replace(line=y.line - 1)) for x, y in pairwise(starts)]
    ends += [x._replace(line=10**9) for x in starts[-1:]]
    is_in_a_quiz = False
    for k, (_, sentence) in enumerate(heard):
        is_in_a_quiz = sentence.says(_QUIZ) or (
            is_in_a_quiz and not sentence.says(r"\A\W*(?:Solution|Answer)")
        )
        if sentence.says(_REJECTING):
            yield starts[max(k - 1, 0)], ends[k]
        elif is_in_a_quiz or sentence.says(_QUOTING):
            yield starts[k], ends[k]
        if sentence.says("contradiction|to the contrary") and sentence.supposes:
            yield starts[k], ends[-1]
