function varargout = elastic_net_s_risk(Delta, nu, k, lam)
    % [bias, variance, mse, efficiency] = elastic_net_s_risk(Delta, nu, k, lam)
    % f = elastic_net_s_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator sign(Z)*Max(0, -lam*s + Abs(Z))/(k + 1) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % elastic_net_s_bias(Delta, nu, k, lam) = Delta*(-k/(k + 1) - lam*(nct_pdf(lam, nu, -Delta) +
    %     nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k
    %     + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu +
    %     1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
    %     sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) - sqrt(2)*(lam^2 + nu)*sqrt(nu +
    %     1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
    %     1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k + 1)*gamma(nu/2))
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_variance(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
    %     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
    %     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
    %     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
    %     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
    %     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
    %     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
    %     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) - (Delta*(-k/(k + 1) -
    %     lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu,
    %     Delta) - nct_cdf(lam, nu, Delta))/(k + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu
    %     + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k
    %     + 1)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
    %     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
    %     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k +
    %     1)*gamma(nu/2)))^2 + (Delta^2*(-2*k - 1) + 1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
    %     Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k + 1)^2
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_mse(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
    %     nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
    %     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
    %     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
    %     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
    %     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
    %     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
    %     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
    %     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
    %     + 1)^2
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_efficiency(Delta, nu, k, lam) = 1/(-2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
    %     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
    %     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
    %     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
    %     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
    %     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
    %     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
    %     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
    %     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
    %     + 1)^2)
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))/(k + 1)
    % NaN unless lam > 0 and k > 0.
    % Also assumed: nu > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, nu, k, lam) derive_expanded(@derive_elastic_net_s_bias_value, Delta, nu, k, lam);
        varargout{1}.variance = @(Delta, nu, k, lam) derive_expanded(@derive_elastic_net_s_variance_value, Delta, nu, k, lam);
        varargout{1}.mse = @(Delta, nu, k, lam) derive_expanded(@derive_elastic_net_s_mse_value, Delta, nu, k, lam);
        varargout{1}.efficiency = @(Delta, nu, k, lam) derive_expanded(@derive_elastic_net_s_efficiency_value, Delta, nu, k, lam);
        varargout{1}.estimator = @(Z, s, k, lam) derive_expanded(@derive_elastic_net_s_estimator_value, Z, s, k, lam);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_elastic_net_s_bias_value, Delta, nu, k, lam);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_elastic_net_s_variance_value, Delta, nu, k, lam);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_elastic_net_s_mse_value, Delta, nu, k, lam);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_elastic_net_s_efficiency_value, Delta, nu, k, lam);
    end
end

function x = derive_at_least(x, least)
    x(x < least) = NaN;
end

function value = derive_power(base, exponent)
    value = abs(base) .^ exponent .* (1 - 2 * (base < 0 & mod(exponent, 2) == 1));
    value(base < 0 & exponent ~= floor(exponent)) = NaN;
end

function value = derive_choose(condition, chosen, value)
    spread = zeros(max([numel(condition), numel(chosen), numel(value)]), 1);
    places = condition & ~spread;
    chosen = chosen + spread;
    value = value + spread;
    value(places) = chosen(places);
end

function value = derive_patched(value, condition, f, varargin)
    if any(condition)
        spread = zeros(max(cellfun('length', [{value, condition}, varargin])), 1);
        places = condition & ~spread;
        for k = find(cellfun('length', varargin) > 1)
            varargin{k} = varargin{k}(places);
        end
        value = value + spread;
        value(places) = f(varargin{:});
    end
end

function total = derive_summed(count, f, varargin)
    points = max([1, cellfun('length', varargin)]);
    rows = max(floor(16384 / points), 1);
    total = 0;
    for first = 0:rows:count - 1
        ks = repmat(first:min(first + rows, count) - 1, points, 1);
        spread = varargin;
        for k = find(cellfun('length', varargin) > 1)
            spread{k} = repmat(varargin{k}, size(ks, 2), 1);
        end
        total = total + sum(reshape(f(ks(:), spread{:}), points, []), 2);
    end
end

function value = derive_expanded(f, varargin)
    value = 0;
    for k = 1:numel(varargin)
        if ~isreal(varargin{k}) || ischar(varargin{k})
            error('the arguments must be real numbers');
        end
        value = value + zeros(size(varargin{k}));
    end
    for k = 1:numel(varargin)
        varargin{k} = double(varargin{k});
        if ~isscalar(varargin{k})
            varargin{k} = reshape(varargin{k} + value, [], 1);
        end
    end
    if ~isempty(value)
        value(:) = f(varargin{:});
    end
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_small_stirling_error(a)
    derive_result = gammaln(derive_at_least(a, 0)) - (a - 0.5) .* log(derive_at_least(a, 0)) + a - 0.5 .* log(derive_at_least(2.0 .* 3.141592653589793, 0));
end

function derive_result = derive_stirling_error(a)
    % log Gamma(a) less Stirling's formula.
    inverse = 1.0 ./ a;
    square = inverse .* inverse;
    error = inverse .* (0.08333333333333333 + square .* (-0.002777777777777778 + square .* (0.0007936507936507937 + square .* (-0.0005952380952380953 + square .* (0.0008417508417508417 + square .* (-0.0019175269175269176 + square .* 0.00641025641025641))))));
    error = derive_patched(error, a < 10.0, @derive_small_stirling_error, a);
    derive_result = error;
end

function derive_result = derive_gamma_shift(a, d)
    % Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    derive_result = exp((a + d - 0.5) .* log1p(derive_at_least(d ./ a, -1)) - d + derive_stirling_error(a + d) - derive_stirling_error(a));
end

function derive_result = derive_gamma_ratio(a, d)
    % Gamma(a + d)/Gamma(a).
    derive_result = derive_choose(min(a, a + d) > 10.0, derive_gamma_shift(a, d) .* derive_power(a, d), gamma(a + d) ./ gamma(a));
end

