function varargout = hodges_risk(Delta, n, w)
    % [bias, variance, mse, efficiency] = hodges_risk(Delta, n, w)
    % f = hodges_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Piecewise((Z*w, Abs(Z) < n^(1/4)), (Z, True)) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % hodges_bias(Delta, n, w) = Delta*(w - 1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 -
    %     w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
    % NaN unless n > 0 and w >= 0 and w < 1.
    %
    % hodges_variance(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta)
    %     + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) - (Delta*(w -
    %     1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4)
    %     + Delta)))^2 + (-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
    % NaN unless n > 0 and w >= 0 and w < 1.
    %
    % hodges_mse(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta) +
    %     (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) - Delta) +
    %     Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
    % NaN unless n > 0 and w >= 0 and w < 1.
    %
    % hodges_efficiency(Delta, n, w) = 1/((1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) -
    %     Delta) + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) -
    %     Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1)
    % NaN unless n > 0 and w >= 0 and w < 1.
    %
    % hodges_estimator(Z, n, w) = Piecewise((Z*w, Abs(Z) < n^(1/4)), (Z, True))
    % NaN unless n > 0 and w >= 0 and w < 1.
    if nargin == 0
        varargout{1}.bias = @(Delta, n, w) derive_expanded(@derive_hodges_bias_value, Delta, n, w);
        varargout{1}.variance = @(Delta, n, w) derive_expanded(@derive_hodges_variance_value, Delta, n, w);
        varargout{1}.mse = @(Delta, n, w) derive_expanded(@derive_hodges_mse_value, Delta, n, w);
        varargout{1}.efficiency = @(Delta, n, w) derive_expanded(@derive_hodges_efficiency_value, Delta, n, w);
        varargout{1}.estimator = @(Z, n, w) derive_expanded(@derive_hodges_estimator_value, Z, n, w);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_hodges_bias_value, Delta, n, w);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_hodges_variance_value, Delta, n, w);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_hodges_mse_value, Delta, n, w);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_hodges_efficiency_value, Delta, n, w);
    end
end

function x = derive_at_least(x, least)
    x(x < least) = NaN;
end

function value = derive_choose(condition, chosen, value)
    spread = zeros(max([numel(condition), numel(chosen), numel(value)]), 1);
    places = condition & ~spread;
    chosen = chosen + spread;
    value = value + spread;
    value(places) = chosen(places);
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

function derive_result = derive_mills_ratio(x)
    % Phi(-x)/phi(x) for x >= 0.
    near = min(x, 1e+25);
    derive_result = (1.2533141373155003 + near .* (2.1502773574503604 + near .* (1.822590422289469 + near .* (0.9890594658088057 + near .* (0.3774749114713918 + near .* (0.10547598167475553 + near .* (0.021840219347882064 + near .* (0.003315969832980611 + near .* (0.00035505151182536383 + near .* (2.4423954505149073e-05 + near .* 8.327507788963207e-07)))))))))) ./ (1.0 + near .* (2.513557665756494 + near .* (2.9597456128066675 + near .* (2.159873293237556 + near .* (1.0881477695729944 + near .* (0.3986133545601968 + near .* (0.10874310361637818 + near .* (0.022193605357870586 + near .* (0.0033403937874884313 + near .* (0.0003558842626042469 + near .* (2.44239545051491e-05 + near .* 8.327507788963207e-07)))))))))));
end

function derive_result = derive_normal_tail(t, density)
    % Phi(-|t|), given phi(t).
    derive_result = density .* derive_mills_ratio(abs(t));
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_hodges_bias_value(Delta, n, w)
    part_1 = sqrt(derive_at_least(sqrt(derive_at_least(n, 0)), 0));
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = w - 1.0;
    part_7 = derive_normal_density(part_2);
    part_8 = derive_normal_tail(part_2, part_7);
    part_9 = Delta .* part_6;
    part_10 = derive_choose(part_3, derive_choose(part_5, 0.0, derive_damped(part_6, Delta)), 0.0) + derive_damped(derive_choose(part_3, -part_8, part_8), part_9);
    part_11 = derive_normal_density(part_4);
    part_12 = derive_normal_tail(part_4, part_11);
    part_13 = part_10 + derive_damped(derive_choose(part_5, -part_12, part_12), -part_9) + derive_damped(part_7, part_6);
    derive_result = derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_13 + derive_damped(part_11, 1.0 - w), NaN);
end

