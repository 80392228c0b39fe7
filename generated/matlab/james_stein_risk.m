function varargout = james_stein_risk(Delta, p, c)
    % [bias, variance, mse, efficiency] = james_stein_risk(Delta, p, c)
    % f = james_stein_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator (1 - c/norm(Z)^2)*Z of theta, in the means model. The bias is given as a multiple of
    % theta, and the estimator as a multiple of Z.
    % Written by derive-estimators.
    % Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
    % which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
    % _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
    %
    % james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
    % NaN unless c > 0 and p >= 3 and Delta >= 0.
    %
    % james_stein_variance(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) -
    %     c^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
    % NaN unless c > 0 and p >= 3 and Delta >= 0.
    %
    % james_stein_mse(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
    % NaN unless c > 0 and p >= 3 and Delta >= 0.
    %
    % james_stein_efficiency(Delta, p, c) = p/(p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2))
    % NaN unless c > 0 and p >= 3 and Delta >= 0.
    %
    % james_stein_estimator(norm_Z, c) = 1 - c/norm_Z^2
    % NaN unless c > 0.
    % Also assumed: p >= 3, Delta >= 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, p, c) derive_expanded(@derive_james_stein_bias_value, Delta, p, c);
        varargout{1}.variance = @(Delta, p, c) derive_expanded(@derive_james_stein_variance_value, Delta, p, c);
        varargout{1}.mse = @(Delta, p, c) derive_expanded(@derive_james_stein_mse_value, Delta, p, c);
        varargout{1}.efficiency = @(Delta, p, c) derive_expanded(@derive_james_stein_efficiency_value, Delta, p, c);
        varargout{1}.estimator = @(norm_Z, c) derive_expanded(@derive_james_stein_estimator_value, norm_Z, c);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_james_stein_bias_value, Delta, p, c);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_james_stein_variance_value, Delta, p, c);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_james_stein_mse_value, Delta, p, c);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_james_stein_efficiency_value, Delta, p, c);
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
    spread = zeros(max([numel(condition), size(chosen, 1), size(value, 1)]), 1);
    places = condition & ~spread;
    chosen = chosen + spread;
    value = value + spread;
    value(places, :) = chosen(places, :);
end

function given = derive_at(given, places)
    for k = find(cellfun('size', given, 1) > 1)
        given{k} = given{k}(places, :);
    end
end

function value = derive_patched(value, condition, f, varargin)
    if any(condition)
        spread = zeros(max(cellfun('size', [{value, condition}, varargin], 1)), 1);
        places = find(condition & ~spread);
        value = value + spread;
        for first = 1:8192:numel(places)
            some = places(first:min(first + 8191, end));
            given = derive_at(varargin, some);
            value(some, :) = f(given{:}) + spread(some);
        end
    end
end

function total = derive_summed(count, f, varargin)
    points = max([1, cellfun('length', varargin)]);
    rows = max(floor(16384 / points), 1);
    total = 0;
    for first = 0:rows:count - 1
        ks = repmat(first:min(first + rows, count) - 1, points, 1);
        spread = derive_at(varargin, repmat(1:points, 1, size(ks, 2)));
        total = total + sum(reshape(f(ks(:), spread{:}) + 0 * ks(:), points, []), 2);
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

function x = derive_carried(sums, places, lead)
    % A wide number is a row: its power of 2^24, then digits of both signs. The first also stands for 0, inf and NaN.
    [points, width] = size(sums);
    none = zeros(points, 1);
    carry = round(sums / 16777216);
    sums = [none, none, sums - carry * 16777216] + [none, carry, none];
    carry = round(sums / 16777216);
    sums = sums - carry * 16777216 + [carry(:, 2:end), none];
    [found, first] = max(sums ~= 0, [], 2);
    sums(1, 2 * width) = 0;
    x = [(places + 3 - first) .* found, sums((first + (-1:width - 3)) * points + (1:points)')];
    special = ~isfinite(lead);
    if any(special)
        x(special, :) = 0;
        x(special, 2) = lead(special);
    end
end

function number = derive_wide(x, bits)
    ordinary = isfinite(x) & x ~= 0;
    places = floor((log2(abs(x)) + 0.99) / 24);
    places(~ordinary) = 0;
    half = 2 .^ (-12 * places);
    ends = round(x .* half .* half .* 16777216 .^ (0:3));
    number = [places, ends(:, 1), ends(:, 2:4) - 16777216 * ends(:, 1:3)];
    number(~ordinary, 3:5) = 0;
    number(1, ceil((1.25 * bits + 32) / 24) + 2) = 0;
end

function value = derive_narrow(x)
    half = 2 .^ (12 * max(min(x(:, 1), 50), -50));
    value = (x(:, 2) + (x(:, 3) + (x(:, 4) + x(:, 5) / 16777216) / 16777216) / 16777216) .* half .* half;
end

function value = derive_column(x, place)
    value = x(:, place);
end

function x = derive_moved(x, places)
    x = x + 0 * isnan(places);
    x(:, 1) = x(:, 1) + places;
end

function x = derive_negated(x)
    x(:, 2:end) = -x(:, 2:end);
end

function digits = derive_aligned(x, gap)
    [points, width] = size(x);
    padded = [zeros(points, width), x(:, 2:width), zeros(points, 1)];
    digits = padded((width - min(gap, width) + (0:width - 1)) * points + (1:points)');
end

function x = derive_plus(a, b)
    from_a = a(:, 1) - 1e20 * (a(:, 2) == 0);
    from_b = b(:, 1) - 1e20 * (b(:, 2) == 0);
    places = max(from_a, from_b);
    sums = derive_aligned(a, places - from_a) + derive_aligned(b, places - from_b);
    x = derive_carried(sums, places, a(:, 2) + b(:, 2));
end

function x = derive_minus(a, b)
    x = derive_plus(a, [b(:, 1), -b(:, 2:end)]);
end

function x = derive_times(a, b)
    width = size(a, 2);
    if size(a, 1) == 1 || size(b, 1) == 1
        sums = conv2(a(:, 2:width), b(:, 2:width));
    else
        sums = zeros(size(a, 1), 2 * width);
        for k = 2:width
            sums(:, k - 1:k + width - 3) = sums(:, k - 1:k + width - 3) + a(:, 2:width) .* b(:, k);
        end
    end
    x = derive_carried(sums(:, 1:width), a(:, 1) + b(:, 1), a(:, 2) .* b(:, 2));
end

function total = derive_wide_summed(count, f, varargin)
    points = max(cellfun('size', varargin, 1));
    rows = max(floor(4096 / points), 1);
    total = derive_wide(0, varargin{end});
    for first = 0:rows:count - 1
        ks = repmat(first:min(first + rows, count) - 1, points, 1);
        spread = derive_at(varargin, repmat(1:points, 1, size(ks, 2)));
        terms = f(ks(:), spread{:}) + 0 * ks(:);
        while size(terms, 1) > points
            half = points * floor(size(terms, 1) / (2 * points));
            terms = [derive_plus(terms(1:half, :), terms(half + 1:2 * half, :)); terms(2 * half + 1:end, :)];
        end
        total = derive_plus(total, terms);
    end
end

function derive_result = derive_james_stein_bias_case_1(Delta, p, c)
    Delta_squared = Delta .* Delta;
    p_plus_2 = 2.0 + p;
    sum_1 = p_plus_2 + Delta_squared;
    moment_1 = derive_ncf_scaled_moment(0.0, 1.0, p_plus_2, Inf, Delta_squared);
    size_1 = derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p_plus_2, Inf, Delta_squared, ...
        0.0, 0.0, p_plus_2, 0.0, Delta_squared);
    ratio_1 = c .* moment_1 ./ sum_1;
    size = (c .* (size_1 + 1e-303) + 1e-303) .* (1.0 ./ sum_1);
    value = -ratio_1;
    out_of_range = derive_is_far(Delta, 1e+100) | derive_is_far(p, 1e+100) | ...
        derive_is_far(c, 1e+100);
    doubt_1 = ~out_of_range;
    trusted = (size - ratio_1 .* 65536.0 <= 9e-285) & doubt_1;
    derive_result = derive_choose(trusted, value, ...
        derive_choose(isnan(value) & isnan(moment_1) & doubt_1, NaN, Inf));
end

function derive_result = derive_james_stein_bias_quick(Delta, p, c)
    holds_1 = (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0);
    case_1 = NaN;
    case_1 = derive_patched(case_1, holds_1, @derive_james_stein_bias_case_1, Delta, p, c);
    derive_result = case_1;
end

function derive_result = derive_james_stein_bias_again(Delta, p, c)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (p == p) & (c == c), ...
        @derive_widely_of_james_stein_bias_wide, 96.0, 384.0, Delta, p, c);
    derive_result = value;
end

function derive_result = derive_james_stein_bias_value(Delta, p, c)
    value = derive_james_stein_bias_quick(Delta, p, c);
    value = derive_patched(value, value == Inf, @derive_james_stein_bias_again, Delta, p, c);
    derive_result = value;
end

function derive_result = derive_james_stein_variance_case_1(Delta, p, c)
    c_squared = c .* c;
    Delta_squared = Delta .* Delta;
    p_plus_2 = 2.0 + p;
    ratio_1 = (2.0 .* p_plus_2 + p_plus_2 .* p_plus_2 ./ Delta_squared) ./ Delta_squared;
    sum_1 = p_plus_2 + Delta_squared;
    piece_1 = derive_choose(abs(Delta) > 1e+30, derive_damped(-(c_squared ./ (1.0 + ratio_1)), ...
        1.0 ./ Delta_squared), -(Delta_squared .* c_squared ./ (sum_1 .* sum_1)));
    moment_1 = derive_ncf_scaled_moment(0.0, 1.0, p_plus_2, Inf, Delta_squared);
    size_1 = derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p_plus_2, Inf, Delta_squared, ...
        0.0, 0.0, p_plus_2, 0.0, Delta_squared);
    size_2 = size_1 + 1e-303;
    size_3 = derive_damped(size_2, moment_1 + size_2 .* 1.1102230246251565e-16);
    sum_2 = p + Delta_squared;
    p_times_2 = 2.0 .* p;
    c_plus_4 = 4.0 + c;
    moment_2 = derive_ncf_scaled_moment(0.0, 1.0, p, Inf, Delta_squared);
    size_4 = derive_ncf_scaled_moment_error(moment_2, 0.0, 1.0, p, Inf, Delta_squared, 0.0, ...
        0.0, 0.0, 0.0, Delta_squared);
    term_1 = c .* (c_plus_4 - p_times_2);
    size_5 = size_4 + 1e-303;
    size_6 = c .* (c_plus_4 + p_times_2) .* (moment_2 + size_5 .* 1.1102230246251565e-16);
    size_7 = p + (size_6 + abs(term_1) .* size_5 + 1e-303) .* (1.0 ./ sum_2);
    value = p + term_1 .* moment_2 ./ sum_2 + piece_1 .* derive_damped(moment_1, moment_1);
    size = size_7 + abs(piece_1) .* (size_3 + size_3 + 1e-303);
    out_of_range = derive_is_far(Delta, 1e+25) | derive_is_far(p, 1e+25) | derive_is_far(c, 1e+25);
    doubt_1 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_1;
    doubt_2 = isnan(value) & (isnan(moment_1) | isnan(moment_2)) & doubt_1;
    derive_result = derive_choose(trusted, value, derive_choose(doubt_2, NaN, Inf));
