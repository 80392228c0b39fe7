"""Sums of products of matrices and vectors that do not commute, with scalars for coefficients."""

from __future__ import annotations

from collections.abc import Iterable

from sympy import Add, Basic, Expr, S, Tuple, default_sort_key
from sympy.core.symbol import Str

from derive.core.errors import Unsupported
from derive.core.limits import MATRIX_TERMS
from derive.documents.general.lexicon import COLUMN, MATRIX, ROW, TRANSPOSED
from derive.documents.general.scalars import Atom, canonical

Word = tuple["Letter", ...]
Form = dict[Word, Expr]  # a scalar, like a multiple of I, has only the empty word

SYMMETRIC, PLAIN, TURNED = Str("symmetric"), Str("plain"), Str("turned")


class Letter(Basic):
    """Letter(what, kind, SYMMETRIC or PLAIN or TURNED, power), where the power is 1 or -1."""

    def __new__(cls, what: Basic, kind: str | Str, state: Str = PLAIN, power: Expr = S.One) -> Letter:
        return Basic.__new__(cls, what, Str(str(kind)), state, power)

    @property
    def kind(self) -> str:
        return self.args[1].name

    def transposed(self) -> Letter:
        what, _, state, power = self.args
        return Letter(what, TRANSPOSED[self.kind], {PLAIN: TURNED, TURNED: PLAIN}.get(state, state), power)

    def inverted(self) -> Letter:
        what, kind, state, power = self.args
        return Letter(what, kind, state, -power)


def scalar(value: Expr) -> Form:
    return {(): value} if value != 0 else {}


def number_of(form: Form) -> Expr:
    form = reduced(form) if form.keys() - {()} else form
    if form.keys() - {()}:
        raise Unsupported("an array stands where a number is needed")
    return form.get((), S.Zero)


def reduced(form: Form) -> Form:
    return {word: value for word, coefficient in form.items() if (value := canonical(coefficient)) != 0}


def as_basic(form: Form) -> Basic:
    """The same for equal forms, to be the argument of an atom."""
    form = reduced(form)
    if not form.keys() - {()}:
        return form.get((), S.Zero)
    return Tuple(*sorted((Tuple(value, *word) for word, value in form.items()), key=default_sort_key))


def added(forms: Iterable[Form]) -> Form:
    terms: dict[Word, list[Expr]] = {}
    for form in forms:
        for word, coefficient in form.items():
            terms.setdefault(word, []).append(coefficient)
    MATRIX_TERMS.check(len(terms))
    return {word: Add(*coefficients) for word, coefficients in terms.items()}


def multiplied(left: Form, right: Form) -> Form:
    MATRIX_TERMS.check(len(left) * len(right))
    return added(of_word(one + other, a * b) for one, a in left.items() for other, b in right.items())


def transposed(form: Form) -> Form:
    return {_reversed(word): coefficient for word, coefficient in form.items()}


def inverse(form: Form) -> Form:
    """That of a product or a sum is one more letter, since its factors need not be square."""
    form = reduced(form)
    if not form:
        raise Unsupported("a division by 0")
    word = min(form, key=default_sort_key)
    if len(form) == 1 and len(word) < 2:
        return {tuple(letter.inverted() for letter in word): 1 / form[word]}
    scale = form[word] if len(form) == 1 else S.One
    return {(whole({x: value / scale for x, value in form.items()}).inverted(),): 1 / scale}


def whole(form: Form) -> Letter:
    """A square form as one letter."""
    own, turned = as_basic(form), as_basic(transposed(form))
    first = min(own, turned, key=default_sort_key)
    return Letter(first, MATRIX, SYMMETRIC if own == turned else PLAIN if first == own else TURNED)


def trace(form: Form) -> Expr:
    return Add(*(coefficient * _trace(word) for word, coefficient in form.items()))


def determinant(form: Form) -> Expr:
    form = reduced(form)
    if len(form) == 1 and len(word := next(iter(form))) == 1 and form[word] == 1:
        return Atom("det", word[0].args[0]) ** word[0].args[3]
    return Atom("det", whole(form).args[0])


def of_word(word: Word, coefficient: Expr = S.One) -> Form:
    """Inverses cancel, and each run from a row to a column leaves the word as a number."""
    done: list[Letter] = []
    for letter in word:
        done.append(letter)
        _cancel(done)
        rows = [place for place, each in enumerate(done) if each.kind == ROW]
        if letter.kind == COLUMN and rows:
            run = tuple(done[rows[-1] :])
            coefficient *= Atom("word", *min(run, _reversed(run), key=default_sort_key))
            del done[rows[-1] :]
    return {tuple(done): coefficient}


def _cancel(word: list[Letter]) -> None:
    """An inverse at the end with what comes before it, or the end with an inverse before that."""
    for place in range(len(word) - 1, -1, -1):
        base = _inverted_word(word[place])
        if base and place == len(word) - 1 and tuple(word[-len(base) - 1 : -1]) == base:
            del word[-len(base) - 1 :]
            return
        if base and tuple(word[place + 1 :]) == base:
            del word[place:]
            return


def _inverted_word(letter: Letter) -> Word:
    what, _, state, power = letter.args
    if power == 1:
        return ()
    if not isinstance(what, Tuple) or len(what) > 1:
        return (letter.inverted(),)
    return _reversed(tuple(what[0][1:])) if state == TURNED else tuple(what[0][1:])


def _reversed(word: Word) -> Word:
    return tuple(letter.transposed() for letter in reversed(word))


def _trace(word: Word) -> Expr:
    for turn in range(1, len(word)):
        ((shorter, value),) = of_word(word[turn:] + word[:turn]).items()
        if len(shorter) < len(word) and (shorter or value != 1):
            return value * _trace(shorter) if shorter else value
    if not word or any(not next(iter(of_word(word[k:] + word[:k]))) for k in range(len(word))):
        raise Unsupported("the trace of I needs its size")
    turns = [x[turn:] + x[:turn] for x in (word, _reversed(word)) for turn in range(len(word))]
    return Atom("tr", *min(turns, key=default_sort_key))
