function varargout = mcp_risk(Delta, gamma_, lam)
    % [bias, variance, mse, efficiency] = mcp_risk(Delta, gamma_, lam)
    % f = mcp_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Piecewise((sign(Z)*Max(0, -lam + Abs(Z))/(1 - 1/gamma), Abs(Z) <= gamma*lam), (Z,
    % True)) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % mcp_bias(Delta, gamma_, lam) = gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta +
    %     lam)*Phi(-lam - Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) +
    %     (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
    %     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1)
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_variance(Delta, gamma_, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma
    %     - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
    %     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
    %     Delta)) - (gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta + lam)*Phi(-lam -
    %     Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) + (Delta -
    %     gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
    %     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1))^2 + 1 +
    %     (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam - Delta) -
    %     Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 + (-Phi(lam -
    %     Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_mse(Delta, gamma_, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma -
    %     1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
    %     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
    %     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
    %     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
    %     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_efficiency(Delta, gamma_, lam) = 1/(gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam +
    %     Delta)/(gamma - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
    %     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
    %     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
    %     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
    %     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 -
    %     gamma)^2)
    % gamma_ stands for gamma.
    % NaN unless lam > 0 and gamma > 1.
    %
    % mcp_estimator(Z, gamma_, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z))/(1 - 1/gamma), Abs(Z) <=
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

function derive_result = derive_mcp_bias_value(Delta, gamma_, lam)
    part_1 = gamma_ .* lam;
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta + lam;
    part_5 = part_4 > 0.0;
    part_6 = Delta - lam;
    part_7 = part_6 > 0.0;
    part_8 = Delta - part_1;
    part_9 = part_8 > 0.0;
    part_10 = gamma_ - 1.0;
    part_11 = Delta ./ part_10;
    part_12 = part_1 ./ part_10;
    part_13 = derive_choose(part_5, derive_choose(part_7, derive_choose(part_9, 0.0, part_11 - part_12), -Delta), part_11 + part_12);
    part_14 = derive_normal_density(part_4);
    part_15 = derive_normal_tail(part_4, part_14);
    part_16 = derive_damped(derive_choose(part_5, -part_15, part_15), -(gamma_ .* part_4 ./ part_10));
    part_17 = derive_normal_density(part_6);
    part_18 = derive_normal_tail(part_6, part_17);
    part_19 = derive_damped(derive_choose(part_7, -part_18, part_18), -(gamma_ .* (lam - Delta) ./ part_10));
    part_20 = derive_normal_density(part_2);
    part_21 = derive_normal_tail(part_2, part_20);
    part_22 = derive_choose(part_3, part_13, 0.0) + part_16 + part_19 + derive_damped(derive_choose(part_3, -part_21, part_21), part_2 ./ part_10);
    part_23 = derive_normal_density(part_8);
    part_24 = derive_normal_tail(part_8, part_23);
    part_25 = part_22 + derive_damped(derive_choose(part_9, -part_24, part_24), -(part_8 ./ part_10));
    part_26 = gamma_ ./ part_10;
    part_27 = 1.0 ./ part_10;
    part_28 = part_25 + derive_damped(part_14, -part_26) + derive_damped(part_17, part_26) + derive_damped(part_20, part_27);
    derive_result = derive_choose((lam > 0.0) & (gamma_ > 1.0), part_28 + derive_damped(part_23, -part_27), NaN);
end

function derive_result = derive_mcp_variance_value(Delta, gamma_, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = derive_choose(part_2, -part_4, part_4);
    part_6 = Delta .* Delta;
    part_7 = 1.0 - gamma_;
    part_8 = part_7 .* part_7;
    part_9 = gamma_ .* lam;
    part_10 = Delta + part_9;
    part_11 = 2.0 .* gamma_;
    part_12 = (part_10 .* part_10 + part_11 - 1.0) ./ part_8;
    part_13 = derive_damped(part_5, part_6 - 1.0 - part_12);
    part_14 = Delta - lam;
    part_15 = part_14 > 0.0;
    part_16 = derive_normal_density(part_14);
    part_17 = derive_normal_tail(part_14, part_16);
    part_18 = derive_choose(part_15, -part_17, part_17);
    part_19 = Delta - part_9;
    part_20 = (part_19 .* part_19 + part_11 - 1.0) ./ part_8;
    part_21 = derive_damped(part_18, 1.0 + part_20 - part_6);
    part_22 = part_10 > 0.0;
    part_23 = derive_normal_density(part_10);
    part_24 = derive_normal_tail(part_10, part_23);
    part_25 = derive_choose(part_22, -part_24, part_24);
    part_26 = derive_damped(part_25, part_12);
    part_27 = part_19 > 0.0;
    part_28 = derive_normal_density(part_19);
    part_29 = derive_normal_tail(part_19, part_28);
    part_30 = derive_choose(part_27, -part_29, part_29);
    part_31 = derive_damped(part_30, -part_20);
    part_32 = gamma_ .* gamma_;
    part_33 = gamma_ - 1.0;
    part_34 = part_33 .* part_33;
    part_35 = part_32 ./ part_34;
    part_36 = derive_choose(part_2, derive_choose(part_15, derive_choose(part_27, 1.0, part_35), 0.0), part_35);
    part_37 = derive_choose(part_22, part_36, 1.0) + part_13 + part_21 + part_26 + part_31;
    part_38 = Delta .* gamma_;
    part_39 = derive_damped(part_3, gamma_ .* (part_38 - 2.0 .* Delta - part_9) ./ part_34);
    part_40 = derive_damped(part_16, (part_38 .* (2.0 - gamma_) - lam .* part_32) ./ part_8);
    part_41 = part_37 + part_39 + part_40 + derive_damped(part_23, part_10 ./ part_34);
    part_42 = derive_damped(part_5, -(gamma_ .* part_1 ./ part_33));
    part_43 = derive_damped(part_18, -(gamma_ .* (lam - Delta) ./ part_33));
    part_44 = derive_damped(part_25, part_10 ./ part_33);
    part_45 = derive_damped(part_30, -(part_19 ./ part_33));
    part_46 = gamma_ ./ part_33;
    part_47 = derive_damped(part_3, -part_46);
    part_48 = derive_damped(part_16, part_46);
    part_49 = 1.0 ./ part_33;
    part_50 = derive_damped(part_23, part_49);
    part_51 = part_42 + part_43 + part_44 + part_45 + part_47 + part_48 + part_50;
    part_52 = derive_damped(part_28, -part_49);
    part_53 = part_51 + part_52;
    part_54 = Delta ./ part_33;
    part_55 = part_9 ./ part_33;
    part_56 = derive_choose(part_2, derive_choose(part_15, derive_choose(part_27, 0.0, part_54 - part_55), -Delta), part_54 + part_55);
    part_57 = derive_choose(part_22, part_56, 0.0);
    part_58 = part_57 + part_42 + part_43 + part_44 + part_45 + part_47 + part_48;
    part_59 = part_41 + derive_damped(part_28, (part_9 - Delta) ./ part_34) - derive_damped(part_53, part_58 + part_50 + part_52);
    part_60 = part_59 - derive_damped(part_53, part_57);
    part_61 = abs(part_13) + abs(part_21) + abs(part_26) + abs(part_31) > 1000000000.0 .* max(abs(part_60), 1.0);
    derive_result = derive_choose((lam > 0.0) & (gamma_ > 1.0), derive_choose(part_61, NaN, part_60), NaN);
end

function derive_result = derive_mcp_mse_value(Delta, gamma_, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = Delta .* Delta;
    part_6 = 1.0 - gamma_;
    part_7 = part_6 .* part_6;
    part_8 = gamma_ .* lam;
    part_9 = Delta + part_8;
    part_10 = part_9 .* part_9;
    part_11 = 2.0 .* gamma_;
    part_12 = (part_10 + part_11 - 1.0) ./ part_7;
    part_13 = derive_damped(derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12);
    part_14 = Delta - lam;
    part_15 = part_14 > 0.0;
    part_16 = derive_normal_density(part_14);
    part_17 = derive_normal_tail(part_14, part_16);
    part_18 = Delta - part_8;
    part_19 = part_18 .* part_18;
    part_20 = (part_19 + part_11 - 1.0) ./ part_7;
    part_21 = derive_damped(derive_choose(part_15, -part_17, part_17), 1.0 + part_20 - part_5);
    part_22 = part_9 > 0.0;
    part_23 = derive_normal_density(part_9);
    part_24 = derive_normal_tail(part_9, part_23);
    part_25 = derive_damped(derive_choose(part_22, -part_24, part_24), part_12);
    part_26 = part_18 > 0.0;
    part_27 = derive_normal_density(part_18);
    part_28 = derive_normal_tail(part_18, part_27);
    part_29 = derive_damped(derive_choose(part_26, -part_28, part_28), -part_20);
    part_30 = gamma_ .* gamma_;
    part_31 = gamma_ - 1.0;
    part_32 = part_31 .* part_31;
    part_33 = part_30 ./ part_32;
    part_34 = derive_choose(part_15, derive_choose(part_26, 1.0, part_33 + part_19 ./ part_32), part_5);
    part_35 = derive_choose(part_22, derive_choose(part_2, part_34, part_33 + part_10 ./ part_32), 1.0);
    part_36 = Delta .* gamma_;
    part_37 = derive_damped(part_3, gamma_ .* (part_36 - 2.0 .* Delta - part_8) ./ part_32);
    part_38 = derive_damped(part_16, (part_36 .* (2.0 - gamma_) - lam .* part_30) ./ part_7);
    part_39 = part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38;
    part_40 = part_39 + derive_damped(part_23, part_9 ./ part_32) + derive_damped(part_27, (part_8 - Delta) ./ part_32);
    part_41 = abs(part_13) + abs(part_21) + abs(part_25) + abs(part_29) > 1000000000.0 .* max(abs(part_40), 1.0);
    derive_result = derive_choose((lam > 0.0) & (gamma_ > 1.0), derive_choose(part_41, NaN, part_40), NaN);
end

function derive_result = derive_mcp_efficiency_value(Delta, gamma_, lam)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = Delta .* Delta;
    part_6 = 1.0 - gamma_;
    part_7 = part_6 .* part_6;
    part_8 = gamma_ .* lam;
    part_9 = Delta + part_8;
    part_10 = part_9 .* part_9;
    part_11 = 2.0 .* gamma_;
    part_12 = (part_10 + part_11 - 1.0) ./ part_7;
    part_13 = derive_damped(derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12);
    part_14 = Delta - lam;
    part_15 = part_14 > 0.0;
    part_16 = derive_normal_density(part_14);
    part_17 = derive_normal_tail(part_14, part_16);
    part_18 = Delta - part_8;
    part_19 = part_18 .* part_18;
    part_20 = (part_19 + part_11 - 1.0) ./ part_7;
    part_21 = derive_damped(derive_choose(part_15, -part_17, part_17), 1.0 + part_20 - part_5);
    part_22 = part_9 > 0.0;
    part_23 = derive_normal_density(part_9);
    part_24 = derive_normal_tail(part_9, part_23);
    part_25 = derive_damped(derive_choose(part_22, -part_24, part_24), part_12);
    part_26 = part_18 > 0.0;
    part_27 = derive_normal_density(part_18);
    part_28 = derive_normal_tail(part_18, part_27);
    part_29 = derive_damped(derive_choose(part_26, -part_28, part_28), -part_20);
    part_30 = gamma_ .* gamma_;
    part_31 = gamma_ - 1.0;
    part_32 = part_31 .* part_31;
    part_33 = part_30 ./ part_32;
    part_34 = derive_choose(part_15, derive_choose(part_26, 1.0, part_33 + part_19 ./ part_32), part_5);
    part_35 = derive_choose(part_22, derive_choose(part_2, part_34, part_33 + part_10 ./ part_32), 1.0);
    part_36 = Delta .* gamma_;
    part_37 = derive_damped(part_3, gamma_ .* (part_36 - 2.0 .* Delta - part_8) ./ part_32);
    part_38 = derive_damped(part_16, (part_36 .* (2.0 - gamma_) - lam .* part_30) ./ part_7);
    part_39 = part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38;
    part_40 = part_39 + derive_damped(part_23, part_9 ./ part_32) + derive_damped(part_27, (part_8 - Delta) ./ part_32);
    part_41 = abs(part_13) + abs(part_21) + abs(part_25) + abs(part_29) > 1000000000.0 .* max(abs(part_40), 1.0);
    derive_result = derive_choose((lam > 0.0) & (gamma_ > 1.0), 1.0 ./ derive_choose(part_41, NaN, part_40), NaN);
end

function derive_result = derive_mcp_estimator_value(Z, gamma_, lam)
    part_1 = ((((Z == Z) & (gamma_ == gamma_)) & (lam == lam)) & (lam > 0.0)) & (gamma_ > 1.0);
    part_2 = abs(Z);
    part_3 = derive_choose(part_2 <= gamma_ .* lam, max(0.0, part_2 - lam) .* sign(Z) ./ (1.0 - 1.0 ./ gamma_), Z);
    derive_result = derive_choose(part_1, part_3, NaN);
end
