# The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
# Written by derive-estimators. Phi and phi are the standard normal cdf and density.

# lse_bias(Delta) = 0
lse_bias <- function(Delta) .derive_recycled(.derive_lse_bias_value, Delta)

# lse_variance(Delta) = 1
lse_variance <- function(Delta) .derive_recycled(.derive_lse_variance_value, Delta)

# lse_mse(Delta) = 1
lse_mse <- function(Delta) .derive_recycled(.derive_lse_mse_value, Delta)

# lse_efficiency(Delta) = 1
lse_efficiency <- function(Delta) .derive_recycled(.derive_lse_efficiency_value, Delta)

# lse_estimator(Z) = Z
lse_estimator <- function(Z) .derive_recycled(.derive_lse_estimator_value, Z)

# restricted_bias(Delta) = -Delta
restricted_bias <- function(Delta) .derive_recycled(.derive_restricted_bias_value, Delta)

# restricted_variance(Delta) = 0
restricted_variance <- function(Delta) .derive_recycled(.derive_restricted_variance_value, Delta)

# restricted_mse(Delta) = Delta^2
restricted_mse <- function(Delta) .derive_recycled(.derive_restricted_mse_value, Delta)

# restricted_efficiency(Delta) = Delta^(-2)
restricted_efficiency <- function(Delta) .derive_recycled(.derive_restricted_efficiency_value, Delta)

# restricted_estimator(Z) = 0
restricted_estimator <- function(Z) .derive_recycled(.derive_restricted_estimator_value, Z)

# linear_bias(Delta, c) = Delta*(c - 1)
# NaN unless c >= 0 and c <= 1.
linear_bias <- function(Delta, c) .derive_recycled(.derive_linear_bias_value, Delta, c)

# linear_variance(Delta, c) = c^2
# NaN unless c >= 0 and c <= 1.
linear_variance <- function(Delta, c) .derive_recycled(.derive_linear_variance_value, Delta, c)

# linear_mse(Delta, c) = Delta^2*(1 - c)^2 + c^2
# NaN unless c >= 0 and c <= 1.
linear_mse <- function(Delta, c) .derive_recycled(.derive_linear_mse_value, Delta, c)

# linear_efficiency(Delta, c) = 1/(Delta^2*(1 - c)^2 + c^2)
# NaN unless c >= 0 and c <= 1.
linear_efficiency <- function(Delta, c) .derive_recycled(.derive_linear_efficiency_value, Delta, c)

# linear_estimator(Z, c) = Z*c
# NaN unless c >= 0 and c <= 1.
linear_estimator <- function(Z, c) .derive_recycled(.derive_linear_estimator_value, Z, c)

# ridge_bias(Delta, k) = -Delta*k/(k + 1)
# NaN unless k > 0.
ridge_bias <- function(Delta, k) .derive_recycled(.derive_ridge_bias_value, Delta, k)

# ridge_variance(Delta, k) = (k + 1)^(-2)
# NaN unless k > 0.
ridge_variance <- function(Delta, k) .derive_recycled(.derive_ridge_variance_value, Delta, k)

# ridge_mse(Delta, k) = (Delta^2*k^2 + 1)/(k + 1)^2
# NaN unless k > 0.
ridge_mse <- function(Delta, k) .derive_recycled(.derive_ridge_mse_value, Delta, k)

# ridge_efficiency(Delta, k) = (k + 1)^2/(Delta^2*k^2 + 1)
# NaN unless k > 0.
ridge_efficiency <- function(Delta, k) .derive_recycled(.derive_ridge_efficiency_value, Delta, k)

# ridge_estimator(Z, k) = Z/(k + 1)
# NaN unless k > 0.
ridge_estimator <- function(Z, k) .derive_recycled(.derive_ridge_estimator_value, Z, k)

# pretest_bias(Delta, lam) = -Delta*(-Phi(-lam - Delta) + Phi(lam - Delta)) + phi(lam - Delta) -
#     phi(lam + Delta)
# NaN unless lam > 0.
pretest_bias <- function(Delta, lam) .derive_recycled(.derive_pretest_bias_value, Delta, lam)

# pretest_variance(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
#     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (-Delta*(-Phi(-lam - Delta) + Phi(lam -
#     Delta)) + phi(lam - Delta) - phi(lam + Delta))^2 + 1
# NaN unless lam > 0.
pretest_variance <- function(Delta, lam) .derive_recycled(.derive_pretest_variance_value, Delta, lam)

# pretest_mse(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
#     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1
# NaN unless lam > 0.
pretest_mse <- function(Delta, lam) .derive_recycled(.derive_pretest_mse_value, Delta, lam)

# pretest_efficiency(Delta, lam) = 1/((-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta)
#     + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1)
# NaN unless lam > 0.
pretest_efficiency <- function(Delta, lam) .derive_recycled(.derive_pretest_efficiency_value, Delta, lam)

# pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
# NaN unless lam > 0.
pretest_estimator <- function(Z, lam) .derive_recycled(.derive_pretest_estimator_value, Z, lam)

# stein_bias(Delta, c) = -2*c*Phi(Delta) + c
# NaN unless c > 0.
stein_bias <- function(Delta, c) .derive_recycled(.derive_stein_bias_value, Delta, c)

# stein_variance(Delta, c) = -4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta) + 1
# NaN unless c > 0.
stein_variance <- function(Delta, c) .derive_recycled(.derive_stein_variance_value, Delta, c)

# stein_mse(Delta, c) = c^2 - 4*c*phi(Delta) + 1
# NaN unless c > 0.
stein_mse <- function(Delta, c) .derive_recycled(.derive_stein_mse_value, Delta, c)

# stein_efficiency(Delta, c) = 1/(c^2 - 4*c*phi(Delta) + 1)
# NaN unless c > 0.
stein_efficiency <- function(Delta, c) .derive_recycled(.derive_stein_efficiency_value, Delta, c)

# stein_estimator(Z, c) = Z - c*sign(Z)
# NaN unless c > 0.
stein_estimator <- function(Z, c) .derive_recycled(.derive_stein_estimator_value, Z, c)

# lasso_bias(Delta, lam) = -lam + (-Delta + lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) +
#     phi(lam - Delta) - phi(lam + Delta)
# NaN unless lam > 0.
lasso_bias <- function(Delta, lam) .derive_recycled(.derive_lasso_bias_value, Delta, lam)

# lasso_variance(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
#     Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) - (-lam + (-Delta +
#     lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) + phi(lam - Delta) - phi(lam + Delta))^2
#     + 1
# NaN unless lam > 0.
lasso_variance <- function(Delta, lam) .derive_recycled(.derive_lasso_variance_value, Delta, lam)

# lasso_mse(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam - Delta) +
#     (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1
# NaN unless lam > 0.
lasso_mse <- function(Delta, lam) .derive_recycled(.derive_lasso_mse_value, Delta, lam)

# lasso_efficiency(Delta, lam) = 1/(lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
#     Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1)
# NaN unless lam > 0.
lasso_efficiency <- function(Delta, lam) .derive_recycled(.derive_lasso_efficiency_value, Delta, lam)

# lasso_estimator(Z, lam) = sign(Z)*Max(0, -lam + Abs(Z))
# NaN unless lam > 0.
lasso_estimator <- function(Z, lam) .derive_recycled(.derive_lasso_estimator_value, Z, lam)

# elastic_net_bias(Delta, k, lam) = (-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta + lam)*Phi(-lam -
#     Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam + Delta))/(k + 1)
# NaN unless lam > 0 and k > 0.
elastic_net_bias <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_bias_value, Delta, k, lam)

# elastic_net_variance(Delta, k, lam) = -((-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta +
#     lam)*Phi(-lam - Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam +
#     Delta))/(k + 1))^2 + ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta - lam)*phi(lam +
#     Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 + (Delta^2*(-2*k - 1) -
#     2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k + 1) - 2*Delta*k*lam -
#     lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
# NaN unless lam > 0 and k > 0.
elastic_net_variance <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_variance_value, Delta, k, lam)

# elastic_net_mse(Delta, k, lam) = ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
#     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
#     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
#     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
# NaN unless lam > 0 and k > 0.
elastic_net_mse <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_mse_value, Delta, k, lam)

# elastic_net_efficiency(Delta, k, lam) = 1/(((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
#     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
#     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
#     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2)
# NaN unless lam > 0 and k > 0.
elastic_net_efficiency <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_efficiency_value, Delta, k, lam)

# elastic_net_estimator(Z, k, lam) = sign(Z)*Max(0, -lam + Abs(Z))/(k + 1)
# NaN unless lam > 0 and k > 0.
elastic_net_estimator <- function(Z, k, lam) .derive_recycled(.derive_elastic_net_estimator_value, Z, k, lam)

# scad_bias(Delta, a, lam) = (-Delta + lam)*Phi(lam - Delta) + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a
#     - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta + 2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta -
#     a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta + a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
#     Delta) - phi(lam + Delta) - (-phi(2*lam - Delta) + phi(a*lam - Delta) + phi(2*lam + Delta) -
#     phi(a*lam + Delta))/(a - 2)
# NaN unless lam > 0 and a > 2.
scad_bias <- function(Delta, a, lam) .derive_recycled(.derive_scad_bias_value, Delta, a, lam)

# scad_variance(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
#     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
#     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
#     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
#     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - ((-Delta + lam)*Phi(lam - Delta)
#     + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta +
#     2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta +
#     a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam + Delta) - (-phi(2*lam - Delta)
#     + phi(a*lam - Delta) + phi(2*lam + Delta) - phi(a*lam + Delta))/(a - 2))^2 + 1 + (Phi(-2*lam -
#     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
#     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
# NaN unless lam > 0 and a > 2.
scad_variance <- function(Delta, a, lam) .derive_recycled(.derive_scad_variance_value, Delta, a, lam)

# scad_mse(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
#     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
#     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
#     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
#     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam - Delta) -
#     Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) + Phi(a*lam
#     - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
# NaN unless lam > 0 and a > 2.
scad_mse <- function(Delta, a, lam) .derive_recycled(.derive_scad_mse_value, Delta, a, lam)

# scad_efficiency(Delta, a, lam) = 1/(lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam -
#     Delta) + Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam -
#     Delta)/(a - 2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam
#     - Delta) + (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam -
#     Delta)/(a - 2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam -
#     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
#     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2)
# NaN unless lam > 0 and a > 2.
scad_efficiency <- function(Delta, a, lam) .derive_recycled(.derive_scad_efficiency_value, Delta, a, lam)

# scad_estimator(Z, a, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z)), Abs(Z) <= 2*lam), ((Z*(a - 1)
#     - a*lam*sign(Z))/(a - 2), Abs(Z) <= a*lam), (Z, True))
# NaN unless lam > 0 and a > 2.
scad_estimator <- function(Z, a, lam) .derive_recycled(.derive_scad_estimator_value, Z, a, lam)

# mcp_bias(Delta, gamma, lam) = gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta +
#     lam)*Phi(-lam - Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) +
#     (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
#     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1)
# NaN unless lam > 0 and gamma > 1.
mcp_bias <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_bias_value, Delta, gamma, lam)

# mcp_variance(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma
#     - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
#     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
#     Delta)) - (gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta + lam)*Phi(-lam -
#     Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) + (Delta -
#     gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
#     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1))^2 + 1 +
#     (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam - Delta) -
#     Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 + (-Phi(lam -
#     Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
# NaN unless lam > 0 and gamma > 1.
mcp_variance <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_variance_value, Delta, gamma, lam)

# mcp_mse(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma -
#     1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
#     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
#     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
#     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
#     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
# NaN unless lam > 0 and gamma > 1.
mcp_mse <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_mse_value, Delta, gamma, lam)

# mcp_efficiency(Delta, gamma, lam) = 1/(gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam +
#     Delta)/(gamma - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
#     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
#     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
#     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
#     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 -
#     gamma)^2)
# NaN unless lam > 0 and gamma > 1.
mcp_efficiency <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_efficiency_value, Delta, gamma, lam)

# mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z))/(1 - 1/gamma), Abs(Z) <=
#     gamma*lam), (Z, True))
# NaN unless lam > 0 and gamma > 1.
mcp_estimator <- function(Z, gamma, lam) .derive_recycled(.derive_mcp_estimator_value, Z, gamma, lam)

# firm_bias(Delta, lam, mu) = lam*(-Delta + mu)*Phi(mu - Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu
#     - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) + mu*(Delta -
#     lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam - Delta)/(lam - mu) - mu*(phi(lam -
#     Delta) - phi(lam + Delta))/(lam - mu)
# NaN unless lam > 0 and mu > lam.
firm_bias <- function(Delta, lam, mu) .derive_recycled(.derive_firm_bias_value, Delta, lam, mu)

# firm_variance(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
#     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
#     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (lam*(-Delta + mu)*Phi(mu -
#     Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu
#     + Delta))/(lam - mu) + mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam
#     - Delta)/(lam - mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2 + 1 + (lam^2*(Delta
#     - mu)^2 + lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta
#     + mu)^2 + lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
#     (Delta*mu*(-2*lam + mu) - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
# NaN unless lam > 0 and mu > lam.
firm_variance <- function(Delta, lam, mu) .derive_recycled(.derive_firm_variance_value, Delta, lam, mu)

# firm_mse(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
#     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
#     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
#     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
#     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
#     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
# NaN unless lam > 0 and mu > lam.
firm_mse <- function(Delta, lam, mu) .derive_recycled(.derive_firm_mse_value, Delta, lam, mu)

# firm_efficiency(Delta, lam, mu) = 1/(lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta
#     + mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam
#     - mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
#     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
#     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
#     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2)
# NaN unless lam > 0 and mu > lam.
firm_efficiency <- function(Delta, lam, mu) .derive_recycled(.derive_firm_efficiency_value, Delta, lam, mu)

# firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*Max(0, -lam + Abs(Z))/(-lam + mu), Abs(Z) <= mu),
#     (Z, True))
# NaN unless lam > 0 and mu > lam.
firm_estimator <- function(Z, lam, mu) .derive_recycled(.derive_firm_estimator_value, Z, lam, mu)

# garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta +
#     u) + u)*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta +
#     lam, oo))
# NaN unless lam > 0.
garrote_bias <- function(Delta, lam) .derive_recycled(.derive_garrote_bias_value, Delta, lam)

# garrote_variance(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (Delta*(Phi(Delta -
#     lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -oo, -Delta - lam)) +
#     Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta + lam, oo)))^2 + Integral((-lam^2/(Delta +
#     u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
#     -Delta + lam, oo))
# NaN unless lam > 0.
garrote_variance <- function(Delta, lam) .derive_recycled(.derive_garrote_variance_value, Delta, lam)

# garrote_mse(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) + Integral((-lam^2/(Delta
#     + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
#     -Delta + lam, oo))
# NaN unless lam > 0.
garrote_mse <- function(Delta, lam) .derive_recycled(.derive_garrote_mse_value, Delta, lam)

# garrote_efficiency(Delta, lam) = 1/(Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) +
#     Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta +
#     u) + u)^2*phi(u), (u, -Delta + lam, oo)))
# NaN unless lam > 0.
garrote_efficiency <- function(Delta, lam) .derive_recycled(.derive_garrote_efficiency_value, Delta, lam)

# garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
# NaN unless lam > 0.
garrote_estimator <- function(Z, lam) .derive_recycled(.derive_garrote_estimator_value, Z, lam)

# limited_translation_bias(Delta, m, w) = -m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w +
#     m)*Phi(m/w - Delta) + (Delta*w + m)*Phi(-m/w - Delta)
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_bias <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_bias_value, Delta, m, w)

# limited_translation_variance(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
#     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) -
#     (-m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w + m)*Phi(m/w - Delta) + (Delta*w +
#     m)*Phi(-m/w - Delta))^2 + 1
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_variance <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_variance_value, Delta, m, w)

# limited_translation_mse(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
#     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) +
#     1
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_mse <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_mse_value, Delta, m, w)

# limited_translation_efficiency(Delta, m, w) = 1/(m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w
#     + m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w)
#     + 1)
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_efficiency <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_efficiency_value, Delta, m, w)

# limited_translation_estimator(Z, m, w) = Z - Max(-m, Min(m, Z*w))
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_estimator <- function(Z, m, w) .derive_recycled(.derive_limited_translation_estimator_value, Z, m, w)

# hodges_bias(Delta, n, w) = Delta*(w - 1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 -
#     w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_bias <- function(Delta, n, w) .derive_recycled(.derive_hodges_bias_value, Delta, n, w)

# hodges_variance(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta)
#     + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) - (Delta*(w -
#     1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4)
#     + Delta)))^2 + (-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_variance <- function(Delta, n, w) .derive_recycled(.derive_hodges_variance_value, Delta, n, w)

# hodges_mse(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta) +
#     (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) - Delta) +
#     Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_mse <- function(Delta, n, w) .derive_recycled(.derive_hodges_mse_value, Delta, n, w)

# hodges_efficiency(Delta, n, w) = 1/((1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) -
#     Delta) + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) -
#     Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1)
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_efficiency <- function(Delta, n, w) .derive_recycled(.derive_hodges_efficiency_value, Delta, n, w)

# hodges_estimator(Z, n, w) = Piecewise((Z*w, Abs(Z) < n^(1/4)), (Z, True))
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_estimator <- function(Z, n, w) .derive_recycled(.derive_hodges_estimator_value, Z, n, w)

# pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
# NaN unless F > 0 and nu > 0.
pretest_f_bias <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_bias_value, Delta, nu, F)

# pretest_f_variance(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu,
#     Delta^2)^2 + 2*ncf_cdf(F/3, 3, nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
# NaN unless F > 0 and nu > 0.
pretest_f_variance <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_variance_value, Delta, nu, F)

# pretest_f_mse(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3, nu,
#     Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
# NaN unless F > 0 and nu > 0.
pretest_f_mse <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_mse_value, Delta, nu, F)

# pretest_f_efficiency(Delta, nu, F) = 1/(Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3,
#     nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1)
# NaN unless F > 0 and nu > 0.
pretest_f_efficiency <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_efficiency_value, Delta, nu, F)

# pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
# NaN unless F > 0.
# Also assumed: nu > 0.
pretest_f_estimator <- function(Z, s, F) .derive_recycled(.derive_pretest_f_estimator_value, Z, s, F)

# stein_s_bias(Delta, nu, c) = -2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) +
#     sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2))
# NaN unless c > 0 and nu > 0.
stein_s_bias <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_bias_value, Delta, nu, c)

# stein_s_variance(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 +
#     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) - (-2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 +
#     1/2)/(sqrt(nu)*gamma(nu/2)) + sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)))^2 + 1
# NaN unless c > 0 and nu > 0.
stein_s_variance <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_variance_value, Delta, nu, c)

# stein_s_mse(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 + 1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) +
#     1
# NaN unless c > 0 and nu > 0.
stein_s_mse <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_mse_value, Delta, nu, c)

# stein_s_efficiency(Delta, nu, c) = 1/(c^2 - 4*sqrt(2)*c*gamma(nu/2 +
#     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) + 1)
# NaN unless c > 0 and nu > 0.
stein_s_efficiency <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_efficiency_value, Delta, nu, c)

# stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
# NaN unless c > 0.
# Also assumed: nu > 0.
stein_s_estimator <- function(Z, s, c) .derive_recycled(.derive_stein_s_estimator_value, Z, s, c)

# lasso_s_bias(Delta, nu, lam) = Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu +
#     nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
#     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
#     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2))
# NaN unless lam > 0 and nu > 0.
lasso_s_bias <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_bias_value, Delta, nu, lam)

# lasso_s_variance(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
#     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
#     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
#     nct_cdf(lam, nu, Delta)) - (Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu
#     + nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
#     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
#     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2)))^2 + 1
# NaN unless lam > 0 and nu > 0.
lasso_s_variance <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_variance_value, Delta, nu, lam)

# lasso_s_mse(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
#     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
#     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
#     nct_cdf(lam, nu, Delta)) + 1
# NaN unless lam > 0 and nu > 0.
lasso_s_mse <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_mse_value, Delta, nu, lam)

# lasso_s_efficiency(Delta, nu, lam) = 1/(sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu
#     + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
#     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
#     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
#     nct_cdf(lam, nu, Delta)) + 1)
# NaN unless lam > 0 and nu > 0.
lasso_s_efficiency <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_efficiency_value, Delta, nu, lam)

# lasso_s_estimator(Z, s, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))
# NaN unless lam > 0.
# Also assumed: nu > 0.
lasso_s_estimator <- function(Z, s, lam) .derive_recycled(.derive_lasso_s_estimator_value, Z, s, lam)

# elastic_net_s_bias(Delta, nu, k, lam) = Delta*(-k/(k + 1) - lam*(nct_pdf(lam, nu, -Delta) +
#     nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k
#     + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
#     sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) - sqrt(2)*(lam^2 + nu)*sqrt(nu +
#     1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
#     1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k + 1)*gamma(nu/2))
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_bias <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_bias_value, Delta, nu, k, lam)

# elastic_net_s_variance(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
#     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
#     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
#     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) - (Delta*(-k/(k + 1) -
#     lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu,
#     Delta) - nct_cdf(lam, nu, Delta))/(k + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu
#     + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k
#     + 1)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
#     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
#     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k +
#     1)*gamma(nu/2)))^2 + (Delta^2*(-2*k - 1) + 1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
#     Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k + 1)^2
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_variance <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_variance_value, Delta, nu, k, lam)

# elastic_net_s_mse(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
#     nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
#     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
#     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
#     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
#     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
#     + 1)^2
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_mse <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_mse_value, Delta, nu, k, lam)

# elastic_net_s_efficiency(Delta, nu, k, lam) = 1/(-2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
#     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
#     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
#     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
#     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
#     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
#     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
#     + 1)^2)
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_efficiency <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_efficiency_value, Delta, nu, k, lam)

# elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))/(k + 1)
# NaN unless lam > 0 and k > 0.
# Also assumed: nu > 0.
elastic_net_s_estimator <- function(Z, s, k, lam) .derive_recycled(.derive_elastic_net_s_estimator_value, Z, s, k, lam)

# james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_bias <- function(Delta, p, c) .derive_recycled(.derive_james_stein_bias_value, Delta, p, c)

# james_stein_variance(Delta, p, c) = -Delta^2*c^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2 + c*(c -
#     2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_variance <- function(Delta, p, c) .derive_recycled(.derive_james_stein_variance_value, Delta, p, c)

# james_stein_mse(Delta, p, c) = c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_mse <- function(Delta, p, c) .derive_recycled(.derive_james_stein_mse_value, Delta, p, c)

# james_stein_efficiency(Delta, p, c) = p/(c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p)
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_efficiency <- function(Delta, p, c) .derive_recycled(.derive_james_stein_efficiency_value, Delta, p, c)

# james_stein_estimator(norm_Z, c) = -c/norm_Z^2 + 1
# NaN unless c > 0.
# Also assumed: p >= 3, Delta >= 0.
james_stein_estimator <- function(norm_Z, c) .derive_recycled(.derive_james_stein_estimator_value, norm_Z, c)

# positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
#     + 2, Delta^2)
# NaN unless c > 0 and p >= 1 and Delta >= 0.
positive_part_bias <- function(Delta, p, c) .derive_recycled(.derive_positive_part_bias_value, Delta, p, c)

# positive_part_variance(Delta, p, c) = -Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
#     ncx2_cdf(c, p + 2, Delta^2))^2 + Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
#     2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
#     1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
# NaN unless c > 0 and p >= 1 and Delta >= 0.
positive_part_variance <- function(Delta, p, c) .derive_recycled(.derive_positive_part_variance_value, Delta, p, c)

# positive_part_mse(Delta, p, c) = Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
#     2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
#     1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
# NaN unless c > 0 and p >= 1 and Delta >= 0.
positive_part_mse <- function(Delta, p, c) .derive_recycled(.derive_positive_part_mse_value, Delta, p, c)

# positive_part_efficiency(Delta, p, c) = p/(Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2,
#     Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) +
#     c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c -
#     p*ncx2_cdf(c, p + 2, Delta^2) + p)
# NaN unless c > 0 and p >= 1 and Delta >= 0.
positive_part_efficiency <- function(Delta, p, c) .derive_recycled(.derive_positive_part_efficiency_value, Delta, p, c)

# positive_part_estimator(norm_Z, c) = Max(0, -c/norm_Z^2 + 1)
# NaN unless c > 0.
# Also assumed: p >= 1, Delta >= 0.
positive_part_estimator <- function(norm_Z, c) .derive_recycled(.derive_positive_part_estimator_value, norm_Z, c)

# james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_bias <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_bias_value, Delta, nu, p, c)

# james_stein_s_variance(Delta, nu, p, c) = -Delta^2*c^2*nu^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
#     + c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_variance <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_variance_value, Delta, nu, p, c)

