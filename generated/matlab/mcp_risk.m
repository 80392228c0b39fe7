function varargout = mcp_risk(Delta, gamma_, lam)
    % [bias, variance, mse, efficiency] = mcp_risk(Delta, gamma_, lam)
    % f = mcp_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Piecewise((sign(Z)*max(abs(Z) - lam, 0)/(1 - 1/gamma), abs(Z) <= gamma*lam), (Z,
    % True)) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    % Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
    % which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
    % _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
    %
    % mcp_bias(Delta, gamma_, lam) = (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam -
    %     Delta)*Phi(lam - Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) -
    %     (gamma*lam + Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) -
    %     phi(gamma*lam + Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1)
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_variance(Delta, gamma_, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
    %     (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
    %     + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
    %     gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
    %     gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
    %     Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 -
    %     ((Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam - Delta)*Phi(lam -
    %     Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) - (gamma*lam +
    %     Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam +
    %     Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1))^2
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_mse(Delta, gamma_, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (2*gamma -
    %     1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2 + (2*gamma
    %     - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 - gamma)^2 +
    %     (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta - gamma*lam -
    %     2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam - Delta)/(gamma -
    %     1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_efficiency(Delta, gamma_, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
    %     (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
    %     + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
    %     gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
    %     gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
    %     Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2)
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_estimator(Z, gamma_, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0)/(1 - 1/gamma), abs(Z) <=
    %     gamma*lam), (Z, True))
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    if nargin == 0
        varargout{1}.bias = @(Delta, gamma_, lam) derive_expanded(@derive_mcp_bias_value, Delta, gamma_, lam);
        varargout{1}.variance = @(Delta, gamma_, lam) derive_expanded(@derive_mcp_variance_value, Delta, gamma_, lam);
        varargout{1}.mse = @(Delta, gamma_, lam) derive_expanded(@derive_mcp_mse_value, Delta, gamma_, lam);
        varargout{1}.efficiency = @(Delta, gamma_, lam) derive_expanded(@derive_mcp_efficiency_value, Delta, gamma_, lam);
        varargout{1}.estimator = @(Z, gamma_, lam) derive_expanded(@derive_mcp_estimator_value, Z, gamma_, lam);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_mcp_bias_value, Delta, gamma_, lam);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_mcp_variance_value, Delta, gamma_, lam);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_mcp_mse_value, Delta, gamma_, lam);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_mcp_efficiency_value, Delta, gamma_, lam);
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

function derive_result = derive_mcp_bias_quick(Delta, gamma_, lam)
    gamma__times_lam = gamma_ .* lam;
    sum_1 = Delta + gamma__times_lam;
    Delta_abs = abs(Delta);
    size_1 = Delta_abs + gamma__times_lam;
    holds_1 = sum_1 > 0.0;
    Delta_plus_lam = Delta + lam;
    holds_2 = Delta_plus_lam > 0.0;
    Delta_minus_lam = Delta - lam;
    holds_3 = Delta_minus_lam > 0.0;
    sum_2 = Delta - gamma__times_lam;
    holds_4 = sum_2 > 0.0;
    gamma__minus_1 = gamma_ - 1.0;
    ratio_1 = Delta ./ gamma__minus_1;
    ratio_2 = gamma__times_lam ./ gamma__minus_1;
    size_2 = abs(ratio_1) + abs(ratio_2);
    piece_1 = derive_choose(holds_2, derive_choose(holds_3, ...
        derive_choose(holds_4, 0.0, ratio_1 - ratio_2), -Delta), ratio_1 + ratio_2);
    size_3 = derive_choose(holds_2, derive_choose(holds_3, derive_choose(holds_4, 0.0, size_2), ...
        Delta_abs), size_2);
    density_1 = derive_normal_density(Delta_plus_lam);
    ratio_3 = gamma_ ./ gamma__minus_1;
    ratio_4 = derive_mills_ratio(abs(Delta_plus_lam));
    term_1 = derive_choose(holds_2, -ratio_4, ratio_4) .* ...
        (gamma_ .* Delta_plus_lam ./ gamma__minus_1);
    abs_1 = abs(ratio_3);
    term_2 = density_1 .* (-ratio_3 - term_1);
    size_4 = (density_1 + 1e-291) .* (abs_1 + abs(term_1)) + ...
        abs(term_2) .* (Delta_plus_lam .* Delta_plus_lam);
    density_2 = derive_normal_density(Delta_minus_lam);
    ratio_5 = derive_mills_ratio(abs(Delta_minus_lam));
    term_3 = derive_choose(holds_3, -ratio_5, ratio_5) .* ...
        (gamma_ .* Delta_minus_lam ./ gamma__minus_1);
    term_4 = density_2 .* (ratio_3 + term_3);
    size_5 = (density_2 + 1e-291) .* (abs_1 + abs(term_3)) + ...
        abs(term_4) .* (Delta_minus_lam .* Delta_minus_lam);
    density_3 = derive_normal_density(sum_1);
    abs_2 = abs(sum_1);
    size_6 = size_1 .* 1.7763568394002505e-13;
    ratio_6 = 1.0 ./ gamma__minus_1;
    ratio_7 = derive_mills_ratio(abs_2);
    piece_2 = derive_choose(holds_1, -ratio_7, ratio_7);
    ratio_8 = sum_1 ./ gamma__minus_1;
    size_7 = size_1 .* (1.0 ./ abs(gamma__minus_1));
    size_8 = size_7 .* 1.1102230246251565e-16;
    size_9 = derive_mills_ratio_error(ratio_7, abs_2, size_1) .* (abs(ratio_8) + size_8) + ...
        abs(piece_2) .* size_7;
    abs_3 = abs(ratio_6);
    term_5 = density_3 .* (ratio_6 + piece_2 .* ratio_8);
    size_10 = (density_3 + 1e-291) .* (abs_3 + size_9) + abs(term_5) .* (abs_2 .* size_1);
    density_4 = derive_normal_density(sum_2);
    abs_4 = abs(sum_2);
    ratio_9 = derive_mills_ratio(abs_4);
    piece_3 = derive_choose(holds_4, -ratio_9, ratio_9);
    ratio_10 = sum_2 ./ gamma__minus_1;
    size_11 = derive_mills_ratio_error(ratio_9, abs_4, size_1) .* (abs(ratio_10) + size_8) + ...
        abs(piece_3) .* size_7;
    term_6 = density_4 .* (-ratio_6 - piece_3 .* ratio_10);
    size_12 = (density_4 + 1e-291) .* (abs_3 + size_11) + abs(term_6) .* (abs_4 .* size_1);
    value = derive_choose(holds_1, piece_1, 0.0) + term_2 + term_4 + term_5 + term_6;
    size = derive_choose(holds_1, size_3, 0.0) + size_4 + size_5 + size_10 + size_12;
    doubt_1 = (size_6 > abs_2 + 1.0) | (size_6 > abs_4 + 1.0) | derive_is_far(Delta, 1e+48);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & ...
        (~(doubt_1 | derive_is_far(gamma_, 1e+48) | derive_is_far(lam, 1e+48)));
    checked = derive_choose(trusted, value, derive_choose((Delta == 0.0) & (value == value), ...
        0.0, Inf));
    derive_result = derive_choose((lam > 0.0) & (gamma_ > 1.0), checked, NaN);
end

