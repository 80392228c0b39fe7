function varargout = elastic_net_s_risk(Delta, nu, k, lam)
    % [bias, variance, mse, efficiency] = elastic_net_s_risk(Delta, nu, k, lam)
    % f = elastic_net_s_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator sign(Z)*max(abs(Z) - lam*s, 0)/(1 + k) of Delta, in the normal model.
    % Written by derive-estimators.
    % Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
    % which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
    % _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
    %
    % elastic_net_s_bias(Delta, nu, k, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/((1 +
    %     k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu +
    %     1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
    %     nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) + Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
    %     Delta))/(1 + k) - k/(1 + k) - lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
    %     k)*nu)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
    %     nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2))
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_variance(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
    %     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
    %     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
    %     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
    %     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
    %     k)^2*nu) - (-sqrt(2)*lam*Gamma((nu + 1)/2)/((1 + k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
    %     1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
    %     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) +
    %     Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k) - k/(1 + k) -
    %     lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 + k)*nu)) + sqrt(2)*lam*Gamma((nu +
    %     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
    %     nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2)))^2 + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu),
    %     nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k -
    %     1)*Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k)^2 -
    %     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
    %     nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_mse(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
    %     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
    %     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
    %     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
    %     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
    %     k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
    %     2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
    %     nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
    %     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
    %     nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_efficiency(Delta, nu, k, lam) = 1/((1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
    %     2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
    %     2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
    %     1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
    %     lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
    %     k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
    %     2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
    %     nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
    %     1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
    %     nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2)))
    % NaN unless lam > 0 and k > 0 and nu > 0.
    %
    % elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*max(abs(Z) - lam*s, 0)/(1 + k)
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

function derive_result = derive_elastic_net_s_bias_case_1(Delta, nu, k, lam)
    sqrt_1 = sqrt(derive_at_least(nu, 0));
    nu_plus_1 = 1.0 + nu;
    sqrt_2 = sqrt(derive_at_least(nu_plus_1, 0));
    ratio_1 = lam .* sqrt_2 ./ sqrt_1;
    term_1 = -Delta;
    holds_1 = term_1 - ratio_1 > 0.0;
    k_plus_1 = 1.0 + k;
    term_2 = derive_damped(-(k ./ k_plus_1), Delta);
    term_3 = 0.5 .* nu;
    ratio_2 = derive_gamma_ratio(term_3, 0.5);
    size_1 = derive_gamma_ratio_error(ratio_2, term_3, 0.5, 0.0, 0.0);
    term_4 = 1.4142135623730951 .* lam;
    term_5 = sqrt_1 .* k_plus_1;
    ratio_3 = term_4 .* ratio_2 ./ term_5;
    size_2 = term_4 .* size_1 .* (1.0 ./ term_5);
    abs_1 = abs(term_2);
    size_3 = abs_1 + size_2;
    holds_2 = term_1 - lam > 0.0;
    holds_3 = lam - Delta > 0.0;
    holds_4 = ratio_1 - Delta > 0.0;
    piece_1 = derive_choose(holds_2, term_2, derive_choose(holds_3, term_1, ...
        derive_choose(holds_4, term_2, term_2 - ratio_3)));
    size_4 = derive_choose(holds_2, abs_1, derive_choose(holds_3, abs(Delta), ...
        derive_choose(holds_4, abs_1, size_3)));
    tail_1 = derive_nct_tail(lam, nu, Delta, holds_3);
    ratio_4 = Delta ./ k_plus_1;
    abs_2 = abs(ratio_4);
    size_5 = derive_damped(derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303, abs_2);
    term_6 = -lam;
    tail_2 = derive_nct_tail(term_6, nu, Delta, holds_2);
    size_6 = derive_damped(derive_nct_error(tail_2, term_6, nu, Delta, 0.0, 0.0, 0.0) + 1e-303, ...
        abs_2);
    tail_3 = derive_nct_tail(ratio_1, nu_plus_1, Delta, holds_4);
    size_7 = derive_nct_error(tail_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0);
    piece_2 = derive_choose(holds_4, -tail_3, tail_3);
    size_8 = ratio_3 + size_2 .* 1.1102230246251565e-16;
    term_7 = -ratio_1;
    tail_4 = derive_nct_tail(term_7, nu_plus_1, Delta, holds_1);
    piece_3 = derive_choose(holds_1, -tail_4, tail_4);
    size_9 = derive_nct_error(tail_4, term_7, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0) + 1e-303;
    density_1 = derive_nct_density(lam, nu, Delta);
    ratio_5 = Delta .* lam ./ (nu .* k_plus_1);
    abs_3 = abs(ratio_5);
    size_10 = derive_damped(derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + ...
        1e-303, abs_3);
    density_2 = derive_nct_density(lam, nu, term_1);
    size_11 = derive_nct_error(density_2, lam, nu, term_1, 0.0, 0.0, 0.0) + 1e-303;
    density_3 = derive_nct_density(ratio_1, nu_plus_1, Delta);
    size_12 = derive_nct_error(density_3, ratio_1, nu_plus_1, Delta, ratio_1, nu_plus_1, 0.0);
    sum_1 = nu + lam .* lam;
    term_8 = 1.4142135623730951 .* sqrt_2 .* sum_1;
    term_9 = nu .* nu .* k_plus_1;
    ratio_6 = term_8 .* ratio_2 ./ term_9;
    size_13 = 1.0 ./ term_9;
    size_14 = term_8 .* size_1 .* size_13;
    size_15 = derive_damped(size_12 + 1e-303, ratio_6 + size_14 .* 1.1102230246251565e-16);
    density_4 = derive_nct_density(ratio_1, nu_plus_1, term_1);
    size_16 = derive_nct_error(density_4, ratio_1, nu_plus_1, term_1, ratio_1, nu_plus_1, 0.0);
    term_10 = (-1.4142135623730951) .* sqrt_2 .* sum_1;
    ratio_7 = term_10 .* ratio_2 ./ term_9;
    size_17 = abs(term_10) .* size_1 .* size_13;
    size_18 = derive_damped(size_16 + 1e-303, abs(ratio_7) + size_17 .* 1.1102230246251565e-16);
    sum_2 = derive_choose(holds_1, term_2 + ratio_3, piece_1) + ...
        derive_damped(derive_choose(holds_2, -tail_2, tail_2), ratio_4);
    sum_3 = sum_2 - derive_damped(derive_choose(holds_3, -tail_1, tail_1), ratio_4) - ...
        derive_damped(density_1, ratio_5);
    size_19 = derive_choose(holds_1, size_3, size_4) + size_6 + size_5 + size_10 + ...
        derive_damped(size_11, abs_3);
    size_20 = size_19 + (derive_damped(size_7 + 1e-303, size_8) + ...
        derive_damped(abs(piece_2), size_2));
    sum_4 = sum_3 - derive_damped(density_2, ratio_5) + derive_damped(piece_2, ratio_3) + ...
        derive_damped(piece_3, ratio_3);
    size_21 = size_20 + (derive_damped(size_9, size_8) + derive_damped(abs(piece_3), size_2)) + ...
        (size_15 + derive_damped(density_3, size_14));
    value = sum_4 + derive_damped(density_3, ratio_6) + derive_damped(density_4, ratio_7);
    size = size_21 + (size_18 + derive_damped(density_4, size_17));
    doubt_1 = derive_is_far(Delta, 1e+39) | derive_is_far(nu, 1e+39) | derive_is_far(k, 1e+39);
    out_of_range = doubt_1 | derive_is_far(lam, 1e+39);
    doubt_2 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_2;
    doubt_3 = isnan(tail_1) | isnan(tail_2) | isnan(tail_3) | isnan(tail_4);
    doubt_4 = doubt_3 | isnan(density_1) | isnan(density_2) | isnan(density_3);
    size_22 = derive_choose(isnan(value) & (doubt_4 | isnan(density_4)) & doubt_2, NaN, ...
        derive_choose((Delta == 0.0) & (value == value), 0.0, Inf));
    derive_result = derive_choose(trusted, value, size_22);
end

function derive_result = derive_elastic_net_s_bias_quick(Delta, nu, k, lam)
    case_1 = NaN;
    case_1 = derive_patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0), ...
        @derive_elastic_net_s_bias_case_1, Delta, nu, k, lam);
    derive_result = case_1;
end

function derive_result = derive_elastic_net_s_bias_again(Delta, nu, k, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam), ...
        @derive_widely_of_elastic_net_s_bias_wide, 96.0, 384.0, Delta, nu, k, lam);
    derive_result = value;
end

function derive_result = derive_elastic_net_s_bias_value(Delta, nu, k, lam)
    value = derive_elastic_net_s_bias_quick(Delta, nu, k, lam);
    value = derive_patched(value, value == Inf, @derive_elastic_net_s_bias_again, Delta, nu, k, ...
        lam);
    derive_result = value;
end

