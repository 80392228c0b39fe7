"""Documents as people write them. Each planted slip has SLIP in a comment on its line."""

from pathlib import Path

import pytest

import derive

SAMPLES = Path(__file__).parent / "samples"
FLAGGED = ("refuted", "suspect")


@pytest.mark.parametrize("name", ["ridge.tex", "solutions.tex"])
def test_every_slip_is_flagged_and_all_else_is_proved(name):
    lines = (SAMPLES / name).read_text(encoding="utf-8").splitlines()
    entries = derive.verify_file(SAMPLES / name).entries
    assert {x.line for x in entries if x.status in FLAGGED} == {
        k for k, x in enumerate(lines, 1) if "SLIP" in x
    }
    assert [x for x in entries if x.status in ("undecided", "skipped")] == []


@pytest.mark.parametrize(
    ("words", "mean"),
    [
        (r"a random sample from a Poisson distribution with mean $\theta$", r"\theta"),
        (r"i.i.d. exponential with rate $\theta$", r"1/\theta"),
        (r"independent Uniform$[0, \theta]$ random variables", r"\theta/2"),
        (r"iid gamma with shape $3$ and scale $\theta$", r"3\theta"),
        (r"a random sample from the density $f(x) = 2x/\theta^2, 0 < x < \theta$", r"2\theta/3"),
    ],
)
def test_a_law_in_words(statuses, words, mean):
    assert statuses(rf"Let $X_1, \ldots, X_n$ be {words}. Then $$E(\bar X) = {mean}$$") == [(1, "proved")]


def test_a_law_that_is_not_understood_ends_the_last_one(statuses):
    text = r"""
        Let $X_1, \ldots, X_n$ be iid Poisson($\theta$), and put $\hat\theta = \bar X$.
        Let $X_1, \ldots, X_n$ be a random sample from a Rayleigh distribution. Then
        $$E(X_1) = 2\theta$$
        $$E(\hat\theta) = \theta$$
    """
    assert statuses(text) == [(3, "undecided"), (4, "undecided")]


def test_an_earlier_section_refutes_nothing_and_gives_way(statuses):
    text = r"""
        # One
        Let $X \sim N(\mu, 1)$ and $T = X^2 + 1$.
        # Two
        $$E(X^2) = \mu^2 - 1$$
        $$T = X^2 - 1$$
        $$E(T) = \mu^2$$
        # Three
        Let $X$ be a random variable.
        $$E(X^2) = \mu^2 + 1$$
    """
    assert statuses(text) == [(4, "suspect"), (5, "given"), (6, "proved"), (9, "undecided")]


def test_uncorrelated_errors_serve_to_the_second_degree(statuses):
    text = r"""
        The $e_i$ are uncorrelated with mean zero and constant variance $\sigma^2$.
        $$\mathrm{Var}(\sum_{i=1}^n e_i) = n\sigma^2$$
        $$E(e_1^2 e_2^2) = \sigma^4$$
    """
    assert statuses(text) == [(2, "proved"), (3, "undecided")]


def test_a_derivative_holds_the_data_fixed(statuses):
    text = r"""
        Suppose that $y_i = \beta x_i + e_i$, and let $Q(\beta) = \sum_{i=1}^n (y_i - \beta x_i)^2$. Then
        $$\frac{\partial Q}{\partial \beta} = -2 \sum_{i=1}^n x_i (y_i - \beta x_i)$$
        Solving gives
        $$\hat\beta = \sum_{i=1}^n x_i y_i / \sum_{i=1}^n x_i$$
    """
    assert statuses(text) == [(2, "proved"), (4, "suspect")]


@pytest.mark.parametrize(
    ("figure", "status"), [("0.0228", "proved"), ("0.0230", "undecided"), ("0.0455", "suspect")]
)
def test_a_number_at_the_values_of_its_example(statuses, figure, status):
    text = rf"""
        Let $X \sim N(\mu, \sigma^2)$. With $\mu = 100$ and $\sigma = 3$,
        $$P(X > 106) \approx {figure}$$
        If the mean is 103 instead,
        $$P(X > 106) \approx 0.159$$
    """
    assert statuses(text) == [(2, status), (4, "skipped")]


