// The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
// Written by derive-estimators. Phi and phi are the standard normal cdf and density.
// Link with -lm. With -O3 -march=native the _array functions are vectorised.

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "compile this without -ffast-math, which would undo its rounding and lose NaN and infinity"
#endif
#ifdef __GNUC__
#define DERIVE_INLINE static inline __attribute__((always_inline))
#else
#define DERIVE_INLINE static inline
#endif
#if defined(__GNUC__) && !defined(__clang__)
/* GCC vectorises a choice between two values only if it may work out both. */
#pragma GCC optimize("no-trapping-math", "no-thread-jumps", "fp-contract=fast")
#endif

DERIVE_INLINE double derive_square_root(double x)
{
#if defined(__FP_FAST_FMA) && !defined(__NO_MATH_ERRNO__)
    // Newton's method, since a call that may set errno stops a loop from being vectorised.
    double scaled = x * (x < 1e-290 ? 0x1p200 : 1.0), inverse;
    uint64_t bits;
    memcpy(&bits, &scaled, sizeof bits);
    bits = UINT64_C(0x5FE6EB50C7B537A9) - (bits >> 1);
    memcpy(&inverse, &bits, sizeof inverse);
    inverse *= 1.5 - 0.5 * scaled * inverse * inverse;
    inverse *= 1.5 - 0.5 * scaled * inverse * inverse;
    inverse *= 1.5 - 0.5 * scaled * inverse * inverse;
    double root = scaled * inverse;
    root += 0.5 * inverse * fma(-root, root, scaled);
    root *= x < 1e-290 ? 0x1p-100 : 1.0;
    return x < 0.0 ? NAN : (x == 0.0) | (x == INFINITY) ? x : root;
#else
    return sqrt(x);
#endif
}

DERIVE_INLINE double derive_power_of_two(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    bits <<= 52;
    memcpy(&x, &bits, sizeof x);
    return x;
}

DERIVE_INLINE double derive_lse_bias_value(double Delta)
{
    return 0.0;
}

DERIVE_INLINE double derive_lse_variance_value(double Delta)
{
    return 1.0;
}

DERIVE_INLINE double derive_lse_mse_value(double Delta)
{
    return 1.0;
}

DERIVE_INLINE double derive_lse_efficiency_value(double Delta)
{
    return 1.0;
}

DERIVE_INLINE double derive_lse_estimator_value(double Z)
{
    return Z;
}

DERIVE_INLINE double derive_restricted_bias_value(double Delta)
{
    return -Delta;
}

DERIVE_INLINE double derive_restricted_variance_value(double Delta)
{
    return 0.0;
}

DERIVE_INLINE double derive_restricted_mse_value(double Delta)
{
    return Delta * Delta;
}

DERIVE_INLINE double derive_restricted_efficiency_value(double Delta)
{
    return 1.0 / (Delta * Delta);
}

DERIVE_INLINE double derive_restricted_estimator_value(double Z)
{
    return 0.0;
}

DERIVE_INLINE double derive_damped(double weight, double factor)
{
    // A product that a zero weight makes zero, even if the factor has overflowed.
    double product = weight * factor;
    return ((weight == 0.0) ? 0.0 : product);
}

DERIVE_INLINE double derive_linear_bias_value(double Delta, double c)
{
    return (((c >= 0.0) & (c <= 1.0)) ? derive_damped(c - 1.0, Delta) : NAN);
}

DERIVE_INLINE double derive_linear_variance_value(double Delta, double c)
{
    return (((c >= 0.0) & (c <= 1.0)) ? (c * c) : NAN);
}

DERIVE_INLINE double derive_linear_mse_value(double Delta, double c)
{
    double part_1 = 1.0 - c;
    return (((c >= 0.0) & (c <= 1.0)) ? (c * c + derive_damped(part_1 * part_1, Delta * Delta)) : NAN);
}

DERIVE_INLINE double derive_linear_efficiency_value(double Delta, double c)
{
    double part_1 = 1.0 - c;
    return (((c >= 0.0) & (c <= 1.0)) ? (1.0 / (c * c + derive_damped(part_1 * part_1, Delta * Delta))) : NAN);
}

DERIVE_INLINE double derive_linear_estimator_value(double Z, double c)
{
    return (((c >= 0.0) & (c <= 1.0)) ? derive_damped(c, Z) : NAN);
}

DERIVE_INLINE double derive_ridge_bias_value(double Delta, double k)
{
    return ((k > 0.0) ? derive_damped(-(k / (1.0 + k)), Delta) : NAN);
}

DERIVE_INLINE double derive_ridge_variance_value(double Delta, double k)
{
    double part_1 = 1.0 + k;
    return ((k > 0.0) ? (1.0 / (part_1 * part_1)) : NAN);
}

DERIVE_INLINE double derive_ridge_mse_value(double Delta, double k)
{
    double part_1 = 1.0 + k;
    return ((k > 0.0) ? ((1.0 + derive_damped(k * k, Delta * Delta)) / (part_1 * part_1)) : NAN);
}

DERIVE_INLINE double derive_ridge_efficiency_value(double Delta, double k)
{
    double part_1 = 1.0 + k;
    return ((k > 0.0) ? (part_1 * part_1 / (1.0 + derive_damped(k * k, Delta * Delta))) : NAN);
}

DERIVE_INLINE double derive_ridge_estimator_value(double Z, double k)
{
    return ((k > 0.0) ? (Z / (1.0 + k)) : NAN);
}

DERIVE_INLINE double derive_decay(double x)
{
    // exp(x) for x below the overflow. It is 0 where exp(x) is subnormal.
    double shifted = x * 1.4426950408889634 + 6755399441056766.0;
    double k = shifted - 6755399441056766.0;
    double r = x - k * 0.6931471803691238 - k * 1.9082149292705877e-10;
    double value = (2.0 + r * (2.0 + r * 1.0000000000000038 + r * r * (0.3333333333333336 + r * 0.0833333333329762) + r * r * (r * r) * (0.016666666666639202 + r * 0.002777777790462955 + r * r * (0.00039682539780094226 + r * 4.960297096465699e-05)) + r * r * (r * r) * (r * r * (r * r)) * (5.511448183715794e-06 + r * 5.526527927808206e-07 + r * r * 5.0220075211927554e-08))) * derive_power_of_two(shifted);
    return ((x < -708.0) ? 0.0 : value);
}

DERIVE_INLINE double derive_normal_density(double t)
{
    // phi(t).
    return 0.3989422804014327 * derive_decay((-0.5) * t * t);
}

DERIVE_INLINE double derive_mills_ratio(double x)
{
    // Phi(-x)/phi(x) for x >= 0.
    double near = (x < 1e+25 ? x : 1e+25);
    return (1.2533141373155003 + near * (2.1502773574503604 + near * 1.822590422289469 + near * near * (0.9890594658088057 + near * 0.3774749114713918) + near * near * (near * near) * (0.10547598167475553 + near * 0.021840219347882064 + near * near * (0.003315969832980611 + near * 0.00035505151182536383)) + near * near * (near * near) * (near * near * (near * near)) * (2.4423954505149073e-05 + near * 8.327507788963207e-07))) / (1.0 + near * (2.513557665756494 + near * 2.9597456128066675 + near * near * (2.159873293237556 + near * 1.0881477695729944) + near * near * (near * near) * (0.3986133545601968 + near * 0.10874310361637818 + near * near * (0.022193605357870586 + near * 0.0033403937874884313)) + near * near * (near * near) * (near * near * (near * near)) * (0.0003558842626042469 + near * 2.44239545051491e-05 + near * near * 8.327507788963207e-07)));
}

DERIVE_INLINE double derive_normal_tail(double t, double density)
{
    // Phi(-|t|), given phi(t).
    return density * derive_mills_ratio(fabs(t));
}

DERIVE_INLINE double derive_pretest_bias_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = -Delta;
    double part_6 = derive_normal_density(part_1);
    double part_7 = derive_normal_tail(part_1, part_6);
    double part_8 = (part_2 ? (part_4 ? 0.0 : part_5) : 0.0) + derive_damped((part_2 ? (-part_7) : part_7), part_5);
    double part_9 = derive_normal_density(part_3);
    double part_10 = derive_normal_tail(part_3, part_9);
    double part_11 = part_8 + derive_damped((part_4 ? (-part_10) : part_10), Delta) + part_9 - part_6;
    return ((lam > 0.0) ? part_11 : NAN);
}

DERIVE_INLINE double derive_pretest_variance_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = derive_normal_density(part_1);
    double part_6 = derive_normal_tail(part_1, part_5);
    double part_7 = (part_2 ? (-part_6) : part_6);
    double part_8 = Delta * Delta;
    double part_9 = (part_2 ? (part_4 ? 1.0 : 0.0) : 1.0) + derive_damped(part_7, part_8 - 1.0);
    double part_10 = derive_normal_density(part_3);
    double part_11 = derive_normal_tail(part_3, part_10);
    double part_12 = (part_4 ? (-part_11) : part_11);
    double part_13 = part_9 + derive_damped(part_12, 1.0 - part_8) + derive_damped(part_5, part_1);
    double part_14 = -Delta;
    double part_15 = derive_damped(part_7, part_14);
    double part_16 = derive_damped(part_12, Delta);
    double part_17 = part_15 + part_16 + part_10 - part_5;
    double part_18 = (part_2 ? (part_4 ? 0.0 : part_14) : 0.0);
    double part_19 = derive_damped(part_17, part_18 + part_15 + part_16 + part_10 - part_5);
    double part_20 = part_13 + derive_damped(part_10, lam - Delta) - part_19 - derive_damped(part_17, part_18);
    return ((lam > 0.0) ? part_20 : NAN);
}

DERIVE_INLINE double derive_pretest_mse_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = Delta * Delta;
    double part_6 = derive_normal_density(part_1);
    double part_7 = derive_normal_tail(part_1, part_6);
    double part_8 = (part_2 ? (part_4 ? 1.0 : part_5) : 1.0) + derive_damped((part_2 ? (-part_7) : part_7), part_5 - 1.0);
    double part_9 = derive_normal_density(part_3);
    double part_10 = derive_normal_tail(part_3, part_9);
    double part_11 = part_8 + derive_damped((part_4 ? (-part_10) : part_10), 1.0 - part_5);
    return ((lam > 0.0) ? (part_11 + derive_damped(part_6, part_1) + derive_damped(part_9, lam - Delta)) : NAN);
}

DERIVE_INLINE double derive_pretest_efficiency_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = Delta * Delta;
    double part_6 = derive_normal_density(part_1);
    double part_7 = derive_normal_tail(part_1, part_6);
    double part_8 = (part_2 ? (part_4 ? 1.0 : part_5) : 1.0) + derive_damped((part_2 ? (-part_7) : part_7), part_5 - 1.0);
    double part_9 = derive_normal_density(part_3);
    double part_10 = derive_normal_tail(part_3, part_9);
    double part_11 = part_8 + derive_damped((part_4 ? (-part_10) : part_10), 1.0 - part_5);
    double part_12 = 1.0 / (part_11 + derive_damped(part_6, part_1) + derive_damped(part_9, lam - Delta));
    return ((lam > 0.0) ? part_12 : NAN);
}

DERIVE_INLINE double derive_pretest_estimator_value(double Z, double lam)
{
    return ((((Z == Z) & (lam == lam)) & (lam > 0.0)) ? derive_damped(((fabs(Z) > lam) ? 1.0 : 0.0), Z) : NAN);
}

DERIVE_INLINE double derive_normal_centred(double t, double density)
{
    // Phi(t) - 1/2, given phi(t).
    double square = t * t;
    double series = t * (0.3989422804014327 + square * (-0.06649038006690546 + square * 0.009973557010035819 + square * square * (-0.0011873282154804545 + square * 0.0001154346876161553) + square * square * (square * square) * (-9.444656259503616e-06 + square * 6.659693516316652e-07 + square * square * (-4.122667414862689e-08 + square * 2.273529824372807e-09)) + square * square * (square * square) * (square * square * (square * square)) * (-1.1301171641619214e-10 + square * 5.112434790256311e-12 + square * square * (-2.1217614742170462e-13))));
    double size = 0.5 - derive_normal_tail(t, density);
    double far = ((t > 0.0) ? size : (-size));
    return ((square < 0.5) ? series : far);
}

DERIVE_INLINE double derive_stein_bias_value(double Delta, double c)
{
    return ((c > 0.0) ? ((-2.0) * c * derive_normal_centred(Delta, derive_normal_density(Delta))) : NAN);
}

DERIVE_INLINE double derive_stein_variance_value(double Delta, double c)
{
    int part_1 = Delta > 0.0;
    double part_2 = derive_normal_density(Delta);
    double part_3 = derive_normal_tail(Delta, part_2);
    double part_4 = (part_1 ? (-part_3) : part_3);
    double part_5 = (part_1 ? 1.0 : 0.0);
    double part_6 = c * c;
    double part_7 = derive_damped(derive_damped(part_4, part_5 + part_4) + derive_damped(part_4, part_5), (-4.0) * part_6);
    double part_8 = 1.0 + part_7 + derive_damped(part_4, 4.0 * part_6) + derive_damped(part_2, (-4.0) * c);
    return ((c > 0.0) ? part_8 : NAN);
}

DERIVE_INLINE double derive_stein_mse_value(double Delta, double c)
{
    return ((c > 0.0) ? (1.0 + c * c + derive_damped(derive_normal_density(Delta), (-4.0) * c)) : NAN);
}

DERIVE_INLINE double derive_stein_efficiency_value(double Delta, double c)
{
    double part_1 = 1.0 / (1.0 + c * c + derive_damped(derive_normal_density(Delta), (-4.0) * c));
    return ((c > 0.0) ? part_1 : NAN);
}

DERIVE_INLINE double derive_sign(double x)
{
    return ((x > 0.0) ? 1.0 : ((x < 0.0) ? (-1.0) : x));
}

DERIVE_INLINE double derive_stein_estimator_value(double Z, double c)
{
    return ((c > 0.0) ? (Z - c * derive_sign(Z)) : NAN);
}

DERIVE_INLINE double derive_lasso_bias_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = -Delta;
    double part_6 = derive_normal_density(part_1);
    double part_7 = derive_normal_tail(part_1, part_6);
    double part_8 = (part_2 ? (part_4 ? (-lam) : part_5) : lam) + derive_damped((part_2 ? (-part_7) : part_7), part_5 - lam);
    double part_9 = derive_normal_density(part_3);
    double part_10 = derive_normal_tail(part_3, part_9);
    double part_11 = part_8 + derive_damped((part_4 ? (-part_10) : part_10), part_3) + part_9;
    return ((lam > 0.0) ? (part_11 - part_6) : NAN);
}

DERIVE_INLINE double derive_lasso_variance_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = derive_normal_density(part_1);
    double part_6 = derive_normal_tail(part_1, part_5);
    double part_7 = (part_2 ? (-part_6) : part_6);
    double part_8 = Delta * Delta;
    double part_9 = lam * lam;
    double part_10 = (part_2 ? (part_4 ? 1.0 : 0.0) : 1.0) + derive_damped(part_7, part_8 - 1.0 - part_9);
    double part_11 = derive_normal_density(part_3);
    double part_12 = derive_normal_tail(part_3, part_11);
    double part_13 = (part_4 ? (-part_12) : part_12);
    double part_14 = part_10 + derive_damped(part_13, 1.0 + part_9 - part_8) + derive_damped(part_5, part_3);
    double part_15 = -Delta;
    double part_16 = part_15 - lam;
    double part_17 = derive_damped(part_7, part_16);
    double part_18 = derive_damped(part_13, part_3);
    double part_19 = part_17 + part_18 + part_11 - part_5;
    double part_20 = (part_2 ? (part_4 ? (-lam) : part_15) : lam);
    double part_21 = derive_damped(part_19, part_20 + part_17 + part_18 + part_11 - part_5);
    double part_22 = part_14 + derive_damped(part_11, part_16) - part_21 - derive_damped(part_19, part_20);
    return ((lam > 0.0) ? part_22 : NAN);
}

DERIVE_INLINE double derive_lasso_mse_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = lam * lam;
    double part_6 = 1.0 + part_5;
    double part_7 = Delta * Delta;
    double part_8 = derive_normal_density(part_1);
    double part_9 = derive_normal_tail(part_1, part_8);
    double part_10 = (part_2 ? (part_4 ? part_6 : part_7) : part_6) + derive_damped((part_2 ? (-part_9) : part_9), part_7 - 1.0 - part_5);
    double part_11 = derive_normal_density(part_3);
    double part_12 = derive_normal_tail(part_3, part_11);
    double part_13 = part_10 + derive_damped((part_4 ? (-part_12) : part_12), part_6 - part_7);
    return ((lam > 0.0) ? (part_13 + derive_damped(part_8, part_3) + derive_damped(part_11, -Delta - lam)) : NAN);
}

DERIVE_INLINE double derive_lasso_efficiency_value(double Delta, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = lam * lam;
    double part_6 = 1.0 + part_5;
    double part_7 = Delta * Delta;
    double part_8 = derive_normal_density(part_1);
    double part_9 = derive_normal_tail(part_1, part_8);
    double part_10 = (part_2 ? (part_4 ? part_6 : part_7) : part_6) + derive_damped((part_2 ? (-part_9) : part_9), part_7 - 1.0 - part_5);
    double part_11 = derive_normal_density(part_3);
    double part_12 = derive_normal_tail(part_3, part_11);
    double part_13 = part_10 + derive_damped((part_4 ? (-part_12) : part_12), part_6 - part_7);
    double part_14 = 1.0 / (part_13 + derive_damped(part_8, part_3) + derive_damped(part_11, -Delta - lam));
    return ((lam > 0.0) ? part_14 : NAN);
}

DERIVE_INLINE double derive_lasso_estimator_value(double Z, double lam)
{
    return ((((Z == Z) & (lam == lam)) & (lam > 0.0)) ? ((0.0 > (fabs(Z) - lam) ? 0.0 : (fabs(Z) - lam)) * derive_sign(Z)) : NAN);
}

DERIVE_INLINE double derive_elastic_net_bias_value(double Delta, double k, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta - lam;
    int part_4 = part_3 > 0.0;
    double part_5 = 1.0 + k;
    double part_6 = derive_damped(-(k / part_5), Delta);
    double part_7 = lam / part_5;
    double part_8 = (part_2 ? (part_4 ? (part_6 - part_7) : (-Delta)) : (part_7 + part_6));
    double part_9 = derive_normal_density(part_1);
    double part_10 = derive_normal_tail(part_1, part_9);
    double part_11 = part_8 + derive_damped((part_2 ? (-part_10) : part_10), -(part_1 / part_5));
    double part_12 = derive_normal_density(part_3);
    double part_13 = derive_normal_tail(part_3, part_12);
    double part_14 = part_11 + derive_damped((part_4 ? (-part_13) : part_13), -((lam - Delta) / part_5));
    double part_15 = 1.0 / part_5;
    return (((lam > 0.0) & (k > 0.0)) ? (part_14 + derive_damped(part_9, -part_15) + derive_damped(part_12, part_15)) : NAN);
}

DERIVE_INLINE double derive_elastic_net_variance_value(double Delta, double k, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = (part_2 ? (-part_4) : part_4);
    double part_6 = 1.0 + k;
    double part_7 = part_6 * part_6;
    double part_8 = lam * lam;
    double part_9 = Delta * Delta;
    double part_10 = 2.0 * k;
    double part_11 = 2.0 * Delta * k;
    double part_12 = part_11 * lam;
    double part_13 = (1.0 + part_8 + part_9 * (-1.0 - part_10) - part_12) / part_7;
    double part_14 = derive_damped(part_5, -part_13);
    double part_15 = Delta - lam;
    int part_16 = part_15 > 0.0;
    double part_17 = derive_normal_density(part_15);
    double part_18 = derive_normal_tail(part_15, part_17);
    double part_19 = (part_16 ? (-part_18) : part_18);
    double part_20 = (part_9 * (1.0 + part_10) - 1.0 - part_8 - part_12) / part_7;
    double part_21 = derive_damped(part_19, -part_20);
    double part_22 = 1.0 / part_7;
    double part_23 = (part_2 ? (part_16 ? part_22 : 0.0) : part_22) + part_14 + part_21;
    double part_24 = part_23 + derive_damped(part_3, (Delta + part_11 - lam) / part_7) + derive_damped(part_17, -((part_1 + part_11) / part_7));
    double part_25 = derive_damped(part_5, -(part_1 / part_6));
    double part_26 = derive_damped(part_19, -((lam - Delta) / part_6));
    double part_27 = 1.0 / part_6;
    double part_28 = derive_damped(part_3, -part_27);
    double part_29 = derive_damped(part_17, part_27);
    double part_30 = part_25 + part_26 + part_28 + part_29;
    double part_31 = derive_damped(-(k / part_6), Delta);
    double part_32 = lam / part_6;
    double part_33 = (part_2 ? (part_16 ? (part_31 - part_32) : (-Delta)) : (part_32 + part_31));
    double part_34 = derive_damped(part_30, part_33 + part_25 + part_26 + part_28 + part_29);
    double part_35 = part_24 - part_34 - derive_damped(part_30, part_33);
    int part_36 = fabs(part_14) + fabs(part_21) > 1000000000.0 * (fabs(part_35) > 1.0 ? fabs(part_35) : 1.0);
    return (((lam > 0.0) & (k > 0.0)) ? (part_36 ? NAN : part_35) : NAN);
}

DERIVE_INLINE double derive_elastic_net_mse_value(double Delta, double k, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = 1.0 + k;
    double part_6 = part_5 * part_5;
    double part_7 = lam * lam;
    double part_8 = Delta * Delta;
    double part_9 = 2.0 * k;
    double part_10 = 2.0 * Delta * k;
    double part_11 = part_10 * lam;
    double part_12 = (1.0 + part_7 + part_8 * (-1.0 - part_9) - part_11) / part_6;
    double part_13 = derive_damped((part_2 ? (-part_4) : part_4), -part_12);
    double part_14 = Delta - lam;
    int part_15 = part_14 > 0.0;
    double part_16 = derive_normal_density(part_14);
    double part_17 = derive_normal_tail(part_14, part_16);
    double part_18 = (part_8 * (1.0 + part_9) - 1.0 - part_7 - part_11) / part_6;
    double part_19 = derive_damped((part_15 ? (-part_17) : part_17), -part_18);
    double part_20 = 1.0 / part_6;
    double part_21 = derive_damped(k, Delta);
    double part_22 = lam + part_21;
    double part_23 = part_21 - lam;
    double part_24 = (part_2 ? (part_15 ? (part_20 + part_22 * part_22 / part_6) : part_8) : (part_20 + part_23 * part_23 / part_6));
    double part_25 = part_24 + part_13 + part_19 + derive_damped(part_3, (Delta + part_10 - lam) / part_6);
    double part_26 = part_25 + derive_damped(part_16, -((part_1 + part_10) / part_6));
    int part_27 = fabs(part_13) + fabs(part_19) > 1000000000.0 * (fabs(part_26) > 1.0 ? fabs(part_26) : 1.0);
    return (((lam > 0.0) & (k > 0.0)) ? (part_27 ? NAN : part_26) : NAN);
}

DERIVE_INLINE double derive_elastic_net_efficiency_value(double Delta, double k, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = 1.0 + k;
    double part_6 = part_5 * part_5;
    double part_7 = lam * lam;
    double part_8 = Delta * Delta;
    double part_9 = 2.0 * k;
    double part_10 = 2.0 * Delta * k;
    double part_11 = part_10 * lam;
    double part_12 = (1.0 + part_7 + part_8 * (-1.0 - part_9) - part_11) / part_6;
    double part_13 = derive_damped((part_2 ? (-part_4) : part_4), -part_12);
    double part_14 = Delta - lam;
    int part_15 = part_14 > 0.0;
    double part_16 = derive_normal_density(part_14);
    double part_17 = derive_normal_tail(part_14, part_16);
    double part_18 = (part_8 * (1.0 + part_9) - 1.0 - part_7 - part_11) / part_6;
    double part_19 = derive_damped((part_15 ? (-part_17) : part_17), -part_18);
    double part_20 = 1.0 / part_6;
    double part_21 = derive_damped(k, Delta);
    double part_22 = lam + part_21;
    double part_23 = part_21 - lam;
    double part_24 = (part_2 ? (part_15 ? (part_20 + part_22 * part_22 / part_6) : part_8) : (part_20 + part_23 * part_23 / part_6));
    double part_25 = part_24 + part_13 + part_19 + derive_damped(part_3, (Delta + part_10 - lam) / part_6);
    double part_26 = part_25 + derive_damped(part_16, -((part_1 + part_10) / part_6));
    int part_27 = fabs(part_13) + fabs(part_19) > 1000000000.0 * (fabs(part_26) > 1.0 ? fabs(part_26) : 1.0);
    return (((lam > 0.0) & (k > 0.0)) ? (1.0 / (part_27 ? NAN : part_26)) : NAN);
}

DERIVE_INLINE double derive_elastic_net_estimator_value(double Z, double k, double lam)
{
    int part_1 = (((Z == Z) & (lam == lam)) & (lam > 0.0)) & (k > 0.0);
    return (part_1 ? ((0.0 > (fabs(Z) - lam) ? 0.0 : (fabs(Z) - lam)) * derive_sign(Z) / (1.0 + k)) : NAN);
}

DERIVE_INLINE double derive_scad_bias_value(double Delta, double a, double lam)
{
    double part_1 = a * lam;
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = 2.0 * lam;
    double part_5 = Delta + part_4;
    int part_6 = part_5 > 0.0;
    double part_7 = Delta + lam;
    int part_8 = part_7 > 0.0;
    double part_9 = Delta - lam;
    int part_10 = part_9 > 0.0;
    double part_11 = Delta - part_4;
    int part_12 = part_11 > 0.0;
    double part_13 = Delta - part_1;
    int part_14 = part_13 > 0.0;
    double part_15 = a - 2.0;
    double part_16 = Delta / part_15;
    double part_17 = part_1 / part_15;
    double part_18 = -Delta;
    double part_19 = (part_10 ? (part_12 ? (part_14 ? 0.0 : (part_16 - part_17)) : (-lam)) : part_18);
    double part_20 = (part_3 ? (part_6 ? (part_8 ? part_19 : lam) : (part_16 + part_17)) : 0.0);
    double part_21 = derive_normal_density(part_7);
    double part_22 = derive_normal_tail(part_7, part_21);
    double part_23 = part_20 + derive_damped((part_8 ? (-part_22) : part_22), part_18 - lam);
    double part_24 = derive_normal_density(part_9);
    double part_25 = derive_normal_tail(part_9, part_24);
    double part_26 = derive_normal_density(part_11);
    double part_27 = derive_normal_tail(part_11, part_26);
    double part_28 = derive_damped((part_12 ? (-part_27) : part_27), -((part_4 - Delta) / part_15));
    double part_29 = part_23 + derive_damped((part_10 ? (-part_25) : part_25), part_9) + part_28;
    double part_30 = derive_normal_density(part_5);
    double part_31 = derive_normal_tail(part_5, part_30);
    double part_32 = part_29 + derive_damped((part_6 ? (-part_31) : part_31), -(part_5 / part_15));
    double part_33 = derive_normal_density(part_2);
    double part_34 = derive_normal_tail(part_2, part_33);
    double part_35 = part_32 + derive_damped((part_3 ? (-part_34) : part_34), part_2 / part_15);
    double part_36 = derive_normal_density(part_13);
    double part_37 = derive_normal_tail(part_13, part_36);
    double part_38 = part_35 + derive_damped((part_14 ? (-part_37) : part_37), -(part_13 / part_15));
    double part_39 = 1.0 / part_15;
    double part_40 = -part_39;
    double part_41 = part_38 + derive_damped(part_26, part_39) + derive_damped(part_30, part_40) + derive_damped(part_33, part_39);
    return (((lam > 0.0) & (a > 2.0)) ? (part_41 + derive_damped(part_36, part_40) + part_24 - part_21) : NAN);
}

