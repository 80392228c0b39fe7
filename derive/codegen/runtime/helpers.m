% The helpers of MATLAB code. Values are columns.

function x = derive_at_least(x, least)
    x(x < least) = NaN;
end

function value = derive_power(base, exponent)
    value = abs(base) .^ exponent .* (1 - 2 * (base < 0 & mod(exponent, 2) == 1));
    value(base < 0 & exponent ~= floor(exponent)) = NaN;
end

function value = derive_choose(condition, chosen, value)
    spread = zeros(max([numel(condition), size(chosen, 1), size(value, 1)]), 1);
    places = condition & ~spread;
    chosen = chosen + spread;
    value = value + spread;
    value(places, :) = chosen(places, :);
end

function given = derive_at(given, places)
    for k = find(cellfun('size', given, 1) > 1)
        given{k} = given{k}(places, :);
    end
end

function value = derive_patched(value, condition, f, varargin)
    if any(condition)
        spread = zeros(max(cellfun('size', [{value, condition}, varargin], 1)), 1);
        places = find(condition & ~spread);
        value = value + spread;
        for first = 1:8192:numel(places)
            some = places(first:min(first + 8191, end));
            given = derive_at(varargin, some);
            value(some, :) = f(given{:}) + spread(some);
        end
    end
end

function total = derive_summed(count, f, varargin)
    points = max([1, cellfun('length', varargin)]);
    rows = max(floor(16384 / points), 1);
    total = 0;
    for first = 0:rows:count - 1
        ks = repmat(first:min(first + rows, count) - 1, points, 1);
        spread = derive_at(varargin, repmat(1:points, 1, size(ks, 2)));
        total = total + sum(reshape(f(ks(:), spread{:}) + 0 * ks(:), points, []), 2);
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

function x = derive_carried(sums, places, lead)
    % A wide number is a row: its power of 2^24, then digits of both signs. The first also stands for 0, inf and NaN.
    [points, width] = size(sums);
    none = zeros(points, 1);
    carry = round(sums / 16777216);
    sums = [none, none, sums - carry * 16777216] + [none, carry, none];
    carry = round(sums / 16777216);
    sums = sums - carry * 16777216 + [carry(:, 2:end), none];
    [found, first] = max(sums ~= 0, [], 2);
    sums(1, 2 * width) = 0;
    x = [(places + 3 - first) .* found, sums((first + (-1:width - 3)) * points + (1:points)')];
    special = ~isfinite(lead);
    if any(special)
        x(special, :) = 0;
        x(special, 2) = lead(special);
    end
end

function number = derive_wide(x, bits)
    ordinary = isfinite(x) & x ~= 0;
    places = floor((log2(abs(x)) + 0.99) / 24);
    places(~ordinary) = 0;
    half = 2 .^ (-12 * places);
    ends = round(x .* half .* half .* 16777216 .^ (0:3));
    number = [places, ends(:, 1), ends(:, 2:4) - 16777216 * ends(:, 1:3)];
    number(~ordinary, 3:5) = 0;
    number(1, ceil((1.25 * bits + 32) / 24) + 2) = 0;
end

function value = derive_narrow(x)
    half = 2 .^ (12 * max(min(x(:, 1), 50), -50));
    value = (x(:, 2) + (x(:, 3) + (x(:, 4) + x(:, 5) / 16777216) / 16777216) / 16777216) .* half .* half;
end

function value = derive_column(x, place)
    value = x(:, place);
end

function x = derive_moved(x, places)
    x = x + 0 * isnan(places);
    x(:, 1) = x(:, 1) + places;
end

function x = derive_negated(x)
    x(:, 2:end) = -x(:, 2:end);
end

function digits = derive_aligned(x, gap)
    [points, width] = size(x);
    padded = [zeros(points, width), x(:, 2:width), zeros(points, 1)];
    digits = padded((width - min(gap, width) + (0:width - 1)) * points + (1:points)');
end

function x = derive_plus(a, b)
    from_a = a(:, 1) - 1e20 * (a(:, 2) == 0);
    from_b = b(:, 1) - 1e20 * (b(:, 2) == 0);
    places = max(from_a, from_b);
    sums = derive_aligned(a, places - from_a) + derive_aligned(b, places - from_b);
    x = derive_carried(sums, places, a(:, 2) + b(:, 2));
end

function x = derive_minus(a, b)
    x = derive_plus(a, [b(:, 1), -b(:, 2:end)]);
end

function x = derive_times(a, b)
    width = size(a, 2);
    if size(a, 1) == 1 || size(b, 1) == 1
        sums = conv2(a(:, 2:width), b(:, 2:width));
    else
        sums = zeros(size(a, 1), 2 * width);
        for k = 2:width
            sums(:, k - 1:k + width - 3) = sums(:, k - 1:k + width - 3) + a(:, 2:width) .* b(:, k);
        end
    end
    x = derive_carried(sums(:, 1:width), a(:, 1) + b(:, 1), a(:, 2) .* b(:, 2));
end

function total = derive_wide_summed(count, f, varargin)
    points = max(cellfun('size', varargin, 1));
    rows = max(floor(4096 / points), 1);
    total = derive_wide(0, varargin{end});
    for first = 0:rows:count - 1
        ks = repmat(first:min(first + rows, count) - 1, points, 1);
        spread = derive_at(varargin, repmat(1:points, 1, size(ks, 2)));
        terms = f(ks(:), spread{:}) + 0 * ks(:);
        while size(terms, 1) > points
            half = points * floor(size(terms, 1) / (2 * points));
            terms = [derive_plus(terms(1:half, :), terms(half + 1:2 * half, :)); terms(2 * half + 1:end, :)];
        end
        total = derive_plus(total, terms);
    end
end