function derive_result = derive_is_f_law(x, df1, df2, nc)
    % Whether the arguments are valid, and within what floats can tell apart.
    odds = x .* df1 ./ df2;
    resolved = (x <= 0.0) | (x == Inf) | ((odds > 1e-305) & ((x .* df1 < 1e+20) | (nc < 1e+20)));
    derive_result = (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved;
end

function derive_result = derive_slight_bend(v)
    % exp(2 v) - 1 - 2 v, where a large df would magnify its rounding.
    derive_result = derive_choose(abs(v) > 0.001, expm1(2.0 .* v) - 2.0 .* v, v .* v .* (2.0 + v .* (4.0 ./ 3.0 + v .* (2.0 ./ 3.0 + v .* 4.0 ./ 15.0))));
end

function derive_result = derive_mills_ratio(x)
    % Phi(-x)/phi(x) for x >= 0.
    near = min(x, 1e+25);
    derive_result = (1.2533141373155003 + near .* (2.1502773574503604 + near .* (1.822590422289469 + near .* (0.9890594658088057 + near .* (0.3774749114713918 + near .* (0.10547598167475553 + near .* (0.021840219347882064 + near .* (0.003315969832980611 + near .* (0.00035505151182536383 + near .* (2.4423954505149073e-05 + near .* 8.327507788963207e-07)))))))))) ./ (1.0 + near .* (2.513557665756494 + near .* (2.9597456128066675 + near .* (2.159873293237556 + near .* (1.0881477695729944 + near .* (0.3986133545601968 + near .* (0.10874310361637818 + near .* (0.022193605357870586 + near .* (0.0033403937874884313 + near .* (0.0003558842626042469 + near .* (2.44239545051491e-05 + near .* 8.327507788963207e-07)))))))))));
end

function derive_result = derive_normal_tail(t, density)
    % Phi(-|t|), given phi(t).
    derive_result = density .* derive_mills_ratio(abs(t));
end

function derive_result = derive_normal_density(t)
    % phi(t).
    derive_result = 0.3989422804014327 .* exp((-0.5) .* t .* t);
end

function derive_result = derive_tail_given_s(s, t)
    derive_result = derive_normal_tail(t, derive_normal_density(t));
end

function derive_result = derive_s_term_of_tail_given_s(k, centre, width, x, df, nc)
    t = 0.2 .* k - 8.1;
    foot = exp(-t - 2.5) ./ min(df, 1.0);
    v = centre + width .* (t - foot);
    s = exp(v);
    bend = s .* s - 1.0 - 2.0 .* v;
    bend = derive_patched(bend, df > 500.0, @derive_slight_bend, v);
    derive_result = derive_tail_given_s(s, nc - x .* s) .* exp((-0.5) .* df .* bend) .* (1.0 + foot);
end

function derive_result = derive_over_s_of_tail_given_s(x, df, nc, order)
    % E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order;
    curve = df + x .* x;
    root = sqrt(derive_at_least(x .* x .* nc .* nc + 4.0 .* power .* curve, 0));
    peak = derive_choose(x .* nc > 0.0, (x .* nc + root) ./ (2.0 .* curve), 2.0 .* power ./ (root - x .* nc));
    width = min(1.0 ./ sqrt(derive_at_least(power + curve .* peak .* peak, 0)), 0.7);
    centre = log(derive_at_least(peak, 0));
    total = derive_summed(84.0, @derive_s_term_of_tail_given_s, centre, width, x, df, nc);
    derive_result = 0.2 .* width .* total .* sqrt(derive_at_least(df ./ 3.141592653589793, 0)) .* exp(-derive_stirling_error(0.5 .* df));
end

function derive_result = derive_normal_cdf(t)
    % Phi(t).
    tail = derive_normal_tail(t, derive_normal_density(t));
    derive_result = derive_choose(t > 0.0, 1.0 - tail, tail);
end

function derive_result = derive_last_index(peak)
    % Terms fall as fast as Poisson weights of mean `peak`, so later ones are under 1e-17 of the sum.
    derive_result = floor(peak + 8.7 .* sqrt(derive_at_least(peak, 0)) + 13.0);
end

function derive_result = derive_balance(a, b, odds, mean)
    % The j at which weight times density is largest. A tail's terms peak here or at the mean.
    pull = mean ./ (1.0 + 1.0 ./ odds);
    half = 0.5 .* (pull - a);
    derive_result = half + sqrt(derive_at_least(half .* half + pull .* (a + b), 0));
end

function derive_result = derive_deviance(count, mean, gap)
    % count log(count/mean) - gap, where gap is count - mean.
    v = gap ./ (count + mean);
    square = v .* v;
    series = v .* (gap + 2.0 .* count .* square .* (0.3333333333333333 + square .* (0.2 + square .* (0.14285714285714285 + square .* (0.1111111111111111 + square .* (0.09090909090909091 + square .* (0.07692307692307693 + square .* (0.06666666666666667 + square .* (0.058823529411764705 + square .* (0.05263157894736842 + square .* (0.047619047619047616 + square .* (0.043478260869565216 + square .* (0.04 + square .* (0.037037037037037035 + square .* (0.034482758620689655 + square .* 0.03225806451612903)))))))))))))));
    derive_result = derive_choose(abs(v) < 0.3, series, count .* log(derive_at_least(count ./ mean, 0)) - gap);
end

function derive_result = derive_log_beta_density(a, b, odds)
    % log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
    y = 1.0 ./ (1.0 + 1.0 ./ odds);
    rest = 1.0 ./ (1.0 + odds);
    both = a + b;
    gap = a .* rest - b .* y;
    errors = derive_stirling_error(both) - derive_stirling_error(a) - derive_stirling_error(b);
    deviances = derive_deviance(a, both .* y, gap) + derive_deviance(b, both .* rest, -gap);
    derive_result = 0.5 .* log(derive_at_least(a .* (b ./ both) ./ (2.0 .* 3.141592653589793), 0)) + errors - deviances;
end

function derive_result = derive_beta_fraction(a, b, odds)
    % The density term over the lower tail, by Lentz's method. It is quick below the mean.
    y = 1.0 ./ (1.0 + 1.0 ./ odds);
    gap = a ./ (1.0 + odds) - b .* y + 1.0;
    value = a .* gap ./ (a + 1.0);
    forward = value;
    backward = 0.0;
    change = 0.0;
    m = 1.0;
    while all(any(abs(change - 1.0) > 1e-15) & (m < 100000.0))
        shape = a + (2.0 .* m - 1.0);
        share = m .* (b - m) .* y ./ shape;
        top = (a + (m - 1.0)) ./ shape .* (a + b + (m - 1.0)) .* y .* share;
        bottom = m + share + (a + m) ./ (shape + 2.0) .* (gap + m .* (2.0 - y));
        backward = 1.0 ./ (bottom + top .* backward);
        forward = bottom + top ./ forward;
        change = derive_choose(abs(change - 1.0) <= 1e-15, 1.0, forward .* backward);
        value = value .* change;
        m = m + 1.0;
    end
    derive_result = derive_choose(abs(change - 1.0) <= 1e-15, value, NaN);
end

function derive_result = derive_beta_tail(a, b, odds, upper)
    % P(G <= b odds), or the upper tail.
    above = odds .* (b + 0.9) > a + 0.9;
    fraction = derive_beta_fraction(derive_choose(above, b, a), derive_choose(above, a, b), derive_choose(above, 1.0 ./ odds, odds));
    tail = exp(derive_log_beta_density(a, b, odds)) ./ fraction;
    derive_result = derive_choose(above == upper, tail, 1.0 - tail);
end

function derive_result = derive_later_weight(j, mean)
    derive_result = exp(-derive_stirling_error(j) - derive_deviance(j, mean, j - mean)) ./ sqrt(derive_at_least(2.0 .* 3.141592653589793 .* j, 0));
end

function derive_result = derive_poisson_weight(j, mean)
    % exp(-mean) mean^j/j!, for any real j >= 0.
    weight = derive_choose(j == 0.0, exp(-mean), 0.0);
    weight = derive_patched(weight, (j > 0.0) & (mean > 0.0), @derive_later_weight, j, mean);
    derive_result = weight;
end

function derive_result = derive_recurred_below(a, b, odds, mean, start)
    % Horner's rule in mean/unit.
    unit = max(max(mean), 1.0);
    j = derive_last_index(min(unit, max(derive_balance(a, b, odds, unit)))) + start;
    y = 1.0 ./ (1.0 + 1.0 ./ odds);
    drop = exp(derive_log_beta_density(a + j, b, odds)) ./ (a + j);
    usable = drop > 1e-280;
    tail = derive_beta_tail(a + j, b, odds, false);
    weight = exp(j .* log(derive_at_least(unit, 0)) - gammaln(derive_at_least(j + 1.0, 0)));
    ratio = mean ./ unit;
    total = weight .* tail + 0.0 .* ratio;
    while all(j > start)
        drop = drop .* (a + j) ./ (y .* (a + b + (j - 1.0)));
        tail = tail + drop;
        weight = weight .* j ./ unit;
        j = j - 1.0;
        total = total .* ratio;
        total = total + weight .* tail;
    end
    derive_result = derive_choose(usable, total ./ weight .* derive_poisson_weight(start, mean), NaN);
end

function derive_result = derive_below_term(k, first, stride, a, b, odds, mean, r)
    j = first + k .* stride;
    derive_result = derive_poisson_weight(j, mean) .* derive_beta_tail(a + j, b, odds, false);
end

function derive_result = derive_strided_of_below_term(peak, a, b, odds, mean, start, r)
    % The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    stride = derive_choose(peak > 45.0, derive_power(2.0, floor(log(derive_at_least(0.5 .* sqrt(derive_at_least(peak, 0)), 0)) ./ log(derive_at_least(2.0, 0)))), 1.0);
    first = stride .* floor(max(peak - 9.0 .* sqrt(derive_at_least(peak, 0)), 0.0) ./ stride);
    count = max(floor((derive_last_index(peak) - first) ./ stride) + 2.0);
    total = derive_summed(count, @derive_below_term, first + start, stride, a, b, odds, mean, r);
    derive_result = stride .* total;
end

function derive_result = derive_sampled_of_below_term(peak, a, b, odds, mean, start, r)
    % A sum whose largest term underflows is 0.
    total = derive_below_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    total = derive_patched(total, total > 0.0, @derive_strided_of_below_term, peak, a, b, odds, mean, start, r);
    derive_result = total;
end

function derive_result = derive_mixed_below(a, b, odds, mean, start)
    % The mixture of P(G <= b odds).
    total = NaN;
    total = derive_patched(total, mean <= 650.0, @derive_recurred_below, a, b, odds, mean, start);
    total = derive_patched(total, isnan(total), @derive_sampled_of_below_term, min(mean, derive_balance(a, b, odds, mean)), a, b, odds, mean, start, 0.0);
    derive_result = total;
end

function derive_result = derive_shifted_tail(a, b, odds, r)
    % A power of G only moves the shapes.
    derive_result = derive_gamma_shift(a, -r) .* derive_gamma_shift(b, r) .* derive_power(a, -r) .* derive_beta_tail(a - r, b + r, odds, true);
end

function derive_result = derive_moment_integrand(v, from_low, to_high, a, b, r)
    derive_result = exp(derive_log_beta_density(a, b, exp(v) ./ b) - r .* v);
end

function derive_result = derive_node_of_moment_integrand(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3)
    % One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    growth = exp(first + k .* step);
    w = exp(3.141592653589793 ./ 4.0 .* (growth - 1.0 ./ growth));
    span = stop - start;
    stretched = (abs(width) .* sign(span)) .* w;
    share = 1.0 ./ (1.0 + stretched ./ span);
    gone = stretched .* share;
    left = span .* share;
    x = derive_choose(share > 0.5, start + gone, stop - left);
    from_low = derive_choose(to_high, beyond + gone, -left);
    up_to_high = derive_choose(to_high, left, beyond - gone);
    term = derive_moment_integrand(x, from_low, up_to_high, p1, p2, p3) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_moment_integrand(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1, p2, p3)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_moment_integrand, first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_moment_integrand(start, stop, beyond, width, reach, to_high, p1, p2, p3)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_moment_integrand(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1, p2, p3);
    mass = derive_rule_of_moment_integrand(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1, p2, p3);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_moment_integrand, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1, p2, p3);
        earlier = change;
        change = derive_choose(unsettled, abs(between - total), 0.0);
        total = 0.5 .* (total + between);
        mass = max(mass, abs(total));
        stalled = (step < 0.02) & (change > 0.1 .* earlier) & (change < 1e-15 + 1e-10 .* mass);
        unsettled = (change > 1e-11 .* mass + 1e-305) & (~stalled);
        step = 0.5 .* step;
    end
    derive_result = derive_choose(unsettled & (change > 1e-08 .* mass), NaN, total);