DERIVE_INLINE double derive_scad_variance_value(double Delta, double a, double lam)
{
    double part_1 = 2.0 * lam;
    double part_2 = Delta - part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = derive_normal_density(part_2);
    double part_5 = derive_normal_tail(part_2, part_4);
    double part_6 = (part_3 ? (-part_5) : part_5);
    double part_7 = a - 2.0;
    double part_8 = part_7 * part_7;
    double part_9 = a * lam;
    double part_10 = Delta - part_9;
    double part_11 = 2.0 * a;
    double part_12 = (part_10 * part_10 + part_11 - 3.0) / part_8;
    double part_13 = lam * lam;
    double part_14 = derive_damped(part_6, part_12 - part_13);
    double part_15 = Delta + part_1;
    int part_16 = part_15 > 0.0;
    double part_17 = derive_normal_density(part_15);
    double part_18 = derive_normal_tail(part_15, part_17);
    double part_19 = (part_16 ? (-part_18) : part_18);
    double part_20 = Delta + part_9;
    double part_21 = (part_20 * part_20 + part_11 - 3.0) / part_8;
    double part_22 = derive_damped(part_19, part_13 - part_21);
    int part_23 = part_20 > 0.0;
    double part_24 = derive_normal_density(part_20);
    double part_25 = derive_normal_tail(part_20, part_24);
    double part_26 = (part_23 ? (-part_25) : part_25);
    double part_27 = derive_damped(part_26, part_21);
    int part_28 = part_10 > 0.0;
    double part_29 = derive_normal_density(part_10);
    double part_30 = derive_normal_tail(part_10, part_29);
    double part_31 = (part_28 ? (-part_30) : part_30);
    double part_32 = derive_damped(part_31, -part_12);
    double part_33 = Delta + lam;
    int part_34 = part_33 > 0.0;
    double part_35 = Delta - lam;
    int part_36 = part_35 > 0.0;
    double part_37 = a - 1.0;
    double part_38 = part_37 * part_37 / part_8;
    double part_39 = (part_36 ? (part_3 ? (part_28 ? 1.0 : part_38) : 1.0) : 0.0);
    double part_40 = (part_23 ? (part_16 ? (part_34 ? part_39 : 1.0) : part_38) : 1.0);
    double part_41 = derive_normal_density(part_33);
    double part_42 = derive_normal_tail(part_33, part_41);
    double part_43 = (part_34 ? (-part_42) : part_42);
    double part_44 = Delta * Delta;
    double part_45 = derive_normal_density(part_35);
    double part_46 = derive_normal_tail(part_35, part_45);
    double part_47 = (part_36 ? (-part_46) : part_46);
    double part_48 = part_40 + derive_damped(part_43, part_44 - 1.0 - part_13) + derive_damped(part_47, 1.0 + part_13 - part_44);
    double part_49 = part_48 + part_14 + part_22 + part_27 + part_32 + derive_damped(part_41, part_35);
    double part_50 = -Delta;
    double part_51 = part_50 - lam;
    double part_52 = part_1 * (1.0 - a);
    double part_53 = part_49 + derive_damped(part_45, part_51) + derive_damped(part_4, (Delta + part_52) / part_8);
    double part_54 = part_53 + derive_damped(part_17, (part_52 - Delta) / part_8) + derive_damped(part_24, part_20 / part_8);
    double part_55 = derive_damped(part_43, part_51);
    double part_56 = derive_damped(part_47, part_35);
    double part_57 = derive_damped(part_6, -((part_1 - Delta) / part_7));
    double part_58 = derive_damped(part_19, -(part_15 / part_7));
    double part_59 = derive_damped(part_26, part_20 / part_7);
    double part_60 = derive_damped(part_31, -(part_10 / part_7));
    double part_61 = 1.0 / part_7;
    double part_62 = derive_damped(part_4, part_61);
    double part_63 = part_55 + part_56 + part_57 + part_58 + part_59 + part_60 + part_62;
    double part_64 = -part_61;
    double part_65 = derive_damped(part_17, part_64);
    double part_66 = derive_damped(part_24, part_61);
    double part_67 = derive_damped(part_29, part_64);
    double part_68 = part_63 + part_65 + part_66 + part_67 + part_45 - part_41;
    double part_69 = Delta / part_7;
    double part_70 = part_9 / part_7;
    double part_71 = (part_36 ? (part_3 ? (part_28 ? 0.0 : (part_69 - part_70)) : (-lam)) : part_50);
    double part_72 = (part_23 ? (part_16 ? (part_34 ? part_71 : lam) : (part_69 + part_70)) : 0.0);
    double part_73 = part_72 + part_55 + part_56 + part_57 + part_58 + part_59 + part_60;
    double part_74 = part_73 + part_62 + part_65 + part_66 + part_67 + part_45 - part_41;
    double part_75 = part_54 + derive_damped(part_29, (part_9 - Delta) / part_8) - derive_damped(part_68, part_74);
    double part_76 = part_75 - derive_damped(part_68, part_72);
    int part_77 = fabs(part_14) + fabs(part_22) + fabs(part_27) + fabs(part_32) > 1000000000.0 * (fabs(part_76) > 1.0 ? fabs(part_76) : 1.0);
    return (((lam > 0.0) & (a > 2.0)) ? (part_77 ? NAN : part_76) : NAN);
}

DERIVE_INLINE double derive_scad_mse_value(double Delta, double a, double lam)
{
    double part_1 = 2.0 * lam;
    double part_2 = Delta - part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = derive_normal_density(part_2);
    double part_5 = derive_normal_tail(part_2, part_4);
    double part_6 = a - 2.0;
    double part_7 = part_6 * part_6;
    double part_8 = a * lam;
    double part_9 = Delta - part_8;
    double part_10 = part_9 * part_9;
    double part_11 = 2.0 * a;
    double part_12 = (part_10 + part_11 - 3.0) / part_7;
    double part_13 = lam * lam;
    double part_14 = derive_damped((part_3 ? (-part_5) : part_5), part_12 - part_13);
    double part_15 = Delta + part_1;
    int part_16 = part_15 > 0.0;
    double part_17 = derive_normal_density(part_15);
    double part_18 = derive_normal_tail(part_15, part_17);
    double part_19 = Delta + part_8;
    double part_20 = part_19 * part_19;
    double part_21 = (part_20 + part_11 - 3.0) / part_7;
    double part_22 = derive_damped((part_16 ? (-part_18) : part_18), part_13 - part_21);
    int part_23 = part_19 > 0.0;
    double part_24 = derive_normal_density(part_19);
    double part_25 = derive_normal_tail(part_19, part_24);
    double part_26 = derive_damped((part_23 ? (-part_25) : part_25), part_21);
    int part_27 = part_9 > 0.0;
    double part_28 = derive_normal_density(part_9);
    double part_29 = derive_normal_tail(part_9, part_28);
    double part_30 = derive_damped((part_27 ? (-part_29) : part_29), -part_12);
    double part_31 = Delta + lam;
    int part_32 = part_31 > 0.0;
    double part_33 = Delta - lam;
    int part_34 = part_33 > 0.0;
    double part_35 = a - 1.0;
    double part_36 = part_35 * part_35 / part_7;
    double part_37 = 1.0 + part_13;
    double part_38 = (part_3 ? (part_27 ? 1.0 : (part_36 + part_10 / part_7)) : part_37);
    double part_39 = Delta * Delta;
    double part_40 = (part_16 ? (part_32 ? (part_34 ? part_38 : part_39) : part_37) : (part_36 + part_20 / part_7));
    double part_41 = derive_normal_density(part_31);
    double part_42 = derive_normal_tail(part_31, part_41);
    double part_43 = derive_damped((part_32 ? (-part_42) : part_42), part_39 - 1.0 - part_13);
    double part_44 = derive_normal_density(part_33);
    double part_45 = derive_normal_tail(part_33, part_44);
    double part_46 = (part_23 ? part_40 : 1.0) + part_43 + derive_damped((part_34 ? (-part_45) : part_45), part_37 - part_39);
    double part_47 = part_46 + part_14 + part_22 + part_26 + part_30 + derive_damped(part_41, part_33);
    double part_48 = part_1 * (1.0 - a);
    double part_49 = part_47 + derive_damped(part_44, -Delta - lam) + derive_damped(part_4, (Delta + part_48) / part_7);
    double part_50 = part_49 + derive_damped(part_17, (part_48 - Delta) / part_7) + derive_damped(part_24, part_19 / part_7);
    double part_51 = part_50 + derive_damped(part_28, (part_8 - Delta) / part_7);
    int part_52 = fabs(part_14) + fabs(part_22) + fabs(part_26) + fabs(part_30) > 1000000000.0 * (fabs(part_51) > 1.0 ? fabs(part_51) : 1.0);
    return (((lam > 0.0) & (a > 2.0)) ? (part_52 ? NAN : part_51) : NAN);
}

DERIVE_INLINE double derive_scad_efficiency_value(double Delta, double a, double lam)
{
    double part_1 = 2.0 * lam;
    double part_2 = Delta - part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = derive_normal_density(part_2);
    double part_5 = derive_normal_tail(part_2, part_4);
    double part_6 = a - 2.0;
    double part_7 = part_6 * part_6;
    double part_8 = a * lam;
    double part_9 = Delta - part_8;
    double part_10 = part_9 * part_9;
    double part_11 = 2.0 * a;
    double part_12 = (part_10 + part_11 - 3.0) / part_7;
    double part_13 = lam * lam;
    double part_14 = derive_damped((part_3 ? (-part_5) : part_5), part_12 - part_13);
    double part_15 = Delta + part_1;
    int part_16 = part_15 > 0.0;
    double part_17 = derive_normal_density(part_15);
    double part_18 = derive_normal_tail(part_15, part_17);
    double part_19 = Delta + part_8;
    double part_20 = part_19 * part_19;
    double part_21 = (part_20 + part_11 - 3.0) / part_7;
    double part_22 = derive_damped((part_16 ? (-part_18) : part_18), part_13 - part_21);
    int part_23 = part_19 > 0.0;
    double part_24 = derive_normal_density(part_19);
    double part_25 = derive_normal_tail(part_19, part_24);
    double part_26 = derive_damped((part_23 ? (-part_25) : part_25), part_21);
    int part_27 = part_9 > 0.0;
    double part_28 = derive_normal_density(part_9);
    double part_29 = derive_normal_tail(part_9, part_28);
    double part_30 = derive_damped((part_27 ? (-part_29) : part_29), -part_12);
    double part_31 = Delta + lam;
    int part_32 = part_31 > 0.0;
    double part_33 = Delta - lam;
    int part_34 = part_33 > 0.0;
    double part_35 = a - 1.0;
    double part_36 = part_35 * part_35 / part_7;
    double part_37 = 1.0 + part_13;
    double part_38 = (part_3 ? (part_27 ? 1.0 : (part_36 + part_10 / part_7)) : part_37);
    double part_39 = Delta * Delta;
    double part_40 = (part_16 ? (part_32 ? (part_34 ? part_38 : part_39) : part_37) : (part_36 + part_20 / part_7));
    double part_41 = derive_normal_density(part_31);
    double part_42 = derive_normal_tail(part_31, part_41);
    double part_43 = derive_damped((part_32 ? (-part_42) : part_42), part_39 - 1.0 - part_13);
    double part_44 = derive_normal_density(part_33);
    double part_45 = derive_normal_tail(part_33, part_44);
    double part_46 = (part_23 ? part_40 : 1.0) + part_43 + derive_damped((part_34 ? (-part_45) : part_45), part_37 - part_39);
    double part_47 = part_46 + part_14 + part_22 + part_26 + part_30 + derive_damped(part_41, part_33);
    double part_48 = part_1 * (1.0 - a);
    double part_49 = part_47 + derive_damped(part_44, -Delta - lam) + derive_damped(part_4, (Delta + part_48) / part_7);
    double part_50 = part_49 + derive_damped(part_17, (part_48 - Delta) / part_7) + derive_damped(part_24, part_19 / part_7);
    double part_51 = part_50 + derive_damped(part_28, (part_8 - Delta) / part_7);
    int part_52 = fabs(part_14) + fabs(part_22) + fabs(part_26) + fabs(part_30) > 1000000000.0 * (fabs(part_51) > 1.0 ? fabs(part_51) : 1.0);
    return (((lam > 0.0) & (a > 2.0)) ? (1.0 / (part_52 ? NAN : part_51)) : NAN);
}

DERIVE_INLINE double derive_scad_estimator_value(double Z, double a, double lam)
{
    int part_1 = ((((Z == Z) & (a == a)) & (lam == lam)) & (lam > 0.0)) & (a > 2.0);
    double part_2 = fabs(Z);
    double part_3 = derive_sign(Z);
    double part_4 = a * lam;
    double part_5 = ((part_2 <= part_4) ? ((derive_damped(a - 1.0, Z) - part_4 * part_3) / (a - 2.0)) : Z);
    double part_6 = ((part_2 <= 2.0 * lam) ? ((0.0 > (part_2 - lam) ? 0.0 : (part_2 - lam)) * part_3) : part_5);
    return (part_1 ? part_6 : NAN);
}

DERIVE_INLINE double derive_mcp_bias_value(double Delta, double gamma, double lam)
{
    double part_1 = gamma * lam;
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta + lam;
    int part_5 = part_4 > 0.0;
    double part_6 = Delta - lam;
    int part_7 = part_6 > 0.0;
    double part_8 = Delta - part_1;
    int part_9 = part_8 > 0.0;
    double part_10 = gamma - 1.0;
    double part_11 = Delta / part_10;
    double part_12 = part_1 / part_10;
    double part_13 = (part_5 ? (part_7 ? (part_9 ? 0.0 : (part_11 - part_12)) : (-Delta)) : (part_11 + part_12));
    double part_14 = derive_normal_density(part_4);
    double part_15 = derive_normal_tail(part_4, part_14);
    double part_16 = derive_damped((part_5 ? (-part_15) : part_15), -(gamma * part_4 / part_10));
    double part_17 = derive_normal_density(part_6);
    double part_18 = derive_normal_tail(part_6, part_17);
    double part_19 = derive_damped((part_7 ? (-part_18) : part_18), -(gamma * (lam - Delta) / part_10));
    double part_20 = derive_normal_density(part_2);
    double part_21 = derive_normal_tail(part_2, part_20);
    double part_22 = (part_3 ? part_13 : 0.0) + part_16 + part_19 + derive_damped((part_3 ? (-part_21) : part_21), part_2 / part_10);
    double part_23 = derive_normal_density(part_8);
    double part_24 = derive_normal_tail(part_8, part_23);
    double part_25 = part_22 + derive_damped((part_9 ? (-part_24) : part_24), -(part_8 / part_10));
    double part_26 = gamma / part_10;
    double part_27 = 1.0 / part_10;
    double part_28 = part_25 + derive_damped(part_14, -part_26) + derive_damped(part_17, part_26) + derive_damped(part_20, part_27);
    return (((lam > 0.0) & (gamma > 1.0)) ? (part_28 + derive_damped(part_23, -part_27)) : NAN);
}

DERIVE_INLINE double derive_mcp_variance_value(double Delta, double gamma, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = (part_2 ? (-part_4) : part_4);
    double part_6 = Delta * Delta;
    double part_7 = 1.0 - gamma;
    double part_8 = part_7 * part_7;
    double part_9 = gamma * lam;
    double part_10 = Delta + part_9;
    double part_11 = 2.0 * gamma;
    double part_12 = (part_10 * part_10 + part_11 - 1.0) / part_8;
    double part_13 = derive_damped(part_5, part_6 - 1.0 - part_12);
    double part_14 = Delta - lam;
    int part_15 = part_14 > 0.0;
    double part_16 = derive_normal_density(part_14);
    double part_17 = derive_normal_tail(part_14, part_16);
    double part_18 = (part_15 ? (-part_17) : part_17);
    double part_19 = Delta - part_9;
    double part_20 = (part_19 * part_19 + part_11 - 1.0) / part_8;
    double part_21 = derive_damped(part_18, 1.0 + part_20 - part_6);
    int part_22 = part_10 > 0.0;
    double part_23 = derive_normal_density(part_10);
    double part_24 = derive_normal_tail(part_10, part_23);
    double part_25 = (part_22 ? (-part_24) : part_24);
    double part_26 = derive_damped(part_25, part_12);
    int part_27 = part_19 > 0.0;
    double part_28 = derive_normal_density(part_19);
    double part_29 = derive_normal_tail(part_19, part_28);
    double part_30 = (part_27 ? (-part_29) : part_29);
    double part_31 = derive_damped(part_30, -part_20);
    double part_32 = gamma * gamma;
    double part_33 = gamma - 1.0;
    double part_34 = part_33 * part_33;
    double part_35 = part_32 / part_34;
    double part_36 = (part_2 ? (part_15 ? (part_27 ? 1.0 : part_35) : 0.0) : part_35);
    double part_37 = (part_22 ? part_36 : 1.0) + part_13 + part_21 + part_26 + part_31;
    double part_38 = Delta * gamma;
    double part_39 = derive_damped(part_3, gamma * (part_38 - 2.0 * Delta - part_9) / part_34);
    double part_40 = derive_damped(part_16, (part_38 * (2.0 - gamma) - lam * part_32) / part_8);
    double part_41 = part_37 + part_39 + part_40 + derive_damped(part_23, part_10 / part_34);
    double part_42 = derive_damped(part_5, -(gamma * part_1 / part_33));
    double part_43 = derive_damped(part_18, -(gamma * (lam - Delta) / part_33));
    double part_44 = derive_damped(part_25, part_10 / part_33);
    double part_45 = derive_damped(part_30, -(part_19 / part_33));
    double part_46 = gamma / part_33;
    double part_47 = derive_damped(part_3, -part_46);
    double part_48 = derive_damped(part_16, part_46);
    double part_49 = 1.0 / part_33;
    double part_50 = derive_damped(part_23, part_49);
    double part_51 = part_42 + part_43 + part_44 + part_45 + part_47 + part_48 + part_50;
    double part_52 = derive_damped(part_28, -part_49);
    double part_53 = part_51 + part_52;
    double part_54 = Delta / part_33;
    double part_55 = part_9 / part_33;
    double part_56 = (part_2 ? (part_15 ? (part_27 ? 0.0 : (part_54 - part_55)) : (-Delta)) : (part_54 + part_55));
    double part_57 = (part_22 ? part_56 : 0.0);
    double part_58 = part_57 + part_42 + part_43 + part_44 + part_45 + part_47 + part_48;
    double part_59 = part_41 + derive_damped(part_28, (part_9 - Delta) / part_34) - derive_damped(part_53, part_58 + part_50 + part_52);
    double part_60 = part_59 - derive_damped(part_53, part_57);
    int part_61 = fabs(part_13) + fabs(part_21) + fabs(part_26) + fabs(part_31) > 1000000000.0 * (fabs(part_60) > 1.0 ? fabs(part_60) : 1.0);
    return (((lam > 0.0) & (gamma > 1.0)) ? (part_61 ? NAN : part_60) : NAN);
}

DERIVE_INLINE double derive_mcp_mse_value(double Delta, double gamma, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = Delta * Delta;
    double part_6 = 1.0 - gamma;
    double part_7 = part_6 * part_6;
    double part_8 = gamma * lam;
    double part_9 = Delta + part_8;
    double part_10 = part_9 * part_9;
    double part_11 = 2.0 * gamma;
    double part_12 = (part_10 + part_11 - 1.0) / part_7;
    double part_13 = derive_damped((part_2 ? (-part_4) : part_4), part_5 - 1.0 - part_12);
    double part_14 = Delta - lam;
    int part_15 = part_14 > 0.0;
    double part_16 = derive_normal_density(part_14);
    double part_17 = derive_normal_tail(part_14, part_16);
    double part_18 = Delta - part_8;
    double part_19 = part_18 * part_18;
    double part_20 = (part_19 + part_11 - 1.0) / part_7;
    double part_21 = derive_damped((part_15 ? (-part_17) : part_17), 1.0 + part_20 - part_5);
    int part_22 = part_9 > 0.0;
    double part_23 = derive_normal_density(part_9);
    double part_24 = derive_normal_tail(part_9, part_23);
    double part_25 = derive_damped((part_22 ? (-part_24) : part_24), part_12);
    int part_26 = part_18 > 0.0;
    double part_27 = derive_normal_density(part_18);
    double part_28 = derive_normal_tail(part_18, part_27);
    double part_29 = derive_damped((part_26 ? (-part_28) : part_28), -part_20);
    double part_30 = gamma * gamma;
    double part_31 = gamma - 1.0;
    double part_32 = part_31 * part_31;
    double part_33 = part_30 / part_32;
    double part_34 = (part_15 ? (part_26 ? 1.0 : (part_33 + part_19 / part_32)) : part_5);
    double part_35 = (part_22 ? (part_2 ? part_34 : (part_33 + part_10 / part_32)) : 1.0);
    double part_36 = Delta * gamma;
    double part_37 = derive_damped(part_3, gamma * (part_36 - 2.0 * Delta - part_8) / part_32);
    double part_38 = derive_damped(part_16, (part_36 * (2.0 - gamma) - lam * part_30) / part_7);
    double part_39 = part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38;
    double part_40 = part_39 + derive_damped(part_23, part_9 / part_32) + derive_damped(part_27, (part_8 - Delta) / part_32);
    int part_41 = fabs(part_13) + fabs(part_21) + fabs(part_25) + fabs(part_29) > 1000000000.0 * (fabs(part_40) > 1.0 ? fabs(part_40) : 1.0);
    return (((lam > 0.0) & (gamma > 1.0)) ? (part_41 ? NAN : part_40) : NAN);
}

DERIVE_INLINE double derive_mcp_efficiency_value(double Delta, double gamma, double lam)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = Delta * Delta;
    double part_6 = 1.0 - gamma;
    double part_7 = part_6 * part_6;
    double part_8 = gamma * lam;
    double part_9 = Delta + part_8;
    double part_10 = part_9 * part_9;
    double part_11 = 2.0 * gamma;
    double part_12 = (part_10 + part_11 - 1.0) / part_7;
    double part_13 = derive_damped((part_2 ? (-part_4) : part_4), part_5 - 1.0 - part_12);
    double part_14 = Delta - lam;
    int part_15 = part_14 > 0.0;
    double part_16 = derive_normal_density(part_14);
    double part_17 = derive_normal_tail(part_14, part_16);
    double part_18 = Delta - part_8;
    double part_19 = part_18 * part_18;
    double part_20 = (part_19 + part_11 - 1.0) / part_7;
    double part_21 = derive_damped((part_15 ? (-part_17) : part_17), 1.0 + part_20 - part_5);
    int part_22 = part_9 > 0.0;
    double part_23 = derive_normal_density(part_9);
    double part_24 = derive_normal_tail(part_9, part_23);
    double part_25 = derive_damped((part_22 ? (-part_24) : part_24), part_12);
    int part_26 = part_18 > 0.0;
    double part_27 = derive_normal_density(part_18);
    double part_28 = derive_normal_tail(part_18, part_27);
    double part_29 = derive_damped((part_26 ? (-part_28) : part_28), -part_20);
    double part_30 = gamma * gamma;
    double part_31 = gamma - 1.0;
    double part_32 = part_31 * part_31;
    double part_33 = part_30 / part_32;
    double part_34 = (part_15 ? (part_26 ? 1.0 : (part_33 + part_19 / part_32)) : part_5);
    double part_35 = (part_22 ? (part_2 ? part_34 : (part_33 + part_10 / part_32)) : 1.0);
    double part_36 = Delta * gamma;
    double part_37 = derive_damped(part_3, gamma * (part_36 - 2.0 * Delta - part_8) / part_32);
    double part_38 = derive_damped(part_16, (part_36 * (2.0 - gamma) - lam * part_30) / part_7);
    double part_39 = part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38;
    double part_40 = part_39 + derive_damped(part_23, part_9 / part_32) + derive_damped(part_27, (part_8 - Delta) / part_32);
    int part_41 = fabs(part_13) + fabs(part_21) + fabs(part_25) + fabs(part_29) > 1000000000.0 * (fabs(part_40) > 1.0 ? fabs(part_40) : 1.0);
    return (((lam > 0.0) & (gamma > 1.0)) ? (1.0 / (part_41 ? NAN : part_40)) : NAN);
}

DERIVE_INLINE double derive_mcp_estimator_value(double Z, double gamma, double lam)
{
    int part_1 = ((((Z == Z) & (gamma == gamma)) & (lam == lam)) & (lam > 0.0)) & (gamma > 1.0);
    double part_2 = fabs(Z);
    double part_3 = ((part_2 <= gamma * lam) ? ((0.0 > (part_2 - lam) ? 0.0 : (part_2 - lam)) * derive_sign(Z) / (1.0 - 1.0 / gamma)) : Z);
    return (part_1 ? part_3 : NAN);
}

DERIVE_INLINE double derive_firm_bias_value(double Delta, double lam, double mu)
{
    double part_1 = Delta + mu;
    int part_2 = part_1 > 0.0;
    double part_3 = Delta + lam;
    int part_4 = part_3 > 0.0;
    double part_5 = Delta - lam;
    int part_6 = part_5 > 0.0;
    double part_7 = Delta - mu;
    int part_8 = part_7 > 0.0;
    double part_9 = lam - mu;
    double part_10 = lam * mu / part_9;
    double part_11 = lam / part_9;
    double part_12 = -part_11;
    double part_13 = derive_damped(part_12, Delta);
    double part_14 = (part_4 ? (part_6 ? (part_8 ? 0.0 : (part_10 + part_13)) : (-Delta)) : (part_13 - part_10));
    double part_15 = derive_normal_density(part_3);
    double part_16 = derive_normal_tail(part_3, part_15);
    double part_17 = (part_2 ? part_14 : 0.0) + derive_damped((part_4 ? (-part_16) : part_16), mu * part_3 / part_9);
    double part_18 = derive_normal_density(part_1);
    double part_19 = derive_normal_tail(part_1, part_18);
    double part_20 = derive_damped((part_2 ? (-part_19) : part_19), -(lam * part_1 / part_9));
    double part_21 = derive_normal_density(part_5);
    double part_22 = derive_normal_tail(part_5, part_21);
    double part_23 = derive_damped((part_6 ? (-part_22) : part_22), -(mu * part_5 / part_9));
    double part_24 = derive_normal_density(part_7);
    double part_25 = derive_normal_tail(part_7, part_24);
    double part_26 = derive_damped((part_8 ? (-part_25) : part_25), -(lam * (mu - Delta) / part_9));
    double part_27 = mu / part_9;
    double part_28 = part_17 + part_20 + part_23 + part_26 + derive_damped(part_15, part_27);
    double part_29 = part_28 + derive_damped(part_18, part_12) + derive_damped(part_21, -part_27) + derive_damped(part_24, part_11);
    return (((lam > 0.0) & (mu > lam)) ? part_29 : NAN);
}

DERIVE_INLINE double derive_firm_variance_value(double Delta, double lam, double mu)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = (part_2 ? (-part_4) : part_4);
    double part_6 = Delta * Delta;
    double part_7 = lam - mu;
    double part_8 = part_7 * part_7;
    double part_9 = lam * (2.0 * mu - lam);
    double part_10 = lam * lam;
    double part_11 = Delta + mu;
    double part_12 = (part_9 + part_10 * (part_11 * part_11)) / part_8;
    double part_13 = derive_damped(part_5, part_6 - 1.0 - part_12);
    int part_14 = part_11 > 0.0;
    double part_15 = derive_normal_density(part_11);
    double part_16 = derive_normal_tail(part_11, part_15);
    double part_17 = (part_14 ? (-part_16) : part_16);
    double part_18 = derive_damped(part_17, part_12);
    double part_19 = Delta - lam;
    int part_20 = part_19 > 0.0;
    double part_21 = derive_normal_density(part_19);
    double part_22 = derive_normal_tail(part_19, part_21);
    double part_23 = (part_20 ? (-part_22) : part_22);
    double part_24 = Delta - mu;
    double part_25 = (part_9 + part_10 * (part_24 * part_24)) / part_8;
    double part_26 = derive_damped(part_23, 1.0 + part_25 - part_6);
    int part_27 = part_24 > 0.0;
    double part_28 = derive_normal_density(part_24);
    double part_29 = derive_normal_tail(part_24, part_28);
    double part_30 = (part_27 ? (-part_29) : part_29);
    double part_31 = derive_damped(part_30, -part_25);
    double part_32 = mu * mu;
    double part_33 = part_32 / part_8;
    double part_34 = (part_2 ? (part_20 ? (part_27 ? 1.0 : part_33) : 0.0) : part_33);
    double part_35 = (part_14 ? part_34 : 1.0) + part_13 + part_18 + part_26 + part_31;
    double part_36 = Delta * mu;
    double part_37 = derive_damped(part_3, (part_36 * (mu - 2.0 * lam) - lam * part_32) / part_8);
    double part_38 = part_35 + part_37 + derive_damped(part_15, part_10 * part_11 / part_8);
    double part_39 = lam * mu;
    double part_40 = derive_damped(part_21, mu * (2.0 * Delta * lam - part_36 - part_39) / part_8);
    double part_41 = mu - Delta;
    double part_42 = part_38 + part_40 + derive_damped(part_28, part_10 * part_41 / part_8);
    double part_43 = derive_damped(part_5, mu * part_1 / part_7);
    double part_44 = derive_damped(part_17, -(lam * part_11 / part_7));
    double part_45 = derive_damped(part_23, -(mu * part_19 / part_7));
    double part_46 = derive_damped(part_30, -(lam * part_41 / part_7));
    double part_47 = mu / part_7;
    double part_48 = derive_damped(part_3, part_47);
    double part_49 = lam / part_7;
    double part_50 = -part_49;
    double part_51 = derive_damped(part_15, part_50);
    double part_52 = derive_damped(part_21, -part_47);
    double part_53 = part_43 + part_44 + part_45 + part_46 + part_48 + part_51 + part_52;
    double part_54 = derive_damped(part_28, part_49);
    double part_55 = part_53 + part_54;
    double part_56 = part_39 / part_7;
    double part_57 = derive_damped(part_50, Delta);
    double part_58 = (part_2 ? (part_20 ? (part_27 ? 0.0 : (part_56 + part_57)) : (-Delta)) : (part_57 - part_56));
    double part_59 = (part_14 ? part_58 : 0.0);
    double part_60 = part_59 + part_43 + part_44 + part_45 + part_46 + part_48 + part_51;
    double part_61 = part_42 - derive_damped(part_55, part_60 + part_52 + part_54) - derive_damped(part_55, part_59);
    int part_62 = fabs(part_13) + fabs(part_18) + fabs(part_26) + fabs(part_31) > 1000000000.0 * (fabs(part_61) > 1.0 ? fabs(part_61) : 1.0);
    return (((lam > 0.0) & (mu > lam)) ? (part_62 ? NAN : part_61) : NAN);
}

