"""No code outside `setting` names a model, or knows one of a model's symbols by its spelling."""

import ast
import re
from pathlib import Path

import pytest

import derive
from derive.setting.choosing import setting_of
from derive.setting.models import MODELS

SOURCE = Path(derive.__file__).parent
SPELLINGS = {name for model in MODELS for name in setting_of(model).spellings}

# The catalogue is data in the models' letters. The grammar and the reader of documents deal in spellings.
OUTSIDE_THE_RULE = ("setting/", "catalogue/", "grammar/", "documents/")
# An engine's working variables are its own, and `tidy` arranges its results in them.
WITH_WORKING_VARIABLES = (
    "core/vocabulary.py",
    "expectation/standard/",
    "expectation/reduction/",
    "expectation/matrices/spread.py",
    "algebra/polynomials/tidy.py",
)
OTHER_MEANINGS = {
    ("checking/readings.py", "p"),  # books write q for 1 - p, so an undeclared q refutes nothing
    ("core/nodes.py", "n"),  # where an index ends if it was given no range, in any setting
    ("fitting/rules.py", "linear"),  # linear shrinkage, in the catalogue
    ("reader/totals.py", "means"),  # a row of means in a data file
}


def texts(*nodes):
    parts = (part for node in nodes for part in getattr(node, "elts", [node]))
    return [x.value for x in parts if isinstance(x, ast.Constant) and isinstance(x.value, str)]


def models_named(node):
    """The word "normal" also names a law, so it counts only where it stands for a model."""
    if isinstance(node, ast.Constant) and node.value in MODELS.keys() - {"normal"}:
        return [node.value]
    found = []
    if isinstance(node, ast.keyword) and node.arg == "model":
        found = texts(node.value)
    elif isinstance(node, ast.arguments):
        pairs = zip(node.args[::-1], node.defaults[::-1], strict=False)
        found = texts(*(default for argument, default in pairs if argument.arg == "model"))
    elif isinstance(node, ast.Call) and re.search("setting_of|_scope", ast.unparse(node.func)):
        found = [x for x in texts(*node.args) if x in {getattr(y, "value", None) for y in node.args}]
    elif isinstance(node, ast.Compare) and re.search(r"model|setting\.", ast.unparse(node)):
        found = texts(node.left, *node.comparators)
    return [x for x in found if x == "normal"]


def symbols_spelled(node):
    if isinstance(node, ast.ImportFrom) and node.module == "derive.core.vocabulary":
        found = [alias.name for alias in node.names]
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Symbol", "symbols", "parse_name"):
        found = " ".join(texts(*node.args)).split()
    elif isinstance(node, ast.Compare) and re.search(r"\.name\b|\bstr\(|axis", ast.unparse(node)):
        found = texts(node.left, *node.comparators)
    else:
        found = []
    return [x for x in found if x.removesuffix("2") in SPELLINGS]


def breaches(path, source):
    found = set()
    for node in ast.walk(ast.parse(source)):
        found.update(
            models_named(node), [] if path.startswith(WITH_WORKING_VARIABLES) else symbols_spelled(node)
        )
    return {(path, name) for name in found}


def test_the_source_keeps_the_rule():
    paths = (path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.py"))
    checked = [path for path in paths if not path.startswith(OUTSIDE_THE_RULE)]
    found = set().union(*(breaches(path, (SOURCE / path).read_text(encoding="utf-8")) for path in checked))
    assert found == OTHER_MEANINGS


@pytest.mark.parametrize(
    "line",
    [
        "from derive.core.vocabulary import Delta, unused",
        "axis = Symbol('Delta')",
        "RSS, W = symbols('RSS W')",
        "is_scale = x.name in ('s', 'V')",
        "is_squared = axis == 'Delta2'",
        "scope = build_scope('linear', [], [])",
        "scope = build_scope('normal', [], [])",
        "risk(rule, model='normal')",
        "def parse(source, model='normal'): ...",
        "is_usual = scope.setting.name == 'normal'",
    ],
)
def test_a_breach_is_found(line):
    assert len(breaches("tables/table.py", line)) == 1
