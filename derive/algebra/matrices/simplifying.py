"""The normal form and the signs of a formula without operators, with the steps that reach them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from operator import mul

from sympy import Basic, Dummy, Expr, Mul, Pow, S, Symbol, Tuple

from derive.algebra.matrices.bounds import bounded
from derive.algebra.matrices.equations import upright
from derive.algebra.matrices.explicit import (
    IDENTITY,
    ROWS,
    SCALAR,
    UNSIZED,
    Product,
    ShapeError,
    identity_named,
)
from derive.algebra.matrices.facts import Facts, facts_of
from derive.algebra.matrices.forms import Form, identity, of_word
from derive.algebra.matrices.inverses import Singular, inverse
from derive.algebra.matrices.lemma_steps import lemma_steps
from derive.algebra.matrices.letters import Inverse
from derive.algebra.matrices.naming import presented, projections
from derive.algebra.matrices.normal_form import Impossible, algebra_for, reduced
from derive.algebra.matrices.reading import ARRAY_SCALARS, Reader, form_of, is_plain_number
from derive.algebra.matrices.shapes import array_of, shape_of, shaped
from derive.algebra.matrices.signs import order_of, signs
from derive.algebra.matrices.spectra import arguments_in
from derive.algebra.matrices.terms import CYCLE, Reasons
from derive.algebra.matrices.vanishing import simplest
from derive.algebra.polynomials.tidy import size
from derive.algebra.signs.rules import ANY, NONNEGATIVE, NONPOSITIVE, ZERO, Sign, sign_of
from derive.algebra.sums.polynomial_signs import signs_by_squares
from derive.core.arrays import Entry, Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import SIZE, Element, Norm, Operator, Total, Trace
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import (
    Sentence,
    Step,
    answer,
    by_definition,
    earlier,
    enumerated,
    in_words,
    joined,
    opened,
)

_LONGEST_UNFOLDED = 60  # nodes


def result_of(form: Form, scope: Scope, fixed_only: bool = False) -> tuple[Expr, Reasons]:
    """The shorter of the normal form and the form as it stands, and what the first rests on."""
    facts = facts_of(scope)
    try:
        normal = simplest(form, facts)
    except Impossible as impossible:
        raise Unsupported(why_impossible(impossible.args[0], scope.setting)) from None
    if not normal:
        return S.Zero, normal.reasons
    as_it_stands = (
        [algebra_for(facts, form).with_symbols(form)] if len(form.terms) <= 2 * len(normal.terms) + 2 else []
    )
    return presented(scope.setting, normal, *as_it_stands, fixed_only=fixed_only), normal.reasons


def reduction(left: Basic, form: Form, scope: Scope, opening: str, shown: Basic | None = None) -> Step:
    """The step that ends at the form's value. The reader has last seen the form as `shown`, or as `left`."""
    value, reasons = result_of(form, scope)
    if scope.answer_only:
        return Step(Sentence(opening), left, value)
    reason = reason_for(opening, reasons, left if shown is None else shown, scope.setting)
    lemmas, stated = lemma_steps(reasons, facts_of(scope).scope)
    if not lemmas:
        return Step(reason, left, value)
    if (stated[-1].left, stated[-1].right) == (left, value):
        return opened(Sentence(""), lemmas)
    reason = Sentence("Substitute {}. {}", earlier(*stated), reason)
    return Step(reason, left, value, substeps=tuple(lemmas), is_open=True)


def reason_for(opening: str, reasons: Reasons, shown: Basic, setting: Setting) -> Sentence:
    sentences = [Sentence(opening)]
    inverses = sorted(x for x in reasons if isinstance(x, Inverse))
    name, trace = next(
        (x for x in projections(setting, frozenset(inverses)) if shown.has(x[0])), (None, None)
    )
    for argument in arguments_in(inverses):
        inverses = [x for x in inverses if not x.polynomial or x.polynomial[0] != argument]
        commute = "Functions of {} commute, and combine as those of a number do."
        sentences.append(Sentence(commute, presented(setting, of_word(*argument))))
    if inverses:
        matrices = [presented(setting, upright(x.base)) for x in inverses]
        subject = Sentence("each of {}" if len(matrices) > 1 else "{}", enumerated(matrices))
        example = Sentence(", as in {} = {}", name**2, name) if name else ""
        sentences.append(Sentence("Here {} times its inverse is the identity{}.", subject, example))
    if name and CYCLE in reasons:
        reasons -= {CYCLE}
        cyclic = "The factors of a trace may be permuted cyclically, so that {} = {}."
        sentences.append(Sentence(cyclic, Trace(name), trace))
    if assumed := sorted((x for x in reasons if isinstance(x, Basic)), key=str):
        sentences.append(Sentence(f"Use {in_words(['{}'] * len(assumed))}.", *assumed))
    return joined(*sentences, *map(Sentence, sorted(x for x in reasons if type(x) is str)))


def why_impossible(reasons: Reasons, setting: Setting) -> str:
    inverted = [
        as_text(presented(setting, x.base)) for x in sorted(x for x in reasons if isinstance(x, Inverse))
    ]
    assumed = sorted(as_text(x) for x in reasons if isinstance(x, Basic))
    if not inverted:
        return f"these assumptions cannot hold together: {', '.join(assumed)}"
    return f"{inverted[-1]} is singular and has no inverse" + (
        f", given {in_words(assumed)}" if assumed else ""
    )


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    if isinstance(formula, Tuple):
        parts = [simplify(part, scope) for part in formula]
        substeps = tuple(step for steps in parts for step in steps)
        return [
            Step(Sentence("Take each part in turn."), formula, Tuple(*map(answer, parts)), substeps=substeps)
        ]
    setting = scope.setting
    last = reduction(formula, form_of(formula, setting), scope, "Multiply out and collect like terms.")
    if shape_of(formula, setting) == UNSIZED:
        return [Step(last.reason, formula, answer([last]).xreplace({identity_named(SIZE): IDENTITY}))]
    stays_in_its_names = defined_in(formula, setting) <= defined_in(last.right, setting)
    return [last] if stays_in_its_names or scope.answer_only else [*_unfolding(formula, setting), last]