DERIVE_INLINE double derive_firm_mse_value(double Delta, double lam, double mu)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = Delta * Delta;
    double part_6 = lam - mu;
    double part_7 = part_6 * part_6;
    double part_8 = lam * (2.0 * mu - lam);
    double part_9 = lam * lam;
    double part_10 = Delta + mu;
    double part_11 = part_10 * part_10;
    double part_12 = (part_8 + part_9 * part_11) / part_7;
    double part_13 = derive_damped((part_2 ? (-part_4) : part_4), part_5 - 1.0 - part_12);
    int part_14 = part_10 > 0.0;
    double part_15 = derive_normal_density(part_10);
    double part_16 = derive_normal_tail(part_10, part_15);
    double part_17 = derive_damped((part_14 ? (-part_16) : part_16), part_12);
    double part_18 = Delta - lam;
    int part_19 = part_18 > 0.0;
    double part_20 = derive_normal_density(part_18);
    double part_21 = derive_normal_tail(part_18, part_20);
    double part_22 = Delta - mu;
    double part_23 = part_22 * part_22;
    double part_24 = (part_8 + part_9 * part_23) / part_7;
    double part_25 = derive_damped((part_19 ? (-part_21) : part_21), 1.0 + part_24 - part_5);
    int part_26 = part_22 > 0.0;
    double part_27 = derive_normal_density(part_22);
    double part_28 = derive_normal_tail(part_22, part_27);
    double part_29 = derive_damped((part_26 ? (-part_28) : part_28), -part_24);
    double part_30 = mu * mu;
    double part_31 = part_30 / part_7;
    double part_32 = part_9 / part_7;
    double part_33 = (part_19 ? (part_26 ? 1.0 : (part_31 + derive_damped(part_32, part_23))) : part_5);
    double part_34 = (part_14 ? (part_2 ? part_33 : (part_31 + derive_damped(part_32, part_11))) : 1.0);
    double part_35 = Delta * mu;
    double part_36 = derive_damped(part_3, (part_35 * (mu - 2.0 * lam) - lam * part_30) / part_7);
    double part_37 = part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + derive_damped(part_15, part_9 * part_10 / part_7);
    double part_38 = derive_damped(part_20, mu * (2.0 * Delta * lam - part_35 - lam * mu) / part_7);
    double part_39 = part_37 + part_38 + derive_damped(part_27, part_9 * (mu - Delta) / part_7);
    int part_40 = fabs(part_13) + fabs(part_17) + fabs(part_25) + fabs(part_29) > 1000000000.0 * (fabs(part_39) > 1.0 ? fabs(part_39) : 1.0);
    return (((lam > 0.0) & (mu > lam)) ? (part_40 ? NAN : part_39) : NAN);
}

DERIVE_INLINE double derive_firm_efficiency_value(double Delta, double lam, double mu)
{
    double part_1 = Delta + lam;
    int part_2 = part_1 > 0.0;
    double part_3 = derive_normal_density(part_1);
    double part_4 = derive_normal_tail(part_1, part_3);
    double part_5 = Delta * Delta;
    double part_6 = lam - mu;
    double part_7 = part_6 * part_6;
    double part_8 = lam * (2.0 * mu - lam);
    double part_9 = lam * lam;
    double part_10 = Delta + mu;
    double part_11 = part_10 * part_10;
    double part_12 = (part_8 + part_9 * part_11) / part_7;
    double part_13 = derive_damped((part_2 ? (-part_4) : part_4), part_5 - 1.0 - part_12);
    int part_14 = part_10 > 0.0;
    double part_15 = derive_normal_density(part_10);
    double part_16 = derive_normal_tail(part_10, part_15);
    double part_17 = derive_damped((part_14 ? (-part_16) : part_16), part_12);
    double part_18 = Delta - lam;
    int part_19 = part_18 > 0.0;
    double part_20 = derive_normal_density(part_18);
    double part_21 = derive_normal_tail(part_18, part_20);
    double part_22 = Delta - mu;
    double part_23 = part_22 * part_22;
    double part_24 = (part_8 + part_9 * part_23) / part_7;
    double part_25 = derive_damped((part_19 ? (-part_21) : part_21), 1.0 + part_24 - part_5);
    int part_26 = part_22 > 0.0;
    double part_27 = derive_normal_density(part_22);
    double part_28 = derive_normal_tail(part_22, part_27);
    double part_29 = derive_damped((part_26 ? (-part_28) : part_28), -part_24);
    double part_30 = mu * mu;
    double part_31 = part_30 / part_7;
    double part_32 = part_9 / part_7;
    double part_33 = (part_19 ? (part_26 ? 1.0 : (part_31 + derive_damped(part_32, part_23))) : part_5);
    double part_34 = (part_14 ? (part_2 ? part_33 : (part_31 + derive_damped(part_32, part_11))) : 1.0);
    double part_35 = Delta * mu;
    double part_36 = derive_damped(part_3, (part_35 * (mu - 2.0 * lam) - lam * part_30) / part_7);
    double part_37 = part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + derive_damped(part_15, part_9 * part_10 / part_7);
    double part_38 = derive_damped(part_20, mu * (2.0 * Delta * lam - part_35 - lam * mu) / part_7);
    double part_39 = part_37 + part_38 + derive_damped(part_27, part_9 * (mu - Delta) / part_7);
    int part_40 = fabs(part_13) + fabs(part_17) + fabs(part_25) + fabs(part_29) > 1000000000.0 * (fabs(part_39) > 1.0 ? fabs(part_39) : 1.0);
    return (((lam > 0.0) & (mu > lam)) ? (1.0 / (part_40 ? NAN : part_39)) : NAN);
}

DERIVE_INLINE double derive_firm_estimator_value(double Z, double lam, double mu)
{
    int part_1 = ((((Z == Z) & (lam == lam)) & (mu == mu)) & (lam > 0.0)) & (mu > lam);
    double part_2 = fabs(Z);
    double part_3 = ((part_2 <= mu) ? (mu * (0.0 > (part_2 - lam) ? 0.0 : (part_2 - lam)) * derive_sign(Z) / (mu - lam)) : Z);
    return (part_1 ? part_3 : NAN);
}

DERIVE_INLINE double derive_integrand_2(double x, double from_low, double to_high, double given_1)
{
    double part_1 = derive_normal_density(x);
    double part_2 = derive_damped(part_1, x + given_1 * given_1 / (to_high + given_1));
    return (((1e-60 > part_1) & (!(INFINITY > fabs(part_2)))) ? 0.0 : part_2);
}

DERIVE_INLINE double derive_node_of_integrand_2(double k, double first, double step, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    double growth = exp(first + k * step);
    double w = exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth));
    double span = stop - start;
    double stretched = copysign(width, span) * w;
    double share = 1.0 / (1.0 + stretched / span);
    double gone = stretched * share;
    double left = span * share;
    double x = ((share > 0.5) ? (start + gone) : (stop - left));
    double from_low = (to_high ? (beyond + gone) : (-left));
    double up_to_high = (to_high ? left : (beyond - gone));
    double term = derive_integrand_2(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth));
    int overflowed = ((w > 1e+30) | (w < 1e-30)) & (!(fabs(term) < INFINITY));
    return (overflowed ? 0.0 : (absolute ? fabs(term) : term));
}

static double derive_rule_of_integrand_2(double step, double shift, double reach, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    double first = shift * step - reach;
    double total = 0.0;
    for (double k = 0.0; k < 2.0 * reach / step; k++)
        total += derive_node_of_integrand_2(k, first, step, absolute, start, stop, beyond, width, to_high, p1);
    return step * total;
}

static double derive_outward_of_integrand_2(double start, double stop, double beyond, double width, double reach, int to_high, double p1)
{
    // From start to stop, halving the step until two sums agree. NaN if they never do.
    double step = 0.125;
    double total = derive_rule_of_integrand_2(step, 0.0, reach, 0, start, stop, beyond, width, to_high, p1);
    double mass = derive_rule_of_integrand_2(0.5, 0.0, reach, 1, start, stop, beyond, width, to_high, p1);
    double change = INFINITY;
    int unsettled = fabs(total) < INFINITY;
    int stalled;
    double earlier;
    double between;
    while ((unsettled) & (step > 0.0002)) {
        between = total;
        if (unsettled)
            between = derive_rule_of_integrand_2(step, 0.5, reach, 0, start, stop, beyond, width, to_high, p1);
        earlier = change;
        change = (unsettled ? fabs(between - total) : 0.0);
        total = 0.5 * (total + between);
        mass = (mass > fabs(total) ? mass : fabs(total));
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass);
        unsettled = (change > 1e-11 * mass + 1e-305) & (!stalled);
        step = 0.5 * step;
    }
    return ((unsettled & (change > 1e-08 * mass)) ? NAN : total);
}

static double derive_integral_of_integrand_2(double low, double high, double centre, double scale, double reach, double p1)
{
    // The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    double middle = ((centre > (low < high ? low : high) ? centre : (low < high ? low : high)) < (low > high ? low : high) ? (centre > (low < high ? low : high) ? centre : (low < high ? low : high)) : (low > high ? low : high));
    double width = scale / (1.0 + fabs(middle - centre) / scale);
    double before = ((low == low) ? 0.0 : NAN);
    double after = ((high == high) ? 0.0 : NAN);
    if (middle != low)
        before = derive_outward_of_integrand_2(middle, low, high - middle, width, reach, 0, p1);
    if (middle != high)
        after = derive_outward_of_integrand_2(middle, high, middle - low, width, reach, 1, p1);
    return after - before;
}

DERIVE_INLINE double derive_integrand_3(double x, double from_low, double to_high, double given_1)
{
    double part_1 = derive_normal_density(x);
    double part_2 = derive_damped(part_1, x - given_1 * given_1 / (from_low + given_1));
    return (((1e-60 > part_1) & (!(INFINITY > fabs(part_2)))) ? 0.0 : part_2);
}

DERIVE_INLINE double derive_node_of_integrand_3(double k, double first, double step, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    double growth = exp(first + k * step);
    double w = exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth));
    double span = stop - start;
    double stretched = copysign(width, span) * w;
    double share = 1.0 / (1.0 + stretched / span);
    double gone = stretched * share;
    double left = span * share;
    double x = ((share > 0.5) ? (start + gone) : (stop - left));
    double from_low = (to_high ? (beyond + gone) : (-left));
    double up_to_high = (to_high ? left : (beyond - gone));
    double term = derive_integrand_3(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth));
    int overflowed = ((w > 1e+30) | (w < 1e-30)) & (!(fabs(term) < INFINITY));
    return (overflowed ? 0.0 : (absolute ? fabs(term) : term));
}

static double derive_rule_of_integrand_3(double step, double shift, double reach, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    double first = shift * step - reach;
    double total = 0.0;
    for (double k = 0.0; k < 2.0 * reach / step; k++)
        total += derive_node_of_integrand_3(k, first, step, absolute, start, stop, beyond, width, to_high, p1);
    return step * total;
}

static double derive_outward_of_integrand_3(double start, double stop, double beyond, double width, double reach, int to_high, double p1)
{
    // From start to stop, halving the step until two sums agree. NaN if they never do.
    double step = 0.125;
    double total = derive_rule_of_integrand_3(step, 0.0, reach, 0, start, stop, beyond, width, to_high, p1);
    double mass = derive_rule_of_integrand_3(0.5, 0.0, reach, 1, start, stop, beyond, width, to_high, p1);
    double change = INFINITY;
    int unsettled = fabs(total) < INFINITY;
    int stalled;
    double earlier;
    double between;
    while ((unsettled) & (step > 0.0002)) {
        between = total;
        if (unsettled)
            between = derive_rule_of_integrand_3(step, 0.5, reach, 0, start, stop, beyond, width, to_high, p1);
        earlier = change;
        change = (unsettled ? fabs(between - total) : 0.0);
        total = 0.5 * (total + between);
        mass = (mass > fabs(total) ? mass : fabs(total));
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass);
        unsettled = (change > 1e-11 * mass + 1e-305) & (!stalled);
        step = 0.5 * step;
    }
    return ((unsettled & (change > 1e-08 * mass)) ? NAN : total);
}

static double derive_integral_of_integrand_3(double low, double high, double centre, double scale, double reach, double p1)
{
    // The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    double middle = ((centre > (low < high ? low : high) ? centre : (low < high ? low : high)) < (low > high ? low : high) ? (centre > (low < high ? low : high) ? centre : (low < high ? low : high)) : (low > high ? low : high));
    double width = scale / (1.0 + fabs(middle - centre) / scale);
    double before = ((low == low) ? 0.0 : NAN);
    double after = ((high == high) ? 0.0 : NAN);
    if (middle != low)
        before = derive_outward_of_integrand_3(middle, low, high - middle, width, reach, 0, p1);
    if (middle != high)
        after = derive_outward_of_integrand_3(middle, high, middle - low, width, reach, 1, p1);
    return after - before;
}

DERIVE_INLINE double derive_case_1(double given_1, double given_2)
{
    double part_1 = -given_1;
    double part_2 = derive_integral_of_integrand_2(-INFINITY, part_1 - given_2, 0.0, 1.0, 4.0, given_2);
    double part_3 = derive_integral_of_integrand_3(given_2 - given_1, INFINITY, 0.0, 1.0, 4.0, given_2);
    double part_4 = fabs(part_2) + fabs(part_3);
    double part_5 = given_1 + given_2;
    int part_6 = part_5 > 0.0;
    double part_7 = given_1 - given_2;
    int part_8 = part_7 > 0.0;
    double part_9 = part_2 + part_3;
    double part_10 = ((part_4 > 10000000.0 * (fabs(part_9) > 1.0 ? fabs(part_9) : 1.0)) ? NAN : part_9);
    double part_11 = given_1 - part_2 - part_3;
    int part_12 = fabs(-part_2) + fabs(-part_3) > 10000000.0 * (fabs(part_11) > 1.0 ? fabs(part_11) : 1.0);
    double part_13 = (part_6 ? (part_8 ? part_10 : (-(part_12 ? NAN : part_11))) : part_10);
    double part_14 = derive_normal_tail(part_5, derive_normal_density(part_5));
    double part_15 = derive_normal_tail(part_7, derive_normal_density(part_7));
    double part_16 = part_13 + derive_damped((part_6 ? (-part_14) : part_14), part_1) + derive_damped((part_8 ? (-part_15) : part_15), given_1);
    return ((part_4 > 10000000.0 * (fabs(part_16) > 1.0 ? fabs(part_16) : 1.0)) ? NAN : part_16);
}

static double derive_garrote_bias_value(double Delta, double lam)
{
    double part_1 = NAN;
    if (((Delta == Delta) & (lam == lam)) & (lam > 0.0))
        part_1 = derive_case_1(Delta, lam);
    return part_1;
}

DERIVE_INLINE double derive_integrand_5(double x, double from_low, double to_high, double given_1)
{
    double part_1 = derive_normal_density(x);
    double part_2 = x + given_1 * given_1 / (to_high + given_1);
    double part_3 = derive_damped(part_1, part_2 * part_2);
    return (((1e-60 > part_1) & (!(INFINITY > fabs(part_3)))) ? 0.0 : part_3);
}

DERIVE_INLINE double derive_node_of_integrand_5(double k, double first, double step, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    double growth = exp(first + k * step);
    double w = exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth));
    double span = stop - start;
    double stretched = copysign(width, span) * w;
    double share = 1.0 / (1.0 + stretched / span);
    double gone = stretched * share;
    double left = span * share;
    double x = ((share > 0.5) ? (start + gone) : (stop - left));
    double from_low = (to_high ? (beyond + gone) : (-left));
    double up_to_high = (to_high ? left : (beyond - gone));
    double term = derive_integrand_5(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth));
    int overflowed = ((w > 1e+30) | (w < 1e-30)) & (!(fabs(term) < INFINITY));
    return (overflowed ? 0.0 : (absolute ? fabs(term) : term));
}

static double derive_rule_of_integrand_5(double step, double shift, double reach, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    double first = shift * step - reach;
    double total = 0.0;
    for (double k = 0.0; k < 2.0 * reach / step; k++)
        total += derive_node_of_integrand_5(k, first, step, absolute, start, stop, beyond, width, to_high, p1);
    return step * total;
}

static double derive_outward_of_integrand_5(double start, double stop, double beyond, double width, double reach, int to_high, double p1)
{
    // From start to stop, halving the step until two sums agree. NaN if they never do.
    double step = 0.125;
    double total = derive_rule_of_integrand_5(step, 0.0, reach, 0, start, stop, beyond, width, to_high, p1);
    double mass = derive_rule_of_integrand_5(0.5, 0.0, reach, 1, start, stop, beyond, width, to_high, p1);
    double change = INFINITY;
    int unsettled = fabs(total) < INFINITY;
    int stalled;
    double earlier;
    double between;
    while ((unsettled) & (step > 0.0002)) {
        between = total;
        if (unsettled)
            between = derive_rule_of_integrand_5(step, 0.5, reach, 0, start, stop, beyond, width, to_high, p1);
        earlier = change;
        change = (unsettled ? fabs(between - total) : 0.0);
        total = 0.5 * (total + between);
        mass = (mass > fabs(total) ? mass : fabs(total));
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass);
        unsettled = (change > 1e-11 * mass + 1e-305) & (!stalled);
        step = 0.5 * step;
    }
    return ((unsettled & (change > 1e-08 * mass)) ? NAN : total);
}

static double derive_integral_of_integrand_5(double low, double high, double centre, double scale, double reach, double p1)
{
    // The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    double middle = ((centre > (low < high ? low : high) ? centre : (low < high ? low : high)) < (low > high ? low : high) ? (centre > (low < high ? low : high) ? centre : (low < high ? low : high)) : (low > high ? low : high));
    double width = scale / (1.0 + fabs(middle - centre) / scale);
    double before = ((low == low) ? 0.0 : NAN);
    double after = ((high == high) ? 0.0 : NAN);
    if (middle != low)
        before = derive_outward_of_integrand_5(middle, low, high - middle, width, reach, 0, p1);
    if (middle != high)
        after = derive_outward_of_integrand_5(middle, high, middle - low, width, reach, 1, p1);
    return after - before;
}

DERIVE_INLINE double derive_integrand_6(double x, double from_low, double to_high, double given_1)
{
    double part_1 = derive_normal_density(x);
    double part_2 = x - given_1 * given_1 / (from_low + given_1);
    double part_3 = derive_damped(part_1, part_2 * part_2);
    return (((1e-60 > part_1) & (!(INFINITY > fabs(part_3)))) ? 0.0 : part_3);
}

DERIVE_INLINE double derive_node_of_integrand_6(double k, double first, double step, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    double growth = exp(first + k * step);
    double w = exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth));
    double span = stop - start;
    double stretched = copysign(width, span) * w;
    double share = 1.0 / (1.0 + stretched / span);
    double gone = stretched * share;
    double left = span * share;
    double x = ((share > 0.5) ? (start + gone) : (stop - left));
    double from_low = (to_high ? (beyond + gone) : (-left));
    double up_to_high = (to_high ? left : (beyond - gone));
    double term = derive_integrand_6(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth));
    int overflowed = ((w > 1e+30) | (w < 1e-30)) & (!(fabs(term) < INFINITY));
    return (overflowed ? 0.0 : (absolute ? fabs(term) : term));
}

static double derive_rule_of_integrand_6(double step, double shift, double reach, int absolute, double start, double stop, double beyond, double width, int to_high, double p1)
{
    // The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    double first = shift * step - reach;
    double total = 0.0;
    for (double k = 0.0; k < 2.0 * reach / step; k++)
        total += derive_node_of_integrand_6(k, first, step, absolute, start, stop, beyond, width, to_high, p1);
    return step * total;
}

static double derive_outward_of_integrand_6(double start, double stop, double beyond, double width, double reach, int to_high, double p1)
{
    // From start to stop, halving the step until two sums agree. NaN if they never do.
    double step = 0.125;
    double total = derive_rule_of_integrand_6(step, 0.0, reach, 0, start, stop, beyond, width, to_high, p1);
    double mass = derive_rule_of_integrand_6(0.5, 0.0, reach, 1, start, stop, beyond, width, to_high, p1);
    double change = INFINITY;
    int unsettled = fabs(total) < INFINITY;
    int stalled;
    double earlier;
    double between;
    while ((unsettled) & (step > 0.0002)) {
        between = total;
        if (unsettled)
            between = derive_rule_of_integrand_6(step, 0.5, reach, 0, start, stop, beyond, width, to_high, p1);
        earlier = change;
        change = (unsettled ? fabs(between - total) : 0.0);
        total = 0.5 * (total + between);
        mass = (mass > fabs(total) ? mass : fabs(total));
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass);
        unsettled = (change > 1e-11 * mass + 1e-305) & (!stalled);
        step = 0.5 * step;
    }
    return ((unsettled & (change > 1e-08 * mass)) ? NAN : total);
}

static double derive_integral_of_integrand_6(double low, double high, double centre, double scale, double reach, double p1)
{
    // The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    double middle = ((centre > (low < high ? low : high) ? centre : (low < high ? low : high)) < (low > high ? low : high) ? (centre > (low < high ? low : high) ? centre : (low < high ? low : high)) : (low > high ? low : high));
    double width = scale / (1.0 + fabs(middle - centre) / scale);
    double before = ((low == low) ? 0.0 : NAN);
    double after = ((high == high) ? 0.0 : NAN);
    if (middle != low)
        before = derive_outward_of_integrand_6(middle, low, high - middle, width, reach, 0, p1);
    if (middle != high)
        after = derive_outward_of_integrand_6(middle, high, middle - low, width, reach, 1, p1);
    return after - before;
}

DERIVE_INLINE double derive_case_4(double given_1, double given_2)
{
    double part_1 = given_1 + given_2;
    int part_2 = part_1 > 0.0;
    double part_3 = given_1 - given_2;
    int part_4 = part_3 > 0.0;
    double part_5 = -given_1;
    double part_6 = part_5 - given_2;
    double part_7 = derive_integral_of_integrand_2(-INFINITY, part_6, 0.0, 1.0, 4.0, given_2);
    double part_8 = given_2 - given_1;
    double part_9 = derive_integral_of_integrand_3(part_8, INFINITY, 0.0, 1.0, 4.0, given_2);
    double part_10 = part_7 + part_9;
    int part_11 = fabs(part_7) + fabs(part_9) > 10000000.0 * (fabs(part_10) > 1.0 ? fabs(part_10) : 1.0);
    double part_12 = (part_11 ? NAN : part_10);
    double part_13 = -(part_12 * part_12);
    double part_14 = given_1 - part_7 - part_9;
    int part_15 = fabs(-part_7) + fabs(-part_9) > 10000000.0 * (fabs(part_14) > 1.0 ? fabs(part_14) : 1.0);
    double part_16 = (part_15 ? NAN : part_14);
    double part_17 = (part_2 ? (part_4 ? part_13 : (-(part_16 * part_16))) : part_13);
    double part_18 = derive_normal_tail(part_1, derive_normal_density(part_1));
    double part_19 = (part_2 ? (-part_18) : part_18);
    double part_20 = derive_damped(part_19, part_5);
    double part_21 = derive_normal_tail(part_3, derive_normal_density(part_3));
    double part_22 = (part_4 ? (-part_21) : part_21);
    double part_23 = derive_damped(part_22, given_1);
    double part_24 = part_20 + part_23;
    double part_25 = (part_2 ? (part_4 ? part_12 : (-part_16)) : part_12);
    double part_26 = derive_damped(part_24, part_25 + part_20 + part_23);
    double part_27 = derive_damped(part_24, part_25);
    double part_28 = derive_integral_of_integrand_5(-INFINITY, part_6, 0.0, 1.0, 4.0, given_2);
    double part_29 = fabs(part_28);
    double part_30 = derive_integral_of_integrand_6(part_8, INFINITY, 0.0, 1.0, 4.0, given_2);
    double part_31 = fabs(part_30);
    double part_32 = part_7 * part_7;
    double part_33 = part_9 * part_9;
    double part_34 = 2.0 * part_7 * part_9;
    double part_35 = fabs(part_32) + fabs(part_33) + fabs(-part_28) + fabs(-part_30) + fabs(part_34);
    double part_36 = part_32 + part_33 + part_34 - part_28 - part_30;
    double part_37 = ((part_35 > 10000000.0 * (fabs(part_36) > 1.0 ? fabs(part_36) : 1.0)) ? NAN : part_36);
    double part_38 = -part_37;
    double part_39 = fabs(-part_32) + fabs(-part_33) + fabs((-2.0) * part_7 * part_9);
    double part_40 = 2.0 * given_1;
    double part_41 = part_40 * part_7;
    double part_42 = part_40 * part_9;
    double part_43 = part_41 + part_42 + part_28 + part_30 - part_32 - part_33 - part_34;
    int part_44 = part_39 + fabs(part_41) + fabs(part_42) + part_29 + part_31 > 10000000.0 * (fabs(part_43) > 1.0 ? fabs(part_43) : 1.0);
    double part_45 = (part_2 ? (part_4 ? part_38 : (part_44 ? NAN : part_43)) : part_38);
    double part_46 = given_1 * given_1;
    double part_47 = part_45 + derive_damped(part_19, part_46) + derive_damped(part_22, -part_46) - part_26;
    double part_48 = part_47 - part_27;
    int part_49 = fabs(part_17 - part_26 - part_27) + part_29 + part_31 > 10000000.0 * (fabs(part_48) > 1.0 ? fabs(part_48) : 1.0);
    return (part_49 ? NAN : part_48);
}

