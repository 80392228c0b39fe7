"""`derive theorem`."""

from dataclasses import replace

import click

from derive.cli import steps


@click.command("theorem")
@click.argument("names", nargs=-1)
@steps.reporting
def command(names: tuple[str, ...], report: steps.Report) -> None:
    """Prove theorems of least squares, or list them if none is named."""
    from derive.api.theorems import theorem, theorems

    listed = theorems()
    if names:
        replace(report, steps=True).write([theorem(name) for name in names], "", {"theorems": list(names)})
    elif report.needs_derivations:
        report.write([theorem(name) for name in listed], "", {"theorems": listed})
    else:
        width = max(map(len, listed))
        report.write(
            [], "\n".join(f"{name:{width}}  {says}" for name, says in listed.items()), {"theorems": listed}
        )
