"""Every refusal. A message is one line that gives the cause and, where there is one, the remedy."""


class DeriveError(Exception):
    """The product cannot give a right answer to this input."""


class NotationError(DeriveError):
    """A formula cannot be read. `source` and `position` say where."""

    def __init__(self, problem: str, source: str = "", position: int | None = None) -> None:
        super().__init__(problem, source, position)
        self.problem, self.source, self.position = problem, source, position

    def __str__(self) -> str:
        return self.problem if self.position is None else f"{self.problem} (column {self.position + 1})"

    def pointer(self, reach: int = 36) -> str:
        """The text around the place, with a caret on the line below it."""
        if self.position is None:
            return ""
        start = max(self.position - reach, 0)
        excerpt = "".join(c if c.isprintable() else " " for c in self.source[start : self.position + reach])
        return f"{excerpt}\n{' ' * (self.position - start)}^"


class AssumptionError(DeriveError):
    """Assumptions contradict each other, or a value lies outside them."""


class ImpossibleLaw(NotationError, AssumptionError):
    """A law is written with parameters that it cannot have."""


class NeedsAssumption(AssumptionError):
    """A result exists only under one more word of `assume`, such as "normal"."""

    def __init__(self, word: str, why: str) -> None:
        super().__init__(word, why)
        self.word, self.why = word, why

    def __str__(self) -> str:
        return f'{self.why}: assume "{self.word}"'


class UndefinedMoment(DeriveError):
    """An expectation does not exist."""


class Unsupported(DeriveError):
    """The input makes sense, but lies outside what the engines can do."""


class LimitExceeded(DeriveError):
    """The input is past a stated limit."""


class EvaluationError(DeriveError):
    """A value is missing, or a number cannot be found to the digits asked."""


class DataError(DeriveError):
    """A file cannot be read or written as asked."""
