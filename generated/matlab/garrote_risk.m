function varargout = garrote_risk(Delta, lam)
    % [bias, variance, mse, efficiency] = garrote_risk(Delta, lam)
    % f = garrote_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator (Z - lam^2/Z)*ind(abs(Z) > lam) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    % Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
    % which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
    % _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
    %
    % garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((u - lam^2/(u +
    %     Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, lam -
    %     Delta, oo))
    % NaN unless lam > 0.
    %
    % garrote_variance(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
    %     lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) - (Delta*(Phi(Delta - lam) - Phi(lam +
    %     Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u -
    %     lam^2/(u + Delta))*phi(u), (u, lam - Delta, oo)))^2 + Integral((u - lam^2/(u + Delta))^2*phi(u),
    %     (u, lam - Delta, oo))
    % NaN unless lam > 0.
    %
    % garrote_mse(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u - lam^2/(u +
    %     Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))^2*phi(u), (u, lam -
    %     Delta, oo))
    % NaN unless lam > 0.
    %
    % garrote_efficiency(Delta, lam) = 1/(Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
    %     lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u +
    %     Delta))^2*phi(u), (u, lam - Delta, oo)))
    % NaN unless lam > 0.
    %
    % garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
    % NaN unless lam > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, lam) derive_expanded(@derive_garrote_bias_value, Delta, lam);
        varargout{1}.variance = @(Delta, lam) derive_expanded(@derive_garrote_variance_value, Delta, lam);
        varargout{1}.mse = @(Delta, lam) derive_expanded(@derive_garrote_mse_value, Delta, lam);
        varargout{1}.efficiency = @(Delta, lam) derive_expanded(@derive_garrote_efficiency_value, Delta, lam);
        varargout{1}.estimator = @(Z, lam) derive_expanded(@derive_garrote_estimator_value, Z, lam);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_garrote_bias_value, Delta, lam);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_garrote_variance_value, Delta, lam);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_garrote_mse_value, Delta, lam);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_garrote_efficiency_value, Delta, lam);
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

function derive_result = derive_garrote_bias_integrand_2_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = to_high + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(to_high) + lam)) .* (1.0 ./ abs(sum_1));
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(derive_damped(density_1, ratio_1))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_3));
end

function derive_result = derive_garrote_bias_integrand_2(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    term_1 = derive_damped(density_1, lam .* lam ./ (to_high + lam));
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_bias_integrand_3_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = from_low + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(from_low) + lam)) .* ...
        (1.0 ./ abs(sum_1));
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(-derive_damped(density_1, ratio_1))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_3));
end

function derive_result = derive_garrote_bias_integrand_3(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    term_1 = -derive_damped(density_1, lam .* lam ./ (from_low + lam));
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_bias_case_1(Delta, lam)
    Delta_plus_lam = Delta + lam;
    holds_1 = Delta_plus_lam > 0.0;
    Delta_minus_lam = Delta - lam;
    holds_2 = Delta_minus_lam > 0.0;
    density_1 = derive_normal_density(Delta_plus_lam);
    size_1 = Delta_plus_lam .* Delta_plus_lam;
    size_2 = size_1 + 1.0;
    size_3 = derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    term_1 = -Delta_plus_lam;
    size_4 = derive_rough_integral_of_garrote_bias_integrand_2_size(-Inf, term_1, 0.0, 1.0, lam);
    integral_1 = derive_integral_of_garrote_bias_integrand_2(-Inf, term_1, 0.0, 1.0, 4.0, ...
        size_4, 1.0, lam);
    size_5 = derive_end_size_of_garrote_bias_integrand_2(term_1, abs(Delta_plus_lam), -Inf, ...
        term_1, lam);
    sum_1 = integral_1 - density_1;
    size_6 = size_4 + abs(integral_1) + size_5 + (derive_damped(density_1, size_2) + size_3);
    term_2 = -Delta_minus_lam;
    size_7 = derive_rough_integral_of_garrote_bias_integrand_3_size(term_2, Inf, 0.0, 1.0, lam);
    integral_2 = derive_integral_of_garrote_bias_integrand_3(term_2, Inf, 0.0, 1.0, 4.0, ...
        size_7, 1.0, lam);
    size_8 = derive_end_size_of_garrote_bias_integrand_3(term_2, abs(Delta_minus_lam), term_2, ...
        Inf, lam);
    density_2 = derive_normal_density(Delta_minus_lam);
    size_9 = Delta_minus_lam .* Delta_minus_lam;
    size_10 = size_9 + 1.0;
    size_11 = derive_choose(size_9 < 3000.0, 1e-291, 0.0);
    sum_2 = density_2 + integral_2;
    size_12 = derive_damped(density_2, size_10) + size_11 + (size_7 + abs(integral_2) + size_8);
    sum_3 = sum_1 + sum_2;
    size_13 = size_6 + size_12;
    Delta_abs = abs(Delta);
    piece_1 = derive_choose(holds_1, derive_choose(holds_2, sum_3, -(Delta - sum_1 - sum_2)), ...
        sum_3);
    size_14 = derive_choose(holds_1, derive_choose(holds_2, size_13, Delta_abs + size_6 + ...
        size_12), size_13);
    tail_1 = derive_normal_tail(Delta_plus_lam, density_1);
    tail_2 = derive_normal_tail(Delta_minus_lam, density_2);
    value = piece_1 + derive_damped(derive_choose(holds_2, -tail_2, tail_2), Delta) - ...
        derive_damped(derive_choose(holds_1, -tail_1, tail_1), Delta);
    size = size_14 + derive_damped(derive_damped(tail_2, size_10) + size_11, Delta_abs) + ...
        derive_damped(derive_damped(tail_1, size_2) + size_3, Delta_abs);
    out_of_range = derive_is_far(Delta, 1e+85) | derive_is_far(lam, 1e+85);
    doubt_1 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_1;
    doubt_2 = isnan(value) & (isnan(integral_1) | isnan(integral_2)) & doubt_1;
    size_15 = derive_choose(doubt_2, NaN, derive_choose((Delta == 0.0) & (value == value), 0.0, ...
        Inf));
    derive_result = derive_choose(trusted, value, size_15);
end

function derive_result = derive_garrote_bias_quick(Delta, lam)
    case_1 = NaN;
    case_1 = derive_patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0), ...
        @derive_garrote_bias_case_1, Delta, lam);
    derive_result = case_1;
end

function derive_result = derive_garrote_bias_again(Delta, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (lam == lam), ...
        @derive_widely_of_garrote_bias_wide, 96.0, 192.0, Delta, lam);
    derive_result = value;
end

function derive_result = derive_garrote_bias_value(Delta, lam)
    value = derive_garrote_bias_quick(Delta, lam);
    value = derive_patched(value, value == Inf, @derive_garrote_bias_again, Delta, lam);
    derive_result = value;
end

function derive_result = derive_garrote_variance_integrand_2_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = to_high + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(to_high) + lam)) .* (1.0 ./ abs(sum_1));
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(derive_damped(density_1, ratio_1))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_3));
end

function derive_result = derive_garrote_variance_integrand_2(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    term_1 = derive_damped(density_1, lam .* lam ./ (to_high + lam));
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_variance_integrand_3_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = from_low + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(from_low) + lam)) .* ...
        (1.0 ./ abs(sum_1));
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(-derive_damped(density_1, ratio_1))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_3));
end

function derive_result = derive_garrote_variance_integrand_3(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    term_1 = -derive_damped(density_1, lam .* lam ./ (from_low + lam));
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_variance_integrand_4_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = to_high + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(to_high) + lam)) .* (1.0 ./ abs(sum_1));
    sum_2 = x + ratio_1;
    size_4 = abs(x) + size_3;
    size_5 = size_4 .* (abs(sum_2) + size_4 .* 1.1102230246251565e-16);
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(derive_damped(density_1, sum_2 .* sum_2))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_5 + size_5));
end

function derive_result = derive_garrote_variance_integrand_4(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    sum_1 = x + lam .* lam ./ (to_high + lam);
    term_1 = derive_damped(density_1, sum_1 .* sum_1);
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_variance_integrand_5_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = from_low + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(from_low) + lam)) .* ...
        (1.0 ./ abs(sum_1));
    sum_2 = x - ratio_1;
    size_4 = abs(x) + size_3;
    size_5 = size_4 .* (abs(sum_2) + size_4 .* 1.1102230246251565e-16);
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(derive_damped(density_1, sum_2 .* sum_2))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_5 + size_5));
end

