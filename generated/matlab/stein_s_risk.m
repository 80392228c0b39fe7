function varargout = stein_s_risk(Delta, nu, c)
    % [bias, variance, mse, efficiency] = stein_s_risk(Delta, nu, c)
    % f = stein_s_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z - c*s*sign(Z) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    % Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
    % which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
    % _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
    %
    % stein_s_bias(Delta, nu, c) = sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
    %     2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_variance(Delta, nu, c) = 1 + c^2 - (sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
    %     2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2)))^2 - 4*sqrt(2)*c*Gamma((nu +
    %     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_mse(Delta, nu, c) = 1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
    %     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_efficiency(Delta, nu, c) = 1/(1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
    %     1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2)))
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
    % NaN unless c > 0.
    % Also assumed: nu > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, nu, c) derive_expanded(@derive_stein_s_bias_value, Delta, nu, c);
        varargout{1}.variance = @(Delta, nu, c) derive_expanded(@derive_stein_s_variance_value, Delta, nu, c);
        varargout{1}.mse = @(Delta, nu, c) derive_expanded(@derive_stein_s_mse_value, Delta, nu, c);
        varargout{1}.efficiency = @(Delta, nu, c) derive_expanded(@derive_stein_s_efficiency_value, Delta, nu, c);
        varargout{1}.estimator = @(Z, s, c) derive_expanded(@derive_stein_s_estimator_value, Z, s, c);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_stein_s_bias_value, Delta, nu, c);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_stein_s_variance_value, Delta, nu, c);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_stein_s_mse_value, Delta, nu, c);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_stein_s_efficiency_value, Delta, nu, c);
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

function derive_result = derive_stein_s_bias_value(Delta, nu, c)
    sqrt_1 = sqrt(derive_at_least(nu, 0));
    term_1 = 0.5 .* nu;
    ratio_1 = derive_gamma_ratio(term_1, 0.5);
    centred_1 = derive_normal_centred(Delta, derive_normal_density(Delta));
    term_2 = (-2.8284271247461903) .* c;
    abs_1 = abs(term_2);
    term_3 = term_2 .* ratio_1 .* centred_1;
    value = term_3 ./ sqrt_1;
    nu_is_finite = isfinite(nu);
    overflow = (~isfinite(value)) & (isfinite(c) & nu_is_finite & isfinite(Delta) & ...
        (sqrt_1 ~= 0.0));
    doubt_1 = c ~= 0.0;
    underflow = (abs(term_3) < 6e-297) & (doubt_1 & nu_is_finite & (centred_1 ~= 0.0) & ...
        (sqrt_1 < 6e-12));
    underflow_1 = (abs_1 < 3e-308) & (doubt_1 & (ratio_1 > 20000000000.0));
    underflow_2 = (ratio_1 < 4e-303) & (nu_is_finite & (abs_1 > 100000.0));
    underflow_3 = (term_1 < 3e-308) & (nu ~= 0.0);
    out_of_range = overflow | underflow | underflow_1 | underflow_2 | underflow_3;
    derive_result = derive_choose((c > 0.0) & (nu > 0.0), ...
        derive_choose(out_of_range, NaN, value), NaN);
end