# james_stein_s_mse(Delta, nu, p, c) = c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
#     + p
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_mse <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_mse_value, Delta, nu, p, c)

# james_stein_s_efficiency(Delta, nu, p, c) = p/(c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p,
#     Delta^2) + p)
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_efficiency <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_efficiency_value, Delta, nu, p, c)

# james_stein_s_estimator(s, norm_Z, nu, c) = -c*nu*s^2/norm_Z^2 + 1
# NaN unless c > 0 and nu > 0.
# Also assumed: p >= 3, Delta >= 0.
james_stein_s_estimator <- function(s, norm_Z, nu, c) .derive_recycled(.derive_james_stein_s_estimator_value, s, norm_Z, nu, c)

# positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
#     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
# NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
positive_part_s_bias <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_bias_value, Delta, nu, p, c)

# positive_part_s_variance(Delta, nu, p, c) = -Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2),
#     1, p + 2, nu, Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 +
#     Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
#     2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) +
#     c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p +
#     2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2), p + 2, nu,
#     Delta^2) + p
# NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
positive_part_s_variance <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_variance_value, Delta, nu, p, c)

# positive_part_s_mse(Delta, nu, p, c) = Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p +
#     2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p
#     + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2,
#     Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2),
#     p + 2, nu, Delta^2) + p
# NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
positive_part_s_mse <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_mse_value, Delta, nu, p, c)

# positive_part_s_efficiency(Delta, nu, p, c) = p/(Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
#     2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
#     ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
#     2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu -
#     p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + p)
# NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
positive_part_s_efficiency <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_efficiency_value, Delta, nu, p, c)

# positive_part_s_estimator(s, norm_Z, nu, c) = Max(0, -c*nu*s^2/norm_Z^2 + 1)
# NaN unless c > 0 and nu > 0.
# Also assumed: p >= 1, Delta >= 0.
positive_part_s_estimator <- function(s, norm_Z, nu, c) .derive_recycled(.derive_positive_part_s_estimator_value, s, norm_Z, nu, c)

.derive_holds <- function(condition) condition & !is.na(condition)

.derive_choose <- function(condition, chosen, otherwise) {
  size <- max(length(condition), length(chosen), length(otherwise))
  places <- which(rep_len(condition, size))
  value <- rep_len(otherwise, size)
  value[places] <- if (length(chosen) > 1) chosen[places] else chosen
  value
}

.derive_patched <- function(value, condition, f, ...) {
  if (!any(condition, na.rm = TRUE)) return(value)
  size <- max(lengths(list(value, condition, ...)))
  places <- which(rep_len(condition, size))
  value <- rep_len(value, size)
  value[places] <- do.call(f, lapply(list(...), function(x) if (length(x) > 1) x[places] else x))
  value
}

.derive_summed <- function(count, f, ...) {
  size <- max(lengths(list(0, ...)))
  ks <- seq_len(count) - 1
  total <- 0
  for (k in split(ks, ks %/% max(16384 %/% size, 1))) {
    spread <- lapply(list(...), function(x) if (length(x) > 1) rep(x, length(k)) else x)
    total <- total + rowSums(matrix(do.call(f, c(list(rep(k, each = size)), spread)), size))
  }
  total
}

.derive_recycled <- function(f, ...) {
  given <- list(...)
  for (x in given) if (!is.numeric(x) && !is.logical(x)) stop("arguments must be real numbers")
  if (any(lengths(given) == 0)) return(numeric(0))
  size <- max(1, lengths(given))
  if (any(size %% lengths(given) != 0)) stop("the lengths of the arguments do not fit together")
  flat <- lapply(given, function(x) rep_len(as.double(x), if (length(x) > 1) size else 1))
  value <- rep_len(suppressWarnings(do.call(f, flat)), size)
  if (length(given)) {
    shape <- attributes(given[[which.max(lengths(given))]])
    attributes(value) <- shape[intersect(names(shape), c("dim", "dimnames", "names"))]
  }
  value
}

.derive_lse_bias_value <- function(Delta) {
  0.0
}

.derive_lse_variance_value <- function(Delta) {
  1.0
}

.derive_lse_mse_value <- function(Delta) {
  1.0
}

.derive_lse_efficiency_value <- function(Delta) {
  1.0
}

.derive_lse_estimator_value <- function(Z) {
  Z
}

.derive_restricted_bias_value <- function(Delta) {
  -Delta
}

.derive_restricted_variance_value <- function(Delta) {
  0.0
}

.derive_restricted_mse_value <- function(Delta) {
  Delta * Delta
}

.derive_restricted_efficiency_value <- function(Delta) {
  1.0 / (Delta * Delta)
}

.derive_restricted_estimator_value <- function(Z) {
  0.0
}

.derive_damped <- function(weight, factor) {
  # A product that a zero weight makes zero, even if the factor has overflowed.
  product <- weight * factor
  .derive_choose(weight == 0.0, 0.0, product)
}

.derive_linear_bias_value <- function(Delta, c) {
  .derive_choose((c >= 0.0) & (c <= 1.0), .derive_damped(c - 1.0, Delta), NaN)
}

.derive_linear_variance_value <- function(Delta, c) {
  .derive_choose((c >= 0.0) & (c <= 1.0), c * c, NaN)
}

.derive_linear_mse_value <- function(Delta, c) {
  part_1 <- 1.0 - c
  .derive_choose((c >= 0.0) & (c <= 1.0), c * c + .derive_damped(part_1 * part_1, Delta * Delta), NaN)
}

.derive_linear_efficiency_value <- function(Delta, c) {
  part_1 <- 1.0 - c
  .derive_choose((c >= 0.0) & (c <= 1.0), 1.0 / (c * c + .derive_damped(part_1 * part_1, Delta * Delta)), NaN)
}

.derive_linear_estimator_value <- function(Z, c) {
  .derive_choose((c >= 0.0) & (c <= 1.0), .derive_damped(c, Z), NaN)
}

.derive_ridge_bias_value <- function(Delta, k) {
  .derive_choose(k > 0.0, .derive_damped(-(k / (1.0 + k)), Delta), NaN)
}

.derive_ridge_variance_value <- function(Delta, k) {
  part_1 <- 1.0 + k
  .derive_choose(k > 0.0, 1.0 / (part_1 * part_1), NaN)
}

.derive_ridge_mse_value <- function(Delta, k) {
  part_1 <- 1.0 + k
  .derive_choose(k > 0.0, (1.0 + .derive_damped(k * k, Delta * Delta)) / (part_1 * part_1), NaN)
}

.derive_ridge_efficiency_value <- function(Delta, k) {
  part_1 <- 1.0 + k
  .derive_choose(k > 0.0, part_1 * part_1 / (1.0 + .derive_damped(k * k, Delta * Delta)), NaN)
}

.derive_ridge_estimator_value <- function(Z, k) {
  .derive_choose(k > 0.0, Z / (1.0 + k), NaN)
}

.derive_normal_density <- function(t) {
  # phi(t).
  0.3989422804014327 * exp((-0.5) * t * t)
}

.derive_mills_ratio <- function(x) {
  # Phi(-x)/phi(x) for x >= 0.
  near <- pmin(x, 1e+25)
  (1.2533141373155003 + near * (2.1502773574503604 + near * (1.822590422289469 + near * (0.9890594658088057 + near * (0.3774749114713918 + near * (0.10547598167475553 + near * (0.021840219347882064 + near * (0.003315969832980611 + near * (0.00035505151182536383 + near * (2.4423954505149073e-05 + near * 8.327507788963207e-07)))))))))) / (1.0 + near * (2.513557665756494 + near * (2.9597456128066675 + near * (2.159873293237556 + near * (1.0881477695729944 + near * (0.3986133545601968 + near * (0.10874310361637818 + near * (0.022193605357870586 + near * (0.0033403937874884313 + near * (0.0003558842626042469 + near * (2.44239545051491e-05 + near * 8.327507788963207e-07)))))))))))
}

.derive_normal_tail <- function(t, density) {
  # Phi(-|t|), given phi(t).
  density * .derive_mills_ratio(abs(t))
}

.derive_pretest_bias_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- -Delta
  part_6 <- .derive_normal_density(part_1)
  part_7 <- .derive_normal_tail(part_1, part_6)
  part_8 <- .derive_choose(part_2, .derive_choose(part_4, 0.0, part_5), 0.0) + .derive_damped(.derive_choose(part_2, -part_7, part_7), part_5)
  part_9 <- .derive_normal_density(part_3)
  part_10 <- .derive_normal_tail(part_3, part_9)
  part_11 <- part_8 + .derive_damped(.derive_choose(part_4, -part_10, part_10), Delta) + part_9 - part_6
  .derive_choose(lam > 0.0, part_11, NaN)
}

.derive_pretest_variance_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- .derive_normal_density(part_1)
  part_6 <- .derive_normal_tail(part_1, part_5)
  part_7 <- .derive_choose(part_2, -part_6, part_6)
  part_8 <- Delta * Delta
  part_9 <- .derive_choose(part_2, .derive_choose(part_4, 1.0, 0.0), 1.0) + .derive_damped(part_7, part_8 - 1.0)
  part_10 <- .derive_normal_density(part_3)
  part_11 <- .derive_normal_tail(part_3, part_10)
  part_12 <- .derive_choose(part_4, -part_11, part_11)
  part_13 <- part_9 + .derive_damped(part_12, 1.0 - part_8) + .derive_damped(part_5, part_1)
  part_14 <- -Delta
  part_15 <- .derive_damped(part_7, part_14)
  part_16 <- .derive_damped(part_12, Delta)
  part_17 <- part_15 + part_16 + part_10 - part_5
  part_18 <- .derive_choose(part_2, .derive_choose(part_4, 0.0, part_14), 0.0)
  part_19 <- .derive_damped(part_17, part_18 + part_15 + part_16 + part_10 - part_5)
  part_20 <- part_13 + .derive_damped(part_10, lam - Delta) - part_19 - .derive_damped(part_17, part_18)
  .derive_choose(lam > 0.0, part_20, NaN)
}

.derive_pretest_mse_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- Delta * Delta
  part_6 <- .derive_normal_density(part_1)
  part_7 <- .derive_normal_tail(part_1, part_6)
  part_8 <- .derive_choose(part_2, .derive_choose(part_4, 1.0, part_5), 1.0) + .derive_damped(.derive_choose(part_2, -part_7, part_7), part_5 - 1.0)
  part_9 <- .derive_normal_density(part_3)
  part_10 <- .derive_normal_tail(part_3, part_9)
  part_11 <- part_8 + .derive_damped(.derive_choose(part_4, -part_10, part_10), 1.0 - part_5)
  .derive_choose(lam > 0.0, part_11 + .derive_damped(part_6, part_1) + .derive_damped(part_9, lam - Delta), NaN)
}

.derive_pretest_efficiency_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- Delta * Delta
  part_6 <- .derive_normal_density(part_1)
  part_7 <- .derive_normal_tail(part_1, part_6)
  part_8 <- .derive_choose(part_2, .derive_choose(part_4, 1.0, part_5), 1.0) + .derive_damped(.derive_choose(part_2, -part_7, part_7), part_5 - 1.0)
  part_9 <- .derive_normal_density(part_3)
  part_10 <- .derive_normal_tail(part_3, part_9)
  part_11 <- part_8 + .derive_damped(.derive_choose(part_4, -part_10, part_10), 1.0 - part_5)
  part_12 <- 1.0 / (part_11 + .derive_damped(part_6, part_1) + .derive_damped(part_9, lam - Delta))
  .derive_choose(lam > 0.0, part_12, NaN)
}

.derive_pretest_estimator_value <- function(Z, lam) {
  .derive_choose(((Z == Z) & (lam == lam)) & (lam > 0.0), .derive_damped(.derive_choose(abs(Z) > lam, 1.0, 0.0), Z), NaN)
}

.derive_normal_centred <- function(t, density) {
  # Phi(t) - 1/2, given phi(t).
  square <- t * t
  series <- t * (0.3989422804014327 + square * (-0.06649038006690546 + square * (0.009973557010035819 + square * (-0.0011873282154804545 + square * (0.0001154346876161553 + square * (-9.444656259503616e-06 + square * (6.659693516316652e-07 + square * (-4.122667414862689e-08 + square * (2.273529824372807e-09 + square * (-1.1301171641619214e-10 + square * (5.112434790256311e-12 + square * (-2.1217614742170462e-13))))))))))))
  size <- 0.5 - .derive_normal_tail(t, density)
  far <- .derive_choose(t > 0.0, size, -size)
  .derive_choose(square < 0.5, series, far)
}

.derive_stein_bias_value <- function(Delta, c) {
  .derive_choose(c > 0.0, (-2.0) * c * .derive_normal_centred(Delta, .derive_normal_density(Delta)), NaN)
}

.derive_stein_variance_value <- function(Delta, c) {
  part_1 <- Delta > 0.0
  part_2 <- .derive_normal_density(Delta)
  part_3 <- .derive_normal_tail(Delta, part_2)
  part_4 <- .derive_choose(part_1, -part_3, part_3)
  part_5 <- .derive_choose(part_1, 1.0, 0.0)
  part_6 <- c * c
  part_7 <- .derive_damped(.derive_damped(part_4, part_5 + part_4) + .derive_damped(part_4, part_5), (-4.0) * part_6)
  part_8 <- 1.0 + part_7 + .derive_damped(part_4, 4.0 * part_6) + .derive_damped(part_2, (-4.0) * c)
  .derive_choose(c > 0.0, part_8, NaN)
}

.derive_stein_mse_value <- function(Delta, c) {
  .derive_choose(c > 0.0, 1.0 + c * c + .derive_damped(.derive_normal_density(Delta), (-4.0) * c), NaN)
}

.derive_stein_efficiency_value <- function(Delta, c) {
  part_1 <- 1.0 / (1.0 + c * c + .derive_damped(.derive_normal_density(Delta), (-4.0) * c))
  .derive_choose(c > 0.0, part_1, NaN)
}

.derive_stein_estimator_value <- function(Z, c) {
  .derive_choose(c > 0.0, Z - c * sign(Z), NaN)
}

.derive_lasso_bias_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- -Delta
  part_6 <- .derive_normal_density(part_1)
  part_7 <- .derive_normal_tail(part_1, part_6)
  part_8 <- .derive_choose(part_2, .derive_choose(part_4, -lam, part_5), lam) + .derive_damped(.derive_choose(part_2, -part_7, part_7), part_5 - lam)
  part_9 <- .derive_normal_density(part_3)
  part_10 <- .derive_normal_tail(part_3, part_9)
  part_11 <- part_8 + .derive_damped(.derive_choose(part_4, -part_10, part_10), part_3) + part_9
  .derive_choose(lam > 0.0, part_11 - part_6, NaN)
}

.derive_lasso_variance_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- .derive_normal_density(part_1)
  part_6 <- .derive_normal_tail(part_1, part_5)
  part_7 <- .derive_choose(part_2, -part_6, part_6)
  part_8 <- Delta * Delta
  part_9 <- lam * lam
  part_10 <- .derive_choose(part_2, .derive_choose(part_4, 1.0, 0.0), 1.0) + .derive_damped(part_7, part_8 - 1.0 - part_9)
  part_11 <- .derive_normal_density(part_3)
  part_12 <- .derive_normal_tail(part_3, part_11)
  part_13 <- .derive_choose(part_4, -part_12, part_12)
  part_14 <- part_10 + .derive_damped(part_13, 1.0 + part_9 - part_8) + .derive_damped(part_5, part_3)
  part_15 <- -Delta
  part_16 <- part_15 - lam
  part_17 <- .derive_damped(part_7, part_16)
  part_18 <- .derive_damped(part_13, part_3)
  part_19 <- part_17 + part_18 + part_11 - part_5
  part_20 <- .derive_choose(part_2, .derive_choose(part_4, -lam, part_15), lam)
  part_21 <- .derive_damped(part_19, part_20 + part_17 + part_18 + part_11 - part_5)
  part_22 <- part_14 + .derive_damped(part_11, part_16) - part_21 - .derive_damped(part_19, part_20)
  .derive_choose(lam > 0.0, part_22, NaN)
}

.derive_lasso_mse_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- lam * lam
  part_6 <- 1.0 + part_5
  part_7 <- Delta * Delta
  part_8 <- .derive_normal_density(part_1)
  part_9 <- .derive_normal_tail(part_1, part_8)
  part_10 <- .derive_choose(part_2, .derive_choose(part_4, part_6, part_7), part_6) + .derive_damped(.derive_choose(part_2, -part_9, part_9), part_7 - 1.0 - part_5)
  part_11 <- .derive_normal_density(part_3)
  part_12 <- .derive_normal_tail(part_3, part_11)
  part_13 <- part_10 + .derive_damped(.derive_choose(part_4, -part_12, part_12), part_6 - part_7)
  .derive_choose(lam > 0.0, part_13 + .derive_damped(part_8, part_3) + .derive_damped(part_11, -Delta - lam), NaN)
}

.derive_lasso_efficiency_value <- function(Delta, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- lam * lam
  part_6 <- 1.0 + part_5
  part_7 <- Delta * Delta
  part_8 <- .derive_normal_density(part_1)
  part_9 <- .derive_normal_tail(part_1, part_8)
  part_10 <- .derive_choose(part_2, .derive_choose(part_4, part_6, part_7), part_6) + .derive_damped(.derive_choose(part_2, -part_9, part_9), part_7 - 1.0 - part_5)
  part_11 <- .derive_normal_density(part_3)
  part_12 <- .derive_normal_tail(part_3, part_11)
  part_13 <- part_10 + .derive_damped(.derive_choose(part_4, -part_12, part_12), part_6 - part_7)
  part_14 <- 1.0 / (part_13 + .derive_damped(part_8, part_3) + .derive_damped(part_11, -Delta - lam))
  .derive_choose(lam > 0.0, part_14, NaN)
}

.derive_lasso_estimator_value <- function(Z, lam) {
  .derive_choose(((Z == Z) & (lam == lam)) & (lam > 0.0), pmax(0.0, abs(Z) - lam) * sign(Z), NaN)
}

.derive_elastic_net_bias_value <- function(Delta, k, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- Delta - lam
  part_4 <- part_3 > 0.0
  part_5 <- 1.0 + k
  part_6 <- .derive_damped(-(k / part_5), Delta)
  part_7 <- lam / part_5
  part_8 <- .derive_choose(part_2, .derive_choose(part_4, part_6 - part_7, -Delta), part_7 + part_6)
  part_9 <- .derive_normal_density(part_1)
  part_10 <- .derive_normal_tail(part_1, part_9)
  part_11 <- part_8 + .derive_damped(.derive_choose(part_2, -part_10, part_10), -(part_1 / part_5))
  part_12 <- .derive_normal_density(part_3)
  part_13 <- .derive_normal_tail(part_3, part_12)
  part_14 <- part_11 + .derive_damped(.derive_choose(part_4, -part_13, part_13), -((lam - Delta) / part_5))
  part_15 <- 1.0 / part_5
  .derive_choose((lam > 0.0) & (k > 0.0), part_14 + .derive_damped(part_9, -part_15) + .derive_damped(part_12, part_15), NaN)
}

.derive_elastic_net_variance_value <- function(Delta, k, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- .derive_choose(part_2, -part_4, part_4)
  part_6 <- 1.0 + k
  part_7 <- part_6 * part_6
  part_8 <- lam * lam
  part_9 <- Delta * Delta
  part_10 <- 2.0 * k
  part_11 <- 2.0 * Delta * k
  part_12 <- part_11 * lam
  part_13 <- (1.0 + part_8 + part_9 * (-1.0 - part_10) - part_12) / part_7
  part_14 <- .derive_damped(part_5, -part_13)
  part_15 <- Delta - lam
  part_16 <- part_15 > 0.0
  part_17 <- .derive_normal_density(part_15)
  part_18 <- .derive_normal_tail(part_15, part_17)
  part_19 <- .derive_choose(part_16, -part_18, part_18)
  part_20 <- (part_9 * (1.0 + part_10) - 1.0 - part_8 - part_12) / part_7
  part_21 <- .derive_damped(part_19, -part_20)
  part_22 <- 1.0 / part_7
  part_23 <- .derive_choose(part_2, .derive_choose(part_16, part_22, 0.0), part_22) + part_14 + part_21
  part_24 <- part_23 + .derive_damped(part_3, (Delta + part_11 - lam) / part_7) + .derive_damped(part_17, -((part_1 + part_11) / part_7))
  part_25 <- .derive_damped(part_5, -(part_1 / part_6))
  part_26 <- .derive_damped(part_19, -((lam - Delta) / part_6))
  part_27 <- 1.0 / part_6
  part_28 <- .derive_damped(part_3, -part_27)
  part_29 <- .derive_damped(part_17, part_27)
  part_30 <- part_25 + part_26 + part_28 + part_29
  part_31 <- .derive_damped(-(k / part_6), Delta)
  part_32 <- lam / part_6
  part_33 <- .derive_choose(part_2, .derive_choose(part_16, part_31 - part_32, -Delta), part_32 + part_31)
  part_34 <- .derive_damped(part_30, part_33 + part_25 + part_26 + part_28 + part_29)
  part_35 <- part_24 - part_34 - .derive_damped(part_30, part_33)
  part_36 <- abs(part_14) + abs(part_21) > 1000000000.0 * pmax(abs(part_35), 1.0)
  .derive_choose((lam > 0.0) & (k > 0.0), .derive_choose(part_36, NaN, part_35), NaN)
}

.derive_elastic_net_mse_value <- function(Delta, k, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- 1.0 + k
  part_6 <- part_5 * part_5
  part_7 <- lam * lam
  part_8 <- Delta * Delta
  part_9 <- 2.0 * k
  part_10 <- 2.0 * Delta * k
  part_11 <- part_10 * lam
  part_12 <- (1.0 + part_7 + part_8 * (-1.0 - part_9) - part_11) / part_6
  part_13 <- .derive_damped(.derive_choose(part_2, -part_4, part_4), -part_12)
  part_14 <- Delta - lam
  part_15 <- part_14 > 0.0
  part_16 <- .derive_normal_density(part_14)
  part_17 <- .derive_normal_tail(part_14, part_16)
  part_18 <- (part_8 * (1.0 + part_9) - 1.0 - part_7 - part_11) / part_6
  part_19 <- .derive_damped(.derive_choose(part_15, -part_17, part_17), -part_18)
  part_20 <- 1.0 / part_6
  part_21 <- .derive_damped(k, Delta)
  part_22 <- lam + part_21
  part_23 <- part_21 - lam
  part_24 <- .derive_choose(part_2, .derive_choose(part_15, part_20 + part_22 * part_22 / part_6, part_8), part_20 + part_23 * part_23 / part_6)
  part_25 <- part_24 + part_13 + part_19 + .derive_damped(part_3, (Delta + part_10 - lam) / part_6)
  part_26 <- part_25 + .derive_damped(part_16, -((part_1 + part_10) / part_6))
  part_27 <- abs(part_13) + abs(part_19) > 1000000000.0 * pmax(abs(part_26), 1.0)
  .derive_choose((lam > 0.0) & (k > 0.0), .derive_choose(part_27, NaN, part_26), NaN)
}

.derive_elastic_net_efficiency_value <- function(Delta, k, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- 1.0 + k
  part_6 <- part_5 * part_5
  part_7 <- lam * lam
  part_8 <- Delta * Delta
  part_9 <- 2.0 * k
  part_10 <- 2.0 * Delta * k
  part_11 <- part_10 * lam
  part_12 <- (1.0 + part_7 + part_8 * (-1.0 - part_9) - part_11) / part_6
  part_13 <- .derive_damped(.derive_choose(part_2, -part_4, part_4), -part_12)
  part_14 <- Delta - lam
  part_15 <- part_14 > 0.0
  part_16 <- .derive_normal_density(part_14)
  part_17 <- .derive_normal_tail(part_14, part_16)
  part_18 <- (part_8 * (1.0 + part_9) - 1.0 - part_7 - part_11) / part_6
  part_19 <- .derive_damped(.derive_choose(part_15, -part_17, part_17), -part_18)
  part_20 <- 1.0 / part_6
  part_21 <- .derive_damped(k, Delta)
  part_22 <- lam + part_21
  part_23 <- part_21 - lam
  part_24 <- .derive_choose(part_2, .derive_choose(part_15, part_20 + part_22 * part_22 / part_6, part_8), part_20 + part_23 * part_23 / part_6)
  part_25 <- part_24 + part_13 + part_19 + .derive_damped(part_3, (Delta + part_10 - lam) / part_6)
  part_26 <- part_25 + .derive_damped(part_16, -((part_1 + part_10) / part_6))
  part_27 <- abs(part_13) + abs(part_19) > 1000000000.0 * pmax(abs(part_26), 1.0)
  .derive_choose((lam > 0.0) & (k > 0.0), 1.0 / .derive_choose(part_27, NaN, part_26), NaN)
}