end

function derive_result = derive_james_stein_variance_quick(Delta, p, c)
    holds_1 = (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0);
    case_1 = NaN;
    case_1 = derive_patched(case_1, holds_1, @derive_james_stein_variance_case_1, Delta, p, c);
    derive_result = case_1;
end

function derive_result = derive_james_stein_variance_again(Delta, p, c)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (p == p) & (c == c), ...
        @derive_widely_of_james_stein_variance_wide, 96.0, 384.0, Delta, p, c);
    derive_result = value;
end

function derive_result = derive_james_stein_variance_value(Delta, p, c)
    value = derive_james_stein_variance_quick(Delta, p, c);
    value = derive_patched(value, value == Inf, @derive_james_stein_variance_again, Delta, p, c);
    derive_result = value;
end

function derive_result = derive_james_stein_mse_case_1(Delta, p, c)
    Delta_squared = Delta .* Delta;
    sum_1 = p + Delta_squared;
    p_times_2 = 2.0 .* p;
    c_plus_4 = 4.0 + c;
    moment_1 = derive_ncf_scaled_moment(0.0, 1.0, p, Inf, Delta_squared);
    size_1 = derive_ncf_scaled_moment_error(moment_1, 0.0, 1.0, p, Inf, Delta_squared, 0.0, ...
        0.0, 0.0, 0.0, Delta_squared);
    term_1 = c .* (c_plus_4 - p_times_2);
    size_2 = size_1 + 1e-303;
    size_3 = c .* (c_plus_4 + p_times_2) .* (moment_1 + size_2 .* 1.1102230246251565e-16);
    value = p + term_1 .* moment_1 ./ sum_1;
    size = p + (size_3 + abs(term_1) .* size_2 + 1e-303) .* (1.0 ./ sum_1);
    out_of_range = derive_is_far(Delta, 1e+100) | derive_is_far(p, 1e+100) | ...
        derive_is_far(c, 1e+100);
    doubt_1 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_1;
    derive_result = derive_choose(trusted, value, ...
        derive_choose(isnan(value) & isnan(moment_1) & doubt_1, NaN, Inf));
end

function derive_result = derive_james_stein_mse_quick(Delta, p, c)
    holds_1 = (p == floor(p)) & (c > 0.0) & (p >= 3.0) & (Delta >= 0.0);
    case_1 = NaN;
    case_1 = derive_patched(case_1, holds_1, @derive_james_stein_mse_case_1, Delta, p, c);
    derive_result = case_1;
end

function derive_result = derive_james_stein_mse_again(Delta, p, c)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (p == p) & (c == c), ...
        @derive_widely_of_james_stein_mse_wide, 96.0, 384.0, Delta, p, c);
    derive_result = value;
end

function derive_result = derive_james_stein_mse_value(Delta, p, c)
    value = derive_james_stein_mse_quick(Delta, p, c);
    value = derive_patched(value, value == Inf, @derive_james_stein_mse_again, Delta, p, c);
    derive_result = value;
end

function derive_result = derive_james_stein_efficiency_value(Delta, p, c)
    divisor = derive_james_stein_mse_value(Delta, p, c);
    derive_result = derive_choose((divisor > 1e-90) & ...
        ((divisor < Inf) | (abs(p) < 10000000.0)), p ./ divisor, NaN);
end

function derive_result = derive_james_stein_estimator_quick(norm_Z, c)
    ratio_1 = c ./ (norm_Z .* norm_Z);
    value = 1.0 - ratio_1;
    size = 1.0 + ratio_1;
    out_of_range = derive_is_far(norm_Z, 1e+92) | derive_is_far(c, 1e+92);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose(c > 0.0, checked, NaN);
end

function derive_result = derive_james_stein_estimator_again(norm_Z, c)
    value = NaN;
    value = derive_patched(value, (norm_Z == norm_Z) & (c == c), ...
        @derive_widely_of_james_stein_estimator_wide, 144.0, 1152.0, norm_Z, c);
    derive_result = value;
end

function derive_result = derive_james_stein_estimator_value(norm_Z, c)
    value = derive_james_stein_estimator_quick(norm_Z, c);
    value = derive_patched(value, value == Inf, @derive_james_stein_estimator_again, norm_Z, c);
    derive_result = value;
end