function derive_result = derive_elastic_net_s_variance_case_1(Delta, nu, k, lam)
    holds_1 = lam - Delta > 0.0;
    tail_1 = derive_nct_tail(lam, nu, Delta, holds_1);
    piece_1 = derive_choose(holds_1, -tail_1, tail_1);
    k_plus_1 = 1.0 + k;
    ratio_1 = Delta ./ k_plus_1;
    term_1 = derive_damped(piece_1, ratio_1);
    size_1 = derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303;
    abs_1 = abs(ratio_1);
    size_2 = derive_damped(size_1, abs_1);
    term_2 = -Delta;
    holds_2 = term_2 - lam > 0.0;
    term_3 = -lam;
    tail_2 = derive_nct_tail(term_3, nu, Delta, holds_2);
    piece_2 = derive_choose(holds_2, -tail_2, tail_2);
    term_4 = derive_damped(piece_2, ratio_1);
    size_3 = derive_nct_error(tail_2, term_3, nu, Delta, 0.0, 0.0, 0.0) + 1e-303;
    size_4 = derive_damped(size_3, abs_1);
    sqrt_1 = sqrt(derive_at_least(nu, 0));
    nu_plus_1 = 1.0 + nu;
    sqrt_2 = sqrt(derive_at_least(nu_plus_1, 0));
    ratio_2 = lam .* sqrt_2 ./ sqrt_1;
    holds_3 = ratio_2 - Delta > 0.0;
    tail_3 = derive_nct_tail(ratio_2, nu_plus_1, Delta, holds_3);
    size_5 = derive_nct_error(tail_3, ratio_2, nu_plus_1, Delta, ratio_2, nu_plus_1, 0.0);
    piece_3 = derive_choose(holds_3, -tail_3, tail_3);
    term_5 = 0.5 .* nu;
    ratio_3 = derive_gamma_ratio(term_5, 0.5);
    size_6 = derive_gamma_ratio_error(ratio_3, term_5, 0.5, 0.0, 0.0);
    term_6 = 1.4142135623730951 .* lam;
    term_7 = sqrt_1 .* k_plus_1;
    ratio_4 = term_6 .* ratio_3 ./ term_7;
    size_7 = term_6 .* size_6 .* (1.0 ./ term_7);
    term_8 = derive_damped(piece_3, ratio_4);
    size_8 = size_5 + 1e-303;
    size_9 = ratio_4 + size_7 .* 1.1102230246251565e-16;
    abs_2 = abs(piece_3);
    size_10 = derive_damped(size_8, size_9) + derive_damped(abs_2, size_7);
    holds_4 = term_2 - ratio_2 > 0.0;
    term_9 = -ratio_2;
    tail_4 = derive_nct_tail(term_9, nu_plus_1, Delta, holds_4);
    piece_4 = derive_choose(holds_4, -tail_4, tail_4);
    term_10 = derive_damped(piece_4, ratio_4);
    size_11 = derive_nct_error(tail_4, term_9, nu_plus_1, Delta, ratio_2, nu_plus_1, 0.0) + 1e-303;
    abs_3 = abs(piece_4);
    size_12 = derive_damped(size_11, size_9) + derive_damped(abs_3, size_7);
    density_1 = derive_nct_density(lam, nu, Delta);
    term_11 = nu .* k_plus_1;
    ratio_5 = Delta .* lam ./ term_11;
    term_12 = derive_damped(density_1, ratio_5);
    size_13 = derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303;
    abs_4 = abs(ratio_5);
    size_14 = derive_damped(size_13, abs_4);
    density_2 = derive_nct_density(lam, nu, term_2);
    term_13 = derive_damped(density_2, ratio_5);
    size_15 = derive_nct_error(density_2, lam, nu, term_2, 0.0, 0.0, 0.0) + 1e-303;
    size_16 = derive_damped(size_15, abs_4);
    density_3 = derive_nct_density(ratio_2, nu_plus_1, Delta);
    size_17 = derive_nct_error(density_3, ratio_2, nu_plus_1, Delta, ratio_2, nu_plus_1, 0.0);
    nu_squared = nu .* nu;
    lam_squared = lam .* lam;
    sum_1 = nu + lam_squared;
    term_14 = 1.4142135623730951 .* sqrt_2 .* sum_1;
    term_15 = nu_squared .* k_plus_1;
    ratio_6 = term_14 .* ratio_3 ./ term_15;
    size_18 = 1.0 ./ term_15;
    size_19 = term_14 .* size_6 .* size_18;
    term_16 = derive_damped(density_3, ratio_6);
    size_20 = size_17 + 1e-303;
    size_21 = derive_damped(size_20, ratio_6 + size_19 .* 1.1102230246251565e-16) + ...
        derive_damped(density_3, size_19);
    density_4 = derive_nct_density(ratio_2, nu_plus_1, term_2);
    size_22 = derive_nct_error(density_4, ratio_2, nu_plus_1, term_2, ratio_2, nu_plus_1, 0.0);
    term_17 = (-1.4142135623730951) .* sqrt_2 .* sum_1;
    ratio_7 = term_17 .* ratio_3 ./ term_15;
    size_23 = abs(term_17) .* size_6 .* size_18;
    term_18 = derive_damped(density_4, ratio_7);
    size_24 = size_22 + 1e-303;
    size_25 = derive_damped(size_24, abs(ratio_7) + size_23 .* 1.1102230246251565e-16) + ...
        derive_damped(density_4, size_23);
    sum_2 = term_4 - term_1 - term_12 - term_13 + term_8 + term_10 + term_16;
    size_26 = size_4 + size_2 + size_14 + size_16 + size_10 + size_12 + size_21;
    sum_3 = sum_2 + term_18;
    nu_plus_2 = 2.0 + nu;
    ratio_8 = lam .* sqrt(derive_at_least(nu_plus_2, 0)) ./ sqrt_1;
    holds_5 = term_2 - ratio_8 > 0.0;
    term_19 = derive_damped(-(k ./ k_plus_1), Delta);
    sum_4 = term_19 + ratio_4;
    abs_5 = abs(term_19);
    size_27 = abs_5 + size_7;
    piece_5 = derive_choose(holds_2, term_19, derive_choose(holds_1, term_2, ...
        derive_choose(holds_3, term_19, term_19 - ratio_4)));
    size_28 = derive_choose(holds_2, abs_5, derive_choose(holds_1, abs(Delta), ...
        derive_choose(holds_3, abs_5, size_27)));
    piece_6 = derive_choose(holds_5, sum_4, derive_choose(holds_4, sum_4, piece_5));
    size_29 = derive_choose(holds_5, size_27, derive_choose(holds_4, size_27, size_28));
    sum_5 = piece_6 + term_4 - term_1 - term_12 - term_13 + term_8 + term_10;
    size_30 = size_29 + size_4 + size_2 + size_14 + size_16 + size_10 + size_12;
    sum_6 = sum_5 + term_16 + term_18;
    size_31 = size_26 + size_25 + 1e-303;
    size_32 = size_30 + size_21 + size_25 + 1e-303;
    abs_6 = abs(sum_3);
    size_33 = derive_damped(size_31, abs(sum_6) + size_32 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_6, size_32);
    size_34 = derive_damped(size_31, abs(piece_6) + size_29 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_6, size_29);
    term_20 = k_plus_1 .* k_plus_1;
    term_21 = 2.0 .* lam_squared;
    term_22 = term_21 .* (ratio_3 .* ratio_3);
    size_35 = term_21 .* (size_6 .* size_6);
    sum_7 = nu + nu .* lam_squared;
    term_23 = nu .* term_20;
    ratio_9 = (sum_7 - term_22) ./ term_23;
    size_36 = 1.0 ./ term_23;
    size_37 = (sum_7 + size_35) .* size_36;
    size_38 = (size_35 + nu) .* size_36;
    term_24 = -((term_22 - nu) ./ term_23);
    ratio_10 = 1.0 ./ term_20;
    holds_6 = ratio_8 - Delta > 0.0;
    piece_7 = derive_choose(holds_1, 0.0, derive_choose(holds_3, ratio_10, ...
        derive_choose(holds_6, term_24, ratio_9)));
    size_39 = derive_choose(holds_1, 0.0, derive_choose(holds_3, ratio_10, ...
        derive_choose(holds_6, size_38, size_37)));
    piece_8 = derive_choose(holds_5, ratio_9, derive_choose(holds_4, term_24, ...
        derive_choose(holds_2, ratio_10, piece_7)));
    size_40 = derive_choose(holds_5, size_37, derive_choose(holds_4, size_38, ...
        derive_choose(holds_2, ratio_10, size_39)));
    Delta_squared = Delta .* Delta;
    k_times_2 = 2.0 .* k;
    sum_8 = -1.0 - k_times_2;
    term_25 = Delta_squared .* sum_8;
    ratio_11 = (1.0 + term_25) ./ term_20;
    size_41 = (1.0 + abs(term_25)) .* ratio_10;
    term_26 = (-2.8284271247461903) .* Delta .* k .* lam;
    term_27 = sqrt_1 .* term_20;
    ratio_12 = term_26 .* ratio_3 ./ term_27;
    size_42 = abs(term_26) .* size_6 .* (1.0 ./ term_27);
    size_43 = abs(ratio_12) + size_42 .* 1.1102230246251565e-16;
    tail_5 = derive_nct_tail(ratio_8, nu_plus_2, Delta, holds_6);
    size_44 = derive_nct_error(tail_5, ratio_8, nu_plus_2, Delta, ratio_8, nu_plus_2, 0.0);
    ratio_13 = lam_squared ./ term_20;
    term_28 = -ratio_8;
    tail_6 = derive_nct_tail(term_28, nu_plus_2, Delta, holds_5);
    size_45 = derive_nct_error(tail_6, term_28, nu_plus_2, Delta, ratio_8, nu_plus_2, 0.0);
    sum_9 = Delta_squared + k_times_2 .* Delta_squared;
    ratio_14 = lam .* (sum_9 - nu) ./ term_23;
    size_46 = lam .* (sum_9 + nu) .* size_36;
    term_29 = (-1.4142135623730951) .* Delta .* sqrt_2 .* sum_8 .* sum_1;
    term_30 = nu_squared .* term_20;
    ratio_15 = term_29 .* ratio_3 ./ term_30;
    size_47 = 1.0 ./ term_30;
    size_48 = abs(term_29) .* size_6 .* size_47;
    size_49 = derive_damped(size_20, abs(ratio_15) + size_48 .* 1.1102230246251565e-16) + ...
        derive_damped(density_3, size_48);
    term_31 = 1.4142135623730951 .* Delta .* sqrt_2 .* sum_8 .* sum_1;
    ratio_16 = term_31 .* ratio_3 ./ term_30;
    size_50 = abs(term_31) .* size_6 .* size_47;
    size_51 = derive_damped(size_24, abs(ratio_16) + size_50 .* 1.1102230246251565e-16) + ...
        derive_damped(density_4, size_50);
    sum_10 = piece_8 + derive_damped(piece_2, ratio_11) + derive_damped(density_1, ratio_14) + ...
        derive_damped(density_2, ratio_14);
    size_52 = size_40 + derive_damped(size_3, size_41) + derive_damped(size_13, size_46) + ...
        derive_damped(size_15, size_46);
    size_53 = size_52 + derive_damped(size_1, size_41) + ...
        (derive_damped(size_8, size_43) + derive_damped(abs_2, size_42));
    sum_11 = sum_10 - derive_damped(piece_1, ratio_11) + derive_damped(piece_3, ratio_12) + ...
        derive_damped(piece_4, ratio_12);
    size_54 = size_53 + (derive_damped(size_11, size_43) + derive_damped(abs_3, size_42)) + ...
        derive_damped(size_45 + 1e-303, ratio_13);
    sum_12 = sum_11 + derive_damped(derive_choose(holds_5, -tail_6, tail_6), ratio_13) - ...
        derive_damped(derive_choose(holds_6, -tail_5, tail_5), ratio_13);
    size_55 = size_54 + derive_damped(size_44 + 1e-303, ratio_13) + size_49 + size_51;
    sum_13 = sum_12 - derive_damped(density_3, ratio_15) - derive_damped(density_4, ratio_16) - ...
        derive_damped(sum_3, sum_6);
    value = sum_13 - derive_damped(sum_3, piece_6);
    size = size_55 + size_33 + size_34;
    doubt_1 = ~holds_4;
    doubt_2 = ~holds_2;
    doubt_3 = ~holds_1;
    doubt_4 = ~holds_3;
    Delta_is_finite = isfinite(Delta);
    doubt_5 = isfinite(k) & Delta_is_finite;
    lam_is_finite = isfinite(lam);
    nu_is_finite = isfinite(nu);
    doubt_6 = lam_is_finite & nu_is_finite;
    doubt_7 = doubt_6 & (term_7 ~= 0.0);
    doubt_8 = doubt_5 & doubt_7;
    doubt_9 = (holds_1 & Delta_is_finite) | (doubt_3 & ((holds_3 & doubt_5) | (doubt_4 & doubt_8)));
    doubt_10 = (holds_4 & doubt_8) | (doubt_1 & ((holds_2 & doubt_5) | (doubt_2 & doubt_9)));
    doubt_11 = doubt_6 & Delta_is_finite;
    doubt_12 = ((holds_5 & doubt_8) | ((~holds_5) & doubt_10)) & ...
        ((holds_2 & doubt_11) | (doubt_2 & doubt_11)) & Delta_is_finite;
    doubt_13 = doubt_12 & ((holds_1 & doubt_11) | (doubt_3 & doubt_11)) & Delta_is_finite;
    doubt_14 = doubt_11 & Delta_is_finite & lam_is_finite & (term_11 ~= 0.0);
    doubt_15 = doubt_6 & (sqrt_1 ~= 0.0) & nu_is_finite & Delta_is_finite;
    doubt_16 = doubt_13 & doubt_14 & doubt_14 & ((holds_3 & doubt_15) | (doubt_4 & doubt_15)) & ...
        doubt_7;
    doubt_17 = doubt_16 & ((holds_4 & doubt_15) | (doubt_1 & doubt_15)) & doubt_7;
    doubt_18 = nu_is_finite & nu_is_finite & lam_is_finite & nu_is_finite;
    doubt_19 = doubt_15 & doubt_18 & (term_15 ~= 0.0);
    overflow = (~isfinite(sum_6)) & (doubt_17 & doubt_19 & doubt_19);
    doubt_20 = derive_is_far(Delta, 1e+27) | derive_is_far(nu, 1e+27) | derive_is_far(k, 1e+27);
    out_of_range = doubt_20 | derive_is_far(lam, 1e+27) | overflow;
    doubt_21 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_21;
    doubt_22 = isnan(tail_1) | isnan(tail_2) | isnan(tail_3) | isnan(tail_4);
    doubt_23 = doubt_22 | isnan(density_1) | isnan(density_2) | isnan(density_3);
    doubt_24 = doubt_23 | isnan(density_4) | isnan(tail_5) | isnan(tail_6);
    derive_result = derive_choose(trusted, value, ...
        derive_choose(isnan(value) & doubt_24 & doubt_21, NaN, Inf));
end

function derive_result = derive_elastic_net_s_variance_quick(Delta, nu, k, lam)
    case_1 = NaN;
    case_1 = derive_patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0), ...
        @derive_elastic_net_s_variance_case_1, Delta, nu, k, lam);
    derive_result = case_1;
end

function derive_result = derive_elastic_net_s_variance_again(Delta, nu, k, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam), ...
        @derive_widely_of_elastic_net_s_variance_wide, 96.0, 384.0, Delta, nu, k, lam);
    derive_result = value;
end

function derive_result = derive_elastic_net_s_variance_value(Delta, nu, k, lam)
    value = derive_elastic_net_s_variance_quick(Delta, nu, k, lam);
    value = derive_patched(value, value == Inf, @derive_elastic_net_s_variance_again, Delta, ...
        nu, k, lam);
    derive_result = value;
end

