"""What the oracle hands out."""

from abc import ABC, abstractmethod

from sympy import Basic


class Instance(ABC):
    """One concrete, admissible case of a model, valued by brute force and not by the engine's rules."""

    @property
    @abstractmethod
    def values(self) -> dict[str, Basic]:
        """What a reader needs to repeat the computation: parameters, design, sample, error law."""

    @abstractmethod
    def value(self, formula: Basic) -> Basic:
        """The formula here, with its operators found by enumeration or left as integrals to evaluate.

        The result has no free symbols: an exact expression, or an ImmutableMatrix or Tuple of them.
        A Float in it comes from quadrature, and is good to about 1e-9 of the size of the integrand.
        """
