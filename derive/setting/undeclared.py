"""Names that nothing declares. One is a free number only where it can mean nothing else."""

import re
from collections.abc import Collection, Iterator

from sympy import Basic, Expr, Pow, Symbol, Tuple, exp

from derive.core.errors import NotationError
from derive.core.nodes import Claim, Distributed, Element, Given, Independent, Law
from derive.core.setting import Role, Setting
from derive.grammar.functions import MOMENTS
from derive.grammar.names import CONSTANTS, HIGHER_MOMENT, name_of, sequence_named
from derive.grammar.reading import Mention, Reading
from derive.grammar.spelling import GREEK, PROSE, SYNONYMS
from derive.setting.models import models_with, or_a_model

_LETTERS = {letter for letter in GREEK if letter.islower()} | {"ell"}
_SUMS_OF_SQUARES = ("SS", "SSR", "SST", "SSE", "ESS", "TSS", "RSS", "MSR")
_FUNCTION_LETTERS = ("f", "g", "h", "psi")
_LONGEST_GLUED = 20

# What books mean by some letters, for a page that uses one and does not say.
USUAL_DEVIATION = "sigma"
USUAL_PARAMETERS = (*GREEK, "lam", "p")
USUAL_ERRORS = ("eps", "e", "u")
USUALLY_RANDOM = ("eps", "y", "Y")
USUAL_IN_A_FIT = ("yhat_i", "Yhat_i", "e_i", "RSS", "SSE")
USUAL_DENSITIES = ("p", "q", "P", "Pr")


def is_letter(variable: Expr) -> bool:
    """One small Latin or Greek letter, with a number as its subscript at most."""
    stem = _stem(variable)
    return isinstance(variable, Symbol) and (stem in _LETTERS or (len(stem) == 1 and stem.islower()))


def is_an_estimate(name: Expr, setting: Setting) -> bool:
    """Whether it may be, as b and b_1 are in a regression on beta."""
    regressions = (law for law in setting.laws if law.has(Element))
    return _stem(name) == "b" and any(_stem(x) == "beta" for law in regressions for x in law.free_symbols)


def may_describe_a_law(name: Expr, is_one_sided: bool) -> bool:
    """mu, sigma and rho name moments. Another Greek letter is free if both sides have it, and lam always."""
    return _stem(name) in ("mu", "sigma", "rho") or (is_one_sided and _stem(name) in GREEK - {"lam"})


def may_be_imaginary(name: Expr) -> bool:
    return name.name == "i"


def is_usual_unknown(name: Expr) -> bool:
    """A letter that plain mathematics leaves free."""
    return name.name in tuple("abctuxyz")


def complement_meant(name: Expr, formula: Basic) -> Expr | None:
    """Books write q for 1 - p."""
    chance = Symbol("p")
    return 1 - chance if name.name == "q" and chance in formula.free_symbols else None


def _stem(name: Expr) -> str:
    return re.sub(r"_?[0-9]+$", "", name.name)


def check_declarable(reading: Reading, setting: Setting, is_of_array: bool = False) -> None:
    """A law or a condition declares the names in it, unless they cannot be meant as numbers."""
    formula = reading.formula
    is_equation = isinstance(formula, Claim) and set(formula.relations) <= {"=", "!="}
    is_of_numbers = not isinstance(formula, Basic) or all(x.is_commutative for x in formula.free_symbols)
    if is_of_array or (is_equation and len(reading.mentions) > 1):
        is_of_numbers = False
    for mention in reading.mentions:
        _check_spelling(mention, reading, setting)
        if isinstance(mention.variable, Symbol) and (mention.token.font == "bold" or not is_of_numbers):
            _check_not_an_array(mention, setting)
        if not isinstance(formula, Law):
            _check_not_a_moment(mention, setting)


def check_names(reading: Reading, setting: Setting) -> None:
    for mention in reading.mentions:
        _check_not_of_another_model(mention, setting)
        _check_spelling(mention, reading, setting)
        _check_not_a_statistic(mention, setting)
        _check_index(mention, reading, setting)
        _check_not_an_array(mention, setting)
        _check_not_a_moment(mention, setting)
        _check_not_a_function(mention, reading)


