"""Every page of Markdown that we write, against a model of how GitHub reads one."""

import re
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import derive
from derive.render.github import within_budget
from derive.render.sheet import Math, Note, Sheet
from tests.render.test_publishable import CASES, MATH, derived, written

ROOT = Path(__file__).parents[2]
BARRED = re.compile(
    r"\\(operatorname|[hv]?phantom|DeclareMath\w+|DeclarePaired\w+|(re)?newtagform|f?colorbox|definecolor"
    r"|Newextarrow|mathchoice|unicode|mmlToken|(re)?newcommand|def|let|href|require|mbox|tag|label|eqref)\b"
)


def faults(page):
    page = re.sub(r"(?ms)^```.*?^```|`[^`\n]+`", "code", page.replace(r"\$", ""))
    formulas = list(re.finditer(MATH, page))
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(page)
    reached = re.findall(MATH, unescape(html))
    found = [f"mangled: {x[0]}" for x in formulas if x[0] not in reached]
    for formula in formulas:
        markup, before, after = formula[0], page[: formula.start()][-1:], page[formula.end() :][:1]
        if BARRED.search(markup) or markup.count("{") != markup.count("}") or re.search("[<>]", markup):
            found.append(f"refused: {markup}")
        if markup.startswith("$$"):
            is_found = page[: formula.start()].endswith("\n\n") and page[formula.end() :][:2] in (
                "\n",
                "\n\n",
            )
        else:
            is_closed = not after.isalnum() and not (after == ")" and ")" in markup)
            is_found = before in " \n(" and is_closed and markup[1:-1] == markup[1:-1].strip()
        if not is_found:
            found.append(f"not found: {markup}")
    if sum(1 + x[0].count("{") for x in formulas) > 2000:
        found.append("too many braces")
    return found


@pytest.mark.parametrize(
    "page",
    [
        r"$\{x\}$",
        r"$\bar{x}_1$ and $y_{2}$",
        "a$x$",
        "$n$th",
        r"$\operatorname{tr}$",
        "|a|\n|-|\n|$|x|$|",
        "$x$ " * 2001,
    ],
    ids=range(7),
)
def test_the_model_sees_what_github_breaks(page):
    assert faults(page)


@pytest.mark.parametrize("name", CASES)
def test_a_derivation(name):
    assert "$$" in written(name, "markdown")
    assert faults(written(name, "markdown")) == []


def test_a_long_page_spares_its_braces():
    page = ""
    for name in CASES:
        page += written(name, "markdown") + "\n"
        if page.count("{") > 2000:
            break
    assert faults(page) == ["too many braces"]
    assert faults(within_budget(page)) == []


@pytest.mark.parametrize("name", ["cut_off_1", "5%", "a*b|c", "é#&$", "x<y>`z`"])
def test_an_odd_name(name):
    (derivation,) = derived("optimum")
    assert faults(derivation.markdown(rename={"c": name}, title=f"{name} and {name}")) == []


def test_a_table():
    note = Note.of("", ["the ", Math("n", "n"), "th row, and top-", Math("k", r"\bar{x}_{k}")])
    assert (
        faults(Sheet("Title", [Math("", r"|x| < \{1\}"), "b"], [["c", "d"]], [note]).render("markdown")) == []
    )
    table = derive.table(["lasso(lam=1)", "Z*ind(abs(Z) > 2)"], delta="0, 1")._repr_markdown_()
    assert "$" in table and faults(table) == []


def test_the_manual():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    assert {page.name: x for page in pages if (x := faults(page.read_text(encoding="utf-8")))} == {}
