function varargout = scad_risk(Delta, a, lam)
    % [bias, variance, mse, efficiency] = scad_risk(Delta, a, lam)
    % f = scad_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Piecewise((sign(Z)*Max(0, -lam + Abs(Z)), Abs(Z) <= 2*lam), ((Z*(a - 1) -
    % a*lam*sign(Z))/(a - 2), Abs(Z) <= a*lam), (Z, True)) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % scad_bias(Delta, a, lam) = (-Delta + lam)*Phi(lam - Delta) + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a
    %     - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta + 2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta -
    %     a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta + a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
    %     Delta) - phi(lam + Delta) - (-phi(2*lam - Delta) + phi(a*lam - Delta) + phi(2*lam + Delta) -
    %     phi(a*lam + Delta))/(a - 2)
    % NaN unless lam > 0 and a > 2.
    %
    % scad_variance(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
    %     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
    %     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
    %     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
    %     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - ((-Delta + lam)*Phi(lam - Delta)
    %     + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta +
    %     2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta +
    %     a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam + Delta) - (-phi(2*lam - Delta)
    %     + phi(a*lam - Delta) + phi(2*lam + Delta) - phi(a*lam + Delta))/(a - 2))^2 + 1 + (Phi(-2*lam -
    %     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
    %     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
    % NaN unless lam > 0 and a > 2.
    %
    % scad_mse(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
    %     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
    %     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
    %     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
    %     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam - Delta) -
    %     Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) + Phi(a*lam
    %     - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
    % NaN unless lam > 0 and a > 2.
    %
    % scad_efficiency(Delta, a, lam) = 1/(lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam -
    %     Delta) + Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam -
    %     Delta)/(a - 2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam
    %     - Delta) + (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam -
    %     Delta)/(a - 2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam -
    %     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
    %     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2)
    % NaN unless lam > 0 and a > 2.
    %
    % scad_estimator(Z, a, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z)), Abs(Z) <= 2*lam), ((Z*(a - 1)
    %     - a*lam*sign(Z))/(a - 2), Abs(Z) <= a*lam), (Z, True))
    % NaN unless lam > 0 and a > 2.
    if nargin == 0
        varargout{1}.bias = @(Delta, a, lam) derive_expanded(@derive_scad_bias_value, Delta, a, lam);
        varargout{1}.variance = @(Delta, a, lam) derive_expanded(@derive_scad_variance_value, Delta, a, lam);
        varargout{1}.mse = @(Delta, a, lam) derive_expanded(@derive_scad_mse_value, Delta, a, lam);
        varargout{1}.efficiency = @(Delta, a, lam) derive_expanded(@derive_scad_efficiency_value, Delta, a, lam);
        varargout{1}.estimator = @(Z, a, lam) derive_expanded(@derive_scad_estimator_value, Z, a, lam);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_scad_bias_value, Delta, a, lam);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_scad_variance_value, Delta, a, lam);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_scad_mse_value, Delta, a, lam);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_scad_efficiency_value, Delta, a, lam);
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

function derive_result = derive_scad_bias_value(Delta, a, lam)
    part_1 = a .* lam;
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = 2.0 .* lam;
    part_5 = Delta + part_4;
    part_6 = part_5 > 0.0;
    part_7 = Delta + lam;
    part_8 = part_7 > 0.0;
    part_9 = Delta - lam;
    part_10 = part_9 > 0.0;
    part_11 = Delta - part_4;
    part_12 = part_11 > 0.0;
    part_13 = Delta - part_1;
    part_14 = part_13 > 0.0;
    part_15 = a - 2.0;
    part_16 = Delta ./ part_15;
    part_17 = part_1 ./ part_15;
    part_18 = -Delta;
    part_19 = derive_choose(part_10, derive_choose(part_12, derive_choose(part_14, 0.0, part_16 - part_17), -lam), part_18);
    part_20 = derive_choose(part_3, derive_choose(part_6, derive_choose(part_8, part_19, lam), part_16 + part_17), 0.0);
    part_21 = derive_normal_density(part_7);
    part_22 = derive_normal_tail(part_7, part_21);
    part_23 = part_20 + derive_damped(derive_choose(part_8, -part_22, part_22), part_18 - lam);
    part_24 = derive_normal_density(part_9);
    part_25 = derive_normal_tail(part_9, part_24);
    part_26 = derive_normal_density(part_11);
    part_27 = derive_normal_tail(part_11, part_26);
    part_28 = derive_damped(derive_choose(part_12, -part_27, part_27), -((part_4 - Delta) ./ part_15));
    part_29 = part_23 + derive_damped(derive_choose(part_10, -part_25, part_25), part_9) + part_28;
    part_30 = derive_normal_density(part_5);
    part_31 = derive_normal_tail(part_5, part_30);
    part_32 = part_29 + derive_damped(derive_choose(part_6, -part_31, part_31), -(part_5 ./ part_15));
    part_33 = derive_normal_density(part_2);
    part_34 = derive_normal_tail(part_2, part_33);
    part_35 = part_32 + derive_damped(derive_choose(part_3, -part_34, part_34), part_2 ./ part_15);
    part_36 = derive_normal_density(part_13);
    part_37 = derive_normal_tail(part_13, part_36);
    part_38 = part_35 + derive_damped(derive_choose(part_14, -part_37, part_37), -(part_13 ./ part_15));
    part_39 = 1.0 ./ part_15;
    part_40 = -part_39;
    part_41 = part_38 + derive_damped(part_26, part_39) + derive_damped(part_30, part_40) + derive_damped(part_33, part_39);
    derive_result = derive_choose((lam > 0.0) & (a > 2.0), part_41 + derive_damped(part_36, part_40) + part_24 - part_21, NaN);
