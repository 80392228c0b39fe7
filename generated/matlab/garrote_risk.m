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

function derive_result = derive_integrand_3(x, from_low, to_high, given_1, given_2)
    part_1 = derive_normal_density(x);
    part_2 = -given_1;
    part_3 = part_2 - given_2;
    part_4 = min(max(part_2, min(-Inf, part_3)), max(-Inf, part_3));
    part_5 = to_high + given_2 + derive_choose(part_4 == part_3, 0.0, part_3 - part_4);
    part_6 = derive_damped(part_1, x + given_2 .* given_2 ./ part_5);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_6))), 0.0, part_6);
end

function derive_result = derive_node_of_integrand_3(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2)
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
    term = derive_integrand_3(x, from_low, up_to_high, p1, p2) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_3(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1, p2)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_3, first, step, absolute, start, stop, beyond, width, to_high, p1, p2);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_3(start, stop, beyond, width, reach, to_high, p1, p2)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_3(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1, p2);
    mass = derive_rule_of_integrand_3(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1, p2);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_3, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1, p2);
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

function derive_result = derive_integral_of_integrand_3(low, high, centre, scale, reach, p1, p2)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_3, middle, low, high - middle, width, reach, false, p1, p2);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_3, middle, high, middle - low, width, reach, true, p1, p2);
    derive_result = after - before;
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

function derive_result = derive_integrand_5(x, from_low, to_high, given_1, given_2)
    part_1 = derive_normal_density(x);
    part_2 = given_2 - given_1;
    part_3 = min(max(-given_1, min(part_2, Inf)), max(part_2, Inf));
    part_4 = from_low + given_2 + derive_choose(part_2 == part_3, 0.0, given_1 + part_3 - given_2);
    part_5 = derive_damped(part_1, x - given_2 .* given_2 ./ part_4);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_5))), 0.0, part_5);
end

function derive_result = derive_node_of_integrand_5(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2)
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
    term = derive_integrand_5(x, from_low, up_to_high, p1, p2) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_5(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1, p2)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_5, first, step, absolute, start, stop, beyond, width, to_high, p1, p2);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_5(start, stop, beyond, width, reach, to_high, p1, p2)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_5(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1, p2);
    mass = derive_rule_of_integrand_5(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1, p2);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_5, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1, p2);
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

function derive_result = derive_integral_of_integrand_5(low, high, centre, scale, reach, p1, p2)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_5, middle, low, high - middle, width, reach, false, p1, p2);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_5, middle, high, middle - low, width, reach, true, p1, p2);
    derive_result = after - before;
end

function derive_result = derive_integrand_4(x, from_low, to_high, given_1)
    part_1 = derive_normal_density(x);
    part_2 = derive_damped(part_1, x - given_1 .* given_1 ./ (from_low + given_1));
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_2))), 0.0, part_2);
end