end

function derive_result = derive_integral_of_moment_integrand(low, high, centre, scale, reach, p1, p2, p3)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_moment_integrand, middle, low, high - middle, width, reach, false, p1, p2, p3);
    after = derive_patched(after, middle ~= high, @derive_outward_of_moment_integrand, middle, high, middle - low, width, reach, true, p1, p2, p3);
    derive_result = after - before;
end

function derive_result = derive_integrated_moment(a, b, odds, r)
    % For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
    derive_result = derive_integral_of_moment_integrand(log(derive_at_least(b .* odds, 0)), Inf, 0.0, 1.0, 4.0, a, b, r);
end

function derive_result = derive_beta_moment(a, b, odds, r)
    % E[G^-r 1(G > b odds)].
    moment = Inf;
    moment = derive_patched(moment, (a > r) & (b > -r), @derive_shifted_tail, a, b, odds, r);
    moment = derive_patched(moment, (a - r < 0.01) & (b > -r) & (odds > 0.0) & (odds < Inf), @derive_integrated_moment, a, b, odds, r);
    derive_result = derive_choose(odds == Inf, 0.0, moment);
end

function derive_result = derive_recurred_above(a, b, odds, mean, start, r, peak)
    last = derive_last_index(max(peak));
    y = 1.0 ./ (1.0 + 1.0 ./ odds);
    j = start;
    rise = derive_choose(odds > 0.0, exp(derive_log_beta_density(a + j, b, odds) - r .* log(derive_at_least(b .* odds, 0))) ./ (a + j), 0.0);
    usable = (rise > 1e-280) | (odds == 0.0);
    moment = derive_beta_moment(a + j, b, odds, r);
    weight = derive_poisson_weight(start, mean);
    total = weight .* moment;
    while all(j < last)
        moment = moment .* (a + j - r) ./ (a + j) + rise;
        rise = rise .* (y .* (a + b + j) ./ (a + j + 1.0));
        j = j + 1.0;
        weight = weight .* (mean ./ j);
        total = total + weight .* moment;
    end
    derive_result = derive_choose(usable, total, NaN);
