"""What a name means in a model, and which names are likely slips."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from sympy import Basic, Expr, S, Symbol

from derive.core.errors import NotationError
from derive.core.nodes import ArgMin, Element, Operator, Total
from derive.core.vocabulary import VOCABULARIES, n, vocabulary
from derive.grammar.functions import USUAL_NAMES
from derive.grammar.indices import indices
from derive.grammar.spelling import GREEK, SYNONYMS
from derive.grammar.tokens import Token, spelled

CONSTANTS = {"pi": S.Pi, "e": S.Exp1, "oo": S.Infinity, "True": S.true, "true": S.true, "False": S.false}

_SQUARES = "SSE=RSS SS_E=RSS SS_res=RSS SS_Res=RSS"
_SAMPLE = f"ybar=Ybar y=Y yhat=Yhat epshat=e ehat=e Ybar_n=Ybar ybar_n=Ybar {_SQUARES}"
_SPELLINGS = {
    "normal": "",
    "means": "",
    "location": f"{_SAMPLE} thetahat=Ybar",
    "simple": f"{_SAMPLE} x=X xbar=Xbar Xbar_n=Xbar xbar_n=Xbar betahat=b SST=S_YY TSS=S_YY SS_T=S_YY",
    "linear": f"Y=y Yhat=yhat betahat=b epshat=e ehat=e {_SQUARES}",
}
_ALIASES = {model: dict(pair.split("=") for pair in pairs.split()) for model, pairs in _SPELLINGS.items()}
# Nobody means these as parameters.
_ONLY_IN_THEIR_MODEL = {"b_0", "b_1", "S_XX", "S_XY", "S_YY", "Xbar", "Ybar", "yhat", "RSS"}
_TELLING_PAIRS = {
    "s sigma": "location, simple or linear",
    **dict.fromkeys(("beta b", "sigma b", "y", "eps"), "linear"),
}
_PROSE = frozenset(
    ("if", "for", "when", "where", "else", "otherwise", "arg", "all", "any", "with", "iff", "then", "given")
)
_DECORATED = re.compile(r"([A-Za-z]+?)([0-9]*)(hat|bar)?([0-9]*)")


class Name(NamedTuple):
    stem: str
    sub: str = ""

    def __str__(self) -> str:
        return f"{self.stem}_{self.sub}" if self.sub else self.stem


def name_of(token: Token) -> Name:
    """The same for every way to write the accent: beta_hat_1, betahat_1 and \\hat\\beta_1."""
    return Name(token.text + token.accent, spelled(token.sub))


def is_known_word(word: str, model: str) -> bool:
    is_listed = word in USUAL_NAMES or word in _PROSE or word in _long_names(model)
    return is_listed or bool(_in_model(Name(word), model))


def model_value(name: Name, model: str) -> Expr | None:
    """What the model or mathematics calls by this name."""
    words = vocabulary(model)
    if usual := _in_model(name, model):
        return words.symbol(usual)
    stem = "H" if name.stem == "h" else _ALIASES[model].get(name.stem, name.stem)
    if (stem, name.sub) == ("X", "0") and stem in words.indexed:  # the place of a prediction
        return Symbol("x_0")
    if stem in words.indexed and name.sub:
        is_leverage = name.stem == "h" and len(name.sub) == 1  # h_i is H_ii
        return Element(stem, *indices(name.sub * (1 + is_leverage), 2 if stem == "H" else 1))
    if model == "linear" and str(name) in ("I_n", "I_p"):
        return Symbol(str(name), commutative=False)
    if not name.sub and stem.endswith("bar") and stem[:-3] in words.indexed:
        return Total(Element(stem[:-3], Symbol("i")), Symbol("i")) / n
    return CONSTANTS.get(str(name))


def parameter(name: Name, model: str, neighbours: Collection[str]) -> Symbol:
    """A name that the model does not define. `neighbours` are the formula's other names."""
    homes = [other for other in VOCABULARIES if _belongs(name, other)]
    if homes:
        raise NotationError(f"{name} is not in the {model} model: choose the model {' or '.join(homes)}")
    if re.fullmatch("[ij]{1,2}|[ij],[ij]", name.sub):
        known = ", ".join(f"{stem}_i" for stem in sorted(vocabulary(model).indexed)).replace("H_i", "H_ij")
        raise NotationError(f"{name} is not in the {model} model" + (f", which has {known}" if known else ""))
    if name.stem == "I" and model == "means":
        raise NotationError("the means model has no matrices: Var gives the trace, and that of I is p")
    if name.stem in _PROSE:
        raise NotationError(f"the word {name.stem!r} cannot be read: give conditions as assumptions")
    if name.stem.endswith(("hat", "bar", "tilde")) or name.stem in ("SS", "SSR", "SST", "ESS", "TSS", "MSR"):
        raise NotationError(f"{name} is not in the {model} model: write out what it stands for")
    if name.sub and name.stem in vocabulary(model).arrays:
        raise NotationError(f"{name} cannot be read: {name.stem} is used whole in the {model} model")
    if not re.fullmatch(r"\w+", str(name)):
        raise NotationError(f"the subscript of {name.stem} must be a name or a number")
    if hint := _glued(name.stem, model, neighbours):
        raise NotationError(f"{name} looks like names run together: write {hint}")
    return Symbol(str(name))


