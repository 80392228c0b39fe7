"""From tokens to a term, through the product's one grammar, with unknown functions let through."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from derive.core.errors import NotationError
from derive.documents.general.dots import without_dots
from derive.documents.general.respelling import OPERATORS
from derive.documents.general.terms import MOMENTS, Term, call, name, number, of
from derive.grammar.brackets import terminals
from derive.grammar.functions import USUAL_NAMES
from derive.grammar.products import check_unambiguous, factors_of, is_mean_of_sum
from derive.grammar.rules import tree_of
from derive.grammar.scanner import scan
from derive.grammar.spelling import GREEK, PROSE
from derive.grammar.syntax import is_latex, located
from derive.grammar.tokens import Token, spelled, split
from derive.grammar.trees import Tree, entries, first_token
from derive.grammar.typesetting import Typesetter

_FUNCTIONS = {*MOMENTS, "exp", "log", "sqrt", "abs", "norm", "tr", "det", "rank", "inv", "Gamma", "binomial"}
_FUNCTIONS |= {"sum", "prod", "integral", "inner", "digamma", "BetaFunction", "factorial", "ones"}
# These keep their names for the engines, and are opaque to the general reading.
_FUNCTIONS |= {"sin", "cos", "atan", "tanh", "erf", "erfc", "sign", "min", "max", "ind", "P", "Piecewise"}


def plain_term(source: str) -> Term:
    """A formula of the product's own notation, as a directive has it."""
    with located(source):
        tokens = Typesetter(is_latex(source), True, USUAL_NAMES.__contains__).plain(
            scan(source, is_latex(source))
        )
    return term_of(tokens, set(applied_names(tokens)))


def applied_names(tokens: list[Token]) -> Iterator[str]:
    """The names that stand before a bracket which no product would have: f(x), p(y | m), B(a, b)."""
    for place, (token, following) in enumerate(pairwise(tokens)):
        if token.kind == "NAME" and following.text == "(" and _is_arguments(_content(tokens, place + 1)):
            yield token.text + token.accent


def term_of(tokens: list[Token], functions: Collection[str]) -> Term:
    """`functions` are the names that the page applies to something, somewhere."""
    with located(spelled(tokens)):
        return _Reader(tokens, functions).read(tokens)


def _content(tokens: list[Token], opening: int) -> list[Token]:
    """What the bracket holds outside any inner brackets."""
    depth, content = 0, []
    for token in tokens[opening:]:
        depth -= token.kind == "CLOSE"
        if depth == 1:
            content.append(token)
        depth += token.kind == "OPEN"
        if not depth:
            break
    return content


def _is_arguments(content: list[Token]) -> bool:
    kinds = [token.kind for token in content]
    return (
        len(kinds) == 1
        or [x.text for x in content] == ["sigma", "^", "2"]
        or bool({"COMMA", "SEMICOLON", "RELATION"} & set(kinds))
        or kinds.count("BAR") % 2 == 1
    )


def _with_its_number(token: Token) -> str:
    """J_1 may be a number where J_2 is a function."""
    return token.text + token.accent + "".join(x.text for x in token.sub if x.text.isdigit())


def _subscript(tokens: list[Token]) -> tuple[str, ...]:
    """Letter by letter, since any of them may be an index. A word in its own font stays whole."""
    parts: list[str] = []
    for token in tokens:
        is_whole = token.font or token.text in GREEK or token.sub or token.accent or len(token.text) > 3
        parts += [spelled([token]) + token.accent] if is_whole or token.kind != "NAME" else token.text
    return tuple(part for part in parts if part not in (",", "", "_"))


