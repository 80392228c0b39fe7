// The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
// Written by derive-estimators. Phi and phi are the standard normal cdf and density.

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

// restricted_efficiency(Delta) = Delta^(-2)
double restricted_efficiency(double Delta);
void restricted_efficiency_array(size_t count, const double *Delta, double *out);

// restricted_estimator(Z) = 0
double restricted_estimator(double Z);
void restricted_estimator_array(size_t count, const double *Z, double *out);

// linear_bias(Delta, c) = Delta*(c - 1)
// NaN unless c >= 0 and c <= 1.
double linear_bias(double Delta, double c);
void linear_bias_array(size_t count, const double *Delta, const double *c, double *out);

// linear_variance(Delta, c) = c^2
// NaN unless c >= 0 and c <= 1.
double linear_variance(double Delta, double c);
void linear_variance_array(size_t count, const double *Delta, const double *c, double *out);

// linear_mse(Delta, c) = Delta^2*(1 - c)^2 + c^2
// NaN unless c >= 0 and c <= 1.
double linear_mse(double Delta, double c);
void linear_mse_array(size_t count, const double *Delta, const double *c, double *out);

// linear_efficiency(Delta, c) = 1/(Delta^2*(1 - c)^2 + c^2)
// NaN unless c >= 0 and c <= 1.
double linear_efficiency(double Delta, double c);
void linear_efficiency_array(size_t count, const double *Delta, const double *c, double *out);

// linear_estimator(Z, c) = Z*c
// NaN unless c >= 0 and c <= 1.
double linear_estimator(double Z, double c);
void linear_estimator_array(size_t count, const double *Z, const double *c, double *out);

// ridge_bias(Delta, k) = -Delta*k/(k + 1)
// NaN unless k > 0.
double ridge_bias(double Delta, double k);
void ridge_bias_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_variance(Delta, k) = (k + 1)^(-2)
// NaN unless k > 0.
double ridge_variance(double Delta, double k);
void ridge_variance_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_mse(Delta, k) = (Delta^2*k^2 + 1)/(k + 1)^2
// NaN unless k > 0.
double ridge_mse(double Delta, double k);
void ridge_mse_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_efficiency(Delta, k) = (k + 1)^2/(Delta^2*k^2 + 1)
// NaN unless k > 0.
double ridge_efficiency(double Delta, double k);
void ridge_efficiency_array(size_t count, const double *Delta, const double *k, double *out);

// ridge_estimator(Z, k) = Z/(k + 1)
// NaN unless k > 0.
double ridge_estimator(double Z, double k);
void ridge_estimator_array(size_t count, const double *Z, const double *k, double *out);

