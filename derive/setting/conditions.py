"""What a user assumes, as a condition."""

from sympy import Basic, Eq, Ne, Symbol, Tuple
from sympy.logic.boolalg import And, Boolean

from derive.core.arrays import Scalar
from derive.core.errors import NotationError
from derive.core.nodes import Claim, Element, Norm
from derive.core.printed import as_text
from derive.core.setting import Setting
from derive.grammar.builder import as_condition


def condition_in(formula: Basic, setting: Setting) -> Boolean:
    """Commas join conditions as "and" does, and "a, b > 0" is said of both names."""
    *earlier, last = formula if isinstance(formula, Tuple) else [formula]
    if isinstance(last, Claim) and all(isinstance(x, Symbol | Element) for x in (*earlier, last.sides[0])):
        earlier = [Claim([name, *last.sides[1:]], list(last.relations)) for name in earlier]
    try:
        condition = And(*map(as_condition, (*earlier, last)))
    except NotationError:
        problem = "is not a condition such as c > 0, nor a declaration such as X ~ N(mu, 1)"
        raise NotationError(f"{as_text(formula)} {problem}") from None
    condition = _through_lengths(condition, setting)
    if setting.variance_is_trace and not all(symbol.is_commutative for symbol in condition.free_symbols):
        raise NotationError("this setting knows a vector by its length alone, and Z is random")
    return condition


def _through_lengths(condition: Boolean, setting: Setting) -> Boolean:
    """Where a vector's length has a name, what is assumed of the length is assumed of that name."""
    for head, body in setting.definitions:
        if isinstance(body, Norm) and not setting.is_random(body):
            zero = {kind(Scalar(body.args[0]), 0, evaluate=False): kind(head, 0) for kind in (Eq, Ne)}
            condition = condition.xreplace({body: head, **zero})
    return condition
