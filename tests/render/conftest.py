import os
import re
import shutil

import pytest

from derive.render.pdf import typeset


@pytest.fixture(scope="session")
def overfull():
    """Compiles a document, and gives TeX's complaints of lines more than 5 pt too wide."""
    if not shutil.which("pdflatex"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pdflatex is not installed")

    def compiled(source):
        pdf, log = typeset(source)
        assert pdf.startswith(b"%PDF")
        found = re.finditer(r"Overfull \\hbox \(([\d.]+)pt too wide\).*", log)
        return [complaint[0] for complaint in found if float(complaint[1]) > 5]

    return compiled
