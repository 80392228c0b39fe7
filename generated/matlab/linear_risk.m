function varargout = linear_risk(Delta, c)
    % [bias, variance, mse, efficiency] = linear_risk(Delta, c)
    % f = linear_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator c*Z of Delta, in the normal model.
    % Written by derive-estimators.
    % It gives NaN where an overflow or an underflow would spoil the value.
    %
    % linear_bias(Delta, c) = (c - 1)*Delta
    % NaN unless c >= 0 and c <= 1.
    %
    % linear_variance(Delta, c) = c^2
    % NaN unless c >= 0 and c <= 1.
    %
    % linear_mse(Delta, c) = c^2 + (1 - c)^2*Delta^2
    % NaN unless c >= 0 and c <= 1.
    %
    % linear_efficiency(Delta, c) = 1/(c^2 + (1 - c)^2*Delta^2)
    % NaN unless c >= 0 and c <= 1.
    %
    % linear_estimator(Z, c) = c*Z
    % NaN unless c >= 0 and c <= 1.
    if nargin == 0
        varargout{1}.bias = @(Delta, c) derive_expanded(@derive_linear_bias_value, Delta, c);
        varargout{1}.variance = @(Delta, c) derive_expanded(@derive_linear_variance_value, Delta, c);
        varargout{1}.mse = @(Delta, c) derive_expanded(@derive_linear_mse_value, Delta, c);
        varargout{1}.efficiency = @(Delta, c) derive_expanded(@derive_linear_efficiency_value, Delta, c);
        varargout{1}.estimator = @(Z, c) derive_expanded(@derive_linear_estimator_value, Z, c);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_linear_bias_value, Delta, c);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_linear_variance_value, Delta, c);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_linear_mse_value, Delta, c);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_linear_efficiency_value, Delta, c);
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

function derive_result = derive_linear_bias_value(Delta, c)
    value = derive_damped(c - 1.0, Delta);
    derive_result = derive_choose((c >= 0.0) & (c <= 1.0), value, NaN);
end

function derive_result = derive_linear_variance_value(Delta, c)
    value = c .* c;
    derive_result = derive_choose((c >= 0.0) & (c <= 1.0), value, NaN);
end

function derive_result = derive_linear_mse_value(Delta, c)
    sum_1 = 1.0 - c;
    term_1 = sum_1 .* sum_1;
    Delta_squared = Delta .* Delta;
    value = c .* c + derive_damped(term_1, Delta_squared);
    c_is_finite = isfinite(c);
    overflow = (~isfinite(value)) & (c_is_finite & c_is_finite & isfinite(Delta));
    underflow = (Delta_squared < 3e-308) & ((Delta ~= 0.0) & (term_1 > 3e+22));
    out_of_range = overflow | underflow;
    derive_result = derive_choose((c >= 0.0) & (c <= 1.0), ...
        derive_choose(out_of_range, NaN, value), NaN);
end

function derive_result = derive_linear_efficiency_value(Delta, c)
    sum_1 = 1.0 - c;
    term_1 = sum_1 .* sum_1;
    Delta_squared = Delta .* Delta;
    sum_2 = c .* c + derive_damped(term_1, Delta_squared);
    value = 1.0 ./ sum_2;
    doubt_1 = Delta ~= 0.0;
    underflow = (sum_2 < 6e-297) & ((c ~= 0.0) | ((term_1 ~= 0.0) & doubt_1));
    c_is_finite = isfinite(c);
    overflow = (~isfinite(sum_2)) & (c_is_finite & c_is_finite & isfinite(Delta));
    underflow_1 = (Delta_squared < 3e-308) & (doubt_1 & (term_1 > 200000000000.0));
    out_of_range = underflow | overflow | underflow_1;
    derive_result = derive_choose((c >= 0.0) & (c <= 1.0), ...
        derive_choose(out_of_range, NaN, value), NaN);
end

function derive_result = derive_linear_estimator_value(Z, c)
    value = derive_damped(c, Z);
    derive_result = derive_choose((c >= 0.0) & (c <= 1.0), value, NaN);
end

function derive_result = derive_damped(weight, factor)
    % A product that a zero weight makes zero, even if the factor has overflowed.
    product = weight .* factor;
    derive_result = derive_choose(weight == 0.0, 0.0, product);
end
