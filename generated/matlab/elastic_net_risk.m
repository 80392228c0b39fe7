function varargout = elastic_net_risk(Delta, k, lam)
    % [bias, variance, mse, efficiency] = elastic_net_risk(Delta, k, lam)
    % f = elastic_net_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator sign(Z)*Max(0, -lam + Abs(Z))/(k + 1) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % elastic_net_bias(Delta, k, lam) = (-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta + lam)*Phi(-lam -
    %     Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam + Delta))/(k + 1)
    % NaN unless lam > 0 and k > 0.
    %
    % elastic_net_variance(Delta, k, lam) = -((-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta +
    %     lam)*Phi(-lam - Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam +
    %     Delta))/(k + 1))^2 + ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta - lam)*phi(lam +
    %     Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 + (Delta^2*(-2*k - 1) -
    %     2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k + 1) - 2*Delta*k*lam -
    %     lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
    % NaN unless lam > 0 and k > 0.
    %
    % elastic_net_mse(Delta, k, lam) = ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
    %     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
    %     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
    %     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
    % NaN unless lam > 0 and k > 0.
    %
    % elastic_net_efficiency(Delta, k, lam) = 1/(((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
    %     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
    %     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
    %     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2)
    % NaN unless lam > 0 and k > 0.
    %
    % elastic_net_estimator(Z, k, lam) = sign(Z)*Max(0, -lam + Abs(Z))/(k + 1)
    % NaN unless lam > 0 and k > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, k, lam) derive_expanded(@derive_elastic_net_bias_value, Delta, k, lam);
        varargout{1}.variance = @(Delta, k, lam) derive_expanded(@derive_elastic_net_variance_value, Delta, k, lam);
        varargout{1}.mse = @(Delta, k, lam) derive_expanded(@derive_elastic_net_mse_value, Delta, k, lam);
        varargout{1}.efficiency = @(Delta, k, lam) derive_expanded(@derive_elastic_net_efficiency_value, Delta, k, lam);
        varargout{1}.estimator = @(Z, k, lam) derive_expanded(@derive_elastic_net_estimator_value, Z, k, lam);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_elastic_net_bias_value, Delta, k, lam);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_elastic_net_variance_value, Delta, k, lam);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_elastic_net_mse_value, Delta, k, lam);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_elastic_net_efficiency_value, Delta, k, lam);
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
    % Phi(-x)/phi(x) for x >= 0.
    near = min(x, 1e+25);
    derive_result = (1.2533141373155003 + near .* (2.1502773574503604 + near .* (1.822590422289469 + near .* (0.9890594658088057 + near .* (0.3774749114713918 + near .* (0.10547598167475553 + near .* (0.021840219347882064 + near .* (0.003315969832980611 + near .* (0.00035505151182536383 + near .* (2.4423954505149073e-05 + near .* 8.327507788963207e-07)))))))))) ./ (1.0 + near .* (2.513557665756494 + near .* (2.9597456128066675 + near .* (2.159873293237556 + near .* (1.0881477695729944 + near .* (0.3986133545601968 + near .* (0.10874310361637818 + near .* (0.022193605357870586 + near .* (0.0033403937874884313 + near .* (0.0003558842626042469 + near .* (2.44239545051491e-05 + near .* 8.327507788963207e-07)))))))))));
end

function derive_result = derive_normal_tail(t, density)
    % Phi(-|t|), given phi(t).
    derive_result = density .* derive_mills_ratio(abs(t));
end

