"""A checked document as one page, with its formulas typeset as MathML and no script."""

import re
from collections.abc import Mapping, Sequence
from html import escape, unescape
from xml.etree.ElementTree import Element, tostring

from derive.documents.facts import ReportEntry

_ATTRIBUTES = {
    "display",
    "displaystyle",
    "stretchy",
    "fence",
    "form",
    "accent",
    "width",
    "linethickness",
    "mathvariant",
}
_STYLE = """
.derive { font: 16px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
.derive h1 { font-size: 1.5rem; margin-bottom: .2rem; overflow-wrap: anywhere }
.derive h2 { font-size: 1.15rem; margin-top: 2rem }
.derive article { border-left: 4px solid var(--tone); padding: .3rem .9rem; margin: .7rem 0 }
.derive header, .derive summary { font-size: .9rem }
.derive .mark { color: white; background: var(--tone); border-radius: 3px; padding: .1rem .5rem }
.derive .place { opacity: .7; margin: 0 .5rem }
.derive .formula { overflow-x: auto; overflow-y: hidden; padding: .5rem 0; font-size: 1.15rem }
.derive math { width: max-content; margin: 0 }
.derive pre { overflow-x: auto; font-size: .82rem; background: #8881; padding: .6rem }
.derive .refuted { --tone: #b3261e } .derive .suspect { --tone: #a85400 } .derive .proved { --tone: #1b7a3d }
.derive .undecided { --tone: #55608a } .derive .skipped, .derive .given { --tone: #6f6f6f }
.derive article:is(.refuted, .suspect) { background: color-mix(in srgb, var(--tone) 8%, transparent) }
"""


def page(
    title: str, summary: str, entries: Sequence[ReportEntry], counts: Mapping[str, int], is_whole: bool = True
) -> str:
    flagged = [x for x in entries if x.status in ("refuted", "suspect") or x.is_problem]
    marks = " ".join(
        f'<span class="mark {status}">{count} {status}</span>' for status, count in counts.items() if count
    )
    parts = [f"<h1>{escape(title)}</h1><p>{marks}</p><p>{escape(summary)}</p>"]
    if flagged:
        parts += ["<h2>To look at</h2>", *(_article(entry, is_open=True) for entry in flagged)]
    parts += ["<h2>Every link, in reading order</h2>", *(_article(x) for x in entries if not x.is_problem)]
    body = f'<style>{_STYLE}</style><main class="derive">' + "\n".join(parts) + "</main>"
    if not is_whole:
        return body
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark">'
        '<meta http-equiv="Content-Security-Policy" '
        """content="default-src 'none'; style-src 'unsafe-inline'">"""
    )
    head += f"<title>{escape(title)}</title>"
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>{body}</body></html>\n'


def _article(entry: ReportEntry, is_open: bool = False) -> str:
    place = f'<span class="place">{escape(entry.file)}:{entry.line}</span>'
    message = escape(entry.message + entry.grounds)
    header = f'<header><span class="mark">{entry.status}</span>{place}{message}</header>'
    formula = f'<div class="formula">{_shown(entry.formula)}</div>' if entry.formula else ""
    name = "Proof" if entry.status == "proved" else "Details"
    opening = "<details open>" if is_open else "<details>"
    detail = f"{opening}<summary>{name}</summary><pre>{escape(entry.detail)}</pre></details>"
    return f'<article class="{entry.status}">{header}{formula}{detail if entry.detail else ""}</article>'


def _shown(claim: str) -> str:
    """A claim in words has its formulas between dollars."""
    if "$" not in claim and re.search(r"[\\=<>±]", claim):
        return _typeset(claim, "block")
    return "".join(_typeset(x, "inline") if k % 2 else escape(x) for k, x in enumerate(claim.split("$")))


def _typeset(formula: str, display: str) -> str:
    from latex2mathml.converter import convert_to_element  # slow to load, and only this page needs it

    try:
        return tostring(_harmless(convert_to_element(formula, display=display)), encoding="unicode")
    except Exception:  # the converter has no base class for its errors
        return f"<code>{escape(formula)}</code>"


def _harmless(element: Element) -> Element:
    """Only what shapes a formula is kept, so that the author's text stays text."""
    tag = element.tag if re.fullmatch("m[a-z]{1,12}", element.tag) else "mrow"
    copy = Element(tag, {key: value for key, value in element.attrib.items() if key in _ATTRIBUTES})
    copy.text = element.text and unescape(element.text)
    if copy.text == "~":  # the converter takes \sim for a letter
        copy.tag, copy.text = "mo", "∼"
    copy.extend(map(_harmless, element))
    return copy
