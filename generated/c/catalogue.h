// The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
// Written by derive-estimators. Phi and phi are the standard normal cdf and density.
// Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
// which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
// _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.

#ifndef DERIVE_CATALOGUE_H
#define DERIVE_CATALOGUE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// lse_bias(Delta) = 0
double lse_bias(double Delta);
void lse_bias_array(size_t count, const double *Delta, double *out);

// lse_variance(Delta) = 1
double lse_variance(double Delta);
void lse_variance_array(size_t count, const double *Delta, double *out);

// lse_mse(Delta) = 1
double lse_mse(double Delta);
void lse_mse_array(size_t count, const double *Delta, double *out);

// lse_efficiency(Delta) = 1
double lse_efficiency(double Delta);
void lse_efficiency_array(size_t count, const double *Delta, double *out);

// lse_estimator(Z) = Z
double lse_estimator(double Z);
void lse_estimator_array(size_t count, const double *Z, double *out);

// restricted_bias(Delta) = -Delta
double restricted_bias(double Delta);
void restricted_bias_array(size_t count, const double *Delta, double *out);

// restricted_variance(Delta) = 0
double restricted_variance(double Delta);
void restricted_variance_array(size_t count, const double *Delta, double *out);

// restricted_mse(Delta) = Delta^2
double restricted_mse(double Delta);
void restricted_mse_array(size_t count, const double *Delta, double *out);

// restricted_efficiency(Delta) = 1/Delta^2
double restricted_efficiency(double Delta);
void restricted_efficiency_array(size_t count, const double *Delta, double *out);

// restricted_estimator(Z) = 0
double restricted_estimator(double Z);
void restricted_estimator_array(size_t count, const double *Z, double *out);

// linear_bias(Delta, c) = (c - 1)*Delta
// NaN unless c >= 0 and c <= 1.
double linear_bias(double Delta, double c);
void linear_bias_array(size_t count, const double *Delta, const double *c, double *out);

// linear_variance(Delta, c) = c^2
// NaN unless c >= 0 and c <= 1.
double linear_variance(double Delta, double c);
void linear_variance_array(size_t count, const double *Delta, const double *c, double *out);

// linear_mse(Delta, c) = c^2 + (1 - c)^2*Delta^2
// NaN unless c >= 0 and c <= 1.
double linear_mse(double Delta, double c);
void linear_mse_array(size_t count, const double *Delta, const double *c, double *out);

// linear_efficiency(Delta, c) = 1/(c^2 + (1 - c)^2*Delta^2)
// NaN unless c >= 0 and c <= 1.
double linear_efficiency(double Delta, double c);
void linear_efficiency_array(size_t count, const double *Delta, const double *c, double *out);

// linear_estimator(Z, c) = c*Z
// NaN unless c >= 0 and c <= 1.
double linear_estimator(double Z, double c);
void linear_estimator_array(size_t count, const double *Z, const double *c, double *out);

// ridge_bias(Delta, k) = -k*Delta/(1 + k)
// NaN unless k > 0.
double ridge_bias(double Delta, double k);
void ridge_bias_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_variance(Delta, k) = 1/(1 + k)^2
// NaN unless k > 0.
double ridge_variance(double Delta, double k);
void ridge_variance_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_mse(Delta, k) = (1 + k^2*Delta^2)/(1 + k)^2
// NaN unless k > 0.
double ridge_mse(double Delta, double k);
void ridge_mse_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_efficiency(Delta, k) = (1 + k)^2/(1 + k^2*Delta^2)
// NaN unless k > 0.
double ridge_efficiency(double Delta, double k);
void ridge_efficiency_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_estimator(Z, k) = Z/(1 + k)
// NaN unless k > 0.
double ridge_estimator(double Z, double k);
void ridge_estimator_array(size_t count, const double *Z, const double *k, double *out);

