"""Files and frames as people save them give the clean result, or a message that names the cause."""

import multiprocessing
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest

import derive
from derive.reader import Spelling, files, read_table

CLEAN = "x,y\n1,2.5\n2,-3.25\n3.5,1200.125\n4,7\n"
X, Y = ["1", "2", "3.5", "4"], ["2.5", "-3.25", "1200.125", "7"]
_XS, _YS = (np.array([Fraction(cell) for cell in column]) for column in (X, Y))
_SLOPE = (4 * _XS @ _YS - _XS.sum() * _YS.sum()) / (4 * _XS @ _XS - _XS.sum() ** 2)
RIGHT = ((_YS.sum() - _SLOPE * _XS.sum()) / 4, _SLOPE)
GROUPS = "g;x;y\na;1;3\nb;2;4\nc;4;9\nd;5;8\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def fit(tmp_path):
    def from_text(content, formula="y ~ x", **options):
        path = tmp_path / "data.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return derive.fit(path, formula, **options)

    return from_text


SAME = {
    "clean": CLEAN,
    "decimal commas": GERMAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "empty rows": "\n" + CLEAN.replace("\n", "\n\n,\n  \n"),
    "title": 'Trial 7, "north" field; x and y\n\n' + CLEAN,
    "all at once": "\ufeffTitle;\r\n;\r\n" + GERMAN.replace("x;y", " X ; Y ").replace("\n", "\r\n;\r\n"),
    "Excel's first line": "sep=;\n" + GERMAN,
    "a wrapped heading": CLEAN.replace("x,y", 'x,y,"dose\n(mg)"'),
    "a rating that is no total": "id,x,y,rating\na,1,2.5,good\nb,2,-3.25,\nc,3.5,1200.125,\nd,4,7,average\n",
    "trailing separators": CLEAN.replace("\n", ",\n").replace("y,", "y"),
    "quoted decimal commas": '"x","y"\n"1","2,5"\n"2","-3,25"\n"3,5","1200,125"\n"4","7"\n',
    "thousands": CLEAN.replace("1200.125", '"1,200.125"'),
    "thousands by points": GERMAN.replace("1200", "1.200"),
    "thousands by spaces": GERMAN.replace("1200", "1\u202f200"),
    "spellings": "x,y\n+1.,25E-1\n 2 ,−3.25\n.35e+1,1.200125e3\n004,7.000\n",
    "full-width digits": CLEAN.replace("2.5", "２．５"),
    "spaces": CLEAN.replace(",", " "),
    "aligned by spaces": "On x and y\n"
    + "".join(f"{x:>6}{y:>10} \n" for x, y in zip(["x", *X], ["y", *Y], strict=True)),
    "write.table": '"x" "y"\n' + "".join(f'"r {k}" {X[k]} {Y[k]}\n' for k in range(4)),
    "write.table with commas": '"x","y"\n' + "".join(f'"{k}",{X[k]},{Y[k]}\n' for k in range(4)),
    "write.table without quotes": "x\ty\n" + "".join(f"{k + 8}\t{X[k]}\t{Y[k]}\n" for k in range(4)),
    "other columns": 'id,y,note,x\na,2.5,"1,\n2",1\nb,-3.25,,2\n,1200.125,"5"" pipe",3.5\nd,7,é,4\n',
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
@pytest.mark.parametrize("tiny_blocks", [False, True])
def test_the_same_result_as_a_clean_file(fit, content, tiny_blocks, monkeypatch):
    if tiny_blocks:
        monkeypatch.setattr(files, "_BLOCK_CHARACTERS", 3)
        monkeypatch.setattr(files, "_HEADER_WITHIN", 3)
    found = fit(content)
    assert (found.exact_coefficients, found.n, found.missing) == (RIGHT, 4, [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "5,abc\n", "line 6, column 'y': 'abc' is not a number"),
        (CLEAN + "5,inf\n", "line 6, column 'y': 'inf'"),
        (CLEAN + "5,12%\n", "line 6, column 'y': '12%'"),
        (CLEAN + "5,1e\n", "line 6, column 'y': '1e'"),
        (CLEAN + "5,1 2\n", "line 6, column 'y': '1 2'"),
        ('n,x,y\n"a\nb",1,2\n\nc,two,3\n', "line 5, column 'x'"),
        (CLEAN + "5,1,5\n", "line 6: there are more cells than the header's 2"),
        (CLEAN + "5,1,,5\n", "line 6: there are more cells"),
        (CLEAN + '5,"6\n7,8\n', "line 6: a quotation mark"),
        ('x,y,n\n1,2,5" a\n3,4,6" b\n5,6,c\n', "line 2: a quotation mark"),
        (CLEAN + '5,"1,5"\n', "line 6, column 'y': '1,5' does not fit the file's decimal point"),
        (GERMAN + "5;1.5\n", "line 6, column 'y': '1.5' does not fit the file's decimal comma"),
        (GERMAN + "5;1.234\n", "line 6, column 'y': '1.234' may be thousands"),
        ("x;y\n1;1,234\n2;987\n3;2,000\n", "line 2, column 'y': '1,234' may be thousands"),
        ("x\ty\n1\t987\n2\t1.234\n3\t2.000\n", "line 3, column 'y': '1.234' may be thousands"),
        ('x,y\n1,"1,234"\n2,987\n3,5\n', "line 2, column 'y': '1,234' may be thousands"),
        ("id,x,y\na,1,2\nb,2,3\nc,4,3\nTotal,7,8\nSource: own\n", "line 5: 'Total' is no observation"),
        ("id,n,x,y\n1,a,1,2\n2,b,2,3\n3,c,4,3\n,Sum,7,8\n", "line 5: 'Sum' is no observation"),
        ("Title\nx,z\n1,2\n3,4\n", "no column 'y': its columns are 'x', 'z'"),
        ("x,y,y\n1,2,3\n", "2 columns named 'y'"),
        ("1,2\n3,4\n5,7\n", "needs a line of column names"),
        ("x y z\n1 2 3\n4 5\n6 7 9\n", "line 3: a cell is missing"),
        ("x,y\n1,2,5\n2,3,5\n3,4,5\n", "line 2: there are more cells"),
        ("x,y\na,1\nb,2\nc,4\n", "column 'x'.*a text column"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Excel workbook"),
        (b"PK\x03\x04\x14", "Excel workbook"),
        (GROUPS + "Summe;12;24\n", "line 6: 'Summe' is no observation, since it holds the totals"),
        (GROUPS + "合計;12;24\n\nQuelle: eigene\n", "line 6: '合計' is no observation"),
        (GROUPS + ";12;24\n", "line 6: this row is no observation"),
        (GROUPS + "Moyenne;3;6\n", "line 6: 'Moyenne' is no observation, since it holds the means"),
        (GROUPS + "Σ;12;24\nØ;3;6\n", "line 6: 'Σ' is no observation"),
        (GROUPS.replace("y\n", "y\nAlle;12;24\n"), "line 2: 'Alle' is no observation"),
        (GROUPS + "Nord;12;24\n" + "e;1;2\n" * 9 + "Gesamt;21;42\n", "line 6: 'Nord' is no observation"),
        ("g;x;y\na;1,5;3\nb;2,2;4\nc;4,1;9\nSumme;7,9;16\n", "line 5: 'Summe' is no observation"),
        ("g;x;y\na;1;3\nb;2;4\nc;4;9\nMedia;2,33;5,33\n", "line 5: 'Media' is no observation"),
        ("", "is empty"),
        ("x,y\n", "too few rows"),
        (CLEAN.encode("utf-16"), "is not UTF-8 text"),
        (CLEAN + "5,1e999999999\n", "line 6, column 'y'.*past the limit"),
        (CLEAN + "5,1e-500\n", "line 6, column 'y'.*past the limit"),
    ],
)
def test_the_message_names_the_cause(fit, content, message):
    with pytest.raises(derive.DataError, match=message):
        fit(content)


@pytest.mark.parametrize(("decimal", "mean"), [(",", "330.078"), (".", "1407")])
def test_an_option_settles_an_ambiguous_number(fit, decimal, mean):
    assert fit("y;z\n1,234\n987\n2,000\n", "y ~ 1", decimal=decimal).exact_coefficients == (Fraction(mean),)


def test_one_grouped_number_settles_the_others(fit):
    assert fit('y,z\n"1,702",a\n"1,204.25",b\n', "y ~ 1").coefficients[0] == 1453.125
    assert fit("y;z\n1.702;a\n1.204,25;b\n", "y ~ 1").coefficients[0] == 1453.125


@pytest.mark.parametrize("formula", ["log(y) ~ log(x)", "y ~ x + np.sqrt(x)", "y ~ I(log(x))"])
def test_a_function_in_a_formula_is_named(fit, formula):
    with pytest.raises(derive.NotationError, match=r"(log|sqrt)\(\) is not supported"):
        fit(CLEAN, formula)


def test_a_total_is_found_after_many_blocks(fit, monkeypatch):
    monkeypatch.setattr(files, "_BLOCK_CHARACTERS", 1000)
    rows = "".join(f"r{k},{k % 7},{k % 5}\n" for k in range(700))
    assert fit(f"g,x,y\n{rows}z,2100,1401\n").n == 701
    with pytest.raises(derive.DataError, match="line 702: this row"):
        fit(f"g,x,y\n{rows}Totaal,2100,1400\n")


@pytest.mark.parametrize(
    "rows", ["1,2 2,4 3,6", "1,2 2,4 3,6 6,12", "1,1 2,5 3,3 2,3", "5,5 5,5 5,5 5,5 6,7"]
)
def test_small_numbers_agree_by_chance(fit, rows):
    assert fit("x,y\n" + rows.replace(" ", "\n")).n == len(rows.split())


def test_random_observations_are_not_taken_for_totals(fit):
    generator = np.random.default_rng(0)
    for size in generator.integers(5, 40, 150):
        data = generator.normal(generator.choice([0, 50]), 15, (size, 2)).round(generator.integers(3))
        assert fit("g,x,y\n" + "".join(f"r{k},{x},{y}\n" for k, (x, y) in enumerate(data))).n == size


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="there is no fork here")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_worker_fits_after_its_parent():
    jobs = [("example", "yield ~ dose"), ({"x": X, "y": Y}, "y ~ x")]
    here = [derive.fit(*job).exact_coefficients for job in jobs]
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert [fit.exact_coefficients for fit in pool.starmap_async(derive.fit, jobs).get(120)] == here
        with pytest.raises(derive.DataError, match="no column 'z'"):
            pool.apply_async(derive.fit, ("example", "yield ~ z")).get(120)


