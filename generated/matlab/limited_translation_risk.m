function varargout = limited_translation_risk(Delta, m, w)
    % [bias, variance, mse, efficiency] = limited_translation_risk(Delta, m, w)
    % f = limited_translation_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z - max(-m, min(w*Z, m)) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    % Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
    % which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
    % _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
    %
    % limited_translation_bias(Delta, m, w) = (m - w*Delta)*Phi(m/w - Delta) - m + (m + w*Delta)*Phi(-m/w
    %     - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta))
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_variance(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w -
    %     Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - ((m - w*Delta)*Phi(m/w - Delta)
    %     - m + (m + w*Delta)*Phi(-m/w - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta)))^2 - w*(m +
    %     w*Delta)*phi(m/w - Delta)
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_mse(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w - Delta) -
    %     Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w - Delta)
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_efficiency(Delta, m, w) = 1/(1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w
    %     - Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w -
    %     Delta))
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_estimator(Z, m, w) = Z - max(-m, min(w*Z, m))
    % NaN unless m > 0 and w > 0 and w < 1.
    if nargin == 0
        varargout{1}.bias = @(Delta, m, w) derive_expanded(@derive_limited_translation_bias_value, Delta, m, w);
        varargout{1}.variance = @(Delta, m, w) derive_expanded(@derive_limited_translation_variance_value, Delta, m, w);
        varargout{1}.mse = @(Delta, m, w) derive_expanded(@derive_limited_translation_mse_value, Delta, m, w);
        varargout{1}.efficiency = @(Delta, m, w) derive_expanded(@derive_limited_translation_efficiency_value, Delta, m, w);
        varargout{1}.estimator = @(Z, m, w) derive_expanded(@derive_limited_translation_estimator_value, Z, m, w);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_limited_translation_bias_value, Delta, m, w);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_limited_translation_variance_value, Delta, m, w);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_limited_translation_mse_value, Delta, m, w);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_limited_translation_efficiency_value, Delta, m, w);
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

function derive_result = derive_limited_translation_bias_quick(Delta, m, w)
    m_over_w = m ./ w;
    sum_1 = Delta + m_over_w;
    size_1 = abs(Delta) + m_over_w;
    holds_1 = sum_1 > 0.0;
    sum_2 = Delta - m_over_w;
    holds_2 = sum_2 > 0.0;
    term_1 = -m;
    piece_1 = derive_choose(holds_1, derive_choose(holds_2, term_1, derive_damped(-w, Delta)), m);
    density_1 = derive_normal_density(sum_1);
    abs_1 = abs(sum_1);
    size_2 = size_1 .* 1.7763568394002505e-13;
    ratio_1 = derive_mills_ratio(abs_1);
    piece_2 = derive_choose(holds_1, -ratio_1, ratio_1);
    Delta_times_w = Delta .* w;
    sum_3 = term_1 - Delta_times_w;
    size_3 = m + abs(Delta_times_w);
    size_4 = size_3 .* 1.1102230246251565e-16;
    size_5 = derive_mills_ratio_error(ratio_1, abs_1, size_1) .* (abs(sum_3) + size_4) + ...
        abs(piece_2) .* size_3;
    term_2 = density_1 .* (piece_2 .* sum_3 - w);
    size_6 = (density_1 + 1e-291) .* (size_5 + w) + abs(term_2) .* (abs_1 .* size_1);
    density_2 = derive_normal_density(sum_2);
    abs_2 = abs(sum_2);
    ratio_2 = derive_mills_ratio(abs_2);
    piece_3 = derive_choose(holds_2, -ratio_2, ratio_2);
    sum_4 = Delta_times_w - m;
    size_7 = derive_mills_ratio_error(ratio_2, abs_2, size_1) .* (abs(sum_4) + size_4) + ...
        abs(piece_3) .* size_3;
    term_3 = density_2 .* (w + piece_3 .* sum_4);
    size_8 = (density_2 + 1e-291) .* (w + size_7) + abs(term_3) .* (abs_2 .* size_1);
    value = piece_1 + term_2 + term_3;
    size = abs(piece_1) + size_6 + size_8;
    doubt_1 = (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | derive_is_far(Delta, 1e+61);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & ...
        (~(doubt_1 | derive_is_far(m, 1e+61) | derive_is_far(w, 1e+61)));
    checked = derive_choose(trusted, value, derive_choose((Delta == 0.0) & (value == value), ...
        0.0, Inf));
    derive_result = derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, NaN);
end

