# The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
# Written by derive-estimators. Phi and phi are the standard normal cdf and density.
# Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
# which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
# _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.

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

# restricted_efficiency(Delta) = 1/Delta^2
restricted_efficiency <- function(Delta) .derive_recycled(.derive_restricted_efficiency_value, Delta)

# restricted_estimator(Z) = 0
restricted_estimator <- function(Z) .derive_recycled(.derive_restricted_estimator_value, Z)

# linear_bias(Delta, c) = (c - 1)*Delta
# NaN unless c >= 0 and c <= 1.
linear_bias <- function(Delta, c) .derive_recycled(.derive_linear_bias_value, Delta, c)

# linear_variance(Delta, c) = c^2
# NaN unless c >= 0 and c <= 1.
linear_variance <- function(Delta, c) .derive_recycled(.derive_linear_variance_value, Delta, c)

# linear_mse(Delta, c) = c^2 + (1 - c)^2*Delta^2
# NaN unless c >= 0 and c <= 1.
linear_mse <- function(Delta, c) .derive_recycled(.derive_linear_mse_value, Delta, c)

# linear_efficiency(Delta, c) = 1/(c^2 + (1 - c)^2*Delta^2)
# NaN unless c >= 0 and c <= 1.
linear_efficiency <- function(Delta, c) .derive_recycled(.derive_linear_efficiency_value, Delta, c)

# linear_estimator(Z, c) = c*Z
# NaN unless c >= 0 and c <= 1.
linear_estimator <- function(Z, c) .derive_recycled(.derive_linear_estimator_value, Z, c)

# ridge_bias(Delta, k) = -k*Delta/(1 + k)
# NaN unless k > 0.
ridge_bias <- function(Delta, k) .derive_recycled(.derive_ridge_bias_value, Delta, k)

# ridge_variance(Delta, k) = 1/(1 + k)^2
# NaN unless k > 0.
ridge_variance <- function(Delta, k) .derive_recycled(.derive_ridge_variance_value, Delta, k)

# ridge_mse(Delta, k) = (1 + k^2*Delta^2)/(1 + k)^2
# NaN unless k > 0.
ridge_mse <- function(Delta, k) .derive_recycled(.derive_ridge_mse_value, Delta, k)

# ridge_efficiency(Delta, k) = (1 + k)^2/(1 + k^2*Delta^2)
# NaN unless k > 0.
ridge_efficiency <- function(Delta, k) .derive_recycled(.derive_ridge_efficiency_value, Delta, k)

# ridge_estimator(Z, k) = Z/(1 + k)
# NaN unless k > 0.
ridge_estimator <- function(Z, k) .derive_recycled(.derive_ridge_estimator_value, Z, k)

# pretest_bias(Delta, lam) = -Delta*(Phi(lam - Delta) - Phi(-lam - Delta)) + phi(lam - Delta) -
#     phi(lam + Delta)
# NaN unless lam > 0.
pretest_bias <- function(Delta, lam) .derive_recycled(.derive_pretest_bias_value, Delta, lam)

# pretest_variance(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
#     Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta) - (-Delta*(Phi(lam - Delta) - Phi(-lam
#     - Delta)) + phi(lam - Delta) - phi(lam + Delta))^2
# NaN unless lam > 0.
pretest_variance <- function(Delta, lam) .derive_recycled(.derive_pretest_variance_value, Delta, lam)

# pretest_mse(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
#     Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta)
# NaN unless lam > 0.
pretest_mse <- function(Delta, lam) .derive_recycled(.derive_pretest_mse_value, Delta, lam)

# pretest_efficiency(Delta, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam
#     + Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta))
# NaN unless lam > 0.
pretest_efficiency <- function(Delta, lam) .derive_recycled(.derive_pretest_efficiency_value, Delta, lam)

# pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
# NaN unless lam > 0.
pretest_estimator <- function(Z, lam) .derive_recycled(.derive_pretest_estimator_value, Z, lam)

# stein_bias(Delta, c) = c - 2*c*Phi(Delta)
# NaN unless c > 0.
stein_bias <- function(Delta, c) .derive_recycled(.derive_stein_bias_value, Delta, c)

# stein_variance(Delta, c) = 1 - 4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta)
# NaN unless c > 0.
stein_variance <- function(Delta, c) .derive_recycled(.derive_stein_variance_value, Delta, c)

# stein_mse(Delta, c) = 1 + c^2 - 4*c*phi(Delta)
# NaN unless c > 0.
stein_mse <- function(Delta, c) .derive_recycled(.derive_stein_mse_value, Delta, c)

# stein_efficiency(Delta, c) = 1/(1 + c^2 - 4*c*phi(Delta))
# NaN unless c > 0.
stein_efficiency <- function(Delta, c) .derive_recycled(.derive_stein_efficiency_value, Delta, c)

# stein_estimator(Z, c) = Z - c*sign(Z)
# NaN unless c > 0.
stein_estimator <- function(Z, c) .derive_recycled(.derive_stein_estimator_value, Z, c)

# lasso_bias(Delta, lam) = (lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) +
#     phi(lam - Delta) - phi(lam + Delta)
# NaN unless lam > 0.
lasso_bias <- function(Delta, lam) .derive_recycled(.derive_lasso_bias_value, Delta, lam)

# lasso_variance(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
#     Delta)) - ((lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) + phi(lam -
#     Delta) - phi(lam + Delta))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
# NaN unless lam > 0.
lasso_variance <- function(Delta, lam) .derive_recycled(.derive_lasso_variance_value, Delta, lam)

# lasso_mse(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) -
#     (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
# NaN unless lam > 0.
lasso_mse <- function(Delta, lam) .derive_recycled(.derive_lasso_mse_value, Delta, lam)

# lasso_efficiency(Delta, lam) = 1/(1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
#     Delta)) - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
# NaN unless lam > 0.
lasso_efficiency <- function(Delta, lam) .derive_recycled(.derive_lasso_efficiency_value, Delta, lam)

# lasso_estimator(Z, lam) = sign(Z)*max(abs(Z) - lam, 0)
# NaN unless lam > 0.
lasso_estimator <- function(Z, lam) .derive_recycled(.derive_lasso_estimator_value, Z, lam)

# elastic_net_bias(Delta, k, lam) = (lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) +
#     (lam + Delta)*Phi(-lam - Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k)
# NaN unless lam > 0 and k > 0.
elastic_net_bias <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_bias_value, Delta, k, lam)

# elastic_net_variance(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2
#     - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
#     1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
#     ((lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) + (lam + Delta)*Phi(-lam -
#     Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k))^2 - (lam + Delta +
#     2*k*Delta)*phi(lam - Delta)/(1 + k)^2
# NaN unless lam > 0 and k > 0.
elastic_net_variance <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_variance_value, Delta, k, lam)

# elastic_net_mse(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2 -
#     2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
#     1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
#     (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2
# NaN unless lam > 0 and k > 0.
elastic_net_mse <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_mse_value, Delta, k, lam)

# elastic_net_efficiency(Delta, k, lam) = 1/((1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 -
#     lam^2 - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
#     1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
#     (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2)
# NaN unless lam > 0 and k > 0.
elastic_net_efficiency <- function(Delta, k, lam) .derive_recycled(.derive_elastic_net_efficiency_value, Delta, k, lam)

# elastic_net_estimator(Z, k, lam) = sign(Z)*max(abs(Z) - lam, 0)/(1 + k)
# NaN unless lam > 0 and k > 0.
elastic_net_estimator <- function(Z, k, lam) .derive_recycled(.derive_elastic_net_estimator_value, Z, k, lam)

# scad_bias(Delta, a, lam) = (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam -
#     Delta) + (2*lam + Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam
#     - Delta)*Phi(2*lam - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
#     Delta) - phi(lam + Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) -
#     phi(2*lam - Delta))/(a - 2)
# NaN unless lam > 0 and a > 2.
scad_bias <- function(Delta, a, lam) .derive_recycled(.derive_scad_bias_value, Delta, a, lam)

# scad_variance(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
#     lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
#     3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
#     Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
#     Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
#     Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
#     ((Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam - Delta) + (2*lam +
#     Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam - Delta)*Phi(2*lam
#     - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam +
#     Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) - phi(2*lam - Delta))/(a
#     - 2))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
# NaN unless lam > 0 and a > 2.
scad_variance <- function(Delta, a, lam) .derive_recycled(.derive_scad_variance_value, Delta, a, lam)

# scad_mse(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + lam^2*(Phi(-lam
#     - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a - 3 + (Delta -
#     a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
#     Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
#     Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
#     Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
#     (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
# NaN unless lam > 0 and a > 2.
scad_mse <- function(Delta, a, lam) .derive_recycled(.derive_scad_mse_value, Delta, a, lam)

# scad_efficiency(Delta, a, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
#     lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
#     3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
#     Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
#     Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
#     Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
#     (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
# NaN unless lam > 0 and a > 2.
scad_efficiency <- function(Delta, a, lam) .derive_recycled(.derive_scad_efficiency_value, Delta, a, lam)

# scad_estimator(Z, a, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0), abs(Z) <= 2*lam), (((a - 1)*Z -
#     a*lam*sign(Z))/(a - 2), abs(Z) <= a*lam), (Z, True))
# NaN unless lam > 0 and a > 2.
scad_estimator <- function(Z, a, lam) .derive_recycled(.derive_scad_estimator_value, Z, a, lam)

# mcp_bias(Delta, gamma, lam) = (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam -
#     Delta)*Phi(lam - Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) -
#     (gamma*lam + Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) -
#     phi(gamma*lam + Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1)
# NaN unless lam > 0 and gamma > 1.
mcp_bias <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_bias_value, Delta, gamma, lam)

# mcp_variance(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
#     (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
#     + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
#     gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
#     gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
#     Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 -
#     ((Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam - Delta)*Phi(lam -
#     Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) - (gamma*lam +
#     Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam +
#     Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1))^2
# NaN unless lam > 0 and gamma > 1.
mcp_variance <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_variance_value, Delta, gamma, lam)

# mcp_mse(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (2*gamma - 1
#     + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2 + (2*gamma -
#     1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 - gamma)^2 +
#     (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta - gamma*lam -
#     2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam - Delta)/(gamma -
#     1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2
# NaN unless lam > 0 and gamma > 1.
mcp_mse <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_mse_value, Delta, gamma, lam)

# mcp_efficiency(Delta, gamma, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
#     (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
#     + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
#     gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
#     gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
#     Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2)
# NaN unless lam > 0 and gamma > 1.
mcp_efficiency <- function(Delta, gamma, lam) .derive_recycled(.derive_mcp_efficiency_value, Delta, gamma, lam)

# mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0)/(1 - 1/gamma), abs(Z) <=
#     gamma*lam), (Z, True))
# NaN unless lam > 0 and gamma > 1.
mcp_estimator <- function(Z, gamma, lam) .derive_recycled(.derive_mcp_estimator_value, Z, gamma, lam)

# firm_bias(Delta, lam, mu) = mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) + lam*(mu - Delta)*Phi(mu -
#     Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) - mu*(lam + Delta)*Phi(-lam -
#     Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) - mu*(phi(lam - Delta) -
#     phi(lam + Delta))/(lam - mu)
# NaN unless lam > 0 and mu > lam.
firm_bias <- function(Delta, lam, mu) .derive_recycled(.derive_firm_bias_value, Delta, lam, mu)

# firm_variance(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
#     (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
#     (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
#     (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
#     Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
#     lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2 - (mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu)
#     + lam*(mu - Delta)*Phi(mu - Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) -
#     mu*(lam + Delta)*Phi(-lam - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam -
#     mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2
# NaN unless lam > 0 and mu > lam.
firm_variance <- function(Delta, lam, mu) .derive_recycled(.derive_firm_variance_value, Delta, lam, mu)

# firm_mse(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam*(2*mu -
#     lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 + (lam*(2*mu -
#     lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (mu*(mu -
#     2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu + Delta)/(lam
#     - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 + lam^2*(mu -
#     Delta)*phi(mu - Delta)/(lam - mu)^2
# NaN unless lam > 0 and mu > lam.
firm_mse <- function(Delta, lam, mu) .derive_recycled(.derive_firm_mse_value, Delta, lam, mu)

# firm_efficiency(Delta, lam, mu) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
#     (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
#     (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
#     (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
#     Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
#     lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2)
# NaN unless lam > 0 and mu > lam.
firm_efficiency <- function(Delta, lam, mu) .derive_recycled(.derive_firm_efficiency_value, Delta, lam, mu)

# firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*max(abs(Z) - lam, 0)/(mu - lam), abs(Z) <= mu),
#     (Z, True))
# NaN unless lam > 0 and mu > lam.
firm_estimator <- function(Z, lam, mu) .derive_recycled(.derive_firm_estimator_value, Z, lam, mu)

# garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((u - lam^2/(u +
#     Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, lam -
#     Delta, oo))
# NaN unless lam > 0.
garrote_bias <- function(Delta, lam) .derive_recycled(.derive_garrote_bias_value, Delta, lam)

# garrote_variance(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
#     lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) - (Delta*(Phi(Delta - lam) - Phi(lam +
#     Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u -
#     lam^2/(u + Delta))*phi(u), (u, lam - Delta, oo)))^2 + Integral((u - lam^2/(u + Delta))^2*phi(u),
#     (u, lam - Delta, oo))
# NaN unless lam > 0.
garrote_variance <- function(Delta, lam) .derive_recycled(.derive_garrote_variance_value, Delta, lam)

# garrote_mse(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u - lam^2/(u +
#     Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))^2*phi(u), (u, lam -
#     Delta, oo))
# NaN unless lam > 0.
garrote_mse <- function(Delta, lam) .derive_recycled(.derive_garrote_mse_value, Delta, lam)

# garrote_efficiency(Delta, lam) = 1/(Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
#     lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u +
#     Delta))^2*phi(u), (u, lam - Delta, oo)))
# NaN unless lam > 0.
garrote_efficiency <- function(Delta, lam) .derive_recycled(.derive_garrote_efficiency_value, Delta, lam)

# garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
# NaN unless lam > 0.
garrote_estimator <- function(Z, lam) .derive_recycled(.derive_garrote_estimator_value, Z, lam)

# limited_translation_bias(Delta, m, w) = (m - w*Delta)*Phi(m/w - Delta) - m + (m + w*Delta)*Phi(-m/w
#     - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta))
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_bias <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_bias_value, Delta, m, w)

# limited_translation_variance(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w -
#     Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - ((m - w*Delta)*Phi(m/w - Delta)
#     - m + (m + w*Delta)*Phi(-m/w - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta)))^2 - w*(m +
#     w*Delta)*phi(m/w - Delta)
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_variance <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_variance_value, Delta, m, w)

# limited_translation_mse(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w - Delta) -
#     Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w - Delta)
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_mse <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_mse_value, Delta, m, w)

# limited_translation_efficiency(Delta, m, w) = 1/(1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w
#     - Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w -
#     Delta))
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_efficiency <- function(Delta, m, w) .derive_recycled(.derive_limited_translation_efficiency_value, Delta, m, w)

# limited_translation_estimator(Z, m, w) = Z - max(-m, min(w*Z, m))
# NaN unless m > 0 and w > 0 and w < 1.
limited_translation_estimator <- function(Z, m, w) .derive_recycled(.derive_limited_translation_estimator_value, Z, m, w)

# hodges_bias(Delta, n, w) = (w - 1)*Delta*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) - Delta)) + (1 -
#     w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_bias <- function(Delta, n, w) .derive_recycled(.derive_hodges_bias_value, Delta, n, w)

# hodges_variance(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
#     Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
#     w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta) - ((w - 1)*Delta*(Phi(n^(1/4) -
#     Delta) - Phi(-n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta)))^2
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_variance <- function(Delta, n, w) .derive_recycled(.derive_hodges_variance_value, Delta, n, w)

# hodges_mse(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) -
#     Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 - w)*(n^(1/4) +
#     w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta)
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_mse <- function(Delta, n, w) .derive_recycled(.derive_hodges_mse_value, Delta, n, w)

# hodges_efficiency(Delta, n, w) = 1/(1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
#     Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
#     w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta))
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_efficiency <- function(Delta, n, w) .derive_recycled(.derive_hodges_efficiency_value, Delta, n, w)

# hodges_estimator(Z, n, w) = Piecewise((w*Z, abs(Z) < n^(1/4)), (Z, True))
# NaN unless n > 0 and w >= 0 and w < 1.
hodges_estimator <- function(Z, n, w) .derive_recycled(.derive_hodges_estimator_value, Z, n, w)

# pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
# NaN unless F > 0 and nu > 0.
pretest_f_bias <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_bias_value, Delta, nu, F)

# pretest_f_variance(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
#     Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu, Delta^2)^2)
# NaN unless F > 0 and nu > 0.
pretest_f_variance <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_variance_value, Delta, nu, F)

# pretest_f_mse(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
#     Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2))
# NaN unless F > 0 and nu > 0.
pretest_f_mse <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_mse_value, Delta, nu, F)

# pretest_f_efficiency(Delta, nu, F) = 1/(1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3,
#     3, nu, Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2)))
# NaN unless F > 0 and nu > 0.
pretest_f_efficiency <- function(Delta, nu, F) .derive_recycled(.derive_pretest_f_efficiency_value, Delta, nu, F)

# pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
# NaN unless F > 0.
# Also assumed: nu > 0.
pretest_f_estimator <- function(Z, s, F) .derive_recycled(.derive_pretest_f_estimator_value, Z, s, F)

# stein_s_bias(Delta, nu, c) = sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
#     2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2))
# NaN unless c > 0 and nu > 0.
stein_s_bias <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_bias_value, Delta, nu, c)

# stein_s_variance(Delta, nu, c) = 1 + c^2 - (sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
#     2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2)))^2 - 4*sqrt(2)*c*Gamma((nu +
#     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
# NaN unless c > 0 and nu > 0.
stein_s_variance <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_variance_value, Delta, nu, c)

# stein_s_mse(Delta, nu, c) = 1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
#     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
# NaN unless c > 0 and nu > 0.
stein_s_mse <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_mse_value, Delta, nu, c)

# stein_s_efficiency(Delta, nu, c) = 1/(1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
#     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2)))
# NaN unless c > 0 and nu > 0.
stein_s_efficiency <- function(Delta, nu, c) .derive_recycled(.derive_stein_s_efficiency_value, Delta, nu, c)

# stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
# NaN unless c > 0.
# Also assumed: nu > 0.
stein_s_estimator <- function(Z, s, c) .derive_recycled(.derive_stein_s_estimator_value, Z, s, c)

# lasso_s_bias(Delta, nu, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
#     sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1,
#     -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
#     Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
#     nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
#     + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2))
# NaN unless lam > 0 and nu > 0.
lasso_s_bias <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_bias_value, Delta, nu, lam)

# lasso_s_variance(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
#     1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
#     nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
#     nu, -Delta))/nu - (-sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
#     1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
#     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
#     Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
#     nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
#     + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2)))^2 + (1
#     - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu +
#     2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))
# NaN unless lam > 0 and nu > 0.
lasso_s_variance <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_variance_value, Delta, nu, lam)

# lasso_s_mse(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
#     1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
#     nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
#     nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) +
#     lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu),
#     nu + 2, Delta))
# NaN unless lam > 0 and nu > 0.
lasso_s_mse <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_mse_value, Delta, nu, lam)

# lasso_s_efficiency(Delta, nu, lam) = 1/(1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu +
#     lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
#     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 -
#     nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu,
#     Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
#     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)))
# NaN unless lam > 0 and nu > 0.
lasso_s_efficiency <- function(Delta, nu, lam) .derive_recycled(.derive_lasso_s_efficiency_value, Delta, nu, lam)

# lasso_s_estimator(Z, s, lam) = sign(Z)*max(abs(Z) - lam*s, 0)
# NaN unless lam > 0.
# Also assumed: nu > 0.
lasso_s_estimator <- function(Z, s, lam) .derive_recycled(.derive_lasso_s_estimator_value, Z, s, lam)

# elastic_net_s_bias(Delta, nu, k, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/((1 +
#     k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu +
#     1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
#     nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) + Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
#     Delta))/(1 + k) - k/(1 + k) - lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
#     k)*nu)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
#     nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2))
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_bias <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_bias_value, Delta, nu, k, lam)

# elastic_net_s_variance(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
#     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
#     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
#     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
#     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
#     k)^2*nu) - (-sqrt(2)*lam*Gamma((nu + 1)/2)/((1 + k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
#     1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
#     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) +
#     Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k) - k/(1 + k) -
#     lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 + k)*nu)) + sqrt(2)*lam*Gamma((nu +
#     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
#     nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2)))^2 + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu),
#     nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k -
#     1)*Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k)^2 -
#     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
#     nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_variance <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_variance_value, Delta, nu, k, lam)

# elastic_net_s_mse(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
#     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
#     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
#     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
#     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
#     k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
#     2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
#     nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
#     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
#     nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_mse <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_mse_value, Delta, nu, k, lam)

# elastic_net_s_efficiency(Delta, nu, k, lam) = 1/((1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
#     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
#     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
#     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
#     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
#     k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
#     2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
#     nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
#     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
#     nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2)))
# NaN unless lam > 0 and k > 0 and nu > 0.
elastic_net_s_efficiency <- function(Delta, nu, k, lam) .derive_recycled(.derive_elastic_net_s_efficiency_value, Delta, nu, k, lam)

# elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*max(abs(Z) - lam*s, 0)/(1 + k)
# NaN unless lam > 0 and k > 0.
# Also assumed: nu > 0.
elastic_net_s_estimator <- function(Z, s, k, lam) .derive_recycled(.derive_elastic_net_s_estimator_value, Z, s, k, lam)

# james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_bias <- function(Delta, p, c) .derive_recycled(.derive_james_stein_bias_value, Delta, p, c)

# james_stein_variance(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) -
#     c^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_variance <- function(Delta, p, c) .derive_recycled(.derive_james_stein_variance_value, Delta, p, c)

# james_stein_mse(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_mse <- function(Delta, p, c) .derive_recycled(.derive_james_stein_mse_value, Delta, p, c)

# james_stein_efficiency(Delta, p, c) = p/(p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2))
# NaN unless c > 0 and p >= 3 and Delta >= 0.
james_stein_efficiency <- function(Delta, p, c) .derive_recycled(.derive_james_stein_efficiency_value, Delta, p, c)

# james_stein_estimator(norm_Z, c) = 1 - c/norm_Z^2
# NaN unless c > 0.
# Also assumed: p >= 3, Delta >= 0.
james_stein_estimator <- function(norm_Z, c) .derive_recycled(.derive_james_stein_estimator_value, norm_Z, c)

# positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
#     + 2, Delta^2)
# NaN unless c > 0 and Delta >= 0 and p >= 1.
positive_part_bias <- function(Delta, p, c) .derive_recycled(.derive_positive_part_bias_value, Delta, p, c)

# positive_part_variance(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
#     2*c*ncx2_cdf(c, p, Delta^2) - Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
#     ncx2_cdf(c, p + 2, Delta^2))^2 - p*ncx2_cdf(c, p + 2, Delta^2) +
#     Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
#     ncx2_cdf(c, p + 4, Delta^2))
# NaN unless c > 0 and Delta >= 0 and p >= 1.
positive_part_variance <- function(Delta, p, c) .derive_recycled(.derive_positive_part_variance_value, Delta, p, c)

# positive_part_mse(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
#     2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
#     Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
#     ncx2_cdf(c, p + 4, Delta^2))
# NaN unless c > 0 and Delta >= 0 and p >= 1.
positive_part_mse <- function(Delta, p, c) .derive_recycled(.derive_positive_part_mse_value, Delta, p, c)

# positive_part_efficiency(Delta, p, c) = p/(p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2)
#     + 2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
#     Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
#     ncx2_cdf(c, p + 4, Delta^2)))
# NaN unless c > 0 and Delta >= 0 and p >= 1.
positive_part_efficiency <- function(Delta, p, c) .derive_recycled(.derive_positive_part_efficiency_value, Delta, p, c)

# positive_part_estimator(norm_Z, c) = max(1 - c/norm_Z^2, 0)
# NaN unless c > 0.
# Also assumed: Delta >= 0, p >= 1.
positive_part_estimator <- function(norm_Z, c) .derive_recycled(.derive_positive_part_estimator_value, norm_Z, c)

# james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_bias <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_bias_value, Delta, nu, p, c)

# james_stein_s_variance(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
#     Delta^2) - c^2*nu^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_variance <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_variance_value, Delta, nu, p, c)

# james_stein_s_mse(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
#     Delta^2)
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_mse <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_mse_value, Delta, nu, p, c)

# james_stein_s_efficiency(Delta, nu, p, c) = p/(p + c*nu*(4 - 2*p + c*nu +
#     2*c)*ncx2_inverse_moment(1, p, Delta^2))
# NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
james_stein_s_efficiency <- function(Delta, nu, p, c) .derive_recycled(.derive_james_stein_s_efficiency_value, Delta, nu, p, c)

# james_stein_s_estimator(s, norm_Z, nu, c) = 1 - c*nu*s^2/norm_Z^2
# NaN unless c > 0 and nu > 0.
# Also assumed: p >= 3, Delta >= 0.
james_stein_s_estimator <- function(s, norm_Z, nu, c) .derive_recycled(.derive_james_stein_s_estimator_value, s, norm_Z, nu, c)

# positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
#     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
# NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
positive_part_s_bias <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_bias_value, Delta, nu, p, c)

# positive_part_s_variance(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu +
#     2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
#     2)/p, p, nu + 2, Delta^2) - Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
#     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 - p*ncf_cdf(c*nu/(p + 2), p + 2,
#     nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p
#     + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
# NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
positive_part_s_variance <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_variance_value, Delta, nu, p, c)

# positive_part_s_mse(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
#     2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) -
#     p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
#     2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
#     ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
# NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
positive_part_s_mse <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_mse_value, Delta, nu, p, c)

# positive_part_s_efficiency(Delta, nu, p, c) = p/(p - 2*c*nu + c^2*nu*(nu +
#     2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
#     2)/p, p, nu + 2, Delta^2) - p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) +
#     Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
#     2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)))
# NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
positive_part_s_efficiency <- function(Delta, nu, p, c) .derive_recycled(.derive_positive_part_s_efficiency_value, Delta, nu, p, c)

# positive_part_s_estimator(s, norm_Z, nu, c) = max(1 - c*nu*s^2/norm_Z^2, 0)
# NaN unless c > 0 and nu > 0.
# Also assumed: Delta >= 0, p >= 1.
positive_part_s_estimator <- function(s, norm_Z, nu, c) .derive_recycled(.derive_positive_part_s_estimator_value, s, norm_Z, nu, c)

.derive_holds <- function(condition) condition & !is.na(condition)

.derive_rare_and <- function(rare, other) if (any(rare, na.rm = TRUE)) rare & other else FALSE

.derive_choose <- function(condition, chosen, otherwise) {
  if (length(condition) == 1) return(if (!is.na(condition) && condition) chosen else otherwise)
  size <- max(length(condition), length(chosen), length(otherwise))
  places <- which(rep_len(condition, size))
  value <- rep_len(otherwise, size)
  value[places] <- if (length(chosen) > 1) chosen[places] else chosen
  value
}

.derive_at <- function(x, places) {
  if (NROW(x) == 1) x else if (is.matrix(x)) x[places, , drop = FALSE] else x[places]
}

.derive_patched <- function(value, condition, f, ...) {
  if (!any(condition, na.rm = TRUE)) return(value)
  if (!anyNA(condition) && all(condition) && all(lengths(list(...)) <= 16384)) return(f(...))
  size <- max(vapply(list(value, condition, ...), NROW, 0))
  places <- which(rep_len(condition, size))
  wide <- is.matrix(value)
  value <- if (wide) value[rep_len(seq_len(nrow(value)), size), , drop = FALSE] else rep_len(value, size)
  for (first in seq.int(1, length(places), 16384)) {
    some <- places[first:min(first + 16383, length(places))]
    found <- do.call(f, lapply(list(...), .derive_at, some))
    if (wide) value[some, ] <- found[rep_len(seq_len(nrow(found)), length(some)), ] else value[some] <- found
  }
  value
}

.derive_summed <- function(count, f, ...) {
  size <- max(lengths(list(0, ...)))
  ks <- seq_len(count) - 1
  total <- 0
  for (k in split(ks, ks %/% max(16384 %/% size, 1))) {
    spread <- lapply(list(...), function(x) if (length(x) > 1) rep(x, length(k)) else x)
    total <- total + rowSums(matrix(do.call(f, c(list(rep(k, each = size)), spread)), size, length(k)))
  }
  total
}

.derive_power_series <- function(x, coefficients) {
  # Four steps of Horner's rule at once share one new vector.
  a <- c(coefficients, 0, 0, 0)
  total <- 0
  for (k in seq.int((length(a) %/% 4) * 4, 4, -4))
    total <- (((total * x + a[k]) * x + a[k - 1]) * x + a[k - 2]) * x + a[k - 3]
  total
}

.derive_recycled <- function(f, ...) {
  given <- list(...)
  sizes <- lengths(given)
  size <- max(1, sizes)
  for (x in given) if (!is.numeric(x) && !is.logical(x)) stop("arguments must be real numbers")
  if (any(sizes == 0)) return(numeric(0))
  if (any(size %% sizes != 0)) stop("the lengths of the arguments do not fit together")
  shape <- if (length(given)) attributes(given[[which.max(sizes)]])
  for (k in seq_along(given)) given[[k]] <- rep_len(as.double(given[[k]]), if (sizes[k] > 1) size else 1)
  value <- rep_len(suppressWarnings(do.call(f, given)), size)
  if (length(shape)) attributes(value) <- shape[intersect(names(shape), c("dim", "dimnames", "names"))]
  value
}

.derive_kept <- function(f) {
  known <- new.env()
  function(...) {
    key <- paste(...)
    if (is.null(known[[key]])) known[[key]] <- f(...)
    known[[key]]
  }
}

.derive_rows <- function(x, size) if (dim(x)[1] < size) x[rep.int(1L, size), , drop = FALSE] else x

.derive_shifted <- function(digits, size, by, count) {
  # The first `count` digits of each row, once it has moved left by its own number of places.
  from <- seq_len(count * size) + by * size
  end <- length(digits) + 1
  from[from < 1 | from > end] <- end
  c(digits, 0)[from]
}

.derive_carried <- function(sums, places, lead) {
  # A wide number is a row: its power of 2^24, then digits of both signs. The first also stands for 0, inf and NaN.
  size <- length(lead)
  count <- length(sums) / size
  rows <- seq_len(size)
  special <- !is.finite(lead)
  if (any(special)) sums[special] <- 0
  none <- rep.int(0, size)
  digits <- c(none, none, sums)
  for (pass in 1:2) {
    carry <- floor(digits / 16777216 + 0.5)
    digits <- digits - carry * 16777216 + c(carry[-rows], none)
  }
  used <- digits != 0
  dim(used) <- c(size, count + 2)
  zeros <- if (size == 1) which.max(used) - 1 else
    floor(0.5 - log2(c(used %*% 4^-(0:(count + 1))) + 1e-99) / 2)
  x <- c(places + 2 - zeros, .derive_shifted(digits, size, zeros, count - 1))
  x[rows][x[rows + size] == 0] <- 0
  if (any(special)) x[rows + size][special] <- lead[special]
  dim(x) <- c(size, count)
  x
}

.derive_wide <- function(x, bits) {
  ordinary <- is.finite(x) & x != 0
  places <- floor((log2(abs(x)) + 0.99) / 24)
  places[!ordinary] <- 0
  ends <- round(tcrossprod(x * 2^(-12 * places) * 2^(-12 * places), 16777216^(0:3)))
  number <- matrix(0, length(x), ceiling((1.25 * bits + 32) / 24) + 2)
  number[, 1:5] <- c(places, ends - 16777216 * c(numeric(length(x)), ends[, 1:3]))
  if (!all(ordinary)) number[!ordinary, 2:5] <- c(x[!ordinary], numeric(3 * sum(!ordinary)))
  number
}

.derive_narrow <- function(x) {
  half <- 2^(12 * pmax.int(pmin.int(x[, 1], 50), -50))
  (x[, 2] + (x[, 3] + (x[, 4] + x[, 5] / 16777216) / 16777216) / 16777216) * half * half
}

.derive_moved <- function(x, places) {
  x <- .derive_rows(x, length(places))
  x[, 1] <- x[, 1] + places
  x
}

.derive_negated <- function(x) {
  x[, -1] <- -x[, -1]
  x
}

.derive_plus <- function(a, b, sign = 1) {
  size <- max(dim(a)[1], dim(b)[1])
  if (size > 1) {
    a <- .derive_rows(a, size)
    b <- .derive_rows(b, size)
  }
  count <- dim(a)[2]
  from_a <- a[, 1] - 1e20 * (a[, 2] == 0 & !is.na(a[, 2]))
  from_b <- b[, 1] - 1e20 * (b[, 2] == 0 & !is.na(b[, 2]))
  places <- pmax.int(from_a, from_b)
  sums <- .derive_shifted(a[, -1], size, from_a - places, count) +
    sign * .derive_shifted(b[, -1], size, from_b - places, count)
  .derive_carried(sums, places, a[, 2] + sign * b[, 2])
}

.derive_minus <- function(a, b) .derive_plus(a, b, -1)

.derive_times <- function(a, b) {
  a <- .derive_rows(a, dim(b)[1])
  none <- rep.int(0, dim(a)[1])
  digits <- c(a[, -1], none)
  kept <- seq_len(length(digits) - length(none))
  sums <- digits * b[, 2]
  for (k in 3:dim(a)[2]) {
    digits <- c(none, digits[kept])
    sums <- sums + digits * b[, k]
  }
  .derive_carried(sums, a[, 1] + b[, 1], a[, 2] * b[, 2])
}

.derive_wide_choose <- function(condition, chosen, otherwise) {
  if (length(condition) == 1) return(.derive_choose(condition, chosen, otherwise))
  size <- max(length(condition), nrow(chosen), nrow(otherwise))
  places <- which(rep_len(condition, size))
  value <- .derive_rows(otherwise, size)
  value[places, ] <- .derive_rows(chosen, size)[places, ]
  value
}

.derive_wide_summed <- function(count, f, ...) {
  size <- max(vapply(list(0, ...), NROW, 0))
  ks <- seq_len(count) - 1
  total <- .derive_wide(0, ...elt(...length()))
  for (k in split(ks, ks %/% max(4096 %/% size, 1))) {
    spread <- lapply(list(...), .derive_at, rep(seq_len(size), length(k)))
    terms <- .derive_rows(do.call(f, c(list(rep(k, each = size)), spread)), size * length(k))
    while (nrow(terms) > size) {
      half <- seq_len(size * (nrow(terms) %/% (2 * size)))
      pairs <- .derive_plus(terms[half, , drop = FALSE], terms[half + length(half), , drop = FALSE])
      terms <- rbind(pairs, terms[-c(half, half + length(half)), , drop = FALSE])
    }
    total <- .derive_plus(total, terms)
  }
  total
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
  Delta_squared <- Delta * Delta
  value <- 1.0 / Delta_squared
  underflow <- .derive_rare_and(Delta_squared < 3e-308, Delta != 0.0)
  .derive_choose(underflow, NaN, value)
}

.derive_restricted_estimator_value <- function(Z) {
  0.0
}

.derive_linear_bias_value <- function(Delta, c) {
  value <- .derive_damped(c - 1.0, Delta)
  .derive_choose((c >= 0.0) & (c <= 1.0), value, NaN)
}

.derive_linear_variance_value <- function(Delta, c) {
  value <- c * c
  .derive_choose((c >= 0.0) & (c <= 1.0), value, NaN)
}

.derive_linear_mse_value <- function(Delta, c) {
  sum_1 <- 1.0 - c
  term_1 <- sum_1 * sum_1
  Delta_squared <- Delta * Delta
  value <- c * c + .derive_damped(term_1, Delta_squared)
  c_is_finite <- is.finite(c)
  overflow <- .derive_rare_and(!is.finite(value), c_is_finite & c_is_finite & is.finite(Delta))
  underflow <- .derive_rare_and(Delta_squared < 3e-308, (Delta != 0.0) & (term_1 > 3e+22))
  out_of_range <- overflow | underflow
  .derive_choose((c >= 0.0) & (c <= 1.0), .derive_choose(out_of_range, NaN, value), NaN)
}

.derive_linear_efficiency_value <- function(Delta, c) {
  sum_1 <- 1.0 - c
  term_1 <- sum_1 * sum_1
  Delta_squared <- Delta * Delta
  sum_2 <- c * c + .derive_damped(term_1, Delta_squared)
  value <- 1.0 / sum_2
  doubt_1 <- Delta != 0.0
  underflow <- .derive_rare_and(sum_2 < 6e-297, (c != 0.0) | ((term_1 != 0.0) & doubt_1))
  c_is_finite <- is.finite(c)
  overflow <- .derive_rare_and(!is.finite(sum_2), c_is_finite & c_is_finite & is.finite(Delta))
  underflow_1 <- .derive_rare_and(Delta_squared < 3e-308, doubt_1 & (term_1 > 200000000000.0))
  out_of_range <- underflow | overflow | underflow_1
  .derive_choose((c >= 0.0) & (c <= 1.0), .derive_choose(out_of_range, NaN, value), NaN)
}

.derive_linear_estimator_value <- function(Z, c) {
  value <- .derive_damped(c, Z)
  .derive_choose((c >= 0.0) & (c <= 1.0), value, NaN)
}

.derive_ridge_bias_value <- function(Delta, k) {
  ratio_1 <- k / (1.0 + k)
  value <- .derive_damped(-ratio_1, Delta)
  underflow <- .derive_rare_and(ratio_1 < 6e-297, (k != 0.0) & is.finite(k) &
    (abs(Delta) > 200000000000.0))
  .derive_choose(k > 0.0, .derive_choose(underflow, NaN, value), NaN)
}

.derive_ridge_variance_value <- function(Delta, k) {
  k_plus_1 <- 1.0 + k
  value <- 1.0 / (k_plus_1 * k_plus_1)
  .derive_choose(k > 0.0, value, NaN)
}

.derive_ridge_mse_value <- function(Delta, k) {
  k_plus_1 <- 1.0 + k
  term_1 <- k_plus_1 * k_plus_1
  k_squared <- k * k
  Delta_squared <- Delta * Delta
  sum_1 <- 1.0 + .derive_damped(k_squared, Delta_squared)
  value <- sum_1 / term_1
  k_is_finite <- is.finite(k)
  overflow <- .derive_rare_and(!is.finite(value), k_is_finite & is.finite(Delta))
  overflow_1 <- .derive_rare_and(!is.finite(term_1), k_is_finite & (sum_1 > 20000000.0))
  underflow <- .derive_rare_and(k_squared < 3e-308, (k != 0.0) & (Delta_squared > 1e+308))
  out_of_range <- overflow | overflow_1 | underflow
  .derive_choose(k > 0.0, .derive_choose(out_of_range, NaN, value), NaN)
}

.derive_ridge_efficiency_value <- function(Delta, k) {
  k_plus_1 <- 1.0 + k
  k_squared <- k * k
  Delta_squared <- Delta * Delta
  sum_1 <- 1.0 + .derive_damped(k_squared, Delta_squared)
  value <- k_plus_1 * k_plus_1 / sum_1
  k_is_finite <- is.finite(k)
  overflow <- .derive_rare_and(!is.finite(value), k_is_finite)
  overflow_1 <- .derive_rare_and(!is.finite(sum_1), k_is_finite & is.finite(Delta))
  underflow <- .derive_rare_and(k_squared < 3e-308, (k != 0.0) & (Delta_squared > 1e+308))
  out_of_range <- overflow | overflow_1 | underflow
  .derive_choose(k > 0.0, .derive_choose(out_of_range, NaN, value), NaN)
}

.derive_ridge_estimator_value <- function(Z, k) {
  value <- Z / (1.0 + k)
  .derive_choose(k > 0.0, value, NaN)
}

.derive_pretest_bias_quick <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, 0.0, -Delta), 0.0)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  ratio_1 <- .derive_mills_ratio(abs(Delta_plus_lam))
  term_1 <- .derive_choose(holds_1, -ratio_1, ratio_1) * Delta
  term_2 <- density_1 * (-1.0 - term_1)
  size_1 <- (density_1 + 1e-291) * (1.0 + abs(term_1)) +
    abs(term_2) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_2 <- .derive_mills_ratio(abs(Delta_minus_lam))
  term_3 <- .derive_choose(holds_2, -ratio_2, ratio_2) * Delta
  term_4 <- density_2 * (1.0 + term_3)
  size_2 <- (density_2 + 1e-291) * (1.0 + abs(term_3)) +
    abs(term_4) * (Delta_minus_lam * Delta_minus_lam)
  value <- piece_1 + term_2 + term_4
  size <- abs(piece_1) + size_1 + size_2
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(lam, 1e+100)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose(lam > 0.0, checked, NaN)
}

.derive_pretest_bias_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_pretest_bias_wide, 144.0, 1152.0, Delta, lam)
  value
}

.derive_pretest_bias_careful <- function(Delta, lam) {
  value <- .derive_pretest_bias_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_pretest_bias_again, Delta, lam)
  value
}

.derive_pretest_bias_value <- function(Delta, lam) {
  Delta_minus_lam <- Delta - lam
  bell_1 <- exp(-0.5 * (Delta_minus_lam)^2)
  Delta_plus_lam <- Delta + lam
  bell_2 <- exp(-0.5 * (Delta_plus_lam)^2)
  term_1 <- Delta * (pnorm(Delta_plus_lam) - pnorm(Delta_minus_lam))
  value <- 0.3989422804014327 * (bell_1 - bell_2) - term_1
  Delta_most <- max(abs(Delta))
  in_range <- Delta_most < 1e+100
  least_trusted <- .derive_choose((lam > 0.0) & in_range,
    (1.0 + 2.0 * Delta_most) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_pretest_bias_careful, Delta, lam)
  value
}

.derive_pretest_variance_quick <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  holds_1 <- Delta_plus_lam > 0.0
  abs_1 <- abs(Delta_plus_lam)
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_1 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  term_1 <- piece_1 * Delta
  term_2 <- density_1 * (-1.0 - term_1)
  size_2 <- density_1 + 1e-291
  size_3 <- size_2 * (1.0 + abs(term_1)) + abs(term_2) * size_1
  Delta_minus_lam <- Delta - lam
  density_2 <- .derive_normal_density(Delta_minus_lam)
  size_4 <- Delta_minus_lam * Delta_minus_lam
  holds_2 <- Delta_minus_lam > 0.0
  abs_2 <- abs(Delta_minus_lam)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_2 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  term_3 <- piece_2 * Delta
  term_4 <- density_2 * (1.0 + term_3)
  size_5 <- density_2 + 1e-291
  size_6 <- size_5 * (1.0 + abs(term_3)) + abs(term_4) * size_4
  sum_1 <- term_2 + term_4
  piece_3 <- .derive_choose(holds_1, .derive_choose(holds_2, 0.0, -Delta), 0.0)
  abs_3 <- abs(piece_3)
  sum_2 <- piece_3 + term_2 + term_4
  size_7 <- size_3 + size_6 + 1e-303
  size_8 <- abs_3 + size_3 + size_6 + 1e-303
  size_9 <- .derive_damped(size_7, abs(sum_2) + size_8 * 1.1102230246251565e-16) +
    .derive_damped(abs(sum_1), size_8)
  piece_4 <- .derive_choose(holds_1, .derive_choose(holds_2, 1.0, 0.0), 1.0)
  Delta_squared <- Delta * Delta
  sum_3 <- Delta_squared - 1.0
  size_10 <- Delta_squared + 1.0
  term_5 <- density_1 * (Delta_plus_lam + piece_1 * sum_3)
  size_11 <- size_2 * (abs_1 + abs(piece_1) * size_10) + abs(term_5) * size_1
  term_6 <- density_2 * (-Delta_minus_lam - piece_2 * sum_3)
  size_12 <- size_5 * (abs_2 + abs(piece_2) * size_10) + abs(term_6) * size_4
  value <- piece_4 + term_5 + term_6 - .derive_damped(sum_1, sum_2) - .derive_damped(sum_1, piece_3)
  size <- piece_4 + size_11 + size_12 + size_9 + .derive_damped(size_7, abs_3)
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(lam, 1e+100)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(lam > 0.0, checked, NaN)
}

.derive_pretest_variance_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_pretest_variance_wide, 144.0, 1152.0, Delta, lam)
  value
}

.derive_pretest_variance_careful <- function(Delta, lam) {
  value <- .derive_pretest_variance_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_pretest_variance_again, Delta, lam)
  value
}

.derive_pretest_variance_value <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  sum_1 <- pnorm(Delta_plus_lam) - pnorm(Delta_minus_lam)
  sum_2 <- 0.3989422804014327 * (bell_2 - bell_1) - Delta * sum_1
  term_1 <- 0.3989422804014327 * (Delta_plus_lam * bell_1 - Delta_minus_lam * bell_2)
  value <- 1.0 + term_1 + sum_1 * (Delta * Delta - 1.0) - sum_2 * sum_2
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  size_1 <- max(abs(sum_2))
  sum_3 <- 1.1102230246251565e-16 + 2.220446049250313e-16 * Delta_most + size_1
  sum_4 <- 3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
    (2.0 + 4.0 * Delta_most) * sum_3
  in_range <- Delta_most + lam_largest + size_1 < 1e+50
  least_trusted <- .derive_choose((lam > 0.0) & in_range, sum_4 * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_pretest_variance_careful, Delta, lam)
  value
}

.derive_pretest_mse_quick <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  Delta_squared <- Delta * Delta
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, 1.0, Delta_squared), 1.0)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  abs_1 <- abs(Delta_plus_lam)
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_2 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  sum_1 <- Delta_squared - 1.0
  size_1 <- Delta_squared + 1.0
  term_1 <- density_1 * (Delta_plus_lam + piece_2 * sum_1)
  size_2 <- (density_1 + 1e-291) * (abs_1 + abs(piece_2) * size_1) +
    abs(term_1) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  abs_2 <- abs(Delta_minus_lam)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_3 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  term_2 <- density_2 * (-Delta_minus_lam - piece_3 * sum_1)
  size_3 <- (density_2 + 1e-291) * (abs_2 + abs(piece_3) * size_1) +
    abs(term_2) * (Delta_minus_lam * Delta_minus_lam)
  value <- piece_1 + term_1 + term_2
  size <- piece_1 + size_2 + size_3
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(lam, 1e+100)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(lam > 0.0, checked, NaN)
}

.derive_pretest_mse_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_pretest_mse_wide, 144.0, 1152.0, Delta, lam)
  value
}

.derive_pretest_mse_careful <- function(Delta, lam) {
  value <- .derive_pretest_mse_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_pretest_mse_again, Delta, lam)
  value
}

.derive_pretest_mse_value <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  term_1 <- 0.3989422804014327 * (Delta_plus_lam * bell_1 - Delta_minus_lam * bell_2)
  term_2 <- (Delta * Delta - 1.0) * (pnorm(Delta_plus_lam) - pnorm(Delta_minus_lam))
  value <- 1.0 + term_1 + term_2
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  size_1 <- (3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most)) * 1.52587890625e-05
  in_range <- Delta_most + lam_largest < 1e+50
  least_trusted <- .derive_choose((lam > 0.0) & in_range, size_1, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_pretest_mse_careful, Delta, lam)
  value
}

.derive_pretest_efficiency_value <- function(Delta, lam) {
  divisor <- .derive_pretest_mse_value(Delta, lam)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_pretest_estimator_value <- function(Z, lam) {
  value <- .derive_damped(.derive_choose(abs(Z) > lam, 1.0, 0.0), Z)
  .derive_choose((Z == Z) & (lam == lam) & (lam > 0.0), value, NaN)
}

.derive_stein_bias_value <- function(Delta, c) {
  value <- (-2.0) * c * .derive_normal_centred(Delta, .derive_normal_density(Delta))
  overflow <- .derive_rare_and(!is.finite(value), is.finite(c) & is.finite(Delta))
  .derive_choose(c > 0.0, .derive_choose(overflow, NaN, value), NaN)
}

.derive_stein_variance_quick <- function(Delta, c) {
  holds_1 <- Delta > 0.0
  density_1 <- .derive_normal_density(Delta)
  Delta_squared <- Delta * Delta
  tail_1 <- .derive_normal_tail(Delta, density_1)
  size_1 <- tail_1 * (Delta_squared + 1.0) + 1e-291
  piece_1 <- .derive_choose(holds_1, -tail_1, tail_1)
  piece_2 <- .derive_choose(holds_1, 1.0, 0.0)
  sum_1 <- piece_2 + piece_1
  size_2 <- piece_2 + size_1
  size_3 <- .derive_damped(size_1, abs(sum_1) + size_2 * 1.1102230246251565e-16) +
    .derive_damped(abs(piece_1), size_2)
  c_squared <- c * c
  term_1 <- (-4.0) * c_squared
  c_times_4 <- 4.0 * c
  ratio_1 <- .derive_mills_ratio(abs(Delta))
  term_2 <- .derive_choose(holds_1, -ratio_1, ratio_1) * (4.0 * c_squared)
  term_3 <- density_1 * (term_2 - c_times_4)
  size_4 <- (density_1 + 1e-291) * (abs(term_2) + c_times_4) + abs(term_3) * Delta_squared
  value <- 1.0 + term_3 + (.derive_damped(piece_1, sum_1) + .derive_damped(piece_1, piece_2)) *
    term_1
  size <- 1.0 + size_4 + (size_3 + .derive_damped(size_1, piece_2) + 1e-303) * abs(term_1)
  trusted <- size - abs(value) * 65536.0 <= 9e-285
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(c > 0.0, checked, NaN)
}

.derive_stein_variance_again <- function(Delta, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (c == c),
    .derive_widely_of_stein_variance_wide, 144.0, 1152.0, Delta, c)
  value
}

.derive_stein_variance_careful <- function(Delta, c) {
  value <- .derive_stein_variance_quick(Delta, c)
  value <- .derive_patched(value, value == Inf, .derive_stein_variance_again, Delta, c)
  value
}

.derive_stein_variance_value <- function(Delta, c) {
  bell_1 <- exp(-0.5 * (Delta)^2)
  cdf_1 <- pnorm(Delta)
  value <- 1.0 - 4.0 * bell_1 * 0.3989422804014327 * c - 4.0 * (c * c) * (cdf_1 * cdf_1 - cdf_1)
  c_largest <- max(c)
  size_1 <- max(cdf_1)
  term_1 <- 4.0 * (c_largest * c_largest) * (1.0000000000000002 + 2.0 * size_1)
  in_range <- c_largest + size_1 < 1e+33
  least_trusted <- .derive_choose((c > 0.0) & in_range,
    (1.0 + 2.0 * c_largest + term_1) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_stein_variance_careful, Delta, c)
  value
}

.derive_stein_mse_quick <- function(Delta, c) {
  density_1 <- .derive_normal_density(Delta)
  term_1 <- (-4.0) * c
  sum_1 <- 1.0 + c * c
  value <- sum_1 + density_1 * term_1
  size <- sum_1 + (density_1 * (Delta * Delta + 1.0) + 1e-291) * abs(term_1)
  trusted <- size - abs(value) * 65536.0 <= 9e-285
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(c > 0.0, checked, NaN)
}

.derive_stein_mse_again <- function(Delta, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (c == c), .derive_widely_of_stein_mse_wide,
    144.0, 1152.0, Delta, c)
  value
}

.derive_stein_mse_careful <- function(Delta, c) {
  value <- .derive_stein_mse_quick(Delta, c)
  value <- .derive_patched(value, value == Inf, .derive_stein_mse_again, Delta, c)
  value
}

.derive_stein_mse_value <- function(Delta, c) {
  value <- 1.0 + c * c - 4.0 * 0.3989422804014327 * c * exp(-0.5 * (Delta)^2)
  c_largest <- max(c)
  size_1 <- (1.0 + c_largest * c_largest + 2.0 * c_largest) * 1.52587890625e-05
  in_range <- c_largest < 1e+50
  least_trusted <- .derive_choose((c > 0.0) & in_range, size_1, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_stein_mse_careful, Delta, c)
  value
}

.derive_stein_efficiency_value <- function(Delta, c) {
  divisor <- .derive_stein_mse_value(Delta, c)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_stein_estimator_quick <- function(Z, c) {
  holds_1 <- Z == 0.0
  piece_1 <- .derive_choose(Z > 0.0, 1.0, .derive_choose(Z < 0.0, -1.0,
    .derive_choose(holds_1, 0.0, Z)))
  term_1 <- c * piece_1
  value <- Z - term_1
  size <- abs(Z) + abs(term_1)
  trusted <- size - abs(value) * 65536.0 <= 9e-285
  checked <- .derive_choose(trusted, value, .derive_choose(holds_1 & (value == value), 0.0, Inf))
  .derive_choose(c > 0.0, checked, NaN)
}

.derive_stein_estimator_again <- function(Z, c) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (c == c), .derive_widely_of_stein_estimator_wide,
    144.0, 1152.0, Z, c)
  value
}

.derive_stein_estimator_value <- function(Z, c) {
  value <- .derive_stein_estimator_quick(Z, c)
  value <- .derive_patched(value, value == Inf, .derive_stein_estimator_again, Z, c)
  value
}

.derive_lasso_bias_quick <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, -lam, -Delta), lam)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  ratio_1 <- .derive_mills_ratio(abs(Delta_plus_lam))
  term_1 <- .derive_choose(holds_1, -ratio_1, ratio_1) * Delta_plus_lam
  term_2 <- density_1 * (-1.0 - term_1)
  size_1 <- (density_1 + 1e-291) * (1.0 + abs(term_1)) +
    abs(term_2) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_2 <- .derive_mills_ratio(abs(Delta_minus_lam))
  term_3 <- .derive_choose(holds_2, -ratio_2, ratio_2) * Delta_minus_lam
  term_4 <- density_2 * (1.0 + term_3)
  size_2 <- (density_2 + 1e-291) * (1.0 + abs(term_3)) +
    abs(term_4) * (Delta_minus_lam * Delta_minus_lam)
  value <- piece_1 + term_2 + term_4
  size <- abs(piece_1) + size_1 + size_2
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(lam, 1e+100)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose(lam > 0.0, checked, NaN)
}

.derive_lasso_bias_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_lasso_bias_wide, 144.0, 1152.0, Delta, lam)
  value
}

.derive_lasso_bias_careful <- function(Delta, lam) {
  value <- .derive_lasso_bias_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_lasso_bias_again, Delta, lam)
  value
}

.derive_lasso_bias_value <- function(Delta, lam) {
  Delta_minus_lam <- Delta - lam
  bell_1 <- exp(-0.5 * (Delta_minus_lam)^2)
  Delta_plus_lam <- Delta + lam
  bell_2 <- exp(-0.5 * (Delta_plus_lam)^2)
  sum_1 <- 0.3989422804014327 * (bell_1 - bell_2) - lam +
    Delta_plus_lam * (1.0 - pnorm(Delta_plus_lam))
  value <- sum_1 - Delta_minus_lam * (1.0 - pnorm(Delta_minus_lam))
  lam_largest <- max(lam)
  Delta_most <- max(abs(Delta))
  size_1 <- (1.0 + 4.0 * Delta_most + 5.0 * lam_largest) * 1.52587890625e-05
  in_range <- Delta_most + lam_largest < 1e+100
  least_trusted <- .derive_choose((lam > 0.0) & in_range, size_1, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_lasso_bias_careful, Delta, lam)
  value
}

.derive_lasso_variance_quick <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  holds_1 <- Delta_plus_lam > 0.0
  abs_1 <- abs(Delta_plus_lam)
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_1 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  term_1 <- piece_1 * Delta_plus_lam
  term_2 <- density_1 * (-1.0 - term_1)
  size_2 <- density_1 + 1e-291
  size_3 <- size_2 * (1.0 + abs(term_1)) + abs(term_2) * size_1
  Delta_minus_lam <- Delta - lam
  density_2 <- .derive_normal_density(Delta_minus_lam)
  size_4 <- Delta_minus_lam * Delta_minus_lam
  holds_2 <- Delta_minus_lam > 0.0
  abs_2 <- abs(Delta_minus_lam)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_2 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  term_3 <- piece_2 * Delta_minus_lam
  term_4 <- density_2 * (1.0 + term_3)
  size_5 <- density_2 + 1e-291
  size_6 <- size_5 * (1.0 + abs(term_3)) + abs(term_4) * size_4
  sum_1 <- term_2 + term_4
  piece_3 <- .derive_choose(holds_1, .derive_choose(holds_2, -lam, -Delta), lam)
  abs_3 <- abs(piece_3)
  sum_2 <- piece_3 + term_2 + term_4
  size_7 <- size_3 + size_6 + 1e-303
  size_8 <- abs_3 + size_3 + size_6 + 1e-303
  size_9 <- .derive_damped(size_7, abs(sum_2) + size_8 * 1.1102230246251565e-16) +
    .derive_damped(abs(sum_1), size_8)
  piece_4 <- .derive_choose(holds_1, .derive_choose(holds_2, 1.0, 0.0), 1.0)
  Delta_squared <- Delta * Delta
  lam_squared <- lam * lam
  sum_3 <- Delta_squared - 1.0 - lam_squared
  size_10 <- Delta_squared + 1.0 + lam_squared
  term_5 <- density_1 * (Delta_minus_lam + piece_1 * sum_3)
  size_11 <- size_2 * (abs_2 + abs(piece_1) * size_10) + abs(term_5) * size_1
  term_6 <- density_2 * (-Delta_plus_lam - piece_2 * sum_3)
  size_12 <- size_5 * (abs_1 + abs(piece_2) * size_10) + abs(term_6) * size_4
  value <- piece_4 + term_5 + term_6 - .derive_damped(sum_1, sum_2) - .derive_damped(sum_1, piece_3)
  size <- piece_4 + size_11 + size_12 + size_9 + .derive_damped(size_7, abs_3)
  out_of_range <- .derive_is_far(Delta, 1e+81) | .derive_is_far(lam, 1e+81)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(lam > 0.0, checked, NaN)
}

.derive_lasso_variance_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_lasso_variance_wide, 144.0, 1152.0, Delta, lam)
  value
}

.derive_lasso_variance_careful <- function(Delta, lam) {
  value <- .derive_lasso_variance_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_lasso_variance_again, Delta, lam)
  value
}

.derive_lasso_variance_value <- function(Delta, lam) {
  Delta_minus_lam <- Delta - lam
  bell_1 <- exp(-0.5 * (Delta_minus_lam)^2)
  Delta_plus_lam <- Delta + lam
  bell_2 <- exp(-0.5 * (Delta_plus_lam)^2)
  cdf_1 <- pnorm(Delta_plus_lam)
  cdf_2 <- pnorm(Delta_minus_lam)
  sum_1 <- 1.0 + lam * lam
  sum_2 <- 0.3989422804014327 * (bell_1 - bell_2) - lam + Delta_plus_lam * (1.0 - cdf_1)
  sum_3 <- sum_2 - Delta_minus_lam * (1.0 - cdf_2)
  term_1 <- 0.3989422804014327 * (bell_2 * Delta_minus_lam - bell_1 * Delta_plus_lam)
  value <- sum_1 + term_1 + (cdf_1 - cdf_2) * (Delta * Delta - sum_1) - sum_3 * sum_3
  lam_largest <- max(lam)
  Delta_most <- max(abs(Delta))
  size_1 <- max(abs(sum_3))
  sum_4 <- 1.1102230246251565e-16 + 4.440892098500626e-16 * Delta_most +
    5.551115123125783e-16 * lam_largest
  term_2 <- (2.0 + 8.0 * Delta_most + 10.0 * lam_largest) * (sum_4 + size_1)
  sum_5 <- 3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
    3.0 * (lam_largest * lam_largest)
  in_range <- Delta_most + lam_largest + size_1 < 1e+50
  least_trusted <- .derive_choose((lam > 0.0) & in_range, (sum_5 + term_2) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_lasso_variance_careful, Delta, lam)
  value
}

.derive_lasso_mse_quick <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  lam_squared <- lam * lam
  sum_1 <- 1.0 + lam_squared
  Delta_squared <- Delta * Delta
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, sum_1, Delta_squared), sum_1)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  abs_1 <- abs(Delta_plus_lam)
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_2 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  sum_2 <- Delta_squared - 1.0 - lam_squared
  size_1 <- Delta_squared + 1.0 + lam_squared
  abs_2 <- abs(Delta_minus_lam)
  term_1 <- density_1 * (Delta_minus_lam + piece_2 * sum_2)
  size_2 <- (density_1 + 1e-291) * (abs_2 + abs(piece_2) * size_1) +
    abs(term_1) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_3 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  term_2 <- density_2 * (-Delta_plus_lam - piece_3 * sum_2)
  size_3 <- (density_2 + 1e-291) * (abs_1 + abs(piece_3) * size_1) +
    abs(term_2) * (Delta_minus_lam * Delta_minus_lam)
  value <- piece_1 + term_1 + term_2
  size <- piece_1 + size_2 + size_3
  out_of_range <- .derive_is_far(Delta, 1e+81) | .derive_is_far(lam, 1e+81)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(lam > 0.0, checked, NaN)
}

.derive_lasso_mse_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_lasso_mse_wide, 144.0, 1152.0, Delta, lam)
  value
}

.derive_lasso_mse_careful <- function(Delta, lam) {
  value <- .derive_lasso_mse_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_lasso_mse_again, Delta, lam)
  value
}

.derive_lasso_mse_value <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  sum_1 <- 1.0 + lam * lam
  term_1 <- 0.3989422804014327 * (bell_1 * Delta_minus_lam - Delta_plus_lam * bell_2)
  term_2 <- (Delta * Delta - sum_1) * (pnorm(Delta_plus_lam) - pnorm(Delta_minus_lam))
  value <- sum_1 + term_1 + term_2
  lam_largest <- max(lam)
  Delta_most <- max(abs(Delta))
  sum_2 <- 3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
    3.0 * (lam_largest * lam_largest)
  in_range <- Delta_most + lam_largest < 1e+50
  least_trusted <- .derive_choose((lam > 0.0) & in_range, sum_2 * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_lasso_mse_careful, Delta, lam)
  value
}

.derive_lasso_efficiency_value <- function(Delta, lam) {
  divisor <- .derive_lasso_mse_value(Delta, lam)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_lasso_estimator_value <- function(Z, lam) {
  holds_1 <- Z == 0.0
  holds_2 <- Z > 0.0
  holds_3 <- Z < 0.0
  piece_1 <- .derive_choose(holds_2, 1.0, .derive_choose(holds_3, -1.0,
    .derive_choose(holds_1, 0.0, Z)))
  value <- pmax.int(0.0, abs(Z) - lam) * piece_1
  doubt_1 <- holds_3 | ((!.derive_holds(holds_3)) &
    (holds_1 | ((!.derive_holds(holds_1)) & is.finite(Z))))
  overflow <- .derive_rare_and(!is.finite(value), holds_2 | ((!.derive_holds(holds_2)) & doubt_1))
  .derive_choose((Z == Z) & (lam == lam) & (lam > 0.0), .derive_choose(overflow, NaN, value), NaN)
}

.derive_elastic_net_bias_quick <- function(Delta, k, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  k_plus_1 <- 1.0 + k
  ratio_1 <- lam / k_plus_1
  term_1 <- .derive_damped(-(k / k_plus_1), Delta)
  size_1 <- abs(term_1) + ratio_1
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, term_1 - ratio_1, -Delta), ratio_1 +
    term_1)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  ratio_2 <- 1.0 / k_plus_1
  ratio_3 <- .derive_mills_ratio(abs(Delta_plus_lam))
  term_2 <- .derive_choose(holds_1, -ratio_3, ratio_3) * (Delta_plus_lam / k_plus_1)
  term_3 <- density_1 * (-ratio_2 - term_2)
  size_2 <- (density_1 + 1e-291) * (ratio_2 + abs(term_2)) +
    abs(term_3) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_4 <- .derive_mills_ratio(abs(Delta_minus_lam))
  term_4 <- .derive_choose(holds_2, -ratio_4, ratio_4) * (Delta_minus_lam / k_plus_1)
  term_5 <- density_2 * (ratio_2 + term_4)
  size_3 <- (density_2 + 1e-291) * (ratio_2 + abs(term_4)) +
    abs(term_5) * (Delta_minus_lam * Delta_minus_lam)
  value <- piece_1 + term_3 + term_5
  size <- .derive_choose(holds_1, .derive_choose(holds_2, size_1, abs(Delta)), size_1) + size_2 +
    size_3
  out_of_range <- .derive_is_far(Delta, 1e+81) | .derive_is_far(k, 1e+81) |
    .derive_is_far(lam, 1e+81)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose((lam > 0.0) & (k > 0.0), checked, NaN)
}

.derive_elastic_net_bias_again <- function(Delta, k, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (k == k) & (lam == lam),
    .derive_widely_of_elastic_net_bias_wide, 144.0, 1152.0, Delta, k, lam)
  value
}

.derive_elastic_net_bias_careful <- function(Delta, k, lam) {
  value <- .derive_elastic_net_bias_quick(Delta, k, lam)
  value <- .derive_patched(value, value == Inf, .derive_elastic_net_bias_again, Delta, k, lam)
  value
}

.derive_elastic_net_bias_value <- function(Delta, k, lam) {
  ratio_1 <- 1.0 / (1.0 + k)
  Delta_minus_lam <- Delta - lam
  bell_1 <- exp(-0.5 * (Delta_minus_lam)^2)
  Delta_plus_lam <- Delta + lam
  bell_2 <- exp(-0.5 * (Delta_plus_lam)^2)
  term_1 <- ratio_1 * Delta_plus_lam * (1.0 - pnorm(Delta_plus_lam))
  term_2 <- ratio_1 * Delta_minus_lam * (1.0 - pnorm(Delta_minus_lam))
  sum_1 <- ratio_1 * 0.3989422804014327 * (bell_1 - bell_2) - ratio_1 * (lam + Delta * k)
  value <- sum_1 + term_1 - term_2
  k_largest <- max(k)
  size_1 <- max(ratio_1)
  lam_largest <- max(lam)
  Delta_most <- max(abs(Delta))
  sum_2 <- 1e-30 + size_1 + size_1 * (lam_largest + Delta_most * k_largest)
  size_2 <- (sum_2 + 4.0 * size_1 * (Delta_most + lam_largest)) * 1.52587890625e-05
  in_range <- Delta_most + k_largest + lam_largest + size_1 < 1e+33
  least_trusted <- .derive_choose((lam > 0.0) & (k > 0.0) & in_range, size_2, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_elastic_net_bias_careful, Delta, k, lam)
  value
}

.derive_elastic_net_variance_quick <- function(Delta, k, lam) {
  Delta_plus_lam <- Delta + lam
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  k_plus_1 <- 1.0 + k
  ratio_1 <- 1.0 / k_plus_1
  holds_1 <- Delta_plus_lam > 0.0
  abs_1 <- abs(Delta_plus_lam)
  ratio_2 <- .derive_mills_ratio(abs_1)
  piece_1 <- .derive_choose(holds_1, -ratio_2, ratio_2)
  term_1 <- piece_1 * (Delta_plus_lam / k_plus_1)
  term_2 <- density_1 * (-ratio_1 - term_1)
  size_2 <- density_1 + 1e-291
  size_3 <- size_2 * (ratio_1 + abs(term_1)) + abs(term_2) * size_1
  Delta_minus_lam <- Delta - lam
  density_2 <- .derive_normal_density(Delta_minus_lam)
  size_4 <- Delta_minus_lam * Delta_minus_lam
  holds_2 <- Delta_minus_lam > 0.0
  ratio_3 <- .derive_mills_ratio(abs(Delta_minus_lam))
  piece_2 <- .derive_choose(holds_2, -ratio_3, ratio_3)
  term_3 <- piece_2 * (Delta_minus_lam / k_plus_1)
  term_4 <- density_2 * (ratio_1 + term_3)
  size_5 <- density_2 + 1e-291
  size_6 <- size_5 * (ratio_1 + abs(term_3)) + abs(term_4) * size_4
  sum_1 <- term_2 + term_4
  ratio_4 <- lam / k_plus_1
  term_5 <- .derive_damped(-(k / k_plus_1), Delta)
  size_7 <- abs(term_5) + ratio_4
  Delta_abs <- abs(Delta)
  piece_3 <- .derive_choose(holds_1, .derive_choose(holds_2, term_5 - ratio_4, -Delta), ratio_4 +
    term_5)
  size_8 <- .derive_choose(holds_1, .derive_choose(holds_2, size_7, Delta_abs), size_7)
  sum_2 <- piece_3 + term_2 + term_4
  size_9 <- size_3 + size_6 + 1e-303
  size_10 <- size_8 + size_3 + size_6 + 1e-303
  abs_2 <- abs(sum_1)
  size_11 <- .derive_damped(size_9, abs(sum_2) + size_10 * 1.1102230246251565e-16) +
    .derive_damped(abs_2, size_10)
  size_12 <- .derive_damped(size_9, abs(piece_3) + size_8 * 1.1102230246251565e-16) +
    .derive_damped(abs_2, size_8)
  term_6 <- k_plus_1 * k_plus_1
  ratio_5 <- 1.0 / term_6
  piece_4 <- .derive_choose(holds_1, .derive_choose(holds_2, ratio_5, 0.0), ratio_5)
  term_7 <- 2.0 * Delta * k
  abs_3 <- abs(term_7)
  lam_squared <- lam * lam
  term_8 <- -1.0
  term_9 <- Delta * Delta * (term_8 - 2.0 * k)
  term_10 <- term_7 * lam
  sum_3 <- 1.0 + lam_squared
  abs_4 <- abs(term_9)
  abs_5 <- abs(term_10)
  sum_4 <- (Delta + term_7 - lam) / term_6 - piece_1 * ((sum_3 + term_9 - term_10) / term_6)
  size_13 <- (Delta_abs + abs_3 + lam) * ratio_5 +
    abs(piece_1) * ((sum_3 + abs_4 + abs_5) * ratio_5)
  term_11 <- density_1 * sum_4
  sum_5 <- term_8 - lam_squared
  sum_6 <- -((Delta_plus_lam + term_7) / term_6) - piece_2 * ((sum_5 - term_9 - term_10) / term_6)
  size_14 <- (abs_1 + abs_3) * ratio_5 + abs(piece_2) * ((abs(sum_5) + abs_4 + abs_5) * ratio_5)
  term_12 <- density_2 * sum_6
  size_15 <- piece_4 + (size_2 * size_13 + abs(term_11) * size_1) +
    (size_5 * size_14 + abs(term_12) * size_4)
  value <- piece_4 + term_11 + term_12 - .derive_damped(sum_1, sum_2) -
    .derive_damped(sum_1, piece_3)
  size <- size_15 + size_11 + size_12
  out_of_range <- .derive_is_far(Delta, 1e+40) | .derive_is_far(k, 1e+40) |
    .derive_is_far(lam, 1e+40)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (k > 0.0), checked, NaN)
}

.derive_elastic_net_variance_again <- function(Delta, k, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (k == k) & (lam == lam),
    .derive_widely_of_elastic_net_variance_wide, 144.0, 1152.0, Delta, k, lam)
  value
}

.derive_elastic_net_variance_careful <- function(Delta, k, lam) {
  value <- .derive_elastic_net_variance_quick(Delta, k, lam)
  value <- .derive_patched(value, value == Inf, .derive_elastic_net_variance_again, Delta, k, lam)
  value
}

.derive_elastic_net_variance_value <- function(Delta, k, lam) {
  ratio_1 <- 1.0 / (1.0 + k)
  term_1 <- ratio_1 * ratio_1
  Delta_times_k <- Delta * k
  sum_1 <- Delta_times_k + lam
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  sum_2 <- 1.0 - pnorm(Delta_plus_lam)
  term_2 <- 2.0 * Delta_times_k
  term_3 <- term_2 * lam
  sum_3 <- 1.0 + lam * lam
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  sum_4 <- 1.0 - pnorm(Delta_minus_lam)
  sum_5 <- ratio_1 * 0.3989422804014327 * (bell_2 - bell_1) - ratio_1 * sum_1
  sum_6 <- sum_5 + ratio_1 * Delta_plus_lam * sum_2 - ratio_1 * Delta_minus_lam * sum_4
  sum_7 <- term_1 * bell_1 * (Delta_minus_lam + term_2) -
    term_1 * bell_2 * (Delta_plus_lam + term_2)
  term_4 <- Delta * Delta * (1.0 + 2.0 * k)
  sum_8 <- term_1 * (1.0 + sum_1 * sum_1) + 0.3989422804014327 * sum_7
  sum_9 <- sum_8 + term_1 * sum_4 * (term_4 - term_3 - sum_3) +
    term_1 * sum_2 * (sum_3 - term_3 - term_4)
  value <- sum_9 - sum_6 * sum_6
  k_largest <- max(k)
  size_1 <- max(ratio_1)
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  size_2 <- max(abs(sum_6))
  term_5 <- size_1 * size_1
  sum_10 <- lam_largest + Delta_most * k_largest
  term_6 <- 2.0 * Delta_most * k_largest
  sum_11 <- Delta_most + lam_largest
  term_7 <- 2.0 * size_1
  term_8 <- 1.1102230246251565e-16 * size_1
  sum_12 <- term_8 + 4.440892098500626e-16 * size_1 * sum_11 + term_8 * sum_10
  term_9 <- (term_7 + term_7 * sum_10 + 8.0 * size_1 * sum_11) * (sum_12 + size_2)
  sum_13 <- 1.0 + lam_largest * lam_largest + Delta_most * Delta_most * (1.0 + 2.0 * k_largest)
  sum_14 <- 1e-30 + term_5 * (1.0 + sum_10 * sum_10) + term_5 * (sum_11 + term_6)
  sum_15 <- sum_14 + 4.0 * term_5 * (sum_13 + term_6 * lam_largest) + term_9
  in_range <- Delta_most + k_largest + lam_largest + size_1 + size_2 < 1e+16
  least_trusted <- .derive_choose((lam > 0.0) & (k > 0.0) & in_range, sum_15 * 1.52587890625e-05,
    Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_elastic_net_variance_careful, Delta, k, lam)
  value
}

.derive_elastic_net_mse_quick <- function(Delta, k, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  k_plus_1 <- 1.0 + k
  term_1 <- k_plus_1 * k_plus_1
  ratio_1 <- 1.0 / term_1
  term_2 <- .derive_damped(k, Delta)
  sum_1 <- lam + term_2
  size_1 <- lam + abs(term_2)
  size_2 <- size_1 * 1.1102230246251565e-16
  size_3 <- size_1 * (abs(sum_1) + size_2)
  Delta_squared <- Delta * Delta
  size_4 <- .derive_choose(holds_2, ratio_1 + (size_3 + size_3) * ratio_1, Delta_squared)
  sum_2 <- term_2 - lam
  size_5 <- size_1 * (abs(sum_2) + size_2)
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, ratio_1 + sum_1 * sum_1 / term_1,
    Delta_squared), ratio_1 + sum_2 * sum_2 / term_1)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  term_3 <- 2.0 * Delta * k
  abs_1 <- abs(term_3)
  abs_2 <- abs(Delta_plus_lam)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_2 <- .derive_choose(holds_1, -ratio_2, ratio_2)
  lam_squared <- lam * lam
  term_4 <- -1.0
  term_5 <- Delta_squared * (term_4 - 2.0 * k)
  term_6 <- term_3 * lam
  sum_3 <- 1.0 + lam_squared
  abs_3 <- abs(term_5)
  abs_4 <- abs(term_6)
  sum_4 <- (Delta + term_3 - lam) / term_1 - piece_2 * ((sum_3 + term_5 - term_6) / term_1)
  size_6 <- (abs(Delta) + abs_1 + lam) * ratio_1 +
    abs(piece_2) * ((sum_3 + abs_3 + abs_4) * ratio_1)
  term_7 <- density_1 * sum_4
  size_7 <- (density_1 + 1e-291) * size_6 + abs(term_7) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_3 <- .derive_mills_ratio(abs(Delta_minus_lam))
  piece_3 <- .derive_choose(holds_2, -ratio_3, ratio_3)
  sum_5 <- term_4 - lam_squared
  sum_6 <- -((Delta_plus_lam + term_3) / term_1) - piece_3 * ((sum_5 - term_5 - term_6) / term_1)
  size_8 <- (abs_2 + abs_1) * ratio_1 + abs(piece_3) * ((abs(sum_5) + abs_3 + abs_4) * ratio_1)
  term_8 <- density_2 * sum_6
  size_9 <- (density_2 + 1e-291) * size_8 + abs(term_8) * (Delta_minus_lam * Delta_minus_lam)
  size_10 <- .derive_choose(holds_1, size_4, ratio_1 + (size_5 + size_5) * ratio_1) + size_7
  value <- piece_1 + term_7 + term_8
  size <- size_10 + size_9
  out_of_range <- .derive_is_far(Delta, 1e+40) | .derive_is_far(k, 1e+40) |
    .derive_is_far(lam, 1e+40)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (k > 0.0), checked, NaN)
}

.derive_elastic_net_mse_again <- function(Delta, k, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (k == k) & (lam == lam),
    .derive_widely_of_elastic_net_mse_wide, 144.0, 1152.0, Delta, k, lam)
  value
}

.derive_elastic_net_mse_careful <- function(Delta, k, lam) {
  value <- .derive_elastic_net_mse_quick(Delta, k, lam)
  value <- .derive_patched(value, value == Inf, .derive_elastic_net_mse_again, Delta, k, lam)
  value
}

.derive_elastic_net_mse_value <- function(Delta, k, lam) {
  ratio_1 <- 1.0 / (1.0 + k)
  term_1 <- ratio_1 * ratio_1
  Delta_times_k <- Delta * k
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  term_2 <- 2.0 * Delta_times_k
  term_3 <- term_2 * lam
  sum_1 <- 1.0 + lam * lam
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  sum_2 <- Delta_times_k + lam
  sum_3 <- term_1 * bell_1 * (term_2 + Delta_minus_lam) -
    term_1 * bell_2 * (Delta_plus_lam + term_2)
  term_4 <- Delta * Delta * (1.0 + 2.0 * k)
  term_5 <- term_1 * (1.0 - pnorm(Delta_plus_lam)) * (sum_1 - term_3 - term_4)
  term_6 <- term_1 * (1.0 - pnorm(Delta_minus_lam)) * (term_4 - term_3 - sum_1)
  sum_4 <- term_1 * (1.0 + sum_2 * sum_2) + 0.3989422804014327 * sum_3
  value <- sum_4 + term_5 + term_6
  k_largest <- max(k)
  size_1 <- max(ratio_1)
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  term_7 <- size_1 * size_1
  sum_5 <- lam_largest + Delta_most * k_largest
  term_8 <- 2.0 * Delta_most * k_largest
  sum_6 <- 1.0 + lam_largest * lam_largest + Delta_most * Delta_most * (1.0 + 2.0 * k_largest)
  sum_7 <- 1e-30 + term_7 * (1.0 + sum_5 * sum_5) + term_7 * (Delta_most + lam_largest + term_8)
  size_2 <- (sum_7 + 4.0 * term_7 * (sum_6 + term_8 * lam_largest)) * 1.52587890625e-05
  in_range <- Delta_most + k_largest + lam_largest + size_1 < 1e+16
  least_trusted <- .derive_choose((lam > 0.0) & (k > 0.0) & in_range, size_2, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_elastic_net_mse_careful, Delta, k, lam)
  value
}

.derive_elastic_net_efficiency_value <- function(Delta, k, lam) {
  divisor <- .derive_elastic_net_mse_value(Delta, k, lam)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_elastic_net_estimator_value <- function(Z, k, lam) {
  holds_1 <- (Z == Z) & (lam == lam) & (lam > 0.0) & (k > 0.0)
  holds_2 <- Z == 0.0
  holds_3 <- Z > 0.0
  holds_4 <- Z < 0.0
  piece_1 <- .derive_choose(holds_3, 1.0, .derive_choose(holds_4, -1.0,
    .derive_choose(holds_2, 0.0, Z)))
  value <- pmax.int(0.0, abs(Z) - lam) * piece_1 / (1.0 + k)
  doubt_1 <- holds_4 | ((!.derive_holds(holds_4)) &
    (holds_2 | ((!.derive_holds(holds_2)) & is.finite(Z))))
  overflow <- .derive_rare_and(!is.finite(value), holds_3 | ((!.derive_holds(holds_3)) & doubt_1))
  .derive_choose(holds_1, .derive_choose(overflow, NaN, value), NaN)
}

.derive_scad_bias_quick <- function(Delta, a, lam) {
  a_times_lam <- a * lam
  sum_1 <- Delta + a_times_lam
  Delta_abs <- abs(Delta)
  size_1 <- Delta_abs + a_times_lam
  holds_1 <- sum_1 > 0.0
  lam_times_2 <- 2.0 * lam
  sum_2 <- Delta + lam_times_2
  holds_2 <- sum_2 > 0.0
  Delta_plus_lam <- Delta + lam
  holds_3 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_4 <- Delta_minus_lam > 0.0
  sum_3 <- Delta - lam_times_2
  holds_5 <- sum_3 > 0.0
  sum_4 <- Delta - a_times_lam
  holds_6 <- sum_4 > 0.0
  a_minus_2 <- a - 2.0
  ratio_1 <- Delta / a_minus_2
  ratio_2 <- a_times_lam / a_minus_2
  size_2 <- abs(ratio_1) + abs(ratio_2)
  piece_1 <- .derive_choose(holds_4, .derive_choose(holds_5,
    .derive_choose(holds_6, 0.0, ratio_1 - ratio_2), -lam), -Delta)
  size_3 <- .derive_choose(holds_4, .derive_choose(holds_5, .derive_choose(holds_6, 0.0, size_2),
    lam), Delta_abs)
  piece_2 <- .derive_choose(holds_1, .derive_choose(holds_2, .derive_choose(holds_3, piece_1, lam),
    ratio_1 + ratio_2), 0.0)
  size_4 <- .derive_choose(holds_1, .derive_choose(holds_2, .derive_choose(holds_3, size_3, lam),
    size_2), 0.0)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  ratio_3 <- .derive_mills_ratio(abs(Delta_plus_lam))
  term_1 <- .derive_choose(holds_3, -ratio_3, ratio_3) * Delta_plus_lam
  term_2 <- density_1 * (-1.0 - term_1)
  size_5 <- (density_1 + 1e-291) * (1.0 + abs(term_1)) +
    abs(term_2) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_4 <- .derive_mills_ratio(abs(Delta_minus_lam))
  term_3 <- .derive_choose(holds_4, -ratio_4, ratio_4) * Delta_minus_lam
  term_4 <- density_2 * (1.0 + term_3)
  size_6 <- (density_2 + 1e-291) * (1.0 + abs(term_3)) +
    abs(term_4) * (Delta_minus_lam * Delta_minus_lam)
  density_3 <- .derive_normal_density(sum_3)
  ratio_5 <- 1.0 / a_minus_2
  ratio_6 <- .derive_mills_ratio(abs(sum_3))
  term_5 <- .derive_choose(holds_5, -ratio_6, ratio_6) * (sum_3 / a_minus_2)
  abs_1 <- abs(ratio_5)
  term_6 <- density_3 * (ratio_5 + term_5)
  size_7 <- (density_3 + 1e-291) * (abs_1 + abs(term_5)) + abs(term_6) * (sum_3 * sum_3)
  density_4 <- .derive_normal_density(sum_2)
  ratio_7 <- .derive_mills_ratio(abs(sum_2))
  term_7 <- .derive_choose(holds_2, -ratio_7, ratio_7) * (sum_2 / a_minus_2)
  term_8 <- -ratio_5
  term_9 <- density_4 * (term_8 - term_7)
  size_8 <- (density_4 + 1e-291) * (abs_1 + abs(term_7)) + abs(term_9) * (sum_2 * sum_2)
  density_5 <- .derive_normal_density(sum_1)
  abs_2 <- abs(sum_1)
  size_9 <- size_1 * 1.7763568394002505e-13
  ratio_8 <- .derive_mills_ratio(abs_2)
  piece_3 <- .derive_choose(holds_1, -ratio_8, ratio_8)
  ratio_9 <- sum_1 / a_minus_2
  size_10 <- size_1 * (1.0 / abs(a_minus_2))
  size_11 <- size_10 * 1.1102230246251565e-16
  size_12 <- .derive_mills_ratio_error(ratio_8, abs_2, size_1) * (abs(ratio_9) + size_11) +
    abs(piece_3) * size_10
  term_10 <- density_5 * (ratio_5 + piece_3 * ratio_9)
  size_13 <- (density_5 + 1e-291) * (abs_1 + size_12) + abs(term_10) * (abs_2 * size_1)
  density_6 <- .derive_normal_density(sum_4)
  abs_3 <- abs(sum_4)
  ratio_10 <- .derive_mills_ratio(abs_3)
  piece_4 <- .derive_choose(holds_6, -ratio_10, ratio_10)
  ratio_11 <- sum_4 / a_minus_2
  size_14 <- .derive_mills_ratio_error(ratio_10, abs_3, size_1) * (abs(ratio_11) + size_11)
  term_11 <- density_6 * (term_8 - piece_4 * ratio_11)
  size_15 <- (density_6 + 1e-291) * (abs_1 + (size_14 + abs(piece_4) * size_10))
  value <- piece_2 + term_2 + term_4 + term_6 + term_9 + term_10 + term_11
  size <- size_4 + size_5 + size_6 + size_7 + size_8 + size_13 +
    (size_15 + abs(term_11) * (abs_3 * size_1))
  doubt_1 <- (size_9 > abs_2 + 1.0) | (size_9 > abs_3 + 1.0) | .derive_is_far(Delta, 1e+48)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(a, 1e+48) | .derive_is_far(lam, 1e+48))))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose((lam > 0.0) & (a > 2.0), checked, NaN)
}

.derive_scad_bias_again <- function(Delta, a, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (a == a) & (lam == lam),
    .derive_widely_of_scad_bias_wide, 144.0, 1152.0, Delta, a, lam)
  value
}

.derive_scad_bias_careful <- function(Delta, a, lam) {
  value <- .derive_scad_bias_quick(Delta, a, lam)
  value <- .derive_patched(value, value == Inf, .derive_scad_bias_again, Delta, a, lam)
  value
}

.derive_scad_bias_value <- function(Delta, a, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  ratio_1 <- 1.0 / (a - 2.0)
  lam_times_2 <- 2.0 * lam
  sum_1 <- Delta + lam_times_2
  bell_3 <- exp(-0.5 * (sum_1)^2)
  a_times_lam <- a * lam
  sum_2 <- Delta + a_times_lam
  bell_4 <- exp(-0.5 * (sum_2)^2)
  sum_3 <- Delta - lam_times_2
  bell_5 <- exp(-0.5 * (sum_3)^2)
  sum_4 <- Delta - a_times_lam
  bell_6 <- exp(-0.5 * (sum_4)^2)
  sum_5 <- bell_2 - bell_1 - ratio_1 * (bell_6 + bell_3 - bell_4 - bell_5)
  sum_6 <- 0.3989422804014327 * sum_5 + Delta_plus_lam * (1.0 - pnorm(Delta_plus_lam))
  sum_7 <- sum_6 + sum_4 * ratio_1 * (1.0 - pnorm(sum_4)) + ratio_1 * sum_1 * (1.0 - pnorm(sum_1))
  sum_8 <- sum_7 - Delta_minus_lam * (1.0 - pnorm(Delta_minus_lam))
  value <- sum_8 - sum_3 * ratio_1 * (1.0 - pnorm(sum_3)) - ratio_1 * sum_2 * (1.0 - pnorm(sum_2))
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  a_largest <- max(a)
  size_1 <- max(abs(ratio_1))
  term_1 <- a_largest * lam_largest
  term_2 <- 2.0 * size_1 * (2.0 + 0.5 * a_largest * lam_largest) * (Delta_most + term_1)
  sum_9 <- 1.0 + 4.0 * Delta_most + 4.0 * lam_largest + 0.5 * size_1 * (4.0 + term_1)
  sum_10 <- sum_9 + 4.0 * size_1 * (Delta_most + 2.0 * lam_largest) + term_2
  in_range <- Delta_most + a_largest + lam_largest + size_1 < 1e+20
  least_trusted <- .derive_choose((lam > 0.0) & (a > 2.0) & in_range, sum_10 * 1.52587890625e-05,
    Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_scad_bias_careful, Delta, a, lam)
  value
}

.derive_scad_variance_quick <- function(Delta, a, lam) {
  Delta_plus_lam <- Delta + lam
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  holds_1 <- Delta_plus_lam > 0.0
  abs_1 <- abs(Delta_plus_lam)
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_1 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  term_1 <- piece_1 * Delta_plus_lam
  term_2 <- density_1 * (-1.0 - term_1)
  size_2 <- density_1 + 1e-291
  size_3 <- size_2 * (1.0 + abs(term_1)) + abs(term_2) * size_1
  Delta_minus_lam <- Delta - lam
  density_2 <- .derive_normal_density(Delta_minus_lam)
  size_4 <- Delta_minus_lam * Delta_minus_lam
  holds_2 <- Delta_minus_lam > 0.0
  abs_2 <- abs(Delta_minus_lam)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_2 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  term_3 <- piece_2 * Delta_minus_lam
  term_4 <- density_2 * (1.0 + term_3)
  size_5 <- density_2 + 1e-291
  size_6 <- size_5 * (1.0 + abs(term_3)) + abs(term_4) * size_4
  lam_times_2 <- 2.0 * lam
  sum_1 <- Delta - lam_times_2
  density_3 <- .derive_normal_density(sum_1)
  size_7 <- sum_1 * sum_1
  a_minus_2 <- a - 2.0
  ratio_3 <- 1.0 / a_minus_2
  holds_3 <- sum_1 > 0.0
  ratio_4 <- .derive_mills_ratio(abs(sum_1))
  piece_3 <- .derive_choose(holds_3, -ratio_4, ratio_4)
  term_5 <- piece_3 * (sum_1 / a_minus_2)
  abs_3 <- abs(ratio_3)
  term_6 <- density_3 * (ratio_3 + term_5)
  size_8 <- density_3 + 1e-291
  size_9 <- size_8 * (abs_3 + abs(term_5)) + abs(term_6) * size_7
  sum_2 <- Delta + lam_times_2
  density_4 <- .derive_normal_density(sum_2)
  size_10 <- sum_2 * sum_2
  holds_4 <- sum_2 > 0.0
  ratio_5 <- .derive_mills_ratio(abs(sum_2))
  piece_4 <- .derive_choose(holds_4, -ratio_5, ratio_5)
  term_7 <- piece_4 * (sum_2 / a_minus_2)
  term_8 <- -ratio_3
  term_9 <- density_4 * (term_8 - term_7)
  size_11 <- density_4 + 1e-291
  size_12 <- size_11 * (abs_3 + abs(term_7)) + abs(term_9) * size_10
  a_times_lam <- a * lam
  sum_3 <- Delta + a_times_lam
  Delta_abs <- abs(Delta)
  size_13 <- Delta_abs + a_times_lam
  density_5 <- .derive_normal_density(sum_3)
  abs_4 <- abs(sum_3)
  size_14 <- abs_4 * size_13
  size_15 <- size_13 * 1.7763568394002505e-13
  holds_5 <- sum_3 > 0.0
  ratio_6 <- .derive_mills_ratio(abs_4)
  size_16 <- .derive_mills_ratio_error(ratio_6, abs_4, size_13)
  piece_5 <- .derive_choose(holds_5, -ratio_6, ratio_6)
  ratio_7 <- sum_3 / a_minus_2
  size_17 <- size_13 * (1.0 / abs(a_minus_2))
  size_18 <- size_17 * 1.1102230246251565e-16
  abs_5 <- abs(piece_5)
  term_10 <- density_5 * (ratio_3 + piece_5 * ratio_7)
  size_19 <- density_5 + 1e-291
  size_20 <- size_19 * (abs_3 + (size_16 * (abs(ratio_7) + size_18) + abs_5 * size_17))
  size_21 <- size_20 + abs(term_10) * size_14
  sum_4 <- Delta - a_times_lam
  density_6 <- .derive_normal_density(sum_4)
  abs_6 <- abs(sum_4)
  size_22 <- abs_6 * size_13
  holds_6 <- sum_4 > 0.0
  ratio_8 <- .derive_mills_ratio(abs_6)
  size_23 <- .derive_mills_ratio_error(ratio_8, abs_6, size_13)
  piece_6 <- .derive_choose(holds_6, -ratio_8, ratio_8)
  ratio_9 <- sum_4 / a_minus_2
  abs_7 <- abs(piece_6)
  term_11 <- density_6 * (term_8 - piece_6 * ratio_9)
  size_24 <- density_6 + 1e-291
  size_25 <- size_24 * (abs_3 + (size_23 * (abs(ratio_9) + size_18) + abs_7 * size_17))
  size_26 <- size_25 + abs(term_11) * size_22
  sum_5 <- term_2 + term_4 + term_6 + term_9 + term_10 + term_11
  ratio_10 <- Delta / a_minus_2
  ratio_11 <- a_times_lam / a_minus_2
  size_27 <- abs(ratio_10) + abs(ratio_11)
  term_12 <- -Delta
  piece_7 <- .derive_choose(holds_2, .derive_choose(holds_3,
    .derive_choose(holds_6, 0.0, ratio_10 - ratio_11), -lam), term_12)
  size_28 <- .derive_choose(holds_2, .derive_choose(holds_3, .derive_choose(holds_6, 0.0, size_27),
    lam), Delta_abs)
  piece_8 <- .derive_choose(holds_5, .derive_choose(holds_4, .derive_choose(holds_1, piece_7, lam),
    ratio_10 + ratio_11), 0.0)
  size_29 <- .derive_choose(holds_5, .derive_choose(holds_4, .derive_choose(holds_1, size_28, lam),
    size_27), 0.0)
  sum_6 <- piece_8 + term_2 + term_4 + term_6 + term_9 + term_10 + term_11
  size_30 <- size_29 + size_3 + size_6 + size_9 + size_12 + size_21 + size_26
  size_31 <- size_3 + size_6 + size_9 + size_12 + size_21 + size_26 + 1e-303
  size_32 <- size_30 + 1e-303
  abs_8 <- abs(sum_5)
  size_33 <- .derive_damped(size_31, abs(sum_6) + size_32 * 1.1102230246251565e-16) +
    .derive_damped(abs_8, size_32)
  size_34 <- .derive_damped(size_31, abs(piece_8) + size_29 * 1.1102230246251565e-16) +
    .derive_damped(abs_8, size_29)
  a_minus_1 <- a - 1.0
  term_13 <- a_minus_2 * a_minus_2
  ratio_12 <- a_minus_1 * a_minus_1 / term_13
  piece_9 <- .derive_choose(holds_2, .derive_choose(holds_3,
    .derive_choose(holds_6, 1.0, ratio_12), 1.0), 0.0)
  piece_10 <- .derive_choose(holds_5, .derive_choose(holds_4,
    .derive_choose(holds_1, piece_9, 1.0), ratio_12), 1.0)
  Delta_squared <- Delta * Delta
  lam_squared <- lam * lam
  sum_7 <- Delta_squared - 1.0 - lam_squared
  size_35 <- Delta_squared + 1.0 + lam_squared
  term_14 <- density_1 * (Delta_minus_lam + piece_1 * sum_7)
  size_36 <- size_2 * (abs_2 + abs(piece_1) * size_35) + abs(term_14) * size_1
  term_15 <- density_2 * (-Delta_plus_lam - piece_2 * sum_7)
  size_37 <- size_5 * (abs_1 + abs(piece_2) * size_35) + abs(term_15) * size_4
  term_16 <- lam_times_2 * a_minus_1
  size_38 <- 1.0 / term_13
  size_39 <- (Delta_abs + abs(term_16)) * size_38
  size_40 <- size_13 * 1.1102230246251565e-16
  size_41 <- size_13 * (abs_6 + size_40)
  a_times_2 <- 2.0 * a
  ratio_13 <- (sum_4 * sum_4 + a_times_2 - 3.0) / term_13
  size_42 <- (size_41 + size_41 + a_times_2 + 3.0) * size_38
  term_17 <- density_3 * ((Delta - term_16) / term_13 + piece_3 * (ratio_13 - lam_squared))
  size_43 <- size_8 * (size_39 + abs(piece_3) * (size_42 + lam_squared)) + abs(term_17) * size_7
  size_44 <- size_13 * (abs_4 + size_40)
  ratio_14 <- (sum_3 * sum_3 + a_times_2 - 3.0) / term_13
  size_45 <- (size_44 + size_44 + a_times_2 + 3.0) * size_38
  sum_8 <- (term_12 - term_16) / term_13 + piece_4 * (lam_squared - ratio_14)
  term_18 <- density_4 * sum_8
  size_46 <- size_11 * (size_39 + abs(piece_4) * (lam_squared + size_45)) + abs(term_18) * size_10
  size_47 <- size_13 * size_38
  size_48 <- size_16 * (abs(ratio_14) + size_45 * 1.1102230246251565e-16) + abs_5 * size_45
  term_19 <- density_5 * (sum_3 / term_13 + piece_5 * ratio_14)
  size_49 <- size_23 * (abs(ratio_13) + size_42 * 1.1102230246251565e-16) + abs_7 * size_42
  term_20 <- density_6 * (-(sum_4 / term_13) - piece_6 * ratio_13)
  size_50 <- piece_10 + size_36 + size_37 + size_43 + size_46 +
    (size_19 * (size_47 + size_48) + abs(term_19) * size_14)
  sum_9 <- piece_10 + term_14 + term_15 + term_17 + term_18 + term_19 + term_20
  size_51 <- size_50 + (size_24 * (size_47 + size_49) + abs(term_20) * size_22)
  value <- sum_9 - .derive_damped(sum_5, sum_6) - .derive_damped(sum_5, piece_8)
  size <- size_51 + size_33 + size_34
  doubt_1 <- (size_15 > abs_4 + 1.0) | (size_15 > abs_6 + 1.0) | .derive_is_far(Delta, 1e+47)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(a, 1e+47) | .derive_is_far(lam, 1e+47))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (a > 2.0), checked, NaN)
}

.derive_scad_variance_again <- function(Delta, a, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (a == a) & (lam == lam),
    .derive_widely_of_scad_variance_wide, 144.0, 1152.0, Delta, a, lam)
  value
}

.derive_scad_variance_careful <- function(Delta, a, lam) {
  value <- .derive_scad_variance_quick(Delta, a, lam)
  value <- .derive_patched(value, value == Inf, .derive_scad_variance_again, Delta, a, lam)
  value
}

.derive_scad_variance_value <- function(Delta, a, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  cdf_1 <- pnorm(Delta_plus_lam)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  cdf_2 <- pnorm(Delta_minus_lam)
  ratio_1 <- 1.0 / (a - 2.0)
  term_1 <- ratio_1 * ratio_1
  a_times_lam <- a * lam
  sum_1 <- Delta + a_times_lam
  sum_2 <- 2.0 * a - 3.0
  lam_times_2 <- 2.0 * lam
  sum_3 <- Delta + lam_times_2
  bell_3 <- exp(-0.5 * (sum_3)^2)
  cdf_3 <- pnorm(sum_3)
  bell_4 <- exp(-0.5 * (sum_1)^2)
  cdf_4 <- pnorm(sum_1)
  sum_4 <- Delta - a_times_lam
  sum_5 <- Delta - lam_times_2
  bell_5 <- exp(-0.5 * (sum_5)^2)
  cdf_5 <- pnorm(sum_5)
  bell_6 <- exp(-0.5 * (sum_4)^2)
  cdf_6 <- pnorm(sum_4)
  sum_6 <- 1.0 - a
  sum_7 <- bell_2 - bell_1 - ratio_1 * (bell_3 + bell_6 - bell_4 - bell_5)
  sum_8 <- 0.3989422804014327 * sum_7 + Delta_plus_lam * (1.0 - cdf_1) +
    sum_3 * ratio_1 * (1.0 - cdf_3)
  sum_9 <- sum_8 + sum_4 * ratio_1 * (1.0 - cdf_6) - Delta_minus_lam * (1.0 - cdf_2)
  sum_10 <- sum_9 - sum_5 * ratio_1 * (1.0 - cdf_5) - ratio_1 * sum_1 * (1.0 - cdf_4)
  sum_11 <- bell_1 * Delta_minus_lam + bell_3 * term_1 * (2.0 * sum_6 * lam - Delta)
  sum_12 <- sum_11 + bell_4 * term_1 * sum_1 + bell_5 * term_1 * (Delta + lam_times_2 * sum_6)
  term_2 <- 0.3989422804014327 * (sum_12 - Delta_plus_lam * bell_2 - sum_4 * bell_6 * term_1)
  sum_13 <- 1.0 + term_2 + lam * lam * (cdf_3 + cdf_2 - cdf_1 - cdf_5)
  sum_14 <- sum_13 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2) +
    term_1 * (sum_2 + sum_4 * sum_4) * (cdf_5 - cdf_6)
  value <- sum_14 + term_1 * (sum_2 + sum_1 * sum_1) * (cdf_4 - cdf_3) - sum_10 * sum_10
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  a_largest <- max(a)
  size_1 <- max(abs(ratio_1))
  size_2 <- max(abs(sum_10))
  term_3 <- size_1 * size_1
  term_4 <- 2.0 * lam_largest
  term_5 <- a_largest * lam_largest
  sum_15 <- 4.0 + term_5
  sum_16 <- Delta_most + term_4
  term_6 <- 0.5 * a_largest * lam_largest
  sum_17 <- 2.0 + term_6
  sum_18 <- Delta_most + term_5
  sum_19 <- 2.0 + 8.0 * Delta_most + 8.0 * lam_largest + size_1 * sum_15
  sum_20 <- sum_19 + 8.0 * size_1 * sum_16 + 4.0 * size_1 * sum_17 * sum_18
  sum_21 <- 1.1102230246251565e-16 + 4.440892098500626e-16 * Delta_most +
    4.440892098500626e-16 * lam_largest
  sum_22 <- sum_21 + 4.440892098500626e-16 * size_1 * sum_16 +
    5.551115123125783e-17 * size_1 * sum_15
  sum_23 <- sum_22 + 2.220446049250313e-16 * size_1 * sum_17 * sum_18 + size_2
  term_7 <- 2.0 * term_3 * sum_17 * (3.0 + sum_18 * sum_18 + 2.0 * a_largest)
  sum_24 <- 3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
    4.0 * (lam_largest * lam_largest)
  sum_25 <- sum_24 + term_3 * (Delta_most + term_4 * (1.0 + a_largest)) +
    term_3 * (1.0 + term_6) * sum_18
  in_range <- Delta_most + a_largest + lam_largest + size_1 + size_2 < 10000000000.0
  least_trusted <- .derive_choose((lam > 0.0) & (a > 2.0) & in_range,
    (sum_25 + term_7 + sum_20 * sum_23) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_scad_variance_careful, Delta, a, lam)
  value
}

.derive_scad_mse_quick <- function(Delta, a, lam) {
  a_times_lam <- a * lam
  sum_1 <- Delta + a_times_lam
  Delta_abs <- abs(Delta)
  size_1 <- Delta_abs + a_times_lam
  holds_1 <- sum_1 > 0.0
  lam_times_2 <- 2.0 * lam
  sum_2 <- Delta + lam_times_2
  holds_2 <- sum_2 > 0.0
  Delta_plus_lam <- Delta + lam
  holds_3 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_4 <- Delta_minus_lam > 0.0
  sum_3 <- Delta - lam_times_2
  holds_5 <- sum_3 > 0.0
  sum_4 <- Delta - a_times_lam
  holds_6 <- sum_4 > 0.0
  a_minus_1 <- a - 1.0
  a_minus_2 <- a - 2.0
  term_1 <- a_minus_2 * a_minus_2
  ratio_1 <- a_minus_1 * a_minus_1 / term_1
  term_2 <- sum_4 * sum_4
  abs_1 <- abs(sum_4)
  size_2 <- size_1 * 1.1102230246251565e-16
  size_3 <- size_1 * (abs_1 + size_2)
  size_4 <- size_3 + size_3
  size_5 <- 1.0 / term_1
  lam_squared <- lam * lam
  sum_5 <- 1.0 + lam_squared
  piece_1 <- .derive_choose(holds_5, .derive_choose(holds_6, 1.0, ratio_1 + term_2 / term_1), sum_5)
  size_6 <- .derive_choose(holds_5, .derive_choose(holds_6, 1.0, ratio_1 + size_4 * size_5), sum_5)
  Delta_squared <- Delta * Delta
  term_3 <- sum_1 * sum_1
  abs_2 <- abs(sum_1)
  size_7 <- size_1 * (abs_2 + size_2)
  size_8 <- size_7 + size_7
  piece_2 <- .derive_choose(holds_2, .derive_choose(holds_3,
    .derive_choose(holds_4, piece_1, Delta_squared), sum_5), ratio_1 + term_3 / term_1)
  size_9 <- .derive_choose(holds_2, .derive_choose(holds_3,
    .derive_choose(holds_4, size_6, Delta_squared), sum_5), ratio_1 + size_8 * size_5)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  abs_3 <- abs(Delta_plus_lam)
  ratio_2 <- .derive_mills_ratio(abs_3)
  piece_3 <- .derive_choose(holds_3, -ratio_2, ratio_2)
  sum_6 <- Delta_squared - 1.0 - lam_squared
  size_10 <- Delta_squared + 1.0 + lam_squared
  abs_4 <- abs(Delta_minus_lam)
  term_4 <- density_1 * (Delta_minus_lam + piece_3 * sum_6)
  size_11 <- (density_1 + 1e-291) * (abs_4 + abs(piece_3) * size_10) +
    abs(term_4) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_3 <- .derive_mills_ratio(abs_4)
  piece_4 <- .derive_choose(holds_4, -ratio_3, ratio_3)
  term_5 <- density_2 * (-Delta_plus_lam - piece_4 * sum_6)
  size_12 <- (density_2 + 1e-291) * (abs_3 + abs(piece_4) * size_10) +
    abs(term_5) * (Delta_minus_lam * Delta_minus_lam)
  density_3 <- .derive_normal_density(sum_3)
  term_6 <- lam_times_2 * a_minus_1
  size_13 <- (Delta_abs + abs(term_6)) * size_5
  ratio_4 <- .derive_mills_ratio(abs(sum_3))
  piece_5 <- .derive_choose(holds_5, -ratio_4, ratio_4)
  a_times_2 <- 2.0 * a
  ratio_5 <- (term_2 + a_times_2 - 3.0) / term_1
  size_14 <- (size_4 + a_times_2 + 3.0) * size_5
  term_7 <- density_3 * ((Delta - term_6) / term_1 + piece_5 * (ratio_5 - lam_squared))
  size_15 <- (density_3 + 1e-291) * (size_13 + abs(piece_5) * (size_14 + lam_squared))
  density_4 <- .derive_normal_density(sum_2)
  ratio_6 <- .derive_mills_ratio(abs(sum_2))
  piece_6 <- .derive_choose(holds_2, -ratio_6, ratio_6)
  ratio_7 <- (term_3 + a_times_2 - 3.0) / term_1
  size_16 <- (size_8 + a_times_2 + 3.0) * size_5
  term_8 <- density_4 * ((-Delta - term_6) / term_1 + piece_6 * (lam_squared - ratio_7))
  size_17 <- (density_4 + 1e-291) * (size_13 + abs(piece_6) * (lam_squared + size_16))
  density_5 <- .derive_normal_density(sum_1)
  size_18 <- size_1 * 1.7763568394002505e-13
  size_19 <- size_1 * size_5
  ratio_8 <- .derive_mills_ratio(abs_2)
  piece_7 <- .derive_choose(holds_1, -ratio_8, ratio_8)
  size_20 <- .derive_mills_ratio_error(ratio_8, abs_2, size_1) *
    (abs(ratio_7) + size_16 * 1.1102230246251565e-16)
  term_9 <- density_5 * (sum_1 / term_1 + piece_7 * ratio_7)
  size_21 <- (density_5 + 1e-291) * (size_19 + (size_20 + abs(piece_7) * size_16))
  density_6 <- .derive_normal_density(sum_4)
  ratio_9 <- .derive_mills_ratio(abs_1)
  piece_8 <- .derive_choose(holds_6, -ratio_9, ratio_9)
  size_22 <- .derive_mills_ratio_error(ratio_9, abs_1, size_1) *
    (abs(ratio_5) + size_14 * 1.1102230246251565e-16)
  term_10 <- density_6 * (-(sum_4 / term_1) - piece_8 * ratio_5)
  size_23 <- (density_6 + 1e-291) * (size_19 + (size_22 + abs(piece_8) * size_14))
  size_24 <- .derive_choose(holds_1, size_9, 1.0) + size_11 + size_12 +
    (size_15 + abs(term_7) * (sum_3 * sum_3))
  sum_7 <- .derive_choose(holds_1, piece_2, 1.0) + term_4 + term_5 + term_7 + term_8
  size_25 <- size_24 + (size_17 + abs(term_8) * (sum_2 * sum_2)) +
    (size_21 + abs(term_9) * (abs_2 * size_1))
  value <- sum_7 + term_9 + term_10
  size <- size_25 + (size_23 + abs(term_10) * (abs_1 * size_1))
  doubt_1 <- (size_18 > abs_2 + 1.0) | (size_18 > abs_1 + 1.0) | .derive_is_far(Delta, 1e+39)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(a, 1e+39) | .derive_is_far(lam, 1e+39))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (a > 2.0), checked, NaN)
}

.derive_scad_mse_again <- function(Delta, a, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (a == a) & (lam == lam),
    .derive_widely_of_scad_mse_wide, 144.0, 1152.0, Delta, a, lam)
  value
}

.derive_scad_mse_careful <- function(Delta, a, lam) {
  value <- .derive_scad_mse_quick(Delta, a, lam)
  value <- .derive_patched(value, value == Inf, .derive_scad_mse_again, Delta, a, lam)
  value
}

.derive_scad_mse_value <- function(Delta, a, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  cdf_1 <- pnorm(Delta_plus_lam)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  cdf_2 <- pnorm(Delta_minus_lam)
  ratio_1 <- 1.0 / (a - 2.0)
  term_1 <- ratio_1 * ratio_1
  a_times_lam <- a * lam
  sum_1 <- Delta + a_times_lam
  sum_2 <- 2.0 * a - 3.0
  lam_times_2 <- 2.0 * lam
  sum_3 <- Delta + lam_times_2
  bell_3 <- exp(-0.5 * (sum_3)^2)
  cdf_3 <- pnorm(sum_3)
  bell_4 <- exp(-0.5 * (sum_1)^2)
  sum_4 <- Delta - a_times_lam
  sum_5 <- Delta - lam_times_2
  bell_5 <- exp(-0.5 * (sum_5)^2)
  cdf_4 <- pnorm(sum_5)
  bell_6 <- exp(-0.5 * (sum_4)^2)
  sum_6 <- 1.0 - a
  sum_7 <- bell_1 * Delta_minus_lam + bell_3 * term_1 * (2.0 * sum_6 * lam - Delta)
  sum_8 <- sum_7 + bell_4 * term_1 * sum_1 + bell_5 * term_1 * (Delta + sum_6 * lam_times_2)
  term_2 <- 0.3989422804014327 * (sum_8 - Delta_plus_lam * bell_2 - sum_4 * bell_6 * term_1)
  term_3 <- term_1 * (cdf_4 - pnorm(sum_4)) * (sum_2 + sum_4 * sum_4)
  term_4 <- term_1 * (sum_2 + sum_1 * sum_1) * (pnorm(sum_1) - cdf_3)
  sum_9 <- 1.0 + term_2 + lam * lam * (cdf_3 + cdf_2 - cdf_4 - cdf_1)
  value <- sum_9 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2) + term_3 + term_4
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  a_largest <- max(a)
  size_1 <- max(abs(ratio_1))
  term_5 <- size_1 * size_1
  term_6 <- term_5 * (Delta_most + 2.0 * lam_largest * (1.0 + a_largest))
  term_7 <- 0.5 * a_largest * lam_largest
  sum_10 <- Delta_most + a_largest * lam_largest
  term_8 <- 2.0 * term_5 * (2.0 + term_7) * (3.0 + sum_10 * sum_10 + 2.0 * a_largest)
  sum_11 <- 3.0 + Delta_most + lam_largest + 2.0 * (Delta_most * Delta_most) +
    4.0 * (lam_largest * lam_largest)
  sum_12 <- sum_11 + term_6 + term_5 * (1.0 + term_7) * sum_10 + term_8
  in_range <- Delta_most + a_largest + lam_largest + size_1 < 1000000000000.0
  least_trusted <- .derive_choose((lam > 0.0) & (a > 2.0) & in_range, sum_12 * 1.52587890625e-05,
    Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted), .derive_scad_mse_careful,
    Delta, a, lam)
  value
}

.derive_scad_efficiency_value <- function(Delta, a, lam) {
  divisor <- .derive_scad_mse_value(Delta, a, lam)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_scad_estimator_quick <- function(Z, a, lam) {
  holds_1 <- (Z == Z) & (a == a) & (lam == lam) & (lam > 0.0) & (a > 2.0)
  Z_abs <- abs(Z)
  holds_2 <- Z_abs <= 2.0 * lam
  holds_3 <- Z == 0.0
  piece_1 <- .derive_choose(Z > 0.0, 1.0, .derive_choose(Z < 0.0, -1.0,
    .derive_choose(holds_3, 0.0, Z)))
  term_1 <- pmax.int(0.0, Z_abs - lam) * piece_1
  a_times_lam <- a * lam
  holds_4 <- Z_abs <= a_times_lam
  a_minus_2 <- a - 2.0
  term_2 <- .derive_damped(a - 1.0, Z)
  term_3 <- a_times_lam * piece_1
  size_1 <- .derive_choose(holds_4, (abs(term_2) + abs(term_3)) * (1.0 / abs(a_minus_2)), Z_abs)
  value <- .derive_choose(holds_2, term_1, .derive_choose(holds_4, (term_2 - term_3) / a_minus_2,
    Z))
  size <- .derive_choose(holds_2, abs(term_1), size_1)
  out_of_range <- .derive_is_far(Z, 1e+64) | .derive_is_far(a, 1e+64) | .derive_is_far(lam, 1e+64)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose(holds_3 & (value == value), 0.0, Inf))
  .derive_choose(holds_1, checked, NaN)
}

.derive_scad_estimator_again <- function(Z, a, lam) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (a == a) & (lam == lam),
    .derive_widely_of_scad_estimator_wide, 144.0, 1152.0, Z, a, lam)
  value
}

.derive_scad_estimator_value <- function(Z, a, lam) {
  value <- .derive_scad_estimator_quick(Z, a, lam)
  value <- .derive_patched(value, value == Inf, .derive_scad_estimator_again, Z, a, lam)
  value
}

.derive_mcp_bias_quick <- function(Delta, gamma, lam) {
  gamma_times_lam <- gamma * lam
  sum_1 <- Delta + gamma_times_lam
  Delta_abs <- abs(Delta)
  size_1 <- Delta_abs + gamma_times_lam
  holds_1 <- sum_1 > 0.0
  Delta_plus_lam <- Delta + lam
  holds_2 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_3 <- Delta_minus_lam > 0.0
  sum_2 <- Delta - gamma_times_lam
  holds_4 <- sum_2 > 0.0
  gamma_minus_1 <- gamma - 1.0
  ratio_1 <- Delta / gamma_minus_1
  ratio_2 <- gamma_times_lam / gamma_minus_1
  size_2 <- abs(ratio_1) + abs(ratio_2)
  piece_1 <- .derive_choose(holds_2, .derive_choose(holds_3,
    .derive_choose(holds_4, 0.0, ratio_1 - ratio_2), -Delta), ratio_1 + ratio_2)
  size_3 <- .derive_choose(holds_2, .derive_choose(holds_3, .derive_choose(holds_4, 0.0, size_2),
    Delta_abs), size_2)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  ratio_3 <- gamma / gamma_minus_1
  ratio_4 <- .derive_mills_ratio(abs(Delta_plus_lam))
  term_1 <- .derive_choose(holds_2, -ratio_4, ratio_4) * (gamma * Delta_plus_lam / gamma_minus_1)
  abs_1 <- abs(ratio_3)
  term_2 <- density_1 * (-ratio_3 - term_1)
  size_4 <- (density_1 + 1e-291) * (abs_1 + abs(term_1)) +
    abs(term_2) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  ratio_5 <- .derive_mills_ratio(abs(Delta_minus_lam))
  term_3 <- .derive_choose(holds_3, -ratio_5, ratio_5) * (gamma * Delta_minus_lam / gamma_minus_1)
  term_4 <- density_2 * (ratio_3 + term_3)
  size_5 <- (density_2 + 1e-291) * (abs_1 + abs(term_3)) +
    abs(term_4) * (Delta_minus_lam * Delta_minus_lam)
  density_3 <- .derive_normal_density(sum_1)
  abs_2 <- abs(sum_1)
  size_6 <- size_1 * 1.7763568394002505e-13
  ratio_6 <- 1.0 / gamma_minus_1
  ratio_7 <- .derive_mills_ratio(abs_2)
  piece_2 <- .derive_choose(holds_1, -ratio_7, ratio_7)
  ratio_8 <- sum_1 / gamma_minus_1
  size_7 <- size_1 * (1.0 / abs(gamma_minus_1))
  size_8 <- size_7 * 1.1102230246251565e-16
  size_9 <- .derive_mills_ratio_error(ratio_7, abs_2, size_1) * (abs(ratio_8) + size_8) +
    abs(piece_2) * size_7
  abs_3 <- abs(ratio_6)
  term_5 <- density_3 * (ratio_6 + piece_2 * ratio_8)
  size_10 <- (density_3 + 1e-291) * (abs_3 + size_9) + abs(term_5) * (abs_2 * size_1)
  density_4 <- .derive_normal_density(sum_2)
  abs_4 <- abs(sum_2)
  ratio_9 <- .derive_mills_ratio(abs_4)
  piece_3 <- .derive_choose(holds_4, -ratio_9, ratio_9)
  ratio_10 <- sum_2 / gamma_minus_1
  size_11 <- .derive_mills_ratio_error(ratio_9, abs_4, size_1) * (abs(ratio_10) + size_8) +
    abs(piece_3) * size_7
  term_6 <- density_4 * (-ratio_6 - piece_3 * ratio_10)
  size_12 <- (density_4 + 1e-291) * (abs_3 + size_11) + abs(term_6) * (abs_4 * size_1)
  value <- .derive_choose(holds_1, piece_1, 0.0) + term_2 + term_4 + term_5 + term_6
  size <- .derive_choose(holds_1, size_3, 0.0) + size_4 + size_5 + size_10 + size_12
  doubt_1 <- (size_6 > abs_2 + 1.0) | (size_6 > abs_4 + 1.0) | .derive_is_far(Delta, 1e+48)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(gamma, 1e+48) | .derive_is_far(lam, 1e+48))))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose((lam > 0.0) & (gamma > 1.0), checked, NaN)
}

.derive_mcp_bias_again <- function(Delta, gamma, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (gamma == gamma) & (lam == lam),
    .derive_widely_of_mcp_bias_wide, 144.0, 1152.0, Delta, gamma, lam)
  value
}

.derive_mcp_bias_careful <- function(Delta, gamma, lam) {
  value <- .derive_mcp_bias_quick(Delta, gamma, lam)
  value <- .derive_patched(value, value == Inf, .derive_mcp_bias_again, Delta, gamma, lam)
  value
}

.derive_mcp_bias_value <- function(Delta, gamma, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  ratio_1 <- 1.0 / (gamma - 1.0)
  term_1 <- ratio_1 * gamma
  gamma_times_lam <- gamma * lam
  sum_1 <- Delta + gamma_times_lam
  bell_2 <- exp(-0.5 * (sum_1)^2)
  Delta_minus_lam <- Delta - lam
  bell_3 <- exp(-0.5 * (Delta_minus_lam)^2)
  sum_2 <- Delta - gamma_times_lam
  bell_4 <- exp(-0.5 * (sum_2)^2)
  term_2 <- 0.3989422804014327 * (term_1 * (bell_3 - bell_1) - ratio_1 * (bell_4 - bell_2))
  term_3 <- term_1 * Delta_minus_lam * (1.0 - pnorm(Delta_minus_lam))
  sum_3 <- term_2 + Delta_plus_lam * term_1 * (1.0 - pnorm(Delta_plus_lam))
  sum_4 <- sum_3 + ratio_1 * sum_2 * (1.0 - pnorm(sum_2)) - ratio_1 * sum_1 * (1.0 - pnorm(sum_1))
  value <- sum_4 - term_3
  gamma_largest <- max(gamma)
  size_1 <- max(abs(ratio_1))
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  term_4 <- gamma_largest * lam_largest
  term_5 <- 2.0 * size_1 * (2.0 + 0.5 * gamma_largest * lam_largest) * (Delta_most + term_4)
  sum_5 <- 1e-30 + gamma_largest * size_1 + 0.5 * size_1 * (2.0 + term_4)
  sum_6 <- sum_5 + term_5 + 4.0 * gamma_largest * size_1 * (Delta_most + lam_largest)
  in_range <- Delta_most + gamma_largest + lam_largest + size_1 < 1e+20
  least_trusted <- .derive_choose((lam > 0.0) & (gamma > 1.0) & in_range,
    sum_6 * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted), .derive_mcp_bias_careful,
    Delta, gamma, lam)
  value
}

.derive_mcp_variance_quick <- function(Delta, gamma, lam) {
  Delta_plus_lam <- Delta + lam
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  gamma_minus_1 <- gamma - 1.0
  ratio_1 <- gamma / gamma_minus_1
  holds_1 <- Delta_plus_lam > 0.0
  ratio_2 <- .derive_mills_ratio(abs(Delta_plus_lam))
  piece_1 <- .derive_choose(holds_1, -ratio_2, ratio_2)
  term_1 <- piece_1 * (gamma * Delta_plus_lam / gamma_minus_1)
  abs_1 <- abs(ratio_1)
  term_2 <- density_1 * (-ratio_1 - term_1)
  size_2 <- density_1 + 1e-291
  size_3 <- size_2 * (abs_1 + abs(term_1)) + abs(term_2) * size_1
  Delta_minus_lam <- Delta - lam
  density_2 <- .derive_normal_density(Delta_minus_lam)
  size_4 <- Delta_minus_lam * Delta_minus_lam
  holds_2 <- Delta_minus_lam > 0.0
  ratio_3 <- .derive_mills_ratio(abs(Delta_minus_lam))
  piece_2 <- .derive_choose(holds_2, -ratio_3, ratio_3)
  term_3 <- piece_2 * (gamma * Delta_minus_lam / gamma_minus_1)
  term_4 <- density_2 * (ratio_1 + term_3)
  size_5 <- density_2 + 1e-291
  size_6 <- size_5 * (abs_1 + abs(term_3)) + abs(term_4) * size_4
  gamma_times_lam <- gamma * lam
  sum_1 <- Delta + gamma_times_lam
  Delta_abs <- abs(Delta)
  size_7 <- Delta_abs + gamma_times_lam
  density_3 <- .derive_normal_density(sum_1)
  abs_2 <- abs(sum_1)
  size_8 <- abs_2 * size_7
  size_9 <- size_7 * 1.7763568394002505e-13
  ratio_4 <- 1.0 / gamma_minus_1
  holds_3 <- sum_1 > 0.0
  ratio_5 <- .derive_mills_ratio(abs_2)
  size_10 <- .derive_mills_ratio_error(ratio_5, abs_2, size_7)
  piece_3 <- .derive_choose(holds_3, -ratio_5, ratio_5)
  ratio_6 <- sum_1 / gamma_minus_1
  size_11 <- size_7 * (1.0 / abs(gamma_minus_1))
  size_12 <- size_11 * 1.1102230246251565e-16
  abs_3 <- abs(piece_3)
  abs_4 <- abs(ratio_4)
  term_5 <- density_3 * (ratio_4 + piece_3 * ratio_6)
  size_13 <- density_3 + 1e-291
  size_14 <- size_13 * (abs_4 + (size_10 * (abs(ratio_6) + size_12) + abs_3 * size_11))
  size_15 <- size_14 + abs(term_5) * size_8
  sum_2 <- Delta - gamma_times_lam
  density_4 <- .derive_normal_density(sum_2)
  abs_5 <- abs(sum_2)
  size_16 <- abs_5 * size_7
  holds_4 <- sum_2 > 0.0
  ratio_7 <- .derive_mills_ratio(abs_5)
  size_17 <- .derive_mills_ratio_error(ratio_7, abs_5, size_7)
  piece_4 <- .derive_choose(holds_4, -ratio_7, ratio_7)
  ratio_8 <- sum_2 / gamma_minus_1
  abs_6 <- abs(piece_4)
  term_6 <- density_4 * (-ratio_4 - piece_4 * ratio_8)
  size_18 <- density_4 + 1e-291
  size_19 <- size_18 * (abs_4 + (size_17 * (abs(ratio_8) + size_12) + abs_6 * size_11))
  size_20 <- size_19 + abs(term_6) * size_16
  sum_3 <- term_2 + term_4 + term_5 + term_6
  ratio_9 <- Delta / gamma_minus_1
  ratio_10 <- gamma_times_lam / gamma_minus_1
  size_21 <- abs(ratio_9) + abs(ratio_10)
  piece_5 <- .derive_choose(holds_1, .derive_choose(holds_2,
    .derive_choose(holds_4, 0.0, ratio_9 - ratio_10), -Delta), ratio_9 + ratio_10)
  size_22 <- .derive_choose(holds_1, .derive_choose(holds_2, .derive_choose(holds_4, 0.0, size_21),
    Delta_abs), size_21)
  piece_6 <- .derive_choose(holds_3, piece_5, 0.0)
  size_23 <- .derive_choose(holds_3, size_22, 0.0)
  sum_4 <- piece_6 + term_2 + term_4 + term_5 + term_6
  size_24 <- size_3 + size_6 + size_15 + size_20 + 1e-303
  size_25 <- size_23 + size_3 + size_6 + size_15 + size_20 + 1e-303
  abs_7 <- abs(sum_3)
  size_26 <- .derive_damped(size_24, abs(sum_4) + size_25 * 1.1102230246251565e-16) +
    .derive_damped(abs_7, size_25)
  size_27 <- .derive_damped(size_24, abs(piece_6) + size_23 * 1.1102230246251565e-16) +
    .derive_damped(abs_7, size_23)
  gamma_squared <- gamma * gamma
  term_7 <- gamma_minus_1 * gamma_minus_1
  ratio_11 <- gamma_squared / term_7
  piece_7 <- .derive_choose(holds_1, .derive_choose(holds_2,
    .derive_choose(holds_4, 1.0, ratio_11), 0.0), ratio_11)
  piece_8 <- .derive_choose(holds_3, piece_7, 1.0)
  Delta_times_2 <- 2.0 * Delta
  Delta_times_gamma <- Delta * gamma
  size_28 <- 1.0 / term_7
  size_29 <- gamma * (abs(Delta_times_gamma) + abs(Delta_times_2) + gamma_times_lam) * size_28
  Delta_squared <- Delta * Delta
  term_8 <- -gamma_minus_1
  term_9 <- term_8 * term_8
  size_30 <- size_7 * 1.1102230246251565e-16
  size_31 <- size_7 * (abs_2 + size_30)
  gamma_times_2 <- 2.0 * gamma
  ratio_12 <- (sum_1 * sum_1 + gamma_times_2 - 1.0) / term_9
  size_32 <- 1.0 / term_9
  size_33 <- (size_31 + size_31 + gamma_times_2 + 1.0) * size_32
  sum_5 <- gamma * (Delta_times_gamma - Delta_times_2 - gamma_times_lam) / term_7 +
    piece_1 * (Delta_squared - 1.0 - ratio_12)
  term_10 <- density_1 * sum_5
  size_34 <- size_2 * (size_29 + abs(piece_1) * (Delta_squared + 1.0 + size_33))
  term_11 <- lam * gamma_squared
  term_12 <- Delta_times_gamma * (2.0 - gamma)
  size_35 <- size_7 * (abs_5 + size_30)
  ratio_13 <- (sum_2 * sum_2 + gamma_times_2 - 1.0) / term_9
  size_36 <- (size_35 + size_35 + gamma_times_2 + 1.0) * size_32
  sum_6 <- (term_12 - term_11) / term_9 + piece_2 * (1.0 + ratio_13 - Delta_squared)
  size_37 <- (abs(term_12) + term_11) * size_32 + abs(piece_2) * (1.0 + size_36 + Delta_squared)
  term_13 <- density_2 * sum_6
  size_38 <- size_7 * size_28
  size_39 <- size_10 * (abs(ratio_12) + size_33 * 1.1102230246251565e-16) + abs_3 * size_33
  term_14 <- density_3 * (sum_1 / term_7 + piece_3 * ratio_12)
  size_40 <- size_17 * (abs(ratio_13) + size_36 * 1.1102230246251565e-16) + abs_6 * size_36
  term_15 <- density_4 * (-(sum_2 / term_7) - piece_4 * ratio_13)
  size_41 <- piece_8 + (size_34 + abs(term_10) * size_1) +
    (size_5 * size_37 + abs(term_13) * size_4)
  size_42 <- size_41 + (size_13 * (size_38 + size_39) + abs(term_14) * size_8)
  size_43 <- size_42 + (size_18 * (size_38 + size_40) + abs(term_15) * size_16)
  sum_7 <- piece_8 + term_10 + term_13 + term_14 + term_15 - .derive_damped(sum_3, sum_4)
  value <- sum_7 - .derive_damped(sum_3, piece_6)
  size <- size_43 + size_26 + size_27
  doubt_1 <- (size_9 > abs_2 + 1.0) | (size_9 > abs_5 + 1.0) | .derive_is_far(Delta, 1e+47)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(gamma, 1e+47) | .derive_is_far(lam, 1e+47))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (gamma > 1.0), checked, NaN)
}

.derive_mcp_variance_again <- function(Delta, gamma, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (gamma == gamma) & (lam == lam),
    .derive_widely_of_mcp_variance_wide, 144.0, 1152.0, Delta, gamma, lam)
  value
}

.derive_mcp_variance_careful <- function(Delta, gamma, lam) {
  value <- .derive_mcp_variance_quick(Delta, gamma, lam)
  value <- .derive_patched(value, value == Inf, .derive_mcp_variance_again, Delta, gamma, lam)
  value
}

.derive_mcp_variance_value <- function(Delta, gamma, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  cdf_1 <- pnorm(Delta_plus_lam)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  cdf_2 <- pnorm(Delta_minus_lam)
  gamma_minus_1 <- gamma - 1.0
  ratio_1 <- 1.0 / (-gamma_minus_1)
  term_1 <- ratio_1 * ratio_1
  gamma_times_lam <- gamma * lam
  sum_1 <- Delta + gamma_times_lam
  sum_2 <- 2.0 * gamma - 1.0
  bell_3 <- exp(-0.5 * (sum_1)^2)
  cdf_3 <- pnorm(sum_1)
  sum_3 <- Delta - gamma_times_lam
  bell_4 <- exp(-0.5 * (sum_3)^2)
  cdf_4 <- pnorm(sum_3)
  ratio_2 <- 1.0 / gamma_minus_1
  term_2 <- ratio_2 * ratio_2
  term_3 <- ratio_2 * gamma
  term_4 <- 0.3989422804014327 * (term_3 * (bell_2 - bell_1) - ratio_2 * (bell_4 - bell_3))
  sum_4 <- term_4 + Delta_plus_lam * term_3 * (1.0 - cdf_1) + sum_3 * ratio_2 * (1.0 - cdf_4)
  sum_5 <- sum_4 - ratio_2 * sum_1 * (1.0 - cdf_3) - term_3 * Delta_minus_lam * (1.0 - cdf_2)
  Delta_times_gamma <- Delta * gamma
  term_5 <- bell_2 * term_1 * (Delta_times_gamma * (2.0 - gamma) - lam * (gamma * gamma))
  term_6 <- bell_1 * term_2 * gamma * (Delta_times_gamma - gamma_times_lam - 2.0 * Delta)
  sum_6 <- bell_3 * term_2 * sum_1 + term_5 + term_6 - sum_3 * bell_4 * term_2
  sum_7 <- 1.0 + 0.3989422804014327 * sum_6 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
  sum_8 <- sum_7 + term_1 * (sum_2 + sum_3 * sum_3) * (cdf_2 - cdf_4) +
    term_1 * (sum_2 + sum_1 * sum_1) * (cdf_3 - cdf_1)
  value <- sum_8 - sum_5 * sum_5
  gamma_largest <- max(gamma)
  size_1 <- max(abs(ratio_2))
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  size_2 <- max(abs(sum_5))
  size_3 <- max(abs(ratio_1))
  term_7 <- gamma_largest * lam_largest
  sum_9 <- 2.0 + term_7
  term_8 <- 2.0 * gamma_largest
  term_9 <- 0.5 * gamma_largest
  term_10 <- term_9 * lam_largest
  sum_10 <- 2.0 + term_10
  sum_11 <- Delta_most + term_7
  sum_12 <- Delta_most + lam_largest
  sum_13 <- size_1 * sum_9 + term_8 * size_1 + 4.0 * size_1 * sum_10 * sum_11
  sum_14 <- 1.1102230246251565e-16 * gamma_largest * size_1 + 5.551115123125783e-17 * size_1 * sum_9
  sum_15 <- sum_14 + 4.440892098500626e-16 * gamma_largest * size_1 * sum_12
  sum_16 <- sum_15 + 2.220446049250313e-16 * size_1 * sum_10 * sum_11 + size_2
  term_11 <- size_3 * size_3
  term_12 <- Delta_most * gamma_largest
  sum_17 <- lam_largest * (gamma_largest * gamma_largest) + term_12 * (2.0 + gamma_largest)
  term_13 <- size_1 * size_1
  term_14 <- 2.0 * term_11 * sum_10 * (1.0 + sum_11 * sum_11 + term_8)
  sum_18 <- 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_11 * sum_17
  sum_19 <- sum_18 + term_13 * (1.0 + term_10) * sum_11 +
    term_9 * term_13 * (2.0 * Delta_most + term_12 + term_7)
  sum_20 <- sum_19 + term_14 + (sum_13 + 8.0 * gamma_largest * size_1 * sum_12) * sum_16
  sum_21 <- Delta_most + gamma_largest + lam_largest + size_3 + size_1 + size_2
  in_range <- sum_21 < 10000000000.0
  least_trusted <- .derive_choose((lam > 0.0) & (gamma > 1.0) & in_range,
    sum_20 * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_mcp_variance_careful, Delta, gamma, lam)
  value
}

.derive_mcp_mse_quick <- function(Delta, gamma, lam) {
  gamma_times_lam <- gamma * lam
  sum_1 <- Delta + gamma_times_lam
  size_1 <- abs(Delta) + gamma_times_lam
  holds_1 <- sum_1 > 0.0
  Delta_plus_lam <- Delta + lam
  holds_2 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_3 <- Delta_minus_lam > 0.0
  sum_2 <- Delta - gamma_times_lam
  holds_4 <- sum_2 > 0.0
  gamma_squared <- gamma * gamma
  gamma_minus_1 <- gamma - 1.0
  term_1 <- gamma_minus_1 * gamma_minus_1
  ratio_1 <- gamma_squared / term_1
  term_2 <- sum_2 * sum_2
  abs_1 <- abs(sum_2)
  size_2 <- size_1 * 1.1102230246251565e-16
  size_3 <- size_1 * (abs_1 + size_2)
  size_4 <- size_3 + size_3
  size_5 <- 1.0 / term_1
  Delta_squared <- Delta * Delta
  piece_1 <- .derive_choose(holds_3, .derive_choose(holds_4, 1.0, ratio_1 + term_2 / term_1),
    Delta_squared)
  size_6 <- .derive_choose(holds_3, .derive_choose(holds_4, 1.0, ratio_1 + size_4 * size_5),
    Delta_squared)
  term_3 <- sum_1 * sum_1
  abs_2 <- abs(sum_1)
  size_7 <- size_1 * (abs_2 + size_2)
  size_8 <- size_7 + size_7
  piece_2 <- .derive_choose(holds_1, .derive_choose(holds_2, piece_1, ratio_1 + term_3 / term_1),
    1.0)
  size_9 <- .derive_choose(holds_1, .derive_choose(holds_2, size_6, ratio_1 + size_8 * size_5), 1.0)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  Delta_times_2 <- 2.0 * Delta
  Delta_times_gamma <- Delta * gamma
  size_10 <- gamma * (abs(Delta_times_gamma) + abs(Delta_times_2) + gamma_times_lam) * size_5
  ratio_2 <- .derive_mills_ratio(abs(Delta_plus_lam))
  piece_3 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  term_4 <- -gamma_minus_1
  term_5 <- term_4 * term_4
  gamma_times_2 <- 2.0 * gamma
  ratio_3 <- (term_3 + gamma_times_2 - 1.0) / term_5
  size_11 <- 1.0 / term_5
  size_12 <- (size_8 + gamma_times_2 + 1.0) * size_11
  sum_3 <- gamma * (Delta_times_gamma - Delta_times_2 - gamma_times_lam) / term_1 +
    piece_3 * (Delta_squared - 1.0 - ratio_3)
  term_6 <- density_1 * sum_3
  size_13 <- (density_1 + 1e-291) * (size_10 + abs(piece_3) * (Delta_squared + 1.0 + size_12))
  density_2 <- .derive_normal_density(Delta_minus_lam)
  term_7 <- lam * gamma_squared
  term_8 <- Delta_times_gamma * (2.0 - gamma)
  ratio_4 <- .derive_mills_ratio(abs(Delta_minus_lam))
  piece_4 <- .derive_choose(holds_3, -ratio_4, ratio_4)
  ratio_5 <- (term_2 + gamma_times_2 - 1.0) / term_5
  size_14 <- (size_4 + gamma_times_2 + 1.0) * size_11
  sum_4 <- (term_8 - term_7) / term_5 + piece_4 * (1.0 + ratio_5 - Delta_squared)
  size_15 <- (abs(term_8) + term_7) * size_11 + abs(piece_4) * (1.0 + size_14 + Delta_squared)
  term_9 <- density_2 * sum_4
  size_16 <- (density_2 + 1e-291) * size_15 + abs(term_9) * (Delta_minus_lam * Delta_minus_lam)
  density_3 <- .derive_normal_density(sum_1)
  size_17 <- size_1 * 1.7763568394002505e-13
  size_18 <- size_1 * size_5
  ratio_6 <- .derive_mills_ratio(abs_2)
  piece_5 <- .derive_choose(holds_1, -ratio_6, ratio_6)
  size_19 <- .derive_mills_ratio_error(ratio_6, abs_2, size_1) *
    (abs(ratio_3) + size_12 * 1.1102230246251565e-16)
  term_10 <- density_3 * (sum_1 / term_1 + piece_5 * ratio_3)
  size_20 <- (density_3 + 1e-291) * (size_18 + (size_19 + abs(piece_5) * size_12))
  density_4 <- .derive_normal_density(sum_2)
  ratio_7 <- .derive_mills_ratio(abs_1)
  piece_6 <- .derive_choose(holds_4, -ratio_7, ratio_7)
  size_21 <- .derive_mills_ratio_error(ratio_7, abs_1, size_1) *
    (abs(ratio_5) + size_14 * 1.1102230246251565e-16)
  term_11 <- density_4 * (-(sum_2 / term_1) - piece_6 * ratio_5)
  size_22 <- (density_4 + 1e-291) * (size_18 + (size_21 + abs(piece_6) * size_14))
  size_23 <- size_9 + (size_13 + abs(term_6) * (Delta_plus_lam * Delta_plus_lam)) + size_16
  value <- piece_2 + term_6 + term_9 + term_10 + term_11
  size <- size_23 + (size_20 + abs(term_10) * (abs_2 * size_1)) +
    (size_22 + abs(term_11) * (abs_1 * size_1))
  doubt_1 <- (size_17 > abs_2 + 1.0) | (size_17 > abs_1 + 1.0) | .derive_is_far(Delta, 1e+39)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(gamma, 1e+39) | .derive_is_far(lam, 1e+39))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (gamma > 1.0), checked, NaN)
}

.derive_mcp_mse_again <- function(Delta, gamma, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (gamma == gamma) & (lam == lam),
    .derive_widely_of_mcp_mse_wide, 144.0, 1152.0, Delta, gamma, lam)
  value
}

.derive_mcp_mse_careful <- function(Delta, gamma, lam) {
  value <- .derive_mcp_mse_quick(Delta, gamma, lam)
  value <- .derive_patched(value, value == Inf, .derive_mcp_mse_again, Delta, gamma, lam)
  value
}

.derive_mcp_mse_value <- function(Delta, gamma, lam) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  cdf_1 <- pnorm(Delta_plus_lam)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  cdf_2 <- pnorm(Delta_minus_lam)
  gamma_minus_1 <- gamma - 1.0
  ratio_1 <- 1.0 / (-gamma_minus_1)
  term_1 <- ratio_1 * ratio_1
  gamma_times_lam <- gamma * lam
  sum_1 <- Delta + gamma_times_lam
  sum_2 <- 2.0 * gamma - 1.0
  bell_3 <- exp(-0.5 * (sum_1)^2)
  sum_3 <- Delta - gamma_times_lam
  bell_4 <- exp(-0.5 * (sum_3)^2)
  ratio_2 <- 1.0 / gamma_minus_1
  term_2 <- ratio_2 * ratio_2
  Delta_times_gamma <- Delta * gamma
  term_3 <- bell_2 * term_1 * (Delta_times_gamma * (2.0 - gamma) - lam * (gamma * gamma))
  term_4 <- bell_1 * term_2 * gamma * (Delta_times_gamma - gamma_times_lam - 2.0 * Delta)
  sum_4 <- bell_3 * term_2 * sum_1 + term_3 + term_4 - sum_3 * bell_4 * term_2
  term_5 <- term_1 * (sum_2 + sum_3 * sum_3) * (cdf_2 - pnorm(sum_3))
  term_6 <- term_1 * (sum_2 + sum_1 * sum_1) * (pnorm(sum_1) - cdf_1)
  sum_5 <- 1.0 + 0.3989422804014327 * sum_4 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
  value <- sum_5 + term_5 + term_6
  gamma_largest <- max(gamma)
  lam_largest <- max(lam)
  size_1 <- max(abs(ratio_2))
  Delta_most <- max(abs(Delta))
  size_2 <- max(abs(ratio_1))
  term_7 <- size_2 * size_2
  term_8 <- Delta_most * gamma_largest
  sum_6 <- lam_largest * (gamma_largest * gamma_largest) + term_8 * (2.0 + gamma_largest)
  term_9 <- size_1 * size_1
  term_10 <- 0.5 * gamma_largest
  term_11 <- term_10 * lam_largest
  term_12 <- gamma_largest * lam_largest
  sum_7 <- Delta_most + term_12
  term_13 <- 2.0 * term_7 * (2.0 + term_11) * (1.0 + sum_7 * sum_7 + 2.0 * gamma_largest)
  sum_8 <- 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_7 * sum_6
  sum_9 <- sum_8 + term_9 * (1.0 + term_11) * sum_7 +
    term_10 * term_9 * (2.0 * Delta_most + term_8 + term_12)
  in_range <- Delta_most + gamma_largest + lam_largest + size_2 + size_1 < 1000000000000.0
  least_trusted <- .derive_choose((lam > 0.0) & (gamma > 1.0) & in_range,
    (sum_9 + term_13) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted), .derive_mcp_mse_careful,
    Delta, gamma, lam)
  value
}

.derive_mcp_efficiency_value <- function(Delta, gamma, lam) {
  divisor <- .derive_mcp_mse_value(Delta, gamma, lam)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_mcp_estimator_quick <- function(Z, gamma, lam) {
  holds_1 <- (Z == Z) & (gamma == gamma) & (lam == lam) & (lam > 0.0) & (gamma > 1.0)
  Z_abs <- abs(Z)
  holds_2 <- Z_abs <= gamma * lam
  ratio_1 <- 1.0 / gamma
  sum_1 <- 1.0 - ratio_1
  size_1 <- 1.0 + ratio_1
  holds_3 <- Z == 0.0
  piece_1 <- .derive_choose(Z > 0.0, 1.0, .derive_choose(Z < 0.0, -1.0,
    .derive_choose(holds_3, 0.0, Z)))
  term_1 <- pmax.int(0.0, Z_abs - lam) * piece_1
  ratio_2 <- term_1 / sum_1
  abs_1 <- abs(sum_1)
  value <- .derive_choose(holds_2, ratio_2, Z)
  size <- .derive_choose(holds_2, (abs(term_1) + .derive_damped(abs(ratio_2), size_1)) *
    (1.0 / abs_1), Z_abs)
  doubt_1 <- (size_1 * 1.7763568394002505e-15 > abs_1 + 1e-300) | .derive_is_far(Z, 1e+87)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(gamma, 1e+87) | .derive_is_far(lam, 1e+87))))
  checked <- .derive_choose(trusted, value, .derive_choose(holds_3 & (value == value), 0.0, Inf))
  .derive_choose(holds_1, checked, NaN)
}

.derive_mcp_estimator_again <- function(Z, gamma, lam) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (gamma == gamma) & (lam == lam),
    .derive_widely_of_mcp_estimator_wide, 144.0, 1152.0, Z, gamma, lam)
  value
}

.derive_mcp_estimator_value <- function(Z, gamma, lam) {
  value <- .derive_mcp_estimator_quick(Z, gamma, lam)
  value <- .derive_patched(value, value == Inf, .derive_mcp_estimator_again, Z, gamma, lam)
  value
}

.derive_firm_bias_quick <- function(Delta, lam, mu) {
  Delta_plus_mu <- Delta + mu
  holds_1 <- Delta_plus_mu > 0.0
  Delta_plus_lam <- Delta + lam
  holds_2 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_3 <- Delta_minus_lam > 0.0
  Delta_minus_mu <- Delta - mu
  holds_4 <- Delta_minus_mu > 0.0
  lam_minus_mu <- lam - mu
  ratio_1 <- lam * mu / lam_minus_mu
  ratio_2 <- lam / lam_minus_mu
  term_1 <- -ratio_2
  term_2 <- .derive_damped(term_1, Delta)
  size_1 <- abs(ratio_1) + abs(term_2)
  piece_1 <- .derive_choose(holds_2, .derive_choose(holds_3,
    .derive_choose(holds_4, 0.0, ratio_1 + term_2), -Delta), term_2 - ratio_1)
  size_2 <- .derive_choose(holds_2, .derive_choose(holds_3, .derive_choose(holds_4, 0.0, size_1),
    abs(Delta)), size_1)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  ratio_3 <- mu / lam_minus_mu
  ratio_4 <- .derive_mills_ratio(abs(Delta_plus_lam))
  term_3 <- .derive_choose(holds_2, -ratio_4, ratio_4) * (mu * Delta_plus_lam / lam_minus_mu)
  abs_1 <- abs(ratio_3)
  term_4 <- density_1 * (ratio_3 + term_3)
  size_3 <- (density_1 + 1e-291) * (abs_1 + abs(term_3)) +
    abs(term_4) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_plus_mu)
  ratio_5 <- .derive_mills_ratio(abs(Delta_plus_mu))
  term_5 <- .derive_choose(holds_1, -ratio_5, ratio_5) * (lam * Delta_plus_mu / lam_minus_mu)
  abs_2 <- abs(ratio_2)
  term_6 <- density_2 * (term_1 - term_5)
  size_4 <- (density_2 + 1e-291) * (abs_2 + abs(term_5)) +
    abs(term_6) * (Delta_plus_mu * Delta_plus_mu)
  density_3 <- .derive_normal_density(Delta_minus_lam)
  ratio_6 <- .derive_mills_ratio(abs(Delta_minus_lam))
  term_7 <- .derive_choose(holds_3, -ratio_6, ratio_6) * (mu * Delta_minus_lam / lam_minus_mu)
  term_8 <- density_3 * (-ratio_3 - term_7)
  size_5 <- (density_3 + 1e-291) * (abs_1 + abs(term_7)) +
    abs(term_8) * (Delta_minus_lam * Delta_minus_lam)
  density_4 <- .derive_normal_density(Delta_minus_mu)
  ratio_7 <- .derive_mills_ratio(abs(Delta_minus_mu))
  term_9 <- .derive_choose(holds_4, -ratio_7, ratio_7) * (lam * Delta_minus_mu / lam_minus_mu)
  term_10 <- density_4 * (ratio_2 + term_9)
  size_6 <- (density_4 + 1e-291) * (abs_2 + abs(term_9)) +
    abs(term_10) * (Delta_minus_mu * Delta_minus_mu)
  value <- .derive_choose(holds_1, piece_1, 0.0) + term_4 + term_6 + term_8 + term_10
  size <- .derive_choose(holds_1, size_2, 0.0) + size_3 + size_4 + size_5 + size_6
  out_of_range <- .derive_is_far(Delta, 1e+61) | .derive_is_far(lam, 1e+61) |
    .derive_is_far(mu, 1e+61)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose((lam > 0.0) & (mu > lam), checked, NaN)
}

.derive_firm_bias_again <- function(Delta, lam, mu) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam) & (mu == mu),
    .derive_widely_of_firm_bias_wide, 144.0, 1152.0, Delta, lam, mu)
  value
}

.derive_firm_bias_careful <- function(Delta, lam, mu) {
  value <- .derive_firm_bias_quick(Delta, lam, mu)
  value <- .derive_patched(value, value == Inf, .derive_firm_bias_again, Delta, lam, mu)
  value
}

.derive_firm_bias_value <- function(Delta, lam, mu) {
  Delta_plus_mu <- Delta + mu
  bell_1 <- exp(-0.5 * (Delta_plus_mu)^2)
  ratio_1 <- 1.0 / (lam - mu)
  term_1 <- ratio_1 * lam
  Delta_plus_lam <- Delta + lam
  bell_2 <- exp(-0.5 * (Delta_plus_lam)^2)
  term_2 <- ratio_1 * mu
  Delta_minus_mu <- Delta - mu
  bell_3 <- exp(-0.5 * (Delta_minus_mu)^2)
  Delta_minus_lam <- Delta - lam
  bell_4 <- exp(-0.5 * (Delta_minus_lam)^2)
  term_3 <- 0.3989422804014327 * (term_1 * (bell_3 - bell_1) - term_2 * (bell_4 - bell_2))
  term_4 <- Delta_minus_lam * term_2 * (1.0 - pnorm(Delta_minus_lam))
  term_5 <- term_1 * Delta_minus_mu * (1.0 - pnorm(Delta_minus_mu))
  sum_1 <- term_3 + Delta_plus_mu * term_1 * (1.0 - pnorm(Delta_plus_mu))
  value <- sum_1 + term_4 - term_5 - Delta_plus_lam * term_2 * (1.0 - pnorm(Delta_plus_lam))
  mu_largest <- max(mu)
  lam_largest <- max(lam)
  size_1 <- max(abs(ratio_1))
  Delta_most <- max(abs(Delta))
  sum_2 <- Delta_most + lam_largest
  sum_3 <- 1e-30 + lam_largest * size_1 + mu_largest * size_1 +
    4.0 * lam_largest * size_1 * (Delta_most + mu_largest)
  size_2 <- (sum_3 + 4.0 * mu_largest * size_1 * sum_2) * 1.52587890625e-05
  in_range <- sum_2 + mu_largest + size_1 < 1e+33
  least_trusted <- .derive_choose((lam > 0.0) & (mu > lam) & in_range, size_2, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_firm_bias_careful, Delta, lam, mu)
  value
}

.derive_firm_variance_quick <- function(Delta, lam, mu) {
  Delta_plus_lam <- Delta + lam
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  lam_minus_mu <- lam - mu
  ratio_1 <- mu / lam_minus_mu
  holds_1 <- Delta_plus_lam > 0.0
  ratio_2 <- .derive_mills_ratio(abs(Delta_plus_lam))
  piece_1 <- .derive_choose(holds_1, -ratio_2, ratio_2)
  term_1 <- piece_1 * (mu * Delta_plus_lam / lam_minus_mu)
  abs_1 <- abs(ratio_1)
  term_2 <- density_1 * (ratio_1 + term_1)
  size_2 <- density_1 + 1e-291
  size_3 <- size_2 * (abs_1 + abs(term_1)) + abs(term_2) * size_1
  Delta_plus_mu <- Delta + mu
  density_2 <- .derive_normal_density(Delta_plus_mu)
  term_3 <- Delta_plus_mu * Delta_plus_mu
  ratio_3 <- lam / lam_minus_mu
  holds_2 <- Delta_plus_mu > 0.0
  ratio_4 <- .derive_mills_ratio(abs(Delta_plus_mu))
  piece_2 <- .derive_choose(holds_2, -ratio_4, ratio_4)
  term_4 <- piece_2 * (lam * Delta_plus_mu / lam_minus_mu)
  term_5 <- -ratio_3
  abs_2 <- abs(ratio_3)
  term_6 <- density_2 * (term_5 - term_4)
  size_4 <- density_2 + 1e-291
  size_5 <- size_4 * (abs_2 + abs(term_4)) + abs(term_6) * term_3
  Delta_minus_lam <- Delta - lam
  density_3 <- .derive_normal_density(Delta_minus_lam)
  size_6 <- Delta_minus_lam * Delta_minus_lam
  holds_3 <- Delta_minus_lam > 0.0
  ratio_5 <- .derive_mills_ratio(abs(Delta_minus_lam))
  piece_3 <- .derive_choose(holds_3, -ratio_5, ratio_5)
  term_7 <- piece_3 * (mu * Delta_minus_lam / lam_minus_mu)
  term_8 <- density_3 * (-ratio_1 - term_7)
  size_7 <- density_3 + 1e-291
  size_8 <- size_7 * (abs_1 + abs(term_7)) + abs(term_8) * size_6
  Delta_minus_mu <- Delta - mu
  density_4 <- .derive_normal_density(Delta_minus_mu)
  term_9 <- Delta_minus_mu * Delta_minus_mu
  holds_4 <- Delta_minus_mu > 0.0
  ratio_6 <- .derive_mills_ratio(abs(Delta_minus_mu))
  piece_4 <- .derive_choose(holds_4, -ratio_6, ratio_6)
  term_10 <- piece_4 * (lam * Delta_minus_mu / lam_minus_mu)
  term_11 <- density_4 * (ratio_3 + term_10)
  size_9 <- density_4 + 1e-291
  size_10 <- size_9 * (abs_2 + abs(term_10)) + abs(term_11) * term_9
  sum_1 <- term_2 + term_6 + term_8 + term_11
  lam_times_mu <- lam * mu
  ratio_7 <- lam_times_mu / lam_minus_mu
  term_12 <- .derive_damped(term_5, Delta)
  size_11 <- abs(ratio_7) + abs(term_12)
  piece_5 <- .derive_choose(holds_1, .derive_choose(holds_3,
    .derive_choose(holds_4, 0.0, ratio_7 + term_12), -Delta), term_12 - ratio_7)
  size_12 <- .derive_choose(holds_1, .derive_choose(holds_3, .derive_choose(holds_4, 0.0, size_11),
    abs(Delta)), size_11)
  piece_6 <- .derive_choose(holds_2, piece_5, 0.0)
  size_13 <- .derive_choose(holds_2, size_12, 0.0)
  sum_2 <- piece_6 + term_2 + term_6 + term_8 + term_11
  size_14 <- size_3 + size_5 + size_8 + size_10 + 1e-303
  size_15 <- size_13 + size_3 + size_5 + size_8 + size_10 + 1e-303
  abs_3 <- abs(sum_1)
  size_16 <- .derive_damped(size_14, abs(sum_2) + size_15 * 1.1102230246251565e-16) +
    .derive_damped(abs_3, size_15)
  size_17 <- .derive_damped(size_14, abs(piece_6) + size_13 * 1.1102230246251565e-16) +
    .derive_damped(abs_3, size_13)
  mu_squared <- mu * mu
  term_13 <- lam_minus_mu * lam_minus_mu
  ratio_8 <- mu_squared / term_13
  piece_7 <- .derive_choose(holds_1, .derive_choose(holds_3, .derive_choose(holds_4, 1.0, ratio_8),
    0.0), ratio_8)
  piece_8 <- .derive_choose(holds_2, piece_7, 1.0)
  term_14 <- lam * mu_squared
  Delta_times_mu <- Delta * mu
  term_15 <- Delta_times_mu * (mu - 2.0 * lam)
  size_18 <- 1.0 / term_13
  Delta_squared <- Delta * Delta
  term_16 <- lam * (2.0 * mu - lam)
  lam_squared <- lam * lam
  term_17 <- lam_squared * term_3
  abs_4 <- abs(term_16)
  ratio_9 <- (term_16 + term_17) / term_13
  size_19 <- (abs_4 + term_17) * size_18
  sum_3 <- (term_15 - term_14) / term_13 + piece_1 * (Delta_squared - 1.0 - ratio_9)
  size_20 <- (abs(term_15) + term_14) * size_18 + abs(piece_1) * (Delta_squared + 1.0 + size_19)
  term_18 <- density_1 * sum_3
  ratio_10 <- lam_squared * Delta_plus_mu / term_13
  term_19 <- density_2 * (ratio_10 + piece_2 * ratio_9)
  size_21 <- size_4 * (abs(ratio_10) + abs(piece_2) * size_19) + abs(term_19) * term_3
  term_20 <- 2.0 * Delta * lam
  size_22 <- mu * (abs(term_20) + abs(Delta_times_mu) + lam_times_mu) * size_18
  term_21 <- lam_squared * term_9
  ratio_11 <- (term_16 + term_21) / term_13
  size_23 <- (abs_4 + term_21) * size_18
  sum_4 <- mu * (term_20 - Delta_times_mu - lam_times_mu) / term_13 +
    piece_3 * (1.0 + ratio_11 - Delta_squared)
  term_22 <- density_3 * sum_4
  size_24 <- size_7 * (size_22 + abs(piece_3) * (1.0 + size_23 + Delta_squared))
  ratio_12 <- lam_squared * Delta_minus_mu / term_13
  term_23 <- density_4 * (-ratio_12 - piece_4 * ratio_11)
  size_25 <- size_9 * (abs(ratio_12) + abs(piece_4) * size_23) + abs(term_23) * term_9
  size_26 <- piece_8 + (size_2 * size_20 + abs(term_18) * size_1) + size_21 +
    (size_24 + abs(term_22) * size_6)
  sum_5 <- piece_8 + term_18 + term_19 + term_22 + term_23 - .derive_damped(sum_1, sum_2)
  value <- sum_5 - .derive_damped(sum_1, piece_6)
  size <- size_26 + size_25 + size_16 + size_17
  out_of_range <- .derive_is_far(Delta, 1e+27) | .derive_is_far(lam, 1e+27) |
    .derive_is_far(mu, 1e+27)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (mu > lam), checked, NaN)
}

.derive_firm_variance_again <- function(Delta, lam, mu) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam) & (mu == mu),
    .derive_widely_of_firm_variance_wide, 144.0, 1152.0, Delta, lam, mu)
  value
}

.derive_firm_variance_careful <- function(Delta, lam, mu) {
  value <- .derive_firm_variance_quick(Delta, lam, mu)
  value <- .derive_patched(value, value == Inf, .derive_firm_variance_again, Delta, lam, mu)
  value
}

.derive_firm_variance_value <- function(Delta, lam, mu) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  cdf_1 <- pnorm(Delta_plus_lam)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  cdf_2 <- pnorm(Delta_minus_lam)
  ratio_1 <- 1.0 / (lam - mu)
  term_1 <- ratio_1 * ratio_1
  term_2 <- lam * (2.0 * mu - lam)
  lam_squared <- lam * lam
  Delta_plus_mu <- Delta + mu
  bell_3 <- exp(-0.5 * (Delta_plus_mu)^2)
  cdf_3 <- pnorm(Delta_plus_mu)
  Delta_minus_mu <- Delta - mu
  bell_4 <- exp(-0.5 * (Delta_minus_mu)^2)
  cdf_4 <- pnorm(Delta_minus_mu)
  term_3 <- lam_squared * term_1
  Delta_times_mu <- Delta * mu
  term_4 <- ratio_1 * lam
  term_5 <- ratio_1 * mu
  term_6 <- 0.3989422804014327 * (term_4 * (bell_4 - bell_3) - term_5 * (bell_2 - bell_1))
  sum_1 <- term_6 + Delta_plus_mu * term_4 * (1.0 - cdf_3) +
    term_5 * Delta_minus_lam * (1.0 - cdf_2)
  sum_2 <- sum_1 - Delta_minus_mu * term_4 * (1.0 - cdf_4) - Delta_plus_lam * term_5 * (1.0 - cdf_1)
  term_7 <- bell_1 * term_1 * (Delta_times_mu * (mu - 2.0 * lam) - lam * (mu * mu))
  term_8 <- bell_2 * term_1 * mu * (2.0 * Delta * lam - Delta_times_mu - lam * mu)
  sum_3 <- term_7 + Delta_plus_mu * bell_3 * term_3 + term_8 - bell_4 * term_3 * Delta_minus_mu
  term_9 <- term_1 * (cdf_3 - cdf_1) * (term_2 + lam_squared * (Delta_plus_mu * Delta_plus_mu))
  term_10 <- term_1 * (cdf_2 - cdf_4) * (term_2 + lam_squared * (Delta_minus_mu * Delta_minus_mu))
  sum_4 <- 1.0 + 0.3989422804014327 * sum_3 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
  value <- sum_4 + term_9 + term_10 - sum_2 * sum_2
  mu_largest <- max(mu)
  lam_largest <- max(lam)
  size_1 <- max(abs(ratio_1))
  Delta_most <- max(abs(Delta))
  size_2 <- max(abs(sum_2))
  term_11 <- 2.0 * lam_largest
  term_12 <- 2.0 * mu_largest
  sum_5 <- Delta_most + mu_largest
  sum_6 <- Delta_most + lam_largest
  sum_7 <- term_11 * size_1 + term_12 * size_1 + 8.0 * lam_largest * size_1 * sum_5
  sum_8 <- 1.1102230246251565e-16 * lam_largest * size_1 +
    1.1102230246251565e-16 * mu_largest * size_1
  sum_9 <- sum_8 + 4.440892098500626e-16 * lam_largest * size_1 * sum_5 +
    4.440892098500626e-16 * mu_largest * size_1 * sum_6
  term_13 <- (sum_7 + 8.0 * mu_largest * size_1 * sum_6) * (sum_9 + size_2)
  term_14 <- size_1 * size_1
  term_15 <- Delta_most * mu_largest
  sum_10 <- lam_largest * (mu_largest * mu_largest) + term_15 * (mu_largest + term_11)
  term_16 <- lam_largest * lam_largest
  sum_11 <- lam_largest * (lam_largest + term_12) + term_16 * (sum_5 * sum_5)
  sum_12 <- term_15 + lam_largest * mu_largest + 2.0 * Delta_most * lam_largest
  sum_13 <- 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_14 * sum_10
  sum_14 <- sum_13 + 4.0 * term_14 * sum_11 + term_16 * term_14 * sum_5
  size_3 <- (sum_14 + 0.5 * mu_largest * term_14 * sum_12 + term_13) * 1.52587890625e-05
  in_range <- sum_6 + mu_largest + size_1 + size_2 < 1e+16
  least_trusted <- .derive_choose((lam > 0.0) & (mu > lam) & in_range, size_3, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_firm_variance_careful, Delta, lam, mu)
  value
}

.derive_firm_mse_quick <- function(Delta, lam, mu) {
  Delta_plus_mu <- Delta + mu
  holds_1 <- Delta_plus_mu > 0.0
  Delta_plus_lam <- Delta + lam
  holds_2 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_3 <- Delta_minus_lam > 0.0
  Delta_minus_mu <- Delta - mu
  holds_4 <- Delta_minus_mu > 0.0
  mu_squared <- mu * mu
  lam_minus_mu <- lam - mu
  term_1 <- lam_minus_mu * lam_minus_mu
  ratio_1 <- mu_squared / term_1
  lam_squared <- lam * lam
  ratio_2 <- lam_squared / term_1
  term_2 <- Delta_minus_mu * Delta_minus_mu
  Delta_squared <- Delta * Delta
  piece_1 <- .derive_choose(holds_3, .derive_choose(holds_4, 1.0, ratio_1 +
    .derive_damped(ratio_2, term_2)), Delta_squared)
  term_3 <- Delta_plus_mu * Delta_plus_mu
  piece_2 <- .derive_choose(holds_1, .derive_choose(holds_2, piece_1, ratio_1 +
    .derive_damped(ratio_2, term_3)), 1.0)
  density_1 <- .derive_normal_density(Delta_plus_lam)
  term_4 <- lam * mu_squared
  Delta_times_mu <- Delta * mu
  term_5 <- Delta_times_mu * (mu - 2.0 * lam)
  size_1 <- 1.0 / term_1
  ratio_3 <- .derive_mills_ratio(abs(Delta_plus_lam))
  piece_3 <- .derive_choose(holds_2, -ratio_3, ratio_3)
  term_6 <- lam * (2.0 * mu - lam)
  term_7 <- lam_squared * term_3
  abs_1 <- abs(term_6)
  ratio_4 <- (term_6 + term_7) / term_1
  size_2 <- (abs_1 + term_7) * size_1
  sum_1 <- (term_5 - term_4) / term_1 + piece_3 * (Delta_squared - 1.0 - ratio_4)
  size_3 <- (abs(term_5) + term_4) * size_1 + abs(piece_3) * (Delta_squared + 1.0 + size_2)
  term_8 <- density_1 * sum_1
  size_4 <- (density_1 + 1e-291) * size_3 + abs(term_8) * (Delta_plus_lam * Delta_plus_lam)
  density_2 <- .derive_normal_density(Delta_plus_mu)
  ratio_5 <- lam_squared * Delta_plus_mu / term_1
  ratio_6 <- .derive_mills_ratio(abs(Delta_plus_mu))
  piece_4 <- .derive_choose(holds_1, -ratio_6, ratio_6)
  term_9 <- density_2 * (ratio_5 + piece_4 * ratio_4)
  size_5 <- (density_2 + 1e-291) * (abs(ratio_5) + abs(piece_4) * size_2) + abs(term_9) * term_3
  density_3 <- .derive_normal_density(Delta_minus_lam)
  lam_times_mu <- lam * mu
  term_10 <- 2.0 * Delta * lam
  size_6 <- mu * (abs(term_10) + abs(Delta_times_mu) + lam_times_mu) * size_1
  ratio_7 <- .derive_mills_ratio(abs(Delta_minus_lam))
  piece_5 <- .derive_choose(holds_3, -ratio_7, ratio_7)
  term_11 <- lam_squared * term_2
  ratio_8 <- (term_6 + term_11) / term_1
  size_7 <- (abs_1 + term_11) * size_1
  sum_2 <- mu * (term_10 - Delta_times_mu - lam_times_mu) / term_1 +
    piece_5 * (1.0 + ratio_8 - Delta_squared)
  term_12 <- density_3 * sum_2
  size_8 <- (density_3 + 1e-291) * (size_6 + abs(piece_5) * (1.0 + size_7 + Delta_squared))
  density_4 <- .derive_normal_density(Delta_minus_mu)
  ratio_9 <- lam_squared * Delta_minus_mu / term_1
  ratio_10 <- .derive_mills_ratio(abs(Delta_minus_mu))
  piece_6 <- .derive_choose(holds_4, -ratio_10, ratio_10)
  term_13 <- density_4 * (-ratio_9 - piece_6 * ratio_8)
  size_9 <- (density_4 + 1e-291) * (abs(ratio_9) + abs(piece_6) * size_7) + abs(term_13) * term_2
  size_10 <- piece_2 + size_4 + size_5 + (size_8 +
    abs(term_12) * (Delta_minus_lam * Delta_minus_lam))
  value <- piece_2 + term_8 + term_9 + term_12 + term_13
  size <- size_10 + size_9
  out_of_range <- .derive_is_far(Delta, 1e+27) | .derive_is_far(lam, 1e+27) |
    .derive_is_far(mu, 1e+27)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((lam > 0.0) & (mu > lam), checked, NaN)
}

.derive_firm_mse_again <- function(Delta, lam, mu) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam) & (mu == mu),
    .derive_widely_of_firm_mse_wide, 144.0, 1152.0, Delta, lam, mu)
  value
}

.derive_firm_mse_careful <- function(Delta, lam, mu) {
  value <- .derive_firm_mse_quick(Delta, lam, mu)
  value <- .derive_patched(value, value == Inf, .derive_firm_mse_again, Delta, lam, mu)
  value
}

.derive_firm_mse_value <- function(Delta, lam, mu) {
  Delta_plus_lam <- Delta + lam
  bell_1 <- exp(-0.5 * (Delta_plus_lam)^2)
  cdf_1 <- pnorm(Delta_plus_lam)
  Delta_minus_lam <- Delta - lam
  bell_2 <- exp(-0.5 * (Delta_minus_lam)^2)
  cdf_2 <- pnorm(Delta_minus_lam)
  ratio_1 <- 1.0 / (lam - mu)
  term_1 <- ratio_1 * ratio_1
  term_2 <- lam * (2.0 * mu - lam)
  lam_squared <- lam * lam
  Delta_plus_mu <- Delta + mu
  bell_3 <- exp(-0.5 * (Delta_plus_mu)^2)
  Delta_minus_mu <- Delta - mu
  bell_4 <- exp(-0.5 * (Delta_minus_mu)^2)
  term_3 <- term_1 * lam_squared
  Delta_times_mu <- Delta * mu
  term_4 <- bell_1 * term_1 * (Delta_times_mu * (mu - 2.0 * lam) - lam * (mu * mu))
  term_5 <- bell_2 * term_1 * mu * (2.0 * Delta * lam - Delta_times_mu - lam * mu)
  sum_1 <- term_4 + Delta_plus_mu * bell_3 * term_3 + term_5 - Delta_minus_mu * bell_4 * term_3
  term_6 <- term_1 * (cdf_2 - pnorm(Delta_minus_mu)) *
    (term_2 + lam_squared * (Delta_minus_mu * Delta_minus_mu))
  term_7 <- term_1 * (term_2 + lam_squared * (Delta_plus_mu * Delta_plus_mu)) *
    (pnorm(Delta_plus_mu) - cdf_1)
  sum_2 <- 1.0 + 0.3989422804014327 * sum_1 + (Delta * Delta - 1.0) * (cdf_1 - cdf_2)
  value <- sum_2 + term_6 + term_7
  Delta_most <- max(abs(Delta))
  lam_largest <- max(lam)
  mu_largest <- max(mu)
  size_1 <- max(abs(ratio_1))
  term_8 <- size_1 * size_1
  term_9 <- Delta_most * mu_largest
  sum_3 <- lam_largest * (mu_largest * mu_largest) + term_9 * (mu_largest + 2.0 * lam_largest)
  term_10 <- lam_largest * lam_largest
  sum_4 <- Delta_most + mu_largest
  sum_5 <- lam_largest * (lam_largest + 2.0 * mu_largest) + term_10 * (sum_4 * sum_4)
  sum_6 <- term_9 + lam_largest * mu_largest + 2.0 * Delta_most * lam_largest
  sum_7 <- 3.0 + 2.0 * (Delta_most * Delta_most) + 0.5 * term_8 * sum_3
  sum_8 <- sum_7 + 4.0 * term_8 * sum_5 + term_10 * term_8 * sum_4 +
    0.5 * mu_largest * term_8 * sum_6
  in_range <- Delta_most + lam_largest + mu_largest + size_1 < 1e+16
  least_trusted <- .derive_choose((lam > 0.0) & (mu > lam) & in_range, sum_8 * 1.52587890625e-05,
    Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted), .derive_firm_mse_careful,
    Delta, lam, mu)
  value
}

.derive_firm_efficiency_value <- function(Delta, lam, mu) {
  divisor <- .derive_firm_mse_value(Delta, lam, mu)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_firm_estimator_value <- function(Z, lam, mu) {
  holds_1 <- (Z == Z) & (lam == lam) & (mu == mu) & (lam > 0.0) & (mu > lam)
  Z_abs <- abs(Z)
  holds_2 <- Z_abs <= mu
  mu_minus_lam <- mu - lam
  max_1 <- pmax.int(0.0, Z_abs - lam)
  holds_3 <- Z == 0.0
  holds_4 <- Z > 0.0
  holds_5 <- Z < 0.0
  piece_1 <- .derive_choose(holds_4, 1.0, .derive_choose(holds_5, -1.0,
    .derive_choose(holds_3, 0.0, Z)))
  term_1 <- mu * max_1
  term_2 <- term_1 * piece_1
  value <- .derive_choose(holds_2, term_2 / mu_minus_lam, Z)
  mu_is_finite <- is.finite(mu)
  Z_is_finite <- is.finite(Z)
  doubt_1 <- holds_5 | ((!.derive_holds(holds_5)) &
    (holds_3 | ((!.derive_holds(holds_3)) & Z_is_finite)))
  doubt_2 <- mu_is_finite & (holds_4 | ((!.derive_holds(holds_4)) & doubt_1)) &
    (mu_minus_lam != 0.0)
  overflow <- .derive_rare_and(!is.finite(value), (holds_2 & doubt_2) |
    ((!.derive_holds(holds_2)) & Z_is_finite))
  abs_1 <- abs(term_2)
  doubt_3 <- (mu != 0.0) & (max_1 != 0.0)
  underflow <- .derive_rare_and(abs_1 < 6e-297, doubt_3 & (piece_1 != 0.0) &
    (abs(mu_minus_lam) < 6e-12) & holds_2)
  overflow_1 <- .derive_rare_and(!is.finite(mu_minus_lam), mu_is_finite & is.finite(lam) &
    (abs_1 > 20000000.0) & holds_2)
  underflow_1 <- .derive_rare_and(term_1 < 3e-308, doubt_3 & (abs(piece_1) > 200000000000.0) &
    holds_2)
  out_of_range <- overflow | underflow | overflow_1 | underflow_1
  .derive_choose(holds_1, .derive_choose(out_of_range, NaN, value), NaN)
}

.derive_garrote_bias_integrand_2_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- to_high + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(.derive_damped(density_1, ratio_1)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_3))
}

.derive_garrote_bias_integrand_2 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  term_1 <- .derive_damped(density_1, lam * lam / (to_high + lam))
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_bias_integrand_3_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- from_low + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(-.derive_damped(density_1,
    ratio_1)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_3))
}

.derive_garrote_bias_integrand_3 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  term_1 <- -.derive_damped(density_1, lam * lam / (from_low + lam))
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_bias_case_1 <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  size_2 <- size_1 + 1.0
  size_3 <- .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  term_1 <- -Delta_plus_lam
  size_4 <- .derive_rough_integral_of_garrote_bias_integrand_2_size(-Inf, term_1, 0.0, 1.0, lam)
  integral_1 <- .derive_integral_of_garrote_bias_integrand_2(-Inf, term_1, 0.0, 1.0, 4.0, size_4,
    1.0, lam)
  size_5 <- .derive_end_size_of_garrote_bias_integrand_2(term_1, abs(Delta_plus_lam), -Inf, term_1,
    lam)
  sum_1 <- integral_1 - density_1
  size_6 <- size_4 + abs(integral_1) + size_5 + (.derive_damped(density_1, size_2) + size_3)
  term_2 <- -Delta_minus_lam
  size_7 <- .derive_rough_integral_of_garrote_bias_integrand_3_size(term_2, Inf, 0.0, 1.0, lam)
  integral_2 <- .derive_integral_of_garrote_bias_integrand_3(term_2, Inf, 0.0, 1.0, 4.0, size_7,
    1.0, lam)
  size_8 <- .derive_end_size_of_garrote_bias_integrand_3(term_2, abs(Delta_minus_lam), term_2, Inf,
    lam)
  density_2 <- .derive_normal_density(Delta_minus_lam)
  size_9 <- Delta_minus_lam * Delta_minus_lam
  size_10 <- size_9 + 1.0
  size_11 <- .derive_choose(size_9 < 3000.0, 1e-291, 0.0)
  sum_2 <- density_2 + integral_2
  size_12 <- .derive_damped(density_2, size_10) + size_11 + (size_7 + abs(integral_2) + size_8)
  sum_3 <- sum_1 + sum_2
  size_13 <- size_6 + size_12
  Delta_abs <- abs(Delta)
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, sum_3, -(Delta - sum_1 - sum_2)),
    sum_3)
  size_14 <- .derive_choose(holds_1, .derive_choose(holds_2, size_13, Delta_abs + size_6 +
    size_12), size_13)
  tail_1 <- .derive_normal_tail(Delta_plus_lam, density_1)
  tail_2 <- .derive_normal_tail(Delta_minus_lam, density_2)
  value <- piece_1 + .derive_damped(.derive_choose(holds_2, -tail_2, tail_2), Delta) -
    .derive_damped(.derive_choose(holds_1, -tail_1, tail_1), Delta)
  size <- size_14 + .derive_damped(.derive_damped(tail_2, size_10) + size_11, Delta_abs) +
    .derive_damped(.derive_damped(tail_1, size_2) + size_3, Delta_abs)
  out_of_range <- .derive_is_far(Delta, 1e+85) | .derive_is_far(lam, 1e+85)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  doubt_2 <- is.na(value) & (is.na(integral_1) | is.na(integral_2)) & doubt_1
  size_15 <- .derive_choose(doubt_2, NaN, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose(trusted, value, size_15)
}

.derive_garrote_bias_quick <- function(Delta, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0),
    .derive_garrote_bias_case_1, Delta, lam)
  case_1
}

.derive_garrote_bias_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_garrote_bias_wide, 96.0, 192.0, Delta, lam)
  value
}

.derive_garrote_bias_value <- function(Delta, lam) {
  value <- .derive_garrote_bias_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_garrote_bias_again, Delta, lam)
  value
}

.derive_garrote_variance_integrand_2_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- to_high + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(.derive_damped(density_1, ratio_1)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_3))
}

.derive_garrote_variance_integrand_2 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  term_1 <- .derive_damped(density_1, lam * lam / (to_high + lam))
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_variance_integrand_3_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- from_low + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(-.derive_damped(density_1,
    ratio_1)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_3))
}

.derive_garrote_variance_integrand_3 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  term_1 <- -.derive_damped(density_1, lam * lam / (from_low + lam))
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_variance_integrand_4_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- to_high + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
  sum_2 <- x + ratio_1
  size_4 <- abs(x) + size_3
  size_5 <- size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(.derive_damped(density_1,
    sum_2 * sum_2)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_5 + size_5))
}

.derive_garrote_variance_integrand_4 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  sum_1 <- x + lam * lam / (to_high + lam)
  term_1 <- .derive_damped(density_1, sum_1 * sum_1)
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_variance_integrand_5_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- from_low + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
  sum_2 <- x - ratio_1
  size_4 <- abs(x) + size_3
  size_5 <- size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(.derive_damped(density_1,
    sum_2 * sum_2)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_5 + size_5))
}

.derive_garrote_variance_integrand_5 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  sum_1 <- x - lam * lam / (from_low + lam)
  term_1 <- .derive_damped(density_1, sum_1 * sum_1)
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_variance_case_1 <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  density_1 <- .derive_normal_density(Delta_plus_lam)
  size_1 <- Delta_plus_lam * Delta_plus_lam
  size_2 <- size_1 + 1.0
  size_3 <- .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  tail_1 <- .derive_normal_tail(Delta_plus_lam, density_1)
  size_4 <- .derive_damped(tail_1, size_2) + size_3
  piece_1 <- .derive_choose(holds_1, -tail_1, tail_1)
  term_1 <- .derive_damped(piece_1, Delta)
  Delta_abs <- abs(Delta)
  size_5 <- .derive_damped(size_4, Delta_abs)
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  density_2 <- .derive_normal_density(Delta_minus_lam)
  size_6 <- Delta_minus_lam * Delta_minus_lam
  size_7 <- size_6 + 1.0
  size_8 <- .derive_choose(size_6 < 3000.0, 1e-291, 0.0)
  tail_2 <- .derive_normal_tail(Delta_minus_lam, density_2)
  size_9 <- .derive_damped(tail_2, size_7) + size_8
  piece_2 <- .derive_choose(holds_2, -tail_2, tail_2)
  term_2 <- .derive_damped(piece_2, Delta)
  size_10 <- .derive_damped(size_9, Delta_abs)
  sum_1 <- term_2 - term_1
  term_3 <- -Delta_plus_lam
  size_11 <- .derive_rough_integral_of_garrote_variance_integrand_2_size(-Inf, term_3, 0.0, 1.0,
    lam)
  integral_1 <- .derive_integral_of_garrote_variance_integrand_2(-Inf, term_3, 0.0, 1.0, 4.0,
    size_11, 1.0, lam)
  abs_1 <- abs(Delta_plus_lam)
  size_12 <- .derive_end_size_of_garrote_variance_integrand_2(term_3, abs_1, -Inf, term_3, lam)
  sum_2 <- integral_1 - density_1
  size_13 <- size_11 + abs(integral_1) + size_12 + (.derive_damped(density_1, size_2) + size_3)
  term_4 <- -Delta_minus_lam
  size_14 <- .derive_rough_integral_of_garrote_variance_integrand_3_size(term_4, Inf, 0.0, 1.0, lam)
  integral_2 <- .derive_integral_of_garrote_variance_integrand_3(term_4, Inf, 0.0, 1.0, 4.0,
    size_14, 1.0, lam)
  abs_2 <- abs(Delta_minus_lam)
  size_15 <- .derive_end_size_of_garrote_variance_integrand_3(term_4, abs_2, term_4, Inf, lam)
  sum_3 <- density_2 + integral_2
  size_16 <- .derive_damped(density_2, size_7) + size_8 + (size_14 + abs(integral_2) + size_15)
  sum_4 <- sum_2 + sum_3
  size_17 <- size_13 + size_16
  piece_3 <- .derive_choose(holds_1, .derive_choose(holds_2, sum_4, -(Delta - sum_2 - sum_3)),
    sum_4)
  size_18 <- .derive_choose(holds_1, .derive_choose(holds_2, size_17, Delta_abs + size_13 +
    size_16), size_17)
  sum_5 <- piece_3 + term_2 - term_1
  size_19 <- size_10 + size_5 + 1e-303
  size_20 <- size_18 + size_10 + size_5 + 1e-303
  abs_3 <- abs(sum_1)
  size_21 <- .derive_damped(size_19, abs(sum_5) + size_20 * 1.1102230246251565e-16) +
    .derive_damped(abs_3, size_20)
  size_22 <- size_18 + 1e-303
  size_23 <- .derive_damped(size_19, abs(piece_3) + size_22 * 1.1102230246251565e-16) +
    .derive_damped(abs_3, size_22)
  term_5 <- sum_2 * sum_2
  size_24 <- size_13 + 1e-303
  size_25 <- size_24 * (abs(sum_2) + size_24 * 1.1102230246251565e-16)
  size_26 <- size_25 + size_25
  term_6 <- sum_3 * sum_3
  size_27 <- size_16 + 1e-303
  size_28 <- abs(sum_3) + size_27 * 1.1102230246251565e-16
  size_29 <- size_27 * size_28
  size_30 <- size_29 + size_29
  size_31 <- .derive_rough_integral_of_garrote_variance_integrand_4_size(-Inf, term_3, 0.0, 1.0,
    lam)
  integral_3 <- .derive_integral_of_garrote_variance_integrand_4(-Inf, term_3, 0.0, 1.0, 4.0,
    size_31, 1.0, lam)
  size_32 <- .derive_end_size_of_garrote_variance_integrand_4(term_3, abs_1, -Inf, term_3, lam)
  size_33 <- size_31 + abs(integral_3) + size_32
  size_34 <- .derive_rough_integral_of_garrote_variance_integrand_5_size(term_4, Inf, 0.0, 1.0, lam)
  integral_4 <- .derive_integral_of_garrote_variance_integrand_5(term_4, Inf, 0.0, 1.0, 4.0,
    size_34, 1.0, lam)
  size_35 <- .derive_end_size_of_garrote_variance_integrand_5(term_4, abs_2, term_4, Inf, lam)
  size_36 <- size_34 + abs(integral_4) + size_35
  term_7 <- 2.0 * sum_2
  term_8 <- term_7 * sum_3
  size_37 <- (2.0 * size_24 + 1e-303) * size_28 + abs(term_7) * size_27
  size_38 <- size_26 + size_30 + size_37 + size_33 + size_36
  term_9 <- -(term_5 + term_6 + term_8 - integral_3 - integral_4)
  Delta_times_2 <- 2.0 * Delta
  abs_4 <- abs(Delta_times_2)
  sum_6 <- Delta_times_2 * sum_2 + Delta_times_2 * sum_3 + integral_3 + integral_4
  size_39 <- abs_4 * size_24 + abs_4 * size_27 + size_33 + size_36 + size_26
  piece_4 <- .derive_choose(holds_1, .derive_choose(holds_2, term_9, sum_6 - term_5 - term_6 -
    term_8), term_9)
  size_40 <- .derive_choose(holds_1, .derive_choose(holds_2, size_38, size_39 + size_30 + size_37),
    size_38)
  Delta_squared <- Delta * Delta
  sum_7 <- piece_4 + .derive_damped(piece_1, Delta_squared) - .derive_damped(piece_2, Delta_squared)
  size_41 <- size_40 + .derive_damped(size_4, Delta_squared) + .derive_damped(size_9, Delta_squared)
  value <- sum_7 - .derive_damped(sum_1, sum_5) - .derive_damped(sum_1, piece_3)
  size <- size_41 + size_21 + size_23
  doubt_1 <- !.derive_holds(holds_1)
  doubt_2 <- !.derive_holds(holds_2)
  Delta_is_finite <- is.finite(Delta)
  doubt_3 <- Delta_is_finite & is.finite(lam)
  doubt_4 <- is.finite(integral_1) & doubt_3
  doubt_5 <- doubt_3 & is.finite(integral_2)
  doubt_6 <- doubt_4 & doubt_5
  doubt_7 <- (holds_2 & doubt_6) | (doubt_2 & Delta_is_finite & doubt_4 & doubt_5)
  doubt_8 <- (holds_1 & doubt_7) | (doubt_1 & doubt_6)
  overflow <- .derive_rare_and(!is.finite(piece_3), doubt_8)
  doubt_9 <- doubt_8 & ((holds_2 & doubt_3) | (doubt_2 & doubt_3)) & Delta_is_finite
  overflow_1 <- .derive_rare_and(!is.finite(sum_5), doubt_9 &
    ((holds_1 & doubt_3) | (doubt_1 & doubt_3)) & Delta_is_finite)
  out_of_range <- .derive_is_far(Delta, 1e+38) | .derive_is_far(lam, 1e+38) | overflow | overflow_1
  doubt_10 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_10
  doubt_11 <- is.na(integral_1) | is.na(integral_2) | is.na(integral_3) | is.na(integral_4)
  .derive_choose(trusted, value, .derive_choose(is.na(value) & doubt_11 & doubt_10, NaN, Inf))
}

.derive_garrote_variance_quick <- function(Delta, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0),
    .derive_garrote_variance_case_1, Delta, lam)
  case_1
}

.derive_garrote_variance_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_garrote_variance_wide, 96.0, 192.0, Delta, lam)
  value
}

.derive_garrote_variance_value <- function(Delta, lam) {
  value <- .derive_garrote_variance_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_garrote_variance_again, Delta, lam)
  value
}

.derive_garrote_mse_integrand_2_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- to_high + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(to_high) + lam)) * (1.0 / abs(sum_1))
  sum_2 <- x + ratio_1
  size_4 <- abs(x) + size_3
  size_5 <- size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(.derive_damped(density_1,
    sum_2 * sum_2)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_5 + size_5))
}

.derive_garrote_mse_integrand_2 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  sum_1 <- x + lam * lam / (to_high + lam)
  term_1 <- .derive_damped(density_1, sum_1 * sum_1)
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_mse_integrand_3_size <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  size_1 <- x * x
  size_2 <- .derive_damped(density_1, size_1 + 1.0) + .derive_choose(size_1 < 3000.0, 1e-291, 0.0)
  lam_squared <- lam * lam
  sum_1 <- from_low + lam
  ratio_1 <- lam_squared / sum_1
  size_3 <- (lam_squared + .derive_damped(abs(ratio_1), abs(from_low) + lam)) * (1.0 / abs(sum_1))
  sum_2 <- x - ratio_1
  size_4 <- abs(x) + size_3
  size_5 <- size_4 * (abs(sum_2) + size_4 * 1.1102230246251565e-16)
  holds_1 <- (1e-60 > density_1) & (!.derive_holds((Inf > abs(.derive_damped(density_1,
    sum_2 * sum_2)))))
  .derive_choose(holds_1, 0.0, .derive_damped(size_2, size_5 + size_5))
}

.derive_garrote_mse_integrand_3 <- function(x, from_low, to_high, lam) {
  density_1 <- .derive_normal_density(x)
  sum_1 <- x - lam * lam / (from_low + lam)
  term_1 <- .derive_damped(density_1, sum_1 * sum_1)
  .derive_choose((1e-60 > density_1) & (!.derive_holds((Inf > abs(term_1)))), 0.0, term_1)
}

.derive_garrote_mse_case_1 <- function(Delta, lam) {
  Delta_plus_lam <- Delta + lam
  holds_1 <- Delta_plus_lam > 0.0
  Delta_minus_lam <- Delta - lam
  holds_2 <- Delta_minus_lam > 0.0
  term_1 <- -Delta_plus_lam
  size_1 <- .derive_rough_integral_of_garrote_mse_integrand_2_size(-Inf, term_1, 0.0, 1.0, lam)
  integral_1 <- .derive_integral_of_garrote_mse_integrand_2(-Inf, term_1, 0.0, 1.0, 4.0, size_1,
    1.0, lam)
  size_2 <- .derive_end_size_of_garrote_mse_integrand_2(term_1, abs(Delta_plus_lam), -Inf, term_1,
    lam)
  size_3 <- size_1 + abs(integral_1) + size_2
  term_2 <- -Delta_minus_lam
  size_4 <- .derive_rough_integral_of_garrote_mse_integrand_3_size(term_2, Inf, 0.0, 1.0, lam)
  integral_2 <- .derive_integral_of_garrote_mse_integrand_3(term_2, Inf, 0.0, 1.0, 4.0, size_4,
    1.0, lam)
  size_5 <- .derive_end_size_of_garrote_mse_integrand_3(term_2, abs(Delta_minus_lam), term_2, Inf,
    lam)
  size_6 <- size_4 + abs(integral_2) + size_5
  sum_1 <- integral_1 + integral_2
  size_7 <- size_3 + size_6
  Delta_squared <- Delta * Delta
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, sum_1, Delta_squared + integral_1 +
    integral_2), sum_1)
  size_8 <- .derive_choose(holds_1, .derive_choose(holds_2, size_7, Delta_squared + size_3 +
    size_6), size_7)
  size_9 <- Delta_plus_lam * Delta_plus_lam
  tail_1 <- .derive_normal_tail(Delta_plus_lam, .derive_normal_density(Delta_plus_lam))
  size_10 <- .derive_damped(tail_1, size_9 + 1.0) + .derive_choose(size_9 < 3000.0, 1e-291, 0.0)
  size_11 <- Delta_minus_lam * Delta_minus_lam
  tail_2 <- .derive_normal_tail(Delta_minus_lam, .derive_normal_density(Delta_minus_lam))
  size_12 <- .derive_damped(tail_2, size_11 + 1.0) + .derive_choose(size_11 < 3000.0, 1e-291, 0.0)
  value <- piece_1 + .derive_damped(.derive_choose(holds_1, -tail_1, tail_1), Delta_squared) -
    .derive_damped(.derive_choose(holds_2, -tail_2, tail_2), Delta_squared)
  size <- size_8 + .derive_damped(size_10, Delta_squared) + .derive_damped(size_12, Delta_squared)
  out_of_range <- .derive_is_far(Delta, 1e+38) | .derive_is_far(lam, 1e+38)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  doubt_2 <- is.na(value) & (is.na(integral_1) | is.na(integral_2)) & doubt_1
  .derive_choose(trusted, value, .derive_choose(doubt_2, NaN, Inf))
}

.derive_garrote_mse_quick <- function(Delta, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0),
    .derive_garrote_mse_case_1, Delta, lam)
  case_1
}

.derive_garrote_mse_again <- function(Delta, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (lam == lam),
    .derive_widely_of_garrote_mse_wide, 96.0, 192.0, Delta, lam)
  value
}

.derive_garrote_mse_value <- function(Delta, lam) {
  value <- .derive_garrote_mse_quick(Delta, lam)
  value <- .derive_patched(value, value == Inf, .derive_garrote_mse_again, Delta, lam)
  value
}

.derive_garrote_efficiency_value <- function(Delta, lam) {
  divisor <- .derive_garrote_mse_value(Delta, lam)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_garrote_estimator_quick <- function(Z, lam) {
  Z_abs <- abs(Z)
  piece_1 <- .derive_choose(Z_abs > lam, 1.0, 0.0)
  holds_1 <- Z_abs > 1e+30
  lam_squared <- lam * lam
  ratio_1 <- lam_squared / (Z * Z)
  ratio_2 <- lam_squared / Z
  size_1 <- .derive_choose(holds_1, .derive_damped(1.0 + ratio_1, Z_abs), Z_abs + abs(ratio_2))
  value <- .derive_damped(piece_1, .derive_choose(holds_1, .derive_damped(1.0 - ratio_1, Z), Z -
    ratio_2))
  size <- .derive_damped(piece_1, size_1)
  out_of_range <- .derive_is_far(Z, 1e+53) | .derive_is_far(lam, 1e+53)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose((Z == 0.0) & (value == value), 0.0, Inf))
  .derive_choose((Z == Z) & (lam == lam) & (lam > 0.0), checked, NaN)
}

.derive_garrote_estimator_again <- function(Z, lam) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (lam == lam),
    .derive_widely_of_garrote_estimator_wide, 144.0, 1152.0, Z, lam)
  value
}

.derive_garrote_estimator_value <- function(Z, lam) {
  value <- .derive_garrote_estimator_quick(Z, lam)
  value <- .derive_patched(value, value == Inf, .derive_garrote_estimator_again, Z, lam)
  value
}

.derive_limited_translation_bias_quick <- function(Delta, m, w) {
  m_over_w <- m / w
  sum_1 <- Delta + m_over_w
  size_1 <- abs(Delta) + m_over_w
  holds_1 <- sum_1 > 0.0
  sum_2 <- Delta - m_over_w
  holds_2 <- sum_2 > 0.0
  term_1 <- -m
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, term_1, .derive_damped(-w, Delta)), m)
  density_1 <- .derive_normal_density(sum_1)
  abs_1 <- abs(sum_1)
  size_2 <- size_1 * 1.7763568394002505e-13
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_2 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  Delta_times_w <- Delta * w
  sum_3 <- term_1 - Delta_times_w
  size_3 <- m + abs(Delta_times_w)
  size_4 <- size_3 * 1.1102230246251565e-16
  size_5 <- .derive_mills_ratio_error(ratio_1, abs_1, size_1) * (abs(sum_3) + size_4) +
    abs(piece_2) * size_3
  term_2 <- density_1 * (piece_2 * sum_3 - w)
  size_6 <- (density_1 + 1e-291) * (size_5 + w) + abs(term_2) * (abs_1 * size_1)
  density_2 <- .derive_normal_density(sum_2)
  abs_2 <- abs(sum_2)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_3 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  sum_4 <- Delta_times_w - m
  size_7 <- .derive_mills_ratio_error(ratio_2, abs_2, size_1) * (abs(sum_4) + size_4) +
    abs(piece_3) * size_3
  term_3 <- density_2 * (w + piece_3 * sum_4)
  size_8 <- (density_2 + 1e-291) * (w + size_7) + abs(term_3) * (abs_2 * size_1)
  value <- piece_1 + term_2 + term_3
  size <- abs(piece_1) + size_6 + size_8
  doubt_1 <- (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | .derive_is_far(Delta, 1e+61)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(m, 1e+61) | .derive_is_far(w, 1e+61))))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, NaN)
}

.derive_limited_translation_bias_again <- function(Delta, m, w) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (m == m) & (w == w),
    .derive_widely_of_limited_translation_bias_wide, 144.0, 1152.0, Delta, m, w)
  value
}

.derive_limited_translation_bias_careful <- function(Delta, m, w) {
  value <- .derive_limited_translation_bias_quick(Delta, m, w)
  value <- .derive_patched(value, value == Inf, .derive_limited_translation_bias_again, Delta, m, w)
  value
}

.derive_limited_translation_bias_value <- function(Delta, m, w) {
  ratio_1 <- 1.0 / w
  term_1 <- m * ratio_1
  sum_1 <- Delta - term_1
  bell_1 <- exp(-0.5 * (sum_1)^2)
  sum_2 <- Delta + term_1
  bell_2 <- exp(-0.5 * (sum_2)^2)
  Delta_times_w <- Delta * w
  sum_3 <- 0.3989422804014327 * w * (bell_1 - bell_2) - m +
    (1.0 - pnorm(sum_1)) * (m - Delta_times_w)
  value <- sum_3 + (1.0 - pnorm(sum_2)) * (Delta_times_w + m)
  m_largest <- max(m)
  w_largest <- max(w)
  size_1 <- max(ratio_1)
  Delta_most <- max(abs(Delta))
  term_2 <- 2.0 * (2.0 + 0.5 * m_largest * size_1) * (m_largest + Delta_most * w_largest)
  sum_4 <- 1e-30 + m_largest + 0.5 * w_largest * (2.0 + m_largest * size_1)
  in_range <- Delta_most + m_largest + size_1 + w_largest < 1e+25
  least_trusted <- .derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range,
    (sum_4 + term_2) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_limited_translation_bias_careful, Delta, m, w)
  value
}

.derive_limited_translation_variance_quick <- function(Delta, m, w) {
  m_over_w <- m / w
  sum_1 <- Delta + m_over_w
  size_1 <- abs(Delta) + m_over_w
  density_1 <- .derive_normal_density(sum_1)
  abs_1 <- abs(sum_1)
  size_2 <- abs_1 * size_1
  size_3 <- size_1 * 1.7763568394002505e-13
  holds_1 <- sum_1 > 0.0
  ratio_1 <- .derive_mills_ratio(abs_1)
  size_4 <- .derive_mills_ratio_error(ratio_1, abs_1, size_1)
  piece_1 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  Delta_times_w <- Delta * w
  term_1 <- -m
  sum_2 <- term_1 - Delta_times_w
  size_5 <- m + abs(Delta_times_w)
  size_6 <- size_5 * 1.1102230246251565e-16
  abs_2 <- abs(piece_1)
  term_2 <- density_1 * (piece_1 * sum_2 - w)
  size_7 <- density_1 + 1e-291
  size_8 <- size_7 * (size_4 * (abs(sum_2) + size_6) + abs_2 * size_5 + w)
  size_9 <- size_8 + abs(term_2) * size_2
  sum_3 <- Delta - m_over_w
  density_2 <- .derive_normal_density(sum_3)
  abs_3 <- abs(sum_3)
  size_10 <- abs_3 * size_1
  holds_2 <- sum_3 > 0.0
  ratio_2 <- .derive_mills_ratio(abs_3)
  size_11 <- .derive_mills_ratio_error(ratio_2, abs_3, size_1)
  piece_2 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  sum_4 <- Delta_times_w - m
  abs_4 <- abs(piece_2)
  term_3 <- density_2 * (w + piece_2 * sum_4)
  size_12 <- density_2 + 1e-291
  size_13 <- size_12 * (w + (size_11 * (abs(sum_4) + size_6) + abs_4 * size_5))
  size_14 <- size_13 + abs(term_3) * size_10
  sum_5 <- term_2 + term_3
  piece_3 <- .derive_choose(holds_1, .derive_choose(holds_2, term_1, .derive_damped(-w, Delta)), m)
  abs_5 <- abs(piece_3)
  sum_6 <- piece_3 + term_2 + term_3
  size_15 <- size_9 + size_14 + 1e-303
  size_16 <- abs_5 + size_9 + size_14 + 1e-303
  size_17 <- .derive_damped(size_15, abs(sum_6) + size_16 * 1.1102230246251565e-16) +
    .derive_damped(abs(sum_5), size_16)
  w_minus_1 <- w - 1.0
  piece_4 <- .derive_choose(holds_1, .derive_choose(holds_2, 1.0, w_minus_1 * w_minus_1), 1.0)
  size_18 <- w * size_5
  w_squared <- w * w
  m_squared <- m * m
  w_times_2 <- 2.0 * w
  sum_7 <- w_squared + Delta * Delta * w_squared
  sum_8 <- sum_7 - m_squared - w_times_2
  size_19 <- sum_7 + m_squared + w_times_2
  size_20 <- abs(sum_8) + size_19 * 1.1102230246251565e-16
  term_4 <- density_1 * (w * sum_4 + piece_1 * sum_8)
  size_21 <- size_7 * (size_18 + (size_4 * size_20 + abs_2 * size_19)) + abs(term_4) * size_2
  term_5 <- density_2 * (w * sum_2 - piece_2 * sum_8)
  size_22 <- size_12 * (size_18 + (size_11 * size_20 + abs_4 * size_19)) + abs(term_5) * size_10
  value <- piece_4 + term_4 + term_5 - .derive_damped(sum_5, sum_6) - .derive_damped(sum_5, piece_3)
  size <- piece_4 + size_21 + size_22 + size_17 + .derive_damped(size_15, abs_5)
  doubt_1 <- (size_3 > abs_1 + 1.0) | (size_3 > abs_3 + 1.0) | .derive_is_far(Delta, 1e+40)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(m, 1e+40) | .derive_is_far(w, 1e+40))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, NaN)
}

.derive_limited_translation_variance_again <- function(Delta, m, w) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (m == m) & (w == w),
    .derive_widely_of_limited_translation_variance_wide, 144.0, 1152.0, Delta, m, w)
  value
}

.derive_limited_translation_variance_careful <- function(Delta, m, w) {
  value <- .derive_limited_translation_variance_quick(Delta, m, w)
  value <- .derive_patched(value, value == Inf, .derive_limited_translation_variance_again, Delta,
    m, w)
  value
}

.derive_limited_translation_variance_value <- function(Delta, m, w) {
  m_squared <- m * m
  Delta_times_w <- Delta * w
  sum_1 <- Delta_times_w - m
  ratio_1 <- 1.0 / w
  term_1 <- m * ratio_1
  sum_2 <- Delta + term_1
  bell_1 <- exp(-0.5 * (sum_2)^2)
  sum_3 <- Delta_times_w + m
  sum_4 <- Delta - term_1
  bell_2 <- exp(-0.5 * (sum_4)^2)
  w_squared <- w * w
  cdf_1 <- pnorm(sum_4)
  cdf_2 <- pnorm(sum_2)
  sum_5 <- 0.3989422804014327 * w * (bell_2 - bell_1) - m + sum_3 * (1.0 - cdf_2)
  sum_6 <- sum_5 - sum_1 * (1.0 - cdf_1)
  term_2 <- 0.3989422804014327 * (sum_1 * bell_1 * w - sum_3 * bell_2 * w)
  sum_7 <- w_squared + w_squared * (Delta * Delta) - m_squared - 2.0 * w
  value <- 1.0 + m_squared + term_2 + (cdf_2 - cdf_1) * sum_7 - sum_6 * sum_6
  m_largest <- max(m)
  Delta_most <- max(abs(Delta))
  w_largest <- max(w)
  size_1 <- max(ratio_1)
  size_2 <- max(abs(sum_6))
  term_3 <- m_largest * m_largest
  sum_8 <- 2.0 + m_largest * size_1
  term_4 <- w_largest * w_largest
  sum_9 <- term_3 + term_4 + 2.0 * w_largest + Delta_most * Delta_most * term_4
  term_5 <- 0.5 * m_largest * size_1
  sum_10 <- 2.0 + term_5
  sum_11 <- m_largest + Delta_most * w_largest
  sum_12 <- 2.0 * m_largest + w_largest * sum_8 + 4.0 * sum_10 * sum_11
  sum_13 <- 1.1102230246251565e-16 * m_largest + 2.220446049250313e-16 * sum_10 * sum_11
  sum_14 <- sum_13 + 5.551115123125783e-17 * w_largest * sum_8 + size_2
  sum_15 <- 1.0 + term_3 + sum_8 * sum_9 + w_largest * (1.0 + term_5) * sum_11
  in_range <- Delta_most + m_largest + size_1 + w_largest + size_2 < 1000000000000.0
  least_trusted <- .derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range,
    (sum_15 + sum_12 * sum_14) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_limited_translation_variance_careful, Delta, m, w)
  value
}

.derive_limited_translation_mse_quick <- function(Delta, m, w) {
  m_over_w <- m / w
  sum_1 <- Delta + m_over_w
  size_1 <- abs(Delta) + m_over_w
  holds_1 <- sum_1 > 0.0
  sum_2 <- Delta - m_over_w
  holds_2 <- sum_2 > 0.0
  m_squared <- m * m
  sum_3 <- 1.0 + m_squared
  w_minus_1 <- w - 1.0
  w_squared <- w * w
  Delta_squared <- Delta * Delta
  piece_1 <- .derive_choose(holds_2, sum_3, w_minus_1 * w_minus_1 +
    .derive_damped(w_squared, Delta_squared))
  piece_2 <- .derive_choose(holds_1, piece_1, sum_3)
  density_1 <- .derive_normal_density(sum_1)
  abs_1 <- abs(sum_1)
  size_2 <- size_1 * 1.7763568394002505e-13
  Delta_times_w <- Delta * w
  size_3 <- w * (abs(Delta_times_w) + m)
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_3 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  w_times_2 <- 2.0 * w
  sum_4 <- w_squared + Delta_squared * w_squared
  sum_5 <- sum_4 - m_squared - w_times_2
  size_4 <- sum_4 + m_squared + w_times_2
  size_5 <- abs(sum_5) + size_4 * 1.1102230246251565e-16
  size_6 <- .derive_mills_ratio_error(ratio_1, abs_1, size_1) * size_5 + abs(piece_3) * size_4
  term_1 <- density_1 * (w * (Delta_times_w - m) + piece_3 * sum_5)
  size_7 <- (density_1 + 1e-291) * (size_3 + size_6) + abs(term_1) * (abs_1 * size_1)
  density_2 <- .derive_normal_density(sum_2)
  abs_2 <- abs(sum_2)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_4 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  size_8 <- .derive_mills_ratio_error(ratio_2, abs_2, size_1) * size_5 + abs(piece_4) * size_4
  term_2 <- density_2 * (-(w * (m + Delta_times_w)) - piece_4 * sum_5)
  size_9 <- (density_2 + 1e-291) * (size_3 + size_8) + abs(term_2) * (abs_2 * size_1)
  value <- piece_2 + term_1 + term_2
  size <- piece_2 + size_7 + size_9
  doubt_1 <- (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | .derive_is_far(Delta, 1e+40)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(m, 1e+40) | .derive_is_far(w, 1e+40))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, NaN)
}

.derive_limited_translation_mse_again <- function(Delta, m, w) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (m == m) & (w == w),
    .derive_widely_of_limited_translation_mse_wide, 144.0, 1152.0, Delta, m, w)
  value
}

.derive_limited_translation_mse_careful <- function(Delta, m, w) {
  value <- .derive_limited_translation_mse_quick(Delta, m, w)
  value <- .derive_patched(value, value == Inf, .derive_limited_translation_mse_again, Delta, m, w)
  value
}

.derive_limited_translation_mse_value <- function(Delta, m, w) {
  m_squared <- m * m
  Delta_times_w <- Delta * w
  ratio_1 <- 1.0 / w
  term_1 <- m * ratio_1
  sum_1 <- Delta + term_1
  bell_1 <- exp(-0.5 * (sum_1)^2)
  sum_2 <- Delta - term_1
  bell_2 <- exp(-0.5 * (sum_2)^2)
  w_squared <- w * w
  sum_3 <- bell_1 * w * (Delta_times_w - m) - bell_2 * w * (Delta_times_w + m)
  sum_4 <- w_squared + w_squared * (Delta * Delta) - m_squared - 2.0 * w
  value <- 1.0 + m_squared + 0.3989422804014327 * sum_3 + (pnorm(sum_1) - pnorm(sum_2)) * sum_4
  m_largest <- max(m)
  w_largest <- max(w)
  size_1 <- max(ratio_1)
  Delta_most <- max(abs(Delta))
  term_2 <- m_largest * m_largest
  term_3 <- w_largest * w_largest
  sum_5 <- term_2 + term_3 + 2.0 * w_largest + Delta_most * Delta_most * term_3
  term_4 <- w_largest * (1.0 + 0.5 * m_largest * size_1) * (m_largest + Delta_most * w_largest)
  sum_6 <- 1.0 + term_2 + (2.0 + m_largest * size_1) * sum_5 + term_4
  in_range <- Delta_most + m_largest + size_1 + w_largest < 1e+16
  least_trusted <- .derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range,
    sum_6 * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_limited_translation_mse_careful, Delta, m, w)
  value
}

.derive_limited_translation_efficiency_value <- function(Delta, m, w) {
  divisor <- .derive_limited_translation_mse_value(Delta, m, w)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_limited_translation_estimator_quick <- function(Z, m, w) {
  holds_1 <- (Z == Z) & (m == m) & (w == w) & (m > 0.0) & (w > 0.0)
  max_1 <- pmax.int(-m, pmin.int(m, .derive_damped(w, Z)))
  value <- Z - max_1
  size <- abs(Z) + abs(max_1)
  trusted <- size - abs(value) * 65536.0 <= 9e-285
  checked <- .derive_choose(trusted, value, .derive_choose((Z == 0.0) & (value == value), 0.0, Inf))
  .derive_choose(holds_1 & (w < 1.0), checked, NaN)
}

.derive_limited_translation_estimator_again <- function(Z, m, w) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (m == m) & (w == w),
    .derive_widely_of_limited_translation_estimator_wide, 144.0, 1152.0, Z, m, w)
  value
}

.derive_limited_translation_estimator_value <- function(Z, m, w) {
  value <- .derive_limited_translation_estimator_quick(Z, m, w)
  value <- .derive_patched(value, value == Inf, .derive_limited_translation_estimator_again, Z, m,
    w)
  value
}

.derive_hodges_bias_quick <- function(Delta, n, w) {
  sqrt_1 <- sqrt(sqrt(n))
  sum_1 <- Delta + sqrt_1
  size_1 <- abs(Delta) + sqrt_1
  holds_1 <- sum_1 > 0.0
  sum_2 <- Delta - sqrt_1
  holds_2 <- sum_2 > 0.0
  w_minus_1 <- w - 1.0
  piece_1 <- .derive_choose(holds_1, .derive_choose(holds_2, 0.0,
    .derive_damped(w_minus_1, Delta)), 0.0)
  density_1 <- .derive_normal_density(sum_1)
  abs_1 <- abs(sum_1)
  size_2 <- size_1 * 1.7763568394002505e-13
  ratio_1 <- .derive_mills_ratio(abs_1)
  term_1 <- Delta * w_minus_1
  abs_2 <- abs(term_1)
  abs_3 <- abs(w_minus_1)
  term_2 <- density_1 * (w_minus_1 + .derive_choose(holds_1, -ratio_1, ratio_1) * term_1)
  size_3 <- (density_1 + 1e-291) * (abs_3 + .derive_mills_ratio_error(ratio_1, abs_1, size_1) *
    abs_2)
  density_2 <- .derive_normal_density(sum_2)
  abs_4 <- abs(sum_2)
  ratio_2 <- .derive_mills_ratio(abs_4)
  term_3 <- density_2 * (-w_minus_1 - .derive_choose(holds_2, -ratio_2, ratio_2) * term_1)
  size_4 <- (density_2 + 1e-291) * (abs_3 + .derive_mills_ratio_error(ratio_2, abs_4, size_1) *
    abs_2)
  value <- piece_1 + term_2 + term_3
  size <- abs(piece_1) + (size_3 + abs(term_2) * (abs_1 * size_1)) +
    (size_4 + abs(term_3) * (abs_4 * size_1))
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds(((size_2 > abs_1 + 1.0) | (size_2 > abs_4 + 1.0))))
  checked <- .derive_choose(trusted, value, .derive_choose((Delta == 0.0) & (value == value), 0.0,
    Inf))
  .derive_choose((n > 0.0) & (w >= 0.0) & (w < 1.0), checked, NaN)
}

.derive_hodges_bias_again <- function(Delta, n, w) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (n == n) & (w == w),
    .derive_widely_of_hodges_bias_wide, 144.0, 1152.0, Delta, n, w)
  value
}

.derive_hodges_bias_value <- function(Delta, n, w) {
  value <- .derive_hodges_bias_quick(Delta, n, w)
  value <- .derive_patched(value, value == Inf, .derive_hodges_bias_again, Delta, n, w)
  value
}

.derive_hodges_variance_quick <- function(Delta, n, w) {
  sqrt_1 <- sqrt(sqrt(n))
  sum_1 <- Delta + sqrt_1
  Delta_abs <- abs(Delta)
  size_1 <- Delta_abs + sqrt_1
  density_1 <- .derive_normal_density(sum_1)
  abs_1 <- abs(sum_1)
  size_2 <- abs_1 * size_1
  size_3 <- size_1 * 1.7763568394002505e-13
  w_minus_1 <- w - 1.0
  holds_1 <- sum_1 > 0.0
  ratio_1 <- .derive_mills_ratio(abs_1)
  size_4 <- .derive_mills_ratio_error(ratio_1, abs_1, size_1)
  piece_1 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  term_1 <- Delta * w_minus_1
  abs_2 <- abs(term_1)
  abs_3 <- abs(w_minus_1)
  term_2 <- density_1 * (w_minus_1 + piece_1 * term_1)
  size_5 <- density_1 + 1e-291
  size_6 <- size_5 * (abs_3 + size_4 * abs_2) + abs(term_2) * size_2
  sum_2 <- Delta - sqrt_1
  density_2 <- .derive_normal_density(sum_2)
  abs_4 <- abs(sum_2)
  size_7 <- abs_4 * size_1
  term_3 <- -w_minus_1
  holds_2 <- sum_2 > 0.0
  ratio_2 <- .derive_mills_ratio(abs_4)
  size_8 <- .derive_mills_ratio_error(ratio_2, abs_4, size_1)
  piece_2 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  term_4 <- density_2 * (term_3 - piece_2 * term_1)
  size_9 <- density_2 + 1e-291
  size_10 <- size_9 * (abs_3 + size_8 * abs_2) + abs(term_4) * size_7
  sum_3 <- term_2 + term_4
  piece_3 <- .derive_choose(holds_1, .derive_choose(holds_2, 0.0,
    .derive_damped(w_minus_1, Delta)), 0.0)
  abs_5 <- abs(piece_3)
  sum_4 <- piece_3 + term_2 + term_4
  size_11 <- size_6 + size_10 + 1e-303
  size_12 <- abs_5 + size_6 + size_10 + 1e-303
  size_13 <- .derive_damped(size_11, abs(sum_4) + size_12 * 1.1102230246251565e-16) +
    .derive_damped(abs(sum_3), size_12)
  w_squared <- w * w
  piece_4 <- .derive_choose(holds_1, .derive_choose(holds_2, 1.0, w_squared), 1.0)
  term_5 <- term_3 * term_3
  term_6 <- Delta * term_5
  term_7 <- sqrt_1 * (1.0 + w) * w_minus_1
  sum_5 <- w_squared + Delta * Delta * term_5
  sum_6 <- sum_5 - 1.0
  size_14 <- sum_5 + 1.0
  size_15 <- abs(sum_6) + size_14 * 1.1102230246251565e-16
  size_16 <- abs(term_6) + abs(term_7) + (size_4 * size_15 + abs(piece_1) * size_14)
  term_8 <- density_1 * (term_6 - term_7 + piece_1 * sum_6)
  Delta_times_w <- Delta * w
  term_9 <- w * sqrt_1
  sum_7 <- -(w_minus_1 * (Delta_times_w - Delta + sqrt_1 + term_9)) - piece_2 * sum_6
  size_17 <- abs_3 * (abs(Delta_times_w) + Delta_abs + sqrt_1 + term_9) +
    (size_8 * size_15 + abs(piece_2) * size_14)
  term_10 <- density_2 * sum_7
  size_18 <- piece_4 + (size_5 * size_16 + abs(term_8) * size_2) +
    (size_9 * size_17 + abs(term_10) * size_7)
  value <- piece_4 + term_8 + term_10 - .derive_damped(sum_3, sum_4) -
    .derive_damped(sum_3, piece_3)
  size <- size_18 + size_13 + .derive_damped(size_11, abs_5)
  doubt_1 <- (size_3 > abs_1 + 1.0) | (size_3 > abs_4 + 1.0) | .derive_is_far(Delta, 1e+65)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(n, 1e+65) | .derive_is_far(w, 1e+65))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((n > 0.0) & (w >= 0.0) & (w < 1.0), checked, NaN)
}

.derive_hodges_variance_again <- function(Delta, n, w) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (n == n) & (w == w),
    .derive_widely_of_hodges_variance_wide, 144.0, 1152.0, Delta, n, w)
  value
}

.derive_hodges_variance_value <- function(Delta, n, w) {
  value <- .derive_hodges_variance_quick(Delta, n, w)
  value <- .derive_patched(value, value == Inf, .derive_hodges_variance_again, Delta, n, w)
  value
}

.derive_hodges_mse_quick <- function(Delta, n, w) {
  sqrt_1 <- sqrt(sqrt(n))
  sum_1 <- Delta + sqrt_1
  Delta_abs <- abs(Delta)
  size_1 <- Delta_abs + sqrt_1
  holds_1 <- sum_1 > 0.0
  sum_2 <- Delta - sqrt_1
  holds_2 <- sum_2 > 0.0
  w_squared <- w * w
  w_minus_1 <- w - 1.0
  Delta_squared <- Delta * Delta
  piece_1 <- .derive_choose(holds_2, 1.0, w_squared +
    .derive_damped(w_minus_1 * w_minus_1, Delta_squared))
  piece_2 <- .derive_choose(holds_1, piece_1, 1.0)
  density_1 <- .derive_normal_density(sum_1)
  abs_1 <- abs(sum_1)
  size_2 <- size_1 * 1.7763568394002505e-13
  term_1 <- -w_minus_1
  term_2 <- term_1 * term_1
  term_3 <- Delta * term_2
  term_4 <- sqrt_1 * (1.0 + w) * w_minus_1
  ratio_1 <- .derive_mills_ratio(abs_1)
  piece_3 <- .derive_choose(holds_1, -ratio_1, ratio_1)
  sum_3 <- w_squared + Delta_squared * term_2
  sum_4 <- sum_3 - 1.0
  size_3 <- sum_3 + 1.0
  size_4 <- abs(sum_4) + size_3 * 1.1102230246251565e-16
  size_5 <- .derive_mills_ratio_error(ratio_1, abs_1, size_1) * size_4 + abs(piece_3) * size_3
  term_5 <- density_1 * (term_3 - term_4 + piece_3 * sum_4)
  size_6 <- (density_1 + 1e-291) * (abs(term_3) + abs(term_4) + size_5) +
    abs(term_5) * (abs_1 * size_1)
  density_2 <- .derive_normal_density(sum_2)
  abs_2 <- abs(sum_2)
  Delta_times_w <- Delta * w
  term_6 <- w * sqrt_1
  size_7 <- abs(w_minus_1) * (abs(Delta_times_w) + Delta_abs + sqrt_1 + term_6)
  ratio_2 <- .derive_mills_ratio(abs_2)
  piece_4 <- .derive_choose(holds_2, -ratio_2, ratio_2)
  size_8 <- .derive_mills_ratio_error(ratio_2, abs_2, size_1) * size_4 + abs(piece_4) * size_3
  sum_5 <- -(w_minus_1 * (Delta_times_w - Delta + sqrt_1 + term_6)) - piece_4 * sum_4
  term_7 <- density_2 * sum_5
  size_9 <- (density_2 + 1e-291) * (size_7 + size_8) + abs(term_7) * (abs_2 * size_1)
  value <- piece_2 + term_5 + term_7
  size <- piece_2 + size_6 + size_9
  doubt_1 <- (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | .derive_is_far(Delta, 1e+65)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) &
    (!.derive_holds((doubt_1 | .derive_is_far(n, 1e+65) | .derive_is_far(w, 1e+65))))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((n > 0.0) & (w >= 0.0) & (w < 1.0), checked, NaN)
}

.derive_hodges_mse_again <- function(Delta, n, w) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (n == n) & (w == w),
    .derive_widely_of_hodges_mse_wide, 144.0, 1152.0, Delta, n, w)
  value
}

.derive_hodges_mse_value <- function(Delta, n, w) {
  value <- .derive_hodges_mse_quick(Delta, n, w)
  value <- .derive_patched(value, value == Inf, .derive_hodges_mse_again, Delta, n, w)
  value
}

.derive_hodges_efficiency_value <- function(Delta, n, w) {
  divisor <- .derive_hodges_mse_value(Delta, n, w)
  .derive_choose(divisor > 1e-290, 1.0 / divisor, NaN)
}

.derive_hodges_estimator_value <- function(Z, n, w) {
  holds_1 <- (Z == Z) & (n == n) & (w == w) & (n > 0.0) & (w >= 0.0)
  value <- .derive_choose(abs(Z) < sqrt(sqrt(n)), .derive_damped(w, Z), Z)
  .derive_choose(holds_1 & (w < 1.0), value, NaN)
}

.derive_pretest_f_bias_case_1 <- function(Delta, nu, F) {
  Delta_squared <- Delta * Delta
  holds_1 <- F - 3.0 - Delta_squared > 0.0
  piece_1 <- .derive_choose(holds_1, -Delta, 0.0)
  term_1 <- 0.3333333333333333 * F
  tail_1 <- .derive_ncf_tail(term_1, 3.0, nu, Delta_squared, holds_1)
  size_1 <- .derive_ncf_error(tail_1, term_1, 3.0, nu, Delta_squared, term_1, 0.0, 0.0,
    Delta_squared)
  value <- piece_1 - .derive_damped(.derive_choose(holds_1, -tail_1, tail_1), Delta)
  size <- abs(piece_1) + .derive_damped(size_1 + 1e-303, abs(Delta))
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(nu, 1e+100) |
    .derive_is_far(F, 1e+100)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  size_2 <- .derive_choose(is.na(value) & is.na(tail_1) & doubt_1, NaN,
    .derive_choose((Delta == 0.0) & (value == value), 0.0, Inf))
  .derive_choose(trusted, value, size_2)
}

.derive_pretest_f_bias_quick <- function(Delta, nu, F) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (F > 0.0) & (nu > 0.0), .derive_pretest_f_bias_case_1, Delta,
    nu, F)
  case_1
}

.derive_pretest_f_bias_again <- function(Delta, nu, F) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (F == F),
    .derive_widely_of_pretest_f_bias_wide, 96.0, 384.0, Delta, nu, F)
  value
}

.derive_pretest_f_bias_careful <- function(Delta, nu, F) {
  value <- .derive_pretest_f_bias_quick(Delta, nu, F)
  value <- .derive_patched(value, value == Inf, .derive_pretest_f_bias_again, Delta, nu, F)
  value
}

.derive_pretest_f_bias_value <- function(Delta, nu, F) {
  Delta_squared <- Delta * Delta
  cdf_1 <- .derive_curve_cdf(0.3333333333333333 * F, 3.0, nu, Delta_squared)
  value <- -(Delta * cdf_1)
  sum_1 <- 1e-30 + abs(Delta) * (4.0 + cdf_1 * (203.0 + sqrt(Delta_squared)))
  in_range <- max(abs(Delta)) < 1e+33
  least_trusted <- .derive_choose((F > 0.0) & (nu > 0.0) & in_range, sum_1 * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_pretest_f_bias_careful, Delta, nu, F)
  value
}

.derive_pretest_f_variance_case_1 <- function(Delta, nu, F) {
  Delta_squared <- Delta * Delta
  holds_1 <- F - 5.0 - Delta_squared > 0.0
  holds_2 <- F - 3.0 - Delta_squared > 0.0
  piece_1 <- .derive_choose(holds_1, 0.0, .derive_choose(holds_2, Delta_squared, 1.0))
  term_1 <- 0.3333333333333333 * F
  tail_1 <- .derive_ncf_tail(term_1, 3.0, nu, Delta_squared, holds_2)
  size_1 <- .derive_ncf_error(tail_1, term_1, 3.0, nu, Delta_squared, term_1, 0.0, 0.0,
    Delta_squared)
  piece_2 <- .derive_choose(holds_2, -tail_1, tail_1)
  piece_3 <- .derive_choose(holds_1, 1.0, .derive_choose(holds_2, 1.0, 0.0))
  sum_1 <- piece_3 + piece_2
  size_2 <- size_1 + 1e-303
  size_3 <- piece_3 + size_1 + 1e-303
  size_4 <- .derive_damped(size_2, abs(sum_1) + size_3 * 1.1102230246251565e-16) +
    .derive_damped(abs(piece_2), size_3)
  term_2 <- .derive_damped(.derive_damped(piece_2, sum_1) + .derive_damped(piece_2, piece_3),
    Delta_squared)
  term_3 <- 0.2 * F
  tail_2 <- .derive_ncf_tail(term_3, 5.0, nu, Delta_squared, holds_1)
  size_5 <- .derive_ncf_error(tail_2, term_3, 5.0, nu, Delta_squared, term_3, 0.0, 0.0,
    Delta_squared)
  term_4 <- 2.0 * Delta_squared
  sum_2 <- piece_1 + .derive_damped(piece_2, term_4 - 1.0) -
    .derive_damped(.derive_choose(holds_1, -tail_2, tail_2), Delta_squared)
  size_6 <- piece_1 + .derive_damped(size_2, term_4 + 1.0) +
    .derive_damped(size_5 + 1e-303, Delta_squared)
  value <- sum_2 - term_2
  size <- size_6 + .derive_damped(size_4 + .derive_damped(size_2, piece_3) + 1e-303, Delta_squared)
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(nu, 1e+100) |
    .derive_is_far(F, 1e+100)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  size_7 <- .derive_choose(is.na(value) & (is.na(tail_1) | is.na(tail_2)) & doubt_1, NaN, Inf)
  .derive_choose(trusted, value, size_7)
}

.derive_pretest_f_variance_quick <- function(Delta, nu, F) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (F > 0.0) & (nu > 0.0), .derive_pretest_f_variance_case_1,
    Delta, nu, F)
  case_1
}

.derive_pretest_f_variance_again <- function(Delta, nu, F) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (F == F),
    .derive_widely_of_pretest_f_variance_wide, 96.0, 384.0, Delta, nu, F)
  value
}

.derive_pretest_f_variance_careful <- function(Delta, nu, F) {
  value <- .derive_pretest_f_variance_quick(Delta, nu, F)
  value <- .derive_patched(value, value == Inf, .derive_pretest_f_variance_again, Delta, nu, F)
  value
}

.derive_pretest_f_variance_value <- function(Delta, nu, F) {
  Delta_squared <- Delta * Delta
  cdf_1 <- .derive_curve_cdf(0.3333333333333333 * F, 3.0, nu, Delta_squared)
  cdf_2 <- .derive_curve_cdf(0.2 * F, 5.0, nu, Delta_squared)
  term_1 <- 2.0 * cdf_1
  value <- 1.0 + Delta_squared * (term_1 - cdf_1 * cdf_1 - cdf_2) - cdf_1
  Delta_abs <- abs(Delta)
  sqrt_1 <- sqrt(Delta_squared)
  sum_1 <- 203.0 + sqrt_1
  term_2 <- term_1 * sum_1
  sum_2 <- 4.440892098500626e-16 + cdf_1 + 1.1102230246251565e-16 * cdf_1 * sum_1
  sum_3 <- 12.0 + cdf_2 * (205.0 + sqrt_1) + (8.0 + term_2) * sum_2 + term_2
  size_1 <- (5.0 + cdf_1 * sum_1 + Delta_abs * Delta_abs * sum_3) * 1.52587890625e-05
  in_range <- max(abs(Delta)) + max(cdf_1) < 1e+16
  least_trusted <- .derive_choose((F > 0.0) & (nu > 0.0) & in_range, size_1, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_pretest_f_variance_careful, Delta, nu, F)
  value
}

.derive_pretest_f_mse_case_1 <- function(Delta, nu, F) {
  Delta_squared <- Delta * Delta
  holds_1 <- F - 5.0 - Delta_squared > 0.0
  holds_2 <- F - 3.0 - Delta_squared > 0.0
  term_1 <- 2.0 * Delta_squared
  piece_1 <- .derive_choose(holds_1, Delta_squared, .derive_choose(holds_2, term_1, 1.0))
  term_2 <- 0.2 * F
  tail_1 <- .derive_ncf_tail(term_2, 5.0, nu, Delta_squared, holds_1)
  size_1 <- .derive_ncf_error(tail_1, term_2, 5.0, nu, Delta_squared, term_2, 0.0, 0.0,
    Delta_squared)
  term_3 <- 0.3333333333333333 * F
  tail_2 <- .derive_ncf_tail(term_3, 3.0, nu, Delta_squared, holds_2)
  size_2 <- .derive_ncf_error(tail_2, term_3, 3.0, nu, Delta_squared, term_3, 0.0, 0.0,
    Delta_squared)
  sum_1 <- piece_1 + .derive_damped(.derive_choose(holds_2, -tail_2, tail_2), term_1 - 1.0)
  value <- sum_1 - .derive_damped(.derive_choose(holds_1, -tail_1, tail_1), Delta_squared)
  size <- piece_1 + .derive_damped(size_2 + 1e-303, term_1 + 1.0) +
    .derive_damped(size_1 + 1e-303, Delta_squared)
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(nu, 1e+100) |
    .derive_is_far(F, 1e+100)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  size_3 <- .derive_choose(is.na(value) & (is.na(tail_1) | is.na(tail_2)) & doubt_1, NaN, Inf)
  .derive_choose(trusted, value, size_3)
}

.derive_pretest_f_mse_quick <- function(Delta, nu, F) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (F > 0.0) & (nu > 0.0), .derive_pretest_f_mse_case_1, Delta,
    nu, F)
  case_1
}

.derive_pretest_f_mse_again <- function(Delta, nu, F) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (F == F),
    .derive_widely_of_pretest_f_mse_wide, 96.0, 384.0, Delta, nu, F)
  value
}

.derive_pretest_f_mse_careful <- function(Delta, nu, F) {
  value <- .derive_pretest_f_mse_quick(Delta, nu, F)
  value <- .derive_patched(value, value == Inf, .derive_pretest_f_mse_again, Delta, nu, F)
  value
}

.derive_pretest_f_mse_value <- function(Delta, nu, F) {
  Delta_squared <- Delta * Delta
  cdf_1 <- .derive_curve_cdf(0.3333333333333333 * F, 3.0, nu, Delta_squared)
  cdf_2 <- .derive_curve_cdf(0.2 * F, 5.0, nu, Delta_squared)
  term_1 <- 2.0 * cdf_1
  value <- 1.0 + Delta_squared * (term_1 - cdf_2) - cdf_1
  Delta_abs <- abs(Delta)
  sqrt_1 <- sqrt(Delta_squared)
  sum_1 <- 203.0 + sqrt_1
  term_2 <- Delta_abs * Delta_abs * (12.0 + cdf_2 * (205.0 + sqrt_1) + term_1 * sum_1)
  in_range <- max(abs(Delta)) < 1e+25
  least_trusted <- .derive_choose((F > 0.0) & (nu > 0.0) & in_range,
    (5.0 + cdf_1 * sum_1 + term_2) * 1.52587890625e-05, Inf)
  value <- .derive_patched(value, .derive_is_small(value, least_trusted),
    .derive_pretest_f_mse_careful, Delta, nu, F)
  value
}

.derive_pretest_f_efficiency_value <- function(Delta, nu, F) {
  divisor <- .derive_pretest_f_mse_value(Delta, nu, F)
  .derive_choose(divisor > 1e-90, 1.0 / divisor, NaN)
}

.derive_pretest_f_estimator_value <- function(Z, s, F) {
  Z_squared <- Z * Z
  s_squared <- s * s
  term_1 <- .derive_damped(F, s_squared)
  value <- .derive_damped(.derive_choose(Z_squared > term_1, 1.0, 0.0), Z)
  underflow <- .derive_rare_and(Z_squared < 3e-308, (Z != 0.0) & (term_1 < 1e-290))
  overflow <- .derive_rare_and(!is.finite(Z_squared), is.finite(Z))
  doubt_1 <- s != 0.0
  underflow_1 <- .derive_rare_and(term_1 < 3e-308, (F != 0.0) & doubt_1 & (Z_squared < 1e-290))
  overflow_1 <- .derive_rare_and(!is.finite(term_1), is.finite(F) & is.finite(s))
  underflow_2 <- .derive_rare_and(s_squared < 3e-308, doubt_1 & (F > 1.0))
  out_of_range <- underflow | overflow | underflow_1 | overflow_1 | underflow_2
  .derive_choose((Z == Z) & (s == s) & (F == F) & (F > 0.0),
    .derive_choose(out_of_range, NaN, value), NaN)
}

.derive_stein_s_bias_value <- function(Delta, nu, c) {
  sqrt_1 <- sqrt(nu)
  term_1 <- 0.5 * nu
  ratio_1 <- .derive_gamma_ratio(term_1, 0.5)
  centred_1 <- .derive_normal_centred(Delta, .derive_normal_density(Delta))
  term_2 <- (-2.8284271247461903) * c
  abs_1 <- abs(term_2)
  term_3 <- term_2 * ratio_1 * centred_1
  value <- term_3 / sqrt_1
  nu_is_finite <- is.finite(nu)
  overflow <- .derive_rare_and(!is.finite(value), is.finite(c) & nu_is_finite & is.finite(Delta) &
    (sqrt_1 != 0.0))
  doubt_1 <- c != 0.0
  underflow <- .derive_rare_and(abs(term_3) < 6e-297, doubt_1 & nu_is_finite & (centred_1 != 0.0) &
    (sqrt_1 < 6e-12))
  underflow_1 <- .derive_rare_and(abs_1 < 3e-308, doubt_1 & (ratio_1 > 20000000000.0))
  underflow_2 <- .derive_rare_and(ratio_1 < 4e-303, nu_is_finite & (abs_1 > 100000.0))
  underflow_3 <- .derive_rare_and(term_1 < 3e-308, nu != 0.0)
  out_of_range <- overflow | underflow | underflow_1 | underflow_2 | underflow_3
  .derive_choose((c > 0.0) & (nu > 0.0), .derive_choose(out_of_range, NaN, value), NaN)
}

.derive_stein_s_variance_quick <- function(Delta, nu, c) {
  holds_1 <- Delta > 0.0
  density_1 <- .derive_normal_density(Delta)
  size_1 <- Delta * Delta + 1.0
  tail_1 <- .derive_normal_tail(Delta, density_1)
  sqrt_1 <- sqrt(nu)
  term_1 <- 0.5 * nu
  ratio_1 <- .derive_gamma_ratio(term_1, 0.5)
  size_2 <- .derive_gamma_ratio_error(ratio_1, term_1, 0.5, 0.0, 0.0)
  term_2 <- (-2.8284271247461903) * c
  size_3 <- 1.0 / sqrt_1
  term_3 <- .derive_damped(.derive_choose(holds_1, -tail_1, tail_1), term_2 * ratio_1 / sqrt_1)
  size_4 <- .derive_damped(tail_1 * size_1 + 1e-291, abs(term_2) * size_2 * size_3)
  term_4 <- (-1.4142135623730951) * c
  term_5 <- 1.4142135623730951 * c
  piece_1 <- .derive_choose(holds_1, term_4 * ratio_1 / sqrt_1, term_5 * ratio_1 / sqrt_1)
  size_5 <- .derive_choose(holds_1, abs(term_4) * size_2 * size_3, term_5 * size_2 * size_3)
  sum_1 <- piece_1 + term_3
  size_6 <- size_4 + 1e-303
  size_7 <- size_5 + size_4 + 1e-303
  size_8 <- .derive_damped(size_6, abs(sum_1) + size_7 * 1.1102230246251565e-16) +
    .derive_damped(abs(term_3), size_7)
  c_squared <- c * c
  term_6 <- 2.0 * c_squared
  sum_2 <- nu + nu * c_squared
  term_7 <- (-5.656854249492381) * c
  size_9 <- (density_1 * size_1 + 1e-291) * (abs(term_7) * size_2 * size_3)
  sum_3 <- (sum_2 - term_6 * (ratio_1 * ratio_1)) / nu + density_1 * (term_7 * ratio_1 / sqrt_1)
  size_10 <- (sum_2 + term_6 * (size_2 * size_2)) * (1.0 / nu) + size_9 + size_8
  value <- sum_3 - .derive_damped(term_3, sum_1) - .derive_damped(term_3, piece_1)
  size <- size_10 + .derive_damped(size_6, size_5)
  out_of_range <- .derive_is_far(Delta, 1e+38) | .derive_is_far(nu, 1e+38) |
    .derive_is_far(c, 1e+38)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((c > 0.0) & (nu > 0.0), checked, NaN)
}

.derive_stein_s_variance_again <- function(Delta, nu, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (c == c),
    .derive_widely_of_stein_s_variance_wide, 96.0, 384.0, Delta, nu, c)
  value
}

.derive_stein_s_variance_value <- function(Delta, nu, c) {
  value <- .derive_stein_s_variance_quick(Delta, nu, c)
  value <- .derive_patched(value, value == Inf, .derive_stein_s_variance_again, Delta, nu, c)
  value
}

.derive_stein_s_mse_quick <- function(Delta, nu, c) {
  density_1 <- .derive_normal_density(Delta)
  sqrt_1 <- sqrt(nu)
  term_1 <- 0.5 * nu
  ratio_1 <- .derive_gamma_ratio(term_1, 0.5)
  term_2 <- (-5.656854249492381) * c
  size_1 <- abs(term_2) * .derive_gamma_ratio_error(ratio_1, term_1, 0.5, 0.0, 0.0)
  size_2 <- (density_1 * (Delta * Delta + 1.0) + 1e-291) * (size_1 * (1.0 / sqrt_1))
  sum_1 <- 1.0 + c * c
  value <- sum_1 + density_1 * (term_2 * ratio_1 / sqrt_1)
  size <- sum_1 + size_2
  out_of_range <- .derive_is_far(Delta, 1e+92) | .derive_is_far(nu, 1e+92) |
    .derive_is_far(c, 1e+92)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((c > 0.0) & (nu > 0.0), checked, NaN)
}

.derive_stein_s_mse_again <- function(Delta, nu, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (c == c),
    .derive_widely_of_stein_s_mse_wide, 96.0, 384.0, Delta, nu, c)
  value
}

.derive_stein_s_mse_value <- function(Delta, nu, c) {
  value <- .derive_stein_s_mse_quick(Delta, nu, c)
  value <- .derive_patched(value, value == Inf, .derive_stein_s_mse_again, Delta, nu, c)
  value
}

.derive_stein_s_efficiency_value <- function(Delta, nu, c) {
  divisor <- .derive_stein_s_mse_value(Delta, nu, c)
  .derive_choose(divisor > 1e-90, 1.0 / divisor, NaN)
}

.derive_stein_s_estimator_quick <- function(Z, s, c) {
  holds_1 <- Z == 0.0
  piece_1 <- .derive_choose(Z > 0.0, 1.0, .derive_choose(Z < 0.0, -1.0,
    .derive_choose(holds_1, 0.0, Z)))
  c_times_s <- c * s
  term_1 <- c_times_s * piece_1
  value <- Z - term_1
  size <- abs(Z) + abs(term_1)
  underflow <- .derive_rare_and(abs(c_times_s) < 3e-308, (c != 0.0) & (s != 0.0) &
    (abs(piece_1) > 3e+22))
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(underflow))
  checked <- .derive_choose(trusted, value, .derive_choose(holds_1 & (value == value), 0.0, Inf))
  .derive_choose(c > 0.0, checked, NaN)
}

.derive_stein_s_estimator_again <- function(Z, s, c) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (s == s) & (c == c),
    .derive_widely_of_stein_s_estimator_wide, 144.0, 1152.0, Z, s, c)
  value
}

.derive_stein_s_estimator_value <- function(Z, s, c) {
  value <- .derive_stein_s_estimator_quick(Z, s, c)
  value <- .derive_patched(value, value == Inf, .derive_stein_s_estimator_again, Z, s, c)
  value
}

.derive_lasso_s_bias_case_1 <- function(Delta, nu, lam) {
  sqrt_1 <- sqrt(nu)
  nu_plus_1 <- 1.0 + nu
  sqrt_2 <- sqrt(nu_plus_1)
  ratio_1 <- lam * sqrt_2 / sqrt_1
  term_1 <- -Delta
  Delta_abs <- abs(Delta)
  holds_1 <- term_1 - ratio_1 > 0.0
  term_2 <- 0.5 * nu
  ratio_2 <- .derive_gamma_ratio(term_2, 0.5)
  size_1 <- .derive_gamma_ratio_error(ratio_2, term_2, 0.5, 0.0, 0.0)
  term_3 <- 1.4142135623730951 * lam
  ratio_3 <- term_3 * ratio_2 / sqrt_1
  size_2 <- 1.0 / sqrt_1
  size_3 <- term_3 * size_1 * size_2
  holds_2 <- term_1 - lam > 0.0
  holds_3 <- lam - Delta > 0.0
  holds_4 <- ratio_1 - Delta > 0.0
  term_4 <- (-1.4142135623730951) * lam
  piece_1 <- .derive_choose(holds_3, term_1, .derive_choose(holds_4, 0.0,
    term_4 * ratio_2 / sqrt_1))
  size_4 <- .derive_choose(holds_3, Delta_abs, .derive_choose(holds_4, 0.0,
    abs(term_4) * size_1 * size_2))
  tail_1 <- .derive_nct_tail(lam, nu, Delta, holds_3)
  size_5 <- .derive_damped(.derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    Delta_abs)
  term_5 <- -lam
  tail_2 <- .derive_nct_tail(term_5, nu, Delta, holds_2)
  size_6 <- .derive_damped(.derive_nct_error(tail_2, term_5, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    Delta_abs)
  tail_3 <- .derive_nct_tail(ratio_1, nu_plus_1, Delta, holds_4)
  size_7 <- .derive_nct_error(tail_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0)
  piece_2 <- .derive_choose(holds_4, -tail_3, tail_3)
  size_8 <- ratio_3 + size_3 * 1.1102230246251565e-16
  term_6 <- -ratio_1
  tail_4 <- .derive_nct_tail(term_6, nu_plus_1, Delta, holds_1)
  piece_3 <- .derive_choose(holds_1, -tail_4, tail_4)
  size_9 <- .derive_nct_error(tail_4, term_6, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0) + 1e-303
  density_1 <- .derive_nct_density(lam, nu, Delta)
  ratio_4 <- Delta * lam / nu
  abs_1 <- abs(ratio_4)
  size_10 <- .derive_damped(.derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    abs_1)
  density_2 <- .derive_nct_density(lam, nu, term_1)
  size_11 <- .derive_nct_error(density_2, lam, nu, term_1, 0.0, 0.0, 0.0) + 1e-303
  density_3 <- .derive_nct_density(ratio_1, nu_plus_1, Delta)
  size_12 <- .derive_nct_error(density_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0)
  nu_squared <- nu * nu
  sum_1 <- nu + lam * lam
  term_7 <- 1.4142135623730951 * sqrt_2 * sum_1
  ratio_5 <- term_7 * ratio_2 / nu_squared
  size_13 <- 1.0 / nu_squared
  size_14 <- term_7 * size_1 * size_13
  size_15 <- .derive_damped(size_12 + 1e-303, ratio_5 + size_14 * 1.1102230246251565e-16)
  density_4 <- .derive_nct_density(ratio_1, nu_plus_1, term_1)
  size_16 <- .derive_nct_error(density_4, ratio_1, nu_plus_1, term_1, ratio_1, nu_plus_1, 0.0)
  term_8 <- (-1.4142135623730951) * sqrt_2 * sum_1
  ratio_6 <- term_8 * ratio_2 / nu_squared
  size_17 <- abs(term_8) * size_1 * size_13
  size_18 <- .derive_damped(size_16 + 1e-303, abs(ratio_6) + size_17 * 1.1102230246251565e-16)
  sum_2 <- .derive_choose(holds_1, ratio_3, .derive_choose(holds_2, 0.0, piece_1)) +
    .derive_damped(.derive_choose(holds_2, -tail_2, tail_2), Delta)
  size_19 <- .derive_choose(holds_1, size_3, .derive_choose(holds_2, 0.0, size_4)) + size_6 + size_5
  sum_3 <- sum_2 - .derive_damped(.derive_choose(holds_3, -tail_1, tail_1), Delta) -
    .derive_damped(density_1, ratio_4)
  size_20 <- size_19 + size_10 + .derive_damped(size_11, abs_1) +
    (.derive_damped(size_7 + 1e-303, size_8) + .derive_damped(abs(piece_2), size_3))
  sum_4 <- sum_3 - .derive_damped(density_2, ratio_4) + .derive_damped(piece_2, ratio_3) +
    .derive_damped(piece_3, ratio_3)
  size_21 <- size_20 + (.derive_damped(size_9, size_8) + .derive_damped(abs(piece_3), size_3)) +
    (size_15 + .derive_damped(density_3, size_14))
  value <- sum_4 + .derive_damped(density_3, ratio_5) + .derive_damped(density_4, ratio_6)
  size <- size_21 + (size_18 + .derive_damped(density_4, size_17))
  out_of_range <- .derive_is_far(Delta, 1e+44) | .derive_is_far(nu, 1e+44) |
    .derive_is_far(lam, 1e+44)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  doubt_2 <- is.na(tail_1) | is.na(tail_2) | is.na(tail_3) | is.na(tail_4)
  doubt_3 <- doubt_2 | is.na(density_1) | is.na(density_2) | is.na(density_3)
  size_22 <- .derive_choose(is.na(value) & (doubt_3 | is.na(density_4)) & doubt_1, NaN,
    .derive_choose((Delta == 0.0) & (value == value), 0.0, Inf))
  .derive_choose(trusted, value, size_22)
}

.derive_lasso_s_bias_quick <- function(Delta, nu, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (lam > 0.0) & (nu > 0.0), .derive_lasso_s_bias_case_1, Delta,
    nu, lam)
  case_1
}

.derive_lasso_s_bias_again <- function(Delta, nu, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (lam == lam),
    .derive_widely_of_lasso_s_bias_wide, 96.0, 384.0, Delta, nu, lam)
  value
}

.derive_lasso_s_bias_value <- function(Delta, nu, lam) {
  value <- .derive_lasso_s_bias_quick(Delta, nu, lam)
  value <- .derive_patched(value, value == Inf, .derive_lasso_s_bias_again, Delta, nu, lam)
  value
}

.derive_lasso_s_variance_case_1 <- function(Delta, nu, lam) {
  holds_1 <- lam - Delta > 0.0
  tail_1 <- .derive_nct_tail(lam, nu, Delta, holds_1)
  piece_1 <- .derive_choose(holds_1, -tail_1, tail_1)
  term_1 <- -Delta
  term_2 <- .derive_damped(piece_1, Delta)
  size_1 <- .derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303
  Delta_abs <- abs(Delta)
  size_2 <- .derive_damped(size_1, Delta_abs)
  holds_2 <- term_1 - lam > 0.0
  term_3 <- -lam
  tail_2 <- .derive_nct_tail(term_3, nu, Delta, holds_2)
  piece_2 <- .derive_choose(holds_2, -tail_2, tail_2)
  term_4 <- .derive_damped(piece_2, Delta)
  size_3 <- .derive_nct_error(tail_2, term_3, nu, Delta, 0.0, 0.0, 0.0) + 1e-303
  size_4 <- .derive_damped(size_3, Delta_abs)
  sqrt_1 <- sqrt(nu)
  nu_plus_1 <- 1.0 + nu
  sqrt_2 <- sqrt(nu_plus_1)
  ratio_1 <- lam * sqrt_2 / sqrt_1
  holds_3 <- ratio_1 - Delta > 0.0
  tail_3 <- .derive_nct_tail(ratio_1, nu_plus_1, Delta, holds_3)
  size_5 <- .derive_nct_error(tail_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0)
  piece_3 <- .derive_choose(holds_3, -tail_3, tail_3)
  term_5 <- 0.5 * nu
  ratio_2 <- .derive_gamma_ratio(term_5, 0.5)
  size_6 <- .derive_gamma_ratio_error(ratio_2, term_5, 0.5, 0.0, 0.0)
  term_6 <- 1.4142135623730951 * lam
  ratio_3 <- term_6 * ratio_2 / sqrt_1
  size_7 <- 1.0 / sqrt_1
  size_8 <- term_6 * size_6 * size_7
  term_7 <- .derive_damped(piece_3, ratio_3)
  size_9 <- ratio_3 + size_8 * 1.1102230246251565e-16
  size_10 <- .derive_damped(size_5 + 1e-303, size_9) + .derive_damped(abs(piece_3), size_8)
  holds_4 <- term_1 - ratio_1 > 0.0
  term_8 <- -ratio_1
  tail_4 <- .derive_nct_tail(term_8, nu_plus_1, Delta, holds_4)
  piece_4 <- .derive_choose(holds_4, -tail_4, tail_4)
  term_9 <- .derive_damped(piece_4, ratio_3)
  size_11 <- .derive_nct_error(tail_4, term_8, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0) + 1e-303
  size_12 <- .derive_damped(size_11, size_9) + .derive_damped(abs(piece_4), size_8)
  density_1 <- .derive_nct_density(lam, nu, Delta)
  ratio_4 <- Delta * lam / nu
  term_10 <- .derive_damped(density_1, ratio_4)
  size_13 <- .derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303
  abs_1 <- abs(ratio_4)
  size_14 <- .derive_damped(size_13, abs_1)
  density_2 <- .derive_nct_density(lam, nu, term_1)
  term_11 <- .derive_damped(density_2, ratio_4)
  size_15 <- .derive_nct_error(density_2, lam, nu, term_1, 0.0, 0.0, 0.0) + 1e-303
  size_16 <- .derive_damped(size_15, abs_1)
  density_3 <- .derive_nct_density(ratio_1, nu_plus_1, Delta)
  size_17 <- .derive_nct_error(density_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0)
  nu_squared <- nu * nu
  lam_squared <- lam * lam
  sum_1 <- nu + lam_squared
  term_12 <- 1.4142135623730951 * sqrt_2 * sum_1
  ratio_5 <- term_12 * ratio_2 / nu_squared
  size_18 <- 1.0 / nu_squared
  size_19 <- term_12 * size_6 * size_18
  term_13 <- .derive_damped(density_3, ratio_5)
  size_20 <- size_17 + 1e-303
  size_21 <- .derive_damped(size_20, ratio_5 + size_19 * 1.1102230246251565e-16) +
    .derive_damped(density_3, size_19)
  density_4 <- .derive_nct_density(ratio_1, nu_plus_1, term_1)
  size_22 <- .derive_nct_error(density_4, ratio_1, nu_plus_1, term_1, ratio_1, nu_plus_1, 0.0)
  term_14 <- (-1.4142135623730951) * sqrt_2 * sum_1
  ratio_6 <- term_14 * ratio_2 / nu_squared
  size_23 <- abs(term_14) * size_6 * size_18
  term_15 <- .derive_damped(density_4, ratio_6)
  size_24 <- size_22 + 1e-303
  size_25 <- .derive_damped(size_24, abs(ratio_6) + size_23 * 1.1102230246251565e-16) +
    .derive_damped(density_4, size_23)
  sum_2 <- term_4 - term_2 - term_10 - term_11 + term_7 + term_9 + term_13
  size_26 <- size_4 + size_2 + size_14 + size_16 + size_10 + size_12 + size_21
  sum_3 <- sum_2 + term_15
  nu_plus_2 <- 2.0 + nu
  ratio_7 <- lam * sqrt(nu_plus_2) / sqrt_1
  holds_5 <- term_1 - ratio_7 > 0.0
  term_16 <- (-1.4142135623730951) * lam
  piece_5 <- .derive_choose(holds_1, term_1, .derive_choose(holds_3, 0.0,
    term_16 * ratio_2 / sqrt_1))
  size_27 <- .derive_choose(holds_1, Delta_abs, .derive_choose(holds_3, 0.0,
    abs(term_16) * size_6 * size_7))
  piece_6 <- .derive_choose(holds_5, ratio_3, .derive_choose(holds_4, ratio_3,
    .derive_choose(holds_2, 0.0, piece_5)))
  size_28 <- .derive_choose(holds_5, size_8, .derive_choose(holds_4, size_8,
    .derive_choose(holds_2, 0.0, size_27)))
  sum_4 <- piece_6 + term_4 - term_2 - term_10 - term_11 + term_7 + term_9
  size_29 <- size_28 + size_4 + size_2 + size_14 + size_16 + size_10 + size_12
  sum_5 <- sum_4 + term_13 + term_15
  size_30 <- size_26 + size_25 + 1e-303
  size_31 <- size_29 + size_21 + size_25 + 1e-303
  abs_2 <- abs(sum_3)
  size_32 <- .derive_damped(size_30, abs(sum_5) + size_31 * 1.1102230246251565e-16) +
    .derive_damped(abs_2, size_31)
  size_33 <- .derive_damped(size_30, abs(piece_6) + size_28 * 1.1102230246251565e-16) +
    .derive_damped(abs_2, size_28)
  term_17 <- 2.0 * lam_squared
  term_18 <- term_17 * (ratio_2 * ratio_2)
  size_34 <- term_17 * (size_6 * size_6)
  sum_6 <- nu + nu * lam_squared
  ratio_8 <- (sum_6 - term_18) / nu
  size_35 <- 1.0 / nu
  size_36 <- (sum_6 + size_34) * size_35
  size_37 <- (size_34 + nu) * size_35
  term_19 <- -((term_18 - nu) / nu)
  holds_6 <- ratio_7 - Delta > 0.0
  piece_7 <- .derive_choose(holds_1, 0.0, .derive_choose(holds_3, 1.0,
    .derive_choose(holds_6, term_19, ratio_8)))
  size_38 <- .derive_choose(holds_1, 0.0, .derive_choose(holds_3, 1.0,
    .derive_choose(holds_6, size_37, size_36)))
  piece_8 <- .derive_choose(holds_5, ratio_8, .derive_choose(holds_4, term_19,
    .derive_choose(holds_2, 1.0, piece_7)))
  size_39 <- .derive_choose(holds_5, size_36, .derive_choose(holds_4, size_37,
    .derive_choose(holds_2, 1.0, size_38)))
  Delta_squared <- Delta * Delta
  sum_7 <- Delta_squared - 1.0
  size_40 <- Delta_squared + 1.0
  tail_5 <- .derive_nct_tail(ratio_7, nu_plus_2, Delta, holds_6)
  size_41 <- .derive_nct_error(tail_5, ratio_7, nu_plus_2, Delta, ratio_7, nu_plus_2, 0.0)
  term_20 <- -ratio_7
  tail_6 <- .derive_nct_tail(term_20, nu_plus_2, Delta, holds_5)
  size_42 <- .derive_nct_error(tail_6, term_20, nu_plus_2, Delta, ratio_7, nu_plus_2, 0.0)
  ratio_9 <- lam * (Delta_squared - nu) / nu
  size_43 <- lam * (Delta_squared + nu) * size_35
  term_21 <- (-1.4142135623730951) * Delta * sqrt_2 * sum_1
  ratio_10 <- term_21 * ratio_2 / nu_squared
  size_44 <- abs(term_21) * size_6 * size_18
  size_45 <- .derive_damped(size_20, abs(ratio_10) + size_44 * 1.1102230246251565e-16) +
    .derive_damped(density_3, size_44)
  term_22 <- 1.4142135623730951 * Delta * sqrt_2 * sum_1
  ratio_11 <- term_22 * ratio_2 / nu_squared
  size_46 <- abs(term_22) * size_6 * size_18
  size_47 <- .derive_damped(size_24, abs(ratio_11) + size_46 * 1.1102230246251565e-16) +
    .derive_damped(density_4, size_46)
  sum_8 <- piece_8 + .derive_damped(piece_1, sum_7) + .derive_damped(density_1, ratio_9) +
    .derive_damped(density_2, ratio_9)
  size_48 <- size_39 + .derive_damped(size_1, size_40) + .derive_damped(size_13, size_43) +
    .derive_damped(size_15, size_43)
  sum_9 <- sum_8 - .derive_damped(piece_2, sum_7) +
    .derive_damped(.derive_choose(holds_5, -tail_6, tail_6), lam_squared)
  size_49 <- size_48 + .derive_damped(size_3, size_40) +
    .derive_damped(size_42 + 1e-303, lam_squared)
  sum_10 <- sum_9 + .derive_damped(density_3, ratio_10) + .derive_damped(density_4, ratio_11) -
    .derive_damped(.derive_choose(holds_6, -tail_5, tail_5), lam_squared)
  size_50 <- size_49 + size_45 + size_47 + .derive_damped(size_41 + 1e-303, lam_squared)
  value <- sum_10 - .derive_damped(sum_3, sum_5) - .derive_damped(sum_3, piece_6)
  size <- size_50 + size_32 + size_33
  doubt_1 <- !.derive_holds(holds_4)
  doubt_2 <- !.derive_holds(holds_2)
  doubt_3 <- !.derive_holds(holds_1)
  doubt_4 <- !.derive_holds(holds_3)
  lam_is_finite <- is.finite(lam)
  nu_is_finite <- is.finite(nu)
  doubt_5 <- lam_is_finite & nu_is_finite
  doubt_6 <- doubt_5 & (sqrt_1 != 0.0)
  Delta_is_finite <- is.finite(Delta)
  doubt_7 <- (holds_1 & Delta_is_finite) | (doubt_3 & (holds_3 | (doubt_4 & doubt_6)))
  doubt_8 <- (holds_4 & doubt_6) | (doubt_1 & (holds_2 | (doubt_2 & doubt_7)))
  doubt_9 <- doubt_5 & Delta_is_finite
  doubt_10 <- ((holds_5 & doubt_6) | ((!.derive_holds(holds_5)) & doubt_8)) &
    ((holds_2 & doubt_9) | (doubt_2 & doubt_9)) & Delta_is_finite
  doubt_11 <- doubt_10 & ((holds_1 & doubt_9) | (doubt_3 & doubt_9)) & Delta_is_finite
  doubt_12 <- doubt_9 & Delta_is_finite & lam_is_finite & (nu != 0.0)
  doubt_13 <- doubt_6 & nu_is_finite & Delta_is_finite
  doubt_14 <- doubt_11 & doubt_12 & doubt_12 & ((holds_3 & doubt_13) | (doubt_4 & doubt_13)) &
    doubt_6
  doubt_15 <- doubt_14 & ((holds_4 & doubt_13) | (doubt_1 & doubt_13)) & doubt_6
  doubt_16 <- nu_is_finite & nu_is_finite & lam_is_finite & nu_is_finite
  doubt_17 <- doubt_13 & doubt_16 & (nu_squared != 0.0)
  overflow <- .derive_rare_and(!is.finite(sum_5), doubt_15 & doubt_17 & doubt_17)
  doubt_18 <- .derive_is_far(Delta, 1e+33) | .derive_is_far(nu, 1e+33) | .derive_is_far(lam, 1e+33)
  out_of_range <- doubt_18 | overflow
  doubt_19 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_19
  doubt_20 <- is.na(tail_1) | is.na(tail_2) | is.na(tail_3) | is.na(tail_4)
  doubt_21 <- doubt_20 | is.na(density_1) | is.na(density_2) | is.na(density_3)
  doubt_22 <- doubt_21 | is.na(density_4) | is.na(tail_5) | is.na(tail_6)
  .derive_choose(trusted, value, .derive_choose(is.na(value) & doubt_22 & doubt_19, NaN, Inf))
}

.derive_lasso_s_variance_quick <- function(Delta, nu, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (lam > 0.0) & (nu > 0.0), .derive_lasso_s_variance_case_1,
    Delta, nu, lam)
  case_1
}

.derive_lasso_s_variance_again <- function(Delta, nu, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (lam == lam),
    .derive_widely_of_lasso_s_variance_wide, 96.0, 384.0, Delta, nu, lam)
  value
}

.derive_lasso_s_variance_value <- function(Delta, nu, lam) {
  value <- .derive_lasso_s_variance_quick(Delta, nu, lam)
  value <- .derive_patched(value, value == Inf, .derive_lasso_s_variance_again, Delta, nu, lam)
  value
}

.derive_lasso_s_mse_case_1 <- function(Delta, nu, lam) {
  sqrt_1 <- sqrt(nu)
  nu_plus_2 <- 2.0 + nu
  ratio_1 <- lam * sqrt(nu_plus_2) / sqrt_1
  term_1 <- -Delta
  holds_1 <- term_1 - ratio_1 > 0.0
  lam_squared <- lam * lam
  sum_1 <- 1.0 + lam_squared
  holds_2 <- term_1 - lam > 0.0
  holds_3 <- lam - Delta > 0.0
  Delta_squared <- Delta * Delta
  holds_4 <- ratio_1 - Delta > 0.0
  piece_1 <- .derive_choose(holds_2, 1.0, .derive_choose(holds_3, Delta_squared,
    .derive_choose(holds_4, 1.0, sum_1)))
  piece_2 <- .derive_choose(holds_1, sum_1, piece_1)
  tail_1 <- .derive_nct_tail(lam, nu, Delta, holds_3)
  sum_2 <- Delta_squared - 1.0
  size_1 <- Delta_squared + 1.0
  size_2 <- .derive_damped(.derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    size_1)
  term_2 <- -lam
  tail_2 <- .derive_nct_tail(term_2, nu, Delta, holds_2)
  size_3 <- .derive_damped(.derive_nct_error(tail_2, term_2, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    size_1)
  tail_3 <- .derive_nct_tail(ratio_1, nu_plus_2, Delta, holds_4)
  size_4 <- .derive_nct_error(tail_3, ratio_1, nu_plus_2, Delta, ratio_1, nu_plus_2, 0.0)
  term_3 <- -ratio_1
  tail_4 <- .derive_nct_tail(term_3, nu_plus_2, Delta, holds_1)
  size_5 <- .derive_nct_error(tail_4, term_3, nu_plus_2, Delta, ratio_1, nu_plus_2, 0.0) + 1e-303
  density_1 <- .derive_nct_density(lam, nu, Delta)
  ratio_2 <- lam * (Delta_squared - nu) / nu
  size_6 <- lam * (Delta_squared + nu) * (1.0 / nu)
  size_7 <- .derive_damped(.derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    size_6)
  density_2 <- .derive_nct_density(lam, nu, term_1)
  size_8 <- .derive_nct_error(density_2, lam, nu, term_1, 0.0, 0.0, 0.0) + 1e-303
  nu_plus_1 <- 1.0 + nu
  sqrt_2 <- sqrt(nu_plus_1)
  ratio_3 <- lam * sqrt_2 / sqrt_1
  density_3 <- .derive_nct_density(ratio_3, nu_plus_1, Delta)
  size_9 <- .derive_nct_error(density_3, ratio_3, nu_plus_1, Delta, ratio_3, nu_plus_1, 0.0)
  nu_squared <- nu * nu
  sum_3 <- nu + lam_squared
  term_4 <- 0.5 * nu
  ratio_4 <- .derive_gamma_ratio(term_4, 0.5)
  size_10 <- .derive_gamma_ratio_error(ratio_4, term_4, 0.5, 0.0, 0.0)
  term_5 <- (-1.4142135623730951) * Delta * sqrt_2 * sum_3
  ratio_5 <- term_5 * ratio_4 / nu_squared
  size_11 <- 1.0 / nu_squared
  size_12 <- abs(term_5) * size_10 * size_11
  size_13 <- .derive_damped(size_9 + 1e-303, abs(ratio_5) + size_12 * 1.1102230246251565e-16)
  density_4 <- .derive_nct_density(ratio_3, nu_plus_1, term_1)
  size_14 <- .derive_nct_error(density_4, ratio_3, nu_plus_1, term_1, ratio_3, nu_plus_1, 0.0)
  term_6 <- 1.4142135623730951 * Delta * sqrt_2 * sum_3
  ratio_6 <- term_6 * ratio_4 / nu_squared
  size_15 <- abs(term_6) * size_10 * size_11
  size_16 <- .derive_damped(size_14 + 1e-303, abs(ratio_6) + size_15 * 1.1102230246251565e-16)
  sum_4 <- piece_2 + .derive_damped(.derive_choose(holds_3, -tail_1, tail_1), sum_2) +
    .derive_damped(density_1, ratio_2)
  sum_5 <- sum_4 + .derive_damped(density_2, ratio_2) -
    .derive_damped(.derive_choose(holds_2, -tail_2, tail_2), sum_2)
  size_17 <- piece_2 + size_2 + size_7 + .derive_damped(size_8, size_6) + size_3 +
    .derive_damped(size_5, lam_squared)
  sum_6 <- sum_5 + .derive_damped(.derive_choose(holds_1, -tail_4, tail_4), lam_squared) +
    .derive_damped(density_3, ratio_5)
  size_18 <- size_17 + (size_13 + .derive_damped(density_3, size_12)) +
    (size_16 + .derive_damped(density_4, size_15))
  value <- sum_6 + .derive_damped(density_4, ratio_6) -
    .derive_damped(.derive_choose(holds_4, -tail_3, tail_3), lam_squared)
  size <- size_18 + .derive_damped(size_4 + 1e-303, lam_squared)
  out_of_range <- .derive_is_far(Delta, 1e+37) | .derive_is_far(nu, 1e+37) |
    .derive_is_far(lam, 1e+37)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  doubt_2 <- is.na(tail_1) | is.na(tail_2) | is.na(tail_3) | is.na(tail_4)
  doubt_3 <- doubt_2 | is.na(density_1) | is.na(density_2) | is.na(density_3)
  size_19 <- .derive_choose(is.na(value) & (doubt_3 | is.na(density_4)) & doubt_1, NaN, Inf)
  .derive_choose(trusted, value, size_19)
}

.derive_lasso_s_mse_quick <- function(Delta, nu, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (lam > 0.0) & (nu > 0.0), .derive_lasso_s_mse_case_1, Delta,
    nu, lam)
  case_1
}

.derive_lasso_s_mse_again <- function(Delta, nu, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (lam == lam),
    .derive_widely_of_lasso_s_mse_wide, 96.0, 384.0, Delta, nu, lam)
  value
}

.derive_lasso_s_mse_value <- function(Delta, nu, lam) {
  value <- .derive_lasso_s_mse_quick(Delta, nu, lam)
  value <- .derive_patched(value, value == Inf, .derive_lasso_s_mse_again, Delta, nu, lam)
  value
}

.derive_lasso_s_efficiency_value <- function(Delta, nu, lam) {
  divisor <- .derive_lasso_s_mse_value(Delta, nu, lam)
  .derive_choose(divisor > 1e-90, 1.0 / divisor, NaN)
}

.derive_lasso_s_estimator_quick <- function(Z, s, lam) {
  term_1 <- .derive_damped(-lam, s)
  Z_abs <- abs(Z)
  sum_1 <- term_1 + Z_abs
  size_1 <- abs(term_1) + Z_abs
  max_1 <- pmax.int(0.0, sum_1)
  size_2 <- 0.0 + size_1
  size_3 <- .derive_choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
    .derive_choose(max_1 == 0.0, 0.0, size_1))
  holds_1 <- Z == 0.0
  piece_1 <- .derive_choose(Z > 0.0, 1.0, .derive_choose(Z < 0.0, -1.0,
    .derive_choose(holds_1, 0.0, Z)))
  value <- max_1 * piece_1
  size <- size_3 * abs(piece_1)
  out_of_range <- .derive_is_far(Z, 1e+87) | .derive_is_far(s, 1e+87) | .derive_is_far(lam, 1e+87)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose(holds_1 & (value == value), 0.0, Inf))
  .derive_choose((Z == Z) & (s == s) & (lam == lam) & (lam > 0.0), checked, NaN)
}

.derive_lasso_s_estimator_again <- function(Z, s, lam) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (s == s) & (lam == lam),
    .derive_widely_of_lasso_s_estimator_wide, 144.0, 1152.0, Z, s, lam)
  value
}

.derive_lasso_s_estimator_value <- function(Z, s, lam) {
  value <- .derive_lasso_s_estimator_quick(Z, s, lam)
  value <- .derive_patched(value, value == Inf, .derive_lasso_s_estimator_again, Z, s, lam)
  value
}

.derive_elastic_net_s_bias_case_1 <- function(Delta, nu, k, lam) {
  sqrt_1 <- sqrt(nu)
  nu_plus_1 <- 1.0 + nu
  sqrt_2 <- sqrt(nu_plus_1)
  ratio_1 <- lam * sqrt_2 / sqrt_1
  term_1 <- -Delta
  holds_1 <- term_1 - ratio_1 > 0.0
  k_plus_1 <- 1.0 + k
  term_2 <- .derive_damped(-(k / k_plus_1), Delta)
  term_3 <- 0.5 * nu
  ratio_2 <- .derive_gamma_ratio(term_3, 0.5)
  size_1 <- .derive_gamma_ratio_error(ratio_2, term_3, 0.5, 0.0, 0.0)
  term_4 <- 1.4142135623730951 * lam
  term_5 <- sqrt_1 * k_plus_1
  ratio_3 <- term_4 * ratio_2 / term_5
  size_2 <- term_4 * size_1 * (1.0 / term_5)
  abs_1 <- abs(term_2)
  size_3 <- abs_1 + size_2
  holds_2 <- term_1 - lam > 0.0
  holds_3 <- lam - Delta > 0.0
  holds_4 <- ratio_1 - Delta > 0.0
  piece_1 <- .derive_choose(holds_2, term_2, .derive_choose(holds_3, term_1,
    .derive_choose(holds_4, term_2, term_2 - ratio_3)))
  size_4 <- .derive_choose(holds_2, abs_1, .derive_choose(holds_3, abs(Delta),
    .derive_choose(holds_4, abs_1, size_3)))
  tail_1 <- .derive_nct_tail(lam, nu, Delta, holds_3)
  ratio_4 <- Delta / k_plus_1
  abs_2 <- abs(ratio_4)
  size_5 <- .derive_damped(.derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303, abs_2)
  term_6 <- -lam
  tail_2 <- .derive_nct_tail(term_6, nu, Delta, holds_2)
  size_6 <- .derive_damped(.derive_nct_error(tail_2, term_6, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    abs_2)
  tail_3 <- .derive_nct_tail(ratio_1, nu_plus_1, Delta, holds_4)
  size_7 <- .derive_nct_error(tail_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0)
  piece_2 <- .derive_choose(holds_4, -tail_3, tail_3)
  size_8 <- ratio_3 + size_2 * 1.1102230246251565e-16
  term_7 <- -ratio_1
  tail_4 <- .derive_nct_tail(term_7, nu_plus_1, Delta, holds_1)
  piece_3 <- .derive_choose(holds_1, -tail_4, tail_4)
  size_9 <- .derive_nct_error(tail_4, term_7, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0) + 1e-303
  density_1 <- .derive_nct_density(lam, nu, Delta)
  ratio_5 <- Delta * lam / (nu * k_plus_1)
  abs_3 <- abs(ratio_5)
  size_10 <- .derive_damped(.derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    abs_3)
  density_2 <- .derive_nct_density(lam, nu, term_1)
  size_11 <- .derive_nct_error(density_2, lam, nu, term_1, 0.0, 0.0, 0.0) + 1e-303
  density_3 <- .derive_nct_density(ratio_1, nu_plus_1, Delta)
  size_12 <- .derive_nct_error(density_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0)
  sum_1 <- nu + lam * lam
  term_8 <- 1.4142135623730951 * sqrt_2 * sum_1
  term_9 <- nu * nu * k_plus_1
  ratio_6 <- term_8 * ratio_2 / term_9
  size_13 <- 1.0 / term_9
  size_14 <- term_8 * size_1 * size_13
  size_15 <- .derive_damped(size_12 + 1e-303, ratio_6 + size_14 * 1.1102230246251565e-16)
  density_4 <- .derive_nct_density(ratio_1, nu_plus_1, term_1)
  size_16 <- .derive_nct_error(density_4, ratio_1, nu_plus_1, term_1, ratio_1, nu_plus_1, 0.0)
  term_10 <- (-1.4142135623730951) * sqrt_2 * sum_1
  ratio_7 <- term_10 * ratio_2 / term_9
  size_17 <- abs(term_10) * size_1 * size_13
  size_18 <- .derive_damped(size_16 + 1e-303, abs(ratio_7) + size_17 * 1.1102230246251565e-16)
  sum_2 <- .derive_choose(holds_1, term_2 + ratio_3, piece_1) +
    .derive_damped(.derive_choose(holds_2, -tail_2, tail_2), ratio_4)
  sum_3 <- sum_2 - .derive_damped(.derive_choose(holds_3, -tail_1, tail_1), ratio_4) -
    .derive_damped(density_1, ratio_5)
  size_19 <- .derive_choose(holds_1, size_3, size_4) + size_6 + size_5 + size_10 +
    .derive_damped(size_11, abs_3)
  size_20 <- size_19 + (.derive_damped(size_7 + 1e-303, size_8) +
    .derive_damped(abs(piece_2), size_2))
  sum_4 <- sum_3 - .derive_damped(density_2, ratio_5) + .derive_damped(piece_2, ratio_3) +
    .derive_damped(piece_3, ratio_3)
  size_21 <- size_20 + (.derive_damped(size_9, size_8) + .derive_damped(abs(piece_3), size_2)) +
    (size_15 + .derive_damped(density_3, size_14))
  value <- sum_4 + .derive_damped(density_3, ratio_6) + .derive_damped(density_4, ratio_7)
  size <- size_21 + (size_18 + .derive_damped(density_4, size_17))
  doubt_1 <- .derive_is_far(Delta, 1e+39) | .derive_is_far(nu, 1e+39) | .derive_is_far(k, 1e+39)
  out_of_range <- doubt_1 | .derive_is_far(lam, 1e+39)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
  doubt_3 <- is.na(tail_1) | is.na(tail_2) | is.na(tail_3) | is.na(tail_4)
  doubt_4 <- doubt_3 | is.na(density_1) | is.na(density_2) | is.na(density_3)
  size_22 <- .derive_choose(is.na(value) & (doubt_4 | is.na(density_4)) & doubt_2, NaN,
    .derive_choose((Delta == 0.0) & (value == value), 0.0, Inf))
  .derive_choose(trusted, value, size_22)
}

.derive_elastic_net_s_bias_quick <- function(Delta, nu, k, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0),
    .derive_elastic_net_s_bias_case_1, Delta, nu, k, lam)
  case_1
}

.derive_elastic_net_s_bias_again <- function(Delta, nu, k, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam),
    .derive_widely_of_elastic_net_s_bias_wide, 96.0, 384.0, Delta, nu, k, lam)
  value
}

.derive_elastic_net_s_bias_value <- function(Delta, nu, k, lam) {
  value <- .derive_elastic_net_s_bias_quick(Delta, nu, k, lam)
  value <- .derive_patched(value, value == Inf, .derive_elastic_net_s_bias_again, Delta, nu, k, lam)
  value
}

.derive_elastic_net_s_variance_case_1 <- function(Delta, nu, k, lam) {
  holds_1 <- lam - Delta > 0.0
  tail_1 <- .derive_nct_tail(lam, nu, Delta, holds_1)
  piece_1 <- .derive_choose(holds_1, -tail_1, tail_1)
  k_plus_1 <- 1.0 + k
  ratio_1 <- Delta / k_plus_1
  term_1 <- .derive_damped(piece_1, ratio_1)
  size_1 <- .derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303
  abs_1 <- abs(ratio_1)
  size_2 <- .derive_damped(size_1, abs_1)
  term_2 <- -Delta
  holds_2 <- term_2 - lam > 0.0
  term_3 <- -lam
  tail_2 <- .derive_nct_tail(term_3, nu, Delta, holds_2)
  piece_2 <- .derive_choose(holds_2, -tail_2, tail_2)
  term_4 <- .derive_damped(piece_2, ratio_1)
  size_3 <- .derive_nct_error(tail_2, term_3, nu, Delta, 0.0, 0.0, 0.0) + 1e-303
  size_4 <- .derive_damped(size_3, abs_1)
  sqrt_1 <- sqrt(nu)
  nu_plus_1 <- 1.0 + nu
  sqrt_2 <- sqrt(nu_plus_1)
  ratio_2 <- lam * sqrt_2 / sqrt_1
  holds_3 <- ratio_2 - Delta > 0.0
  tail_3 <- .derive_nct_tail(ratio_2, nu_plus_1, Delta, holds_3)
  size_5 <- .derive_nct_error(tail_3, ratio_2, nu_plus_1, Delta, ratio_2, nu_plus_1, 0.0)
  piece_3 <- .derive_choose(holds_3, -tail_3, tail_3)
  term_5 <- 0.5 * nu
  ratio_3 <- .derive_gamma_ratio(term_5, 0.5)
  size_6 <- .derive_gamma_ratio_error(ratio_3, term_5, 0.5, 0.0, 0.0)
  term_6 <- 1.4142135623730951 * lam
  term_7 <- sqrt_1 * k_plus_1
  ratio_4 <- term_6 * ratio_3 / term_7
  size_7 <- term_6 * size_6 * (1.0 / term_7)
  term_8 <- .derive_damped(piece_3, ratio_4)
  size_8 <- size_5 + 1e-303
  size_9 <- ratio_4 + size_7 * 1.1102230246251565e-16
  abs_2 <- abs(piece_3)
  size_10 <- .derive_damped(size_8, size_9) + .derive_damped(abs_2, size_7)
  holds_4 <- term_2 - ratio_2 > 0.0
  term_9 <- -ratio_2
  tail_4 <- .derive_nct_tail(term_9, nu_plus_1, Delta, holds_4)
  piece_4 <- .derive_choose(holds_4, -tail_4, tail_4)
  term_10 <- .derive_damped(piece_4, ratio_4)
  size_11 <- .derive_nct_error(tail_4, term_9, nu_plus_1, Delta, ratio_2, nu_plus_1, 0.0) + 1e-303
  abs_3 <- abs(piece_4)
  size_12 <- .derive_damped(size_11, size_9) + .derive_damped(abs_3, size_7)
  density_1 <- .derive_nct_density(lam, nu, Delta)
  term_11 <- nu * k_plus_1
  ratio_5 <- Delta * lam / term_11
  term_12 <- .derive_damped(density_1, ratio_5)
  size_13 <- .derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303
  abs_4 <- abs(ratio_5)
  size_14 <- .derive_damped(size_13, abs_4)
  density_2 <- .derive_nct_density(lam, nu, term_2)
  term_13 <- .derive_damped(density_2, ratio_5)
  size_15 <- .derive_nct_error(density_2, lam, nu, term_2, 0.0, 0.0, 0.0) + 1e-303
  size_16 <- .derive_damped(size_15, abs_4)
  density_3 <- .derive_nct_density(ratio_2, nu_plus_1, Delta)
  size_17 <- .derive_nct_error(density_3, ratio_2, nu_plus_1, Delta, ratio_2, nu_plus_1, 0.0)
  nu_squared <- nu * nu
  lam_squared <- lam * lam
  sum_1 <- nu + lam_squared
  term_14 <- 1.4142135623730951 * sqrt_2 * sum_1
  term_15 <- nu_squared * k_plus_1
  ratio_6 <- term_14 * ratio_3 / term_15
  size_18 <- 1.0 / term_15
  size_19 <- term_14 * size_6 * size_18
  term_16 <- .derive_damped(density_3, ratio_6)
  size_20 <- size_17 + 1e-303
  size_21 <- .derive_damped(size_20, ratio_6 + size_19 * 1.1102230246251565e-16) +
    .derive_damped(density_3, size_19)
  density_4 <- .derive_nct_density(ratio_2, nu_plus_1, term_2)
  size_22 <- .derive_nct_error(density_4, ratio_2, nu_plus_1, term_2, ratio_2, nu_plus_1, 0.0)
  term_17 <- (-1.4142135623730951) * sqrt_2 * sum_1
  ratio_7 <- term_17 * ratio_3 / term_15
  size_23 <- abs(term_17) * size_6 * size_18
  term_18 <- .derive_damped(density_4, ratio_7)
  size_24 <- size_22 + 1e-303
  size_25 <- .derive_damped(size_24, abs(ratio_7) + size_23 * 1.1102230246251565e-16) +
    .derive_damped(density_4, size_23)
  sum_2 <- term_4 - term_1 - term_12 - term_13 + term_8 + term_10 + term_16
  size_26 <- size_4 + size_2 + size_14 + size_16 + size_10 + size_12 + size_21
  sum_3 <- sum_2 + term_18
  nu_plus_2 <- 2.0 + nu
  ratio_8 <- lam * sqrt(nu_plus_2) / sqrt_1
  holds_5 <- term_2 - ratio_8 > 0.0
  term_19 <- .derive_damped(-(k / k_plus_1), Delta)
  sum_4 <- term_19 + ratio_4
  abs_5 <- abs(term_19)
  size_27 <- abs_5 + size_7
  piece_5 <- .derive_choose(holds_2, term_19, .derive_choose(holds_1, term_2,
    .derive_choose(holds_3, term_19, term_19 - ratio_4)))
  size_28 <- .derive_choose(holds_2, abs_5, .derive_choose(holds_1, abs(Delta),
    .derive_choose(holds_3, abs_5, size_27)))
  piece_6 <- .derive_choose(holds_5, sum_4, .derive_choose(holds_4, sum_4, piece_5))
  size_29 <- .derive_choose(holds_5, size_27, .derive_choose(holds_4, size_27, size_28))
  sum_5 <- piece_6 + term_4 - term_1 - term_12 - term_13 + term_8 + term_10
  size_30 <- size_29 + size_4 + size_2 + size_14 + size_16 + size_10 + size_12
  sum_6 <- sum_5 + term_16 + term_18
  size_31 <- size_26 + size_25 + 1e-303
  size_32 <- size_30 + size_21 + size_25 + 1e-303
  abs_6 <- abs(sum_3)
  size_33 <- .derive_damped(size_31, abs(sum_6) + size_32 * 1.1102230246251565e-16) +
    .derive_damped(abs_6, size_32)
  size_34 <- .derive_damped(size_31, abs(piece_6) + size_29 * 1.1102230246251565e-16) +
    .derive_damped(abs_6, size_29)
  term_20 <- k_plus_1 * k_plus_1
  term_21 <- 2.0 * lam_squared
  term_22 <- term_21 * (ratio_3 * ratio_3)
  size_35 <- term_21 * (size_6 * size_6)
  sum_7 <- nu + nu * lam_squared
  term_23 <- nu * term_20
  ratio_9 <- (sum_7 - term_22) / term_23
  size_36 <- 1.0 / term_23
  size_37 <- (sum_7 + size_35) * size_36
  size_38 <- (size_35 + nu) * size_36
  term_24 <- -((term_22 - nu) / term_23)
  ratio_10 <- 1.0 / term_20
  holds_6 <- ratio_8 - Delta > 0.0
  piece_7 <- .derive_choose(holds_1, 0.0, .derive_choose(holds_3, ratio_10,
    .derive_choose(holds_6, term_24, ratio_9)))
  size_39 <- .derive_choose(holds_1, 0.0, .derive_choose(holds_3, ratio_10,
    .derive_choose(holds_6, size_38, size_37)))
  piece_8 <- .derive_choose(holds_5, ratio_9, .derive_choose(holds_4, term_24,
    .derive_choose(holds_2, ratio_10, piece_7)))
  size_40 <- .derive_choose(holds_5, size_37, .derive_choose(holds_4, size_38,
    .derive_choose(holds_2, ratio_10, size_39)))
  Delta_squared <- Delta * Delta
  k_times_2 <- 2.0 * k
  sum_8 <- -1.0 - k_times_2
  term_25 <- Delta_squared * sum_8
  ratio_11 <- (1.0 + term_25) / term_20
  size_41 <- (1.0 + abs(term_25)) * ratio_10
  term_26 <- (-2.8284271247461903) * Delta * k * lam
  term_27 <- sqrt_1 * term_20
  ratio_12 <- term_26 * ratio_3 / term_27
  size_42 <- abs(term_26) * size_6 * (1.0 / term_27)
  size_43 <- abs(ratio_12) + size_42 * 1.1102230246251565e-16
  tail_5 <- .derive_nct_tail(ratio_8, nu_plus_2, Delta, holds_6)
  size_44 <- .derive_nct_error(tail_5, ratio_8, nu_plus_2, Delta, ratio_8, nu_plus_2, 0.0)
  ratio_13 <- lam_squared / term_20
  term_28 <- -ratio_8
  tail_6 <- .derive_nct_tail(term_28, nu_plus_2, Delta, holds_5)
  size_45 <- .derive_nct_error(tail_6, term_28, nu_plus_2, Delta, ratio_8, nu_plus_2, 0.0)
  sum_9 <- Delta_squared + k_times_2 * Delta_squared
  ratio_14 <- lam * (sum_9 - nu) / term_23
  size_46 <- lam * (sum_9 + nu) * size_36
  term_29 <- (-1.4142135623730951) * Delta * sqrt_2 * sum_8 * sum_1
  term_30 <- nu_squared * term_20
  ratio_15 <- term_29 * ratio_3 / term_30
  size_47 <- 1.0 / term_30
  size_48 <- abs(term_29) * size_6 * size_47
  size_49 <- .derive_damped(size_20, abs(ratio_15) + size_48 * 1.1102230246251565e-16) +
    .derive_damped(density_3, size_48)
  term_31 <- 1.4142135623730951 * Delta * sqrt_2 * sum_8 * sum_1
  ratio_16 <- term_31 * ratio_3 / term_30
  size_50 <- abs(term_31) * size_6 * size_47
  size_51 <- .derive_damped(size_24, abs(ratio_16) + size_50 * 1.1102230246251565e-16) +
    .derive_damped(density_4, size_50)
  sum_10 <- piece_8 + .derive_damped(piece_2, ratio_11) + .derive_damped(density_1, ratio_14) +
    .derive_damped(density_2, ratio_14)
  size_52 <- size_40 + .derive_damped(size_3, size_41) + .derive_damped(size_13, size_46) +
    .derive_damped(size_15, size_46)
  size_53 <- size_52 + .derive_damped(size_1, size_41) +
    (.derive_damped(size_8, size_43) + .derive_damped(abs_2, size_42))
  sum_11 <- sum_10 - .derive_damped(piece_1, ratio_11) + .derive_damped(piece_3, ratio_12) +
    .derive_damped(piece_4, ratio_12)
  size_54 <- size_53 + (.derive_damped(size_11, size_43) + .derive_damped(abs_3, size_42)) +
    .derive_damped(size_45 + 1e-303, ratio_13)
  sum_12 <- sum_11 + .derive_damped(.derive_choose(holds_5, -tail_6, tail_6), ratio_13) -
    .derive_damped(.derive_choose(holds_6, -tail_5, tail_5), ratio_13)
  size_55 <- size_54 + .derive_damped(size_44 + 1e-303, ratio_13) + size_49 + size_51
  sum_13 <- sum_12 - .derive_damped(density_3, ratio_15) - .derive_damped(density_4, ratio_16) -
    .derive_damped(sum_3, sum_6)
  value <- sum_13 - .derive_damped(sum_3, piece_6)
  size <- size_55 + size_33 + size_34
  doubt_1 <- !.derive_holds(holds_4)
  doubt_2 <- !.derive_holds(holds_2)
  doubt_3 <- !.derive_holds(holds_1)
  doubt_4 <- !.derive_holds(holds_3)
  Delta_is_finite <- is.finite(Delta)
  doubt_5 <- is.finite(k) & Delta_is_finite
  lam_is_finite <- is.finite(lam)
  nu_is_finite <- is.finite(nu)
  doubt_6 <- lam_is_finite & nu_is_finite
  doubt_7 <- doubt_6 & (term_7 != 0.0)
  doubt_8 <- doubt_5 & doubt_7
  doubt_9 <- (holds_1 & Delta_is_finite) | (doubt_3 & ((holds_3 & doubt_5) | (doubt_4 & doubt_8)))
  doubt_10 <- (holds_4 & doubt_8) | (doubt_1 & ((holds_2 & doubt_5) | (doubt_2 & doubt_9)))
  doubt_11 <- doubt_6 & Delta_is_finite
  doubt_12 <- ((holds_5 & doubt_8) | ((!.derive_holds(holds_5)) & doubt_10)) &
    ((holds_2 & doubt_11) | (doubt_2 & doubt_11)) & Delta_is_finite
  doubt_13 <- doubt_12 & ((holds_1 & doubt_11) | (doubt_3 & doubt_11)) & Delta_is_finite
  doubt_14 <- doubt_11 & Delta_is_finite & lam_is_finite & (term_11 != 0.0)
  doubt_15 <- doubt_6 & (sqrt_1 != 0.0) & nu_is_finite & Delta_is_finite
  doubt_16 <- doubt_13 & doubt_14 & doubt_14 & ((holds_3 & doubt_15) | (doubt_4 & doubt_15)) &
    doubt_7
  doubt_17 <- doubt_16 & ((holds_4 & doubt_15) | (doubt_1 & doubt_15)) & doubt_7
  doubt_18 <- nu_is_finite & nu_is_finite & lam_is_finite & nu_is_finite
  doubt_19 <- doubt_15 & doubt_18 & (term_15 != 0.0)
  overflow <- .derive_rare_and(!is.finite(sum_6), doubt_17 & doubt_19 & doubt_19)
  doubt_20 <- .derive_is_far(Delta, 1e+27) | .derive_is_far(nu, 1e+27) | .derive_is_far(k, 1e+27)
  out_of_range <- doubt_20 | .derive_is_far(lam, 1e+27) | overflow
  doubt_21 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_21
  doubt_22 <- is.na(tail_1) | is.na(tail_2) | is.na(tail_3) | is.na(tail_4)
  doubt_23 <- doubt_22 | is.na(density_1) | is.na(density_2) | is.na(density_3)
  doubt_24 <- doubt_23 | is.na(density_4) | is.na(tail_5) | is.na(tail_6)
  .derive_choose(trusted, value, .derive_choose(is.na(value) & doubt_24 & doubt_21, NaN, Inf))
}

.derive_elastic_net_s_variance_quick <- function(Delta, nu, k, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0),
    .derive_elastic_net_s_variance_case_1, Delta, nu, k, lam)
  case_1
}

.derive_elastic_net_s_variance_again <- function(Delta, nu, k, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam),
    .derive_widely_of_elastic_net_s_variance_wide, 96.0, 384.0, Delta, nu, k, lam)
  value
}

.derive_elastic_net_s_variance_value <- function(Delta, nu, k, lam) {
  value <- .derive_elastic_net_s_variance_quick(Delta, nu, k, lam)
  value <- .derive_patched(value, value == Inf, .derive_elastic_net_s_variance_again, Delta, nu, k,
    lam)
  value
}

.derive_elastic_net_s_mse_case_1 <- function(Delta, nu, k, lam) {
  sqrt_1 <- sqrt(nu)
  nu_plus_2 <- 2.0 + nu
  ratio_1 <- lam * sqrt(nu_plus_2) / sqrt_1
  term_1 <- -Delta
  Delta_abs <- abs(Delta)
  holds_1 <- term_1 - ratio_1 > 0.0
  k_plus_1 <- 1.0 + k
  term_2 <- k_plus_1 * k_plus_1
  lam_squared <- lam * lam
  term_3 <- 0.5 * nu
  ratio_2 <- .derive_gamma_ratio(term_3, 0.5)
  size_1 <- .derive_gamma_ratio_error(ratio_2, term_3, 0.5, 0.0, 0.0)
  term_4 <- 2.0 * lam_squared
  term_5 <- term_4 * (ratio_2 * ratio_2)
  size_2 <- term_4 * (size_1 * size_1)
  sum_1 <- nu + nu * lam_squared
  term_6 <- nu * term_2
  ratio_3 <- (sum_1 - term_5) / term_6
  size_3 <- 1.0 / term_6
  size_4 <- (sum_1 + size_2) * size_3
  holds_2 <- Delta_abs > 1e+30
  ratio_4 <- term_5 / Delta
  size_5 <- 1.0 / Delta_abs
  term_7 <- 2.8284271247461903 * k * lam * sqrt_1
  term_8 <- term_7 * ratio_2
  size_6 <- term_7 * size_1
  k_squared <- k * k
  term_9 <- nu * k_squared
  Delta_squared <- Delta * Delta
  size_7 <- .derive_damped((size_6 + size_2 * size_5) * size_5 + term_9, Delta_squared)
  term_10 <- .derive_damped(-term_9, Delta_squared)
  term_11 <- .derive_damped(term_8, Delta)
  size_8 <- .derive_damped(size_6, Delta_abs)
  piece_1 <- .derive_choose(holds_2, .derive_damped((term_8 - ratio_4) / Delta - term_9,
    Delta_squared), term_10 - term_5 + term_11)
  ratio_5 <- piece_1 / term_6
  size_9 <- .derive_choose(holds_2, size_7, abs(term_10) + size_2 + size_8) * size_3
  nu_plus_1 <- 1.0 + nu
  sqrt_2 <- sqrt(nu_plus_1)
  ratio_6 <- lam * sqrt_2 / sqrt_1
  holds_3 <- term_1 - ratio_6 > 0.0
  ratio_7 <- (term_5 - nu) / term_6
  size_10 <- (size_2 + nu) * size_3
  holds_4 <- term_1 - lam > 0.0
  ratio_8 <- 1.0 / term_2
  sum_2 <- ratio_8 + .derive_damped(k_squared / term_2, Delta_squared)
  holds_5 <- lam - Delta > 0.0
  holds_6 <- ratio_6 - Delta > 0.0
  holds_7 <- ratio_1 - Delta > 0.0
  term_12 <- .derive_damped(term_9, Delta_squared)
  piece_2 <- .derive_choose(holds_2, .derive_damped(term_9 + (ratio_4 + term_8) / Delta,
    Delta_squared), term_5 + term_12 + term_11)
  ratio_9 <- piece_2 / term_6
  size_11 <- .derive_choose(holds_2, size_7, size_2 + term_12 + size_8) * size_3
  piece_3 <- .derive_choose(holds_6, sum_2, .derive_choose(holds_7, ratio_9 - ratio_7, ratio_3 +
    ratio_9))
  size_12 <- .derive_choose(holds_6, sum_2, .derive_choose(holds_7, size_11 + size_10, size_4 +
    size_11))
  piece_4 <- .derive_choose(holds_3, -ratio_7 - ratio_5,
    .derive_choose(holds_4, sum_2, .derive_choose(holds_5, Delta_squared, piece_3)))
  size_13 <- .derive_choose(holds_3, size_10 + size_9,
    .derive_choose(holds_4, sum_2, .derive_choose(holds_5, Delta_squared, size_12)))
  tail_1 <- .derive_nct_tail(lam, nu, Delta, holds_5)
  k_times_2 <- 2.0 * k
  sum_3 <- -1.0 - k_times_2
  term_13 <- Delta_squared * sum_3
  ratio_10 <- (1.0 + term_13) / term_2
  size_14 <- (1.0 + abs(term_13)) * ratio_8
  size_15 <- .derive_damped(.derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    size_14)
  term_14 <- -lam
  tail_2 <- .derive_nct_tail(term_14, nu, Delta, holds_4)
  size_16 <- .derive_damped(.derive_nct_error(tail_2, term_14, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    size_14)
  tail_3 <- .derive_nct_tail(ratio_6, nu_plus_1, Delta, holds_6)
  size_17 <- .derive_nct_error(tail_3, ratio_6, nu_plus_1, Delta, ratio_6, nu_plus_1, 0.0)
  piece_5 <- .derive_choose(holds_6, -tail_3, tail_3)
  term_15 <- (-2.8284271247461903) * Delta * k * lam
  term_16 <- sqrt_1 * term_2
  ratio_11 <- term_15 * ratio_2 / term_16
  size_18 <- abs(term_15) * size_1 * (1.0 / term_16)
  size_19 <- abs(ratio_11) + size_18 * 1.1102230246251565e-16
  size_20 <- .derive_damped(size_17 + 1e-303, size_19) + .derive_damped(abs(piece_5), size_18)
  tail_4 <- .derive_nct_tail(ratio_1, nu_plus_2, Delta, holds_7)
  size_21 <- .derive_nct_error(tail_4, ratio_1, nu_plus_2, Delta, ratio_1, nu_plus_2, 0.0)
  ratio_12 <- lam_squared / term_2
  term_17 <- -ratio_6
  tail_5 <- .derive_nct_tail(term_17, nu_plus_1, Delta, holds_3)
  size_22 <- .derive_nct_error(tail_5, term_17, nu_plus_1, Delta, ratio_6, nu_plus_1, 0.0)
  piece_6 <- .derive_choose(holds_3, -tail_5, tail_5)
  size_23 <- .derive_damped(size_22 + 1e-303, size_19) + .derive_damped(abs(piece_6), size_18)
  term_18 <- -ratio_1
  tail_6 <- .derive_nct_tail(term_18, nu_plus_2, Delta, holds_1)
  size_24 <- .derive_nct_error(tail_6, term_18, nu_plus_2, Delta, ratio_1, nu_plus_2, 0.0)
  density_1 <- .derive_nct_density(lam, nu, Delta)
  sum_4 <- Delta_squared + k_times_2 * Delta_squared
  ratio_13 <- lam * (sum_4 - nu) / term_6
  size_25 <- lam * (sum_4 + nu) * size_3
  size_26 <- .derive_damped(.derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303,
    size_25)
  density_2 <- .derive_nct_density(lam, nu, term_1)
  size_27 <- .derive_nct_error(density_2, lam, nu, term_1, 0.0, 0.0, 0.0) + 1e-303
  density_3 <- .derive_nct_density(ratio_6, nu_plus_1, Delta)
  size_28 <- .derive_nct_error(density_3, ratio_6, nu_plus_1, Delta, ratio_6, nu_plus_1, 0.0)
  sum_5 <- nu + lam_squared
  term_19 <- (-1.4142135623730951) * Delta * sqrt_2 * sum_3 * sum_5
  term_20 <- nu * nu * term_2
  ratio_14 <- term_19 * ratio_2 / term_20
  size_29 <- 1.0 / term_20
  size_30 <- abs(term_19) * size_1 * size_29
  size_31 <- .derive_damped(size_28 + 1e-303, abs(ratio_14) + size_30 * 1.1102230246251565e-16)
  density_4 <- .derive_nct_density(ratio_6, nu_plus_1, term_1)
  size_32 <- .derive_nct_error(density_4, ratio_6, nu_plus_1, term_1, ratio_6, nu_plus_1, 0.0)
  term_21 <- 1.4142135623730951 * Delta * sqrt_2 * sum_3 * sum_5
  ratio_15 <- term_21 * ratio_2 / term_20
  size_33 <- abs(term_21) * size_1 * size_29
  size_34 <- .derive_damped(size_32 + 1e-303, abs(ratio_15) + size_33 * 1.1102230246251565e-16)
  sum_6 <- .derive_choose(holds_1, ratio_3 - ratio_5, piece_4) +
    .derive_damped(.derive_choose(holds_4, -tail_2, tail_2), ratio_10)
  size_35 <- .derive_choose(holds_1, size_4 + size_9, size_13) + size_16 + size_26 +
    .derive_damped(size_27, size_25)
  sum_7 <- sum_6 + .derive_damped(density_1, ratio_13) + .derive_damped(density_2, ratio_13) -
    .derive_damped(.derive_choose(holds_5, -tail_1, tail_1), ratio_10)
  sum_8 <- sum_7 + .derive_damped(piece_5, ratio_11) + .derive_damped(piece_6, ratio_11) +
    .derive_damped(.derive_choose(holds_1, -tail_6, tail_6), ratio_12)
  size_36 <- size_35 + size_15 + size_20 + size_23 + .derive_damped(size_24 + 1e-303, ratio_12)
  sum_9 <- sum_8 - .derive_damped(.derive_choose(holds_7, -tail_4, tail_4), ratio_12) -
    .derive_damped(density_3, ratio_14)
  size_37 <- size_36 + .derive_damped(size_21 + 1e-303, ratio_12) +
    (size_31 + .derive_damped(density_3, size_30))
  value <- sum_9 - .derive_damped(density_4, ratio_15)
  size <- size_37 + (size_34 + .derive_damped(density_4, size_33))
  doubt_1 <- .derive_is_far(Delta, 1000000000000000.0) | .derive_is_far(nu, 1000000000000000.0)
  out_of_range <- doubt_1 | .derive_is_far(k, 1000000000000000.0) |
    .derive_is_far(lam, 1000000000000000.0)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
  doubt_3 <- is.na(tail_1) | is.na(tail_2) | is.na(tail_3) | is.na(tail_4)
  doubt_4 <- doubt_3 | is.na(tail_5) | is.na(tail_6) | is.na(density_1) | is.na(density_2)
  doubt_5 <- is.na(value) & (doubt_4 | is.na(density_3) | is.na(density_4))
  .derive_choose(trusted, value, .derive_choose(doubt_5 & doubt_2, NaN, Inf))
}

.derive_elastic_net_s_mse_quick <- function(Delta, nu, k, lam) {
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0),
    .derive_elastic_net_s_mse_case_1, Delta, nu, k, lam)
  case_1
}

.derive_elastic_net_s_mse_again <- function(Delta, nu, k, lam) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam),
    .derive_widely_of_elastic_net_s_mse_wide, 96.0, 384.0, Delta, nu, k, lam)
  value
}

.derive_elastic_net_s_mse_value <- function(Delta, nu, k, lam) {
  value <- .derive_elastic_net_s_mse_quick(Delta, nu, k, lam)
  value <- .derive_patched(value, value == Inf, .derive_elastic_net_s_mse_again, Delta, nu, k, lam)
  value
}

.derive_elastic_net_s_efficiency_value <- function(Delta, nu, k, lam) {
  divisor <- .derive_elastic_net_s_mse_value(Delta, nu, k, lam)
  .derive_choose(divisor > 1e-90, 1.0 / divisor, NaN)
}

.derive_elastic_net_s_estimator_quick <- function(Z, s, k, lam) {
  holds_1 <- (Z == Z) & (s == s) & (lam == lam) & (lam > 0.0) & (k > 0.0)
  k_plus_1 <- 1.0 + k
  term_1 <- .derive_damped(-lam, s)
  Z_abs <- abs(Z)
  sum_1 <- term_1 + Z_abs
  size_1 <- abs(term_1) + Z_abs
  max_1 <- pmax.int(0.0, sum_1)
  size_2 <- 0.0 + size_1
  size_3 <- .derive_choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
    .derive_choose(max_1 == 0.0, 0.0, size_1))
  holds_2 <- Z == 0.0
  piece_1 <- .derive_choose(Z > 0.0, 1.0, .derive_choose(Z < 0.0, -1.0,
    .derive_choose(holds_2, 0.0, Z)))
  value <- max_1 * piece_1 / k_plus_1
  size <- size_3 * abs(piece_1) * (1.0 / k_plus_1)
  doubt_1 <- .derive_is_far(Z, 1e+65) | .derive_is_far(s, 1e+65) | .derive_is_far(k, 1e+65)
  out_of_range <- doubt_1 | .derive_is_far(lam, 1e+65)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, .derive_choose(holds_2 & (value == value), 0.0, Inf))
  .derive_choose(holds_1, checked, NaN)
}

.derive_elastic_net_s_estimator_again <- function(Z, s, k, lam) {
  value <- NaN
  value <- .derive_patched(value, (Z == Z) & (s == s) & (k == k) & (lam == lam),
    .derive_widely_of_elastic_net_s_estimator_wide, 144.0, 1152.0, Z, s, k, lam)
  value
}

.derive_elastic_net_s_estimator_value <- function(Z, s, k, lam) {
  value <- .derive_elastic_net_s_estimator_quick(Z, s, k, lam)
  value <- .derive_patched(value, value == Inf, .derive_elastic_net_s_estimator_again, Z, s, k, lam)
  value
}

.derive_james_stein_bias_case_1 <- function(Delta, p, c) {
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  sum_1 <- p_plus_2 + Delta_squared
  moment_1 <- .derive_ncf_scaled_moment(0.0, 1.0, p_plus_2, Inf, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p_plus_2, Inf, Delta_squared, 0.0,
    0.0, p_plus_2, 0.0, Delta_squared)
  ratio_1 <- c * moment_1 / sum_1
  size <- (c * (size_1 + 1e-303) + 1e-303) * (1.0 / sum_1)
  value <- -ratio_1
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(p, 1e+100) |
    .derive_is_far(c, 1e+100)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - ratio_1 * 65536.0 <= 9e-285) & doubt_1
  .derive_choose(trusted, value, .derive_choose(is.na(value) & is.na(moment_1) & doubt_1, NaN, Inf))
}

.derive_james_stein_bias_quick <- function(Delta, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1, .derive_james_stein_bias_case_1, Delta, p, c)
  case_1
}

.derive_james_stein_bias_again <- function(Delta, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (p == p) & (c == c),
    .derive_widely_of_james_stein_bias_wide, 96.0, 384.0, Delta, p, c)
  value
}

.derive_james_stein_bias_value <- function(Delta, p, c) {
  value <- .derive_james_stein_bias_quick(Delta, p, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_bias_again, Delta, p, c)
  value
}

.derive_james_stein_variance_case_1 <- function(Delta, p, c) {
  c_squared <- c * c
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  ratio_1 <- (2.0 * p_plus_2 + p_plus_2 * p_plus_2 / Delta_squared) / Delta_squared
  sum_1 <- p_plus_2 + Delta_squared
  piece_1 <- .derive_choose(abs(Delta) > 1e+30, .derive_damped(-(c_squared / (1.0 + ratio_1)),
    1.0 / Delta_squared), -(Delta_squared * c_squared / (sum_1 * sum_1)))
  moment_1 <- .derive_ncf_scaled_moment(0.0, 1.0, p_plus_2, Inf, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p_plus_2, Inf, Delta_squared, 0.0,
    0.0, p_plus_2, 0.0, Delta_squared)
  size_2 <- size_1 + 1e-303
  size_3 <- .derive_damped(size_2, moment_1 + size_2 * 1.1102230246251565e-16)
  sum_2 <- p + Delta_squared
  p_times_2 <- 2.0 * p
  c_plus_4 <- 4.0 + c
  moment_2 <- .derive_ncf_scaled_moment(0.0, 1.0, p, Inf, Delta_squared)
  size_4 <- .derive_ncf_scaled_moment_error(moment_2, 0.0, 1.0, p, Inf, Delta_squared, 0.0, 0.0,
    0.0, 0.0, Delta_squared)
  term_1 <- c * (c_plus_4 - p_times_2)
  size_5 <- size_4 + 1e-303
  size_6 <- c * (c_plus_4 + p_times_2) * (moment_2 + size_5 * 1.1102230246251565e-16)
  size_7 <- p + (size_6 + abs(term_1) * size_5 + 1e-303) * (1.0 / sum_2)
  value <- p + term_1 * moment_2 / sum_2 + piece_1 * .derive_damped(moment_1, moment_1)
  size <- size_7 + abs(piece_1) * (size_3 + size_3 + 1e-303)
  out_of_range <- .derive_is_far(Delta, 1e+25) | .derive_is_far(p, 1e+25) | .derive_is_far(c, 1e+25)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  doubt_2 <- is.na(value) & (is.na(moment_1) | is.na(moment_2)) & doubt_1
  .derive_choose(trusted, value, .derive_choose(doubt_2, NaN, Inf))
}

.derive_james_stein_variance_quick <- function(Delta, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1, .derive_james_stein_variance_case_1, Delta, p, c)
  case_1
}

.derive_james_stein_variance_again <- function(Delta, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (p == p) & (c == c),
    .derive_widely_of_james_stein_variance_wide, 96.0, 384.0, Delta, p, c)
  value
}

.derive_james_stein_variance_value <- function(Delta, p, c) {
  value <- .derive_james_stein_variance_quick(Delta, p, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_variance_again, Delta, p, c)
  value
}

.derive_james_stein_mse_case_1 <- function(Delta, p, c) {
  Delta_squared <- Delta * Delta
  sum_1 <- p + Delta_squared
  p_times_2 <- 2.0 * p
  c_plus_4 <- 4.0 + c
  moment_1 <- .derive_ncf_scaled_moment(0.0, 1.0, p, Inf, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p, Inf, Delta_squared, 0.0, 0.0,
    0.0, 0.0, Delta_squared)
  term_1 <- c * (c_plus_4 - p_times_2)
  size_2 <- size_1 + 1e-303
  size_3 <- c * (c_plus_4 + p_times_2) * (moment_1 + size_2 * 1.1102230246251565e-16)
  value <- p + term_1 * moment_1 / sum_1
  size <- p + (size_3 + abs(term_1) * size_2 + 1e-303) * (1.0 / sum_1)
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(p, 1e+100) |
    .derive_is_far(c, 1e+100)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  .derive_choose(trusted, value, .derive_choose(is.na(value) & is.na(moment_1) & doubt_1, NaN, Inf))
}

.derive_james_stein_mse_quick <- function(Delta, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1, .derive_james_stein_mse_case_1, Delta, p, c)
  case_1
}

.derive_james_stein_mse_again <- function(Delta, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (p == p) & (c == c),
    .derive_widely_of_james_stein_mse_wide, 96.0, 384.0, Delta, p, c)
  value
}

.derive_james_stein_mse_value <- function(Delta, p, c) {
  value <- .derive_james_stein_mse_quick(Delta, p, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_mse_again, Delta, p, c)
  value
}

.derive_james_stein_efficiency_value <- function(Delta, p, c) {
  divisor <- .derive_james_stein_mse_value(Delta, p, c)
  .derive_choose((divisor > 1e-90) & ((divisor < Inf) | (abs(p) < 10000000.0)), p / divisor, NaN)
}

.derive_james_stein_estimator_quick <- function(norm_Z, c) {
  ratio_1 <- c / (norm_Z * norm_Z)
  value <- 1.0 - ratio_1
  size <- 1.0 + ratio_1
  out_of_range <- .derive_is_far(norm_Z, 1e+92) | .derive_is_far(c, 1e+92)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(c > 0.0, checked, NaN)
}

.derive_james_stein_estimator_again <- function(norm_Z, c) {
  value <- NaN
  value <- .derive_patched(value, (norm_Z == norm_Z) & (c == c),
    .derive_widely_of_james_stein_estimator_wide, 144.0, 1152.0, norm_Z, c)
  value
}

.derive_james_stein_estimator_value <- function(norm_Z, c) {
  value <- .derive_james_stein_estimator_quick(norm_Z, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_estimator_again, norm_Z, c)
  value
}

.derive_positive_part_bias_case_1 <- function(Delta, p, c) {
  Delta_squared <- Delta * Delta
  holds_1 <- c - 2.0 - p - Delta_squared > 0.0
  p_plus_2 <- 2.0 + p
  ratio_1 <- c / p_plus_2
  tail_1 <- .derive_ncf_tail(ratio_1, p_plus_2, Inf, Delta_squared, holds_1)
  size_1 <- .derive_ncf_error(tail_1, ratio_1, p_plus_2, Inf, Delta_squared, ratio_1, p_plus_2,
    0.0, Delta_squared)
  sum_1 <- p_plus_2 + Delta_squared
  moment_1 <- .derive_ncf_scaled_moment(ratio_1, 1.0, p_plus_2, Inf, Delta_squared)
  size_2 <- .derive_ncf_scaled_moment_error(moment_1, ratio_1, 1.0, p_plus_2, Inf, Delta_squared,
    ratio_1, 0.0, p_plus_2, 0.0, Delta_squared)
  piece_1 <- .derive_choose(holds_1, -1.0, 0.0)
  value <- piece_1 - .derive_choose(holds_1, -tail_1, tail_1) - c * moment_1 / sum_1
  size <- abs(piece_1) + size_1 + (c * (size_2 + 1e-303) + 1e-303) * (1.0 / sum_1)
  out_of_range <- .derive_is_far(Delta, 1e+100) | .derive_is_far(p, 1e+100) |
    .derive_is_far(c, 1e+100)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  size_3 <- .derive_choose(is.na(value) & (is.na(tail_1) | is.na(moment_1)) & doubt_1, NaN, Inf)
  .derive_choose(trusted, value, size_3)
}

.derive_positive_part_bias_quick <- function(Delta, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1, .derive_positive_part_bias_case_1, Delta, p, c)
  case_1
}

.derive_positive_part_bias_again <- function(Delta, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (p == p) & (c == c),
    .derive_widely_of_positive_part_bias_wide, 96.0, 384.0, Delta, p, c)
  value
}

.derive_positive_part_bias_value <- function(Delta, p, c) {
  value <- .derive_positive_part_bias_quick(Delta, p, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_bias_again, Delta, p, c)
  value
}

.derive_positive_part_variance_case_1 <- function(Delta, p, c) {
  Delta_squared <- Delta * Delta
  holds_1 <- c - 2.0 - p - Delta_squared > 0.0
  p_plus_2 <- 2.0 + p
  ratio_1 <- c / p_plus_2
  tail_1 <- .derive_ncf_tail(ratio_1, p_plus_2, Inf, Delta_squared, holds_1)
  size_1 <- .derive_ncf_error(tail_1, ratio_1, p_plus_2, Inf, Delta_squared, ratio_1, p_plus_2,
    0.0, Delta_squared)
  piece_1 <- .derive_choose(holds_1, -tail_1, tail_1)
  moment_1 <- .derive_ncf_scaled_moment(ratio_1, 1.0, p_plus_2, Inf, Delta_squared)
  size_2 <- .derive_ncf_scaled_moment_error(moment_1, ratio_1, 1.0, p_plus_2, Inf, Delta_squared,
    ratio_1, 0.0, p_plus_2, 0.0, Delta_squared)
  size_3 <- size_1 + 1e-303
  size_4 <- size_2 + 1e-303
  size_5 <- moment_1 + size_4 * 1.1102230246251565e-16
  abs_1 <- abs(piece_1)
  holds_2 <- c - 4.0 - p - Delta_squared > 0.0
  piece_2 <- .derive_choose(holds_2, 1.0, .derive_choose(holds_1, 1.0, 0.0))
  size_6 <- .derive_damped(size_3, size_5) + .derive_damped(abs_1, size_4) +
    .derive_damped(size_4, piece_2)
  holds_3 <- abs(Delta) > 1e+30
  sum_1 <- 1.0 + p_plus_2 / Delta_squared
  sum_2 <- p_plus_2 + Delta_squared
  piece_3 <- .derive_choose(holds_3, -(c / sum_1), -(c * Delta_squared / sum_2))
  abs_2 <- abs(piece_3)
  sum_3 <- piece_2 + piece_1
  size_7 <- piece_2 + size_1 + 1e-303
  size_8 <- abs(sum_3) + size_7 * 1.1102230246251565e-16
  size_9 <- abs_2 * (.derive_damped(size_4, size_8) + .derive_damped(moment_1, size_7) + 1e-303)
  c_times_2 <- 2.0 * c
  piece_4 <- .derive_choose(holds_3, c_times_2 / sum_1, c_times_2 * Delta_squared / sum_2)
  c_squared <- c * c
  ratio_2 <- (2.0 * p_plus_2 + p_plus_2 * p_plus_2 / Delta_squared) / Delta_squared
  piece_5 <- .derive_choose(holds_3, .derive_damped(-(c_squared / (1.0 + ratio_2)),
    1.0 / Delta_squared), -(Delta_squared * c_squared / (sum_2 * sum_2)))
  size_10 <- .derive_damped(size_4, size_5)
  sum_4 <- p + Delta_squared
  c_over_p <- c / p
  moment_2 <- .derive_ncf_scaled_moment(c_over_p, 1.0, p, Inf, Delta_squared)
  size_11 <- .derive_ncf_scaled_moment_error(moment_2, c_over_p, 1.0, p, Inf, Delta_squared,
    c_over_p, 0.0, 0.0, 0.0, Delta_squared)
  holds_4 <- c - p - Delta_squared > 0.0
  piece_6 <- .derive_choose(holds_1, Delta_squared, .derive_choose(holds_4, p, -(c_times_2 - p)))
  piece_7 <- .derive_choose(holds_2, 0.0, piece_6)
  size_12 <- .derive_damped(size_3, size_8) + .derive_damped(abs_1, size_7) +
    .derive_damped(size_3, piece_2)
  term_1 <- .derive_damped(.derive_damped(piece_1, sum_3) + .derive_damped(piece_1, piece_2),
    Delta_squared)
  tail_2 <- .derive_ncf_tail(c_over_p, p, Inf, Delta_squared, holds_4)
  size_13 <- .derive_ncf_error(tail_2, c_over_p, p, Inf, Delta_squared, c_over_p, 0.0, 0.0,
    Delta_squared)
  p_plus_4 <- 4.0 + p
  ratio_3 <- c / p_plus_4
  tail_3 <- .derive_ncf_tail(ratio_3, p_plus_4, Inf, Delta_squared, holds_2)
  size_14 <- .derive_ncf_error(tail_3, ratio_3, p_plus_4, Inf, Delta_squared, ratio_3, p_plus_4,
    0.0, Delta_squared)
  term_2 <- 2.0 * Delta_squared
  sum_5 <- piece_7 + piece_4 * moment_1 + c_squared * moment_2 / sum_4
  size_15 <- abs(piece_7) + piece_4 * size_4 + (c_squared * (size_11 + 1e-303) + 1e-303) *
    (1.0 / sum_4)
  sum_6 <- sum_5 + (.derive_damped(piece_1, moment_1) + .derive_damped(moment_1, piece_2)) * piece_3
  sum_7 <- sum_6 + piece_3 * .derive_damped(moment_1, sum_3) +
    piece_5 * .derive_damped(moment_1, moment_1)
  size_16 <- size_15 + (size_6 + 1e-303) * abs_2 + size_9 +
    abs(piece_5) * (size_10 + size_10 + 1e-303)
  sum_8 <- sum_7 + .derive_damped(.derive_choose(holds_4, -tail_2, tail_2), c_times_2) +
    .derive_damped(piece_1, term_2 - p)
  size_17 <- size_16 + .derive_damped(size_13 + 1e-303, c_times_2) +
    .derive_damped(size_3, term_2 + p)
  value <- sum_8 - .derive_damped(.derive_choose(holds_2, -tail_3, tail_3), Delta_squared) - term_1
  size <- size_17 + .derive_damped(size_14 + 1e-303, Delta_squared) +
    .derive_damped(size_12 + 1e-303, Delta_squared)
  out_of_range <- .derive_is_far(Delta, 1e+25) | .derive_is_far(p, 1e+25) | .derive_is_far(c, 1e+25)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  doubt_2 <- is.na(tail_1) | is.na(moment_1) | is.na(moment_2) | is.na(tail_2)
  size_18 <- .derive_choose(is.na(value) & (doubt_2 | is.na(tail_3)) & doubt_1, NaN, Inf)
  .derive_choose(trusted, value, size_18)
}

.derive_positive_part_variance_quick <- function(Delta, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1, .derive_positive_part_variance_case_1, Delta, p, c)
  case_1
}

.derive_positive_part_variance_again <- function(Delta, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (p == p) & (c == c),
    .derive_widely_of_positive_part_variance_wide, 96.0, 384.0, Delta, p, c)
  value
}

.derive_positive_part_variance_value <- function(Delta, p, c) {
  value <- .derive_positive_part_variance_quick(Delta, p, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_variance_again, Delta, p, c)
  value
}

.derive_positive_part_mse_case_1 <- function(Delta, p, c) {
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  c_times_2 <- 2.0 * c
  piece_1 <- .derive_choose(abs(Delta) > 1e+30, c_times_2 / (1.0 + p_plus_2 / Delta_squared),
    c_times_2 * Delta_squared / (p_plus_2 + Delta_squared))
  ratio_1 <- c / p_plus_2
  moment_1 <- .derive_ncf_scaled_moment(ratio_1, 1.0, p_plus_2, Inf, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, ratio_1, 1.0, p_plus_2, Inf, Delta_squared,
    ratio_1, 0.0, p_plus_2, 0.0, Delta_squared)
  c_squared <- c * c
  sum_1 <- p + Delta_squared
  c_over_p <- c / p
  moment_2 <- .derive_ncf_scaled_moment(c_over_p, 1.0, p, Inf, Delta_squared)
  size_2 <- .derive_ncf_scaled_moment_error(moment_2, c_over_p, 1.0, p, Inf, Delta_squared,
    c_over_p, 0.0, 0.0, 0.0, Delta_squared)
  holds_1 <- c - 4.0 - p - Delta_squared > 0.0
  holds_2 <- c - 2.0 - p - Delta_squared > 0.0
  term_1 <- 2.0 * Delta_squared
  holds_3 <- c - p - Delta_squared > 0.0
  piece_2 <- .derive_choose(holds_1, Delta_squared,
    .derive_choose(holds_2, term_1, .derive_choose(holds_3, p, -(c_times_2 - p))))
  tail_1 <- .derive_ncf_tail(c_over_p, p, Inf, Delta_squared, holds_3)
  size_3 <- .derive_ncf_error(tail_1, c_over_p, p, Inf, Delta_squared, c_over_p, 0.0, 0.0,
    Delta_squared)
  p_plus_4 <- 4.0 + p
  ratio_2 <- c / p_plus_4
  tail_2 <- .derive_ncf_tail(ratio_2, p_plus_4, Inf, Delta_squared, holds_1)
  size_4 <- .derive_ncf_error(tail_2, ratio_2, p_plus_4, Inf, Delta_squared, ratio_2, p_plus_4,
    0.0, Delta_squared)
  tail_3 <- .derive_ncf_tail(ratio_1, p_plus_2, Inf, Delta_squared, holds_2)
  size_5 <- .derive_ncf_error(tail_3, ratio_1, p_plus_2, Inf, Delta_squared, ratio_1, p_plus_2,
    0.0, Delta_squared)
  sum_2 <- piece_2 + piece_1 * moment_1 + c_squared * moment_2 / sum_1
  size_6 <- abs(piece_2) + piece_1 * (size_1 + 1e-303) +
    (c_squared * (size_2 + 1e-303) + 1e-303) * (1.0 / sum_1)
  sum_3 <- sum_2 + .derive_damped(.derive_choose(holds_3, -tail_1, tail_1), c_times_2) +
    .derive_damped(.derive_choose(holds_2, -tail_3, tail_3), term_1 - p)
  size_7 <- size_6 + .derive_damped(size_3 + 1e-303, c_times_2) +
    .derive_damped(size_5 + 1e-303, term_1 + p)
  value <- sum_3 - .derive_damped(.derive_choose(holds_1, -tail_2, tail_2), Delta_squared)
  size <- size_7 + .derive_damped(size_4 + 1e-303, Delta_squared)
  out_of_range <- .derive_is_far(Delta, 1e+53) | .derive_is_far(p, 1e+53) | .derive_is_far(c, 1e+53)
  doubt_1 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_1
  doubt_2 <- is.na(moment_1) | is.na(moment_2) | is.na(tail_1) | is.na(tail_2)
  size_8 <- .derive_choose(is.na(value) & (doubt_2 | is.na(tail_3)) & doubt_1, NaN, Inf)
  .derive_choose(trusted, value, size_8)
}

.derive_positive_part_mse_quick <- function(Delta, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1, .derive_positive_part_mse_case_1, Delta, p, c)
  case_1
}

.derive_positive_part_mse_again <- function(Delta, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (p == p) & (c == c),
    .derive_widely_of_positive_part_mse_wide, 96.0, 384.0, Delta, p, c)
  value
}

.derive_positive_part_mse_value <- function(Delta, p, c) {
  value <- .derive_positive_part_mse_quick(Delta, p, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_mse_again, Delta, p, c)
  value
}

.derive_positive_part_efficiency_value <- function(Delta, p, c) {
  divisor <- .derive_positive_part_mse_value(Delta, p, c)
  .derive_choose((divisor > 1e-90) & ((divisor < Inf) | (abs(p) < 10000000.0)), p / divisor, NaN)
}

.derive_positive_part_estimator_quick <- function(norm_Z, c) {
  ratio_1 <- c / (norm_Z * norm_Z)
  sum_1 <- 1.0 - ratio_1
  size_1 <- 1.0 + ratio_1
  value <- pmax.int(0.0, sum_1)
  size_2 <- 0.0 + size_1
  size <- .derive_choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
    .derive_choose(value == 0.0, 0.0, size_1))
  out_of_range <- .derive_is_far(norm_Z, 1e+92) | .derive_is_far(c, 1e+92)
  trusted <- (size - value * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((norm_Z == norm_Z) & (c == c) & (c > 0.0), checked, NaN)
}

.derive_positive_part_estimator_again <- function(norm_Z, c) {
  value <- NaN
  value <- .derive_patched(value, (norm_Z == norm_Z) & (c == c),
    .derive_widely_of_positive_part_estimator_wide, 144.0, 1152.0, norm_Z, c)
  value
}

.derive_positive_part_estimator_value <- function(norm_Z, c) {
  value <- .derive_positive_part_estimator_quick(norm_Z, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_estimator_again, norm_Z, c)
  value
}

.derive_james_stein_s_bias_case_1 <- function(Delta, nu, p, c) {
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  sum_1 <- p_plus_2 + Delta_squared
  moment_1 <- .derive_ncf_scaled_moment(0.0, 1.0, p_plus_2, Inf, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p_plus_2, Inf, Delta_squared, 0.0,
    0.0, p_plus_2, 0.0, Delta_squared)
  c_times_nu <- c * nu
  ratio_1 <- c_times_nu * moment_1 / sum_1
  size <- (c_times_nu * (size_1 + 1e-303) + 1e-303) * (1.0 / sum_1)
  value <- -ratio_1
  doubt_1 <- .derive_is_far(Delta, 1e+100) | .derive_is_far(nu, 1e+100) | .derive_is_far(p, 1e+100)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+100)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - ratio_1 * 65536.0 <= 9e-285) & doubt_2
  .derive_choose(trusted, value, .derive_choose(is.na(value) & is.na(moment_1) & doubt_2, NaN, Inf))
}

.derive_james_stein_s_bias_quick <- function(Delta, nu, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1 & (nu > 0.0), .derive_james_stein_s_bias_case_1, Delta,
    nu, p, c)
  case_1
}

.derive_james_stein_s_bias_again <- function(Delta, nu, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c),
    .derive_widely_of_james_stein_s_bias_wide, 96.0, 384.0, Delta, nu, p, c)
  value
}

.derive_james_stein_s_bias_value <- function(Delta, nu, p, c) {
  value <- .derive_james_stein_s_bias_quick(Delta, nu, p, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_s_bias_again, Delta, nu, p, c)
  value
}

.derive_james_stein_s_variance_case_1 <- function(Delta, nu, p, c) {
  c_squared <- c * c
  nu_squared <- nu * nu
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  ratio_1 <- (2.0 * p_plus_2 + p_plus_2 * p_plus_2 / Delta_squared) / Delta_squared
  term_1 <- .derive_damped(-(c_squared * nu_squared / (1.0 + ratio_1)), 1.0 / Delta_squared)
  sum_1 <- p_plus_2 + Delta_squared
  piece_1 <- .derive_choose(abs(Delta) > 1e+30, term_1,
    -(Delta_squared * c_squared * nu_squared / (sum_1 * sum_1)))
  moment_1 <- .derive_ncf_scaled_moment(0.0, 1.0, p_plus_2, Inf, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p_plus_2, Inf, Delta_squared, 0.0,
    0.0, p_plus_2, 0.0, Delta_squared)
  size_2 <- size_1 + 1e-303
  size_3 <- .derive_damped(size_2, moment_1 + size_2 * 1.1102230246251565e-16)
  sum_2 <- p + Delta_squared
  p_times_2 <- 2.0 * p
  c_times_nu <- c * nu
  sum_3 <- 4.0 + 2.0 * c + c_times_nu
  moment_2 <- .derive_ncf_scaled_moment(0.0, 1.0, p, Inf, Delta_squared)
  size_4 <- .derive_ncf_scaled_moment_error(moment_2, 0.0, 1.0, p, Inf, Delta_squared, 0.0, 0.0,
    0.0, 0.0, Delta_squared)
  term_2 <- c_times_nu * (sum_3 - p_times_2)
  size_5 <- size_4 + 1e-303
  size_6 <- c_times_nu * (sum_3 + p_times_2) * (moment_2 + size_5 * 1.1102230246251565e-16)
  size_7 <- p + (size_6 + abs(term_2) * size_5 + 1e-303) * (1.0 / sum_2)
  value <- p + term_2 * moment_2 / sum_2 + piece_1 * .derive_damped(moment_1, moment_1)
  size <- size_7 + abs(piece_1) * (size_3 + size_3 + 1e-303)
  doubt_1 <- .derive_is_far(Delta, 1e+21) | .derive_is_far(nu, 1e+21) | .derive_is_far(p, 1e+21)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+21)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
  doubt_3 <- is.na(value) & (is.na(moment_1) | is.na(moment_2)) & doubt_2
  .derive_choose(trusted, value, .derive_choose(doubt_3, NaN, Inf))
}

.derive_james_stein_s_variance_quick <- function(Delta, nu, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1 & (nu > 0.0), .derive_james_stein_s_variance_case_1,
    Delta, nu, p, c)
  case_1
}

.derive_james_stein_s_variance_again <- function(Delta, nu, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c),
    .derive_widely_of_james_stein_s_variance_wide, 96.0, 384.0, Delta, nu, p, c)
  value
}

.derive_james_stein_s_variance_value <- function(Delta, nu, p, c) {
  value <- .derive_james_stein_s_variance_quick(Delta, nu, p, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_s_variance_again, Delta, nu, p,
    c)
  value
}

.derive_james_stein_s_mse_case_1 <- function(Delta, nu, p, c) {
  Delta_squared <- Delta * Delta
  sum_1 <- p + Delta_squared
  p_times_2 <- 2.0 * p
  c_times_nu <- c * nu
  sum_2 <- 4.0 + 2.0 * c + c_times_nu
  moment_1 <- .derive_ncf_scaled_moment(0.0, 1.0, p, Inf, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p, Inf, Delta_squared, 0.0, 0.0,
    0.0, 0.0, Delta_squared)
  term_1 <- c_times_nu * (sum_2 - p_times_2)
  size_2 <- size_1 + 1e-303
  size_3 <- c_times_nu * (sum_2 + p_times_2) * (moment_1 + size_2 * 1.1102230246251565e-16)
  value <- p + term_1 * moment_1 / sum_1
  size <- p + (size_3 + abs(term_1) * size_2 + 1e-303) * (1.0 / sum_1)
  doubt_1 <- .derive_is_far(Delta, 1e+68) | .derive_is_far(nu, 1e+68) | .derive_is_far(p, 1e+68)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+68)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
  .derive_choose(trusted, value, .derive_choose(is.na(value) & is.na(moment_1) & doubt_2, NaN, Inf))
}

.derive_james_stein_s_mse_quick <- function(Delta, nu, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1 & (nu > 0.0), .derive_james_stein_s_mse_case_1, Delta,
    nu, p, c)
  case_1
}

.derive_james_stein_s_mse_again <- function(Delta, nu, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c),
    .derive_widely_of_james_stein_s_mse_wide, 96.0, 384.0, Delta, nu, p, c)
  value
}

.derive_james_stein_s_mse_value <- function(Delta, nu, p, c) {
  value <- .derive_james_stein_s_mse_quick(Delta, nu, p, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_s_mse_again, Delta, nu, p, c)
  value
}

.derive_james_stein_s_efficiency_value <- function(Delta, nu, p, c) {
  divisor <- .derive_james_stein_s_mse_value(Delta, nu, p, c)
  .derive_choose((divisor > 1e-90) & ((divisor < Inf) | (abs(p) < 10000000.0)), p / divisor, NaN)
}

.derive_james_stein_s_estimator_quick <- function(s, norm_Z, nu, c) {
  term_1 <- .derive_damped(-(c * nu / (norm_Z * norm_Z)), s * s)
  value <- 1.0 + term_1
  size <- 1.0 + abs(term_1)
  doubt_1 <- .derive_is_far(s, 1e+45) | .derive_is_far(norm_Z, 1e+45) | .derive_is_far(nu, 1e+45)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+45)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose((c > 0.0) & (nu > 0.0), checked, NaN)
}

.derive_james_stein_s_estimator_again <- function(s, norm_Z, nu, c) {
  value <- NaN
  value <- .derive_patched(value, (s == s) & (norm_Z == norm_Z) & (nu == nu) & (c == c),
    .derive_widely_of_james_stein_s_estimator_wide, 144.0, 1152.0, s, norm_Z, nu, c)
  value
}

.derive_james_stein_s_estimator_value <- function(s, norm_Z, nu, c) {
  value <- .derive_james_stein_s_estimator_quick(s, norm_Z, nu, c)
  value <- .derive_patched(value, value == Inf, .derive_james_stein_s_estimator_again, s, norm_Z,
    nu, c)
  value
}

.derive_positive_part_s_bias_case_1 <- function(Delta, nu, p, c) {
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  c_times_nu <- c * nu
  ratio_1 <- c_times_nu / p_plus_2
  sum_1 <- ratio_1 - 2.0 - p - Delta_squared - c_times_nu * (-1.0 - p) / p_plus_2
  holds_1 <- sum_1 > 0.0
  tail_1 <- .derive_ncf_tail(ratio_1, p_plus_2, nu, Delta_squared, holds_1)
  size_1 <- .derive_ncf_error(tail_1, ratio_1, p_plus_2, nu, Delta_squared, ratio_1, p_plus_2, 0.0,
    Delta_squared)
  moment_1 <- .derive_ncf_scaled_moment(ratio_1, 1.0, p_plus_2, nu, Delta_squared)
  size_2 <- .derive_ncf_scaled_moment_error(moment_1, ratio_1, 1.0, p_plus_2, nu, Delta_squared,
    ratio_1, 0.0, p_plus_2, 0.0, Delta_squared)
  term_1 <- (1.0 + Delta_squared / p_plus_2) * p_plus_2
  size_3 <- (c_times_nu * (size_2 + 1e-303) + 1e-303) * (1.0 / term_1)
  piece_1 <- .derive_choose(holds_1, -1.0, 0.0)
  value <- piece_1 - .derive_choose(holds_1, -tail_1, tail_1) - c_times_nu * moment_1 / term_1
  size <- abs(piece_1) + size_1 + size_3
  doubt_1 <- .derive_is_far(Delta, 1e+87) | .derive_is_far(nu, 1e+87) | .derive_is_far(p, 1e+87)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+87)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
  size_4 <- .derive_choose(is.na(value) & (is.na(tail_1) | is.na(moment_1)) & doubt_2, NaN, Inf)
  .derive_choose(trusted, value, size_4)
}

.derive_positive_part_s_bias_quick <- function(Delta, nu, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1 & (nu > 0.0), .derive_positive_part_s_bias_case_1,
    Delta, nu, p, c)
  case_1
}

.derive_positive_part_s_bias_again <- function(Delta, nu, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c),
    .derive_widely_of_positive_part_s_bias_wide, 96.0, 384.0, Delta, nu, p, c)
  value
}

.derive_positive_part_s_bias_value <- function(Delta, nu, p, c) {
  value <- .derive_positive_part_s_bias_quick(Delta, nu, p, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_s_bias_again, Delta, nu, p, c)
  value
}

.derive_positive_part_s_variance_case_1 <- function(Delta, nu, p, c) {
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  c_times_nu <- c * nu
  ratio_1 <- c_times_nu / p_plus_2
  sum_1 <- ratio_1 - 2.0 - p - Delta_squared - c_times_nu * (-1.0 - p) / p_plus_2
  holds_1 <- sum_1 > 0.0
  tail_1 <- .derive_ncf_tail(ratio_1, p_plus_2, nu, Delta_squared, holds_1)
  size_1 <- .derive_ncf_error(tail_1, ratio_1, p_plus_2, nu, Delta_squared, ratio_1, p_plus_2, 0.0,
    Delta_squared)
  piece_1 <- .derive_choose(holds_1, -tail_1, tail_1)
  moment_1 <- .derive_ncf_scaled_moment(ratio_1, 1.0, p_plus_2, nu, Delta_squared)
  size_2 <- .derive_ncf_scaled_moment_error(moment_1, ratio_1, 1.0, p_plus_2, nu, Delta_squared,
    ratio_1, 0.0, p_plus_2, 0.0, Delta_squared)
  size_3 <- size_1 + 1e-303
  size_4 <- size_2 + 1e-303
  size_5 <- moment_1 + size_4 * 1.1102230246251565e-16
  abs_1 <- abs(piece_1)
  p_plus_4 <- 4.0 + p
  ratio_2 <- c_times_nu / p_plus_4
  sum_2 <- ratio_2 - 4.0 - p - Delta_squared - c_times_nu * (-3.0 - p) / p_plus_4
  holds_2 <- sum_2 > 0.0
  piece_2 <- .derive_choose(holds_2, 1.0, .derive_choose(holds_1, 1.0, 0.0))
  size_6 <- .derive_damped(size_3, size_5) + .derive_damped(abs_1, size_4) +
    .derive_damped(size_4, piece_2)
  holds_3 <- abs(Delta) > 1e+30
  sum_3 <- 1.0 + p_plus_2 / Delta_squared
  sum_4 <- 1.0 + Delta_squared / p_plus_2
  term_1 <- sum_4 * p_plus_2
  piece_3 <- .derive_choose(holds_3, -(c_times_nu / sum_3), -(c_times_nu * Delta_squared / term_1))
  abs_2 <- abs(piece_3)
  sum_5 <- piece_2 + piece_1
  size_7 <- piece_2 + size_1 + 1e-303
  size_8 <- abs(sum_5) + size_7 * 1.1102230246251565e-16
  size_9 <- abs_2 * (.derive_damped(size_4, size_8) + .derive_damped(moment_1, size_7) + 1e-303)
  term_2 <- 2.0 * c * nu
  piece_4 <- .derive_choose(holds_3, term_2 / sum_3, term_2 * Delta_squared / term_1)
  c_squared <- c * c
  nu_squared <- nu * nu
  term_3 <- p_plus_2 * p_plus_2
  sum_6 <- 1.0 + (2.0 * p_plus_2 + term_3 / Delta_squared) / Delta_squared
  term_4 <- .derive_damped(-(c_squared * nu_squared / sum_6), 1.0 / Delta_squared)
  ratio_3 <- Delta_squared * c_squared * nu_squared / (sum_4 * sum_4 * term_3)
  piece_5 <- .derive_choose(holds_3, term_4, -ratio_3)
  size_10 <- .derive_damped(size_4, size_5)
  nu_plus_2 <- 2.0 + nu
  ratio_4 <- c * nu_plus_2 / p
  moment_2 <- .derive_ncf_scaled_moment(ratio_4, 1.0, p, nu_plus_2, Delta_squared)
  size_11 <- .derive_ncf_scaled_moment_error(moment_2, ratio_4, 1.0, p, nu_plus_2, Delta_squared,
    ratio_4, 0.0, 0.0, nu_plus_2, Delta_squared)
  term_5 <- nu * c_squared * nu_plus_2
  term_6 <- p * (1.0 + Delta_squared / p)
  sum_7 <- ratio_4 - p - Delta_squared - c * (1.0 - p) * nu_plus_2 / p
  holds_4 <- sum_7 > 0.0
  piece_6 <- .derive_choose(holds_2, 0.0, .derive_choose(holds_1, Delta_squared,
    .derive_choose(holds_4, p, -(term_2 - p))))
  size_12 <- .derive_choose(holds_2, 0.0, .derive_choose(holds_1, Delta_squared,
    .derive_choose(holds_4, p, term_2 + p)))
  size_13 <- .derive_damped(size_3, size_8) + .derive_damped(abs_1, size_7) +
    .derive_damped(size_3, piece_2)
  term_7 <- .derive_damped(.derive_damped(piece_1, sum_5) + .derive_damped(piece_1, piece_2),
    Delta_squared)
  tail_2 <- .derive_ncf_tail(ratio_4, p, nu_plus_2, Delta_squared, holds_4)
  size_14 <- .derive_ncf_error(tail_2, ratio_4, p, nu_plus_2, Delta_squared, ratio_4, 0.0,
    nu_plus_2, Delta_squared)
  tail_3 <- .derive_ncf_tail(ratio_2, p_plus_4, nu, Delta_squared, holds_2)
  size_15 <- .derive_ncf_error(tail_3, ratio_2, p_plus_4, nu, Delta_squared, ratio_2, p_plus_4,
    0.0, Delta_squared)
  term_8 <- 2.0 * Delta_squared
  size_16 <- size_12 + piece_4 * size_4 + (term_5 * (size_11 + 1e-303) + 1e-303) * (1.0 / term_6)
  sum_8 <- piece_6 + piece_4 * moment_1 + term_5 * moment_2 / term_6 +
    (.derive_damped(piece_1, moment_1) + .derive_damped(moment_1, piece_2)) * piece_3
  sum_9 <- sum_8 + piece_3 * .derive_damped(moment_1, sum_5) +
    piece_5 * .derive_damped(moment_1, moment_1)
  size_17 <- size_16 + (size_6 + 1e-303) * abs_2 + size_9 +
    abs(piece_5) * (size_10 + size_10 + 1e-303)
  sum_10 <- sum_9 + .derive_damped(.derive_choose(holds_4, -tail_2, tail_2), term_2) +
    .derive_damped(piece_1, term_8 - p)
  size_18 <- size_17 + .derive_damped(size_14 + 1e-303, term_2) + .derive_damped(size_3, term_8 + p)
  value <- sum_10 - .derive_damped(.derive_choose(holds_2, -tail_3, tail_3), Delta_squared) - term_7
  size <- size_18 + .derive_damped(size_15 + 1e-303, Delta_squared) +
    .derive_damped(size_13 + 1e-303, Delta_squared)
  doubt_1 <- .derive_is_far(Delta, 1e+21) | .derive_is_far(nu, 1e+21) | .derive_is_far(p, 1e+21)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+21)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
  doubt_3 <- is.na(tail_1) | is.na(moment_1) | is.na(moment_2) | is.na(tail_2)
  size_19 <- .derive_choose(is.na(value) & (doubt_3 | is.na(tail_3)) & doubt_2, NaN, Inf)
  .derive_choose(trusted, value, size_19)
}

.derive_positive_part_s_variance_quick <- function(Delta, nu, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1 & (nu > 0.0), .derive_positive_part_s_variance_case_1,
    Delta, nu, p, c)
  case_1
}

.derive_positive_part_s_variance_again <- function(Delta, nu, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c),
    .derive_widely_of_positive_part_s_variance_wide, 96.0, 384.0, Delta, nu, p, c)
  value
}

.derive_positive_part_s_variance_value <- function(Delta, nu, p, c) {
  value <- .derive_positive_part_s_variance_quick(Delta, nu, p, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_s_variance_again, Delta, nu,
    p, c)
  value
}

.derive_positive_part_s_mse_case_1 <- function(Delta, nu, p, c) {
  Delta_squared <- Delta * Delta
  p_plus_2 <- 2.0 + p
  term_1 <- 2.0 * c * nu
  ratio_1 <- term_1 * Delta_squared / ((1.0 + Delta_squared / p_plus_2) * p_plus_2)
  piece_1 <- .derive_choose(abs(Delta) > 1e+30, term_1 / (1.0 + p_plus_2 / Delta_squared), ratio_1)
  c_times_nu <- c * nu
  ratio_2 <- c_times_nu / p_plus_2
  moment_1 <- .derive_ncf_scaled_moment(ratio_2, 1.0, p_plus_2, nu, Delta_squared)
  size_1 <- .derive_ncf_scaled_moment_error(moment_1, ratio_2, 1.0, p_plus_2, nu, Delta_squared,
    ratio_2, 0.0, p_plus_2, 0.0, Delta_squared)
  nu_plus_2 <- 2.0 + nu
  ratio_3 <- c * nu_plus_2 / p
  moment_2 <- .derive_ncf_scaled_moment(ratio_3, 1.0, p, nu_plus_2, Delta_squared)
  size_2 <- .derive_ncf_scaled_moment_error(moment_2, ratio_3, 1.0, p, nu_plus_2, Delta_squared,
    ratio_3, 0.0, 0.0, nu_plus_2, Delta_squared)
  term_2 <- nu * (c * c) * nu_plus_2
  term_3 <- p * (1.0 + Delta_squared / p)
  p_plus_4 <- 4.0 + p
  ratio_4 <- c_times_nu / p_plus_4
  sum_1 <- ratio_4 - 4.0 - p - Delta_squared - c_times_nu * (-3.0 - p) / p_plus_4
  holds_1 <- sum_1 > 0.0
  sum_2 <- ratio_2 - 2.0 - p - Delta_squared - c_times_nu * (-1.0 - p) / p_plus_2
  holds_2 <- sum_2 > 0.0
  term_4 <- 2.0 * Delta_squared
  sum_3 <- ratio_3 - p - Delta_squared - c * (1.0 - p) * nu_plus_2 / p
  holds_3 <- sum_3 > 0.0
  piece_2 <- .derive_choose(holds_1, Delta_squared,
    .derive_choose(holds_2, term_4, .derive_choose(holds_3, p, -(term_1 - p))))
  size_3 <- .derive_choose(holds_1, Delta_squared,
    .derive_choose(holds_2, term_4, .derive_choose(holds_3, p, term_1 + p)))
  tail_1 <- .derive_ncf_tail(ratio_3, p, nu_plus_2, Delta_squared, holds_3)
  size_4 <- .derive_ncf_error(tail_1, ratio_3, p, nu_plus_2, Delta_squared, ratio_3, 0.0,
    nu_plus_2, Delta_squared)
  tail_2 <- .derive_ncf_tail(ratio_4, p_plus_4, nu, Delta_squared, holds_1)
  size_5 <- .derive_ncf_error(tail_2, ratio_4, p_plus_4, nu, Delta_squared, ratio_4, p_plus_4, 0.0,
    Delta_squared)
  tail_3 <- .derive_ncf_tail(ratio_2, p_plus_2, nu, Delta_squared, holds_2)
  size_6 <- .derive_ncf_error(tail_3, ratio_2, p_plus_2, nu, Delta_squared, ratio_2, p_plus_2, 0.0,
    Delta_squared)
  size_7 <- size_3 + piece_1 * (size_1 + 1e-303) +
    (term_2 * (size_2 + 1e-303) + 1e-303) * (1.0 / term_3)
  sum_4 <- piece_2 + piece_1 * moment_1 + term_2 * moment_2 / term_3 +
    .derive_damped(.derive_choose(holds_3, -tail_1, tail_1), term_1)
  size_8 <- size_7 + .derive_damped(size_4 + 1e-303, term_1) +
    .derive_damped(size_6 + 1e-303, term_4 + p)
  value <- sum_4 + .derive_damped(.derive_choose(holds_2, -tail_3, tail_3), term_4 - p) -
    .derive_damped(.derive_choose(holds_1, -tail_2, tail_2), Delta_squared)
  size <- size_8 + .derive_damped(size_5 + 1e-303, Delta_squared)
  doubt_1 <- .derive_is_far(Delta, 1e+36) | .derive_is_far(nu, 1e+36) | .derive_is_far(p, 1e+36)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+36)
  doubt_2 <- !.derive_holds(out_of_range)
  trusted <- (size - abs(value) * 65536.0 <= 9e-285) & doubt_2
  doubt_3 <- is.na(moment_1) | is.na(moment_2) | is.na(tail_1) | is.na(tail_2)
  size_9 <- .derive_choose(is.na(value) & (doubt_3 | is.na(tail_3)) & doubt_2, NaN, Inf)
  .derive_choose(trusted, value, size_9)
}

.derive_positive_part_s_mse_quick <- function(Delta, nu, p, c) {
  holds_1 <- (p == floor(p)) & (c > 0.0) & (Delta >= 0.0) & (p >= 1.0)
  case_1 <- NaN
  case_1 <- .derive_patched(case_1, holds_1 & (nu > 0.0), .derive_positive_part_s_mse_case_1,
    Delta, nu, p, c)
  case_1
}

.derive_positive_part_s_mse_again <- function(Delta, nu, p, c) {
  value <- NaN
  value <- .derive_patched(value, (Delta == Delta) & (nu == nu) & (p == p) & (c == c),
    .derive_widely_of_positive_part_s_mse_wide, 96.0, 384.0, Delta, nu, p, c)
  value
}

.derive_positive_part_s_mse_value <- function(Delta, nu, p, c) {
  value <- .derive_positive_part_s_mse_quick(Delta, nu, p, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_s_mse_again, Delta, nu, p, c)
  value
}

.derive_positive_part_s_efficiency_value <- function(Delta, nu, p, c) {
  divisor <- .derive_positive_part_s_mse_value(Delta, nu, p, c)
  .derive_choose((divisor > 1e-90) & ((divisor < Inf) | (abs(p) < 10000000.0)), p / divisor, NaN)
}

.derive_positive_part_s_estimator_quick <- function(s, norm_Z, nu, c) {
  holds_1 <- (s == s) & (norm_Z == norm_Z) & (nu == nu) & (c == c) & (c > 0.0)
  term_1 <- .derive_damped(-(c * nu / (norm_Z * norm_Z)), s * s)
  sum_1 <- 1.0 + term_1
  size_1 <- 1.0 + abs(term_1)
  value <- pmax.int(0.0, sum_1)
  size_2 <- 0.0 + size_1
  size <- .derive_choose(abs(0.0 - sum_1) < size_2 * 1.7763568394002505e-15, size_2,
    .derive_choose(value == 0.0, 0.0, size_1))
  doubt_1 <- .derive_is_far(s, 1e+45) | .derive_is_far(norm_Z, 1e+45) | .derive_is_far(nu, 1e+45)
  out_of_range <- doubt_1 | .derive_is_far(c, 1e+45)
  trusted <- (size - value * 65536.0 <= 9e-285) & (!.derive_holds(out_of_range))
  checked <- .derive_choose(trusted, value, Inf)
  .derive_choose(holds_1 & (nu > 0.0), checked, NaN)
}

.derive_positive_part_s_estimator_again <- function(s, norm_Z, nu, c) {
  value <- NaN
  value <- .derive_patched(value, (s == s) & (norm_Z == norm_Z) & (nu == nu) & (c == c),
    .derive_widely_of_positive_part_s_estimator_wide, 144.0, 1152.0, s, norm_Z, nu, c)
  value
}

.derive_positive_part_s_estimator_value <- function(s, norm_Z, nu, c) {
  value <- .derive_positive_part_s_estimator_quick(s, norm_Z, nu, c)
  value <- .derive_patched(value, value == Inf, .derive_positive_part_s_estimator_again, s, norm_Z,
    nu, c)
  value
}

.derive_damped <- function(weight, factor) {
  # A product that a zero weight makes zero, even if the factor has overflowed.
  product <- weight * factor
  .derive_choose(weight == 0.0, 0.0, product)
}

.derive_is_small <- function(value, limit) {
  # It also holds if either is NaN.
  !.derive_holds((abs(value) > limit))
}

.derive_normal_density <- function(t) {
  # phi(t).
  0.3989422804014327 * exp((-0.5) * t * t)
}

.derive_mills_ratio <- function(x) {
  # Phi(-x)/phi(x) for x from 0 to 1e25, and finite beyond.
  near <- pmin.int(x, 1e+25)
  (1.2533141373155003 + near * (2.1502773574503604 +
    near * (1.822590422289469 + near * (0.9890594658088057 +
    near * (0.3774749114713918 + near * (0.10547598167475553 +
    near * (0.021840219347882064 + near * (0.003315969832980611 +
    near * (0.00035505151182536383 + near * (2.4423954505149073e-05 +
    near * 8.327507788963207e-07)))))))))) / (1.0 + near *
    (2.513557665756494 + near * (2.9597456128066675 +
    near * (2.159873293237556 + near * (1.0881477695729944 +
    near * (0.3986133545601968 + near * (0.10874310361637818 +
    near * (0.022193605357870586 + near * (0.0033403937874884313 +
    near * (0.0003558842626042469 + near * (2.44239545051491e-05 +
    near * 8.327507788963207e-07)))))))))))
}

.derive_is_far <- function(x, most) {
  # Whether x is so large or so small that a product of such may leave the range of floats.
  size <- abs(x)
  ((size > most) & (size < Inf)) | ((size < 1.0 / most) & (size > 0.0))
}

.derive_widely_of_pretest_bias_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_pretest_bias_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_pretest_variance_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_pretest_variance_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_pretest_mse_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_pretest_mse_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_normal_tail <- function(t, density) {
  # Phi(-|t|), given phi(t).
  density * .derive_mills_ratio(abs(t))
}

.derive_normal_centred <- function(t, density) {
  # Phi(t) - 1/2, given phi(t).
  square <- t * t
  series <- t * (0.3989422804014327 + square * (-0.06649038006690546 +
    square * (0.009973557010035819 + square * (-0.0011873282154804545 +
    square * (0.0001154346876161553 + square * (-9.444656259503616e-06 +
    square * (6.659693516316652e-07 + square * (-4.122667414862689e-08 +
    square * (2.273529824372807e-09 + square * (-1.1301171641619214e-10 +
    square * (5.112434790256311e-12 + square * (-2.1217614742170462e-13))))))))))))
  size <- 0.5 - .derive_normal_tail(t, density)
  far <- .derive_choose(t > 0.0, size, -size)
  .derive_choose(square < 0.5, series, far)
}

.derive_widely_of_stein_variance_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_stein_variance_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_stein_mse_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_stein_mse_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_stein_estimator_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_stein_estimator_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_lasso_bias_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_lasso_bias_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_lasso_variance_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_lasso_variance_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_lasso_mse_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_lasso_mse_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_elastic_net_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_elastic_net_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_elastic_net_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_elastic_net_variance_wide, p1, p2, p3,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_elastic_net_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_elastic_net_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_mills_ratio_error <- function(f, x, dx) {
  .derive_damped(f, 1.0 + f * dx)
}

.derive_widely_of_scad_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_scad_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_scad_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_scad_variance_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_scad_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_scad_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_scad_estimator_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_scad_estimator_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_mcp_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_mcp_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_mcp_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_mcp_variance_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_mcp_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_mcp_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_mcp_estimator_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_mcp_estimator_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_firm_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_firm_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_firm_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_firm_variance_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_firm_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_firm_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_node_place <- function(t) {
  growth <- exp(t)
  exp(0.7853981633974483 * (growth - 1.0 / growth))
}

.derive_node_speed <- function(t) {
  growth <- exp(t)
  0.7853981633974483 * (growth + 1.0 / growth)
}

.derive_node_of_garrote_bias_integrand_2_size <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_bias_integrand_2_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_bias_integrand_2_size <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_bias_integrand_2_size, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_bias_integrand_2_size <- function(low, high, centre, scale, p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low, .derive_rule_of_garrote_bias_integrand_2_size,
    0.375, 0.5, 3.375, TRUE, middle, low, high - middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_rule_of_garrote_bias_integrand_2_size,
    0.375, 0.5, 3.375, TRUE, middle, high, middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_bias_integrand_2 <- function(k, first, step, absolute, start, stop, beyond,
  width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_bias_integrand_2(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_bias_integrand_2 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_bias_integrand_2, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_bias_integrand_2 <- function(start, stop, beyond, width, reach, size,
  slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_bias_integrand_2(step, 0.0, reach, FALSE, start, stop, beyond,
    width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_bias_integrand_2, step,
      0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_bias_integrand_2 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_bias_integrand_2,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_bias_integrand_2,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_bias_integrand_2 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_bias_integrand_2(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_node_of_garrote_bias_integrand_3_size <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_bias_integrand_3_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_bias_integrand_3_size <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_bias_integrand_3_size, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_bias_integrand_3_size <- function(low, high, centre, scale, p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low, .derive_rule_of_garrote_bias_integrand_3_size,
    0.375, 0.5, 3.375, TRUE, middle, low, high - middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_rule_of_garrote_bias_integrand_3_size,
    0.375, 0.5, 3.375, TRUE, middle, high, middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_bias_integrand_3 <- function(k, first, step, absolute, start, stop, beyond,
  width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_bias_integrand_3(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_bias_integrand_3 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_bias_integrand_3, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_bias_integrand_3 <- function(start, stop, beyond, width, reach, size,
  slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_bias_integrand_3(step, 0.0, reach, FALSE, start, stop, beyond,
    width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_bias_integrand_3, step,
      0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_bias_integrand_3 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_bias_integrand_3,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_bias_integrand_3,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_bias_integrand_3 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_bias_integrand_3(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_widely_of_garrote_bias_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_garrote_bias_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_node_of_garrote_variance_integrand_2_size <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_2_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_2_size <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_2_size,
    first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_variance_integrand_2_size <- function(low, high, centre, scale,
  p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low,
    .derive_rule_of_garrote_variance_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle, low, high -
    middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high,
    .derive_rule_of_garrote_variance_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_variance_integrand_2 <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_2(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_2 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_2, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_variance_integrand_2 <- function(start, stop, beyond, width, reach,
  size, slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_variance_integrand_2(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_variance_integrand_2,
      step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_variance_integrand_2 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_variance_integrand_2,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_variance_integrand_2,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_variance_integrand_2 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_variance_integrand_2(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_node_of_garrote_variance_integrand_3_size <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_3_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_3_size <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_3_size,
    first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_variance_integrand_3_size <- function(low, high, centre, scale,
  p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low,
    .derive_rule_of_garrote_variance_integrand_3_size, 0.375, 0.5, 3.375, TRUE, middle, low, high -
    middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high,
    .derive_rule_of_garrote_variance_integrand_3_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_variance_integrand_3 <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_3(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_3 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_3, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_variance_integrand_3 <- function(start, stop, beyond, width, reach,
  size, slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_variance_integrand_3(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_variance_integrand_3,
      step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_variance_integrand_3 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_variance_integrand_3,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_variance_integrand_3,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_variance_integrand_3 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_variance_integrand_3(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_node_of_garrote_variance_integrand_4_size <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_4_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_4_size <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_4_size,
    first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_variance_integrand_4_size <- function(low, high, centre, scale,
  p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low,
    .derive_rule_of_garrote_variance_integrand_4_size, 0.375, 0.5, 3.375, TRUE, middle, low, high -
    middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high,
    .derive_rule_of_garrote_variance_integrand_4_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_variance_integrand_4 <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_4(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_4 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_4, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_variance_integrand_4 <- function(start, stop, beyond, width, reach,
  size, slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_variance_integrand_4(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_variance_integrand_4,
      step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_variance_integrand_4 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_variance_integrand_4,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_variance_integrand_4,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_variance_integrand_4 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_variance_integrand_4(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_node_of_garrote_variance_integrand_5_size <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_5_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_5_size <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_5_size,
    first, step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_variance_integrand_5_size <- function(low, high, centre, scale,
  p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low,
    .derive_rule_of_garrote_variance_integrand_5_size, 0.375, 0.5, 3.375, TRUE, middle, low, high -
    middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high,
    .derive_rule_of_garrote_variance_integrand_5_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_variance_integrand_5 <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_variance_integrand_5(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_variance_integrand_5 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_variance_integrand_5, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_variance_integrand_5 <- function(start, stop, beyond, width, reach,
  size, slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_variance_integrand_5(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_variance_integrand_5,
      step, 0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_variance_integrand_5 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_variance_integrand_5,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_variance_integrand_5,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_variance_integrand_5 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_variance_integrand_5(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_widely_of_garrote_variance_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_garrote_variance_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_node_of_garrote_mse_integrand_2_size <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_mse_integrand_2_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_mse_integrand_2_size <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_mse_integrand_2_size, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_mse_integrand_2_size <- function(low, high, centre, scale, p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low, .derive_rule_of_garrote_mse_integrand_2_size,
    0.375, 0.5, 3.375, TRUE, middle, low, high - middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_rule_of_garrote_mse_integrand_2_size,
    0.375, 0.5, 3.375, TRUE, middle, high, middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_mse_integrand_2 <- function(k, first, step, absolute, start, stop, beyond,
  width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_mse_integrand_2(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_mse_integrand_2 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_mse_integrand_2, first, step,
    absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_mse_integrand_2 <- function(start, stop, beyond, width, reach, size,
  slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_mse_integrand_2(step, 0.0, reach, FALSE, start, stop, beyond,
    width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_mse_integrand_2, step,
      0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_mse_integrand_2 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_mse_integrand_2,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_mse_integrand_2,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_mse_integrand_2 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_mse_integrand_2(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_node_of_garrote_mse_integrand_3_size <- function(k, first, step, absolute, start, stop,
  beyond, width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_mse_integrand_3_size(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_mse_integrand_3_size <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_mse_integrand_3_size, first,
    step, absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_rough_integral_of_garrote_mse_integrand_3_size <- function(low, high, centre, scale, p1) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- 0.0
  after <- 0.0
  before <- .derive_patched(before, middle != low, .derive_rule_of_garrote_mse_integrand_3_size,
    0.375, 0.5, 3.375, TRUE, middle, low, high - middle, width, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_rule_of_garrote_mse_integrand_3_size,
    0.375, 0.5, 3.375, TRUE, middle, high, middle - low, width, TRUE, p1)
  after + before
}

.derive_node_of_garrote_mse_integrand_3 <- function(k, first, step, absolute, start, stop, beyond,
  width, to_high, p1) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_garrote_mse_integrand_3(x, from_low, up_to_high, p1) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_garrote_mse_integrand_3 <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_garrote_mse_integrand_3, first, step,
    absolute, start, stop, beyond, width, to_high, p1)
  step * total
}

.derive_outward_of_garrote_mse_integrand_3 <- function(start, stop, beyond, width, reach, size,
  slack, to_high, p1) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_garrote_mse_integrand_3(step, 0.0, reach, FALSE, start, stop, beyond,
    width, to_high, p1)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_garrote_mse_integrand_3, step,
      0.5, reach, FALSE, start, stop, beyond, width, to_high, p1)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_garrote_mse_integrand_3 <- function(low, high, centre, scale, reach, size,
  slack, p1) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_garrote_mse_integrand_3,
    middle, low, high - middle, width, reach, size, slack, FALSE, p1)
  after <- .derive_patched(after, middle != high, .derive_outward_of_garrote_mse_integrand_3,
    middle, high, middle - low, width, reach, size, slack, TRUE, p1)
  after - before
}

.derive_end_size_of_garrote_mse_integrand_3 <- function(x, dx, low, high, p1) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- abs(.derive_garrote_mse_integrand_3(x, x - low, high - x, p1)) * dx
  .derive_choose(size < Inf, size, 0.0)
}

.derive_widely_of_garrote_mse_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_garrote_mse_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_garrote_estimator_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_garrote_estimator_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_limited_translation_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_limited_translation_bias_wide, p1, p2,
      p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_limited_translation_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_limited_translation_variance_wide, p1,
      p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_limited_translation_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_limited_translation_mse_wide, p1, p2, p3,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_limited_translation_estimator_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_limited_translation_estimator_wide, p1,
      p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_hodges_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_hodges_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_hodges_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_hodges_variance_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_hodges_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_hodges_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_balance <- function(a, b, odds, mean) {
  # The j at which weight times density is largest. A tail's terms peak here or at the mean.
  pull <- mean / (1.0 + 1.0 / odds)
  half <- 0.5 * (pull - a)
  half + sqrt(half * half + pull * (a + b))
}

.derive_last_index <- function(peak) {
  # Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding.
  floor(peak + 8.7 * sqrt(peak) + 13.0)
}

.derive_central_cdf <- function(a, b, y) {
  # A huge b makes a beta variable times b a gamma variable.
  .derive_choose(b < 1000000000.0, pbeta(y, a, .derive_choose(b < 1000000000.0, b, 1.0)),
    pgamma(b * y, a))
}

.derive_tabulated_cdf <- function(a, b, odds, mean, top) {
  # From j = 0 to the last, the central cdf falls by drops whose ratios are known.
  peak <- .derive_balance(a, b, odds, top)
  last <- .derive_last_index(.derive_choose(peak < top, peak, top))
  y <- odds / (1.0 + odds)
  first_cdf <- .derive_central_cdf(a, b, y)
  last_cdf <- .derive_central_cdf(a + last + 1.0, b, y)
  j <- seq_len(last)
  drops <- cumprod(y * (j + (a + b - 1.0)) / (j + a))
  cdfs <- first_cdf - (cumsum(drops) - drops + 1.0) * ((first_cdf - last_cdf) / (1.0 + sum(drops)))
  unit <- 2.0^floor(log(top) / log(2.0))
  ratio <- mean / unit
  (first_cdf + ratio * .derive_power_series(ratio, cumprod(unit / j) * cdfs)) * exp(-mean)
}

.derive_stirling_series <- function(a) {
  inverse <- 1.0 / a
  square <- inverse * inverse
  inverse * (0.08333333333333333 + square * (-0.002777777777777778 +
    square * (0.0007936507936507937 + square * (-0.0005952380952380953 +
    square * (0.0008417508417508417 + square * (-0.0019175269175269176 +
    square * 0.00641025641025641))))))
}

.derive_small_stirling_error <- function(a) {
  lgamma(a) - (a - 0.5) * log(a) + a - 0.5 * log(2.0 * 3.141592653589793)
}

.derive_stirling_error <- function(a) {
  # log Gamma(a) less Stirling's formula.
  error <- .derive_stirling_series(a)
  error <- .derive_patched(error, a < 10.0, .derive_small_stirling_error, a)
  error
}

.derive_deviance <- function(count, mean, gap) {
  # count log(count/mean) - gap, where gap is count - mean.
  v <- gap / (count + mean)
  square <- v * v
  series <- v * (gap + 2.0 * count * square * (0.3333333333333333 +
    square * (0.2 + square * (0.14285714285714285 + square *
    (0.1111111111111111 + square * (0.09090909090909091 +
    square * (0.07692307692307693 + square * (0.06666666666666667 +
    square * (0.058823529411764705 + square * (0.05263157894736842 +
    square * (0.047619047619047616 + square * (0.043478260869565216 +
    square * (0.04 + square * (0.037037037037037035 +
    square * (0.034482758620689655 + square * 0.03225806451612903)))))))))))))))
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

.derive_log_first_drop <- function(a, b, odds) {
  .derive_log_beta_density(a, b, odds) - log(a)
}

.derive_over_first_drop <- function(a, shapes, y, mean, last) {
  # Horner's rule, for the central cdfs and for their mixture, in units of each cdf's drop to the next.
  j <- floor(max(last))
  scaled <- y / 64.0
  divisor <- 1.0
  central <- 1.0
  total <- 1.0
  while (j > 0.0) {
    ratio <- (shapes + j) * scaled
    divisor <- divisor * (a + j) / 64.0
    central <- divisor + ratio * central
    total <- central + ratio * mean * total * (1.0 / j)
    j <- j - 1.0
  }
  total / divisor
}

.derive_in_two_groups <- function(a, shapes, y, mean, last) {
  # In a long array, the points that need few terms go apart from the others.
  fewer <- .derive_choose(length(last) > 1000.0, 0.6 * max(last), -Inf)
  total <- NaN
  total <- .derive_patched(total, last > fewer, .derive_over_first_drop, a, shapes, y, mean, last)
  total <- .derive_patched(total, last <= fewer, .derive_over_first_drop, a, shapes, y, mean, last)
  total
}

.derive_scattered_cdf <- function(a, b, odds, mean) {
  # Past the last term the central cdf is negligible, by Chernoff's bound and a step of Newton's.
  y <- odds / (1.0 + odds)
  log_rest <- (-b) * log1p(odds)
  centre <- b * odds
  guess <- centre + sqrt(70.0 * centre * (1.0 + odds)) + 20.0
  last <- (32.0 + b * log1p(guess / b) + log_rest) / log(guess / ((guess + b) * y)) - a
  log_first <- a * log(y) + log_rest + (lgamma(a + b) - lgamma(b) - lgamma(a + 1.0))
  log_first <- .derive_patched(log_first, b > 50.0, .derive_log_first_drop, a, b, odds)
  total <- NaN
  total <- .derive_patched(total, (last < 200.0) & (log_first - mean > -400.0),
    .derive_in_two_groups, a, a + b - 1.0, y, mean, last)
  total * exp(log_first - mean)
}

.derive_curve_cdf <- function(x, df1, df2, nc) {
  # P(F <= x), to an absolute error. With an infinite df2, F is a chi-square over its df.
  usual <- (df1 >= 1.0) & (df1 < 200.0) & (x > 1e-09) & (df2 >= 1.0) &
    ((df2 < 10000.0) | (df2 == Inf))
  df2 <- pmin.int(df2, 1.461501637330903e+48)
  odds <- x * df1 / df2
  mean <- 0.5 * nc
  top <- max(mean)
  along <- length(odds) == 1.0
  value <- NaN
  value <- .derive_patched(value, along & usual & (odds < 1000.0) & (top < 600.0),
    .derive_tabulated_cdf, 0.5 * df1, 0.5 * df2, odds, mean, .derive_choose(top > 1.0, top, 1.0))
  value <- .derive_patched(value, usual & (!.derive_holds(along)), .derive_scattered_cdf,
    0.5 * df1, 0.5 * df2, odds, mean)
  value
}

.derive_is_f_law <- function(x, df1, df2, nc) {
  # Whether the arguments are valid, and within what floats can tell apart.
  odds <- x * df1 / df2
  resolved <- (x <= 0.0) | (x == Inf) | ((odds > 1e-305) & ((x * df1 < 1e+20) | (nc < 1e+20)))
  (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved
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
  fraction <- .derive_beta_fraction(.derive_choose(above, b, a), .derive_choose(above, a, b),
    .derive_choose(above, 1.0 / odds, odds))
  tail <- exp(.derive_log_beta_density(a, b, odds)) / fraction
  .derive_choose(above == upper, tail, 1.0 - tail)
}

.derive_later_weight <- function(j, mean) {
  exp(-.derive_stirling_error(j) - .derive_deviance(j, mean, j - mean)) /
    sqrt(2.0 * 3.141592653589793 * j)
}

.derive_poisson_weight <- function(j, mean) {
  # exp(-mean) mean^j/j!, for any real j >= 0.
  weight <- .derive_choose(j == 0.0, exp(-mean), 0.0)
  weight <- .derive_patched(weight, (j > 0.0) & (mean > 0.0), .derive_later_weight, j, mean)
  weight
}

.derive_recurred_below <- function(a, b, odds, mean, start) {
  # Horner's rule in mean/unit.
  unit <- pmax.int(max(mean), 1.0)
  j <- .derive_last_index(pmin.int(unit, max(.derive_balance(a, b, odds, unit)))) + start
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
  # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
  stride <- .derive_choose(peak > 45.0, (2.0^floor(log(0.5 * sqrt(peak)) / log(2.0))), 1.0)
  first <- stride * floor(pmax.int(peak - 9.0 * sqrt(peak), 0.0) / stride)
  count <- max(floor((.derive_last_index(peak) - first) / stride) + 2.0)
  total <- .derive_summed(count, .derive_below_term, first + start, stride, a, b, odds, mean, r)
  stride * total
}

.derive_sampled_of_below_term <- function(peak, a, b, odds, mean, start, r) {
  # A sum whose largest term underflows is 0.
  total <- .derive_below_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r)
  total <- .derive_patched(total, total > 0.0, .derive_strided_of_below_term, peak, a, b, odds,
    mean, start, r)
  total
}

.derive_mixed_below <- function(a, b, odds, mean, start) {
  # The mixture of P(G <= b odds).
  total <- NaN
  total <- .derive_patched(total, mean <= 650.0, .derive_recurred_below, a, b, odds, mean, start)
  total <- .derive_patched(total, is.na(total), .derive_sampled_of_below_term,
    pmin.int(mean, .derive_balance(a, b, odds, mean)), a, b, odds, mean, start, 0.0)
  total
}

.derive_gamma_shift <- function(a, d) {
  # Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
  exp((a + d - 0.5) * log1p(d / a) - d + .derive_stirling_error(a + d) - .derive_stirling_error(a))
}

.derive_shifted_tail <- function(a, b, odds, r) {
  # A power of G only moves the shapes.
  .derive_gamma_shift(a, -r) * .derive_gamma_shift(b, r) * (a^(-r)) *
    .derive_beta_tail(a - r, b + r, odds, TRUE)
}

.derive_moment_integrand <- function(v, from_low, to_high, a, b, r) {
  exp(.derive_log_beta_density(a, b, exp(v) / b) - r * v)
}

.derive_node_of_moment_integrand <- function(k, first, step, absolute, start, stop, beyond, width,
  to_high, p1, p2, p3) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_node_place(t)
  span <- stop - start
  stretched <- (abs(width) * sign(span)) * w
  share <- 1.0 / (1.0 + stretched / span)
  gone <- stretched * share
  left <- span * share
  x <- .derive_choose(share > 0.5, start + gone, stop - left)
  from_low <- .derive_choose(to_high, beyond + gone, -left)
  up_to_high <- .derive_choose(to_high, left, beyond - gone)
  term <- .derive_moment_integrand(x, from_low, up_to_high, p1, p2, p3) *
    (gone * share * .derive_node_speed(t))
  overflowed <- (absolute | (w > 1e+30) | (w < 1e-30)) & (!.derive_holds((abs(term) < Inf)))
  .derive_choose(overflowed, 0.0, .derive_choose(absolute, abs(term), term))
}

.derive_rule_of_moment_integrand <- function(step, shift, reach, absolute, start, stop, beyond,
  width, to_high, p1, p2, p3) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- pmin.int(width, abs(stop - start))
  total <- .derive_summed(2.0 * reach / step, .derive_node_of_moment_integrand, first, step,
    absolute, start, stop, beyond, width, to_high, p1, p2, p3)
  step * total
}

.derive_outward_of_moment_integrand <- function(start, stop, beyond, width, reach, size, slack,
  to_high, p1, p2, p3) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + 0.0
  total <- .derive_rule_of_moment_integrand(step, 0.0, reach, FALSE, start, stop, beyond, width,
    to_high, p1, p2, p3)
  noise <- 0.0
  change <- 0.0
  unsettled <- abs(total) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.0002)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_rule_of_moment_integrand, step, 0.5,
      reach, FALSE, start, stop, beyond, width, to_high, p1, p2, p3)
    change <- abs(between - total)
    total <- 0.5 * (total + between)
    noise <- 2e-14 * (size + 10.0 * abs(total)) + 1e-305
    unsettled <- change > noise
    step <- 0.5 * step
  }
  .derive_choose(change > slack * noise, NaN, total)
}

.derive_integral_of_moment_integrand <- function(low, high, centre, scale, reach, size, slack, p1,
  p2, p3) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- pmin.int(pmax.int(centre, pmin.int(low, high)), pmax.int(low, high))
  width <- scale / (1.0 + abs(middle - centre) / scale)
  before <- .derive_choose(low == low, 0.0, NaN)
  after <- .derive_choose(high == high, 0.0, NaN)
  before <- .derive_patched(before, middle != low, .derive_outward_of_moment_integrand, middle,
    low, high - middle, width, reach, size, slack, FALSE, p1, p2, p3)
  after <- .derive_patched(after, middle != high, .derive_outward_of_moment_integrand, middle,
    high, middle - low, width, reach, size, slack, TRUE, p1, p2, p3)
  after - before
}

.derive_integrated_moment <- function(a, b, odds, r) {
  # For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
  .derive_integral_of_moment_integrand(log(b * odds), Inf, 0.0, 1.0, 4.0, 0.0, 1000.0, a, b, r)
}

.derive_beta_moment <- function(a, b, odds, r) {
  # E[G^-r 1(G > b odds)].
  moment <- Inf
  moment <- .derive_patched(moment, (a > r) & (b > -r), .derive_shifted_tail, a, b, odds, r)
  moment <- .derive_patched(moment, (a - r < 0.01) & (b > -r) & (odds > 0.0) & (odds < Inf),
    .derive_integrated_moment, a, b, odds, r)
  .derive_choose(odds == Inf, 0.0, moment)
}

.derive_recurred_above <- function(a, b, odds, mean, start, r, peak) {
  last <- .derive_last_index(max(peak))
  y <- 1.0 / (1.0 + 1.0 / odds)
  j <- start
  rise <- .derive_choose(odds > 0.0, exp(.derive_log_beta_density(a + j, b, odds) -
    r * log(b * odds)) / (a + j), 0.0)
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
  # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
  stride <- .derive_choose(peak > 45.0, (2.0^floor(log(0.5 * sqrt(peak)) / log(2.0))), 1.0)
  first <- stride * floor(pmax.int(peak - 9.0 * sqrt(peak), 0.0) / stride)
  count <- max(floor((.derive_last_index(peak) - first) / stride) + 2.0)
  total <- .derive_summed(count, .derive_above_term, first + start, stride, a, b, odds, mean, r)
  stride * total
}

.derive_sampled_of_above_term <- function(peak, a, b, odds, mean, start, r) {
  # A sum whose largest term underflows is 0.
  total <- .derive_above_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r)
  total <- .derive_patched(total, total > 0.0, .derive_strided_of_above_term, peak, a, b, odds,
    mean, start, r)
  total
}

.derive_mixed_above <- function(a, b, odds, mean, start, r) {
  # The mixture of E[G^-r 1(G > b odds)].
  peak <- pmax.int(mean + pmax.int(-r, 0.0), .derive_balance(a, b, odds, mean))
  total <- NaN
  total <- .derive_patched(total, peak <= 650.0, .derive_recurred_above, a, b, odds, mean, start,
    r, peak)
  total <- .derive_patched(total, is.na(total), .derive_sampled_of_above_term, peak, a, b, odds,
    mean, start, r)
  total
}

.derive_ncf_tail <- function(x, df1, df2, nc, upper) {
  # P(F <= x), or P(F > x).
  df2 <- .derive_choose(df2 == df2, pmin.int(df2, 1.461501637330903e+48), NaN)
  valid <- .derive_is_f_law(x, df1, df2, nc)
  odds <- x * df1 / df2
  mean <- 0.5 * pmin.int(nc, 1e+28)
  below <- .derive_choose(x > 0.0, 1.0, 0.0)
  below <- .derive_patched(below, valid & (x > 0.0) & (x < Inf), .derive_mixed_below, 0.5 * df1,
    0.5 * df2, odds, mean, 0.0)
  tail <- .derive_choose(upper, 1.0 - below, below)
  tail <- .derive_patched(tail, valid & upper & (below > 0.9) & (x < Inf), .derive_mixed_above,
    0.5 * df1, 0.5 * df2, odds, mean, 0.0, 0.0)
  .derive_choose(valid & (tail == tail), pmin.int(tail, 1.0), NaN)
}

.derive_law_error <- function(f, first, second, drifts) {
  # For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df.
  depth <- .derive_choose(f != 0.0, 1.0 + abs(log(abs(f))), 0.0)
  sharpness <- 1.0 / (1.0 / pmin.int(first, 1e+30) + 1.0 / second)
  abs(f) * (16.0 + sqrt(pmin.int(first, 1300.0)) +
    (depth + sqrt(depth * sharpness)) * (1.0 + drifts))
}

.derive_drift <- function(x, dx) {
  # The relative error of an argument.
  .derive_choose((dx > 0.0) & (abs(x) < Inf), dx / abs(x), 0.0)
}

.derive_ncf_error <- function(f, x, df1, df2, nc, dx, d1, d2, dnc) {
  .derive_law_error(f, df1 + nc, df2, pmax.int(pmax.int(.derive_drift(x, dx),
    .derive_drift(nc, dnc)), pmax.int(.derive_drift(df1, d1), .derive_drift(df2, d2))))
}

.derive_widely_of_pretest_f_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_pretest_f_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_pretest_f_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_pretest_f_variance_wide, p1, p2, p3,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_pretest_f_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_pretest_f_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_gamma_ratio <- function(a, d) {
  # Gamma(a + d)/Gamma(a).
  .derive_choose(pmin.int(a, a + d) > 10.0, .derive_gamma_shift(a, d) * (a^d),
    gamma(a + d) / gamma(a))
}

.derive_nearest_pole <- function(x) {
  # The distance to the nearest pole of Gamma.
  .derive_choose(x > 0.0, x, abs(x - floor(x + 0.5)))
}

.derive_log_gamma_slope <- function(x) {
  log(2.0 + abs(x)) + 1.0 / .derive_nearest_pole(x)
}

.derive_gamma_ratio_error <- function(f, a, d, da, dd) {
  # A move in a changes both Gammas, and so only counts through d.
  near <- pmin.int(.derive_nearest_pole(a), .derive_nearest_pole(a + d))
  abs(f) * (16.0 + (1.0 + abs(d)) * (da + abs(a)) / near +
    .derive_log_gamma_slope(a + d) * (dd + abs(d)))
}

.derive_widely_of_stein_s_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_stein_s_variance_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_stein_s_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_stein_s_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_stein_s_estimator_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_stein_s_estimator_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_slight_bend <- function(v) {
  # exp(2 v) - 1 - 2 v, where a large df would magnify its rounding.
  .derive_choose(abs(v) > 0.001, expm1(2.0 * v) - 2.0 * v,
    v * v * (2.0 + v * (4.0 / 3.0 + v * (2.0 / 3.0 + v * 4.0 / 15.0))))
}

.derive_tail_given_s <- function(s, t) {
  .derive_normal_tail(t, .derive_normal_density(t))
}

.derive_s_term_of_tail_given_s <- function(k, centre, width, x, df, nc) {
  t <- 0.2 * k + (-8.1)
  foot <- exp(-t - 2.5) / pmin.int(df, 1.0)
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
  peak <- .derive_choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve),
    2.0 * power / (root - x * nc))
  width <- pmin.int(1.0 / sqrt(power + curve * peak * peak), 0.7)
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
  0.5 * (.derive_mixed_above(0.5, b, odds, mean, 0.0, 0.0) +
    .derive_mixed_above(0.5, b, odds, mean, 0.5, 0.0))
}

.derive_same_side_tail <- function(x, df, nc, upper) {
  # For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
  odds <- x * x / df
  mean <- 0.5 * pmin.int(nc * nc, 1e+28)
  b <- 0.5 * df
  below <- .derive_normal_cdf(-nc) + 0.5 * (.derive_mixed_below(0.5, b, odds, mean, 0.0) +
    .derive_mixed_below(0.5, b, odds, mean, 0.5))
  tail <- .derive_choose(upper, 1.0 - below, below)
  tail <- .derive_patched(tail, upper & (below > 0.9), .derive_same_side_above, b, odds, mean)
  tail
}

.derive_nct_tail <- function(x, df, nc, upper) {
  # P(T <= x), or P(T > x).
  df <- .derive_choose(df == df, pmin.int(df, 1.461501637330903e+48), NaN)
  size <- .derive_choose(abs(x) < 1e-100, 0.0, abs(x))
  valid <- .derive_is_f_law(size * size, 1.0, df, nc * nc) &
    ((size < 1e+150) | (size == Inf) | (df > 2.0))
  shift <- .derive_choose(x < 0.0, -nc, nc)
  outer <- upper != (x < 0.0)
  far <- 0.0
  far <- .derive_patched(far, valid & (shift < 0.0) & (shift > -40.0) & (size < 1e+150),
    .derive_over_s_of_tail_given_s, size, df, shift, 0.0)
  tail <- .derive_choose(outer, far, 1.0 - far)
  tail <- .derive_patched(tail, valid & (shift >= 0.0) & (size * size < Inf),
    .derive_same_side_tail, size, df, shift, outer)
  .derive_choose(valid, tail, NaN)
}

.derive_nct_error <- function(f, x, df, nc, dx, ddf, dnc) {
  .derive_law_error(f, 1.0 + nc * nc, df, pmax.int(pmax.int(.derive_drift(x, dx),
    .derive_drift(nc, dnc)), .derive_drift(df, ddf)))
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
  # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
  stride <- .derive_choose(peak > 45.0, (2.0^floor(log(0.5 * sqrt(peak)) / log(2.0))), 1.0)
  first <- stride * floor(pmax.int(peak - 9.0 * sqrt(peak), 0.0) / stride)
  count <- max(floor((.derive_last_index(peak) - first) / stride) + 2.0)
  total <- .derive_summed(count, .derive_density_term, first + start, stride, a, b, odds, mean, r)
  stride * total
}

.derive_sampled_of_density_term <- function(peak, a, b, odds, mean, start, r) {
  # A sum whose largest term underflows is 0.
  total <- .derive_density_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r)
  total <- .derive_patched(total, total > 0.0, .derive_strided_of_density_term, peak, a, b, odds,
    mean, start, r)
  total
}

.derive_mixed_density <- function(a, b, odds, mean, start) {
  # The mixture of the density of log G.
  peak <- .derive_balance(a, b, odds, mean)
  total <- NaN
  total <- .derive_patched(total, pmax.int(peak, mean) <= 650.0, .derive_recurred_density, a, b,
    odds, mean, start, peak)
  total <- .derive_patched(total, is.na(total), .derive_sampled_of_density_term, peak, a, b, odds,
    mean, start, 0.0)
  total
}

.derive_same_side_density <- function(x, df, mean) {
  odds <- x * x / df
  (.derive_mixed_density(0.5, 0.5 * df, odds, mean, 0.0) +
    .derive_mixed_density(0.5, 0.5 * df, odds, mean, 0.5)) / x
}

.derive_density_given_s <- function(s, t) {
  s * .derive_normal_density(t)
}

.derive_s_term_of_density_given_s <- function(k, centre, width, x, df, nc) {
  t <- 0.2 * k + (-8.1)
  foot <- exp(-t - 2.5) / pmin.int(df, 1.0)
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
  peak <- .derive_choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve),
    2.0 * power / (root - x * nc))
  width <- pmin.int(1.0 / sqrt(power + curve * peak * peak), 0.7)
  centre <- log(peak)
  total <- .derive_summed(84.0, .derive_s_term_of_density_given_s, centre, width, x, df, nc)
  0.2 * width * total * sqrt(df / 3.141592653589793) * exp(-.derive_stirling_error(0.5 * df))
}

.derive_nct_density <- function(x, df, nc) {
  # The density of T.
  density <- .derive_choose((df > 0.0) & (x == x) & (nc == nc), 0.0, NaN)
  finite <- (df > 0.0) & (abs(x) < Inf) & (abs(nc) < 1e+100)
  mixed <- (x * nc > 0.0) & (abs(x) > 1e-100) & (abs(nc) < 30.0)
  density <- .derive_patched(density, finite & mixed, .derive_same_side_density, abs(x),
    pmin.int(df, 1.461501637330903e+48), 0.5 * nc * nc)
  density <- .derive_patched(density, finite & (!.derive_holds(mixed)),
    .derive_over_s_of_density_given_s, x, pmin.int(df, 1.461501637330903e+48), nc, 1.0)
  density
}

.derive_widely_of_lasso_s_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_lasso_s_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_lasso_s_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_lasso_s_variance_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_lasso_s_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_lasso_s_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_lasso_s_estimator_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_lasso_s_estimator_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_elastic_net_s_bias_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_elastic_net_s_bias_wide, p1, p2, p3, p4,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_elastic_net_s_variance_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_elastic_net_s_variance_wide, p1, p2, p3,
      p4, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_elastic_net_s_mse_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_elastic_net_s_mse_wide, p1, p2, p3, p4,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_elastic_net_s_estimator_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_elastic_net_s_estimator_wide, p1, p2, p3,
      p4, first)
    first <- 2.0 * first
  }
  value
}

.derive_ncf_scaled_moment <- function(x, r, df1, df2, nc) {
  # (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
  df2 <- .derive_choose(df2 == df2, pmin.int(df2, 1.461501637330903e+48), NaN)
  valid <- .derive_is_f_law(x, df1, df2, nc) & (abs(r) < Inf) & ((df1 > 2.0 * r) | (x > 0.0)) &
    (df2 > (-2.0) * r)
  mean <- 0.5 * pmin.int(nc, 1e+28)
  mixed <- 0.0
  mixed <- .derive_patched(mixed, valid & (x < Inf), .derive_mixed_above, 0.5 * df1, 0.5 * df2,
    pmax.int(x, 0.0) * df1 / df2, mean, 0.0, r)
  .derive_choose(valid, mixed * ((0.5 * df1 + mean)^r), NaN)
}

.derive_ncf_scaled_moment_error <- function(f, x, r, df1, df2, nc, dx, dr, d1, d2, dnc) {
  # Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut.
  inside <- 4.0 * x * df1 < nc
  size <- .derive_ncf_error(f, x, df1, df2, .derive_choose(inside, pmin.int(nc, 1300.0), nc), dx,
    d1, d2, 0.0)
  cut <- .derive_choose((nc > 1e+28) & (nc < Inf), (1.0 + r * r) * (10.0 + df1) / (1e+28 * 1e-15),
    0.0)
  size + abs(f) * (abs(r) * .derive_drift(nc, dnc) + dr * log(2.0 + df1) + cut)
}

.derive_widely_of_james_stein_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_bias_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_james_stein_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_variance_wide, p1, p2, p3,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_james_stein_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_james_stein_estimator_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_estimator_wide, p1, p2, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_bias_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_bias_wide, p1, p2, p3,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_variance_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_variance_wide, p1, p2, p3,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_mse_wide <- function(first, most, p1, p2, p3) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_mse_wide, p1, p2, p3, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_estimator_wide <- function(first, most, p1, p2) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_estimator_wide, p1, p2,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_james_stein_s_bias_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_s_bias_wide, p1, p2, p3, p4,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_james_stein_s_variance_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_s_variance_wide, p1, p2, p3,
      p4, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_james_stein_s_mse_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_s_mse_wide, p1, p2, p3, p4,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_james_stein_s_estimator_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_james_stein_s_estimator_wide, p1, p2, p3,
      p4, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_s_bias_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_s_bias_wide, p1, p2, p3,
      p4, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_s_variance_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_s_variance_wide, p1, p2,
      p3, p4, first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_s_mse_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_s_mse_wide, p1, p2, p3, p4,
      first)
    first <- 2.0 * first
  }
  value
}

.derive_widely_of_positive_part_s_estimator_wide <- function(first, most, p1, p2, p3, p4) {
  # The value from twice the bits each time, until the function trusts it.
  value <- NaN
  while (any(is.na(value), na.rm = TRUE) & (first <= most)) {
    value <- .derive_patched(value, is.na(value), .derive_positive_part_s_estimator_wide, p1, p2,
      p3, p4, first)
    first <- 2.0 * first
  }
  value
}

.derive_pretest_bias_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_1,
    .derive_negated(Delta_wide)), number_1)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  number_2 <- .derive_wide(1.0, bits)
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  sum_1 <- .derive_minus(.derive_negated(number_2),
    .derive_times(.derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1), Delta_wide))
  size_3 <- .derive_plus(number_2, .derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_1,
    size_1, bits), Delta_abs))
  size_4 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_3, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_2 <- .derive_wide_mills_ratio(abs_2, bits)
  sum_2 <- .derive_plus(number_2, .derive_times(.derive_wide_choose(holds_2,
    .derive_negated(ratio_2), ratio_2), Delta_wide))
  size_5 <- .derive_plus(number_2, .derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_2,
    size_1, bits), Delta_abs))
  size_6 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_5, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_1, bits)),
    .derive_wide_damped(density_2, sum_2, bits))
  size <- .derive_plus(.derive_plus(.derive_wide_abs(piece_1, bits),
    .derive_plus(size_4, .derive_wide_damped(density_1, size_3, bits))),
    .derive_plus(size_6, .derive_wide_damped(density_2, size_5, bits)))
  size_7 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_7, size, 1152.0, negligible, bits))
}

.derive_pretest_variance_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  size_3 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  number_1 <- .derive_wide(1.0, bits)
  number_2 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_2, bits) > 0.0
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  size_4 <- .derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  sum_1 <- .derive_minus(.derive_negated(number_1), .derive_times(piece_1, Delta_wide))
  size_5 <- .derive_plus(number_1, .derive_times(size_4, Delta_abs))
  term_1 <- .derive_wide_damped(density_1, sum_1, bits)
  size_6 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_5, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_5, bits))
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_7 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_2, size_1),
    .derive_wide(1.0, bits)), bits)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_2, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_2, bits)
  size_8 <- .derive_wide_mills_ratio_error(ratio_2, abs_2, size_1, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  sum_2 <- .derive_plus(number_1, .derive_times(piece_2, Delta_wide))
  size_9 <- .derive_plus(number_1, .derive_times(size_8, Delta_abs))
  term_2 <- .derive_wide_damped(density_2, sum_2, bits)
  size_10 <- .derive_plus(.derive_wide_damped(size_7,
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_9, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_9, bits))
  sum_3 <- .derive_plus(term_1, term_2)
  size_11 <- .derive_plus(size_6, size_10)
  piece_3 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_2,
    .derive_negated(Delta_wide)), number_2)
  abs_3 <- .derive_wide_abs(piece_3, bits)
  sum_4 <- .derive_plus(.derive_plus(piece_3, term_1), term_2)
  size_12 <- .derive_plus(.derive_plus(abs_3, size_6), size_10)
  size_13 <- .derive_plus(.derive_wide_damped(size_11,
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_12, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(.derive_wide_abs(sum_3, bits), size_12, bits))
  piece_4 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_1, number_2),
    number_1)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_5 <- .derive_minus(Delta_squared, number_1)
  size_14 <- .derive_plus(Delta_squared, number_1)
  size_15 <- .derive_plus(.derive_wide_abs(sum_5, bits),
    .derive_times(size_14, .derive_wide_unit(bits)))
  sum_6 <- .derive_plus(Delta_plus_lam, .derive_times(piece_1, sum_5))
  size_16 <- .derive_plus(size_1, .derive_plus(.derive_times(size_4, size_15),
    .derive_times(.derive_wide_abs(piece_1, bits), size_14)))
  size_17 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_16, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_16, bits))
  sum_7 <- .derive_minus(.derive_negated(Delta_minus_lam), .derive_times(piece_2, sum_5))
  size_18 <- .derive_plus(size_1, .derive_plus(.derive_times(size_8, size_15),
    .derive_times(.derive_wide_abs(piece_2, bits), size_14)))
  size_19 <- .derive_plus(.derive_wide_damped(size_7,
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_18, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_18, bits))
  sum_8 <- .derive_minus(.derive_plus(.derive_plus(piece_4,
    .derive_wide_damped(density_1, sum_6, bits)), .derive_wide_damped(density_2, sum_7, bits)),
    .derive_wide_damped(sum_3, sum_4, bits))
  value <- .derive_minus(sum_8, .derive_wide_damped(sum_3, piece_3, bits))
  size <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_wide_abs(piece_4, bits),
    size_17), size_19), size_13), .derive_wide_damped(size_11, abs_3, bits))
  size_20 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_20, size, 1152.0, negligible, bits))
}

.derive_pretest_mse_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_2, Delta_squared),
    number_2)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  sum_1 <- .derive_minus(Delta_squared, number_2)
  size_3 <- .derive_plus(Delta_squared, number_2)
  size_4 <- .derive_plus(.derive_wide_abs(sum_1, bits),
    .derive_times(size_3, .derive_wide_unit(bits)))
  size_5 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_1, size_1,
    bits), size_4), .derive_times(.derive_wide_abs(piece_2, bits), size_3))
  sum_2 <- .derive_plus(Delta_plus_lam, .derive_times(piece_2, sum_1))
  size_6 <- .derive_plus(size_1, size_5)
  size_7 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_6, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_2 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  size_8 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_2, size_1,
    bits), size_4), .derive_times(.derive_wide_abs(piece_3, bits), size_3))
  sum_3 <- .derive_minus(.derive_negated(Delta_minus_lam), .derive_times(piece_3, sum_1))
  size_9 <- .derive_plus(size_1, size_8)
  size_10 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_9, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_2, bits)),
    .derive_wide_damped(density_2, sum_3, bits))
  size <- .derive_plus(.derive_plus(piece_1, .derive_plus(size_7,
    .derive_wide_damped(density_1, size_6, bits))), .derive_plus(size_10,
    .derive_wide_damped(density_2, size_9, bits)))
  size_11 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_11, size, 1152.0, negligible, bits))
}

.derive_stein_variance_wide <- function(Delta, c, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  c_wide <- .derive_wide(c, bits)
  number_1 <- .derive_wide(1.0, bits)
  number_2 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(Delta_wide, number_2, bits) > 0.0
  density_1 <- .derive_wide_normal_density(Delta_wide, bits)
  size_1 <- .derive_plus(.derive_times(Delta_wide, Delta_wide), .derive_wide(1.0, bits))
  tail_1 <- .derive_wide_normal_tail(Delta_wide, density_1, bits)
  size_2 <- .derive_wide_damped(tail_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1)
  piece_2 <- .derive_wide_choose(holds_1, number_1, number_2)
  sum_1 <- .derive_plus(piece_2, piece_1)
  abs_1 <- .derive_wide_abs(piece_2, bits)
  size_3 <- .derive_plus(abs_1, size_2)
  size_4 <- .derive_plus(.derive_wide_damped(size_2,
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_3, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(.derive_wide_abs(piece_1, bits), size_3, bits))
  c_squared <- .derive_times(c_wide, c_wide)
  term_1 <- .derive_times(.derive_wide(-4.0, bits), c_squared)
  number_3 <- .derive_wide(4.0, bits)
  term_2 <- .derive_times(number_3, c_wide)
  ratio_1 <- .derive_wide_mills_ratio(.derive_wide_abs(Delta_wide, bits), bits)
  term_3 <- .derive_times(.derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1),
    .derive_times(number_3, c_squared))
  sum_2 <- .derive_minus(term_3, term_2)
  size_5 <- .derive_plus(.derive_wide_abs(term_3, bits), term_2)
  size_6 <- .derive_plus(.derive_wide_damped(.derive_wide_damped(density_1, size_1, bits),
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_5, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_5, bits))
  value <- .derive_plus(.derive_plus(number_1, .derive_wide_damped(density_1, sum_2, bits)),
    .derive_wide_damped(.derive_plus(.derive_wide_damped(piece_1, sum_1, bits),
    .derive_wide_damped(piece_1, piece_2, bits)), term_1, bits))
  size <- .derive_plus(.derive_plus(number_1, size_6),
    .derive_wide_damped(.derive_plus(size_4, .derive_wide_damped(size_2, abs_1, bits)),
    .derive_wide_abs(term_1, bits), bits))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_stein_mse_wide <- function(Delta, c, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  c_wide <- .derive_wide(c, bits)
  density_1 <- .derive_wide_normal_density(Delta_wide, bits)
  term_1 <- .derive_times(.derive_wide(-4.0, bits), c_wide)
  size_1 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(Delta_wide, Delta_wide), .derive_wide(1.0, bits)), bits),
    .derive_wide_abs(term_1, bits), bits)
  sum_1 <- .derive_plus(.derive_wide(1.0, bits), .derive_times(c_wide, c_wide))
  value <- .derive_plus(sum_1, .derive_wide_damped(density_1, term_1, bits))
  size <- .derive_plus(sum_1, size_1)
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_stein_estimator_wide <- function(Z, c, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  number_1 <- .derive_wide(0.0, bits)
  Z_abs <- .derive_wide_abs(Z_wide, bits)
  doubt_1 <- .derive_wide_gap(.derive_wide_abs(.derive_minus(Z_wide, number_1), bits),
    .derive_times(.derive_plus(Z_abs, number_1), .derive_times(.derive_wide_unit(bits),
    .derive_wide(16.0, bits))), bits) < 0.0
  size_1 <- .derive_wide_choose(doubt_1, number_1, Z_wide)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(size_1, number_1, bits) < 0.0,
    .derive_wide(-1.0, bits), .derive_wide_choose(.derive_wide_gap(size_1, number_1, bits) == 0.0,
    number_1, Z_wide))
  term_1 <- .derive_times(.derive_wide(c, bits), .derive_wide_choose(.derive_wide_gap(size_1,
    number_1, bits) > 0.0, .derive_wide(1.0, bits), piece_1))
  value <- .derive_minus(Z_wide, term_1)
  size <- .derive_plus(Z_abs, .derive_wide_abs(term_1, bits))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_lasso_bias_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, .derive_negated(lam_wide),
    .derive_negated(Delta_wide)), lam_wide)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  number_2 <- .derive_wide(1.0, bits)
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  size_3 <- .derive_times(size_1, .derive_wide_unit(bits))
  size_4 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_1, size_1,
    bits), .derive_plus(abs_1, size_3)), .derive_times(.derive_wide_abs(piece_2, bits), size_1))
  sum_1 <- .derive_minus(.derive_negated(number_2), .derive_times(piece_2, Delta_plus_lam))
  size_5 <- .derive_plus(number_2, size_4)
  size_6 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_5, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_2 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  size_7 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_2, size_1,
    bits), .derive_plus(abs_2, size_3)), .derive_times(.derive_wide_abs(piece_3, bits), size_1))
  sum_2 <- .derive_plus(number_2, .derive_times(piece_3, Delta_minus_lam))
  size_8 <- .derive_plus(number_2, size_7)
  size_9 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_8, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_1, bits)),
    .derive_wide_damped(density_2, sum_2, bits))
  size <- .derive_plus(.derive_plus(.derive_wide_abs(piece_1, bits),
    .derive_plus(size_6, .derive_wide_damped(density_1, size_5, bits))),
    .derive_plus(size_9, .derive_wide_damped(density_2, size_8, bits)))
  size_10 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_10, size, 1152.0, negligible, bits))
}

.derive_lasso_variance_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), lam_wide)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  size_3 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  number_1 <- .derive_wide(1.0, bits)
  number_2 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_2, bits) > 0.0
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  size_4 <- .derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  size_5 <- .derive_times(size_1, .derive_wide_unit(bits))
  abs_2 <- .derive_wide_abs(piece_1, bits)
  sum_1 <- .derive_minus(.derive_negated(number_1), .derive_times(piece_1, Delta_plus_lam))
  size_6 <- .derive_plus(number_1, .derive_plus(.derive_times(size_4, .derive_plus(abs_1, size_5)),
    .derive_times(abs_2, size_1)))
  term_1 <- .derive_wide_damped(density_1, sum_1, bits)
  size_7 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_6, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_6, bits))
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_8 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_3, size_1),
    .derive_wide(1.0, bits)), bits)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_2, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_3, bits)
  size_9 <- .derive_wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  abs_4 <- .derive_wide_abs(piece_2, bits)
  sum_2 <- .derive_plus(number_1, .derive_times(piece_2, Delta_minus_lam))
  size_10 <- .derive_plus(number_1, .derive_plus(.derive_times(size_9,
    .derive_plus(abs_3, size_5)), .derive_times(abs_4, size_1)))
  term_2 <- .derive_wide_damped(density_2, sum_2, bits)
  size_11 <- .derive_plus(.derive_wide_damped(size_8,
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_10, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_10, bits))
  sum_3 <- .derive_plus(term_1, term_2)
  size_12 <- .derive_plus(size_7, size_11)
  piece_3 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, .derive_negated(lam_wide),
    .derive_negated(Delta_wide)), lam_wide)
  abs_5 <- .derive_wide_abs(piece_3, bits)
  sum_4 <- .derive_plus(.derive_plus(piece_3, term_1), term_2)
  size_13 <- .derive_plus(.derive_plus(abs_5, size_7), size_11)
  size_14 <- .derive_plus(.derive_wide_damped(size_12,
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_13, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(.derive_wide_abs(sum_3, bits), size_13, bits))
  piece_4 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_1, number_2),
    number_1)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  sum_5 <- .derive_minus(.derive_minus(Delta_squared, number_1), lam_squared)
  size_15 <- .derive_plus(.derive_plus(Delta_squared, number_1), lam_squared)
  size_16 <- .derive_plus(.derive_wide_abs(sum_5, bits),
    .derive_times(size_15, .derive_wide_unit(bits)))
  sum_6 <- .derive_plus(Delta_minus_lam, .derive_times(piece_1, sum_5))
  size_17 <- .derive_plus(size_1, .derive_plus(.derive_times(size_4, size_16),
    .derive_times(abs_2, size_15)))
  size_18 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_17, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_17, bits))
  sum_7 <- .derive_minus(.derive_negated(Delta_plus_lam), .derive_times(piece_2, sum_5))
  size_19 <- .derive_plus(size_1, .derive_plus(.derive_times(size_9, size_16),
    .derive_times(abs_4, size_15)))
  size_20 <- .derive_plus(.derive_wide_damped(size_8,
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_19, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_19, bits))
  sum_8 <- .derive_minus(.derive_plus(.derive_plus(piece_4,
    .derive_wide_damped(density_1, sum_6, bits)), .derive_wide_damped(density_2, sum_7, bits)),
    .derive_wide_damped(sum_3, sum_4, bits))
  value <- .derive_minus(sum_8, .derive_wide_damped(sum_3, piece_3, bits))
  size <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_wide_abs(piece_4, bits),
    size_18), size_20), size_14), .derive_wide_damped(size_12, abs_5, bits))
  size_21 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_21, size, 1152.0, negligible, bits))
}

.derive_lasso_mse_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  sum_1 <- .derive_plus(number_2, lam_squared)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, sum_1, Delta_squared), sum_1)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  sum_2 <- .derive_minus(.derive_minus(Delta_squared, number_2), lam_squared)
  size_3 <- .derive_plus(.derive_plus(Delta_squared, number_2), lam_squared)
  size_4 <- .derive_plus(.derive_wide_abs(sum_2, bits),
    .derive_times(size_3, .derive_wide_unit(bits)))
  size_5 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_1, size_1,
    bits), size_4), .derive_times(.derive_wide_abs(piece_2, bits), size_3))
  sum_3 <- .derive_plus(Delta_minus_lam, .derive_times(piece_2, sum_2))
  size_6 <- .derive_plus(size_1, size_5)
  size_7 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_6, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_2 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  size_8 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_2, size_1,
    bits), size_4), .derive_times(.derive_wide_abs(piece_3, bits), size_3))
  sum_4 <- .derive_minus(.derive_negated(Delta_plus_lam), .derive_times(piece_3, sum_2))
  size_9 <- .derive_plus(size_1, size_8)
  size_10 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_9, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_3, bits)),
    .derive_wide_damped(density_2, sum_4, bits))
  size <- .derive_plus(.derive_plus(piece_1, .derive_plus(size_7,
    .derive_wide_damped(density_1, size_6, bits))), .derive_plus(size_10,
    .derive_wide_damped(density_2, size_9, bits)))
  size_11 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_11, size, 1152.0, negligible, bits))
}

.derive_elastic_net_bias_wide <- function(Delta, k, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(k, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  k_wide <- .derive_wide(k, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_plus(number_2, k_wide)
  ratio_1 <- .derive_wide_divide(lam_wide, sum_1, bits)
  term_1 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(k_wide, sum_1, bits)),
    Delta_wide, bits)
  size_2 <- .derive_plus(.derive_wide_abs(term_1, bits), ratio_1)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_minus(term_1, ratio_1), .derive_negated(Delta_wide)), .derive_plus(ratio_1, term_1))
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_3 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  ratio_2 <- .derive_wide_divide(number_2, sum_1, bits)
  ratio_3 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_3), ratio_3)
  ratio_4 <- .derive_wide_divide(Delta_plus_lam, sum_1, bits)
  size_4 <- .derive_times(size_1, .derive_wide_divide(.derive_wide(1.0, bits), sum_1, bits))
  size_5 <- .derive_times(size_4, .derive_wide_unit(bits))
  size_6 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_3, abs_1, size_1,
    bits), .derive_plus(.derive_wide_abs(ratio_4, bits), size_5)),
    .derive_times(.derive_wide_abs(piece_2, bits), size_4))
  sum_2 <- .derive_minus(.derive_negated(ratio_2), .derive_times(piece_2, ratio_4))
  size_7 <- .derive_plus(ratio_2, size_6)
  size_8 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_7, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_5 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_5), ratio_5)
  ratio_6 <- .derive_wide_divide(Delta_minus_lam, sum_1, bits)
  size_9 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_5, abs_2, size_1,
    bits), .derive_plus(.derive_wide_abs(ratio_6, bits), size_5)),
    .derive_times(.derive_wide_abs(piece_3, bits), size_4))
  sum_3 <- .derive_plus(ratio_2, .derive_times(piece_3, ratio_6))
  size_10 <- .derive_plus(ratio_2, size_9)
  size_11 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_10, .derive_wide_unit(bits))),
    bits)
  size_12 <- .derive_plus(.derive_wide_choose(holds_1,
    .derive_wide_choose(holds_2, size_2, Delta_abs), size_2),
    .derive_plus(size_8, .derive_wide_damped(density_1, size_7, bits)))
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_2, bits)),
    .derive_wide_damped(density_2, sum_3, bits))
  size <- .derive_plus(size_12, .derive_plus(size_11,
    .derive_wide_damped(density_2, size_10, bits)))
  size_13 <- .derive_wide_choose((.derive_wide_gap(size_3,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_3, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_13, size, 1152.0, negligible, bits))
}

.derive_elastic_net_variance_wide <- function(Delta, k, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(k, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  k_wide <- .derive_wide(k, bits)
  lam_wide <- .derive_wide(lam, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  size_3 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  number_1 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_plus(number_1, k_wide)
  ratio_1 <- .derive_wide_divide(number_1, sum_1, bits)
  number_2 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_2, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_1, bits)
  size_4 <- .derive_wide_mills_ratio_error(ratio_2, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_2), ratio_2)
  ratio_3 <- .derive_wide_divide(Delta_plus_lam, sum_1, bits)
  size_5 <- .derive_times(size_1, .derive_wide_divide(.derive_wide(1.0, bits), sum_1, bits))
  size_6 <- .derive_times(size_5, .derive_wide_unit(bits))
  abs_2 <- .derive_wide_abs(piece_1, bits)
  sum_2 <- .derive_minus(.derive_negated(ratio_1), .derive_times(piece_1, ratio_3))
  size_7 <- .derive_plus(ratio_1, .derive_plus(.derive_times(size_4,
    .derive_plus(.derive_wide_abs(ratio_3, bits), size_6)), .derive_times(abs_2, size_5)))
  term_1 <- .derive_wide_damped(density_1, sum_2, bits)
  size_8 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_7, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_7, bits))
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_9 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_3, size_1),
    .derive_wide(1.0, bits)), bits)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_2, bits) > 0.0
  ratio_4 <- .derive_wide_mills_ratio(abs_3, bits)
  size_10 <- .derive_wide_mills_ratio_error(ratio_4, abs_3, size_1, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_4), ratio_4)
  ratio_5 <- .derive_wide_divide(Delta_minus_lam, sum_1, bits)
  abs_4 <- .derive_wide_abs(piece_2, bits)
  sum_3 <- .derive_plus(ratio_1, .derive_times(piece_2, ratio_5))
  size_11 <- .derive_plus(ratio_1, .derive_plus(.derive_times(size_10,
    .derive_plus(.derive_wide_abs(ratio_5, bits), size_6)), .derive_times(abs_4, size_5)))
  term_2 <- .derive_wide_damped(density_2, sum_3, bits)
  size_12 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_11, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_11, bits))
  sum_4 <- .derive_plus(term_1, term_2)
  size_13 <- .derive_plus(size_8, size_12)
  ratio_6 <- .derive_wide_divide(lam_wide, sum_1, bits)
  term_3 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(k_wide, sum_1, bits)),
    Delta_wide, bits)
  size_14 <- .derive_plus(.derive_wide_abs(term_3, bits), ratio_6)
  piece_3 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_minus(term_3, ratio_6), .derive_negated(Delta_wide)), .derive_plus(ratio_6, term_3))
  size_15 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, size_14, Delta_abs), size_14)
  sum_5 <- .derive_plus(.derive_plus(piece_3, term_1), term_2)
  size_16 <- .derive_plus(.derive_plus(size_15, size_8), size_12)
  abs_5 <- .derive_wide_abs(sum_4, bits)
  size_17 <- .derive_plus(.derive_wide_damped(size_13,
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_16, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_5, size_16, bits))
  size_18 <- .derive_plus(.derive_wide_damped(size_13,
    .derive_plus(.derive_wide_abs(piece_3, bits), .derive_times(size_15, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_5, size_15, bits))
  term_4 <- .derive_times(sum_1, sum_1)
  ratio_7 <- .derive_wide_divide(number_1, term_4, bits)
  piece_4 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, ratio_7, number_2), ratio_7)
  number_3 <- .derive_wide(2.0, bits)
  term_5 <- .derive_times(.derive_times(number_3, Delta_wide), k_wide)
  size_19 <- .derive_wide_divide(.derive_wide(1.0, bits), term_4, bits)
  size_20 <- .derive_times(.derive_plus(.derive_plus(Delta_abs, .derive_wide_abs(term_5, bits)),
    lam_wide), size_19)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  term_6 <- .derive_negated(number_1)
  term_7 <- .derive_times(.derive_times(Delta_wide, Delta_wide),
    .derive_minus(term_6, .derive_times(number_3, k_wide)))
  term_8 <- .derive_times(term_5, lam_wide)
  sum_6 <- .derive_plus(number_1, lam_squared)
  abs_6 <- .derive_wide_abs(term_7, bits)
  abs_7 <- .derive_wide_abs(term_8, bits)
  ratio_8 <- .derive_wide_divide(.derive_minus(.derive_plus(sum_6, term_7), term_8), term_4, bits)
  size_21 <- .derive_times(.derive_plus(.derive_plus(sum_6, abs_6), abs_7), size_19)
  sum_7 <- .derive_minus(.derive_wide_divide(.derive_minus(.derive_plus(Delta_wide, term_5),
    lam_wide), term_4, bits), .derive_times(piece_1, ratio_8))
  size_22 <- .derive_plus(size_20, .derive_plus(.derive_times(size_4,
    .derive_plus(.derive_wide_abs(ratio_8, bits), .derive_times(size_21,
    .derive_wide_unit(bits)))), .derive_times(abs_2, size_21)))
  size_23 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_22, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_22, bits))
  sum_8 <- .derive_minus(term_6, lam_squared)
  ratio_9 <- .derive_wide_divide(.derive_minus(.derive_minus(sum_8, term_7), term_8), term_4, bits)
  size_24 <- .derive_times(.derive_plus(.derive_plus(.derive_wide_abs(sum_8, bits), abs_6), abs_7),
    size_19)
  sum_9 <- .derive_minus(.derive_negated(.derive_wide_divide(.derive_plus(Delta_plus_lam, term_5),
    term_4, bits)), .derive_times(piece_2, ratio_9))
  size_25 <- .derive_plus(size_20, .derive_plus(.derive_times(size_10,
    .derive_plus(.derive_wide_abs(ratio_9, bits), .derive_times(size_24,
    .derive_wide_unit(bits)))), .derive_times(abs_4, size_24)))
  size_26 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_9, bits), .derive_times(size_25, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_25, bits))
  sum_10 <- .derive_minus(.derive_plus(.derive_plus(piece_4,
    .derive_wide_damped(density_1, sum_7, bits)), .derive_wide_damped(density_2, sum_9, bits)),
    .derive_wide_damped(sum_4, sum_5, bits))
  value <- .derive_minus(sum_10, .derive_wide_damped(sum_4, piece_3, bits))
  size <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_wide_abs(piece_4, bits),
    size_23), size_26), size_17), size_18)
  size_27 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_27, size, 1152.0, negligible, bits))
}

.derive_elastic_net_mse_wide <- function(Delta, k, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(k, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  k_wide <- .derive_wide(k, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_plus(number_2, k_wide)
  term_1 <- .derive_times(sum_1, sum_1)
  ratio_1 <- .derive_wide_divide(number_2, term_1, bits)
  term_2 <- .derive_wide_damped(k_wide, Delta_wide, bits)
  sum_2 <- .derive_plus(lam_wide, term_2)
  size_2 <- .derive_plus(lam_wide, .derive_wide_abs(term_2, bits))
  size_3 <- .derive_times(size_2, .derive_wide_unit(bits))
  size_4 <- .derive_times(size_2, .derive_plus(.derive_wide_abs(sum_2, bits), size_3))
  size_5 <- .derive_wide_divide(.derive_wide(1.0, bits), term_1, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_3 <- .derive_minus(term_2, lam_wide)
  size_6 <- .derive_times(size_2, .derive_plus(.derive_wide_abs(sum_3, bits), size_3))
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_plus(ratio_1, .derive_wide_divide(.derive_times(sum_2, sum_2), term_1, bits)),
    Delta_squared), .derive_plus(ratio_1, .derive_wide_divide(.derive_times(sum_3, sum_3), term_1,
    bits)))
  size_7 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_plus(ratio_1, .derive_times(.derive_plus(size_4, size_4), size_5)), Delta_squared),
    .derive_plus(ratio_1, .derive_times(.derive_plus(size_6, size_6), size_5)))
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_8 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  number_3 <- .derive_wide(2.0, bits)
  term_3 <- .derive_times(.derive_times(number_3, Delta_wide), k_wide)
  size_9 <- .derive_times(.derive_plus(.derive_plus(Delta_abs, .derive_wide_abs(term_3, bits)),
    lam_wide), size_5)
  ratio_2 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_2), ratio_2)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  term_4 <- .derive_negated(number_2)
  term_5 <- .derive_times(Delta_squared, .derive_minus(term_4, .derive_times(number_3, k_wide)))
  term_6 <- .derive_times(term_3, lam_wide)
  sum_4 <- .derive_plus(number_2, lam_squared)
  abs_2 <- .derive_wide_abs(term_5, bits)
  abs_3 <- .derive_wide_abs(term_6, bits)
  ratio_3 <- .derive_wide_divide(.derive_minus(.derive_plus(sum_4, term_5), term_6), term_1, bits)
  size_10 <- .derive_times(.derive_plus(.derive_plus(sum_4, abs_2), abs_3), size_5)
  size_11 <- .derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_1, size_1, bits),
    .derive_plus(.derive_wide_abs(ratio_3, bits), .derive_times(size_10, .derive_wide_unit(bits))))
  sum_5 <- .derive_minus(.derive_wide_divide(.derive_minus(.derive_plus(Delta_wide, term_3),
    lam_wide), term_1, bits), .derive_times(piece_2, ratio_3))
  size_12 <- .derive_plus(size_9, .derive_plus(size_11,
    .derive_times(.derive_wide_abs(piece_2, bits), size_10)))
  size_13 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_12, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_4 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_4 <- .derive_wide_mills_ratio(abs_4, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_4), ratio_4)
  sum_6 <- .derive_minus(term_4, lam_squared)
  ratio_5 <- .derive_wide_divide(.derive_minus(.derive_minus(sum_6, term_5), term_6), term_1, bits)
  size_14 <- .derive_times(.derive_plus(.derive_plus(.derive_wide_abs(sum_6, bits), abs_2), abs_3),
    size_5)
  size_15 <- .derive_times(.derive_wide_mills_ratio_error(ratio_4, abs_4, size_1, bits),
    .derive_plus(.derive_wide_abs(ratio_5, bits), .derive_times(size_14, .derive_wide_unit(bits))))
  sum_7 <- .derive_minus(.derive_negated(.derive_wide_divide(.derive_plus(Delta_plus_lam, term_3),
    term_1, bits)), .derive_times(piece_3, ratio_5))
  size_16 <- .derive_plus(size_9, .derive_plus(size_15,
    .derive_times(.derive_wide_abs(piece_3, bits), size_14)))
  size_17 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_4, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_16, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_5, bits)),
    .derive_wide_damped(density_2, sum_7, bits))
  size <- .derive_plus(.derive_plus(size_7, .derive_plus(size_13,
    .derive_wide_damped(density_1, size_12, bits))),
    .derive_plus(size_17, .derive_wide_damped(density_2, size_16, bits)))
  size_18 <- .derive_wide_choose((.derive_wide_gap(size_8,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_8, .derive_plus(abs_4, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_18, size, 1152.0, negligible, bits))
}

.derive_scad_bias_wide <- function(Delta, a, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(a, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  a_wide <- .derive_wide(a, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  a_times_lam <- .derive_times(a_wide, lam_wide)
  sum_1 <- .derive_plus(Delta_wide, a_times_lam)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, a_times_lam)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  number_2 <- .derive_wide(2.0, bits)
  term_1 <- .derive_times(number_2, lam_wide)
  sum_2 <- .derive_plus(Delta_wide, term_1)
  size_2 <- .derive_plus(Delta_abs, term_1)
  holds_2 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_3 <- .derive_plus(Delta_abs, lam_wide)
  holds_3 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_4 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  sum_3 <- .derive_minus(Delta_wide, term_1)
  holds_5 <- .derive_wide_gap(sum_3, number_1, bits) > 0.0
  sum_4 <- .derive_minus(Delta_wide, a_times_lam)
  holds_6 <- .derive_wide_gap(sum_4, number_1, bits) > 0.0
  sum_5 <- .derive_minus(a_wide, number_2)
  size_4 <- .derive_plus(a_wide, number_2)
  ratio_1 <- .derive_wide_divide(Delta_wide, sum_5, bits)
  abs_1 <- .derive_wide_abs(sum_5, bits)
  size_5 <- .derive_wide_divide(.derive_wide(1.0, bits), abs_1, bits)
  ratio_2 <- .derive_wide_divide(a_times_lam, sum_5, bits)
  size_6 <- .derive_plus(.derive_times(.derive_plus(Delta_abs,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits), size_4, bits)), size_5),
    .derive_times(.derive_plus(a_times_lam, .derive_wide_damped(.derive_wide_abs(ratio_2, bits),
    size_4, bits)), size_5))
  abs_2 <- .derive_wide_abs(number_1, bits)
  piece_1 <- .derive_wide_choose(holds_5, .derive_wide_choose(holds_6, number_1,
    .derive_minus(ratio_1, ratio_2)), .derive_negated(lam_wide))
  size_7 <- .derive_wide_choose(holds_4, .derive_wide_choose(holds_5,
    .derive_wide_choose(holds_6, abs_2, size_6), lam_wide), Delta_abs)
  piece_2 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_4, piece_1, .derive_negated(Delta_wide)), lam_wide),
    .derive_plus(ratio_1, ratio_2))
  size_8 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_wide_choose(holds_3, size_7, lam_wide), size_6), abs_2)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_9 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_10 <- .derive_times(size_3, size_9)
  number_3 <- .derive_wide(1.0, bits)
  ratio_3 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(ratio_3), ratio_3)
  size_11 <- .derive_times(size_3, .derive_wide_unit(bits))
  size_12 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_3, abs_3, size_3,
    bits), .derive_plus(abs_3, size_11)), .derive_times(.derive_wide_abs(piece_3, bits), size_3))
  sum_6 <- .derive_minus(.derive_negated(number_3), .derive_times(piece_3, Delta_plus_lam))
  size_13 <- .derive_plus(number_3, size_12)
  size_14 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_3, size_3), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_13, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_4 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_4 <- .derive_wide_mills_ratio(abs_4, bits)
  piece_4 <- .derive_wide_choose(holds_4, .derive_negated(ratio_4), ratio_4)
  size_15 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_4, abs_4, size_3,
    bits), .derive_plus(abs_4, size_11)), .derive_times(.derive_wide_abs(piece_4, bits), size_3))
  sum_7 <- .derive_plus(number_3, .derive_times(piece_4, Delta_minus_lam))
  size_16 <- .derive_plus(number_3, size_15)
  size_17 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_4, size_3), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_16, .derive_wide_unit(bits))),
    bits)
  density_3 <- .derive_wide_normal_density(sum_3, bits)
  abs_5 <- .derive_wide_abs(sum_3, bits)
  size_18 <- .derive_times(size_2, size_9)
  ratio_5 <- .derive_wide_divide(number_3, sum_5, bits)
  size_19 <- .derive_times(.derive_plus(number_3, .derive_wide_damped(.derive_wide_abs(ratio_5,
    bits), size_4, bits)), size_5)
  ratio_6 <- .derive_wide_mills_ratio(abs_5, bits)
  piece_5 <- .derive_wide_choose(holds_5, .derive_negated(ratio_6), ratio_6)
  ratio_7 <- .derive_wide_divide(sum_3, sum_5, bits)
  abs_6 <- .derive_wide_abs(ratio_7, bits)
  size_20 <- .derive_times(.derive_plus(size_2, .derive_wide_damped(abs_6, size_4, bits)), size_5)
  size_21 <- .derive_times(.derive_wide_mills_ratio_error(ratio_6, abs_5, size_2, bits),
    .derive_plus(abs_6, .derive_times(size_20, .derive_wide_unit(bits))))
  sum_8 <- .derive_plus(ratio_5, .derive_times(piece_5, ratio_7))
  size_22 <- .derive_plus(size_19, .derive_plus(size_21,
    .derive_times(.derive_wide_abs(piece_5, bits), size_20)))
  size_23 <- .derive_wide_damped(.derive_wide_damped(density_3,
    .derive_plus(.derive_times(abs_5, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_8, bits), .derive_times(size_22, .derive_wide_unit(bits))),
    bits)
  density_4 <- .derive_wide_normal_density(sum_2, bits)
  abs_7 <- .derive_wide_abs(sum_2, bits)
  ratio_8 <- .derive_wide_mills_ratio(abs_7, bits)
  piece_6 <- .derive_wide_choose(holds_2, .derive_negated(ratio_8), ratio_8)
  ratio_9 <- .derive_wide_divide(sum_2, sum_5, bits)
  abs_8 <- .derive_wide_abs(ratio_9, bits)
  size_24 <- .derive_times(.derive_plus(size_2, .derive_wide_damped(abs_8, size_4, bits)), size_5)
  size_25 <- .derive_times(.derive_wide_mills_ratio_error(ratio_8, abs_7, size_2, bits),
    .derive_plus(abs_8, .derive_times(size_24, .derive_wide_unit(bits))))
  term_2 <- .derive_negated(ratio_5)
  sum_9 <- .derive_minus(term_2, .derive_times(piece_6, ratio_9))
  size_26 <- .derive_plus(size_19, .derive_plus(size_25,
    .derive_times(.derive_wide_abs(piece_6, bits), size_24)))
  size_27 <- .derive_wide_damped(.derive_wide_damped(density_4,
    .derive_plus(.derive_times(abs_7, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_9, bits), .derive_times(size_26, .derive_wide_unit(bits))),
    bits)
  density_5 <- .derive_wide_normal_density(sum_1, bits)
  abs_9 <- .derive_wide_abs(sum_1, bits)
  size_28 <- .derive_times(size_1, size_9)
  ratio_10 <- .derive_wide_mills_ratio(abs_9, bits)
  piece_7 <- .derive_wide_choose(holds_1, .derive_negated(ratio_10), ratio_10)
  ratio_11 <- .derive_wide_divide(sum_1, sum_5, bits)
  abs_10 <- .derive_wide_abs(ratio_11, bits)
  size_29 <- .derive_times(.derive_plus(size_1, .derive_wide_damped(abs_10, size_4, bits)), size_5)
  size_30 <- .derive_times(.derive_wide_mills_ratio_error(ratio_10, abs_9, size_1, bits),
    .derive_plus(abs_10, .derive_times(size_29, .derive_wide_unit(bits))))
  sum_10 <- .derive_plus(ratio_5, .derive_times(piece_7, ratio_11))
  size_31 <- .derive_plus(size_19, .derive_plus(size_30,
    .derive_times(.derive_wide_abs(piece_7, bits), size_29)))
  size_32 <- .derive_wide_damped(.derive_wide_damped(density_5,
    .derive_plus(.derive_times(abs_9, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_10, bits), .derive_times(size_31, .derive_wide_unit(bits))),
    bits)
  density_6 <- .derive_wide_normal_density(sum_4, bits)
  abs_11 <- .derive_wide_abs(sum_4, bits)
  ratio_12 <- .derive_wide_mills_ratio(abs_11, bits)
  piece_8 <- .derive_wide_choose(holds_6, .derive_negated(ratio_12), ratio_12)
  ratio_13 <- .derive_wide_divide(sum_4, sum_5, bits)
  abs_12 <- .derive_wide_abs(ratio_13, bits)
  size_33 <- .derive_times(.derive_plus(size_1, .derive_wide_damped(abs_12, size_4, bits)), size_5)
  size_34 <- .derive_times(.derive_wide_mills_ratio_error(ratio_12, abs_11, size_1, bits),
    .derive_plus(abs_12, .derive_times(size_33, .derive_wide_unit(bits))))
  sum_11 <- .derive_minus(term_2, .derive_times(piece_8, ratio_13))
  size_35 <- .derive_plus(size_19, .derive_plus(size_34,
    .derive_times(.derive_wide_abs(piece_8, bits), size_33)))
  size_36 <- .derive_wide_damped(.derive_wide_damped(density_6,
    .derive_plus(.derive_times(abs_11, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_11, bits), .derive_times(size_35, .derive_wide_unit(bits))),
    bits)
  sum_12 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, piece_2, number_1),
    .derive_wide_damped(density_1, sum_6, bits)), .derive_wide_damped(density_2, sum_7, bits))
  size_37 <- .derive_plus(.derive_plus(size_8, .derive_plus(size_14,
    .derive_wide_damped(density_1, size_13, bits))),
    .derive_plus(size_17, .derive_wide_damped(density_2, size_16, bits)))
  size_38 <- .derive_plus(.derive_plus(size_37, .derive_plus(size_23,
    .derive_wide_damped(density_3, size_22, bits))),
    .derive_plus(size_27, .derive_wide_damped(density_4, size_26, bits)))
  sum_13 <- .derive_plus(.derive_plus(.derive_plus(sum_12,
    .derive_wide_damped(density_3, sum_8, bits)), .derive_wide_damped(density_4, sum_9, bits)),
    .derive_wide_damped(density_5, sum_10, bits))
  value <- .derive_plus(sum_13, .derive_wide_damped(density_6, sum_11, bits))
  size <- .derive_plus(.derive_plus(size_38, .derive_plus(size_32,
    .derive_wide_damped(density_5, size_31, bits))),
    .derive_plus(size_36, .derive_wide_damped(density_6, size_35, bits)))
  doubt_2 <- (.derive_wide_gap(.derive_times(size_4,
    .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))),
    .derive_plus(abs_1, .derive_wide(negligible, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_10, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_10, .derive_plus(abs_4, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_18, .derive_plus(abs_5, .derive_wide(1.0, bits)),
    bits) > 0.0)
  doubt_4 <- doubt_3 | (.derive_wide_gap(size_18, .derive_plus(abs_7, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_28, .derive_plus(abs_9, .derive_wide(1.0, bits)),
    bits) > 0.0)
  size_39 <- .derive_wide_settled(.derive_wide_choose(doubt_4 |
    (.derive_wide_gap(size_28, .derive_plus(abs_11, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_39)
}

.derive_scad_variance_wide <- function(Delta, a, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(a, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  a_wide <- .derive_wide(a, bits)
  lam_wide <- .derive_wide(lam, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_3 <- .derive_times(size_1, size_2)
  size_4 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  number_1 <- .derive_wide(1.0, bits)
  number_2 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_2, bits) > 0.0
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  size_5 <- .derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  size_6 <- .derive_times(size_1, .derive_wide_unit(bits))
  abs_2 <- .derive_wide_abs(piece_1, bits)
  sum_1 <- .derive_minus(.derive_negated(number_1), .derive_times(piece_1, Delta_plus_lam))
  size_7 <- .derive_plus(number_1, .derive_plus(.derive_times(size_5, .derive_plus(abs_1, size_6)),
    .derive_times(abs_2, size_1)))
  term_1 <- .derive_wide_damped(density_1, sum_1, bits)
  size_8 <- .derive_plus(.derive_wide_damped(size_4,
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_7, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_7, bits))
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_9 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_3, size_1),
    .derive_wide(1.0, bits)), bits)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_2, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_3, bits)
  size_10 <- .derive_wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  abs_4 <- .derive_wide_abs(piece_2, bits)
  sum_2 <- .derive_plus(number_1, .derive_times(piece_2, Delta_minus_lam))
  size_11 <- .derive_plus(number_1, .derive_plus(.derive_times(size_10,
    .derive_plus(abs_3, size_6)), .derive_times(abs_4, size_1)))
  term_2 <- .derive_wide_damped(density_2, sum_2, bits)
  size_12 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_11, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_11, bits))
  number_3 <- .derive_wide(2.0, bits)
  term_3 <- .derive_times(number_3, lam_wide)
  sum_3 <- .derive_minus(Delta_wide, term_3)
  size_13 <- .derive_plus(Delta_abs, term_3)
  density_3 <- .derive_wide_normal_density(sum_3, bits)
  abs_5 <- .derive_wide_abs(sum_3, bits)
  size_14 <- .derive_times(size_13, size_2)
  size_15 <- .derive_wide_damped(density_3, .derive_plus(.derive_times(abs_5, size_13),
    .derive_wide(1.0, bits)), bits)
  sum_4 <- .derive_minus(a_wide, number_3)
  size_16 <- .derive_plus(a_wide, number_3)
  ratio_3 <- .derive_wide_divide(number_1, sum_4, bits)
  abs_6 <- .derive_wide_abs(sum_4, bits)
  size_17 <- .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))
  size_18 <- .derive_wide_divide(.derive_wide(1.0, bits), abs_6, bits)
  size_19 <- .derive_times(.derive_plus(number_1, .derive_wide_damped(.derive_wide_abs(ratio_3,
    bits), size_16, bits)), size_18)
  holds_3 <- .derive_wide_gap(sum_3, number_2, bits) > 0.0
  ratio_4 <- .derive_wide_mills_ratio(abs_5, bits)
  size_20 <- .derive_wide_mills_ratio_error(ratio_4, abs_5, size_13, bits)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(ratio_4), ratio_4)
  ratio_5 <- .derive_wide_divide(sum_3, sum_4, bits)
  abs_7 <- .derive_wide_abs(ratio_5, bits)
  size_21 <- .derive_times(.derive_plus(size_13, .derive_wide_damped(abs_7, size_16, bits)),
    size_18)
  abs_8 <- .derive_wide_abs(piece_3, bits)
  sum_5 <- .derive_plus(ratio_3, .derive_times(piece_3, ratio_5))
  size_22 <- .derive_plus(size_19, .derive_plus(.derive_times(size_20,
    .derive_plus(abs_7, .derive_times(size_21, .derive_wide_unit(bits)))),
    .derive_times(abs_8, size_21)))
  term_4 <- .derive_wide_damped(density_3, sum_5, bits)
  size_23 <- .derive_plus(.derive_wide_damped(size_15,
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_22, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_3, size_22, bits))
  sum_6 <- .derive_plus(Delta_wide, term_3)
  density_4 <- .derive_wide_normal_density(sum_6, bits)
  abs_9 <- .derive_wide_abs(sum_6, bits)
  size_24 <- .derive_wide_damped(density_4, .derive_plus(.derive_times(abs_9, size_13),
    .derive_wide(1.0, bits)), bits)
  holds_4 <- .derive_wide_gap(sum_6, number_2, bits) > 0.0
  ratio_6 <- .derive_wide_mills_ratio(abs_9, bits)
  size_25 <- .derive_wide_mills_ratio_error(ratio_6, abs_9, size_13, bits)
  piece_4 <- .derive_wide_choose(holds_4, .derive_negated(ratio_6), ratio_6)
  ratio_7 <- .derive_wide_divide(sum_6, sum_4, bits)
  abs_10 <- .derive_wide_abs(ratio_7, bits)
  size_26 <- .derive_times(.derive_plus(size_13, .derive_wide_damped(abs_10, size_16, bits)),
    size_18)
  abs_11 <- .derive_wide_abs(piece_4, bits)
  term_5 <- .derive_negated(ratio_3)
  sum_7 <- .derive_minus(term_5, .derive_times(piece_4, ratio_7))
  size_27 <- .derive_plus(size_19, .derive_plus(.derive_times(size_25,
    .derive_plus(abs_10, .derive_times(size_26, .derive_wide_unit(bits)))),
    .derive_times(abs_11, size_26)))
  term_6 <- .derive_wide_damped(density_4, sum_7, bits)
  size_28 <- .derive_plus(.derive_wide_damped(size_24,
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_27, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_4, size_27, bits))
  a_times_lam <- .derive_times(a_wide, lam_wide)
  sum_8 <- .derive_plus(Delta_wide, a_times_lam)
  size_29 <- .derive_plus(Delta_abs, a_times_lam)
  density_5 <- .derive_wide_normal_density(sum_8, bits)
  abs_12 <- .derive_wide_abs(sum_8, bits)
  size_30 <- .derive_times(size_29, size_2)
  size_31 <- .derive_wide_damped(density_5, .derive_plus(.derive_times(abs_12, size_29),
    .derive_wide(1.0, bits)), bits)
  holds_5 <- .derive_wide_gap(sum_8, number_2, bits) > 0.0
  ratio_8 <- .derive_wide_mills_ratio(abs_12, bits)
  size_32 <- .derive_wide_mills_ratio_error(ratio_8, abs_12, size_29, bits)
  piece_5 <- .derive_wide_choose(holds_5, .derive_negated(ratio_8), ratio_8)
  ratio_9 <- .derive_wide_divide(sum_8, sum_4, bits)
  abs_13 <- .derive_wide_abs(ratio_9, bits)
  size_33 <- .derive_times(.derive_plus(size_29, .derive_wide_damped(abs_13, size_16, bits)),
    size_18)
  abs_14 <- .derive_wide_abs(piece_5, bits)
  sum_9 <- .derive_plus(ratio_3, .derive_times(piece_5, ratio_9))
  size_34 <- .derive_plus(size_19, .derive_plus(.derive_times(size_32,
    .derive_plus(abs_13, .derive_times(size_33, .derive_wide_unit(bits)))),
    .derive_times(abs_14, size_33)))
  term_7 <- .derive_wide_damped(density_5, sum_9, bits)
  size_35 <- .derive_plus(.derive_wide_damped(size_31,
    .derive_plus(.derive_wide_abs(sum_9, bits), .derive_times(size_34, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_5, size_34, bits))
  sum_10 <- .derive_minus(Delta_wide, a_times_lam)
  density_6 <- .derive_wide_normal_density(sum_10, bits)
  abs_15 <- .derive_wide_abs(sum_10, bits)
  size_36 <- .derive_wide_damped(density_6, .derive_plus(.derive_times(abs_15, size_29),
    .derive_wide(1.0, bits)), bits)
  holds_6 <- .derive_wide_gap(sum_10, number_2, bits) > 0.0
  ratio_10 <- .derive_wide_mills_ratio(abs_15, bits)
  size_37 <- .derive_wide_mills_ratio_error(ratio_10, abs_15, size_29, bits)
  piece_6 <- .derive_wide_choose(holds_6, .derive_negated(ratio_10), ratio_10)
  ratio_11 <- .derive_wide_divide(sum_10, sum_4, bits)
  abs_16 <- .derive_wide_abs(ratio_11, bits)
  size_38 <- .derive_times(.derive_plus(size_29, .derive_wide_damped(abs_16, size_16, bits)),
    size_18)
  abs_17 <- .derive_wide_abs(piece_6, bits)
  sum_11 <- .derive_minus(term_5, .derive_times(piece_6, ratio_11))
  size_39 <- .derive_plus(size_19, .derive_plus(.derive_times(size_37,
    .derive_plus(abs_16, .derive_times(size_38, .derive_wide_unit(bits)))),
    .derive_times(abs_17, size_38)))
  term_8 <- .derive_wide_damped(density_6, sum_11, bits)
  size_40 <- .derive_plus(.derive_wide_damped(size_36,
    .derive_plus(.derive_wide_abs(sum_11, bits), .derive_times(size_39, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_6, size_39, bits))
  sum_12 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(term_1, term_2),
    term_4), term_6), term_7), term_8)
  size_41 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(size_8, size_12),
    size_23), size_28), size_35), size_40)
  ratio_12 <- .derive_wide_divide(Delta_wide, sum_4, bits)
  ratio_13 <- .derive_wide_divide(a_times_lam, sum_4, bits)
  size_42 <- .derive_plus(.derive_times(.derive_plus(Delta_abs,
    .derive_wide_damped(.derive_wide_abs(ratio_12, bits), size_16, bits)), size_18),
    .derive_times(.derive_plus(a_times_lam, .derive_wide_damped(.derive_wide_abs(ratio_13, bits),
    size_16, bits)), size_18))
  abs_18 <- .derive_wide_abs(number_2, bits)
  piece_7 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_6, number_2,
    .derive_minus(ratio_12, ratio_13)), .derive_negated(lam_wide))
  term_9 <- .derive_negated(Delta_wide)
  size_43 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_6, abs_18, size_42), lam_wide), Delta_abs)
  piece_8 <- .derive_wide_choose(holds_4, .derive_wide_choose(holds_1,
    .derive_wide_choose(holds_2, piece_7, term_9), lam_wide), .derive_plus(ratio_12, ratio_13))
  piece_9 <- .derive_wide_choose(holds_5, piece_8, number_2)
  size_44 <- .derive_wide_choose(holds_5, .derive_wide_choose(holds_4,
    .derive_wide_choose(holds_1, size_43, lam_wide), size_42), abs_18)
  sum_13 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(piece_9,
    term_1), term_2), term_4), term_6), term_7), term_8)
  size_45 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(size_44,
    size_8), size_12), size_23), size_28), size_35), size_40)
  abs_19 <- .derive_wide_abs(sum_12, bits)
  size_46 <- .derive_plus(.derive_wide_damped(size_41,
    .derive_plus(.derive_wide_abs(sum_13, bits), .derive_times(size_45, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_19, size_45, bits))
  size_47 <- .derive_plus(.derive_wide_damped(size_41,
    .derive_plus(.derive_wide_abs(piece_9, bits), .derive_times(size_44, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_19, size_44, bits))
  sum_14 <- .derive_minus(a_wide, number_1)
  size_48 <- .derive_plus(a_wide, number_1)
  size_49 <- .derive_times(size_48, .derive_plus(.derive_wide_abs(sum_14, bits),
    .derive_times(size_48, .derive_wide_unit(bits))))
  term_10 <- .derive_times(sum_4, sum_4)
  size_50 <- .derive_times(size_16, .derive_plus(abs_6,
    .derive_times(size_16, .derive_wide_unit(bits))))
  size_51 <- .derive_plus(size_50, size_50)
  ratio_14 <- .derive_wide_divide(.derive_times(sum_14, sum_14), term_10, bits)
  size_52 <- .derive_wide_divide(.derive_wide(1.0, bits), term_10, bits)
  size_53 <- .derive_times(.derive_plus(.derive_plus(size_49, size_49),
    .derive_wide_damped(.derive_wide_abs(ratio_14, bits), size_51, bits)), size_52)
  piece_10 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_6, number_1, ratio_14), number_1), number_2)
  size_54 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_6, number_1, size_53), number_1), abs_18)
  piece_11 <- .derive_wide_choose(holds_5, .derive_wide_choose(holds_4,
    .derive_wide_choose(holds_1, piece_10, number_1), ratio_14), number_1)
  size_55 <- .derive_wide_choose(holds_5, .derive_wide_choose(holds_4,
    .derive_wide_choose(holds_1, size_54, number_1), size_53), number_1)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  sum_15 <- .derive_minus(.derive_minus(Delta_squared, number_1), lam_squared)
  size_56 <- .derive_plus(.derive_plus(Delta_squared, number_1), lam_squared)
  size_57 <- .derive_plus(.derive_wide_abs(sum_15, bits),
    .derive_times(size_56, .derive_wide_unit(bits)))
  sum_16 <- .derive_plus(Delta_minus_lam, .derive_times(piece_1, sum_15))
  size_58 <- .derive_plus(size_1, .derive_plus(.derive_times(size_5, size_57),
    .derive_times(abs_2, size_56)))
  size_59 <- .derive_plus(.derive_wide_damped(size_4,
    .derive_plus(.derive_wide_abs(sum_16, bits), .derive_times(size_58, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_58, bits))
  sum_17 <- .derive_minus(.derive_negated(Delta_plus_lam), .derive_times(piece_2, sum_15))
  size_60 <- .derive_plus(size_1, .derive_plus(.derive_times(size_10, size_57),
    .derive_times(abs_4, size_56)))
  size_61 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_17, bits), .derive_times(size_60, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_60, bits))
  term_11 <- .derive_times(term_3, sum_14)
  size_62 <- .derive_plus(Delta_abs, .derive_times(term_3, size_48))
  ratio_15 <- .derive_wide_divide(.derive_minus(Delta_wide, term_11), term_10, bits)
  number_4 <- .derive_wide(3.0, bits)
  size_63 <- .derive_times(size_29, .derive_wide_unit(bits))
  size_64 <- .derive_times(size_29, .derive_plus(abs_15, size_63))
  term_12 <- .derive_times(number_3, a_wide)
  ratio_16 <- .derive_wide_divide(.derive_minus(.derive_plus(.derive_times(sum_10, sum_10),
    term_12), number_4), term_10, bits)
  abs_20 <- .derive_wide_abs(ratio_16, bits)
  size_65 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_64, size_64), term_12),
    number_4), .derive_wide_damped(abs_20, size_51, bits))
  size_66 <- .derive_times(size_65, size_52)
  sum_18 <- .derive_minus(ratio_16, lam_squared)
  size_67 <- .derive_plus(size_66, lam_squared)
  sum_19 <- .derive_plus(ratio_15, .derive_times(piece_3, sum_18))
  size_68 <- .derive_plus(.derive_times(.derive_plus(size_62,
    .derive_wide_damped(.derive_wide_abs(ratio_15, bits), size_51, bits)), size_52),
    .derive_plus(.derive_times(size_20, .derive_plus(.derive_wide_abs(sum_18, bits),
    .derive_times(size_67, .derive_wide_unit(bits)))), .derive_times(abs_8, size_67)))
  size_69 <- .derive_plus(.derive_wide_damped(size_15,
    .derive_plus(.derive_wide_abs(sum_19, bits), .derive_times(size_68, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_3, size_68, bits))
  ratio_17 <- .derive_wide_divide(.derive_minus(term_9, term_11), term_10, bits)
  size_70 <- .derive_times(size_29, .derive_plus(abs_12, size_63))
  ratio_18 <- .derive_wide_divide(.derive_minus(.derive_plus(.derive_times(sum_8, sum_8), term_12),
    number_4), term_10, bits)
  abs_21 <- .derive_wide_abs(ratio_18, bits)
  size_71 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_70, size_70), term_12),
    number_4), .derive_wide_damped(abs_21, size_51, bits))
  size_72 <- .derive_times(size_71, size_52)
  sum_20 <- .derive_minus(lam_squared, ratio_18)
  size_73 <- .derive_plus(lam_squared, size_72)
  sum_21 <- .derive_plus(ratio_17, .derive_times(piece_4, sum_20))
  size_74 <- .derive_plus(.derive_times(.derive_plus(size_62,
    .derive_wide_damped(.derive_wide_abs(ratio_17, bits), size_51, bits)), size_52),
    .derive_plus(.derive_times(size_25, .derive_plus(.derive_wide_abs(sum_20, bits),
    .derive_times(size_73, .derive_wide_unit(bits)))), .derive_times(abs_11, size_73)))
  size_75 <- .derive_plus(.derive_wide_damped(size_24,
    .derive_plus(.derive_wide_abs(sum_21, bits), .derive_times(size_74, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_4, size_74, bits))
  ratio_19 <- .derive_wide_divide(sum_8, term_10, bits)
  sum_22 <- .derive_plus(ratio_19, .derive_times(piece_5, ratio_18))
  size_76 <- .derive_plus(.derive_times(.derive_plus(size_29,
    .derive_wide_damped(.derive_wide_abs(ratio_19, bits), size_51, bits)), size_52),
    .derive_plus(.derive_times(size_32, .derive_plus(abs_21,
    .derive_times(size_72, .derive_wide_unit(bits)))), .derive_times(abs_14, size_72)))
  size_77 <- .derive_plus(.derive_wide_damped(size_31,
    .derive_plus(.derive_wide_abs(sum_22, bits), .derive_times(size_76, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_5, size_76, bits))
  ratio_20 <- .derive_wide_divide(sum_10, term_10, bits)
  sum_23 <- .derive_minus(.derive_negated(ratio_20), .derive_times(piece_6, ratio_16))
  size_78 <- .derive_plus(.derive_times(.derive_plus(size_29,
    .derive_wide_damped(.derive_wide_abs(ratio_20, bits), size_51, bits)), size_52),
    .derive_plus(.derive_times(size_37, .derive_plus(abs_20,
    .derive_times(size_66, .derive_wide_unit(bits)))), .derive_times(abs_17, size_66)))
  size_79 <- .derive_plus(.derive_wide_damped(size_36,
    .derive_plus(.derive_wide_abs(sum_23, bits), .derive_times(size_78, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_6, size_78, bits))
  sum_24 <- .derive_plus(.derive_plus(.derive_plus(piece_11,
    .derive_wide_damped(density_1, sum_16, bits)), .derive_wide_damped(density_2, sum_17, bits)),
    .derive_wide_damped(density_3, sum_19, bits))
  sum_25 <- .derive_plus(.derive_plus(.derive_plus(sum_24,
    .derive_wide_damped(density_4, sum_21, bits)), .derive_wide_damped(density_5, sum_22, bits)),
    .derive_wide_damped(density_6, sum_23, bits))
  size_80 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(size_55,
    size_59), size_61), size_69), size_75), size_77), size_79)
  value <- .derive_minus(.derive_minus(sum_25, .derive_wide_damped(sum_12, sum_13, bits)),
    .derive_wide_damped(sum_12, piece_9, bits))
  size <- .derive_plus(.derive_plus(size_80, size_46), size_47)
  doubt_2 <- (.derive_wide_gap(size_3, .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_3, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_14, .derive_plus(abs_5, .derive_wide(1.0, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(.derive_times(size_16, size_17),
    .derive_plus(abs_6, .derive_wide(negligible, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_14, .derive_plus(abs_9, .derive_wide(1.0, bits)), bits) > 0.0)
  doubt_4 <- doubt_3 | (.derive_wide_gap(size_30, .derive_plus(abs_12, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_30, .derive_plus(abs_15, .derive_wide(1.0, bits)),
    bits) > 0.0)
  size_81 <- .derive_wide_choose(doubt_4 | (.derive_wide_gap(.derive_times(size_51, size_17),
    .derive_plus(term_10, .derive_wide(negligible, bits)), bits) > 0.0), .derive_wide(NaN, bits),
    value)
  .derive_narrow(.derive_wide_settled(size_81, size, 1152.0, negligible, bits))
}

.derive_scad_mse_wide <- function(Delta, a, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(a, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  a_wide <- .derive_wide(a, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  a_times_lam <- .derive_times(a_wide, lam_wide)
  sum_1 <- .derive_plus(Delta_wide, a_times_lam)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, a_times_lam)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  number_2 <- .derive_wide(2.0, bits)
  term_1 <- .derive_times(number_2, lam_wide)
  sum_2 <- .derive_plus(Delta_wide, term_1)
  size_2 <- .derive_plus(Delta_abs, term_1)
  holds_2 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_3 <- .derive_plus(Delta_abs, lam_wide)
  holds_3 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_4 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  sum_3 <- .derive_minus(Delta_wide, term_1)
  holds_5 <- .derive_wide_gap(sum_3, number_1, bits) > 0.0
  sum_4 <- .derive_minus(Delta_wide, a_times_lam)
  holds_6 <- .derive_wide_gap(sum_4, number_1, bits) > 0.0
  number_3 <- .derive_wide(1.0, bits)
  sum_5 <- .derive_minus(a_wide, number_3)
  size_4 <- .derive_plus(a_wide, number_3)
  size_5 <- .derive_times(size_4, .derive_plus(.derive_wide_abs(sum_5, bits),
    .derive_times(size_4, .derive_wide_unit(bits))))
  sum_6 <- .derive_minus(a_wide, number_2)
  size_6 <- .derive_plus(a_wide, number_2)
  term_2 <- .derive_times(sum_6, sum_6)
  size_7 <- .derive_times(size_6, .derive_plus(.derive_wide_abs(sum_6, bits),
    .derive_times(size_6, .derive_wide_unit(bits))))
  size_8 <- .derive_plus(size_7, size_7)
  ratio_1 <- .derive_wide_divide(.derive_times(sum_5, sum_5), term_2, bits)
  size_9 <- .derive_wide_divide(.derive_wide(1.0, bits), term_2, bits)
  size_10 <- .derive_times(.derive_plus(.derive_plus(size_5, size_5),
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits), size_8, bits)), size_9)
  term_3 <- .derive_times(sum_4, sum_4)
  abs_1 <- .derive_wide_abs(sum_4, bits)
  size_11 <- .derive_times(size_1, .derive_wide_unit(bits))
  size_12 <- .derive_times(size_1, .derive_plus(abs_1, size_11))
  size_13 <- .derive_plus(size_12, size_12)
  ratio_2 <- .derive_wide_divide(term_3, term_2, bits)
  size_14 <- .derive_wide_choose(holds_6, number_3,
    .derive_plus(size_10, .derive_times(.derive_plus(size_13,
    .derive_wide_damped(.derive_wide_abs(ratio_2, bits), size_8, bits)), size_9)))
  lam_squared <- .derive_times(lam_wide, lam_wide)
  sum_7 <- .derive_plus(number_3, lam_squared)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  piece_1 <- .derive_wide_choose(holds_4, .derive_wide_choose(holds_5,
    .derive_wide_choose(holds_6, number_3, .derive_plus(ratio_1, ratio_2)), sum_7), Delta_squared)
  size_15 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_4,
    .derive_wide_choose(holds_5, size_14, sum_7), Delta_squared), sum_7)
  term_4 <- .derive_times(sum_1, sum_1)
  abs_2 <- .derive_wide_abs(sum_1, bits)
  size_16 <- .derive_times(size_1, .derive_plus(abs_2, size_11))
  size_17 <- .derive_plus(size_16, size_16)
  ratio_3 <- .derive_wide_divide(term_4, term_2, bits)
  size_18 <- .derive_wide_choose(holds_2, size_15,
    .derive_plus(size_10, .derive_times(.derive_plus(size_17,
    .derive_wide_damped(.derive_wide_abs(ratio_3, bits), size_8, bits)), size_9)))
  piece_2 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_wide_choose(holds_3, piece_1, sum_7), .derive_plus(ratio_1, ratio_3)), number_3)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_19 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_20 <- .derive_times(size_3, size_19)
  ratio_4 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(ratio_4), ratio_4)
  sum_8 <- .derive_minus(.derive_minus(Delta_squared, number_3), lam_squared)
  size_21 <- .derive_plus(.derive_plus(Delta_squared, number_3), lam_squared)
  size_22 <- .derive_plus(.derive_wide_abs(sum_8, bits),
    .derive_times(size_21, .derive_wide_unit(bits)))
  size_23 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_4, abs_3, size_3,
    bits), size_22), .derive_times(.derive_wide_abs(piece_3, bits), size_21))
  sum_9 <- .derive_plus(Delta_minus_lam, .derive_times(piece_3, sum_8))
  size_24 <- .derive_plus(size_3, size_23)
  size_25 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_3, size_3), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_9, bits), .derive_times(size_24, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_4 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_5 <- .derive_wide_mills_ratio(abs_4, bits)
  piece_4 <- .derive_wide_choose(holds_4, .derive_negated(ratio_5), ratio_5)
  size_26 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_5, abs_4, size_3,
    bits), size_22), .derive_times(.derive_wide_abs(piece_4, bits), size_21))
  sum_10 <- .derive_minus(.derive_negated(Delta_plus_lam), .derive_times(piece_4, sum_8))
  size_27 <- .derive_plus(size_3, size_26)
  size_28 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_4, size_3), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_10, bits), .derive_times(size_27, .derive_wide_unit(bits))),
    bits)
  density_3 <- .derive_wide_normal_density(sum_3, bits)
  abs_5 <- .derive_wide_abs(sum_3, bits)
  size_29 <- .derive_times(size_2, size_19)
  term_5 <- .derive_times(term_1, sum_5)
  size_30 <- .derive_plus(Delta_abs, .derive_times(term_1, size_4))
  ratio_6 <- .derive_wide_divide(.derive_minus(Delta_wide, term_5), term_2, bits)
  ratio_7 <- .derive_wide_mills_ratio(abs_5, bits)
  piece_5 <- .derive_wide_choose(holds_5, .derive_negated(ratio_7), ratio_7)
  number_4 <- .derive_wide(3.0, bits)
  term_6 <- .derive_times(number_2, a_wide)
  ratio_8 <- .derive_wide_divide(.derive_minus(.derive_plus(term_3, term_6), number_4), term_2,
    bits)
  abs_6 <- .derive_wide_abs(ratio_8, bits)
  size_31 <- .derive_times(.derive_plus(.derive_plus(.derive_plus(size_13, term_6), number_4),
    .derive_wide_damped(abs_6, size_8, bits)), size_9)
  sum_11 <- .derive_minus(ratio_8, lam_squared)
  size_32 <- .derive_plus(size_31, lam_squared)
  size_33 <- .derive_times(.derive_wide_mills_ratio_error(ratio_7, abs_5, size_2, bits),
    .derive_plus(.derive_wide_abs(sum_11, bits), .derive_times(size_32, .derive_wide_unit(bits))))
  sum_12 <- .derive_plus(ratio_6, .derive_times(piece_5, sum_11))
  size_34 <- .derive_plus(.derive_times(.derive_plus(size_30,
    .derive_wide_damped(.derive_wide_abs(ratio_6, bits), size_8, bits)), size_9),
    .derive_plus(size_33, .derive_times(.derive_wide_abs(piece_5, bits), size_32)))
  size_35 <- .derive_wide_damped(.derive_wide_damped(density_3,
    .derive_plus(.derive_times(abs_5, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_12, bits), .derive_times(size_34, .derive_wide_unit(bits))),
    bits)
  density_4 <- .derive_wide_normal_density(sum_2, bits)
  abs_7 <- .derive_wide_abs(sum_2, bits)
  ratio_9 <- .derive_wide_divide(.derive_minus(.derive_negated(Delta_wide), term_5), term_2, bits)
  ratio_10 <- .derive_wide_mills_ratio(abs_7, bits)
  piece_6 <- .derive_wide_choose(holds_2, .derive_negated(ratio_10), ratio_10)
  ratio_11 <- .derive_wide_divide(.derive_minus(.derive_plus(term_4, term_6), number_4), term_2,
    bits)
  abs_8 <- .derive_wide_abs(ratio_11, bits)
  size_36 <- .derive_times(.derive_plus(.derive_plus(.derive_plus(size_17, term_6), number_4),
    .derive_wide_damped(abs_8, size_8, bits)), size_9)
  sum_13 <- .derive_minus(lam_squared, ratio_11)
  size_37 <- .derive_plus(lam_squared, size_36)
  size_38 <- .derive_times(.derive_wide_mills_ratio_error(ratio_10, abs_7, size_2, bits),
    .derive_plus(.derive_wide_abs(sum_13, bits), .derive_times(size_37, .derive_wide_unit(bits))))
  sum_14 <- .derive_plus(ratio_9, .derive_times(piece_6, sum_13))
  size_39 <- .derive_plus(.derive_times(.derive_plus(size_30,
    .derive_wide_damped(.derive_wide_abs(ratio_9, bits), size_8, bits)), size_9),
    .derive_plus(size_38, .derive_times(.derive_wide_abs(piece_6, bits), size_37)))
  size_40 <- .derive_wide_damped(.derive_wide_damped(density_4,
    .derive_plus(.derive_times(abs_7, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_14, bits), .derive_times(size_39, .derive_wide_unit(bits))),
    bits)
  density_5 <- .derive_wide_normal_density(sum_1, bits)
  size_41 <- .derive_times(size_1, size_19)
  ratio_12 <- .derive_wide_divide(sum_1, term_2, bits)
  ratio_13 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_7 <- .derive_wide_choose(holds_1, .derive_negated(ratio_13), ratio_13)
  size_42 <- .derive_times(.derive_wide_mills_ratio_error(ratio_13, abs_2, size_1, bits),
    .derive_plus(abs_8, .derive_times(size_36, .derive_wide_unit(bits))))
  sum_15 <- .derive_plus(ratio_12, .derive_times(piece_7, ratio_11))
  size_43 <- .derive_plus(.derive_times(.derive_plus(size_1,
    .derive_wide_damped(.derive_wide_abs(ratio_12, bits), size_8, bits)), size_9),
    .derive_plus(size_42, .derive_times(.derive_wide_abs(piece_7, bits), size_36)))
  size_44 <- .derive_wide_damped(.derive_wide_damped(density_5,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_15, bits), .derive_times(size_43, .derive_wide_unit(bits))),
    bits)
  density_6 <- .derive_wide_normal_density(sum_4, bits)
  ratio_14 <- .derive_wide_divide(sum_4, term_2, bits)
  ratio_15 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_8 <- .derive_wide_choose(holds_6, .derive_negated(ratio_15), ratio_15)
  size_45 <- .derive_times(.derive_wide_mills_ratio_error(ratio_15, abs_1, size_1, bits),
    .derive_plus(abs_6, .derive_times(size_31, .derive_wide_unit(bits))))
  sum_16 <- .derive_minus(.derive_negated(ratio_14), .derive_times(piece_8, ratio_8))
  size_46 <- .derive_plus(.derive_times(.derive_plus(size_1,
    .derive_wide_damped(.derive_wide_abs(ratio_14, bits), size_8, bits)), size_9),
    .derive_plus(size_45, .derive_times(.derive_wide_abs(piece_8, bits), size_31)))
  size_47 <- .derive_wide_damped(.derive_wide_damped(density_6,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_16, bits), .derive_times(size_46, .derive_wide_unit(bits))),
    bits)
  size_48 <- .derive_plus(.derive_wide_choose(holds_1, size_18, number_3),
    .derive_plus(size_25, .derive_wide_damped(density_1, size_24, bits)))
  sum_17 <- .derive_plus(.derive_plus(.derive_plus(piece_2,
    .derive_wide_damped(density_1, sum_9, bits)), .derive_wide_damped(density_2, sum_10, bits)),
    .derive_wide_damped(density_3, sum_12, bits))
  size_49 <- .derive_plus(.derive_plus(size_48, .derive_plus(size_28,
    .derive_wide_damped(density_2, size_27, bits))),
    .derive_plus(size_35, .derive_wide_damped(density_3, size_34, bits)))
  size_50 <- .derive_plus(.derive_plus(size_49, .derive_plus(size_40,
    .derive_wide_damped(density_4, size_39, bits))),
    .derive_plus(size_44, .derive_wide_damped(density_5, size_43, bits)))
  value <- .derive_plus(.derive_plus(.derive_plus(sum_17,
    .derive_wide_damped(density_4, sum_14, bits)), .derive_wide_damped(density_5, sum_15, bits)),
    .derive_wide_damped(density_6, sum_16, bits))
  size <- .derive_plus(size_50, .derive_plus(size_47,
    .derive_wide_damped(density_6, size_46, bits)))
  doubt_2 <- (.derive_wide_gap(.derive_times(size_8,
    .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))),
    .derive_plus(term_2, .derive_wide(negligible, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_20, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_20, .derive_plus(abs_4, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_29, .derive_plus(abs_5, .derive_wide(1.0, bits)),
    bits) > 0.0)
  doubt_4 <- doubt_3 | (.derive_wide_gap(size_29, .derive_plus(abs_7, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_41, .derive_plus(abs_2, .derive_wide(1.0, bits)),
    bits) > 0.0)
  size_51 <- .derive_wide_settled(.derive_wide_choose(doubt_4 |
    (.derive_wide_gap(size_41, .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_51)
}

.derive_scad_estimator_wide <- function(Z, a, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(a, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  a_wide <- .derive_wide(a, bits)
  lam_wide <- .derive_wide(lam, bits)
  Z_abs <- .derive_wide_abs(Z_wide, bits)
  number_1 <- .derive_wide(2.0, bits)
  term_1 <- .derive_times(number_1, lam_wide)
  size_1 <- .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))
  size_2 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(Z_abs, term_1),
    bits), .derive_times(.derive_plus(Z_abs, term_1), size_1), bits) < 0.0, term_1, Z_abs)
  holds_1 <- .derive_wide_gap(size_2, term_1, bits) <= 0.0
  number_2 <- .derive_wide(0.0, bits)
  sum_1 <- .derive_minus(Z_abs, lam_wide)
  size_3 <- .derive_plus(Z_abs, lam_wide)
  max_1 <- .derive_wide_max(number_2, sum_1, bits)
  size_4 <- .derive_plus(number_2, size_3)
  size_5 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(number_2, sum_1),
    bits), .derive_times(size_4, size_1), bits) < 0.0, size_4,
    .derive_wide_choose(.derive_wide_gap(max_1, number_2, bits) == 0.0, number_2, size_3))
  number_3 <- .derive_wide(1.0, bits)
  size_6 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(Z_wide, number_2),
    bits), .derive_times(.derive_plus(Z_abs, number_2), size_1), bits) < 0.0, number_2, Z_wide)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(size_6, number_2, bits) < 0.0,
    .derive_wide(-1.0, bits), .derive_wide_choose(.derive_wide_gap(size_6, number_2, bits) == 0.0,
    number_2, Z_wide))
  piece_2 <- .derive_wide_choose(.derive_wide_gap(size_6, number_2, bits) > 0.0, number_3, piece_1)
  a_times_lam <- .derive_times(a_wide, lam_wide)
  doubt_2 <- .derive_wide_gap(.derive_wide_abs(.derive_minus(Z_abs, a_times_lam), bits),
    .derive_times(.derive_plus(Z_abs, a_times_lam), size_1), bits) < 0.0
  holds_2 <- .derive_wide_gap(.derive_wide_choose(doubt_2, a_times_lam, Z_abs), a_times_lam,
    bits) <= 0.0
  sum_2 <- .derive_minus(a_wide, number_1)
  size_7 <- .derive_plus(a_wide, number_1)
  term_2 <- .derive_times(a_times_lam, piece_2)
  ratio_1 <- .derive_wide_divide(.derive_minus(.derive_wide_damped(.derive_minus(a_wide, number_3),
    Z_wide, bits), term_2), sum_2, bits)
  abs_1 <- .derive_wide_abs(sum_2, bits)
  size_8 <- .derive_plus(.derive_plus(.derive_wide_damped(.derive_plus(a_wide, number_3), Z_abs,
    bits), .derive_wide_abs(term_2, bits)), .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    size_7, bits))
  value <- .derive_wide_choose(holds_1, .derive_times(max_1, piece_2),
    .derive_wide_choose(holds_2, ratio_1, Z_wide))
  size <- .derive_wide_choose(holds_1, .derive_times(size_5, .derive_wide_abs(piece_2, bits)),
    .derive_wide_choose(holds_2, .derive_times(size_8,
    .derive_wide_divide(.derive_wide(1.0, bits), abs_1, bits)), Z_abs))
  size_9 <- .derive_wide_settled(.derive_wide_choose(.derive_wide_gap(.derive_times(size_7,
    size_1), .derive_plus(abs_1, .derive_wide(negligible, bits)), bits) > 0.0,
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_9)
}

.derive_mcp_bias_wide <- function(Delta, gamma, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(gamma, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  gamma_wide <- .derive_wide(gamma, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  gamma_times_lam <- .derive_times(gamma_wide, lam_wide)
  sum_1 <- .derive_plus(Delta_wide, gamma_times_lam)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, gamma_times_lam)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_2 <- .derive_plus(Delta_abs, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_3 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  sum_2 <- .derive_minus(Delta_wide, gamma_times_lam)
  holds_4 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  sum_3 <- .derive_minus(gamma_wide, number_2)
  size_3 <- .derive_plus(gamma_wide, number_2)
  ratio_1 <- .derive_wide_divide(Delta_wide, sum_3, bits)
  abs_1 <- .derive_wide_abs(sum_3, bits)
  size_4 <- .derive_wide_divide(.derive_wide(1.0, bits), abs_1, bits)
  ratio_2 <- .derive_wide_divide(gamma_times_lam, sum_3, bits)
  size_5 <- .derive_plus(.derive_times(.derive_plus(Delta_abs,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits), size_3, bits)), size_4),
    .derive_times(.derive_plus(gamma_times_lam, .derive_wide_damped(.derive_wide_abs(ratio_2,
    bits), size_3, bits)), size_4))
  abs_2 <- .derive_wide_abs(number_1, bits)
  piece_1 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_4, number_1,
    .derive_minus(ratio_1, ratio_2)), .derive_negated(Delta_wide))
  size_6 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_4, abs_2, size_5), Delta_abs), size_5)
  piece_2 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, piece_1,
    .derive_plus(ratio_1, ratio_2)), number_1)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_7 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_8 <- .derive_times(size_2, size_7)
  ratio_3 <- .derive_wide_divide(gamma_wide, sum_3, bits)
  size_9 <- .derive_times(.derive_plus(gamma_wide,
    .derive_wide_damped(.derive_wide_abs(ratio_3, bits), size_3, bits)), size_4)
  ratio_4 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_4), ratio_4)
  size_10 <- .derive_times(gamma_wide, size_2)
  ratio_5 <- .derive_wide_divide(.derive_times(gamma_wide, Delta_plus_lam), sum_3, bits)
  abs_4 <- .derive_wide_abs(ratio_5, bits)
  size_11 <- .derive_times(.derive_plus(size_10, .derive_wide_damped(abs_4, size_3, bits)), size_4)
  size_12 <- .derive_times(.derive_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits),
    .derive_plus(abs_4, .derive_times(size_11, .derive_wide_unit(bits))))
  sum_4 <- .derive_minus(.derive_negated(ratio_3), .derive_times(piece_3, ratio_5))
  size_13 <- .derive_plus(size_9, .derive_plus(size_12,
    .derive_times(.derive_wide_abs(piece_3, bits), size_11)))
  size_14 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_3, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_13, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_5 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_6 <- .derive_wide_mills_ratio(abs_5, bits)
  piece_4 <- .derive_wide_choose(holds_3, .derive_negated(ratio_6), ratio_6)
  ratio_7 <- .derive_wide_divide(.derive_times(gamma_wide, Delta_minus_lam), sum_3, bits)
  abs_6 <- .derive_wide_abs(ratio_7, bits)
  size_15 <- .derive_times(.derive_plus(size_10, .derive_wide_damped(abs_6, size_3, bits)), size_4)
  size_16 <- .derive_times(.derive_wide_mills_ratio_error(ratio_6, abs_5, size_2, bits),
    .derive_plus(abs_6, .derive_times(size_15, .derive_wide_unit(bits))))
  sum_5 <- .derive_plus(ratio_3, .derive_times(piece_4, ratio_7))
  size_17 <- .derive_plus(size_9, .derive_plus(size_16,
    .derive_times(.derive_wide_abs(piece_4, bits), size_15)))
  size_18 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_5, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_17, .derive_wide_unit(bits))),
    bits)
  density_3 <- .derive_wide_normal_density(sum_1, bits)
  abs_7 <- .derive_wide_abs(sum_1, bits)
  size_19 <- .derive_times(size_1, size_7)
  ratio_8 <- .derive_wide_divide(number_2, sum_3, bits)
  size_20 <- .derive_times(.derive_plus(number_2, .derive_wide_damped(.derive_wide_abs(ratio_8,
    bits), size_3, bits)), size_4)
  ratio_9 <- .derive_wide_mills_ratio(abs_7, bits)
  piece_5 <- .derive_wide_choose(holds_1, .derive_negated(ratio_9), ratio_9)
  ratio_10 <- .derive_wide_divide(sum_1, sum_3, bits)
  abs_8 <- .derive_wide_abs(ratio_10, bits)
  size_21 <- .derive_times(.derive_plus(size_1, .derive_wide_damped(abs_8, size_3, bits)), size_4)
  size_22 <- .derive_times(.derive_wide_mills_ratio_error(ratio_9, abs_7, size_1, bits),
    .derive_plus(abs_8, .derive_times(size_21, .derive_wide_unit(bits))))
  sum_6 <- .derive_plus(ratio_8, .derive_times(piece_5, ratio_10))
  size_23 <- .derive_plus(size_20, .derive_plus(size_22,
    .derive_times(.derive_wide_abs(piece_5, bits), size_21)))
  size_24 <- .derive_wide_damped(.derive_wide_damped(density_3,
    .derive_plus(.derive_times(abs_7, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_23, .derive_wide_unit(bits))),
    bits)
  density_4 <- .derive_wide_normal_density(sum_2, bits)
  abs_9 <- .derive_wide_abs(sum_2, bits)
  ratio_11 <- .derive_wide_mills_ratio(abs_9, bits)
  piece_6 <- .derive_wide_choose(holds_4, .derive_negated(ratio_11), ratio_11)
  ratio_12 <- .derive_wide_divide(sum_2, sum_3, bits)
  abs_10 <- .derive_wide_abs(ratio_12, bits)
  size_25 <- .derive_times(.derive_plus(size_1, .derive_wide_damped(abs_10, size_3, bits)), size_4)
  size_26 <- .derive_times(.derive_wide_mills_ratio_error(ratio_11, abs_9, size_1, bits),
    .derive_plus(abs_10, .derive_times(size_25, .derive_wide_unit(bits))))
  sum_7 <- .derive_minus(.derive_negated(ratio_8), .derive_times(piece_6, ratio_12))
  size_27 <- .derive_plus(size_20, .derive_plus(size_26,
    .derive_times(.derive_wide_abs(piece_6, bits), size_25)))
  size_28 <- .derive_wide_damped(.derive_wide_damped(density_4,
    .derive_plus(.derive_times(abs_9, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_27, .derive_wide_unit(bits))),
    bits)
  size_29 <- .derive_plus(.derive_wide_choose(holds_1, size_6, abs_2),
    .derive_plus(size_14, .derive_wide_damped(density_1, size_13, bits)))
  sum_8 <- .derive_plus(.derive_plus(.derive_plus(piece_2,
    .derive_wide_damped(density_1, sum_4, bits)), .derive_wide_damped(density_2, sum_5, bits)),
    .derive_wide_damped(density_3, sum_6, bits))
  size_30 <- .derive_plus(.derive_plus(size_29, .derive_plus(size_18,
    .derive_wide_damped(density_2, size_17, bits))),
    .derive_plus(size_24, .derive_wide_damped(density_3, size_23, bits)))
  value <- .derive_plus(sum_8, .derive_wide_damped(density_4, sum_7, bits))
  size <- .derive_plus(size_30, .derive_plus(size_28,
    .derive_wide_damped(density_4, size_27, bits)))
  doubt_2 <- (.derive_wide_gap(.derive_times(size_3,
    .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))),
    .derive_plus(abs_1, .derive_wide(negligible, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_8, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_8, .derive_plus(abs_5, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_19, .derive_plus(abs_7, .derive_wide(1.0, bits)),
    bits) > 0.0)
  size_31 <- .derive_wide_settled(.derive_wide_choose(doubt_3 |
    (.derive_wide_gap(size_19, .derive_plus(abs_9, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_31)
}

.derive_mcp_variance_wide <- function(Delta, gamma, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(gamma, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  gamma_wide <- .derive_wide(gamma, bits)
  lam_wide <- .derive_wide(lam, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_3 <- .derive_times(size_1, size_2)
  size_4 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  number_1 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_minus(gamma_wide, number_1)
  size_5 <- .derive_plus(gamma_wide, number_1)
  ratio_1 <- .derive_wide_divide(gamma_wide, sum_1, bits)
  abs_2 <- .derive_wide_abs(sum_1, bits)
  size_6 <- .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))
  size_7 <- .derive_wide_divide(.derive_wide(1.0, bits), abs_2, bits)
  size_8 <- .derive_times(.derive_plus(gamma_wide,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits), size_5, bits)), size_7)
  number_2 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_2, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_1, bits)
  size_9 <- .derive_wide_mills_ratio_error(ratio_2, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_2), ratio_2)
  size_10 <- .derive_times(gamma_wide, size_1)
  ratio_3 <- .derive_wide_divide(.derive_times(gamma_wide, Delta_plus_lam), sum_1, bits)
  abs_3 <- .derive_wide_abs(ratio_3, bits)
  size_11 <- .derive_times(.derive_plus(size_10, .derive_wide_damped(abs_3, size_5, bits)), size_7)
  abs_4 <- .derive_wide_abs(piece_1, bits)
  sum_2 <- .derive_minus(.derive_negated(ratio_1), .derive_times(piece_1, ratio_3))
  size_12 <- .derive_plus(size_8, .derive_plus(.derive_times(size_9,
    .derive_plus(abs_3, .derive_times(size_11, .derive_wide_unit(bits)))),
    .derive_times(abs_4, size_11)))
  term_1 <- .derive_wide_damped(density_1, sum_2, bits)
  size_13 <- .derive_plus(.derive_wide_damped(size_4,
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_12, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_12, bits))
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_5 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_14 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_5, size_1),
    .derive_wide(1.0, bits)), bits)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_2, bits) > 0.0
  ratio_4 <- .derive_wide_mills_ratio(abs_5, bits)
  size_15 <- .derive_wide_mills_ratio_error(ratio_4, abs_5, size_1, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_4), ratio_4)
  ratio_5 <- .derive_wide_divide(.derive_times(gamma_wide, Delta_minus_lam), sum_1, bits)
  abs_6 <- .derive_wide_abs(ratio_5, bits)
  size_16 <- .derive_times(.derive_plus(size_10, .derive_wide_damped(abs_6, size_5, bits)), size_7)
  abs_7 <- .derive_wide_abs(piece_2, bits)
  sum_3 <- .derive_plus(ratio_1, .derive_times(piece_2, ratio_5))
  size_17 <- .derive_plus(size_8, .derive_plus(.derive_times(size_15,
    .derive_plus(abs_6, .derive_times(size_16, .derive_wide_unit(bits)))),
    .derive_times(abs_7, size_16)))
  term_2 <- .derive_wide_damped(density_2, sum_3, bits)
  size_18 <- .derive_plus(.derive_wide_damped(size_14,
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_17, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_17, bits))
  gamma_times_lam <- .derive_times(gamma_wide, lam_wide)
  sum_4 <- .derive_plus(Delta_wide, gamma_times_lam)
  size_19 <- .derive_plus(Delta_abs, gamma_times_lam)
  density_3 <- .derive_wide_normal_density(sum_4, bits)
  abs_8 <- .derive_wide_abs(sum_4, bits)
  size_20 <- .derive_times(size_19, size_2)
  size_21 <- .derive_wide_damped(density_3, .derive_plus(.derive_times(abs_8, size_19),
    .derive_wide(1.0, bits)), bits)
  ratio_6 <- .derive_wide_divide(number_1, sum_1, bits)
  size_22 <- .derive_times(.derive_plus(number_1, .derive_wide_damped(.derive_wide_abs(ratio_6,
    bits), size_5, bits)), size_7)
  holds_3 <- .derive_wide_gap(sum_4, number_2, bits) > 0.0
  ratio_7 <- .derive_wide_mills_ratio(abs_8, bits)
  size_23 <- .derive_wide_mills_ratio_error(ratio_7, abs_8, size_19, bits)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(ratio_7), ratio_7)
  ratio_8 <- .derive_wide_divide(sum_4, sum_1, bits)
  abs_9 <- .derive_wide_abs(ratio_8, bits)
  size_24 <- .derive_times(.derive_plus(size_19, .derive_wide_damped(abs_9, size_5, bits)), size_7)
  abs_10 <- .derive_wide_abs(piece_3, bits)
  sum_5 <- .derive_plus(ratio_6, .derive_times(piece_3, ratio_8))
  size_25 <- .derive_plus(size_22, .derive_plus(.derive_times(size_23,
    .derive_plus(abs_9, .derive_times(size_24, .derive_wide_unit(bits)))),
    .derive_times(abs_10, size_24)))
  term_3 <- .derive_wide_damped(density_3, sum_5, bits)
  size_26 <- .derive_plus(.derive_wide_damped(size_21,
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_25, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_3, size_25, bits))
  sum_6 <- .derive_minus(Delta_wide, gamma_times_lam)
  density_4 <- .derive_wide_normal_density(sum_6, bits)
  abs_11 <- .derive_wide_abs(sum_6, bits)
  size_27 <- .derive_wide_damped(density_4, .derive_plus(.derive_times(abs_11, size_19),
    .derive_wide(1.0, bits)), bits)
  holds_4 <- .derive_wide_gap(sum_6, number_2, bits) > 0.0
  ratio_9 <- .derive_wide_mills_ratio(abs_11, bits)
  size_28 <- .derive_wide_mills_ratio_error(ratio_9, abs_11, size_19, bits)
  piece_4 <- .derive_wide_choose(holds_4, .derive_negated(ratio_9), ratio_9)
  ratio_10 <- .derive_wide_divide(sum_6, sum_1, bits)
  abs_12 <- .derive_wide_abs(ratio_10, bits)
  size_29 <- .derive_times(.derive_plus(size_19, .derive_wide_damped(abs_12, size_5, bits)), size_7)
  abs_13 <- .derive_wide_abs(piece_4, bits)
  sum_7 <- .derive_minus(.derive_negated(ratio_6), .derive_times(piece_4, ratio_10))
  size_30 <- .derive_plus(size_22, .derive_plus(.derive_times(size_28,
    .derive_plus(abs_12, .derive_times(size_29, .derive_wide_unit(bits)))),
    .derive_times(abs_13, size_29)))
  term_4 <- .derive_wide_damped(density_4, sum_7, bits)
  size_31 <- .derive_plus(.derive_wide_damped(size_27,
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_30, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_4, size_30, bits))
  sum_8 <- .derive_plus(.derive_plus(.derive_plus(term_1, term_2), term_3), term_4)
  size_32 <- .derive_plus(.derive_plus(.derive_plus(size_13, size_18), size_26), size_31)
  ratio_11 <- .derive_wide_divide(Delta_wide, sum_1, bits)
  ratio_12 <- .derive_wide_divide(gamma_times_lam, sum_1, bits)
  size_33 <- .derive_plus(.derive_times(.derive_plus(Delta_abs,
    .derive_wide_damped(.derive_wide_abs(ratio_11, bits), size_5, bits)), size_7),
    .derive_times(.derive_plus(gamma_times_lam, .derive_wide_damped(.derive_wide_abs(ratio_12,
    bits), size_5, bits)), size_7))
  abs_14 <- .derive_wide_abs(number_2, bits)
  piece_5 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_4, number_2,
    .derive_minus(ratio_11, ratio_12)), .derive_negated(Delta_wide))
  size_34 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_wide_choose(holds_4, abs_14, size_33), Delta_abs), size_33)
  piece_6 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_1, piece_5,
    .derive_plus(ratio_11, ratio_12)), number_2)
  size_35 <- .derive_wide_choose(holds_3, size_34, abs_14)
  sum_9 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(piece_6, term_1), term_2), term_3),
    term_4)
  size_36 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_35, size_13), size_18),
    size_26), size_31)
  abs_15 <- .derive_wide_abs(sum_8, bits)
  size_37 <- .derive_plus(.derive_wide_damped(size_32,
    .derive_plus(.derive_wide_abs(sum_9, bits), .derive_times(size_36, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_15, size_36, bits))
  size_38 <- .derive_plus(.derive_wide_damped(size_32,
    .derive_plus(.derive_wide_abs(piece_6, bits), .derive_times(size_35, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_15, size_35, bits))
  gamma_squared <- .derive_times(gamma_wide, gamma_wide)
  term_5 <- .derive_times(sum_1, sum_1)
  size_39 <- .derive_times(size_5, .derive_plus(abs_2,
    .derive_times(size_5, .derive_wide_unit(bits))))
  size_40 <- .derive_plus(size_39, size_39)
  ratio_13 <- .derive_wide_divide(gamma_squared, term_5, bits)
  size_41 <- .derive_times(size_40, size_6)
  size_42 <- .derive_wide_divide(.derive_wide(1.0, bits), term_5, bits)
  size_43 <- .derive_times(.derive_plus(gamma_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_13, bits), size_40, bits)), size_42)
  piece_7 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_wide_choose(holds_4, number_1, ratio_13), number_2), ratio_13)
  size_44 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2,
    .derive_wide_choose(holds_4, number_1, size_43), abs_14), size_43)
  number_3 <- .derive_wide(2.0, bits)
  term_6 <- .derive_times(number_3, Delta_wide)
  Delta_times_gamma <- .derive_times(Delta_wide, gamma_wide)
  abs_16 <- .derive_wide_abs(Delta_times_gamma, bits)
  ratio_14 <- .derive_wide_divide(.derive_times(gamma_wide,
    .derive_minus(.derive_minus(Delta_times_gamma, term_6), gamma_times_lam)), term_5, bits)
  size_45 <- .derive_plus(.derive_times(gamma_wide,
    .derive_plus(.derive_plus(abs_16, .derive_wide_abs(term_6, bits)), gamma_times_lam)),
    .derive_wide_damped(.derive_wide_abs(ratio_14, bits), size_40, bits))
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  term_7 <- .derive_negated(sum_1)
  term_8 <- .derive_times(term_7, term_7)
  size_46 <- .derive_times(size_19, .derive_wide_unit(bits))
  size_47 <- .derive_times(size_19, .derive_plus(abs_8, size_46))
  term_9 <- .derive_times(number_3, gamma_wide)
  ratio_15 <- .derive_wide_divide(.derive_minus(.derive_plus(.derive_times(sum_4, sum_4), term_9),
    number_1), term_8, bits)
  abs_17 <- .derive_wide_abs(ratio_15, bits)
  size_48 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_47, size_47), term_9),
    number_1), .derive_wide_damped(abs_17, size_40, bits))
  size_49 <- .derive_wide_divide(.derive_wide(1.0, bits), term_8, bits)
  size_50 <- .derive_times(size_48, size_49)
  sum_10 <- .derive_minus(.derive_minus(Delta_squared, number_1), ratio_15)
  size_51 <- .derive_plus(.derive_plus(Delta_squared, number_1), size_50)
  sum_11 <- .derive_plus(ratio_14, .derive_times(piece_1, sum_10))
  size_52 <- .derive_plus(.derive_times(size_45, size_42),
    .derive_plus(.derive_times(size_9, .derive_plus(.derive_wide_abs(sum_10, bits),
    .derive_times(size_51, .derive_wide_unit(bits)))), .derive_times(abs_4, size_51)))
  size_53 <- .derive_plus(.derive_wide_damped(size_4,
    .derive_plus(.derive_wide_abs(sum_11, bits), .derive_times(size_52, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_52, bits))
  term_10 <- .derive_times(lam_wide, gamma_squared)
  ratio_16 <- .derive_wide_divide(.derive_minus(.derive_times(Delta_times_gamma,
    .derive_minus(number_3, gamma_wide)), term_10), term_8, bits)
  size_54 <- .derive_plus(.derive_plus(.derive_times(abs_16, .derive_plus(number_3, gamma_wide)),
    term_10), .derive_wide_damped(.derive_wide_abs(ratio_16, bits), size_40, bits))
  size_55 <- .derive_times(size_19, .derive_plus(abs_11, size_46))
  ratio_17 <- .derive_wide_divide(.derive_minus(.derive_plus(.derive_times(sum_6, sum_6), term_9),
    number_1), term_8, bits)
  abs_18 <- .derive_wide_abs(ratio_17, bits)
  size_56 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_55, size_55), term_9),
    number_1), .derive_wide_damped(abs_18, size_40, bits))
  size_57 <- .derive_times(size_56, size_49)
  sum_12 <- .derive_minus(.derive_plus(number_1, ratio_17), Delta_squared)
  size_58 <- .derive_plus(.derive_plus(number_1, size_57), Delta_squared)
  sum_13 <- .derive_plus(ratio_16, .derive_times(piece_2, sum_12))
  size_59 <- .derive_plus(.derive_times(size_54, size_49),
    .derive_plus(.derive_times(size_15, .derive_plus(.derive_wide_abs(sum_12, bits),
    .derive_times(size_58, .derive_wide_unit(bits)))), .derive_times(abs_7, size_58)))
  size_60 <- .derive_plus(.derive_wide_damped(size_14,
    .derive_plus(.derive_wide_abs(sum_13, bits), .derive_times(size_59, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_59, bits))
  ratio_18 <- .derive_wide_divide(sum_4, term_5, bits)
  sum_14 <- .derive_plus(ratio_18, .derive_times(piece_3, ratio_15))
  size_61 <- .derive_plus(.derive_times(.derive_plus(size_19,
    .derive_wide_damped(.derive_wide_abs(ratio_18, bits), size_40, bits)), size_42),
    .derive_plus(.derive_times(size_23, .derive_plus(abs_17,
    .derive_times(size_50, .derive_wide_unit(bits)))), .derive_times(abs_10, size_50)))
  size_62 <- .derive_plus(.derive_wide_damped(size_21,
    .derive_plus(.derive_wide_abs(sum_14, bits), .derive_times(size_61, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_3, size_61, bits))
  ratio_19 <- .derive_wide_divide(sum_6, term_5, bits)
  sum_15 <- .derive_minus(.derive_negated(ratio_19), .derive_times(piece_4, ratio_17))
  size_63 <- .derive_plus(.derive_times(.derive_plus(size_19,
    .derive_wide_damped(.derive_wide_abs(ratio_19, bits), size_40, bits)), size_42),
    .derive_plus(.derive_times(size_28, .derive_plus(abs_18,
    .derive_times(size_57, .derive_wide_unit(bits)))), .derive_times(abs_13, size_57)))
  size_64 <- .derive_plus(.derive_wide_damped(size_27,
    .derive_plus(.derive_wide_abs(sum_15, bits), .derive_times(size_63, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_4, size_63, bits))
  sum_16 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_3, piece_7, number_1),
    .derive_wide_damped(density_1, sum_11, bits)), .derive_wide_damped(density_2, sum_13, bits))
  size_65 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_wide_choose(holds_3,
    size_44, number_1), size_53), size_60), size_62), size_64)
  sum_17 <- .derive_minus(.derive_plus(.derive_plus(sum_16,
    .derive_wide_damped(density_3, sum_14, bits)), .derive_wide_damped(density_4, sum_15, bits)),
    .derive_wide_damped(sum_8, sum_9, bits))
  value <- .derive_minus(sum_17, .derive_wide_damped(sum_8, piece_6, bits))
  size <- .derive_plus(.derive_plus(size_65, size_37), size_38)
  doubt_2 <- (.derive_wide_gap(size_3, .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(.derive_times(size_5, size_6),
    .derive_plus(abs_2, .derive_wide(negligible, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_3, .derive_plus(abs_5, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_20, .derive_plus(abs_8, .derive_wide(1.0, bits)),
    bits) > 0.0)
  doubt_4 <- doubt_3 | (.derive_wide_gap(size_20, .derive_plus(abs_11, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_41, .derive_plus(term_5, .derive_wide(negligible, bits)),
    bits) > 0.0)
  size_66 <- .derive_wide_settled(.derive_wide_choose(doubt_4 |
    (.derive_wide_gap(size_41, .derive_plus(term_8, .derive_wide(negligible, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_66)
}

.derive_mcp_mse_wide <- function(Delta, gamma, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(gamma, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  gamma_wide <- .derive_wide(gamma, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  gamma_times_lam <- .derive_times(gamma_wide, lam_wide)
  sum_1 <- .derive_plus(Delta_wide, gamma_times_lam)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, gamma_times_lam)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_2 <- .derive_plus(Delta_abs, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_3 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  sum_2 <- .derive_minus(Delta_wide, gamma_times_lam)
  holds_4 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  gamma_squared <- .derive_times(gamma_wide, gamma_wide)
  sum_3 <- .derive_minus(gamma_wide, number_2)
  size_3 <- .derive_plus(gamma_wide, number_2)
  term_1 <- .derive_times(sum_3, sum_3)
  size_4 <- .derive_times(size_3, .derive_plus(.derive_wide_abs(sum_3, bits),
    .derive_times(size_3, .derive_wide_unit(bits))))
  size_5 <- .derive_plus(size_4, size_4)
  ratio_1 <- .derive_wide_divide(gamma_squared, term_1, bits)
  size_6 <- .derive_times(size_5, .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits)))
  size_7 <- .derive_wide_divide(.derive_wide(1.0, bits), term_1, bits)
  size_8 <- .derive_times(.derive_plus(gamma_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits), size_5, bits)), size_7)
  term_2 <- .derive_times(sum_2, sum_2)
  abs_1 <- .derive_wide_abs(sum_2, bits)
  size_9 <- .derive_times(size_1, .derive_wide_unit(bits))
  size_10 <- .derive_times(size_1, .derive_plus(abs_1, size_9))
  size_11 <- .derive_plus(size_10, size_10)
  ratio_2 <- .derive_wide_divide(term_2, term_1, bits)
  size_12 <- .derive_wide_choose(holds_4, number_2,
    .derive_plus(size_8, .derive_times(.derive_plus(size_11,
    .derive_wide_damped(.derive_wide_abs(ratio_2, bits), size_5, bits)), size_7)))
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  piece_1 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_4, number_2,
    .derive_plus(ratio_1, ratio_2)), Delta_squared)
  term_3 <- .derive_times(sum_1, sum_1)
  abs_2 <- .derive_wide_abs(sum_1, bits)
  size_13 <- .derive_times(size_1, .derive_plus(abs_2, size_9))
  size_14 <- .derive_plus(size_13, size_13)
  ratio_3 <- .derive_wide_divide(term_3, term_1, bits)
  size_15 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_3, size_12, Delta_squared),
    .derive_plus(size_8, .derive_times(.derive_plus(size_14,
    .derive_wide_damped(.derive_wide_abs(ratio_3, bits), size_5, bits)), size_7)))
  piece_2 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, piece_1,
    .derive_plus(ratio_1, ratio_3)), number_2)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_16 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_17 <- .derive_times(size_2, size_16)
  number_3 <- .derive_wide(2.0, bits)
  term_4 <- .derive_times(number_3, Delta_wide)
  Delta_times_gamma <- .derive_times(Delta_wide, gamma_wide)
  abs_4 <- .derive_wide_abs(Delta_times_gamma, bits)
  ratio_4 <- .derive_wide_divide(.derive_times(gamma_wide,
    .derive_minus(.derive_minus(Delta_times_gamma, term_4), gamma_times_lam)), term_1, bits)
  size_18 <- .derive_plus(.derive_times(gamma_wide,
    .derive_plus(.derive_plus(abs_4, .derive_wide_abs(term_4, bits)), gamma_times_lam)),
    .derive_wide_damped(.derive_wide_abs(ratio_4, bits), size_5, bits))
  ratio_5 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_5), ratio_5)
  term_5 <- .derive_negated(sum_3)
  term_6 <- .derive_times(term_5, term_5)
  term_7 <- .derive_times(number_3, gamma_wide)
  ratio_6 <- .derive_wide_divide(.derive_minus(.derive_plus(term_3, term_7), number_2), term_6,
    bits)
  abs_5 <- .derive_wide_abs(ratio_6, bits)
  size_19 <- .derive_wide_divide(.derive_wide(1.0, bits), term_6, bits)
  size_20 <- .derive_times(.derive_plus(.derive_plus(.derive_plus(size_14, term_7), number_2),
    .derive_wide_damped(abs_5, size_5, bits)), size_19)
  sum_4 <- .derive_minus(.derive_minus(Delta_squared, number_2), ratio_6)
  size_21 <- .derive_plus(.derive_plus(Delta_squared, number_2), size_20)
  size_22 <- .derive_times(.derive_wide_mills_ratio_error(ratio_5, abs_3, size_2, bits),
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_21, .derive_wide_unit(bits))))
  sum_5 <- .derive_plus(ratio_4, .derive_times(piece_3, sum_4))
  size_23 <- .derive_plus(.derive_times(size_18, size_7),
    .derive_plus(size_22, .derive_times(.derive_wide_abs(piece_3, bits), size_21)))
  size_24 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_3, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_23, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_6 <- .derive_wide_abs(Delta_minus_lam, bits)
  term_8 <- .derive_times(lam_wide, gamma_squared)
  ratio_7 <- .derive_wide_divide(.derive_minus(.derive_times(Delta_times_gamma,
    .derive_minus(number_3, gamma_wide)), term_8), term_6, bits)
  size_25 <- .derive_plus(.derive_plus(.derive_times(abs_4, .derive_plus(number_3, gamma_wide)),
    term_8), .derive_wide_damped(.derive_wide_abs(ratio_7, bits), size_5, bits))
  ratio_8 <- .derive_wide_mills_ratio(abs_6, bits)
  piece_4 <- .derive_wide_choose(holds_3, .derive_negated(ratio_8), ratio_8)
  ratio_9 <- .derive_wide_divide(.derive_minus(.derive_plus(term_2, term_7), number_2), term_6,
    bits)
  abs_7 <- .derive_wide_abs(ratio_9, bits)
  size_26 <- .derive_times(.derive_plus(.derive_plus(.derive_plus(size_11, term_7), number_2),
    .derive_wide_damped(abs_7, size_5, bits)), size_19)
  sum_6 <- .derive_minus(.derive_plus(number_2, ratio_9), Delta_squared)
  size_27 <- .derive_plus(.derive_plus(number_2, size_26), Delta_squared)
  size_28 <- .derive_times(.derive_wide_mills_ratio_error(ratio_8, abs_6, size_2, bits),
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_27, .derive_wide_unit(bits))))
  sum_7 <- .derive_plus(ratio_7, .derive_times(piece_4, sum_6))
  size_29 <- .derive_plus(.derive_times(size_25, size_19),
    .derive_plus(size_28, .derive_times(.derive_wide_abs(piece_4, bits), size_27)))
  size_30 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_6, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_29, .derive_wide_unit(bits))),
    bits)
  density_3 <- .derive_wide_normal_density(sum_1, bits)
  size_31 <- .derive_times(size_1, size_16)
  ratio_10 <- .derive_wide_divide(sum_1, term_1, bits)
  ratio_11 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_5 <- .derive_wide_choose(holds_1, .derive_negated(ratio_11), ratio_11)
  size_32 <- .derive_times(.derive_wide_mills_ratio_error(ratio_11, abs_2, size_1, bits),
    .derive_plus(abs_5, .derive_times(size_20, .derive_wide_unit(bits))))
  sum_8 <- .derive_plus(ratio_10, .derive_times(piece_5, ratio_6))
  size_33 <- .derive_plus(.derive_times(.derive_plus(size_1,
    .derive_wide_damped(.derive_wide_abs(ratio_10, bits), size_5, bits)), size_7),
    .derive_plus(size_32, .derive_times(.derive_wide_abs(piece_5, bits), size_20)))
  size_34 <- .derive_wide_damped(.derive_wide_damped(density_3,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_8, bits), .derive_times(size_33, .derive_wide_unit(bits))),
    bits)
  density_4 <- .derive_wide_normal_density(sum_2, bits)
  ratio_12 <- .derive_wide_divide(sum_2, term_1, bits)
  ratio_13 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_6 <- .derive_wide_choose(holds_4, .derive_negated(ratio_13), ratio_13)
  size_35 <- .derive_times(.derive_wide_mills_ratio_error(ratio_13, abs_1, size_1, bits),
    .derive_plus(abs_7, .derive_times(size_26, .derive_wide_unit(bits))))
  sum_9 <- .derive_minus(.derive_negated(ratio_12), .derive_times(piece_6, ratio_9))
  size_36 <- .derive_plus(.derive_times(.derive_plus(size_1,
    .derive_wide_damped(.derive_wide_abs(ratio_12, bits), size_5, bits)), size_7),
    .derive_plus(size_35, .derive_times(.derive_wide_abs(piece_6, bits), size_26)))
  size_37 <- .derive_wide_damped(.derive_wide_damped(density_4,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_9, bits), .derive_times(size_36, .derive_wide_unit(bits))),
    bits)
  size_38 <- .derive_plus(.derive_wide_choose(holds_1, size_15, number_2),
    .derive_plus(size_24, .derive_wide_damped(density_1, size_23, bits)))
  sum_10 <- .derive_plus(.derive_plus(.derive_plus(piece_2,
    .derive_wide_damped(density_1, sum_5, bits)), .derive_wide_damped(density_2, sum_7, bits)),
    .derive_wide_damped(density_3, sum_8, bits))
  size_39 <- .derive_plus(.derive_plus(size_38, .derive_plus(size_30,
    .derive_wide_damped(density_2, size_29, bits))),
    .derive_plus(size_34, .derive_wide_damped(density_3, size_33, bits)))
  value <- .derive_plus(sum_10, .derive_wide_damped(density_4, sum_9, bits))
  size <- .derive_plus(size_39, .derive_plus(size_37,
    .derive_wide_damped(density_4, size_36, bits)))
  doubt_2 <- (.derive_wide_gap(size_6, .derive_plus(term_1, .derive_wide(negligible, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_17, .derive_plus(abs_3, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_6, .derive_plus(term_6, .derive_wide(negligible, bits)),
    bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_17, .derive_plus(abs_6, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_31, .derive_plus(abs_2, .derive_wide(1.0, bits)),
    bits) > 0.0)
  size_40 <- .derive_wide_settled(.derive_wide_choose(doubt_3 |
    (.derive_wide_gap(size_31, .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_40)
}

.derive_mcp_estimator_wide <- function(Z, gamma, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(gamma, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  gamma_wide <- .derive_wide(gamma, bits)
  lam_wide <- .derive_wide(lam, bits)
  Z_abs <- .derive_wide_abs(Z_wide, bits)
  gamma_times_lam <- .derive_times(gamma_wide, lam_wide)
  size_1 <- .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))
  doubt_2 <- .derive_wide_gap(.derive_wide_abs(.derive_minus(Z_abs, gamma_times_lam), bits),
    .derive_times(.derive_plus(Z_abs, gamma_times_lam), size_1), bits) < 0.0
  holds_1 <- .derive_wide_gap(.derive_wide_choose(doubt_2, gamma_times_lam, Z_abs),
    gamma_times_lam, bits) <= 0.0
  number_1 <- .derive_wide(1.0, bits)
  ratio_1 <- .derive_wide_divide(number_1, gamma_wide, bits)
  sum_1 <- .derive_minus(number_1, ratio_1)
  size_2 <- .derive_plus(number_1, ratio_1)
  number_2 <- .derive_wide(0.0, bits)
  sum_2 <- .derive_minus(Z_abs, lam_wide)
  size_3 <- .derive_plus(Z_abs, lam_wide)
  max_1 <- .derive_wide_max(number_2, sum_2, bits)
  size_4 <- .derive_plus(number_2, size_3)
  size_5 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(number_2, sum_2),
    bits), .derive_times(size_4, size_1), bits) < 0.0, size_4,
    .derive_wide_choose(.derive_wide_gap(max_1, number_2, bits) == 0.0, number_2, size_3))
  size_6 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(Z_wide, number_2),
    bits), .derive_times(.derive_plus(Z_abs, number_2), size_1), bits) < 0.0, number_2, Z_wide)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(size_6, number_2, bits) < 0.0,
    .derive_wide(-1.0, bits), .derive_wide_choose(.derive_wide_gap(size_6, number_2, bits) == 0.0,
    number_2, Z_wide))
  piece_2 <- .derive_wide_choose(.derive_wide_gap(size_6, number_2, bits) > 0.0, number_1, piece_1)
  ratio_2 <- .derive_wide_divide(.derive_times(max_1, piece_2), sum_1, bits)
  abs_1 <- .derive_wide_abs(sum_1, bits)
  size_7 <- .derive_times(.derive_plus(.derive_times(size_5, .derive_wide_abs(piece_2, bits)),
    .derive_wide_damped(.derive_wide_abs(ratio_2, bits), size_2, bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), abs_1, bits))
  value <- .derive_wide_choose(holds_1, ratio_2, Z_wide)
  size <- .derive_wide_choose(holds_1, size_7, Z_abs)
  size_8 <- .derive_wide_settled(.derive_wide_choose(.derive_wide_gap(.derive_times(size_2,
    size_1), .derive_plus(abs_1, .derive_wide(negligible, bits)), bits) > 0.0,
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_8)
}

.derive_firm_bias_wide <- function(Delta, lam, mu, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(mu, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  mu_wide <- .derive_wide(mu, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_mu <- .derive_plus(Delta_wide, mu_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, mu_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_mu, number_1, bits) > 0.0
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_2 <- .derive_plus(Delta_abs, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_3 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  Delta_minus_mu <- .derive_minus(Delta_wide, mu_wide)
  holds_4 <- .derive_wide_gap(Delta_minus_mu, number_1, bits) > 0.0
  lam_minus_mu <- .derive_minus(lam_wide, mu_wide)
  lam_plus_mu <- .derive_plus(lam_wide, mu_wide)
  lam_times_mu <- .derive_times(lam_wide, mu_wide)
  ratio_1 <- .derive_wide_divide(lam_times_mu, lam_minus_mu, bits)
  abs_1 <- .derive_wide_abs(lam_minus_mu, bits)
  size_3 <- .derive_wide_divide(.derive_wide(1.0, bits), abs_1, bits)
  ratio_2 <- .derive_wide_divide(lam_wide, lam_minus_mu, bits)
  size_4 <- .derive_times(.derive_plus(lam_wide, .derive_wide_damped(.derive_wide_abs(ratio_2,
    bits), lam_plus_mu, bits)), size_3)
  term_1 <- .derive_negated(ratio_2)
  term_2 <- .derive_wide_damped(term_1, Delta_wide, bits)
  size_5 <- .derive_plus(.derive_times(.derive_plus(lam_times_mu,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits), lam_plus_mu, bits)), size_3),
    .derive_wide_damped(size_4, Delta_abs, bits))
  abs_2 <- .derive_wide_abs(number_1, bits)
  piece_1 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_4, number_1,
    .derive_plus(ratio_1, term_2)), .derive_negated(Delta_wide))
  size_6 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_4, abs_2, size_5), Delta_abs), size_5)
  piece_2 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, piece_1,
    .derive_minus(term_2, ratio_1)), number_1)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_7 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_8 <- .derive_times(size_2, size_7)
  ratio_3 <- .derive_wide_divide(mu_wide, lam_minus_mu, bits)
  size_9 <- .derive_times(.derive_plus(mu_wide, .derive_wide_damped(.derive_wide_abs(ratio_3,
    bits), lam_plus_mu, bits)), size_3)
  ratio_4 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_4), ratio_4)
  size_10 <- .derive_times(mu_wide, size_2)
  ratio_5 <- .derive_wide_divide(.derive_times(mu_wide, Delta_plus_lam), lam_minus_mu, bits)
  abs_4 <- .derive_wide_abs(ratio_5, bits)
  size_11 <- .derive_times(.derive_plus(size_10, .derive_wide_damped(abs_4, lam_plus_mu, bits)),
    size_3)
  size_12 <- .derive_times(.derive_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits),
    .derive_plus(abs_4, .derive_times(size_11, .derive_wide_unit(bits))))
  sum_1 <- .derive_plus(ratio_3, .derive_times(piece_3, ratio_5))
  size_13 <- .derive_plus(size_9, .derive_plus(size_12,
    .derive_times(.derive_wide_abs(piece_3, bits), size_11)))
  size_14 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_3, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_13, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_plus_mu, bits)
  abs_5 <- .derive_wide_abs(Delta_plus_mu, bits)
  size_15 <- .derive_times(size_1, size_7)
  ratio_6 <- .derive_wide_mills_ratio(abs_5, bits)
  piece_4 <- .derive_wide_choose(holds_1, .derive_negated(ratio_6), ratio_6)
  size_16 <- .derive_times(lam_wide, size_1)
  ratio_7 <- .derive_wide_divide(.derive_times(lam_wide, Delta_plus_mu), lam_minus_mu, bits)
  abs_6 <- .derive_wide_abs(ratio_7, bits)
  size_17 <- .derive_times(.derive_plus(size_16, .derive_wide_damped(abs_6, lam_plus_mu, bits)),
    size_3)
  size_18 <- .derive_times(.derive_wide_mills_ratio_error(ratio_6, abs_5, size_1, bits),
    .derive_plus(abs_6, .derive_times(size_17, .derive_wide_unit(bits))))
  sum_2 <- .derive_minus(term_1, .derive_times(piece_4, ratio_7))
  size_19 <- .derive_plus(size_4, .derive_plus(size_18,
    .derive_times(.derive_wide_abs(piece_4, bits), size_17)))
  size_20 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_5, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_19, .derive_wide_unit(bits))),
    bits)
  density_3 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_7 <- .derive_wide_abs(Delta_minus_lam, bits)
  ratio_8 <- .derive_wide_mills_ratio(abs_7, bits)
  piece_5 <- .derive_wide_choose(holds_3, .derive_negated(ratio_8), ratio_8)
  ratio_9 <- .derive_wide_divide(.derive_times(mu_wide, Delta_minus_lam), lam_minus_mu, bits)
  abs_8 <- .derive_wide_abs(ratio_9, bits)
  size_21 <- .derive_times(.derive_plus(size_10, .derive_wide_damped(abs_8, lam_plus_mu, bits)),
    size_3)
  size_22 <- .derive_times(.derive_wide_mills_ratio_error(ratio_8, abs_7, size_2, bits),
    .derive_plus(abs_8, .derive_times(size_21, .derive_wide_unit(bits))))
  sum_3 <- .derive_minus(.derive_negated(ratio_3), .derive_times(piece_5, ratio_9))
  size_23 <- .derive_plus(size_9, .derive_plus(size_22,
    .derive_times(.derive_wide_abs(piece_5, bits), size_21)))
  size_24 <- .derive_wide_damped(.derive_wide_damped(density_3,
    .derive_plus(.derive_times(abs_7, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_23, .derive_wide_unit(bits))),
    bits)
  density_4 <- .derive_wide_normal_density(Delta_minus_mu, bits)
  abs_9 <- .derive_wide_abs(Delta_minus_mu, bits)
  ratio_10 <- .derive_wide_mills_ratio(abs_9, bits)
  piece_6 <- .derive_wide_choose(holds_4, .derive_negated(ratio_10), ratio_10)
  ratio_11 <- .derive_wide_divide(.derive_times(lam_wide, Delta_minus_mu), lam_minus_mu, bits)
  abs_10 <- .derive_wide_abs(ratio_11, bits)
  size_25 <- .derive_times(.derive_plus(size_16, .derive_wide_damped(abs_10, lam_plus_mu, bits)),
    size_3)
  size_26 <- .derive_times(.derive_wide_mills_ratio_error(ratio_10, abs_9, size_1, bits),
    .derive_plus(abs_10, .derive_times(size_25, .derive_wide_unit(bits))))
  sum_4 <- .derive_plus(ratio_2, .derive_times(piece_6, ratio_11))
  size_27 <- .derive_plus(size_4, .derive_plus(size_26,
    .derive_times(.derive_wide_abs(piece_6, bits), size_25)))
  size_28 <- .derive_wide_damped(.derive_wide_damped(density_4,
    .derive_plus(.derive_times(abs_9, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_27, .derive_wide_unit(bits))),
    bits)
  size_29 <- .derive_plus(.derive_wide_choose(holds_1, size_6, abs_2),
    .derive_plus(size_14, .derive_wide_damped(density_1, size_13, bits)))
  sum_5 <- .derive_plus(.derive_plus(.derive_plus(piece_2,
    .derive_wide_damped(density_1, sum_1, bits)), .derive_wide_damped(density_2, sum_2, bits)),
    .derive_wide_damped(density_3, sum_3, bits))
  size_30 <- .derive_plus(.derive_plus(size_29, .derive_plus(size_20,
    .derive_wide_damped(density_2, size_19, bits))),
    .derive_plus(size_24, .derive_wide_damped(density_3, size_23, bits)))
  value <- .derive_plus(sum_5, .derive_wide_damped(density_4, sum_4, bits))
  size <- .derive_plus(size_30, .derive_plus(size_28,
    .derive_wide_damped(density_4, size_27, bits)))
  doubt_2 <- (.derive_wide_gap(.derive_times(lam_plus_mu,
    .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))),
    .derive_plus(abs_1, .derive_wide(negligible, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_8, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_15, .derive_plus(abs_5, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_8, .derive_plus(abs_7, .derive_wide(1.0, bits)),
    bits) > 0.0)
  size_31 <- .derive_wide_settled(.derive_wide_choose(doubt_3 |
    (.derive_wide_gap(size_15, .derive_plus(abs_9, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_31)
}

.derive_firm_variance_wide <- function(Delta, lam, mu, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(mu, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  mu_wide <- .derive_wide(mu, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_3 <- .derive_times(size_1, size_2)
  size_4 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  lam_minus_mu <- .derive_minus(lam_wide, mu_wide)
  lam_plus_mu <- .derive_plus(lam_wide, mu_wide)
  ratio_1 <- .derive_wide_divide(mu_wide, lam_minus_mu, bits)
  abs_2 <- .derive_wide_abs(lam_minus_mu, bits)
  size_5 <- .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))
  size_6 <- .derive_wide_divide(.derive_wide(1.0, bits), abs_2, bits)
  size_7 <- .derive_times(.derive_plus(mu_wide, .derive_wide_damped(.derive_wide_abs(ratio_1,
    bits), lam_plus_mu, bits)), size_6)
  number_1 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_1, bits)
  size_8 <- .derive_wide_mills_ratio_error(ratio_2, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_2), ratio_2)
  size_9 <- .derive_times(mu_wide, size_1)
  ratio_3 <- .derive_wide_divide(.derive_times(mu_wide, Delta_plus_lam), lam_minus_mu, bits)
  abs_3 <- .derive_wide_abs(ratio_3, bits)
  size_10 <- .derive_times(.derive_plus(size_9, .derive_wide_damped(abs_3, lam_plus_mu, bits)),
    size_6)
  abs_4 <- .derive_wide_abs(piece_1, bits)
  sum_1 <- .derive_plus(ratio_1, .derive_times(piece_1, ratio_3))
  size_11 <- .derive_plus(size_7, .derive_plus(.derive_times(size_8,
    .derive_plus(abs_3, .derive_times(size_10, .derive_wide_unit(bits)))),
    .derive_times(abs_4, size_10)))
  term_1 <- .derive_wide_damped(density_1, sum_1, bits)
  size_12 <- .derive_plus(.derive_wide_damped(size_4,
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_11, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_11, bits))
  Delta_plus_mu <- .derive_plus(Delta_wide, mu_wide)
  size_13 <- .derive_plus(Delta_abs, mu_wide)
  density_2 <- .derive_wide_normal_density(Delta_plus_mu, bits)
  abs_5 <- .derive_wide_abs(Delta_plus_mu, bits)
  size_14 <- .derive_times(size_13, size_2)
  size_15 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_5, size_13),
    .derive_wide(1.0, bits)), bits)
  ratio_4 <- .derive_wide_divide(lam_wide, lam_minus_mu, bits)
  size_16 <- .derive_times(.derive_plus(lam_wide, .derive_wide_damped(.derive_wide_abs(ratio_4,
    bits), lam_plus_mu, bits)), size_6)
  holds_2 <- .derive_wide_gap(Delta_plus_mu, number_1, bits) > 0.0
  ratio_5 <- .derive_wide_mills_ratio(abs_5, bits)
  size_17 <- .derive_wide_mills_ratio_error(ratio_5, abs_5, size_13, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_5), ratio_5)
  size_18 <- .derive_times(lam_wide, size_13)
  ratio_6 <- .derive_wide_divide(.derive_times(lam_wide, Delta_plus_mu), lam_minus_mu, bits)
  abs_6 <- .derive_wide_abs(ratio_6, bits)
  size_19 <- .derive_times(.derive_plus(size_18, .derive_wide_damped(abs_6, lam_plus_mu, bits)),
    size_6)
  abs_7 <- .derive_wide_abs(piece_2, bits)
  term_2 <- .derive_negated(ratio_4)
  sum_2 <- .derive_minus(term_2, .derive_times(piece_2, ratio_6))
  size_20 <- .derive_plus(size_16, .derive_plus(.derive_times(size_17,
    .derive_plus(abs_6, .derive_times(size_19, .derive_wide_unit(bits)))),
    .derive_times(abs_7, size_19)))
  term_3 <- .derive_wide_damped(density_2, sum_2, bits)
  size_21 <- .derive_plus(.derive_wide_damped(size_15,
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_20, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_20, bits))
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  density_3 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_8 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_22 <- .derive_wide_damped(density_3, .derive_plus(.derive_times(abs_8, size_1),
    .derive_wide(1.0, bits)), bits)
  holds_3 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  ratio_7 <- .derive_wide_mills_ratio(abs_8, bits)
  size_23 <- .derive_wide_mills_ratio_error(ratio_7, abs_8, size_1, bits)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(ratio_7), ratio_7)
  ratio_8 <- .derive_wide_divide(.derive_times(mu_wide, Delta_minus_lam), lam_minus_mu, bits)
  abs_9 <- .derive_wide_abs(ratio_8, bits)
  size_24 <- .derive_times(.derive_plus(size_9, .derive_wide_damped(abs_9, lam_plus_mu, bits)),
    size_6)
  abs_10 <- .derive_wide_abs(piece_3, bits)
  sum_3 <- .derive_minus(.derive_negated(ratio_1), .derive_times(piece_3, ratio_8))
  size_25 <- .derive_plus(size_7, .derive_plus(.derive_times(size_23,
    .derive_plus(abs_9, .derive_times(size_24, .derive_wide_unit(bits)))),
    .derive_times(abs_10, size_24)))
  term_4 <- .derive_wide_damped(density_3, sum_3, bits)
  size_26 <- .derive_plus(.derive_wide_damped(size_22,
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_25, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_3, size_25, bits))
  Delta_minus_mu <- .derive_minus(Delta_wide, mu_wide)
  density_4 <- .derive_wide_normal_density(Delta_minus_mu, bits)
  abs_11 <- .derive_wide_abs(Delta_minus_mu, bits)
  size_27 <- .derive_wide_damped(density_4, .derive_plus(.derive_times(abs_11, size_13),
    .derive_wide(1.0, bits)), bits)
  holds_4 <- .derive_wide_gap(Delta_minus_mu, number_1, bits) > 0.0
  ratio_9 <- .derive_wide_mills_ratio(abs_11, bits)
  size_28 <- .derive_wide_mills_ratio_error(ratio_9, abs_11, size_13, bits)
  piece_4 <- .derive_wide_choose(holds_4, .derive_negated(ratio_9), ratio_9)
  ratio_10 <- .derive_wide_divide(.derive_times(lam_wide, Delta_minus_mu), lam_minus_mu, bits)
  abs_12 <- .derive_wide_abs(ratio_10, bits)
  size_29 <- .derive_times(.derive_plus(size_18, .derive_wide_damped(abs_12, lam_plus_mu, bits)),
    size_6)
  abs_13 <- .derive_wide_abs(piece_4, bits)
  sum_4 <- .derive_plus(ratio_4, .derive_times(piece_4, ratio_10))
  size_30 <- .derive_plus(size_16, .derive_plus(.derive_times(size_28,
    .derive_plus(abs_12, .derive_times(size_29, .derive_wide_unit(bits)))),
    .derive_times(abs_13, size_29)))
  term_5 <- .derive_wide_damped(density_4, sum_4, bits)
  size_31 <- .derive_plus(.derive_wide_damped(size_27,
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_30, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_4, size_30, bits))
  sum_5 <- .derive_plus(.derive_plus(.derive_plus(term_1, term_3), term_4), term_5)
  size_32 <- .derive_plus(.derive_plus(.derive_plus(size_12, size_21), size_26), size_31)
  lam_times_mu <- .derive_times(lam_wide, mu_wide)
  ratio_11 <- .derive_wide_divide(lam_times_mu, lam_minus_mu, bits)
  term_6 <- .derive_wide_damped(term_2, Delta_wide, bits)
  size_33 <- .derive_plus(.derive_times(.derive_plus(lam_times_mu,
    .derive_wide_damped(.derive_wide_abs(ratio_11, bits), lam_plus_mu, bits)), size_6),
    .derive_wide_damped(size_16, Delta_abs, bits))
  abs_14 <- .derive_wide_abs(number_1, bits)
  piece_5 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_4, number_1,
    .derive_plus(ratio_11, term_6)), .derive_negated(Delta_wide))
  size_34 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_4, abs_14, size_33), Delta_abs), size_33)
  piece_6 <- .derive_wide_choose(holds_2, .derive_wide_choose(holds_1, piece_5,
    .derive_minus(term_6, ratio_11)), number_1)
  size_35 <- .derive_wide_choose(holds_2, size_34, abs_14)
  sum_6 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(piece_6, term_1), term_3), term_4),
    term_5)
  size_36 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_35, size_12), size_21),
    size_26), size_31)
  abs_15 <- .derive_wide_abs(sum_5, bits)
  size_37 <- .derive_plus(.derive_wide_damped(size_32,
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_36, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_15, size_36, bits))
  size_38 <- .derive_plus(.derive_wide_damped(size_32,
    .derive_plus(.derive_wide_abs(piece_6, bits), .derive_times(size_35, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_15, size_35, bits))
  number_2 <- .derive_wide(1.0, bits)
  mu_squared <- .derive_times(mu_wide, mu_wide)
  term_7 <- .derive_times(lam_minus_mu, lam_minus_mu)
  size_39 <- .derive_times(lam_plus_mu, .derive_plus(abs_2,
    .derive_times(lam_plus_mu, .derive_wide_unit(bits))))
  size_40 <- .derive_plus(size_39, size_39)
  ratio_12 <- .derive_wide_divide(mu_squared, term_7, bits)
  size_41 <- .derive_wide_divide(.derive_wide(1.0, bits), term_7, bits)
  size_42 <- .derive_times(.derive_plus(mu_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_12, bits), size_40, bits)), size_41)
  piece_7 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_4, number_2, ratio_12), number_1), ratio_12)
  size_43 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_3,
    .derive_wide_choose(holds_4, number_2, size_42), abs_14), size_42)
  term_8 <- .derive_times(lam_wide, mu_squared)
  number_3 <- .derive_wide(2.0, bits)
  term_9 <- .derive_times(number_3, lam_wide)
  Delta_times_mu <- .derive_times(Delta_wide, mu_wide)
  abs_16 <- .derive_wide_abs(Delta_times_mu, bits)
  ratio_13 <- .derive_wide_divide(.derive_minus(.derive_times(Delta_times_mu,
    .derive_minus(mu_wide, term_9)), term_8), term_7, bits)
  size_44 <- .derive_plus(.derive_plus(.derive_times(abs_16, .derive_plus(mu_wide, term_9)),
    term_8), .derive_wide_damped(.derive_wide_abs(ratio_13, bits), size_40, bits))
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  term_10 <- .derive_times(number_3, mu_wide)
  term_11 <- .derive_times(lam_wide, .derive_minus(term_10, lam_wide))
  size_45 <- .derive_times(lam_wide, .derive_plus(term_10, lam_wide))
  lam_squared <- .derive_times(lam_wide, lam_wide)
  size_46 <- .derive_times(size_13, .derive_wide_unit(bits))
  size_47 <- .derive_times(size_13, .derive_plus(abs_5, size_46))
  ratio_14 <- .derive_wide_divide(.derive_plus(term_11,
    .derive_times(lam_squared, .derive_times(Delta_plus_mu, Delta_plus_mu))), term_7, bits)
  abs_17 <- .derive_wide_abs(ratio_14, bits)
  size_48 <- .derive_plus(.derive_plus(size_45, .derive_times(lam_squared,
    .derive_plus(size_47, size_47))), .derive_wide_damped(abs_17, size_40, bits))
  size_49 <- .derive_times(size_48, size_41)
  sum_7 <- .derive_minus(.derive_minus(Delta_squared, number_2), ratio_14)
  size_50 <- .derive_plus(.derive_plus(Delta_squared, number_2), size_49)
  sum_8 <- .derive_plus(ratio_13, .derive_times(piece_1, sum_7))
  size_51 <- .derive_plus(.derive_times(size_44, size_41),
    .derive_plus(.derive_times(size_8, .derive_plus(.derive_wide_abs(sum_7, bits),
    .derive_times(size_50, .derive_wide_unit(bits)))), .derive_times(abs_4, size_50)))
  size_52 <- .derive_plus(.derive_wide_damped(size_4,
    .derive_plus(.derive_wide_abs(sum_8, bits), .derive_times(size_51, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_51, bits))
  size_53 <- .derive_times(lam_squared, size_13)
  ratio_15 <- .derive_wide_divide(.derive_times(lam_squared, Delta_plus_mu), term_7, bits)
  sum_9 <- .derive_plus(ratio_15, .derive_times(piece_2, ratio_14))
  size_54 <- .derive_plus(.derive_times(.derive_plus(size_53,
    .derive_wide_damped(.derive_wide_abs(ratio_15, bits), size_40, bits)), size_41),
    .derive_plus(.derive_times(size_17, .derive_plus(abs_17,
    .derive_times(size_49, .derive_wide_unit(bits)))), .derive_times(abs_7, size_49)))
  size_55 <- .derive_plus(.derive_wide_damped(size_15,
    .derive_plus(.derive_wide_abs(sum_9, bits), .derive_times(size_54, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_54, bits))
  term_12 <- .derive_times(.derive_times(number_3, Delta_wide), lam_wide)
  ratio_16 <- .derive_wide_divide(.derive_times(mu_wide,
    .derive_minus(.derive_minus(term_12, Delta_times_mu), lam_times_mu)), term_7, bits)
  size_56 <- .derive_plus(.derive_times(mu_wide,
    .derive_plus(.derive_plus(.derive_wide_abs(term_12, bits), abs_16), lam_times_mu)),
    .derive_wide_damped(.derive_wide_abs(ratio_16, bits), size_40, bits))
  size_57 <- .derive_times(size_13, .derive_plus(abs_11, size_46))
  ratio_17 <- .derive_wide_divide(.derive_plus(term_11,
    .derive_times(lam_squared, .derive_times(Delta_minus_mu, Delta_minus_mu))), term_7, bits)
  abs_18 <- .derive_wide_abs(ratio_17, bits)
  size_58 <- .derive_plus(.derive_plus(size_45, .derive_times(lam_squared,
    .derive_plus(size_57, size_57))), .derive_wide_damped(abs_18, size_40, bits))
  size_59 <- .derive_times(size_58, size_41)
  sum_10 <- .derive_minus(.derive_plus(number_2, ratio_17), Delta_squared)
  size_60 <- .derive_plus(.derive_plus(number_2, size_59), Delta_squared)
  sum_11 <- .derive_plus(ratio_16, .derive_times(piece_3, sum_10))
  size_61 <- .derive_plus(.derive_times(size_56, size_41),
    .derive_plus(.derive_times(size_23, .derive_plus(.derive_wide_abs(sum_10, bits),
    .derive_times(size_60, .derive_wide_unit(bits)))), .derive_times(abs_10, size_60)))
  size_62 <- .derive_plus(.derive_wide_damped(size_22,
    .derive_plus(.derive_wide_abs(sum_11, bits), .derive_times(size_61, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_3, size_61, bits))
  ratio_18 <- .derive_wide_divide(.derive_times(lam_squared, Delta_minus_mu), term_7, bits)
  sum_12 <- .derive_minus(.derive_negated(ratio_18), .derive_times(piece_4, ratio_17))
  size_63 <- .derive_plus(.derive_times(.derive_plus(size_53,
    .derive_wide_damped(.derive_wide_abs(ratio_18, bits), size_40, bits)), size_41),
    .derive_plus(.derive_times(size_28, .derive_plus(abs_18,
    .derive_times(size_59, .derive_wide_unit(bits)))), .derive_times(abs_13, size_59)))
  size_64 <- .derive_plus(.derive_wide_damped(size_27,
    .derive_plus(.derive_wide_abs(sum_12, bits), .derive_times(size_63, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_4, size_63, bits))
  sum_13 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_2, piece_7, number_2),
    .derive_wide_damped(density_1, sum_8, bits)), .derive_wide_damped(density_2, sum_9, bits))
  size_65 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_wide_choose(holds_2,
    size_43, number_2), size_52), size_55), size_62), size_64)
  sum_14 <- .derive_minus(.derive_plus(.derive_plus(sum_13,
    .derive_wide_damped(density_3, sum_11, bits)), .derive_wide_damped(density_4, sum_12, bits)),
    .derive_wide_damped(sum_5, sum_6, bits))
  value <- .derive_minus(sum_14, .derive_wide_damped(sum_5, piece_6, bits))
  size <- .derive_plus(.derive_plus(size_65, size_37), size_38)
  doubt_2 <- (.derive_wide_gap(size_3, .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(.derive_times(lam_plus_mu, size_5),
    .derive_plus(abs_2, .derive_wide(negligible, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_14, .derive_plus(abs_5, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_3, .derive_plus(abs_8, .derive_wide(1.0, bits)),
    bits) > 0.0)
  doubt_4 <- doubt_3 | (.derive_wide_gap(size_14, .derive_plus(abs_11, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(.derive_times(size_40, size_5),
    .derive_plus(term_7, .derive_wide(negligible, bits)), bits) > 0.0)
  size_66 <- .derive_narrow(.derive_wide_settled(.derive_wide_choose(doubt_4,
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits))
  size_66
}

.derive_firm_mse_wide <- function(Delta, lam, mu, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(mu, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  mu_wide <- .derive_wide(mu, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_mu <- .derive_plus(Delta_wide, mu_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, mu_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_mu, number_1, bits) > 0.0
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_2 <- .derive_plus(Delta_abs, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_3 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  Delta_minus_mu <- .derive_minus(Delta_wide, mu_wide)
  holds_4 <- .derive_wide_gap(Delta_minus_mu, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  mu_squared <- .derive_times(mu_wide, mu_wide)
  lam_minus_mu <- .derive_minus(lam_wide, mu_wide)
  lam_plus_mu <- .derive_plus(lam_wide, mu_wide)
  term_1 <- .derive_times(lam_minus_mu, lam_minus_mu)
  size_3 <- .derive_times(lam_plus_mu, .derive_plus(.derive_wide_abs(lam_minus_mu, bits),
    .derive_times(lam_plus_mu, .derive_wide_unit(bits))))
  size_4 <- .derive_plus(size_3, size_3)
  ratio_1 <- .derive_wide_divide(mu_squared, term_1, bits)
  size_5 <- .derive_wide_divide(.derive_wide(1.0, bits), term_1, bits)
  size_6 <- .derive_times(.derive_plus(mu_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits), size_4, bits)), size_5)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  ratio_2 <- .derive_wide_divide(lam_squared, term_1, bits)
  size_7 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_2, bits), size_4, bits)), size_5)
  term_2 <- .derive_times(Delta_minus_mu, Delta_minus_mu)
  abs_1 <- .derive_wide_abs(Delta_minus_mu, bits)
  size_8 <- .derive_times(size_1, .derive_wide_unit(bits))
  size_9 <- .derive_times(size_1, .derive_plus(abs_1, size_8))
  size_10 <- .derive_plus(size_9, size_9)
  size_11 <- .derive_plus(.derive_wide_damped(size_7,
    .derive_plus(term_2, .derive_times(size_10, .derive_wide_unit(bits))), bits),
    .derive_wide_damped(ratio_2, size_10, bits))
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  piece_1 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_4, number_2,
    .derive_plus(ratio_1, .derive_wide_damped(ratio_2, term_2, bits))), Delta_squared)
  size_12 <- .derive_wide_choose(holds_3, .derive_wide_choose(holds_4, number_2,
    .derive_plus(size_6, size_11)), Delta_squared)
  term_3 <- .derive_times(Delta_plus_mu, Delta_plus_mu)
  abs_2 <- .derive_wide_abs(Delta_plus_mu, bits)
  size_13 <- .derive_times(size_1, .derive_plus(abs_2, size_8))
  size_14 <- .derive_plus(size_13, size_13)
  size_15 <- .derive_plus(.derive_wide_damped(size_7,
    .derive_plus(term_3, .derive_times(size_14, .derive_wide_unit(bits))), bits),
    .derive_wide_damped(ratio_2, size_14, bits))
  piece_2 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, piece_1,
    .derive_plus(ratio_1, .derive_wide_damped(ratio_2, term_3, bits))), number_2)
  size_16 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, size_12,
    .derive_plus(size_6, size_15)), number_2)
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_3 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_17 <- .derive_times(.derive_wide_unit(bits), .derive_wide(1600.0, bits))
  size_18 <- .derive_times(size_2, size_17)
  term_4 <- .derive_times(lam_wide, mu_squared)
  number_3 <- .derive_wide(2.0, bits)
  term_5 <- .derive_times(number_3, lam_wide)
  Delta_times_mu <- .derive_times(Delta_wide, mu_wide)
  abs_4 <- .derive_wide_abs(Delta_times_mu, bits)
  ratio_3 <- .derive_wide_divide(.derive_minus(.derive_times(Delta_times_mu,
    .derive_minus(mu_wide, term_5)), term_4), term_1, bits)
  size_19 <- .derive_plus(.derive_plus(.derive_times(abs_4, .derive_plus(mu_wide, term_5)),
    term_4), .derive_wide_damped(.derive_wide_abs(ratio_3, bits), size_4, bits))
  ratio_4 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_4), ratio_4)
  term_6 <- .derive_times(number_3, mu_wide)
  term_7 <- .derive_times(lam_wide, .derive_minus(term_6, lam_wide))
  size_20 <- .derive_times(lam_wide, .derive_plus(term_6, lam_wide))
  ratio_5 <- .derive_wide_divide(.derive_plus(term_7, .derive_times(lam_squared, term_3)), term_1,
    bits)
  abs_5 <- .derive_wide_abs(ratio_5, bits)
  size_21 <- .derive_times(.derive_plus(.derive_plus(size_20, .derive_times(lam_squared, size_14)),
    .derive_wide_damped(abs_5, size_4, bits)), size_5)
  sum_1 <- .derive_minus(.derive_minus(Delta_squared, number_2), ratio_5)
  size_22 <- .derive_plus(.derive_plus(Delta_squared, number_2), size_21)
  size_23 <- .derive_times(.derive_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits),
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_22, .derive_wide_unit(bits))))
  sum_2 <- .derive_plus(ratio_3, .derive_times(piece_3, sum_1))
  size_24 <- .derive_plus(.derive_times(size_19, size_5),
    .derive_plus(size_23, .derive_times(.derive_wide_abs(piece_3, bits), size_22)))
  size_25 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_3, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_2, bits), .derive_times(size_24, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(Delta_plus_mu, bits)
  size_26 <- .derive_times(size_1, size_17)
  size_27 <- .derive_times(lam_squared, size_1)
  ratio_6 <- .derive_wide_divide(.derive_times(lam_squared, Delta_plus_mu), term_1, bits)
  ratio_7 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_4 <- .derive_wide_choose(holds_1, .derive_negated(ratio_7), ratio_7)
  size_28 <- .derive_times(.derive_wide_mills_ratio_error(ratio_7, abs_2, size_1, bits),
    .derive_plus(abs_5, .derive_times(size_21, .derive_wide_unit(bits))))
  sum_3 <- .derive_plus(ratio_6, .derive_times(piece_4, ratio_5))
  size_29 <- .derive_plus(.derive_times(.derive_plus(size_27,
    .derive_wide_damped(.derive_wide_abs(ratio_6, bits), size_4, bits)), size_5),
    .derive_plus(size_28, .derive_times(.derive_wide_abs(piece_4, bits), size_21)))
  size_30 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_29, .derive_wide_unit(bits))),
    bits)
  density_3 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_6 <- .derive_wide_abs(Delta_minus_lam, bits)
  lam_times_mu <- .derive_times(lam_wide, mu_wide)
  term_8 <- .derive_times(.derive_times(number_3, Delta_wide), lam_wide)
  ratio_8 <- .derive_wide_divide(.derive_times(mu_wide,
    .derive_minus(.derive_minus(term_8, Delta_times_mu), lam_times_mu)), term_1, bits)
  size_31 <- .derive_plus(.derive_times(mu_wide, .derive_plus(.derive_plus(.derive_wide_abs(term_8,
    bits), abs_4), lam_times_mu)), .derive_wide_damped(.derive_wide_abs(ratio_8, bits), size_4,
    bits))
  ratio_9 <- .derive_wide_mills_ratio(abs_6, bits)
  piece_5 <- .derive_wide_choose(holds_3, .derive_negated(ratio_9), ratio_9)
  ratio_10 <- .derive_wide_divide(.derive_plus(term_7, .derive_times(lam_squared, term_2)), term_1,
    bits)
  abs_7 <- .derive_wide_abs(ratio_10, bits)
  size_32 <- .derive_times(.derive_plus(.derive_plus(size_20, .derive_times(lam_squared, size_10)),
    .derive_wide_damped(abs_7, size_4, bits)), size_5)
  sum_4 <- .derive_minus(.derive_plus(number_2, ratio_10), Delta_squared)
  size_33 <- .derive_plus(.derive_plus(number_2, size_32), Delta_squared)
  size_34 <- .derive_times(.derive_wide_mills_ratio_error(ratio_9, abs_6, size_2, bits),
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_33, .derive_wide_unit(bits))))
  sum_5 <- .derive_plus(ratio_8, .derive_times(piece_5, sum_4))
  size_35 <- .derive_plus(.derive_times(size_31, size_5),
    .derive_plus(size_34, .derive_times(.derive_wide_abs(piece_5, bits), size_33)))
  size_36 <- .derive_wide_damped(.derive_wide_damped(density_3,
    .derive_plus(.derive_times(abs_6, size_2), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_35, .derive_wide_unit(bits))),
    bits)
  density_4 <- .derive_wide_normal_density(Delta_minus_mu, bits)
  ratio_11 <- .derive_wide_divide(.derive_times(lam_squared, Delta_minus_mu), term_1, bits)
  ratio_12 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_6 <- .derive_wide_choose(holds_4, .derive_negated(ratio_12), ratio_12)
  size_37 <- .derive_times(.derive_wide_mills_ratio_error(ratio_12, abs_1, size_1, bits),
    .derive_plus(abs_7, .derive_times(size_32, .derive_wide_unit(bits))))
  sum_6 <- .derive_minus(.derive_negated(ratio_11), .derive_times(piece_6, ratio_10))
  size_38 <- .derive_plus(.derive_times(.derive_plus(size_27,
    .derive_wide_damped(.derive_wide_abs(ratio_11, bits), size_4, bits)), size_5),
    .derive_plus(size_37, .derive_times(.derive_wide_abs(piece_6, bits), size_32)))
  size_39 <- .derive_wide_damped(.derive_wide_damped(density_4,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_38, .derive_wide_unit(bits))),
    bits)
  size_40 <- .derive_plus(.derive_plus(size_16, .derive_plus(size_25,
    .derive_wide_damped(density_1, size_24, bits))),
    .derive_plus(size_30, .derive_wide_damped(density_2, size_29, bits)))
  sum_7 <- .derive_plus(.derive_plus(.derive_plus(piece_2,
    .derive_wide_damped(density_1, sum_2, bits)), .derive_wide_damped(density_2, sum_3, bits)),
    .derive_wide_damped(density_3, sum_5, bits))
  value <- .derive_plus(sum_7, .derive_wide_damped(density_4, sum_6, bits))
  size <- .derive_plus(.derive_plus(size_40, .derive_plus(size_36,
    .derive_wide_damped(density_3, size_35, bits))),
    .derive_plus(size_39, .derive_wide_damped(density_4, size_38, bits)))
  doubt_2 <- (.derive_wide_gap(.derive_times(size_4,
    .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))),
    .derive_plus(term_1, .derive_wide(negligible, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_18, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0)
  doubt_3 <- doubt_2 | (.derive_wide_gap(size_26, .derive_plus(abs_2, .derive_wide(1.0, bits)),
    bits) > 0.0) | (.derive_wide_gap(size_18, .derive_plus(abs_6, .derive_wide(1.0, bits)),
    bits) > 0.0)
  size_41 <- .derive_wide_settled(.derive_wide_choose(doubt_3 |
    (.derive_wide_gap(size_26, .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value), size, 1152.0, negligible, bits)
  .derive_narrow(size_41)
}

.derive_garrote_bias_wide_integrand_1_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(to_high, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(to_high, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_wide_damped(density_1, ratio_1, bits), bits), bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits), size_3, bits))
}

.derive_garrote_bias_wide_integrand_1 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  term_1 <- .derive_wide_damped(density_1, .derive_wide_divide(.derive_times(lam, lam),
    .derive_plus(to_high, lam), bits), bits)
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_bias_wide_integrand_2_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(from_low, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(from_low, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_negated(.derive_wide_damped(density_1, ratio_1, bits)), bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits), size_3, bits))
}

.derive_garrote_bias_wide_integrand_2 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  term_1 <- .derive_negated(.derive_wide_damped(density_1,
    .derive_wide_divide(.derive_times(lam, lam), .derive_plus(from_low, lam), bits), bits))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_bias_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 96.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-25)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  size_3 <- .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits))
  term_1 <- .derive_negated(Delta_plus_lam)
  number_2 <- .derive_wide(1.0, bits)
  number_3 <- .derive_wide(4.0, bits)
  size_4 <- .derive_wide_rough_integral_of_garrote_bias_wide_integrand_1_size(.derive_wide(-Inf,
    bits), term_1, number_1, number_2, lam_wide, bits)
  integral_1 <- .derive_wide_integral_of_garrote_bias_wide_integrand_1(.derive_wide(-Inf, bits),
    term_1, number_1, number_2, .derive_narrow(number_3), size_4, 1.0, lam_wide, bits)
  size_5 <- .derive_wide_end_size_of_garrote_bias_wide_integrand_1(term_1, size_1,
    .derive_wide(-Inf, bits), term_1, lam_wide, bits)
  sum_1 <- .derive_minus(integral_1, density_1)
  size_6 <- .derive_plus(.derive_plus(.derive_plus(size_4, .derive_wide_abs(integral_1, bits)),
    size_5), .derive_wide_damped(density_1, size_3, bits))
  term_2 <- .derive_negated(Delta_minus_lam)
  size_7 <- .derive_wide_rough_integral_of_garrote_bias_wide_integrand_2_size(term_2,
    .derive_wide(Inf, bits), number_1, number_2, lam_wide, bits)
  integral_2 <- .derive_wide_integral_of_garrote_bias_wide_integrand_2(term_2,
    .derive_wide(Inf, bits), number_1, number_2, .derive_narrow(number_3), size_7, 1.0, lam_wide,
    bits)
  size_8 <- .derive_wide_end_size_of_garrote_bias_wide_integrand_2(term_2, size_1, term_2,
    .derive_wide(Inf, bits), lam_wide, bits)
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_9 <- .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits))
  sum_2 <- .derive_plus(density_2, integral_2)
  size_10 <- .derive_plus(.derive_wide_damped(density_2, size_9, bits),
    .derive_plus(.derive_plus(size_7, .derive_wide_abs(integral_2, bits)), size_8))
  sum_3 <- .derive_plus(sum_1, sum_2)
  size_11 <- .derive_plus(size_6, size_10)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, sum_3,
    .derive_negated(.derive_minus(.derive_minus(Delta_wide, sum_1), sum_2))), sum_3)
  size_12 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, size_11,
    .derive_plus(.derive_plus(Delta_abs, size_6), size_10)), size_11)
  tail_1 <- .derive_wide_normal_tail(Delta_plus_lam, density_1, bits)
  tail_2 <- .derive_wide_normal_tail(Delta_minus_lam, density_2, bits)
  value <- .derive_minus(.derive_plus(piece_1, .derive_wide_damped(.derive_wide_choose(holds_2,
    .derive_negated(tail_2), tail_2), Delta_wide, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1), Delta_wide,
    bits))
  size <- .derive_plus(.derive_plus(size_12, .derive_wide_damped(.derive_wide_damped(tail_2,
    size_9, bits), Delta_abs, bits)), .derive_wide_damped(.derive_wide_damped(tail_1, size_3,
    bits), Delta_abs, bits))
  size_13 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_13, size, 192.0, negligible, bits))
}

.derive_garrote_variance_wide_integrand_1_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(to_high, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(to_high, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_wide_damped(density_1, ratio_1, bits), bits), bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits), size_3, bits))
}

.derive_garrote_variance_wide_integrand_1 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  term_1 <- .derive_wide_damped(density_1, .derive_wide_divide(.derive_times(lam, lam),
    .derive_plus(to_high, lam), bits), bits)
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_variance_wide_integrand_2_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(from_low, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(from_low, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_negated(.derive_wide_damped(density_1, ratio_1, bits)), bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits), size_3, bits))
}

.derive_garrote_variance_wide_integrand_2 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  term_1 <- .derive_negated(.derive_wide_damped(density_1,
    .derive_wide_divide(.derive_times(lam, lam), .derive_plus(from_low, lam), bits), bits))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_variance_wide_integrand_3_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(to_high, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(to_high, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  sum_2 <- .derive_plus(x, ratio_1)
  size_4 <- .derive_plus(.derive_wide_abs(x, bits), size_3)
  size_5 <- .derive_times(size_4, .derive_plus(.derive_wide_abs(sum_2, bits),
    .derive_times(size_4, .derive_wide_unit(bits))))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_wide_damped(density_1, .derive_times(sum_2, sum_2), bits), bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits),
    .derive_plus(size_5, size_5), bits))
}

.derive_garrote_variance_wide_integrand_3 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  sum_1 <- .derive_plus(x, .derive_wide_divide(.derive_times(lam, lam), .derive_plus(to_high, lam),
    bits))
  term_1 <- .derive_wide_damped(density_1, .derive_times(sum_1, sum_1), bits)
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_variance_wide_integrand_4_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(from_low, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(from_low, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  sum_2 <- .derive_minus(x, ratio_1)
  size_4 <- .derive_plus(.derive_wide_abs(x, bits), size_3)
  size_5 <- .derive_times(size_4, .derive_plus(.derive_wide_abs(sum_2, bits),
    .derive_times(size_4, .derive_wide_unit(bits))))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_wide_damped(density_1, .derive_times(sum_2, sum_2), bits), bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits),
    .derive_plus(size_5, size_5), bits))
}

.derive_garrote_variance_wide_integrand_4 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  sum_1 <- .derive_minus(x, .derive_wide_divide(.derive_times(lam, lam),
    .derive_plus(from_low, lam), bits))
  term_1 <- .derive_wide_damped(density_1, .derive_times(sum_1, sum_1), bits)
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_variance_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 192.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  density_1 <- .derive_wide_normal_density(Delta_plus_lam, bits)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  size_3 <- .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits))
  tail_1 <- .derive_wide_normal_tail(Delta_plus_lam, density_1, bits)
  size_4 <- .derive_wide_damped(tail_1, size_3, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1)
  term_1 <- .derive_wide_damped(piece_1, Delta_wide, bits)
  size_5 <- .derive_wide_damped(size_4, Delta_abs, bits)
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  density_2 <- .derive_wide_normal_density(Delta_minus_lam, bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  size_6 <- .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits))
  tail_2 <- .derive_wide_normal_tail(Delta_minus_lam, density_2, bits)
  size_7 <- .derive_wide_damped(tail_2, size_6, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(tail_2), tail_2)
  term_2 <- .derive_wide_damped(piece_2, Delta_wide, bits)
  size_8 <- .derive_wide_damped(size_7, Delta_abs, bits)
  sum_1 <- .derive_minus(term_2, term_1)
  size_9 <- .derive_plus(size_8, size_5)
  term_3 <- .derive_negated(Delta_plus_lam)
  number_2 <- .derive_wide(1.0, bits)
  number_3 <- .derive_wide(4.0, bits)
  size_10 <- .derive_wide_rough_integral_of_garrote_variance_wide_integrand_1_size(.derive_wide(-Inf, bits), term_3, number_1, number_2, lam_wide, bits)
  integral_1 <- .derive_wide_integral_of_garrote_variance_wide_integrand_1(.derive_wide(-Inf,
    bits), term_3, number_1, number_2, .derive_narrow(number_3), size_10, 1.0, lam_wide, bits)
  size_11 <- .derive_wide_end_size_of_garrote_variance_wide_integrand_1(term_3, size_1,
    .derive_wide(-Inf, bits), term_3, lam_wide, bits)
  sum_2 <- .derive_minus(integral_1, density_1)
  size_12 <- .derive_plus(.derive_plus(.derive_plus(size_10, .derive_wide_abs(integral_1, bits)),
    size_11), .derive_wide_damped(density_1, size_3, bits))
  term_4 <- .derive_negated(Delta_minus_lam)
  size_13 <- .derive_wide_rough_integral_of_garrote_variance_wide_integrand_2_size(term_4,
    .derive_wide(Inf, bits), number_1, number_2, lam_wide, bits)
  integral_2 <- .derive_wide_integral_of_garrote_variance_wide_integrand_2(term_4,
    .derive_wide(Inf, bits), number_1, number_2, .derive_narrow(number_3), size_13, 1.0, lam_wide,
    bits)
  size_14 <- .derive_wide_end_size_of_garrote_variance_wide_integrand_2(term_4, size_1, term_4,
    .derive_wide(Inf, bits), lam_wide, bits)
  sum_3 <- .derive_plus(density_2, integral_2)
  size_15 <- .derive_plus(.derive_wide_damped(density_2, size_6, bits),
    .derive_plus(.derive_plus(size_13, .derive_wide_abs(integral_2, bits)), size_14))
  sum_4 <- .derive_plus(sum_2, sum_3)
  size_16 <- .derive_plus(size_12, size_15)
  piece_3 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, sum_4,
    .derive_negated(.derive_minus(.derive_minus(Delta_wide, sum_2), sum_3))), sum_4)
  size_17 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, size_16,
    .derive_plus(.derive_plus(Delta_abs, size_12), size_15)), size_16)
  sum_5 <- .derive_minus(.derive_plus(piece_3, term_2), term_1)
  size_18 <- .derive_plus(.derive_plus(size_17, size_8), size_5)
  abs_3 <- .derive_wide_abs(sum_5, bits)
  abs_4 <- .derive_wide_abs(sum_1, bits)
  size_19 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(abs_3, .derive_times(size_18, .derive_wide_unit(bits))), bits),
    .derive_wide_damped(abs_4, size_18, bits))
  abs_5 <- .derive_wide_abs(piece_3, bits)
  size_20 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(abs_5, .derive_times(size_17, .derive_wide_unit(bits))), bits),
    .derive_wide_damped(abs_4, size_17, bits))
  term_5 <- .derive_times(sum_2, sum_2)
  size_21 <- .derive_times(size_12, .derive_plus(.derive_wide_abs(sum_2, bits),
    .derive_times(size_12, .derive_wide_unit(bits))))
  size_22 <- .derive_plus(size_21, size_21)
  term_6 <- .derive_times(sum_3, sum_3)
  size_23 <- .derive_plus(.derive_wide_abs(sum_3, bits),
    .derive_times(size_15, .derive_wide_unit(bits)))
  size_24 <- .derive_times(size_15, size_23)
  size_25 <- .derive_plus(size_24, size_24)
  size_26 <- .derive_wide_rough_integral_of_garrote_variance_wide_integrand_3_size(.derive_wide(-Inf, bits), term_3, number_1, number_2, lam_wide, bits)
  integral_3 <- .derive_wide_integral_of_garrote_variance_wide_integrand_3(.derive_wide(-Inf,
    bits), term_3, number_1, number_2, .derive_narrow(number_3), size_26, 1.0, lam_wide, bits)
  size_27 <- .derive_wide_end_size_of_garrote_variance_wide_integrand_3(term_3, size_1,
    .derive_wide(-Inf, bits), term_3, lam_wide, bits)
  size_28 <- .derive_plus(.derive_plus(size_26, .derive_wide_abs(integral_3, bits)), size_27)
  size_29 <- .derive_wide_rough_integral_of_garrote_variance_wide_integrand_4_size(term_4,
    .derive_wide(Inf, bits), number_1, number_2, lam_wide, bits)
  integral_4 <- .derive_wide_integral_of_garrote_variance_wide_integrand_4(term_4,
    .derive_wide(Inf, bits), number_1, number_2, .derive_narrow(number_3), size_29, 1.0, lam_wide,
    bits)
  size_30 <- .derive_wide_end_size_of_garrote_variance_wide_integrand_4(term_4, size_1, term_4,
    .derive_wide(Inf, bits), lam_wide, bits)
  size_31 <- .derive_plus(.derive_plus(size_29, .derive_wide_abs(integral_4, bits)), size_30)
  number_4 <- .derive_wide(2.0, bits)
  term_7 <- .derive_times(number_4, sum_2)
  term_8 <- .derive_times(term_7, sum_3)
  size_32 <- .derive_plus(.derive_times(.derive_times(number_4, size_12), size_23),
    .derive_times(.derive_wide_abs(term_7, bits), size_15))
  size_33 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_22, size_25), size_32),
    size_28), size_31)
  term_9 <- .derive_negated(.derive_minus(.derive_minus(.derive_plus(.derive_plus(term_5, term_6),
    term_8), integral_3), integral_4))
  term_10 <- .derive_times(number_4, Delta_wide)
  abs_6 <- .derive_wide_abs(term_10, bits)
  sum_6 <- .derive_minus(.derive_plus(.derive_plus(.derive_plus(.derive_times(term_10, sum_2),
    .derive_times(term_10, sum_3)), integral_3), integral_4), term_5)
  size_34 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_times(abs_6, size_12),
    .derive_times(abs_6, size_15)), size_28), size_31), size_22)
  piece_4 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, term_9,
    .derive_minus(.derive_minus(sum_6, term_6), term_8)), term_9)
  size_35 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, size_33,
    .derive_plus(.derive_plus(size_34, size_25), size_32)), size_33)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_7 <- .derive_minus(.derive_plus(piece_4, .derive_wide_damped(piece_1, Delta_squared, bits)),
    .derive_wide_damped(piece_2, Delta_squared, bits))
  size_36 <- .derive_plus(.derive_plus(size_35, .derive_wide_damped(size_4, Delta_squared, bits)),
    .derive_wide_damped(size_7, Delta_squared, bits))
  value <- .derive_minus(.derive_minus(sum_7, .derive_wide_damped(sum_1, sum_5, bits)),
    .derive_wide_damped(sum_1, piece_3, bits))
  size <- .derive_plus(.derive_plus(size_36, size_19), size_20)
  doubt_1 <- (abs_3[, 2]) == Inf
  doubt_2 <- (abs(.derive_wide_magnitude(tail_1, bits)) > 1000000000000000.0) &
    is.finite((Delta_plus_lam[, 2]))
  doubt_3 <- (abs(.derive_wide_magnitude(tail_2, bits)) > 1000000000000000.0) &
    is.finite((Delta_minus_lam[, 2]))
  doubt_4 <- (abs_5[, 2]) == Inf
  doubt_5 <- (.derive_wide_gap(size_2, .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0) |
    (doubt_2 & doubt_1)
  doubt_6 <- doubt_5 | (doubt_3 & doubt_1) | (doubt_2 & doubt_4) | (doubt_3 & doubt_4)
  size_37 <- .derive_narrow(.derive_wide_settled(.derive_wide_choose(doubt_6,
    .derive_wide(NaN, bits), value), size, 192.0, negligible, bits))
  size_37
}

.derive_garrote_mse_wide_integrand_1_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(to_high, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(to_high, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  sum_2 <- .derive_plus(x, ratio_1)
  size_4 <- .derive_plus(.derive_wide_abs(x, bits), size_3)
  size_5 <- .derive_times(size_4, .derive_plus(.derive_wide_abs(sum_2, bits),
    .derive_times(size_4, .derive_wide_unit(bits))))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_wide_damped(density_1, .derive_times(sum_2, sum_2), bits), bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits),
    .derive_plus(size_5, size_5), bits))
}

.derive_garrote_mse_wide_integrand_1 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  sum_1 <- .derive_plus(x, .derive_wide_divide(.derive_times(lam, lam), .derive_plus(to_high, lam),
    bits))
  term_1 <- .derive_wide_damped(density_1, .derive_times(sum_1, sum_1), bits)
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_mse_wide_integrand_2_size <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  lam_squared <- .derive_times(lam, lam)
  sum_1 <- .derive_plus(from_low, lam)
  ratio_1 <- .derive_wide_divide(lam_squared, sum_1, bits)
  size_3 <- .derive_times(.derive_plus(lam_squared,
    .derive_wide_damped(.derive_wide_abs(ratio_1, bits),
    .derive_plus(.derive_wide_abs(from_low, bits), lam), bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_abs(sum_1, bits), bits))
  sum_2 <- .derive_minus(x, ratio_1)
  size_4 <- .derive_plus(.derive_wide_abs(x, bits), size_3)
  size_5 <- .derive_times(size_4, .derive_plus(.derive_wide_abs(sum_2, bits),
    .derive_times(size_4, .derive_wide_unit(bits))))
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits),
    .derive_wide_abs(.derive_wide_damped(density_1, .derive_times(sum_2, sum_2), bits), bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits),
    .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(x, x), .derive_wide(1.0, bits)), bits),
    .derive_plus(size_5, size_5), bits))
}

.derive_garrote_mse_wide_integrand_2 <- function(x, from_low, to_high, lam, bits) {
  size_1 <- .derive_times(.derive_plus(.derive_times(.derive_wide(159.0, bits),
    .derive_wide(281474976710656.0, bits)), .derive_wide(87029561399842.0, bits)),
    .derive_wide(281474976710656.0, bits))
  size_2 <- .derive_plus(.derive_times(.derive_plus(size_1, .derive_wide(75874210824748.0, bits)),
    .derive_wide(281474976710656.0, bits)), .derive_wide(163163942752256.0, bits))
  density_1 <- .derive_wide_normal_density(x, bits)
  sum_1 <- .derive_minus(x, .derive_wide_divide(.derive_times(lam, lam),
    .derive_plus(from_low, lam), bits))
  term_1 <- .derive_wide_damped(density_1, .derive_times(sum_1, sum_1), bits)
  holds_1 <- (.derive_wide_gap(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_times(size_2, .derive_wide(281474976710656.0, bits)),
    .derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) &
    (!.derive_holds((.derive_wide_gap(.derive_wide(Inf, bits), .derive_wide_abs(term_1, bits),
    bits) > 0.0)))
  .derive_wide_choose(holds_1, .derive_wide(0.0, bits), term_1)
}

.derive_garrote_mse_wide <- function(Delta, lam, bits) {
  negligible <- .derive_choose((bits < 192.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_plus_lam <- .derive_plus(Delta_wide, lam_wide)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), lam_wide)
  holds_1 <- .derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0
  Delta_minus_lam <- .derive_minus(Delta_wide, lam_wide)
  holds_2 <- .derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0
  term_1 <- .derive_negated(Delta_plus_lam)
  number_2 <- .derive_wide(1.0, bits)
  number_3 <- .derive_wide(4.0, bits)
  size_2 <- .derive_wide_rough_integral_of_garrote_mse_wide_integrand_1_size(.derive_wide(-Inf,
    bits), term_1, number_1, number_2, lam_wide, bits)
  integral_1 <- .derive_wide_integral_of_garrote_mse_wide_integrand_1(.derive_wide(-Inf, bits),
    term_1, number_1, number_2, .derive_narrow(number_3), size_2, 1.0, lam_wide, bits)
  size_3 <- .derive_wide_end_size_of_garrote_mse_wide_integrand_1(term_1, size_1,
    .derive_wide(-Inf, bits), term_1, lam_wide, bits)
  size_4 <- .derive_plus(.derive_plus(size_2, .derive_wide_abs(integral_1, bits)), size_3)
  term_2 <- .derive_negated(Delta_minus_lam)
  size_5 <- .derive_wide_rough_integral_of_garrote_mse_wide_integrand_2_size(term_2,
    .derive_wide(Inf, bits), number_1, number_2, lam_wide, bits)
  integral_2 <- .derive_wide_integral_of_garrote_mse_wide_integrand_2(term_2,
    .derive_wide(Inf, bits), number_1, number_2, .derive_narrow(number_3), size_5, 1.0, lam_wide,
    bits)
  size_6 <- .derive_wide_end_size_of_garrote_mse_wide_integrand_2(term_2, size_1, term_2,
    .derive_wide(Inf, bits), lam_wide, bits)
  size_7 <- .derive_plus(.derive_plus(size_5, .derive_wide_abs(integral_2, bits)), size_6)
  sum_1 <- .derive_plus(integral_1, integral_2)
  size_8 <- .derive_plus(size_4, size_7)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, sum_1,
    .derive_plus(.derive_plus(Delta_squared, integral_1), integral_2)), sum_1)
  size_9 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, size_8,
    .derive_plus(.derive_plus(Delta_squared, size_4), size_7)), size_8)
  abs_1 <- .derive_wide_abs(Delta_plus_lam, bits)
  size_10 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  tail_1 <- .derive_wide_normal_tail(Delta_plus_lam,
    .derive_wide_normal_density(Delta_plus_lam, bits), bits)
  abs_2 <- .derive_wide_abs(Delta_minus_lam, bits)
  tail_2 <- .derive_wide_normal_tail(Delta_minus_lam,
    .derive_wide_normal_density(Delta_minus_lam, bits), bits)
  size_11 <- .derive_plus(size_9, .derive_wide_damped(.derive_wide_damped(tail_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits), Delta_squared,
    bits))
  value <- .derive_minus(.derive_plus(piece_1, .derive_wide_damped(.derive_wide_choose(holds_1,
    .derive_negated(tail_1), tail_1), Delta_squared, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_2, .derive_negated(tail_2), tail_2),
    Delta_squared, bits))
  size <- .derive_plus(size_11, .derive_wide_damped(.derive_wide_damped(tail_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits), Delta_squared,
    bits))
  size_12 <- .derive_wide_choose((.derive_wide_gap(size_10,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_10, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_12, size, 192.0, negligible, bits))
}

.derive_garrote_estimator_wide <- function(Z, lam, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  lam_wide <- .derive_wide(lam, bits)
  Z_abs <- .derive_wide_abs(Z_wide, bits)
  doubt_1 <- .derive_wide_gap(.derive_wide_abs(.derive_minus(Z_abs, lam_wide), bits),
    .derive_times(.derive_plus(Z_abs, lam_wide), .derive_times(.derive_wide_unit(bits),
    .derive_wide(16.0, bits))), bits) < 0.0
  number_1 <- .derive_wide(1.0, bits)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_choose(doubt_1, lam_wide, Z_abs),
    lam_wide, bits) > 0.0, number_1, .derive_wide(0.0, bits))
  holds_1 <- .derive_wide_gap(Z_abs, .derive_wide(1e+30, bits), bits) > 0.0
  lam_squared <- .derive_times(lam_wide, lam_wide)
  ratio_1 <- .derive_wide_divide(lam_squared, .derive_times(Z_wide, Z_wide), bits)
  ratio_2 <- .derive_wide_divide(lam_squared, Z_wide, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_wide_damped(.derive_minus(number_1, ratio_1),
    Z_wide, bits), .derive_minus(Z_wide, ratio_2))
  size_1 <- .derive_wide_choose(holds_1, .derive_wide_damped(.derive_plus(number_1, ratio_1),
    Z_abs, bits), .derive_plus(Z_abs, .derive_wide_abs(ratio_2, bits)))
  value <- .derive_wide_damped(piece_1, piece_2, bits)
  size <- .derive_wide_damped(piece_1, size_1, bits)
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_limited_translation_bias_wide <- function(Delta, m, w, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(m, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(w, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  m_wide <- .derive_wide(m, bits)
  w_wide <- .derive_wide(w, bits)
  number_1 <- .derive_wide(0.0, bits)
  m_over_w <- .derive_wide_divide(m_wide, w_wide, bits)
  sum_1 <- .derive_plus(Delta_wide, m_over_w)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), m_over_w)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  sum_2 <- .derive_minus(Delta_wide, m_over_w)
  holds_2 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  term_1 <- .derive_negated(m_wide)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, term_1,
    .derive_wide_damped(.derive_negated(w_wide), Delta_wide, bits)), m_wide)
  density_1 <- .derive_wide_normal_density(sum_1, bits)
  abs_1 <- .derive_wide_abs(sum_1, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  Delta_times_w <- .derive_times(Delta_wide, w_wide)
  sum_3 <- .derive_minus(term_1, Delta_times_w)
  size_3 <- .derive_plus(m_wide, .derive_wide_abs(Delta_times_w, bits))
  size_4 <- .derive_times(size_3, .derive_wide_unit(bits))
  size_5 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_1, size_1,
    bits), .derive_plus(.derive_wide_abs(sum_3, bits), size_4)),
    .derive_times(.derive_wide_abs(piece_2, bits), size_3))
  sum_4 <- .derive_minus(.derive_times(piece_2, sum_3), w_wide)
  size_6 <- .derive_plus(size_5, w_wide)
  size_7 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_6, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(sum_2, bits)
  abs_2 <- .derive_wide_abs(sum_2, bits)
  ratio_2 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  sum_5 <- .derive_minus(Delta_times_w, m_wide)
  size_8 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_2, size_1,
    bits), .derive_plus(.derive_wide_abs(sum_5, bits), size_4)),
    .derive_times(.derive_wide_abs(piece_3, bits), size_3))
  sum_6 <- .derive_plus(w_wide, .derive_times(piece_3, sum_5))
  size_9 <- .derive_plus(w_wide, size_8)
  size_10 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_9, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_4, bits)),
    .derive_wide_damped(density_2, sum_6, bits))
  size <- .derive_plus(.derive_plus(.derive_wide_abs(piece_1, bits),
    .derive_plus(size_7, .derive_wide_damped(density_1, size_6, bits))),
    .derive_plus(size_10, .derive_wide_damped(density_2, size_9, bits)))
  size_11 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_11, size, 1152.0, negligible, bits))
}

.derive_limited_translation_variance_wide <- function(Delta, m, w, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(m, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(w, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  m_wide <- .derive_wide(m, bits)
  w_wide <- .derive_wide(w, bits)
  m_over_w <- .derive_wide_divide(m_wide, w_wide, bits)
  sum_1 <- .derive_plus(Delta_wide, m_over_w)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), m_over_w)
  density_1 <- .derive_wide_normal_density(sum_1, bits)
  abs_1 <- .derive_wide_abs(sum_1, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  size_3 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  number_1 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  size_4 <- .derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  Delta_times_w <- .derive_times(Delta_wide, w_wide)
  term_1 <- .derive_negated(m_wide)
  sum_2 <- .derive_minus(term_1, Delta_times_w)
  size_5 <- .derive_plus(m_wide, .derive_wide_abs(Delta_times_w, bits))
  size_6 <- .derive_times(size_5, .derive_wide_unit(bits))
  abs_2 <- .derive_wide_abs(piece_1, bits)
  sum_3 <- .derive_minus(.derive_times(piece_1, sum_2), w_wide)
  size_7 <- .derive_plus(.derive_plus(.derive_times(size_4,
    .derive_plus(.derive_wide_abs(sum_2, bits), size_6)), .derive_times(abs_2, size_5)), w_wide)
  term_2 <- .derive_wide_damped(density_1, sum_3, bits)
  size_8 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_3, bits), .derive_times(size_7, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_7, bits))
  sum_4 <- .derive_minus(Delta_wide, m_over_w)
  density_2 <- .derive_wide_normal_density(sum_4, bits)
  abs_3 <- .derive_wide_abs(sum_4, bits)
  size_9 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_3, size_1),
    .derive_wide(1.0, bits)), bits)
  holds_2 <- .derive_wide_gap(sum_4, number_1, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_3, bits)
  size_10 <- .derive_wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  sum_5 <- .derive_minus(Delta_times_w, m_wide)
  abs_4 <- .derive_wide_abs(piece_2, bits)
  sum_6 <- .derive_plus(w_wide, .derive_times(piece_2, sum_5))
  size_11 <- .derive_plus(w_wide, .derive_plus(.derive_times(size_10,
    .derive_plus(.derive_wide_abs(sum_5, bits), size_6)), .derive_times(abs_4, size_5)))
  term_3 <- .derive_wide_damped(density_2, sum_6, bits)
  size_12 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_11, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_11, bits))
  sum_7 <- .derive_plus(term_2, term_3)
  size_13 <- .derive_plus(size_8, size_12)
  piece_3 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, term_1,
    .derive_wide_damped(.derive_negated(w_wide), Delta_wide, bits)), m_wide)
  abs_5 <- .derive_wide_abs(piece_3, bits)
  sum_8 <- .derive_plus(.derive_plus(piece_3, term_2), term_3)
  size_14 <- .derive_plus(.derive_plus(abs_5, size_8), size_12)
  size_15 <- .derive_plus(.derive_wide_damped(size_13,
    .derive_plus(.derive_wide_abs(sum_8, bits), .derive_times(size_14, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(.derive_wide_abs(sum_7, bits), size_14, bits))
  number_2 <- .derive_wide(1.0, bits)
  sum_9 <- .derive_minus(w_wide, number_2)
  size_16 <- .derive_plus(w_wide, number_2)
  size_17 <- .derive_times(size_16, .derive_plus(.derive_wide_abs(sum_9, bits),
    .derive_times(size_16, .derive_wide_unit(bits))))
  size_18 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_2,
    .derive_plus(size_17, size_17)), number_2)
  size_19 <- .derive_times(w_wide, size_5)
  w_squared <- .derive_times(w_wide, w_wide)
  m_squared <- .derive_times(m_wide, m_wide)
  term_4 <- .derive_times(.derive_wide(2.0, bits), w_wide)
  sum_10 <- .derive_plus(w_squared, .derive_times(.derive_times(Delta_wide, Delta_wide), w_squared))
  sum_11 <- .derive_minus(.derive_minus(sum_10, m_squared), term_4)
  size_20 <- .derive_plus(.derive_plus(sum_10, m_squared), term_4)
  size_21 <- .derive_plus(.derive_wide_abs(sum_11, bits),
    .derive_times(size_20, .derive_wide_unit(bits)))
  sum_12 <- .derive_plus(.derive_times(w_wide, sum_5), .derive_times(piece_1, sum_11))
  size_22 <- .derive_plus(size_19, .derive_plus(.derive_times(size_4, size_21),
    .derive_times(abs_2, size_20)))
  size_23 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_12, bits), .derive_times(size_22, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_22, bits))
  sum_13 <- .derive_minus(.derive_times(w_wide, sum_2), .derive_times(piece_2, sum_11))
  size_24 <- .derive_plus(size_19, .derive_plus(.derive_times(size_10, size_21),
    .derive_times(abs_4, size_20)))
  size_25 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_13, bits), .derive_times(size_24, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_24, bits))
  sum_14 <- .derive_plus(.derive_wide_choose(holds_1,
    .derive_wide_choose(holds_2, number_2, .derive_times(sum_9, sum_9)), number_2),
    .derive_wide_damped(density_1, sum_12, bits))
  value <- .derive_minus(.derive_minus(.derive_plus(sum_14,
    .derive_wide_damped(density_2, sum_13, bits)), .derive_wide_damped(sum_7, sum_8, bits)),
    .derive_wide_damped(sum_7, piece_3, bits))
  size <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(size_18, size_23), size_25),
    size_15), .derive_wide_damped(size_13, abs_5, bits))
  size_26 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_26, size, 1152.0, negligible, bits))
}

.derive_limited_translation_mse_wide <- function(Delta, m, w, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(m, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(w, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  m_wide <- .derive_wide(m, bits)
  w_wide <- .derive_wide(w, bits)
  number_1 <- .derive_wide(0.0, bits)
  m_over_w <- .derive_wide_divide(m_wide, w_wide, bits)
  sum_1 <- .derive_plus(Delta_wide, m_over_w)
  size_1 <- .derive_plus(.derive_wide_abs(Delta_wide, bits), m_over_w)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  sum_2 <- .derive_minus(Delta_wide, m_over_w)
  holds_2 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  m_squared <- .derive_times(m_wide, m_wide)
  sum_3 <- .derive_plus(number_2, m_squared)
  sum_4 <- .derive_minus(w_wide, number_2)
  size_2 <- .derive_plus(w_wide, number_2)
  size_3 <- .derive_times(size_2, .derive_plus(.derive_wide_abs(sum_4, bits),
    .derive_times(size_2, .derive_wide_unit(bits))))
  w_squared <- .derive_times(w_wide, w_wide)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  term_1 <- .derive_wide_damped(w_squared, Delta_squared, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, sum_3,
    .derive_plus(.derive_times(sum_4, sum_4), term_1)), sum_3)
  size_4 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, sum_3,
    .derive_plus(.derive_plus(size_3, size_3), term_1)), sum_3)
  density_1 <- .derive_wide_normal_density(sum_1, bits)
  abs_1 <- .derive_wide_abs(sum_1, bits)
  size_5 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  Delta_times_w <- .derive_times(Delta_wide, w_wide)
  size_6 <- .derive_times(w_wide, .derive_plus(.derive_wide_abs(Delta_times_w, bits), m_wide))
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  term_2 <- .derive_times(.derive_wide(2.0, bits), w_wide)
  sum_5 <- .derive_plus(w_squared, .derive_times(Delta_squared, w_squared))
  sum_6 <- .derive_minus(.derive_minus(sum_5, m_squared), term_2)
  size_7 <- .derive_plus(.derive_plus(sum_5, m_squared), term_2)
  size_8 <- .derive_plus(.derive_wide_abs(sum_6, bits),
    .derive_times(size_7, .derive_wide_unit(bits)))
  size_9 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_1, size_1,
    bits), size_8), .derive_times(.derive_wide_abs(piece_2, bits), size_7))
  sum_7 <- .derive_plus(.derive_times(w_wide, .derive_minus(Delta_times_w, m_wide)),
    .derive_times(piece_2, sum_6))
  size_10 <- .derive_plus(size_6, size_9)
  size_11 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_1, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_10, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(sum_2, bits)
  abs_2 <- .derive_wide_abs(sum_2, bits)
  ratio_2 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  size_12 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_2, size_1,
    bits), size_8), .derive_times(.derive_wide_abs(piece_3, bits), size_7))
  sum_8 <- .derive_minus(.derive_negated(.derive_times(w_wide,
    .derive_plus(m_wide, Delta_times_w))), .derive_times(piece_3, sum_6))
  size_13 <- .derive_plus(size_6, size_12)
  size_14 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_8, bits), .derive_times(size_13, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_7, bits)),
    .derive_wide_damped(density_2, sum_8, bits))
  size <- .derive_plus(.derive_plus(size_4, .derive_plus(size_11,
    .derive_wide_damped(density_1, size_10, bits))),
    .derive_plus(size_14, .derive_wide_damped(density_2, size_13, bits)))
  size_15 <- .derive_wide_choose((.derive_wide_gap(size_5,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_5, .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_15, size, 1152.0, negligible, bits))
}

.derive_limited_translation_estimator_wide <- function(Z, m, w, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(m, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(w, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  m_wide <- .derive_wide(m, bits)
  max_1 <- .derive_wide_max(.derive_negated(m_wide),
    .derive_wide_min(m_wide, .derive_wide_damped(.derive_wide(w, bits), Z_wide, bits), bits), bits)
  value <- .derive_minus(Z_wide, max_1)
  size <- .derive_plus(.derive_wide_abs(Z_wide, bits), .derive_wide_abs(max_1, bits))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_hodges_bias_wide <- function(Delta, n, w, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(n, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(w, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  w_wide <- .derive_wide(w, bits)
  number_1 <- .derive_wide(0.0, bits)
  sqrt_1 <- .derive_wide_sqrt(.derive_wide_sqrt(.derive_wide(n, bits), bits), bits)
  sum_1 <- .derive_plus(Delta_wide, sqrt_1)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, sqrt_1)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  sum_2 <- .derive_minus(Delta_wide, sqrt_1)
  holds_2 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  sum_3 <- .derive_minus(w_wide, number_2)
  size_2 <- .derive_plus(w_wide, number_2)
  abs_1 <- .derive_wide_abs(number_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_1,
    .derive_wide_damped(sum_3, Delta_wide, bits)), number_1)
  size_3 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, abs_1,
    .derive_wide_damped(size_2, Delta_abs, bits)), abs_1)
  density_1 <- .derive_wide_normal_density(sum_1, bits)
  abs_2 <- .derive_wide_abs(sum_1, bits)
  size_4 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  ratio_1 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  term_1 <- .derive_times(Delta_wide, sum_3)
  size_5 <- .derive_times(Delta_abs, size_2)
  size_6 <- .derive_plus(.derive_wide_abs(term_1, bits),
    .derive_times(size_5, .derive_wide_unit(bits)))
  size_7 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_2, size_1,
    bits), size_6), .derive_times(.derive_wide_abs(piece_2, bits), size_5))
  sum_4 <- .derive_plus(sum_3, .derive_times(piece_2, term_1))
  size_8 <- .derive_plus(size_2, size_7)
  size_9 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_8, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(sum_2, bits)
  abs_3 <- .derive_wide_abs(sum_2, bits)
  ratio_2 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  size_10 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_3, size_1,
    bits), size_6), .derive_times(.derive_wide_abs(piece_3, bits), size_5))
  sum_5 <- .derive_minus(.derive_negated(sum_3), .derive_times(piece_3, term_1))
  size_11 <- .derive_plus(size_2, size_10)
  size_12 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_3, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_5, bits), .derive_times(size_11, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(density_1, sum_4, bits)),
    .derive_wide_damped(density_2, sum_5, bits))
  size <- .derive_plus(.derive_plus(size_3, .derive_plus(size_9,
    .derive_wide_damped(density_1, size_8, bits))), .derive_plus(size_12,
    .derive_wide_damped(density_2, size_11, bits)))
  size_13 <- .derive_wide_choose((.derive_wide_gap(size_4,
    .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_4, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_13, size, 1152.0, negligible, bits))
}

.derive_hodges_variance_wide <- function(Delta, n, w, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(n, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(w, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  w_wide <- .derive_wide(w, bits)
  sqrt_1 <- .derive_wide_sqrt(.derive_wide_sqrt(.derive_wide(n, bits), bits), bits)
  sum_1 <- .derive_plus(Delta_wide, sqrt_1)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, sqrt_1)
  density_1 <- .derive_wide_normal_density(sum_1, bits)
  abs_1 <- .derive_wide_abs(sum_1, bits)
  size_2 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  size_3 <- .derive_wide_damped(density_1, .derive_plus(.derive_times(abs_1, size_1),
    .derive_wide(1.0, bits)), bits)
  number_1 <- .derive_wide(1.0, bits)
  sum_2 <- .derive_minus(w_wide, number_1)
  sum_3 <- .derive_plus(w_wide, number_1)
  number_2 <- .derive_wide(0.0, bits)
  holds_1 <- .derive_wide_gap(sum_1, number_2, bits) > 0.0
  ratio_1 <- .derive_wide_mills_ratio(abs_1, bits)
  size_4 <- .derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  term_1 <- .derive_times(Delta_wide, sum_2)
  size_5 <- .derive_times(Delta_abs, sum_3)
  size_6 <- .derive_plus(.derive_wide_abs(term_1, bits),
    .derive_times(size_5, .derive_wide_unit(bits)))
  abs_2 <- .derive_wide_abs(piece_1, bits)
  sum_4 <- .derive_plus(sum_2, .derive_times(piece_1, term_1))
  size_7 <- .derive_plus(sum_3, .derive_plus(.derive_times(size_4, size_6),
    .derive_times(abs_2, size_5)))
  term_2 <- .derive_wide_damped(density_1, sum_4, bits)
  size_8 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_4, bits), .derive_times(size_7, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_7, bits))
  sum_5 <- .derive_minus(Delta_wide, sqrt_1)
  density_2 <- .derive_wide_normal_density(sum_5, bits)
  abs_3 <- .derive_wide_abs(sum_5, bits)
  size_9 <- .derive_wide_damped(density_2, .derive_plus(.derive_times(abs_3, size_1),
    .derive_wide(1.0, bits)), bits)
  term_3 <- .derive_negated(sum_2)
  holds_2 <- .derive_wide_gap(sum_5, number_2, bits) > 0.0
  ratio_2 <- .derive_wide_mills_ratio(abs_3, bits)
  size_10 <- .derive_wide_mills_ratio_error(ratio_2, abs_3, size_1, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  abs_4 <- .derive_wide_abs(piece_2, bits)
  sum_6 <- .derive_minus(term_3, .derive_times(piece_2, term_1))
  size_11 <- .derive_plus(sum_3, .derive_plus(.derive_times(size_10, size_6),
    .derive_times(abs_4, size_5)))
  term_4 <- .derive_wide_damped(density_2, sum_6, bits)
  size_12 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_11, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_11, bits))
  sum_7 <- .derive_plus(term_2, term_4)
  size_13 <- .derive_plus(size_8, size_12)
  abs_5 <- .derive_wide_abs(number_2, bits)
  piece_3 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_2,
    .derive_wide_damped(sum_2, Delta_wide, bits)), number_2)
  size_14 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, abs_5,
    .derive_wide_damped(sum_3, Delta_abs, bits)), abs_5)
  sum_8 <- .derive_plus(.derive_plus(piece_3, term_2), term_4)
  size_15 <- .derive_plus(.derive_plus(size_14, size_8), size_12)
  abs_6 <- .derive_wide_abs(sum_7, bits)
  size_16 <- .derive_plus(.derive_wide_damped(size_13,
    .derive_plus(.derive_wide_abs(sum_8, bits), .derive_times(size_15, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_6, size_15, bits))
  size_17 <- .derive_plus(.derive_wide_damped(size_13,
    .derive_plus(.derive_wide_abs(piece_3, bits), .derive_times(size_14, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_6, size_14, bits))
  w_squared <- .derive_times(w_wide, w_wide)
  piece_4 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_1, w_squared),
    number_1)
  term_5 <- .derive_times(term_3, term_3)
  abs_7 <- .derive_wide_abs(sum_2, bits)
  size_18 <- .derive_times(sum_3, .derive_plus(abs_7,
    .derive_times(sum_3, .derive_wide_unit(bits))))
  size_19 <- .derive_plus(size_18, size_18)
  term_6 <- .derive_times(sqrt_1, sum_3)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_9 <- .derive_minus(.derive_plus(w_squared, .derive_times(Delta_squared, term_5)), number_1)
  size_20 <- .derive_plus(.derive_plus(w_squared, .derive_times(Delta_squared, size_19)), number_1)
  size_21 <- .derive_plus(.derive_wide_abs(sum_9, bits),
    .derive_times(size_20, .derive_wide_unit(bits)))
  sum_10 <- .derive_plus(.derive_minus(.derive_times(Delta_wide, term_5),
    .derive_times(term_6, sum_2)), .derive_times(piece_1, sum_9))
  size_22 <- .derive_plus(.derive_plus(.derive_times(Delta_abs, size_19),
    .derive_times(term_6, sum_3)), .derive_plus(.derive_times(size_4, size_21),
    .derive_times(abs_2, size_20)))
  size_23 <- .derive_plus(.derive_wide_damped(size_3,
    .derive_plus(.derive_wide_abs(sum_10, bits), .derive_times(size_22, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_1, size_22, bits))
  Delta_times_w <- .derive_times(Delta_wide, w_wide)
  term_7 <- .derive_times(w_wide, sqrt_1)
  sum_11 <- .derive_plus(.derive_plus(.derive_minus(Delta_times_w, Delta_wide), sqrt_1), term_7)
  size_24 <- .derive_plus(.derive_plus(.derive_plus(.derive_wide_abs(Delta_times_w, bits),
    Delta_abs), sqrt_1), term_7)
  sum_12 <- .derive_minus(.derive_negated(.derive_times(sum_2, sum_11)),
    .derive_times(piece_2, sum_9))
  size_25 <- .derive_plus(.derive_plus(.derive_times(sum_3,
    .derive_plus(.derive_wide_abs(sum_11, bits), .derive_times(size_24, .derive_wide_unit(bits)))),
    .derive_times(abs_7, size_24)), .derive_plus(.derive_times(size_10, size_21),
    .derive_times(abs_4, size_20)))
  size_26 <- .derive_plus(.derive_wide_damped(size_9,
    .derive_plus(.derive_wide_abs(sum_12, bits), .derive_times(size_25, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(density_2, size_25, bits))
  sum_13 <- .derive_minus(.derive_plus(.derive_plus(piece_4,
    .derive_wide_damped(density_1, sum_10, bits)), .derive_wide_damped(density_2, sum_12, bits)),
    .derive_wide_damped(sum_7, sum_8, bits))
  value <- .derive_minus(sum_13, .derive_wide_damped(sum_7, piece_3, bits))
  size <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(piece_4, size_23), size_26),
    size_16), size_17)
  size_27 <- .derive_wide_choose((.derive_wide_gap(size_2,
    .derive_plus(abs_1, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_2, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_27, size, 1152.0, negligible, bits))
}

.derive_hodges_mse_wide <- function(Delta, n, w, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(n, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(w, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Delta_wide <- .derive_wide(Delta, bits)
  w_wide <- .derive_wide(w, bits)
  number_1 <- .derive_wide(0.0, bits)
  sqrt_1 <- .derive_wide_sqrt(.derive_wide_sqrt(.derive_wide(n, bits), bits), bits)
  sum_1 <- .derive_plus(Delta_wide, sqrt_1)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  size_1 <- .derive_plus(Delta_abs, sqrt_1)
  holds_1 <- .derive_wide_gap(sum_1, number_1, bits) > 0.0
  sum_2 <- .derive_minus(Delta_wide, sqrt_1)
  holds_2 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  number_2 <- .derive_wide(1.0, bits)
  w_squared <- .derive_times(w_wide, w_wide)
  sum_3 <- .derive_minus(w_wide, number_2)
  sum_4 <- .derive_plus(w_wide, number_2)
  abs_1 <- .derive_wide_abs(sum_3, bits)
  size_2 <- .derive_times(sum_4, .derive_plus(abs_1, .derive_times(sum_4, .derive_wide_unit(bits))))
  size_3 <- .derive_plus(size_2, size_2)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  piece_1 <- .derive_wide_choose(holds_2, number_2,
    .derive_plus(w_squared, .derive_wide_damped(.derive_times(sum_3, sum_3), Delta_squared, bits)))
  size_4 <- .derive_wide_choose(holds_1, .derive_wide_choose(holds_2, number_2,
    .derive_plus(w_squared, .derive_wide_damped(size_3, Delta_squared, bits))), number_2)
  density_1 <- .derive_wide_normal_density(sum_1, bits)
  abs_2 <- .derive_wide_abs(sum_1, bits)
  size_5 <- .derive_times(size_1, .derive_times(.derive_wide_unit(bits),
    .derive_wide(1600.0, bits)))
  term_1 <- .derive_negated(sum_3)
  term_2 <- .derive_times(term_1, term_1)
  term_3 <- .derive_times(sqrt_1, sum_4)
  ratio_1 <- .derive_wide_mills_ratio(abs_2, bits)
  piece_2 <- .derive_wide_choose(holds_1, .derive_negated(ratio_1), ratio_1)
  sum_5 <- .derive_minus(.derive_plus(w_squared, .derive_times(Delta_squared, term_2)), number_2)
  size_6 <- .derive_plus(.derive_plus(w_squared, .derive_times(Delta_squared, size_3)), number_2)
  size_7 <- .derive_plus(.derive_wide_abs(sum_5, bits),
    .derive_times(size_6, .derive_wide_unit(bits)))
  size_8 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_1, abs_2, size_1,
    bits), size_7), .derive_times(.derive_wide_abs(piece_2, bits), size_6))
  sum_6 <- .derive_plus(.derive_minus(.derive_times(Delta_wide, term_2),
    .derive_times(term_3, sum_3)), .derive_times(piece_2, sum_5))
  size_9 <- .derive_plus(.derive_plus(.derive_times(Delta_abs, size_3),
    .derive_times(term_3, sum_4)), size_8)
  size_10 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(abs_2, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_6, bits), .derive_times(size_9, .derive_wide_unit(bits))),
    bits)
  density_2 <- .derive_wide_normal_density(sum_2, bits)
  abs_3 <- .derive_wide_abs(sum_2, bits)
  Delta_times_w <- .derive_times(Delta_wide, w_wide)
  term_4 <- .derive_times(w_wide, sqrt_1)
  sum_7 <- .derive_plus(.derive_plus(.derive_minus(Delta_times_w, Delta_wide), sqrt_1), term_4)
  size_11 <- .derive_plus(.derive_plus(.derive_plus(.derive_wide_abs(Delta_times_w, bits),
    Delta_abs), sqrt_1), term_4)
  ratio_2 <- .derive_wide_mills_ratio(abs_3, bits)
  piece_3 <- .derive_wide_choose(holds_2, .derive_negated(ratio_2), ratio_2)
  size_12 <- .derive_plus(.derive_times(.derive_wide_mills_ratio_error(ratio_2, abs_3, size_1,
    bits), size_7), .derive_times(.derive_wide_abs(piece_3, bits), size_6))
  sum_8 <- .derive_minus(.derive_negated(.derive_times(sum_3, sum_7)),
    .derive_times(piece_3, sum_5))
  size_13 <- .derive_plus(.derive_plus(.derive_times(sum_4,
    .derive_plus(.derive_wide_abs(sum_7, bits), .derive_times(size_11, .derive_wide_unit(bits)))),
    .derive_times(abs_1, size_11)), size_12)
  size_14 <- .derive_wide_damped(.derive_wide_damped(density_2,
    .derive_plus(.derive_times(abs_3, size_1), .derive_wide(1.0, bits)), bits),
    .derive_plus(.derive_wide_abs(sum_8, bits), .derive_times(size_13, .derive_wide_unit(bits))),
    bits)
  value <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, piece_1, number_2),
    .derive_wide_damped(density_1, sum_6, bits)), .derive_wide_damped(density_2, sum_8, bits))
  size <- .derive_plus(.derive_plus(size_4, .derive_plus(size_10,
    .derive_wide_damped(density_1, size_9, bits))), .derive_plus(size_14,
    .derive_wide_damped(density_2, size_13, bits)))
  size_15 <- .derive_wide_choose((.derive_wide_gap(size_5,
    .derive_plus(abs_2, .derive_wide(1.0, bits)), bits) > 0.0) |
    (.derive_wide_gap(size_5, .derive_plus(abs_3, .derive_wide(1.0, bits)), bits) > 0.0),
    .derive_wide(NaN, bits), value)
  .derive_narrow(.derive_wide_settled(size_15, size, 1152.0, negligible, bits))
}

.derive_pretest_f_bias_wide <- function(Delta, nu, F, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(F, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  F_wide <- .derive_wide(F, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(3.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  holds_1 <- .derive_wide_gap(.derive_minus(.derive_minus(F_wide, number_2), Delta_squared),
    number_1, bits) > 0.0
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(Delta_wide), number_1)
  term_1 <- .derive_times(.derive_wide_divide(.derive_wide(1.0, bits), number_2, bits), F_wide)
  tail_1 <- .derive_wide_ncf_tail(term_1, number_2, nu_wide, Delta_squared, holds_1, bits)
  size_1 <- .derive_wide_ncf_error(tail_1, term_1, number_2, nu_wide, Delta_squared, term_1,
    number_2, nu_wide, Delta_squared, bits)
  value <- .derive_minus(piece_1, .derive_wide_damped(.derive_wide_choose(holds_1,
    .derive_negated(tail_1), tail_1), Delta_wide, bits))
  size <- .derive_plus(.derive_wide_abs(piece_1, bits),
    .derive_wide_damped(size_1, .derive_wide_abs(Delta_wide, bits), bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_pretest_f_variance_wide <- function(Delta, nu, F, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(F, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  F_wide <- .derive_wide(F, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(5.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  holds_1 <- .derive_wide_gap(.derive_minus(.derive_minus(F_wide, number_2), Delta_squared),
    number_1, bits) > 0.0
  number_3 <- .derive_wide(3.0, bits)
  holds_2 <- .derive_wide_gap(.derive_minus(.derive_minus(F_wide, number_3), Delta_squared),
    number_1, bits) > 0.0
  number_4 <- .derive_wide(1.0, bits)
  piece_1 <- .derive_wide_choose(holds_1, number_1,
    .derive_wide_choose(holds_2, Delta_squared, number_4))
  term_1 <- .derive_times(.derive_wide_divide(number_4, number_3, bits), F_wide)
  tail_1 <- .derive_wide_ncf_tail(term_1, number_3, nu_wide, Delta_squared, holds_2, bits)
  size_1 <- .derive_wide_ncf_error(tail_1, term_1, number_3, nu_wide, Delta_squared, term_1,
    number_3, nu_wide, Delta_squared, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(tail_1), tail_1)
  piece_3 <- .derive_wide_choose(holds_1, number_4,
    .derive_wide_choose(holds_2, number_4, number_1))
  sum_1 <- .derive_plus(piece_3, piece_2)
  abs_1 <- .derive_wide_abs(piece_3, bits)
  size_2 <- .derive_plus(abs_1, size_1)
  size_3 <- .derive_plus(.derive_wide_damped(size_1,
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_2, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(.derive_wide_abs(piece_2, bits), size_2, bits))
  term_2 <- .derive_wide_damped(.derive_plus(.derive_wide_damped(piece_2, sum_1, bits),
    .derive_wide_damped(piece_2, piece_3, bits)), Delta_squared, bits)
  term_3 <- .derive_times(.derive_wide_divide(number_4, number_2, bits), F_wide)
  tail_2 <- .derive_wide_ncf_tail(term_3, number_2, nu_wide, Delta_squared, holds_1, bits)
  size_4 <- .derive_wide_ncf_error(tail_2, term_3, number_2, nu_wide, Delta_squared, term_3,
    number_2, nu_wide, Delta_squared, bits)
  term_4 <- .derive_times(.derive_wide(2.0, bits), Delta_squared)
  sum_2 <- .derive_minus(.derive_plus(piece_1, .derive_wide_damped(piece_2,
    .derive_minus(term_4, number_4), bits)), .derive_wide_damped(.derive_wide_choose(holds_1,
    .derive_negated(tail_2), tail_2), Delta_squared, bits))
  size_5 <- .derive_plus(.derive_plus(.derive_wide_abs(piece_1, bits),
    .derive_wide_damped(size_1, .derive_plus(term_4, number_4), bits)),
    .derive_wide_damped(size_4, Delta_squared, bits))
  value <- .derive_minus(sum_2, term_2)
  size <- .derive_plus(size_5, .derive_wide_damped(.derive_plus(size_3,
    .derive_wide_damped(size_1, abs_1, bits)), Delta_squared, bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_pretest_f_mse_wide <- function(Delta, nu, F, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(F, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  F_wide <- .derive_wide(F, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(5.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  holds_1 <- .derive_wide_gap(.derive_minus(.derive_minus(F_wide, number_2), Delta_squared),
    number_1, bits) > 0.0
  number_3 <- .derive_wide(3.0, bits)
  holds_2 <- .derive_wide_gap(.derive_minus(.derive_minus(F_wide, number_3), Delta_squared),
    number_1, bits) > 0.0
  term_1 <- .derive_times(.derive_wide(2.0, bits), Delta_squared)
  number_4 <- .derive_wide(1.0, bits)
  piece_1 <- .derive_wide_choose(holds_1, Delta_squared,
    .derive_wide_choose(holds_2, term_1, number_4))
  term_2 <- .derive_times(.derive_wide_divide(number_4, number_2, bits), F_wide)
  tail_1 <- .derive_wide_ncf_tail(term_2, number_2, nu_wide, Delta_squared, holds_1, bits)
  size_1 <- .derive_wide_ncf_error(tail_1, term_2, number_2, nu_wide, Delta_squared, term_2,
    number_2, nu_wide, Delta_squared, bits)
  term_3 <- .derive_times(.derive_wide_divide(number_4, number_3, bits), F_wide)
  tail_2 <- .derive_wide_ncf_tail(term_3, number_3, nu_wide, Delta_squared, holds_2, bits)
  size_2 <- .derive_wide_ncf_error(tail_2, term_3, number_3, nu_wide, Delta_squared, term_3,
    number_3, nu_wide, Delta_squared, bits)
  sum_1 <- .derive_plus(piece_1, .derive_wide_damped(.derive_wide_choose(holds_2,
    .derive_negated(tail_2), tail_2), .derive_minus(term_1, number_4), bits))
  value <- .derive_minus(sum_1, .derive_wide_damped(.derive_wide_choose(holds_1,
    .derive_negated(tail_1), tail_1), Delta_squared, bits))
  size <- .derive_plus(.derive_plus(piece_1, .derive_wide_damped(size_2,
    .derive_plus(term_1, number_4), bits)), .derive_wide_damped(size_1, Delta_squared, bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_stein_s_variance_wide <- function(Delta, nu, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  c_wide <- .derive_wide(c, bits)
  holds_1 <- .derive_wide_gap(Delta_wide, .derive_wide(0.0, bits), bits) > 0.0
  density_1 <- .derive_wide_normal_density(Delta_wide, bits)
  size_1 <- .derive_plus(.derive_times(Delta_wide, Delta_wide), .derive_wide(1.0, bits))
  tail_1 <- .derive_wide_normal_tail(Delta_wide, density_1, bits)
  number_1 <- .derive_wide(2.0, bits)
  sqrt_1 <- .derive_wide_sqrt(number_1, bits)
  sqrt_2 <- .derive_wide_sqrt(nu_wide, bits)
  number_2 <- .derive_wide(0.5, bits)
  term_1 <- .derive_times(number_2, nu_wide)
  ratio_1 <- .derive_wide_gamma_ratio(term_1, number_2, bits)
  size_2 <- .derive_wide_gamma_ratio_error(ratio_1, term_1, number_2, term_1, number_2, bits)
  term_2 <- .derive_times(.derive_times(.derive_wide(-2.0, bits), c_wide), sqrt_1)
  size_3 <- .derive_wide_divide(.derive_wide(1.0, bits), sqrt_2, bits)
  term_3 <- .derive_wide_damped(.derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1),
    .derive_wide_divide(.derive_times(term_2, ratio_1), sqrt_2, bits), bits)
  size_4 <- .derive_wide_damped(.derive_wide_damped(tail_1, size_1, bits),
    .derive_times(.derive_times(.derive_wide_abs(term_2, bits), size_2), size_3), bits)
  term_4 <- .derive_times(c_wide, sqrt_1)
  ratio_2 <- .derive_wide_divide(.derive_times(term_4, ratio_1), sqrt_2, bits)
  size_5 <- .derive_times(.derive_times(term_4, size_2), size_3)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(ratio_2), ratio_2)
  sum_1 <- .derive_plus(piece_1, term_3)
  size_6 <- .derive_plus(size_5, size_4)
  size_7 <- .derive_plus(.derive_wide_damped(size_4,
    .derive_plus(.derive_wide_abs(sum_1, bits), .derive_times(size_6, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(.derive_wide_abs(term_3, bits), size_6, bits))
  c_squared <- .derive_times(c_wide, c_wide)
  term_5 <- .derive_times(number_1, c_squared)
  sum_2 <- .derive_plus(nu_wide, .derive_times(nu_wide, c_squared))
  term_6 <- .derive_times(.derive_times(.derive_wide(-4.0, bits), c_wide), sqrt_1)
  sum_3 <- .derive_plus(.derive_wide_divide(.derive_minus(sum_2,
    .derive_times(term_5, .derive_times(ratio_1, ratio_1))), nu_wide, bits),
    .derive_wide_damped(density_1, .derive_wide_divide(.derive_times(term_6, ratio_1), sqrt_2,
    bits), bits))
  size_8 <- .derive_plus(.derive_times(.derive_plus(sum_2,
    .derive_times(term_5, .derive_times(size_2, size_2))),
    .derive_wide_divide(.derive_wide(1.0, bits), nu_wide, bits)),
    .derive_wide_damped(.derive_wide_damped(density_1, size_1, bits),
    .derive_times(.derive_times(.derive_wide_abs(term_6, bits), size_2), size_3), bits))
  value <- .derive_minus(.derive_minus(sum_3, .derive_wide_damped(term_3, sum_1, bits)),
    .derive_wide_damped(term_3, piece_1, bits))
  size <- .derive_plus(.derive_plus(size_8, size_7), .derive_wide_damped(size_4, size_5, bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_stein_s_mse_wide <- function(Delta, nu, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  c_wide <- .derive_wide(c, bits)
  density_1 <- .derive_wide_normal_density(Delta_wide, bits)
  sqrt_1 <- .derive_wide_sqrt(nu_wide, bits)
  number_1 <- .derive_wide(0.5, bits)
  term_1 <- .derive_times(number_1, nu_wide)
  ratio_1 <- .derive_wide_gamma_ratio(term_1, number_1, bits)
  term_2 <- .derive_times(.derive_times(.derive_wide(-4.0, bits), c_wide),
    .derive_wide_sqrt(.derive_wide(2.0, bits), bits))
  size_1 <- .derive_times(.derive_wide_abs(term_2, bits),
    .derive_wide_gamma_ratio_error(ratio_1, term_1, number_1, term_1, number_1, bits))
  size_2 <- .derive_wide_damped(.derive_wide_damped(density_1,
    .derive_plus(.derive_times(Delta_wide, Delta_wide), .derive_wide(1.0, bits)), bits),
    .derive_times(size_1, .derive_wide_divide(.derive_wide(1.0, bits), sqrt_1, bits)), bits)
  sum_1 <- .derive_plus(.derive_wide(1.0, bits), .derive_times(c_wide, c_wide))
  value <- .derive_plus(sum_1, .derive_wide_damped(density_1,
    .derive_wide_divide(.derive_times(term_2, ratio_1), sqrt_1, bits), bits))
  size <- .derive_plus(sum_1, size_2)
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_stein_s_estimator_wide <- function(Z, s, c, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(s, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  number_1 <- .derive_wide(0.0, bits)
  Z_abs <- .derive_wide_abs(Z_wide, bits)
  doubt_2 <- .derive_wide_gap(.derive_wide_abs(.derive_minus(Z_wide, number_1), bits),
    .derive_times(.derive_plus(Z_abs, number_1), .derive_times(.derive_wide_unit(bits),
    .derive_wide(16.0, bits))), bits) < 0.0
  size_1 <- .derive_wide_choose(doubt_2, number_1, Z_wide)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(size_1, number_1, bits) < 0.0,
    .derive_wide(-1.0, bits), .derive_wide_choose(.derive_wide_gap(size_1, number_1, bits) == 0.0,
    number_1, Z_wide))
  term_1 <- .derive_times(.derive_times(.derive_wide(c, bits), .derive_wide(s, bits)),
    .derive_wide_choose(.derive_wide_gap(size_1, number_1, bits) > 0.0, .derive_wide(1.0, bits),
    piece_1))
  value <- .derive_minus(Z_wide, term_1)
  size <- .derive_plus(Z_abs, .derive_wide_abs(term_1, bits))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_lasso_s_bias_wide <- function(Delta, nu, lam, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  sqrt_1 <- .derive_wide_sqrt(nu_wide, bits)
  sum_1 <- .derive_plus(.derive_wide(1.0, bits), nu_wide)
  sqrt_2 <- .derive_wide_sqrt(sum_1, bits)
  ratio_1 <- .derive_wide_divide(.derive_times(lam_wide, sqrt_2), sqrt_1, bits)
  term_1 <- .derive_negated(Delta_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  holds_1 <- .derive_wide_gap(.derive_minus(term_1, ratio_1), number_1, bits) > 0.0
  sqrt_3 <- .derive_wide_sqrt(.derive_wide(2.0, bits), bits)
  number_2 <- .derive_wide(0.5, bits)
  term_2 <- .derive_times(number_2, nu_wide)
  ratio_2 <- .derive_wide_gamma_ratio(term_2, number_2, bits)
  size_1 <- .derive_wide_gamma_ratio_error(ratio_2, term_2, number_2, term_2, number_2, bits)
  term_3 <- .derive_times(lam_wide, sqrt_3)
  ratio_3 <- .derive_wide_divide(.derive_times(term_3, ratio_2), sqrt_1, bits)
  size_2 <- .derive_times(.derive_times(term_3, size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), sqrt_1, bits))
  holds_2 <- .derive_wide_gap(.derive_minus(term_1, lam_wide), number_1, bits) > 0.0
  holds_3 <- .derive_wide_gap(.derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0
  holds_4 <- .derive_wide_gap(.derive_minus(ratio_1, Delta_wide), number_1, bits) > 0.0
  abs_1 <- .derive_wide_abs(number_1, bits)
  piece_1 <- .derive_wide_choose(holds_2, number_1,
    .derive_wide_choose(holds_3, term_1, .derive_wide_choose(holds_4, number_1,
    .derive_negated(ratio_3))))
  size_3 <- .derive_wide_choose(holds_2, abs_1, .derive_wide_choose(holds_3, Delta_abs,
    .derive_wide_choose(holds_4, abs_1, size_2)))
  tail_1 <- .derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_3, bits)
  size_4 <- .derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  term_4 <- .derive_negated(lam_wide)
  tail_2 <- .derive_wide_nct_tail(term_4, nu_wide, Delta_wide, holds_2, bits)
  size_5 <- .derive_wide_nct_error(tail_2, term_4, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  tail_3 <- .derive_wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_4, bits)
  piece_2 <- .derive_wide_choose(holds_4, .derive_negated(tail_3), tail_3)
  size_6 <- .derive_plus(ratio_3, .derive_times(size_2, .derive_wide_unit(bits)))
  size_7 <- .derive_wide_damped(.derive_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), size_6, bits)
  term_5 <- .derive_negated(ratio_1)
  tail_4 <- .derive_wide_nct_tail(term_5, sum_1, Delta_wide, holds_1, bits)
  piece_3 <- .derive_wide_choose(holds_1, .derive_negated(tail_4), tail_4)
  size_8 <- .derive_wide_damped(.derive_wide_nct_error(tail_4, term_5, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), size_6, bits)
  density_1 <- .derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
  size_9 <- .derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  ratio_4 <- .derive_wide_divide(.derive_times(Delta_wide, lam_wide), nu_wide, bits)
  abs_2 <- .derive_wide_abs(ratio_4, bits)
  density_2 <- .derive_wide_nct_density(lam_wide, nu_wide, term_1, bits)
  size_10 <- .derive_wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide,
    Delta_abs, bits)
  density_3 <- .derive_wide_nct_density(ratio_1, sum_1, Delta_wide, bits)
  size_11 <- .derive_wide_nct_error(density_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
    Delta_abs, bits)
  nu_squared <- .derive_times(nu_wide, nu_wide)
  term_6 <- .derive_times(.derive_times(sqrt_3, sqrt_2),
    .derive_plus(nu_wide, .derive_times(lam_wide, lam_wide)))
  ratio_5 <- .derive_wide_divide(.derive_times(term_6, ratio_2), nu_squared, bits)
  size_12 <- .derive_times(.derive_times(term_6, size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), nu_squared, bits))
  size_13 <- .derive_plus(ratio_5, .derive_times(size_12, .derive_wide_unit(bits)))
  density_4 <- .derive_wide_nct_density(ratio_1, sum_1, term_1, bits)
  size_14 <- .derive_wide_damped(.derive_wide_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1,
    sum_1, Delta_abs, bits), size_13, bits)
  sum_2 <- .derive_plus(.derive_wide_choose(holds_1, ratio_3, piece_1),
    .derive_wide_damped(.derive_wide_choose(holds_2, .derive_negated(tail_2), tail_2), Delta_wide,
    bits))
  size_15 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, size_2, size_3),
    .derive_wide_damped(size_5, Delta_abs, bits)), .derive_wide_damped(size_4, Delta_abs, bits))
  sum_3 <- .derive_minus(.derive_minus(sum_2, .derive_wide_damped(.derive_wide_choose(holds_3,
    .derive_negated(tail_1), tail_1), Delta_wide, bits)),
    .derive_wide_damped(density_1, ratio_4, bits))
  size_16 <- .derive_plus(.derive_plus(.derive_plus(size_15,
    .derive_wide_damped(size_9, abs_2, bits)), .derive_wide_damped(size_10, abs_2, bits)),
    .derive_plus(size_7, .derive_wide_damped(.derive_wide_abs(piece_2, bits), size_2, bits)))
  sum_4 <- .derive_plus(.derive_plus(.derive_minus(sum_3,
    .derive_wide_damped(density_2, ratio_4, bits)), .derive_wide_damped(piece_2, ratio_3, bits)),
    .derive_wide_damped(piece_3, ratio_3, bits))
  size_17 <- .derive_plus(.derive_plus(size_16, .derive_plus(size_8,
    .derive_wide_damped(.derive_wide_abs(piece_3, bits), size_2, bits))),
    .derive_plus(.derive_wide_damped(size_11, size_13, bits),
    .derive_wide_damped(density_3, size_12, bits)))
  value <- .derive_minus(.derive_plus(sum_4, .derive_wide_damped(density_3, ratio_5, bits)),
    .derive_wide_damped(density_4, ratio_5, bits))
  size <- .derive_plus(size_17, .derive_plus(size_14,
    .derive_wide_damped(density_4, size_12, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_lasso_s_variance_wide <- function(Delta, nu, lam, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  holds_1 <- .derive_wide_gap(.derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0
  tail_1 <- .derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_1, bits)
  size_1 <- .derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1)
  term_1 <- .derive_negated(Delta_wide)
  term_2 <- .derive_wide_damped(piece_1, Delta_wide, bits)
  size_2 <- .derive_wide_damped(size_1, Delta_abs, bits)
  holds_2 <- .derive_wide_gap(.derive_minus(term_1, lam_wide), number_1, bits) > 0.0
  term_3 <- .derive_negated(lam_wide)
  tail_2 <- .derive_wide_nct_tail(term_3, nu_wide, Delta_wide, holds_2, bits)
  size_3 <- .derive_wide_nct_error(tail_2, term_3, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(tail_2), tail_2)
  term_4 <- .derive_wide_damped(piece_2, Delta_wide, bits)
  size_4 <- .derive_wide_damped(size_3, Delta_abs, bits)
  sqrt_1 <- .derive_wide_sqrt(nu_wide, bits)
  number_2 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_plus(number_2, nu_wide)
  sqrt_2 <- .derive_wide_sqrt(sum_1, bits)
  ratio_1 <- .derive_wide_divide(.derive_times(lam_wide, sqrt_2), sqrt_1, bits)
  holds_3 <- .derive_wide_gap(.derive_minus(ratio_1, Delta_wide), number_1, bits) > 0.0
  tail_3 <- .derive_wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_3, bits)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(tail_3), tail_3)
  number_3 <- .derive_wide(2.0, bits)
  sqrt_3 <- .derive_wide_sqrt(number_3, bits)
  number_4 <- .derive_wide(0.5, bits)
  term_5 <- .derive_times(number_4, nu_wide)
  ratio_2 <- .derive_wide_gamma_ratio(term_5, number_4, bits)
  size_5 <- .derive_wide_gamma_ratio_error(ratio_2, term_5, number_4, term_5, number_4, bits)
  term_6 <- .derive_times(lam_wide, sqrt_3)
  ratio_3 <- .derive_wide_divide(.derive_times(term_6, ratio_2), sqrt_1, bits)
  size_6 <- .derive_times(.derive_times(term_6, size_5),
    .derive_wide_divide(.derive_wide(1.0, bits), sqrt_1, bits))
  term_7 <- .derive_wide_damped(piece_3, ratio_3, bits)
  size_7 <- .derive_plus(ratio_3, .derive_times(size_6, .derive_wide_unit(bits)))
  size_8 <- .derive_wide_damped(.derive_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), size_7, bits)
  size_9 <- .derive_plus(size_8, .derive_wide_damped(.derive_wide_abs(piece_3, bits), size_6, bits))
  holds_4 <- .derive_wide_gap(.derive_minus(term_1, ratio_1), number_1, bits) > 0.0
  term_8 <- .derive_negated(ratio_1)
  tail_4 <- .derive_wide_nct_tail(term_8, sum_1, Delta_wide, holds_4, bits)
  piece_4 <- .derive_wide_choose(holds_4, .derive_negated(tail_4), tail_4)
  term_9 <- .derive_wide_damped(piece_4, ratio_3, bits)
  size_10 <- .derive_wide_damped(.derive_wide_nct_error(tail_4, term_8, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), size_7, bits)
  size_11 <- .derive_plus(size_10, .derive_wide_damped(.derive_wide_abs(piece_4, bits), size_6,
    bits))
  density_1 <- .derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
  size_12 <- .derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  ratio_4 <- .derive_wide_divide(.derive_times(Delta_wide, lam_wide), nu_wide, bits)
  term_10 <- .derive_wide_damped(density_1, ratio_4, bits)
  abs_1 <- .derive_wide_abs(ratio_4, bits)
  size_13 <- .derive_wide_damped(size_12, abs_1, bits)
  density_2 <- .derive_wide_nct_density(lam_wide, nu_wide, term_1, bits)
  size_14 <- .derive_wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide,
    Delta_abs, bits)
  term_11 <- .derive_wide_damped(density_2, ratio_4, bits)
  size_15 <- .derive_wide_damped(size_14, abs_1, bits)
  density_3 <- .derive_wide_nct_density(ratio_1, sum_1, Delta_wide, bits)
  size_16 <- .derive_wide_nct_error(density_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
    Delta_abs, bits)
  nu_squared <- .derive_times(nu_wide, nu_wide)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  sum_2 <- .derive_plus(nu_wide, lam_squared)
  term_12 <- .derive_times(.derive_times(sqrt_3, sqrt_2), sum_2)
  ratio_5 <- .derive_wide_divide(.derive_times(term_12, ratio_2), nu_squared, bits)
  size_17 <- .derive_wide_divide(.derive_wide(1.0, bits), nu_squared, bits)
  size_18 <- .derive_times(.derive_times(term_12, size_5), size_17)
  term_13 <- .derive_wide_damped(density_3, ratio_5, bits)
  size_19 <- .derive_plus(ratio_5, .derive_times(size_18, .derive_wide_unit(bits)))
  size_20 <- .derive_plus(.derive_wide_damped(size_16, size_19, bits),
    .derive_wide_damped(density_3, size_18, bits))
  density_4 <- .derive_wide_nct_density(ratio_1, sum_1, term_1, bits)
  size_21 <- .derive_wide_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1, sum_1, Delta_abs,
    bits)
  term_14 <- .derive_wide_damped(density_4, ratio_5, bits)
  size_22 <- .derive_plus(.derive_wide_damped(size_21, size_19, bits),
    .derive_wide_damped(density_4, size_18, bits))
  sum_3 <- .derive_plus(.derive_plus(.derive_plus(.derive_minus(.derive_minus(.derive_minus(term_4,
    term_2), term_10), term_11), term_7), term_9), term_13)
  size_23 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(size_4,
    size_2), size_13), size_15), size_9), size_11), size_20)
  sum_4 <- .derive_minus(sum_3, term_14)
  size_24 <- .derive_plus(size_23, size_22)
  sum_5 <- .derive_plus(number_3, nu_wide)
  ratio_6 <- .derive_wide_divide(.derive_times(lam_wide, .derive_wide_sqrt(sum_5, bits)), sqrt_1,
    bits)
  holds_5 <- .derive_wide_gap(.derive_minus(term_1, ratio_6), number_1, bits) > 0.0
  abs_2 <- .derive_wide_abs(number_1, bits)
  piece_5 <- .derive_wide_choose(holds_2, number_1,
    .derive_wide_choose(holds_1, term_1, .derive_wide_choose(holds_3, number_1,
    .derive_negated(ratio_3))))
  size_25 <- .derive_wide_choose(holds_2, abs_2, .derive_wide_choose(holds_1, Delta_abs,
    .derive_wide_choose(holds_3, abs_2, size_6)))
  piece_6 <- .derive_wide_choose(holds_5, ratio_3, .derive_wide_choose(holds_4, ratio_3, piece_5))
  size_26 <- .derive_wide_choose(holds_5, size_6, .derive_wide_choose(holds_4, size_6, size_25))
  sum_6 <- .derive_plus(.derive_plus(.derive_minus(.derive_minus(.derive_minus(.derive_plus(piece_6, term_4), term_2), term_10), term_11), term_7), term_9)
  size_27 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(size_26,
    size_4), size_2), size_13), size_15), size_9), size_11)
  sum_7 <- .derive_minus(.derive_plus(sum_6, term_13), term_14)
  size_28 <- .derive_plus(.derive_plus(size_27, size_20), size_22)
  abs_3 <- .derive_wide_abs(sum_7, bits)
  abs_4 <- .derive_wide_abs(sum_4, bits)
  size_29 <- .derive_plus(.derive_wide_damped(size_24,
    .derive_plus(abs_3, .derive_times(size_28, .derive_wide_unit(bits))), bits),
    .derive_wide_damped(abs_4, size_28, bits))
  size_30 <- .derive_plus(.derive_wide_damped(size_24,
    .derive_plus(.derive_wide_abs(piece_6, bits), .derive_times(size_26, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_4, size_26, bits))
  term_15 <- .derive_times(number_3, lam_squared)
  term_16 <- .derive_times(term_15, .derive_times(ratio_2, ratio_2))
  size_31 <- .derive_times(term_15, .derive_times(size_5, size_5))
  sum_8 <- .derive_plus(nu_wide, .derive_times(nu_wide, lam_squared))
  ratio_7 <- .derive_wide_divide(.derive_minus(sum_8, term_16), nu_wide, bits)
  size_32 <- .derive_wide_divide(.derive_wide(1.0, bits), nu_wide, bits)
  size_33 <- .derive_times(.derive_plus(sum_8, size_31), size_32)
  size_34 <- .derive_times(.derive_plus(size_31, nu_wide), size_32)
  term_17 <- .derive_negated(.derive_wide_divide(.derive_minus(term_16, nu_wide), nu_wide, bits))
  holds_6 <- .derive_wide_gap(.derive_minus(ratio_6, Delta_wide), number_1, bits) > 0.0
  piece_7 <- .derive_wide_choose(holds_1, number_1,
    .derive_wide_choose(holds_3, number_2, .derive_wide_choose(holds_6, term_17, ratio_7)))
  size_35 <- .derive_wide_choose(holds_1, abs_2, .derive_wide_choose(holds_3, number_2,
    .derive_wide_choose(holds_6, size_34, size_33)))
  piece_8 <- .derive_wide_choose(holds_5, ratio_7,
    .derive_wide_choose(holds_4, term_17, .derive_wide_choose(holds_2, number_2, piece_7)))
  size_36 <- .derive_wide_choose(holds_5, size_33,
    .derive_wide_choose(holds_4, size_34, .derive_wide_choose(holds_2, number_2, size_35)))
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_9 <- .derive_minus(Delta_squared, number_2)
  size_37 <- .derive_plus(Delta_squared, number_2)
  tail_5 <- .derive_wide_nct_tail(ratio_6, sum_5, Delta_wide, holds_6, bits)
  size_38 <- .derive_wide_damped(.derive_wide_nct_error(tail_5, ratio_6, sum_5, Delta_wide,
    ratio_6, sum_5, Delta_abs, bits), lam_squared, bits)
  term_18 <- .derive_negated(ratio_6)
  tail_6 <- .derive_wide_nct_tail(term_18, sum_5, Delta_wide, holds_5, bits)
  size_39 <- .derive_wide_damped(.derive_wide_nct_error(tail_6, term_18, sum_5, Delta_wide,
    ratio_6, sum_5, Delta_abs, bits), lam_squared, bits)
  ratio_8 <- .derive_wide_divide(.derive_times(lam_wide, .derive_minus(Delta_squared, nu_wide)),
    nu_wide, bits)
  size_40 <- .derive_times(.derive_times(lam_wide, .derive_plus(Delta_squared, nu_wide)), size_32)
  term_19 <- .derive_times(.derive_times(.derive_times(Delta_wide, sqrt_3), sqrt_2), sum_2)
  ratio_9 <- .derive_wide_divide(.derive_times(term_19, ratio_2), nu_squared, bits)
  size_41 <- .derive_times(.derive_times(.derive_wide_abs(term_19, bits), size_5), size_17)
  size_42 <- .derive_plus(.derive_wide_abs(ratio_9, bits),
    .derive_times(size_41, .derive_wide_unit(bits)))
  sum_10 <- .derive_plus(.derive_plus(.derive_plus(piece_8,
    .derive_wide_damped(piece_1, sum_9, bits)), .derive_wide_damped(density_1, ratio_8, bits)),
    .derive_wide_damped(density_2, ratio_8, bits))
  size_43 <- .derive_plus(.derive_plus(.derive_plus(size_36,
    .derive_wide_damped(size_1, size_37, bits)), .derive_wide_damped(size_12, size_40, bits)),
    .derive_wide_damped(size_14, size_40, bits))
  sum_11 <- .derive_plus(.derive_minus(sum_10, .derive_wide_damped(piece_2, sum_9, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_5, .derive_negated(tail_6), tail_6), lam_squared,
    bits))
  size_44 <- .derive_plus(.derive_plus(.derive_plus(size_43,
    .derive_wide_damped(size_3, size_37, bits)), size_39),
    .derive_plus(.derive_wide_damped(size_21, size_42, bits),
    .derive_wide_damped(density_4, size_41, bits)))
  sum_12 <- .derive_minus(.derive_plus(sum_11, .derive_wide_damped(density_4, ratio_9, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_6, .derive_negated(tail_5), tail_5), lam_squared,
    bits))
  size_45 <- .derive_plus(.derive_plus(size_44, size_38),
    .derive_plus(.derive_wide_damped(size_16, size_42, bits),
    .derive_wide_damped(density_3, size_41, bits)))
  value <- .derive_minus(.derive_minus(.derive_minus(sum_12,
    .derive_wide_damped(density_3, ratio_9, bits)), .derive_wide_damped(sum_4, sum_7, bits)),
    .derive_wide_damped(sum_4, piece_6, bits))
  size <- .derive_plus(.derive_plus(size_45, size_29), size_30)
  doubt_2 <- (abs_3[, 2]) == Inf
  doubt_3 <- is.finite((ratio_1[, 2]))
  doubt_4 <- is.finite((sum_1[, 2]))
  doubt_5 <- is.finite((term_1[, 2]))
  doubt_6 <- (abs(.derive_wide_magnitude(density_4, bits)) > 1000000000000000.0) & doubt_3 & doubt_4
  Delta_is_finite <- is.finite((Delta_wide[, 2]))
  doubt_7 <- (abs(.derive_wide_magnitude(density_3, bits)) > 1000000000000000.0) & doubt_3 & doubt_4
  doubt_8 <- (abs(.derive_wide_magnitude(tail_4, bits)) > 1000000000000000.0) &
    is.finite((term_8[, 2]))
  doubt_9 <- (abs(.derive_wide_magnitude(tail_3, bits)) > 1000000000000000.0) & doubt_3 & doubt_4
  lam_is_finite <- is.finite((lam_wide[, 2]))
  nu_is_finite <- is.finite((nu_wide[, 2]))
  doubt_10 <- (abs(.derive_wide_magnitude(density_2, bits)) > 1000000000000000.0) & lam_is_finite &
    nu_is_finite
  doubt_11 <- (abs(.derive_wide_magnitude(density_1, bits)) > 1000000000000000.0) & lam_is_finite &
    nu_is_finite
  doubt_12 <- (abs(.derive_wide_magnitude(tail_1, bits)) > 1000000000000000.0) & lam_is_finite &
    nu_is_finite
  doubt_13 <- (abs(.derive_wide_magnitude(tail_2, bits)) > 1000000000000000.0) &
    is.finite((term_3[, 2]))
  doubt_14 <- (doubt_6 & doubt_5 & doubt_2) | (doubt_7 & Delta_is_finite & doubt_2)
  doubt_15 <- doubt_14 | (doubt_8 & doubt_4 & Delta_is_finite & doubt_2) |
    (doubt_9 & Delta_is_finite & doubt_2)
  doubt_16 <- doubt_15 | (doubt_10 & doubt_5 & doubt_2) | (doubt_11 & Delta_is_finite & doubt_2)
  out_of_range <- doubt_16 | (doubt_12 & Delta_is_finite & doubt_2) |
    (doubt_13 & nu_is_finite & Delta_is_finite & doubt_2)
  size_46 <- .derive_narrow(.derive_wide_settled(.derive_wide_choose(out_of_range,
    .derive_wide(NaN, bits), value), size, 384.0, negligible, bits))
  size_46
}

.derive_lasso_s_mse_wide <- function(Delta, nu, lam, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  sqrt_1 <- .derive_wide_sqrt(nu_wide, bits)
  number_2 <- .derive_wide(2.0, bits)
  sum_1 <- .derive_plus(number_2, nu_wide)
  ratio_1 <- .derive_wide_divide(.derive_times(lam_wide, .derive_wide_sqrt(sum_1, bits)), sqrt_1,
    bits)
  term_1 <- .derive_negated(Delta_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  holds_1 <- .derive_wide_gap(.derive_minus(term_1, ratio_1), number_1, bits) > 0.0
  number_3 <- .derive_wide(1.0, bits)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  sum_2 <- .derive_plus(number_3, lam_squared)
  holds_2 <- .derive_wide_gap(.derive_minus(term_1, lam_wide), number_1, bits) > 0.0
  holds_3 <- .derive_wide_gap(.derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  holds_4 <- .derive_wide_gap(.derive_minus(ratio_1, Delta_wide), number_1, bits) > 0.0
  piece_1 <- .derive_wide_choose(holds_2, number_3,
    .derive_wide_choose(holds_3, Delta_squared, .derive_wide_choose(holds_4, number_3, sum_2)))
  piece_2 <- .derive_wide_choose(holds_1, sum_2, piece_1)
  tail_1 <- .derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_3, bits)
  size_1 <- .derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  sum_3 <- .derive_minus(Delta_squared, number_3)
  size_2 <- .derive_plus(Delta_squared, number_3)
  term_2 <- .derive_negated(lam_wide)
  tail_2 <- .derive_wide_nct_tail(term_2, nu_wide, Delta_wide, holds_2, bits)
  size_3 <- .derive_wide_nct_error(tail_2, term_2, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  tail_3 <- .derive_wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_4, bits)
  size_4 <- .derive_wide_damped(.derive_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), lam_squared, bits)
  term_3 <- .derive_negated(ratio_1)
  tail_4 <- .derive_wide_nct_tail(term_3, sum_1, Delta_wide, holds_1, bits)
  size_5 <- .derive_wide_damped(.derive_wide_nct_error(tail_4, term_3, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), lam_squared, bits)
  density_1 <- .derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
  size_6 <- .derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  ratio_2 <- .derive_wide_divide(.derive_times(lam_wide, .derive_minus(Delta_squared, nu_wide)),
    nu_wide, bits)
  size_7 <- .derive_times(.derive_times(lam_wide, .derive_plus(Delta_squared, nu_wide)),
    .derive_wide_divide(.derive_wide(1.0, bits), nu_wide, bits))
  density_2 <- .derive_wide_nct_density(lam_wide, nu_wide, term_1, bits)
  size_8 <- .derive_wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide,
    Delta_abs, bits)
  sum_4 <- .derive_plus(number_3, nu_wide)
  sqrt_2 <- .derive_wide_sqrt(sum_4, bits)
  ratio_3 <- .derive_wide_divide(.derive_times(lam_wide, sqrt_2), sqrt_1, bits)
  density_3 <- .derive_wide_nct_density(ratio_3, sum_4, Delta_wide, bits)
  size_9 <- .derive_wide_nct_error(density_3, ratio_3, sum_4, Delta_wide, ratio_3, sum_4,
    Delta_abs, bits)
  nu_squared <- .derive_times(nu_wide, nu_wide)
  number_4 <- .derive_wide(0.5, bits)
  term_4 <- .derive_times(number_4, nu_wide)
  ratio_4 <- .derive_wide_gamma_ratio(term_4, number_4, bits)
  term_5 <- .derive_times(.derive_times(.derive_times(Delta_wide,
    .derive_wide_sqrt(number_2, bits)), sqrt_2), .derive_plus(nu_wide, lam_squared))
  size_10 <- .derive_times(.derive_wide_abs(term_5, bits),
    .derive_wide_gamma_ratio_error(ratio_4, term_4, number_4, term_4, number_4, bits))
  ratio_5 <- .derive_wide_divide(.derive_times(term_5, ratio_4), nu_squared, bits)
  size_11 <- .derive_times(size_10, .derive_wide_divide(.derive_wide(1.0, bits), nu_squared, bits))
  size_12 <- .derive_plus(.derive_wide_abs(ratio_5, bits),
    .derive_times(size_11, .derive_wide_unit(bits)))
  density_4 <- .derive_wide_nct_density(ratio_3, sum_4, term_1, bits)
  size_13 <- .derive_wide_damped(.derive_wide_nct_error(density_4, ratio_3, sum_4, term_1, ratio_3,
    sum_4, Delta_abs, bits), size_12, bits)
  sum_5 <- .derive_plus(.derive_plus(piece_2, .derive_wide_damped(.derive_wide_choose(holds_3,
    .derive_negated(tail_1), tail_1), sum_3, bits)), .derive_wide_damped(density_1, ratio_2, bits))
  size_14 <- .derive_plus(.derive_plus(.derive_plus(piece_2,
    .derive_wide_damped(size_1, size_2, bits)), .derive_wide_damped(size_6, size_7, bits)),
    .derive_wide_damped(size_8, size_7, bits))
  sum_6 <- .derive_minus(.derive_plus(sum_5, .derive_wide_damped(density_2, ratio_2, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_2, .derive_negated(tail_2), tail_2), sum_3, bits))
  sum_7 <- .derive_plus(.derive_plus(sum_6, .derive_wide_damped(.derive_wide_choose(holds_1,
    .derive_negated(tail_4), tail_4), lam_squared, bits)),
    .derive_wide_damped(density_4, ratio_5, bits))
  size_15 <- .derive_plus(.derive_plus(.derive_plus(size_14,
    .derive_wide_damped(size_3, size_2, bits)), size_5),
    .derive_plus(size_13, .derive_wide_damped(density_4, size_11, bits)))
  value <- .derive_minus(.derive_minus(sum_7, .derive_wide_damped(.derive_wide_choose(holds_4,
    .derive_negated(tail_3), tail_3), lam_squared, bits)),
    .derive_wide_damped(density_3, ratio_5, bits))
  size <- .derive_plus(.derive_plus(size_15, size_4),
    .derive_plus(.derive_wide_damped(size_9, size_12, bits),
    .derive_wide_damped(density_3, size_11, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_lasso_s_estimator_wide <- function(Z, s, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(s, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  number_1 <- .derive_wide(0.0, bits)
  term_1 <- .derive_wide_damped(.derive_negated(.derive_wide(lam, bits)), .derive_wide(s, bits),
    bits)
  Z_abs <- .derive_wide_abs(Z_wide, bits)
  sum_1 <- .derive_plus(term_1, Z_abs)
  size_1 <- .derive_plus(.derive_wide_abs(term_1, bits), Z_abs)
  max_1 <- .derive_wide_max(number_1, sum_1, bits)
  size_2 <- .derive_plus(number_1, size_1)
  size_3 <- .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))
  size_4 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(number_1, sum_1),
    bits), .derive_times(size_2, size_3), bits) < 0.0, size_2,
    .derive_wide_choose(.derive_wide_gap(max_1, number_1, bits) == 0.0, number_1, size_1))
  size_5 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(Z_wide, number_1),
    bits), .derive_times(.derive_plus(Z_abs, number_1), size_3), bits) < 0.0, number_1, Z_wide)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(size_5, number_1, bits) < 0.0,
    .derive_wide(-1.0, bits), .derive_wide_choose(.derive_wide_gap(size_5, number_1, bits) == 0.0,
    number_1, Z_wide))
  piece_2 <- .derive_wide_choose(.derive_wide_gap(size_5, number_1, bits) > 0.0,
    .derive_wide(1.0, bits), piece_1)
  value <- .derive_times(max_1, piece_2)
  size <- .derive_times(size_4, .derive_wide_abs(piece_2, bits))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_elastic_net_s_bias_wide <- function(Delta, nu, k, lam, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(k, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  k_wide <- .derive_wide(k, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  sqrt_1 <- .derive_wide_sqrt(nu_wide, bits)
  number_2 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_plus(number_2, nu_wide)
  sqrt_2 <- .derive_wide_sqrt(sum_1, bits)
  ratio_1 <- .derive_wide_divide(.derive_times(lam_wide, sqrt_2), sqrt_1, bits)
  term_1 <- .derive_negated(Delta_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  holds_1 <- .derive_wide_gap(.derive_minus(term_1, ratio_1), number_1, bits) > 0.0
  sum_2 <- .derive_plus(number_2, k_wide)
  term_2 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(k_wide, sum_2, bits)),
    Delta_wide, bits)
  sqrt_3 <- .derive_wide_sqrt(.derive_wide(2.0, bits), bits)
  number_3 <- .derive_wide(0.5, bits)
  term_3 <- .derive_times(number_3, nu_wide)
  ratio_2 <- .derive_wide_gamma_ratio(term_3, number_3, bits)
  size_1 <- .derive_wide_gamma_ratio_error(ratio_2, term_3, number_3, term_3, number_3, bits)
  term_4 <- .derive_times(lam_wide, sqrt_3)
  term_5 <- .derive_times(sqrt_1, sum_2)
  ratio_3 <- .derive_wide_divide(.derive_times(term_4, ratio_2), term_5, bits)
  size_2 <- .derive_times(.derive_times(term_4, size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), term_5, bits))
  abs_1 <- .derive_wide_abs(term_2, bits)
  size_3 <- .derive_plus(abs_1, size_2)
  holds_2 <- .derive_wide_gap(.derive_minus(term_1, lam_wide), number_1, bits) > 0.0
  holds_3 <- .derive_wide_gap(.derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0
  holds_4 <- .derive_wide_gap(.derive_minus(ratio_1, Delta_wide), number_1, bits) > 0.0
  piece_1 <- .derive_wide_choose(holds_2, term_2, .derive_wide_choose(holds_3, term_1,
    .derive_wide_choose(holds_4, term_2, .derive_minus(term_2, ratio_3))))
  size_4 <- .derive_wide_choose(holds_2, abs_1, .derive_wide_choose(holds_3, Delta_abs,
    .derive_wide_choose(holds_4, abs_1, size_3)))
  tail_1 <- .derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_3, bits)
  size_5 <- .derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  ratio_4 <- .derive_wide_divide(Delta_wide, sum_2, bits)
  abs_2 <- .derive_wide_abs(ratio_4, bits)
  term_6 <- .derive_negated(lam_wide)
  tail_2 <- .derive_wide_nct_tail(term_6, nu_wide, Delta_wide, holds_2, bits)
  size_6 <- .derive_wide_nct_error(tail_2, term_6, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  tail_3 <- .derive_wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_4, bits)
  piece_2 <- .derive_wide_choose(holds_4, .derive_negated(tail_3), tail_3)
  size_7 <- .derive_plus(ratio_3, .derive_times(size_2, .derive_wide_unit(bits)))
  size_8 <- .derive_wide_damped(.derive_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), size_7, bits)
  term_7 <- .derive_negated(ratio_1)
  tail_4 <- .derive_wide_nct_tail(term_7, sum_1, Delta_wide, holds_1, bits)
  piece_3 <- .derive_wide_choose(holds_1, .derive_negated(tail_4), tail_4)
  size_9 <- .derive_wide_damped(.derive_wide_nct_error(tail_4, term_7, sum_1, Delta_wide, ratio_1,
    sum_1, Delta_abs, bits), size_7, bits)
  density_1 <- .derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
  size_10 <- .derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  ratio_5 <- .derive_wide_divide(.derive_times(Delta_wide, lam_wide),
    .derive_times(nu_wide, sum_2), bits)
  abs_3 <- .derive_wide_abs(ratio_5, bits)
  density_2 <- .derive_wide_nct_density(lam_wide, nu_wide, term_1, bits)
  size_11 <- .derive_wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide,
    Delta_abs, bits)
  density_3 <- .derive_wide_nct_density(ratio_1, sum_1, Delta_wide, bits)
  size_12 <- .derive_wide_nct_error(density_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1,
    Delta_abs, bits)
  term_8 <- .derive_times(.derive_times(sqrt_3, sqrt_2),
    .derive_plus(nu_wide, .derive_times(lam_wide, lam_wide)))
  term_9 <- .derive_times(.derive_times(nu_wide, nu_wide), sum_2)
  ratio_6 <- .derive_wide_divide(.derive_times(term_8, ratio_2), term_9, bits)
  size_13 <- .derive_times(.derive_times(term_8, size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), term_9, bits))
  size_14 <- .derive_plus(ratio_6, .derive_times(size_13, .derive_wide_unit(bits)))
  density_4 <- .derive_wide_nct_density(ratio_1, sum_1, term_1, bits)
  size_15 <- .derive_wide_damped(.derive_wide_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1,
    sum_1, Delta_abs, bits), size_14, bits)
  sum_3 <- .derive_plus(.derive_wide_choose(holds_1, .derive_plus(term_2, ratio_3), piece_1),
    .derive_wide_damped(.derive_wide_choose(holds_2, .derive_negated(tail_2), tail_2), ratio_4,
    bits))
  size_16 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, size_3, size_4),
    .derive_wide_damped(size_6, abs_2, bits)), .derive_wide_damped(size_5, abs_2, bits))
  sum_4 <- .derive_minus(.derive_minus(sum_3, .derive_wide_damped(.derive_wide_choose(holds_3,
    .derive_negated(tail_1), tail_1), ratio_4, bits)),
    .derive_wide_damped(density_1, ratio_5, bits))
  size_17 <- .derive_plus(.derive_plus(.derive_plus(size_16,
    .derive_wide_damped(size_10, abs_3, bits)), .derive_wide_damped(size_11, abs_3, bits)),
    .derive_plus(size_8, .derive_wide_damped(.derive_wide_abs(piece_2, bits), size_2, bits)))
  sum_5 <- .derive_plus(.derive_plus(.derive_minus(sum_4,
    .derive_wide_damped(density_2, ratio_5, bits)), .derive_wide_damped(piece_2, ratio_3, bits)),
    .derive_wide_damped(piece_3, ratio_3, bits))
  size_18 <- .derive_plus(.derive_plus(size_17, .derive_plus(size_9,
    .derive_wide_damped(.derive_wide_abs(piece_3, bits), size_2, bits))),
    .derive_plus(.derive_wide_damped(size_12, size_14, bits),
    .derive_wide_damped(density_3, size_13, bits)))
  value <- .derive_minus(.derive_plus(sum_5, .derive_wide_damped(density_3, ratio_6, bits)),
    .derive_wide_damped(density_4, ratio_6, bits))
  size <- .derive_plus(size_18, .derive_plus(size_15,
    .derive_wide_damped(density_4, size_13, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_elastic_net_s_variance_wide <- function(Delta, nu, k, lam, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(k, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  k_wide <- .derive_wide(k, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  holds_1 <- .derive_wide_gap(.derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0
  tail_1 <- .derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_1, bits)
  size_1 <- .derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1)
  number_2 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_plus(number_2, k_wide)
  ratio_1 <- .derive_wide_divide(Delta_wide, sum_1, bits)
  term_1 <- .derive_wide_damped(piece_1, ratio_1, bits)
  abs_1 <- .derive_wide_abs(ratio_1, bits)
  size_2 <- .derive_wide_damped(size_1, abs_1, bits)
  term_2 <- .derive_negated(Delta_wide)
  holds_2 <- .derive_wide_gap(.derive_minus(term_2, lam_wide), number_1, bits) > 0.0
  term_3 <- .derive_negated(lam_wide)
  tail_2 <- .derive_wide_nct_tail(term_3, nu_wide, Delta_wide, holds_2, bits)
  size_3 <- .derive_wide_nct_error(tail_2, term_3, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_negated(tail_2), tail_2)
  term_4 <- .derive_wide_damped(piece_2, ratio_1, bits)
  size_4 <- .derive_wide_damped(size_3, abs_1, bits)
  sqrt_1 <- .derive_wide_sqrt(nu_wide, bits)
  sum_2 <- .derive_plus(number_2, nu_wide)
  sqrt_2 <- .derive_wide_sqrt(sum_2, bits)
  ratio_2 <- .derive_wide_divide(.derive_times(lam_wide, sqrt_2), sqrt_1, bits)
  holds_3 <- .derive_wide_gap(.derive_minus(ratio_2, Delta_wide), number_1, bits) > 0.0
  tail_3 <- .derive_wide_nct_tail(ratio_2, sum_2, Delta_wide, holds_3, bits)
  size_5 <- .derive_wide_nct_error(tail_3, ratio_2, sum_2, Delta_wide, ratio_2, sum_2, Delta_abs,
    bits)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(tail_3), tail_3)
  number_3 <- .derive_wide(2.0, bits)
  sqrt_3 <- .derive_wide_sqrt(number_3, bits)
  number_4 <- .derive_wide(0.5, bits)
  term_5 <- .derive_times(number_4, nu_wide)
  ratio_3 <- .derive_wide_gamma_ratio(term_5, number_4, bits)
  size_6 <- .derive_wide_gamma_ratio_error(ratio_3, term_5, number_4, term_5, number_4, bits)
  term_6 <- .derive_times(lam_wide, sqrt_3)
  term_7 <- .derive_times(sqrt_1, sum_1)
  ratio_4 <- .derive_wide_divide(.derive_times(term_6, ratio_3), term_7, bits)
  size_7 <- .derive_times(.derive_times(term_6, size_6),
    .derive_wide_divide(.derive_wide(1.0, bits), term_7, bits))
  term_8 <- .derive_wide_damped(piece_3, ratio_4, bits)
  size_8 <- .derive_plus(ratio_4, .derive_times(size_7, .derive_wide_unit(bits)))
  abs_2 <- .derive_wide_abs(piece_3, bits)
  size_9 <- .derive_plus(.derive_wide_damped(size_5, size_8, bits),
    .derive_wide_damped(abs_2, size_7, bits))
  holds_4 <- .derive_wide_gap(.derive_minus(term_2, ratio_2), number_1, bits) > 0.0
  term_9 <- .derive_negated(ratio_2)
  tail_4 <- .derive_wide_nct_tail(term_9, sum_2, Delta_wide, holds_4, bits)
  size_10 <- .derive_wide_nct_error(tail_4, term_9, sum_2, Delta_wide, ratio_2, sum_2, Delta_abs,
    bits)
  piece_4 <- .derive_wide_choose(holds_4, .derive_negated(tail_4), tail_4)
  term_10 <- .derive_wide_damped(piece_4, ratio_4, bits)
  abs_3 <- .derive_wide_abs(piece_4, bits)
  size_11 <- .derive_plus(.derive_wide_damped(size_10, size_8, bits),
    .derive_wide_damped(abs_3, size_7, bits))
  density_1 <- .derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
  size_12 <- .derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  ratio_5 <- .derive_wide_divide(.derive_times(Delta_wide, lam_wide),
    .derive_times(nu_wide, sum_1), bits)
  term_11 <- .derive_wide_damped(density_1, ratio_5, bits)
  abs_4 <- .derive_wide_abs(ratio_5, bits)
  size_13 <- .derive_wide_damped(size_12, abs_4, bits)
  density_2 <- .derive_wide_nct_density(lam_wide, nu_wide, term_2, bits)
  size_14 <- .derive_wide_nct_error(density_2, lam_wide, nu_wide, term_2, lam_wide, nu_wide,
    Delta_abs, bits)
  term_12 <- .derive_wide_damped(density_2, ratio_5, bits)
  size_15 <- .derive_wide_damped(size_14, abs_4, bits)
  density_3 <- .derive_wide_nct_density(ratio_2, sum_2, Delta_wide, bits)
  size_16 <- .derive_wide_nct_error(density_3, ratio_2, sum_2, Delta_wide, ratio_2, sum_2,
    Delta_abs, bits)
  nu_squared <- .derive_times(nu_wide, nu_wide)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  sum_3 <- .derive_plus(nu_wide, lam_squared)
  term_13 <- .derive_times(.derive_times(sqrt_3, sqrt_2), sum_3)
  term_14 <- .derive_times(nu_squared, sum_1)
  ratio_6 <- .derive_wide_divide(.derive_times(term_13, ratio_3), term_14, bits)
  size_17 <- .derive_times(.derive_times(term_13, size_6),
    .derive_wide_divide(.derive_wide(1.0, bits), term_14, bits))
  term_15 <- .derive_wide_damped(density_3, ratio_6, bits)
  size_18 <- .derive_plus(ratio_6, .derive_times(size_17, .derive_wide_unit(bits)))
  size_19 <- .derive_plus(.derive_wide_damped(size_16, size_18, bits),
    .derive_wide_damped(density_3, size_17, bits))
  density_4 <- .derive_wide_nct_density(ratio_2, sum_2, term_2, bits)
  size_20 <- .derive_wide_nct_error(density_4, ratio_2, sum_2, term_2, ratio_2, sum_2, Delta_abs,
    bits)
  term_16 <- .derive_wide_damped(density_4, ratio_6, bits)
  size_21 <- .derive_plus(.derive_wide_damped(size_20, size_18, bits),
    .derive_wide_damped(density_4, size_17, bits))
  sum_4 <- .derive_plus(.derive_plus(.derive_plus(.derive_minus(.derive_minus(.derive_minus(term_4,
    term_1), term_11), term_12), term_8), term_10), term_15)
  size_22 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(size_4,
    size_2), size_13), size_15), size_9), size_11), size_19)
  sum_5 <- .derive_minus(sum_4, term_16)
  size_23 <- .derive_plus(size_22, size_21)
  sum_6 <- .derive_plus(number_3, nu_wide)
  ratio_7 <- .derive_wide_divide(.derive_times(lam_wide, .derive_wide_sqrt(sum_6, bits)), sqrt_1,
    bits)
  holds_5 <- .derive_wide_gap(.derive_minus(term_2, ratio_7), number_1, bits) > 0.0
  term_17 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(k_wide, sum_1, bits)),
    Delta_wide, bits)
  sum_7 <- .derive_plus(term_17, ratio_4)
  abs_5 <- .derive_wide_abs(term_17, bits)
  size_24 <- .derive_plus(abs_5, size_7)
  piece_5 <- .derive_wide_choose(holds_2, term_17,
    .derive_wide_choose(holds_1, term_2, .derive_wide_choose(holds_3, term_17,
    .derive_minus(term_17, ratio_4))))
  size_25 <- .derive_wide_choose(holds_2, abs_5, .derive_wide_choose(holds_1, Delta_abs,
    .derive_wide_choose(holds_3, abs_5, size_24)))
  piece_6 <- .derive_wide_choose(holds_5, sum_7, .derive_wide_choose(holds_4, sum_7, piece_5))
  size_26 <- .derive_wide_choose(holds_5, size_24, .derive_wide_choose(holds_4, size_24, size_25))
  sum_8 <- .derive_plus(.derive_plus(.derive_minus(.derive_minus(.derive_minus(.derive_plus(piece_6, term_4), term_1), term_11), term_12), term_8), term_10)
  size_27 <- .derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(.derive_plus(size_26,
    size_4), size_2), size_13), size_15), size_9), size_11)
  sum_9 <- .derive_minus(.derive_plus(sum_8, term_15), term_16)
  size_28 <- .derive_plus(.derive_plus(size_27, size_19), size_21)
  abs_6 <- .derive_wide_abs(sum_9, bits)
  abs_7 <- .derive_wide_abs(sum_5, bits)
  size_29 <- .derive_plus(.derive_wide_damped(size_23,
    .derive_plus(abs_6, .derive_times(size_28, .derive_wide_unit(bits))), bits),
    .derive_wide_damped(abs_7, size_28, bits))
  size_30 <- .derive_plus(.derive_wide_damped(size_23,
    .derive_plus(.derive_wide_abs(piece_6, bits), .derive_times(size_26, .derive_wide_unit(bits))),
    bits), .derive_wide_damped(abs_7, size_26, bits))
  term_18 <- .derive_times(sum_1, sum_1)
  term_19 <- .derive_times(number_3, lam_squared)
  term_20 <- .derive_times(term_19, .derive_times(ratio_3, ratio_3))
  size_31 <- .derive_times(term_19, .derive_times(size_6, size_6))
  sum_10 <- .derive_plus(nu_wide, .derive_times(nu_wide, lam_squared))
  term_21 <- .derive_times(nu_wide, term_18)
  ratio_8 <- .derive_wide_divide(.derive_minus(sum_10, term_20), term_21, bits)
  size_32 <- .derive_wide_divide(.derive_wide(1.0, bits), term_21, bits)
  size_33 <- .derive_times(.derive_plus(sum_10, size_31), size_32)
  size_34 <- .derive_times(.derive_plus(size_31, nu_wide), size_32)
  term_22 <- .derive_negated(.derive_wide_divide(.derive_minus(term_20, nu_wide), term_21, bits))
  ratio_9 <- .derive_wide_divide(number_2, term_18, bits)
  holds_6 <- .derive_wide_gap(.derive_minus(ratio_7, Delta_wide), number_1, bits) > 0.0
  piece_7 <- .derive_wide_choose(holds_1, number_1,
    .derive_wide_choose(holds_3, ratio_9, .derive_wide_choose(holds_6, term_22, ratio_8)))
  size_35 <- .derive_wide_choose(holds_1, .derive_wide_abs(number_1, bits),
    .derive_wide_choose(holds_3, ratio_9, .derive_wide_choose(holds_6, size_34, size_33)))
  piece_8 <- .derive_wide_choose(holds_5, ratio_8,
    .derive_wide_choose(holds_4, term_22, .derive_wide_choose(holds_2, ratio_9, piece_7)))
  size_36 <- .derive_wide_choose(holds_5, size_33,
    .derive_wide_choose(holds_4, size_34, .derive_wide_choose(holds_2, ratio_9, size_35)))
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  term_23 <- .derive_times(number_3, k_wide)
  sum_11 <- .derive_minus(.derive_negated(number_2), term_23)
  term_24 <- .derive_times(Delta_squared, sum_11)
  ratio_10 <- .derive_wide_divide(.derive_plus(number_2, term_24), term_18, bits)
  size_37 <- .derive_times(.derive_plus(number_2, .derive_wide_abs(term_24, bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), term_18, bits))
  term_25 <- .derive_times(.derive_times(.derive_times(.derive_times(.derive_wide(-2.0, bits),
    Delta_wide), k_wide), lam_wide), sqrt_3)
  term_26 <- .derive_times(sqrt_1, term_18)
  ratio_11 <- .derive_wide_divide(.derive_times(term_25, ratio_3), term_26, bits)
  size_38 <- .derive_times(.derive_times(.derive_wide_abs(term_25, bits), size_6),
    .derive_wide_divide(.derive_wide(1.0, bits), term_26, bits))
  size_39 <- .derive_plus(.derive_wide_abs(ratio_11, bits),
    .derive_times(size_38, .derive_wide_unit(bits)))
  tail_5 <- .derive_wide_nct_tail(ratio_7, sum_6, Delta_wide, holds_6, bits)
  ratio_12 <- .derive_wide_divide(lam_squared, term_18, bits)
  size_40 <- .derive_wide_damped(.derive_wide_nct_error(tail_5, ratio_7, sum_6, Delta_wide,
    ratio_7, sum_6, Delta_abs, bits), ratio_12, bits)
  term_27 <- .derive_negated(ratio_7)
  tail_6 <- .derive_wide_nct_tail(term_27, sum_6, Delta_wide, holds_5, bits)
  size_41 <- .derive_wide_damped(.derive_wide_nct_error(tail_6, term_27, sum_6, Delta_wide,
    ratio_7, sum_6, Delta_abs, bits), ratio_12, bits)
  sum_12 <- .derive_plus(Delta_squared, .derive_times(term_23, Delta_squared))
  ratio_13 <- .derive_wide_divide(.derive_times(lam_wide, .derive_minus(sum_12, nu_wide)), term_21,
    bits)
  size_42 <- .derive_times(.derive_times(lam_wide, .derive_plus(sum_12, nu_wide)), size_32)
  term_28 <- .derive_times(.derive_times(.derive_times(.derive_times(Delta_wide, sqrt_3), sqrt_2),
    sum_11), sum_3)
  term_29 <- .derive_times(nu_squared, term_18)
  ratio_14 <- .derive_wide_divide(.derive_times(term_28, ratio_3), term_29, bits)
  size_43 <- .derive_times(.derive_times(.derive_wide_abs(term_28, bits), size_6),
    .derive_wide_divide(.derive_wide(1.0, bits), term_29, bits))
  size_44 <- .derive_plus(.derive_wide_abs(ratio_14, bits),
    .derive_times(size_43, .derive_wide_unit(bits)))
  sum_13 <- .derive_plus(.derive_plus(.derive_plus(piece_8,
    .derive_wide_damped(piece_2, ratio_10, bits)), .derive_wide_damped(density_1, ratio_13, bits)),
    .derive_wide_damped(density_2, ratio_13, bits))
  size_45 <- .derive_plus(.derive_plus(.derive_plus(size_36,
    .derive_wide_damped(size_3, size_37, bits)), .derive_wide_damped(size_12, size_42, bits)),
    .derive_wide_damped(size_14, size_42, bits))
  size_46 <- .derive_plus(.derive_plus(size_45, .derive_wide_damped(size_1, size_37, bits)),
    .derive_plus(.derive_wide_damped(size_5, size_39, bits),
    .derive_wide_damped(abs_2, size_38, bits)))
  sum_14 <- .derive_plus(.derive_plus(.derive_minus(sum_13,
    .derive_wide_damped(piece_1, ratio_10, bits)), .derive_wide_damped(piece_3, ratio_11, bits)),
    .derive_wide_damped(piece_4, ratio_11, bits))
  size_47 <- .derive_plus(.derive_plus(size_46, .derive_plus(.derive_wide_damped(size_10, size_39,
    bits), .derive_wide_damped(abs_3, size_38, bits))), size_41)
  sum_15 <- .derive_plus(.derive_plus(sum_14, .derive_wide_damped(.derive_wide_choose(holds_5,
    .derive_negated(tail_6), tail_6), ratio_12, bits)),
    .derive_wide_damped(density_3, ratio_14, bits))
  size_48 <- .derive_plus(.derive_plus(size_47, .derive_plus(.derive_wide_damped(size_16, size_44,
    bits), .derive_wide_damped(density_3, size_43, bits))), size_40)
  sum_16 <- .derive_minus(.derive_minus(sum_15, .derive_wide_damped(.derive_wide_choose(holds_6,
    .derive_negated(tail_5), tail_5), ratio_12, bits)),
    .derive_wide_damped(density_4, ratio_14, bits))
  size_49 <- .derive_plus(.derive_plus(size_48, .derive_plus(.derive_wide_damped(size_20, size_44,
    bits), .derive_wide_damped(density_4, size_43, bits))), size_29)
  value <- .derive_minus(.derive_minus(sum_16, .derive_wide_damped(sum_5, sum_9, bits)),
    .derive_wide_damped(sum_5, piece_6, bits))
  size <- .derive_plus(size_49, size_30)
  doubt_2 <- (abs_6[, 2]) == Inf
  doubt_3 <- is.finite((ratio_2[, 2]))
  doubt_4 <- is.finite((sum_2[, 2]))
  doubt_5 <- is.finite((term_2[, 2]))
  doubt_6 <- (abs(.derive_wide_magnitude(density_4, bits)) > 1000000000000000.0) & doubt_3 & doubt_4
  Delta_is_finite <- is.finite((Delta_wide[, 2]))
  doubt_7 <- (abs(.derive_wide_magnitude(density_3, bits)) > 1000000000000000.0) & doubt_3 & doubt_4
  doubt_8 <- (abs(.derive_wide_magnitude(tail_4, bits)) > 1000000000000000.0) &
    is.finite((term_9[, 2]))
  doubt_9 <- (abs(.derive_wide_magnitude(tail_3, bits)) > 1000000000000000.0) & doubt_3 & doubt_4
  lam_is_finite <- is.finite((lam_wide[, 2]))
  nu_is_finite <- is.finite((nu_wide[, 2]))
  doubt_10 <- (abs(.derive_wide_magnitude(density_2, bits)) > 1000000000000000.0) & lam_is_finite &
    nu_is_finite
  doubt_11 <- (abs(.derive_wide_magnitude(density_1, bits)) > 1000000000000000.0) & lam_is_finite &
    nu_is_finite
  doubt_12 <- (abs(.derive_wide_magnitude(tail_1, bits)) > 1000000000000000.0) & lam_is_finite &
    nu_is_finite
  doubt_13 <- (abs(.derive_wide_magnitude(tail_2, bits)) > 1000000000000000.0) &
    is.finite((term_3[, 2]))
  doubt_14 <- (doubt_6 & doubt_5 & doubt_2) | (doubt_7 & Delta_is_finite & doubt_2)
  doubt_15 <- doubt_14 | (doubt_8 & doubt_4 & Delta_is_finite & doubt_2) |
    (doubt_9 & Delta_is_finite & doubt_2)
  doubt_16 <- doubt_15 | (doubt_10 & doubt_5 & doubt_2) | (doubt_11 & Delta_is_finite & doubt_2)
  out_of_range <- doubt_16 | (doubt_12 & Delta_is_finite & doubt_2) |
    (doubt_13 & nu_is_finite & Delta_is_finite & doubt_2)
  size_50 <- .derive_narrow(.derive_wide_settled(.derive_wide_choose(out_of_range,
    .derive_wide(NaN, bits), value), size, 384.0, negligible, bits))
  size_50
}

.derive_elastic_net_s_mse_wide <- function(Delta, nu, k, lam, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(k, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  k_wide <- .derive_wide(k, bits)
  lam_wide <- .derive_wide(lam, bits)
  number_1 <- .derive_wide(0.0, bits)
  sqrt_1 <- .derive_wide_sqrt(nu_wide, bits)
  number_2 <- .derive_wide(2.0, bits)
  sum_1 <- .derive_plus(number_2, nu_wide)
  ratio_1 <- .derive_wide_divide(.derive_times(lam_wide, .derive_wide_sqrt(sum_1, bits)), sqrt_1,
    bits)
  term_1 <- .derive_negated(Delta_wide)
  Delta_abs <- .derive_wide_abs(Delta_wide, bits)
  holds_1 <- .derive_wide_gap(.derive_minus(term_1, ratio_1), number_1, bits) > 0.0
  number_3 <- .derive_wide(1.0, bits)
  sum_2 <- .derive_plus(number_3, k_wide)
  term_2 <- .derive_times(sum_2, sum_2)
  lam_squared <- .derive_times(lam_wide, lam_wide)
  number_4 <- .derive_wide(0.5, bits)
  term_3 <- .derive_times(number_4, nu_wide)
  ratio_2 <- .derive_wide_gamma_ratio(term_3, number_4, bits)
  size_1 <- .derive_wide_gamma_ratio_error(ratio_2, term_3, number_4, term_3, number_4, bits)
  term_4 <- .derive_times(number_2, lam_squared)
  term_5 <- .derive_times(term_4, .derive_times(ratio_2, ratio_2))
  size_2 <- .derive_times(term_4, .derive_times(size_1, size_1))
  sum_3 <- .derive_plus(nu_wide, .derive_times(nu_wide, lam_squared))
  term_6 <- .derive_times(nu_wide, term_2)
  ratio_3 <- .derive_wide_divide(.derive_minus(sum_3, term_5), term_6, bits)
  size_3 <- .derive_wide_divide(.derive_wide(1.0, bits), term_6, bits)
  size_4 <- .derive_times(.derive_plus(sum_3, size_2), size_3)
  holds_2 <- .derive_wide_gap(Delta_abs, .derive_wide(1e+30, bits), bits) > 0.0
  ratio_4 <- .derive_wide_divide(term_5, Delta_wide, bits)
  size_5 <- .derive_wide_divide(.derive_wide(1.0, bits), Delta_abs, bits)
  sqrt_2 <- .derive_wide_sqrt(number_2, bits)
  term_7 <- .derive_times(number_2, k_wide)
  term_8 <- .derive_times(.derive_times(.derive_times(term_7, lam_wide), sqrt_2), sqrt_1)
  term_9 <- .derive_times(term_8, ratio_2)
  size_6 <- .derive_times(term_8, size_1)
  k_squared <- .derive_times(k_wide, k_wide)
  term_10 <- .derive_times(nu_wide, k_squared)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  size_7 <- .derive_wide_damped(.derive_plus(.derive_times(.derive_plus(size_6,
    .derive_times(size_2, size_5)), size_5), term_10), Delta_squared, bits)
  term_11 <- .derive_wide_damped(.derive_negated(term_10), Delta_squared, bits)
  term_12 <- .derive_wide_damped(term_9, Delta_wide, bits)
  size_8 <- .derive_wide_damped(size_6, Delta_abs, bits)
  piece_1 <- .derive_wide_choose(holds_2,
    .derive_wide_damped(.derive_minus(.derive_wide_divide(.derive_minus(term_9, ratio_4),
    Delta_wide, bits), term_10), Delta_squared, bits),
    .derive_plus(.derive_minus(term_11, term_5), term_12))
  ratio_5 <- .derive_wide_divide(piece_1, term_6, bits)
  size_9 <- .derive_times(.derive_wide_choose(holds_2, size_7,
    .derive_plus(.derive_plus(.derive_wide_abs(term_11, bits), size_2), size_8)), size_3)
  sum_4 <- .derive_plus(number_3, nu_wide)
  sqrt_3 <- .derive_wide_sqrt(sum_4, bits)
  ratio_6 <- .derive_wide_divide(.derive_times(lam_wide, sqrt_3), sqrt_1, bits)
  holds_3 <- .derive_wide_gap(.derive_minus(term_1, ratio_6), number_1, bits) > 0.0
  ratio_7 <- .derive_wide_divide(.derive_minus(term_5, nu_wide), term_6, bits)
  size_10 <- .derive_times(.derive_plus(size_2, nu_wide), size_3)
  holds_4 <- .derive_wide_gap(.derive_minus(term_1, lam_wide), number_1, bits) > 0.0
  sum_5 <- .derive_plus(.derive_wide_divide(number_3, term_2, bits),
    .derive_wide_damped(.derive_wide_divide(k_squared, term_2, bits), Delta_squared, bits))
  holds_5 <- .derive_wide_gap(.derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0
  holds_6 <- .derive_wide_gap(.derive_minus(ratio_6, Delta_wide), number_1, bits) > 0.0
  holds_7 <- .derive_wide_gap(.derive_minus(ratio_1, Delta_wide), number_1, bits) > 0.0
  term_13 <- .derive_wide_damped(term_10, Delta_squared, bits)
  piece_2 <- .derive_wide_choose(holds_2, .derive_wide_damped(.derive_plus(term_10,
    .derive_wide_divide(.derive_plus(ratio_4, term_9), Delta_wide, bits)), Delta_squared, bits),
    .derive_plus(.derive_plus(term_5, term_13), term_12))
  ratio_8 <- .derive_wide_divide(piece_2, term_6, bits)
  size_11 <- .derive_times(.derive_wide_choose(holds_2, size_7,
    .derive_plus(.derive_plus(size_2, term_13), size_8)), size_3)
  piece_3 <- .derive_wide_choose(holds_6, sum_5, .derive_wide_choose(holds_7,
    .derive_minus(ratio_8, ratio_7), .derive_plus(ratio_3, ratio_8)))
  size_12 <- .derive_wide_choose(holds_6, sum_5, .derive_wide_choose(holds_7,
    .derive_plus(size_11, size_10), .derive_plus(size_4, size_11)))
  piece_4 <- .derive_wide_choose(holds_3, .derive_minus(.derive_negated(ratio_7), ratio_5),
    .derive_wide_choose(holds_4, sum_5, .derive_wide_choose(holds_5, Delta_squared, piece_3)))
  size_13 <- .derive_wide_choose(holds_3, .derive_plus(size_10, size_9),
    .derive_wide_choose(holds_4, sum_5, .derive_wide_choose(holds_5, Delta_squared, size_12)))
  tail_1 <- .derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_5, bits)
  size_14 <- .derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  sum_6 <- .derive_minus(.derive_negated(number_3), term_7)
  term_14 <- .derive_times(Delta_squared, sum_6)
  ratio_9 <- .derive_wide_divide(.derive_plus(number_3, term_14), term_2, bits)
  size_15 <- .derive_times(.derive_plus(number_3, .derive_wide_abs(term_14, bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), term_2, bits))
  term_15 <- .derive_negated(lam_wide)
  tail_2 <- .derive_wide_nct_tail(term_15, nu_wide, Delta_wide, holds_4, bits)
  size_16 <- .derive_wide_nct_error(tail_2, term_15, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  tail_3 <- .derive_wide_nct_tail(ratio_6, sum_4, Delta_wide, holds_6, bits)
  piece_5 <- .derive_wide_choose(holds_6, .derive_negated(tail_3), tail_3)
  term_16 <- .derive_times(.derive_times(.derive_times(.derive_times(.derive_wide(-2.0, bits),
    Delta_wide), k_wide), lam_wide), sqrt_2)
  term_17 <- .derive_times(sqrt_1, term_2)
  ratio_10 <- .derive_wide_divide(.derive_times(term_16, ratio_2), term_17, bits)
  size_17 <- .derive_times(.derive_times(.derive_wide_abs(term_16, bits), size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), term_17, bits))
  size_18 <- .derive_plus(.derive_wide_abs(ratio_10, bits),
    .derive_times(size_17, .derive_wide_unit(bits)))
  size_19 <- .derive_wide_damped(.derive_wide_nct_error(tail_3, ratio_6, sum_4, Delta_wide,
    ratio_6, sum_4, Delta_abs, bits), size_18, bits)
  tail_4 <- .derive_wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_7, bits)
  ratio_11 <- .derive_wide_divide(lam_squared, term_2, bits)
  size_20 <- .derive_wide_damped(.derive_wide_nct_error(tail_4, ratio_1, sum_1, Delta_wide,
    ratio_1, sum_1, Delta_abs, bits), ratio_11, bits)
  term_18 <- .derive_negated(ratio_6)
  tail_5 <- .derive_wide_nct_tail(term_18, sum_4, Delta_wide, holds_3, bits)
  piece_6 <- .derive_wide_choose(holds_3, .derive_negated(tail_5), tail_5)
  size_21 <- .derive_wide_damped(.derive_wide_nct_error(tail_5, term_18, sum_4, Delta_wide,
    ratio_6, sum_4, Delta_abs, bits), size_18, bits)
  term_19 <- .derive_negated(ratio_1)
  tail_6 <- .derive_wide_nct_tail(term_19, sum_1, Delta_wide, holds_1, bits)
  size_22 <- .derive_wide_damped(.derive_wide_nct_error(tail_6, term_19, sum_1, Delta_wide,
    ratio_1, sum_1, Delta_abs, bits), ratio_11, bits)
  density_1 <- .derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits)
  size_23 <- .derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide,
    Delta_abs, bits)
  sum_7 <- .derive_plus(Delta_squared, .derive_times(term_7, Delta_squared))
  ratio_12 <- .derive_wide_divide(.derive_times(lam_wide, .derive_minus(sum_7, nu_wide)), term_6,
    bits)
  size_24 <- .derive_times(.derive_times(lam_wide, .derive_plus(sum_7, nu_wide)), size_3)
  density_2 <- .derive_wide_nct_density(lam_wide, nu_wide, term_1, bits)
  size_25 <- .derive_wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide,
    Delta_abs, bits)
  density_3 <- .derive_wide_nct_density(ratio_6, sum_4, Delta_wide, bits)
  size_26 <- .derive_wide_nct_error(density_3, ratio_6, sum_4, Delta_wide, ratio_6, sum_4,
    Delta_abs, bits)
  term_20 <- .derive_times(.derive_times(.derive_times(.derive_times(Delta_wide, sqrt_2), sqrt_3),
    sum_6), .derive_plus(nu_wide, lam_squared))
  term_21 <- .derive_times(.derive_times(nu_wide, nu_wide), term_2)
  ratio_13 <- .derive_wide_divide(.derive_times(term_20, ratio_2), term_21, bits)
  size_27 <- .derive_times(.derive_times(.derive_wide_abs(term_20, bits), size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), term_21, bits))
  size_28 <- .derive_plus(.derive_wide_abs(ratio_13, bits),
    .derive_times(size_27, .derive_wide_unit(bits)))
  density_4 <- .derive_wide_nct_density(ratio_6, sum_4, term_1, bits)
  size_29 <- .derive_wide_damped(.derive_wide_nct_error(density_4, ratio_6, sum_4, term_1, ratio_6,
    sum_4, Delta_abs, bits), size_28, bits)
  sum_8 <- .derive_plus(.derive_wide_choose(holds_1, .derive_minus(ratio_3, ratio_5), piece_4),
    .derive_wide_damped(.derive_wide_choose(holds_4, .derive_negated(tail_2), tail_2), ratio_9,
    bits))
  size_30 <- .derive_plus(.derive_wide_choose(holds_1, .derive_plus(size_4, size_9), size_13),
    .derive_wide_damped(size_16, size_15, bits))
  sum_9 <- .derive_minus(.derive_plus(.derive_plus(sum_8,
    .derive_wide_damped(density_1, ratio_12, bits)),
    .derive_wide_damped(density_2, ratio_12, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_5, .derive_negated(tail_1), tail_1), ratio_9,
    bits))
  size_31 <- .derive_plus(.derive_plus(.derive_plus(size_30,
    .derive_wide_damped(size_23, size_24, bits)), .derive_wide_damped(size_25, size_24, bits)),
    .derive_wide_damped(size_14, size_15, bits))
  size_32 <- .derive_plus(.derive_plus(size_31, .derive_plus(size_19,
    .derive_wide_damped(.derive_wide_abs(piece_5, bits), size_17, bits))),
    .derive_plus(size_21, .derive_wide_damped(.derive_wide_abs(piece_6, bits), size_17, bits)))
  sum_10 <- .derive_plus(.derive_plus(.derive_plus(sum_9,
    .derive_wide_damped(piece_5, ratio_10, bits)), .derive_wide_damped(piece_6, ratio_10, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_1, .derive_negated(tail_6), tail_6), ratio_11,
    bits))
  size_33 <- .derive_plus(.derive_plus(size_32, size_22),
    .derive_plus(.derive_wide_damped(size_26, size_28, bits),
    .derive_wide_damped(density_3, size_27, bits)))
  sum_11 <- .derive_minus(.derive_plus(sum_10, .derive_wide_damped(density_3, ratio_13, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_7, .derive_negated(tail_4), tail_4), ratio_11,
    bits))
  value <- .derive_minus(sum_11, .derive_wide_damped(density_4, ratio_13, bits))
  size <- .derive_plus(.derive_plus(size_33, size_20),
    .derive_plus(size_29, .derive_wide_damped(density_4, size_27, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_elastic_net_s_estimator_wide <- function(Z, s, k, lam, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(s, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(k, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(lam, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  Z_wide <- .derive_wide(Z, bits)
  number_1 <- .derive_wide(1.0, bits)
  sum_1 <- .derive_plus(number_1, .derive_wide(k, bits))
  number_2 <- .derive_wide(0.0, bits)
  term_1 <- .derive_wide_damped(.derive_negated(.derive_wide(lam, bits)), .derive_wide(s, bits),
    bits)
  Z_abs <- .derive_wide_abs(Z_wide, bits)
  sum_2 <- .derive_plus(term_1, Z_abs)
  size_1 <- .derive_plus(.derive_wide_abs(term_1, bits), Z_abs)
  max_1 <- .derive_wide_max(number_2, sum_2, bits)
  size_2 <- .derive_plus(number_2, size_1)
  size_3 <- .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))
  size_4 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(number_2, sum_2),
    bits), .derive_times(size_2, size_3), bits) < 0.0, size_2,
    .derive_wide_choose(.derive_wide_gap(max_1, number_2, bits) == 0.0, number_2, size_1))
  size_5 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(Z_wide, number_2),
    bits), .derive_times(.derive_plus(Z_abs, number_2), size_3), bits) < 0.0, number_2, Z_wide)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(size_5, number_2, bits) < 0.0,
    .derive_wide(-1.0, bits), .derive_wide_choose(.derive_wide_gap(size_5, number_2, bits) == 0.0,
    number_2, Z_wide))
  piece_2 <- .derive_wide_choose(.derive_wide_gap(size_5, number_2, bits) > 0.0, number_1, piece_1)
  value <- .derive_wide_divide(.derive_times(max_1, piece_2), sum_1, bits)
  size <- .derive_times(.derive_times(size_4, .derive_wide_abs(piece_2, bits)),
    .derive_wide_divide(.derive_wide(1.0, bits), sum_1, bits))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_james_stein_bias_wide <- function(Delta, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  c_wide <- .derive_wide(c, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(.derive_wide(2.0, bits), .derive_wide(p, bits))
  sum_2 <- .derive_plus(sum_1, Delta_squared)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(1.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(number_1, number_2, sum_1, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, number_1, number_2, sum_1,
    .derive_wide(Inf, bits), Delta_squared, number_1, number_2, sum_1,
    .derive_wide(abs(Inf), bits), Delta_squared, bits)
  size <- .derive_times(.derive_times(c_wide, size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), sum_2, bits))
  value <- .derive_negated(.derive_wide_divide(.derive_times(c_wide, moment_1), sum_2, bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_james_stein_variance_wide <- function(Delta, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  c_squared <- .derive_times(c_wide, c_wide)
  number_1 <- .derive_wide(1.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  number_2 <- .derive_wide(2.0, bits)
  sum_1 <- .derive_plus(number_2, p_wide)
  sum_2 <- .derive_plus(number_1, .derive_wide_divide(.derive_plus(.derive_times(number_2, sum_1),
    .derive_wide_divide(.derive_times(sum_1, sum_1), Delta_squared, bits)), Delta_squared, bits))
  sum_3 <- .derive_plus(sum_1, Delta_squared)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(Delta_wide, bits),
    .derive_wide(1e+30, bits), bits) > 0.0,
    .derive_wide_damped(.derive_negated(.derive_wide_divide(c_squared, sum_2, bits)),
    .derive_wide_divide(number_1, Delta_squared, bits), bits),
    .derive_negated(.derive_wide_divide(.derive_times(Delta_squared, c_squared),
    .derive_times(sum_3, sum_3), bits)))
  number_3 <- .derive_wide(0.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(number_3, number_1, sum_1, .derive_wide(Inf, bits),
    Delta_squared, bits)
  abs_1 <- abs(Inf)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, number_3, number_1, sum_1,
    .derive_wide(Inf, bits), Delta_squared, number_3, number_1, sum_1, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  size_2 <- .derive_wide_damped(size_1, .derive_plus(moment_1,
    .derive_times(size_1, .derive_wide_unit(bits))), bits)
  sum_4 <- .derive_plus(p_wide, Delta_squared)
  term_1 <- .derive_times(number_2, p_wide)
  sum_5 <- .derive_plus(.derive_wide(4.0, bits), c_wide)
  moment_2 <- .derive_wide_ncf_scaled_moment(number_3, number_1, p_wide, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_3 <- .derive_wide_ncf_scaled_moment_error(moment_2, number_3, number_1, p_wide,
    .derive_wide(Inf, bits), Delta_squared, number_3, number_1, p_wide, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  term_2 <- .derive_times(c_wide, .derive_minus(sum_5, term_1))
  size_4 <- .derive_plus(.derive_times(.derive_times(c_wide, .derive_plus(sum_5, term_1)),
    .derive_plus(moment_2, .derive_times(size_3, .derive_wide_unit(bits)))),
    .derive_times(.derive_wide_abs(term_2, bits), size_3))
  value <- .derive_plus(.derive_plus(p_wide, .derive_wide_divide(.derive_times(term_2, moment_2),
    sum_4, bits)), .derive_times(piece_1, .derive_wide_damped(moment_1, moment_1, bits)))
  size <- .derive_plus(.derive_plus(p_wide, .derive_times(size_4,
    .derive_wide_divide(.derive_wide(1.0, bits), sum_4, bits))),
    .derive_times(.derive_wide_abs(piece_1, bits), .derive_plus(size_2, size_2)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_james_stein_mse_wide <- function(Delta, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(p_wide, Delta_squared)
  term_1 <- .derive_times(.derive_wide(2.0, bits), p_wide)
  sum_2 <- .derive_plus(.derive_wide(4.0, bits), c_wide)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(1.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(number_1, number_2, p_wide, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, number_1, number_2, p_wide,
    .derive_wide(Inf, bits), Delta_squared, number_1, number_2, p_wide,
    .derive_wide(abs(Inf), bits), Delta_squared, bits)
  term_2 <- .derive_times(c_wide, .derive_minus(sum_2, term_1))
  size_2 <- .derive_plus(.derive_times(.derive_times(c_wide, .derive_plus(sum_2, term_1)),
    .derive_plus(moment_1, .derive_times(size_1, .derive_wide_unit(bits)))),
    .derive_times(.derive_wide_abs(term_2, bits), size_1))
  value <- .derive_plus(p_wide, .derive_wide_divide(.derive_times(term_2, moment_1), sum_1, bits))
  size <- .derive_plus(p_wide, .derive_times(size_2,
    .derive_wide_divide(.derive_wide(1.0, bits), sum_1, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_james_stein_estimator_wide <- function(norm_Z, c, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(norm_Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  norm_Z_wide <- .derive_wide(norm_Z, bits)
  number_1 <- .derive_wide(1.0, bits)
  ratio_1 <- .derive_wide_divide(.derive_wide(c, bits), .derive_times(norm_Z_wide, norm_Z_wide),
    bits)
  value <- .derive_minus(number_1, ratio_1)
  size <- .derive_plus(number_1, ratio_1)
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_positive_part_bias_wide <- function(Delta, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(2.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  holds_1 <- .derive_wide_gap(.derive_minus(.derive_minus(.derive_minus(c_wide, number_2), p_wide),
    Delta_squared), number_1, bits) > 0.0
  sum_1 <- .derive_plus(number_2, p_wide)
  ratio_1 <- .derive_wide_divide(c_wide, sum_1, bits)
  tail_1 <- .derive_wide_ncf_tail(ratio_1, sum_1, .derive_wide(Inf, bits), Delta_squared, holds_1,
    bits)
  abs_1 <- abs(Inf)
  size_1 <- .derive_wide_ncf_error(tail_1, ratio_1, sum_1, .derive_wide(Inf, bits), Delta_squared,
    ratio_1, sum_1, .derive_wide(abs_1, bits), Delta_squared, bits)
  sum_2 <- .derive_plus(sum_1, Delta_squared)
  number_3 <- .derive_wide(1.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(ratio_1, number_3, sum_1, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_2 <- .derive_wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1,
    .derive_wide(Inf, bits), Delta_squared, ratio_1, number_3, sum_1, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide(-1.0, bits), number_1)
  value <- .derive_minus(.derive_minus(piece_1, .derive_wide_choose(holds_1,
    .derive_negated(tail_1), tail_1)), .derive_wide_divide(.derive_times(c_wide, moment_1), sum_2,
    bits))
  size <- .derive_plus(.derive_plus(.derive_wide_abs(piece_1, bits), size_1),
    .derive_times(.derive_times(c_wide, size_2), .derive_wide_divide(.derive_wide(1.0, bits),
    sum_2, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_positive_part_variance_wide <- function(Delta, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(2.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  holds_1 <- .derive_wide_gap(.derive_minus(.derive_minus(.derive_minus(c_wide, number_2), p_wide),
    Delta_squared), number_1, bits) > 0.0
  sum_1 <- .derive_plus(number_2, p_wide)
  ratio_1 <- .derive_wide_divide(c_wide, sum_1, bits)
  tail_1 <- .derive_wide_ncf_tail(ratio_1, sum_1, .derive_wide(Inf, bits), Delta_squared, holds_1,
    bits)
  abs_1 <- abs(Inf)
  size_1 <- .derive_wide_ncf_error(tail_1, ratio_1, sum_1, .derive_wide(Inf, bits), Delta_squared,
    ratio_1, sum_1, .derive_wide(abs_1, bits), Delta_squared, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1)
  number_3 <- .derive_wide(1.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(ratio_1, number_3, sum_1, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_2 <- .derive_wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1,
    .derive_wide(Inf, bits), Delta_squared, ratio_1, number_3, sum_1, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  size_3 <- .derive_plus(moment_1, .derive_times(size_2, .derive_wide_unit(bits)))
  abs_2 <- .derive_wide_abs(piece_1, bits)
  number_4 <- .derive_wide(4.0, bits)
  holds_2 <- .derive_wide_gap(.derive_minus(.derive_minus(.derive_minus(c_wide, number_4), p_wide),
    Delta_squared), number_1, bits) > 0.0
  piece_2 <- .derive_wide_choose(holds_2, number_3,
    .derive_wide_choose(holds_1, number_3, number_1))
  abs_3 <- .derive_wide_abs(piece_2, bits)
  size_4 <- .derive_plus(.derive_plus(.derive_wide_damped(size_1, size_3, bits),
    .derive_wide_damped(abs_2, size_2, bits)), .derive_wide_damped(size_2, abs_3, bits))
  holds_3 <- .derive_wide_gap(.derive_wide_abs(Delta_wide, bits), .derive_wide(1e+30, bits),
    bits) > 0.0
  sum_2 <- .derive_plus(number_3, .derive_wide_divide(sum_1, Delta_squared, bits))
  sum_3 <- .derive_plus(sum_1, Delta_squared)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(.derive_wide_divide(c_wide, sum_2,
    bits)), .derive_negated(.derive_wide_divide(.derive_times(c_wide, Delta_squared), sum_3, bits)))
  abs_4 <- .derive_wide_abs(piece_3, bits)
  sum_4 <- .derive_plus(piece_2, piece_1)
  size_5 <- .derive_plus(abs_3, size_1)
  size_6 <- .derive_plus(.derive_wide_abs(sum_4, bits),
    .derive_times(size_5, .derive_wide_unit(bits)))
  term_1 <- .derive_times(number_2, c_wide)
  piece_4 <- .derive_wide_choose(holds_3, .derive_wide_divide(term_1, sum_2, bits),
    .derive_wide_divide(.derive_times(term_1, Delta_squared), sum_3, bits))
  c_squared <- .derive_times(c_wide, c_wide)
  sum_5 <- .derive_plus(number_3, .derive_wide_divide(.derive_plus(.derive_times(number_2, sum_1),
    .derive_wide_divide(.derive_times(sum_1, sum_1), Delta_squared, bits)), Delta_squared, bits))
  piece_5 <- .derive_wide_choose(holds_3,
    .derive_wide_damped(.derive_negated(.derive_wide_divide(c_squared, sum_5, bits)),
    .derive_wide_divide(number_3, Delta_squared, bits), bits),
    .derive_negated(.derive_wide_divide(.derive_times(Delta_squared, c_squared),
    .derive_times(sum_3, sum_3), bits)))
  size_7 <- .derive_wide_damped(size_2, size_3, bits)
  sum_6 <- .derive_plus(p_wide, Delta_squared)
  c_over_p <- .derive_wide_divide(c_wide, p_wide, bits)
  moment_2 <- .derive_wide_ncf_scaled_moment(c_over_p, number_3, p_wide, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_8 <- .derive_wide_ncf_scaled_moment_error(moment_2, c_over_p, number_3, p_wide,
    .derive_wide(Inf, bits), Delta_squared, c_over_p, number_3, p_wide, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  holds_4 <- .derive_wide_gap(.derive_minus(.derive_minus(c_wide, p_wide), Delta_squared),
    number_1, bits) > 0.0
  piece_6 <- .derive_wide_choose(holds_1, Delta_squared,
    .derive_wide_choose(holds_4, p_wide, .derive_negated(.derive_minus(term_1, p_wide))))
  size_9 <- .derive_wide_choose(holds_1, Delta_squared,
    .derive_wide_choose(holds_4, p_wide, .derive_plus(term_1, p_wide)))
  size_10 <- .derive_plus(.derive_plus(.derive_wide_damped(size_1, size_6, bits),
    .derive_wide_damped(abs_2, size_5, bits)), .derive_wide_damped(size_1, abs_3, bits))
  term_2 <- .derive_wide_damped(.derive_plus(.derive_wide_damped(piece_1, sum_4, bits),
    .derive_wide_damped(piece_1, piece_2, bits)), Delta_squared, bits)
  tail_2 <- .derive_wide_ncf_tail(c_over_p, p_wide, .derive_wide(Inf, bits), Delta_squared,
    holds_4, bits)
  size_11 <- .derive_wide_ncf_error(tail_2, c_over_p, p_wide, .derive_wide(Inf, bits),
    Delta_squared, c_over_p, p_wide, .derive_wide(abs_1, bits), Delta_squared, bits)
  sum_7 <- .derive_plus(number_4, p_wide)
  ratio_2 <- .derive_wide_divide(c_wide, sum_7, bits)
  tail_3 <- .derive_wide_ncf_tail(ratio_2, sum_7, .derive_wide(Inf, bits), Delta_squared, holds_2,
    bits)
  size_12 <- .derive_wide_ncf_error(tail_3, ratio_2, sum_7, .derive_wide(Inf, bits), Delta_squared,
    ratio_2, sum_7, .derive_wide(abs_1, bits), Delta_squared, bits)
  term_3 <- .derive_times(number_2, Delta_squared)
  sum_8 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_2, number_1, piece_6),
    .derive_times(piece_4, moment_1)), .derive_wide_divide(.derive_times(c_squared, moment_2),
    sum_6, bits))
  size_13 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_2,
    .derive_wide_abs(number_1, bits), size_9), .derive_times(piece_4, size_2)),
    .derive_times(.derive_times(c_squared, size_8), .derive_wide_divide(.derive_wide(1.0, bits),
    sum_6, bits)))
  sum_9 <- .derive_plus(sum_8, .derive_times(.derive_plus(.derive_wide_damped(piece_1, moment_1,
    bits), .derive_wide_damped(moment_1, piece_2, bits)), piece_3))
  size_14 <- .derive_plus(.derive_plus(size_13, .derive_times(size_4, abs_4)),
    .derive_times(abs_4, .derive_plus(.derive_wide_damped(size_2, size_6, bits),
    .derive_wide_damped(moment_1, size_5, bits))))
  sum_10 <- .derive_plus(.derive_plus(sum_9, .derive_times(piece_3,
    .derive_wide_damped(moment_1, sum_4, bits))), .derive_times(piece_5,
    .derive_wide_damped(moment_1, moment_1, bits)))
  size_15 <- .derive_plus(.derive_plus(size_14, .derive_times(.derive_wide_abs(piece_5, bits),
    .derive_plus(size_7, size_7))), .derive_wide_damped(size_11, term_1, bits))
  sum_11 <- .derive_plus(.derive_plus(sum_10, .derive_wide_damped(.derive_wide_choose(holds_4,
    .derive_negated(tail_2), tail_2), term_1, bits)),
    .derive_wide_damped(piece_1, .derive_minus(term_3, p_wide), bits))
  size_16 <- .derive_plus(.derive_plus(size_15, .derive_wide_damped(size_1,
    .derive_plus(term_3, p_wide), bits)), .derive_wide_damped(size_12, Delta_squared, bits))
  value <- .derive_minus(.derive_minus(sum_11, .derive_wide_damped(.derive_wide_choose(holds_2,
    .derive_negated(tail_3), tail_3), Delta_squared, bits)), term_2)
  size <- .derive_plus(size_16, .derive_wide_damped(size_10, Delta_squared, bits))
  doubt_2 <- (abs(.derive_wide_magnitude(tail_1, bits)) > 1000000000000000.0) &
    is.finite((ratio_1[, 2]))
  doubt_3 <- doubt_2 & is.finite((sum_1[, 2])) & is.finite((Delta_squared[, 2])) &
    ((ratio_1[, 2]) != 0.0)
  out_of_range <- doubt_3 & ((moment_1[, 2]) == Inf)
  size_17 <- .derive_narrow(.derive_wide_settled(.derive_wide_choose(out_of_range,
    .derive_wide(NaN, bits), value), size, 384.0, negligible, bits))
  size_17
}

.derive_positive_part_mse_wide <- function(Delta, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1, 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  number_1 <- .derive_wide(2.0, bits)
  number_2 <- .derive_wide(1.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(number_1, p_wide)
  term_1 <- .derive_times(number_1, c_wide)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(Delta_wide, bits),
    .derive_wide(1e+30, bits), bits) > 0.0, .derive_wide_divide(term_1,
    .derive_plus(number_2, .derive_wide_divide(sum_1, Delta_squared, bits)), bits),
    .derive_wide_divide(.derive_times(term_1, Delta_squared), .derive_plus(sum_1, Delta_squared),
    bits))
  ratio_1 <- .derive_wide_divide(c_wide, sum_1, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(ratio_1, number_2, sum_1, .derive_wide(Inf, bits),
    Delta_squared, bits)
  abs_1 <- abs(Inf)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, ratio_1, number_2, sum_1,
    .derive_wide(Inf, bits), Delta_squared, ratio_1, number_2, sum_1, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  c_squared <- .derive_times(c_wide, c_wide)
  sum_2 <- .derive_plus(p_wide, Delta_squared)
  c_over_p <- .derive_wide_divide(c_wide, p_wide, bits)
  moment_2 <- .derive_wide_ncf_scaled_moment(c_over_p, number_2, p_wide, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_2 <- .derive_wide_ncf_scaled_moment_error(moment_2, c_over_p, number_2, p_wide,
    .derive_wide(Inf, bits), Delta_squared, c_over_p, number_2, p_wide, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  number_3 <- .derive_wide(0.0, bits)
  number_4 <- .derive_wide(4.0, bits)
  holds_1 <- .derive_wide_gap(.derive_minus(.derive_minus(.derive_minus(c_wide, number_4), p_wide),
    Delta_squared), number_3, bits) > 0.0
  holds_2 <- .derive_wide_gap(.derive_minus(.derive_minus(.derive_minus(c_wide, number_1), p_wide),
    Delta_squared), number_3, bits) > 0.0
  term_2 <- .derive_times(number_1, Delta_squared)
  holds_3 <- .derive_wide_gap(.derive_minus(.derive_minus(c_wide, p_wide), Delta_squared),
    number_3, bits) > 0.0
  piece_2 <- .derive_wide_choose(holds_2, term_2, .derive_wide_choose(holds_3, p_wide,
    .derive_negated(.derive_minus(term_1, p_wide))))
  size_3 <- .derive_wide_choose(holds_2, term_2, .derive_wide_choose(holds_3, p_wide,
    .derive_plus(term_1, p_wide)))
  tail_1 <- .derive_wide_ncf_tail(c_over_p, p_wide, .derive_wide(Inf, bits), Delta_squared,
    holds_3, bits)
  size_4 <- .derive_wide_ncf_error(tail_1, c_over_p, p_wide, .derive_wide(Inf, bits),
    Delta_squared, c_over_p, p_wide, .derive_wide(abs_1, bits), Delta_squared, bits)
  sum_3 <- .derive_plus(number_4, p_wide)
  ratio_2 <- .derive_wide_divide(c_wide, sum_3, bits)
  tail_2 <- .derive_wide_ncf_tail(ratio_2, sum_3, .derive_wide(Inf, bits), Delta_squared, holds_1,
    bits)
  size_5 <- .derive_wide_ncf_error(tail_2, ratio_2, sum_3, .derive_wide(Inf, bits), Delta_squared,
    ratio_2, sum_3, .derive_wide(abs_1, bits), Delta_squared, bits)
  tail_3 <- .derive_wide_ncf_tail(ratio_1, sum_1, .derive_wide(Inf, bits), Delta_squared, holds_2,
    bits)
  size_6 <- .derive_wide_ncf_error(tail_3, ratio_1, sum_1, .derive_wide(Inf, bits), Delta_squared,
    ratio_1, sum_1, .derive_wide(abs_1, bits), Delta_squared, bits)
  sum_4 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, Delta_squared, piece_2),
    .derive_times(piece_1, moment_1)), .derive_wide_divide(.derive_times(c_squared, moment_2),
    sum_2, bits))
  size_7 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, Delta_squared, size_3),
    .derive_times(piece_1, size_1)), .derive_times(.derive_times(c_squared, size_2),
    .derive_wide_divide(.derive_wide(1.0, bits), sum_2, bits)))
  sum_5 <- .derive_plus(.derive_plus(sum_4, .derive_wide_damped(.derive_wide_choose(holds_3,
    .derive_negated(tail_1), tail_1), term_1, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_2, .derive_negated(tail_3), tail_3),
    .derive_minus(term_2, p_wide), bits))
  size_8 <- .derive_plus(.derive_plus(size_7, .derive_wide_damped(size_4, term_1, bits)),
    .derive_wide_damped(size_6, .derive_plus(term_2, p_wide), bits))
  value <- .derive_minus(sum_5, .derive_wide_damped(.derive_wide_choose(holds_1,
    .derive_negated(tail_2), tail_2), Delta_squared, bits))
  size <- .derive_plus(size_8, .derive_wide_damped(size_5, Delta_squared, bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_positive_part_estimator_wide <- function(norm_Z, c, bits) {
  negligible <- .derive_choose((bits < 1152.0) | .derive_wide_is_far(.derive_wide(norm_Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  norm_Z_wide <- .derive_wide(norm_Z, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(1.0, bits)
  ratio_1 <- .derive_wide_divide(.derive_wide(c, bits), .derive_times(norm_Z_wide, norm_Z_wide),
    bits)
  sum_1 <- .derive_minus(number_2, ratio_1)
  size_1 <- .derive_plus(number_2, ratio_1)
  value <- .derive_wide_max(number_1, sum_1, bits)
  size_2 <- .derive_plus(number_1, size_1)
  size <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(number_1, sum_1),
    bits), .derive_times(size_2, .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))),
    bits) < 0.0, size_2, .derive_wide_choose(.derive_wide_gap(value, number_1, bits) == 0.0,
    number_1, size_1))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_james_stein_s_bias_wide <- function(Delta, nu, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(.derive_wide(2.0, bits), .derive_wide(p, bits))
  sum_2 <- .derive_plus(sum_1, Delta_squared)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(1.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(number_1, number_2, sum_1, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, number_1, number_2, sum_1,
    .derive_wide(Inf, bits), Delta_squared, number_1, number_2, sum_1,
    .derive_wide(abs(Inf), bits), Delta_squared, bits)
  term_1 <- .derive_times(.derive_wide(c, bits), .derive_wide(nu, bits))
  size <- .derive_times(.derive_times(term_1, size_1),
    .derive_wide_divide(.derive_wide(1.0, bits), sum_2, bits))
  value <- .derive_negated(.derive_wide_divide(.derive_times(term_1, moment_1), sum_2, bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_james_stein_s_variance_wide <- function(Delta, nu, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  c_squared <- .derive_times(c_wide, c_wide)
  nu_squared <- .derive_times(nu_wide, nu_wide)
  number_1 <- .derive_wide(1.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  number_2 <- .derive_wide(2.0, bits)
  sum_1 <- .derive_plus(number_2, p_wide)
  sum_2 <- .derive_plus(number_1, .derive_wide_divide(.derive_plus(.derive_times(number_2, sum_1),
    .derive_wide_divide(.derive_times(sum_1, sum_1), Delta_squared, bits)), Delta_squared, bits))
  term_1 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(.derive_times(c_squared,
    nu_squared), sum_2, bits)), .derive_wide_divide(number_1, Delta_squared, bits), bits)
  sum_3 <- .derive_plus(sum_1, Delta_squared)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(Delta_wide, bits),
    .derive_wide(1e+30, bits), bits) > 0.0, term_1,
    .derive_negated(.derive_wide_divide(.derive_times(.derive_times(Delta_squared, c_squared),
    nu_squared), .derive_times(sum_3, sum_3), bits)))
  number_3 <- .derive_wide(0.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(number_3, number_1, sum_1, .derive_wide(Inf, bits),
    Delta_squared, bits)
  abs_1 <- abs(Inf)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, number_3, number_1, sum_1,
    .derive_wide(Inf, bits), Delta_squared, number_3, number_1, sum_1, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  size_2 <- .derive_wide_damped(size_1, .derive_plus(moment_1,
    .derive_times(size_1, .derive_wide_unit(bits))), bits)
  sum_4 <- .derive_plus(p_wide, Delta_squared)
  term_2 <- .derive_times(number_2, p_wide)
  c_times_nu <- .derive_times(c_wide, nu_wide)
  sum_5 <- .derive_plus(.derive_plus(.derive_wide(4.0, bits), .derive_times(number_2, c_wide)),
    c_times_nu)
  moment_2 <- .derive_wide_ncf_scaled_moment(number_3, number_1, p_wide, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_3 <- .derive_wide_ncf_scaled_moment_error(moment_2, number_3, number_1, p_wide,
    .derive_wide(Inf, bits), Delta_squared, number_3, number_1, p_wide, .derive_wide(abs_1, bits),
    Delta_squared, bits)
  term_3 <- .derive_times(c_times_nu, .derive_minus(sum_5, term_2))
  size_4 <- .derive_plus(.derive_times(.derive_times(c_times_nu, .derive_plus(sum_5, term_2)),
    .derive_plus(moment_2, .derive_times(size_3, .derive_wide_unit(bits)))),
    .derive_times(.derive_wide_abs(term_3, bits), size_3))
  value <- .derive_plus(.derive_plus(p_wide, .derive_wide_divide(.derive_times(term_3, moment_2),
    sum_4, bits)), .derive_times(piece_1, .derive_wide_damped(moment_1, moment_1, bits)))
  size <- .derive_plus(.derive_plus(p_wide, .derive_times(size_4,
    .derive_wide_divide(.derive_wide(1.0, bits), sum_4, bits))),
    .derive_times(.derive_wide_abs(piece_1, bits), .derive_plus(size_2, size_2)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_james_stein_s_mse_wide <- function(Delta, nu, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(p_wide, Delta_squared)
  number_1 <- .derive_wide(2.0, bits)
  term_1 <- .derive_times(number_1, p_wide)
  term_2 <- .derive_times(c_wide, .derive_wide(nu, bits))
  sum_2 <- .derive_plus(.derive_plus(.derive_wide(4.0, bits), .derive_times(number_1, c_wide)),
    term_2)
  number_2 <- .derive_wide(0.0, bits)
  number_3 <- .derive_wide(1.0, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(number_2, number_3, p_wide, .derive_wide(Inf, bits),
    Delta_squared, bits)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, number_2, number_3, p_wide,
    .derive_wide(Inf, bits), Delta_squared, number_2, number_3, p_wide,
    .derive_wide(abs(Inf), bits), Delta_squared, bits)
  term_3 <- .derive_times(term_2, .derive_minus(sum_2, term_1))
  size_2 <- .derive_plus(.derive_times(.derive_times(term_2, .derive_plus(sum_2, term_1)),
    .derive_plus(moment_1, .derive_times(size_1, .derive_wide_unit(bits)))),
    .derive_times(.derive_wide_abs(term_3, bits), size_1))
  value <- .derive_plus(p_wide, .derive_wide_divide(.derive_times(term_3, moment_1), sum_1, bits))
  size <- .derive_plus(p_wide, .derive_times(size_2,
    .derive_wide_divide(.derive_wide(1.0, bits), sum_1, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_james_stein_s_estimator_wide <- function(s, norm_Z, nu, c, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(s, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(norm_Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  s_wide <- .derive_wide(s, bits)
  norm_Z_wide <- .derive_wide(norm_Z, bits)
  number_1 <- .derive_wide(1.0, bits)
  term_1 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(.derive_times(.derive_wide(c,
    bits), .derive_wide(nu, bits)), .derive_times(norm_Z_wide, norm_Z_wide), bits)),
    .derive_times(s_wide, s_wide), bits)
  value <- .derive_plus(number_1, term_1)
  size <- .derive_plus(number_1, .derive_wide_abs(term_1, bits))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_positive_part_s_bias_wide <- function(Delta, nu, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  p_wide <- .derive_wide(p, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(2.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(number_2, p_wide)
  term_1 <- .derive_times(.derive_wide(c, bits), nu_wide)
  ratio_1 <- .derive_wide_divide(term_1, sum_1, bits)
  number_3 <- .derive_wide(1.0, bits)
  sum_2 <- .derive_minus(.derive_minus(.derive_minus(.derive_minus(ratio_1, number_2), p_wide),
    Delta_squared), .derive_wide_divide(.derive_times(term_1,
    .derive_minus(.derive_negated(number_3), p_wide)), sum_1, bits))
  holds_1 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  tail_1 <- .derive_wide_ncf_tail(ratio_1, sum_1, nu_wide, Delta_squared, holds_1, bits)
  size_1 <- .derive_wide_ncf_error(tail_1, ratio_1, sum_1, nu_wide, Delta_squared, ratio_1, sum_1,
    nu_wide, Delta_squared, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
  size_2 <- .derive_wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1, nu_wide,
    Delta_squared, ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
  term_2 <- .derive_times(.derive_plus(number_3, .derive_wide_divide(Delta_squared, sum_1, bits)),
    sum_1)
  piece_1 <- .derive_wide_choose(holds_1, .derive_wide(-1.0, bits), number_1)
  value <- .derive_minus(.derive_minus(piece_1, .derive_wide_choose(holds_1,
    .derive_negated(tail_1), tail_1)), .derive_wide_divide(.derive_times(term_1, moment_1), term_2,
    bits))
  size <- .derive_plus(.derive_plus(.derive_wide_abs(piece_1, bits), size_1),
    .derive_times(.derive_times(term_1, size_2), .derive_wide_divide(.derive_wide(1.0, bits),
    term_2, bits)))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_positive_part_s_variance_wide <- function(Delta, nu, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(2.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(number_2, p_wide)
  c_times_nu <- .derive_times(c_wide, nu_wide)
  ratio_1 <- .derive_wide_divide(c_times_nu, sum_1, bits)
  number_3 <- .derive_wide(1.0, bits)
  sum_2 <- .derive_minus(.derive_minus(.derive_minus(.derive_minus(ratio_1, number_2), p_wide),
    Delta_squared), .derive_wide_divide(.derive_times(c_times_nu,
    .derive_minus(.derive_negated(number_3), p_wide)), sum_1, bits))
  holds_1 <- .derive_wide_gap(sum_2, number_1, bits) > 0.0
  tail_1 <- .derive_wide_ncf_tail(ratio_1, sum_1, nu_wide, Delta_squared, holds_1, bits)
  size_1 <- .derive_wide_ncf_error(tail_1, ratio_1, sum_1, nu_wide, Delta_squared, ratio_1, sum_1,
    nu_wide, Delta_squared, bits)
  piece_1 <- .derive_wide_choose(holds_1, .derive_negated(tail_1), tail_1)
  moment_1 <- .derive_wide_ncf_scaled_moment(ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
  size_2 <- .derive_wide_ncf_scaled_moment_error(moment_1, ratio_1, number_3, sum_1, nu_wide,
    Delta_squared, ratio_1, number_3, sum_1, nu_wide, Delta_squared, bits)
  size_3 <- .derive_plus(moment_1, .derive_times(size_2, .derive_wide_unit(bits)))
  abs_1 <- .derive_wide_abs(piece_1, bits)
  number_4 <- .derive_wide(4.0, bits)
  sum_3 <- .derive_plus(number_4, p_wide)
  ratio_2 <- .derive_wide_divide(c_times_nu, sum_3, bits)
  sum_4 <- .derive_minus(.derive_minus(.derive_minus(.derive_minus(ratio_2, number_4), p_wide),
    Delta_squared), .derive_wide_divide(.derive_times(c_times_nu,
    .derive_minus(.derive_negated(.derive_wide(3.0, bits)), p_wide)), sum_3, bits))
  holds_2 <- .derive_wide_gap(sum_4, number_1, bits) > 0.0
  piece_2 <- .derive_wide_choose(holds_2, number_3,
    .derive_wide_choose(holds_1, number_3, number_1))
  abs_2 <- .derive_wide_abs(piece_2, bits)
  size_4 <- .derive_plus(.derive_plus(.derive_wide_damped(size_1, size_3, bits),
    .derive_wide_damped(abs_1, size_2, bits)), .derive_wide_damped(size_2, abs_2, bits))
  holds_3 <- .derive_wide_gap(.derive_wide_abs(Delta_wide, bits), .derive_wide(1e+30, bits),
    bits) > 0.0
  sum_5 <- .derive_plus(number_3, .derive_wide_divide(sum_1, Delta_squared, bits))
  sum_6 <- .derive_plus(number_3, .derive_wide_divide(Delta_squared, sum_1, bits))
  term_1 <- .derive_times(sum_6, sum_1)
  piece_3 <- .derive_wide_choose(holds_3, .derive_negated(.derive_wide_divide(c_times_nu, sum_5,
    bits)), .derive_negated(.derive_wide_divide(.derive_times(c_times_nu, Delta_squared), term_1,
    bits)))
  abs_3 <- .derive_wide_abs(piece_3, bits)
  sum_7 <- .derive_plus(piece_2, piece_1)
  size_5 <- .derive_plus(abs_2, size_1)
  size_6 <- .derive_plus(.derive_wide_abs(sum_7, bits),
    .derive_times(size_5, .derive_wide_unit(bits)))
  term_2 <- .derive_times(.derive_times(number_2, c_wide), nu_wide)
  piece_4 <- .derive_wide_choose(holds_3, .derive_wide_divide(term_2, sum_5, bits),
    .derive_wide_divide(.derive_times(term_2, Delta_squared), term_1, bits))
  c_squared <- .derive_times(c_wide, c_wide)
  nu_squared <- .derive_times(nu_wide, nu_wide)
  term_3 <- .derive_times(sum_1, sum_1)
  sum_8 <- .derive_plus(number_3, .derive_wide_divide(.derive_plus(.derive_times(number_2, sum_1),
    .derive_wide_divide(term_3, Delta_squared, bits)), Delta_squared, bits))
  term_4 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(.derive_times(c_squared,
    nu_squared), sum_8, bits)), .derive_wide_divide(number_3, Delta_squared, bits), bits)
  ratio_3 <- .derive_wide_divide(.derive_times(.derive_times(Delta_squared, c_squared),
    nu_squared), .derive_times(.derive_times(sum_6, sum_6), term_3), bits)
  piece_5 <- .derive_wide_choose(holds_3, term_4, .derive_negated(ratio_3))
  size_7 <- .derive_wide_damped(size_2, size_3, bits)
  sum_9 <- .derive_plus(number_2, nu_wide)
  ratio_4 <- .derive_wide_divide(.derive_times(c_wide, sum_9), p_wide, bits)
  moment_2 <- .derive_wide_ncf_scaled_moment(ratio_4, number_3, p_wide, sum_9, Delta_squared, bits)
  size_8 <- .derive_wide_ncf_scaled_moment_error(moment_2, ratio_4, number_3, p_wide, sum_9,
    Delta_squared, ratio_4, number_3, p_wide, sum_9, Delta_squared, bits)
  term_5 <- .derive_times(.derive_times(nu_wide, c_squared), sum_9)
  term_6 <- .derive_times(p_wide, .derive_plus(number_3,
    .derive_wide_divide(Delta_squared, p_wide, bits)))
  sum_10 <- .derive_minus(.derive_minus(.derive_minus(ratio_4, p_wide), Delta_squared),
    .derive_wide_divide(.derive_times(.derive_times(c_wide, .derive_minus(number_3, p_wide)),
    sum_9), p_wide, bits))
  holds_4 <- .derive_wide_gap(sum_10, number_1, bits) > 0.0
  piece_6 <- .derive_wide_choose(holds_1, Delta_squared,
    .derive_wide_choose(holds_4, p_wide, .derive_negated(.derive_minus(term_2, p_wide))))
  size_9 <- .derive_wide_choose(holds_1, Delta_squared,
    .derive_wide_choose(holds_4, p_wide, .derive_plus(term_2, p_wide)))
  size_10 <- .derive_plus(.derive_plus(.derive_wide_damped(size_1, size_6, bits),
    .derive_wide_damped(abs_1, size_5, bits)), .derive_wide_damped(size_1, abs_2, bits))
  term_7 <- .derive_wide_damped(.derive_plus(.derive_wide_damped(piece_1, sum_7, bits),
    .derive_wide_damped(piece_1, piece_2, bits)), Delta_squared, bits)
  tail_2 <- .derive_wide_ncf_tail(ratio_4, p_wide, sum_9, Delta_squared, holds_4, bits)
  size_11 <- .derive_wide_ncf_error(tail_2, ratio_4, p_wide, sum_9, Delta_squared, ratio_4, p_wide,
    sum_9, Delta_squared, bits)
  tail_3 <- .derive_wide_ncf_tail(ratio_2, sum_3, nu_wide, Delta_squared, holds_2, bits)
  size_12 <- .derive_wide_ncf_error(tail_3, ratio_2, sum_3, nu_wide, Delta_squared, ratio_2, sum_3,
    nu_wide, Delta_squared, bits)
  term_8 <- .derive_times(number_2, Delta_squared)
  sum_11 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_2, number_1, piece_6),
    .derive_times(piece_4, moment_1)), .derive_wide_divide(.derive_times(term_5, moment_2), term_6,
    bits))
  size_13 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_2,
    .derive_wide_abs(number_1, bits), size_9), .derive_times(piece_4, size_2)),
    .derive_times(.derive_times(term_5, size_8), .derive_wide_divide(.derive_wide(1.0, bits),
    term_6, bits)))
  sum_12 <- .derive_plus(sum_11, .derive_times(.derive_plus(.derive_wide_damped(piece_1, moment_1,
    bits), .derive_wide_damped(moment_1, piece_2, bits)), piece_3))
  size_14 <- .derive_plus(.derive_plus(size_13, .derive_times(size_4, abs_3)),
    .derive_times(abs_3, .derive_plus(.derive_wide_damped(size_2, size_6, bits),
    .derive_wide_damped(moment_1, size_5, bits))))
  sum_13 <- .derive_plus(.derive_plus(sum_12, .derive_times(piece_3,
    .derive_wide_damped(moment_1, sum_7, bits))), .derive_times(piece_5,
    .derive_wide_damped(moment_1, moment_1, bits)))
  size_15 <- .derive_plus(.derive_plus(size_14, .derive_times(.derive_wide_abs(piece_5, bits),
    .derive_plus(size_7, size_7))), .derive_wide_damped(size_11, term_2, bits))
  sum_14 <- .derive_plus(.derive_plus(sum_13, .derive_wide_damped(.derive_wide_choose(holds_4,
    .derive_negated(tail_2), tail_2), term_2, bits)),
    .derive_wide_damped(piece_1, .derive_minus(term_8, p_wide), bits))
  size_16 <- .derive_plus(.derive_plus(size_15, .derive_wide_damped(size_1,
    .derive_plus(term_8, p_wide), bits)), .derive_wide_damped(size_12, Delta_squared, bits))
  value <- .derive_minus(.derive_minus(sum_14, .derive_wide_damped(.derive_wide_choose(holds_2,
    .derive_negated(tail_3), tail_3), Delta_squared, bits)), term_7)
  size <- .derive_plus(size_16, .derive_wide_damped(size_10, Delta_squared, bits))
  doubt_2 <- (abs(.derive_wide_magnitude(tail_1, bits)) > 1000000000000000.0) &
    is.finite((ratio_1[, 2]))
  doubt_3 <- doubt_2 & is.finite((sum_1[, 2])) & is.finite((nu_wide[, 2])) &
    is.finite((Delta_squared[, 2]))
  out_of_range <- doubt_3 & ((ratio_1[, 2]) != 0.0) & ((moment_1[, 2]) == Inf)
  size_17 <- .derive_narrow(.derive_wide_settled(.derive_wide_choose(out_of_range,
    .derive_wide(NaN, bits), value), size, 384.0, negligible, bits))
  size_17
}

.derive_positive_part_s_mse_wide <- function(Delta, nu, p, c, bits) {
  doubt_1 <- (bits < 384.0) | .derive_wide_is_far(.derive_wide(Delta, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(p, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-100)
  Delta_wide <- .derive_wide(Delta, bits)
  nu_wide <- .derive_wide(nu, bits)
  p_wide <- .derive_wide(p, bits)
  c_wide <- .derive_wide(c, bits)
  number_1 <- .derive_wide(2.0, bits)
  number_2 <- .derive_wide(1.0, bits)
  Delta_squared <- .derive_times(Delta_wide, Delta_wide)
  sum_1 <- .derive_plus(number_1, p_wide)
  term_1 <- .derive_times(.derive_times(number_1, c_wide), nu_wide)
  ratio_1 <- .derive_wide_divide(.derive_times(term_1, Delta_squared),
    .derive_times(.derive_plus(number_2, .derive_wide_divide(Delta_squared, sum_1, bits)), sum_1),
    bits)
  piece_1 <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(Delta_wide, bits),
    .derive_wide(1e+30, bits), bits) > 0.0, .derive_wide_divide(term_1,
    .derive_plus(number_2, .derive_wide_divide(sum_1, Delta_squared, bits)), bits), ratio_1)
  c_times_nu <- .derive_times(c_wide, nu_wide)
  ratio_2 <- .derive_wide_divide(c_times_nu, sum_1, bits)
  moment_1 <- .derive_wide_ncf_scaled_moment(ratio_2, number_2, sum_1, nu_wide, Delta_squared, bits)
  size_1 <- .derive_wide_ncf_scaled_moment_error(moment_1, ratio_2, number_2, sum_1, nu_wide,
    Delta_squared, ratio_2, number_2, sum_1, nu_wide, Delta_squared, bits)
  sum_2 <- .derive_plus(number_1, nu_wide)
  ratio_3 <- .derive_wide_divide(.derive_times(c_wide, sum_2), p_wide, bits)
  moment_2 <- .derive_wide_ncf_scaled_moment(ratio_3, number_2, p_wide, sum_2, Delta_squared, bits)
  size_2 <- .derive_wide_ncf_scaled_moment_error(moment_2, ratio_3, number_2, p_wide, sum_2,
    Delta_squared, ratio_3, number_2, p_wide, sum_2, Delta_squared, bits)
  term_2 <- .derive_times(.derive_times(nu_wide, .derive_times(c_wide, c_wide)), sum_2)
  term_3 <- .derive_times(p_wide, .derive_plus(number_2,
    .derive_wide_divide(Delta_squared, p_wide, bits)))
  number_3 <- .derive_wide(0.0, bits)
  number_4 <- .derive_wide(4.0, bits)
  sum_3 <- .derive_plus(number_4, p_wide)
  ratio_4 <- .derive_wide_divide(c_times_nu, sum_3, bits)
  sum_4 <- .derive_minus(.derive_minus(.derive_minus(.derive_minus(ratio_4, number_4), p_wide),
    Delta_squared), .derive_wide_divide(.derive_times(c_times_nu,
    .derive_minus(.derive_negated(.derive_wide(3.0, bits)), p_wide)), sum_3, bits))
  holds_1 <- .derive_wide_gap(sum_4, number_3, bits) > 0.0
  sum_5 <- .derive_minus(.derive_minus(.derive_minus(.derive_minus(ratio_2, number_1), p_wide),
    Delta_squared), .derive_wide_divide(.derive_times(c_times_nu,
    .derive_minus(.derive_negated(number_2), p_wide)), sum_1, bits))
  holds_2 <- .derive_wide_gap(sum_5, number_3, bits) > 0.0
  term_4 <- .derive_times(number_1, Delta_squared)
  sum_6 <- .derive_minus(.derive_minus(.derive_minus(ratio_3, p_wide), Delta_squared),
    .derive_wide_divide(.derive_times(.derive_times(c_wide, .derive_minus(number_2, p_wide)),
    sum_2), p_wide, bits))
  holds_3 <- .derive_wide_gap(sum_6, number_3, bits) > 0.0
  piece_2 <- .derive_wide_choose(holds_2, term_4, .derive_wide_choose(holds_3, p_wide,
    .derive_negated(.derive_minus(term_1, p_wide))))
  size_3 <- .derive_wide_choose(holds_2, term_4, .derive_wide_choose(holds_3, p_wide,
    .derive_plus(term_1, p_wide)))
  tail_1 <- .derive_wide_ncf_tail(ratio_3, p_wide, sum_2, Delta_squared, holds_3, bits)
  size_4 <- .derive_wide_ncf_error(tail_1, ratio_3, p_wide, sum_2, Delta_squared, ratio_3, p_wide,
    sum_2, Delta_squared, bits)
  tail_2 <- .derive_wide_ncf_tail(ratio_4, sum_3, nu_wide, Delta_squared, holds_1, bits)
  size_5 <- .derive_wide_ncf_error(tail_2, ratio_4, sum_3, nu_wide, Delta_squared, ratio_4, sum_3,
    nu_wide, Delta_squared, bits)
  tail_3 <- .derive_wide_ncf_tail(ratio_2, sum_1, nu_wide, Delta_squared, holds_2, bits)
  size_6 <- .derive_wide_ncf_error(tail_3, ratio_2, sum_1, nu_wide, Delta_squared, ratio_2, sum_1,
    nu_wide, Delta_squared, bits)
  sum_7 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, Delta_squared, piece_2),
    .derive_times(piece_1, moment_1)), .derive_wide_divide(.derive_times(term_2, moment_2), term_3,
    bits))
  size_7 <- .derive_plus(.derive_plus(.derive_wide_choose(holds_1, Delta_squared, size_3),
    .derive_times(piece_1, size_1)), .derive_times(.derive_times(term_2, size_2),
    .derive_wide_divide(.derive_wide(1.0, bits), term_3, bits)))
  sum_8 <- .derive_plus(.derive_plus(sum_7, .derive_wide_damped(.derive_wide_choose(holds_3,
    .derive_negated(tail_1), tail_1), term_1, bits)),
    .derive_wide_damped(.derive_wide_choose(holds_2, .derive_negated(tail_3), tail_3),
    .derive_minus(term_4, p_wide), bits))
  size_8 <- .derive_plus(.derive_plus(size_7, .derive_wide_damped(size_4, term_1, bits)),
    .derive_wide_damped(size_6, .derive_plus(term_4, p_wide), bits))
  value <- .derive_minus(sum_8, .derive_wide_damped(.derive_wide_choose(holds_1,
    .derive_negated(tail_2), tail_2), Delta_squared, bits))
  size <- .derive_plus(size_8, .derive_wide_damped(size_5, Delta_squared, bits))
  .derive_narrow(.derive_wide_settled(value, size, 384.0, negligible, bits))
}

.derive_positive_part_s_estimator_wide <- function(s, norm_Z, nu, c, bits) {
  doubt_1 <- (bits < 1152.0) | .derive_wide_is_far(.derive_wide(s, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(norm_Z, bits),
    .derive_wide(1e+30, bits), bits) | .derive_wide_is_far(.derive_wide(nu, bits),
    .derive_wide(1e+30, bits), bits)
  negligible <- .derive_choose(doubt_1 | .derive_wide_is_far(.derive_wide(c, bits),
    .derive_wide(1e+30, bits), bits), 0.0, 1e-300)
  s_wide <- .derive_wide(s, bits)
  norm_Z_wide <- .derive_wide(norm_Z, bits)
  number_1 <- .derive_wide(0.0, bits)
  number_2 <- .derive_wide(1.0, bits)
  term_1 <- .derive_wide_damped(.derive_negated(.derive_wide_divide(.derive_times(.derive_wide(c,
    bits), .derive_wide(nu, bits)), .derive_times(norm_Z_wide, norm_Z_wide), bits)),
    .derive_times(s_wide, s_wide), bits)
  sum_1 <- .derive_plus(number_2, term_1)
  size_1 <- .derive_plus(number_2, .derive_wide_abs(term_1, bits))
  value <- .derive_wide_max(number_1, sum_1, bits)
  size_2 <- .derive_plus(number_1, size_1)
  size <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(number_1, sum_1),
    bits), .derive_times(size_2, .derive_times(.derive_wide_unit(bits), .derive_wide(16.0, bits))),
    bits) < 0.0, size_2, .derive_wide_choose(.derive_wide_gap(value, number_1, bits) == 0.0,
    number_1, size_1))
  .derive_narrow(.derive_wide_settled(value, size, 1152.0, negligible, bits))
}

.derive_wide_abs <- function(x, bits) {
  .derive_wide_choose((x[, 2]) < 0.0, .derive_negated(x), x)
}

.derive_wide_is_ordinary <- function(x, bits) {
  ((x[, 2]) != 0.0) & (abs((x[, 2])) < Inf)
}

.derive_wide_divide <- function(a, b, bits) {
  # By Newton's method for 1/b.
  start <- .derive_moved(.derive_wide(1.0 / .derive_narrow(.derive_moved(b, -(b[, 1]))), bits),
    -(b[, 1]))
  inverse <- start
  two <- .derive_wide(2.0, bits)
  right <- 50.0
  while (right < 1.25 * bits + 32.0) {
    inverse <- .derive_times(inverse, .derive_minus(two, .derive_times(b, inverse)))
    right <- 2.0 * right
  }
  .derive_times(a, .derive_wide_choose(.derive_wide_is_ordinary(b, bits), inverse, start))
}

.derive_wide_sqrt <- function(x, bits) {
  # By Newton's method for 1/sqrt(x).
  half <- floor((x[, 1]) / 2.0)
  inverse <- .derive_moved(.derive_wide(1.0 / sqrt(.derive_narrow(.derive_moved(x,
    (-2.0) * half))), bits), -half)
  right <- 50.0
  while (right < 1.25 * bits + 32.0) {
    inverse <- .derive_times(inverse, .derive_minus(.derive_wide(1.5, bits),
      .derive_times(.derive_times(.derive_times(.derive_wide(0.5, bits), x), inverse), inverse)))
    right <- 2.0 * right
  }
  .derive_wide_choose(.derive_wide_is_ordinary(x, bits), .derive_times(x, inverse),
    .derive_wide(sqrt((x[, 2])), bits))
}

.derive_wide_pi <- .derive_kept(function(bits) {
  # By the arithmetic-geometric mean.
  a <- .derive_wide(1.0, bits)
  b <- .derive_wide_sqrt(.derive_wide(0.5, bits), bits)
  rest <- .derive_wide(0.25, bits)
  weight <- 1.0
  while (9.0 * weight < 1.25 * bits + 48.0) {
    gap <- .derive_times(.derive_wide(0.5, bits), .derive_minus(a, b))
    b <- .derive_wide_sqrt(.derive_times(a, b), bits)
    a <- .derive_minus(a, gap)
    rest <- .derive_minus(rest, .derive_times(.derive_times(.derive_wide(weight, bits), gap), gap))
    weight <- 2.0 * weight
  }
  .derive_wide_divide(.derive_times(.derive_plus(a, b), .derive_plus(a, b)),
    .derive_times(.derive_wide(4.0, bits), rest), bits)
})

.derive_wide_peak_density <- .derive_kept(function(bits) {
  .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_sqrt(.derive_times(.derive_wide(2.0,
    bits), .derive_wide_pi(bits)), bits), bits)
})

.derive_wide_magnitude <- function(x, bits) {
  # About log2 |x|.
  24.0 * (x[, 1]) + log(abs((x[, 2]))) / log(2.0)
}

.derive_wide_halvings <- function(x, bits) {
  # How often to halve x before its series, which trades terms for squarings.
  floor(pmax.int(max(.derive_choose(.derive_wide_is_ordinary(x, bits),
    .derive_wide_magnitude(x, bits), -Inf)) + 0.6 * sqrt(bits), 0.0))
}

.derive_wide_exp_series <- function(x, bits) {
  # exp(x) - 1 for a small x.
  power <- x
  top <- x
  bottom <- .derive_wide(1.0, bits)
  k <- 1.0
  while (any(.derive_wide_magnitude(power, bits) > .derive_wide_magnitude(top, bits) -
    1.25 * bits - 32.0, na.rm = TRUE)) {
    k <- k + 1.0
    count <- .derive_wide(k, bits)
    power <- .derive_times(power, x)
    top <- .derive_plus(.derive_times(top, count), power)
    bottom <- .derive_times(bottom, count)
  }
  .derive_wide_divide(top, bottom, bits)
}

.derive_wide_exp <- function(x, bits) {
  near <- abs(.derive_narrow(x)) < 1000000000000000.0
  small <- .derive_wide_choose(near, x, .derive_wide(0.0, bits))
  count <- .derive_wide_halvings(small, bits)
  value <- .derive_plus(.derive_wide(1.0, bits), .derive_wide_exp_series(.derive_times(small,
    .derive_wide((2.0^(-count)), bits)), bits))
  while (count > 0.0) {
    value <- .derive_times(value, value)
    count <- count - 1.0
  }
  .derive_wide_choose(near, value, .derive_wide(exp(.derive_narrow(x)), bits))
}

.derive_wide_normal_density <- function(t, bits) {
  .derive_times(.derive_wide_peak_density(bits),
    .derive_wide_exp(.derive_times(.derive_times(.derive_wide(-0.5, bits), t), t), bits))
}

.derive_wide_central_series <- function(x, bits) {
  # (Phi(x) - 1/2)/phi(x), with the terms over one divisor. A float follows their size.
  square <- .derive_times(x, x)
  fourth <- .derive_times(square, square)
  growth <- .derive_narrow(fourth)
  share <- 2.0^(0.5 * bits + 8.0)
  least <- 1.0 / share
  power <- .derive_times(x, square)
  top <- x
  bottom <- .derive_wide(1.0, bits)
  k <- 1.0
  while (any(share > least, na.rm = TRUE)) {
    k <- k + 4.0
    divisor <- k * (k - 2.0)
    share <- share * growth / divisor
    pair <- .derive_wide(divisor, bits)
    top <- .derive_plus(.derive_times(top, pair), .derive_times(power,
      .derive_plus(square, .derive_wide(k, bits))))
    power <- .derive_times(power, fourth)
    bottom <- .derive_times(bottom, pair)
  }
  .derive_wide_divide(top, bottom, bits)
}

.derive_wide_tail_fraction <- function(x, bits) {
  # The Mills ratio by Laplace's continued fraction. Convergents differ by k! over their divisors.
  top <- .derive_wide(1.0, bits)
  bottom <- x
  earlier_top <- .derive_wide(0.0, bits)
  earlier_bottom <- top
  k <- 0.0
  factorial_bits <- 0.0
  while (any((factorial_bits > .derive_wide_magnitude(top, bits) +
    .derive_wide_magnitude(earlier_bottom, bits) - bits - 8.0) & (.derive_narrow(x) < Inf),
    na.rm = TRUE)) {
    k <- k + 1.0
    factorial_bits <- factorial_bits + log(k) / log(2.0)
    later <- .derive_plus(.derive_times(x, top), .derive_times(.derive_wide(k, bits), earlier_top))
    earlier_top <- top
    top <- later
    later <- .derive_plus(.derive_times(x, bottom),
      .derive_times(.derive_wide(k, bits), earlier_bottom))
    earlier_bottom <- bottom
    bottom <- later
  }
  .derive_wide_choose((x[, 2]) == Inf, .derive_wide(0.0, bits),
    .derive_wide_divide(top, bottom, bits))
}

.derive_wide_normal_tail <- function(t, density, bits) {
  # The series loses up to a quarter of the bits, which wide numbers have to spare.
  near <- abs(.derive_narrow(t)) < sqrt(bits / 3.0)
  ratio <- .derive_wide(0.0, bits)
  ratio <- .derive_patched(ratio, near, .derive_wide_central_series, .derive_wide_abs(t, bits),
    bits)
  ratio <- .derive_patched(ratio, !.derive_holds(near), .derive_wide_tail_fraction,
    .derive_wide_abs(t, bits), bits)
  .derive_wide_choose(near, .derive_minus(.derive_wide(0.5, bits), .derive_times(density, ratio)),
    .derive_times(density, ratio))
}

.derive_wide_gap <- function(a, b, bits) {
  # A float with the sign of a - b.
  .derive_choose(((a[, 2]) == (b[, 2])) & (abs((a[, 2])) == Inf), 0.0, (.derive_minus(a, b)[, 2]))
}

.derive_wide_mills_ratio <- function(x, bits) {
  density <- .derive_wide_normal_density(.derive_wide_choose(.derive_wide_gap(x,
    .derive_wide(100.0, bits), bits) < 0.0, x, .derive_wide(0.0, bits)), bits)
  ratio <- .derive_wide_normal_tail(x, density, bits)
  .derive_wide_divide(ratio, density, bits)
}

.derive_wide_damped <- function(weight, factor, bits) {
  # A product that a zero weight makes zero, even if the factor has overflowed.
  product <- .derive_times(weight, factor)
  .derive_wide_choose((weight[, 2]) == 0.0, .derive_wide(0.0, bits), product)
}

.derive_wide_unit <- .derive_kept(function(bits) {
  # 2^-bits.
  .derive_moved(.derive_wide(1.0, bits), (-bits) / 24.0)
})

.derive_wide_settled <- function(value, size, most, least, bits) {
  # The value if its error is negligible, or else under `least`. NaN asks for more bits.
  error <- .derive_times(size, .derive_wide_unit(bits))
  right <- (.derive_wide_gap(error, .derive_times(.derive_wide(1e-13, bits),
    .derive_wide_abs(value, bits)), bits) <= 0.0) | (((.derive_wide_abs(value, bits)[,
    2]) == Inf) & (bits >= most))
  near_enough <- .derive_wide_gap(error, .derive_wide(pmax.int(least, 1e-300), bits), bits) <= 0.0
  rough <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(value, bits), error, bits) <= 0.0,
    .derive_wide(0.0, bits), value)
  .derive_wide_choose(right, value, .derive_wide_choose(near_enough, rough,
    .derive_wide(NaN, bits)))
}

.derive_wide_is_far <- function(x, most, bits) {
  # Whether x is so large or so small that a product of such may leave the range of floats.
  size <- .derive_wide_abs(x, bits)
  ((.derive_wide_gap(size, most, bits) > 0.0) & ((size[, 2]) < Inf)) |
    ((.derive_wide_gap(size, .derive_wide_divide(.derive_wide(1.0, bits), most, bits),
    bits) < 0.0) & ((size[, 2]) > 0.0))
}

.derive_wide_mills_ratio_error <- function(f, x, dx, bits) {
  .derive_wide_damped(f, .derive_plus(.derive_wide(1.0, bits), .derive_times(f, dx)), bits)
}

.derive_wide_max <- function(a, b, bits) {
  .derive_wide_choose(.derive_wide_gap(a, b, bits) > 0.0, a, b)
}

.derive_wide_min <- function(a, b, bits) {
  .derive_wide_choose(.derive_wide_gap(a, b, bits) < 0.0, a, b)
}

.derive_wide_node_place <- function(t, bits) {
  growth <- .derive_wide_exp(.derive_wide(t, bits), bits)
  .derive_wide_exp(.derive_times(.derive_wide(0.7853981633974483, bits),
    .derive_minus(growth, .derive_wide_divide(.derive_wide(1.0, bits), growth, bits))), bits)
}

.derive_wide_copysign <- function(size, side, bits) {
  .derive_wide_choose((side[, 2]) < 0.0, .derive_negated(.derive_wide_abs(size, bits)),
    .derive_wide_abs(size, bits))
}

.derive_wide_node_speed <- function(t, bits) {
  growth <- .derive_wide_exp(.derive_wide(t, bits), bits)
  .derive_times(.derive_wide(0.7853981633974483, bits),
    .derive_plus(growth, .derive_wide_divide(.derive_wide(1.0, bits), growth, bits)))
}

.derive_wide_node_of_garrote_bias_wide_integrand_1_size <- function(k, first, step, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_bias_wide_integrand_1_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_bias_wide_integrand_1_size <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_bias_wide_integrand_1_size, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_bias_wide_integrand_1_size <- function(low, high, centre,
  scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_bias_wide_integrand_1_size, 0.375, 0.5, 3.375, TRUE, middle, low,
    .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_bias_wide_integrand_1_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_bias_wide_integrand_1 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_bias_wide_integrand_1(x, from_low, up_to_high, p1, bits),
    .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_bias_wide_integrand_1 <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_bias_wide_integrand_1, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_bias_wide_integrand_1 <- function(start, stop, beyond, width,
  reach, size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_bias_wide_integrand_1(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_bias_wide_integrand_1, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_bias_wide_integrand_1 <- function(low, high, centre, scale, reach,
  size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_bias_wide_integrand_1, middle, low,
    .derive_minus(high, middle), width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_bias_wide_integrand_1, middle, high,
    .derive_minus(middle, low), width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_bias_wide_integrand_1 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_bias_wide_integrand_1(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_node_of_garrote_bias_wide_integrand_2_size <- function(k, first, step, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_bias_wide_integrand_2_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_bias_wide_integrand_2_size <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_bias_wide_integrand_2_size, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_bias_wide_integrand_2_size <- function(low, high, centre,
  scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_bias_wide_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle, low,
    .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_bias_wide_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_bias_wide_integrand_2 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_bias_wide_integrand_2(x, from_low, up_to_high, p1, bits),
    .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_bias_wide_integrand_2 <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_bias_wide_integrand_2, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_bias_wide_integrand_2 <- function(start, stop, beyond, width,
  reach, size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_bias_wide_integrand_2(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_bias_wide_integrand_2, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_bias_wide_integrand_2 <- function(low, high, centre, scale, reach,
  size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_bias_wide_integrand_2, middle, low,
    .derive_minus(high, middle), width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_bias_wide_integrand_2, middle, high,
    .derive_minus(middle, low), width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_bias_wide_integrand_2 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_bias_wide_integrand_2(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_node_of_garrote_variance_wide_integrand_1_size <- function(k, first, step, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_1_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_1_size <- function(step, shift, reach,
  absolute, start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_1_size, first, step, absolute, start,
    stop, beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_variance_wide_integrand_1_size <- function(low, high,
  centre, scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_1_size, 0.375, 0.5, 3.375, TRUE, middle,
    low, .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_1_size, 0.375, 0.5, 3.375, TRUE, middle,
    high, .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_variance_wide_integrand_1 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_1(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_1 <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_1, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_variance_wide_integrand_1 <- function(start, stop, beyond, width,
  reach, size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_variance_wide_integrand_1(step, 0.0, reach, FALSE, start,
    stop, beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_variance_wide_integrand_1, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_variance_wide_integrand_1 <- function(low, high, centre, scale,
  reach, size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_1, middle, low,
    .derive_minus(high, middle), width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_1, middle, high,
    .derive_minus(middle, low), width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_variance_wide_integrand_1 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_variance_wide_integrand_1(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_node_of_garrote_variance_wide_integrand_2_size <- function(k, first, step, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_2_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_2_size <- function(step, shift, reach,
  absolute, start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_2_size, first, step, absolute, start,
    stop, beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_variance_wide_integrand_2_size <- function(low, high,
  centre, scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle,
    low, .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle,
    high, .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_variance_wide_integrand_2 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_2(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_2 <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_2, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_variance_wide_integrand_2 <- function(start, stop, beyond, width,
  reach, size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_variance_wide_integrand_2(step, 0.0, reach, FALSE, start,
    stop, beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_variance_wide_integrand_2, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_variance_wide_integrand_2 <- function(low, high, centre, scale,
  reach, size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_2, middle, low,
    .derive_minus(high, middle), width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_2, middle, high,
    .derive_minus(middle, low), width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_variance_wide_integrand_2 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_variance_wide_integrand_2(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_node_of_garrote_variance_wide_integrand_3_size <- function(k, first, step, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_3_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_3_size <- function(step, shift, reach,
  absolute, start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_3_size, first, step, absolute, start,
    stop, beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_variance_wide_integrand_3_size <- function(low, high,
  centre, scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_3_size, 0.375, 0.5, 3.375, TRUE, middle,
    low, .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_3_size, 0.375, 0.5, 3.375, TRUE, middle,
    high, .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_variance_wide_integrand_3 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_3(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_3 <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_3, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_variance_wide_integrand_3 <- function(start, stop, beyond, width,
  reach, size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_variance_wide_integrand_3(step, 0.0, reach, FALSE, start,
    stop, beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_variance_wide_integrand_3, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_variance_wide_integrand_3 <- function(low, high, centre, scale,
  reach, size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_3, middle, low,
    .derive_minus(high, middle), width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_3, middle, high,
    .derive_minus(middle, low), width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_variance_wide_integrand_3 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_variance_wide_integrand_3(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_node_of_garrote_variance_wide_integrand_4_size <- function(k, first, step, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_4_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_4_size <- function(step, shift, reach,
  absolute, start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_4_size, first, step, absolute, start,
    stop, beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_variance_wide_integrand_4_size <- function(low, high,
  centre, scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_4_size, 0.375, 0.5, 3.375, TRUE, middle,
    low, .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_variance_wide_integrand_4_size, 0.375, 0.5, 3.375, TRUE, middle,
    high, .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_variance_wide_integrand_4 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_variance_wide_integrand_4(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_variance_wide_integrand_4 <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_variance_wide_integrand_4, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_variance_wide_integrand_4 <- function(start, stop, beyond, width,
  reach, size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_variance_wide_integrand_4(step, 0.0, reach, FALSE, start,
    stop, beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_variance_wide_integrand_4, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_variance_wide_integrand_4 <- function(low, high, centre, scale,
  reach, size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_4, middle, low,
    .derive_minus(high, middle), width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_variance_wide_integrand_4, middle, high,
    .derive_minus(middle, low), width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_variance_wide_integrand_4 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_variance_wide_integrand_4(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_node_of_garrote_mse_wide_integrand_1_size <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_mse_wide_integrand_1_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_mse_wide_integrand_1_size <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_mse_wide_integrand_1_size, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_mse_wide_integrand_1_size <- function(low, high, centre,
  scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_mse_wide_integrand_1_size, 0.375, 0.5, 3.375, TRUE, middle, low,
    .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_mse_wide_integrand_1_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_mse_wide_integrand_1 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_mse_wide_integrand_1(x, from_low, up_to_high, p1, bits),
    .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_mse_wide_integrand_1 <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_mse_wide_integrand_1, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_mse_wide_integrand_1 <- function(start, stop, beyond, width, reach,
  size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_mse_wide_integrand_1(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_mse_wide_integrand_1, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_mse_wide_integrand_1 <- function(low, high, centre, scale, reach,
  size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_mse_wide_integrand_1, middle, low, .derive_minus(high, middle),
    width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_mse_wide_integrand_1, middle, high, .derive_minus(middle, low),
    width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_mse_wide_integrand_1 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_mse_wide_integrand_1(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_node_of_garrote_mse_wide_integrand_2_size <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_mse_wide_integrand_2_size(x, from_low, up_to_high, p1,
    bits), .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_mse_wide_integrand_2_size <- function(step, shift, reach, absolute,
  start, stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_mse_wide_integrand_2_size, first, step, absolute, start, stop,
    beyond, width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_rough_integral_of_garrote_mse_wide_integrand_2_size <- function(low, high, centre,
  scale, p1, bits) {
  # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(0.0, bits)
  after <- .derive_wide(0.0, bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_rule_of_garrote_mse_wide_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle, low,
    .derive_minus(high, middle), width, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_rule_of_garrote_mse_wide_integrand_2_size, 0.375, 0.5, 3.375, TRUE, middle, high,
    .derive_minus(middle, low), width, TRUE, p1, bits)
  .derive_plus(after, before)
}

.derive_wide_node_of_garrote_mse_wide_integrand_2 <- function(k, first, step, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_garrote_mse_wide_integrand_2(x, from_low, up_to_high, p1, bits),
    .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_garrote_mse_wide_integrand_2 <- function(step, shift, reach, absolute, start,
  stop, beyond, width, to_high, p1, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step,
    .derive_wide_node_of_garrote_mse_wide_integrand_2, first, step, absolute, start, stop, beyond,
    width, to_high, p1, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_garrote_mse_wide_integrand_2 <- function(start, stop, beyond, width, reach,
  size, slack, to_high, p1, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_garrote_mse_wide_integrand_2(step, 0.0, reach, FALSE, start, stop,
    beyond, width, to_high, p1, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled,
      .derive_wide_rule_of_garrote_mse_wide_integrand_2, step, 0.5, reach, FALSE, start, stop,
      beyond, width, to_high, p1, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_garrote_mse_wide_integrand_2 <- function(low, high, centre, scale, reach,
  size, slack, p1, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_garrote_mse_wide_integrand_2, middle, low, .derive_minus(high, middle),
    width, reach, size, slack, FALSE, p1, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_garrote_mse_wide_integrand_2, middle, high, .derive_minus(middle, low),
    width, reach, size, slack, TRUE, p1, bits)
  .derive_minus(after, before)
}

.derive_wide_end_size_of_garrote_mse_wide_integrand_2 <- function(x, dx, low, high, p1, bits) {
  # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
  size <- .derive_times(.derive_wide_abs(.derive_garrote_mse_wide_integrand_2(x,
    .derive_minus(x, low), .derive_minus(high, x), p1, bits), bits), dx)
  .derive_wide_choose((size[, 2]) < Inf, size, .derive_wide(0.0, bits))
}

.derive_wide_is_f_law <- function(x, df1, df2, nc, bits) {
  # Whether the arguments are valid, and within what floats can tell apart.
  odds <- .derive_wide_divide(.derive_times(x, df1), df2, bits)
  resolved <- ((x[, 2]) <= 0.0) | ((x[, 2]) == Inf) |
    ((.derive_wide_gap(odds, .derive_wide(1e-305, bits), bits) > 0.0) &
    ((.derive_wide_gap(.derive_times(x, df1), .derive_wide(1e+20, bits), bits) < 0.0) |
    (.derive_wide_gap(nc, .derive_wide(1e+20, bits), bits) < 0.0)))
  ((df1[, 2]) > 0.0) & (.derive_wide_gap(df1, .derive_wide(1e+20, bits), bits) < 0.0) &
    ((df2[, 2]) > 0.0) & ((nc[, 2]) >= 0.0) & resolved
}

.derive_wide_beta_fraction <- function(a, b, odds, bits) {
  # The density term over the lower tail, by Lentz's method. It is quick below the mean.
  y <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(.derive_wide(1.0, bits), odds,
    bits)), bits)
  gap <- .derive_plus(.derive_minus(.derive_wide_divide(a,
    .derive_plus(.derive_wide(1.0, bits), odds), bits), .derive_times(b, y)),
    .derive_wide(1.0, bits))
  value <- .derive_wide_divide(.derive_times(a, gap), .derive_plus(a, .derive_wide(1.0, bits)),
    bits)
  forward <- value
  backward <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  m <- 1.0
  while (any(.derive_wide_gap(.derive_wide_abs(.derive_minus(change, .derive_wide(1.0, bits)),
    bits), .derive_wide((2.0^(-bits)), bits), bits) > 0.0, na.rm = TRUE) & (m < 100000.0)) {
    shape <- .derive_plus(a, .derive_wide(2.0 * m - 1.0, bits))
    share <- .derive_wide_divide(.derive_times(.derive_times(.derive_wide(m, bits),
      .derive_minus(b, .derive_wide(m, bits))), y), shape, bits)
    top <- .derive_times(.derive_times(.derive_times(.derive_wide_divide(.derive_plus(a,
      .derive_wide(m - 1.0, bits)), shape, bits), .derive_plus(.derive_plus(a, b),
      .derive_wide(m - 1.0, bits))), y), share)
    bottom <- .derive_plus(.derive_plus(.derive_wide(m, bits), share),
      .derive_times(.derive_wide_divide(.derive_plus(a, .derive_wide(m, bits)),
      .derive_plus(shape, .derive_wide(2.0, bits)), bits),
      .derive_plus(gap, .derive_times(.derive_wide(m, bits),
      .derive_minus(.derive_wide(2.0, bits), y)))))
    backward <- .derive_wide_divide(.derive_wide(1.0, bits),
      .derive_plus(bottom, .derive_times(top, backward)), bits)
    forward <- .derive_plus(bottom, .derive_wide_divide(top, forward, bits))
    change <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(change,
      .derive_wide(1.0, bits)), bits), .derive_wide((2.0^(-bits)), bits), bits) <= 0.0,
      .derive_wide(1.0, bits), .derive_times(forward, backward))
    value <- .derive_times(value, change)
    m <- m + 1.0
  }
  .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(.derive_minus(change,
    .derive_wide(1.0, bits)), bits), .derive_wide((2.0^(-bits)), bits), bits) <= 0.0, value,
    .derive_wide(NaN, bits))
}

.derive_wide_ratio <- .derive_kept(function(top, bottom, bits) {
  # A coefficient of a series, which a language may keep.
  .derive_wide_divide(.derive_wide(top, bits), .derive_wide(bottom, bits), bits)
})

.derive_wide_stirling_series <- function(a, bits) {
  inverse <- .derive_wide_divide(.derive_wide(1.0, bits), a, bits)
  square <- .derive_times(inverse, inverse)
  .derive_times(inverse, .derive_plus(.derive_wide_ratio(1.0, 12.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-1.0, 360.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(1.0, 1260.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-1.0, 1680.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(5.0, 5940.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-691.0, 360360.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(7.0, 1092.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-3617.0, 122400.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(43867.0, 244188.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-174611.0, 125400.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(854513.0, 63756.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-236364091.0, 1506960.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(8553103.0, 3900.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-23749461029.0, 657720.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(8615841276005.0, 12460140.0, bits),
    .derive_times(square, .derive_plus(.derive_wide_ratio(-7709321041217.0, 505920.0, bits),
    .derive_times(square, .derive_wide_ratio(2577687858367.0, 6732.0,
    bits))))))))))))))))))))))))))))))))))
}

.derive_wide_log_series <- function(x, bits) {
  # log(1 + x) for a small x, by the series of atanh.
  power <- .derive_wide_divide(x, .derive_plus(.derive_wide(2.0, bits), x), bits)
  square <- .derive_times(power, power)
  top <- power
  bottom <- .derive_wide(1.0, bits)
  k <- 1.0
  while (any((.derive_wide_magnitude(power, bits) > .derive_wide_magnitude(top, bits) -
    1.25 * bits - 32.0) & (abs(.derive_narrow(x)) < 0.5), na.rm = TRUE)) {
    power <- .derive_times(.derive_times(power, square), .derive_wide(k, bits))
    k <- k + 2.0
    top <- .derive_plus(.derive_times(top, .derive_wide(k, bits)), power)
    bottom <- .derive_times(bottom, .derive_wide(k, bits))
  }
  .derive_wide_divide(.derive_times(.derive_wide(2.0, bits), top), bottom, bits)
}

.derive_wide_log <- function(x, bits) {
  # One step from the float's logarithm leaves a short series.
  rough <- 24.0 * log(2.0) * (x[, 1]) + log(.derive_narrow(.derive_moved(x, -(x[, 1]))))
  .derive_wide_choose(abs(rough) < Inf, .derive_plus(.derive_wide(rough, bits),
    .derive_wide_log_series(.derive_minus(.derive_times(x,
    .derive_wide_exp(.derive_wide(-rough, bits), bits)), .derive_wide(1.0, bits)), bits)),
    .derive_wide(log((x[, 2])), bits))
}

.derive_wide_rising <- function(a, count, bits) {
  product <- .derive_wide(1.0, bits)
  k <- 0.0
  while (any(k < count, na.rm = TRUE)) {
    product <- .derive_wide_choose(k < count, .derive_times(product,
      .derive_plus(a, .derive_wide(k, bits))), product)
    k <- k + 1.0
  }
  product
}

.derive_wide_gamma <- function(a, bits) {
  # By recurrence up to Stirling's series.
  count <- .derive_choose((.derive_wide_gap(a, .derive_wide((2.0^((bits + 46.0) / 35.0)), bits),
    bits) < 0.0) & (.derive_wide_gap(a, .derive_wide(-(2.0^((bits + 46.0) / 35.0)) - 1000.0, bits),
    bits) > 0.0), floor((2.0^((bits + 46.0) / 35.0)) - .derive_narrow(a)) + 1.0, 0.0)
  z <- .derive_plus(a, .derive_wide(count, bits))
  value <- .derive_wide_divide(.derive_times(.derive_wide_exp(.derive_plus(.derive_minus(.derive_times(.derive_minus(z, .derive_wide(0.5, bits)), .derive_wide_log(z, bits)), z), .derive_wide_stirling_series(z, bits)), bits), .derive_wide_sqrt(.derive_times(.derive_wide(2.0, bits), .derive_wide_pi(bits)), bits)), .derive_wide_rising(a, count, bits), bits)
  .derive_wide_choose((a[, 2]) == Inf, .derive_wide(Inf, bits), value)
}

.derive_wide_small_lgamma <- function(a, bits) {
  .derive_wide_log(.derive_wide_abs(.derive_wide_gamma(a, bits), bits), bits)
}

.derive_wide_log_root_two_pi <- .derive_kept(function(bits) {
  .derive_times(.derive_wide(0.5, bits), .derive_wide_log(.derive_times(.derive_wide(2.0, bits),
    .derive_wide_pi(bits)), bits))
})

.derive_wide_lgamma <- function(a, bits) {
  value <- .derive_plus(.derive_plus(.derive_minus(.derive_times(.derive_minus(a,
    .derive_wide(0.5, bits)), .derive_wide_log(a, bits)), a), .derive_wide_log_root_two_pi(bits)),
    .derive_wide_stirling_series(a, bits))
  value <- .derive_patched(value, .derive_wide_gap(a,
    .derive_wide((2.0^((bits + 46.0) / 35.0)), bits), bits) < 0.0, .derive_wide_small_lgamma, a,
    bits)
  value
}

.derive_wide_small_stirling_error <- function(a, bits) {
  .derive_minus(.derive_plus(.derive_minus(.derive_wide_lgamma(a, bits),
    .derive_times(.derive_minus(a, .derive_wide(0.5, bits)), .derive_wide_log(a, bits))), a),
    .derive_times(.derive_wide(0.5, bits), .derive_wide_log(.derive_times(.derive_wide(2.0, bits),
    .derive_wide_pi(bits)), bits)))
}

.derive_wide_stirling_error <- function(a, bits) {
  # log Gamma(a) less Stirling's formula.
  error <- .derive_wide_stirling_series(a, bits)
  error <- .derive_patched(error, .derive_wide_gap(a,
    .derive_wide((2.0^((bits + 46.0) / 35.0)), bits), bits) < 0.0,
    .derive_wide_small_stirling_error, a, bits)
  error
}

.derive_wide_log1p <- function(x, bits) {
  .derive_wide_choose(abs(.derive_narrow(x)) < 0.001, .derive_wide_log_series(x, bits),
    .derive_wide_log(.derive_plus(.derive_wide(1.0, bits), x), bits))
}

.derive_wide_deviance <- function(count, mean, gap, bits) {
  .derive_minus(.derive_times(count,
    .derive_wide_choose(.derive_wide_gap(.derive_times(.derive_wide(2.0, bits), count), mean,
    bits) > 0.0, .derive_wide_log1p(.derive_wide_divide(gap, mean, bits), bits),
    .derive_wide_log(.derive_wide_divide(count, mean, bits), bits))), gap)
}

.derive_wide_log_beta_density <- function(a, b, odds, bits) {
  # log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
  y <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(.derive_wide(1.0, bits), odds,
    bits)), bits)
  rest <- .derive_wide_divide(.derive_wide(1.0, bits), .derive_plus(.derive_wide(1.0, bits), odds),
    bits)
  both <- .derive_plus(a, b)
  gap <- .derive_minus(.derive_times(a, rest), .derive_times(b, y))
  errors <- .derive_minus(.derive_minus(.derive_wide_stirling_error(both, bits),
    .derive_wide_stirling_error(a, bits)), .derive_wide_stirling_error(b, bits))
  deviances <- .derive_plus(.derive_wide_deviance(a, .derive_times(both, y), gap, bits),
    .derive_wide_deviance(b, .derive_times(both, rest), .derive_negated(gap), bits))
  .derive_minus(.derive_plus(.derive_times(.derive_wide(0.5, bits),
    .derive_wide_log(.derive_wide_divide(.derive_times(a, .derive_wide_divide(b, both, bits)),
    .derive_times(.derive_wide(2.0, bits), .derive_wide_pi(bits)), bits), bits)), errors),
    deviances)
}

.derive_wide_beta_tail <- function(a, b, odds, upper, bits) {
  # P(G <= b odds), or the upper tail.
  above <- .derive_wide_gap(.derive_times(odds, .derive_plus(b, .derive_wide(0.9, bits))),
    .derive_plus(a, .derive_wide(0.9, bits)), bits) > 0.0
  fraction <- .derive_wide_beta_fraction(.derive_wide_choose(above, b, a),
    .derive_wide_choose(above, a, b), .derive_wide_choose(above,
    .derive_wide_divide(.derive_wide(1.0, bits), odds, bits), odds), bits)
  tail <- .derive_wide_divide(.derive_wide_exp(.derive_wide_log_beta_density(a, b, odds, bits),
    bits), fraction, bits)
  .derive_wide_choose(above == upper, tail, .derive_minus(.derive_wide(1.0, bits), tail))
}

.derive_wide_floor <- function(x, bits) {
  # A float's worth of digits at a time.
  whole <- .derive_wide(floor(.derive_narrow(x)), bits)
  rest <- .derive_minus(x, whole)
  while (any((abs(.derive_narrow(rest)) >= 2.0) & (abs(.derive_narrow(x)) < Inf), na.rm = TRUE)) {
    whole <- .derive_plus(whole, .derive_wide(floor(.derive_narrow(rest)), bits))
    rest <- .derive_minus(x, whole)
  }
  whole <- .derive_plus(whole, .derive_wide(floor(.derive_narrow(rest)), bits))
  whole <- .derive_wide_choose(.derive_wide_gap(x, whole, bits) < 0.0,
    .derive_minus(whole, .derive_wide(1.0, bits)), whole)
  .derive_wide_choose(abs(.derive_narrow(x)) < Inf, whole, x)
}

.derive_wide_last_index <- function(peak, bits) {
  # Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding.
  .derive_wide_floor(.derive_plus(.derive_plus(peak,
    .derive_times(.derive_wide(8.7, bits), .derive_wide_sqrt(.derive_times(peak,
    .derive_wide(bits / 48.0, bits)), bits))), .derive_wide(13.0 * (bits / 48.0), bits)), bits)
}

.derive_wide_later_weight <- function(j, mean, bits) {
  .derive_wide_divide(.derive_wide_exp(.derive_minus(.derive_negated(.derive_wide_stirling_error(j,
    bits)), .derive_wide_deviance(j, mean, .derive_minus(j, mean), bits)), bits),
    .derive_wide_sqrt(.derive_times(.derive_times(.derive_wide(2.0, bits), .derive_wide_pi(bits)),
    j), bits), bits)
}

.derive_wide_poisson_weight <- function(j, mean, bits) {
  # exp(-mean) mean^j/j!, for any real j >= 0.
  weight <- .derive_wide_choose((j[, 2]) == 0.0, .derive_wide_exp(.derive_negated(mean), bits),
    .derive_wide(0.0, bits))
  weight <- .derive_patched(weight, ((j[, 2]) > 0.0) & ((mean[, 2]) > 0.0),
    .derive_wide_later_weight, j, mean, bits)
  weight
}

.derive_wide_balance <- function(a, b, odds, mean, bits) {
  # The j at which weight times density is largest. A tail's terms peak here or at the mean.
  pull <- .derive_wide_divide(mean, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide(1.0, bits), odds, bits)), bits)
  half <- .derive_times(.derive_wide(0.5, bits), .derive_minus(pull, a))
  .derive_plus(half, .derive_wide_sqrt(.derive_plus(.derive_times(half, half),
    .derive_times(pull, .derive_plus(a, b))), bits))
}

.derive_wide_recurred_below <- function(a, b, odds, mean, start, bits) {
  # Horner's rule in mean/unit.
  unit <- pmax.int(max(.derive_narrow(mean)), 1.0)
  j <- .derive_plus(.derive_wide_last_index(.derive_wide(pmin.int(unit,
    max(.derive_narrow(.derive_wide_balance(a, b, odds, .derive_wide(unit, bits), bits)))), bits),
    bits), start)
  y <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(.derive_wide(1.0, bits), odds,
    bits)), bits)
  drop <- .derive_wide_divide(.derive_wide_exp(.derive_wide_log_beta_density(.derive_plus(a, j), b,
    odds, bits), bits), .derive_plus(a, j), bits)
  usable <- .derive_wide_gap(drop, .derive_wide(1e-280, bits), bits) > 0.0
  tail <- .derive_wide_beta_tail(.derive_plus(a, j), b, odds, FALSE, bits)
  weight <- .derive_wide_exp(.derive_minus(.derive_times(j, .derive_wide(log(unit), bits)),
    .derive_wide_lgamma(.derive_plus(j, .derive_wide(1.0, bits)), bits)), bits)
  ratio <- .derive_wide_divide(mean, .derive_wide(unit, bits), bits)
  total <- .derive_plus(.derive_times(weight, tail), .derive_times(.derive_wide(0.0, bits), ratio))
  while (.derive_wide_gap(j, start, bits) > 0.0) {
    drop <- .derive_wide_divide(.derive_times(drop, .derive_plus(a, j)),
      .derive_times(y, .derive_plus(.derive_plus(a, b),
      .derive_minus(j, .derive_wide(1.0, bits)))), bits)
    tail <- .derive_plus(tail, drop)
    weight <- .derive_wide_divide(.derive_times(weight, j), .derive_wide(unit, bits), bits)
    j <- .derive_minus(j, .derive_wide(1.0, bits))
    total <- .derive_times(total, ratio)
    total <- .derive_plus(total, .derive_times(weight, tail))
  }
  .derive_wide_choose(usable, .derive_times(.derive_wide_divide(total, weight, bits),
    .derive_wide_poisson_weight(start, mean, bits)), .derive_wide(NaN, bits))
}

.derive_wide_below_term <- function(k, first, stride, a, b, odds, mean, r, bits) {
  j <- .derive_plus(first, .derive_times(.derive_wide(k, bits), stride))
  .derive_times(.derive_wide_poisson_weight(j, mean, bits),
    .derive_wide_beta_tail(.derive_plus(a, j), b, odds, FALSE, bits))
}

.derive_wide_strided_of_below_term <- function(peak, a, b, odds, mean, start, r, bits) {
  # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
  stride <- .derive_choose(.derive_wide_gap(peak, .derive_wide(45.0 * (bits / 48.0), bits),
    bits) > 0.0, (2.0^floor(log(0.5 * sqrt(.derive_narrow(peak) / (bits / 48.0))) / log(2.0))), 1.0)
  first <- .derive_times(.derive_wide(stride, bits),
    .derive_wide_floor(.derive_wide_divide(.derive_wide_max(.derive_minus(peak,
    .derive_times(.derive_wide(9.0, bits), .derive_wide_sqrt(.derive_times(peak,
    .derive_wide(bits / 48.0, bits)), bits))), .derive_wide(0.0, bits), bits),
    .derive_wide(stride, bits), bits), bits))
  count <- max(.derive_narrow(.derive_plus(.derive_wide_floor(.derive_wide_divide(.derive_minus(.derive_wide_last_index(peak, bits), first), .derive_wide(stride, bits), bits), bits), .derive_wide(2.0, bits))))
  total <- .derive_wide_summed(count, .derive_wide_below_term, .derive_plus(first, start),
    .derive_wide(stride, bits), a, b, odds, mean, r, bits)
  .derive_times(.derive_wide(stride, bits), total)
}

.derive_wide_sampled_of_below_term <- function(peak, a, b, odds, mean, start, r, bits) {
  # A sum whose largest term underflows is 0.
  total <- .derive_wide_below_term(0.0, .derive_plus(.derive_wide_floor(peak, bits), start),
    .derive_wide(1.0, bits), a, b, odds, mean, r, bits)
  total <- .derive_patched(total, (total[, 2]) > 0.0, .derive_wide_strided_of_below_term, peak, a,
    b, odds, mean, start, r, bits)
  total
}

.derive_wide_mixed_below <- function(a, b, odds, mean, start, bits) {
  # The mixture of P(G <= b odds).
  total <- .derive_wide(NaN, bits)
  total <- .derive_patched(total, .derive_wide_gap(mean, .derive_wide(650.0, bits), bits) <= 0.0,
    .derive_wide_recurred_below, a, b, odds, mean, start, bits)
  total <- .derive_patched(total, is.na((total[, 2])), .derive_wide_sampled_of_below_term,
    .derive_wide_min(mean, .derive_wide_balance(a, b, odds, mean, bits), bits), a, b, odds, mean,
    start, .derive_wide(0.0, bits), bits)
  total
}

.derive_wide_pow <- function(x, y, bits) {
  size <- .derive_wide_choose(((y[, 2]) == 0.0) | (.derive_wide_gap(.derive_wide_abs(x, bits),
    .derive_wide(1.0, bits), bits) == 0.0), .derive_wide(1.0, bits),
    .derive_wide_exp(.derive_times(y, .derive_wide_log(.derive_wide_abs(x, bits), bits)), bits))
  power <- .derive_narrow(y)
  odd <- power != 2.0 * floor(0.5 * power)
  .derive_wide_choose((x[, 2]) >= 0.0, size, .derive_wide_choose(power != floor(power),
    .derive_wide(NaN, bits), .derive_wide_choose(odd, .derive_negated(size), size)))
}

.derive_wide_gamma_shift <- function(a, d, bits) {
  # Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
  .derive_wide_exp(.derive_minus(.derive_plus(.derive_minus(.derive_times(.derive_minus(.derive_plus(a, d), .derive_wide(0.5, bits)), .derive_wide_log1p(.derive_wide_divide(d, a, bits), bits)), d), .derive_wide_stirling_error(.derive_plus(a, d), bits)), .derive_wide_stirling_error(a, bits)), bits)
}

.derive_wide_shifted_tail <- function(a, b, odds, r, bits) {
  # A power of G only moves the shapes.
  .derive_times(.derive_times(.derive_times(.derive_wide_gamma_shift(a, .derive_negated(r), bits),
    .derive_wide_gamma_shift(b, r, bits)), .derive_wide_pow(a, .derive_negated(r), bits)),
    .derive_wide_beta_tail(.derive_minus(a, r), .derive_plus(b, r), odds, TRUE, bits))
}

.derive_wide_moment_integrand <- function(v, from_low, to_high, a, b, r, bits) {
  .derive_wide_exp(.derive_minus(.derive_wide_log_beta_density(a, b,
    .derive_wide_divide(.derive_wide_exp(v, bits), b, bits), bits), .derive_times(r, v)), bits)
}

.derive_wide_node_of_moment_integrand <- function(k, first, step, absolute, start, stop, beyond,
  width, to_high, p1, p2, p3, bits) {
  # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
  t <- first + k * step
  w <- .derive_wide_node_place(t, bits)
  span <- .derive_minus(stop, start)
  stretched <- .derive_times(.derive_wide_copysign(width, span, bits), w)
  share <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(stretched, span, bits)), bits)
  gone <- .derive_times(stretched, share)
  left <- .derive_times(span, share)
  x <- .derive_wide_choose(.derive_wide_gap(share, .derive_wide(0.5, bits), bits) > 0.0,
    .derive_plus(start, gone), .derive_minus(stop, left))
  from_low <- .derive_wide_choose(to_high, .derive_plus(beyond, gone), .derive_negated(left))
  up_to_high <- .derive_wide_choose(to_high, left, .derive_minus(beyond, gone))
  term <- .derive_times(.derive_wide_moment_integrand(x, from_low, up_to_high, p1, p2, p3, bits),
    .derive_times(.derive_times(gone, share), .derive_wide_node_speed(t, bits)))
  overflowed <- (absolute | (.derive_wide_gap(w, .derive_wide(1e+30, bits), bits) > 0.0) |
    (.derive_wide_gap(w, .derive_wide(1e-30, bits), bits) < 0.0)) &
    (!.derive_holds(((.derive_wide_abs(term, bits)[, 2]) < Inf)))
  .derive_wide_choose(overflowed, .derive_wide(0.0, bits),
    .derive_wide_choose(absolute, .derive_wide_abs(term, bits), term))
}

.derive_wide_rule_of_moment_integrand <- function(step, shift, reach, absolute, start, stop,
  beyond, width, to_high, p1, p2, p3, bits) {
  # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
  first <- shift * step - reach
  width <- .derive_wide_min(width, .derive_wide_abs(.derive_minus(stop, start), bits), bits)
  total <- .derive_wide_summed(2.0 * reach / step, .derive_wide_node_of_moment_integrand, first,
    step, absolute, start, stop, beyond, width, to_high, p1, p2, p3, bits)
  .derive_times(.derive_wide(step, bits), total)
}

.derive_wide_outward_of_moment_integrand <- function(start, stop, beyond, width, reach, size,
  slack, to_high, p1, p2, p3, bits) {
  # From start to stop, halving the step until two sums agree. NaN if they never do.
  step <- 0.125
  reach <- reach + .derive_choose(bits < 100.0, 0.5, 1.25)
  total <- .derive_wide_rule_of_moment_integrand(step, 0.0, reach, FALSE, start, stop, beyond,
    width, to_high, p1, p2, p3, bits)
  noise <- .derive_wide(0.0, bits)
  change <- .derive_wide(0.0, bits)
  unsettled <- (.derive_wide_abs(total, bits)[, 2]) < Inf
  while (any(unsettled, na.rm = TRUE) & (step > 0.004)) {
    between <- total
    between <- .derive_patched(between, unsettled, .derive_wide_rule_of_moment_integrand, step,
      0.5, reach, FALSE, start, stop, beyond, width, to_high, p1, p2, p3, bits)
    change <- .derive_wide_abs(.derive_minus(between, total), bits)
    total <- .derive_times(.derive_wide(0.5, bits), .derive_plus(total, between))
    noise <- .derive_plus(.derive_times(.derive_wide((2.0^((-0.75) * bits)), bits),
      .derive_plus(size, .derive_times(.derive_wide(10.0, bits), .derive_wide_abs(total, bits)))),
      .derive_wide(1e-305, bits))
    unsettled <- .derive_wide_gap(change, noise, bits) > 0.0
    step <- 0.5 * step
  }
  .derive_wide_choose(.derive_wide_gap(change, .derive_times(.derive_wide(slack, bits), noise),
    bits) > 0.0, .derive_wide(NaN, bits), total)
}

.derive_wide_integral_of_moment_integrand <- function(low, high, centre, scale, reach, size, slack,
  p1, p2, p3, bits) {
  # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
  middle <- .derive_wide_min(.derive_wide_max(centre, .derive_wide_min(low, high, bits), bits),
    .derive_wide_max(low, high, bits), bits)
  width <- .derive_wide_divide(scale, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide_abs(.derive_minus(middle, centre), bits), scale, bits)), bits)
  before <- .derive_wide(.derive_choose(.derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits)
  after <- .derive_wide(.derive_choose(.derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits)
  before <- .derive_patched(before, .derive_wide_gap(middle, low, bits) != 0.0,
    .derive_wide_outward_of_moment_integrand, middle, low, .derive_minus(high, middle), width,
    reach, size, slack, FALSE, p1, p2, p3, bits)
  after <- .derive_patched(after, .derive_wide_gap(middle, high, bits) != 0.0,
    .derive_wide_outward_of_moment_integrand, middle, high, .derive_minus(middle, low), width,
    reach, size, slack, TRUE, p1, p2, p3, bits)
  .derive_minus(after, before)
}

.derive_wide_integrated_moment <- function(a, b, odds, r, bits) {
  # For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
  .derive_wide_integral_of_moment_integrand(.derive_wide_log(.derive_times(b, odds), bits),
    .derive_wide(Inf, bits), .derive_wide(0.0, bits), .derive_wide(1.0, bits), 4.0,
    .derive_wide(0.0, bits), 1000.0, a, b, r, bits)
}

.derive_wide_beta_moment <- function(a, b, odds, r, bits) {
  # E[G^-r 1(G > b odds)].
  moment <- .derive_wide(Inf, bits)
  moment <- .derive_patched(moment, (.derive_wide_gap(a, r, bits) > 0.0) &
    (.derive_wide_gap(b, .derive_negated(r), bits) > 0.0), .derive_wide_shifted_tail, a, b, odds,
    r, bits)
  moment <- .derive_patched(moment, (.derive_wide_gap(.derive_minus(a, r),
    .derive_wide(0.01, bits), bits) < 0.0) & (.derive_wide_gap(b, .derive_negated(r),
    bits) > 0.0) & ((odds[, 2]) > 0.0) & ((odds[, 2]) < Inf), .derive_wide_integrated_moment, a, b,
    odds, r, bits)
  .derive_wide_choose((odds[, 2]) == Inf, .derive_wide(0.0, bits), moment)
}

.derive_wide_recurred_above <- function(a, b, odds, mean, start, r, peak, bits) {
  last <- .derive_wide_last_index(.derive_wide(max(.derive_narrow(peak)), bits), bits)
  y <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide(1.0, bits), .derive_wide_divide(.derive_wide(1.0, bits), odds,
    bits)), bits)
  j <- start
  rise <- .derive_wide_choose((odds[, 2]) > 0.0,
    .derive_wide_divide(.derive_wide_exp(.derive_minus(.derive_wide_log_beta_density(.derive_plus(a, j), b, odds, bits), .derive_times(r, .derive_wide_log(.derive_times(b, odds), bits))), bits), .derive_plus(a, j), bits), .derive_wide(0.0, bits))
  usable <- (.derive_wide_gap(rise, .derive_wide(1e-280, bits), bits) > 0.0) | ((odds[, 2]) == 0.0)
  moment <- .derive_wide_beta_moment(.derive_plus(a, j), b, odds, r, bits)
  weight <- .derive_wide_poisson_weight(start, mean, bits)
  total <- .derive_times(weight, moment)
  while (.derive_wide_gap(j, last, bits) < 0.0) {
    moment <- .derive_plus(.derive_wide_divide(.derive_times(moment,
      .derive_minus(.derive_plus(a, j), r)), .derive_plus(a, j), bits), rise)
    rise <- .derive_times(rise, .derive_wide_divide(.derive_times(y,
      .derive_plus(.derive_plus(a, b), j)), .derive_plus(.derive_plus(a, j),
      .derive_wide(1.0, bits)), bits))
    j <- .derive_plus(j, .derive_wide(1.0, bits))
    weight <- .derive_times(weight, .derive_wide_divide(mean, j, bits))
    total <- .derive_plus(total, .derive_times(weight, moment))
  }
  .derive_wide_choose(usable, total, .derive_wide(NaN, bits))
}

.derive_wide_above_term <- function(k, first, stride, a, b, odds, mean, r, bits) {
  j <- .derive_plus(first, .derive_times(.derive_wide(k, bits), stride))
  .derive_times(.derive_wide_poisson_weight(j, mean, bits),
    .derive_wide_beta_moment(.derive_plus(a, j), b, odds, r, bits))
}

.derive_wide_strided_of_above_term <- function(peak, a, b, odds, mean, start, r, bits) {
  # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
  stride <- .derive_choose(.derive_wide_gap(peak, .derive_wide(45.0 * (bits / 48.0), bits),
    bits) > 0.0, (2.0^floor(log(0.5 * sqrt(.derive_narrow(peak) / (bits / 48.0))) / log(2.0))), 1.0)
  first <- .derive_times(.derive_wide(stride, bits),
    .derive_wide_floor(.derive_wide_divide(.derive_wide_max(.derive_minus(peak,
    .derive_times(.derive_wide(9.0, bits), .derive_wide_sqrt(.derive_times(peak,
    .derive_wide(bits / 48.0, bits)), bits))), .derive_wide(0.0, bits), bits),
    .derive_wide(stride, bits), bits), bits))
  count <- max(.derive_narrow(.derive_plus(.derive_wide_floor(.derive_wide_divide(.derive_minus(.derive_wide_last_index(peak, bits), first), .derive_wide(stride, bits), bits), bits), .derive_wide(2.0, bits))))
  total <- .derive_wide_summed(count, .derive_wide_above_term, .derive_plus(first, start),
    .derive_wide(stride, bits), a, b, odds, mean, r, bits)
  .derive_times(.derive_wide(stride, bits), total)
}

.derive_wide_sampled_of_above_term <- function(peak, a, b, odds, mean, start, r, bits) {
  # A sum whose largest term underflows is 0.
  total <- .derive_wide_above_term(0.0, .derive_plus(.derive_wide_floor(peak, bits), start),
    .derive_wide(1.0, bits), a, b, odds, mean, r, bits)
  total <- .derive_patched(total, (total[, 2]) > 0.0, .derive_wide_strided_of_above_term, peak, a,
    b, odds, mean, start, r, bits)
  total
}

.derive_wide_mixed_above <- function(a, b, odds, mean, start, r, bits) {
  # The mixture of E[G^-r 1(G > b odds)].
  peak <- .derive_wide_max(.derive_plus(mean, .derive_wide_max(.derive_negated(r),
    .derive_wide(0.0, bits), bits)), .derive_wide_balance(a, b, odds, mean, bits), bits)
  total <- .derive_wide(NaN, bits)
  total <- .derive_patched(total, .derive_wide_gap(peak, .derive_wide(650.0, bits), bits) <= 0.0,
    .derive_wide_recurred_above, a, b, odds, mean, start, r, peak, bits)
  total <- .derive_patched(total, is.na((total[, 2])), .derive_wide_sampled_of_above_term, peak, a,
    b, odds, mean, start, r, bits)
  total
}

.derive_wide_ncf_tail <- function(x, df1, df2, nc, upper, bits) {
  # P(F <= x), or P(F > x).
  df2 <- .derive_wide_choose(.derive_wide_gap(df2, df2, bits) == 0.0,
    .derive_wide_min(df2, .derive_wide((2.0^(bits + 128.0)), bits), bits), .derive_wide(NaN, bits))
  valid <- .derive_wide_is_f_law(x, df1, df2, nc, bits)
  odds <- .derive_wide_divide(.derive_times(x, df1), df2, bits)
  mean <- .derive_times(.derive_wide(0.5, bits), .derive_wide_min(nc, .derive_wide(1e+28, bits),
    bits))
  below <- .derive_wide(.derive_choose((x[, 2]) > 0.0, 1.0, 0.0), bits)
  below <- .derive_patched(below, valid & ((x[, 2]) > 0.0) & ((x[, 2]) < Inf),
    .derive_wide_mixed_below, .derive_times(.derive_wide(0.5, bits), df1),
    .derive_times(.derive_wide(0.5, bits), df2), odds, mean, .derive_wide(0.0, bits), bits)
  tail <- .derive_wide_choose(upper, .derive_minus(.derive_wide(1.0, bits), below), below)
  tail <- .derive_patched(tail, valid & upper & (.derive_wide_gap(below, .derive_wide(0.9, bits),
    bits) > 0.0) & ((x[, 2]) < Inf), .derive_wide_mixed_above,
    .derive_times(.derive_wide(0.5, bits), df1), .derive_times(.derive_wide(0.5, bits), df2), odds,
    mean, .derive_wide(0.0, bits), .derive_wide(0.0, bits), bits)
  .derive_wide_choose(valid & (.derive_wide_gap(tail, tail, bits) == 0.0),
    .derive_wide_min(tail, .derive_wide(1.0, bits), bits), .derive_wide(NaN, bits))
}

.derive_wide_law_error <- function(f, first, second, drifts, bits) {
  # For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df.
  depth <- .derive_wide_choose((f[, 2]) != 0.0, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_abs(.derive_wide_log(.derive_wide_abs(f, bits), bits), bits)),
    .derive_wide(0.0, bits))
  sharpness <- .derive_wide_divide(.derive_wide(1.0, bits),
    .derive_plus(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_wide_min(first, .derive_wide(1e+30, bits), bits), bits),
    .derive_wide_divide(.derive_wide(1.0, bits), second, bits)), bits)
  .derive_times(.derive_wide_abs(f, bits), .derive_plus(.derive_plus(.derive_wide(16.0, bits),
    .derive_wide_sqrt(.derive_wide_min(first, .derive_wide(1300.0, bits), bits), bits)),
    .derive_times(.derive_plus(depth, .derive_wide_sqrt(.derive_times(depth, sharpness), bits)),
    .derive_plus(.derive_wide(1.0, bits), drifts))))
}

.derive_wide_drift <- function(x, dx, bits) {
  # The relative error of an argument.
  .derive_wide_choose(((dx[, 2]) > 0.0) & ((.derive_wide_abs(x, bits)[, 2]) < Inf),
    .derive_wide_divide(dx, .derive_wide_abs(x, bits), bits), .derive_wide(0.0, bits))
}

.derive_wide_ncf_error <- function(f, x, df1, df2, nc, dx, d1, d2, dnc, bits) {
  .derive_wide_law_error(f, .derive_plus(df1, nc), df2,
    .derive_wide_max(.derive_wide_max(.derive_wide_drift(x, dx, bits),
    .derive_wide_drift(nc, dnc, bits), bits), .derive_wide_max(.derive_wide_drift(df1, d1, bits),
    .derive_wide_drift(df2, d2, bits), bits), bits), bits)
}

.derive_wide_gamma_ratio <- function(a, d, bits) {
  # Gamma(a + d)/Gamma(a).
  .derive_wide_choose(.derive_wide_gap(.derive_wide_min(a, .derive_plus(a, d), bits),
    .derive_wide(10.0, bits), bits) > 0.0, .derive_times(.derive_wide_gamma_shift(a, d, bits),
    .derive_wide_pow(a, d, bits)), .derive_wide_divide(.derive_wide_gamma(.derive_plus(a, d),
    bits), .derive_wide_gamma(a, bits), bits))
}

.derive_wide_nearest_pole <- function(x, bits) {
  # The distance to the nearest pole of Gamma.
  .derive_wide_choose((x[, 2]) > 0.0, x, .derive_wide_abs(.derive_minus(x,
    .derive_wide_floor(.derive_plus(x, .derive_wide(0.5, bits)), bits)), bits))
}

.derive_wide_log_gamma_slope <- function(x, bits) {
  .derive_plus(.derive_wide(log(2.0 + abs(.derive_narrow(x))), bits),
    .derive_wide_divide(.derive_wide(1.0, bits), .derive_wide_nearest_pole(x, bits), bits))
}

.derive_wide_gamma_ratio_error <- function(f, a, d, da, dd, bits) {
  # A move in a changes both Gammas, and so only counts through d.
  near <- .derive_wide_min(.derive_wide_nearest_pole(a, bits),
    .derive_wide_nearest_pole(.derive_plus(a, d), bits), bits)
  .derive_times(.derive_wide_abs(f, bits), .derive_plus(.derive_plus(.derive_wide(16.0, bits),
    .derive_wide_divide(.derive_times(.derive_plus(.derive_wide(1.0, bits),
    .derive_wide_abs(d, bits)), .derive_plus(da, .derive_wide_abs(a, bits))), near, bits)),
    .derive_times(.derive_wide_log_gamma_slope(.derive_plus(a, d), bits),
    .derive_plus(dd, .derive_wide_abs(d, bits)))))
}

.derive_wide_expm1 <- function(x, bits) {
  value <- .derive_minus(.derive_wide_exp(x, bits), .derive_wide(1.0, bits))
  value <- .derive_patched(value, abs(.derive_narrow(x)) < 0.01, .derive_wide_exp_series, x, bits)
  value
}

.derive_wide_slight_bend <- function(v, bits) {
  .derive_minus(.derive_wide_expm1(.derive_times(.derive_wide(2.0, bits), v), bits),
    .derive_times(.derive_wide(2.0, bits), v))
}

.derive_wide_tail_given_s <- function(s, t, bits) {
  .derive_wide_normal_tail(t, .derive_wide_normal_density(t, bits), bits)
}

.derive_wide_s_term_of_tail_given_s <- function(k, centre, width, x, df, nc, bits) {
  t <- .derive_wide((2.0^floor(log(9.6 / bits) / log(2.0))) * k + (-8.25 - bits / 192.0), bits)
  foot <- .derive_wide_divide(.derive_wide_exp(.derive_minus(.derive_negated(t),
    .derive_wide(2.5, bits)), bits), .derive_wide_min(df, .derive_wide(1.0, bits), bits), bits)
  v <- .derive_plus(centre, .derive_times(width, .derive_minus(t, foot)))
  s <- .derive_wide_exp(v, bits)
  bend <- .derive_minus(.derive_minus(.derive_times(s, s), .derive_wide(1.0, bits)),
    .derive_times(.derive_wide(2.0, bits), v))
  bend <- .derive_patched(bend, .derive_wide_gap(df, .derive_wide(500.0, bits), bits) > 0.0,
    .derive_wide_slight_bend, v, bits)
  .derive_times(.derive_times(.derive_wide_tail_given_s(s, .derive_minus(nc, .derive_times(x, s)),
    bits), .derive_wide_exp(.derive_times(.derive_times(.derive_wide(-0.5, bits), df), bend),
    bits)), .derive_plus(.derive_wide(1.0, bits), foot))
}

.derive_wide_over_s_of_tail_given_s <- function(x, df, nc, order, bits) {
  # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
  power <- .derive_plus(df, order)
  curve <- .derive_plus(df, .derive_times(x, x))
  root <- .derive_wide_sqrt(.derive_plus(.derive_times(.derive_times(.derive_times(x, x), nc), nc),
    .derive_times(.derive_times(.derive_wide(4.0, bits), power), curve)), bits)
  peak <- .derive_wide_choose((.derive_times(x, nc)[, 2]) > 0.0,
    .derive_wide_divide(.derive_plus(.derive_times(x, nc), root),
    .derive_times(.derive_wide(2.0, bits), curve), bits),
    .derive_wide_divide(.derive_times(.derive_wide(2.0, bits), power),
    .derive_minus(root, .derive_times(x, nc)), bits))
  width <- .derive_wide_min(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_wide_sqrt(.derive_plus(power, .derive_times(.derive_times(curve, peak), peak)), bits),
    bits), .derive_wide(0.7, bits), bits)
  centre <- .derive_wide_log(peak, bits)
  total <- .derive_wide_summed((18.0 + bits / 20.0) / (2.0^floor(log(9.6 / bits) / log(2.0))),
    .derive_wide_s_term_of_tail_given_s, centre, width, x, df, nc, bits)
  .derive_times(.derive_times(.derive_times(.derive_times(.derive_wide((2.0^floor(log(9.6 / bits) /
    log(2.0))), bits), width), total), .derive_wide_sqrt(.derive_wide_divide(df,
    .derive_wide_pi(bits), bits), bits)),
    .derive_wide_exp(.derive_negated(.derive_wide_stirling_error(.derive_times(.derive_wide(0.5,
    bits), df), bits)), bits))
}

.derive_wide_normal_cdf <- function(t, bits) {
  # Phi(t).
  tail <- .derive_wide_normal_tail(t, .derive_wide_normal_density(t, bits), bits)
  .derive_wide_choose((t[, 2]) > 0.0, .derive_minus(.derive_wide(1.0, bits), tail), tail)
}

.derive_wide_same_side_above <- function(b, odds, mean, bits) {
  .derive_times(.derive_wide(0.5, bits), .derive_plus(.derive_wide_mixed_above(.derive_wide(0.5,
    bits), b, odds, mean, .derive_wide(0.0, bits), .derive_wide(0.0, bits), bits),
    .derive_wide_mixed_above(.derive_wide(0.5, bits), b, odds, mean, .derive_wide(0.5, bits),
    .derive_wide(0.0, bits), bits)))
}

.derive_wide_same_side_tail <- function(x, df, nc, upper, bits) {
  # For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
  odds <- .derive_wide_divide(.derive_times(x, x), df, bits)
  mean <- .derive_times(.derive_wide(0.5, bits), .derive_wide_min(.derive_times(nc, nc),
    .derive_wide(1e+28, bits), bits))
  b <- .derive_times(.derive_wide(0.5, bits), df)
  below <- .derive_plus(.derive_wide_normal_cdf(.derive_negated(nc), bits),
    .derive_times(.derive_wide(0.5, bits), .derive_plus(.derive_wide_mixed_below(.derive_wide(0.5,
    bits), b, odds, mean, .derive_wide(0.0, bits), bits),
    .derive_wide_mixed_below(.derive_wide(0.5, bits), b, odds, mean, .derive_wide(0.5, bits),
    bits))))
  tail <- .derive_wide_choose(upper, .derive_minus(.derive_wide(1.0, bits), below), below)
  tail <- .derive_patched(tail, upper & (.derive_wide_gap(below, .derive_wide(0.9, bits),
    bits) > 0.0), .derive_wide_same_side_above, b, odds, mean, bits)
  tail
}

.derive_wide_nct_tail <- function(x, df, nc, upper, bits) {
  # P(T <= x), or P(T > x).
  df <- .derive_wide_choose(.derive_wide_gap(df, df, bits) == 0.0,
    .derive_wide_min(df, .derive_wide((2.0^(bits + 128.0)), bits), bits), .derive_wide(NaN, bits))
  size <- .derive_wide_choose(.derive_wide_gap(.derive_wide_abs(x, bits),
    .derive_wide(1e-100, bits), bits) < 0.0, .derive_wide(0.0, bits), .derive_wide_abs(x, bits))
  valid <- .derive_wide_is_f_law(.derive_times(size, size), .derive_wide(1.0, bits), df,
    .derive_times(nc, nc), bits) & ((.derive_wide_gap(size, .derive_wide(1e+150, bits),
    bits) < 0.0) | ((size[, 2]) == Inf) | (.derive_wide_gap(df, .derive_wide(2.0, bits),
    bits) > 0.0))
  shift <- .derive_wide_choose((x[, 2]) < 0.0, .derive_negated(nc), nc)
  outer <- upper != ((x[, 2]) < 0.0)
  far <- .derive_wide(0.0, bits)
  far <- .derive_patched(far, valid & ((shift[, 2]) < 0.0) &
    (.derive_wide_gap(shift, .derive_wide(-10000000.0, bits), bits) > 0.0) &
    (.derive_wide_gap(size, .derive_wide(1e+150, bits), bits) < 0.0),
    .derive_wide_over_s_of_tail_given_s, size, df, shift, .derive_wide(0.0, bits), bits)
  tail <- .derive_wide_choose(outer, far, .derive_minus(.derive_wide(1.0, bits), far))
  tail <- .derive_patched(tail, valid & ((shift[, 2]) >= 0.0) &
    ((.derive_times(size, size)[, 2]) < Inf), .derive_wide_same_side_tail, size, df, shift, outer,
    bits)
  .derive_wide_choose(valid, tail, .derive_wide(NaN, bits))
}

.derive_wide_nct_error <- function(f, x, df, nc, dx, ddf, dnc, bits) {
  .derive_wide_law_error(f, .derive_plus(.derive_wide(1.0, bits), .derive_times(nc, nc)), df,
    .derive_wide_max(.derive_wide_max(.derive_wide_drift(x, dx, bits),
    .derive_wide_drift(nc, dnc, bits), bits), .derive_wide_drift(df, ddf, bits), bits), bits)
}

.derive_wide_recurred_density <- function(a, b, odds, mean, start, peak, bits) {
  last <- .derive_wide_last_index(.derive_wide(max(.derive_narrow(peak)), bits), bits)
  pull <- .derive_wide_divide(mean, .derive_plus(.derive_wide(1.0, bits),
    .derive_wide_divide(.derive_wide(1.0, bits), odds, bits)), bits)
  term <- .derive_times(.derive_wide_exp(.derive_wide_log_beta_density(.derive_plus(a, start), b,
    odds, bits), bits), .derive_wide_poisson_weight(start, mean, bits))
  usable <- (.derive_wide_gap(term, .derive_wide(1e-280, bits), bits) > 0.0) | ((mean[, 2]) == 0.0)
  total <- term
  j <- start
  while (.derive_wide_gap(j, last, bits) < 0.0) {
    term <- .derive_times(term, .derive_times(pull,
      .derive_wide_divide(.derive_plus(.derive_plus(a, b), j),
      .derive_times(.derive_plus(a, j), .derive_plus(j, .derive_wide(1.0, bits))), bits)))
    total <- .derive_plus(total, term)
    j <- .derive_plus(j, .derive_wide(1.0, bits))
  }
  .derive_wide_choose(usable, total, .derive_wide(NaN, bits))
}

.derive_wide_density_term <- function(k, first, stride, a, b, odds, mean, r, bits) {
  j <- .derive_plus(first, .derive_times(.derive_wide(k, bits), stride))
  .derive_times(.derive_wide_poisson_weight(j, mean, bits),
    .derive_wide_exp(.derive_wide_log_beta_density(.derive_plus(a, j), b, odds, bits), bits))
}

.derive_wide_strided_of_density_term <- function(peak, a, b, odds, mean, start, r, bits) {
  # The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
  stride <- .derive_choose(.derive_wide_gap(peak, .derive_wide(45.0 * (bits / 48.0), bits),
    bits) > 0.0, (2.0^floor(log(0.5 * sqrt(.derive_narrow(peak) / (bits / 48.0))) / log(2.0))), 1.0)
  first <- .derive_times(.derive_wide(stride, bits),
    .derive_wide_floor(.derive_wide_divide(.derive_wide_max(.derive_minus(peak,
    .derive_times(.derive_wide(9.0, bits), .derive_wide_sqrt(.derive_times(peak,
    .derive_wide(bits / 48.0, bits)), bits))), .derive_wide(0.0, bits), bits),
    .derive_wide(stride, bits), bits), bits))
  count <- max(.derive_narrow(.derive_plus(.derive_wide_floor(.derive_wide_divide(.derive_minus(.derive_wide_last_index(peak, bits), first), .derive_wide(stride, bits), bits), bits), .derive_wide(2.0, bits))))
  total <- .derive_wide_summed(count, .derive_wide_density_term, .derive_plus(first, start),
    .derive_wide(stride, bits), a, b, odds, mean, r, bits)
  .derive_times(.derive_wide(stride, bits), total)
}

.derive_wide_sampled_of_density_term <- function(peak, a, b, odds, mean, start, r, bits) {
  # A sum whose largest term underflows is 0.
  total <- .derive_wide_density_term(0.0, .derive_plus(.derive_wide_floor(peak, bits), start),
    .derive_wide(1.0, bits), a, b, odds, mean, r, bits)
  total <- .derive_patched(total, (total[, 2]) > 0.0, .derive_wide_strided_of_density_term, peak,
    a, b, odds, mean, start, r, bits)
  total
}

.derive_wide_mixed_density <- function(a, b, odds, mean, start, bits) {
  # The mixture of the density of log G.
  peak <- .derive_wide_balance(a, b, odds, mean, bits)
  total <- .derive_wide(NaN, bits)
  total <- .derive_patched(total, .derive_wide_gap(.derive_wide_max(peak, mean, bits),
    .derive_wide(650.0, bits), bits) <= 0.0, .derive_wide_recurred_density, a, b, odds, mean,
    start, peak, bits)
  total <- .derive_patched(total, is.na((total[, 2])), .derive_wide_sampled_of_density_term, peak,
    a, b, odds, mean, start, .derive_wide(0.0, bits), bits)
  total
}

.derive_wide_same_side_density <- function(x, df, mean, bits) {
  odds <- .derive_wide_divide(.derive_times(x, x), df, bits)
  .derive_wide_divide(.derive_plus(.derive_wide_mixed_density(.derive_wide(0.5, bits),
    .derive_times(.derive_wide(0.5, bits), df), odds, mean, .derive_wide(0.0, bits), bits),
    .derive_wide_mixed_density(.derive_wide(0.5, bits), .derive_times(.derive_wide(0.5, bits), df),
    odds, mean, .derive_wide(0.5, bits), bits)), x, bits)
}

.derive_wide_density_given_s <- function(s, t, bits) {
  .derive_times(s, .derive_wide_normal_density(t, bits))
}

.derive_wide_s_term_of_density_given_s <- function(k, centre, width, x, df, nc, bits) {
  t <- .derive_wide((2.0^floor(log(9.6 / bits) / log(2.0))) * k + (-8.25 - bits / 192.0), bits)
  foot <- .derive_wide_divide(.derive_wide_exp(.derive_minus(.derive_negated(t),
    .derive_wide(2.5, bits)), bits), .derive_wide_min(df, .derive_wide(1.0, bits), bits), bits)
  v <- .derive_plus(centre, .derive_times(width, .derive_minus(t, foot)))
  s <- .derive_wide_exp(v, bits)
  bend <- .derive_minus(.derive_minus(.derive_times(s, s), .derive_wide(1.0, bits)),
    .derive_times(.derive_wide(2.0, bits), v))
  bend <- .derive_patched(bend, .derive_wide_gap(df, .derive_wide(500.0, bits), bits) > 0.0,
    .derive_wide_slight_bend, v, bits)
  .derive_times(.derive_times(.derive_wide_density_given_s(s,
    .derive_minus(nc, .derive_times(x, s)), bits),
    .derive_wide_exp(.derive_times(.derive_times(.derive_wide(-0.5, bits), df), bend), bits)),
    .derive_plus(.derive_wide(1.0, bits), foot))
}

.derive_wide_over_s_of_density_given_s <- function(x, df, nc, order, bits) {
  # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
  power <- .derive_plus(df, order)
  curve <- .derive_plus(df, .derive_times(x, x))
  root <- .derive_wide_sqrt(.derive_plus(.derive_times(.derive_times(.derive_times(x, x), nc), nc),
    .derive_times(.derive_times(.derive_wide(4.0, bits), power), curve)), bits)
  peak <- .derive_wide_choose((.derive_times(x, nc)[, 2]) > 0.0,
    .derive_wide_divide(.derive_plus(.derive_times(x, nc), root),
    .derive_times(.derive_wide(2.0, bits), curve), bits),
    .derive_wide_divide(.derive_times(.derive_wide(2.0, bits), power),
    .derive_minus(root, .derive_times(x, nc)), bits))
  width <- .derive_wide_min(.derive_wide_divide(.derive_wide(1.0, bits),
    .derive_wide_sqrt(.derive_plus(power, .derive_times(.derive_times(curve, peak), peak)), bits),
    bits), .derive_wide(0.7, bits), bits)
  centre <- .derive_wide_log(peak, bits)
  total <- .derive_wide_summed((18.0 + bits / 20.0) / (2.0^floor(log(9.6 / bits) / log(2.0))),
    .derive_wide_s_term_of_density_given_s, centre, width, x, df, nc, bits)
  .derive_times(.derive_times(.derive_times(.derive_times(.derive_wide((2.0^floor(log(9.6 / bits) /
    log(2.0))), bits), width), total), .derive_wide_sqrt(.derive_wide_divide(df,
    .derive_wide_pi(bits), bits), bits)),
    .derive_wide_exp(.derive_negated(.derive_wide_stirling_error(.derive_times(.derive_wide(0.5,
    bits), df), bits)), bits))
}

.derive_wide_nct_density <- function(x, df, nc, bits) {
  # The density of T.
  density <- .derive_wide(.derive_choose(((df[, 2]) > 0.0) &
    (.derive_wide_gap(x, x, bits) == 0.0) & (.derive_wide_gap(nc, nc, bits) == 0.0), 0.0, NaN),
    bits)
  finite <- ((df[, 2]) > 0.0) & ((.derive_wide_abs(x, bits)[, 2]) < Inf) &
    (.derive_wide_gap(.derive_wide_abs(nc, bits), .derive_wide(1e+100, bits), bits) < 0.0)
  mixed <- ((.derive_times(x, nc)[, 2]) > 0.0) & (.derive_wide_gap(.derive_wide_abs(x, bits),
    .derive_wide(1e-100, bits), bits) > 0.0) & (.derive_wide_gap(.derive_wide_abs(nc, bits),
    .derive_wide(30.0, bits), bits) < 0.0)
  density <- .derive_patched(density, finite & mixed, .derive_wide_same_side_density,
    .derive_wide_abs(x, bits), .derive_wide_min(df, .derive_wide((2.0^(bits + 128.0)), bits),
    bits), .derive_times(.derive_times(.derive_wide(0.5, bits), nc), nc), bits)
  density <- .derive_patched(density, finite & (!.derive_holds(mixed)),
    .derive_wide_over_s_of_density_given_s, x, .derive_wide_min(df,
    .derive_wide((2.0^(bits + 128.0)), bits), bits), nc, .derive_wide(1.0, bits), bits)
  density
}

.derive_wide_ncf_scaled_moment <- function(x, r, df1, df2, nc, bits) {
  # (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
  df2 <- .derive_wide_choose(.derive_wide_gap(df2, df2, bits) == 0.0,
    .derive_wide_min(df2, .derive_wide((2.0^(bits + 128.0)), bits), bits), .derive_wide(NaN, bits))
  valid <- .derive_wide_is_f_law(x, df1, df2, nc, bits) &
    ((.derive_wide_abs(r, bits)[, 2]) < Inf) & ((.derive_wide_gap(df1,
    .derive_times(.derive_wide(2.0, bits), r), bits) > 0.0) | ((x[, 2]) > 0.0)) &
    (.derive_wide_gap(df2, .derive_times(.derive_wide(-2.0, bits), r), bits) > 0.0)
  mean <- .derive_times(.derive_wide(0.5, bits), .derive_wide_min(nc, .derive_wide(1e+28, bits),
    bits))
  mixed <- .derive_wide(0.0, bits)
  mixed <- .derive_patched(mixed, valid & ((x[, 2]) < Inf), .derive_wide_mixed_above,
    .derive_times(.derive_wide(0.5, bits), df1), .derive_times(.derive_wide(0.5, bits), df2),
    .derive_wide_divide(.derive_times(.derive_wide_max(x, .derive_wide(0.0, bits), bits), df1),
    df2, bits), mean, .derive_wide(0.0, bits), r, bits)
  .derive_wide_choose(valid,
    .derive_times(mixed, .derive_wide_pow(.derive_plus(.derive_times(.derive_wide(0.5, bits), df1),
    mean), r, bits)), .derive_wide(NaN, bits))
}

.derive_wide_ncf_scaled_moment_error <- function(f, x, r, df1, df2, nc, dx, dr, d1, d2, dnc, bits) {
  # Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut.
  inside <- .derive_wide_gap(.derive_times(.derive_times(.derive_wide(4.0, bits), x), df1), nc,
    bits) < 0.0
  size <- .derive_wide_ncf_error(f, x, df1, df2, .derive_wide_choose(inside,
    .derive_wide_min(nc, .derive_wide(1300.0, bits), bits), nc), dx, d1, d2,
    .derive_wide(0.0, bits), bits)
  cut <- .derive_wide_choose((.derive_wide_gap(nc, .derive_wide(1e+28, bits), bits) > 0.0) &
    ((nc[, 2]) < Inf), .derive_wide_divide(.derive_times(.derive_plus(.derive_wide(1.0, bits),
    .derive_times(r, r)), .derive_plus(.derive_wide(10.0, bits), df1)),
    .derive_wide(1e+28 * (2.0^(-bits)), bits), bits), .derive_wide(0.0, bits))
  .derive_plus(size, .derive_times(.derive_wide_abs(f, bits),
    .derive_plus(.derive_plus(.derive_times(.derive_wide_abs(r, bits),
    .derive_wide_drift(nc, dnc, bits)), .derive_times(dr,
    .derive_wide_log(.derive_plus(.derive_wide(2.0, bits), df1), bits))), cut)))
}