static double derive_garrote_variance_value(double Delta, double lam)
{
    double part_1 = NAN;
    if (((Delta == Delta) & (lam == lam)) & (lam > 0.0))
        part_1 = derive_case_4(Delta, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_7(double given_1, double given_2)
{
    double part_1 = derive_integral_of_integrand_5(-INFINITY, -given_1 - given_2, 0.0, 1.0, 4.0, given_2);
    double part_2 = derive_integral_of_integrand_6(given_2 - given_1, INFINITY, 0.0, 1.0, 4.0, given_2);
    double part_3 = fabs(part_1) + fabs(part_2);
    double part_4 = given_1 + given_2;
    int part_5 = part_4 > 0.0;
    double part_6 = given_1 - given_2;
    int part_7 = part_6 > 0.0;
    double part_8 = part_1 + part_2;
    double part_9 = ((part_3 > 10000000.0 * (fabs(part_8) > 1.0 ? fabs(part_8) : 1.0)) ? NAN : part_8);
    double part_10 = given_1 * given_1;
    double part_11 = part_10 + part_1 + part_2;
    double part_12 = ((part_3 > 10000000.0 * (fabs(part_11) > 1.0 ? fabs(part_11) : 1.0)) ? NAN : part_11);
    double part_13 = derive_normal_tail(part_4, derive_normal_density(part_4));
    double part_14 = (part_5 ? (part_7 ? part_9 : part_12) : part_9) + derive_damped((part_5 ? (-part_13) : part_13), part_10);
    double part_15 = derive_normal_tail(part_6, derive_normal_density(part_6));
    double part_16 = part_14 + derive_damped((part_7 ? (-part_15) : part_15), -part_10);
    return ((part_3 > 10000000.0 * (fabs(part_16) > 1.0 ? fabs(part_16) : 1.0)) ? NAN : part_16);
}

static double derive_garrote_mse_value(double Delta, double lam)
{
    double part_1 = NAN;
    if (((Delta == Delta) & (lam == lam)) & (lam > 0.0))
        part_1 = derive_case_7(Delta, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_8(double given_1, double given_2)
{
    double part_1 = derive_integral_of_integrand_5(-INFINITY, -given_1 - given_2, 0.0, 1.0, 4.0, given_2);
    double part_2 = derive_integral_of_integrand_6(given_2 - given_1, INFINITY, 0.0, 1.0, 4.0, given_2);
    double part_3 = fabs(part_1) + fabs(part_2);
    double part_4 = given_1 + given_2;
    int part_5 = part_4 > 0.0;
    double part_6 = given_1 - given_2;
    int part_7 = part_6 > 0.0;
    double part_8 = part_1 + part_2;
    double part_9 = ((part_3 > 10000000.0 * (fabs(part_8) > 1.0 ? fabs(part_8) : 1.0)) ? NAN : part_8);
    double part_10 = given_1 * given_1;
    double part_11 = part_10 + part_1 + part_2;
    double part_12 = ((part_3 > 10000000.0 * (fabs(part_11) > 1.0 ? fabs(part_11) : 1.0)) ? NAN : part_11);
    double part_13 = derive_normal_tail(part_4, derive_normal_density(part_4));
    double part_14 = (part_5 ? (part_7 ? part_9 : part_12) : part_9) + derive_damped((part_5 ? (-part_13) : part_13), part_10);
    double part_15 = derive_normal_tail(part_6, derive_normal_density(part_6));
    double part_16 = part_14 + derive_damped((part_7 ? (-part_15) : part_15), -part_10);
    double part_17 = ((part_3 > 10000000.0 * (fabs(part_16) > 1.0 ? fabs(part_16) : 1.0)) ? NAN : part_16);
    return 1.0 / part_17;
}

static double derive_garrote_efficiency_value(double Delta, double lam)
{
    double part_1 = NAN;
    if (((Delta == Delta) & (lam == lam)) & (lam > 0.0))
        part_1 = derive_case_8(Delta, lam);
    return part_1;
}

DERIVE_INLINE double derive_garrote_estimator_value(double Z, double lam)
{
    double part_1 = fabs(Z);
    double part_2 = lam * lam;
    double part_3 = ((part_1 > 1e+30) ? derive_damped(1.0 - part_2 / (Z * Z), Z) : (Z - part_2 / Z));
    return ((((Z == Z) & (lam == lam)) & (lam > 0.0)) ? derive_damped(((part_1 > lam) ? 1.0 : 0.0), part_3) : NAN);
}

DERIVE_INLINE double derive_limited_translation_bias_value(double Delta, double m, double w)
{
    double part_1 = m / w;
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = -m;
    double part_7 = -w;
    double part_8 = derive_normal_density(part_2);
    double part_9 = derive_normal_tail(part_2, part_8);
    double part_10 = Delta * w;
    double part_11 = (part_3 ? (part_5 ? part_6 : derive_damped(part_7, Delta)) : m) + derive_damped((part_3 ? (-part_9) : part_9), part_6 - part_10);
    double part_12 = derive_normal_density(part_4);
    double part_13 = derive_normal_tail(part_4, part_12);
    double part_14 = part_11 + derive_damped((part_5 ? (-part_13) : part_13), part_10 - m);
    return ((((m > 0.0) & (w > 0.0)) & (w < 1.0)) ? (part_14 + derive_damped(part_8, part_7) + derive_damped(part_12, w)) : NAN);
}

DERIVE_INLINE double derive_limited_translation_variance_value(double Delta, double m, double w)
{
    double part_1 = m / w;
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = w - 1.0;
    double part_7 = derive_normal_density(part_2);
    double part_8 = derive_normal_tail(part_2, part_7);
    double part_9 = (part_3 ? (-part_8) : part_8);
    double part_10 = w * w;
    double part_11 = Delta * Delta * part_10;
    double part_12 = m * m;
    double part_13 = 2.0 * w;
    double part_14 = (part_3 ? (part_5 ? 1.0 : (part_6 * part_6)) : 1.0) + derive_damped(part_9, part_10 + part_11 - part_12 - part_13);
    double part_15 = derive_normal_density(part_4);
    double part_16 = derive_normal_tail(part_4, part_15);
    double part_17 = (part_5 ? (-part_16) : part_16);
    double part_18 = part_14 + derive_damped(part_17, part_12 + part_13 - part_10 - part_11);
    double part_19 = Delta * w;
    double part_20 = part_19 - m;
    double part_21 = part_18 + derive_damped(part_7, w * part_20) + derive_damped(part_15, -(w * (m + part_19)));
    double part_22 = -m;
    double part_23 = derive_damped(part_9, part_22 - part_19);
    double part_24 = derive_damped(part_17, part_20);
    double part_25 = -w;
    double part_26 = derive_damped(part_7, part_25);
    double part_27 = derive_damped(part_15, w);
    double part_28 = part_23 + part_24 + part_26 + part_27;
    double part_29 = (part_3 ? (part_5 ? part_22 : derive_damped(part_25, Delta)) : m);
    double part_30 = derive_damped(part_28, part_29 + part_23 + part_24 + part_26 + part_27);
    return ((((m > 0.0) & (w > 0.0)) & (w < 1.0)) ? (part_21 - part_30 - derive_damped(part_28, part_29)) : NAN);
}

DERIVE_INLINE double derive_limited_translation_mse_value(double Delta, double m, double w)
{
    double part_1 = m / w;
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = m * m;
    double part_7 = 1.0 + part_6;
    double part_8 = w - 1.0;
    double part_9 = w * w;
    double part_10 = Delta * Delta;
    double part_11 = (part_3 ? (part_5 ? part_7 : (part_8 * part_8 + derive_damped(part_9, part_10))) : part_7);
    double part_12 = derive_normal_density(part_2);
    double part_13 = derive_normal_tail(part_2, part_12);
    double part_14 = part_10 * part_9;
    double part_15 = 2.0 * w;
    double part_16 = derive_damped((part_3 ? (-part_13) : part_13), part_9 + part_14 - part_6 - part_15);
    double part_17 = derive_normal_density(part_4);
    double part_18 = derive_normal_tail(part_4, part_17);
    double part_19 = derive_damped((part_5 ? (-part_18) : part_18), part_6 + part_15 - part_9 - part_14);
    double part_20 = Delta * w;
    double part_21 = part_11 + part_16 + part_19 + derive_damped(part_12, w * (part_20 - m));
    return ((((m > 0.0) & (w > 0.0)) & (w < 1.0)) ? (part_21 + derive_damped(part_17, -(w * (m + part_20)))) : NAN);
}

DERIVE_INLINE double derive_limited_translation_efficiency_value(double Delta, double m, double w)
{
    double part_1 = m / w;
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = m * m;
    double part_7 = 1.0 + part_6;
    double part_8 = w - 1.0;
    double part_9 = w * w;
    double part_10 = Delta * Delta;
    double part_11 = (part_3 ? (part_5 ? part_7 : (part_8 * part_8 + derive_damped(part_9, part_10))) : part_7);
    double part_12 = derive_normal_density(part_2);
    double part_13 = derive_normal_tail(part_2, part_12);
    double part_14 = part_10 * part_9;
    double part_15 = 2.0 * w;
    double part_16 = derive_damped((part_3 ? (-part_13) : part_13), part_9 + part_14 - part_6 - part_15);
    double part_17 = derive_normal_density(part_4);
    double part_18 = derive_normal_tail(part_4, part_17);
    double part_19 = derive_damped((part_5 ? (-part_18) : part_18), part_6 + part_15 - part_9 - part_14);
    double part_20 = Delta * w;
    double part_21 = part_11 + part_16 + part_19 + derive_damped(part_12, w * (part_20 - m));
    return ((((m > 0.0) & (w > 0.0)) & (w < 1.0)) ? (1.0 / (part_21 + derive_damped(part_17, -(w * (m + part_20))))) : NAN);
}

DERIVE_INLINE double derive_limited_translation_estimator_value(double Z, double m, double w)
{
    int part_1 = ((((Z == Z) & (m == m)) & (w == w)) & (m > 0.0)) & (w > 0.0);
    return ((part_1 & (w < 1.0)) ? (Z - ((-m) > (m < derive_damped(w, Z) ? m : derive_damped(w, Z)) ? (-m) : (m < derive_damped(w, Z) ? m : derive_damped(w, Z)))) : NAN);
}

DERIVE_INLINE double derive_hodges_bias_value(double Delta, double n, double w)
{
    double part_1 = derive_square_root(derive_square_root(n));
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = w - 1.0;
    double part_7 = derive_normal_density(part_2);
    double part_8 = derive_normal_tail(part_2, part_7);
    double part_9 = Delta * part_6;
    double part_10 = (part_3 ? (part_5 ? 0.0 : derive_damped(part_6, Delta)) : 0.0) + derive_damped((part_3 ? (-part_8) : part_8), part_9);
    double part_11 = derive_normal_density(part_4);
    double part_12 = derive_normal_tail(part_4, part_11);
    double part_13 = part_10 + derive_damped((part_5 ? (-part_12) : part_12), -part_9) + derive_damped(part_7, part_6);
    return ((((n > 0.0) & (w >= 0.0)) & (w < 1.0)) ? (part_13 + derive_damped(part_11, 1.0 - w)) : NAN);
}

DERIVE_INLINE double derive_hodges_variance_value(double Delta, double n, double w)
{
    double part_1 = derive_square_root(derive_square_root(n));
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = w * w;
    double part_7 = derive_normal_density(part_2);
    double part_8 = derive_normal_tail(part_2, part_7);
    double part_9 = (part_3 ? (-part_8) : part_8);
    double part_10 = 1.0 - w;
    double part_11 = part_10 * part_10;
    double part_12 = Delta * Delta * part_11;
    double part_13 = (part_3 ? (part_5 ? 1.0 : part_6) : 1.0) + derive_damped(part_9, part_6 + part_12 - 1.0);
    double part_14 = derive_normal_density(part_4);
    double part_15 = derive_normal_tail(part_4, part_14);
    double part_16 = (part_5 ? (-part_15) : part_15);
    double part_17 = derive_damped(part_7, Delta * part_11 + part_1 * (1.0 + w) * part_10);
    double part_18 = derive_damped(part_14, part_10 * (part_1 + Delta * w + w * part_1 - Delta));
    double part_19 = part_13 + derive_damped(part_16, 1.0 - part_6 - part_12) + part_17 + part_18;
    double part_20 = w - 1.0;
    double part_21 = Delta * part_20;
    double part_22 = derive_damped(part_9, part_21);
    double part_23 = derive_damped(part_16, -part_21);
    double part_24 = derive_damped(part_7, part_20);
    double part_25 = derive_damped(part_14, part_10);
    double part_26 = part_22 + part_23 + part_24 + part_25;
    double part_27 = (part_3 ? (part_5 ? 0.0 : derive_damped(part_20, Delta)) : 0.0);
    double part_28 = derive_damped(part_26, part_27 + part_22 + part_23 + part_24 + part_25);
    return ((((n > 0.0) & (w >= 0.0)) & (w < 1.0)) ? (part_19 - part_28 - derive_damped(part_26, part_27)) : NAN);
}

DERIVE_INLINE double derive_hodges_mse_value(double Delta, double n, double w)
{
    double part_1 = derive_square_root(derive_square_root(n));
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = w * w;
    double part_7 = w - 1.0;
    double part_8 = Delta * Delta;
    double part_9 = (part_3 ? (part_5 ? 1.0 : (part_6 + derive_damped(part_7 * part_7, part_8))) : 1.0);
    double part_10 = derive_normal_density(part_2);
    double part_11 = derive_normal_tail(part_2, part_10);
    double part_12 = 1.0 - w;
    double part_13 = part_12 * part_12;
    double part_14 = part_8 * part_13;
    double part_15 = derive_damped((part_3 ? (-part_11) : part_11), part_6 + part_14 - 1.0);
    double part_16 = derive_normal_density(part_4);
    double part_17 = derive_normal_tail(part_4, part_16);
    double part_18 = derive_damped((part_5 ? (-part_17) : part_17), 1.0 - part_6 - part_14);
    double part_19 = derive_damped(part_10, Delta * part_13 + part_1 * (1.0 + w) * part_12);
    double part_20 = derive_damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta));
    return ((((n > 0.0) & (w >= 0.0)) & (w < 1.0)) ? (part_9 + part_15 + part_18 + part_19 + part_20) : NAN);
}

DERIVE_INLINE double derive_hodges_efficiency_value(double Delta, double n, double w)
{
    double part_1 = derive_square_root(derive_square_root(n));
    double part_2 = Delta + part_1;
    int part_3 = part_2 > 0.0;
    double part_4 = Delta - part_1;
    int part_5 = part_4 > 0.0;
    double part_6 = w * w;
    double part_7 = w - 1.0;
    double part_8 = Delta * Delta;
    double part_9 = (part_3 ? (part_5 ? 1.0 : (part_6 + derive_damped(part_7 * part_7, part_8))) : 1.0);
    double part_10 = derive_normal_density(part_2);
    double part_11 = derive_normal_tail(part_2, part_10);
    double part_12 = 1.0 - w;
    double part_13 = part_12 * part_12;
    double part_14 = part_8 * part_13;
    double part_15 = derive_damped((part_3 ? (-part_11) : part_11), part_6 + part_14 - 1.0);
    double part_16 = derive_normal_density(part_4);
    double part_17 = derive_normal_tail(part_4, part_16);
    double part_18 = derive_damped((part_5 ? (-part_17) : part_17), 1.0 - part_6 - part_14);
    double part_19 = derive_damped(part_10, Delta * part_13 + part_1 * (1.0 + w) * part_12);
    double part_20 = derive_damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta));
    return ((((n > 0.0) & (w >= 0.0)) & (w < 1.0)) ? (1.0 / (part_9 + part_15 + part_18 + part_19 + part_20)) : NAN);
}

DERIVE_INLINE double derive_hodges_estimator_value(double Z, double n, double w)
{
    int part_1 = ((((Z == Z) & (n == n)) & (w == w)) & (n > 0.0)) & (w >= 0.0);
    return ((part_1 & (w < 1.0)) ? ((fabs(Z) < derive_square_root(derive_square_root(n))) ? derive_damped(w, Z) : Z) : NAN);
}

DERIVE_INLINE int derive_is_f_law(double x, double df1, double df2, double nc)
{
    // Whether the arguments are valid, and within what floats can tell apart.
    double odds = x * df1 / df2;
    int resolved = (x <= 0.0) | (x == INFINITY) | ((odds > 1e-305) & ((x * df1 < 1e+20) | (nc < 1e+20)));
    return (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved;
}

DERIVE_INLINE double derive_last_index(double peak)
{
    // Terms fall as fast as Poisson weights of mean `peak`, so later ones are under 1e-17 of the sum.
    return floor(peak + 8.7 * derive_square_root(peak) + 13.0);
}

DERIVE_INLINE double derive_balance(double a, double b, double odds, double mean)
{
    // The j at which weight times density is largest. A tail's terms peak here or at the mean.
    double pull = mean / (1.0 + 1.0 / odds);
    double half = 0.5 * (pull - a);
    return half + derive_square_root(half * half + pull * (a + b));
}

DERIVE_INLINE double derive_small_stirling_error(double a)
{
    return lgamma(a) - (a - 0.5) * log(a) + a - 0.5 * log(2.0 * 3.141592653589793);
}

static double derive_stirling_error(double a)
{
    // log Gamma(a) less Stirling's formula.
    double inverse = 1.0 / a;
    double square = inverse * inverse;
    double error = inverse * (0.08333333333333333 + square * (-0.002777777777777778 + square * 0.0007936507936507937 + square * square * (-0.0005952380952380953 + square * 0.0008417508417508417) + square * square * (square * square) * (-0.0019175269175269176 + square * 0.00641025641025641)));
    if (a < 10.0)
        error = derive_small_stirling_error(a);
    return error;
}

DERIVE_INLINE double derive_deviance(double count, double mean, double gap)
{
    // count log(count/mean) - gap, where gap is count - mean.
    double v = gap / (count + mean);
    double square = v * v;
    double series = v * (gap + 2.0 * count * square * (0.3333333333333333 + square * (0.2 + square * 0.14285714285714285 + square * square * (0.1111111111111111 + square * 0.09090909090909091) + square * square * (square * square) * (0.07692307692307693 + square * 0.06666666666666667 + square * square * (0.058823529411764705 + square * 0.05263157894736842)) + square * square * (square * square) * (square * square * (square * square)) * (0.047619047619047616 + square * 0.043478260869565216 + square * square * (0.04 + square * 0.037037037037037035) + square * square * (square * square) * (0.034482758620689655 + square * 0.03225806451612903)))));
    return ((fabs(v) < 0.3) ? series : (count * log(count / mean) - gap));
}

DERIVE_INLINE double derive_log_beta_density(double a, double b, double odds)
{
    // log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
    double y = 1.0 / (1.0 + 1.0 / odds);
    double rest = 1.0 / (1.0 + odds);
    double both = a + b;
    double gap = a * rest - b * y;
    double errors = derive_stirling_error(both) - derive_stirling_error(a) - derive_stirling_error(b);
    double deviances = derive_deviance(a, both * y, gap) + derive_deviance(b, both * rest, -gap);
    return 0.5 * log(a * (b / both) / (2.0 * 3.141592653589793)) + errors - deviances;
}

static double derive_beta_fraction(double a, double b, double odds)
{
    // The density term over the lower tail, by Lentz's method. It is quick below the mean.
    double y = 1.0 / (1.0 + 1.0 / odds);
    double gap = a / (1.0 + odds) - b * y + 1.0;
    double value = a * gap / (a + 1.0);
    double forward = value;
    double backward = 0.0;
    double change = 0.0;
    double m = 1.0;
    double bottom;
    double top;
    double share;
    double shape;
    while (((fabs(change - 1.0) > 1e-15)) & (m < 100000.0)) {
        shape = a + (2.0 * m - 1.0);
        share = m * (b - m) * y / shape;
        top = (a + (m - 1.0)) / shape * (a + b + (m - 1.0)) * y * share;
        bottom = m + share + (a + m) / (shape + 2.0) * (gap + m * (2.0 - y));
        backward = 1.0 / (bottom + top * backward);
        forward = bottom + top / forward;
        change = ((fabs(change - 1.0) <= 1e-15) ? 1.0 : (forward * backward));
        value = value * change;
        m = m + 1.0;
    }
    return ((fabs(change - 1.0) <= 1e-15) ? value : NAN);
}

DERIVE_INLINE double derive_beta_tail(double a, double b, double odds, int upper)
{
    // P(G <= b odds), or the upper tail.
    int above = odds * (b + 0.9) > a + 0.9;
    double fraction = derive_beta_fraction((above ? b : a), (above ? a : b), (above ? (1.0 / odds) : odds));
    double tail = exp(derive_log_beta_density(a, b, odds)) / fraction;
    return ((above == upper) ? tail : (1.0 - tail));
}

DERIVE_INLINE double derive_later_weight(double j, double mean)
{
    return exp(-derive_stirling_error(j) - derive_deviance(j, mean, j - mean)) / derive_square_root(2.0 * 3.141592653589793 * j);
}

static double derive_poisson_weight(double j, double mean)
{
    // exp(-mean) mean^j/j!, for any real j >= 0.
    double weight = ((j == 0.0) ? exp(-mean) : 0.0);
    if ((j > 0.0) & (mean > 0.0))
        weight = derive_later_weight(j, mean);
    return weight;
}

static double derive_recurred_below(double a, double b, double odds, double mean, double start)
{
    // Horner's rule in mean/unit.
    double unit = ((mean) > 1.0 ? (mean) : 1.0);
    double j = derive_last_index((unit < (derive_balance(a, b, odds, unit)) ? unit : (derive_balance(a, b, odds, unit)))) + start;
    double y = 1.0 / (1.0 + 1.0 / odds);
    double drop = exp(derive_log_beta_density(a + j, b, odds)) / (a + j);
    int usable = drop > 1e-280;
    double tail = derive_beta_tail(a + j, b, odds, 0);
    double weight = exp(j * log(unit) - lgamma(j + 1.0));
    double ratio = mean / unit;
    double total = weight * tail + 0.0 * ratio;
    while (j > start) {
        drop = drop * (a + j) / (y * (a + b + (j - 1.0)));
        tail = tail + drop;
        weight = weight * j / unit;
        j = j - 1.0;
        total = total * ratio;
        total = total + weight * tail;
    }
    return (usable ? (total / weight * derive_poisson_weight(start, mean)) : NAN);
}

DERIVE_INLINE double derive_below_term(double k, double first, double stride, double a, double b, double odds, double mean, double r)
{
    double j = first + k * stride;
    return derive_poisson_weight(j, mean) * derive_beta_tail(a + j, b, odds, 0);
}

static double derive_strided_of_below_term(double peak, double a, double b, double odds, double mean, double start, double r)
{
    // The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    double stride = ((peak > 45.0) ? pow(2.0, floor(log(0.5 * derive_square_root(peak)) / log(2.0))) : 1.0);
    double first = stride * floor(((peak - 9.0 * derive_square_root(peak)) > 0.0 ? (peak - 9.0 * derive_square_root(peak)) : 0.0) / stride);
    double count = ((floor((derive_last_index(peak) - first) / stride) + 2.0));
    double total = 0.0;
    for (double k = 0.0; k < count; k++)
        total += derive_below_term(k, first + start, stride, a, b, odds, mean, r);
    return stride * total;
}

static double derive_sampled_of_below_term(double peak, double a, double b, double odds, double mean, double start, double r)
{
    // A sum whose largest term underflows is 0.
    double total = derive_below_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    if (total > 0.0)
        total = derive_strided_of_below_term(peak, a, b, odds, mean, start, r);
    return total;
}

static double derive_mixed_below(double a, double b, double odds, double mean, double start)
{
    // The mixture of P(G <= b odds).
    double total = NAN;
    if (mean <= 650.0)
        total = derive_recurred_below(a, b, odds, mean, start);
    if ((total != total))
        total = derive_sampled_of_below_term((mean < derive_balance(a, b, odds, mean) ? mean : derive_balance(a, b, odds, mean)), a, b, odds, mean, start, 0.0);
    return total;
}

DERIVE_INLINE double derive_gamma_shift(double a, double d)
{
    // Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    return exp((a + d - 0.5) * log1p(d / a) - d + derive_stirling_error(a + d) - derive_stirling_error(a));
}

DERIVE_INLINE double derive_shifted_tail(double a, double b, double odds, double r)
{
    // A power of G only moves the shapes.
    return derive_gamma_shift(a, -r) * derive_gamma_shift(b, r) * pow(a, -r) * derive_beta_tail(a - r, b + r, odds, 1);
}

DERIVE_INLINE double derive_moment_integrand(double v, double from_low, double to_high, double a, double b, double r)
{
    return exp(derive_log_beta_density(a, b, exp(v) / b) - r * v);
}

DERIVE_INLINE double derive_node_of_moment_integrand(double k, double first, double step, int absolute, double start, double stop, double beyond, double width, int to_high, double p1, double p2, double p3)
{
    // One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    double growth = exp(first + k * step);
    double w = exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth));
    double span = stop - start;
    double stretched = copysign(width, span) * w;
    double share = 1.0 / (1.0 + stretched / span);
    double gone = stretched * share;
    double left = span * share;
    double x = ((share > 0.5) ? (start + gone) : (stop - left));
    double from_low = (to_high ? (beyond + gone) : (-left));
    double up_to_high = (to_high ? left : (beyond - gone));
    double term = derive_moment_integrand(x, from_low, up_to_high, p1, p2, p3) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth));
    int overflowed = ((w > 1e+30) | (w < 1e-30)) & (!(fabs(term) < INFINITY));
    return (overflowed ? 0.0 : (absolute ? fabs(term) : term));
}

static double derive_rule_of_moment_integrand(double step, double shift, double reach, int absolute, double start, double stop, double beyond, double width, int to_high, double p1, double p2, double p3)
{
    // The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    double first = shift * step - reach;
    double total = 0.0;
    for (double k = 0.0; k < 2.0 * reach / step; k++)
        total += derive_node_of_moment_integrand(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3);
    return step * total;
}

static double derive_outward_of_moment_integrand(double start, double stop, double beyond, double width, double reach, int to_high, double p1, double p2, double p3)
{
    // From start to stop, halving the step until two sums agree. NaN if they never do.
    double step = 0.125;
    double total = derive_rule_of_moment_integrand(step, 0.0, reach, 0, start, stop, beyond, width, to_high, p1, p2, p3);
    double mass = derive_rule_of_moment_integrand(0.5, 0.0, reach, 1, start, stop, beyond, width, to_high, p1, p2, p3);
    double change = INFINITY;
    int unsettled = fabs(total) < INFINITY;
    int stalled;
    double earlier;
    double between;
    while ((unsettled) & (step > 0.0002)) {
        between = total;
        if (unsettled)
            between = derive_rule_of_moment_integrand(step, 0.5, reach, 0, start, stop, beyond, width, to_high, p1, p2, p3);
        earlier = change;
        change = (unsettled ? fabs(between - total) : 0.0);
        total = 0.5 * (total + between);
        mass = (mass > fabs(total) ? mass : fabs(total));
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass);
        unsettled = (change > 1e-11 * mass + 1e-305) & (!stalled);
        step = 0.5 * step;
    }
    return ((unsettled & (change > 1e-08 * mass)) ? NAN : total);
}

static double derive_integral_of_moment_integrand(double low, double high, double centre, double scale, double reach, double p1, double p2, double p3)
{
    // The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    double middle = ((centre > (low < high ? low : high) ? centre : (low < high ? low : high)) < (low > high ? low : high) ? (centre > (low < high ? low : high) ? centre : (low < high ? low : high)) : (low > high ? low : high));
    double width = scale / (1.0 + fabs(middle - centre) / scale);
    double before = ((low == low) ? 0.0 : NAN);
    double after = ((high == high) ? 0.0 : NAN);
    if (middle != low)
        before = derive_outward_of_moment_integrand(middle, low, high - middle, width, reach, 0, p1, p2, p3);
    if (middle != high)
        after = derive_outward_of_moment_integrand(middle, high, middle - low, width, reach, 1, p1, p2, p3);
    return after - before;
}

DERIVE_INLINE double derive_integrated_moment(double a, double b, double odds, double r)
{
    // For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
    return derive_integral_of_moment_integrand(log(b * odds), INFINITY, 0.0, 1.0, 4.0, a, b, r);
}

static double derive_beta_moment(double a, double b, double odds, double r)
{
    // E[G^-r 1(G > b odds)].
    double moment = INFINITY;
    if ((a > r) & (b > -r))
        moment = derive_shifted_tail(a, b, odds, r);
    if ((a - r < 0.01) & (b > -r) & (odds > 0.0) & (odds < INFINITY))
        moment = derive_integrated_moment(a, b, odds, r);
    return ((odds == INFINITY) ? 0.0 : moment);
}

static double derive_recurred_above(double a, double b, double odds, double mean, double start, double r, double peak)
{
    double last = derive_last_index((peak));
    double y = 1.0 / (1.0 + 1.0 / odds);
    double j = start;
    double rise = ((odds > 0.0) ? (exp(derive_log_beta_density(a + j, b, odds) - r * log(b * odds)) / (a + j)) : 0.0);
    int usable = (rise > 1e-280) | (odds == 0.0);
    double moment = derive_beta_moment(a + j, b, odds, r);
    double weight = derive_poisson_weight(start, mean);
    double total = weight * moment;
    while (j < last) {
        moment = moment * (a + j - r) / (a + j) + rise;
        rise = rise * (y * (a + b + j) / (a + j + 1.0));
        j = j + 1.0;
        weight = weight * (mean / j);
        total = total + weight * moment;
    }
    return (usable ? total : NAN);
}

