"""Theorems, intervals and optima that are stated in words, and models that words change."""

import pytest

SAMPLE = r"Let $X_1, \ldots, X_n$ be iid $N(\mu, \sigma^2)$, and $S^2 = \sum (X_i - \bar X)^2/(n-1)$." + "\n"
RIDGE = (
    r"Let $y = X\beta + \epsilon$, where $X$ is an $n \times p$ matrix of full rank, $E(\epsilon) = 0$ and"
    r" $V(\epsilon) = \sigma^2 I$. Put $C = X'X$. The OLS estimator is $\hat\beta = C^{-1} X'y$, and for"
    r" $k > 0$, the ridge estimator is $\hat\beta_R = (C + kI)^{-1} X'y$."
    "\n# Comparisons\n"
)
WEIGHTED = (
    r"Suppose $U$ and $V$ are independent unbiased estimators of $\theta$ with variances $a^2$ and $b^2$,"
    r" and let $T = wU + (1-w)V$."
    "\n"
)


@pytest.fixture
def last(check):
    """The statuses on the last line of a page."""

    def found(text):
        return [x.status for x in check(text).entries if x.line == text.count("\n") + 1]

    return found


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (r"Hence $S^2$ is an unbiased estimator of $\sigma^2$.", ["proved"]),
        (r"$\bar X^2$ is unbiased for $\mu^2$.", ["refuted"]),
        (r"$\bar X^2$ is a biased estimator of $\mu^2$.", ["proved"]),
        (r"$\bar X$ is not unbiased for $\mu$.", ["suspect"]),
        (r"$\bar X^2$ is unbiased for $\mu^2$, but only in the limit.", ["skipped"]),
        (r"The square of $\bar X$ is unbiased for $\mu$.", ["skipped"]),
        (r"An estimator $W$ is unbiased for $\eta$ if its mean is right.", []),
        (r"$c\bar X$ is unbiased for $\mu$ if $c = 1$.", ["proved"]),
        (r"The variance of $\bar X$ is $\sigma^2/n^2$.", ["suspect"]),
        (r"$\bar X$ has a smaller variance than $X_1$.", ["proved"]),
        (r"For $n > 1$, $X_1$ has a smaller variance than $\bar X$.", ["refuted"]),
        (r"$\bar X$ dominates $X_1$ as an estimator of $\mu$.", ["skipped"]),
        (r"Let the mean be tiny. Then $\bar X/2$ beats $\bar X$ in MSE for estimating $\mu$.", ["undecided"]),
    ],
)
def test_a_claim_about_a_sample(last, sentence, expected):
    assert last(SAMPLE + sentence) == expected


@pytest.mark.parametrize(
    ("theorem", "status"),
    [
        (
            r"The ridge estimator is superior to the OLS estimator in the MSEM sense if and only if"
            r" $$\beta'(2I/k + C^{-1})^{-1}\beta < \sigma^2$$",
            "proved",
        ),
        (
            r"A necessary and sufficient condition for $\hat\beta_R$ to dominate $\hat\beta$ in the MSEM"
            r" sense is $\beta'(I/k + C^{-1})^{-1}\beta < \sigma^2$.",
            "refuted",
        ),
        (
            r"$\hat\beta_R$ is better than $\hat\beta$ by the MMSE criterion iff"
            r" $k^2 \beta'(C + kI)^{-1} [Cov(\hat\beta) - Cov(\hat\beta_R)]^{-1} (C + kI)^{-1}\beta < 1$.",
            "proved",
        ),
        (r"$\hat\beta_R$ is superior to $\hat\beta$ in the MSEM sense if the ridge is small.", "skipped"),
        (r"$\hat\beta_R$ beats $\hat\beta$ in MSEM if $k \le 2\sigma^2/\beta'\beta$.", "proved"),
        (r"There is a $k$ such that $\hat\beta_R$ dominates $\hat\beta$ in MSE.", "skipped"),
        (r"On good days, $\hat\beta$ has a smaller variance than $\hat\beta_R$.", "undecided"),
        (r"The difference $Cov(\hat\beta) - Cov(\hat\beta_R)$ is positive definite.", "proved"),
    ],
)
def test_a_theorem_of_superiority(last, theorem, status):
    assert last(RIDGE + theorem) == [status]