end

function derive_result = derive_scad_variance_value(Delta, a, lam)
    part_1 = 2.0 .* lam;
    part_2 = Delta - part_1;
    part_3 = part_2 > 0.0;
    part_4 = derive_normal_density(part_2);
    part_5 = derive_normal_tail(part_2, part_4);
    part_6 = derive_choose(part_3, -part_5, part_5);
    part_7 = a - 2.0;
    part_8 = part_7 .* part_7;
    part_9 = a .* lam;
    part_10 = Delta - part_9;
    part_11 = 2.0 .* a;
    part_12 = (part_10 .* part_10 + part_11 - 3.0) ./ part_8;
    part_13 = lam .* lam;
    part_14 = derive_damped(part_6, part_12 - part_13);
    part_15 = Delta + part_1;
    part_16 = part_15 > 0.0;
    part_17 = derive_normal_density(part_15);
    part_18 = derive_normal_tail(part_15, part_17);
    part_19 = derive_choose(part_16, -part_18, part_18);
    part_20 = Delta + part_9;
    part_21 = (part_20 .* part_20 + part_11 - 3.0) ./ part_8;
    part_22 = derive_damped(part_19, part_13 - part_21);
    part_23 = part_20 > 0.0;
    part_24 = derive_normal_density(part_20);
    part_25 = derive_normal_tail(part_20, part_24);
    part_26 = derive_choose(part_23, -part_25, part_25);
    part_27 = derive_damped(part_26, part_21);
    part_28 = part_10 > 0.0;
    part_29 = derive_normal_density(part_10);
    part_30 = derive_normal_tail(part_10, part_29);
    part_31 = derive_choose(part_28, -part_30, part_30);
    part_32 = derive_damped(part_31, -part_12);
    part_33 = Delta + lam;
    part_34 = part_33 > 0.0;
    part_35 = Delta - lam;
    part_36 = part_35 > 0.0;
    part_37 = a - 1.0;
    part_38 = part_37 .* part_37 ./ part_8;
    part_39 = derive_choose(part_36, derive_choose(part_3, derive_choose(part_28, 1.0, part_38), 1.0), 0.0);
    part_40 = derive_choose(part_23, derive_choose(part_16, derive_choose(part_34, part_39, 1.0), part_38), 1.0);
    part_41 = derive_normal_density(part_33);
    part_42 = derive_normal_tail(part_33, part_41);
    part_43 = derive_choose(part_34, -part_42, part_42);
    part_44 = Delta .* Delta;
    part_45 = derive_normal_density(part_35);
    part_46 = derive_normal_tail(part_35, part_45);
    part_47 = derive_choose(part_36, -part_46, part_46);
    part_48 = part_40 + derive_damped(part_43, part_44 - 1.0 - part_13) + derive_damped(part_47, 1.0 + part_13 - part_44);
    part_49 = part_48 + part_14 + part_22 + part_27 + part_32 + derive_damped(part_41, part_35);
    part_50 = -Delta;
    part_51 = part_50 - lam;
    part_52 = part_1 .* (1.0 - a);
    part_53 = part_49 + derive_damped(part_45, part_51) + derive_damped(part_4, (Delta + part_52) ./ part_8);
    part_54 = part_53 + derive_damped(part_17, (part_52 - Delta) ./ part_8) + derive_damped(part_24, part_20 ./ part_8);
    part_55 = derive_damped(part_43, part_51);
    part_56 = derive_damped(part_47, part_35);
    part_57 = derive_damped(part_6, -((part_1 - Delta) ./ part_7));
    part_58 = derive_damped(part_19, -(part_15 ./ part_7));
    part_59 = derive_damped(part_26, part_20 ./ part_7);
    part_60 = derive_damped(part_31, -(part_10 ./ part_7));
    part_61 = 1.0 ./ part_7;
    part_62 = derive_damped(part_4, part_61);
    part_63 = part_55 + part_56 + part_57 + part_58 + part_59 + part_60 + part_62;
    part_64 = -part_61;
    part_65 = derive_damped(part_17, part_64);
    part_66 = derive_damped(part_24, part_61);
    part_67 = derive_damped(part_29, part_64);
    part_68 = part_63 + part_65 + part_66 + part_67 + part_45 - part_41;
    part_69 = Delta ./ part_7;
    part_70 = part_9 ./ part_7;
    part_71 = derive_choose(part_36, derive_choose(part_3, derive_choose(part_28, 0.0, part_69 - part_70), -lam), part_50);
    part_72 = derive_choose(part_23, derive_choose(part_16, derive_choose(part_34, part_71, lam), part_69 + part_70), 0.0);
    part_73 = part_72 + part_55 + part_56 + part_57 + part_58 + part_59 + part_60;
    part_74 = part_73 + part_62 + part_65 + part_66 + part_67 + part_45 - part_41;
    part_75 = part_54 + derive_damped(part_29, (part_9 - Delta) ./ part_8) - derive_damped(part_68, part_74);
    part_76 = part_75 - derive_damped(part_68, part_72);
    part_77 = abs(part_14) + abs(part_22) + abs(part_27) + abs(part_32) > 1000000000.0 .* max(abs(part_76), 1.0);
    derive_result = derive_choose((lam > 0.0) & (a > 2.0), derive_choose(part_77, NaN, part_76), NaN);
