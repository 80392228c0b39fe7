"""The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
Written by derive-estimators. Phi and phi are the standard normal cdf and density.
Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
_quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
"""

import decimal
import functools

import numpy as np
from scipy import special


def lse_bias(Delta):
    """lse_bias(Delta) = 0"""
    return _in_blocks(_lse_bias_value, 100_000, Delta)


def lse_variance(Delta):
    """lse_variance(Delta) = 1"""
    return _in_blocks(_lse_variance_value, 100_000, Delta)


def lse_mse(Delta):
    """lse_mse(Delta) = 1"""
    return _in_blocks(_lse_mse_value, 100_000, Delta)


def lse_efficiency(Delta):
    """lse_efficiency(Delta) = 1"""
    return _in_blocks(_lse_efficiency_value, 100_000, Delta)


@np.errstate(all="ignore")
def lse_estimator(Z):
    """lse_estimator(Z) = Z"""
    _zeros, Z = _real(Z)
    return _zeros + Z


@np.errstate(all="ignore")
def restricted_bias(Delta):
    """restricted_bias(Delta) = -Delta"""
    _zeros, Delta = _real(Delta)
    return _zeros + -Delta


def restricted_variance(Delta):
    """restricted_variance(Delta) = 0"""
    return _in_blocks(_restricted_variance_value, 100_000, Delta)


@np.errstate(all="ignore")
def restricted_mse(Delta):
    """restricted_mse(Delta) = Delta^2"""
    _zeros, Delta = _real(Delta)
    return _zeros + Delta * Delta


@np.errstate(all="ignore")
def restricted_efficiency(Delta):
    """restricted_efficiency(Delta) = 1/Delta^2"""
    _zeros, Delta = _real(Delta)
    Delta_squared = Delta * Delta
    value = 1.0 / Delta_squared
    underflow = (Delta_squared < 3e-308) & (Delta != 0.0)
    return _zeros + np.where(underflow, np.nan, value)


def restricted_estimator(Z):
    """restricted_estimator(Z) = 0"""
    return _in_blocks(_restricted_estimator_value, 100_000, Z)


@np.errstate(all="ignore")
def linear_bias(Delta, c):
    """linear_bias(Delta, c) = (c - 1)*Delta
    NaN unless c >= 0 and c <= 1.
    """
    _zeros, Delta, c = _real(Delta, c)
    value = np.where((c - 1.0) == 0, 0.0, (c - 1.0) * Delta)
    return _zeros + np.where((c >= 0.0) & (c <= 1.0), value, np.nan)


def linear_variance(Delta, c):
    """linear_variance(Delta, c) = c^2
    NaN unless c >= 0 and c <= 1.
    """
    return _in_blocks(_linear_variance_value, 100_000, Delta, c)


@np.errstate(all="ignore")
def linear_mse(Delta, c):
    """linear_mse(Delta, c) = c^2 + (1 - c)^2*Delta^2
    NaN unless c >= 0 and c <= 1.
    """
    _zeros, Delta, c = _real(Delta, c)
    sum_1 = 1.0 - c
    term_1 = sum_1 * sum_1
    Delta_squared = Delta * Delta
    value = c * c + (np.where(term_1 == 0, 0.0, term_1 * Delta_squared))
    c_is_finite = np.isfinite(c)
    overflow = ~np.isfinite(value) & (c_is_finite & c_is_finite & np.isfinite(Delta))
    underflow = (Delta_squared < 3e-308) & ((Delta != 0.0) & (term_1 > 3e+22))
    out_of_range = overflow | underflow
    return _zeros + np.where((c >= 0.0) & (c <= 1.0), np.where(out_of_range, np.nan, value), np.nan)


@np.errstate(all="ignore")
def linear_efficiency(Delta, c):
    """linear_efficiency(Delta, c) = 1/(c^2 + (1 - c)^2*Delta^2)
    NaN unless c >= 0 and c <= 1.
    """
    _zeros, Delta, c = _real(Delta, c)
    sum_1 = 1.0 - c
    term_1 = sum_1 * sum_1
    Delta_squared = Delta * Delta
    sum_2 = c * c + (np.where(term_1 == 0, 0.0, term_1 * Delta_squared))
    value = 1.0 / sum_2
    doubt_1 = Delta != 0.0
    underflow = (sum_2 < 6e-297) & ((c != 0.0) | ((term_1 != 0.0) & doubt_1))
    c_is_finite = np.isfinite(c)
    overflow = ~np.isfinite(sum_2) & (c_is_finite & c_is_finite & np.isfinite(Delta))
    underflow_1 = (Delta_squared < 3e-308) & (doubt_1 & (term_1 > 200000000000.0))
    out_of_range = underflow | overflow | underflow_1
    return _zeros + np.where((c >= 0.0) & (c <= 1.0), np.where(out_of_range, np.nan, value), np.nan)


@np.errstate(all="ignore")
def linear_estimator(Z, c):
    """linear_estimator(Z, c) = c*Z
    NaN unless c >= 0 and c <= 1.
    """
    _zeros, Z, c = _real(Z, c)
    value = np.where(c == 0, 0.0, c * Z)
    return _zeros + np.where((c >= 0.0) & (c <= 1.0), value, np.nan)


@np.errstate(all="ignore")
def ridge_bias(Delta, k):
    """ridge_bias(Delta, k) = -k*Delta/(1 + k)
    NaN unless k > 0.
    """
    _zeros, Delta, k = _real(Delta, k)
    ratio_1 = k / (1.0 + k)
    value = np.where((-ratio_1) == 0, 0.0, (-ratio_1) * Delta)
    underflow = (ratio_1 < 6e-297) & ((k != 0.0) & np.isfinite(k) & (abs(Delta) > 200000000000.0))
    return _zeros + np.where(k > 0.0, np.where(underflow, np.nan, value), np.nan)


def ridge_variance(Delta, k):
    """ridge_variance(Delta, k) = 1/(1 + k)^2
    NaN unless k > 0.
    """
    return _in_blocks(_ridge_variance_value, 100_000, Delta, k)


@np.errstate(all="ignore")
def ridge_mse(Delta, k):
    """ridge_mse(Delta, k) = (1 + k^2*Delta^2)/(1 + k)^2
    NaN unless k > 0.
    """
    _zeros, Delta, k = _real(Delta, k)
    k_plus_1 = 1.0 + k
    term_1 = k_plus_1 * k_plus_1
    k_squared = k * k
    Delta_squared = Delta * Delta
    sum_1 = 1.0 + (np.where(k_squared == 0, 0.0, k_squared * Delta_squared))
    value = sum_1 / term_1
    k_is_finite = np.isfinite(k)
    overflow = ~np.isfinite(value) & (k_is_finite & np.isfinite(Delta))
    overflow_1 = ~np.isfinite(term_1) & (k_is_finite & (sum_1 > 20000000.0))
    underflow = (k_squared < 3e-308) & ((k != 0.0) & (Delta_squared > 1e+308))
    out_of_range = overflow | overflow_1 | underflow
    return _zeros + np.where(k > 0.0, np.where(out_of_range, np.nan, value), np.nan)


@np.errstate(all="ignore")
def ridge_efficiency(Delta, k):
    """ridge_efficiency(Delta, k) = (1 + k)^2/(1 + k^2*Delta^2)
    NaN unless k > 0.
    """
    _zeros, Delta, k = _real(Delta, k)
    k_plus_1 = 1.0 + k
    k_squared = k * k
    Delta_squared = Delta * Delta
    sum_1 = 1.0 + (np.where(k_squared == 0, 0.0, k_squared * Delta_squared))
    value = k_plus_1 * k_plus_1 / sum_1
    k_is_finite = np.isfinite(k)
    overflow = ~np.isfinite(value) & k_is_finite
    overflow_1 = ~np.isfinite(sum_1) & (k_is_finite & np.isfinite(Delta))
    underflow = (k_squared < 3e-308) & ((k != 0.0) & (Delta_squared > 1e+308))
    out_of_range = overflow | overflow_1 | underflow
    return _zeros + np.where(k > 0.0, np.where(out_of_range, np.nan, value), np.nan)


@np.errstate(all="ignore")
def ridge_estimator(Z, k):
    """ridge_estimator(Z, k) = Z/(1 + k)
    NaN unless k > 0.
    """
    _zeros, Z, k = _real(Z, k)
    value = Z / (1.0 + k)
    return _zeros + np.where(k > 0.0, value, np.nan)


def pretest_bias(Delta, lam):
    """pretest_bias(Delta, lam) = -Delta*(Phi(lam - Delta) - Phi(-lam - Delta)) + phi(lam - Delta) -
        phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _in_blocks(_pretest_bias_value, 100_000, Delta, lam)


def pretest_variance(Delta, lam):
    """pretest_variance(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
        Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta) - (-Delta*(Phi(lam - Delta) - Phi(-lam
        - Delta)) + phi(lam - Delta) - phi(lam + Delta))^2
    NaN unless lam > 0.
    """
    return _in_blocks(_pretest_variance_value, 16_000, Delta, lam)


def pretest_mse(Delta, lam):
    """pretest_mse(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
        Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta)
    NaN unless lam > 0.
    """
    return _in_blocks(_pretest_mse_value, 16_000, Delta, lam)


def pretest_efficiency(Delta, lam):
    """pretest_efficiency(Delta, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam
        + Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta))
    NaN unless lam > 0.
    """
    return _in_blocks(_pretest_efficiency_value, 16_000, Delta, lam)


@np.errstate(all="ignore")
def pretest_estimator(Z, lam):
    """pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    _zeros, Z, lam = _real(Z, lam)
    value = np.where(np.where(abs(Z) > lam, 1.0, 0.0) == 0, 0.0,
        np.where(abs(Z) > lam, 1.0, 0.0) * Z)
    return _zeros + np.where((Z == Z) & (lam == lam) & (lam > 0.0), value, np.nan)


def stein_bias(Delta, c):
    """stein_bias(Delta, c) = c - 2*c*Phi(Delta)
    NaN unless c > 0.
    """
    return _in_blocks(_stein_bias_value, 100_000, Delta, c)


def stein_variance(Delta, c):
    """stein_variance(Delta, c) = 1 - 4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta)
    NaN unless c > 0.
    """
    return _in_blocks(_stein_variance_value, 100_000, Delta, c)


def stein_mse(Delta, c):
    """stein_mse(Delta, c) = 1 + c^2 - 4*c*phi(Delta)
    NaN unless c > 0.
    """
    return _in_blocks(_stein_mse_value, 100_000, Delta, c)


def stein_efficiency(Delta, c):
    """stein_efficiency(Delta, c) = 1/(1 + c^2 - 4*c*phi(Delta))
    NaN unless c > 0.
    """
    return _in_blocks(_stein_efficiency_value, 100_000, Delta, c)


def stein_estimator(Z, c):
    """stein_estimator(Z, c) = Z - c*sign(Z)
    NaN unless c > 0.
    """
    return _in_blocks(_stein_estimator_value, 100_000, Z, c)


def lasso_bias(Delta, lam):
    """lasso_bias(Delta, lam) = (lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) +
        phi(lam - Delta) - phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _in_blocks(_lasso_bias_value, 16_000, Delta, lam)


def lasso_variance(Delta, lam):
    """lasso_variance(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
        Delta)) - ((lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) + phi(lam -
        Delta) - phi(lam + Delta))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0.
    """
    return _in_blocks(_lasso_variance_value, 16_000, Delta, lam)


def lasso_mse(Delta, lam):
    """lasso_mse(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) -
        (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0.
    """
    return _in_blocks(_lasso_mse_value, 16_000, Delta, lam)


def lasso_efficiency(Delta, lam):
    """lasso_efficiency(Delta, lam) = 1/(1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
        Delta)) - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
    NaN unless lam > 0.
    """
    return _in_blocks(_lasso_efficiency_value, 16_000, Delta, lam)


@np.errstate(all="ignore")
def lasso_estimator(Z, lam):
    """lasso_estimator(Z, lam) = sign(Z)*max(abs(Z) - lam, 0)
    NaN unless lam > 0.
    """
    _zeros, Z, lam = _real(Z, lam)
    holds_1 = Z == 0.0
    holds_2 = Z > 0.0
    holds_3 = Z < 0.0
    piece_1 = np.where(holds_2, 1.0, np.where(holds_3, -1.0, np.where(holds_1, 0.0, Z)))
    value = np.maximum(0.0, abs(Z) - lam) * piece_1
    doubt_1 = (holds_3 | ((np.logical_not(holds_3)) &
        (holds_1 | ((np.logical_not(holds_1)) & np.isfinite(Z)))))
    overflow = ~np.isfinite(value) & (holds_2 | ((np.logical_not(holds_2)) & doubt_1))
    return (_zeros + np.where((Z == Z) & (lam == lam) & (lam > 0.0),
        np.where(overflow, np.nan, value), np.nan))


def elastic_net_bias(Delta, k, lam):
    """elastic_net_bias(Delta, k, lam) = (lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) +
        (lam + Delta)*Phi(-lam - Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k)
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_elastic_net_bias_value, 16_000, Delta, k, lam)


def elastic_net_variance(Delta, k, lam):
    """elastic_net_variance(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2
        - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
        1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
        ((lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) + (lam + Delta)*Phi(-lam -
        Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k))^2 - (lam + Delta +
        2*k*Delta)*phi(lam - Delta)/(1 + k)^2
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_elastic_net_variance_value, 16_000, Delta, k, lam)


def elastic_net_mse(Delta, k, lam):
    """elastic_net_mse(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2 -
        2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
        1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
        (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_elastic_net_mse_value, 16_000, Delta, k, lam)


def elastic_net_efficiency(Delta, k, lam):
    """elastic_net_efficiency(Delta, k, lam) = 1/((1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 -
        lam^2 - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
        1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
        (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2)
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_elastic_net_efficiency_value, 16_000, Delta, k, lam)


@np.errstate(all="ignore")
def elastic_net_estimator(Z, k, lam):
    """elastic_net_estimator(Z, k, lam) = sign(Z)*max(abs(Z) - lam, 0)/(1 + k)
    NaN unless lam > 0 and k > 0.
    """
    _zeros, Z, k, lam = _real(Z, k, lam)
    holds_1 = (Z == Z) & (lam == lam) & (lam > 0.0) & (k > 0.0)
    holds_2 = Z == 0.0
    holds_3 = Z > 0.0
    holds_4 = Z < 0.0
    piece_1 = np.where(holds_3, 1.0, np.where(holds_4, -1.0, np.where(holds_2, 0.0, Z)))
    value = np.maximum(0.0, abs(Z) - lam) * piece_1 / (1.0 + k)
    doubt_1 = (holds_4 | ((np.logical_not(holds_4)) &
        (holds_2 | ((np.logical_not(holds_2)) & np.isfinite(Z)))))
    overflow = ~np.isfinite(value) & (holds_3 | ((np.logical_not(holds_3)) & doubt_1))
    return _zeros + np.where(holds_1, np.where(overflow, np.nan, value), np.nan)


def scad_bias(Delta, a, lam):
    """scad_bias(Delta, a, lam) = (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam -
        Delta) + (2*lam + Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam
        - Delta)*Phi(2*lam - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
        Delta) - phi(lam + Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) -
        phi(2*lam - Delta))/(a - 2)
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_scad_bias_value, 16_000, Delta, a, lam)


def scad_variance(Delta, a, lam):
    """scad_variance(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
        3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
        Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
        Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
        Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
        ((Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam - Delta) + (2*lam +
        Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam - Delta)*Phi(2*lam
        - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam +
        Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) - phi(2*lam - Delta))/(a
        - 2))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_scad_variance_value, 16_000, Delta, a, lam)


def scad_mse(Delta, a, lam):
    """scad_mse(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + lam^2*(Phi(-lam
        - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a - 3 + (Delta -
        a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
        Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
        Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
        Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
        (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_scad_mse_value, 16_000, Delta, a, lam)


def scad_efficiency(Delta, a, lam):
    """scad_efficiency(Delta, a, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
        3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
        Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
        Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
        Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
        (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_scad_efficiency_value, 16_000, Delta, a, lam)


def scad_estimator(Z, a, lam):
    """scad_estimator(Z, a, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0), abs(Z) <= 2*lam), (((a - 1)*Z -
        a*lam*sign(Z))/(a - 2), abs(Z) <= a*lam), (Z, True))
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_scad_estimator_value, 16_000, Z, a, lam)


def mcp_bias(Delta, gamma, lam):
    """mcp_bias(Delta, gamma, lam) = (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam -
        Delta)*Phi(lam - Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) -
        (gamma*lam + Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) -
        phi(gamma*lam + Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1)
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_mcp_bias_value, 16_000, Delta, gamma, lam)


def mcp_variance(Delta, gamma, lam):
    """mcp_variance(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
        + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
        gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
        gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
        Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 -
        ((Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam - Delta)*Phi(lam -
        Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) - (gamma*lam +
        Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam +
        Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1))^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_mcp_variance_value, 16_000, Delta, gamma, lam)


def mcp_mse(Delta, gamma, lam):
    """mcp_mse(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (2*gamma - 1
        + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2 + (2*gamma -
        1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 - gamma)^2 +
        (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta - gamma*lam -
        2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam - Delta)/(gamma -
        1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_mcp_mse_value, 16_000, Delta, gamma, lam)


def mcp_efficiency(Delta, gamma, lam):
    """mcp_efficiency(Delta, gamma, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
        + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
        gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
        gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
        Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2)
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_mcp_efficiency_value, 16_000, Delta, gamma, lam)


def mcp_estimator(Z, gamma, lam):
    """mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0)/(1 - 1/gamma), abs(Z) <=
        gamma*lam), (Z, True))
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_mcp_estimator_value, 100_000, Z, gamma, lam)


def firm_bias(Delta, lam, mu):
    """firm_bias(Delta, lam, mu) = mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) + lam*(mu - Delta)*Phi(mu -
        Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) - mu*(lam + Delta)*Phi(-lam -
        Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) - mu*(phi(lam - Delta) -
        phi(lam + Delta))/(lam - mu)
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_firm_bias_value, 16_000, Delta, lam, mu)


def firm_variance(Delta, lam, mu):
    """firm_variance(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
        (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
        (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
        Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
        lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2 - (mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu)
        + lam*(mu - Delta)*Phi(mu - Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) -
        mu*(lam + Delta)*Phi(-lam - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam -
        mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_firm_variance_value, 16_000, Delta, lam, mu)


def firm_mse(Delta, lam, mu):
    """firm_mse(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam*(2*mu -
        lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 + (lam*(2*mu -
        lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (mu*(mu -
        2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu + Delta)/(lam
        - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 + lam^2*(mu -
        Delta)*phi(mu - Delta)/(lam - mu)^2
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_firm_mse_value, 16_000, Delta, lam, mu)


def firm_efficiency(Delta, lam, mu):
    """firm_efficiency(Delta, lam, mu) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
        (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
        (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
        Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
        lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2)
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_firm_efficiency_value, 16_000, Delta, lam, mu)


@np.errstate(all="ignore")
def firm_estimator(Z, lam, mu):
    """firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*max(abs(Z) - lam, 0)/(mu - lam), abs(Z) <= mu),
        (Z, True))
    NaN unless lam > 0 and mu > lam.
    """
    _zeros, Z, lam, mu = _real(Z, lam, mu)
    holds_1 = (Z == Z) & (lam == lam) & (mu == mu) & (lam > 0.0) & (mu > lam)
    Z_abs = abs(Z)
    holds_2 = Z_abs <= mu
    mu_minus_lam = mu - lam
    max_1 = np.maximum(0.0, Z_abs - lam)
    holds_3 = Z == 0.0
    holds_4 = Z > 0.0
    holds_5 = Z < 0.0
    piece_1 = np.where(holds_4, 1.0, np.where(holds_5, -1.0, np.where(holds_3, 0.0, Z)))
    term_1 = mu * max_1
    term_2 = term_1 * piece_1
    value = np.where(holds_2, term_2 / mu_minus_lam, Z)
    mu_is_finite = np.isfinite(mu)
    Z_is_finite = np.isfinite(Z)
    doubt_1 = (holds_5 | ((np.logical_not(holds_5)) &
        (holds_3 | ((np.logical_not(holds_3)) & Z_is_finite))))
    doubt_2 = (mu_is_finite & (holds_4 | ((np.logical_not(holds_4)) & doubt_1)) &
        (mu_minus_lam != 0.0))
    overflow = (~np.isfinite(value) & ((holds_2 & doubt_2) |
        ((np.logical_not(holds_2)) & Z_is_finite)))
    abs_1 = abs(term_2)
    doubt_3 = (mu != 0.0) & (max_1 != 0.0)
    underflow = ((abs_1 < 6e-297) & (doubt_3 & (piece_1 != 0.0) & (abs(mu_minus_lam) < 6e-12) &
        holds_2))
    overflow_1 = (~np.isfinite(mu_minus_lam) & (mu_is_finite & np.isfinite(lam) &
        (abs_1 > 20000000.0) & holds_2))
    underflow_1 = (term_1 < 3e-308) & (doubt_3 & (abs(piece_1) > 200000000000.0) & holds_2)
    out_of_range = overflow | underflow | overflow_1 | underflow_1
    return _zeros + np.where(holds_1, np.where(out_of_range, np.nan, value), np.nan)


def garrote_bias(Delta, lam):
    """garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((u - lam^2/(u +
        Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, lam -
        Delta, oo))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_bias_value, 32_768, Delta, lam)


def garrote_variance(Delta, lam):
    """garrote_variance(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
        lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) - (Delta*(Phi(Delta - lam) - Phi(lam +
        Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u -
        lam^2/(u + Delta))*phi(u), (u, lam - Delta, oo)))^2 + Integral((u - lam^2/(u + Delta))^2*phi(u),
        (u, lam - Delta, oo))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_variance_value, 32_768, Delta, lam)


def garrote_mse(Delta, lam):
    """garrote_mse(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u - lam^2/(u +
        Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))^2*phi(u), (u, lam -
        Delta, oo))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_mse_value, 32_768, Delta, lam)


def garrote_efficiency(Delta, lam):
    """garrote_efficiency(Delta, lam) = 1/(Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
        lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u +
        Delta))^2*phi(u), (u, lam - Delta, oo)))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_efficiency_value, 32_768, Delta, lam)


def garrote_estimator(Z, lam):
    """garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_estimator_value, 100_000, Z, lam)


def limited_translation_bias(Delta, m, w):
    """limited_translation_bias(Delta, m, w) = (m - w*Delta)*Phi(m/w - Delta) - m + (m + w*Delta)*Phi(-m/w
        - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_limited_translation_bias_value, 16_000, Delta, m, w)


def limited_translation_variance(Delta, m, w):
    """limited_translation_variance(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w -
        Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - ((m - w*Delta)*Phi(m/w - Delta)
        - m + (m + w*Delta)*Phi(-m/w - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta)))^2 - w*(m +
        w*Delta)*phi(m/w - Delta)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_limited_translation_variance_value, 16_000, Delta, m, w)


def limited_translation_mse(Delta, m, w):
    """limited_translation_mse(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w - Delta) -
        Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w - Delta)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_limited_translation_mse_value, 16_000, Delta, m, w)


def limited_translation_efficiency(Delta, m, w):
    """limited_translation_efficiency(Delta, m, w) = 1/(1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w
        - Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w -
        Delta))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_limited_translation_efficiency_value, 16_000, Delta, m, w)


def limited_translation_estimator(Z, m, w):
    """limited_translation_estimator(Z, m, w) = Z - max(-m, min(w*Z, m))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_limited_translation_estimator_value, 100_000, Z, m, w)


def hodges_bias(Delta, n, w):
    """hodges_bias(Delta, n, w) = (w - 1)*Delta*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) - Delta)) + (1 -
        w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hodges_bias_value, 16_000, Delta, n, w)


def hodges_variance(Delta, n, w):
    """hodges_variance(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
        Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
        w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta) - ((w - 1)*Delta*(Phi(n^(1/4) -
        Delta) - Phi(-n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta)))^2
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hodges_variance_value, 16_000, Delta, n, w)


def hodges_mse(Delta, n, w):
    """hodges_mse(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) -
        Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 - w)*(n^(1/4) +
        w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta)
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hodges_mse_value, 16_000, Delta, n, w)


def hodges_efficiency(Delta, n, w):
    """hodges_efficiency(Delta, n, w) = 1/(1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
        Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
        w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hodges_efficiency_value, 16_000, Delta, n, w)


@np.errstate(all="ignore")
def hodges_estimator(Z, n, w):
    """hodges_estimator(Z, n, w) = Piecewise((w*Z, abs(Z) < n^(1/4)), (Z, True))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    _zeros, Z, n, w = _real(Z, n, w)
    holds_1 = (Z == Z) & (n == n) & (w == w) & (n > 0.0) & (w >= 0.0)
    value = np.where(abs(Z) < np.sqrt(np.sqrt(n)), (np.where(w == 0, 0.0, w * Z)), Z)
    return _zeros + np.where(holds_1 & (w < 1.0), value, np.nan)


def pretest_f_bias(Delta, nu, F):
    """pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_bias_value, 32_768, Delta, nu, F)


def pretest_f_variance(Delta, nu, F):
    """pretest_f_variance(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
        Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu, Delta^2)^2)
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_variance_value, 32_768, Delta, nu, F)


def pretest_f_mse(Delta, nu, F):
    """pretest_f_mse(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
        Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2))
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_mse_value, 32_768, Delta, nu, F)


def pretest_f_efficiency(Delta, nu, F):
    """pretest_f_efficiency(Delta, nu, F) = 1/(1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3,
        3, nu, Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2)))
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_efficiency_value, 32_768, Delta, nu, F)


@np.errstate(all="ignore")
def pretest_f_estimator(Z, s, F):
    """pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
    NaN unless F > 0.
    Also assumed: nu > 0.
    """
    _zeros, Z, s, F = _real(Z, s, F)
    Z_squared = Z * Z
    s_squared = s * s
    term_1 = np.where(F == 0, 0.0, F * s_squared)
    value = np.where(np.where(Z_squared > term_1, 1.0, 0.0) == 0, 0.0,
        np.where(Z_squared > term_1, 1.0, 0.0) * Z)
    underflow = (Z_squared < 3e-308) & ((Z != 0.0) & (term_1 < 1e-290))
    overflow = ~np.isfinite(Z_squared) & np.isfinite(Z)
    doubt_1 = s != 0.0
    underflow_1 = (term_1 < 3e-308) & ((F != 0.0) & doubt_1 & (Z_squared < 1e-290))
    overflow_1 = ~np.isfinite(term_1) & (np.isfinite(F) & np.isfinite(s))
    underflow_2 = (s_squared < 3e-308) & (doubt_1 & (F > 1.0))
    out_of_range = underflow | overflow | underflow_1 | overflow_1 | underflow_2
    return (_zeros + np.where((Z == Z) & (s == s) & (F == F) & (F > 0.0),
        np.where(out_of_range, np.nan, value), np.nan))


def stein_s_bias(Delta, nu, c):
    """stein_s_bias(Delta, nu, c) = sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
        2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_stein_s_bias_value, 16_000, Delta, nu, c)


def stein_s_variance(Delta, nu, c):
    """stein_s_variance(Delta, nu, c) = 1 + c^2 - (sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
        2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2)))^2 - 4*sqrt(2)*c*Gamma((nu +
        1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_stein_s_variance_value, 16_000, Delta, nu, c)


def stein_s_mse(Delta, nu, c):
    """stein_s_mse(Delta, nu, c) = 1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
        1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_stein_s_mse_value, 16_000, Delta, nu, c)


def stein_s_efficiency(Delta, nu, c):
    """stein_s_efficiency(Delta, nu, c) = 1/(1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
        1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2)))
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_stein_s_efficiency_value, 16_000, Delta, nu, c)


def stein_s_estimator(Z, s, c):
    """stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
    NaN unless c > 0.
    Also assumed: nu > 0.
    """
    return _in_blocks(_stein_s_estimator_value, 100_000, Z, s, c)


def lasso_s_bias(Delta, nu, lam):
    """lasso_s_bias(Delta, nu, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
        sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1,
        -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
        Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
        + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_bias_value, 32_768, Delta, nu, lam)


def lasso_s_variance(Delta, nu, lam):
    """lasso_s_variance(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
        1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
        nu, -Delta))/nu - (-sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
        1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
        Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
        + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2)))^2 + (1
        - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu +
        2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_variance_value, 32_768, Delta, nu, lam)


def lasso_s_mse(Delta, nu, lam):
    """lasso_s_mse(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
        1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
        nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) +
        lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu),
        nu + 2, Delta))
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_mse_value, 32_768, Delta, nu, lam)


def lasso_s_efficiency(Delta, nu, lam):
    """lasso_s_efficiency(Delta, nu, lam) = 1/(1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu +
        lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 -
        nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu,
        Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)))
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_efficiency_value, 32_768, Delta, nu, lam)


def lasso_s_estimator(Z, s, lam):
    """lasso_s_estimator(Z, s, lam) = sign(Z)*max(abs(Z) - lam*s, 0)
    NaN unless lam > 0.
    Also assumed: nu > 0.
    """
    return _in_blocks(_lasso_s_estimator_value, 100_000, Z, s, lam)


def elastic_net_s_bias(Delta, nu, k, lam):
    """elastic_net_s_bias(Delta, nu, k, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/((1 +
        k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu +
        1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) + Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
        Delta))/(1 + k) - k/(1 + k) - lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)*nu)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
        nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_bias_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_variance(Delta, nu, k, lam):
    """elastic_net_s_variance(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
        2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
        lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)^2*nu) - (-sqrt(2)*lam*Gamma((nu + 1)/2)/((1 + k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
        1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) +
        Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k) - k/(1 + k) -
        lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 + k)*nu)) + sqrt(2)*lam*Gamma((nu +
        1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2)))^2 + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu),
        nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k -
        1)*Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k)^2 -
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
        nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_variance_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_mse(Delta, nu, k, lam):
    """elastic_net_s_mse(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
        2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
        lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
        2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
        1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_mse_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_efficiency(Delta, nu, k, lam):
    """elastic_net_s_efficiency(Delta, nu, k, lam) = 1/((1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
        2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
        lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
        2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
        1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2)))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_efficiency_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_estimator(Z, s, k, lam):
    """elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*max(abs(Z) - lam*s, 0)/(1 + k)
    NaN unless lam > 0 and k > 0.
    Also assumed: nu > 0.
    """
    return _in_blocks(_elastic_net_s_estimator_value, 100_000, Z, s, k, lam)


def james_stein_bias(Delta, p, c):
    """james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_bias_value, 32_768, Delta, p, c)


def james_stein_variance(Delta, p, c):
    """james_stein_variance(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) -
        c^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_variance_value, 32_768, Delta, p, c)


def james_stein_mse(Delta, p, c):
    """james_stein_mse(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_mse_value, 32_768, Delta, p, c)


def james_stein_efficiency(Delta, p, c):
    """james_stein_efficiency(Delta, p, c) = p/(p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2))
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_efficiency_value, 32_768, Delta, p, c)


def james_stein_estimator(norm_Z, c):
    """james_stein_estimator(norm_Z, c) = 1 - c/norm_Z^2
    NaN unless c > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _in_blocks(_james_stein_estimator_value, 100_000, norm_Z, c)


def positive_part_bias(Delta, p, c):
    """positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
        + 2, Delta^2)
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _in_blocks(_positive_part_bias_value, 32_768, Delta, p, c)


def positive_part_variance(Delta, p, c):
    """positive_part_variance(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
        2*c*ncx2_cdf(c, p, Delta^2) - Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
        ncx2_cdf(c, p + 2, Delta^2))^2 - p*ncx2_cdf(c, p + 2, Delta^2) +
        Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
        ncx2_cdf(c, p + 4, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _in_blocks(_positive_part_variance_value, 32_768, Delta, p, c)


def positive_part_mse(Delta, p, c):
    """positive_part_mse(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
        2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
        Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
        ncx2_cdf(c, p + 4, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _in_blocks(_positive_part_mse_value, 32_768, Delta, p, c)


def positive_part_efficiency(Delta, p, c):
    """positive_part_efficiency(Delta, p, c) = p/(p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2)
        + 2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
        Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
        ncx2_cdf(c, p + 4, Delta^2)))
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _in_blocks(_positive_part_efficiency_value, 32_768, Delta, p, c)


def positive_part_estimator(norm_Z, c):
    """positive_part_estimator(norm_Z, c) = max(1 - c/norm_Z^2, 0)
    NaN unless c > 0.
    Also assumed: Delta >= 0, p >= 1.
    """
    return _in_blocks(_positive_part_estimator_value, 100_000, norm_Z, c)


def james_stein_s_bias(Delta, nu, p, c):
    """james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_bias_value, 32_768, Delta, nu, p, c)


def james_stein_s_variance(Delta, nu, p, c):
    """james_stein_s_variance(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
        Delta^2) - c^2*nu^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_variance_value, 32_768, Delta, nu, p, c)


def james_stein_s_mse(Delta, nu, p, c):
    """james_stein_s_mse(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
        Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_mse_value, 32_768, Delta, nu, p, c)


def james_stein_s_efficiency(Delta, nu, p, c):
    """james_stein_s_efficiency(Delta, nu, p, c) = p/(p + c*nu*(4 - 2*p + c*nu +
        2*c)*ncx2_inverse_moment(1, p, Delta^2))
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_efficiency_value, 32_768, Delta, nu, p, c)


def james_stein_s_estimator(s, norm_Z, nu, c):
    """james_stein_s_estimator(s, norm_Z, nu, c) = 1 - c*nu*s^2/norm_Z^2
    NaN unless c > 0 and nu > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _in_blocks(_james_stein_s_estimator_value, 100_000, s, norm_Z, nu, c)


def positive_part_s_bias(Delta, nu, p, c):
    """positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
        Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _in_blocks(_positive_part_s_bias_value, 32_768, Delta, nu, p, c)


def positive_part_s_variance(Delta, nu, p, c):
    """positive_part_s_variance(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu +
        2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
        2)/p, p, nu + 2, Delta^2) - Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
        Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 - p*ncf_cdf(c*nu/(p + 2), p + 2,
        nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p
        + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _in_blocks(_positive_part_s_variance_value, 32_768, Delta, nu, p, c)


def positive_part_s_mse(Delta, nu, p, c):
    """positive_part_s_mse(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
        2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) -
        p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
        2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
        ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _in_blocks(_positive_part_s_mse_value, 32_768, Delta, nu, p, c)


def positive_part_s_efficiency(Delta, nu, p, c):
    """positive_part_s_efficiency(Delta, nu, p, c) = p/(p - 2*c*nu + c^2*nu*(nu +
        2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
        2)/p, p, nu + 2, Delta^2) - p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) +
        Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
        2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)))
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _in_blocks(_positive_part_s_efficiency_value, 32_768, Delta, nu, p, c)


def positive_part_s_estimator(s, norm_Z, nu, c):
    """positive_part_s_estimator(s, norm_Z, nu, c) = max(1 - c*nu*s^2/norm_Z^2, 0)
    NaN unless c > 0 and nu > 0.
    Also assumed: Delta >= 0, p >= 1.
    """
    return _in_blocks(_positive_part_s_estimator_value, 100_000, s, norm_Z, nu, c)


def _real(*given):
    """Zeros with any labels of the arguments, and those as floats, aligned as a ufunc aligns them."""
    given = [np.multiply(x, 1.0, dtype=float) for x in given]
    given = [x.filled(np.nan) if np.ma.isMaskedArray(x) else x for x in given]
    zeros = 0.0 * np.isnan(sum(given)) if any(hasattr(x, "reindex_like") for x in given) else 0.0
    return zeros, *(zeros + x for x in given)


@np.errstate(all="ignore")
def _aligned(given):
    """Arrays of pandas or xarray, paired as a ufunc pairs them. Also zeros that have their labels."""
    total = given[0]
    for x in given[1:]:
        total = np.add(total, x)
    zeros = np.multiply(np.not_equal(total, total), 0.0)
    return [np.add(zeros, x) for x in given], zeros


def _floats(*given):
    """The arguments as arrays, an empty result of the shape that they broadcast to, and what labels it."""
    arrays, labelled = given, lambda values: values
    if {type(x) for x in given} - {np.ndarray, float, int}:
        # A masked entry has no value, so that it must not come out as a number.
        arrays = [(x + 0.0).filled(np.nan) if np.ma.isMaskedArray(x) else x for x in given]
        if any(hasattr(x, "reindex_like") for x in given):
            arrays, zeros = _aligned(arrays)
            labelled = lambda values: np.add(zeros, values)  # noqa: E731
    arrays = [np.asarray(x) for x in arrays]
    for array in arrays:
        if array.dtype.kind not in "fiubO":
            raise TypeError("the arguments must be real numbers")
    return arrays, np.empty(np.broadcast(0, *arrays).shape), labelled


def _blocks(out, arrays, size):
    return np.nditer(
        [out, *arrays],
        ["external_loop", "buffered", "refs_ok", "ranged", "zerosize_ok"],
        [["writeonly"]] + [["readonly"]] * len(arrays),
        [float] * (1 + len(arrays)),
        casting="unsafe",
        buffersize=size,
    )


def _by_blocks(function, size, given):
    """In blocks whose temporaries stay in the cache. Scalars stay scalars."""
    arrays, out, labelled = _floats(*given)
    values = [np.float64(array.item()) if array.size == 1 else array for array in arrays]
    if out.size <= size:
        if out.size:
            out[...] = function(*[value.astype(float, copy=False) for value in values])
        return labelled(out[()])
    varying = [place for place, value in enumerate(values) if value.ndim]
    with _blocks(out, [arrays[place] for place in varying], size) as blocks:
        for result, *parts in blocks:
            for place, part in zip(varying, parts, strict=True):
                values[place] = part
            result[...] = function(*values)
    return labelled(out)


@np.errstate(all="ignore")
def _in_blocks(function, size, *given):
    """Broadcast like a ufunc. Short arrays of floats with one shape, and numbers, need no preparing."""
    shape, values = None, []
    for x in given:
        if type(x) is np.ndarray and x.dtype == float and 1 < x.size <= size and shape in (None, x.shape):
            shape = x.shape
            values.append(x)
        elif type(x) in (float, int, np.float64):
            values.append(np.float64(x))
        else:
            return _by_blocks(function, size, given)
    value = function(*values)
    for x in values:
        if x is value:
            value = x.copy()
    if type(value) is np.ndarray and value.shape == shape:
        return value
    return np.full(shape or (), value, float)[()]


def _choose(condition, chosen, otherwise):
    """np.where, which on a long and irregular condition is three times slower than masking the bits."""
    if not isinstance(condition, np.ndarray):
        value = chosen if condition else otherwise
    elif (count := np.count_nonzero(condition)) in (0, condition.size):
        value = chosen if count else otherwise
    elif condition.size < 1000:
        return np.where(condition, chosen, otherwise)
    else:
        chosen, otherwise = np.asarray(chosen).view(np.int64), np.asarray(otherwise).view(np.int64)
        bits = (chosen ^ otherwise) & (-condition.view(np.int8)).astype(np.int64)
        bits ^= otherwise
        return bits.view(float)
    return np.float64(value) if type(value) is float else value


def _some(condition):
    return np.count_nonzero(condition) > 0 if isinstance(condition, np.ndarray) else condition


def _largest(x):
    """np.max, at a quarter of the cost on a short array."""
    return np.float64(x.item(x.argmax())) if type(x) is np.ndarray else x


def _most(x):
    """As whole numbers, the largest is the most negative if any is. So one pass often serves."""
    if type(x) is not np.ndarray:
        return abs(x)
    end = np.maximum.reduce(x.view(np.uint64), None).view(float)
    return end if end > 0 else max(np.maximum.reduce(x, None), -end)


def _is_small(value, limit):
    """One pass shows that no positive value is."""
    if isinstance(limit, float) and type(value) is np.ndarray and value.item(value.argmin()) > limit:
        return False
    return np.logical_not(abs(value) > limit)


def _damped(weight, factor):
    return _choose(weight == 0, 0.0, weight * factor)


def _polynomial(x, *coefficients):
    value = coefficients[-1] * x
    for coefficient in coefficients[-2:0:-1]:
        value += coefficient
        value *= x
    return value + coefficients[0]


def _quick_mills_ratio(x, by_polynomials):
    """On a short array one call of SciPy is quicker than forty passes of NumPy."""
    return 1.2533141373155001 * special.erfcx(0.7071067811865476 * x) if x.size < 2000 else by_polynomials(x)


def _bell(t, scale=np.array(-0.5)):  # noqa: B008
    exponent = t * t
    exponent *= scale  # a plain -0.5 would be converted at each call
    return np.exp(exponent)


def _quick_cdf(t, height, by_polynomials):
    return special.ndtr(t) if t.size < 2000 else by_polynomials(t, height)


def _power_series(x, coefficients):
    """On a short array, a product of matrices stands for most of the passes of Horner's rule."""
    if x.size > 1000:
        return _polynomial(x, *coefficients)
    table = np.zeros((len(coefficients) // 8 + 1, 8))
    table.flat[: len(coefficients)] = coefficients
    row = x.reshape(-1)
    low, high = (row ** np.arange(0.0, end, step)[:, None] for end, step in ((8, 1), (table.size, 8)))
    return np.add.reduce(table @ low * high).reshape(x.shape)


def _patched(value, condition, function, *arguments):
    """The value, with function(*arguments) in its place where the condition holds."""
    if type(condition) is not np.ndarray:
        return function(*arguments) if condition else np.float64(value)
    if (count := np.count_nonzero(condition)) in (0, condition.size):
        return function(*arguments) if count else np.float64(value)
    patched = np.full(np.broadcast(value, condition, *arguments).shape, value)
    chosen, *arguments = (
        np.broadcast_to(x, patched.shape) if getattr(x, "shape", ()) not in ((), patched.shape) else x
        for x in (condition, *arguments)
    )
    if count == 1 and chosen is condition:  # scalars are quicker than an array of one
        chosen = np.unravel_index(condition.argmax(), condition.shape)
    patched[chosen] = function(*(x[chosen] if getattr(x, "ndim", 0) else x for x in arguments))
    return patched


def _total(function, ks, shape, arguments):
    return np.broadcast_to(function(ks, *arguments), (len(ks), *shape)).sum(axis=0)


def _summed(count, function, *arguments):
    """The sum of function(k, *arguments) over k < count, with as many k at once as make a block."""
    points = np.broadcast(0.0, *arguments)
    ks = np.arange(count).reshape((-1,) + (1,) * points.ndim)
    rows = max(8192 // points.size, 1)
    return sum(_total(function, ks[i : i + rows], points.shape, arguments) for i in range(0, len(ks), rows))


@np.errstate(all="ignore")
def _widely(function, first, most, *given):
    """At each point, the value from twice the bits each time, until the function trusts it."""

    def at(*point):
        value, bits = np.nan, int(first)
        while value != value and bits <= most and all(x == x for x in point):
            digits = int(0.376 * bits) + 11
            with decimal.localcontext(decimal.Context(digits, Emin=-(10**17), Emax=10**17, traps=[])):
                value = function(*map(np.float64, point), bits)
            bits *= 2
        return value

    return np.asarray(np.frompyfunc(at, len(given), 1)(*given), float)[()]


@functools.lru_cache(4096)
def _wide(x):
    """Exactly, and so at any precision. Adding 0 keeps -0.0 from being remembered as 0."""
    return decimal.Decimal(x + 0)


@functools.cache
def _unit(bits):
    return _wide(2) ** -bits


def _magnitude(x):
    """About log2 |x|."""
    return 3.3219 * x.adjusted() if x.is_normal() else -np.inf


def _lse_bias_value(Delta):
    return 0.0


def _lse_variance_value(Delta):
    return 1.0


def _lse_mse_value(Delta):
    return 1.0


def _lse_efficiency_value(Delta):
    return 1.0


def _restricted_variance_value(Delta):
    return 0.0


def _restricted_estimator_value(Z):
    return 0.0


def _linear_variance_value(Delta, c):
    value = c * c
    return _choose((c >= 0.0) & (c <= 1.0), value, np.nan)


def _ridge_variance_value(Delta, k):
    k_plus_1 = 1.0 + k
    value = 1.0 / (k_plus_1 * k_plus_1)
    return _choose(k > 0.0, value, np.nan)


def _pretest_bias_quick(Delta, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    piece_1 = _choose(holds_1, _choose(holds_2, 0.0, -Delta), 0.0)
    density_1 = _normal_density(Delta_plus_lam)
    ratio_1 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    term_1 = _choose(holds_1, -ratio_1, ratio_1) * Delta
    term_2 = density_1 * (-1.0 - term_1)
    size_1 = ((density_1 + 1e-291) * (1.0 + abs(term_1)) +
        abs(term_2) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    ratio_2 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    term_3 = _choose(holds_2, -ratio_2, ratio_2) * Delta
    term_4 = density_2 * (1.0 + term_3)
    size_2 = ((density_2 + 1e-291) * (1.0 + abs(term_3)) +
        abs(term_4) * (Delta_minus_lam * Delta_minus_lam))
    value = piece_1 + term_2 + term_4
    size = abs(piece_1) + size_1 + size_2
    out_of_range = _is_far(Delta, 1e+100) | _is_far(lam, 1e+100)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose(lam > 0.0, checked, np.nan)


def _pretest_bias_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _pretest_bias_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam)
    return value


def _pretest_bias_careful(Delta, lam):
    value = _pretest_bias_quick(Delta, lam)
    value = _patched(value, value == np.inf, _pretest_bias_again, Delta, lam)
    return value


def _pretest_bias_value(Delta, lam):
    Delta_minus_lam = Delta - lam
    bell_1 = _bell(Delta_minus_lam)
    Delta_plus_lam = Delta + lam
    bell_2 = _bell(Delta_plus_lam)
    term_1 = (Delta * (_quick_cdf(Delta_plus_lam, bell_2, _coarse_cdf) -
        _quick_cdf(Delta_minus_lam, bell_1, _coarse_cdf)))
    value = 0.3989422804014327 * (bell_1 - bell_2) - term_1
    Delta_most = _most(Delta)
    in_range = Delta_most < 1e+100
    least_trusted = _choose((lam > 0.0) & in_range, (1.0 + 2.0 * Delta_most) * 1.52587890625e-05,
        np.inf)
    value = _patched(value, _is_small(value, least_trusted), _pretest_bias_careful, Delta, lam)
    return value


def _pretest_variance_quick(Delta, lam):
    Delta_plus_lam = Delta + lam
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    holds_1 = Delta_plus_lam > 0.0
    abs_1 = abs(Delta_plus_lam)
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_1 = _choose(holds_1, -ratio_1, ratio_1)
    term_1 = piece_1 * Delta
    term_2 = density_1 * (-1.0 - term_1)
    size_2 = density_1 + 1e-291
    size_3 = size_2 * (1.0 + abs(term_1)) + abs(term_2) * size_1
    Delta_minus_lam = Delta - lam
    density_2 = _normal_density(Delta_minus_lam)
    size_4 = Delta_minus_lam * Delta_minus_lam
    holds_2 = Delta_minus_lam > 0.0
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_2 = _choose(holds_2, -ratio_2, ratio_2)
    term_3 = piece_2 * Delta
    term_4 = density_2 * (1.0 + term_3)
    size_5 = density_2 + 1e-291
    size_6 = size_5 * (1.0 + abs(term_3)) + abs(term_4) * size_4
    sum_1 = term_2 + term_4
    piece_3 = _choose(holds_1, _choose(holds_2, 0.0, -Delta), 0.0)
    abs_3 = abs(piece_3)
    sum_2 = piece_3 + term_2 + term_4
    size_7 = size_3 + size_6 + 1e-303
    size_8 = abs_3 + size_3 + size_6 + 1e-303
    size_9 = (_damped(size_7, abs(sum_2) + size_8 * 1.1102230246251565e-16) +
        _damped(abs(sum_1), size_8))
    piece_4 = _choose(holds_1, _choose(holds_2, 1.0, 0.0), 1.0)
    Delta_squared = Delta * Delta
    sum_3 = Delta_squared - 1.0
    size_10 = Delta_squared + 1.0
    term_5 = density_1 * (Delta_plus_lam + piece_1 * sum_3)
    size_11 = size_2 * (abs_1 + abs(piece_1) * size_10) + abs(term_5) * size_1
    term_6 = density_2 * (-Delta_minus_lam - piece_2 * sum_3)
    size_12 = size_5 * (abs_2 + abs(piece_2) * size_10) + abs(term_6) * size_4
    value = piece_4 + term_5 + term_6 - _damped(sum_1, sum_2) - _damped(sum_1, piece_3)
    size = piece_4 + size_11 + size_12 + size_9 + _damped(size_7, abs_3)
    out_of_range = _is_far(Delta, 1e+100) | _is_far(lam, 1e+100)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose(lam > 0.0, checked, np.nan)


def _pretest_variance_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _pretest_variance_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam)
    return value


def _pretest_variance_careful(Delta, lam):
    value = _pretest_variance_quick(Delta, lam)
    value = _patched(value, value == np.inf, _pretest_variance_again, Delta, lam)
    return value


def _pretest_variance_value(Delta, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    sum_1 = (_quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf) -
        _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf))
    sum_2 = 0.3989422804014327 * (bell_2 - bell_1) - Delta * sum_1
    term_1 = 0.3989422804014327 * (Delta_plus_lam * bell_1 - Delta_minus_lam * bell_2)
    value = 1.0 + term_1 + sum_1 * (Delta * Delta - 1.0) - sum_2 * sum_2
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    size_1 = _most(sum_2)
    sum_3 = 1.1102230246251565e-16 + 2.220446049250313e-16 * Delta_most + size_1
    sum_4 = (3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
        (2.0 + 4.0 * Delta_most) * sum_3)
    in_range = Delta_most + lam_largest + size_1 < 1e+50
    least_trusted = _choose((lam > 0.0) & in_range, sum_4 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _pretest_variance_careful, Delta, lam)
    return value


def _pretest_mse_quick(Delta, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    Delta_squared = Delta * Delta
    piece_1 = _choose(holds_1, _choose(holds_2, 1.0, Delta_squared), 1.0)
    density_1 = _normal_density(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_2 = _choose(holds_1, -ratio_1, ratio_1)
    sum_1 = Delta_squared - 1.0
    size_1 = Delta_squared + 1.0
    term_1 = density_1 * (Delta_plus_lam + piece_2 * sum_1)
    size_2 = ((density_1 + 1e-291) * (abs_1 + abs(piece_2) * size_1) +
        abs(term_1) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_3 = _choose(holds_2, -ratio_2, ratio_2)
    term_2 = density_2 * (-Delta_minus_lam - piece_3 * sum_1)
    size_3 = ((density_2 + 1e-291) * (abs_2 + abs(piece_3) * size_1) +
        abs(term_2) * (Delta_minus_lam * Delta_minus_lam))
    value = piece_1 + term_1 + term_2
    size = piece_1 + size_2 + size_3
    out_of_range = _is_far(Delta, 1e+100) | _is_far(lam, 1e+100)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose(lam > 0.0, checked, np.nan)


def _pretest_mse_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _pretest_mse_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam)
    return value


def _pretest_mse_careful(Delta, lam):
    value = _pretest_mse_quick(Delta, lam)
    value = _patched(value, value == np.inf, _pretest_mse_again, Delta, lam)
    return value


def _pretest_mse_value(Delta, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    term_1 = 0.3989422804014327 * (Delta_plus_lam * bell_1 - Delta_minus_lam * bell_2)
    term_2 = ((Delta * Delta - 1.0) * (_quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf) -
        _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)))
    value = 1.0 + term_1 + term_2
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    size_1 = (3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most)) * 1.52587890625e-05
    in_range = Delta_most + lam_largest < 1e+50
    least_trusted = _choose((lam > 0.0) & in_range, size_1, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _pretest_mse_careful, Delta, lam)
    return value


def _pretest_efficiency_value(Delta, lam):
    divisor = _pretest_mse_value(Delta, lam)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _stein_bias_value(Delta, c):
    value = (-2.0) * c * _normal_centred(Delta, _normal_density(Delta))
    overflow = ~np.isfinite(value) & (np.isfinite(c) & np.isfinite(Delta))
    return _choose(c > 0.0, _choose(overflow, np.nan, value), np.nan)


def _stein_variance_quick(Delta, c):
    holds_1 = Delta > 0.0
    density_1 = _normal_density(Delta)
    Delta_squared = Delta * Delta
    tail_1 = _normal_tail(Delta, density_1)
    size_1 = tail_1 * (Delta_squared + 1.0) + 1e-291
    piece_1 = _choose(holds_1, -tail_1, tail_1)
    piece_2 = _choose(holds_1, 1.0, 0.0)
    sum_1 = piece_2 + piece_1
    size_2 = piece_2 + size_1
    size_3 = (_damped(size_1, abs(sum_1) + size_2 * 1.1102230246251565e-16) +
        _damped(abs(piece_1), size_2))
    c_squared = c * c
    term_1 = (-4.0) * c_squared
    c_times_4 = 4.0 * c
    ratio_1 = _quick_mills_ratio(abs(Delta), _mills_ratio)
    term_2 = _choose(holds_1, -ratio_1, ratio_1) * (4.0 * c_squared)
    term_3 = density_1 * (term_2 - c_times_4)
    size_4 = (density_1 + 1e-291) * (abs(term_2) + c_times_4) + abs(term_3) * Delta_squared
    value = 1.0 + term_3 + (_damped(piece_1, sum_1) + _damped(piece_1, piece_2)) * term_1
    size = 1.0 + size_4 + (size_3 + _damped(size_1, piece_2) + 1e-303) * abs(term_1)
    trusted = size - abs(value) * 65536.0 <= 9e-285
    checked = _choose(trusted, value, np.inf)
    return _choose(c > 0.0, checked, np.nan)


def _stein_variance_again(Delta, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (c == c), _widely, _stein_variance_wide,
        np.float64(144.0), np.float64(1152.0), Delta, c)
    return value


def _stein_variance_careful(Delta, c):
    value = _stein_variance_quick(Delta, c)
    value = _patched(value, value == np.inf, _stein_variance_again, Delta, c)
    return value


def _stein_variance_value(Delta, c):
    bell_1 = _bell(Delta)
    cdf_1 = _quick_cdf(Delta, bell_1, _coarse_cdf)
    value = 1.0 - 4.0 * bell_1 * 0.3989422804014327 * c - 4.0 * (c * c) * (cdf_1 * cdf_1 - cdf_1)
    c_largest = _largest(c)
    size_1 = _largest(cdf_1)
    term_1 = 4.0 * (c_largest * c_largest) * (1.0000000000000002 + 2.0 * size_1)
    in_range = c_largest + size_1 < 1e+33
    least_trusted = _choose((c > 0.0) & in_range, (1.0 + 2.0 * c_largest + term_1) *
        1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _stein_variance_careful, Delta, c)
    return value


def _stein_mse_quick(Delta, c):
    density_1 = _normal_density(Delta)
    term_1 = (-4.0) * c
    sum_1 = 1.0 + c * c
    value = sum_1 + density_1 * term_1
    size = sum_1 + (density_1 * (Delta * Delta + 1.0) + 1e-291) * abs(term_1)
    trusted = size - abs(value) * 65536.0 <= 9e-285
    checked = _choose(trusted, value, np.inf)
    return _choose(c > 0.0, checked, np.nan)


def _stein_mse_again(Delta, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (c == c), _widely, _stein_mse_wide,
        np.float64(144.0), np.float64(1152.0), Delta, c)
    return value


def _stein_mse_careful(Delta, c):
    value = _stein_mse_quick(Delta, c)
    value = _patched(value, value == np.inf, _stein_mse_again, Delta, c)
    return value


def _stein_mse_value(Delta, c):
    value = 1.0 + c * c - 4.0 * 0.3989422804014327 * c * _bell(Delta)
    c_largest = _largest(c)
    size_1 = (1.0 + c_largest * c_largest + 2.0 * c_largest) * 1.52587890625e-05
    in_range = c_largest < 1e+50
    least_trusted = _choose((c > 0.0) & in_range, size_1, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _stein_mse_careful, Delta, c)
    return value


def _stein_efficiency_value(Delta, c):
    divisor = _stein_mse_value(Delta, c)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _stein_estimator_quick(Z, c):
    holds_1 = Z == 0.0
    piece_1 = _choose(Z > 0.0, 1.0, _choose(Z < 0.0, -1.0, _choose(holds_1, 0.0, Z)))
    term_1 = c * piece_1
    value = Z - term_1
    size = abs(Z) + abs(term_1)
    trusted = size - abs(value) * 65536.0 <= 9e-285
    checked = _choose(trusted, value, _choose(holds_1 & (value == value), 0.0, np.inf))
    return _choose(c > 0.0, checked, np.nan)


def _stein_estimator_again(Z, c):
    value = np.nan
    value = _patched(value, (Z == Z) & (c == c), _widely, _stein_estimator_wide, np.float64(144.0),
        np.float64(1152.0), Z, c)
    return value


def _stein_estimator_value(Z, c):
    value = _stein_estimator_quick(Z, c)
    value = _patched(value, value == np.inf, _stein_estimator_again, Z, c)
    return value


def _lasso_bias_quick(Delta, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    piece_1 = _choose(holds_1, _choose(holds_2, -lam, -Delta), lam)
    density_1 = _normal_density(Delta_plus_lam)
    ratio_1 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    term_1 = _choose(holds_1, -ratio_1, ratio_1) * Delta_plus_lam
    term_2 = density_1 * (-1.0 - term_1)
    size_1 = ((density_1 + 1e-291) * (1.0 + abs(term_1)) +
        abs(term_2) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    ratio_2 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    term_3 = _choose(holds_2, -ratio_2, ratio_2) * Delta_minus_lam
    term_4 = density_2 * (1.0 + term_3)
    size_2 = ((density_2 + 1e-291) * (1.0 + abs(term_3)) +
        abs(term_4) * (Delta_minus_lam * Delta_minus_lam))
    value = piece_1 + term_2 + term_4
    size = abs(piece_1) + size_1 + size_2
    out_of_range = _is_far(Delta, 1e+100) | _is_far(lam, 1e+100)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose(lam > 0.0, checked, np.nan)


def _lasso_bias_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _lasso_bias_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam)
    return value


def _lasso_bias_careful(Delta, lam):
    value = _lasso_bias_quick(Delta, lam)
    value = _patched(value, value == np.inf, _lasso_bias_again, Delta, lam)
    return value


def _lasso_bias_value(Delta, lam):
    Delta_minus_lam = Delta - lam
    bell_1 = _bell(Delta_minus_lam)
    Delta_plus_lam = Delta + lam
    bell_2 = _bell(Delta_plus_lam)
    sum_1 = (0.3989422804014327 * (bell_1 - bell_2) - lam +
        Delta_plus_lam * (1.0 - _quick_cdf(Delta_plus_lam, bell_2, _coarse_cdf)))
    value = sum_1 - Delta_minus_lam * (1.0 - _quick_cdf(Delta_minus_lam, bell_1, _coarse_cdf))
    lam_largest = _largest(lam)
    Delta_most = _most(Delta)
    size_1 = (1.0 + 4.0 * Delta_most + 5.0 * lam_largest) * 1.52587890625e-05
    in_range = Delta_most + lam_largest < 1e+100
    least_trusted = _choose((lam > 0.0) & in_range, size_1, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _lasso_bias_careful, Delta, lam)
    return value


def _lasso_variance_quick(Delta, lam):
    Delta_plus_lam = Delta + lam
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    holds_1 = Delta_plus_lam > 0.0
    abs_1 = abs(Delta_plus_lam)
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_1 = _choose(holds_1, -ratio_1, ratio_1)
    term_1 = piece_1 * Delta_plus_lam
    term_2 = density_1 * (-1.0 - term_1)
    size_2 = density_1 + 1e-291
    size_3 = size_2 * (1.0 + abs(term_1)) + abs(term_2) * size_1
    Delta_minus_lam = Delta - lam
    density_2 = _normal_density(Delta_minus_lam)
    size_4 = Delta_minus_lam * Delta_minus_lam
    holds_2 = Delta_minus_lam > 0.0
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_2 = _choose(holds_2, -ratio_2, ratio_2)
    term_3 = piece_2 * Delta_minus_lam
    term_4 = density_2 * (1.0 + term_3)
    size_5 = density_2 + 1e-291
    size_6 = size_5 * (1.0 + abs(term_3)) + abs(term_4) * size_4
    sum_1 = term_2 + term_4
    piece_3 = _choose(holds_1, _choose(holds_2, -lam, -Delta), lam)
    abs_3 = abs(piece_3)
    sum_2 = piece_3 + term_2 + term_4
    size_7 = size_3 + size_6 + 1e-303
    size_8 = abs_3 + size_3 + size_6 + 1e-303
    size_9 = (_damped(size_7, abs(sum_2) + size_8 * 1.1102230246251565e-16) +
        _damped(abs(sum_1), size_8))
    piece_4 = _choose(holds_1, _choose(holds_2, 1.0, 0.0), 1.0)
    Delta_squared = Delta * Delta
    lam_squared = lam * lam
    sum_3 = Delta_squared - 1.0 - lam_squared
    size_10 = Delta_squared + 1.0 + lam_squared
    term_5 = density_1 * (Delta_minus_lam + piece_1 * sum_3)
    size_11 = size_2 * (abs_2 + abs(piece_1) * size_10) + abs(term_5) * size_1
    term_6 = density_2 * (-Delta_plus_lam - piece_2 * sum_3)
    size_12 = size_5 * (abs_1 + abs(piece_2) * size_10) + abs(term_6) * size_4
    value = piece_4 + term_5 + term_6 - _damped(sum_1, sum_2) - _damped(sum_1, piece_3)
    size = piece_4 + size_11 + size_12 + size_9 + _damped(size_7, abs_3)
    out_of_range = _is_far(Delta, 1e+81) | _is_far(lam, 1e+81)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose(lam > 0.0, checked, np.nan)


def _lasso_variance_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _lasso_variance_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam)
    return value


def _lasso_variance_careful(Delta, lam):
    value = _lasso_variance_quick(Delta, lam)
    value = _patched(value, value == np.inf, _lasso_variance_again, Delta, lam)
    return value


def _lasso_variance_value(Delta, lam):
    Delta_minus_lam = Delta - lam
    bell_1 = _bell(Delta_minus_lam)
    Delta_plus_lam = Delta + lam
    bell_2 = _bell(Delta_plus_lam)
    cdf_1 = _quick_cdf(Delta_plus_lam, bell_2, _coarse_cdf)
    cdf_2 = _quick_cdf(Delta_minus_lam, bell_1, _coarse_cdf)
    sum_1 = 1.0 + lam * lam
    sum_2 = 0.3989422804014327 * (bell_1 - bell_2) - lam + Delta_plus_lam * (1.0 - cdf_1)
    sum_3 = sum_2 - Delta_minus_lam * (1.0 - cdf_2)
    term_1 = 0.3989422804014327 * (bell_2 * Delta_minus_lam - bell_1 * Delta_plus_lam)
    value = sum_1 + term_1 + (cdf_1 - cdf_2) * (Delta * Delta - sum_1) - sum_3 * sum_3
    lam_largest = _largest(lam)
    Delta_most = _most(Delta)
    size_1 = _most(sum_3)
    sum_4 = (1.1102230246251565e-16 + 4.440892098500626e-16 * Delta_most +
        5.551115123125783e-16 * lam_largest)
    term_2 = (2.0 + 8.0 * Delta_most + 10.0 * lam_largest) * (sum_4 + size_1)
    sum_5 = (3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
        3.0 * (lam_largest * lam_largest))
    in_range = Delta_most + lam_largest + size_1 < 1e+50
    least_trusted = _choose((lam > 0.0) & in_range, (sum_5 + term_2) * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _lasso_variance_careful, Delta, lam)
    return value


def _lasso_mse_quick(Delta, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    lam_squared = lam * lam
    sum_1 = 1.0 + lam_squared
    Delta_squared = Delta * Delta
    piece_1 = _choose(holds_1, _choose(holds_2, sum_1, Delta_squared), sum_1)
    density_1 = _normal_density(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_2 = _choose(holds_1, -ratio_1, ratio_1)
    sum_2 = Delta_squared - 1.0 - lam_squared
    size_1 = Delta_squared + 1.0 + lam_squared
    abs_2 = abs(Delta_minus_lam)
    term_1 = density_1 * (Delta_minus_lam + piece_2 * sum_2)
    size_2 = ((density_1 + 1e-291) * (abs_2 + abs(piece_2) * size_1) +
        abs(term_1) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_3 = _choose(holds_2, -ratio_2, ratio_2)
    term_2 = density_2 * (-Delta_plus_lam - piece_3 * sum_2)
    size_3 = ((density_2 + 1e-291) * (abs_1 + abs(piece_3) * size_1) +
        abs(term_2) * (Delta_minus_lam * Delta_minus_lam))
    value = piece_1 + term_1 + term_2
    size = piece_1 + size_2 + size_3
    out_of_range = _is_far(Delta, 1e+81) | _is_far(lam, 1e+81)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose(lam > 0.0, checked, np.nan)


def _lasso_mse_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _lasso_mse_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam)
    return value


def _lasso_mse_careful(Delta, lam):
    value = _lasso_mse_quick(Delta, lam)
    value = _patched(value, value == np.inf, _lasso_mse_again, Delta, lam)
    return value


def _lasso_mse_value(Delta, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    sum_1 = 1.0 + lam * lam
    term_1 = 0.3989422804014327 * (bell_1 * Delta_minus_lam - Delta_plus_lam * bell_2)
    term_2 = ((Delta * Delta - sum_1) * (_quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf) -
        _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)))
    value = sum_1 + term_1 + term_2
    lam_largest = _largest(lam)
    Delta_most = _most(Delta)
    sum_2 = (3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
        3.0 * (lam_largest * lam_largest))
    in_range = Delta_most + lam_largest < 1e+50
    least_trusted = _choose((lam > 0.0) & in_range, sum_2 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _lasso_mse_careful, Delta, lam)
    return value


def _lasso_efficiency_value(Delta, lam):
    divisor = _lasso_mse_value(Delta, lam)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _elastic_net_bias_quick(Delta, k, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    k_plus_1 = 1.0 + k
    ratio_1 = lam / k_plus_1
    term_1 = _damped(-(k / k_plus_1), Delta)
    size_1 = abs(term_1) + ratio_1
    piece_1 = _choose(holds_1, _choose(holds_2, term_1 - ratio_1, -Delta), ratio_1 + term_1)
    density_1 = _normal_density(Delta_plus_lam)
    ratio_2 = 1.0 / k_plus_1
    ratio_3 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    term_2 = _choose(holds_1, -ratio_3, ratio_3) * (Delta_plus_lam / k_plus_1)
    term_3 = density_1 * (-ratio_2 - term_2)
    size_2 = ((density_1 + 1e-291) * (ratio_2 + abs(term_2)) +
        abs(term_3) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    ratio_4 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    term_4 = _choose(holds_2, -ratio_4, ratio_4) * (Delta_minus_lam / k_plus_1)
    term_5 = density_2 * (ratio_2 + term_4)
    size_3 = ((density_2 + 1e-291) * (ratio_2 + abs(term_4)) +
        abs(term_5) * (Delta_minus_lam * Delta_minus_lam))
    value = piece_1 + term_3 + term_5
    size = _choose(holds_1, _choose(holds_2, size_1, abs(Delta)), size_1) + size_2 + size_3
    out_of_range = _is_far(Delta, 1e+81) | _is_far(k, 1e+81) | _is_far(lam, 1e+81)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose((lam > 0.0) & (k > 0.0), checked, np.nan)


def _elastic_net_bias_again(Delta, k, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (k == k) & (lam == lam), _widely,
        _elastic_net_bias_wide, np.float64(144.0), np.float64(1152.0), Delta, k, lam)
    return value


def _elastic_net_bias_careful(Delta, k, lam):
    value = _elastic_net_bias_quick(Delta, k, lam)
    value = _patched(value, value == np.inf, _elastic_net_bias_again, Delta, k, lam)
    return value


def _elastic_net_bias_value(Delta, k, lam):
    ratio_1 = 1.0 / (1.0 + k)
    Delta_minus_lam = Delta - lam
    bell_1 = _bell(Delta_minus_lam)
    Delta_plus_lam = Delta + lam
    bell_2 = _bell(Delta_plus_lam)
    term_1 = ratio_1 * Delta_plus_lam * (1.0 - _quick_cdf(Delta_plus_lam, bell_2, _coarse_cdf))
    term_2 = ratio_1 * Delta_minus_lam * (1.0 - _quick_cdf(Delta_minus_lam, bell_1, _coarse_cdf))
    sum_1 = ratio_1 * 0.3989422804014327 * (bell_1 - bell_2) - ratio_1 * (lam + Delta * k)
    value = sum_1 + term_1 - term_2
    k_largest = _largest(k)
    size_1 = _largest(ratio_1)
    lam_largest = _largest(lam)
    Delta_most = _most(Delta)
    sum_2 = 1e-30 + size_1 + size_1 * (lam_largest + Delta_most * k_largest)
    size_2 = (sum_2 + 4.0 * size_1 * (Delta_most + lam_largest)) * 1.52587890625e-05
    in_range = Delta_most + k_largest + lam_largest + size_1 < 1e+33
    least_trusted = _choose((lam > 0.0) & (k > 0.0) & in_range, size_2, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _elastic_net_bias_careful, Delta, k,
        lam)
    return value


def _elastic_net_variance_quick(Delta, k, lam):
    Delta_plus_lam = Delta + lam
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    k_plus_1 = 1.0 + k
    ratio_1 = 1.0 / k_plus_1
    holds_1 = Delta_plus_lam > 0.0
    abs_1 = abs(Delta_plus_lam)
    ratio_2 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_1 = _choose(holds_1, -ratio_2, ratio_2)
    term_1 = piece_1 * (Delta_plus_lam / k_plus_1)
    term_2 = density_1 * (-ratio_1 - term_1)
    size_2 = density_1 + 1e-291
    size_3 = size_2 * (ratio_1 + abs(term_1)) + abs(term_2) * size_1
    Delta_minus_lam = Delta - lam
    density_2 = _normal_density(Delta_minus_lam)
    size_4 = Delta_minus_lam * Delta_minus_lam
    holds_2 = Delta_minus_lam > 0.0
    ratio_3 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    piece_2 = _choose(holds_2, -ratio_3, ratio_3)
    term_3 = piece_2 * (Delta_minus_lam / k_plus_1)
    term_4 = density_2 * (ratio_1 + term_3)
    size_5 = density_2 + 1e-291
    size_6 = size_5 * (ratio_1 + abs(term_3)) + abs(term_4) * size_4
    sum_1 = term_2 + term_4
    ratio_4 = lam / k_plus_1
    term_5 = _damped(-(k / k_plus_1), Delta)
    size_7 = abs(term_5) + ratio_4
    Delta_abs = abs(Delta)
    piece_3 = _choose(holds_1, _choose(holds_2, term_5 - ratio_4, -Delta), ratio_4 + term_5)
    size_8 = _choose(holds_1, _choose(holds_2, size_7, Delta_abs), size_7)
    sum_2 = piece_3 + term_2 + term_4
    size_9 = size_3 + size_6 + 1e-303
    size_10 = size_8 + size_3 + size_6 + 1e-303
    abs_2 = abs(sum_1)
    size_11 = (_damped(size_9, abs(sum_2) + size_10 * 1.1102230246251565e-16) +
        _damped(abs_2, size_10))
    size_12 = (_damped(size_9, abs(piece_3) + size_8 * 1.1102230246251565e-16) +
        _damped(abs_2, size_8))
    term_6 = k_plus_1 * k_plus_1
    ratio_5 = 1.0 / term_6
    piece_4 = _choose(holds_1, _choose(holds_2, ratio_5, 0.0), ratio_5)
    term_7 = 2.0 * Delta * k
    abs_3 = abs(term_7)
    lam_squared = lam * lam
    term_8 = -1.0
    term_9 = Delta * Delta * (term_8 - 2.0 * k)
    term_10 = term_7 * lam
    sum_3 = 1.0 + lam_squared
    abs_4 = abs(term_9)
    abs_5 = abs(term_10)
    sum_4 = (Delta + term_7 - lam) / term_6 - piece_1 * ((sum_3 + term_9 - term_10) / term_6)
    size_13 = ((Delta_abs + abs_3 + lam) * ratio_5 +
        abs(piece_1) * ((sum_3 + abs_4 + abs_5) * ratio_5))
    term_11 = density_1 * sum_4
    sum_5 = term_8 - lam_squared
    sum_6 = -((Delta_plus_lam + term_7) / term_6) - piece_2 * ((sum_5 - term_9 - term_10) / term_6)
    size_14 = (abs_1 + abs_3) * ratio_5 + abs(piece_2) * ((abs(sum_5) + abs_4 + abs_5) * ratio_5)
    term_12 = density_2 * sum_6
    size_15 = (piece_4 + (size_2 * size_13 + abs(term_11) * size_1) +
        (size_5 * size_14 + abs(term_12) * size_4))
    value = piece_4 + term_11 + term_12 - _damped(sum_1, sum_2) - _damped(sum_1, piece_3)
    size = size_15 + size_11 + size_12
    out_of_range = _is_far(Delta, 1e+40) | _is_far(k, 1e+40) | _is_far(lam, 1e+40)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (k > 0.0), checked, np.nan)


def _elastic_net_variance_again(Delta, k, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (k == k) & (lam == lam), _widely,
        _elastic_net_variance_wide, np.float64(144.0), np.float64(1152.0), Delta, k, lam)
    return value


def _elastic_net_variance_careful(Delta, k, lam):
    value = _elastic_net_variance_quick(Delta, k, lam)
    value = _patched(value, value == np.inf, _elastic_net_variance_again, Delta, k, lam)
    return value


def _elastic_net_variance_value(Delta, k, lam):
    ratio_1 = 1.0 / (1.0 + k)
    term_1 = ratio_1 * ratio_1
    Delta_times_k = Delta * k
    sum_1 = Delta_times_k + lam
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    sum_2 = 1.0 - _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)
    term_2 = 2.0 * Delta_times_k
    term_3 = term_2 * lam
    sum_3 = 1.0 + lam * lam
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    sum_4 = 1.0 - _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)
    sum_5 = ratio_1 * 0.3989422804014327 * (bell_2 - bell_1) - ratio_1 * sum_1
    sum_6 = sum_5 + ratio_1 * Delta_plus_lam * sum_2 - ratio_1 * Delta_minus_lam * sum_4
    sum_7 = (term_1 * bell_1 * (Delta_minus_lam + term_2) -
        term_1 * bell_2 * (Delta_plus_lam + term_2))
    term_4 = Delta * Delta * (1.0 + 2.0 * k)
    sum_8 = term_1 * (1.0 + sum_1 * sum_1) + 0.3989422804014327 * sum_7
    sum_9 = (sum_8 + term_1 * sum_4 * (term_4 - term_3 - sum_3) +
        term_1 * sum_2 * (sum_3 - term_3 - term_4))
    value = sum_9 - sum_6 * sum_6
    k_largest = _largest(k)
    size_1 = _largest(ratio_1)
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    size_2 = _most(sum_6)
    term_5 = size_1 * size_1
    sum_10 = lam_largest + Delta_most * k_largest
    term_6 = 2.0 * Delta_most * k_largest
    sum_11 = Delta_most + lam_largest
    term_7 = 2.0 * size_1
    term_8 = 1.1102230246251565e-16 * size_1
    sum_12 = term_8 + 4.440892098500626e-16 * size_1 * sum_11 + term_8 * sum_10
    term_9 = (term_7 + term_7 * sum_10 + 8.0 * size_1 * sum_11) * (sum_12 + size_2)
    sum_13 = 1.0 + lam_largest * lam_largest + Delta_most * Delta_most * (1.0 + 2.0 * k_largest)
    sum_14 = 1e-30 + term_5 * (1.0 + sum_10 * sum_10) + term_5 * (sum_11 + term_6)
    sum_15 = sum_14 + 4.0 * term_5 * (sum_13 + term_6 * lam_largest) + term_9
    in_range = Delta_most + k_largest + lam_largest + size_1 + size_2 < 1e+16
    least_trusted = _choose((lam > 0.0) & (k > 0.0) & in_range, sum_15 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _elastic_net_variance_careful, Delta,
        k, lam)
    return value


def _elastic_net_mse_quick(Delta, k, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    k_plus_1 = 1.0 + k
    term_1 = k_plus_1 * k_plus_1
    ratio_1 = 1.0 / term_1
    term_2 = _damped(k, Delta)
    sum_1 = lam + term_2
    size_1 = lam + abs(term_2)
    size_2 = size_1 * 1.1102230246251565e-16
    size_3 = size_1 * (abs(sum_1) + size_2)
    Delta_squared = Delta * Delta
    size_4 = _choose(holds_2, ratio_1 + (size_3 + size_3) * ratio_1, Delta_squared)
    sum_2 = term_2 - lam
    size_5 = size_1 * (abs(sum_2) + size_2)
    piece_1 = _choose(holds_1, _choose(holds_2, ratio_1 + sum_1 * sum_1 / term_1, Delta_squared),
        ratio_1 + sum_2 * sum_2 / term_1)
    density_1 = _normal_density(Delta_plus_lam)
    term_3 = 2.0 * Delta * k
    abs_1 = abs(term_3)
    abs_2 = abs(Delta_plus_lam)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_2 = _choose(holds_1, -ratio_2, ratio_2)
    lam_squared = lam * lam
    term_4 = -1.0
    term_5 = Delta_squared * (term_4 - 2.0 * k)
    term_6 = term_3 * lam
    sum_3 = 1.0 + lam_squared
    abs_3 = abs(term_5)
    abs_4 = abs(term_6)
    sum_4 = (Delta + term_3 - lam) / term_1 - piece_2 * ((sum_3 + term_5 - term_6) / term_1)
    size_6 = ((abs(Delta) + abs_1 + lam) * ratio_1 +
        abs(piece_2) * ((sum_3 + abs_3 + abs_4) * ratio_1))
    term_7 = density_1 * sum_4
    size_7 = (density_1 + 1e-291) * size_6 + abs(term_7) * (Delta_plus_lam * Delta_plus_lam)
    density_2 = _normal_density(Delta_minus_lam)
    ratio_3 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    piece_3 = _choose(holds_2, -ratio_3, ratio_3)
    sum_5 = term_4 - lam_squared
    sum_6 = -((Delta_plus_lam + term_3) / term_1) - piece_3 * ((sum_5 - term_5 - term_6) / term_1)
    size_8 = (abs_2 + abs_1) * ratio_1 + abs(piece_3) * ((abs(sum_5) + abs_3 + abs_4) * ratio_1)
    term_8 = density_2 * sum_6
    size_9 = (density_2 + 1e-291) * size_8 + abs(term_8) * (Delta_minus_lam * Delta_minus_lam)
    size_10 = _choose(holds_1, size_4, ratio_1 + (size_5 + size_5) * ratio_1) + size_7
    value = piece_1 + term_7 + term_8
    size = size_10 + size_9
    out_of_range = _is_far(Delta, 1e+40) | _is_far(k, 1e+40) | _is_far(lam, 1e+40)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (k > 0.0), checked, np.nan)


def _elastic_net_mse_again(Delta, k, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (k == k) & (lam == lam), _widely,
        _elastic_net_mse_wide, np.float64(144.0), np.float64(1152.0), Delta, k, lam)
    return value


def _elastic_net_mse_careful(Delta, k, lam):
    value = _elastic_net_mse_quick(Delta, k, lam)
    value = _patched(value, value == np.inf, _elastic_net_mse_again, Delta, k, lam)
    return value


def _elastic_net_mse_value(Delta, k, lam):
    ratio_1 = 1.0 / (1.0 + k)
    term_1 = ratio_1 * ratio_1
    Delta_times_k = Delta * k
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    term_2 = 2.0 * Delta_times_k
    term_3 = term_2 * lam
    sum_1 = 1.0 + lam * lam
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    sum_2 = Delta_times_k + lam
    sum_3 = (term_1 * bell_1 * (term_2 + Delta_minus_lam) -
        term_1 * bell_2 * (Delta_plus_lam + term_2))
    term_4 = Delta * Delta * (1.0 + 2.0 * k)
    term_5 = (term_1 * (1.0 - _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)) *
        (sum_1 - term_3 - term_4))
    term_6 = (term_1 * (1.0 - _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)) *
        (term_4 - term_3 - sum_1))
    sum_4 = term_1 * (1.0 + sum_2 * sum_2) + 0.3989422804014327 * sum_3
    value = sum_4 + term_5 + term_6
    k_largest = _largest(k)
    size_1 = _largest(ratio_1)
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    term_7 = size_1 * size_1
    sum_5 = lam_largest + Delta_most * k_largest
    term_8 = 2.0 * Delta_most * k_largest
    sum_6 = 1.0 + lam_largest * lam_largest + Delta_most * Delta_most * (1.0 + 2.0 * k_largest)
    sum_7 = 1e-30 + term_7 * (1.0 + sum_5 * sum_5) + term_7 * (Delta_most + lam_largest + term_8)
    size_2 = (sum_7 + 4.0 * term_7 * (sum_6 + term_8 * lam_largest)) * 1.52587890625e-05
    in_range = Delta_most + k_largest + lam_largest + size_1 < 1e+16
    least_trusted = _choose((lam > 0.0) & (k > 0.0) & in_range, size_2, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _elastic_net_mse_careful, Delta, k,
        lam)
    return value


def _elastic_net_efficiency_value(Delta, k, lam):
    divisor = _elastic_net_mse_value(Delta, k, lam)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _scad_bias_quick(Delta, a, lam):
    a_times_lam = a * lam
    sum_1 = Delta + a_times_lam
    Delta_abs = abs(Delta)
    size_1 = Delta_abs + a_times_lam
    holds_1 = sum_1 > 0.0
    lam_times_2 = 2.0 * lam
    sum_2 = Delta + lam_times_2
    holds_2 = sum_2 > 0.0
    Delta_plus_lam = Delta + lam
    holds_3 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > 0.0
    sum_3 = Delta - lam_times_2
    holds_5 = sum_3 > 0.0
    sum_4 = Delta - a_times_lam
    holds_6 = sum_4 > 0.0
    a_minus_2 = a - 2.0
    ratio_1 = Delta / a_minus_2
    ratio_2 = a_times_lam / a_minus_2
    size_2 = abs(ratio_1) + abs(ratio_2)
    piece_1 = _choose(holds_4, _choose(holds_5, _choose(holds_6, 0.0, ratio_1 - ratio_2), -lam),
        -Delta)
    size_3 = _choose(holds_4, _choose(holds_5, _choose(holds_6, 0.0, size_2), lam), Delta_abs)
    piece_2 = _choose(holds_1, _choose(holds_2, _choose(holds_3, piece_1, lam), ratio_1 + ratio_2),
        0.0)
    size_4 = _choose(holds_1, _choose(holds_2, _choose(holds_3, size_3, lam), size_2), 0.0)
    density_1 = _normal_density(Delta_plus_lam)
    ratio_3 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    term_1 = _choose(holds_3, -ratio_3, ratio_3) * Delta_plus_lam
    term_2 = density_1 * (-1.0 - term_1)
    size_5 = ((density_1 + 1e-291) * (1.0 + abs(term_1)) +
        abs(term_2) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    ratio_4 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    term_3 = _choose(holds_4, -ratio_4, ratio_4) * Delta_minus_lam
    term_4 = density_2 * (1.0 + term_3)
    size_6 = ((density_2 + 1e-291) * (1.0 + abs(term_3)) +
        abs(term_4) * (Delta_minus_lam * Delta_minus_lam))
    density_3 = _normal_density(sum_3)
    ratio_5 = 1.0 / a_minus_2
    ratio_6 = _quick_mills_ratio(abs(sum_3), _mills_ratio)
    term_5 = _choose(holds_5, -ratio_6, ratio_6) * (sum_3 / a_minus_2)
    abs_1 = abs(ratio_5)
    term_6 = density_3 * (ratio_5 + term_5)
    size_7 = (density_3 + 1e-291) * (abs_1 + abs(term_5)) + abs(term_6) * (sum_3 * sum_3)
    density_4 = _normal_density(sum_2)
    ratio_7 = _quick_mills_ratio(abs(sum_2), _mills_ratio)
    term_7 = _choose(holds_2, -ratio_7, ratio_7) * (sum_2 / a_minus_2)
    term_8 = -ratio_5
    term_9 = density_4 * (term_8 - term_7)
    size_8 = (density_4 + 1e-291) * (abs_1 + abs(term_7)) + abs(term_9) * (sum_2 * sum_2)
    density_5 = _normal_density(sum_1)
    abs_2 = abs(sum_1)
    size_9 = size_1 * 1.7763568394002505e-13
    ratio_8 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_3 = _choose(holds_1, -ratio_8, ratio_8)
    ratio_9 = sum_1 / a_minus_2
    size_10 = size_1 * (1.0 / abs(a_minus_2))
    size_11 = size_10 * 1.1102230246251565e-16
    size_12 = (_mills_ratio_error(ratio_8, abs_2, size_1) * (abs(ratio_9) + size_11) +
        abs(piece_3) * size_10)
    term_10 = density_5 * (ratio_5 + piece_3 * ratio_9)
    size_13 = (density_5 + 1e-291) * (abs_1 + size_12) + abs(term_10) * (abs_2 * size_1)
    density_6 = _normal_density(sum_4)
    abs_3 = abs(sum_4)
    ratio_10 = _quick_mills_ratio(abs_3, _mills_ratio)
    piece_4 = _choose(holds_6, -ratio_10, ratio_10)
    ratio_11 = sum_4 / a_minus_2
    size_14 = _mills_ratio_error(ratio_10, abs_3, size_1) * (abs(ratio_11) + size_11)
    term_11 = density_6 * (term_8 - piece_4 * ratio_11)
    size_15 = (density_6 + 1e-291) * (abs_1 + (size_14 + abs(piece_4) * size_10))
    value = piece_2 + term_2 + term_4 + term_6 + term_9 + term_10 + term_11
    size = (size_4 + size_5 + size_6 + size_7 + size_8 + size_13 +
        (size_15 + abs(term_11) * (abs_3 * size_1)))
    doubt_1 = (size_9 > abs_2 + 1.0) | (size_9 > abs_3 + 1.0) | _is_far(Delta, 1e+48)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(a, 1e+48) | _is_far(lam, 1e+48)))))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose((lam > 0.0) & (a > 2.0), checked, np.nan)


def _scad_bias_again(Delta, a, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (a == a) & (lam == lam), _widely, _scad_bias_wide,
        np.float64(144.0), np.float64(1152.0), Delta, a, lam)
    return value


def _scad_bias_careful(Delta, a, lam):
    value = _scad_bias_quick(Delta, a, lam)
    value = _patched(value, value == np.inf, _scad_bias_again, Delta, a, lam)
    return value


def _scad_bias_value(Delta, a, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    ratio_1 = 1.0 / (a - 2.0)
    lam_times_2 = 2.0 * lam
    sum_1 = Delta + lam_times_2
    bell_3 = _bell(sum_1)
    a_times_lam = a * lam
    sum_2 = Delta + a_times_lam
    bell_4 = _bell(sum_2)
    sum_3 = Delta - lam_times_2
    bell_5 = _bell(sum_3)
    sum_4 = Delta - a_times_lam
    bell_6 = _bell(sum_4)
    sum_5 = bell_2 - bell_1 - ratio_1 * (bell_6 + bell_3 - bell_4 - bell_5)
    sum_6 = (0.3989422804014327 * sum_5 + Delta_plus_lam *
        (1.0 - _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)))
    sum_7 = (sum_6 + sum_4 * ratio_1 * (1.0 - _quick_cdf(sum_4, bell_6, _coarse_cdf)) +
        ratio_1 * sum_1 * (1.0 - _quick_cdf(sum_1, bell_3, _coarse_cdf)))
    sum_8 = sum_7 - Delta_minus_lam * (1.0 - _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf))
    value = (sum_8 - sum_3 * ratio_1 * (1.0 - _quick_cdf(sum_3, bell_5, _coarse_cdf)) -
        ratio_1 * sum_2 * (1.0 - _quick_cdf(sum_2, bell_4, _coarse_cdf)))
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    a_largest = _largest(a)
    size_1 = _most(ratio_1)
    term_1 = a_largest * lam_largest
    term_2 = 2.0 * size_1 * (2.0 + 0.5 * a_largest * lam_largest) * (Delta_most + term_1)
    sum_9 = 1.0 + 4.0 * Delta_most + 4.0 * lam_largest + 0.5 * size_1 * (4.0 + term_1)
    sum_10 = sum_9 + 4.0 * size_1 * (Delta_most + 2.0 * lam_largest) + term_2
    in_range = Delta_most + a_largest + lam_largest + size_1 < 1e+20
    least_trusted = _choose((lam > 0.0) & (a > 2.0) & in_range, sum_10 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _scad_bias_careful, Delta, a, lam)
    return value


def _scad_variance_quick(Delta, a, lam):
    Delta_plus_lam = Delta + lam
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    holds_1 = Delta_plus_lam > 0.0
    abs_1 = abs(Delta_plus_lam)
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_1 = _choose(holds_1, -ratio_1, ratio_1)
    term_1 = piece_1 * Delta_plus_lam
    term_2 = density_1 * (-1.0 - term_1)
    size_2 = density_1 + 1e-291
    size_3 = size_2 * (1.0 + abs(term_1)) + abs(term_2) * size_1
    Delta_minus_lam = Delta - lam
    density_2 = _normal_density(Delta_minus_lam)
    size_4 = Delta_minus_lam * Delta_minus_lam
    holds_2 = Delta_minus_lam > 0.0
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_2 = _choose(holds_2, -ratio_2, ratio_2)
    term_3 = piece_2 * Delta_minus_lam
    term_4 = density_2 * (1.0 + term_3)
    size_5 = density_2 + 1e-291
    size_6 = size_5 * (1.0 + abs(term_3)) + abs(term_4) * size_4
    lam_times_2 = 2.0 * lam
    sum_1 = Delta - lam_times_2
    density_3 = _normal_density(sum_1)
    size_7 = sum_1 * sum_1
    a_minus_2 = a - 2.0
    ratio_3 = 1.0 / a_minus_2
    holds_3 = sum_1 > 0.0
    ratio_4 = _quick_mills_ratio(abs(sum_1), _mills_ratio)
    piece_3 = _choose(holds_3, -ratio_4, ratio_4)
    term_5 = piece_3 * (sum_1 / a_minus_2)
    abs_3 = abs(ratio_3)
    term_6 = density_3 * (ratio_3 + term_5)
    size_8 = density_3 + 1e-291
    size_9 = size_8 * (abs_3 + abs(term_5)) + abs(term_6) * size_7
    sum_2 = Delta + lam_times_2
    density_4 = _normal_density(sum_2)
    size_10 = sum_2 * sum_2
    holds_4 = sum_2 > 0.0
    ratio_5 = _quick_mills_ratio(abs(sum_2), _mills_ratio)
    piece_4 = _choose(holds_4, -ratio_5, ratio_5)
    term_7 = piece_4 * (sum_2 / a_minus_2)
    term_8 = -ratio_3
    term_9 = density_4 * (term_8 - term_7)
    size_11 = density_4 + 1e-291
    size_12 = size_11 * (abs_3 + abs(term_7)) + abs(term_9) * size_10
    a_times_lam = a * lam
    sum_3 = Delta + a_times_lam
    Delta_abs = abs(Delta)
    size_13 = Delta_abs + a_times_lam
    density_5 = _normal_density(sum_3)
    abs_4 = abs(sum_3)
    size_14 = abs_4 * size_13
    size_15 = size_13 * 1.7763568394002505e-13
    holds_5 = sum_3 > 0.0
    ratio_6 = _quick_mills_ratio(abs_4, _mills_ratio)
    size_16 = _mills_ratio_error(ratio_6, abs_4, size_13)
    piece_5 = _choose(holds_5, -ratio_6, ratio_6)
    ratio_7 = sum_3 / a_minus_2
    size_17 = size_13 * (1.0 / abs(a_minus_2))
    size_18 = size_17 * 1.1102230246251565e-16
    abs_5 = abs(piece_5)
    term_10 = density_5 * (ratio_3 + piece_5 * ratio_7)
    size_19 = density_5 + 1e-291
    size_20 = size_19 * (abs_3 + (size_16 * (abs(ratio_7) + size_18) + abs_5 * size_17))
    size_21 = size_20 + abs(term_10) * size_14
    sum_4 = Delta - a_times_lam
    density_6 = _normal_density(sum_4)
    abs_6 = abs(sum_4)
    size_22 = abs_6 * size_13
    holds_6 = sum_4 > 0.0
    ratio_8 = _quick_mills_ratio(abs_6, _mills_ratio)
    size_23 = _mills_ratio_error(ratio_8, abs_6, size_13)
    piece_6 = _choose(holds_6, -ratio_8, ratio_8)
    ratio_9 = sum_4 / a_minus_2
    abs_7 = abs(piece_6)
    term_11 = density_6 * (term_8 - piece_6 * ratio_9)
    size_24 = density_6 + 1e-291
    size_25 = size_24 * (abs_3 + (size_23 * (abs(ratio_9) + size_18) + abs_7 * size_17))
    size_26 = size_25 + abs(term_11) * size_22
    sum_5 = term_2 + term_4 + term_6 + term_9 + term_10 + term_11
    ratio_10 = Delta / a_minus_2
    ratio_11 = a_times_lam / a_minus_2
    size_27 = abs(ratio_10) + abs(ratio_11)
    term_12 = -Delta
    piece_7 = _choose(holds_2, _choose(holds_3, _choose(holds_6, 0.0, ratio_10 - ratio_11), -lam),
        term_12)
    size_28 = _choose(holds_2, _choose(holds_3, _choose(holds_6, 0.0, size_27), lam), Delta_abs)
    piece_8 = _choose(holds_5, _choose(holds_4, _choose(holds_1, piece_7, lam), ratio_10 +
        ratio_11), 0.0)
    size_29 = _choose(holds_5, _choose(holds_4, _choose(holds_1, size_28, lam), size_27), 0.0)
    sum_6 = piece_8 + term_2 + term_4 + term_6 + term_9 + term_10 + term_11
    size_30 = size_29 + size_3 + size_6 + size_9 + size_12 + size_21 + size_26
    size_31 = size_3 + size_6 + size_9 + size_12 + size_21 + size_26 + 1e-303
    size_32 = size_30 + 1e-303
    abs_8 = abs(sum_5)
    size_33 = (_damped(size_31, abs(sum_6) + size_32 * 1.1102230246251565e-16) +
        _damped(abs_8, size_32))
    size_34 = (_damped(size_31, abs(piece_8) + size_29 * 1.1102230246251565e-16) +
        _damped(abs_8, size_29))
    a_minus_1 = a - 1.0
    term_13 = a_minus_2 * a_minus_2
    ratio_12 = a_minus_1 * a_minus_1 / term_13
    piece_9 = _choose(holds_2, _choose(holds_3, _choose(holds_6, 1.0, ratio_12), 1.0), 0.0)
    piece_10 = _choose(holds_5, _choose(holds_4, _choose(holds_1, piece_9, 1.0), ratio_12), 1.0)
    Delta_squared = Delta * Delta
    lam_squared = lam * lam
    sum_7 = Delta_squared - 1.0 - lam_squared
    size_35 = Delta_squared + 1.0 + lam_squared
    term_14 = density_1 * (Delta_minus_lam + piece_1 * sum_7)
    size_36 = size_2 * (abs_2 + abs(piece_1) * size_35) + abs(term_14) * size_1
    term_15 = density_2 * (-Delta_plus_lam - piece_2 * sum_7)
    size_37 = size_5 * (abs_1 + abs(piece_2) * size_35) + abs(term_15) * size_4
    term_16 = lam_times_2 * a_minus_1
    size_38 = 1.0 / term_13
    size_39 = (Delta_abs + abs(term_16)) * size_38
    size_40 = size_13 * 1.1102230246251565e-16
    size_41 = size_13 * (abs_6 + size_40)
    a_times_2 = 2.0 * a
    ratio_13 = (sum_4 * sum_4 + a_times_2 - 3.0) / term_13
    size_42 = (size_41 + size_41 + a_times_2 + 3.0) * size_38
    term_17 = density_3 * ((Delta - term_16) / term_13 + piece_3 * (ratio_13 - lam_squared))
    size_43 = size_8 * (size_39 + abs(piece_3) * (size_42 + lam_squared)) + abs(term_17) * size_7
    size_44 = size_13 * (abs_4 + size_40)
    ratio_14 = (sum_3 * sum_3 + a_times_2 - 3.0) / term_13
    size_45 = (size_44 + size_44 + a_times_2 + 3.0) * size_38
    sum_8 = (term_12 - term_16) / term_13 + piece_4 * (lam_squared - ratio_14)
    term_18 = density_4 * sum_8
    size_46 = size_11 * (size_39 + abs(piece_4) * (lam_squared + size_45)) + abs(term_18) * size_10
    size_47 = size_13 * size_38
    size_48 = size_16 * (abs(ratio_14) + size_45 * 1.1102230246251565e-16) + abs_5 * size_45
    term_19 = density_5 * (sum_3 / term_13 + piece_5 * ratio_14)
    size_49 = size_23 * (abs(ratio_13) + size_42 * 1.1102230246251565e-16) + abs_7 * size_42
    term_20 = density_6 * (-(sum_4 / term_13) - piece_6 * ratio_13)
    size_50 = (piece_10 + size_36 + size_37 + size_43 + size_46 +
        (size_19 * (size_47 + size_48) + abs(term_19) * size_14))
    sum_9 = piece_10 + term_14 + term_15 + term_17 + term_18 + term_19 + term_20
    size_51 = size_50 + (size_24 * (size_47 + size_49) + abs(term_20) * size_22)
    value = sum_9 - _damped(sum_5, sum_6) - _damped(sum_5, piece_8)
    size = size_51 + size_33 + size_34
    doubt_1 = (size_15 > abs_4 + 1.0) | (size_15 > abs_6 + 1.0) | _is_far(Delta, 1e+47)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(a, 1e+47) | _is_far(lam, 1e+47)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (a > 2.0), checked, np.nan)


def _scad_variance_again(Delta, a, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (a == a) & (lam == lam), _widely,
        _scad_variance_wide, np.float64(144.0), np.float64(1152.0), Delta, a, lam)
    return value


def _scad_variance_careful(Delta, a, lam):
    value = _scad_variance_quick(Delta, a, lam)
    value = _patched(value, value == np.inf, _scad_variance_again, Delta, a, lam)
    return value


def _scad_variance_value(Delta, a, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    cdf_1 = _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    cdf_2 = _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)
    ratio_1 = 1.0 / (a - 2.0)
    term_1 = ratio_1 * ratio_1
    a_times_lam = a * lam
    sum_1 = Delta + a_times_lam
    sum_2 = 2.0 * a - 3.0
    lam_times_2 = 2.0 * lam
    sum_3 = Delta + lam_times_2
    bell_3 = _bell(sum_3)
    cdf_3 = _quick_cdf(sum_3, bell_3, _coarse_cdf)
    bell_4 = _bell(sum_1)
    cdf_4 = _quick_cdf(sum_1, bell_4, _coarse_cdf)
    sum_4 = Delta - a_times_lam
    sum_5 = Delta - lam_times_2
    bell_5 = _bell(sum_5)
    cdf_5 = _quick_cdf(sum_5, bell_5, _coarse_cdf)
    bell_6 = _bell(sum_4)
    cdf_6 = _quick_cdf(sum_4, bell_6, _coarse_cdf)
    sum_6 = 1.0 - a
    sum_7 = bell_2 - bell_1 - ratio_1 * (bell_3 + bell_6 - bell_4 - bell_5)
    sum_8 = (0.3989422804014327 * sum_7 + Delta_plus_lam * (1.0 - cdf_1) +
        sum_3 * ratio_1 * (1.0 - cdf_3))
    sum_9 = sum_8 + sum_4 * ratio_1 * (1.0 - cdf_6) - Delta_minus_lam * (1.0 - cdf_2)
    sum_10 = sum_9 - sum_5 * ratio_1 * (1.0 - cdf_5) - ratio_1 * sum_1 * (1.0 - cdf_4)
    sum_11 = bell_1 * Delta_minus_lam + bell_3 * term_1 * (2.0 * sum_6 * lam - Delta)
    sum_12 = sum_11 + bell_4 * term_1 * sum_1 + bell_5 * term_1 * (Delta + lam_times_2 * sum_6)
    term_2 = 0.3989422804014327 * (sum_12 - Delta_plus_lam * bell_2 - sum_4 * bell_6 * term_1)
    sum_13 = 1.0 + term_2 + lam * lam * (cdf_3 + cdf_2 - cdf_1 - cdf_5)
    sum_14 = (sum_13 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2) +
        term_1 * (sum_2 + sum_4 * sum_4) * (cdf_5 - cdf_6))
    value = sum_14 + term_1 * (sum_2 + sum_1 * sum_1) * (cdf_4 - cdf_3) - sum_10 * sum_10
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    a_largest = _largest(a)
    size_1 = _most(ratio_1)
    size_2 = _most(sum_10)
    term_3 = size_1 * size_1
    term_4 = 2.0 * lam_largest
    term_5 = a_largest * lam_largest
    sum_15 = 4.0 + term_5
    sum_16 = Delta_most + term_4
    term_6 = 0.5 * a_largest * lam_largest
    sum_17 = 2.0 + term_6
    sum_18 = Delta_most + term_5
    sum_19 = 2.0 + 8.0 * Delta_most + 8.0 * lam_largest + size_1 * sum_15
    sum_20 = sum_19 + 8.0 * size_1 * sum_16 + 4.0 * size_1 * sum_17 * sum_18
    sum_21 = (1.1102230246251565e-16 + 4.440892098500626e-16 * Delta_most +
        4.440892098500626e-16 * lam_largest)
    sum_22 = (sum_21 + 4.440892098500626e-16 * size_1 * sum_16 +
        5.551115123125783e-17 * size_1 * sum_15)
    sum_23 = sum_22 + 2.220446049250313e-16 * size_1 * sum_17 * sum_18 + size_2
    term_7 = 2.0 * term_3 * sum_17 * (3.0 + sum_18 * sum_18 + 2.0 * a_largest)
    sum_24 = (3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
        4.0 * (lam_largest * lam_largest))
    sum_25 = (sum_24 + term_3 * (Delta_most + term_4 * (1.0 + a_largest)) +
        term_3 * (1.0 + term_6) * sum_18)
    in_range = Delta_most + a_largest + lam_largest + size_1 + size_2 < 10000000000.0
    least_trusted = _choose((lam > 0.0) & (a > 2.0) & in_range,
        (sum_25 + term_7 + sum_20 * sum_23) * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _scad_variance_careful, Delta, a, lam)
    return value


def _scad_mse_quick(Delta, a, lam):
    a_times_lam = a * lam
    sum_1 = Delta + a_times_lam
    Delta_abs = abs(Delta)
    size_1 = Delta_abs + a_times_lam
    holds_1 = sum_1 > 0.0
    lam_times_2 = 2.0 * lam
    sum_2 = Delta + lam_times_2
    holds_2 = sum_2 > 0.0
    Delta_plus_lam = Delta + lam
    holds_3 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > 0.0
    sum_3 = Delta - lam_times_2
    holds_5 = sum_3 > 0.0
    sum_4 = Delta - a_times_lam
    holds_6 = sum_4 > 0.0
    a_minus_1 = a - 1.0
    a_minus_2 = a - 2.0
    term_1 = a_minus_2 * a_minus_2
    ratio_1 = a_minus_1 * a_minus_1 / term_1
    term_2 = sum_4 * sum_4
    abs_1 = abs(sum_4)
    size_2 = size_1 * 1.1102230246251565e-16
    size_3 = size_1 * (abs_1 + size_2)
    size_4 = size_3 + size_3
    size_5 = 1.0 / term_1
    lam_squared = lam * lam
    sum_5 = 1.0 + lam_squared
    piece_1 = _choose(holds_5, _choose(holds_6, 1.0, ratio_1 + term_2 / term_1), sum_5)
    size_6 = _choose(holds_5, _choose(holds_6, 1.0, ratio_1 + size_4 * size_5), sum_5)
    Delta_squared = Delta * Delta
    term_3 = sum_1 * sum_1
    abs_2 = abs(sum_1)
    size_7 = size_1 * (abs_2 + size_2)
    size_8 = size_7 + size_7
    piece_2 = _choose(holds_2, _choose(holds_3, _choose(holds_4, piece_1, Delta_squared), sum_5),
        ratio_1 + term_3 / term_1)
    size_9 = _choose(holds_2, _choose(holds_3, _choose(holds_4, size_6, Delta_squared), sum_5),
        ratio_1 + size_8 * size_5)
    density_1 = _normal_density(Delta_plus_lam)
    abs_3 = abs(Delta_plus_lam)
    ratio_2 = _quick_mills_ratio(abs_3, _mills_ratio)
    piece_3 = _choose(holds_3, -ratio_2, ratio_2)
    sum_6 = Delta_squared - 1.0 - lam_squared
    size_10 = Delta_squared + 1.0 + lam_squared
    abs_4 = abs(Delta_minus_lam)
    term_4 = density_1 * (Delta_minus_lam + piece_3 * sum_6)
    size_11 = ((density_1 + 1e-291) * (abs_4 + abs(piece_3) * size_10) +
        abs(term_4) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    ratio_3 = _quick_mills_ratio(abs_4, _mills_ratio)
    piece_4 = _choose(holds_4, -ratio_3, ratio_3)
    term_5 = density_2 * (-Delta_plus_lam - piece_4 * sum_6)
    size_12 = ((density_2 + 1e-291) * (abs_3 + abs(piece_4) * size_10) +
        abs(term_5) * (Delta_minus_lam * Delta_minus_lam))
    density_3 = _normal_density(sum_3)
    term_6 = lam_times_2 * a_minus_1
    size_13 = (Delta_abs + abs(term_6)) * size_5
    ratio_4 = _quick_mills_ratio(abs(sum_3), _mills_ratio)
    piece_5 = _choose(holds_5, -ratio_4, ratio_4)
    a_times_2 = 2.0 * a
    ratio_5 = (term_2 + a_times_2 - 3.0) / term_1
    size_14 = (size_4 + a_times_2 + 3.0) * size_5
    term_7 = density_3 * ((Delta - term_6) / term_1 + piece_5 * (ratio_5 - lam_squared))
    size_15 = (density_3 + 1e-291) * (size_13 + abs(piece_5) * (size_14 + lam_squared))
    density_4 = _normal_density(sum_2)
    ratio_6 = _quick_mills_ratio(abs(sum_2), _mills_ratio)
    piece_6 = _choose(holds_2, -ratio_6, ratio_6)
    ratio_7 = (term_3 + a_times_2 - 3.0) / term_1
    size_16 = (size_8 + a_times_2 + 3.0) * size_5
    term_8 = density_4 * ((-Delta - term_6) / term_1 + piece_6 * (lam_squared - ratio_7))
    size_17 = (density_4 + 1e-291) * (size_13 + abs(piece_6) * (lam_squared + size_16))
    density_5 = _normal_density(sum_1)
    size_18 = size_1 * 1.7763568394002505e-13
    size_19 = size_1 * size_5
    ratio_8 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_7 = _choose(holds_1, -ratio_8, ratio_8)
    size_20 = (_mills_ratio_error(ratio_8, abs_2, size_1) *
        (abs(ratio_7) + size_16 * 1.1102230246251565e-16))
    term_9 = density_5 * (sum_1 / term_1 + piece_7 * ratio_7)
    size_21 = (density_5 + 1e-291) * (size_19 + (size_20 + abs(piece_7) * size_16))
    density_6 = _normal_density(sum_4)
    ratio_9 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_8 = _choose(holds_6, -ratio_9, ratio_9)
    size_22 = (_mills_ratio_error(ratio_9, abs_1, size_1) *
        (abs(ratio_5) + size_14 * 1.1102230246251565e-16))
    term_10 = density_6 * (-(sum_4 / term_1) - piece_8 * ratio_5)
    size_23 = (density_6 + 1e-291) * (size_19 + (size_22 + abs(piece_8) * size_14))
    size_24 = (_choose(holds_1, size_9, 1.0) + size_11 + size_12 +
        (size_15 + abs(term_7) * (sum_3 * sum_3)))
    sum_7 = _choose(holds_1, piece_2, 1.0) + term_4 + term_5 + term_7 + term_8
    size_25 = (size_24 + (size_17 + abs(term_8) * (sum_2 * sum_2)) +
        (size_21 + abs(term_9) * (abs_2 * size_1)))
    value = sum_7 + term_9 + term_10
    size = size_25 + (size_23 + abs(term_10) * (abs_1 * size_1))
    doubt_1 = (size_18 > abs_2 + 1.0) | (size_18 > abs_1 + 1.0) | _is_far(Delta, 1e+39)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(a, 1e+39) | _is_far(lam, 1e+39)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (a > 2.0), checked, np.nan)


def _scad_mse_again(Delta, a, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (a == a) & (lam == lam), _widely, _scad_mse_wide,
        np.float64(144.0), np.float64(1152.0), Delta, a, lam)
    return value


def _scad_mse_careful(Delta, a, lam):
    value = _scad_mse_quick(Delta, a, lam)
    value = _patched(value, value == np.inf, _scad_mse_again, Delta, a, lam)
    return value


def _scad_mse_value(Delta, a, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    cdf_1 = _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    cdf_2 = _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)
    ratio_1 = 1.0 / (a - 2.0)
    term_1 = ratio_1 * ratio_1
    a_times_lam = a * lam
    sum_1 = Delta + a_times_lam
    sum_2 = 2.0 * a - 3.0
    lam_times_2 = 2.0 * lam
    sum_3 = Delta + lam_times_2
    bell_3 = _bell(sum_3)
    cdf_3 = _quick_cdf(sum_3, bell_3, _coarse_cdf)
    bell_4 = _bell(sum_1)
    sum_4 = Delta - a_times_lam
    sum_5 = Delta - lam_times_2
    bell_5 = _bell(sum_5)
    cdf_4 = _quick_cdf(sum_5, bell_5, _coarse_cdf)
    bell_6 = _bell(sum_4)
    sum_6 = 1.0 - a
    sum_7 = bell_1 * Delta_minus_lam + bell_3 * term_1 * (2.0 * sum_6 * lam - Delta)
    sum_8 = sum_7 + bell_4 * term_1 * sum_1 + bell_5 * term_1 * (Delta + sum_6 * lam_times_2)
    term_2 = 0.3989422804014327 * (sum_8 - Delta_plus_lam * bell_2 - sum_4 * bell_6 * term_1)
    term_3 = term_1 * (cdf_4 - _quick_cdf(sum_4, bell_6, _coarse_cdf)) * (sum_2 + sum_4 * sum_4)
    term_4 = term_1 * (sum_2 + sum_1 * sum_1) * (_quick_cdf(sum_1, bell_4, _coarse_cdf) - cdf_3)
    sum_9 = 1.0 + term_2 + lam * lam * (cdf_3 + cdf_2 - cdf_4 - cdf_1)
    value = sum_9 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2) + term_3 + term_4
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    a_largest = _largest(a)
    size_1 = _most(ratio_1)
    term_5 = size_1 * size_1
    term_6 = term_5 * (Delta_most + 2.0 * lam_largest * (1.0 + a_largest))
    term_7 = 0.5 * a_largest * lam_largest
    sum_10 = Delta_most + a_largest * lam_largest
    term_8 = 2.0 * term_5 * (2.0 + term_7) * (3.0 + sum_10 * sum_10 + 2.0 * a_largest)
    sum_11 = (3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
        4.0 * (lam_largest * lam_largest))
    sum_12 = sum_11 + term_6 + term_5 * (1.0 + term_7) * sum_10 + term_8
    in_range = Delta_most + a_largest + lam_largest + size_1 < 1000000000000.0
    least_trusted = _choose((lam > 0.0) & (a > 2.0) & in_range, sum_12 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _scad_mse_careful, Delta, a, lam)
    return value


def _scad_efficiency_value(Delta, a, lam):
    divisor = _scad_mse_value(Delta, a, lam)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _scad_estimator_quick(Z, a, lam):
    holds_1 = (Z == Z) & (a == a) & (lam == lam) & (lam > 0.0) & (a > 2.0)
    Z_abs = abs(Z)
    holds_2 = Z_abs <= 2.0 * lam
    holds_3 = Z == 0.0
    piece_1 = _choose(Z > 0.0, 1.0, _choose(Z < 0.0, -1.0, _choose(holds_3, 0.0, Z)))
    term_1 = np.maximum(0.0, Z_abs - lam) * piece_1
    a_times_lam = a * lam
    holds_4 = Z_abs <= a_times_lam
    a_minus_2 = a - 2.0
    term_2 = _damped(a - 1.0, Z)
    term_3 = a_times_lam * piece_1
    size_1 = _choose(holds_4, (abs(term_2) + abs(term_3)) * (1.0 / abs(a_minus_2)), Z_abs)
    value = _choose(holds_2, term_1, _choose(holds_4, (term_2 - term_3) / a_minus_2, Z))
    size = _choose(holds_2, abs(term_1), size_1)
    out_of_range = _is_far(Z, 1e+64) | _is_far(a, 1e+64) | _is_far(lam, 1e+64)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose(holds_3 & (value == value), 0.0, np.inf))
    return _choose(holds_1, checked, np.nan)


def _scad_estimator_again(Z, a, lam):
    value = np.nan
    value = _patched(value, (Z == Z) & (a == a) & (lam == lam), _widely, _scad_estimator_wide,
        np.float64(144.0), np.float64(1152.0), Z, a, lam)
    return value


def _scad_estimator_value(Z, a, lam):
    value = _scad_estimator_quick(Z, a, lam)
    value = _patched(value, value == np.inf, _scad_estimator_again, Z, a, lam)
    return value


def _mcp_bias_quick(Delta, gamma, lam):
    gamma_times_lam = gamma * lam
    sum_1 = Delta + gamma_times_lam
    Delta_abs = abs(Delta)
    size_1 = Delta_abs + gamma_times_lam
    holds_1 = sum_1 > 0.0
    Delta_plus_lam = Delta + lam
    holds_2 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_3 = Delta_minus_lam > 0.0
    sum_2 = Delta - gamma_times_lam
    holds_4 = sum_2 > 0.0
    gamma_minus_1 = gamma - 1.0
    ratio_1 = Delta / gamma_minus_1
    ratio_2 = gamma_times_lam / gamma_minus_1
    size_2 = abs(ratio_1) + abs(ratio_2)
    piece_1 = _choose(holds_2, _choose(holds_3, _choose(holds_4, 0.0, ratio_1 - ratio_2), -Delta),
        ratio_1 + ratio_2)
    size_3 = _choose(holds_2, _choose(holds_3, _choose(holds_4, 0.0, size_2), Delta_abs), size_2)
    density_1 = _normal_density(Delta_plus_lam)
    ratio_3 = gamma / gamma_minus_1
    ratio_4 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    term_1 = _choose(holds_2, -ratio_4, ratio_4) * (gamma * Delta_plus_lam / gamma_minus_1)
    abs_1 = abs(ratio_3)
    term_2 = density_1 * (-ratio_3 - term_1)
    size_4 = ((density_1 + 1e-291) * (abs_1 + abs(term_1)) +
        abs(term_2) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_minus_lam)
    ratio_5 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    term_3 = _choose(holds_3, -ratio_5, ratio_5) * (gamma * Delta_minus_lam / gamma_minus_1)
    term_4 = density_2 * (ratio_3 + term_3)
    size_5 = ((density_2 + 1e-291) * (abs_1 + abs(term_3)) +
        abs(term_4) * (Delta_minus_lam * Delta_minus_lam))
    density_3 = _normal_density(sum_1)
    abs_2 = abs(sum_1)
    size_6 = size_1 * 1.7763568394002505e-13
    ratio_6 = 1.0 / gamma_minus_1
    ratio_7 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_2 = _choose(holds_1, -ratio_7, ratio_7)
    ratio_8 = sum_1 / gamma_minus_1
    size_7 = size_1 * (1.0 / abs(gamma_minus_1))
    size_8 = size_7 * 1.1102230246251565e-16
    size_9 = (_mills_ratio_error(ratio_7, abs_2, size_1) * (abs(ratio_8) + size_8) +
        abs(piece_2) * size_7)
    abs_3 = abs(ratio_6)
    term_5 = density_3 * (ratio_6 + piece_2 * ratio_8)
    size_10 = (density_3 + 1e-291) * (abs_3 + size_9) + abs(term_5) * (abs_2 * size_1)
    density_4 = _normal_density(sum_2)
    abs_4 = abs(sum_2)
    ratio_9 = _quick_mills_ratio(abs_4, _mills_ratio)
    piece_3 = _choose(holds_4, -ratio_9, ratio_9)
    ratio_10 = sum_2 / gamma_minus_1
    size_11 = (_mills_ratio_error(ratio_9, abs_4, size_1) * (abs(ratio_10) + size_8) +
        abs(piece_3) * size_7)
    term_6 = density_4 * (-ratio_6 - piece_3 * ratio_10)
    size_12 = (density_4 + 1e-291) * (abs_3 + size_11) + abs(term_6) * (abs_4 * size_1)
    value = _choose(holds_1, piece_1, 0.0) + term_2 + term_4 + term_5 + term_6
    size = _choose(holds_1, size_3, 0.0) + size_4 + size_5 + size_10 + size_12
    doubt_1 = (size_6 > abs_2 + 1.0) | (size_6 > abs_4 + 1.0) | _is_far(Delta, 1e+48)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(gamma, 1e+48) | _is_far(lam, 1e+48)))))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose((lam > 0.0) & (gamma > 1.0), checked, np.nan)


def _mcp_bias_again(Delta, gamma, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (gamma == gamma) & (lam == lam), _widely,
        _mcp_bias_wide, np.float64(144.0), np.float64(1152.0), Delta, gamma, lam)
    return value


def _mcp_bias_careful(Delta, gamma, lam):
    value = _mcp_bias_quick(Delta, gamma, lam)
    value = _patched(value, value == np.inf, _mcp_bias_again, Delta, gamma, lam)
    return value


def _mcp_bias_value(Delta, gamma, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    ratio_1 = 1.0 / (gamma - 1.0)
    term_1 = ratio_1 * gamma
    gamma_times_lam = gamma * lam
    sum_1 = Delta + gamma_times_lam
    bell_2 = _bell(sum_1)
    Delta_minus_lam = Delta - lam
    bell_3 = _bell(Delta_minus_lam)
    sum_2 = Delta - gamma_times_lam
    bell_4 = _bell(sum_2)
    term_2 = 0.3989422804014327 * (term_1 * (bell_3 - bell_1) - ratio_1 * (bell_4 - bell_2))
    term_3 = term_1 * Delta_minus_lam * (1.0 - _quick_cdf(Delta_minus_lam, bell_3, _coarse_cdf))
    sum_3 = (term_2 + Delta_plus_lam * term_1 * (1.0 -
        _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)))
    sum_4 = (sum_3 + ratio_1 * sum_2 * (1.0 - _quick_cdf(sum_2, bell_4, _coarse_cdf)) -
        ratio_1 * sum_1 * (1.0 - _quick_cdf(sum_1, bell_2, _coarse_cdf)))
    value = sum_4 - term_3
    gamma_largest = _largest(gamma)
    size_1 = _most(ratio_1)
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    term_4 = gamma_largest * lam_largest
    term_5 = 2.0 * size_1 * (2.0 + 0.5 * gamma_largest * lam_largest) * (Delta_most + term_4)
    sum_5 = 1e-30 + gamma_largest * size_1 + 0.5 * size_1 * (2.0 + term_4)
    sum_6 = sum_5 + term_5 + 4.0 * gamma_largest * size_1 * (Delta_most + lam_largest)
    in_range = Delta_most + gamma_largest + lam_largest + size_1 < 1e+20
    least_trusted = _choose((lam > 0.0) & (gamma > 1.0) & in_range, sum_6 * 1.52587890625e-05,
        np.inf)
    value = _patched(value, _is_small(value, least_trusted), _mcp_bias_careful, Delta, gamma, lam)
    return value


def _mcp_variance_quick(Delta, gamma, lam):
    Delta_plus_lam = Delta + lam
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    gamma_minus_1 = gamma - 1.0
    ratio_1 = gamma / gamma_minus_1
    holds_1 = Delta_plus_lam > 0.0
    ratio_2 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    piece_1 = _choose(holds_1, -ratio_2, ratio_2)
    term_1 = piece_1 * (gamma * Delta_plus_lam / gamma_minus_1)
    abs_1 = abs(ratio_1)
    term_2 = density_1 * (-ratio_1 - term_1)
    size_2 = density_1 + 1e-291
    size_3 = size_2 * (abs_1 + abs(term_1)) + abs(term_2) * size_1
    Delta_minus_lam = Delta - lam
    density_2 = _normal_density(Delta_minus_lam)
    size_4 = Delta_minus_lam * Delta_minus_lam
    holds_2 = Delta_minus_lam > 0.0
    ratio_3 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    piece_2 = _choose(holds_2, -ratio_3, ratio_3)
    term_3 = piece_2 * (gamma * Delta_minus_lam / gamma_minus_1)
    term_4 = density_2 * (ratio_1 + term_3)
    size_5 = density_2 + 1e-291
    size_6 = size_5 * (abs_1 + abs(term_3)) + abs(term_4) * size_4
    gamma_times_lam = gamma * lam
    sum_1 = Delta + gamma_times_lam
    Delta_abs = abs(Delta)
    size_7 = Delta_abs + gamma_times_lam
    density_3 = _normal_density(sum_1)
    abs_2 = abs(sum_1)
    size_8 = abs_2 * size_7
    size_9 = size_7 * 1.7763568394002505e-13
    ratio_4 = 1.0 / gamma_minus_1
    holds_3 = sum_1 > 0.0
    ratio_5 = _quick_mills_ratio(abs_2, _mills_ratio)
    size_10 = _mills_ratio_error(ratio_5, abs_2, size_7)
    piece_3 = _choose(holds_3, -ratio_5, ratio_5)
    ratio_6 = sum_1 / gamma_minus_1
    size_11 = size_7 * (1.0 / abs(gamma_minus_1))
    size_12 = size_11 * 1.1102230246251565e-16
    abs_3 = abs(piece_3)
    abs_4 = abs(ratio_4)
    term_5 = density_3 * (ratio_4 + piece_3 * ratio_6)
    size_13 = density_3 + 1e-291
    size_14 = size_13 * (abs_4 + (size_10 * (abs(ratio_6) + size_12) + abs_3 * size_11))
    size_15 = size_14 + abs(term_5) * size_8
    sum_2 = Delta - gamma_times_lam
    density_4 = _normal_density(sum_2)
    abs_5 = abs(sum_2)
    size_16 = abs_5 * size_7
    holds_4 = sum_2 > 0.0
    ratio_7 = _quick_mills_ratio(abs_5, _mills_ratio)
    size_17 = _mills_ratio_error(ratio_7, abs_5, size_7)
    piece_4 = _choose(holds_4, -ratio_7, ratio_7)
    ratio_8 = sum_2 / gamma_minus_1
    abs_6 = abs(piece_4)
    term_6 = density_4 * (-ratio_4 - piece_4 * ratio_8)
    size_18 = density_4 + 1e-291
    size_19 = size_18 * (abs_4 + (size_17 * (abs(ratio_8) + size_12) + abs_6 * size_11))
    size_20 = size_19 + abs(term_6) * size_16
    sum_3 = term_2 + term_4 + term_5 + term_6
    ratio_9 = Delta / gamma_minus_1
    ratio_10 = gamma_times_lam / gamma_minus_1
    size_21 = abs(ratio_9) + abs(ratio_10)
    piece_5 = _choose(holds_1, _choose(holds_2, _choose(holds_4, 0.0, ratio_9 - ratio_10), -Delta),
        ratio_9 + ratio_10)
    size_22 = _choose(holds_1, _choose(holds_2, _choose(holds_4, 0.0, size_21), Delta_abs), size_21)
    piece_6 = _choose(holds_3, piece_5, 0.0)
    size_23 = _choose(holds_3, size_22, 0.0)
    sum_4 = piece_6 + term_2 + term_4 + term_5 + term_6
    size_24 = size_3 + size_6 + size_15 + size_20 + 1e-303
    size_25 = size_23 + size_3 + size_6 + size_15 + size_20 + 1e-303
    abs_7 = abs(sum_3)
    size_26 = (_damped(size_24, abs(sum_4) + size_25 * 1.1102230246251565e-16) +
        _damped(abs_7, size_25))
    size_27 = (_damped(size_24, abs(piece_6) + size_23 * 1.1102230246251565e-16) +
        _damped(abs_7, size_23))
    gamma_squared = gamma * gamma
    term_7 = gamma_minus_1 * gamma_minus_1
    ratio_11 = gamma_squared / term_7
    piece_7 = _choose(holds_1, _choose(holds_2, _choose(holds_4, 1.0, ratio_11), 0.0), ratio_11)
    piece_8 = _choose(holds_3, piece_7, 1.0)
    Delta_times_2 = 2.0 * Delta
    Delta_times_gamma = Delta * gamma
    size_28 = 1.0 / term_7
    size_29 = gamma * (abs(Delta_times_gamma) + abs(Delta_times_2) + gamma_times_lam) * size_28
    Delta_squared = Delta * Delta
    term_8 = -gamma_minus_1
    term_9 = term_8 * term_8
    size_30 = size_7 * 1.1102230246251565e-16
    size_31 = size_7 * (abs_2 + size_30)
    gamma_times_2 = 2.0 * gamma
    ratio_12 = (sum_1 * sum_1 + gamma_times_2 - 1.0) / term_9
    size_32 = 1.0 / term_9
    size_33 = (size_31 + size_31 + gamma_times_2 + 1.0) * size_32
    sum_5 = (gamma * (Delta_times_gamma - Delta_times_2 - gamma_times_lam) / term_7 +
        piece_1 * (Delta_squared - 1.0 - ratio_12))
    term_10 = density_1 * sum_5
    size_34 = size_2 * (size_29 + abs(piece_1) * (Delta_squared + 1.0 + size_33))
    term_11 = lam * gamma_squared
    term_12 = Delta_times_gamma * (2.0 - gamma)
    size_35 = size_7 * (abs_5 + size_30)
    ratio_13 = (sum_2 * sum_2 + gamma_times_2 - 1.0) / term_9
    size_36 = (size_35 + size_35 + gamma_times_2 + 1.0) * size_32
    sum_6 = (term_12 - term_11) / term_9 + piece_2 * (1.0 + ratio_13 - Delta_squared)
    size_37 = (abs(term_12) + term_11) * size_32 + abs(piece_2) * (1.0 + size_36 + Delta_squared)
    term_13 = density_2 * sum_6
    size_38 = size_7 * size_28
    size_39 = size_10 * (abs(ratio_12) + size_33 * 1.1102230246251565e-16) + abs_3 * size_33
    term_14 = density_3 * (sum_1 / term_7 + piece_3 * ratio_12)
    size_40 = size_17 * (abs(ratio_13) + size_36 * 1.1102230246251565e-16) + abs_6 * size_36
    term_15 = density_4 * (-(sum_2 / term_7) - piece_4 * ratio_13)
    size_41 = (piece_8 + (size_34 + abs(term_10) * size_1) +
        (size_5 * size_37 + abs(term_13) * size_4))
    size_42 = size_41 + (size_13 * (size_38 + size_39) + abs(term_14) * size_8)
    size_43 = size_42 + (size_18 * (size_38 + size_40) + abs(term_15) * size_16)
    sum_7 = piece_8 + term_10 + term_13 + term_14 + term_15 - _damped(sum_3, sum_4)
    value = sum_7 - _damped(sum_3, piece_6)
    size = size_43 + size_26 + size_27
    doubt_1 = (size_9 > abs_2 + 1.0) | (size_9 > abs_5 + 1.0) | _is_far(Delta, 1e+47)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(gamma, 1e+47) | _is_far(lam, 1e+47)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (gamma > 1.0), checked, np.nan)


def _mcp_variance_again(Delta, gamma, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (gamma == gamma) & (lam == lam), _widely,
        _mcp_variance_wide, np.float64(144.0), np.float64(1152.0), Delta, gamma, lam)
    return value


def _mcp_variance_careful(Delta, gamma, lam):
    value = _mcp_variance_quick(Delta, gamma, lam)
    value = _patched(value, value == np.inf, _mcp_variance_again, Delta, gamma, lam)
    return value


def _mcp_variance_value(Delta, gamma, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    cdf_1 = _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    cdf_2 = _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)
    gamma_minus_1 = gamma - 1.0
    ratio_1 = 1.0 / (-gamma_minus_1)
    term_1 = ratio_1 * ratio_1
    gamma_times_lam = gamma * lam
    sum_1 = Delta + gamma_times_lam
    sum_2 = 2.0 * gamma - 1.0
    bell_3 = _bell(sum_1)
    cdf_3 = _quick_cdf(sum_1, bell_3, _coarse_cdf)
    sum_3 = Delta - gamma_times_lam
    bell_4 = _bell(sum_3)
    cdf_4 = _quick_cdf(sum_3, bell_4, _coarse_cdf)
    ratio_2 = 1.0 / gamma_minus_1
    term_2 = ratio_2 * ratio_2
    term_3 = ratio_2 * gamma
    term_4 = 0.3989422804014327 * (term_3 * (bell_2 - bell_1) - ratio_2 * (bell_4 - bell_3))
    sum_4 = term_4 + Delta_plus_lam * term_3 * (1.0 - cdf_1) + sum_3 * ratio_2 * (1.0 - cdf_4)
    sum_5 = sum_4 - ratio_2 * sum_1 * (1.0 - cdf_3) - term_3 * Delta_minus_lam * (1.0 - cdf_2)
    Delta_times_gamma = Delta * gamma
    term_5 = bell_2 * term_1 * (Delta_times_gamma * (2.0 - gamma) - lam * (gamma * gamma))
    term_6 = bell_1 * term_2 * gamma * (Delta_times_gamma - gamma_times_lam - 2.0 * Delta)
    sum_6 = bell_3 * term_2 * sum_1 + term_5 + term_6 - sum_3 * bell_4 * term_2
    sum_7 = 1.0 + 0.3989422804014327 * sum_6 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
    sum_8 = (sum_7 + term_1 * (sum_2 + sum_3 * sum_3) * (cdf_2 - cdf_4) +
        term_1 * (sum_2 + sum_1 * sum_1) * (cdf_3 - cdf_1))
    value = sum_8 - sum_5 * sum_5
    gamma_largest = _largest(gamma)
    size_1 = _most(ratio_2)
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    size_2 = _most(sum_5)
    size_3 = _most(ratio_1)
    term_7 = gamma_largest * lam_largest
    sum_9 = 2.0 + term_7
    term_8 = 2.0 * gamma_largest
    term_9 = 0.5 * gamma_largest
    term_10 = term_9 * lam_largest
    sum_10 = 2.0 + term_10
    sum_11 = Delta_most + term_7
    sum_12 = Delta_most + lam_largest
    sum_13 = size_1 * sum_9 + term_8 * size_1 + 4.0 * size_1 * sum_10 * sum_11
    sum_14 = (1.1102230246251565e-16 * gamma_largest * size_1 +
        5.551115123125783e-17 * size_1 * sum_9)
    sum_15 = sum_14 + 4.440892098500626e-16 * gamma_largest * size_1 * sum_12
    sum_16 = sum_15 + 2.220446049250313e-16 * size_1 * sum_10 * sum_11 + size_2
    term_11 = size_3 * size_3
    term_12 = Delta_most * gamma_largest
    sum_17 = lam_largest * (gamma_largest * gamma_largest) + term_12 * (2.0 + gamma_largest)
    term_13 = size_1 * size_1
    term_14 = 2.0 * term_11 * sum_10 * (1.0 + sum_11 * sum_11 + term_8)
    sum_18 = 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_11 * sum_17
    sum_19 = (sum_18 + term_13 * (1.0 + term_10) * sum_11 +
        term_9 * term_13 * (2.0 * Delta_most + term_12 + term_7))
    sum_20 = sum_19 + term_14 + (sum_13 + 8.0 * gamma_largest * size_1 * sum_12) * sum_16
    sum_21 = Delta_most + gamma_largest + lam_largest + size_3 + size_1 + size_2
    in_range = sum_21 < 10000000000.0
    least_trusted = _choose((lam > 0.0) & (gamma > 1.0) & in_range, sum_20 * 1.52587890625e-05,
        np.inf)
    value = _patched(value, _is_small(value, least_trusted), _mcp_variance_careful, Delta, gamma,
        lam)
    return value


def _mcp_mse_quick(Delta, gamma, lam):
    gamma_times_lam = gamma * lam
    sum_1 = Delta + gamma_times_lam
    size_1 = abs(Delta) + gamma_times_lam
    holds_1 = sum_1 > 0.0
    Delta_plus_lam = Delta + lam
    holds_2 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_3 = Delta_minus_lam > 0.0
    sum_2 = Delta - gamma_times_lam
    holds_4 = sum_2 > 0.0
    gamma_squared = gamma * gamma
    gamma_minus_1 = gamma - 1.0
    term_1 = gamma_minus_1 * gamma_minus_1
    ratio_1 = gamma_squared / term_1
    term_2 = sum_2 * sum_2
    abs_1 = abs(sum_2)
    size_2 = size_1 * 1.1102230246251565e-16
    size_3 = size_1 * (abs_1 + size_2)
    size_4 = size_3 + size_3
    size_5 = 1.0 / term_1
    Delta_squared = Delta * Delta
    piece_1 = _choose(holds_3, _choose(holds_4, 1.0, ratio_1 + term_2 / term_1), Delta_squared)
    size_6 = _choose(holds_3, _choose(holds_4, 1.0, ratio_1 + size_4 * size_5), Delta_squared)
    term_3 = sum_1 * sum_1
    abs_2 = abs(sum_1)
    size_7 = size_1 * (abs_2 + size_2)
    size_8 = size_7 + size_7
    piece_2 = _choose(holds_1, _choose(holds_2, piece_1, ratio_1 + term_3 / term_1), 1.0)
    size_9 = _choose(holds_1, _choose(holds_2, size_6, ratio_1 + size_8 * size_5), 1.0)
    density_1 = _normal_density(Delta_plus_lam)
    Delta_times_2 = 2.0 * Delta
    Delta_times_gamma = Delta * gamma
    size_10 = gamma * (abs(Delta_times_gamma) + abs(Delta_times_2) + gamma_times_lam) * size_5
    ratio_2 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    piece_3 = _choose(holds_2, -ratio_2, ratio_2)
    term_4 = -gamma_minus_1
    term_5 = term_4 * term_4
    gamma_times_2 = 2.0 * gamma
    ratio_3 = (term_3 + gamma_times_2 - 1.0) / term_5
    size_11 = 1.0 / term_5
    size_12 = (size_8 + gamma_times_2 + 1.0) * size_11
    sum_3 = (gamma * (Delta_times_gamma - Delta_times_2 - gamma_times_lam) / term_1 +
        piece_3 * (Delta_squared - 1.0 - ratio_3))
    term_6 = density_1 * sum_3
    size_13 = (density_1 + 1e-291) * (size_10 + abs(piece_3) * (Delta_squared + 1.0 + size_12))
    density_2 = _normal_density(Delta_minus_lam)
    term_7 = lam * gamma_squared
    term_8 = Delta_times_gamma * (2.0 - gamma)
    ratio_4 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    piece_4 = _choose(holds_3, -ratio_4, ratio_4)
    ratio_5 = (term_2 + gamma_times_2 - 1.0) / term_5
    size_14 = (size_4 + gamma_times_2 + 1.0) * size_11
    sum_4 = (term_8 - term_7) / term_5 + piece_4 * (1.0 + ratio_5 - Delta_squared)
    size_15 = (abs(term_8) + term_7) * size_11 + abs(piece_4) * (1.0 + size_14 + Delta_squared)
    term_9 = density_2 * sum_4
    size_16 = (density_2 + 1e-291) * size_15 + abs(term_9) * (Delta_minus_lam * Delta_minus_lam)
    density_3 = _normal_density(sum_1)
    size_17 = size_1 * 1.7763568394002505e-13
    size_18 = size_1 * size_5
    ratio_6 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_5 = _choose(holds_1, -ratio_6, ratio_6)
    size_19 = (_mills_ratio_error(ratio_6, abs_2, size_1) *
        (abs(ratio_3) + size_12 * 1.1102230246251565e-16))
    term_10 = density_3 * (sum_1 / term_1 + piece_5 * ratio_3)
    size_20 = (density_3 + 1e-291) * (size_18 + (size_19 + abs(piece_5) * size_12))
    density_4 = _normal_density(sum_2)
    ratio_7 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_6 = _choose(holds_4, -ratio_7, ratio_7)
    size_21 = (_mills_ratio_error(ratio_7, abs_1, size_1) *
        (abs(ratio_5) + size_14 * 1.1102230246251565e-16))
    term_11 = density_4 * (-(sum_2 / term_1) - piece_6 * ratio_5)
    size_22 = (density_4 + 1e-291) * (size_18 + (size_21 + abs(piece_6) * size_14))
    size_23 = size_9 + (size_13 + abs(term_6) * (Delta_plus_lam * Delta_plus_lam)) + size_16
    value = piece_2 + term_6 + term_9 + term_10 + term_11
    size = (size_23 + (size_20 + abs(term_10) * (abs_2 * size_1)) +
        (size_22 + abs(term_11) * (abs_1 * size_1)))
    doubt_1 = (size_17 > abs_2 + 1.0) | (size_17 > abs_1 + 1.0) | _is_far(Delta, 1e+39)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(gamma, 1e+39) | _is_far(lam, 1e+39)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (gamma > 1.0), checked, np.nan)


def _mcp_mse_again(Delta, gamma, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (gamma == gamma) & (lam == lam), _widely,
        _mcp_mse_wide, np.float64(144.0), np.float64(1152.0), Delta, gamma, lam)
    return value


def _mcp_mse_careful(Delta, gamma, lam):
    value = _mcp_mse_quick(Delta, gamma, lam)
    value = _patched(value, value == np.inf, _mcp_mse_again, Delta, gamma, lam)
    return value


def _mcp_mse_value(Delta, gamma, lam):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    cdf_1 = _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    cdf_2 = _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)
    gamma_minus_1 = gamma - 1.0
    ratio_1 = 1.0 / (-gamma_minus_1)
    term_1 = ratio_1 * ratio_1
    gamma_times_lam = gamma * lam
    sum_1 = Delta + gamma_times_lam
    sum_2 = 2.0 * gamma - 1.0
    bell_3 = _bell(sum_1)
    sum_3 = Delta - gamma_times_lam
    bell_4 = _bell(sum_3)
    ratio_2 = 1.0 / gamma_minus_1
    term_2 = ratio_2 * ratio_2
    Delta_times_gamma = Delta * gamma
    term_3 = bell_2 * term_1 * (Delta_times_gamma * (2.0 - gamma) - lam * (gamma * gamma))
    term_4 = bell_1 * term_2 * gamma * (Delta_times_gamma - gamma_times_lam - 2.0 * Delta)
    sum_4 = bell_3 * term_2 * sum_1 + term_3 + term_4 - sum_3 * bell_4 * term_2
    term_5 = term_1 * (sum_2 + sum_3 * sum_3) * (cdf_2 - _quick_cdf(sum_3, bell_4, _coarse_cdf))
    term_6 = term_1 * (sum_2 + sum_1 * sum_1) * (_quick_cdf(sum_1, bell_3, _coarse_cdf) - cdf_1)
    sum_5 = 1.0 + 0.3989422804014327 * sum_4 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
    value = sum_5 + term_5 + term_6
    gamma_largest = _largest(gamma)
    lam_largest = _largest(lam)
    size_1 = _most(ratio_2)
    Delta_most = _most(Delta)
    size_2 = _most(ratio_1)
    term_7 = size_2 * size_2
    term_8 = Delta_most * gamma_largest
    sum_6 = lam_largest * (gamma_largest * gamma_largest) + term_8 * (2.0 + gamma_largest)
    term_9 = size_1 * size_1
    term_10 = 0.5 * gamma_largest
    term_11 = term_10 * lam_largest
    term_12 = gamma_largest * lam_largest
    sum_7 = Delta_most + term_12
    term_13 = 2.0 * term_7 * (2.0 + term_11) * (1.0 + sum_7 * sum_7 + 2.0 * gamma_largest)
    sum_8 = 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_7 * sum_6
    sum_9 = (sum_8 + term_9 * (1.0 + term_11) * sum_7 +
        term_10 * term_9 * (2.0 * Delta_most + term_8 + term_12))
    in_range = Delta_most + gamma_largest + lam_largest + size_2 + size_1 < 1000000000000.0
    least_trusted = _choose((lam > 0.0) & (gamma > 1.0) & in_range,
        (sum_9 + term_13) * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _mcp_mse_careful, Delta, gamma, lam)
    return value


def _mcp_efficiency_value(Delta, gamma, lam):
    divisor = _mcp_mse_value(Delta, gamma, lam)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _mcp_estimator_quick(Z, gamma, lam):
    holds_1 = (Z == Z) & (gamma == gamma) & (lam == lam) & (lam > 0.0) & (gamma > 1.0)
    Z_abs = abs(Z)
    holds_2 = Z_abs <= gamma * lam
    ratio_1 = 1.0 / gamma
    sum_1 = 1.0 - ratio_1
    size_1 = 1.0 + ratio_1
    holds_3 = Z == 0.0
    piece_1 = _choose(Z > 0.0, 1.0, _choose(Z < 0.0, -1.0, _choose(holds_3, 0.0, Z)))
    term_1 = np.maximum(0.0, Z_abs - lam) * piece_1
    ratio_2 = term_1 / sum_1
    abs_1 = abs(sum_1)
    value = _choose(holds_2, ratio_2, Z)
    size = _choose(holds_2, (abs(term_1) + _damped(abs(ratio_2), size_1)) * (1.0 / abs_1), Z_abs)
    doubt_1 = (size_1 * 1.7763568394002505e-15 > abs_1 + 1e-300) | _is_far(Z, 1e+87)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(gamma, 1e+87) | _is_far(lam, 1e+87)))))
    checked = _choose(trusted, value, _choose(holds_3 & (value == value), 0.0, np.inf))
    return _choose(holds_1, checked, np.nan)


def _mcp_estimator_again(Z, gamma, lam):
    value = np.nan
    value = _patched(value, (Z == Z) & (gamma == gamma) & (lam == lam), _widely,
        _mcp_estimator_wide, np.float64(144.0), np.float64(1152.0), Z, gamma, lam)
    return value


def _mcp_estimator_value(Z, gamma, lam):
    value = _mcp_estimator_quick(Z, gamma, lam)
    value = _patched(value, value == np.inf, _mcp_estimator_again, Z, gamma, lam)
    return value


def _firm_bias_quick(Delta, lam, mu):
    Delta_plus_mu = Delta + mu
    holds_1 = Delta_plus_mu > 0.0
    Delta_plus_lam = Delta + lam
    holds_2 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_3 = Delta_minus_lam > 0.0
    Delta_minus_mu = Delta - mu
    holds_4 = Delta_minus_mu > 0.0
    lam_minus_mu = lam - mu
    ratio_1 = lam * mu / lam_minus_mu
    ratio_2 = lam / lam_minus_mu
    term_1 = -ratio_2
    term_2 = _damped(term_1, Delta)
    size_1 = abs(ratio_1) + abs(term_2)
    piece_1 = _choose(holds_2, _choose(holds_3, _choose(holds_4, 0.0, ratio_1 + term_2), -Delta),
        term_2 - ratio_1)
    size_2 = _choose(holds_2, _choose(holds_3, _choose(holds_4, 0.0, size_1), abs(Delta)), size_1)
    density_1 = _normal_density(Delta_plus_lam)
    ratio_3 = mu / lam_minus_mu
    ratio_4 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    term_3 = _choose(holds_2, -ratio_4, ratio_4) * (mu * Delta_plus_lam / lam_minus_mu)
    abs_1 = abs(ratio_3)
    term_4 = density_1 * (ratio_3 + term_3)
    size_3 = ((density_1 + 1e-291) * (abs_1 + abs(term_3)) +
        abs(term_4) * (Delta_plus_lam * Delta_plus_lam))
    density_2 = _normal_density(Delta_plus_mu)
    ratio_5 = _quick_mills_ratio(abs(Delta_plus_mu), _mills_ratio)
    term_5 = _choose(holds_1, -ratio_5, ratio_5) * (lam * Delta_plus_mu / lam_minus_mu)
    abs_2 = abs(ratio_2)
    term_6 = density_2 * (term_1 - term_5)
    size_4 = ((density_2 + 1e-291) * (abs_2 + abs(term_5)) +
        abs(term_6) * (Delta_plus_mu * Delta_plus_mu))
    density_3 = _normal_density(Delta_minus_lam)
    ratio_6 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    term_7 = _choose(holds_3, -ratio_6, ratio_6) * (mu * Delta_minus_lam / lam_minus_mu)
    term_8 = density_3 * (-ratio_3 - term_7)
    size_5 = ((density_3 + 1e-291) * (abs_1 + abs(term_7)) +
        abs(term_8) * (Delta_minus_lam * Delta_minus_lam))
    density_4 = _normal_density(Delta_minus_mu)
    ratio_7 = _quick_mills_ratio(abs(Delta_minus_mu), _mills_ratio)
    term_9 = _choose(holds_4, -ratio_7, ratio_7) * (lam * Delta_minus_mu / lam_minus_mu)
    term_10 = density_4 * (ratio_2 + term_9)
    size_6 = ((density_4 + 1e-291) * (abs_2 + abs(term_9)) +
        abs(term_10) * (Delta_minus_mu * Delta_minus_mu))
    value = _choose(holds_1, piece_1, 0.0) + term_4 + term_6 + term_8 + term_10
    size = _choose(holds_1, size_2, 0.0) + size_3 + size_4 + size_5 + size_6
    out_of_range = _is_far(Delta, 1e+61) | _is_far(lam, 1e+61) | _is_far(mu, 1e+61)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose((lam > 0.0) & (mu > lam), checked, np.nan)


def _firm_bias_again(Delta, lam, mu):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam) & (mu == mu), _widely, _firm_bias_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam, mu)
    return value


def _firm_bias_careful(Delta, lam, mu):
    value = _firm_bias_quick(Delta, lam, mu)
    value = _patched(value, value == np.inf, _firm_bias_again, Delta, lam, mu)
    return value


def _firm_bias_value(Delta, lam, mu):
    Delta_plus_mu = Delta + mu
    bell_1 = _bell(Delta_plus_mu)
    ratio_1 = 1.0 / (lam - mu)
    term_1 = ratio_1 * lam
    Delta_plus_lam = Delta + lam
    bell_2 = _bell(Delta_plus_lam)
    term_2 = ratio_1 * mu
    Delta_minus_mu = Delta - mu
    bell_3 = _bell(Delta_minus_mu)
    Delta_minus_lam = Delta - lam
    bell_4 = _bell(Delta_minus_lam)
    term_3 = 0.3989422804014327 * (term_1 * (bell_3 - bell_1) - term_2 * (bell_4 - bell_2))
    term_4 = Delta_minus_lam * term_2 * (1.0 - _quick_cdf(Delta_minus_lam, bell_4, _coarse_cdf))
    term_5 = term_1 * Delta_minus_mu * (1.0 - _quick_cdf(Delta_minus_mu, bell_3, _coarse_cdf))
    sum_1 = term_3 + Delta_plus_mu * term_1 * (1.0 - _quick_cdf(Delta_plus_mu, bell_1, _coarse_cdf))
    value = (sum_1 + term_4 - term_5 - Delta_plus_lam * term_2 *
        (1.0 - _quick_cdf(Delta_plus_lam, bell_2, _coarse_cdf)))
    mu_largest = _largest(mu)
    lam_largest = _largest(lam)
    size_1 = _most(ratio_1)
    Delta_most = _most(Delta)
    sum_2 = Delta_most + lam_largest
    sum_3 = (1e-30 + lam_largest * size_1 + mu_largest * size_1 +
        4.0 * lam_largest * size_1 * (Delta_most + mu_largest))
    size_2 = (sum_3 + 4.0 * mu_largest * size_1 * sum_2) * 1.52587890625e-05
    in_range = sum_2 + mu_largest + size_1 < 1e+33
    least_trusted = _choose((lam > 0.0) & (mu > lam) & in_range, size_2, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _firm_bias_careful, Delta, lam, mu)
    return value


def _firm_variance_quick(Delta, lam, mu):
    Delta_plus_lam = Delta + lam
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    lam_minus_mu = lam - mu
    ratio_1 = mu / lam_minus_mu
    holds_1 = Delta_plus_lam > 0.0
    ratio_2 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    piece_1 = _choose(holds_1, -ratio_2, ratio_2)
    term_1 = piece_1 * (mu * Delta_plus_lam / lam_minus_mu)
    abs_1 = abs(ratio_1)
    term_2 = density_1 * (ratio_1 + term_1)
    size_2 = density_1 + 1e-291
    size_3 = size_2 * (abs_1 + abs(term_1)) + abs(term_2) * size_1
    Delta_plus_mu = Delta + mu
    density_2 = _normal_density(Delta_plus_mu)
    term_3 = Delta_plus_mu * Delta_plus_mu
    ratio_3 = lam / lam_minus_mu
    holds_2 = Delta_plus_mu > 0.0
    ratio_4 = _quick_mills_ratio(abs(Delta_plus_mu), _mills_ratio)
    piece_2 = _choose(holds_2, -ratio_4, ratio_4)
    term_4 = piece_2 * (lam * Delta_plus_mu / lam_minus_mu)
    term_5 = -ratio_3
    abs_2 = abs(ratio_3)
    term_6 = density_2 * (term_5 - term_4)
    size_4 = density_2 + 1e-291
    size_5 = size_4 * (abs_2 + abs(term_4)) + abs(term_6) * term_3
    Delta_minus_lam = Delta - lam
    density_3 = _normal_density(Delta_minus_lam)
    size_6 = Delta_minus_lam * Delta_minus_lam
    holds_3 = Delta_minus_lam > 0.0
    ratio_5 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    piece_3 = _choose(holds_3, -ratio_5, ratio_5)
    term_7 = piece_3 * (mu * Delta_minus_lam / lam_minus_mu)
    term_8 = density_3 * (-ratio_1 - term_7)
    size_7 = density_3 + 1e-291
    size_8 = size_7 * (abs_1 + abs(term_7)) + abs(term_8) * size_6
    Delta_minus_mu = Delta - mu
    density_4 = _normal_density(Delta_minus_mu)
    term_9 = Delta_minus_mu * Delta_minus_mu
    holds_4 = Delta_minus_mu > 0.0
    ratio_6 = _quick_mills_ratio(abs(Delta_minus_mu), _mills_ratio)
    piece_4 = _choose(holds_4, -ratio_6, ratio_6)
    term_10 = piece_4 * (lam * Delta_minus_mu / lam_minus_mu)
    term_11 = density_4 * (ratio_3 + term_10)
    size_9 = density_4 + 1e-291
    size_10 = size_9 * (abs_2 + abs(term_10)) + abs(term_11) * term_9
    sum_1 = term_2 + term_6 + term_8 + term_11
    lam_times_mu = lam * mu
    ratio_7 = lam_times_mu / lam_minus_mu
    term_12 = _damped(term_5, Delta)
    size_11 = abs(ratio_7) + abs(term_12)
    piece_5 = _choose(holds_1, _choose(holds_3, _choose(holds_4, 0.0, ratio_7 + term_12), -Delta),
        term_12 - ratio_7)
    size_12 = _choose(holds_1, _choose(holds_3, _choose(holds_4, 0.0, size_11), abs(Delta)),
        size_11)
    piece_6 = _choose(holds_2, piece_5, 0.0)
    size_13 = _choose(holds_2, size_12, 0.0)
    sum_2 = piece_6 + term_2 + term_6 + term_8 + term_11
    size_14 = size_3 + size_5 + size_8 + size_10 + 1e-303
    size_15 = size_13 + size_3 + size_5 + size_8 + size_10 + 1e-303
    abs_3 = abs(sum_1)
    size_16 = (_damped(size_14, abs(sum_2) + size_15 * 1.1102230246251565e-16) +
        _damped(abs_3, size_15))
    size_17 = (_damped(size_14, abs(piece_6) + size_13 * 1.1102230246251565e-16) +
        _damped(abs_3, size_13))
    mu_squared = mu * mu
    term_13 = lam_minus_mu * lam_minus_mu
    ratio_8 = mu_squared / term_13
    piece_7 = _choose(holds_1, _choose(holds_3, _choose(holds_4, 1.0, ratio_8), 0.0), ratio_8)
    piece_8 = _choose(holds_2, piece_7, 1.0)
    term_14 = lam * mu_squared
    Delta_times_mu = Delta * mu
    term_15 = Delta_times_mu * (mu - 2.0 * lam)
    size_18 = 1.0 / term_13
    Delta_squared = Delta * Delta
    term_16 = lam * (2.0 * mu - lam)
    lam_squared = lam * lam
    term_17 = lam_squared * term_3
    abs_4 = abs(term_16)
    ratio_9 = (term_16 + term_17) / term_13
    size_19 = (abs_4 + term_17) * size_18
    sum_3 = (term_15 - term_14) / term_13 + piece_1 * (Delta_squared - 1.0 - ratio_9)
    size_20 = (abs(term_15) + term_14) * size_18 + abs(piece_1) * (Delta_squared + 1.0 + size_19)
    term_18 = density_1 * sum_3
    ratio_10 = lam_squared * Delta_plus_mu / term_13
    term_19 = density_2 * (ratio_10 + piece_2 * ratio_9)
    size_21 = size_4 * (abs(ratio_10) + abs(piece_2) * size_19) + abs(term_19) * term_3
    term_20 = 2.0 * Delta * lam
    size_22 = mu * (abs(term_20) + abs(Delta_times_mu) + lam_times_mu) * size_18
    term_21 = lam_squared * term_9
    ratio_11 = (term_16 + term_21) / term_13
    size_23 = (abs_4 + term_21) * size_18
    sum_4 = (mu * (term_20 - Delta_times_mu - lam_times_mu) / term_13 +
        piece_3 * (1.0 + ratio_11 - Delta_squared))
    term_22 = density_3 * sum_4
    size_24 = size_7 * (size_22 + abs(piece_3) * (1.0 + size_23 + Delta_squared))
    ratio_12 = lam_squared * Delta_minus_mu / term_13
    term_23 = density_4 * (-ratio_12 - piece_4 * ratio_11)
    size_25 = size_9 * (abs(ratio_12) + abs(piece_4) * size_23) + abs(term_23) * term_9
    size_26 = (piece_8 + (size_2 * size_20 + abs(term_18) * size_1) + size_21 +
        (size_24 + abs(term_22) * size_6))
    sum_5 = piece_8 + term_18 + term_19 + term_22 + term_23 - _damped(sum_1, sum_2)
    value = sum_5 - _damped(sum_1, piece_6)
    size = size_26 + size_25 + size_16 + size_17
    out_of_range = _is_far(Delta, 1e+27) | _is_far(lam, 1e+27) | _is_far(mu, 1e+27)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (mu > lam), checked, np.nan)


def _firm_variance_again(Delta, lam, mu):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam) & (mu == mu), _widely,
        _firm_variance_wide, np.float64(144.0), np.float64(1152.0), Delta, lam, mu)
    return value


def _firm_variance_careful(Delta, lam, mu):
    value = _firm_variance_quick(Delta, lam, mu)
    value = _patched(value, value == np.inf, _firm_variance_again, Delta, lam, mu)
    return value


def _firm_variance_value(Delta, lam, mu):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    cdf_1 = _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    cdf_2 = _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)
    ratio_1 = 1.0 / (lam - mu)
    term_1 = ratio_1 * ratio_1
    term_2 = lam * (2.0 * mu - lam)
    lam_squared = lam * lam
    Delta_plus_mu = Delta + mu
    bell_3 = _bell(Delta_plus_mu)
    cdf_3 = _quick_cdf(Delta_plus_mu, bell_3, _coarse_cdf)
    Delta_minus_mu = Delta - mu
    bell_4 = _bell(Delta_minus_mu)
    cdf_4 = _quick_cdf(Delta_minus_mu, bell_4, _coarse_cdf)
    term_3 = lam_squared * term_1
    Delta_times_mu = Delta * mu
    term_4 = ratio_1 * lam
    term_5 = ratio_1 * mu
    term_6 = 0.3989422804014327 * (term_4 * (bell_4 - bell_3) - term_5 * (bell_2 - bell_1))
    sum_1 = (term_6 + Delta_plus_mu * term_4 * (1.0 - cdf_3) +
        term_5 * Delta_minus_lam * (1.0 - cdf_2))
    sum_2 = (sum_1 - Delta_minus_mu * term_4 * (1.0 - cdf_4) -
        Delta_plus_lam * term_5 * (1.0 - cdf_1))
    term_7 = bell_1 * term_1 * (Delta_times_mu * (mu - 2.0 * lam) - lam * (mu * mu))
    term_8 = bell_2 * term_1 * mu * (2.0 * Delta * lam - Delta_times_mu - lam * mu)
    sum_3 = term_7 + Delta_plus_mu * bell_3 * term_3 + term_8 - bell_4 * term_3 * Delta_minus_mu
    term_9 = term_1 * (cdf_3 - cdf_1) * (term_2 + lam_squared * (Delta_plus_mu * Delta_plus_mu))
    term_10 = term_1 * (cdf_2 - cdf_4) * (term_2 + lam_squared * (Delta_minus_mu * Delta_minus_mu))
    sum_4 = 1.0 + 0.3989422804014327 * sum_3 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
    value = sum_4 + term_9 + term_10 - sum_2 * sum_2
    mu_largest = _largest(mu)
    lam_largest = _largest(lam)
    size_1 = _most(ratio_1)
    Delta_most = _most(Delta)
    size_2 = _most(sum_2)
    term_11 = 2.0 * lam_largest
    term_12 = 2.0 * mu_largest
    sum_5 = Delta_most + mu_largest
    sum_6 = Delta_most + lam_largest
    sum_7 = term_11 * size_1 + term_12 * size_1 + 8.0 * lam_largest * size_1 * sum_5
    sum_8 = (1.1102230246251565e-16 * lam_largest * size_1 +
        1.1102230246251565e-16 * mu_largest * size_1)
    sum_9 = (sum_8 + 4.440892098500626e-16 * lam_largest * size_1 * sum_5 +
        4.440892098500626e-16 * mu_largest * size_1 * sum_6)
    term_13 = (sum_7 + 8.0 * mu_largest * size_1 * sum_6) * (sum_9 + size_2)
    term_14 = size_1 * size_1
    term_15 = Delta_most * mu_largest
    sum_10 = lam_largest * (mu_largest * mu_largest) + term_15 * (mu_largest + term_11)
    term_16 = lam_largest * lam_largest
    sum_11 = lam_largest * (lam_largest + term_12) + term_16 * (sum_5 * sum_5)
    sum_12 = term_15 + lam_largest * mu_largest + 2.0 * Delta_most * lam_largest
    sum_13 = 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_14 * sum_10
    sum_14 = sum_13 + 4.0 * term_14 * sum_11 + term_16 * term_14 * sum_5
    size_3 = (sum_14 + 0.5 * mu_largest * term_14 * sum_12 + term_13) * 1.52587890625e-05
    in_range = sum_6 + mu_largest + size_1 + size_2 < 1e+16
    least_trusted = _choose((lam > 0.0) & (mu > lam) & in_range, size_3, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _firm_variance_careful, Delta, lam, mu)
    return value


def _firm_mse_quick(Delta, lam, mu):
    Delta_plus_mu = Delta + mu
    holds_1 = Delta_plus_mu > 0.0
    Delta_plus_lam = Delta + lam
    holds_2 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_3 = Delta_minus_lam > 0.0
    Delta_minus_mu = Delta - mu
    holds_4 = Delta_minus_mu > 0.0
    mu_squared = mu * mu
    lam_minus_mu = lam - mu
    term_1 = lam_minus_mu * lam_minus_mu
    ratio_1 = mu_squared / term_1
    lam_squared = lam * lam
    ratio_2 = lam_squared / term_1
    term_2 = Delta_minus_mu * Delta_minus_mu
    Delta_squared = Delta * Delta
    piece_1 = _choose(holds_3, _choose(holds_4, 1.0, ratio_1 + _damped(ratio_2, term_2)),
        Delta_squared)
    term_3 = Delta_plus_mu * Delta_plus_mu
    piece_2 = _choose(holds_1, _choose(holds_2, piece_1, ratio_1 + _damped(ratio_2, term_3)), 1.0)
    density_1 = _normal_density(Delta_plus_lam)
    term_4 = lam * mu_squared
    Delta_times_mu = Delta * mu
    term_5 = Delta_times_mu * (mu - 2.0 * lam)
    size_1 = 1.0 / term_1
    ratio_3 = _quick_mills_ratio(abs(Delta_plus_lam), _mills_ratio)
    piece_3 = _choose(holds_2, -ratio_3, ratio_3)
    term_6 = lam * (2.0 * mu - lam)
    term_7 = lam_squared * term_3
    abs_1 = abs(term_6)
    ratio_4 = (term_6 + term_7) / term_1
    size_2 = (abs_1 + term_7) * size_1
    sum_1 = (term_5 - term_4) / term_1 + piece_3 * (Delta_squared - 1.0 - ratio_4)
    size_3 = (abs(term_5) + term_4) * size_1 + abs(piece_3) * (Delta_squared + 1.0 + size_2)
    term_8 = density_1 * sum_1
    size_4 = (density_1 + 1e-291) * size_3 + abs(term_8) * (Delta_plus_lam * Delta_plus_lam)
    density_2 = _normal_density(Delta_plus_mu)
    ratio_5 = lam_squared * Delta_plus_mu / term_1
    ratio_6 = _quick_mills_ratio(abs(Delta_plus_mu), _mills_ratio)
    piece_4 = _choose(holds_1, -ratio_6, ratio_6)
    term_9 = density_2 * (ratio_5 + piece_4 * ratio_4)
    size_5 = (density_2 + 1e-291) * (abs(ratio_5) + abs(piece_4) * size_2) + abs(term_9) * term_3
    density_3 = _normal_density(Delta_minus_lam)
    lam_times_mu = lam * mu
    term_10 = 2.0 * Delta * lam
    size_6 = mu * (abs(term_10) + abs(Delta_times_mu) + lam_times_mu) * size_1
    ratio_7 = _quick_mills_ratio(abs(Delta_minus_lam), _mills_ratio)
    piece_5 = _choose(holds_3, -ratio_7, ratio_7)
    term_11 = lam_squared * term_2
    ratio_8 = (term_6 + term_11) / term_1
    size_7 = (abs_1 + term_11) * size_1
    sum_2 = (mu * (term_10 - Delta_times_mu - lam_times_mu) / term_1 +
        piece_5 * (1.0 + ratio_8 - Delta_squared))
    term_12 = density_3 * sum_2
    size_8 = (density_3 + 1e-291) * (size_6 + abs(piece_5) * (1.0 + size_7 + Delta_squared))
    density_4 = _normal_density(Delta_minus_mu)
    ratio_9 = lam_squared * Delta_minus_mu / term_1
    ratio_10 = _quick_mills_ratio(abs(Delta_minus_mu), _mills_ratio)
    piece_6 = _choose(holds_4, -ratio_10, ratio_10)
    term_13 = density_4 * (-ratio_9 - piece_6 * ratio_8)
    size_9 = (density_4 + 1e-291) * (abs(ratio_9) + abs(piece_6) * size_7) + abs(term_13) * term_2
    size_10 = (piece_2 + size_4 + size_5 + (size_8 +
        abs(term_12) * (Delta_minus_lam * Delta_minus_lam)))
    value = piece_2 + term_8 + term_9 + term_12 + term_13
    size = size_10 + size_9
    out_of_range = _is_far(Delta, 1e+27) | _is_far(lam, 1e+27) | _is_far(mu, 1e+27)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((lam > 0.0) & (mu > lam), checked, np.nan)


def _firm_mse_again(Delta, lam, mu):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam) & (mu == mu), _widely, _firm_mse_wide,
        np.float64(144.0), np.float64(1152.0), Delta, lam, mu)
    return value


def _firm_mse_careful(Delta, lam, mu):
    value = _firm_mse_quick(Delta, lam, mu)
    value = _patched(value, value == np.inf, _firm_mse_again, Delta, lam, mu)
    return value


def _firm_mse_value(Delta, lam, mu):
    Delta_plus_lam = Delta + lam
    bell_1 = _bell(Delta_plus_lam)
    cdf_1 = _quick_cdf(Delta_plus_lam, bell_1, _coarse_cdf)
    Delta_minus_lam = Delta - lam
    bell_2 = _bell(Delta_minus_lam)
    cdf_2 = _quick_cdf(Delta_minus_lam, bell_2, _coarse_cdf)
    ratio_1 = 1.0 / (lam - mu)
    term_1 = ratio_1 * ratio_1
    term_2 = lam * (2.0 * mu - lam)
    lam_squared = lam * lam
    Delta_plus_mu = Delta + mu
    bell_3 = _bell(Delta_plus_mu)
    Delta_minus_mu = Delta - mu
    bell_4 = _bell(Delta_minus_mu)
    term_3 = term_1 * lam_squared
    Delta_times_mu = Delta * mu
    term_4 = bell_1 * term_1 * (Delta_times_mu * (mu - 2.0 * lam) - lam * (mu * mu))
    term_5 = bell_2 * term_1 * mu * (2.0 * Delta * lam - Delta_times_mu - lam * mu)
    sum_1 = term_4 + Delta_plus_mu * bell_3 * term_3 + term_5 - Delta_minus_mu * bell_4 * term_3
    term_6 = (term_1 * (cdf_2 - _quick_cdf(Delta_minus_mu, bell_4, _coarse_cdf)) *
        (term_2 + lam_squared * (Delta_minus_mu * Delta_minus_mu)))
    term_7 = (term_1 * (term_2 + lam_squared * (Delta_plus_mu * Delta_plus_mu)) *
        (_quick_cdf(Delta_plus_mu, bell_3, _coarse_cdf) - cdf_1))
    sum_2 = 1.0 + 0.3989422804014327 * sum_1 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
    value = sum_2 + term_6 + term_7
    Delta_most = _most(Delta)
    lam_largest = _largest(lam)
    mu_largest = _largest(mu)
    size_1 = _most(ratio_1)
    term_8 = size_1 * size_1
    term_9 = Delta_most * mu_largest
    sum_3 = lam_largest * (mu_largest * mu_largest) + term_9 * (mu_largest + 2.0 * lam_largest)
    term_10 = lam_largest * lam_largest
    sum_4 = Delta_most + mu_largest
    sum_5 = lam_largest * (lam_largest + 2.0 * mu_largest) + term_10 * (sum_4 * sum_4)
    sum_6 = term_9 + lam_largest * mu_largest + 2.0 * Delta_most * lam_largest
    sum_7 = 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_8 * sum_3
    sum_8 = (sum_7 + 4.0 * term_8 * sum_5 + term_10 * term_8 * sum_4 +
        0.5 * mu_largest * term_8 * sum_6)
    in_range = Delta_most + lam_largest + mu_largest + size_1 < 1e+16
    least_trusted = _choose((lam > 0.0) & (mu > lam) & in_range, sum_8 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _firm_mse_careful, Delta, lam, mu)
    return value


def _firm_efficiency_value(Delta, lam, mu):
    divisor = _firm_mse_value(Delta, lam, mu)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _garrote_bias_integrand_2_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
    holds_1 = (1e-60 > density_1) & (np.logical_not((np.inf > abs(_damped(density_1, ratio_1)))))
    return _choose(holds_1, 0.0, _damped(size_2, size_3))


def _garrote_bias_integrand_2(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    term_1 = _damped(density_1, lam * lam / (to_high + lam))
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_bias_integrand_3_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
    holds_1 = (1e-60 > density_1) & (np.logical_not((np.inf > abs(-_damped(density_1, ratio_1)))))
    return _choose(holds_1, 0.0, _damped(size_2, size_3))


def _garrote_bias_integrand_3(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    term_1 = -_damped(density_1, lam * lam / (from_low + lam))
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_bias_case_1(Delta, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    size_2 = size_1 + 1.0
    size_3 = _choose(size_1 < 3000.0, 1e-291, 0.0)
    term_1 = -Delta_plus_lam
    size_4 = _rough_integral_of_garrote_bias_integrand_2_size(np.float64(-np.inf), term_1,
        np.float64(0.0), np.float64(1.0), lam)
    integral_1 = _integral_of_garrote_bias_integrand_2(np.float64(-np.inf), term_1,
        np.float64(0.0), np.float64(1.0), np.float64(4.0), size_4, np.float64(1.0), lam)
    size_5 = _end_size_of_garrote_bias_integrand_2(term_1, abs(Delta_plus_lam),
        np.float64(-np.inf), term_1, lam)
    sum_1 = integral_1 - density_1
    size_6 = size_4 + abs(integral_1) + size_5 + (_damped(density_1, size_2) + size_3)
    term_2 = -Delta_minus_lam
    size_7 = _rough_integral_of_garrote_bias_integrand_3_size(term_2, np.float64(np.inf),
        np.float64(0.0), np.float64(1.0), lam)
    integral_2 = _integral_of_garrote_bias_integrand_3(term_2, np.float64(np.inf), np.float64(0.0),
        np.float64(1.0), np.float64(4.0), size_7, np.float64(1.0), lam)
    size_8 = _end_size_of_garrote_bias_integrand_3(term_2, abs(Delta_minus_lam), term_2,
        np.float64(np.inf), lam)
    density_2 = _normal_density(Delta_minus_lam)
    size_9 = Delta_minus_lam * Delta_minus_lam
    size_10 = size_9 + 1.0
    size_11 = _choose(size_9 < 3000.0, 1e-291, 0.0)
    sum_2 = density_2 + integral_2
    size_12 = _damped(density_2, size_10) + size_11 + (size_7 + abs(integral_2) + size_8)
    sum_3 = sum_1 + sum_2
    size_13 = size_6 + size_12
    Delta_abs = abs(Delta)
    piece_1 = _choose(holds_1, _choose(holds_2, sum_3, -(Delta - sum_1 - sum_2)), sum_3)
    size_14 = _choose(holds_1, _choose(holds_2, size_13, Delta_abs + size_6 + size_12), size_13)
    tail_1 = _normal_tail(Delta_plus_lam, density_1)
    tail_2 = _normal_tail(Delta_minus_lam, density_2)
    value = (piece_1 + _damped(_choose(holds_2, -tail_2, tail_2), Delta) -
        _damped(_choose(holds_1, -tail_1, tail_1), Delta))
    size = (size_14 + _damped(_damped(tail_2, size_10) + size_11, Delta_abs) +
        _damped(_damped(tail_1, size_2) + size_3, Delta_abs))
    out_of_range = _is_far(Delta, 1e+85) | _is_far(lam, 1e+85)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    doubt_2 = np.isnan(value) & (np.isnan(integral_1) | np.isnan(integral_2)) & doubt_1
    size_15 = _choose(doubt_2, np.nan, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose(trusted, value, size_15)


def _garrote_bias_quick(Delta, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0), _garrote_bias_case_1,
        Delta, lam)
    return case_1


def _garrote_bias_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _garrote_bias_wide,
        np.float64(96.0), np.float64(192.0), Delta, lam)
    return value


def _garrote_bias_value(Delta, lam):
    value = _garrote_bias_quick(Delta, lam)
    value = _patched(value, value == np.inf, _garrote_bias_again, Delta, lam)
    return value


def _garrote_variance_integrand_2_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
    holds_1 = (1e-60 > density_1) & (np.logical_not((np.inf > abs(_damped(density_1, ratio_1)))))
    return _choose(holds_1, 0.0, _damped(size_2, size_3))


def _garrote_variance_integrand_2(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    term_1 = _damped(density_1, lam * lam / (to_high + lam))
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_variance_integrand_3_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
    holds_1 = (1e-60 > density_1) & (np.logical_not((np.inf > abs(-_damped(density_1, ratio_1)))))
    return _choose(holds_1, 0.0, _damped(size_2, size_3))


def _garrote_variance_integrand_3(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    term_1 = -_damped(density_1, lam * lam / (from_low + lam))
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_variance_integrand_4_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
    sum_2 = x + ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
    holds_1 = ((1e-60 > density_1) & (np.logical_not((np.inf > abs(_damped(density_1,
        sum_2 * sum_2))))))
    return _choose(holds_1, 0.0, _damped(size_2, size_5 + size_5))


def _garrote_variance_integrand_4(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    sum_1 = x + lam * lam / (to_high + lam)
    term_1 = _damped(density_1, sum_1 * sum_1)
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_variance_integrand_5_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
    sum_2 = x - ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
    holds_1 = ((1e-60 > density_1) & (np.logical_not((np.inf > abs(_damped(density_1,
        sum_2 * sum_2))))))
    return _choose(holds_1, 0.0, _damped(size_2, size_5 + size_5))


def _garrote_variance_integrand_5(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    sum_1 = x - lam * lam / (from_low + lam)
    term_1 = _damped(density_1, sum_1 * sum_1)
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_variance_case_1(Delta, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    density_1 = _normal_density(Delta_plus_lam)
    size_1 = Delta_plus_lam * Delta_plus_lam
    size_2 = size_1 + 1.0
    size_3 = _choose(size_1 < 3000.0, 1e-291, 0.0)
    tail_1 = _normal_tail(Delta_plus_lam, density_1)
    size_4 = _damped(tail_1, size_2) + size_3
    piece_1 = _choose(holds_1, -tail_1, tail_1)
    term_1 = _damped(piece_1, Delta)
    Delta_abs = abs(Delta)
    size_5 = _damped(size_4, Delta_abs)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    density_2 = _normal_density(Delta_minus_lam)
    size_6 = Delta_minus_lam * Delta_minus_lam
    size_7 = size_6 + 1.0
    size_8 = _choose(size_6 < 3000.0, 1e-291, 0.0)
    tail_2 = _normal_tail(Delta_minus_lam, density_2)
    size_9 = _damped(tail_2, size_7) + size_8
    piece_2 = _choose(holds_2, -tail_2, tail_2)
    term_2 = _damped(piece_2, Delta)
    size_10 = _damped(size_9, Delta_abs)
    sum_1 = term_2 - term_1
    term_3 = -Delta_plus_lam
    size_11 = _rough_integral_of_garrote_variance_integrand_2_size(np.float64(-np.inf), term_3,
        np.float64(0.0), np.float64(1.0), lam)
    integral_1 = _integral_of_garrote_variance_integrand_2(np.float64(-np.inf), term_3,
        np.float64(0.0), np.float64(1.0), np.float64(4.0), size_11, np.float64(1.0), lam)
    abs_1 = abs(Delta_plus_lam)
    size_12 = _end_size_of_garrote_variance_integrand_2(term_3, abs_1, np.float64(-np.inf), term_3,
        lam)
    sum_2 = integral_1 - density_1
    size_13 = size_11 + abs(integral_1) + size_12 + (_damped(density_1, size_2) + size_3)
    term_4 = -Delta_minus_lam
    size_14 = _rough_integral_of_garrote_variance_integrand_3_size(term_4, np.float64(np.inf),
        np.float64(0.0), np.float64(1.0), lam)
    integral_2 = _integral_of_garrote_variance_integrand_3(term_4, np.float64(np.inf),
        np.float64(0.0), np.float64(1.0), np.float64(4.0), size_14, np.float64(1.0), lam)
    abs_2 = abs(Delta_minus_lam)
    size_15 = _end_size_of_garrote_variance_integrand_3(term_4, abs_2, term_4, np.float64(np.inf),
        lam)
    sum_3 = density_2 + integral_2
    size_16 = _damped(density_2, size_7) + size_8 + (size_14 + abs(integral_2) + size_15)
    sum_4 = sum_2 + sum_3
    size_17 = size_13 + size_16
    piece_3 = _choose(holds_1, _choose(holds_2, sum_4, -(Delta - sum_2 - sum_3)), sum_4)
    size_18 = _choose(holds_1, _choose(holds_2, size_17, Delta_abs + size_13 + size_16), size_17)
    sum_5 = piece_3 + term_2 - term_1
    size_19 = size_10 + size_5 + 1e-303
    size_20 = size_18 + size_10 + size_5 + 1e-303
    abs_3 = abs(sum_1)
    size_21 = (_damped(size_19, abs(sum_5) + size_20 * 1.1102230246251565e-16) +
        _damped(abs_3, size_20))
    size_22 = size_18 + 1e-303
    size_23 = (_damped(size_19, abs(piece_3) + size_22 * 1.1102230246251565e-16) +
        _damped(abs_3, size_22))
    term_5 = sum_2 * sum_2
    size_24 = size_13 + 1e-303
    size_25 = size_24 * (abs(sum_2) + size_24 * 1.1102230246251565e-16)
    size_26 = size_25 + size_25
    term_6 = sum_3 * sum_3
    size_27 = size_16 + 1e-303
    size_28 = abs(sum_3) + size_27 * 1.1102230246251565e-16
    size_29 = size_27 * size_28
    size_30 = size_29 + size_29
    size_31 = _rough_integral_of_garrote_variance_integrand_4_size(np.float64(-np.inf), term_3,
        np.float64(0.0), np.float64(1.0), lam)
    integral_3 = _integral_of_garrote_variance_integrand_4(np.float64(-np.inf), term_3,
        np.float64(0.0), np.float64(1.0), np.float64(4.0), size_31, np.float64(1.0), lam)
    size_32 = _end_size_of_garrote_variance_integrand_4(term_3, abs_1, np.float64(-np.inf), term_3,
        lam)
    size_33 = size_31 + abs(integral_3) + size_32
    size_34 = _rough_integral_of_garrote_variance_integrand_5_size(term_4, np.float64(np.inf),
        np.float64(0.0), np.float64(1.0), lam)
    integral_4 = _integral_of_garrote_variance_integrand_5(term_4, np.float64(np.inf),
        np.float64(0.0), np.float64(1.0), np.float64(4.0), size_34, np.float64(1.0), lam)
    size_35 = _end_size_of_garrote_variance_integrand_5(term_4, abs_2, term_4, np.float64(np.inf),
        lam)
    size_36 = size_34 + abs(integral_4) + size_35
    term_7 = 2.0 * sum_2
    term_8 = term_7 * sum_3
    size_37 = (2.0 * size_24 + 1e-303) * size_28 + abs(term_7) * size_27
    size_38 = size_26 + size_30 + size_37 + size_33 + size_36
    term_9 = -(term_5 + term_6 + term_8 - integral_3 - integral_4)
    Delta_times_2 = 2.0 * Delta
    abs_4 = abs(Delta_times_2)
    sum_6 = Delta_times_2 * sum_2 + Delta_times_2 * sum_3 + integral_3 + integral_4
    size_39 = abs_4 * size_24 + abs_4 * size_27 + size_33 + size_36 + size_26
    piece_4 = _choose(holds_1, _choose(holds_2, term_9, sum_6 - term_5 - term_6 - term_8), term_9)
    size_40 = _choose(holds_1, _choose(holds_2, size_38, size_39 + size_30 + size_37), size_38)
    Delta_squared = Delta * Delta
    sum_7 = piece_4 + _damped(piece_1, Delta_squared) - _damped(piece_2, Delta_squared)
    size_41 = size_40 + _damped(size_4, Delta_squared) + _damped(size_9, Delta_squared)
    value = sum_7 - _damped(sum_1, sum_5) - _damped(sum_1, piece_3)
    size = size_41 + size_21 + size_23
    doubt_1 = np.logical_not(holds_1)
    doubt_2 = np.logical_not(holds_2)
    Delta_is_finite = np.isfinite(Delta)
    doubt_3 = Delta_is_finite & np.isfinite(lam)
    doubt_4 = np.isfinite(integral_1) & doubt_3
    doubt_5 = doubt_3 & np.isfinite(integral_2)
    doubt_6 = doubt_4 & doubt_5
    doubt_7 = (holds_2 & doubt_6) | (doubt_2 & Delta_is_finite & doubt_4 & doubt_5)
    doubt_8 = (holds_1 & doubt_7) | (doubt_1 & doubt_6)
    overflow = ~np.isfinite(piece_3) & doubt_8
    doubt_9 = doubt_8 & ((holds_2 & doubt_3) | (doubt_2 & doubt_3)) & Delta_is_finite
    overflow_1 = (~np.isfinite(sum_5) & (doubt_9 & ((holds_1 & doubt_3) | (doubt_1 & doubt_3)) &
        Delta_is_finite))
    out_of_range = _is_far(Delta, 1e+38) | _is_far(lam, 1e+38) | overflow | overflow_1
    doubt_10 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_10
    doubt_11 = (np.isnan(integral_1) | np.isnan(integral_2) | np.isnan(integral_3) |
        np.isnan(integral_4))
    return _choose(trusted, value, _choose(np.isnan(value) & doubt_11 & doubt_10, np.nan, np.inf))


def _garrote_variance_quick(Delta, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0),
        _garrote_variance_case_1, Delta, lam)
    return case_1


def _garrote_variance_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _garrote_variance_wide,
        np.float64(96.0), np.float64(192.0), Delta, lam)
    return value


def _garrote_variance_value(Delta, lam):
    value = _garrote_variance_quick(Delta, lam)
    value = _patched(value, value == np.inf, _garrote_variance_again, Delta, lam)
    return value


def _garrote_mse_integrand_2_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
    sum_2 = x + ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
    holds_1 = ((1e-60 > density_1) & (np.logical_not((np.inf > abs(_damped(density_1,
        sum_2 * sum_2))))))
    return _choose(holds_1, 0.0, _damped(size_2, size_5 + size_5))


def _garrote_mse_integrand_2(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    sum_1 = x + lam * lam / (to_high + lam)
    term_1 = _damped(density_1, sum_1 * sum_1)
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_mse_integrand_3_size(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    size_1 = x * x
    size_2 = _damped(density_1, size_1 + 1.0) + _choose(size_1 < 3000.0, 1e-291, 0.0)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
    sum_2 = x - ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
    holds_1 = ((1e-60 > density_1) & (np.logical_not((np.inf > abs(_damped(density_1,
        sum_2 * sum_2))))))
    return _choose(holds_1, 0.0, _damped(size_2, size_5 + size_5))


def _garrote_mse_integrand_3(x, from_low, to_high, lam):
    density_1 = _normal_density(x)
    sum_1 = x - lam * lam / (from_low + lam)
    term_1 = _damped(density_1, sum_1 * sum_1)
    return _choose((1e-60 > density_1) & (np.logical_not((np.inf > abs(term_1)))), 0.0, term_1)


def _garrote_mse_case_1(Delta, lam):
    Delta_plus_lam = Delta + lam
    holds_1 = Delta_plus_lam > 0.0
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > 0.0
    term_1 = -Delta_plus_lam
    size_1 = _rough_integral_of_garrote_mse_integrand_2_size(np.float64(-np.inf), term_1,
        np.float64(0.0), np.float64(1.0), lam)
    integral_1 = _integral_of_garrote_mse_integrand_2(np.float64(-np.inf), term_1, np.float64(0.0),
        np.float64(1.0), np.float64(4.0), size_1, np.float64(1.0), lam)
    size_2 = _end_size_of_garrote_mse_integrand_2(term_1, abs(Delta_plus_lam), np.float64(-np.inf),
        term_1, lam)
    size_3 = size_1 + abs(integral_1) + size_2
    term_2 = -Delta_minus_lam
    size_4 = _rough_integral_of_garrote_mse_integrand_3_size(term_2, np.float64(np.inf),
        np.float64(0.0), np.float64(1.0), lam)
    integral_2 = _integral_of_garrote_mse_integrand_3(term_2, np.float64(np.inf), np.float64(0.0),
        np.float64(1.0), np.float64(4.0), size_4, np.float64(1.0), lam)
    size_5 = _end_size_of_garrote_mse_integrand_3(term_2, abs(Delta_minus_lam), term_2,
        np.float64(np.inf), lam)
    size_6 = size_4 + abs(integral_2) + size_5
    sum_1 = integral_1 + integral_2
    size_7 = size_3 + size_6
    Delta_squared = Delta * Delta
    piece_1 = _choose(holds_1, _choose(holds_2, sum_1, Delta_squared + integral_1 + integral_2),
        sum_1)
    size_8 = _choose(holds_1, _choose(holds_2, size_7, Delta_squared + size_3 + size_6), size_7)
    size_9 = Delta_plus_lam * Delta_plus_lam
    tail_1 = _normal_tail(Delta_plus_lam, _normal_density(Delta_plus_lam))
    size_10 = _damped(tail_1, size_9 + 1.0) + _choose(size_9 < 3000.0, 1e-291, 0.0)
    size_11 = Delta_minus_lam * Delta_minus_lam
    tail_2 = _normal_tail(Delta_minus_lam, _normal_density(Delta_minus_lam))
    size_12 = _damped(tail_2, size_11 + 1.0) + _choose(size_11 < 3000.0, 1e-291, 0.0)
    value = (piece_1 + _damped(_choose(holds_1, -tail_1, tail_1), Delta_squared) -
        _damped(_choose(holds_2, -tail_2, tail_2), Delta_squared))
    size = size_8 + _damped(size_10, Delta_squared) + _damped(size_12, Delta_squared)
    out_of_range = _is_far(Delta, 1e+38) | _is_far(lam, 1e+38)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    doubt_2 = np.isnan(value) & (np.isnan(integral_1) | np.isnan(integral_2)) & doubt_1
    return _choose(trusted, value, _choose(doubt_2, np.nan, np.inf))


def _garrote_mse_quick(Delta, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0), _garrote_mse_case_1,
        Delta, lam)
    return case_1


def _garrote_mse_again(Delta, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (lam == lam), _widely, _garrote_mse_wide,
        np.float64(96.0), np.float64(192.0), Delta, lam)
    return value


def _garrote_mse_value(Delta, lam):
    value = _garrote_mse_quick(Delta, lam)
    value = _patched(value, value == np.inf, _garrote_mse_again, Delta, lam)
    return value


def _garrote_efficiency_value(Delta, lam):
    divisor = _garrote_mse_value(Delta, lam)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _garrote_estimator_quick(Z, lam):
    Z_abs = abs(Z)
    piece_1 = _choose(Z_abs > lam, 1.0, 0.0)
    holds_1 = Z_abs > 1e+30
    lam_squared = lam * lam
    ratio_1 = lam_squared / (Z * Z)
    ratio_2 = lam_squared / Z
    size_1 = _choose(holds_1, _damped(1.0 + ratio_1, Z_abs), Z_abs + abs(ratio_2))
    value = _damped(piece_1, _choose(holds_1, _damped(1.0 - ratio_1, Z), Z - ratio_2))
    size = _damped(piece_1, size_1)
    out_of_range = _is_far(Z, 1e+53) | _is_far(lam, 1e+53)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose((Z == 0.0) & (value == value), 0.0, np.inf))
    return _choose((Z == Z) & (lam == lam) & (lam > 0.0), checked, np.nan)


def _garrote_estimator_again(Z, lam):
    value = np.nan
    value = _patched(value, (Z == Z) & (lam == lam), _widely, _garrote_estimator_wide,
        np.float64(144.0), np.float64(1152.0), Z, lam)
    return value


def _garrote_estimator_value(Z, lam):
    value = _garrote_estimator_quick(Z, lam)
    value = _patched(value, value == np.inf, _garrote_estimator_again, Z, lam)
    return value


def _limited_translation_bias_quick(Delta, m, w):
    m_over_w = m / w
    sum_1 = Delta + m_over_w
    size_1 = abs(Delta) + m_over_w
    holds_1 = sum_1 > 0.0
    sum_2 = Delta - m_over_w
    holds_2 = sum_2 > 0.0
    term_1 = -m
    piece_1 = _choose(holds_1, _choose(holds_2, term_1, _damped(-w, Delta)), m)
    density_1 = _normal_density(sum_1)
    abs_1 = abs(sum_1)
    size_2 = size_1 * 1.7763568394002505e-13
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_2 = _choose(holds_1, -ratio_1, ratio_1)
    Delta_times_w = Delta * w
    sum_3 = term_1 - Delta_times_w
    size_3 = m + abs(Delta_times_w)
    size_4 = size_3 * 1.1102230246251565e-16
    size_5 = (_mills_ratio_error(ratio_1, abs_1, size_1) * (abs(sum_3) + size_4) +
        abs(piece_2) * size_3)
    term_2 = density_1 * (piece_2 * sum_3 - w)
    size_6 = (density_1 + 1e-291) * (size_5 + w) + abs(term_2) * (abs_1 * size_1)
    density_2 = _normal_density(sum_2)
    abs_2 = abs(sum_2)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_3 = _choose(holds_2, -ratio_2, ratio_2)
    sum_4 = Delta_times_w - m
    size_7 = (_mills_ratio_error(ratio_2, abs_2, size_1) * (abs(sum_4) + size_4) +
        abs(piece_3) * size_3)
    term_3 = density_2 * (w + piece_3 * sum_4)
    size_8 = (density_2 + 1e-291) * (w + size_7) + abs(term_3) * (abs_2 * size_1)
    value = piece_1 + term_2 + term_3
    size = abs(piece_1) + size_6 + size_8
    doubt_1 = (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | _is_far(Delta, 1e+61)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(m, 1e+61) | _is_far(w, 1e+61)))))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, np.nan)


def _limited_translation_bias_again(Delta, m, w):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (m == m) & (w == w), _widely,
        _limited_translation_bias_wide, np.float64(144.0), np.float64(1152.0), Delta, m, w)
    return value


def _limited_translation_bias_careful(Delta, m, w):
    value = _limited_translation_bias_quick(Delta, m, w)
    value = _patched(value, value == np.inf, _limited_translation_bias_again, Delta, m, w)
    return value


def _limited_translation_bias_value(Delta, m, w):
    ratio_1 = 1.0 / w
    term_1 = m * ratio_1
    sum_1 = Delta - term_1
    bell_1 = _bell(sum_1)
    sum_2 = Delta + term_1
    bell_2 = _bell(sum_2)
    Delta_times_w = Delta * w
    sum_3 = (0.3989422804014327 * w * (bell_1 - bell_2) - m +
        (1.0 - _quick_cdf(sum_1, bell_1, _coarse_cdf)) * (m - Delta_times_w))
    value = sum_3 + (1.0 - _quick_cdf(sum_2, bell_2, _coarse_cdf)) * (Delta_times_w + m)
    m_largest = _largest(m)
    w_largest = _largest(w)
    size_1 = _largest(ratio_1)
    Delta_most = _most(Delta)
    term_2 = 2.0 * (2.0 + 0.5 * m_largest * size_1) * (m_largest + Delta_most * w_largest)
    sum_4 = 1e-30 + m_largest + 0.5 * w_largest * (2.0 + m_largest * size_1)
    in_range = Delta_most + m_largest + size_1 + w_largest < 1e+25
    least_trusted = _choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range,
        (sum_4 + term_2) * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _limited_translation_bias_careful,
        Delta, m, w)
    return value


def _limited_translation_variance_quick(Delta, m, w):
    m_over_w = m / w
    sum_1 = Delta + m_over_w
    size_1 = abs(Delta) + m_over_w
    density_1 = _normal_density(sum_1)
    abs_1 = abs(sum_1)
    size_2 = abs_1 * size_1
    size_3 = size_1 * 1.7763568394002505e-13
    holds_1 = sum_1 > 0.0
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    size_4 = _mills_ratio_error(ratio_1, abs_1, size_1)
    piece_1 = _choose(holds_1, -ratio_1, ratio_1)
    Delta_times_w = Delta * w
    term_1 = -m
    sum_2 = term_1 - Delta_times_w
    size_5 = m + abs(Delta_times_w)
    size_6 = size_5 * 1.1102230246251565e-16
    abs_2 = abs(piece_1)
    term_2 = density_1 * (piece_1 * sum_2 - w)
    size_7 = density_1 + 1e-291
    size_8 = size_7 * (size_4 * (abs(sum_2) + size_6) + abs_2 * size_5 + w)
    size_9 = size_8 + abs(term_2) * size_2
    sum_3 = Delta - m_over_w
    density_2 = _normal_density(sum_3)
    abs_3 = abs(sum_3)
    size_10 = abs_3 * size_1
    holds_2 = sum_3 > 0.0
    ratio_2 = _quick_mills_ratio(abs_3, _mills_ratio)
    size_11 = _mills_ratio_error(ratio_2, abs_3, size_1)
    piece_2 = _choose(holds_2, -ratio_2, ratio_2)
    sum_4 = Delta_times_w - m
    abs_4 = abs(piece_2)
    term_3 = density_2 * (w + piece_2 * sum_4)
    size_12 = density_2 + 1e-291
    size_13 = size_12 * (w + (size_11 * (abs(sum_4) + size_6) + abs_4 * size_5))
    size_14 = size_13 + abs(term_3) * size_10
    sum_5 = term_2 + term_3
    piece_3 = _choose(holds_1, _choose(holds_2, term_1, _damped(-w, Delta)), m)
    abs_5 = abs(piece_3)
    sum_6 = piece_3 + term_2 + term_3
    size_15 = size_9 + size_14 + 1e-303
    size_16 = abs_5 + size_9 + size_14 + 1e-303
    size_17 = (_damped(size_15, abs(sum_6) + size_16 * 1.1102230246251565e-16) +
        _damped(abs(sum_5), size_16))
    w_minus_1 = w - 1.0
    piece_4 = _choose(holds_1, _choose(holds_2, 1.0, w_minus_1 * w_minus_1), 1.0)
    size_18 = w * size_5
    w_squared = w * w
    m_squared = m * m
    w_times_2 = 2.0 * w
    sum_7 = w_squared + Delta * Delta * w_squared
    sum_8 = sum_7 - m_squared - w_times_2
    size_19 = sum_7 + m_squared + w_times_2
    size_20 = abs(sum_8) + size_19 * 1.1102230246251565e-16
    term_4 = density_1 * (w * sum_4 + piece_1 * sum_8)
    size_21 = size_7 * (size_18 + (size_4 * size_20 + abs_2 * size_19)) + abs(term_4) * size_2
    term_5 = density_2 * (w * sum_2 - piece_2 * sum_8)
    size_22 = size_12 * (size_18 + (size_11 * size_20 + abs_4 * size_19)) + abs(term_5) * size_10
    value = piece_4 + term_4 + term_5 - _damped(sum_5, sum_6) - _damped(sum_5, piece_3)
    size = piece_4 + size_21 + size_22 + size_17 + _damped(size_15, abs_5)
    doubt_1 = (size_3 > abs_1 + 1.0) | (size_3 > abs_3 + 1.0) | _is_far(Delta, 1e+40)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(m, 1e+40) | _is_far(w, 1e+40)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, np.nan)


def _limited_translation_variance_again(Delta, m, w):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (m == m) & (w == w), _widely,
        _limited_translation_variance_wide, np.float64(144.0), np.float64(1152.0), Delta, m, w)
    return value


def _limited_translation_variance_careful(Delta, m, w):
    value = _limited_translation_variance_quick(Delta, m, w)
    value = _patched(value, value == np.inf, _limited_translation_variance_again, Delta, m, w)
    return value


def _limited_translation_variance_value(Delta, m, w):
    m_squared = m * m
    Delta_times_w = Delta * w
    sum_1 = Delta_times_w - m
    ratio_1 = 1.0 / w
    term_1 = m * ratio_1
    sum_2 = Delta + term_1
    bell_1 = _bell(sum_2)
    sum_3 = Delta_times_w + m
    sum_4 = Delta - term_1
    bell_2 = _bell(sum_4)
    w_squared = w * w
    cdf_1 = _quick_cdf(sum_4, bell_2, _coarse_cdf)
    cdf_2 = _quick_cdf(sum_2, bell_1, _coarse_cdf)
    sum_5 = 0.3989422804014327 * w * (bell_2 - bell_1) - m + sum_3 * (1.0 - cdf_2)
    sum_6 = sum_5 - sum_1 * (1.0 - cdf_1)
    term_2 = 0.3989422804014327 * (sum_1 * bell_1 * w - sum_3 * bell_2 * w)
    sum_7 = w_squared + w_squared * (Delta * Delta) - m_squared - 2.0 * w
    value = 1.0 + m_squared + term_2 + (cdf_2 - cdf_1) * sum_7 - sum_6 * sum_6
    m_largest = _largest(m)
    Delta_most = _most(Delta)
    w_largest = _largest(w)
    size_1 = _largest(ratio_1)
    size_2 = _most(sum_6)
    term_3 = m_largest * m_largest
    sum_8 = 2.0 + m_largest * size_1
    term_4 = w_largest * w_largest
    sum_9 = term_3 + term_4 + 2.0 * w_largest + Delta_most * Delta_most * term_4
    term_5 = 0.5 * m_largest * size_1
    sum_10 = 2.0 + term_5
    sum_11 = m_largest + Delta_most * w_largest
    sum_12 = 2.0 * m_largest + w_largest * sum_8 + 4.0 * sum_10 * sum_11
    sum_13 = 1.1102230246251565e-16 * m_largest + 2.220446049250313e-16 * sum_10 * sum_11
    sum_14 = sum_13 + 5.551115123125783e-17 * w_largest * sum_8 + size_2
    sum_15 = 1.0 + term_3 + sum_8 * sum_9 + w_largest * (1.0 + term_5) * sum_11
    in_range = Delta_most + m_largest + size_1 + w_largest + size_2 < 1000000000000.0
    least_trusted = _choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range,
        (sum_15 + sum_12 * sum_14) * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _limited_translation_variance_careful,
        Delta, m, w)
    return value


def _limited_translation_mse_quick(Delta, m, w):
    m_over_w = m / w
    sum_1 = Delta + m_over_w
    size_1 = abs(Delta) + m_over_w
    holds_1 = sum_1 > 0.0
    sum_2 = Delta - m_over_w
    holds_2 = sum_2 > 0.0
    m_squared = m * m
    sum_3 = 1.0 + m_squared
    w_minus_1 = w - 1.0
    w_squared = w * w
    Delta_squared = Delta * Delta
    piece_1 = _choose(holds_2, sum_3, w_minus_1 * w_minus_1 + _damped(w_squared, Delta_squared))
    piece_2 = _choose(holds_1, piece_1, sum_3)
    density_1 = _normal_density(sum_1)
    abs_1 = abs(sum_1)
    size_2 = size_1 * 1.7763568394002505e-13
    Delta_times_w = Delta * w
    size_3 = w * (abs(Delta_times_w) + m)
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_3 = _choose(holds_1, -ratio_1, ratio_1)
    w_times_2 = 2.0 * w
    sum_4 = w_squared + Delta_squared * w_squared
    sum_5 = sum_4 - m_squared - w_times_2
    size_4 = sum_4 + m_squared + w_times_2
    size_5 = abs(sum_5) + size_4 * 1.1102230246251565e-16
    size_6 = _mills_ratio_error(ratio_1, abs_1, size_1) * size_5 + abs(piece_3) * size_4
    term_1 = density_1 * (w * (Delta_times_w - m) + piece_3 * sum_5)
    size_7 = (density_1 + 1e-291) * (size_3 + size_6) + abs(term_1) * (abs_1 * size_1)
    density_2 = _normal_density(sum_2)
    abs_2 = abs(sum_2)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_4 = _choose(holds_2, -ratio_2, ratio_2)
    size_8 = _mills_ratio_error(ratio_2, abs_2, size_1) * size_5 + abs(piece_4) * size_4
    term_2 = density_2 * (-(w * (m + Delta_times_w)) - piece_4 * sum_5)
    size_9 = (density_2 + 1e-291) * (size_3 + size_8) + abs(term_2) * (abs_2 * size_1)
    value = piece_2 + term_1 + term_2
    size = piece_2 + size_7 + size_9
    doubt_1 = (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | _is_far(Delta, 1e+40)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(m, 1e+40) | _is_far(w, 1e+40)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, np.nan)


def _limited_translation_mse_again(Delta, m, w):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (m == m) & (w == w), _widely,
        _limited_translation_mse_wide, np.float64(144.0), np.float64(1152.0), Delta, m, w)
    return value


def _limited_translation_mse_careful(Delta, m, w):
    value = _limited_translation_mse_quick(Delta, m, w)
    value = _patched(value, value == np.inf, _limited_translation_mse_again, Delta, m, w)
    return value


def _limited_translation_mse_value(Delta, m, w):
    m_squared = m * m
    Delta_times_w = Delta * w
    ratio_1 = 1.0 / w
    term_1 = m * ratio_1
    sum_1 = Delta + term_1
    bell_1 = _bell(sum_1)
    sum_2 = Delta - term_1
    bell_2 = _bell(sum_2)
    w_squared = w * w
    sum_3 = bell_1 * w * (Delta_times_w - m) - bell_2 * w * (Delta_times_w + m)
    sum_4 = w_squared + w_squared * (Delta * Delta) - m_squared - 2.0 * w
    value = (1.0 + m_squared + 0.3989422804014327 * sum_3 +
        (_quick_cdf(sum_1, bell_1, _coarse_cdf) - _quick_cdf(sum_2, bell_2, _coarse_cdf)) * sum_4)
    m_largest = _largest(m)
    w_largest = _largest(w)
    size_1 = _largest(ratio_1)
    Delta_most = _most(Delta)
    term_2 = m_largest * m_largest
    term_3 = w_largest * w_largest
    sum_5 = term_2 + term_3 + 2.0 * w_largest + Delta_most * Delta_most * term_3
    term_4 = w_largest * (1.0 + 0.5 * m_largest * size_1) * (m_largest + Delta_most * w_largest)
    sum_6 = 1.0 + term_2 + (2.0 + m_largest * size_1) * sum_5 + term_4
    in_range = Delta_most + m_largest + size_1 + w_largest < 1e+16
    least_trusted = _choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range,
        sum_6 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _limited_translation_mse_careful,
        Delta, m, w)
    return value


def _limited_translation_efficiency_value(Delta, m, w):
    divisor = _limited_translation_mse_value(Delta, m, w)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _limited_translation_estimator_quick(Z, m, w):
    holds_1 = (Z == Z) & (m == m) & (w == w) & (m > 0.0) & (w > 0.0)
    max_1 = np.maximum(-m, np.minimum(m, _damped(w, Z)))
    value = Z - max_1
    size = abs(Z) + abs(max_1)
    trusted = size - abs(value) * 65536.0 <= 9e-285
    checked = _choose(trusted, value, _choose((Z == 0.0) & (value == value), 0.0, np.inf))
    return _choose(holds_1 & (w < 1.0), checked, np.nan)


def _limited_translation_estimator_again(Z, m, w):
    value = np.nan
    value = _patched(value, (Z == Z) & (m == m) & (w == w), _widely,
        _limited_translation_estimator_wide, np.float64(144.0), np.float64(1152.0), Z, m, w)
    return value


def _limited_translation_estimator_value(Z, m, w):
    value = _limited_translation_estimator_quick(Z, m, w)
    value = _patched(value, value == np.inf, _limited_translation_estimator_again, Z, m, w)
    return value


def _hodges_bias_quick(Delta, n, w):
    sqrt_1 = np.sqrt(np.sqrt(n))
    sum_1 = Delta + sqrt_1
    size_1 = abs(Delta) + sqrt_1
    holds_1 = sum_1 > 0.0
    sum_2 = Delta - sqrt_1
    holds_2 = sum_2 > 0.0
    w_minus_1 = w - 1.0
    piece_1 = _choose(holds_1, _choose(holds_2, 0.0, _damped(w_minus_1, Delta)), 0.0)
    density_1 = _normal_density(sum_1)
    abs_1 = abs(sum_1)
    size_2 = size_1 * 1.7763568394002505e-13
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    term_1 = Delta * w_minus_1
    abs_2 = abs(term_1)
    abs_3 = abs(w_minus_1)
    term_2 = density_1 * (w_minus_1 + _choose(holds_1, -ratio_1, ratio_1) * term_1)
    size_3 = (density_1 + 1e-291) * (abs_3 + _mills_ratio_error(ratio_1, abs_1, size_1) * abs_2)
    density_2 = _normal_density(sum_2)
    abs_4 = abs(sum_2)
    ratio_2 = _quick_mills_ratio(abs_4, _mills_ratio)
    term_3 = density_2 * (-w_minus_1 - _choose(holds_2, -ratio_2, ratio_2) * term_1)
    size_4 = (density_2 + 1e-291) * (abs_3 + _mills_ratio_error(ratio_2, abs_4, size_1) * abs_2)
    value = piece_1 + term_2 + term_3
    size = (abs(piece_1) + (size_3 + abs(term_2) * (abs_1 * size_1)) +
        (size_4 + abs(term_3) * (abs_4 * size_1)))
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not(((size_2 > abs_1 + 1.0) | (size_2 > abs_4 + 1.0)))))
    checked = _choose(trusted, value, _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose((n > 0.0) & (w >= 0.0) & (w < 1.0), checked, np.nan)


def _hodges_bias_again(Delta, n, w):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (n == n) & (w == w), _widely, _hodges_bias_wide,
        np.float64(144.0), np.float64(1152.0), Delta, n, w)
    return value


def _hodges_bias_value(Delta, n, w):
    value = _hodges_bias_quick(Delta, n, w)
    value = _patched(value, value == np.inf, _hodges_bias_again, Delta, n, w)
    return value


def _hodges_variance_quick(Delta, n, w):
    sqrt_1 = np.sqrt(np.sqrt(n))
    sum_1 = Delta + sqrt_1
    Delta_abs = abs(Delta)
    size_1 = Delta_abs + sqrt_1
    density_1 = _normal_density(sum_1)
    abs_1 = abs(sum_1)
    size_2 = abs_1 * size_1
    size_3 = size_1 * 1.7763568394002505e-13
    w_minus_1 = w - 1.0
    holds_1 = sum_1 > 0.0
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    size_4 = _mills_ratio_error(ratio_1, abs_1, size_1)
    piece_1 = _choose(holds_1, -ratio_1, ratio_1)
    term_1 = Delta * w_minus_1
    abs_2 = abs(term_1)
    abs_3 = abs(w_minus_1)
    term_2 = density_1 * (w_minus_1 + piece_1 * term_1)
    size_5 = density_1 + 1e-291
    size_6 = size_5 * (abs_3 + size_4 * abs_2) + abs(term_2) * size_2
    sum_2 = Delta - sqrt_1
    density_2 = _normal_density(sum_2)
    abs_4 = abs(sum_2)
    size_7 = abs_4 * size_1
    term_3 = -w_minus_1
    holds_2 = sum_2 > 0.0
    ratio_2 = _quick_mills_ratio(abs_4, _mills_ratio)
    size_8 = _mills_ratio_error(ratio_2, abs_4, size_1)
    piece_2 = _choose(holds_2, -ratio_2, ratio_2)
    term_4 = density_2 * (term_3 - piece_2 * term_1)
    size_9 = density_2 + 1e-291
    size_10 = size_9 * (abs_3 + size_8 * abs_2) + abs(term_4) * size_7
    sum_3 = term_2 + term_4
    piece_3 = _choose(holds_1, _choose(holds_2, 0.0, _damped(w_minus_1, Delta)), 0.0)
    abs_5 = abs(piece_3)
    sum_4 = piece_3 + term_2 + term_4
    size_11 = size_6 + size_10 + 1e-303
    size_12 = abs_5 + size_6 + size_10 + 1e-303
    size_13 = (_damped(size_11, abs(sum_4) + size_12 * 1.1102230246251565e-16) +
        _damped(abs(sum_3), size_12))
    w_squared = w * w
    piece_4 = _choose(holds_1, _choose(holds_2, 1.0, w_squared), 1.0)
    term_5 = term_3 * term_3
    term_6 = Delta * term_5
    term_7 = sqrt_1 * (1.0 + w) * w_minus_1
    sum_5 = w_squared + Delta * Delta * term_5
    sum_6 = sum_5 - 1.0
    size_14 = sum_5 + 1.0
    size_15 = abs(sum_6) + size_14 * 1.1102230246251565e-16
    size_16 = abs(term_6) + abs(term_7) + (size_4 * size_15 + abs(piece_1) * size_14)
    term_8 = density_1 * (term_6 - term_7 + piece_1 * sum_6)
    Delta_times_w = Delta * w
    term_9 = w * sqrt_1
    sum_7 = -(w_minus_1 * (Delta_times_w - Delta + sqrt_1 + term_9)) - piece_2 * sum_6
    size_17 = (abs_3 * (abs(Delta_times_w) + Delta_abs + sqrt_1 + term_9) +
        (size_8 * size_15 + abs(piece_2) * size_14))
    term_10 = density_2 * sum_7
    size_18 = (piece_4 + (size_5 * size_16 + abs(term_8) * size_2) +
        (size_9 * size_17 + abs(term_10) * size_7))
    value = piece_4 + term_8 + term_10 - _damped(sum_3, sum_4) - _damped(sum_3, piece_3)
    size = size_18 + size_13 + _damped(size_11, abs_5)
    doubt_1 = (size_3 > abs_1 + 1.0) | (size_3 > abs_4 + 1.0) | _is_far(Delta, 1e+65)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(n, 1e+65) | _is_far(w, 1e+65)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((n > 0.0) & (w >= 0.0) & (w < 1.0), checked, np.nan)


def _hodges_variance_again(Delta, n, w):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (n == n) & (w == w), _widely, _hodges_variance_wide,
        np.float64(144.0), np.float64(1152.0), Delta, n, w)
    return value


def _hodges_variance_value(Delta, n, w):
    value = _hodges_variance_quick(Delta, n, w)
    value = _patched(value, value == np.inf, _hodges_variance_again, Delta, n, w)
    return value


def _hodges_mse_quick(Delta, n, w):
    sqrt_1 = np.sqrt(np.sqrt(n))
    sum_1 = Delta + sqrt_1
    Delta_abs = abs(Delta)
    size_1 = Delta_abs + sqrt_1
    holds_1 = sum_1 > 0.0
    sum_2 = Delta - sqrt_1
    holds_2 = sum_2 > 0.0
    w_squared = w * w
    w_minus_1 = w - 1.0
    Delta_squared = Delta * Delta
    piece_1 = _choose(holds_2, 1.0, w_squared + _damped(w_minus_1 * w_minus_1, Delta_squared))
    piece_2 = _choose(holds_1, piece_1, 1.0)
    density_1 = _normal_density(sum_1)
    abs_1 = abs(sum_1)
    size_2 = size_1 * 1.7763568394002505e-13
    term_1 = -w_minus_1
    term_2 = term_1 * term_1
    term_3 = Delta * term_2
    term_4 = sqrt_1 * (1.0 + w) * w_minus_1
    ratio_1 = _quick_mills_ratio(abs_1, _mills_ratio)
    piece_3 = _choose(holds_1, -ratio_1, ratio_1)
    sum_3 = w_squared + Delta_squared * term_2
    sum_4 = sum_3 - 1.0
    size_3 = sum_3 + 1.0
    size_4 = abs(sum_4) + size_3 * 1.1102230246251565e-16
    size_5 = _mills_ratio_error(ratio_1, abs_1, size_1) * size_4 + abs(piece_3) * size_3
    term_5 = density_1 * (term_3 - term_4 + piece_3 * sum_4)
    size_6 = ((density_1 + 1e-291) * (abs(term_3) + abs(term_4) + size_5) +
        abs(term_5) * (abs_1 * size_1))
    density_2 = _normal_density(sum_2)
    abs_2 = abs(sum_2)
    Delta_times_w = Delta * w
    term_6 = w * sqrt_1
    size_7 = abs(w_minus_1) * (abs(Delta_times_w) + Delta_abs + sqrt_1 + term_6)
    ratio_2 = _quick_mills_ratio(abs_2, _mills_ratio)
    piece_4 = _choose(holds_2, -ratio_2, ratio_2)
    size_8 = _mills_ratio_error(ratio_2, abs_2, size_1) * size_4 + abs(piece_4) * size_3
    sum_5 = -(w_minus_1 * (Delta_times_w - Delta + sqrt_1 + term_6)) - piece_4 * sum_4
    term_7 = density_2 * sum_5
    size_9 = (density_2 + 1e-291) * (size_7 + size_8) + abs(term_7) * (abs_2 * size_1)
    value = piece_2 + term_5 + term_7
    size = piece_2 + size_6 + size_9
    doubt_1 = (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | _is_far(Delta, 1e+65)
    trusted = ((size - abs(value) * 65536.0 <= 9e-285) &
        (np.logical_not((doubt_1 | _is_far(n, 1e+65) | _is_far(w, 1e+65)))))
    checked = _choose(trusted, value, np.inf)
    return _choose((n > 0.0) & (w >= 0.0) & (w < 1.0), checked, np.nan)


def _hodges_mse_again(Delta, n, w):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (n == n) & (w == w), _widely, _hodges_mse_wide,
        np.float64(144.0), np.float64(1152.0), Delta, n, w)
    return value


def _hodges_mse_value(Delta, n, w):
    value = _hodges_mse_quick(Delta, n, w)
    value = _patched(value, value == np.inf, _hodges_mse_again, Delta, n, w)
    return value


def _hodges_efficiency_value(Delta, n, w):
    divisor = _hodges_mse_value(Delta, n, w)
    return _choose(divisor > 1e-290, 1.0 / divisor, np.nan)


def _pretest_f_bias_case_1(Delta, nu, F):
    Delta_squared = Delta * Delta
    holds_1 = F - 3.0 - Delta_squared > 0.0
    piece_1 = _choose(holds_1, -Delta, 0.0)
    term_1 = 0.3333333333333333 * F
    tail_1 = _ncf_tail(term_1, np.float64(3.0), nu, Delta_squared, holds_1)
    size_1 = _ncf_error(tail_1, term_1, np.float64(3.0), nu, Delta_squared, term_1,
        np.float64(0.0), np.float64(0.0), Delta_squared)
    value = piece_1 - _damped(_choose(holds_1, -tail_1, tail_1), Delta)
    size = abs(piece_1) + _damped(size_1 + 1e-303, abs(Delta))
    out_of_range = _is_far(Delta, 1e+100) | _is_far(nu, 1e+100) | _is_far(F, 1e+100)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    size_2 = _choose(np.isnan(value) & np.isnan(tail_1) & doubt_1, np.nan,
        _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose(trusted, value, size_2)


def _pretest_f_bias_quick(Delta, nu, F):
    case_1 = np.nan
    case_1 = _patched(case_1, (F > 0.0) & (nu > 0.0), _pretest_f_bias_case_1, Delta, nu, F)
    return case_1


def _pretest_f_bias_again(Delta, nu, F):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (F == F), _widely,
        _pretest_f_bias_wide, np.float64(96.0), np.float64(384.0), Delta, nu, F)
    return value


def _pretest_f_bias_careful(Delta, nu, F):
    value = _pretest_f_bias_quick(Delta, nu, F)
    value = _patched(value, value == np.inf, _pretest_f_bias_again, Delta, nu, F)
    return value


def _pretest_f_bias_value(Delta, nu, F):
    Delta_squared = Delta * Delta
    cdf_1 = _curve_cdf(0.3333333333333333 * F, np.float64(3.0), nu, Delta_squared)
    value = -(Delta * cdf_1)
    sum_1 = 1e-30 + abs(Delta) * (4.0 + cdf_1 * (203.0 + np.sqrt(Delta_squared)))
    in_range = _most(Delta) < 1e+33
    least_trusted = _choose((F > 0.0) & (nu > 0.0) & in_range, sum_1 * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _pretest_f_bias_careful, Delta, nu, F)
    return value


def _pretest_f_variance_case_1(Delta, nu, F):
    Delta_squared = Delta * Delta
    holds_1 = F - 5.0 - Delta_squared > 0.0
    holds_2 = F - 3.0 - Delta_squared > 0.0
    piece_1 = _choose(holds_1, 0.0, _choose(holds_2, Delta_squared, 1.0))
    term_1 = 0.3333333333333333 * F
    tail_1 = _ncf_tail(term_1, np.float64(3.0), nu, Delta_squared, holds_2)
    size_1 = _ncf_error(tail_1, term_1, np.float64(3.0), nu, Delta_squared, term_1,
        np.float64(0.0), np.float64(0.0), Delta_squared)
    piece_2 = _choose(holds_2, -tail_1, tail_1)
    piece_3 = _choose(holds_1, 1.0, _choose(holds_2, 1.0, 0.0))
    sum_1 = piece_3 + piece_2
    size_2 = size_1 + 1e-303
    size_3 = piece_3 + size_1 + 1e-303
    size_4 = (_damped(size_2, abs(sum_1) + size_3 * 1.1102230246251565e-16) +
        _damped(abs(piece_2), size_3))
    term_2 = _damped(_damped(piece_2, sum_1) + _damped(piece_2, piece_3), Delta_squared)
    term_3 = 0.2 * F
    tail_2 = _ncf_tail(term_3, np.float64(5.0), nu, Delta_squared, holds_1)
    size_5 = _ncf_error(tail_2, term_3, np.float64(5.0), nu, Delta_squared, term_3,
        np.float64(0.0), np.float64(0.0), Delta_squared)
    term_4 = 2.0 * Delta_squared
    sum_2 = (piece_1 + _damped(piece_2, term_4 - 1.0) -
        _damped(_choose(holds_1, -tail_2, tail_2), Delta_squared))
    size_6 = piece_1 + _damped(size_2, term_4 + 1.0) + _damped(size_5 + 1e-303, Delta_squared)
    value = sum_2 - term_2
    size = size_6 + _damped(size_4 + _damped(size_2, piece_3) + 1e-303, Delta_squared)
    out_of_range = _is_far(Delta, 1e+100) | _is_far(nu, 1e+100) | _is_far(F, 1e+100)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    size_7 = _choose(np.isnan(value) & (np.isnan(tail_1) | np.isnan(tail_2)) & doubt_1, np.nan,
        np.inf)
    return _choose(trusted, value, size_7)


def _pretest_f_variance_quick(Delta, nu, F):
    case_1 = np.nan
    case_1 = _patched(case_1, (F > 0.0) & (nu > 0.0), _pretest_f_variance_case_1, Delta, nu, F)
    return case_1


def _pretest_f_variance_again(Delta, nu, F):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (F == F), _widely,
        _pretest_f_variance_wide, np.float64(96.0), np.float64(384.0), Delta, nu, F)
    return value


def _pretest_f_variance_careful(Delta, nu, F):
    value = _pretest_f_variance_quick(Delta, nu, F)
    value = _patched(value, value == np.inf, _pretest_f_variance_again, Delta, nu, F)
    return value


def _pretest_f_variance_value(Delta, nu, F):
    Delta_squared = Delta * Delta
    cdf_1 = _curve_cdf(0.3333333333333333 * F, np.float64(3.0), nu, Delta_squared)
    cdf_2 = _curve_cdf(0.2 * F, np.float64(5.0), nu, Delta_squared)
    term_1 = 2.0 * cdf_1
    value = 1.0 + Delta_squared * (term_1 - cdf_1 * cdf_1 - cdf_2) - cdf_1
    Delta_abs = abs(Delta)
    sqrt_1 = np.sqrt(Delta_squared)
    sum_1 = 203.0 + sqrt_1
    term_2 = term_1 * sum_1
    sum_2 = 4.440892098500626e-16 + cdf_1 + 1.1102230246251565e-16 * cdf_1 * sum_1
    sum_3 = 12.0 + cdf_2 * (205.0 + sqrt_1) + (8.0 + term_2) * sum_2 + term_2
    size_1 = (5.0 + cdf_1 * sum_1 + Delta_abs * Delta_abs * sum_3) * 1.52587890625e-05
    in_range = _most(Delta) + _largest(cdf_1) < 1e+16
    least_trusted = _choose((F > 0.0) & (nu > 0.0) & in_range, size_1, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _pretest_f_variance_careful, Delta,
        nu, F)
    return value


def _pretest_f_mse_case_1(Delta, nu, F):
    Delta_squared = Delta * Delta
    holds_1 = F - 5.0 - Delta_squared > 0.0
    holds_2 = F - 3.0 - Delta_squared > 0.0
    term_1 = 2.0 * Delta_squared
    piece_1 = _choose(holds_1, Delta_squared, _choose(holds_2, term_1, 1.0))
    term_2 = 0.2 * F
    tail_1 = _ncf_tail(term_2, np.float64(5.0), nu, Delta_squared, holds_1)
    size_1 = _ncf_error(tail_1, term_2, np.float64(5.0), nu, Delta_squared, term_2,
        np.float64(0.0), np.float64(0.0), Delta_squared)
    term_3 = 0.3333333333333333 * F
    tail_2 = _ncf_tail(term_3, np.float64(3.0), nu, Delta_squared, holds_2)
    size_2 = _ncf_error(tail_2, term_3, np.float64(3.0), nu, Delta_squared, term_3,
        np.float64(0.0), np.float64(0.0), Delta_squared)
    sum_1 = piece_1 + _damped(_choose(holds_2, -tail_2, tail_2), term_1 - 1.0)
    value = sum_1 - _damped(_choose(holds_1, -tail_1, tail_1), Delta_squared)
    size = (piece_1 + _damped(size_2 + 1e-303, term_1 + 1.0) +
        _damped(size_1 + 1e-303, Delta_squared))
    out_of_range = _is_far(Delta, 1e+100) | _is_far(nu, 1e+100) | _is_far(F, 1e+100)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    size_3 = _choose(np.isnan(value) & (np.isnan(tail_1) | np.isnan(tail_2)) & doubt_1, np.nan,
        np.inf)
    return _choose(trusted, value, size_3)


def _pretest_f_mse_quick(Delta, nu, F):
    case_1 = np.nan
    case_1 = _patched(case_1, (F > 0.0) & (nu > 0.0), _pretest_f_mse_case_1, Delta, nu, F)
    return case_1


def _pretest_f_mse_again(Delta, nu, F):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (F == F), _widely, _pretest_f_mse_wide,
        np.float64(96.0), np.float64(384.0), Delta, nu, F)
    return value


def _pretest_f_mse_careful(Delta, nu, F):
    value = _pretest_f_mse_quick(Delta, nu, F)
    value = _patched(value, value == np.inf, _pretest_f_mse_again, Delta, nu, F)
    return value


def _pretest_f_mse_value(Delta, nu, F):
    Delta_squared = Delta * Delta
    cdf_1 = _curve_cdf(0.3333333333333333 * F, np.float64(3.0), nu, Delta_squared)
    cdf_2 = _curve_cdf(0.2 * F, np.float64(5.0), nu, Delta_squared)
    term_1 = 2.0 * cdf_1
    value = 1.0 + Delta_squared * (term_1 - cdf_2) - cdf_1
    Delta_abs = abs(Delta)
    sqrt_1 = np.sqrt(Delta_squared)
    sum_1 = 203.0 + sqrt_1
    term_2 = Delta_abs * Delta_abs * (12.0 + cdf_2 * (205.0 + sqrt_1) + term_1 * sum_1)
    in_range = _most(Delta) < 1e+25
    least_trusted = _choose((F > 0.0) & (nu > 0.0) & in_range,
        (5.0 + cdf_1 * sum_1 + term_2) * 1.52587890625e-05, np.inf)
    value = _patched(value, _is_small(value, least_trusted), _pretest_f_mse_careful, Delta, nu, F)
    return value


def _pretest_f_efficiency_value(Delta, nu, F):
    divisor = _pretest_f_mse_value(Delta, nu, F)
    return _choose(divisor > 1e-90, 1.0 / divisor, np.nan)


def _stein_s_bias_value(Delta, nu, c):
    sqrt_1 = np.sqrt(nu)
    term_1 = 0.5 * nu
    ratio_1 = _gamma_ratio(term_1, np.float64(0.5))
    centred_1 = _normal_centred(Delta, _normal_density(Delta))
    term_2 = (-2.8284271247461903) * c
    abs_1 = abs(term_2)
    term_3 = term_2 * ratio_1 * centred_1
    value = term_3 / sqrt_1
    nu_is_finite = np.isfinite(nu)
    overflow = (~np.isfinite(value) & (np.isfinite(c) & nu_is_finite & np.isfinite(Delta) &
        (sqrt_1 != 0.0)))
    doubt_1 = c != 0.0
    underflow = ((abs(term_3) < 6e-297) & (doubt_1 & nu_is_finite & (centred_1 != 0.0) &
        (sqrt_1 < 6e-12)))
    underflow_1 = (abs_1 < 3e-308) & (doubt_1 & (ratio_1 > 20000000000.0))
    underflow_2 = (ratio_1 < 4e-303) & (nu_is_finite & (abs_1 > 100000.0))
    underflow_3 = (term_1 < 3e-308) & (nu != 0.0)
    out_of_range = overflow | underflow | underflow_1 | underflow_2 | underflow_3
    return _choose((c > 0.0) & (nu > 0.0), _choose(out_of_range, np.nan, value), np.nan)


def _stein_s_variance_quick(Delta, nu, c):
    holds_1 = Delta > 0.0
    density_1 = _normal_density(Delta)
    size_1 = Delta * Delta + 1.0
    tail_1 = _normal_tail(Delta, density_1)
    sqrt_1 = np.sqrt(nu)
    term_1 = 0.5 * nu
    ratio_1 = _gamma_ratio(term_1, np.float64(0.5))
    size_2 = _gamma_ratio_error(ratio_1, term_1, np.float64(0.5), np.float64(0.0), np.float64(0.0))
    term_2 = (-2.8284271247461903) * c
    size_3 = 1.0 / sqrt_1
    term_3 = _damped(_choose(holds_1, -tail_1, tail_1), term_2 * ratio_1 / sqrt_1)
    size_4 = _damped(tail_1 * size_1 + 1e-291, abs(term_2) * size_2 * size_3)
    term_4 = (-1.4142135623730951) * c
    term_5 = 1.4142135623730951 * c
    piece_1 = _choose(holds_1, term_4 * ratio_1 / sqrt_1, term_5 * ratio_1 / sqrt_1)
    size_5 = _choose(holds_1, abs(term_4) * size_2 * size_3, term_5 * size_2 * size_3)
    sum_1 = piece_1 + term_3
    size_6 = size_4 + 1e-303
    size_7 = size_5 + size_4 + 1e-303
    size_8 = (_damped(size_6, abs(sum_1) + size_7 * 1.1102230246251565e-16) +
        _damped(abs(term_3), size_7))
    c_squared = c * c
    term_6 = 2.0 * c_squared
    sum_2 = nu + nu * c_squared
    term_7 = (-5.656854249492381) * c
    size_9 = (density_1 * size_1 + 1e-291) * (abs(term_7) * size_2 * size_3)
    sum_3 = (sum_2 - term_6 * (ratio_1 * ratio_1)) / nu + density_1 * (term_7 * ratio_1 / sqrt_1)
    size_10 = (sum_2 + term_6 * (size_2 * size_2)) * (1.0 / nu) + size_9 + size_8
    value = sum_3 - _damped(term_3, sum_1) - _damped(term_3, piece_1)
    size = size_10 + _damped(size_6, size_5)
    out_of_range = _is_far(Delta, 1e+38) | _is_far(nu, 1e+38) | _is_far(c, 1e+38)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((c > 0.0) & (nu > 0.0), checked, np.nan)


def _stein_s_variance_again(Delta, nu, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (c == c), _widely,
        _stein_s_variance_wide, np.float64(96.0), np.float64(384.0), Delta, nu, c)
    return value


def _stein_s_variance_value(Delta, nu, c):
    value = _stein_s_variance_quick(Delta, nu, c)
    value = _patched(value, value == np.inf, _stein_s_variance_again, Delta, nu, c)
    return value


def _stein_s_mse_quick(Delta, nu, c):
    density_1 = _normal_density(Delta)
    sqrt_1 = np.sqrt(nu)
    term_1 = 0.5 * nu
    ratio_1 = _gamma_ratio(term_1, np.float64(0.5))
    term_2 = (-5.656854249492381) * c
    size_1 = (abs(term_2) * _gamma_ratio_error(ratio_1, term_1, np.float64(0.5), np.float64(0.0),
        np.float64(0.0)))
    size_2 = (density_1 * (Delta * Delta + 1.0) + 1e-291) * (size_1 * (1.0 / sqrt_1))
    sum_1 = 1.0 + c * c
    value = sum_1 + density_1 * (term_2 * ratio_1 / sqrt_1)
    size = sum_1 + size_2
    out_of_range = _is_far(Delta, 1e+92) | _is_far(nu, 1e+92) | _is_far(c, 1e+92)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((c > 0.0) & (nu > 0.0), checked, np.nan)


def _stein_s_mse_again(Delta, nu, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (c == c), _widely, _stein_s_mse_wide,
        np.float64(96.0), np.float64(384.0), Delta, nu, c)
    return value


def _stein_s_mse_value(Delta, nu, c):
    value = _stein_s_mse_quick(Delta, nu, c)
    value = _patched(value, value == np.inf, _stein_s_mse_again, Delta, nu, c)
    return value


def _stein_s_efficiency_value(Delta, nu, c):
    divisor = _stein_s_mse_value(Delta, nu, c)
    return _choose(divisor > 1e-90, 1.0 / divisor, np.nan)


def _stein_s_estimator_quick(Z, s, c):
    holds_1 = Z == 0.0
    piece_1 = _choose(Z > 0.0, 1.0, _choose(Z < 0.0, -1.0, _choose(holds_1, 0.0, Z)))
    c_times_s = c * s
    term_1 = c_times_s * piece_1
    value = Z - term_1
    size = abs(Z) + abs(term_1)
    underflow = (abs(c_times_s) < 3e-308) & ((c != 0.0) & (s != 0.0) & (abs(piece_1) > 3e+22))
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(underflow))
    checked = _choose(trusted, value, _choose(holds_1 & (value == value), 0.0, np.inf))
    return _choose(c > 0.0, checked, np.nan)


def _stein_s_estimator_again(Z, s, c):
    value = np.nan
    value = _patched(value, (Z == Z) & (s == s) & (c == c), _widely, _stein_s_estimator_wide,
        np.float64(144.0), np.float64(1152.0), Z, s, c)
    return value


def _stein_s_estimator_value(Z, s, c):
    value = _stein_s_estimator_quick(Z, s, c)
    value = _patched(value, value == np.inf, _stein_s_estimator_again, Z, s, c)
    return value


def _lasso_s_bias_case_1(Delta, nu, lam):
    sqrt_1 = np.sqrt(nu)
    nu_plus_1 = 1.0 + nu
    sqrt_2 = np.sqrt(nu_plus_1)
    ratio_1 = lam * sqrt_2 / sqrt_1
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > 0.0
    term_2 = 0.5 * nu
    ratio_2 = _gamma_ratio(term_2, np.float64(0.5))
    size_1 = _gamma_ratio_error(ratio_2, term_2, np.float64(0.5), np.float64(0.0), np.float64(0.0))
    term_3 = 1.4142135623730951 * lam
    ratio_3 = term_3 * ratio_2 / sqrt_1
    size_2 = 1.0 / sqrt_1
    size_3 = term_3 * size_1 * size_2
    holds_2 = term_1 - lam > 0.0
    holds_3 = lam - Delta > 0.0
    holds_4 = ratio_1 - Delta > 0.0
    term_4 = (-1.4142135623730951) * lam
    piece_1 = _choose(holds_3, term_1, _choose(holds_4, 0.0, term_4 * ratio_2 / sqrt_1))
    size_4 = _choose(holds_3, Delta_abs, _choose(holds_4, 0.0, abs(term_4) * size_1 * size_2))
    tail_1 = _nct_tail(lam, nu, Delta, holds_3)
    size_5 = _damped(_nct_error(tail_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, Delta_abs)
    term_5 = -lam
    tail_2 = _nct_tail(term_5, nu, Delta, holds_2)
    size_6 = _damped(_nct_error(tail_2, term_5, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, Delta_abs)
    tail_3 = _nct_tail(ratio_1, nu_plus_1, Delta, holds_4)
    size_7 = _nct_error(tail_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0))
    piece_2 = _choose(holds_4, -tail_3, tail_3)
    size_8 = ratio_3 + size_3 * 1.1102230246251565e-16
    term_6 = -ratio_1
    tail_4 = _nct_tail(term_6, nu_plus_1, Delta, holds_1)
    piece_3 = _choose(holds_1, -tail_4, tail_4)
    size_9 = (_nct_error(tail_4, term_6, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0)) +
        1e-303)
    density_1 = _nct_density(lam, nu, Delta)
    ratio_4 = Delta * lam / nu
    abs_1 = abs(ratio_4)
    size_10 = _damped(_nct_error(density_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, abs_1)
    density_2 = _nct_density(lam, nu, term_1)
    size_11 = (_nct_error(density_2, lam, nu, term_1, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    density_3 = _nct_density(ratio_1, nu_plus_1, Delta)
    size_12 = _nct_error(density_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0))
    nu_squared = nu * nu
    sum_1 = nu + lam * lam
    term_7 = 1.4142135623730951 * sqrt_2 * sum_1
    ratio_5 = term_7 * ratio_2 / nu_squared
    size_13 = 1.0 / nu_squared
    size_14 = term_7 * size_1 * size_13
    size_15 = _damped(size_12 + 1e-303, ratio_5 + size_14 * 1.1102230246251565e-16)
    density_4 = _nct_density(ratio_1, nu_plus_1, term_1)
    size_16 = _nct_error(density_4, ratio_1, nu_plus_1, term_1, ratio_1, nu_plus_1, np.float64(0.0))
    term_8 = (-1.4142135623730951) * sqrt_2 * sum_1
    ratio_6 = term_8 * ratio_2 / nu_squared
    size_17 = abs(term_8) * size_1 * size_13
    size_18 = _damped(size_16 + 1e-303, abs(ratio_6) + size_17 * 1.1102230246251565e-16)
    sum_2 = (_choose(holds_1, ratio_3, _choose(holds_2, 0.0, piece_1)) +
        _damped(_choose(holds_2, -tail_2, tail_2), Delta))
    size_19 = _choose(holds_1, size_3, _choose(holds_2, 0.0, size_4)) + size_6 + size_5
    sum_3 = sum_2 - _damped(_choose(holds_3, -tail_1, tail_1), Delta) - _damped(density_1, ratio_4)
    size_20 = (size_19 + size_10 + _damped(size_11, abs_1) +
        (_damped(size_7 + 1e-303, size_8) + _damped(abs(piece_2), size_3)))
    sum_4 = (sum_3 - _damped(density_2, ratio_4) + _damped(piece_2, ratio_3) +
        _damped(piece_3, ratio_3))
    size_21 = (size_20 + (_damped(size_9, size_8) + _damped(abs(piece_3), size_3)) +
        (size_15 + _damped(density_3, size_14)))
    value = sum_4 + _damped(density_3, ratio_5) + _damped(density_4, ratio_6)
    size = size_21 + (size_18 + _damped(density_4, size_17))
    out_of_range = _is_far(Delta, 1e+44) | _is_far(nu, 1e+44) | _is_far(lam, 1e+44)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    doubt_2 = np.isnan(tail_1) | np.isnan(tail_2) | np.isnan(tail_3) | np.isnan(tail_4)
    doubt_3 = doubt_2 | np.isnan(density_1) | np.isnan(density_2) | np.isnan(density_3)
    size_22 = _choose(np.isnan(value) & (doubt_3 | np.isnan(density_4)) & doubt_1, np.nan,
        _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose(trusted, value, size_22)


def _lasso_s_bias_quick(Delta, nu, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (lam > 0.0) & (nu > 0.0), _lasso_s_bias_case_1, Delta, nu, lam)
    return case_1


def _lasso_s_bias_again(Delta, nu, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (lam == lam), _widely,
        _lasso_s_bias_wide, np.float64(96.0), np.float64(384.0), Delta, nu, lam)
    return value


def _lasso_s_bias_value(Delta, nu, lam):
    value = _lasso_s_bias_quick(Delta, nu, lam)
    value = _patched(value, value == np.inf, _lasso_s_bias_again, Delta, nu, lam)
    return value


def _lasso_s_variance_case_1(Delta, nu, lam):
    holds_1 = lam - Delta > 0.0
    tail_1 = _nct_tail(lam, nu, Delta, holds_1)
    piece_1 = _choose(holds_1, -tail_1, tail_1)
    term_1 = -Delta
    term_2 = _damped(piece_1, Delta)
    size_1 = (_nct_error(tail_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    Delta_abs = abs(Delta)
    size_2 = _damped(size_1, Delta_abs)
    holds_2 = term_1 - lam > 0.0
    term_3 = -lam
    tail_2 = _nct_tail(term_3, nu, Delta, holds_2)
    piece_2 = _choose(holds_2, -tail_2, tail_2)
    term_4 = _damped(piece_2, Delta)
    size_3 = (_nct_error(tail_2, term_3, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    size_4 = _damped(size_3, Delta_abs)
    sqrt_1 = np.sqrt(nu)
    nu_plus_1 = 1.0 + nu
    sqrt_2 = np.sqrt(nu_plus_1)
    ratio_1 = lam * sqrt_2 / sqrt_1
    holds_3 = ratio_1 - Delta > 0.0
    tail_3 = _nct_tail(ratio_1, nu_plus_1, Delta, holds_3)
    size_5 = _nct_error(tail_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0))
    piece_3 = _choose(holds_3, -tail_3, tail_3)
    term_5 = 0.5 * nu
    ratio_2 = _gamma_ratio(term_5, np.float64(0.5))
    size_6 = _gamma_ratio_error(ratio_2, term_5, np.float64(0.5), np.float64(0.0), np.float64(0.0))
    term_6 = 1.4142135623730951 * lam
    ratio_3 = term_6 * ratio_2 / sqrt_1
    size_7 = 1.0 / sqrt_1
    size_8 = term_6 * size_6 * size_7
    term_7 = _damped(piece_3, ratio_3)
    size_9 = ratio_3 + size_8 * 1.1102230246251565e-16
    size_10 = _damped(size_5 + 1e-303, size_9) + _damped(abs(piece_3), size_8)
    holds_4 = term_1 - ratio_1 > 0.0
    term_8 = -ratio_1
    tail_4 = _nct_tail(term_8, nu_plus_1, Delta, holds_4)
    piece_4 = _choose(holds_4, -tail_4, tail_4)
    term_9 = _damped(piece_4, ratio_3)
    size_11 = (_nct_error(tail_4, term_8, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0)) +
        1e-303)
    size_12 = _damped(size_11, size_9) + _damped(abs(piece_4), size_8)
    density_1 = _nct_density(lam, nu, Delta)
    ratio_4 = Delta * lam / nu
    term_10 = _damped(density_1, ratio_4)
    size_13 = (_nct_error(density_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    abs_1 = abs(ratio_4)
    size_14 = _damped(size_13, abs_1)
    density_2 = _nct_density(lam, nu, term_1)
    term_11 = _damped(density_2, ratio_4)
    size_15 = (_nct_error(density_2, lam, nu, term_1, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    size_16 = _damped(size_15, abs_1)
    density_3 = _nct_density(ratio_1, nu_plus_1, Delta)
    size_17 = _nct_error(density_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0))
    nu_squared = nu * nu
    lam_squared = lam * lam
    sum_1 = nu + lam_squared
    term_12 = 1.4142135623730951 * sqrt_2 * sum_1
    ratio_5 = term_12 * ratio_2 / nu_squared
    size_18 = 1.0 / nu_squared
    size_19 = term_12 * size_6 * size_18
    term_13 = _damped(density_3, ratio_5)
    size_20 = size_17 + 1e-303
    size_21 = (_damped(size_20, ratio_5 + size_19 * 1.1102230246251565e-16) +
        _damped(density_3, size_19))
    density_4 = _nct_density(ratio_1, nu_plus_1, term_1)
    size_22 = _nct_error(density_4, ratio_1, nu_plus_1, term_1, ratio_1, nu_plus_1, np.float64(0.0))
    term_14 = (-1.4142135623730951) * sqrt_2 * sum_1
    ratio_6 = term_14 * ratio_2 / nu_squared
    size_23 = abs(term_14) * size_6 * size_18
    term_15 = _damped(density_4, ratio_6)
    size_24 = size_22 + 1e-303
    size_25 = (_damped(size_24, abs(ratio_6) + size_23 * 1.1102230246251565e-16) +
        _damped(density_4, size_23))
    sum_2 = term_4 - term_2 - term_10 - term_11 + term_7 + term_9 + term_13
    size_26 = size_4 + size_2 + size_14 + size_16 + size_10 + size_12 + size_21
    sum_3 = sum_2 + term_15
    nu_plus_2 = 2.0 + nu
    ratio_7 = lam * np.sqrt(nu_plus_2) / sqrt_1
    holds_5 = term_1 - ratio_7 > 0.0
    term_16 = (-1.4142135623730951) * lam
    piece_5 = _choose(holds_1, term_1, _choose(holds_3, 0.0, term_16 * ratio_2 / sqrt_1))
    size_27 = _choose(holds_1, Delta_abs, _choose(holds_3, 0.0, abs(term_16) * size_6 * size_7))
    piece_6 = _choose(holds_5, ratio_3, _choose(holds_4, ratio_3, _choose(holds_2, 0.0, piece_5)))
    size_28 = _choose(holds_5, size_8, _choose(holds_4, size_8, _choose(holds_2, 0.0, size_27)))
    sum_4 = piece_6 + term_4 - term_2 - term_10 - term_11 + term_7 + term_9
    size_29 = size_28 + size_4 + size_2 + size_14 + size_16 + size_10 + size_12
    sum_5 = sum_4 + term_13 + term_15
    size_30 = size_26 + size_25 + 1e-303
    size_31 = size_29 + size_21 + size_25 + 1e-303
    abs_2 = abs(sum_3)
    size_32 = (_damped(size_30, abs(sum_5) + size_31 * 1.1102230246251565e-16) +
        _damped(abs_2, size_31))
    size_33 = (_damped(size_30, abs(piece_6) + size_28 * 1.1102230246251565e-16) +
        _damped(abs_2, size_28))
    term_17 = 2.0 * lam_squared
    term_18 = term_17 * (ratio_2 * ratio_2)
    size_34 = term_17 * (size_6 * size_6)
    sum_6 = nu + nu * lam_squared
    ratio_8 = (sum_6 - term_18) / nu
    size_35 = 1.0 / nu
    size_36 = (sum_6 + size_34) * size_35
    size_37 = (size_34 + nu) * size_35
    term_19 = -((term_18 - nu) / nu)
    holds_6 = ratio_7 - Delta > 0.0
    piece_7 = _choose(holds_1, 0.0, _choose(holds_3, 1.0, _choose(holds_6, term_19, ratio_8)))
    size_38 = _choose(holds_1, 0.0, _choose(holds_3, 1.0, _choose(holds_6, size_37, size_36)))
    piece_8 = _choose(holds_5, ratio_8, _choose(holds_4, term_19, _choose(holds_2, 1.0, piece_7)))
    size_39 = _choose(holds_5, size_36, _choose(holds_4, size_37, _choose(holds_2, 1.0, size_38)))
    Delta_squared = Delta * Delta
    sum_7 = Delta_squared - 1.0
    size_40 = Delta_squared + 1.0
    tail_5 = _nct_tail(ratio_7, nu_plus_2, Delta, holds_6)
    size_41 = _nct_error(tail_5, ratio_7, nu_plus_2, Delta, ratio_7, nu_plus_2, np.float64(0.0))
    term_20 = -ratio_7
    tail_6 = _nct_tail(term_20, nu_plus_2, Delta, holds_5)
    size_42 = _nct_error(tail_6, term_20, nu_plus_2, Delta, ratio_7, nu_plus_2, np.float64(0.0))
    ratio_9 = lam * (Delta_squared - nu) / nu
    size_43 = lam * (Delta_squared + nu) * size_35
    term_21 = (-1.4142135623730951) * Delta * sqrt_2 * sum_1
    ratio_10 = term_21 * ratio_2 / nu_squared
    size_44 = abs(term_21) * size_6 * size_18
    size_45 = (_damped(size_20, abs(ratio_10) + size_44 * 1.1102230246251565e-16) +
        _damped(density_3, size_44))
    term_22 = 1.4142135623730951 * Delta * sqrt_2 * sum_1
    ratio_11 = term_22 * ratio_2 / nu_squared
    size_46 = abs(term_22) * size_6 * size_18
    size_47 = (_damped(size_24, abs(ratio_11) + size_46 * 1.1102230246251565e-16) +
        _damped(density_4, size_46))
    sum_8 = (piece_8 + _damped(piece_1, sum_7) + _damped(density_1, ratio_9) +
        _damped(density_2, ratio_9))
    size_48 = (size_39 + _damped(size_1, size_40) + _damped(size_13, size_43) +
        _damped(size_15, size_43))
    sum_9 = (sum_8 - _damped(piece_2, sum_7) + _damped(_choose(holds_5, -tail_6, tail_6),
        lam_squared))
    size_49 = size_48 + _damped(size_3, size_40) + _damped(size_42 + 1e-303, lam_squared)
    sum_10 = (sum_9 + _damped(density_3, ratio_10) + _damped(density_4, ratio_11) -
        _damped(_choose(holds_6, -tail_5, tail_5), lam_squared))
    size_50 = size_49 + size_45 + size_47 + _damped(size_41 + 1e-303, lam_squared)
    value = sum_10 - _damped(sum_3, sum_5) - _damped(sum_3, piece_6)
    size = size_50 + size_32 + size_33
    doubt_1 = np.logical_not(holds_4)
    doubt_2 = np.logical_not(holds_2)
    doubt_3 = np.logical_not(holds_1)
    doubt_4 = np.logical_not(holds_3)
    lam_is_finite = np.isfinite(lam)
    nu_is_finite = np.isfinite(nu)
    doubt_5 = lam_is_finite & nu_is_finite
    doubt_6 = doubt_5 & (sqrt_1 != 0.0)
    Delta_is_finite = np.isfinite(Delta)
    doubt_7 = (holds_1 & Delta_is_finite) | (doubt_3 & (holds_3 | (doubt_4 & doubt_6)))
    doubt_8 = (holds_4 & doubt_6) | (doubt_1 & (holds_2 | (doubt_2 & doubt_7)))
    doubt_9 = doubt_5 & Delta_is_finite
    doubt_10 = (((holds_5 & doubt_6) | ((np.logical_not(holds_5)) & doubt_8)) &
        ((holds_2 & doubt_9) | (doubt_2 & doubt_9)) & Delta_is_finite)
    doubt_11 = doubt_10 & ((holds_1 & doubt_9) | (doubt_3 & doubt_9)) & Delta_is_finite
    doubt_12 = doubt_9 & Delta_is_finite & lam_is_finite & (nu != 0.0)
    doubt_13 = doubt_6 & nu_is_finite & Delta_is_finite
    doubt_14 = (doubt_11 & doubt_12 & doubt_12 & ((holds_3 & doubt_13) | (doubt_4 & doubt_13)) &
        doubt_6)
    doubt_15 = doubt_14 & ((holds_4 & doubt_13) | (doubt_1 & doubt_13)) & doubt_6
    doubt_16 = nu_is_finite & nu_is_finite & lam_is_finite & nu_is_finite
    doubt_17 = doubt_13 & doubt_16 & (nu_squared != 0.0)
    overflow = ~np.isfinite(sum_5) & (doubt_15 & doubt_17 & doubt_17)
    doubt_18 = _is_far(Delta, 1e+33) | _is_far(nu, 1e+33) | _is_far(lam, 1e+33)
    out_of_range = doubt_18 | overflow
    doubt_19 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_19
    doubt_20 = np.isnan(tail_1) | np.isnan(tail_2) | np.isnan(tail_3) | np.isnan(tail_4)
    doubt_21 = doubt_20 | np.isnan(density_1) | np.isnan(density_2) | np.isnan(density_3)
    doubt_22 = doubt_21 | np.isnan(density_4) | np.isnan(tail_5) | np.isnan(tail_6)
    return _choose(trusted, value, _choose(np.isnan(value) & doubt_22 & doubt_19, np.nan, np.inf))


def _lasso_s_variance_quick(Delta, nu, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (lam > 0.0) & (nu > 0.0), _lasso_s_variance_case_1, Delta, nu, lam)
    return case_1


def _lasso_s_variance_again(Delta, nu, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (lam == lam), _widely,
        _lasso_s_variance_wide, np.float64(96.0), np.float64(384.0), Delta, nu, lam)
    return value


def _lasso_s_variance_value(Delta, nu, lam):
    value = _lasso_s_variance_quick(Delta, nu, lam)
    value = _patched(value, value == np.inf, _lasso_s_variance_again, Delta, nu, lam)
    return value


def _lasso_s_mse_case_1(Delta, nu, lam):
    sqrt_1 = np.sqrt(nu)
    nu_plus_2 = 2.0 + nu
    ratio_1 = lam * np.sqrt(nu_plus_2) / sqrt_1
    term_1 = -Delta
    holds_1 = term_1 - ratio_1 > 0.0
    lam_squared = lam * lam
    sum_1 = 1.0 + lam_squared
    holds_2 = term_1 - lam > 0.0
    holds_3 = lam - Delta > 0.0
    Delta_squared = Delta * Delta
    holds_4 = ratio_1 - Delta > 0.0
    piece_1 = _choose(holds_2, 1.0, _choose(holds_3, Delta_squared, _choose(holds_4, 1.0, sum_1)))
    piece_2 = _choose(holds_1, sum_1, piece_1)
    tail_1 = _nct_tail(lam, nu, Delta, holds_3)
    sum_2 = Delta_squared - 1.0
    size_1 = Delta_squared + 1.0
    size_2 = _damped(_nct_error(tail_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, size_1)
    term_2 = -lam
    tail_2 = _nct_tail(term_2, nu, Delta, holds_2)
    size_3 = _damped(_nct_error(tail_2, term_2, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, size_1)
    tail_3 = _nct_tail(ratio_1, nu_plus_2, Delta, holds_4)
    size_4 = _nct_error(tail_3, ratio_1, nu_plus_2, Delta, ratio_1, nu_plus_2, np.float64(0.0))
    term_3 = -ratio_1
    tail_4 = _nct_tail(term_3, nu_plus_2, Delta, holds_1)
    size_5 = (_nct_error(tail_4, term_3, nu_plus_2, Delta, ratio_1, nu_plus_2, np.float64(0.0)) +
        1e-303)
    density_1 = _nct_density(lam, nu, Delta)
    ratio_2 = lam * (Delta_squared - nu) / nu
    size_6 = lam * (Delta_squared + nu) * (1.0 / nu)
    size_7 = _damped(_nct_error(density_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, size_6)
    density_2 = _nct_density(lam, nu, term_1)
    size_8 = (_nct_error(density_2, lam, nu, term_1, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    nu_plus_1 = 1.0 + nu
    sqrt_2 = np.sqrt(nu_plus_1)
    ratio_3 = lam * sqrt_2 / sqrt_1
    density_3 = _nct_density(ratio_3, nu_plus_1, Delta)
    size_9 = _nct_error(density_3, ratio_3, nu_plus_1, Delta, ratio_3, nu_plus_1, np.float64(0.0))
    nu_squared = nu * nu
    sum_3 = nu + lam_squared
    term_4 = 0.5 * nu
    ratio_4 = _gamma_ratio(term_4, np.float64(0.5))
    size_10 = _gamma_ratio_error(ratio_4, term_4, np.float64(0.5), np.float64(0.0), np.float64(0.0))
    term_5 = (-1.4142135623730951) * Delta * sqrt_2 * sum_3
    ratio_5 = term_5 * ratio_4 / nu_squared
    size_11 = 1.0 / nu_squared
    size_12 = abs(term_5) * size_10 * size_11
    size_13 = _damped(size_9 + 1e-303, abs(ratio_5) + size_12 * 1.1102230246251565e-16)
    density_4 = _nct_density(ratio_3, nu_plus_1, term_1)
    size_14 = _nct_error(density_4, ratio_3, nu_plus_1, term_1, ratio_3, nu_plus_1, np.float64(0.0))
    term_6 = 1.4142135623730951 * Delta * sqrt_2 * sum_3
    ratio_6 = term_6 * ratio_4 / nu_squared
    size_15 = abs(term_6) * size_10 * size_11
    size_16 = _damped(size_14 + 1e-303, abs(ratio_6) + size_15 * 1.1102230246251565e-16)
    sum_4 = (piece_2 + _damped(_choose(holds_3, -tail_1, tail_1), sum_2) +
        _damped(density_1, ratio_2))
    sum_5 = sum_4 + _damped(density_2, ratio_2) - _damped(_choose(holds_2, -tail_2, tail_2), sum_2)
    size_17 = (piece_2 + size_2 + size_7 + _damped(size_8, size_6) + size_3 +
        _damped(size_5, lam_squared))
    sum_6 = (sum_5 + _damped(_choose(holds_1, -tail_4, tail_4), lam_squared) +
        _damped(density_3, ratio_5))
    size_18 = (size_17 + (size_13 + _damped(density_3, size_12)) +
        (size_16 + _damped(density_4, size_15)))
    value = (sum_6 + _damped(density_4, ratio_6) -
        _damped(_choose(holds_4, -tail_3, tail_3), lam_squared))
    size = size_18 + _damped(size_4 + 1e-303, lam_squared)
    out_of_range = _is_far(Delta, 1e+37) | _is_far(nu, 1e+37) | _is_far(lam, 1e+37)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    doubt_2 = np.isnan(tail_1) | np.isnan(tail_2) | np.isnan(tail_3) | np.isnan(tail_4)
    doubt_3 = doubt_2 | np.isnan(density_1) | np.isnan(density_2) | np.isnan(density_3)
    size_19 = _choose(np.isnan(value) & (doubt_3 | np.isnan(density_4)) & doubt_1, np.nan, np.inf)
    return _choose(trusted, value, size_19)


def _lasso_s_mse_quick(Delta, nu, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (lam > 0.0) & (nu > 0.0), _lasso_s_mse_case_1, Delta, nu, lam)
    return case_1


def _lasso_s_mse_again(Delta, nu, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (lam == lam), _widely,
        _lasso_s_mse_wide, np.float64(96.0), np.float64(384.0), Delta, nu, lam)
    return value


def _lasso_s_mse_value(Delta, nu, lam):
    value = _lasso_s_mse_quick(Delta, nu, lam)
    value = _patched(value, value == np.inf, _lasso_s_mse_again, Delta, nu, lam)
    return value


def _lasso_s_efficiency_value(Delta, nu, lam):
    divisor = _lasso_s_mse_value(Delta, nu, lam)
    return _choose(divisor > 1e-90, 1.0 / divisor, np.nan)


def _lasso_s_estimator_quick(Z, s, lam):
    term_1 = _damped(-lam, s)
    Z_abs = abs(Z)
    sum_1 = term_1 + Z_abs
    size_1 = abs(term_1) + Z_abs
    max_1 = np.maximum(0.0, sum_1)
    size_2 = 0.0 + size_1
    size_3 = _choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
        _choose(max_1 == 0.0, 0.0, size_1))
    holds_1 = Z == 0.0
    piece_1 = _choose(Z > 0.0, 1.0, _choose(Z < 0.0, -1.0, _choose(holds_1, 0.0, Z)))
    value = max_1 * piece_1
    size = size_3 * abs(piece_1)
    out_of_range = _is_far(Z, 1e+87) | _is_far(s, 1e+87) | _is_far(lam, 1e+87)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose(holds_1 & (value == value), 0.0, np.inf))
    return _choose((Z == Z) & (s == s) & (lam == lam) & (lam > 0.0), checked, np.nan)


def _lasso_s_estimator_again(Z, s, lam):
    value = np.nan
    value = _patched(value, (Z == Z) & (s == s) & (lam == lam), _widely, _lasso_s_estimator_wide,
        np.float64(144.0), np.float64(1152.0), Z, s, lam)
    return value


def _lasso_s_estimator_value(Z, s, lam):
    value = _lasso_s_estimator_quick(Z, s, lam)
    value = _patched(value, value == np.inf, _lasso_s_estimator_again, Z, s, lam)
    return value


def _elastic_net_s_bias_case_1(Delta, nu, k, lam):
    sqrt_1 = np.sqrt(nu)
    nu_plus_1 = 1.0 + nu
    sqrt_2 = np.sqrt(nu_plus_1)
    ratio_1 = lam * sqrt_2 / sqrt_1
    term_1 = -Delta
    holds_1 = term_1 - ratio_1 > 0.0
    k_plus_1 = 1.0 + k
    term_2 = _damped(-(k / k_plus_1), Delta)
    term_3 = 0.5 * nu
    ratio_2 = _gamma_ratio(term_3, np.float64(0.5))
    size_1 = _gamma_ratio_error(ratio_2, term_3, np.float64(0.5), np.float64(0.0), np.float64(0.0))
    term_4 = 1.4142135623730951 * lam
    term_5 = sqrt_1 * k_plus_1
    ratio_3 = term_4 * ratio_2 / term_5
    size_2 = term_4 * size_1 * (1.0 / term_5)
    abs_1 = abs(term_2)
    size_3 = abs_1 + size_2
    holds_2 = term_1 - lam > 0.0
    holds_3 = lam - Delta > 0.0
    holds_4 = ratio_1 - Delta > 0.0
    piece_1 = _choose(holds_2, term_2, _choose(holds_3, term_1,
        _choose(holds_4, term_2, term_2 - ratio_3)))
    size_4 = _choose(holds_2, abs_1, _choose(holds_3, abs(Delta), _choose(holds_4, abs_1, size_3)))
    tail_1 = _nct_tail(lam, nu, Delta, holds_3)
    ratio_4 = Delta / k_plus_1
    abs_2 = abs(ratio_4)
    size_5 = _damped(_nct_error(tail_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, abs_2)
    term_6 = -lam
    tail_2 = _nct_tail(term_6, nu, Delta, holds_2)
    size_6 = _damped(_nct_error(tail_2, term_6, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, abs_2)
    tail_3 = _nct_tail(ratio_1, nu_plus_1, Delta, holds_4)
    size_7 = _nct_error(tail_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0))
    piece_2 = _choose(holds_4, -tail_3, tail_3)
    size_8 = ratio_3 + size_2 * 1.1102230246251565e-16
    term_7 = -ratio_1
    tail_4 = _nct_tail(term_7, nu_plus_1, Delta, holds_1)
    piece_3 = _choose(holds_1, -tail_4, tail_4)
    size_9 = (_nct_error(tail_4, term_7, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0)) +
        1e-303)
    density_1 = _nct_density(lam, nu, Delta)
    ratio_5 = Delta * lam / (nu * k_plus_1)
    abs_3 = abs(ratio_5)
    size_10 = _damped(_nct_error(density_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, abs_3)
    density_2 = _nct_density(lam, nu, term_1)
    size_11 = (_nct_error(density_2, lam, nu, term_1, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    density_3 = _nct_density(ratio_1, nu_plus_1, Delta)
    size_12 = _nct_error(density_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, np.float64(0.0))
    sum_1 = nu + lam * lam
    term_8 = 1.4142135623730951 * sqrt_2 * sum_1
    term_9 = nu * nu * k_plus_1
    ratio_6 = term_8 * ratio_2 / term_9
    size_13 = 1.0 / term_9
    size_14 = term_8 * size_1 * size_13
    size_15 = _damped(size_12 + 1e-303, ratio_6 + size_14 * 1.1102230246251565e-16)
    density_4 = _nct_density(ratio_1, nu_plus_1, term_1)
    size_16 = _nct_error(density_4, ratio_1, nu_plus_1, term_1, ratio_1, nu_plus_1, np.float64(0.0))
    term_10 = (-1.4142135623730951) * sqrt_2 * sum_1
    ratio_7 = term_10 * ratio_2 / term_9
    size_17 = abs(term_10) * size_1 * size_13
    size_18 = _damped(size_16 + 1e-303, abs(ratio_7) + size_17 * 1.1102230246251565e-16)
    sum_2 = (_choose(holds_1, term_2 + ratio_3, piece_1) +
        _damped(_choose(holds_2, -tail_2, tail_2), ratio_4))
    sum_3 = (sum_2 - _damped(_choose(holds_3, -tail_1, tail_1), ratio_4) -
        _damped(density_1, ratio_5))
    size_19 = _choose(holds_1, size_3, size_4) + size_6 + size_5 + size_10 + _damped(size_11, abs_3)
    size_20 = size_19 + (_damped(size_7 + 1e-303, size_8) + _damped(abs(piece_2), size_2))
    sum_4 = (sum_3 - _damped(density_2, ratio_5) + _damped(piece_2, ratio_3) +
        _damped(piece_3, ratio_3))
    size_21 = (size_20 + (_damped(size_9, size_8) + _damped(abs(piece_3), size_2)) +
        (size_15 + _damped(density_3, size_14)))
    value = sum_4 + _damped(density_3, ratio_6) + _damped(density_4, ratio_7)
    size = size_21 + (size_18 + _damped(density_4, size_17))
    doubt_1 = _is_far(Delta, 1e+39) | _is_far(nu, 1e+39) | _is_far(k, 1e+39)
    out_of_range = doubt_1 | _is_far(lam, 1e+39)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
    doubt_3 = np.isnan(tail_1) | np.isnan(tail_2) | np.isnan(tail_3) | np.isnan(tail_4)
    doubt_4 = doubt_3 | np.isnan(density_1) | np.isnan(density_2) | np.isnan(density_3)
    size_22 = _choose(np.isnan(value) & (doubt_4 | np.isnan(density_4)) & doubt_2, np.nan,
        _choose((Delta == 0.0) & (value == value), 0.0, np.inf))
    return _choose(trusted, value, size_22)


def _elastic_net_s_bias_quick(Delta, nu, k, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0), _elastic_net_s_bias_case_1,
        Delta, nu, k, lam)
    return case_1


def _elastic_net_s_bias_again(Delta, nu, k, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam), _widely,
        _elastic_net_s_bias_wide, np.float64(96.0), np.float64(384.0), Delta, nu, k, lam)
    return value


def _elastic_net_s_bias_value(Delta, nu, k, lam):
    value = _elastic_net_s_bias_quick(Delta, nu, k, lam)
    value = _patched(value, value == np.inf, _elastic_net_s_bias_again, Delta, nu, k, lam)
    return value


def _elastic_net_s_variance_case_1(Delta, nu, k, lam):
    holds_1 = lam - Delta > 0.0
    tail_1 = _nct_tail(lam, nu, Delta, holds_1)
    piece_1 = _choose(holds_1, -tail_1, tail_1)
    k_plus_1 = 1.0 + k
    ratio_1 = Delta / k_plus_1
    term_1 = _damped(piece_1, ratio_1)
    size_1 = (_nct_error(tail_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    abs_1 = abs(ratio_1)
    size_2 = _damped(size_1, abs_1)
    term_2 = -Delta
    holds_2 = term_2 - lam > 0.0
    term_3 = -lam
    tail_2 = _nct_tail(term_3, nu, Delta, holds_2)
    piece_2 = _choose(holds_2, -tail_2, tail_2)
    term_4 = _damped(piece_2, ratio_1)
    size_3 = (_nct_error(tail_2, term_3, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    size_4 = _damped(size_3, abs_1)
    sqrt_1 = np.sqrt(nu)
    nu_plus_1 = 1.0 + nu
    sqrt_2 = np.sqrt(nu_plus_1)
    ratio_2 = lam * sqrt_2 / sqrt_1
    holds_3 = ratio_2 - Delta > 0.0
    tail_3 = _nct_tail(ratio_2, nu_plus_1, Delta, holds_3)
    size_5 = _nct_error(tail_3, ratio_2, nu_plus_1, Delta, ratio_2, nu_plus_1, np.float64(0.0))
    piece_3 = _choose(holds_3, -tail_3, tail_3)
    term_5 = 0.5 * nu
    ratio_3 = _gamma_ratio(term_5, np.float64(0.5))
    size_6 = _gamma_ratio_error(ratio_3, term_5, np.float64(0.5), np.float64(0.0), np.float64(0.0))
    term_6 = 1.4142135623730951 * lam
    term_7 = sqrt_1 * k_plus_1
    ratio_4 = term_6 * ratio_3 / term_7
    size_7 = term_6 * size_6 * (1.0 / term_7)
    term_8 = _damped(piece_3, ratio_4)
    size_8 = size_5 + 1e-303
    size_9 = ratio_4 + size_7 * 1.1102230246251565e-16
    abs_2 = abs(piece_3)
    size_10 = _damped(size_8, size_9) + _damped(abs_2, size_7)
    holds_4 = term_2 - ratio_2 > 0.0
    term_9 = -ratio_2
    tail_4 = _nct_tail(term_9, nu_plus_1, Delta, holds_4)
    piece_4 = _choose(holds_4, -tail_4, tail_4)
    term_10 = _damped(piece_4, ratio_4)
    size_11 = (_nct_error(tail_4, term_9, nu_plus_1, Delta, ratio_2, nu_plus_1, np.float64(0.0)) +
        1e-303)
    abs_3 = abs(piece_4)
    size_12 = _damped(size_11, size_9) + _damped(abs_3, size_7)
    density_1 = _nct_density(lam, nu, Delta)
    term_11 = nu * k_plus_1
    ratio_5 = Delta * lam / term_11
    term_12 = _damped(density_1, ratio_5)
    size_13 = (_nct_error(density_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    abs_4 = abs(ratio_5)
    size_14 = _damped(size_13, abs_4)
    density_2 = _nct_density(lam, nu, term_2)
    term_13 = _damped(density_2, ratio_5)
    size_15 = (_nct_error(density_2, lam, nu, term_2, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    size_16 = _damped(size_15, abs_4)
    density_3 = _nct_density(ratio_2, nu_plus_1, Delta)
    size_17 = _nct_error(density_3, ratio_2, nu_plus_1, Delta, ratio_2, nu_plus_1, np.float64(0.0))
    nu_squared = nu * nu
    lam_squared = lam * lam
    sum_1 = nu + lam_squared
    term_14 = 1.4142135623730951 * sqrt_2 * sum_1
    term_15 = nu_squared * k_plus_1
    ratio_6 = term_14 * ratio_3 / term_15
    size_18 = 1.0 / term_15
    size_19 = term_14 * size_6 * size_18
    term_16 = _damped(density_3, ratio_6)
    size_20 = size_17 + 1e-303
    size_21 = (_damped(size_20, ratio_6 + size_19 * 1.1102230246251565e-16) +
        _damped(density_3, size_19))
    density_4 = _nct_density(ratio_2, nu_plus_1, term_2)
    size_22 = _nct_error(density_4, ratio_2, nu_plus_1, term_2, ratio_2, nu_plus_1, np.float64(0.0))
    term_17 = (-1.4142135623730951) * sqrt_2 * sum_1
    ratio_7 = term_17 * ratio_3 / term_15
    size_23 = abs(term_17) * size_6 * size_18
    term_18 = _damped(density_4, ratio_7)
    size_24 = size_22 + 1e-303
    size_25 = (_damped(size_24, abs(ratio_7) + size_23 * 1.1102230246251565e-16) +
        _damped(density_4, size_23))
    sum_2 = term_4 - term_1 - term_12 - term_13 + term_8 + term_10 + term_16
    size_26 = size_4 + size_2 + size_14 + size_16 + size_10 + size_12 + size_21
    sum_3 = sum_2 + term_18
    nu_plus_2 = 2.0 + nu
    ratio_8 = lam * np.sqrt(nu_plus_2) / sqrt_1
    holds_5 = term_2 - ratio_8 > 0.0
    term_19 = _damped(-(k / k_plus_1), Delta)
    sum_4 = term_19 + ratio_4
    abs_5 = abs(term_19)
    size_27 = abs_5 + size_7
    piece_5 = _choose(holds_2, term_19, _choose(holds_1, term_2,
        _choose(holds_3, term_19, term_19 - ratio_4)))
    size_28 = _choose(holds_2, abs_5, _choose(holds_1, abs(Delta),
        _choose(holds_3, abs_5, size_27)))
    piece_6 = _choose(holds_5, sum_4, _choose(holds_4, sum_4, piece_5))
    size_29 = _choose(holds_5, size_27, _choose(holds_4, size_27, size_28))
    sum_5 = piece_6 + term_4 - term_1 - term_12 - term_13 + term_8 + term_10
    size_30 = size_29 + size_4 + size_2 + size_14 + size_16 + size_10 + size_12
    sum_6 = sum_5 + term_16 + term_18
    size_31 = size_26 + size_25 + 1e-303
    size_32 = size_30 + size_21 + size_25 + 1e-303
    abs_6 = abs(sum_3)
    size_33 = (_damped(size_31, abs(sum_6) + size_32 * 1.1102230246251565e-16) +
        _damped(abs_6, size_32))
    size_34 = (_damped(size_31, abs(piece_6) + size_29 * 1.1102230246251565e-16) +
        _damped(abs_6, size_29))
    term_20 = k_plus_1 * k_plus_1
    term_21 = 2.0 * lam_squared
    term_22 = term_21 * (ratio_3 * ratio_3)
    size_35 = term_21 * (size_6 * size_6)
    sum_7 = nu + nu * lam_squared
    term_23 = nu * term_20
    ratio_9 = (sum_7 - term_22) / term_23
    size_36 = 1.0 / term_23
    size_37 = (sum_7 + size_35) * size_36
    size_38 = (size_35 + nu) * size_36
    term_24 = -((term_22 - nu) / term_23)
    ratio_10 = 1.0 / term_20
    holds_6 = ratio_8 - Delta > 0.0
    piece_7 = _choose(holds_1, 0.0, _choose(holds_3, ratio_10, _choose(holds_6, term_24, ratio_9)))
    size_39 = _choose(holds_1, 0.0, _choose(holds_3, ratio_10, _choose(holds_6, size_38, size_37)))
    piece_8 = _choose(holds_5, ratio_9, _choose(holds_4, term_24,
        _choose(holds_2, ratio_10, piece_7)))
    size_40 = _choose(holds_5, size_37, _choose(holds_4, size_38,
        _choose(holds_2, ratio_10, size_39)))
    Delta_squared = Delta * Delta
    k_times_2 = 2.0 * k
    sum_8 = -1.0 - k_times_2
    term_25 = Delta_squared * sum_8
    ratio_11 = (1.0 + term_25) / term_20
    size_41 = (1.0 + abs(term_25)) * ratio_10
    term_26 = (-2.8284271247461903) * Delta * k * lam
    term_27 = sqrt_1 * term_20
    ratio_12 = term_26 * ratio_3 / term_27
    size_42 = abs(term_26) * size_6 * (1.0 / term_27)
    size_43 = abs(ratio_12) + size_42 * 1.1102230246251565e-16
    tail_5 = _nct_tail(ratio_8, nu_plus_2, Delta, holds_6)
    size_44 = _nct_error(tail_5, ratio_8, nu_plus_2, Delta, ratio_8, nu_plus_2, np.float64(0.0))
    ratio_13 = lam_squared / term_20
    term_28 = -ratio_8
    tail_6 = _nct_tail(term_28, nu_plus_2, Delta, holds_5)
    size_45 = _nct_error(tail_6, term_28, nu_plus_2, Delta, ratio_8, nu_plus_2, np.float64(0.0))
    sum_9 = Delta_squared + k_times_2 * Delta_squared
    ratio_14 = lam * (sum_9 - nu) / term_23
    size_46 = lam * (sum_9 + nu) * size_36
    term_29 = (-1.4142135623730951) * Delta * sqrt_2 * sum_8 * sum_1
    term_30 = nu_squared * term_20
    ratio_15 = term_29 * ratio_3 / term_30
    size_47 = 1.0 / term_30
    size_48 = abs(term_29) * size_6 * size_47
    size_49 = (_damped(size_20, abs(ratio_15) + size_48 * 1.1102230246251565e-16) +
        _damped(density_3, size_48))
    term_31 = 1.4142135623730951 * Delta * sqrt_2 * sum_8 * sum_1
    ratio_16 = term_31 * ratio_3 / term_30
    size_50 = abs(term_31) * size_6 * size_47
    size_51 = (_damped(size_24, abs(ratio_16) + size_50 * 1.1102230246251565e-16) +
        _damped(density_4, size_50))
    sum_10 = (piece_8 + _damped(piece_2, ratio_11) + _damped(density_1, ratio_14) +
        _damped(density_2, ratio_14))
    size_52 = (size_40 + _damped(size_3, size_41) + _damped(size_13, size_46) +
        _damped(size_15, size_46))
    size_53 = (size_52 + _damped(size_1, size_41) +
        (_damped(size_8, size_43) + _damped(abs_2, size_42)))
    sum_11 = (sum_10 - _damped(piece_1, ratio_11) + _damped(piece_3, ratio_12) +
        _damped(piece_4, ratio_12))
    size_54 = (size_53 + (_damped(size_11, size_43) + _damped(abs_3, size_42)) +
        _damped(size_45 + 1e-303, ratio_13))
    sum_12 = (sum_11 + _damped(_choose(holds_5, -tail_6, tail_6), ratio_13) -
        _damped(_choose(holds_6, -tail_5, tail_5), ratio_13))
    size_55 = size_54 + _damped(size_44 + 1e-303, ratio_13) + size_49 + size_51
    sum_13 = (sum_12 - _damped(density_3, ratio_15) - _damped(density_4, ratio_16) -
        _damped(sum_3, sum_6))
    value = sum_13 - _damped(sum_3, piece_6)
    size = size_55 + size_33 + size_34
    doubt_1 = np.logical_not(holds_4)
    doubt_2 = np.logical_not(holds_2)
    doubt_3 = np.logical_not(holds_1)
    doubt_4 = np.logical_not(holds_3)
    Delta_is_finite = np.isfinite(Delta)
    doubt_5 = np.isfinite(k) & Delta_is_finite
    lam_is_finite = np.isfinite(lam)
    nu_is_finite = np.isfinite(nu)
    doubt_6 = lam_is_finite & nu_is_finite
    doubt_7 = doubt_6 & (term_7 != 0.0)
    doubt_8 = doubt_5 & doubt_7
    doubt_9 = (holds_1 & Delta_is_finite) | (doubt_3 & ((holds_3 & doubt_5) | (doubt_4 & doubt_8)))
    doubt_10 = (holds_4 & doubt_8) | (doubt_1 & ((holds_2 & doubt_5) | (doubt_2 & doubt_9)))
    doubt_11 = doubt_6 & Delta_is_finite
    doubt_12 = (((holds_5 & doubt_8) | ((np.logical_not(holds_5)) & doubt_10)) &
        ((holds_2 & doubt_11) | (doubt_2 & doubt_11)) & Delta_is_finite)
    doubt_13 = doubt_12 & ((holds_1 & doubt_11) | (doubt_3 & doubt_11)) & Delta_is_finite
    doubt_14 = doubt_11 & Delta_is_finite & lam_is_finite & (term_11 != 0.0)
    doubt_15 = doubt_6 & (sqrt_1 != 0.0) & nu_is_finite & Delta_is_finite
    doubt_16 = (doubt_13 & doubt_14 & doubt_14 & ((holds_3 & doubt_15) | (doubt_4 & doubt_15)) &
        doubt_7)
    doubt_17 = doubt_16 & ((holds_4 & doubt_15) | (doubt_1 & doubt_15)) & doubt_7
    doubt_18 = nu_is_finite & nu_is_finite & lam_is_finite & nu_is_finite
    doubt_19 = doubt_15 & doubt_18 & (term_15 != 0.0)
    overflow = ~np.isfinite(sum_6) & (doubt_17 & doubt_19 & doubt_19)
    doubt_20 = _is_far(Delta, 1e+27) | _is_far(nu, 1e+27) | _is_far(k, 1e+27)
    out_of_range = doubt_20 | _is_far(lam, 1e+27) | overflow
    doubt_21 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_21
    doubt_22 = np.isnan(tail_1) | np.isnan(tail_2) | np.isnan(tail_3) | np.isnan(tail_4)
    doubt_23 = doubt_22 | np.isnan(density_1) | np.isnan(density_2) | np.isnan(density_3)
    doubt_24 = doubt_23 | np.isnan(density_4) | np.isnan(tail_5) | np.isnan(tail_6)
    return _choose(trusted, value, _choose(np.isnan(value) & doubt_24 & doubt_21, np.nan, np.inf))


def _elastic_net_s_variance_quick(Delta, nu, k, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0), _elastic_net_s_variance_case_1,
        Delta, nu, k, lam)
    return case_1


def _elastic_net_s_variance_again(Delta, nu, k, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam), _widely,
        _elastic_net_s_variance_wide, np.float64(96.0), np.float64(384.0), Delta, nu, k, lam)
    return value


def _elastic_net_s_variance_value(Delta, nu, k, lam):
    value = _elastic_net_s_variance_quick(Delta, nu, k, lam)
    value = _patched(value, value == np.inf, _elastic_net_s_variance_again, Delta, nu, k, lam)
    return value


def _elastic_net_s_mse_case_1(Delta, nu, k, lam):
    sqrt_1 = np.sqrt(nu)
    nu_plus_2 = 2.0 + nu
    ratio_1 = lam * np.sqrt(nu_plus_2) / sqrt_1
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > 0.0
    k_plus_1 = 1.0 + k
    term_2 = k_plus_1 * k_plus_1
    lam_squared = lam * lam
    term_3 = 0.5 * nu
    ratio_2 = _gamma_ratio(term_3, np.float64(0.5))
    size_1 = _gamma_ratio_error(ratio_2, term_3, np.float64(0.5), np.float64(0.0), np.float64(0.0))
    term_4 = 2.0 * lam_squared
    term_5 = term_4 * (ratio_2 * ratio_2)
    size_2 = term_4 * (size_1 * size_1)
    sum_1 = nu + nu * lam_squared
    term_6 = nu * term_2
    ratio_3 = (sum_1 - term_5) / term_6
    size_3 = 1.0 / term_6
    size_4 = (sum_1 + size_2) * size_3
    holds_2 = Delta_abs > 1e+30
    ratio_4 = term_5 / Delta
    size_5 = 1.0 / Delta_abs
    term_7 = 2.8284271247461903 * k * lam * sqrt_1
    term_8 = term_7 * ratio_2
    size_6 = term_7 * size_1
    k_squared = k * k
    term_9 = nu * k_squared
    Delta_squared = Delta * Delta
    size_7 = _damped((size_6 + size_2 * size_5) * size_5 + term_9, Delta_squared)
    term_10 = _damped(-term_9, Delta_squared)
    term_11 = _damped(term_8, Delta)
    size_8 = _damped(size_6, Delta_abs)
    piece_1 = _choose(holds_2, _damped((term_8 - ratio_4) / Delta - term_9, Delta_squared),
        term_10 - term_5 + term_11)
    ratio_5 = piece_1 / term_6
    size_9 = _choose(holds_2, size_7, abs(term_10) + size_2 + size_8) * size_3
    nu_plus_1 = 1.0 + nu
    sqrt_2 = np.sqrt(nu_plus_1)
    ratio_6 = lam * sqrt_2 / sqrt_1
    holds_3 = term_1 - ratio_6 > 0.0
    ratio_7 = (term_5 - nu) / term_6
    size_10 = (size_2 + nu) * size_3
    holds_4 = term_1 - lam > 0.0
    ratio_8 = 1.0 / term_2
    sum_2 = ratio_8 + _damped(k_squared / term_2, Delta_squared)
    holds_5 = lam - Delta > 0.0
    holds_6 = ratio_6 - Delta > 0.0
    holds_7 = ratio_1 - Delta > 0.0
    term_12 = _damped(term_9, Delta_squared)
    piece_2 = _choose(holds_2, _damped(term_9 + (ratio_4 + term_8) / Delta, Delta_squared),
        term_5 + term_12 + term_11)
    ratio_9 = piece_2 / term_6
    size_11 = _choose(holds_2, size_7, size_2 + term_12 + size_8) * size_3
    piece_3 = _choose(holds_6, sum_2, _choose(holds_7, ratio_9 - ratio_7, ratio_3 + ratio_9))
    size_12 = _choose(holds_6, sum_2, _choose(holds_7, size_11 + size_10, size_4 + size_11))
    piece_4 = _choose(holds_3, -ratio_7 - ratio_5,
        _choose(holds_4, sum_2, _choose(holds_5, Delta_squared, piece_3)))
    size_13 = _choose(holds_3, size_10 + size_9, _choose(holds_4, sum_2,
        _choose(holds_5, Delta_squared, size_12)))
    tail_1 = _nct_tail(lam, nu, Delta, holds_5)
    k_times_2 = 2.0 * k
    sum_3 = -1.0 - k_times_2
    term_13 = Delta_squared * sum_3
    ratio_10 = (1.0 + term_13) / term_2
    size_14 = (1.0 + abs(term_13)) * ratio_8
    size_15 = _damped(_nct_error(tail_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, size_14)
    term_14 = -lam
    tail_2 = _nct_tail(term_14, nu, Delta, holds_4)
    size_16 = _damped(_nct_error(tail_2, term_14, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, size_14)
    tail_3 = _nct_tail(ratio_6, nu_plus_1, Delta, holds_6)
    size_17 = _nct_error(tail_3, ratio_6, nu_plus_1, Delta, ratio_6, nu_plus_1, np.float64(0.0))
    piece_5 = _choose(holds_6, -tail_3, tail_3)
    term_15 = (-2.8284271247461903) * Delta * k * lam
    term_16 = sqrt_1 * term_2
    ratio_11 = term_15 * ratio_2 / term_16
    size_18 = abs(term_15) * size_1 * (1.0 / term_16)
    size_19 = abs(ratio_11) + size_18 * 1.1102230246251565e-16
    size_20 = _damped(size_17 + 1e-303, size_19) + _damped(abs(piece_5), size_18)
    tail_4 = _nct_tail(ratio_1, nu_plus_2, Delta, holds_7)
    size_21 = _nct_error(tail_4, ratio_1, nu_plus_2, Delta, ratio_1, nu_plus_2, np.float64(0.0))
    ratio_12 = lam_squared / term_2
    term_17 = -ratio_6
    tail_5 = _nct_tail(term_17, nu_plus_1, Delta, holds_3)
    size_22 = _nct_error(tail_5, term_17, nu_plus_1, Delta, ratio_6, nu_plus_1, np.float64(0.0))
    piece_6 = _choose(holds_3, -tail_5, tail_5)
    size_23 = _damped(size_22 + 1e-303, size_19) + _damped(abs(piece_6), size_18)
    term_18 = -ratio_1
    tail_6 = _nct_tail(term_18, nu_plus_2, Delta, holds_1)
    size_24 = _nct_error(tail_6, term_18, nu_plus_2, Delta, ratio_1, nu_plus_2, np.float64(0.0))
    density_1 = _nct_density(lam, nu, Delta)
    sum_4 = Delta_squared + k_times_2 * Delta_squared
    ratio_13 = lam * (sum_4 - nu) / term_6
    size_25 = lam * (sum_4 + nu) * size_3
    size_26 = _damped(_nct_error(density_1, lam, nu, Delta, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303, size_25)
    density_2 = _nct_density(lam, nu, term_1)
    size_27 = (_nct_error(density_2, lam, nu, term_1, np.float64(0.0), np.float64(0.0),
        np.float64(0.0)) + 1e-303)
    density_3 = _nct_density(ratio_6, nu_plus_1, Delta)
    size_28 = _nct_error(density_3, ratio_6, nu_plus_1, Delta, ratio_6, nu_plus_1, np.float64(0.0))
    sum_5 = nu + lam_squared
    term_19 = (-1.4142135623730951) * Delta * sqrt_2 * sum_3 * sum_5
    term_20 = nu * nu * term_2
    ratio_14 = term_19 * ratio_2 / term_20
    size_29 = 1.0 / term_20
    size_30 = abs(term_19) * size_1 * size_29
    size_31 = _damped(size_28 + 1e-303, abs(ratio_14) + size_30 * 1.1102230246251565e-16)
    density_4 = _nct_density(ratio_6, nu_plus_1, term_1)
    size_32 = _nct_error(density_4, ratio_6, nu_plus_1, term_1, ratio_6, nu_plus_1, np.float64(0.0))
    term_21 = 1.4142135623730951 * Delta * sqrt_2 * sum_3 * sum_5
    ratio_15 = term_21 * ratio_2 / term_20
    size_33 = abs(term_21) * size_1 * size_29
    size_34 = _damped(size_32 + 1e-303, abs(ratio_15) + size_33 * 1.1102230246251565e-16)
    sum_6 = (_choose(holds_1, ratio_3 - ratio_5, piece_4) +
        _damped(_choose(holds_4, -tail_2, tail_2), ratio_10))
    size_35 = (_choose(holds_1, size_4 + size_9, size_13) + size_16 + size_26 +
        _damped(size_27, size_25))
    sum_7 = (sum_6 + _damped(density_1, ratio_13) + _damped(density_2, ratio_13) -
        _damped(_choose(holds_5, -tail_1, tail_1), ratio_10))
    sum_8 = (sum_7 + _damped(piece_5, ratio_11) + _damped(piece_6, ratio_11) +
        _damped(_choose(holds_1, -tail_6, tail_6), ratio_12))
    size_36 = size_35 + size_15 + size_20 + size_23 + _damped(size_24 + 1e-303, ratio_12)
    sum_9 = (sum_8 - _damped(_choose(holds_7, -tail_4, tail_4), ratio_12) -
        _damped(density_3, ratio_14))
    size_37 = (size_36 + _damped(size_21 + 1e-303, ratio_12) +
        (size_31 + _damped(density_3, size_30)))
    value = sum_9 - _damped(density_4, ratio_15)
    size = size_37 + (size_34 + _damped(density_4, size_33))
    doubt_1 = _is_far(Delta, 1000000000000000.0) | _is_far(nu, 1000000000000000.0)
    out_of_range = doubt_1 | _is_far(k, 1000000000000000.0) | _is_far(lam, 1000000000000000.0)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
    doubt_3 = np.isnan(tail_1) | np.isnan(tail_2) | np.isnan(tail_3) | np.isnan(tail_4)
    doubt_4 = (doubt_3 | np.isnan(tail_5) | np.isnan(tail_6) | np.isnan(density_1) |
        np.isnan(density_2))
    doubt_5 = np.isnan(value) & (doubt_4 | np.isnan(density_3) | np.isnan(density_4))
    return _choose(trusted, value, _choose(doubt_5 & doubt_2, np.nan, np.inf))


def _elastic_net_s_mse_quick(Delta, nu, k, lam):
    case_1 = np.nan
    case_1 = _patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0), _elastic_net_s_mse_case_1,
        Delta, nu, k, lam)
    return case_1


def _elastic_net_s_mse_again(Delta, nu, k, lam):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam), _widely,
        _elastic_net_s_mse_wide, np.float64(96.0), np.float64(384.0), Delta, nu, k, lam)
    return value


def _elastic_net_s_mse_value(Delta, nu, k, lam):
    value = _elastic_net_s_mse_quick(Delta, nu, k, lam)
    value = _patched(value, value == np.inf, _elastic_net_s_mse_again, Delta, nu, k, lam)
    return value


def _elastic_net_s_efficiency_value(Delta, nu, k, lam):
    divisor = _elastic_net_s_mse_value(Delta, nu, k, lam)
    return _choose(divisor > 1e-90, 1.0 / divisor, np.nan)


def _elastic_net_s_estimator_quick(Z, s, k, lam):
    holds_1 = (Z == Z) & (s == s) & (lam == lam) & (lam > 0.0) & (k > 0.0)
    k_plus_1 = 1.0 + k
    term_1 = _damped(-lam, s)
    Z_abs = abs(Z)
    sum_1 = term_1 + Z_abs
    size_1 = abs(term_1) + Z_abs
    max_1 = np.maximum(0.0, sum_1)
    size_2 = 0.0 + size_1
    size_3 = _choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
        _choose(max_1 == 0.0, 0.0, size_1))
    holds_2 = Z == 0.0
    piece_1 = _choose(Z > 0.0, 1.0, _choose(Z < 0.0, -1.0, _choose(holds_2, 0.0, Z)))
    value = max_1 * piece_1 / k_plus_1
    size = size_3 * abs(piece_1) * (1.0 / k_plus_1)
    doubt_1 = _is_far(Z, 1e+65) | _is_far(s, 1e+65) | _is_far(k, 1e+65)
    out_of_range = doubt_1 | _is_far(lam, 1e+65)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, _choose(holds_2 & (value == value), 0.0, np.inf))
    return _choose(holds_1, checked, np.nan)


def _elastic_net_s_estimator_again(Z, s, k, lam):
    value = np.nan
    value = _patched(value, (Z == Z) & (s == s) & (k == k) & (lam == lam), _widely,
        _elastic_net_s_estimator_wide, np.float64(144.0), np.float64(1152.0), Z, s, k, lam)
    return value


def _elastic_net_s_estimator_value(Z, s, k, lam):
    value = _elastic_net_s_estimator_quick(Z, s, k, lam)
    value = _patched(value, value == np.inf, _elastic_net_s_estimator_again, Z, s, k, lam)
    return value


def _james_stein_bias_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    sum_1 = p_plus_2 + Delta_squared
    moment_1 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p_plus_2, np.float64(np.inf),
        Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, np.float64(0.0), np.float64(1.0), p_plus_2,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), p_plus_2,
        np.float64(0.0), Delta_squared)
    ratio_1 = c * moment_1 / sum_1
    size = (c * (size_1 + 1e-303) + 1e-303) * (1.0 / sum_1)
    value = -ratio_1
    out_of_range = _is_far(Delta, 1e+100) | _is_far(p, 1e+100) | _is_far(c, 1e+100)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - ratio_1 * 65536.0 <= 9e-285) & doubt_1
    return _choose(trusted, value, _choose(np.isnan(value) & np.isnan(moment_1) & doubt_1, np.nan,
        np.inf))


def _james_stein_bias_quick(Delta, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1, _james_stein_bias_case_1, Delta, p, c)
    return case_1


def _james_stein_bias_again(Delta, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (p == p) & (c == c), _widely,
        _james_stein_bias_wide, np.float64(96.0), np.float64(384.0), Delta, p, c)
    return value


def _james_stein_bias_value(Delta, p, c):
    value = _james_stein_bias_quick(Delta, p, c)
    value = _patched(value, value == np.inf, _james_stein_bias_again, Delta, p, c)
    return value


def _james_stein_variance_case_1(Delta, p, c):
    c_squared = c * c
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    ratio_1 = (2.0 * p_plus_2 + p_plus_2 * p_plus_2 / Delta_squared) / Delta_squared
    sum_1 = p_plus_2 + Delta_squared
    piece_1 = _choose(abs(Delta) > 1e+30, _damped(-(c_squared / (1.0 + ratio_1)),
        1.0 / Delta_squared), -(Delta_squared * c_squared / (sum_1 * sum_1)))
    moment_1 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p_plus_2, np.float64(np.inf),
        Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, np.float64(0.0), np.float64(1.0), p_plus_2,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), p_plus_2,
        np.float64(0.0), Delta_squared)
    size_2 = size_1 + 1e-303
    size_3 = _damped(size_2, moment_1 + size_2 * 1.1102230246251565e-16)
    sum_2 = p + Delta_squared
    p_times_2 = 2.0 * p
    c_plus_4 = 4.0 + c
    moment_2 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p, np.float64(np.inf),
        Delta_squared)
    size_4 = _ncf_scaled_moment_error(moment_2, np.float64(0.0), np.float64(1.0), p,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), np.float64(0.0),
        np.float64(0.0), Delta_squared)
    term_1 = c * (c_plus_4 - p_times_2)
    size_5 = size_4 + 1e-303
    size_6 = c * (c_plus_4 + p_times_2) * (moment_2 + size_5 * 1.1102230246251565e-16)
    size_7 = p + (size_6 + abs(term_1) * size_5 + 1e-303) * (1.0 / sum_2)
    value = p + term_1 * moment_2 / sum_2 + piece_1 * _damped(moment_1, moment_1)
    size = size_7 + abs(piece_1) * (size_3 + size_3 + 1e-303)
    out_of_range = _is_far(Delta, 1e+25) | _is_far(p, 1e+25) | _is_far(c, 1e+25)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    doubt_2 = np.isnan(value) & (np.isnan(moment_1) | np.isnan(moment_2)) & doubt_1
    return _choose(trusted, value, _choose(doubt_2, np.nan, np.inf))


def _james_stein_variance_quick(Delta, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1, _james_stein_variance_case_1, Delta, p, c)
    return case_1


def _james_stein_variance_again(Delta, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (p == p) & (c == c), _widely,
        _james_stein_variance_wide, np.float64(96.0), np.float64(384.0), Delta, p, c)
    return value


def _james_stein_variance_value(Delta, p, c):
    value = _james_stein_variance_quick(Delta, p, c)
    value = _patched(value, value == np.inf, _james_stein_variance_again, Delta, p, c)
    return value


def _james_stein_mse_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    sum_1 = p + Delta_squared
    p_times_2 = 2.0 * p
    c_plus_4 = 4.0 + c
    moment_1 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p, np.float64(np.inf),
        Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, np.float64(0.0), np.float64(1.0), p,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), np.float64(0.0),
        np.float64(0.0), Delta_squared)
    term_1 = c * (c_plus_4 - p_times_2)
    size_2 = size_1 + 1e-303
    size_3 = c * (c_plus_4 + p_times_2) * (moment_1 + size_2 * 1.1102230246251565e-16)
    value = p + term_1 * moment_1 / sum_1
    size = p + (size_3 + abs(term_1) * size_2 + 1e-303) * (1.0 / sum_1)
    out_of_range = _is_far(Delta, 1e+100) | _is_far(p, 1e+100) | _is_far(c, 1e+100)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    return _choose(trusted, value, _choose(np.isnan(value) & np.isnan(moment_1) & doubt_1, np.nan,
        np.inf))


def _james_stein_mse_quick(Delta, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1, _james_stein_mse_case_1, Delta, p, c)
    return case_1


def _james_stein_mse_again(Delta, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (p == p) & (c == c), _widely, _james_stein_mse_wide,
        np.float64(96.0), np.float64(384.0), Delta, p, c)
    return value


def _james_stein_mse_value(Delta, p, c):
    value = _james_stein_mse_quick(Delta, p, c)
    value = _patched(value, value == np.inf, _james_stein_mse_again, Delta, p, c)
    return value


def _james_stein_efficiency_value(Delta, p, c):
    divisor = _james_stein_mse_value(Delta, p, c)
    return _choose((divisor > 1e-90) & ((divisor < np.inf) | (abs(p) < 10000000.0)), p / divisor,
        np.nan)


def _james_stein_estimator_quick(norm_Z, c):
    ratio_1 = c / (norm_Z * norm_Z)
    value = 1.0 - ratio_1
    size = 1.0 + ratio_1
    out_of_range = _is_far(norm_Z, 1e+92) | _is_far(c, 1e+92)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose(c > 0.0, checked, np.nan)


def _james_stein_estimator_again(norm_Z, c):
    value = np.nan
    value = _patched(value, (norm_Z == norm_Z) & (c == c), _widely, _james_stein_estimator_wide,
        np.float64(144.0), np.float64(1152.0), norm_Z, c)
    return value


def _james_stein_estimator_value(norm_Z, c):
    value = _james_stein_estimator_quick(norm_Z, c)
    value = _patched(value, value == np.inf, _james_stein_estimator_again, norm_Z, c)
    return value


def _positive_part_bias_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    holds_1 = c - 2.0 - p - Delta_squared > 0.0
    p_plus_2 = 2.0 + p
    ratio_1 = c / p_plus_2
    tail_1 = _ncf_tail(ratio_1, p_plus_2, np.float64(np.inf), Delta_squared, holds_1)
    size_1 = _ncf_error(tail_1, ratio_1, p_plus_2, np.float64(np.inf), Delta_squared, ratio_1,
        p_plus_2, np.float64(0.0), Delta_squared)
    sum_1 = p_plus_2 + Delta_squared
    moment_1 = _ncf_scaled_moment(ratio_1, np.float64(1.0), p_plus_2, np.float64(np.inf),
        Delta_squared)
    size_2 = _ncf_scaled_moment_error(moment_1, ratio_1, np.float64(1.0), p_plus_2,
        np.float64(np.inf), Delta_squared, ratio_1, np.float64(0.0), p_plus_2, np.float64(0.0),
        Delta_squared)
    piece_1 = _choose(holds_1, -1.0, 0.0)
    value = piece_1 - _choose(holds_1, -tail_1, tail_1) - c * moment_1 / sum_1
    size = abs(piece_1) + size_1 + (c * (size_2 + 1e-303) + 1e-303) * (1.0 / sum_1)
    out_of_range = _is_far(Delta, 1e+100) | _is_far(p, 1e+100) | _is_far(c, 1e+100)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    size_3 = _choose(np.isnan(value) & (np.isnan(tail_1) | np.isnan(moment_1)) & doubt_1, np.nan,
        np.inf)
    return _choose(trusted, value, size_3)


def _positive_part_bias_quick(Delta, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1, _positive_part_bias_case_1, Delta, p, c)
    return case_1


def _positive_part_bias_again(Delta, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (p == p) & (c == c), _widely,
        _positive_part_bias_wide, np.float64(96.0), np.float64(384.0), Delta, p, c)
    return value


def _positive_part_bias_value(Delta, p, c):
    value = _positive_part_bias_quick(Delta, p, c)
    value = _patched(value, value == np.inf, _positive_part_bias_again, Delta, p, c)
    return value


def _positive_part_variance_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    holds_1 = c - 2.0 - p - Delta_squared > 0.0
    p_plus_2 = 2.0 + p
    ratio_1 = c / p_plus_2
    tail_1 = _ncf_tail(ratio_1, p_plus_2, np.float64(np.inf), Delta_squared, holds_1)
    size_1 = _ncf_error(tail_1, ratio_1, p_plus_2, np.float64(np.inf), Delta_squared, ratio_1,
        p_plus_2, np.float64(0.0), Delta_squared)
    piece_1 = _choose(holds_1, -tail_1, tail_1)
    moment_1 = _ncf_scaled_moment(ratio_1, np.float64(1.0), p_plus_2, np.float64(np.inf),
        Delta_squared)
    size_2 = _ncf_scaled_moment_error(moment_1, ratio_1, np.float64(1.0), p_plus_2,
        np.float64(np.inf), Delta_squared, ratio_1, np.float64(0.0), p_plus_2, np.float64(0.0),
        Delta_squared)
    size_3 = size_1 + 1e-303
    size_4 = size_2 + 1e-303
    size_5 = moment_1 + size_4 * 1.1102230246251565e-16
    abs_1 = abs(piece_1)
    holds_2 = c - 4.0 - p - Delta_squared > 0.0
    piece_2 = _choose(holds_2, 1.0, _choose(holds_1, 1.0, 0.0))
    size_6 = _damped(size_3, size_5) + _damped(abs_1, size_4) + _damped(size_4, piece_2)
    holds_3 = abs(Delta) > 1e+30
    sum_1 = 1.0 + p_plus_2 / Delta_squared
    sum_2 = p_plus_2 + Delta_squared
    piece_3 = _choose(holds_3, -(c / sum_1), -(c * Delta_squared / sum_2))
    abs_2 = abs(piece_3)
    sum_3 = piece_2 + piece_1
    size_7 = piece_2 + size_1 + 1e-303
    size_8 = abs(sum_3) + size_7 * 1.1102230246251565e-16
    size_9 = abs_2 * (_damped(size_4, size_8) + _damped(moment_1, size_7) + 1e-303)
    c_times_2 = 2.0 * c
    piece_4 = _choose(holds_3, c_times_2 / sum_1, c_times_2 * Delta_squared / sum_2)
    c_squared = c * c
    ratio_2 = (2.0 * p_plus_2 + p_plus_2 * p_plus_2 / Delta_squared) / Delta_squared
    piece_5 = _choose(holds_3, _damped(-(c_squared / (1.0 + ratio_2)), 1.0 / Delta_squared),
        -(Delta_squared * c_squared / (sum_2 * sum_2)))
    size_10 = _damped(size_4, size_5)
    sum_4 = p + Delta_squared
    c_over_p = c / p
    moment_2 = _ncf_scaled_moment(c_over_p, np.float64(1.0), p, np.float64(np.inf), Delta_squared)
    size_11 = _ncf_scaled_moment_error(moment_2, c_over_p, np.float64(1.0), p, np.float64(np.inf),
        Delta_squared, c_over_p, np.float64(0.0), np.float64(0.0), np.float64(0.0), Delta_squared)
    holds_4 = c - p - Delta_squared > 0.0
    piece_6 = _choose(holds_1, Delta_squared, _choose(holds_4, p, -(c_times_2 - p)))
    piece_7 = _choose(holds_2, 0.0, piece_6)
    size_12 = _damped(size_3, size_8) + _damped(abs_1, size_7) + _damped(size_3, piece_2)
    term_1 = _damped(_damped(piece_1, sum_3) + _damped(piece_1, piece_2), Delta_squared)
    tail_2 = _ncf_tail(c_over_p, p, np.float64(np.inf), Delta_squared, holds_4)
    size_13 = _ncf_error(tail_2, c_over_p, p, np.float64(np.inf), Delta_squared, c_over_p,
        np.float64(0.0), np.float64(0.0), Delta_squared)
    p_plus_4 = 4.0 + p
    ratio_3 = c / p_plus_4
    tail_3 = _ncf_tail(ratio_3, p_plus_4, np.float64(np.inf), Delta_squared, holds_2)
    size_14 = _ncf_error(tail_3, ratio_3, p_plus_4, np.float64(np.inf), Delta_squared, ratio_3,
        p_plus_4, np.float64(0.0), Delta_squared)
    term_2 = 2.0 * Delta_squared
    sum_5 = piece_7 + piece_4 * moment_1 + c_squared * moment_2 / sum_4
    size_15 = (abs(piece_7) + piece_4 * size_4 + (c_squared * (size_11 + 1e-303) + 1e-303) *
        (1.0 / sum_4))
    sum_6 = sum_5 + (_damped(piece_1, moment_1) + _damped(moment_1, piece_2)) * piece_3
    sum_7 = sum_6 + piece_3 * _damped(moment_1, sum_3) + piece_5 * _damped(moment_1, moment_1)
    size_16 = (size_15 + (size_6 + 1e-303) * abs_2 + size_9 +
        abs(piece_5) * (size_10 + size_10 + 1e-303))
    sum_8 = (sum_7 + _damped(_choose(holds_4, -tail_2, tail_2), c_times_2) +
        _damped(piece_1, term_2 - p))
    size_17 = size_16 + _damped(size_13 + 1e-303, c_times_2) + _damped(size_3, term_2 + p)
    value = sum_8 - _damped(_choose(holds_2, -tail_3, tail_3), Delta_squared) - term_1
    size = (size_17 + _damped(size_14 + 1e-303, Delta_squared) +
        _damped(size_12 + 1e-303, Delta_squared))
    out_of_range = _is_far(Delta, 1e+25) | _is_far(p, 1e+25) | _is_far(c, 1e+25)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    doubt_2 = np.isnan(tail_1) | np.isnan(moment_1) | np.isnan(moment_2) | np.isnan(tail_2)
    size_18 = _choose(np.isnan(value) & (doubt_2 | np.isnan(tail_3)) & doubt_1, np.nan, np.inf)
    return _choose(trusted, value, size_18)


def _positive_part_variance_quick(Delta, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1, _positive_part_variance_case_1, Delta, p, c)
    return case_1


def _positive_part_variance_again(Delta, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (p == p) & (c == c), _widely,
        _positive_part_variance_wide, np.float64(96.0), np.float64(384.0), Delta, p, c)
    return value


def _positive_part_variance_value(Delta, p, c):
    value = _positive_part_variance_quick(Delta, p, c)
    value = _patched(value, value == np.inf, _positive_part_variance_again, Delta, p, c)
    return value


def _positive_part_mse_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    c_times_2 = 2.0 * c
    piece_1 = _choose(abs(Delta) > 1e+30, c_times_2 / (1.0 + p_plus_2 / Delta_squared),
        c_times_2 * Delta_squared / (p_plus_2 + Delta_squared))
    ratio_1 = c / p_plus_2
    moment_1 = _ncf_scaled_moment(ratio_1, np.float64(1.0), p_plus_2, np.float64(np.inf),
        Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, ratio_1, np.float64(1.0), p_plus_2,
        np.float64(np.inf), Delta_squared, ratio_1, np.float64(0.0), p_plus_2, np.float64(0.0),
        Delta_squared)
    c_squared = c * c
    sum_1 = p + Delta_squared
    c_over_p = c / p
    moment_2 = _ncf_scaled_moment(c_over_p, np.float64(1.0), p, np.float64(np.inf), Delta_squared)
    size_2 = _ncf_scaled_moment_error(moment_2, c_over_p, np.float64(1.0), p, np.float64(np.inf),
        Delta_squared, c_over_p, np.float64(0.0), np.float64(0.0), np.float64(0.0), Delta_squared)
    holds_1 = c - 4.0 - p - Delta_squared > 0.0
    holds_2 = c - 2.0 - p - Delta_squared > 0.0
    term_1 = 2.0 * Delta_squared
    holds_3 = c - p - Delta_squared > 0.0
    piece_2 = _choose(holds_1, Delta_squared, _choose(holds_2, term_1,
        _choose(holds_3, p, -(c_times_2 - p))))
    tail_1 = _ncf_tail(c_over_p, p, np.float64(np.inf), Delta_squared, holds_3)
    size_3 = _ncf_error(tail_1, c_over_p, p, np.float64(np.inf), Delta_squared, c_over_p,
        np.float64(0.0), np.float64(0.0), Delta_squared)
    p_plus_4 = 4.0 + p
    ratio_2 = c / p_plus_4
    tail_2 = _ncf_tail(ratio_2, p_plus_4, np.float64(np.inf), Delta_squared, holds_1)
    size_4 = _ncf_error(tail_2, ratio_2, p_plus_4, np.float64(np.inf), Delta_squared, ratio_2,
        p_plus_4, np.float64(0.0), Delta_squared)
    tail_3 = _ncf_tail(ratio_1, p_plus_2, np.float64(np.inf), Delta_squared, holds_2)
    size_5 = _ncf_error(tail_3, ratio_1, p_plus_2, np.float64(np.inf), Delta_squared, ratio_1,
        p_plus_2, np.float64(0.0), Delta_squared)
    sum_2 = piece_2 + piece_1 * moment_1 + c_squared * moment_2 / sum_1
    size_6 = (abs(piece_2) + piece_1 * (size_1 + 1e-303) +
        (c_squared * (size_2 + 1e-303) + 1e-303) * (1.0 / sum_1))
    sum_3 = (sum_2 + _damped(_choose(holds_3, -tail_1, tail_1), c_times_2) +
        _damped(_choose(holds_2, -tail_3, tail_3), term_1 - p))
    size_7 = size_6 + _damped(size_3 + 1e-303, c_times_2) + _damped(size_5 + 1e-303, term_1 + p)
    value = sum_3 - _damped(_choose(holds_1, -tail_2, tail_2), Delta_squared)
    size = size_7 + _damped(size_4 + 1e-303, Delta_squared)
    out_of_range = _is_far(Delta, 1e+53) | _is_far(p, 1e+53) | _is_far(c, 1e+53)
    doubt_1 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
    doubt_2 = np.isnan(moment_1) | np.isnan(moment_2) | np.isnan(tail_1) | np.isnan(tail_2)
    size_8 = _choose(np.isnan(value) & (doubt_2 | np.isnan(tail_3)) & doubt_1, np.nan, np.inf)
    return _choose(trusted, value, size_8)


def _positive_part_mse_quick(Delta, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1, _positive_part_mse_case_1, Delta, p, c)
    return case_1


def _positive_part_mse_again(Delta, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (p == p) & (c == c), _widely,
        _positive_part_mse_wide, np.float64(96.0), np.float64(384.0), Delta, p, c)
    return value


def _positive_part_mse_value(Delta, p, c):
    value = _positive_part_mse_quick(Delta, p, c)
    value = _patched(value, value == np.inf, _positive_part_mse_again, Delta, p, c)
    return value


def _positive_part_efficiency_value(Delta, p, c):
    divisor = _positive_part_mse_value(Delta, p, c)
    return _choose((divisor > 1e-90) & ((divisor < np.inf) | (abs(p) < 10000000.0)), p / divisor,
        np.nan)


def _positive_part_estimator_quick(norm_Z, c):
    ratio_1 = c / (norm_Z * norm_Z)
    sum_1 = 1.0 - ratio_1
    size_1 = 1.0 + ratio_1
    value = np.maximum(0.0, sum_1)
    size_2 = 0.0 + size_1
    size = _choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
        _choose(value == 0.0, 0.0, size_1))
    out_of_range = _is_far(norm_Z, 1e+92) | _is_far(c, 1e+92)
    trusted = (size - value * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((norm_Z == norm_Z) & (c == c) & (c > 0.0), checked, np.nan)


def _positive_part_estimator_again(norm_Z, c):
    value = np.nan
    value = _patched(value, (norm_Z == norm_Z) & (c == c), _widely, _positive_part_estimator_wide,
        np.float64(144.0), np.float64(1152.0), norm_Z, c)
    return value


def _positive_part_estimator_value(norm_Z, c):
    value = _positive_part_estimator_quick(norm_Z, c)
    value = _patched(value, value == np.inf, _positive_part_estimator_again, norm_Z, c)
    return value


def _james_stein_s_bias_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    sum_1 = p_plus_2 + Delta_squared
    moment_1 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p_plus_2, np.float64(np.inf),
        Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, np.float64(0.0), np.float64(1.0), p_plus_2,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), p_plus_2,
        np.float64(0.0), Delta_squared)
    c_times_nu = c * nu
    ratio_1 = c_times_nu * moment_1 / sum_1
    size = (c_times_nu * (size_1 + 1e-303) + 1e-303) * (1.0 / sum_1)
    value = -ratio_1
    doubt_1 = _is_far(Delta, 1e+100) | _is_far(nu, 1e+100) | _is_far(p, 1e+100)
    out_of_range = doubt_1 | _is_far(c, 1e+100)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - ratio_1 * 65536.0 <= 9e-285) & doubt_2
    return _choose(trusted, value, _choose(np.isnan(value) & np.isnan(moment_1) & doubt_2, np.nan,
        np.inf))


def _james_stein_s_bias_quick(Delta, nu, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1 & (nu > 0.0), _james_stein_s_bias_case_1, Delta, nu, p, c)
    return case_1


def _james_stein_s_bias_again(Delta, nu, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c), _widely,
        _james_stein_s_bias_wide, np.float64(96.0), np.float64(384.0), Delta, nu, p, c)
    return value


def _james_stein_s_bias_value(Delta, nu, p, c):
    value = _james_stein_s_bias_quick(Delta, nu, p, c)
    value = _patched(value, value == np.inf, _james_stein_s_bias_again, Delta, nu, p, c)
    return value


def _james_stein_s_variance_case_1(Delta, nu, p, c):
    c_squared = c * c
    nu_squared = nu * nu
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    ratio_1 = (2.0 * p_plus_2 + p_plus_2 * p_plus_2 / Delta_squared) / Delta_squared
    term_1 = _damped(-(c_squared * nu_squared / (1.0 + ratio_1)), 1.0 / Delta_squared)
    sum_1 = p_plus_2 + Delta_squared
    piece_1 = _choose(abs(Delta) > 1e+30, term_1, -(Delta_squared * c_squared * nu_squared /
        (sum_1 * sum_1)))
    moment_1 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p_plus_2, np.float64(np.inf),
        Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, np.float64(0.0), np.float64(1.0), p_plus_2,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), p_plus_2,
        np.float64(0.0), Delta_squared)
    size_2 = size_1 + 1e-303
    size_3 = _damped(size_2, moment_1 + size_2 * 1.1102230246251565e-16)
    sum_2 = p + Delta_squared
    p_times_2 = 2.0 * p
    c_times_nu = c * nu
    sum_3 = 4.0 + 2.0 * c + c_times_nu
    moment_2 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p, np.float64(np.inf),
        Delta_squared)
    size_4 = _ncf_scaled_moment_error(moment_2, np.float64(0.0), np.float64(1.0), p,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), np.float64(0.0),
        np.float64(0.0), Delta_squared)
    term_2 = c_times_nu * (sum_3 - p_times_2)
    size_5 = size_4 + 1e-303
    size_6 = c_times_nu * (sum_3 + p_times_2) * (moment_2 + size_5 * 1.1102230246251565e-16)
    size_7 = p + (size_6 + abs(term_2) * size_5 + 1e-303) * (1.0 / sum_2)
    value = p + term_2 * moment_2 / sum_2 + piece_1 * _damped(moment_1, moment_1)
    size = size_7 + abs(piece_1) * (size_3 + size_3 + 1e-303)
    doubt_1 = _is_far(Delta, 1e+21) | _is_far(nu, 1e+21) | _is_far(p, 1e+21)
    out_of_range = doubt_1 | _is_far(c, 1e+21)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
    doubt_3 = np.isnan(value) & (np.isnan(moment_1) | np.isnan(moment_2)) & doubt_2
    return _choose(trusted, value, _choose(doubt_3, np.nan, np.inf))


def _james_stein_s_variance_quick(Delta, nu, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1 & (nu > 0.0), _james_stein_s_variance_case_1, Delta, nu, p, c)
    return case_1


def _james_stein_s_variance_again(Delta, nu, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c), _widely,
        _james_stein_s_variance_wide, np.float64(96.0), np.float64(384.0), Delta, nu, p, c)
    return value


def _james_stein_s_variance_value(Delta, nu, p, c):
    value = _james_stein_s_variance_quick(Delta, nu, p, c)
    value = _patched(value, value == np.inf, _james_stein_s_variance_again, Delta, nu, p, c)
    return value


def _james_stein_s_mse_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = p + Delta_squared
    p_times_2 = 2.0 * p
    c_times_nu = c * nu
    sum_2 = 4.0 + 2.0 * c + c_times_nu
    moment_1 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), p, np.float64(np.inf),
        Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, np.float64(0.0), np.float64(1.0), p,
        np.float64(np.inf), Delta_squared, np.float64(0.0), np.float64(0.0), np.float64(0.0),
        np.float64(0.0), Delta_squared)
    term_1 = c_times_nu * (sum_2 - p_times_2)
    size_2 = size_1 + 1e-303
    size_3 = c_times_nu * (sum_2 + p_times_2) * (moment_1 + size_2 * 1.1102230246251565e-16)
    value = p + term_1 * moment_1 / sum_1
    size = p + (size_3 + abs(term_1) * size_2 + 1e-303) * (1.0 / sum_1)
    doubt_1 = _is_far(Delta, 1e+68) | _is_far(nu, 1e+68) | _is_far(p, 1e+68)
    out_of_range = doubt_1 | _is_far(c, 1e+68)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
    return _choose(trusted, value, _choose(np.isnan(value) & np.isnan(moment_1) & doubt_2, np.nan,
        np.inf))


def _james_stein_s_mse_quick(Delta, nu, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1 & (nu > 0.0), _james_stein_s_mse_case_1, Delta, nu, p, c)
    return case_1


def _james_stein_s_mse_again(Delta, nu, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c), _widely,
        _james_stein_s_mse_wide, np.float64(96.0), np.float64(384.0), Delta, nu, p, c)
    return value


def _james_stein_s_mse_value(Delta, nu, p, c):
    value = _james_stein_s_mse_quick(Delta, nu, p, c)
    value = _patched(value, value == np.inf, _james_stein_s_mse_again, Delta, nu, p, c)
    return value


def _james_stein_s_efficiency_value(Delta, nu, p, c):
    divisor = _james_stein_s_mse_value(Delta, nu, p, c)
    return _choose((divisor > 1e-90) & ((divisor < np.inf) | (abs(p) < 10000000.0)), p / divisor,
        np.nan)


def _james_stein_s_estimator_quick(s, norm_Z, nu, c):
    term_1 = _damped(-(c * nu / (norm_Z * norm_Z)), s * s)
    value = 1.0 + term_1
    size = 1.0 + abs(term_1)
    doubt_1 = _is_far(s, 1e+45) | _is_far(norm_Z, 1e+45) | _is_far(nu, 1e+45)
    out_of_range = doubt_1 | _is_far(c, 1e+45)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose((c > 0.0) & (nu > 0.0), checked, np.nan)


def _james_stein_s_estimator_again(s, norm_Z, nu, c):
    value = np.nan
    value = _patched(value, (s == s) & (norm_Z == norm_Z) & (nu == nu) & (c == c), _widely,
        _james_stein_s_estimator_wide, np.float64(144.0), np.float64(1152.0), s, norm_Z, nu, c)
    return value


def _james_stein_s_estimator_value(s, norm_Z, nu, c):
    value = _james_stein_s_estimator_quick(s, norm_Z, nu, c)
    value = _patched(value, value == np.inf, _james_stein_s_estimator_again, s, norm_Z, nu, c)
    return value


def _positive_part_s_bias_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    c_times_nu = c * nu
    ratio_1 = c_times_nu / p_plus_2
    sum_1 = ratio_1 - 2.0 - p - Delta_squared - c_times_nu * (-1.0 - p) / p_plus_2
    holds_1 = sum_1 > 0.0
    tail_1 = _ncf_tail(ratio_1, p_plus_2, nu, Delta_squared, holds_1)
    size_1 = _ncf_error(tail_1, ratio_1, p_plus_2, nu, Delta_squared, ratio_1, p_plus_2,
        np.float64(0.0), Delta_squared)
    moment_1 = _ncf_scaled_moment(ratio_1, np.float64(1.0), p_plus_2, nu, Delta_squared)
    size_2 = _ncf_scaled_moment_error(moment_1, ratio_1, np.float64(1.0), p_plus_2, nu,
        Delta_squared, ratio_1, np.float64(0.0), p_plus_2, np.float64(0.0), Delta_squared)
    term_1 = (1.0 + Delta_squared / p_plus_2) * p_plus_2
    size_3 = (c_times_nu * (size_2 + 1e-303) + 1e-303) * (1.0 / term_1)
    piece_1 = _choose(holds_1, -1.0, 0.0)
    value = piece_1 - _choose(holds_1, -tail_1, tail_1) - c_times_nu * moment_1 / term_1
    size = abs(piece_1) + size_1 + size_3
    doubt_1 = _is_far(Delta, 1e+87) | _is_far(nu, 1e+87) | _is_far(p, 1e+87)
    out_of_range = doubt_1 | _is_far(c, 1e+87)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
    size_4 = _choose(np.isnan(value) & (np.isnan(tail_1) | np.isnan(moment_1)) & doubt_2, np.nan,
        np.inf)
    return _choose(trusted, value, size_4)


def _positive_part_s_bias_quick(Delta, nu, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1 & (nu > 0.0), _positive_part_s_bias_case_1, Delta, nu, p, c)
    return case_1


def _positive_part_s_bias_again(Delta, nu, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c), _widely,
        _positive_part_s_bias_wide, np.float64(96.0), np.float64(384.0), Delta, nu, p, c)
    return value


def _positive_part_s_bias_value(Delta, nu, p, c):
    value = _positive_part_s_bias_quick(Delta, nu, p, c)
    value = _patched(value, value == np.inf, _positive_part_s_bias_again, Delta, nu, p, c)
    return value


def _positive_part_s_variance_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    c_times_nu = c * nu
    ratio_1 = c_times_nu / p_plus_2
    sum_1 = ratio_1 - 2.0 - p - Delta_squared - c_times_nu * (-1.0 - p) / p_plus_2
    holds_1 = sum_1 > 0.0
    tail_1 = _ncf_tail(ratio_1, p_plus_2, nu, Delta_squared, holds_1)
    size_1 = _ncf_error(tail_1, ratio_1, p_plus_2, nu, Delta_squared, ratio_1, p_plus_2,
        np.float64(0.0), Delta_squared)
    piece_1 = _choose(holds_1, -tail_1, tail_1)
    moment_1 = _ncf_scaled_moment(ratio_1, np.float64(1.0), p_plus_2, nu, Delta_squared)
    size_2 = _ncf_scaled_moment_error(moment_1, ratio_1, np.float64(1.0), p_plus_2, nu,
        Delta_squared, ratio_1, np.float64(0.0), p_plus_2, np.float64(0.0), Delta_squared)
    size_3 = size_1 + 1e-303
    size_4 = size_2 + 1e-303
    size_5 = moment_1 + size_4 * 1.1102230246251565e-16
    abs_1 = abs(piece_1)
    p_plus_4 = 4.0 + p
    ratio_2 = c_times_nu / p_plus_4
    sum_2 = ratio_2 - 4.0 - p - Delta_squared - c_times_nu * (-3.0 - p) / p_plus_4
    holds_2 = sum_2 > 0.0
    piece_2 = _choose(holds_2, 1.0, _choose(holds_1, 1.0, 0.0))
    size_6 = _damped(size_3, size_5) + _damped(abs_1, size_4) + _damped(size_4, piece_2)
    holds_3 = abs(Delta) > 1e+30
    sum_3 = 1.0 + p_plus_2 / Delta_squared
    sum_4 = 1.0 + Delta_squared / p_plus_2
    term_1 = sum_4 * p_plus_2
    piece_3 = _choose(holds_3, -(c_times_nu / sum_3), -(c_times_nu * Delta_squared / term_1))
    abs_2 = abs(piece_3)
    sum_5 = piece_2 + piece_1
    size_7 = piece_2 + size_1 + 1e-303
    size_8 = abs(sum_5) + size_7 * 1.1102230246251565e-16
    size_9 = abs_2 * (_damped(size_4, size_8) + _damped(moment_1, size_7) + 1e-303)
    term_2 = 2.0 * c * nu
    piece_4 = _choose(holds_3, term_2 / sum_3, term_2 * Delta_squared / term_1)
    c_squared = c * c
    nu_squared = nu * nu
    term_3 = p_plus_2 * p_plus_2
    sum_6 = 1.0 + (2.0 * p_plus_2 + term_3 / Delta_squared) / Delta_squared
    term_4 = _damped(-(c_squared * nu_squared / sum_6), 1.0 / Delta_squared)
    ratio_3 = Delta_squared * c_squared * nu_squared / (sum_4 * sum_4 * term_3)
    piece_5 = _choose(holds_3, term_4, -ratio_3)
    size_10 = _damped(size_4, size_5)
    nu_plus_2 = 2.0 + nu
    ratio_4 = c * nu_plus_2 / p
    moment_2 = _ncf_scaled_moment(ratio_4, np.float64(1.0), p, nu_plus_2, Delta_squared)
    size_11 = _ncf_scaled_moment_error(moment_2, ratio_4, np.float64(1.0), p, nu_plus_2,
        Delta_squared, ratio_4, np.float64(0.0), np.float64(0.0), nu_plus_2, Delta_squared)
    term_5 = nu * c_squared * nu_plus_2
    term_6 = p * (1.0 + Delta_squared / p)
    sum_7 = ratio_4 - p - Delta_squared - c * (1.0 - p) * nu_plus_2 / p
    holds_4 = sum_7 > 0.0
    piece_6 = _choose(holds_2, 0.0, _choose(holds_1, Delta_squared,
        _choose(holds_4, p, -(term_2 - p))))
    size_12 = _choose(holds_2, 0.0, _choose(holds_1, Delta_squared,
        _choose(holds_4, p, term_2 + p)))
    size_13 = _damped(size_3, size_8) + _damped(abs_1, size_7) + _damped(size_3, piece_2)
    term_7 = _damped(_damped(piece_1, sum_5) + _damped(piece_1, piece_2), Delta_squared)
    tail_2 = _ncf_tail(ratio_4, p, nu_plus_2, Delta_squared, holds_4)
    size_14 = _ncf_error(tail_2, ratio_4, p, nu_plus_2, Delta_squared, ratio_4, np.float64(0.0),
        nu_plus_2, Delta_squared)
    tail_3 = _ncf_tail(ratio_2, p_plus_4, nu, Delta_squared, holds_2)
    size_15 = _ncf_error(tail_3, ratio_2, p_plus_4, nu, Delta_squared, ratio_2, p_plus_4,
        np.float64(0.0), Delta_squared)
    term_8 = 2.0 * Delta_squared
    size_16 = size_12 + piece_4 * size_4 + (term_5 * (size_11 + 1e-303) + 1e-303) * (1.0 / term_6)
    sum_8 = (piece_6 + piece_4 * moment_1 + term_5 * moment_2 / term_6 +
        (_damped(piece_1, moment_1) + _damped(moment_1, piece_2)) * piece_3)
    sum_9 = sum_8 + piece_3 * _damped(moment_1, sum_5) + piece_5 * _damped(moment_1, moment_1)
    size_17 = (size_16 + (size_6 + 1e-303) * abs_2 + size_9 +
        abs(piece_5) * (size_10 + size_10 + 1e-303))
    sum_10 = (sum_9 + _damped(_choose(holds_4, -tail_2, tail_2), term_2) +
        _damped(piece_1, term_8 - p))
    size_18 = size_17 + _damped(size_14 + 1e-303, term_2) + _damped(size_3, term_8 + p)
    value = sum_10 - _damped(_choose(holds_2, -tail_3, tail_3), Delta_squared) - term_7
    size = (size_18 + _damped(size_15 + 1e-303, Delta_squared) +
        _damped(size_13 + 1e-303, Delta_squared))
    doubt_1 = _is_far(Delta, 1e+21) | _is_far(nu, 1e+21) | _is_far(p, 1e+21)
    out_of_range = doubt_1 | _is_far(c, 1e+21)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
    doubt_3 = np.isnan(tail_1) | np.isnan(moment_1) | np.isnan(moment_2) | np.isnan(tail_2)
    size_19 = _choose(np.isnan(value) & (doubt_3 | np.isnan(tail_3)) & doubt_2, np.nan, np.inf)
    return _choose(trusted, value, size_19)


def _positive_part_s_variance_quick(Delta, nu, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1 & (nu > 0.0), _positive_part_s_variance_case_1, Delta, nu, p,
        c)
    return case_1


def _positive_part_s_variance_again(Delta, nu, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c), _widely,
        _positive_part_s_variance_wide, np.float64(96.0), np.float64(384.0), Delta, nu, p, c)
    return value


def _positive_part_s_variance_value(Delta, nu, p, c):
    value = _positive_part_s_variance_quick(Delta, nu, p, c)
    value = _patched(value, value == np.inf, _positive_part_s_variance_again, Delta, nu, p, c)
    return value


def _positive_part_s_mse_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    p_plus_2 = 2.0 + p
    term_1 = 2.0 * c * nu
    ratio_1 = term_1 * Delta_squared / ((1.0 + Delta_squared / p_plus_2) * p_plus_2)
    piece_1 = _choose(abs(Delta) > 1e+30, term_1 / (1.0 + p_plus_2 / Delta_squared), ratio_1)
    c_times_nu = c * nu
    ratio_2 = c_times_nu / p_plus_2
    moment_1 = _ncf_scaled_moment(ratio_2, np.float64(1.0), p_plus_2, nu, Delta_squared)
    size_1 = _ncf_scaled_moment_error(moment_1, ratio_2, np.float64(1.0), p_plus_2, nu,
        Delta_squared, ratio_2, np.float64(0.0), p_plus_2, np.float64(0.0), Delta_squared)
    nu_plus_2 = 2.0 + nu
    ratio_3 = c * nu_plus_2 / p
    moment_2 = _ncf_scaled_moment(ratio_3, np.float64(1.0), p, nu_plus_2, Delta_squared)
    size_2 = _ncf_scaled_moment_error(moment_2, ratio_3, np.float64(1.0), p, nu_plus_2,
        Delta_squared, ratio_3, np.float64(0.0), np.float64(0.0), nu_plus_2, Delta_squared)
    term_2 = nu * (c * c) * nu_plus_2
    term_3 = p * (1.0 + Delta_squared / p)
    p_plus_4 = 4.0 + p
    ratio_4 = c_times_nu / p_plus_4
    sum_1 = ratio_4 - 4.0 - p - Delta_squared - c_times_nu * (-3.0 - p) / p_plus_4
    holds_1 = sum_1 > 0.0
    sum_2 = ratio_2 - 2.0 - p - Delta_squared - c_times_nu * (-1.0 - p) / p_plus_2
    holds_2 = sum_2 > 0.0
    term_4 = 2.0 * Delta_squared
    sum_3 = ratio_3 - p - Delta_squared - c * (1.0 - p) * nu_plus_2 / p
    holds_3 = sum_3 > 0.0
    piece_2 = _choose(holds_1, Delta_squared, _choose(holds_2, term_4,
        _choose(holds_3, p, -(term_1 - p))))
    size_3 = _choose(holds_1, Delta_squared, _choose(holds_2, term_4,
        _choose(holds_3, p, term_1 + p)))
    tail_1 = _ncf_tail(ratio_3, p, nu_plus_2, Delta_squared, holds_3)
    size_4 = _ncf_error(tail_1, ratio_3, p, nu_plus_2, Delta_squared, ratio_3, np.float64(0.0),
        nu_plus_2, Delta_squared)
    tail_2 = _ncf_tail(ratio_4, p_plus_4, nu, Delta_squared, holds_1)
    size_5 = _ncf_error(tail_2, ratio_4, p_plus_4, nu, Delta_squared, ratio_4, p_plus_4,
        np.float64(0.0), Delta_squared)
    tail_3 = _ncf_tail(ratio_2, p_plus_2, nu, Delta_squared, holds_2)
    size_6 = _ncf_error(tail_3, ratio_2, p_plus_2, nu, Delta_squared, ratio_2, p_plus_2,
        np.float64(0.0), Delta_squared)
    size_7 = (size_3 + piece_1 * (size_1 + 1e-303) +
        (term_2 * (size_2 + 1e-303) + 1e-303) * (1.0 / term_3))
    sum_4 = (piece_2 + piece_1 * moment_1 + term_2 * moment_2 / term_3 +
        _damped(_choose(holds_3, -tail_1, tail_1), term_1))
    size_8 = size_7 + _damped(size_4 + 1e-303, term_1) + _damped(size_6 + 1e-303, term_4 + p)
    value = (sum_4 + _damped(_choose(holds_2, -tail_3, tail_3), term_4 - p) -
        _damped(_choose(holds_1, -tail_2, tail_2), Delta_squared))
    size = size_8 + _damped(size_5 + 1e-303, Delta_squared)
    doubt_1 = _is_far(Delta, 1e+36) | _is_far(nu, 1e+36) | _is_far(p, 1e+36)
    out_of_range = doubt_1 | _is_far(c, 1e+36)
    doubt_2 = np.logical_not(out_of_range)
    trusted = (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
    doubt_3 = np.isnan(moment_1) | np.isnan(moment_2) | np.isnan(tail_1) | np.isnan(tail_2)
    size_9 = _choose(np.isnan(value) & (doubt_3 | np.isnan(tail_3)) & doubt_2, np.nan, np.inf)
    return _choose(trusted, value, size_9)


def _positive_part_s_mse_quick(Delta, nu, p, c):
    holds_1 = (p == np.floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
    case_1 = np.nan
    case_1 = _patched(case_1, holds_1 & (nu > 0.0), _positive_part_s_mse_case_1, Delta, nu, p, c)
    return case_1


def _positive_part_s_mse_again(Delta, nu, p, c):
    value = np.nan
    value = _patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c), _widely,
        _positive_part_s_mse_wide, np.float64(96.0), np.float64(384.0), Delta, nu, p, c)
    return value


def _positive_part_s_mse_value(Delta, nu, p, c):
    value = _positive_part_s_mse_quick(Delta, nu, p, c)
    value = _patched(value, value == np.inf, _positive_part_s_mse_again, Delta, nu, p, c)
    return value


def _positive_part_s_efficiency_value(Delta, nu, p, c):
    divisor = _positive_part_s_mse_value(Delta, nu, p, c)
    return _choose((divisor > 1e-90) & ((divisor < np.inf) | (abs(p) < 10000000.0)), p / divisor,
        np.nan)


def _positive_part_s_estimator_quick(s, norm_Z, nu, c):
    holds_1 = (s == s) & (norm_Z == norm_Z) & (nu == nu) & (c == c) & (c > 0.0)
    term_1 = _damped(-(c * nu / (norm_Z * norm_Z)), s * s)
    sum_1 = 1.0 + term_1
    size_1 = 1.0 + abs(term_1)
    value = np.maximum(0.0, sum_1)
    size_2 = 0.0 + size_1
    size = _choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
        _choose(value == 0.0, 0.0, size_1))
    doubt_1 = _is_far(s, 1e+45) | _is_far(norm_Z, 1e+45) | _is_far(nu, 1e+45)
    out_of_range = doubt_1 | _is_far(c, 1e+45)
    trusted = (size - value * 65536.0 <= 9e-285) & (np.logical_not(out_of_range))
    checked = _choose(trusted, value, np.inf)
    return _choose(holds_1 & (nu > 0.0), checked, np.nan)


def _positive_part_s_estimator_again(s, norm_Z, nu, c):
    value = np.nan
    value = _patched(value, (s == s) & (norm_Z == norm_Z) & (nu == nu) & (c == c), _widely,
        _positive_part_s_estimator_wide, np.float64(144.0), np.float64(1152.0), s, norm_Z, nu, c)
    return value


def _positive_part_s_estimator_value(s, norm_Z, nu, c):
    value = _positive_part_s_estimator_quick(s, norm_Z, nu, c)
    value = _patched(value, value == np.inf, _positive_part_s_estimator_again, s, norm_Z, nu, c)
    return value


def _normal_density(t):
    # phi(t).
    return 0.3989422804014327 * np.exp((-0.5) * t * t)


def _mills_ratio(x):
    # Phi(-x)/phi(x) for x from 0 to 1e25, and finite beyond.
    near = np.minimum(x, 1e+25)
    return (_polynomial(near, 1.2533141373155003, 2.1502773574503604, 1.822590422289469,
        0.9890594658088057, 0.3774749114713918, 0.10547598167475553, 0.021840219347882064,
        0.003315969832980611, 0.00035505151182536383, 2.4423954505149073e-05,
        8.327507788963207e-07) / _polynomial(near, 1.0, 2.513557665756494, 2.9597456128066675,
        2.159873293237556, 1.0881477695729944, 0.3986133545601968, 0.10874310361637818,
        0.022193605357870586, 0.0033403937874884313, 0.0003558842626042469, 2.44239545051491e-05,
        8.327507788963207e-07))


def _is_far(x, most):
    # Whether x is so large or so small that a product of such may leave the range of floats.
    size = abs(x)
    return ((size > most) & (size < np.inf)) | ((size < 1.0 / most) & (size > 0.0))


def _coarse_cdf(t, height):
    # Phi(t) to an absolute 3e-16, given bell(t).
    x = abs(t)
    tail = (height * (_polynomial(x, 0.5, 0.5023057697842107, 0.25450418749453346,
        0.07701027952618547, 0.014474707022617436, 0.0015905776143728247, 8.00857714193687e-05) /
        _polynomial(x, 1.0, 1.8024961003712974, 1.4471921843822781, 0.673426329573975,
        0.1970643961391239, 0.036480354837768125, 0.003987139225727028, 0.0002007415762357676)))
    return _choose(t > 0.0, 1.0 - tail, tail)


def _normal_tail(t, density):
    # Phi(-|t|), given phi(t).
    return density * _quick_mills_ratio(abs(t), _mills_ratio)


def _normal_centred(t, density):
    # Phi(t) - 1/2, given phi(t).
    square = t * t
    series = (t * _polynomial(square, 0.3989422804014327, -0.06649038006690546,
        0.009973557010035819, -0.0011873282154804545, 0.0001154346876161553,
        -9.444656259503616e-06, 6.659693516316652e-07, -4.122667414862689e-08,
        2.273529824372807e-09, -1.1301171641619214e-10, 5.112434790256311e-12,
        -2.1217614742170462e-13))
    size = 0.5 - _normal_tail(t, density)
    far = _choose(t > 0.0, size, -size)
    return _choose(square < 0.5, series, far)


def _mills_ratio_error(f, x, dx):
    return _damped(f, 1.0 + f * dx)


def _node_place(t):
    growth = np.exp(t)
    return np.exp(0.7853981633974483 * (growth - 1.0 / growth))


def _node_speed(t):
    growth = np.exp(t)
    return 0.7853981633974483 * (growth + 1.0 / growth)


def _node_of_garrote_bias_integrand_2_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_bias_integrand_2_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_bias_integrand_2_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_bias_integrand_2_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_bias_integrand_2_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_bias_integrand_2_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_bias_integrand_2_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_bias_integrand_2(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _garrote_bias_integrand_2(x, from_low, up_to_high, p1) * (gone * share * _node_speed(t))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_bias_integrand_2(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_bias_integrand_2, first, step, absolute,
        start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_bias_integrand_2(start, stop, beyond, width, reach, size, slack, to_high,
    p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_bias_integrand_2(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_bias_integrand_2, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_bias_integrand_2(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_bias_integrand_2, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_bias_integrand_2, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_bias_integrand_2(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_bias_integrand_2(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _node_of_garrote_bias_integrand_3_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_bias_integrand_3_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_bias_integrand_3_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_bias_integrand_3_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_bias_integrand_3_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_bias_integrand_3_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_bias_integrand_3_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_bias_integrand_3(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _garrote_bias_integrand_3(x, from_low, up_to_high, p1) * (gone * share * _node_speed(t))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_bias_integrand_3(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_bias_integrand_3, first, step, absolute,
        start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_bias_integrand_3(start, stop, beyond, width, reach, size, slack, to_high,
    p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_bias_integrand_3(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_bias_integrand_3, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_bias_integrand_3(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_bias_integrand_3, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_bias_integrand_3, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_bias_integrand_3(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_bias_integrand_3(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _node_of_garrote_variance_integrand_2_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_2_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_2_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_2_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_variance_integrand_2_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_variance_integrand_2_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_variance_integrand_2_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_variance_integrand_2(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_2(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_2(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_2, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_variance_integrand_2(start, stop, beyond, width, reach, size, slack,
    to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_variance_integrand_2(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_variance_integrand_2, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_variance_integrand_2(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_variance_integrand_2, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_variance_integrand_2, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_variance_integrand_2(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_integrand_2(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _node_of_garrote_variance_integrand_3_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_3_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_3_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_3_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_variance_integrand_3_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_variance_integrand_3_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_variance_integrand_3_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_variance_integrand_3(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_3(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_3(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_3, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_variance_integrand_3(start, stop, beyond, width, reach, size, slack,
    to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_variance_integrand_3(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_variance_integrand_3, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_variance_integrand_3(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_variance_integrand_3, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_variance_integrand_3, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_variance_integrand_3(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_integrand_3(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _node_of_garrote_variance_integrand_4_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_4_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_4_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_4_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_variance_integrand_4_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_variance_integrand_4_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_variance_integrand_4_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_variance_integrand_4(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_4(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_4(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_4, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_variance_integrand_4(start, stop, beyond, width, reach, size, slack,
    to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_variance_integrand_4(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_variance_integrand_4, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_variance_integrand_4(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_variance_integrand_4, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_variance_integrand_4, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_variance_integrand_4(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_integrand_4(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _node_of_garrote_variance_integrand_5_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_5_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_5_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_5_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_variance_integrand_5_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_variance_integrand_5_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_variance_integrand_5_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_variance_integrand_5(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_variance_integrand_5(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_variance_integrand_5(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_variance_integrand_5, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_variance_integrand_5(start, stop, beyond, width, reach, size, slack,
    to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_variance_integrand_5(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_variance_integrand_5, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_variance_integrand_5(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_variance_integrand_5, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_variance_integrand_5, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_variance_integrand_5(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_integrand_5(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _node_of_garrote_mse_integrand_2_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_mse_integrand_2_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_mse_integrand_2_size(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_mse_integrand_2_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_mse_integrand_2_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_mse_integrand_2_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_mse_integrand_2_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_mse_integrand_2(k, first, step, absolute, start, stop, beyond, width, to_high,
    p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _garrote_mse_integrand_2(x, from_low, up_to_high, p1) * (gone * share * _node_speed(t))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_mse_integrand_2(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_mse_integrand_2, first, step, absolute,
        start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_mse_integrand_2(start, stop, beyond, width, reach, size, slack, to_high,
    p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_mse_integrand_2(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_mse_integrand_2, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_mse_integrand_2(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_mse_integrand_2, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_mse_integrand_2, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_mse_integrand_2(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_mse_integrand_2(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _node_of_garrote_mse_integrand_3_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = (_garrote_mse_integrand_3_size(x, from_low, up_to_high, p1) *
        (gone * share * _node_speed(t)))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_mse_integrand_3_size(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_mse_integrand_3_size, first, step,
        absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _rough_integral_of_garrote_mse_integrand_3_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = 0.0
    after = 0.0
    before = _patched(before, middle != low, _rule_of_garrote_mse_integrand_3_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, low, high - middle,
        width, False, p1)
    after = _patched(after, middle != high, _rule_of_garrote_mse_integrand_3_size,
        np.float64(0.375), np.float64(0.5), np.float64(3.375), True, middle, high, middle - low,
        width, True, p1)
    return after + before


def _node_of_garrote_mse_integrand_3(k, first, step, absolute, start, stop, beyond, width, to_high,
    p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _garrote_mse_integrand_3(x, from_low, up_to_high, p1) * (gone * share * _node_speed(t))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_garrote_mse_integrand_3(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_garrote_mse_integrand_3, first, step, absolute,
        start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_garrote_mse_integrand_3(start, stop, beyond, width, reach, size, slack, to_high,
    p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_garrote_mse_integrand_3(step, np.float64(0.0), reach, False, start, stop,
        beyond, width, to_high, p1)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_garrote_mse_integrand_3, step,
            np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_garrote_mse_integrand_3(low, high, centre, scale, reach, size, slack, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_garrote_mse_integrand_3, middle, low,
        high - middle, width, reach, size, slack, False, p1)
    after = _patched(after, middle != high, _outward_of_garrote_mse_integrand_3, middle, high,
        middle - low, width, reach, size, slack, True, p1)
    return after - before


def _end_size_of_garrote_mse_integrand_3(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_mse_integrand_3(x, x - low, high - x, p1)) * dx
    return _choose(size < np.inf, size, 0.0)


def _balance(a, b, odds, mean):
    # The j at which weight times density is largest. A tail's terms peak here or at the mean.
    pull = mean / (1.0 + 1.0 / odds)
    half = 0.5 * (pull - a)
    return half + np.sqrt(half * half + pull * (a + b))


def _last_index(peak):
    # Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding.
    return np.floor(peak + 8.7 * np.sqrt(peak) + 13.0)


def _central_cdf(a, b, y):
    # A huge b makes a beta variable times b a gamma variable.
    return _choose(b < 1000000000.0, special.betainc(a, _choose(b < 1000000000.0, b, 1.0), y),
        special.gammainc(a, b * y))


def _tabulated_cdf(a, b, odds, mean, top):
    # From j = 0 to the last, the central cdf falls by drops whose ratios are known.
    peak = _balance(a, b, odds, top)
    last = _last_index(_choose(peak < top, peak, top))
    y = odds / (1.0 + odds)
    first_cdf = _central_cdf(a, b, y)
    last_cdf = _central_cdf(a + last + 1.0, b, y)
    j = np.arange(1.0, last + 1)
    drops = np.multiply.accumulate(y * (j + (a + b - 1.0)) / (j + a))
    cdfs = (first_cdf - (np.add.accumulate(drops) - drops + 1.0) *
        ((first_cdf - last_cdf) / (1.0 + np.add.reduce(drops))))
    unit = np.power(2.0, np.floor(np.log(top) / np.log(2.0)))
    ratio = mean / unit
    return ((first_cdf + ratio * _power_series(ratio, np.multiply.accumulate(unit / j) * cdfs)) *
        np.exp(-mean))


def _stirling_series(a):
    inverse = 1.0 / a
    square = inverse * inverse
    return (inverse * _polynomial(square, 0.08333333333333333, -0.002777777777777778,
        0.0007936507936507937, -0.0005952380952380953, 0.0008417508417508417,
        -0.0019175269175269176, 0.00641025641025641))


def _small_stirling_error(a):
    return special.gammaln(a) - (a - 0.5) * np.log(a) + a - 0.5 * np.log(2.0 * 3.141592653589793)


def _stirling_error(a):
    # log Gamma(a) less Stirling's formula.
    error = _stirling_series(a)
    error = _patched(error, a < 10.0, _small_stirling_error, a)
    return error


def _deviance(count, mean, gap):
    # count log(count/mean) - gap, where gap is count - mean.
    v = gap / (count + mean)
    square = v * v
    series = (v * (gap + 2.0 * count * square * _polynomial(square, 0.3333333333333333, 0.2,
        0.14285714285714285, 0.1111111111111111, 0.09090909090909091, 0.07692307692307693,
        0.06666666666666667, 0.058823529411764705, 0.05263157894736842, 0.047619047619047616,
        0.043478260869565216, 0.04, 0.037037037037037035, 0.034482758620689655,
        0.03225806451612903)))
    return _choose(abs(v) < 0.3, series, count * np.log(count / mean) - gap)


def _log_beta_density(a, b, odds):
    # log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
    y = 1.0 / (1.0 + 1.0 / odds)
    rest = 1.0 / (1.0 + odds)
    both = a + b
    gap = a * rest - b * y
    errors = _stirling_error(both) - _stirling_error(a) - _stirling_error(b)
    deviances = _deviance(a, both * y, gap) + _deviance(b, both * rest, -gap)
    return 0.5 * np.log(a * (b / both) / (2.0 * 3.141592653589793)) + errors - deviances


def _log_first_drop(a, b, odds):
    return _log_beta_density(a, b, odds) - np.log(a)


def _over_first_drop(a, shapes, y, mean, last):
    # Horner's rule, for the central cdfs and for their mixture, in units of each cdf's drop to the next.
    j = np.floor(_largest(last))
    scaled = y / 64.0
    divisor = 1.0
    central = 1.0
    total = 1.0
    while j > 0.0:
        ratio = (shapes + j) * scaled
        divisor = divisor * (a + j) / 64.0
        central = divisor + ratio * central
        total = central + ratio * mean * total * (1.0 / j)
        j = j - 1.0
    return total / divisor


def _in_two_groups(a, shapes, y, mean, last):
    # In a long array, the points that need few terms go apart from the others.
    fewer = _choose((last.size) > 1000.0, 0.6 * _largest(last), -np.inf)
    total = np.nan
    total = _patched(total, last > fewer, _over_first_drop, a, shapes, y, mean, last)
    total = _patched(total, last <= fewer, _over_first_drop, a, shapes, y, mean, last)
    return total


def _scattered_cdf(a, b, odds, mean):
    # Past the last term the central cdf is negligible, by Chernoff's bound and a step of Newton's.
    y = odds / (1.0 + odds)
    log_rest = (-b) * np.log1p(odds)
    centre = b * odds
    guess = centre + np.sqrt(70.0 * centre * (1.0 + odds)) + 20.0
    last = (32.0 + b * np.log1p(guess / b) + log_rest) / np.log(guess / ((guess + b) * y)) - a
    log_first = (a * np.log(y) + log_rest + (special.gammaln(a + b) - special.gammaln(b) -
        special.gammaln(a + 1.0)))
    log_first = _patched(log_first, b > 50.0, _log_first_drop, a, b, odds)
    total = np.nan
    total = _patched(total, (last < 200.0) & (log_first - mean > -400.0), _in_two_groups, a, a +
        b - 1.0, y, mean, last)
    return total * np.exp(log_first - mean)


def _curve_cdf(x, df1, df2, nc):
    # P(F <= x), to an absolute error. With an infinite df2, F is a chi-square over its df.
    usual = ((df1 >= 1.0) & (df1 < 200.0) & (x > 1e-09) & (df2 >= 1.0) &
        ((df2 < 10000.0) | (df2 == np.inf)))
    df2 = np.minimum(df2, 1.461501637330903e+48)
    odds = x * df1 / df2
    mean = 0.5 * nc
    top = _largest(mean)
    along = (odds.size) == 1.0
    value = np.nan
    value = _patched(value, along & usual & (odds < 1000.0) & (top < 600.0), _tabulated_cdf,
        0.5 * df1, 0.5 * df2, odds, mean, _choose(top > 1.0, top, 1.0))
    value = _patched(value, usual & (np.logical_not(along)), _scattered_cdf, 0.5 * df1, 0.5 * df2,
        odds, mean)
    return value


def _is_f_law(x, df1, df2, nc):
    # Whether the arguments are valid, and within what floats can tell apart.
    odds = x * df1 / df2
    resolved = (x <= 0.0) | (x == np.inf) | ((odds > 1e-305) & ((x * df1 < 1e+20) | (nc < 1e+20)))
    return (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved


def _beta_fraction(a, b, odds):
    # The density term over the lower tail, by Lentz's method. It is quick below the mean.
    y = 1.0 / (1.0 + 1.0 / odds)
    gap = a / (1.0 + odds) - b * y + 1.0
    value = a * gap / (a + 1.0)
    forward = value
    backward = 0.0
    change = 0.0
    m = 1.0
    while _some(abs(change - 1.0) > 1e-15) & (m < 100000.0):
        shape = a + (2.0 * m - 1.0)
        share = m * (b - m) * y / shape
        top = (a + (m - 1.0)) / shape * (a + b + (m - 1.0)) * y * share
        bottom = m + share + (a + m) / (shape + 2.0) * (gap + m * (2.0 - y))
        backward = 1.0 / (bottom + top * backward)
        forward = bottom + top / forward
        change = _choose(abs(change - 1.0) <= 1e-15, 1.0, forward * backward)
        value = value * change
        m = m + 1.0
    return _choose(abs(change - 1.0) <= 1e-15, value, np.nan)


def _beta_tail(a, b, odds, upper):
    # P(G <= b odds), or the upper tail.
    above = odds * (b + 0.9) > a + 0.9
    fraction = _beta_fraction(_choose(above, b, a), _choose(above, a, b),
        _choose(above, 1.0 / odds, odds))
    tail = np.exp(_log_beta_density(a, b, odds)) / fraction
    return _choose(above == upper, tail, 1.0 - tail)


def _later_weight(j, mean):
    return (np.exp(-_stirling_error(j) - _deviance(j, mean, j - mean)) /
        np.sqrt(2.0 * 3.141592653589793 * j))


def _poisson_weight(j, mean):
    # exp(-mean) mean^j/j!, for any real j >= 0.
    weight = _choose(j == 0.0, np.exp(-mean), 0.0)
    weight = _patched(weight, (j > 0.0) & (mean > 0.0), _later_weight, j, mean)
    return weight


def _recurred_below(a, b, odds, mean, start):
    # Horner's rule in mean/unit.
    unit = np.maximum(_largest(mean), 1.0)
    j = _last_index(np.minimum(unit, _largest(_balance(a, b, odds, unit)))) + start
    y = 1.0 / (1.0 + 1.0 / odds)
    drop = np.exp(_log_beta_density(a + j, b, odds)) / (a + j)
    usable = drop > 1e-280
    tail = _beta_tail(a + j, b, odds, False)
    weight = np.exp(j * np.log(unit) - special.gammaln(j + 1.0))
    ratio = mean / unit
    total = weight * tail + 0.0 * ratio
    while j > start:
        drop = drop * (a + j) / (y * (a + b + (j - 1.0)))
        tail = tail + drop
        weight = weight * j / unit
        j = j - 1.0
        total *= ratio
        total += weight * tail
    return _choose(usable, total / weight * _poisson_weight(start, mean), np.nan)


def _below_term(k, first, stride, a, b, odds, mean, r):
    j = first + k * stride
    return _poisson_weight(j, mean) * _beta_tail(a + j, b, odds, False)


def _strided_of_below_term(peak, a, b, odds, mean, start, r):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = _choose(peak > 45.0, np.power(2.0, np.floor(np.log(0.5 * np.sqrt(peak)) /
        np.log(2.0))), 1.0)
    first = stride * np.floor(np.maximum(peak - 9.0 * np.sqrt(peak), 0.0) / stride)
    count = _largest(np.floor((_last_index(peak) - first) / stride) + 2.0)
    total = _summed(count, _below_term, first + start, stride, a, b, odds, mean, r)
    return stride * total


def _sampled_of_below_term(peak, a, b, odds, mean, start, r):
    # A sum whose largest term underflows is 0.
    total = _below_term(np.float64(0.0), np.floor(peak) + start, np.float64(1.0), a, b, odds, mean,
        r)
    total = _patched(total, total > 0.0, _strided_of_below_term, peak, a, b, odds, mean, start, r)
    return total


def _mixed_below(a, b, odds, mean, start):
    # The mixture of P(G <= b odds).
    total = np.nan
    total = _patched(total, mean <= 650.0, _recurred_below, a, b, odds, mean, start)
    total = _patched(total, np.isnan(total), _sampled_of_below_term,
        np.minimum(mean, _balance(a, b, odds, mean)), a, b, odds, mean, start, np.float64(0.0))
    return total


def _gamma_shift(a, d):
    # Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    return np.exp((a + d - 0.5) * np.log1p(d / a) - d + _stirling_error(a + d) - _stirling_error(a))


def _shifted_tail(a, b, odds, r):
    # A power of G only moves the shapes.
    return (_gamma_shift(a, -r) * _gamma_shift(b, r) * np.power(a, -r) *
        _beta_tail(a - r, b + r, odds, True))


def _moment_integrand(v, from_low, to_high, a, b, r):
    return np.exp(_log_beta_density(a, b, np.exp(v) / b) - r * v)


def _node_of_moment_integrand(k, first, step, absolute, start, stop, beyond, width, to_high, p1,
    p2, p3):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _node_place(t)
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _moment_integrand(x, from_low, up_to_high, p1, p2, p3) * (gone * share * _node_speed(t))
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_moment_integrand(step, shift, reach, absolute, start, stop, beyond, width, to_high,
    p1, p2, p3):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = np.minimum(width, abs(stop - start))
    total = _summed(2.0 * reach / step, _node_of_moment_integrand, first, step, absolute, start,
        stop, beyond, width, to_high, p1, p2, p3)
    return step * total


def _outward_of_moment_integrand(start, stop, beyond, width, reach, size, slack, to_high, p1, p2,
    p3):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + 0.0
    total = _rule_of_moment_integrand(step, np.float64(0.0), reach, False, start, stop, beyond,
        width, to_high, p1, p2, p3)
    noise = 0.0
    change = 0.0
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_moment_integrand, step, np.float64(0.5),
            reach, False, start, stop, beyond, width, to_high, p1, p2, p3)
        change = abs(between - total)
        total = 0.5 * (total + between)
        noise = 2e-14 * (size + 10.0 * abs(total)) + 1e-305
        unsettled = change > noise
        step = 0.5 * step
    return _choose(change > slack * noise, np.nan, total)


def _integral_of_moment_integrand(low, high, centre, scale, reach, size, slack, p1, p2, p3):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_moment_integrand, middle, low, high -
        middle, width, reach, size, slack, False, p1, p2, p3)
    after = _patched(after, middle != high, _outward_of_moment_integrand, middle, high, middle -
        low, width, reach, size, slack, True, p1, p2, p3)
    return after - before


def _integrated_moment(a, b, odds, r):
    # For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
    return _integral_of_moment_integrand(np.log(b * odds), np.float64(np.inf), np.float64(0.0),
        np.float64(1.0), np.float64(4.0), np.float64(0.0), np.float64(1000.0), a, b, r)


def _beta_moment(a, b, odds, r):
    # E[G^-r 1(G > b odds)].
    moment = np.inf
    moment = _patched(moment, (a > r) & (b > -r), _shifted_tail, a, b, odds, r)
    moment = _patched(moment, (a - r < 0.01) & (b > -r) & (odds > 0.0) & (odds < np.inf),
        _integrated_moment, a, b, odds, r)
    return _choose(odds == np.inf, 0.0, moment)


def _recurred_above(a, b, odds, mean, start, r, peak):
    last = _last_index(_largest(peak))
    y = 1.0 / (1.0 + 1.0 / odds)
    j = start
    rise = _choose(odds > 0.0, np.exp(_log_beta_density(a + j, b, odds) - r * np.log(b * odds)) /
        (a + j), 0.0)
    usable = (rise > 1e-280) | (odds == 0.0)
    moment = _beta_moment(a + j, b, odds, r)
    weight = _poisson_weight(start, mean)
    total = weight * moment
    while j < last:
        moment = moment * (a + j - r) / (a + j) + rise
        rise = rise * (y * (a + b + j) / (a + j + 1.0))
        j = j + 1.0
        weight *= mean / j
        total += weight * moment
    return _choose(usable, total, np.nan)


def _above_term(k, first, stride, a, b, odds, mean, r):
    j = first + k * stride
    return _poisson_weight(j, mean) * _beta_moment(a + j, b, odds, r)


def _strided_of_above_term(peak, a, b, odds, mean, start, r):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = _choose(peak > 45.0, np.power(2.0, np.floor(np.log(0.5 * np.sqrt(peak)) /
        np.log(2.0))), 1.0)
    first = stride * np.floor(np.maximum(peak - 9.0 * np.sqrt(peak), 0.0) / stride)
    count = _largest(np.floor((_last_index(peak) - first) / stride) + 2.0)
    total = _summed(count, _above_term, first + start, stride, a, b, odds, mean, r)
    return stride * total


def _sampled_of_above_term(peak, a, b, odds, mean, start, r):
    # A sum whose largest term underflows is 0.
    total = _above_term(np.float64(0.0), np.floor(peak) + start, np.float64(1.0), a, b, odds, mean,
        r)
    total = _patched(total, total > 0.0, _strided_of_above_term, peak, a, b, odds, mean, start, r)
    return total


def _mixed_above(a, b, odds, mean, start, r):
    # The mixture of E[G^-r 1(G > b odds)].
    peak = np.maximum(mean + np.maximum(-r, 0.0), _balance(a, b, odds, mean))
    total = np.nan
    total = _patched(total, peak <= 650.0, _recurred_above, a, b, odds, mean, start, r, peak)
    total = _patched(total, np.isnan(total), _sampled_of_above_term, peak, a, b, odds, mean, start,
        r)
    return total


def _ncf_tail(x, df1, df2, nc, upper):
    # P(F <= x), or P(F > x).
    df2 = _choose(df2 == df2, np.minimum(df2, 1.461501637330903e+48), np.nan)
    valid = _is_f_law(x, df1, df2, nc)
    odds = x * df1 / df2
    mean = 0.5 * np.minimum(nc, 1e+28)
    below = _choose(x > 0.0, 1.0, 0.0)
    below = _patched(below, valid & (x > 0.0) & (x < np.inf), _mixed_below, 0.5 * df1, 0.5 * df2,
        odds, mean, np.float64(0.0))
    tail = _choose(upper, 1.0 - below, below)
    tail = _patched(tail, valid & upper & (below > 0.9) & (x < np.inf), _mixed_above, 0.5 * df1,
        0.5 * df2, odds, mean, np.float64(0.0), np.float64(0.0))
    return _choose(valid & (tail == tail), np.minimum(tail, 1.0), np.nan)


def _law_error(f, first, second, drifts):
    # For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df.
    depth = _choose(f != 0.0, 1.0 + abs(np.log(abs(f))), 0.0)
    sharpness = 1.0 / (1.0 / np.minimum(first, 1e+30) + 1.0 / second)
    return (abs(f) * (16.0 + np.sqrt(np.minimum(first, 1300.0)) +
        (depth + np.sqrt(depth * sharpness)) * (1.0 + drifts)))


def _drift(x, dx):
    # The relative error of an argument.
    return _choose((dx > 0.0) & (abs(x) < np.inf), dx / abs(x), 0.0)


def _ncf_error(f, x, df1, df2, nc, dx, d1, d2, dnc):
    return _law_error(f, df1 + nc, df2, np.maximum(np.maximum(_drift(x, dx), _drift(nc, dnc)),
        np.maximum(_drift(df1, d1), _drift(df2, d2))))


def _gamma_ratio(a, d):
    # Gamma(a + d)/Gamma(a).
    return _choose(np.minimum(a, a + d) > 10.0, _gamma_shift(a, d) * np.power(a, d),
        special.gamma(a + d) / special.gamma(a))


def _nearest_pole(x):
    # The distance to the nearest pole of Gamma.
    return _choose(x > 0.0, x, abs(x - np.floor(x + 0.5)))


def _log_gamma_slope(x):
    return np.log(2.0 + abs(x)) + 1.0 / _nearest_pole(x)


def _gamma_ratio_error(f, a, d, da, dd):
    # A move in a changes both Gammas, and so only counts through d.
    near = np.minimum(_nearest_pole(a), _nearest_pole(a + d))
    return (abs(f) * (16.0 + (1.0 + abs(d)) * (da + abs(a)) / near +
        _log_gamma_slope(a + d) * (dd + abs(d))))


def _slight_bend(v):
    # exp(2 v) - 1 - 2 v, where a large df would magnify its rounding.
    return _choose(abs(v) > 0.001, np.expm1(2.0 * v) - 2.0 * v,
        v * v * (2.0 + v * (4.0 / 3.0 + v * (2.0 / 3.0 + v * 4.0 / 15.0))))


def _tail_given_s(s, t):
    return _normal_tail(t, _normal_density(t))


def _s_term_of_tail_given_s(k, centre, width, x, df, nc):
    t = 0.2 * k + (-8.1)
    foot = np.exp(-t - 2.5) / np.minimum(df, 1.0)
    v = centre + width * (t - foot)
    s = np.exp(v)
    bend = s * s - 1.0 - 2.0 * v
    bend = _patched(bend, df > 500.0, _slight_bend, v)
    return _tail_given_s(s, nc - x * s) * np.exp((-0.5) * df * bend) * (1.0 + foot)


def _over_s_of_tail_given_s(x, df, nc, order):
    # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order
    curve = df + x * x
    root = np.sqrt(x * x * nc * nc + 4.0 * power * curve)
    peak = _choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve), 2.0 * power / (root - x * nc))
    width = np.minimum(1.0 / np.sqrt(power + curve * peak * peak), 0.7)
    centre = np.log(peak)
    total = _summed(84.0, _s_term_of_tail_given_s, centre, width, x, df, nc)
    return (0.2 * width * total * np.sqrt(df / 3.141592653589793) *
        np.exp(-_stirling_error(0.5 * df)))


def _normal_cdf(t):
    # Phi(t).
    tail = _normal_tail(t, _normal_density(t))
    return _choose(t > 0.0, 1.0 - tail, tail)


def _same_side_above(b, odds, mean):
    return (0.5 * (_mixed_above(np.float64(0.5), b, odds, mean, np.float64(0.0), np.float64(0.0)) +
        _mixed_above(np.float64(0.5), b, odds, mean, np.float64(0.5), np.float64(0.0))))


def _same_side_tail(x, df, nc, upper):
    # For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
    odds = x * x / df
    mean = 0.5 * np.minimum(nc * nc, 1e+28)
    b = 0.5 * df
    below = (_normal_cdf(-nc) + 0.5 * (_mixed_below(np.float64(0.5), b, odds, mean,
        np.float64(0.0)) + _mixed_below(np.float64(0.5), b, odds, mean, np.float64(0.5))))
    tail = _choose(upper, 1.0 - below, below)
    tail = _patched(tail, upper & (below > 0.9), _same_side_above, b, odds, mean)
    return tail


def _nct_tail(x, df, nc, upper):
    # P(T <= x), or P(T > x).
    df = _choose(df == df, np.minimum(df, 1.461501637330903e+48), np.nan)
    size = _choose(abs(x) < 1e-100, 0.0, abs(x))
    valid = (_is_f_law(size * size, np.float64(1.0), df, nc * nc) &
        ((size < 1e+150) | (size == np.inf) | (df > 2.0)))
    shift = _choose(x < 0.0, -nc, nc)
    outer = upper != (x < 0.0)
    far = 0.0
    far = _patched(far, valid & (shift < 0.0) & (shift > -40.0) & (size < 1e+150),
        _over_s_of_tail_given_s, size, df, shift, np.float64(0.0))
    tail = _choose(outer, far, 1.0 - far)
    tail = _patched(tail, valid & (shift >= 0.0) & (size * size < np.inf), _same_side_tail, size,
        df, shift, outer)
    return _choose(valid, tail, np.nan)


def _nct_error(f, x, df, nc, dx, ddf, dnc):
    return _law_error(f, 1.0 + nc * nc, df, np.maximum(np.maximum(_drift(x, dx), _drift(nc, dnc)),
        _drift(df, ddf)))


def _recurred_density(a, b, odds, mean, start, peak):
    last = _last_index(_largest(peak))
    pull = mean / (1.0 + 1.0 / odds)
    term = np.exp(_log_beta_density(a + start, b, odds)) * _poisson_weight(start, mean)
    usable = (term > 1e-280) | (mean == 0.0)
    total = term
    j = start
    while j < last:
        term = term * (pull * ((a + b + j) / ((a + j) * (j + 1.0))))
        total = total + term
        j = j + 1.0
    return _choose(usable, total, np.nan)


def _density_term(k, first, stride, a, b, odds, mean, r):
    j = first + k * stride
    return _poisson_weight(j, mean) * np.exp(_log_beta_density(a + j, b, odds))


def _strided_of_density_term(peak, a, b, odds, mean, start, r):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = _choose(peak > 45.0, np.power(2.0, np.floor(np.log(0.5 * np.sqrt(peak)) /
        np.log(2.0))), 1.0)
    first = stride * np.floor(np.maximum(peak - 9.0 * np.sqrt(peak), 0.0) / stride)
    count = _largest(np.floor((_last_index(peak) - first) / stride) + 2.0)
    total = _summed(count, _density_term, first + start, stride, a, b, odds, mean, r)
    return stride * total


def _sampled_of_density_term(peak, a, b, odds, mean, start, r):
    # A sum whose largest term underflows is 0.
    total = _density_term(np.float64(0.0), np.floor(peak) + start, np.float64(1.0), a, b, odds,
        mean, r)
    total = _patched(total, total > 0.0, _strided_of_density_term, peak, a, b, odds, mean, start, r)
    return total


def _mixed_density(a, b, odds, mean, start):
    # The mixture of the density of log G.
    peak = _balance(a, b, odds, mean)
    total = np.nan
    total = _patched(total, np.maximum(peak, mean) <= 650.0, _recurred_density, a, b, odds, mean,
        start, peak)
    total = _patched(total, np.isnan(total), _sampled_of_density_term, peak, a, b, odds, mean,
        start, np.float64(0.0))
    return total


def _same_side_density(x, df, mean):
    odds = x * x / df
    return ((_mixed_density(np.float64(0.5), 0.5 * df, odds, mean, np.float64(0.0)) +
        _mixed_density(np.float64(0.5), 0.5 * df, odds, mean, np.float64(0.5))) / x)


def _density_given_s(s, t):
    return s * _normal_density(t)


def _s_term_of_density_given_s(k, centre, width, x, df, nc):
    t = 0.2 * k + (-8.1)
    foot = np.exp(-t - 2.5) / np.minimum(df, 1.0)
    v = centre + width * (t - foot)
    s = np.exp(v)
    bend = s * s - 1.0 - 2.0 * v
    bend = _patched(bend, df > 500.0, _slight_bend, v)
    return _density_given_s(s, nc - x * s) * np.exp((-0.5) * df * bend) * (1.0 + foot)


def _over_s_of_density_given_s(x, df, nc, order):
    # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order
    curve = df + x * x
    root = np.sqrt(x * x * nc * nc + 4.0 * power * curve)
    peak = _choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve), 2.0 * power / (root - x * nc))
    width = np.minimum(1.0 / np.sqrt(power + curve * peak * peak), 0.7)
    centre = np.log(peak)
    total = _summed(84.0, _s_term_of_density_given_s, centre, width, x, df, nc)
    return (0.2 * width * total * np.sqrt(df / 3.141592653589793) *
        np.exp(-_stirling_error(0.5 * df)))


def _nct_density(x, df, nc):
    # The density of T.
    density = _choose((df > 0.0) & (x == x) & (nc == nc), 0.0, np.nan)
    finite = (df > 0.0) & (abs(x) < np.inf) & (abs(nc) < 1e+100)
    mixed = (x * nc > 0.0) & (abs(x) > 1e-100) & (abs(nc) < 30.0)
    density = _patched(density, finite & mixed, _same_side_density, abs(x),
        np.minimum(df, 1.461501637330903e+48), 0.5 * nc * nc)
    density = _patched(density, finite & (np.logical_not(mixed)), _over_s_of_density_given_s, x,
        np.minimum(df, 1.461501637330903e+48), nc, np.float64(1.0))
    return density


def _ncf_scaled_moment(x, r, df1, df2, nc):
    # (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
    df2 = _choose(df2 == df2, np.minimum(df2, 1.461501637330903e+48), np.nan)
    valid = (_is_f_law(x, df1, df2, nc) & (abs(r) < np.inf) & ((df1 > 2.0 * r) | (x > 0.0)) &
        (df2 > (-2.0) * r))
    mean = 0.5 * np.minimum(nc, 1e+28)
    mixed = 0.0
    mixed = _patched(mixed, valid & (x < np.inf), _mixed_above, 0.5 * df1, 0.5 * df2,
        np.maximum(x, 0.0) * df1 / df2, mean, np.float64(0.0), r)
    return _choose(valid, mixed * np.power(0.5 * df1 + mean, r), np.nan)


def _ncf_scaled_moment_error(f, x, r, df1, df2, nc, dx, dr, d1, d2, dnc):
    # Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut.
    inside = 4.0 * x * df1 < nc
    size = _ncf_error(f, x, df1, df2, _choose(inside, np.minimum(nc, 1300.0), nc), dx, d1, d2,
        np.float64(0.0))
    cut = _choose((nc > 1e+28) & (nc < np.inf), (1.0 + r * r) * (10.0 + df1) / (1e+28 * 1e-15), 0.0)
    return size + abs(f) * (abs(r) * _drift(nc, dnc) + dr * np.log(2.0 + df1) + cut)


def _pretest_bias_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    piece_1 = (number_1 if holds_2 else (-Delta_wide)) if holds_1 else number_1
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    number_2 = _wide(1)
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    sum_1 = -number_2 - ((-ratio_1) if holds_1 else ratio_1) * Delta_wide
    size_3 = number_2 + _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits) * Delta_abs
    size_4 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_1) +
        size_3 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _wide_mills_ratio(abs_2, bits)
    sum_2 = number_2 + ((-ratio_2) if holds_2 else ratio_2) * Delta_wide
    size_5 = number_2 + _wide_mills_ratio_error(ratio_2, abs_2, size_1, bits) * Delta_abs
    size_6 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_2) +
        size_5 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_1, bits) + _wide_damped(density_2, sum_2, bits)
    size = (abs(piece_1) + (size_4 + _wide_damped(density_1, size_3, bits)) +
        (size_6 + _wide_damped(density_2, size_5, bits)))
    size_7 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_7, size, 1152, negligible, bits))


def _pretest_variance_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    size_3 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    number_1 = _wide(1)
    number_2 = _wide(0)
    holds_1 = Delta_plus_lam > number_2
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    size_4 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
    piece_1 = (-ratio_1) if holds_1 else ratio_1
    sum_1 = -number_1 - piece_1 * Delta_wide
    size_5 = number_1 + size_4 * Delta_abs
    term_1 = _wide_damped(density_1, sum_1, bits)
    size_6 = (_wide_damped(size_3, abs(sum_1) + size_5 * _unit(bits), bits) +
        _wide_damped(density_1, size_5, bits))
    Delta_minus_lam = Delta_wide - lam_wide
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    size_7 = _wide_damped(density_2, abs_2 * size_1 + 1, bits)
    holds_2 = Delta_minus_lam > number_2
    ratio_2 = _wide_mills_ratio(abs_2, bits)
    size_8 = _wide_mills_ratio_error(ratio_2, abs_2, size_1, bits)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    sum_2 = number_1 + piece_2 * Delta_wide
    size_9 = number_1 + size_8 * Delta_abs
    term_2 = _wide_damped(density_2, sum_2, bits)
    size_10 = (_wide_damped(size_7, abs(sum_2) + size_9 * _unit(bits), bits) +
        _wide_damped(density_2, size_9, bits))
    sum_3 = term_1 + term_2
    size_11 = size_6 + size_10
    piece_3 = (number_2 if holds_2 else (-Delta_wide)) if holds_1 else number_2
    abs_3 = abs(piece_3)
    sum_4 = piece_3 + term_1 + term_2
    size_12 = abs_3 + size_6 + size_10
    size_13 = (_wide_damped(size_11, abs(sum_4) + size_12 * _unit(bits), bits) +
        _wide_damped(abs(sum_3), size_12, bits))
    piece_4 = (number_1 if holds_2 else number_2) if holds_1 else number_1
    Delta_squared = Delta_wide * Delta_wide
    sum_5 = Delta_squared - number_1
    size_14 = Delta_squared + number_1
    size_15 = abs(sum_5) + size_14 * _unit(bits)
    sum_6 = Delta_plus_lam + piece_1 * sum_5
    size_16 = size_1 + (size_4 * size_15 + abs(piece_1) * size_14)
    size_17 = (_wide_damped(size_3, abs(sum_6) + size_16 * _unit(bits), bits) +
        _wide_damped(density_1, size_16, bits))
    sum_7 = -Delta_minus_lam - piece_2 * sum_5
    size_18 = size_1 + (size_8 * size_15 + abs(piece_2) * size_14)
    size_19 = (_wide_damped(size_7, abs(sum_7) + size_18 * _unit(bits), bits) +
        _wide_damped(density_2, size_18, bits))
    sum_8 = (piece_4 + _wide_damped(density_1, sum_6, bits) +
        _wide_damped(density_2, sum_7, bits) - _wide_damped(sum_3, sum_4, bits))
    value = sum_8 - _wide_damped(sum_3, piece_3, bits)
    size = abs(piece_4) + size_17 + size_19 + size_13 + _wide_damped(size_11, abs_3, bits)
    size_20 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_20, size, 1152, negligible, bits))


def _pretest_mse_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    size_1 = abs(Delta_wide) + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    number_2 = _wide(1)
    Delta_squared = Delta_wide * Delta_wide
    piece_1 = (number_2 if holds_2 else Delta_squared) if holds_1 else number_2
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    sum_1 = Delta_squared - number_2
    size_3 = Delta_squared + number_2
    size_4 = abs(sum_1) + size_3 * _unit(bits)
    size_5 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits) * size_4 + abs(piece_2) * size_3
    sum_2 = Delta_plus_lam + piece_2 * sum_1
    size_6 = size_1 + size_5
    size_7 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_2) +
        size_6 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _wide_mills_ratio(abs_2, bits)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_8 = _wide_mills_ratio_error(ratio_2, abs_2, size_1, bits) * size_4 + abs(piece_3) * size_3
    sum_3 = -Delta_minus_lam - piece_3 * sum_1
    size_9 = size_1 + size_8
    size_10 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_3) +
        size_9 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_2, bits) + _wide_damped(density_2, sum_3, bits)
    size = (piece_1 + (size_7 + _wide_damped(density_1, size_6, bits)) +
        (size_10 + _wide_damped(density_2, size_9, bits)))
    size_11 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_11, size, 1152, negligible, bits))


def _stein_variance_wide(Delta, c, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    c_wide = _wide(c)
    number_1 = _wide(1)
    number_2 = _wide(0)
    holds_1 = Delta_wide > number_2
    density_1 = _wide_normal_density(Delta_wide, bits)
    size_1 = Delta_wide * Delta_wide + 1
    tail_1 = _wide_normal_tail(Delta_wide, density_1, bits)
    size_2 = _wide_damped(tail_1, size_1, bits)
    piece_1 = (-tail_1) if holds_1 else tail_1
    piece_2 = number_1 if holds_1 else number_2
    sum_1 = piece_2 + piece_1
    abs_1 = abs(piece_2)
    size_3 = abs_1 + size_2
    size_4 = (_wide_damped(size_2, abs(sum_1) + size_3 * _unit(bits), bits) +
        _wide_damped(abs(piece_1), size_3, bits))
    c_squared = c_wide * c_wide
    term_1 = _wide(-4) * c_squared
    number_3 = _wide(4)
    term_2 = number_3 * c_wide
    ratio_1 = _wide_mills_ratio(abs(Delta_wide), bits)
    term_3 = ((-ratio_1) if holds_1 else ratio_1) * (number_3 * c_squared)
    sum_2 = term_3 - term_2
    size_5 = abs(term_3) + term_2
    size_6 = (_wide_damped(_wide_damped(density_1, size_1, bits), abs(sum_2) +
        size_5 * _unit(bits), bits) + _wide_damped(density_1, size_5, bits))
    value = (number_1 + _wide_damped(density_1, sum_2, bits) +
        _wide_damped(_wide_damped(piece_1, sum_1, bits) + _wide_damped(piece_1, piece_2, bits),
        term_1, bits))
    size = (number_1 + size_6 + _wide_damped(size_4 + _wide_damped(size_2, abs_1, bits),
        abs(term_1), bits))
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _stein_mse_wide(Delta, c, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    c_wide = _wide(c)
    density_1 = _wide_normal_density(Delta_wide, bits)
    term_1 = _wide(-4) * c_wide
    size_1 = _wide_damped(_wide_damped(density_1, Delta_wide * Delta_wide + 1, bits), abs(term_1),
        bits)
    sum_1 = 1 + c_wide * c_wide
    value = sum_1 + _wide_damped(density_1, term_1, bits)
    size = sum_1 + size_1
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _stein_estimator_wide(Z, c, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-300)
    Z_wide = _wide(Z)
    number_1 = _wide(0)
    Z_abs = abs(Z_wide)
    doubt_1 = abs(Z_wide - number_1) < (Z_abs + number_1) * (_unit(bits) * 16)
    size_1 = number_1 if doubt_1 else Z_wide
    piece_1 = _wide(-1) if (size_1 < number_1) else (number_1 if (size_1 == number_1) else Z_wide)
    term_1 = _wide(c) * (_wide(1) if (size_1 > number_1) else piece_1)
    value = Z_wide - term_1
    size = Z_abs + abs(term_1)
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _lasso_bias_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    size_1 = abs(Delta_wide) + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    piece_1 = ((-lam_wide) if holds_2 else (-Delta_wide)) if holds_1 else lam_wide
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    number_2 = _wide(1)
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    size_3 = size_1 * _unit(bits)
    size_4 = (_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits) * (abs_1 + size_3) +
        abs(piece_2) * size_1)
    sum_1 = -number_2 - piece_2 * Delta_plus_lam
    size_5 = number_2 + size_4
    size_6 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_1) +
        size_5 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _wide_mills_ratio(abs_2, bits)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_7 = (_wide_mills_ratio_error(ratio_2, abs_2, size_1, bits) * (abs_2 + size_3) +
        abs(piece_3) * size_1)
    sum_2 = number_2 + piece_3 * Delta_minus_lam
    size_8 = number_2 + size_7
    size_9 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_2) +
        size_8 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_1, bits) + _wide_damped(density_2, sum_2, bits)
    size = (abs(piece_1) + (size_6 + _wide_damped(density_1, size_5, bits)) +
        (size_9 + _wide_damped(density_2, size_8, bits)))
    size_10 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_10, size, 1152, negligible, bits))


def _lasso_variance_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    Delta_plus_lam = Delta_wide + lam_wide
    size_1 = abs(Delta_wide) + lam_wide
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    size_3 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    number_1 = _wide(1)
    number_2 = _wide(0)
    holds_1 = Delta_plus_lam > number_2
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    size_4 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
    piece_1 = (-ratio_1) if holds_1 else ratio_1
    size_5 = size_1 * _unit(bits)
    abs_2 = abs(piece_1)
    sum_1 = -number_1 - piece_1 * Delta_plus_lam
    size_6 = number_1 + (size_4 * (abs_1 + size_5) + abs_2 * size_1)
    term_1 = _wide_damped(density_1, sum_1, bits)
    size_7 = (_wide_damped(size_3, abs(sum_1) + size_6 * _unit(bits), bits) +
        _wide_damped(density_1, size_6, bits))
    Delta_minus_lam = Delta_wide - lam_wide
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_3 = abs(Delta_minus_lam)
    size_8 = _wide_damped(density_2, abs_3 * size_1 + 1, bits)
    holds_2 = Delta_minus_lam > number_2
    ratio_2 = _wide_mills_ratio(abs_3, bits)
    size_9 = _wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    abs_4 = abs(piece_2)
    sum_2 = number_1 + piece_2 * Delta_minus_lam
    size_10 = number_1 + (size_9 * (abs_3 + size_5) + abs_4 * size_1)
    term_2 = _wide_damped(density_2, sum_2, bits)
    size_11 = (_wide_damped(size_8, abs(sum_2) + size_10 * _unit(bits), bits) +
        _wide_damped(density_2, size_10, bits))
    sum_3 = term_1 + term_2
    size_12 = size_7 + size_11
    piece_3 = ((-lam_wide) if holds_2 else (-Delta_wide)) if holds_1 else lam_wide
    abs_5 = abs(piece_3)
    sum_4 = piece_3 + term_1 + term_2
    size_13 = abs_5 + size_7 + size_11
    size_14 = (_wide_damped(size_12, abs(sum_4) + size_13 * _unit(bits), bits) +
        _wide_damped(abs(sum_3), size_13, bits))
    piece_4 = (number_1 if holds_2 else number_2) if holds_1 else number_1
    Delta_squared = Delta_wide * Delta_wide
    lam_squared = lam_wide * lam_wide
    sum_5 = Delta_squared - number_1 - lam_squared
    size_15 = Delta_squared + number_1 + lam_squared
    size_16 = abs(sum_5) + size_15 * _unit(bits)
    sum_6 = Delta_minus_lam + piece_1 * sum_5
    size_17 = size_1 + (size_4 * size_16 + abs_2 * size_15)
    size_18 = (_wide_damped(size_3, abs(sum_6) + size_17 * _unit(bits), bits) +
        _wide_damped(density_1, size_17, bits))
    sum_7 = -Delta_plus_lam - piece_2 * sum_5
    size_19 = size_1 + (size_9 * size_16 + abs_4 * size_15)
    size_20 = (_wide_damped(size_8, abs(sum_7) + size_19 * _unit(bits), bits) +
        _wide_damped(density_2, size_19, bits))
    sum_8 = (piece_4 + _wide_damped(density_1, sum_6, bits) +
        _wide_damped(density_2, sum_7, bits) - _wide_damped(sum_3, sum_4, bits))
    value = sum_8 - _wide_damped(sum_3, piece_3, bits)
    size = abs(piece_4) + size_18 + size_20 + size_14 + _wide_damped(size_12, abs_5, bits)
    size_21 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_3 + 1)) else value
    return np.float64(_wide_settled(size_21, size, 1152, negligible, bits))


def _lasso_mse_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    size_1 = abs(Delta_wide) + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    number_2 = _wide(1)
    lam_squared = lam_wide * lam_wide
    sum_1 = number_2 + lam_squared
    Delta_squared = Delta_wide * Delta_wide
    piece_1 = (sum_1 if holds_2 else Delta_squared) if holds_1 else sum_1
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    sum_2 = Delta_squared - number_2 - lam_squared
    size_3 = Delta_squared + number_2 + lam_squared
    size_4 = abs(sum_2) + size_3 * _unit(bits)
    size_5 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits) * size_4 + abs(piece_2) * size_3
    sum_3 = Delta_minus_lam + piece_2 * sum_2
    size_6 = size_1 + size_5
    size_7 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_3) +
        size_6 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _wide_mills_ratio(abs_2, bits)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_8 = _wide_mills_ratio_error(ratio_2, abs_2, size_1, bits) * size_4 + abs(piece_3) * size_3
    sum_4 = -Delta_plus_lam - piece_3 * sum_2
    size_9 = size_1 + size_8
    size_10 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_4) +
        size_9 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_3, bits) + _wide_damped(density_2, sum_4, bits)
    size = (piece_1 + (size_7 + _wide_damped(density_1, size_6, bits)) +
        (size_10 + _wide_damped(density_2, size_9, bits)))
    size_11 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_11, size, 1152, negligible, bits))


def _elastic_net_bias_wide(Delta, k, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(k), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    k_wide = _wide(k)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    number_2 = _wide(1)
    sum_1 = number_2 + k_wide
    ratio_1 = lam_wide / sum_1
    term_1 = _wide_damped(-(k_wide / sum_1), Delta_wide, bits)
    size_2 = abs(term_1) + ratio_1
    piece_1 = ((term_1 - ratio_1) if holds_2 else (-Delta_wide)) if holds_1 else (ratio_1 + term_1)
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_1 * (_unit(bits) * 1600)
    ratio_2 = number_2 / sum_1
    ratio_3 = _wide_mills_ratio(abs_1, bits)
    piece_2 = (-ratio_3) if holds_1 else ratio_3
    ratio_4 = Delta_plus_lam / sum_1
    size_4 = size_1 * (1 / sum_1)
    size_5 = size_4 * _unit(bits)
    size_6 = (_wide_mills_ratio_error(ratio_3, abs_1, size_1, bits) * (abs(ratio_4) + size_5) +
        abs(piece_2) * size_4)
    sum_2 = -ratio_2 - piece_2 * ratio_4
    size_7 = ratio_2 + size_6
    size_8 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_2) +
        size_7 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    ratio_5 = _wide_mills_ratio(abs_2, bits)
    piece_3 = (-ratio_5) if holds_2 else ratio_5
    ratio_6 = Delta_minus_lam / sum_1
    size_9 = (_wide_mills_ratio_error(ratio_5, abs_2, size_1, bits) * (abs(ratio_6) + size_5) +
        abs(piece_3) * size_4)
    sum_3 = ratio_2 + piece_3 * ratio_6
    size_10 = ratio_2 + size_9
    size_11 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_3) +
        size_10 * _unit(bits), bits)
    size_12 = (((size_2 if holds_2 else Delta_abs) if holds_1 else size_2) +
        (size_8 + _wide_damped(density_1, size_7, bits)))
    value = piece_1 + _wide_damped(density_1, sum_2, bits) + _wide_damped(density_2, sum_3, bits)
    size = size_12 + (size_11 + _wide_damped(density_2, size_10, bits))
    size_13 = _wide(np.nan) if ((size_3 > abs_1 + 1) or (size_3 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_13, size, 1152, negligible, bits))


def _elastic_net_variance_wide(Delta, k, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(k), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    k_wide = _wide(k)
    lam_wide = _wide(lam)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    size_3 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    number_1 = _wide(1)
    sum_1 = number_1 + k_wide
    ratio_1 = number_1 / sum_1
    number_2 = _wide(0)
    holds_1 = Delta_plus_lam > number_2
    ratio_2 = _wide_mills_ratio(abs_1, bits)
    size_4 = _wide_mills_ratio_error(ratio_2, abs_1, size_1, bits)
    piece_1 = (-ratio_2) if holds_1 else ratio_2
    ratio_3 = Delta_plus_lam / sum_1
    size_5 = size_1 * (1 / sum_1)
    size_6 = size_5 * _unit(bits)
    abs_2 = abs(piece_1)
    sum_2 = -ratio_1 - piece_1 * ratio_3
    size_7 = ratio_1 + (size_4 * (abs(ratio_3) + size_6) + abs_2 * size_5)
    term_1 = _wide_damped(density_1, sum_2, bits)
    size_8 = (_wide_damped(size_3, abs(sum_2) + size_7 * _unit(bits), bits) +
        _wide_damped(density_1, size_7, bits))
    Delta_minus_lam = Delta_wide - lam_wide
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_3 = abs(Delta_minus_lam)
    size_9 = _wide_damped(density_2, abs_3 * size_1 + 1, bits)
    holds_2 = Delta_minus_lam > number_2
    ratio_4 = _wide_mills_ratio(abs_3, bits)
    size_10 = _wide_mills_ratio_error(ratio_4, abs_3, size_1, bits)
    piece_2 = (-ratio_4) if holds_2 else ratio_4
    ratio_5 = Delta_minus_lam / sum_1
    abs_4 = abs(piece_2)
    sum_3 = ratio_1 + piece_2 * ratio_5
    size_11 = ratio_1 + (size_10 * (abs(ratio_5) + size_6) + abs_4 * size_5)
    term_2 = _wide_damped(density_2, sum_3, bits)
    size_12 = (_wide_damped(size_9, abs(sum_3) + size_11 * _unit(bits), bits) +
        _wide_damped(density_2, size_11, bits))
    sum_4 = term_1 + term_2
    size_13 = size_8 + size_12
    ratio_6 = lam_wide / sum_1
    term_3 = _wide_damped(-(k_wide / sum_1), Delta_wide, bits)
    size_14 = abs(term_3) + ratio_6
    piece_3 = ((term_3 - ratio_6) if holds_2 else (-Delta_wide)) if holds_1 else (ratio_6 + term_3)
    size_15 = (size_14 if holds_2 else Delta_abs) if holds_1 else size_14
    sum_5 = piece_3 + term_1 + term_2
    size_16 = size_15 + size_8 + size_12
    abs_5 = abs(sum_4)
    size_17 = (_wide_damped(size_13, abs(sum_5) + size_16 * _unit(bits), bits) +
        _wide_damped(abs_5, size_16, bits))
    size_18 = (_wide_damped(size_13, abs(piece_3) + size_15 * _unit(bits), bits) +
        _wide_damped(abs_5, size_15, bits))
    term_4 = sum_1 * sum_1
    ratio_7 = number_1 / term_4
    piece_4 = (ratio_7 if holds_2 else number_2) if holds_1 else ratio_7
    number_3 = _wide(2)
    term_5 = number_3 * Delta_wide * k_wide
    size_19 = 1 / term_4
    size_20 = (Delta_abs + abs(term_5) + lam_wide) * size_19
    lam_squared = lam_wide * lam_wide
    term_6 = -number_1
    term_7 = Delta_wide * Delta_wide * (term_6 - number_3 * k_wide)
    term_8 = term_5 * lam_wide
    sum_6 = number_1 + lam_squared
    abs_6 = abs(term_7)
    abs_7 = abs(term_8)
    ratio_8 = (sum_6 + term_7 - term_8) / term_4
    size_21 = (sum_6 + abs_6 + abs_7) * size_19
    sum_7 = (Delta_wide + term_5 - lam_wide) / term_4 - piece_1 * ratio_8
    size_22 = size_20 + (size_4 * (abs(ratio_8) + size_21 * _unit(bits)) + abs_2 * size_21)
    size_23 = (_wide_damped(size_3, abs(sum_7) + size_22 * _unit(bits), bits) +
        _wide_damped(density_1, size_22, bits))
    sum_8 = term_6 - lam_squared
    ratio_9 = (sum_8 - term_7 - term_8) / term_4
    size_24 = (abs(sum_8) + abs_6 + abs_7) * size_19
    sum_9 = -((Delta_plus_lam + term_5) / term_4) - piece_2 * ratio_9
    size_25 = size_20 + (size_10 * (abs(ratio_9) + size_24 * _unit(bits)) + abs_4 * size_24)
    size_26 = (_wide_damped(size_9, abs(sum_9) + size_25 * _unit(bits), bits) +
        _wide_damped(density_2, size_25, bits))
    sum_10 = (piece_4 + _wide_damped(density_1, sum_7, bits) +
        _wide_damped(density_2, sum_9, bits) - _wide_damped(sum_4, sum_5, bits))
    value = sum_10 - _wide_damped(sum_4, piece_3, bits)
    size = abs(piece_4) + size_23 + size_26 + size_17 + size_18
    size_27 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_3 + 1)) else value
    return np.float64(_wide_settled(size_27, size, 1152, negligible, bits))


def _elastic_net_mse_wide(Delta, k, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(k), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    k_wide = _wide(k)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    number_2 = _wide(1)
    sum_1 = number_2 + k_wide
    term_1 = sum_1 * sum_1
    ratio_1 = number_2 / term_1
    term_2 = _wide_damped(k_wide, Delta_wide, bits)
    sum_2 = lam_wide + term_2
    size_2 = lam_wide + abs(term_2)
    size_3 = size_2 * _unit(bits)
    size_4 = size_2 * (abs(sum_2) + size_3)
    size_5 = 1 / term_1
    Delta_squared = Delta_wide * Delta_wide
    sum_3 = term_2 - lam_wide
    size_6 = size_2 * (abs(sum_3) + size_3)
    piece_1 = (((ratio_1 + sum_2 * sum_2 / term_1) if holds_2 else Delta_squared) if holds_1 else
        (ratio_1 + sum_3 * sum_3 / term_1))
    size_7 = (((ratio_1 + (size_4 + size_4) * size_5) if holds_2 else Delta_squared) if
        holds_1 else (ratio_1 + (size_6 + size_6) * size_5))
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_8 = size_1 * (_unit(bits) * 1600)
    number_3 = _wide(2)
    term_3 = number_3 * Delta_wide * k_wide
    size_9 = (Delta_abs + abs(term_3) + lam_wide) * size_5
    ratio_2 = _wide_mills_ratio(abs_1, bits)
    piece_2 = (-ratio_2) if holds_1 else ratio_2
    lam_squared = lam_wide * lam_wide
    term_4 = -number_2
    term_5 = Delta_squared * (term_4 - number_3 * k_wide)
    term_6 = term_3 * lam_wide
    sum_4 = number_2 + lam_squared
    abs_2 = abs(term_5)
    abs_3 = abs(term_6)
    ratio_3 = (sum_4 + term_5 - term_6) / term_1
    size_10 = (sum_4 + abs_2 + abs_3) * size_5
    size_11 = (_wide_mills_ratio_error(ratio_2, abs_1, size_1, bits) *
        (abs(ratio_3) + size_10 * _unit(bits)))
    sum_5 = (Delta_wide + term_3 - lam_wide) / term_1 - piece_2 * ratio_3
    size_12 = size_9 + (size_11 + abs(piece_2) * size_10)
    size_13 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_5) +
        size_12 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_4 = abs(Delta_minus_lam)
    ratio_4 = _wide_mills_ratio(abs_4, bits)
    piece_3 = (-ratio_4) if holds_2 else ratio_4
    sum_6 = term_4 - lam_squared
    ratio_5 = (sum_6 - term_5 - term_6) / term_1
    size_14 = (abs(sum_6) + abs_2 + abs_3) * size_5
    size_15 = (_wide_mills_ratio_error(ratio_4, abs_4, size_1, bits) *
        (abs(ratio_5) + size_14 * _unit(bits)))
    sum_7 = -((Delta_plus_lam + term_3) / term_1) - piece_3 * ratio_5
    size_16 = size_9 + (size_15 + abs(piece_3) * size_14)
    size_17 = _wide_damped(_wide_damped(density_2, abs_4 * size_1 + 1, bits), abs(sum_7) +
        size_16 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_5, bits) + _wide_damped(density_2, sum_7, bits)
    size = (size_7 + (size_13 + _wide_damped(density_1, size_12, bits)) +
        (size_17 + _wide_damped(density_2, size_16, bits)))
    size_18 = _wide(np.nan) if ((size_8 > abs_1 + 1) or (size_8 > abs_4 + 1)) else value
    return np.float64(_wide_settled(size_18, size, 1152, negligible, bits))


def _scad_bias_wide(Delta, a, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(a), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    a_wide = _wide(a)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    a_times_lam = a_wide * lam_wide
    sum_1 = Delta_wide + a_times_lam
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + a_times_lam
    holds_1 = sum_1 > number_1
    number_2 = _wide(2)
    term_1 = number_2 * lam_wide
    sum_2 = Delta_wide + term_1
    size_2 = Delta_abs + term_1
    holds_2 = sum_2 > number_1
    Delta_plus_lam = Delta_wide + lam_wide
    size_3 = Delta_abs + lam_wide
    holds_3 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_4 = Delta_minus_lam > number_1
    sum_3 = Delta_wide - term_1
    holds_5 = sum_3 > number_1
    sum_4 = Delta_wide - a_times_lam
    holds_6 = sum_4 > number_1
    sum_5 = a_wide - number_2
    size_4 = a_wide + number_2
    ratio_1 = Delta_wide / sum_5
    abs_1 = abs(sum_5)
    size_5 = 1 / abs_1
    ratio_2 = a_times_lam / sum_5
    size_6 = ((Delta_abs + _wide_damped(abs(ratio_1), size_4, bits)) * size_5 +
        (a_times_lam + _wide_damped(abs(ratio_2), size_4, bits)) * size_5)
    abs_2 = abs(number_1)
    piece_1 = (number_1 if holds_6 else (ratio_1 - ratio_2)) if holds_5 else (-lam_wide)
    size_7 = ((abs_2 if holds_6 else size_6) if holds_5 else lam_wide) if holds_4 else Delta_abs
    piece_2 = (((piece_1 if holds_4 else (-Delta_wide)) if holds_3 else lam_wide) if holds_2 else
        (ratio_1 + ratio_2))
    size_8 = ((size_7 if holds_3 else lam_wide) if holds_2 else size_6) if holds_1 else abs_2
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_3 = abs(Delta_plus_lam)
    size_9 = _unit(bits) * 1600
    size_10 = size_3 * size_9
    number_3 = _wide(1)
    ratio_3 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_3) if holds_3 else ratio_3
    size_11 = size_3 * _unit(bits)
    size_12 = (_wide_mills_ratio_error(ratio_3, abs_3, size_3, bits) * (abs_3 + size_11) +
        abs(piece_3) * size_3)
    sum_6 = -number_3 - piece_3 * Delta_plus_lam
    size_13 = number_3 + size_12
    size_14 = _wide_damped(_wide_damped(density_1, abs_3 * size_3 + 1, bits), abs(sum_6) +
        size_13 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_4 = abs(Delta_minus_lam)
    ratio_4 = _wide_mills_ratio(abs_4, bits)
    piece_4 = (-ratio_4) if holds_4 else ratio_4
    size_15 = (_wide_mills_ratio_error(ratio_4, abs_4, size_3, bits) * (abs_4 + size_11) +
        abs(piece_4) * size_3)
    sum_7 = number_3 + piece_4 * Delta_minus_lam
    size_16 = number_3 + size_15
    size_17 = _wide_damped(_wide_damped(density_2, abs_4 * size_3 + 1, bits), abs(sum_7) +
        size_16 * _unit(bits), bits)
    density_3 = _wide_normal_density(sum_3, bits)
    abs_5 = abs(sum_3)
    size_18 = size_2 * size_9
    ratio_5 = number_3 / sum_5
    size_19 = (number_3 + _wide_damped(abs(ratio_5), size_4, bits)) * size_5
    ratio_6 = _wide_mills_ratio(abs_5, bits)
    piece_5 = (-ratio_6) if holds_5 else ratio_6
    ratio_7 = sum_3 / sum_5
    abs_6 = abs(ratio_7)
    size_20 = (size_2 + _wide_damped(abs_6, size_4, bits)) * size_5
    size_21 = (_wide_mills_ratio_error(ratio_6, abs_5, size_2, bits) *
        (abs_6 + size_20 * _unit(bits)))
    sum_8 = ratio_5 + piece_5 * ratio_7
    size_22 = size_19 + (size_21 + abs(piece_5) * size_20)
    size_23 = _wide_damped(_wide_damped(density_3, abs_5 * size_2 + 1, bits), abs(sum_8) +
        size_22 * _unit(bits), bits)
    density_4 = _wide_normal_density(sum_2, bits)
    abs_7 = abs(sum_2)
    ratio_8 = _wide_mills_ratio(abs_7, bits)
    piece_6 = (-ratio_8) if holds_2 else ratio_8
    ratio_9 = sum_2 / sum_5
    abs_8 = abs(ratio_9)
    size_24 = (size_2 + _wide_damped(abs_8, size_4, bits)) * size_5
    size_25 = (_wide_mills_ratio_error(ratio_8, abs_7, size_2, bits) *
        (abs_8 + size_24 * _unit(bits)))
    term_2 = -ratio_5
    sum_9 = term_2 - piece_6 * ratio_9
    size_26 = size_19 + (size_25 + abs(piece_6) * size_24)
    size_27 = _wide_damped(_wide_damped(density_4, abs_7 * size_2 + 1, bits), abs(sum_9) +
        size_26 * _unit(bits), bits)
    density_5 = _wide_normal_density(sum_1, bits)
    abs_9 = abs(sum_1)
    size_28 = size_1 * size_9
    ratio_10 = _wide_mills_ratio(abs_9, bits)
    piece_7 = (-ratio_10) if holds_1 else ratio_10
    ratio_11 = sum_1 / sum_5
    abs_10 = abs(ratio_11)
    size_29 = (size_1 + _wide_damped(abs_10, size_4, bits)) * size_5
    size_30 = (_wide_mills_ratio_error(ratio_10, abs_9, size_1, bits) *
        (abs_10 + size_29 * _unit(bits)))
    sum_10 = ratio_5 + piece_7 * ratio_11
    size_31 = size_19 + (size_30 + abs(piece_7) * size_29)
    size_32 = _wide_damped(_wide_damped(density_5, abs_9 * size_1 + 1, bits), abs(sum_10) +
        size_31 * _unit(bits), bits)
    density_6 = _wide_normal_density(sum_4, bits)
    abs_11 = abs(sum_4)
    ratio_12 = _wide_mills_ratio(abs_11, bits)
    piece_8 = (-ratio_12) if holds_6 else ratio_12
    ratio_13 = sum_4 / sum_5
    abs_12 = abs(ratio_13)
    size_33 = (size_1 + _wide_damped(abs_12, size_4, bits)) * size_5
    size_34 = (_wide_mills_ratio_error(ratio_12, abs_11, size_1, bits) *
        (abs_12 + size_33 * _unit(bits)))
    sum_11 = term_2 - piece_8 * ratio_13
    size_35 = size_19 + (size_34 + abs(piece_8) * size_33)
    size_36 = _wide_damped(_wide_damped(density_6, abs_11 * size_1 + 1, bits), abs(sum_11) +
        size_35 * _unit(bits), bits)
    sum_12 = ((piece_2 if holds_1 else number_1) + _wide_damped(density_1, sum_6, bits) +
        _wide_damped(density_2, sum_7, bits))
    size_37 = (size_8 + (size_14 + _wide_damped(density_1, size_13, bits)) +
        (size_17 + _wide_damped(density_2, size_16, bits)))
    size_38 = (size_37 + (size_23 + _wide_damped(density_3, size_22, bits)) +
        (size_27 + _wide_damped(density_4, size_26, bits)))
    sum_13 = (sum_12 + _wide_damped(density_3, sum_8, bits) +
        _wide_damped(density_4, sum_9, bits) + _wide_damped(density_5, sum_10, bits))
    value = sum_13 + _wide_damped(density_6, sum_11, bits)
    size = (size_38 + (size_32 + _wide_damped(density_5, size_31, bits)) +
        (size_36 + _wide_damped(density_6, size_35, bits)))
    doubt_2 = (size_4 * (_unit(bits) * 16) > abs_1 + _wide(negligible)) or (size_10 > abs_3 + 1)
    doubt_3 = doubt_2 or (size_10 > abs_4 + 1) or (size_18 > abs_5 + 1)
    doubt_4 = doubt_3 or (size_18 > abs_7 + 1) or (size_28 > abs_9 + 1)
    size_39 = _wide_settled((_wide(np.nan) if (doubt_4 or (size_28 > abs_11 + 1)) else value),
        size, 1152, negligible, bits)
    return np.float64(size_39)


def _scad_variance_wide(Delta, a, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(a), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    a_wide = _wide(a)
    lam_wide = _wide(lam)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = _unit(bits) * 1600
    size_3 = size_1 * size_2
    size_4 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    number_1 = _wide(1)
    number_2 = _wide(0)
    holds_1 = Delta_plus_lam > number_2
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    size_5 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
    piece_1 = (-ratio_1) if holds_1 else ratio_1
    size_6 = size_1 * _unit(bits)
    abs_2 = abs(piece_1)
    sum_1 = -number_1 - piece_1 * Delta_plus_lam
    size_7 = number_1 + (size_5 * (abs_1 + size_6) + abs_2 * size_1)
    term_1 = _wide_damped(density_1, sum_1, bits)
    size_8 = (_wide_damped(size_4, abs(sum_1) + size_7 * _unit(bits), bits) +
        _wide_damped(density_1, size_7, bits))
    Delta_minus_lam = Delta_wide - lam_wide
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_3 = abs(Delta_minus_lam)
    size_9 = _wide_damped(density_2, abs_3 * size_1 + 1, bits)
    holds_2 = Delta_minus_lam > number_2
    ratio_2 = _wide_mills_ratio(abs_3, bits)
    size_10 = _wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    abs_4 = abs(piece_2)
    sum_2 = number_1 + piece_2 * Delta_minus_lam
    size_11 = number_1 + (size_10 * (abs_3 + size_6) + abs_4 * size_1)
    term_2 = _wide_damped(density_2, sum_2, bits)
    size_12 = (_wide_damped(size_9, abs(sum_2) + size_11 * _unit(bits), bits) +
        _wide_damped(density_2, size_11, bits))
    number_3 = _wide(2)
    term_3 = number_3 * lam_wide
    sum_3 = Delta_wide - term_3
    size_13 = Delta_abs + term_3
    density_3 = _wide_normal_density(sum_3, bits)
    abs_5 = abs(sum_3)
    size_14 = size_13 * size_2
    size_15 = _wide_damped(density_3, abs_5 * size_13 + 1, bits)
    sum_4 = a_wide - number_3
    size_16 = a_wide + number_3
    ratio_3 = number_1 / sum_4
    abs_6 = abs(sum_4)
    size_17 = _unit(bits) * 16
    size_18 = 1 / abs_6
    size_19 = (number_1 + _wide_damped(abs(ratio_3), size_16, bits)) * size_18
    holds_3 = sum_3 > number_2
    ratio_4 = _wide_mills_ratio(abs_5, bits)
    size_20 = _wide_mills_ratio_error(ratio_4, abs_5, size_13, bits)
    piece_3 = (-ratio_4) if holds_3 else ratio_4
    ratio_5 = sum_3 / sum_4
    abs_7 = abs(ratio_5)
    size_21 = (size_13 + _wide_damped(abs_7, size_16, bits)) * size_18
    abs_8 = abs(piece_3)
    sum_5 = ratio_3 + piece_3 * ratio_5
    size_22 = size_19 + (size_20 * (abs_7 + size_21 * _unit(bits)) + abs_8 * size_21)
    term_4 = _wide_damped(density_3, sum_5, bits)
    size_23 = (_wide_damped(size_15, abs(sum_5) + size_22 * _unit(bits), bits) +
        _wide_damped(density_3, size_22, bits))
    sum_6 = Delta_wide + term_3
    density_4 = _wide_normal_density(sum_6, bits)
    abs_9 = abs(sum_6)
    size_24 = _wide_damped(density_4, abs_9 * size_13 + 1, bits)
    holds_4 = sum_6 > number_2
    ratio_6 = _wide_mills_ratio(abs_9, bits)
    size_25 = _wide_mills_ratio_error(ratio_6, abs_9, size_13, bits)
    piece_4 = (-ratio_6) if holds_4 else ratio_6
    ratio_7 = sum_6 / sum_4
    abs_10 = abs(ratio_7)
    size_26 = (size_13 + _wide_damped(abs_10, size_16, bits)) * size_18
    abs_11 = abs(piece_4)
    term_5 = -ratio_3
    sum_7 = term_5 - piece_4 * ratio_7
    size_27 = size_19 + (size_25 * (abs_10 + size_26 * _unit(bits)) + abs_11 * size_26)
    term_6 = _wide_damped(density_4, sum_7, bits)
    size_28 = (_wide_damped(size_24, abs(sum_7) + size_27 * _unit(bits), bits) +
        _wide_damped(density_4, size_27, bits))
    a_times_lam = a_wide * lam_wide
    sum_8 = Delta_wide + a_times_lam
    size_29 = Delta_abs + a_times_lam
    density_5 = _wide_normal_density(sum_8, bits)
    abs_12 = abs(sum_8)
    size_30 = size_29 * size_2
    size_31 = _wide_damped(density_5, abs_12 * size_29 + 1, bits)
    holds_5 = sum_8 > number_2
    ratio_8 = _wide_mills_ratio(abs_12, bits)
    size_32 = _wide_mills_ratio_error(ratio_8, abs_12, size_29, bits)
    piece_5 = (-ratio_8) if holds_5 else ratio_8
    ratio_9 = sum_8 / sum_4
    abs_13 = abs(ratio_9)
    size_33 = (size_29 + _wide_damped(abs_13, size_16, bits)) * size_18
    abs_14 = abs(piece_5)
    sum_9 = ratio_3 + piece_5 * ratio_9
    size_34 = size_19 + (size_32 * (abs_13 + size_33 * _unit(bits)) + abs_14 * size_33)
    term_7 = _wide_damped(density_5, sum_9, bits)
    size_35 = (_wide_damped(size_31, abs(sum_9) + size_34 * _unit(bits), bits) +
        _wide_damped(density_5, size_34, bits))
    sum_10 = Delta_wide - a_times_lam
    density_6 = _wide_normal_density(sum_10, bits)
    abs_15 = abs(sum_10)
    size_36 = _wide_damped(density_6, abs_15 * size_29 + 1, bits)
    holds_6 = sum_10 > number_2
    ratio_10 = _wide_mills_ratio(abs_15, bits)
    size_37 = _wide_mills_ratio_error(ratio_10, abs_15, size_29, bits)
    piece_6 = (-ratio_10) if holds_6 else ratio_10
    ratio_11 = sum_10 / sum_4
    abs_16 = abs(ratio_11)
    size_38 = (size_29 + _wide_damped(abs_16, size_16, bits)) * size_18
    abs_17 = abs(piece_6)
    sum_11 = term_5 - piece_6 * ratio_11
    size_39 = size_19 + (size_37 * (abs_16 + size_38 * _unit(bits)) + abs_17 * size_38)
    term_8 = _wide_damped(density_6, sum_11, bits)
    size_40 = (_wide_damped(size_36, abs(sum_11) + size_39 * _unit(bits), bits) +
        _wide_damped(density_6, size_39, bits))
    sum_12 = term_1 + term_2 + term_4 + term_6 + term_7 + term_8
    size_41 = size_8 + size_12 + size_23 + size_28 + size_35 + size_40
    ratio_12 = Delta_wide / sum_4
    ratio_13 = a_times_lam / sum_4
    size_42 = ((Delta_abs + _wide_damped(abs(ratio_12), size_16, bits)) * size_18 +
        (a_times_lam + _wide_damped(abs(ratio_13), size_16, bits)) * size_18)
    abs_18 = abs(number_2)
    piece_7 = (number_2 if holds_6 else (ratio_12 - ratio_13)) if holds_3 else (-lam_wide)
    term_9 = -Delta_wide
    size_43 = ((abs_18 if holds_6 else size_42) if holds_3 else lam_wide) if holds_2 else Delta_abs
    piece_8 = (((piece_7 if holds_2 else term_9) if holds_1 else lam_wide) if holds_4 else
        (ratio_12 + ratio_13))
    piece_9 = piece_8 if holds_5 else number_2
    size_44 = ((size_43 if holds_1 else lam_wide) if holds_4 else size_42) if holds_5 else abs_18
    sum_13 = piece_9 + term_1 + term_2 + term_4 + term_6 + term_7 + term_8
    size_45 = size_44 + size_8 + size_12 + size_23 + size_28 + size_35 + size_40
    abs_19 = abs(sum_12)
    size_46 = (_wide_damped(size_41, abs(sum_13) + size_45 * _unit(bits), bits) +
        _wide_damped(abs_19, size_45, bits))
    size_47 = (_wide_damped(size_41, abs(piece_9) + size_44 * _unit(bits), bits) +
        _wide_damped(abs_19, size_44, bits))
    sum_14 = a_wide - number_1
    size_48 = a_wide + number_1
    size_49 = size_48 * (abs(sum_14) + size_48 * _unit(bits))
    term_10 = sum_4 * sum_4
    size_50 = size_16 * (abs_6 + size_16 * _unit(bits))
    size_51 = size_50 + size_50
    ratio_14 = sum_14 * sum_14 / term_10
    size_52 = 1 / term_10
    size_53 = (size_49 + size_49 + _wide_damped(abs(ratio_14), size_51, bits)) * size_52
    piece_10 = (((number_1 if holds_6 else ratio_14) if holds_3 else number_1) if holds_2 else
        number_2)
    size_54 = ((number_1 if holds_6 else size_53) if holds_3 else number_1) if holds_2 else abs_18
    piece_11 = (((piece_10 if holds_1 else number_1) if holds_4 else ratio_14) if holds_5 else
        number_1)
    size_55 = ((size_54 if holds_1 else number_1) if holds_4 else size_53) if holds_5 else number_1
    Delta_squared = Delta_wide * Delta_wide
    lam_squared = lam_wide * lam_wide
    sum_15 = Delta_squared - number_1 - lam_squared
    size_56 = Delta_squared + number_1 + lam_squared
    size_57 = abs(sum_15) + size_56 * _unit(bits)
    sum_16 = Delta_minus_lam + piece_1 * sum_15
    size_58 = size_1 + (size_5 * size_57 + abs_2 * size_56)
    size_59 = (_wide_damped(size_4, abs(sum_16) + size_58 * _unit(bits), bits) +
        _wide_damped(density_1, size_58, bits))
    sum_17 = -Delta_plus_lam - piece_2 * sum_15
    size_60 = size_1 + (size_10 * size_57 + abs_4 * size_56)
    size_61 = (_wide_damped(size_9, abs(sum_17) + size_60 * _unit(bits), bits) +
        _wide_damped(density_2, size_60, bits))
    term_11 = term_3 * sum_14
    size_62 = Delta_abs + term_3 * size_48
    ratio_15 = (Delta_wide - term_11) / term_10
    number_4 = _wide(3)
    size_63 = size_29 * _unit(bits)
    size_64 = size_29 * (abs_15 + size_63)
    term_12 = number_3 * a_wide
    ratio_16 = (sum_10 * sum_10 + term_12 - number_4) / term_10
    abs_20 = abs(ratio_16)
    size_65 = size_64 + size_64 + term_12 + number_4 + _wide_damped(abs_20, size_51, bits)
    size_66 = size_65 * size_52
    sum_18 = ratio_16 - lam_squared
    size_67 = size_66 + lam_squared
    sum_19 = ratio_15 + piece_3 * sum_18
    size_68 = ((size_62 + _wide_damped(abs(ratio_15), size_51, bits)) * size_52 +
        (size_20 * (abs(sum_18) + size_67 * _unit(bits)) + abs_8 * size_67))
    size_69 = (_wide_damped(size_15, abs(sum_19) + size_68 * _unit(bits), bits) +
        _wide_damped(density_3, size_68, bits))
    ratio_17 = (term_9 - term_11) / term_10
    size_70 = size_29 * (abs_12 + size_63)
    ratio_18 = (sum_8 * sum_8 + term_12 - number_4) / term_10
    abs_21 = abs(ratio_18)
    size_71 = size_70 + size_70 + term_12 + number_4 + _wide_damped(abs_21, size_51, bits)
    size_72 = size_71 * size_52
    sum_20 = lam_squared - ratio_18
    size_73 = lam_squared + size_72
    sum_21 = ratio_17 + piece_4 * sum_20
    size_74 = ((size_62 + _wide_damped(abs(ratio_17), size_51, bits)) * size_52 +
        (size_25 * (abs(sum_20) + size_73 * _unit(bits)) + abs_11 * size_73))
    size_75 = (_wide_damped(size_24, abs(sum_21) + size_74 * _unit(bits), bits) +
        _wide_damped(density_4, size_74, bits))
    ratio_19 = sum_8 / term_10
    sum_22 = ratio_19 + piece_5 * ratio_18
    size_76 = ((size_29 + _wide_damped(abs(ratio_19), size_51, bits)) * size_52 +
        (size_32 * (abs_21 + size_72 * _unit(bits)) + abs_14 * size_72))
    size_77 = (_wide_damped(size_31, abs(sum_22) + size_76 * _unit(bits), bits) +
        _wide_damped(density_5, size_76, bits))
    ratio_20 = sum_10 / term_10
    sum_23 = -ratio_20 - piece_6 * ratio_16
    size_78 = ((size_29 + _wide_damped(abs(ratio_20), size_51, bits)) * size_52 +
        (size_37 * (abs_20 + size_66 * _unit(bits)) + abs_17 * size_66))
    size_79 = (_wide_damped(size_36, abs(sum_23) + size_78 * _unit(bits), bits) +
        _wide_damped(density_6, size_78, bits))
    sum_24 = (piece_11 + _wide_damped(density_1, sum_16, bits) +
        _wide_damped(density_2, sum_17, bits) + _wide_damped(density_3, sum_19, bits))
    sum_25 = (sum_24 + _wide_damped(density_4, sum_21, bits) +
        _wide_damped(density_5, sum_22, bits) + _wide_damped(density_6, sum_23, bits))
    size_80 = size_55 + size_59 + size_61 + size_69 + size_75 + size_77 + size_79
    value = sum_25 - _wide_damped(sum_12, sum_13, bits) - _wide_damped(sum_12, piece_9, bits)
    size = size_80 + size_46 + size_47
    doubt_2 = (size_3 > abs_1 + 1) or (size_3 > abs_3 + 1) or (size_14 > abs_5 + 1)
    doubt_3 = doubt_2 or (size_16 * size_17 > abs_6 + _wide(negligible)) or (size_14 > abs_9 + 1)
    doubt_4 = doubt_3 or (size_30 > abs_12 + 1) or (size_30 > abs_15 + 1)
    size_81 = (_wide(np.nan) if (doubt_4 or (size_51 * size_17 > term_10 + _wide(negligible))) else
        value)
    return np.float64(_wide_settled(size_81, size, 1152, negligible, bits))


def _scad_mse_wide(Delta, a, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(a), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    a_wide = _wide(a)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    a_times_lam = a_wide * lam_wide
    sum_1 = Delta_wide + a_times_lam
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + a_times_lam
    holds_1 = sum_1 > number_1
    number_2 = _wide(2)
    term_1 = number_2 * lam_wide
    sum_2 = Delta_wide + term_1
    size_2 = Delta_abs + term_1
    holds_2 = sum_2 > number_1
    Delta_plus_lam = Delta_wide + lam_wide
    size_3 = Delta_abs + lam_wide
    holds_3 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_4 = Delta_minus_lam > number_1
    sum_3 = Delta_wide - term_1
    holds_5 = sum_3 > number_1
    sum_4 = Delta_wide - a_times_lam
    holds_6 = sum_4 > number_1
    number_3 = _wide(1)
    sum_5 = a_wide - number_3
    size_4 = a_wide + number_3
    size_5 = size_4 * (abs(sum_5) + size_4 * _unit(bits))
    sum_6 = a_wide - number_2
    size_6 = a_wide + number_2
    term_2 = sum_6 * sum_6
    size_7 = size_6 * (abs(sum_6) + size_6 * _unit(bits))
    size_8 = size_7 + size_7
    ratio_1 = sum_5 * sum_5 / term_2
    size_9 = 1 / term_2
    size_10 = (size_5 + size_5 + _wide_damped(abs(ratio_1), size_8, bits)) * size_9
    term_3 = sum_4 * sum_4
    abs_1 = abs(sum_4)
    size_11 = size_1 * _unit(bits)
    size_12 = size_1 * (abs_1 + size_11)
    size_13 = size_12 + size_12
    ratio_2 = term_3 / term_2
    size_14 = (number_3 if holds_6 else (size_10 +
        (size_13 + _wide_damped(abs(ratio_2), size_8, bits)) * size_9))
    lam_squared = lam_wide * lam_wide
    sum_7 = number_3 + lam_squared
    Delta_squared = Delta_wide * Delta_wide
    piece_1 = (((number_3 if holds_6 else (ratio_1 + ratio_2)) if holds_5 else sum_7) if
        holds_4 else Delta_squared)
    size_15 = ((size_14 if holds_5 else sum_7) if holds_4 else Delta_squared) if holds_3 else sum_7
    term_4 = sum_1 * sum_1
    abs_2 = abs(sum_1)
    size_16 = size_1 * (abs_2 + size_11)
    size_17 = size_16 + size_16
    ratio_3 = term_4 / term_2
    size_18 = (size_15 if holds_2 else (size_10 + (size_17 +
        _wide_damped(abs(ratio_3), size_8, bits)) * size_9))
    piece_2 = (((piece_1 if holds_3 else sum_7) if holds_2 else (ratio_1 + ratio_3)) if
        holds_1 else number_3)
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_3 = abs(Delta_plus_lam)
    size_19 = _unit(bits) * 1600
    size_20 = size_3 * size_19
    ratio_4 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_4) if holds_3 else ratio_4
    sum_8 = Delta_squared - number_3 - lam_squared
    size_21 = Delta_squared + number_3 + lam_squared
    size_22 = abs(sum_8) + size_21 * _unit(bits)
    size_23 = (_wide_mills_ratio_error(ratio_4, abs_3, size_3, bits) * size_22 +
        abs(piece_3) * size_21)
    sum_9 = Delta_minus_lam + piece_3 * sum_8
    size_24 = size_3 + size_23
    size_25 = _wide_damped(_wide_damped(density_1, abs_3 * size_3 + 1, bits), abs(sum_9) +
        size_24 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_4 = abs(Delta_minus_lam)
    ratio_5 = _wide_mills_ratio(abs_4, bits)
    piece_4 = (-ratio_5) if holds_4 else ratio_5
    size_26 = (_wide_mills_ratio_error(ratio_5, abs_4, size_3, bits) * size_22 +
        abs(piece_4) * size_21)
    sum_10 = -Delta_plus_lam - piece_4 * sum_8
    size_27 = size_3 + size_26
    size_28 = _wide_damped(_wide_damped(density_2, abs_4 * size_3 + 1, bits), abs(sum_10) +
        size_27 * _unit(bits), bits)
    density_3 = _wide_normal_density(sum_3, bits)
    abs_5 = abs(sum_3)
    size_29 = size_2 * size_19
    term_5 = term_1 * sum_5
    size_30 = Delta_abs + term_1 * size_4
    ratio_6 = (Delta_wide - term_5) / term_2
    ratio_7 = _wide_mills_ratio(abs_5, bits)
    piece_5 = (-ratio_7) if holds_5 else ratio_7
    number_4 = _wide(3)
    term_6 = number_2 * a_wide
    ratio_8 = (term_3 + term_6 - number_4) / term_2
    abs_6 = abs(ratio_8)
    size_31 = (size_13 + term_6 + number_4 + _wide_damped(abs_6, size_8, bits)) * size_9
    sum_11 = ratio_8 - lam_squared
    size_32 = size_31 + lam_squared
    size_33 = (_wide_mills_ratio_error(ratio_7, abs_5, size_2, bits) *
        (abs(sum_11) + size_32 * _unit(bits)))
    sum_12 = ratio_6 + piece_5 * sum_11
    size_34 = ((size_30 + _wide_damped(abs(ratio_6), size_8, bits)) * size_9 +
        (size_33 + abs(piece_5) * size_32))
    size_35 = _wide_damped(_wide_damped(density_3, abs_5 * size_2 + 1, bits), abs(sum_12) +
        size_34 * _unit(bits), bits)
    density_4 = _wide_normal_density(sum_2, bits)
    abs_7 = abs(sum_2)
    ratio_9 = (-Delta_wide - term_5) / term_2
    ratio_10 = _wide_mills_ratio(abs_7, bits)
    piece_6 = (-ratio_10) if holds_2 else ratio_10
    ratio_11 = (term_4 + term_6 - number_4) / term_2
    abs_8 = abs(ratio_11)
    size_36 = (size_17 + term_6 + number_4 + _wide_damped(abs_8, size_8, bits)) * size_9
    sum_13 = lam_squared - ratio_11
    size_37 = lam_squared + size_36
    size_38 = (_wide_mills_ratio_error(ratio_10, abs_7, size_2, bits) *
        (abs(sum_13) + size_37 * _unit(bits)))
    sum_14 = ratio_9 + piece_6 * sum_13
    size_39 = ((size_30 + _wide_damped(abs(ratio_9), size_8, bits)) * size_9 +
        (size_38 + abs(piece_6) * size_37))
    size_40 = _wide_damped(_wide_damped(density_4, abs_7 * size_2 + 1, bits), abs(sum_14) +
        size_39 * _unit(bits), bits)
    density_5 = _wide_normal_density(sum_1, bits)
    size_41 = size_1 * size_19
    ratio_12 = sum_1 / term_2
    ratio_13 = _wide_mills_ratio(abs_2, bits)
    piece_7 = (-ratio_13) if holds_1 else ratio_13
    size_42 = (_wide_mills_ratio_error(ratio_13, abs_2, size_1, bits) *
        (abs_8 + size_36 * _unit(bits)))
    sum_15 = ratio_12 + piece_7 * ratio_11
    size_43 = ((size_1 + _wide_damped(abs(ratio_12), size_8, bits)) * size_9 +
        (size_42 + abs(piece_7) * size_36))
    size_44 = _wide_damped(_wide_damped(density_5, abs_2 * size_1 + 1, bits), abs(sum_15) +
        size_43 * _unit(bits), bits)
    density_6 = _wide_normal_density(sum_4, bits)
    ratio_14 = sum_4 / term_2
    ratio_15 = _wide_mills_ratio(abs_1, bits)
    piece_8 = (-ratio_15) if holds_6 else ratio_15
    size_45 = (_wide_mills_ratio_error(ratio_15, abs_1, size_1, bits) *
        (abs_6 + size_31 * _unit(bits)))
    sum_16 = -ratio_14 - piece_8 * ratio_8
    size_46 = ((size_1 + _wide_damped(abs(ratio_14), size_8, bits)) * size_9 +
        (size_45 + abs(piece_8) * size_31))
    size_47 = _wide_damped(_wide_damped(density_6, abs_1 * size_1 + 1, bits), abs(sum_16) +
        size_46 * _unit(bits), bits)
    size_48 = ((size_18 if holds_1 else number_3) +
        (size_25 + _wide_damped(density_1, size_24, bits)))
    sum_17 = (piece_2 + _wide_damped(density_1, sum_9, bits) +
        _wide_damped(density_2, sum_10, bits) + _wide_damped(density_3, sum_12, bits))
    size_49 = (size_48 + (size_28 + _wide_damped(density_2, size_27, bits)) +
        (size_35 + _wide_damped(density_3, size_34, bits)))
    size_50 = (size_49 + (size_40 + _wide_damped(density_4, size_39, bits)) +
        (size_44 + _wide_damped(density_5, size_43, bits)))
    value = (sum_17 + _wide_damped(density_4, sum_14, bits) +
        _wide_damped(density_5, sum_15, bits) + _wide_damped(density_6, sum_16, bits))
    size = size_50 + (size_47 + _wide_damped(density_6, size_46, bits))
    doubt_2 = (size_8 * (_unit(bits) * 16) > term_2 + _wide(negligible)) or (size_20 > abs_3 + 1)
    doubt_3 = doubt_2 or (size_20 > abs_4 + 1) or (size_29 > abs_5 + 1)
    doubt_4 = doubt_3 or (size_29 > abs_7 + 1) or (size_41 > abs_2 + 1)
    size_51 = _wide_settled((_wide(np.nan) if (doubt_4 or (size_41 > abs_1 + 1)) else value), size,
        1152, negligible, bits)
    return np.float64(size_51)


def _scad_estimator_wide(Z, a, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(a), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Z_wide = _wide(Z)
    a_wide = _wide(a)
    lam_wide = _wide(lam)
    Z_abs = abs(Z_wide)
    number_1 = _wide(2)
    term_1 = number_1 * lam_wide
    size_1 = _unit(bits) * 16
    size_2 = term_1 if (abs(Z_abs - term_1) < (Z_abs + term_1) * size_1) else Z_abs
    holds_1 = size_2 <= term_1
    number_2 = _wide(0)
    sum_1 = Z_abs - lam_wide
    size_3 = Z_abs + lam_wide
    max_1 = _wide_max(number_2, sum_1, bits)
    size_4 = number_2 + size_3
    size_5 = (size_4 if (abs(number_2 - sum_1) < size_4 * size_1) else
        (number_2 if (max_1 == number_2) else size_3))
    number_3 = _wide(1)
    size_6 = number_2 if (abs(Z_wide - number_2) < (Z_abs + number_2) * size_1) else Z_wide
    piece_1 = _wide(-1) if (size_6 < number_2) else (number_2 if (size_6 == number_2) else Z_wide)
    piece_2 = number_3 if (size_6 > number_2) else piece_1
    a_times_lam = a_wide * lam_wide
    doubt_2 = abs(Z_abs - a_times_lam) < (Z_abs + a_times_lam) * size_1
    holds_2 = (a_times_lam if doubt_2 else Z_abs) <= a_times_lam
    sum_2 = a_wide - number_1
    size_7 = a_wide + number_1
    term_2 = a_times_lam * piece_2
    ratio_1 = (_wide_damped(a_wide - number_3, Z_wide, bits) - term_2) / sum_2
    abs_1 = abs(sum_2)
    size_8 = (_wide_damped(a_wide + number_3, Z_abs, bits) + abs(term_2) +
        _wide_damped(abs(ratio_1), size_7, bits))
    value = (max_1 * piece_2) if holds_1 else (ratio_1 if holds_2 else Z_wide)
    size = (size_5 * abs(piece_2)) if holds_1 else ((size_8 * (1 / abs_1)) if holds_2 else Z_abs)
    size_9 = _wide_settled((_wide(np.nan) if (size_7 * size_1 > abs_1 + _wide(negligible)) else
        value), size, 1152, negligible, bits)
    return np.float64(size_9)


def _mcp_bias_wide(Delta, gamma, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(gamma), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    gamma_wide = _wide(gamma)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    gamma_times_lam = gamma_wide * lam_wide
    sum_1 = Delta_wide + gamma_times_lam
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + gamma_times_lam
    holds_1 = sum_1 > number_1
    Delta_plus_lam = Delta_wide + lam_wide
    size_2 = Delta_abs + lam_wide
    holds_2 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_3 = Delta_minus_lam > number_1
    sum_2 = Delta_wide - gamma_times_lam
    holds_4 = sum_2 > number_1
    number_2 = _wide(1)
    sum_3 = gamma_wide - number_2
    size_3 = gamma_wide + number_2
    ratio_1 = Delta_wide / sum_3
    abs_1 = abs(sum_3)
    size_4 = 1 / abs_1
    ratio_2 = gamma_times_lam / sum_3
    size_5 = ((Delta_abs + _wide_damped(abs(ratio_1), size_3, bits)) * size_4 +
        (gamma_times_lam + _wide_damped(abs(ratio_2), size_3, bits)) * size_4)
    abs_2 = abs(number_1)
    piece_1 = (number_1 if holds_4 else (ratio_1 - ratio_2)) if holds_3 else (-Delta_wide)
    size_6 = ((abs_2 if holds_4 else size_5) if holds_3 else Delta_abs) if holds_2 else size_5
    piece_2 = (piece_1 if holds_2 else (ratio_1 + ratio_2)) if holds_1 else number_1
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_3 = abs(Delta_plus_lam)
    size_7 = _unit(bits) * 1600
    size_8 = size_2 * size_7
    ratio_3 = gamma_wide / sum_3
    size_9 = (gamma_wide + _wide_damped(abs(ratio_3), size_3, bits)) * size_4
    ratio_4 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_4) if holds_2 else ratio_4
    size_10 = gamma_wide * size_2
    ratio_5 = gamma_wide * Delta_plus_lam / sum_3
    abs_4 = abs(ratio_5)
    size_11 = (size_10 + _wide_damped(abs_4, size_3, bits)) * size_4
    size_12 = (_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits) *
        (abs_4 + size_11 * _unit(bits)))
    sum_4 = -ratio_3 - piece_3 * ratio_5
    size_13 = size_9 + (size_12 + abs(piece_3) * size_11)
    size_14 = _wide_damped(_wide_damped(density_1, abs_3 * size_2 + 1, bits), abs(sum_4) +
        size_13 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_5 = abs(Delta_minus_lam)
    ratio_6 = _wide_mills_ratio(abs_5, bits)
    piece_4 = (-ratio_6) if holds_3 else ratio_6
    ratio_7 = gamma_wide * Delta_minus_lam / sum_3
    abs_6 = abs(ratio_7)
    size_15 = (size_10 + _wide_damped(abs_6, size_3, bits)) * size_4
    size_16 = (_wide_mills_ratio_error(ratio_6, abs_5, size_2, bits) *
        (abs_6 + size_15 * _unit(bits)))
    sum_5 = ratio_3 + piece_4 * ratio_7
    size_17 = size_9 + (size_16 + abs(piece_4) * size_15)
    size_18 = _wide_damped(_wide_damped(density_2, abs_5 * size_2 + 1, bits), abs(sum_5) +
        size_17 * _unit(bits), bits)
    density_3 = _wide_normal_density(sum_1, bits)
    abs_7 = abs(sum_1)
    size_19 = size_1 * size_7
    ratio_8 = number_2 / sum_3
    size_20 = (number_2 + _wide_damped(abs(ratio_8), size_3, bits)) * size_4
    ratio_9 = _wide_mills_ratio(abs_7, bits)
    piece_5 = (-ratio_9) if holds_1 else ratio_9
    ratio_10 = sum_1 / sum_3
    abs_8 = abs(ratio_10)
    size_21 = (size_1 + _wide_damped(abs_8, size_3, bits)) * size_4
    size_22 = (_wide_mills_ratio_error(ratio_9, abs_7, size_1, bits) *
        (abs_8 + size_21 * _unit(bits)))
    sum_6 = ratio_8 + piece_5 * ratio_10
    size_23 = size_20 + (size_22 + abs(piece_5) * size_21)
    size_24 = _wide_damped(_wide_damped(density_3, abs_7 * size_1 + 1, bits), abs(sum_6) +
        size_23 * _unit(bits), bits)
    density_4 = _wide_normal_density(sum_2, bits)
    abs_9 = abs(sum_2)
    ratio_11 = _wide_mills_ratio(abs_9, bits)
    piece_6 = (-ratio_11) if holds_4 else ratio_11
    ratio_12 = sum_2 / sum_3
    abs_10 = abs(ratio_12)
    size_25 = (size_1 + _wide_damped(abs_10, size_3, bits)) * size_4
    size_26 = (_wide_mills_ratio_error(ratio_11, abs_9, size_1, bits) *
        (abs_10 + size_25 * _unit(bits)))
    sum_7 = -ratio_8 - piece_6 * ratio_12
    size_27 = size_20 + (size_26 + abs(piece_6) * size_25)
    size_28 = _wide_damped(_wide_damped(density_4, abs_9 * size_1 + 1, bits), abs(sum_7) +
        size_27 * _unit(bits), bits)
    size_29 = (size_6 if holds_1 else abs_2) + (size_14 + _wide_damped(density_1, size_13, bits))
    sum_8 = (piece_2 + _wide_damped(density_1, sum_4, bits) +
        _wide_damped(density_2, sum_5, bits) + _wide_damped(density_3, sum_6, bits))
    size_30 = (size_29 + (size_18 + _wide_damped(density_2, size_17, bits)) +
        (size_24 + _wide_damped(density_3, size_23, bits)))
    value = sum_8 + _wide_damped(density_4, sum_7, bits)
    size = size_30 + (size_28 + _wide_damped(density_4, size_27, bits))
    doubt_2 = (size_3 * (_unit(bits) * 16) > abs_1 + _wide(negligible)) or (size_8 > abs_3 + 1)
    doubt_3 = doubt_2 or (size_8 > abs_5 + 1) or (size_19 > abs_7 + 1)
    size_31 = _wide_settled((_wide(np.nan) if (doubt_3 or (size_19 > abs_9 + 1)) else value), size,
        1152, negligible, bits)
    return np.float64(size_31)


def _mcp_variance_wide(Delta, gamma, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(gamma), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    gamma_wide = _wide(gamma)
    lam_wide = _wide(lam)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = _unit(bits) * 1600
    size_3 = size_1 * size_2
    size_4 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    number_1 = _wide(1)
    sum_1 = gamma_wide - number_1
    size_5 = gamma_wide + number_1
    ratio_1 = gamma_wide / sum_1
    abs_2 = abs(sum_1)
    size_6 = _unit(bits) * 16
    size_7 = 1 / abs_2
    size_8 = (gamma_wide + _wide_damped(abs(ratio_1), size_5, bits)) * size_7
    number_2 = _wide(0)
    holds_1 = Delta_plus_lam > number_2
    ratio_2 = _wide_mills_ratio(abs_1, bits)
    size_9 = _wide_mills_ratio_error(ratio_2, abs_1, size_1, bits)
    piece_1 = (-ratio_2) if holds_1 else ratio_2
    size_10 = gamma_wide * size_1
    ratio_3 = gamma_wide * Delta_plus_lam / sum_1
    abs_3 = abs(ratio_3)
    size_11 = (size_10 + _wide_damped(abs_3, size_5, bits)) * size_7
    abs_4 = abs(piece_1)
    sum_2 = -ratio_1 - piece_1 * ratio_3
    size_12 = size_8 + (size_9 * (abs_3 + size_11 * _unit(bits)) + abs_4 * size_11)
    term_1 = _wide_damped(density_1, sum_2, bits)
    size_13 = (_wide_damped(size_4, abs(sum_2) + size_12 * _unit(bits), bits) +
        _wide_damped(density_1, size_12, bits))
    Delta_minus_lam = Delta_wide - lam_wide
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_5 = abs(Delta_minus_lam)
    size_14 = _wide_damped(density_2, abs_5 * size_1 + 1, bits)
    holds_2 = Delta_minus_lam > number_2
    ratio_4 = _wide_mills_ratio(abs_5, bits)
    size_15 = _wide_mills_ratio_error(ratio_4, abs_5, size_1, bits)
    piece_2 = (-ratio_4) if holds_2 else ratio_4
    ratio_5 = gamma_wide * Delta_minus_lam / sum_1
    abs_6 = abs(ratio_5)
    size_16 = (size_10 + _wide_damped(abs_6, size_5, bits)) * size_7
    abs_7 = abs(piece_2)
    sum_3 = ratio_1 + piece_2 * ratio_5
    size_17 = size_8 + (size_15 * (abs_6 + size_16 * _unit(bits)) + abs_7 * size_16)
    term_2 = _wide_damped(density_2, sum_3, bits)
    size_18 = (_wide_damped(size_14, abs(sum_3) + size_17 * _unit(bits), bits) +
        _wide_damped(density_2, size_17, bits))
    gamma_times_lam = gamma_wide * lam_wide
    sum_4 = Delta_wide + gamma_times_lam
    size_19 = Delta_abs + gamma_times_lam
    density_3 = _wide_normal_density(sum_4, bits)
    abs_8 = abs(sum_4)
    size_20 = size_19 * size_2
    size_21 = _wide_damped(density_3, abs_8 * size_19 + 1, bits)
    ratio_6 = number_1 / sum_1
    size_22 = (number_1 + _wide_damped(abs(ratio_6), size_5, bits)) * size_7
    holds_3 = sum_4 > number_2
    ratio_7 = _wide_mills_ratio(abs_8, bits)
    size_23 = _wide_mills_ratio_error(ratio_7, abs_8, size_19, bits)
    piece_3 = (-ratio_7) if holds_3 else ratio_7
    ratio_8 = sum_4 / sum_1
    abs_9 = abs(ratio_8)
    size_24 = (size_19 + _wide_damped(abs_9, size_5, bits)) * size_7
    abs_10 = abs(piece_3)
    sum_5 = ratio_6 + piece_3 * ratio_8
    size_25 = size_22 + (size_23 * (abs_9 + size_24 * _unit(bits)) + abs_10 * size_24)
    term_3 = _wide_damped(density_3, sum_5, bits)
    size_26 = (_wide_damped(size_21, abs(sum_5) + size_25 * _unit(bits), bits) +
        _wide_damped(density_3, size_25, bits))
    sum_6 = Delta_wide - gamma_times_lam
    density_4 = _wide_normal_density(sum_6, bits)
    abs_11 = abs(sum_6)
    size_27 = _wide_damped(density_4, abs_11 * size_19 + 1, bits)
    holds_4 = sum_6 > number_2
    ratio_9 = _wide_mills_ratio(abs_11, bits)
    size_28 = _wide_mills_ratio_error(ratio_9, abs_11, size_19, bits)
    piece_4 = (-ratio_9) if holds_4 else ratio_9
    ratio_10 = sum_6 / sum_1
    abs_12 = abs(ratio_10)
    size_29 = (size_19 + _wide_damped(abs_12, size_5, bits)) * size_7
    abs_13 = abs(piece_4)
    sum_7 = -ratio_6 - piece_4 * ratio_10
    size_30 = size_22 + (size_28 * (abs_12 + size_29 * _unit(bits)) + abs_13 * size_29)
    term_4 = _wide_damped(density_4, sum_7, bits)
    size_31 = (_wide_damped(size_27, abs(sum_7) + size_30 * _unit(bits), bits) +
        _wide_damped(density_4, size_30, bits))
    sum_8 = term_1 + term_2 + term_3 + term_4
    size_32 = size_13 + size_18 + size_26 + size_31
    ratio_11 = Delta_wide / sum_1
    ratio_12 = gamma_times_lam / sum_1
    size_33 = ((Delta_abs + _wide_damped(abs(ratio_11), size_5, bits)) * size_7 +
        (gamma_times_lam + _wide_damped(abs(ratio_12), size_5, bits)) * size_7)
    abs_14 = abs(number_2)
    piece_5 = (number_2 if holds_4 else (ratio_11 - ratio_12)) if holds_2 else (-Delta_wide)
    size_34 = ((abs_14 if holds_4 else size_33) if holds_2 else Delta_abs) if holds_1 else size_33
    piece_6 = (piece_5 if holds_1 else (ratio_11 + ratio_12)) if holds_3 else number_2
    size_35 = size_34 if holds_3 else abs_14
    sum_9 = piece_6 + term_1 + term_2 + term_3 + term_4
    size_36 = size_35 + size_13 + size_18 + size_26 + size_31
    abs_15 = abs(sum_8)
    size_37 = (_wide_damped(size_32, abs(sum_9) + size_36 * _unit(bits), bits) +
        _wide_damped(abs_15, size_36, bits))
    size_38 = (_wide_damped(size_32, abs(piece_6) + size_35 * _unit(bits), bits) +
        _wide_damped(abs_15, size_35, bits))
    gamma_squared = gamma_wide * gamma_wide
    term_5 = sum_1 * sum_1
    size_39 = size_5 * (abs_2 + size_5 * _unit(bits))
    size_40 = size_39 + size_39
    ratio_13 = gamma_squared / term_5
    size_41 = size_40 * size_6
    size_42 = 1 / term_5
    size_43 = (gamma_squared + _wide_damped(abs(ratio_13), size_40, bits)) * size_42
    piece_7 = (((number_1 if holds_4 else ratio_13) if holds_2 else number_2) if holds_1 else
        ratio_13)
    size_44 = ((number_1 if holds_4 else size_43) if holds_2 else abs_14) if holds_1 else size_43
    number_3 = _wide(2)
    term_6 = number_3 * Delta_wide
    Delta_times_gamma = Delta_wide * gamma_wide
    abs_16 = abs(Delta_times_gamma)
    ratio_14 = gamma_wide * (Delta_times_gamma - term_6 - gamma_times_lam) / term_5
    size_45 = (gamma_wide * (abs_16 + abs(term_6) + gamma_times_lam) +
        _wide_damped(abs(ratio_14), size_40, bits))
    Delta_squared = Delta_wide * Delta_wide
    term_7 = -sum_1
    term_8 = term_7 * term_7
    size_46 = size_19 * _unit(bits)
    size_47 = size_19 * (abs_8 + size_46)
    term_9 = number_3 * gamma_wide
    ratio_15 = (sum_4 * sum_4 + term_9 - number_1) / term_8
    abs_17 = abs(ratio_15)
    size_48 = size_47 + size_47 + term_9 + number_1 + _wide_damped(abs_17, size_40, bits)
    size_49 = 1 / term_8
    size_50 = size_48 * size_49
    sum_10 = Delta_squared - number_1 - ratio_15
    size_51 = Delta_squared + number_1 + size_50
    sum_11 = ratio_14 + piece_1 * sum_10
    size_52 = size_45 * size_42 + (size_9 * (abs(sum_10) + size_51 * _unit(bits)) + abs_4 * size_51)
    size_53 = (_wide_damped(size_4, abs(sum_11) + size_52 * _unit(bits), bits) +
        _wide_damped(density_1, size_52, bits))
    term_10 = lam_wide * gamma_squared
    ratio_16 = (Delta_times_gamma * (number_3 - gamma_wide) - term_10) / term_8
    size_54 = (abs_16 * (number_3 + gamma_wide) + term_10 +
        _wide_damped(abs(ratio_16), size_40, bits))
    size_55 = size_19 * (abs_11 + size_46)
    ratio_17 = (sum_6 * sum_6 + term_9 - number_1) / term_8
    abs_18 = abs(ratio_17)
    size_56 = size_55 + size_55 + term_9 + number_1 + _wide_damped(abs_18, size_40, bits)
    size_57 = size_56 * size_49
    sum_12 = number_1 + ratio_17 - Delta_squared
    size_58 = number_1 + size_57 + Delta_squared
    sum_13 = ratio_16 + piece_2 * sum_12
    size_59 = (size_54 * size_49 + (size_15 * (abs(sum_12) + size_58 * _unit(bits)) +
        abs_7 * size_58))
    size_60 = (_wide_damped(size_14, abs(sum_13) + size_59 * _unit(bits), bits) +
        _wide_damped(density_2, size_59, bits))
    ratio_18 = sum_4 / term_5
    sum_14 = ratio_18 + piece_3 * ratio_15
    size_61 = ((size_19 + _wide_damped(abs(ratio_18), size_40, bits)) * size_42 +
        (size_23 * (abs_17 + size_50 * _unit(bits)) + abs_10 * size_50))
    size_62 = (_wide_damped(size_21, abs(sum_14) + size_61 * _unit(bits), bits) +
        _wide_damped(density_3, size_61, bits))
    ratio_19 = sum_6 / term_5
    sum_15 = -ratio_19 - piece_4 * ratio_17
    size_63 = ((size_19 + _wide_damped(abs(ratio_19), size_40, bits)) * size_42 +
        (size_28 * (abs_18 + size_57 * _unit(bits)) + abs_13 * size_57))
    size_64 = (_wide_damped(size_27, abs(sum_15) + size_63 * _unit(bits), bits) +
        _wide_damped(density_4, size_63, bits))
    sum_16 = ((piece_7 if holds_3 else number_1) + _wide_damped(density_1, sum_11, bits) +
        _wide_damped(density_2, sum_13, bits))
    size_65 = (size_44 if holds_3 else number_1) + size_53 + size_60 + size_62 + size_64
    sum_17 = (sum_16 + _wide_damped(density_3, sum_14, bits) +
        _wide_damped(density_4, sum_15, bits) - _wide_damped(sum_8, sum_9, bits))
    value = sum_17 - _wide_damped(sum_8, piece_6, bits)
    size = size_65 + size_37 + size_38
    doubt_2 = (size_3 > abs_1 + 1) or (size_5 * size_6 > abs_2 + _wide(negligible))
    doubt_3 = doubt_2 or (size_3 > abs_5 + 1) or (size_20 > abs_8 + 1)
    doubt_4 = doubt_3 or (size_20 > abs_11 + 1) or (size_41 > term_5 + _wide(negligible))
    size_66 = _wide_settled((_wide(np.nan) if (doubt_4 or
        (size_41 > term_8 + _wide(negligible))) else value), size, 1152, negligible, bits)
    return np.float64(size_66)


def _mcp_mse_wide(Delta, gamma, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(gamma), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    gamma_wide = _wide(gamma)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    gamma_times_lam = gamma_wide * lam_wide
    sum_1 = Delta_wide + gamma_times_lam
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + gamma_times_lam
    holds_1 = sum_1 > number_1
    Delta_plus_lam = Delta_wide + lam_wide
    size_2 = Delta_abs + lam_wide
    holds_2 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_3 = Delta_minus_lam > number_1
    sum_2 = Delta_wide - gamma_times_lam
    holds_4 = sum_2 > number_1
    number_2 = _wide(1)
    gamma_squared = gamma_wide * gamma_wide
    sum_3 = gamma_wide - number_2
    size_3 = gamma_wide + number_2
    term_1 = sum_3 * sum_3
    size_4 = size_3 * (abs(sum_3) + size_3 * _unit(bits))
    size_5 = size_4 + size_4
    ratio_1 = gamma_squared / term_1
    size_6 = size_5 * (_unit(bits) * 16)
    size_7 = 1 / term_1
    size_8 = (gamma_squared + _wide_damped(abs(ratio_1), size_5, bits)) * size_7
    term_2 = sum_2 * sum_2
    abs_1 = abs(sum_2)
    size_9 = size_1 * _unit(bits)
    size_10 = size_1 * (abs_1 + size_9)
    size_11 = size_10 + size_10
    ratio_2 = term_2 / term_1
    size_12 = (number_2 if holds_4 else (size_8 + (size_11 +
        _wide_damped(abs(ratio_2), size_5, bits)) * size_7))
    Delta_squared = Delta_wide * Delta_wide
    piece_1 = (number_2 if holds_4 else (ratio_1 + ratio_2)) if holds_3 else Delta_squared
    term_3 = sum_1 * sum_1
    abs_2 = abs(sum_1)
    size_13 = size_1 * (abs_2 + size_9)
    size_14 = size_13 + size_13
    ratio_3 = term_3 / term_1
    size_15 = ((size_12 if holds_3 else Delta_squared) if holds_2 else
        (size_8 + (size_14 + _wide_damped(abs(ratio_3), size_5, bits)) * size_7))
    piece_2 = (piece_1 if holds_2 else (ratio_1 + ratio_3)) if holds_1 else number_2
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_3 = abs(Delta_plus_lam)
    size_16 = _unit(bits) * 1600
    size_17 = size_2 * size_16
    number_3 = _wide(2)
    term_4 = number_3 * Delta_wide
    Delta_times_gamma = Delta_wide * gamma_wide
    abs_4 = abs(Delta_times_gamma)
    ratio_4 = gamma_wide * (Delta_times_gamma - term_4 - gamma_times_lam) / term_1
    size_18 = (gamma_wide * (abs_4 + abs(term_4) + gamma_times_lam) +
        _wide_damped(abs(ratio_4), size_5, bits))
    ratio_5 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_5) if holds_2 else ratio_5
    term_5 = -sum_3
    term_6 = term_5 * term_5
    term_7 = number_3 * gamma_wide
    ratio_6 = (term_3 + term_7 - number_2) / term_6
    abs_5 = abs(ratio_6)
    size_19 = 1 / term_6
    size_20 = (size_14 + term_7 + number_2 + _wide_damped(abs_5, size_5, bits)) * size_19
    sum_4 = Delta_squared - number_2 - ratio_6
    size_21 = Delta_squared + number_2 + size_20
    size_22 = (_wide_mills_ratio_error(ratio_5, abs_3, size_2, bits) *
        (abs(sum_4) + size_21 * _unit(bits)))
    sum_5 = ratio_4 + piece_3 * sum_4
    size_23 = size_18 * size_7 + (size_22 + abs(piece_3) * size_21)
    size_24 = _wide_damped(_wide_damped(density_1, abs_3 * size_2 + 1, bits), abs(sum_5) +
        size_23 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_6 = abs(Delta_minus_lam)
    term_8 = lam_wide * gamma_squared
    ratio_7 = (Delta_times_gamma * (number_3 - gamma_wide) - term_8) / term_6
    size_25 = abs_4 * (number_3 + gamma_wide) + term_8 + _wide_damped(abs(ratio_7), size_5, bits)
    ratio_8 = _wide_mills_ratio(abs_6, bits)
    piece_4 = (-ratio_8) if holds_3 else ratio_8
    ratio_9 = (term_2 + term_7 - number_2) / term_6
    abs_7 = abs(ratio_9)
    size_26 = (size_11 + term_7 + number_2 + _wide_damped(abs_7, size_5, bits)) * size_19
    sum_6 = number_2 + ratio_9 - Delta_squared
    size_27 = number_2 + size_26 + Delta_squared
    size_28 = (_wide_mills_ratio_error(ratio_8, abs_6, size_2, bits) *
        (abs(sum_6) + size_27 * _unit(bits)))
    sum_7 = ratio_7 + piece_4 * sum_6
    size_29 = size_25 * size_19 + (size_28 + abs(piece_4) * size_27)
    size_30 = _wide_damped(_wide_damped(density_2, abs_6 * size_2 + 1, bits), abs(sum_7) +
        size_29 * _unit(bits), bits)
    density_3 = _wide_normal_density(sum_1, bits)
    size_31 = size_1 * size_16
    ratio_10 = sum_1 / term_1
    ratio_11 = _wide_mills_ratio(abs_2, bits)
    piece_5 = (-ratio_11) if holds_1 else ratio_11
    size_32 = (_wide_mills_ratio_error(ratio_11, abs_2, size_1, bits) *
        (abs_5 + size_20 * _unit(bits)))
    sum_8 = ratio_10 + piece_5 * ratio_6
    size_33 = ((size_1 + _wide_damped(abs(ratio_10), size_5, bits)) * size_7 +
        (size_32 + abs(piece_5) * size_20))
    size_34 = _wide_damped(_wide_damped(density_3, abs_2 * size_1 + 1, bits), abs(sum_8) +
        size_33 * _unit(bits), bits)
    density_4 = _wide_normal_density(sum_2, bits)
    ratio_12 = sum_2 / term_1
    ratio_13 = _wide_mills_ratio(abs_1, bits)
    piece_6 = (-ratio_13) if holds_4 else ratio_13
    size_35 = (_wide_mills_ratio_error(ratio_13, abs_1, size_1, bits) *
        (abs_7 + size_26 * _unit(bits)))
    sum_9 = -ratio_12 - piece_6 * ratio_9
    size_36 = ((size_1 + _wide_damped(abs(ratio_12), size_5, bits)) * size_7 +
        (size_35 + abs(piece_6) * size_26))
    size_37 = _wide_damped(_wide_damped(density_4, abs_1 * size_1 + 1, bits), abs(sum_9) +
        size_36 * _unit(bits), bits)
    size_38 = ((size_15 if holds_1 else number_2) +
        (size_24 + _wide_damped(density_1, size_23, bits)))
    sum_10 = (piece_2 + _wide_damped(density_1, sum_5, bits) +
        _wide_damped(density_2, sum_7, bits) + _wide_damped(density_3, sum_8, bits))
    size_39 = (size_38 + (size_30 + _wide_damped(density_2, size_29, bits)) +
        (size_34 + _wide_damped(density_3, size_33, bits)))
    value = sum_10 + _wide_damped(density_4, sum_9, bits)
    size = size_39 + (size_37 + _wide_damped(density_4, size_36, bits))
    doubt_2 = ((size_6 > term_1 + _wide(negligible)) or (size_17 > abs_3 + 1) or
        (size_6 > term_6 + _wide(negligible)))
    doubt_3 = doubt_2 or (size_17 > abs_6 + 1) or (size_31 > abs_2 + 1)
    size_40 = _wide_settled((_wide(np.nan) if (doubt_3 or (size_31 > abs_1 + 1)) else value), size,
        1152, negligible, bits)
    return np.float64(size_40)


def _mcp_estimator_wide(Z, gamma, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(gamma), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Z_wide = _wide(Z)
    gamma_wide = _wide(gamma)
    lam_wide = _wide(lam)
    Z_abs = abs(Z_wide)
    gamma_times_lam = gamma_wide * lam_wide
    size_1 = _unit(bits) * 16
    doubt_2 = abs(Z_abs - gamma_times_lam) < (Z_abs + gamma_times_lam) * size_1
    holds_1 = (gamma_times_lam if doubt_2 else Z_abs) <= gamma_times_lam
    number_1 = _wide(1)
    ratio_1 = number_1 / gamma_wide
    sum_1 = number_1 - ratio_1
    size_2 = number_1 + ratio_1
    number_2 = _wide(0)
    sum_2 = Z_abs - lam_wide
    size_3 = Z_abs + lam_wide
    max_1 = _wide_max(number_2, sum_2, bits)
    size_4 = number_2 + size_3
    size_5 = (size_4 if (abs(number_2 - sum_2) < size_4 * size_1) else
        (number_2 if (max_1 == number_2) else size_3))
    size_6 = number_2 if (abs(Z_wide - number_2) < (Z_abs + number_2) * size_1) else Z_wide
    piece_1 = _wide(-1) if (size_6 < number_2) else (number_2 if (size_6 == number_2) else Z_wide)
    piece_2 = number_1 if (size_6 > number_2) else piece_1
    ratio_2 = max_1 * piece_2 / sum_1
    abs_1 = abs(sum_1)
    size_7 = (size_5 * abs(piece_2) + _wide_damped(abs(ratio_2), size_2, bits)) * (1 / abs_1)
    value = ratio_2 if holds_1 else Z_wide
    size = size_7 if holds_1 else Z_abs
    size_8 = _wide_settled((_wide(np.nan) if (size_2 * size_1 > abs_1 + _wide(negligible)) else
        value), size, 1152, negligible, bits)
    return np.float64(size_8)


def _firm_bias_wide(Delta, lam, mu, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits) or _wide_is_far(_wide(mu), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    mu_wide = _wide(mu)
    number_1 = _wide(0)
    Delta_plus_mu = Delta_wide + mu_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + mu_wide
    holds_1 = Delta_plus_mu > number_1
    Delta_plus_lam = Delta_wide + lam_wide
    size_2 = Delta_abs + lam_wide
    holds_2 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_3 = Delta_minus_lam > number_1
    Delta_minus_mu = Delta_wide - mu_wide
    holds_4 = Delta_minus_mu > number_1
    lam_minus_mu = lam_wide - mu_wide
    lam_plus_mu = lam_wide + mu_wide
    lam_times_mu = lam_wide * mu_wide
    ratio_1 = lam_times_mu / lam_minus_mu
    abs_1 = abs(lam_minus_mu)
    size_3 = 1 / abs_1
    ratio_2 = lam_wide / lam_minus_mu
    size_4 = (lam_wide + _wide_damped(abs(ratio_2), lam_plus_mu, bits)) * size_3
    term_1 = -ratio_2
    term_2 = _wide_damped(term_1, Delta_wide, bits)
    size_5 = ((lam_times_mu + _wide_damped(abs(ratio_1), lam_plus_mu, bits)) * size_3 +
        _wide_damped(size_4, Delta_abs, bits))
    abs_2 = abs(number_1)
    piece_1 = (number_1 if holds_4 else (ratio_1 + term_2)) if holds_3 else (-Delta_wide)
    size_6 = ((abs_2 if holds_4 else size_5) if holds_3 else Delta_abs) if holds_2 else size_5
    piece_2 = (piece_1 if holds_2 else (term_2 - ratio_1)) if holds_1 else number_1
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_3 = abs(Delta_plus_lam)
    size_7 = _unit(bits) * 1600
    size_8 = size_2 * size_7
    ratio_3 = mu_wide / lam_minus_mu
    size_9 = (mu_wide + _wide_damped(abs(ratio_3), lam_plus_mu, bits)) * size_3
    ratio_4 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_4) if holds_2 else ratio_4
    size_10 = mu_wide * size_2
    ratio_5 = mu_wide * Delta_plus_lam / lam_minus_mu
    abs_4 = abs(ratio_5)
    size_11 = (size_10 + _wide_damped(abs_4, lam_plus_mu, bits)) * size_3
    size_12 = (_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits) *
        (abs_4 + size_11 * _unit(bits)))
    sum_1 = ratio_3 + piece_3 * ratio_5
    size_13 = size_9 + (size_12 + abs(piece_3) * size_11)
    size_14 = _wide_damped(_wide_damped(density_1, abs_3 * size_2 + 1, bits), abs(sum_1) +
        size_13 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_plus_mu, bits)
    abs_5 = abs(Delta_plus_mu)
    size_15 = size_1 * size_7
    ratio_6 = _wide_mills_ratio(abs_5, bits)
    piece_4 = (-ratio_6) if holds_1 else ratio_6
    size_16 = lam_wide * size_1
    ratio_7 = lam_wide * Delta_plus_mu / lam_minus_mu
    abs_6 = abs(ratio_7)
    size_17 = (size_16 + _wide_damped(abs_6, lam_plus_mu, bits)) * size_3
    size_18 = (_wide_mills_ratio_error(ratio_6, abs_5, size_1, bits) *
        (abs_6 + size_17 * _unit(bits)))
    sum_2 = term_1 - piece_4 * ratio_7
    size_19 = size_4 + (size_18 + abs(piece_4) * size_17)
    size_20 = _wide_damped(_wide_damped(density_2, abs_5 * size_1 + 1, bits), abs(sum_2) +
        size_19 * _unit(bits), bits)
    density_3 = _wide_normal_density(Delta_minus_lam, bits)
    abs_7 = abs(Delta_minus_lam)
    ratio_8 = _wide_mills_ratio(abs_7, bits)
    piece_5 = (-ratio_8) if holds_3 else ratio_8
    ratio_9 = mu_wide * Delta_minus_lam / lam_minus_mu
    abs_8 = abs(ratio_9)
    size_21 = (size_10 + _wide_damped(abs_8, lam_plus_mu, bits)) * size_3
    size_22 = (_wide_mills_ratio_error(ratio_8, abs_7, size_2, bits) *
        (abs_8 + size_21 * _unit(bits)))
    sum_3 = -ratio_3 - piece_5 * ratio_9
    size_23 = size_9 + (size_22 + abs(piece_5) * size_21)
    size_24 = _wide_damped(_wide_damped(density_3, abs_7 * size_2 + 1, bits), abs(sum_3) +
        size_23 * _unit(bits), bits)
    density_4 = _wide_normal_density(Delta_minus_mu, bits)
    abs_9 = abs(Delta_minus_mu)
    ratio_10 = _wide_mills_ratio(abs_9, bits)
    piece_6 = (-ratio_10) if holds_4 else ratio_10
    ratio_11 = lam_wide * Delta_minus_mu / lam_minus_mu
    abs_10 = abs(ratio_11)
    size_25 = (size_16 + _wide_damped(abs_10, lam_plus_mu, bits)) * size_3
    size_26 = (_wide_mills_ratio_error(ratio_10, abs_9, size_1, bits) *
        (abs_10 + size_25 * _unit(bits)))
    sum_4 = ratio_2 + piece_6 * ratio_11
    size_27 = size_4 + (size_26 + abs(piece_6) * size_25)
    size_28 = _wide_damped(_wide_damped(density_4, abs_9 * size_1 + 1, bits), abs(sum_4) +
        size_27 * _unit(bits), bits)
    size_29 = (size_6 if holds_1 else abs_2) + (size_14 + _wide_damped(density_1, size_13, bits))
    sum_5 = (piece_2 + _wide_damped(density_1, sum_1, bits) +
        _wide_damped(density_2, sum_2, bits) + _wide_damped(density_3, sum_3, bits))
    size_30 = (size_29 + (size_20 + _wide_damped(density_2, size_19, bits)) +
        (size_24 + _wide_damped(density_3, size_23, bits)))
    value = sum_5 + _wide_damped(density_4, sum_4, bits)
    size = size_30 + (size_28 + _wide_damped(density_4, size_27, bits))
    doubt_2 = (lam_plus_mu * (_unit(bits) * 16) > abs_1 + _wide(negligible)) or (size_8 > abs_3 + 1)
    doubt_3 = doubt_2 or (size_15 > abs_5 + 1) or (size_8 > abs_7 + 1)
    size_31 = _wide_settled((_wide(np.nan) if (doubt_3 or (size_15 > abs_9 + 1)) else value), size,
        1152, negligible, bits)
    return np.float64(size_31)


def _firm_variance_wide(Delta, lam, mu, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits) or _wide_is_far(_wide(mu), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    mu_wide = _wide(mu)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = _unit(bits) * 1600
    size_3 = size_1 * size_2
    size_4 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    lam_minus_mu = lam_wide - mu_wide
    lam_plus_mu = lam_wide + mu_wide
    ratio_1 = mu_wide / lam_minus_mu
    abs_2 = abs(lam_minus_mu)
    size_5 = _unit(bits) * 16
    size_6 = 1 / abs_2
    size_7 = (mu_wide + _wide_damped(abs(ratio_1), lam_plus_mu, bits)) * size_6
    number_1 = _wide(0)
    holds_1 = Delta_plus_lam > number_1
    ratio_2 = _wide_mills_ratio(abs_1, bits)
    size_8 = _wide_mills_ratio_error(ratio_2, abs_1, size_1, bits)
    piece_1 = (-ratio_2) if holds_1 else ratio_2
    size_9 = mu_wide * size_1
    ratio_3 = mu_wide * Delta_plus_lam / lam_minus_mu
    abs_3 = abs(ratio_3)
    size_10 = (size_9 + _wide_damped(abs_3, lam_plus_mu, bits)) * size_6
    abs_4 = abs(piece_1)
    sum_1 = ratio_1 + piece_1 * ratio_3
    size_11 = size_7 + (size_8 * (abs_3 + size_10 * _unit(bits)) + abs_4 * size_10)
    term_1 = _wide_damped(density_1, sum_1, bits)
    size_12 = (_wide_damped(size_4, abs(sum_1) + size_11 * _unit(bits), bits) +
        _wide_damped(density_1, size_11, bits))
    Delta_plus_mu = Delta_wide + mu_wide
    size_13 = Delta_abs + mu_wide
    density_2 = _wide_normal_density(Delta_plus_mu, bits)
    abs_5 = abs(Delta_plus_mu)
    size_14 = size_13 * size_2
    size_15 = _wide_damped(density_2, abs_5 * size_13 + 1, bits)
    ratio_4 = lam_wide / lam_minus_mu
    size_16 = (lam_wide + _wide_damped(abs(ratio_4), lam_plus_mu, bits)) * size_6
    holds_2 = Delta_plus_mu > number_1
    ratio_5 = _wide_mills_ratio(abs_5, bits)
    size_17 = _wide_mills_ratio_error(ratio_5, abs_5, size_13, bits)
    piece_2 = (-ratio_5) if holds_2 else ratio_5
    size_18 = lam_wide * size_13
    ratio_6 = lam_wide * Delta_plus_mu / lam_minus_mu
    abs_6 = abs(ratio_6)
    size_19 = (size_18 + _wide_damped(abs_6, lam_plus_mu, bits)) * size_6
    abs_7 = abs(piece_2)
    term_2 = -ratio_4
    sum_2 = term_2 - piece_2 * ratio_6
    size_20 = size_16 + (size_17 * (abs_6 + size_19 * _unit(bits)) + abs_7 * size_19)
    term_3 = _wide_damped(density_2, sum_2, bits)
    size_21 = (_wide_damped(size_15, abs(sum_2) + size_20 * _unit(bits), bits) +
        _wide_damped(density_2, size_20, bits))
    Delta_minus_lam = Delta_wide - lam_wide
    density_3 = _wide_normal_density(Delta_minus_lam, bits)
    abs_8 = abs(Delta_minus_lam)
    size_22 = _wide_damped(density_3, abs_8 * size_1 + 1, bits)
    holds_3 = Delta_minus_lam > number_1
    ratio_7 = _wide_mills_ratio(abs_8, bits)
    size_23 = _wide_mills_ratio_error(ratio_7, abs_8, size_1, bits)
    piece_3 = (-ratio_7) if holds_3 else ratio_7
    ratio_8 = mu_wide * Delta_minus_lam / lam_minus_mu
    abs_9 = abs(ratio_8)
    size_24 = (size_9 + _wide_damped(abs_9, lam_plus_mu, bits)) * size_6
    abs_10 = abs(piece_3)
    sum_3 = -ratio_1 - piece_3 * ratio_8
    size_25 = size_7 + (size_23 * (abs_9 + size_24 * _unit(bits)) + abs_10 * size_24)
    term_4 = _wide_damped(density_3, sum_3, bits)
    size_26 = (_wide_damped(size_22, abs(sum_3) + size_25 * _unit(bits), bits) +
        _wide_damped(density_3, size_25, bits))
    Delta_minus_mu = Delta_wide - mu_wide
    density_4 = _wide_normal_density(Delta_minus_mu, bits)
    abs_11 = abs(Delta_minus_mu)
    size_27 = _wide_damped(density_4, abs_11 * size_13 + 1, bits)
    holds_4 = Delta_minus_mu > number_1
    ratio_9 = _wide_mills_ratio(abs_11, bits)
    size_28 = _wide_mills_ratio_error(ratio_9, abs_11, size_13, bits)
    piece_4 = (-ratio_9) if holds_4 else ratio_9
    ratio_10 = lam_wide * Delta_minus_mu / lam_minus_mu
    abs_12 = abs(ratio_10)
    size_29 = (size_18 + _wide_damped(abs_12, lam_plus_mu, bits)) * size_6
    abs_13 = abs(piece_4)
    sum_4 = ratio_4 + piece_4 * ratio_10
    size_30 = size_16 + (size_28 * (abs_12 + size_29 * _unit(bits)) + abs_13 * size_29)
    term_5 = _wide_damped(density_4, sum_4, bits)
    size_31 = (_wide_damped(size_27, abs(sum_4) + size_30 * _unit(bits), bits) +
        _wide_damped(density_4, size_30, bits))
    sum_5 = term_1 + term_3 + term_4 + term_5
    size_32 = size_12 + size_21 + size_26 + size_31
    lam_times_mu = lam_wide * mu_wide
    ratio_11 = lam_times_mu / lam_minus_mu
    term_6 = _wide_damped(term_2, Delta_wide, bits)
    size_33 = ((lam_times_mu + _wide_damped(abs(ratio_11), lam_plus_mu, bits)) * size_6 +
        _wide_damped(size_16, Delta_abs, bits))
    abs_14 = abs(number_1)
    piece_5 = (number_1 if holds_4 else (ratio_11 + term_6)) if holds_3 else (-Delta_wide)
    size_34 = ((abs_14 if holds_4 else size_33) if holds_3 else Delta_abs) if holds_1 else size_33
    piece_6 = (piece_5 if holds_1 else (term_6 - ratio_11)) if holds_2 else number_1
    size_35 = size_34 if holds_2 else abs_14
    sum_6 = piece_6 + term_1 + term_3 + term_4 + term_5
    size_36 = size_35 + size_12 + size_21 + size_26 + size_31
    abs_15 = abs(sum_5)
    size_37 = (_wide_damped(size_32, abs(sum_6) + size_36 * _unit(bits), bits) +
        _wide_damped(abs_15, size_36, bits))
    size_38 = (_wide_damped(size_32, abs(piece_6) + size_35 * _unit(bits), bits) +
        _wide_damped(abs_15, size_35, bits))
    number_2 = _wide(1)
    mu_squared = mu_wide * mu_wide
    term_7 = lam_minus_mu * lam_minus_mu
    size_39 = lam_plus_mu * (abs_2 + lam_plus_mu * _unit(bits))
    size_40 = size_39 + size_39
    ratio_12 = mu_squared / term_7
    size_41 = 1 / term_7
    size_42 = (mu_squared + _wide_damped(abs(ratio_12), size_40, bits)) * size_41
    piece_7 = (((number_2 if holds_4 else ratio_12) if holds_3 else number_1) if holds_1 else
        ratio_12)
    size_43 = ((number_2 if holds_4 else size_42) if holds_3 else abs_14) if holds_1 else size_42
    term_8 = lam_wide * mu_squared
    number_3 = _wide(2)
    term_9 = number_3 * lam_wide
    Delta_times_mu = Delta_wide * mu_wide
    abs_16 = abs(Delta_times_mu)
    ratio_13 = (Delta_times_mu * (mu_wide - term_9) - term_8) / term_7
    size_44 = abs_16 * (mu_wide + term_9) + term_8 + _wide_damped(abs(ratio_13), size_40, bits)
    Delta_squared = Delta_wide * Delta_wide
    term_10 = number_3 * mu_wide
    term_11 = lam_wide * (term_10 - lam_wide)
    size_45 = lam_wide * (term_10 + lam_wide)
    lam_squared = lam_wide * lam_wide
    size_46 = size_13 * _unit(bits)
    size_47 = size_13 * (abs_5 + size_46)
    ratio_14 = (term_11 + lam_squared * (Delta_plus_mu * Delta_plus_mu)) / term_7
    abs_17 = abs(ratio_14)
    size_48 = size_45 + lam_squared * (size_47 + size_47) + _wide_damped(abs_17, size_40, bits)
    size_49 = size_48 * size_41
    sum_7 = Delta_squared - number_2 - ratio_14
    size_50 = Delta_squared + number_2 + size_49
    sum_8 = ratio_13 + piece_1 * sum_7
    size_51 = size_44 * size_41 + (size_8 * (abs(sum_7) + size_50 * _unit(bits)) + abs_4 * size_50)
    size_52 = (_wide_damped(size_4, abs(sum_8) + size_51 * _unit(bits), bits) +
        _wide_damped(density_1, size_51, bits))
    size_53 = lam_squared * size_13
    ratio_15 = lam_squared * Delta_plus_mu / term_7
    sum_9 = ratio_15 + piece_2 * ratio_14
    size_54 = ((size_53 + _wide_damped(abs(ratio_15), size_40, bits)) * size_41 +
        (size_17 * (abs_17 + size_49 * _unit(bits)) + abs_7 * size_49))
    size_55 = (_wide_damped(size_15, abs(sum_9) + size_54 * _unit(bits), bits) +
        _wide_damped(density_2, size_54, bits))
    term_12 = number_3 * Delta_wide * lam_wide
    ratio_16 = mu_wide * (term_12 - Delta_times_mu - lam_times_mu) / term_7
    size_56 = (mu_wide * (abs(term_12) + abs_16 + lam_times_mu) +
        _wide_damped(abs(ratio_16), size_40, bits))
    size_57 = size_13 * (abs_11 + size_46)
    ratio_17 = (term_11 + lam_squared * (Delta_minus_mu * Delta_minus_mu)) / term_7
    abs_18 = abs(ratio_17)
    size_58 = size_45 + lam_squared * (size_57 + size_57) + _wide_damped(abs_18, size_40, bits)
    size_59 = size_58 * size_41
    sum_10 = number_2 + ratio_17 - Delta_squared
    size_60 = number_2 + size_59 + Delta_squared
    sum_11 = ratio_16 + piece_3 * sum_10
    size_61 = (size_56 * size_41 + (size_23 * (abs(sum_10) + size_60 * _unit(bits)) +
        abs_10 * size_60))
    size_62 = (_wide_damped(size_22, abs(sum_11) + size_61 * _unit(bits), bits) +
        _wide_damped(density_3, size_61, bits))
    ratio_18 = lam_squared * Delta_minus_mu / term_7
    sum_12 = -ratio_18 - piece_4 * ratio_17
    size_63 = ((size_53 + _wide_damped(abs(ratio_18), size_40, bits)) * size_41 +
        (size_28 * (abs_18 + size_59 * _unit(bits)) + abs_13 * size_59))
    size_64 = (_wide_damped(size_27, abs(sum_12) + size_63 * _unit(bits), bits) +
        _wide_damped(density_4, size_63, bits))
    sum_13 = ((piece_7 if holds_2 else number_2) + _wide_damped(density_1, sum_8, bits) +
        _wide_damped(density_2, sum_9, bits))
    size_65 = (size_43 if holds_2 else number_2) + size_52 + size_55 + size_62 + size_64
    sum_14 = (sum_13 + _wide_damped(density_3, sum_11, bits) +
        _wide_damped(density_4, sum_12, bits) - _wide_damped(sum_5, sum_6, bits))
    value = sum_14 - _wide_damped(sum_5, piece_6, bits)
    size = size_65 + size_37 + size_38
    doubt_2 = (size_3 > abs_1 + 1) or (lam_plus_mu * size_5 > abs_2 + _wide(negligible))
    doubt_3 = doubt_2 or (size_14 > abs_5 + 1) or (size_3 > abs_8 + 1)
    doubt_4 = doubt_3 or (size_14 > abs_11 + 1) or (size_40 * size_5 > term_7 + _wide(negligible))
    size_66 = np.float64(_wide_settled((_wide(np.nan) if doubt_4 else value), size, 1152,
        negligible, bits))
    return size_66


def _firm_mse_wide(Delta, lam, mu, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits) or _wide_is_far(_wide(mu), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    mu_wide = _wide(mu)
    number_1 = _wide(0)
    Delta_plus_mu = Delta_wide + mu_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + mu_wide
    holds_1 = Delta_plus_mu > number_1
    Delta_plus_lam = Delta_wide + lam_wide
    size_2 = Delta_abs + lam_wide
    holds_2 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_3 = Delta_minus_lam > number_1
    Delta_minus_mu = Delta_wide - mu_wide
    holds_4 = Delta_minus_mu > number_1
    number_2 = _wide(1)
    mu_squared = mu_wide * mu_wide
    lam_minus_mu = lam_wide - mu_wide
    lam_plus_mu = lam_wide + mu_wide
    term_1 = lam_minus_mu * lam_minus_mu
    size_3 = lam_plus_mu * (abs(lam_minus_mu) + lam_plus_mu * _unit(bits))
    size_4 = size_3 + size_3
    ratio_1 = mu_squared / term_1
    size_5 = 1 / term_1
    size_6 = (mu_squared + _wide_damped(abs(ratio_1), size_4, bits)) * size_5
    lam_squared = lam_wide * lam_wide
    ratio_2 = lam_squared / term_1
    size_7 = (lam_squared + _wide_damped(abs(ratio_2), size_4, bits)) * size_5
    term_2 = Delta_minus_mu * Delta_minus_mu
    abs_1 = abs(Delta_minus_mu)
    size_8 = size_1 * _unit(bits)
    size_9 = size_1 * (abs_1 + size_8)
    size_10 = size_9 + size_9
    size_11 = (_wide_damped(size_7, term_2 + size_10 * _unit(bits), bits) +
        _wide_damped(ratio_2, size_10, bits))
    Delta_squared = Delta_wide * Delta_wide
    piece_1 = ((number_2 if holds_4 else (ratio_1 + _wide_damped(ratio_2, term_2, bits))) if
        holds_3 else Delta_squared)
    size_12 = (number_2 if holds_4 else (size_6 + size_11)) if holds_3 else Delta_squared
    term_3 = Delta_plus_mu * Delta_plus_mu
    abs_2 = abs(Delta_plus_mu)
    size_13 = size_1 * (abs_2 + size_8)
    size_14 = size_13 + size_13
    size_15 = (_wide_damped(size_7, term_3 + size_14 * _unit(bits), bits) +
        _wide_damped(ratio_2, size_14, bits))
    piece_2 = ((piece_1 if holds_2 else (ratio_1 + _wide_damped(ratio_2, term_3, bits))) if
        holds_1 else number_2)
    size_16 = (size_12 if holds_2 else (size_6 + size_15)) if holds_1 else number_2
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_3 = abs(Delta_plus_lam)
    size_17 = _unit(bits) * 1600
    size_18 = size_2 * size_17
    term_4 = lam_wide * mu_squared
    number_3 = _wide(2)
    term_5 = number_3 * lam_wide
    Delta_times_mu = Delta_wide * mu_wide
    abs_4 = abs(Delta_times_mu)
    ratio_3 = (Delta_times_mu * (mu_wide - term_5) - term_4) / term_1
    size_19 = abs_4 * (mu_wide + term_5) + term_4 + _wide_damped(abs(ratio_3), size_4, bits)
    ratio_4 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_4) if holds_2 else ratio_4
    term_6 = number_3 * mu_wide
    term_7 = lam_wide * (term_6 - lam_wide)
    size_20 = lam_wide * (term_6 + lam_wide)
    ratio_5 = (term_7 + lam_squared * term_3) / term_1
    abs_5 = abs(ratio_5)
    size_21 = (size_20 + lam_squared * size_14 + _wide_damped(abs_5, size_4, bits)) * size_5
    sum_1 = Delta_squared - number_2 - ratio_5
    size_22 = Delta_squared + number_2 + size_21
    size_23 = (_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits) *
        (abs(sum_1) + size_22 * _unit(bits)))
    sum_2 = ratio_3 + piece_3 * sum_1
    size_24 = size_19 * size_5 + (size_23 + abs(piece_3) * size_22)
    size_25 = _wide_damped(_wide_damped(density_1, abs_3 * size_2 + 1, bits), abs(sum_2) +
        size_24 * _unit(bits), bits)
    density_2 = _wide_normal_density(Delta_plus_mu, bits)
    size_26 = size_1 * size_17
    size_27 = lam_squared * size_1
    ratio_6 = lam_squared * Delta_plus_mu / term_1
    ratio_7 = _wide_mills_ratio(abs_2, bits)
    piece_4 = (-ratio_7) if holds_1 else ratio_7
    size_28 = (_wide_mills_ratio_error(ratio_7, abs_2, size_1, bits) *
        (abs_5 + size_21 * _unit(bits)))
    sum_3 = ratio_6 + piece_4 * ratio_5
    size_29 = ((size_27 + _wide_damped(abs(ratio_6), size_4, bits)) * size_5 +
        (size_28 + abs(piece_4) * size_21))
    size_30 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_3) +
        size_29 * _unit(bits), bits)
    density_3 = _wide_normal_density(Delta_minus_lam, bits)
    abs_6 = abs(Delta_minus_lam)
    lam_times_mu = lam_wide * mu_wide
    term_8 = number_3 * Delta_wide * lam_wide
    ratio_8 = mu_wide * (term_8 - Delta_times_mu - lam_times_mu) / term_1
    size_31 = (mu_wide * (abs(term_8) + abs_4 + lam_times_mu) +
        _wide_damped(abs(ratio_8), size_4, bits))
    ratio_9 = _wide_mills_ratio(abs_6, bits)
    piece_5 = (-ratio_9) if holds_3 else ratio_9
    ratio_10 = (term_7 + lam_squared * term_2) / term_1
    abs_7 = abs(ratio_10)
    size_32 = (size_20 + lam_squared * size_10 + _wide_damped(abs_7, size_4, bits)) * size_5
    sum_4 = number_2 + ratio_10 - Delta_squared
    size_33 = number_2 + size_32 + Delta_squared
    size_34 = (_wide_mills_ratio_error(ratio_9, abs_6, size_2, bits) *
        (abs(sum_4) + size_33 * _unit(bits)))
    sum_5 = ratio_8 + piece_5 * sum_4
    size_35 = size_31 * size_5 + (size_34 + abs(piece_5) * size_33)
    size_36 = _wide_damped(_wide_damped(density_3, abs_6 * size_2 + 1, bits), abs(sum_5) +
        size_35 * _unit(bits), bits)
    density_4 = _wide_normal_density(Delta_minus_mu, bits)
    ratio_11 = lam_squared * Delta_minus_mu / term_1
    ratio_12 = _wide_mills_ratio(abs_1, bits)
    piece_6 = (-ratio_12) if holds_4 else ratio_12
    size_37 = (_wide_mills_ratio_error(ratio_12, abs_1, size_1, bits) *
        (abs_7 + size_32 * _unit(bits)))
    sum_6 = -ratio_11 - piece_6 * ratio_10
    size_38 = ((size_27 + _wide_damped(abs(ratio_11), size_4, bits)) * size_5 +
        (size_37 + abs(piece_6) * size_32))
    size_39 = _wide_damped(_wide_damped(density_4, abs_1 * size_1 + 1, bits), abs(sum_6) +
        size_38 * _unit(bits), bits)
    size_40 = (size_16 + (size_25 + _wide_damped(density_1, size_24, bits)) +
        (size_30 + _wide_damped(density_2, size_29, bits)))
    sum_7 = (piece_2 + _wide_damped(density_1, sum_2, bits) +
        _wide_damped(density_2, sum_3, bits) + _wide_damped(density_3, sum_5, bits))
    value = sum_7 + _wide_damped(density_4, sum_6, bits)
    size = (size_40 + (size_36 + _wide_damped(density_3, size_35, bits)) +
        (size_39 + _wide_damped(density_4, size_38, bits)))
    doubt_2 = (size_4 * (_unit(bits) * 16) > term_1 + _wide(negligible)) or (size_18 > abs_3 + 1)
    doubt_3 = doubt_2 or (size_26 > abs_2 + 1) or (size_18 > abs_6 + 1)
    size_41 = _wide_settled((_wide(np.nan) if (doubt_3 or (size_26 > abs_1 + 1)) else value), size,
        1152, negligible, bits)
    return np.float64(size_41)


def _garrote_bias_wide_integrand_1_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _wide_damped(abs(ratio_1), abs(to_high) + lam, bits)) * (1 / abs(sum_1))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(_wide_damped(density_1, ratio_1, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits), size_3,
        bits))


def _garrote_bias_wide_integrand_1(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    term_1 = _wide_damped(density_1, lam * lam / (to_high + lam), bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_bias_wide_integrand_2_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = ((lam_squared + _wide_damped(abs(ratio_1), abs(from_low) + lam, bits)) *
        (1 / abs(sum_1)))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(-_wide_damped(density_1, ratio_1, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits), size_3,
        bits))


def _garrote_bias_wide_integrand_2(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    term_1 = -_wide_damped(density_1, lam * lam / (from_low + lam), bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_bias_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 96) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-25)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    size_3 = abs_1 * size_1 + 1
    term_1 = -Delta_plus_lam
    number_2 = _wide(1)
    number_3 = _wide(4)
    size_4 = _wide_rough_integral_of_garrote_bias_wide_integrand_1_size(_wide(-np.inf), term_1,
        number_1, number_2, lam_wide, bits)
    integral_1 = _wide_integral_of_garrote_bias_wide_integrand_1(_wide(-np.inf), term_1, number_1,
        number_2, np.float64(number_3), size_4, 1, lam_wide, bits)
    size_5 = _wide_end_size_of_garrote_bias_wide_integrand_1(term_1, size_1, _wide(-np.inf),
        term_1, lam_wide, bits)
    sum_1 = integral_1 - density_1
    size_6 = size_4 + abs(integral_1) + size_5 + _wide_damped(density_1, size_3, bits)
    term_2 = -Delta_minus_lam
    size_7 = _wide_rough_integral_of_garrote_bias_wide_integrand_2_size(term_2, _wide(np.inf),
        number_1, number_2, lam_wide, bits)
    integral_2 = _wide_integral_of_garrote_bias_wide_integrand_2(term_2, _wide(np.inf), number_1,
        number_2, np.float64(number_3), size_7, 1, lam_wide, bits)
    size_8 = _wide_end_size_of_garrote_bias_wide_integrand_2(term_2, size_1, term_2, _wide(np.inf),
        lam_wide, bits)
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    size_9 = abs_2 * size_1 + 1
    sum_2 = density_2 + integral_2
    size_10 = _wide_damped(density_2, size_9, bits) + (size_7 + abs(integral_2) + size_8)
    sum_3 = sum_1 + sum_2
    size_11 = size_6 + size_10
    piece_1 = (sum_3 if holds_2 else (-(Delta_wide - sum_1 - sum_2))) if holds_1 else sum_3
    size_12 = (size_11 if holds_2 else (Delta_abs + size_6 + size_10)) if holds_1 else size_11
    tail_1 = _wide_normal_tail(Delta_plus_lam, density_1, bits)
    tail_2 = _wide_normal_tail(Delta_minus_lam, density_2, bits)
    value = (piece_1 + _wide_damped(((-tail_2) if holds_2 else tail_2), Delta_wide, bits) -
        _wide_damped(((-tail_1) if holds_1 else tail_1), Delta_wide, bits))
    size = (size_12 + _wide_damped(_wide_damped(tail_2, size_9, bits), Delta_abs, bits) +
        _wide_damped(_wide_damped(tail_1, size_3, bits), Delta_abs, bits))
    size_13 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_13, size, 192, negligible, bits))


def _garrote_variance_wide_integrand_1_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _wide_damped(abs(ratio_1), abs(to_high) + lam, bits)) * (1 / abs(sum_1))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(_wide_damped(density_1, ratio_1, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits), size_3,
        bits))


def _garrote_variance_wide_integrand_1(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    term_1 = _wide_damped(density_1, lam * lam / (to_high + lam), bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_variance_wide_integrand_2_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = ((lam_squared + _wide_damped(abs(ratio_1), abs(from_low) + lam, bits)) *
        (1 / abs(sum_1)))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(-_wide_damped(density_1, ratio_1, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits), size_3,
        bits))


def _garrote_variance_wide_integrand_2(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    term_1 = -_wide_damped(density_1, lam * lam / (from_low + lam), bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_variance_wide_integrand_3_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _wide_damped(abs(ratio_1), abs(to_high) + lam, bits)) * (1 / abs(sum_1))
    sum_2 = x + ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * _unit(bits))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(_wide_damped(density_1, sum_2 * sum_2, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits),
        size_5 + size_5, bits))


def _garrote_variance_wide_integrand_3(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    sum_1 = x + lam * lam / (to_high + lam)
    term_1 = _wide_damped(density_1, sum_1 * sum_1, bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_variance_wide_integrand_4_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = ((lam_squared + _wide_damped(abs(ratio_1), abs(from_low) + lam, bits)) *
        (1 / abs(sum_1)))
    sum_2 = x - ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * _unit(bits))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(_wide_damped(density_1, sum_2 * sum_2, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits),
        size_5 + size_5, bits))


def _garrote_variance_wide_integrand_4(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    sum_1 = x - lam * lam / (from_low + lam)
    term_1 = _wide_damped(density_1, sum_1 * sum_1, bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_variance_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 192) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + lam_wide
    holds_1 = Delta_plus_lam > number_1
    density_1 = _wide_normal_density(Delta_plus_lam, bits)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (_unit(bits) * 1600)
    size_3 = abs_1 * size_1 + 1
    tail_1 = _wide_normal_tail(Delta_plus_lam, density_1, bits)
    size_4 = _wide_damped(tail_1, size_3, bits)
    piece_1 = (-tail_1) if holds_1 else tail_1
    term_1 = _wide_damped(piece_1, Delta_wide, bits)
    size_5 = _wide_damped(size_4, Delta_abs, bits)
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    density_2 = _wide_normal_density(Delta_minus_lam, bits)
    abs_2 = abs(Delta_minus_lam)
    size_6 = abs_2 * size_1 + 1
    tail_2 = _wide_normal_tail(Delta_minus_lam, density_2, bits)
    size_7 = _wide_damped(tail_2, size_6, bits)
    piece_2 = (-tail_2) if holds_2 else tail_2
    term_2 = _wide_damped(piece_2, Delta_wide, bits)
    size_8 = _wide_damped(size_7, Delta_abs, bits)
    sum_1 = term_2 - term_1
    size_9 = size_8 + size_5
    term_3 = -Delta_plus_lam
    number_2 = _wide(1)
    number_3 = _wide(4)
    size_10 = _wide_rough_integral_of_garrote_variance_wide_integrand_1_size(_wide(-np.inf),
        term_3, number_1, number_2, lam_wide, bits)
    integral_1 = _wide_integral_of_garrote_variance_wide_integrand_1(_wide(-np.inf), term_3,
        number_1, number_2, np.float64(number_3), size_10, 1, lam_wide, bits)
    size_11 = _wide_end_size_of_garrote_variance_wide_integrand_1(term_3, size_1, _wide(-np.inf),
        term_3, lam_wide, bits)
    sum_2 = integral_1 - density_1
    size_12 = size_10 + abs(integral_1) + size_11 + _wide_damped(density_1, size_3, bits)
    term_4 = -Delta_minus_lam
    size_13 = _wide_rough_integral_of_garrote_variance_wide_integrand_2_size(term_4, _wide(np.inf),
        number_1, number_2, lam_wide, bits)
    integral_2 = _wide_integral_of_garrote_variance_wide_integrand_2(term_4, _wide(np.inf),
        number_1, number_2, np.float64(number_3), size_13, 1, lam_wide, bits)
    size_14 = _wide_end_size_of_garrote_variance_wide_integrand_2(term_4, size_1, term_4,
        _wide(np.inf), lam_wide, bits)
    sum_3 = density_2 + integral_2
    size_15 = _wide_damped(density_2, size_6, bits) + (size_13 + abs(integral_2) + size_14)
    sum_4 = sum_2 + sum_3
    size_16 = size_12 + size_15
    piece_3 = (sum_4 if holds_2 else (-(Delta_wide - sum_2 - sum_3))) if holds_1 else sum_4
    size_17 = (size_16 if holds_2 else (Delta_abs + size_12 + size_15)) if holds_1 else size_16
    sum_5 = piece_3 + term_2 - term_1
    size_18 = size_17 + size_8 + size_5
    abs_3 = abs(sum_5)
    abs_4 = abs(sum_1)
    size_19 = (_wide_damped(size_9, abs_3 + size_18 * _unit(bits), bits) +
        _wide_damped(abs_4, size_18, bits))
    abs_5 = abs(piece_3)
    size_20 = (_wide_damped(size_9, abs_5 + size_17 * _unit(bits), bits) +
        _wide_damped(abs_4, size_17, bits))
    term_5 = sum_2 * sum_2
    size_21 = size_12 * (abs(sum_2) + size_12 * _unit(bits))
    size_22 = size_21 + size_21
    term_6 = sum_3 * sum_3
    size_23 = abs(sum_3) + size_15 * _unit(bits)
    size_24 = size_15 * size_23
    size_25 = size_24 + size_24
    size_26 = _wide_rough_integral_of_garrote_variance_wide_integrand_3_size(_wide(-np.inf),
        term_3, number_1, number_2, lam_wide, bits)
    integral_3 = _wide_integral_of_garrote_variance_wide_integrand_3(_wide(-np.inf), term_3,
        number_1, number_2, np.float64(number_3), size_26, 1, lam_wide, bits)
    size_27 = _wide_end_size_of_garrote_variance_wide_integrand_3(term_3, size_1, _wide(-np.inf),
        term_3, lam_wide, bits)
    size_28 = size_26 + abs(integral_3) + size_27
    size_29 = _wide_rough_integral_of_garrote_variance_wide_integrand_4_size(term_4, _wide(np.inf),
        number_1, number_2, lam_wide, bits)
    integral_4 = _wide_integral_of_garrote_variance_wide_integrand_4(term_4, _wide(np.inf),
        number_1, number_2, np.float64(number_3), size_29, 1, lam_wide, bits)
    size_30 = _wide_end_size_of_garrote_variance_wide_integrand_4(term_4, size_1, term_4,
        _wide(np.inf), lam_wide, bits)
    size_31 = size_29 + abs(integral_4) + size_30
    number_4 = _wide(2)
    term_7 = number_4 * sum_2
    term_8 = term_7 * sum_3
    size_32 = number_4 * size_12 * size_23 + abs(term_7) * size_15
    size_33 = size_22 + size_25 + size_32 + size_28 + size_31
    term_9 = -(term_5 + term_6 + term_8 - integral_3 - integral_4)
    term_10 = number_4 * Delta_wide
    abs_6 = abs(term_10)
    sum_6 = term_10 * sum_2 + term_10 * sum_3 + integral_3 + integral_4 - term_5
    size_34 = abs_6 * size_12 + abs_6 * size_15 + size_28 + size_31 + size_22
    piece_4 = (term_9 if holds_2 else (sum_6 - term_6 - term_8)) if holds_1 else term_9
    size_35 = (size_33 if holds_2 else (size_34 + size_25 + size_32)) if holds_1 else size_33
    Delta_squared = Delta_wide * Delta_wide
    sum_7 = (piece_4 + _wide_damped(piece_1, Delta_squared, bits) -
        _wide_damped(piece_2, Delta_squared, bits))
    size_36 = (size_35 + _wide_damped(size_4, Delta_squared, bits) +
        _wide_damped(size_7, Delta_squared, bits))
    value = sum_7 - _wide_damped(sum_1, sum_5, bits) - _wide_damped(sum_1, piece_3, bits)
    size = size_36 + size_19 + size_20
    doubt_1 = abs_3 == np.inf
    doubt_2 = ((abs(_magnitude(tail_1)) > 1000000000000000.0) and
        np.isfinite(np.float64(Delta_plus_lam)))
    doubt_3 = ((abs(_magnitude(tail_2)) > 1000000000000000.0) and
        np.isfinite(np.float64(Delta_minus_lam)))
    doubt_4 = abs_5 == np.inf
    doubt_5 = (size_2 > abs_1 + 1) or (size_2 > abs_2 + 1) or (doubt_2 and doubt_1)
    doubt_6 = doubt_5 or (doubt_3 and doubt_1) or (doubt_2 and doubt_4) or (doubt_3 and doubt_4)
    size_37 = np.float64(_wide_settled((_wide(np.nan) if doubt_6 else value), size, 192,
        negligible, bits))
    return size_37


def _garrote_mse_wide_integrand_1_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = lam_squared / sum_1
    size_3 = (lam_squared + _wide_damped(abs(ratio_1), abs(to_high) + lam, bits)) * (1 / abs(sum_1))
    sum_2 = x + ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * _unit(bits))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(_wide_damped(density_1, sum_2 * sum_2, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits),
        size_5 + size_5, bits))


def _garrote_mse_wide_integrand_1(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    sum_1 = x + lam * lam / (to_high + lam)
    term_1 = _wide_damped(density_1, sum_1 * sum_1, bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_mse_wide_integrand_2_size(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = lam_squared / sum_1
    size_3 = ((lam_squared + _wide_damped(abs(ratio_1), abs(from_low) + lam, bits)) *
        (1 / abs(sum_1)))
    sum_2 = x - ratio_1
    size_4 = abs(x) + size_3
    size_5 = size_4 * (abs(sum_2) + size_4 * _unit(bits))
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(_wide_damped(density_1, sum_2 * sum_2, bits)))))
    return (_wide(0) if holds_1 else _wide_damped(_wide_damped(density_1, x * x + 1, bits),
        size_5 + size_5, bits))


def _garrote_mse_wide_integrand_2(x, from_low, to_high, lam, bits):
    size_1 = (159 * _wide(281474976710656) + 87029561399842) * 281474976710656
    size_2 = (size_1 + 75874210824748) * 281474976710656 + 163163942752256
    density_1 = _wide_normal_density(x, bits)
    sum_1 = x - lam * lam / (from_low + lam)
    term_1 = _wide_damped(density_1, sum_1 * sum_1, bits)
    holds_1 = ((1 / (size_2 * 281474976710656 + 0) > density_1) and
        (not (_wide(np.inf) > abs(term_1))))
    return _wide(0) if holds_1 else term_1


def _garrote_mse_wide(Delta, lam, bits):
    negligible = (0 if ((bits < 192) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Delta_wide = _wide(Delta)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_plus_lam = Delta_wide + lam_wide
    size_1 = abs(Delta_wide) + lam_wide
    holds_1 = Delta_plus_lam > number_1
    Delta_minus_lam = Delta_wide - lam_wide
    holds_2 = Delta_minus_lam > number_1
    term_1 = -Delta_plus_lam
    number_2 = _wide(1)
    number_3 = _wide(4)
    size_2 = _wide_rough_integral_of_garrote_mse_wide_integrand_1_size(_wide(-np.inf), term_1,
        number_1, number_2, lam_wide, bits)
    integral_1 = _wide_integral_of_garrote_mse_wide_integrand_1(_wide(-np.inf), term_1, number_1,
        number_2, np.float64(number_3), size_2, 1, lam_wide, bits)
    size_3 = _wide_end_size_of_garrote_mse_wide_integrand_1(term_1, size_1, _wide(-np.inf), term_1,
        lam_wide, bits)
    size_4 = size_2 + abs(integral_1) + size_3
    term_2 = -Delta_minus_lam
    size_5 = _wide_rough_integral_of_garrote_mse_wide_integrand_2_size(term_2, _wide(np.inf),
        number_1, number_2, lam_wide, bits)
    integral_2 = _wide_integral_of_garrote_mse_wide_integrand_2(term_2, _wide(np.inf), number_1,
        number_2, np.float64(number_3), size_5, 1, lam_wide, bits)
    size_6 = _wide_end_size_of_garrote_mse_wide_integrand_2(term_2, size_1, term_2, _wide(np.inf),
        lam_wide, bits)
    size_7 = size_5 + abs(integral_2) + size_6
    sum_1 = integral_1 + integral_2
    size_8 = size_4 + size_7
    Delta_squared = Delta_wide * Delta_wide
    piece_1 = ((sum_1 if holds_2 else (Delta_squared + integral_1 + integral_2)) if holds_1 else
        sum_1)
    size_9 = (size_8 if holds_2 else (Delta_squared + size_4 + size_7)) if holds_1 else size_8
    abs_1 = abs(Delta_plus_lam)
    size_10 = size_1 * (_unit(bits) * 1600)
    tail_1 = _wide_normal_tail(Delta_plus_lam, _wide_normal_density(Delta_plus_lam, bits), bits)
    abs_2 = abs(Delta_minus_lam)
    tail_2 = _wide_normal_tail(Delta_minus_lam, _wide_normal_density(Delta_minus_lam, bits), bits)
    size_11 = (size_9 + _wide_damped(_wide_damped(tail_1, abs_1 * size_1 + 1, bits), Delta_squared,
        bits))
    value = (piece_1 + _wide_damped(((-tail_1) if holds_1 else tail_1), Delta_squared, bits) -
        _wide_damped(((-tail_2) if holds_2 else tail_2), Delta_squared, bits))
    size = (size_11 + _wide_damped(_wide_damped(tail_2, abs_2 * size_1 + 1, bits), Delta_squared,
        bits))
    size_12 = _wide(np.nan) if ((size_10 > abs_1 + 1) or (size_10 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_12, size, 192, negligible, bits))


def _garrote_estimator_wide(Z, lam, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300)
    Z_wide = _wide(Z)
    lam_wide = _wide(lam)
    Z_abs = abs(Z_wide)
    doubt_1 = abs(Z_abs - lam_wide) < (Z_abs + lam_wide) * (_unit(bits) * 16)
    number_1 = _wide(1)
    piece_1 = number_1 if ((lam_wide if doubt_1 else Z_abs) > lam_wide) else _wide(0)
    holds_1 = Z_abs > _wide(1e+30)
    lam_squared = lam_wide * lam_wide
    ratio_1 = lam_squared / (Z_wide * Z_wide)
    ratio_2 = lam_squared / Z_wide
    piece_2 = _wide_damped(number_1 - ratio_1, Z_wide, bits) if holds_1 else (Z_wide - ratio_2)
    size_1 = _wide_damped(number_1 + ratio_1, Z_abs, bits) if holds_1 else (Z_abs + abs(ratio_2))
    value = _wide_damped(piece_1, piece_2, bits)
    size = _wide_damped(piece_1, size_1, bits)
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _limited_translation_bias_wide(Delta, m, w, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(m), _wide(1e+30), bits) or _wide_is_far(_wide(w), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    m_wide = _wide(m)
    w_wide = _wide(w)
    number_1 = _wide(0)
    m_over_w = m_wide / w_wide
    sum_1 = Delta_wide + m_over_w
    size_1 = abs(Delta_wide) + m_over_w
    holds_1 = sum_1 > number_1
    sum_2 = Delta_wide - m_over_w
    holds_2 = sum_2 > number_1
    term_1 = -m_wide
    piece_1 = ((term_1 if holds_2 else _wide_damped(-w_wide, Delta_wide, bits)) if holds_1 else
        m_wide)
    density_1 = _wide_normal_density(sum_1, bits)
    abs_1 = abs(sum_1)
    size_2 = size_1 * (_unit(bits) * 1600)
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    Delta_times_w = Delta_wide * w_wide
    sum_3 = term_1 - Delta_times_w
    size_3 = m_wide + abs(Delta_times_w)
    size_4 = size_3 * _unit(bits)
    size_5 = (_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits) * (abs(sum_3) + size_4) +
        abs(piece_2) * size_3)
    sum_4 = piece_2 * sum_3 - w_wide
    size_6 = size_5 + w_wide
    size_7 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_4) +
        size_6 * _unit(bits), bits)
    density_2 = _wide_normal_density(sum_2, bits)
    abs_2 = abs(sum_2)
    ratio_2 = _wide_mills_ratio(abs_2, bits)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    sum_5 = Delta_times_w - m_wide
    size_8 = (_wide_mills_ratio_error(ratio_2, abs_2, size_1, bits) * (abs(sum_5) + size_4) +
        abs(piece_3) * size_3)
    sum_6 = w_wide + piece_3 * sum_5
    size_9 = w_wide + size_8
    size_10 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_6) +
        size_9 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_4, bits) + _wide_damped(density_2, sum_6, bits)
    size = (abs(piece_1) + (size_7 + _wide_damped(density_1, size_6, bits)) +
        (size_10 + _wide_damped(density_2, size_9, bits)))
    size_11 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_11, size, 1152, negligible, bits))


def _limited_translation_variance_wide(Delta, m, w, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(m), _wide(1e+30), bits) or _wide_is_far(_wide(w), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    m_wide = _wide(m)
    w_wide = _wide(w)
    m_over_w = m_wide / w_wide
    sum_1 = Delta_wide + m_over_w
    size_1 = abs(Delta_wide) + m_over_w
    density_1 = _wide_normal_density(sum_1, bits)
    abs_1 = abs(sum_1)
    size_2 = size_1 * (_unit(bits) * 1600)
    size_3 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    number_1 = _wide(0)
    holds_1 = sum_1 > number_1
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    size_4 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
    piece_1 = (-ratio_1) if holds_1 else ratio_1
    Delta_times_w = Delta_wide * w_wide
    term_1 = -m_wide
    sum_2 = term_1 - Delta_times_w
    size_5 = m_wide + abs(Delta_times_w)
    size_6 = size_5 * _unit(bits)
    abs_2 = abs(piece_1)
    sum_3 = piece_1 * sum_2 - w_wide
    size_7 = size_4 * (abs(sum_2) + size_6) + abs_2 * size_5 + w_wide
    term_2 = _wide_damped(density_1, sum_3, bits)
    size_8 = (_wide_damped(size_3, abs(sum_3) + size_7 * _unit(bits), bits) +
        _wide_damped(density_1, size_7, bits))
    sum_4 = Delta_wide - m_over_w
    density_2 = _wide_normal_density(sum_4, bits)
    abs_3 = abs(sum_4)
    size_9 = _wide_damped(density_2, abs_3 * size_1 + 1, bits)
    holds_2 = sum_4 > number_1
    ratio_2 = _wide_mills_ratio(abs_3, bits)
    size_10 = _wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    sum_5 = Delta_times_w - m_wide
    abs_4 = abs(piece_2)
    sum_6 = w_wide + piece_2 * sum_5
    size_11 = w_wide + (size_10 * (abs(sum_5) + size_6) + abs_4 * size_5)
    term_3 = _wide_damped(density_2, sum_6, bits)
    size_12 = (_wide_damped(size_9, abs(sum_6) + size_11 * _unit(bits), bits) +
        _wide_damped(density_2, size_11, bits))
    sum_7 = term_2 + term_3
    size_13 = size_8 + size_12
    piece_3 = ((term_1 if holds_2 else _wide_damped(-w_wide, Delta_wide, bits)) if holds_1 else
        m_wide)
    abs_5 = abs(piece_3)
    sum_8 = piece_3 + term_2 + term_3
    size_14 = abs_5 + size_8 + size_12
    size_15 = (_wide_damped(size_13, abs(sum_8) + size_14 * _unit(bits), bits) +
        _wide_damped(abs(sum_7), size_14, bits))
    number_2 = _wide(1)
    sum_9 = w_wide - number_2
    size_16 = w_wide + number_2
    size_17 = size_16 * (abs(sum_9) + size_16 * _unit(bits))
    size_18 = (number_2 if holds_2 else (size_17 + size_17)) if holds_1 else number_2
    size_19 = w_wide * size_5
    w_squared = w_wide * w_wide
    m_squared = m_wide * m_wide
    term_4 = 2 * w_wide
    sum_10 = w_squared + Delta_wide * Delta_wide * w_squared
    sum_11 = sum_10 - m_squared - term_4
    size_20 = sum_10 + m_squared + term_4
    size_21 = abs(sum_11) + size_20 * _unit(bits)
    sum_12 = w_wide * sum_5 + piece_1 * sum_11
    size_22 = size_19 + (size_4 * size_21 + abs_2 * size_20)
    size_23 = (_wide_damped(size_3, abs(sum_12) + size_22 * _unit(bits), bits) +
        _wide_damped(density_1, size_22, bits))
    sum_13 = w_wide * sum_2 - piece_2 * sum_11
    size_24 = size_19 + (size_10 * size_21 + abs_4 * size_20)
    size_25 = (_wide_damped(size_9, abs(sum_13) + size_24 * _unit(bits), bits) +
        _wide_damped(density_2, size_24, bits))
    sum_14 = (((number_2 if holds_2 else (sum_9 * sum_9)) if holds_1 else number_2) +
        _wide_damped(density_1, sum_12, bits))
    value = (sum_14 + _wide_damped(density_2, sum_13, bits) - _wide_damped(sum_7, sum_8, bits) -
        _wide_damped(sum_7, piece_3, bits))
    size = size_18 + size_23 + size_25 + size_15 + _wide_damped(size_13, abs_5, bits)
    size_26 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_3 + 1)) else value
    return np.float64(_wide_settled(size_26, size, 1152, negligible, bits))


def _limited_translation_mse_wide(Delta, m, w, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(m), _wide(1e+30), bits) or _wide_is_far(_wide(w), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    m_wide = _wide(m)
    w_wide = _wide(w)
    number_1 = _wide(0)
    m_over_w = m_wide / w_wide
    sum_1 = Delta_wide + m_over_w
    size_1 = abs(Delta_wide) + m_over_w
    holds_1 = sum_1 > number_1
    sum_2 = Delta_wide - m_over_w
    holds_2 = sum_2 > number_1
    number_2 = _wide(1)
    m_squared = m_wide * m_wide
    sum_3 = number_2 + m_squared
    sum_4 = w_wide - number_2
    size_2 = w_wide + number_2
    size_3 = size_2 * (abs(sum_4) + size_2 * _unit(bits))
    w_squared = w_wide * w_wide
    Delta_squared = Delta_wide * Delta_wide
    term_1 = _wide_damped(w_squared, Delta_squared, bits)
    piece_1 = (sum_3 if holds_2 else (sum_4 * sum_4 + term_1)) if holds_1 else sum_3
    size_4 = (sum_3 if holds_2 else (size_3 + size_3 + term_1)) if holds_1 else sum_3
    density_1 = _wide_normal_density(sum_1, bits)
    abs_1 = abs(sum_1)
    size_5 = size_1 * (_unit(bits) * 1600)
    Delta_times_w = Delta_wide * w_wide
    size_6 = w_wide * (abs(Delta_times_w) + m_wide)
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    term_2 = 2 * w_wide
    sum_5 = w_squared + Delta_squared * w_squared
    sum_6 = sum_5 - m_squared - term_2
    size_7 = sum_5 + m_squared + term_2
    size_8 = abs(sum_6) + size_7 * _unit(bits)
    size_9 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits) * size_8 + abs(piece_2) * size_7
    sum_7 = w_wide * (Delta_times_w - m_wide) + piece_2 * sum_6
    size_10 = size_6 + size_9
    size_11 = _wide_damped(_wide_damped(density_1, abs_1 * size_1 + 1, bits), abs(sum_7) +
        size_10 * _unit(bits), bits)
    density_2 = _wide_normal_density(sum_2, bits)
    abs_2 = abs(sum_2)
    ratio_2 = _wide_mills_ratio(abs_2, bits)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_12 = _wide_mills_ratio_error(ratio_2, abs_2, size_1, bits) * size_8 + abs(piece_3) * size_7
    sum_8 = -(w_wide * (m_wide + Delta_times_w)) - piece_3 * sum_6
    size_13 = size_6 + size_12
    size_14 = _wide_damped(_wide_damped(density_2, abs_2 * size_1 + 1, bits), abs(sum_8) +
        size_13 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_7, bits) + _wide_damped(density_2, sum_8, bits)
    size = (size_4 + (size_11 + _wide_damped(density_1, size_10, bits)) +
        (size_14 + _wide_damped(density_2, size_13, bits)))
    size_15 = _wide(np.nan) if ((size_5 > abs_1 + 1) or (size_5 > abs_2 + 1)) else value
    return np.float64(_wide_settled(size_15, size, 1152, negligible, bits))


def _limited_translation_estimator_wide(Z, m, w, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(m), _wide(1e+30), bits) or _wide_is_far(_wide(w), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Z_wide = _wide(Z)
    m_wide = _wide(m)
    max_1 = _wide_max(-m_wide, _wide_min(m_wide, _wide_damped(_wide(w), Z_wide, bits), bits), bits)
    value = Z_wide - max_1
    size = abs(Z_wide) + abs(max_1)
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _hodges_bias_wide(Delta, n, w, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(n), _wide(1e+30), bits) or _wide_is_far(_wide(w), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    w_wide = _wide(w)
    number_1 = _wide(0)
    sqrt_1 = _wide(n).sqrt().sqrt()
    sum_1 = Delta_wide + sqrt_1
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + sqrt_1
    holds_1 = sum_1 > number_1
    sum_2 = Delta_wide - sqrt_1
    holds_2 = sum_2 > number_1
    number_2 = _wide(1)
    sum_3 = w_wide - number_2
    size_2 = w_wide + number_2
    abs_1 = abs(number_1)
    piece_1 = ((number_1 if holds_2 else _wide_damped(sum_3, Delta_wide, bits)) if holds_1 else
        number_1)
    size_3 = (abs_1 if holds_2 else _wide_damped(size_2, Delta_abs, bits)) if holds_1 else abs_1
    density_1 = _wide_normal_density(sum_1, bits)
    abs_2 = abs(sum_1)
    size_4 = size_1 * (_unit(bits) * 1600)
    ratio_1 = _wide_mills_ratio(abs_2, bits)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    term_1 = Delta_wide * sum_3
    size_5 = Delta_abs * size_2
    size_6 = abs(term_1) + size_5 * _unit(bits)
    size_7 = _wide_mills_ratio_error(ratio_1, abs_2, size_1, bits) * size_6 + abs(piece_2) * size_5
    sum_4 = sum_3 + piece_2 * term_1
    size_8 = size_2 + size_7
    size_9 = _wide_damped(_wide_damped(density_1, abs_2 * size_1 + 1, bits), abs(sum_4) +
        size_8 * _unit(bits), bits)
    density_2 = _wide_normal_density(sum_2, bits)
    abs_3 = abs(sum_2)
    ratio_2 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_10 = _wide_mills_ratio_error(ratio_2, abs_3, size_1, bits) * size_6 + abs(piece_3) * size_5
    sum_5 = -sum_3 - piece_3 * term_1
    size_11 = size_2 + size_10
    size_12 = _wide_damped(_wide_damped(density_2, abs_3 * size_1 + 1, bits), abs(sum_5) +
        size_11 * _unit(bits), bits)
    value = piece_1 + _wide_damped(density_1, sum_4, bits) + _wide_damped(density_2, sum_5, bits)
    size = (size_3 + (size_9 + _wide_damped(density_1, size_8, bits)) +
        (size_12 + _wide_damped(density_2, size_11, bits)))
    size_13 = _wide(np.nan) if ((size_4 > abs_2 + 1) or (size_4 > abs_3 + 1)) else value
    return np.float64(_wide_settled(size_13, size, 1152, negligible, bits))


def _hodges_variance_wide(Delta, n, w, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(n), _wide(1e+30), bits) or _wide_is_far(_wide(w), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    w_wide = _wide(w)
    sqrt_1 = _wide(n).sqrt().sqrt()
    sum_1 = Delta_wide + sqrt_1
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + sqrt_1
    density_1 = _wide_normal_density(sum_1, bits)
    abs_1 = abs(sum_1)
    size_2 = size_1 * (_unit(bits) * 1600)
    size_3 = _wide_damped(density_1, abs_1 * size_1 + 1, bits)
    number_1 = _wide(1)
    sum_2 = w_wide - number_1
    sum_3 = w_wide + number_1
    number_2 = _wide(0)
    holds_1 = sum_1 > number_2
    ratio_1 = _wide_mills_ratio(abs_1, bits)
    size_4 = _wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
    piece_1 = (-ratio_1) if holds_1 else ratio_1
    term_1 = Delta_wide * sum_2
    size_5 = Delta_abs * sum_3
    size_6 = abs(term_1) + size_5 * _unit(bits)
    abs_2 = abs(piece_1)
    sum_4 = sum_2 + piece_1 * term_1
    size_7 = sum_3 + (size_4 * size_6 + abs_2 * size_5)
    term_2 = _wide_damped(density_1, sum_4, bits)
    size_8 = (_wide_damped(size_3, abs(sum_4) + size_7 * _unit(bits), bits) +
        _wide_damped(density_1, size_7, bits))
    sum_5 = Delta_wide - sqrt_1
    density_2 = _wide_normal_density(sum_5, bits)
    abs_3 = abs(sum_5)
    size_9 = _wide_damped(density_2, abs_3 * size_1 + 1, bits)
    term_3 = -sum_2
    holds_2 = sum_5 > number_2
    ratio_2 = _wide_mills_ratio(abs_3, bits)
    size_10 = _wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    abs_4 = abs(piece_2)
    sum_6 = term_3 - piece_2 * term_1
    size_11 = sum_3 + (size_10 * size_6 + abs_4 * size_5)
    term_4 = _wide_damped(density_2, sum_6, bits)
    size_12 = (_wide_damped(size_9, abs(sum_6) + size_11 * _unit(bits), bits) +
        _wide_damped(density_2, size_11, bits))
    sum_7 = term_2 + term_4
    size_13 = size_8 + size_12
    abs_5 = abs(number_2)
    piece_3 = ((number_2 if holds_2 else _wide_damped(sum_2, Delta_wide, bits)) if holds_1 else
        number_2)
    size_14 = (abs_5 if holds_2 else _wide_damped(sum_3, Delta_abs, bits)) if holds_1 else abs_5
    sum_8 = piece_3 + term_2 + term_4
    size_15 = size_14 + size_8 + size_12
    abs_6 = abs(sum_7)
    size_16 = (_wide_damped(size_13, abs(sum_8) + size_15 * _unit(bits), bits) +
        _wide_damped(abs_6, size_15, bits))
    size_17 = (_wide_damped(size_13, abs(piece_3) + size_14 * _unit(bits), bits) +
        _wide_damped(abs_6, size_14, bits))
    w_squared = w_wide * w_wide
    piece_4 = (number_1 if holds_2 else w_squared) if holds_1 else number_1
    term_5 = term_3 * term_3
    abs_7 = abs(sum_2)
    size_18 = sum_3 * (abs_7 + sum_3 * _unit(bits))
    size_19 = size_18 + size_18
    term_6 = sqrt_1 * sum_3
    Delta_squared = Delta_wide * Delta_wide
    sum_9 = w_squared + Delta_squared * term_5 - number_1
    size_20 = w_squared + Delta_squared * size_19 + number_1
    size_21 = abs(sum_9) + size_20 * _unit(bits)
    sum_10 = Delta_wide * term_5 - term_6 * sum_2 + piece_1 * sum_9
    size_22 = Delta_abs * size_19 + term_6 * sum_3 + (size_4 * size_21 + abs_2 * size_20)
    size_23 = (_wide_damped(size_3, abs(sum_10) + size_22 * _unit(bits), bits) +
        _wide_damped(density_1, size_22, bits))
    Delta_times_w = Delta_wide * w_wide
    term_7 = w_wide * sqrt_1
    sum_11 = Delta_times_w - Delta_wide + sqrt_1 + term_7
    size_24 = abs(Delta_times_w) + Delta_abs + sqrt_1 + term_7
    sum_12 = -(sum_2 * sum_11) - piece_2 * sum_9
    size_25 = (sum_3 * (abs(sum_11) + size_24 * _unit(bits)) + abs_7 * size_24 +
        (size_10 * size_21 + abs_4 * size_20))
    size_26 = (_wide_damped(size_9, abs(sum_12) + size_25 * _unit(bits), bits) +
        _wide_damped(density_2, size_25, bits))
    sum_13 = (piece_4 + _wide_damped(density_1, sum_10, bits) +
        _wide_damped(density_2, sum_12, bits) - _wide_damped(sum_7, sum_8, bits))
    value = sum_13 - _wide_damped(sum_7, piece_3, bits)
    size = piece_4 + size_23 + size_26 + size_16 + size_17
    size_27 = _wide(np.nan) if ((size_2 > abs_1 + 1) or (size_2 > abs_3 + 1)) else value
    return np.float64(_wide_settled(size_27, size, 1152, negligible, bits))


def _hodges_mse_wide(Delta, n, w, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(n), _wide(1e+30), bits) or _wide_is_far(_wide(w), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Delta_wide = _wide(Delta)
    w_wide = _wide(w)
    number_1 = _wide(0)
    sqrt_1 = _wide(n).sqrt().sqrt()
    sum_1 = Delta_wide + sqrt_1
    Delta_abs = abs(Delta_wide)
    size_1 = Delta_abs + sqrt_1
    holds_1 = sum_1 > number_1
    sum_2 = Delta_wide - sqrt_1
    holds_2 = sum_2 > number_1
    number_2 = _wide(1)
    w_squared = w_wide * w_wide
    sum_3 = w_wide - number_2
    sum_4 = w_wide + number_2
    abs_1 = abs(sum_3)
    size_2 = sum_4 * (abs_1 + sum_4 * _unit(bits))
    size_3 = size_2 + size_2
    Delta_squared = Delta_wide * Delta_wide
    piece_1 = (number_2 if holds_2 else (w_squared +
        _wide_damped(sum_3 * sum_3, Delta_squared, bits)))
    size_4 = ((number_2 if holds_2 else (w_squared + _wide_damped(size_3, Delta_squared, bits))) if
        holds_1 else number_2)
    density_1 = _wide_normal_density(sum_1, bits)
    abs_2 = abs(sum_1)
    size_5 = size_1 * (_unit(bits) * 1600)
    term_1 = -sum_3
    term_2 = term_1 * term_1
    term_3 = sqrt_1 * sum_4
    ratio_1 = _wide_mills_ratio(abs_2, bits)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    sum_5 = w_squared + Delta_squared * term_2 - number_2
    size_6 = w_squared + Delta_squared * size_3 + number_2
    size_7 = abs(sum_5) + size_6 * _unit(bits)
    size_8 = _wide_mills_ratio_error(ratio_1, abs_2, size_1, bits) * size_7 + abs(piece_2) * size_6
    sum_6 = Delta_wide * term_2 - term_3 * sum_3 + piece_2 * sum_5
    size_9 = Delta_abs * size_3 + term_3 * sum_4 + size_8
    size_10 = _wide_damped(_wide_damped(density_1, abs_2 * size_1 + 1, bits), abs(sum_6) +
        size_9 * _unit(bits), bits)
    density_2 = _wide_normal_density(sum_2, bits)
    abs_3 = abs(sum_2)
    Delta_times_w = Delta_wide * w_wide
    term_4 = w_wide * sqrt_1
    sum_7 = Delta_times_w - Delta_wide + sqrt_1 + term_4
    size_11 = abs(Delta_times_w) + Delta_abs + sqrt_1 + term_4
    ratio_2 = _wide_mills_ratio(abs_3, bits)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_12 = _wide_mills_ratio_error(ratio_2, abs_3, size_1, bits) * size_7 + abs(piece_3) * size_6
    sum_8 = -(sum_3 * sum_7) - piece_3 * sum_5
    size_13 = sum_4 * (abs(sum_7) + size_11 * _unit(bits)) + abs_1 * size_11 + size_12
    size_14 = _wide_damped(_wide_damped(density_2, abs_3 * size_1 + 1, bits), abs(sum_8) +
        size_13 * _unit(bits), bits)
    value = ((piece_1 if holds_1 else number_2) + _wide_damped(density_1, sum_6, bits) +
        _wide_damped(density_2, sum_8, bits))
    size = (size_4 + (size_10 + _wide_damped(density_1, size_9, bits)) +
        (size_14 + _wide_damped(density_2, size_13, bits)))
    size_15 = _wide(np.nan) if ((size_5 > abs_2 + 1) or (size_5 > abs_3 + 1)) else value
    return np.float64(_wide_settled(size_15, size, 1152, negligible, bits))


def _pretest_f_bias_wide(Delta, nu, F, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(F), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    F_wide = _wide(F)
    number_1 = _wide(0)
    number_2 = _wide(3)
    Delta_squared = Delta_wide * Delta_wide
    holds_1 = F_wide - number_2 - Delta_squared > number_1
    piece_1 = (-Delta_wide) if holds_1 else number_1
    term_1 = 1 / number_2 * F_wide
    tail_1 = _wide_ncf_tail(term_1, number_2, nu_wide, Delta_squared, holds_1, bits)
    size_1 = _wide_ncf_error(tail_1, term_1, number_2, nu_wide, Delta_squared, term_1, number_2,
        nu_wide, Delta_squared, bits)
    value = piece_1 - _wide_damped(((-tail_1) if holds_1 else tail_1), Delta_wide, bits)
    size = abs(piece_1) + _wide_damped(size_1, abs(Delta_wide), bits)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _pretest_f_variance_wide(Delta, nu, F, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(F), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    F_wide = _wide(F)
    number_1 = _wide(0)
    number_2 = _wide(5)
    Delta_squared = Delta_wide * Delta_wide
    holds_1 = F_wide - number_2 - Delta_squared > number_1
    number_3 = _wide(3)
    holds_2 = F_wide - number_3 - Delta_squared > number_1
    number_4 = _wide(1)
    piece_1 = number_1 if holds_1 else (Delta_squared if holds_2 else number_4)
    term_1 = number_4 / number_3 * F_wide
    tail_1 = _wide_ncf_tail(term_1, number_3, nu_wide, Delta_squared, holds_2, bits)
    size_1 = _wide_ncf_error(tail_1, term_1, number_3, nu_wide, Delta_squared, term_1, number_3,
        nu_wide, Delta_squared, bits)
    piece_2 = (-tail_1) if holds_2 else tail_1
    piece_3 = number_4 if holds_1 else (number_4 if holds_2 else number_1)
    sum_1 = piece_3 + piece_2
    abs_1 = abs(piece_3)
    size_2 = abs_1 + size_1
    size_3 = (_wide_damped(size_1, abs(sum_1) + size_2 * _unit(bits), bits) +
        _wide_damped(abs(piece_2), size_2, bits))
    term_2 = _wide_damped(_wide_damped(piece_2, sum_1, bits) +
        _wide_damped(piece_2, piece_3, bits), Delta_squared, bits)
    term_3 = number_4 / number_2 * F_wide
    tail_2 = _wide_ncf_tail(term_3, number_2, nu_wide, Delta_squared, holds_1, bits)
    size_4 = _wide_ncf_error(tail_2, term_3, number_2, nu_wide, Delta_squared, term_3, number_2,
        nu_wide, Delta_squared, bits)
    term_4 = 2 * Delta_squared
    sum_2 = (piece_1 + _wide_damped(piece_2, term_4 - number_4, bits) -
        _wide_damped(((-tail_2) if holds_1 else tail_2), Delta_squared, bits))
    size_5 = (abs(piece_1) + _wide_damped(size_1, term_4 + number_4, bits) +
        _wide_damped(size_4, Delta_squared, bits))
    value = sum_2 - term_2
    size = size_5 + _wide_damped(size_3 + _wide_damped(size_1, abs_1, bits), Delta_squared, bits)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _pretest_f_mse_wide(Delta, nu, F, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(F), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    F_wide = _wide(F)
    number_1 = _wide(0)
    number_2 = _wide(5)
    Delta_squared = Delta_wide * Delta_wide
    holds_1 = F_wide - number_2 - Delta_squared > number_1
    number_3 = _wide(3)
    holds_2 = F_wide - number_3 - Delta_squared > number_1
    term_1 = 2 * Delta_squared
    number_4 = _wide(1)
    piece_1 = Delta_squared if holds_1 else (term_1 if holds_2 else number_4)
    term_2 = number_4 / number_2 * F_wide
    tail_1 = _wide_ncf_tail(term_2, number_2, nu_wide, Delta_squared, holds_1, bits)
    size_1 = _wide_ncf_error(tail_1, term_2, number_2, nu_wide, Delta_squared, term_2, number_2,
        nu_wide, Delta_squared, bits)
    term_3 = number_4 / number_3 * F_wide
    tail_2 = _wide_ncf_tail(term_3, number_3, nu_wide, Delta_squared, holds_2, bits)
    size_2 = _wide_ncf_error(tail_2, term_3, number_3, nu_wide, Delta_squared, term_3, number_3,
        nu_wide, Delta_squared, bits)
    sum_1 = piece_1 + _wide_damped(((-tail_2) if holds_2 else tail_2), term_1 - number_4, bits)
    value = sum_1 - _wide_damped(((-tail_1) if holds_1 else tail_1), Delta_squared, bits)
    size = (piece_1 + _wide_damped(size_2, term_1 + number_4, bits) +
        _wide_damped(size_1, Delta_squared, bits))
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _stein_s_variance_wide(Delta, nu, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    c_wide = _wide(c)
    holds_1 = Delta_wide > 0
    density_1 = _wide_normal_density(Delta_wide, bits)
    size_1 = Delta_wide * Delta_wide + 1
    tail_1 = _wide_normal_tail(Delta_wide, density_1, bits)
    number_1 = _wide(2)
    sqrt_1 = number_1.sqrt()
    sqrt_2 = nu_wide.sqrt()
    number_2 = _wide(0.5)
    term_1 = number_2 * nu_wide
    ratio_1 = _wide_gamma_ratio(term_1, number_2, bits)
    size_2 = _wide_gamma_ratio_error(ratio_1, term_1, number_2, term_1, number_2, bits)
    term_2 = _wide(-2) * c_wide * sqrt_1
    size_3 = 1 / sqrt_2
    term_3 = _wide_damped(((-tail_1) if holds_1 else tail_1), term_2 * ratio_1 / sqrt_2, bits)
    size_4 = _wide_damped(_wide_damped(tail_1, size_1, bits), abs(term_2) * size_2 * size_3, bits)
    term_4 = c_wide * sqrt_1
    ratio_2 = term_4 * ratio_1 / sqrt_2
    size_5 = term_4 * size_2 * size_3
    piece_1 = (-ratio_2) if holds_1 else ratio_2
    sum_1 = piece_1 + term_3
    size_6 = size_5 + size_4
    size_7 = (_wide_damped(size_4, abs(sum_1) + size_6 * _unit(bits), bits) +
        _wide_damped(abs(term_3), size_6, bits))
    c_squared = c_wide * c_wide
    term_5 = number_1 * c_squared
    sum_2 = nu_wide + nu_wide * c_squared
    term_6 = _wide(-4) * c_wide * sqrt_1
    sum_3 = ((sum_2 - term_5 * (ratio_1 * ratio_1)) / nu_wide +
        _wide_damped(density_1, term_6 * ratio_1 / sqrt_2, bits))
    size_8 = ((sum_2 + term_5 * (size_2 * size_2)) * (1 / nu_wide) +
        _wide_damped(_wide_damped(density_1, size_1, bits), abs(term_6) * size_2 * size_3, bits))
    value = sum_3 - _wide_damped(term_3, sum_1, bits) - _wide_damped(term_3, piece_1, bits)
    size = size_8 + size_7 + _wide_damped(size_4, size_5, bits)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _stein_s_mse_wide(Delta, nu, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    c_wide = _wide(c)
    density_1 = _wide_normal_density(Delta_wide, bits)
    sqrt_1 = nu_wide.sqrt()
    number_1 = _wide(0.5)
    term_1 = number_1 * nu_wide
    ratio_1 = _wide_gamma_ratio(term_1, number_1, bits)
    term_2 = _wide(-4) * c_wide * _wide(2).sqrt()
    size_1 = (abs(term_2) * _wide_gamma_ratio_error(ratio_1, term_1, number_1, term_1, number_1,
        bits))
    size_2 = _wide_damped(_wide_damped(density_1, Delta_wide * Delta_wide + 1, bits),
        size_1 * (1 / sqrt_1), bits)
    sum_1 = 1 + c_wide * c_wide
    value = sum_1 + _wide_damped(density_1, term_2 * ratio_1 / sqrt_1, bits)
    size = sum_1 + size_2
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _stein_s_estimator_wide(Z, s, c, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(s), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Z_wide = _wide(Z)
    number_1 = _wide(0)
    Z_abs = abs(Z_wide)
    doubt_2 = abs(Z_wide - number_1) < (Z_abs + number_1) * (_unit(bits) * 16)
    size_1 = number_1 if doubt_2 else Z_wide
    piece_1 = _wide(-1) if (size_1 < number_1) else (number_1 if (size_1 == number_1) else Z_wide)
    term_1 = _wide(c) * _wide(s) * (_wide(1) if (size_1 > number_1) else piece_1)
    value = Z_wide - term_1
    size = Z_abs + abs(term_1)
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _lasso_s_bias_wide(Delta, nu, lam, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    sqrt_1 = nu_wide.sqrt()
    sum_1 = 1 + nu_wide
    sqrt_2 = sum_1.sqrt()
    ratio_1 = lam_wide * sqrt_2 / sqrt_1
    term_1 = -Delta_wide
    Delta_abs = abs(Delta_wide)
    holds_1 = term_1 - ratio_1 > number_1
    sqrt_3 = _wide(2).sqrt()
    number_2 = _wide(0.5)
    term_2 = number_2 * nu_wide
    ratio_2 = _wide_gamma_ratio(term_2, number_2, bits)
    size_1 = _wide_gamma_ratio_error(ratio_2, term_2, number_2, term_2, number_2, bits)
    term_3 = lam_wide * sqrt_3
    ratio_3 = term_3 * ratio_2 / sqrt_1
    size_2 = term_3 * size_1 * (1 / sqrt_1)
    holds_2 = term_1 - lam_wide > number_1
    holds_3 = lam_wide - Delta_wide > number_1
    holds_4 = ratio_1 - Delta_wide > number_1
    abs_1 = abs(number_1)
    piece_1 = (number_1 if holds_2 else (term_1 if holds_3 else
        (number_1 if holds_4 else (-ratio_3))))
    size_3 = abs_1 if holds_2 else (Delta_abs if holds_3 else (abs_1 if holds_4 else size_2))
    tail_1 = _wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_3, bits)
    size_4 = _wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    term_4 = -lam_wide
    tail_2 = _wide_nct_tail(term_4, nu_wide, Delta_wide, holds_2, bits)
    size_5 = _wide_nct_error(tail_2, term_4, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    tail_3 = _wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_4, bits)
    piece_2 = (-tail_3) if holds_4 else tail_3
    size_6 = ratio_3 + size_2 * _unit(bits)
    size_7 = _wide_damped(_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), size_6, bits)
    term_5 = -ratio_1
    tail_4 = _wide_nct_tail(term_5, sum_1, Delta_wide, holds_1, bits)
    piece_3 = (-tail_4) if holds_1 else tail_4
    size_8 = _wide_damped(_wide_nct_error(tail_4, term_5, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), size_6, bits)
    density_1 = _wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
    size_9 = _wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
        Delta_abs, bits)
    ratio_4 = Delta_wide * lam_wide / nu_wide
    abs_2 = abs(ratio_4)
    density_2 = _wide_nct_density(lam_wide, nu_wide, term_1, bits)
    size_10 = _wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide, Delta_abs,
        bits)
    density_3 = _wide_nct_density(ratio_1, sum_1, Delta_wide, bits)
    size_11 = _wide_nct_error(density_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1, Delta_abs,
        bits)
    nu_squared = nu_wide * nu_wide
    term_6 = sqrt_3 * sqrt_2 * (nu_wide + lam_wide * lam_wide)
    ratio_5 = term_6 * ratio_2 / nu_squared
    size_12 = term_6 * size_1 * (1 / nu_squared)
    size_13 = ratio_5 + size_12 * _unit(bits)
    density_4 = _wide_nct_density(ratio_1, sum_1, term_1, bits)
    size_14 = _wide_damped(_wide_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1, sum_1,
        Delta_abs, bits), size_13, bits)
    sum_2 = ((ratio_3 if holds_1 else piece_1) + _wide_damped(((-tail_2) if holds_2 else tail_2),
        Delta_wide, bits))
    size_15 = ((size_2 if holds_1 else size_3) + _wide_damped(size_5, Delta_abs, bits) +
        _wide_damped(size_4, Delta_abs, bits))
    sum_3 = (sum_2 - _wide_damped(((-tail_1) if holds_3 else tail_1), Delta_wide, bits) -
        _wide_damped(density_1, ratio_4, bits))
    size_16 = (size_15 + _wide_damped(size_9, abs_2, bits) + _wide_damped(size_10, abs_2, bits) +
        (size_7 + _wide_damped(abs(piece_2), size_2, bits)))
    sum_4 = (sum_3 - _wide_damped(density_2, ratio_4, bits) +
        _wide_damped(piece_2, ratio_3, bits) + _wide_damped(piece_3, ratio_3, bits))
    size_17 = (size_16 + (size_8 + _wide_damped(abs(piece_3), size_2, bits)) +
        (_wide_damped(size_11, size_13, bits) + _wide_damped(density_3, size_12, bits)))
    value = sum_4 + _wide_damped(density_3, ratio_5, bits) - _wide_damped(density_4, ratio_5, bits)
    size = size_17 + (size_14 + _wide_damped(density_4, size_12, bits))
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _lasso_s_variance_wide(Delta, nu, lam, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_abs = abs(Delta_wide)
    holds_1 = lam_wide - Delta_wide > number_1
    tail_1 = _wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_1, bits)
    size_1 = _wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    piece_1 = (-tail_1) if holds_1 else tail_1
    term_1 = -Delta_wide
    term_2 = _wide_damped(piece_1, Delta_wide, bits)
    size_2 = _wide_damped(size_1, Delta_abs, bits)
    holds_2 = term_1 - lam_wide > number_1
    term_3 = -lam_wide
    tail_2 = _wide_nct_tail(term_3, nu_wide, Delta_wide, holds_2, bits)
    size_3 = _wide_nct_error(tail_2, term_3, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    piece_2 = (-tail_2) if holds_2 else tail_2
    term_4 = _wide_damped(piece_2, Delta_wide, bits)
    size_4 = _wide_damped(size_3, Delta_abs, bits)
    sqrt_1 = nu_wide.sqrt()
    number_2 = _wide(1)
    sum_1 = number_2 + nu_wide
    sqrt_2 = sum_1.sqrt()
    ratio_1 = lam_wide * sqrt_2 / sqrt_1
    holds_3 = ratio_1 - Delta_wide > number_1
    tail_3 = _wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_3, bits)
    piece_3 = (-tail_3) if holds_3 else tail_3
    number_3 = _wide(2)
    sqrt_3 = number_3.sqrt()
    number_4 = _wide(0.5)
    term_5 = number_4 * nu_wide
    ratio_2 = _wide_gamma_ratio(term_5, number_4, bits)
    size_5 = _wide_gamma_ratio_error(ratio_2, term_5, number_4, term_5, number_4, bits)
    term_6 = lam_wide * sqrt_3
    ratio_3 = term_6 * ratio_2 / sqrt_1
    size_6 = term_6 * size_5 * (1 / sqrt_1)
    term_7 = _wide_damped(piece_3, ratio_3, bits)
    size_7 = ratio_3 + size_6 * _unit(bits)
    size_8 = _wide_damped(_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), size_7, bits)
    size_9 = size_8 + _wide_damped(abs(piece_3), size_6, bits)
    holds_4 = term_1 - ratio_1 > number_1
    term_8 = -ratio_1
    tail_4 = _wide_nct_tail(term_8, sum_1, Delta_wide, holds_4, bits)
    piece_4 = (-tail_4) if holds_4 else tail_4
    term_9 = _wide_damped(piece_4, ratio_3, bits)
    size_10 = _wide_damped(_wide_nct_error(tail_4, term_8, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), size_7, bits)
    size_11 = size_10 + _wide_damped(abs(piece_4), size_6, bits)
    density_1 = _wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
    size_12 = _wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
        Delta_abs, bits)
    ratio_4 = Delta_wide * lam_wide / nu_wide
    term_10 = _wide_damped(density_1, ratio_4, bits)
    abs_1 = abs(ratio_4)
    size_13 = _wide_damped(size_12, abs_1, bits)
    density_2 = _wide_nct_density(lam_wide, nu_wide, term_1, bits)
    size_14 = _wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide, Delta_abs,
        bits)
    term_11 = _wide_damped(density_2, ratio_4, bits)
    size_15 = _wide_damped(size_14, abs_1, bits)
    density_3 = _wide_nct_density(ratio_1, sum_1, Delta_wide, bits)
    size_16 = _wide_nct_error(density_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1, Delta_abs,
        bits)
    nu_squared = nu_wide * nu_wide
    lam_squared = lam_wide * lam_wide
    sum_2 = nu_wide + lam_squared
    term_12 = sqrt_3 * sqrt_2 * sum_2
    ratio_5 = term_12 * ratio_2 / nu_squared
    size_17 = 1 / nu_squared
    size_18 = term_12 * size_5 * size_17
    term_13 = _wide_damped(density_3, ratio_5, bits)
    size_19 = ratio_5 + size_18 * _unit(bits)
    size_20 = _wide_damped(size_16, size_19, bits) + _wide_damped(density_3, size_18, bits)
    density_4 = _wide_nct_density(ratio_1, sum_1, term_1, bits)
    size_21 = _wide_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1, sum_1, Delta_abs, bits)
    term_14 = _wide_damped(density_4, ratio_5, bits)
    size_22 = _wide_damped(size_21, size_19, bits) + _wide_damped(density_4, size_18, bits)
    sum_3 = term_4 - term_2 - term_10 - term_11 + term_7 + term_9 + term_13
    size_23 = size_4 + size_2 + size_13 + size_15 + size_9 + size_11 + size_20
    sum_4 = sum_3 - term_14
    size_24 = size_23 + size_22
    sum_5 = number_3 + nu_wide
    ratio_6 = lam_wide * sum_5.sqrt() / sqrt_1
    holds_5 = term_1 - ratio_6 > number_1
    abs_2 = abs(number_1)
    piece_5 = (number_1 if holds_2 else (term_1 if holds_1 else
        (number_1 if holds_3 else (-ratio_3))))
    size_25 = abs_2 if holds_2 else (Delta_abs if holds_1 else (abs_2 if holds_3 else size_6))
    piece_6 = ratio_3 if holds_5 else (ratio_3 if holds_4 else piece_5)
    size_26 = size_6 if holds_5 else (size_6 if holds_4 else size_25)
    sum_6 = piece_6 + term_4 - term_2 - term_10 - term_11 + term_7 + term_9
    size_27 = size_26 + size_4 + size_2 + size_13 + size_15 + size_9 + size_11
    sum_7 = sum_6 + term_13 - term_14
    size_28 = size_27 + size_20 + size_22
    abs_3 = abs(sum_7)
    abs_4 = abs(sum_4)
    size_29 = (_wide_damped(size_24, abs_3 + size_28 * _unit(bits), bits) +
        _wide_damped(abs_4, size_28, bits))
    size_30 = (_wide_damped(size_24, abs(piece_6) + size_26 * _unit(bits), bits) +
        _wide_damped(abs_4, size_26, bits))
    term_15 = number_3 * lam_squared
    term_16 = term_15 * (ratio_2 * ratio_2)
    size_31 = term_15 * (size_5 * size_5)
    sum_8 = nu_wide + nu_wide * lam_squared
    ratio_7 = (sum_8 - term_16) / nu_wide
    size_32 = 1 / nu_wide
    size_33 = (sum_8 + size_31) * size_32
    size_34 = (size_31 + nu_wide) * size_32
    term_17 = -((term_16 - nu_wide) / nu_wide)
    holds_6 = ratio_6 - Delta_wide > number_1
    piece_7 = number_1 if holds_1 else (number_2 if holds_3 else (term_17 if holds_6 else ratio_7))
    size_35 = abs_2 if holds_1 else (number_2 if holds_3 else (size_34 if holds_6 else size_33))
    piece_8 = ratio_7 if holds_5 else (term_17 if holds_4 else (number_2 if holds_2 else piece_7))
    size_36 = size_33 if holds_5 else (size_34 if holds_4 else (number_2 if holds_2 else size_35))
    Delta_squared = Delta_wide * Delta_wide
    sum_9 = Delta_squared - number_2
    size_37 = Delta_squared + number_2
    tail_5 = _wide_nct_tail(ratio_6, sum_5, Delta_wide, holds_6, bits)
    size_38 = _wide_damped(_wide_nct_error(tail_5, ratio_6, sum_5, Delta_wide, ratio_6, sum_5,
        Delta_abs, bits), lam_squared, bits)
    term_18 = -ratio_6
    tail_6 = _wide_nct_tail(term_18, sum_5, Delta_wide, holds_5, bits)
    size_39 = _wide_damped(_wide_nct_error(tail_6, term_18, sum_5, Delta_wide, ratio_6, sum_5,
        Delta_abs, bits), lam_squared, bits)
    ratio_8 = lam_wide * (Delta_squared - nu_wide) / nu_wide
    size_40 = lam_wide * (Delta_squared + nu_wide) * size_32
    term_19 = Delta_wide * sqrt_3 * sqrt_2 * sum_2
    ratio_9 = term_19 * ratio_2 / nu_squared
    size_41 = abs(term_19) * size_5 * size_17
    size_42 = abs(ratio_9) + size_41 * _unit(bits)
    sum_10 = (piece_8 + _wide_damped(piece_1, sum_9, bits) +
        _wide_damped(density_1, ratio_8, bits) + _wide_damped(density_2, ratio_8, bits))
    size_43 = (size_36 + _wide_damped(size_1, size_37, bits) +
        _wide_damped(size_12, size_40, bits) + _wide_damped(size_14, size_40, bits))
    sum_11 = (sum_10 - _wide_damped(piece_2, sum_9, bits) +
        _wide_damped(((-tail_6) if holds_5 else tail_6), lam_squared, bits))
    size_44 = (size_43 + _wide_damped(size_3, size_37, bits) + size_39 +
        (_wide_damped(size_21, size_42, bits) + _wide_damped(density_4, size_41, bits)))
    sum_12 = (sum_11 + _wide_damped(density_4, ratio_9, bits) -
        _wide_damped(((-tail_5) if holds_6 else tail_5), lam_squared, bits))
    size_45 = (size_44 + size_38 + (_wide_damped(size_16, size_42, bits) +
        _wide_damped(density_3, size_41, bits)))
    value = (sum_12 - _wide_damped(density_3, ratio_9, bits) - _wide_damped(sum_4, sum_7, bits) -
        _wide_damped(sum_4, piece_6, bits))
    size = size_45 + size_29 + size_30
    doubt_2 = abs_3 == np.inf
    doubt_3 = np.isfinite(np.float64(ratio_1))
    doubt_4 = np.isfinite(np.float64(sum_1))
    doubt_5 = np.isfinite(np.float64(term_1))
    doubt_6 = (abs(_magnitude(density_4)) > 1000000000000000.0) and doubt_3 and doubt_4
    Delta_is_finite = np.isfinite(np.float64(Delta_wide))
    doubt_7 = (abs(_magnitude(density_3)) > 1000000000000000.0) and doubt_3 and doubt_4
    doubt_8 = (abs(_magnitude(tail_4)) > 1000000000000000.0) and np.isfinite(np.float64(term_8))
    doubt_9 = (abs(_magnitude(tail_3)) > 1000000000000000.0) and doubt_3 and doubt_4
    lam_is_finite = np.isfinite(np.float64(lam_wide))
    nu_is_finite = np.isfinite(np.float64(nu_wide))
    doubt_10 = (abs(_magnitude(density_2)) > 1000000000000000.0) and lam_is_finite and nu_is_finite
    doubt_11 = (abs(_magnitude(density_1)) > 1000000000000000.0) and lam_is_finite and nu_is_finite
    doubt_12 = (abs(_magnitude(tail_1)) > 1000000000000000.0) and lam_is_finite and nu_is_finite
    doubt_13 = (abs(_magnitude(tail_2)) > 1000000000000000.0) and np.isfinite(np.float64(term_3))
    doubt_14 = (doubt_6 and doubt_5 and doubt_2) or (doubt_7 and Delta_is_finite and doubt_2)
    doubt_15 = (doubt_14 or (doubt_8 and doubt_4 and Delta_is_finite and doubt_2) or
        (doubt_9 and Delta_is_finite and doubt_2))
    doubt_16 = (doubt_15 or (doubt_10 and doubt_5 and doubt_2) or
        (doubt_11 and Delta_is_finite and doubt_2))
    out_of_range = (doubt_16 or (doubt_12 and Delta_is_finite and doubt_2) or
        (doubt_13 and nu_is_finite and Delta_is_finite and doubt_2))
    size_46 = np.float64(_wide_settled((_wide(np.nan) if out_of_range else value), size, 384,
        negligible, bits))
    return size_46


def _lasso_s_mse_wide(Delta, nu, lam, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    sqrt_1 = nu_wide.sqrt()
    number_2 = _wide(2)
    sum_1 = number_2 + nu_wide
    ratio_1 = lam_wide * sum_1.sqrt() / sqrt_1
    term_1 = -Delta_wide
    Delta_abs = abs(Delta_wide)
    holds_1 = term_1 - ratio_1 > number_1
    number_3 = _wide(1)
    lam_squared = lam_wide * lam_wide
    sum_2 = number_3 + lam_squared
    holds_2 = term_1 - lam_wide > number_1
    holds_3 = lam_wide - Delta_wide > number_1
    Delta_squared = Delta_wide * Delta_wide
    holds_4 = ratio_1 - Delta_wide > number_1
    piece_1 = (number_3 if holds_2 else (Delta_squared if holds_3 else
        (number_3 if holds_4 else sum_2)))
    piece_2 = sum_2 if holds_1 else piece_1
    tail_1 = _wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_3, bits)
    size_1 = _wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    sum_3 = Delta_squared - number_3
    size_2 = Delta_squared + number_3
    term_2 = -lam_wide
    tail_2 = _wide_nct_tail(term_2, nu_wide, Delta_wide, holds_2, bits)
    size_3 = _wide_nct_error(tail_2, term_2, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    tail_3 = _wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_4, bits)
    size_4 = _wide_damped(_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), lam_squared, bits)
    term_3 = -ratio_1
    tail_4 = _wide_nct_tail(term_3, sum_1, Delta_wide, holds_1, bits)
    size_5 = _wide_damped(_wide_nct_error(tail_4, term_3, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), lam_squared, bits)
    density_1 = _wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
    size_6 = _wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
        Delta_abs, bits)
    ratio_2 = lam_wide * (Delta_squared - nu_wide) / nu_wide
    size_7 = lam_wide * (Delta_squared + nu_wide) * (1 / nu_wide)
    density_2 = _wide_nct_density(lam_wide, nu_wide, term_1, bits)
    size_8 = _wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide, Delta_abs,
        bits)
    sum_4 = number_3 + nu_wide
    sqrt_2 = sum_4.sqrt()
    ratio_3 = lam_wide * sqrt_2 / sqrt_1
    density_3 = _wide_nct_density(ratio_3, sum_4, Delta_wide, bits)
    size_9 = _wide_nct_error(density_3, ratio_3, sum_4, Delta_wide, ratio_3, sum_4, Delta_abs, bits)
    nu_squared = nu_wide * nu_wide
    number_4 = _wide(0.5)
    term_4 = number_4 * nu_wide
    ratio_4 = _wide_gamma_ratio(term_4, number_4, bits)
    term_5 = Delta_wide * number_2.sqrt() * sqrt_2 * (nu_wide + lam_squared)
    size_10 = (abs(term_5) * _wide_gamma_ratio_error(ratio_4, term_4, number_4, term_4, number_4,
        bits))
    ratio_5 = term_5 * ratio_4 / nu_squared
    size_11 = size_10 * (1 / nu_squared)
    size_12 = abs(ratio_5) + size_11 * _unit(bits)
    density_4 = _wide_nct_density(ratio_3, sum_4, term_1, bits)
    size_13 = _wide_damped(_wide_nct_error(density_4, ratio_3, sum_4, term_1, ratio_3, sum_4,
        Delta_abs, bits), size_12, bits)
    sum_5 = (piece_2 + _wide_damped(((-tail_1) if holds_3 else tail_1), sum_3, bits) +
        _wide_damped(density_1, ratio_2, bits))
    size_14 = (piece_2 + _wide_damped(size_1, size_2, bits) + _wide_damped(size_6, size_7, bits) +
        _wide_damped(size_8, size_7, bits))
    sum_6 = (sum_5 + _wide_damped(density_2, ratio_2, bits) -
        _wide_damped(((-tail_2) if holds_2 else tail_2), sum_3, bits))
    sum_7 = (sum_6 + _wide_damped(((-tail_4) if holds_1 else tail_4), lam_squared, bits) +
        _wide_damped(density_4, ratio_5, bits))
    size_15 = (size_14 + _wide_damped(size_3, size_2, bits) + size_5 +
        (size_13 + _wide_damped(density_4, size_11, bits)))
    value = (sum_7 - _wide_damped(((-tail_3) if holds_4 else tail_3), lam_squared, bits) -
        _wide_damped(density_3, ratio_5, bits))
    size = (size_15 + size_4 + (_wide_damped(size_9, size_12, bits) +
        _wide_damped(density_3, size_11, bits)))
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _lasso_s_estimator_wide(Z, s, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(s), _wide(1e+30), bits) or _wide_is_far(_wide(lam), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-300
    Z_wide = _wide(Z)
    number_1 = _wide(0)
    term_1 = _wide_damped(-_wide(lam), _wide(s), bits)
    Z_abs = abs(Z_wide)
    sum_1 = term_1 + Z_abs
    size_1 = abs(term_1) + Z_abs
    max_1 = _wide_max(number_1, sum_1, bits)
    size_2 = number_1 + size_1
    size_3 = _unit(bits) * 16
    size_4 = (size_2 if (abs(number_1 - sum_1) < size_2 * size_3) else
        (number_1 if (max_1 == number_1) else size_1))
    size_5 = number_1 if (abs(Z_wide - number_1) < (Z_abs + number_1) * size_3) else Z_wide
    piece_1 = _wide(-1) if (size_5 < number_1) else (number_1 if (size_5 == number_1) else Z_wide)
    piece_2 = _wide(1) if (size_5 > number_1) else piece_1
    value = max_1 * piece_2
    size = size_4 * abs(piece_2)
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _elastic_net_s_bias_wide(Delta, nu, k, lam, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(k), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    k_wide = _wide(k)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    sqrt_1 = nu_wide.sqrt()
    number_2 = _wide(1)
    sum_1 = number_2 + nu_wide
    sqrt_2 = sum_1.sqrt()
    ratio_1 = lam_wide * sqrt_2 / sqrt_1
    term_1 = -Delta_wide
    Delta_abs = abs(Delta_wide)
    holds_1 = term_1 - ratio_1 > number_1
    sum_2 = number_2 + k_wide
    term_2 = _wide_damped(-(k_wide / sum_2), Delta_wide, bits)
    sqrt_3 = _wide(2).sqrt()
    number_3 = _wide(0.5)
    term_3 = number_3 * nu_wide
    ratio_2 = _wide_gamma_ratio(term_3, number_3, bits)
    size_1 = _wide_gamma_ratio_error(ratio_2, term_3, number_3, term_3, number_3, bits)
    term_4 = lam_wide * sqrt_3
    term_5 = sqrt_1 * sum_2
    ratio_3 = term_4 * ratio_2 / term_5
    size_2 = term_4 * size_1 * (1 / term_5)
    abs_1 = abs(term_2)
    size_3 = abs_1 + size_2
    holds_2 = term_1 - lam_wide > number_1
    holds_3 = lam_wide - Delta_wide > number_1
    holds_4 = ratio_1 - Delta_wide > number_1
    piece_1 = (term_2 if holds_2 else (term_1 if holds_3 else
        (term_2 if holds_4 else (term_2 - ratio_3))))
    size_4 = abs_1 if holds_2 else (Delta_abs if holds_3 else (abs_1 if holds_4 else size_3))
    tail_1 = _wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_3, bits)
    size_5 = _wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    ratio_4 = Delta_wide / sum_2
    abs_2 = abs(ratio_4)
    term_6 = -lam_wide
    tail_2 = _wide_nct_tail(term_6, nu_wide, Delta_wide, holds_2, bits)
    size_6 = _wide_nct_error(tail_2, term_6, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    tail_3 = _wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_4, bits)
    piece_2 = (-tail_3) if holds_4 else tail_3
    size_7 = ratio_3 + size_2 * _unit(bits)
    size_8 = _wide_damped(_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), size_7, bits)
    term_7 = -ratio_1
    tail_4 = _wide_nct_tail(term_7, sum_1, Delta_wide, holds_1, bits)
    piece_3 = (-tail_4) if holds_1 else tail_4
    size_9 = _wide_damped(_wide_nct_error(tail_4, term_7, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), size_7, bits)
    density_1 = _wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
    size_10 = _wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
        Delta_abs, bits)
    ratio_5 = Delta_wide * lam_wide / (nu_wide * sum_2)
    abs_3 = abs(ratio_5)
    density_2 = _wide_nct_density(lam_wide, nu_wide, term_1, bits)
    size_11 = _wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide, Delta_abs,
        bits)
    density_3 = _wide_nct_density(ratio_1, sum_1, Delta_wide, bits)
    size_12 = _wide_nct_error(density_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1, Delta_abs,
        bits)
    term_8 = sqrt_3 * sqrt_2 * (nu_wide + lam_wide * lam_wide)
    term_9 = nu_wide * nu_wide * sum_2
    ratio_6 = term_8 * ratio_2 / term_9
    size_13 = term_8 * size_1 * (1 / term_9)
    size_14 = ratio_6 + size_13 * _unit(bits)
    density_4 = _wide_nct_density(ratio_1, sum_1, term_1, bits)
    size_15 = _wide_damped(_wide_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1, sum_1,
        Delta_abs, bits), size_14, bits)
    sum_3 = (((term_2 + ratio_3) if holds_1 else piece_1) +
        _wide_damped(((-tail_2) if holds_2 else tail_2), ratio_4, bits))
    size_16 = ((size_3 if holds_1 else size_4) + _wide_damped(size_6, abs_2, bits) +
        _wide_damped(size_5, abs_2, bits))
    sum_4 = (sum_3 - _wide_damped(((-tail_1) if holds_3 else tail_1), ratio_4, bits) -
        _wide_damped(density_1, ratio_5, bits))
    size_17 = (size_16 + _wide_damped(size_10, abs_3, bits) + _wide_damped(size_11, abs_3, bits) +
        (size_8 + _wide_damped(abs(piece_2), size_2, bits)))
    sum_5 = (sum_4 - _wide_damped(density_2, ratio_5, bits) +
        _wide_damped(piece_2, ratio_3, bits) + _wide_damped(piece_3, ratio_3, bits))
    size_18 = (size_17 + (size_9 + _wide_damped(abs(piece_3), size_2, bits)) +
        (_wide_damped(size_12, size_14, bits) + _wide_damped(density_3, size_13, bits)))
    value = sum_5 + _wide_damped(density_3, ratio_6, bits) - _wide_damped(density_4, ratio_6, bits)
    size = size_18 + (size_15 + _wide_damped(density_4, size_13, bits))
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _elastic_net_s_variance_wide(Delta, nu, k, lam, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(k), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    k_wide = _wide(k)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    Delta_abs = abs(Delta_wide)
    holds_1 = lam_wide - Delta_wide > number_1
    tail_1 = _wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_1, bits)
    size_1 = _wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    piece_1 = (-tail_1) if holds_1 else tail_1
    number_2 = _wide(1)
    sum_1 = number_2 + k_wide
    ratio_1 = Delta_wide / sum_1
    term_1 = _wide_damped(piece_1, ratio_1, bits)
    abs_1 = abs(ratio_1)
    size_2 = _wide_damped(size_1, abs_1, bits)
    term_2 = -Delta_wide
    holds_2 = term_2 - lam_wide > number_1
    term_3 = -lam_wide
    tail_2 = _wide_nct_tail(term_3, nu_wide, Delta_wide, holds_2, bits)
    size_3 = _wide_nct_error(tail_2, term_3, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    piece_2 = (-tail_2) if holds_2 else tail_2
    term_4 = _wide_damped(piece_2, ratio_1, bits)
    size_4 = _wide_damped(size_3, abs_1, bits)
    sqrt_1 = nu_wide.sqrt()
    sum_2 = number_2 + nu_wide
    sqrt_2 = sum_2.sqrt()
    ratio_2 = lam_wide * sqrt_2 / sqrt_1
    holds_3 = ratio_2 - Delta_wide > number_1
    tail_3 = _wide_nct_tail(ratio_2, sum_2, Delta_wide, holds_3, bits)
    size_5 = _wide_nct_error(tail_3, ratio_2, sum_2, Delta_wide, ratio_2, sum_2, Delta_abs, bits)
    piece_3 = (-tail_3) if holds_3 else tail_3
    number_3 = _wide(2)
    sqrt_3 = number_3.sqrt()
    number_4 = _wide(0.5)
    term_5 = number_4 * nu_wide
    ratio_3 = _wide_gamma_ratio(term_5, number_4, bits)
    size_6 = _wide_gamma_ratio_error(ratio_3, term_5, number_4, term_5, number_4, bits)
    term_6 = lam_wide * sqrt_3
    term_7 = sqrt_1 * sum_1
    ratio_4 = term_6 * ratio_3 / term_7
    size_7 = term_6 * size_6 * (1 / term_7)
    term_8 = _wide_damped(piece_3, ratio_4, bits)
    size_8 = ratio_4 + size_7 * _unit(bits)
    abs_2 = abs(piece_3)
    size_9 = _wide_damped(size_5, size_8, bits) + _wide_damped(abs_2, size_7, bits)
    holds_4 = term_2 - ratio_2 > number_1
    term_9 = -ratio_2
    tail_4 = _wide_nct_tail(term_9, sum_2, Delta_wide, holds_4, bits)
    size_10 = _wide_nct_error(tail_4, term_9, sum_2, Delta_wide, ratio_2, sum_2, Delta_abs, bits)
    piece_4 = (-tail_4) if holds_4 else tail_4
    term_10 = _wide_damped(piece_4, ratio_4, bits)
    abs_3 = abs(piece_4)
    size_11 = _wide_damped(size_10, size_8, bits) + _wide_damped(abs_3, size_7, bits)
    density_1 = _wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
    size_12 = _wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
        Delta_abs, bits)
    ratio_5 = Delta_wide * lam_wide / (nu_wide * sum_1)
    term_11 = _wide_damped(density_1, ratio_5, bits)
    abs_4 = abs(ratio_5)
    size_13 = _wide_damped(size_12, abs_4, bits)
    density_2 = _wide_nct_density(lam_wide, nu_wide, term_2, bits)
    size_14 = _wide_nct_error(density_2, lam_wide, nu_wide, term_2, lam_wide, nu_wide, Delta_abs,
        bits)
    term_12 = _wide_damped(density_2, ratio_5, bits)
    size_15 = _wide_damped(size_14, abs_4, bits)
    density_3 = _wide_nct_density(ratio_2, sum_2, Delta_wide, bits)
    size_16 = _wide_nct_error(density_3, ratio_2, sum_2, Delta_wide, ratio_2, sum_2, Delta_abs,
        bits)
    nu_squared = nu_wide * nu_wide
    lam_squared = lam_wide * lam_wide
    sum_3 = nu_wide + lam_squared
    term_13 = sqrt_3 * sqrt_2 * sum_3
    term_14 = nu_squared * sum_1
    ratio_6 = term_13 * ratio_3 / term_14
    size_17 = term_13 * size_6 * (1 / term_14)
    term_15 = _wide_damped(density_3, ratio_6, bits)
    size_18 = ratio_6 + size_17 * _unit(bits)
    size_19 = _wide_damped(size_16, size_18, bits) + _wide_damped(density_3, size_17, bits)
    density_4 = _wide_nct_density(ratio_2, sum_2, term_2, bits)
    size_20 = _wide_nct_error(density_4, ratio_2, sum_2, term_2, ratio_2, sum_2, Delta_abs, bits)
    term_16 = _wide_damped(density_4, ratio_6, bits)
    size_21 = _wide_damped(size_20, size_18, bits) + _wide_damped(density_4, size_17, bits)
    sum_4 = term_4 - term_1 - term_11 - term_12 + term_8 + term_10 + term_15
    size_22 = size_4 + size_2 + size_13 + size_15 + size_9 + size_11 + size_19
    sum_5 = sum_4 - term_16
    size_23 = size_22 + size_21
    sum_6 = number_3 + nu_wide
    ratio_7 = lam_wide * sum_6.sqrt() / sqrt_1
    holds_5 = term_2 - ratio_7 > number_1
    term_17 = _wide_damped(-(k_wide / sum_1), Delta_wide, bits)
    sum_7 = term_17 + ratio_4
    abs_5 = abs(term_17)
    size_24 = abs_5 + size_7
    piece_5 = (term_17 if holds_2 else (term_2 if holds_1 else
        (term_17 if holds_3 else (term_17 - ratio_4))))
    size_25 = abs_5 if holds_2 else (Delta_abs if holds_1 else (abs_5 if holds_3 else size_24))
    piece_6 = sum_7 if holds_5 else (sum_7 if holds_4 else piece_5)
    size_26 = size_24 if holds_5 else (size_24 if holds_4 else size_25)
    sum_8 = piece_6 + term_4 - term_1 - term_11 - term_12 + term_8 + term_10
    size_27 = size_26 + size_4 + size_2 + size_13 + size_15 + size_9 + size_11
    sum_9 = sum_8 + term_15 - term_16
    size_28 = size_27 + size_19 + size_21
    abs_6 = abs(sum_9)
    abs_7 = abs(sum_5)
    size_29 = (_wide_damped(size_23, abs_6 + size_28 * _unit(bits), bits) +
        _wide_damped(abs_7, size_28, bits))
    size_30 = (_wide_damped(size_23, abs(piece_6) + size_26 * _unit(bits), bits) +
        _wide_damped(abs_7, size_26, bits))
    term_18 = sum_1 * sum_1
    term_19 = number_3 * lam_squared
    term_20 = term_19 * (ratio_3 * ratio_3)
    size_31 = term_19 * (size_6 * size_6)
    sum_10 = nu_wide + nu_wide * lam_squared
    term_21 = nu_wide * term_18
    ratio_8 = (sum_10 - term_20) / term_21
    size_32 = 1 / term_21
    size_33 = (sum_10 + size_31) * size_32
    size_34 = (size_31 + nu_wide) * size_32
    term_22 = -((term_20 - nu_wide) / term_21)
    ratio_9 = number_2 / term_18
    holds_6 = ratio_7 - Delta_wide > number_1
    piece_7 = number_1 if holds_1 else (ratio_9 if holds_3 else (term_22 if holds_6 else ratio_8))
    size_35 = (abs(number_1) if holds_1 else (ratio_9 if holds_3 else
        (size_34 if holds_6 else size_33)))
    piece_8 = ratio_8 if holds_5 else (term_22 if holds_4 else (ratio_9 if holds_2 else piece_7))
    size_36 = size_33 if holds_5 else (size_34 if holds_4 else (ratio_9 if holds_2 else size_35))
    Delta_squared = Delta_wide * Delta_wide
    term_23 = number_3 * k_wide
    sum_11 = -number_2 - term_23
    term_24 = Delta_squared * sum_11
    ratio_10 = (number_2 + term_24) / term_18
    size_37 = (number_2 + abs(term_24)) * (1 / term_18)
    term_25 = _wide(-2) * Delta_wide * k_wide * lam_wide * sqrt_3
    term_26 = sqrt_1 * term_18
    ratio_11 = term_25 * ratio_3 / term_26
    size_38 = abs(term_25) * size_6 * (1 / term_26)
    size_39 = abs(ratio_11) + size_38 * _unit(bits)
    tail_5 = _wide_nct_tail(ratio_7, sum_6, Delta_wide, holds_6, bits)
    ratio_12 = lam_squared / term_18
    size_40 = _wide_damped(_wide_nct_error(tail_5, ratio_7, sum_6, Delta_wide, ratio_7, sum_6,
        Delta_abs, bits), ratio_12, bits)
    term_27 = -ratio_7
    tail_6 = _wide_nct_tail(term_27, sum_6, Delta_wide, holds_5, bits)
    size_41 = _wide_damped(_wide_nct_error(tail_6, term_27, sum_6, Delta_wide, ratio_7, sum_6,
        Delta_abs, bits), ratio_12, bits)
    sum_12 = Delta_squared + term_23 * Delta_squared
    ratio_13 = lam_wide * (sum_12 - nu_wide) / term_21
    size_42 = lam_wide * (sum_12 + nu_wide) * size_32
    term_28 = Delta_wide * sqrt_3 * sqrt_2 * sum_11 * sum_3
    term_29 = nu_squared * term_18
    ratio_14 = term_28 * ratio_3 / term_29
    size_43 = abs(term_28) * size_6 * (1 / term_29)
    size_44 = abs(ratio_14) + size_43 * _unit(bits)
    sum_13 = (piece_8 + _wide_damped(piece_2, ratio_10, bits) +
        _wide_damped(density_1, ratio_13, bits) + _wide_damped(density_2, ratio_13, bits))
    size_45 = (size_36 + _wide_damped(size_3, size_37, bits) +
        _wide_damped(size_12, size_42, bits) + _wide_damped(size_14, size_42, bits))
    size_46 = (size_45 + _wide_damped(size_1, size_37, bits) +
        (_wide_damped(size_5, size_39, bits) + _wide_damped(abs_2, size_38, bits)))
    sum_14 = (sum_13 - _wide_damped(piece_1, ratio_10, bits) +
        _wide_damped(piece_3, ratio_11, bits) + _wide_damped(piece_4, ratio_11, bits))
    size_47 = (size_46 + (_wide_damped(size_10, size_39, bits) +
        _wide_damped(abs_3, size_38, bits)) + size_41)
    sum_15 = (sum_14 + _wide_damped(((-tail_6) if holds_5 else tail_6), ratio_12, bits) +
        _wide_damped(density_3, ratio_14, bits))
    size_48 = (size_47 + (_wide_damped(size_16, size_44, bits) +
        _wide_damped(density_3, size_43, bits)) + size_40)
    sum_16 = (sum_15 - _wide_damped(((-tail_5) if holds_6 else tail_5), ratio_12, bits) -
        _wide_damped(density_4, ratio_14, bits))
    size_49 = (size_48 + (_wide_damped(size_20, size_44, bits) +
        _wide_damped(density_4, size_43, bits)) + size_29)
    value = sum_16 - _wide_damped(sum_5, sum_9, bits) - _wide_damped(sum_5, piece_6, bits)
    size = size_49 + size_30
    doubt_2 = abs_6 == np.inf
    doubt_3 = np.isfinite(np.float64(ratio_2))
    doubt_4 = np.isfinite(np.float64(sum_2))
    doubt_5 = np.isfinite(np.float64(term_2))
    doubt_6 = (abs(_magnitude(density_4)) > 1000000000000000.0) and doubt_3 and doubt_4
    Delta_is_finite = np.isfinite(np.float64(Delta_wide))
    doubt_7 = (abs(_magnitude(density_3)) > 1000000000000000.0) and doubt_3 and doubt_4
    doubt_8 = (abs(_magnitude(tail_4)) > 1000000000000000.0) and np.isfinite(np.float64(term_9))
    doubt_9 = (abs(_magnitude(tail_3)) > 1000000000000000.0) and doubt_3 and doubt_4
    lam_is_finite = np.isfinite(np.float64(lam_wide))
    nu_is_finite = np.isfinite(np.float64(nu_wide))
    doubt_10 = (abs(_magnitude(density_2)) > 1000000000000000.0) and lam_is_finite and nu_is_finite
    doubt_11 = (abs(_magnitude(density_1)) > 1000000000000000.0) and lam_is_finite and nu_is_finite
    doubt_12 = (abs(_magnitude(tail_1)) > 1000000000000000.0) and lam_is_finite and nu_is_finite
    doubt_13 = (abs(_magnitude(tail_2)) > 1000000000000000.0) and np.isfinite(np.float64(term_3))
    doubt_14 = (doubt_6 and doubt_5 and doubt_2) or (doubt_7 and Delta_is_finite and doubt_2)
    doubt_15 = (doubt_14 or (doubt_8 and doubt_4 and Delta_is_finite and doubt_2) or
        (doubt_9 and Delta_is_finite and doubt_2))
    doubt_16 = (doubt_15 or (doubt_10 and doubt_5 and doubt_2) or
        (doubt_11 and Delta_is_finite and doubt_2))
    out_of_range = (doubt_16 or (doubt_12 and Delta_is_finite and doubt_2) or
        (doubt_13 and nu_is_finite and Delta_is_finite and doubt_2))
    size_50 = np.float64(_wide_settled((_wide(np.nan) if out_of_range else value), size, 384,
        negligible, bits))
    return size_50


def _elastic_net_s_mse_wide(Delta, nu, k, lam, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(k), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    k_wide = _wide(k)
    lam_wide = _wide(lam)
    number_1 = _wide(0)
    sqrt_1 = nu_wide.sqrt()
    number_2 = _wide(2)
    sum_1 = number_2 + nu_wide
    ratio_1 = lam_wide * sum_1.sqrt() / sqrt_1
    term_1 = -Delta_wide
    Delta_abs = abs(Delta_wide)
    holds_1 = term_1 - ratio_1 > number_1
    number_3 = _wide(1)
    sum_2 = number_3 + k_wide
    term_2 = sum_2 * sum_2
    lam_squared = lam_wide * lam_wide
    number_4 = _wide(0.5)
    term_3 = number_4 * nu_wide
    ratio_2 = _wide_gamma_ratio(term_3, number_4, bits)
    size_1 = _wide_gamma_ratio_error(ratio_2, term_3, number_4, term_3, number_4, bits)
    term_4 = number_2 * lam_squared
    term_5 = term_4 * (ratio_2 * ratio_2)
    size_2 = term_4 * (size_1 * size_1)
    sum_3 = nu_wide + nu_wide * lam_squared
    term_6 = nu_wide * term_2
    ratio_3 = (sum_3 - term_5) / term_6
    size_3 = 1 / term_6
    size_4 = (sum_3 + size_2) * size_3
    holds_2 = Delta_abs > _wide(1e+30)
    ratio_4 = term_5 / Delta_wide
    size_5 = 1 / Delta_abs
    sqrt_2 = number_2.sqrt()
    term_7 = number_2 * k_wide
    term_8 = term_7 * lam_wide * sqrt_2 * sqrt_1
    term_9 = term_8 * ratio_2
    size_6 = term_8 * size_1
    k_squared = k_wide * k_wide
    term_10 = nu_wide * k_squared
    Delta_squared = Delta_wide * Delta_wide
    size_7 = _wide_damped((size_6 + size_2 * size_5) * size_5 + term_10, Delta_squared, bits)
    term_11 = _wide_damped(-term_10, Delta_squared, bits)
    term_12 = _wide_damped(term_9, Delta_wide, bits)
    size_8 = _wide_damped(size_6, Delta_abs, bits)
    piece_1 = (_wide_damped((term_9 - ratio_4) / Delta_wide - term_10, Delta_squared, bits) if
        holds_2 else (term_11 - term_5 + term_12))
    ratio_5 = piece_1 / term_6
    size_9 = (size_7 if holds_2 else (abs(term_11) + size_2 + size_8)) * size_3
    sum_4 = number_3 + nu_wide
    sqrt_3 = sum_4.sqrt()
    ratio_6 = lam_wide * sqrt_3 / sqrt_1
    holds_3 = term_1 - ratio_6 > number_1
    ratio_7 = (term_5 - nu_wide) / term_6
    size_10 = (size_2 + nu_wide) * size_3
    holds_4 = term_1 - lam_wide > number_1
    sum_5 = number_3 / term_2 + _wide_damped(k_squared / term_2, Delta_squared, bits)
    holds_5 = lam_wide - Delta_wide > number_1
    holds_6 = ratio_6 - Delta_wide > number_1
    holds_7 = ratio_1 - Delta_wide > number_1
    term_13 = _wide_damped(term_10, Delta_squared, bits)
    piece_2 = (_wide_damped(term_10 + (ratio_4 + term_9) / Delta_wide, Delta_squared, bits) if
        holds_2 else (term_5 + term_13 + term_12))
    ratio_8 = piece_2 / term_6
    size_11 = (size_7 if holds_2 else (size_2 + term_13 + size_8)) * size_3
    piece_3 = sum_5 if holds_6 else ((ratio_8 - ratio_7) if holds_7 else (ratio_3 + ratio_8))
    size_12 = sum_5 if holds_6 else ((size_11 + size_10) if holds_7 else (size_4 + size_11))
    piece_4 = ((-ratio_7 - ratio_5) if holds_3 else
        (sum_5 if holds_4 else (Delta_squared if holds_5 else piece_3)))
    size_13 = ((size_10 + size_9) if holds_3 else (sum_5 if holds_4 else
        (Delta_squared if holds_5 else size_12)))
    tail_1 = _wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_5, bits)
    size_14 = _wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    sum_6 = -number_3 - term_7
    term_14 = Delta_squared * sum_6
    ratio_9 = (number_3 + term_14) / term_2
    size_15 = (number_3 + abs(term_14)) * (1 / term_2)
    term_15 = -lam_wide
    tail_2 = _wide_nct_tail(term_15, nu_wide, Delta_wide, holds_4, bits)
    size_16 = _wide_nct_error(tail_2, term_15, nu_wide, Delta_wide, lam_wide, nu_wide, Delta_abs,
        bits)
    tail_3 = _wide_nct_tail(ratio_6, sum_4, Delta_wide, holds_6, bits)
    piece_5 = (-tail_3) if holds_6 else tail_3
    term_16 = _wide(-2) * Delta_wide * k_wide * lam_wide * sqrt_2
    term_17 = sqrt_1 * term_2
    ratio_10 = term_16 * ratio_2 / term_17
    size_17 = abs(term_16) * size_1 * (1 / term_17)
    size_18 = abs(ratio_10) + size_17 * _unit(bits)
    size_19 = _wide_damped(_wide_nct_error(tail_3, ratio_6, sum_4, Delta_wide, ratio_6, sum_4,
        Delta_abs, bits), size_18, bits)
    tail_4 = _wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_7, bits)
    ratio_11 = lam_squared / term_2
    size_20 = _wide_damped(_wide_nct_error(tail_4, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), ratio_11, bits)
    term_18 = -ratio_6
    tail_5 = _wide_nct_tail(term_18, sum_4, Delta_wide, holds_3, bits)
    piece_6 = (-tail_5) if holds_3 else tail_5
    size_21 = _wide_damped(_wide_nct_error(tail_5, term_18, sum_4, Delta_wide, ratio_6, sum_4,
        Delta_abs, bits), size_18, bits)
    term_19 = -ratio_1
    tail_6 = _wide_nct_tail(term_19, sum_1, Delta_wide, holds_1, bits)
    size_22 = _wide_damped(_wide_nct_error(tail_6, term_19, sum_1, Delta_wide, ratio_1, sum_1,
        Delta_abs, bits), ratio_11, bits)
    density_1 = _wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
    size_23 = _wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
        Delta_abs, bits)
    sum_7 = Delta_squared + term_7 * Delta_squared
    ratio_12 = lam_wide * (sum_7 - nu_wide) / term_6
    size_24 = lam_wide * (sum_7 + nu_wide) * size_3
    density_2 = _wide_nct_density(lam_wide, nu_wide, term_1, bits)
    size_25 = _wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide, Delta_abs,
        bits)
    density_3 = _wide_nct_density(ratio_6, sum_4, Delta_wide, bits)
    size_26 = _wide_nct_error(density_3, ratio_6, sum_4, Delta_wide, ratio_6, sum_4, Delta_abs,
        bits)
    term_20 = Delta_wide * sqrt_2 * sqrt_3 * sum_6 * (nu_wide + lam_squared)
    term_21 = nu_wide * nu_wide * term_2
    ratio_13 = term_20 * ratio_2 / term_21
    size_27 = abs(term_20) * size_1 * (1 / term_21)
    size_28 = abs(ratio_13) + size_27 * _unit(bits)
    density_4 = _wide_nct_density(ratio_6, sum_4, term_1, bits)
    size_29 = _wide_damped(_wide_nct_error(density_4, ratio_6, sum_4, term_1, ratio_6, sum_4,
        Delta_abs, bits), size_28, bits)
    sum_8 = (((ratio_3 - ratio_5) if holds_1 else piece_4) +
        _wide_damped(((-tail_2) if holds_4 else tail_2), ratio_9, bits))
    size_30 = ((size_4 + size_9) if holds_1 else size_13) + _wide_damped(size_16, size_15, bits)
    sum_9 = (sum_8 + _wide_damped(density_1, ratio_12, bits) +
        _wide_damped(density_2, ratio_12, bits) - _wide_damped(((-tail_1) if holds_5 else tail_1),
        ratio_9, bits))
    size_31 = (size_30 + _wide_damped(size_23, size_24, bits) +
        _wide_damped(size_25, size_24, bits) + _wide_damped(size_14, size_15, bits))
    size_32 = (size_31 + (size_19 + _wide_damped(abs(piece_5), size_17, bits)) +
        (size_21 + _wide_damped(abs(piece_6), size_17, bits)))
    sum_10 = (sum_9 + _wide_damped(piece_5, ratio_10, bits) +
        _wide_damped(piece_6, ratio_10, bits) + _wide_damped(((-tail_6) if holds_1 else tail_6),
        ratio_11, bits))
    size_33 = (size_32 + size_22 + (_wide_damped(size_26, size_28, bits) +
        _wide_damped(density_3, size_27, bits)))
    sum_11 = (sum_10 + _wide_damped(density_3, ratio_13, bits) -
        _wide_damped(((-tail_4) if holds_7 else tail_4), ratio_11, bits))
    value = sum_11 - _wide_damped(density_4, ratio_13, bits)
    size = size_33 + size_20 + (size_29 + _wide_damped(density_4, size_27, bits))
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _elastic_net_s_estimator_wide(Z, s, k, lam, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(s), _wide(1e+30), bits) or _wide_is_far(_wide(k), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(lam), _wide(1e+30), bits)) else 1e-300
    Z_wide = _wide(Z)
    number_1 = _wide(1)
    sum_1 = number_1 + _wide(k)
    number_2 = _wide(0)
    term_1 = _wide_damped(-_wide(lam), _wide(s), bits)
    Z_abs = abs(Z_wide)
    sum_2 = term_1 + Z_abs
    size_1 = abs(term_1) + Z_abs
    max_1 = _wide_max(number_2, sum_2, bits)
    size_2 = number_2 + size_1
    size_3 = _unit(bits) * 16
    size_4 = (size_2 if (abs(number_2 - sum_2) < size_2 * size_3) else
        (number_2 if (max_1 == number_2) else size_1))
    size_5 = number_2 if (abs(Z_wide - number_2) < (Z_abs + number_2) * size_3) else Z_wide
    piece_1 = _wide(-1) if (size_5 < number_2) else (number_2 if (size_5 == number_2) else Z_wide)
    piece_2 = number_1 if (size_5 > number_2) else piece_1
    value = max_1 * piece_2 / sum_1
    size = size_4 * abs(piece_2) * (1 / sum_1)
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _james_stein_bias_wide(Delta, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(p), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    c_wide = _wide(c)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = 2 + _wide(p)
    sum_2 = sum_1 + Delta_squared
    number_1 = _wide(0)
    number_2 = _wide(1)
    moment_1 = _wide_ncf_scaled_moment(number_1, number_2, sum_1, _wide(np.inf), Delta_squared,
        bits)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, number_1, number_2, sum_1, _wide(np.inf),
        Delta_squared, number_1, number_2, sum_1, _wide(abs(np.inf)), Delta_squared, bits)
    size = c_wide * size_1 * (1 / sum_2)
    value = -(c_wide * moment_1 / sum_2)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _james_stein_variance_wide(Delta, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(p), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    p_wide = _wide(p)
    c_wide = _wide(c)
    c_squared = c_wide * c_wide
    number_1 = _wide(1)
    Delta_squared = Delta_wide * Delta_wide
    number_2 = _wide(2)
    sum_1 = number_2 + p_wide
    sum_2 = number_1 + (number_2 * sum_1 + sum_1 * sum_1 / Delta_squared) / Delta_squared
    sum_3 = sum_1 + Delta_squared
    piece_1 = (_wide_damped(-(c_squared / sum_2), number_1 / Delta_squared, bits) if
        (abs(Delta_wide) > _wide(1e+30)) else (-(Delta_squared * c_squared / (sum_3 * sum_3))))
    number_3 = _wide(0)
    moment_1 = _wide_ncf_scaled_moment(number_3, number_1, sum_1, _wide(np.inf), Delta_squared,
        bits)
    abs_1 = abs(np.inf)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, number_3, number_1, sum_1, _wide(np.inf),
        Delta_squared, number_3, number_1, sum_1, _wide(abs_1), Delta_squared, bits)
    size_2 = _wide_damped(size_1, moment_1 + size_1 * _unit(bits), bits)
    sum_4 = p_wide + Delta_squared
    term_1 = number_2 * p_wide
    sum_5 = 4 + c_wide
    moment_2 = _wide_ncf_scaled_moment(number_3, number_1, p_wide, _wide(np.inf), Delta_squared,
        bits)
    size_3 = _wide_ncf_scaled_moment_error(moment_2, number_3, number_1, p_wide, _wide(np.inf),
        Delta_squared, number_3, number_1, p_wide, _wide(abs_1), Delta_squared, bits)
    term_2 = c_wide * (sum_5 - term_1)
    size_4 = c_wide * (sum_5 + term_1) * (moment_2 + size_3 * _unit(bits)) + abs(term_2) * size_3
    value = p_wide + term_2 * moment_2 / sum_4 + piece_1 * _wide_damped(moment_1, moment_1, bits)
    size = p_wide + size_4 * (1 / sum_4) + abs(piece_1) * (size_2 + size_2)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _james_stein_mse_wide(Delta, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(p), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    p_wide = _wide(p)
    c_wide = _wide(c)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = p_wide + Delta_squared
    term_1 = 2 * p_wide
    sum_2 = 4 + c_wide
    number_1 = _wide(0)
    number_2 = _wide(1)
    moment_1 = _wide_ncf_scaled_moment(number_1, number_2, p_wide, _wide(np.inf), Delta_squared,
        bits)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, number_1, number_2, p_wide, _wide(np.inf),
        Delta_squared, number_1, number_2, p_wide, _wide(abs(np.inf)), Delta_squared, bits)
    term_2 = c_wide * (sum_2 - term_1)
    size_2 = c_wide * (sum_2 + term_1) * (moment_1 + size_1 * _unit(bits)) + abs(term_2) * size_1
    value = p_wide + term_2 * moment_1 / sum_1
    size = p_wide + size_2 * (1 / sum_1)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _james_stein_estimator_wide(norm_Z, c, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(norm_Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-300)
    norm_Z_wide = _wide(norm_Z)
    number_1 = _wide(1)
    ratio_1 = _wide(c) / (norm_Z_wide * norm_Z_wide)
    value = number_1 - ratio_1
    size = number_1 + ratio_1
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _positive_part_bias_wide(Delta, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(p), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    p_wide = _wide(p)
    c_wide = _wide(c)
    number_1 = _wide(0)
    number_2 = _wide(2)
    Delta_squared = Delta_wide * Delta_wide
    holds_1 = c_wide - number_2 - p_wide - Delta_squared > number_1
    sum_1 = number_2 + p_wide
    ratio_1 = c_wide / sum_1
    tail_1 = _wide_ncf_tail(ratio_1, sum_1, _wide(np.inf), Delta_squared, holds_1, bits)
    abs_1 = abs(np.inf)
    size_1 = _wide_ncf_error(tail_1, ratio_1, sum_1, _wide(np.inf), Delta_squared, ratio_1, sum_1,
        _wide(abs_1), Delta_squared, bits)
    sum_2 = sum_1 + Delta_squared
    number_3 = _wide(1)
    moment_1 = _wide_ncf_scaled_moment(ratio_1, number_3, sum_1, _wide(np.inf), Delta_squared, bits)
    size_2 = _wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1, _wide(np.inf),
        Delta_squared, ratio_1, number_3, sum_1, _wide(abs_1), Delta_squared, bits)
    piece_1 = _wide(-1) if holds_1 else number_1
    value = piece_1 - ((-tail_1) if holds_1 else tail_1) - c_wide * moment_1 / sum_2
    size = abs(piece_1) + size_1 + c_wide * size_2 * (1 / sum_2)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _positive_part_variance_wide(Delta, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(p), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    p_wide = _wide(p)
    c_wide = _wide(c)
    number_1 = _wide(0)
    number_2 = _wide(2)
    Delta_squared = Delta_wide * Delta_wide
    holds_1 = c_wide - number_2 - p_wide - Delta_squared > number_1
    sum_1 = number_2 + p_wide
    ratio_1 = c_wide / sum_1
    tail_1 = _wide_ncf_tail(ratio_1, sum_1, _wide(np.inf), Delta_squared, holds_1, bits)
    abs_1 = abs(np.inf)
    size_1 = _wide_ncf_error(tail_1, ratio_1, sum_1, _wide(np.inf), Delta_squared, ratio_1, sum_1,
        _wide(abs_1), Delta_squared, bits)
    piece_1 = (-tail_1) if holds_1 else tail_1
    number_3 = _wide(1)
    moment_1 = _wide_ncf_scaled_moment(ratio_1, number_3, sum_1, _wide(np.inf), Delta_squared, bits)
    size_2 = _wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1, _wide(np.inf),
        Delta_squared, ratio_1, number_3, sum_1, _wide(abs_1), Delta_squared, bits)
    size_3 = moment_1 + size_2 * _unit(bits)
    abs_2 = abs(piece_1)
    number_4 = _wide(4)
    holds_2 = c_wide - number_4 - p_wide - Delta_squared > number_1
    piece_2 = number_3 if holds_2 else (number_3 if holds_1 else number_1)
    abs_3 = abs(piece_2)
    size_4 = (_wide_damped(size_1, size_3, bits) + _wide_damped(abs_2, size_2, bits) +
        _wide_damped(size_2, abs_3, bits))
    holds_3 = abs(Delta_wide) > _wide(1e+30)
    sum_2 = number_3 + sum_1 / Delta_squared
    sum_3 = sum_1 + Delta_squared
    piece_3 = (-(c_wide / sum_2)) if holds_3 else (-(c_wide * Delta_squared / sum_3))
    abs_4 = abs(piece_3)
    sum_4 = piece_2 + piece_1
    size_5 = abs_3 + size_1
    size_6 = abs(sum_4) + size_5 * _unit(bits)
    term_1 = number_2 * c_wide
    piece_4 = (term_1 / sum_2) if holds_3 else (term_1 * Delta_squared / sum_3)
    c_squared = c_wide * c_wide
    sum_5 = number_3 + (number_2 * sum_1 + sum_1 * sum_1 / Delta_squared) / Delta_squared
    piece_5 = (_wide_damped(-(c_squared / sum_5), number_3 / Delta_squared, bits) if holds_3 else
        (-(Delta_squared * c_squared / (sum_3 * sum_3))))
    size_7 = _wide_damped(size_2, size_3, bits)
    sum_6 = p_wide + Delta_squared
    c_over_p = c_wide / p_wide
    moment_2 = _wide_ncf_scaled_moment(c_over_p, number_3, p_wide, _wide(np.inf), Delta_squared,
        bits)
    size_8 = _wide_ncf_scaled_moment_error(moment_2, c_over_p, number_3, p_wide, _wide(np.inf),
        Delta_squared, c_over_p, number_3, p_wide, _wide(abs_1), Delta_squared, bits)
    holds_4 = c_wide - p_wide - Delta_squared > number_1
    piece_6 = Delta_squared if holds_1 else (p_wide if holds_4 else (-(term_1 - p_wide)))
    size_9 = Delta_squared if holds_1 else (p_wide if holds_4 else (term_1 + p_wide))
    size_10 = (_wide_damped(size_1, size_6, bits) + _wide_damped(abs_2, size_5, bits) +
        _wide_damped(size_1, abs_3, bits))
    term_2 = _wide_damped(_wide_damped(piece_1, sum_4, bits) +
        _wide_damped(piece_1, piece_2, bits), Delta_squared, bits)
    tail_2 = _wide_ncf_tail(c_over_p, p_wide, _wide(np.inf), Delta_squared, holds_4, bits)
    size_11 = _wide_ncf_error(tail_2, c_over_p, p_wide, _wide(np.inf), Delta_squared, c_over_p,
        p_wide, _wide(abs_1), Delta_squared, bits)
    sum_7 = number_4 + p_wide
    ratio_2 = c_wide / sum_7
    tail_3 = _wide_ncf_tail(ratio_2, sum_7, _wide(np.inf), Delta_squared, holds_2, bits)
    size_12 = _wide_ncf_error(tail_3, ratio_2, sum_7, _wide(np.inf), Delta_squared, ratio_2, sum_7,
        _wide(abs_1), Delta_squared, bits)
    term_3 = number_2 * Delta_squared
    sum_8 = (number_1 if holds_2 else piece_6) + piece_4 * moment_1 + c_squared * moment_2 / sum_6
    size_13 = ((abs(number_1) if holds_2 else size_9) + piece_4 * size_2 +
        c_squared * size_8 * (1 / sum_6))
    sum_9 = (sum_8 + (_wide_damped(piece_1, moment_1, bits) +
        _wide_damped(moment_1, piece_2, bits)) * piece_3)
    size_14 = (size_13 + size_4 * abs_4 + abs_4 * (_wide_damped(size_2, size_6, bits) +
        _wide_damped(moment_1, size_5, bits)))
    sum_10 = (sum_9 + piece_3 * _wide_damped(moment_1, sum_4, bits) +
        piece_5 * _wide_damped(moment_1, moment_1, bits))
    size_15 = size_14 + abs(piece_5) * (size_7 + size_7) + _wide_damped(size_11, term_1, bits)
    sum_11 = (sum_10 + _wide_damped(((-tail_2) if holds_4 else tail_2), term_1, bits) +
        _wide_damped(piece_1, term_3 - p_wide, bits))
    size_16 = (size_15 + _wide_damped(size_1, term_3 + p_wide, bits) +
        _wide_damped(size_12, Delta_squared, bits))
    value = sum_11 - _wide_damped(((-tail_3) if holds_2 else tail_3), Delta_squared, bits) - term_2
    size = size_16 + _wide_damped(size_10, Delta_squared, bits)
    doubt_2 = (abs(_magnitude(tail_1)) > 1000000000000000.0) and np.isfinite(np.float64(ratio_1))
    doubt_3 = (doubt_2 and np.isfinite(np.float64(sum_1)) and
        np.isfinite(np.float64(Delta_squared)) and (ratio_1 != 0))
    out_of_range = doubt_3 and (moment_1 == np.inf)
    size_17 = np.float64(_wide_settled((_wide(np.nan) if out_of_range else value), size, 384,
        negligible, bits))
    return size_17


def _positive_part_mse_wide(Delta, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(p), _wide(1e+30), bits) or _wide_is_far(_wide(c), _wide(1e+30), bits))
    negligible = 0 if doubt_1 else 1e-100
    Delta_wide = _wide(Delta)
    p_wide = _wide(p)
    c_wide = _wide(c)
    number_1 = _wide(2)
    number_2 = _wide(1)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = number_1 + p_wide
    term_1 = number_1 * c_wide
    piece_1 = ((term_1 / (number_2 + sum_1 / Delta_squared)) if
        (abs(Delta_wide) > _wide(1e+30)) else (term_1 * Delta_squared / (sum_1 + Delta_squared)))
    ratio_1 = c_wide / sum_1
    moment_1 = _wide_ncf_scaled_moment(ratio_1, number_2, sum_1, _wide(np.inf), Delta_squared, bits)
    abs_1 = abs(np.inf)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, ratio_1, number_2, sum_1, _wide(np.inf),
        Delta_squared, ratio_1, number_2, sum_1, _wide(abs_1), Delta_squared, bits)
    c_squared = c_wide * c_wide
    sum_2 = p_wide + Delta_squared
    c_over_p = c_wide / p_wide
    moment_2 = _wide_ncf_scaled_moment(c_over_p, number_2, p_wide, _wide(np.inf), Delta_squared,
        bits)
    size_2 = _wide_ncf_scaled_moment_error(moment_2, c_over_p, number_2, p_wide, _wide(np.inf),
        Delta_squared, c_over_p, number_2, p_wide, _wide(abs_1), Delta_squared, bits)
    number_3 = _wide(0)
    number_4 = _wide(4)
    holds_1 = c_wide - number_4 - p_wide - Delta_squared > number_3
    holds_2 = c_wide - number_1 - p_wide - Delta_squared > number_3
    term_2 = number_1 * Delta_squared
    holds_3 = c_wide - p_wide - Delta_squared > number_3
    piece_2 = term_2 if holds_2 else (p_wide if holds_3 else (-(term_1 - p_wide)))
    size_3 = term_2 if holds_2 else (p_wide if holds_3 else (term_1 + p_wide))
    tail_1 = _wide_ncf_tail(c_over_p, p_wide, _wide(np.inf), Delta_squared, holds_3, bits)
    size_4 = _wide_ncf_error(tail_1, c_over_p, p_wide, _wide(np.inf), Delta_squared, c_over_p,
        p_wide, _wide(abs_1), Delta_squared, bits)
    sum_3 = number_4 + p_wide
    ratio_2 = c_wide / sum_3
    tail_2 = _wide_ncf_tail(ratio_2, sum_3, _wide(np.inf), Delta_squared, holds_1, bits)
    size_5 = _wide_ncf_error(tail_2, ratio_2, sum_3, _wide(np.inf), Delta_squared, ratio_2, sum_3,
        _wide(abs_1), Delta_squared, bits)
    tail_3 = _wide_ncf_tail(ratio_1, sum_1, _wide(np.inf), Delta_squared, holds_2, bits)
    size_6 = _wide_ncf_error(tail_3, ratio_1, sum_1, _wide(np.inf), Delta_squared, ratio_1, sum_1,
        _wide(abs_1), Delta_squared, bits)
    sum_4 = ((Delta_squared if holds_1 else piece_2) + piece_1 * moment_1 +
        c_squared * moment_2 / sum_2)
    size_7 = ((Delta_squared if holds_1 else size_3) + piece_1 * size_1 +
        c_squared * size_2 * (1 / sum_2))
    sum_5 = (sum_4 + _wide_damped(((-tail_1) if holds_3 else tail_1), term_1, bits) +
        _wide_damped(((-tail_3) if holds_2 else tail_3), term_2 - p_wide, bits))
    size_8 = (size_7 + _wide_damped(size_4, term_1, bits) +
        _wide_damped(size_6, term_2 + p_wide, bits))
    value = sum_5 - _wide_damped(((-tail_2) if holds_1 else tail_2), Delta_squared, bits)
    size = size_8 + _wide_damped(size_5, Delta_squared, bits)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _positive_part_estimator_wide(norm_Z, c, bits):
    negligible = (0 if ((bits < 1152) or _wide_is_far(_wide(norm_Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-300)
    norm_Z_wide = _wide(norm_Z)
    number_1 = _wide(0)
    number_2 = _wide(1)
    ratio_1 = _wide(c) / (norm_Z_wide * norm_Z_wide)
    sum_1 = number_2 - ratio_1
    size_1 = number_2 + ratio_1
    value = _wide_max(number_1, sum_1, bits)
    size_2 = number_1 + size_1
    size = (size_2 if (abs(number_1 - sum_1) < size_2 * (_unit(bits) * 16)) else
        (number_1 if (value == number_1) else size_1))
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _james_stein_s_bias_wide(Delta, nu, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(p), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = 2 + _wide(p)
    sum_2 = sum_1 + Delta_squared
    number_1 = _wide(0)
    number_2 = _wide(1)
    moment_1 = _wide_ncf_scaled_moment(number_1, number_2, sum_1, _wide(np.inf), Delta_squared,
        bits)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, number_1, number_2, sum_1, _wide(np.inf),
        Delta_squared, number_1, number_2, sum_1, _wide(abs(np.inf)), Delta_squared, bits)
    term_1 = _wide(c) * _wide(nu)
    size = term_1 * size_1 * (1 / sum_2)
    value = -(term_1 * moment_1 / sum_2)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _james_stein_s_variance_wide(Delta, nu, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(p), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    p_wide = _wide(p)
    c_wide = _wide(c)
    c_squared = c_wide * c_wide
    nu_squared = nu_wide * nu_wide
    number_1 = _wide(1)
    Delta_squared = Delta_wide * Delta_wide
    number_2 = _wide(2)
    sum_1 = number_2 + p_wide
    sum_2 = number_1 + (number_2 * sum_1 + sum_1 * sum_1 / Delta_squared) / Delta_squared
    term_1 = _wide_damped(-(c_squared * nu_squared / sum_2), number_1 / Delta_squared, bits)
    sum_3 = sum_1 + Delta_squared
    piece_1 = (term_1 if (abs(Delta_wide) > _wide(1e+30)) else
        (-(Delta_squared * c_squared * nu_squared / (sum_3 * sum_3))))
    number_3 = _wide(0)
    moment_1 = _wide_ncf_scaled_moment(number_3, number_1, sum_1, _wide(np.inf), Delta_squared,
        bits)
    abs_1 = abs(np.inf)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, number_3, number_1, sum_1, _wide(np.inf),
        Delta_squared, number_3, number_1, sum_1, _wide(abs_1), Delta_squared, bits)
    size_2 = _wide_damped(size_1, moment_1 + size_1 * _unit(bits), bits)
    sum_4 = p_wide + Delta_squared
    term_2 = number_2 * p_wide
    c_times_nu = c_wide * nu_wide
    sum_5 = 4 + number_2 * c_wide + c_times_nu
    moment_2 = _wide_ncf_scaled_moment(number_3, number_1, p_wide, _wide(np.inf), Delta_squared,
        bits)
    size_3 = _wide_ncf_scaled_moment_error(moment_2, number_3, number_1, p_wide, _wide(np.inf),
        Delta_squared, number_3, number_1, p_wide, _wide(abs_1), Delta_squared, bits)
    term_3 = c_times_nu * (sum_5 - term_2)
    size_4 = (c_times_nu * (sum_5 + term_2) * (moment_2 + size_3 * _unit(bits)) +
        abs(term_3) * size_3)
    value = p_wide + term_3 * moment_2 / sum_4 + piece_1 * _wide_damped(moment_1, moment_1, bits)
    size = p_wide + size_4 * (1 / sum_4) + abs(piece_1) * (size_2 + size_2)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _james_stein_s_mse_wide(Delta, nu, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(p), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    p_wide = _wide(p)
    c_wide = _wide(c)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = p_wide + Delta_squared
    number_1 = _wide(2)
    term_1 = number_1 * p_wide
    term_2 = c_wide * _wide(nu)
    sum_2 = 4 + number_1 * c_wide + term_2
    number_2 = _wide(0)
    number_3 = _wide(1)
    moment_1 = _wide_ncf_scaled_moment(number_2, number_3, p_wide, _wide(np.inf), Delta_squared,
        bits)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, number_2, number_3, p_wide, _wide(np.inf),
        Delta_squared, number_2, number_3, p_wide, _wide(abs(np.inf)), Delta_squared, bits)
    term_3 = term_2 * (sum_2 - term_1)
    size_2 = term_2 * (sum_2 + term_1) * (moment_1 + size_1 * _unit(bits)) + abs(term_3) * size_1
    value = p_wide + term_3 * moment_1 / sum_1
    size = p_wide + size_2 * (1 / sum_1)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _james_stein_s_estimator_wide(s, norm_Z, nu, c, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(s), _wide(1e+30), bits) or
        _wide_is_far(_wide(norm_Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-300
    s_wide = _wide(s)
    norm_Z_wide = _wide(norm_Z)
    number_1 = _wide(1)
    term_1 = _wide_damped(-(_wide(c) * _wide(nu) / (norm_Z_wide * norm_Z_wide)), s_wide * s_wide,
        bits)
    value = number_1 + term_1
    size = number_1 + abs(term_1)
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


def _positive_part_s_bias_wide(Delta, nu, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(p), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    p_wide = _wide(p)
    number_1 = _wide(0)
    number_2 = _wide(2)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = number_2 + p_wide
    term_1 = _wide(c) * nu_wide
    ratio_1 = term_1 / sum_1
    number_3 = _wide(1)
    sum_2 = ratio_1 - number_2 - p_wide - Delta_squared - term_1 * (-number_3 - p_wide) / sum_1
    holds_1 = sum_2 > number_1
    tail_1 = _wide_ncf_tail(ratio_1, sum_1, nu_wide, Delta_squared, holds_1, bits)
    size_1 = _wide_ncf_error(tail_1, ratio_1, sum_1, nu_wide, Delta_squared, ratio_1, sum_1,
        nu_wide, Delta_squared, bits)
    moment_1 = _wide_ncf_scaled_moment(ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
    size_2 = _wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1, nu_wide,
        Delta_squared, ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
    term_2 = (number_3 + Delta_squared / sum_1) * sum_1
    piece_1 = _wide(-1) if holds_1 else number_1
    value = piece_1 - ((-tail_1) if holds_1 else tail_1) - term_1 * moment_1 / term_2
    size = abs(piece_1) + size_1 + term_1 * size_2 * (1 / term_2)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _positive_part_s_variance_wide(Delta, nu, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(p), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    p_wide = _wide(p)
    c_wide = _wide(c)
    number_1 = _wide(0)
    number_2 = _wide(2)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = number_2 + p_wide
    c_times_nu = c_wide * nu_wide
    ratio_1 = c_times_nu / sum_1
    number_3 = _wide(1)
    sum_2 = ratio_1 - number_2 - p_wide - Delta_squared - c_times_nu * (-number_3 - p_wide) / sum_1
    holds_1 = sum_2 > number_1
    tail_1 = _wide_ncf_tail(ratio_1, sum_1, nu_wide, Delta_squared, holds_1, bits)
    size_1 = _wide_ncf_error(tail_1, ratio_1, sum_1, nu_wide, Delta_squared, ratio_1, sum_1,
        nu_wide, Delta_squared, bits)
    piece_1 = (-tail_1) if holds_1 else tail_1
    moment_1 = _wide_ncf_scaled_moment(ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
    size_2 = _wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1, nu_wide,
        Delta_squared, ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
    size_3 = moment_1 + size_2 * _unit(bits)
    abs_1 = abs(piece_1)
    number_4 = _wide(4)
    sum_3 = number_4 + p_wide
    ratio_2 = c_times_nu / sum_3
    sum_4 = ratio_2 - number_4 - p_wide - Delta_squared - c_times_nu * (-_wide(3) - p_wide) / sum_3
    holds_2 = sum_4 > number_1
    piece_2 = number_3 if holds_2 else (number_3 if holds_1 else number_1)
    abs_2 = abs(piece_2)
    size_4 = (_wide_damped(size_1, size_3, bits) + _wide_damped(abs_1, size_2, bits) +
        _wide_damped(size_2, abs_2, bits))
    holds_3 = abs(Delta_wide) > _wide(1e+30)
    sum_5 = number_3 + sum_1 / Delta_squared
    sum_6 = number_3 + Delta_squared / sum_1
    term_1 = sum_6 * sum_1
    piece_3 = (-(c_times_nu / sum_5)) if holds_3 else (-(c_times_nu * Delta_squared / term_1))
    abs_3 = abs(piece_3)
    sum_7 = piece_2 + piece_1
    size_5 = abs_2 + size_1
    size_6 = abs(sum_7) + size_5 * _unit(bits)
    term_2 = number_2 * c_wide * nu_wide
    piece_4 = (term_2 / sum_5) if holds_3 else (term_2 * Delta_squared / term_1)
    c_squared = c_wide * c_wide
    nu_squared = nu_wide * nu_wide
    term_3 = sum_1 * sum_1
    sum_8 = number_3 + (number_2 * sum_1 + term_3 / Delta_squared) / Delta_squared
    term_4 = _wide_damped(-(c_squared * nu_squared / sum_8), number_3 / Delta_squared, bits)
    ratio_3 = Delta_squared * c_squared * nu_squared / (sum_6 * sum_6 * term_3)
    piece_5 = term_4 if holds_3 else (-ratio_3)
    size_7 = _wide_damped(size_2, size_3, bits)
    sum_9 = number_2 + nu_wide
    ratio_4 = c_wide * sum_9 / p_wide
    moment_2 = _wide_ncf_scaled_moment(ratio_4, number_3, p_wide, sum_9, Delta_squared, bits)
    size_8 = _wide_ncf_scaled_moment_error(moment_2, ratio_4, number_3, p_wide, sum_9,
        Delta_squared, ratio_4, number_3, p_wide, sum_9, Delta_squared, bits)
    term_5 = nu_wide * c_squared * sum_9
    term_6 = p_wide * (number_3 + Delta_squared / p_wide)
    sum_10 = ratio_4 - p_wide - Delta_squared - c_wide * (number_3 - p_wide) * sum_9 / p_wide
    holds_4 = sum_10 > number_1
    piece_6 = Delta_squared if holds_1 else (p_wide if holds_4 else (-(term_2 - p_wide)))
    size_9 = Delta_squared if holds_1 else (p_wide if holds_4 else (term_2 + p_wide))
    size_10 = (_wide_damped(size_1, size_6, bits) + _wide_damped(abs_1, size_5, bits) +
        _wide_damped(size_1, abs_2, bits))
    term_7 = _wide_damped(_wide_damped(piece_1, sum_7, bits) +
        _wide_damped(piece_1, piece_2, bits), Delta_squared, bits)
    tail_2 = _wide_ncf_tail(ratio_4, p_wide, sum_9, Delta_squared, holds_4, bits)
    size_11 = _wide_ncf_error(tail_2, ratio_4, p_wide, sum_9, Delta_squared, ratio_4, p_wide,
        sum_9, Delta_squared, bits)
    tail_3 = _wide_ncf_tail(ratio_2, sum_3, nu_wide, Delta_squared, holds_2, bits)
    size_12 = _wide_ncf_error(tail_3, ratio_2, sum_3, nu_wide, Delta_squared, ratio_2, sum_3,
        nu_wide, Delta_squared, bits)
    term_8 = number_2 * Delta_squared
    sum_11 = (number_1 if holds_2 else piece_6) + piece_4 * moment_1 + term_5 * moment_2 / term_6
    size_13 = ((abs(number_1) if holds_2 else size_9) + piece_4 * size_2 +
        term_5 * size_8 * (1 / term_6))
    sum_12 = (sum_11 + (_wide_damped(piece_1, moment_1, bits) +
        _wide_damped(moment_1, piece_2, bits)) * piece_3)
    size_14 = (size_13 + size_4 * abs_3 + abs_3 * (_wide_damped(size_2, size_6, bits) +
        _wide_damped(moment_1, size_5, bits)))
    sum_13 = (sum_12 + piece_3 * _wide_damped(moment_1, sum_7, bits) +
        piece_5 * _wide_damped(moment_1, moment_1, bits))
    size_15 = size_14 + abs(piece_5) * (size_7 + size_7) + _wide_damped(size_11, term_2, bits)
    sum_14 = (sum_13 + _wide_damped(((-tail_2) if holds_4 else tail_2), term_2, bits) +
        _wide_damped(piece_1, term_8 - p_wide, bits))
    size_16 = (size_15 + _wide_damped(size_1, term_8 + p_wide, bits) +
        _wide_damped(size_12, Delta_squared, bits))
    value = sum_14 - _wide_damped(((-tail_3) if holds_2 else tail_3), Delta_squared, bits) - term_7
    size = size_16 + _wide_damped(size_10, Delta_squared, bits)
    doubt_2 = (abs(_magnitude(tail_1)) > 1000000000000000.0) and np.isfinite(np.float64(ratio_1))
    doubt_3 = (doubt_2 and np.isfinite(np.float64(sum_1)) and np.isfinite(np.float64(nu_wide)) and
        np.isfinite(np.float64(Delta_squared)))
    out_of_range = doubt_3 and (ratio_1 != 0) and (moment_1 == np.inf)
    size_17 = np.float64(_wide_settled((_wide(np.nan) if out_of_range else value), size, 384,
        negligible, bits))
    return size_17


def _positive_part_s_mse_wide(Delta, nu, p, c, bits):
    doubt_1 = ((bits < 384) or _wide_is_far(_wide(Delta), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits) or _wide_is_far(_wide(p), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-100
    Delta_wide = _wide(Delta)
    nu_wide = _wide(nu)
    p_wide = _wide(p)
    c_wide = _wide(c)
    number_1 = _wide(2)
    number_2 = _wide(1)
    Delta_squared = Delta_wide * Delta_wide
    sum_1 = number_1 + p_wide
    term_1 = number_1 * c_wide * nu_wide
    ratio_1 = term_1 * Delta_squared / ((number_2 + Delta_squared / sum_1) * sum_1)
    piece_1 = ((term_1 / (number_2 + sum_1 / Delta_squared)) if
        (abs(Delta_wide) > _wide(1e+30)) else ratio_1)
    c_times_nu = c_wide * nu_wide
    ratio_2 = c_times_nu / sum_1
    moment_1 = _wide_ncf_scaled_moment(ratio_2, number_2, sum_1, nu_wide, Delta_squared, bits)
    size_1 = _wide_ncf_scaled_moment_error(moment_1, ratio_2, number_2, sum_1, nu_wide,
        Delta_squared, ratio_2, number_2, sum_1, nu_wide, Delta_squared, bits)
    sum_2 = number_1 + nu_wide
    ratio_3 = c_wide * sum_2 / p_wide
    moment_2 = _wide_ncf_scaled_moment(ratio_3, number_2, p_wide, sum_2, Delta_squared, bits)
    size_2 = _wide_ncf_scaled_moment_error(moment_2, ratio_3, number_2, p_wide, sum_2,
        Delta_squared, ratio_3, number_2, p_wide, sum_2, Delta_squared, bits)
    term_2 = nu_wide * (c_wide * c_wide) * sum_2
    term_3 = p_wide * (number_2 + Delta_squared / p_wide)
    number_3 = _wide(0)
    number_4 = _wide(4)
    sum_3 = number_4 + p_wide
    ratio_4 = c_times_nu / sum_3
    sum_4 = ratio_4 - number_4 - p_wide - Delta_squared - c_times_nu * (-_wide(3) - p_wide) / sum_3
    holds_1 = sum_4 > number_3
    sum_5 = ratio_2 - number_1 - p_wide - Delta_squared - c_times_nu * (-number_2 - p_wide) / sum_1
    holds_2 = sum_5 > number_3
    term_4 = number_1 * Delta_squared
    sum_6 = ratio_3 - p_wide - Delta_squared - c_wide * (number_2 - p_wide) * sum_2 / p_wide
    holds_3 = sum_6 > number_3
    piece_2 = term_4 if holds_2 else (p_wide if holds_3 else (-(term_1 - p_wide)))
    size_3 = term_4 if holds_2 else (p_wide if holds_3 else (term_1 + p_wide))
    tail_1 = _wide_ncf_tail(ratio_3, p_wide, sum_2, Delta_squared, holds_3, bits)
    size_4 = _wide_ncf_error(tail_1, ratio_3, p_wide, sum_2, Delta_squared, ratio_3, p_wide, sum_2,
        Delta_squared, bits)
    tail_2 = _wide_ncf_tail(ratio_4, sum_3, nu_wide, Delta_squared, holds_1, bits)
    size_5 = _wide_ncf_error(tail_2, ratio_4, sum_3, nu_wide, Delta_squared, ratio_4, sum_3,
        nu_wide, Delta_squared, bits)
    tail_3 = _wide_ncf_tail(ratio_2, sum_1, nu_wide, Delta_squared, holds_2, bits)
    size_6 = _wide_ncf_error(tail_3, ratio_2, sum_1, nu_wide, Delta_squared, ratio_2, sum_1,
        nu_wide, Delta_squared, bits)
    sum_7 = ((Delta_squared if holds_1 else piece_2) + piece_1 * moment_1 +
        term_2 * moment_2 / term_3)
    size_7 = ((Delta_squared if holds_1 else size_3) + piece_1 * size_1 +
        term_2 * size_2 * (1 / term_3))
    sum_8 = (sum_7 + _wide_damped(((-tail_1) if holds_3 else tail_1), term_1, bits) +
        _wide_damped(((-tail_3) if holds_2 else tail_3), term_4 - p_wide, bits))
    size_8 = (size_7 + _wide_damped(size_4, term_1, bits) +
        _wide_damped(size_6, term_4 + p_wide, bits))
    value = sum_8 - _wide_damped(((-tail_2) if holds_1 else tail_2), Delta_squared, bits)
    size = size_8 + _wide_damped(size_5, Delta_squared, bits)
    return np.float64(_wide_settled(value, size, 384, negligible, bits))


def _positive_part_s_estimator_wide(s, norm_Z, nu, c, bits):
    doubt_1 = ((bits < 1152) or _wide_is_far(_wide(s), _wide(1e+30), bits) or
        _wide_is_far(_wide(norm_Z), _wide(1e+30), bits) or
        _wide_is_far(_wide(nu), _wide(1e+30), bits))
    negligible = 0 if (doubt_1 or _wide_is_far(_wide(c), _wide(1e+30), bits)) else 1e-300
    s_wide = _wide(s)
    norm_Z_wide = _wide(norm_Z)
    number_1 = _wide(0)
    number_2 = _wide(1)
    term_1 = _wide_damped(-(_wide(c) * _wide(nu) / (norm_Z_wide * norm_Z_wide)), s_wide * s_wide,
        bits)
    sum_1 = number_2 + term_1
    size_1 = number_2 + abs(term_1)
    value = _wide_max(number_1, sum_1, bits)
    size_2 = number_1 + size_1
    size = (size_2 if (abs(number_1 - sum_1) < size_2 * (_unit(bits) * 16)) else
        (number_1 if (value == number_1) else size_1))
    return np.float64(_wide_settled(value, size, 1152, negligible, bits))


@functools.cache
def _wide_pi(bits):
    # By the arithmetic-geometric mean.
    a = _wide(1)
    b = _wide(0.5).sqrt()
    rest = _wide(0.25)
    weight = 1
    while 9 * weight < 1.25 * bits + 48:
        gap = _wide(0.5) * (a - b)
        b = (a * b).sqrt()
        a = a - gap
        rest = rest - _wide(weight) * gap * gap
        weight = 2 * weight
    return (a + b) * (a + b) / (4 * rest)


@functools.cache
def _wide_peak_density(bits):
    return 1 / (2 * _wide_pi(bits)).sqrt()


def _wide_normal_density(t, bits):
    return _wide_peak_density(bits) * (((_wide(-0.5) * t * t) / 4096).exp() ** 4096)


def _wide_central_series(x, bits):
    # (Phi(x) - 1/2)/phi(x), with the terms over one divisor. A float follows their size.
    square = x * x
    fourth = square * square
    growth = np.float64(fourth)
    share = np.float_power(2, 0.5 * bits + 8)
    least = 1 / share
    power = x * square
    top = x
    bottom = _wide(1)
    k = 1
    while share > least:
        k = k + 4
        divisor = k * (k - 2)
        share = share * growth / divisor
        pair = _wide(divisor)
        top = top * pair + power * (square + _wide(k))
        power = power * fourth
        bottom = bottom * pair
    return top / bottom


def _wide_tail_fraction(x, bits):
    # The Mills ratio by Laplace's continued fraction. Convergents differ by k! over their divisors.
    top = _wide(1)
    bottom = x
    earlier_top = _wide(0)
    earlier_bottom = top
    k = 0
    factorial_bits = 0
    while ((factorial_bits > _magnitude(top) + _magnitude(earlier_bottom) - bits - 8) and
        (np.float64(x) < np.inf)):
        k = k + 1
        factorial_bits = factorial_bits + np.log(k) / np.log(2)
        later = x * top + _wide(k) * earlier_top
        earlier_top = top
        top = later
        later = x * bottom + _wide(k) * earlier_bottom
        earlier_bottom = bottom
        bottom = later
    return _wide(0) if (x == np.inf) else (top / bottom)


def _wide_normal_tail(t, density, bits):
    # The series loses up to a quarter of the bits, which wide numbers have to spare.
    near = abs(np.float64(t)) < np.sqrt(bits / 3)
    ratio = _wide(0)
    if near:
        ratio = _wide_central_series(abs(t), bits)
    if not near:
        ratio = _wide_tail_fraction(abs(t), bits)
    return (_wide(0.5) - density * ratio) if near else (density * ratio)


def _wide_mills_ratio(x, bits):
    density = _wide_normal_density((x if (x < 100) else _wide(0)), bits)
    ratio = _wide_normal_tail(x, density, bits)
    return ratio / density


def _wide_damped(weight, factor, bits):
    # A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight * factor
    return _wide(0) if (weight == 0) else product


def _wide_settled(value, size, most, least, bits):
    # The value if its error is negligible, or else under `least`. NaN asks for more bits.
    error = size * _unit(bits)
    right = (error <= _wide(1e-13) * abs(value)) or ((abs(value) == np.inf) and (bits >= most))
    near_enough = error <= _wide((least if least > 1e-300 else 1e-300))
    rough = _wide(0) if (abs(value) <= error) else value
    return value if right else (rough if near_enough else _wide(np.nan))


def _wide_is_far(x, most, bits):
    # Whether x is so large or so small that a product of such may leave the range of floats.
    size = abs(x)
    return ((size > most) and (size < np.inf)) or ((size < 1 / most) and (size > 0))


def _wide_mills_ratio_error(f, x, dx, bits):
    return _wide_damped(f, 1 + f * dx, bits)


def _wide_max(a, b, bits):
    return a if (a > b) else b


def _wide_min(a, b, bits):
    return a if (a < b) else b


@functools.cache
def _wide_node_place(t, bits):
    growth = (_wide(t) / 4096).exp() ** 4096
    return ((_wide(0.7853981633974483) * (growth - 1 / growth)) / 4096).exp() ** 4096


def _wide_copysign(size, side, bits):
    return (-abs(size)) if (side < 0) else abs(size)


@functools.cache
def _wide_node_speed(t, bits):
    growth = (_wide(t) / 4096).exp() ** 4096
    return _wide(0.7853981633974483) * (growth + 1 / growth)


def _wide_node_of_garrote_bias_wide_integrand_1_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_bias_wide_integrand_1_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_bias_wide_integrand_1_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_bias_wide_integrand_1_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_bias_wide_integrand_1_size(low, high, centre, scale, p1, bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_bias_wide_integrand_1_size(0.375, 0.5, 3.375, True, middle,
            low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_bias_wide_integrand_1_size(0.375, 0.5, 3.375, True, middle,
            high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_bias_wide_integrand_1(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_bias_wide_integrand_1(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_bias_wide_integrand_1(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_bias_wide_integrand_1(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_bias_wide_integrand_1(start, stop, beyond, width, reach, size, slack,
    to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_bias_wide_integrand_1(step, 0, reach, False, start, stop, beyond,
        width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_bias_wide_integrand_1(step, 0.5, reach, False, start,
                stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_bias_wide_integrand_1(low, high, centre, scale, reach, size, slack,
    p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_bias_wide_integrand_1(middle, low, high - middle, width,
            reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_bias_wide_integrand_1(middle, high, middle - low, width,
            reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_bias_wide_integrand_1(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_bias_wide_integrand_1(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_node_of_garrote_bias_wide_integrand_2_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_bias_wide_integrand_2_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_bias_wide_integrand_2_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_bias_wide_integrand_2_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_bias_wide_integrand_2_size(low, high, centre, scale, p1, bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_bias_wide_integrand_2_size(0.375, 0.5, 3.375, True, middle,
            low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_bias_wide_integrand_2_size(0.375, 0.5, 3.375, True, middle,
            high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_bias_wide_integrand_2(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_bias_wide_integrand_2(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_bias_wide_integrand_2(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_bias_wide_integrand_2(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_bias_wide_integrand_2(start, stop, beyond, width, reach, size, slack,
    to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_bias_wide_integrand_2(step, 0, reach, False, start, stop, beyond,
        width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_bias_wide_integrand_2(step, 0.5, reach, False, start,
                stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_bias_wide_integrand_2(low, high, centre, scale, reach, size, slack,
    p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_bias_wide_integrand_2(middle, low, high - middle, width,
            reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_bias_wide_integrand_2(middle, high, middle - low, width,
            reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_bias_wide_integrand_2(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_bias_wide_integrand_2(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_node_of_garrote_variance_wide_integrand_1_size(k, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_1_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_1_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_1_size(k, first, step, absolute,
            start, stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_variance_wide_integrand_1_size(low, high, centre, scale, p1,
    bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_variance_wide_integrand_1_size(0.375, 0.5, 3.375, True,
            middle, low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_variance_wide_integrand_1_size(0.375, 0.5, 3.375, True,
            middle, high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_variance_wide_integrand_1(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_1(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_1(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_1(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_variance_wide_integrand_1(start, stop, beyond, width, reach, size,
    slack, to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_variance_wide_integrand_1(step, 0, reach, False, start, stop,
        beyond, width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_variance_wide_integrand_1(step, 0.5, reach, False,
                start, stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_variance_wide_integrand_1(low, high, centre, scale, reach, size,
    slack, p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_variance_wide_integrand_1(middle, low, high - middle,
            width, reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_variance_wide_integrand_1(middle, high, middle - low,
            width, reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_variance_wide_integrand_1(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_wide_integrand_1(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_node_of_garrote_variance_wide_integrand_2_size(k, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_2_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_2_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_2_size(k, first, step, absolute,
            start, stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_variance_wide_integrand_2_size(low, high, centre, scale, p1,
    bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_variance_wide_integrand_2_size(0.375, 0.5, 3.375, True,
            middle, low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_variance_wide_integrand_2_size(0.375, 0.5, 3.375, True,
            middle, high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_variance_wide_integrand_2(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_2(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_2(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_2(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_variance_wide_integrand_2(start, stop, beyond, width, reach, size,
    slack, to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_variance_wide_integrand_2(step, 0, reach, False, start, stop,
        beyond, width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_variance_wide_integrand_2(step, 0.5, reach, False,
                start, stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_variance_wide_integrand_2(low, high, centre, scale, reach, size,
    slack, p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_variance_wide_integrand_2(middle, low, high - middle,
            width, reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_variance_wide_integrand_2(middle, high, middle - low,
            width, reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_variance_wide_integrand_2(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_wide_integrand_2(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_node_of_garrote_variance_wide_integrand_3_size(k, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_3_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_3_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_3_size(k, first, step, absolute,
            start, stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_variance_wide_integrand_3_size(low, high, centre, scale, p1,
    bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_variance_wide_integrand_3_size(0.375, 0.5, 3.375, True,
            middle, low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_variance_wide_integrand_3_size(0.375, 0.5, 3.375, True,
            middle, high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_variance_wide_integrand_3(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_3(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_3(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_3(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_variance_wide_integrand_3(start, stop, beyond, width, reach, size,
    slack, to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_variance_wide_integrand_3(step, 0, reach, False, start, stop,
        beyond, width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_variance_wide_integrand_3(step, 0.5, reach, False,
                start, stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_variance_wide_integrand_3(low, high, centre, scale, reach, size,
    slack, p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_variance_wide_integrand_3(middle, low, high - middle,
            width, reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_variance_wide_integrand_3(middle, high, middle - low,
            width, reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_variance_wide_integrand_3(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_wide_integrand_3(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_node_of_garrote_variance_wide_integrand_4_size(k, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_4_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_4_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_4_size(k, first, step, absolute,
            start, stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_variance_wide_integrand_4_size(low, high, centre, scale, p1,
    bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_variance_wide_integrand_4_size(0.375, 0.5, 3.375, True,
            middle, low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_variance_wide_integrand_4_size(0.375, 0.5, 3.375, True,
            middle, high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_variance_wide_integrand_4(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_variance_wide_integrand_4(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_variance_wide_integrand_4(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_variance_wide_integrand_4(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_variance_wide_integrand_4(start, stop, beyond, width, reach, size,
    slack, to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_variance_wide_integrand_4(step, 0, reach, False, start, stop,
        beyond, width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_variance_wide_integrand_4(step, 0.5, reach, False,
                start, stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_variance_wide_integrand_4(low, high, centre, scale, reach, size,
    slack, p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_variance_wide_integrand_4(middle, low, high - middle,
            width, reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_variance_wide_integrand_4(middle, high, middle - low,
            width, reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_variance_wide_integrand_4(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_variance_wide_integrand_4(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_node_of_garrote_mse_wide_integrand_1_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_mse_wide_integrand_1_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_mse_wide_integrand_1_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_mse_wide_integrand_1_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_mse_wide_integrand_1_size(low, high, centre, scale, p1, bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_mse_wide_integrand_1_size(0.375, 0.5, 3.375, True, middle,
            low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_mse_wide_integrand_1_size(0.375, 0.5, 3.375, True, middle,
            high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_mse_wide_integrand_1(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_mse_wide_integrand_1(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_mse_wide_integrand_1(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_mse_wide_integrand_1(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_mse_wide_integrand_1(start, stop, beyond, width, reach, size, slack,
    to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_mse_wide_integrand_1(step, 0, reach, False, start, stop, beyond,
        width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_mse_wide_integrand_1(step, 0.5, reach, False, start,
                stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_mse_wide_integrand_1(low, high, centre, scale, reach, size, slack,
    p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_mse_wide_integrand_1(middle, low, high - middle, width,
            reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_mse_wide_integrand_1(middle, high, middle - low, width,
            reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_mse_wide_integrand_1(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_mse_wide_integrand_1(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_node_of_garrote_mse_wide_integrand_2_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_mse_wide_integrand_2_size(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_mse_wide_integrand_2_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_mse_wide_integrand_2_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_rough_integral_of_garrote_mse_wide_integrand_2_size(low, high, centre, scale, p1, bits):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide(0)
    after = _wide(0)
    if middle != low:
        before = _wide_rule_of_garrote_mse_wide_integrand_2_size(0.375, 0.5, 3.375, True, middle,
            low, high - middle, width, False, p1, bits)
    if middle != high:
        after = _wide_rule_of_garrote_mse_wide_integrand_2_size(0.375, 0.5, 3.375, True, middle,
            high, middle - low, width, True, p1, bits)
    return after + before


def _wide_node_of_garrote_mse_wide_integrand_2(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_garrote_mse_wide_integrand_2(x, from_low, up_to_high, p1, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_garrote_mse_wide_integrand_2(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_garrote_mse_wide_integrand_2(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1, bits)
    return _wide(step) * total


def _wide_outward_of_garrote_mse_wide_integrand_2(start, stop, beyond, width, reach, size, slack,
    to_high, p1, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_garrote_mse_wide_integrand_2(step, 0, reach, False, start, stop, beyond,
        width, to_high, p1, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_garrote_mse_wide_integrand_2(step, 0.5, reach, False, start,
                stop, beyond, width, to_high, p1, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_garrote_mse_wide_integrand_2(low, high, centre, scale, reach, size, slack,
    p1, bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_garrote_mse_wide_integrand_2(middle, low, high - middle, width,
            reach, size, slack, False, p1, bits)
    if middle != high:
        after = _wide_outward_of_garrote_mse_wide_integrand_2(middle, high, middle - low, width,
            reach, size, slack, True, p1, bits)
    return after - before


def _wide_end_size_of_garrote_mse_wide_integrand_2(x, dx, low, high, p1, bits):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_garrote_mse_wide_integrand_2(x, x - low, high - x, p1, bits)) * dx
    return size if (size < np.inf) else _wide(0)


def _wide_is_f_law(x, df1, df2, nc, bits):
    # Whether the arguments are valid, and within what floats can tell apart.
    odds = x * df1 / df2
    resolved = ((x <= 0) or (x == np.inf) or ((odds > _wide(1e-305)) and
        ((x * df1 < _wide(1e+20)) or (nc < _wide(1e+20)))))
    return (df1 > 0) and (df1 < _wide(1e+20)) and (df2 > 0) and (nc >= 0) and resolved


def _wide_beta_fraction(a, b, odds, bits):
    # The density term over the lower tail, by Lentz's method. It is quick below the mean.
    y = 1 / (1 + 1 / odds)
    gap = a / (1 + odds) - b * y + 1
    value = a * gap / (a + 1)
    forward = value
    backward = _wide(0)
    change = _wide(0)
    m = 1
    while ((abs(change - 1) > _wide(np.float_power(2, -bits)))) and (m < 100000):
        shape = a + _wide(2 * m - 1)
        share = _wide(m) * (b - _wide(m)) * y / shape
        top = (a + _wide(m - 1)) / shape * (a + b + _wide(m - 1)) * y * share
        bottom = _wide(m) + share + (a + _wide(m)) / (shape + 2) * (gap + _wide(m) * (2 - y))
        backward = 1 / (bottom + top * backward)
        forward = bottom + top / forward
        change = (_wide(1) if (abs(change - 1) <= _wide(np.float_power(2, -bits))) else
            (forward * backward))
        value = value * change
        m = m + 1
    return value if (abs(change - 1) <= _wide(np.float_power(2, -bits))) else _wide(np.nan)


@functools.cache
def _wide_ratio(top, bottom, bits):
    # A coefficient of a series, which a language may keep.
    return _wide(top) / _wide(bottom)


def _wide_stirling_series(a, bits):
    inverse = 1 / a
    square = inverse * inverse
    return (inverse * (_wide_ratio(1, 12, bits) + square *
        (_wide_ratio(-1, 360, bits) + square * (_wide_ratio(1, 1260, bits) +
        square * (_wide_ratio(-1, 1680, bits) + square *
        (_wide_ratio(5, 5940, bits) + square * (_wide_ratio(-691, 360360, bits) +
        square * (_wide_ratio(7, 1092, bits) + square *
        (_wide_ratio(-3617, 122400, bits) + square * (_wide_ratio(43867, 244188, bits) +
        square * (_wide_ratio(-174611, 125400, bits) +
        square * (_wide_ratio(854513, 63756, bits) + square *
        (_wide_ratio(-236364091, 1506960, bits) + square *
        (_wide_ratio(8553103, 3900, bits) + square * (_wide_ratio(-23749461029, 657720, bits) +
        square * (_wide_ratio(8615841276005, 12460140, bits) +
        square * (_wide_ratio(-7709321041217, 505920, bits) +
        square * _wide_ratio(2577687858367, 6732, bits))))))))))))))))))


def _wide_rising(a, count, bits):
    product = _wide(1)
    k = 0
    while k < count:
        product = (product * (a + _wide(k))) if (k < count) else product
        k = k + 1
    return product


def _wide_gamma(a, bits):
    # By recurrence up to Stirling's series.
    count = ((np.floor(np.float_power(2, (bits + 46) / 35) - np.float64(a)) + 1) if
        ((a < _wide(np.float_power(2, (bits + 46) / 35))) and
        (a > _wide(-np.float_power(2, (bits + 46) / 35) - 1000))) else 0)
    z = a + _wide(count)
    value = (((((z - _wide(0.5)) * z.ln() - z + _wide_stirling_series(z, bits)) /
        4096).exp() ** 4096) * (2 * _wide_pi(bits)).sqrt() / _wide_rising(a, count, bits))
    return _wide(np.inf) if (a == np.inf) else value


def _wide_small_lgamma(a, bits):
    return abs(_wide_gamma(a, bits)).ln()


@functools.cache
def _wide_log_root_two_pi(bits):
    return _wide(0.5) * (2 * _wide_pi(bits)).ln()


def _wide_lgamma(a, bits):
    value = ((a - _wide(0.5)) * a.ln() - a + _wide_log_root_two_pi(bits) +
        _wide_stirling_series(a, bits))
    if a < _wide(np.float_power(2, (bits + 46) / 35)):
        value = _wide_small_lgamma(a, bits)
    return value


def _wide_small_stirling_error(a, bits):
    return (_wide_lgamma(a, bits) - (a - _wide(0.5)) * a.ln() + a -
        _wide(0.5) * (2 * _wide_pi(bits)).ln())


def _wide_stirling_error(a, bits):
    # log Gamma(a) less Stirling's formula.
    error = _wide_stirling_series(a, bits)
    if a < _wide(np.float_power(2, (bits + 46) / 35)):
        error = _wide_small_stirling_error(a, bits)
    return error


def _wide_log_series(x, bits):
    # log(1 + x) for a small x, by the series of atanh.
    power = x / (2 + x)
    square = power * power
    top = power
    bottom = _wide(1)
    k = 1
    while (_magnitude(power) > _magnitude(top) - 1.25 * bits - 32) and (abs(np.float64(x)) < 0.5):
        power = power * square * _wide(k)
        k = k + 2
        top = top * _wide(k) + power
        bottom = bottom * _wide(k)
    return 2 * top / bottom


def _wide_log1p(x, bits):
    return _wide_log_series(x, bits) if (abs(np.float64(x)) < 0.001) else (1 + x).ln()


def _wide_deviance(count, mean, gap, bits):
    return (count * (_wide_log1p(gap / mean, bits) if (2 * count > mean) else
        (count / mean).ln()) - gap)


def _wide_log_beta_density(a, b, odds, bits):
    # log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
    y = 1 / (1 + 1 / odds)
    rest = 1 / (1 + odds)
    both = a + b
    gap = a * rest - b * y
    errors = (_wide_stirling_error(both, bits) - _wide_stirling_error(a, bits) -
        _wide_stirling_error(b, bits))
    deviances = _wide_deviance(a, both * y, gap, bits) + _wide_deviance(b, both * rest, -gap, bits)
    return _wide(0.5) * (a * (b / both) / (2 * _wide_pi(bits))).ln() + errors - deviances


def _wide_beta_tail(a, b, odds, upper, bits):
    # P(G <= b odds), or the upper tail.
    above = odds * (b + _wide(0.9)) > a + _wide(0.9)
    fraction = _wide_beta_fraction((b if above else a), (a if above else b),
        ((1 / odds) if above else odds), bits)
    tail = ((_wide_log_beta_density(a, b, odds, bits) / 4096).exp() ** 4096) / fraction
    return tail if (above == upper) else (1 - tail)


def _wide_last_index(peak, bits):
    # Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding.
    return (peak + _wide(8.7) * (peak * _wide(bits / 48)).sqrt() +
        _wide(13 * (bits / 48))).to_integral_value("ROUND_FLOOR")


def _wide_later_weight(j, mean, bits):
    return ((((-_wide_stirling_error(j, bits) - _wide_deviance(j, mean, j - mean, bits)) /
        4096).exp() ** 4096) / (2 * _wide_pi(bits) * j).sqrt())


def _wide_poisson_weight(j, mean, bits):
    # exp(-mean) mean^j/j!, for any real j >= 0.
    weight = (((-mean) / 4096).exp() ** 4096) if (j == 0) else _wide(0)
    if (j > 0) and (mean > 0):
        weight = _wide_later_weight(j, mean, bits)
    return weight


def _wide_balance(a, b, odds, mean, bits):
    # The j at which weight times density is largest. A tail's terms peak here or at the mean.
    pull = mean / (1 + 1 / odds)
    half = _wide(0.5) * (pull - a)
    return half + (half * half + pull * (a + b)).sqrt()


def _wide_recurred_below(a, b, odds, mean, start, bits):
    # Horner's rule in mean/unit.
    unit = (np.float64(mean)) if (np.float64(mean)) > 1 else 1
    j = (_wide_last_index(_wide((unit if unit < (np.float64(_wide_balance(a, b, odds, _wide(unit),
        bits))) else (np.float64(_wide_balance(a, b, odds, _wide(unit), bits))))), bits) + start)
    y = 1 / (1 + 1 / odds)
    drop = ((_wide_log_beta_density(a + j, b, odds, bits) / 4096).exp() ** 4096) / (a + j)
    usable = drop > _wide(1e-280)
    tail = _wide_beta_tail(a + j, b, odds, False, bits)
    weight = ((j * _wide(np.log(unit)) - _wide_lgamma(j + 1, bits)) / 4096).exp() ** 4096
    ratio = mean / _wide(unit)
    total = weight * tail + 0 * ratio
    while j > start:
        drop = drop * (a + j) / (y * (a + b + (j - 1)))
        tail = tail + drop
        weight = weight * j / _wide(unit)
        j = j - 1
        total = total * ratio
        total = total + weight * tail
    return (total / weight * _wide_poisson_weight(start, mean, bits)) if usable else _wide(np.nan)


def _wide_below_term(k, first, stride, a, b, odds, mean, r, bits):
    j = first + _wide(k) * stride
    return _wide_poisson_weight(j, mean, bits) * _wide_beta_tail(a + j, b, odds, False, bits)


def _wide_strided_of_below_term(peak, a, b, odds, mean, start, r, bits):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = (np.float_power(2, np.floor(np.log(0.5 * np.sqrt(np.float64(peak) / (bits / 48))) /
        np.log(2))) if (peak > _wide(45 * (bits / 48))) else 1)
    first = (_wide(stride) * (_wide_max(peak - 9 * (peak * _wide(bits / 48)).sqrt(), _wide(0),
        bits) / _wide(stride)).to_integral_value("ROUND_FLOOR"))
    count = np.float64(((_wide_last_index(peak, bits) - first) /
        _wide(stride)).to_integral_value("ROUND_FLOOR") + 2)
    total = _wide(0)
    for k in range(int(count)):
        total += _wide_below_term(k, first + start, _wide(stride), a, b, odds, mean, r, bits)
    return _wide(stride) * total


def _wide_sampled_of_below_term(peak, a, b, odds, mean, start, r, bits):
    # A sum whose largest term underflows is 0.
    total = _wide_below_term(0, peak.to_integral_value("ROUND_FLOOR") + start, _wide(1), a, b,
        odds, mean, r, bits)
    if total > 0:
        total = _wide_strided_of_below_term(peak, a, b, odds, mean, start, r, bits)
    return total


def _wide_mixed_below(a, b, odds, mean, start, bits):
    # The mixture of P(G <= b odds).
    total = _wide(np.nan)
    if mean <= 650:
        total = _wide_recurred_below(a, b, odds, mean, start, bits)
    if np.isnan(np.float64(total)):
        total = _wide_sampled_of_below_term(_wide_min(mean, _wide_balance(a, b, odds, mean, bits),
            bits), a, b, odds, mean, start, _wide(0), bits)
    return total


def _wide_pow(x, y, bits):
    size = _wide(1) if ((y == 0) or (abs(x) == 1)) else (((y * abs(x).ln()) / 4096).exp() ** 4096)
    power = np.float64(y)
    odd = power != 2 * np.floor(0.5 * power)
    return (size if (x >= 0) else (_wide(np.nan) if (power != np.floor(power)) else
        ((-size) if odd else size)))


def _wide_gamma_shift(a, d, bits):
    # Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    return ((((a + d - _wide(0.5)) * _wide_log1p(d / a, bits) - d +
        _wide_stirling_error(a + d, bits) - _wide_stirling_error(a, bits)) / 4096).exp() ** 4096)


def _wide_shifted_tail(a, b, odds, r, bits):
    # A power of G only moves the shapes.
    return (_wide_gamma_shift(a, -r, bits) * _wide_gamma_shift(b, r, bits) *
        _wide_pow(a, -r, bits) * _wide_beta_tail(a - r, b + r, odds, True, bits))


def _wide_moment_integrand(v, from_low, to_high, a, b, r, bits):
    return (((_wide_log_beta_density(a, b, ((v / 4096).exp() ** 4096) / b, bits) - r * v) /
        4096).exp() ** 4096)


def _wide_node_of_moment_integrand(k, first, step, absolute, start, stop, beyond, width, to_high,
    p1, p2, p3, bits):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _wide_node_place(t, bits)
    span = stop - start
    stretched = _wide_copysign(width, span, bits) * w
    share = 1 / (1 + stretched / span)
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > _wide(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_wide_moment_integrand(x, from_low, up_to_high, p1, p2, p3, bits) *
        (gone * share * _wide_node_speed(t, bits)))
    overflowed = ((absolute or (w > _wide(1e+30)) or (w < _wide(1e-30))) and
        (not (abs(term) < np.inf)))
    return _wide(0) if overflowed else (abs(term) if absolute else term)


def _wide_rule_of_moment_integrand(step, shift, reach, absolute, start, stop, beyond, width,
    to_high, p1, p2, p3, bits):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = _wide_min(width, abs(stop - start), bits)
    total = _wide(0)
    for k in range(int(2 * reach / step)):
        total += _wide_node_of_moment_integrand(k, first, step, absolute, start, stop, beyond,
            width, to_high, p1, p2, p3, bits)
    return _wide(step) * total


def _wide_outward_of_moment_integrand(start, stop, beyond, width, reach, size, slack, to_high, p1,
    p2, p3, bits):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    reach = reach + (0.5 if (bits < 100) else 1.25)
    total = _wide_rule_of_moment_integrand(step, 0, reach, False, start, stop, beyond, width,
        to_high, p1, p2, p3, bits)
    noise = _wide(0)
    change = _wide(0)
    unsettled = abs(total) < np.inf
    while (unsettled) and (step > 0.004):
        between = total
        if unsettled:
            between = _wide_rule_of_moment_integrand(step, 0.5, reach, False, start, stop, beyond,
                width, to_high, p1, p2, p3, bits)
        change = abs(between - total)
        total = _wide(0.5) * (total + between)
        noise = _wide(np.float_power(2, (-0.75) * bits)) * (size + 10 * abs(total)) + _wide(1e-305)
        unsettled = change > noise
        step = 0.5 * step
    return _wide(np.nan) if (change > _wide(slack) * noise) else total


def _wide_integral_of_moment_integrand(low, high, centre, scale, reach, size, slack, p1, p2, p3,
    bits):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = _wide_min(_wide_max(centre, _wide_min(low, high, bits), bits),
        _wide_max(low, high, bits), bits)
    width = scale / (1 + abs(middle - centre) / scale)
    before = _wide((0 if (low == low) else np.nan))
    after = _wide((0 if (high == high) else np.nan))
    if middle != low:
        before = _wide_outward_of_moment_integrand(middle, low, high - middle, width, reach, size,
            slack, False, p1, p2, p3, bits)
    if middle != high:
        after = _wide_outward_of_moment_integrand(middle, high, middle - low, width, reach, size,
            slack, True, p1, p2, p3, bits)
    return after - before


def _wide_integrated_moment(a, b, odds, r, bits):
    # For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
    return _wide_integral_of_moment_integrand((b * odds).ln(), _wide(np.inf), _wide(0), _wide(1),
        4, _wide(0), 1000, a, b, r, bits)


def _wide_beta_moment(a, b, odds, r, bits):
    # E[G^-r 1(G > b odds)].
    moment = _wide(np.inf)
    if (a > r) and (b > -r):
        moment = _wide_shifted_tail(a, b, odds, r, bits)
    if (a - r < _wide(0.01)) and (b > -r) and (odds > 0) and (odds < np.inf):
        moment = _wide_integrated_moment(a, b, odds, r, bits)
    return _wide(0) if (odds == np.inf) else moment


def _wide_recurred_above(a, b, odds, mean, start, r, peak, bits):
    last = _wide_last_index(_wide((np.float64(peak))), bits)
    y = 1 / (1 + 1 / odds)
    j = start
    rise = (((((_wide_log_beta_density(a + j, b, odds, bits) - r * (b * odds).ln()) /
        4096).exp() ** 4096) / (a + j)) if (odds > 0) else _wide(0))
    usable = (rise > _wide(1e-280)) or (odds == 0)
    moment = _wide_beta_moment(a + j, b, odds, r, bits)
    weight = _wide_poisson_weight(start, mean, bits)
    total = weight * moment
    while j < last:
        moment = moment * (a + j - r) / (a + j) + rise
        rise = rise * (y * (a + b + j) / (a + j + 1))
        j = j + 1
        weight = weight * (mean / j)
        total = total + weight * moment
    return total if usable else _wide(np.nan)


def _wide_above_term(k, first, stride, a, b, odds, mean, r, bits):
    j = first + _wide(k) * stride
    return _wide_poisson_weight(j, mean, bits) * _wide_beta_moment(a + j, b, odds, r, bits)


def _wide_strided_of_above_term(peak, a, b, odds, mean, start, r, bits):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = (np.float_power(2, np.floor(np.log(0.5 * np.sqrt(np.float64(peak) / (bits / 48))) /
        np.log(2))) if (peak > _wide(45 * (bits / 48))) else 1)
    first = (_wide(stride) * (_wide_max(peak - 9 * (peak * _wide(bits / 48)).sqrt(), _wide(0),
        bits) / _wide(stride)).to_integral_value("ROUND_FLOOR"))
    count = np.float64(((_wide_last_index(peak, bits) - first) /
        _wide(stride)).to_integral_value("ROUND_FLOOR") + 2)
    total = _wide(0)
    for k in range(int(count)):
        total += _wide_above_term(k, first + start, _wide(stride), a, b, odds, mean, r, bits)
    return _wide(stride) * total


def _wide_sampled_of_above_term(peak, a, b, odds, mean, start, r, bits):
    # A sum whose largest term underflows is 0.
    total = _wide_above_term(0, peak.to_integral_value("ROUND_FLOOR") + start, _wide(1), a, b,
        odds, mean, r, bits)
    if total > 0:
        total = _wide_strided_of_above_term(peak, a, b, odds, mean, start, r, bits)
    return total


def _wide_mixed_above(a, b, odds, mean, start, r, bits):
    # The mixture of E[G^-r 1(G > b odds)].
    peak = _wide_max(mean + _wide_max(-r, _wide(0), bits), _wide_balance(a, b, odds, mean, bits),
        bits)
    total = _wide(np.nan)
    if peak <= 650:
        total = _wide_recurred_above(a, b, odds, mean, start, r, peak, bits)
    if np.isnan(np.float64(total)):
        total = _wide_sampled_of_above_term(peak, a, b, odds, mean, start, r, bits)
    return total


def _wide_ncf_tail(x, df1, df2, nc, upper, bits):
    # P(F <= x), or P(F > x).
    df2 = (_wide_min(df2, _wide(np.float_power(2, bits + 128)), bits) if (df2 == df2) else
        _wide(np.nan))
    valid = _wide_is_f_law(x, df1, df2, nc, bits)
    odds = x * df1 / df2
    mean = _wide(0.5) * _wide_min(nc, _wide(1e+28), bits)
    below = _wide((1 if (x > 0) else 0))
    if valid and (x > 0) and (x < np.inf):
        below = _wide_mixed_below(_wide(0.5) * df1, _wide(0.5) * df2, odds, mean, _wide(0), bits)
    tail = (1 - below) if upper else below
    if valid and upper and (below > _wide(0.9)) and (x < np.inf):
        tail = _wide_mixed_above(_wide(0.5) * df1, _wide(0.5) * df2, odds, mean, _wide(0),
            _wide(0), bits)
    return _wide_min(tail, _wide(1), bits) if (valid and (tail == tail)) else _wide(np.nan)


def _wide_law_error(f, first, second, drifts, bits):
    # For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df.
    depth = (1 + abs(abs(f).ln())) if (f != 0) else _wide(0)
    sharpness = 1 / (1 / _wide_min(first, _wide(1e+30), bits) + 1 / second)
    return (abs(f) * (16 + _wide_min(first, _wide(1300), bits).sqrt() +
        (depth + (depth * sharpness).sqrt()) * (1 + drifts)))


def _wide_drift(x, dx, bits):
    # The relative error of an argument.
    return (dx / abs(x)) if ((dx > 0) and (abs(x) < np.inf)) else _wide(0)


def _wide_ncf_error(f, x, df1, df2, nc, dx, d1, d2, dnc, bits):
    return _wide_law_error(f, df1 + nc, df2, _wide_max(_wide_max(_wide_drift(x, dx, bits),
        _wide_drift(nc, dnc, bits), bits), _wide_max(_wide_drift(df1, d1, bits),
        _wide_drift(df2, d2, bits), bits), bits), bits)


def _wide_gamma_ratio(a, d, bits):
    # Gamma(a + d)/Gamma(a).
    return ((_wide_gamma_shift(a, d, bits) * _wide_pow(a, d, bits)) if
        (_wide_min(a, a + d, bits) > 10) else (_wide_gamma(a + d, bits) / _wide_gamma(a, bits)))


def _wide_nearest_pole(x, bits):
    # The distance to the nearest pole of Gamma.
    return x if (x > 0) else abs(x - (x + _wide(0.5)).to_integral_value("ROUND_FLOOR"))


def _wide_log_gamma_slope(x, bits):
    return _wide(np.log(2 + abs(np.float64(x)))) + 1 / _wide_nearest_pole(x, bits)


def _wide_gamma_ratio_error(f, a, d, da, dd, bits):
    # A move in a changes both Gammas, and so only counts through d.
    near = _wide_min(_wide_nearest_pole(a, bits), _wide_nearest_pole(a + d, bits), bits)
    return (abs(f) * (16 + (1 + abs(d)) * (da + abs(a)) / near +
        _wide_log_gamma_slope(a + d, bits) * (dd + abs(d))))


def _wide_exp_series(x, bits):
    # exp(x) - 1 for a small x.
    power = x
    top = x
    bottom = _wide(1)
    k = 1
    while _magnitude(power) > _magnitude(top) - 1.25 * bits - 32:
        k = k + 1
        count = _wide(k)
        power = power * x
        top = top * count + power
        bottom = bottom * count
    return top / bottom


def _wide_expm1(x, bits):
    value = ((x / 4096).exp() ** 4096) - 1
    if abs(np.float64(x)) < 0.01:
        value = _wide_exp_series(x, bits)
    return value


def _wide_slight_bend(v, bits):
    return _wide_expm1(2 * v, bits) - 2 * v


def _wide_tail_given_s(s, t, bits):
    return _wide_normal_tail(t, _wide_normal_density(t, bits), bits)


def _wide_s_term_of_tail_given_s(k, centre, width, x, df, nc, bits):
    t = _wide(np.float_power(2, np.floor(np.log(9.6 / bits) / np.log(2))) * k +
        (-8.25 - bits / 192))
    foot = (((-t - _wide(2.5)) / 4096).exp() ** 4096) / _wide_min(df, _wide(1), bits)
    v = centre + width * (t - foot)
    s = (v / 4096).exp() ** 4096
    bend = s * s - 1 - 2 * v
    if df > 500:
        bend = _wide_slight_bend(v, bits)
    return (_wide_tail_given_s(s, nc - x * s, bits) *
        (((_wide(-0.5) * df * bend) / 4096).exp() ** 4096) * (1 + foot))


def _wide_over_s_of_tail_given_s(x, df, nc, order, bits):
    # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order
    curve = df + x * x
    root = (x * x * nc * nc + 4 * power * curve).sqrt()
    peak = ((x * nc + root) / (2 * curve)) if (x * nc > 0) else (2 * power / (root - x * nc))
    width = _wide_min(1 / (power + curve * peak * peak).sqrt(), _wide(0.7), bits)
    centre = peak.ln()
    total = _wide(0)
    for k in range(int((18 + bits / 20) / np.float_power(2,
        np.floor(np.log(9.6 / bits) / np.log(2))))):
        total += _wide_s_term_of_tail_given_s(k, centre, width, x, df, nc, bits)
    return (_wide(np.float_power(2, np.floor(np.log(9.6 / bits) / np.log(2)))) * width * total *
        (df / _wide_pi(bits)).sqrt() * (((-_wide_stirling_error(_wide(0.5) * df, bits)) /
        4096).exp() ** 4096))


def _wide_normal_cdf(t, bits):
    # Phi(t).
    tail = _wide_normal_tail(t, _wide_normal_density(t, bits), bits)
    return (1 - tail) if (t > 0) else tail


def _wide_same_side_above(b, odds, mean, bits):
    return (_wide(0.5) * (_wide_mixed_above(_wide(0.5), b, odds, mean, _wide(0), _wide(0), bits) +
        _wide_mixed_above(_wide(0.5), b, odds, mean, _wide(0.5), _wide(0), bits)))


def _wide_same_side_tail(x, df, nc, upper, bits):
    # For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
    odds = x * x / df
    mean = _wide(0.5) * _wide_min(nc * nc, _wide(1e+28), bits)
    b = _wide(0.5) * df
    below = (_wide_normal_cdf(-nc, bits) + _wide(0.5) *
        (_wide_mixed_below(_wide(0.5), b, odds, mean, _wide(0), bits) +
        _wide_mixed_below(_wide(0.5), b, odds, mean, _wide(0.5), bits)))
    tail = (1 - below) if upper else below
    if upper and (below > _wide(0.9)):
        tail = _wide_same_side_above(b, odds, mean, bits)
    return tail


def _wide_nct_tail(x, df, nc, upper, bits):
    # P(T <= x), or P(T > x).
    df = _wide_min(df, _wide(np.float_power(2, bits + 128)), bits) if (df == df) else _wide(np.nan)
    size = _wide(0) if (abs(x) < _wide(1e-100)) else abs(x)
    valid = (_wide_is_f_law(size * size, _wide(1), df, nc * nc, bits) and
        ((size < _wide(1e+150)) or (size == np.inf) or (df > 2)))
    shift = (-nc) if (x < 0) else nc
    outer = upper != (x < 0)
    far = _wide(0)
    if valid and (shift < 0) and (shift > _wide(-10000000)) and (size < _wide(1e+150)):
        far = _wide_over_s_of_tail_given_s(size, df, shift, _wide(0), bits)
    tail = far if outer else (1 - far)
    if valid and (shift >= 0) and (size * size < np.inf):
        tail = _wide_same_side_tail(size, df, shift, outer, bits)
    return tail if valid else _wide(np.nan)


def _wide_nct_error(f, x, df, nc, dx, ddf, dnc, bits):
    return _wide_law_error(f, 1 + nc * nc, df, _wide_max(_wide_max(_wide_drift(x, dx, bits),
        _wide_drift(nc, dnc, bits), bits), _wide_drift(df, ddf, bits), bits), bits)


def _wide_recurred_density(a, b, odds, mean, start, peak, bits):
    last = _wide_last_index(_wide((np.float64(peak))), bits)
    pull = mean / (1 + 1 / odds)
    term = (((_wide_log_beta_density(a + start, b, odds, bits) / 4096).exp() ** 4096) *
        _wide_poisson_weight(start, mean, bits))
    usable = (term > _wide(1e-280)) or (mean == 0)
    total = term
    j = start
    while j < last:
        term = term * (pull * ((a + b + j) / ((a + j) * (j + 1))))
        total = total + term
        j = j + 1
    return total if usable else _wide(np.nan)


def _wide_density_term(k, first, stride, a, b, odds, mean, r, bits):
    j = first + _wide(k) * stride
    return (_wide_poisson_weight(j, mean, bits) * ((_wide_log_beta_density(a + j, b, odds, bits) /
        4096).exp() ** 4096))


def _wide_strided_of_density_term(peak, a, b, odds, mean, start, r, bits):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = (np.float_power(2, np.floor(np.log(0.5 * np.sqrt(np.float64(peak) / (bits / 48))) /
        np.log(2))) if (peak > _wide(45 * (bits / 48))) else 1)
    first = (_wide(stride) * (_wide_max(peak - 9 * (peak * _wide(bits / 48)).sqrt(), _wide(0),
        bits) / _wide(stride)).to_integral_value("ROUND_FLOOR"))
    count = np.float64(((_wide_last_index(peak, bits) - first) /
        _wide(stride)).to_integral_value("ROUND_FLOOR") + 2)
    total = _wide(0)
    for k in range(int(count)):
        total += _wide_density_term(k, first + start, _wide(stride), a, b, odds, mean, r, bits)
    return _wide(stride) * total


def _wide_sampled_of_density_term(peak, a, b, odds, mean, start, r, bits):
    # A sum whose largest term underflows is 0.
    total = _wide_density_term(0, peak.to_integral_value("ROUND_FLOOR") + start, _wide(1), a, b,
        odds, mean, r, bits)
    if total > 0:
        total = _wide_strided_of_density_term(peak, a, b, odds, mean, start, r, bits)
    return total


def _wide_mixed_density(a, b, odds, mean, start, bits):
    # The mixture of the density of log G.
    peak = _wide_balance(a, b, odds, mean, bits)
    total = _wide(np.nan)
    if _wide_max(peak, mean, bits) <= 650:
        total = _wide_recurred_density(a, b, odds, mean, start, peak, bits)
    if np.isnan(np.float64(total)):
        total = _wide_sampled_of_density_term(peak, a, b, odds, mean, start, _wide(0), bits)
    return total


def _wide_same_side_density(x, df, mean, bits):
    odds = x * x / df
    return ((_wide_mixed_density(_wide(0.5), _wide(0.5) * df, odds, mean, _wide(0), bits) +
        _wide_mixed_density(_wide(0.5), _wide(0.5) * df, odds, mean, _wide(0.5), bits)) / x)


def _wide_density_given_s(s, t, bits):
    return s * _wide_normal_density(t, bits)


def _wide_s_term_of_density_given_s(k, centre, width, x, df, nc, bits):
    t = _wide(np.float_power(2, np.floor(np.log(9.6 / bits) / np.log(2))) * k +
        (-8.25 - bits / 192))
    foot = (((-t - _wide(2.5)) / 4096).exp() ** 4096) / _wide_min(df, _wide(1), bits)
    v = centre + width * (t - foot)
    s = (v / 4096).exp() ** 4096
    bend = s * s - 1 - 2 * v
    if df > 500:
        bend = _wide_slight_bend(v, bits)
    return (_wide_density_given_s(s, nc - x * s, bits) *
        (((_wide(-0.5) * df * bend) / 4096).exp() ** 4096) * (1 + foot))


def _wide_over_s_of_density_given_s(x, df, nc, order, bits):
    # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order
    curve = df + x * x
    root = (x * x * nc * nc + 4 * power * curve).sqrt()
    peak = ((x * nc + root) / (2 * curve)) if (x * nc > 0) else (2 * power / (root - x * nc))
    width = _wide_min(1 / (power + curve * peak * peak).sqrt(), _wide(0.7), bits)
    centre = peak.ln()
    total = _wide(0)
    for k in range(int((18 + bits / 20) / np.float_power(2,
        np.floor(np.log(9.6 / bits) / np.log(2))))):
        total += _wide_s_term_of_density_given_s(k, centre, width, x, df, nc, bits)
    return (_wide(np.float_power(2, np.floor(np.log(9.6 / bits) / np.log(2)))) * width * total *
        (df / _wide_pi(bits)).sqrt() * (((-_wide_stirling_error(_wide(0.5) * df, bits)) /
        4096).exp() ** 4096))


def _wide_nct_density(x, df, nc, bits):
    # The density of T.
    density = _wide((0 if ((df > 0) and (x == x) and (nc == nc)) else np.nan))
    finite = (df > 0) and (abs(x) < np.inf) and (abs(nc) < _wide(1e+100))
    mixed = (x * nc > 0) and (abs(x) > _wide(1e-100)) and (abs(nc) < 30)
    if finite and mixed:
        density = _wide_same_side_density(abs(x), _wide_min(df,
            _wide(np.float_power(2, bits + 128)), bits), _wide(0.5) * nc * nc, bits)
    if finite and (not mixed):
        density = _wide_over_s_of_density_given_s(x,
            _wide_min(df, _wide(np.float_power(2, bits + 128)), bits), nc, _wide(1), bits)
    return density


def _wide_ncf_scaled_moment(x, r, df1, df2, nc, bits):
    # (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
    df2 = (_wide_min(df2, _wide(np.float_power(2, bits + 128)), bits) if (df2 == df2) else
        _wide(np.nan))
    valid = (_wide_is_f_law(x, df1, df2, nc, bits) and (abs(r) < np.inf) and
        ((df1 > 2 * r) or (x > 0)) and (df2 > _wide(-2) * r))
    mean = _wide(0.5) * _wide_min(nc, _wide(1e+28), bits)
    mixed = _wide(0)
    if valid and (x < np.inf):
        mixed = _wide_mixed_above(_wide(0.5) * df1, _wide(0.5) * df2,
            _wide_max(x, _wide(0), bits) * df1 / df2, mean, _wide(0), r, bits)
    return (mixed * _wide_pow(_wide(0.5) * df1 + mean, r, bits)) if valid else _wide(np.nan)


def _wide_ncf_scaled_moment_error(f, x, r, df1, df2, nc, dx, dr, d1, d2, dnc, bits):
    # Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut.
    inside = 4 * x * df1 < nc
    size = _wide_ncf_error(f, x, df1, df2, (_wide_min(nc, _wide(1300), bits) if inside else nc),
        dx, d1, d2, _wide(0), bits)
    cut = (((1 + r * r) * (10 + df1) / _wide(1e+28 * np.float_power(2, -bits))) if
        ((nc > _wide(1e+28)) and (nc < np.inf)) else _wide(0))
    return size + abs(f) * (abs(r) * _wide_drift(nc, dnc, bits) + dr * (2 + df1).ln() + cut)