function derive_result = derive_mcp_bias_again(Delta, gamma_, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (gamma_ == gamma_) & (lam == lam), ...
        @derive_widely_of_mcp_bias_wide, 144.0, 1152.0, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_bias_careful(Delta, gamma_, lam)
    value = derive_mcp_bias_quick(Delta, gamma_, lam);
    value = derive_patched(value, value == Inf, @derive_mcp_bias_again, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_bias_value(Delta, gamma_, lam)
    Delta_plus_lam = Delta + lam;
    bell_1 = exp(-0.5 .* (Delta_plus_lam) .^ 2);
    ratio_1 = 1.0 ./ (gamma_ - 1.0);
    term_1 = ratio_1 .* gamma_;
    gamma__times_lam = gamma_ .* lam;
    sum_1 = Delta + gamma__times_lam;
    bell_2 = exp(-0.5 .* (sum_1) .^ 2);
    Delta_minus_lam = Delta - lam;
    bell_3 = exp(-0.5 .* (Delta_minus_lam) .^ 2);
    sum_2 = Delta - gamma__times_lam;
    bell_4 = exp(-0.5 .* (sum_2) .^ 2);
    term_2 = 0.3989422804014327 .* (term_1 .* (bell_3 - bell_1) - ratio_1 .* (bell_4 - bell_2));
    term_3 = term_1 .* Delta_minus_lam .* (1.0 - ...
        (0.5 .* erfc(-0.7071067811865476 .* Delta_minus_lam)));
    sum_3 = term_2 + Delta_plus_lam .* term_1 .* ...
        (1.0 - (0.5 .* erfc(-0.7071067811865476 .* Delta_plus_lam)));
    sum_4 = sum_3 + ratio_1 .* sum_2 .* (1.0 - (0.5 .* erfc(-0.7071067811865476 .* sum_2))) - ...
        ratio_1 .* sum_1 .* (1.0 - (0.5 .* erfc(-0.7071067811865476 .* sum_1)));
    value = sum_4 - term_3;
    gamma__largest = max(gamma_);
    size_1 = abs(ratio_1);
    Delta_most = abs(Delta);
    lam_largest = max(lam);
    term_4 = gamma__largest .* lam_largest;
    term_5 = 2.0 .* size_1 .* (2.0 + 0.5 .* gamma__largest .* lam_largest) .* (Delta_most + term_4);
    sum_5 = 1e-30 + gamma__largest .* size_1 + 0.5 .* size_1 .* (2.0 + term_4);
    sum_6 = sum_5 + term_5 + 4.0 .* gamma__largest .* size_1 .* (Delta_most + lam_largest);
    in_range = Delta_most + gamma__largest + lam_largest + size_1 < 1e+20;
    least_trusted = derive_choose((lam > 0.0) & (gamma_ > 1.0) & in_range, ...
        sum_6 .* 1.52587890625e-05, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_mcp_bias_careful, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_variance_quick(Delta, gamma_, lam)
    Delta_plus_lam = Delta + lam;
    density_1 = derive_normal_density(Delta_plus_lam);
    size_1 = Delta_plus_lam .* Delta_plus_lam;
    gamma__minus_1 = gamma_ - 1.0;
    ratio_1 = gamma_ ./ gamma__minus_1;
    holds_1 = Delta_plus_lam > 0.0;
    ratio_2 = derive_mills_ratio(abs(Delta_plus_lam));
    piece_1 = derive_choose(holds_1, -ratio_2, ratio_2);
    term_1 = piece_1 .* (gamma_ .* Delta_plus_lam ./ gamma__minus_1);
    abs_1 = abs(ratio_1);
    term_2 = density_1 .* (-ratio_1 - term_1);
    size_2 = density_1 + 1e-291;
    size_3 = size_2 .* (abs_1 + abs(term_1)) + abs(term_2) .* size_1;
    Delta_minus_lam = Delta - lam;
    density_2 = derive_normal_density(Delta_minus_lam);
    size_4 = Delta_minus_lam .* Delta_minus_lam;
    holds_2 = Delta_minus_lam > 0.0;
    ratio_3 = derive_mills_ratio(abs(Delta_minus_lam));
    piece_2 = derive_choose(holds_2, -ratio_3, ratio_3);
    term_3 = piece_2 .* (gamma_ .* Delta_minus_lam ./ gamma__minus_1);
    term_4 = density_2 .* (ratio_1 + term_3);
    size_5 = density_2 + 1e-291;
    size_6 = size_5 .* (abs_1 + abs(term_3)) + abs(term_4) .* size_4;
    gamma__times_lam = gamma_ .* lam;
    sum_1 = Delta + gamma__times_lam;
    Delta_abs = abs(Delta);
    size_7 = Delta_abs + gamma__times_lam;
    density_3 = derive_normal_density(sum_1);
    abs_2 = abs(sum_1);
    size_8 = abs_2 .* size_7;
    size_9 = size_7 .* 1.7763568394002505e-13;
    ratio_4 = 1.0 ./ gamma__minus_1;
    holds_3 = sum_1 > 0.0;
    ratio_5 = derive_mills_ratio(abs_2);
    size_10 = derive_mills_ratio_error(ratio_5, abs_2, size_7);
    piece_3 = derive_choose(holds_3, -ratio_5, ratio_5);
    ratio_6 = sum_1 ./ gamma__minus_1;
    size_11 = size_7 .* (1.0 ./ abs(gamma__minus_1));
    size_12 = size_11 .* 1.1102230246251565e-16;
    abs_3 = abs(piece_3);
    abs_4 = abs(ratio_4);
    term_5 = density_3 .* (ratio_4 + piece_3 .* ratio_6);
    size_13 = density_3 + 1e-291;
    size_14 = size_13 .* (abs_4 + (size_10 .* (abs(ratio_6) + size_12) + abs_3 .* size_11));
    size_15 = size_14 + abs(term_5) .* size_8;
    sum_2 = Delta - gamma__times_lam;
    density_4 = derive_normal_density(sum_2);
    abs_5 = abs(sum_2);
    size_16 = abs_5 .* size_7;
    holds_4 = sum_2 > 0.0;
    ratio_7 = derive_mills_ratio(abs_5);
    size_17 = derive_mills_ratio_error(ratio_7, abs_5, size_7);
    piece_4 = derive_choose(holds_4, -ratio_7, ratio_7);
    ratio_8 = sum_2 ./ gamma__minus_1;
    abs_6 = abs(piece_4);
    term_6 = density_4 .* (-ratio_4 - piece_4 .* ratio_8);
    size_18 = density_4 + 1e-291;
    size_19 = size_18 .* (abs_4 + (size_17 .* (abs(ratio_8) + size_12) + abs_6 .* size_11));
    size_20 = size_19 + abs(term_6) .* size_16;
    sum_3 = term_2 + term_4 + term_5 + term_6;
    ratio_9 = Delta ./ gamma__minus_1;
    ratio_10 = gamma__times_lam ./ gamma__minus_1;
    size_21 = abs(ratio_9) + abs(ratio_10);
    piece_5 = derive_choose(holds_1, derive_choose(holds_2, ...
        derive_choose(holds_4, 0.0, ratio_9 - ratio_10), -Delta), ratio_9 + ratio_10);
    size_22 = derive_choose(holds_1, derive_choose(holds_2, ...
        derive_choose(holds_4, 0.0, size_21), Delta_abs), size_21);
    piece_6 = derive_choose(holds_3, piece_5, 0.0);
    size_23 = derive_choose(holds_3, size_22, 0.0);
    sum_4 = piece_6 + term_2 + term_4 + term_5 + term_6;
    size_24 = size_3 + size_6 + size_15 + size_20 + 1e-303;
    size_25 = size_23 + size_3 + size_6 + size_15 + size_20 + 1e-303;
    abs_7 = abs(sum_3);
    size_26 = derive_damped(size_24, abs(sum_4) + size_25 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_7, size_25);
    size_27 = derive_damped(size_24, abs(piece_6) + size_23 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_7, size_23);
    gamma__squared = gamma_ .* gamma_;
    term_7 = gamma__minus_1 .* gamma__minus_1;
    ratio_11 = gamma__squared ./ term_7;
    piece_7 = derive_choose(holds_1, derive_choose(holds_2, ...
        derive_choose(holds_4, 1.0, ratio_11), 0.0), ratio_11);
    piece_8 = derive_choose(holds_3, piece_7, 1.0);
    Delta_times_2 = 2.0 .* Delta;
    Delta_times_gamma_ = Delta .* gamma_;
    size_28 = 1.0 ./ term_7;
    size_29 = gamma_ .* (abs(Delta_times_gamma_) + abs(Delta_times_2) + gamma__times_lam) .* ...
        size_28;
    Delta_squared = Delta .* Delta;
    term_8 = -gamma__minus_1;
    term_9 = term_8 .* term_8;
    size_30 = size_7 .* 1.1102230246251565e-16;
    size_31 = size_7 .* (abs_2 + size_30);
    gamma__times_2 = 2.0 .* gamma_;
    ratio_12 = (sum_1 .* sum_1 + gamma__times_2 - 1.0) ./ term_9;
    size_32 = 1.0 ./ term_9;
    size_33 = (size_31 + size_31 + gamma__times_2 + 1.0) .* size_32;
    sum_5 = gamma_ .* (Delta_times_gamma_ - Delta_times_2 - gamma__times_lam) ./ term_7 + ...
        piece_1 .* (Delta_squared - 1.0 - ratio_12);
    term_10 = density_1 .* sum_5;
    size_34 = size_2 .* (size_29 + abs(piece_1) .* (Delta_squared + 1.0 + size_33));
    term_11 = lam .* gamma__squared;
    term_12 = Delta_times_gamma_ .* (2.0 - gamma_);
    size_35 = size_7 .* (abs_5 + size_30);
    ratio_13 = (sum_2 .* sum_2 + gamma__times_2 - 1.0) ./ term_9;
    size_36 = (size_35 + size_35 + gamma__times_2 + 1.0) .* size_32;
    sum_6 = (term_12 - term_11) ./ term_9 + piece_2 .* (1.0 + ratio_13 - Delta_squared);
    size_37 = (abs(term_12) + term_11) .* size_32 + abs(piece_2) .* (1.0 + size_36 + Delta_squared);
    term_13 = density_2 .* sum_6;
    size_38 = size_7 .* size_28;
    size_39 = size_10 .* (abs(ratio_12) + size_33 .* 1.1102230246251565e-16) + abs_3 .* size_33;
    term_14 = density_3 .* (sum_1 ./ term_7 + piece_3 .* ratio_12);
    size_40 = size_17 .* (abs(ratio_13) + size_36 .* 1.1102230246251565e-16) + abs_6 .* size_36;
    term_15 = density_4 .* (-(sum_2 ./ term_7) - piece_4 .* ratio_13);
    size_41 = piece_8 + (size_34 + abs(term_10) .* size_1) + ...
        (size_5 .* size_37 + abs(term_13) .* size_4);
    size_42 = size_41 + (size_13 .* (size_38 + size_39) + abs(term_14) .* size_8);
    size_43 = size_42 + (size_18 .* (size_38 + size_40) + abs(term_15) .* size_16);
    sum_7 = piece_8 + term_10 + term_13 + term_14 + term_15 - derive_damped(sum_3, sum_4);
    value = sum_7 - derive_damped(sum_3, piece_6);
    size = size_43 + size_26 + size_27;
    doubt_1 = (size_9 > abs_2 + 1.0) | (size_9 > abs_5 + 1.0) | derive_is_far(Delta, 1e+47);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & ...
        (~(doubt_1 | derive_is_far(gamma_, 1e+47) | derive_is_far(lam, 1e+47)));
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((lam > 0.0) & (gamma_ > 1.0), checked, NaN);
end

function derive_result = derive_mcp_variance_again(Delta, gamma_, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (gamma_ == gamma_) & (lam == lam), ...
        @derive_widely_of_mcp_variance_wide, 144.0, 1152.0, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_variance_careful(Delta, gamma_, lam)
    value = derive_mcp_variance_quick(Delta, gamma_, lam);
    value = derive_patched(value, value == Inf, @derive_mcp_variance_again, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_variance_value(Delta, gamma_, lam)
    Delta_plus_lam = Delta + lam;
    bell_1 = exp(-0.5 .* (Delta_plus_lam) .^ 2);
    cdf_1 = 0.5 .* erfc(-0.7071067811865476 .* Delta_plus_lam);
    Delta_minus_lam = Delta - lam;
    bell_2 = exp(-0.5 .* (Delta_minus_lam) .^ 2);
    cdf_2 = 0.5 .* erfc(-0.7071067811865476 .* Delta_minus_lam);
    gamma__minus_1 = gamma_ - 1.0;
    ratio_1 = 1.0 ./ (-gamma__minus_1);
    term_1 = ratio_1 .* ratio_1;
    gamma__times_lam = gamma_ .* lam;
    sum_1 = Delta + gamma__times_lam;
    sum_2 = 2.0 .* gamma_ - 1.0;
    bell_3 = exp(-0.5 .* (sum_1) .^ 2);
    cdf_3 = 0.5 .* erfc(-0.7071067811865476 .* sum_1);
    sum_3 = Delta - gamma__times_lam;
    bell_4 = exp(-0.5 .* (sum_3) .^ 2);
    cdf_4 = 0.5 .* erfc(-0.7071067811865476 .* sum_3);
    ratio_2 = 1.0 ./ gamma__minus_1;
    term_2 = ratio_2 .* ratio_2;
    term_3 = ratio_2 .* gamma_;
    term_4 = 0.3989422804014327 .* (term_3 .* (bell_2 - bell_1) - ratio_2 .* (bell_4 - bell_3));
    sum_4 = term_4 + Delta_plus_lam .* term_3 .* (1.0 - cdf_1) + sum_3 .* ratio_2 .* (1.0 - cdf_4);
    sum_5 = sum_4 - ratio_2 .* sum_1 .* (1.0 - cdf_3) - term_3 .* Delta_minus_lam .* (1.0 - cdf_2);
    Delta_times_gamma_ = Delta .* gamma_;
    term_5 = bell_2 .* term_1 .* (Delta_times_gamma_ .* (2.0 - gamma_) - lam .* (gamma_ .* gamma_));
    term_6 = bell_1 .* term_2 .* gamma_ .* (Delta_times_gamma_ - gamma__times_lam - 2.0 .* Delta);
    sum_6 = bell_3 .* term_2 .* sum_1 + term_5 + term_6 - sum_3 .* bell_4 .* term_2;
    sum_7 = 1.0 + 0.3989422804014327 .* sum_6 + (Delta .* Delta - 1.0) .* (cdf_1 - cdf_2);
    sum_8 = sum_7 + term_1 .* (sum_2 + sum_3 .* sum_3) .* (cdf_2 - cdf_4) + ...
        term_1 .* (sum_2 + sum_1 .* sum_1) .* (cdf_3 - cdf_1);
    value = sum_8 - sum_5 .* sum_5;
    gamma__largest = max(gamma_);
    size_1 = abs(ratio_2);
    Delta_most = abs(Delta);
    lam_largest = max(lam);
    size_2 = abs(sum_5);
    size_3 = abs(ratio_1);
    term_7 = gamma__largest .* lam_largest;
    sum_9 = 2.0 + term_7;
    term_8 = 2.0 .* gamma__largest;
    term_9 = 0.5 .* gamma__largest;
    term_10 = term_9 .* lam_largest;
    sum_10 = 2.0 + term_10;
    sum_11 = Delta_most + term_7;
    sum_12 = Delta_most + lam_largest;
    sum_13 = size_1 .* sum_9 + term_8 .* size_1 + 4.0 .* size_1 .* sum_10 .* sum_11;
    sum_14 = 1.1102230246251565e-16 .* gamma__largest .* size_1 + ...
        5.551115123125783e-17 .* size_1 .* sum_9;
    sum_15 = sum_14 + 4.440892098500626e-16 .* gamma__largest .* size_1 .* sum_12;
    sum_16 = sum_15 + 2.220446049250313e-16 .* size_1 .* sum_10 .* sum_11 + size_2;
    term_11 = size_3 .* size_3;
    term_12 = Delta_most .* gamma__largest;
    sum_17 = lam_largest .* (gamma__largest .* gamma__largest) + term_12 .* (2.0 + gamma__largest);
    term_13 = size_1 .* size_1;
    term_14 = 2.0 .* term_11 .* sum_10 .* (1.0 + sum_11 .* sum_11 + term_8);
    sum_18 = 3.0 + 2.0 .* (Delta_most .* Delta_most) + 0.5 .* term_11 .* sum_17;
    sum_19 = sum_18 + term_13 .* (1.0 + term_10) .* sum_11 + ...
        term_9 .* term_13 .* (2.0 .* Delta_most + term_12 + term_7);
    sum_20 = sum_19 + term_14 + (sum_13 + 8.0 .* gamma__largest .* size_1 .* sum_12) .* sum_16;
    sum_21 = Delta_most + gamma__largest + lam_largest + size_3 + size_1 + size_2;
    in_range = sum_21 < 10000000000.0;
    least_trusted = derive_choose((lam > 0.0) & (gamma_ > 1.0) & in_range, ...
        sum_20 .* 1.52587890625e-05, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_mcp_variance_careful, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_mse_quick(Delta, gamma_, lam)
    gamma__times_lam = gamma_ .* lam;
    sum_1 = Delta + gamma__times_lam;
    size_1 = abs(Delta) + gamma__times_lam;
    holds_1 = sum_1 > 0.0;
    Delta_plus_lam = Delta + lam;
    holds_2 = Delta_plus_lam > 0.0;
    Delta_minus_lam = Delta - lam;
    holds_3 = Delta_minus_lam > 0.0;
    sum_2 = Delta - gamma__times_lam;
    holds_4 = sum_2 > 0.0;
    gamma__squared = gamma_ .* gamma_;
    gamma__minus_1 = gamma_ - 1.0;
    term_1 = gamma__minus_1 .* gamma__minus_1;
    ratio_1 = gamma__squared ./ term_1;
    term_2 = sum_2 .* sum_2;
    abs_1 = abs(sum_2);
    size_2 = size_1 .* 1.1102230246251565e-16;
    size_3 = size_1 .* (abs_1 + size_2);
    size_4 = size_3 + size_3;
    size_5 = 1.0 ./ term_1;
    Delta_squared = Delta .* Delta;
    piece_1 = derive_choose(holds_3, derive_choose(holds_4, 1.0, ratio_1 + term_2 ./ term_1), ...
        Delta_squared);
    size_6 = derive_choose(holds_3, derive_choose(holds_4, 1.0, ratio_1 + size_4 .* size_5), ...
        Delta_squared);
    term_3 = sum_1 .* sum_1;
    abs_2 = abs(sum_1);
    size_7 = size_1 .* (abs_2 + size_2);
    size_8 = size_7 + size_7;
    piece_2 = derive_choose(holds_1, derive_choose(holds_2, piece_1, ratio_1 + ...
        term_3 ./ term_1), 1.0);
    size_9 = derive_choose(holds_1, derive_choose(holds_2, size_6, ratio_1 + size_8 .* size_5), ...
        1.0);
    density_1 = derive_normal_density(Delta_plus_lam);
    Delta_times_2 = 2.0 .* Delta;
    Delta_times_gamma_ = Delta .* gamma_;
    size_10 = gamma_ .* (abs(Delta_times_gamma_) + abs(Delta_times_2) + gamma__times_lam) .* size_5;
    ratio_2 = derive_mills_ratio(abs(Delta_plus_lam));
    piece_3 = derive_choose(holds_2, -ratio_2, ratio_2);
    term_4 = -gamma__minus_1;
    term_5 = term_4 .* term_4;
    gamma__times_2 = 2.0 .* gamma_;
    ratio_3 = (term_3 + gamma__times_2 - 1.0) ./ term_5;
    size_11 = 1.0 ./ term_5;
    size_12 = (size_8 + gamma__times_2 + 1.0) .* size_11;
    sum_3 = gamma_ .* (Delta_times_gamma_ - Delta_times_2 - gamma__times_lam) ./ term_1 + ...
        piece_3 .* (Delta_squared - 1.0 - ratio_3);
    term_6 = density_1 .* sum_3;
    size_13 = (density_1 + 1e-291) .* (size_10 + abs(piece_3) .* (Delta_squared + 1.0 + size_12));
    density_2 = derive_normal_density(Delta_minus_lam);
    term_7 = lam .* gamma__squared;
    term_8 = Delta_times_gamma_ .* (2.0 - gamma_);
    ratio_4 = derive_mills_ratio(abs(Delta_minus_lam));
    piece_4 = derive_choose(holds_3, -ratio_4, ratio_4);
    ratio_5 = (term_2 + gamma__times_2 - 1.0) ./ term_5;
    size_14 = (size_4 + gamma__times_2 + 1.0) .* size_11;
    sum_4 = (term_8 - term_7) ./ term_5 + piece_4 .* (1.0 + ratio_5 - Delta_squared);
    size_15 = (abs(term_8) + term_7) .* size_11 + abs(piece_4) .* (1.0 + size_14 + Delta_squared);
    term_9 = density_2 .* sum_4;
    size_16 = (density_2 + 1e-291) .* size_15 + abs(term_9) .* (Delta_minus_lam .* Delta_minus_lam);
    density_3 = derive_normal_density(sum_1);
    size_17 = size_1 .* 1.7763568394002505e-13;
    size_18 = size_1 .* size_5;
    ratio_6 = derive_mills_ratio(abs_2);
    piece_5 = derive_choose(holds_1, -ratio_6, ratio_6);
    size_19 = derive_mills_ratio_error(ratio_6, abs_2, size_1) .* ...
        (abs(ratio_3) + size_12 .* 1.1102230246251565e-16);
    term_10 = density_3 .* (sum_1 ./ term_1 + piece_5 .* ratio_3);
    size_20 = (density_3 + 1e-291) .* (size_18 + (size_19 + abs(piece_5) .* size_12));
    density_4 = derive_normal_density(sum_2);
    ratio_7 = derive_mills_ratio(abs_1);
    piece_6 = derive_choose(holds_4, -ratio_7, ratio_7);
    size_21 = derive_mills_ratio_error(ratio_7, abs_1, size_1) .* ...
        (abs(ratio_5) + size_14 .* 1.1102230246251565e-16);
    term_11 = density_4 .* (-(sum_2 ./ term_1) - piece_6 .* ratio_5);
    size_22 = (density_4 + 1e-291) .* (size_18 + (size_21 + abs(piece_6) .* size_14));
    size_23 = size_9 + (size_13 + abs(term_6) .* (Delta_plus_lam .* Delta_plus_lam)) + size_16;
    value = piece_2 + term_6 + term_9 + term_10 + term_11;
    size = size_23 + (size_20 + abs(term_10) .* (abs_2 .* size_1)) + ...
        (size_22 + abs(term_11) .* (abs_1 .* size_1));
    doubt_1 = (size_17 > abs_2 + 1.0) | (size_17 > abs_1 + 1.0) | derive_is_far(Delta, 1e+39);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & ...
        (~(doubt_1 | derive_is_far(gamma_, 1e+39) | derive_is_far(lam, 1e+39)));
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((lam > 0.0) & (gamma_ > 1.0), checked, NaN);
end

function derive_result = derive_mcp_mse_again(Delta, gamma_, lam)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (gamma_ == gamma_) & (lam == lam), ...
        @derive_widely_of_mcp_mse_wide, 144.0, 1152.0, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_mse_careful(Delta, gamma_, lam)
    value = derive_mcp_mse_quick(Delta, gamma_, lam);
    value = derive_patched(value, value == Inf, @derive_mcp_mse_again, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_mse_value(Delta, gamma_, lam)
    Delta_plus_lam = Delta + lam;
    bell_1 = exp(-0.5 .* (Delta_plus_lam) .^ 2);
    cdf_1 = 0.5 .* erfc(-0.7071067811865476 .* Delta_plus_lam);
    Delta_minus_lam = Delta - lam;
    bell_2 = exp(-0.5 .* (Delta_minus_lam) .^ 2);
    cdf_2 = 0.5 .* erfc(-0.7071067811865476 .* Delta_minus_lam);
    gamma__minus_1 = gamma_ - 1.0;
    ratio_1 = 1.0 ./ (-gamma__minus_1);
    term_1 = ratio_1 .* ratio_1;
    gamma__times_lam = gamma_ .* lam;
    sum_1 = Delta + gamma__times_lam;
    sum_2 = 2.0 .* gamma_ - 1.0;
    bell_3 = exp(-0.5 .* (sum_1) .^ 2);
    sum_3 = Delta - gamma__times_lam;
    bell_4 = exp(-0.5 .* (sum_3) .^ 2);
    ratio_2 = 1.0 ./ gamma__minus_1;
    term_2 = ratio_2 .* ratio_2;
    Delta_times_gamma_ = Delta .* gamma_;
    term_3 = bell_2 .* term_1 .* (Delta_times_gamma_ .* (2.0 - gamma_) - lam .* (gamma_ .* gamma_));
    term_4 = bell_1 .* term_2 .* gamma_ .* (Delta_times_gamma_ - gamma__times_lam - 2.0 .* Delta);
    sum_4 = bell_3 .* term_2 .* sum_1 + term_3 + term_4 - sum_3 .* bell_4 .* term_2;
    term_5 = term_1 .* (sum_2 + sum_3 .* sum_3) .* ...
        (cdf_2 - (0.5 .* erfc(-0.7071067811865476 .* sum_3)));
    term_6 = term_1 .* (sum_2 + sum_1 .* sum_1) .* ...
        ((0.5 .* erfc(-0.7071067811865476 .* sum_1)) - cdf_1);
    sum_5 = 1.0 + 0.3989422804014327 .* sum_4 + (Delta .* Delta - 1.0) .* (cdf_1 - cdf_2);
    value = sum_5 + term_5 + term_6;
    gamma__largest = max(gamma_);
    lam_largest = max(lam);
    size_1 = abs(ratio_2);
    Delta_most = abs(Delta);
    size_2 = abs(ratio_1);
    term_7 = size_2 .* size_2;
    term_8 = Delta_most .* gamma__largest;
    sum_6 = lam_largest .* (gamma__largest .* gamma__largest) + term_8 .* (2.0 + gamma__largest);
    term_9 = size_1 .* size_1;
    term_10 = 0.5 .* gamma__largest;
    term_11 = term_10 .* lam_largest;
    term_12 = gamma__largest .* lam_largest;
    sum_7 = Delta_most + term_12;
    term_13 = 2.0 .* term_7 .* (2.0 + term_11) .* (1.0 + sum_7 .* sum_7 + 2.0 .* gamma__largest);
    sum_8 = 3.0 + 2.0 .* (Delta_most .* Delta_most) + 0.5 .* term_7 .* sum_6;
    sum_9 = sum_8 + term_9 .* (1.0 + term_11) .* sum_7 + ...
        term_10 .* term_9 .* (2.0 .* Delta_most + term_8 + term_12);
    in_range = Delta_most + gamma__largest + lam_largest + size_2 + size_1 < 1000000000000.0;
    least_trusted = derive_choose((lam > 0.0) & (gamma_ > 1.0) & in_range, ...
        (sum_9 + term_13) .* 1.52587890625e-05, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_mcp_mse_careful, Delta, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_efficiency_value(Delta, gamma_, lam)
    divisor = derive_mcp_mse_value(Delta, gamma_, lam);
    derive_result = derive_choose(divisor > 1e-290, 1.0 ./ divisor, NaN);
end

function derive_result = derive_mcp_estimator_quick(Z, gamma_, lam)
    holds_1 = (Z == Z) & (gamma_ == gamma_) & (lam == lam) & (lam > 0.0) & (gamma_ > 1.0);
    Z_abs = abs(Z);
    holds_2 = Z_abs <= gamma_ .* lam;
    ratio_1 = 1.0 ./ gamma_;
    sum_1 = 1.0 - ratio_1;
    size_1 = 1.0 + ratio_1;
    holds_3 = Z == 0.0;
    piece_1 = derive_choose(Z > 0.0, 1.0, derive_choose(Z < 0.0, -1.0, ...
        derive_choose(holds_3, 0.0, Z)));
    term_1 = max(0.0, Z_abs - lam) .* piece_1;
    ratio_2 = term_1 ./ sum_1;
    abs_1 = abs(sum_1);
    value = derive_choose(holds_2, ratio_2, Z);
    size = derive_choose(holds_2, (abs(term_1) + derive_damped(abs(ratio_2), size_1)) .* ...
        (1.0 ./ abs_1), Z_abs);
    doubt_1 = (size_1 .* 1.7763568394002505e-15 > abs_1 + 1e-300) | derive_is_far(Z, 1e+87);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & ...
        (~(doubt_1 | derive_is_far(gamma_, 1e+87) | derive_is_far(lam, 1e+87)));
    checked = derive_choose(trusted, value, derive_choose(holds_3 & (value == value), 0.0, Inf));
    derive_result = derive_choose(holds_1, checked, NaN);
end

function derive_result = derive_mcp_estimator_again(Z, gamma_, lam)
    value = NaN;
    value = derive_patched(value, (Z == Z) & (gamma_ == gamma_) & (lam == lam), ...
        @derive_widely_of_mcp_estimator_wide, 144.0, 1152.0, Z, gamma_, lam);
    derive_result = value;
end

function derive_result = derive_mcp_estimator_value(Z, gamma_, lam)
    value = derive_mcp_estimator_quick(Z, gamma_, lam);
    value = derive_patched(value, value == Inf, @derive_mcp_estimator_again, Z, gamma_, lam);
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

function derive_result = derive_widely_of_mcp_bias_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_mcp_bias_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_mcp_variance_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_mcp_variance_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_mcp_mse_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_mcp_mse_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_mcp_estimator_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_mcp_estimator_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_mcp_bias_wide(Delta, gamma_, lam, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(gamma_, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    gamma__wide = derive_wide(gamma_, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    gamma__times_lam = derive_times(gamma__wide, lam_wide);
    sum_1 = derive_plus(Delta_wide, gamma__times_lam);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, gamma__times_lam);
    holds_1 = derive_wide_gap(sum_1, number_1, bits) > 0.0;
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    size_2 = derive_plus(Delta_abs, lam_wide);
    holds_2 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    holds_3 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    sum_2 = derive_minus(Delta_wide, gamma__times_lam);
    holds_4 = derive_wide_gap(sum_2, number_1, bits) > 0.0;
    number_2 = derive_wide(1.0, bits);
    sum_3 = derive_minus(gamma__wide, number_2);
    size_3 = derive_plus(gamma__wide, number_2);
    ratio_1 = derive_wide_divide(Delta_wide, sum_3, bits);
    abs_1 = derive_wide_abs(sum_3, bits);
    size_4 = derive_wide_divide(derive_wide(1.0, bits), abs_1, bits);
    ratio_2 = derive_wide_divide(gamma__times_lam, sum_3, bits);
    size_5 = derive_plus(derive_times(derive_plus(Delta_abs, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), size_3, bits)), size_4), ...
        derive_times(derive_plus(gamma__times_lam, derive_wide_damped(derive_wide_abs(ratio_2, ...
        bits), size_3, bits)), size_4));
    abs_2 = derive_wide_abs(number_1, bits);
    piece_1 = derive_choose(holds_3, derive_choose(holds_4, number_1, ...
        derive_minus(ratio_1, ratio_2)), derive_negated(Delta_wide));
    size_6 = derive_choose(holds_2, derive_choose(holds_3, ...
        derive_choose(holds_4, abs_2, size_5), Delta_abs), size_5);
    piece_2 = derive_choose(holds_1, derive_choose(holds_2, piece_1, ...
        derive_plus(ratio_1, ratio_2)), number_1);
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_3 = derive_wide_abs(Delta_plus_lam, bits);
    size_7 = derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits));
    size_8 = derive_times(size_2, size_7);
    ratio_3 = derive_wide_divide(gamma__wide, sum_3, bits);
    size_9 = derive_times(derive_plus(gamma__wide, ...
        derive_wide_damped(derive_wide_abs(ratio_3, bits), size_3, bits)), size_4);
    ratio_4 = derive_wide_mills_ratio(abs_3, bits);
    piece_3 = derive_choose(holds_2, derive_negated(ratio_4), ratio_4);
    size_10 = derive_times(gamma__wide, size_2);
    ratio_5 = derive_wide_divide(derive_times(gamma__wide, Delta_plus_lam), sum_3, bits);
    abs_4 = derive_wide_abs(ratio_5, bits);
    size_11 = derive_times(derive_plus(size_10, derive_wide_damped(abs_4, size_3, bits)), size_4);
    size_12 = derive_times(derive_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits), ...
        derive_plus(abs_4, derive_times(size_11, derive_wide_unit(bits))));
    sum_4 = derive_minus(derive_negated(ratio_3), derive_times(piece_3, ratio_5));
    size_13 = derive_plus(size_9, derive_plus(size_12, ...
        derive_times(derive_wide_abs(piece_3, bits), size_11)));
    size_14 = derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(abs_3, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_4, bits), derive_times(size_13, ...
        derive_wide_unit(bits))), bits);
    density_2 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_5 = derive_wide_abs(Delta_minus_lam, bits);
    ratio_6 = derive_wide_mills_ratio(abs_5, bits);
    piece_4 = derive_choose(holds_3, derive_negated(ratio_6), ratio_6);
    ratio_7 = derive_wide_divide(derive_times(gamma__wide, Delta_minus_lam), sum_3, bits);
    abs_6 = derive_wide_abs(ratio_7, bits);
    size_15 = derive_times(derive_plus(size_10, derive_wide_damped(abs_6, size_3, bits)), size_4);
    size_16 = derive_times(derive_wide_mills_ratio_error(ratio_6, abs_5, size_2, bits), ...
        derive_plus(abs_6, derive_times(size_15, derive_wide_unit(bits))));
    sum_5 = derive_plus(ratio_3, derive_times(piece_4, ratio_7));
    size_17 = derive_plus(size_9, derive_plus(size_16, ...
        derive_times(derive_wide_abs(piece_4, bits), size_15)));
    size_18 = derive_wide_damped(derive_wide_damped(density_2, ...
        derive_plus(derive_times(abs_5, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_5, bits), derive_times(size_17, ...
        derive_wide_unit(bits))), bits);
    density_3 = derive_wide_normal_density(sum_1, bits);
    abs_7 = derive_wide_abs(sum_1, bits);
    size_19 = derive_times(size_1, size_7);
    ratio_8 = derive_wide_divide(number_2, sum_3, bits);
    size_20 = derive_times(derive_plus(number_2, ...
        derive_wide_damped(derive_wide_abs(ratio_8, bits), size_3, bits)), size_4);
    ratio_9 = derive_wide_mills_ratio(abs_7, bits);
    piece_5 = derive_choose(holds_1, derive_negated(ratio_9), ratio_9);
    ratio_10 = derive_wide_divide(sum_1, sum_3, bits);
    abs_8 = derive_wide_abs(ratio_10, bits);
    size_21 = derive_times(derive_plus(size_1, derive_wide_damped(abs_8, size_3, bits)), size_4);
    size_22 = derive_times(derive_wide_mills_ratio_error(ratio_9, abs_7, size_1, bits), ...
        derive_plus(abs_8, derive_times(size_21, derive_wide_unit(bits))));
    sum_6 = derive_plus(ratio_8, derive_times(piece_5, ratio_10));
    size_23 = derive_plus(size_20, derive_plus(size_22, ...
        derive_times(derive_wide_abs(piece_5, bits), size_21)));
    size_24 = derive_wide_damped(derive_wide_damped(density_3, ...
        derive_plus(derive_times(abs_7, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_6, bits), derive_times(size_23, ...
        derive_wide_unit(bits))), bits);
    density_4 = derive_wide_normal_density(sum_2, bits);
    abs_9 = derive_wide_abs(sum_2, bits);
    ratio_11 = derive_wide_mills_ratio(abs_9, bits);
    piece_6 = derive_choose(holds_4, derive_negated(ratio_11), ratio_11);
    ratio_12 = derive_wide_divide(sum_2, sum_3, bits);
    abs_10 = derive_wide_abs(ratio_12, bits);
    size_25 = derive_times(derive_plus(size_1, derive_wide_damped(abs_10, size_3, bits)), size_4);
    size_26 = derive_times(derive_wide_mills_ratio_error(ratio_11, abs_9, size_1, bits), ...
        derive_plus(abs_10, derive_times(size_25, derive_wide_unit(bits))));
    sum_7 = derive_minus(derive_negated(ratio_8), derive_times(piece_6, ratio_12));
    size_27 = derive_plus(size_20, derive_plus(size_26, ...
        derive_times(derive_wide_abs(piece_6, bits), size_25)));
    size_28 = derive_wide_damped(derive_wide_damped(density_4, ...
        derive_plus(derive_times(abs_9, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_7, bits), derive_times(size_27, ...
        derive_wide_unit(bits))), bits);
    size_29 = derive_plus(derive_choose(holds_1, size_6, abs_2), ...
        derive_plus(size_14, derive_wide_damped(density_1, size_13, bits)));
    sum_8 = derive_plus(derive_plus(derive_plus(piece_2, ...
        derive_wide_damped(density_1, sum_4, bits)), ...
        derive_wide_damped(density_2, sum_5, bits)), derive_wide_damped(density_3, sum_6, bits));
    size_30 = derive_plus(derive_plus(size_29, derive_plus(size_18, ...
        derive_wide_damped(density_2, size_17, bits))), ...
        derive_plus(size_24, derive_wide_damped(density_3, size_23, bits)));
    value = derive_plus(sum_8, derive_wide_damped(density_4, sum_7, bits));
    size = derive_plus(size_30, derive_plus(size_28, derive_wide_damped(density_4, size_27, bits)));
    doubt_2 = (derive_wide_gap(derive_times(size_3, ...
        derive_times(derive_wide_unit(bits), derive_wide(16.0, bits))), ...
        derive_plus(abs_1, derive_wide(negligible, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_8, derive_plus(abs_3, derive_wide(1.0, bits)), bits) > 0.0);
    doubt_3 = doubt_2 | (derive_wide_gap(size_8, derive_plus(abs_5, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_19, derive_plus(abs_7, derive_wide(1.0, bits)), ...
        bits) > 0.0);
    size_31 = derive_wide_settled(derive_choose(doubt_3 | ...
        (derive_wide_gap(size_19, derive_plus(abs_9, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value), size, 1152.0, negligible, bits);
    derive_result = derive_narrow(size_31);
end

function derive_result = derive_mcp_variance_wide(Delta, gamma_, lam, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(gamma_, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    gamma__wide = derive_wide(gamma_, bits);
    lam_wide = derive_wide(lam, bits);
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, lam_wide);
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_1 = derive_wide_abs(Delta_plus_lam, bits);
    size_2 = derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits));
    size_3 = derive_times(size_1, size_2);
    size_4 = derive_wide_damped(density_1, derive_plus(derive_times(abs_1, size_1), ...
        derive_wide(1.0, bits)), bits);
    number_1 = derive_wide(1.0, bits);
    sum_1 = derive_minus(gamma__wide, number_1);
    size_5 = derive_plus(gamma__wide, number_1);
    ratio_1 = derive_wide_divide(gamma__wide, sum_1, bits);
    abs_2 = derive_wide_abs(sum_1, bits);
    size_6 = derive_times(derive_wide_unit(bits), derive_wide(16.0, bits));
    size_7 = derive_wide_divide(derive_wide(1.0, bits), abs_2, bits);
    size_8 = derive_times(derive_plus(gamma__wide, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), size_5, bits)), size_7);
    number_2 = derive_wide(0.0, bits);
    holds_1 = derive_wide_gap(Delta_plus_lam, number_2, bits) > 0.0;
    ratio_2 = derive_wide_mills_ratio(abs_1, bits);
    size_9 = derive_wide_mills_ratio_error(ratio_2, abs_1, size_1, bits);
    piece_1 = derive_choose(holds_1, derive_negated(ratio_2), ratio_2);
    size_10 = derive_times(gamma__wide, size_1);
    ratio_3 = derive_wide_divide(derive_times(gamma__wide, Delta_plus_lam), sum_1, bits);
    abs_3 = derive_wide_abs(ratio_3, bits);
    size_11 = derive_times(derive_plus(size_10, derive_wide_damped(abs_3, size_5, bits)), size_7);
    abs_4 = derive_wide_abs(piece_1, bits);
    sum_2 = derive_minus(derive_negated(ratio_1), derive_times(piece_1, ratio_3));
    size_12 = derive_plus(size_8, derive_plus(derive_times(size_9, ...
        derive_plus(abs_3, derive_times(size_11, derive_wide_unit(bits)))), ...
        derive_times(abs_4, size_11)));
    term_1 = derive_wide_damped(density_1, sum_2, bits);
    size_13 = derive_plus(derive_wide_damped(size_4, ...
        derive_plus(derive_wide_abs(sum_2, bits), derive_times(size_12, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_1, size_12, bits));
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    density_2 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_5 = derive_wide_abs(Delta_minus_lam, bits);
    size_14 = derive_wide_damped(density_2, derive_plus(derive_times(abs_5, size_1), ...
        derive_wide(1.0, bits)), bits);
    holds_2 = derive_wide_gap(Delta_minus_lam, number_2, bits) > 0.0;
    ratio_4 = derive_wide_mills_ratio(abs_5, bits);
    size_15 = derive_wide_mills_ratio_error(ratio_4, abs_5, size_1, bits);
    piece_2 = derive_choose(holds_2, derive_negated(ratio_4), ratio_4);
    ratio_5 = derive_wide_divide(derive_times(gamma__wide, Delta_minus_lam), sum_1, bits);
    abs_6 = derive_wide_abs(ratio_5, bits);
    size_16 = derive_times(derive_plus(size_10, derive_wide_damped(abs_6, size_5, bits)), size_7);
    abs_7 = derive_wide_abs(piece_2, bits);
    sum_3 = derive_plus(ratio_1, derive_times(piece_2, ratio_5));
    size_17 = derive_plus(size_8, derive_plus(derive_times(size_15, ...
        derive_plus(abs_6, derive_times(size_16, derive_wide_unit(bits)))), ...
        derive_times(abs_7, size_16)));
    term_2 = derive_wide_damped(density_2, sum_3, bits);
    size_18 = derive_plus(derive_wide_damped(size_14, ...
        derive_plus(derive_wide_abs(sum_3, bits), derive_times(size_17, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_2, size_17, bits));
    gamma__times_lam = derive_times(gamma__wide, lam_wide);
    sum_4 = derive_plus(Delta_wide, gamma__times_lam);
    size_19 = derive_plus(Delta_abs, gamma__times_lam);
    density_3 = derive_wide_normal_density(sum_4, bits);
    abs_8 = derive_wide_abs(sum_4, bits);
    size_20 = derive_times(size_19, size_2);
    size_21 = derive_wide_damped(density_3, derive_plus(derive_times(abs_8, size_19), ...
        derive_wide(1.0, bits)), bits);
    ratio_6 = derive_wide_divide(number_1, sum_1, bits);
    size_22 = derive_times(derive_plus(number_1, ...
        derive_wide_damped(derive_wide_abs(ratio_6, bits), size_5, bits)), size_7);
    holds_3 = derive_wide_gap(sum_4, number_2, bits) > 0.0;
    ratio_7 = derive_wide_mills_ratio(abs_8, bits);
    size_23 = derive_wide_mills_ratio_error(ratio_7, abs_8, size_19, bits);
    piece_3 = derive_choose(holds_3, derive_negated(ratio_7), ratio_7);
    ratio_8 = derive_wide_divide(sum_4, sum_1, bits);
    abs_9 = derive_wide_abs(ratio_8, bits);
    size_24 = derive_times(derive_plus(size_19, derive_wide_damped(abs_9, size_5, bits)), size_7);
    abs_10 = derive_wide_abs(piece_3, bits);
    sum_5 = derive_plus(ratio_6, derive_times(piece_3, ratio_8));
    size_25 = derive_plus(size_22, derive_plus(derive_times(size_23, ...
        derive_plus(abs_9, derive_times(size_24, derive_wide_unit(bits)))), ...
        derive_times(abs_10, size_24)));
    term_3 = derive_wide_damped(density_3, sum_5, bits);
    size_26 = derive_plus(derive_wide_damped(size_21, ...
        derive_plus(derive_wide_abs(sum_5, bits), derive_times(size_25, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_3, size_25, bits));
    sum_6 = derive_minus(Delta_wide, gamma__times_lam);
    density_4 = derive_wide_normal_density(sum_6, bits);
    abs_11 = derive_wide_abs(sum_6, bits);
    size_27 = derive_wide_damped(density_4, derive_plus(derive_times(abs_11, size_19), ...
        derive_wide(1.0, bits)), bits);
    holds_4 = derive_wide_gap(sum_6, number_2, bits) > 0.0;
    ratio_9 = derive_wide_mills_ratio(abs_11, bits);
    size_28 = derive_wide_mills_ratio_error(ratio_9, abs_11, size_19, bits);
    piece_4 = derive_choose(holds_4, derive_negated(ratio_9), ratio_9);
    ratio_10 = derive_wide_divide(sum_6, sum_1, bits);
    abs_12 = derive_wide_abs(ratio_10, bits);
    size_29 = derive_times(derive_plus(size_19, derive_wide_damped(abs_12, size_5, bits)), size_7);
    abs_13 = derive_wide_abs(piece_4, bits);
    sum_7 = derive_minus(derive_negated(ratio_6), derive_times(piece_4, ratio_10));
    size_30 = derive_plus(size_22, derive_plus(derive_times(size_28, ...
        derive_plus(abs_12, derive_times(size_29, derive_wide_unit(bits)))), ...
        derive_times(abs_13, size_29)));
    term_4 = derive_wide_damped(density_4, sum_7, bits);
    size_31 = derive_plus(derive_wide_damped(size_27, ...
        derive_plus(derive_wide_abs(sum_7, bits), derive_times(size_30, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_4, size_30, bits));
    sum_8 = derive_plus(derive_plus(derive_plus(term_1, term_2), term_3), term_4);
    size_32 = derive_plus(derive_plus(derive_plus(size_13, size_18), size_26), size_31);
    ratio_11 = derive_wide_divide(Delta_wide, sum_1, bits);
    ratio_12 = derive_wide_divide(gamma__times_lam, sum_1, bits);
    size_33 = derive_plus(derive_times(derive_plus(Delta_abs, ...
        derive_wide_damped(derive_wide_abs(ratio_11, bits), size_5, bits)), size_7), ...
        derive_times(derive_plus(gamma__times_lam, derive_wide_damped(derive_wide_abs(ratio_12, ...
        bits), size_5, bits)), size_7));
    abs_14 = derive_wide_abs(number_2, bits);
    piece_5 = derive_choose(holds_2, derive_choose(holds_4, number_2, ...
        derive_minus(ratio_11, ratio_12)), derive_negated(Delta_wide));
    size_34 = derive_choose(holds_1, derive_choose(holds_2, ...
        derive_choose(holds_4, abs_14, size_33), Delta_abs), size_33);
    piece_6 = derive_choose(holds_3, derive_choose(holds_1, piece_5, ...
        derive_plus(ratio_11, ratio_12)), number_2);
    size_35 = derive_choose(holds_3, size_34, abs_14);
    sum_9 = derive_plus(derive_plus(derive_plus(derive_plus(piece_6, term_1), term_2), term_3), ...
        term_4);
    size_36 = derive_plus(derive_plus(derive_plus(derive_plus(size_35, size_13), size_18), ...
        size_26), size_31);
    abs_15 = derive_wide_abs(sum_8, bits);
    size_37 = derive_plus(derive_wide_damped(size_32, ...
        derive_plus(derive_wide_abs(sum_9, bits), derive_times(size_36, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(abs_15, size_36, bits));
    size_38 = derive_plus(derive_wide_damped(size_32, ...
        derive_plus(derive_wide_abs(piece_6, bits), derive_times(size_35, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(abs_15, size_35, bits));
    gamma__squared = derive_times(gamma__wide, gamma__wide);
    term_5 = derive_times(sum_1, sum_1);
    size_39 = derive_times(size_5, derive_plus(abs_2, ...
        derive_times(size_5, derive_wide_unit(bits))));
    size_40 = derive_plus(size_39, size_39);
    ratio_13 = derive_wide_divide(gamma__squared, term_5, bits);
    size_41 = derive_times(size_40, size_6);
    size_42 = derive_wide_divide(derive_wide(1.0, bits), term_5, bits);
    size_43 = derive_times(derive_plus(gamma__squared, ...
        derive_wide_damped(derive_wide_abs(ratio_13, bits), size_40, bits)), size_42);
    piece_7 = derive_choose(holds_1, derive_choose(holds_2, ...
        derive_choose(holds_4, number_1, ratio_13), number_2), ratio_13);
    size_44 = derive_choose(holds_1, derive_choose(holds_2, ...
        derive_choose(holds_4, number_1, size_43), abs_14), size_43);
    number_3 = derive_wide(2.0, bits);
    term_6 = derive_times(number_3, Delta_wide);
    Delta_times_gamma_ = derive_times(Delta_wide, gamma__wide);
    abs_16 = derive_wide_abs(Delta_times_gamma_, bits);
    ratio_14 = derive_wide_divide(derive_times(gamma__wide, ...
        derive_minus(derive_minus(Delta_times_gamma_, term_6), gamma__times_lam)), term_5, bits);
    size_45 = derive_plus(derive_times(gamma__wide, ...
        derive_plus(derive_plus(abs_16, derive_wide_abs(term_6, bits)), gamma__times_lam)), ...
        derive_wide_damped(derive_wide_abs(ratio_14, bits), size_40, bits));
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    term_7 = derive_negated(sum_1);
    term_8 = derive_times(term_7, term_7);
    size_46 = derive_times(size_19, derive_wide_unit(bits));
    size_47 = derive_times(size_19, derive_plus(abs_8, size_46));
    term_9 = derive_times(number_3, gamma__wide);
    ratio_15 = derive_wide_divide(derive_minus(derive_plus(derive_times(sum_4, sum_4), term_9), ...
        number_1), term_8, bits);
    abs_17 = derive_wide_abs(ratio_15, bits);
    size_48 = derive_plus(derive_plus(derive_plus(derive_plus(size_47, size_47), term_9), ...
        number_1), derive_wide_damped(abs_17, size_40, bits));
    size_49 = derive_wide_divide(derive_wide(1.0, bits), term_8, bits);
    size_50 = derive_times(size_48, size_49);
    sum_10 = derive_minus(derive_minus(Delta_squared, number_1), ratio_15);
    size_51 = derive_plus(derive_plus(Delta_squared, number_1), size_50);
    sum_11 = derive_plus(ratio_14, derive_times(piece_1, sum_10));
    size_52 = derive_plus(derive_times(size_45, size_42), ...
        derive_plus(derive_times(size_9, derive_plus(derive_wide_abs(sum_10, bits), ...
        derive_times(size_51, derive_wide_unit(bits)))), derive_times(abs_4, size_51)));
    size_53 = derive_plus(derive_wide_damped(size_4, ...
        derive_plus(derive_wide_abs(sum_11, bits), derive_times(size_52, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_1, size_52, bits));
    term_10 = derive_times(lam_wide, gamma__squared);
    ratio_16 = derive_wide_divide(derive_minus(derive_times(Delta_times_gamma_, ...
        derive_minus(number_3, gamma__wide)), term_10), term_8, bits);
    size_54 = derive_plus(derive_plus(derive_times(abs_16, derive_plus(number_3, gamma__wide)), ...
        term_10), derive_wide_damped(derive_wide_abs(ratio_16, bits), size_40, bits));
    size_55 = derive_times(size_19, derive_plus(abs_11, size_46));
    ratio_17 = derive_wide_divide(derive_minus(derive_plus(derive_times(sum_6, sum_6), term_9), ...
        number_1), term_8, bits);
    abs_18 = derive_wide_abs(ratio_17, bits);
    size_56 = derive_plus(derive_plus(derive_plus(derive_plus(size_55, size_55), term_9), ...
        number_1), derive_wide_damped(abs_18, size_40, bits));
    size_57 = derive_times(size_56, size_49);
    sum_12 = derive_minus(derive_plus(number_1, ratio_17), Delta_squared);
    size_58 = derive_plus(derive_plus(number_1, size_57), Delta_squared);
    sum_13 = derive_plus(ratio_16, derive_times(piece_2, sum_12));
    size_59 = derive_plus(derive_times(size_54, size_49), ...
        derive_plus(derive_times(size_15, derive_plus(derive_wide_abs(sum_12, bits), ...
        derive_times(size_58, derive_wide_unit(bits)))), derive_times(abs_7, size_58)));
    size_60 = derive_plus(derive_wide_damped(size_14, ...
        derive_plus(derive_wide_abs(sum_13, bits), derive_times(size_59, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_2, size_59, bits));
    ratio_18 = derive_wide_divide(sum_4, term_5, bits);
    sum_14 = derive_plus(ratio_18, derive_times(piece_3, ratio_15));
    size_61 = derive_plus(derive_times(derive_plus(size_19, ...
        derive_wide_damped(derive_wide_abs(ratio_18, bits), size_40, bits)), size_42), ...
        derive_plus(derive_times(size_23, derive_plus(abs_17, ...
        derive_times(size_50, derive_wide_unit(bits)))), derive_times(abs_10, size_50)));
    size_62 = derive_plus(derive_wide_damped(size_21, ...
        derive_plus(derive_wide_abs(sum_14, bits), derive_times(size_61, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_3, size_61, bits));
    ratio_19 = derive_wide_divide(sum_6, term_5, bits);
    sum_15 = derive_minus(derive_negated(ratio_19), derive_times(piece_4, ratio_17));
    size_63 = derive_plus(derive_times(derive_plus(size_19, ...
        derive_wide_damped(derive_wide_abs(ratio_19, bits), size_40, bits)), size_42), ...
        derive_plus(derive_times(size_28, derive_plus(abs_18, ...
        derive_times(size_57, derive_wide_unit(bits)))), derive_times(abs_13, size_57)));
    size_64 = derive_plus(derive_wide_damped(size_27, ...
        derive_plus(derive_wide_abs(sum_15, bits), derive_times(size_63, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_4, size_63, bits));
    sum_16 = derive_plus(derive_plus(derive_choose(holds_3, piece_7, number_1), ...
        derive_wide_damped(density_1, sum_11, bits)), derive_wide_damped(density_2, sum_13, bits));
    size_65 = derive_plus(derive_plus(derive_plus(derive_plus(derive_choose(holds_3, size_44, ...
        number_1), size_53), size_60), size_62), size_64);
    sum_17 = derive_minus(derive_plus(derive_plus(sum_16, ...
        derive_wide_damped(density_3, sum_14, bits)), ...
        derive_wide_damped(density_4, sum_15, bits)), derive_wide_damped(sum_8, sum_9, bits));
    value = derive_minus(sum_17, derive_wide_damped(sum_8, piece_6, bits));
    size = derive_plus(derive_plus(size_65, size_37), size_38);
    doubt_2 = (derive_wide_gap(size_3, derive_plus(abs_1, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(derive_times(size_5, size_6), ...
        derive_plus(abs_2, derive_wide(negligible, bits)), bits) > 0.0);
    doubt_3 = doubt_2 | (derive_wide_gap(size_3, derive_plus(abs_5, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_20, derive_plus(abs_8, derive_wide(1.0, bits)), ...
        bits) > 0.0);
    doubt_4 = doubt_3 | (derive_wide_gap(size_20, derive_plus(abs_11, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_41, derive_plus(term_5, ...
        derive_wide(negligible, bits)), bits) > 0.0);
    size_66 = derive_wide_settled(derive_choose(doubt_4 | ...
        (derive_wide_gap(size_41, derive_plus(term_8, derive_wide(negligible, bits)), ...
        bits) > 0.0), derive_wide(NaN, bits), value), size, 1152.0, negligible, bits);
    derive_result = derive_narrow(size_66);
end

function derive_result = derive_mcp_mse_wide(Delta, gamma_, lam, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(gamma_, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    gamma__wide = derive_wide(gamma_, bits);
    lam_wide = derive_wide(lam, bits);
    number_1 = derive_wide(0.0, bits);
    gamma__times_lam = derive_times(gamma__wide, lam_wide);
    sum_1 = derive_plus(Delta_wide, gamma__times_lam);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, gamma__times_lam);
    holds_1 = derive_wide_gap(sum_1, number_1, bits) > 0.0;
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    size_2 = derive_plus(Delta_abs, lam_wide);
    holds_2 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    holds_3 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    sum_2 = derive_minus(Delta_wide, gamma__times_lam);
    holds_4 = derive_wide_gap(sum_2, number_1, bits) > 0.0;
    number_2 = derive_wide(1.0, bits);
    gamma__squared = derive_times(gamma__wide, gamma__wide);
    sum_3 = derive_minus(gamma__wide, number_2);
    size_3 = derive_plus(gamma__wide, number_2);
    term_1 = derive_times(sum_3, sum_3);
    size_4 = derive_times(size_3, derive_plus(derive_wide_abs(sum_3, bits), ...
        derive_times(size_3, derive_wide_unit(bits))));
    size_5 = derive_plus(size_4, size_4);
    ratio_1 = derive_wide_divide(gamma__squared, term_1, bits);
    size_6 = derive_times(size_5, derive_times(derive_wide_unit(bits), derive_wide(16.0, bits)));
    size_7 = derive_wide_divide(derive_wide(1.0, bits), term_1, bits);
    size_8 = derive_times(derive_plus(gamma__squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), size_5, bits)), size_7);
    term_2 = derive_times(sum_2, sum_2);
    abs_1 = derive_wide_abs(sum_2, bits);
    size_9 = derive_times(size_1, derive_wide_unit(bits));
    size_10 = derive_times(size_1, derive_plus(abs_1, size_9));
    size_11 = derive_plus(size_10, size_10);
    ratio_2 = derive_wide_divide(term_2, term_1, bits);
    size_12 = derive_choose(holds_4, number_2, derive_plus(size_8, ...
        derive_times(derive_plus(size_11, derive_wide_damped(derive_wide_abs(ratio_2, bits), ...
        size_5, bits)), size_7)));
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    piece_1 = derive_choose(holds_3, derive_choose(holds_4, number_2, ...
        derive_plus(ratio_1, ratio_2)), Delta_squared);
    term_3 = derive_times(sum_1, sum_1);
    abs_2 = derive_wide_abs(sum_1, bits);
    size_13 = derive_times(size_1, derive_plus(abs_2, size_9));
    size_14 = derive_plus(size_13, size_13);
    ratio_3 = derive_wide_divide(term_3, term_1, bits);
    size_15 = derive_choose(holds_2, derive_choose(holds_3, size_12, Delta_squared), ...
        derive_plus(size_8, derive_times(derive_plus(size_14, ...
        derive_wide_damped(derive_wide_abs(ratio_3, bits), size_5, bits)), size_7)));
    piece_2 = derive_choose(holds_1, derive_choose(holds_2, piece_1, ...
        derive_plus(ratio_1, ratio_3)), number_2);
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_3 = derive_wide_abs(Delta_plus_lam, bits);
    size_16 = derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits));
    size_17 = derive_times(size_2, size_16);
    number_3 = derive_wide(2.0, bits);
    term_4 = derive_times(number_3, Delta_wide);
    Delta_times_gamma_ = derive_times(Delta_wide, gamma__wide);
    abs_4 = derive_wide_abs(Delta_times_gamma_, bits);
    ratio_4 = derive_wide_divide(derive_times(gamma__wide, ...
        derive_minus(derive_minus(Delta_times_gamma_, term_4), gamma__times_lam)), term_1, bits);
    size_18 = derive_plus(derive_times(gamma__wide, ...
        derive_plus(derive_plus(abs_4, derive_wide_abs(term_4, bits)), gamma__times_lam)), ...
        derive_wide_damped(derive_wide_abs(ratio_4, bits), size_5, bits));
    ratio_5 = derive_wide_mills_ratio(abs_3, bits);
    piece_3 = derive_choose(holds_2, derive_negated(ratio_5), ratio_5);
    term_5 = derive_negated(sum_3);
    term_6 = derive_times(term_5, term_5);
    term_7 = derive_times(number_3, gamma__wide);
    ratio_6 = derive_wide_divide(derive_minus(derive_plus(term_3, term_7), number_2), term_6, bits);
    abs_5 = derive_wide_abs(ratio_6, bits);
    size_19 = derive_wide_divide(derive_wide(1.0, bits), term_6, bits);
    size_20 = derive_times(derive_plus(derive_plus(derive_plus(size_14, term_7), number_2), ...
        derive_wide_damped(abs_5, size_5, bits)), size_19);
    sum_4 = derive_minus(derive_minus(Delta_squared, number_2), ratio_6);
    size_21 = derive_plus(derive_plus(Delta_squared, number_2), size_20);
    size_22 = derive_times(derive_wide_mills_ratio_error(ratio_5, abs_3, size_2, bits), ...
        derive_plus(derive_wide_abs(sum_4, bits), derive_times(size_21, derive_wide_unit(bits))));
    sum_5 = derive_plus(ratio_4, derive_times(piece_3, sum_4));
    size_23 = derive_plus(derive_times(size_18, size_7), ...
        derive_plus(size_22, derive_times(derive_wide_abs(piece_3, bits), size_21)));
    size_24 = derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(abs_3, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_5, bits), derive_times(size_23, ...
        derive_wide_unit(bits))), bits);
    density_2 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_6 = derive_wide_abs(Delta_minus_lam, bits);
    term_8 = derive_times(lam_wide, gamma__squared);
    ratio_7 = derive_wide_divide(derive_minus(derive_times(Delta_times_gamma_, ...
        derive_minus(number_3, gamma__wide)), term_8), term_6, bits);
    size_25 = derive_plus(derive_plus(derive_times(abs_4, derive_plus(number_3, gamma__wide)), ...
        term_8), derive_wide_damped(derive_wide_abs(ratio_7, bits), size_5, bits));
    ratio_8 = derive_wide_mills_ratio(abs_6, bits);
    piece_4 = derive_choose(holds_3, derive_negated(ratio_8), ratio_8);
    ratio_9 = derive_wide_divide(derive_minus(derive_plus(term_2, term_7), number_2), term_6, bits);
    abs_7 = derive_wide_abs(ratio_9, bits);
    size_26 = derive_times(derive_plus(derive_plus(derive_plus(size_11, term_7), number_2), ...
        derive_wide_damped(abs_7, size_5, bits)), size_19);
    sum_6 = derive_minus(derive_plus(number_2, ratio_9), Delta_squared);
    size_27 = derive_plus(derive_plus(number_2, size_26), Delta_squared);
    size_28 = derive_times(derive_wide_mills_ratio_error(ratio_8, abs_6, size_2, bits), ...
        derive_plus(derive_wide_abs(sum_6, bits), derive_times(size_27, derive_wide_unit(bits))));
    sum_7 = derive_plus(ratio_7, derive_times(piece_4, sum_6));
    size_29 = derive_plus(derive_times(size_25, size_19), ...
        derive_plus(size_28, derive_times(derive_wide_abs(piece_4, bits), size_27)));
    size_30 = derive_wide_damped(derive_wide_damped(density_2, ...
        derive_plus(derive_times(abs_6, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_7, bits), derive_times(size_29, ...
        derive_wide_unit(bits))), bits);
    density_3 = derive_wide_normal_density(sum_1, bits);
    size_31 = derive_times(size_1, size_16);
    ratio_10 = derive_wide_divide(sum_1, term_1, bits);
    ratio_11 = derive_wide_mills_ratio(abs_2, bits);
    piece_5 = derive_choose(holds_1, derive_negated(ratio_11), ratio_11);
    size_32 = derive_times(derive_wide_mills_ratio_error(ratio_11, abs_2, size_1, bits), ...
        derive_plus(abs_5, derive_times(size_20, derive_wide_unit(bits))));
    sum_8 = derive_plus(ratio_10, derive_times(piece_5, ratio_6));
    size_33 = derive_plus(derive_times(derive_plus(size_1, ...
        derive_wide_damped(derive_wide_abs(ratio_10, bits), size_5, bits)), size_7), ...
        derive_plus(size_32, derive_times(derive_wide_abs(piece_5, bits), size_20)));
    size_34 = derive_wide_damped(derive_wide_damped(density_3, ...
        derive_plus(derive_times(abs_2, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_8, bits), derive_times(size_33, ...
        derive_wide_unit(bits))), bits);
    density_4 = derive_wide_normal_density(sum_2, bits);
    ratio_12 = derive_wide_divide(sum_2, term_1, bits);
    ratio_13 = derive_wide_mills_ratio(abs_1, bits);
    piece_6 = derive_choose(holds_4, derive_negated(ratio_13), ratio_13);
    size_35 = derive_times(derive_wide_mills_ratio_error(ratio_13, abs_1, size_1, bits), ...
        derive_plus(abs_7, derive_times(size_26, derive_wide_unit(bits))));
    sum_9 = derive_minus(derive_negated(ratio_12), derive_times(piece_6, ratio_9));
    size_36 = derive_plus(derive_times(derive_plus(size_1, ...
        derive_wide_damped(derive_wide_abs(ratio_12, bits), size_5, bits)), size_7), ...
        derive_plus(size_35, derive_times(derive_wide_abs(piece_6, bits), size_26)));
    size_37 = derive_wide_damped(derive_wide_damped(density_4, ...
        derive_plus(derive_times(abs_1, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_9, bits), derive_times(size_36, ...
        derive_wide_unit(bits))), bits);
    size_38 = derive_plus(derive_choose(holds_1, size_15, number_2), ...
        derive_plus(size_24, derive_wide_damped(density_1, size_23, bits)));
    sum_10 = derive_plus(derive_plus(derive_plus(piece_2, ...
        derive_wide_damped(density_1, sum_5, bits)), ...
        derive_wide_damped(density_2, sum_7, bits)), derive_wide_damped(density_3, sum_8, bits));
    size_39 = derive_plus(derive_plus(size_38, derive_plus(size_30, ...
        derive_wide_damped(density_2, size_29, bits))), ...
        derive_plus(size_34, derive_wide_damped(density_3, size_33, bits)));
    value = derive_plus(sum_10, derive_wide_damped(density_4, sum_9, bits));
    size = derive_plus(size_39, derive_plus(size_37, derive_wide_damped(density_4, size_36, bits)));
    doubt_2 = (derive_wide_gap(size_6, derive_plus(term_1, derive_wide(negligible, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_17, derive_plus(abs_3, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_6, derive_plus(term_6, ...
        derive_wide(negligible, bits)), bits) > 0.0);
    doubt_3 = doubt_2 | (derive_wide_gap(size_17, derive_plus(abs_6, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_31, derive_plus(abs_2, derive_wide(1.0, bits)), ...
        bits) > 0.0);
    size_40 = derive_wide_settled(derive_choose(doubt_3 | ...
        (derive_wide_gap(size_31, derive_plus(abs_1, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value), size, 1152.0, negligible, bits);
    derive_result = derive_narrow(size_40);
end

function derive_result = derive_mcp_estimator_wide(Z, gamma_, lam, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Z, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(gamma_, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Z_wide = derive_wide(Z, bits);
    gamma__wide = derive_wide(gamma_, bits);
    lam_wide = derive_wide(lam, bits);
    Z_abs = derive_wide_abs(Z_wide, bits);
    gamma__times_lam = derive_times(gamma__wide, lam_wide);
    size_1 = derive_times(derive_wide_unit(bits), derive_wide(16.0, bits));
    doubt_2 = derive_wide_gap(derive_wide_abs(derive_minus(Z_abs, gamma__times_lam), bits), ...
        derive_times(derive_plus(Z_abs, gamma__times_lam), size_1), bits) < 0.0;
    holds_1 = derive_wide_gap(derive_choose(doubt_2, gamma__times_lam, Z_abs), ...
        gamma__times_lam, bits) <= 0.0;
    number_1 = derive_wide(1.0, bits);
    ratio_1 = derive_wide_divide(number_1, gamma__wide, bits);
    sum_1 = derive_minus(number_1, ratio_1);
    size_2 = derive_plus(number_1, ratio_1);
    number_2 = derive_wide(0.0, bits);
    sum_2 = derive_minus(Z_abs, lam_wide);
    size_3 = derive_plus(Z_abs, lam_wide);
    max_1 = derive_wide_max(number_2, sum_2, bits);
    size_4 = derive_plus(number_2, size_3);
    size_5 = derive_choose(derive_wide_gap(derive_wide_abs(derive_minus(number_2, sum_2), ...
        bits), derive_times(size_4, size_1), bits) < 0.0, size_4, ...
        derive_choose(derive_wide_gap(max_1, number_2, bits) == 0.0, number_2, size_3));
    size_6 = derive_choose(derive_wide_gap(derive_wide_abs(derive_minus(Z_wide, number_2), ...
        bits), derive_times(derive_plus(Z_abs, number_2), size_1), bits) < 0.0, number_2, Z_wide);
    piece_1 = derive_choose(derive_wide_gap(size_6, number_2, bits) < 0.0, ...
        derive_wide(-1.0, bits), derive_choose(derive_wide_gap(size_6, number_2, bits) == 0.0, ...
        number_2, Z_wide));
    piece_2 = derive_choose(derive_wide_gap(size_6, number_2, bits) > 0.0, number_1, piece_1);
    ratio_2 = derive_wide_divide(derive_times(max_1, piece_2), sum_1, bits);
    abs_1 = derive_wide_abs(sum_1, bits);
    size_7 = derive_times(derive_plus(derive_times(size_5, derive_wide_abs(piece_2, bits)), ...
        derive_wide_damped(derive_wide_abs(ratio_2, bits), size_2, bits)), ...
        derive_wide_divide(derive_wide(1.0, bits), abs_1, bits));
    value = derive_choose(holds_1, ratio_2, Z_wide);
    size = derive_choose(holds_1, size_7, Z_abs);
    size_8 = derive_wide_settled(derive_choose(derive_wide_gap(derive_times(size_2, size_1), ...
        derive_plus(abs_1, derive_wide(negligible, bits)), bits) > 0.0, derive_wide(NaN, bits), ...
        value), size, 1152.0, negligible, bits);
    derive_result = derive_narrow(size_8);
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

function derive_result = derive_wide_mills_ratio_error(f, x, dx, bits)
    derive_result = derive_wide_damped(f, derive_plus(derive_wide(1.0, bits), ...
        derive_times(f, dx)), bits);
end

function derive_result = derive_wide_max(a, b, bits)
    derive_result = derive_choose(derive_wide_gap(a, b, bits) > 0.0, a, b);
end
