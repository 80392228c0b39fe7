"""Functions of one matrix, which commute and so may be handled as functions of one number."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from sympy import Add, Dummy, Expr, Mul, S

from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.letters import (
    ARGUMENT,
    Function,
    Inverse,
    Letter,
    Word,
    function_of,
    is_palindrome,
)
from derive.algebra.matrices.terms import Term, canonical, is_chain
from derive.algebra.polynomials.factoring import factors

_BLANK = Dummy("blank")


def root_of(word: Word) -> Word:
    """The shortest word of which this is a power."""
    return next(word[:k] for k in range(1, len(word) + 1) if word[:k] * (len(word) // k) == word)


def as_function(form: Form) -> tuple[Word, Expr] | None:
    """(B, f) if the form is f(B) for a word B."""
    words = form.words
    if not words or not any(words) or form.shape[0] != form.shape[1]:
        return None
    inverses = sorted(x for word in words for x in word if isinstance(x, Inverse) and x.polynomial)
    candidates = [x.polynomial[0] for x in inverses] + [root_of(max(words, key=len))]  # type: ignore[index]
    for argument in dict.fromkeys(candidates):
        runs = {word: list(_runs(word, argument)) for word in words}
        if argument[0].rows == form.shape[0] and not any(
            isinstance(x, Letter) for r in runs.values() for x in r
        ):
            return argument, Add(*(c * Mul(*runs[word]) for word, c in words.items()))
    return None


def _runs(word: Word, argument: Word) -> Iterator[Letter | Expr]:
    """The letters, with one function for each run that is a function of the argument."""
    function, place = S.One, 0
    while place < len(word):
        letter = word[place]
        if word[place : place + len(argument)] == argument:
            function, place = function * ARGUMENT, place + len(argument)
            continue
        if isinstance(letter, Inverse) and letter.polynomial and letter.polynomial[0] == argument:
            function /= letter.polynomial[1]
        elif isinstance(letter, Function) and letter.argument == argument:
            function *= letter.function
        else:
            yield from [letter] if function == 1 else [function, letter]
            function = S.One
        place += 1
    if function != 1:
        yield function


@lru_cache(maxsize=4096)
def split_constant(function: Expr) -> tuple[Expr, Expr]:
    """A constant, and the product of the factors that hold the argument."""
    number, powers = factors(function)
    varying = Mul(*(base**k for base, k in powers if base.has(ARGUMENT)))
    return Mul(number, *(base**k for base, k in powers if not base.has(ARGUMENT))), varying


def arguments_in(letters: Iterable[Letter]) -> list[Word]:
    """The symmetric words of which a polynomial of several terms is inverted."""
    polynomials = (x.polynomial for x in letters if isinstance(x, Inverse) and x.polynomial and not x.undoes)
    return sorted({argument for argument, _ in polynomials if is_palindrome(argument)})


def gathered(form: Form) -> Form:
    """With `Function` letters, and with one term for those that differ in one function only."""
    for argument in arguments_in(form.letters):
        form = form.holding(_with_functions(c, term, argument) for c, term in form.products())
        while alike := _most_alike(form, argument):
            blanked, members = alike
            scale, function = split_constant(Add(*(form.terms[term] * f for term, f in members.items())))
            others = [(c, term) for c, term in form.products() if term not in members]
            form = form.holding([*others, _filled(scale, blanked, argument, function)])
    return form


def _with_functions(coefficient: Expr, term: Term, argument: Word) -> tuple[Expr, Term]:
    loops = []
    for loop in term:
        rotations = (loop[k:] + loop[:k] for k in range(1 if is_chain(loop) else len(loop)))
        runs = min((list(_runs(word, argument)) for word in rotations), key=len)
        if runs:
            loops.append(tuple(x if isinstance(x, Letter) else function_of(argument, x) for x in runs))
        else:
            coefficient *= argument[0].rows
    return coefficient, tuple(loops)


def _filled(coefficient: Expr, blanked: Term, argument: Word, function: Expr) -> tuple[Expr, Term]:
    blank, filling = function_of(argument, _BLANK), function_of(argument, function)
    loops = tuple(tuple(filling if letter == blank else letter for letter in loop) for loop in blanked)
    return _with_functions(coefficient, loops, argument)


def _most_alike(form: Form, argument: Word) -> tuple[Term, dict[Term, Expr]] | None:
    families: dict[Term, dict[Term, Expr]] = defaultdict(dict)
    for term in sorted(form.terms):
        for blanked, function in _blankings(term, argument):
            families[blanked][term] = function
    largest = max(families.items(), key=lambda family: len(family[1]), default=None)
    return largest if largest and len(largest[1]) > 1 else None


@lru_cache(maxsize=10_000)
def _blankings(term: Term, argument: Word) -> list[tuple[Term, Expr]]:
    """The term with a blank for each function in turn, and at each joint that could hold the function 1."""

    def is_function(letter: Letter) -> bool:
        return isinstance(letter, Function) and letter.argument == argument

    blank, found = function_of(argument, _BLANK), []
    for place, loop in enumerate(term):
        others = term[:place] + term[place + 1 :]
        for k, letter in enumerate(loop):
            if is_function(letter):
                blanked = (*loop[:k], blank, *loop[k + 1 :])
                found.append((canonical((*others, blanked)), letter.function))  # type: ignore[attr-defined]
            elif letter.rows == blank.rows and not is_function(loop[k - 1]):
                found.append((canonical((*others, (*loop[:k], blank, *loop[k:]))), S.One))
    return found
