"""C99 with libm. Each formula has a function for one point and one for arrays, and there is a header."""

import ast
import re
from typing import ClassVar

from derive.codegen.languages.base import Language
from derive.codegen.languages.syntax import ELEMENTARY, is_truth
from derive.codegen.module import Entry, Module

_PREAMBLE = """\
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
#endif"""

_KEYWORDS = """
auto break case char const continue default do double else enum extern float for goto if inline int long
register restrict return short signed sizeof static struct switch typedef union unsigned void volatile while
asm typeof bool true false nullptr alignas alignof constexpr static_assert thread_local class new delete
this template typename namespace using operator private public protected virtual friend try catch throw and
or not xor compl bitand bitor export explicit mutable typeid decltype noexcept concept requires NAN INFINITY
NULL EOF MAXFLOAT HUGE errno math_errhandling linux unix i386 stdin stdout stderr complex
"""

_LIBRARY = """
acos asin atan atan2 cos sin tan acosh asinh atanh cosh sinh tanh exp exp2 exp10 expm1 frexp ilogb ldexp log
log10 log1p log2 logb modf scalbn scalbln scalb cbrt fabs hypot pow sqrt erf erfc lgamma tgamma gamma ceil
floor nearbyint rint lrint llrint round lround llround trunc fmod remainder remquo copysign nan nextafter
nexttoward fdim fmax fmin fma j0 j1 jn y0 y1 yn drem finite significand sincos isnan isinf isfinite isnormal
signbit fpclassify signgam main abs div exit abort free malloc calloc realloc rand srand random time clock
signal raise read write open close link index rindex ffs bcopy bzero bcmp printf scanf puts gets getc putc
remove rename system qsort offsetof memcpy memmove memset memcmp memchr strlen strcpy strcmp strcat strchr
strstr strtok strdup conj creal cimag carg
"""

_MACROS_AND_TYPES = (
    r"(M|FP|DERIVE|MATH|HUGE|FLT|DBL)_[A-Z0-9_]*[A-Z0-9]|[A-Z0-9_]+_(MAX|MIN|WIDTH)"
    r"|(size|ptrdiff|wchar|u?int\w+|float|double)_t"
)
_HEADER_OPENING = (
    '#ifndef {0}\n#define {0}\n\n#include <stddef.h>\n\n#ifdef __cplusplus\nextern "C" {{\n#endif'
)


