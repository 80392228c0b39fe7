"""Looking into parse trees."""

from collections.abc import Iterator
from typing import Any

import lark

from derive.grammar.tokens import Token

# A lark.Tree. The grammar fixes which children are trees and which are tokens, as no type can say.
Tree = Any


def is_tree(child: object) -> bool:
    return isinstance(child, lark.Tree)


def tokens_of(tree: Tree) -> Iterator[Token]:
    return (leaf.value for leaf in tree.scan_values(bool))


def first_token(tree: Tree) -> Token:
    child = tree.children[0]
    return first_token(child) if is_tree(child) else child.value


def entries(tree: Tree) -> list[Tree]:
    """What a bracket lists; anything else is its own only entry."""
    if tree.data != "bracket":
        return [tree]
    content = tree.children[1]
    return content.children[::2] if content.data == "items" else [content]
