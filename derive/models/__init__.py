"""What each model's names mean. Every model module has one `MODEL`."""

from importlib import import_module

from derive.core.vocabulary import vocabulary
from derive.models.base import Model


def model_named(name: str) -> Model:
    vocabulary(name)
    return import_module(f"derive.models.{name}").MODEL
