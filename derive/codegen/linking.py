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
        self.origins: dict[str, str] = {}
        self.linked: Functions = {}

    def include(self, name: str) -> None:
        if name in self.linked:
            return
        source = self._source(self.origins.get(name, name))
        wide = name in self.origins or bool(source.decorator_list)
        function = _copied(source)
        function = function if name in self.own else _Constants(wide).visit(function)
        for call in _calls(function):
            if _is_template(callee(call)) and callee(call) not in self.provided[wide]:
                self._instantiate(call)
        function = Widening(function, self._wide_form).result() if wide else function
        for call in _calls(function):
            if callee(call) not in (*self.linked, "sum", "range", "int"):
                self._include_callee(call, wide)
        function.name = name
        self.linked[name] = function

    def _include_callee(self, call: ast.Call, wide: bool) -> None:
        if callee(call) not in self.provided[wide]:
            self.include(callee(call))
        elif _is_template(callee(call)):
            given = ast.unparse(call.args[0])
            self.include(given)
            call.args[0] = ast.Attribute(ast.Name("function"), given)

    def _source(self, name: str) -> ast.FunctionDef:
        if name not in self.sources:
            raise Unsupported(f"{name.removesuffix('_error')} cannot be written as code")
        return self.sources[name]

    def _wide_form(self, name: str) -> tuple[str, ast.FunctionDef]:
        if name in self.own:
            return name, self.own[name]
        origin = self.origins[f"wide_{name}"] = f"wide_{name}" if f"wide_{name}" in self.sources else name
        return f"wide_{name}", self._source(origin)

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
