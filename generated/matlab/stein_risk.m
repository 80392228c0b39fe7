function varargout = stein_risk(Delta, c)
    % [bias, variance, mse, efficiency] = stein_risk(Delta, c)
    % f = stein_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z - c*sign(Z) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % stein_bias(Delta, c) = -2*c*Phi(Delta) + c
    % NaN unless c > 0.
    %
    % stein_variance(Delta, c) = -4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta) + 1
    % NaN unless c > 0.
    %
    % stein_mse(Delta, c) = c^2 - 4*c*phi(Delta) + 1
    % NaN unless c > 0.
    %
    % stein_efficiency(Delta, c) = 1/(c^2 - 4*c*phi(Delta) + 1)
    % NaN unless c > 0.
    %
    % stein_estimator(Z, c) = Z - c*sign(Z)
    % NaN unless c > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, c) derive_expanded(@derive_stein_bias_value, Delta, c);
        varargout{1}.variance = @(Delta, c) derive_expanded(@derive_stein_variance_value, Delta, c);
        varargout{1}.mse = @(Delta, c) derive_expanded(@derive_stein_mse_value, Delta, c);
        varargout{1}.efficiency = @(Delta, c) derive_expanded(@derive_stein_efficiency_value, Delta, c);
        varargout{1}.estimator = @(Z, c) derive_expanded(@derive_stein_estimator_value, Z, c);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_stein_bias_value, Delta, c);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_stein_variance_value, Delta, c);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_stein_mse_value, Delta, c);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_stein_efficiency_value, Delta, c);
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

function derive_result = derive_mills_ratio(x)
    % Phi(-x)/phi(x) for x >= 0.
    near = min(x, 1e+25);
    derive_result = (1.2533141373155003 + near .* (2.1502773574503604 + near .* (1.822590422289469 + near .* (0.9890594658088057 + near .* (0.3774749114713918 + near .* (0.10547598167475553 + near .* (0.021840219347882064 + near .* (0.003315969832980611 + near .* (0.00035505151182536383 + near .* (2.4423954505149073e-05 + near .* 8.327507788963207e-07)))))))))) ./ (1.0 + near .* (2.513557665756494 + near .* (2.9597456128066675 + near .* (2.159873293237556 + near .* (1.0881477695729944 + near .* (0.3986133545601968 + near .* (0.10874310361637818 + near .* (0.022193605357870586 + near .* (0.0033403937874884313 + near .* (0.0003558842626042469 + near .* (2.44239545051491e-05 + near .* 8.327507788963207e-07)))))))))));
end

function derive_result = derive_normal_tail(t, density)
    % Phi(-|t|), given phi(t).
    derive_result = density .* derive_mills_ratio(abs(t));
end

function derive_result = derive_normal_centred(t, density)
    % Phi(t) - 1/2, given phi(t).
    square = t .* t;
    series = t .* (0.3989422804014327 + square .* (-0.06649038006690546 + square .* (0.009973557010035819 + square .* (-0.0011873282154804545 + square .* (0.0001154346876161553 + square .* (-9.444656259503616e-06 + square .* (6.659693516316652e-07 + square .* (-4.122667414862689e-08 + square .* (2.273529824372807e-09 + square .* (-1.1301171641619214e-10 + square .* (5.112434790256311e-12 + square .* (-2.1217614742170462e-13))))))))))));
    size = 0.5 - derive_normal_tail(t, density);
    far = derive_choose(t > 0.0, size, -size);
    derive_result = derive_choose(square < 0.5, series, far);
end

function derive_result = derive_normal_density(t)
    % phi(t).
    derive_result = 0.3989422804014327 .* exp((-0.5) .* t .* t);
end

function derive_result = derive_stein_bias_value(Delta, c)
    derive_result = derive_choose(c > 0.0, (-2.0) .* c .* derive_normal_centred(Delta, derive_normal_density(Delta)), NaN);
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_stein_variance_value(Delta, c)
    part_1 = Delta > 0.0;
    part_2 = derive_normal_density(Delta);
    part_3 = derive_normal_tail(Delta, part_2);
    part_4 = derive_choose(part_1, -part_3, part_3);
    part_5 = derive_choose(part_1, 1.0, 0.0);
    part_6 = c .* c;
    part_7 = derive_damped(derive_damped(part_4, part_5 + part_4) + derive_damped(part_4, part_5), (-4.0) .* part_6);
    part_8 = 1.0 + part_7 + derive_damped(part_4, 4.0 .* part_6) + derive_damped(part_2, (-4.0) .* c);
    derive_result = derive_choose(c > 0.0, part_8, NaN);
end

function derive_result = derive_stein_mse_value(Delta, c)
    derive_result = derive_choose(c > 0.0, 1.0 + c .* c + derive_damped(derive_normal_density(Delta), (-4.0) .* c), NaN);
end

function derive_result = derive_stein_efficiency_value(Delta, c)
    part_1 = 1.0 ./ (1.0 + c .* c + derive_damped(derive_normal_density(Delta), (-4.0) .* c));
    derive_result = derive_choose(c > 0.0, part_1, NaN);
end

function derive_result = derive_stein_estimator_value(Z, c)
    derive_result = derive_choose(c > 0.0, Z - c .* sign(Z), NaN);
end
