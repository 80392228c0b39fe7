"""The functions of `numeric` as SymPy functions, with the same names and the same order of arguments."""

from __future__ import annotations

from typing import Any, ClassVar

from sympy import Expr, Function, FunctionClass, S, gamma, sqrt

from derive.core.functions import Phi
from derive.core.integral import Evaluated
from derive.core.printed import Printed


class Distribution(Printed, Evaluated, Function):
    """`parameters` names the arguments. A subclass differentiates in `name` by a method `_by_name`."""

    parameters: ClassVar[tuple[str, ...]] = ()
    is_real = True

    def __init_subclass__(cls) -> None:
        if cls.parameters:
            cls._nargs = (len(cls.parameters),)
        super().__init_subclass__()

    def fdiff(self, argindex: int = 1) -> Expr:
        rule = getattr(self, f"_by_{self.parameters[argindex - 1]}", None)
        return rule(*self.args) if rule else super().fdiff(argindex)

    def _code(self, printer: Any) -> tuple[str, str]:
        """The function and its arguments for `sympy.lambdify`, which is far slower than `derive.lambdify`."""
        function = printer._module_format(f"numeric.{type(self).__name__}")
        return function, ", ".join(map(printer._print, self.args))

    def _pythoncode(self, printer: Any) -> str:
        return "float({}({}))".format(*self._code(printer))

    def _mpmathcode(self, printer: Any) -> str:
        return "{}({}, digits={}.dps)".format(*self._code(printer), printer._module_format("mpmath.mp"))

    def _numpycode(self, printer: Any) -> str:
        return "{}({}, otypes='d')({})".format(
            printer._module_format("numpy.vectorize"), *self._code(printer)
        )

    @classmethod
    def relative(cls, kind: str) -> type[Distribution]:
        """Another function of the same law: `ncf_cdf.relative("pdf")` is `ncf_pdf`."""
        return FUNCTIONS[f"{cls.__name__.split('_')[0]}_{kind}"]


class Mixture(Distribution):
    """A Poisson mixture in nc, each step of which adds two degrees of freedom to the numerator."""

    is_nonnegative = True

    def stepped(self, *args: Expr) -> Expr:
        """The same mixture with each Poisson weight moved on to the next term."""
        *others, df, nc = args
        return self.func(*others, df + 2, nc)

    def _by_nc(self, *args: Expr) -> Expr:
        return (self.stepped(*args) - self) / 2


class RatioMixture(Mixture):
    """The F ratio divides by df1, so a step also rescales x, and the value by a power of the same factor."""

    def scaling(self) -> Expr:
        return S.Zero

    def stepped(self, *args: Expr) -> Expr:
        x, *others, df1, df2, nc = args
        factor = df1 / (df1 + 2)
        return factor ** self.scaling() * self.func(x * factor, *others, df1 + 2, df2, nc)


class Tail(Distribution):
    """`side` is 1 for a cdf and -1 for an upper tail."""

    side: ClassVar[int]
    is_nonnegative = True

    @classmethod
    def eval(cls, x: Expr, *law: Expr) -> Expr | None:
        if x is S.Infinity or x is S.NegativeInfinity:
            return S.One if (x * cls.side).is_extended_positive else S.Zero
        if issubclass(cls, Mixture):
            return S(1 - cls.side) / 2 if x.is_Number and x.is_nonpositive else None
        return Phi(-cls.side * law[-1]) if x is S.Zero else None

    def _by_x(self, *args: Expr) -> Expr:
        return self.side * self.relative("pdf")(*args)


class ncx2_cdf(Tail, Mixture):
    """P(X <= x) for a noncentral chi-square X."""

    parameters = ("x", "df", "nc")
    side = 1


class ncx2_sf(Tail, Mixture):
    """P(X > x) for a noncentral chi-square X."""

    parameters = ("x", "df", "nc")
    side = -1


class ncx2_pdf(Mixture):
    """The noncentral chi-square density."""

    parameters = ("x", "df", "nc")

    def _by_x(self, x: Expr, df: Expr, nc: Expr) -> Expr:
        return ((df - 2 - x) * self + nc * self.stepped(x, df, nc)) / (2 * x)


class ncf_cdf(Tail, RatioMixture):
    """P(F <= x) for a noncentral F."""

    parameters = ("x", "df1", "df2", "nc")
    side = 1


class ncf_sf(Tail, RatioMixture):
    """P(F > x) for a noncentral F."""

    parameters = ("x", "df1", "df2", "nc")
    side = -1


class ncf_pdf(RatioMixture):
    """The noncentral F density."""

    parameters = ("x", "df1", "df2", "nc")

    def scaling(self) -> Expr:
        return S.One

    def _by_x(self, x: Expr, df1: Expr, df2: Expr, nc: Expr) -> Expr:
        mixed = df1 * (1 - x) * self + nc * self.stepped(x, df1, df2, nc)
        return df2 * mixed / (2 * x * (df1 * x + df2)) - self / x


def _density_moment(k: int, x: Expr, df: Expr, nc: Expr) -> Expr:
    """E[s^k phi(x s - nc)] for k >= 1, where df s^2 is chi-square: a power of s only adds to df."""
    stretch = sqrt((df + k - 1) / df)
    moment = (2 / df) ** (S(k - 1) / 2) * gamma((df + k - 1) / 2) / gamma(df / 2)
    return moment * stretch * nct_pdf(x * stretch, df + k - 1, nc)


