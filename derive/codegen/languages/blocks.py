"""NumPy for `lambdify`, where speed, memory and values count for more than a short source."""

import ast
from itertools import dropwhile

from derive.codegen.hopeful import with_flags
from derive.codegen.languages.python import Python
from derive.codegen.module import Routine
from derive.codegen.program import Program

_FEW_STEPS = 4


def _names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


class InBlocks(Python):
    is_brief = False

    def body(self, node: ast.FunctionDef | ast.While) -> list[str]:
        """Each array goes after its last use, so that the next takes memory that is still in the cache."""
        *steps, last = (step for step in node.body if not isinstance(step, ast.Expr))
        if not (isinstance(last, ast.Return) and len(steps) > _FEW_STEPS):
            return super().body(node)
        own = {step.targets[0].id for step in steps if isinstance(step, ast.Assign)}  # type: ignore[attr-defined]
        bound = list(dropwhile(lambda step: not _names_in(step) & {"most", "largest"}, steps))  # in numbers
        lines, needed = [self.statement(last)], set().union(*map(_names_in, (*bound, last)))
        for step in reversed(steps):
            if done := sorted(_names_in(step) & own - needed):
                lines.append(f"del ({', '.join(done)})")  # a long line may be broken only in brackets
            lines += self.statement(step).splitlines()[::-1]
            needed |= _names_in(step)
        return lines[::-1]

    def parameters(self, node: ast.FunctionDef) -> str:
        """The shortcut can be told of another function for the points that it leaves."""
        careful = node.name.removesuffix("_value") + "_careful"
        takes_turns = careful in _names_in(node) and "is_small" in _names_in(node)
        return super().parameters(node) + (f", _{careful}=_{careful}" if takes_turns else "")

    def entry(self, entry: Routine) -> str:
        program, function = self.program(entry), self.value(entry)
        if program.cancels and f"{entry.name}_careful" in program.functions and not entry.loops:
            function = f"_by_turns({function}, _{entry.name}_careful)"
        return self.driven(entry, "_in_blocks", function, "32_768")

    def program(self, entry: Routine) -> Program:
        return with_flags(super().program(entry), entry)

    @property
    def writes_in_line(self) -> bool:
        return False


LANGUAGE = InBlocks()