function derive_result = derive_elastic_net_s_mse_case_1(Delta, nu, k, lam)
    sqrt_1 = sqrt(derive_at_least(nu, 0));
    nu_plus_2 = 2.0 + nu;
    ratio_1 = lam .* sqrt(derive_at_least(nu_plus_2, 0)) ./ sqrt_1;
    term_1 = -Delta;
    Delta_abs = abs(Delta);
    holds_1 = term_1 - ratio_1 > 0.0;
    k_plus_1 = 1.0 + k;
    term_2 = k_plus_1 .* k_plus_1;
    lam_squared = lam .* lam;
    term_3 = 0.5 .* nu;
    ratio_2 = derive_gamma_ratio(term_3, 0.5);
    size_1 = derive_gamma_ratio_error(ratio_2, term_3, 0.5, 0.0, 0.0);
    term_4 = 2.0 .* lam_squared;
    term_5 = term_4 .* (ratio_2 .* ratio_2);
    size_2 = term_4 .* (size_1 .* size_1);
    sum_1 = nu + nu .* lam_squared;
    term_6 = nu .* term_2;
    ratio_3 = (sum_1 - term_5) ./ term_6;
    size_3 = 1.0 ./ term_6;
    size_4 = (sum_1 + size_2) .* size_3;
    holds_2 = Delta_abs > 1e+30;
    ratio_4 = term_5 ./ Delta;
    size_5 = 1.0 ./ Delta_abs;
    term_7 = 2.8284271247461903 .* k .* lam .* sqrt_1;
    term_8 = term_7 .* ratio_2;
    size_6 = term_7 .* size_1;
    k_squared = k .* k;
    term_9 = nu .* k_squared;
    Delta_squared = Delta .* Delta;
    size_7 = derive_damped((size_6 + size_2 .* size_5) .* size_5 + term_9, Delta_squared);
    term_10 = derive_damped(-term_9, Delta_squared);
    term_11 = derive_damped(term_8, Delta);
    size_8 = derive_damped(size_6, Delta_abs);
    piece_1 = derive_choose(holds_2, derive_damped((term_8 - ratio_4) ./ Delta - term_9, ...
        Delta_squared), term_10 - term_5 + term_11);
    ratio_5 = piece_1 ./ term_6;
    size_9 = derive_choose(holds_2, size_7, abs(term_10) + size_2 + size_8) .* size_3;
    nu_plus_1 = 1.0 + nu;
    sqrt_2 = sqrt(derive_at_least(nu_plus_1, 0));
    ratio_6 = lam .* sqrt_2 ./ sqrt_1;
    holds_3 = term_1 - ratio_6 > 0.0;
    ratio_7 = (term_5 - nu) ./ term_6;
    size_10 = (size_2 + nu) .* size_3;
    holds_4 = term_1 - lam > 0.0;
    ratio_8 = 1.0 ./ term_2;
    sum_2 = ratio_8 + derive_damped(k_squared ./ term_2, Delta_squared);
    holds_5 = lam - Delta > 0.0;
    holds_6 = ratio_6 - Delta > 0.0;
    holds_7 = ratio_1 - Delta > 0.0;
    term_12 = derive_damped(term_9, Delta_squared);
    piece_2 = derive_choose(holds_2, derive_damped(term_9 + (ratio_4 + term_8) ./ Delta, ...
        Delta_squared), term_5 + term_12 + term_11);
    ratio_9 = piece_2 ./ term_6;
    size_11 = derive_choose(holds_2, size_7, size_2 + term_12 + size_8) .* size_3;
    piece_3 = derive_choose(holds_6, sum_2, derive_choose(holds_7, ratio_9 - ratio_7, ratio_3 + ...
        ratio_9));
    size_12 = derive_choose(holds_6, sum_2, derive_choose(holds_7, size_11 + size_10, size_4 + ...
        size_11));
    piece_4 = derive_choose(holds_3, -ratio_7 - ratio_5, ...
        derive_choose(holds_4, sum_2, derive_choose(holds_5, Delta_squared, piece_3)));
    size_13 = derive_choose(holds_3, size_10 + size_9, ...
        derive_choose(holds_4, sum_2, derive_choose(holds_5, Delta_squared, size_12)));
    tail_1 = derive_nct_tail(lam, nu, Delta, holds_5);
    k_times_2 = 2.0 .* k;
    sum_3 = -1.0 - k_times_2;
    term_13 = Delta_squared .* sum_3;
    ratio_10 = (1.0 + term_13) ./ term_2;
    size_14 = (1.0 + abs(term_13)) .* ratio_8;
    size_15 = derive_damped(derive_nct_error(tail_1, lam, nu, Delta, 0.0, 0.0, 0.0) + 1e-303, ...
        size_14);
    term_14 = -lam;
    tail_2 = derive_nct_tail(term_14, nu, Delta, holds_4);
    size_16 = derive_damped(derive_nct_error(tail_2, term_14, nu, Delta, 0.0, 0.0, 0.0) + ...
        1e-303, size_14);
    tail_3 = derive_nct_tail(ratio_6, nu_plus_1, Delta, holds_6);
    size_17 = derive_nct_error(tail_3, ratio_6, nu_plus_1, Delta, ratio_6, nu_plus_1, 0.0);
    piece_5 = derive_choose(holds_6, -tail_3, tail_3);
    term_15 = (-2.8284271247461903) .* Delta .* k .* lam;
    term_16 = sqrt_1 .* term_2;
    ratio_11 = term_15 .* ratio_2 ./ term_16;
    size_18 = abs(term_15) .* size_1 .* (1.0 ./ term_16);
    size_19 = abs(ratio_11) + size_18 .* 1.1102230246251565e-16;
    size_20 = derive_damped(size_17 + 1e-303, size_19) + derive_damped(abs(piece_5), size_18);
    tail_4 = derive_nct_tail(ratio_1, nu_plus_2, Delta, holds_7);
    size_21 = derive_nct_error(tail_4, ratio_1, nu_plus_2, Delta, ratio_1, nu_plus_2, 0.0);
    ratio_12 = lam_squared ./ term_2;
    term_17 = -ratio_6;
    tail_5 = derive_nct_tail(term_17, nu_plus_1, Delta, holds_3);
    size_22 = derive_nct_error(tail_5, term_17, nu_plus_1, Delta, ratio_6, nu_plus_1, 0.0);
    piece_6 = derive_choose(holds_3, -tail_5, tail_5);
    size_23 = derive_damped(size_22 + 1e-303, size_19) + derive_damped(abs(piece_6), size_18);
    term_18 = -ratio_1;
    tail_6 = derive_nct_tail(term_18, nu_plus_2, Delta, holds_1);
    size_24 = derive_nct_error(tail_6, term_18, nu_plus_2, Delta, ratio_1, nu_plus_2, 0.0);
    density_1 = derive_nct_density(lam, nu, Delta);
    sum_4 = Delta_squared + k_times_2 .* Delta_squared;
    ratio_13 = lam .* (sum_4 - nu) ./ term_6;
    size_25 = lam .* (sum_4 + nu) .* size_3;
    size_26 = derive_damped(derive_nct_error(density_1, lam, nu, Delta, 0.0, 0.0, 0.0) + ...
        1e-303, size_25);
    density_2 = derive_nct_density(lam, nu, term_1);
    size_27 = derive_nct_error(density_2, lam, nu, term_1, 0.0, 0.0, 0.0) + 1e-303;
    density_3 = derive_nct_density(ratio_6, nu_plus_1, Delta);
    size_28 = derive_nct_error(density_3, ratio_6, nu_plus_1, Delta, ratio_6, nu_plus_1, 0.0);
    sum_5 = nu + lam_squared;
    term_19 = (-1.4142135623730951) .* Delta .* sqrt_2 .* sum_3 .* sum_5;
    term_20 = nu .* nu .* term_2;
    ratio_14 = term_19 .* ratio_2 ./ term_20;
    size_29 = 1.0 ./ term_20;
    size_30 = abs(term_19) .* size_1 .* size_29;
    size_31 = derive_damped(size_28 + 1e-303, abs(ratio_14) + size_30 .* 1.1102230246251565e-16);
    density_4 = derive_nct_density(ratio_6, nu_plus_1, term_1);
    size_32 = derive_nct_error(density_4, ratio_6, nu_plus_1, term_1, ratio_6, nu_plus_1, 0.0);
    term_21 = 1.4142135623730951 .* Delta .* sqrt_2 .* sum_3 .* sum_5;
    ratio_15 = term_21 .* ratio_2 ./ term_20;
    size_33 = abs(term_21) .* size_1 .* size_29;
    size_34 = derive_damped(size_32 + 1e-303, abs(ratio_15) + size_33 .* 1.1102230246251565e-16);
    sum_6 = derive_choose(holds_1, ratio_3 - ratio_5, piece_4) + ...
        derive_damped(derive_choose(holds_4, -tail_2, tail_2), ratio_10);
    size_35 = derive_choose(holds_1, size_4 + size_9, size_13) + size_16 + size_26 + ...
        derive_damped(size_27, size_25);
    sum_7 = sum_6 + derive_damped(density_1, ratio_13) + derive_damped(density_2, ratio_13) - ...
        derive_damped(derive_choose(holds_5, -tail_1, tail_1), ratio_10);
    sum_8 = sum_7 + derive_damped(piece_5, ratio_11) + derive_damped(piece_6, ratio_11) + ...
        derive_damped(derive_choose(holds_1, -tail_6, tail_6), ratio_12);
    size_36 = size_35 + size_15 + size_20 + size_23 + derive_damped(size_24 + 1e-303, ratio_12);
    sum_9 = sum_8 - derive_damped(derive_choose(holds_7, -tail_4, tail_4), ratio_12) - ...
        derive_damped(density_3, ratio_14);
    size_37 = size_36 + derive_damped(size_21 + 1e-303, ratio_12) + ...
        (size_31 + derive_damped(density_3, size_30));
    value = sum_9 - derive_damped(density_4, ratio_15);
    size = size_37 + (size_34 + derive_damped(density_4, size_33));
    doubt_1 = derive_is_far(Delta, 1000000000000000.0) | derive_is_far(nu, 1000000000000000.0);
    out_of_range = doubt_1 | derive_is_far(k, 1000000000000000.0) | ...
        derive_is_far(lam, 1000000000000000.0);
    doubt_2 = ~out_of_range;
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & doubt_2;
    doubt_3 = isnan(tail_1) | isnan(tail_2) | isnan(tail_3) | isnan(tail_4);
    doubt_4 = doubt_3 | isnan(tail_5) | isnan(tail_6) | isnan(density_1) | isnan(density_2);
    doubt_5 = isnan(value) & (doubt_4 | isnan(density_3) | isnan(density_4));
    derive_result = derive_choose(trusted, value, derive_choose(doubt_5 & doubt_2, NaN, Inf));
end

function derive_result = derive_elastic_net_s_mse_quick(Delta, nu, k, lam)
    case_1 = NaN;
    case_1 = derive_patched(case_1, (lam > 0.0) & (k > 0.0) & (nu > 0.0), ...
        @derive_elastic_net_s_mse_case_1, Delta, nu, k, lam);
    derive_result = case_1;
end

function derive_result = derive_elastic_net_s_mse_again(Delta, nu, k, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (nu == nu) & (k == k) & (lam == lam), ...
        @derive_widely_of_elastic_net_s_mse_wide, 96.0, 384.0, Delta, nu, k, lam);
    derive_result = value;
end

function derive_result = derive_elastic_net_s_mse_value(Delta, nu, k, lam)
    value = derive_elastic_net_s_mse_quick(Delta, nu, k, lam);
    value = derive_patched(value, value == Inf, @derive_elastic_net_s_mse_again, Delta, nu, k, lam);
    derive_result = value;
end

function derive_result = derive_elastic_net_s_efficiency_value(Delta, nu, k, lam)
    divisor = derive_elastic_net_s_mse_value(Delta, nu, k, lam);
    derive_result = derive_choose(divisor > 1e-90, 1.0 ./ divisor, NaN);
end

function derive_result = derive_elastic_net_s_estimator_quick(Z, s, k, lam)
    holds_1 = (Z == Z) & (s == s) & (lam == lam) & (lam > 0.0) & (k > 0.0);
    k_plus_1 = 1.0 + k;
    term_1 = derive_damped(-lam, s);
    Z_abs = abs(Z);
    sum_1 = term_1 + Z_abs;
    size_1 = abs(term_1) + Z_abs;
    max_1 = max(0.0, sum_1);
    size_2 = 0.0 + size_1;
    size_3 = derive_choose(abs(0.0 - sum_1) < size_2 .* 1.7763568394002505e-15, size_2, ...
        derive_choose(max_1 == 0.0, 0.0, size_1));
    holds_2 = Z == 0.0;
    piece_1 = derive_choose(Z > 0.0, 1.0, derive_choose(Z < 0.0, -1.0, ...
        derive_choose(holds_2, 0.0, Z)));
    value = max_1 .* piece_1 ./ k_plus_1;
    size = size_3 .* abs(piece_1) .* (1.0 ./ k_plus_1);
    doubt_1 = derive_is_far(Z, 1e+65) | derive_is_far(s, 1e+65) | derive_is_far(k, 1e+65);
    out_of_range = doubt_1 | derive_is_far(lam, 1e+65);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, derive_choose(holds_2 & (value == value), 0.0, Inf));
    derive_result = derive_choose(holds_1, checked, NaN);
end

function derive_result = derive_elastic_net_s_estimator_again(Z, s, k, lam)
    value = NaN;
    value = derive_patched(value, (Z == Z) & (s == s) & (k == k) & (lam == lam), ...
        @derive_widely_of_elastic_net_s_estimator_wide, 144.0, 1152.0, Z, s, k, lam);
    derive_result = value;
end

function derive_result = derive_elastic_net_s_estimator_value(Z, s, k, lam)
    value = derive_elastic_net_s_estimator_quick(Z, s, k, lam);
    value = derive_patched(value, value == Inf, @derive_elastic_net_s_estimator_again, Z, s, k, ...
        lam);
    derive_result = value;
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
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

function derive_result = derive_gamma_shift(a, d)
    % Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    derive_result = exp((a + d - 0.5) .* log1p(derive_at_least(d ./ a, -1)) - d + ...
        derive_stirling_error(a + d) - derive_stirling_error(a));
end

function derive_result = derive_gamma_ratio(a, d)
    % Gamma(a + d)/Gamma(a).
    derive_result = derive_choose(min(a, a + d) > 10.0, ...
        derive_gamma_shift(a, d) .* derive_power(a, d), gamma(a + d) ./ gamma(a));
end

function derive_result = derive_nearest_pole(x)
    % The distance to the nearest pole of Gamma.
    derive_result = derive_choose(x > 0.0, x, abs(x - floor(x + 0.5)));
end

function derive_result = derive_log_gamma_slope(x)
    derive_result = log(derive_at_least(2.0 + abs(x), 0)) + 1.0 ./ derive_nearest_pole(x);
end

function derive_result = derive_gamma_ratio_error(f, a, d, da, dd)
    % A move in a changes both Gammas, and so only counts through d.
    near = min(derive_nearest_pole(a), derive_nearest_pole(a + d));
    derive_result = abs(f) .* (16.0 + (1.0 + abs(d)) .* (da + abs(a)) ./ near + ...
        derive_log_gamma_slope(a + d) .* (dd + abs(d)));
end

