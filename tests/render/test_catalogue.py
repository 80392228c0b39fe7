"""The derivations of the catalogue and the reference cases: each statement is true, and each line fits."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import derive
from derive.catalogue.estimators import ESTIMATORS
from derive.expectation.working import simplify
from derive.notation import parse
from derive.render.document import document
from scripts.products import handbook
from tests.render.truth import ARTICLE, faults

REFERENCE = Path(__file__).parents[1] / "reference"
MODELS = {"estimators": "normal", "estimators_unknown_variance": "normal", "estimators_many_means": "means"}


@pytest.mark.parametrize("name", ESTIMATORS)
@pytest.mark.parametrize("quantity", ["bias", "mse"])
def test_each_displayed_equality_of_the_catalogue_is_true(name, quantity):
    assert faults(derive.risk(name).derivation(quantity)) == []


@pytest.mark.parametrize("chapter", ["Risk in regression", "The best constants"])
def test_each_displayed_equality_of_the_handbook_is_true(chapter):
    assert [fault for derivation in handbook.chapters()[chapter] for fault in faults(derivation)] == []


def test_a_false_step_is_found():
    derivation = derive.risk("lasso").derivation("mse")
    *working, last = derivation.steps
    wrong = replace(last, right=last.right + parse("phi(lam + Delta)/10"))
    assert len(faults(replace(derivation, steps=(*working, wrong)))) == 1


def test_the_handbook_compiles_within_its_margins(overfull):
    assert overfull(handbook.files()["handbook.tex"]) == []


def test_each_closed_reference_case_compiles_as_a_fragment_of_a_plain_article(overfull):
    risks = [
        derive.risk(row["estimator"], assume=row["assume"], model=model)
        for name, model in MODELS.items()
        for row in json.loads((REFERENCE / f"{name}.json").read_text("utf-8"))
        if row["kind"] == "closed"
    ]
    body = document(
        [risk.derivation(quantity) for risk in risks for quantity in ("bias", "mse")], "latex", full=True
    )
    assert overfull(ARTICLE % body) == []


@pytest.mark.parametrize("printer", [derive.text, derive.latex])
def test_each_result_of_the_catalogue_reads_back(printer):
    for risk in map(derive.risk, ESTIMATORS):
        for formula in (risk.bias, risk.mse):
            difference = parse(printer(formula), risk.scope.setting) - formula
            assert difference.expand() == 0 or simplify(difference, risk.scope)[-1].right == 0