end

function derive_result = derive_above_term(k, first, stride, a, b, odds, mean, r)
    j = first + k .* stride;
    derive_result = derive_poisson_weight(j, mean) .* derive_beta_moment(a + j, b, odds, r);
end

function derive_result = derive_strided_of_above_term(peak, a, b, odds, mean, start, r)
    % The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    stride = derive_choose(peak > 45.0, derive_power(2.0, floor(log(derive_at_least(0.5 .* sqrt(derive_at_least(peak, 0)), 0)) ./ log(derive_at_least(2.0, 0)))), 1.0);
    first = stride .* floor(max(peak - 9.0 .* sqrt(derive_at_least(peak, 0)), 0.0) ./ stride);
    count = max(floor((derive_last_index(peak) - first) ./ stride) + 2.0);
    total = derive_summed(count, @derive_above_term, first + start, stride, a, b, odds, mean, r);
    derive_result = stride .* total;
end

function derive_result = derive_sampled_of_above_term(peak, a, b, odds, mean, start, r)
    % A sum whose largest term underflows is 0.
    total = derive_above_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    total = derive_patched(total, total > 0.0, @derive_strided_of_above_term, peak, a, b, odds, mean, start, r);
    derive_result = total;
end

function derive_result = derive_mixed_above(a, b, odds, mean, start, r)
    % The mixture of E[G^-r 1(G > b odds)].
    peak = max(mean + max(-r, 0.0), derive_balance(a, b, odds, mean));
    total = NaN;
    total = derive_patched(total, peak <= 650.0, @derive_recurred_above, a, b, odds, mean, start, r, peak);
    total = derive_patched(total, isnan(total), @derive_sampled_of_above_term, peak, a, b, odds, mean, start, r);
    derive_result = total;
end

function derive_result = derive_same_side_above(b, odds, mean)
    derive_result = 0.5 .* (derive_mixed_above(0.5, b, odds, mean, 0.0, 0.0) + derive_mixed_above(0.5, b, odds, mean, 0.5, 0.0));
end

function derive_result = derive_same_side_tail(x, df, nc, upper)
    % For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
    odds = x .* x ./ df;
    mean = 0.5 .* min(nc .* nc, 1e+28);
    b = 0.5 .* df;
    below = derive_normal_cdf(-nc) + 0.5 .* (derive_mixed_below(0.5, b, odds, mean, 0.0) + derive_mixed_below(0.5, b, odds, mean, 0.5));
    tail = derive_choose(upper, 1.0 - below, below);
    tail = derive_patched(tail, upper & (below > 0.9), @derive_same_side_above, b, odds, mean);
    derive_result = tail;
end

function derive_result = derive_nct_tail(x, df, nc, upper)
    % P(T <= x), or P(T > x).
    df = derive_choose(df == df, min(df, 1.461501637330903e+48), NaN);
    size = derive_choose(abs(x) < 1e-100, 0.0, abs(x));
    valid = derive_is_f_law(size .* size, 1.0, df, nc .* nc) & ((size < 1e+150) | (size == Inf) | (df > 2.0));
    shift = derive_choose(x < 0.0, -nc, nc);
    outer = upper ~= (x < 0.0);
    far = 0.0;
    far = derive_patched(far, valid & (shift < 0.0) & (shift > -40.0) & (size < 1e+150), @derive_over_s_of_tail_given_s, size, df, shift, 0.0);
    tail = derive_choose(outer, far, 1.0 - far);
    tail = derive_patched(tail, valid & (shift >= 0.0) & (size .* size < Inf), @derive_same_side_tail, size, df, shift, outer);
    derive_result = derive_choose(valid, tail, NaN);
end

