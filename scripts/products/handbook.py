"""A handbook of derivations: the catalogue's risks and optima, facts of least squares, and theorems."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import derive
from derive.api.theorems import theorems
from derive.catalogue.claims import COLLECTIONS
from derive.catalogue.estimators import ESTIMATORS
from derive.checking.claims_file import check_claims_file
from derive.core.steps import Sentence
from derive.render.derivation import Derivation
from derive.render.document import document
from derive.render.escape import escape
from derive.render.latex_writer import PAGE_WIDTH, page

TITLE = "A handbook of shrinkage estimators and least squares"

# The entries whose best constant has a closed form.
_TUNED = {"linear": "c", "ridge": "k", "stein": "c", "stein-s": "c", "james-stein": "c", "james-stein-s": "c"}


@cache
def chapters() -> dict[str, list[Derivation]]:
    return {
        "Risk of one estimate": list(_risks("normal")),
        "Risk of many means": list(_risks("means")),
        "Risk in regression": list(_regression_risks()),
        "The best constants": list(_optima()),
        "Facts of least squares": list(_facts()),
        "Theorems": [derive.theorem(name) for name in theorems()],
    }


def files() -> dict[str, str]:
    sections = (
        f"\\section{{{escape(heading)}}}\n\n{document(derivations, 'latex', width=PAGE_WIDTH)}"
        for heading, derivations in chapters().items()
    )
    body = "\n\\clearpage\n".join((r"\tableofcontents", *sections))
    notice = "% Written by scripts/regenerate.py. A second run of LaTeX fills the table of contents."
    return {"handbook.tex": f"{notice}\n{page(body, TITLE)}\n"}


def _risks(model: str) -> Iterator[Derivation]:
    for risk in (derive.risk(name) for name, entry in ESTIMATORS.items() if entry.model == model):
        yield from (risk.derivation("bias"), risk.derivation("mse"))


def _regression_risks() -> Iterator[Derivation]:
    for name, model, target, title in (
        ("pretest-f", "location", "theta", "the F pretest estimator of location"),
        ("ridge", "simple", "beta_1", "the ridge estimator of a slope"),
        ("pretest-f", "simple", "beta_0", "the F pretest estimator of an intercept"),
        ("ridge", "linear", "beta", "ridge regression"),
    ):
        yield _titled(derive.risk(name, model=model, target=target).derivation("mse"), f"MSE of {title}")


def _optima() -> Iterator[Derivation]:
    for name, constant in _TUNED.items():
        best = derive.optimize(name, constant)
        title = Sentence("The best {}: {}", best.variable, ESTIMATORS[name].title)
        yield replace(best.derivation, title=title)


def _facts() -> Iterator[Derivation]:
    for entry in check_claims_file(COLLECTIONS["least-squares"]).entries:
        if entry.status != entry.expected:
            raise derive.DeriveError(f"{entry.name}: {entry.error or entry.status}")
        if entry.verdict and entry.status == "proved":
            yield _titled(entry.verdict.derivation, entry.name)


def _titled(derivation: Derivation, title: str) -> Derivation:
    return replace(derivation, title=Sentence("{}", title))
