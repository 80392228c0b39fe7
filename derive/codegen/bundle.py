"""The `numeric` package as a stretch of source, so that a file can use it without importing it."""

import ast
import inspect
from functools import cache
from importlib import import_module

_OPENING = '''\
def _module(body):
    """The names that a function defines, as a module's are."""
    return types.SimpleNamespace(**body())'''


class _Imports(ast.NodeTransformer):
    """Turns imports from the package into assignments, and drops docstrings."""

    def __init__(self) -> None:
        self.needed: list[str] = []

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | list[ast.stmt] | None:
        package, _, module = (node.module or "").partition(".")
        if package != "numeric":
            return None if package == "__future__" else node
        self.needed += [module or alias.name for alias in node.names]
        origin = f"_numeric_{module}." if module else "_numeric_"
        return ast.parse("\n".join(f"{a.asname or a.name} = {origin}{a.name}" for a in node.names)).body

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
        return super().generic_visit(node)


@cache
def bundled(name: str) -> str:
    """Source that defines `_numeric_NAME`. It needs `import types` and postponed annotations."""
    written: dict[str, str] = {}

    def write(module: str) -> None:
        imports = _Imports()
        tree = imports.visit(ast.parse(inspect.getsource(import_module(f"numeric.{module}"))))
        for needed in imports.needed:
            if needed not in written:
                write(needed)
        wrapper = ast.parse(f"@_module\ndef _numeric_{module}():\n    return locals()")
        wrapper.body[0].body[:0] = tree.body  # type: ignore[attr-defined]
        written[module] = ast.unparse(wrapper)

    write(name)
    return "\n\n\n".join([_OPENING, *written.values()])