function derive_result = derive_is_f_law(x, df1, df2, nc)
    % Whether the arguments are valid, and within what floats can tell apart.
    odds = x .* df1 ./ df2;
    resolved = (x <= 0.0) | (x == Inf) | ((odds > 1e-305) & ((x .* df1 < 1e+20) | (nc < 1e+20)));
    derive_result = (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved;
end

function derive_result = derive_slight_bend(v)
    % exp(2 v) - 1 - 2 v, where a large df would magnify its rounding.
    derive_result = derive_choose(abs(v) > 0.001, expm1(2.0 .* v) - 2.0 .* v, ...
        v .* v .* (2.0 + v .* (4.0 ./ 3.0 + v .* (2.0 ./ 3.0 + v .* 4.0 ./ 15.0))));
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

function derive_result = derive_normal_density(t)
    % phi(t).
    derive_result = 0.3989422804014327 .* exp((-0.5) .* t .* t);
end

function derive_result = derive_tail_given_s(s, t)
    derive_result = derive_normal_tail(t, derive_normal_density(t));
end

function derive_result = derive_s_term_of_tail_given_s(k, centre, width, x, df, nc)
    t = 0.2 .* k + (-8.1);
    foot = exp(-t - 2.5) ./ min(df, 1.0);
    v = centre + width .* (t - foot);
    s = exp(v);
    bend = s .* s - 1.0 - 2.0 .* v;
    bend = derive_patched(bend, df > 500.0, @derive_slight_bend, v);
    derive_result = derive_tail_given_s(s, nc - x .* s) .* exp((-0.5) .* df .* bend) .* ...
        (1.0 + foot);
end

function derive_result = derive_over_s_of_tail_given_s(x, df, nc, order)
    % E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order;
    curve = df + x .* x;
    root = sqrt(derive_at_least(x .* x .* nc .* nc + 4.0 .* power .* curve, 0));
    peak = derive_choose(x .* nc > 0.0, (x .* nc + root) ./ (2.0 .* curve), ...
        2.0 .* power ./ (root - x .* nc));
    width = min(1.0 ./ sqrt(derive_at_least(power + curve .* peak .* peak, 0)), 0.7);
    centre = log(derive_at_least(peak, 0));
    total = derive_summed(84.0, @derive_s_term_of_tail_given_s, centre, width, x, df, nc);
    derive_result = 0.2 .* width .* total .* sqrt(derive_at_least(df ./ 3.141592653589793, ...
        0)) .* exp(-derive_stirling_error(0.5 .* df));
end

function derive_result = derive_normal_cdf(t)
    % Phi(t).
    tail = derive_normal_tail(t, derive_normal_density(t));
    derive_result = derive_choose(t > 0.0, 1.0 - tail, tail);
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

function derive_result = derive_same_side_above(b, odds, mean)
    derive_result = 0.5 .* (derive_mixed_above(0.5, b, odds, mean, 0.0, 0.0) + ...
        derive_mixed_above(0.5, b, odds, mean, 0.5, 0.0));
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
    derive_result = derive_choose(usable, total ./ weight .* ...
        derive_poisson_weight(start, mean), NaN);
end

function derive_result = derive_below_term(k, first, stride, a, b, odds, mean, r)
    j = first + k .* stride;
    derive_result = derive_poisson_weight(j, mean) .* derive_beta_tail(a + j, b, odds, false);
end

function derive_result = derive_strided_of_below_term(peak, a, b, odds, mean, start, r)
    % The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = derive_choose(peak > 45.0, derive_power(2.0, ...
        floor(log(derive_at_least(0.5 .* sqrt(derive_at_least(peak, 0)), 0)) ./ ...
        log(derive_at_least(2.0, 0)))), 1.0);
    first = stride .* floor(max(peak - 9.0 .* sqrt(derive_at_least(peak, 0)), 0.0) ./ stride);
    count = max(floor((derive_last_index(peak) - first) ./ stride) + 2.0);
    total = derive_summed(count, @derive_below_term, first + start, stride, a, b, odds, mean, r);
    derive_result = stride .* total;
end

function derive_result = derive_sampled_of_below_term(peak, a, b, odds, mean, start, r)
    % A sum whose largest term underflows is 0.
    total = derive_below_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    total = derive_patched(total, total > 0.0, @derive_strided_of_below_term, peak, a, b, odds, ...
        mean, start, r);
    derive_result = total;
end

function derive_result = derive_mixed_below(a, b, odds, mean, start)
    % The mixture of P(G <= b odds).
    total = NaN;
    total = derive_patched(total, mean <= 650.0, @derive_recurred_below, a, b, odds, mean, start);
    total = derive_patched(total, isnan(total), @derive_sampled_of_below_term, ...
        min(mean, derive_balance(a, b, odds, mean)), a, b, odds, mean, start, 0.0);
    derive_result = total;
end

function derive_result = derive_same_side_tail(x, df, nc, upper)
    % For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
    odds = x .* x ./ df;
    mean = 0.5 .* min(nc .* nc, 1e+28);
    b = 0.5 .* df;
    below = derive_normal_cdf(-nc) + 0.5 .* (derive_mixed_below(0.5, b, odds, mean, 0.0) + ...
        derive_mixed_below(0.5, b, odds, mean, 0.5));
    tail = derive_choose(upper, 1.0 - below, below);
    tail = derive_patched(tail, upper & (below > 0.9), @derive_same_side_above, b, odds, mean);
    derive_result = tail;
end

function derive_result = derive_nct_tail(x, df, nc, upper)
    % P(T <= x), or P(T > x).
    df = derive_choose(df == df, min(df, 1.461501637330903e+48), NaN);
    size = derive_choose(abs(x) < 1e-100, 0.0, abs(x));
    valid = derive_is_f_law(size .* size, 1.0, df, nc .* nc) & ...
        ((size < 1e+150) | (size == Inf) | (df > 2.0));
    shift = derive_choose(x < 0.0, -nc, nc);
    outer = upper ~= (x < 0.0);
    far = 0.0;
    far = derive_patched(far, valid & (shift < 0.0) & (shift > -40.0) & (size < 1e+150), ...
        @derive_over_s_of_tail_given_s, size, df, shift, 0.0);
    tail = derive_choose(outer, far, 1.0 - far);
    tail = derive_patched(tail, valid & (shift >= 0.0) & (size .* size < Inf), ...
        @derive_same_side_tail, size, df, shift, outer);
    derive_result = derive_choose(valid, tail, NaN);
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

function derive_result = derive_nct_error(f, x, df, nc, dx, ddf, dnc)
    derive_result = derive_law_error(f, 1.0 + nc .* nc, df, ...
        max(max(derive_drift(x, dx), derive_drift(nc, dnc)), derive_drift(df, ddf)));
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
    % The terms form a smooth bell, so a stride of under half its width gives the sum to the last digit.
    stride = derive_choose(peak > 45.0, derive_power(2.0, ...
        floor(log(derive_at_least(0.5 .* sqrt(derive_at_least(peak, 0)), 0)) ./ ...
        log(derive_at_least(2.0, 0)))), 1.0);
    first = stride .* floor(max(peak - 9.0 .* sqrt(derive_at_least(peak, 0)), 0.0) ./ stride);
    count = max(floor((derive_last_index(peak) - first) ./ stride) + 2.0);
    total = derive_summed(count, @derive_density_term, first + start, stride, a, b, odds, mean, r);
    derive_result = stride .* total;
end

function derive_result = derive_sampled_of_density_term(peak, a, b, odds, mean, start, r)
    % A sum whose largest term underflows is 0.
    total = derive_density_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    total = derive_patched(total, total > 0.0, @derive_strided_of_density_term, peak, a, b, ...
        odds, mean, start, r);
    derive_result = total;
end

function derive_result = derive_mixed_density(a, b, odds, mean, start)
    % The mixture of the density of log G.
    peak = derive_balance(a, b, odds, mean);
    total = NaN;
    total = derive_patched(total, max(peak, mean) <= 650.0, @derive_recurred_density, a, b, ...
        odds, mean, start, peak);
    total = derive_patched(total, isnan(total), @derive_sampled_of_density_term, peak, a, b, ...
        odds, mean, start, 0.0);
    derive_result = total;
end

function derive_result = derive_same_side_density(x, df, mean)
    odds = x .* x ./ df;
    derive_result = (derive_mixed_density(0.5, 0.5 .* df, odds, mean, 0.0) + ...
        derive_mixed_density(0.5, 0.5 .* df, odds, mean, 0.5)) ./ x;
end

function derive_result = derive_density_given_s(s, t)
    derive_result = s .* derive_normal_density(t);
end

function derive_result = derive_s_term_of_density_given_s(k, centre, width, x, df, nc)
    t = 0.2 .* k + (-8.1);
    foot = exp(-t - 2.5) ./ min(df, 1.0);
    v = centre + width .* (t - foot);
    s = exp(v);
    bend = s .* s - 1.0 - 2.0 .* v;
    bend = derive_patched(bend, df > 500.0, @derive_slight_bend, v);
    derive_result = derive_density_given_s(s, nc - x .* s) .* exp((-0.5) .* df .* bend) .* ...
        (1.0 + foot);
end

function derive_result = derive_over_s_of_density_given_s(x, df, nc, order)
    % E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order;
    curve = df + x .* x;
    root = sqrt(derive_at_least(x .* x .* nc .* nc + 4.0 .* power .* curve, 0));
    peak = derive_choose(x .* nc > 0.0, (x .* nc + root) ./ (2.0 .* curve), ...
        2.0 .* power ./ (root - x .* nc));
    width = min(1.0 ./ sqrt(derive_at_least(power + curve .* peak .* peak, 0)), 0.7);
    centre = log(derive_at_least(peak, 0));
    total = derive_summed(84.0, @derive_s_term_of_density_given_s, centre, width, x, df, nc);
    derive_result = 0.2 .* width .* total .* sqrt(derive_at_least(df ./ 3.141592653589793, ...
        0)) .* exp(-derive_stirling_error(0.5 .* df));
end

function derive_result = derive_nct_density(x, df, nc)
    % The density of T.
    density = derive_choose((df > 0.0) & (x == x) & (nc == nc), 0.0, NaN);
    finite = (df > 0.0) & (abs(x) < Inf) & (abs(nc) < 1e+100);
    mixed = (x .* nc > 0.0) & (abs(x) > 1e-100) & (abs(nc) < 30.0);
    density = derive_patched(density, finite & mixed, @derive_same_side_density, abs(x), ...
        min(df, 1.461501637330903e+48), 0.5 .* nc .* nc);
    density = derive_patched(density, finite & (~mixed), @derive_over_s_of_density_given_s, x, ...
        min(df, 1.461501637330903e+48), nc, 1.0);
    derive_result = density;
end

function derive_result = derive_is_far(x, most)
    % Whether x is so large or so small that a product of such may leave the range of floats.
    size = abs(x);
    derive_result = ((size > most) & (size < Inf)) | ((size < 1.0 ./ most) & (size > 0.0));
end

function derive_result = derive_widely_of_elastic_net_s_bias_wide(first, most, p1, p2, p3, p4)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_elastic_net_s_bias_wide, p1, p2, ...
            p3, p4, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_elastic_net_s_variance_wide(first, most, p1, p2, p3, p4)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_elastic_net_s_variance_wide, p1, ...
            p2, p3, p4, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_elastic_net_s_mse_wide(first, most, p1, p2, p3, p4)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_elastic_net_s_mse_wide, p1, p2, p3, ...
            p4, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_elastic_net_s_estimator_wide(first, most, p1, p2, p3, p4)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_elastic_net_s_estimator_wide, p1, ...
            p2, p3, p4, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_elastic_net_s_bias_wide(Delta, nu, k, lam, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(nu, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(k, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1 | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits), 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    nu_wide = derive_wide(nu, bits);
    k_wide = derive_wide(k, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    sqrt_1 = derive_wide_sqrt(nu_wide, bits);
    number_2 = derive_wide(1.0, bits);
    sum_1 = derive_plus(number_2, nu_wide);
    sqrt_2 = derive_wide_sqrt(sum_1, bits);
    ratio_1 = derive_wide_divide(derive_times(lam_wide, sqrt_2), sqrt_1, bits);
    term_1 = derive_negated(Delta_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    holds_1 = derive_wide_gap(derive_minus(term_1, ratio_1), number_1, bits) > 0.0;
    sum_2 = derive_plus(number_2, k_wide);
    term_2 = derive_wide_damped(derive_negated(derive_wide_divide(k_wide, sum_2, bits)), ...
        Delta_wide, bits);
    sqrt_3 = derive_wide_sqrt(derive_wide(2.0, bits), bits);
    number_3 = derive_wide(0.5, bits);
    term_3 = derive_times(number_3, nu_wide);
    ratio_2 = derive_wide_gamma_ratio(term_3, number_3, bits);
    size_1 = derive_wide_gamma_ratio_error(ratio_2, term_3, number_3, term_3, number_3, bits);
    term_4 = derive_times(lam_wide, sqrt_3);
    term_5 = derive_times(sqrt_1, sum_2);
    ratio_3 = derive_wide_divide(derive_times(term_4, ratio_2), term_5, bits);
    size_2 = derive_times(derive_times(term_4, size_1), ...
        derive_wide_divide(derive_wide(1.0, bits), term_5, bits));
    abs_1 = derive_wide_abs(term_2, bits);
    size_3 = derive_plus(abs_1, size_2);
    holds_2 = derive_wide_gap(derive_minus(term_1, lam_wide), number_1, bits) > 0.0;
    holds_3 = derive_wide_gap(derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0;
    holds_4 = derive_wide_gap(derive_minus(ratio_1, Delta_wide), number_1, bits) > 0.0;
    piece_1 = derive_choose(holds_2, term_2, derive_choose(holds_3, term_1, ...
        derive_choose(holds_4, term_2, derive_minus(term_2, ratio_3))));
    size_4 = derive_choose(holds_2, abs_1, derive_choose(holds_3, Delta_abs, ...
        derive_choose(holds_4, abs_1, size_3)));
    tail_1 = derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_3, bits);
    size_5 = derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, ...
        Delta_abs, bits);
    ratio_4 = derive_wide_divide(Delta_wide, sum_2, bits);
    abs_2 = derive_wide_abs(ratio_4, bits);
    term_6 = derive_negated(lam_wide);
    tail_2 = derive_wide_nct_tail(term_6, nu_wide, Delta_wide, holds_2, bits);
    size_6 = derive_wide_nct_error(tail_2, term_6, nu_wide, Delta_wide, lam_wide, nu_wide, ...
        Delta_abs, bits);
    tail_3 = derive_wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_4, bits);
    piece_2 = derive_choose(holds_4, derive_negated(tail_3), tail_3);
    size_7 = derive_plus(ratio_3, derive_times(size_2, derive_wide_unit(bits)));
    size_8 = derive_wide_damped(derive_wide_nct_error(tail_3, ratio_1, sum_1, Delta_wide, ...
        ratio_1, sum_1, Delta_abs, bits), size_7, bits);
    term_7 = derive_negated(ratio_1);
    tail_4 = derive_wide_nct_tail(term_7, sum_1, Delta_wide, holds_1, bits);
    piece_3 = derive_choose(holds_1, derive_negated(tail_4), tail_4);
    size_9 = derive_wide_damped(derive_wide_nct_error(tail_4, term_7, sum_1, Delta_wide, ...
        ratio_1, sum_1, Delta_abs, bits), size_7, bits);
    density_1 = derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits);
    size_10 = derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, ...
        nu_wide, Delta_abs, bits);
    ratio_5 = derive_wide_divide(derive_times(Delta_wide, lam_wide), ...
        derive_times(nu_wide, sum_2), bits);
    abs_3 = derive_wide_abs(ratio_5, bits);
    density_2 = derive_wide_nct_density(lam_wide, nu_wide, term_1, bits);
    size_11 = derive_wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide, ...
        Delta_abs, bits);
    density_3 = derive_wide_nct_density(ratio_1, sum_1, Delta_wide, bits);
    size_12 = derive_wide_nct_error(density_3, ratio_1, sum_1, Delta_wide, ratio_1, sum_1, ...
        Delta_abs, bits);
    term_8 = derive_times(derive_times(sqrt_3, sqrt_2), ...
        derive_plus(nu_wide, derive_times(lam_wide, lam_wide)));
    term_9 = derive_times(derive_times(nu_wide, nu_wide), sum_2);
    ratio_6 = derive_wide_divide(derive_times(term_8, ratio_2), term_9, bits);
    size_13 = derive_times(derive_times(term_8, size_1), ...
        derive_wide_divide(derive_wide(1.0, bits), term_9, bits));
    size_14 = derive_plus(ratio_6, derive_times(size_13, derive_wide_unit(bits)));
    density_4 = derive_wide_nct_density(ratio_1, sum_1, term_1, bits);
    size_15 = derive_wide_damped(derive_wide_nct_error(density_4, ratio_1, sum_1, term_1, ...
        ratio_1, sum_1, Delta_abs, bits), size_14, bits);
    sum_3 = derive_plus(derive_choose(holds_1, derive_plus(term_2, ratio_3), piece_1), ...
        derive_wide_damped(derive_choose(holds_2, derive_negated(tail_2), tail_2), ratio_4, bits));
    size_16 = derive_plus(derive_plus(derive_choose(holds_1, size_3, size_4), ...
        derive_wide_damped(size_6, abs_2, bits)), derive_wide_damped(size_5, abs_2, bits));
    sum_4 = derive_minus(derive_minus(sum_3, derive_wide_damped(derive_choose(holds_3, ...
        derive_negated(tail_1), tail_1), ratio_4, bits)), ...
        derive_wide_damped(density_1, ratio_5, bits));
    size_17 = derive_plus(derive_plus(derive_plus(size_16, ...
        derive_wide_damped(size_10, abs_3, bits)), derive_wide_damped(size_11, abs_3, bits)), ...
        derive_plus(size_8, derive_wide_damped(derive_wide_abs(piece_2, bits), size_2, bits)));
    sum_5 = derive_plus(derive_plus(derive_minus(sum_4, ...
        derive_wide_damped(density_2, ratio_5, bits)), ...
        derive_wide_damped(piece_2, ratio_3, bits)), derive_wide_damped(piece_3, ratio_3, bits));
    size_18 = derive_plus(derive_plus(size_17, derive_plus(size_9, ...
        derive_wide_damped(derive_wide_abs(piece_3, bits), size_2, bits))), ...
        derive_plus(derive_wide_damped(size_12, size_14, bits), ...
        derive_wide_damped(density_3, size_13, bits)));
    value = derive_minus(derive_plus(sum_5, derive_wide_damped(density_3, ratio_6, bits)), ...
        derive_wide_damped(density_4, ratio_6, bits));
    size = derive_plus(size_18, derive_plus(size_15, derive_wide_damped(density_4, size_13, bits)));
    derive_result = derive_narrow(derive_wide_settled(value, size, 384.0, negligible, bits));
end