function derive_result = derive_is_f_law(x, df1, df2, nc)
    % Whether the arguments are valid, and within what floats can tell apart.
    odds = x .* df1 ./ df2;
    resolved = (x <= 0.0) | (x == Inf) | ((odds > 1e-305) & ((x .* df1 < 1e+20) | (nc < 1e+20)));
    derive_result = (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved;
end

function derive_result = derive_balance(a, b, odds, mean)
    % The j at which weight times density is largest. A tail's terms peak here or at the mean.
    pull = mean ./ (1.0 + 1.0 ./ odds);
    half = 0.5 .* (pull - a);
    derive_result = half + sqrt(derive_at_least(half .* half + pull .* (a + b), 0));
end

function derive_result = derive_last_index(peak)
    % Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding.
    derive_result = floor(peak + 8.7 .* sqrt(derive_at_least(peak, 0)) + 13.0);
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

function derive_result = derive_stirling_series(a)
    inverse = 1.0 ./ a;
    square = inverse .* inverse;
    derive_result = inverse .* (0.08333333333333333 + ...
        square .* (-0.002777777777777778 + square .* ...
        (0.0007936507936507937 + square .* (-0.0005952380952380953 + ...
        square .* (0.0008417508417508417 + square .* ...
        (-0.0019175269175269176 + square .* 0.00641025641025641))))));
end

function derive_result = derive_small_stirling_error(a)
    derive_result = gammaln(derive_at_least(a, 0)) - (a - 0.5) .* log(derive_at_least(a, 0)) + ...
        a - 0.5 .* log(derive_at_least(2.0 .* 3.141592653589793, 0));
end

function derive_result = derive_stirling_error(a)
    % log Gamma(a) less Stirling's formula.
    error = derive_stirling_series(a);
    error = derive_patched(error, a < 10.0, @derive_small_stirling_error, a);
    derive_result = error;
end

function derive_result = derive_deviance(count, mean, gap)
    % count log(count/mean) - gap, where gap is count - mean.
    v = gap ./ (count + mean);
    square = v .* v;
    series = v .* (gap + 2.0 .* count .* square .* ...
        (0.3333333333333333 + square .* (0.2 + square .* ...
        (0.14285714285714285 + square .* (0.1111111111111111 + ...
        square .* (0.09090909090909091 + square .* (0.07692307692307693 + ...
        square .* (0.06666666666666667 + square .* (0.058823529411764705 + ...
        square .* (0.05263157894736842 + square .* (0.047619047619047616 + ...
        square .* (0.043478260869565216 + square .* (0.04 + ...
        square .* (0.037037037037037035 + square .* (0.034482758620689655 + ...
        square .* 0.03225806451612903)))))))))))))));
    derive_result = derive_choose(abs(v) < 0.3, series, ...
        count .* log(derive_at_least(count ./ mean, 0)) - gap);
end

function derive_result = derive_log_beta_density(a, b, odds)
    % log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
    y = 1.0 ./ (1.0 + 1.0 ./ odds);
    rest = 1.0 ./ (1.0 + odds);
    both = a + b;
    gap = a .* rest - b .* y;
    errors = derive_stirling_error(both) - derive_stirling_error(a) - derive_stirling_error(b);
    deviances = derive_deviance(a, both .* y, gap) + derive_deviance(b, both .* rest, -gap);
    derive_result = 0.5 .* log(derive_at_least(a .* (b ./ both) ./ (2.0 .* 3.141592653589793), ...
        0)) + errors - deviances;
end

function derive_result = derive_beta_tail(a, b, odds, upper)
    % P(G <= b odds), or the upper tail.
    above = odds .* (b + 0.9) > a + 0.9;
    fraction = derive_beta_fraction(derive_choose(above, b, a), derive_choose(above, a, b), ...
        derive_choose(above, 1.0 ./ odds, odds));
    tail = exp(derive_log_beta_density(a, b, odds)) ./ fraction;
    derive_result = derive_choose(above == upper, tail, 1.0 - tail);
end

function derive_result = derive_gamma_shift(a, d)
    % Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    derive_result = exp((a + d - 0.5) .* log1p(derive_at_least(d ./ a, -1)) - d + ...
        derive_stirling_error(a + d) - derive_stirling_error(a));
end

function derive_result = derive_shifted_tail(a, b, odds, r)
    % A power of G only moves the shapes.
    derive_result = derive_gamma_shift(a, -r) .* derive_gamma_shift(b, r) .* ...
        derive_power(a, -r) .* derive_beta_tail(a - r, b + r, odds, true);
end

function derive_result = derive_node_place(t)
    growth = exp(t);
    derive_result = exp(0.7853981633974483 .* (growth - 1.0 ./ growth));
end

function derive_result = derive_moment_integrand(v, from_low, to_high, a, b, r)
    derive_result = exp(derive_log_beta_density(a, b, exp(v) ./ b) - r .* v);
end

function derive_result = derive_node_speed(t)
    growth = exp(t);
    derive_result = 0.7853981633974483 .* (growth + 1.0 ./ growth);
end

function derive_result = derive_node_of_moment_integrand(k, first, step, absolute, start, stop, ...
    beyond, width, to_high, p1, p2, p3)
    % One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k .* step;
    w = derive_node_place(t);
    span = stop - start;
    stretched = (abs(width) .* sign(span)) .* w;
    share = 1.0 ./ (1.0 + stretched ./ span);
    gone = stretched .* share;
    left = span .* share;
    x = derive_choose(share > 0.5, start + gone, stop - left);
    from_low = derive_choose(to_high, beyond + gone, -left);
    up_to_high = derive_choose(to_high, left, beyond - gone);
    term = derive_moment_integrand(x, from_low, up_to_high, p1, p2, p3) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_moment_integrand(step, shift, reach, absolute, start, ...
    stop, beyond, width, to_high, p1, p2, p3)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_moment_integrand, first, step, ...
        absolute, start, stop, beyond, width, to_high, p1, p2, p3);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_moment_integrand(start, stop, beyond, width, reach, ...
    size, slack, to_high, p1, p2, p3)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_moment_integrand(step, 0.0, reach, false, start, stop, beyond, ...
        width, to_high, p1, p2, p3);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_moment_integrand, step, ...
            0.5, reach, false, start, stop, beyond, width, to_high, p1, p2, p3);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_moment_integrand(low, high, centre, scale, reach, ...
    size, slack, p1, p2, p3)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_moment_integrand, middle, ...
        low, high - middle, width, reach, size, slack, false, p1, p2, p3);
    after = derive_patched(after, middle ~= high, @derive_outward_of_moment_integrand, middle, ...
        high, middle - low, width, reach, size, slack, true, p1, p2, p3);
    derive_result = after - before;
end

function derive_result = derive_integrated_moment(a, b, odds, r)
    % For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
    derive_result = derive_integral_of_moment_integrand(log(derive_at_least(b .* odds, 0)), ...
        Inf, 0.0, 1.0, 4.0, 0.0, 1000.0, a, b, r);
end

function derive_result = derive_beta_moment(a, b, odds, r)
    % E[G^-r 1(G > b odds)].
    moment = Inf;
    moment = derive_patched(moment, (a > r) & (b > -r), @derive_shifted_tail, a, b, odds, r);
    moment = derive_patched(moment, (a - r < 0.01) & (b > -r) & (odds > 0.0) & (odds < Inf), ...
        @derive_integrated_moment, a, b, odds, r);
    derive_result = derive_choose(odds == Inf, 0.0, moment);
end

function derive_result = derive_later_weight(j, mean)
    derive_result = exp(-derive_stirling_error(j) - derive_deviance(j, mean, j - mean)) ./ ...
        sqrt(derive_at_least(2.0 .* 3.141592653589793 .* j, 0));
end

function derive_result = derive_poisson_weight(j, mean)
    % exp(-mean) mean^j/j!, for any real j >= 0.
    weight = derive_choose(j == 0.0, exp(-mean), 0.0);
    weight = derive_patched(weight, (j > 0.0) & (mean > 0.0), @derive_later_weight, j, mean);
    derive_result = weight;
end

function derive_result = derive_recurred_above(a, b, odds, mean, start, r, peak)
    last = derive_last_index(max(peak));
    y = 1.0 ./ (1.0 + 1.0 ./ odds);
    j = start;
    rise = derive_choose(odds > 0.0, exp(derive_log_beta_density(a + j, b, odds) - ...
        r .* log(derive_at_least(b .* odds, 0))) ./ (a + j), 0.0);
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
    % The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = derive_choose(peak > 45.0, derive_power(2.0, ...
        floor(log(derive_at_least(0.5 .* sqrt(derive_at_least(peak, 0)), 0)) ./ ...
        log(derive_at_least(2.0, 0)))), 1.0);
    first = stride .* floor(max(peak - 9.0 .* sqrt(derive_at_least(peak, 0)), 0.0) ./ stride);
    count = max(floor((derive_last_index(peak) - first) ./ stride) + 2.0);
    total = derive_summed(count, @derive_above_term, first + start, stride, a, b, odds, mean, r);
    derive_result = stride .* total;
end

function derive_result = derive_sampled_of_above_term(peak, a, b, odds, mean, start, r)
    % A sum whose largest term underflows is 0.
    total = derive_above_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    total = derive_patched(total, total > 0.0, @derive_strided_of_above_term, peak, a, b, odds, ...
        mean, start, r);
    derive_result = total;
end

function derive_result = derive_mixed_above(a, b, odds, mean, start, r)
    % The mixture of E[G^-r 1(G > b odds)].
    peak = max(mean + max(-r, 0.0), derive_balance(a, b, odds, mean));
    total = NaN;
    total = derive_patched(total, peak <= 650.0, @derive_recurred_above, a, b, odds, mean, ...
        start, r, peak);
    total = derive_patched(total, isnan(total), @derive_sampled_of_above_term, peak, a, b, ...
        odds, mean, start, r);
    derive_result = total;
end

