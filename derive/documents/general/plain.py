"""A term in the product's plain notation, for a message or for the engines."""

from derive.documents.general.terms import Term, number

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_CALLS = {"bars": "abs", "norm": "norm", "diff": "diff"}
_OVER = {"sum": "Sum", "prod": "prod", "integral": "Integral"}


def plain(term: Term) -> str:
    return _written(term)[0]


def _within(term: Term, level: int) -> str:
    text, own = _written(term)
    return text if own >= level else f"({text})"


def _written(term: Term) -> tuple[str, int]:
    listed = ", ".join(map(plain, term.args)) if term.op not in "+*-/^'" else ""
    match term.op:
        case "number" | "name":
            return _name(term), _ATOM
        case "+":
            terms = (
                f"- {_within(x.args[0], _PRODUCT)}" if x.op == "-" else f"+ {_within(x, _PRODUCT)}"
                for x in term.args[1:]
            )
            return " ".join([plain(term.args[0]), *terms]), _SUM
        case "-":
            return f"-{_within(term.args[0], _PRODUCT)}", _SUM
        case "*":
            factors = (
                f"/{_within(x.args[0], _POWER)}" if x.op == "/" else f"*{_within(x, _PRODUCT)}"
                for x in term.args[1:]
            )
            return _within(term.args[0], _PRODUCT) + "".join(factors), _PRODUCT
        case "/":
            return f"1/{_within(term.args[0], _POWER)}", _PRODUCT
        case "^":
            return f"{_within(term.args[0], _ATOM)}^{_within(term.args[1], _ATOM)}", _POWER
        case "'":
            return f"{_within(term.args[0], _ATOM)}'", _ATOM
        case "entry":
            return f"({listed})_{''.join(term.sub)}", _ATOM
        case "blocks" | "row":
            return f"[{listed}]", _ATOM
        case "sum" | "prod" | "integral":
            return _over(term), _ATOM
        case "call" if term.label == "Piecewise":
            return f"Piecewise({', '.join(f'({plain(x)})' for x in term.args)})", _ATOM
        case "opaque" if term.sub == ("infix",):
            signs = ["", *(f"{sign} " if sign in ",;" else f" {sign} " for sign in term.label.split())]
            return "".join(
                sign + plain(x) for sign, x in zip(signs[-len(term.args) :], term.args, strict=True)
            ), _SUM
    label = _CALLS.get(term.op) or (term.spelling if term.op == "opaque" else term.label)
    return f"{label}({listed})", _ATOM


def _name(term: Term) -> str:
    if term.label == "ones":
        return f"ones({''.join(term.sub)})"
    return (
        term.spelling
        if "".join(term.sub).isalnum() or not term.sub
        else f"{term.label}_{{{''.join(term.sub)}}}"
    )


def _over(term: Term) -> str:
    body, variable, *ends = term.args
    if not ends:
        return f"{_OVER[term.op]}({plain(body)}, {plain(variable)})"
    word = "sum" if term.op == "sum" and ends[0] == number(1) else _OVER[term.op]
    return f"{word}({plain(body)}, ({', '.join(map(plain, (variable, *ends)))}))"