def check_index(name: Name, model: str, neighbours: Collection[str], in_sum: bool) -> None:
    """A bare x is a number, and may be one beside x_i. But sum(x^2) and E(Y) have lost their index."""
    stem = _ALIASES[model].get(name.stem, name.stem)
    words = vocabulary(model)
    if in_sum and stem[-1] == "i" and _ALIASES[model].get(stem[:-1], stem[:-1]) in words.indexed:
        raise NotationError(f"an index is written {stem[:-1]}_i")
    if name.sub or stem not in words.indexed - words.arrays:
        return
    if name.stem in ("Y", "eps") or (in_sum and not any(other[-2:] in ("_i", "_j") for other in neighbours)):
        raise NotationError(f"{name} needs an index in the {model} model: write {name}_i")


def check_model_of_claim(claim: Basic, model: str) -> None:
    """Without Z, a moment of s, b or y is most likely about a sample whose model was not named."""
    names = {symbol.name for symbol in claim.free_symbols}
    moments = [operator for operator in claim.atoms(Operator) if not isinstance(operator, ArgMin)]
    if model not in ("normal", "means") or "Z" in names or not moments:
        return
    for moment in moments:
        for name in sorted({symbol.name for symbol in moment.free_symbols} & {"X", "Y", "z"}):
            raise NotationError(f"{name} is not random in the {model} model, whose observation is Z")
    for pair, homes in _TELLING_PAIRS.items():
        if set(pair.split()) <= names:
            raise NotationError(f"{pair.split()[-1]} is not in the {model} model: choose the model {homes}")


def _in_model(name: Name, model: str) -> str | None:
    words, aliases = vocabulary(model), _ALIASES[model]
    stem, sub = name
    if not sub and (parts := _DECORATED.fullmatch(stem)):  # beta1hat, b0, mu4
        stem, sub = SYNONYMS.get(parts[1], parts[1]) + (parts[3] or ""), parts[2] + parts[4]
    if squares := re.fullmatch("(?:SS?|s)_?([xXyY]{2})", str(name)):
        stem, sub = "S", "".join(sorted(squares[1].upper()))
    usual = aliases.get(str(name)) or str(Name(aliases.get(stem, stem), sub))
    return usual if usual in words.scalars or usual in words.arrays else None


def _belongs(name: Name, model: str) -> bool:
    if name.sub in ("i", "j", "ii", "ij"):
        return _ALIASES[model].get(name.stem, name.stem) in vocabulary(model).indexed
    usual = _in_model(name, model)
    return usual in _ONLY_IN_THEIR_MODEL or (usual is not None and name.stem.endswith("hat"))


@cache
def _long_names(model: str) -> frozenset[str]:
    words = vocabulary(model)
    return frozenset({*GREEK, *SYNONYMS, *CONSTANTS, *words.scalars, *words.arrays, *words.indexed})


def _glued(word: str, model: str, neighbours: Collection[str]) -> str | None:
    """How to write a word that is two or three names with no sign between them."""
    if (
        len(word) == 1
        or len(word) > 20
        or word in GREEK
        or word in ("ell", "df", "nc")
        or word.endswith("star")
    ):
        return None
    words = vocabulary(model)
    own = words.scalars | words.arrays | words.indexed
    if word[:-1] in own and word[-1] in "234" and word[:-1] in ("Z", "Delta", "s", "sigma"):
        return f"{word[:-1]}^{word[-1]}"
    for function in ("sign", "abs", "sqrt", "log", "exp", "E"):
        if word.startswith(function) and word.removeprefix(function) in own:
            return f"{function}({word.removeprefix(function)})"
    for parts in _splits(word, _long_names(model), 3):
        letters = sum(len(part) == 1 and part.islower() for part in parts)
        telling = [part for part in parts if part in own or part in ("lam", "lambda")]
        if all(part in neighbours or part in own for part in parts) and (len(parts) == 2 or letters == 3):
            return "*".join(parts)
        if telling and (len(parts) == 2 or any(not part.islower() or len(part) > 4 for part in telling)):
            return "*".join(parts)
    return None


def _splits(word: str, names: frozenset[str], most: int) -> Iterator[list[str]]:
    if not word:
        yield []
    for end in range(len(word) if most else 0, 0, -1):
        if word[:end] in names or (end == 1 and word[0].isalpha()):
            yield from ([word[:end], *rest] for rest in _splits(word[end:], names, most - 1))
