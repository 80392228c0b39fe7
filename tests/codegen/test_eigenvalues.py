"""A risk exported as a function of the eigenvalues, against the matrix formula."""

import runpy

import numpy as np
import pytest
from click.testing import CliRunner

from derive.cli.export import command
from tests.codegen.runners import C_FLAGS, execute

LAM, ALPHA, SIGMA, K = np.array([0.5, 2.0, 7.0]), np.array([1.0, -2.0, 0.25]), 1.5, 0.75
CALLS = {
    "c": '#include <stdio.h>\n#include "mse.h"\nint main(void) {{ const double lam[] = {{0.5, 2, 7}}, '
    'alpha[] = {{1, -2, 0.25}}; printf("%.17g", mse(3, lam, alpha, {}, {})); return 0; }}\n',
    "r": 'source("mse.R"); cat(sprintf("%.17g", mse(c(0.5, 2, 7), c(1, -2, 0.25), {}, {})))',
    "matlab": "printf('%.17g', mse([0.5, 2, 7], [1, -2, 0.25], {}, {}))",
}


def exported_value(rule, part, language, folder):
    path = folder / ("mse" + {"c": ".c", "r": ".R", "matlab": ".m"}.get(language, ".py"))
    options = ["--model", "linear", "--assume", "k > 0", "--eigen", "--to", language, "--name", "mse"]
    done = CliRunner().invoke(
        command, [rule, *options, "--part", part, "-o", str(path)], catch_exceptions=False
    )
    assert done.exit_code == 0, done.output
    if language not in CALLS:
        return runpy.run_path(str(path))["mse"](LAM, ALPHA, SIGMA, K)
    call = CALLS[language].format(SIGMA, K)
    if language == "c":
        (folder / "main.c").write_text(call)
        execute("cc", *C_FLAGS, "main.c", "mse.c", "-o", "main", "-lm", folder=folder)
        return execute(str(folder / "main"), folder=folder)
    program = ("Rscript", "-e") if language == "r" else ("octave-cli", "-q", "-f", "--eval")
    return execute(*program, call, folder=folder)


@pytest.mark.parametrize("language", ["python", "numba", "mpmath", "c", "r", "matlab"])
@pytest.mark.parametrize(("rule", "penalty", "part"), [("k", K, "efficiency"), ("k*p", 3 * K, "mse")])
def test_the_sum_is_exported(language, rule, penalty, part, tmp_path):
    found = exported_value(f"inv(X'*X + {rule}*I)*X'*y", part, language, tmp_path)
    gram = np.diag(LAM)
    shrunk = np.linalg.inv(gram + penalty * np.eye(3))
    expected = SIGMA**2 * np.trace(shrunk @ gram @ shrunk) + np.sum((penalty * shrunk @ ALPHA) ** 2)
    if part == "efficiency":
        expected = SIGMA**2 * np.trace(np.linalg.inv(gram)) / expected
    assert float(found) == pytest.approx(expected, rel=1e-12)
