"""The products that can be read in two ways, and so are not read at all."""

from itertools import pairwise

from derive.grammar.spelling import GREEK
from derive.grammar.tokens import Token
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


def check_unambiguous(factors: list[Factor], model_names: frozenset[str]) -> None:
    for (earlier_sign, left), (sign, right) in pairwise(factors):
        start = first_token(right)
        while left.data == "signed":
            left = left.children[1]
        if sign is None:
            _check_adjacent(left, right, model_names)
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


def _is_datum(token: Token, model_names: frozenset[str]) -> bool:
    return bool(token.accent or token.sub) or token.text in model_names & {"Z", "s", "b", "e", "y", "Ybar"}


def _check_adjacent(left: Tree, right: Tree, model_names: frozenset[str]) -> None:
    before, start = first_token(left), first_token(right)
    if start.kind == "NUMBER" and (left.data == "number" or (left.data, right.data) == ("name", "number")):
        raise start.error("a sign is missing before this number")
    if is_mean_of_sum(left):
        raise start.error("E(a - b) c is ambiguous: write E((a - b) c) or E(a - b)*c")
    if left.data != "name" or start.kind != "OPEN" or not start.text:
        return
    if len(before.text) > 1 and before.text not in GREEK | model_names and not before.accent:
        raise before.error(f"unknown function {before.text}: to multiply, write {before.text}*(...)")
    if (
        before.text == "V"
        and not before.sub
        and any(_is_datum(token, model_names) for token in tokens_of(right))
    ):
        raise before.error("write Var(...) for a variance, or V*(...) to multiply")
    content = right.children[1] if right.data == "bracket" else right
    if content.data == "name" and first_token(content).text in ("i", "j"):
        raise start.error(f"an index is written {before.text}_{first_token(content).text}")


def _may_run_on(function: str, sign: Token | None, following: Tree) -> bool:
    """log 2x and log x/2 are unclear. √n (a + b), √n/σ and log x log y are not."""
    if function == "sqrt":
        return sign is None and first_token(following).kind in ("NAME", "NUMBER")
    if sign is not None:
        return sign.kind == "OVER" and function not in ("tr", "sign")
    return following.data not in ("applied", "call", "big")
