"""What a referee would ask of any derivation, held over derivations of every kind."""

import re
from functools import cache

import pytest
from sympy import Basic, Dummy, Symbol, Tuple

import derive
from derive.core.nodes import Element
from derive.core.steps import Earlier
from derive.render.abbreviations import bound_symbols, is_image
from derive.render.document import document
from derive.render.editing import sides, statement
from derive.render.outline import outlines
from tests.render.truth import ARTICLE, faults

MATRICES = ["A in R^(n x n)", "U in R^(n x k)", "C in R^(k x k)", "W in R^(k x n)"]
TWO_SAMPLES = [
    "U_i ~ N(a, tau^2), i = 1..m",
    "W_j ~ N(b, tau^2), j = 1..r",
    "independent(U, W)",
    "S := (sum((U_i - Ubar)^2, i) + sum((W_j - Wbar)^2, j))/(m + r - 2)",
    "m > 1",
]


def moments(*arguments, **options):
    return lambda: [derive.risk(*arguments, **options).derivation(x) for x in ("bias", "variance", "mse")]


def claim(source, *assume, model=None):
    return lambda: [derive.verify(source, model, assume).derivation]


def optimum(*arguments, **options):
    return lambda: [derive.optimize(*arguments, **options).derivation]


# The steps of the catalogue are checked with it.
OF_THE_CATALOGUE = {
    "scad": moments("scad"),
    "F pretest": moments("pretest-f"),
    "soft threshold, variance unknown": lambda: [derive.risk("lasso-s").derivation()],
    "positive part": moments("positive-part"),
    "ridge regression": moments("ridge", model="linear"),
    "pretest of a mean": lambda: [derive.risk("pretest-f", model="location").derivation()],
    "theorem": lambda: [derive.theorem("gauss-markov")],
    "numerical optimum": optimum("lasso", "lam", at={"Delta": 1}),
    "likelihood": claim("MLE(sigma^2) = sum((X_i - Xbar)^2)/n", "X_i ~ N(mu, sigma^2)", "n > 1"),
}
OTHERS = {
    "decimals": lambda: [derive.risk("0.95*Z*ind(abs(Z) > 1.645)").derivation()],
    "cases": lambda: [derive.risk("max(Z, a)*ind(Z < b)").derivation("bias")],
    "exponential factor": lambda: [derive.risk("Z*(1 - exp(-k*Z^2))", ["k > 0"]).derivation("bias")],
    "linear": moments("Z/(1 + k)", ["k > 0"]),
    "own letters": lambda: [derive.risk("W*ind(abs(W) > t)", ["W ~ N(u, 1)", "t > 0"]).derivation()],
    "residual variance": claim("E(s^2) = sigma^2", model="simple"),
    "two samples": claim("E(S) = tau^2", *TWO_SAMPLES),
    "rate": lambda: [
        derive.risk("c/Xbar", ["X_i ~ Exponential(rate=lam)", "n > 2"], target="lam").derivation("bias")
    ],
    "Woodbury": claim("inv(A + U*C*W) = inv(A) - inv(A)*U*inv(inv(C) + W*inv(A)*U)*W*inv(A)", *MATRICES),
    "push-through": claim("inv(I + U*W)*U = U*inv(I + W*U)", *MATRICES[1::2]),
    "Sherman-Morrison": claim(
        "inv(A + u*v') = inv(A) - inv(A)*u*v'*inv(A)/(1 + v'*inv(A)*u)", MATRICES[0], "u, v in R^n"
    ),
    "bound": claim("MSE(lasso) <= 1 + lam^2"),
    "by SURE": claim("MSE(max(Z, 0)) <= MSE(Z)", "Delta >= 0"),
    "by Chernoff": claim("Var(lasso) <= 1"),
    "optimum": optimum("c*Z", "c"),
    "refutation": claim("Var(Xbar) = sigma^2/(n + 1)", "X_i ~ (mu, sigma^2)"),
}
CASES = OF_THE_CATALOGUE | OTHERS
each_case = pytest.mark.parametrize("name", CASES)


@cache
def derived(name):
    return CASES[name]()


@cache
def items(name):
    parts = outlines(derived(name), False, {})
    return [item for part in parts for item in (*part.setting, *part.working, part.result)]


@cache
def written(name, form):
    return document(derived(name), form)


def letters(*formulas):
    every = Tuple(*(x for x in formulas if isinstance(x, Basic) and not isinstance(x, Earlier)))
    return {x.name for x in every.atoms(Symbol, Element) if not isinstance(x, Dummy)}


@pytest.mark.parametrize("name", OTHERS)
def test_each_display_is_true(name):
    assert [fault for derivation in derived(name) for fault in faults(derivation)] == []


@each_case
def test_each_letter_is_introduced_before_a_display_uses_it(name):
    (first, *_), known, explained = outlines(derived(name), False, {}), {"I", "I_n"}, set()
    for item in first.setting:
        known |= letters(*sides(item.step))
    for item in items(name):
        step = item.step
        known |= letters(*step.reason.parts, step.left if step.relation == ":=" else None)
        explained |= set(item.defined)
        bound = {x.name for side in sides(step) for x in bound_symbols(side)}
        assert letters(*sides(step), *item.defined) - bound - {"i", "j"} <= known, item.label
        abbreviated = {x for x, short in item.names.items() if not x.is_Atom and not is_image(short)}
        used = {x for x in abbreviated if Tuple(*sides(step)).has(x) and isinstance(item.names[x], str)}
        assert used <= explained, item.label