function derive_result = derive_stein_s_variance_quick(Delta, nu, c)
    holds_1 = Delta > 0.0;
    density_1 = derive_normal_density(Delta);
    size_1 = Delta .* Delta + 1.0;
    tail_1 = derive_normal_tail(Delta, density_1);
    sqrt_1 = sqrt(derive_at_least(nu, 0));
    term_1 = 0.5 .* nu;
    ratio_1 = derive_gamma_ratio(term_1, 0.5);
    size_2 = derive_gamma_ratio_error(ratio_1, term_1, 0.5, 0.0, 0.0);
    term_2 = (-2.8284271247461903) .* c;
    size_3 = 1.0 ./ sqrt_1;
    term_3 = derive_damped(derive_choose(holds_1, -tail_1, tail_1), term_2 .* ratio_1 ./ sqrt_1);
    size_4 = derive_damped(tail_1 .* size_1 + 1e-291, abs(term_2) .* size_2 .* size_3);
    term_4 = (-1.4142135623730951) .* c;
    term_5 = 1.4142135623730951 .* c;
    piece_1 = derive_choose(holds_1, term_4 .* ratio_1 ./ sqrt_1, term_5 .* ratio_1 ./ sqrt_1);
    size_5 = derive_choose(holds_1, abs(term_4) .* size_2 .* size_3, term_5 .* size_2 .* size_3);
    sum_1 = piece_1 + term_3;
    size_6 = size_4 + 1e-303;
    size_7 = size_5 + size_4 + 1e-303;
    size_8 = derive_damped(size_6, abs(sum_1) + size_7 .* 1.1102230246251565e-16) + ...
        derive_damped(abs(term_3), size_7);
    c_squared = c .* c;
    term_6 = 2.0 .* c_squared;
    sum_2 = nu + nu .* c_squared;
    term_7 = (-5.656854249492381) .* c;
    size_9 = (density_1 .* size_1 + 1e-291) .* (abs(term_7) .* size_2 .* size_3);
    sum_3 = (sum_2 - term_6 .* (ratio_1 .* ratio_1)) ./ nu + ...
        density_1 .* (term_7 .* ratio_1 ./ sqrt_1);
    size_10 = (sum_2 + term_6 .* (size_2 .* size_2)) .* (1.0 ./ nu) + size_9 + size_8;
    value = sum_3 - derive_damped(term_3, sum_1) - derive_damped(term_3, piece_1);
    size = size_10 + derive_damped(size_6, size_5);
    out_of_range = derive_is_far(Delta, 1e+38) | derive_is_far(nu, 1e+38) | derive_is_far(c, 1e+38);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((c > 0.0) & (nu > 0.0), checked, NaN);
end

function derive_result = derive_stein_s_variance_again(Delta, nu, c)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (nu == nu) & (c == c), ...
        @derive_widely_of_stein_s_variance_wide, 96.0, 384.0, Delta, nu, c);
    derive_result = value;
end

function derive_result = derive_stein_s_variance_value(Delta, nu, c)
    value = derive_stein_s_variance_quick(Delta, nu, c);
    value = derive_patched(value, value == Inf, @derive_stein_s_variance_again, Delta, nu, c);
    derive_result = value;
end

function derive_result = derive_stein_s_mse_quick(Delta, nu, c)
    density_1 = derive_normal_density(Delta);
    sqrt_1 = sqrt(derive_at_least(nu, 0));
    term_1 = 0.5 .* nu;
    ratio_1 = derive_gamma_ratio(term_1, 0.5);
    term_2 = (-5.656854249492381) .* c;
    size_1 = abs(term_2) .* derive_gamma_ratio_error(ratio_1, term_1, 0.5, 0.0, 0.0);
    size_2 = (density_1 .* (Delta .* Delta + 1.0) + 1e-291) .* (size_1 .* (1.0 ./ sqrt_1));
    sum_1 = 1.0 + c .* c;
    value = sum_1 + density_1 .* (term_2 .* ratio_1 ./ sqrt_1);
    size = sum_1 + size_2;
    out_of_range = derive_is_far(Delta, 1e+92) | derive_is_far(nu, 1e+92) | derive_is_far(c, 1e+92);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((c > 0.0) & (nu > 0.0), checked, NaN);
end

function derive_result = derive_stein_s_mse_again(Delta, nu, c)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (nu == nu) & (c == c), ...
        @derive_widely_of_stein_s_mse_wide, 96.0, 384.0, Delta, nu, c);
    derive_result = value;
end

function derive_result = derive_stein_s_mse_value(Delta, nu, c)
    value = derive_stein_s_mse_quick(Delta, nu, c);
    value = derive_patched(value, value == Inf, @derive_stein_s_mse_again, Delta, nu, c);
    derive_result = value;
end

function derive_result = derive_stein_s_efficiency_value(Delta, nu, c)
    divisor = derive_stein_s_mse_value(Delta, nu, c);
    derive_result = derive_choose(divisor > 1e-90, 1.0 ./ divisor, NaN);
end

function derive_result = derive_stein_s_estimator_quick(Z, s, c)
    holds_1 = Z == 0.0;
    piece_1 = derive_choose(Z > 0.0, 1.0, derive_choose(Z < 0.0, -1.0, ...
        derive_choose(holds_1, 0.0, Z)));
    c_times_s = c .* s;
    term_1 = c_times_s .* piece_1;
    value = Z - term_1;
    size = abs(Z) + abs(term_1);
    underflow = (abs(c_times_s) < 3e-308) & ((c ~= 0.0) & (s ~= 0.0) & (abs(piece_1) > 3e+22));
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~underflow);
    checked = derive_choose(trusted, value, derive_choose(holds_1 & (value == value), 0.0, Inf));
    derive_result = derive_choose(c > 0.0, checked, NaN);
end