def test_a_single_column_takes_either_mark(fit):
    assert fit("y\n1,5\n2,25\n", "y ~ 1").coefficients[0] == 1.875
    assert fit("y\n1.500\n2.250\n", "y ~ 1").coefficients[0] == 1.875


@pytest.mark.parametrize("title", ["Y\n", "y,\n\n"])
def test_a_title_may_be_the_name_of_the_one_column_read(fit, title):
    assert fit(title + CLEAN, "y ~ 1").exact_coefficients == (_YS.mean(),)


def test_another_encoding(fit):
    content = GERMAN.replace("x;", "Größe in m;").encode("cp1252")
    assert fit(content, "y ~ größe_in_m", encoding="cp1252").exact_coefficients == RIGHT
    with pytest.raises(derive.DataError, match="unknown encoding"):
        fit(content, encoding="klingon")


def test_letter_case_tells_columns_apart_only_where_it_must(fit):
    assert fit("x,X\n1,3\n2,5\n3,7\n", "X ~ x").exact_coefficients == (1, 2)
    with pytest.raises(derive.DataError, match="both sides"):
        fit(CLEAN, "y ~ Y")


def test_missing_values_are_counted_and_reported(fit):
    found = fit("x,y,z\n1,2.5,\n9,,1\n2,-3.25,\n\nNA,3,1\n3.5,1200.125\n,,1\n4,7,NA\n9\n")
    assert (found.exact_coefficients, found.missing) == (RIGHT, [3, 6, 8, 10])
    assert found.lines.tolist() == [2, 4, 7, 9]
    assert found.rows_used == "4 rows; 4 left out for a missing value (lines 3, 6, 8, 10)"


