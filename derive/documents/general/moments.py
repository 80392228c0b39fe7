"""Every moment in terms of means."""

from derive.core.errors import Unsupported
from derive.documents.general.lexicon import SCALAR, Lexicon
from derive.documents.general.terms import Term, call, of


def in_means(moment: Term, lexicon: Lexicon) -> Term:
    """By its definition."""
    *arguments, last = moment.args
    value, condition = split_condition(last)
    first, second = [*arguments, value][0], value

    def mean(term: Term) -> Term:
        return call(
            "E", Term("opaque", (term, *condition), "|", ("infix",)) if condition else term, sub=moment.sub
        )

    def less(term: Term, other: Term) -> Term:
        return of("+", term, of("-", other))

    def product(left: Term, right: Term) -> Term:
        return of("*", left, right if lexicon.kind(right) == SCALAR else of("'", right))

    if moment.label in ("Var", "Cov"):
        return mean(product(less(first, mean(first)), less(second, mean(second))))
    if moment.label == "Corr":
        variances = (in_means(call("Var", x, sub=moment.sub), lexicon) for x in (first, second))
        roots = (of("/", call("sqrt", variance)) for variance in variances)
        return of("*", in_means(moment._replace(label="Cov"), lexicon), *roots)
    if not arguments:
        raise Unsupported(f"{moment.label} needs a target here")
    error = less(first, second)
    if moment.label == "MSE" and lexicon.kind(error) != SCALAR:
        return mean(of("*", of("'", error), error))
    return mean(error if moment.label == "Bias" else product(error, error))


def split_condition(argument: Term) -> tuple[Term, tuple[Term, ...]]:
    if argument.op == "opaque" and argument.label == "|":
        return argument.args[0], argument.args[1:]
    return argument, ()


def mean_parts(mean: Term) -> tuple[Term, tuple[Term, ...]]:
    """What is averaged, and all that it is conditional on."""
    body, condition = split_condition(mean.args[0])
    if len(mean.args) > 1 and not condition:
        raise Unsupported("a mean takes one formula")
    return body, (*condition, *mean.args[1:])
