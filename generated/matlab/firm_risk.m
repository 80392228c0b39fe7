function varargout = firm_risk(Delta, lam, mu)
    % [bias, variance, mse, efficiency] = firm_risk(Delta, lam, mu)
    % f = firm_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Piecewise((mu*sign(Z)*max(abs(Z) - lam, 0)/(mu - lam), abs(Z) <= mu), (Z, True)) of
    % Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    % Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at
    % which too much has cancelled or overflowed to the next: the formula as printed, where that applies;
    % _quick, in which it is rearranged to keep its digits; and _wide, which works in more bits.
    %
    % firm_bias(Delta, lam, mu) = mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) + lam*(mu - Delta)*Phi(mu -
    %     Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) - mu*(lam + Delta)*Phi(-lam -
    %     Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) - mu*(phi(lam - Delta) -
    %     phi(lam + Delta))/(lam - mu)
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_variance(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
    %     (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
    %     (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
    %     (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
    %     Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
    %     lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2 - (mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu)
    %     + lam*(mu - Delta)*Phi(mu - Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) -
    %     mu*(lam + Delta)*Phi(-lam - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam -
    %     mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_mse(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam*(2*mu -
    %     lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 + (lam*(2*mu -
    %     lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (mu*(mu -
    %     2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu + Delta)/(lam
    %     - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 + lam^2*(mu -
    %     Delta)*phi(mu - Delta)/(lam - mu)^2
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_efficiency(Delta, lam, mu) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
    %     (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
    %     (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
    %     (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
    %     Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
    %     lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2)
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*max(abs(Z) - lam, 0)/(mu - lam), abs(Z) <= mu),
    %     (Z, True))
    % NaN unless lam > 0 and mu > lam.
    if nargin == 0
        varargout{1}.bias = @(Delta, lam, mu) derive_expanded(@derive_firm_bias_value, Delta, lam, mu);
        varargout{1}.variance = @(Delta, lam, mu) derive_expanded(@derive_firm_variance_value, Delta, lam, mu);
        varargout{1}.mse = @(Delta, lam, mu) derive_expanded(@derive_firm_mse_value, Delta, lam, mu);
        varargout{1}.efficiency = @(Delta, lam, mu) derive_expanded(@derive_firm_efficiency_value, Delta, lam, mu);
        varargout{1}.estimator = @(Z, lam, mu) derive_expanded(@derive_firm_estimator_value, Z, lam, mu);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_firm_bias_value, Delta, lam, mu);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_firm_variance_value, Delta, lam, mu);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_firm_mse_value, Delta, lam, mu);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_firm_efficiency_value, Delta, lam, mu);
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

function derive_result = derive_firm_bias_quick(Delta, lam, mu)
    Delta_plus_mu = Delta + mu;
    holds_1 = Delta_plus_mu > 0.0;
    Delta_plus_lam = Delta + lam;
    holds_2 = Delta_plus_lam > 0.0;
    Delta_minus_lam = Delta - lam;
    holds_3 = Delta_minus_lam > 0.0;
    Delta_minus_mu = Delta - mu;
    holds_4 = Delta_minus_mu > 0.0;
    lam_minus_mu = lam - mu;
    ratio_1 = lam .* mu ./ lam_minus_mu;
    ratio_2 = lam ./ lam_minus_mu;
    term_1 = -ratio_2;
    term_2 = derive_damped(term_1, Delta);
    size_1 = abs(ratio_1) + abs(term_2);
    piece_1 = derive_choose(holds_2, derive_choose(holds_3, ...
        derive_choose(holds_4, 0.0, ratio_1 + term_2), -Delta), term_2 - ratio_1);
    size_2 = derive_choose(holds_2, derive_choose(holds_3, derive_choose(holds_4, 0.0, size_1), ...
        abs(Delta)), size_1);
    density_1 = derive_normal_density(Delta_plus_lam);
    ratio_3 = mu ./ lam_minus_mu;
    ratio_4 = derive_mills_ratio(abs(Delta_plus_lam));
    term_3 = derive_choose(holds_2, -ratio_4, ratio_4) .* (mu .* Delta_plus_lam ./ lam_minus_mu);
    abs_1 = abs(ratio_3);
    term_4 = density_1 .* (ratio_3 + term_3);
    size_3 = (density_1 + 1e-291) .* (abs_1 + abs(term_3)) + ...
        abs(term_4) .* (Delta_plus_lam .* Delta_plus_lam);
    density_2 = derive_normal_density(Delta_plus_mu);
    ratio_5 = derive_mills_ratio(abs(Delta_plus_mu));
    term_5 = derive_choose(holds_1, -ratio_5, ratio_5) .* (lam .* Delta_plus_mu ./ lam_minus_mu);
    abs_2 = abs(ratio_2);
    term_6 = density_2 .* (term_1 - term_5);
    size_4 = (density_2 + 1e-291) .* (abs_2 + abs(term_5)) + ...
        abs(term_6) .* (Delta_plus_mu .* Delta_plus_mu);
    density_3 = derive_normal_density(Delta_minus_lam);
    ratio_6 = derive_mills_ratio(abs(Delta_minus_lam));
    term_7 = derive_choose(holds_3, -ratio_6, ratio_6) .* (mu .* Delta_minus_lam ./ lam_minus_mu);
    term_8 = density_3 .* (-ratio_3 - term_7);
    size_5 = (density_3 + 1e-291) .* (abs_1 + abs(term_7)) + ...
        abs(term_8) .* (Delta_minus_lam .* Delta_minus_lam);
    density_4 = derive_normal_density(Delta_minus_mu);
    ratio_7 = derive_mills_ratio(abs(Delta_minus_mu));
    term_9 = derive_choose(holds_4, -ratio_7, ratio_7) .* (lam .* Delta_minus_mu ./ lam_minus_mu);
    term_10 = density_4 .* (ratio_2 + term_9);
    size_6 = (density_4 + 1e-291) .* (abs_2 + abs(term_9)) + ...
        abs(term_10) .* (Delta_minus_mu .* Delta_minus_mu);
    value = derive_choose(holds_1, piece_1, 0.0) + term_4 + term_6 + term_8 + term_10;
    size = derive_choose(holds_1, size_2, 0.0) + size_3 + size_4 + size_5 + size_6;
    out_of_range = derive_is_far(Delta, 1e+61) | derive_is_far(lam, 1e+61) | ...
        derive_is_far(mu, 1e+61);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, derive_choose((Delta == 0.0) & (value == value), ...
        0.0, Inf));
    derive_result = derive_choose((lam > 0.0) & (mu > lam), checked, NaN);
end

function derive_result = derive_firm_bias_again(Delta, lam, mu)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (lam == lam) & (mu == mu), ...
        @derive_widely_of_firm_bias_wide, 144.0, 1152.0, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_bias_careful(Delta, lam, mu)
    value = derive_firm_bias_quick(Delta, lam, mu);
    value = derive_patched(value, value == Inf, @derive_firm_bias_again, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_bias_value(Delta, lam, mu)
    Delta_plus_mu = Delta + mu;
    bell_1 = exp(-0.5 .* (Delta_plus_mu) .^ 2);
    ratio_1 = 1.0 ./ (lam - mu);
    term_1 = ratio_1 .* lam;
    Delta_plus_lam = Delta + lam;
    bell_2 = exp(-0.5 .* (Delta_plus_lam) .^ 2);
    term_2 = ratio_1 .* mu;
    Delta_minus_mu = Delta - mu;
    bell_3 = exp(-0.5 .* (Delta_minus_mu) .^ 2);
    Delta_minus_lam = Delta - lam;
    bell_4 = exp(-0.5 .* (Delta_minus_lam) .^ 2);
    term_3 = 0.3989422804014327 .* (term_1 .* (bell_3 - bell_1) - term_2 .* (bell_4 - bell_2));
    term_4 = Delta_minus_lam .* term_2 .* (1.0 - ...
        (0.5 .* erfc(-0.7071067811865476 .* Delta_minus_lam)));
    term_5 = term_1 .* Delta_minus_mu .* (1.0 - (0.5 .* ...
        erfc(-0.7071067811865476 .* Delta_minus_mu)));
    sum_1 = term_3 + Delta_plus_mu .* term_1 .* (1.0 - ...
        (0.5 .* erfc(-0.7071067811865476 .* Delta_plus_mu)));
    value = sum_1 + term_4 - term_5 - Delta_plus_lam .* term_2 .* ...
        (1.0 - (0.5 .* erfc(-0.7071067811865476 .* Delta_plus_lam)));
    mu_largest = max(mu);
    lam_largest = max(lam);
    size_1 = abs(ratio_1);
    Delta_most = abs(Delta);
    sum_2 = Delta_most + lam_largest;
    sum_3 = 1e-30 + lam_largest .* size_1 + mu_largest .* size_1 + ...
        4.0 .* lam_largest .* size_1 .* (Delta_most + mu_largest);
    size_2 = (sum_3 + 4.0 .* mu_largest .* size_1 .* sum_2) .* 1.52587890625e-05;
    in_range = sum_2 + mu_largest + size_1 < 1e+33;
    least_trusted = derive_choose((lam > 0.0) & (mu > lam) & in_range, size_2, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_firm_bias_careful, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_variance_quick(Delta, lam, mu)
    Delta_plus_lam = Delta + lam;
    density_1 = derive_normal_density(Delta_plus_lam);
    size_1 = Delta_plus_lam .* Delta_plus_lam;
    lam_minus_mu = lam - mu;
    ratio_1 = mu ./ lam_minus_mu;
    holds_1 = Delta_plus_lam > 0.0;
    ratio_2 = derive_mills_ratio(abs(Delta_plus_lam));
    piece_1 = derive_choose(holds_1, -ratio_2, ratio_2);
    term_1 = piece_1 .* (mu .* Delta_plus_lam ./ lam_minus_mu);
    abs_1 = abs(ratio_1);
    term_2 = density_1 .* (ratio_1 + term_1);
    size_2 = density_1 + 1e-291;
    size_3 = size_2 .* (abs_1 + abs(term_1)) + abs(term_2) .* size_1;
    Delta_plus_mu = Delta + mu;
    density_2 = derive_normal_density(Delta_plus_mu);
    term_3 = Delta_plus_mu .* Delta_plus_mu;
    ratio_3 = lam ./ lam_minus_mu;
    holds_2 = Delta_plus_mu > 0.0;
    ratio_4 = derive_mills_ratio(abs(Delta_plus_mu));
    piece_2 = derive_choose(holds_2, -ratio_4, ratio_4);
    term_4 = piece_2 .* (lam .* Delta_plus_mu ./ lam_minus_mu);
    term_5 = -ratio_3;
    abs_2 = abs(ratio_3);
    term_6 = density_2 .* (term_5 - term_4);
    size_4 = density_2 + 1e-291;
    size_5 = size_4 .* (abs_2 + abs(term_4)) + abs(term_6) .* term_3;
    Delta_minus_lam = Delta - lam;
    density_3 = derive_normal_density(Delta_minus_lam);
    size_6 = Delta_minus_lam .* Delta_minus_lam;
    holds_3 = Delta_minus_lam > 0.0;
    ratio_5 = derive_mills_ratio(abs(Delta_minus_lam));
    piece_3 = derive_choose(holds_3, -ratio_5, ratio_5);
    term_7 = piece_3 .* (mu .* Delta_minus_lam ./ lam_minus_mu);
    term_8 = density_3 .* (-ratio_1 - term_7);
    size_7 = density_3 + 1e-291;
    size_8 = size_7 .* (abs_1 + abs(term_7)) + abs(term_8) .* size_6;
    Delta_minus_mu = Delta - mu;
    density_4 = derive_normal_density(Delta_minus_mu);
    term_9 = Delta_minus_mu .* Delta_minus_mu;
    holds_4 = Delta_minus_mu > 0.0;
    ratio_6 = derive_mills_ratio(abs(Delta_minus_mu));
    piece_4 = derive_choose(holds_4, -ratio_6, ratio_6);
    term_10 = piece_4 .* (lam .* Delta_minus_mu ./ lam_minus_mu);
    term_11 = density_4 .* (ratio_3 + term_10);
    size_9 = density_4 + 1e-291;
    size_10 = size_9 .* (abs_2 + abs(term_10)) + abs(term_11) .* term_9;
    sum_1 = term_2 + term_6 + term_8 + term_11;
    lam_times_mu = lam .* mu;
    ratio_7 = lam_times_mu ./ lam_minus_mu;
    term_12 = derive_damped(term_5, Delta);
    size_11 = abs(ratio_7) + abs(term_12);
    piece_5 = derive_choose(holds_1, derive_choose(holds_3, ...
        derive_choose(holds_4, 0.0, ratio_7 + term_12), -Delta), term_12 - ratio_7);
    size_12 = derive_choose(holds_1, derive_choose(holds_3, ...
        derive_choose(holds_4, 0.0, size_11), abs(Delta)), size_11);
    piece_6 = derive_choose(holds_2, piece_5, 0.0);
    size_13 = derive_choose(holds_2, size_12, 0.0);
    sum_2 = piece_6 + term_2 + term_6 + term_8 + term_11;
    size_14 = size_3 + size_5 + size_8 + size_10 + 1e-303;
    size_15 = size_13 + size_3 + size_5 + size_8 + size_10 + 1e-303;
    abs_3 = abs(sum_1);
    size_16 = derive_damped(size_14, abs(sum_2) + size_15 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_3, size_15);
    size_17 = derive_damped(size_14, abs(piece_6) + size_13 .* 1.1102230246251565e-16) + ...
        derive_damped(abs_3, size_13);
    mu_squared = mu .* mu;
    term_13 = lam_minus_mu .* lam_minus_mu;
    ratio_8 = mu_squared ./ term_13;
    piece_7 = derive_choose(holds_1, derive_choose(holds_3, ...
        derive_choose(holds_4, 1.0, ratio_8), 0.0), ratio_8);
    piece_8 = derive_choose(holds_2, piece_7, 1.0);
    term_14 = lam .* mu_squared;
    Delta_times_mu = Delta .* mu;
    term_15 = Delta_times_mu .* (mu - 2.0 .* lam);
    size_18 = 1.0 ./ term_13;
    Delta_squared = Delta .* Delta;
    term_16 = lam .* (2.0 .* mu - lam);
    lam_squared = lam .* lam;
    term_17 = lam_squared .* term_3;
    abs_4 = abs(term_16);
    ratio_9 = (term_16 + term_17) ./ term_13;
    size_19 = (abs_4 + term_17) .* size_18;
    sum_3 = (term_15 - term_14) ./ term_13 + piece_1 .* (Delta_squared - 1.0 - ratio_9);
    size_20 = (abs(term_15) + term_14) .* size_18 + abs(piece_1) .* (Delta_squared + 1.0 + size_19);
    term_18 = density_1 .* sum_3;
    ratio_10 = lam_squared .* Delta_plus_mu ./ term_13;
    term_19 = density_2 .* (ratio_10 + piece_2 .* ratio_9);
    size_21 = size_4 .* (abs(ratio_10) + abs(piece_2) .* size_19) + abs(term_19) .* term_3;
    term_20 = 2.0 .* Delta .* lam;
    size_22 = mu .* (abs(term_20) + abs(Delta_times_mu) + lam_times_mu) .* size_18;
    term_21 = lam_squared .* term_9;
    ratio_11 = (term_16 + term_21) ./ term_13;
    size_23 = (abs_4 + term_21) .* size_18;
    sum_4 = mu .* (term_20 - Delta_times_mu - lam_times_mu) ./ term_13 + ...
        piece_3 .* (1.0 + ratio_11 - Delta_squared);
    term_22 = density_3 .* sum_4;
    size_24 = size_7 .* (size_22 + abs(piece_3) .* (1.0 + size_23 + Delta_squared));
    ratio_12 = lam_squared .* Delta_minus_mu ./ term_13;
    term_23 = density_4 .* (-ratio_12 - piece_4 .* ratio_11);
    size_25 = size_9 .* (abs(ratio_12) + abs(piece_4) .* size_23) + abs(term_23) .* term_9;
    size_26 = piece_8 + (size_2 .* size_20 + abs(term_18) .* size_1) + size_21 + ...
        (size_24 + abs(term_22) .* size_6);
    sum_5 = piece_8 + term_18 + term_19 + term_22 + term_23 - derive_damped(sum_1, sum_2);
    value = sum_5 - derive_damped(sum_1, piece_6);
    size = size_26 + size_25 + size_16 + size_17;
    out_of_range = derive_is_far(Delta, 1e+27) | derive_is_far(lam, 1e+27) | ...
        derive_is_far(mu, 1e+27);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((lam > 0.0) & (mu > lam), checked, NaN);
end

function derive_result = derive_firm_variance_again(Delta, lam, mu)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (lam == lam) & (mu == mu), ...
        @derive_widely_of_firm_variance_wide, 144.0, 1152.0, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_variance_careful(Delta, lam, mu)
    value = derive_firm_variance_quick(Delta, lam, mu);
    value = derive_patched(value, value == Inf, @derive_firm_variance_again, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_variance_value(Delta, lam, mu)
    Delta_plus_lam = Delta + lam;
    bell_1 = exp(-0.5 .* (Delta_plus_lam) .^ 2);
    cdf_1 = 0.5 .* erfc(-0.7071067811865476 .* Delta_plus_lam);
    Delta_minus_lam = Delta - lam;
    bell_2 = exp(-0.5 .* (Delta_minus_lam) .^ 2);
    cdf_2 = 0.5 .* erfc(-0.7071067811865476 .* Delta_minus_lam);
    ratio_1 = 1.0 ./ (lam - mu);
    term_1 = ratio_1 .* ratio_1;
    term_2 = lam .* (2.0 .* mu - lam);
    lam_squared = lam .* lam;
    Delta_plus_mu = Delta + mu;
    bell_3 = exp(-0.5 .* (Delta_plus_mu) .^ 2);
    cdf_3 = 0.5 .* erfc(-0.7071067811865476 .* Delta_plus_mu);
    Delta_minus_mu = Delta - mu;
    bell_4 = exp(-0.5 .* (Delta_minus_mu) .^ 2);
    cdf_4 = 0.5 .* erfc(-0.7071067811865476 .* Delta_minus_mu);
    term_3 = lam_squared .* term_1;
    Delta_times_mu = Delta .* mu;
    term_4 = ratio_1 .* lam;
    term_5 = ratio_1 .* mu;
    term_6 = 0.3989422804014327 .* (term_4 .* (bell_4 - bell_3) - term_5 .* (bell_2 - bell_1));
    sum_1 = term_6 + Delta_plus_mu .* term_4 .* (1.0 - cdf_3) + ...
        term_5 .* Delta_minus_lam .* (1.0 - cdf_2);
    sum_2 = sum_1 - Delta_minus_mu .* term_4 .* (1.0 - cdf_4) - ...
        Delta_plus_lam .* term_5 .* (1.0 - cdf_1);
    term_7 = bell_1 .* term_1 .* (Delta_times_mu .* (mu - 2.0 .* lam) - lam .* (mu .* mu));
    term_8 = bell_2 .* term_1 .* mu .* (2.0 .* Delta .* lam - Delta_times_mu - lam .* mu);
    sum_3 = term_7 + Delta_plus_mu .* bell_3 .* term_3 + term_8 - ...
        bell_4 .* term_3 .* Delta_minus_mu;
    term_9 = term_1 .* (cdf_3 - cdf_1) .* (term_2 + ...
        lam_squared .* (Delta_plus_mu .* Delta_plus_mu));
    term_10 = term_1 .* (cdf_2 - cdf_4) .* (term_2 + ...
        lam_squared .* (Delta_minus_mu .* Delta_minus_mu));
    sum_4 = 1.0 + 0.3989422804014327 .* sum_3 + (Delta .* Delta - 1.0) .* (cdf_1 - cdf_2);
    value = sum_4 + term_9 + term_10 - sum_2 .* sum_2;
    mu_largest = max(mu);
    lam_largest = max(lam);
    size_1 = abs(ratio_1);
    Delta_most = abs(Delta);
    size_2 = abs(sum_2);
    term_11 = 2.0 .* lam_largest;
    term_12 = 2.0 .* mu_largest;
    sum_5 = Delta_most + mu_largest;
    sum_6 = Delta_most + lam_largest;
    sum_7 = term_11 .* size_1 + term_12 .* size_1 + 8.0 .* lam_largest .* size_1 .* sum_5;
    sum_8 = 1.1102230246251565e-16 .* lam_largest .* size_1 + ...
        1.1102230246251565e-16 .* mu_largest .* size_1;
    sum_9 = sum_8 + 4.440892098500626e-16 .* lam_largest .* size_1 .* sum_5 + ...
        4.440892098500626e-16 .* mu_largest .* size_1 .* sum_6;
    term_13 = (sum_7 + 8.0 .* mu_largest .* size_1 .* sum_6) .* (sum_9 + size_2);
    term_14 = size_1 .* size_1;
    term_15 = Delta_most .* mu_largest;
    sum_10 = lam_largest .* (mu_largest .* mu_largest) + term_15 .* (mu_largest + term_11);
    term_16 = lam_largest .* lam_largest;
    sum_11 = lam_largest .* (lam_largest + term_12) + term_16 .* (sum_5 .* sum_5);
    sum_12 = term_15 + lam_largest .* mu_largest + 2.0 .* Delta_most .* lam_largest;
    sum_13 = 3.0 + 2.0 .* (Delta_most .* Delta_most) + 0.5 .* term_14 .* sum_10;
    sum_14 = sum_13 + 4.0 .* term_14 .* sum_11 + term_16 .* term_14 .* sum_5;
    size_3 = (sum_14 + 0.5 .* mu_largest .* term_14 .* sum_12 + term_13) .* 1.52587890625e-05;
    in_range = sum_6 + mu_largest + size_1 + size_2 < 1e+16;
    least_trusted = derive_choose((lam > 0.0) & (mu > lam) & in_range, size_3, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_firm_variance_careful, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_mse_quick(Delta, lam, mu)
    Delta_plus_mu = Delta + mu;
    holds_1 = Delta_plus_mu > 0.0;
    Delta_plus_lam = Delta + lam;
    holds_2 = Delta_plus_lam > 0.0;
    Delta_minus_lam = Delta - lam;
    holds_3 = Delta_minus_lam > 0.0;
    Delta_minus_mu = Delta - mu;
    holds_4 = Delta_minus_mu > 0.0;
    mu_squared = mu .* mu;
    lam_minus_mu = lam - mu;
    term_1 = lam_minus_mu .* lam_minus_mu;
    ratio_1 = mu_squared ./ term_1;
    lam_squared = lam .* lam;
    ratio_2 = lam_squared ./ term_1;
    term_2 = Delta_minus_mu .* Delta_minus_mu;
    Delta_squared = Delta .* Delta;
    piece_1 = derive_choose(holds_3, derive_choose(holds_4, 1.0, ratio_1 + ...
        derive_damped(ratio_2, term_2)), Delta_squared);
    term_3 = Delta_plus_mu .* Delta_plus_mu;
    piece_2 = derive_choose(holds_1, derive_choose(holds_2, piece_1, ratio_1 + ...
        derive_damped(ratio_2, term_3)), 1.0);
    density_1 = derive_normal_density(Delta_plus_lam);
    term_4 = lam .* mu_squared;
    Delta_times_mu = Delta .* mu;
    term_5 = Delta_times_mu .* (mu - 2.0 .* lam);
    size_1 = 1.0 ./ term_1;
    ratio_3 = derive_mills_ratio(abs(Delta_plus_lam));
    piece_3 = derive_choose(holds_2, -ratio_3, ratio_3);
    term_6 = lam .* (2.0 .* mu - lam);
    term_7 = lam_squared .* term_3;
    abs_1 = abs(term_6);
    ratio_4 = (term_6 + term_7) ./ term_1;
    size_2 = (abs_1 + term_7) .* size_1;
    sum_1 = (term_5 - term_4) ./ term_1 + piece_3 .* (Delta_squared - 1.0 - ratio_4);
    size_3 = (abs(term_5) + term_4) .* size_1 + abs(piece_3) .* (Delta_squared + 1.0 + size_2);
    term_8 = density_1 .* sum_1;
    size_4 = (density_1 + 1e-291) .* size_3 + abs(term_8) .* (Delta_plus_lam .* Delta_plus_lam);
    density_2 = derive_normal_density(Delta_plus_mu);
    ratio_5 = lam_squared .* Delta_plus_mu ./ term_1;
    ratio_6 = derive_mills_ratio(abs(Delta_plus_mu));
    piece_4 = derive_choose(holds_1, -ratio_6, ratio_6);
    term_9 = density_2 .* (ratio_5 + piece_4 .* ratio_4);
    size_5 = (density_2 + 1e-291) .* (abs(ratio_5) + abs(piece_4) .* size_2) + ...
        abs(term_9) .* term_3;
    density_3 = derive_normal_density(Delta_minus_lam);
    lam_times_mu = lam .* mu;
    term_10 = 2.0 .* Delta .* lam;
    size_6 = mu .* (abs(term_10) + abs(Delta_times_mu) + lam_times_mu) .* size_1;
    ratio_7 = derive_mills_ratio(abs(Delta_minus_lam));
    piece_5 = derive_choose(holds_3, -ratio_7, ratio_7);
    term_11 = lam_squared .* term_2;
    ratio_8 = (term_6 + term_11) ./ term_1;
    size_7 = (abs_1 + term_11) .* size_1;
    sum_2 = mu .* (term_10 - Delta_times_mu - lam_times_mu) ./ term_1 + ...
        piece_5 .* (1.0 + ratio_8 - Delta_squared);
    term_12 = density_3 .* sum_2;
    size_8 = (density_3 + 1e-291) .* (size_6 + abs(piece_5) .* (1.0 + size_7 + Delta_squared));
    density_4 = derive_normal_density(Delta_minus_mu);
    ratio_9 = lam_squared .* Delta_minus_mu ./ term_1;
    ratio_10 = derive_mills_ratio(abs(Delta_minus_mu));
    piece_6 = derive_choose(holds_4, -ratio_10, ratio_10);
    term_13 = density_4 .* (-ratio_9 - piece_6 .* ratio_8);
    size_9 = (density_4 + 1e-291) .* (abs(ratio_9) + abs(piece_6) .* size_7) + ...
        abs(term_13) .* term_2;
    size_10 = piece_2 + size_4 + size_5 + (size_8 + ...
        abs(term_12) .* (Delta_minus_lam .* Delta_minus_lam));
    value = piece_2 + term_8 + term_9 + term_12 + term_13;
    size = size_10 + size_9;
    out_of_range = derive_is_far(Delta, 1e+27) | derive_is_far(lam, 1e+27) | ...
        derive_is_far(mu, 1e+27);
    trusted = (size - abs(value) .* 65536.0 <= 9e-285) & (~out_of_range);
    checked = derive_choose(trusted, value, Inf);
    derive_result = derive_choose((lam > 0.0) & (mu > lam), checked, NaN);
end

function derive_result = derive_firm_mse_again(Delta, lam, mu)
    value = NaN;
    value = derive_patched(value, (Delta == Delta) & (lam == lam) & (mu == mu), ...
        @derive_widely_of_firm_mse_wide, 144.0, 1152.0, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_mse_careful(Delta, lam, mu)
    value = derive_firm_mse_quick(Delta, lam, mu);
    value = derive_patched(value, value == Inf, @derive_firm_mse_again, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_mse_value(Delta, lam, mu)
    Delta_plus_lam = Delta + lam;
    bell_1 = exp(-0.5 .* (Delta_plus_lam) .^ 2);
    cdf_1 = 0.5 .* erfc(-0.7071067811865476 .* Delta_plus_lam);
    Delta_minus_lam = Delta - lam;
    bell_2 = exp(-0.5 .* (Delta_minus_lam) .^ 2);
    cdf_2 = 0.5 .* erfc(-0.7071067811865476 .* Delta_minus_lam);
    ratio_1 = 1.0 ./ (lam - mu);
    term_1 = ratio_1 .* ratio_1;
    term_2 = lam .* (2.0 .* mu - lam);
    lam_squared = lam .* lam;
    Delta_plus_mu = Delta + mu;
    bell_3 = exp(-0.5 .* (Delta_plus_mu) .^ 2);
    Delta_minus_mu = Delta - mu;
    bell_4 = exp(-0.5 .* (Delta_minus_mu) .^ 2);
    term_3 = term_1 .* lam_squared;
    Delta_times_mu = Delta .* mu;
    term_4 = bell_1 .* term_1 .* (Delta_times_mu .* (mu - 2.0 .* lam) - lam .* (mu .* mu));
    term_5 = bell_2 .* term_1 .* mu .* (2.0 .* Delta .* lam - Delta_times_mu - lam .* mu);
    sum_1 = term_4 + Delta_plus_mu .* bell_3 .* term_3 + term_5 - ...
        Delta_minus_mu .* bell_4 .* term_3;
    term_6 = term_1 .* (cdf_2 - (0.5 .* erfc(-0.7071067811865476 .* Delta_minus_mu))) .* ...
        (term_2 + lam_squared .* (Delta_minus_mu .* Delta_minus_mu));
    term_7 = term_1 .* (term_2 + lam_squared .* (Delta_plus_mu .* Delta_plus_mu)) .* ...
        ((0.5 .* erfc(-0.7071067811865476 .* Delta_plus_mu)) - cdf_1);
    sum_2 = 1.0 + 0.3989422804014327 .* sum_1 + (Delta .* Delta - 1.0) .* (cdf_1 - cdf_2);
    value = sum_2 + term_6 + term_7;
    Delta_most = abs(Delta);
    lam_largest = max(lam);
    mu_largest = max(mu);
    size_1 = abs(ratio_1);
    term_8 = size_1 .* size_1;
    term_9 = Delta_most .* mu_largest;
    sum_3 = lam_largest .* (mu_largest .* mu_largest) + term_9 .* (mu_largest + 2.0 .* lam_largest);
    term_10 = lam_largest .* lam_largest;
    sum_4 = Delta_most + mu_largest;
    sum_5 = lam_largest .* (lam_largest + 2.0 .* mu_largest) + term_10 .* (sum_4 .* sum_4);
    sum_6 = term_9 + lam_largest .* mu_largest + 2.0 .* Delta_most .* lam_largest;
    sum_7 = 3.0 + 2.0 .* (Delta_most .* Delta_most) + 0.5 .* term_8 .* sum_3;
    sum_8 = sum_7 + 4.0 .* term_8 .* sum_5 + term_10 .* term_8 .* sum_4 + ...
        0.5 .* mu_largest .* term_8 .* sum_6;
    in_range = Delta_most + lam_largest + mu_largest + size_1 < 1e+16;
    least_trusted = derive_choose((lam > 0.0) & (mu > lam) & in_range, ...
        sum_8 .* 1.52587890625e-05, Inf);
    value = derive_patched(value, derive_is_small(value, least_trusted), ...
        @derive_firm_mse_careful, Delta, lam, mu);
    derive_result = value;
end

function derive_result = derive_firm_efficiency_value(Delta, lam, mu)
    divisor = derive_firm_mse_value(Delta, lam, mu);
    derive_result = derive_choose(divisor > 1e-290, 1.0 ./ divisor, NaN);
end

function derive_result = derive_firm_estimator_value(Z, lam, mu)
    holds_1 = (Z == Z) & (lam == lam) & (mu == mu) & (lam > 0.0) & (mu > lam);
    Z_abs = abs(Z);
    holds_2 = Z_abs <= mu;
    mu_minus_lam = mu - lam;
    max_1 = max(0.0, Z_abs - lam);
    holds_3 = Z == 0.0;
    holds_4 = Z > 0.0;
    holds_5 = Z < 0.0;
    piece_1 = derive_choose(holds_4, 1.0, derive_choose(holds_5, -1.0, ...
        derive_choose(holds_3, 0.0, Z)));
    term_1 = mu .* max_1;
    term_2 = term_1 .* piece_1;
    value = derive_choose(holds_2, term_2 ./ mu_minus_lam, Z);
    mu_is_finite = isfinite(mu);
    Z_is_finite = isfinite(Z);
    doubt_1 = holds_5 | ((~holds_5) & (holds_3 | ((~holds_3) & Z_is_finite)));
    doubt_2 = mu_is_finite & (holds_4 | ((~holds_4) & doubt_1)) & (mu_minus_lam ~= 0.0);
    overflow = (~isfinite(value)) & ((holds_2 & doubt_2) | ((~holds_2) & Z_is_finite));
    abs_1 = abs(term_2);
    doubt_3 = (mu ~= 0.0) & (max_1 ~= 0.0);
    underflow = (abs_1 < 6e-297) & (doubt_3 & (piece_1 ~= 0.0) & (abs(mu_minus_lam) < 6e-12) & ...
        holds_2);
    overflow_1 = (~isfinite(mu_minus_lam)) & (mu_is_finite & isfinite(lam) & ...
        (abs_1 > 20000000.0) & holds_2);
    underflow_1 = (term_1 < 3e-308) & (doubt_3 & (abs(piece_1) > 200000000000.0) & holds_2);
    out_of_range = overflow | underflow | overflow_1 | underflow_1;
    derive_result = derive_choose(holds_1, derive_choose(out_of_range, NaN, value), NaN);
end

function derive_result = derive_is_small(value, limit)
    % It also holds if either is NaN.
    derive_result = ~(abs(value) > limit);
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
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

function derive_result = derive_widely_of_firm_bias_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_firm_bias_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_firm_variance_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_firm_variance_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_widely_of_firm_mse_wide(first, most, p1, p2, p3)
    % The value from twice the bits each time, until the function trusts it.
    value = NaN;
    while all(any(isnan(value)) & (first <= most))
        value = derive_patched(value, isnan(value), @derive_firm_mse_wide, p1, p2, p3, first);
        first = 2.0 .* first;
    end
    derive_result = value;
end

function derive_result = derive_firm_bias_wide(Delta, lam, mu, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(mu, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    lam_wide = derive_wide(lam, bits);
    mu_wide = derive_wide(mu, bits);
    number_1 = derive_wide(0.0, bits);
    Delta_plus_mu = derive_plus(Delta_wide, mu_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, mu_wide);
    holds_1 = derive_wide_gap(Delta_plus_mu, number_1, bits) > 0.0;
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    size_2 = derive_plus(Delta_abs, lam_wide);
    holds_2 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    holds_3 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    Delta_minus_mu = derive_minus(Delta_wide, mu_wide);
    holds_4 = derive_wide_gap(Delta_minus_mu, number_1, bits) > 0.0;
    lam_minus_mu = derive_minus(lam_wide, mu_wide);
    lam_plus_mu = derive_plus(lam_wide, mu_wide);
    lam_times_mu = derive_times(lam_wide, mu_wide);
    ratio_1 = derive_wide_divide(lam_times_mu, lam_minus_mu, bits);
    abs_1 = derive_wide_abs(lam_minus_mu, bits);
    size_3 = derive_wide_divide(derive_wide(1.0, bits), abs_1, bits);
    ratio_2 = derive_wide_divide(lam_wide, lam_minus_mu, bits);
    size_4 = derive_times(derive_plus(lam_wide, derive_wide_damped(derive_wide_abs(ratio_2, ...
        bits), lam_plus_mu, bits)), size_3);
    term_1 = derive_negated(ratio_2);
    term_2 = derive_wide_damped(term_1, Delta_wide, bits);
    size_5 = derive_plus(derive_times(derive_plus(lam_times_mu, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), lam_plus_mu, bits)), size_3), ...
        derive_wide_damped(size_4, Delta_abs, bits));
    abs_2 = derive_wide_abs(number_1, bits);
    piece_1 = derive_choose(holds_3, derive_choose(holds_4, number_1, ...
        derive_plus(ratio_1, term_2)), derive_negated(Delta_wide));
    size_6 = derive_choose(holds_2, derive_choose(holds_3, ...
        derive_choose(holds_4, abs_2, size_5), Delta_abs), size_5);
    piece_2 = derive_choose(holds_1, derive_choose(holds_2, piece_1, ...
        derive_minus(term_2, ratio_1)), number_1);
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_3 = derive_wide_abs(Delta_plus_lam, bits);
    size_7 = derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits));
    size_8 = derive_times(size_2, size_7);
    ratio_3 = derive_wide_divide(mu_wide, lam_minus_mu, bits);
    size_9 = derive_times(derive_plus(mu_wide, derive_wide_damped(derive_wide_abs(ratio_3, ...
        bits), lam_plus_mu, bits)), size_3);
    ratio_4 = derive_wide_mills_ratio(abs_3, bits);
    piece_3 = derive_choose(holds_2, derive_negated(ratio_4), ratio_4);
    size_10 = derive_times(mu_wide, size_2);
    ratio_5 = derive_wide_divide(derive_times(mu_wide, Delta_plus_lam), lam_minus_mu, bits);
    abs_4 = derive_wide_abs(ratio_5, bits);
    size_11 = derive_times(derive_plus(size_10, derive_wide_damped(abs_4, lam_plus_mu, bits)), ...
        size_3);
    size_12 = derive_times(derive_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits), ...
        derive_plus(abs_4, derive_times(size_11, derive_wide_unit(bits))));
    sum_1 = derive_plus(ratio_3, derive_times(piece_3, ratio_5));
    size_13 = derive_plus(size_9, derive_plus(size_12, ...
        derive_times(derive_wide_abs(piece_3, bits), size_11)));
    size_14 = derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(abs_3, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_1, bits), derive_times(size_13, ...
        derive_wide_unit(bits))), bits);
    density_2 = derive_wide_normal_density(Delta_plus_mu, bits);
    abs_5 = derive_wide_abs(Delta_plus_mu, bits);
    size_15 = derive_times(size_1, size_7);
    ratio_6 = derive_wide_mills_ratio(abs_5, bits);
    piece_4 = derive_choose(holds_1, derive_negated(ratio_6), ratio_6);
    size_16 = derive_times(lam_wide, size_1);
    ratio_7 = derive_wide_divide(derive_times(lam_wide, Delta_plus_mu), lam_minus_mu, bits);
    abs_6 = derive_wide_abs(ratio_7, bits);
    size_17 = derive_times(derive_plus(size_16, derive_wide_damped(abs_6, lam_plus_mu, bits)), ...
        size_3);
    size_18 = derive_times(derive_wide_mills_ratio_error(ratio_6, abs_5, size_1, bits), ...
        derive_plus(abs_6, derive_times(size_17, derive_wide_unit(bits))));
    sum_2 = derive_minus(term_1, derive_times(piece_4, ratio_7));
    size_19 = derive_plus(size_4, derive_plus(size_18, ...
        derive_times(derive_wide_abs(piece_4, bits), size_17)));
    size_20 = derive_wide_damped(derive_wide_damped(density_2, ...
        derive_plus(derive_times(abs_5, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_2, bits), derive_times(size_19, ...
        derive_wide_unit(bits))), bits);
    density_3 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_7 = derive_wide_abs(Delta_minus_lam, bits);
    ratio_8 = derive_wide_mills_ratio(abs_7, bits);
    piece_5 = derive_choose(holds_3, derive_negated(ratio_8), ratio_8);
    ratio_9 = derive_wide_divide(derive_times(mu_wide, Delta_minus_lam), lam_minus_mu, bits);
    abs_8 = derive_wide_abs(ratio_9, bits);
    size_21 = derive_times(derive_plus(size_10, derive_wide_damped(abs_8, lam_plus_mu, bits)), ...
        size_3);
    size_22 = derive_times(derive_wide_mills_ratio_error(ratio_8, abs_7, size_2, bits), ...
        derive_plus(abs_8, derive_times(size_21, derive_wide_unit(bits))));
    sum_3 = derive_minus(derive_negated(ratio_3), derive_times(piece_5, ratio_9));
    size_23 = derive_plus(size_9, derive_plus(size_22, ...
        derive_times(derive_wide_abs(piece_5, bits), size_21)));
    size_24 = derive_wide_damped(derive_wide_damped(density_3, ...
        derive_plus(derive_times(abs_7, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_3, bits), derive_times(size_23, ...
        derive_wide_unit(bits))), bits);
    density_4 = derive_wide_normal_density(Delta_minus_mu, bits);
    abs_9 = derive_wide_abs(Delta_minus_mu, bits);
    ratio_10 = derive_wide_mills_ratio(abs_9, bits);
    piece_6 = derive_choose(holds_4, derive_negated(ratio_10), ratio_10);
    ratio_11 = derive_wide_divide(derive_times(lam_wide, Delta_minus_mu), lam_minus_mu, bits);
    abs_10 = derive_wide_abs(ratio_11, bits);
    size_25 = derive_times(derive_plus(size_16, derive_wide_damped(abs_10, lam_plus_mu, bits)), ...
        size_3);
    size_26 = derive_times(derive_wide_mills_ratio_error(ratio_10, abs_9, size_1, bits), ...
        derive_plus(abs_10, derive_times(size_25, derive_wide_unit(bits))));
    sum_4 = derive_plus(ratio_2, derive_times(piece_6, ratio_11));
    size_27 = derive_plus(size_4, derive_plus(size_26, ...
        derive_times(derive_wide_abs(piece_6, bits), size_25)));
    size_28 = derive_wide_damped(derive_wide_damped(density_4, ...
        derive_plus(derive_times(abs_9, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_4, bits), derive_times(size_27, ...
        derive_wide_unit(bits))), bits);
    size_29 = derive_plus(derive_choose(holds_1, size_6, abs_2), ...
        derive_plus(size_14, derive_wide_damped(density_1, size_13, bits)));
    sum_5 = derive_plus(derive_plus(derive_plus(piece_2, ...
        derive_wide_damped(density_1, sum_1, bits)), ...
        derive_wide_damped(density_2, sum_2, bits)), derive_wide_damped(density_3, sum_3, bits));
    size_30 = derive_plus(derive_plus(size_29, derive_plus(size_20, ...
        derive_wide_damped(density_2, size_19, bits))), ...
        derive_plus(size_24, derive_wide_damped(density_3, size_23, bits)));
    value = derive_plus(sum_5, derive_wide_damped(density_4, sum_4, bits));
    size = derive_plus(size_30, derive_plus(size_28, derive_wide_damped(density_4, size_27, bits)));
    doubt_2 = (derive_wide_gap(derive_times(lam_plus_mu, ...
        derive_times(derive_wide_unit(bits), derive_wide(16.0, bits))), ...
        derive_plus(abs_1, derive_wide(negligible, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_8, derive_plus(abs_3, derive_wide(1.0, bits)), bits) > 0.0);
    doubt_3 = doubt_2 | (derive_wide_gap(size_15, derive_plus(abs_5, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_8, derive_plus(abs_7, derive_wide(1.0, bits)), ...
        bits) > 0.0);
    size_31 = derive_wide_settled(derive_choose(doubt_3 | ...
        (derive_wide_gap(size_15, derive_plus(abs_9, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value), size, 1152.0, negligible, bits);
    derive_result = derive_narrow(size_31);
end

function derive_result = derive_firm_variance_wide(Delta, lam, mu, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(mu, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    lam_wide = derive_wide(lam, bits);
    mu_wide = derive_wide(mu, bits);
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, lam_wide);
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_1 = derive_wide_abs(Delta_plus_lam, bits);
    size_2 = derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits));
    size_3 = derive_times(size_1, size_2);
    size_4 = derive_wide_damped(density_1, derive_plus(derive_times(abs_1, size_1), ...
        derive_wide(1.0, bits)), bits);
    lam_minus_mu = derive_minus(lam_wide, mu_wide);
    lam_plus_mu = derive_plus(lam_wide, mu_wide);
    ratio_1 = derive_wide_divide(mu_wide, lam_minus_mu, bits);
    abs_2 = derive_wide_abs(lam_minus_mu, bits);
    size_5 = derive_times(derive_wide_unit(bits), derive_wide(16.0, bits));
    size_6 = derive_wide_divide(derive_wide(1.0, bits), abs_2, bits);
    size_7 = derive_times(derive_plus(mu_wide, derive_wide_damped(derive_wide_abs(ratio_1, ...
        bits), lam_plus_mu, bits)), size_6);
    number_1 = derive_wide(0.0, bits);
    holds_1 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    ratio_2 = derive_wide_mills_ratio(abs_1, bits);
    size_8 = derive_wide_mills_ratio_error(ratio_2, abs_1, size_1, bits);
    piece_1 = derive_choose(holds_1, derive_negated(ratio_2), ratio_2);
    size_9 = derive_times(mu_wide, size_1);
    ratio_3 = derive_wide_divide(derive_times(mu_wide, Delta_plus_lam), lam_minus_mu, bits);
    abs_3 = derive_wide_abs(ratio_3, bits);
    size_10 = derive_times(derive_plus(size_9, derive_wide_damped(abs_3, lam_plus_mu, bits)), ...
        size_6);
    abs_4 = derive_wide_abs(piece_1, bits);
    sum_1 = derive_plus(ratio_1, derive_times(piece_1, ratio_3));
    size_11 = derive_plus(size_7, derive_plus(derive_times(size_8, ...
        derive_plus(abs_3, derive_times(size_10, derive_wide_unit(bits)))), ...
        derive_times(abs_4, size_10)));
    term_1 = derive_wide_damped(density_1, sum_1, bits);
    size_12 = derive_plus(derive_wide_damped(size_4, ...
        derive_plus(derive_wide_abs(sum_1, bits), derive_times(size_11, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_1, size_11, bits));
    Delta_plus_mu = derive_plus(Delta_wide, mu_wide);
    size_13 = derive_plus(Delta_abs, mu_wide);
    density_2 = derive_wide_normal_density(Delta_plus_mu, bits);
    abs_5 = derive_wide_abs(Delta_plus_mu, bits);
    size_14 = derive_times(size_13, size_2);
    size_15 = derive_wide_damped(density_2, derive_plus(derive_times(abs_5, size_13), ...
        derive_wide(1.0, bits)), bits);
    ratio_4 = derive_wide_divide(lam_wide, lam_minus_mu, bits);
    size_16 = derive_times(derive_plus(lam_wide, ...
        derive_wide_damped(derive_wide_abs(ratio_4, bits), lam_plus_mu, bits)), size_6);
    holds_2 = derive_wide_gap(Delta_plus_mu, number_1, bits) > 0.0;
    ratio_5 = derive_wide_mills_ratio(abs_5, bits);
    size_17 = derive_wide_mills_ratio_error(ratio_5, abs_5, size_13, bits);
    piece_2 = derive_choose(holds_2, derive_negated(ratio_5), ratio_5);
    size_18 = derive_times(lam_wide, size_13);
    ratio_6 = derive_wide_divide(derive_times(lam_wide, Delta_plus_mu), lam_minus_mu, bits);
    abs_6 = derive_wide_abs(ratio_6, bits);
    size_19 = derive_times(derive_plus(size_18, derive_wide_damped(abs_6, lam_plus_mu, bits)), ...
        size_6);
    abs_7 = derive_wide_abs(piece_2, bits);
    term_2 = derive_negated(ratio_4);
    sum_2 = derive_minus(term_2, derive_times(piece_2, ratio_6));
    size_20 = derive_plus(size_16, derive_plus(derive_times(size_17, ...
        derive_plus(abs_6, derive_times(size_19, derive_wide_unit(bits)))), ...
        derive_times(abs_7, size_19)));
    term_3 = derive_wide_damped(density_2, sum_2, bits);
    size_21 = derive_plus(derive_wide_damped(size_15, ...
        derive_plus(derive_wide_abs(sum_2, bits), derive_times(size_20, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_2, size_20, bits));
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    density_3 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_8 = derive_wide_abs(Delta_minus_lam, bits);
    size_22 = derive_wide_damped(density_3, derive_plus(derive_times(abs_8, size_1), ...
        derive_wide(1.0, bits)), bits);
    holds_3 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    ratio_7 = derive_wide_mills_ratio(abs_8, bits);
    size_23 = derive_wide_mills_ratio_error(ratio_7, abs_8, size_1, bits);
    piece_3 = derive_choose(holds_3, derive_negated(ratio_7), ratio_7);
    ratio_8 = derive_wide_divide(derive_times(mu_wide, Delta_minus_lam), lam_minus_mu, bits);
    abs_9 = derive_wide_abs(ratio_8, bits);
    size_24 = derive_times(derive_plus(size_9, derive_wide_damped(abs_9, lam_plus_mu, bits)), ...
        size_6);
    abs_10 = derive_wide_abs(piece_3, bits);
    sum_3 = derive_minus(derive_negated(ratio_1), derive_times(piece_3, ratio_8));
    size_25 = derive_plus(size_7, derive_plus(derive_times(size_23, ...
        derive_plus(abs_9, derive_times(size_24, derive_wide_unit(bits)))), ...
        derive_times(abs_10, size_24)));
    term_4 = derive_wide_damped(density_3, sum_3, bits);
    size_26 = derive_plus(derive_wide_damped(size_22, ...
        derive_plus(derive_wide_abs(sum_3, bits), derive_times(size_25, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_3, size_25, bits));
    Delta_minus_mu = derive_minus(Delta_wide, mu_wide);
    density_4 = derive_wide_normal_density(Delta_minus_mu, bits);
    abs_11 = derive_wide_abs(Delta_minus_mu, bits);
    size_27 = derive_wide_damped(density_4, derive_plus(derive_times(abs_11, size_13), ...
        derive_wide(1.0, bits)), bits);
    holds_4 = derive_wide_gap(Delta_minus_mu, number_1, bits) > 0.0;
    ratio_9 = derive_wide_mills_ratio(abs_11, bits);
    size_28 = derive_wide_mills_ratio_error(ratio_9, abs_11, size_13, bits);
    piece_4 = derive_choose(holds_4, derive_negated(ratio_9), ratio_9);
    ratio_10 = derive_wide_divide(derive_times(lam_wide, Delta_minus_mu), lam_minus_mu, bits);
    abs_12 = derive_wide_abs(ratio_10, bits);
    size_29 = derive_times(derive_plus(size_18, derive_wide_damped(abs_12, lam_plus_mu, bits)), ...
        size_6);
    abs_13 = derive_wide_abs(piece_4, bits);
    sum_4 = derive_plus(ratio_4, derive_times(piece_4, ratio_10));
    size_30 = derive_plus(size_16, derive_plus(derive_times(size_28, ...
        derive_plus(abs_12, derive_times(size_29, derive_wide_unit(bits)))), ...
        derive_times(abs_13, size_29)));
    term_5 = derive_wide_damped(density_4, sum_4, bits);
    size_31 = derive_plus(derive_wide_damped(size_27, ...
        derive_plus(derive_wide_abs(sum_4, bits), derive_times(size_30, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_4, size_30, bits));
    sum_5 = derive_plus(derive_plus(derive_plus(term_1, term_3), term_4), term_5);
    size_32 = derive_plus(derive_plus(derive_plus(size_12, size_21), size_26), size_31);
    lam_times_mu = derive_times(lam_wide, mu_wide);
    ratio_11 = derive_wide_divide(lam_times_mu, lam_minus_mu, bits);
    term_6 = derive_wide_damped(term_2, Delta_wide, bits);
    size_33 = derive_plus(derive_times(derive_plus(lam_times_mu, ...
        derive_wide_damped(derive_wide_abs(ratio_11, bits), lam_plus_mu, bits)), size_6), ...
        derive_wide_damped(size_16, Delta_abs, bits));
    abs_14 = derive_wide_abs(number_1, bits);
    piece_5 = derive_choose(holds_3, derive_choose(holds_4, number_1, ...
        derive_plus(ratio_11, term_6)), derive_negated(Delta_wide));
    size_34 = derive_choose(holds_1, derive_choose(holds_3, ...
        derive_choose(holds_4, abs_14, size_33), Delta_abs), size_33);
    piece_6 = derive_choose(holds_2, derive_choose(holds_1, piece_5, ...
        derive_minus(term_6, ratio_11)), number_1);
    size_35 = derive_choose(holds_2, size_34, abs_14);
    sum_6 = derive_plus(derive_plus(derive_plus(derive_plus(piece_6, term_1), term_3), term_4), ...
        term_5);
    size_36 = derive_plus(derive_plus(derive_plus(derive_plus(size_35, size_12), size_21), ...
        size_26), size_31);
    abs_15 = derive_wide_abs(sum_5, bits);
    size_37 = derive_plus(derive_wide_damped(size_32, ...
        derive_plus(derive_wide_abs(sum_6, bits), derive_times(size_36, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(abs_15, size_36, bits));
    size_38 = derive_plus(derive_wide_damped(size_32, ...
        derive_plus(derive_wide_abs(piece_6, bits), derive_times(size_35, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(abs_15, size_35, bits));
    number_2 = derive_wide(1.0, bits);
    mu_squared = derive_times(mu_wide, mu_wide);
    term_7 = derive_times(lam_minus_mu, lam_minus_mu);
    size_39 = derive_times(lam_plus_mu, derive_plus(abs_2, ...
        derive_times(lam_plus_mu, derive_wide_unit(bits))));
    size_40 = derive_plus(size_39, size_39);
    ratio_12 = derive_wide_divide(mu_squared, term_7, bits);
    size_41 = derive_wide_divide(derive_wide(1.0, bits), term_7, bits);
    size_42 = derive_times(derive_plus(mu_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_12, bits), size_40, bits)), size_41);
    piece_7 = derive_choose(holds_1, derive_choose(holds_3, ...
        derive_choose(holds_4, number_2, ratio_12), number_1), ratio_12);
    size_43 = derive_choose(holds_1, derive_choose(holds_3, ...
        derive_choose(holds_4, number_2, size_42), abs_14), size_42);
    term_8 = derive_times(lam_wide, mu_squared);
    number_3 = derive_wide(2.0, bits);
    term_9 = derive_times(number_3, lam_wide);
    Delta_times_mu = derive_times(Delta_wide, mu_wide);
    abs_16 = derive_wide_abs(Delta_times_mu, bits);
    ratio_13 = derive_wide_divide(derive_minus(derive_times(Delta_times_mu, ...
        derive_minus(mu_wide, term_9)), term_8), term_7, bits);
    size_44 = derive_plus(derive_plus(derive_times(abs_16, derive_plus(mu_wide, term_9)), ...
        term_8), derive_wide_damped(derive_wide_abs(ratio_13, bits), size_40, bits));
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    term_10 = derive_times(number_3, mu_wide);
    term_11 = derive_times(lam_wide, derive_minus(term_10, lam_wide));
    size_45 = derive_times(lam_wide, derive_plus(term_10, lam_wide));
    lam_squared = derive_times(lam_wide, lam_wide);
    size_46 = derive_times(size_13, derive_wide_unit(bits));
    size_47 = derive_times(size_13, derive_plus(abs_5, size_46));
    ratio_14 = derive_wide_divide(derive_plus(term_11, ...
        derive_times(lam_squared, derive_times(Delta_plus_mu, Delta_plus_mu))), term_7, bits);
    abs_17 = derive_wide_abs(ratio_14, bits);
    size_48 = derive_plus(derive_plus(size_45, derive_times(lam_squared, ...
        derive_plus(size_47, size_47))), derive_wide_damped(abs_17, size_40, bits));
    size_49 = derive_times(size_48, size_41);
    sum_7 = derive_minus(derive_minus(Delta_squared, number_2), ratio_14);
    size_50 = derive_plus(derive_plus(Delta_squared, number_2), size_49);
    sum_8 = derive_plus(ratio_13, derive_times(piece_1, sum_7));
    size_51 = derive_plus(derive_times(size_44, size_41), ...
        derive_plus(derive_times(size_8, derive_plus(derive_wide_abs(sum_7, bits), ...
        derive_times(size_50, derive_wide_unit(bits)))), derive_times(abs_4, size_50)));
    size_52 = derive_plus(derive_wide_damped(size_4, ...
        derive_plus(derive_wide_abs(sum_8, bits), derive_times(size_51, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_1, size_51, bits));
    size_53 = derive_times(lam_squared, size_13);
    ratio_15 = derive_wide_divide(derive_times(lam_squared, Delta_plus_mu), term_7, bits);
    sum_9 = derive_plus(ratio_15, derive_times(piece_2, ratio_14));
    size_54 = derive_plus(derive_times(derive_plus(size_53, ...
        derive_wide_damped(derive_wide_abs(ratio_15, bits), size_40, bits)), size_41), ...
        derive_plus(derive_times(size_17, derive_plus(abs_17, ...
        derive_times(size_49, derive_wide_unit(bits)))), derive_times(abs_7, size_49)));
    size_55 = derive_plus(derive_wide_damped(size_15, ...
        derive_plus(derive_wide_abs(sum_9, bits), derive_times(size_54, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_2, size_54, bits));
    term_12 = derive_times(derive_times(number_3, Delta_wide), lam_wide);
    ratio_16 = derive_wide_divide(derive_times(mu_wide, ...
        derive_minus(derive_minus(term_12, Delta_times_mu), lam_times_mu)), term_7, bits);
    size_56 = derive_plus(derive_times(mu_wide, ...
        derive_plus(derive_plus(derive_wide_abs(term_12, bits), abs_16), lam_times_mu)), ...
        derive_wide_damped(derive_wide_abs(ratio_16, bits), size_40, bits));
    size_57 = derive_times(size_13, derive_plus(abs_11, size_46));
    ratio_17 = derive_wide_divide(derive_plus(term_11, ...
        derive_times(lam_squared, derive_times(Delta_minus_mu, Delta_minus_mu))), term_7, bits);
    abs_18 = derive_wide_abs(ratio_17, bits);
    size_58 = derive_plus(derive_plus(size_45, derive_times(lam_squared, ...
        derive_plus(size_57, size_57))), derive_wide_damped(abs_18, size_40, bits));
    size_59 = derive_times(size_58, size_41);
    sum_10 = derive_minus(derive_plus(number_2, ratio_17), Delta_squared);
    size_60 = derive_plus(derive_plus(number_2, size_59), Delta_squared);
    sum_11 = derive_plus(ratio_16, derive_times(piece_3, sum_10));
    size_61 = derive_plus(derive_times(size_56, size_41), ...
        derive_plus(derive_times(size_23, derive_plus(derive_wide_abs(sum_10, bits), ...
        derive_times(size_60, derive_wide_unit(bits)))), derive_times(abs_10, size_60)));
    size_62 = derive_plus(derive_wide_damped(size_22, ...
        derive_plus(derive_wide_abs(sum_11, bits), derive_times(size_61, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_3, size_61, bits));
    ratio_18 = derive_wide_divide(derive_times(lam_squared, Delta_minus_mu), term_7, bits);
    sum_12 = derive_minus(derive_negated(ratio_18), derive_times(piece_4, ratio_17));
    size_63 = derive_plus(derive_times(derive_plus(size_53, ...
        derive_wide_damped(derive_wide_abs(ratio_18, bits), size_40, bits)), size_41), ...
        derive_plus(derive_times(size_28, derive_plus(abs_18, ...
        derive_times(size_59, derive_wide_unit(bits)))), derive_times(abs_13, size_59)));
    size_64 = derive_plus(derive_wide_damped(size_27, ...
        derive_plus(derive_wide_abs(sum_12, bits), derive_times(size_63, ...
        derive_wide_unit(bits))), bits), derive_wide_damped(density_4, size_63, bits));
    sum_13 = derive_plus(derive_plus(derive_choose(holds_2, piece_7, number_2), ...
        derive_wide_damped(density_1, sum_8, bits)), derive_wide_damped(density_2, sum_9, bits));
    size_65 = derive_plus(derive_plus(derive_plus(derive_plus(derive_choose(holds_2, size_43, ...
        number_2), size_52), size_55), size_62), size_64);
    sum_14 = derive_minus(derive_plus(derive_plus(sum_13, ...
        derive_wide_damped(density_3, sum_11, bits)), ...
        derive_wide_damped(density_4, sum_12, bits)), derive_wide_damped(sum_5, sum_6, bits));
    value = derive_minus(sum_14, derive_wide_damped(sum_5, piece_6, bits));
    size = derive_plus(derive_plus(size_65, size_37), size_38);
    doubt_2 = (derive_wide_gap(size_3, derive_plus(abs_1, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(derive_times(lam_plus_mu, size_5), ...
        derive_plus(abs_2, derive_wide(negligible, bits)), bits) > 0.0);
    doubt_3 = doubt_2 | (derive_wide_gap(size_14, derive_plus(abs_5, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_3, derive_plus(abs_8, derive_wide(1.0, bits)), ...
        bits) > 0.0);
    doubt_4 = doubt_3 | (derive_wide_gap(size_14, derive_plus(abs_11, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(derive_times(size_40, size_5), ...
        derive_plus(term_7, derive_wide(negligible, bits)), bits) > 0.0);
    size_66 = derive_narrow(derive_wide_settled(derive_choose(doubt_4, derive_wide(NaN, bits), ...
        value), size, 1152.0, negligible, bits));
    derive_result = size_66;
end

function derive_result = derive_firm_mse_wide(Delta, lam, mu, bits)
    doubt_1 = (bits < 1152.0) | derive_wide_is_far(derive_wide(Delta, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(lam, bits), ...
        derive_wide(1e+30, bits), bits) | derive_wide_is_far(derive_wide(mu, bits), ...
        derive_wide(1e+30, bits), bits);
    negligible = derive_choose(doubt_1, 0.0, 1e-300);
    Delta_wide = derive_wide(Delta, bits);
    lam_wide = derive_wide(lam, bits);
    mu_wide = derive_wide(mu, bits);
    number_1 = derive_wide(0.0, bits);
    Delta_plus_mu = derive_plus(Delta_wide, mu_wide);
    Delta_abs = derive_wide_abs(Delta_wide, bits);
    size_1 = derive_plus(Delta_abs, mu_wide);
    holds_1 = derive_wide_gap(Delta_plus_mu, number_1, bits) > 0.0;
    Delta_plus_lam = derive_plus(Delta_wide, lam_wide);
    size_2 = derive_plus(Delta_abs, lam_wide);
    holds_2 = derive_wide_gap(Delta_plus_lam, number_1, bits) > 0.0;
    Delta_minus_lam = derive_minus(Delta_wide, lam_wide);
    holds_3 = derive_wide_gap(Delta_minus_lam, number_1, bits) > 0.0;
    Delta_minus_mu = derive_minus(Delta_wide, mu_wide);
    holds_4 = derive_wide_gap(Delta_minus_mu, number_1, bits) > 0.0;
    number_2 = derive_wide(1.0, bits);
    mu_squared = derive_times(mu_wide, mu_wide);
    lam_minus_mu = derive_minus(lam_wide, mu_wide);
    lam_plus_mu = derive_plus(lam_wide, mu_wide);
    term_1 = derive_times(lam_minus_mu, lam_minus_mu);
    size_3 = derive_times(lam_plus_mu, derive_plus(derive_wide_abs(lam_minus_mu, bits), ...
        derive_times(lam_plus_mu, derive_wide_unit(bits))));
    size_4 = derive_plus(size_3, size_3);
    ratio_1 = derive_wide_divide(mu_squared, term_1, bits);
    size_5 = derive_wide_divide(derive_wide(1.0, bits), term_1, bits);
    size_6 = derive_times(derive_plus(mu_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_1, bits), size_4, bits)), size_5);
    lam_squared = derive_times(lam_wide, lam_wide);
    ratio_2 = derive_wide_divide(lam_squared, term_1, bits);
    size_7 = derive_times(derive_plus(lam_squared, ...
        derive_wide_damped(derive_wide_abs(ratio_2, bits), size_4, bits)), size_5);
    term_2 = derive_times(Delta_minus_mu, Delta_minus_mu);
    abs_1 = derive_wide_abs(Delta_minus_mu, bits);
    size_8 = derive_times(size_1, derive_wide_unit(bits));
    size_9 = derive_times(size_1, derive_plus(abs_1, size_8));
    size_10 = derive_plus(size_9, size_9);
    size_11 = derive_plus(derive_wide_damped(size_7, ...
        derive_plus(term_2, derive_times(size_10, derive_wide_unit(bits))), bits), ...
        derive_wide_damped(ratio_2, size_10, bits));
    Delta_squared = derive_times(Delta_wide, Delta_wide);
    piece_1 = derive_choose(holds_3, derive_choose(holds_4, number_2, ...
        derive_plus(ratio_1, derive_wide_damped(ratio_2, term_2, bits))), Delta_squared);
    size_12 = derive_choose(holds_3, derive_choose(holds_4, number_2, ...
        derive_plus(size_6, size_11)), Delta_squared);
    term_3 = derive_times(Delta_plus_mu, Delta_plus_mu);
    abs_2 = derive_wide_abs(Delta_plus_mu, bits);
    size_13 = derive_times(size_1, derive_plus(abs_2, size_8));
    size_14 = derive_plus(size_13, size_13);
    size_15 = derive_plus(derive_wide_damped(size_7, ...
        derive_plus(term_3, derive_times(size_14, derive_wide_unit(bits))), bits), ...
        derive_wide_damped(ratio_2, size_14, bits));
    piece_2 = derive_choose(holds_1, derive_choose(holds_2, piece_1, ...
        derive_plus(ratio_1, derive_wide_damped(ratio_2, term_3, bits))), number_2);
    size_16 = derive_choose(holds_1, derive_choose(holds_2, size_12, ...
        derive_plus(size_6, size_15)), number_2);
    density_1 = derive_wide_normal_density(Delta_plus_lam, bits);
    abs_3 = derive_wide_abs(Delta_plus_lam, bits);
    size_17 = derive_times(derive_wide_unit(bits), derive_wide(1600.0, bits));
    size_18 = derive_times(size_2, size_17);
    term_4 = derive_times(lam_wide, mu_squared);
    number_3 = derive_wide(2.0, bits);
    term_5 = derive_times(number_3, lam_wide);
    Delta_times_mu = derive_times(Delta_wide, mu_wide);
    abs_4 = derive_wide_abs(Delta_times_mu, bits);
    ratio_3 = derive_wide_divide(derive_minus(derive_times(Delta_times_mu, ...
        derive_minus(mu_wide, term_5)), term_4), term_1, bits);
    size_19 = derive_plus(derive_plus(derive_times(abs_4, derive_plus(mu_wide, term_5)), ...
        term_4), derive_wide_damped(derive_wide_abs(ratio_3, bits), size_4, bits));
    ratio_4 = derive_wide_mills_ratio(abs_3, bits);
    piece_3 = derive_choose(holds_2, derive_negated(ratio_4), ratio_4);
    term_6 = derive_times(number_3, mu_wide);
    term_7 = derive_times(lam_wide, derive_minus(term_6, lam_wide));
    size_20 = derive_times(lam_wide, derive_plus(term_6, lam_wide));
    ratio_5 = derive_wide_divide(derive_plus(term_7, derive_times(lam_squared, term_3)), ...
        term_1, bits);
    abs_5 = derive_wide_abs(ratio_5, bits);
    size_21 = derive_times(derive_plus(derive_plus(size_20, ...
        derive_times(lam_squared, size_14)), derive_wide_damped(abs_5, size_4, bits)), size_5);
    sum_1 = derive_minus(derive_minus(Delta_squared, number_2), ratio_5);
    size_22 = derive_plus(derive_plus(Delta_squared, number_2), size_21);
    size_23 = derive_times(derive_wide_mills_ratio_error(ratio_4, abs_3, size_2, bits), ...
        derive_plus(derive_wide_abs(sum_1, bits), derive_times(size_22, derive_wide_unit(bits))));
    sum_2 = derive_plus(ratio_3, derive_times(piece_3, sum_1));
    size_24 = derive_plus(derive_times(size_19, size_5), ...
        derive_plus(size_23, derive_times(derive_wide_abs(piece_3, bits), size_22)));
    size_25 = derive_wide_damped(derive_wide_damped(density_1, ...
        derive_plus(derive_times(abs_3, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_2, bits), derive_times(size_24, ...
        derive_wide_unit(bits))), bits);
    density_2 = derive_wide_normal_density(Delta_plus_mu, bits);
    size_26 = derive_times(size_1, size_17);
    size_27 = derive_times(lam_squared, size_1);
    ratio_6 = derive_wide_divide(derive_times(lam_squared, Delta_plus_mu), term_1, bits);
    ratio_7 = derive_wide_mills_ratio(abs_2, bits);
    piece_4 = derive_choose(holds_1, derive_negated(ratio_7), ratio_7);
    size_28 = derive_times(derive_wide_mills_ratio_error(ratio_7, abs_2, size_1, bits), ...
        derive_plus(abs_5, derive_times(size_21, derive_wide_unit(bits))));
    sum_3 = derive_plus(ratio_6, derive_times(piece_4, ratio_5));
    size_29 = derive_plus(derive_times(derive_plus(size_27, ...
        derive_wide_damped(derive_wide_abs(ratio_6, bits), size_4, bits)), size_5), ...
        derive_plus(size_28, derive_times(derive_wide_abs(piece_4, bits), size_21)));
    size_30 = derive_wide_damped(derive_wide_damped(density_2, ...
        derive_plus(derive_times(abs_2, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_3, bits), derive_times(size_29, ...
        derive_wide_unit(bits))), bits);
    density_3 = derive_wide_normal_density(Delta_minus_lam, bits);
    abs_6 = derive_wide_abs(Delta_minus_lam, bits);
    lam_times_mu = derive_times(lam_wide, mu_wide);
    term_8 = derive_times(derive_times(number_3, Delta_wide), lam_wide);
    ratio_8 = derive_wide_divide(derive_times(mu_wide, ...
        derive_minus(derive_minus(term_8, Delta_times_mu), lam_times_mu)), term_1, bits);
    size_31 = derive_plus(derive_times(mu_wide, derive_plus(derive_plus(derive_wide_abs(term_8, ...
        bits), abs_4), lam_times_mu)), derive_wide_damped(derive_wide_abs(ratio_8, bits), ...
        size_4, bits));
    ratio_9 = derive_wide_mills_ratio(abs_6, bits);
    piece_5 = derive_choose(holds_3, derive_negated(ratio_9), ratio_9);
    ratio_10 = derive_wide_divide(derive_plus(term_7, derive_times(lam_squared, term_2)), ...
        term_1, bits);
    abs_7 = derive_wide_abs(ratio_10, bits);
    size_32 = derive_times(derive_plus(derive_plus(size_20, ...
        derive_times(lam_squared, size_10)), derive_wide_damped(abs_7, size_4, bits)), size_5);
    sum_4 = derive_minus(derive_plus(number_2, ratio_10), Delta_squared);
    size_33 = derive_plus(derive_plus(number_2, size_32), Delta_squared);
    size_34 = derive_times(derive_wide_mills_ratio_error(ratio_9, abs_6, size_2, bits), ...
        derive_plus(derive_wide_abs(sum_4, bits), derive_times(size_33, derive_wide_unit(bits))));
    sum_5 = derive_plus(ratio_8, derive_times(piece_5, sum_4));
    size_35 = derive_plus(derive_times(size_31, size_5), ...
        derive_plus(size_34, derive_times(derive_wide_abs(piece_5, bits), size_33)));
    size_36 = derive_wide_damped(derive_wide_damped(density_3, ...
        derive_plus(derive_times(abs_6, size_2), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_5, bits), derive_times(size_35, ...
        derive_wide_unit(bits))), bits);
    density_4 = derive_wide_normal_density(Delta_minus_mu, bits);
    ratio_11 = derive_wide_divide(derive_times(lam_squared, Delta_minus_mu), term_1, bits);
    ratio_12 = derive_wide_mills_ratio(abs_1, bits);
    piece_6 = derive_choose(holds_4, derive_negated(ratio_12), ratio_12);
    size_37 = derive_times(derive_wide_mills_ratio_error(ratio_12, abs_1, size_1, bits), ...
        derive_plus(abs_7, derive_times(size_32, derive_wide_unit(bits))));
    sum_6 = derive_minus(derive_negated(ratio_11), derive_times(piece_6, ratio_10));
    size_38 = derive_plus(derive_times(derive_plus(size_27, ...
        derive_wide_damped(derive_wide_abs(ratio_11, bits), size_4, bits)), size_5), ...
        derive_plus(size_37, derive_times(derive_wide_abs(piece_6, bits), size_32)));
    size_39 = derive_wide_damped(derive_wide_damped(density_4, ...
        derive_plus(derive_times(abs_1, size_1), derive_wide(1.0, bits)), bits), ...
        derive_plus(derive_wide_abs(sum_6, bits), derive_times(size_38, ...
        derive_wide_unit(bits))), bits);
    size_40 = derive_plus(derive_plus(size_16, derive_plus(size_25, ...
        derive_wide_damped(density_1, size_24, bits))), ...
        derive_plus(size_30, derive_wide_damped(density_2, size_29, bits)));
    sum_7 = derive_plus(derive_plus(derive_plus(piece_2, ...
        derive_wide_damped(density_1, sum_2, bits)), ...
        derive_wide_damped(density_2, sum_3, bits)), derive_wide_damped(density_3, sum_5, bits));
    value = derive_plus(sum_7, derive_wide_damped(density_4, sum_6, bits));
    size = derive_plus(derive_plus(size_40, derive_plus(size_36, ...
        derive_wide_damped(density_3, size_35, bits))), ...
        derive_plus(size_39, derive_wide_damped(density_4, size_38, bits)));
    doubt_2 = (derive_wide_gap(derive_times(size_4, ...
        derive_times(derive_wide_unit(bits), derive_wide(16.0, bits))), ...
        derive_plus(term_1, derive_wide(negligible, bits)), bits) > 0.0) | ...
        (derive_wide_gap(size_18, derive_plus(abs_3, derive_wide(1.0, bits)), bits) > 0.0);
    doubt_3 = doubt_2 | (derive_wide_gap(size_26, derive_plus(abs_2, derive_wide(1.0, bits)), ...
        bits) > 0.0) | (derive_wide_gap(size_18, derive_plus(abs_6, derive_wide(1.0, bits)), ...
        bits) > 0.0);
    size_41 = derive_wide_settled(derive_choose(doubt_3 | ...
        (derive_wide_gap(size_26, derive_plus(abs_1, derive_wide(1.0, bits)), bits) > 0.0), ...
        derive_wide(NaN, bits), value), size, 1152.0, negligible, bits);
    derive_result = derive_narrow(size_41);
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

function derive_result = derive_wide_damped(weight, factor, bits)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = derive_times(weight, factor);
    derive_result = derive_choose(derive_column(weight, 2) == 0.0, derive_wide(0.0, bits), product);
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
