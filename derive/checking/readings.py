"""A verdict must hold under every reasonable reading of the names that nothing declares."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations

from sympy import Abs, Add, Basic, Expr, Integral, Rational, Tuple, exp

from derive.checking.links import Link
from derive.checking.proofs import by_algebra, reduced_difference
from derive.core.calculus import Differentiated
from derive.core.errors import DeriveError, NotationError
from derive.core.functions import Phi
from derive.core.nodes import (
    Covariance,
    Distributed,
    Element,
    Expectation,
    Operator,
    OverIndex,
    Probability,
    Variance,
)
from derive.core.noncentral import Distribution
from derive.core.setting import Role, Setting
from derive.grammar.reading import Reading
from derive.grammar.spelling import GREEK
from derive.render.text import text
from derive.setting.models import ALPHA, or_a_model
from derive.setting.undeclared import (
    complement_meant,
    is_an_estimate,
    is_letter,
    is_usual_unknown,
    may_be_imaginary,
    may_describe_a_law,
)

_CHANCES = (Probability, Phi, Distribution, Integral)
_TAIL = Rational(1, 10)


def require_commuting(reading: Reading) -> None:
    """Two capitals or words may be matrices, so nothing is proved that multiplies them."""
    doubtful = {mention.variable: mention for mention in reading.mentions if not is_letter(mention.variable)}
    if len(doubtful) < 2:
        return
    for factors in reading.products:
        held = [names for factor in factors if (names := factor.free_symbols & doubtful.keys())]
        if len(held) > 1 and len(names := sorted(set().union(*held), key=str)) > 1:
            listed = ", ".join(map(str, names))
            remedy = f'assume "{listed} real", or give their shapes, as in "{names[0]} in R^(n x n)"'
            raise doubtful[names[0]].error(f"{listed} may be numbers or matrices: {remedy}")


def require_refutable(link: Link, reading: Reading) -> None:
    """A counterexample may choose the value of a free number, but not that of a name for a result."""
    setting = link.scope.setting
    _require_no_fixed_sample(link, setting)
    for mention in {mention.variable: mention for mention in reversed(reading.mentions)}.values():
        name = mention.variable
        if not link.claim.has(name):
            continue
        if doubt := _other_use(name, link):
            raise mention.error(doubt)
        is_one_sided = not (link.left.has(name) and link.right.has(name))
        is_result = not is_letter(name) or _may_be_result(name, link, is_one_sided)
        meant = _meaning(name, link, is_result or is_one_sided or name.name in GREEK)
        if meant is not None:
            raise mention.error(f'{name} is not declared: the claim is true if "{name} := {text(meant)}"')
        if is_result and (not is_letter(name) or _depends_on(link, name)):
            remedy = (
                f'define it, as in "{name} := ...", or assume "{name} real"{or_a_model(name.name, setting)}'
            )
            raise mention.error(f"{name} is not declared, and may stand for a result: {remedy}")


def _other_use(name: Expr, link: Link) -> str:
    """How it may be other than a free number."""
    if may_be_imaginary(name) and any(power.has(name) for power in link.claim.atoms(exp)):
        return 'i may be the imaginary unit, and only real numbers are read: assume "i real" if it is one'
    if any(_is_a_quantile(name, one, other, link) for one, other in permutations((link.left, link.right))):
        return f'{name} may be the point that gives this probability: define it, or assume "{name} real"'
    for derivative in link.claim.atoms(Differentiated):
        function, by = link.scope.setting.expand(derivative.args[0]), derivative.args[1]
        if function.has(name) and not function.free_symbols & by.free_symbols:
            return (
                f'{name} may depend on {text(by)}: define it, as in "{name} := ...", or assume "{name} real"'
            )
    return ""


def _is_a_quantile(name: Expr, chance: Basic, level: Basic, link: Link) -> bool:
    """As z is in P(Z > z) = 0.3 and in 1 - Phi(z) <= alpha."""
    if level.has(*_CHANCES, name, *link.scope.setting.law_parameters) or level in (0, 1):
        return False
    if isinstance(chance, Probability) and link.relation == "=":
        return chance.has(name) and not level.has(Operator)
    is_tail = level.is_Rational and 0 < min(level, 1 - level) <= _TAIL
    is_level = is_tail or ALPHA in level.free_symbols
    return is_level and any(part.has(name) for part in chance.atoms(*_CHANCES))


def require_declared(statement: Basic, reading: Reading) -> None:
    """The same for a claim about laws, in which only a Latin letter on the left is surely free.

    So is a Greek one that the law has too, but mu_0 on the left alone may be the true mean.
    """
    left = Tuple(statement.args[0], *statement.args[2:])  # with what it is conditional on
    for mention in reading.mentions:
        name = mention.variable
        is_greek = name.name.partition("_")[0] in GREEK and isinstance(statement, Distributed)
        is_free = is_letter(name) and left.has(name) and (not is_greek or statement.args[1].has(name))
        if statement.has(name) and not is_free:
            remedy = f'define it, as in "{name} := ...", or assume "{name} real"'
            raise mention.error(f"{name} is not declared, and may stand for a result: {remedy}")


def _may_be_result(name: Expr, link: Link, is_one_sided: bool) -> bool:
    """What is averaged or summed is an input, unless it is spelled as a result or taken from a size, as the k
    of n - k is. In plain mathematics, only a claim about a lone name, such as r^2 <= 1, may be about one."""
    setting = link.scope.setting
    if setting.is_random(link.claim) and (
        is_an_estimate(name, setting) or may_describe_a_law(name, is_one_sided)
    ):
        return True
    if not is_one_sided:
        return False
    if any(-name in x.args and not setting.counts.isdisjoint(x.args) for x in link.claim.atoms(Add)):
        return True
    if any(part.has(name) for part in link.claim.atoms(Operator, OverIndex)):
        return False
    is_about_data = setting.ranges or setting.has_arrays or link.claim.has(Operator)
    if is_about_data or link.claim.free_symbols & setting.law_parameters or setting.is_random(link.claim):
        return True
    bases = [side.as_base_exp()[0] for side in (link.left, link.right) if isinstance(side, Expr)]
    return not is_usual_unknown(name) and any(base in (name, Abs(name, evaluate=False)) for base in bases)


def _depends_on(link: Link, name: Expr) -> bool:
    return bool(link.obstacle) or any(
        reduced_difference(*pair, link.scope)[1].has(name) for pair in link.pairs
    )


def _meaning(name: Expr, link: Link, may_be_any: bool) -> Expr | None:
    """What makes an equality true when it is put for this name."""
    if link.relation != "=":
        return None
    laws = link.scope.setting.laws_in(link.claim)
    candidates = list(_candidates(name, link, laws)) if may_be_any else []
    if (complement := complement_meant(name, Tuple(laws, link.claim))) is not None:
        candidates.append(complement)
    for meaning in candidates:
        left, right = (side.xreplace({name: meaning}) for side in (link.left, link.right))
        with suppress(DeriveError):
            if by_algebra(replace(link, left=left, right=right)) is not None:
                return meaning
    return None


def _candidates(name: Expr, link: Link, laws: Tuple) -> Iterator[Expr]:
    """The setting's names, and the mean of a variable that has no name for it."""
    setting = link.scope.setting
    is_averaged = any(operator.has(name) for operator in link.claim.atoms(Operator))
    for own in setting.names:
        is_relevant = laws.has(own.symbol) or (
            own.role is Role.DEFINED and setting.meaning(own.symbol) is not None
        )
        if is_relevant and not (own.indices or own.shape or (is_averaged and setting.is_random(own.symbol))):
            yield own.symbol
    for draw in setting.draws_in(link.claim):
        if draw.law is None and draw.variable.is_Symbol and draw.variable.is_commutative:
            yield Expectation(draw.variable)


def _require_no_fixed_sample(link: Link, setting: Setting) -> None:
    """Whoever asks for the variance of a model's fixed design most likely means a sample of that name."""
    if not setting.name:
        return
    for moment in link.claim.atoms(Variance, Covariance):
        if not setting.is_random(moment) and (members := setting.expand(moment).atoms(Element)):
            name = min(member.name for member in members)
            remedy = f'for a sample, leave the model out and assume "{name}_i ~ (mu, sigma^2)"'
            raise NotationError(
                f"{name} is fixed in the {setting.name} model, so {text(moment)} is 0: {remedy}"
            )