function derive_result = derive_node_of_integrand_4(k, first, step, absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_integrand_4(x, from_low, up_to_high, p1) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_4(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_4, first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_4(start, stop, beyond, width, reach, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_4(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1);
    mass = derive_rule_of_integrand_4(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_4, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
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

function derive_result = derive_integral_of_integrand_4(low, high, centre, scale, reach, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_4, middle, low, high - middle, width, reach, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_4, middle, high, middle - low, width, reach, true, p1);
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
    part_2 = part_1 - given_2;
    part_3 = min(max(part_1, min(-Inf, part_2)), max(-Inf, part_2));
    part_4 = derive_integral_of_integrand_3(-Inf, part_3, 0.0, 1.0, 4.0, given_1, given_2);
    part_5 = derive_integral_of_integrand_2(part_3, part_2, 0.0, 1.0, 4.0, given_2) + part_4;
    part_6 = given_2 - given_1;
    part_7 = min(max(part_1, min(part_6, Inf)), max(part_6, Inf));
    part_8 = derive_integral_of_integrand_5(part_7, Inf, 0.0, 1.0, 4.0, given_1, given_2);
    part_9 = derive_integral_of_integrand_4(part_6, part_7, 0.0, 1.0, 4.0, given_2) + part_8;
    part_10 = abs(part_5) + abs(part_9);
    part_11 = given_1 + given_2;
    part_12 = part_11 > 0.0;
    part_13 = given_1 - given_2;
    part_14 = part_13 > 0.0;
    part_15 = part_5 + part_9;
    part_16 = derive_choose(part_10 > 10000000.0 .* max(abs(part_15), 1.0), NaN, part_15);
    part_17 = given_1 - part_5 - part_9;
    part_18 = abs(-part_5) + abs(-part_9) > 10000000.0 .* max(abs(part_17), 1.0);
    part_19 = derive_choose(part_12, derive_choose(part_14, part_16, -derive_choose(part_18, NaN, part_17)), part_16);
    part_20 = derive_normal_tail(part_11, derive_normal_density(part_11));
    part_21 = derive_normal_tail(part_13, derive_normal_density(part_13));
    part_22 = part_19 + derive_damped(derive_choose(part_12, -part_20, part_20), part_1) + derive_damped(derive_choose(part_14, -part_21, part_21), given_1);
    derive_result = derive_choose(part_10 > 10000000.0 .* max(abs(part_22), 1.0), NaN, part_22);
end

function derive_result = derive_garrote_bias_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_1, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_integrand_8(x, from_low, to_high, given_1, given_2)
    part_1 = derive_normal_density(x);
    part_2 = -given_1;
    part_3 = part_2 - given_2;
    part_4 = min(max(part_2, min(-Inf, part_3)), max(-Inf, part_3));
    part_5 = to_high + given_2 + derive_choose(part_4 == part_3, 0.0, part_3 - part_4);
    part_6 = x + given_2 .* given_2 ./ part_5;
    part_7 = derive_damped(part_1, part_6 .* part_6);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_7))), 0.0, part_7);
end

function derive_result = derive_node_of_integrand_8(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2)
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
    term = derive_integrand_8(x, from_low, up_to_high, p1, p2) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_8(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1, p2)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_8, first, step, absolute, start, stop, beyond, width, to_high, p1, p2);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_8(start, stop, beyond, width, reach, to_high, p1, p2)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_8(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1, p2);
    mass = derive_rule_of_integrand_8(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1, p2);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_8, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1, p2);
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

function derive_result = derive_integral_of_integrand_8(low, high, centre, scale, reach, p1, p2)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_8, middle, low, high - middle, width, reach, false, p1, p2);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_8, middle, high, middle - low, width, reach, true, p1, p2);
    derive_result = after - before;
end

function derive_result = derive_integrand_7(x, from_low, to_high, given_1)
    part_1 = derive_normal_density(x);
    part_2 = x + given_1 .* given_1 ./ (to_high + given_1);
    part_3 = derive_damped(part_1, part_2 .* part_2);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_3))), 0.0, part_3);
end

function derive_result = derive_node_of_integrand_7(k, first, step, absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_integrand_7(x, from_low, up_to_high, p1) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_7(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_7, first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_7(start, stop, beyond, width, reach, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_7(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1);
    mass = derive_rule_of_integrand_7(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_7, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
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

function derive_result = derive_integral_of_integrand_7(low, high, centre, scale, reach, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_7, middle, low, high - middle, width, reach, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_7, middle, high, middle - low, width, reach, true, p1);
    derive_result = after - before;
end

function derive_result = derive_integrand_10(x, from_low, to_high, given_1, given_2)
    part_1 = derive_normal_density(x);
    part_2 = given_2 - given_1;
    part_3 = min(max(-given_1, min(part_2, Inf)), max(part_2, Inf));
    part_4 = from_low + given_2 + derive_choose(part_2 == part_3, 0.0, given_1 + part_3 - given_2);
    part_5 = x - given_2 .* given_2 ./ part_4;
    part_6 = derive_damped(part_1, part_5 .* part_5);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_6))), 0.0, part_6);
end

function derive_result = derive_node_of_integrand_10(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2)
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
    term = derive_integrand_10(x, from_low, up_to_high, p1, p2) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_10(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1, p2)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_10, first, step, absolute, start, stop, beyond, width, to_high, p1, p2);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_10(start, stop, beyond, width, reach, to_high, p1, p2)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_10(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1, p2);
    mass = derive_rule_of_integrand_10(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1, p2);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_10, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1, p2);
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

