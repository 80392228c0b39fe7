"""The linear model."""

from derive.expectation.matrices import MODEL

__all__ = ["MODEL"]