@pytest.mark.parametrize(
    ("words", "interval", "status"),
    [
        ("95% confidence", r"\bar X \pm 1.96 \sigma/\sqrt n", "proved"),
        ("99% confidence", r"(\bar X - 1.96 \sigma/\sqrt n, \bar X + 1.96 \sigma/\sqrt n)", "suspect"),
        ("95% confidence", r"\bar x \pm z_{0.025} \sigma/n", "suspect"),
        ("95% confidence", r"\bar X \pm 1.96 S/\sqrt n", "skipped"),
        ("95% confidence", r"\bar X \pm t_{n-1}(0.975) S/\sqrt n", "proved"),
        ("95% confidence", r"\bar X \pm t_{n, 0.025} S/\sqrt n", "suspect"),
        (r"$1-\alpha$ confidence", r"\bar X \pm z_\alpha \sigma/\sqrt n", "undecided"),
        (r"$1-\alpha$ prediction", r"\bar X \pm t_{\alpha/2, n-1} S \sqrt{1 + 1/n}", "proved"),
        (r"$1-\alpha$ prediction", r"\bar X \pm t_{\alpha/2, n-1} S \sqrt{1/n}", "suspect"),
        ("95% confidence or prediction", r"\bar X \pm t_{0.025, n-1} S \sqrt{1/n}", "undecided"),
        ("rough 95% confidence", r"\bar X \pm 3 \sigma/\sqrt n", "skipped"),
    ],
)
def test_an_interval(last, words, interval, status):
    assert last(f"{SAMPLE}A {words} interval is $${interval}$$") == [status]


def test_a_sentence_is_shown_as_text_around_its_formulas(check):
    page = check(SAMPLE + r"So 1 < 2, and $\bar X$ is unbiased for $\mu$.").html()
    assert 'So 1 &lt; 2, and <math display="inline">' in page


def test_a_worked_interval_is_checked_at_each_end(last):
    assert last(r"$$10 \pm 2 \times 0.45 = (9.10, 11.90)$$") == ["proved", "suspect"]


def test_a_new_observation_is_one_more_draw(last):
    variance = r"$$Var(X_{n+1} - \bar X) = \sigma^2 (1 + 1/n)$$"
    assert last(f"{SAMPLE}For a future observation, {variance}") == ["proved"]
    assert last(f"{SAMPLE}Then {variance}") == ["undecided"]


@pytest.mark.parametrize(
    ("sentence", "status"),
    [
        (r"The optimal weight is $w = b^2/(a^2 + b^2)$.", "proved"),
        (r"The optimal weight is $$w = a^2/(a^2 + b^2)$$", "suspect"),
        (r"The optimal weight is $w = 1/(1 + r)$.", "undecided"),
        (r"The variance is maximised at $w = b^2/(a^2 + b^2)$.", "undecided"),
    ],
)
def test_an_optimum(last, sentence, status):
    assert last(WEIGHTED + "$$Var(T) = w^2 a^2 + (1-w)^2 b^2$$\n" + sentence) == [status]


def test_a_local_minimum_is_not_proved_to_be_the_minimum(last):
    text = "$$f(w) = 3w^4 + 4w^3 - 12w^2$$\nThis is minimised at $w = 1$."
    assert last(text) == ["undecided"]


def test_an_optimum_of_a_risk_that_is_only_named(last):
    assert last(WEIGHTED + r"The variance is minimised by $w = b/(a + b)$.") == ["suspect"]


@pytest.mark.parametrize(("estimate", "status"), [(r"1/\bar x", "proved"), (r"\bar x", "suspect")])
def test_what_is_called_the_mle(last, estimate, status):
    text = r"Let $X_1, \ldots, X_n$ be iid exponential with rate $\theta$. The MLE is $\hat\theta = {}$."
    assert last(text.replace("{}", estimate)) == [status]


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("We now work out its variance.", "suspect"),
        ("Each reading is the average of two.", "undecided"),
        ("We collect as much data again.", "undecided"),
        ("With a larger budget, $$Var(2\\bar X) = 4\\sigma^2/n$$", "suspect"),
        ("Suppose that the instrument is noisier.", "undecided"),
        ("Here the errors have twice the variance.", "skipped"),
    ],
)
def test_words_may_change_the_model_of_an_earlier_section(last, words, status):
    assert last(f"# One\n{SAMPLE}# Two\n{words} $$Var(\\bar X) = 2\\sigma^2/n$$")[-1] == status


def test_a_wrong_sign_is_no_change_of_model(last):
    text = f"# One\n{SAMPLE}# Two\nOur patients vary a lot. $$E(\\bar X^2) = \\mu^2 - \\sigma^2/n$$"
    assert last(text) == ["suspect"]


def test_a_changed_model_proves_nothing_until_it_is_stated(statuses):
    text = SAMPLE + "\n".join(
        [
            r"Now let the observations be correlated. $$Var(\bar X) = \sigma^2/n$$",
            r"Let $X_1, \ldots, X_n$ be iid $N(\mu, 4)$. $$Var(\bar X) = 4/n$$",
        ]
    )
    assert statuses(text) == [(2, "skipped"), (3, "proved")]