function derive_result = derive_integral_of_integrand_10(low, high, centre, scale, reach, p1, p2)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_10, middle, low, high - middle, width, reach, false, p1, p2);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_10, middle, high, middle - low, width, reach, true, p1, p2);
    derive_result = after - before;
end

function derive_result = derive_integrand_9(x, from_low, to_high, given_1)
    part_1 = derive_normal_density(x);
    part_2 = x - given_1 .* given_1 ./ (from_low + given_1);
    part_3 = derive_damped(part_1, part_2 .* part_2);
    derive_result = derive_choose((1e-60 > part_1) & (~(Inf > abs(part_3))), 0.0, part_3);
end

function derive_result = derive_node_of_integrand_9(k, first, step, absolute, start, stop, beyond, width, to_high, p1)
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
    term = derive_integrand_9(x, from_low, up_to_high, p1) .* (gone .* share .* 3.141592653589793 ./ 4.0 .* (growth + 1.0 ./ growth));
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (~(abs(term) < Inf));
    derive_result = derive_choose(overflowed, 0.0, derive_choose(absolute, abs(term), term));
end

function derive_result = derive_rule_of_integrand_9(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1)
    % The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift .* step - reach;
    total = derive_summed(2.0 .* reach ./ step, @derive_node_of_integrand_9, first, step, absolute, start, stop, beyond, width, to_high, p1);
    derive_result = step .* total;
end

function derive_result = derive_outward_of_integrand_9(start, stop, beyond, width, reach, to_high, p1)
    % From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125;
    total = derive_rule_of_integrand_9(step, 0.0, reach, false, start, stop, beyond, width, to_high, p1);
    mass = derive_rule_of_integrand_9(0.5, 0.0, reach, true, start, stop, beyond, width, to_high, p1);
    change = Inf;
    unsettled = abs(total) < Inf;
    while all(any(unsettled) & (step > 0.0002))
        between = total;
        between = derive_patched(between, unsettled, @derive_rule_of_integrand_9, step, 0.5, reach, false, start, stop, beyond, width, to_high, p1);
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

function derive_result = derive_integral_of_integrand_9(low, high, centre, scale, reach, p1)
    % The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = min(max(centre, min(low, high)), max(low, high));
    width = scale ./ (1.0 + abs(middle - centre) ./ scale);
    before = derive_choose(low == low, 0.0, NaN);
    after = derive_choose(high == high, 0.0, NaN);
    before = derive_patched(before, middle ~= low, @derive_outward_of_integrand_9, middle, low, high - middle, width, reach, false, p1);
    after = derive_patched(after, middle ~= high, @derive_outward_of_integrand_9, middle, high, middle - low, width, reach, true, p1);
    derive_result = after - before;
end