function derive_result = derive_ncf_scaled_moment(x, r, df1, df2, nc)
    % (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
    df2 = derive_choose(df2 == df2, min(df2, 1.461501637330903e+48), NaN);
    valid = derive_is_f_law(x, df1, df2, nc) & (abs(r) < Inf) & ...
        ((df1 > 2.0 .* r) | (x > 0.0)) & (df2 > (-2.0) .* r);
    mean = 0.5 .* min(nc, 1e+28);
    mixed = 0.0;
    mixed = derive_patched(mixed, valid & (x < Inf), @derive_mixed_above, 0.5 .* df1, ...
        0.5 .* df2, max(x, 0.0) .* df1 ./ df2, mean, 0.0, r);
    derive_result = derive_choose(valid, mixed .* derive_power(0.5 .* df1 + mean, r), NaN);
end

function derive_result = derive_law_error(f, first, second, drifts)
    % For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df.
    depth = derive_choose(f ~= 0.0, 1.0 + abs(log(derive_at_least(abs(f), 0))), 0.0);
    sharpness = 1.0 ./ (1.0 ./ min(first, 1e+30) + 1.0 ./ second);
    derive_result = abs(f) .* (16.0 + sqrt(derive_at_least(min(first, 1300.0), 0)) + ...
        (depth + sqrt(derive_at_least(depth .* sharpness, 0))) .* (1.0 + drifts));
end

function derive_result = derive_drift(x, dx)
    % The relative error of an argument.
    derive_result = derive_choose((dx > 0.0) & (abs(x) < Inf), dx ./ abs(x), 0.0);
end

function derive_result = derive_ncf_error(f, x, df1, df2, nc, dx, d1, d2, dnc)
    derive_result = derive_law_error(f, df1 + nc, df2, ...
        max(max(derive_drift(x, dx), derive_drift(nc, dnc)), ...
        max(derive_drift(df1, d1), derive_drift(df2, d2))));
end

function derive_result = derive_ncf_scaled_moment_error(f, x, r, df1, df2, nc, dx, dr, d1, d2, dnc)
    % Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut.
    inside = 4.0 .* x .* df1 < nc;
    size = derive_ncf_error(f, x, df1, df2, derive_choose(inside, min(nc, 1300.0), nc), dx, d1, ...
        d2, 0.0);
    cut = derive_choose((nc > 1e+28) & (nc < Inf), ...
        (1.0 + r .* r) .* (10.0 + df1) ./ (1e+28 .* 1e-15), 0.0);
    derive_result = size + abs(f) .* (abs(r) .* derive_drift(nc, dnc) + ...
        dr .* log(derive_at_least(2.0 + df1, 0)) + cut);
end

function derive_result = derive_is_far(x, most)
    % Whether x is so large or so small that a product of such may leave the range of floats.
    size = abs(x);
    derive_result = ((size > most) & (size < Inf)) | ((size < 1.0 ./ most) & (size > 0.0));
end

function derive_result = derive_widely_of_james_stein_bias_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_james_stein_bias_wide, p1, p2, p3, ...
            first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_widely_of_james_stein_variance_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_james_stein_variance_wide, p1, p2, ...
            p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_james_stein_mse_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_james_stein_mse_wide, p1, p2, p3, ...
            first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_james_stein_estimator_wide(first, most, p1, p2)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_james_stein_estimator_wide, p1, p2, ...
            first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_james_stein_bias_wide(Delta, p, c, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(p, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(c, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    c_wide = derive_wide(c, bits);
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    sum_1 = derive_plus(derive_wide(2.0, bits), derive_wide(p, bits));
    sum_2 = derive_plus(sum_1, Delta_squared);
    number_1 = derive_wide(0.0, bits);
    number_2 = derive_wide(1.0, bits);
    moment_1 = derive_wide_ncf_scaled_moment(number_1, number_2, sum_1, derive_wide(Inf, bits), ...
        Delta_squared, bits);
    size_1 = derive_wide_ncf_scaled_moment_error(moment_1, number_1, number_2, sum_1, ...
        derive_wide(Inf, bits), Delta_squared, number_1, number_2, sum_1, ...
        derive_wide(abs(Inf), bits), Delta_squared, bits);
    size = derive_times(derive_times(c_wide, size_1), ...
        derive_wide_divide(derive_wide(1.0, bits), sum_2, bits));
    value = derive_negated(derive_wide_divide(derive_times(c_wide, moment_1), sum_2, bits));
    derive_result = derive_narrow(derive_wide_settled(value, size, 384.0, negligible, bits));
end

function derive_result = derive_james_stein_variance_wide(Delta, p, c, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(p, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(c, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    p_wide = derive_wide(p, bits);
    c_wide = derive_wide(c, bits);
    c_squared = derive_times(c_wide, c_wide);
    number_1 = derive_wide(1.0, bits);
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    number_2 = derive_wide(2.0, bits);
    sum_1 = derive_plus(number_2, p_wide);
    sum_2 = derive_plus(number_1, derive_wide_divide(derive_plus(derive_times(number_2, sum_1), ...
        derive_wide_divide(derive_times(sum_1, sum_1), Delta_squared, bits)), Delta_squared, bits));
    sum_3 = derive_plus(sum_1, Delta_squared);
    piece_1 = derive_choose(derive_wide_gap(derive_wide_abs(Delta_wide, bits), ...
        derive_wide(1e+30, bits), bits) > 0.0, ...
        derive_wide_damped(derive_negated(derive_wide_divide(c_squared, sum_2, bits)), ...
        derive_wide_divide(number_1, Delta_squared, bits), bits), ...
        derive_negated(derive_wide_divide(derive_times(Delta_squared, c_squared), ...
        derive_times(sum_3, sum_3), bits)));
    number_3 = derive_wide(0.0, bits);
    moment_1 = derive_wide_ncf_scaled_moment(number_3, number_1, sum_1, derive_wide(Inf, bits), ...
        Delta_squared, bits);
    abs_1 = abs(Inf);
    size_1 = derive_wide_ncf_scaled_moment_error(moment_1, number_3, number_1, sum_1, ...
        derive_wide(Inf, bits), Delta_squared, number_3, number_1, sum_1, ...
        derive_wide(abs_1, bits), Delta_squared, bits);
    size_2 = derive_wide_damped(size_1, derive_plus(moment_1, ...
        derive_times(size_1, derive_wide_unit(bits))), bits);
    sum_4 = derive_plus(p_wide, Delta_squared);
    term_1 = derive_times(number_2, p_wide);
    sum_5 = derive_plus(derive_wide(4.0, bits), c_wide);
    moment_2 = derive_wide_ncf_scaled_moment(number_3, number_1, p_wide, ...
        derive_wide(Inf, bits), Delta_squared, bits);
    size_3 = derive_wide_ncf_scaled_moment_error(moment_2, number_3, number_1, p_wide, ...
        derive_wide(Inf, bits), Delta_squared, number_3, number_1, p_wide, ...
        derive_wide(abs_1, bits), Delta_squared, bits);
    term_2 = derive_times(c_wide, derive_minus(sum_5, term_1));
    size_4 = derive_plus(derive_times(derive_times(c_wide, derive_plus(sum_5, term_1)), ...
        derive_plus(moment_2, derive_times(size_3, derive_wide_unit(bits)))), ...
        derive_times(derive_wide_abs(term_2, bits), size_3));
    value = derive_plus(derive_plus(p_wide, derive_wide_divide(derive_times(term_2, moment_2), ...
        sum_4, bits)), derive_times(piece_1, derive_wide_damped(moment_1, moment_1, bits)));
    size = derive_plus(derive_plus(p_wide, derive_times(size_4, ...
        derive_wide_divide(derive_wide(1.0, bits), sum_4, bits))), ...
        derive_times(derive_wide_abs(piece_1, bits), derive_plus(size_2, size_2)));
    derive_result = derive_narrow(derive_wide_settled(value, size, 384.0, negligible, bits));
end

function derive_result = derive_james_stein_mse_wide(Delta, p, c, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(p, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(c, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    p_wide = derive_wide(p, bits);
    c_wide = derive_wide(c, bits);
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    sum_1 = derive_plus(p_wide, Delta_squared);
    term_1 = derive_times(derive_wide(2.0, bits), p_wide);
    sum_2 = derive_plus(derive_wide(4.0, bits), c_wide);
    number_1 = derive_wide(0.0, bits);
    number_2 = derive_wide(1.0, bits);
    moment_1 = derive_wide_ncf_scaled_moment(number_1, number_2, p_wide, ...
        derive_wide(Inf, bits), Delta_squared, bits);
    size_1 = derive_wide_ncf_scaled_moment_error(moment_1, number_1, number_2, p_wide, ...
        derive_wide(Inf, bits), Delta_squared, number_1, number_2, p_wide, ...
        derive_wide(abs(Inf), bits), Delta_squared, bits);
    term_2 = derive_times(c_wide, derive_minus(sum_2, term_1));
    size_2 = derive_plus(derive_times(derive_times(c_wide, derive_plus(sum_2, term_1)), ...
        derive_plus(moment_1, derive_times(size_1, derive_wide_unit(bits)))), ...
        derive_times(derive_wide_abs(term_2, bits), size_1));
    value = derive_plus(p_wide, derive_wide_divide(derive_times(term_2, moment_1), sum_1, bits));
    size = derive_plus(p_wide, derive_times(size_2, ...
        derive_wide_divide(derive_wide(1.0, bits), sum_1, bits)));
    derive_result = derive_narrow(derive_wide_settled(value, size, 384.0, negligible, bits));
end

function derive_result = derive_james_stein_estimator_wide(norm_Z, c, bits)
    negligible = derive_choose((bits < 1152.0) | ...
        derive_wide_is_far(derive_wide(norm_Z, bits), derive_wide(1e+30, bits), bits) | ...
        derive_wide_is_far(derive_wide(c, bits), derive_wide(1e+30, bits), bits), 0.0, 1e-300);
    norm_Z_wide = derive_wide(norm_Z, bits);
    number_1 = derive_wide(1.0, bits);
    ratio_1 = derive_wide_divide(derive_wide(c, bits), derive_times(norm_Z_wide, norm_Z_wide), ...
        bits);
    value = derive_minus(number_1, ratio_1);
    size = derive_plus(number_1, ratio_1);
    derive_result = derive_narrow(derive_wide_settled(value, size, 1152.0, negligible, bits));
end

function derive_result = derive_wide_gap(a, b, bits)
    % A float with the sign of a - b.
    derive_result = derive_choose((derive_column(a, 2) == derive_column(b, 2)) & ...
        (abs(derive_column(a, 2)) == Inf), 0.0, derive_column(derive_minus(a, b), 2));
end

function derive_result = derive_wide_min(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) < 0.0, a, b);
end

function derive_result = derive_wide_is_ordinary(x, bits)
    derive_result = (derive_column(x, 2) ~= 0.0) & (abs(derive_column(x, 2)) < Inf);
end

function derive_result = derive_wide_divide(a, b, bits)
    % By Newton's method for 1/b.
    start = derive_moved(derive_wide(1.0 ./ derive_narrow(derive_moved(b, ...
        -derive_column(b, 1))), bits), -derive_column(b, 1));
    inverse = start;
    two = derive_wide(2.0, bits);
    right = 50.0;
    while all(right < 1.25 .* bits + 32.0)
        inverse = derive_times(inverse, derive_minus(two, derive_times(b, inverse)));
        right = 2.0 .* right;
    end
    derive_result = derive_times(a, derive_choose(derive_wide_is_ordinary(b, bits), inverse, ...
        start));
end

function derive_result = derive_wide_is_f_law(x, df1, df2, nc, bits)
    % Whether the arguments are valid, and within what floats can tell apart.
    odds = derive_wide_divide(derive_times(x, df1), df2, bits);
    resolved = (derive_column(x, 2) <= 0.0) | (derive_column(x, 2) == Inf) | ...
        ((derive_wide_gap(odds, derive_wide(1e-305, bits), bits) > 0.0) & ...
        ((derive_wide_gap(derive_times(x, df1), derive_wide(1e+20, bits), bits) < 0.0) | ...
        (derive_wide_gap(nc, derive_wide(1e+20, bits), bits) < 0.0)));
    derive_result = (derive_column(df1, 2) > 0.0) & ...
        (derive_wide_gap(df1, derive_wide(1e+20, bits), bits) < 0.0) & ...
        (derive_column(df2, 2) > 0.0) & (derive_column(nc, 2) >= 0.0) & resolved;
end

function derive_result = derive_wide_max(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) > 0.0, a, b);
end

function derive_result = derive_wide_sqrt(x, bits)
    % By Newton's method for 1/sqrt(x).
    half = floor(derive_column(x, 1) ./ 2.0);
    inverse = derive_moved(derive_wide(1.0 ./ ...
        sqrt(derive_at_least(derive_narrow(derive_moved(x, (-2.0) .* half)), 0)), bits), -half);
    right = 50.0;
    while all(right < 1.25 .* bits + 32.0)
        inverse = derive_times(inverse, derive_minus(derive_wide(1.5, bits), ...
            derive_times(derive_times(derive_times(derive_wide(0.5, bits), x), inverse), inverse)));
        right = 2.0 .* right;
    end
    derive_result = derive_choose(derive_wide_is_ordinary(x, bits), derive_times(x, inverse), ...
        derive_wide(sqrt(derive_at_least(derive_column(x, 2), 0)), bits));
end

function derive_result = derive_wide_balance(a, b, odds, mean, bits)
    % The j at which weight times density is largest. A tail's terms peak here or at the mean.
    pull = derive_wide_divide(mean, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide(1.0, bits), odds, bits)), bits);
    half = derive_times(derive_wide(0.5, bits), derive_minus(pull, a));
    derive_result = derive_plus(half, derive_wide_sqrt(derive_plus(derive_times(half, half), ...
        derive_times(pull, derive_plus(a, b))), bits));
end

function derive_result = derive_wide_floor(x, bits)
    % A float's worth of digits at a time.
    whole = derive_wide(floor(derive_narrow(x)), bits);
    rest = derive_minus(x, whole);
    while all(any((abs(derive_narrow(rest)) >= 2.0) & (abs(derive_narrow(x)) < Inf)))
        whole = derive_plus(whole, derive_wide(floor(derive_narrow(rest)), bits));
        rest = derive_minus(x, whole);
    end
    whole = derive_plus(whole, derive_wide(floor(derive_narrow(rest)), bits));
    whole = derive_choose(derive_wide_gap(x, whole, bits) < 0.0, ...
        derive_minus(whole, derive_wide(1.0, bits)), whole);
    derive_result = derive_choose(abs(derive_narrow(x)) < Inf, whole, x);
end

function derive_result = derive_wide_last_index(peak, bits)
    % Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding.
    derive_result = derive_wide_floor(derive_plus(derive_plus(peak, ...
        derive_times(derive_wide(8.7, bits), derive_wide_sqrt(derive_times(peak, ...
        derive_wide(bits ./ 48.0, bits)), bits))), derive_wide(13.0 .* (bits ./ 48.0), bits)), ...
        bits);
end

function derive_result = derive_wide_abs(x, bits)
    derive_result = derive_choose(derive_column(x, 2) < 0.0, derive_negated(x), x);
end

function derive_result = derive_wide_beta_fraction(a, b, odds, bits)
    % The density term over the lower tail, by Lentz's method. It is quick below the mean.
    y = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_wide(1.0, bits), derive_wide_divide(derive_wide(1.0, bits), odds, ...
        bits)), bits);
    gap = derive_plus(derive_minus(derive_wide_divide(a, ...
        derive_plus(derive_wide(1.0, bits), odds), bits), derive_times(b, y)), ...
        derive_wide(1.0, bits));
    value = derive_wide_divide(derive_times(a, gap), derive_plus(a, derive_wide(1.0, bits)), bits);
    forward = value;
    backward = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    m = 1.0;
    while all(any(derive_wide_gap(derive_wide_abs(derive_minus(change, derive_wide(1.0, bits)), ...
        bits), derive_wide(derive_power(2.0, -bits), bits), bits) > 0.0) & (m < 100000.0))
        shape = derive_plus(a, derive_wide(2.0 .* m - 1.0, bits));
        share = derive_wide_divide(derive_times(derive_times(derive_wide(m, bits), ...
            derive_minus(b, derive_wide(m, bits))), y), shape, bits);
        top = derive_times(derive_times(derive_times(derive_wide_divide(derive_plus(a, ...
            derive_wide(m - 1.0, bits)), shape, bits), ...
            derive_plus(derive_plus(a, b), derive_wide(m - 1.0, bits))), y), share);
        bottom = derive_plus(derive_plus(derive_wide(m, bits), share), ...
            derive_times(derive_wide_divide(derive_plus(a, derive_wide(m, bits)), ...
            derive_plus(shape, derive_wide(2.0, bits)), bits), ...
            derive_plus(gap, derive_times(derive_wide(m, bits), ...
            derive_minus(derive_wide(2.0, bits), y)))));
        backward = derive_wide_divide(derive_wide(1.0, bits), ...
            derive_plus(bottom, derive_times(top, backward)), bits);
        forward = derive_plus(bottom, derive_wide_divide(top, forward, bits));
        change = derive_choose(derive_wide_gap(derive_wide_abs(derive_minus(change, ...
            derive_wide(1.0, bits)), bits), derive_wide(derive_power(2.0, -bits), bits), ...
            bits) <= 0.0, derive_wide(1.0, bits), derive_times(forward, backward));
        value = derive_times(value, change);
        m = m + 1.0;
    end
    derive_result = derive_choose(derive_wide_gap(derive_wide_abs(derive_minus(change, ...
        derive_wide(1.0, bits)), bits), derive_wide(derive_power(2.0, -bits), bits), ...
        bits) <= 0.0, value, derive_wide(NaN, bits));
end

function derive_result = derive_wide_magnitude(x, bits)
    % About log2 |x|.
    derive_result = 24.0 .* derive_column(x, 1) + ...
        log(derive_at_least(abs(derive_column(x, 2)), 0)) ./ log(derive_at_least(2.0, 0));
end

function derive_result = derive_wide_halvings(x, bits)
    % How often to halve x before its series, which trades terms for squarings.
    derive_result = floor(max(max(derive_choose(derive_wide_is_ordinary(x, bits), ...
        derive_wide_magnitude(x, bits), -Inf)) + 0.6 .* sqrt(derive_at_least(bits, 0)), 0.0));
end

function derive_result = derive_wide_exp_series(x, bits)
    % exp(x) - 1 for a small x.
    power = x;
    top = x;
    bottom = derive_wide(1.0, bits);
    k = 1.0;
    while all(any(derive_wide_magnitude(power, bits) > derive_wide_magnitude(top, bits) - ...
        1.25 .* bits - 32.0))
        k = k + 1.0;
        count = derive_wide(k, bits);
        power = derive_times(power, x);
        top = derive_plus(derive_times(top, count), power);
        bottom = derive_times(bottom, count);
    end
    derive_result = derive_wide_divide(top, bottom, bits);
end

function derive_result = derive_wide_exp(x, bits)
    near = abs(derive_narrow(x)) < 1000000000000000.0;
    small = derive_choose(near, x, derive_wide(0.0, bits));
    count = derive_wide_halvings(small, bits);
    value = derive_plus(derive_wide(1.0, bits), derive_wide_exp_series(derive_times(small, ...
        derive_wide(derive_power(2.0, -count), bits)), bits));
    while all(count > 0.0)
        value = derive_times(value, value);
        count = count - 1.0;
    end
    derive_result = derive_choose(near, value, derive_wide(exp(derive_narrow(x)), bits));
end

function derive_result = derive_wide_ratio(top, bottom, bits)
    % A coefficient of a series, which a language may keep.
    derive_result = derive_wide_divide(derive_wide(top, bits), derive_wide(bottom, bits), bits);
end

function derive_result = derive_wide_stirling_series(a, bits)
    inverse = derive_wide_divide(derive_wide(1.0, bits), a, bits);
    square = derive_times(inverse, inverse);
    derive_result = derive_times(inverse, derive_plus(derive_wide_ratio(1.0, 12.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-1.0, 360.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(1.0, 1260.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-1.0, 1680.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(5.0, 5940.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-691.0, 360360.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(7.0, 1092.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-3617.0, 122400.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(43867.0, 244188.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-174611.0, 125400.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(854513.0, 63756.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-236364091.0, 1506960.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(8553103.0, 3900.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-23749461029.0, 657720.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(8615841276005.0, 12460140.0, bits), ...
        derive_times(square, derive_plus(derive_wide_ratio(-7709321041217.0, 505920.0, bits), ...
        derive_times(square, derive_wide_ratio(2577687858367.0, 6732.0, ...
        bits))))))))))))))))))))))))))))))))));