end

function derive_result = derive_scad_mse_value(Delta, a, lam)
    part_1 = 2.0 .* lam;
    part_2 = Delta - part_1;
    part_3 = part_2 > 0.0;
    part_4 = derive_normal_density(part_2);
    part_5 = derive_normal_tail(part_2, part_4);
    part_6 = a - 2.0;
    part_7 = part_6 .* part_6;
    part_8 = a .* lam;
    part_9 = Delta - part_8;
    part_10 = part_9 .* part_9;
    part_11 = 2.0 .* a;
    part_12 = (part_10 + part_11 - 3.0) ./ part_7;
    part_13 = lam .* lam;
    part_14 = derive_damped(derive_choose(part_3, -part_5, part_5), part_12 - part_13);
    part_15 = Delta + part_1;
    part_16 = part_15 > 0.0;
    part_17 = derive_normal_density(part_15);
    part_18 = derive_normal_tail(part_15, part_17);
    part_19 = Delta + part_8;
    part_20 = part_19 .* part_19;
    part_21 = (part_20 + part_11 - 3.0) ./ part_7;
    part_22 = derive_damped(derive_choose(part_16, -part_18, part_18), part_13 - part_21);
    part_23 = part_19 > 0.0;
    part_24 = derive_normal_density(part_19);
    part_25 = derive_normal_tail(part_19, part_24);
    part_26 = derive_damped(derive_choose(part_23, -part_25, part_25), part_21);
    part_27 = part_9 > 0.0;
    part_28 = derive_normal_density(part_9);
    part_29 = derive_normal_tail(part_9, part_28);
    part_30 = derive_damped(derive_choose(part_27, -part_29, part_29), -part_12);
    part_31 = Delta + lam;
    part_32 = part_31 > 0.0;
    part_33 = Delta - lam;
    part_34 = part_33 > 0.0;
    part_35 = a - 1.0;
    part_36 = part_35 .* part_35 ./ part_7;
    part_37 = 1.0 + part_13;
    part_38 = derive_choose(part_3, derive_choose(part_27, 1.0, part_36 + part_10 ./ part_7), part_37);
    part_39 = Delta .* Delta;
    part_40 = derive_choose(part_16, derive_choose(part_32, derive_choose(part_34, part_38, part_39), part_37), part_36 + part_20 ./ part_7);
    part_41 = derive_normal_density(part_31);
    part_42 = derive_normal_tail(part_31, part_41);
    part_43 = derive_damped(derive_choose(part_32, -part_42, part_42), part_39 - 1.0 - part_13);
    part_44 = derive_normal_density(part_33);
    part_45 = derive_normal_tail(part_33, part_44);
    part_46 = derive_choose(part_23, part_40, 1.0) + part_43 + derive_damped(derive_choose(part_34, -part_45, part_45), part_37 - part_39);
    part_47 = part_46 + part_14 + part_22 + part_26 + part_30 + derive_damped(part_41, part_33);
    part_48 = part_1 .* (1.0 - a);
    part_49 = part_47 + derive_damped(part_44, -Delta - lam) + derive_damped(part_4, (Delta + part_48) ./ part_7);
    part_50 = part_49 + derive_damped(part_17, (part_48 - Delta) ./ part_7) + derive_damped(part_24, part_19 ./ part_7);
    part_51 = part_50 + derive_damped(part_28, (part_8 - Delta) ./ part_7);
    part_52 = abs(part_14) + abs(part_22) + abs(part_26) + abs(part_30) > 1000000000.0 .* max(abs(part_51), 1.0);
    derive_result = derive_choose((lam > 0.0) & (a > 2.0), derive_choose(part_52, NaN, part_51), NaN);
