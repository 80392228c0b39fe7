import runpy

import pytest

from scripts import regenerate
from tests.codegen.runners import C_FLAGS, execute

LASSO_MSE = "0.72486557"


def test_generated_is_up_to_date():
    assert regenerate.stale(regenerate.files(), regenerate.GENERATED) == [], "run scripts/regenerate.py"


def test_what_counts_as_stale(tmp_path):
    regenerate.write(
        {"a/same.txt": "x", "changed.txt": "x", "extra.txt": "x", "plot.png": lambda: b"1"}, tmp_path
    )
    wanted = {"a/same.txt": "x", "changed.txt": "y", "new.txt": "x", "plot.png": lambda: b"2"}
    assert regenerate.stale(wanted, tmp_path) == ["changed.txt", "extra.txt", "new.txt"]
    regenerate.write(wanted, tmp_path)
    assert regenerate.stale(wanted, tmp_path) == []


@pytest.mark.parametrize("language", ["python", "numba", "mpmath"])
def test_the_python_catalogues_run(language):
    names = runpy.run_path(str(regenerate.GENERATED / language / "catalogue.py"))
    assert f"{float(names['lasso_mse'](1, 1)):.8f}" == LASSO_MSE


def test_the_c_catalogue_runs(tmp_path):
    folder = regenerate.GENERATED / "c"
    main = '#include <stdio.h>\n#include "catalogue.h"\nint main(void) { printf("%.8f", lasso_mse(1, 1)); }\n'
    (tmp_path / "main.c").write_text(main)
    flags = [*C_FLAGS, "-flto", "-O1", "-DDERIVE_LOOP=", f"-I{folder}"]  # only what is called is optimised
    execute("cc", *flags, "main.c", folder / "catalogue.c", "-o", "main", "-lm", folder=tmp_path)
    assert execute(tmp_path / "main", folder=tmp_path) == LASSO_MSE


def test_the_r_catalogue_runs():
    script = 'source("catalogue.R"); cat(sprintf("%.8f", lasso_mse(1, 1)))'
    assert execute("Rscript", "-e", script, folder=regenerate.GENERATED / "r") == LASSO_MSE


def test_the_matlab_catalogue_runs():
    script = "f = lasso_risk(); printf('%.8f', f.mse(1, 1))"
    assert (
        execute("octave-cli", "-q", "-f", "--eval", script, folder=regenerate.GENERATED / "matlab")
        == LASSO_MSE
    )