.derive_elastic_net_estimator_value <- function(Z, k, lam) {
  part_1 <- (((Z == Z) & (lam == lam)) & (lam > 0.0)) & (k > 0.0)
  .derive_choose(part_1, pmax(0.0, abs(Z) - lam) * sign(Z) / (1.0 + k), NaN)
}

.derive_scad_bias_value <- function(Delta, a, lam) {
  part_1 <- a * lam
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- 2.0 * lam
  part_5 <- Delta + part_4
  part_6 <- part_5 > 0.0
  part_7 <- Delta + lam
  part_8 <- part_7 > 0.0
  part_9 <- Delta - lam
  part_10 <- part_9 > 0.0
  part_11 <- Delta - part_4
  part_12 <- part_11 > 0.0
  part_13 <- Delta - part_1
  part_14 <- part_13 > 0.0
  part_15 <- a - 2.0
  part_16 <- Delta / part_15
  part_17 <- part_1 / part_15
  part_18 <- -Delta
  part_19 <- .derive_choose(part_10, .derive_choose(part_12, .derive_choose(part_14, 0.0, part_16 - part_17), -lam), part_18)
  part_20 <- .derive_choose(part_3, .derive_choose(part_6, .derive_choose(part_8, part_19, lam), part_16 + part_17), 0.0)
  part_21 <- .derive_normal_density(part_7)
  part_22 <- .derive_normal_tail(part_7, part_21)
  part_23 <- part_20 + .derive_damped(.derive_choose(part_8, -part_22, part_22), part_18 - lam)
  part_24 <- .derive_normal_density(part_9)
  part_25 <- .derive_normal_tail(part_9, part_24)
  part_26 <- .derive_normal_density(part_11)
  part_27 <- .derive_normal_tail(part_11, part_26)
  part_28 <- .derive_damped(.derive_choose(part_12, -part_27, part_27), -((part_4 - Delta) / part_15))
  part_29 <- part_23 + .derive_damped(.derive_choose(part_10, -part_25, part_25), part_9) + part_28
  part_30 <- .derive_normal_density(part_5)
  part_31 <- .derive_normal_tail(part_5, part_30)
  part_32 <- part_29 + .derive_damped(.derive_choose(part_6, -part_31, part_31), -(part_5 / part_15))
  part_33 <- .derive_normal_density(part_2)
  part_34 <- .derive_normal_tail(part_2, part_33)
  part_35 <- part_32 + .derive_damped(.derive_choose(part_3, -part_34, part_34), part_2 / part_15)
  part_36 <- .derive_normal_density(part_13)
  part_37 <- .derive_normal_tail(part_13, part_36)
  part_38 <- part_35 + .derive_damped(.derive_choose(part_14, -part_37, part_37), -(part_13 / part_15))
  part_39 <- 1.0 / part_15
  part_40 <- -part_39
  part_41 <- part_38 + .derive_damped(part_26, part_39) + .derive_damped(part_30, part_40) + .derive_damped(part_33, part_39)
  .derive_choose((lam > 0.0) & (a > 2.0), part_41 + .derive_damped(part_36, part_40) + part_24 - part_21, NaN)
}

.derive_scad_variance_value <- function(Delta, a, lam) {
  part_1 <- 2.0 * lam
  part_2 <- Delta - part_1
  part_3 <- part_2 > 0.0
  part_4 <- .derive_normal_density(part_2)
  part_5 <- .derive_normal_tail(part_2, part_4)
  part_6 <- .derive_choose(part_3, -part_5, part_5)
  part_7 <- a - 2.0
  part_8 <- part_7 * part_7
  part_9 <- a * lam
  part_10 <- Delta - part_9
  part_11 <- 2.0 * a
  part_12 <- (part_10 * part_10 + part_11 - 3.0) / part_8
  part_13 <- lam * lam
  part_14 <- .derive_damped(part_6, part_12 - part_13)
  part_15 <- Delta + part_1
  part_16 <- part_15 > 0.0
  part_17 <- .derive_normal_density(part_15)
  part_18 <- .derive_normal_tail(part_15, part_17)
  part_19 <- .derive_choose(part_16, -part_18, part_18)
  part_20 <- Delta + part_9
  part_21 <- (part_20 * part_20 + part_11 - 3.0) / part_8
  part_22 <- .derive_damped(part_19, part_13 - part_21)
  part_23 <- part_20 > 0.0
  part_24 <- .derive_normal_density(part_20)
  part_25 <- .derive_normal_tail(part_20, part_24)
  part_26 <- .derive_choose(part_23, -part_25, part_25)
  part_27 <- .derive_damped(part_26, part_21)
  part_28 <- part_10 > 0.0
  part_29 <- .derive_normal_density(part_10)
  part_30 <- .derive_normal_tail(part_10, part_29)
  part_31 <- .derive_choose(part_28, -part_30, part_30)
  part_32 <- .derive_damped(part_31, -part_12)
  part_33 <- Delta + lam
  part_34 <- part_33 > 0.0
  part_35 <- Delta - lam
  part_36 <- part_35 > 0.0
  part_37 <- a - 1.0
  part_38 <- part_37 * part_37 / part_8
  part_39 <- .derive_choose(part_36, .derive_choose(part_3, .derive_choose(part_28, 1.0, part_38), 1.0), 0.0)
  part_40 <- .derive_choose(part_23, .derive_choose(part_16, .derive_choose(part_34, part_39, 1.0), part_38), 1.0)
  part_41 <- .derive_normal_density(part_33)
  part_42 <- .derive_normal_tail(part_33, part_41)
  part_43 <- .derive_choose(part_34, -part_42, part_42)
  part_44 <- Delta * Delta
  part_45 <- .derive_normal_density(part_35)
  part_46 <- .derive_normal_tail(part_35, part_45)
  part_47 <- .derive_choose(part_36, -part_46, part_46)
  part_48 <- part_40 + .derive_damped(part_43, part_44 - 1.0 - part_13) + .derive_damped(part_47, 1.0 + part_13 - part_44)
  part_49 <- part_48 + part_14 + part_22 + part_27 + part_32 + .derive_damped(part_41, part_35)
  part_50 <- -Delta
  part_51 <- part_50 - lam
  part_52 <- part_1 * (1.0 - a)
  part_53 <- part_49 + .derive_damped(part_45, part_51) + .derive_damped(part_4, (Delta + part_52) / part_8)
  part_54 <- part_53 + .derive_damped(part_17, (part_52 - Delta) / part_8) + .derive_damped(part_24, part_20 / part_8)
  part_55 <- .derive_damped(part_43, part_51)
  part_56 <- .derive_damped(part_47, part_35)
  part_57 <- .derive_damped(part_6, -((part_1 - Delta) / part_7))
  part_58 <- .derive_damped(part_19, -(part_15 / part_7))
  part_59 <- .derive_damped(part_26, part_20 / part_7)
  part_60 <- .derive_damped(part_31, -(part_10 / part_7))
  part_61 <- 1.0 / part_7
  part_62 <- .derive_damped(part_4, part_61)
  part_63 <- part_55 + part_56 + part_57 + part_58 + part_59 + part_60 + part_62
  part_64 <- -part_61
  part_65 <- .derive_damped(part_17, part_64)
  part_66 <- .derive_damped(part_24, part_61)
  part_67 <- .derive_damped(part_29, part_64)
  part_68 <- part_63 + part_65 + part_66 + part_67 + part_45 - part_41
  part_69 <- Delta / part_7
  part_70 <- part_9 / part_7
  part_71 <- .derive_choose(part_36, .derive_choose(part_3, .derive_choose(part_28, 0.0, part_69 - part_70), -lam), part_50)
  part_72 <- .derive_choose(part_23, .derive_choose(part_16, .derive_choose(part_34, part_71, lam), part_69 + part_70), 0.0)
  part_73 <- part_72 + part_55 + part_56 + part_57 + part_58 + part_59 + part_60
  part_74 <- part_73 + part_62 + part_65 + part_66 + part_67 + part_45 - part_41
  part_75 <- part_54 + .derive_damped(part_29, (part_9 - Delta) / part_8) - .derive_damped(part_68, part_74)
  part_76 <- part_75 - .derive_damped(part_68, part_72)
  part_77 <- abs(part_14) + abs(part_22) + abs(part_27) + abs(part_32) > 1000000000.0 * pmax(abs(part_76), 1.0)
  .derive_choose((lam > 0.0) & (a > 2.0), .derive_choose(part_77, NaN, part_76), NaN)
}

.derive_scad_mse_value <- function(Delta, a, lam) {
  part_1 <- 2.0 * lam
  part_2 <- Delta - part_1
  part_3 <- part_2 > 0.0
  part_4 <- .derive_normal_density(part_2)
  part_5 <- .derive_normal_tail(part_2, part_4)
  part_6 <- a - 2.0
  part_7 <- part_6 * part_6
  part_8 <- a * lam
  part_9 <- Delta - part_8
  part_10 <- part_9 * part_9
  part_11 <- 2.0 * a
  part_12 <- (part_10 + part_11 - 3.0) / part_7
  part_13 <- lam * lam
  part_14 <- .derive_damped(.derive_choose(part_3, -part_5, part_5), part_12 - part_13)
  part_15 <- Delta + part_1
  part_16 <- part_15 > 0.0
  part_17 <- .derive_normal_density(part_15)
  part_18 <- .derive_normal_tail(part_15, part_17)
  part_19 <- Delta + part_8
  part_20 <- part_19 * part_19
  part_21 <- (part_20 + part_11 - 3.0) / part_7
  part_22 <- .derive_damped(.derive_choose(part_16, -part_18, part_18), part_13 - part_21)
  part_23 <- part_19 > 0.0
  part_24 <- .derive_normal_density(part_19)
  part_25 <- .derive_normal_tail(part_19, part_24)
  part_26 <- .derive_damped(.derive_choose(part_23, -part_25, part_25), part_21)
  part_27 <- part_9 > 0.0
  part_28 <- .derive_normal_density(part_9)
  part_29 <- .derive_normal_tail(part_9, part_28)
  part_30 <- .derive_damped(.derive_choose(part_27, -part_29, part_29), -part_12)
  part_31 <- Delta + lam
  part_32 <- part_31 > 0.0
  part_33 <- Delta - lam
  part_34 <- part_33 > 0.0
  part_35 <- a - 1.0
  part_36 <- part_35 * part_35 / part_7
  part_37 <- 1.0 + part_13
  part_38 <- .derive_choose(part_3, .derive_choose(part_27, 1.0, part_36 + part_10 / part_7), part_37)
  part_39 <- Delta * Delta
  part_40 <- .derive_choose(part_16, .derive_choose(part_32, .derive_choose(part_34, part_38, part_39), part_37), part_36 + part_20 / part_7)
  part_41 <- .derive_normal_density(part_31)
  part_42 <- .derive_normal_tail(part_31, part_41)
  part_43 <- .derive_damped(.derive_choose(part_32, -part_42, part_42), part_39 - 1.0 - part_13)
  part_44 <- .derive_normal_density(part_33)
  part_45 <- .derive_normal_tail(part_33, part_44)
  part_46 <- .derive_choose(part_23, part_40, 1.0) + part_43 + .derive_damped(.derive_choose(part_34, -part_45, part_45), part_37 - part_39)
  part_47 <- part_46 + part_14 + part_22 + part_26 + part_30 + .derive_damped(part_41, part_33)
  part_48 <- part_1 * (1.0 - a)
  part_49 <- part_47 + .derive_damped(part_44, -Delta - lam) + .derive_damped(part_4, (Delta + part_48) / part_7)
  part_50 <- part_49 + .derive_damped(part_17, (part_48 - Delta) / part_7) + .derive_damped(part_24, part_19 / part_7)
  part_51 <- part_50 + .derive_damped(part_28, (part_8 - Delta) / part_7)
  part_52 <- abs(part_14) + abs(part_22) + abs(part_26) + abs(part_30) > 1000000000.0 * pmax(abs(part_51), 1.0)
  .derive_choose((lam > 0.0) & (a > 2.0), .derive_choose(part_52, NaN, part_51), NaN)
}

.derive_scad_efficiency_value <- function(Delta, a, lam) {
  part_1 <- 2.0 * lam
  part_2 <- Delta - part_1
  part_3 <- part_2 > 0.0
  part_4 <- .derive_normal_density(part_2)
  part_5 <- .derive_normal_tail(part_2, part_4)
  part_6 <- a - 2.0
  part_7 <- part_6 * part_6
  part_8 <- a * lam
  part_9 <- Delta - part_8
  part_10 <- part_9 * part_9
  part_11 <- 2.0 * a
  part_12 <- (part_10 + part_11 - 3.0) / part_7
  part_13 <- lam * lam
  part_14 <- .derive_damped(.derive_choose(part_3, -part_5, part_5), part_12 - part_13)
  part_15 <- Delta + part_1
  part_16 <- part_15 > 0.0
  part_17 <- .derive_normal_density(part_15)
  part_18 <- .derive_normal_tail(part_15, part_17)
  part_19 <- Delta + part_8
  part_20 <- part_19 * part_19
  part_21 <- (part_20 + part_11 - 3.0) / part_7
  part_22 <- .derive_damped(.derive_choose(part_16, -part_18, part_18), part_13 - part_21)
  part_23 <- part_19 > 0.0
  part_24 <- .derive_normal_density(part_19)
  part_25 <- .derive_normal_tail(part_19, part_24)
  part_26 <- .derive_damped(.derive_choose(part_23, -part_25, part_25), part_21)
  part_27 <- part_9 > 0.0
  part_28 <- .derive_normal_density(part_9)
  part_29 <- .derive_normal_tail(part_9, part_28)
  part_30 <- .derive_damped(.derive_choose(part_27, -part_29, part_29), -part_12)
  part_31 <- Delta + lam
  part_32 <- part_31 > 0.0
  part_33 <- Delta - lam
  part_34 <- part_33 > 0.0
  part_35 <- a - 1.0
  part_36 <- part_35 * part_35 / part_7
  part_37 <- 1.0 + part_13
  part_38 <- .derive_choose(part_3, .derive_choose(part_27, 1.0, part_36 + part_10 / part_7), part_37)
  part_39 <- Delta * Delta
  part_40 <- .derive_choose(part_16, .derive_choose(part_32, .derive_choose(part_34, part_38, part_39), part_37), part_36 + part_20 / part_7)
  part_41 <- .derive_normal_density(part_31)
  part_42 <- .derive_normal_tail(part_31, part_41)
  part_43 <- .derive_damped(.derive_choose(part_32, -part_42, part_42), part_39 - 1.0 - part_13)
  part_44 <- .derive_normal_density(part_33)
  part_45 <- .derive_normal_tail(part_33, part_44)
  part_46 <- .derive_choose(part_23, part_40, 1.0) + part_43 + .derive_damped(.derive_choose(part_34, -part_45, part_45), part_37 - part_39)
  part_47 <- part_46 + part_14 + part_22 + part_26 + part_30 + .derive_damped(part_41, part_33)
  part_48 <- part_1 * (1.0 - a)
  part_49 <- part_47 + .derive_damped(part_44, -Delta - lam) + .derive_damped(part_4, (Delta + part_48) / part_7)
  part_50 <- part_49 + .derive_damped(part_17, (part_48 - Delta) / part_7) + .derive_damped(part_24, part_19 / part_7)
  part_51 <- part_50 + .derive_damped(part_28, (part_8 - Delta) / part_7)
  part_52 <- abs(part_14) + abs(part_22) + abs(part_26) + abs(part_30) > 1000000000.0 * pmax(abs(part_51), 1.0)
  .derive_choose((lam > 0.0) & (a > 2.0), 1.0 / .derive_choose(part_52, NaN, part_51), NaN)
}

.derive_scad_estimator_value <- function(Z, a, lam) {
  part_1 <- ((((Z == Z) & (a == a)) & (lam == lam)) & (lam > 0.0)) & (a > 2.0)
  part_2 <- abs(Z)
  part_3 <- sign(Z)
  part_4 <- a * lam
  part_5 <- .derive_choose(part_2 <= part_4, (.derive_damped(a - 1.0, Z) - part_4 * part_3) / (a - 2.0), Z)
  part_6 <- .derive_choose(part_2 <= 2.0 * lam, pmax(0.0, part_2 - lam) * part_3, part_5)
  .derive_choose(part_1, part_6, NaN)
}

.derive_mcp_bias_value <- function(Delta, gamma, lam) {
  part_1 <- gamma * lam
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta + lam
  part_5 <- part_4 > 0.0
  part_6 <- Delta - lam
  part_7 <- part_6 > 0.0
  part_8 <- Delta - part_1
  part_9 <- part_8 > 0.0
  part_10 <- gamma - 1.0
  part_11 <- Delta / part_10
  part_12 <- part_1 / part_10
  part_13 <- .derive_choose(part_5, .derive_choose(part_7, .derive_choose(part_9, 0.0, part_11 - part_12), -Delta), part_11 + part_12)
  part_14 <- .derive_normal_density(part_4)
  part_15 <- .derive_normal_tail(part_4, part_14)
  part_16 <- .derive_damped(.derive_choose(part_5, -part_15, part_15), -(gamma * part_4 / part_10))
  part_17 <- .derive_normal_density(part_6)
  part_18 <- .derive_normal_tail(part_6, part_17)
  part_19 <- .derive_damped(.derive_choose(part_7, -part_18, part_18), -(gamma * (lam - Delta) / part_10))
  part_20 <- .derive_normal_density(part_2)
  part_21 <- .derive_normal_tail(part_2, part_20)
  part_22 <- .derive_choose(part_3, part_13, 0.0) + part_16 + part_19 + .derive_damped(.derive_choose(part_3, -part_21, part_21), part_2 / part_10)
  part_23 <- .derive_normal_density(part_8)
  part_24 <- .derive_normal_tail(part_8, part_23)
  part_25 <- part_22 + .derive_damped(.derive_choose(part_9, -part_24, part_24), -(part_8 / part_10))
  part_26 <- gamma / part_10
  part_27 <- 1.0 / part_10
  part_28 <- part_25 + .derive_damped(part_14, -part_26) + .derive_damped(part_17, part_26) + .derive_damped(part_20, part_27)
  .derive_choose((lam > 0.0) & (gamma > 1.0), part_28 + .derive_damped(part_23, -part_27), NaN)
}

.derive_mcp_variance_value <- function(Delta, gamma, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- .derive_choose(part_2, -part_4, part_4)
  part_6 <- Delta * Delta
  part_7 <- 1.0 - gamma
  part_8 <- part_7 * part_7
  part_9 <- gamma * lam
  part_10 <- Delta + part_9
  part_11 <- 2.0 * gamma
  part_12 <- (part_10 * part_10 + part_11 - 1.0) / part_8
  part_13 <- .derive_damped(part_5, part_6 - 1.0 - part_12)
  part_14 <- Delta - lam
  part_15 <- part_14 > 0.0
  part_16 <- .derive_normal_density(part_14)
  part_17 <- .derive_normal_tail(part_14, part_16)
  part_18 <- .derive_choose(part_15, -part_17, part_17)
  part_19 <- Delta - part_9
  part_20 <- (part_19 * part_19 + part_11 - 1.0) / part_8
  part_21 <- .derive_damped(part_18, 1.0 + part_20 - part_6)
  part_22 <- part_10 > 0.0
  part_23 <- .derive_normal_density(part_10)
  part_24 <- .derive_normal_tail(part_10, part_23)
  part_25 <- .derive_choose(part_22, -part_24, part_24)
  part_26 <- .derive_damped(part_25, part_12)
  part_27 <- part_19 > 0.0
  part_28 <- .derive_normal_density(part_19)
  part_29 <- .derive_normal_tail(part_19, part_28)
  part_30 <- .derive_choose(part_27, -part_29, part_29)
  part_31 <- .derive_damped(part_30, -part_20)
  part_32 <- gamma * gamma
  part_33 <- gamma - 1.0
  part_34 <- part_33 * part_33
  part_35 <- part_32 / part_34
  part_36 <- .derive_choose(part_2, .derive_choose(part_15, .derive_choose(part_27, 1.0, part_35), 0.0), part_35)
  part_37 <- .derive_choose(part_22, part_36, 1.0) + part_13 + part_21 + part_26 + part_31
  part_38 <- Delta * gamma
  part_39 <- .derive_damped(part_3, gamma * (part_38 - 2.0 * Delta - part_9) / part_34)
  part_40 <- .derive_damped(part_16, (part_38 * (2.0 - gamma) - lam * part_32) / part_8)
  part_41 <- part_37 + part_39 + part_40 + .derive_damped(part_23, part_10 / part_34)
  part_42 <- .derive_damped(part_5, -(gamma * part_1 / part_33))
  part_43 <- .derive_damped(part_18, -(gamma * (lam - Delta) / part_33))
  part_44 <- .derive_damped(part_25, part_10 / part_33)
  part_45 <- .derive_damped(part_30, -(part_19 / part_33))
  part_46 <- gamma / part_33
  part_47 <- .derive_damped(part_3, -part_46)
  part_48 <- .derive_damped(part_16, part_46)
  part_49 <- 1.0 / part_33
  part_50 <- .derive_damped(part_23, part_49)
  part_51 <- part_42 + part_43 + part_44 + part_45 + part_47 + part_48 + part_50
  part_52 <- .derive_damped(part_28, -part_49)
  part_53 <- part_51 + part_52
  part_54 <- Delta / part_33
  part_55 <- part_9 / part_33
  part_56 <- .derive_choose(part_2, .derive_choose(part_15, .derive_choose(part_27, 0.0, part_54 - part_55), -Delta), part_54 + part_55)
  part_57 <- .derive_choose(part_22, part_56, 0.0)
  part_58 <- part_57 + part_42 + part_43 + part_44 + part_45 + part_47 + part_48
  part_59 <- part_41 + .derive_damped(part_28, (part_9 - Delta) / part_34) - .derive_damped(part_53, part_58 + part_50 + part_52)
  part_60 <- part_59 - .derive_damped(part_53, part_57)
  part_61 <- abs(part_13) + abs(part_21) + abs(part_26) + abs(part_31) > 1000000000.0 * pmax(abs(part_60), 1.0)
  .derive_choose((lam > 0.0) & (gamma > 1.0), .derive_choose(part_61, NaN, part_60), NaN)
}

