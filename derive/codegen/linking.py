"""The kernels that a program needs, as syntax trees with no constants, templates or macros left in them."""

import ast
import inspect
import pickle
import pkgutil
from collections.abc import Container
from functools import cache
from importlib import import_module
from typing import Any

from derive.codegen import kernels
from derive.core.errors import Unsupported


class _Constants(ast.NodeTransformer):
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(self.names[node.id]) if node.id.isupper() or node.id == "pi" else node


@cache
def _library() -> dict[str, ast.FunctionDef]:
    found = {}
    for module in pkgutil.iter_modules(kernels.__path__):
        if module.name != "primitives":
            loaded = import_module(f"{kernels.__name__}.{module.name}")
            for node in ast.parse(inspect.getsource(loaded)).body:
                if isinstance(node, ast.FunctionDef):
                    found[node.name] = _Constants(vars(loaded)).visit(node)
    return found


def _copied(definition: ast.FunctionDef) -> ast.FunctionDef:
    """Several times quicker than deepcopy."""
    return pickle.loads(pickle.dumps(definition))


def _is_template(name: str) -> bool:
    return name in _library() and _library()[name].args.args[0].arg == "function"


def _extra_names(count: int) -> list[str]:
    return [f"p{index + 1}" for index in range(count)]


class _Instance(ast.NodeTransformer):
    """A template's body, for one function and one number of further parameters."""

    def __init__(self, function: str, extra: int) -> None:
        self.function, self.extra = function, extra

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Name(self.function) if node.id == "function" else node

    def visit_Starred(self, node: ast.Starred) -> list[ast.Name]:
        return [ast.Name(name) for name in _extra_names(self.extra)]


class _Linker(ast.NodeTransformer):
    def __init__(self, own: dict[str, ast.FunctionDef], provided: Container[str]) -> None:
        self.own, self.provided = own, provided
        self.linked: dict[str, ast.FunctionDef] = {}

    def include(self, name: str, definition: ast.FunctionDef) -> None:
        if name not in self.linked:
            definition.name = name
            definition.body = [self.visit(statement) for statement in definition.body]
            self.linked[name] = definition

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = callee(node)
        if _is_template(name) and name in self.provided:
            given = ast.unparse(node.args[0])
            self.include(given, _copied(self.own[given]))
            node.args[0] = ast.Attribute(ast.Name("function"), given)
        elif _is_template(name):
            node = self._instantiated(name, node)
        elif name not in (*self.linked, "sum", "range", "int") and name not in self.provided:
            definition = self.own.get(name) or _library().get(name)
            if definition is None:
                raise Unsupported(f"{name} cannot be written as code")
            self.include(name, _copied(definition))
        node.args = [self.visit(argument) for argument in node.args]
        return node

    def _instantiated(self, name: str, node: ast.Call) -> ast.Call:
        function, *arguments = node.args
        template = _copied(_library()[name])
        fixed = template.args.args[1:]
        extra = len(arguments) - len(fixed)
        given = (self.own.get(ast.unparse(function)) or _library()[ast.unparse(function)]).args.args
        kinds = [parameter.annotation for parameter in given[len(given) - extra :]]
        template.args.args = fixed + list(map(ast.arg, _extra_names(extra), kinds))
        instance = f"{name}_of_{ast.unparse(function)}"
        self.include(instance, _Instance(ast.unparse(function), extra).visit(template))
        return ast.Call(ast.Name(instance), arguments, [])


def callee(node: ast.Call) -> str:
    return node.func.id  # type: ignore[attr-defined]


def link(
    functions: dict[str, ast.FunctionDef], entries: list[str], provided: Container[str]
) -> list[ast.FunctionDef]:
    """The entries and all that they call, callees first, but for what the language provides itself."""
    linker = _Linker(functions, provided)
    for name in entries:
        linker.include(name, _copied(functions[name]))
    return list(linker.linked.values())