function derive_result = derive_hodges_variance_value(Delta, n, w)
    part_1 = sqrt(derive_at_least(sqrt(derive_at_least(n, 0)), 0));
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = w .* w;
    part_7 = derive_normal_density(part_2);
    part_8 = derive_normal_tail(part_2, part_7);
    part_9 = derive_choose(part_3, -part_8, part_8);
    part_10 = 1.0 - w;
    part_11 = part_10 .* part_10;
    part_12 = Delta .* Delta .* part_11;
    part_13 = derive_choose(part_3, derive_choose(part_5, 1.0, part_6), 1.0) + derive_damped(part_9, part_6 + part_12 - 1.0);
    part_14 = derive_normal_density(part_4);
    part_15 = derive_normal_tail(part_4, part_14);
    part_16 = derive_choose(part_5, -part_15, part_15);
    part_17 = derive_damped(part_7, Delta .* part_11 + part_1 .* (1.0 + w) .* part_10);
    part_18 = derive_damped(part_14, part_10 .* (part_1 + Delta .* w + w .* part_1 - Delta));
    part_19 = part_13 + derive_damped(part_16, 1.0 - part_6 - part_12) + part_17 + part_18;
    part_20 = w - 1.0;
    part_21 = Delta .* part_20;
    part_22 = derive_damped(part_9, part_21);
    part_23 = derive_damped(part_16, -part_21);
    part_24 = derive_damped(part_7, part_20);
    part_25 = derive_damped(part_14, part_10);
    part_26 = part_22 + part_23 + part_24 + part_25;
    part_27 = derive_choose(part_3, derive_choose(part_5, 0.0, derive_damped(part_20, Delta)), 0.0);
    part_28 = derive_damped(part_26, part_27 + part_22 + part_23 + part_24 + part_25);
    derive_result = derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_19 - part_28 - derive_damped(part_26, part_27), NaN);
end

function derive_result = derive_hodges_mse_value(Delta, n, w)
    part_1 = sqrt(derive_at_least(sqrt(derive_at_least(n, 0)), 0));
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = w .* w;
    part_7 = w - 1.0;
    part_8 = Delta .* Delta;
    part_9 = derive_choose(part_3, derive_choose(part_5, 1.0, part_6 + derive_damped(part_7 .* part_7, part_8)), 1.0);
    part_10 = derive_normal_density(part_2);
    part_11 = derive_normal_tail(part_2, part_10);
    part_12 = 1.0 - w;
    part_13 = part_12 .* part_12;
    part_14 = part_8 .* part_13;
    part_15 = derive_damped(derive_choose(part_3, -part_11, part_11), part_6 + part_14 - 1.0);
    part_16 = derive_normal_density(part_4);
    part_17 = derive_normal_tail(part_4, part_16);
    part_18 = derive_damped(derive_choose(part_5, -part_17, part_17), 1.0 - part_6 - part_14);
    part_19 = derive_damped(part_10, Delta .* part_13 + part_1 .* (1.0 + w) .* part_12);
    part_20 = derive_damped(part_16, part_12 .* (part_1 + Delta .* w + w .* part_1 - Delta));
    derive_result = derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_9 + part_15 + part_18 + part_19 + part_20, NaN);
end

function derive_result = derive_hodges_efficiency_value(Delta, n, w)
    part_1 = sqrt(derive_at_least(sqrt(derive_at_least(n, 0)), 0));
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = w .* w;
    part_7 = w - 1.0;
    part_8 = Delta .* Delta;
    part_9 = derive_choose(part_3, derive_choose(part_5, 1.0, part_6 + derive_damped(part_7 .* part_7, part_8)), 1.0);
    part_10 = derive_normal_density(part_2);
    part_11 = derive_normal_tail(part_2, part_10);
    part_12 = 1.0 - w;
    part_13 = part_12 .* part_12;
    part_14 = part_8 .* part_13;
    part_15 = derive_damped(derive_choose(part_3, -part_11, part_11), part_6 + part_14 - 1.0);
    part_16 = derive_normal_density(part_4);
    part_17 = derive_normal_tail(part_4, part_16);
    part_18 = derive_damped(derive_choose(part_5, -part_17, part_17), 1.0 - part_6 - part_14);
    part_19 = derive_damped(part_10, Delta .* part_13 + part_1 .* (1.0 + w) .* part_12);
    part_20 = derive_damped(part_16, part_12 .* (part_1 + Delta .* w + w .* part_1 - Delta));
    derive_result = derive_choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), 1.0 ./ (part_9 + part_15 + part_18 + part_19 + part_20), NaN);
end

function derive_result = derive_hodges_estimator_value(Z, n, w)
    part_1 = ((((Z == Z) & (n == n)) & (w == w)) & (n > 0.0)) & (w >= 0.0);
    derive_result = derive_choose(part_1 & (w < 1.0), derive_choose(abs(Z) < sqrt(derive_at_least(sqrt(derive_at_least(n, 0)), 0)), derive_damped(w, Z), Z), NaN);
end