function derive_result = derive_recurred_density(a, b, odds, mean, start, peak)
    last = derive_last_index(max(peak));
    pull = mean ./ (1.0 + 1.0 ./ odds);
    term = exp(derive_log_beta_density(a + start, b, odds)) .* derive_poisson_weight(start, mean);
    usable = (term > 1e-280) | (mean == 0.0);
    total = term;
    j = start;
    while all(j < last)
        term = term .* (pull .* ((a + b + j) ./ ((a + j) .* (j + 1.0))));
        total = total + term;
        j = j + 1.0;
    end
    derive_result = derive_choose(usable, total, NaN);
end

function derive_result = derive_density_term(k, first, stride, a, b, odds, mean, r)
    j = first + k .* stride;
    derive_result = derive_poisson_weight(j, mean) .* exp(derive_log_beta_density(a + j, b, odds));
end

function derive_result = derive_strided_of_density_term(peak, a, b, odds, mean, start, r)
    % The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    stride = derive_choose(peak > 45.0, derive_power(2.0, floor(log(derive_at_least(0.5 .* sqrt(derive_at_least(peak, 0)), 0)) ./ log(derive_at_least(2.0, 0)))), 1.0);
    first = stride .* floor(max(peak - 9.0 .* sqrt(derive_at_least(peak, 0)), 0.0) ./ stride);
    count = max(floor((derive_last_index(peak) - first) ./ stride) + 2.0);
    total = derive_summed(count, @derive_density_term, first + start, stride, a, b, odds, mean, r);
    derive_result = stride .* total;
end

function derive_result = derive_sampled_of_density_term(peak, a, b, odds, mean, start, r)
    % A sum whose largest term underflows is 0.
    total = derive_density_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    total = derive_patched(total, total > 0.0, @derive_strided_of_density_term, peak, a, b, odds, mean, start, r);
    derive_result = total;
end

function derive_result = derive_mixed_density(a, b, odds, mean, start)
    % The mixture of the density of log G.
    peak = derive_balance(a, b, odds, mean);
    total = NaN;
    total = derive_patched(total, max(peak, mean) <= 650.0, @derive_recurred_density, a, b, odds, mean, start, peak);
    total = derive_patched(total, isnan(total), @derive_sampled_of_density_term, peak, a, b, odds, mean, start, 0.0);
    derive_result = total;
end

function derive_result = derive_same_side_density(x, df, mean)
    odds = x .* x ./ df;
    derive_result = (derive_mixed_density(0.5, 0.5 .* df, odds, mean, 0.0) + derive_mixed_density(0.5, 0.5 .* df, odds, mean, 0.5)) ./ x;
end

function derive_result = derive_density_given_s(s, t)
    derive_result = s .* derive_normal_density(t);
end

function derive_result = derive_s_term_of_density_given_s(k, centre, width, x, df, nc)
    t = 0.2 .* k - 8.1;
    foot = exp(-t - 2.5) ./ min(df, 1.0);
    v = centre + width .* (t - foot);
    s = exp(v);
    bend = s .* s - 1.0 - 2.0 .* v;
    bend = derive_patched(bend, df > 500.0, @derive_slight_bend, v);
    derive_result = derive_density_given_s(s, nc - x .* s) .* exp((-0.5) .* df .* bend) .* (1.0 + foot);
end

function derive_result = derive_over_s_of_density_given_s(x, df, nc, order)
    % E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order;
    curve = df + x .* x;
    root = sqrt(derive_at_least(x .* x .* nc .* nc + 4.0 .* power .* curve, 0));
    peak = derive_choose(x .* nc > 0.0, (x .* nc + root) ./ (2.0 .* curve), 2.0 .* power ./ (root - x .* nc));
    width = min(1.0 ./ sqrt(derive_at_least(power + curve .* peak .* peak, 0)), 0.7);
    centre = log(derive_at_least(peak, 0));
    total = derive_summed(84.0, @derive_s_term_of_density_given_s, centre, width, x, df, nc);
    derive_result = 0.2 .* width .* total .* sqrt(derive_at_least(df ./ 3.141592653589793, 0)) .* exp(-derive_stirling_error(0.5 .* df));
end

function derive_result = derive_nct_density(x, df, nc)
    % The density of T.
    density = derive_choose((df > 0.0) & (x == x) & (nc == nc), 0.0, NaN);
    finite = (df > 0.0) & (abs(x) < Inf) & (abs(nc) < 1e+100);
    mixed = (x .* nc > 0.0) & (abs(x) > 1e-100) & (abs(nc) < 30.0);
    density = derive_patched(density, finite & mixed, @derive_same_side_density, abs(x), min(df, 1.461501637330903e+48), 0.5 .* nc .* nc);
    density = derive_patched(density, finite & (~mixed), @derive_over_s_of_density_given_s, x, min(df, 1.461501637330903e+48), nc, 1.0);
    derive_result = density;
end

function derive_result = derive_case_1(given_1, given_2, given_3, given_4)
    part_1 = -given_1;
    part_2 = sqrt(derive_at_least(given_2, 0));
    part_3 = 1.0 + given_2;
    part_4 = sqrt(derive_at_least(part_3, 0));
    part_5 = given_4 .* part_4 ./ part_2;
    part_6 = part_1 - part_5 > 0.0;
    part_7 = 1.0 + given_3;
    part_8 = derive_damped(-(given_3 ./ part_7), given_1);
    part_9 = derive_gamma_ratio(0.5 .* given_2, 0.5);
    part_10 = 1.4142135623730951 .* given_4 .* part_9 ./ (part_2 .* part_7);
    part_11 = part_1 - given_4 > 0.0;
    part_12 = given_4 - given_1 > 0.0;
    part_13 = part_5 - given_1 > 0.0;
    part_14 = derive_choose(part_11, part_8, derive_choose(part_12, part_1, derive_choose(part_13, part_8, part_8 - part_10)));
    part_15 = derive_nct_tail(given_4, given_2, given_1, part_12);
    part_16 = given_1 ./ part_7;
    part_17 = derive_choose(part_6, part_8 + part_10, part_14) + derive_damped(derive_choose(part_12, -part_15, part_15), -part_16);
    part_18 = derive_nct_tail(-given_4, given_2, given_1, part_11);
    part_19 = derive_nct_tail(part_5, part_3, given_1, part_13);
    part_20 = part_17 + derive_damped(derive_choose(part_11, -part_18, part_18), part_16) + derive_damped(derive_choose(part_13, -part_19, part_19), part_10);
    part_21 = derive_nct_tail(-part_5, part_3, given_1, part_6);
    part_22 = -(given_1 .* given_4 ./ (given_2 .* part_7));
    part_23 = part_20 + derive_damped(derive_choose(part_6, -part_21, part_21), part_10) + derive_damped(derive_nct_density(given_4, given_2, given_1), part_22);
    part_24 = given_2 + given_4 .* given_4;
    part_25 = given_2 .* given_2 .* part_7;
    part_26 = derive_damped(derive_nct_density(part_5, part_3, given_1), 1.4142135623730951 .* part_4 .* part_24 .* part_9 ./ part_25);
    part_27 = part_23 + derive_damped(derive_nct_density(given_4, given_2, part_1), part_22) + part_26;
    part_28 = derive_damped(derive_nct_density(part_5, part_3, part_1), (-1.4142135623730951) .* part_4 .* part_24 .* part_9 ./ part_25);
    derive_result = part_27 + part_28;