.derive_mcp_mse_value <- function(Delta, gamma, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- Delta * Delta
  part_6 <- 1.0 - gamma
  part_7 <- part_6 * part_6
  part_8 <- gamma * lam
  part_9 <- Delta + part_8
  part_10 <- part_9 * part_9
  part_11 <- 2.0 * gamma
  part_12 <- (part_10 + part_11 - 1.0) / part_7
  part_13 <- .derive_damped(.derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
  part_14 <- Delta - lam
  part_15 <- part_14 > 0.0
  part_16 <- .derive_normal_density(part_14)
  part_17 <- .derive_normal_tail(part_14, part_16)
  part_18 <- Delta - part_8
  part_19 <- part_18 * part_18
  part_20 <- (part_19 + part_11 - 1.0) / part_7
  part_21 <- .derive_damped(.derive_choose(part_15, -part_17, part_17), 1.0 + part_20 - part_5)
  part_22 <- part_9 > 0.0
  part_23 <- .derive_normal_density(part_9)
  part_24 <- .derive_normal_tail(part_9, part_23)
  part_25 <- .derive_damped(.derive_choose(part_22, -part_24, part_24), part_12)
  part_26 <- part_18 > 0.0
  part_27 <- .derive_normal_density(part_18)
  part_28 <- .derive_normal_tail(part_18, part_27)
  part_29 <- .derive_damped(.derive_choose(part_26, -part_28, part_28), -part_20)
  part_30 <- gamma * gamma
  part_31 <- gamma - 1.0
  part_32 <- part_31 * part_31
  part_33 <- part_30 / part_32
  part_34 <- .derive_choose(part_15, .derive_choose(part_26, 1.0, part_33 + part_19 / part_32), part_5)
  part_35 <- .derive_choose(part_22, .derive_choose(part_2, part_34, part_33 + part_10 / part_32), 1.0)
  part_36 <- Delta * gamma
  part_37 <- .derive_damped(part_3, gamma * (part_36 - 2.0 * Delta - part_8) / part_32)
  part_38 <- .derive_damped(part_16, (part_36 * (2.0 - gamma) - lam * part_30) / part_7)
  part_39 <- part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38
  part_40 <- part_39 + .derive_damped(part_23, part_9 / part_32) + .derive_damped(part_27, (part_8 - Delta) / part_32)
  part_41 <- abs(part_13) + abs(part_21) + abs(part_25) + abs(part_29) > 1000000000.0 * pmax(abs(part_40), 1.0)
  .derive_choose((lam > 0.0) & (gamma > 1.0), .derive_choose(part_41, NaN, part_40), NaN)
}

.derive_mcp_efficiency_value <- function(Delta, gamma, lam) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- Delta * Delta
  part_6 <- 1.0 - gamma
  part_7 <- part_6 * part_6
  part_8 <- gamma * lam
  part_9 <- Delta + part_8
  part_10 <- part_9 * part_9
  part_11 <- 2.0 * gamma
  part_12 <- (part_10 + part_11 - 1.0) / part_7
  part_13 <- .derive_damped(.derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
  part_14 <- Delta - lam
  part_15 <- part_14 > 0.0
  part_16 <- .derive_normal_density(part_14)
  part_17 <- .derive_normal_tail(part_14, part_16)
  part_18 <- Delta - part_8
  part_19 <- part_18 * part_18
  part_20 <- (part_19 + part_11 - 1.0) / part_7
  part_21 <- .derive_damped(.derive_choose(part_15, -part_17, part_17), 1.0 + part_20 - part_5)
  part_22 <- part_9 > 0.0
  part_23 <- .derive_normal_density(part_9)
  part_24 <- .derive_normal_tail(part_9, part_23)
  part_25 <- .derive_damped(.derive_choose(part_22, -part_24, part_24), part_12)
  part_26 <- part_18 > 0.0
  part_27 <- .derive_normal_density(part_18)
  part_28 <- .derive_normal_tail(part_18, part_27)
  part_29 <- .derive_damped(.derive_choose(part_26, -part_28, part_28), -part_20)
  part_30 <- gamma * gamma
  part_31 <- gamma - 1.0
  part_32 <- part_31 * part_31
  part_33 <- part_30 / part_32
  part_34 <- .derive_choose(part_15, .derive_choose(part_26, 1.0, part_33 + part_19 / part_32), part_5)
  part_35 <- .derive_choose(part_22, .derive_choose(part_2, part_34, part_33 + part_10 / part_32), 1.0)
  part_36 <- Delta * gamma
  part_37 <- .derive_damped(part_3, gamma * (part_36 - 2.0 * Delta - part_8) / part_32)
  part_38 <- .derive_damped(part_16, (part_36 * (2.0 - gamma) - lam * part_30) / part_7)
  part_39 <- part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38
  part_40 <- part_39 + .derive_damped(part_23, part_9 / part_32) + .derive_damped(part_27, (part_8 - Delta) / part_32)
  part_41 <- abs(part_13) + abs(part_21) + abs(part_25) + abs(part_29) > 1000000000.0 * pmax(abs(part_40), 1.0)
  .derive_choose((lam > 0.0) & (gamma > 1.0), 1.0 / .derive_choose(part_41, NaN, part_40), NaN)
}

.derive_mcp_estimator_value <- function(Z, gamma, lam) {
  part_1 <- ((((Z == Z) & (gamma == gamma)) & (lam == lam)) & (lam > 0.0)) & (gamma > 1.0)
  part_2 <- abs(Z)
  part_3 <- .derive_choose(part_2 <= gamma * lam, pmax(0.0, part_2 - lam) * sign(Z) / (1.0 - 1.0 / gamma), Z)
  .derive_choose(part_1, part_3, NaN)
}

.derive_firm_bias_value <- function(Delta, lam, mu) {
  part_1 <- Delta + mu
  part_2 <- part_1 > 0.0
  part_3 <- Delta + lam
  part_4 <- part_3 > 0.0
  part_5 <- Delta - lam
  part_6 <- part_5 > 0.0
  part_7 <- Delta - mu
  part_8 <- part_7 > 0.0
  part_9 <- lam - mu
  part_10 <- lam * mu / part_9
  part_11 <- lam / part_9
  part_12 <- -part_11
  part_13 <- .derive_damped(part_12, Delta)
  part_14 <- .derive_choose(part_4, .derive_choose(part_6, .derive_choose(part_8, 0.0, part_10 + part_13), -Delta), part_13 - part_10)
  part_15 <- .derive_normal_density(part_3)
  part_16 <- .derive_normal_tail(part_3, part_15)
  part_17 <- .derive_choose(part_2, part_14, 0.0) + .derive_damped(.derive_choose(part_4, -part_16, part_16), mu * part_3 / part_9)
  part_18 <- .derive_normal_density(part_1)
  part_19 <- .derive_normal_tail(part_1, part_18)
  part_20 <- .derive_damped(.derive_choose(part_2, -part_19, part_19), -(lam * part_1 / part_9))
  part_21 <- .derive_normal_density(part_5)
  part_22 <- .derive_normal_tail(part_5, part_21)
  part_23 <- .derive_damped(.derive_choose(part_6, -part_22, part_22), -(mu * part_5 / part_9))
  part_24 <- .derive_normal_density(part_7)
  part_25 <- .derive_normal_tail(part_7, part_24)
  part_26 <- .derive_damped(.derive_choose(part_8, -part_25, part_25), -(lam * (mu - Delta) / part_9))
  part_27 <- mu / part_9
  part_28 <- part_17 + part_20 + part_23 + part_26 + .derive_damped(part_15, part_27)
  part_29 <- part_28 + .derive_damped(part_18, part_12) + .derive_damped(part_21, -part_27) + .derive_damped(part_24, part_11)
  .derive_choose((lam > 0.0) & (mu > lam), part_29, NaN)
}

.derive_firm_variance_value <- function(Delta, lam, mu) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- .derive_choose(part_2, -part_4, part_4)
  part_6 <- Delta * Delta
  part_7 <- lam - mu
  part_8 <- part_7 * part_7
  part_9 <- lam * (2.0 * mu - lam)
  part_10 <- lam * lam
  part_11 <- Delta + mu
  part_12 <- (part_9 + part_10 * (part_11 * part_11)) / part_8
  part_13 <- .derive_damped(part_5, part_6 - 1.0 - part_12)
  part_14 <- part_11 > 0.0
  part_15 <- .derive_normal_density(part_11)
  part_16 <- .derive_normal_tail(part_11, part_15)
  part_17 <- .derive_choose(part_14, -part_16, part_16)
  part_18 <- .derive_damped(part_17, part_12)
  part_19 <- Delta - lam
  part_20 <- part_19 > 0.0
  part_21 <- .derive_normal_density(part_19)
  part_22 <- .derive_normal_tail(part_19, part_21)
  part_23 <- .derive_choose(part_20, -part_22, part_22)
  part_24 <- Delta - mu
  part_25 <- (part_9 + part_10 * (part_24 * part_24)) / part_8
  part_26 <- .derive_damped(part_23, 1.0 + part_25 - part_6)
  part_27 <- part_24 > 0.0
  part_28 <- .derive_normal_density(part_24)
  part_29 <- .derive_normal_tail(part_24, part_28)
  part_30 <- .derive_choose(part_27, -part_29, part_29)
  part_31 <- .derive_damped(part_30, -part_25)
  part_32 <- mu * mu
  part_33 <- part_32 / part_8
  part_34 <- .derive_choose(part_2, .derive_choose(part_20, .derive_choose(part_27, 1.0, part_33), 0.0), part_33)
  part_35 <- .derive_choose(part_14, part_34, 1.0) + part_13 + part_18 + part_26 + part_31
  part_36 <- Delta * mu
  part_37 <- .derive_damped(part_3, (part_36 * (mu - 2.0 * lam) - lam * part_32) / part_8)
  part_38 <- part_35 + part_37 + .derive_damped(part_15, part_10 * part_11 / part_8)
  part_39 <- lam * mu
  part_40 <- .derive_damped(part_21, mu * (2.0 * Delta * lam - part_36 - part_39) / part_8)
  part_41 <- mu - Delta
  part_42 <- part_38 + part_40 + .derive_damped(part_28, part_10 * part_41 / part_8)
  part_43 <- .derive_damped(part_5, mu * part_1 / part_7)
  part_44 <- .derive_damped(part_17, -(lam * part_11 / part_7))
  part_45 <- .derive_damped(part_23, -(mu * part_19 / part_7))
  part_46 <- .derive_damped(part_30, -(lam * part_41 / part_7))
  part_47 <- mu / part_7
  part_48 <- .derive_damped(part_3, part_47)
  part_49 <- lam / part_7
  part_50 <- -part_49
  part_51 <- .derive_damped(part_15, part_50)
  part_52 <- .derive_damped(part_21, -part_47)
  part_53 <- part_43 + part_44 + part_45 + part_46 + part_48 + part_51 + part_52
  part_54 <- .derive_damped(part_28, part_49)
  part_55 <- part_53 + part_54
  part_56 <- part_39 / part_7
  part_57 <- .derive_damped(part_50, Delta)
  part_58 <- .derive_choose(part_2, .derive_choose(part_20, .derive_choose(part_27, 0.0, part_56 + part_57), -Delta), part_57 - part_56)
  part_59 <- .derive_choose(part_14, part_58, 0.0)
  part_60 <- part_59 + part_43 + part_44 + part_45 + part_46 + part_48 + part_51
  part_61 <- part_42 - .derive_damped(part_55, part_60 + part_52 + part_54) - .derive_damped(part_55, part_59)
  part_62 <- abs(part_13) + abs(part_18) + abs(part_26) + abs(part_31) > 1000000000.0 * pmax(abs(part_61), 1.0)
  .derive_choose((lam > 0.0) & (mu > lam), .derive_choose(part_62, NaN, part_61), NaN)
}

.derive_firm_mse_value <- function(Delta, lam, mu) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- Delta * Delta
  part_6 <- lam - mu
  part_7 <- part_6 * part_6
  part_8 <- lam * (2.0 * mu - lam)
  part_9 <- lam * lam
  part_10 <- Delta + mu
  part_11 <- part_10 * part_10
  part_12 <- (part_8 + part_9 * part_11) / part_7
  part_13 <- .derive_damped(.derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
  part_14 <- part_10 > 0.0
  part_15 <- .derive_normal_density(part_10)
  part_16 <- .derive_normal_tail(part_10, part_15)
  part_17 <- .derive_damped(.derive_choose(part_14, -part_16, part_16), part_12)
  part_18 <- Delta - lam
  part_19 <- part_18 > 0.0
  part_20 <- .derive_normal_density(part_18)
  part_21 <- .derive_normal_tail(part_18, part_20)
  part_22 <- Delta - mu
  part_23 <- part_22 * part_22
  part_24 <- (part_8 + part_9 * part_23) / part_7
  part_25 <- .derive_damped(.derive_choose(part_19, -part_21, part_21), 1.0 + part_24 - part_5)
  part_26 <- part_22 > 0.0
  part_27 <- .derive_normal_density(part_22)
  part_28 <- .derive_normal_tail(part_22, part_27)
  part_29 <- .derive_damped(.derive_choose(part_26, -part_28, part_28), -part_24)
  part_30 <- mu * mu
  part_31 <- part_30 / part_7
  part_32 <- part_9 / part_7
  part_33 <- .derive_choose(part_19, .derive_choose(part_26, 1.0, part_31 + .derive_damped(part_32, part_23)), part_5)
  part_34 <- .derive_choose(part_14, .derive_choose(part_2, part_33, part_31 + .derive_damped(part_32, part_11)), 1.0)
  part_35 <- Delta * mu
  part_36 <- .derive_damped(part_3, (part_35 * (mu - 2.0 * lam) - lam * part_30) / part_7)
  part_37 <- part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + .derive_damped(part_15, part_9 * part_10 / part_7)
  part_38 <- .derive_damped(part_20, mu * (2.0 * Delta * lam - part_35 - lam * mu) / part_7)
  part_39 <- part_37 + part_38 + .derive_damped(part_27, part_9 * (mu - Delta) / part_7)
  part_40 <- abs(part_13) + abs(part_17) + abs(part_25) + abs(part_29) > 1000000000.0 * pmax(abs(part_39), 1.0)
  .derive_choose((lam > 0.0) & (mu > lam), .derive_choose(part_40, NaN, part_39), NaN)
}

