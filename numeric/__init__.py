"""Noncentral distributions to any precision, on mpmath alone.

Every digit asked for is right, or the call raises. No call reads or changes mpmath's global precision.

>>> import mpmath, numeric
>>> mpmath.nstr(numeric.nct_cdf(-1, 1000, 23), 17)
'1.6147146123955216e-127'
"""

from numeric.distributions import (
    chi2_isf,
    chi2_ppf,
    f_isf,
    f_ppf,
    ncf_cdf,
    ncf_inverse_moment_above,
    ncf_isf,
    ncf_noncentrality,
    ncf_pdf,
    ncf_ppf,
    ncf_sf,
    nct_cdf,
    nct_isf,
    nct_noncentrality,
    nct_pdf,
    nct_ppf,
    nct_sf,
    ncx2_cdf,
    ncx2_inverse_moment,
    ncx2_inverse_moment_above,
    ncx2_isf,
    ncx2_noncentrality,
    ncx2_pdf,
    ncx2_ppf,
    ncx2_sf,
    t_isf,
    t_ppf,
)
from numeric.errors import ArgumentError, LimitError, NumericError

__all__ = [
    "ArgumentError",
    "LimitError",
    "NumericError",
    "chi2_isf",
    "chi2_ppf",
    "f_isf",
    "f_ppf",
    "ncf_cdf",
    "ncf_inverse_moment_above",
    "ncf_isf",
    "ncf_noncentrality",
    "ncf_pdf",
    "ncf_ppf",
    "ncf_sf",
    "nct_cdf",
    "nct_isf",
    "nct_noncentrality",
    "nct_pdf",
    "nct_ppf",
    "nct_sf",
    "ncx2_cdf",
    "ncx2_inverse_moment",
    "ncx2_inverse_moment_above",
    "ncx2_isf",
    "ncx2_noncentrality",
    "ncx2_pdf",
    "ncx2_ppf",
    "ncx2_sf",
    "t_isf",
    "t_ppf",
]