def test_generalised_ridge_in_canonical_form(statuses):
    text = r"""
        Let $y = X\beta + \epsilon$, $\epsilon \sim N(0, \sigma^2 I)$, where $X$ is an $n \times p$ matrix.
        Let $T$ be orthogonal with $X'X = T \Lambda T'$, where $\Lambda = diag(\lambda_1, \ldots, \lambda_p)$.
        Put $\alpha = T'\beta$,
        $K = diag(k_1, \ldots, k_p)$ and $\hat\alpha = (\Lambda + K)^{-1} T'X'y$. Then
        $$MSE(\hat\alpha) = \sum_{i=1}^p \frac{\sigma^2 \lambda_i + k_i^2 \alpha_i^2}{(\lambda_i + k_i)^2}$$
        $$MSE(\hat\alpha) = \sum_{i=1}^p \frac{\sigma^2 \lambda_i + k_i \alpha_i^2}{(\lambda_i + k_i)^2}$$
    """
    assert statuses(text) == [(5, "proved"), (6, "suspect")]


@pytest.mark.parametrize(
    "words",
    [
        r"$X$ be the sum of two Poisson variables with mean $\mu$",
        r"$X$ be exponential with mean $\mu$, truncated at 1",
        r"$X$ be a random variable whose root has mean $\mu$ and variance $\sigma^2$",
    ],
)
def test_a_word_that_changes_a_law_leaves_it_unknown(statuses, words):
    assert statuses(rf"Let {words}. Then $$E(X) = 2\mu$$") == [(1, "undecided")]


def test_results_for_other_data_are_no_claims(check):
    text = (
        r"$$z = 2.31, \quad \hat y = 2.5 + 0.3x$$ A second study had $$z = 1.10, \quad \hat y = 2.5 - 0.3x$$"
    )
    assert {x.status for x in check(text).entries} == {"given"}


def test_a_pretest_estimator_and_an_interval(statuses):
    text = r"""
        Let $Z \sim N(\theta, 1)$, and let $\phi$ be the standard normal density. Put $T = Z I(Z > c)$. Then
        $$\mathrm{Bias}(T) = \phi(c - \theta) - \theta \Phi(c - \theta)$$
        Let $X_1, \ldots, X_n$ be IID $N(\mu, \sigma^2)$. Then
        $$P(\bar X - 1.96 \sigma/\sqrt n < \mu < \bar X + 1.96 \sigma/\sqrt n) = 0.95$$
    """
    assert statuses(text) == [(2, "proved"), (4, "proved")]


def test_a_log_likelihood_in_observed_values(statuses):
    text = r"""
        For a random sample $X_1, \ldots, X_n$ from $N(0, \sigma^2)$,
        $$l(\sigma^2) = -\frac n2 \log \sigma^2 - \frac{1}{2\sigma^2} \sum x_i^2$$
        This is maximised at
        $$\hat\sigma^2 = \frac1n \sum x_i^2$$
        $$E(\hat\sigma^2) = \sigma^2$$
    """
    assert statuses(text) == [(2, "given"), (4, "proved"), (5, "proved")]


def test_an_imposed_equation_is_only_the_one_named_and_ends_with_its_section(statuses):
    text = r"""
        # One
        Let $X$ be an $n \times p$ matrix such that $X^T X = I$.
        $$X^T X X^T = X^T$$
        # Two
        $$X^T X X^T = X^T$$
    """
    assert statuses(text) == [(3, "proved"), (5, "undecided")]


def test_a_number_is_not_refuted_where_the_values_may_be_in_words(statuses):
    assert statuses(r"Let $Y \sim Bin(n, p)$. With a hundred fair coins, $$E(Y) = 50$$") == [(1, "undecided")]
    assert statuses(r"Let $Y \sim Bin(100, 1/2)$. Then $$E(Y) = 60$$") == [(1, "refuted")]


def test_a_proof_gives_its_theorems_names_no_new_meaning(statuses):
    text = r"""
        **Theorem.** Let $X \sim N(0, 1)$ and $Y = a + b X$.

        **Proof.** Let $X \sim N(0, s^2)$ at first. Then
        $$Y = a - b X$$
    """
    assert statuses(text) == [(4, "suspect")]
