"""A derivation in every format."""

import json
import random
import re

import click
import pytest
from click.testing import CliRunner
from sympy import Add, Function, Piecewise, Symbol, sqrt

import derive
from derive.cli import steps
from derive.core.functions import Phi, phi
from derive.core.steps import Sentence, Step
from derive.notation import parse
from derive.render.derivation import Derivation
from derive.render.document import document
from derive.setting.scopes import build_scope
from tests.reading import parse_condition

INSIDE = "(Phi(lam - Delta) - Phi(-lam - Delta))"
AWKWARD = r"50% of $x_1^2$ & {#1} \input{notes} <b>*Erdős*</b> λ≤π 数 ~ |" + "\n\nnext"


def step(reason, left, right, **more):
    return Step(Sentence(reason), parse(left), parse(right), **more)


def derivation(*steps):
    scope = build_scope("normal", ["lam > 0"], [])
    return Derivation(Sentence("The chance of {}", "a miss"), Sentence("One draw."), scope, steps)


SAMPLE = derivation(
    step("Inside.", "k*P(abs(Z) < lam)", f"k*{INSIDE}", substeps=(step("Centre.", "E(Z)", "Delta"),)),
    step("Square.", "P(abs(Z) < lam)^2", f"{INSIDE}^2", cited=True, when=parse_condition("Delta > 0")),
    step("Outside.", "Delta*P(abs(Z) > lam)", f"Delta - Delta*{INSIDE}"),
)


def test_text_gives_the_setting_the_steps_and_the_result():
    assert " ".join(str(SAMPLE).split()) == (
        "The chance of a miss -------------------- Setting. Let Z ~ N(Delta, 1). Assume that lam > 0. "
        "One draw. Here Phi(x) is the standard normal distribution function. "
        "1. Inside: k*P(abs(Z) < lam) = k*A where A = Phi(lam - Delta) - Phi(-lam - Delta) "
        "2. Square (cited, not checked here): P(abs(Z) < lam)^2 = A^2 if Delta > 0 "
        f"Result. Outside: Delta*P(abs(Z) > lam) = Delta - Delta*{INSIDE}"
    )


def test_substeps_show_only_in_full():
    assert "Centre" not in SAMPLE.markdown()
    assert re.search("1. Inside.*1.1. Centre", SAMPLE.text(full=True), re.DOTALL)
    assert re.search(r"Centre.*\(1\).*Inside.*\(2\)", SAMPLE.markdown(full=True), re.DOTALL)
    assert "Inside" not in SAMPLE.without_steps().text()


def test_an_abbreviation_avoids_the_names_in_use():
    assert "C = Phi(A - Delta) - Phi(-A - Delta)" in SAMPLE.text(rename={"lam": "A"})


def test_symbols_are_renamed_under_any_spelling_and_may_swap():
    assert r"\Phi(\tau - \mu)" in SAMPLE.latex(rename={"λ": r"\tau", r"\Delta": "μ"})
    assert "Phi(Delta - lam) - Phi(-Delta - lam)" in SAMPLE.text(rename={"lam": "Delta", "Delta": "lam"})


@pytest.mark.parametrize(
    ("rename", "cause"),
    [({"c": "t"}, "no c to rename"), ({"lam": "Z"}, "both be called Z"), ({"lam": "π"}, "misread")],
)
def test_a_renaming_that_would_mislead_is_refused(rename, cause):
    with pytest.raises(derive.NotationError, match=cause):
        SAMPLE.text(rename=rename)


def test_json_holds_formulas_that_read_back():
    (data,) = json.loads(document([SAMPLE], "json"))["derivations"]
    assert parse(data["result"]) == SAMPLE.result
    assert (data["model"], data["assumptions"], data["parameters"]) == (
        "normal",
        ["lam > 0"],
        ["Delta", "lam"],
    )
    assert data["steps"][0]["substeps"][0]["latex"] == r"\mathbb{E}[Z] = \Delta"


