function varargout = positive_part_s_risk(Delta, nu, p, c)
    % [bias, variance, mse, efficiency] = positive_part_s_risk(Delta, nu, p, c)
    % f = positive_part_s_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Max(0, -c*nu*s^2/norm(Z)^2 + 1)*Z of theta, in the means model. The bias is given as a
    % multiple of theta, and the estimator as a multiple of Z.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
    %     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
    % NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    %
    % positive_part_s_variance(Delta, nu, p, c) = -Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2),
    %     1, p + 2, nu, Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 +
    %     Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
    %     2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) +
    %     c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p +
    %     2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2), p + 2, nu,
    %     Delta^2) + p
    % NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    %
    % positive_part_s_mse(Delta, nu, p, c) = Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p +
    %     2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p
    %     + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2,
    %     Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2),
    %     p + 2, nu, Delta^2) + p
    % NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    %
    % positive_part_s_efficiency(Delta, nu, p, c) = p/(Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
    %     2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
    %     ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
    %     2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu -
    %     p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + p)
    % NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    %
    % positive_part_s_estimator(s, norm_Z, nu, c) = Max(0, -c*nu*s^2/norm_Z^2 + 1)
    % NaN unless c > 0 and nu > 0.
    % Also assumed: p >= 1, Delta >= 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, nu, p, c) derive_expanded(@derive_positive_part_s_bias_value, Delta, nu, p, c);
        varargout{1}.variance = @(Delta, nu, p, c) derive_expanded(@derive_positive_part_s_variance_value, Delta, nu, p, c);
        varargout{1}.mse = @(Delta, nu, p, c) derive_expanded(@derive_positive_part_s_mse_value, Delta, nu, p, c);
        varargout{1}.efficiency = @(Delta, nu, p, c) derive_expanded(@derive_positive_part_s_efficiency_value, Delta, nu, p, c);
        varargout{1}.estimator = @(s, norm_Z, nu, c) derive_expanded(@derive_positive_part_s_estimator_value, s, norm_Z, nu, c);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_positive_part_s_bias_value, Delta, nu, p, c);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_positive_part_s_variance_value, Delta, nu, p, c);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_positive_part_s_mse_value, Delta, nu, p, c);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_positive_part_s_efficiency_value, Delta, nu, p, c);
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