.derive_firm_efficiency_value <- function(Delta, lam, mu) {
  part_1 <- Delta + lam
  part_2 <- part_1 > 0.0
  part_3 <- .derive_normal_density(part_1)
  part_4 <- .derive_normal_tail(part_1, part_3)
  part_5 <- Delta * Delta
  part_6 <- lam - mu
  part_7 <- part_6 * part_6
  part_8 <- lam * (2.0 * mu - lam)
  part_9 <- lam * lam
  part_10 <- Delta + mu
  part_11 <- part_10 * part_10
  part_12 <- (part_8 + part_9 * part_11) / part_7
  part_13 <- .derive_damped(.derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
  part_14 <- part_10 > 0.0
  part_15 <- .derive_normal_density(part_10)
  part_16 <- .derive_normal_tail(part_10, part_15)
  part_17 <- .derive_damped(.derive_choose(part_14, -part_16, part_16), part_12)
  part_18 <- Delta - lam
  part_19 <- part_18 > 0.0
  part_20 <- .derive_normal_density(part_18)
  part_21 <- .derive_normal_tail(part_18, part_20)
  part_22 <- Delta - mu
  part_23 <- part_22 * part_22
  part_24 <- (part_8 + part_9 * part_23) / part_7
  part_25 <- .derive_damped(.derive_choose(part_19, -part_21, part_21), 1.0 + part_24 - part_5)
  part_26 <- part_22 > 0.0
  part_27 <- .derive_normal_density(part_22)
  part_28 <- .derive_normal_tail(part_22, part_27)
  part_29 <- .derive_damped(.derive_choose(part_26, -part_28, part_28), -part_24)
  part_30 <- mu * mu
  part_31 <- part_30 / part_7
  part_32 <- part_9 / part_7
  part_33 <- .derive_choose(part_19, .derive_choose(part_26, 1.0, part_31 + .derive_damped(part_32, part_23)), part_5)
  part_34 <- .derive_choose(part_14, .derive_choose(part_2, part_33, part_31 + .derive_damped(part_32, part_11)), 1.0)
  part_35 <- Delta * mu
  part_36 <- .derive_damped(part_3, (part_35 * (mu - 2.0 * lam) - lam * part_30) / part_7)
  part_37 <- part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + .derive_damped(part_15, part_9 * part_10 / part_7)
  part_38 <- .derive_damped(part_20, mu * (2.0 * Delta * lam - part_35 - lam * mu) / part_7)
  part_39 <- part_37 + part_38 + .derive_damped(part_27, part_9 * (mu - Delta) / part_7)
  part_40 <- abs(part_13) + abs(part_17) + abs(part_25) + abs(part_29) > 1000000000.0 * pmax(abs(part_39), 1.0)
  .derive_choose((lam > 0.0) & (mu > lam), 1.0 / .derive_choose(part_40, NaN, part_39), NaN)
}

.derive_firm_estimator_value <- function(Z, lam, mu) {
  part_1 <- ((((Z == Z) & (lam == lam)) & (mu == mu)) & (lam > 0.0)) & (mu > lam)
  part_2 <- abs(Z)
  part_3 <- .derive_choose(part_2 <= mu, mu * pmax(0.0, part_2 - lam) * sign(Z) / (mu - lam), Z)
  .derive_choose(part_1, part_3, NaN)
}

.derive_integrand_2 <- function(x, from_low, to_high, given_1) {
  part_1 <- .derive_normal_density(x)
  part_2 <- .derive_damped(part_1, x + given_1 * given_1 / (to_high + given_1))
  .derive_choose((1e-60 > part_1) & (!.derive_holds((Inf > abs(part_2)))), 0.0, part_2)
}

.derive_node_of_integrand_2 <- function(k, first, step, absolute, start, stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  growth <- exp(first + k * step)
  w <- exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_integrand_2(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
  overflowed <- ((w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_integrand_2 <- function(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_integrand_2, first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_integrand_2 <- function(start, stop, beyond, width, reach, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  total <- .derive_rule_of_integrand_2(step, 0.0, reach, FALSE, start, stop, beyond, width, to_high, p1)
  mass <- .derive_rule_of_integrand_2(0.5, 0.0, reach, TRUE, start, stop, beyond, width, to_high, p1)
  change <- Inf
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_integrand_2, step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    earlier <- change
    change <- .derive_choose(unsettled, abs(between - total), 0.0)
    total <- 0.5 * (total + between)
    mass <- pmax(mass, abs(total))
    stalled <- (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
    unsettled <- (change > 1e-11 * mass + 1e-305) & (!.derive_holds(stalled))
    step <- 0.5 * step
  }
  .derive_choose(unsettled & (change > 1e-08 * mass), NaN, total)
}

.derive_integral_of_integrand_2 <- function(low, high, centre, scale, reach, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin(pmax(centre, pmin(low, high)), pmax(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_integrand_2, middle, low, high - middle, width, reach, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_integrand_2, middle, high, middle - low, width, reach, TRUE, p1)
  after - before
}

.derive_integrand_3 <- function(x, from_low, to_high, given_1) {
  part_1 <- .derive_normal_density(x)
  part_2 <- .derive_damped(part_1, x - given_1 * given_1 / (from_low + given_1))
  .derive_choose((1e-60 > part_1) & (!.derive_holds((Inf > abs(part_2)))), 0.0, part_2)
}

.derive_node_of_integrand_3 <- function(k, first, step, absolute, start, stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  growth <- exp(first + k * step)
  w <- exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_integrand_3(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
  overflowed <- ((w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_integrand_3 <- function(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_integrand_3, first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_integrand_3 <- function(start, stop, beyond, width, reach, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  total <- .derive_rule_of_integrand_3(step, 0.0, reach, FALSE, start, stop, beyond, width, to_high, p1)
  mass <- .derive_rule_of_integrand_3(0.5, 0.0, reach, TRUE, start, stop, beyond, width, to_high, p1)
  change <- Inf
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_integrand_3, step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    earlier <- change
    change <- .derive_choose(unsettled, abs(between - total), 0.0)
    total <- 0.5 * (total + between)
    mass <- pmax(mass, abs(total))
    stalled <- (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
    unsettled <- (change > 1e-11 * mass + 1e-305) & (!.derive_holds(stalled))
    step <- 0.5 * step
  }
  .derive_choose(unsettled & (change > 1e-08 * mass), NaN, total)
}

.derive_integral_of_integrand_3 <- function(low, high, centre, scale, reach, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin(pmax(centre, pmin(low, high)), pmax(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_integrand_3, middle, low, high - middle, width, reach, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_integrand_3, middle, high, middle - low, width, reach, TRUE, p1)
  after - before
}

.derive_case_1 <- function(given_1, given_2) {
  part_1 <- -given_1
  part_2 <- .derive_integral_of_integrand_2(-Inf, part_1 - given_2, 0.0, 1.0, 4.0, given_2)
  part_3 <- .derive_integral_of_integrand_3(given_2 - given_1, Inf, 0.0, 1.0, 4.0, given_2)
  part_4 <- abs(part_2) + abs(part_3)
  part_5 <- given_1 + given_2
  part_6 <- part_5 > 0.0
  part_7 <- given_1 - given_2
  part_8 <- part_7 > 0.0
  part_9 <- part_2 + part_3
  part_10 <- .derive_choose(part_4 > 10000000.0 * pmax(abs(part_9), 1.0), NaN, part_9)
  part_11 <- given_1 - part_2 - part_3
  part_12 <- abs(-part_2) + abs(-part_3) > 10000000.0 * pmax(abs(part_11), 1.0)
  part_13 <- .derive_choose(part_6, .derive_choose(part_8, part_10, -.derive_choose(part_12, NaN, part_11)), part_10)
  part_14 <- .derive_normal_tail(part_5, .derive_normal_density(part_5))
  part_15 <- .derive_normal_tail(part_7, .derive_normal_density(part_7))
  part_16 <- part_13 + .derive_damped(.derive_choose(part_6, -part_14, part_14), part_1) + .derive_damped(.derive_choose(part_8, -part_15, part_15), given_1)
  .derive_choose(part_4 > 10000000.0 * pmax(abs(part_16), 1.0), NaN, part_16)
}

.derive_garrote_bias_value <- function(Delta, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), .derive_case_1, Delta, lam)
  part_1
}

.derive_integrand_5 <- function(x, from_low, to_high, given_1) {
  part_1 <- .derive_normal_density(x)
  part_2 <- x + given_1 * given_1 / (to_high + given_1)
  part_3 <- .derive_damped(part_1, part_2 * part_2)
  .derive_choose((1e-60 > part_1) & (!.derive_holds((Inf > abs(part_3)))), 0.0, part_3)
}

.derive_node_of_integrand_5 <- function(k, first, step, absolute, start, stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  growth <- exp(first + k * step)
  w <- exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_integrand_5(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
  overflowed <- ((w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_integrand_5 <- function(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_integrand_5, first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_integrand_5 <- function(start, stop, beyond, width, reach, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  total <- .derive_rule_of_integrand_5(step, 0.0, reach, FALSE, start, stop, beyond, width, to_high, p1)
  mass <- .derive_rule_of_integrand_5(0.5, 0.0, reach, TRUE, start, stop, beyond, width, to_high, p1)
  change <- Inf
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_integrand_5, step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    earlier <- change
    change <- .derive_choose(unsettled, abs(between - total), 0.0)
    total <- 0.5 * (total + between)
    mass <- pmax(mass, abs(total))
    stalled <- (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
    unsettled <- (change > 1e-11 * mass + 1e-305) & (!.derive_holds(stalled))
    step <- 0.5 * step
  }
  .derive_choose(unsettled & (change > 1e-08 * mass), NaN, total)
}

.derive_integral_of_integrand_5 <- function(low, high, centre, scale, reach, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin(pmax(centre, pmin(low, high)), pmax(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_integrand_5, middle, low, high - middle, width, reach, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_integrand_5, middle, high, middle - low, width, reach, TRUE, p1)
  after - before
}

.derive_integrand_6 <- function(x, from_low, to_high, given_1) {
  part_1 <- .derive_normal_density(x)
  part_2 <- x - given_1 * given_1 / (from_low + given_1)
  part_3 <- .derive_damped(part_1, part_2 * part_2)
  .derive_choose((1e-60 > part_1) & (!.derive_holds((Inf > abs(part_3)))), 0.0, part_3)
}

.derive_node_of_integrand_6 <- function(k, first, step, absolute, start, stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  growth <- exp(first + k * step)
  w <- exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_integrand_6(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
  overflowed <- ((w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_integrand_6 <- function(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_integrand_6, first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_integrand_6 <- function(start, stop, beyond, width, reach, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  total <- .derive_rule_of_integrand_6(step, 0.0, reach, FALSE, start, stop, beyond, width, to_high, p1)
  mass <- .derive_rule_of_integrand_6(0.5, 0.0, reach, TRUE, start, stop, beyond, width, to_high, p1)
  change <- Inf
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_integrand_6, step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    earlier <- change
    change <- .derive_choose(unsettled, abs(between - total), 0.0)
    total <- 0.5 * (total + between)
    mass <- pmax(mass, abs(total))
    stalled <- (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
    unsettled <- (change > 1e-11 * mass + 1e-305) & (!.derive_holds(stalled))
    step <- 0.5 * step
  }
  .derive_choose(unsettled & (change > 1e-08 * mass), NaN, total)
}

.derive_integral_of_integrand_6 <- function(low, high, centre, scale, reach, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin(pmax(centre, pmin(low, high)), pmax(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_integrand_6, middle, low, high - middle, width, reach, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_integrand_6, middle, high, middle - low, width, reach, TRUE, p1)
  after - before
}

.derive_case_4 <- function(given_1, given_2) {
  part_1 <- given_1 + given_2
  part_2 <- part_1 > 0.0
  part_3 <- given_1 - given_2
  part_4 <- part_3 > 0.0
  part_5 <- -given_1
  part_6 <- part_5 - given_2
  part_7 <- .derive_integral_of_integrand_2(-Inf, part_6, 0.0, 1.0, 4.0, given_2)
  part_8 <- given_2 - given_1
  part_9 <- .derive_integral_of_integrand_3(part_8, Inf, 0.0, 1.0, 4.0, given_2)
  part_10 <- part_7 + part_9
  part_11 <- abs(part_7) + abs(part_9) > 10000000.0 * pmax(abs(part_10), 1.0)
  part_12 <- .derive_choose(part_11, NaN, part_10)
  part_13 <- -(part_12 * part_12)
  part_14 <- given_1 - part_7 - part_9
  part_15 <- abs(-part_7) + abs(-part_9) > 10000000.0 * pmax(abs(part_14), 1.0)
  part_16 <- .derive_choose(part_15, NaN, part_14)
  part_17 <- .derive_choose(part_2, .derive_choose(part_4, part_13, -(part_16 * part_16)), part_13)
  part_18 <- .derive_normal_tail(part_1, .derive_normal_density(part_1))
  part_19 <- .derive_choose(part_2, -part_18, part_18)
  part_20 <- .derive_damped(part_19, part_5)
  part_21 <- .derive_normal_tail(part_3, .derive_normal_density(part_3))
  part_22 <- .derive_choose(part_4, -part_21, part_21)
  part_23 <- .derive_damped(part_22, given_1)
  part_24 <- part_20 + part_23
  part_25 <- .derive_choose(part_2, .derive_choose(part_4, part_12, -part_16), part_12)
  part_26 <- .derive_damped(part_24, part_25 + part_20 + part_23)
  part_27 <- .derive_damped(part_24, part_25)
  part_28 <- .derive_integral_of_integrand_5(-Inf, part_6, 0.0, 1.0, 4.0, given_2)
  part_29 <- abs(part_28)
  part_30 <- .derive_integral_of_integrand_6(part_8, Inf, 0.0, 1.0, 4.0, given_2)
  part_31 <- abs(part_30)
  part_32 <- part_7 * part_7
  part_33 <- part_9 * part_9
  part_34 <- 2.0 * part_7 * part_9
  part_35 <- abs(part_32) + abs(part_33) + abs(-part_28) + abs(-part_30) + abs(part_34)
  part_36 <- part_32 + part_33 + part_34 - part_28 - part_30
  part_37 <- .derive_choose(part_35 > 10000000.0 * pmax(abs(part_36), 1.0), NaN, part_36)
  part_38 <- -part_37
  part_39 <- abs(-part_32) + abs(-part_33) + abs((-2.0) * part_7 * part_9)
  part_40 <- 2.0 * given_1
  part_41 <- part_40 * part_7
  part_42 <- part_40 * part_9
  part_43 <- part_41 + part_42 + part_28 + part_30 - part_32 - part_33 - part_34
  part_44 <- part_39 + abs(part_41) + abs(part_42) + part_29 + part_31 > 10000000.0 * pmax(abs(part_43), 1.0)
  part_45 <- .derive_choose(part_2, .derive_choose(part_4, part_38, .derive_choose(part_44, NaN, part_43)), part_38)
  part_46 <- given_1 * given_1
  part_47 <- part_45 + .derive_damped(part_19, part_46) + .derive_damped(part_22, -part_46) - part_26
  part_48 <- part_47 - part_27
  part_49 <- abs(part_17 - part_26 - part_27) + part_29 + part_31 > 10000000.0 * pmax(abs(part_48), 1.0)
  .derive_choose(part_49, NaN, part_48)
}

.derive_garrote_variance_value <- function(Delta, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), .derive_case_4, Delta, lam)
  part_1
}

.derive_case_7 <- function(given_1, given_2) {
  part_1 <- .derive_integral_of_integrand_5(-Inf, -given_1 - given_2, 0.0, 1.0, 4.0, given_2)
  part_2 <- .derive_integral_of_integrand_6(given_2 - given_1, Inf, 0.0, 1.0, 4.0, given_2)
  part_3 <- abs(part_1) + abs(part_2)
  part_4 <- given_1 + given_2
  part_5 <- part_4 > 0.0
  part_6 <- given_1 - given_2
  part_7 <- part_6 > 0.0
  part_8 <- part_1 + part_2
  part_9 <- .derive_choose(part_3 > 10000000.0 * pmax(abs(part_8), 1.0), NaN, part_8)
  part_10 <- given_1 * given_1
  part_11 <- part_10 + part_1 + part_2
  part_12 <- .derive_choose(part_3 > 10000000.0 * pmax(abs(part_11), 1.0), NaN, part_11)
  part_13 <- .derive_normal_tail(part_4, .derive_normal_density(part_4))
  part_14 <- .derive_choose(part_5, .derive_choose(part_7, part_9, part_12), part_9) + .derive_damped(.derive_choose(part_5, -part_13, part_13), part_10)
  part_15 <- .derive_normal_tail(part_6, .derive_normal_density(part_6))
  part_16 <- part_14 + .derive_damped(.derive_choose(part_7, -part_15, part_15), -part_10)
  .derive_choose(part_3 > 10000000.0 * pmax(abs(part_16), 1.0), NaN, part_16)
}

.derive_garrote_mse_value <- function(Delta, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), .derive_case_7, Delta, lam)
  part_1
}

.derive_case_8 <- function(given_1, given_2) {
  part_1 <- .derive_integral_of_integrand_5(-Inf, -given_1 - given_2, 0.0, 1.0, 4.0, given_2)
  part_2 <- .derive_integral_of_integrand_6(given_2 - given_1, Inf, 0.0, 1.0, 4.0, given_2)
  part_3 <- abs(part_1) + abs(part_2)
  part_4 <- given_1 + given_2
  part_5 <- part_4 > 0.0
  part_6 <- given_1 - given_2
  part_7 <- part_6 > 0.0
  part_8 <- part_1 + part_2
  part_9 <- .derive_choose(part_3 > 10000000.0 * pmax(abs(part_8), 1.0), NaN, part_8)
  part_10 <- given_1 * given_1
  part_11 <- part_10 + part_1 + part_2
  part_12 <- .derive_choose(part_3 > 10000000.0 * pmax(abs(part_11), 1.0), NaN, part_11)
  part_13 <- .derive_normal_tail(part_4, .derive_normal_density(part_4))
  part_14 <- .derive_choose(part_5, .derive_choose(part_7, part_9, part_12), part_9) + .derive_damped(.derive_choose(part_5, -part_13, part_13), part_10)
  part_15 <- .derive_normal_tail(part_6, .derive_normal_density(part_6))
  part_16 <- part_14 + .derive_damped(.derive_choose(part_7, -part_15, part_15), -part_10)
  part_17 <- .derive_choose(part_3 > 10000000.0 * pmax(abs(part_16), 1.0), NaN, part_16)
  1.0 / part_17
}

.derive_garrote_efficiency_value <- function(Delta, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), .derive_case_8, Delta, lam)
  part_1
}

.derive_garrote_estimator_value <- function(Z, lam) {
  part_1 <- abs(Z)
  part_2 <- lam * lam
  part_3 <- .derive_choose(part_1 > 1e+30, .derive_damped(1.0 - part_2 / (Z * Z), Z), Z - part_2 / Z)
  .derive_choose(((Z == Z) & (lam == lam)) & (lam > 0.0), .derive_damped(.derive_choose(part_1 > lam, 1.0, 0.0), part_3), NaN)
}

.derive_limited_translation_bias_value <- function(Delta, m, w) {
  part_1 <- m / w
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- -m
  part_7 <- -w
  part_8 <- .derive_normal_density(part_2)
  part_9 <- .derive_normal_tail(part_2, part_8)
  part_10 <- Delta * w
  part_11 <- .derive_choose(part_3, .derive_choose(part_5, part_6, .derive_damped(part_7, Delta)), m) + .derive_damped(.derive_choose(part_3, -part_9, part_9), part_6 - part_10)
  part_12 <- .derive_normal_density(part_4)
  part_13 <- .derive_normal_tail(part_4, part_12)
  part_14 <- part_11 + .derive_damped(.derive_choose(part_5, -part_13, part_13), part_10 - m)
  .derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_14 + .derive_damped(part_8, part_7) + .derive_damped(part_12, w), NaN)
}

.derive_limited_translation_variance_value <- function(Delta, m, w) {
  part_1 <- m / w
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- w - 1.0
  part_7 <- .derive_normal_density(part_2)
  part_8 <- .derive_normal_tail(part_2, part_7)
  part_9 <- .derive_choose(part_3, -part_8, part_8)
  part_10 <- w * w
  part_11 <- Delta * Delta * part_10
  part_12 <- m * m
  part_13 <- 2.0 * w
  part_14 <- .derive_choose(part_3, .derive_choose(part_5, 1.0, part_6 * part_6), 1.0) + .derive_damped(part_9, part_10 + part_11 - part_12 - part_13)
  part_15 <- .derive_normal_density(part_4)
  part_16 <- .derive_normal_tail(part_4, part_15)
  part_17 <- .derive_choose(part_5, -part_16, part_16)
  part_18 <- part_14 + .derive_damped(part_17, part_12 + part_13 - part_10 - part_11)
  part_19 <- Delta * w
  part_20 <- part_19 - m
  part_21 <- part_18 + .derive_damped(part_7, w * part_20) + .derive_damped(part_15, -(w * (m + part_19)))
  part_22 <- -m
  part_23 <- .derive_damped(part_9, part_22 - part_19)
  part_24 <- .derive_damped(part_17, part_20)
  part_25 <- -w
  part_26 <- .derive_damped(part_7, part_25)
  part_27 <- .derive_damped(part_15, w)
  part_28 <- part_23 + part_24 + part_26 + part_27
  part_29 <- .derive_choose(part_3, .derive_choose(part_5, part_22, .derive_damped(part_25, Delta)), m)
  part_30 <- .derive_damped(part_28, part_29 + part_23 + part_24 + part_26 + part_27)
  .derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_21 - part_30 - .derive_damped(part_28, part_29), NaN)
}

.derive_limited_translation_mse_value <- function(Delta, m, w) {
  part_1 <- m / w
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- m * m
  part_7 <- 1.0 + part_6
  part_8 <- w - 1.0
  part_9 <- w * w
  part_10 <- Delta * Delta
  part_11 <- .derive_choose(part_3, .derive_choose(part_5, part_7, part_8 * part_8 + .derive_damped(part_9, part_10)), part_7)
  part_12 <- .derive_normal_density(part_2)
  part_13 <- .derive_normal_tail(part_2, part_12)
  part_14 <- part_10 * part_9
  part_15 <- 2.0 * w
  part_16 <- .derive_damped(.derive_choose(part_3, -part_13, part_13), part_9 + part_14 - part_6 - part_15)
  part_17 <- .derive_normal_density(part_4)
  part_18 <- .derive_normal_tail(part_4, part_17)
  part_19 <- .derive_damped(.derive_choose(part_5, -part_18, part_18), part_6 + part_15 - part_9 - part_14)
  part_20 <- Delta * w
  part_21 <- part_11 + part_16 + part_19 + .derive_damped(part_12, w * (part_20 - m))
  .derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_21 + .derive_damped(part_17, -(w * (m + part_20))), NaN)
}

.derive_limited_translation_efficiency_value <- function(Delta, m, w) {
  part_1 <- m / w
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- m * m
  part_7 <- 1.0 + part_6
  part_8 <- w - 1.0
  part_9 <- w * w
  part_10 <- Delta * Delta
  part_11 <- .derive_choose(part_3, .derive_choose(part_5, part_7, part_8 * part_8 + .derive_damped(part_9, part_10)), part_7)
  part_12 <- .derive_normal_density(part_2)
  part_13 <- .derive_normal_tail(part_2, part_12)
  part_14 <- part_10 * part_9
  part_15 <- 2.0 * w
  part_16 <- .derive_damped(.derive_choose(part_3, -part_13, part_13), part_9 + part_14 - part_6 - part_15)
  part_17 <- .derive_normal_density(part_4)
  part_18 <- .derive_normal_tail(part_4, part_17)
  part_19 <- .derive_damped(.derive_choose(part_5, -part_18, part_18), part_6 + part_15 - part_9 - part_14)
  part_20 <- Delta * w
  part_21 <- part_11 + part_16 + part_19 + .derive_damped(part_12, w * (part_20 - m))
  .derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), 1.0 / (part_21 + .derive_damped(part_17, -(w * (m + part_20)))), NaN)
}

.derive_limited_translation_estimator_value <- function(Z, m, w) {
  part_1 <- ((((Z == Z) & (m == m)) & (w == w)) & (m > 0.0)) & (w > 0.0)
  .derive_choose(part_1 & (w < 1.0), Z - pmax(-m, pmin(m, .derive_damped(w, Z))), NaN)
}

.derive_hodges_bias_value <- function(Delta, n, w) {
  part_1 <- sqrt(sqrt(n))
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- w - 1.0
  part_7 <- .derive_normal_density(part_2)
  part_8 <- .derive_normal_tail(part_2, part_7)
  part_9 <- Delta * part_6
  part_10 <- .derive_choose(part_3, .derive_choose(part_5, 0.0, .derive_damped(part_6, Delta)), 0.0) + .derive_damped(.derive_choose(part_3, -part_8, part_8), part_9)
  part_11 <- .derive_normal_density(part_4)
  part_12 <- .derive_normal_tail(part_4, part_11)
  part_13 <- part_10 + .derive_damped(.derive_choose(part_5, -part_12, part_12), -part_9) + .derive_damped(part_7, part_6)
  .derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_13 + .derive_damped(part_11, 1.0 - w), NaN)
}

.derive_hodges_variance_value <- function(Delta, n, w) {
  part_1 <- sqrt(sqrt(n))
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- w * w
  part_7 <- .derive_normal_density(part_2)
  part_8 <- .derive_normal_tail(part_2, part_7)
  part_9 <- .derive_choose(part_3, -part_8, part_8)
  part_10 <- 1.0 - w
  part_11 <- part_10 * part_10
  part_12 <- Delta * Delta * part_11
  part_13 <- .derive_choose(part_3, .derive_choose(part_5, 1.0, part_6), 1.0) + .derive_damped(part_9, part_6 + part_12 - 1.0)
  part_14 <- .derive_normal_density(part_4)
  part_15 <- .derive_normal_tail(part_4, part_14)
  part_16 <- .derive_choose(part_5, -part_15, part_15)
  part_17 <- .derive_damped(part_7, Delta * part_11 + part_1 * (1.0 + w) * part_10)
  part_18 <- .derive_damped(part_14, part_10 * (part_1 + Delta * w + w * part_1 - Delta))
  part_19 <- part_13 + .derive_damped(part_16, 1.0 - part_6 - part_12) + part_17 + part_18
  part_20 <- w - 1.0
  part_21 <- Delta * part_20
  part_22 <- .derive_damped(part_9, part_21)
  part_23 <- .derive_damped(part_16, -part_21)
  part_24 <- .derive_damped(part_7, part_20)
  part_25 <- .derive_damped(part_14, part_10)
  part_26 <- part_22 + part_23 + part_24 + part_25
  part_27 <- .derive_choose(part_3, .derive_choose(part_5, 0.0, .derive_damped(part_20, Delta)), 0.0)
  part_28 <- .derive_damped(part_26, part_27 + part_22 + part_23 + part_24 + part_25)
  .derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_19 - part_28 - .derive_damped(part_26, part_27), NaN)
}

.derive_hodges_mse_value <- function(Delta, n, w) {
  part_1 <- sqrt(sqrt(n))
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- w * w
  part_7 <- w - 1.0
  part_8 <- Delta * Delta
  part_9 <- .derive_choose(part_3, .derive_choose(part_5, 1.0, part_6 + .derive_damped(part_7 * part_7, part_8)), 1.0)
  part_10 <- .derive_normal_density(part_2)
  part_11 <- .derive_normal_tail(part_2, part_10)
  part_12 <- 1.0 - w
  part_13 <- part_12 * part_12
  part_14 <- part_8 * part_13
  part_15 <- .derive_damped(.derive_choose(part_3, -part_11, part_11), part_6 + part_14 - 1.0)
  part_16 <- .derive_normal_density(part_4)
  part_17 <- .derive_normal_tail(part_4, part_16)
  part_18 <- .derive_damped(.derive_choose(part_5, -part_17, part_17), 1.0 - part_6 - part_14)
  part_19 <- .derive_damped(part_10, Delta * part_13 + part_1 * (1.0 + w) * part_12)
  part_20 <- .derive_damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta))
  .derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_9 + part_15 + part_18 + part_19 + part_20, NaN)
}

.derive_hodges_efficiency_value <- function(Delta, n, w) {
  part_1 <- sqrt(sqrt(n))
  part_2 <- Delta + part_1
  part_3 <- part_2 > 0.0
  part_4 <- Delta - part_1
  part_5 <- part_4 > 0.0
  part_6 <- w * w
  part_7 <- w - 1.0
  part_8 <- Delta * Delta
  part_9 <- .derive_choose(part_3, .derive_choose(part_5, 1.0, part_6 + .derive_damped(part_7 * part_7, part_8)), 1.0)
  part_10 <- .derive_normal_density(part_2)
  part_11 <- .derive_normal_tail(part_2, part_10)
  part_12 <- 1.0 - w
  part_13 <- part_12 * part_12
  part_14 <- part_8 * part_13
  part_15 <- .derive_damped(.derive_choose(part_3, -part_11, part_11), part_6 + part_14 - 1.0)
  part_16 <- .derive_normal_density(part_4)
  part_17 <- .derive_normal_tail(part_4, part_16)
  part_18 <- .derive_damped(.derive_choose(part_5, -part_17, part_17), 1.0 - part_6 - part_14)
  part_19 <- .derive_damped(part_10, Delta * part_13 + part_1 * (1.0 + w) * part_12)
  part_20 <- .derive_damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta))
  .derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), 1.0 / (part_9 + part_15 + part_18 + part_19 + part_20), NaN)
}

.derive_hodges_estimator_value <- function(Z, n, w) {
  part_1 <- ((((Z == Z) & (n == n)) & (w == w)) & (n > 0.0)) & (w >= 0.0)
  .derive_choose(part_1 & (w < 1.0), .derive_choose(abs(Z) < sqrt(sqrt(n)), .derive_damped(w, Z), Z), NaN)
}

.derive_is_f_law <- function(x, df1, df2, nc) {
  # Whether the arguments are valid, and within what floats can tell apart.
  odds <- x * df1 / df2
  resolved <- (x <= 0.0) | (x == Inf) | ((odds > 1e-305) & ((x * df1 < 1e+20) | (nc < 1e+20)))
  (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved
}

.derive_last_index <- function(peak) {
  # Terms fall as fast as Poisson weights of mean `peak`, so later ones are under 1e-17 of the sum.
  floor(peak + 8.7 * sqrt(peak) + 13.0)
}

.derive_balance <- function(a, b, odds, mean) {
  # The j at which weight times density is largest. A tail's terms peak here or at the mean.
  pull <- mean / (1.0 + 1.0 / odds)
  half <- 0.5 * (pull - a)
  half + sqrt(half * half + pull * (a + b))
}

.derive_small_stirling_error <- function(a) {
  lgamma(a) - (a - 0.5) * log(a) + a - 0.5 * log(2.0 * 3.141592653589793)
}

.derive_stirling_error <- function(a) {
  # log Gamma(a) less Stirling's formula.
  inverse <- 1.0 / a
  square <- inverse * inverse
  error <- inverse * (0.08333333333333333 + square * (-0.002777777777777778 + square * (0.0007936507936507937 + square * (-0.0005952380952380953 + square * (0.0008417508417508417 + square * (-0.0019175269175269176 + square * 0.00641025641025641))))))
  error <- .derive_patched(error, a < 10.0, .derive_small_stirling_error, a)
  error
}

.derive_deviance <- function(count, mean, gap) {
  # count log(count/mean) - gap, where gap is count - mean.
  v <- gap / (count + mean)
  square <- v * v
  series <- v * (gap + 2.0 * count * square * (0.3333333333333333 + square * (0.2 + square * (0.14285714285714285 + square * (0.1111111111111111 + square * (0.09090909090909091 + square * (0.07692307692307693 + square * (0.06666666666666667 + square * (0.058823529411764705 + square * (0.05263157894736842 + square * (0.047619047619047616 + square * (0.043478260869565216 + square * (0.04 + square * (0.037037037037037035 + square * (0.034482758620689655 + square * 0.03225806451612903)))))))))))))))
  .derive_choose(abs(v) < 0.3, series, count * log(count / mean) - gap)
}

.derive_log_beta_density <- function(a, b, odds) {
  # log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
  y <- 1.0 / (1.0 + 1.0 / odds)
  rest <- 1.0 / (1.0 + odds)
  both <- a + b
  gap <- a * rest - b * y
  errors <- .derive_stirling_error(both) - .derive_stirling_error(a) - .derive_stirling_error(b)
  deviances <- .derive_deviance(a, both * y, gap) + .derive_deviance(b, both * rest, -gap)
  0.5 * log(a * (b / both) / (2.0 * 3.141592653589793)) + errors - deviances
}

.derive_beta_fraction <- function(a, b, odds) {
  # The density term over the lower tail, by Lentz's method. It is quick below the mean.
  y <- 1.0 / (1.0 + 1.0 / odds)
  gap <- a / (1.0 + odds) - b * y + 1.0
  value <- a * gap / (a + 1.0)
  forward <- value
  backward <- 0.0
  change <- 0.0
  m <- 1.0
  while (any(abs(change - 1.0) > 1e-15, na.rm = TRUE) & (m < 100000.0)) {
    shape <- a + (2.0 * m - 1.0)
    share <- m * (b - m) * y / shape
    top <- (a + (m - 1.0)) / shape * (a + b + (m - 1.0)) * y * share
    bottom <- m + share + (a + m) / (shape + 2.0) * (gap + m * (2.0 - y))
    backward <- 1.0 / (bottom + top * backward)
    forward <- bottom + top / forward
    change <- .derive_choose(abs(change - 1.0) <= 1e-15, 1.0, forward * backward)
    value <- value * change
    m <- m + 1.0
  }
  .derive_choose(abs(change - 1.0) <= 1e-15, value, NaN)
}

.derive_beta_tail <- function(a, b, odds, upper) {
  # P(G <= b odds), or the upper tail.
  above <- odds * (b + 0.9) > a + 0.9
  fraction <- .derive_beta_fraction(.derive_choose(above, b, a), .derive_choose(above, a, b), .derive_choose(above, 1.0 / odds, odds))
  tail <- exp(.derive_log_beta_density(a, b, odds)) / fraction
  .derive_choose(above == upper, tail, 1.0 - tail)
}

.derive_later_weight <- function(j, mean) {
  exp(-.derive_stirling_error(j) - .derive_deviance(j, mean, j - mean)) / sqrt(2.0 * 3.141592653589793 * j)
}

.derive_poisson_weight <- function(j, mean) {
  # exp(-mean) mean^j/j!, for any real j >= 0.
  weight <- .derive_choose(j == 0.0, exp(-mean), 0.0)
  weight <- .derive_patched(weight, (j > 0.0) & (mean > 0.0), .derive_later_weight, j, mean)
  weight
}

.derive_recurred_below <- function(a, b, odds, mean, start) {
  # Horner's rule in mean/unit.
  unit <- pmax(max(mean), 1.0)
  j <- .derive_last_index(pmin(unit, max(.derive_balance(a, b, odds, unit)))) + start
  y <- 1.0 / (1.0 + 1.0 / odds)
  drop <- exp(.derive_log_beta_density(a + j, b, odds)) / (a + j)
  usable <- drop > 1e-280
  tail <- .derive_beta_tail(a + j, b, odds, FALSE)
  weight <- exp(j * log(unit) - lgamma(j + 1.0))
  ratio <- mean / unit
  total <- weight * tail + 0.0 * ratio
  while (j > start) {
    drop <- drop * (a + j) / (y * (a + b + (j - 1.0)))
    tail <- tail + drop
    weight <- weight * j / unit
    j <- j - 1.0
    total <- total * ratio
    total <- total + weight * tail
  }
  .derive_choose(usable, total / weight * .derive_poisson_weight(start, mean), NaN)
}

.derive_below_term <- function(k, first, stride, a, b, odds, mean, r) {
  j <- first + k * stride
  .derive_poisson_weight(j, mean) * .derive_beta_tail(a + j, b, odds, FALSE)
}

.derive_strided_of_below_term <- function(peak, a, b, odds, mean, start, r) {
  # The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
  stride <- .derive_choose(peak > 45.0, (2.0^floor(log(0.5 * sqrt(peak)) / log(2.0))), 1.0)
  first <- stride * floor(pmax(peak - 9.0 * sqrt(peak), 0.0) / stride)
  count <- max(floor((.derive_last_index(peak) - first) / stride) + 2.0)
  total <- .derive_summed(count, .derive_below_term, first + start, stride, a, b, odds, mean, r)
  stride * total
}

.derive_sampled_of_below_term <- function(peak, a, b, odds, mean, start, r) {
  # A sum whose largest term underflows is 0.
  total <- .derive_below_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r)
  total <- .derive_patched(total, total > 0.0, .derive_strided_of_below_term, peak, a, b, odds, mean, start, r)
  total
}

.derive_mixed_below <- function(a, b, odds, mean, start) {
  # The mixture of P(G <= b odds).
  total <- NaN
  total <- .derive_patched(total, mean <= 650.0, .derive_recurred_below, a, b, odds, mean, start)
  total <- .derive_patched(total, is.na(total), .derive_sampled_of_below_term, pmin(mean, .derive_balance(a, b, odds, mean)), a, b, odds, mean, start, 0.0)
  total
}

.derive_gamma_shift <- function(a, d) {
  # Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
  exp((a + d - 0.5) * log1p(d / a) - d + .derive_stirling_error(a + d) - .derive_stirling_error(a))
}

.derive_shifted_tail <- function(a, b, odds, r) {
  # A power of G only moves the shapes.
  .derive_gamma_shift(a, -r) * .derive_gamma_shift(b, r) * (a^(-r)) * .derive_beta_tail(a - r, b + r, odds, TRUE)
}

.derive_moment_integrand <- function(v, from_low, to_high, a, b, r) {
  exp(.derive_log_beta_density(a, b, exp(v) / b) - r * v)
}

.derive_node_of_moment_integrand <- function(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  growth <- exp(first + k * step)
  w <- exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_moment_integrand(x, from_low, up_to_high, p1, p2, p3) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
  overflowed <- ((w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_moment_integrand <- function(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1, p2, p3) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_moment_integrand, first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3)
  step * total
}

.derive_outward_of_moment_integrand <- function(start, stop, beyond, width, reach, to_high, p1, p2, p3) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  total <- .derive_rule_of_moment_integrand(step, 0.0, reach, FALSE, start, stop, beyond, width, to_high, p1, p2, p3)
  mass <- .derive_rule_of_moment_integrand(0.5, 0.0, reach, TRUE, start, stop, beyond, width, to_high, p1, p2, p3)
  change <- Inf
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_moment_integrand, step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1, p2, p3)
    earlier <- change
    change <- .derive_choose(unsettled, abs(between - total), 0.0)
    total <- 0.5 * (total + between)
    mass <- pmax(mass, abs(total))
    stalled <- (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
    unsettled <- (change > 1e-11 * mass + 1e-305) & (!.derive_holds(stalled))
    step <- 0.5 * step
  }
  .derive_choose(unsettled & (change > 1e-08 * mass), NaN, total)
}

.derive_integral_of_moment_integrand <- function(low, high, centre, scale, reach, p1, p2, p3) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin(pmax(centre, pmin(low, high)), pmax(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_moment_integrand, middle, low, high - middle, width, reach, FALSE, p1, p2, p3)
  after <- .derive_patched(after, middle != high, .derive_outward_of_moment_integrand, middle, high, middle - low, width, reach, TRUE, p1, p2, p3)
  after - before
}

.derive_integrated_moment <- function(a, b, odds, r) {
  # For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
  .derive_integral_of_moment_integrand(log(b * odds), Inf, 0.0, 1.0, 4.0, a, b, r)
}

.derive_beta_moment <- function(a, b, odds, r) {
  # E[G^-r 1(G > b odds)].
  moment <- Inf
  moment <- .derive_patched(moment, (a > r) & (b > -r), .derive_shifted_tail, a, b, odds, r)
  moment <- .derive_patched(moment, (a - r < 0.01) & (b > -r) & (odds > 0.0) & (odds < Inf), .derive_integrated_moment, a, b, odds, r)
  .derive_choose(odds == Inf, 0.0, moment)
}

.derive_recurred_above <- function(a, b, odds, mean, start, r, peak) {
  last <- .derive_last_index(max(peak))
  y <- 1.0 / (1.0 + 1.0 / odds)
  j <- start
  rise <- .derive_choose(odds > 0.0, exp(.derive_log_beta_density(a + j, b, odds) - r * log(b * odds)) / (a + j), 0.0)
  usable <- (rise > 1e-280) | (odds == 0.0)
  moment <- .derive_beta_moment(a + j, b, odds, r)
  weight <- .derive_poisson_weight(start, mean)
  total <- weight * moment
  while (j < last) {
    moment <- moment * (a + j - r) / (a + j) + rise
    rise <- rise * (y * (a + b + j) / (a + j + 1.0))
    j <- j + 1.0
    weight <- weight * (mean / j)
    total <- total + weight * moment
  }
  .derive_choose(usable, total, NaN)
}

.derive_above_term <- function(k, first, stride, a, b, odds, mean, r) {
  j <- first + k * stride
  .derive_poisson_weight(j, mean) * .derive_beta_moment(a + j, b, odds, r)
}

.derive_strided_of_above_term <- function(peak, a, b, odds, mean, start, r) {
  # The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
  stride <- .derive_choose(peak > 45.0, (2.0^floor(log(0.5 * sqrt(peak)) / log(2.0))), 1.0)
  first <- stride * floor(pmax(peak - 9.0 * sqrt(peak), 0.0) / stride)
  count <- max(floor((.derive_last_index(peak) - first) / stride) + 2.0)
  total <- .derive_summed(count, .derive_above_term, first + start, stride, a, b, odds, mean, r)
  stride * total
}

.derive_sampled_of_above_term <- function(peak, a, b, odds, mean, start, r) {
  # A sum whose largest term underflows is 0.
  total <- .derive_above_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r)
  total <- .derive_patched(total, total > 0.0, .derive_strided_of_above_term, peak, a, b, odds, mean, start, r)
  total
}

.derive_mixed_above <- function(a, b, odds, mean, start, r) {
  # The mixture of E[G^-r 1(G > b odds)].
  peak <- pmax(mean + pmax(-r, 0.0), .derive_balance(a, b, odds, mean))
  total <- NaN
  total <- .derive_patched(total, peak <= 650.0, .derive_recurred_above, a, b, odds, mean, start, r, peak)
  total <- .derive_patched(total, is.na(total), .derive_sampled_of_above_term, peak, a, b, odds, mean, start, r)
  total
}

.derive_ncf_tail <- function(x, df1, df2, nc, upper) {
  # P(F <= x), or P(F > x).
  df2 <- .derive_choose(df2 == df2, pmin(df2, 1.461501637330903e+48), NaN)
  valid <- .derive_is_f_law(x, df1, df2, nc)
  odds <- x * df1 / df2
  mean <- 0.5 * pmin(nc, 1e+28)
  below <- .derive_choose(x > 0.0, 1.0, 0.0)
  below <- .derive_patched(below, valid & (x > 0.0) & (x < Inf), .derive_mixed_below, 0.5 * df1, 0.5 * df2, odds, mean, 0.0)
  tail <- .derive_choose(upper, 1.0 - below, below)
  tail <- .derive_patched(tail, valid & upper & (below > 0.9) & (x < Inf), .derive_mixed_above, 0.5 * df1, 0.5 * df2, odds, mean, 0.0, 0.0)
  .derive_choose(valid & (tail == tail), pmin(tail, 1.0), NaN)
}

.derive_case_9 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 - 3.0 - part_1 > 0.0
  part_3 <- -given_1
  part_4 <- .derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_2)
  .derive_choose(part_2, part_3, 0.0) + .derive_damped(.derive_choose(part_2, -part_4, part_4), part_3)
}