// pretest_bias(Delta, lam) = -Delta*(Phi(lam - Delta) - Phi(-lam - Delta)) + phi(lam - Delta) -
//     phi(lam + Delta)
// NaN unless lam > 0.
double pretest_bias(double Delta, double lam);
void pretest_bias_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_variance(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
//     Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta) - (-Delta*(Phi(lam - Delta) - Phi(-lam
//     - Delta)) + phi(lam - Delta) - phi(lam + Delta))^2
// NaN unless lam > 0.
double pretest_variance(double Delta, double lam);
void pretest_variance_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_mse(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
//     Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta)
// NaN unless lam > 0.
double pretest_mse(double Delta, double lam);
void pretest_mse_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_efficiency(Delta, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam
//     + Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta))
// NaN unless lam > 0.
double pretest_efficiency(double Delta, double lam);
void pretest_efficiency_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
// NaN unless lam > 0.
double pretest_estimator(double Z, double lam);
void pretest_estimator_array(size_t count, const double *Z, const double *lam, double *out);

// stein_bias(Delta, c) = c - 2*c*Phi(Delta)
// NaN unless c > 0.
double stein_bias(double Delta, double c);
void stein_bias_array(size_t count, const double *Delta, const double *c, double *out);

// stein_variance(Delta, c) = 1 - 4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta)
// NaN unless c > 0.
double stein_variance(double Delta, double c);
void stein_variance_array(size_t count, const double *Delta, const double *c, double *out);

// stein_mse(Delta, c) = 1 + c^2 - 4*c*phi(Delta)
// NaN unless c > 0.
double stein_mse(double Delta, double c);
void stein_mse_array(size_t count, const double *Delta, const double *c, double *out);

// stein_efficiency(Delta, c) = 1/(1 + c^2 - 4*c*phi(Delta))
// NaN unless c > 0.
double stein_efficiency(double Delta, double c);
void stein_efficiency_array(size_t count, const double *Delta, const double *c, double *out);

// stein_estimator(Z, c) = Z - c*sign(Z)
// NaN unless c > 0.
double stein_estimator(double Z, double c);
void stein_estimator_array(size_t count, const double *Z, const double *c, double *out);

// lasso_bias(Delta, lam) = (lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) +
//     phi(lam - Delta) - phi(lam + Delta)
// NaN unless lam > 0.
double lasso_bias(double Delta, double lam);
void lasso_bias_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_variance(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
//     Delta)) - ((lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) + phi(lam -
//     Delta) - phi(lam + Delta))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
// NaN unless lam > 0.
double lasso_variance(double Delta, double lam);
void lasso_variance_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_mse(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) -
//     (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
// NaN unless lam > 0.
double lasso_mse(double Delta, double lam);
void lasso_mse_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_efficiency(Delta, lam) = 1/(1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
//     Delta)) - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
// NaN unless lam > 0.
double lasso_efficiency(double Delta, double lam);
void lasso_efficiency_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_estimator(Z, lam) = sign(Z)*max(abs(Z) - lam, 0)
// NaN unless lam > 0.
double lasso_estimator(double Z, double lam);
void lasso_estimator_array(size_t count, const double *Z, const double *lam, double *out);

// elastic_net_bias(Delta, k, lam) = (lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) +
//     (lam + Delta)*Phi(-lam - Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k)
// NaN unless lam > 0 and k > 0.
double elastic_net_bias(double Delta, double k, double lam);
void elastic_net_bias_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_variance(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2
//     - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
//     1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
//     ((lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) + (lam + Delta)*Phi(-lam -
//     Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k))^2 - (lam + Delta +
//     2*k*Delta)*phi(lam - Delta)/(1 + k)^2
// NaN unless lam > 0 and k > 0.
double elastic_net_variance(double Delta, double k, double lam);
void elastic_net_variance_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_mse(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2 -
//     2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
//     1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
//     (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2
// NaN unless lam > 0 and k > 0.
double elastic_net_mse(double Delta, double k, double lam);
void elastic_net_mse_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_efficiency(Delta, k, lam) = 1/((1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 -
//     lam^2 - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
//     1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
//     (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2)
// NaN unless lam > 0 and k > 0.
double elastic_net_efficiency(double Delta, double k, double lam);
void elastic_net_efficiency_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_estimator(Z, k, lam) = sign(Z)*max(abs(Z) - lam, 0)/(1 + k)
// NaN unless lam > 0 and k > 0.
double elastic_net_estimator(double Z, double k, double lam);
void elastic_net_estimator_array(size_t count, const double *Z, const double *k, const double *lam, double *out);

// scad_bias(Delta, a, lam) = (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam -
//     Delta) + (2*lam + Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam
//     - Delta)*Phi(2*lam - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
//     Delta) - phi(lam + Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) -
//     phi(2*lam - Delta))/(a - 2)
// NaN unless lam > 0 and a > 2.
double scad_bias(double Delta, double a, double lam);
void scad_bias_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_variance(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
//     lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
//     3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
//     Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
//     Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
//     Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
//     ((Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam - Delta) + (2*lam +
//     Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam - Delta)*Phi(2*lam
//     - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam +
//     Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) - phi(2*lam - Delta))/(a
//     - 2))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
// NaN unless lam > 0 and a > 2.
double scad_variance(double Delta, double a, double lam);
void scad_variance_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_mse(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + lam^2*(Phi(-lam
//     - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a - 3 + (Delta -
//     a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
//     Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
//     Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
//     Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
//     (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
// NaN unless lam > 0 and a > 2.
double scad_mse(double Delta, double a, double lam);
void scad_mse_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_efficiency(Delta, a, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
//     lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
//     3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
//     Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
//     Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
//     Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
//     (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
// NaN unless lam > 0 and a > 2.
double scad_efficiency(double Delta, double a, double lam);
void scad_efficiency_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_estimator(Z, a, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0), abs(Z) <= 2*lam), (((a - 1)*Z -
//     a*lam*sign(Z))/(a - 2), abs(Z) <= a*lam), (Z, True))
// NaN unless lam > 0 and a > 2.
double scad_estimator(double Z, double a, double lam);
void scad_estimator_array(size_t count, const double *Z, const double *a, const double *lam, double *out);

// mcp_bias(Delta, gamma, lam) = (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam -
//     Delta)*Phi(lam - Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) -
//     (gamma*lam + Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) -
//     phi(gamma*lam + Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1)
// NaN unless lam > 0 and gamma > 1.
double mcp_bias(double Delta, double gamma, double lam);
void mcp_bias_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_variance(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
//     (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
//     + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
//     gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
//     gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
//     Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 -
//     ((Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam - Delta)*Phi(lam -
//     Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) - (gamma*lam +
//     Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam +
//     Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1))^2
// NaN unless lam > 0 and gamma > 1.
double mcp_variance(double Delta, double gamma, double lam);
void mcp_variance_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_mse(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (2*gamma - 1
//     + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2 + (2*gamma -
//     1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 - gamma)^2 +
//     (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta - gamma*lam -
//     2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam - Delta)/(gamma -
//     1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2
// NaN unless lam > 0 and gamma > 1.
double mcp_mse(double Delta, double gamma, double lam);
void mcp_mse_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_efficiency(Delta, gamma, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
//     (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
//     + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
//     gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
//     gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
//     Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2)
// NaN unless lam > 0 and gamma > 1.
double mcp_efficiency(double Delta, double gamma, double lam);
void mcp_efficiency_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0)/(1 - 1/gamma), abs(Z) <=
//     gamma*lam), (Z, True))
// NaN unless lam > 0 and gamma > 1.
double mcp_estimator(double Z, double gamma, double lam);
void mcp_estimator_array(size_t count, const double *Z, const double *gamma, const double *lam, double *out);

// firm_bias(Delta, lam, mu) = mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) + lam*(mu - Delta)*Phi(mu -
//     Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) - mu*(lam + Delta)*Phi(-lam -
//     Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) - mu*(phi(lam - Delta) -
//     phi(lam + Delta))/(lam - mu)
// NaN unless lam > 0 and mu > lam.
double firm_bias(double Delta, double lam, double mu);
void firm_bias_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_variance(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
//     (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
//     (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
//     (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
//     Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
//     lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2 - (mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu)
//     + lam*(mu - Delta)*Phi(mu - Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) -
//     mu*(lam + Delta)*Phi(-lam - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam -
//     mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2
// NaN unless lam > 0 and mu > lam.
double firm_variance(double Delta, double lam, double mu);
void firm_variance_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_mse(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam*(2*mu -
//     lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 + (lam*(2*mu -
//     lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (mu*(mu -
//     2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu + Delta)/(lam
//     - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 + lam^2*(mu -
//     Delta)*phi(mu - Delta)/(lam - mu)^2
// NaN unless lam > 0 and mu > lam.
double firm_mse(double Delta, double lam, double mu);
void firm_mse_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_efficiency(Delta, lam, mu) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
//     (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
//     (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
//     (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
//     Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
//     lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2)
// NaN unless lam > 0 and mu > lam.
double firm_efficiency(double Delta, double lam, double mu);
void firm_efficiency_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*max(abs(Z) - lam, 0)/(mu - lam), abs(Z) <= mu),
//     (Z, True))
// NaN unless lam > 0 and mu > lam.
double firm_estimator(double Z, double lam, double mu);
void firm_estimator_array(size_t count, const double *Z, const double *lam, const double *mu, double *out);

// garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((u - lam^2/(u +
//     Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, lam -
//     Delta, oo))
// NaN unless lam > 0.
double garrote_bias(double Delta, double lam);
void garrote_bias_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_variance(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
//     lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) - (Delta*(Phi(Delta - lam) - Phi(lam +
//     Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u -
//     lam^2/(u + Delta))*phi(u), (u, lam - Delta, oo)))^2 + Integral((u - lam^2/(u + Delta))^2*phi(u),
//     (u, lam - Delta, oo))
// NaN unless lam > 0.
double garrote_variance(double Delta, double lam);
void garrote_variance_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_mse(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u - lam^2/(u +
//     Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))^2*phi(u), (u, lam -
//     Delta, oo))
// NaN unless lam > 0.
double garrote_mse(double Delta, double lam);
void garrote_mse_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_efficiency(Delta, lam) = 1/(Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
//     lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u +
//     Delta))^2*phi(u), (u, lam - Delta, oo)))
// NaN unless lam > 0.
double garrote_efficiency(double Delta, double lam);
void garrote_efficiency_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
// NaN unless lam > 0.
double garrote_estimator(double Z, double lam);
void garrote_estimator_array(size_t count, const double *Z, const double *lam, double *out);

// limited_translation_bias(Delta, m, w) = (m - w*Delta)*Phi(m/w - Delta) - m + (m + w*Delta)*Phi(-m/w
//     - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta))
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_bias(double Delta, double m, double w);
void limited_translation_bias_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_variance(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w -
//     Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - ((m - w*Delta)*Phi(m/w - Delta)
//     - m + (m + w*Delta)*Phi(-m/w - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta)))^2 - w*(m +
//     w*Delta)*phi(m/w - Delta)
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_variance(double Delta, double m, double w);
void limited_translation_variance_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_mse(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w - Delta) -
//     Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w - Delta)
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_mse(double Delta, double m, double w);
void limited_translation_mse_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_efficiency(Delta, m, w) = 1/(1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w
//     - Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w -
//     Delta))
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_efficiency(double Delta, double m, double w);
void limited_translation_efficiency_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_estimator(Z, m, w) = Z - max(-m, min(w*Z, m))
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_estimator(double Z, double m, double w);
void limited_translation_estimator_array(size_t count, const double *Z, const double *m, const double *w, double *out);

// hodges_bias(Delta, n, w) = (w - 1)*Delta*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) - Delta)) + (1 -
//     w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_bias(double Delta, double n, double w);
void hodges_bias_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_variance(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
//     Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
//     w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta) - ((w - 1)*Delta*(Phi(n^(1/4) -
//     Delta) - Phi(-n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta)))^2
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_variance(double Delta, double n, double w);
void hodges_variance_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_mse(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) -
//     Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 - w)*(n^(1/4) +
//     w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta)
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_mse(double Delta, double n, double w);
void hodges_mse_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_efficiency(Delta, n, w) = 1/(1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
//     Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
//     w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta))
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_efficiency(double Delta, double n, double w);
void hodges_efficiency_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_estimator(Z, n, w) = Piecewise((w*Z, abs(Z) < n^(1/4)), (Z, True))
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_estimator(double Z, double n, double w);
void hodges_estimator_array(size_t count, const double *Z, const double *n, const double *w, double *out);

// pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
// NaN unless F > 0 and nu > 0.
double pretest_f_bias(double Delta, double nu, double F);
void pretest_f_bias_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_variance(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
//     Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu, Delta^2)^2)
// NaN unless F > 0 and nu > 0.
double pretest_f_variance(double Delta, double nu, double F);
void pretest_f_variance_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_mse(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
//     Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2))
// NaN unless F > 0 and nu > 0.
double pretest_f_mse(double Delta, double nu, double F);
void pretest_f_mse_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_efficiency(Delta, nu, F) = 1/(1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3,
//     3, nu, Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2)))
// NaN unless F > 0 and nu > 0.
double pretest_f_efficiency(double Delta, double nu, double F);
void pretest_f_efficiency_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
// NaN unless F > 0.
// Also assumed: nu > 0.
double pretest_f_estimator(double Z, double s, double F);
void pretest_f_estimator_array(size_t count, const double *Z, const double *s, const double *F, double *out);

// stein_s_bias(Delta, nu, c) = sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
//     2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2))
// NaN unless c > 0 and nu > 0.
double stein_s_bias(double Delta, double nu, double c);
void stein_s_bias_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_variance(Delta, nu, c) = 1 + c^2 - (sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
//     2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2)))^2 - 4*sqrt(2)*c*Gamma((nu +
//     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
// NaN unless c > 0 and nu > 0.
double stein_s_variance(double Delta, double nu, double c);
void stein_s_variance_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_mse(Delta, nu, c) = 1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
//     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
// NaN unless c > 0 and nu > 0.
double stein_s_mse(double Delta, double nu, double c);
void stein_s_mse_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_efficiency(Delta, nu, c) = 1/(1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
//     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2)))
// NaN unless c > 0 and nu > 0.
double stein_s_efficiency(double Delta, double nu, double c);
void stein_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
// NaN unless c > 0.
// Also assumed: nu > 0.
double stein_s_estimator(double Z, double s, double c);
void stein_s_estimator_array(size_t count, const double *Z, const double *s, const double *c, double *out);

// lasso_s_bias(Delta, nu, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
//     sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1,
//     -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
//     Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
//     + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2))
// NaN unless lam > 0 and nu > 0.
double lasso_s_bias(double Delta, double nu, double lam);
void lasso_s_bias_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_variance(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
//     1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
//     nu, -Delta))/nu - (-sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
//     1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
//     Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
//     + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2)))^2 + (1
//     - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu +
//     2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))
// NaN unless lam > 0 and nu > 0.
double lasso_s_variance(double Delta, double nu, double lam);
void lasso_s_variance_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_mse(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
//     1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
//     nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) +
//     lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu),
//     nu + 2, Delta))
// NaN unless lam > 0 and nu > 0.
double lasso_s_mse(double Delta, double nu, double lam);
void lasso_s_mse_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_efficiency(Delta, nu, lam) = 1/(1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu +
//     lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 -
//     nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu,
//     Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)))
// NaN unless lam > 0 and nu > 0.
double lasso_s_efficiency(double Delta, double nu, double lam);
void lasso_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_estimator(Z, s, lam) = sign(Z)*max(abs(Z) - lam*s, 0)
// NaN unless lam > 0.
// Also assumed: nu > 0.
double lasso_s_estimator(double Z, double s, double lam);
void lasso_s_estimator_array(size_t count, const double *Z, const double *s, const double *lam, double *out);

// elastic_net_s_bias(Delta, nu, k, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/((1 +
//     k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu +
//     1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) + Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
//     Delta))/(1 + k) - k/(1 + k) - lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
//     k)*nu)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
//     nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2))
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_bias(double Delta, double nu, double k, double lam);
void elastic_net_s_bias_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_variance(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
//     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
//     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
//     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
//     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
//     k)^2*nu) - (-sqrt(2)*lam*Gamma((nu + 1)/2)/((1 + k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
//     1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) +
//     Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k) - k/(1 + k) -
//     lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 + k)*nu)) + sqrt(2)*lam*Gamma((nu +
//     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2)))^2 + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu),
//     nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k -
//     1)*Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k)^2 -
//     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
//     nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_variance(double Delta, double nu, double k, double lam);
void elastic_net_s_variance_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_mse(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
//     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
//     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
//     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
//     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
//     k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
//     2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
//     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_mse(double Delta, double nu, double k, double lam);
void elastic_net_s_mse_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_efficiency(Delta, nu, k, lam) = 1/((1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
//     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
//     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
//     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
//     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
//     k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
//     2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
//     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2)))
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_efficiency(double Delta, double nu, double k, double lam);
void elastic_net_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*max(abs(Z) - lam*s, 0)/(1 + k)
// NaN unless lam > 0 and k > 0.
// Also assumed: nu > 0.
double elastic_net_s_estimator(double Z, double s, double k, double lam);
void elastic_net_s_estimator_array(size_t count, const double *Z, const double *s, const double *k, const double *lam, double *out);

// james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_bias(double Delta, double p, double c);
void james_stein_bias_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_variance(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) -
//     c^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_variance(double Delta, double p, double c);
void james_stein_variance_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_mse(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_mse(double Delta, double p, double c);
void james_stein_mse_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_efficiency(Delta, p, c) = p/(p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2))
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_efficiency(double Delta, double p, double c);
void james_stein_efficiency_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_estimator(norm_Z, c) = 1 - c/norm_Z^2
// NaN unless c > 0.
// Also assumed: p >= 3, Delta >= 0.
double james_stein_estimator(double norm_Z, double c);
void james_stein_estimator_array(size_t count, const double *norm_Z, const double *c, double *out);

// positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
//     + 2, Delta^2)
// NaN unless c > 0 and Delta >= 0 and p >= 1.
double positive_part_bias(double Delta, double p, double c);
void positive_part_bias_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_variance(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
//     2*c*ncx2_cdf(c, p, Delta^2) - Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
//     ncx2_cdf(c, p + 2, Delta^2))^2 - p*ncx2_cdf(c, p + 2, Delta^2) +
//     Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
//     ncx2_cdf(c, p + 4, Delta^2))
// NaN unless c > 0 and Delta >= 0 and p >= 1.
double positive_part_variance(double Delta, double p, double c);
void positive_part_variance_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_mse(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
//     2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
//     Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
//     ncx2_cdf(c, p + 4, Delta^2))
// NaN unless c > 0 and Delta >= 0 and p >= 1.
double positive_part_mse(double Delta, double p, double c);
void positive_part_mse_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_efficiency(Delta, p, c) = p/(p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2)
//     + 2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
//     Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
//     ncx2_cdf(c, p + 4, Delta^2)))
// NaN unless c > 0 and Delta >= 0 and p >= 1.
double positive_part_efficiency(double Delta, double p, double c);
void positive_part_efficiency_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_estimator(norm_Z, c) = max(1 - c/norm_Z^2, 0)
// NaN unless c > 0.
// Also assumed: Delta >= 0, p >= 1.
double positive_part_estimator(double norm_Z, double c);
void positive_part_estimator_array(size_t count, const double *norm_Z, const double *c, double *out);

// james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_bias(double Delta, double nu, double p, double c);
void james_stein_s_bias_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_variance(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
//     Delta^2) - c^2*nu^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_variance(double Delta, double nu, double p, double c);
void james_stein_s_variance_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_mse(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
//     Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_mse(double Delta, double nu, double p, double c);
void james_stein_s_mse_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_efficiency(Delta, nu, p, c) = p/(p + c*nu*(4 - 2*p + c*nu +
//     2*c)*ncx2_inverse_moment(1, p, Delta^2))
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_efficiency(double Delta, double nu, double p, double c);
void james_stein_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_estimator(s, norm_Z, nu, c) = 1 - c*nu*s^2/norm_Z^2
// NaN unless c > 0 and nu > 0.
// Also assumed: p >= 3, Delta >= 0.
double james_stein_s_estimator(double s, double norm_Z, double nu, double c);
void james_stein_s_estimator_array(size_t count, const double *s, const double *norm_Z, const double *nu, const double *c, double *out);

// positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
//     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
// NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
double positive_part_s_bias(double Delta, double nu, double p, double c);
void positive_part_s_bias_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_variance(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu +
//     2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
//     2)/p, p, nu + 2, Delta^2) - Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
//     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 - p*ncf_cdf(c*nu/(p + 2), p + 2,
//     nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p
//     + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
// NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
double positive_part_s_variance(double Delta, double nu, double p, double c);
void positive_part_s_variance_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_mse(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
//     2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) -
//     p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
//     2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
//     ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
// NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
double positive_part_s_mse(double Delta, double nu, double p, double c);
void positive_part_s_mse_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_efficiency(Delta, nu, p, c) = p/(p - 2*c*nu + c^2*nu*(nu +
//     2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
//     2)/p, p, nu + 2, Delta^2) - p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) +
//     Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
//     2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)))
// NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
double positive_part_s_efficiency(double Delta, double nu, double p, double c);
void positive_part_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_estimator(s, norm_Z, nu, c) = max(1 - c*nu*s^2/norm_Z^2, 0)
// NaN unless c > 0 and nu > 0.
// Also assumed: Delta >= 0, p >= 1.
double positive_part_s_estimator(double s, double norm_Z, double nu, double c);
void positive_part_s_estimator_array(size_t count, const double *s, const double *norm_Z, const double *nu, const double *c, double *out);

#ifdef __cplusplus
}
#endif

#endif
