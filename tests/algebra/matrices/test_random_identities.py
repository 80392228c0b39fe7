"""Identities built by valid rewriting are proved, and their mutations only if they hold at real matrices."""

from random import Random

import pytest
from sympy import QQ
from sympy.polys.matrices import DomainMatrix

from derive.algebra.matrices.comparisons import semidefinite_steps
from derive.algebra.matrices.simplifying import simplify
from derive.notation import parse
from derive.setting.scopes import build_scope

SCOPE = build_scope(
    None,
    ["A, B, V, P in R^(n x n)", "u, w in R^n", "V positive definite", "P symmetric", "P*P = P", "k > 0"],
    [],
)
SIZE = 3
LEAVES = ["A", "B", "V", "P", "I", "uw", "k"]
SPELLINGS = {"I": "I_n", "uw": "(u*w')", "k": "(k*I_n)"}

# Each gives another tree with the same value. `y` is any matrix.
REWRITINGS = [
    lambda x, y: ("T", ("T", x)),
    lambda x, y: ("-", ("+", x, y), y),
    lambda x, y: ("*", ("inv", "A"), ("*", "A", x)),
    lambda x, y: ("+", ("*", x, "P"), ("*", x, ("*", ("-", "I", "P"), ("T", ("-", "I", "P"))))),
    lambda x, y: ("*", ("*", x, ("+", "V", "k")), ("inv", ("+", "k", "V"))),
    lambda x, y: ("T", ("*", ("T", x[2]), ("T", x[1]))) if x[0] == "*" else x,
    lambda x, y: ("-", ("*", x[1], ("+", x[2], y)), ("*", x[1], y)) if x[0] == "*" else x,
    lambda x, y: ("+", ("inv", "V"), ("*", x, ("*", ("-", "V", x[1]), ("inv", "V")))) if x[0] == "inv" else x,
]


def tree(chance, depth):
    if depth == 0:
        return chance.choice([*LEAVES, ("inv", "B"), ("inv", ("+", "A", "uw")), ("inv", ("+", "A", "B"))])
    operation = chance.choice(["+", "-", "*", "*", "T"])
    return (operation, *(tree(chance, chance.randrange(depth)) for _ in range(1 if operation == "T" else 2)))


def changed(chance, node, change):
    """With one part of the tree changed, outside the inverses."""
    if isinstance(node, str) or node[0] == "inv" or chance.random() < 0.3:
        return change(node)
    place = chance.randrange(1, len(node))
    return (*node[:place], changed(chance, node[place], change), *node[place + 1 :])


def spelled(node):
    if isinstance(node, str):
        return SPELLINGS.get(node, node)
    operation, *parts = node[0], *map(spelled, node[1:])
    return {"T": "({})'", "inv": "inv({})"}.get(operation, f"({{}} {operation} {{}})").format(*parts)


def matrices(chance):
    def random(columns):
        rows = [[QQ(chance.randint(-40, 40)) for _ in range(columns)] for _ in range(SIZE)]
        return DomainMatrix(rows, (SIZE, columns), QQ)

    root, basis, one = random(SIZE), random(2), DomainMatrix.eye(SIZE, QQ).to_dense()
    return {
        "A": random(SIZE),
        "B": random(SIZE),
        "V": root * root.transpose() + one,
        "P": basis * (basis.transpose() * basis).inv() * basis.transpose(),
        "I": one,
        "uw": random(1) * random(1).transpose(),
        "k": one * QQ(3, 7),
    }


def value(node, given):
    if isinstance(node, str):
        return given[node]
    first, *others = (value(part, given) for part in node[1:])
    if not others:
        return first.inv() if node[0] == "inv" else first.transpose()
    return first + others[0] if node[0] == "+" else first - others[0] if node[0] == "-" else first * others[0]


def is_proved(source):
    return simplify(parse(source, SCOPE.setting), SCOPE)[-1].right == 0


@pytest.mark.parametrize("seed", range(25))
def test_an_identity_is_proved_and_its_mutation_is_not(seed):
    chance = Random(seed)
    left = right = tree(chance, 2)
    for _ in range(2):
        right = changed(chance, right, lambda x: chance.choice(REWRITINGS)(x, tree(chance, 0)))
    wrong = changed(chance, right, lambda x: chance.choice([("T", x), ("*", "P", x), ("*", x, "k")]))
    given = matrices(chance)
    assert value(left, given) == value(right, given)
    assert is_proved(f"{spelled(left)} - {spelled(right)}")
    gap = (value(left, given) - value(wrong, given)).to_Matrix()
    assert is_proved(f"{spelled(left)} - {spelled(wrong)}") == gap.is_zero_matrix
    assert is_proved(f"tr({spelled(left)}) - tr({spelled(wrong)})") == (gap.trace() == 0)


SEMIDEFINITE = [
    "V",
    "P",
    ("-", "I", "P"),
    ("inv", "V"),
    ("inv", ("+", "V", "k")),
    ("*", ("T", "A"), "A"),
    "k",
]


@pytest.mark.parametrize("seed", range(15))
def test_only_a_semidefinite_matrix_is_called_so(seed):
    chance = Random(seed)
    first, second, third = chance.choices(SEMIDEFINITE, k=3)
    side = chance.choice(["A", "P", "I"])
    total = ("+", first, ("*", ("T", side), ("*", second, side)))
    assert semidefinite_steps(parse(spelled(total), SCOPE.setting), False, SCOPE) is not None
    difference = ("-", total, third)
    if semidefinite_steps(parse(spelled(difference), SCOPE.setting), False, SCOPE) is not None:
        assert value(difference, matrices(chance)).to_Matrix().is_positive_semidefinite
