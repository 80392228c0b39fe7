function varargout = ridge_risk(Delta, k)
    % [bias, variance, mse, efficiency] = ridge_risk(Delta, k)
    % f = ridge_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator Z/(1 + k) of Delta, in the normal model.
    % Written by derive-estimators.
    % It gives NaN where an overflow or an underflow would spoil the value.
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
    ratio_1 = k ./ (1.0 + k);
    value = derive_damped(-ratio_1, Delta);
    underflow = (ratio_1 < 6e-297) & ((k ~= 0.0) & isfinite(k) & (abs(Delta) > 200000000000.0));
    derive_result = derive_choose(k > 0.0, derive_choose(underflow, NaN, value), NaN);
end

function derive_result = derive_ridge_variance_value(Delta, k)
    k_plus_1 = 1.0 + k;
    value = 1.0 ./ (k_plus_1 .* k_plus_1);
    derive_result = derive_choose(k > 0.0, value, NaN);
end

function derive_result = derive_ridge_mse_value(Delta, k)
    k_plus_1 = 1.0 + k;
    term_1 = k_plus_1 .* k_plus_1;
    k_squared = k .* k;
    Delta_squared = Delta .* Delta;
    sum_1 = 1.0 + derive_damped(k_squared, Delta_squared);
    value = sum_1 ./ term_1;
    k_is_finite = isfinite(k);
    overflow = (~isfinite(value)) & (k_is_finite & isfinite(Delta));
    overflow_1 = (~isfinite(term_1)) & (k_is_finite & (sum_1 > 20000000.0));
    underflow = (k_squared < 3e-308) & ((k ~= 0.0) & (Delta_squared > 1e+308));
    out_of_range = overflow | overflow_1 | underflow;
    derive_result = derive_choose(k > 0.0, derive_choose(out_of_range, NaN, value), NaN);
end

function derive_result = derive_ridge_efficiency_value(Delta, k)
    k_plus_1 = 1.0 + k;
    k_squared = k .* k;
    Delta_squared = Delta .* Delta;
    sum_1 = 1.0 + derive_damped(k_squared, Delta_squared);
    value = k_plus_1 .* k_plus_1 ./ sum_1;
    k_is_finite = isfinite(k);
    overflow = (~isfinite(value)) & k_is_finite;
    overflow_1 = (~isfinite(sum_1)) & (k_is_finite & isfinite(Delta));
    underflow = (k_squared < 3e-308) & ((k ~= 0.0) & (Delta_squared > 1e+308));
    out_of_range = overflow | overflow_1 | underflow;
    derive_result = derive_choose(k > 0.0, derive_choose(out_of_range, NaN, value), NaN);
end

function derive_result = derive_ridge_estimator_value(Z, k)
    value = Z ./ (1.0 + k);
    derive_result = derive_choose(k > 0.0, value, NaN);
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end