class _Reader:
    def __init__(self, tokens: list[Token], functions: Collection[str]) -> None:
        self.functions = functions
        pairs = pairwise([*tokens, Token("END", "", 0)])
        self.bare = {_with_its_number(x) for x, after in pairs if x.kind == "NAME" and after.text != "("}
        self.opaque: dict[str, Term] = {}

    def read(self, tokens: list[Token]) -> Term:
        tokens = [Token(x.kind, x.text, x.at, x.accent, x.sub, x.sup, x.inside, x.font) for x in tokens]
        for token in tokens:
            if (token.kind, token.text) == ("BIG", "integral") and not (token.sub and token.sup):
                over = "over " + spelled(token.sub).replace("^", "")
                token.sub, token.sup = [Token("NAME", over, token.at)], [Token("NAME", over, token.at)]
            if token.kind == "NAME" and token.text in PROSE:
                raise token.error(f"the word {token.text!r} cannot be read")
        return self.any(tree_of(terminals(tokens, self._function_named)))

    def _function_named(self, token: Token, following: Token | None) -> str | None:
        label = token.text + token.accent
        bracket = following.text if following and following.kind == "BRACKET" else ""
        usual = USUAL_NAMES.get(label)
        if usual == "P" and not (
            bracket and following and any(x.kind == "RELATION" for x in following.inside)
        ):
            usual = None
        if usual in MOMENTS and token.sub and bracket:
            return self._remembered(Term("call", (), usual, _subscript(token.sub)), token)
        is_name = (
            label in ("E", "Gamma", "ones") and not bracket and (token.sub or not following or label != "E")
        )
        if usual in _FUNCTIONS and not is_name and (not token.sub or usual in ("sum", "prod")):
            return usual
        if following and bracket and self._is_applied(token, following):
            return self._remembered(Term("opaque", (), label, _subscript(token.sub)), token)
        return None

    def _is_applied(self, token: Token, bracket: Token) -> bool:
        label = token.text + token.accent
        is_word = token.font == "upright" or (len(token.text) > 1 and token.text not in GREEK)
        if label in OPERATORS:
            return True
        if _is_arguments(bracket.inside):
            return bracket.text == "(" or is_word
        if _with_its_number(token) in self.bare or label in ("dots", "ones"):
            return False
        return (bracket.text == "(" or is_word) and (label in self.functions or label in ("f", "g", "Phi"))

    def _remembered(self, function: Term, token: Token) -> str:
        key = f"function {len(self.opaque)}"
        self.opaque[key], token.sub = function, []
        return key

    def any(self, tree: Tree) -> Term:
        if method := getattr(self, f"_{tree.data}", None):
            return method(tree)
        if tree.data not in ("items", "given", "either", "both", "chain", "denial"):
            raise first_token(tree).error("a claim cannot stand here")
        signs = [child.value for child in tree.children if not hasattr(child, "data")]
        label = " ".join("|" if x.kind == "GIVEN" else x.text for x in signs)
        return Term(
            "opaque", tuple(self.any(x) for x in tree.children if hasattr(x, "data")), label, ("infix",)
        )

    def _terms(self, tree: Tree) -> Term:
        signed = zip(tree.children[1::2], map(self.any, tree.children[2::2]), strict=True)
        later = (term if sign.type == "PLUS" else of("-", term) for sign, term in signed)
        return without_dots(of("+", self.any(tree.children[0]), *later))

    def _signed(self, tree: Tree) -> Term:
        term = self.any(tree.children[1])
        return term if tree.children[0].type == "PLUS" else of("-", term)

    def _product(self, tree: Tree) -> Term:
        factors = factors_of(tree)
        check_unambiguous(factors)
        values = (
            of("/", self.any(x)) if sign and sign.kind == "OVER" else self.any(x) for sign, x in factors
        )
        product = without_dots(of("*", *values))
        first = product.args[0]
        return (
            of("-", of("*", first.args[0], *product.args[1:]))
            if first.op == "-" and product.op == "*"
            else product
        )

    def _power(self, tree: Tree) -> Term:
        base, caret, exponent = tree.children
        if is_mean_of_sum(base):
            raise caret.value.error("E(a - b)^2 is ambiguous: write E((a - b)^2) or (E(a - b))^2")
        if self.any(base) == name("e") and self.any(exponent).op != "number":
            return call("exp", self.any(exponent))
        return of("^", self.any(base), self.any(exponent))

    def _postfix(self, tree: Tree) -> Term:
        term, mark = self.any(tree.children[0]), tree.children[1].value
        if mark.kind == "ENTRY" and term.is_moment:  # ⟨x⟩_p
            return term._replace(sub=(mark.text,))
        if mark.kind == "ENTRY":
            return Term("entry", (term,), sub=tuple(mark.text.replace(",", "")))
        if mark.kind == "POSITIVE_PART":
            return call("max", term, number(0))
        return of("'", term) if mark.kind == "PRIME" else call("factorial", term)

    def _number(self, tree: Tree) -> Term:
        return number(first_token(tree).text)

    def _name(self, tree: Tree) -> Term:
        token = first_token(tree)
        return name(token.text + token.accent, *_subscript(token.sub))

    def _bracket(self, tree: Tree) -> Term:
        rows = entries(tree)
        is_table = all(row.data == "bracket" and first_token(row).text == "[" for row in [tree, *rows])
        if is_table and (len(rows) > 1 or len(entries(rows[0])) > 1):
            return Term("blocks", tuple(Term("row", tuple(map(self.any, entries(row)))) for row in rows))
        return self.any(tree.children[1])

    def _bars(self, tree: Tree) -> Term:
        inside = self.any(tree.children[1])
        if inside.op == "bars":
            return Term("norm", inside.args)
        return Term("norm" if first_token(tree).text == "‖" else "bars", (inside,))

    def _applied(self, tree: Tree) -> Term:
        return self._with_arguments(first_token(tree), [tree.children[1]])

    def _call(self, tree: Tree) -> Term:
        return self._with_arguments(first_token(tree), entries(tree.children[1]))

    def _with_arguments(self, token: Token, trees: list[Tree]) -> Term:
        label = token.text
        if label == "integral":
            variable, low, high = map(self.any, entries(trees[1]))
            if low.label.startswith("over "):
                return Term(label, (self.any(trees[0]), variable), low.label)
            return Term(label, (self.any(trees[0]), variable, low, high))
        arguments = tuple(map(self.any, trees))
        if label in ("sum", "prod") and arguments[-1].label == ", ,":
            return Term(label, (arguments[0], *arguments[-1].args))
        if label in ("sum", "prod"):
            return _over_its_index(label, arguments[0], *arguments[1:2])
        value = (
            self.opaque[label]._replace(args=arguments)
            if label in self.opaque
            else _builtin(label, arguments)
        )
        return of("^", value, self.read(token.sup)) if token.sup else value

    def _big(self, tree: Tree) -> Term:
        sign, body = first_token(tree), self.any(tree.children[1])
        if sign.text == "diff":
            return Term("diff", (body, self.read(sign.sub), self.read(sign.sup)))
        if sign.text == "E":
            return call("E", body)
        if sign.text not in ("sum", "prod"):
            return Term("opaque", (body,), sign.text, _subscript(sign.sub))
        if not sign.sub:
            return _over_its_index(sign.text, body)
        index, *start = split(sign.sub, "RELATION")
        if sign.sup and [token.text for token in sign.sub if token.kind == "RELATION"] == ["="]:
            return Term(sign.text, (body, self.read(index), self.read(start[0]), self.read(sign.sup)))
        if len(sign.sub) > 1 and sign.sub[1].kind not in ("IN", "RELATION"):
            raise sign.error("a sum is read over one index at a time")
        return Term(sign.text, (body, self.read(sign.sub[:1])), f"over {spelled(sign.sub + sign.sup)}")


def _builtin(label: str, arguments: tuple[Term, ...]) -> Term:
    if label == "inner":
        return of("*", of("'", arguments[0]), arguments[1]) if len(arguments) == 2 else call("E", *arguments)
    if label == "inv":
        return of("^", arguments[0], of("-", number(1)))
    if label == "ones":
        return name(label, arguments[0].spelling)
    return Term({"abs": "bars", "norm": "norm"}.get(label, "call"), arguments, label)


def _over_its_index(op: str, body: Term, index: Term | None = None) -> Term:
    """A sum with nothing under it runs over 1..n."""
    letters = {letter for part in body.parts() for letter in part.sub if letter in "ijk"}
    if index is None and len(letters) > 1:
        raise NotationError("this sum does not say which index it runs over")
    return Term(op, (body, index or name(min(letters, default="i")), number(1), name("n")))