end

function derive_result = derive_elastic_net_s_bias_value(Delta, nu, k, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), @derive_case_1, Delta, nu, k, lam);
    derive_result = part_1;
end

function derive_result = derive_case_2(given_1, given_2, given_3, given_4)
    part_1 = given_4 - given_1 > 0.0;
    part_2 = derive_nct_tail(given_4, given_2, given_1, part_1);
    part_3 = derive_choose(part_1, -part_2, part_2);
    part_4 = 1.0 + given_3;
    part_5 = part_4 .* part_4;
    part_6 = given_1 .* given_1;
    part_7 = 2.0 .* given_3;
    part_8 = (1.0 + part_6 .* (-1.0 - part_7)) ./ part_5;
    part_9 = derive_damped(part_3, -part_8);
    part_10 = -given_1;
    part_11 = part_10 - given_4 > 0.0;
    part_12 = derive_nct_tail(-given_4, given_2, given_1, part_11);
    part_13 = derive_choose(part_11, -part_12, part_12);
    part_14 = derive_damped(part_13, part_8);
    part_15 = sqrt(derive_at_least(given_2, 0));
    part_16 = 1.0 + given_2;
    part_17 = sqrt(derive_at_least(part_16, 0));
    part_18 = given_4 .* part_17 ./ part_15;
    part_19 = part_18 - given_1 > 0.0;
    part_20 = derive_nct_tail(part_18, part_16, given_1, part_19);
    part_21 = derive_choose(part_19, -part_20, part_20);
    part_22 = derive_gamma_ratio(0.5 .* given_2, 0.5);
    part_23 = (-2.8284271247461903) .* given_1 .* given_3 .* given_4 .* part_22 ./ (part_15 .* part_5);
    part_24 = derive_damped(part_21, part_23);
    part_25 = 2.0 + given_2;
    part_26 = given_4 .* sqrt(derive_at_least(part_25, 0)) ./ part_15;
    part_27 = part_26 - given_1 > 0.0;
    part_28 = derive_nct_tail(part_26, part_25, given_1, part_27);
    part_29 = given_4 .* given_4;
    part_30 = part_29 ./ part_5;
    part_31 = derive_damped(derive_choose(part_27, -part_28, part_28), -part_30);
    part_32 = part_10 - part_18 > 0.0;
    part_33 = derive_nct_tail(-part_18, part_16, given_1, part_32);
    part_34 = derive_choose(part_32, -part_33, part_33);
    part_35 = derive_damped(part_34, part_23);
    part_36 = abs(part_9) + abs(part_14) + abs(part_24) + abs(part_31) + abs(part_35);
    part_37 = part_10 - part_26 > 0.0;
    part_38 = derive_nct_tail(-part_26, part_25, given_1, part_37);
    part_39 = derive_damped(derive_choose(part_37, -part_38, part_38), part_30);
    part_40 = 2.0 .* part_29 .* (part_22 .* part_22);
    part_41 = given_2 .* part_5;
    part_42 = (given_2 + given_2 .* part_29 - part_40) ./ part_41;
    part_43 = -((part_40 - given_2) ./ part_41);
    part_44 = 1.0 ./ part_5;
    part_45 = derive_choose(part_1, 0.0, derive_choose(part_19, part_44, derive_choose(part_27, part_43, part_42)));
    part_46 = derive_choose(part_37, part_42, derive_choose(part_32, part_43, derive_choose(part_11, part_44, part_45)));
    part_47 = part_46 + part_9 + part_14 + part_24 + part_31 + part_35 + part_39;
    part_48 = derive_nct_density(given_4, given_2, given_1);
    part_49 = given_4 .* (part_6 + part_7 .* part_6 - given_2) ./ part_41;
    part_50 = derive_nct_density(given_4, given_2, part_10);
    part_51 = derive_nct_density(part_18, part_16, given_1);
    part_52 = given_2 .* given_2;
    part_53 = 1.0 + part_7;
    part_54 = given_2 + part_29;
    part_55 = (-1.4142135623730951) .* given_1 .* part_17 .* part_53 .* part_54 .* part_22;
    part_56 = part_52 .* part_5;
    part_57 = part_47 + derive_damped(part_48, part_49) + derive_damped(part_50, part_49) + derive_damped(part_51, part_55 ./ part_56);
    part_58 = derive_nct_density(part_18, part_16, part_10);
    part_59 = 1.4142135623730951 .* given_1 .* part_17 .* part_53 .* part_54 .* part_22;
    part_60 = given_1 ./ part_4;
    part_61 = derive_damped(part_3, -part_60);
    part_62 = derive_damped(part_13, part_60);
    part_63 = 1.4142135623730951 .* given_4 .* part_22 ./ (part_15 .* part_4);
    part_64 = derive_damped(part_21, part_63);
    part_65 = derive_damped(part_34, part_63);
    part_66 = -(given_1 .* given_4 ./ (given_2 .* part_4));
    part_67 = derive_damped(part_48, part_66);
    part_68 = derive_damped(part_50, part_66);
    part_69 = part_52 .* part_4;
    part_70 = derive_damped(part_51, 1.4142135623730951 .* part_17 .* part_54 .* part_22 ./ part_69);
    part_71 = part_61 + part_62 + part_64 + part_65 + part_67 + part_68 + part_70;
    part_72 = derive_damped(part_58, (-1.4142135623730951) .* part_17 .* part_54 .* part_22 ./ part_69);
    part_73 = part_71 + part_72;
    part_74 = derive_damped(-(given_3 ./ part_4), given_1);
    part_75 = part_74 + part_63;
    part_76 = derive_choose(part_11, part_74, derive_choose(part_1, part_10, derive_choose(part_19, part_74, part_74 - part_63)));
    part_77 = derive_choose(part_37, part_75, derive_choose(part_32, part_75, part_76));
    part_78 = part_77 + part_61 + part_62 + part_64 + part_65 + part_67 + part_68;
    part_79 = part_57 + derive_damped(part_58, part_59 ./ part_56) - derive_damped(part_73, part_78 + part_70 + part_72);
    part_80 = part_79 - derive_damped(part_73, part_77);
    part_81 = part_36 + abs(part_39) > 1000000000.0 .* max(abs(part_80), 1.0);
    derive_result = derive_choose(part_81, NaN, part_80);