function derive_result = derive_limited_translation_bias_again(Delta, m, w)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (m == m) & (w == w), ...
        @derive_widely_of_limited_translation_bias_wide, 144.0, 1152.0, Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_bias_careful(Delta, m, w)
    value = derive_limited_translation_bias_quick(Delta, m, w);
    value = derive_patched(value, value == Inf, @derive_limited_translation_bias_again, Delta, ...
        m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_bias_value(Delta, m, w)
    ratio_1 = 1.0 ./ w;
    term_1 = m .* ratio_1;
    sum_1 = Delta - term_1;
    bell_1 = exp(-0.5 .* (sum_1) .^ 2);
    sum_2 = Delta + term_1;
    bell_2 = exp(-0.5 .* (sum_2) .^ 2);
    Delta_times_w = Delta .* w;
    sum_3 = 0.3989422804014327 .* w .* (bell_1 - bell_2) - m + ...
        (1.0 - (0.5 .* erfc(-0.7071067811865476 .* sum_1))) .* (m - Delta_times_w);
    value = sum_3 + (1.0 - (0.5 .* erfc(-0.7071067811865476 .* sum_2))) .* (Delta_times_w + m);
    m_largest = max(m);
    w_largest = max(w);
    size_1 = max(ratio_1);
    Delta_most = abs(Delta);
    term_2 = 2.0 .* (2.0 + 0.5 .* m_largest .* size_1) .* (m_largest + Delta_most .* w_largest);
    sum_4 = 1e-30 + m_largest + 0.5 .* w_largest .* (2.0 + m_largest .* size_1);
    in_range = Delta_most + m_largest + size_1 + w_largest < 1e+25;
    least_trusted = derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range, ...
        (sum_4 + term_2) .* 1.52587890625e-05, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_limited_translation_bias_careful, Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_variance_quick(Delta, m, w)
    m_over_w = m ./ w;
    sum_1 = Delta + m_over_w;
    size_1 = abs(Delta) + m_over_w;
    density_1 = derive_normal_density(sum_1);
    abs_1 = abs(sum_1);
    size_2 = abs_1 .* size_1;
    size_3 = size_1 .* 1.7763568394002505e-13;
    holds_1 = sum_1 > 0.0;
    ratio_1 = derive_mills_ratio(abs_1);
    size_4 = derive_mills_ratio_error(ratio_1, abs_1, size_1);
    piece_1 = derive_choose(holds_1, -ratio_1, ratio_1);
    Delta_times_w = Delta .* w;
    term_1 = -m;
    sum_2 = term_1 - Delta_times_w;
    size_5 = m + abs(Delta_times_w);
    size_6 = size_5 .* 1.1102230246251565e-16;
    abs_2 = abs(piece_1);
    term_2 = density_1 .* (piece_1 .* sum_2 - w);
    size_7 = density_1 + 1e-291;
    size_8 = size_7 .* (size_4 .* (abs(sum_2) + size_6) + abs_2 .* size_5 + w);
    size_9 = size_8 + abs(term_2) .* size_2;
    sum_3 = Delta - m_over_w;
    density_2 = derive_normal_density(sum_3);
    abs_3 = abs(sum_3);
    size_10 = abs_3 .* size_1;
    holds_2 = sum_3 > 0.0;
    ratio_2 = derive_mills_ratio(abs_3);
    size_11 = derive_mills_ratio_error(ratio_2, abs_3, size_1);
    piece_2 = derive_choose(holds_2, -ratio_2, ratio_2);
    sum_4 = Delta_times_w - m;
    abs_4 = abs(piece_2);
    term_3 = density_2 .* (w + piece_2 .* sum_4);
    size_12 = density_2 + 1e-291;
    size_13 = size_12 .* (w + (size_11 .* (abs(sum_4) + size_6) + abs_4 .* size_5));
    size_14 = size_13 + abs(term_3) .* size_10;
    sum_5 = term_2 + term_3;
    piece_3 = derive_choose(holds_1, derive_choose(holds_2, term_1, derive_damped(-w, Delta)), m);
    abs_5 = abs(piece_3);
    sum_6 = piece_3 + term_2 + term_3;
    size_15 = size_9 + size_14 + 1e-303;
    size_16 = abs_5 + size_9 + size_14 + 1e-303;
    size_17 = derive_damped(size_15, abs(sum_6) + size_16 .* 1.1102230246251565e-16) + ...
        derive_damped(abs(sum_5), size_16);
    w_minus_1 = w - 1.0;
    piece_4 = derive_choose(holds_1, derive_choose(holds_2, 1.0, w_minus_1 .* w_minus_1), 1.0);
    size_18 = w .* size_5;
    w_squared = w .* w;
    m_squared = m .* m;
    w_times_2 = 2.0 .* w;
    sum_7 = w_squared + Delta .* Delta .* w_squared;
    sum_8 = sum_7 - m_squared - w_times_2;
    size_19 = sum_7 + m_squared + w_times_2;
    size_20 = abs(sum_8) + size_19 .* 1.1102230246251565e-16;
    term_4 = density_1 .* (w .* sum_4 + piece_1 .* sum_8);
    size_21 = size_7 .* (size_18 + (size_4 .* size_20 + abs_2 .* size_19)) + abs(term_4) .* size_2;
    term_5 = density_2 .* (w .* sum_2 - piece_2 .* sum_8);
    size_22 = size_12 .* (size_18 + (size_11 .* size_20 + abs_4 .* size_19)) + ...
        abs(term_5) .* size_10;
    value = piece_4 + term_4 + term_5 - derive_damped(sum_5, sum_6) - derive_damped(sum_5, piece_3);
    size = piece_4 + size_21 + size_22 + size_17 + derive_damped(size_15, abs_5);
    doubt_1 = (size_3 > abs_1 + 1.0) | (size_3 > abs_3 + 1.0) | derive_is_far(Delta, 1e+40);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & ...
        (~(doubt_1 | derive_is_far(m, 1e+40) | derive_is_far(w, 1e+40)));
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, NaN);
end