function derive_result = derive_garrote_variance_integrand_5(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    sum_1 = x - lam .* lam ./ (from_low + lam);
    term_1 = derive_damped(density_1, sum_1 .* sum_1);
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_variance_case_1(Delta, lam)
    Delta_plus_lam = Delta + lam;
    holds_1 = Delta_plus_lam > 0.0;
    density_1 = derive_normal_density(Delta_plus_lam);
    size_1 = Delta_plus_lam .* Delta_plus_lam;
    size_2 = size_1 + 1.0;
    size_3 = derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    tail_1 = derive_normal_tail(Delta_plus_lam, density_1);
    size_4 = derive_damped(tail_1, size_2) + size_3;
    piece_1 = derive_choose(holds_1, -tail_1, tail_1);
    term_1 = derive_damped(piece_1, Delta);
    Delta_abs = abs(Delta);
    size_5 = derive_damped(size_4, Delta_abs);
    Delta_minus_lam = Delta - lam;
    holds_2 = Delta_minus_lam > 0.0;
    density_2 = derive_normal_density(Delta_minus_lam);
    size_6 = Delta_minus_lam .* Delta_minus_lam;
    size_7 = size_6 + 1.0;
    size_8 = derive_choose(size_6 < 3000.0, 1e-291, 0.0);
    tail_2 = derive_normal_tail(Delta_minus_lam, density_2);
    size_9 = derive_damped(tail_2, size_7) + size_8;
    piece_2 = derive_choose(holds_2, -tail_2, tail_2);
    term_2 = derive_damped(piece_2, Delta);
    size_10 = derive_damped(size_9, Delta_abs);
    sum_1 = term_2 - term_1;
    term_3 = -Delta_plus_lam;
    size_11 = derive_rough_integral_of_garrote_variance_integrand_2_size(-Inf, term_3, 0.0, ...
        1.0, lam);
    integral_1 = derive_integral_of_garrote_variance_integrand_2(-Inf, term_3, 0.0, 1.0, 4.0, ...
        size_11, 1.0, lam);
    abs_1 = abs(Delta_plus_lam);
    size_12 = derive_end_size_of_garrote_variance_integrand_2(term_3, abs_1, -Inf, term_3, lam);
    sum_2 = integral_1 - density_1;
    size_13 = size_11 + abs(integral_1) + size_12 + (derive_damped(density_1, size_2) + size_3);
    term_4 = -Delta_minus_lam;
    size_14 = derive_rough_integral_of_garrote_variance_integrand_3_size(term_4, Inf, 0.0, 1.0, ...
        lam);
    integral_2 = derive_integral_of_garrote_variance_integrand_3(term_4, Inf, 0.0, 1.0, 4.0, ...
        size_14, 1.0, lam);
    abs_2 = abs(Delta_minus_lam);
    size_15 = derive_end_size_of_garrote_variance_integrand_3(term_4, abs_2, term_4, Inf, lam);
    sum_3 = density_2 + integral_2;
    size_16 = derive_damped(density_2, size_7) + size_8 + (size_14 + abs(integral_2) + size_15);
    sum_4 = sum_2 + sum_3;
    size_17 = size_13 + size_16;
    piece_3 = derive_choose(holds_1, derive_choose(holds_2, sum_4, -(Delta - sum_2 - sum_3)), ...
        sum_4);
    size_18 = derive_choose(holds_1, derive_choose(holds_2, size_17, Delta_abs + size_13 + ...
        size_16), size_17);
    sum_5 = piece_3 + term_2 - term_1;
    size_19 = size_10 + size_5 + 1e-303;
    size_20 = size_18 + size_10 + size_5 + 1e-303;
    abs_3 = abs(sum_1);
    size_21 = derive_damped(size_19, abs(sum_5) + size_20 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_3, size_20);
    size_22 = size_18 + 1e-303;
    size_23 = derive_damped(size_19, abs(piece_3) + size_22 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_3, size_22);
    term_5 = sum_2 .* sum_2;
    size_24 = size_13 + 1e-303;
    size_25 = size_24 .* (abs(sum_2) + size_24 .* 1.1102230246251565e-16);
    size_26 = size_25 + size_25;
    term_6 = sum_3 .* sum_3;
    size_27 = size_16 + 1e-303;
    size_28 = abs(sum_3) + size_27 .* 1.1102230246251565e-16;
    size_29 = size_27 .* size_28;
    size_30 = size_29 + size_29;
    size_31 = derive_rough_integral_of_garrote_variance_integrand_4_size(-Inf, term_3, 0.0, ...
        1.0, lam);
    integral_3 = derive_integral_of_garrote_variance_integrand_4(-Inf, term_3, 0.0, 1.0, 4.0, ...
        size_31, 1.0, lam);
    size_32 = derive_end_size_of_garrote_variance_integrand_4(term_3, abs_1, -Inf, term_3, lam);
    size_33 = size_31 + abs(integral_3) + size_32;
    size_34 = derive_rough_integral_of_garrote_variance_integrand_5_size(term_4, Inf, 0.0, 1.0, ...
        lam);
    integral_4 = derive_integral_of_garrote_variance_integrand_5(term_4, Inf, 0.0, 1.0, 4.0, ...
        size_34, 1.0, lam);
    size_35 = derive_end_size_of_garrote_variance_integrand_5(term_4, abs_2, term_4, Inf, lam);
    size_36 = size_34 + abs(integral_4) + size_35;
    term_7 = 2.0 .* sum_2;
    term_8 = term_7 .* sum_3;
    size_37 = (2.0 .* size_24 + 1e-303) .* size_28 + abs(term_7) .* size_27;
    size_38 = size_26 + size_30 + size_37 + size_33 + size_36;
    term_9 = -(term_5 + term_6 + term_8 - integral_3 - integral_4);
    Delta_times_2 = 2.0 .* Delta;
    abs_4 = abs(Delta_times_2);
    sum_6 = Delta_times_2 .* sum_2 + Delta_times_2 .* sum_3 + integral_3 + integral_4;
    size_39 = abs_4 .* size_24 + abs_4 .* size_27 + size_33 + size_36 + size_26;
    piece_4 = derive_choose(holds_1, derive_choose(holds_2, term_9, sum_6 - term_5 - term_6 - ...
        term_8), term_9);
    size_40 = derive_choose(holds_1, derive_choose(holds_2, size_38, size_39 + size_30 + ...
        size_37), size_38);
    Delta_squared = Delta .* Delta;
    sum_7 = piece_4 + derive_damped(piece_1, Delta_squared) - derive_damped(piece_2, Delta_squared);
    size_41 = size_40 + derive_damped(size_4, Delta_squared) + derive_damped(size_9, Delta_squared);
    value = sum_7 - derive_damped(sum_1, sum_5) - derive_damped(sum_1, piece_3);
    size = size_41 + size_21 + size_23;
    doubt_1 = ~holds_1;
    doubt_2 = ~holds_2;
    Delta_is_finite = isfinite(Delta);
    doubt_3 = Delta_is_finite & isfinite(lam);
    doubt_4 = isfinite(integral_1) & doubt_3;
    doubt_5 = doubt_3 & isfinite(integral_2);
    doubt_6 = doubt_4 & doubt_5;
    doubt_7 = (holds_2 & doubt_6) | (doubt_2 & Delta_is_finite & doubt_4 & doubt_5);
    doubt_8 = (holds_1 & doubt_7) | (doubt_1 & doubt_6);
    overflow = (~isfinite(piece_3)) & doubt_8;
    doubt_9 = doubt_8 & ((holds_2 & doubt_3) | (doubt_2 & doubt_3)) & Delta_is_finite;
    overflow_1 = (~isfinite(sum_5)) & (doubt_9 & ((holds_1 & doubt_3) | (doubt_1 & doubt_3)) & ...
        Delta_is_finite);
    out_of_range = derive_is_far(Delta, 1e+38) | derive_is_far(lam, 1e+38) | overflow | overflow_1;
    doubt_10 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_10;
    doubt_11 = isnan(integral_1) | isnan(integral_2) | isnan(integral_3) | isnan(integral_4);
    derive_result = derive_choose(trusted, value, ...
        derive_choose(isnan(value) & doubt_11 & doubt_10, NaN, Inf));
end

function derive_result = derive_garrote_variance_quick(Delta, lam)
    case_1 = NaN;
    case_1 = derive_patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0), ...
        @derive_garrote_variance_case_1, Delta, lam);
    derive_result = case_1;
end

function derive_result = derive_garrote_variance_again(Delta, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (lam == lam), ...
        @derive_widely_of_garrote_variance_wide, 96.0, 192.0, Delta, lam);
    derive_result = value;
end

function derive_result = derive_garrote_variance_value(Delta, lam)
    value = derive_garrote_variance_quick(Delta, lam);
    value = derive_patched(value, value == Inf, @derive_garrote_variance_again, Delta, lam);
    derive_result = value;
end

function derive_result = derive_garrote_mse_integrand_2_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = to_high + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(to_high) + lam)) .* (1.0 ./ abs(sum_1));
    sum_2 = x + ratio_1;
    size_4 = abs(x) + size_3;
    size_5 = size_4 .* (abs(sum_2) + size_4 .* 1.1102230246251565e-16);
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(derive_damped(density_1, sum_2 .* sum_2))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_5 + size_5));
end