function derive_result = derive_elastic_net_bias_value(Delta, k, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = Delta - lam;
    part_4 = part_3 > 0.0;
    part_5 = 1.0 + k;
    part_6 = derive_damped(-(k ./ part_5), Delta);
    part_7 = lam ./ part_5;
    part_8 = derive_choose(part_2, derive_choose(part_4, part_6 - part_7, -Delta), part_7 + part_6);
    part_9 = derive_normal_density(part_1);
    part_10 = derive_normal_tail(part_1, part_9);
    part_11 = part_8 + derive_damped(derive_choose(part_2, -part_10, part_10), -(part_1 ./ part_5));
    part_12 = derive_normal_density(part_3);
    part_13 = derive_normal_tail(part_3, part_12);
    part_14 = part_11 + derive_damped(derive_choose(part_4, -part_13, part_13), -((lam - Delta) ./ part_5));
    part_15 = 1.0 ./ part_5;
    derive_result = derive_choose((lam > 0.0) & (k > 0.0), part_14 + derive_damped(part_9, -part_15) + derive_damped(part_12, part_15), NaN);
end

function derive_result = derive_elastic_net_variance_value(Delta, k, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = derive_choose(part_2, -part_4, part_4);
    part_6 = 1.0 + k;
    part_7 = part_6 .* part_6;
    part_8 = lam .* lam;
    part_9 = Delta .* Delta;
    part_10 = 2.0 .* k;
    part_11 = 2.0 .* Delta .* k;
    part_12 = part_11 .* lam;
    part_13 = (1.0 + part_8 + part_9 .* (-1.0 - part_10) - part_12) ./ part_7;
    part_14 = derive_damped(part_5, -part_13);
    part_15 = Delta - lam;
    part_16 = part_15 > 0.0;
    part_17 = derive_normal_density(part_15);
    part_18 = derive_normal_tail(part_15, part_17);
    part_19 = derive_choose(part_16, -part_18, part_18);
    part_20 = (part_9 .* (1.0 + part_10) - 1.0 - part_8 - part_12) ./ part_7;
    part_21 = derive_damped(part_19, -part_20);
    part_22 = 1.0 ./ part_7;
    part_23 = derive_choose(part_2, derive_choose(part_16, part_22, 0.0), part_22) + part_14 + part_21;
    part_24 = part_23 + derive_damped(part_3, (Delta + part_11 - lam) ./ part_7) + derive_damped(part_17, -((part_1 + part_11) ./ part_7));
    part_25 = derive_damped(part_5, -(part_1 ./ part_6));
    part_26 = derive_damped(part_19, -((lam - Delta) ./ part_6));
    part_27 = 1.0 ./ part_6;
    part_28 = derive_damped(part_3, -part_27);
    part_29 = derive_damped(part_17, part_27);
    part_30 = part_25 + part_26 + part_28 + part_29;
    part_31 = derive_damped(-(k ./ part_6), Delta);
    part_32 = lam ./ part_6;
    part_33 = derive_choose(part_2, derive_choose(part_16, part_31 - part_32, -Delta), part_32 + part_31);
    part_34 = derive_damped(part_30, part_33 + part_25 + part_26 + part_28 + part_29);
    part_35 = part_24 - part_34 - derive_damped(part_30, part_33);
    part_36 = abs(part_14) + abs(part_21) > 1000000000.0 .* max(abs(part_35), 1.0);
    derive_result = derive_choose((lam > 0.0) & (k > 0.0), derive_choose(part_36, NaN, part_35), NaN);
end

function derive_result = derive_elastic_net_mse_value(Delta, k, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = 1.0 + k;
    part_6 = part_5 .* part_5;
    part_7 = lam .* lam;
    part_8 = Delta .* Delta;
    part_9 = 2.0 .* k;
    part_10 = 2.0 .* Delta .* k;
    part_11 = part_10 .* lam;
    part_12 = (1.0 + part_7 + part_8 .* (-1.0 - part_9) - part_11) ./ part_6;
    part_13 = derive_damped(derive_choose(part_2, -part_4, part_4), -part_12);
    part_14 = Delta - lam;
    part_15 = part_14 > 0.0;
    part_16 = derive_normal_density(part_14);
    part_17 = derive_normal_tail(part_14, part_16);
    part_18 = (part_8 .* (1.0 + part_9) - 1.0 - part_7 - part_11) ./ part_6;
    part_19 = derive_damped(derive_choose(part_15, -part_17, part_17), -part_18);
    part_20 = 1.0 ./ part_6;
    part_21 = derive_damped(k, Delta);
    part_22 = lam + part_21;
    part_23 = part_21 - lam;
    part_24 = derive_choose(part_2, derive_choose(part_15, part_20 + part_22 .* part_22 ./ part_6, part_8), part_20 + part_23 .* part_23 ./ part_6);
    part_25 = part_24 + part_13 + part_19 + derive_damped(part_3, (Delta + part_10 - lam) ./ part_6);
    part_26 = part_25 + derive_damped(part_16, -((part_1 + part_10) ./ part_6));
    part_27 = abs(part_13) + abs(part_19) > 1000000000.0 .* max(abs(part_26), 1.0);
    derive_result = derive_choose((lam > 0.0) & (k > 0.0), derive_choose(part_27, NaN, part_26), NaN);
end

function derive_result = derive_elastic_net_efficiency_value(Delta, k, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = 1.0 + k;
    part_6 = part_5 .* part_5;
    part_7 = lam .* lam;
    part_8 = Delta .* Delta;
    part_9 = 2.0 .* k;
    part_10 = 2.0 .* Delta .* k;
    part_11 = part_10 .* lam;
    part_12 = (1.0 + part_7 + part_8 .* (-1.0 - part_9) - part_11) ./ part_6;
    part_13 = derive_damped(derive_choose(part_2, -part_4, part_4), -part_12);
    part_14 = Delta - lam;
    part_15 = part_14 > 0.0;
    part_16 = derive_normal_density(part_14);
    part_17 = derive_normal_tail(part_14, part_16);
    part_18 = (part_8 .* (1.0 + part_9) - 1.0 - part_7 - part_11) ./ part_6;
    part_19 = derive_damped(derive_choose(part_15, -part_17, part_17), -part_18);
    part_20 = 1.0 ./ part_6;
    part_21 = derive_damped(k, Delta);
    part_22 = lam + part_21;
    part_23 = part_21 - lam;
    part_24 = derive_choose(part_2, derive_choose(part_15, part_20 + part_22 .* part_22 ./ part_6, part_8), part_20 + part_23 .* part_23 ./ part_6);
    part_25 = part_24 + part_13 + part_19 + derive_damped(part_3, (Delta + part_10 - lam) ./ part_6);
    part_26 = part_25 + derive_damped(part_16, -((part_1 + part_10) ./ part_6));
    part_27 = abs(part_13) + abs(part_19) > 1000000000.0 .* max(abs(part_26), 1.0);
    derive_result = derive_choose((lam > 0.0) & (k > 0.0), 1.0 ./ derive_choose(part_27, NaN, part_26), NaN);
end

function derive_result = derive_elastic_net_estimator_value(Z, k, lam)
    part_1 = (((Z == Z) & (lam == lam)) & (lam > 0.0)) & (k > 0.0);
    derive_result = derive_choose(part_1, max(0.0, abs(Z) - lam) .* sign(Z) ./ (1.0 + k), NaN);
end