function derive_result = derive_stein_s_estimator_again(Z, s, c)
    value = NaN;
    value = derive_patched(value, (Z == Z) & (s == s) & (c == c), ...
        @derive_widely_of_stein_s_estimator_wide, 144.0, 1152.0, Z, s, c);
    derive_result = value;
end

function derive_result = derive_stein_s_estimator_value(Z, s, c)
    value = derive_stein_s_estimator_quick(Z, s, c);
    value = derive_patched(value, value == Inf, @derive_stein_s_estimator_again, Z, s, c);
    derive_result = value;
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

function derive_result = derive_normal_centred(t, density)
    % Phi(t) - 1/2, given phi(t).
    square = t .* t;
    series = t .* (0.3989422804014327 + square .* ...
        (-0.06649038006690546 + square .* (0.009973557010035819 + ...
        square .* (-0.0011873282154804545 + square .* ...
        (0.0001154346876161553 + square .* (-9.444656259503616e-06 + ...
        square .* (6.659693516316652e-07 + square .* ...
        (-4.122667414862689e-08 + square .* (2.273529824372807e-09 + ...
        square .* (-1.1301171641619214e-10 + square .* ...
        (5.112434790256311e-12 + square .* (-2.1217614742170462e-13))))))))))));
    size = 0.5 - derive_normal_tail(t, density);
    far = derive_choose(t > 0.0, size, -size);
    derive_result = derive_choose(square < 0.5, series, far);
end

function derive_result = derive_normal_density(t)
    % phi(t).
    derive_result = 0.3989422804014327 .* exp((-0.5) .* t .* t);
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

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_is_far(x, most)
    % Whether x is so large or so small that a product of such may leave the range of floats.
    size = abs(x);
    derive_result = ((size > most) & (size < Inf)) | ((size < 1.0 ./ most) & (size > 0.0));
end