class StudentTail(Tail):
    def _by_nc(self, x: Expr, df: Expr, nc: Expr) -> Expr:
        first, second = (_density_moment(k, x, df, nc) for k in (1, 2))
        return self.side * (x * nc * first - (df + x**2) * second) / df


class nct_cdf(StudentTail):
    """P(T <= x) for a noncentral t."""

    parameters = ("x", "df", "nc")
    side = 1


class nct_sf(StudentTail):
    """P(T > x) for a noncentral t."""

    parameters = ("x", "df", "nc")
    side = -1


class nct_pdf(Distribution):
    """The noncentral t density."""

    parameters = ("x", "df", "nc")
    is_nonnegative = True

    def _by_x(self, x: Expr, df: Expr, nc: Expr) -> Expr:
        return nc * _density_moment(2, x, df, nc) - x * _density_moment(3, x, df, nc)

    def _by_nc(self, x: Expr, df: Expr, nc: Expr) -> Expr:
        return x * _density_moment(2, x, df, nc) - nc * self


class ncx2_inverse_moment(Mixture):
    """E[X^-r] for a noncentral chi-square X. It exists when df > 2 r."""

    parameters = ("r", "df", "nc")

    @classmethod
    def eval(cls, r: Expr, df: Expr, nc: Expr) -> Expr | None:
        return S.One if r is S.Zero else None


class MomentAbove(Distribution):
    @classmethod
    def eval(cls, x: Expr, r: Expr, *law: Expr) -> Expr | None:
        if x is S.Infinity:
            return S.Zero
        return cls.relative("sf")(x, *law) if r is S.Zero else None

    def _by_x(self, x: Expr, r: Expr, *law: Expr) -> Expr:
        return -self.relative("pdf")(x, *law) / x**r


class ncx2_inverse_moment_above(MomentAbove, Mixture):
    """E[X^-r 1(X > x)] for a noncentral chi-square X. It exists for every r when x > 0."""

    parameters = ("x", "r", "df", "nc")


class ncf_inverse_moment_above(MomentAbove, RatioMixture):
    """E[F^-r 1(F > x)] for a noncentral F. It exists for r > -df2/2 when x > 0."""

    parameters = ("x", "r", "df1", "df2", "nc")

    def scaling(self) -> Expr:
        return self.args[1]


class Quantile(Distribution):
    """The x at which `tail` equals the first argument. A central law leaves nc out."""

    tail: ClassVar[type[Tail]]

    def tail_here(self) -> Expr:
        central = () if "nc" in self.parameters else (S.Zero,)
        return self.tail(self, *self.args[1:], *central)

    def _by_alpha(self, *args: Expr) -> Expr:
        return 1 / self.tail_here().fdiff(1)

    _by_p = _by_alpha

    def _by_nc(self, *args: Expr) -> Expr:
        return -self.tail_here().fdiff(len(args)) * self._by_alpha()

    def _eval_is_positive(self) -> bool | None:
        return issubclass(self.tail, Mixture) or None


class Noncentrality(Distribution):
    """The nc at which the upper tail at x equals `power`."""

    def tail_here(self) -> Expr:
        return self.relative("sf")(*self.args[:-1], self)

    def _by_power(self, *args: Expr) -> Expr:
        return 1 / self.tail_here().fdiff(len(args))

    def _by_x(self, *args: Expr) -> Expr:
        return -self.tail_here().fdiff(1) * self._by_power(*args)


def _inverse(name: str, base: type[Distribution], parameters: str, tail: type[Tail]) -> type[Distribution]:
    body = {"parameters": tuple(parameters.split()), "tail": tail, "__module__": __name__}
    return FunctionClass(name, (base,), body)


chi2_isf = _inverse("chi2_isf", Quantile, "alpha df", ncx2_sf)
chi2_ppf = _inverse("chi2_ppf", Quantile, "p df", ncx2_cdf)
f_isf = _inverse("f_isf", Quantile, "alpha df1 df2", ncf_sf)
f_ppf = _inverse("f_ppf", Quantile, "p df1 df2", ncf_cdf)
t_isf = _inverse("t_isf", Quantile, "alpha df", nct_sf)
t_ppf = _inverse("t_ppf", Quantile, "p df", nct_cdf)
ncx2_isf = _inverse("ncx2_isf", Quantile, "alpha df nc", ncx2_sf)
ncx2_ppf = _inverse("ncx2_ppf", Quantile, "p df nc", ncx2_cdf)
ncf_isf = _inverse("ncf_isf", Quantile, "alpha df1 df2 nc", ncf_sf)
ncf_ppf = _inverse("ncf_ppf", Quantile, "p df1 df2 nc", ncf_cdf)
nct_isf = _inverse("nct_isf", Quantile, "alpha df nc", nct_sf)
nct_ppf = _inverse("nct_ppf", Quantile, "p df nc", nct_cdf)
ncx2_noncentrality = _inverse("ncx2_noncentrality", Noncentrality, "x df power", ncx2_sf)
ncf_noncentrality = _inverse("ncf_noncentrality", Noncentrality, "x df1 df2 power", ncf_sf)
nct_noncentrality = _inverse("nct_noncentrality", Noncentrality, "x df power", nct_sf)

FUNCTIONS: dict[str, type[Distribution]] = {
    name: value
    for name, value in globals().items()
    if isinstance(value, type) and issubclass(value, Distribution) and value.parameters
}
