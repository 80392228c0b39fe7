"""LaTeX to PDF, by the TeX engine that is installed."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from derive.core.errors import DataError

_ENGINES = ("pdflatex", "xelatex", "lualatex")
_OPTIONS = ("-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error")
_SECONDS = 120


def typeset(source: str) -> tuple[bytes, str]:
    """The PDF of a standalone document, and TeX's log."""
    engine = next(filter(None, map(shutil.which, _ENGINES)), None)
    if engine is None:
        raise DataError("a PDF needs pdflatex, xelatex or lualatex: install TeX Live, or write a .tex file")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "derivation.tex").write_text(source, encoding="utf-8")
        run = _run(engine, folder)
        if not run.returncode and "There were undefined references" in run.stdout:
            run = _run(engine, folder)  # the first run finds the numbers of the equations
        pdf = Path(folder, "derivation.pdf")
        if run.returncode or not pdf.exists():
            cause = next((line[2:] for line in run.stdout.splitlines() if line.startswith("! ")), "no output")
            raise DataError(f"{Path(engine).name} failed: {cause}")
        return pdf.read_bytes(), run.stdout


def _run(engine: str, folder: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            [engine, *_OPTIONS, "derivation.tex"],
            cwd=folder,
            env={**os.environ, "max_print_line": "1000"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise DataError(f"{Path(engine).name} could not finish: {error}") from error
