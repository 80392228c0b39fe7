"""The second route: concrete instances of a setting, at which operators are valued from their definitions."""

from collections.abc import Iterator, Sequence

from sympy import Basic, Tuple

from derive.core.scope import Scope
from derive.oracle.instance import Instance

__all__ = ["Instance", "instances"]


def instances(formulas: Sequence[Basic], scope: Scope) -> Iterator[Instance]:
    """Finitely many varied instances that fix every symbol of the formulas, simplest first."""
    if scope.model == "linear":
        from derive.oracle import matrix_instances

        return matrix_instances.instances(formulas, scope)
    if scope.model in ("location", "simple"):
        from derive.models import model_named
        from derive.oracle import sample_instances

        return sample_instances.instances(model_named(scope.model).regression, Tuple(*formulas), scope)  # type: ignore[attr-defined]
    from derive.oracle.normal_instances import line_instances, sphere_instances

    return (sphere_instances if scope.model == "means" else line_instances)(formulas, scope)
