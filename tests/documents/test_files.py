"""Finding a document's formulas, each at its own line."""

import json

import pytest

import derive

TRUE, SLIP = "(a + b)^2 = a^2 + 2ab + b^2", "(a + b)^2 = a^2 - 2ab + b^2"


def test_latex(statuses):
    text = rf"""
        \documentclass{{article}}
        \begin{{document}}
        % \[ {SLIP} \]
        It costs 5\% or \$5, and \verb|$$ {SLIP} $$| is code.
        \begin{{verbatim}}
        \[ {SLIP} \]
        \end{{verbatim}}
        \begin{{align}}
          (a + b)^2 &= (a + b)(a + b) \label{{eq:1}} \\[2pt]  % = 3
            &\overset{{\eqref{{eq:1}}}}{{=}} a^2 + ab \nonumber \\
            &\quad + ba + b^2 \\
            &= a^2 - 2ab + b^2 .
        \end{{align}}
        $$ {TRUE} $$
        \end{{document}}
        \[ {SLIP} \]
    """
    assert statuses(text, "paper.tex") == [(9, "proved"), (10, "proved"), (12, "suspect"), (14, "proved")]


@pytest.mark.parametrize("name", ["notes.md", "notes.qmd", "notes.Rmd"])
def test_markdown(statuses, name):
    text = f"""
        ---
        title: "$$ {SLIP} $$"
        ---
        It costs $5, and `$$ {SLIP} $$` is code. <!-- $$ {SLIP} $$ -->

        ```{{r}}
        $$ {SLIP} $$
        ```

        $$
        {TRUE}
        $$ {{#eq-square}}

        > \\[ {SLIP} \\]

        ```math
        {TRUE}
        ```
    """
    assert statuses(text, name) == [(11, "proved"), (14, "suspect"), (17, "proved")]


def test_notebook(check):
    cells = [
        {"cell_type": "code", "source": [f"# $$ {SLIP} $$"], "outputs": []},
        {"cell_type": "markdown", "source": ["Expand:\n", "$$\n", f"{SLIP}\n", "$$"]},
    ]
    text = json.dumps({"cells": cells}, indent=1)
    (entry,) = check(text, "notes.ipynb").entries
    assert entry.status == "suspect"
    assert text.splitlines()[entry.line - 1].strip() == json.dumps(f"{SLIP}\n") + ","


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_endings_and_a_byte_order_mark(tmp_path, ending):
    path = tmp_path / "paper.tex"
    path.write_bytes(("\ufeffText" + ending * 2 + f"\\[ {SLIP} \\]").encode())
    assert [(x.line, x.status) for x in derive.verify_file(path).entries] == [(3, "suspect")]


def test_macros(statuses):
    text = r"""
        \newcommand{\sq}[1]{\left(#1\right)^2}
        \newcommand*\pow[2][2]{{#2}^{#1}}
        \def\be{\begin{equation}}  \def\ee{\end{equation}}
        \DeclareMathOperator{\V}{Var}
        \be \sq{a +
           b}
          = \pow a + 2ab + \pow[2]{b} \ee
        \be \V(2X) = 4\V(X) \ee
    """
    assert statuses(text, "paper.tex") == [(7, "proved"), (8, "proved")]


def test_mathjax_macros(statuses):
    text = r"""
        <script>MathJax = {tex: {macros: {half: "\\frac{1}{2}", sq: ["{#1}^2", 1]}}};</script>

        $$\half \sq{x} + \half \sq{x} = \sq{x}$$
    """
    assert statuses(text) == [(3, "proved")]


def test_input(check, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "one.tex").write_text(f"\\def\\two{{2}}\n\\[ {SLIP} \\]")
    entries = check("\\input{parts/one}\n\\[ x + x = \\two x \\]", "paper.tex").entries
    found = [(x.file.removeprefix(str(tmp_path)), x.line, x.status) for x in entries]
    assert found == [("/parts/one.tex", 2, "suspect"), ("/paper.tex", 2, "proved")]


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (r"\input{paper}", "takes itself in"),
        (r"\input{nowhere}", "cannot read"),
        (r"\input{../secret}", "outside"),
        (r"\def\loop{\loop x} \loop", "does not stop"),
        (r"\def\a{\b\b}\def\b{\a\a} \a", "does not stop"),
        (r"\def\f#1{\f{#1#1}} \f{x}", "does not stop"),
        (r"\newcommand{\f}[1]{#1} \f{x", "never closed"),
        (r"\begin{align} a &= b", "never closed"),
        (r"\[ a = b", "never closed"),
    ],
)
def test_trouble_is_reported_and_the_rest_is_checked(check, trouble, words):
    report = check(f"Text\n{trouble}\n\n\\begin{{equation}} {TRUE} \\end{{equation}}", "paper.tex")
    problem, rest = report.entries
    assert (problem.line, problem.is_problem, rest.line, rest.status) == (2, True, 4, "proved")
    assert words in problem.message


def test_files_that_cannot_be_read(tmp_path, check):
    with pytest.raises(derive.DataError, match="cannot read"):
        derive.verify_file(tmp_path / "missing.tex")
    with pytest.raises(derive.DataError, match="not a Jupyter notebook"):
        check("[1, 2]", "notes.ipynb")
    with (tmp_path / "huge.md").open("wb") as file:
        file.truncate(20_000_001)
    with pytest.raises(derive.LimitExceeded):
        derive.verify_file(tmp_path / "huge.md")