end

function derive_result = derive_wide_log_series(x, bits)
    % log(1 + x) for a small x, by the series of atanh.
    power = derive_wide_divide(x, derive_plus(derive_wide(2.0, bits), x), bits);
    square = derive_times(power, power);
    top = power;
    bottom = derive_wide(1.0, bits);
    k = 1.0;
    while all(any((derive_wide_magnitude(power, bits) > derive_wide_magnitude(top, bits) - ...
        1.25 .* bits - 32.0) & (abs(derive_narrow(x)) < 0.5)))
        power = derive_times(derive_times(power, square), derive_wide(k, bits));
        k = k + 2.0;
        top = derive_plus(derive_times(top, derive_wide(k, bits)), power);
        bottom = derive_times(bottom, derive_wide(k, bits));
    end
    derive_result = derive_wide_divide(derive_times(derive_wide(2.0, bits), top), bottom, bits);
end

function derive_result = derive_wide_log(x, bits)
    % One step from the float's logarithm leaves a short series.
    rough = 24.0 .* log(derive_at_least(2.0, 0)) .* derive_column(x, 1) + ...
        log(derive_at_least(derive_narrow(derive_moved(x, -derive_column(x, 1))), 0));
    derive_result = derive_choose(abs(rough) < Inf, ...
        derive_plus(derive_wide(rough, bits), ...
        derive_wide_log_series(derive_minus(derive_times(x, ...
        derive_wide_exp(derive_wide(-rough, bits), bits)), derive_wide(1.0, bits)), bits)), ...
        derive_wide(log(derive_at_least(derive_column(x, 2), 0)), bits));