end

function derive_result = derive_scad_efficiency_value(Delta, a, lam)
    part_1 = 2.0 .* lam;
    part_2 = Delta - part_1;
    part_3 = part_2 > 0.0;
    part_4 = derive_normal_density(part_2);
    part_5 = derive_normal_tail(part_2, part_4);
    part_6 = a - 2.0;
    part_7 = part_6 .* part_6;
    part_8 = a .* lam;
    part_9 = Delta - part_8;
    part_10 = part_9 .* part_9;
    part_11 = 2.0 .* a;
    part_12 = (part_10 + part_11 - 3.0) ./ part_7;
    part_13 = lam .* lam;
    part_14 = derive_damped(derive_choose(part_3, -part_5, part_5), part_12 - part_13);
    part_15 = Delta + part_1;
    part_16 = part_15 > 0.0;
    part_17 = derive_normal_density(part_15);
    part_18 = derive_normal_tail(part_15, part_17);
    part_19 = Delta + part_8;
    part_20 = part_19 .* part_19;
    part_21 = (part_20 + part_11 - 3.0) ./ part_7;
    part_22 = derive_damped(derive_choose(part_16, -part_18, part_18), part_13 - part_21);
    part_23 = part_19 > 0.0;
    part_24 = derive_normal_density(part_19);
    part_25 = derive_normal_tail(part_19, part_24);
    part_26 = derive_damped(derive_choose(part_23, -part_25, part_25), part_21);
    part_27 = part_9 > 0.0;
    part_28 = derive_normal_density(part_9);
    part_29 = derive_normal_tail(part_9, part_28);
    part_30 = derive_damped(derive_choose(part_27, -part_29, part_29), -part_12);
    part_31 = Delta + lam;
    part_32 = part_31 > 0.0;
    part_33 = Delta - lam;
    part_34 = part_33 > 0.0;
    part_35 = a - 1.0;
    part_36 = part_35 .* part_35 ./ part_7;
    part_37 = 1.0 + part_13;
    part_38 = derive_choose(part_3, derive_choose(part_27, 1.0, part_36 + part_10 ./ part_7), part_37);
    part_39 = Delta .* Delta;
    part_40 = derive_choose(part_16, derive_choose(part_32, derive_choose(part_34, part_38, part_39), part_37), part_36 + part_20 ./ part_7);
    part_41 = derive_normal_density(part_31);
    part_42 = derive_normal_tail(part_31, part_41);
    part_43 = derive_damped(derive_choose(part_32, -part_42, part_42), part_39 - 1.0 - part_13);
    part_44 = derive_normal_density(part_33);
    part_45 = derive_normal_tail(part_33, part_44);
    part_46 = derive_choose(part_23, part_40, 1.0) + part_43 + derive_damped(derive_choose(part_34, -part_45, part_45), part_37 - part_39);
    part_47 = part_46 + part_14 + part_22 + part_26 + part_30 + derive_damped(part_41, part_33);
    part_48 = part_1 .* (1.0 - a);
    part_49 = part_47 + derive_damped(part_44, -Delta - lam) + derive_damped(part_4, (Delta + part_48) ./ part_7);
    part_50 = part_49 + derive_damped(part_17, (part_48 - Delta) ./ part_7) + derive_damped(part_24, part_19 ./ part_7);
    part_51 = part_50 + derive_damped(part_28, (part_8 - Delta) ./ part_7);
    part_52 = abs(part_14) + abs(part_22) + abs(part_26) + abs(part_30) > 1000000000.0 .* max(abs(part_51), 1.0);
    derive_result = derive_choose((lam > 0.0) & (a > 2.0), 1.0 ./ derive_choose(part_52, NaN, part_51), NaN);
end

function derive_result = derive_scad_estimator_value(Z, a, lam)
    part_1 = ((((Z == Z) & (a == a)) & (lam == lam)) & (lam > 0.0)) & (a > 2.0);
    part_2 = abs(Z);
    part_3 = sign(Z);
    part_4 = a .* lam;
    part_5 = derive_choose(part_2 <= part_4, (derive_damped(a - 1.0, Z) - part_4 .* part_3) ./ (a - 2.0), Z);
    part_6 = derive_choose(part_2 <= 2.0 .* lam, max(0.0, part_2 - lam) .* part_3, part_5);
    derive_result = derive_choose(part_1, part_6, NaN);
end