function derive_result = derive_elastic_net_s_variance_wide(Delta, nu, k, lam, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(nu, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(k, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1 | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits), 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    nu_wide = derive_wide(nu, bits);
    k_wide = derive_wide(k, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    holds_1 = derive_wide_gap(derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0;
    tail_1 = derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_1, bits);
    size_1 = derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, ...
        Delta_abs, bits);
    piece_1 = derive_choose(holds_1, derive_negated(tail_1), tail_1);
    number_2 = derive_wide(1.0, bits);
    sum_1 = derive_plus(number_2, k_wide);
    ratio_1 = derive_wide_divide(Delta_wide, sum_1, bits);
    term_1 = derive_wide_damped(piece_1, ratio_1, bits);
    abs_1 = derive_wide_abs(ratio_1, bits);
    size_2 = derive_wide_damped(size_1, abs_1, bits);
    term_2 = derive_negated(Delta_wide);
    holds_2 = derive_wide_gap(derive_minus(term_2, lam_wide), number_1, bits) > 0.0;
    term_3 = derive_negated(lam_wide);
    tail_2 = derive_wide_nct_tail(term_3, nu_wide, Delta_wide, holds_2, bits);
    size_3 = derive_wide_nct_error(tail_2, term_3, nu_wide, Delta_wide, lam_wide, nu_wide, ...
        Delta_abs, bits);
    piece_2 = derive_choose(holds_2, derive_negated(tail_2), tail_2);
    term_4 = derive_wide_damped(piece_2, ratio_1, bits);
    size_4 = derive_wide_damped(size_3, abs_1, bits);
    sqrt_1 = derive_wide_sqrt(nu_wide, bits);
    sum_2 = derive_plus(number_2, nu_wide);
    sqrt_2 = derive_wide_sqrt(sum_2, bits);
    ratio_2 = derive_wide_divide(derive_times(lam_wide, sqrt_2), sqrt_1, bits);
    holds_3 = derive_wide_gap(derive_minus(ratio_2, Delta_wide), number_1, bits) > 0.0;
    tail_3 = derive_wide_nct_tail(ratio_2, sum_2, Delta_wide, holds_3, bits);
    size_5 = derive_wide_nct_error(tail_3, ratio_2, sum_2, Delta_wide, ratio_2, sum_2, ...
        Delta_abs, bits);
    piece_3 = derive_choose(holds_3, derive_negated(tail_3), tail_3);
    number_3 = derive_wide(2.0, bits);
    sqrt_3 = derive_wide_sqrt(number_3, bits);
    number_4 = derive_wide(0.5, bits);
    term_5 = derive_times(number_4, nu_wide);
    ratio_3 = derive_wide_gamma_ratio(term_5, number_4, bits);
    size_6 = derive_wide_gamma_ratio_error(ratio_3, term_5, number_4, term_5, number_4, bits);
    term_6 = derive_times(lam_wide, sqrt_3);
    term_7 = derive_times(sqrt_1, sum_1);
    ratio_4 = derive_wide_divide(derive_times(term_6, ratio_3), term_7, bits);
    size_7 = derive_times(derive_times(term_6, size_6), ...
        derive_wide_divide(derive_wide(1.0, bits), term_7, bits));
    term_8 = derive_wide_damped(piece_3, ratio_4, bits);
    size_8 = derive_plus(ratio_4, derive_times(size_7, derive_wide_unit(bits)));
    abs_2 = derive_wide_abs(piece_3, bits);
    size_9 = derive_plus(derive_wide_damped(size_5, size_8, bits), ...
        derive_wide_damped(abs_2, size_7, bits));
    holds_4 = derive_wide_gap(derive_minus(term_2, ratio_2), number_1, bits) > 0.0;
    term_9 = derive_negated(ratio_2);
    tail_4 = derive_wide_nct_tail(term_9, sum_2, Delta_wide, holds_4, bits);
    size_10 = derive_wide_nct_error(tail_4, term_9, sum_2, Delta_wide, ratio_2, sum_2, ...
        Delta_abs, bits);
    piece_4 = derive_choose(holds_4, derive_negated(tail_4), tail_4);
    term_10 = derive_wide_damped(piece_4, ratio_4, bits);
    abs_3 = derive_wide_abs(piece_4, bits);
    size_11 = derive_plus(derive_wide_damped(size_10, size_8, bits), ...
        derive_wide_damped(abs_3, size_7, bits));
    density_1 = derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits);
    size_12 = derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, ...
        nu_wide, Delta_abs, bits);
    ratio_5 = derive_wide_divide(derive_times(Delta_wide, lam_wide), ...
        derive_times(nu_wide, sum_1), bits);
    term_11 = derive_wide_damped(density_1, ratio_5, bits);
    abs_4 = derive_wide_abs(ratio_5, bits);
    size_13 = derive_wide_damped(size_12, abs_4, bits);
    density_2 = derive_wide_nct_density(lam_wide, nu_wide, term_2, bits);
    size_14 = derive_wide_nct_error(density_2, lam_wide, nu_wide, term_2, lam_wide, nu_wide, ...
        Delta_abs, bits);
    term_12 = derive_wide_damped(density_2, ratio_5, bits);
    size_15 = derive_wide_damped(size_14, abs_4, bits);
    density_3 = derive_wide_nct_density(ratio_2, sum_2, Delta_wide, bits);
    size_16 = derive_wide_nct_error(density_3, ratio_2, sum_2, Delta_wide, ratio_2, sum_2, ...
        Delta_abs, bits);
    nu_squared = derive_times(nu_wide, nu_wide);
    lam_squared = derive_times(lam_wide, lam_wide);
    sum_3 = derive_plus(nu_wide, lam_squared);
    term_13 = derive_times(derive_times(sqrt_3, sqrt_2), sum_3);
    term_14 = derive_times(nu_squared, sum_1);
    ratio_6 = derive_wide_divide(derive_times(term_13, ratio_3), term_14, bits);
    size_17 = derive_times(derive_times(term_13, size_6), ...
        derive_wide_divide(derive_wide(1.0, bits), term_14, bits));
    term_15 = derive_wide_damped(density_3, ratio_6, bits);
    size_18 = derive_plus(ratio_6, derive_times(size_17, derive_wide_unit(bits)));
    size_19 = derive_plus(derive_wide_damped(size_16, size_18, bits), ...
        derive_wide_damped(density_3, size_17, bits));
    density_4 = derive_wide_nct_density(ratio_2, sum_2, term_2, bits);
    size_20 = derive_wide_nct_error(density_4, ratio_2, sum_2, term_2, ratio_2, sum_2, ...
        Delta_abs, bits);
    term_16 = derive_wide_damped(density_4, ratio_6, bits);
    size_21 = derive_plus(derive_wide_damped(size_20, size_18, bits), ...
        derive_wide_damped(density_4, size_17, bits));
    sum_4 = derive_plus(derive_plus(derive_plus(derive_minus(derive_minus(derive_minus(term_4, ...
        term_1), term_11), term_12), term_8), term_10), term_15);
    size_22 = derive_plus(derive_plus(derive_plus(derive_plus(derive_plus(derive_plus(size_4, ...
        size_2), size_13), size_15), size_9), size_11), size_19);
    sum_5 = derive_minus(sum_4, term_16);
    size_23 = derive_plus(size_22, size_21);
    sum_6 = derive_plus(number_3, nu_wide);
    ratio_7 = derive_wide_divide(derive_times(lam_wide, derive_wide_sqrt(sum_6, bits)), sqrt_1, ...
        bits);
    holds_5 = derive_wide_gap(derive_minus(term_2, ratio_7), number_1, bits) > 0.0;
    term_17 = derive_wide_damped(derive_negated(derive_wide_divide(k_wide, sum_1, bits)), ...
        Delta_wide, bits);
    sum_7 = derive_plus(term_17, ratio_4);
    abs_5 = derive_wide_abs(term_17, bits);
    size_24 = derive_plus(abs_5, size_7);
    piece_5 = derive_choose(holds_2, term_17, derive_choose(holds_1, term_2, ...
        derive_choose(holds_3, term_17, derive_minus(term_17, ratio_4))));
    size_25 = derive_choose(holds_2, abs_5, derive_choose(holds_1, Delta_abs, ...
        derive_choose(holds_3, abs_5, size_24)));
    piece_6 = derive_choose(holds_5, sum_7, derive_choose(holds_4, sum_7, piece_5));
    size_26 = derive_choose(holds_5, size_24, derive_choose(holds_4, size_24, size_25));
    sum_8 = derive_plus(derive_plus(derive_minus(derive_minus(derive_minus(derive_plus(piece_6, ...
        term_4), term_1), term_11), term_12), term_8), term_10);
    size_27 = derive_plus(derive_plus(derive_plus(derive_plus(derive_plus(derive_plus(size_26, ...
        size_4), size_2), size_13), size_15), size_9), size_11);
    sum_9 = derive_minus(derive_plus(sum_8, term_15), term_16);
    size_28 = derive_plus(derive_plus(size_27, size_19), size_21);
    abs_6 = derive_wide_abs(sum_9, bits);
    abs_7 = derive_wide_abs(sum_5, bits);
    size_29 = derive_plus(derive_wide_damped(size_23, ...
        derive_plus(abs_6, derive_times(size_28, derive_wide_unit(bits))), bits), ...
        derive_wide_damped(abs_7, size_28, bits));
    size_30 = derive_plus(derive_wide_damped(size_23, ...
        derive_plus(derive_wide_abs(piece_6, bits), derive_times(size_26, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(abs_7, size_26, bits));
    term_18 = derive_times(sum_1, sum_1);
    term_19 = derive_times(number_3, lam_squared);
    term_20 = derive_times(term_19, derive_times(ratio_3, ratio_3));
    size_31 = derive_times(term_19, derive_times(size_6, size_6));
    sum_10 = derive_plus(nu_wide, derive_times(nu_wide, lam_squared));
    term_21 = derive_times(nu_wide, term_18);
    ratio_8 = derive_wide_divide(derive_minus(sum_10, term_20), term_21, bits);
    size_32 = derive_wide_divide(derive_wide(1.0, bits), term_21, bits);
    size_33 = derive_times(derive_plus(sum_10, size_31), size_32);
    size_34 = derive_times(derive_plus(size_31, nu_wide), size_32);
    term_22 = derive_negated(derive_wide_divide(derive_minus(term_20, nu_wide), term_21, bits));
    ratio_9 = derive_wide_divide(number_2, term_18, bits);
    holds_6 = derive_wide_gap(derive_minus(ratio_7, Delta_wide), number_1, bits) > 0.0;
    piece_7 = derive_choose(holds_1, number_1, derive_choose(holds_3, ratio_9, ...
        derive_choose(holds_6, term_22, ratio_8)));
    size_35 = derive_choose(holds_1, derive_wide_abs(number_1, bits), ...
        derive_choose(holds_3, ratio_9, derive_choose(holds_6, size_34, size_33)));
    piece_8 = derive_choose(holds_5, ratio_8, derive_choose(holds_4, term_22, ...
        derive_choose(holds_2, ratio_9, piece_7)));
    size_36 = derive_choose(holds_5, size_33, derive_choose(holds_4, size_34, ...
        derive_choose(holds_2, ratio_9, size_35)));
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    term_23 = derive_times(number_3, k_wide);
    sum_11 = derive_minus(derive_negated(number_2), term_23);
    term_24 = derive_times(Delta_squared, sum_11);
    ratio_10 = derive_wide_divide(derive_plus(number_2, term_24), term_18, bits);
    size_37 = derive_times(derive_plus(number_2, derive_wide_abs(term_24, bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), term_18, bits));
    term_25 = derive_times(derive_times(derive_times(derive_times(derive_wide(-2.0, bits), ...
        Delta_wide), k_wide), lam_wide), sqrt_3);
    term_26 = derive_times(sqrt_1, term_18);
    ratio_11 = derive_wide_divide(derive_times(term_25, ratio_3), term_26, bits);
    size_38 = derive_times(derive_times(derive_wide_abs(term_25, bits), size_6), ...
        derive_wide_divide(derive_wide(1.0, bits), term_26, bits));
    size_39 = derive_plus(derive_wide_abs(ratio_11, bits), ...
        derive_times(size_38, derive_wide_unit(bits)));
    tail_5 = derive_wide_nct_tail(ratio_7, sum_6, Delta_wide, holds_6, bits);
    ratio_12 = derive_wide_divide(lam_squared, term_18, bits);
    size_40 = derive_wide_damped(derive_wide_nct_error(tail_5, ratio_7, sum_6, Delta_wide, ...
        ratio_7, sum_6, Delta_abs, bits), ratio_12, bits);
    term_27 = derive_negated(ratio_7);
    tail_6 = derive_wide_nct_tail(term_27, sum_6, Delta_wide, holds_5, bits);
    size_41 = derive_wide_damped(derive_wide_nct_error(tail_6, term_27, sum_6, Delta_wide, ...
        ratio_7, sum_6, Delta_abs, bits), ratio_12, bits);
    sum_12 = derive_plus(Delta_squared, derive_times(term_23, Delta_squared));
    ratio_13 = derive_wide_divide(derive_times(lam_wide, derive_minus(sum_12, nu_wide)), ...
        term_21, bits);
    size_42 = derive_times(derive_times(lam_wide, derive_plus(sum_12, nu_wide)), size_32);
    term_28 = derive_times(derive_times(derive_times(derive_times(Delta_wide, sqrt_3), sqrt_2), ...
        sum_11), sum_3);
    term_29 = derive_times(nu_squared, term_18);
    ratio_14 = derive_wide_divide(derive_times(term_28, ratio_3), term_29, bits);
    size_43 = derive_times(derive_times(derive_wide_abs(term_28, bits), size_6), ...
        derive_wide_divide(derive_wide(1.0, bits), term_29, bits));
    size_44 = derive_plus(derive_wide_abs(ratio_14, bits), ...
        derive_times(size_43, derive_wide_unit(bits)));
    sum_13 = derive_plus(derive_plus(derive_plus(piece_8, ...
        derive_wide_damped(piece_2, ratio_10, bits)), ...
        derive_wide_damped(density_1, ratio_13, bits)), ...
        derive_wide_damped(density_2, ratio_13, bits));
    size_45 = derive_plus(derive_plus(derive_plus(size_36, ...
        derive_wide_damped(size_3, size_37, bits)), derive_wide_damped(size_12, size_42, ...
        bits)), derive_wide_damped(size_14, size_42, bits));
    size_46 = derive_plus(derive_plus(size_45, derive_wide_damped(size_1, size_37, bits)), ...
        derive_plus(derive_wide_damped(size_5, size_39, bits), ...
        derive_wide_damped(abs_2, size_38, bits)));
    sum_14 = derive_plus(derive_plus(derive_minus(sum_13, ...
        derive_wide_damped(piece_1, ratio_10, bits)), ...
        derive_wide_damped(piece_3, ratio_11, bits)), derive_wide_damped(piece_4, ratio_11, bits));
    size_47 = derive_plus(derive_plus(size_46, derive_plus(derive_wide_damped(size_10, size_39, ...
        bits), derive_wide_damped(abs_3, size_38, bits))), size_41);
    sum_15 = derive_plus(derive_plus(sum_14, derive_wide_damped(derive_choose(holds_5, ...
        derive_negated(tail_6), tail_6), ratio_12, bits)), ...
        derive_wide_damped(density_3, ratio_14, bits));
    size_48 = derive_plus(derive_plus(size_47, derive_plus(derive_wide_damped(size_16, size_44, ...
        bits), derive_wide_damped(density_3, size_43, bits))), size_40);
    sum_16 = derive_minus(derive_minus(sum_15, derive_wide_damped(derive_choose(holds_6, ...
        derive_negated(tail_5), tail_5), ratio_12, bits)), ...
        derive_wide_damped(density_4, ratio_14, bits));
    size_49 = derive_plus(derive_plus(size_48, derive_plus(derive_wide_damped(size_20, size_44, ...
        bits), derive_wide_damped(density_4, size_43, bits))), size_29);
    value = derive_minus(derive_minus(sum_16, derive_wide_damped(sum_5, sum_9, bits)), ...
        derive_wide_damped(sum_5, piece_6, bits));
    size = derive_plus(size_49, size_30);
    doubt_2 = derive_column(abs_6, 2) == Inf;
    doubt_3 = isfinite(derive_column(ratio_2, 2));
    doubt_4 = isfinite(derive_column(sum_2, 2));
    doubt_5 = isfinite(derive_column(term_2, 2));
    doubt_6 = (abs(derive_wide_magnitude(density_4, bits)) > 1000000000000000.0) & doubt_3 & ...
        doubt_4;
    Delta_is_finite = isfinite(derive_column(Delta_wide, 2));
    doubt_7 = (abs(derive_wide_magnitude(density_3, bits)) > 1000000000000000.0) & doubt_3 & ...
        doubt_4;
    doubt_8 = (abs(derive_wide_magnitude(tail_4, bits)) > 1000000000000000.0) & ...
        isfinite(derive_column(term_9, 2));
    doubt_9 = (abs(derive_wide_magnitude(tail_3, bits)) > 1000000000000000.0) & doubt_3 & doubt_4;
    lam_is_finite = isfinite(derive_column(lam_wide, 2));
    nu_is_finite = isfinite(derive_column(nu_wide, 2));
    doubt_10 = (abs(derive_wide_magnitude(density_2, bits)) > 1000000000000000.0) & ...
        lam_is_finite & nu_is_finite;
    doubt_11 = (abs(derive_wide_magnitude(density_1, bits)) > 1000000000000000.0) & ...
        lam_is_finite & nu_is_finite;
    doubt_12 = (abs(derive_wide_magnitude(tail_1, bits)) > 1000000000000000.0) & ...
        lam_is_finite & nu_is_finite;
    doubt_13 = (abs(derive_wide_magnitude(tail_2, bits)) > 1000000000000000.0) & ...
        isfinite(derive_column(term_3, 2));
    doubt_14 = (doubt_6 & doubt_5 & doubt_2) | (doubt_7 & Delta_is_finite & doubt_2);
    doubt_15 = doubt_14 | (doubt_8 & doubt_4 & Delta_is_finite & doubt_2) | ...
        (doubt_9 & Delta_is_finite & doubt_2);
    doubt_16 = doubt_15 | (doubt_10 & doubt_5 & doubt_2) | (doubt_11 & Delta_is_finite & doubt_2);
    out_of_range = doubt_16 | (doubt_12 & Delta_is_finite & doubt_2) | ...
        (doubt_13 & nu_is_finite & Delta_is_finite & doubt_2);
    size_50 = derive_narrow(derive_wide_settled(derive_choose(out_of_range, ...
        derive_wide(NaN, bits), value), size, 384.0, negligible, bits));
    derive_result = size_50;
end

function derive_result = derive_elastic_net_s_mse_wide(Delta, nu, k, lam, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(nu, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(k, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1 | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits), 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    nu_wide = derive_wide(nu, bits);
    k_wide = derive_wide(k, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    sqrt_1 = derive_wide_sqrt(nu_wide, bits);
    number_2 = derive_wide(2.0, bits);
    sum_1 = derive_plus(number_2, nu_wide);
    ratio_1 = derive_wide_divide(derive_times(lam_wide, derive_wide_sqrt(sum_1, bits)), sqrt_1, ...
        bits);
    term_1 = derive_negated(Delta_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    holds_1 = derive_wide_gap(derive_minus(term_1, ratio_1), number_1, bits) > 0.0;
    number_3 = derive_wide(1.0, bits);
    sum_2 = derive_plus(number_3, k_wide);
    term_2 = derive_times(sum_2, sum_2);
    lam_squared = derive_times(lam_wide, lam_wide);
    number_4 = derive_wide(0.5, bits);
    term_3 = derive_times(number_4, nu_wide);
    ratio_2 = derive_wide_gamma_ratio(term_3, number_4, bits);
    size_1 = derive_wide_gamma_ratio_error(ratio_2, term_3, number_4, term_3, number_4, bits);
    term_4 = derive_times(number_2, lam_squared);
    term_5 = derive_times(term_4, derive_times(ratio_2, ratio_2));
    size_2 = derive_times(term_4, derive_times(size_1, size_1));
    sum_3 = derive_plus(nu_wide, derive_times(nu_wide, lam_squared));
    term_6 = derive_times(nu_wide, term_2);
    ratio_3 = derive_wide_divide(derive_minus(sum_3, term_5), term_6, bits);
    size_3 = derive_wide_divide(derive_wide(1.0, bits), term_6, bits);
    size_4 = derive_times(derive_plus(sum_3, size_2), size_3);
    holds_2 = derive_wide_gap(Delta_abs, derive_wide(1e+30, bits), bits) > 0.0;
    ratio_4 = derive_wide_divide(term_5, Delta_wide, bits);
    size_5 = derive_wide_divide(derive_wide(1.0, bits), Delta_abs, bits);
    sqrt_2 = derive_wide_sqrt(number_2, bits);
    term_7 = derive_times(number_2, k_wide);
    term_8 = derive_times(derive_times(derive_times(term_7, lam_wide), sqrt_2), sqrt_1);
    term_9 = derive_times(term_8, ratio_2);
    size_6 = derive_times(term_8, size_1);
    k_squared = derive_times(k_wide, k_wide);
    term_10 = derive_times(nu_wide, k_squared);
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    size_7 = derive_wide_damped(derive_plus(derive_times(derive_plus(size_6, ...
        derive_times(size_2, size_5)), size_5), term_10), Delta_squared, bits);
    term_11 = derive_wide_damped(derive_negated(term_10), Delta_squared, bits);
    term_12 = derive_wide_damped(term_9, Delta_wide, bits);
    size_8 = derive_wide_damped(size_6, Delta_abs, bits);
    piece_1 = derive_choose(holds_2, ...
        derive_wide_damped(derive_minus(derive_wide_divide(derive_minus(term_9, ratio_4), ...
        Delta_wide, bits), term_10), Delta_squared, bits), ...
        derive_plus(derive_minus(term_11, term_5), term_12));
    ratio_5 = derive_wide_divide(piece_1, term_6, bits);
    size_9 = derive_times(derive_choose(holds_2, size_7, ...
        derive_plus(derive_plus(derive_wide_abs(term_11, bits), size_2), size_8)), size_3);
    sum_4 = derive_plus(number_3, nu_wide);
    sqrt_3 = derive_wide_sqrt(sum_4, bits);
    ratio_6 = derive_wide_divide(derive_times(lam_wide, sqrt_3), sqrt_1, bits);
    holds_3 = derive_wide_gap(derive_minus(term_1, ratio_6), number_1, bits) > 0.0;
    ratio_7 = derive_wide_divide(derive_minus(term_5, nu_wide), term_6, bits);
    size_10 = derive_times(derive_plus(size_2, nu_wide), size_3);
    holds_4 = derive_wide_gap(derive_minus(term_1, lam_wide), number_1, bits) > 0.0;
    sum_5 = derive_plus(derive_wide_divide(number_3, term_2, bits), ...
        derive_wide_damped(derive_wide_divide(k_squared, term_2, bits), Delta_squared, bits));
    holds_5 = derive_wide_gap(derive_minus(lam_wide, Delta_wide), number_1, bits) > 0.0;
    holds_6 = derive_wide_gap(derive_minus(ratio_6, Delta_wide), number_1, bits) > 0.0;
    holds_7 = derive_wide_gap(derive_minus(ratio_1, Delta_wide), number_1, bits) > 0.0;
    term_13 = derive_wide_damped(term_10, Delta_squared, bits);
    piece_2 = derive_choose(holds_2, derive_wide_damped(derive_plus(term_10, ...
        derive_wide_divide(derive_plus(ratio_4, term_9), Delta_wide, bits)), Delta_squared, ...
        bits), derive_plus(derive_plus(term_5, term_13), term_12));
    ratio_8 = derive_wide_divide(piece_2, term_6, bits);
    size_11 = derive_times(derive_choose(holds_2, size_7, ...
        derive_plus(derive_plus(size_2, term_13), size_8)), size_3);
    piece_3 = derive_choose(holds_6, sum_5, derive_choose(holds_7, ...
        derive_minus(ratio_8, ratio_7), derive_plus(ratio_3, ratio_8)));
    size_12 = derive_choose(holds_6, sum_5, derive_choose(holds_7, ...
        derive_plus(size_11, size_10), derive_plus(size_4, size_11)));
    piece_4 = derive_choose(holds_3, derive_minus(derive_negated(ratio_7), ratio_5), ...
        derive_choose(holds_4, sum_5, derive_choose(holds_5, Delta_squared, piece_3)));
    size_13 = derive_choose(holds_3, derive_plus(size_10, size_9), ...
        derive_choose(holds_4, sum_5, derive_choose(holds_5, Delta_squared, size_12)));
    tail_1 = derive_wide_nct_tail(lam_wide, nu_wide, Delta_wide, holds_5, bits);
    size_14 = derive_wide_nct_error(tail_1, lam_wide, nu_wide, Delta_wide, lam_wide, nu_wide, ...
        Delta_abs, bits);
    sum_6 = derive_minus(derive_negated(number_3), term_7);
    term_14 = derive_times(Delta_squared, sum_6);
    ratio_9 = derive_wide_divide(derive_plus(number_3, term_14), term_2, bits);
    size_15 = derive_times(derive_plus(number_3, derive_wide_abs(term_14, bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), term_2, bits));
    term_15 = derive_negated(lam_wide);
    tail_2 = derive_wide_nct_tail(term_15, nu_wide, Delta_wide, holds_4, bits);
    size_16 = derive_wide_nct_error(tail_2, term_15, nu_wide, Delta_wide, lam_wide, nu_wide, ...
        Delta_abs, bits);
    tail_3 = derive_wide_nct_tail(ratio_6, sum_4, Delta_wide, holds_6, bits);
    piece_5 = derive_choose(holds_6, derive_negated(tail_3), tail_3);
    term_16 = derive_times(derive_times(derive_times(derive_times(derive_wide(-2.0, bits), ...
        Delta_wide), k_wide), lam_wide), sqrt_2);
    term_17 = derive_times(sqrt_1, term_2);
    ratio_10 = derive_wide_divide(derive_times(term_16, ratio_2), term_17, bits);
    size_17 = derive_times(derive_times(derive_wide_abs(term_16, bits), size_1), ...
        derive_wide_divide(derive_wide(1.0, bits), term_17, bits));
    size_18 = derive_plus(derive_wide_abs(ratio_10, bits), ...
        derive_times(size_17, derive_wide_unit(bits)));
    size_19 = derive_wide_damped(derive_wide_nct_error(tail_3, ratio_6, sum_4, Delta_wide, ...
        ratio_6, sum_4, Delta_abs, bits), size_18, bits);
    tail_4 = derive_wide_nct_tail(ratio_1, sum_1, Delta_wide, holds_7, bits);
    ratio_11 = derive_wide_divide(lam_squared, term_2, bits);
    size_20 = derive_wide_damped(derive_wide_nct_error(tail_4, ratio_1, sum_1, Delta_wide, ...
        ratio_1, sum_1, Delta_abs, bits), ratio_11, bits);
    term_18 = derive_negated(ratio_6);
    tail_5 = derive_wide_nct_tail(term_18, sum_4, Delta_wide, holds_3, bits);
    piece_6 = derive_choose(holds_3, derive_negated(tail_5), tail_5);
    size_21 = derive_wide_damped(derive_wide_nct_error(tail_5, term_18, sum_4, Delta_wide, ...
        ratio_6, sum_4, Delta_abs, bits), size_18, bits);
    term_19 = derive_negated(ratio_1);
    tail_6 = derive_wide_nct_tail(term_19, sum_1, Delta_wide, holds_1, bits);
    size_22 = derive_wide_damped(derive_wide_nct_error(tail_6, term_19, sum_1, Delta_wide, ...
        ratio_1, sum_1, Delta_abs, bits), ratio_11, bits);
    density_1 = derive_wide_nct_density(lam_wide, nu_wide, Delta_wide, bits);
    size_23 = derive_wide_nct_error(density_1, lam_wide, nu_wide, Delta_wide, lam_wide, ...
        nu_wide, Delta_abs, bits);
    sum_7 = derive_plus(Delta_squared, derive_times(term_7, Delta_squared));
    ratio_12 = derive_wide_divide(derive_times(lam_wide, derive_minus(sum_7, nu_wide)), term_6, ...
        bits);
    size_24 = derive_times(derive_times(lam_wide, derive_plus(sum_7, nu_wide)), size_3);
    density_2 = derive_wide_nct_density(lam_wide, nu_wide, term_1, bits);
    size_25 = derive_wide_nct_error(density_2, lam_wide, nu_wide, term_1, lam_wide, nu_wide, ...
        Delta_abs, bits);
    density_3 = derive_wide_nct_density(ratio_6, sum_4, Delta_wide, bits);
    size_26 = derive_wide_nct_error(density_3, ratio_6, sum_4, Delta_wide, ratio_6, sum_4, ...
        Delta_abs, bits);
    term_20 = derive_times(derive_times(derive_times(derive_times(Delta_wide, sqrt_2), sqrt_3), ...
        sum_6), derive_plus(nu_wide, lam_squared));
    term_21 = derive_times(derive_times(nu_wide, nu_wide), term_2);
    ratio_13 = derive_wide_divide(derive_times(term_20, ratio_2), term_21, bits);
    size_27 = derive_times(derive_times(derive_wide_abs(term_20, bits), size_1), ...
        derive_wide_divide(derive_wide(1.0, bits), term_21, bits));
    size_28 = derive_plus(derive_wide_abs(ratio_13, bits), ...
        derive_times(size_27, derive_wide_unit(bits)));
    density_4 = derive_wide_nct_density(ratio_6, sum_4, term_1, bits);
    size_29 = derive_wide_damped(derive_wide_nct_error(density_4, ratio_6, sum_4, term_1, ...
        ratio_6, sum_4, Delta_abs, bits), size_28, bits);
    sum_8 = derive_plus(derive_choose(holds_1, derive_minus(ratio_3, ratio_5), piece_4), ...
        derive_wide_damped(derive_choose(holds_4, derive_negated(tail_2), tail_2), ratio_9, bits));
    size_30 = derive_plus(derive_choose(holds_1, derive_plus(size_4, size_9), size_13), ...
        derive_wide_damped(size_16, size_15, bits));
    sum_9 = derive_minus(derive_plus(derive_plus(sum_8, ...
        derive_wide_damped(density_1, ratio_12, bits)), ...
        derive_wide_damped(density_2, ratio_12, bits)), ...
        derive_wide_damped(derive_choose(holds_5, derive_negated(tail_1), tail_1), ratio_9, bits));
    size_31 = derive_plus(derive_plus(derive_plus(size_30, ...
        derive_wide_damped(size_23, size_24, bits)), ...
        derive_wide_damped(size_25, size_24, bits)), derive_wide_damped(size_14, size_15, bits));
    size_32 = derive_plus(derive_plus(size_31, derive_plus(size_19, ...
        derive_wide_damped(derive_wide_abs(piece_5, bits), size_17, bits))), ...
        derive_plus(size_21, derive_wide_damped(derive_wide_abs(piece_6, bits), size_17, bits)));
    sum_10 = derive_plus(derive_plus(derive_plus(sum_9, ...
        derive_wide_damped(piece_5, ratio_10, bits)), ...
        derive_wide_damped(piece_6, ratio_10, bits)), ...
        derive_wide_damped(derive_choose(holds_1, derive_negated(tail_6), tail_6), ratio_11, bits));
    size_33 = derive_plus(derive_plus(size_32, size_22), ...
        derive_plus(derive_wide_damped(size_26, size_28, bits), ...
        derive_wide_damped(density_3, size_27, bits)));
    sum_11 = derive_minus(derive_plus(sum_10, derive_wide_damped(density_3, ratio_13, bits)), ...
        derive_wide_damped(derive_choose(holds_7, derive_negated(tail_4), tail_4), ratio_11, bits));
    value = derive_minus(sum_11, derive_wide_damped(density_4, ratio_13, bits));
    size = derive_plus(derive_plus(size_33, size_20), ...
        derive_plus(size_29, derive_wide_damped(density_4, size_27, bits)));
    derive_result = derive_narrow(derive_wide_settled(value, size, 384.0, negligible, bits));
end

function derive_result = derive_elastic_net_s_estimator_wide(Z, s, k, lam, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Z, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(s, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(k, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1 | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits), 0.0, 1e-300);
    Z_wide = derive_wide(Z, bits);
    number_1 = derive_wide(1.0, bits);
    sum_1 = derive_plus(number_1, derive_wide(k, bits));
    number_2 = derive_wide(0.0, bits);
    term_1 = derive_wide_damped(derive_negated(derive_wide(lam, bits)), derive_wide(s, bits), bits);
    Z_abs = derive_wide_abs(Z_wide, bits);
    sum_2 = derive_plus(term_1, Z_abs);
    size_1 = derive_plus(derive_wide_abs(term_1, bits), Z_abs);
    max_1 = derive_wide_max(number_2, sum_2, bits);
    size_2 = derive_plus(number_2, size_1);
    size_3 = derive_times(derive_wide_unit(bits), derive_wide(16.0, bits));
    size_4 = derive_choose(derive_wide_gap(derive_wide_abs(derive_minus(number_2, sum_2), ...
        bits), derive_times(size_2, size_3), bits) < 0.0, size_2, ...
        derive_choose(derive_wide_gap(max_1, number_2, bits) == 0.0, number_2, size_1));
    size_5 = derive_choose(derive_wide_gap(derive_wide_abs(derive_minus(Z_wide, number_2), ...
        bits), derive_times(derive_plus(Z_abs, number_2), size_3), bits) < 0.0, number_2, Z_wide);
    piece_1 = derive_choose(derive_wide_gap(size_5, number_2, bits) < 0.0, ...
        derive_wide(-1.0, bits), derive_choose(derive_wide_gap(size_5, number_2, bits) == 0.0, ...
        number_2, Z_wide));
    piece_2 = derive_choose(derive_wide_gap(size_5, number_2, bits) > 0.0, number_1, piece_1);
    value = derive_wide_divide(derive_times(max_1, piece_2), sum_1, bits);
    size = derive_times(derive_times(size_4, derive_wide_abs(piece_2, bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), sum_1, bits));
    derive_result = derive_narrow(derive_wide_settled(value, size, 1152.0, negligible, bits));
end

function derive_result = derive_wide_is_ordinary(x, bits)
    derive_result = (derive_column(x, 2) ~= 0.0) & (abs(derive_column(x, 2)) < Inf);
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

function derive_result = derive_wide_abs(x, bits)
    derive_result = derive_choose(derive_column(x, 2) < 0.0, derive_negated(x), x);
end

function derive_result = derive_wide_damped(weight, factor, bits)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = derive_times(weight, factor);
    derive_result = derive_choose(derive_column(weight, 2) == 0.0, derive_wide(0.0, bits), product);
end

function derive_result = derive_wide_gap(a, b, bits)
    % A float with the sign of a - b.
    derive_result = derive_choose((derive_column(a, 2) == derive_column(b, 2)) & ...
        (abs(derive_column(a, 2)) == Inf), 0.0, derive_column(derive_minus(a, b), 2));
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

function derive_result = derive_wide_gamma_shift(a, d, bits)
    % Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    derive_result = derive_wide_exp(derive_minus(derive_plus(derive_minus(derive_times(derive_minus(derive_plus(a, d), derive_wide(0.5, bits)), derive_wide_log1p(derive_wide_divide(d, a, bits), bits)), d), derive_wide_stirling_error(derive_plus(a, d), bits)), derive_wide_stirling_error(a, bits)), bits);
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

function derive_result = derive_wide_min(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) < 0.0, a, b);
end

function derive_result = derive_wide_gamma_ratio(a, d, bits)
    % Gamma(a + d)/Gamma(a).
    derive_result = derive_choose(derive_wide_gap(derive_wide_min(a, derive_plus(a, d), bits), ...
        derive_wide(10.0, bits), bits) > 0.0, derive_times(derive_wide_gamma_shift(a, d, bits), ...
        derive_wide_pow(a, d, bits)), derive_wide_divide(derive_wide_gamma(derive_plus(a, d), ...
        bits), derive_wide_gamma(a, bits), bits));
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

function derive_result = derive_wide_nearest_pole(x, bits)
    % The distance to the nearest pole of Gamma.
    derive_result = derive_choose(derive_column(x, 2) > 0.0, x, ...
        derive_wide_abs(derive_minus(x, derive_wide_floor(derive_plus(x, ...
        derive_wide(0.5, bits)), bits)), bits));
end

function derive_result = derive_wide_log_gamma_slope(x, bits)
    derive_result = derive_plus(derive_wide(log(derive_at_least(2.0 + abs(derive_narrow(x)), ...
        0)), bits), derive_wide_divide(derive_wide(1.0, bits), ...
        derive_wide_nearest_pole(x, bits), bits));
end

function derive_result = derive_wide_gamma_ratio_error(f, a, d, da, dd, bits)
    % A move in a changes both Gammas, and so only counts through d.
    near = derive_wide_min(derive_wide_nearest_pole(a, bits), ...
        derive_wide_nearest_pole(derive_plus(a, d), bits), bits);
    derive_result = derive_times(derive_wide_abs(f, bits), ...
        derive_plus(derive_plus(derive_wide(16.0, bits), ...
        derive_wide_divide(derive_times(derive_plus(derive_wide(1.0, bits), ...
        derive_wide_abs(d, bits)), derive_plus(da, derive_wide_abs(a, bits))), near, bits)), ...
        derive_times(derive_wide_log_gamma_slope(derive_plus(a, d), bits), ...
        derive_plus(dd, derive_wide_abs(d, bits)))));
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

function derive_result = derive_wide_expm1(x, bits)
    value = derive_minus(derive_wide_exp(x, bits), derive_wide(1.0, bits));
    value = derive_patched(value, abs(derive_narrow(x)) < 0.01, @derive_wide_exp_series, x, bits);
    derive_result = value;
end

function derive_result = derive_wide_slight_bend(v, bits)
    derive_result = derive_minus(derive_wide_expm1(derive_times(derive_wide(2.0, bits), v), ...
        bits), derive_times(derive_wide(2.0, bits), v));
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

function derive_result = derive_wide_normal_density(t, bits)
    derive_result = derive_times(derive_wide_peak_density(bits), ...
        derive_wide_exp(derive_times(derive_times(derive_wide(-0.5, bits), t), t), bits));
end

function derive_result = derive_wide_tail_given_s(s, t, bits)
    derive_result = derive_wide_normal_tail(t, derive_wide_normal_density(t, bits), bits);
end

function derive_result = derive_wide_s_term_of_tail_given_s(k, centre, width, x, df, nc, bits)
    t = derive_wide(derive_power(2.0, floor(log(derive_at_least(9.6 ./ bits, 0)) ./ ...
        log(derive_at_least(2.0, 0)))) .* k + (-8.25 - bits ./ 192.0), bits);
    foot = derive_wide_divide(derive_wide_exp(derive_minus(derive_negated(t), ...
        derive_wide(2.5, bits)), bits), derive_wide_min(df, derive_wide(1.0, bits), bits), bits);
    v = derive_plus(centre, derive_times(width, derive_minus(t, foot)));
    s = derive_wide_exp(v, bits);
    bend = derive_minus(derive_minus(derive_times(s, s), derive_wide(1.0, bits)), ...
        derive_times(derive_wide(2.0, bits), v));
    bend = derive_patched(bend, derive_wide_gap(df, derive_wide(500.0, bits), bits) > 0.0, ...
        @derive_wide_slight_bend, v, bits);
    derive_result = derive_times(derive_times(derive_wide_tail_given_s(s, ...
        derive_minus(nc, derive_times(x, s)), bits), ...
        derive_wide_exp(derive_times(derive_times(derive_wide(-0.5, bits), df), bend), bits)), ...
        derive_plus(derive_wide(1.0, bits), foot));
end

function derive_result = derive_wide_over_s_of_tail_given_s(x, df, nc, order, bits)
    % E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = derive_plus(df, order);
    curve = derive_plus(df, derive_times(x, x));
    root = derive_wide_sqrt(derive_plus(derive_times(derive_times(derive_times(x, x), nc), nc), ...
        derive_times(derive_times(derive_wide(4.0, bits), power), curve)), bits);
    peak = derive_choose(derive_column(derive_times(x, nc), 2) > 0.0, ...
        derive_wide_divide(derive_plus(derive_times(x, nc), root), ...
        derive_times(derive_wide(2.0, bits), curve), bits), ...
        derive_wide_divide(derive_times(derive_wide(2.0, bits), power), ...
        derive_minus(root, derive_times(x, nc)), bits));
    width = derive_wide_min(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_wide_sqrt(derive_plus(power, derive_times(derive_times(curve, peak), peak)), ...
        bits), bits), derive_wide(0.7, bits), bits);
    centre = derive_wide_log(peak, bits);
    total = derive_wide_summed((18.0 + bits ./ 20.0) ./ ...
        derive_power(2.0, floor(log(derive_at_least(9.6 ./ bits, 0)) ./ ...
        log(derive_at_least(2.0, 0)))), @derive_wide_s_term_of_tail_given_s, centre, width, x, ...
        df, nc, bits);
    derive_result = derive_times(derive_times(derive_times(derive_times(derive_wide(derive_power(2.0, floor(log(derive_at_least(9.6 ./ bits, 0)) ./ log(derive_at_least(2.0, 0)))), bits), width), total), derive_wide_sqrt(derive_wide_divide(df, derive_wide_pi(bits), bits), bits)), derive_wide_exp(derive_negated(derive_wide_stirling_error(derive_times(derive_wide(0.5, bits), df), bits)), bits));
end

function derive_result = derive_wide_normal_cdf(t, bits)
    % Phi(t).
    tail = derive_wide_normal_tail(t, derive_wide_normal_density(t, bits), bits);
    derive_result = derive_choose(derive_column(t, 2) > 0.0, ...
        derive_minus(derive_wide(1.0, bits), tail), tail);
end

function derive_result = derive_wide_max(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) > 0.0, a, b);
end

function derive_result = derive_wide_balance(a, b, odds, mean, bits)
    % The j at which weight times density is largest. A tail's terms peak here or at the mean.
    pull = derive_wide_divide(mean, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide(1.0, bits), odds, bits)), bits);
    half = derive_times(derive_wide(0.5, bits), derive_minus(pull, a));
    derive_result = derive_plus(half, derive_wide_sqrt(derive_plus(derive_times(half, half), ...
        derive_times(pull, derive_plus(a, b))), bits));
end

function derive_result = derive_wide_last_index(peak, bits)
    % Terms fall as fast as Poisson weights of mean `peak`, so later ones are lost in rounding.
    derive_result = derive_wide_floor(derive_plus(derive_plus(peak, ...
        derive_times(derive_wide(8.7, bits), derive_wide_sqrt(derive_times(peak, ...
        derive_wide(bits ./ 48.0, bits)), bits))), derive_wide(13.0 .* (bits ./ 48.0), bits)), ...
        bits);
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

function derive_result = derive_wide_same_side_above(b, odds, mean, bits)
    derive_result = derive_times(derive_wide(0.5, bits), ...
        derive_plus(derive_wide_mixed_above(derive_wide(0.5, bits), b, odds, mean, ...
        derive_wide(0.0, bits), derive_wide(0.0, bits), bits), ...
        derive_wide_mixed_above(derive_wide(0.5, bits), b, odds, mean, derive_wide(0.5, bits), ...
        derive_wide(0.0, bits), bits)));
end

function derive_result = derive_wide_recurred_below(a, b, odds, mean, start, bits)
    % Horner's rule in mean/unit.
    unit = max(max(derive_narrow(mean)), 1.0);
    j = derive_plus(derive_wide_last_index(derive_wide(min(unit, ...
        max(derive_narrow(derive_wide_balance(a, b, odds, derive_wide(unit, bits), bits)))), ...
        bits), bits), start);
    y = derive_wide_divide(derive_wide(1.0, bits), ...
        derive_plus(derive_wide(1.0, bits), derive_wide_divide(derive_wide(1.0, bits), odds, ...
        bits)), bits);
    drop = derive_wide_divide(derive_wide_exp(derive_wide_log_beta_density(derive_plus(a, j), ...
        b, odds, bits), bits), derive_plus(a, j), bits);
    usable = derive_wide_gap(drop, derive_wide(1e-280, bits), bits) > 0.0;
    tail = derive_wide_beta_tail(derive_plus(a, j), b, odds, false, bits);
    weight = derive_wide_exp(derive_minus(derive_times(j, ...
        derive_wide(log(derive_at_least(unit, 0)), bits)), ...
        derive_wide_lgamma(derive_plus(j, derive_wide(1.0, bits)), bits)), bits);
    ratio = derive_wide_divide(mean, derive_wide(unit, bits), bits);
    total = derive_plus(derive_times(weight, tail), derive_times(derive_wide(0.0, bits), ratio));
    while all(derive_wide_gap(j, start, bits) > 0.0)
        drop = derive_wide_divide(derive_times(drop, derive_plus(a, j)), ...
            derive_times(y, derive_plus(derive_plus(a, b), ...
            derive_minus(j, derive_wide(1.0, bits)))), bits);
        tail = derive_plus(tail, drop);
        weight = derive_wide_divide(derive_times(weight, j), derive_wide(unit, bits), bits);
        j = derive_minus(j, derive_wide(1.0, bits));
        total = derive_times(total, ratio);
        total = derive_plus(total, derive_times(weight, tail));
    end
    derive_result = derive_choose(usable, derive_times(derive_wide_divide(total, weight, bits), ...
        derive_wide_poisson_weight(start, mean, bits)), derive_wide(NaN, bits));
end

function derive_result = derive_wide_below_term(k, first, stride, a, b, odds, mean, r, bits)
    j = derive_plus(first, derive_times(derive_wide(k, bits), stride));
    derive_result = derive_times(derive_wide_poisson_weight(j, mean, bits), ...
        derive_wide_beta_tail(derive_plus(a, j), b, odds, false, bits));
end

function derive_result = derive_wide_strided_of_below_term(peak, a, b, odds, mean, start, r, bits)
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
    total = derive_wide_summed(count, @derive_wide_below_term, derive_plus(first, start), ...
        derive_wide(stride, bits), a, b, odds, mean, r, bits);
    derive_result = derive_times(derive_wide(stride, bits), total);
end

function derive_result = derive_wide_sampled_of_below_term(peak, a, b, odds, mean, start, r, bits)
    % A sum whose largest term underflows is 0.
    total = derive_wide_below_term(0.0, derive_plus(derive_wide_floor(peak, bits), start), ...
        derive_wide(1.0, bits), a, b, odds, mean, r, bits);
    total = derive_patched(total, derive_column(total, 2) > 0.0, ...
        @derive_wide_strided_of_below_term, peak, a, b, odds, mean, start, r, bits);
    derive_result = total;
end

function derive_result = derive_wide_mixed_below(a, b, odds, mean, start, bits)
    % The mixture of P(G <= b odds).
    total = derive_wide(NaN, bits);
    total = derive_patched(total, derive_wide_gap(mean, derive_wide(650.0, bits), bits) <= 0.0, ...
        @derive_wide_recurred_below, a, b, odds, mean, start, bits);
    total = derive_patched(total, isnan(derive_column(total, 2)), ...
        @derive_wide_sampled_of_below_term, derive_wide_min(mean, ...
        derive_wide_balance(a, b, odds, mean, bits), bits), a, b, odds, mean, start, ...
        derive_wide(0.0, bits), bits);
    derive_result = total;
end

function derive_result = derive_wide_same_side_tail(x, df, nc, upper, bits)
    % For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
    odds = derive_wide_divide(derive_times(x, x), df, bits);
    mean = derive_times(derive_wide(0.5, bits), derive_wide_min(derive_times(nc, nc), ...
        derive_wide(1e+28, bits), bits));
    b = derive_times(derive_wide(0.5, bits), df);
    below = derive_plus(derive_wide_normal_cdf(derive_negated(nc), bits), ...
        derive_times(derive_wide(0.5, bits), ...
        derive_plus(derive_wide_mixed_below(derive_wide(0.5, bits), b, odds, mean, ...
        derive_wide(0.0, bits), bits), derive_wide_mixed_below(derive_wide(0.5, bits), b, odds, ...
        mean, derive_wide(0.5, bits), bits))));
    tail = derive_choose(upper, derive_minus(derive_wide(1.0, bits), below), below);
    tail = derive_patched(tail, upper & (derive_wide_gap(below, derive_wide(0.9, bits), ...
        bits) > 0.0), @derive_wide_same_side_above, b, odds, mean, bits);
    derive_result = tail;
end

function derive_result = derive_wide_nct_tail(x, df, nc, upper, bits)
    % P(T <= x), or P(T > x).
    df = derive_choose(derive_wide_gap(df, df, bits) == 0.0, ...
        derive_wide_min(df, derive_wide(derive_power(2.0, bits + 128.0), bits), bits), ...
        derive_wide(NaN, bits));
    size = derive_choose(derive_wide_gap(derive_wide_abs(x, bits), derive_wide(1e-100, bits), ...
        bits) < 0.0, derive_wide(0.0, bits), derive_wide_abs(x, bits));
    valid = derive_wide_is_f_law(derive_times(size, size), derive_wide(1.0, bits), df, ...
        derive_times(nc, nc), bits) & ((derive_wide_gap(size, derive_wide(1e+150, bits), ...
        bits) < 0.0) | (derive_column(size, 2) == Inf) | ...
        (derive_wide_gap(df, derive_wide(2.0, bits), bits) > 0.0));
    shift = derive_choose(derive_column(x, 2) < 0.0, derive_negated(nc), nc);
    outer = upper ~= (derive_column(x, 2) < 0.0);
    far = derive_wide(0.0, bits);
    far = derive_patched(far, valid & (derive_column(shift, 2) < 0.0) & ...
        (derive_wide_gap(shift, derive_wide(-10000000.0, bits), bits) > 0.0) & ...
        (derive_wide_gap(size, derive_wide(1e+150, bits), bits) < 0.0), ...
        @derive_wide_over_s_of_tail_given_s, size, df, shift, derive_wide(0.0, bits), bits);
    tail = derive_choose(outer, far, derive_minus(derive_wide(1.0, bits), far));
    tail = derive_patched(tail, valid & (derive_column(shift, 2) >= 0.0) & ...
        (derive_column(derive_times(size, size), 2) < Inf), @derive_wide_same_side_tail, size, ...
        df, shift, outer, bits);
    derive_result = derive_choose(valid, tail, derive_wide(NaN, bits));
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

function derive_result = derive_wide_nct_error(f, x, df, nc, dx, ddf, dnc, bits)
    derive_result = derive_wide_law_error(f, derive_plus(derive_wide(1.0, bits), ...
        derive_times(nc, nc)), df, derive_wide_max(derive_wide_max(derive_wide_drift(x, dx, ...
        bits), derive_wide_drift(nc, dnc, bits), bits), derive_wide_drift(df, ddf, bits), ...
        bits), bits);
end

function derive_result = derive_wide_recurred_density(a, b, odds, mean, start, peak, bits)
    last = derive_wide_last_index(derive_wide(max(derive_narrow(peak)), bits), bits);
    pull = derive_wide_divide(mean, derive_plus(derive_wide(1.0, bits), ...
        derive_wide_divide(derive_wide(1.0, bits), odds, bits)), bits);
    term = derive_times(derive_wide_exp(derive_wide_log_beta_density(derive_plus(a, start), b, ...
        odds, bits), bits), derive_wide_poisson_weight(start, mean, bits));
    usable = (derive_wide_gap(term, derive_wide(1e-280, bits), bits) > 0.0) | ...
        (derive_column(mean, 2) == 0.0);
    total = term;
    j = start;
    while all(derive_wide_gap(j, last, bits) < 0.0)
        term = derive_times(term, derive_times(pull, ...
            derive_wide_divide(derive_plus(derive_plus(a, b), j), ...
            derive_times(derive_plus(a, j), derive_plus(j, derive_wide(1.0, bits))), bits)));
        total = derive_plus(total, term);
        j = derive_plus(j, derive_wide(1.0, bits));
    end
    derive_result = derive_choose(usable, total, derive_wide(NaN, bits));
end

function derive_result = derive_wide_density_term(k, first, stride, a, b, odds, mean, r, bits)
    j = derive_plus(first, derive_times(derive_wide(k, bits), stride));
    derive_result = derive_times(derive_wide_poisson_weight(j, mean, bits), ...
        derive_wide_exp(derive_wide_log_beta_density(derive_plus(a, j), b, odds, bits), bits));
end

function derive_result = derive_wide_strided_of_density_term(peak, a, b, odds, mean, start, r, bits)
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
    total = derive_wide_summed(count, @derive_wide_density_term, derive_plus(first, start), ...
        derive_wide(stride, bits), a, b, odds, mean, r, bits);
    derive_result = derive_times(derive_wide(stride, bits), total);
end

function derive_result = derive_wide_sampled_of_density_term(peak, a, b, odds, mean, start, r, bits)
    % A sum whose largest term underflows is 0.
    total = derive_wide_density_term(0.0, derive_plus(derive_wide_floor(peak, bits), start), ...
        derive_wide(1.0, bits), a, b, odds, mean, r, bits);
    total = derive_patched(total, derive_column(total, 2) > 0.0, ...
        @derive_wide_strided_of_density_term, peak, a, b, odds, mean, start, r, bits);
    derive_result = total;
end

function derive_result = derive_wide_mixed_density(a, b, odds, mean, start, bits)
    % The mixture of the density of log G.
    peak = derive_wide_balance(a, b, odds, mean, bits);
    total = derive_wide(NaN, bits);
    total = derive_patched(total, derive_wide_gap(derive_wide_max(peak, mean, bits), ...
        derive_wide(650.0, bits), bits) <= 0.0, @derive_wide_recurred_density, a, b, odds, ...
        mean, start, peak, bits);
    total = derive_patched(total, isnan(derive_column(total, 2)), ...
        @derive_wide_sampled_of_density_term, peak, a, b, odds, mean, start, ...
        derive_wide(0.0, bits), bits);
    derive_result = total;
end

function derive_result = derive_wide_same_side_density(x, df, mean, bits)
    odds = derive_wide_divide(derive_times(x, x), df, bits);
    derive_result = derive_wide_divide(derive_plus(derive_wide_mixed_density(derive_wide(0.5, ...
        bits), derive_times(derive_wide(0.5, bits), df), odds, mean, derive_wide(0.0, bits), ...
        bits), derive_wide_mixed_density(derive_wide(0.5, bits), ...
        derive_times(derive_wide(0.5, bits), df), odds, mean, derive_wide(0.5, bits), bits)), ...
        x, bits);
end

function derive_result = derive_wide_density_given_s(s, t, bits)
    derive_result = derive_times(s, derive_wide_normal_density(t, bits));
end

function derive_result = derive_wide_s_term_of_density_given_s(k, centre, width, x, df, nc, bits)
    t = derive_wide(derive_power(2.0, floor(log(derive_at_least(9.6 ./ bits, 0)) ./ ...
        log(derive_at_least(2.0, 0)))) .* k + (-8.25 - bits ./ 192.0), bits);
    foot = derive_wide_divide(derive_wide_exp(derive_minus(derive_negated(t), ...
        derive_wide(2.5, bits)), bits), derive_wide_min(df, derive_wide(1.0, bits), bits), bits);
    v = derive_plus(centre, derive_times(width, derive_minus(t, foot)));
    s = derive_wide_exp(v, bits);
    bend = derive_minus(derive_minus(derive_times(s, s), derive_wide(1.0, bits)), ...
        derive_times(derive_wide(2.0, bits), v));
    bend = derive_patched(bend, derive_wide_gap(df, derive_wide(500.0, bits), bits) > 0.0, ...
        @derive_wide_slight_bend, v, bits);
    derive_result = derive_times(derive_times(derive_wide_density_given_s(s, ...
        derive_minus(nc, derive_times(x, s)), bits), ...
        derive_wide_exp(derive_times(derive_times(derive_wide(-0.5, bits), df), bend), bits)), ...
        derive_plus(derive_wide(1.0, bits), foot));
end

function derive_result = derive_wide_over_s_of_density_given_s(x, df, nc, order, bits)
    % E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = derive_plus(df, order);
    curve = derive_plus(df, derive_times(x, x));
    root = derive_wide_sqrt(derive_plus(derive_times(derive_times(derive_times(x, x), nc), nc), ...
        derive_times(derive_times(derive_wide(4.0, bits), power), curve)), bits);
    peak = derive_choose(derive_column(derive_times(x, nc), 2) > 0.0, ...
        derive_wide_divide(derive_plus(derive_times(x, nc), root), ...
        derive_times(derive_wide(2.0, bits), curve), bits), ...
        derive_wide_divide(derive_times(derive_wide(2.0, bits), power), ...
        derive_minus(root, derive_times(x, nc)), bits));
    width = derive_wide_min(derive_wide_divide(derive_wide(1.0, bits), ...
        derive_wide_sqrt(derive_plus(power, derive_times(derive_times(curve, peak), peak)), ...
        bits), bits), derive_wide(0.7, bits), bits);
    centre = derive_wide_log(peak, bits);
    total = derive_wide_summed((18.0 + bits ./ 20.0) ./ ...
        derive_power(2.0, floor(log(derive_at_least(9.6 ./ bits, 0)) ./ ...
        log(derive_at_least(2.0, 0)))), @derive_wide_s_term_of_density_given_s, centre, width, ...
        x, df, nc, bits);
    derive_result = derive_times(derive_times(derive_times(derive_times(derive_wide(derive_power(2.0, floor(log(derive_at_least(9.6 ./ bits, 0)) ./ log(derive_at_least(2.0, 0)))), bits), width), total), derive_wide_sqrt(derive_wide_divide(df, derive_wide_pi(bits), bits), bits)), derive_wide_exp(derive_negated(derive_wide_stirling_error(derive_times(derive_wide(0.5, bits), df), bits)), bits));
end

function derive_result = derive_wide_nct_density(x, df, nc, bits)
    % The density of T.
    density = derive_wide(derive_choose((derive_column(df, 2) > 0.0) & ...
        (derive_wide_gap(x, x, bits) == 0.0) & (derive_wide_gap(nc, nc, bits) == 0.0), 0.0, ...
        NaN), bits);
    finite = (derive_column(df, 2) > 0.0) & (derive_column(derive_wide_abs(x, bits), ...
        2) < Inf) & (derive_wide_gap(derive_wide_abs(nc, bits), derive_wide(1e+100, bits), ...
        bits) < 0.0);
    mixed = (derive_column(derive_times(x, nc), 2) > 0.0) & ...
        (derive_wide_gap(derive_wide_abs(x, bits), derive_wide(1e-100, bits), bits) > 0.0) & ...
        (derive_wide_gap(derive_wide_abs(nc, bits), derive_wide(30.0, bits), bits) < 0.0);
    density = derive_patched(density, finite & mixed, @derive_wide_same_side_density, ...
        derive_wide_abs(x, bits), derive_wide_min(df, ...
        derive_wide(derive_power(2.0, bits + 128.0), bits), bits), ...
        derive_times(derive_times(derive_wide(0.5, bits), nc), nc), bits);
    density = derive_patched(density, finite & (~mixed), ...
        @derive_wide_over_s_of_density_given_s, x, derive_wide_min(df, ...
        derive_wide(derive_power(2.0, bits + 128.0), bits), bits), nc, derive_wide(1.0, bits), ...
        bits);
    derive_result = density;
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
