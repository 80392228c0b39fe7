function varargout = limited_translation_risk(Delta, m, w)
    % [bias, variance, mse, efficiency] = limited_translation_risk(Delta, m, w)
    % f = limited_translation_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z - Max(-m, Min(m, Z*w)) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % limited_translation_bias(Delta, m, w) = -m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w +
    %     m)*Phi(m/w - Delta) + (Delta*w + m)*Phi(-m/w - Delta)
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_variance(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
    %     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) -
    %     (-m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w + m)*Phi(m/w - Delta) + (Delta*w +
    %     m)*Phi(-m/w - Delta))^2 + 1
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_mse(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
    %     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) +
    %     1
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_efficiency(Delta, m, w) = 1/(m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w
    %     + m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w)
    %     + 1)
    % NaN unless m > 0 and w > 0 and w < 1.
    %
    % limited_translation_estimator(Z, m, w) = Z - Max(-m, Min(m, Z*w))
    % NaN unless m > 0 and w > 0 and w < 1.
    if nargin == 0
        varargout{1}.bias = @(Delta, m, w) derive_expanded(@derive_limited_translation_bias_value, Delta, m, w);
        varargout{1}.variance = @(Delta, m, w) derive_expanded(@derive_limited_translation_variance_value, Delta, m, w);
        varargout{1}.mse = @(Delta, m, w) derive_expanded(@derive_limited_translation_mse_value, Delta, m, w);
        varargout{1}.efficiency = @(Delta, m, w) derive_expanded(@derive_limited_translation_efficiency_value, Delta, m, w);
        varargout{1}.estimator = @(Z, m, w) derive_expanded(@derive_limited_translation_estimator_value, Z, m, w);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_limited_translation_bias_value, Delta, m, w);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_limited_translation_variance_value, Delta, m, w);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_limited_translation_mse_value, Delta, m, w);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_limited_translation_efficiency_value, Delta, m, w);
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

function derive_result = derive_limited_translation_bias_value(Delta, m, w)
    part_1 = m ./ w;
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = -m;
    part_7 = -w;
    part_8 = derive_normal_density(part_2);
    part_9 = derive_normal_tail(part_2, part_8);
    part_10 = Delta .* w;
    part_11 = derive_choose(part_3, derive_choose(part_5, part_6, derive_damped(part_7, Delta)), m) + derive_damped(derive_choose(part_3, -part_9, part_9), part_6 - part_10);
    part_12 = derive_normal_density(part_4);
    part_13 = derive_normal_tail(part_4, part_12);
    part_14 = part_11 + derive_damped(derive_choose(part_5, -part_13, part_13), part_10 - m);
    derive_result = derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_14 + derive_damped(part_8, part_7) + derive_damped(part_12, w), NaN);
end

function derive_result = derive_limited_translation_variance_value(Delta, m, w)
    part_1 = m ./ w;
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = w - 1.0;
    part_7 = derive_normal_density(part_2);
    part_8 = derive_normal_tail(part_2, part_7);
    part_9 = derive_choose(part_3, -part_8, part_8);
    part_10 = w .* w;
    part_11 = Delta .* Delta .* part_10;
    part_12 = m .* m;
    part_13 = 2.0 .* w;
    part_14 = derive_choose(part_3, derive_choose(part_5, 1.0, part_6 .* part_6), 1.0) + derive_damped(part_9, part_10 + part_11 - part_12 - part_13);
    part_15 = derive_normal_density(part_4);
    part_16 = derive_normal_tail(part_4, part_15);
    part_17 = derive_choose(part_5, -part_16, part_16);
    part_18 = part_14 + derive_damped(part_17, part_12 + part_13 - part_10 - part_11);
    part_19 = Delta .* w;
    part_20 = part_19 - m;
    part_21 = part_18 + derive_damped(part_7, w .* part_20) + derive_damped(part_15, -(w .* (m + part_19)));
    part_22 = -m;
    part_23 = derive_damped(part_9, part_22 - part_19);
    part_24 = derive_damped(part_17, part_20);
    part_25 = -w;
    part_26 = derive_damped(part_7, part_25);
    part_27 = derive_damped(part_15, w);
    part_28 = part_23 + part_24 + part_26 + part_27;
    part_29 = derive_choose(part_3, derive_choose(part_5, part_22, derive_damped(part_25, Delta)), m);
    part_30 = derive_damped(part_28, part_29 + part_23 + part_24 + part_26 + part_27);
    derive_result = derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_21 - part_30 - derive_damped(part_28, part_29), NaN);
end

function derive_result = derive_limited_translation_mse_value(Delta, m, w)
    part_1 = m ./ w;
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = m .* m;
    part_7 = 1.0 + part_6;
    part_8 = w - 1.0;
    part_9 = w .* w;
    part_10 = Delta .* Delta;
    part_11 = derive_choose(part_3, derive_choose(part_5, part_7, part_8 .* part_8 + derive_damped(part_9, part_10)), part_7);
    part_12 = derive_normal_density(part_2);
    part_13 = derive_normal_tail(part_2, part_12);
    part_14 = part_10 .* part_9;
    part_15 = 2.0 .* w;
    part_16 = derive_damped(derive_choose(part_3, -part_13, part_13), part_9 + part_14 - part_6 - part_15);
    part_17 = derive_normal_density(part_4);
    part_18 = derive_normal_tail(part_4, part_17);
    part_19 = derive_damped(derive_choose(part_5, -part_18, part_18), part_6 + part_15 - part_9 - part_14);
    part_20 = Delta .* w;
    part_21 = part_11 + part_16 + part_19 + derive_damped(part_12, w .* (part_20 - m));
    derive_result = derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_21 + derive_damped(part_17, -(w .* (m + part_20))), NaN);
end

function derive_result = derive_limited_translation_efficiency_value(Delta, m, w)
    part_1 = m ./ w;
    part_2 = Delta + part_1;
    part_3 = part_2 > 0.0;
    part_4 = Delta - part_1;
    part_5 = part_4 > 0.0;
    part_6 = m .* m;
    part_7 = 1.0 + part_6;
    part_8 = w - 1.0;
    part_9 = w .* w;
    part_10 = Delta .* Delta;
    part_11 = derive_choose(part_3, derive_choose(part_5, part_7, part_8 .* part_8 + derive_damped(part_9, part_10)), part_7);
    part_12 = derive_normal_density(part_2);
    part_13 = derive_normal_tail(part_2, part_12);
    part_14 = part_10 .* part_9;
    part_15 = 2.0 .* w;
    part_16 = derive_damped(derive_choose(part_3, -part_13, part_13), part_9 + part_14 - part_6 - part_15);
    part_17 = derive_normal_density(part_4);
    part_18 = derive_normal_tail(part_4, part_17);
    part_19 = derive_damped(derive_choose(part_5, -part_18, part_18), part_6 + part_15 - part_9 - part_14);
    part_20 = Delta .* w;
    part_21 = part_11 + part_16 + part_19 + derive_damped(part_12, w .* (part_20 - m));
    derive_result = derive_choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), 1.0 ./ (part_21 + derive_damped(part_17, -(w .* (m + part_20)))), NaN);
end

function derive_result = derive_limited_translation_estimator_value(Z, m, w)
    part_1 = ((((Z == Z) & (m == m)) & (w == w)) & (m > 0.0)) & (w > 0.0);
    derive_result = derive_choose(part_1 & (w < 1.0), Z - max(-m, min(m, derive_damped(w, Z))), NaN);
end
