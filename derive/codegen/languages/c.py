"""C99 with libm. Each formula has a function for one point and one for arrays, and there is a header."""

import ast
import re
from typing import ClassVar

from derive.codegen.languages.base import Language, Summation
from derive.codegen.languages.c_preamble import preamble
from derive.codegen.languages.syntax import ELEMENTARY, WIDE_CORE, is_truth
from derive.codegen.linking import callee
from derive.codegen.module import Module, Routine
from derive.codegen.runtime import helpers
from derive.codegen.widening import is_wide, is_widened

# A pass in floats over a block has no branches, and so is vectorised. `out` may be one of the arguments.
_IN_BLOCKS = """\
    for (size_t {start} = 0; {start} < {count}; {start} += 128) {{
        size_t {size} = {count} - {start} < 128 ? {count} - {start} : 128, {doubts} = 0;
        double {block}[128];
        for (size_t {i} = 0; {i} < {size}; {i}++) {{
            {block}[{i}] = {first}({elements});
            {doubts} += {block}[{i}] == INFINITY;
        }}{second}
        for (size_t {i} = 0; {doubts} && {i} < {size}; {i}++)
            if ({block}[{i}] == INFINITY)
                {block}[{i}] = {again}({elements});
        for (size_t {i} = 0; {i} < {size}; {i}++)
            {out}[{start} + {i}] = {block}[{i}];
    }}"""
_SECOND = """
        for (size_t {i} = 0; {i} < ({doubts} ? {size} : 0); {i}++) {{
            double {value} = {function}({elements});
            {block}[{i}] = {block}[{i}] == INFINITY ? {value} : {block}[{i}];
        }}"""
_ONE_PASS = """\
    for (size_t {i} = 0; {i} < {count}; {i}++)
        {out}[{i}] = {first}({elements});"""
_SUM = """\
    double {total} = 0.0;
    for (size_t {i} = 0; {i} < {count}; {i}++)
        {total} += {term}({passed});
"""
_OWN_NAMES = ("count", "out", "i", "start", "size", "doubts", "block", "value")
_AS_C = '#ifdef __cplusplus\nextern "C" {\n#endif', "#ifdef __cplusplus\n}\n#endif"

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
    r"(M|FP|DERIVE|MATH|HUGE|FLT|L?DBL|DECIMAL)_[A-Z0-9_]*[A-Z0-9]|[A-Z0-9_]+_(MAX|MIN|WIDTH)"
    r"|(size|ptrdiff|wchar|u?int\w+|float|double)_t"
)


