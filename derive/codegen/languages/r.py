"""Base R. Each function is vectorised and keeps the shape of its longest argument."""

from typing import ClassVar

from derive.codegen.languages.base import Language
from derive.codegen.languages.syntax import ELEMENTARY
from derive.codegen.module import Entry, Module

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
attributes
"""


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
    calls: ClassVar = {name: f"{name}({{}})" for name in (*ELEMENTARY, "abs", "sign", "gamma", "lgamma")} | {
        "min": "pmin({}, {})",
        "max": "pmax({}, {})",
        "pow": "({}^{})",
        "copysign": "(abs({}) * sign({}))",
        "not": "!.derive_holds({})",
        "choose": ".derive_choose({}, {}, {})",
        "some": "any({}, na.rm = TRUE)",
        "largest": "max({})",
        "decay": "exp({})",
        "exponential": "exp({})",
        "is_nan": "is.na({})",
    }
    helpers: ClassVar = {
        "holds": ".derive_holds <- function(condition) condition & !is.na(condition)",
        "choose": """
            .derive_choose <- function(condition, chosen, otherwise) {
              size <- max(length(condition), length(chosen), length(otherwise))
              places <- which(rep_len(condition, size))
              value <- rep_len(otherwise, size)
              value[places] <- if (length(chosen) > 1) chosen[places] else chosen
              value
            }
        """,
        "patched": """
            .derive_patched <- function(value, condition, f, ...) {
              if (!any(condition, na.rm = TRUE)) return(value)
              size <- max(lengths(list(value, condition, ...)))
              places <- which(rep_len(condition, size))
              value <- rep_len(value, size)
              value[places] <- do.call(f, lapply(list(...), function(x) if (length(x) > 1) x[places] else x))
              value
            }
        """,
        "summed": """
            .derive_summed <- function(count, f, ...) {
              size <- max(lengths(list(0, ...)))
              ks <- seq_len(count) - 1
              total <- 0
              for (k in split(ks, ks %/% max(16384 %/% size, 1))) {
                spread <- lapply(list(...), function(x) if (length(x) > 1) rep(x, length(k)) else x)
                total <- total + rowSums(matrix(do.call(f, c(list(rep(k, each = size)), spread)), size))
              }
              total
            }
        """,
        "recycled": """
            .derive_recycled <- function(f, ...) {
              given <- list(...)
              for (x in given) if (!is.numeric(x) && !is.logical(x)) stop("arguments must be real numbers")
              if (any(lengths(given) == 0)) return(numeric(0))
              size <- max(1, lengths(given))
              if (any(size %% lengths(given) != 0)) stop("the lengths of the arguments do not fit together")
              flat <- lapply(given, function(x) rep_len(as.double(x), if (length(x) > 1) size else 1))
              value <- rep_len(suppressWarnings(do.call(f, flat)), size)
              if (length(given)) {
                shape <- attributes(given[[which.max(lengths(given))]])
                attributes(value) <- shape[intersect(names(shape), c("dim", "dimnames", "names"))]
              }
              value
            }
        """,
    }

    define = "{name} <- function({parameters}) {{\n{body}\n}}"
    assign = "{name} <- {value}"
    give = "{value}"
    loop = "while ({condition}) {{\n{body}\n}}"
    branch = "{name} <- .derive_patched({name}, {condition}, {kernel}{rest})"
    total = "{name} <- .derive_summed({count}, {kernel}{rest})"

    def _entry(self, entry: Entry) -> str:
        names = self.arguments(entry)
        call = f".derive_recycled({', '.join([self.value(entry), *names])})"
        return f"{self.commented(self.described(entry))}\n{entry.name} <- function({', '.join(names)}) {call}"

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        return [self.commented(self.about(module)), *map(self._entry, module.entries), *definitions]


LANGUAGE = R()