function derive_result = derive_widely_of_stein_s_variance_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_stein_s_variance_wide, p1, p2, p3, ...
            first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_stein_s_mse_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_stein_s_mse_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_stein_s_estimator_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_stein_s_estimator_wide, p1, p2, p3, ...
            first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_stein_s_variance_wide(Delta, nu, c, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(nu, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(c, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    nu_wide = derive_wide(nu, bits);
    c_wide = derive_wide(c, bits);
    holds_1 = derive_wide_gap(Delta_wide, derive_wide(0.0, bits), bits) > 0.0;
    density_1 = derive_wide_normal_density(Delta_wide, bits);
    size_1 = derive_plus(derive_times(Delta_wide, Delta_wide), derive_wide(1.0, bits));
    tail_1 = derive_wide_normal_tail(Delta_wide, density_1, bits);
    number_1 = derive_wide(2.0, bits);
    sqrt_1 = derive_wide_sqrt(number_1, bits);
    sqrt_2 = derive_wide_sqrt(nu_wide, bits);
    number_2 = derive_wide(0.5, bits);
    term_1 = derive_times(number_2, nu_wide);
    ratio_1 = derive_wide_gamma_ratio(term_1, number_2, bits);
    size_2 = derive_wide_gamma_ratio_error(ratio_1, term_1, number_2, term_1, number_2, bits);
    term_2 = derive_times(derive_times(derive_wide(-2.0, bits), c_wide), sqrt_1);
    size_3 = derive_wide_divide(derive_wide(1.0, bits), sqrt_2, bits);
    term_3 = derive_wide_damped(derive_choose(holds_1, derive_negated(tail_1), tail_1), ...
        derive_wide_divide(derive_times(term_2, ratio_1), sqrt_2, bits), bits);
    size_4 = derive_wide_damped(derive_wide_damped(tail_1, size_1, bits), ...
        derive_times(derive_times(derive_wide_abs(term_2, bits), size_2), size_3), bits);
    term_4 = derive_times(c_wide, sqrt_1);
    ratio_2 = derive_wide_divide(derive_times(term_4, ratio_1), sqrt_2, bits);
    size_5 = derive_times(derive_times(term_4, size_2), size_3);
    piece_1 = derive_choose(holds_1, derive_negated(ratio_2), ratio_2);
    sum_1 = derive_plus(piece_1, term_3);
    size_6 = derive_plus(size_5, size_4);
    size_7 = derive_plus(derive_wide_damped(size_4, ...
        derive_plus(derive_wide_abs(sum_1, bits), derive_times(size_6, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(derive_wide_abs(term_3, bits), ...
        size_6, bits));
    c_squared = derive_times(c_wide, c_wide);
    term_5 = derive_times(number_1, c_squared);
    sum_2 = derive_plus(nu_wide, derive_times(nu_wide, c_squared));
    term_6 = derive_times(derive_times(derive_wide(-4.0, bits), c_wide), sqrt_1);
    sum_3 = derive_plus(derive_wide_divide(derive_minus(sum_2, ...
        derive_times(term_5, derive_times(ratio_1, ratio_1))), nu_wide, bits), ...
        derive_wide_damped(density_1, derive_wide_divide(derive_times(term_6, ratio_1), sqrt_2, ...
        bits), bits));
    size_8 = derive_plus(derive_times(derive_plus(sum_2, ...
        derive_times(term_5, derive_times(size_2, size_2))), ...
        derive_wide_divide(derive_wide(1.0, bits), nu_wide, bits)), ...
        derive_wide_damped(derive_wide_damped(density_1, size_1, bits), ...
        derive_times(derive_times(derive_wide_abs(term_6, bits), size_2), size_3), bits));
    value = derive_minus(derive_minus(sum_3, derive_wide_damped(term_3, sum_1, bits)), ...
        derive_wide_damped(term_3, piece_1, bits));
    size = derive_plus(derive_plus(size_8, size_7), derive_wide_damped(size_4, size_5, bits));
    derive_result = derive_narrow(derive_wide_settled(value, size, 384.0, negligible, bits));
end

function derive_result = derive_stein_s_mse_wide(Delta, nu, c, bits)
    doubt_1 = (bits < 384.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(nu, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(c, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-100);
    Delta_wide = derive_wide(Delta, bits);
    nu_wide = derive_wide(nu, bits);
    c_wide = derive_wide(c, bits);
    density_1 = derive_wide_normal_density(Delta_wide, bits);
    sqrt_1 = derive_wide_sqrt(nu_wide, bits);
    number_1 = derive_wide(0.5, bits);
    term_1 = derive_times(number_1, nu_wide);
    ratio_1 = derive_wide_gamma_ratio(term_1, number_1, bits);
    term_2 = derive_times(derive_times(derive_wide(-4.0, bits), c_wide), ...
        derive_wide_sqrt(derive_wide(2.0, bits), bits));
    size_1 = derive_times(derive_wide_abs(term_2, bits), ...
        derive_wide_gamma_ratio_error(ratio_1, term_1, number_1, term_1, number_1, bits));
    size_2 = derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(Delta_wide, Delta_wide), derive_wide(1.0, bits)), bits), ...
        derive_times(size_1, derive_wide_divide(derive_wide(1.0, bits), sqrt_1, bits)), bits);
    sum_1 = derive_plus(derive_wide(1.0, bits), derive_times(c_wide, c_wide));
    value = derive_plus(sum_1, derive_wide_damped(density_1, ...
        derive_wide_divide(derive_times(term_2, ratio_1), sqrt_1, bits), bits));
    size = derive_plus(sum_1, size_2);
    derive_result = derive_narrow(derive_wide_settled(value, size, 384.0, negligible, bits));
end

function derive_result = derive_stein_s_estimator_wide(Z, s, c, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Z, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(s, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(c, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Z_wide = derive_wide(Z, bits);
    number_1 = derive_wide(0.0, bits);
    Z_abs = derive_wide_abs(Z_wide, bits);
    doubt_2 = derive_wide_gap(derive_wide_abs(derive_minus(Z_wide, number_1), bits), ...
        derive_times(derive_plus(Z_abs, number_1), derive_times(derive_wide_unit(bits), ...
        derive_wide(16.0, bits))), bits) < 0.0;
    size_1 = derive_choose(doubt_2, number_1, Z_wide);
    piece_1 = derive_choose(derive_wide_gap(size_1, number_1, bits) < 0.0, ...
        derive_wide(-1.0, bits), derive_choose(derive_wide_gap(size_1, number_1, bits) == 0.0, ...
        number_1, Z_wide));
    term_1 = derive_times(derive_times(derive_wide(c, bits), derive_wide(s, bits)), ...
        derive_choose(derive_wide_gap(size_1, number_1, bits) > 0.0, derive_wide(1.0, bits), ...
        piece_1));
    value = derive_minus(Z_wide, term_1);
    size = derive_plus(Z_abs, derive_wide_abs(term_1, bits));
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

function derive_result = derive_wide_abs(x, bits)
    derive_result = derive_choose(derive_column(x, 2) < 0.0, derive_negated(x), x);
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
