"""The chapter's four tables with their right values, and its four figures."""

from collections.abc import Callable
from functools import partial

from derive.catalogue.tables import TABLES
from derive.tables.plot import picture
from derive.tables.table import table

_DIGITS = 30


def files() -> dict[str, str | Callable[[], bytes]]:
    made: dict[str, str | Callable[[], bytes]] = {}
    for name in TABLES:
        computed, drawn = table(name, _DIGITS), picture(name)
        made[f"tables/table-{name}.csv"] = computed.render("csv")
        made[f"tables/table-{name}.md"] = computed.render("markdown", decimals=3)
        made[f"tables/table-{name}.tex"] = computed.render("latex", decimals=3)
        made |= {f"figures/figure-{name}.{form}": partial(drawn.image, form) for form in ("png", "pdf")}
    return made