function derive_result = derive_case_6(given_1, given_2)
    part_1 = -given_1;
    part_2 = part_1 - given_2;
    part_3 = min(max(part_1, min(-Inf, part_2)), max(-Inf, part_2));
    part_4 = derive_integral_of_integrand_8(-Inf, part_3, 0.0, 1.0, 4.0, given_1, given_2);
    part_5 = derive_integral_of_integrand_7(part_3, part_2, 0.0, 1.0, 4.0, given_2) + part_4;
    part_6 = abs(part_5);
    part_7 = given_2 - given_1;
    part_8 = min(max(part_1, min(part_7, Inf)), max(part_7, Inf));
    part_9 = derive_integral_of_integrand_10(part_8, Inf, 0.0, 1.0, 4.0, given_1, given_2);
    part_10 = derive_integral_of_integrand_9(part_7, part_8, 0.0, 1.0, 4.0, given_2) + part_9;
    part_11 = abs(part_10);
    part_12 = given_1 + given_2;
    part_13 = part_12 > 0.0;
    part_14 = given_1 - given_2;
    part_15 = part_14 > 0.0;
    part_16 = derive_integral_of_integrand_3(-Inf, part_3, 0.0, 1.0, 4.0, given_1, given_2);
    part_17 = derive_integral_of_integrand_2(part_3, part_2, 0.0, 1.0, 4.0, given_2) + part_16;
    part_18 = derive_integral_of_integrand_5(part_8, Inf, 0.0, 1.0, 4.0, given_1, given_2);
    part_19 = derive_integral_of_integrand_4(part_7, part_8, 0.0, 1.0, 4.0, given_2) + part_18;
    part_20 = part_17 + part_19;
    part_21 = abs(part_17) + abs(part_19) > 10000000.0 .* max(abs(part_20), 1.0);
    part_22 = derive_choose(part_21, NaN, part_20);
    part_23 = -(part_22 .* part_22);
    part_24 = given_1 - part_17 - part_19;
    part_25 = abs(-part_17) + abs(-part_19) > 10000000.0 .* max(abs(part_24), 1.0);
    part_26 = derive_choose(part_25, NaN, part_24);
    part_27 = derive_choose(part_13, derive_choose(part_15, part_23, -(part_26 .* part_26)), part_23);
    part_28 = derive_normal_tail(part_12, derive_normal_density(part_12));
    part_29 = derive_choose(part_13, -part_28, part_28);
    part_30 = derive_damped(part_29, part_1);
    part_31 = derive_normal_tail(part_14, derive_normal_density(part_14));
    part_32 = derive_choose(part_15, -part_31, part_31);
    part_33 = derive_damped(part_32, given_1);
    part_34 = part_30 + part_33;
    part_35 = derive_choose(part_13, derive_choose(part_15, part_22, -part_26), part_22);
    part_36 = derive_damped(part_34, part_35 + part_30 + part_33);
    part_37 = derive_damped(part_34, part_35);
    part_38 = part_17 .* part_17;
    part_39 = part_19 .* part_19;
    part_40 = 2.0 .* part_17 .* part_19;
    part_41 = abs(part_38) + abs(part_39) + abs(-part_5) + abs(-part_10) + abs(part_40);
    part_42 = part_38 + part_39 + part_40 - part_5 - part_10;
    part_43 = derive_choose(part_41 > 10000000.0 .* max(abs(part_42), 1.0), NaN, part_42);
    part_44 = -part_43;
    part_45 = abs(-part_38) + abs(-part_39) + abs((-2.0) .* part_17 .* part_19);
    part_46 = 2.0 .* given_1;
    part_47 = part_46 .* part_17;
    part_48 = part_46 .* part_19;
    part_49 = part_47 + part_48 + part_5 + part_10 - part_38 - part_39 - part_40;
    part_50 = part_45 + abs(part_47) + abs(part_48) + part_6 + part_11 > 10000000.0 .* max(abs(part_49), 1.0);
    part_51 = derive_choose(part_13, derive_choose(part_15, part_44, derive_choose(part_50, NaN, part_49)), part_44);
    part_52 = given_1 .* given_1;
    part_53 = part_51 + derive_damped(part_29, part_52) + derive_damped(part_32, -part_52) - part_36;
    part_54 = part_53 - part_37;
    part_55 = part_6 + part_11 + abs(part_27 - part_36 - part_37) > 10000000.0 .* max(abs(part_54), 1.0);
    derive_result = derive_choose(part_55, NaN, part_54);
end