// pretest_bias(Delta, lam) = -Delta*(-Phi(-lam - Delta) + Phi(lam - Delta)) + phi(lam - Delta) -
//     phi(lam + Delta)
// NaN unless lam > 0.
double pretest_bias(double Delta, double lam);
void pretest_bias_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_variance(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
//     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (-Delta*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) + phi(lam - Delta) - phi(lam + Delta))^2 + 1
// NaN unless lam > 0.
double pretest_variance(double Delta, double lam);
void pretest_variance_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_mse(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
//     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1
// NaN unless lam > 0.
double pretest_mse(double Delta, double lam);
void pretest_mse_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_efficiency(Delta, lam) = 1/((-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta)
//     + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1)
// NaN unless lam > 0.
double pretest_efficiency(double Delta, double lam);
void pretest_efficiency_array(size_t count, const double *Delta, const double *lam, double *out);

// pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
// NaN unless lam > 0.
double pretest_estimator(double Z, double lam);
void pretest_estimator_array(size_t count, const double *Z, const double *lam, double *out);

// stein_bias(Delta, c) = -2*c*Phi(Delta) + c
// NaN unless c > 0.
double stein_bias(double Delta, double c);
void stein_bias_array(size_t count, const double *Delta, const double *c, double *out);

// stein_variance(Delta, c) = -4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta) + 1
// NaN unless c > 0.
double stein_variance(double Delta, double c);
void stein_variance_array(size_t count, const double *Delta, const double *c, double *out);

// stein_mse(Delta, c) = c^2 - 4*c*phi(Delta) + 1
// NaN unless c > 0.
double stein_mse(double Delta, double c);
void stein_mse_array(size_t count, const double *Delta, const double *c, double *out);

// stein_efficiency(Delta, c) = 1/(c^2 - 4*c*phi(Delta) + 1)
// NaN unless c > 0.
double stein_efficiency(double Delta, double c);
void stein_efficiency_array(size_t count, const double *Delta, const double *c, double *out);

// stein_estimator(Z, c) = Z - c*sign(Z)
// NaN unless c > 0.
double stein_estimator(double Z, double c);
void stein_estimator_array(size_t count, const double *Z, const double *c, double *out);

// lasso_bias(Delta, lam) = -lam + (-Delta + lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) +
//     phi(lam - Delta) - phi(lam + Delta)
// NaN unless lam > 0.
double lasso_bias(double Delta, double lam);
void lasso_bias_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_variance(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
//     Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) - (-lam + (-Delta +
//     lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) + phi(lam - Delta) - phi(lam + Delta))^2
//     + 1
// NaN unless lam > 0.
double lasso_variance(double Delta, double lam);
void lasso_variance_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_mse(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam - Delta) +
//     (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1
// NaN unless lam > 0.
double lasso_mse(double Delta, double lam);
void lasso_mse_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_efficiency(Delta, lam) = 1/(lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
//     Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1)
// NaN unless lam > 0.
double lasso_efficiency(double Delta, double lam);
void lasso_efficiency_array(size_t count, const double *Delta, const double *lam, double *out);

// lasso_estimator(Z, lam) = sign(Z)*Max(0, -lam + Abs(Z))
// NaN unless lam > 0.
double lasso_estimator(double Z, double lam);
void lasso_estimator_array(size_t count, const double *Z, const double *lam, double *out);

// elastic_net_bias(Delta, k, lam) = (-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta + lam)*Phi(-lam -
//     Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam + Delta))/(k + 1)
// NaN unless lam > 0 and k > 0.
double elastic_net_bias(double Delta, double k, double lam);
void elastic_net_bias_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_variance(Delta, k, lam) = -((-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta +
//     lam)*Phi(-lam - Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam +
//     Delta))/(k + 1))^2 + ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta - lam)*phi(lam +
//     Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 + (Delta^2*(-2*k - 1) -
//     2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k + 1) - 2*Delta*k*lam -
//     lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
// NaN unless lam > 0 and k > 0.
double elastic_net_variance(double Delta, double k, double lam);
void elastic_net_variance_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_mse(Delta, k, lam) = ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
//     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
//     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
//     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
// NaN unless lam > 0 and k > 0.
double elastic_net_mse(double Delta, double k, double lam);
void elastic_net_mse_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_efficiency(Delta, k, lam) = 1/(((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
//     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
//     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
//     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2)
// NaN unless lam > 0 and k > 0.
double elastic_net_efficiency(double Delta, double k, double lam);
void elastic_net_efficiency_array(size_t count, const double *Delta, const double *k, const double *lam, double *out);

// elastic_net_estimator(Z, k, lam) = sign(Z)*Max(0, -lam + Abs(Z))/(k + 1)
// NaN unless lam > 0 and k > 0.
double elastic_net_estimator(double Z, double k, double lam);
void elastic_net_estimator_array(size_t count, const double *Z, const double *k, const double *lam, double *out);

// scad_bias(Delta, a, lam) = (-Delta + lam)*Phi(lam - Delta) + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a
//     - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta + 2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta -
//     a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta + a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
//     Delta) - phi(lam + Delta) - (-phi(2*lam - Delta) + phi(a*lam - Delta) + phi(2*lam + Delta) -
//     phi(a*lam + Delta))/(a - 2)
// NaN unless lam > 0 and a > 2.
double scad_bias(double Delta, double a, double lam);
void scad_bias_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_variance(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
//     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
//     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
//     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
//     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - ((-Delta + lam)*Phi(lam - Delta)
//     + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta +
//     2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta +
//     a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam + Delta) - (-phi(2*lam - Delta)
//     + phi(a*lam - Delta) + phi(2*lam + Delta) - phi(a*lam + Delta))/(a - 2))^2 + 1 + (Phi(-2*lam -
//     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
//     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
// NaN unless lam > 0 and a > 2.
double scad_variance(double Delta, double a, double lam);
void scad_variance_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_mse(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
//     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
//     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
//     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
//     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam - Delta) -
//     Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) + Phi(a*lam
//     - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
// NaN unless lam > 0 and a > 2.
double scad_mse(double Delta, double a, double lam);
void scad_mse_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_efficiency(Delta, a, lam) = 1/(lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam -
//     Delta) + Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam -
//     Delta)/(a - 2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam
//     - Delta) + (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam -
//     Delta)/(a - 2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam -
//     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
//     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2)
// NaN unless lam > 0 and a > 2.
double scad_efficiency(double Delta, double a, double lam);
void scad_efficiency_array(size_t count, const double *Delta, const double *a, const double *lam, double *out);

// scad_estimator(Z, a, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z)), Abs(Z) <= 2*lam), ((Z*(a - 1)
//     - a*lam*sign(Z))/(a - 2), Abs(Z) <= a*lam), (Z, True))
// NaN unless lam > 0 and a > 2.
double scad_estimator(double Z, double a, double lam);
void scad_estimator_array(size_t count, const double *Z, const double *a, const double *lam, double *out);

// mcp_bias(Delta, gamma, lam) = gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta +
//     lam)*Phi(-lam - Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) +
//     (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
//     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1)
// NaN unless lam > 0 and gamma > 1.
double mcp_bias(double Delta, double gamma, double lam);
void mcp_bias_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_variance(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma
//     - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
//     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) - (gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta + lam)*Phi(-lam -
//     Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) + (Delta -
//     gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
//     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1))^2 + 1 +
//     (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam - Delta) -
//     Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 + (-Phi(lam -
//     Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
// NaN unless lam > 0 and gamma > 1.
double mcp_variance(double Delta, double gamma, double lam);
void mcp_variance_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_mse(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma -
//     1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
//     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
//     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
//     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
// NaN unless lam > 0 and gamma > 1.
double mcp_mse(double Delta, double gamma, double lam);
void mcp_mse_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_efficiency(Delta, gamma, lam) = 1/(gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam +
//     Delta)/(gamma - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
//     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
//     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
//     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 -
//     gamma)^2)
// NaN unless lam > 0 and gamma > 1.
double mcp_efficiency(double Delta, double gamma, double lam);
void mcp_efficiency_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out);

// mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z))/(1 - 1/gamma), Abs(Z) <=
//     gamma*lam), (Z, True))
// NaN unless lam > 0 and gamma > 1.
double mcp_estimator(double Z, double gamma, double lam);
void mcp_estimator_array(size_t count, const double *Z, const double *gamma, const double *lam, double *out);

// firm_bias(Delta, lam, mu) = lam*(-Delta + mu)*Phi(mu - Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu
//     - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) + mu*(Delta -
//     lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam - Delta)/(lam - mu) - mu*(phi(lam -
//     Delta) - phi(lam + Delta))/(lam - mu)
// NaN unless lam > 0 and mu > lam.
double firm_bias(double Delta, double lam, double mu);
void firm_bias_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_variance(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
//     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
//     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (lam*(-Delta + mu)*Phi(mu -
//     Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu
//     + Delta))/(lam - mu) + mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam
//     - Delta)/(lam - mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2 + 1 + (lam^2*(Delta
//     - mu)^2 + lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta
//     + mu)^2 + lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
//     (Delta*mu*(-2*lam + mu) - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
// NaN unless lam > 0 and mu > lam.
double firm_variance(double Delta, double lam, double mu);
void firm_variance_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_mse(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
//     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
//     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
//     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
//     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
//     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
// NaN unless lam > 0 and mu > lam.
double firm_mse(double Delta, double lam, double mu);
void firm_mse_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_efficiency(Delta, lam, mu) = 1/(lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta
//     + mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam
//     - mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
//     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
//     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
//     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2)
// NaN unless lam > 0 and mu > lam.
double firm_efficiency(double Delta, double lam, double mu);
void firm_efficiency_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out);

// firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*Max(0, -lam + Abs(Z))/(-lam + mu), Abs(Z) <= mu),
//     (Z, True))
// NaN unless lam > 0 and mu > lam.
double firm_estimator(double Z, double lam, double mu);
void firm_estimator_array(size_t count, const double *Z, const double *lam, const double *mu, double *out);

// garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta +
//     u) + u)*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta +
//     lam, oo))
// NaN unless lam > 0.
double garrote_bias(double Delta, double lam);
void garrote_bias_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_variance(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (Delta*(Phi(Delta -
//     lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -oo, -Delta - lam)) +
//     Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta + lam, oo)))^2 + Integral((-lam^2/(Delta +
//     u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
//     -Delta + lam, oo))
// NaN unless lam > 0.
double garrote_variance(double Delta, double lam);
void garrote_variance_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_mse(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) + Integral((-lam^2/(Delta
//     + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
//     -Delta + lam, oo))
// NaN unless lam > 0.
double garrote_mse(double Delta, double lam);
void garrote_mse_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_efficiency(Delta, lam) = 1/(Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) +
//     Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta +
//     u) + u)^2*phi(u), (u, -Delta + lam, oo)))
// NaN unless lam > 0.
double garrote_efficiency(double Delta, double lam);
void garrote_efficiency_array(size_t count, const double *Delta, const double *lam, double *out);

// garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
// NaN unless lam > 0.
double garrote_estimator(double Z, double lam);
void garrote_estimator_array(size_t count, const double *Z, const double *lam, double *out);

// limited_translation_bias(Delta, m, w) = -m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w +
//     m)*Phi(m/w - Delta) + (Delta*w + m)*Phi(-m/w - Delta)
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_bias(double Delta, double m, double w);
void limited_translation_bias_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_variance(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
//     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) -
//     (-m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w + m)*Phi(m/w - Delta) + (Delta*w +
//     m)*Phi(-m/w - Delta))^2 + 1
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_variance(double Delta, double m, double w);
void limited_translation_variance_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_mse(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
//     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) +
//     1
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_mse(double Delta, double m, double w);
void limited_translation_mse_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_efficiency(Delta, m, w) = 1/(m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w
//     + m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w)
//     + 1)
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_efficiency(double Delta, double m, double w);
void limited_translation_efficiency_array(size_t count, const double *Delta, const double *m, const double *w, double *out);

// limited_translation_estimator(Z, m, w) = Z - Max(-m, Min(m, Z*w))
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_estimator(double Z, double m, double w);
void limited_translation_estimator_array(size_t count, const double *Z, const double *m, const double *w, double *out);

// hodges_bias(Delta, n, w) = Delta*(w - 1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 -
//     w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_bias(double Delta, double n, double w);
void hodges_bias_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_variance(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta)
//     + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) - (Delta*(w -
//     1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4)
//     + Delta)))^2 + (-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_variance(double Delta, double n, double w);
void hodges_variance_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_mse(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta) +
//     (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) - Delta) +
//     Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_mse(double Delta, double n, double w);
void hodges_mse_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_efficiency(Delta, n, w) = 1/((1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) -
//     Delta) + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) -
//     Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1)
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_efficiency(double Delta, double n, double w);
void hodges_efficiency_array(size_t count, const double *Delta, const double *n, const double *w, double *out);

// hodges_estimator(Z, n, w) = Piecewise((Z*w, Abs(Z) < n^(1/4)), (Z, True))
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_estimator(double Z, double n, double w);
void hodges_estimator_array(size_t count, const double *Z, const double *n, const double *w, double *out);

// pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
// NaN unless F > 0 and nu > 0.
double pretest_f_bias(double Delta, double nu, double F);
void pretest_f_bias_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_variance(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu,
//     Delta^2)^2 + 2*ncf_cdf(F/3, 3, nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
// NaN unless F > 0 and nu > 0.
double pretest_f_variance(double Delta, double nu, double F);
void pretest_f_variance_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_mse(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3, nu,
//     Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
// NaN unless F > 0 and nu > 0.
double pretest_f_mse(double Delta, double nu, double F);
void pretest_f_mse_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_efficiency(Delta, nu, F) = 1/(Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3,
//     nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1)
// NaN unless F > 0 and nu > 0.
double pretest_f_efficiency(double Delta, double nu, double F);
void pretest_f_efficiency_array(size_t count, const double *Delta, const double *nu, const double *F, double *out);

// pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
// NaN unless F > 0.
// Also assumed: nu > 0.
double pretest_f_estimator(double Z, double s, double F);
void pretest_f_estimator_array(size_t count, const double *Z, const double *s, const double *F, double *out);

// stein_s_bias(Delta, nu, c) = -2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) +
//     sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2))
// NaN unless c > 0 and nu > 0.
double stein_s_bias(double Delta, double nu, double c);
void stein_s_bias_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_variance(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 +
//     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) - (-2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 +
//     1/2)/(sqrt(nu)*gamma(nu/2)) + sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)))^2 + 1
// NaN unless c > 0 and nu > 0.
double stein_s_variance(double Delta, double nu, double c);
void stein_s_variance_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_mse(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 + 1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) +
//     1
// NaN unless c > 0 and nu > 0.
double stein_s_mse(double Delta, double nu, double c);
void stein_s_mse_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_efficiency(Delta, nu, c) = 1/(c^2 - 4*sqrt(2)*c*gamma(nu/2 +
//     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) + 1)
// NaN unless c > 0 and nu > 0.
double stein_s_efficiency(double Delta, double nu, double c);
void stein_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *c, double *out);

// stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
// NaN unless c > 0.
// Also assumed: nu > 0.
double stein_s_estimator(double Z, double s, double c);
void stein_s_estimator_array(size_t count, const double *Z, const double *s, const double *c, double *out);

// lasso_s_bias(Delta, nu, lam) = Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu +
//     nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
//     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2))
// NaN unless lam > 0 and nu > 0.
double lasso_s_bias(double Delta, double nu, double lam);
void lasso_s_bias_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_variance(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
//     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) - (Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu
//     + nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
//     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2)))^2 + 1
// NaN unless lam > 0 and nu > 0.
double lasso_s_variance(double Delta, double nu, double lam);
void lasso_s_variance_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_mse(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
//     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) + 1
// NaN unless lam > 0 and nu > 0.
double lasso_s_mse(double Delta, double nu, double lam);
void lasso_s_mse_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_efficiency(Delta, nu, lam) = 1/(sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu
//     + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
//     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) + 1)
// NaN unless lam > 0 and nu > 0.
double lasso_s_efficiency(double Delta, double nu, double lam);
void lasso_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out);

// lasso_s_estimator(Z, s, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))
// NaN unless lam > 0.
// Also assumed: nu > 0.
double lasso_s_estimator(double Z, double s, double lam);
void lasso_s_estimator_array(size_t count, const double *Z, const double *s, const double *lam, double *out);

// elastic_net_s_bias(Delta, nu, k, lam) = Delta*(-k/(k + 1) - lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k
//     + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
//     sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) - sqrt(2)*(lam^2 + nu)*sqrt(nu +
//     1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
//     1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k + 1)*gamma(nu/2))
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_bias(double Delta, double nu, double k, double lam);
void elastic_net_s_bias_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_variance(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
//     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) - (Delta*(-k/(k + 1) -
//     lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu,
//     Delta) - nct_cdf(lam, nu, Delta))/(k + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu
//     + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k
//     + 1)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
//     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k +
//     1)*gamma(nu/2)))^2 + (Delta^2*(-2*k - 1) + 1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
//     Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k + 1)^2
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_variance(double Delta, double nu, double k, double lam);
void elastic_net_s_variance_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_mse(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
//     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
//     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
//     + 1)^2
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_mse(double Delta, double nu, double k, double lam);
void elastic_net_s_mse_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_efficiency(Delta, nu, k, lam) = 1/(-2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
//     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
//     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
//     + 1)^2)
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_efficiency(double Delta, double nu, double k, double lam);
void elastic_net_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out);

// elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))/(k + 1)
// NaN unless lam > 0 and k > 0.
// Also assumed: nu > 0.
double elastic_net_s_estimator(double Z, double s, double k, double lam);
void elastic_net_s_estimator_array(size_t count, const double *Z, const double *s, const double *k, const double *lam, double *out);

// james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_bias(double Delta, double p, double c);
void james_stein_bias_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_variance(Delta, p, c) = -Delta^2*c^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2 + c*(c -
//     2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_variance(double Delta, double p, double c);
void james_stein_variance_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_mse(Delta, p, c) = c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_mse(double Delta, double p, double c);
void james_stein_mse_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_efficiency(Delta, p, c) = p/(c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p)
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_efficiency(double Delta, double p, double c);
void james_stein_efficiency_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// james_stein_estimator(norm_Z, c) = -c/norm_Z^2 + 1
// NaN unless c > 0.
// Also assumed: p >= 3, Delta >= 0.
double james_stein_estimator(double norm_Z, double c);
void james_stein_estimator_array(size_t count, const double *norm_Z, const double *c, double *out);

// positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
//     + 2, Delta^2)
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_bias(double Delta, double p, double c);
void positive_part_bias_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_variance(Delta, p, c) = -Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
//     ncx2_cdf(c, p + 2, Delta^2))^2 + Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
//     2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
//     1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_variance(double Delta, double p, double c);
void positive_part_variance_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_mse(Delta, p, c) = Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
//     2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
//     1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_mse(double Delta, double p, double c);
void positive_part_mse_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_efficiency(Delta, p, c) = p/(Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2,
//     Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) +
//     c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c -
//     p*ncx2_cdf(c, p + 2, Delta^2) + p)
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_efficiency(double Delta, double p, double c);
void positive_part_efficiency_array(size_t count, const double *Delta, const double *p, const double *c, double *out);

// positive_part_estimator(norm_Z, c) = Max(0, -c/norm_Z^2 + 1)
// NaN unless c > 0.
// Also assumed: p >= 1, Delta >= 0.
double positive_part_estimator(double norm_Z, double c);
void positive_part_estimator_array(size_t count, const double *norm_Z, const double *c, double *out);

// james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_bias(double Delta, double nu, double p, double c);
void james_stein_s_bias_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_variance(Delta, nu, p, c) = -Delta^2*c^2*nu^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
//     + c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_variance(double Delta, double nu, double p, double c);
void james_stein_s_variance_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_mse(Delta, nu, p, c) = c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
//     + p
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_mse(double Delta, double nu, double p, double c);
void james_stein_s_mse_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_efficiency(Delta, nu, p, c) = p/(c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p,
//     Delta^2) + p)
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_efficiency(double Delta, double nu, double p, double c);
void james_stein_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// james_stein_s_estimator(s, norm_Z, nu, c) = -c*nu*s^2/norm_Z^2 + 1
// NaN unless c > 0 and nu > 0.
// Also assumed: p >= 3, Delta >= 0.
double james_stein_s_estimator(double s, double norm_Z, double nu, double c);
void james_stein_s_estimator_array(size_t count, const double *s, const double *norm_Z, const double *nu, const double *c, double *out);

// positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
//     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_bias(double Delta, double nu, double p, double c);
void positive_part_s_bias_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_variance(Delta, nu, p, c) = -Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2),
//     1, p + 2, nu, Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 +
//     Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
//     2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) +
//     c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p +
//     2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2), p + 2, nu,
//     Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_variance(double Delta, double nu, double p, double c);
void positive_part_s_variance_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_mse(Delta, nu, p, c) = Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p +
//     2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p
//     + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2,
//     Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2),
//     p + 2, nu, Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_mse(double Delta, double nu, double p, double c);
void positive_part_s_mse_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_efficiency(Delta, nu, p, c) = p/(Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
//     2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
//     ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
//     2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu -
//     p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + p)
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_efficiency(double Delta, double nu, double p, double c);
void positive_part_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out);

// positive_part_s_estimator(s, norm_Z, nu, c) = Max(0, -c*nu*s^2/norm_Z^2 + 1)
// NaN unless c > 0 and nu > 0.
// Also assumed: p >= 1, Delta >= 0.
double positive_part_s_estimator(double s, double norm_Z, double nu, double c);
void positive_part_s_estimator_array(size_t count, const double *s, const double *norm_Z, const double *nu, const double *c, double *out);

#ifdef __cplusplus
}
#endif

#endif
