function varargout = ridge_risk(Delta, k)
    % [bias, variance, mse, efficiency] = ridge_risk(Delta, k)
    % f = ridge_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z/(1 + k) of Delta, in the normal model.
    % Written by derive-estimators.
    %
    % ridge_bias(Delta, k) = -k*Delta/(1 + k)
    % NaN unless k > 0.
    %
    % ridge_variance(Delta, k) = 1/(1 + k)^2
    % NaN unless k > 0.
    %
    % ridge_mse(Delta, k) = (1 + k^2*Delta^2)/(1 + k)^2
    % NaN unless k > 0.
    %
    % ridge_efficiency(Delta, k) = (1 + k)^2/(1 + k^2*Delta^2)
    % NaN unless k > 0.
    %
    % ridge_estimator(Z, k) = Z/(1 + k)
    % NaN unless k > 0.
    if nargin == 0
        varargout{1}.bias = @(Delta, k) derive_expanded(@derive_ridge_bias_value, Delta, k);
        varargout{1}.variance = @(Delta, k) derive_expanded(@derive_ridge_variance_value, Delta, k);
        varargout{1}.mse = @(Delta, k) derive_expanded(@derive_ridge_mse_value, Delta, k);
        varargout{1}.efficiency = @(Delta, k) derive_expanded(@derive_ridge_efficiency_value, Delta, k);
        varargout{1}.estimator = @(Z, k) derive_expanded(@derive_ridge_estimator_value, Z, k);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_ridge_bias_value, Delta, k);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_ridge_variance_value, Delta, k);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_ridge_mse_value, Delta, k);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_ridge_efficiency_value, Delta, k);
    end
end

function value = derive_choose(condition, chosen, value)
    spread = zeros(max([numel(condition), size(chosen, 1), size(value, 1)]), 1);
    places = condition & ~spread;
    chosen = chosen + spread;
    value = value + spread;
    value(places, :) = chosen(places, :);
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

function derive_result = derive_ridge_bias_value(Delta, k)
    derive_result = derive_choose(k > 0.0, derive_damped(-(k ./ (1.0 + k)), Delta), NaN);
end

function derive_result = derive_ridge_variance_value(Delta, k)
    k_plus_1 = 1.0 + k;
    derive_result = derive_choose(k > 0.0, 1.0 ./ (k_plus_1 .* k_plus_1), NaN);
end

function derive_result = derive_ridge_mse_value(Delta, k)
    k_plus_1 = 1.0 + k;
    ratio_1 = (1.0 + derive_damped(k .* k, Delta .* Delta)) ./ (k_plus_1 .* k_plus_1);
    derive_result = derive_choose(k > 0.0, ratio_1, NaN);
end

function derive_result = derive_ridge_efficiency_value(Delta, k)
    k_plus_1 = 1.0 + k;
    ratio_1 = k_plus_1 .* k_plus_1 ./ (1.0 + derive_damped(k .* k, Delta .* Delta));
    derive_result = derive_choose(k > 0.0, ratio_1, NaN);
end

function derive_result = derive_ridge_estimator_value(Z, k)
    derive_result = derive_choose(k > 0.0, Z ./ (1.0 + k), NaN);
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end
