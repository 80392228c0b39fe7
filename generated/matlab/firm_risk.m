function varargout = firm_risk(Delta, lam, mu)
    % [bias, variance, mse, efficiency] = firm_risk(Delta, lam, mu)
    % f = firm_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Piecewise((mu*sign(Z)*Max(0, -lam + Abs(Z))/(-lam + mu), Abs(Z) <= mu), (Z, True)) of
    % Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % firm_bias(Delta, lam, mu) = lam*(-Delta + mu)*Phi(mu - Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu
    %     - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) + mu*(Delta -
    %     lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam - Delta)/(lam - mu) - mu*(phi(lam -
    %     Delta) - phi(lam + Delta))/(lam - mu)
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_variance(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
    %     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
    %     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (lam*(-Delta + mu)*Phi(mu -
    %     Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu
    %     + Delta))/(lam - mu) + mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam
    %     - Delta)/(lam - mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2 + 1 + (lam^2*(Delta
    %     - mu)^2 + lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta
    %     + mu)^2 + lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
    %     (Delta*mu*(-2*lam + mu) - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_mse(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
    %     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
    %     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
    %     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
    %     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
    %     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_efficiency(Delta, lam, mu) = 1/(lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta
    %     + mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam
    %     - mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
    %     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
    %     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
    %     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2)
    % NaN unless lam > 0 and mu > lam.
    %
    % firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*Max(0, -lam + Abs(Z))/(-lam + mu), Abs(Z) <= mu),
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

function derive_result = derive_firm_bias_value(Delta, lam, mu)
    part_1 = Delta + mu;
    part_2 = part_1 > 0.0;
    part_3 = Delta + lam;
    part_4 = part_3 > 0.0;
    part_5 = Delta - lam;
    part_6 = part_5 > 0.0;
    part_7 = Delta - mu;
    part_8 = part_7 > 0.0;
    part_9 = lam - mu;
    part_10 = lam .* mu ./ part_9;
    part_11 = lam ./ part_9;
    part_12 = -part_11;
    part_13 = derive_damped(part_12, Delta);
    part_14 = derive_choose(part_4, derive_choose(part_6, derive_choose(part_8, 0.0, part_10 + part_13), -Delta), part_13 - part_10);
    part_15 = derive_normal_density(part_3);
    part_16 = derive_normal_tail(part_3, part_15);
    part_17 = derive_choose(part_2, part_14, 0.0) + derive_damped(derive_choose(part_4, -part_16, part_16), mu .* part_3 ./ part_9);
    part_18 = derive_normal_density(part_1);
    part_19 = derive_normal_tail(part_1, part_18);
    part_20 = derive_damped(derive_choose(part_2, -part_19, part_19), -(lam .* part_1 ./ part_9));
    part_21 = derive_normal_density(part_5);
    part_22 = derive_normal_tail(part_5, part_21);
    part_23 = derive_damped(derive_choose(part_6, -part_22, part_22), -(mu .* part_5 ./ part_9));
    part_24 = derive_normal_density(part_7);
    part_25 = derive_normal_tail(part_7, part_24);
    part_26 = derive_damped(derive_choose(part_8, -part_25, part_25), -(lam .* (mu - Delta) ./ part_9));
    part_27 = mu ./ part_9;
    part_28 = part_17 + part_20 + part_23 + part_26 + derive_damped(part_15, part_27);
    part_29 = part_28 + derive_damped(part_18, part_12) + derive_damped(part_21, -part_27) + derive_damped(part_24, part_11);
    derive_result = derive_choose((lam > 0.0) & (mu > lam), part_29, NaN);
end

function derive_result = derive_firm_variance_value(Delta, lam, mu)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = derive_choose(part_2, -part_4, part_4);
    part_6 = Delta .* Delta;
    part_7 = lam - mu;
    part_8 = part_7 .* part_7;
    part_9 = lam .* (2.0 .* mu - lam);
    part_10 = lam .* lam;
    part_11 = Delta + mu;
    part_12 = (part_9 + part_10 .* (part_11 .* part_11)) ./ part_8;
    part_13 = derive_damped(part_5, part_6 - 1.0 - part_12);
    part_14 = part_11 > 0.0;
    part_15 = derive_normal_density(part_11);
    part_16 = derive_normal_tail(part_11, part_15);
    part_17 = derive_choose(part_14, -part_16, part_16);
    part_18 = derive_damped(part_17, part_12);
    part_19 = Delta - lam;
    part_20 = part_19 > 0.0;
    part_21 = derive_normal_density(part_19);
    part_22 = derive_normal_tail(part_19, part_21);
    part_23 = derive_choose(part_20, -part_22, part_22);
    part_24 = Delta - mu;
    part_25 = (part_9 + part_10 .* (part_24 .* part_24)) ./ part_8;
    part_26 = derive_damped(part_23, 1.0 + part_25 - part_6);
    part_27 = part_24 > 0.0;
    part_28 = derive_normal_density(part_24);
    part_29 = derive_normal_tail(part_24, part_28);
    part_30 = derive_choose(part_27, -part_29, part_29);
    part_31 = derive_damped(part_30, -part_25);
    part_32 = mu .* mu;
    part_33 = part_32 ./ part_8;
    part_34 = derive_choose(part_2, derive_choose(part_20, derive_choose(part_27, 1.0, part_33), 0.0), part_33);
    part_35 = derive_choose(part_14, part_34, 1.0) + part_13 + part_18 + part_26 + part_31;
    part_36 = Delta .* mu;
    part_37 = derive_damped(part_3, (part_36 .* (mu - 2.0 .* lam) - lam .* part_32) ./ part_8);
    part_38 = part_35 + part_37 + derive_damped(part_15, part_10 .* part_11 ./ part_8);
    part_39 = lam .* mu;
    part_40 = derive_damped(part_21, mu .* (2.0 .* Delta .* lam - part_36 - part_39) ./ part_8);
    part_41 = mu - Delta;
    part_42 = part_38 + part_40 + derive_damped(part_28, part_10 .* part_41 ./ part_8);
    part_43 = derive_damped(part_5, mu .* part_1 ./ part_7);
    part_44 = derive_damped(part_17, -(lam .* part_11 ./ part_7));
    part_45 = derive_damped(part_23, -(mu .* part_19 ./ part_7));
    part_46 = derive_damped(part_30, -(lam .* part_41 ./ part_7));
    part_47 = mu ./ part_7;
    part_48 = derive_damped(part_3, part_47);
    part_49 = lam ./ part_7;
    part_50 = -part_49;
    part_51 = derive_damped(part_15, part_50);
    part_52 = derive_damped(part_21, -part_47);
    part_53 = part_43 + part_44 + part_45 + part_46 + part_48 + part_51 + part_52;
    part_54 = derive_damped(part_28, part_49);
    part_55 = part_53 + part_54;
    part_56 = part_39 ./ part_7;
    part_57 = derive_damped(part_50, Delta);
    part_58 = derive_choose(part_2, derive_choose(part_20, derive_choose(part_27, 0.0, part_56 + part_57), -Delta), part_57 - part_56);
    part_59 = derive_choose(part_14, part_58, 0.0);
    part_60 = part_59 + part_43 + part_44 + part_45 + part_46 + part_48 + part_51;
    part_61 = part_42 - derive_damped(part_55, part_60 + part_52 + part_54) - derive_damped(part_55, part_59);
    part_62 = abs(part_13) + abs(part_18) + abs(part_26) + abs(part_31) > 1000000000.0 .* max(abs(part_61), 1.0);
    derive_result = derive_choose((lam > 0.0) & (mu > lam), derive_choose(part_62, NaN, part_61), NaN);
end

function derive_result = derive_firm_mse_value(Delta, lam, mu)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = Delta .* Delta;
    part_6 = lam - mu;
    part_7 = part_6 .* part_6;
    part_8 = lam .* (2.0 .* mu - lam);
    part_9 = lam .* lam;
    part_10 = Delta + mu;
    part_11 = part_10 .* part_10;
    part_12 = (part_8 + part_9 .* part_11) ./ part_7;
    part_13 = derive_damped(derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12);
    part_14 = part_10 > 0.0;
    part_15 = derive_normal_density(part_10);
    part_16 = derive_normal_tail(part_10, part_15);
    part_17 = derive_damped(derive_choose(part_14, -part_16, part_16), part_12);
    part_18 = Delta - lam;
    part_19 = part_18 > 0.0;
    part_20 = derive_normal_density(part_18);
    part_21 = derive_normal_tail(part_18, part_20);
    part_22 = Delta - mu;
    part_23 = part_22 .* part_22;
    part_24 = (part_8 + part_9 .* part_23) ./ part_7;
    part_25 = derive_damped(derive_choose(part_19, -part_21, part_21), 1.0 + part_24 - part_5);
    part_26 = part_22 > 0.0;
    part_27 = derive_normal_density(part_22);
    part_28 = derive_normal_tail(part_22, part_27);
    part_29 = derive_damped(derive_choose(part_26, -part_28, part_28), -part_24);
    part_30 = mu .* mu;
    part_31 = part_30 ./ part_7;
    part_32 = part_9 ./ part_7;
    part_33 = derive_choose(part_19, derive_choose(part_26, 1.0, part_31 + derive_damped(part_32, part_23)), part_5);
    part_34 = derive_choose(part_14, derive_choose(part_2, part_33, part_31 + derive_damped(part_32, part_11)), 1.0);
    part_35 = Delta .* mu;
    part_36 = derive_damped(part_3, (part_35 .* (mu - 2.0 .* lam) - lam .* part_30) ./ part_7);
    part_37 = part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + derive_damped(part_15, part_9 .* part_10 ./ part_7);
    part_38 = derive_damped(part_20, mu .* (2.0 .* Delta .* lam - part_35 - lam .* mu) ./ part_7);
    part_39 = part_37 + part_38 + derive_damped(part_27, part_9 .* (mu - Delta) ./ part_7);
    part_40 = abs(part_13) + abs(part_17) + abs(part_25) + abs(part_29) > 1000000000.0 .* max(abs(part_39), 1.0);
    derive_result = derive_choose((lam > 0.0) & (mu > lam), derive_choose(part_40, NaN, part_39), NaN);
end

function derive_result = derive_firm_efficiency_value(Delta, lam, mu)
    part_1 = Delta + lam;
    part_2 = part_1 > 0.0;
    part_3 = derive_normal_density(part_1);
    part_4 = derive_normal_tail(part_1, part_3);
    part_5 = Delta .* Delta;
    part_6 = lam - mu;
    part_7 = part_6 .* part_6;
    part_8 = lam .* (2.0 .* mu - lam);
    part_9 = lam .* lam;
    part_10 = Delta + mu;
    part_11 = part_10 .* part_10;
    part_12 = (part_8 + part_9 .* part_11) ./ part_7;
    part_13 = derive_damped(derive_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12);
    part_14 = part_10 > 0.0;
    part_15 = derive_normal_density(part_10);
    part_16 = derive_normal_tail(part_10, part_15);
    part_17 = derive_damped(derive_choose(part_14, -part_16, part_16), part_12);
    part_18 = Delta - lam;
    part_19 = part_18 > 0.0;
    part_20 = derive_normal_density(part_18);
    part_21 = derive_normal_tail(part_18, part_20);
    part_22 = Delta - mu;
    part_23 = part_22 .* part_22;
    part_24 = (part_8 + part_9 .* part_23) ./ part_7;
    part_25 = derive_damped(derive_choose(part_19, -part_21, part_21), 1.0 + part_24 - part_5);
    part_26 = part_22 > 0.0;
    part_27 = derive_normal_density(part_22);
    part_28 = derive_normal_tail(part_22, part_27);
    part_29 = derive_damped(derive_choose(part_26, -part_28, part_28), -part_24);
    part_30 = mu .* mu;
    part_31 = part_30 ./ part_7;
    part_32 = part_9 ./ part_7;
    part_33 = derive_choose(part_19, derive_choose(part_26, 1.0, part_31 + derive_damped(part_32, part_23)), part_5);
    part_34 = derive_choose(part_14, derive_choose(part_2, part_33, part_31 + derive_damped(part_32, part_11)), 1.0);
    part_35 = Delta .* mu;
    part_36 = derive_damped(part_3, (part_35 .* (mu - 2.0 .* lam) - lam .* part_30) ./ part_7);
    part_37 = part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + derive_damped(part_15, part_9 .* part_10 ./ part_7);
    part_38 = derive_damped(part_20, mu .* (2.0 .* Delta .* lam - part_35 - lam .* mu) ./ part_7);
    part_39 = part_37 + part_38 + derive_damped(part_27, part_9 .* (mu - Delta) ./ part_7);
    part_40 = abs(part_13) + abs(part_17) + abs(part_25) + abs(part_29) > 1000000000.0 .* max(abs(part_39), 1.0);
    derive_result = derive_choose((lam > 0.0) & (mu > lam), 1.0 ./ derive_choose(part_40, NaN, part_39), NaN);
end

function derive_result = derive_firm_estimator_value(Z, lam, mu)
    part_1 = ((((Z == Z) & (lam == lam)) & (mu == mu)) & (lam > 0.0)) & (mu > lam);
    part_2 = abs(Z);
    part_3 = derive_choose(part_2 <= mu, mu .* max(0.0, part_2 - lam) .* sign(Z) ./ (mu - lam), Z);
    derive_result = derive_choose(part_1, part_3, NaN);
end
