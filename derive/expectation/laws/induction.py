"""The law of a sum of copies that have no generating function."""

from sympy import Expr

from derive.algebra.polynomials.tidy import tidy
from derive.core.errors import Unsupported
from derive.core.nodes import Law
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.laws.matching import same_law
from derive.expectation.laws.sources import Source, fresh
from derive.expectation.laws.transforms import law_of_function
from derive.laws import WRITTEN_OUT


def by_induction(law: Law, count: Expr, statistic: Expr, scope: Scope) -> Step:
    """The law of a sum of copies, guessed from that of two and proved by adding one more."""

    def plus_one_more(first: Law, scope: Scope) -> Step:
        x = fresh("xuv", scope, first, law)
        y = fresh("yuv", scope, first, law, x)
        return law_of_function(x + y, (Source(x, first, x), Source(y, law, y)), scope)

    def guess(size: Expr) -> Law:
        return Law(
            law.family,
            *(tidy(a + (size - 1) * (b - a)) for a, b in zip(law.parameters, two.parameters, strict=True)),
        )

    k, two = fresh("kjm", scope, law, count), plus_one_more(law, scope).value
    if two.family == law.family and law.family not in WRITTEN_OUT:
        step = plus_one_more(guess(k), scope.assuming(k >= 1))
        if same_law(step.value, guess(k + 1), scope):
            reason = Sentence("By induction: one more term takes {} to {}.", guess(k), guess(k + 1))
            return Step(reason, statistic, guess(count), "~", (step,))
    raise Unsupported(f"the law of {as_text(statistic)} has no closed form here")
