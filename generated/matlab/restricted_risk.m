function varargout = restricted_risk(Delta)
    % [bias, variance, mse, efficiency] = restricted_risk(Delta)
    % f = restricted_risk() gives the handles f.bias, f.variance, f.mse, f.efficiency, f.estimator.
    %
    % The estimator 0 of Delta, in the normal model.
    % Written by derive-estimators.
    % It gives NaN where an overflow or an underflow would spoil the value.
    %
    % restricted_bias(Delta) = -Delta
    %
    % restricted_variance(Delta) = 0
    %
    % restricted_mse(Delta) = Delta^2
    %
    % restricted_efficiency(Delta) = 1/Delta^2
    %
    % restricted_estimator(Z) = 0
    if nargin == 0
        varargout{1}.bias = @(Delta) derive_expanded(@derive_restricted_bias_value, Delta);
        varargout{1}.variance = @(Delta) derive_expanded(@derive_restricted_variance_value, Delta);
        varargout{1}.mse = @(Delta) derive_expanded(@derive_restricted_mse_value, Delta);
        varargout{1}.efficiency = @(Delta) derive_expanded(@derive_restricted_efficiency_value, Delta);
        varargout{1}.estimator = @(Z) derive_expanded(@derive_restricted_estimator_value, Z);
        return
    end
    if max(nargout, 1) >= 1
        varargout{1} = derive_expanded(@derive_restricted_bias_value, Delta);
    end
    if max(nargout, 1) >= 2
        varargout{2} = derive_expanded(@derive_restricted_variance_value, Delta);
    end
    if max(nargout, 1) >= 3
        varargout{3} = derive_expanded(@derive_restricted_mse_value, Delta);
    end
    if max(nargout, 1) >= 4
        varargout{4} = derive_expanded(@derive_restricted_efficiency_value, Delta);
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

function derive_result = derive_restricted_bias_value(Delta)
    derive_result = -Delta;
end

function derive_result = derive_restricted_variance_value(Delta)
    derive_result = 0.0;
end

function derive_result = derive_restricted_mse_value(Delta)
    derive_result = Delta .* Delta;
end

function derive_result = derive_restricted_efficiency_value(Delta)
    Delta_squared = Delta .* Delta;
    value = 1.0 ./ Delta_squared;
    underflow = (Delta_squared < 3e-308) & (Delta ~= 0.0);
    derive_result = derive_choose(underflow, NaN, value);
end

function derive_result = derive_restricted_estimator_value(Z)
    derive_result = 0.0;
end