end

function derive_result = derive_wide_rising(a, count, bits)
    product = derive_wide(1.0, bits);
    k = 0.0;
    while all(any(k < count))
        product = derive_choose(k < count, derive_times(product, ...
            derive_plus(a, derive_wide(k, bits))), product);
        k = k + 1.0;
    end
    derive_result = product;
end

function derive_result = derive_wide_pi(bits)
    persistent known
    if numel(known) >= bits && ~isempty(known{bits})
        derive_result = known{bits};
        return
    end
    % By the arithmetic-geometric mean.
    a = derive_wide(1.0, bits);
    b = derive_wide_sqrt(derive_wide(0.5, bits), bits);
    rest = derive_wide(0.25, bits);
    weight = 1.0;
    while all(9.0 .* weight < 1.25 .* bits + 48.0)
        gap = derive_times(derive_wide(0.5, bits), derive_minus(a, b));
        b = derive_wide_sqrt(derive_times(a, b), bits);
        a = derive_minus(a, gap);
        rest = derive_minus(rest, derive_times(derive_times(derive_wide(weight, bits), gap), gap));
        weight = 2.0 .* weight;
    end
    derive_result = derive_wide_divide(derive_times(derive_plus(a, b), derive_plus(a, b)), ...
        derive_times(derive_wide(4.0, bits), rest), bits);
    known{bits} = derive_result;
end

function derive_result = derive_wide_gamma(a, bits)
    % By recurrence up to Stirling's series.
    count = derive_choose((derive_wide_gap(a, derive_wide(derive_power(2.0, ...
        (bits + 46.0) ./ 35.0), bits), bits) < 0.0) & ...
        (derive_wide_gap(a, derive_wide(-derive_power(2.0, (bits + 46.0) ./ 35.0) - 1000.0, ...
        bits), bits) > 0.0), floor(derive_power(2.0, (bits + 46.0) ./ 35.0) - ...
        derive_narrow(a)) + 1.0, 0.0);
    z = derive_plus(a, derive_wide(count, bits));
    value = derive_wide_divide(derive_times(derive_wide_exp(derive_plus(derive_minus(derive_times(derive_minus(z, derive_wide(0.5, bits)), derive_wide_log(z, bits)), z), derive_wide_stirling_series(z, bits)), bits), derive_wide_sqrt(derive_times(derive_wide(2.0, bits), derive_wide_pi(bits)), bits)), derive_wide_rising(a, count, bits), bits);
    derive_result = derive_choose(derive_column(a, 2) == Inf, derive_wide(Inf, bits), value);
end

function derive_result = derive_wide_small_lgamma(a, bits)
    derive_result = derive_wide_log(derive_wide_abs(derive_wide_gamma(a, bits), bits), bits);
end

function derive_result = derive_wide_log_root_two_pi(bits)
    persistent known
    if numel(known) >= bits && ~isempty(known{bits})
        derive_result = known{bits};
        return
    end
    derive_result = derive_times(derive_wide(0.5, bits), ...
        derive_wide_log(derive_times(derive_wide(2.0, bits), derive_wide_pi(bits)), bits));
    known{bits} = derive_result;
end

function derive_result = derive_wide_lgamma(a, bits)
    value = derive_plus(derive_plus(derive_minus(derive_times(derive_minus(a, ...
        derive_wide(0.5, bits)), derive_wide_log(a, bits)), a), ...
        derive_wide_log_root_two_pi(bits)), derive_wide_stirling_series(a, bits));
    value = derive_patched(value, derive_wide_gap(a, ...
        derive_wide(derive_power(2.0, (bits + 46.0) ./ 35.0), bits), bits) < 0.0, ...
        @derive_wide_small_lgamma, a, bits);
    derive_result = value;
end

function derive_result = derive_wide_small_stirling_error(a, bits)
    derive_result = derive_minus(derive_plus(derive_minus(derive_wide_lgamma(a, bits), ...
        derive_times(derive_minus(a, derive_wide(0.5, bits)), derive_wide_log(a, bits))), a), ...
        derive_times(derive_wide(0.5, bits), derive_wide_log(derive_times(derive_wide(2.0, ...
        bits), derive_wide_pi(bits)), bits)));
end

function derive_result = derive_wide_stirling_error(a, bits)
    % log Gamma(a) less Stirling's formula.
    error = derive_wide_stirling_series(a, bits);
    error = derive_patched(error, derive_wide_gap(a, ...
        derive_wide(derive_power(2.0, (bits + 46.0) ./ 35.0), bits), bits) < 0.0, ...
        @derive_wide_small_stirling_error, a, bits);
    derive_result = error;
end

function derive_result = derive_wide_log1p(x, bits)
    derive_result = derive_choose(abs(derive_narrow(x)) < 0.001, ...
        derive_wide_log_series(x, bits), derive_wide_log(derive_plus(derive_wide(1.0, bits), ...
        x), bits));
end

function derive_result = derive_wide_deviance(count, mean, gap, bits)
    derive_result = derive_minus(derive_times(count, ...
        derive_choose(derive_wide_gap(derive_times(derive_wide(2.0, bits), count), mean, ...
        bits) > 0.0, derive_wide_log1p(derive_wide_divide(gap, mean, bits), bits), ...
        derive_wide_log(derive_wide_divide(count, mean, bits), bits))), gap);
end

function derive_result = derive_wide_log_beta_density(a, b, odds, bits)
    % log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
    y = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_wide(1.0, bits), derive_wide_divide(derive_wide(1.0, bits), odds, ...
        bits)), bits);
    rest = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_wide(1.0, bits), odds), bits);
    both = derive_plus(a, b);
    gap = derive_minus(derive_times(a, rest), derive_times(b, y));
    errors = derive_minus(derive_minus(derive_wide_stirling_error(both, bits), ...
        derive_wide_stirling_error(a, bits)), derive_wide_stirling_error(b, bits));
    deviances = derive_plus(derive_wide_deviance(a, derive_times(both, y), gap, bits), ...
        derive_wide_deviance(b, derive_times(both, rest), derive_negated(gap), bits));
    derive_result = derive_minus(derive_plus(derive_times(derive_wide(0.5, bits), ...
        derive_wide_log(derive_wide_divide(derive_times(a, derive_wide_divide(b, both, bits)), ...
        derive_times(derive_wide(2.0, bits), derive_wide_pi(bits)), bits), bits)), errors), ...
        deviances);
end

function derive_result = derive_wide_beta_tail(a, b, odds, upper, bits)
    % P(G <= b odds), or the upper tail.
    above = derive_wide_gap(derive_times(odds, derive_plus(b, derive_wide(0.9, bits))), ...
        derive_plus(a, derive_wide(0.9, bits)), bits) > 0.0;
    fraction = derive_wide_beta_fraction(derive_choose(above, b, a), ...
        derive_choose(above, a, b), derive_choose(above, ...
        derive_wide_divide(derive_wide(1.0, bits), odds, bits), odds), bits);
    tail = derive_wide_divide(derive_wide_exp(derive_wide_log_beta_density(a, b, odds, bits), ...
        bits), fraction, bits);
    derive_result = derive_choose(above == upper, tail, derive_minus(derive_wide(1.0, bits), tail));
end

function derive_result = derive_wide_pow(x, y, bits)
    size = derive_choose((derive_column(y, 2) == 0.0) | ...
        (derive_wide_gap(derive_wide_abs(x, bits), derive_wide(1.0, bits), bits) == 0.0), ...
        derive_wide(1.0, bits), derive_wide_exp(derive_times(y, ...
        derive_wide_log(derive_wide_abs(x, bits), bits)), bits));
    power = derive_narrow(y);
    odd = power ~= 2.0 .* floor(0.5 .* power);
    derive_result = derive_choose(derive_column(x, 2) >= 0.0, size, ...
        derive_choose(power ~= floor(power), derive_wide(NaN, bits), ...
        derive_choose(odd, derive_negated(size), size)));
