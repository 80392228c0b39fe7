"""MATLAB, as Octave also runs it. A file offers one function, so several formulas are its several outputs."""

import re
from typing import ClassVar
from zlib import crc32

from derive.codegen.languages.base import Language
from derive.codegen.languages.syntax import ELEMENTARY, WIDE_CORE
from derive.codegen.module import Module, Routine
from derive.codegen.runtime import helpers

_KEYWORDS = """
break case catch classdef continue do else elseif end end_try_catch end_unwind_protect endfor endfunction
endif endswitch endwhile for function global if otherwise parfor persistent return spmd switch try until
unwind_protect while arguments nargin nargout varargin varargout Inf NaN true false abs min max gamma struct
"""

_BUILTINS = """
all ans any beta cellfun ceil complex cov det diag diff disp double e eps erf erfc error eye find i I imag
inf inv isnan isreal isnumeric islogical isscalar j J lasso length mean median nan norm numel ones pi plot
power prod rank real repmat reshape ridge round sign size sort std sum var zeros gammaln
conv2 isfinite isempty ischar log2 mod
"""

_LONGEST_NAME = 63

# These are complex, or an error, for negative arguments.
_REAL_ONLY = {name: f"{name}(derive_at_least({{}}, 0))" for name in ("log", "sqrt")} | {
    "log1p": "log1p(derive_at_least({}, -1))",
    "lgamma": "gammaln(derive_at_least({}, 0))",
}


class Matlab(Language):
    title, suffix, prefix, comment = "MATLAB", ".m", "derive_", "%"
    named_by_file, continued = True, " ..."
    reserved = frozenset(
        {*_KEYWORDS.split(), *ELEMENTARY, "gammaln", "isnan", "isfinite", "sign", "erf", "erfc", "double"}
    )
    builtins = frozenset(_BUILTINS.split())
    spellings: ClassVar = {
        "and": "&",
        "or": "|",
        "*": ".*",
        "/": "./",
        "!=": "~=",
        "inf": "Inf",
        "nan": "NaN",
        "True": "true",
        "False": "false",
    }
    calls = (
        {name: f"{name}({{}})" for name in (*ELEMENTARY, "abs", "sign", "gamma")}
        | _REAL_ONLY
        | {
            "min": "min({}, {})",
            "max": "max({}, {})",
            "pow": "derive_power({}, {})",
            "copysign": "(abs({}) .* sign({}))",
            "not": "~{}",
            "choose": "derive_choose({}, {}, {})",
            "some": "any({})",
            "largest": "max({})",
            "coarse_exp": "exp({})",
            "decay": "exp({})",
            "exponential": "exp({})",
            "bell": "exp(-0.5 .* ({}) .^ 2)",
            "coarse_cdf": "(0.5 .* erfc(-0.7071067811865476 .* {}))",
            "most": "abs({})",
            "is_nan": "isnan({})",
            "is_finite": "isfinite({})",
            "rare_and": "({} & {})",
            "places": "derive_column({}, 1)",
            "lead": "derive_column({}, 2)",
            "wide_choose": "derive_choose({*})",
        }
        | {name: f"derive_{helper}({{*}})" for name, helper in WIDE_CORE.items()}
    )
    plain_calls: ClassVar = {name: f"{name}({{}})" for name in ("exp", "tanh", "sign", "erf", "erfc")} | {
        "Phi": "(0.5 .* erfc(-0.7071067811865476 .* {}))",
        "phi": "(0.3989422804014327 .* exp(-0.5 .* {} .^ 2))",
        "ind": "double({})",
    }
    helpers = helpers("helpers.m")

    define = "function derive_result = {name}({parameters})\n{body}\nend"
    constant = (
        "function derive_result = {name}(bits)\n    persistent known\n"
        "    if numel(known) >= bits && ~isempty(known{{bits}})\n"
        "        derive_result = known{{bits}};\n        return\n    end\n"
        "{body}\n    known{{bits}} = derive_result;\nend"
    )
    assign = "{name} = {value};"
    give = "derive_result = {value};"
    loop = "while all({condition})\n{body}\nend"
    branch = "{name} = derive_patched({name}, {condition}, @{kernel}{rest});"
    total = "{name} = derive_summed({count}, @{kernel}{rest});"
    wide_total = total.replace("summed", "wide_summed")

    def named(self, function: str) -> str:
        """MATLAB reads only the start of a long name."""
        name = super().named(function)
        return (
            name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 8]}{crc32(name.encode()):08x}"
        )

    def expanded(self, entry: Routine) -> str:
        """Our kernels and choices take columns. A plain formula without them takes any shape."""
        functions = self.linked([entry]) if self.plain else []
        if len(functions) == 1 and not re.search("derive_(choose|power)", self.function(functions[0])):
            return f"{self.value(entry)}({', '.join(f'double({x})' for x in self.arguments(entry))})"
        return f"derive_expanded({', '.join([f'@{self.value(entry)}', *self.arguments(entry)])})"

    def _single(self, module: Module, about: list[str]) -> str:
        (entry,) = module.entries
        body = [*self.commented(about).splitlines(), self.give.format(value=self.expanded(entry))]
        return self.filled(self.define, body, name=module.name, parameters=self._listed(entry))

    def _summed(self, module: Module, about: list[str]) -> str:
        (total,) = self.summations(module)
        size, others = f"numel({total.sequences[0]})", total.sequences[1:]
        body = [*self.commented([total.about, *about]).splitlines()]
        body += [f"assert(numel({name}) == {size});" for name in others]
        for name, entry in zip(("derive_result", "derive_divisor"), module.entries, strict=False):
            term = f"derive_expanded(@{self.value(entry)}, {total.passed('{}(derive_j)', size)})"
            body += [f"{name} = 0;", f"for derive_j = 1:{size}", f"    {name} = {name} + {term};", "end"]
        if module.entries[1:]:
            body.append("derive_result = derive_result ./ derive_divisor;")
        return self.filled(self.define, body, name=module.name, parameters=", ".join(total.parameters))

    def _several(self, module: Module, about: list[str]) -> str:
        """The formulas that share the first one's arguments are outputs, and all of them have handles."""
        first = module.entries[0]
        outputs = [entry for entry in module.entries if entry.arguments == first.arguments]
        call = f"{module.name}({self._listed(first)})"
        usage = [
            f"[{', '.join(entry.role for entry in outputs)}] = {call}",
            f"f = {module.name}() gives the handles {', '.join(f'f.{e.role}' for e in module.entries)}.",
        ]
        body = [*self.commented([*usage, "", *about]).splitlines(), "if nargin == 0"]
        body += [
            f"    varargout{{1}}.{e.role} = @({self._listed(e)}) {self.expanded(e)};" for e in module.entries
        ]
        body += ["    return", "end"]
        for place, entry in enumerate(outputs, 1):
            body += [
                f"if max(nargout, 1) >= {place}",
                f"    varargout{{{place}}} = {self.expanded(entry)};",
                "end",
            ]
        return self.filled("function varargout = {call}\n{body}\nend", body, call=call)

    def _listed(self, entry: Routine) -> str:
        return ", ".join(self.arguments(entry))

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        about = [
            *self.about(module),
            *(line for entry in module.entries for line in ("", *self.described(entry))),
        ]
        offered = self._summed if module.sequences else self._several if module.entries[1:] else self._single
        return [offered(module, about), *definitions]


LANGUAGE = Matlab()
