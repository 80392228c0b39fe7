"""The kernels that a program needs, as syntax trees with no constants, templates or macros left in them."""

import ast
import inspect
import math
import pickle
import pkgutil
from collections.abc import Container
from functools import cache
from importlib import import_module
from typing import Any

from derive.codegen import kernels
from derive.codegen.widening import Widening
from derive.core.errors import Unsupported

Functions = dict[str, ast.FunctionDef]
Finished = tuple[ast.FunctionDef, list[ast.Call]]

# The kernels that are the same in every program, each with the calls in it. Nothing may change them.
_FINISHED: dict[str, Finished] = {}


@cache
def _library() -> tuple[Functions, dict[str, Any]]:
    functions: Functions = {}
    constants: dict[str, Any] = {}
    for module in pkgutil.iter_modules(kernels.__path__):
        loaded = import_module(f"{kernels.__name__}.{module.name}")
        constants |= {name: value for name, value in vars(loaded).items() if name.isupper()}
        if module.name != "primitives":
            nodes = ast.parse(inspect.getsource(loaded)).body
            functions |= {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    return functions, constants


def _copied(definition: ast.FunctionDef) -> ast.FunctionDef:
    """Several times quicker than deepcopy."""
    return pickle.loads(pickle.dumps(definition))


def _is_template(name: str) -> bool:
    function = _library()[0].get(name)
    return function is not None and [parameter.arg for parameter in function.args.args[:1]] == ["function"]


def _extra_names(count: int) -> list[str]:
    return [f"p{index + 1}" for index in range(count)]


def callee(node: ast.Call) -> str:
    return node.func.id  # type: ignore[attr-defined]


class _Constants(ast.NodeTransformer):
    """Writes out the constants, and in floats drops what only matters to wide numbers."""

    def __init__(self, wide: bool) -> None:
        self.wide, self.values = wide, _library()[1]

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id == "pi" and not self.wide:
            return ast.Constant(math.pi)
        if node.id not in self.values:
            return node
        value = self.values.get(f"WIDE_{node.id}" if self.wide else node.id, self.values[node.id])
        return ast.parse(value, mode="eval").body if isinstance(value, str) else ast.Constant(value)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if callee(node) in ("wide", "narrow") and not self.wide else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        idle = isinstance(node.right, ast.Name) and node.right.id == "DEPTH" and not self.wide
        return self.visit(node.left) if idle else self.generic_visit(node)


class _Instance(ast.NodeTransformer):
    """A template's body, for one function and one number of further parameters."""

    def __init__(self, function: str, extra: int) -> None:
        self.function, self.extra = function, extra

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Name(self.function) if node.id == "function" else node

    def visit_Starred(self, node: ast.Starred) -> list[ast.Name]:
        return [ast.Name(name) for name in _extra_names(self.extra)]


class _Linker:
    def __init__(self, own: Functions, provided: Container[str], provided_wide: Container[str]) -> None:
        self.own, self.provided = own, {False: provided, True: provided_wide}
        self.sources = _library()[0] | own
        self.linked: Functions = {}

    def include(self, name: str) -> None:
        if name in self.linked:
            return
        source = self._source(name)
        wide = bool(source.decorator_list) if name in self.own else name.startswith("wide_")
        function, calls = _FINISHED.get(name) or self._finished(name, source, wide)
        for call in calls:
            if callee(call) not in self.linked and callee(call) not in ("sum", "range", "int"):
                self._include_callee(call, wide)
        self.linked[name] = function

    def _finished(self, name: str, source: ast.FunctionDef, wide: bool) -> Finished:
        function = _copied(source)
        function = function if name in self.own else _Constants(wide).visit(function)
        templates = [call for call in _calls(function) if _is_template(callee(call))]
        for call in templates:
            if callee(call) not in self.provided[wide]:
                self._instantiate(call)
        function = Widening(function, self._wide_form).result() if wide else function
        function.name = name
        finished = function, _calls(function)
        if not templates and source is _library()[0].get(source.name):
            _FINISHED[name] = finished
        return finished

    def _include_callee(self, call: ast.Call, wide: bool) -> None:
        if callee(call) not in self.provided[wide]:
            self.include(callee(call))
        elif _is_template(callee(call)):
            for place, given in enumerate(map(ast.unparse, call.args)):
                if place == 0 or given in self.own:
                    self.include(given)
                    call.args[place] = ast.Attribute(ast.Name("function"), given)

    def _source(self, name: str) -> ast.FunctionDef:
        """A kernel that has no wide form of its own is widened from the plain one."""
        plain = name.removeprefix("wide_")
        if name not in self.sources and plain not in self.sources:
            raise Unsupported(f"{plain.removesuffix('_error')} cannot be written as code")
        return self.sources.get(name) or self.sources[plain]

    def _wide_form(self, name: str) -> tuple[str, ast.FunctionDef]:
        name = name if name in self.own else f"wide_{name}"
        return name, self._source(name)

    def _instantiate(self, call: ast.Call) -> None:
        function = ast.unparse(call.args.pop(0))
        instance = f"{callee(call)}_of_{function}"
        if instance not in self.sources:
            template = _copied(self.sources[callee(call)])
            fixed = template.args.args[1:]
            extra = len(call.args) - len(fixed)
            given = self.sources[function].args.args
            kinds = [parameter.annotation for parameter in given[len(given) - extra :]]
            template.args.args = fixed + list(map(ast.arg, _extra_names(extra), kinds))
            template.args.vararg = None
            self.sources[instance] = _Instance(function, extra).visit(template)
        call.func = ast.Name(instance)


def _calls(function: ast.FunctionDef) -> list[ast.Call]:
    return [node for node in ast.walk(function) if isinstance(node, ast.Call)]


def link(
    functions: Functions, entries: list[str], provided: Container[str], provided_wide: Container[str] = ()
) -> list[ast.FunctionDef]:
    """The entries and all that they call, callees first, but for what the language provides itself."""
    linker = _Linker(functions, provided, provided_wide)
    for name in entries:
        linker.include(name)
    return list(linker.linked.values())