end

function derive_result = derive_elastic_net_s_variance_value(Delta, nu, k, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), @derive_case_2, Delta, nu, k, lam);
    derive_result = part_1;
end

function derive_result = derive_case_3(given_1, given_2, given_3, given_4)
    part_1 = given_4 - given_1 > 0.0;
    part_2 = derive_nct_tail(given_4, given_2, given_1, part_1);
    part_3 = 1.0 + given_3;
    part_4 = part_3 .* part_3;
    part_5 = given_1 .* given_1;
    part_6 = 2.0 .* given_3;
    part_7 = (1.0 + part_5 .* (-1.0 - part_6)) ./ part_4;
    part_8 = derive_damped(derive_choose(part_1, -part_2, part_2), -part_7);
    part_9 = -given_1;
    part_10 = part_9 - given_4 > 0.0;
    part_11 = derive_nct_tail(-given_4, given_2, given_1, part_10);
    part_12 = derive_damped(derive_choose(part_10, -part_11, part_11), part_7);
    part_13 = sqrt(derive_at_least(given_2, 0));
    part_14 = 1.0 + given_2;
    part_15 = sqrt(derive_at_least(part_14, 0));
    part_16 = given_4 .* part_15 ./ part_13;
    part_17 = part_16 - given_1 > 0.0;
    part_18 = derive_nct_tail(part_16, part_14, given_1, part_17);
    part_19 = derive_gamma_ratio(0.5 .* given_2, 0.5);
    part_20 = (-2.8284271247461903) .* given_1 .* given_3 .* given_4 .* part_19 ./ (part_13 .* part_4);
    part_21 = derive_damped(derive_choose(part_17, -part_18, part_18), part_20);
    part_22 = 2.0 + given_2;
    part_23 = given_4 .* sqrt(derive_at_least(part_22, 0)) ./ part_13;
    part_24 = part_23 - given_1 > 0.0;
    part_25 = derive_nct_tail(part_23, part_22, given_1, part_24);
    part_26 = given_4 .* given_4;
    part_27 = part_26 ./ part_4;
    part_28 = derive_damped(derive_choose(part_24, -part_25, part_25), -part_27);
    part_29 = part_9 - part_16 > 0.0;
    part_30 = derive_nct_tail(-part_16, part_14, given_1, part_29);
    part_31 = derive_damped(derive_choose(part_29, -part_30, part_30), part_20);
    part_32 = abs(part_8) + abs(part_12) + abs(part_21) + abs(part_28) + abs(part_31);
    part_33 = part_9 - part_23 > 0.0;
    part_34 = derive_nct_tail(-part_23, part_22, given_1, part_33);
    part_35 = derive_damped(derive_choose(part_33, -part_34, part_34), part_27);
    part_36 = 2.0 .* part_26 .* (part_19 .* part_19);
    part_37 = given_2 .* part_4;
    part_38 = (given_2 + given_2 .* part_26 - part_36) ./ part_37;
    part_39 = abs(given_1) > 1e+30;
    part_40 = 2.8284271247461903 .* given_3 .* given_4 .* part_13 .* part_19;
    part_41 = part_36 ./ given_1;
    part_42 = given_3 .* given_3;
    part_43 = given_2 .* part_42;
    part_44 = derive_damped(part_40, given_1);
    part_45 = derive_choose(part_39, derive_damped((part_40 - part_41) ./ given_1 - part_43, part_5), derive_damped(-part_43, part_5) + part_44 - part_36);
    part_46 = part_45 ./ part_37;
    part_47 = (part_36 - given_2) ./ part_37;
    part_48 = 1.0 ./ part_4 + derive_damped(part_42 ./ part_4, part_5);
    part_49 = derive_choose(part_39, derive_damped(part_43 + (part_41 + part_40) ./ given_1, part_5), part_36 + derive_damped(part_43, part_5) + part_44);
    part_50 = part_49 ./ part_37;
    part_51 = derive_choose(part_17, part_48, derive_choose(part_24, part_50 - part_47, part_38 + part_50));
    part_52 = derive_choose(part_29, -part_47 - part_46, derive_choose(part_10, part_48, derive_choose(part_1, part_5, part_51)));
    part_53 = derive_choose(part_33, part_38 - part_46, part_52) + part_8 + part_12 + part_21;
    part_54 = given_4 .* (part_5 + part_6 .* part_5 - given_2) ./ part_37;
    part_55 = part_53 + part_28 + part_31 + part_35 + derive_damped(derive_nct_density(given_4, given_2, given_1), part_54);
    part_56 = 1.0 + part_6;
    part_57 = given_2 + part_26;
    part_58 = (-1.4142135623730951) .* given_1 .* part_15 .* part_56 .* part_57 .* part_19;
    part_59 = given_2 .* given_2 .* part_4;
    part_60 = part_55 + derive_damped(derive_nct_density(given_4, given_2, part_9), part_54) + derive_damped(derive_nct_density(part_16, part_14, given_1), part_58 ./ part_59);
    part_61 = 1.4142135623730951 .* given_1 .* part_15 .* part_56 .* part_57 .* part_19;
    part_62 = part_60 + derive_damped(derive_nct_density(part_16, part_14, part_9), part_61 ./ part_59);
    part_63 = part_32 + abs(part_35) > 1000000000.0 .* max(abs(part_62), 1.0);
    derive_result = derive_choose(part_63, NaN, part_62);