def test_users_text_stays_text(overfull):
    source = document([SAMPLE, SAMPLE], "latex", standalone=True, title=AWKWARD, rename={"lam": "a}%$b"})
    assert source.isascii()
    assert r"\input" not in source
    assert overfull(source) == []
    heading = SAMPLE.markdown(title=AWKWARD).splitlines()[0]
    assert heading.endswith("next")
    assert not re.search(r"(?<!\\)[<$*]", heading)


def test_a_pdf_without_tex_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(derive.DataError, match="install TeX Live"):
        SAMPLE.pdf()


def long_formula(chance, depth):
    if not depth:
        return chance.choice(
            [Symbol(name) for name in ("Delta", "lam", "m", "w_1", "F", "cut")]
        ) ** chance.randint(1, 2)

    def part():
        return Add(*(chance.randint(1, 30) * long_formula(chance, chance.randrange(depth)) for _ in range(3)))

    shapes = [
        lambda: part() * Phi(part()),
        lambda: part() / part(),
        lambda: sqrt(part()) * phi(part()),
        lambda: part() ** 2 * part(),
        lambda: Piecewise((part(), Symbol("c") > part()), (part(), True)),
    ]
    return chance.choice(shapes)()


def test_long_formulas_fit_the_page_and_a_plain_article(overfull):
    chance = random.Random(1)
    pairs = [(long_formula(chance, chance.randrange(3)), long_formula(chance, 3)) for _ in range(14)]
    long = derivation(*(Step(Sentence("Take {} here.", a), Function("g")(a), b) for a, b in pairs))
    assert max(map(len, long.text(width=72).splitlines())) <= 72
    long = derivation(
        *long.steps, Step(Sentence("Numbers such as {}.", parse("2^(-300)")), None, parse("3^300"))
    )
    assert overfull(long.latex(standalone=True)) == []
    article = r"\documentclass{article}\usepackage{amsmath,amssymb}\begin{document}%s\end{document}"
    assert overfull(article % long.latex()) == []


@click.command()
@steps.reporting
def command(report):
    report.write([SAMPLE], "the summary", {"answer": 1})


def run(*arguments):
    return CliRunner().invoke(command, [str(argument) for argument in arguments])


def test_the_command_line_adds_steps_to_its_own_output():
    assert run().output == "the summary\n"
    assert re.search("Centre.*Result.*the summary", run("--full").output, re.DOTALL)
    assert json.loads(run("--format", "json").output) == {"answer": 1}
    assert json.loads(run("--format", "json", "--steps").output)["derivations"] == [SAMPLE.as_dict()]


def test_latex_is_a_fragment_on_screen_and_a_document_in_a_file(tmp_path):
    path = tmp_path / "out.tex"
    assert run("--format", "latex").output == SAMPLE.latex()
    run("-o", path, "--title", "Mine")
    assert path.read_text() == SAMPLE.latex(standalone=True, title="Mine")
    run("-o", path, "--fragment")
    assert path.read_text() == SAMPLE.latex()


def test_a_pdf_is_written_by_its_suffix(overfull, tmp_path):
    run("-o", tmp_path / "out.pdf")
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("arguments", [("--rename", "lam=t"), ("--title", "Mine"), ("--standalone",)])
def test_an_option_that_would_do_nothing_is_refused(arguments):
    assert run(*arguments).exit_code == 2


@pytest.mark.parametrize(
    ("result", "shown"),
    [
        (lambda: derive.risk("c*Z"), r"\mathop{\mathrm{MSE}}(c Z) ="),
        (lambda: derive.verify("E(Z^2) = Delta^2"), "efuted"),
        (lambda: derive.optimize("c*Z", "c"), r"\frac{\Delta^{2}}{1 + \Delta^{2}}"),
        (lambda: derive.compare(["lse", "Z/2"]), r"$\sqrt{3}"),
        (lambda: derive.fit({"y": [1, 2]}, "y ~ 1"), "| intercept | 1.5 |"),
    ],
)
def test_results_display_in_jupyter(result, shown):
    markdown = result()._repr_markdown_()
    assert shown in markdown and "operatorname" not in markdown
