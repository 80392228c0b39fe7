"""Base R. Each function is vectorised and keeps the shape of its longest argument."""

import ast
from typing import ClassVar

from derive.codegen.languages.base import Language, Summation
from derive.codegen.languages.syntax import ELEMENTARY, WIDE_CORE
from derive.codegen.module import Module, Routine
from derive.codegen.runtime import helpers

_KEYWORDS = """
if else repeat while function for in next break TRUE FALSE NULL Inf NaN NA NA_integer_ NA_real_
NA_character_ NA_complex_
"""

# A variable hides no function in R, but a function does. A formula might be named after any of these.
_BASE = """
c t q C D F I T pi abs all any apply as beta cat ceiling choose coef cor cov cumsum data density det df diag
diff dim dist dnorm dt factor factorial fitted floor format gamma identity ifelse integrate lapply length
letters levels lgamma list lm log10 log2 matrix max mean median min names nchar ncol norm nrow optim
optimize order outer paste pf plot pmax pmin pnorm poly power predict print prod pt qnorm qt quantile range
rank rep rep_len residuals return rev rm round rowSums sample sapply scale sd seq seq_len sigma sign solve
sort step stop sum summary suppressWarnings switch table trunc var vapply weights which with lengths
attributes cbind rbind ncol NROW numeric split dchisq pchisq qchisq qf tcrossprod
"""


_LAWS = {"ncx2": "chisq", "ncf": "f", "nct": "t", "chi2": "chisq", "f": "f", "t": "t"}
_UPPER = ", lower.tail = FALSE"
_KINDS = {"cdf": ("p", ""), "sf": ("p", _UPPER), "pdf": ("d", ""), "ppf": ("q", ""), "isf": ("q", _UPPER)}


class R(Language):
    title, suffix, prefix, comment, indent = "R", ".R", ".derive_", "#", "  "
    reserved = frozenset(_KEYWORDS.split())
    builtins = frozenset({*_BASE.split(), *ELEMENTARY})
    spellings: ClassVar = {
        "and": "&",
        "or": "|",
        "inf": "Inf",
        "nan": "NaN",
        "True": "TRUE",
        "False": "FALSE",
    }
    # R's comparisons give NA beside NaN, where the kernels expect false (and true for !=).
    calls = {name: f"{name}({{}})" for name in (*ELEMENTARY, "abs", "sign", "gamma", "lgamma")} | {
        "min": "pmin.int({}, {})",
        "max": "pmax.int({}, {})",
        "pow": "({}^{})",
        "copysign": "(abs({}) * sign({}))",
        "not": "!.derive_holds({})",
        "choose": ".derive_choose({}, {}, {})",
        "some": "any({}, na.rm = TRUE)",
        "largest": "max({})",
        "coarse_exp": "exp({})",
        "decay": "exp({})",
        "exponential": "exp({})",
        "bell": "exp(-0.5 * ({})^2)",
        "coarse_cdf": "pnorm({})",
        "most": "max(abs({}))",
        "length": "length({})",
        "counting": "seq_len({})",
        "running_sum": "cumsum({})",
        "running_product": "cumprod({})",
        "whole_sum": "sum({})",
        "power_series": ".derive_power_series({}, {})",
        "gamma_cdf": "pgamma({1}, {0})",
        "beta_cdf": "pbeta({2}, {0}, {1})",
        "is_nan": "is.na({})",
        "is_finite": "is.finite({})",
        "rare_and": ".derive_rare_and({}, {})",
        "wide_choose": ".derive_wide_choose({*})",
        "places": "({}[, 1])",
        "lead": "({}[, 2])",
    }
    calls |= {name: f".derive_{helper}({{*}})" for name, helper in WIDE_CORE.items()}
    plain_calls: ClassVar = {name: f"{name}({{}})" for name in ("exp", "log", "tanh", "sign")} | {
        "Phi": "pnorm({})",
        "phi": "dnorm({})",
        "ind": "as.numeric({})",
        **{
            f"{ours}_{kind}": f"{letter}{theirs}({{*}}{tail})"
            for ours, theirs in _LAWS.items()
            for kind, (letter, tail) in _KINDS.items()
        },
    }
    helpers = helpers("helpers.R")

    define = "{name} <- function({parameters}) {{\n{body}\n}}"
    constant = "{name} <- .derive_kept(function({parameters}) {{\n{body}\n}})"
    assign = "{name} <- {value}"
    give = "{value}"
    loop = "while ({condition}) {{\n{body}\n}}"
    branch = "{name} <- .derive_patched({name}, {condition}, {kernel}{rest})"
    total = "{name} <- .derive_summed({count}, {kernel}{rest})"
    wide_total = total.replace("summed", "wide_summed")

    @property
    def writes_in_line(self) -> bool:
        return self.plain

    def _bound(self, node: ast.expr) -> tuple[str, int]:
        match node:
            case ast.UnaryOp(ast.Not(), ast.Call(ast.Name("is_finite")) as test):  # which is never NA
                return f"!{self.expression(test)}", 0
        return super()._bound(node)

    def heading(self, node: ast.FunctionDef) -> str:
        return self.constant if node.name == "wide_ratio" else super().heading(node)

    def _entry(self, entry: Routine) -> str:
        names = self.arguments(entry)
        if lines := self.in_line(entry):
            code = self.wrapped(self.filled(self.define, lines, name=entry.name, parameters=", ".join(names)))
            return f"{self.commented(self.described(entry))}\n{code}"
        call = f".derive_recycled({', '.join([self.value(entry), *names])})"
        return f"{self.commented(self.described(entry))}\n{entry.name} <- function({', '.join(names)}) {call}"

    def _summation(self, total: Summation) -> str:
        names, (first, *others) = ", ".join(total.sequences), total.sequences
        body = [f".size <- length({first})", *(f"stopifnot(length({name}) == .size)" for name in others)]
        passed = total.passed("{}", ".size")
        sums = (f"Reduce(`+`, Map(function({names}) {term}({passed}), {names}))" for term in total.terms)
        body += " /\n    ".join(sums).splitlines()
        code = self.filled(self.define, body, name=total.name, parameters=", ".join(total.parameters))
        return f"{self.commented([total.about])}\n{code}"

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        sums = map(self._summation, self.summations(module))
        return [self.commented(self.about(module)), *sums, *map(self._entry, module.entries), *definitions]


LANGUAGE = R()
