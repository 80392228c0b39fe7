"""A proof is tried at an instance too, with each operator valued from its definition.

So neither a fault in an engine nor assumptions that cannot hold will pass unseen.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from sympy import Basic, Rational, Tuple

from derive.checking.effort import TOO_LONG, WORK_OF_A_CHECK
from derive.checking.links import Link
from derive.checking.values import agree, directly, is_rough, numbers, uncertainty, value_at
from derive.core.errors import DeriveError, LimitExceeded
from derive.core.nodes import Operator
from derive.core.work import within, work_left
from derive.oracle import FewDigits, Instance, NoMean, NoValue, instances

NO_CASE = "no case was found in which the assumptions all hold"
UNTRIED = "the proof was not tried by direct computation"
_DISAGREEMENT = "the proof and a direct computation disagree, which is a fault in this program"
_TRIES, _MOST_CASES = 2, 6
_SMALL = 6


class Trial(NamedTuple):
    """With an `objection` the proof does not stand. With a `shortfall` it stands, less than fully tried."""

    objection: str = ""
    shortfall: str = ""


def tried(link: Link, cases: Iterable[Instance], is_derived: bool = True, must_hold: bool = True) -> Trial:
    """Unless it `is_derived`, the link only follows from what was proved, and was not worked out itself.

    A side of an equivalence need not hold.
    """
    work = partial(_tried, link, cases, is_derived, must_hold)
    trial = within(max(work_left(), WORK_OF_A_CHECK), work, may_overdraw=True)
    return Trial(objection=TOO_LONG) if trial is None else trial


def _tried(link: Link, cases: Iterable[Instance], is_derived: bool, must_hold: bool) -> Trial:
    trial = Trial(objection=NO_CASE)
    tries = 0
    for instance in islice(cases, _MOST_CASES):
        try:
            direct = within(min(WORK_OF_A_CHECK, work_left() * 2 // 3), partial(_both_sides, link, instance))
            if direct is None:
                raise LimitExceeded("it takes too long")
            derived = [value_at(instance, side) for side in link.sides] if is_derived else direct
            if not all(map(agree, derived, direct)) or (
                must_hold and link.relation == "=" and not agree(*direct)
            ):
                return Trial(objection=_DISAGREEMENT)
            trial = Trial()
            if is_rough(Tuple(*direct)) or any(numbers(Tuple(*direct))) or not link.claim.has(Operator):
                break  # a moment may be 0 by a chance symmetry, so one more instance is worth its price
        except NoMean:
            return Trial(objection="direct computation finds a moment in it that does not exist")
        except NoValue:  # perhaps at a pole, of which the claim says nothing
            trial = Trial(objection="direct computation finds no value for it") if trial.objection else trial
            continue
        except DeriveError as error:
            if trial != Trial() and (lesser := _lesser_trial(link, instance, error)):
                return lesser
            if trial.objection:
                trial = Trial(shortfall=f"{UNTRIED}: {error}")
        if (tries := tries + 1) == _TRIES:
            break
    return trial


def _both_sides(link: Link, instance: Instance) -> list[Basic]:
    return [directly(instance, side, link.scope) for side in (link.left, link.right)]


def _lesser_trial(link: Link, instance: Instance, error: DeriveError) -> Trial | None:
    try:
        if isinstance(error, FewDigits):
            return _to_a_few_digits(link, instance)
        return _at_small_sizes(link, instance) if isinstance(error, LimitExceeded) else None
    except DeriveError:
        return None


def _to_a_few_digits(link: Link, instance: Instance) -> Trial:
    for side, derived in zip((link.left, link.right), link.sides, strict=True):
        if uncertainty(instance, side, value_at(instance, derived), link.scope) is None:
            return Trial(objection=_DISAGREEMENT)
    return Trial(shortfall="direct computation confirmed the proof to only a few digits")


def _at_small_sizes(link: Link, instance: Instance) -> Trial | None:
    """The formulas for all sizes must agree with the definitions at small ones, and with the proof's here."""
    scope = link.scope
    kept = tuple(x for x in scope.conditions if not _asks_for_a_large_size(x, link))
    if kept == scope.conditions:
        return None
    sizes = Tuple(*(x for x in scope.conditions if x not in kept)).free_symbols
    general = replace(link, scope=replace(scope, conditions=kept).assuming(*(x >= _SMALL for x in sizes)))
    small = next(instances([general.claim, *general.sides], general.scope, telling=True), None)
    if general.obstacle or small is None:
        return None
    for side, own, formula in zip((link.left, link.right), link.sides, general.sides, strict=True):
        is_right = agree(directly(small, side, general.scope), value_at(small, formula))
        if not is_right or not (
            own == formula or agree(value_at(instance, own), value_at(instance, formula))
        ):
            return Trial(objection=_DISAGREEMENT)
    return Trial(shortfall="the proof was tried by direct computation at smaller sizes only")


def _asks_for_a_large_size(condition: Basic, link: Link) -> bool:
    is_on_sizes = condition.free_symbols <= link.scope.setting.counts
    return is_on_sizes and any(abs(number) > _SMALL for number in condition.atoms(Rational))
