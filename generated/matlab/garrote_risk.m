function varargout = garrote_risk(Delta, lam)
    % [bias, variance, mse, efficiency] = garrote_risk(Delta, lam)
    % f = garrote_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator (Z - lam^2/Z)*ind(abs(Z) > lam) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta +
    %     u) + u)*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta +
    %     lam, oo))
    % NaN unless lam > 0.
    %
    % garrote_variance(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (Delta*(Phi(Delta -
    %     lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -oo, -Delta - lam)) +
    %     Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta + lam, oo)))^2 + Integral((-lam^2/(Delta +
    %     u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
    %     -Delta + lam, oo))
    % NaN unless lam > 0.
    %
    % garrote_mse(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) + Integral((-lam^2/(Delta
    %     + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
    %     -Delta + lam, oo))
    % NaN unless lam > 0.
    %
    % garrote_efficiency(Delta, lam) = 1/(Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) +
    %     Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta +
    %     u) + u)^2*phi(u), (u, -Delta + lam, oo)))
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

function derive_result = derive_normal_density(t)
    % phi(t).
    derive_result = 0.3989422804014327 .* exp((-0.5) .* t .* t);
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_integrand_2(x, from_low, to_high, given_1)
    part_1 = derive_normal_density(x);
    part_2 = derive_damped(part_1, x + given_1 .* given_1 ./ (to_high + given_1));
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_2))), 0.0, part_2);
end

function derive_result = derive_node_of_integrand_2(k, first, step, absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_integrand_2(x, from_low, up_to_high, p1) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_2(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_2, first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_2(start, stop, beyond, width, reach, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_2(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1);
    mass = derive_rule_of_integrand_2(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_2, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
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

function derive_result = derive_integral_of_integrand_2(low, high, centre, scale, reach, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_2, middle, low, high - middle, width, reach, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_2, middle, high, middle - low, width, reach, true, p1);
    derive_result = after - before;
end

function derive_result = derive_integrand_3(x, from_low, to_high, given_1)
    part_1 = derive_normal_density(x);
    part_2 = derive_damped(part_1, x - given_1 .* given_1 ./ (from_low + given_1));
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_2))), 0.0, part_2);
end

function derive_result = derive_node_of_integrand_3(k, first, step, absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_integrand_3(x, from_low, up_to_high, p1) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_3(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_3, first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_3(start, stop, beyond, width, reach, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_3(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1);
    mass = derive_rule_of_integrand_3(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_3, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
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

function derive_result = derive_integral_of_integrand_3(low, high, centre, scale, reach, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_3, middle, low, high - middle, width, reach, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_3, middle, high, middle - low, width, reach, true, p1);
    derive_result = after - before;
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

function derive_result = derive_case_1(given_1, given_2)
    part_1 = -given_1;
    part_2 = derive_integral_of_integrand_2(-Inf, part_1 - given_2, 0.0, 1.0, 4.0, given_2);
    part_3 = derive_integral_of_integrand_3(given_2 - given_1, Inf, 0.0, 1.0, 4.0, given_2);
    part_4 = abs(part_2) + abs(part_3);
    part_5 = given_1 + given_2;
    part_6 = part_5 > 0.0;
    part_7 = given_1 - given_2;
    part_8 = part_7 > 0.0;
    part_9 = part_2 + part_3;
    part_10 = derive_choose(part_4 > 10000000.0 .* max(abs(part_9), 1.0), NaN, part_9);
    part_11 = given_1 - part_2 - part_3;
    part_12 = abs(-part_2) + abs(-part_3) > 10000000.0 .* max(abs(part_11), 1.0);
    part_13 = derive_choose(part_6, derive_choose(part_8, part_10, -derive_choose(part_12, NaN, part_11)), part_10);
    part_14 = derive_normal_tail(part_5, derive_normal_density(part_5));
    part_15 = derive_normal_tail(part_7, derive_normal_density(part_7));
    part_16 = part_13 + derive_damped(derive_choose(part_6, -part_14, part_14), part_1) + derive_damped(derive_choose(part_8, -part_15, part_15), given_1);
    derive_result = derive_choose(part_4 > 10000000.0 .* max(abs(part_16), 1.0), NaN, part_16);
end

function derive_result = derive_garrote_bias_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_1, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_integrand_5(x, from_low, to_high, given_1)
    part_1 = derive_normal_density(x);
    part_2 = x + given_1 .* given_1 ./ (to_high + given_1);
    part_3 = derive_damped(part_1, part_2 .* part_2);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_3))), 0.0, part_3);
