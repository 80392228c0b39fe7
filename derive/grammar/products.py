"""The products that can be read in two ways, and so are not read at all."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import pairwise

from derive.grammar.functions import USUAL_NAMES
from derive.grammar.spelling import FOREIGN_FUNCTIONS, GREEK
from derive.grammar.tokens import Token, spelled
from derive.grammar.trees import Tree, first_token, is_tree, tokens_of

Factor = tuple[Token | None, Tree]  # the sign before it, if there is one


def factors_of(product: Tree) -> list[Factor]:
    factors: list[Factor] = []
    sign = None
    for child in product.children:
        if is_tree(child):
            factors.append((sign, child))
        sign = None if is_tree(child) else child.value
    return factors


def check_unambiguous(factors: list[Factor], is_declared: Callable[[Token], bool] | None = None) -> None:
    """Without `is_declared`, the caller has told functions from factors already."""
    for (earlier_sign, left), (sign, right) in pairwise(factors):
        start = first_token(right)
        while left.data == "signed":
            left = left.children[1]
        if sign is None:
            _check_adjacent(left, right, is_declared)
            if earlier_sign and earlier_sign.kind == "OVER" and right.data != "big":
                raise start.error("a/b c may be a/(b c) or (a/b) c: add brackets or a *")
        if left.data == "applied" and _may_run_on(first_token(left).text, sign, right):
            name = first_token(left).text
            raise start.error(f"it is unclear where the argument of {name} ends: write {name}(...)")
    for sign, factor in factors:
        body = factor.children[-1]
        if sign and sign.kind == "OVER" and factor.data == "big" and body.data == "product":
            for later, _ in factors_of(body):
                if later and later.kind == "OVER":
                    raise later.error("it is unclear where the denominator ends: add brackets")


def is_mean_of_sum(tree: Tree) -> bool:
    """After E(a - b), as many authors write it, what follows may still be inside the expectation."""
    return is_round_mean(tree) and tree.children[1].children[1].data == "terms"


def is_round_mean(tree: Tree) -> bool:
    return tree.data == "call" and first_token(tree).text == "E" and first_token(tree.children[1]).text == "("


def bracket_after_name(left: Tree, right: Tree) -> Tree | None:
    """The bracket of f(x), f(x)^2 or f(x)', where the two factors might be a function and its argument."""
    while left.data == "signed":
        left = left.children[1]
    while right.data in ("power", "postfix"):
        right = right.children[0]
    return right if left.data == "name" and right.data == "bracket" and first_token(right).text else None


def _check_adjacent(left: Tree, right: Tree, is_declared: Callable[[Token], bool] | None) -> None:
    before, start = first_token(left), first_token(right)
    if start.kind == "NUMBER" and (left.data == "number" or (left.data, right.data) == ("name", "number")):
        raise start.error("a sign is missing before this number")
    if _is_mixed_number(left, right):
        raise start.error("a whole number before a fraction may be added to it or multiply it: write + or *")
    if is_mean_of_sum(left):
        raise start.error("E(a - b) c is ambiguous: write E((a - b) c) or E(a - b)*c")
    if is_declared is None or (bracket := bracket_after_name(left, right)) is None:
        return
    name, content = before.text + before.accent, bracket.children[1]
    if len(before.text) > 1 and before.text not in GREEK and not before.accent and not is_declared(before):
        raise before.error(f"unknown function {name}: {_remedy(name)}")
    if name == "V" and not before.sub and not is_declared(before):
        raise before.error("write Var(...) for a variance, or V*(...) to multiply")
    if content.data == "name" and first_token(content).text in ("i", "j"):
        raise start.error(f"an index is written {name}_{first_token(content).text}")
    if start.text == "[" and content.data in ("name", "number"):
        raise start.error(f"{name}[...] may be an entry: write {name}_i, or {name}*(...) to multiply")
    if content.data == "items" and start.text == "(":
        raise before.error(f"unknown function {name}: {_remedy(name)}")
    # Nobody brackets a lone name in order to multiply by it.
    if content.data in ("name", "number") and right is bracket:
        raise before.error(
            f"{name}(...) may be a function: {_remedy(name)}, or write {name}*(...) to multiply"
        )


def _is_mixed_number(left: Tree, right: Tree) -> bool:
    """As 2½ is."""
    fraction = re.fullmatch(r"([0-9]+)/([0-9]+)", spelled(tokens_of(right)))
    is_whole = left.data == "number" and first_token(left).text.isdigit()
    return is_whole and fraction is not None and int(fraction[1]) < int(fraction[2])


def _remedy(function: str) -> str:
    if function in FOREIGN_FUNCTIONS:
        return f"write {FOREIGN_FUNCTIONS[function]}"
    close = get_close_matches(function, USUAL_NAMES, n=1, cutoff=0.8) if len(function) > 2 else []
    return f"did you mean {close[0]}?" if close else f'define it, as in "{function}(x) := x^2"'


def _may_run_on(function: str, sign: Token | None, following: Tree) -> bool:
    """log 2x and log x/2 are unclear. √n (a + b), √n/σ and log x log y are not."""
    if function == "sqrt":
        return sign is None and first_token(following).kind in ("NAME", "NUMBER")
    if sign is not None:
        return sign.kind == "OVER" and function not in ("tr", "sign")
    return following.data not in ("applied", "call", "big")