DERIVE_INLINE double derive_above_term(double k, double first, double stride, double a, double b, double odds, double mean, double r)
{
    double j = first + k * stride;
    return derive_poisson_weight(j, mean) * derive_beta_moment(a + j, b, odds, r);
}

static double derive_strided_of_above_term(double peak, double a, double b, double odds, double mean, double start, double r)
{
    // The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    double stride = ((peak > 45.0) ? pow(2.0, floor(log(0.5 * derive_square_root(peak)) / log(2.0))) : 1.0);
    double first = stride * floor(((peak - 9.0 * derive_square_root(peak)) > 0.0 ? (peak - 9.0 * derive_square_root(peak)) : 0.0) / stride);
    double count = ((floor((derive_last_index(peak) - first) / stride) + 2.0));
    double total = 0.0;
    for (double k = 0.0; k < count; k++)
        total += derive_above_term(k, first + start, stride, a, b, odds, mean, r);
    return stride * total;
}

static double derive_sampled_of_above_term(double peak, double a, double b, double odds, double mean, double start, double r)
{
    // A sum whose largest term underflows is 0.
    double total = derive_above_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    if (total > 0.0)
        total = derive_strided_of_above_term(peak, a, b, odds, mean, start, r);
    return total;
}

static double derive_mixed_above(double a, double b, double odds, double mean, double start, double r)
{
    // The mixture of E[G^-r 1(G > b odds)].
    double peak = ((mean + ((-r) > 0.0 ? (-r) : 0.0)) > derive_balance(a, b, odds, mean) ? (mean + ((-r) > 0.0 ? (-r) : 0.0)) : derive_balance(a, b, odds, mean));
    double total = NAN;
    if (peak <= 650.0)
        total = derive_recurred_above(a, b, odds, mean, start, r, peak);
    if ((total != total))
        total = derive_sampled_of_above_term(peak, a, b, odds, mean, start, r);
    return total;
}

static double derive_ncf_tail(double x, double df1, double df2, double nc, int upper)
{
    // P(F <= x), or P(F > x).
    df2 = ((df2 == df2) ? (df2 < 1.461501637330903e+48 ? df2 : 1.461501637330903e+48) : NAN);
    int valid = derive_is_f_law(x, df1, df2, nc);
    double odds = x * df1 / df2;
    double mean = 0.5 * (nc < 1e+28 ? nc : 1e+28);
    double below = ((x > 0.0) ? 1.0 : 0.0);
    if (valid & (x > 0.0) & (x < INFINITY))
        below = derive_mixed_below(0.5 * df1, 0.5 * df2, odds, mean, 0.0);
    double tail = (upper ? (1.0 - below) : below);
    if (valid & upper & (below > 0.9) & (x < INFINITY))
        tail = derive_mixed_above(0.5 * df1, 0.5 * df2, odds, mean, 0.0, 0.0);
    return ((valid & (tail == tail)) ? (tail < 1.0 ? tail : 1.0) : NAN);
}

DERIVE_INLINE double derive_case_9(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    int part_2 = given_3 - 3.0 - part_1 > 0.0;
    double part_3 = -given_1;
    double part_4 = derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_2);
    return (part_2 ? part_3 : 0.0) + derive_damped((part_2 ? (-part_4) : part_4), part_3);
}

static double derive_pretest_f_bias_value(double Delta, double nu, double F)
{
    double part_1 = NAN;
    if ((F > 0.0) & (nu > 0.0))
        part_1 = derive_case_9(Delta, nu, F);
    return part_1;
}

DERIVE_INLINE double derive_case_10(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    int part_2 = given_3 - 5.0 - part_1 > 0.0;
    int part_3 = given_3 - 3.0 - part_1 > 0.0;
    double part_4 = derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_3);
    double part_5 = (part_3 ? (-part_4) : part_4);
    double part_6 = (part_2 ? 1.0 : (part_3 ? 1.0 : 0.0));
    double part_7 = -part_1;
    double part_8 = derive_damped(derive_damped(part_5, part_6 + part_5) + derive_damped(part_5, part_6), part_7);
    double part_9 = derive_ncf_tail(0.2 * given_3, 5.0, given_2, part_1, part_2);
    double part_10 = (part_2 ? 0.0 : (part_3 ? part_1 : 1.0)) + part_8 + derive_damped((part_2 ? (-part_9) : part_9), part_7);
    return part_10 + derive_damped(part_5, 2.0 * part_1 - 1.0);
}

static double derive_pretest_f_variance_value(double Delta, double nu, double F)
{
    double part_1 = NAN;
    if ((F > 0.0) & (nu > 0.0))
        part_1 = derive_case_10(Delta, nu, F);
    return part_1;
}

DERIVE_INLINE double derive_case_11(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    int part_2 = given_3 - 5.0 - part_1 > 0.0;
    int part_3 = given_3 - 3.0 - part_1 > 0.0;
    double part_4 = 2.0 * part_1;
    double part_5 = derive_ncf_tail(0.2 * given_3, 5.0, given_2, part_1, part_2);
    double part_6 = (part_2 ? part_1 : (part_3 ? part_4 : 1.0)) + derive_damped((part_2 ? (-part_5) : part_5), -part_1);
    double part_7 = derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_3);
    return part_6 + derive_damped((part_3 ? (-part_7) : part_7), part_4 - 1.0);
}

static double derive_pretest_f_mse_value(double Delta, double nu, double F)
{
    double part_1 = NAN;
    if ((F > 0.0) & (nu > 0.0))
        part_1 = derive_case_11(Delta, nu, F);
    return part_1;
}

DERIVE_INLINE double derive_case_12(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    int part_2 = given_3 - 5.0 - part_1 > 0.0;
    int part_3 = given_3 - 3.0 - part_1 > 0.0;
    double part_4 = 2.0 * part_1;
    double part_5 = derive_ncf_tail(0.2 * given_3, 5.0, given_2, part_1, part_2);
    double part_6 = (part_2 ? part_1 : (part_3 ? part_4 : 1.0)) + derive_damped((part_2 ? (-part_5) : part_5), -part_1);
    double part_7 = derive_ncf_tail(0.3333333333333333 * given_3, 3.0, given_2, part_1, part_3);
    return 1.0 / (part_6 + derive_damped((part_3 ? (-part_7) : part_7), part_4 - 1.0));
}

static double derive_pretest_f_efficiency_value(double Delta, double nu, double F)
{
    double part_1 = NAN;
    if ((F > 0.0) & (nu > 0.0))
        part_1 = derive_case_12(Delta, nu, F);
    return part_1;
}

DERIVE_INLINE double derive_pretest_f_estimator_value(double Z, double s, double F)
{
    return (((((Z == Z) & (s == s)) & (F == F)) & (F > 0.0)) ? derive_damped(((Z * Z > F * (s * s)) ? 1.0 : 0.0), Z) : NAN);
}

DERIVE_INLINE double derive_gamma_ratio(double a, double d)
{
    // Gamma(a + d)/Gamma(a).
    return (((a < (a + d) ? a : (a + d)) > 10.0) ? (derive_gamma_shift(a, d) * pow(a, d)) : (tgamma(a + d) / tgamma(a)));
}

DERIVE_INLINE double derive_stein_s_bias_value(double Delta, double nu, double c)
{
    double part_1 = (-2.8284271247461903) * c * derive_gamma_ratio(0.5 * nu, 0.5) * derive_normal_centred(Delta, derive_normal_density(Delta));
    return (((c > 0.0) & (nu > 0.0)) ? (part_1 / derive_square_root(nu)) : NAN);
}

DERIVE_INLINE double derive_stein_s_variance_value(double Delta, double nu, double c)
{
    double part_1 = c * c;
    double part_2 = derive_gamma_ratio(0.5 * nu, 0.5);
    double part_3 = (nu + nu * part_1 - 2.0 * part_1 * (part_2 * part_2)) / nu;
    double part_4 = derive_normal_density(Delta);
    double part_5 = derive_square_root(nu);
    double part_6 = part_3 + derive_damped(part_4, (-5.656854249492381) * c * part_2 / part_5);
    int part_7 = Delta > 0.0;
    double part_8 = derive_normal_tail(Delta, part_4);
    double part_9 = derive_damped((part_7 ? (-part_8) : part_8), (-2.8284271247461903) * c * part_2 / part_5);
    double part_10 = (part_7 ? ((-1.4142135623730951) * c * part_2 / part_5) : (1.4142135623730951 * c * part_2 / part_5));
    double part_11 = part_6 - derive_damped(part_9, part_10 + part_9) - derive_damped(part_9, part_10);
    return (((c > 0.0) & (nu > 0.0)) ? part_11 : NAN);
}

DERIVE_INLINE double derive_stein_s_mse_value(double Delta, double nu, double c)
{
    double part_1 = (-5.656854249492381) * c * derive_gamma_ratio(0.5 * nu, 0.5) / derive_square_root(nu);
    return (((c > 0.0) & (nu > 0.0)) ? (1.0 + c * c + derive_damped(derive_normal_density(Delta), part_1)) : NAN);
}

DERIVE_INLINE double derive_stein_s_efficiency_value(double Delta, double nu, double c)
{
    double part_1 = (-5.656854249492381) * c * derive_gamma_ratio(0.5 * nu, 0.5) / derive_square_root(nu);
    return (((c > 0.0) & (nu > 0.0)) ? (1.0 / (1.0 + c * c + derive_damped(derive_normal_density(Delta), part_1))) : NAN);
}

DERIVE_INLINE double derive_stein_s_estimator_value(double Z, double s, double c)
{
    return ((c > 0.0) ? (Z - c * s * derive_sign(Z)) : NAN);
}

DERIVE_INLINE double derive_slight_bend(double v)
{
    // exp(2 v) - 1 - 2 v, where a large df would magnify its rounding.
    return ((fabs(v) > 0.001) ? (expm1(2.0 * v) - 2.0 * v) : (v * v * (2.0 + v * (4.0 / 3.0 + v * (2.0 / 3.0 + v * 4.0 / 15.0)))));
}

DERIVE_INLINE double derive_tail_given_s(double s, double t)
{
    return derive_normal_tail(t, derive_normal_density(t));
}

static double derive_s_term_of_tail_given_s(double k, double centre, double width, double x, double df, double nc)
{
    double t = 0.2 * k - 8.1;
    double foot = exp(-t - 2.5) / (df < 1.0 ? df : 1.0);
    double v = centre + width * (t - foot);
    double s = exp(v);
    double bend = s * s - 1.0 - 2.0 * v;
    if (df > 500.0)
        bend = derive_slight_bend(v);
    return derive_tail_given_s(s, nc - x * s) * exp((-0.5) * df * bend) * (1.0 + foot);
}

static double derive_over_s_of_tail_given_s(double x, double df, double nc, double order)
{
    // E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    double power = df + order;
    double curve = df + x * x;
    double root = derive_square_root(x * x * nc * nc + 4.0 * power * curve);
    double peak = ((x * nc > 0.0) ? ((x * nc + root) / (2.0 * curve)) : (2.0 * power / (root - x * nc)));
    double width = ((1.0 / derive_square_root(power + curve * peak * peak)) < 0.7 ? (1.0 / derive_square_root(power + curve * peak * peak)) : 0.7);
    double centre = log(peak);
    double total = 0.0;
    for (double k = 0.0; k < 84.0; k++)
        total += derive_s_term_of_tail_given_s(k, centre, width, x, df, nc);
    return 0.2 * width * total * derive_square_root(df / 3.141592653589793) * exp(-derive_stirling_error(0.5 * df));
}

DERIVE_INLINE double derive_normal_cdf(double t)
{
    // Phi(t).
    double tail = derive_normal_tail(t, derive_normal_density(t));
    return ((t > 0.0) ? (1.0 - tail) : tail);
}

DERIVE_INLINE double derive_same_side_above(double b, double odds, double mean)
{
    return 0.5 * (derive_mixed_above(0.5, b, odds, mean, 0.0, 0.0) + derive_mixed_above(0.5, b, odds, mean, 0.5, 0.0));
}

static double derive_same_side_tail(double x, double df, double nc, int upper)
{
    // For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
    double odds = x * x / df;
    double mean = 0.5 * ((nc * nc) < 1e+28 ? (nc * nc) : 1e+28);
    double b = 0.5 * df;
    double below = derive_normal_cdf(-nc) + 0.5 * (derive_mixed_below(0.5, b, odds, mean, 0.0) + derive_mixed_below(0.5, b, odds, mean, 0.5));
    double tail = (upper ? (1.0 - below) : below);
    if (upper & (below > 0.9))
        tail = derive_same_side_above(b, odds, mean);
    return tail;
}

static double derive_nct_tail(double x, double df, double nc, int upper)
{
    // P(T <= x), or P(T > x).
    df = ((df == df) ? (df < 1.461501637330903e+48 ? df : 1.461501637330903e+48) : NAN);
    double size = ((fabs(x) < 1e-100) ? 0.0 : fabs(x));
    int valid = derive_is_f_law(size * size, 1.0, df, nc * nc) & ((size < 1e+150) | (size == INFINITY) | (df > 2.0));
    double shift = ((x < 0.0) ? (-nc) : nc);
    int outer = upper != (x < 0.0);
    double far = 0.0;
    if (valid & (shift < 0.0) & (shift > -40.0) & (size < 1e+150))
        far = derive_over_s_of_tail_given_s(size, df, shift, 0.0);
    double tail = (outer ? far : (1.0 - far));
    if (valid & (shift >= 0.0) & (size * size < INFINITY))
        tail = derive_same_side_tail(size, df, shift, outer);
    return (valid ? tail : NAN);
}

static double derive_recurred_density(double a, double b, double odds, double mean, double start, double peak)
{
    double last = derive_last_index((peak));
    double pull = mean / (1.0 + 1.0 / odds);
    double term = exp(derive_log_beta_density(a + start, b, odds)) * derive_poisson_weight(start, mean);
    int usable = (term > 1e-280) | (mean == 0.0);
    double total = term;
    double j = start;
    while (j < last) {
        term = term * (pull * ((a + b + j) / ((a + j) * (j + 1.0))));
        total = total + term;
        j = j + 1.0;
    }
    return (usable ? total : NAN);
}

DERIVE_INLINE double derive_density_term(double k, double first, double stride, double a, double b, double odds, double mean, double r)
{
    double j = first + k * stride;
    return derive_poisson_weight(j, mean) * exp(derive_log_beta_density(a + j, b, odds));
}

static double derive_strided_of_density_term(double peak, double a, double b, double odds, double mean, double start, double r)
{
    // The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    double stride = ((peak > 45.0) ? pow(2.0, floor(log(0.5 * derive_square_root(peak)) / log(2.0))) : 1.0);
    double first = stride * floor(((peak - 9.0 * derive_square_root(peak)) > 0.0 ? (peak - 9.0 * derive_square_root(peak)) : 0.0) / stride);
    double count = ((floor((derive_last_index(peak) - first) / stride) + 2.0));
    double total = 0.0;
    for (double k = 0.0; k < count; k++)
        total += derive_density_term(k, first + start, stride, a, b, odds, mean, r);
    return stride * total;
}

static double derive_sampled_of_density_term(double peak, double a, double b, double odds, double mean, double start, double r)
{
    // A sum whose largest term underflows is 0.
    double total = derive_density_term(0.0, floor(peak) + start, 1.0, a, b, odds, mean, r);
    if (total > 0.0)
        total = derive_strided_of_density_term(peak, a, b, odds, mean, start, r);
    return total;
}

static double derive_mixed_density(double a, double b, double odds, double mean, double start)
{
    // The mixture of the density of log G.
    double peak = derive_balance(a, b, odds, mean);
    double total = NAN;
    if ((peak > mean ? peak : mean) <= 650.0)
        total = derive_recurred_density(a, b, odds, mean, start, peak);
    if ((total != total))
        total = derive_sampled_of_density_term(peak, a, b, odds, mean, start, 0.0);
    return total;
}

DERIVE_INLINE double derive_same_side_density(double x, double df, double mean)
{
    double odds = x * x / df;
    return (derive_mixed_density(0.5, 0.5 * df, odds, mean, 0.0) + derive_mixed_density(0.5, 0.5 * df, odds, mean, 0.5)) / x;
}

DERIVE_INLINE double derive_density_given_s(double s, double t)
{
    return s * derive_normal_density(t);
}

static double derive_s_term_of_density_given_s(double k, double centre, double width, double x, double df, double nc)
{
    double t = 0.2 * k - 8.1;
    double foot = exp(-t - 2.5) / (df < 1.0 ? df : 1.0);
    double v = centre + width * (t - foot);
    double s = exp(v);
    double bend = s * s - 1.0 - 2.0 * v;
    if (df > 500.0)
        bend = derive_slight_bend(v);
    return derive_density_given_s(s, nc - x * s) * exp((-0.5) * df * bend) * (1.0 + foot);
}

static double derive_over_s_of_density_given_s(double x, double df, double nc, double order)
{
    // E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    double power = df + order;
    double curve = df + x * x;
    double root = derive_square_root(x * x * nc * nc + 4.0 * power * curve);
    double peak = ((x * nc > 0.0) ? ((x * nc + root) / (2.0 * curve)) : (2.0 * power / (root - x * nc)));
    double width = ((1.0 / derive_square_root(power + curve * peak * peak)) < 0.7 ? (1.0 / derive_square_root(power + curve * peak * peak)) : 0.7);
    double centre = log(peak);
    double total = 0.0;
    for (double k = 0.0; k < 84.0; k++)
        total += derive_s_term_of_density_given_s(k, centre, width, x, df, nc);
    return 0.2 * width * total * derive_square_root(df / 3.141592653589793) * exp(-derive_stirling_error(0.5 * df));
}

static double derive_nct_density(double x, double df, double nc)
{
    // The density of T.
    double density = (((df > 0.0) & (x == x) & (nc == nc)) ? 0.0 : NAN);
    int finite = (df > 0.0) & (fabs(x) < INFINITY) & (fabs(nc) < 1e+100);
    int mixed = (x * nc > 0.0) & (fabs(x) > 1e-100) & (fabs(nc) < 30.0);
    if (finite & mixed)
        density = derive_same_side_density(fabs(x), (df < 1.461501637330903e+48 ? df : 1.461501637330903e+48), 0.5 * nc * nc);
    if (finite & (!mixed))
        density = derive_over_s_of_density_given_s(x, (df < 1.461501637330903e+48 ? df : 1.461501637330903e+48), nc, 1.0);
    return density;
}

DERIVE_INLINE double derive_case_13(double given_1, double given_2, double given_3)
{
    double part_1 = -given_1;
    double part_2 = derive_square_root(given_2);
    double part_3 = 1.0 + given_2;
    double part_4 = derive_square_root(part_3);
    double part_5 = given_3 * part_4 / part_2;
    int part_6 = part_1 - part_5 > 0.0;
    double part_7 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_8 = 1.4142135623730951 * given_3 * part_7 / part_2;
    int part_9 = part_1 - given_3 > 0.0;
    int part_10 = given_3 - given_1 > 0.0;
    int part_11 = part_5 - given_1 > 0.0;
    double part_12 = (part_11 ? 0.0 : ((-1.4142135623730951) * given_3 * part_7 / part_2));
    double part_13 = (part_6 ? part_8 : (part_9 ? 0.0 : (part_10 ? part_1 : part_12)));
    double part_14 = derive_nct_tail(given_3, given_2, given_1, part_10);
    double part_15 = derive_nct_tail(-given_3, given_2, given_1, part_9);
    double part_16 = part_13 + derive_damped((part_10 ? (-part_14) : part_14), part_1) + derive_damped((part_9 ? (-part_15) : part_15), given_1);
    double part_17 = derive_nct_tail(part_5, part_3, given_1, part_11);
    double part_18 = derive_nct_tail(-part_5, part_3, given_1, part_6);
    double part_19 = part_16 + derive_damped((part_11 ? (-part_17) : part_17), part_8) + derive_damped((part_6 ? (-part_18) : part_18), part_8);
    double part_20 = -(given_1 * given_3 / given_2);
    double part_21 = part_19 + derive_damped(derive_nct_density(given_3, given_2, given_1), part_20) + derive_damped(derive_nct_density(given_3, given_2, part_1), part_20);
    double part_22 = given_2 * given_2;
    double part_23 = given_2 + given_3 * given_3;
    double part_24 = derive_damped(derive_nct_density(part_5, part_3, given_1), 1.4142135623730951 * part_4 * part_23 * part_7 / part_22);
    double part_25 = derive_damped(derive_nct_density(part_5, part_3, part_1), (-1.4142135623730951) * part_4 * part_23 * part_7 / part_22);
    return part_21 + part_24 + part_25;
}