class C(Language):
    title, suffix, prefix, comment = "C", ".c", "derive_", "//"
    compiled = by_points = declares_before_use = True
    spellings: ClassVar = {"and": "&", "or": "|", "inf": "INFINITY", "nan": "NAN", "True": "1", "False": "0"}
    calls = {name: f"{name}({{}})" for name in (*ELEMENTARY, "lgamma")} | {
        "abs": "fabs({})",
        "min": "({0} < {1} ? {0} : {1})",
        "max": "({0} > {1} ? {0} : {1})",
        "pow": "pow({}, {})",
        "copysign": "copysign({}, {})",
        "gamma": "tgamma({})",
        "not": "!{}",
        "choose": "({} ? {} : {})",
        "is_nan": "({0} != {0})",
        "is_finite": "(fabs({}) < INFINITY)",
        "rare_and": "({} && {})",
        "most": "fabs({})",
        "some": "({})",
        "largest": "({})",
        "power_of_two": "derive_power_of_two({})",
        "places": "({}.places)",
        "lead": "((double){}.digit[0])",
        "wide_choose": "({} ? {} : {})",
    }
    calls |= {name: f"derive_{helper}({{*}})" for name, helper in WIDE_CORE.items()}
    reserved = frozenset(
        {
            *_KEYWORDS.split(),
            *ELEMENTARY,
            "fabs",
            "pow",
            "copysign",
            "tgamma",
            "lgamma",
            "memcpy",
            "erf",
            "erfc",
        }
    )
    builtins = frozenset(name + kind for name in _LIBRARY.split() for kind in ("", "f", "l"))
    plain_calls: ClassVar = {name: f"{name}({{}})" for name in ("exp", "log", "tanh", "erf", "erfc")} | {
        "Phi": "(0.5 * erfc(-0.7071067811865476 * {}))",
        "phi": "(0.3989422804014327 * exp(-0.5 * pow({}, 2)))",
    }
    helpers = helpers("helpers.c")

    define = "{name}({parameters})\n{{\n{body}\n}}"
    assign = "{name} = {value};"
    give = "return {value};"
    loop = "while ({condition}) {{\n{body}\n}}"
    branch = "if ({condition})\n    {name} = {call};"
    total = "{name} = 0.0;\nfor (double k = 0.0; k + 1.0 <= {count}; k++)\n    {name} += {call};"
    wide_total = (
        "{name} = derive_wide(0.0, bits);\nfor (double k = 0.0; k + 1.0 <= {count}; k++)\n"
        "    {name} = derive_plus({name}, {call});"
    )

    def roots(self, entry: Routine) -> list[str]:
        again = [f"{entry.name}_again"] if self.program(entry).bits else []
        return [*self.float_passes(entry), *again, f"{entry.name}_value"]

    def is_taken(self, name: str) -> bool:
        return super().is_taken(name) or bool(re.fullmatch(_MACROS_AND_TYPES, name))

    def heading(self, node: ast.FunctionDef) -> str:
        kind = "derive_number" if is_wide(node) else "int" if _is_test(node.name) else "double"
        place = (
            "DERIVE_COLD" if is_widened(node) else "static" if self.has_branches(node) else "DERIVE_INLINE"
        )
        return f"{place} {kind} {self.define}"

    def parameters(self, node: ast.FunctionDef) -> str:
        kinds = _kinds(node)
        return ", ".join(f"{kinds[parameter.arg]} {parameter.arg}" for parameter in node.args.args) or "void"

    def body(self, node: ast.FunctionDef | ast.While) -> list[str]:
        """A name is declared where it is first set, or just before the loop that first sets it."""
        if isinstance(node, ast.While):
            return super().body(node)
        lines, kinds, declared = [], _kinds(node), {parameter.arg for parameter in node.args.args}
        for statement in (statement for statement in node.body if not isinstance(statement, ast.Expr)):
            text = self.statement(statement)
            for name, _ in _assignments(statement):
                if name not in declared:
                    declared.add(name)
                    ahead = "" if isinstance(statement, ast.Assign) else f"{name};\n"
                    text = f"{kinds[name]} {ahead}{text}"
            lines += text.splitlines()
        return lines

    def _signatures(self, entry: Routine) -> tuple[str, str]:
        names = self.arguments(entry)
        count, out, *_ = self._own_names(names).values()
        arrays = "".join(f"const double *{name}, " for name in names)
        return (
            f"double {entry.name}({', '.join(f'double {name}' for name in names) or 'void'})",
            f"void {entry.name}_array(size_t {count}, {arrays}double *{out})",
        )

    def _own_names(self, names: list[str]) -> dict[str, str]:
        return {
            own: next(own + "_" * n for n in range(9) if own + "_" * n not in names) for own in _OWN_NAMES
        }

    def _entry(self, entry: Routine) -> str:
        names = self.arguments(entry)
        own, (single, many) = self._own_names(names), self._signatures(entry)
        twice = self.program(entry).bits
        place = f"{own['start']} + {own['i']}" if twice else own["i"]
        own["elements"] = ", ".join(f"{name}[{place}]" for name in names)
        first, *later = map(self.named, self.float_passes(entry))
        second = "".join(_SECOND.format(function=function, **own) for function in later)
        again = self.named(f"{entry.name}_again")
        loop = (_IN_BLOCKS if twice else _ONE_PASS).format(first=first, second=second, again=again, **own)
        many = f"DERIVE_LOOP {many}" if twice and not entry.loops else many
        return (
            f"{self.commented(self.described(entry))}\n"
            f"{single}\n{{\n    return {self.value(entry)}({', '.join(names)});\n}}\n\n{many}\n{{\n{loop}\n}}"
        )

    def _sum_signature(self, total: Summation) -> str:
        typed = (f"const double *{x}" if x in total.sequences else f"double {x}" for x in total.parameters)
        heading = f"size_t {self._own_names(total.arguments)['count']}, {', '.join(typed)}"
        return f"{self.commented([total.about])}\ndouble {total.name}({heading})"

    def _summation(self, total: Summation) -> str:
        own = self._own_names(total.arguments)
        passed = total.passed(f"{{}}[{own['i']}]", f"(double){own['count']}")
        sums = dict(zip((own["out"], own["value"]), total.terms, strict=False))
        loops = "".join(_SUM.format(total=x, term=term, passed=passed, **own) for x, term in sums.items())
        return f"{self._sum_signature(total)}\n{{\n{loops}    return {' / '.join(sums)};\n}}"

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        about = [
            *self.about(module),
            "Link with -lm. With -O3 -march=native the _array functions are vectorised.",
        ]
        entries = [*map(self._entry, module.entries), *map(self._summation, self.summations(module))]
        marked = any("\nDERIVE_LOOP " in entry for entry in entries)
        opening = preamble("\n".join(definitions), self.plain, marked)
        return [self.commented(about), opening, *definitions, _AS_C[0], *entries, _AS_C[1]]

    def header(self, module: Module) -> str:
        guard = f"DERIVE_{module.name.upper()}_H"
        declarations = [
            "{}\n{};\n{};".format(self.commented(self.described(entry)), *self._signatures(entry))
            for entry in module.entries
        ]
        declarations += [f"{self._sum_signature(total)};" for total in self.summations(module)]
        opening = [
            self.commented(self.about(module)),
            f"#ifndef {guard}\n#define {guard}",
            "#include <stddef.h>",
        ]
        return self.gap.join([*opening, _AS_C[0], *declarations, _AS_C[1], "#endif\n"])

    def files(self, module: Module) -> dict[str, str]:
        return super().files(module) | {".h": self.header(module)}


def _assignments(node: ast.AST) -> list[tuple[str, ast.Assign]]:
    assignments = (part for part in ast.walk(node) if isinstance(part, ast.Assign))
    return [(assignment.targets[0].id, assignment) for assignment in assignments]  # type: ignore[attr-defined]


def _is_test(function: str) -> bool:
    return function.startswith(("is_", "wide_is_"))


def _is_condition(value: ast.expr) -> bool:
    if isinstance(value, ast.Call):
        return _is_test(callee(value)) or callee(value) == "rare_and"
    return isinstance(value, ast.Compare | ast.BoolOp) or isinstance(getattr(value, "op", None), ast.Not)


def _kinds(node: ast.FunctionDef) -> dict[str, str]:
    """The type of each name."""
    kinds = {
        p.arg: "derive_number" if is_wide(p) else "int" if is_truth(p) else "double" for p in node.args.args
    }
    for name, assignment in _assignments(node):
        if _is_condition(assignment.value):
            kinds[name] = "int"
        kinds.setdefault(name, "derive_number" if is_wide(assignment) else "double")
    return kinds


LANGUAGE = C()