def test_a_path_is_only_a_path(tmp_path):
    (tmp_path / "a1.csv").write_text("x,y\n1,1\n2,2\n3,3\n")
    (tmp_path / "a[1].csv").write_text(CLEAN)
    assert derive.fit(tmp_path / "a[1].csv", "y ~ x").exact_coefficients == RIGHT
    for path in (tmp_path / "a*.csv", tmp_path, f"file://{tmp_path}/a1.csv"):
        with pytest.raises(derive.DataError, match="cannot read"):
            derive.fit(path, "y ~ x")


@pytest.mark.parametrize("kind", [str, float, Decimal, np.float32])
@pytest.mark.parametrize("frame", [dict, pd.DataFrame, pl.DataFrame, pl.LazyFrame])
def test_frames(frame, kind):
    columns = {" X": [kind(x) for x in [*X, "5"]], "y": [*map(kind, Y), None]}
    found = derive.fit(frame(columns), "y ~ x")
    assert (found.exact_coefficients, found.missing) == (RIGHT, [5])


@pytest.mark.parametrize("kind", [float, Decimal])
@pytest.mark.parametrize("frame", [dict, pd.DataFrame, pl.DataFrame])
def test_a_decimal_comma_leaves_a_frames_numbers_alone(frame, kind):
    columns = {"x": [x.replace(".", ",") for x in X], "y": [*map(kind, Y)]}
    assert derive.fit(frame(columns), "y ~ x", decimal=",").exact_coefficients == RIGHT