def defined_in(formula: Basic, setting: Setting) -> set[Symbol]:
    """The defined names that it holds, whole or by an entry."""
    names = formula.atoms(Symbol) | {array_of(x, setting) for x in formula.atoms(Element)}
    return {name for name in names if name is not None and setting.meaning(name) is not None}


def _unfolding(formula: Basic, setting: Setting) -> list[Step]:
    names, written_out = unfolded(formula, setting)
    if written_out is None:
        return [Step(Sentence("Write out {}.", enumerated(names)))] if names else []
    return [Step(Sentence("{},", by_definition(names)), formula, written_out)]


def unfolded(formula: Basic, setting: Setting) -> tuple[list[Basic], Basic | None]:
    """The defined names that the formula rests on, and the formula with them put in if that is short."""
    names, value = [], formula
    for name, meaning in setting.definitions[::-1]:
        if name in defined_in(value, setting):
            names.append(name)
            elements = (x for x in value.atoms(Element) if array_of(x, setting) == name)
            changes = {x: Entry(meaning, *x.indices) for x in elements}
            if meaning.is_Mul and not name.is_commutative:  # written out, so that what cancels shows
                changes[name**2] = Mul(*meaning.args * 2)
            if name.is_commutative and not meaning.is_commutative:
                meaning = Scalar(meaning)
            value = value.xreplace({name: meaning, **changes})
    is_short = bool(names) and size(value) <= _LONGEST_UNFOLDED
    is_whole = (
        is_short and value.is_commutative == formula.is_commutative and _conforms(value, formula, setting)
    )
    return names, value if is_whole else None


def _conforms(value: Basic, formula: Basic, setting: Setting) -> bool:
    """SymPy makes the number 1 of A·inv(A)."""
    try:
        return shape_of(value, setting) == shape_of(formula, setting)
    except ShapeError:
        return False


def has_inverse(matrix: Basic, scope: Scope) -> bool:
    """Whether that is evident. Raises Singular if it is shown to have none."""
    try:
        form, facts = form_of(matrix, scope.setting), facts_of(scope)
        if algebra_for(facts, form).evident.is_invertible(form):
            return True
        reduced(inverse(form), facts)
    except (Impossible, Singular):
        raise Singular(f"{as_text(matrix)} is singular and has no inverse") from None
    except Unsupported:
        pass  # it is refused again where the formula is worked out
    return False


def signs_of(formula: Basic, scope: Scope) -> Sign:
    """Of a scalar: by its parts as they stand, and multiplied out."""
    scalar, shape = shaped(formula, scope.setting)
    if shape != SCALAR:
        raise Unsupported(
            f"{as_text(formula)} is no scalar, so it has no sign: compare traces or quadratic forms"
        )
    facts = facts_of(scope)
    possible = _signs(scalar, facts)
    has_root = scalar.has(Norm) or any(
        abs(power.exp) == S.Half for power in scope.setting.expand(scalar).atoms(Pow)
    )
    if possible == ANY and has_root and scalar.is_Add and len(scalar.args) == 2:
        return signs_by_squares(scalar.args[0], scalar.args[1], lambda part: _signs(part, facts))
    return possible


def _signs(scalar: Expr, facts: Facts) -> Sign:
    try:
        form = Reader(facts.setting).read(scalar)
        possible = signs(form, facts) if simplest(form, facts) else ZERO
    except Unsupported:
        possible = ANY
    return (
        possible
        if possible <= NONNEGATIVE or possible <= NONPOSITIVE
        else possible & _signs_as_written(scalar, facts)
    )


def _signs_as_written(scalar: Expr, facts: Facts) -> Sign:
    if isinstance(scalar, Total):
        summand = _signs(scalar.term.xreplace({scalar.index: Dummy()}), facts)
        return summand if summand <= NONNEGATIVE or summand <= NONPOSITIVE else ANY
    if isinstance(scalar, Symbol) and (meaning := facts.setting.meaning(scalar)) is not None:
        return _signs_as_written(shaped(meaning, facts.setting).expr, facts)
    if isinstance(scalar, Scalar) and isinstance(word := scalar.args[0], Product):
        first, *middle, last = map(Reader(facts.setting).read, word.args)
        while len(middle) > 1 and first == last.T and middle[0] == middle[-1].T:
            middle = middle[1:-1]
        inner = reduce(mul, middle, identity(last.shape[ROWS]))
        return NONNEGATIVE if first == last.T and order_of(inner, facts).proof(inner) is not None else ANY
    if isinstance(scalar, (*ARRAY_SCALARS, Symbol, Element, Operator)):
        return sign_of(scalar, facts.scope)
    parts = {part: Dummy() for part in numbers_in(scalar, facts.setting)}
    bounds = (c for part, x in parts.items() for c in bounded(x, _signs(part, facts)))
    return sign_of(scalar.xreplace(parts), facts.scope.assuming(*bounds))


def numbers_in(part: Basic, setting: Setting) -> Iterator[Expr]:
    """The outermost numbers that are made of arrays."""
    if is_plain_number(part, setting):
        return
    if isinstance(part, (*ARRAY_SCALARS, Symbol, Element, Operator)):
        yield part
    else:
        yield from (inner for arg in part.args for inner in numbers_in(arg, setting))