static double derive_lasso_s_bias_value(double Delta, double nu, double lam)
{
    double part_1 = NAN;
    if ((lam > 0.0) & (nu > 0.0))
        part_1 = derive_case_13(Delta, nu, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_14(double given_1, double given_2, double given_3)
{
    double part_1 = -given_1;
    double part_2 = derive_square_root(given_2);
    double part_3 = 2.0 + given_2;
    double part_4 = given_3 * derive_square_root(part_3) / part_2;
    int part_5 = part_1 - part_4 > 0.0;
    double part_6 = given_3 * given_3;
    double part_7 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_8 = 2.0 * part_6 * (part_7 * part_7);
    double part_9 = (given_2 + given_2 * part_6 - part_8) / given_2;
    double part_10 = 1.0 + given_2;
    double part_11 = derive_square_root(part_10);
    double part_12 = given_3 * part_11 / part_2;
    int part_13 = part_1 - part_12 > 0.0;
    double part_14 = -((part_8 - given_2) / given_2);
    int part_15 = part_1 - given_3 > 0.0;
    int part_16 = given_3 - given_1 > 0.0;
    int part_17 = part_12 - given_1 > 0.0;
    int part_18 = part_4 - given_1 > 0.0;
    double part_19 = (part_16 ? 0.0 : (part_17 ? 1.0 : (part_18 ? part_14 : part_9)));
    double part_20 = (part_5 ? part_9 : (part_13 ? part_14 : (part_15 ? 1.0 : part_19)));
    double part_21 = derive_nct_tail(given_3, given_2, given_1, part_16);
    double part_22 = (part_16 ? (-part_21) : part_21);
    double part_23 = given_1 * given_1;
    double part_24 = derive_nct_tail(-given_3, given_2, given_1, part_15);
    double part_25 = (part_15 ? (-part_24) : part_24);
    double part_26 = part_20 + derive_damped(part_22, part_23 - 1.0) + derive_damped(part_25, 1.0 - part_23);
    double part_27 = derive_nct_tail(part_4, part_3, given_1, part_18);
    double part_28 = derive_nct_tail(-part_4, part_3, given_1, part_5);
    double part_29 = part_26 + derive_damped((part_18 ? (-part_27) : part_27), -part_6) + derive_damped((part_5 ? (-part_28) : part_28), part_6);
    double part_30 = derive_nct_density(given_3, given_2, given_1);
    double part_31 = given_3 * (part_23 - given_2) / given_2;
    double part_32 = derive_nct_density(given_3, given_2, part_1);
    double part_33 = derive_nct_density(part_12, part_10, given_1);
    double part_34 = given_2 * given_2;
    double part_35 = given_2 + part_6;
    double part_36 = (-1.4142135623730951) * given_1 * part_11 * part_35 * part_7 / part_34;
    double part_37 = part_29 + derive_damped(part_30, part_31) + derive_damped(part_32, part_31) + derive_damped(part_33, part_36);
    double part_38 = derive_nct_density(part_12, part_10, part_1);
    double part_39 = 1.4142135623730951 * given_1 * part_11 * part_35 * part_7 / part_34;
    double part_40 = derive_damped(part_22, part_1);
    double part_41 = derive_damped(part_25, given_1);
    double part_42 = derive_nct_tail(part_12, part_10, given_1, part_17);
    double part_43 = 1.4142135623730951 * given_3 * part_7 / part_2;
    double part_44 = derive_damped((part_17 ? (-part_42) : part_42), part_43);
    double part_45 = derive_nct_tail(-part_12, part_10, given_1, part_13);
    double part_46 = derive_damped((part_13 ? (-part_45) : part_45), part_43);
    double part_47 = -(given_1 * given_3 / given_2);
    double part_48 = derive_damped(part_30, part_47);
    double part_49 = derive_damped(part_32, part_47);
    double part_50 = derive_damped(part_33, 1.4142135623730951 * part_11 * part_35 * part_7 / part_34);
    double part_51 = part_40 + part_41 + part_44 + part_46 + part_48 + part_49 + part_50;
    double part_52 = derive_damped(part_38, (-1.4142135623730951) * part_11 * part_35 * part_7 / part_34);
    double part_53 = part_51 + part_52;
    double part_54 = (part_17 ? 0.0 : ((-1.4142135623730951) * given_3 * part_7 / part_2));
    double part_55 = (part_13 ? part_43 : (part_15 ? 0.0 : (part_16 ? part_1 : part_54)));
    double part_56 = (part_5 ? part_43 : part_55);
    double part_57 = part_56 + part_40 + part_41 + part_44 + part_46 + part_48 + part_49;
    double part_58 = part_37 + derive_damped(part_38, part_39) - derive_damped(part_53, part_57 + part_50 + part_52);
    return part_58 - derive_damped(part_53, part_56);
}

static double derive_lasso_s_variance_value(double Delta, double nu, double lam)
{
    double part_1 = NAN;
    if ((lam > 0.0) & (nu > 0.0))
        part_1 = derive_case_14(Delta, nu, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_15(double given_1, double given_2, double given_3)
{
    double part_1 = -given_1;
    double part_2 = derive_square_root(given_2);
    double part_3 = 2.0 + given_2;
    double part_4 = given_3 * derive_square_root(part_3) / part_2;
    int part_5 = part_1 - part_4 > 0.0;
    double part_6 = given_3 * given_3;
    double part_7 = 1.0 + part_6;
    int part_8 = part_1 - given_3 > 0.0;
    int part_9 = given_3 - given_1 > 0.0;
    double part_10 = given_1 * given_1;
    int part_11 = part_4 - given_1 > 0.0;
    double part_12 = (part_8 ? 1.0 : (part_9 ? part_10 : (part_11 ? 1.0 : part_7)));
    double part_13 = derive_nct_tail(given_3, given_2, given_1, part_9);
    double part_14 = (part_5 ? part_7 : part_12) + derive_damped((part_9 ? (-part_13) : part_13), part_10 - 1.0);
    double part_15 = derive_nct_tail(-given_3, given_2, given_1, part_8);
    double part_16 = part_14 + derive_damped((part_8 ? (-part_15) : part_15), 1.0 - part_10);
    double part_17 = derive_nct_tail(part_4, part_3, given_1, part_11);
    double part_18 = derive_nct_tail(-part_4, part_3, given_1, part_5);
    double part_19 = part_16 + derive_damped((part_11 ? (-part_17) : part_17), -part_6) + derive_damped((part_5 ? (-part_18) : part_18), part_6);
    double part_20 = given_3 * (part_10 - given_2) / given_2;
    double part_21 = part_19 + derive_damped(derive_nct_density(given_3, given_2, given_1), part_20) + derive_damped(derive_nct_density(given_3, given_2, part_1), part_20);
    double part_22 = 1.0 + given_2;
    double part_23 = derive_square_root(part_22);
    double part_24 = given_3 * part_23 / part_2;
    double part_25 = given_2 * given_2;
    double part_26 = given_2 + part_6;
    double part_27 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_28 = (-1.4142135623730951) * given_1 * part_23 * part_26 * part_27 / part_25;
    double part_29 = 1.4142135623730951 * given_1 * part_23 * part_26 * part_27 / part_25;
    return part_21 + derive_damped(derive_nct_density(part_24, part_22, given_1), part_28) + derive_damped(derive_nct_density(part_24, part_22, part_1), part_29);
}

static double derive_lasso_s_mse_value(double Delta, double nu, double lam)
{
    double part_1 = NAN;
    if ((lam > 0.0) & (nu > 0.0))
        part_1 = derive_case_15(Delta, nu, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_16(double given_1, double given_2, double given_3)
{
    double part_1 = -given_1;
    double part_2 = derive_square_root(given_2);
    double part_3 = 2.0 + given_2;
    double part_4 = given_3 * derive_square_root(part_3) / part_2;
    int part_5 = part_1 - part_4 > 0.0;
    double part_6 = given_3 * given_3;
    double part_7 = 1.0 + part_6;
    int part_8 = part_1 - given_3 > 0.0;
    int part_9 = given_3 - given_1 > 0.0;
    double part_10 = given_1 * given_1;
    int part_11 = part_4 - given_1 > 0.0;
    double part_12 = (part_8 ? 1.0 : (part_9 ? part_10 : (part_11 ? 1.0 : part_7)));
    double part_13 = derive_nct_tail(given_3, given_2, given_1, part_9);
    double part_14 = (part_5 ? part_7 : part_12) + derive_damped((part_9 ? (-part_13) : part_13), part_10 - 1.0);
    double part_15 = derive_nct_tail(-given_3, given_2, given_1, part_8);
    double part_16 = part_14 + derive_damped((part_8 ? (-part_15) : part_15), 1.0 - part_10);
    double part_17 = derive_nct_tail(part_4, part_3, given_1, part_11);
    double part_18 = derive_nct_tail(-part_4, part_3, given_1, part_5);
    double part_19 = part_16 + derive_damped((part_11 ? (-part_17) : part_17), -part_6) + derive_damped((part_5 ? (-part_18) : part_18), part_6);
    double part_20 = given_3 * (part_10 - given_2) / given_2;
    double part_21 = part_19 + derive_damped(derive_nct_density(given_3, given_2, given_1), part_20) + derive_damped(derive_nct_density(given_3, given_2, part_1), part_20);
    double part_22 = 1.0 + given_2;
    double part_23 = derive_square_root(part_22);
    double part_24 = given_3 * part_23 / part_2;
    double part_25 = given_2 * given_2;
    double part_26 = given_2 + part_6;
    double part_27 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_28 = (-1.4142135623730951) * given_1 * part_23 * part_26 * part_27 / part_25;
    double part_29 = 1.4142135623730951 * given_1 * part_23 * part_26 * part_27 / part_25;
    double part_30 = part_21 + derive_damped(derive_nct_density(part_24, part_22, given_1), part_28) + derive_damped(derive_nct_density(part_24, part_22, part_1), part_29);
    return 1.0 / part_30;
}

static double derive_lasso_s_efficiency_value(double Delta, double nu, double lam)
{
    double part_1 = NAN;
    if ((lam > 0.0) & (nu > 0.0))
        part_1 = derive_case_16(Delta, nu, lam);
    return part_1;
}

DERIVE_INLINE double derive_lasso_s_estimator_value(double Z, double s, double lam)
{
    return (((((Z == Z) & (s == s)) & (lam == lam)) & (lam > 0.0)) ? ((0.0 > (fabs(Z) - lam * s) ? 0.0 : (fabs(Z) - lam * s)) * derive_sign(Z)) : NAN);
}

DERIVE_INLINE double derive_case_17(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = -given_1;
    double part_2 = derive_square_root(given_2);
    double part_3 = 1.0 + given_2;
    double part_4 = derive_square_root(part_3);
    double part_5 = given_4 * part_4 / part_2;
    int part_6 = part_1 - part_5 > 0.0;
    double part_7 = 1.0 + given_3;
    double part_8 = derive_damped(-(given_3 / part_7), given_1);
    double part_9 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_10 = 1.4142135623730951 * given_4 * part_9 / (part_2 * part_7);
    int part_11 = part_1 - given_4 > 0.0;
    int part_12 = given_4 - given_1 > 0.0;
    int part_13 = part_5 - given_1 > 0.0;
    double part_14 = (part_11 ? part_8 : (part_12 ? part_1 : (part_13 ? part_8 : (part_8 - part_10))));
    double part_15 = derive_nct_tail(given_4, given_2, given_1, part_12);
    double part_16 = given_1 / part_7;
    double part_17 = (part_6 ? (part_8 + part_10) : part_14) + derive_damped((part_12 ? (-part_15) : part_15), -part_16);
    double part_18 = derive_nct_tail(-given_4, given_2, given_1, part_11);
    double part_19 = derive_nct_tail(part_5, part_3, given_1, part_13);
    double part_20 = part_17 + derive_damped((part_11 ? (-part_18) : part_18), part_16) + derive_damped((part_13 ? (-part_19) : part_19), part_10);
    double part_21 = derive_nct_tail(-part_5, part_3, given_1, part_6);
    double part_22 = -(given_1 * given_4 / (given_2 * part_7));
    double part_23 = part_20 + derive_damped((part_6 ? (-part_21) : part_21), part_10) + derive_damped(derive_nct_density(given_4, given_2, given_1), part_22);
    double part_24 = given_2 + given_4 * given_4;
    double part_25 = given_2 * given_2 * part_7;
    double part_26 = derive_damped(derive_nct_density(part_5, part_3, given_1), 1.4142135623730951 * part_4 * part_24 * part_9 / part_25);
    double part_27 = part_23 + derive_damped(derive_nct_density(given_4, given_2, part_1), part_22) + part_26;
    double part_28 = derive_damped(derive_nct_density(part_5, part_3, part_1), (-1.4142135623730951) * part_4 * part_24 * part_9 / part_25);
    return part_27 + part_28;
}

static double derive_elastic_net_s_bias_value(double Delta, double nu, double k, double lam)
{
    double part_1 = NAN;
    if (((lam > 0.0) & (k > 0.0)) & (nu > 0.0))
        part_1 = derive_case_17(Delta, nu, k, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_18(double given_1, double given_2, double given_3, double given_4)
{
    int part_1 = given_4 - given_1 > 0.0;
    double part_2 = derive_nct_tail(given_4, given_2, given_1, part_1);
    double part_3 = (part_1 ? (-part_2) : part_2);
    double part_4 = 1.0 + given_3;
    double part_5 = part_4 * part_4;
    double part_6 = given_1 * given_1;
    double part_7 = 2.0 * given_3;
    double part_8 = (1.0 + part_6 * (-1.0 - part_7)) / part_5;
    double part_9 = derive_damped(part_3, -part_8);
    double part_10 = -given_1;
    int part_11 = part_10 - given_4 > 0.0;
    double part_12 = derive_nct_tail(-given_4, given_2, given_1, part_11);
    double part_13 = (part_11 ? (-part_12) : part_12);
    double part_14 = derive_damped(part_13, part_8);
    double part_15 = derive_square_root(given_2);
    double part_16 = 1.0 + given_2;
    double part_17 = derive_square_root(part_16);
    double part_18 = given_4 * part_17 / part_15;
    int part_19 = part_18 - given_1 > 0.0;
    double part_20 = derive_nct_tail(part_18, part_16, given_1, part_19);
    double part_21 = (part_19 ? (-part_20) : part_20);
    double part_22 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_23 = (-2.8284271247461903) * given_1 * given_3 * given_4 * part_22 / (part_15 * part_5);
    double part_24 = derive_damped(part_21, part_23);
    double part_25 = 2.0 + given_2;
    double part_26 = given_4 * derive_square_root(part_25) / part_15;
    int part_27 = part_26 - given_1 > 0.0;
    double part_28 = derive_nct_tail(part_26, part_25, given_1, part_27);
    double part_29 = given_4 * given_4;
    double part_30 = part_29 / part_5;
    double part_31 = derive_damped((part_27 ? (-part_28) : part_28), -part_30);
    int part_32 = part_10 - part_18 > 0.0;
    double part_33 = derive_nct_tail(-part_18, part_16, given_1, part_32);
    double part_34 = (part_32 ? (-part_33) : part_33);
    double part_35 = derive_damped(part_34, part_23);
    double part_36 = fabs(part_9) + fabs(part_14) + fabs(part_24) + fabs(part_31) + fabs(part_35);
    int part_37 = part_10 - part_26 > 0.0;
    double part_38 = derive_nct_tail(-part_26, part_25, given_1, part_37);
    double part_39 = derive_damped((part_37 ? (-part_38) : part_38), part_30);
    double part_40 = 2.0 * part_29 * (part_22 * part_22);
    double part_41 = given_2 * part_5;
    double part_42 = (given_2 + given_2 * part_29 - part_40) / part_41;
    double part_43 = -((part_40 - given_2) / part_41);
    double part_44 = 1.0 / part_5;
    double part_45 = (part_1 ? 0.0 : (part_19 ? part_44 : (part_27 ? part_43 : part_42)));
    double part_46 = (part_37 ? part_42 : (part_32 ? part_43 : (part_11 ? part_44 : part_45)));
    double part_47 = part_46 + part_9 + part_14 + part_24 + part_31 + part_35 + part_39;
    double part_48 = derive_nct_density(given_4, given_2, given_1);
    double part_49 = given_4 * (part_6 + part_7 * part_6 - given_2) / part_41;
    double part_50 = derive_nct_density(given_4, given_2, part_10);
    double part_51 = derive_nct_density(part_18, part_16, given_1);
    double part_52 = given_2 * given_2;
    double part_53 = 1.0 + part_7;
    double part_54 = given_2 + part_29;
    double part_55 = (-1.4142135623730951) * given_1 * part_17 * part_53 * part_54 * part_22;
    double part_56 = part_52 * part_5;
    double part_57 = part_47 + derive_damped(part_48, part_49) + derive_damped(part_50, part_49) + derive_damped(part_51, part_55 / part_56);
    double part_58 = derive_nct_density(part_18, part_16, part_10);
    double part_59 = 1.4142135623730951 * given_1 * part_17 * part_53 * part_54 * part_22;
    double part_60 = given_1 / part_4;
    double part_61 = derive_damped(part_3, -part_60);
    double part_62 = derive_damped(part_13, part_60);
    double part_63 = 1.4142135623730951 * given_4 * part_22 / (part_15 * part_4);
    double part_64 = derive_damped(part_21, part_63);
    double part_65 = derive_damped(part_34, part_63);
    double part_66 = -(given_1 * given_4 / (given_2 * part_4));
    double part_67 = derive_damped(part_48, part_66);
    double part_68 = derive_damped(part_50, part_66);
    double part_69 = part_52 * part_4;
    double part_70 = derive_damped(part_51, 1.4142135623730951 * part_17 * part_54 * part_22 / part_69);
    double part_71 = part_61 + part_62 + part_64 + part_65 + part_67 + part_68 + part_70;
    double part_72 = derive_damped(part_58, (-1.4142135623730951) * part_17 * part_54 * part_22 / part_69);
    double part_73 = part_71 + part_72;
    double part_74 = derive_damped(-(given_3 / part_4), given_1);
    double part_75 = part_74 + part_63;
    double part_76 = (part_11 ? part_74 : (part_1 ? part_10 : (part_19 ? part_74 : (part_74 - part_63))));
    double part_77 = (part_37 ? part_75 : (part_32 ? part_75 : part_76));
    double part_78 = part_77 + part_61 + part_62 + part_64 + part_65 + part_67 + part_68;
    double part_79 = part_57 + derive_damped(part_58, part_59 / part_56) - derive_damped(part_73, part_78 + part_70 + part_72);
    double part_80 = part_79 - derive_damped(part_73, part_77);
    int part_81 = part_36 + fabs(part_39) > 1000000000.0 * (fabs(part_80) > 1.0 ? fabs(part_80) : 1.0);
    return (part_81 ? NAN : part_80);
}

static double derive_elastic_net_s_variance_value(double Delta, double nu, double k, double lam)
{
    double part_1 = NAN;
    if (((lam > 0.0) & (k > 0.0)) & (nu > 0.0))
        part_1 = derive_case_18(Delta, nu, k, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_19(double given_1, double given_2, double given_3, double given_4)
{
    int part_1 = given_4 - given_1 > 0.0;
    double part_2 = derive_nct_tail(given_4, given_2, given_1, part_1);
    double part_3 = 1.0 + given_3;
    double part_4 = part_3 * part_3;
    double part_5 = given_1 * given_1;
    double part_6 = 2.0 * given_3;
    double part_7 = (1.0 + part_5 * (-1.0 - part_6)) / part_4;
    double part_8 = derive_damped((part_1 ? (-part_2) : part_2), -part_7);
    double part_9 = -given_1;
    int part_10 = part_9 - given_4 > 0.0;
    double part_11 = derive_nct_tail(-given_4, given_2, given_1, part_10);
    double part_12 = derive_damped((part_10 ? (-part_11) : part_11), part_7);
    double part_13 = derive_square_root(given_2);
    double part_14 = 1.0 + given_2;
    double part_15 = derive_square_root(part_14);
    double part_16 = given_4 * part_15 / part_13;
    int part_17 = part_16 - given_1 > 0.0;
    double part_18 = derive_nct_tail(part_16, part_14, given_1, part_17);
    double part_19 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_20 = (-2.8284271247461903) * given_1 * given_3 * given_4 * part_19 / (part_13 * part_4);
    double part_21 = derive_damped((part_17 ? (-part_18) : part_18), part_20);
    double part_22 = 2.0 + given_2;
    double part_23 = given_4 * derive_square_root(part_22) / part_13;
    int part_24 = part_23 - given_1 > 0.0;
    double part_25 = derive_nct_tail(part_23, part_22, given_1, part_24);
    double part_26 = given_4 * given_4;
    double part_27 = part_26 / part_4;
    double part_28 = derive_damped((part_24 ? (-part_25) : part_25), -part_27);
    int part_29 = part_9 - part_16 > 0.0;
    double part_30 = derive_nct_tail(-part_16, part_14, given_1, part_29);
    double part_31 = derive_damped((part_29 ? (-part_30) : part_30), part_20);
    double part_32 = fabs(part_8) + fabs(part_12) + fabs(part_21) + fabs(part_28) + fabs(part_31);
    int part_33 = part_9 - part_23 > 0.0;
    double part_34 = derive_nct_tail(-part_23, part_22, given_1, part_33);
    double part_35 = derive_damped((part_33 ? (-part_34) : part_34), part_27);
    double part_36 = 2.0 * part_26 * (part_19 * part_19);
    double part_37 = given_2 * part_4;
    double part_38 = (given_2 + given_2 * part_26 - part_36) / part_37;
    int part_39 = fabs(given_1) > 1e+30;
    double part_40 = 2.8284271247461903 * given_3 * given_4 * part_13 * part_19;
    double part_41 = part_36 / given_1;
    double part_42 = given_3 * given_3;
    double part_43 = given_2 * part_42;
    double part_44 = derive_damped(part_40, given_1);
    double part_45 = (part_39 ? derive_damped((part_40 - part_41) / given_1 - part_43, part_5) : (derive_damped(-part_43, part_5) + part_44 - part_36));
    double part_46 = part_45 / part_37;
    double part_47 = (part_36 - given_2) / part_37;
    double part_48 = 1.0 / part_4 + derive_damped(part_42 / part_4, part_5);
    double part_49 = (part_39 ? derive_damped(part_43 + (part_41 + part_40) / given_1, part_5) : (part_36 + derive_damped(part_43, part_5) + part_44));
    double part_50 = part_49 / part_37;
    double part_51 = (part_17 ? part_48 : (part_24 ? (part_50 - part_47) : (part_38 + part_50)));
    double part_52 = (part_29 ? (-part_47 - part_46) : (part_10 ? part_48 : (part_1 ? part_5 : part_51)));
    double part_53 = (part_33 ? (part_38 - part_46) : part_52) + part_8 + part_12 + part_21;
    double part_54 = given_4 * (part_5 + part_6 * part_5 - given_2) / part_37;
    double part_55 = part_53 + part_28 + part_31 + part_35 + derive_damped(derive_nct_density(given_4, given_2, given_1), part_54);
    double part_56 = 1.0 + part_6;
    double part_57 = given_2 + part_26;
    double part_58 = (-1.4142135623730951) * given_1 * part_15 * part_56 * part_57 * part_19;
    double part_59 = given_2 * given_2 * part_4;
    double part_60 = part_55 + derive_damped(derive_nct_density(given_4, given_2, part_9), part_54) + derive_damped(derive_nct_density(part_16, part_14, given_1), part_58 / part_59);
    double part_61 = 1.4142135623730951 * given_1 * part_15 * part_56 * part_57 * part_19;
    double part_62 = part_60 + derive_damped(derive_nct_density(part_16, part_14, part_9), part_61 / part_59);
    int part_63 = part_32 + fabs(part_35) > 1000000000.0 * (fabs(part_62) > 1.0 ? fabs(part_62) : 1.0);
    return (part_63 ? NAN : part_62);
}

static double derive_elastic_net_s_mse_value(double Delta, double nu, double k, double lam)
{
    double part_1 = NAN;
    if (((lam > 0.0) & (k > 0.0)) & (nu > 0.0))
        part_1 = derive_case_19(Delta, nu, k, lam);
    return part_1;
}

DERIVE_INLINE double derive_case_20(double given_1, double given_2, double given_3, double given_4)
{
    int part_1 = given_4 - given_1 > 0.0;
    double part_2 = derive_nct_tail(given_4, given_2, given_1, part_1);
    double part_3 = 1.0 + given_3;
    double part_4 = part_3 * part_3;
    double part_5 = given_1 * given_1;
    double part_6 = 2.0 * given_3;
    double part_7 = (1.0 + part_5 * (-1.0 - part_6)) / part_4;
    double part_8 = derive_damped((part_1 ? (-part_2) : part_2), -part_7);
    double part_9 = -given_1;
    int part_10 = part_9 - given_4 > 0.0;
    double part_11 = derive_nct_tail(-given_4, given_2, given_1, part_10);
    double part_12 = derive_damped((part_10 ? (-part_11) : part_11), part_7);
    double part_13 = derive_square_root(given_2);
    double part_14 = 1.0 + given_2;
    double part_15 = derive_square_root(part_14);
    double part_16 = given_4 * part_15 / part_13;
    int part_17 = part_16 - given_1 > 0.0;
    double part_18 = derive_nct_tail(part_16, part_14, given_1, part_17);
    double part_19 = derive_gamma_ratio(0.5 * given_2, 0.5);
    double part_20 = (-2.8284271247461903) * given_1 * given_3 * given_4 * part_19 / (part_13 * part_4);
    double part_21 = derive_damped((part_17 ? (-part_18) : part_18), part_20);
    double part_22 = 2.0 + given_2;
    double part_23 = given_4 * derive_square_root(part_22) / part_13;
    int part_24 = part_23 - given_1 > 0.0;
    double part_25 = derive_nct_tail(part_23, part_22, given_1, part_24);
    double part_26 = given_4 * given_4;
    double part_27 = part_26 / part_4;
    double part_28 = derive_damped((part_24 ? (-part_25) : part_25), -part_27);
    int part_29 = part_9 - part_16 > 0.0;
    double part_30 = derive_nct_tail(-part_16, part_14, given_1, part_29);
    double part_31 = derive_damped((part_29 ? (-part_30) : part_30), part_20);
    double part_32 = fabs(part_8) + fabs(part_12) + fabs(part_21) + fabs(part_28) + fabs(part_31);
    int part_33 = part_9 - part_23 > 0.0;
    double part_34 = derive_nct_tail(-part_23, part_22, given_1, part_33);
    double part_35 = derive_damped((part_33 ? (-part_34) : part_34), part_27);
    double part_36 = 2.0 * part_26 * (part_19 * part_19);
    double part_37 = given_2 * part_4;
    double part_38 = (given_2 + given_2 * part_26 - part_36) / part_37;
    int part_39 = fabs(given_1) > 1e+30;
    double part_40 = 2.8284271247461903 * given_3 * given_4 * part_13 * part_19;
    double part_41 = part_36 / given_1;
    double part_42 = given_3 * given_3;
    double part_43 = given_2 * part_42;
    double part_44 = derive_damped(part_40, given_1);
    double part_45 = (part_39 ? derive_damped((part_40 - part_41) / given_1 - part_43, part_5) : (derive_damped(-part_43, part_5) + part_44 - part_36));
    double part_46 = part_45 / part_37;
    double part_47 = (part_36 - given_2) / part_37;
    double part_48 = 1.0 / part_4 + derive_damped(part_42 / part_4, part_5);
    double part_49 = (part_39 ? derive_damped(part_43 + (part_41 + part_40) / given_1, part_5) : (part_36 + derive_damped(part_43, part_5) + part_44));
    double part_50 = part_49 / part_37;
    double part_51 = (part_17 ? part_48 : (part_24 ? (part_50 - part_47) : (part_38 + part_50)));
    double part_52 = (part_29 ? (-part_47 - part_46) : (part_10 ? part_48 : (part_1 ? part_5 : part_51)));
    double part_53 = (part_33 ? (part_38 - part_46) : part_52) + part_8 + part_12 + part_21;
    double part_54 = given_4 * (part_5 + part_6 * part_5 - given_2) / part_37;
    double part_55 = part_53 + part_28 + part_31 + part_35 + derive_damped(derive_nct_density(given_4, given_2, given_1), part_54);
    double part_56 = 1.0 + part_6;
    double part_57 = given_2 + part_26;
    double part_58 = (-1.4142135623730951) * given_1 * part_15 * part_56 * part_57 * part_19;
    double part_59 = given_2 * given_2 * part_4;
    double part_60 = part_55 + derive_damped(derive_nct_density(given_4, given_2, part_9), part_54) + derive_damped(derive_nct_density(part_16, part_14, given_1), part_58 / part_59);
    double part_61 = 1.4142135623730951 * given_1 * part_15 * part_56 * part_57 * part_19;
    double part_62 = part_60 + derive_damped(derive_nct_density(part_16, part_14, part_9), part_61 / part_59);
    int part_63 = part_32 + fabs(part_35) > 1000000000.0 * (fabs(part_62) > 1.0 ? fabs(part_62) : 1.0);
    return 1.0 / (part_63 ? NAN : part_62);
}

static double derive_elastic_net_s_efficiency_value(double Delta, double nu, double k, double lam)
{
    double part_1 = NAN;
    if (((lam > 0.0) & (k > 0.0)) & (nu > 0.0))
        part_1 = derive_case_20(Delta, nu, k, lam);
    return part_1;
}

DERIVE_INLINE double derive_elastic_net_s_estimator_value(double Z, double s, double k, double lam)
{
    int part_1 = ((((Z == Z) & (s == s)) & (lam == lam)) & (lam > 0.0)) & (k > 0.0);
    return (part_1 ? ((0.0 > (fabs(Z) - lam * s) ? 0.0 : (fabs(Z) - lam * s)) * derive_sign(Z) / (1.0 + k)) : NAN);
}

static double derive_ncf_scaled_moment(double x, double r, double df1, double df2, double nc)
{
    // (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
    df2 = ((df2 == df2) ? (df2 < 1.461501637330903e+48 ? df2 : 1.461501637330903e+48) : NAN);
    int valid = derive_is_f_law(x, df1, df2, nc) & (fabs(r) < INFINITY) & ((df1 > 2.0 * r) | (x > 0.0)) & (df2 > (-2.0) * r);
    double mean = 0.5 * (nc < 1e+28 ? nc : 1e+28);
    double mixed = 0.0;
    if (valid & (x < INFINITY))
        mixed = derive_mixed_above(0.5 * df1, 0.5 * df2, (x > 0.0 ? x : 0.0) * df1 / df2, mean, 0.0, r);
    return (valid ? (mixed * pow(0.5 * df1 + mean, r)) : NAN);
}

DERIVE_INLINE double derive_case_21(double given_1, double given_2, double given_3)
{
    double part_1 = 2.0 + given_2;
    double part_2 = given_1 * given_1;
    double part_3 = given_3 * derive_ncf_scaled_moment(0.0, 1.0, part_1, INFINITY, part_2) / (part_1 + part_2);
    return -part_3;
}

static double derive_james_stein_bias_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0))
        part_1 = derive_case_21(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_case_22(double given_1, double given_2, double given_3)
{
    double part_1 = given_3 * given_3;
    double part_2 = given_1 * given_1;
    double part_3 = 2.0 + given_2;
    double part_4 = part_1 / (1.0 + (2.0 * part_3 + part_3 * part_3 / part_2) / part_2);
    double part_5 = part_3 + part_2;
    double part_6 = ((fabs(given_1) > 1e+30) ? derive_damped(-part_4, 1.0 / part_2) : (-(part_2 * part_1 / (part_5 * part_5))));
    double part_7 = derive_ncf_scaled_moment(0.0, 1.0, part_3, INFINITY, part_2);
    double part_8 = given_3 * (4.0 + given_3 - 2.0 * given_2) * derive_ncf_scaled_moment(0.0, 1.0, given_2, INFINITY, part_2);
    return given_2 + part_6 * derive_damped(part_7, part_7) + part_8 / (given_2 + part_2);
}

static double derive_james_stein_variance_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0))
        part_1 = derive_case_22(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_case_23(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    double part_2 = given_3 * (4.0 + given_3 - 2.0 * given_2) * derive_ncf_scaled_moment(0.0, 1.0, given_2, INFINITY, part_1);
    return given_2 + part_2 / (given_2 + part_1);
}

static double derive_james_stein_mse_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0))
        part_1 = derive_case_23(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_case_24(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    double part_2 = given_3 * (4.0 + given_3 - 2.0 * given_2) * derive_ncf_scaled_moment(0.0, 1.0, given_2, INFINITY, part_1);
    return given_2 / (given_2 + part_2 / (given_2 + part_1));
}

static double derive_james_stein_efficiency_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0))
        part_1 = derive_case_24(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_james_stein_estimator_value(double norm_Z, double c)
{
    return ((c > 0.0) ? (1.0 - c / (norm_Z * norm_Z)) : NAN);
}

DERIVE_INLINE double derive_case_25(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    int part_2 = given_3 - 2.0 - given_2 - part_1 > 0.0;
    double part_3 = 2.0 + given_2;
    double part_4 = given_3 / part_3;
    double part_5 = derive_ncf_tail(part_4, part_3, INFINITY, part_1, part_2);
    double part_6 = given_3 * derive_ncf_scaled_moment(part_4, 1.0, part_3, INFINITY, part_1) / (part_3 + part_1);
    return (part_2 ? (-1.0) : 0.0) - (part_2 ? (-part_5) : part_5) - part_6;
}

static double derive_positive_part_bias_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0))
        part_1 = derive_case_25(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_case_26(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    int part_2 = given_3 - 2.0 - given_2 - part_1 > 0.0;
    double part_3 = 2.0 + given_2;
    double part_4 = given_3 / part_3;
    double part_5 = derive_ncf_tail(part_4, part_3, INFINITY, part_1, part_2);
    double part_6 = (part_2 ? (-part_5) : part_5);
    double part_7 = derive_ncf_scaled_moment(part_4, 1.0, part_3, INFINITY, part_1);
    int part_8 = given_3 - 4.0 - given_2 - part_1 > 0.0;
    double part_9 = (part_8 ? 1.0 : (part_2 ? 1.0 : 0.0));
    int part_10 = fabs(given_1) > 1e+30;
    double part_11 = 1.0 + part_3 / part_1;
    double part_12 = part_3 + part_1;
    double part_13 = (part_10 ? (-(given_3 / part_11)) : (-(given_3 * part_1 / part_12)));
    double part_14 = part_9 + part_6;
    double part_15 = (derive_damped(part_6, part_7) + derive_damped(part_7, part_9)) * part_13 + part_13 * derive_damped(part_7, part_14);
    double part_16 = 2.0 * given_3;
    double part_17 = (part_10 ? (part_16 / part_11) : (part_16 * part_1 / part_12)) * part_7;
    double part_18 = given_3 * given_3;
    double part_19 = part_18 / (1.0 + (2.0 * part_3 + part_3 * part_3 / part_1) / part_1);
    double part_20 = (part_10 ? derive_damped(-part_19, 1.0 / part_1) : (-(part_1 * part_18 / (part_12 * part_12))));
    double part_21 = given_3 / given_2;
    double part_22 = part_18 * derive_ncf_scaled_moment(part_21, 1.0, given_2, INFINITY, part_1) / (given_2 + part_1);
    int part_23 = given_3 - given_2 - part_1 > 0.0;
    double part_24 = (part_2 ? part_1 : (part_23 ? given_2 : (-(part_16 - given_2))));
    double part_25 = part_15 + part_17 + part_20 * derive_damped(part_7, part_7) + part_22 + (part_8 ? 0.0 : part_24);
    double part_26 = -part_1;
    double part_27 = part_25 + derive_damped(derive_damped(part_6, part_14) + derive_damped(part_6, part_9), part_26);
    double part_28 = derive_ncf_tail(part_21, given_2, INFINITY, part_1, part_23);
    double part_29 = 4.0 + given_2;
    double part_30 = derive_ncf_tail(given_3 / part_29, part_29, INFINITY, part_1, part_8);
    double part_31 = part_27 + derive_damped((part_23 ? (-part_28) : part_28), part_16) + derive_damped((part_8 ? (-part_30) : part_30), part_26);
    return part_31 + derive_damped(part_6, 2.0 * part_1 - given_2);
}

static double derive_positive_part_variance_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0))
        part_1 = derive_case_26(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_case_27(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    double part_2 = 2.0 + given_2;
    double part_3 = 2.0 * given_3;
    double part_4 = ((fabs(given_1) > 1e+30) ? (part_3 / (1.0 + part_2 / part_1)) : (part_3 * part_1 / (part_2 + part_1)));
    double part_5 = given_3 / part_2;
    double part_6 = given_3 / given_2;
    double part_7 = given_3 * given_3 * derive_ncf_scaled_moment(part_6, 1.0, given_2, INFINITY, part_1);
    double part_8 = part_4 * derive_ncf_scaled_moment(part_5, 1.0, part_2, INFINITY, part_1) + part_7 / (given_2 + part_1);
    int part_9 = given_3 - 4.0 - given_2 - part_1 > 0.0;
    int part_10 = given_3 - 2.0 - given_2 - part_1 > 0.0;
    double part_11 = 2.0 * part_1;
    int part_12 = given_3 - given_2 - part_1 > 0.0;
    double part_13 = (part_10 ? part_11 : (part_12 ? given_2 : (-(part_3 - given_2))));
    double part_14 = derive_ncf_tail(part_6, given_2, INFINITY, part_1, part_12);
    double part_15 = part_8 + (part_9 ? part_1 : part_13) + derive_damped((part_12 ? (-part_14) : part_14), part_3);
    double part_16 = 4.0 + given_2;
    double part_17 = derive_ncf_tail(given_3 / part_16, part_16, INFINITY, part_1, part_9);
    double part_18 = derive_ncf_tail(part_5, part_2, INFINITY, part_1, part_10);
    return part_15 + derive_damped((part_9 ? (-part_17) : part_17), -part_1) + derive_damped((part_10 ? (-part_18) : part_18), part_11 - given_2);
}

static double derive_positive_part_mse_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0))
        part_1 = derive_case_27(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_case_28(double given_1, double given_2, double given_3)
{
    double part_1 = given_1 * given_1;
    double part_2 = 2.0 + given_2;
    double part_3 = 2.0 * given_3;
    double part_4 = ((fabs(given_1) > 1e+30) ? (part_3 / (1.0 + part_2 / part_1)) : (part_3 * part_1 / (part_2 + part_1)));
    double part_5 = given_3 / part_2;
    double part_6 = given_3 / given_2;
    double part_7 = given_3 * given_3 * derive_ncf_scaled_moment(part_6, 1.0, given_2, INFINITY, part_1);
    double part_8 = part_4 * derive_ncf_scaled_moment(part_5, 1.0, part_2, INFINITY, part_1) + part_7 / (given_2 + part_1);
    int part_9 = given_3 - 4.0 - given_2 - part_1 > 0.0;
    int part_10 = given_3 - 2.0 - given_2 - part_1 > 0.0;
    double part_11 = 2.0 * part_1;
    int part_12 = given_3 - given_2 - part_1 > 0.0;
    double part_13 = (part_10 ? part_11 : (part_12 ? given_2 : (-(part_3 - given_2))));
    double part_14 = derive_ncf_tail(part_6, given_2, INFINITY, part_1, part_12);
    double part_15 = part_8 + (part_9 ? part_1 : part_13) + derive_damped((part_12 ? (-part_14) : part_14), part_3);
    double part_16 = 4.0 + given_2;
    double part_17 = derive_ncf_tail(given_3 / part_16, part_16, INFINITY, part_1, part_9);
    double part_18 = derive_ncf_tail(part_5, part_2, INFINITY, part_1, part_10);
    double part_19 = part_15 + derive_damped((part_9 ? (-part_17) : part_17), -part_1) + derive_damped((part_10 ? (-part_18) : part_18), part_11 - given_2);
    return given_2 / part_19;
}

static double derive_positive_part_efficiency_value(double Delta, double p, double c)
{
    double part_1 = NAN;
    if (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0))
        part_1 = derive_case_28(Delta, p, c);
    return part_1;
}

DERIVE_INLINE double derive_positive_part_estimator_value(double norm_Z, double c)
{
    return ((((norm_Z == norm_Z) & (c == c)) & (c > 0.0)) ? (0.0 > (1.0 - c / (norm_Z * norm_Z)) ? 0.0 : (1.0 - c / (norm_Z * norm_Z))) : NAN);
}

DERIVE_INLINE double derive_case_29(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = 2.0 + given_3;
    double part_2 = given_1 * given_1;
    double part_3 = given_4 * given_2 * derive_ncf_scaled_moment(0.0, 1.0, part_1, INFINITY, part_2);
    return -(part_3 / (part_1 + part_2));
}

static double derive_james_stein_s_bias_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_29(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_case_30(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = given_4 * given_4;
    double part_2 = given_2 * given_2;
    double part_3 = given_1 * given_1;
    double part_4 = 2.0 + given_3;
    double part_5 = part_1 * part_2 / (1.0 + (2.0 * part_4 + part_4 * part_4 / part_3) / part_3);
    double part_6 = part_4 + part_3;
    double part_7 = ((fabs(given_1) > 1e+30) ? derive_damped(-part_5, 1.0 / part_3) : (-(part_3 * part_1 * part_2 / (part_6 * part_6))));
    double part_8 = derive_ncf_scaled_moment(0.0, 1.0, part_4, INFINITY, part_3);
    double part_9 = given_4 * given_2;
    double part_10 = part_9 * (4.0 + 2.0 * given_4 + part_9 - 2.0 * given_3);
    double part_11 = part_10 * derive_ncf_scaled_moment(0.0, 1.0, given_3, INFINITY, part_3) / (given_3 + part_3);
    return given_3 + part_7 * derive_damped(part_8, part_8) + part_11;
}

static double derive_james_stein_s_variance_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_30(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_case_31(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = given_1 * given_1;
    double part_2 = given_4 * given_2;
    double part_3 = part_2 * (4.0 + 2.0 * given_4 + part_2 - 2.0 * given_3);
    double part_4 = part_3 * derive_ncf_scaled_moment(0.0, 1.0, given_3, INFINITY, part_1) / (given_3 + part_1);
    return given_3 + part_4;
}

static double derive_james_stein_s_mse_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_31(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_case_32(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = given_1 * given_1;
    double part_2 = given_4 * given_2;
    double part_3 = part_2 * (4.0 + 2.0 * given_4 + part_2 - 2.0 * given_3);
    double part_4 = part_3 * derive_ncf_scaled_moment(0.0, 1.0, given_3, INFINITY, part_1) / (given_3 + part_1);
    return given_3 / (given_3 + part_4);
}

static double derive_james_stein_s_efficiency_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_32(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_james_stein_s_estimator_value(double s, double norm_Z, double nu, double c)
{
    return (((c > 0.0) & (nu > 0.0)) ? (1.0 - c * nu * (s * s) / (norm_Z * norm_Z)) : NAN);
}

DERIVE_INLINE double derive_case_33(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = 2.0 + given_3;
    double part_2 = given_4 * given_2;
    double part_3 = part_2 / part_1;
    double part_4 = given_1 * given_1;
    double part_5 = part_3 - 2.0 - given_3 - part_4 - part_2 * (-1.0 - given_3) / part_1;
    int part_6 = part_5 > 0.0;
    double part_7 = derive_ncf_tail(part_3, part_1, given_2, part_4, part_6);
    double part_8 = part_2 * derive_ncf_scaled_moment(part_3, 1.0, part_1, given_2, part_4) / ((1.0 + part_4 / part_1) * part_1);
    return (part_6 ? (-1.0) : 0.0) - (part_6 ? (-part_7) : part_7) - part_8;
}

static double derive_positive_part_s_bias_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_33(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_case_34(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = 2.0 + given_3;
    double part_2 = given_4 * given_2;
    double part_3 = part_2 / part_1;
    double part_4 = given_1 * given_1;
    double part_5 = part_3 - 2.0 - given_3 - part_4 - part_2 * (-1.0 - given_3) / part_1;
    int part_6 = part_5 > 0.0;
    double part_7 = derive_ncf_tail(part_3, part_1, given_2, part_4, part_6);
    double part_8 = (part_6 ? (-part_7) : part_7);
    double part_9 = derive_ncf_scaled_moment(part_3, 1.0, part_1, given_2, part_4);
    double part_10 = 4.0 + given_3;
    double part_11 = part_2 / part_10;
    double part_12 = part_11 - 4.0 - given_3 - part_4 - part_2 * (-3.0 - given_3) / part_10;
    int part_13 = part_12 > 0.0;
    double part_14 = (part_13 ? 1.0 : (part_6 ? 1.0 : 0.0));
    int part_15 = fabs(given_1) > 1e+30;
    double part_16 = 1.0 + part_1 / part_4;
    double part_17 = 1.0 + part_4 / part_1;
    double part_18 = part_17 * part_1;
    double part_19 = (part_15 ? (-(part_2 / part_16)) : (-(part_2 * part_4 / part_18)));
    double part_20 = part_14 + part_8;
    double part_21 = (derive_damped(part_8, part_9) + derive_damped(part_9, part_14)) * part_19 + part_19 * derive_damped(part_9, part_20);
    double part_22 = 2.0 * given_4 * given_2;
    double part_23 = (part_15 ? (part_22 / part_16) : (part_22 * part_4 / part_18)) * part_9;
    double part_24 = given_4 * given_4;
    double part_25 = given_2 * given_2;
    double part_26 = part_1 * part_1;
    double part_27 = part_24 * part_25 / (1.0 + (2.0 * part_1 + part_26 / part_4) / part_4);
    double part_28 = (part_15 ? derive_damped(-part_27, 1.0 / part_4) : (-(part_4 * part_24 * part_25 / (part_17 * part_17 * part_26))));
    double part_29 = 2.0 + given_2;
    double part_30 = given_4 * part_29 / given_3;
    double part_31 = given_2 * part_24 * part_29 * derive_ncf_scaled_moment(part_30, 1.0, given_3, part_29, part_4);
    double part_32 = part_21 + part_23 + part_28 * derive_damped(part_9, part_9) + part_31 / (given_3 * (1.0 + part_4 / given_3));
    double part_33 = part_30 - given_3 - part_4 - given_4 * (1.0 - given_3) * part_29 / given_3;
    int part_34 = part_33 > 0.0;
    double part_35 = (part_6 ? part_4 : (part_34 ? given_3 : (-(part_22 - given_3))));
    double part_36 = -part_4;
    double part_37 = part_32 + (part_13 ? 0.0 : part_35) + derive_damped(derive_damped(part_8, part_20) + derive_damped(part_8, part_14), part_36);
    double part_38 = derive_ncf_tail(part_30, given_3, part_29, part_4, part_34);
    double part_39 = derive_ncf_tail(part_11, part_10, given_2, part_4, part_13);
    double part_40 = part_37 + derive_damped((part_34 ? (-part_38) : part_38), part_22) + derive_damped((part_13 ? (-part_39) : part_39), part_36);
    return part_40 + derive_damped(part_8, 2.0 * part_4 - given_3);
}

static double derive_positive_part_s_variance_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_34(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_case_35(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = given_1 * given_1;
    double part_2 = 2.0 + given_3;
    double part_3 = 2.0 * given_4 * given_2;
    double part_4 = ((fabs(given_1) > 1e+30) ? (part_3 / (1.0 + part_2 / part_1)) : (part_3 * part_1 / ((1.0 + part_1 / part_2) * part_2)));
    double part_5 = given_4 * given_2;
    double part_6 = part_5 / part_2;
    double part_7 = 2.0 + given_2;
    double part_8 = given_4 * part_7 / given_3;
    double part_9 = given_2 * (given_4 * given_4) * part_7 * derive_ncf_scaled_moment(part_8, 1.0, given_3, part_7, part_1);
    double part_10 = part_4 * derive_ncf_scaled_moment(part_6, 1.0, part_2, given_2, part_1) + part_9 / (given_3 * (1.0 + part_1 / given_3));
    double part_11 = 4.0 + given_3;
    double part_12 = part_5 / part_11;
    double part_13 = part_12 - 4.0 - given_3 - part_1 - part_5 * (-3.0 - given_3) / part_11;
    int part_14 = part_13 > 0.0;
    double part_15 = part_6 - 2.0 - given_3 - part_1 - part_5 * (-1.0 - given_3) / part_2;
    int part_16 = part_15 > 0.0;
    double part_17 = 2.0 * part_1;
    double part_18 = part_8 - given_3 - part_1 - given_4 * (1.0 - given_3) * part_7 / given_3;
    int part_19 = part_18 > 0.0;
    double part_20 = (part_16 ? part_17 : (part_19 ? given_3 : (-(part_3 - given_3))));
    double part_21 = derive_ncf_tail(part_8, given_3, part_7, part_1, part_19);
    double part_22 = part_10 + (part_14 ? part_1 : part_20) + derive_damped((part_19 ? (-part_21) : part_21), part_3);
    double part_23 = derive_ncf_tail(part_12, part_11, given_2, part_1, part_14);
    double part_24 = derive_ncf_tail(part_6, part_2, given_2, part_1, part_16);
    return part_22 + derive_damped((part_14 ? (-part_23) : part_23), -part_1) + derive_damped((part_16 ? (-part_24) : part_24), part_17 - given_3);
}

static double derive_positive_part_s_mse_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_35(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_case_36(double given_1, double given_2, double given_3, double given_4)
{
    double part_1 = given_1 * given_1;
    double part_2 = 2.0 + given_3;
    double part_3 = 2.0 * given_4 * given_2;
    double part_4 = ((fabs(given_1) > 1e+30) ? (part_3 / (1.0 + part_2 / part_1)) : (part_3 * part_1 / ((1.0 + part_1 / part_2) * part_2)));
    double part_5 = given_4 * given_2;
    double part_6 = part_5 / part_2;
    double part_7 = 2.0 + given_2;
    double part_8 = given_4 * part_7 / given_3;
    double part_9 = given_2 * (given_4 * given_4) * part_7 * derive_ncf_scaled_moment(part_8, 1.0, given_3, part_7, part_1);
    double part_10 = part_4 * derive_ncf_scaled_moment(part_6, 1.0, part_2, given_2, part_1) + part_9 / (given_3 * (1.0 + part_1 / given_3));
    double part_11 = 4.0 + given_3;
    double part_12 = part_5 / part_11;
    double part_13 = part_12 - 4.0 - given_3 - part_1 - part_5 * (-3.0 - given_3) / part_11;
    int part_14 = part_13 > 0.0;
    double part_15 = part_6 - 2.0 - given_3 - part_1 - part_5 * (-1.0 - given_3) / part_2;
    int part_16 = part_15 > 0.0;
    double part_17 = 2.0 * part_1;
    double part_18 = part_8 - given_3 - part_1 - given_4 * (1.0 - given_3) * part_7 / given_3;
    int part_19 = part_18 > 0.0;
    double part_20 = (part_16 ? part_17 : (part_19 ? given_3 : (-(part_3 - given_3))));
    double part_21 = derive_ncf_tail(part_8, given_3, part_7, part_1, part_19);
    double part_22 = part_10 + (part_14 ? part_1 : part_20) + derive_damped((part_19 ? (-part_21) : part_21), part_3);
    double part_23 = derive_ncf_tail(part_12, part_11, given_2, part_1, part_14);
    double part_24 = derive_ncf_tail(part_6, part_2, given_2, part_1, part_16);
    double part_25 = part_22 + derive_damped((part_14 ? (-part_23) : part_23), -part_1) + derive_damped((part_16 ? (-part_24) : part_24), part_17 - given_3);
    return given_3 / part_25;
}

static double derive_positive_part_s_efficiency_value(double Delta, double nu, double p, double c)
{
    int part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0);
    double part_2 = NAN;
    if (part_1)
        part_2 = derive_case_36(Delta, nu, p, c);
    return part_2;
}

DERIVE_INLINE double derive_positive_part_s_estimator_value(double s, double norm_Z, double nu, double c)
{
    int part_1 = ((((s == s) & (norm_Z == norm_Z)) & (nu == nu)) & (c == c)) & (c > 0.0);
    return ((part_1 & (nu > 0.0)) ? (0.0 > (1.0 - c * nu * (s * s) / (norm_Z * norm_Z)) ? 0.0 : (1.0 - c * nu * (s * s) / (norm_Z * norm_Z))) : NAN);
}

// lse_bias(Delta) = 0
double lse_bias(double Delta)
{
    return derive_lse_bias_value(Delta);
}

void lse_bias_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lse_bias_value(Delta[i]);
}

// lse_variance(Delta) = 1
double lse_variance(double Delta)
{
    return derive_lse_variance_value(Delta);
}

void lse_variance_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lse_variance_value(Delta[i]);
}

// lse_mse(Delta) = 1
double lse_mse(double Delta)
{
    return derive_lse_mse_value(Delta);
}

void lse_mse_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lse_mse_value(Delta[i]);
}

// lse_efficiency(Delta) = 1
double lse_efficiency(double Delta)
{
    return derive_lse_efficiency_value(Delta);
}

void lse_efficiency_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lse_efficiency_value(Delta[i]);
}

// lse_estimator(Z) = Z
double lse_estimator(double Z)
{
    return derive_lse_estimator_value(Z);
}

void lse_estimator_array(size_t count, const double *Z, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lse_estimator_value(Z[i]);
}

// restricted_bias(Delta) = -Delta
double restricted_bias(double Delta)
{
    return derive_restricted_bias_value(Delta);
}

void restricted_bias_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_restricted_bias_value(Delta[i]);
}

// restricted_variance(Delta) = 0
double restricted_variance(double Delta)
{
    return derive_restricted_variance_value(Delta);
}

void restricted_variance_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_restricted_variance_value(Delta[i]);
}

// restricted_mse(Delta) = Delta^2
double restricted_mse(double Delta)
{
    return derive_restricted_mse_value(Delta);
}

void restricted_mse_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_restricted_mse_value(Delta[i]);
}

// restricted_efficiency(Delta) = Delta^(-2)
double restricted_efficiency(double Delta)
{
    return derive_restricted_efficiency_value(Delta);
}

void restricted_efficiency_array(size_t count, const double *Delta, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_restricted_efficiency_value(Delta[i]);
}

// restricted_estimator(Z) = 0
double restricted_estimator(double Z)
{
    return derive_restricted_estimator_value(Z);
}

void restricted_estimator_array(size_t count, const double *Z, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_restricted_estimator_value(Z[i]);
}

// linear_bias(Delta, c) = Delta*(c - 1)
// NaN unless c >= 0 and c <= 1.
double linear_bias(double Delta, double c)
{
    return derive_linear_bias_value(Delta, c);
}

void linear_bias_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_linear_bias_value(Delta[i], c[i]);
}