.derive_pretest_f_bias_value <- function(Delta, nu, F) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (F > 0.0) & (nu > 0.0), .derive_case_9, Delta, nu, F)
  part_1
}

.derive_case_10 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 - 5.0 - part_1 > 0.0
  part_3 <- given_3 - 3.0 - part_1 > 0.0
  part_4 <- .derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_3)
  part_5 <- .derive_choose(part_3, -part_4, part_4)
  part_6 <- .derive_choose(part_2, 1.0, .derive_choose(part_3, 1.0, 0.0))
  part_7 <- -part_1
  part_8 <- .derive_damped(.derive_damped(part_5, part_6 + part_5) + .derive_damped(part_5, part_6), part_7)
  part_9 <- .derive_ncf_tail(0.2 * given_3, 5.0, given_2, part_1, part_2)
  part_10 <- .derive_choose(part_2, 0.0, .derive_choose(part_3, part_1, 1.0)) + part_8 + .derive_damped(.derive_choose(part_2, -part_9, part_9), part_7)
  part_10 + .derive_damped(part_5, 2.0 * part_1 - 1.0)
}

.derive_pretest_f_variance_value <- function(Delta, nu, F) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (F > 0.0) & (nu > 0.0), .derive_case_10, Delta, nu, F)
  part_1
}

.derive_case_11 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 - 5.0 - part_1 > 0.0
  part_3 <- given_3 - 3.0 - part_1 > 0.0
  part_4 <- 2.0 * part_1
  part_5 <- .derive_ncf_tail(0.2 * given_3, 5.0, given_2, part_1, part_2)
  part_6 <- .derive_choose(part_2, part_1, .derive_choose(part_3, part_4, 1.0)) + .derive_damped(.derive_choose(part_2, -part_5, part_5), -part_1)
  part_7 <- .derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_3)
  part_6 + .derive_damped(.derive_choose(part_3, -part_7, part_7), part_4 - 1.0)
}

.derive_pretest_f_mse_value <- function(Delta, nu, F) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (F > 0.0) & (nu > 0.0), .derive_case_11, Delta, nu, F)
  part_1
}

.derive_case_12 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 - 5.0 - part_1 > 0.0
  part_3 <- given_3 - 3.0 - part_1 > 0.0
  part_4 <- 2.0 * part_1
  part_5 <- .derive_ncf_tail(0.2 * given_3, 5.0, given_2, part_1, part_2)
  part_6 <- .derive_choose(part_2, part_1, .derive_choose(part_3, part_4, 1.0)) + .derive_damped(.derive_choose(part_2, -part_5, part_5), -part_1)
  part_7 <- .derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_3)
  1.0 / (part_6 + .derive_damped(.derive_choose(part_3, -part_7, part_7), part_4 - 1.0))
}

.derive_pretest_f_efficiency_value <- function(Delta, nu, F) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (F > 0.0) & (nu > 0.0), .derive_case_12, Delta, nu, F)
  part_1
}

.derive_pretest_f_estimator_value <- function(Z, s, F) {
  .derive_choose((((Z == Z) & (s == s)) & (F == F)) & (F > 0.0), .derive_damped(.derive_choose(Z * Z > F * (s * s), 1.0, 0.0), Z), NaN)
}

.derive_gamma_ratio <- function(a, d) {
  # Gamma(a + d)/Gamma(a).
  .derive_choose(pmin(a, a + d) > 10.0, .derive_gamma_shift(a, d) * (a^d), gamma(a + d) / gamma(a))
}

.derive_stein_s_bias_value <- function(Delta, nu, c) {
  part_1 <- (-2.8284271247461903) * c * .derive_gamma_ratio(0.5 * nu, 0.5) * .derive_normal_centred(Delta, .derive_normal_density(Delta))
  .derive_choose((c > 0.0) & (nu > 0.0), part_1 / sqrt(nu), NaN)
}

.derive_stein_s_variance_value <- function(Delta, nu, c) {
  part_1 <- c * c
  part_2 <- .derive_gamma_ratio(0.5 * nu, 0.5)
  part_3 <- (nu + nu * part_1 - 2.0 * part_1 * (part_2 * part_2)) / nu
  part_4 <- .derive_normal_density(Delta)
  part_5 <- sqrt(nu)
  part_6 <- part_3 + .derive_damped(part_4, (-5.656854249492381) * c * part_2 / part_5)
  part_7 <- Delta > 0.0
  part_8 <- .derive_normal_tail(Delta, part_4)
  part_9 <- .derive_damped(.derive_choose(part_7, -part_8, part_8), (-2.8284271247461903) * c * part_2 / part_5)
  part_10 <- .derive_choose(part_7, (-1.4142135623730951) * c * part_2 / part_5, 1.4142135623730951 * c * part_2 / part_5)
  part_11 <- part_6 - .derive_damped(part_9, part_10 + part_9) - .derive_damped(part_9, part_10)
  .derive_choose((c > 0.0) & (nu > 0.0), part_11, NaN)
}

.derive_stein_s_mse_value <- function(Delta, nu, c) {
  part_1 <- (-5.656854249492381) * c * .derive_gamma_ratio(0.5 * nu, 0.5) / sqrt(nu)
  .derive_choose((c > 0.0) & (nu > 0.0), 1.0 + c * c + .derive_damped(.derive_normal_density(Delta), part_1), NaN)
}

.derive_stein_s_efficiency_value <- function(Delta, nu, c) {
  part_1 <- (-5.656854249492381) * c * .derive_gamma_ratio(0.5 * nu, 0.5) / sqrt(nu)
  .derive_choose((c > 0.0) & (nu > 0.0), 1.0 / (1.0 + c * c + .derive_damped(.derive_normal_density(Delta), part_1)), NaN)
}

.derive_stein_s_estimator_value <- function(Z, s, c) {
  .derive_choose(c > 0.0, Z - c * s * sign(Z), NaN)
}

.derive_slight_bend <- function(v) {
  # exp(2 v) - 1 - 2 v, where a large df would magnify its rounding.
  .derive_choose(abs(v) > 0.001, expm1(2.0 * v) - 2.0 * v, v * v * (2.0 + v * (4.0 / 3.0 + v * (2.0 / 3.0 + v * 4.0 / 15.0))))
}

.derive_tail_given_s <- function(s, t) {
  .derive_normal_tail(t, .derive_normal_density(t))
}

.derive_s_term_of_tail_given_s <- function(k, centre, width, x, df, nc) {
  t <- 0.2 * k - 8.1
  foot <- exp(-t - 2.5) / pmin(df, 1.0)
  v <- centre + width * (t - foot)
  s <- exp(v)
  bend <- s * s - 1.0 - 2.0 * v
  bend <- .derive_patched(bend, df > 500.0, .derive_slight_bend, v)
  .derive_tail_given_s(s, nc - x * s) * exp((-0.5) * df * bend) * (1.0 + foot)
}

.derive_over_s_of_tail_given_s <- function(x, df, nc, order) {
  # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
  power <- df + order
  curve <- df + x * x
  root <- sqrt(x * x * nc * nc + 4.0 * power * curve)
  peak <- .derive_choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve), 2.0 * power / (root - x * nc))
  width <- pmin(1.0 / sqrt(power + curve * peak * peak), 0.7)
  centre <- log(peak)
  total <- .derive_summed(84.0, .derive_s_term_of_tail_given_s, centre, width, x, df, nc)
  0.2 * width * total * sqrt(df / 3.141592653589793) * exp(-.derive_stirling_error(0.5 * df))
}

.derive_normal_cdf <- function(t) {
  # Phi(t).
  tail <- .derive_normal_tail(t, .derive_normal_density(t))
  .derive_choose(t > 0.0, 1.0 - tail, tail)
}

.derive_same_side_above <- function(b, odds, mean) {
  0.5 * (.derive_mixed_above(0.5, b, odds, mean, 0.0, 0.0) + .derive_mixed_above(0.5, b, odds, mean, 0.5, 0.0))
}

.derive_same_side_tail <- function(x, df, nc, upper) {
  # For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
  odds <- x * x / df
  mean <- 0.5 * pmin(nc * nc, 1e+28)
  b <- 0.5 * df
  below <- .derive_normal_cdf(-nc) + 0.5 * (.derive_mixed_below(0.5, b, odds, mean, 0.0) + .derive_mixed_below(0.5, b, odds, mean, 0.5))
  tail <- .derive_choose(upper, 1.0 - below, below)
  tail <- .derive_patched(tail, upper & (below > 0.9), .derive_same_side_above, b, odds, mean)
  tail
}

.derive_nct_tail <- function(x, df, nc, upper) {
  # P(T <= x), or P(T > x).
  df <- .derive_choose(df == df, pmin(df, 1.461501637330903e+48), NaN)
  size <- .derive_choose(abs(x) < 1e-100, 0.0, abs(x))
  valid <- .derive_is_f_law(size * size, 1.0, df, nc * nc) & ((size < 1e+150) | (size == Inf) | (df > 2.0))
  shift <- .derive_choose(x < 0.0, -nc, nc)
  outer <- upper != (x < 0.0)
  far <- 0.0
  far <- .derive_patched(far, valid & (shift < 0.0) & (shift > -40.0) & (size < 1e+150), .derive_over_s_of_tail_given_s, size, df, shift, 0.0)
  tail <- .derive_choose(outer, far, 1.0 - far)
  tail <- .derive_patched(tail, valid & (shift >= 0.0) & (size * size < Inf), .derive_same_side_tail, size, df, shift, outer)
  .derive_choose(valid, tail, NaN)
}

.derive_recurred_density <- function(a, b, odds, mean, start, peak) {
  last <- .derive_last_index(max(peak))
  pull <- mean / (1.0 + 1.0 / odds)
  term <- exp(.derive_log_beta_density(a + start, b, odds)) * .derive_poisson_weight(start, mean)
  usable <- (term > 1e-280) | (mean == 0.0)
  total <- term
  j <- start
  while (j < last) {
    term <- term * (pull * ((a + b + j) / ((a + j) * (j + 1.0))))
    total <- total + term
    j <- j + 1.0
  }
  .derive_choose(usable, total, NaN)
}

.derive_density_term <- function(k, first, stride, a, b, odds, mean, r) {
  j <- first + k * stride
  .derive_poisson_weight(j, mean) * exp(.derive_log_beta_density(a + j, b, odds))
}

.derive_strided_of_density_term <- function(peak, a, b, odds, mean, start, r) {
  # The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
  stride <- .derive_choose(peak > 45.0, (2.0^floor(log(0.5 * sqrt(peak)) / log(2.0))), 1.0)
  first <- stride * floor(pmax(peak - 9.0 * sqrt(peak), 0.0) / stride)
  count <- max(floor((.derive_last_index(peak) - first) / stride) + 2.0)
  total <- .derive_summed(count, .derive_density_term, first + start, stride, a, b, odds, mean, r)
  stride * total
}

.derive_sampled_of_density_term <- function(peak, a, b, odds, mean, start, r) {
  # A sum whose largest term underflows is 0.
  total <- .derive_density_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r)
  total <- .derive_patched(total, total > 0.0, .derive_strided_of_density_term, peak, a, b, odds, mean, start, r)
  total
}

.derive_mixed_density <- function(a, b, odds, mean, start) {
  # The mixture of the density of log G.
  peak <- .derive_balance(a, b, odds, mean)
  total <- NaN
  total <- .derive_patched(total, pmax(peak, mean) <= 650.0, .derive_recurred_density, a, b, odds, mean, start, peak)
  total <- .derive_patched(total, is.na(total), .derive_sampled_of_density_term, peak, a, b, odds, mean, start, 0.0)
  total
}

.derive_same_side_density <- function(x, df, mean) {
  odds <- x * x / df
  (.derive_mixed_density(0.5, 0.5 * df, odds, mean, 0.0) + .derive_mixed_density(0.5, 0.5 * df, odds, mean, 0.5)) / x
}

.derive_density_given_s <- function(s, t) {
  s * .derive_normal_density(t)
}

.derive_s_term_of_density_given_s <- function(k, centre, width, x, df, nc) {
  t <- 0.2 * k - 8.1
  foot <- exp(-t - 2.5) / pmin(df, 1.0)
  v <- centre + width * (t - foot)
  s <- exp(v)
  bend <- s * s - 1.0 - 2.0 * v
  bend <- .derive_patched(bend, df > 500.0, .derive_slight_bend, v)
  .derive_density_given_s(s, nc - x * s) * exp((-0.5) * df * bend) * (1.0 + foot)
}

.derive_over_s_of_density_given_s <- function(x, df, nc, order) {
  # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
  power <- df + order
  curve <- df + x * x
  root <- sqrt(x * x * nc * nc + 4.0 * power * curve)
  peak <- .derive_choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve), 2.0 * power / (root - x * nc))
  width <- pmin(1.0 / sqrt(power + curve * peak * peak), 0.7)
  centre <- log(peak)
  total <- .derive_summed(84.0, .derive_s_term_of_density_given_s, centre, width, x, df, nc)
  0.2 * width * total * sqrt(df / 3.141592653589793) * exp(-.derive_stirling_error(0.5 * df))
}

.derive_nct_density <- function(x, df, nc) {
  # The density of T.
  density <- .derive_choose((df > 0.0) & (x == x) & (nc == nc), 0.0, NaN)
  finite <- (df > 0.0) & (abs(x) < Inf) & (abs(nc) < 1e+100)
  mixed <- (x * nc > 0.0) & (abs(x) > 1e-100) & (abs(nc) < 30.0)
  density <- .derive_patched(density, finite & mixed, .derive_same_side_density, abs(x), pmin(df, 1.461501637330903e+48), 0.5 * nc * nc)
  density <- .derive_patched(density, finite & (!.derive_holds(mixed)), .derive_over_s_of_density_given_s, x, pmin(df, 1.461501637330903e+48), nc, 1.0)
  density
}

.derive_case_13 <- function(given_1, given_2, given_3) {
  part_1 <- -given_1
  part_2 <- sqrt(given_2)
  part_3 <- 1.0 + given_2
  part_4 <- sqrt(part_3)
  part_5 <- given_3 * part_4 / part_2
  part_6 <- part_1 - part_5 > 0.0
  part_7 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_8 <- 1.4142135623730951 * given_3 * part_7 / part_2
  part_9 <- part_1 - given_3 > 0.0
  part_10 <- given_3 - given_1 > 0.0
  part_11 <- part_5 - given_1 > 0.0
  part_12 <- .derive_choose(part_11, 0.0, (-1.4142135623730951) * given_3 * part_7 / part_2)
  part_13 <- .derive_choose(part_6, part_8, .derive_choose(part_9, 0.0, .derive_choose(part_10, part_1, part_12)))
  part_14 <- .derive_nct_tail(given_3, given_2, given_1, part_10)
  part_15 <- .derive_nct_tail(-given_3, given_2, given_1, part_9)
  part_16 <- part_13 + .derive_damped(.derive_choose(part_10, -part_14, part_14), part_1) + .derive_damped(.derive_choose(part_9, -part_15, part_15), given_1)
  part_17 <- .derive_nct_tail(part_5, part_3, given_1, part_11)
  part_18 <- .derive_nct_tail(-part_5, part_3, given_1, part_6)
  part_19 <- part_16 + .derive_damped(.derive_choose(part_11, -part_17, part_17), part_8) + .derive_damped(.derive_choose(part_6, -part_18, part_18), part_8)
  part_20 <- -(given_1 * given_3 / given_2)
  part_21 <- part_19 + .derive_damped(.derive_nct_density(given_3, given_2, given_1), part_20) + .derive_damped(.derive_nct_density(given_3, given_2, part_1), part_20)
  part_22 <- given_2 * given_2
  part_23 <- given_2 + given_3 * given_3
  part_24 <- .derive_damped(.derive_nct_density(part_5, part_3, given_1), 1.4142135623730951 * part_4 * part_23 * part_7 / part_22)
  part_25 <- .derive_damped(.derive_nct_density(part_5, part_3, part_1), (-1.4142135623730951) * part_4 * part_23 * part_7 / part_22)
  part_21 + part_24 + part_25
}

.derive_lasso_s_bias_value <- function(Delta, nu, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (lam > 0.0) & (nu > 0.0), .derive_case_13, Delta, nu, lam)
  part_1
}

