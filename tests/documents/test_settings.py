"""What a page says of its names, and how far it reaches."""

import pytest

import derive


def test_a_declared_sample(check):
    report = check(r"""
        Let $X_1, \ldots, X_n$ be i.i.d. with mean $\mu$ and variance $\sigma^2$. Then
        $$\mathrm{Var}(\bar X) = \frac{\sigma^2}{n}$$
        $$\mathrm{E}(\bar X^2) = \mu^2 + \frac{\sigma^2}{n^2}$$
    """)
    assert [(x.status, [place.line for place in x.rests_on]) for x in report.entries] == [
        ("proved", [1]),
        ("refuted", [1]),
    ]
    assert report.status == "refuted"


def test_a_model_equation_and_a_where_clause(statuses):
    text = r"""
        Consider
        $$y_i = \beta x_i + \varepsilon_i, \quad \varepsilon_i \sim N(0, \sigma^2), \quad i = 1, \ldots, n.$$
        We find
        $$\mathrm{Var}(b) = \frac{\sigma^2}{S}$$
        where $b = \frac{1}{S} \sum_{i=1}^n x_i y_i$ and
        $$S = \sum_{i=1}^n x_i^2 .$$
    """
    assert statuses(text) == [(2, "given")] * 3 + [(4, "proved"), (6, "given")]


def test_shapes_follow_from_a_model_equation(statuses):
    text = r"""
        Consider
        $$y = X\beta + \varepsilon, \quad \varepsilon \sim N(0, \sigma^2 I_n)$$
        where $X$ is an $n \times p$ matrix. Let $b = (X^T X)^{-1} X^T y$ and $H = X (X^T X)^{-1} X^T$. Then
        $$H^2 = H$$
        $$\mathrm{Cov}(b) = \sigma^2 (X^T X)^{-1}$$
        $$\mathrm{E}[y^T (I - H) y] = (n + p) \sigma^2$$
    """
    assert statuses(text)[2:] == [(4, "proved"), (5, "proved"), (6, "refuted")]


def test_a_claim_about_a_law(statuses):
    text = r"""
        Let $X \sim N(\mu, \sigma^2)$ with $\sigma > 0$. Then
        $$\frac{X - \mu}{\sigma} \sim N(0, 1)$$
        $$2X \sim N(2\mu, 2\sigma^2)$$
    """
    assert statuses(text) == [(2, "proved"), (3, "refuted")]


def test_an_assumption_that_is_lacking_is_named(check):
    text = "Let $X$ and $Y$ be {}random variables.\n$$E(XY) = E(X) E(Y)$$"
    (entry,) = check(text.format("")).entries
    assert (entry.status, "independent(X, Y)" in entry.message) == ("undecided", True)
    assert check(text.format("independent ")).entries[0].status == "proved"


def test_a_claim_does_not_prove_itself(statuses):
    text = r"""
        **Theorem.** Let $Q = a + b$. Then
        $$T = Q^3$$
        **Proof.** We have
        $$2T = 2(a + b)^3$$
        $$2Q = 2a + 2b$$
    """
    assert statuses(text) == [(2, "skipped"), (4, "undecided"), (5, "proved")]


def test_names_end_with_their_theorem_and_outlast_their_section(statuses):
    text = r"""
        \section{One}
        Put $u = a + b$.
        \begin{lemma} Let $v = 2u$. \end{lemma}
        \begin{proof} \[ v - u = a + b \] \end{proof}
        \subsection{Within} \[ v - u = a + b \] \[ 2u = 2a + 2b \]
        \section{Two} \[ 2u = 2a + 2b \]
    """
    assert statuses(text, "paper.tex") == [(4, "proved"), (5, "undecided"), (5, "proved"), (6, "proved")]


def test_a_function_that_the_page_defines(statuses):
    text = r"""
        $$\ell(p) = y \log p + (n - y) \log(1 - p)$$
        $$\ell(1/2) = -n \log 2$$
        $$\frac{d}{dp} \ell(p) = \frac{y}{p} - \frac{n - y}{1 - p}$$
    """
    assert statuses("Let $0 < p < 1$.\n" + text.strip().replace("    ", "")) == [
        (2, "given"),
        (3, "proved"),
        (4, "proved"),
    ]


def test_comments(check):
    text = r"""
        % derive: V in R^(n x n); V symmetric
        \[ V^T V = V V \]
        % derive: skip
        \[ (a + b)^2 = a^2 - 2ab + b^2 \]
        % derive: X ~
        \[ x + x = 2x \]
    """
    entries = check(text, "paper.tex").entries
    assert [(x.line, x.status, x.is_problem) for x in entries] == [
        (2, "proved", False),
        (4, "skipped", False),
        (5, "skipped", True),
        (6, "proved", False),
    ]


def test_assume_and_model_serve_the_whole_file(statuses):
    text = r"$$E(X^2) = \lambda + \lambda^2$$"
    assert statuses(text) == [(1, "undecided")]
    assert statuses(text, assume=["X ~ Poisson(lam)"]) == [(1, "proved")]
    text = "$$\\hat\\beta_1 = S_{xy}/S_{xx}$$\n$$\\mathrm{Var}(\\hat\\beta_1) = \\sigma^2 S_{xx}$$"
    assert statuses(text, model="simple") == [(1, "proved"), (2, "refuted")]
    with pytest.raises(derive.NotationError):
        statuses(text, assume=["X ~ Gamma(a, b)"])


def test_a_sign_that_is_unsaid_refutes_nothing(check):
    (entry,) = check(r"Let $X \sim N(0, 1)$. $$E|cX| = c \sqrt{2/\pi}$$").entries
    assert (entry.status, entry.message) == ("undecided", "it is proved if you assume c > 0")


def test_a_hypothesis_in_the_prose_prevents_a_refutation(statuses):
    text = "Let $X \\sim N(\\mu, 1)$.\n\nUnder the null hypothesis,\n$$E(X^2) = 1$$"
    assert statuses(text) == [(4, "undecided")]


def test_an_equation_that_is_imposed_is_a_condition(statuses):
    text = r"""
        Let $e \sim N(0, V)$ be an $n \times 1$ vector, where $V$ is an $n \times n$ symmetric matrix.
        Let $W$ be an $n \times n$ matrix such that
        $$W V W^T = I_n$$
        Then
        $$W e \sim N(0, I_n)$$
    """
    assert statuses(text) == [(3, "given"), (5, "proved")]


def test_the_sizes_of_a_matrix_are_no_matrices(statuses):
    text = r"""
        Here $n$ and $p$ are the dimensions of the $n \times p$ matrix $X$. Then
        $$\mathrm{tr}(X (X^T X)^{-1} X^T) = p$$
    """
    assert statuses(text) == [(2, "proved")]
