"""The location model: n observations of one mean."""

from sympy import Eq

from derive.core.steps import Sentence
from derive.core.vocabulary import n, theta
from derive.expectation.samples.model import RegressionModel
from derive.expectation.samples.names import RSS, Regression, Y_i, Ybar, e_i, eps_i, total

MODEL = RegressionModel(
    Regression(
        name="location",
        description=Sentence("In the location model, {}", Eq(Y_i, theta + eps_i, evaluate=False)),
        mean=theta,
        estimators={theta: Ybar},
        sums={Ybar: total(Y_i) / n, RSS: total(e_i**2)},
        derived={e_i: Y_i - Ybar},
        information=n,
    )
)
