"""What a C file asks of its compiler."""

import re

_PREAMBLE = """\
#include <float.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || defined(__ASSOCIATIVE_MATH__) || defined(_M_FP_FAST)
#error "compile this without -ffast-math or -funsafe-math-optimizations, which would undo its rounding"
#endif
#if FLT_EVAL_METHOD < 0 || FLT_EVAL_METHOD == 2
#error "compile this with -msse2 -mfpmath=sse, since it relies on each double being rounded to 53 bits"
#endif
typedef char derive_constants_must_be_doubles[sizeof 0.1 == sizeof(double) ? 1 : -1];
#ifdef __GNUC__
#define DERIVE_INLINE static inline __attribute__((always_inline))
#define DERIVE_COLD static __attribute__((noinline, cold))
#else
#define DERIVE_INLINE static inline
#define DERIVE_COLD static
#endif
#ifdef __clang__
#pragma float_control(precise, on)
#elif defined(__GNUC__)
/* GCC vectorises a choice between two values only if it may work out both. */
#pragma GCC optimize("no-unsafe-math-optimizations")
#pragma GCC optimize("no-trapping-math", "no-thread-jumps", "no-tree-pre", "fp-contract=fast")
#endif"""

_SQUARE_ROOT = """\
#if defined(__GNUC__) && !defined(__cplusplus)
/* A root that may set errno stops a loop from being vectorised. */
__attribute__((const)) double sqrt(double);
#endif"""

_VECTORISED = """\
/* Without -march, GCC makes a second copy of each loop, for processors with AVX2. */
#if !defined(DERIVE_LOOP) && __GNUC__ >= 12 && __OPTIMIZE__ && __x86_64__ && __GLIBC__ && !__AVX2__
#pragma GCC optimize("tree-vectorize", "vect-cost-model=dynamic")
#define DERIVE_LOOP __attribute__((target_clones("arch=x86-64-v3", "default")))
#elif !defined(DERIVE_LOOP)
#define DERIVE_LOOP
#endif"""

# The tests of range only need inf and NaN.
_SHORT_PREAMBLE = """\
#include <math.h>
#include <stddef.h>

#if __FINITE_MATH_ONLY__ || __ASSOCIATIVE_MATH__ || __FLT_EVAL_METHOD__ == 2 || defined(_M_FP_FAST)
#error "compile this without -ffast-math or the like, and with each double rounded to 53 bits"
#elif defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-trapping-math", "no-thread-jumps", "no-tree-pre") /* to vectorise a choice */
#endif
typedef char derive_constants_must_be_doubles[sizeof 0.1 == sizeof(double) ? 1 : -1];
#define DERIVE_INLINE static inline"""

_PLAIN_PREAMBLE = "#include <math.h>\n#include <stddef.h>\n\n#define DERIVE_INLINE static inline"


def preamble(code: str, plain: bool, has_marked_loops: bool) -> str:
    """Only our own exponential and the guard rely on how each operation is rounded."""
    if plain:
        parts = [_PREAMBLE if "derive_decay" in code else _PLAIN_PREAMBLE]
    else:
        parts = [
            _PREAMBLE if re.search(r"derive_(power_of_two|number)|^static ", code, re.M) else _SHORT_PREAMBLE
        ]
    if "sqrt(" in code and not plain:
        parts.append(_SQUARE_ROOT)
    if has_marked_loops:
        parts.append(_VECTORISED)
    return "\n".join(parts)
