"""MATLAB, as Octave also runs it. A file offers one function, so several formulas are its several outputs."""

from typing import ClassVar

from derive.codegen.languages.base import Language
from derive.codegen.languages.syntax import ELEMENTARY
from derive.codegen.module import Entry, Module

_KEYWORDS = """
break case catch classdef continue do else elseif end end_try_catch end_unwind_protect endfor endfunction
endif endswitch endwhile for function global if otherwise parfor persistent return spmd switch try until
unwind_protect while arguments nargin nargout varargin varargout Inf NaN true false abs min max gamma struct
"""

_BUILTINS = """
all ans any beta cellfun ceil complex cov det diag diff disp double e eps erf erfc error eye find i I imag
inf inv isnan isreal isnumeric islogical isscalar j J lasso length mean median nan norm numel ones pi plot
power prod rank real repmat reshape ridge round sign size sort std sum var zeros gammaln
"""

# These are complex, or an error, for negative arguments.
_REAL_ONLY = {name: f"{name}(derive_at_least({{}}, 0))" for name in ("log", "sqrt")} | {
    "log1p": "log1p(derive_at_least({}, -1))",
    "lgamma": "gammaln(derive_at_least({}, 0))",
}


class Matlab(Language):
    title, suffix, prefix, comment = "MATLAB", ".m", "derive_", "%"
    named_by_file = True
    reserved = frozenset({*_KEYWORDS.split(), *ELEMENTARY, "gammaln", "isnan", "sign"})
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
    calls: ClassVar = (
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
            "decay": "exp({})",
            "exponential": "exp({})",
            "is_nan": "isnan({})",
        }
    )
    helpers: ClassVar = {
        "at_least": """
            function x = derive_at_least(x, least)
                x(x < least) = NaN;
            end
        """,
        "power": """
            function value = derive_power(base, exponent)
                value = abs(base) .^ exponent .* (1 - 2 * (base < 0 & mod(exponent, 2) == 1));
                value(base < 0 & exponent ~= floor(exponent)) = NaN;
            end
        """,
        "choose": """
            function value = derive_choose(condition, chosen, value)
                spread = zeros(max([numel(condition), numel(chosen), numel(value)]), 1);
                places = condition & ~spread;
                chosen = chosen + spread;
                value = value + spread;
                value(places) = chosen(places);
            end
        """,
        "patched": """
            function value = derive_patched(value, condition, f, varargin)
                if any(condition)
                    spread = zeros(max(cellfun('length', [{value, condition}, varargin])), 1);
                    places = condition & ~spread;
                    for k = find(cellfun('length', varargin) > 1)
                        varargin{k} = varargin{k}(places);
                    end
                    value = value + spread;
                    value(places) = f(varargin{:});
                end
            end
        """,
        "summed": """
            function total = derive_summed(count, f, varargin)
                points = max([1, cellfun('length', varargin)]);
                rows = max(floor(16384 / points), 1);
                total = 0;
                for first = 0:rows:count - 1
                    ks = repmat(first:min(first + rows, count) - 1, points, 1);
                    spread = varargin;
                    for k = find(cellfun('length', varargin) > 1)
                        spread{k} = repmat(varargin{k}, size(ks, 2), 1);
                    end
                    total = total + sum(reshape(f(ks(:), spread{:}), points, []), 2);
                end
            end
        """,
        "expanded": """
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
        """,
    }

    define = "function derive_result = {name}({parameters})\n{body}\nend"
    assign = "{name} = {value};"
    give = "derive_result = {value};"
    loop = "while all({condition})\n{body}\nend"
    branch = "{name} = derive_patched({name}, {condition}, @{kernel}{rest});"
    total = "{name} = derive_summed({count}, @{kernel}{rest});"

    def expanded(self, entry: Entry) -> str:
        return f"derive_expanded({', '.join([f'@{self.value(entry)}', *self.arguments(entry)])})"

    def _single(self, module: Module, about: list[str]) -> str:
        (entry,) = module.entries
        body = [*self.commented(about).splitlines(), self.give.format(value=self.expanded(entry))]
        return self.filled(self.define, body, name=module.name, parameters=self._listed(entry))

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

    def _listed(self, entry: Entry) -> str:
        return ", ".join(self.arguments(entry))

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        about = [
            *self.about(module),
            *(line for entry in module.entries for line in ("", *self.described(entry))),
        ]
        return [(self._several if module.entries[1:] else self._single)(module, about), *definitions]


LANGUAGE = Matlab()
