"""The catalogue's risks and estimators in every language."""

from derive.api.export import exported_module
from derive.catalogue.estimators import ESTIMATORS
from derive.codegen.languages import LANGUAGES, language
from derive.codegen.module import Module


def files() -> dict[str, str]:
    """One file a language, which shares the kernels, except where a file can offer only one function."""
    risks = [exported_module(name) for name, entry in ESTIMATORS.items() if entry.model != "linear"]
    entries = tuple(entry for risk in risks for entry in risk.entries)
    title = "The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z."
    whole = Module("catalogue", entries, title)
    return {
        f"{name}/{module.name}{suffix}": text
        for name in LANGUAGES
        for module in (risks if language(name).named_by_file else [whole])
        for suffix, text in language(name).files(module).items()
    }