.derive_case_14 <- function(given_1, given_2, given_3) {
  part_1 <- -given_1
  part_2 <- sqrt(given_2)
  part_3 <- 2.0 + given_2
  part_4 <- given_3 * sqrt(part_3) / part_2
  part_5 <- part_1 - part_4 > 0.0
  part_6 <- given_3 * given_3
  part_7 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_8 <- 2.0 * part_6 * (part_7 * part_7)
  part_9 <- (given_2 + given_2 * part_6 - part_8) / given_2
  part_10 <- 1.0 + given_2
  part_11 <- sqrt(part_10)
  part_12 <- given_3 * part_11 / part_2
  part_13 <- part_1 - part_12 > 0.0
  part_14 <- -((part_8 - given_2) / given_2)
  part_15 <- part_1 - given_3 > 0.0
  part_16 <- given_3 - given_1 > 0.0
  part_17 <- part_12 - given_1 > 0.0
  part_18 <- part_4 - given_1 > 0.0
  part_19 <- .derive_choose(part_16, 0.0, .derive_choose(part_17, 1.0, .derive_choose(part_18, part_14, part_9)))
  part_20 <- .derive_choose(part_5, part_9, .derive_choose(part_13, part_14, .derive_choose(part_15, 1.0, part_19)))
  part_21 <- .derive_nct_tail(given_3, given_2, given_1, part_16)
  part_22 <- .derive_choose(part_16, -part_21, part_21)
  part_23 <- given_1 * given_1
  part_24 <- .derive_nct_tail(-given_3, given_2, given_1, part_15)
  part_25 <- .derive_choose(part_15, -part_24, part_24)
  part_26 <- part_20 + .derive_damped(part_22, part_23 - 1.0) + .derive_damped(part_25, 1.0 - part_23)
  part_27 <- .derive_nct_tail(part_4, part_3, given_1, part_18)
  part_28 <- .derive_nct_tail(-part_4, part_3, given_1, part_5)
  part_29 <- part_26 + .derive_damped(.derive_choose(part_18, -part_27, part_27), -part_6) + .derive_damped(.derive_choose(part_5, -part_28, part_28), part_6)
  part_30 <- .derive_nct_density(given_3, given_2, given_1)
  part_31 <- given_3 * (part_23 - given_2) / given_2
  part_32 <- .derive_nct_density(given_3, given_2, part_1)
  part_33 <- .derive_nct_density(part_12, part_10, given_1)
  part_34 <- given_2 * given_2
  part_35 <- given_2 + part_6
  part_36 <- (-1.4142135623730951) * given_1 * part_11 * part_35 * part_7 / part_34
  part_37 <- part_29 + .derive_damped(part_30, part_31) + .derive_damped(part_32, part_31) + .derive_damped(part_33, part_36)
  part_38 <- .derive_nct_density(part_12, part_10, part_1)
  part_39 <- 1.4142135623730951 * given_1 * part_11 * part_35 * part_7 / part_34
  part_40 <- .derive_damped(part_22, part_1)
  part_41 <- .derive_damped(part_25, given_1)
  part_42 <- .derive_nct_tail(part_12, part_10, given_1, part_17)
  part_43 <- 1.4142135623730951 * given_3 * part_7 / part_2
  part_44 <- .derive_damped(.derive_choose(part_17, -part_42, part_42), part_43)
  part_45 <- .derive_nct_tail(-part_12, part_10, given_1, part_13)
  part_46 <- .derive_damped(.derive_choose(part_13, -part_45, part_45), part_43)
  part_47 <- -(given_1 * given_3 / given_2)
  part_48 <- .derive_damped(part_30, part_47)
  part_49 <- .derive_damped(part_32, part_47)
  part_50 <- .derive_damped(part_33, 1.4142135623730951 * part_11 * part_35 * part_7 / part_34)
  part_51 <- part_40 + part_41 + part_44 + part_46 + part_48 + part_49 + part_50
  part_52 <- .derive_damped(part_38, (-1.4142135623730951) * part_11 * part_35 * part_7 / part_34)
  part_53 <- part_51 + part_52
  part_54 <- .derive_choose(part_17, 0.0, (-1.4142135623730951) * given_3 * part_7 / part_2)
  part_55 <- .derive_choose(part_13, part_43, .derive_choose(part_15, 0.0, .derive_choose(part_16, part_1, part_54)))
  part_56 <- .derive_choose(part_5, part_43, part_55)
  part_57 <- part_56 + part_40 + part_41 + part_44 + part_46 + part_48 + part_49
  part_58 <- part_37 + .derive_damped(part_38, part_39) - .derive_damped(part_53, part_57 + part_50 + part_52)
  part_58 - .derive_damped(part_53, part_56)
}

.derive_lasso_s_variance_value <- function(Delta, nu, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (lam > 0.0) & (nu > 0.0), .derive_case_14, Delta, nu, lam)
  part_1
}

.derive_case_15 <- function(given_1, given_2, given_3) {
  part_1 <- -given_1
  part_2 <- sqrt(given_2)
  part_3 <- 2.0 + given_2
  part_4 <- given_3 * sqrt(part_3) / part_2
  part_5 <- part_1 - part_4 > 0.0
  part_6 <- given_3 * given_3
  part_7 <- 1.0 + part_6
  part_8 <- part_1 - given_3 > 0.0
  part_9 <- given_3 - given_1 > 0.0
  part_10 <- given_1 * given_1
  part_11 <- part_4 - given_1 > 0.0
  part_12 <- .derive_choose(part_8, 1.0, .derive_choose(part_9, part_10, .derive_choose(part_11, 1.0, part_7)))
  part_13 <- .derive_nct_tail(given_3, given_2, given_1, part_9)
  part_14 <- .derive_choose(part_5, part_7, part_12) + .derive_damped(.derive_choose(part_9, -part_13, part_13), part_10 - 1.0)
  part_15 <- .derive_nct_tail(-given_3, given_2, given_1, part_8)
  part_16 <- part_14 + .derive_damped(.derive_choose(part_8, -part_15, part_15), 1.0 - part_10)
  part_17 <- .derive_nct_tail(part_4, part_3, given_1, part_11)
  part_18 <- .derive_nct_tail(-part_4, part_3, given_1, part_5)
  part_19 <- part_16 + .derive_damped(.derive_choose(part_11, -part_17, part_17), -part_6) + .derive_damped(.derive_choose(part_5, -part_18, part_18), part_6)
  part_20 <- given_3 * (part_10 - given_2) / given_2
  part_21 <- part_19 + .derive_damped(.derive_nct_density(given_3, given_2, given_1), part_20) + .derive_damped(.derive_nct_density(given_3, given_2, part_1), part_20)
  part_22 <- 1.0 + given_2
  part_23 <- sqrt(part_22)
  part_24 <- given_3 * part_23 / part_2
  part_25 <- given_2 * given_2
  part_26 <- given_2 + part_6
  part_27 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_28 <- (-1.4142135623730951) * given_1 * part_23 * part_26 * part_27 / part_25
  part_29 <- 1.4142135623730951 * given_1 * part_23 * part_26 * part_27 / part_25
  part_21 + .derive_damped(.derive_nct_density(part_24, part_22, given_1), part_28) + .derive_damped(.derive_nct_density(part_24, part_22, part_1), part_29)
}

.derive_lasso_s_mse_value <- function(Delta, nu, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (lam > 0.0) & (nu > 0.0), .derive_case_15, Delta, nu, lam)
  part_1
}

.derive_case_16 <- function(given_1, given_2, given_3) {
  part_1 <- -given_1
  part_2 <- sqrt(given_2)
  part_3 <- 2.0 + given_2
  part_4 <- given_3 * sqrt(part_3) / part_2
  part_5 <- part_1 - part_4 > 0.0
  part_6 <- given_3 * given_3
  part_7 <- 1.0 + part_6
  part_8 <- part_1 - given_3 > 0.0
  part_9 <- given_3 - given_1 > 0.0
  part_10 <- given_1 * given_1
  part_11 <- part_4 - given_1 > 0.0
  part_12 <- .derive_choose(part_8, 1.0, .derive_choose(part_9, part_10, .derive_choose(part_11, 1.0, part_7)))
  part_13 <- .derive_nct_tail(given_3, given_2, given_1, part_9)
  part_14 <- .derive_choose(part_5, part_7, part_12) + .derive_damped(.derive_choose(part_9, -part_13, part_13), part_10 - 1.0)
  part_15 <- .derive_nct_tail(-given_3, given_2, given_1, part_8)
  part_16 <- part_14 + .derive_damped(.derive_choose(part_8, -part_15, part_15), 1.0 - part_10)
  part_17 <- .derive_nct_tail(part_4, part_3, given_1, part_11)
  part_18 <- .derive_nct_tail(-part_4, part_3, given_1, part_5)
  part_19 <- part_16 + .derive_damped(.derive_choose(part_11, -part_17, part_17), -part_6) + .derive_damped(.derive_choose(part_5, -part_18, part_18), part_6)
  part_20 <- given_3 * (part_10 - given_2) / given_2
  part_21 <- part_19 + .derive_damped(.derive_nct_density(given_3, given_2, given_1), part_20) + .derive_damped(.derive_nct_density(given_3, given_2, part_1), part_20)
  part_22 <- 1.0 + given_2
  part_23 <- sqrt(part_22)
  part_24 <- given_3 * part_23 / part_2
  part_25 <- given_2 * given_2
  part_26 <- given_2 + part_6
  part_27 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_28 <- (-1.4142135623730951) * given_1 * part_23 * part_26 * part_27 / part_25
  part_29 <- 1.4142135623730951 * given_1 * part_23 * part_26 * part_27 / part_25
  part_30 <- part_21 + .derive_damped(.derive_nct_density(part_24, part_22, given_1), part_28) + .derive_damped(.derive_nct_density(part_24, part_22, part_1), part_29)
  1.0 / part_30
}

.derive_lasso_s_efficiency_value <- function(Delta, nu, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, (lam > 0.0) & (nu > 0.0), .derive_case_16, Delta, nu, lam)
  part_1
}

.derive_lasso_s_estimator_value <- function(Z, s, lam) {
  .derive_choose((((Z == Z) & (s == s)) & (lam == lam)) & (lam > 0.0), pmax(0.0, abs(Z) - lam * s) * sign(Z), NaN)
}

.derive_case_17 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- -given_1
  part_2 <- sqrt(given_2)
  part_3 <- 1.0 + given_2
  part_4 <- sqrt(part_3)
  part_5 <- given_4 * part_4 / part_2
  part_6 <- part_1 - part_5 > 0.0
  part_7 <- 1.0 + given_3
  part_8 <- .derive_damped(-(given_3 / part_7), given_1)
  part_9 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_10 <- 1.4142135623730951 * given_4 * part_9 / (part_2 * part_7)
  part_11 <- part_1 - given_4 > 0.0
  part_12 <- given_4 - given_1 > 0.0
  part_13 <- part_5 - given_1 > 0.0
  part_14 <- .derive_choose(part_11, part_8, .derive_choose(part_12, part_1, .derive_choose(part_13, part_8, part_8 - part_10)))
  part_15 <- .derive_nct_tail(given_4, given_2, given_1, part_12)
  part_16 <- given_1 / part_7
  part_17 <- .derive_choose(part_6, part_8 + part_10, part_14) + .derive_damped(.derive_choose(part_12, -part_15, part_15), -part_16)
  part_18 <- .derive_nct_tail(-given_4, given_2, given_1, part_11)
  part_19 <- .derive_nct_tail(part_5, part_3, given_1, part_13)
  part_20 <- part_17 + .derive_damped(.derive_choose(part_11, -part_18, part_18), part_16) + .derive_damped(.derive_choose(part_13, -part_19, part_19), part_10)
  part_21 <- .derive_nct_tail(-part_5, part_3, given_1, part_6)
  part_22 <- -(given_1 * given_4 / (given_2 * part_7))
  part_23 <- part_20 + .derive_damped(.derive_choose(part_6, -part_21, part_21), part_10) + .derive_damped(.derive_nct_density(given_4, given_2, given_1), part_22)
  part_24 <- given_2 + given_4 * given_4
  part_25 <- given_2 * given_2 * part_7
  part_26 <- .derive_damped(.derive_nct_density(part_5, part_3, given_1), 1.4142135623730951 * part_4 * part_24 * part_9 / part_25)
  part_27 <- part_23 + .derive_damped(.derive_nct_density(given_4, given_2, part_1), part_22) + part_26
  part_28 <- .derive_damped(.derive_nct_density(part_5, part_3, part_1), (-1.4142135623730951) * part_4 * part_24 * part_9 / part_25)
  part_27 + part_28
}

.derive_elastic_net_s_bias_value <- function(Delta, nu, k, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), .derive_case_17, Delta, nu, k, lam)
  part_1
}

.derive_case_18 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_4 - given_1 > 0.0
  part_2 <- .derive_nct_tail(given_4, given_2, given_1, part_1)
  part_3 <- .derive_choose(part_1, -part_2, part_2)
  part_4 <- 1.0 + given_3
  part_5 <- part_4 * part_4
  part_6 <- given_1 * given_1
  part_7 <- 2.0 * given_3
  part_8 <- (1.0 + part_6 * (-1.0 - part_7)) / part_5
  part_9 <- .derive_damped(part_3, -part_8)
  part_10 <- -given_1
  part_11 <- part_10 - given_4 > 0.0
  part_12 <- .derive_nct_tail(-given_4, given_2, given_1, part_11)
  part_13 <- .derive_choose(part_11, -part_12, part_12)
  part_14 <- .derive_damped(part_13, part_8)
  part_15 <- sqrt(given_2)
  part_16 <- 1.0 + given_2
  part_17 <- sqrt(part_16)
  part_18 <- given_4 * part_17 / part_15
  part_19 <- part_18 - given_1 > 0.0
  part_20 <- .derive_nct_tail(part_18, part_16, given_1, part_19)
  part_21 <- .derive_choose(part_19, -part_20, part_20)
  part_22 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_23 <- (-2.8284271247461903) * given_1 * given_3 * given_4 * part_22 / (part_15 * part_5)
  part_24 <- .derive_damped(part_21, part_23)
  part_25 <- 2.0 + given_2
  part_26 <- given_4 * sqrt(part_25) / part_15
  part_27 <- part_26 - given_1 > 0.0
  part_28 <- .derive_nct_tail(part_26, part_25, given_1, part_27)
  part_29 <- given_4 * given_4
  part_30 <- part_29 / part_5
  part_31 <- .derive_damped(.derive_choose(part_27, -part_28, part_28), -part_30)
  part_32 <- part_10 - part_18 > 0.0
  part_33 <- .derive_nct_tail(-part_18, part_16, given_1, part_32)
  part_34 <- .derive_choose(part_32, -part_33, part_33)
  part_35 <- .derive_damped(part_34, part_23)
  part_36 <- abs(part_9) + abs(part_14) + abs(part_24) + abs(part_31) + abs(part_35)
  part_37 <- part_10 - part_26 > 0.0
  part_38 <- .derive_nct_tail(-part_26, part_25, given_1, part_37)
  part_39 <- .derive_damped(.derive_choose(part_37, -part_38, part_38), part_30)
  part_40 <- 2.0 * part_29 * (part_22 * part_22)
  part_41 <- given_2 * part_5
  part_42 <- (given_2 + given_2 * part_29 - part_40) / part_41
  part_43 <- -((part_40 - given_2) / part_41)
  part_44 <- 1.0 / part_5
  part_45 <- .derive_choose(part_1, 0.0, .derive_choose(part_19, part_44, .derive_choose(part_27, part_43, part_42)))
  part_46 <- .derive_choose(part_37, part_42, .derive_choose(part_32, part_43, .derive_choose(part_11, part_44, part_45)))
  part_47 <- part_46 + part_9 + part_14 + part_24 + part_31 + part_35 + part_39
  part_48 <- .derive_nct_density(given_4, given_2, given_1)
  part_49 <- given_4 * (part_6 + part_7 * part_6 - given_2) / part_41
  part_50 <- .derive_nct_density(given_4, given_2, part_10)
  part_51 <- .derive_nct_density(part_18, part_16, given_1)
  part_52 <- given_2 * given_2
  part_53 <- 1.0 + part_7
  part_54 <- given_2 + part_29
  part_55 <- (-1.4142135623730951) * given_1 * part_17 * part_53 * part_54 * part_22
  part_56 <- part_52 * part_5
  part_57 <- part_47 + .derive_damped(part_48, part_49) + .derive_damped(part_50, part_49) + .derive_damped(part_51, part_55 / part_56)
  part_58 <- .derive_nct_density(part_18, part_16, part_10)
  part_59 <- 1.4142135623730951 * given_1 * part_17 * part_53 * part_54 * part_22
  part_60 <- given_1 / part_4
  part_61 <- .derive_damped(part_3, -part_60)
  part_62 <- .derive_damped(part_13, part_60)
  part_63 <- 1.4142135623730951 * given_4 * part_22 / (part_15 * part_4)
  part_64 <- .derive_damped(part_21, part_63)
  part_65 <- .derive_damped(part_34, part_63)
  part_66 <- -(given_1 * given_4 / (given_2 * part_4))
  part_67 <- .derive_damped(part_48, part_66)
  part_68 <- .derive_damped(part_50, part_66)
  part_69 <- part_52 * part_4
  part_70 <- .derive_damped(part_51, 1.4142135623730951 * part_17 * part_54 * part_22 / part_69)
  part_71 <- part_61 + part_62 + part_64 + part_65 + part_67 + part_68 + part_70
  part_72 <- .derive_damped(part_58, (-1.4142135623730951) * part_17 * part_54 * part_22 / part_69)
  part_73 <- part_71 + part_72
  part_74 <- .derive_damped(-(given_3 / part_4), given_1)
  part_75 <- part_74 + part_63
  part_76 <- .derive_choose(part_11, part_74, .derive_choose(part_1, part_10, .derive_choose(part_19, part_74, part_74 - part_63)))
  part_77 <- .derive_choose(part_37, part_75, .derive_choose(part_32, part_75, part_76))
  part_78 <- part_77 + part_61 + part_62 + part_64 + part_65 + part_67 + part_68
  part_79 <- part_57 + .derive_damped(part_58, part_59 / part_56) - .derive_damped(part_73, part_78 + part_70 + part_72)
  part_80 <- part_79 - .derive_damped(part_73, part_77)
  part_81 <- part_36 + abs(part_39) > 1000000000.0 * pmax(abs(part_80), 1.0)
  .derive_choose(part_81, NaN, part_80)
}

.derive_elastic_net_s_variance_value <- function(Delta, nu, k, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), .derive_case_18, Delta, nu, k, lam)
  part_1
}

.derive_case_19 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_4 - given_1 > 0.0
  part_2 <- .derive_nct_tail(given_4, given_2, given_1, part_1)
  part_3 <- 1.0 + given_3
  part_4 <- part_3 * part_3
  part_5 <- given_1 * given_1
  part_6 <- 2.0 * given_3
  part_7 <- (1.0 + part_5 * (-1.0 - part_6)) / part_4
  part_8 <- .derive_damped(.derive_choose(part_1, -part_2, part_2), -part_7)
  part_9 <- -given_1
  part_10 <- part_9 - given_4 > 0.0
  part_11 <- .derive_nct_tail(-given_4, given_2, given_1, part_10)
  part_12 <- .derive_damped(.derive_choose(part_10, -part_11, part_11), part_7)
  part_13 <- sqrt(given_2)
  part_14 <- 1.0 + given_2
  part_15 <- sqrt(part_14)
  part_16 <- given_4 * part_15 / part_13
  part_17 <- part_16 - given_1 > 0.0
  part_18 <- .derive_nct_tail(part_16, part_14, given_1, part_17)
  part_19 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_20 <- (-2.8284271247461903) * given_1 * given_3 * given_4 * part_19 / (part_13 * part_4)
  part_21 <- .derive_damped(.derive_choose(part_17, -part_18, part_18), part_20)
  part_22 <- 2.0 + given_2
  part_23 <- given_4 * sqrt(part_22) / part_13
  part_24 <- part_23 - given_1 > 0.0
  part_25 <- .derive_nct_tail(part_23, part_22, given_1, part_24)
  part_26 <- given_4 * given_4
  part_27 <- part_26 / part_4
  part_28 <- .derive_damped(.derive_choose(part_24, -part_25, part_25), -part_27)
  part_29 <- part_9 - part_16 > 0.0
  part_30 <- .derive_nct_tail(-part_16, part_14, given_1, part_29)
  part_31 <- .derive_damped(.derive_choose(part_29, -part_30, part_30), part_20)
  part_32 <- abs(part_8) + abs(part_12) + abs(part_21) + abs(part_28) + abs(part_31)
  part_33 <- part_9 - part_23 > 0.0
  part_34 <- .derive_nct_tail(-part_23, part_22, given_1, part_33)
  part_35 <- .derive_damped(.derive_choose(part_33, -part_34, part_34), part_27)
  part_36 <- 2.0 * part_26 * (part_19 * part_19)
  part_37 <- given_2 * part_4
  part_38 <- (given_2 + given_2 * part_26 - part_36) / part_37
  part_39 <- abs(given_1) > 1e+30
  part_40 <- 2.8284271247461903 * given_3 * given_4 * part_13 * part_19
  part_41 <- part_36 / given_1
  part_42 <- given_3 * given_3
  part_43 <- given_2 * part_42
  part_44 <- .derive_damped(part_40, given_1)
  part_45 <- .derive_choose(part_39, .derive_damped((part_40 - part_41) / given_1 - part_43, part_5), .derive_damped(-part_43, part_5) + part_44 - part_36)
  part_46 <- part_45 / part_37
  part_47 <- (part_36 - given_2) / part_37
  part_48 <- 1.0 / part_4 + .derive_damped(part_42 / part_4, part_5)
  part_49 <- .derive_choose(part_39, .derive_damped(part_43 + (part_41 + part_40) / given_1, part_5), part_36 + .derive_damped(part_43, part_5) + part_44)
  part_50 <- part_49 / part_37
  part_51 <- .derive_choose(part_17, part_48, .derive_choose(part_24, part_50 - part_47, part_38 + part_50))
  part_52 <- .derive_choose(part_29, -part_47 - part_46, .derive_choose(part_10, part_48, .derive_choose(part_1, part_5, part_51)))
  part_53 <- .derive_choose(part_33, part_38 - part_46, part_52) + part_8 + part_12 + part_21
  part_54 <- given_4 * (part_5 + part_6 * part_5 - given_2) / part_37
  part_55 <- part_53 + part_28 + part_31 + part_35 + .derive_damped(.derive_nct_density(given_4, given_2, given_1), part_54)
  part_56 <- 1.0 + part_6
  part_57 <- given_2 + part_26
  part_58 <- (-1.4142135623730951) * given_1 * part_15 * part_56 * part_57 * part_19
  part_59 <- given_2 * given_2 * part_4
  part_60 <- part_55 + .derive_damped(.derive_nct_density(given_4, given_2, part_9), part_54) + .derive_damped(.derive_nct_density(part_16, part_14, given_1), part_58 / part_59)
  part_61 <- 1.4142135623730951 * given_1 * part_15 * part_56 * part_57 * part_19
  part_62 <- part_60 + .derive_damped(.derive_nct_density(part_16, part_14, part_9), part_61 / part_59)
  part_63 <- part_32 + abs(part_35) > 1000000000.0 * pmax(abs(part_62), 1.0)
  .derive_choose(part_63, NaN, part_62)
}

.derive_elastic_net_s_mse_value <- function(Delta, nu, k, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), .derive_case_19, Delta, nu, k, lam)
  part_1
}

.derive_case_20 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_4 - given_1 > 0.0
  part_2 <- .derive_nct_tail(given_4, given_2, given_1, part_1)
  part_3 <- 1.0 + given_3
  part_4 <- part_3 * part_3
  part_5 <- given_1 * given_1
  part_6 <- 2.0 * given_3
  part_7 <- (1.0 + part_5 * (-1.0 - part_6)) / part_4
  part_8 <- .derive_damped(.derive_choose(part_1, -part_2, part_2), -part_7)
  part_9 <- -given_1
  part_10 <- part_9 - given_4 > 0.0
  part_11 <- .derive_nct_tail(-given_4, given_2, given_1, part_10)
  part_12 <- .derive_damped(.derive_choose(part_10, -part_11, part_11), part_7)
  part_13 <- sqrt(given_2)
  part_14 <- 1.0 + given_2
  part_15 <- sqrt(part_14)
  part_16 <- given_4 * part_15 / part_13
  part_17 <- part_16 - given_1 > 0.0
  part_18 <- .derive_nct_tail(part_16, part_14, given_1, part_17)
  part_19 <- .derive_gamma_ratio(0.5 * given_2, 0.5)
  part_20 <- (-2.8284271247461903) * given_1 * given_3 * given_4 * part_19 / (part_13 * part_4)
  part_21 <- .derive_damped(.derive_choose(part_17, -part_18, part_18), part_20)
  part_22 <- 2.0 + given_2
  part_23 <- given_4 * sqrt(part_22) / part_13
  part_24 <- part_23 - given_1 > 0.0
  part_25 <- .derive_nct_tail(part_23, part_22, given_1, part_24)
  part_26 <- given_4 * given_4
  part_27 <- part_26 / part_4
  part_28 <- .derive_damped(.derive_choose(part_24, -part_25, part_25), -part_27)
  part_29 <- part_9 - part_16 > 0.0
  part_30 <- .derive_nct_tail(-part_16, part_14, given_1, part_29)
  part_31 <- .derive_damped(.derive_choose(part_29, -part_30, part_30), part_20)
  part_32 <- abs(part_8) + abs(part_12) + abs(part_21) + abs(part_28) + abs(part_31)
  part_33 <- part_9 - part_23 > 0.0
  part_34 <- .derive_nct_tail(-part_23, part_22, given_1, part_33)
  part_35 <- .derive_damped(.derive_choose(part_33, -part_34, part_34), part_27)
  part_36 <- 2.0 * part_26 * (part_19 * part_19)
  part_37 <- given_2 * part_4
  part_38 <- (given_2 + given_2 * part_26 - part_36) / part_37
  part_39 <- abs(given_1) > 1e+30
  part_40 <- 2.8284271247461903 * given_3 * given_4 * part_13 * part_19
  part_41 <- part_36 / given_1
  part_42 <- given_3 * given_3
  part_43 <- given_2 * part_42
  part_44 <- .derive_damped(part_40, given_1)
  part_45 <- .derive_choose(part_39, .derive_damped((part_40 - part_41) / given_1 - part_43, part_5), .derive_damped(-part_43, part_5) + part_44 - part_36)
  part_46 <- part_45 / part_37
  part_47 <- (part_36 - given_2) / part_37
  part_48 <- 1.0 / part_4 + .derive_damped(part_42 / part_4, part_5)
  part_49 <- .derive_choose(part_39, .derive_damped(part_43 + (part_41 + part_40) / given_1, part_5), part_36 + .derive_damped(part_43, part_5) + part_44)
  part_50 <- part_49 / part_37
  part_51 <- .derive_choose(part_17, part_48, .derive_choose(part_24, part_50 - part_47, part_38 + part_50))
  part_52 <- .derive_choose(part_29, -part_47 - part_46, .derive_choose(part_10, part_48, .derive_choose(part_1, part_5, part_51)))
  part_53 <- .derive_choose(part_33, part_38 - part_46, part_52) + part_8 + part_12 + part_21
  part_54 <- given_4 * (part_5 + part_6 * part_5 - given_2) / part_37
  part_55 <- part_53 + part_28 + part_31 + part_35 + .derive_damped(.derive_nct_density(given_4, given_2, given_1), part_54)
  part_56 <- 1.0 + part_6
  part_57 <- given_2 + part_26
  part_58 <- (-1.4142135623730951) * given_1 * part_15 * part_56 * part_57 * part_19
  part_59 <- given_2 * given_2 * part_4
  part_60 <- part_55 + .derive_damped(.derive_nct_density(given_4, given_2, part_9), part_54) + .derive_damped(.derive_nct_density(part_16, part_14, given_1), part_58 / part_59)
  part_61 <- 1.4142135623730951 * given_1 * part_15 * part_56 * part_57 * part_19
  part_62 <- part_60 + .derive_damped(.derive_nct_density(part_16, part_14, part_9), part_61 / part_59)
  part_63 <- part_32 + abs(part_35) > 1000000000.0 * pmax(abs(part_62), 1.0)
  1.0 / .derive_choose(part_63, NaN, part_62)
}