function derive_result = derive_garrote_mse_integrand_2(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    sum_1 = x + lam .* lam ./ (to_high + lam);
    term_1 = derive_damped(density_1, sum_1 .* sum_1);
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_mse_integrand_3_size(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    size_1 = x .* x;
    size_2 = derive_damped(density_1, size_1 + 1.0) + derive_choose(size_1 < 3000.0, 1e-291, 0.0);
    lam_squared = lam .* lam;
    sum_1 = from_low + lam;
    ratio_1 = lam_squared ./ sum_1;
    size_3 = (lam_squared + derive_damped(abs(ratio_1), abs(from_low) + lam)) .* ...
        (1.0 ./ abs(sum_1));
    sum_2 = x - ratio_1;
    size_4 = abs(x) + size_3;
    size_5 = size_4 .* (abs(sum_2) + size_4 .* 1.1102230246251565e-16);
    holds_1 = (1e-60 > density_1) & (~(Inf > abs(derive_damped(density_1, sum_2 .* sum_2))));
    derive_result = derive_choose(holds_1, 0.0, derive_damped(size_2, size_5 + size_5));
end

function derive_result = derive_garrote_mse_integrand_3(x, from_low, to_high, lam)
    density_1 = derive_normal_density(x);
    sum_1 = x - lam .* lam ./ (from_low + lam);
    term_1 = derive_damped(density_1, sum_1 .* sum_1);
    derive_result = derive_choose((1e-60 > density_1) & (~(Inf > abs(term_1))), 0.0, term_1);
end

function derive_result = derive_garrote_mse_case_1(Delta, lam)
    Delta_plus_lam = Delta + lam;
    holds_1 = Delta_plus_lam > 0.0;
    Delta_minus_lam = Delta - lam;
    holds_2 = Delta_minus_lam > 0.0;
    term_1 = -Delta_plus_lam;
    size_1 = derive_rough_integral_of_garrote_mse_integrand_2_size(-Inf, term_1, 0.0, 1.0, lam);
    integral_1 = derive_integral_of_garrote_mse_integrand_2(-Inf, term_1, 0.0, 1.0, 4.0, ...
        size_1, 1.0, lam);
    size_2 = derive_end_size_of_garrote_mse_integrand_2(term_1, abs(Delta_plus_lam), -Inf, ...
        term_1, lam);
    size_3 = size_1 + abs(integral_1) + size_2;
    term_2 = -Delta_minus_lam;
    size_4 = derive_rough_integral_of_garrote_mse_integrand_3_size(term_2, Inf, 0.0, 1.0, lam);
    integral_2 = derive_integral_of_garrote_mse_integrand_3(term_2, Inf, 0.0, 1.0, 4.0, size_4, ...
        1.0, lam);
    size_5 = derive_end_size_of_garrote_mse_integrand_3(term_2, abs(Delta_minus_lam), term_2, ...
        Inf, lam);
    size_6 = size_4 + abs(integral_2) + size_5;
    sum_1 = integral_1 + integral_2;
    size_7 = size_3 + size_6;
    Delta_squared = Delta .* Delta;
    piece_1 = derive_choose(holds_1, derive_choose(holds_2, sum_1, Delta_squared + integral_1 + ...
        integral_2), sum_1);
    size_8 = derive_choose(holds_1, derive_choose(holds_2, size_7, Delta_squared + size_3 + ...
        size_6), size_7);
    size_9 = Delta_plus_lam .* Delta_plus_lam;
    tail_1 = derive_normal_tail(Delta_plus_lam, derive_normal_density(Delta_plus_lam));
    size_10 = derive_damped(tail_1, size_9 + 1.0) + derive_choose(size_9 < 3000.0, 1e-291, 0.0);
    size_11 = Delta_minus_lam .* Delta_minus_lam;
    tail_2 = derive_normal_tail(Delta_minus_lam, derive_normal_density(Delta_minus_lam));
    size_12 = derive_damped(tail_2, size_11 + 1.0) + derive_choose(size_11 < 3000.0, 1e-291, 0.0);
    value = piece_1 + derive_damped(derive_choose(holds_1, -tail_1, tail_1), Delta_squared) - ...
        derive_damped(derive_choose(holds_2, -tail_2, tail_2), Delta_squared);
    size = size_8 + derive_damped(size_10, Delta_squared) + derive_damped(size_12, Delta_squared);
    out_of_range = derive_is_far(Delta, 1e+38) | derive_is_far(lam, 1e+38);
    doubt_1 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_1;
    doubt_2 = isnan(value) & (isnan(integral_1) | isnan(integral_2)) & doubt_1;
    derive_result = derive_choose(trusted, value, derive_choose(doubt_2, NaN, Inf));
end

function derive_result = derive_garrote_mse_quick(Delta, lam)
    case_1 = NaN;
    case_1 = derive_patched(case_1, (Delta == Delta) & (lam == lam) & (lam > 0.0), ...
        @derive_garrote_mse_case_1, Delta, lam);
    derive_result = case_1;
end

function derive_result = derive_garrote_mse_again(Delta, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (lam == lam), ...
        @derive_widely_of_garrote_mse_wide, 96.0, 192.0, Delta, lam);
    derive_result = value;
end

function derive_result = derive_garrote_mse_value(Delta, lam)
    value = derive_garrote_mse_quick(Delta, lam);
    value = derive_patched(value, value == Inf, @derive_garrote_mse_again, Delta, lam);
    derive_result = value;
end

function derive_result = derive_garrote_efficiency_value(Delta, lam)
    divisor = derive_garrote_mse_value(Delta, lam);
    derive_result = derive_choose(divisor > 1e-290, 1.0 ./ divisor, NaN);
end

function derive_result = derive_garrote_estimator_quick(Z, lam)
    Z_abs = abs(Z);
    piece_1 = derive_choose(Z_abs > lam, 1.0, 0.0);
    holds_1 = Z_abs > 1e+30;
    lam_squared = lam .* lam;
    ratio_1 = lam_squared ./ (Z .* Z);
    ratio_2 = lam_squared ./ Z;
    size_1 = derive_choose(holds_1, derive_damped(1.0 + ratio_1, Z_abs), Z_abs + abs(ratio_2));
    value = derive_damped(piece_1, derive_choose(holds_1, derive_damped(1.0 - ratio_1, Z), Z - ...
        ratio_2));
    size = derive_damped(piece_1, size_1);
    out_of_range = derive_is_far(Z, 1e+53) | derive_is_far(lam, 1e+53);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, derive_choose((Z == 0.0) & (value == value), 0.0, Inf));
    derive_result = derive_choose((Z == Z) & (lam == lam) & (lam > 0.0), checked, NaN);
end

function derive_result = derive_garrote_estimator_again(Z, lam)
    value = NaN;
    value = derive_patched(value, (Z == Z) & (lam == lam), ...
        @derive_widely_of_garrote_estimator_wide, 144.0, 1152.0, Z, lam);
    derive_result = value;
end

function derive_result = derive_garrote_estimator_value(Z, lam)
    value = derive_garrote_estimator_quick(Z, lam);
    value = derive_patched(value, value == Inf, @derive_garrote_estimator_again, Z, lam);
    derive_result = value;
end

function derive_result = derive_normal_density(t)
    % phi(t).
    derive_result = 0.3989422804014327 .* exp((-0.5) .* t .* t);
end

function derive_result = derive_node_place(t)
    growth = exp(t);
    derive_result = exp(0.7853981633974483 .* (growth - 1.0 ./ growth));
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_node_speed(t)
    growth = exp(t);
    derive_result = 0.7853981633974483 .* (growth + 1.0 ./ growth);
end

function derive_result = derive_node_of_garrote_bias_integrand_2_size(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_bias_integrand_2_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_bias_integrand_2_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_bias_integrand_2_size, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_bias_integrand_2_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_bias_integrand_2_size, 0.375, 0.5, 3.375, true, middle, low, ...
        high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_rule_of_garrote_bias_integrand_2_size, 0.375, 0.5, 3.375, true, middle, high, ...
        middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_bias_integrand_2(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_bias_integrand_2(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_bias_integrand_2(step, shift, reach, absolute, ...
    start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_bias_integrand_2, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_bias_integrand_2(start, stop, beyond, width, ...
    reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_bias_integrand_2(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_garrote_bias_integrand_2, ...
            step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_bias_integrand_2(low, high, centre, scale, ...
    reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_garrote_bias_integrand_2, ...
        middle, low, high - middle, width, reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_garrote_bias_integrand_2, ...
        middle, high, middle - low, width, reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_bias_integrand_2(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_bias_integrand_2(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_node_of_garrote_bias_integrand_3_size(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_bias_integrand_3_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_bias_integrand_3_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_bias_integrand_3_size, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_bias_integrand_3_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_bias_integrand_3_size, 0.375, 0.5, 3.375, true, middle, low, ...
        high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_rule_of_garrote_bias_integrand_3_size, 0.375, 0.5, 3.375, true, middle, high, ...
        middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_bias_integrand_3(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_bias_integrand_3(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_bias_integrand_3(step, shift, reach, absolute, ...
    start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_bias_integrand_3, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_bias_integrand_3(start, stop, beyond, width, ...
    reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_bias_integrand_3(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_garrote_bias_integrand_3, ...
            step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_bias_integrand_3(low, high, centre, scale, ...
    reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_garrote_bias_integrand_3, ...
        middle, low, high - middle, width, reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_garrote_bias_integrand_3, ...
        middle, high, middle - low, width, reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_bias_integrand_3(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_bias_integrand_3(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_mills_ratio(x)
    % Phi(-x)/phi(x) for x from 0 to 1e25, and finite beyond.
    near = min(x, 1e+25);
    derive_result = (1.2533141373155003 + near .* ...
        (2.1502773574503604 + near .* (1.822590422289469 + ...
        near .* (0.9890594658088057 + near .* (0.3774749114713918 + ...
        near .* (0.10547598167475553 + near .* (0.021840219347882064 + ...
        near .* (0.003315969832980611 + near .* (0.00035505151182536383 + ...
        near .* (2.4423954505149073e-05 + near .* 8.327507788963207e-07)))))))))) ./ ...
        (1.0 + near .* (2.513557665756494 + near .* (2.9597456128066675 + ...
        near .* (2.159873293237556 + near .* (1.0881477695729944 + ...
        near .* (0.3986133545601968 + near .* (0.10874310361637818 + ...
        near .* (0.022193605357870586 + near .* (0.0033403937874884313 + ...
        near .* (0.0003558842626042469 + near .* (2.44239545051491e-05 + ...
        near .* 8.327507788963207e-07)))))))))));
end

function derive_result = derive_normal_tail(t, density)
    % Phi(-|t|), given phi(t).
    derive_result = density .* derive_mills_ratio(abs(t));
end

function derive_result = derive_is_far(x, most)
    % Whether x is so large or so small that a product of such may leave the range of floats.
    size = abs(x);
    derive_result = ((size > most) & (size < Inf)) | ((size < 1.0 ./ most) & (size > 0.0));
end

function derive_result = derive_widely_of_garrote_bias_wide(first, most, p1, p2)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_garrote_bias_wide, p1, p2, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_node_of_garrote_variance_integrand_2_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_2_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_2_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, ...
        @derive_node_of_garrote_variance_integrand_2_size, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_variance_integrand_2_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_variance_integrand_2_size, 0.375, 0.5, 3.375, true, middle, ...
        low, high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_rule_of_garrote_variance_integrand_2_size, 0.375, 0.5, 3.375, true, middle, ...
        high, middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_variance_integrand_2(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_2(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_2(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_variance_integrand_2, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_variance_integrand_2(start, stop, beyond, ...
    width, reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_variance_integrand_2(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_rule_of_garrote_variance_integrand_2, step, 0.5, reach, false, start, stop, ...
            beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_variance_integrand_2(low, high, centre, ...
    scale, reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, ...
        @derive_outward_of_garrote_variance_integrand_2, middle, low, high - middle, width, ...
        reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_outward_of_garrote_variance_integrand_2, middle, high, middle - low, width, ...
        reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_variance_integrand_2(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_variance_integrand_2(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_node_of_garrote_variance_integrand_3_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_3_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_3_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, ...
        @derive_node_of_garrote_variance_integrand_3_size, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_variance_integrand_3_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_variance_integrand_3_size, 0.375, 0.5, 3.375, true, middle, ...
        low, high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_rule_of_garrote_variance_integrand_3_size, 0.375, 0.5, 3.375, true, middle, ...
        high, middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_variance_integrand_3(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_3(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_3(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_variance_integrand_3, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_variance_integrand_3(start, stop, beyond, ...
    width, reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_variance_integrand_3(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_rule_of_garrote_variance_integrand_3, step, 0.5, reach, false, start, stop, ...
            beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_variance_integrand_3(low, high, centre, ...
    scale, reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, ...
        @derive_outward_of_garrote_variance_integrand_3, middle, low, high - middle, width, ...
        reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_outward_of_garrote_variance_integrand_3, middle, high, middle - low, width, ...
        reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_variance_integrand_3(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_variance_integrand_3(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_node_of_garrote_variance_integrand_4_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_4_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_4_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, ...
        @derive_node_of_garrote_variance_integrand_4_size, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_variance_integrand_4_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_variance_integrand_4_size, 0.375, 0.5, 3.375, true, middle, ...
        low, high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_rule_of_garrote_variance_integrand_4_size, 0.375, 0.5, 3.375, true, middle, ...
        high, middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_variance_integrand_4(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_4(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_4(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_variance_integrand_4, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_variance_integrand_4(start, stop, beyond, ...
    width, reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_variance_integrand_4(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_rule_of_garrote_variance_integrand_4, step, 0.5, reach, false, start, stop, ...
            beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_variance_integrand_4(low, high, centre, ...
    scale, reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, ...
        @derive_outward_of_garrote_variance_integrand_4, middle, low, high - middle, width, ...
        reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_outward_of_garrote_variance_integrand_4, middle, high, middle - low, width, ...
        reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_variance_integrand_4(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_variance_integrand_4(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_node_of_garrote_variance_integrand_5_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_5_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_5_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, ...
        @derive_node_of_garrote_variance_integrand_5_size, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_variance_integrand_5_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_variance_integrand_5_size, 0.375, 0.5, 3.375, true, middle, ...
        low, high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_rule_of_garrote_variance_integrand_5_size, 0.375, 0.5, 3.375, true, middle, ...
        high, middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_variance_integrand_5(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_variance_integrand_5(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_variance_integrand_5(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_variance_integrand_5, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_variance_integrand_5(start, stop, beyond, ...
    width, reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_variance_integrand_5(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_rule_of_garrote_variance_integrand_5, step, 0.5, reach, false, start, stop, ...
            beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_variance_integrand_5(low, high, centre, ...
    scale, reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, ...
        @derive_outward_of_garrote_variance_integrand_5, middle, low, high - middle, width, ...
        reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, ...
        @derive_outward_of_garrote_variance_integrand_5, middle, high, middle - low, width, ...
        reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_variance_integrand_5(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_variance_integrand_5(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_widely_of_garrote_variance_wide(first, most, p1, p2)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_garrote_variance_wide, p1, p2, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_node_of_garrote_mse_integrand_2_size(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_mse_integrand_2_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_mse_integrand_2_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_mse_integrand_2_size, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_mse_integrand_2_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_mse_integrand_2_size, 0.375, 0.5, 3.375, true, middle, low, ...
        high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, @derive_rule_of_garrote_mse_integrand_2_size, ...
        0.375, 0.5, 3.375, true, middle, high, middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_mse_integrand_2(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_mse_integrand_2(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_mse_integrand_2(step, shift, reach, absolute, ...
    start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_mse_integrand_2, first, ...
        step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_mse_integrand_2(start, stop, beyond, width, ...
    reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_mse_integrand_2(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_garrote_mse_integrand_2, ...
            step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_mse_integrand_2(low, high, centre, scale, ...
    reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_garrote_mse_integrand_2, ...
        middle, low, high - middle, width, reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_garrote_mse_integrand_2, ...
        middle, high, middle - low, width, reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_mse_integrand_2(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_mse_integrand_2(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_node_of_garrote_mse_integrand_3_size(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_mse_integrand_3_size(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_mse_integrand_3_size(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_mse_integrand_3_size, ...
        first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_rough_integral_of_garrote_mse_integrand_3_size(low, high, ...
    centre, scale, p1)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = 0.0;
    after = 0.0;
    before = derive_patched(before, middle ~= low, ...
        @derive_rule_of_garrote_mse_integrand_3_size, 0.375, 0.5, 3.375, true, middle, low, ...
        high - middle, width, false, p1);
    after = derive_patched(after, middle ~= high, @derive_rule_of_garrote_mse_integrand_3_size, ...
        0.375, 0.5, 3.375, true, middle, high, middle - low, width, true, p1);
    derive_result = after + before;
end

function derive_result = derive_node_of_garrote_mse_integrand_3(k, first, step, absolute, ...
    start, stop, beyond, width, to_high, p1)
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
    term = derive_garrote_mse_integrand_3(x, from_low, up_to_high, p1) .* ...
        (gone .* share .* derive_node_speed(t));
    overflowed = (absolute | (w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_garrote_mse_integrand_3(step, shift, reach, absolute, ...
    start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = min(width, abs(stop - start));
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_garrote_mse_integrand_3, first, ...
        step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_garrote_mse_integrand_3(start, stop, beyond, width, ...
    reach, size, slack, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + 0.0;
    total = derive_rule_of_garrote_mse_integrand_3(step, 0.0, reach, false, start, stop, ...
        beyond, width, to_high, p1);
    noise = 0.0;
    change = 0.0;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_garrote_mse_integrand_3, ...
            step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
        change = abs(between - total);
        total = 0.5 .* (total + between);
        noise = 2e-14 .* (size + 10.0 .* abs(total)) + 1e-305;
        unsettled = change > noise;
        step = 0.5 .* step;
    end
    derive_result = derive_choose(change > slack .* noise, NaN, total);
end

function derive_result = derive_integral_of_garrote_mse_integrand_3(low, high, centre, scale, ...
    reach, size, slack, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_garrote_mse_integrand_3, ...
        middle, low, high - middle, width, reach, size, slack, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_garrote_mse_integrand_3, ...
        middle, high, middle - low, width, reach, size, slack, true, p1);
    derive_result = after - before;
end

function derive_result = derive_end_size_of_garrote_mse_integrand_3(x, dx, low, high, p1)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(derive_garrote_mse_integrand_3(x, x - low, high - x, p1)) .* dx;
    derive_result = derive_choose(size < Inf, size, 0.0);
end

function derive_result = derive_widely_of_garrote_mse_wide(first, most, p1, p2)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_garrote_mse_wide, p1, p2, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_garrote_estimator_wide(first, most, p1, p2)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_garrote_estimator_wide, p1, p2, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_garrote_bias_wide_integrand_1_size(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(to_high, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(to_high, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_wide_damped(density_1, ratio_1, bits), bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), size_3, bits));
end

function derive_result = derive_garrote_bias_wide_integrand_1(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    term_1 = derive_wide_damped(density_1, derive_wide_divide(derive_times(lam, lam), ...
        derive_plus(to_high, lam), bits), bits);
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_bias_wide_integrand_2_size(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(from_low, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(from_low, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_negated(derive_wide_damped(density_1, ratio_1, bits)), bits), ...
        bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), size_3, bits));
end

function derive_result = derive_garrote_bias_wide_integrand_2(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    term_1 = derive_negated(derive_wide_damped(density_1, ...
        derive_wide_divide(derive_times(lam, lam), derive_plus(from_low, lam), bits), bits));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_bias_wide(Delta, lam, bits)
    negligible = derive_choose((bits < 96.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits), 0.0, 1e-25);
    Delta_wide = derive_wide(Delta, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, lam_wide);
    holds_1 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    holds_2 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_1 = derive_wide_abs(Delta_plus_lam, bits);
    size_2 = derive_times(size_1, derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits)));
    size_3 = derive_plus(derive_times(abs_1, size_1), derive_wide(1.0, bits));
    term_1 = derive_negated(Delta_plus_lam);
    number_2 = derive_wide(1.0, bits);
    number_3 = derive_wide(4.0, bits);
    size_4 = derive_wide_rough_integral_of_garrote_bias_wide_integrad9f3f015(derive_wide(-Inf, ...
        bits), term_1, number_1, number_2, lam_wide, bits);
    integral_1 = derive_wide_integral_of_garrote_bias_wide_integrand_1(derive_wide(-Inf, bits), ...
        term_1, number_1, number_2, derive_narrow(number_3), size_4, 1.0, lam_wide, bits);
    size_5 = derive_wide_end_size_of_garrote_bias_wide_integrand_1(term_1, size_1, ...
        derive_wide(-Inf, bits), term_1, lam_wide, bits);
    sum_1 = derive_minus(integral_1, density_1);
    size_6 = derive_plus(derive_plus(derive_plus(size_4, derive_wide_abs(integral_1, bits)), ...
        size_5), derive_wide_damped(density_1, size_3, bits));
    term_2 = derive_negated(Delta_minus_lam);
    size_7 = derive_wide_rough_integral_of_garrote_bias_wide_integra5f6782bb(term_2, ...
        derive_wide(Inf, bits), number_1, number_2, lam_wide, bits);
    integral_2 = derive_wide_integral_of_garrote_bias_wide_integrand_2(term_2, ...
        derive_wide(Inf, bits), number_1, number_2, derive_narrow(number_3), size_7, 1.0, ...
        lam_wide, bits);
    size_8 = derive_wide_end_size_of_garrote_bias_wide_integrand_2(term_2, size_1, term_2, ...
        derive_wide(Inf, bits), lam_wide, bits);
    density_2 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_2 = derive_wide_abs(Delta_minus_lam, bits);
    size_9 = derive_plus(derive_times(abs_2, size_1), derive_wide(1.0, bits));
    sum_2 = derive_plus(density_2, integral_2);
    size_10 = derive_plus(derive_wide_damped(density_2, size_9, bits), ...
        derive_plus(derive_plus(size_7, derive_wide_abs(integral_2, bits)), size_8));
    sum_3 = derive_plus(sum_1, sum_2);
    size_11 = derive_plus(size_6, size_10);
    piece_1 = derive_choose(holds_1, derive_choose(holds_2, sum_3, ...
        derive_negated(derive_minus(derive_minus(Delta_wide, sum_1), sum_2))), sum_3);
    size_12 = derive_choose(holds_1, derive_choose(holds_2, size_11, ...
        derive_plus(derive_plus(Delta_abs, size_6), size_10)), size_11);
    tail_1 = derive_wide_normal_tail(Delta_plus_lam, density_1, bits);
    tail_2 = derive_wide_normal_tail(Delta_minus_lam, density_2, bits);
    value = derive_minus(derive_plus(piece_1, derive_wide_damped(derive_choose(holds_2, ...
        derive_negated(tail_2), tail_2), Delta_wide, bits)), ...
        derive_wide_damped(derive_choose(holds_1, derive_negated(tail_1), tail_1), Delta_wide, ...
        bits));
    size = derive_plus(derive_plus(size_12, derive_wide_damped(derive_wide_damped(tail_2, ...
        size_9, bits), Delta_abs, bits)), derive_wide_damped(derive_wide_damped(tail_1, size_3, ...
        bits), Delta_abs, bits));
    size_13 = derive_choose((derive_wide_gap(size_2, ...
        derive_plus(abs_1, derive_wide(1.0, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_2, derive_plus(abs_2, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value);
    derive_result = derive_narrow(derive_wide_settled(size_13, size, 192.0, negligible, bits));
end

function derive_result = derive_garrote_variance_wide_integrand_1_size(x, from_low, to_high, ...
    lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(to_high, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(to_high, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_wide_damped(density_1, ratio_1, bits), bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), size_3, bits));
end

function derive_result = derive_garrote_variance_wide_integrand_1(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    term_1 = derive_wide_damped(density_1, derive_wide_divide(derive_times(lam, lam), ...
        derive_plus(to_high, lam), bits), bits);
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_variance_wide_integrand_2_size(x, from_low, to_high, ...
    lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(from_low, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(from_low, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_negated(derive_wide_damped(density_1, ratio_1, bits)), bits), ...
        bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), size_3, bits));
end

function derive_result = derive_garrote_variance_wide_integrand_2(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    term_1 = derive_negated(derive_wide_damped(density_1, ...
        derive_wide_divide(derive_times(lam, lam), derive_plus(from_low, lam), bits), bits));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_variance_wide_integrand_3_size(x, from_low, to_high, ...
    lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(to_high, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(to_high, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    sum_2 = derive_plus(x, ratio_1);
    size_4 = derive_plus(derive_wide_abs(x, bits), size_3);
    size_5 = derive_times(size_4, derive_plus(derive_wide_abs(sum_2, bits), ...
        derive_times(size_4, derive_wide_unit(bits))));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_wide_damped(density_1, derive_times(sum_2, sum_2), bits), bits), ...
        bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), ...
        derive_plus(size_5, size_5), bits));
end

function derive_result = derive_garrote_variance_wide_integrand_3(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    sum_1 = derive_plus(x, derive_wide_divide(derive_times(lam, lam), ...
        derive_plus(to_high, lam), bits));
    term_1 = derive_wide_damped(density_1, derive_times(sum_1, sum_1), bits);
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_variance_wide_integrand_4_size(x, from_low, to_high, ...
    lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(from_low, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(from_low, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    sum_2 = derive_minus(x, ratio_1);
    size_4 = derive_plus(derive_wide_abs(x, bits), size_3);
    size_5 = derive_times(size_4, derive_plus(derive_wide_abs(sum_2, bits), ...
        derive_times(size_4, derive_wide_unit(bits))));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_wide_damped(density_1, derive_times(sum_2, sum_2), bits), bits), ...
        bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), ...
        derive_plus(size_5, size_5), bits));
end

function derive_result = derive_garrote_variance_wide_integrand_4(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    sum_1 = derive_minus(x, derive_wide_divide(derive_times(lam, lam), ...
        derive_plus(from_low, lam), bits));
    term_1 = derive_wide_damped(density_1, derive_times(sum_1, sum_1), bits);
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_variance_wide(Delta, lam, bits)
    negligible = derive_choose((bits < 192.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits), 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, lam_wide);
    holds_1 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_1 = derive_wide_abs(Delta_plus_lam, bits);
    size_2 = derive_times(size_1, derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits)));
    size_3 = derive_plus(derive_times(abs_1, size_1), derive_wide(1.0, bits));
    tail_1 = derive_wide_normal_tail(Delta_plus_lam, density_1, bits);
    size_4 = derive_wide_damped(tail_1, size_3, bits);
    piece_1 = derive_choose(holds_1, derive_negated(tail_1), tail_1);
    term_1 = derive_wide_damped(piece_1, Delta_wide, bits);
    size_5 = derive_wide_damped(size_4, Delta_abs, bits);
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    holds_2 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    density_2 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_2 = derive_wide_abs(Delta_minus_lam, bits);
    size_6 = derive_plus(derive_times(abs_2, size_1), derive_wide(1.0, bits));
    tail_2 = derive_wide_normal_tail(Delta_minus_lam, density_2, bits);
    size_7 = derive_wide_damped(tail_2, size_6, bits);
    piece_2 = derive_choose(holds_2, derive_negated(tail_2), tail_2);
    term_2 = derive_wide_damped(piece_2, Delta_wide, bits);
    size_8 = derive_wide_damped(size_7, Delta_abs, bits);
    sum_1 = derive_minus(term_2, term_1);
    size_9 = derive_plus(size_8, size_5);
    term_3 = derive_negated(Delta_plus_lam);
    number_2 = derive_wide(1.0, bits);
    number_3 = derive_wide(4.0, bits);
    size_10 = derive_wide_rough_integral_of_garrote_variance_wide_int829ee633(derive_wide(-Inf, ...
        bits), term_3, number_1, number_2, lam_wide, bits);
    integral_1 = derive_wide_integral_of_garrote_variance_wide_integrand_1(derive_wide(-Inf, ...
        bits), term_3, number_1, number_2, derive_narrow(number_3), size_10, 1.0, lam_wide, bits);
    size_11 = derive_wide_end_size_of_garrote_variance_wide_integrand_1(term_3, size_1, ...
        derive_wide(-Inf, bits), term_3, lam_wide, bits);
    sum_2 = derive_minus(integral_1, density_1);
    size_12 = derive_plus(derive_plus(derive_plus(size_10, derive_wide_abs(integral_1, bits)), ...
        size_11), derive_wide_damped(density_1, size_3, bits));
    term_4 = derive_negated(Delta_minus_lam);
    size_13 = derive_wide_rough_integral_of_garrote_variance_wide_int040a949d(term_4, ...
        derive_wide(Inf, bits), number_1, number_2, lam_wide, bits);
    integral_2 = derive_wide_integral_of_garrote_variance_wide_integrand_2(term_4, ...
        derive_wide(Inf, bits), number_1, number_2, derive_narrow(number_3), size_13, 1.0, ...
        lam_wide, bits);
    size_14 = derive_wide_end_size_of_garrote_variance_wide_integrand_2(term_4, size_1, term_4, ...
        derive_wide(Inf, bits), lam_wide, bits);
    sum_3 = derive_plus(density_2, integral_2);
    size_15 = derive_plus(derive_wide_damped(density_2, size_6, bits), ...
        derive_plus(derive_plus(size_13, derive_wide_abs(integral_2, bits)), size_14));
    sum_4 = derive_plus(sum_2, sum_3);
    size_16 = derive_plus(size_12, size_15);
    piece_3 = derive_choose(holds_1, derive_choose(holds_2, sum_4, ...
        derive_negated(derive_minus(derive_minus(Delta_wide, sum_2), sum_3))), sum_4);
    size_17 = derive_choose(holds_1, derive_choose(holds_2, size_16, ...
        derive_plus(derive_plus(Delta_abs, size_12), size_15)), size_16);
    sum_5 = derive_minus(derive_plus(piece_3, term_2), term_1);
    size_18 = derive_plus(derive_plus(size_17, size_8), size_5);
    abs_3 = derive_wide_abs(sum_5, bits);
    abs_4 = derive_wide_abs(sum_1, bits);
    size_19 = derive_plus(derive_wide_damped(size_9, ...
        derive_plus(abs_3, derive_times(size_18, derive_wide_unit(bits))), bits), ...
        derive_wide_damped(abs_4, size_18, bits));
    abs_5 = derive_wide_abs(piece_3, bits);
    size_20 = derive_plus(derive_wide_damped(size_9, ...
        derive_plus(abs_5, derive_times(size_17, derive_wide_unit(bits))), bits), ...
        derive_wide_damped(abs_4, size_17, bits));
    term_5 = derive_times(sum_2, sum_2);
    size_21 = derive_times(size_12, derive_plus(derive_wide_abs(sum_2, bits), ...
        derive_times(size_12, derive_wide_unit(bits))));
    size_22 = derive_plus(size_21, size_21);
    term_6 = derive_times(sum_3, sum_3);
    size_23 = derive_plus(derive_wide_abs(sum_3, bits), ...
        derive_times(size_15, derive_wide_unit(bits)));
    size_24 = derive_times(size_15, size_23);
    size_25 = derive_plus(size_24, size_24);
    size_26 = derive_wide_rough_integral_of_garrote_variance_wide_intcf564738(derive_wide(-Inf, ...
        bits), term_3, number_1, number_2, lam_wide, bits);
    integral_3 = derive_wide_integral_of_garrote_variance_wide_integrand_3(derive_wide(-Inf, ...
        bits), term_3, number_1, number_2, derive_narrow(number_3), size_26, 1.0, lam_wide, bits);
    size_27 = derive_wide_end_size_of_garrote_variance_wide_integrand_3(term_3, size_1, ...
        derive_wide(-Inf, bits), term_3, lam_wide, bits);
    size_28 = derive_plus(derive_plus(size_26, derive_wide_abs(integral_3, bits)), size_27);
    size_29 = derive_wide_rough_integral_of_garrote_variance_wide_intd2537780(term_4, ...
        derive_wide(Inf, bits), number_1, number_2, lam_wide, bits);
    integral_4 = derive_wide_integral_of_garrote_variance_wide_integrand_4(term_4, ...
        derive_wide(Inf, bits), number_1, number_2, derive_narrow(number_3), size_29, 1.0, ...
        lam_wide, bits);
    size_30 = derive_wide_end_size_of_garrote_variance_wide_integrand_4(term_4, size_1, term_4, ...
        derive_wide(Inf, bits), lam_wide, bits);
    size_31 = derive_plus(derive_plus(size_29, derive_wide_abs(integral_4, bits)), size_30);
    number_4 = derive_wide(2.0, bits);
    term_7 = derive_times(number_4, sum_2);
    term_8 = derive_times(term_7, sum_3);
    size_32 = derive_plus(derive_times(derive_times(number_4, size_12), size_23), ...
        derive_times(derive_wide_abs(term_7, bits), size_15));
    size_33 = derive_plus(derive_plus(derive_plus(derive_plus(size_22, size_25), size_32), ...
        size_28), size_31);
    term_9 = derive_negated(derive_minus(derive_minus(derive_plus(derive_plus(term_5, term_6), ...
        term_8), integral_3), integral_4));
    term_10 = derive_times(number_4, Delta_wide);
    abs_6 = derive_wide_abs(term_10, bits);
    sum_6 = derive_minus(derive_plus(derive_plus(derive_plus(derive_times(term_10, sum_2), ...
        derive_times(term_10, sum_3)), integral_3), integral_4), term_5);
    size_34 = derive_plus(derive_plus(derive_plus(derive_plus(derive_times(abs_6, size_12), ...
        derive_times(abs_6, size_15)), size_28), size_31), size_22);
    piece_4 = derive_choose(holds_1, derive_choose(holds_2, term_9, ...
        derive_minus(derive_minus(sum_6, term_6), term_8)), term_9);
    size_35 = derive_choose(holds_1, derive_choose(holds_2, size_33, ...
        derive_plus(derive_plus(size_34, size_25), size_32)), size_33);
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    sum_7 = derive_minus(derive_plus(piece_4, derive_wide_damped(piece_1, Delta_squared, ...
        bits)), derive_wide_damped(piece_2, Delta_squared, bits));
    size_36 = derive_plus(derive_plus(size_35, derive_wide_damped(size_4, Delta_squared, ...
        bits)), derive_wide_damped(size_7, Delta_squared, bits));
    value = derive_minus(derive_minus(sum_7, derive_wide_damped(sum_1, sum_5, bits)), ...
        derive_wide_damped(sum_1, piece_3, bits));
    size = derive_plus(derive_plus(size_36, size_19), size_20);
    doubt_1 = derive_column(abs_3, 2) == Inf;
    doubt_2 = (abs(derive_wide_magnitude(tail_1, bits)) > 1000000000000000.0) & ...
        isfinite(derive_column(Delta_plus_lam, 2));
    doubt_3 = (abs(derive_wide_magnitude(tail_2, bits)) > 1000000000000000.0) & ...
        isfinite(derive_column(Delta_minus_lam, 2));
    doubt_4 = derive_column(abs_5, 2) == Inf;
    doubt_5 = (derive_wide_gap(size_2, derive_plus(abs_1, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_2, derive_plus(abs_2, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (doubt_2 & doubt_1);
    doubt_6 = doubt_5 | (doubt_3 & doubt_1) | (doubt_2 & doubt_4) | (doubt_3 & doubt_4);
    size_37 = derive_narrow(derive_wide_settled(derive_choose(doubt_6, derive_wide(NaN, bits), ...
        value), size, 192.0, negligible, bits));
    derive_result = size_37;
end

function derive_result = derive_garrote_mse_wide_integrand_1_size(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(to_high, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(to_high, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    sum_2 = derive_plus(x, ratio_1);
    size_4 = derive_plus(derive_wide_abs(x, bits), size_3);
    size_5 = derive_times(size_4, derive_plus(derive_wide_abs(sum_2, bits), ...
        derive_times(size_4, derive_wide_unit(bits))));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_wide_damped(density_1, derive_times(sum_2, sum_2), bits), bits), ...
        bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), ...
        derive_plus(size_5, size_5), bits));
end

function derive_result = derive_garrote_mse_wide_integrand_1(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    sum_1 = derive_plus(x, derive_wide_divide(derive_times(lam, lam), ...
        derive_plus(to_high, lam), bits));
    term_1 = derive_wide_damped(density_1, derive_times(sum_1, sum_1), bits);
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_mse_wide_integrand_2_size(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    lam_squared = derive_times(lam, lam);
    sum_1 = derive_plus(from_low, lam);
    ratio_1 = derive_wide_divide(lam_squared, sum_1, bits);
    size_3 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), ...
        derive_plus(derive_wide_abs(from_low, bits), lam), bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), derive_wide_abs(sum_1, bits), bits));
    sum_2 = derive_minus(x, ratio_1);
    size_4 = derive_plus(derive_wide_abs(x, bits), size_3);
    size_5 = derive_times(size_4, derive_plus(derive_wide_abs(sum_2, bits), ...
        derive_times(size_4, derive_wide_unit(bits))));
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), ...
        derive_wide_abs(derive_wide_damped(density_1, derive_times(sum_2, sum_2), bits), bits), ...
        bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), ...
        derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(x, x), derive_wide(1.0, bits)), bits), ...
        derive_plus(size_5, size_5), bits));
end

function derive_result = derive_garrote_mse_wide_integrand_2(x, from_low, to_high, lam, bits)
    size_1 = derive_times(derive_plus(derive_times(derive_wide(159.0, bits), ...
        derive_wide(281474976710656.0, bits)), derive_wide(87029561399842.0, bits)), ...
        derive_wide(281474976710656.0, bits));
    size_2 = derive_plus(derive_times(derive_plus(size_1, derive_wide(75874210824748.0, bits)), ...
        derive_wide(281474976710656.0, bits)), derive_wide(163163942752256.0, bits));
    density_1 = derive_wide_normal_density(x, bits);
    sum_1 = derive_minus(x, derive_wide_divide(derive_times(lam, lam), ...
        derive_plus(from_low, lam), bits));
    term_1 = derive_wide_damped(density_1, derive_times(sum_1, sum_1), bits);
    holds_1 = (derive_wide_gap(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_times(size_2, derive_wide(281474976710656.0, bits)), ...
        derive_wide(0.0, bits)), bits), density_1, bits) > 0.0) & ...
        (~(derive_wide_gap(derive_wide(Inf, bits), derive_wide_abs(term_1, bits), bits) > 0.0));
    derive_result = derive_choose(holds_1, derive_wide(0.0, bits), term_1);
end

function derive_result = derive_garrote_mse_wide(Delta, lam, bits)
    negligible = derive_choose((bits < 192.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits), 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    size_1 = derive_plus(derive_wide_abs(Delta_wide, bits), lam_wide);
    holds_1 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    holds_2 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    term_1 = derive_negated(Delta_plus_lam);
    number_2 = derive_wide(1.0, bits);
    number_3 = derive_wide(4.0, bits);
    size_2 = derive_wide_rough_integral_of_garrote_mse_wide_integrand_1_size(derive_wide(-Inf, ...
        bits), term_1, number_1, number_2, lam_wide, bits);
    integral_1 = derive_wide_integral_of_garrote_mse_wide_integrand_1(derive_wide(-Inf, bits), ...
        term_1, number_1, number_2, derive_narrow(number_3), size_2, 1.0, lam_wide, bits);
    size_3 = derive_wide_end_size_of_garrote_mse_wide_integrand_1(term_1, size_1, ...
        derive_wide(-Inf, bits), term_1, lam_wide, bits);
    size_4 = derive_plus(derive_plus(size_2, derive_wide_abs(integral_1, bits)), size_3);
    term_2 = derive_negated(Delta_minus_lam);
    size_5 = derive_wide_rough_integral_of_garrote_mse_wide_integrand_2_size(term_2, ...
        derive_wide(Inf, bits), number_1, number_2, lam_wide, bits);
    integral_2 = derive_wide_integral_of_garrote_mse_wide_integrand_2(term_2, ...
        derive_wide(Inf, bits), number_1, number_2, derive_narrow(number_3), size_5, 1.0, ...
        lam_wide, bits);
    size_6 = derive_wide_end_size_of_garrote_mse_wide_integrand_2(term_2, size_1, term_2, ...
        derive_wide(Inf, bits), lam_wide, bits);
    size_7 = derive_plus(derive_plus(size_5, derive_wide_abs(integral_2, bits)), size_6);
    sum_1 = derive_plus(integral_1, integral_2);
    size_8 = derive_plus(size_4, size_7);
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    piece_1 = derive_choose(holds_1, derive_choose(holds_2, sum_1, ...
        derive_plus(derive_plus(Delta_squared, integral_1), integral_2)), sum_1);
    size_9 = derive_choose(holds_1, derive_choose(holds_2, size_8, ...
        derive_plus(derive_plus(Delta_squared, size_4), size_7)), size_8);
    abs_1 = derive_wide_abs(Delta_plus_lam, bits);
    size_10 = derive_times(size_1, derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits)));
    tail_1 = derive_wide_normal_tail(Delta_plus_lam, ...
        derive_wide_normal_density(Delta_plus_lam, bits), bits);
    abs_2 = derive_wide_abs(Delta_minus_lam, bits);
    tail_2 = derive_wide_normal_tail(Delta_minus_lam, ...
        derive_wide_normal_density(Delta_minus_lam, bits), bits);
    size_11 = derive_plus(size_9, derive_wide_damped(derive_wide_damped(tail_1, ...
        derive_plus(derive_times(abs_1, size_1), derive_wide(1.0, bits)), bits), Delta_squared, ...
        bits));
    value = derive_minus(derive_plus(piece_1, derive_wide_damped(derive_choose(holds_1, ...
        derive_negated(tail_1), tail_1), Delta_squared, bits)), ...
        derive_wide_damped(derive_choose(holds_2, derive_negated(tail_2), tail_2), ...
        Delta_squared, bits));
    size = derive_plus(size_11, derive_wide_damped(derive_wide_damped(tail_2, ...
        derive_plus(derive_times(abs_2, size_1), derive_wide(1.0, bits)), bits), Delta_squared, ...
        bits));
    size_12 = derive_choose((derive_wide_gap(size_10, ...
        derive_plus(abs_1, derive_wide(1.0, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_10, derive_plus(abs_2, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value);
    derive_result = derive_narrow(derive_wide_settled(size_12, size, 192.0, negligible, bits));
end

function derive_result = derive_garrote_estimator_wide(Z, lam, bits)
    negligible = derive_choose((bits < 1152.0) | ...
        derive_wide_is_far(derive_wide(Z, bits), derive_wide(1e+30, bits), bits) | ...
        derive_wide_is_far(derive_wide(lam, bits), derive_wide(1e+30, bits), bits), 0.0, 1e-300);
    Z_wide = derive_wide(Z, bits);
    lam_wide = derive_wide(lam, bits);
    Z_abs = derive_wide_abs(Z_wide, bits);
    doubt_1 = derive_wide_gap(derive_wide_abs(derive_minus(Z_abs, lam_wide), bits), ...
        derive_times(derive_plus(Z_abs, lam_wide), derive_times(derive_wide_unit(bits), ...
        derive_wide(16.0, bits))), bits) < 0.0;
    number_1 = derive_wide(1.0, bits);
    piece_1 = derive_choose(derive_wide_gap(derive_choose(doubt_1, lam_wide, Z_abs), lam_wide, ...
        bits) > 0.0, number_1, derive_wide(0.0, bits));
    holds_1 = derive_wide_gap(Z_abs, derive_wide(1e+30, bits), bits) > 0.0;
    lam_squared = derive_times(lam_wide, lam_wide);
    ratio_1 = derive_wide_divide(lam_squared, derive_times(Z_wide, Z_wide), bits);
    ratio_2 = derive_wide_divide(lam_squared, Z_wide, bits);
    piece_2 = derive_choose(holds_1, derive_wide_damped(derive_minus(number_1, ratio_1), ...
        Z_wide, bits), derive_minus(Z_wide, ratio_2));
    size_1 = derive_choose(holds_1, derive_wide_damped(derive_plus(number_1, ratio_1), Z_abs, ...
        bits), derive_plus(Z_abs, derive_wide_abs(ratio_2, bits)));
    value = derive_wide_damped(piece_1, piece_2, bits);
    size = derive_wide_damped(piece_1, size_1, bits);
    derive_result = derive_narrow(derive_wide_settled(value, size, 1152.0, negligible, bits));
end

function derive_result = derive_wide_abs(x, bits)
    derive_result = derive_choose(derive_column(x, 2) < 0.0, derive_negated(x), x);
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

function derive_result = derive_wide_peak_density(bits)
    persistent known
    if numel(known) >= bits && ~isempty(known{bits})
        derive_result = known{bits};
        return
    end
    derive_result = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_wide_sqrt(derive_times(derive_wide(2.0, bits), derive_wide_pi(bits)), bits), bits);
    known{bits} = derive_result;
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

function derive_result = derive_wide_normal_density(t, bits)
    derive_result = derive_times(derive_wide_peak_density(bits), ...
        derive_wide_exp(derive_times(derive_times(derive_wide(-0.5, bits), t), t), bits));
end

function derive_result = derive_wide_gap(a, b, bits)
    % A float with the sign of a - b.
    derive_result = derive_choose((derive_column(a, 2) == derive_column(b, 2)) & ...
        (abs(derive_column(a, 2)) == Inf), 0.0, derive_column(derive_minus(a, b), 2));
end

function derive_result = derive_wide_min(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) < 0.0, a, b);
end

function derive_result = derive_wide_max(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) > 0.0, a, b);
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

function derive_result = derive_wide_damped(weight, factor, bits)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = derive_times(weight, factor);
    derive_result = derive_choose(derive_column(weight, 2) == 0.0, derive_wide(0.0, bits), product);
end

function derive_result = derive_wide_node_speed(t, bits)
    growth = derive_wide_exp(derive_wide(t, bits), bits);
    derive_result = derive_times(derive_wide(0.7853981633974483, bits), ...
        derive_plus(growth, derive_wide_divide(derive_wide(1.0, bits), growth, bits)));
end

function derive_result = derive_wide_node_of_garrote_bias_wide_integrand_1_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_bias_wide_integrand_1_size(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_bias_wide_integrand_1_size(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_bias_wide_integrand_1_size, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_bias_wide_integrad9f3f015(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_bias_wide_integrand_1_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_bias_wide_integrand_1_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_bias_wide_integrand_1(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_bias_wide_integrand_1(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_bias_wide_integrand_1(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_bias_wide_integrand_1, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_bias_wide_integrand_1(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_bias_wide_integrand_1(step, 0.0, reach, false, start, ...
        stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_bias_wide_integrand_1, step, 0.5, reach, false, start, ...
            stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_bias_wide_integrand_1(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_bias_wide_integrand_1, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_bias_wide_integrand_1, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_bias_wide_integrand_1(x, dx, low, ...
    high, p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_bias_wide_integrand_1(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end

function derive_result = derive_wide_node_of_garrote_bias_wide_integrand_2_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_bias_wide_integrand_2_size(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_bias_wide_integrand_2_size(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_bias_wide_integrand_2_size, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_bias_wide_integra5f6782bb(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_bias_wide_integrand_2_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_bias_wide_integrand_2_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_bias_wide_integrand_2(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_bias_wide_integrand_2(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_bias_wide_integrand_2(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_bias_wide_integrand_2, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_bias_wide_integrand_2(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_bias_wide_integrand_2(step, 0.0, reach, false, start, ...
        stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_bias_wide_integrand_2, step, 0.5, reach, false, start, ...
            stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_bias_wide_integrand_2(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_bias_wide_integrand_2, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_bias_wide_integrand_2, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_bias_wide_integrand_2(x, dx, low, ...
    high, p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_bias_wide_integrand_2(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end

function derive_result = derive_wide_central_series(x, bits)
    % (Phi(x) - 1/2)/phi(x), with the terms over one divisor. A float follows their size.
    square = derive_times(x, x);
    fourth = derive_times(square, square);
    growth = derive_narrow(fourth);
    share = derive_power(2.0, 0.5 .* bits + 8.0);
    least = 1.0 ./ share;
    power = derive_times(x, square);
    top = x;
    bottom = derive_wide(1.0, bits);
    k = 1.0;
    while all(any(share > least))
        k = k + 4.0;
        divisor = k .* (k - 2.0);
        share = share .* growth ./ divisor;
        pair = derive_wide(divisor, bits);
        top = derive_plus(derive_times(top, pair), ...
            derive_times(power, derive_plus(square, derive_wide(k, bits))));
        power = derive_times(power, fourth);
        bottom = derive_times(bottom, pair);
    end
    derive_result = derive_wide_divide(top, bottom, bits);
end

function derive_result = derive_wide_tail_fraction(x, bits)
    % The Mills ratio by Laplace's continued fraction. Convergents differ by k! over their divisors.
    top = derive_wide(1.0, bits);
    bottom = x;
    earlier_top = derive_wide(0.0, bits);
    earlier_bottom = top;
    k = 0.0;
    factorial_bits = 0.0;
    while all(any((factorial_bits > derive_wide_magnitude(top, bits) + ...
        derive_wide_magnitude(earlier_bottom, bits) - bits - 8.0) & (derive_narrow(x) < Inf)))
        k = k + 1.0;
        factorial_bits = factorial_bits + log(derive_at_least(k, 0)) ./ ...
            log(derive_at_least(2.0, 0));
        later = derive_plus(derive_times(x, top), derive_times(derive_wide(k, bits), earlier_top));
        earlier_top = top;
        top = later;
        later = derive_plus(derive_times(x, bottom), ...
            derive_times(derive_wide(k, bits), earlier_bottom));
        earlier_bottom = bottom;
        bottom = later;
    end
    derive_result = derive_choose(derive_column(x, 2) == Inf, derive_wide(0.0, bits), ...
        derive_wide_divide(top, bottom, bits));
end

function derive_result = derive_wide_normal_tail(t, density, bits)
    % The series loses up to a quarter of the bits, which wide numbers have to spare.
    near = abs(derive_narrow(t)) < sqrt(derive_at_least(bits ./ 3.0, 0));
    ratio = derive_wide(0.0, bits);
    ratio = derive_patched(ratio, near, @derive_wide_central_series, derive_wide_abs(t, bits), ...
        bits);
    ratio = derive_patched(ratio, ~near, @derive_wide_tail_fraction, derive_wide_abs(t, bits), ...
        bits);
    derive_result = derive_choose(near, derive_minus(derive_wide(0.5, bits), ...
        derive_times(density, ratio)), derive_times(density, ratio));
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

function derive_result = derive_wide_is_far(x, most, bits)
    % Whether x is so large or so small that a product of such may leave the range of floats.
    size = derive_wide_abs(x, bits);
    derive_result = ((derive_wide_gap(size, most, bits) > 0.0) & ...
        (derive_column(size, 2) < Inf)) | ((derive_wide_gap(size, ...
        derive_wide_divide(derive_wide(1.0, bits), most, bits), bits) < 0.0) & ...
        (derive_column(size, 2) > 0.0));
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_1_size(k, first, ...
    step, absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_1_size(x, from_low, up_to_high, ...
        p1, bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_1_size(step, ...
    shift, reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_1_size, first, step, absolute, ...
        start, stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_variance_wide_int829ee633(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_1_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_1_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_1(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_1(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_1(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_1, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_variance_wide_integrand_1(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_variance_wide_integrand_1(step, 0.0, reach, false, ...
        start, stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_variance_wide_integrand_1, step, 0.5, reach, false, ...
            start, stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_variance_wide_integrand_1(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_1, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_1, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_variance_wide_integrand_1(x, dx, low, ...
    high, p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_variance_wide_integrand_1(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_2_size(k, first, ...
    step, absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_2_size(x, from_low, up_to_high, ...
        p1, bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_2_size(step, ...
    shift, reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_2_size, first, step, absolute, ...
        start, stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_variance_wide_int040a949d(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_2_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_2_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_2(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_2(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_2(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_2, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_variance_wide_integrand_2(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_variance_wide_integrand_2(step, 0.0, reach, false, ...
        start, stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_variance_wide_integrand_2, step, 0.5, reach, false, ...
            start, stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_variance_wide_integrand_2(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_2, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_2, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_variance_wide_integrand_2(x, dx, low, ...
    high, p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_variance_wide_integrand_2(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_3_size(k, first, ...
    step, absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_3_size(x, from_low, up_to_high, ...
        p1, bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_3_size(step, ...
    shift, reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_3_size, first, step, absolute, ...
        start, stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_variance_wide_intcf564738(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_3_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_3_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_3(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_3(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_3(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_3, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_variance_wide_integrand_3(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_variance_wide_integrand_3(step, 0.0, reach, false, ...
        start, stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_variance_wide_integrand_3, step, 0.5, reach, false, ...
            start, stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_variance_wide_integrand_3(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_3, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_3, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_variance_wide_integrand_3(x, dx, low, ...
    high, p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_variance_wide_integrand_3(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_4_size(k, first, ...
    step, absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_4_size(x, from_low, up_to_high, ...
        p1, bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_4_size(step, ...
    shift, reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_4_size, first, step, absolute, ...
        start, stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_variance_wide_intd2537780(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_4_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_variance_wide_integrand_4_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_variance_wide_integrand_4(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_variance_wide_integrand_4(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_variance_wide_integrand_4(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_variance_wide_integrand_4, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_variance_wide_integrand_4(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_variance_wide_integrand_4(step, 0.0, reach, false, ...
        start, stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_variance_wide_integrand_4, step, 0.5, reach, false, ...
            start, stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_variance_wide_integrand_4(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_4, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_variance_wide_integrand_4, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_variance_wide_integrand_4(x, dx, low, ...
    high, p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_variance_wide_integrand_4(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end

function derive_result = derive_wide_node_of_garrote_mse_wide_integrand_1_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_mse_wide_integrand_1_size(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_mse_wide_integrand_1_size(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_mse_wide_integrand_1_size, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_mse_wide_integrand_1_size(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_mse_wide_integrand_1_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_mse_wide_integrand_1_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_mse_wide_integrand_1(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_mse_wide_integrand_1(x, from_low, up_to_high, p1, bits), ...
        derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_mse_wide_integrand_1(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_mse_wide_integrand_1, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_mse_wide_integrand_1(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_mse_wide_integrand_1(step, 0.0, reach, false, start, ...
        stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_mse_wide_integrand_1, step, 0.5, reach, false, start, ...
            stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_mse_wide_integrand_1(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_mse_wide_integrand_1, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_mse_wide_integrand_1, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_mse_wide_integrand_1(x, dx, low, high, ...
    p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_mse_wide_integrand_1(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end

function derive_result = derive_wide_node_of_garrote_mse_wide_integrand_2_size(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_mse_wide_integrand_2_size(x, from_low, up_to_high, p1, ...
        bits), derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_mse_wide_integrand_2_size(step, shift, ...
    reach, absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_mse_wide_integrand_2_size, first, step, absolute, start, ...
        stop, beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_rough_integral_of_garrote_mse_wide_integrand_2_size(low, ...
    high, centre, scale, p1, bits)
    % The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(0.0, bits);
    after = derive_wide(0.0, bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_mse_wide_integrand_2_size, 0.375, 0.5, 3.375, true, ...
        middle, low, derive_minus(high, middle), width, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_rule_of_garrote_mse_wide_integrand_2_size, 0.375, 0.5, 3.375, true, ...
        middle, high, derive_minus(middle, low), width, true, p1, bits);
    derive_result = derive_plus(after, before);
end

function derive_result = derive_wide_node_of_garrote_mse_wide_integrand_2(k, first, step, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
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
    term = derive_times(derive_garrote_mse_wide_integrand_2(x, from_low, up_to_high, p1, bits), ...
        derive_times(derive_times(gone, share), derive_wide_node_speed(t, bits)));
    overflowed = (absolute | (derive_wide_gap(w, derive_wide(1e+30, bits), bits) > 0.0) | ...
        (derive_wide_gap(w, derive_wide(1e-30, bits), bits) < 0.0)) & ...
        (~(derive_column(derive_wide_abs(term, bits), 2) < Inf));
    derive_result = derive_choose(overflowed, derive_wide(0.0, bits), ...
        derive_choose(absolute, derive_wide_abs(term, bits), term));
end

function derive_result = derive_wide_rule_of_garrote_mse_wide_integrand_2(step, shift, reach, ...
    absolute, start, stop, beyond, width, to_high, p1, bits)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    width = derive_wide_min(width, derive_wide_abs(derive_minus(stop, start), bits), bits);
    total = derive_wide_summed(2.0 .* reach ./ step, ...
        @derive_wide_node_of_garrote_mse_wide_integrand_2, first, step, absolute, start, stop, ...
        beyond, width, to_high, p1, bits);
    derive_result = derive_times(derive_wide(step, bits), total);
end

function derive_result = derive_wide_outward_of_garrote_mse_wide_integrand_2(start, stop, ...
    beyond, width, reach, size, slack, to_high, p1, bits)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    reach = reach + derive_choose(bits < 100.0, 0.5, 1.25);
    total = derive_wide_rule_of_garrote_mse_wide_integrand_2(step, 0.0, reach, false, start, ...
        stop, beyond, width, to_high, p1, bits);
    noise = derive_wide(0.0, bits);
    change = derive_wide(0.0, bits);
    unsettled = derive_column(derive_wide_abs(total, bits), 2) < Inf;
    while all(any(unsettled) & (step > 0.004))
        between = total;
        between = derive_patched(between, unsettled, ...
            @derive_wide_rule_of_garrote_mse_wide_integrand_2, step, 0.5, reach, false, start, ...
            stop, beyond, width, to_high, p1, bits);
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

function derive_result = derive_wide_integral_of_garrote_mse_wide_integrand_2(low, high, ...
    centre, scale, reach, size, slack, p1, bits)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = derive_wide_min(derive_wide_max(centre, derive_wide_min(low, high, bits), bits), ...
        derive_wide_max(low, high, bits), bits);
    width = derive_wide_divide(scale, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide_abs(derive_minus(middle, centre), bits), scale, bits)), ...
        bits);
    before = derive_wide(derive_choose(derive_wide_gap(low, low, bits) == 0.0, 0.0, NaN), bits);
    after = derive_wide(derive_choose(derive_wide_gap(high, high, bits) == 0.0, 0.0, NaN), bits);
    before = derive_patched(before, derive_wide_gap(middle, low, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_mse_wide_integrand_2, middle, low, ...
        derive_minus(high, middle), width, reach, size, slack, false, p1, bits);
    after = derive_patched(after, derive_wide_gap(middle, high, bits) ~= 0.0, ...
        @derive_wide_outward_of_garrote_mse_wide_integrand_2, middle, high, ...
        derive_minus(middle, low), width, reach, size, slack, true, p1, bits);
    derive_result = derive_minus(after, before);
end

function derive_result = derive_wide_end_size_of_garrote_mse_wide_integrand_2(x, dx, low, high, ...
    p1, bits)
    % How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = derive_times(derive_wide_abs(derive_garrote_mse_wide_integrand_2(x, ...
        derive_minus(x, low), derive_minus(high, x), p1, bits), bits), dx);
    derive_result = derive_choose(derive_column(size, 2) < Inf, size, derive_wide(0.0, bits));
end