end

function derive_result = derive_elastic_net_s_mse_value(Delta, nu, k, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), @derive_case_3, Delta, nu, k, lam);
    derive_result = part_1;
end

function derive_result = derive_case_4(given_1, given_2, given_3, given_4)
    part_1 = given_4 - given_1 > 0.0;
    part_2 = derive_nct_tail(given_4, given_2, given_1, part_1);
    part_3 = 1.0 + given_3;
    part_4 = part_3 .* part_3;
    part_5 = given_1 .* given_1;
    part_6 = 2.0 .* given_3;
    part_7 = (1.0 + part_5 .* (-1.0 - part_6)) ./ part_4;
    part_8 = derive_damped(derive_choose(part_1, -part_2, part_2), -part_7);
    part_9 = -given_1;
    part_10 = part_9 - given_4 > 0.0;
    part_11 = derive_nct_tail(-given_4, given_2, given_1, part_10);
    part_12 = derive_damped(derive_choose(part_10, -part_11, part_11), part_7);
    part_13 = sqrt(derive_at_least(given_2, 0));
    part_14 = 1.0 + given_2;
    part_15 = sqrt(derive_at_least(part_14, 0));
    part_16 = given_4 .* part_15 ./ part_13;
    part_17 = part_16 - given_1 > 0.0;
    part_18 = derive_nct_tail(part_16, part_14, given_1, part_17);
    part_19 = derive_gamma_ratio(0.5 .* given_2, 0.5);
    part_20 = (-2.8284271247461903) .* given_1 .* given_3 .* given_4 .* part_19 ./ (part_13 .* part_4);
    part_21 = derive_damped(derive_choose(part_17, -part_18, part_18), part_20);
    part_22 = 2.0 + given_2;
    part_23 = given_4 .* sqrt(derive_at_least(part_22, 0)) ./ part_13;
    part_24 = part_23 - given_1 > 0.0;
    part_25 = derive_nct_tail(part_23, part_22, given_1, part_24);
    part_26 = given_4 .* given_4;
    part_27 = part_26 ./ part_4;
    part_28 = derive_damped(derive_choose(part_24, -part_25, part_25), -part_27);
    part_29 = part_9 - part_16 > 0.0;
    part_30 = derive_nct_tail(-part_16, part_14, given_1, part_29);
    part_31 = derive_damped(derive_choose(part_29, -part_30, part_30), part_20);
    part_32 = abs(part_8) + abs(part_12) + abs(part_21) + abs(part_28) + abs(part_31);
    part_33 = part_9 - part_23 > 0.0;
    part_34 = derive_nct_tail(-part_23, part_22, given_1, part_33);
    part_35 = derive_damped(derive_choose(part_33, -part_34, part_34), part_27);
    part_36 = 2.0 .* part_26 .* (part_19 .* part_19);
    part_37 = given_2 .* part_4;
    part_38 = (given_2 + given_2 .* part_26 - part_36) ./ part_37;
    part_39 = abs(given_1) > 1e+30;
    part_40 = 2.8284271247461903 .* given_3 .* given_4 .* part_13 .* part_19;
    part_41 = part_36 ./ given_1;
    part_42 = given_3 .* given_3;
    part_43 = given_2 .* part_42;
    part_44 = derive_damped(part_40, given_1);
    part_45 = derive_choose(part_39, derive_damped((part_40 - part_41) ./ given_1 - part_43, part_5), derive_damped(-part_43, part_5) + part_44 - part_36);
    part_46 = part_45 ./ part_37;
    part_47 = (part_36 - given_2) ./ part_37;
    part_48 = 1.0 ./ part_4 + derive_damped(part_42 ./ part_4, part_5);
    part_49 = derive_choose(part_39, derive_damped(part_43 + (part_41 + part_40) ./ given_1, part_5), part_36 + derive_damped(part_43, part_5) + part_44);
    part_50 = part_49 ./ part_37;
    part_51 = derive_choose(part_17, part_48, derive_choose(part_24, part_50 - part_47, part_38 + part_50));
    part_52 = derive_choose(part_29, -part_47 - part_46, derive_choose(part_10, part_48, derive_choose(part_1, part_5, part_51)));
    part_53 = derive_choose(part_33, part_38 - part_46, part_52) + part_8 + part_12 + part_21;
    part_54 = given_4 .* (part_5 + part_6 .* part_5 - given_2) ./ part_37;
    part_55 = part_53 + part_28 + part_31 + part_35 + derive_damped(derive_nct_density(given_4, given_2, given_1), part_54);
    part_56 = 1.0 + part_6;
    part_57 = given_2 + part_26;
    part_58 = (-1.4142135623730951) .* given_1 .* part_15 .* part_56 .* part_57 .* part_19;
    part_59 = given_2 .* given_2 .* part_4;
    part_60 = part_55 + derive_damped(derive_nct_density(given_4, given_2, part_9), part_54) + derive_damped(derive_nct_density(part_16, part_14, given_1), part_58 ./ part_59);
    part_61 = 1.4142135623730951 .* given_1 .* part_15 .* part_56 .* part_57 .* part_19;
    part_62 = part_60 + derive_damped(derive_nct_density(part_16, part_14, part_9), part_61 ./ part_59);
    part_63 = part_32 + abs(part_35) > 1000000000.0 .* max(abs(part_62), 1.0);
    derive_result = 1.0 ./ derive_choose(part_63, NaN, part_62);
end

function derive_result = derive_elastic_net_s_efficiency_value(Delta, nu, k, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), @derive_case_4, Delta, nu, k, lam);
    derive_result = part_1;
end

function derive_result = derive_elastic_net_s_estimator_value(Z, s, k, lam)
    part_1 = ((((Z == Z) & (s == s)) & (lam == lam)) & (lam > 0.0)) & (k > 0.0);
    derive_result = derive_choose(part_1, max(0.0, abs(Z) - lam .* s) .* sign(Z) ./ (1.0 + k), NaN);
end
