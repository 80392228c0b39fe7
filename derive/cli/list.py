"""`derive list`."""

from pathlib import Path

import click

from derive.catalogue.estimators import ESTIMATORS, NamedRule
from derive.cli import options
from derive.render.report import as_json


@click.command()
@click.option("--models", is_flag=True, help="List the models, as declarations to copy and change.")
@options.formats("text", "json")
@options.output
def command(models: bool, form: str | None, output: Path | None) -> None:
    """List the named estimators, with their rules and assumptions."""
    form = options.chosen_format(form, output, "text", "json")
    options.emit(_models(form) if models else _estimators(form), output, form)


def _models(form: str) -> str:
    from derive.setting.models import MODELS

    declared = {name: model.declarations for name, model in MODELS.items()}
    if form == "json":
        return as_json(declared)
    blocks = ([name, *(f'  --assume "{line}"' for line in lines)] for name, lines in declared.items())
    return "\n\n".join(map("\n".join, blocks))


def _estimators(form: str) -> str:
    if form == "json":
        return as_json({name: vars(entry) for name, entry in ESTIMATORS.items()})
    width, lines = max(map(len, ESTIMATORS)), []
    for name, entry in ESTIMATORS.items():
        notes = [entry.title]
        if entry.assume:
            notes.append(f"for {', '.join(entry.assume)}")
        if entry.model != NamedRule.model:
            notes.append(f"in the {entry.model} model")
        if entry.level:
            notes.append(f"alpha may replace {entry.level[0]}")
        lines += [f"{name:{width}}  {entry.rule}", f"{'':{width}}  ({'; '.join(notes)})"]
    return "\n".join(lines)
