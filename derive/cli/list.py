"""`derive list`."""

import json
from pathlib import Path

import click

from derive.catalogue.estimators import ESTIMATORS
from derive.cli import options


@click.command()
@options.formats("text", "json")
@options.output
def command(form: str | None, output: Path | None) -> None:
    """List the named estimators, with their rules and assumptions."""
    if options.chosen_format(form, output, "text", "json") == "json":
        options.emit(json.dumps({name: vars(entry) for name, entry in ESTIMATORS.items()}, indent=2), output)
        return
    width, lines = max(map(len, ESTIMATORS)), []
    for name, entry in ESTIMATORS.items():
        notes = [entry.title, *([f"for {', '.join(entry.assume)}"] if entry.assume else [])]
        notes += [f"in the {entry.model} model"] * (entry.model != "normal")
        notes += [f"alpha may replace {entry.level[0]}"] if entry.level else []
        lines += [f"{name:{width}}  {entry.rule}", f"{'':{width}}  ({'; '.join(notes)})"]
    options.emit("\n".join(lines), output)
