"""The variable along which a formula is cut into regions, and which may be far out or infinite."""

from collections.abc import Sequence

from sympy import Basic, Expr, Symbol

from derive.core.functions import Phi
from derive.core.nodes import Law
from derive.core.setting import Role, Setting


def locations(setting: Setting) -> list[Symbol]:
    """The first target or the normal means, what measures their distance, and then the data."""
    laws = (draw.law for draw in setting.draws if draw.law is not None and draw.law.family == Law.NORMAL)
    means = [*(target for target, _ in setting.estimators[:1]), *(law.parameters[0] for law in laws)]
    names = [name for name in setting.names if not name.indices]
    meanings = {name.symbol: setting.meaning(name.symbol) for name in names if name.role is Role.DEFINED}
    distances = [x for x, meaning in meanings.items() if meaning is None or meaning.has(*means)]
    data = [name.symbol for name in names if name.role is Role.RANDOM]
    return [x for x in dict.fromkeys([*means, *distances, *data]) if x.is_Symbol and x.is_commutative]


def location_in(
    expr: Basic, parts: set[Expr], known: Sequence[Symbol], arguments: Sequence[Symbol]
) -> Symbol | None:
    """One of the known locations, or else the symbol that moves the most of these parts, and all one way."""
    symbols = expr.free_symbols
    inside = [part.free_symbols & symbols for part in parts]
    shared = set().union(*inside) or symbols
    if named := [symbol for symbol in known if symbol in shared]:
        return named[0]

    def merit(symbol: Symbol) -> tuple[int, int]:
        slopes = [part.args[0].coeff(symbol) for part in parts if isinstance(part, Phi)]
        ways = sum(-1 if slope.could_extract_minus_sign() else 1 for slope in slopes if slope != 0)
        return sum(symbol in part for part in inside), abs(ways)

    ranked = [symbol for symbol in dict.fromkeys((*arguments, *sorted(shared, key=str))) if symbol in shared]
    return max(ranked, key=merit, default=None) if len(ranked) != 1 else ranked[0]
