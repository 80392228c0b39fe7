"""No code outside `setting` names a model, or knows one of a model's symbols by its spelling."""

import ast
import re
from pathlib import Path

import pytest

import derive
from derive.expectation.standard import variables
from derive.render.roles import letters_of
from derive.setting.choosing import setting_of
from derive.setting.models import MODELS, PARTS, RESTRICTION

SOURCE = Path(derive.__file__).parent
SPELLINGS = {name for model in MODELS for name in setting_of(model).spellings}
SPELLINGS |= {line.split()[0] for line in RESTRICTION}

# The catalogue's rules are data in the models' letters, which only `setting.named_rules` respells.
OUTSIDE_THE_RULE = ("setting/", "catalogue/estimators.py")
WITH_WORKING_VARIABLES = ("expectation/standard/", "expectation/reduction/")
OTHER_MEANINGS = {
    ("core/nodes.py", "n"),  # where an index ends if it was given no range, in any setting
    ("expectation/needs.py", "p"),  # the level of a quantile function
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
    called = getattr(node, "func", None)
    if getattr(called, "id", "") in ("Symbol", "symbols", "parse_name", "Element", "Sample"):
        found = " ".join(texts(*node.args)).split()
    elif getattr(called, "attr", "") in ("declared", "subs", "xreplace", "has"):
        found = texts(*node.args, *(key for x in node.args for key in getattr(x, "keys", ())))
    elif isinstance(node, ast.Compare) and re.search(r"\.name\b|\bstr\(|axis", ast.unparse(node)):
        found = texts(node.left, *node.comparators)
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
        found = texts(node.left, *(x for x in node.comparators if hasattr(x, "elts")))
        found = [] if found == ["e"] else found  # as in 1e-5
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):  # a table of names
        words = node.value.split()
        found = words if len(words) > 2 and set(words) <= SPELLINGS else []
    else:
        found = []
    return [x for x in found if x.removesuffix("2") in SPELLINGS]


def breaches(path, source):
    found = set()
    for node in ast.walk(ast.parse(source)):
        found.update(models_named(node), symbols_spelled(node))
        is_working = isinstance(node, ast.ImportFrom) and node.module.endswith("standard.variables")
        if is_working and not path.startswith(WITH_WORKING_VARIABLES):
            found.update(alias.name for alias in node.names)
    return {(path, name) for name in found}


def test_the_source_keeps_the_rule():
    paths = (path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.py"))
    checked = [path for path in paths if not path.startswith(OUTSIDE_THE_RULE)]
    found = set().union(*(breaches(path, (SOURCE / path).read_text(encoding="utf-8")) for path in checked))
    assert found == OTHER_MEANINGS


@pytest.mark.parametrize(
    "line",
    [
        "from derive.expectation.standard.variables import Delta",
        "is_restricted = 'R' in values",
        "first = 'Z Z Z'.split()",
        "risk.subs({'Delta': 0})",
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


@pytest.mark.parametrize("part", PARTS)
def test_a_bare_formula_is_printed_by_the_models_own_roles(part):
    played = {name for model in MODELS for name in getattr(letters_of(setting_of(model)), part)}
    assert set(PARTS[part].split()) <= played


@pytest.mark.parametrize("working", [variables.Z, variables.Delta, variables.s, variables.nu, variables.p])
def test_no_user_can_give_a_working_variable(working):
    for formula in (working + 1, f"{working} + 1"):
        with pytest.raises(derive.NotationError):
            derive.expression(formula)
