"""The simple linear model: a straight line through n observations at fixed points."""

from sympy import Eq, symbols

from derive.core.nodes import Element
from derive.core.steps import Sentence
from derive.core.vocabulary import n
from derive.expectation.samples.model import RegressionModel
from derive.expectation.samples.names import (
    RSS,
    S_XX,
    S_XY,
    S_YY,
    Regression,
    X_i,
    Xbar,
    Y_i,
    Ybar,
    e_i,
    eps_i,
    i,
    total,
)

beta_0, beta_1, b_0, b_1 = symbols("beta_0 beta_1 b_0 b_1")
Yhat_i = Element("Yhat", i)
_LINE = beta_0 + beta_1 * X_i

MODEL = RegressionModel(
    Regression(
        name="simple",
        description=Sentence(
            "In the simple linear model, {} with {} fixed", Eq(Y_i, _LINE + eps_i, evaluate=False), X_i
        ),
        mean=_LINE,
        estimators={beta_0: b_0, beta_1: b_1},
        sums={
            Xbar: total(X_i) / n,
            Ybar: total(Y_i) / n,
            S_XX: total((X_i - Xbar) ** 2),
            S_XY: total((X_i - Xbar) * (Y_i - Ybar)),
            S_YY: total((Y_i - Ybar) ** 2),
        },
        derived={
            b_1: S_XY / S_XX,
            b_0: Ybar - b_1 * Xbar,
            Yhat_i: b_0 + b_1 * X_i,
            e_i: Y_i - Yhat_i,
            RSS: total(e_i**2),
        },
        information=S_XX,
    )
)