function derive_result = derive_limited_translation_variance_again(Delta, m, w)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (m == m) & (w == w), ...
        @derive_widely_of_limited_translation_variance_wide, 144.0, 1152.0, Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_variance_careful(Delta, m, w)
    value = derive_limited_translation_variance_quick(Delta, m, w);
    value = derive_patched(value, value == Inf, @derive_limited_translation_variance_again, ...
        Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_variance_value(Delta, m, w)
    m_squared = m .* m;
    Delta_times_w = Delta .* w;
    sum_1 = Delta_times_w - m;
    ratio_1 = 1.0 ./ w;
    term_1 = m .* ratio_1;
    sum_2 = Delta + term_1;
    bell_1 = exp(-0.5 .* (sum_2) .^ 2);
    sum_3 = Delta_times_w + m;
    sum_4 = Delta - term_1;
    bell_2 = exp(-0.5 .* (sum_4) .^ 2);
    w_squared = w .* w;
    cdf_1 = 0.5 .* erfc(-0.7071067811865476 .* sum_4);
    cdf_2 = 0.5 .* erfc(-0.7071067811865476 .* sum_2);
    sum_5 = 0.3989422804014327 .* w .* (bell_2 - bell_1) - m + sum_3 .* (1.0 - cdf_2);
    sum_6 = sum_5 - sum_1 .* (1.0 - cdf_1);
    term_2 = 0.3989422804014327 .* (sum_1 .* bell_1 .* w - sum_3 .* bell_2 .* w);
    sum_7 = w_squared + w_squared .* (Delta .* Delta) - m_squared - 2.0 .* w;
    value = 1.0 + m_squared + term_2 + (cdf_2 - cdf_1) .* sum_7 - sum_6 .* sum_6;
    m_largest = max(m);
    Delta_most = abs(Delta);
    w_largest = max(w);
    size_1 = max(ratio_1);
    size_2 = abs(sum_6);
    term_3 = m_largest .* m_largest;
    sum_8 = 2.0 + m_largest .* size_1;
    term_4 = w_largest .* w_largest;
    sum_9 = term_3 + term_4 + 2.0 .* w_largest + Delta_most .* Delta_most .* term_4;
    term_5 = 0.5 .* m_largest .* size_1;
    sum_10 = 2.0 + term_5;
    sum_11 = m_largest + Delta_most .* w_largest;
    sum_12 = 2.0 .* m_largest + w_largest .* sum_8 + 4.0 .* sum_10 .* sum_11;
    sum_13 = 1.1102230246251565e-16 .* m_largest + 2.220446049250313e-16 .* sum_10 .* sum_11;
    sum_14 = sum_13 + 5.551115123125783e-17 .* w_largest .* sum_8 + size_2;
    sum_15 = 1.0 + term_3 + sum_8 .* sum_9 + w_largest .* (1.0 + term_5) .* sum_11;
    in_range = Delta_most + m_largest + size_1 + w_largest + size_2 < 1000000000000.0;
    least_trusted = derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range, ...
        (sum_15 + sum_12 .* sum_14) .* 1.52587890625e-05, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_limited_translation_variance_careful, Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_mse_quick(Delta, m, w)
    m_over_w = m ./ w;
    sum_1 = Delta + m_over_w;
    size_1 = abs(Delta) + m_over_w;
    holds_1 = sum_1 > 0.0;
    sum_2 = Delta - m_over_w;
    holds_2 = sum_2 > 0.0;
    m_squared = m .* m;
    sum_3 = 1.0 + m_squared;
    w_minus_1 = w - 1.0;
    w_squared = w .* w;
    Delta_squared = Delta .* Delta;
    piece_1 = derive_choose(holds_2, sum_3, w_minus_1 .* w_minus_1 + ...
        derive_damped(w_squared, Delta_squared));
    piece_2 = derive_choose(holds_1, piece_1, sum_3);
    density_1 = derive_normal_density(sum_1);
    abs_1 = abs(sum_1);
    size_2 = size_1 .* 1.7763568394002505e-13;
    Delta_times_w = Delta .* w;
    size_3 = w .* (abs(Delta_times_w) + m);
    ratio_1 = derive_mills_ratio(abs_1);
    piece_3 = derive_choose(holds_1, -ratio_1, ratio_1);
    w_times_2 = 2.0 .* w;
    sum_4 = w_squared + Delta_squared .* w_squared;
    sum_5 = sum_4 - m_squared - w_times_2;
    size_4 = sum_4 + m_squared + w_times_2;
    size_5 = abs(sum_5) + size_4 .* 1.1102230246251565e-16;
    size_6 = derive_mills_ratio_error(ratio_1, abs_1, size_1) .* size_5 + abs(piece_3) .* size_4;
    term_1 = density_1 .* (w .* (Delta_times_w - m) + piece_3 .* sum_5);
    size_7 = (density_1 + 1e-291) .* (size_3 + size_6) + abs(term_1) .* (abs_1 .* size_1);
    density_2 = derive_normal_density(sum_2);
    abs_2 = abs(sum_2);
    ratio_2 = derive_mills_ratio(abs_2);
    piece_4 = derive_choose(holds_2, -ratio_2, ratio_2);
    size_8 = derive_mills_ratio_error(ratio_2, abs_2, size_1) .* size_5 + abs(piece_4) .* size_4;
    term_2 = density_2 .* (-(w .* (m + Delta_times_w)) - piece_4 .* sum_5);
    size_9 = (density_2 + 1e-291) .* (size_3 + size_8) + abs(term_2) .* (abs_2 .* size_1);
    value = piece_2 + term_1 + term_2;
    size = piece_2 + size_7 + size_9;
    doubt_1 = (size_2 > abs_1 + 1.0) | (size_2 > abs_2 + 1.0) | derive_is_far(Delta, 1e+40);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & ...
        (~(doubt_1 | derive_is_far(m, 1e+40) | derive_is_far(w, 1e+40)));
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0), checked, NaN);
end