function derive_result = derive_garrote_variance_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_6, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_case_11(given_1, given_2)
    part_1 = -given_1;
    part_2 = part_1 - given_2;
    part_3 = min(max(part_1, min(-Inf, part_2)), max(-Inf, part_2));
    part_4 = derive_integral_of_integrand_8(-Inf, part_3, 0.0, 1.0, 4.0, given_1, given_2);
    part_5 = derive_integral_of_integrand_7(part_3, part_2, 0.0, 1.0, 4.0, given_2) + part_4;
    part_6 = given_2 - given_1;
    part_7 = min(max(part_1, min(part_6, Inf)), max(part_6, Inf));
    part_8 = derive_integral_of_integrand_10(part_7, Inf, 0.0, 1.0, 4.0, given_1, given_2);
    part_9 = derive_integral_of_integrand_9(part_6, part_7, 0.0, 1.0, 4.0, given_2) + part_8;
    part_10 = abs(part_5) + abs(part_9);
    part_11 = given_1 + given_2;
    part_12 = part_11 > 0.0;
    part_13 = given_1 - given_2;
    part_14 = part_13 > 0.0;
    part_15 = part_5 + part_9;
    part_16 = derive_choose(part_10 > 10000000.0 .* max(abs(part_15), 1.0), NaN, part_15);
    part_17 = given_1 .* given_1;
    part_18 = part_17 + part_5 + part_9;
    part_19 = derive_choose(part_10 > 10000000.0 .* max(abs(part_18), 1.0), NaN, part_18);
    part_20 = derive_normal_tail(part_11, derive_normal_density(part_11));
    part_21 = derive_choose(part_12, derive_choose(part_14, part_16, part_19), part_16) + derive_damped(derive_choose(part_12, -part_20, part_20), part_17);
    part_22 = derive_normal_tail(part_13, derive_normal_density(part_13));
    part_23 = part_21 + derive_damped(derive_choose(part_14, -part_22, part_22), -part_17);
    derive_result = derive_choose(part_10 > 10000000.0 .* max(abs(part_23), 1.0), NaN, part_23);
end

function derive_result = derive_garrote_mse_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_11, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_case_12(given_1, given_2)
    part_1 = -given_1;
    part_2 = part_1 - given_2;
    part_3 = min(max(part_1, min(-Inf, part_2)), max(-Inf, part_2));
    part_4 = derive_integral_of_integrand_8(-Inf, part_3, 0.0, 1.0, 4.0, given_1, given_2);
    part_5 = derive_integral_of_integrand_7(part_3, part_2, 0.0, 1.0, 4.0, given_2) + part_4;
    part_6 = given_2 - given_1;
    part_7 = min(max(part_1, min(part_6, Inf)), max(part_6, Inf));
    part_8 = derive_integral_of_integrand_10(part_7, Inf, 0.0, 1.0, 4.0, given_1, given_2);
    part_9 = derive_integral_of_integrand_9(part_6, part_7, 0.0, 1.0, 4.0, given_2) + part_8;
    part_10 = abs(part_5) + abs(part_9);
    part_11 = given_1 + given_2;
    part_12 = part_11 > 0.0;
    part_13 = given_1 - given_2;
    part_14 = part_13 > 0.0;
    part_15 = part_5 + part_9;
    part_16 = derive_choose(part_10 > 10000000.0 .* max(abs(part_15), 1.0), NaN, part_15);
    part_17 = given_1 .* given_1;
    part_18 = part_17 + part_5 + part_9;
    part_19 = derive_choose(part_10 > 10000000.0 .* max(abs(part_18), 1.0), NaN, part_18);
    part_20 = derive_normal_tail(part_11, derive_normal_density(part_11));
    part_21 = derive_choose(part_12, derive_choose(part_14, part_16, part_19), part_16) + derive_damped(derive_choose(part_12, -part_20, part_20), part_17);
    part_22 = derive_normal_tail(part_13, derive_normal_density(part_13));
    part_23 = part_21 + derive_damped(derive_choose(part_14, -part_22, part_22), -part_17);
    part_24 = derive_choose(part_10 > 10000000.0 .* max(abs(part_23), 1.0), NaN, part_23);
    derive_result = 1.0 ./ part_24;
end

function derive_result = derive_garrote_efficiency_value(Delta, lam)
    part_1 = NaN;
    part_1 = derive_patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), @derive_case_12, Delta, lam);
    derive_result = part_1;
end

function derive_result = derive_garrote_estimator_value(Z, lam)
    part_1 = abs(Z);
    part_2 = lam .* lam;
    part_3 = derive_choose(part_1 > 1e+30, derive_damped(1.0 - part_2 ./ (Z .* Z), Z), Z - part_2 ./ Z);
    derive_result = derive_choose(((Z == Z) & (lam == lam)) & (lam > 0.0), derive_damped(derive_choose(part_1 > lam, 1.0, 0.0), part_3), NaN);
end
