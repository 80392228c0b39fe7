"""The nodes that lowering adds to a formula. SymPy carries them without rearranging their arguments."""

from functools import cache

from sympy import Basic, Expr, Function, FunctionClass, S


class Call(Function):
    """A call of a kernel or of an operation that every language has, by its name."""

    is_commutative = True
    is_number = False

    @classmethod
    def _should_evalf(cls, arg: Basic) -> int:
        return -1


@cache
def _kind(name: str) -> type[Call]:
    return FunctionClass(name, (Call,), {})


def call(name: str, *args: Basic | int) -> Expr:
    return _kind(name)(*args)


def is_call(expr: Basic, name: str) -> bool:
    return expr.func is _kind(name)


def choose(condition: Basic, chosen: Expr, otherwise: Expr) -> Expr:
    if chosen == otherwise or condition is S.true:
        return chosen
    if is_call(condition, "not"):
        return choose(condition.args[0], otherwise, chosen)
    return otherwise if condition is S.false else call("choose", condition, chosen, otherwise)


def case(condition: Basic, chosen: Expr, otherwise: Expr) -> Expr:
    """As `choose`, but a costly value is only worked out where it is wanted."""
    costly = any(
        type(part).__name__.startswith(("integral", "series", "ncf_", "nct_")) for part in chosen.atoms(Call)
    )
    if costly and condition.free_symbols:
        return call("case", condition, chosen, otherwise)
    return choose(condition, chosen, otherwise)


def negated(condition: Basic) -> Basic:
    return condition.args[0] if is_call(condition, "not") else call("not", condition)


def damped(weight: Expr, factor: Expr) -> Expr:
    """weight * factor, which is 0 where the weight is, however the factor has overflowed."""
    return weight * factor if weight.is_number or factor.is_number else call("damped", weight, factor)
