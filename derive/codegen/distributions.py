"""The kernel call that stands for each noncentral function."""

from sympy import Basic, Expr, S

from derive.codegen.nodes import call
from derive.core import noncentral
from derive.core.noncentral import Distribution, Noncentrality, Quantile, Tail

MOMENTS = (noncentral.ncx2_inverse_moment, noncentral.MomentAbove)
DENSITIES: tuple[type, ...] = (noncentral.ncx2_pdf, noncentral.ncf_pdf, noncentral.nct_pdf)


def _family(term: Distribution) -> str:
    tail = term.tail if isinstance(term, Quantile) else type(term)
    return tail.__name__.split("_")[0]


def _named(term: Distribution) -> dict[str, Expr]:
    return {"x": S.Zero, "nc": S.Zero} | dict(zip(term.parameters, term.args, strict=True))


def _law(term: Distribution) -> tuple[str, tuple[Expr, ...], Expr]:
    """The kernels' family, its degrees of freedom, and the unit of x: a chi-square is df times an F."""
    given = _named(term)
    if _family(term) == "nct":
        return "nct", (given["df"],), S.One
    if _family(term) == "ncf":
        return "ncf", (given["df1"], given["df2"]), S.One
    return "ncf", (given["df"], S.Infinity), given["df"]


def position(cdf: Tail) -> Expr:
    """Positive where the cdf is nearer to 1 than to 0, roughly."""
    (family, dfs, unit), given = _law(cdf), _named(cdf)
    return given["x"] - given["nc"] - (0 if family == "nct" else given["x"] * (1 - dfs[0] / unit) + dfs[0])


def kernel_arguments(term: Tail) -> tuple[Expr, ...]:
    (_, dfs, unit), given = _law(term), _named(term)
    return given["x"] / unit, *dfs, given["nc"]


def tail(term: Tail, upper: Basic) -> Expr:
    return call(f"{_law(term)[0]}_tail", *kernel_arguments(term), upper)


def moment(term: Distribution) -> tuple[Expr, Expr]:
    """An inverse moment as a factor that holds its decay in nc, and a kernel call that has a finite limit."""
    (_, dfs, unit), given = _law(term), _named(term)
    decay = (unit + given["nc"] * unit / dfs[0]) ** -given["r"]
    return decay, call("ncf_scaled_moment", given["x"] / unit, given["r"], *dfs, given["nc"])


def as_kernel(term: Distribution) -> Expr:
    (family, dfs, unit), given = _law(term), _named(term)
    if isinstance(term, Tail):
        return tail(term, S(term.side < 0))
    if isinstance(term, Quantile):
        return unit * call(f"{family}_quantile", term.args[0], *dfs, given["nc"], S(term.tail.side < 0))
    if isinstance(term, Noncentrality):
        return call(f"{family}_noncentrality", given["x"] / unit, *dfs, given["power"])
    if isinstance(term, MOMENTS):
        decay, scaled = moment(term)
        return decay * scaled
    return call(f"{family}_density", given["x"] / unit, *dfs, given["nc"]) / unit