.derive_elastic_net_s_efficiency_value <- function(Delta, nu, k, lam) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), .derive_case_20, Delta, nu, k, lam)
  part_1
}

.derive_elastic_net_s_estimator_value <- function(Z, s, k, lam) {
  part_1 <- ((((Z == Z) & (s == s)) & (lam == lam)) & (lam > 0.0)) & (k > 0.0)
  .derive_choose(part_1, pmax(0.0, abs(Z) - lam * s) * sign(Z) / (1.0 + k), NaN)
}

.derive_ncf_scaled_moment <- function(x, r, df1, df2, nc) {
  # (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
  df2 <- .derive_choose(df2 == df2, pmin(df2, 1.461501637330903e+48), NaN)
  valid <- .derive_is_f_law(x, df1, df2, nc) & (abs(r) < Inf) & ((df1 > 2.0 * r) | (x > 0.0)) & (df2 > (-2.0) * r)
  mean <- 0.5 * pmin(nc, 1e+28)
  mixed <- 0.0
  mixed <- .derive_patched(mixed, valid & (x < Inf), .derive_mixed_above, 0.5 * df1, 0.5 * df2, pmax(x, 0.0) * df1 / df2, mean, 0.0, r)
  .derive_choose(valid, mixed * ((0.5 * df1 + mean)^r), NaN)
}

.derive_case_21 <- function(given_1, given_2, given_3) {
  part_1 <- 2.0 + given_2
  part_2 <- given_1 * given_1
  part_3 <- given_3 * .derive_ncf_scaled_moment(0.0, 1.0, part_1, Inf, part_2) / (part_1 + part_2)
  -part_3
}

.derive_james_stein_bias_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), .derive_case_21, Delta, p, c)
  part_1
}

.derive_case_22 <- function(given_1, given_2, given_3) {
  part_1 <- given_3 * given_3
  part_2 <- given_1 * given_1
  part_3 <- 2.0 + given_2
  part_4 <- part_1 / (1.0 + (2.0 * part_3 + part_3 * part_3 / part_2) / part_2)
  part_5 <- part_3 + part_2
  part_6 <- .derive_choose(abs(given_1) > 1e+30, .derive_damped(-part_4, 1.0 / part_2), -(part_2 * part_1 / (part_5 * part_5)))
  part_7 <- .derive_ncf_scaled_moment(0.0, 1.0, part_3, Inf, part_2)
  part_8 <- given_3 * (4.0 + given_3 - 2.0 * given_2) * .derive_ncf_scaled_moment(0.0, 1.0, given_2, Inf, part_2)
  given_2 + part_6 * .derive_damped(part_7, part_7) + part_8 / (given_2 + part_2)
}

.derive_james_stein_variance_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), .derive_case_22, Delta, p, c)
  part_1
}

.derive_case_23 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 * (4.0 + given_3 - 2.0 * given_2) * .derive_ncf_scaled_moment(0.0, 1.0, given_2, Inf, part_1)
  given_2 + part_2 / (given_2 + part_1)
}

.derive_james_stein_mse_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), .derive_case_23, Delta, p, c)
  part_1
}

.derive_case_24 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 * (4.0 + given_3 - 2.0 * given_2) * .derive_ncf_scaled_moment(0.0, 1.0, given_2, Inf, part_1)
  given_2 / (given_2 + part_2 / (given_2 + part_1))
}

.derive_james_stein_efficiency_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), .derive_case_24, Delta, p, c)
  part_1
}

.derive_james_stein_estimator_value <- function(norm_Z, c) {
  .derive_choose(c > 0.0, 1.0 - c / (norm_Z * norm_Z), NaN)
}

.derive_case_25 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 - 2.0 - given_2 - part_1 > 0.0
  part_3 <- 2.0 + given_2
  part_4 <- given_3 / part_3
  part_5 <- .derive_ncf_tail(part_4, part_3, Inf, part_1, part_2)
  part_6 <- given_3 * .derive_ncf_scaled_moment(part_4, 1.0, part_3, Inf, part_1) / (part_3 + part_1)
  .derive_choose(part_2, -1.0, 0.0) - .derive_choose(part_2, -part_5, part_5) - part_6
}

.derive_positive_part_bias_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), .derive_case_25, Delta, p, c)
  part_1
}

.derive_case_26 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- given_3 - 2.0 - given_2 - part_1 > 0.0
  part_3 <- 2.0 + given_2
  part_4 <- given_3 / part_3
  part_5 <- .derive_ncf_tail(part_4, part_3, Inf, part_1, part_2)
  part_6 <- .derive_choose(part_2, -part_5, part_5)
  part_7 <- .derive_ncf_scaled_moment(part_4, 1.0, part_3, Inf, part_1)
  part_8 <- given_3 - 4.0 - given_2 - part_1 > 0.0
  part_9 <- .derive_choose(part_8, 1.0, .derive_choose(part_2, 1.0, 0.0))
  part_10 <- abs(given_1) > 1e+30
  part_11 <- 1.0 + part_3 / part_1
  part_12 <- part_3 + part_1
  part_13 <- .derive_choose(part_10, -(given_3 / part_11), -(given_3 * part_1 / part_12))
  part_14 <- part_9 + part_6
  part_15 <- (.derive_damped(part_6, part_7) + .derive_damped(part_7, part_9)) * part_13 + part_13 * .derive_damped(part_7, part_14)
  part_16 <- 2.0 * given_3
  part_17 <- .derive_choose(part_10, part_16 / part_11, part_16 * part_1 / part_12) * part_7
  part_18 <- given_3 * given_3
  part_19 <- part_18 / (1.0 + (2.0 * part_3 + part_3 * part_3 / part_1) / part_1)
  part_20 <- .derive_choose(part_10, .derive_damped(-part_19, 1.0 / part_1), -(part_1 * part_18 / (part_12 * part_12)))
  part_21 <- given_3 / given_2
  part_22 <- part_18 * .derive_ncf_scaled_moment(part_21, 1.0, given_2, Inf, part_1) / (given_2 + part_1)
  part_23 <- given_3 - given_2 - part_1 > 0.0
  part_24 <- .derive_choose(part_2, part_1, .derive_choose(part_23, given_2, -(part_16 - given_2)))
  part_25 <- part_15 + part_17 + part_20 * .derive_damped(part_7, part_7) + part_22 + .derive_choose(part_8, 0.0, part_24)
  part_26 <- -part_1
  part_27 <- part_25 + .derive_damped(.derive_damped(part_6, part_14) + .derive_damped(part_6, part_9), part_26)
  part_28 <- .derive_ncf_tail(part_21, given_2, Inf, part_1, part_23)
  part_29 <- 4.0 + given_2
  part_30 <- .derive_ncf_tail(given_3 / part_29, part_29, Inf, part_1, part_8)
  part_31 <- part_27 + .derive_damped(.derive_choose(part_23, -part_28, part_28), part_16) + .derive_damped(.derive_choose(part_8, -part_30, part_30), part_26)
  part_31 + .derive_damped(part_6, 2.0 * part_1 - given_2)
}

.derive_positive_part_variance_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), .derive_case_26, Delta, p, c)
  part_1
}

.derive_case_27 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- 2.0 + given_2
  part_3 <- 2.0 * given_3
  part_4 <- .derive_choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / (part_2 + part_1))
  part_5 <- given_3 / part_2
  part_6 <- given_3 / given_2
  part_7 <- given_3 * given_3 * .derive_ncf_scaled_moment(part_6, 1.0, given_2, Inf, part_1)
  part_8 <- part_4 * .derive_ncf_scaled_moment(part_5, 1.0, part_2, Inf, part_1) + part_7 / (given_2 + part_1)
  part_9 <- given_3 - 4.0 - given_2 - part_1 > 0.0
  part_10 <- given_3 - 2.0 - given_2 - part_1 > 0.0
  part_11 <- 2.0 * part_1
  part_12 <- given_3 - given_2 - part_1 > 0.0
  part_13 <- .derive_choose(part_10, part_11, .derive_choose(part_12, given_2, -(part_3 - given_2)))
  part_14 <- .derive_ncf_tail(part_6, given_2, Inf, part_1, part_12)
  part_15 <- part_8 + .derive_choose(part_9, part_1, part_13) + .derive_damped(.derive_choose(part_12, -part_14, part_14), part_3)
  part_16 <- 4.0 + given_2
  part_17 <- .derive_ncf_tail(given_3 / part_16, part_16, Inf, part_1, part_9)
  part_18 <- .derive_ncf_tail(part_5, part_2, Inf, part_1, part_10)
  part_15 + .derive_damped(.derive_choose(part_9, -part_17, part_17), -part_1) + .derive_damped(.derive_choose(part_10, -part_18, part_18), part_11 - given_2)
}

.derive_positive_part_mse_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), .derive_case_27, Delta, p, c)
  part_1
}

.derive_case_28 <- function(given_1, given_2, given_3) {
  part_1 <- given_1 * given_1
  part_2 <- 2.0 + given_2
  part_3 <- 2.0 * given_3
  part_4 <- .derive_choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / (part_2 + part_1))
  part_5 <- given_3 / part_2
  part_6 <- given_3 / given_2
  part_7 <- given_3 * given_3 * .derive_ncf_scaled_moment(part_6, 1.0, given_2, Inf, part_1)
  part_8 <- part_4 * .derive_ncf_scaled_moment(part_5, 1.0, part_2, Inf, part_1) + part_7 / (given_2 + part_1)
  part_9 <- given_3 - 4.0 - given_2 - part_1 > 0.0
  part_10 <- given_3 - 2.0 - given_2 - part_1 > 0.0
  part_11 <- 2.0 * part_1
  part_12 <- given_3 - given_2 - part_1 > 0.0
  part_13 <- .derive_choose(part_10, part_11, .derive_choose(part_12, given_2, -(part_3 - given_2)))
  part_14 <- .derive_ncf_tail(part_6, given_2, Inf, part_1, part_12)
  part_15 <- part_8 + .derive_choose(part_9, part_1, part_13) + .derive_damped(.derive_choose(part_12, -part_14, part_14), part_3)
  part_16 <- 4.0 + given_2
  part_17 <- .derive_ncf_tail(given_3 / part_16, part_16, Inf, part_1, part_9)
  part_18 <- .derive_ncf_tail(part_5, part_2, Inf, part_1, part_10)
  part_19 <- part_15 + .derive_damped(.derive_choose(part_9, -part_17, part_17), -part_1) + .derive_damped(.derive_choose(part_10, -part_18, part_18), part_11 - given_2)
  given_2 / part_19
}

.derive_positive_part_efficiency_value <- function(Delta, p, c) {
  part_1 <- NaN
  part_1 <- .derive_patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), .derive_case_28, Delta, p, c)
  part_1
}

.derive_positive_part_estimator_value <- function(norm_Z, c) {
  .derive_choose(((norm_Z == norm_Z) & (c == c)) & (c > 0.0), pmax(0.0, 1.0 - c / (norm_Z * norm_Z)), NaN)
}

.derive_case_29 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- 2.0 + given_3
  part_2 <- given_1 * given_1
  part_3 <- given_4 * given_2 * .derive_ncf_scaled_moment(0.0, 1.0, part_1, Inf, part_2)
  -(part_3 / (part_1 + part_2))
}

.derive_james_stein_s_bias_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_29, Delta, nu, p, c)
  part_2
}

.derive_case_30 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_4 * given_4
  part_2 <- given_2 * given_2
  part_3 <- given_1 * given_1
  part_4 <- 2.0 + given_3
  part_5 <- part_1 * part_2 / (1.0 + (2.0 * part_4 + part_4 * part_4 / part_3) / part_3)
  part_6 <- part_4 + part_3
  part_7 <- .derive_choose(abs(given_1) > 1e+30, .derive_damped(-part_5, 1.0 / part_3), -(part_3 * part_1 * part_2 / (part_6 * part_6)))
  part_8 <- .derive_ncf_scaled_moment(0.0, 1.0, part_4, Inf, part_3)
  part_9 <- given_4 * given_2
  part_10 <- part_9 * (4.0 + 2.0 * given_4 + part_9 - 2.0 * given_3)
  part_11 <- part_10 * .derive_ncf_scaled_moment(0.0, 1.0, given_3, Inf, part_3) / (given_3 + part_3)
  given_3 + part_7 * .derive_damped(part_8, part_8) + part_11
}

.derive_james_stein_s_variance_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_30, Delta, nu, p, c)
  part_2
}

.derive_case_31 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_1 * given_1
  part_2 <- given_4 * given_2
  part_3 <- part_2 * (4.0 + 2.0 * given_4 + part_2 - 2.0 * given_3)
  part_4 <- part_3 * .derive_ncf_scaled_moment(0.0, 1.0, given_3, Inf, part_1) / (given_3 + part_1)
  given_3 + part_4
}

.derive_james_stein_s_mse_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_31, Delta, nu, p, c)
  part_2
}

.derive_case_32 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_1 * given_1
  part_2 <- given_4 * given_2
  part_3 <- part_2 * (4.0 + 2.0 * given_4 + part_2 - 2.0 * given_3)
  part_4 <- part_3 * .derive_ncf_scaled_moment(0.0, 1.0, given_3, Inf, part_1) / (given_3 + part_1)
  given_3 / (given_3 + part_4)
}

.derive_james_stein_s_efficiency_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_32, Delta, nu, p, c)
  part_2
}

.derive_james_stein_s_estimator_value <- function(s, norm_Z, nu, c) {
  .derive_choose((c > 0.0) & (nu > 0.0), 1.0 - c * nu * (s * s) / (norm_Z * norm_Z), NaN)
}

.derive_case_33 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- 2.0 + given_3
  part_2 <- given_4 * given_2
  part_3 <- part_2 / part_1
  part_4 <- given_1 * given_1
  part_5 <- part_3 - 2.0 - given_3 - part_4 - part_2 * (-1.0 - given_3) / part_1
  part_6 <- part_5 > 0.0
  part_7 <- .derive_ncf_tail(part_3, part_1, given_2, part_4, part_6)
  part_8 <- part_2 * .derive_ncf_scaled_moment(part_3, 1.0, part_1, given_2, part_4) / ((1.0 + part_4 / part_1) * part_1)
  .derive_choose(part_6, -1.0, 0.0) - .derive_choose(part_6, -part_7, part_7) - part_8
}

.derive_positive_part_s_bias_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_33, Delta, nu, p, c)
  part_2
}

.derive_case_34 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- 2.0 + given_3
  part_2 <- given_4 * given_2
  part_3 <- part_2 / part_1
  part_4 <- given_1 * given_1
  part_5 <- part_3 - 2.0 - given_3 - part_4 - part_2 * (-1.0 - given_3) / part_1
  part_6 <- part_5 > 0.0
  part_7 <- .derive_ncf_tail(part_3, part_1, given_2, part_4, part_6)
  part_8 <- .derive_choose(part_6, -part_7, part_7)
  part_9 <- .derive_ncf_scaled_moment(part_3, 1.0, part_1, given_2, part_4)
  part_10 <- 4.0 + given_3
  part_11 <- part_2 / part_10
  part_12 <- part_11 - 4.0 - given_3 - part_4 - part_2 * (-3.0 - given_3) / part_10
  part_13 <- part_12 > 0.0
  part_14 <- .derive_choose(part_13, 1.0, .derive_choose(part_6, 1.0, 0.0))
  part_15 <- abs(given_1) > 1e+30
  part_16 <- 1.0 + part_1 / part_4
  part_17 <- 1.0 + part_4 / part_1
  part_18 <- part_17 * part_1
  part_19 <- .derive_choose(part_15, -(part_2 / part_16), -(part_2 * part_4 / part_18))
  part_20 <- part_14 + part_8
  part_21 <- (.derive_damped(part_8, part_9) + .derive_damped(part_9, part_14)) * part_19 + part_19 * .derive_damped(part_9, part_20)
  part_22 <- 2.0 * given_4 * given_2
  part_23 <- .derive_choose(part_15, part_22 / part_16, part_22 * part_4 / part_18) * part_9
  part_24 <- given_4 * given_4
  part_25 <- given_2 * given_2
  part_26 <- part_1 * part_1
  part_27 <- part_24 * part_25 / (1.0 + (2.0 * part_1 + part_26 / part_4) / part_4)
  part_28 <- .derive_choose(part_15, .derive_damped(-part_27, 1.0 / part_4), -(part_4 * part_24 * part_25 / (part_17 * part_17 * part_26)))
  part_29 <- 2.0 + given_2
  part_30 <- given_4 * part_29 / given_3
  part_31 <- given_2 * part_24 * part_29 * .derive_ncf_scaled_moment(part_30, 1.0, given_3, part_29, part_4)
  part_32 <- part_21 + part_23 + part_28 * .derive_damped(part_9, part_9) + part_31 / (given_3 * (1.0 + part_4 / given_3))
  part_33 <- part_30 - given_3 - part_4 - given_4 * (1.0 - given_3) * part_29 / given_3
  part_34 <- part_33 > 0.0
  part_35 <- .derive_choose(part_6, part_4, .derive_choose(part_34, given_3, -(part_22 - given_3)))
  part_36 <- -part_4
  part_37 <- part_32 + .derive_choose(part_13, 0.0, part_35) + .derive_damped(.derive_damped(part_8, part_20) + .derive_damped(part_8, part_14), part_36)
  part_38 <- .derive_ncf_tail(part_30, given_3, part_29, part_4, part_34)
  part_39 <- .derive_ncf_tail(part_11, part_10, given_2, part_4, part_13)
  part_40 <- part_37 + .derive_damped(.derive_choose(part_34, -part_38, part_38), part_22) + .derive_damped(.derive_choose(part_13, -part_39, part_39), part_36)
  part_40 + .derive_damped(part_8, 2.0 * part_4 - given_3)
}

.derive_positive_part_s_variance_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_34, Delta, nu, p, c)
  part_2
}

.derive_case_35 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_1 * given_1
  part_2 <- 2.0 + given_3
  part_3 <- 2.0 * given_4 * given_2
  part_4 <- .derive_choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / ((1.0 + part_1 / part_2) * part_2))
  part_5 <- given_4 * given_2
  part_6 <- part_5 / part_2
  part_7 <- 2.0 + given_2
  part_8 <- given_4 * part_7 / given_3
  part_9 <- given_2 * (given_4 * given_4) * part_7 * .derive_ncf_scaled_moment(part_8, 1.0, given_3, part_7, part_1)
  part_10 <- part_4 * .derive_ncf_scaled_moment(part_6, 1.0, part_2, given_2, part_1) + part_9 / (given_3 * (1.0 + part_1 / given_3))
  part_11 <- 4.0 + given_3
  part_12 <- part_5 / part_11
  part_13 <- part_12 - 4.0 - given_3 - part_1 - part_5 * (-3.0 - given_3) / part_11
  part_14 <- part_13 > 0.0
  part_15 <- part_6 - 2.0 - given_3 - part_1 - part_5 * (-1.0 - given_3) / part_2
  part_16 <- part_15 > 0.0
  part_17 <- 2.0 * part_1
  part_18 <- part_8 - given_3 - part_1 - given_4 * (1.0 - given_3) * part_7 / given_3
  part_19 <- part_18 > 0.0
  part_20 <- .derive_choose(part_16, part_17, .derive_choose(part_19, given_3, -(part_3 - given_3)))
  part_21 <- .derive_ncf_tail(part_8, given_3, part_7, part_1, part_19)
  part_22 <- part_10 + .derive_choose(part_14, part_1, part_20) + .derive_damped(.derive_choose(part_19, -part_21, part_21), part_3)
  part_23 <- .derive_ncf_tail(part_12, part_11, given_2, part_1, part_14)
  part_24 <- .derive_ncf_tail(part_6, part_2, given_2, part_1, part_16)
  part_22 + .derive_damped(.derive_choose(part_14, -part_23, part_23), -part_1) + .derive_damped(.derive_choose(part_16, -part_24, part_24), part_17 - given_3)
}

.derive_positive_part_s_mse_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_35, Delta, nu, p, c)
  part_2
}

.derive_case_36 <- function(given_1, given_2, given_3, given_4) {
  part_1 <- given_1 * given_1
  part_2 <- 2.0 + given_3
  part_3 <- 2.0 * given_4 * given_2
  part_4 <- .derive_choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / ((1.0 + part_1 / part_2) * part_2))
  part_5 <- given_4 * given_2
  part_6 <- part_5 / part_2
  part_7 <- 2.0 + given_2
  part_8 <- given_4 * part_7 / given_3
  part_9 <- given_2 * (given_4 * given_4) * part_7 * .derive_ncf_scaled_moment(part_8, 1.0, given_3, part_7, part_1)
  part_10 <- part_4 * .derive_ncf_scaled_moment(part_6, 1.0, part_2, given_2, part_1) + part_9 / (given_3 * (1.0 + part_1 / given_3))
  part_11 <- 4.0 + given_3
  part_12 <- part_5 / part_11
  part_13 <- part_12 - 4.0 - given_3 - part_1 - part_5 * (-3.0 - given_3) / part_11
  part_14 <- part_13 > 0.0
  part_15 <- part_6 - 2.0 - given_3 - part_1 - part_5 * (-1.0 - given_3) / part_2
  part_16 <- part_15 > 0.0
  part_17 <- 2.0 * part_1
  part_18 <- part_8 - given_3 - part_1 - given_4 * (1.0 - given_3) * part_7 / given_3
  part_19 <- part_18 > 0.0
  part_20 <- .derive_choose(part_16, part_17, .derive_choose(part_19, given_3, -(part_3 - given_3)))
  part_21 <- .derive_ncf_tail(part_8, given_3, part_7, part_1, part_19)
  part_22 <- part_10 + .derive_choose(part_14, part_1, part_20) + .derive_damped(.derive_choose(part_19, -part_21, part_21), part_3)
  part_23 <- .derive_ncf_tail(part_12, part_11, given_2, part_1, part_14)
  part_24 <- .derive_ncf_tail(part_6, part_2, given_2, part_1, part_16)
  part_25 <- part_22 + .derive_damped(.derive_choose(part_14, -part_23, part_23), -part_1) + .derive_damped(.derive_choose(part_16, -part_24, part_24), part_17 - given_3)
  given_3 / part_25
}

.derive_positive_part_s_efficiency_value <- function(Delta, nu, p, c) {
  part_1 <- (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
  part_2 <- NaN
  part_2 <- .derive_patched(part_2, part_1, .derive_case_36, Delta, nu, p, c)
  part_2
}

.derive_positive_part_s_estimator_value <- function(s, norm_Z, nu, c) {
  part_1 <- ((((s == s) & (norm_Z == norm_Z)) & (nu == nu)) & (c == c)) & (c > 0.0)
  .derive_choose(part_1 & (nu > 0.0), pmax(0.0, 1.0 - c * nu * (s * s) / (norm_Z * norm_Z)), NaN)
}