// linear_variance(Delta, c) = c^2
// NaN unless c >= 0 and c <= 1.
double linear_variance(double Delta, double c)
{
    return derive_linear_variance_value(Delta, c);
}

void linear_variance_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_linear_variance_value(Delta[i], c[i]);
}

// linear_mse(Delta, c) = Delta^2*(1 - c)^2 + c^2
// NaN unless c >= 0 and c <= 1.
double linear_mse(double Delta, double c)
{
    return derive_linear_mse_value(Delta, c);
}

void linear_mse_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_linear_mse_value(Delta[i], c[i]);
}

// linear_efficiency(Delta, c) = 1/(Delta^2*(1 - c)^2 + c^2)
// NaN unless c >= 0 and c <= 1.
double linear_efficiency(double Delta, double c)
{
    return derive_linear_efficiency_value(Delta, c);
}

void linear_efficiency_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_linear_efficiency_value(Delta[i], c[i]);
}

// linear_estimator(Z, c) = Z*c
// NaN unless c >= 0 and c <= 1.
double linear_estimator(double Z, double c)
{
    return derive_linear_estimator_value(Z, c);
}

void linear_estimator_array(size_t count, const double *Z, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_linear_estimator_value(Z[i], c[i]);
}

// ridge_bias(Delta, k) = -Delta*k/(k + 1)
// NaN unless k > 0.
double ridge_bias(double Delta, double k)
{
    return derive_ridge_bias_value(Delta, k);
}

void ridge_bias_array(size_t count, const double *Delta, const double *k, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_ridge_bias_value(Delta[i], k[i]);
}

// ridge_variance(Delta, k) = (k + 1)^(-2)
// NaN unless k > 0.
double ridge_variance(double Delta, double k)
{
    return derive_ridge_variance_value(Delta, k);
}

void ridge_variance_array(size_t count, const double *Delta, const double *k, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_ridge_variance_value(Delta[i], k[i]);
}

// ridge_mse(Delta, k) = (Delta^2*k^2 + 1)/(k + 1)^2
// NaN unless k > 0.
double ridge_mse(double Delta, double k)
{
    return derive_ridge_mse_value(Delta, k);
}

void ridge_mse_array(size_t count, const double *Delta, const double *k, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_ridge_mse_value(Delta[i], k[i]);
}

// ridge_efficiency(Delta, k) = (k + 1)^2/(Delta^2*k^2 + 1)
// NaN unless k > 0.
double ridge_efficiency(double Delta, double k)
{
    return derive_ridge_efficiency_value(Delta, k);
}

void ridge_efficiency_array(size_t count, const double *Delta, const double *k, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_ridge_efficiency_value(Delta[i], k[i]);
}

// ridge_estimator(Z, k) = Z/(k + 1)
// NaN unless k > 0.
double ridge_estimator(double Z, double k)
{
    return derive_ridge_estimator_value(Z, k);
}

void ridge_estimator_array(size_t count, const double *Z, const double *k, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_ridge_estimator_value(Z[i], k[i]);
}

// pretest_bias(Delta, lam) = -Delta*(-Phi(-lam - Delta) + Phi(lam - Delta)) + phi(lam - Delta) -
//     phi(lam + Delta)
// NaN unless lam > 0.
double pretest_bias(double Delta, double lam)
{
    return derive_pretest_bias_value(Delta, lam);
}

void pretest_bias_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_bias_value(Delta[i], lam[i]);
}

// pretest_variance(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
//     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (-Delta*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) + phi(lam - Delta) - phi(lam + Delta))^2 + 1
// NaN unless lam > 0.
double pretest_variance(double Delta, double lam)
{
    return derive_pretest_variance_value(Delta, lam);
}

void pretest_variance_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_variance_value(Delta[i], lam[i]);
}

// pretest_mse(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
//     (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1
// NaN unless lam > 0.
double pretest_mse(double Delta, double lam)
{
    return derive_pretest_mse_value(Delta, lam);
}

void pretest_mse_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_mse_value(Delta[i], lam[i]);
}

// pretest_efficiency(Delta, lam) = 1/((-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta)
//     + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1)
// NaN unless lam > 0.
double pretest_efficiency(double Delta, double lam)
{
    return derive_pretest_efficiency_value(Delta, lam);
}

void pretest_efficiency_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_efficiency_value(Delta[i], lam[i]);
}

// pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
// NaN unless lam > 0.
double pretest_estimator(double Z, double lam)
{
    return derive_pretest_estimator_value(Z, lam);
}

void pretest_estimator_array(size_t count, const double *Z, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_estimator_value(Z[i], lam[i]);
}

// stein_bias(Delta, c) = -2*c*Phi(Delta) + c
// NaN unless c > 0.
double stein_bias(double Delta, double c)
{
    return derive_stein_bias_value(Delta, c);
}

void stein_bias_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_bias_value(Delta[i], c[i]);
}

// stein_variance(Delta, c) = -4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta) + 1
// NaN unless c > 0.
double stein_variance(double Delta, double c)
{
    return derive_stein_variance_value(Delta, c);
}

void stein_variance_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_variance_value(Delta[i], c[i]);
}

// stein_mse(Delta, c) = c^2 - 4*c*phi(Delta) + 1
// NaN unless c > 0.
double stein_mse(double Delta, double c)
{
    return derive_stein_mse_value(Delta, c);
}

void stein_mse_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_mse_value(Delta[i], c[i]);
}

// stein_efficiency(Delta, c) = 1/(c^2 - 4*c*phi(Delta) + 1)
// NaN unless c > 0.
double stein_efficiency(double Delta, double c)
{
    return derive_stein_efficiency_value(Delta, c);
}

void stein_efficiency_array(size_t count, const double *Delta, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_efficiency_value(Delta[i], c[i]);
}

// stein_estimator(Z, c) = Z - c*sign(Z)
// NaN unless c > 0.
double stein_estimator(double Z, double c)
{
    return derive_stein_estimator_value(Z, c);
}

void stein_estimator_array(size_t count, const double *Z, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_estimator_value(Z[i], c[i]);
}

// lasso_bias(Delta, lam) = -lam + (-Delta + lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) +
//     phi(lam - Delta) - phi(lam + Delta)
// NaN unless lam > 0.
double lasso_bias(double Delta, double lam)
{
    return derive_lasso_bias_value(Delta, lam);
}

void lasso_bias_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_bias_value(Delta[i], lam[i]);
}

// lasso_variance(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
//     Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) - (-lam + (-Delta +
//     lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) + phi(lam - Delta) - phi(lam + Delta))^2
//     + 1
// NaN unless lam > 0.
double lasso_variance(double Delta, double lam)
{
    return derive_lasso_variance_value(Delta, lam);
}

void lasso_variance_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_variance_value(Delta[i], lam[i]);
}

// lasso_mse(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam - Delta) +
//     (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1
// NaN unless lam > 0.
double lasso_mse(double Delta, double lam)
{
    return derive_lasso_mse_value(Delta, lam);
}

void lasso_mse_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_mse_value(Delta[i], lam[i]);
}

// lasso_efficiency(Delta, lam) = 1/(lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
//     Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1)
// NaN unless lam > 0.
double lasso_efficiency(double Delta, double lam)
{
    return derive_lasso_efficiency_value(Delta, lam);
}

void lasso_efficiency_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_efficiency_value(Delta[i], lam[i]);
}

// lasso_estimator(Z, lam) = sign(Z)*Max(0, -lam + Abs(Z))
// NaN unless lam > 0.
double lasso_estimator(double Z, double lam)
{
    return derive_lasso_estimator_value(Z, lam);
}

void lasso_estimator_array(size_t count, const double *Z, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_estimator_value(Z[i], lam[i]);
}

// elastic_net_bias(Delta, k, lam) = (-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta + lam)*Phi(-lam -
//     Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam + Delta))/(k + 1)
// NaN unless lam > 0 and k > 0.
double elastic_net_bias(double Delta, double k, double lam)
{
    return derive_elastic_net_bias_value(Delta, k, lam);
}

void elastic_net_bias_array(size_t count, const double *Delta, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_bias_value(Delta[i], k[i], lam[i]);
}

// elastic_net_variance(Delta, k, lam) = -((-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta +
//     lam)*Phi(-lam - Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam +
//     Delta))/(k + 1))^2 + ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta - lam)*phi(lam +
//     Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 + (Delta^2*(-2*k - 1) -
//     2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k + 1) - 2*Delta*k*lam -
//     lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
// NaN unless lam > 0 and k > 0.
double elastic_net_variance(double Delta, double k, double lam)
{
    return derive_elastic_net_variance_value(Delta, k, lam);
}

void elastic_net_variance_array(size_t count, const double *Delta, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_variance_value(Delta[i], k[i], lam[i]);
}

// elastic_net_mse(Delta, k, lam) = ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
//     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
//     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
//     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
// NaN unless lam > 0 and k > 0.
double elastic_net_mse(double Delta, double k, double lam)
{
    return derive_elastic_net_mse_value(Delta, k, lam);
}

void elastic_net_mse_array(size_t count, const double *Delta, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_mse_value(Delta[i], k[i], lam[i]);
}

// elastic_net_efficiency(Delta, k, lam) = 1/(((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
//     lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
//     (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
//     1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2)
// NaN unless lam > 0 and k > 0.
double elastic_net_efficiency(double Delta, double k, double lam)
{
    return derive_elastic_net_efficiency_value(Delta, k, lam);
}

void elastic_net_efficiency_array(size_t count, const double *Delta, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_efficiency_value(Delta[i], k[i], lam[i]);
}

// elastic_net_estimator(Z, k, lam) = sign(Z)*Max(0, -lam + Abs(Z))/(k + 1)
// NaN unless lam > 0 and k > 0.
double elastic_net_estimator(double Z, double k, double lam)
{
    return derive_elastic_net_estimator_value(Z, k, lam);
}

void elastic_net_estimator_array(size_t count, const double *Z, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_estimator_value(Z[i], k[i], lam[i]);
}