class C(Language):
    title, suffix, prefix, comment = "C", ".c", "derive_", "//"
    compiled = True
    spellings: ClassVar = {"and": "&", "or": "|", "inf": "INFINITY", "nan": "NAN", "True": "1", "False": "0"}
    calls: ClassVar = {name: f"{name}({{}})" for name in (*ELEMENTARY, "lgamma")} | {
        "abs": "fabs({})",
        "min": "({0} < {1} ? {0} : {1})",
        "max": "({0} > {1} ? {0} : {1})",
        "pow": "pow({}, {})",
        "copysign": "copysign({}, {})",
        "gamma": "tgamma({})",
        "not": "!{}",
        "choose": "({} ? {} : {})",
        "is_nan": "({0} != {0})",
        "sqrt": "derive_square_root({})",
        "some": "({})",
        "largest": "({})",
        "power_of_two": "derive_power_of_two({})",
    }
    reserved = frozenset({*_KEYWORDS.split(), *ELEMENTARY, "fabs", "pow", "copysign", "tgamma", "lgamma"})
    builtins = frozenset(name + kind for name in _LIBRARY.split() for kind in ("", "f", "l"))
    helpers: ClassVar = {
        "square_root": """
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
        """,
        "power_of_two": """
            DERIVE_INLINE double derive_power_of_two(double x)
            {
                uint64_t bits;
                memcpy(&bits, &x, sizeof bits);
                bits <<= 52;
                memcpy(&x, &bits, sizeof x);
                return x;
            }
        """,
    }

    define = "{name}({parameters})\n{{\n{body}\n}}"
    assign = "{name} = {value};"
    give = "return {value};"
    loop = "while ({condition}) {{\n{body}\n}}"
    branch = "if ({condition})\n    {name} = {call};"
    total = "{name} = 0.0;\nfor (double k = 0.0; k < {count}; k++)\n    {name} += {call};"

    def is_taken(self, name: str) -> bool:
        return super().is_taken(name) or bool(re.fullmatch(_MACROS_AND_TYPES, name))

    def heading(self, node: ast.FunctionDef) -> str:
        kind = "int" if node.name.startswith("is_") else "double"
        return f"{'static' if self.has_branches(node) else 'DERIVE_INLINE'} {kind} {self.define}"

    def parameters(self, node: ast.FunctionDef) -> str:
        truths = _truths(node)
        return (
            ", ".join(f"{'int' if p.arg in truths else 'double'} {p.arg}" for p in node.args.args) or "void"
        )

    def body(self, node: ast.FunctionDef | ast.While) -> list[str]:
        """A name is declared where it is first set, or just before the loop that first sets it."""
        if isinstance(node, ast.While):
            return super().body(node)
        lines, truths, declared = [], _truths(node), {parameter.arg for parameter in node.args.args}
        for statement in (statement for statement in node.body if not isinstance(statement, ast.Expr)):
            text = self.statement(statement)
            for name, _ in _assignments(statement):
                if name not in declared:
                    declared.add(name)
                    kind = "int" if name in truths else "double"
                    text = (
                        f"{kind} {text}" if isinstance(statement, ast.Assign) else f"{kind} {name};\n{text}"
                    )
            lines += text.splitlines()
        return lines

    def _signatures(self, entry: Entry) -> tuple[str, str]:
        names = self.arguments(entry)
        count, out, _ = self._own_names(names)
        arrays = "".join(f"const double *{name}, " for name in names)
        return (
            f"double {entry.name}({', '.join(f'double {name}' for name in names) or 'void'})",
            f"void {entry.name}_array(size_t {count}, {arrays}double *{out})",
        )

    def _own_names(self, names: list[str]) -> list[str]:
        return [
            next(own + "_" * n for n in range(9) if own + "_" * n not in names)
            for own in ("count", "out", "i")
        ]

    def _entry(self, entry: Entry) -> str:
        names = self.arguments(entry)
        (count, out, i), (single, many) = self._own_names(names), self._signatures(entry)
        elements = ", ".join(f"{name}[{i}]" for name in names)
        return (
            f"{self.commented(self.described(entry))}\n"
            f"{single}\n{{\n    return {self.value(entry)}({', '.join(names)});\n}}\n\n"
            f"{many}\n{{\n    for (size_t {i} = 0; {i} < {count}; {i}++)\n"
            f"        {out}[{i}] = {self.value(entry)}({elements});\n}}"
        )

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        about = [
            *self.about(module),
            "Link with -lm. With -O3 -march=native the _array functions are vectorised.",
        ]
        return [self.commented(about), _PREAMBLE, *definitions, *map(self._entry, module.entries)]

    def header(self, module: Module) -> str:
        guard = f"DERIVE_{module.name.upper()}_H"
        declarations = [
            "{}\n{};\n{};".format(self.commented(self.described(entry)), *self._signatures(entry))
            for entry in module.entries
        ]
        opening = _HEADER_OPENING.format(guard)
        closing = "#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
        return self.gap.join([self.commented(self.about(module)), opening, *declarations, closing])

    def files(self, module: Module) -> dict[str, str]:
        return super().files(module) | {".h": self.header(module)}


def _assignments(node: ast.AST) -> list[tuple[str, ast.expr]]:
    assignments = (part for part in ast.walk(node) if isinstance(part, ast.Assign))
    return [(ast.unparse(assignment.targets[0]), assignment.value) for assignment in assignments]


def _truths(node: ast.FunctionDef) -> set[str]:
    """The names that hold conditions."""
    marked = {p.arg for p in node.args.args if is_truth(p)}
    return marked | {
        name
        for name, value in _assignments(node)
        if isinstance(value, ast.Compare | ast.BoolOp)
        or isinstance(getattr(value, "op", None), ast.Not)
        or ast.unparse(value).startswith("is_")
    }


LANGUAGE = C()