end

function derive_result = derive_wide_gamma_shift(a, d, bits)
    % Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    derive_result = derive_wide_exp(derive_minus(derive_plus(derive_minus(derive_times(derive_minus(derive_plus(a, d), derive_wide(0.5, bits)), derive_wide_log1p(derive_wide_divide(d, a, bits), bits)), d), derive_wide_stirling_error(derive_plus(a, d), bits)), derive_wide_stirling_error(a, bits)), bits);
end

function derive_result = derive_wide_shifted_tail(a, b, odds, r, bits)
    % A power of G only moves the shapes.
    derive_result = derive_times(derive_times(derive_times(derive_wide_gamma_shift(a, ...
        derive_negated(r), bits), derive_wide_gamma_shift(b, r, bits)), ...
        derive_wide_pow(a, derive_negated(r), bits)), ...
        derive_wide_beta_tail(derive_minus(a, r), derive_plus(b, r), odds, true, bits));
end

function derive_result = derive_wide_node_place(t, bits)
    growth = derive_wide_exp(derive_wide(t, bits), bits);
    derive_result = derive_wide_exp(derive_times(derive_wide(0.7853981633974483, bits), ...
        derive_minus(growth, derive_wide_divide(derive_wide(1.0, bits), growth, bits))), bits);
end

function derive_result = derive_wide_copysign(size, side, bits)
    derive_result = derive_choose(derive_column(side, 2) < 0.0, ...
        derive_negated(derive_wide_abs(size, bits)), derive_wide_abs(size, bits));
end

function derive_result = derive_wide_moment_integrand(v, from_low, to_high, a, b, r, bits)
    derive_result = derive_wide_exp(derive_minus(derive_wide_log_beta_density(a, b, ...
        derive_wide_divide(derive_wide_exp(v, bits), b, bits), bits), derive_times(r, v)), bits);
end

function derive_result = derive_wide_node_speed(t, bits)
    growth = derive_wide_exp(derive_wide(t, bits), bits);
    derive_result = derive_times(derive_wide(0.7853981633974483, bits), ...
        derive_plus(growth, derive_wide_divide(derive_wide(1.0, bits), growth, bits)));
end

