function varargout = stein_s_risk(Delta, nu, c)
    % [bias, variance, mse, efficiency] = stein_s_risk(Delta, nu, c)
    % f = stein_s_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z - c*s*sign(Z) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % stein_s_bias(Delta, nu, c) = -2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) +
    %     sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2))
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_variance(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 +
    %     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) - (-2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 +
    %     1/2)/(sqrt(nu)*gamma(nu/2)) + sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)))^2 + 1
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_mse(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 + 1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) +
    %     1
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_efficiency(Delta, nu, c) = 1/(c^2 - 4*sqrt(2)*c*gamma(nu/2 +
    %     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) + 1)
    % NaN unless c > 0 and nu > 0.
    %
    % stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
    % NaN unless c > 0.
    % Also assumed: nu > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, nu, c) derive_expanded(@derive_stein_s_bias_value, Delta, nu, c);
        varargout{1}.variance = @(Delta, nu, c) derive_expanded(@derive_stein_s_variance_value, Delta, nu, c);
        varargout{1}.mse = @(Delta, nu, c) derive_expanded(@derive_stein_s_mse_value, Delta, nu, c);
        varargout{1}.efficiency = @(Delta, nu, c) derive_expanded(@derive_stein_s_efficiency_value, Delta, nu, c);
        varargout{1}.estimator = @(Z, s, c) derive_expanded(@derive_stein_s_estimator_value, Z, s, c);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_stein_s_bias_value, Delta, nu, c);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_stein_s_variance_value, Delta, nu, c);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_stein_s_mse_value, Delta, nu, c);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_stein_s_efficiency_value, Delta, nu, c);
    end
end

function x = derive_at_least(x, least)
    x(x < least) = NaN;
end

function value = derive_power(base, exponent)
    value = abs(base) .^ exponent .* (1 - 2 * (base < 0 & mod(exponent, 2) == 1));
    value(base < 0 & exponent ~= floor(exponent)) = NaN;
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

function derive_result = derive_small_stirling_error(a)
    derive_result = gammaln(derive_at_least(a, 0)) - (a - 0.5) .* log(derive_at_least(a, 0)) + a - 0.5 .* log(derive_at_least(2.0 .* 3.141592653589793, 0));
end

function derive_result = derive_stirling_error(a)
    % log Gamma(a) less Stirling's formula.
    inverse = 1.0 ./ a;
    square = inverse .* inverse;
    error = inverse .* (0.08333333333333333 + square .* (-0.002777777777777778 + square .* (0.0007936507936507937 + square .* (-0.0005952380952380953 + square .* (0.0008417508417508417 + square .* (-0.0019175269175269176 + square .* 0.00641025641025641))))));
    error = derive_patched(error, a < 10.0, @derive_small_stirling_error, a);
    derive_result = error;
end

function derive_result = derive_gamma_shift(a, d)
    % Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    derive_result = exp((a + d - 0.5) .* log1p(derive_at_least(d ./ a, -1)) - d + derive_stirling_error(a + d) - derive_stirling_error(a));
end

function derive_result = derive_gamma_ratio(a, d)
    % Gamma(a + d)/Gamma(a).
    derive_result = derive_choose(min(a, a + d) > 10.0, derive_gamma_shift(a, d) .* derive_power(a, d), gamma(a + d) ./ gamma(a));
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

function derive_result = derive_stein_s_bias_value(Delta, nu, c)
    part_1 = (-2.8284271247461903) .* c .* derive_gamma_ratio(0.5 .* nu, 0.5) .* derive_normal_centred(Delta, derive_normal_density(Delta));
    derive_result = derive_choose((c > 0.0) & (nu > 0.0), part_1 ./ sqrt(derive_at_least(nu, 0)), NaN);
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end

function derive_result = derive_stein_s_variance_value(Delta, nu, c)
    part_1 = c .* c;
    part_2 = derive_gamma_ratio(0.5 .* nu, 0.5);
    part_3 = (nu + nu .* part_1 - 2.0 .* part_1 .* (part_2 .* part_2)) ./ nu;
    part_4 = derive_normal_density(Delta);
    part_5 = sqrt(derive_at_least(nu, 0));
    part_6 = part_3 + derive_damped(part_4, (-5.656854249492381) .* c .* part_2 ./ part_5);
    part_7 = Delta > 0.0;
    part_8 = derive_normal_tail(Delta, part_4);
    part_9 = derive_damped(derive_choose(part_7, -part_8, part_8), (-2.8284271247461903) .* c .* part_2 ./ part_5);
    part_10 = derive_choose(part_7, (-1.4142135623730951) .* c .* part_2 ./ part_5, 1.4142135623730951 .* c .* part_2 ./ part_5);
    part_11 = part_6 - derive_damped(part_9, part_10 + part_9) - derive_damped(part_9, part_10);
    derive_result = derive_choose((c > 0.0) & (nu > 0.0), part_11, NaN);
end

function derive_result = derive_stein_s_mse_value(Delta, nu, c)
    part_1 = (-5.656854249492381) .* c .* derive_gamma_ratio(0.5 .* nu, 0.5) ./ sqrt(derive_at_least(nu, 0));
    derive_result = derive_choose((c > 0.0) & (nu > 0.0), 1.0 + c .* c + derive_damped(derive_normal_density(Delta), part_1), NaN);
end

function derive_result = derive_stein_s_efficiency_value(Delta, nu, c)
    part_1 = (-5.656854249492381) .* c .* derive_gamma_ratio(0.5 .* nu, 0.5) ./ sqrt(derive_at_least(nu, 0));
    derive_result = derive_choose((c > 0.0) & (nu > 0.0), 1.0 ./ (1.0 + c .* c + derive_damped(derive_normal_density(Delta), part_1)), NaN);
end

function derive_result = derive_stein_s_estimator_value(Z, s, c)
    derive_result = derive_choose(c > 0.0, Z - c .* s .* sign(Z), NaN);
end
