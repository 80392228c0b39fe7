"""An efficiency as a number over the MSE of the same file, so that the MSE is not written twice."""

from derive.codegen.module import Routine
from derive.codegen.program import Program
from derive.codegen.reach import reach_of
from derive.codegen.writer import argument_name, parsed

# An MSE that is all but 0 has only an absolute error, which leaves its reciprocal unknown. One that has
# overflowed leaves the quotient unknown, unless that is all but 0 anyway.
_PASS = """\
{mark}def {name}_{kind}({parameters}) -> Plain:
    divisor = {divisor}_{kind}({arguments})
    return {passed_on}{top} / divisor if divisor > {least!r}{unfelt} else nan
"""


def as_quotient(entry: Routine, divisor: Routine, program: Program) -> Program | None:
    """Each pass of the divisor's program, divided into what the formula has above the line."""
    top, names = entry.formula * divisor.formula, {x: argument_name(i) for i, x in enumerate(entry.arguments)}
    if not (program.bits and (top.is_Integer or top in names)):
        return None
    passes = (
        _PASS.format(
            mark="@widened\n" if kind == "wide" else "",
            name=entry.name,
            kind=kind,
            divisor=divisor.name,
            parameters=", ".join(f"{name}: Plain" for name in names.values()),
            arguments=", ".join(names.values()),
            passed_on="inf if divisor == inf else " if kind in ("printed", "quick") else "",
            unfelt=f" and (divisor < inf or abs({names[top]}) < 1e7)" if top in names else "",
            top=names.get(top, top),
            least=float(f"{reach_of(divisor).least_error * 1e10:.0e}"),
        )
        for kind in ("printed", "quick", "wide", "again", "value")
        if f"{divisor.name}_{kind}" in program.functions
    )
    return program._replace(functions=program.functions | {f.name: f for f in parsed("".join(passes))})