function derive_result = derive_is_f_law(x, df1, df2, nc)
    % Whether the arguments are valid, and within what floats can tell apart.
    odds = x .* df1 ./ df2;
    resolved = (x <= 0.0) | (x == Inf) | ((odds > 1e-305) & ((x .* df1 < 1e+20) | (nc < 1e+20)));
    derive_result = (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved;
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

function derive_result = derive_gamma_shift(a, d)
    % Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    derive_result = exp((a + d - 0.5) .* log1p(derive_at_least(d ./ a, -1)) - d + derive_stirling_error(a + d) - derive_stirling_error(a));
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

function derive_result = derive_ncf_tail(x, df1, df2, nc, upper)
    % P(F <= x), or P(F > x).
    df2 = derive_choose(df2 == df2, min(df2, 1.461501637330903e+48), NaN);
    valid = derive_is_f_law(x, df1, df2, nc);
    odds = x .* df1 ./ df2;
    mean = 0.5 .* min(nc, 1e+28);
    below = derive_choose(x > 0.0, 1.0, 0.0);
    below = derive_patched(below, valid & (x > 0.0) & (x < Inf), @derive_mixed_below, 0.5 .* df1, 0.5 .* df2, odds, mean, 0.0);
    tail = derive_choose(upper, 1.0 - below, below);
    tail = derive_patched(tail, valid & upper & (below > 0.9) & (x < Inf), @derive_mixed_above, 0.5 .* df1, 0.5 .* df2, odds, mean, 0.0, 0.0);
    derive_result = derive_choose(valid & (tail == tail), min(tail, 1.0), NaN);
end

function derive_result = derive_ncf_scaled_moment(x, r, df1, df2, nc)
    % (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
    df2 = derive_choose(df2 == df2, min(df2, 1.461501637330903e+48), NaN);
    valid = derive_is_f_law(x, df1, df2, nc) & (abs(r) < Inf) & ((df1 > 2.0 .* r) | (x > 0.0)) & (df2 > (-2.0) .* r);
    mean = 0.5 .* min(nc, 1e+28);
    mixed = 0.0;
    mixed = derive_patched(mixed, valid & (x < Inf), @derive_mixed_above, 0.5 .* df1, 0.5 .* df2, max(x, 0.0) .* df1 ./ df2, mean, 0.0, r);
    derive_result = derive_choose(valid, mixed .* derive_power(0.5 .* df1 + mean, r), NaN);
end

function derive_result = derive_case_1(given_1, given_2, given_3, given_4)
    part_1 = 2.0 + given_3;
    part_2 = given_4 .* given_2;
    part_3 = part_2 ./ part_1;
    part_4 = given_1 .* given_1;
    part_5 = part_3 - 2.0 - given_3 - part_4 - part_2 .* (-1.0 - given_3) ./ part_1;
    part_6 = part_5 > 0.0;
    part_7 = derive_ncf_tail(part_3, part_1, given_2, part_4, part_6);
    part_8 = part_2 .* derive_ncf_scaled_moment(part_3, 1.0, part_1, given_2, part_4) ./ ((1.0 + part_4 ./ part_1) .* part_1);
    derive_result = derive_choose(part_6, -1.0, 0.0) - derive_choose(part_6, -part_7, part_7) - part_8;
end

function derive_result = derive_positive_part_s_bias_value(Delta, nu, p, c)
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    part_2 = NaN;
    part_2 = derive_patched(part_2, part_1, @derive_case_1, Delta, nu, p, c);
    derive_result = part_2;
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_case_2(given_1, given_2, given_3, given_4)
    part_1 = 2.0 + given_3;
    part_2 = given_4 .* given_2;
    part_3 = part_2 ./ part_1;
    part_4 = given_1 .* given_1;
    part_5 = part_3 - 2.0 - given_3 - part_4 - part_2 .* (-1.0 - given_3) ./ part_1;
    part_6 = part_5 > 0.0;
    part_7 = derive_ncf_tail(part_3, part_1, given_2, part_4, part_6);
    part_8 = derive_choose(part_6, -part_7, part_7);
    part_9 = derive_ncf_scaled_moment(part_3, 1.0, part_1, given_2, part_4);
    part_10 = 4.0 + given_3;
    part_11 = part_2 ./ part_10;
    part_12 = part_11 - 4.0 - given_3 - part_4 - part_2 .* (-3.0 - given_3) ./ part_10;
    part_13 = part_12 > 0.0;
    part_14 = derive_choose(part_13, 1.0, derive_choose(part_6, 1.0, 0.0));
    part_15 = abs(given_1) > 1e+30;
    part_16 = 1.0 + part_1 ./ part_4;
    part_17 = 1.0 + part_4 ./ part_1;
    part_18 = part_17 .* part_1;
    part_19 = derive_choose(part_15, -(part_2 ./ part_16), -(part_2 .* part_4 ./ part_18));
    part_20 = part_14 + part_8;
    part_21 = (derive_damped(part_8, part_9) + derive_damped(part_9, part_14)) .* part_19 + part_19 .* derive_damped(part_9, part_20);
    part_22 = 2.0 .* given_4 .* given_2;
    part_23 = derive_choose(part_15, part_22 ./ part_16, part_22 .* part_4 ./ part_18) .* part_9;
    part_24 = given_4 .* given_4;
    part_25 = given_2 .* given_2;
    part_26 = part_1 .* part_1;
    part_27 = part_24 .* part_25 ./ (1.0 + (2.0 .* part_1 + part_26 ./ part_4) ./ part_4);
    part_28 = derive_choose(part_15, derive_damped(-part_27, 1.0 ./ part_4), -(part_4 .* part_24 .* part_25 ./ (part_17 .* part_17 .* part_26)));
    part_29 = 2.0 + given_2;
    part_30 = given_4 .* part_29 ./ given_3;
    part_31 = given_2 .* part_24 .* part_29 .* derive_ncf_scaled_moment(part_30, 1.0, given_3, part_29, part_4);
    part_32 = part_21 + part_23 + part_28 .* derive_damped(part_9, part_9) + part_31 ./ (given_3 .* (1.0 + part_4 ./ given_3));
    part_33 = part_30 - given_3 - part_4 - given_4 .* (1.0 - given_3) .* part_29 ./ given_3;
    part_34 = part_33 > 0.0;
    part_35 = derive_choose(part_6, part_4, derive_choose(part_34, given_3, -(part_22 - given_3)));
    part_36 = -part_4;
    part_37 = part_32 + derive_choose(part_13, 0.0, part_35) + derive_damped(derive_damped(part_8, part_20) + derive_damped(part_8, part_14), part_36);
    part_38 = derive_ncf_tail(part_30, given_3, part_29, part_4, part_34);
    part_39 = derive_ncf_tail(part_11, part_10, given_2, part_4, part_13);
    part_40 = part_37 + derive_damped(derive_choose(part_34, -part_38, part_38), part_22) + derive_damped(derive_choose(part_13, -part_39, part_39), part_36);
    derive_result = part_40 + derive_damped(part_8, 2.0 .* part_4 - given_3);
end

function derive_result = derive_positive_part_s_variance_value(Delta, nu, p, c)
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    part_2 = NaN;
    part_2 = derive_patched(part_2, part_1, @derive_case_2, Delta, nu, p, c);
    derive_result = part_2;
end

function derive_result = derive_case_3(given_1, given_2, given_3, given_4)
    part_1 = given_1 .* given_1;
    part_2 = 2.0 + given_3;
    part_3 = 2.0 .* given_4 .* given_2;
    part_4 = derive_choose(abs(given_1) > 1e+30, part_3 ./ (1.0 + part_2 ./ part_1), part_3 .* part_1 ./ ((1.0 + part_1 ./ part_2) .* part_2));
    part_5 = given_4 .* given_2;
    part_6 = part_5 ./ part_2;
    part_7 = 2.0 + given_2;
    part_8 = given_4 .* part_7 ./ given_3;
    part_9 = given_2 .* (given_4 .* given_4) .* part_7 .* derive_ncf_scaled_moment(part_8, 1.0, given_3, part_7, part_1);
    part_10 = part_4 .* derive_ncf_scaled_moment(part_6, 1.0, part_2, given_2, part_1) + part_9 ./ (given_3 .* (1.0 + part_1 ./ given_3));
    part_11 = 4.0 + given_3;
    part_12 = part_5 ./ part_11;
    part_13 = part_12 - 4.0 - given_3 - part_1 - part_5 .* (-3.0 - given_3) ./ part_11;
    part_14 = part_13 > 0.0;
    part_15 = part_6 - 2.0 - given_3 - part_1 - part_5 .* (-1.0 - given_3) ./ part_2;
    part_16 = part_15 > 0.0;
    part_17 = 2.0 .* part_1;
    part_18 = part_8 - given_3 - part_1 - given_4 .* (1.0 - given_3) .* part_7 ./ given_3;
    part_19 = part_18 > 0.0;
    part_20 = derive_choose(part_16, part_17, derive_choose(part_19, given_3, -(part_3 - given_3)));
    part_21 = derive_ncf_tail(part_8, given_3, part_7, part_1, part_19);
    part_22 = part_10 + derive_choose(part_14, part_1, part_20) + derive_damped(derive_choose(part_19, -part_21, part_21), part_3);
    part_23 = derive_ncf_tail(part_12, part_11, given_2, part_1, part_14);
    part_24 = derive_ncf_tail(part_6, part_2, given_2, part_1, part_16);
    derive_result = part_22 + derive_damped(derive_choose(part_14, -part_23, part_23), -part_1) + derive_damped(derive_choose(part_16, -part_24, part_24), part_17 - given_3);
end

function derive_result = derive_positive_part_s_mse_value(Delta, nu, p, c)
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    part_2 = NaN;
    part_2 = derive_patched(part_2, part_1, @derive_case_3, Delta, nu, p, c);
    derive_result = part_2;
end

function derive_result = derive_case_4(given_1, given_2, given_3, given_4)
    part_1 = given_1 .* given_1;
    part_2 = 2.0 + given_3;
    part_3 = 2.0 .* given_4 .* given_2;
    part_4 = derive_choose(abs(given_1) > 1e+30, part_3 ./ (1.0 + part_2 ./ part_1), part_3 .* part_1 ./ ((1.0 + part_1 ./ part_2) .* part_2));
    part_5 = given_4 .* given_2;
    part_6 = part_5 ./ part_2;
    part_7 = 2.0 + given_2;
    part_8 = given_4 .* part_7 ./ given_3;
    part_9 = given_2 .* (given_4 .* given_4) .* part_7 .* derive_ncf_scaled_moment(part_8, 1.0, given_3, part_7, part_1);
    part_10 = part_4 .* derive_ncf_scaled_moment(part_6, 1.0, part_2, given_2, part_1) + part_9 ./ (given_3 .* (1.0 + part_1 ./ given_3));
    part_11 = 4.0 + given_3;
    part_12 = part_5 ./ part_11;
    part_13 = part_12 - 4.0 - given_3 - part_1 - part_5 .* (-3.0 - given_3) ./ part_11;
    part_14 = part_13 > 0.0;
    part_15 = part_6 - 2.0 - given_3 - part_1 - part_5 .* (-1.0 - given_3) ./ part_2;
    part_16 = part_15 > 0.0;
    part_17 = 2.0 .* part_1;
    part_18 = part_8 - given_3 - part_1 - given_4 .* (1.0 - given_3) .* part_7 ./ given_3;
    part_19 = part_18 > 0.0;
    part_20 = derive_choose(part_16, part_17, derive_choose(part_19, given_3, -(part_3 - given_3)));
    part_21 = derive_ncf_tail(part_8, given_3, part_7, part_1, part_19);
    part_22 = part_10 + derive_choose(part_14, part_1, part_20) + derive_damped(derive_choose(part_19, -part_21, part_21), part_3);
    part_23 = derive_ncf_tail(part_12, part_11, given_2, part_1, part_14);
    part_24 = derive_ncf_tail(part_6, part_2, given_2, part_1, part_16);
    part_25 = part_22 + derive_damped(derive_choose(part_14, -part_23, part_23), -part_1) + derive_damped(derive_choose(part_16, -part_24, part_24), part_17 - given_3);
    derive_result = given_3 ./ part_25;
end

function derive_result = derive_positive_part_s_efficiency_value(Delta, nu, p, c)
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    part_2 = NaN;
    part_2 = derive_patched(part_2, part_1, @derive_case_4, Delta, nu, p, c);
    derive_result = part_2;
end

function derive_result = derive_positive_part_s_estimator_value(s, norm_Z, nu, c)
    part_1 = ((((s == s) & (norm_Z == norm_Z)) & (nu == nu)) & (c == c)) & (c > 0.0);
    derive_result = derive_choose(part_1 & (nu > 0.0), max(0.0, 1.0 - c .* nu .* (s .* s) ./ (norm_Z .* norm_Z)), NaN);
end