def check_averaged(reading: Reading, setting: Setting, is_estimator: bool = False) -> None:
    """What is averaged must say what is random. An estimator is averaged with no moment written around it."""
    for mention in reading.mentions:
        if is_estimator or mention.within & MOMENTS:
            _check_not_random(mention)
        if is_estimator or mention.within & MOMENTS or reading.formula.has(Distributed, Independent):
            _check_not_of_the_data(mention, reading, setting)
    moments = [Tuple(*part.arguments) for part in reading.parts if part.function in MOMENTS]
    for averaged in [reading.formula] if is_estimator else moments:
        _check_something_random(averaged, reading, setting)


def check_not_standard(rule: Basic, setting: Setting) -> None:
    """A rule in Z is one in the standard form, which a model may lack."""
    if setting.name and rule.has(Symbol("Z")) and not setting.declared("Z"):
        raise NotationError(f"the {setting.name} model has no Z: write the estimator in its own names")


def _check_not_random(mention: Mention) -> None:
    name = mention.variable
    if not is_letter(name):
        raise mention.error(f'{name} may be random or a constant: assume "{name} random" or "{name} real"')


def _check_not_of_the_data(mention: Mention, reading: Reading, setting: Setting) -> None:
    """Beside a sample, s is its standard deviation, unless it is the argument of a generating function.

    eps is an error, unless it is a bound in a probability.
    """
    name, formula = mention.variable, reading.formula
    has_sample = any(draw.indices or not draw.variable.is_commutative for draw in setting.draws)
    powers = (x for x in formula.atoms(exp, Pow) if setting.is_random(x.as_base_exp()[1]))
    if _stem(name) == "s" and has_sample and not any(x.has(name) for x in powers):
        raise mention.error(f'{name} may be a standard deviation: assume "{name}^2 := ..." or "{name} real"')
    if any(name in given.args for given in formula.atoms(Given)):
        raise mention.error(f'{name} is not declared: to condition on a value, write "| X = {name}"')
    if is_an_estimate(name, setting):
        raise mention.error(f'{name} may be an estimate of beta: define it, or assume "{name} real"')
    if name.name == "eps" and not mention.within & {"P", "ind"}:
        raise mention.error('eps may be an error or a constant: assume "eps random" or "eps real"')


def _check_something_random(averaged: Basic, reading: Reading, setting: Setting) -> None:
    for mention in reading.mentions:
        if averaged.has(name := mention.variable) and not setting.is_random(averaged):
            remedy = f'assume "{name} random" or "{name} real"{or_a_model(name.name, setting)}'
            raise mention.error(f"nothing here is known to be random: {remedy}")


def _check_spelling(mention: Mention, reading: Reading, setting: Setting) -> None:
    name = name_of(mention.token)
    if name.stem in PROSE:
        raise mention.error(f"the word {name.stem!r} cannot be read: give conditions as assumptions")
    if not re.fullmatch(r"[\w,]+" if isinstance(mention.variable, Element) else r"\w+", str(name)):
        if sequence := sequence_named(name.stem, setting):
            last = setting.upper(sequence.indices[0])
            raise mention.error(f"an index of {name.stem} is a letter or a number, and runs over 1..{last}")
        raise mention.error(f"the subscript of {name.stem} must be a name or a number")
    others = {each.variable.name for each in reading.mentions}
    if hint := _glued(name.stem, setting, others):
        raise mention.error(f"{name} looks like names run together: write {hint}")


def _check_not_of_another_model(mention: Mention, setting: Setting) -> None:
    """In a model, nobody means another model's statistic as a parameter."""
    name = str(name_of(mention.token))
    if (
        setting.name
        and len(name) > 1
        and name not in GREEK
        and (homes := models_with(name, is_statistic=True))
    ):
        stem = name.removesuffix("bar").removesuffix("_i")
        sample = f'assume "{stem}_i ~ (mu, sigma^2)" for a sample, or ' if stem != name else ""
        raise mention.error(f"{name} is not in the {setting.name} model: {sample}choose the model {homes}")


def _check_not_a_statistic(mention: Mention, setting: Setting) -> None:
    name = name_of(mention.token)
    if name.stem.endswith("bar") and not name.sub:
        sample = name.stem.removesuffix("bar")
        raise mention.error(f'{name} is the mean of no declared sample: assume "{sample}_i ~ (mu, sigma^2)"')
    if name.stem.endswith(("hat", "bar", "tilde")) or name.stem in _SUMS_OF_SQUARES:
        raise mention.error(f'{name} is not defined: write out what it stands for, as in "{name} := ..."')
    if name.stem == "s" and re.fullmatch("[xyXY]{2}", name.sub):
        problem = "is a centred sum in some books and a covariance in others"
        raise mention.error(f'{name} {problem}: define it, as in "{name} := ..."')