@pytest.mark.parametrize(
    "words",
    [
        r"$Y_1, \ldots, Y_n$ are independent observations, each having expectation $m$ and variance $m$.",
        r"Counts are Poisson. A count is Poisson with mean $m$. Let $Y_1, \ldots, Y_n$ be a random sample"
        r" from this distribution.",
        r"The numbers $Y_i$ in each hour are independent Poisson with mean $m$.",
        r"Put $Y_i = m + e_i$, where the errors are uncorrelated with mean 0 and variance $m$.",
        r"Take independent Poisson observations $Y_1, \ldots, Y_n$ with mean $m$.",
    ],
)
def test_ways_to_set_out_a_sample(last, words):
    assert last(words + "\n" + r"$$E(\bar Y) = m$$") == ["proved"]


def test_only_the_last_name_of_a_list_is_the_subject_of_is(last):
    text = r"Put $Z = XQ$ and $Q$ is an orthogonal matrix." + "\n"
    assert last(text + "$$Z'Z = I$$") == ["undecided"]


@pytest.mark.parametrize(
    "text",
    [
        r"Prove or disprove: the variance of $\bar X$ is $\sigma^2/n^2$.",
        r"$\bar X^2$ is unbiased for $\mu^2$. (False.)",
        r"It is not the case that $$Var(X_1 - X_2) = \sigma^2 - \sigma^2$$",
        r"$\bar X^2$ is unbiased for $\mu^2$ and consistent, to first order.",
        r"Is $Var(\bar X) = \sigma^2/n^2$?",
        r"We could put $$Var(\bar X) = \sigma^2/n^2,$$ which is wrong.",
        "Say whether each is true or false.\n\n1. $E(X_1) = \\mu$.\n2. $$E(X_1^2) = \\mu^2 - \\sigma^2$$",
        "Assume for contradiction that it is so.\nThen\n$$E(X_1^2) = \\mu^2 - \\sigma^2$$",
        r"Doubling the effort yields $$Var(\bar X) = \sigma^2/(2n)$$",
        r"Standardise the scale. Then $$Var(\bar X) = 1/n$$",
        r"Conditionally on the rest, the variance of $\bar X$ is $\sigma^2/n^2$.",
        r"The scale is off by a gram. Hence $\bar X$ is biased for $\mu$.",
        r"The average of $X_1$ and $X_2$ is more efficient than $X_1$.",
        r"$X_2$ is at least as efficient as $X_1$.",
        r"A 95% confidence interval for $\mu$ is wider than $\bar X \pm \sigma/\sqrt n$.",
        r"The penalised MLE is $\hat\mu = n\bar X/(n+1)$.",
        r"An alternative to the MLE is $\hat\mu = n\bar X/(n+1)$.",
    ],
)
def test_a_correct_page_is_not_flagged(check, text):
    assert not {x.status for x in check(SAMPLE + text).entries} & {"refuted", "suspect"}


def test_the_answer_to_a_quiz_is_checked(last):
    quiz = "Which of the following holds?\n\nSolution.\n$$E(X_1^2) = \\mu^2 - \\sigma^2$$"
    assert last(SAMPLE + quiz) == ["refuted"]
    assert last(SAMPLE + r"What is its mean? $$E(X_1^2) = \mu^2 - \sigma^2$$") == ["suspect"]


@pytest.mark.parametrize(
    "sentence",
    [
        r"For equally good instruments the optimal weight is $w = 1/2$.",
        r"The first instrument is the better one. So $U$ is more efficient than $V$.",
    ],
)
def test_words_may_make_a_special_case(last, sentence):
    assert last(WEIGHTED + "$$Var(T) = w^2 a^2 + (1-w)^2 b^2$$\n" + sentence) == ["undecided"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"$\bar X$ is unbiased for $\mu$ and $\sigma^2$.", ["proved", "refuted"]),
        (r"A 95% confidence interval for the variance is $\bar X \pm 1.96\sigma/\sqrt n$.", ["skipped"]),
        (r"Now drop independence. $$Var(\bar X) = \sigma^2/n$$", ["skipped"]),
        (r"$\bar X$ has a strictly smaller variance than $X_1$ for $n \ge 1$.", ["refuted"]),
        ("$$R(w) = w^3$$\nThis is minimised at $w = 0$.", ["undecided"]),
        (r"$$\sqrt{a - b}/\sqrt{c} = \sqrt{(b - a)/c}$$", ["undecided"]),
    ],
)
def test_a_false_claim_is_not_proved(last, text, expected):
    assert last(SAMPLE + text) == expected


def test_a_mend_under_a_root_has_the_right_sign(check):
    (entry,) = check(r"$$\frac{r\sqrt{n-2}}{\sqrt{1-r^2}} = r\sqrt{\frac{n-2}{1+r^2}}$$").entries
    assert entry.message.endswith("if r^2 is -r^2")


def test_to_agree_with_a_wrong_line_is_no_mend(check):
    lines = [r"$$Var(S^2) = \frac{2\sigma^4}{n + 1}$$", r"$$Var(S^2) = \frac{2\sigma^4}{1 - n}$$"]
    assert "-n is n" not in check(SAMPLE + "\n".join(lines)).entries[-1].message
