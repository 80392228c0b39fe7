import pytest
from click.testing import CliRunner

import derive
from derive.catalogue.tables import TABLES
from derive.cli import main

RIDGE = {"RRE": "ridge(k=oracle)"}


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "table.csv").write_text(text, encoding="utf-8")
        return tmp_path / "table.csv"

    return save


def test_the_books_table_2_4(saved):
    book = TABLES["2.4"]
    rows = [f"{row.removeprefix('Delta2=')},{cells.replace(' ', ',')}" for row, cells in book.printed.items()]
    path = saved("\n".join(["Delta,LSE,RLSE,PTE,RRE,LASSO,SE", *rows]))
    settings = {"at": book.at, "nu": 18, "alpha": "0.05"}
    found = derive.audit(path, book.estimators, rows="Delta2", **settings)
    assert [(f.row, f.column) for f in found.wrong] == [
        (c.row, c.column) for c in derive.table("2.4").misprints
    ]
    assert found.checked == 90 and not found.doubtful
    assert "try --rows Delta2" in derive.audit(path, book.estimators, **settings).notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "Delta^2,RRE\n0,inf\n0.3,4.330\n2,1.500\n",
        "RRE,Delta2\ninf,0\n4.330,3E-01\n1.500,2\n",
        "Table 3\n\nΔ²;rre\n0;∞\n0,3;4,330\n2;1,500\n",
        "\ufeff$\\Delta^2$\tRRE\r\n0\tInf\r\n0.3\t4.330\r\n2\t1.500\r\n",
    ],
)
def test_files_as_people_save_them(saved, text):
    found = derive.audit(saved(text), RIDGE)
    assert (found.checked, [(f.printed, f.right) for f in found.findings]) == (3, [("4.330", "4.33333")])


def test_a_tie_rounds_either_way(saved):
    assert not derive.audit(saved("Delta2,restricted\n16,0.062\n16,0.063\n")).findings


def test_a_rounded_row_label_leaves_a_doubt(saved):
    found = derive.audit(saved("Delta,RRE\n0.316,11.000\n0.548,4.433\n1.000,2.001\n"), RIDGE)
    assert [(f.printed, bool(f.doubt)) for f in found.findings] == [
        ("11.000", True),
        ("4.433", False),
        ("2.001", False),
    ]


def test_zeros_lost_in_a_spreadsheet(saved):
    path = saved("Delta2,RRE\n0.3,4.333\n3,1.3\n2,1.5\n")
    assert [f.printed for f in derive.audit(path, RIDGE).doubtful] == ["1.3"]
    assert [f.printed for f in derive.audit(path, RIDGE, decimals=3).wrong] == ["1.300"]


def test_our_own_tables_pass(saved):
    path = saved(derive.table(["lasso(lam=1)", "restricted"], 25, delta="0:3:0.5").render("csv"))
    result = CliRunner().invoke(main, ["audit", str(path)])
    assert result.exit_code == 0 and "All 14 cells" in result.output


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("Delta,RRE\n1,2.1\n", 1, "1 of 1 cells"),
        ("Delta,RRE\n0.316,11.000\n", 3, "1 more may not"),
        ("Delta,RRE\n1,2.0*\n", 2, "line 2, column 'RRE'"),
        ("Delta,RRE\n,2.0\n", 2, "is not a value of Delta"),
        ("d,RRE\n1,2.0\n", 2, "--rows"),
        ("Delta,other\n1,2.0\n", 2, "no column 'RRE'"),
    ],
)
def test_exit_status(saved, text, status, message):
    result = CliRunner().invoke(main, ["audit", str(saved(text)), "RRE: ridge(k=oracle)"])
    assert result.exit_code == status and message in result.output
