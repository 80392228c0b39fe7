// The helpers of C code.

DERIVE_INLINE double derive_power_of_two(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    bits <<= 52;
    memcpy(&x, &bits, sizeof x);
    return x;
}

// derive_number is the sum of digit[i] 2^(24 (places - i)). The first digit also stands for 0, inf and NaN.
typedef struct {
    double places;
    int count;
    float digit[63];
} derive_number;

// derive_carried makes a number of count + 3 sums, the first two of which are only there for carries.
DERIVE_COLD derive_number derive_carried(double *sum, double places, int count, double lead)
{
    derive_number x = {0.0, count, {0}};
    int first = 0;
    if (!(fabs(lead) < INFINITY)) {
        x.digit[0] = (float)lead;
        return x;
    }
    for (int i = count + 2; i > 0; i--) {
        double carry = (sum[i] / 16777216.0 + 6755399441055744.0) - 6755399441055744.0;
        sum[i] -= carry * 16777216.0;
        sum[i - 1] += carry;
    }
    while (first < count + 3 && sum[first] == 0.0)
        first++;
    for (int i = 0; i < count && first + i < count + 3; i++)
        x.digit[i] = (float)sum[first + i];
    x.places = x.digit[0] == 0.0f ? 0.0 : places + 2 - first;
    return x;
}

DERIVE_COLD derive_number derive_wide(double x, double bits)
{
    double sum[66] = {0}, places = x != 0.0 && fabs(x) < INFINITY ? floor(ilogb(x) / 24.0) : 0.0;
    double rest = ldexp(x, -24 * (int)places);
    for (int i = 2; i < 6; i++) {
        sum[i] = rint(rest);
        rest = (rest - sum[i]) * 16777216.0;
    }
    return derive_carried(sum, places, (int)ceil((1.25 * bits + 32.0) / 24.0) + 1, x);
}

DERIVE_COLD double derive_narrow(derive_number x)
{
    double part = x.digit[0] + (x.digit[1] + (x.digit[2] + x.digit[3] / 16777216.0) / 16777216.0) / 16777216.0;
    return ldexp(part, 24 * (int)fmax(fmin(x.places, 99.0), -99.0));
}

DERIVE_COLD derive_number derive_moved(derive_number x, double places)
{
    x.places += places;
    return x;
}

DERIVE_COLD derive_number derive_negated(derive_number x)
{
    for (int i = 0; i < x.count; i++)
        x.digit[i] = -x.digit[i];
    return x;
}

DERIVE_COLD derive_number derive_plus(derive_number a, derive_number b)
{
    double sum[66] = {0};
    const derive_number *large = b.digit[0] == 0.0f || (a.digit[0] != 0.0f && a.places > b.places) ? &a : &b;
    const derive_number *small = large == &a ? &b : &a;
    int shift = (int)fmax(fmin(large->places - small->places, 99.0), 0.0);
    for (int i = 0; i < a.count; i++)
        sum[i + 2] = large->digit[i];
    for (int i = 0; i < a.count && i + shift <= a.count; i++)
        sum[i + shift + 2] += small->digit[i];
    return derive_carried(sum, large->places, a.count, (double)a.digit[0] + b.digit[0]);
}

DERIVE_COLD derive_number derive_minus(derive_number a, derive_number b)
{
    return derive_plus(a, derive_negated(b));
}

DERIVE_COLD derive_number derive_times(derive_number a, derive_number b)
{
    double sum[66] = {0};
    for (int i = 0; i < a.count; i++)
        for (int j = 0; b.digit[i] != 0.0f && j < a.count && i + j <= a.count; j++)
            sum[i + j + 2] += (double)b.digit[i] * a.digit[j];
    return derive_carried(sum, a.places + b.places, a.count, (double)a.digit[0] * b.digit[0]);
}
