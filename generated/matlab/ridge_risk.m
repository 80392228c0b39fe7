function varargout = ridge_risk(Delta, k)
    % [bias, variance, mse, efficiency] = ridge_risk(Delta, k)
    % f = ridge_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z/(k + 1) of Delta, in the normal model.
    % Written by derive-estimators. Phi and phi are the standard normal cdf and density.
    %
    % ridge_bias(Delta, k) = -Delta*k/(k + 1)
    % NaN unless k > 0.
    %
    % ridge_variance(Delta, k) = (k + 1)^(-2)
    % NaN unless k > 0.
    %
    % ridge_mse(Delta, k) = (Delta^2*k^2 + 1)/(k + 1)^2
    % NaN unless k > 0.
    %
    % ridge_efficiency(Delta, k) = (k + 1)^2/(Delta^2*k^2 + 1)
    % NaN unless k > 0.
    %
    % ridge_estimator(Z, k) = Z/(k + 1)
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

function derive_result = derive_ridge_bias_value(Delta, k)
    derive_result = derive_choose(k > 0.0, derive_damped(-(k ./ (1.0 + k)), Delta), NaN);
end

function derive_result = derive_ridge_variance_value(Delta, k)
    part_1 = 1.0 + k;
    derive_result = derive_choose(k > 0.0, 1.0 ./ (part_1 .* part_1), NaN);
end

function derive_result = derive_ridge_mse_value(Delta, k)
    part_1 = 1.0 + k;
    derive_result = derive_choose(k > 0.0, (1.0 + derive_damped(k .* k, Delta .* Delta)) ./ (part_1 .* part_1), NaN);
end

function derive_result = derive_ridge_efficiency_value(Delta, k)
    part_1 = 1.0 + k;
    derive_result = derive_choose(k > 0.0, part_1 .* part_1 ./ (1.0 + derive_damped(k .* k, Delta .* Delta)), NaN);
end

function derive_result = derive_ridge_estimator_value(Z, k)
    derive_result = derive_choose(k > 0.0, Z ./ (1.0 + k), NaN);
end
