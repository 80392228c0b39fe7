"""The footnote of a table or a figure for a paper."""

import derive


def test_a_typeset_footnote_is_mathematics_and_leaves_out_what_the_headings_show():
    table = derive.table(["lasso(lam=1)", "pretest-f"], delta=[0], nu=10, alpha="0.05")
    footnote = table.render("latex").partition(r"\footnotesize")[2]
    assert r"$Z \sim N(\Delta, 1)$" in footnote and r"$\nu = 10$" in footnote
    assert "lam" not in footnote and "Model" not in footnote
    assert "lasso with lam = 1" in table.render("text")


def test_a_footnote_gives_the_declared_laws_and_definitions():
    assume = ["X_i ~ Exponential(rate=lam)", "T := 2*Xbar", "n > 2"]
    table = derive.table("1/T", assume=assume, target="lam", at={"n": [5, 10], "lam": "0.5"})
    footnote = table.render("markdown").split("|")[-1]
    assert r"$T = 2 \bar{X}$" in footnote and r"$\lambda = 0.5$" in footnote


def test_an_own_label_stays_text_in_a_footnote():
    footnote = derive.table("50%_a: lasso(lam=1)", delta=[0]).render("latex").partition(r"\footnotesize")[2]
    assert r"50\%\_a is $\text{LASSO}$".replace(r"\text", r"\mbox") in footnote