end

function derive_result = derive_node_of_integrand_5(k, first, step, absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_integrand_5(x, from_low, up_to_high, p1) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_5(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_5, first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_5(start, stop, beyond, width, reach, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_5(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1);
    mass = derive_rule_of_integrand_5(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_5, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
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

function derive_result = derive_integral_of_integrand_5(low, high, centre, scale, reach, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_5, middle, low, high - middle, width, reach, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_5, middle, high, middle - low, width, reach, true, p1);
    derive_result = after - before;
end

function derive_result = derive_integrand_6(x, from_low, to_high, given_1)
    part_1 = derive_normal_density(x);
    part_2 = x - given_1 .* given_1 ./ (from_low + given_1);
    part_3 = derive_damped(part_1, part_2 .* part_2);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_3))), 0.0, part_3);
end

function derive_result = derive_node_of_integrand_6(k, first, step, absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_integrand_6(x, from_low, up_to_high, p1) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_6(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_6, first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_6(start, stop, beyond, width, reach, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_6(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1);
    mass = derive_rule_of_integrand_6(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_6, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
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

function derive_result = derive_integral_of_integrand_6(low, high, centre, scale, reach, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_6, middle, low, high - middle, width, reach, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_6, middle, high, middle - low, width, reach, true, p1);
    derive_result = after - before;
end

function derive_result = derive_case_4(given_1, given_2)
    part_1 = given_1 + given_2;
    part_2 = part_1 > 0.0;
    part_3 = given_1 - given_2;
    part_4 = part_3 > 0.0;
    part_5 = -given_1;
    part_6 = part_5 - given_2;
    part_7 = derive_integral_of_integrand_2(-Inf, part_6, 0.0, 1.0, 4.0, given_2);
    part_8 = given_2 - given_1;
    part_9 = derive_integral_of_integrand_3(part_8, Inf, 0.0, 1.0, 4.0, given_2);
    part_10 = part_7 + part_9;
    part_11 = abs(part_7) + abs(part_9) > 10000000.0 .* max(abs(part_10), 1.0);
    part_12 = derive_choose(part_11, NaN, part_10);
    part_13 = -(part_12 .* part_12);
    part_14 = given_1 - part_7 - part_9;
    part_15 = abs(-part_7) + abs(-part_9) > 10000000.0 .* max(abs(part_14), 1.0);
    part_16 = derive_choose(part_15, NaN, part_14);
    part_17 = derive_choose(part_2, derive_choose(part_4, part_13, -(part_16 .* part_16)), part_13);
    part_18 = derive_normal_tail(part_1, derive_normal_density(part_1));
    part_19 = derive_choose(part_2, -part_18, part_18);
    part_20 = derive_damped(part_19, part_5);
    part_21 = derive_normal_tail(part_3, derive_normal_density(part_3));
    part_22 = derive_choose(part_4, -part_21, part_21);
    part_23 = derive_damped(part_22, given_1);
    part_24 = part_20 + part_23;
    part_25 = derive_choose(part_2, derive_choose(part_4, part_12, -part_16), part_12);
    part_26 = derive_damped(part_24, part_25 + part_20 + part_23);
    part_27 = derive_damped(part_24, part_25);
    part_28 = derive_integral_of_integrand_5(-Inf, part_6, 0.0, 1.0, 4.0, given_2);
    part_29 = abs(part_28);
    part_30 = derive_integral_of_integrand_6(part_8, Inf, 0.0, 1.0, 4.0, given_2);
    part_31 = abs(part_30);
    part_32 = part_7 .* part_7;
    part_33 = part_9 .* part_9;
    part_34 = 2.0 .* part_7 .* part_9;
    part_35 = abs(part_32) + abs(part_33) + abs(-part_28) + abs(-part_30) + abs(part_34);
    part_36 = part_32 + part_33 + part_34 - part_28 - part_30;
    part_37 = derive_choose(part_35 > 10000000.0 .* max(abs(part_36), 1.0), NaN, part_36);
    part_38 = -part_37;
    part_39 = abs(-part_32) + abs(-part_33) + abs((-2.0) .* part_7 .* part_9);
    part_40 = 2.0 .* given_1;
    part_41 = part_40 .* part_7;
    part_42 = part_40 .* part_9;
    part_43 = part_41 + part_42 + part_28 + part_30 - part_32 - part_33 - part_34;
    part_44 = part_39 + abs(part_41) + abs(part_42) + part_29 + part_31 > 10000000.0 .* max(abs(part_43), 1.0);
    part_45 = derive_choose(part_2, derive_choose(part_4, part_38, derive_choose(part_44, NaN, part_43)), part_38);
    part_46 = given_1 .* given_1;
    part_47 = part_45 + derive_damped(part_19, part_46) + derive_damped(part_22, -part_46) - part_26;
    part_48 = part_47 - part_27;
    part_49 = abs(part_17 - part_26 - part_27) + part_29 + part_31 > 10000000.0 .* max(abs(part_48), 1.0);
    derive_result = derive_choose(part_49, NaN, part_48);
end

function derive_result = derive_garrote_variance_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_4, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_case_7(given_1, given_2)
    part_1 = derive_integral_of_integrand_5(-Inf, -given_1 - given_2, 0.0, 1.0, 4.0, given_2);
    part_2 = derive_integral_of_integrand_6(given_2 - given_1, Inf, 0.0, 1.0, 4.0, given_2);
    part_3 = abs(part_1) + abs(part_2);
    part_4 = given_1 + given_2;
    part_5 = part_4 > 0.0;
    part_6 = given_1 - given_2;
    part_7 = part_6 > 0.0;
    part_8 = part_1 + part_2;
    part_9 = derive_choose(part_3 > 10000000.0 .* max(abs(part_8), 1.0), NaN, part_8);
    part_10 = given_1 .* given_1;
    part_11 = part_10 + part_1 + part_2;
    part_12 = derive_choose(part_3 > 10000000.0 .* max(abs(part_11), 1.0), NaN, part_11);
    part_13 = derive_normal_tail(part_4, derive_normal_density(part_4));
    part_14 = derive_choose(part_5, derive_choose(part_7, part_9, part_12), part_9) + derive_damped(derive_choose(part_5, -part_13, part_13), part_10);
    part_15 = derive_normal_tail(part_6, derive_normal_density(part_6));
    part_16 = part_14 + derive_damped(derive_choose(part_7, -part_15, part_15), -part_10);
    derive_result = derive_choose(part_3 > 10000000.0 .* max(abs(part_16), 1.0), NaN, part_16);
end

function derive_result = derive_garrote_mse_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_7, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_case_8(given_1, given_2)
    part_1 = derive_integral_of_integrand_5(-Inf, -given_1 - given_2, 0.0, 1.0, 4.0, given_2);
    part_2 = derive_integral_of_integrand_6(given_2 - given_1, Inf, 0.0, 1.0, 4.0, given_2);
    part_3 = abs(part_1) + abs(part_2);
    part_4 = given_1 + given_2;
    part_5 = part_4 > 0.0;
    part_6 = given_1 - given_2;
    part_7 = part_6 > 0.0;
    part_8 = part_1 + part_2;
    part_9 = derive_choose(part_3 > 10000000.0 .* max(abs(part_8), 1.0), NaN, part_8);
    part_10 = given_1 .* given_1;
    part_11 = part_10 + part_1 + part_2;
    part_12 = derive_choose(part_3 > 10000000.0 .* max(abs(part_11), 1.0), NaN, part_11);
    part_13 = derive_normal_tail(part_4, derive_normal_density(part_4));
    part_14 = derive_choose(part_5, derive_choose(part_7, part_9, part_12), part_9) + derive_damped(derive_choose(part_5, -part_13, part_13), part_10);
    part_15 = derive_normal_tail(part_6, derive_normal_density(part_6));
    part_16 = part_14 + derive_damped(derive_choose(part_7, -part_15, part_15), -part_10);
    part_17 = derive_choose(part_3 > 10000000.0 .* max(abs(part_16), 1.0), NaN, part_16);
    derive_result = 1.0 ./ part_17;
end

function derive_result = derive_garrote_efficiency_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_8, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_garrote_estimator_value(Z, lam)
    part_1 = abs(Z);
    part_2 = lam .* lam;
    part_3 = derive_choose(part_1 > 1e+30, derive_damped(1.0 - part_2 ./ (Z .* Z), Z), Z - part_2 ./ Z);
    derive_result = derive_choose(((Z == Z) & (lam == lam)) & (lam > 0.0), derive_damped(derive_choose(part_1 > lam, 1.0, 0.0), part_3), NaN);
end