function derive_result = derive_limited_translation_mse_again(Delta, m, w)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (m == m) & (w == w), ...
        @derive_widely_of_limited_translation_mse_wide, 144.0, 1152.0, Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_mse_careful(Delta, m, w)
    value = derive_limited_translation_mse_quick(Delta, m, w);
    value = derive_patched(value, value == Inf, @derive_limited_translation_mse_again, Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_mse_value(Delta, m, w)
    m_squared = m .* m;
    Delta_times_w = Delta .* w;
    ratio_1 = 1.0 ./ w;
    term_1 = m .* ratio_1;
    sum_1 = Delta + term_1;
    bell_1 = exp(-0.5 .* (sum_1) .^ 2);
    sum_2 = Delta - term_1;
    bell_2 = exp(-0.5 .* (sum_2) .^ 2);
    w_squared = w .* w;
    sum_3 = bell_1 .* w .* (Delta_times_w - m) - bell_2 .* w .* (Delta_times_w + m);
    sum_4 = w_squared + w_squared .* (Delta .* Delta) - m_squared - 2.0 .* w;
    value = 1.0 + m_squared + 0.3989422804014327 .* sum_3 + ...
        ((0.5 .* erfc(-0.7071067811865476 .* sum_1)) - ...
        (0.5 .* erfc(-0.7071067811865476 .* sum_2))) .* sum_4;
    m_largest = max(m);
    w_largest = max(w);
    size_1 = max(ratio_1);
    Delta_most = abs(Delta);
    term_2 = m_largest .* m_largest;
    term_3 = w_largest .* w_largest;
    sum_5 = term_2 + term_3 + 2.0 .* w_largest + Delta_most .* Delta_most .* term_3;
    term_4 = w_largest .* (1.0 + 0.5 .* m_largest .* size_1) .* ...
        (m_largest + Delta_most .* w_largest);
    sum_6 = 1.0 + term_2 + (2.0 + m_largest .* size_1) .* sum_5 + term_4;
    in_range = Delta_most + m_largest + size_1 + w_largest < 1e+16;
    least_trusted = derive_choose((m > 0.0) & (w > 0.0) & (w < 1.0) & in_range, ...
        sum_6 .* 1.52587890625e-05, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_limited_translation_mse_careful, Delta, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_efficiency_value(Delta, m, w)
    divisor = derive_limited_translation_mse_value(Delta, m, w);
    derive_result = derive_choose(divisor > 1e-290, 1.0 ./ divisor, NaN);
end

function derive_result = derive_limited_translation_estimator_quick(Z, m, w)
    holds_1 = (Z == Z) & (m == m) & (w == w) & (m > 0.0) & (w > 0.0);
    max_1 = max(-m, min(m, derive_damped(w, Z)));
    value = Z - max_1;
    size = abs(Z) + abs(max_1);
    trusted = size - abs(value) .* 65536.0 <= 9e-285;
    checked = derive_choose(trusted, value, derive_choose((Z == 0.0) & (value == value), 0.0, Inf));
    derive_result = derive_choose(holds_1 & (w < 1.0), checked, NaN);
end

function derive_result = derive_limited_translation_estimator_again(Z, m, w)
    value = NaN;
    value = derive_patched(value, (Z == Z) & (m == m) & (w == w), ...
        @derive_widely_of_limited_translation_estimator_wide, 144.0, 1152.0, Z, m, w);
    derive_result = value;
end

function derive_result = derive_limited_translation_estimator_value(Z, m, w)
    value = derive_limited_translation_estimator_quick(Z, m, w);
    value = derive_patched(value, value == Inf, @derive_limited_translation_estimator_again, Z, ...
        m, w);
    derive_result = value;
end

function derive_result = derive_is_small(value, limit)
    % It also holds if either is NaN.
    derive_result = ~(abs(value) > limit);
end

function derive_result = derive_normal_density(t)
    % phi(t).
    derive_result = 0.3989422804014327 .* exp((-0.5) .* t .* t);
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

function derive_result = derive_is_far(x, most)
    % Whether x is so large or so small that a product of such may leave the range of floats.
    size = abs(x);
    derive_result = ((size > most) & (size < Inf)) | ((size < 1.0 ./ most) & (size > 0.0));
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_mills_ratio_error(f, x, dx)
    derive_result = derive_damped(f, 1.0 + f .* dx);
end

function derive_result = derive_widely_of_limited_translation_bias_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_limited_translation_bias_wide, p1, ...
            p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_limited_translation_variance_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_limited_translation_variance_wide, ...
            p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_limited_translation_mse_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_limited_translation_mse_wide, p1, ...
            p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_limited_translation_estimator_wide(first, most, p1, ...
    p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_limited_translation_estimator_wide, ...
            p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_limited_translation_bias_wide(Delta, m, w, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(m, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(w, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    m_wide = derive_wide(m, bits);
    w_wide = derive_wide(w, bits);
    number_1 = derive_wide(0.0, bits);
    m_over_w = derive_wide_divide(m_wide, w_wide, bits);
    sum_1 = derive_plus(Delta_wide, m_over_w);
    size_1 = derive_plus(derive_wide_abs(Delta_wide, bits), m_over_w);
    holds_1 = derive_wide_gap(sum_1, number_1, bits) > 0.0;
    sum_2 = derive_minus(Delta_wide, m_over_w);
    holds_2 = derive_wide_gap(sum_2, number_1, bits) > 0.0;
    term_1 = derive_negated(m_wide);
    piece_1 = derive_choose(holds_1, derive_choose(holds_2, term_1, ...
        derive_wide_damped(derive_negated(w_wide), Delta_wide, bits)), m_wide);
    density_1 = derive_wide_normal_density(sum_1, bits);
    abs_1 = derive_wide_abs(sum_1, bits);
    size_2 = derive_times(size_1, derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits)));
    ratio_1 = derive_wide_mills_ratio(abs_1, bits);
    piece_2 = derive_choose(holds_1, derive_negated(ratio_1), ratio_1);
    Delta_times_w = derive_times(Delta_wide, w_wide);
    sum_3 = derive_minus(term_1, Delta_times_w);
    size_3 = derive_plus(m_wide, derive_wide_abs(Delta_times_w, bits));
    size_4 = derive_times(size_3, derive_wide_unit(bits));
    size_5 = derive_plus(derive_times(derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, ...
        bits), derive_plus(derive_wide_abs(sum_3, bits), size_4)), ...
        derive_times(derive_wide_abs(piece_2, bits), size_3));
    sum_4 = derive_minus(derive_times(piece_2, sum_3), w_wide);
    size_6 = derive_plus(size_5, w_wide);
    size_7 = derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(abs_1, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_4, bits), derive_times(size_6, ...
        derive_wide_unit(bits))), bits);
    density_2 = derive_wide_normal_density(sum_2, bits);
    abs_2 = derive_wide_abs(sum_2, bits);
    ratio_2 = derive_wide_mills_ratio(abs_2, bits);
    piece_3 = derive_choose(holds_2, derive_negated(ratio_2), ratio_2);
    sum_5 = derive_minus(Delta_times_w, m_wide);
    size_8 = derive_plus(derive_times(derive_wide_mills_ratio_error(ratio_2, abs_2, size_1, ...
        bits), derive_plus(derive_wide_abs(sum_5, bits), size_4)), ...
        derive_times(derive_wide_abs(piece_3, bits), size_3));
    sum_6 = derive_plus(w_wide, derive_times(piece_3, sum_5));
    size_9 = derive_plus(w_wide, size_8);
    size_10 = derive_wide_damped(derive_wide_damped(density_2, ...
        derive_plus(derive_times(abs_2, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_6, bits), derive_times(size_9, ...
        derive_wide_unit(bits))), bits);
    value = derive_plus(derive_plus(piece_1, derive_wide_damped(density_1, sum_4, bits)), ...
        derive_wide_damped(density_2, sum_6, bits));
    size = derive_plus(derive_plus(derive_wide_abs(piece_1, bits), ...
        derive_plus(size_7, derive_wide_damped(density_1, size_6, bits))), ...
        derive_plus(size_10, derive_wide_damped(density_2, size_9, bits)));
    size_11 = derive_choose((derive_wide_gap(size_2, ...
        derive_plus(abs_1, derive_wide(1.0, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_2, derive_plus(abs_2, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value);
    derive_result = derive_narrow(derive_wide_settled(size_11, size, 1152.0, negligible, bits));
end

function derive_result = derive_limited_translation_variance_wide(Delta, m, w, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(m, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(w, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    m_wide = derive_wide(m, bits);
    w_wide = derive_wide(w, bits);
    m_over_w = derive_wide_divide(m_wide, w_wide, bits);
    sum_1 = derive_plus(Delta_wide, m_over_w);
    size_1 = derive_plus(derive_wide_abs(Delta_wide, bits), m_over_w);
    density_1 = derive_wide_normal_density(sum_1, bits);
    abs_1 = derive_wide_abs(sum_1, bits);
    size_2 = derive_times(size_1, derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits)));
    size_3 = derive_wide_damped(density_1, derive_plus(derive_times(abs_1, size_1), ...
        derive_wide(1.0, bits)), bits);
    number_1 = derive_wide(0.0, bits);
    holds_1 = derive_wide_gap(sum_1, number_1, bits) > 0.0;
    ratio_1 = derive_wide_mills_ratio(abs_1, bits);
    size_4 = derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, bits);
    piece_1 = derive_choose(holds_1, derive_negated(ratio_1), ratio_1);
    Delta_times_w = derive_times(Delta_wide, w_wide);
    term_1 = derive_negated(m_wide);
    sum_2 = derive_minus(term_1, Delta_times_w);
    size_5 = derive_plus(m_wide, derive_wide_abs(Delta_times_w, bits));
    size_6 = derive_times(size_5, derive_wide_unit(bits));
    abs_2 = derive_wide_abs(piece_1, bits);
    sum_3 = derive_minus(derive_times(piece_1, sum_2), w_wide);
    size_7 = derive_plus(derive_plus(derive_times(size_4, ...
        derive_plus(derive_wide_abs(sum_2, bits), size_6)), derive_times(abs_2, size_5)), w_wide);
    term_2 = derive_wide_damped(density_1, sum_3, bits);
    size_8 = derive_plus(derive_wide_damped(size_3, ...
        derive_plus(derive_wide_abs(sum_3, bits), derive_times(size_7, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_1, size_7, bits));
    sum_4 = derive_minus(Delta_wide, m_over_w);
    density_2 = derive_wide_normal_density(sum_4, bits);
    abs_3 = derive_wide_abs(sum_4, bits);
    size_9 = derive_wide_damped(density_2, derive_plus(derive_times(abs_3, size_1), ...
        derive_wide(1.0, bits)), bits);
    holds_2 = derive_wide_gap(sum_4, number_1, bits) > 0.0;
    ratio_2 = derive_wide_mills_ratio(abs_3, bits);
    size_10 = derive_wide_mills_ratio_error(ratio_2, abs_3, size_1, bits);
    piece_2 = derive_choose(holds_2, derive_negated(ratio_2), ratio_2);
    sum_5 = derive_minus(Delta_times_w, m_wide);
    abs_4 = derive_wide_abs(piece_2, bits);
    sum_6 = derive_plus(w_wide, derive_times(piece_2, sum_5));
    size_11 = derive_plus(w_wide, derive_plus(derive_times(size_10, ...
        derive_plus(derive_wide_abs(sum_5, bits), size_6)), derive_times(abs_4, size_5)));
    term_3 = derive_wide_damped(density_2, sum_6, bits);
    size_12 = derive_plus(derive_wide_damped(size_9, ...
        derive_plus(derive_wide_abs(sum_6, bits), derive_times(size_11, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_2, size_11, bits));
    sum_7 = derive_plus(term_2, term_3);
    size_13 = derive_plus(size_8, size_12);
    piece_3 = derive_choose(holds_1, derive_choose(holds_2, term_1, ...
        derive_wide_damped(derive_negated(w_wide), Delta_wide, bits)), m_wide);
    abs_5 = derive_wide_abs(piece_3, bits);
    sum_8 = derive_plus(derive_plus(piece_3, term_2), term_3);
    size_14 = derive_plus(derive_plus(abs_5, size_8), size_12);
    size_15 = derive_plus(derive_wide_damped(size_13, ...
        derive_plus(derive_wide_abs(sum_8, bits), derive_times(size_14, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(derive_wide_abs(sum_7, bits), ...
        size_14, bits));
    number_2 = derive_wide(1.0, bits);
    sum_9 = derive_minus(w_wide, number_2);
    size_16 = derive_plus(w_wide, number_2);
    size_17 = derive_times(size_16, derive_plus(derive_wide_abs(sum_9, bits), ...
        derive_times(size_16, derive_wide_unit(bits))));
    size_18 = derive_choose(holds_1, derive_choose(holds_2, number_2, ...
        derive_plus(size_17, size_17)), number_2);
    size_19 = derive_times(w_wide, size_5);
    w_squared = derive_times(w_wide, w_wide);
    m_squared = derive_times(m_wide, m_wide);
    term_4 = derive_times(derive_wide(2.0, bits), w_wide);
    sum_10 = derive_plus(w_squared, derive_times(derive_times(Delta_wide, Delta_wide), w_squared));
    sum_11 = derive_minus(derive_minus(sum_10, m_squared), term_4);
    size_20 = derive_plus(derive_plus(sum_10, m_squared), term_4);
    size_21 = derive_plus(derive_wide_abs(sum_11, bits), ...
        derive_times(size_20, derive_wide_unit(bits)));
    sum_12 = derive_plus(derive_times(w_wide, sum_5), derive_times(piece_1, sum_11));
    size_22 = derive_plus(size_19, derive_plus(derive_times(size_4, size_21), ...
        derive_times(abs_2, size_20)));
    size_23 = derive_plus(derive_wide_damped(size_3, ...
        derive_plus(derive_wide_abs(sum_12, bits), derive_times(size_22, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_1, size_22, bits));
    sum_13 = derive_minus(derive_times(w_wide, sum_2), derive_times(piece_2, sum_11));
    size_24 = derive_plus(size_19, derive_plus(derive_times(size_10, size_21), ...
        derive_times(abs_4, size_20)));
    size_25 = derive_plus(derive_wide_damped(size_9, ...
        derive_plus(derive_wide_abs(sum_13, bits), derive_times(size_24, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_2, size_24, bits));
    sum_14 = derive_plus(derive_choose(holds_1, derive_choose(holds_2, number_2, ...
        derive_times(sum_9, sum_9)), number_2), derive_wide_damped(density_1, sum_12, bits));
    value = derive_minus(derive_minus(derive_plus(sum_14, ...
        derive_wide_damped(density_2, sum_13, bits)), derive_wide_damped(sum_7, sum_8, bits)), ...
        derive_wide_damped(sum_7, piece_3, bits));
    size = derive_plus(derive_plus(derive_plus(derive_plus(size_18, size_23), size_25), ...
        size_15), derive_wide_damped(size_13, abs_5, bits));
    size_26 = derive_choose((derive_wide_gap(size_2, ...
        derive_plus(abs_1, derive_wide(1.0, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_2, derive_plus(abs_3, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value);
    derive_result = derive_narrow(derive_wide_settled(size_26, size, 1152.0, negligible, bits));
end

function derive_result = derive_limited_translation_mse_wide(Delta, m, w, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(m, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(w, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    m_wide = derive_wide(m, bits);
    w_wide = derive_wide(w, bits);
    number_1 = derive_wide(0.0, bits);
    m_over_w = derive_wide_divide(m_wide, w_wide, bits);
    sum_1 = derive_plus(Delta_wide, m_over_w);
    size_1 = derive_plus(derive_wide_abs(Delta_wide, bits), m_over_w);
    holds_1 = derive_wide_gap(sum_1, number_1, bits) > 0.0;
    sum_2 = derive_minus(Delta_wide, m_over_w);
    holds_2 = derive_wide_gap(sum_2, number_1, bits) > 0.0;
    number_2 = derive_wide(1.0, bits);
    m_squared = derive_times(m_wide, m_wide);
    sum_3 = derive_plus(number_2, m_squared);
    sum_4 = derive_minus(w_wide, number_2);
    size_2 = derive_plus(w_wide, number_2);
    size_3 = derive_times(size_2, derive_plus(derive_wide_abs(sum_4, bits), ...
        derive_times(size_2, derive_wide_unit(bits))));
    w_squared = derive_times(w_wide, w_wide);
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    term_1 = derive_wide_damped(w_squared, Delta_squared, bits);
    piece_1 = derive_choose(holds_1, derive_choose(holds_2, sum_3, ...
        derive_plus(derive_times(sum_4, sum_4), term_1)), sum_3);
    size_4 = derive_choose(holds_1, derive_choose(holds_2, sum_3, ...
        derive_plus(derive_plus(size_3, size_3), term_1)), sum_3);
    density_1 = derive_wide_normal_density(sum_1, bits);
    abs_1 = derive_wide_abs(sum_1, bits);
    size_5 = derive_times(size_1, derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits)));
    Delta_times_w = derive_times(Delta_wide, w_wide);
    size_6 = derive_times(w_wide, derive_plus(derive_wide_abs(Delta_times_w, bits), m_wide));
    ratio_1 = derive_wide_mills_ratio(abs_1, bits);
    piece_2 = derive_choose(holds_1, derive_negated(ratio_1), ratio_1);
    term_2 = derive_times(derive_wide(2.0, bits), w_wide);
    sum_5 = derive_plus(w_squared, derive_times(Delta_squared, w_squared));
    sum_6 = derive_minus(derive_minus(sum_5, m_squared), term_2);
    size_7 = derive_plus(derive_plus(sum_5, m_squared), term_2);
    size_8 = derive_plus(derive_wide_abs(sum_6, bits), ...
        derive_times(size_7, derive_wide_unit(bits)));
    size_9 = derive_plus(derive_times(derive_wide_mills_ratio_error(ratio_1, abs_1, size_1, ...
        bits), size_8), derive_times(derive_wide_abs(piece_2, bits), size_7));
    sum_7 = derive_plus(derive_times(w_wide, derive_minus(Delta_times_w, m_wide)), ...
        derive_times(piece_2, sum_6));
    size_10 = derive_plus(size_6, size_9);
    size_11 = derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(abs_1, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_7, bits), derive_times(size_10, ...
        derive_wide_unit(bits))), bits);
    density_2 = derive_wide_normal_density(sum_2, bits);
    abs_2 = derive_wide_abs(sum_2, bits);
    ratio_2 = derive_wide_mills_ratio(abs_2, bits);
    piece_3 = derive_choose(holds_2, derive_negated(ratio_2), ratio_2);
    size_12 = derive_plus(derive_times(derive_wide_mills_ratio_error(ratio_2, abs_2, size_1, ...
        bits), size_8), derive_times(derive_wide_abs(piece_3, bits), size_7));
    sum_8 = derive_minus(derive_negated(derive_times(w_wide, ...
        derive_plus(m_wide, Delta_times_w))), derive_times(piece_3, sum_6));
    size_13 = derive_plus(size_6, size_12);
    size_14 = derive_wide_damped(derive_wide_damped(density_2, ...
        derive_plus(derive_times(abs_2, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_8, bits), derive_times(size_13, ...
        derive_wide_unit(bits))), bits);
    value = derive_plus(derive_plus(piece_1, derive_wide_damped(density_1, sum_7, bits)), ...
        derive_wide_damped(density_2, sum_8, bits));
    size = derive_plus(derive_plus(size_4, derive_plus(size_11, ...
        derive_wide_damped(density_1, size_10, bits))), ...
        derive_plus(size_14, derive_wide_damped(density_2, size_13, bits)));
    size_15 = derive_choose((derive_wide_gap(size_5, ...
        derive_plus(abs_1, derive_wide(1.0, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_5, derive_plus(abs_2, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value);
    derive_result = derive_narrow(derive_wide_settled(size_15, size, 1152.0, negligible, bits));
end

function derive_result = derive_limited_translation_estimator_wide(Z, m, w, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Z, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(m, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(w, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Z_wide = derive_wide(Z, bits);
    m_wide = derive_wide(m, bits);
    max_1 = derive_wide_max(derive_negated(m_wide), ...
        derive_wide_min(m_wide, derive_wide_damped(derive_wide(w, bits), Z_wide, bits), bits), ...
        bits);
    value = derive_minus(Z_wide, max_1);
    size = derive_plus(derive_wide_abs(Z_wide, bits), derive_wide_abs(max_1, bits));
    derive_result = derive_narrow(derive_wide_settled(value, size, 1152.0, negligible, bits));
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

function derive_result = derive_wide_abs(x, bits)
    derive_result = derive_choose(derive_column(x, 2) < 0.0, derive_negated(x), x);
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

function derive_result = derive_wide_gap(a, b, bits)
    % A float with the sign of a - b.
    derive_result = derive_choose((derive_column(a, 2) == derive_column(b, 2)) & ...
        (abs(derive_column(a, 2)) == Inf), 0.0, derive_column(derive_minus(a, b), 2));
end

function derive_result = derive_wide_mills_ratio(x, bits)
    density = derive_wide_normal_density(derive_choose(derive_wide_gap(x, ...
        derive_wide(100.0, bits), bits) < 0.0, x, derive_wide(0.0, bits)), bits);
    ratio = derive_wide_normal_tail(x, density, bits);
    derive_result = derive_wide_divide(ratio, density, bits);
end

function derive_result = derive_wide_damped(weight, factor, bits)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = derive_times(weight, factor);
    derive_result = derive_choose(derive_column(weight, 2) == 0.0, derive_wide(0.0, bits), product);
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

function derive_result = derive_wide_mills_ratio_error(f, x, dx, bits)
    derive_result = derive_wide_damped(f, derive_plus(derive_wide(1.0, bits), ...
        derive_times(f, dx)), bits);
end

function derive_result = derive_wide_max(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) > 0.0, a, b);
end

function derive_result = derive_wide_min(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) < 0.0, a, b);
end
