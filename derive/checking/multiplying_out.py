"""A proved matrix identity as one would show it by hand. The engine's completion leaves no such steps."""

from sympy import Add, Dummy, Expr, Mul, Pow, S, expand, ordered

from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.matrices.shapes import shape_of
from derive.checking.links import Link
from derive.core.nodes import Operator
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, earlier


def by_hand(link: Link) -> list[Step] | None:
    """None unless it turns on the inverses of sums, and one use of each is enough."""
    if link.relation != "=" or not all(_is_plain_matrix(side) for side in (link.left, link.right)):
        return None
    attempts = [
        (Sentence("Subtract one side from the other, and multiply out."), link.left - link.right, S.Zero)
    ]
    for side, other in ((link.left, link.right), (link.right, link.left)):
        if _is_inverse_of_a_sum(side):
            reason = Sentence(
                "It is enough to show that the other side is an inverse of {}. Multiply out.", side.base
            )
            attempts += [
                (reason, Mul(*pair, evaluate=False), S.One)
                for pair in ((side.base, other), (other, side.base))
            ]
    return next(filter(None, (_steps(*attempt, link.scope.setting) for attempt in attempts)), None)


def _is_plain_matrix(side: Expr) -> bool:
    return isinstance(side, Expr) and not side.is_commutative and not side.has(Operator)


def _is_inverse_of_a_sum(part: Expr) -> bool:
    return bool(part.is_Pow and part.exp == -1 and part.base.is_Add and not part.is_commutative)


def _steps(reason: Sentence, product: Expr, goal: Expr, setting: Setting) -> list[Step] | None:
    inverses = [x for x in ordered(product.atoms(Pow)) if _is_inverse_of_a_sum(x)]
    letters = {x: Dummy(commutative=shape_of(x.base, setting) == (1, 1)) for x in inverses}

    def multiplied_out(formula: Expr) -> Expr:
        return expand(formula.xreplace({**letters, IDENTITY: S.One}))

    def shown(formula: Expr) -> Expr:
        terms = (x * IDENTITY if x.is_commutative and x != 0 else x for x in Add.make_args(formula))
        return Add(*terms).xreplace({letter: inverse for inverse, letter in letters.items()})

    left = multiplied_out(product)
    opening, facts = Step(reason, product, shown(left)), []
    for inverse, letter in letters.items():
        if letter.is_commutative:
            word, value = _longest_word(multiplied_out(inverse.base), 1 / letter)
            if (changed := expand(left.subs(word, value))) != left:
                facts.append(
                    Step(
                        Sentence("The product {} is a number, so it may be moved to the front.", shown(word))
                    )
                )
                left = changed
            continue
        for one in (multiplied_out(inverse.base * letter), multiplied_out(letter * inverse.base)):
            word, value = _longest_word(one, S.One)
            if (changed := expand(left.subs(word, value))) != left and left != goal:
                facts.append(
                    Step(
                        Sentence("A matrix times its inverse is the identity, so"), shown(word), shown(value)
                    )
                )
                left = changed
    if left != goal or not facts:
        return None
    if not (equations := [step for step in facts if step.left is not None]):
        return [opening, *facts, Step(Sentence("The other terms then cancel."), product, shown(goal))]
    last = Sentence("Substitute {} in {}, and the other terms cancel.", earlier(*equations), earlier(opening))
    return [opening, *facts, Step(last, product, shown(goal))]


def _longest_word(total: Expr, value: Expr) -> tuple[Expr, Expr]:
    """The equation total = value, solved for the longest product of matrices in it."""
    longest = max(ordered(Add.make_args(total)), key=lambda term: len(term.args_cnc()[1]))
    number, word = (Mul(*factors) for factors in longest.args_cnc())
    return word, expand((value - total + longest) / number)
