"""A law as prose gives it: "Poisson with mean λ", "uniform on (0, θ)", "with mean μ and variance σ²"."""

import re
from collections.abc import Callable
from functools import partial
from itertools import takewhile

from derive.documents.wording.sentences import LIST, MATH

_VALUE = r"(§\d+§|zero|one|\d+(?:\.\d+)?)"
_NUMBERS = {"zero": "0", "one": "1"}
_SAID = r"(?: [a-z]+){0,2}? "  # as in "rate parameter λ" and "mean equal to μ"
_MEAN = rf"\b(?:mean|expected value|expectation|unbiased){_SAID}{_VALUE}"
_VARIANCE = rf"\b(?:(?:co)?variance|dispersion){_SAID}{_VALUE}"
_TWO = rf"parameters {_VALUE} and {_VALUE}"
_SHAPE = rf"shape{_SAID}{_VALUE} and "
# For each family: the words for its parameters, and what they give.
_FAMILIES = {
    "[Pp]oisson": {rf"(?:mean|rate|parameter|intensity){_SAID}{_VALUE}": "Poisson({})"},
    "[Ee]xponential": {
        rf"(?:mean|scale){_SAID}{_VALUE}": "Exponential(scale={})",
        rf"rate{_SAID}{_VALUE}": "Exponential(rate={})",
    },
    "Bernoulli": {rf"(?:mean|parameter|probability){_SAID}{_VALUE}": "Bernoulli({})"},
    "[Bb]inomial": {_TWO: "Binomial({}, {})"},
    "[Bb]eta": {_TWO: "Beta({}, {})"},
    "[Gg]amma": {
        rf"{_SHAPE}rate{_SAID}{_VALUE}": "Gamma({}, rate={})",
        rf"{_SHAPE}scale{_SAID}{_VALUE}": "Gamma({}, scale={})",
    },
    "[Uu]niform": {r"(?:on|over)(?: the interval)? (§\d+§)": "Uniform{}"},
    "[Nn]ormal|Gaussian": {
        rf"{_MEAN}.*?{_VARIANCE}": "N({}, {})",
        rf"{_MEAN}.*?standard deviation {_VALUE}": "N({}, ({})^2)",
    },
}
# Any other word may change the law, as "truncated", "approximately" and "the sum of" do.
_HARMLESS = frozenset(
    """a an the and as of on over to from with each both all size equal common same constant finite
    known unknown random sample variable vector error observation draw drawn independent
    independently mutually identically iid i.i.d i.i.d. uncorrelated distributed distribution
    following population continuous real scalar mean zero-mean expected value expectation variance
    covariance dispersion matrix standard deviation zero one parameter rate intensity scale shape
    success probability interval trial univariate multivariate normal normally gaussian poisson
    exponential exponentially bernoulli binomial beta gamma uniform uniformly having has have are is
    assumed be taken measurement copie copy unbiased estimator estimate for respectively term lifetime
    some positive law model that its it common true same parent underlying""".split()  # noqa: SIM905
)
_END = re.compile(
    r";|:|,? (?:and )?(?:let|put|then|where|so|define|write|set|suppose|consider|assume|we"
    r"|(?<!ed )(?<!tors )for)\b"
    r"|(?<=§), (?!with|each|all|both|but|given|except|conditional|and|\w+(?:ed|ing|ly)\b)(?=[a-z])"
    r"|,? (?:and|while) the (?:second|other|prior)|,? (?:and )?independent(?:ly)? of"
)
_NAMED = r"Poisson|Bernoulli|Binomial|Beta|Uniform|Normal|Exponential|Gamma"
_LAW = re.compile(r"\s*(?:\\\w+\s*\{)?\s*\\?[A-Z][A-Za-z]*\s*\}?(?:_\S)?\s*(?:\\left)?[(\[].*[)\]]\s*")