// scad_bias(Delta, a, lam) = (-Delta + lam)*Phi(lam - Delta) + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a
//     - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta + 2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta -
//     a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta + a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
//     Delta) - phi(lam + Delta) - (-phi(2*lam - Delta) + phi(a*lam - Delta) + phi(2*lam + Delta) -
//     phi(a*lam + Delta))/(a - 2)
// NaN unless lam > 0 and a > 2.
double scad_bias(double Delta, double a, double lam)
{
    return derive_scad_bias_value(Delta, a, lam);
}

void scad_bias_array(size_t count, const double *Delta, const double *a, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_scad_bias_value(Delta[i], a[i], lam[i]);
}

// scad_variance(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
//     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
//     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
//     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
//     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - ((-Delta + lam)*Phi(lam - Delta)
//     + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta +
//     2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta +
//     a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam + Delta) - (-phi(2*lam - Delta)
//     + phi(a*lam - Delta) + phi(2*lam + Delta) - phi(a*lam + Delta))/(a - 2))^2 + 1 + (Phi(-2*lam -
//     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
//     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
// NaN unless lam > 0 and a > 2.
double scad_variance(double Delta, double a, double lam)
{
    return derive_scad_variance_value(Delta, a, lam);
}

void scad_variance_array(size_t count, const double *Delta, const double *a, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_scad_variance_value(Delta[i], a[i], lam[i]);
}

// scad_mse(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
//     Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
//     2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
//     (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
//     2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam - Delta) -
//     Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) + Phi(a*lam
//     - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
// NaN unless lam > 0 and a > 2.
double scad_mse(double Delta, double a, double lam)
{
    return derive_scad_mse_value(Delta, a, lam);
}

void scad_mse_array(size_t count, const double *Delta, const double *a, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_scad_mse_value(Delta[i], a[i], lam[i]);
}

// scad_efficiency(Delta, a, lam) = 1/(lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam -
//     Delta) + Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam -
//     Delta)/(a - 2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam
//     - Delta) + (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam -
//     Delta)/(a - 2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam -
//     Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
//     Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2)
// NaN unless lam > 0 and a > 2.
double scad_efficiency(double Delta, double a, double lam)
{
    return derive_scad_efficiency_value(Delta, a, lam);
}

void scad_efficiency_array(size_t count, const double *Delta, const double *a, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_scad_efficiency_value(Delta[i], a[i], lam[i]);
}

// scad_estimator(Z, a, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z)), Abs(Z) <= 2*lam), ((Z*(a - 1)
//     - a*lam*sign(Z))/(a - 2), Abs(Z) <= a*lam), (Z, True))
// NaN unless lam > 0 and a > 2.
double scad_estimator(double Z, double a, double lam)
{
    return derive_scad_estimator_value(Z, a, lam);
}

void scad_estimator_array(size_t count, const double *Z, const double *a, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_scad_estimator_value(Z[i], a[i], lam[i]);
}

// mcp_bias(Delta, gamma, lam) = gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta +
//     lam)*Phi(-lam - Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) +
//     (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
//     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1)
// NaN unless lam > 0 and gamma > 1.
double mcp_bias(double Delta, double gamma, double lam)
{
    return derive_mcp_bias_value(Delta, gamma, lam);
}

void mcp_bias_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_mcp_bias_value(Delta[i], gamma[i], lam[i]);
}

// mcp_variance(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma
//     - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
//     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) - (gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta + lam)*Phi(-lam -
//     Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) + (Delta -
//     gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
//     Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1))^2 + 1 +
//     (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam - Delta) -
//     Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 + (-Phi(lam -
//     Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
// NaN unless lam > 0 and gamma > 1.
double mcp_variance(double Delta, double gamma, double lam)
{
    return derive_mcp_variance_value(Delta, gamma, lam);
}

void mcp_variance_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_mcp_variance_value(Delta[i], gamma[i], lam[i]);
}

// mcp_mse(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma -
//     1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
//     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
//     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
//     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
// NaN unless lam > 0 and gamma > 1.
double mcp_mse(double Delta, double gamma, double lam)
{
    return derive_mcp_mse_value(Delta, gamma, lam);
}

void mcp_mse_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_mcp_mse_value(Delta[i], gamma[i], lam[i]);
}

// mcp_efficiency(Delta, gamma, lam) = 1/(gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam +
//     Delta)/(gamma - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
//     gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
//     Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
//     - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
//     (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 -
//     gamma)^2)
// NaN unless lam > 0 and gamma > 1.
double mcp_efficiency(double Delta, double gamma, double lam)
{
    return derive_mcp_efficiency_value(Delta, gamma, lam);
}

void mcp_efficiency_array(size_t count, const double *Delta, const double *gamma, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_mcp_efficiency_value(Delta[i], gamma[i], lam[i]);
}

// mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z))/(1 - 1/gamma), Abs(Z) <=
//     gamma*lam), (Z, True))
// NaN unless lam > 0 and gamma > 1.
double mcp_estimator(double Z, double gamma, double lam)
{
    return derive_mcp_estimator_value(Z, gamma, lam);
}

void mcp_estimator_array(size_t count, const double *Z, const double *gamma, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_mcp_estimator_value(Z[i], gamma[i], lam[i]);
}

// firm_bias(Delta, lam, mu) = lam*(-Delta + mu)*Phi(mu - Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu
//     - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) + mu*(Delta -
//     lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam - Delta)/(lam - mu) - mu*(phi(lam -
//     Delta) - phi(lam + Delta))/(lam - mu)
// NaN unless lam > 0 and mu > lam.
double firm_bias(double Delta, double lam, double mu)
{
    return derive_firm_bias_value(Delta, lam, mu);
}

void firm_bias_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_firm_bias_value(Delta[i], lam[i], mu[i]);
}

// firm_variance(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
//     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
//     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (lam*(-Delta + mu)*Phi(mu -
//     Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu
//     + Delta))/(lam - mu) + mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam
//     - Delta)/(lam - mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2 + 1 + (lam^2*(Delta
//     - mu)^2 + lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta
//     + mu)^2 + lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
//     (Delta*mu*(-2*lam + mu) - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
// NaN unless lam > 0 and mu > lam.
double firm_variance(double Delta, double lam, double mu)
{
    return derive_firm_variance_value(Delta, lam, mu);
}

void firm_variance_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_firm_variance_value(Delta[i], lam[i], mu[i]);
}

// firm_mse(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
//     mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
//     mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
//     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
//     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
//     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
// NaN unless lam > 0 and mu > lam.
double firm_mse(double Delta, double lam, double mu)
{
    return derive_firm_mse_value(Delta, lam, mu);
}

void firm_mse_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_firm_mse_value(Delta[i], lam[i], mu[i]);
}

// firm_efficiency(Delta, lam, mu) = 1/(lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta
//     + mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam
//     - mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
//     lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
//     lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
//     - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2)
// NaN unless lam > 0 and mu > lam.
double firm_efficiency(double Delta, double lam, double mu)
{
    return derive_firm_efficiency_value(Delta, lam, mu);
}

void firm_efficiency_array(size_t count, const double *Delta, const double *lam, const double *mu, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_firm_efficiency_value(Delta[i], lam[i], mu[i]);
}

// firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*Max(0, -lam + Abs(Z))/(-lam + mu), Abs(Z) <= mu),
//     (Z, True))
// NaN unless lam > 0 and mu > lam.
double firm_estimator(double Z, double lam, double mu)
{
    return derive_firm_estimator_value(Z, lam, mu);
}

void firm_estimator_array(size_t count, const double *Z, const double *lam, const double *mu, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_firm_estimator_value(Z[i], lam[i], mu[i]);
}

// garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta +
//     u) + u)*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta +
//     lam, oo))
// NaN unless lam > 0.
double garrote_bias(double Delta, double lam)
{
    return derive_garrote_bias_value(Delta, lam);
}

void garrote_bias_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_garrote_bias_value(Delta[i], lam[i]);
}

// garrote_variance(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (Delta*(Phi(Delta -
//     lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -oo, -Delta - lam)) +
//     Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta + lam, oo)))^2 + Integral((-lam^2/(Delta +
//     u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
//     -Delta + lam, oo))
// NaN unless lam > 0.
double garrote_variance(double Delta, double lam)
{
    return derive_garrote_variance_value(Delta, lam);
}

void garrote_variance_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_garrote_variance_value(Delta[i], lam[i]);
}

// garrote_mse(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) + Integral((-lam^2/(Delta
//     + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
//     -Delta + lam, oo))
// NaN unless lam > 0.
double garrote_mse(double Delta, double lam)
{
    return derive_garrote_mse_value(Delta, lam);
}

void garrote_mse_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_garrote_mse_value(Delta[i], lam[i]);
}

// garrote_efficiency(Delta, lam) = 1/(Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) +
//     Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta +
//     u) + u)^2*phi(u), (u, -Delta + lam, oo)))
// NaN unless lam > 0.
double garrote_efficiency(double Delta, double lam)
{
    return derive_garrote_efficiency_value(Delta, lam);
}

void garrote_efficiency_array(size_t count, const double *Delta, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_garrote_efficiency_value(Delta[i], lam[i]);
}

// garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
// NaN unless lam > 0.
double garrote_estimator(double Z, double lam)
{
    return derive_garrote_estimator_value(Z, lam);
}

void garrote_estimator_array(size_t count, const double *Z, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_garrote_estimator_value(Z[i], lam[i]);
}

// limited_translation_bias(Delta, m, w) = -m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w +
//     m)*Phi(m/w - Delta) + (Delta*w + m)*Phi(-m/w - Delta)
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_bias(double Delta, double m, double w)
{
    return derive_limited_translation_bias_value(Delta, m, w);
}

void limited_translation_bias_array(size_t count, const double *Delta, const double *m, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_limited_translation_bias_value(Delta[i], m[i], w[i]);
}

// limited_translation_variance(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
//     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) -
//     (-m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w + m)*Phi(m/w - Delta) + (Delta*w +
//     m)*Phi(-m/w - Delta))^2 + 1
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_variance(double Delta, double m, double w)
{
    return derive_limited_translation_variance_value(Delta, m, w);
}

void limited_translation_variance_array(size_t count, const double *Delta, const double *m, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_limited_translation_variance_value(Delta[i], m[i], w[i]);
}

// limited_translation_mse(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
//     m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) +
//     1
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_mse(double Delta, double m, double w)
{
    return derive_limited_translation_mse_value(Delta, m, w);
}

void limited_translation_mse_array(size_t count, const double *Delta, const double *m, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_limited_translation_mse_value(Delta[i], m[i], w[i]);
}

// limited_translation_efficiency(Delta, m, w) = 1/(m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w
//     + m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w)
//     + 1)
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_efficiency(double Delta, double m, double w)
{
    return derive_limited_translation_efficiency_value(Delta, m, w);
}

void limited_translation_efficiency_array(size_t count, const double *Delta, const double *m, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_limited_translation_efficiency_value(Delta[i], m[i], w[i]);
}

// limited_translation_estimator(Z, m, w) = Z - Max(-m, Min(m, Z*w))
// NaN unless m > 0 and w > 0 and w < 1.
double limited_translation_estimator(double Z, double m, double w)
{
    return derive_limited_translation_estimator_value(Z, m, w);
}

void limited_translation_estimator_array(size_t count, const double *Z, const double *m, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_limited_translation_estimator_value(Z[i], m[i], w[i]);
}

// hodges_bias(Delta, n, w) = Delta*(w - 1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 -
//     w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_bias(double Delta, double n, double w)
{
    return derive_hodges_bias_value(Delta, n, w);
}

void hodges_bias_array(size_t count, const double *Delta, const double *n, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_hodges_bias_value(Delta[i], n[i], w[i]);
}

// hodges_variance(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta)
//     + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) - (Delta*(w -
//     1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4)
//     + Delta)))^2 + (-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_variance(double Delta, double n, double w)
{
    return derive_hodges_variance_value(Delta, n, w);
}

void hodges_variance_array(size_t count, const double *Delta, const double *n, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_hodges_variance_value(Delta[i], n[i], w[i]);
}

// hodges_mse(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta) +
//     (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) - Delta) +
//     Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_mse(double Delta, double n, double w)
{
    return derive_hodges_mse_value(Delta, n, w);
}

void hodges_mse_array(size_t count, const double *Delta, const double *n, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_hodges_mse_value(Delta[i], n[i], w[i]);
}

// hodges_efficiency(Delta, n, w) = 1/((1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) -
//     Delta) + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) -
//     Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1)
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_efficiency(double Delta, double n, double w)
{
    return derive_hodges_efficiency_value(Delta, n, w);
}

void hodges_efficiency_array(size_t count, const double *Delta, const double *n, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_hodges_efficiency_value(Delta[i], n[i], w[i]);
}

// hodges_estimator(Z, n, w) = Piecewise((Z*w, Abs(Z) < n^(1/4)), (Z, True))
// NaN unless n > 0 and w >= 0 and w < 1.
double hodges_estimator(double Z, double n, double w)
{
    return derive_hodges_estimator_value(Z, n, w);
}

void hodges_estimator_array(size_t count, const double *Z, const double *n, const double *w, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_hodges_estimator_value(Z[i], n[i], w[i]);
}

// pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
// NaN unless F > 0 and nu > 0.
double pretest_f_bias(double Delta, double nu, double F)
{
    return derive_pretest_f_bias_value(Delta, nu, F);
}

void pretest_f_bias_array(size_t count, const double *Delta, const double *nu, const double *F, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_f_bias_value(Delta[i], nu[i], F[i]);
}

// pretest_f_variance(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu,
//     Delta^2)^2 + 2*ncf_cdf(F/3, 3, nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
// NaN unless F > 0 and nu > 0.
double pretest_f_variance(double Delta, double nu, double F)
{
    return derive_pretest_f_variance_value(Delta, nu, F);
}

void pretest_f_variance_array(size_t count, const double *Delta, const double *nu, const double *F, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_f_variance_value(Delta[i], nu[i], F[i]);
}

// pretest_f_mse(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3, nu,
//     Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
// NaN unless F > 0 and nu > 0.
double pretest_f_mse(double Delta, double nu, double F)
{
    return derive_pretest_f_mse_value(Delta, nu, F);
}

void pretest_f_mse_array(size_t count, const double *Delta, const double *nu, const double *F, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_f_mse_value(Delta[i], nu[i], F[i]);
}

// pretest_f_efficiency(Delta, nu, F) = 1/(Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3,
//     nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1)
// NaN unless F > 0 and nu > 0.
double pretest_f_efficiency(double Delta, double nu, double F)
{
    return derive_pretest_f_efficiency_value(Delta, nu, F);
}

void pretest_f_efficiency_array(size_t count, const double *Delta, const double *nu, const double *F, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_f_efficiency_value(Delta[i], nu[i], F[i]);
}

// pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
// NaN unless F > 0.
// Also assumed: nu > 0.
double pretest_f_estimator(double Z, double s, double F)
{
    return derive_pretest_f_estimator_value(Z, s, F);
}

void pretest_f_estimator_array(size_t count, const double *Z, const double *s, const double *F, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_pretest_f_estimator_value(Z[i], s[i], F[i]);
}

// stein_s_bias(Delta, nu, c) = -2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) +
//     sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2))
// NaN unless c > 0 and nu > 0.
double stein_s_bias(double Delta, double nu, double c)
{
    return derive_stein_s_bias_value(Delta, nu, c);
}

void stein_s_bias_array(size_t count, const double *Delta, const double *nu, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_s_bias_value(Delta[i], nu[i], c[i]);
}

// stein_s_variance(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 +
//     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) - (-2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 +
//     1/2)/(sqrt(nu)*gamma(nu/2)) + sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)))^2 + 1
// NaN unless c > 0 and nu > 0.
double stein_s_variance(double Delta, double nu, double c)
{
    return derive_stein_s_variance_value(Delta, nu, c);
}

void stein_s_variance_array(size_t count, const double *Delta, const double *nu, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_s_variance_value(Delta[i], nu[i], c[i]);
}

// stein_s_mse(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 + 1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) +
//     1
// NaN unless c > 0 and nu > 0.
double stein_s_mse(double Delta, double nu, double c)
{
    return derive_stein_s_mse_value(Delta, nu, c);
}

void stein_s_mse_array(size_t count, const double *Delta, const double *nu, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_s_mse_value(Delta[i], nu[i], c[i]);
}

// stein_s_efficiency(Delta, nu, c) = 1/(c^2 - 4*sqrt(2)*c*gamma(nu/2 +
//     1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) + 1)
// NaN unless c > 0 and nu > 0.
double stein_s_efficiency(double Delta, double nu, double c)
{
    return derive_stein_s_efficiency_value(Delta, nu, c);
}

void stein_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_s_efficiency_value(Delta[i], nu[i], c[i]);
}

// stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
// NaN unless c > 0.
// Also assumed: nu > 0.
double stein_s_estimator(double Z, double s, double c)
{
    return derive_stein_s_estimator_value(Z, s, c);
}

void stein_s_estimator_array(size_t count, const double *Z, const double *s, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_stein_s_estimator_value(Z[i], s[i], c[i]);
}

// lasso_s_bias(Delta, nu, lam) = Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu +
//     nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
//     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2))
// NaN unless lam > 0 and nu > 0.
double lasso_s_bias(double Delta, double nu, double lam)
{
    return derive_lasso_s_bias_value(Delta, nu, lam);
}

void lasso_s_bias_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_s_bias_value(Delta[i], nu[i], lam[i]);
}

// lasso_s_variance(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
//     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) - (Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu
//     + nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
//     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2)))^2 + 1
// NaN unless lam > 0 and nu > 0.
double lasso_s_variance(double Delta, double nu, double lam)
{
    return derive_lasso_s_variance_value(Delta, nu, lam);
}

void lasso_s_variance_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_s_variance_value(Delta[i], nu[i], lam[i]);
}

// lasso_s_mse(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
//     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) + 1
// NaN unless lam > 0 and nu > 0.
double lasso_s_mse(double Delta, double nu, double lam)
{
    return derive_lasso_s_mse_value(Delta, nu, lam);
}

void lasso_s_mse_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_s_mse_value(Delta[i], nu[i], lam[i]);
}

// lasso_s_efficiency(Delta, nu, lam) = 1/(sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu
//     + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
//     nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
//     nct_cdf(lam, nu, Delta)) + 1)
// NaN unless lam > 0 and nu > 0.
double lasso_s_efficiency(double Delta, double nu, double lam)
{
    return derive_lasso_s_efficiency_value(Delta, nu, lam);
}

void lasso_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_s_efficiency_value(Delta[i], nu[i], lam[i]);
}

// lasso_s_estimator(Z, s, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))
// NaN unless lam > 0.
// Also assumed: nu > 0.
double lasso_s_estimator(double Z, double s, double lam)
{
    return derive_lasso_s_estimator_value(Z, s, lam);
}

void lasso_s_estimator_array(size_t count, const double *Z, const double *s, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_lasso_s_estimator_value(Z[i], s[i], lam[i]);
}

// elastic_net_s_bias(Delta, nu, k, lam) = Delta*(-k/(k + 1) - lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k
//     + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
//     sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) - sqrt(2)*(lam^2 + nu)*sqrt(nu +
//     1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
//     1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k + 1)*gamma(nu/2))
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_bias(double Delta, double nu, double k, double lam)
{
    return derive_elastic_net_s_bias_value(Delta, nu, k, lam);
}

void elastic_net_s_bias_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_s_bias_value(Delta[i], nu[i], k[i], lam[i]);
}

// elastic_net_s_variance(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
//     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) - (Delta*(-k/(k + 1) -
//     lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu,
//     Delta) - nct_cdf(lam, nu, Delta))/(k + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu
//     + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k
//     + 1)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
//     sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
//     nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k +
//     1)*gamma(nu/2)))^2 + (Delta^2*(-2*k - 1) + 1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
//     Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k + 1)^2
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_variance(double Delta, double nu, double k, double lam)
{
    return derive_elastic_net_s_variance_value(Delta, nu, k, lam);
}

void elastic_net_s_variance_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_s_variance_value(Delta[i], nu[i], k[i], lam[i]);
}

// elastic_net_s_mse(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
//     nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
//     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
//     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
//     + 1)^2
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_mse(double Delta, double nu, double k, double lam)
{
    return derive_elastic_net_s_mse_value(Delta, nu, k, lam);
}

void elastic_net_s_mse_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_s_mse_value(Delta[i], nu[i], k[i], lam[i]);
}

// elastic_net_s_efficiency(Delta, nu, k, lam) = 1/(-2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
//     1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
//     1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
//     1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
//     nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
//     nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
//     1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
//     + 1)^2)
// NaN unless lam > 0 and k > 0 and nu > 0.
double elastic_net_s_efficiency(double Delta, double nu, double k, double lam)
{
    return derive_elastic_net_s_efficiency_value(Delta, nu, k, lam);
}

void elastic_net_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_s_efficiency_value(Delta[i], nu[i], k[i], lam[i]);
}

// elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))/(k + 1)
// NaN unless lam > 0 and k > 0.
// Also assumed: nu > 0.
double elastic_net_s_estimator(double Z, double s, double k, double lam)
{
    return derive_elastic_net_s_estimator_value(Z, s, k, lam);
}

void elastic_net_s_estimator_array(size_t count, const double *Z, const double *s, const double *k, const double *lam, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_elastic_net_s_estimator_value(Z[i], s[i], k[i], lam[i]);
}

// james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_bias(double Delta, double p, double c)
{
    return derive_james_stein_bias_value(Delta, p, c);
}

void james_stein_bias_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_bias_value(Delta[i], p[i], c[i]);
}

// james_stein_variance(Delta, p, c) = -Delta^2*c^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2 + c*(c -
//     2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_variance(double Delta, double p, double c)
{
    return derive_james_stein_variance_value(Delta, p, c);
}

void james_stein_variance_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_variance_value(Delta[i], p[i], c[i]);
}

// james_stein_mse(Delta, p, c) = c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_mse(double Delta, double p, double c)
{
    return derive_james_stein_mse_value(Delta, p, c);
}

void james_stein_mse_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_mse_value(Delta[i], p[i], c[i]);
}

// james_stein_efficiency(Delta, p, c) = p/(c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p)
// NaN unless c > 0 and p >= 3 and Delta >= 0.
double james_stein_efficiency(double Delta, double p, double c)
{
    return derive_james_stein_efficiency_value(Delta, p, c);
}

void james_stein_efficiency_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_efficiency_value(Delta[i], p[i], c[i]);
}

// james_stein_estimator(norm_Z, c) = -c/norm_Z^2 + 1
// NaN unless c > 0.
// Also assumed: p >= 3, Delta >= 0.
double james_stein_estimator(double norm_Z, double c)
{
    return derive_james_stein_estimator_value(norm_Z, c);
}

void james_stein_estimator_array(size_t count, const double *norm_Z, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_estimator_value(norm_Z[i], c[i]);
}

// positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
//     + 2, Delta^2)
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_bias(double Delta, double p, double c)
{
    return derive_positive_part_bias_value(Delta, p, c);
}

void positive_part_bias_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_bias_value(Delta[i], p[i], c[i]);
}

// positive_part_variance(Delta, p, c) = -Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
//     ncx2_cdf(c, p + 2, Delta^2))^2 + Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
//     2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
//     1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_variance(double Delta, double p, double c)
{
    return derive_positive_part_variance_value(Delta, p, c);
}

void positive_part_variance_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_variance_value(Delta[i], p[i], c[i]);
}

// positive_part_mse(Delta, p, c) = Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
//     2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
//     1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_mse(double Delta, double p, double c)
{
    return derive_positive_part_mse_value(Delta, p, c);
}

void positive_part_mse_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_mse_value(Delta[i], p[i], c[i]);
}

// positive_part_efficiency(Delta, p, c) = p/(Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2,
//     Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) +
//     c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c -
//     p*ncx2_cdf(c, p + 2, Delta^2) + p)
// NaN unless c > 0 and p >= 1 and Delta >= 0.
double positive_part_efficiency(double Delta, double p, double c)
{
    return derive_positive_part_efficiency_value(Delta, p, c);
}

void positive_part_efficiency_array(size_t count, const double *Delta, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_efficiency_value(Delta[i], p[i], c[i]);
}

// positive_part_estimator(norm_Z, c) = Max(0, -c/norm_Z^2 + 1)
// NaN unless c > 0.
// Also assumed: p >= 1, Delta >= 0.
double positive_part_estimator(double norm_Z, double c)
{
    return derive_positive_part_estimator_value(norm_Z, c);
}

void positive_part_estimator_array(size_t count, const double *norm_Z, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_estimator_value(norm_Z[i], c[i]);
}

// james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_bias(double Delta, double nu, double p, double c)
{
    return derive_james_stein_s_bias_value(Delta, nu, p, c);
}

void james_stein_s_bias_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_s_bias_value(Delta[i], nu[i], p[i], c[i]);
}

// james_stein_s_variance(Delta, nu, p, c) = -Delta^2*c^2*nu^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
//     + c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_variance(double Delta, double nu, double p, double c)
{
    return derive_james_stein_s_variance_value(Delta, nu, p, c);
}

void james_stein_s_variance_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_s_variance_value(Delta[i], nu[i], p[i], c[i]);
}

// james_stein_s_mse(Delta, nu, p, c) = c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
//     + p
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_mse(double Delta, double nu, double p, double c)
{
    return derive_james_stein_s_mse_value(Delta, nu, p, c);
}

void james_stein_s_mse_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_s_mse_value(Delta[i], nu[i], p[i], c[i]);
}

// james_stein_s_efficiency(Delta, nu, p, c) = p/(c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p,
//     Delta^2) + p)
// NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
double james_stein_s_efficiency(double Delta, double nu, double p, double c)
{
    return derive_james_stein_s_efficiency_value(Delta, nu, p, c);
}

void james_stein_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_s_efficiency_value(Delta[i], nu[i], p[i], c[i]);
}

// james_stein_s_estimator(s, norm_Z, nu, c) = -c*nu*s^2/norm_Z^2 + 1
// NaN unless c > 0 and nu > 0.
// Also assumed: p >= 3, Delta >= 0.
double james_stein_s_estimator(double s, double norm_Z, double nu, double c)
{
    return derive_james_stein_s_estimator_value(s, norm_Z, nu, c);
}

void james_stein_s_estimator_array(size_t count, const double *s, const double *norm_Z, const double *nu, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_james_stein_s_estimator_value(s[i], norm_Z[i], nu[i], c[i]);
}

// positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
//     Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_bias(double Delta, double nu, double p, double c)
{
    return derive_positive_part_s_bias_value(Delta, nu, p, c);
}

void positive_part_s_bias_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_s_bias_value(Delta[i], nu[i], p[i], c[i]);
}

// positive_part_s_variance(Delta, nu, p, c) = -Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2),
//     1, p + 2, nu, Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 +
//     Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
//     2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) +
//     c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p +
//     2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2), p + 2, nu,
//     Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_variance(double Delta, double nu, double p, double c)
{
    return derive_positive_part_s_variance_value(Delta, nu, p, c);
}

void positive_part_s_variance_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_s_variance_value(Delta[i], nu[i], p[i], c[i]);
}

// positive_part_s_mse(Delta, nu, p, c) = Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p +
//     2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p
//     + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2,
//     Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2),
//     p + 2, nu, Delta^2) + p
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_mse(double Delta, double nu, double p, double c)
{
    return derive_positive_part_s_mse_value(Delta, nu, p, c);
}

void positive_part_s_mse_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_s_mse_value(Delta[i], nu[i], p[i], c[i]);
}

// positive_part_s_efficiency(Delta, nu, p, c) = p/(Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
//     2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
//     ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
//     2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu -
//     p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + p)
// NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
double positive_part_s_efficiency(double Delta, double nu, double p, double c)
{
    return derive_positive_part_s_efficiency_value(Delta, nu, p, c);
}

void positive_part_s_efficiency_array(size_t count, const double *Delta, const double *nu, const double *p, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_s_efficiency_value(Delta[i], nu[i], p[i], c[i]);
}

// positive_part_s_estimator(s, norm_Z, nu, c) = Max(0, -c*nu*s^2/norm_Z^2 + 1)
// NaN unless c > 0 and nu > 0.
// Also assumed: p >= 1, Delta >= 0.
double positive_part_s_estimator(double s, double norm_Z, double nu, double c)
{
    return derive_positive_part_s_estimator_value(s, norm_Z, nu, c);
}

void positive_part_s_estimator_array(size_t count, const double *s, const double *norm_Z, const double *nu, const double *c, double *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = derive_positive_part_s_estimator_value(s[i], norm_Z[i], nu[i], c[i]);
}