@each_case
def test_nothing_is_said_twice_and_no_letter_has_two_meanings(name):
    stated = [statement(item.step) for item in items(name) if sides(item.step)]
    named = [str(item.names[term]) for item in items(name) for term in item.defined]
    named += [str(item.step.left) for item in items(name) if item.step.relation == ":="]
    assert len(set(stated)) == len(stated)
    assert len(set(named)) == len(named)
    assert written(name, "text").count("Setting.") == 1
    numbers = [int(number) for number in re.findall(r"J_(\d+)", " ".join(named))]
    assert numbers == sorted(numbers)


@each_case
def test_each_reference_is_to_an_earlier_equation(name):
    assert not any(isinstance(part, Earlier) for item in items(name) for part in item.step.reason.parts)
    labels = []
    for kind, label in re.findall(r"\\(label|eqref)\{(.*?)\}", written(name, "latex")):
        assert (label in labels) == (kind == "eqref")
        labels.append(label)
    assert labels


@each_case
def test_the_prose_is_in_sentences(name):
    assert not re.search(
        r"Model:|Free param|chi-square|Likewise|\d_\d|\^", re.sub(MATH, "", written(name, "markdown"))
    )
    assert not re.search(r"(?<![.$])\.(\*\*)? \$", written(name, "markdown")), (
        "a sentence starts with a symbol"
    )


MATH = r"(?s)\$\$\n.*?\n\$\$|\$[^$\n]+\$"


def test_separate_fragments_go_in_one_paper(overfull):
    paper = "\n".join(written(name, "latex") for name in CASES)
    labels = re.findall(r"\\label\{(.*?)\}", paper)
    assert len(set(labels)) == len(labels) > 100
    assert overfull(ARTICLE % paper) == []


def test_an_author_may_name_the_labels():
    (derivation,) = derived("optimum")
    assert r"\label{eq:best:1}" in derivation.latex(label="eq:best")
    with pytest.raises(derive.NotationError, match="a label takes"):
        derivation.latex(label=r"}\input{x")


def test_symmetry_halves_the_pieces():
    page = written("scad", "text")
    assert page.count("Integral(") - page.count("(u, -oo, t)") == 4 + 4
    assert "J_2(Delta) - J_2(-Delta)" in page
    for item in items("scad"):
        for term, short in item.names.items():
            if is_image(short):
                (x,) = short.args[1].free_symbols
                assert item.names[term.xreplace({x: -x})] == short.xreplace({x: -x})


def test_the_lemmas_of_the_pretest_are_stated():
    page = " ".join(written("F pretest", "text").split())
    assert "Z^2 is noncentral χ² with 1 degree of freedom and noncentrality Delta^2" in page
    assert "E(Z*f(Z^2)) = Delta*Integral(f(x)*ncx2_pdf(x, 3, Delta^2), (x, 0, oo))" in page
    assert "E(ncx2_cdf(a*s^2, d, Delta^2)) = ncf_cdf(a/d, d, nu, Delta^2)" in page


@pytest.mark.parametrize(
    "rule", ["Z*ind(abs(Z) > 1.96)", "0.8*Z + 0.15", "max(Z - 0.5, 0)/3", "Z/(1 + 0.04)"]
)
def test_decimals_stay_as_typed_and_exact(rule):
    risk = derive.risk(rule)
    shown = derive.text(risk.mse, setting=risk.scope.setting)
    assert (derive.notation.parse(shown) - risk.mse).expand() == 0
    assert "49/25" not in risk.derivation().text()


def test_a_law_gives_up_a_letter_that_the_author_uses():
    page = derive.risk("Z*ind(Z^2 > H*s^2)", ["H > 0"]).derivation("bias").latex()
    assert "K_{3}(H s^{2}" in page and "H_{" not in page


def test_a_column_of_the_identity_is_not_taken_for_a_declared_vector():
    page = derive.verify("Cov(b, s^2) = u", "linear", ["u in R^p"]).derivation.text()
    assert "v_i is column i of the identity" in " ".join(page.split())


def test_a_matrix_too_wide_for_the_page_has_its_blocks_named():
    parts = ["U in R^(n x m)", "V in R^(n x k)", "D := [U, V]", "N := I - V*inv(V'*V)*V'"]
    page = derive.verify("[I_m, 0]*inv(D'*D)*[[I_m], [0]] = inv(U'*N*U)", assume=parts).derivation.latex()
    assert r"\mathbf{K}_{1}" in page and "[[" not in page.replace(r"\bigl", "")


def test_fractions_stay_fractions():
    assert "1.96" in derive.risk("Z*ind(abs(Z) > 1.96)").derivation().latex()
    assert "1.96" not in derive.risk("Z*ind(abs(Z) > 49/25)").derivation().latex()


@pytest.mark.parametrize("form", ["latex", "markdown"])
def test_our_own_checker_reads_a_derivation_and_raises_no_alarm(form, tmp_path):
    path = tmp_path / f"page.{'tex' if form == 'latex' else 'md'}"
    path.write_text(written("optimum", form), encoding="utf-8")
    statuses = {entry.status for entry in derive.verify_file(path).entries}
    assert "proved" in statuses and not statuses & {"refuted", "suspect"}