function derive_result = derive_wide_node_of_moment_integrand(k, first, step, absolute, start, ...
    stop, beyond, width, to_high, p1, p2, p3, bits)
    % One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k .* step;
    w = derive_wide_node_place(t, bits);
    span = derive_minus(stop, start);
    stretched = derive_times(derive_wide_copysign(width, span, bits), w);
    share = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_wide(1.0, bits), derive_wide_divide(stretched, span, bits)), bits);
    gone = derive_times(stretched, share);
    left = derive_times(span, share);
    x = derive_choose(derive_wide_gap(share, derive_wide(0.5, bits), bits) > 0.0, ...
        derive_plus(start, gone), derive_minus(stop, left));
    from_low = derive_choose(to_high, derive_plus(beyond, gone), derive_negated(left));
    up_to_high = derive_choose(to_high, left, derive_minus(beyond, gone));
    term = derive_times(derive_wide_moment_integrand(x, from_low, up_to_high, p1, p2, p3, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_moment_integrand(step, shift, reach, absolute, ...
    start, stop, beyond, width, to_high, p1, p2, p3, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, @derive_wide_node_of_moment_integrand, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_moment_integrand(start, stop, beyond, width, ...
    reach, size, slack, to_high, p1, p2, p3, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_moment_integrand(step, 0.0, reach, false, start, stop, beyond, ...
        width, to_high, p1, p2, p3, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, @derive_wide_rule_of_moment_integrand, ...
            step, 0.5, reach, false, start, stop, beyond, width, to_high, p1, p2, p3, bits);
        change = derive_wide_abs(derive_minus(between, total), bits);
        total = derive_times(derive_wide(0.5, bits), derive_plus(total, between));
        noise = derive_plus(derive_times(derive_wide(derive_power(2.0, (-0.75) .* bits), bits), ...
            derive_plus(size, derive_times(derive_wide(10.0, bits), ...
            derive_wide_abs(total, bits)))), derive_wide(1e-305, bits));
        unsettled = derive_wide_gap(change, noise, bits) > 0.0;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(derive_wide_gap(change, ...
        derive_times(derive_wide(slack, bits), noise), bits) > 0.0, derive_wide(NaN, bits), total);
end

function derive_result = derive_wide_integral_of_moment_integrand(low, high, centre, scale, ...
    reach, size, slack, p1, p2, p3, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_moment_integrand, middle, low, derive_minus(high, middle), ...
        width, reach, size, slack, false, p1, p2, p3, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_moment_integrand, middle, high, derive_minus(middle, low), ...
        width, reach, size, slack, true, p1, p2, p3, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_integrated_moment(a, b, odds, r, bits)
    % For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
    derive_result = derive_wide_integral_of_moment_integrand(derive_wide_log(derive_times(b, ...
        odds), bits), derive_wide(Inf, bits), derive_wide(0.0, bits), derive_wide(1.0, bits), ...
        4.0, derive_wide(0.0, bits), 1000.0, a, b, r, bits);
end

function derive_result = derive_wide_beta_moment(a, b, odds, r, bits)
    % E[G^-r 1(G > b odds)].
    moment = derive_wide(Inf, bits);
    moment = derive_patched(moment, (derive_wide_gap(a, r, bits) > 0.0) & ...
        (derive_wide_gap(b, derive_negated(r), bits) > 0.0), @derive_wide_shifted_tail, a, b, ...
        odds, r, bits);
    moment = derive_patched(moment, (derive_wide_gap(derive_minus(a, r), ...
        derive_wide(0.01, bits), bits) < 0.0) & (derive_wide_gap(b, derive_negated(r), ...
        bits) > 0.0) & (derive_column(odds, 2) > 0.0) & (derive_column(odds, 2) < Inf), ...
        @derive_wide_integrated_moment, a, b, odds, r, bits);
    derive_result = derive_choose(derive_column(odds, 2) == Inf, derive_wide(0.0, bits), moment);
end

function derive_result = derive_wide_later_weight(j, mean, bits)
    derive_result = derive_wide_divide(derive_wide_exp(derive_minus(derive_negated(derive_wide_stirling_error(j, bits)), derive_wide_deviance(j, mean, derive_minus(j, mean), bits)), bits), derive_wide_sqrt(derive_times(derive_times(derive_wide(2.0, bits), derive_wide_pi(bits)), j), bits), bits);
end

function derive_result = derive_wide_poisson_weight(j, mean, bits)
    % exp(-mean) mean^j/j!, for any real j >= 0.
    weight = derive_choose(derive_column(j, 2) == 0.0, ...
        derive_wide_exp(derive_negated(mean), bits), derive_wide(0.0, bits));
    weight = derive_patched(weight, (derive_column(j, 2) > 0.0) & ...
        (derive_column(mean, 2) > 0.0), @derive_wide_later_weight, j, mean, bits);
    derive_result = weight;
end

function derive_result = derive_wide_recurred_above(a, b, odds, mean, start, r, peak, bits)
    last = derive_wide_last_index(derive_wide(max(derive_narrow(peak)), bits), bits);
    y = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_wide(1.0, bits), derive_wide_divide(derive_wide(1.0, bits), odds, ...
        bits)), bits);
    j = start;
    rise = derive_choose(derive_column(odds, 2) > 0.0, ...
        derive_wide_divide(derive_wide_exp(derive_minus(derive_wide_log_beta_density(derive_plus(a, j), b, odds, bits), derive_times(r, derive_wide_log(derive_times(b, odds), bits))), bits), derive_plus(a, j), bits), derive_wide(0.0, bits));
    usable = (derive_wide_gap(rise, derive_wide(1e-280, bits), bits) > 0.0) | ...
        (derive_column(odds, 2) == 0.0);
    moment = derive_wide_beta_moment(derive_plus(a, j), b, odds, r, bits);
    weight = derive_wide_poisson_weight(start, mean, bits);
    total = derive_times(weight, moment);
    while all(derive_wide_gap(j, last, bits) < 0.0)
        moment = derive_plus(derive_wide_divide(derive_times(moment, ...
            derive_minus(derive_plus(a, j), r)), derive_plus(a, j), bits), rise);
        rise = derive_times(rise, derive_wide_divide(derive_times(y, ...
            derive_plus(derive_plus(a, b), j)), derive_plus(derive_plus(a, j), ...
            derive_wide(1.0, bits)), bits));
        j = derive_plus(j, derive_wide(1.0, bits));
        weight = derive_times(weight, derive_wide_divide(mean, j, bits));
        total = derive_plus(total, derive_times(weight, moment));
    end
    derive_result = derive_choose(usable, total, derive_wide(NaN, bits));
end

function derive_result = derive_wide_above_term(k, first, stride, a, b, odds, mean, r, bits)
    j = derive_plus(first, derive_times(derive_wide(k, bits), stride));
    derive_result = derive_times(derive_wide_poisson_weight(j, mean, bits), ...
        derive_wide_beta_moment(derive_plus(a, j), b, odds, r, bits));
end

function derive_result = derive_wide_strided_of_above_term(peak, a, b, odds, mean, start, r, bits)
    % The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = derive_choose(derive_wide_gap(peak, derive_wide(45.0 .* (bits ./ 48.0), bits), ...
        bits) > 0.0, derive_power(2.0, floor(log(derive_at_least(0.5 .* ...
        sqrt(derive_at_least(derive_narrow(peak) ./ (bits ./ 48.0), 0)), 0)) ./ ...
        log(derive_at_least(2.0, 0)))), 1.0);
    first = derive_times(derive_wide(stride, bits), ...
        derive_wide_floor(derive_wide_divide(derive_wide_max(derive_minus(peak, ...
        derive_times(derive_wide(9.0, bits), derive_wide_sqrt(derive_times(peak, ...
        derive_wide(bits ./ 48.0, bits)), bits))), derive_wide(0.0, bits), bits), ...
        derive_wide(stride, bits), bits), bits));
    count = max(derive_narrow(derive_plus(derive_wide_floor(derive_wide_divide(derive_minus(derive_wide_last_index(peak, bits), first), derive_wide(stride, bits), bits), bits), derive_wide(2.0, bits))));
    total = derive_wide_summed(count, @derive_wide_above_term, derive_plus(first, start), ...
        derive_wide(stride, bits), a, b, odds, mean, r, bits);
    derive_result = derive_times(derive_wide(stride, bits), total);
end

function derive_result = derive_wide_sampled_of_above_term(peak, a, b, odds, mean, start, r, bits)
    % A sum whose largest term underflows is 0.
    total = derive_wide_above_term(0.0, derive_plus(derive_wide_floor(peak, bits), start), ...
        derive_wide(1.0, bits), a, b, odds, mean, r, bits);
    total = derive_patched(total, derive_column(total, 2) > 0.0, ...
        @derive_wide_strided_of_above_term, peak, a, b, odds, mean, start, r, bits);
    derive_result = total;
end

function derive_result = derive_wide_mixed_above(a, b, odds, mean, start, r, bits)
    % The mixture of E[G^-r 1(G > b odds)].
    peak = derive_wide_max(derive_plus(mean, derive_wide_max(derive_negated(r), ...
        derive_wide(0.0, bits), bits)), derive_wide_balance(a, b, odds, mean, bits), bits);
    total = derive_wide(NaN, bits);
    total = derive_patched(total, derive_wide_gap(peak, derive_wide(650.0, bits), bits) <= 0.0, ...
        @derive_wide_recurred_above, a, b, odds, mean, start, r, peak, bits);
    total = derive_patched(total, isnan(derive_column(total, 2)), ...
        @derive_wide_sampled_of_above_term, peak, a, b, odds, mean, start, r, bits);
    derive_result = total;
end

function derive_result = derive_wide_ncf_scaled_moment(x, r, df1, df2, nc, bits)
    % (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
    df2 = derive_choose(derive_wide_gap(df2, df2, bits) == 0.0, ...
        derive_wide_min(df2, derive_wide(derive_power(2.0, bits + 128.0), bits), bits), ...
        derive_wide(NaN, bits));
    valid = derive_wide_is_f_law(x, df1, df2, nc, bits) & ...
        (derive_column(derive_wide_abs(r, bits), 2) < Inf) & ...
        ((derive_wide_gap(df1, derive_times(derive_wide(2.0, bits), r), bits) > 0.0) | ...
        (derive_column(x, 2) > 0.0)) & (derive_wide_gap(df2, ...
        derive_times(derive_wide(-2.0, bits), r), bits) > 0.0);
    mean = derive_times(derive_wide(0.5, bits), derive_wide_min(nc, derive_wide(1e+28, bits), ...
        bits));
    mixed = derive_wide(0.0, bits);
    mixed = derive_patched(mixed, valid & (derive_column(x, 2) < Inf), ...
        @derive_wide_mixed_above, derive_times(derive_wide(0.5, bits), df1), ...
        derive_times(derive_wide(0.5, bits), df2), ...
        derive_wide_divide(derive_times(derive_wide_max(x, derive_wide(0.0, bits), bits), df1), ...
        df2, bits), mean, derive_wide(0.0, bits), r, bits);
    derive_result = derive_choose(valid, derive_times(mixed, ...
        derive_wide_pow(derive_plus(derive_times(derive_wide(0.5, bits), df1), mean), r, ...
        bits)), derive_wide(NaN, bits));
end

function derive_result = derive_wide_law_error(f, first, second, drifts, bits)
    % For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df.
    depth = derive_choose(derive_column(f, 2) ~= 0.0, ...
        derive_plus(derive_wide(1.0, bits), derive_wide_abs(derive_wide_log(derive_wide_abs(f, ...
        bits), bits), bits)), derive_wide(0.0, bits));
    sharpness = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_wide_min(first, derive_wide(1e+30, bits), bits), bits), ...
        derive_wide_divide(derive_wide(1.0, bits), second, bits)), bits);
    derive_result = derive_times(derive_wide_abs(f, bits), ...
        derive_plus(derive_plus(derive_wide(16.0, bits), ...
        derive_wide_sqrt(derive_wide_min(first, derive_wide(1300.0, bits), bits), bits)), ...
        derive_times(derive_plus(depth, derive_wide_sqrt(derive_times(depth, sharpness), ...
        bits)), derive_plus(derive_wide(1.0, bits), drifts))));
end

function derive_result = derive_wide_drift(x, dx, bits)
    % The relative error of an argument.
    derive_result = derive_choose((derive_column(dx, 2) > 0.0) & ...
        (derive_column(derive_wide_abs(x, bits), 2) < Inf), ...
        derive_wide_divide(dx, derive_wide_abs(x, bits), bits), derive_wide(0.0, bits));
end

function derive_result = derive_wide_ncf_error(f, x, df1, df2, nc, dx, d1, d2, dnc, bits)
    derive_result = derive_wide_law_error(f, derive_plus(df1, nc), df2, ...
        derive_wide_max(derive_wide_max(derive_wide_drift(x, dx, bits), ...
        derive_wide_drift(nc, dnc, bits), bits), derive_wide_max(derive_wide_drift(df1, d1, ...
        bits), derive_wide_drift(df2, d2, bits), bits), bits), bits);
end

function derive_result = derive_wide_ncf_scaled_moment_error(f, x, r, df1, df2, nc, dx, dr, d1, ...
    d2, dnc, bits)
    % Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut.
    inside = derive_wide_gap(derive_times(derive_times(derive_wide(4.0, bits), x), df1), nc, ...
        bits) < 0.0;
    size = derive_wide_ncf_error(f, x, df1, df2, ...
        derive_choose(inside, derive_wide_min(nc, derive_wide(1300.0, bits), bits), nc), dx, ...
        d1, d2, derive_wide(0.0, bits), bits);
    cut = derive_choose((derive_wide_gap(nc, derive_wide(1e+28, bits), bits) > 0.0) & ...
        (derive_column(nc, 2) < Inf), ...
        derive_wide_divide(derive_times(derive_plus(derive_wide(1.0, bits), ...
        derive_times(r, r)), derive_plus(derive_wide(10.0, bits), df1)), ...
        derive_wide(1e+28 .* derive_power(2.0, -bits), bits), bits), derive_wide(0.0, bits));
    derive_result = derive_plus(size, derive_times(derive_wide_abs(f, bits), ...
        derive_plus(derive_plus(derive_times(derive_wide_abs(r, bits), ...
        derive_wide_drift(nc, dnc, bits)), derive_times(dr, ...
        derive_wide_log(derive_plus(derive_wide(2.0, bits), df1), bits))), cut)));
end

function derive_result = derive_wide_is_far(x, most, bits)
    % Whether x is so large or so small that a product of such may leave the range of floats.
    size = derive_wide_abs(x, bits);
    derive_result = ((derive_wide_gap(size, most, bits) > 0.0) & ...
        (derive_column(size, 2) < Inf)) | ((derive_wide_gap(size, ...
        derive_wide_divide(derive_wide(1.0, bits), most, bits), bits) < 0.0) & ...
        (derive_column(size, 2) > 0.0));
end

function derive_result = derive_wide_unit(bits)
    persistent known
    if numel(known) >= bits && ~isempty(known{bits})
        derive_result = known{bits};
        return
    end
    % 2^-bits.
    derive_result = derive_moved(derive_wide(1.0, bits), (-bits) ./ 24.0);
    known{bits} = derive_result;
end

function derive_result = derive_wide_settled(value, size, most, least, bits)
    % The value if its error is negligible, or else under `least`. NaN asks for more bits.
    error = derive_times(size, derive_wide_unit(bits));
    right = (derive_wide_gap(error, derive_times(derive_wide(1e-13, bits), ...
        derive_wide_abs(value, bits)), bits) <= 0.0) | ...
        ((derive_column(derive_wide_abs(value, bits), 2) == Inf) & (bits >= most));
    near_enough = derive_wide_gap(error, derive_wide(max(least, 1e-300), bits), bits) <= 0.0;
    rough = derive_choose(derive_wide_gap(derive_wide_abs(value, bits), error, bits) <= 0.0, ...
        derive_wide(0.0, bits), value);
    derive_result = derive_choose(right, value, derive_choose(near_enough, rough, ...
        derive_wide(NaN, bits)));
end

function derive_result = derive_wide_damped(weight, factor, bits)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = derive_times(weight, factor);
    derive_result = derive_choose(derive_column(weight, 2) == 0.0, derive_wide(0.0, bits), product);
end