def _check_index(mention: Mention, reading: Reading, setting: Setting) -> None:
    """A bare x is a number, and may be one beside x_i. But sum(x^2) and E(Y) have lost their index."""
    name, in_sum = name_of(mention.token), "sum" in mention.within
    if isinstance(mention.variable, Element):
        raise mention.error(
            f'{name} is not declared: assume "{name} fixed", or a law as in "{name} ~ (0, 1)"'
        )
    if in_sum and name.stem[-1] == "i" and sequence_named(name.stem[:-1], setting):
        raise mention.error(f"an index is written {name.stem[:-1]}_i")
    array = setting.declared(name.stem, 0)
    if name.sub and array and array.shape:
        raise mention.error(f'{name} is no entry of {name.stem}: declare it, as in "{name} in R^p"')
    if (sequence := sequence_named(name.stem, setting)) is None:
        return
    member = Element(sequence.name, *sequence.indices)
    if name.sub and setting.is_random(member):
        raise mention.error(
            f'{name} is outside the sample: for a new one, assume a law as in "{name} ~ (0, 1)"'
        )
    has_members = any(part.has(Element) for factors in reading.products for part in factors)
    is_beside_members = has_members or reading.formula.has(Element)
    is_data = sequence.role is Role.RANDOM or name.stem == "eps"
    if not name.sub and (is_data or (in_sum and not is_beside_members)):
        raise mention.error(f"{name} needs an index: write {name}_{''.join(map(str, sequence.indices))}")


def _check_not_an_array(mention: Mention, setting: Setting) -> None:
    name = mention.variable
    if mention.token.font == "bold" or (setting.has_arrays and not is_letter(name)):
        shape = "R^p" if is_letter(name) else "R^(n x n)"
        raise mention.error(
            f'{name} may be an array or a number: assume "{name} in {shape}" or "{name} real"'
        )


def _check_not_a_moment(mention: Mention, setting: Setting) -> None:
    is_open = any(law.family == Law.MOMENTS for law in setting.laws)
    if is_open and HIGHER_MOMENT.fullmatch(name := mention.variable.name):
        raise mention.error(
            f"{name} could be a moment of more than one law: write it out, as in E((X - mu)^3)"
        )


def _check_not_a_function(mention: Mention, reading: Reading) -> None:
    """c(1 + k) is a product, unless c is never anything but applied, and to different things."""
    name = mention.variable
    arguments = {each.applied_to for each in reading.mentions if each.variable == name}
    if mention.applied_to is None or (None in arguments and mention.token.font != "upright"):
        return
    is_usual = name.name in _FUNCTION_LETTERS or not is_letter(name) or mention.token.font == "upright"
    inside = mention.applied_to[0].as_base_exp()[0]
    is_grouped = inside.is_Add or (mention.applied_to[0].is_Pow and not inside.is_Symbol)
    if is_usual or len(arguments) > 1 or not is_grouped:
        remedy = f'define it, as in "{name}(x) := x^2", or write {name}*(...) to multiply'
        raise mention.error(f"{name}(...) may be a function: {remedy}")


def _glued(word: str, setting: Setting, neighbours: Collection[str]) -> str | None:
    """How to write a word that is two or three names with no sign between them."""
    if not 1 < len(word) <= _LONGEST_GLUED or word in {*GREEK, "ell", "df", "nc"}:
        return None
    if word.endswith(("star", "hat", "bar", "tilde")):
        return None
    own = {name.name for name in setting.names if name.role is not Role.PARAMETER}
    own |= {parameter.name for parameter in setting.law_parameters}
    if word[:-1] in own and word[-1] in "234" and setting.declared(word[:-1], 0) and not setting.has_matrices:
        return f"{word[:-1]}^{word[-1]}"
    for function in ("sign", "abs", "sqrt", "log", "exp", "E"):
        if word.startswith(function) and word.removeprefix(function) in own:
            return f"{function}({word.removeprefix(function)})"
    known = {*neighbours, *(name.name for name in setting.names)}
    for parts in _splits(word, frozenset({*GREEK, *SYNONYMS, *CONSTANTS, *own}), 3):
        letters = sum(len(part) == 1 and part.islower() for part in parts)
        telling = [part for part in parts if part in own or part in ("lam", "lambda")]
        if len(parts) > 1 and all(part in known for part in parts) and (len(parts) == 2 or letters == 3):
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