def test_a_float_is_the_decimal_that_it_prints_as():
    assert derive.fit({"y": np.array([0.1, 0.2])}, "y ~ 1").exact_coefficients == (Fraction("0.15"),)
    assert derive.fit({"y": [2**70 + 1, 0.0]}, "y ~ 1").exact_coefficients == (Fraction(2**70 + 1, 2),)
    big = pd.DataFrame({"y": pd.array([2**60 + 1, None, 0], dtype="Int64")})
    assert derive.fit(big, "y ~ 1").exact_coefficients == (Fraction(2**60 + 1, 2),)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"x": [1, 2, 3], "y": [1, "two", 3]}, "row 2, column 'y': 'two'"),
        ({"x": [1, 2, 3], "y": np.array([1, np.inf, 3])}, "row 2, column 'y': 'inf'"),
        ({"x": [1, 2, 3], "y": [1, 2]}, "'y' has 2 rows"),
        ({"x": [1, 2, 3], "y": 4}, "not one sequence"),
        ({"x": pd.Series([1, 2, 4]), "y": pd.Series([1, 2, 3], index=[2, 1, 0])}, "different indexes"),
        ({"x": [], "y": []}, "too few rows"),
        ([[1, 2]], "not list"),
    ],
)
def test_bad_frames(data, message):
    with pytest.raises(derive.DataError, match=message):
        derive.fit(data, "y ~ x")


def test_a_whole_table_keeps_its_printed_digits(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("Table 1, efficiencies\n\nDelta;LSE;RRE\n0;1,500;∞\n\n0,5;;2,50\n", encoding="utf-8")
    table = read_table(path)
    assert (table.names, table.lines.tolist()) == (("Delta", "LSE", "RRE"), [4, 6])
    columns = [Spelling().plain(table, k, strict=False).to_list() for k in range(3)]
    assert columns == [["0", "0.5"], ["1.500", None], ["∞", "2.50"]]