def law_in(words: str, formula: Callable[[str], str]) -> str | None:
    """`words` follow the variable's name, and have a mark for each formula."""

    value, words = partial(_value, formula), _END.split(words)[0]
    if not _is_plain(words):
        return None
    if re.search(r"\bstandard normal", words):
        return "N(0, 1)"
    for family, ways in _FAMILIES.items():
        for pattern, law in ways.items():
            if re.search(rf"\b(?:{family})", f"{words} {_family_in(words, formula)}") and (
                found := re.search(pattern, words)
            ):
                return _with_round_brackets(law.format(*map(value, found.groups())))
    if named := re.search(rf"\b({_NAMED}) ?(\([^()]*\)|§\d+§)", words):
        parameters = re.sub(r"§\d+§", lambda mark: formula(mark[0]), named[2])
        if re.match(r"\s*(\\left)?[(\[]", parameters):
            return _with_round_brackets(named[1] + parameters)
    first = re.match(r"(?:[A-Za-z.-]+,? ){0,9}(§\d+§)", words)
    if first and _LAW.fullmatch(formula(first[1])) and not re.search(r"\b(?:with|of)\b", first[0]):
        return _with_round_brackets(formula(first[1]))
    mean, variance = re.search(_MEAN, words), re.search(_VARIANCE, words)
    if variance and (mean or re.search(r"\bzero[ -]mean", words)):
        return f"({value(mean[1]) if mean else 0}, {value(variance[1])})"
    return None


def mean_in(words: str, formula: Callable[[str], str]) -> str | None:
    """Where that is all that the words give."""
    words = re.split(r",? and §", _END.split(words)[0])[0]
    mean = re.search(_MEAN, words)
    return _value(formula, mean[1]) if mean and _is_plain(words) else None


def _value(formula: Callable[[str], str], mark: str) -> str:
    text = formula(mark) if mark.startswith("§") else _NUMBERS.get(mark, mark)
    return re.split(r"<|>|\\in\b", text.rpartition("=")[2])[0].strip()


def _is_plain(words: str) -> bool:
    return all(map(_is_harmless, re.findall(r"[A-Za-z][A-Za-z.-]*", words)))


def _family_in(words: str, formula: Callable[[str], str]) -> str:
    """Books differ on Exp(θ), so the words after it may say which is meant."""
    return "exponential" if any(re.search(r"\bExp", formula(x)) for x in re.findall(MATH, words)) else ""


def is_only_normal(words: str) -> bool:
    """As where normality is added to two moments that were given before."""
    normal = r"(?:(?:also|now|assumed|to|be|jointly|independent|and|an?) )*(?:normal(?:ly)?|Gaussian)"
    return bool(re.fullmatch(rf"{normal}(?: distribut\w+)?[.,]?", _END.split(words)[0].strip()))


def words_before(words: str) -> list[str]:
    """Those that describe a name which follows them, as in "independent Poisson observations X_i"."""
    return list(takewhile(lambda x: _is_harmless(x) and x.lower() != "for", words.split()[::-1]))[::-1]


def for_each(words: str, count: int) -> list[str]:
    """The words for each of several variables, as in "with variances a and b"."""

    def own(match: re.Match[str], place: int) -> str:
        marks = re.findall(MATH, match[2])
        return f"{match[1]} {marks[place]}" if len(marks) == count else "several"

    plural = rf"\b(mean|variance|rate|deviation)s ({LIST})"
    return [re.sub(plural, partial(own, place=place), words) for place in range(count)]


def _is_harmless(word: str) -> bool:
    word = word.lower().rstrip(".")
    return word in _HARMLESS or word.removesuffix("s") in _HARMLESS


def _with_round_brackets(law: str) -> str:
    """The ends of an interval carry no mass."""
    return re.sub(r"\A(Uniform)\s*(?:\\left)?[(\[](.*?)(?:\\right)?[)\]]\s*\Z", r"\1(\2)", law)
