function varargout = pretest_risk(Delta, lam)
    % [bias, variance, mse, efficiency] = pretest_risk(Delta, lam)
    % f = pretest_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z*ind(abs(Z) > lam) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % pretest_bias(Delta, lam) = -Delta*(-Phi(-lam - Delta) + Phi(lam - Delta)) + phi(lam - Delta) -
    %     phi(lam + Delta)
    % NaN unless lam > 0.
    %
    % pretest_variance(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
    %     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (-Delta*(-Phi(-lam - Delta) + Phi(lam -
    %     Delta)) + phi(lam - Delta) - phi(lam + Delta))^2 + 1
    % NaN unless lam > 0.
    %
    % pretest_mse(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
    %     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1
    % NaN unless lam > 0.
    %
    % pretest_efficiency(Delta, lam) = 1/((-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta)
    %     + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1)
    % NaN unless lam > 0.
    %
    % pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
    % NaN unless lam > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, lam) derive_expanded(@derive_pretest_bias_value, Delta, lam);
        varargout{1}.variance = @(Delta, lam) derive_expanded(@derive_pretest_variance_value, Delta, lam);
        varargout{1}.mse = @(Delta, lam) derive_expanded(@derive_pretest_mse_value, Delta, lam);
        varargout{1}.efficiency = @(Delta, lam) derive_expanded(@derive_pretest_efficiency_value, Delta, lam);
        varargout{1}.estimator = @(Z, lam) derive_expanded(@derive_pretest_estimator_value, Z, lam);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_pretest_bias_value, Delta, lam);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_pretest_variance_value, Delta, lam);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_pretest_mse_value, Delta, lam);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_pretest_efficiency_value, Delta, lam);
    end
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

function derive_result = derive_pretest_bias_value(Delta, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = Delta - lam;
    part_4 = part_3 > 0.0;
    part_5 = -Delta;
    part_6 = derive_normal_density(part_1);
    part_7 = derive_normal_tail(part_1, part_6);
    part_8 = derive_choose(part_2, derive_choose(part_4, 0.0, part_5), 0.0) + derive_damped(derive_choose(part_2, -part_7, part_7), part_5);
    part_9 = derive_normal_density(part_3);
    part_10 = derive_normal_tail(part_3, part_9);
    part_11 = part_8 + derive_damped(derive_choose(part_4, -part_10, part_10), Delta) + part_9 - part_6;
    derive_result = derive_choose(lam > 0.0, part_11, NaN);
end

function derive_result = derive_pretest_variance_value(Delta, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = Delta - lam;
    part_4 = part_3 > 0.0;
    part_5 = derive_normal_density(part_1);
    part_6 = derive_normal_tail(part_1, part_5);
    part_7 = derive_choose(part_2, -part_6, part_6);
    part_8 = Delta .* Delta;
    part_9 = derive_choose(part_2, derive_choose(part_4, 1.0, 0.0), 1.0) + derive_damped(part_7, part_8 - 1.0);
    part_10 = derive_normal_density(part_3);
    part_11 = derive_normal_tail(part_3, part_10);
    part_12 = derive_choose(part_4, -part_11, part_11);
    part_13 = part_9 + derive_damped(part_12, 1.0 - part_8) + derive_damped(part_5, part_1);
    part_14 = -Delta;
    part_15 = derive_damped(part_7, part_14);
    part_16 = derive_damped(part_12, Delta);
    part_17 = part_15 + part_16 + part_10 - part_5;
    part_18 = derive_choose(part_2, derive_choose(part_4, 0.0, part_14), 0.0);
    part_19 = derive_damped(part_17, part_18 + part_15 + part_16 + part_10 - part_5);
    part_20 = part_13 + derive_damped(part_10, lam - Delta) - part_19 - derive_damped(part_17, part_18);
    derive_result = derive_choose(lam > 0.0, part_20, NaN);
end

function derive_result = derive_pretest_mse_value(Delta, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = Delta - lam;
    part_4 = part_3 > 0.0;
    part_5 = Delta .* Delta;
    part_6 = derive_normal_density(part_1);
    part_7 = derive_normal_tail(part_1, part_6);
    part_8 = derive_choose(part_2, derive_choose(part_4, 1.0, part_5), 1.0) + derive_damped(derive_choose(part_2, -part_7, part_7), part_5 - 1.0);
    part_9 = derive_normal_density(part_3);
    part_10 = derive_normal_tail(part_3, part_9);
    part_11 = part_8 + derive_damped(derive_choose(part_4, -part_10, part_10), 1.0 - part_5);
    derive_result = derive_choose(lam > 0.0, part_11 + derive_damped(part_6, part_1) + derive_damped(part_9, lam - Delta), NaN);
end

function derive_result = derive_pretest_efficiency_value(Delta, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = Delta - lam;
    part_4 = part_3 > 0.0;
    part_5 = Delta .* Delta;
    part_6 = derive_normal_density(part_1);
    part_7 = derive_normal_tail(part_1, part_6);
    part_8 = derive_choose(part_2, derive_choose(part_4, 1.0, part_5), 1.0) + derive_damped(derive_choose(part_2, -part_7, part_7), part_5 - 1.0);
    part_9 = derive_normal_density(part_3);
    part_10 = derive_normal_tail(part_3, part_9);
    part_11 = part_8 + derive_damped(derive_choose(part_4, -part_10, part_10), 1.0 - part_5);
    part_12 = 1.0 ./ (part_11 + derive_damped(part_6, part_1) + derive_damped(part_9, lam - Delta));
    derive_result = derive_choose(lam > 0.0, part_12, NaN);
end

function derive_result = derive_pretest_estimator_value(Z, lam)
    derive_result = derive_choose(((Z == Z) & (lam == lam)) & (lam > 0.0), derive_damped(derive_choose(abs(Z) > lam, 1.0, 0.0), Z), NaN);
end
